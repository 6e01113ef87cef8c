import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitlab } from "../../src/forge/gitlab/gitlab.js";
import { json, run } from "../support/cli.js";
import { configMap } from "../support/files.js";
import { FakeGitLab, shop, TOKEN } from "../support/forges.js";
import { describeLive } from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";

const edit = (key) => ({ "resources/one.yml": configMap("one", { key }) });
const authors = (forge) => forge.comments.filter(({ request }) => request === 1).map(({ author }) => author);

test("init adds its include once, and --upgrade replaces the template but not the user's file", async () => {
  const repo = Repo.create({ ".gitlab-ci.yml": "include: ci.yml\n", "ci.yml": "unit: { script: [make] }\n" });
  const read = (path) => readFileSync(join(repo.dir, path), "utf8");
  expect((await json(repo, ["init"])).written).toContain(".gitlab-ci.yml");
  const template = read(".gitlab/shardgate.template.yml");
  repo.write({ ".gitlab/shardgate.template.yml": "# Old\n", ".gitlab/shardgate.yml": "# Mine\n" });
  const { notes } = await json(repo, ["init", "--upgrade"]);
  expect([".gitlab-ci.yml", ".gitlab/shardgate.template.yml", ".gitlab/shardgate.yml"].map(read)).toEqual([
    "include: [{ local: .gitlab/shardgate.yml }, ci.yml]\n",
    template,
    "# Mine\n",
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/needs:\s+.shardgate-gate/));
});

test("init keeps a manual stage's job apart from the template's, and its name as text", async () => {
  const stages = ["apply", "true"].map((name) => ({ name, manual: true, shards: [`${name}/*`] }));
  const repo = Repo.create({ "shardgate.yml": { stages } });
  await json(repo, ["init", "--forge", "gitlab"]);
  expect(readFileSync(join(repo.dir, ".gitlab/shardgate.yml"), "utf8").match(/^shardgate-.*|STAGE: \S+/gm)).toEqual([
    "shardgate-stage-apply:",
    "STAGE: apply",
    "shardgate-true:",
    'STAGE: "true"',
  ]);
});

test("a branch's pipeline plans, and comments once its request is open", async () => {
  const { repo, forge } = await shop(FakeGitLab, { offline: true });
  const tip = repo.branch("work", edit("new"));
  const push = (env = {}) => forge.job(tip, { CI_PIPELINE_SOURCE: "push", CI_COMMIT_BRANCH: "work", ...env }, {});
  expect([(await push()).summary, forge.comments]).toEqual([expect.stringContaining("1 to update"), []]);
  await push({ CI_OPEN_MERGE_REQUESTS: "acme/fleet!3" });
  const request = { source_branch: "work", target_branch: "parent" };
  forge.open = [
    { ...request, iid: 2, source_project_id: 8 },
    { ...request, iid: 1, source_project_id: 7 },
  ];
  await push();
  expect(forge.comments.map((comment) => comment.request)).toEqual([3, 1]);
});

test("a new token takes the comment over if it may, and a stranger's is never trusted", async () => {
  const { repo, forge } = await shop(FakeGitLab, { offline: true });
  Object.assign(forge.tokens, {
    "maintainer-token": { id: 42, role: 40 },
    "reporter-token": { id: 43, role: 20 },
    "stranger-token": { id: 44 },
    "expired-token": { id: 45, ended: "expired" },
  });
  const propose = (key, token) =>
    repo.branch("work", edit(key)) && forge.propose("work", { env: { GITLAB_TOKEN: token } });
  forge.add(1, "<!-- shardgate:v1 name=default run=999 commit=abc -->", 44);
  await propose("first", TOKEN);
  await propose("second", "maintainer-token");
  expect([authors(forge), forge.posted()]).toEqual([[44, 41], [expect.stringContaining("second")]]);
  for (const key of ["third", "fourth"]) await propose(key, "reporter-token");
  expect([authors(forge), forge.comments.at(-1).body]).toEqual([[44, 41, 43], expect.stringContaining("fourth")]);
  expect((await propose("fifth", "expired-token")).stderr).toContain("GITLAB_TOKEN has expired");
  expect((await propose("sixth", "")).stderr).toContain("Protect variable");
});

