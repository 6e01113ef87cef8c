import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kubeconfig } from "../../scripts/services.mjs";
import { githubPipeline } from "../../src/cli/init/github.js";
import { PROGRAMS } from "../../src/process/installation.js";
import { json, world } from "../support/cli.js";
import { configMap } from "../support/files.js";
import { FakeGitHub, TOKEN } from "../support/forges.js";
import { get, live, unique } from "../support/live.js";
import { blocksOf, exampleWith, PAGES, ROOT } from "../support/manual.js";
import { pack, release } from "../support/package.js";
import { archiveWith, served, wrapperOf } from "../support/releases.js";
import { Repo, scratch } from "../support/repo.js";
import { edit, execute, tools, twoClusters } from "../support/runners.js";

const WORKFLOW = ".github/workflows/shardgate.yml";
const repeated = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/** Other people's actions need GitHub. Each that the workflow uses gets a stand-in, so that act fetches nothing. */
function standIns(clone) {
  const [store, folder] = [scratch(), new Repo(scratch())];
  const scripts = {
    "actions/checkout": `cp -a ${clone.dir}/. .`,
    "actions/upload-artifact": `cp -r "\${{ inputs.path }}" "$(mktemp -d -p ${store})"`,
    "actions/download-artifact": `mkdir -p "\${{ inputs.path }}" && mv ${store}/* "\${{ inputs.path }}"`,
  };
  const used = readFileSync(join(clone.dir, WORKFLOW), "utf8").matchAll(/uses: (([\w/-]+)@\S+)/g);
  return Object.fromEntries(
    [...used].map(([, ref, name]) => {
      if (name === "acme/shardgate") return [ref, release()];
      const runs = { using: "composite", steps: [{ shell: "sh", run: scripts[name] ?? "true" }] };
      folder.write({ [`${name}/action.yml`]: { name: "stand-in", inputs: { name: {}, path: {} }, runs } });
      return [ref, join(folder.dir, name)];
    }),
  );
}

