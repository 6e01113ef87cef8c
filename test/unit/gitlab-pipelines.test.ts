import { expect, test } from "vitest";
import { readGitlabConfig } from "../../src/cli/init/gitlab-config.js";
import { fitTo } from "../../src/cli/init/gitlab-fit.js";
import { withInclude } from "../../src/cli/init/gitlab-include.js";
import { Repo, scratch } from "../support/repo.js";

const REQUEST = '$CI_PIPELINE_SOURCE == "merge_request_event"';
const unit = (more = "") => `unit: { script: [make], ${more} }\n`;
const workflow = (...rules) => `workflow:\n  rules:\n${rules.map((rule) => `    - ${rule}\n`).join("")}`;

function fit(main, files = {}) {
  const repo = new Repo(scratch());
  repo.write({ ".gitlab-ci.yml": main, ...files });
  return fitTo(readGitlabConfig(repo.dir), "main");
}

test.each([
  ["no job", "", "request"],
  ["no rules", unit(), "branch"],
  ["only the default branch", unit("only: [main]"), "request"],
  ["except", unit("except: [tags, main]"), "branch"],
  ["only a pattern", unit("only: [/^feature/]"), "branch"],
  ["only requests", unit("only: [merge_requests]"), "request"],
  ["both kinds", unit("only: [merge_requests, branches]"), "request branch"],
  ["a workflow for branches", workflow("if: $CI_COMMIT_BRANCH") + unit(), "branch"],
  ["a workflow that bars requests", workflow(`{ if: '${REQUEST}', when: never }`, "when: always") + unit(), "branch"],
  [
    "a workflow that switches",
    workflow(`if: ${REQUEST}`, "{ if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS, when: never }", "when: always") +
      unit(),
    "request",
  ],
  ["a workflow that allows what no job uses", workflow("when: always") + unit("only: [branches]"), "branch"],
  [
    "a variable that the workflow sets",
    workflow(`{ if: '${REQUEST}', variables: { KIND: mr } }`, "when: always") +
      unit(`rules: [{ if: '$KIND == "mr"' }]`),
    "request",
  ],
  ["GitLab's template", `include: { template: Workflows/MergeRequest-Pipelines.gitlab-ci.yml }\n${unit()}`, "request"],
  [
    "a reference",
    `.a: { rules: [{ if: $CI_MERGE_REQUEST_ID }] }\n${unit("rules: [!reference [.a, rules]]")}`,
    "request",
  ],
  ["extends", `.a: { only: [merge_requests] }\n${unit("extends: .a")}`, "request"],
  ["an include from afar", "include: { project: a/b, file: c.yml }\n", "branch"],
])("with %s, the plan joins the pipeline that gates", (_name, main, expected) => {
  const { rules = [{ if: REQUEST }] } = fit(main).overrides[".shardgate-gate"] ?? {};
  expect(rules.map((rule) => (rule.if === REQUEST ? "request" : "branch")).join(" ")).toBe(expected);
});

test("where a request's pipeline exists only for some changes, the plan is in it for just those", () => {
  const { overrides } = fit(`${unit()}docs: { script: [make], rules: [{ if: '${REQUEST}', changes: [docs/*] }] }`);
  expect(JSON.stringify(overrides[".shardgate-gate"])).not.toContain("merge_request_event");
  expect(overrides["shardgate-plan-1"].rules.at(-1)).toEqual({ if: REQUEST, changes: ["docs/*"], when: "on_success" });
});

test.each([
  ["[build, test, deploy]", "stage: test", [undefined, undefined, false]],
  ["[check, ship]", "stage: check", ["check", "ship", false]],
  ["[build, test]", "stage: test", [undefined, ".post", false]],
  ["[check]", "stage: check, rules: [{ changes: [src/*] }]", ["check", ".post", true]],
])("in the stages %s, the apply waits for the tests", (stages, job, expected) => {
  const { overrides } = fit(`include: ci/*.yml\n${unit(job)}`, { "ci/stages.yml": `stages: ${stages}` });
  const stageOf = (name) => overrides[name]?.stage;
  expect([stageOf(".shardgate-early"), stageOf(".shardgate-late"), "shardgate-start" in overrides]).toEqual(expected);
});

test("what cannot run, or cannot be read, is said", () => {
  expect(fit(workflow("if: $CI_COMMIT_TAG")).notes.join("\n")).toMatch(
    /nothing is planned[^]*nothing is applied[^]*drift/,
  );
  expect(fit("include: https://me:secret@example.com/a.yml").notes.join()).toContain("read https://example.com/a.yml.");
  expect(() => fit("a: 1\nb: [\n")).toThrow("Not valid YAML");
});

test.each([
  ["a: 1", "a: 1\n\ninclude:\n  - local: OURS\n"],
  ["include:\r\n# Why\r\n- a.yml\r\n", "include:\r\n# Why\r\n- local: OURS\r\n- a.yml\r\n"],
  ["include: a.yml # Why\nb: 1\n", "include: [{ local: OURS }, a.yml] # Why\nb: 1\n"],
  ["include: [a.yml]\n", "include: [{ local: OURS }, a.yml]\n"],
  ["include: { local: a.yml }\n", "include: [{ local: OURS }, { local: a.yml }]\n"],
  ["include:\n  project: a\n  file: b\nc: 1\n", "include:\n  - local: OURS\n  - project: a\n    file: b\nc: 1\n"],
  [".a: &a [a.yml]\ninclude: *a\n", ".a: &a [a.yml]\ninclude: [{ local: OURS }, *a]\n"],
  ["{ a: 1 }\n", undefined],
])("the include is inserted into %j", (before, after) => {
  expect(withInclude(before)).toBe(after?.replace("OURS", ".gitlab/shardgate.yml"));
});