test("a fork's request is compared with the parent, though the runner rewrites origin", async () => {
  const { repo, forge } = await shop(FakeGitLab, { offline: true });
  const fork = repo.fork();
  repo.commit({ "resources/one.yml": configMap("one", { key: "theirs" }) });
  fork.git("fetch", "--quiet", "parent");
  fork.git("checkout", "--quiet", "-b", "work", "parent/main");
  const tip = fork.commit(edit("mine"));
  const clone = fork.checkout(tip, 20);
  clone.git("remote", "set-url", "origin", `${forge.url}/me/fleet.git`);
  clone.git("config", `url.file://${fork.origin}.insteadOf`, `${forge.url}/me/fleet.git`);
  forge.checkout = () => clone;
  const { summary } = await forge.job(
    tip,
    {
      CI_PROJECT_ID: "8",
      CI_PROJECT_PATH: "me/fleet",
      CI_MERGE_REQUEST_IID: "1",
      CI_MERGE_REQUEST_PROJECT_ID: "7",
      CI_MERGE_REQUEST_PROJECT_PATH: "acme/fleet",
      CI_MERGE_REQUEST_PROJECT_URL: `${forge.url}/acme/fleet.git`,
    },
    {},
  );
  expect(summary).toMatch(/theirs[^]*mine/);
});

test("another user's checkout is opened only if it is the job's own", async () => {
  const { repo } = await shop(FakeGitLab, { offline: true });
  const validate = async (env) =>
    (await run(repo, ["validate"], { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", ...env })).status;
  const places = [
    { CI_PROJECT_DIR: repo.dir, GITLAB_CI: "true" },
    { CI_PROJECT_DIR: scratch(), GITLAB_CI: "true" },
    { CI_PROJECT_DIR: repo.dir },
  ];
  expect(await Promise.all(places.map(validate))).toEqual([0, 1, 1]);
});

test("the token and the merge check are inspected", async () => {
  const forge = await FakeGitLab.create(undefined, {});
  const inspect = async () => {
    const findings = await gitlab({
      GITLAB_TOKEN: TOKEN,
      CI_API_V4_URL: `${forge.url}/api/v4`,
      CI_PROJECT_ID: "7",
    }).inspect([]);
    return findings.map(({ ok, message }) => `${ok} ${message}`).join("\n");
  };
  forge.tokens[TOKEN].expires = "2030-01-01";
  expect(await inspect()).toMatch(/^true .*2030-01-01.*\ntrue .*Developer.*\ntrue .*is on/);
  forge.project.allow_merge_on_skipped_pipeline = true;
  expect(await inspect()).toMatch(/^false .*skip ci/m);
  Object.assign(forge.tokens[TOKEN], { role: 10, scopes: ["read_api"] });
  forge.project.only_allow_merge_if_pipeline_succeeds = false;
  expect(await inspect()).toMatch(/^false .*read_api.*\nfalse .*below Reporter.*\nfalse .*Turn on/);
  forge.project = {};
  expect(await inspect()).toMatch(/^true Not checked/m);
});

test("doctor speaks of the token's scope once", async () => {
  const { repo, forge } = await shop(FakeGitLab, { offline: true });
  const env = { GITLAB_CI: "true", GITLAB_TOKEN: TOKEN, CI_API_V4_URL: `${forge.url}/api/v4`, CI_PROJECT_ID: "7" };
  const { checks } = await json(repo, ["doctor", "--check", "server"], env);
  expect(checks).toContainEqual(expect.objectContaining({ name: "forge", ok: true }));
  expect(checks.filter(({ message }) => message.includes("api scope"))).toMatchObject([{ name: "GitLab token" }]);
});

describeLive("with a token to comment and one to push", () => {
  test("there is one comment, and the ledger goes to the runner's clone_url", async () => {
    const { repo, forge } = await shop(FakeGitLab);
    forge.isGitServed = true;
    forge.tokens["reporter-token"] = { id: 43, role: 20 };
    repo.branch("work", edit("new"));
    const env = { GITLAB_TOKEN: "reporter-token", GITLAB_PUSH_TOKEN: TOKEN, CI_SERVER_URL: "http://127.0.0.1:1" };
    await forge.propose("work", { env });
    const { status, stderr } = await forge.job(forge.merge("work"), { ...env, CI_COMMIT_BRANCH: "main" }, {});
    expect([status, forge.comments.map(({ body }) => body)], stderr).toEqual([
      0,
      [expect.stringMatching(/Plan: 1 to update[^]*Applied: 1 updated/)],
    ]);
  });
});