function act(forge, name, commit, payload) {
  const [clone, event] = [forge.repo.checkout(commit), join(scratch(), "event.json")];
  writeFileSync(event, JSON.stringify({ repository: { default_branch: "main" }, ...payload }));
  const variables = {
    ...forge.env,
    AWS_EC2_METADATA_DISABLED: "true",
    GITHUB_API_URL: `${forge.url}/api/v3`,
    GITHUB_SERVER_URL: forge.url,
    GITHUB_REPOSITORY: "acme/fleet",
    SHA_REF: commit,
  };
  const args = [
    ...[name, "-e", event, "-P", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
    ...["--action-offline-mode", "--no-cache-server", "--no-skip-checkout"],
    ...["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1", "-s", `GITHUB_TOKEN=${TOKEN}`],
    ...repeated("--local-repository", standIns(clone)),
    ...repeated("--env", variables),
    ...repeated("--var", { VAULT_ADDR: world.vault.address }),
  ];
  return execute(tools.act, args, clone.dir, {
    ACT_DISABLE_VERSION_CHECK: "1",
    DOCKER_HOST: `unix://${clone.dir}/none.sock`,
  });
}

async function succeeds(running) {
  const { ok, output } = await running;
  expect(ok, output).toBe(true);
  return output;
}

const propose = (forge, branch) => act(forge, "pull_request", forge.testMerge(branch), forge.pullPayload(branch, 1));
const push = (forge, after) => act(forge, "push", after, { ref: "refs/heads/main", after });

function gitUrl() {
  const repo = new Repo(release());
  repo.git("init", "--quiet");
  repo.commit();
  return `git+file://${repo.dir}`;
}

describe("under act", () => {
  test.each([
    ["the plain workflow", "docs/github.md", "actions/cache"],
    ["the fan-out", "docs/fan-out.md", "matrix"],
  ])("%s plans, comments and applies", async (_name, page, word) => {
    const { repo, forge, values } = await twoClusters(FakeGitHub, {
      [WORKFLOW]: exampleWith(page, word),
      "shardgate.yml": { check: "server" },
    });
    await json(repo, ["init", "--forge", "github"]);
    repo.commit();
    repo.branch("work", edit("new"));
    await succeeds(propose(forge, "work"));
    expect(forge.posted()).toEqual([expect.stringContaining("Plan: 2 to update")]);
    await succeeds(push(forge, forge.merge("work")));
    expect([await values(), forge.posted()]).toEqual([["new", "new"], [expect.stringContaining("Applied: 2 updated")]]);
  });

  test.each([
    ["a Git URL", gitUrl, "a reviewer"],
    ["a packed tarball", () => pack().tarball, "a run by hand"],
  ])("what init writes when installed from %s goes from plan to production", async (_name, source, way) => {
    const [prefix, ns] = [scratch(), unique()];
    await succeeds(
      execute("npm", ["install", "--offline", "--no-audit", "--no-fund", "--prefix", prefix, source()], prefix),
    );
    const env = { KUBECONFIG: join(scratch(), "config") };
    writeFileSync(env.KUBECONFIG, kubeconfig(world.kubernetes, ["production"]));
    const repo = Repo.create({
      ".gitignore": "dist/\n",
      "overlays/production/kustomization.yaml": { namespace: ns, resources: ["one.yml"] },
      "overlays/production/one.yml": configMap("one"),
    }).withOrigin();
    await succeeds(execute(join(prefix, "node_modules/.bin/shardgate"), ["init", "--forge", "github"], repo.dir, env));
    const { pin, requests } = await served(
      "kustomize.tar.gz",
      archiveWith("kustomize", wrapperOf(world.builders.kustomize)),
    );
    const workflow = readFileSync(join(repo.dir, WORKFLOW), "utf8").replace(/(?<=_INSTALL_KUSTOMIZE: ).*/, pin);
    expect(workflow).not.toContain("https://");
    repo.branch("install", { [WORKFLOW]: workflow });
    const forge = await FakeGitHub.create(repo, env);
    await succeeds(propose(forge, "install"));
    expect(forge.posted()).toEqual([expect.stringContaining("Plan: 2 to create")]);
    expect(requests).toEqual(["/kustomize.tar.gz"]);

    const merged = forge.merge("install");
    await succeeds(push(forge, merged));
    expect([await get(ns, "configmaps", "one"), forge.posted()]).toEqual([
      undefined,
      [expect.stringContaining("Nobody is asked to approve")],
    ]);
    if (way === "a reviewer") forge.approve("production");
    const byHand = { ref: "refs/heads/main", sender: { login: "alice" }, inputs: { stage: "production" } };
    await succeeds(way === "a reviewer" ? push(forge, merged) : act(forge, "workflow_dispatch", merged, byHand));
    expect((await get(ns, "configmaps", "one")).data).toEqual({ key: "value" });
  });

  test("the workflow that 0.1.0 wrote runs from a copy of the project, and warns of its manual stage", async () => {
    const workflow = readFileSync(`${ROOT}test/cases/workflow-0.1.0.yml`, "utf8");
    const { repo, forge, values } = await twoClusters(FakeGitHub, { [WORKFLOW]: workflow });
    repo.commit({ "shardgate.yml": { stages: [{ name: "production", manual: true, shards: ["west/*"] }] } });
    await live(repo, "apply", "--stage", "production");
    forge.readsActions = false;
    repo.branch("work", edit("new"));
    await succeeds(propose(forge, "work"));
    expect(forge.posted()).toEqual([expect.stringContaining("Plan: 2 to update")]);
    expect(await succeeds(push(forge, forge.merge("work")))).toContain("NOBODY MAY HAVE APPROVED IT");
    expect(await values()).toEqual(["new", "new"]);
  });
});

test("actionlint passes the manual's workflows, and all that init can write", async () => {
  const choices = Object.entries({
    branch: ["main", "release/1.x"],
    folder: ["", "deploy/my fleet"],
    programs: [[], Object.keys(PROGRAMS)],
    usesVault: [false, true],
    hasOwners: [false, true],
    manualStages: [[], ["production"], ["2nd", "1", "true", "shardgate", "prod_eu-1"]],
    origin: [undefined, "git@github.example.com:acme/fleet.git"],
  }).reduce((all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))), [{}]);
  const examples = PAGES.flatMap((page) => blocksOf(page)).filter((text) => /^jobs:/m.test(text));
  const workflows = [
    ...examples,
    ...choices.map((needs) => githubPipeline({ ...needs, keepsIssue: needs.hasOwners })[0][1]),
  ];
  const repo = Repo.create({
    ...Object.fromEntries(workflows.map((text, i) => [`.github/workflows/${i}.yml`, text])),
    "overlays/prod/kustomization.yaml": { namespace: "shop" },
  });
  expect([examples.length > 1, (await json(repo, ["init"])).written]).toEqual([
    true,
    expect.arrayContaining([WORKFLOW]),
  ]);
  expect(await execute(tools.actionlint, [], repo.dir)).toEqual({ ok: true, output: "" });
});
