// The jobs that `init` writes, from the checkout to the verdict, for a merge request that changes only docs.
// No runner starts them: their steps are read from the files, and run here. What they would install is only noted.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { load } from "js-yaml";
import { gitlabVariables, PROJECT, TOKEN, withForge } from "../forge.mjs";
import { median, repeat, timed } from "../measure.mjs";
import { row, seconds } from "../table.mjs";
import { commit, generate, git, importCommits, makeFleet, NO_AWS, scratch, shardgate } from "../workspace.mjs";

const ROUNDS = 3;
const HISTORY = 2000;
const BEHIND = 3;
/** Flux's sources name it, and nothing is fetched from it. */
const ADDRESS = `https://127.0.0.1:1/${PROJECT}.git`;

const readYaml = (...path) => load(readFileSync(join(...path), "utf8").replaceAll("!reference ", ""));

/** Both pipelines, a history, and the branch `docs`, which `main` has left behind. */
async function prepare(repo) {
  for (const forge of ["github", "gitlab"]) await shardgate(repo, `init --forge ${forge}`);
  commit(repo, {});
  const files = git(repo, "ls-files", "apps", "resources").split("\n");
  const edits = Array.from({ length: HISTORY }, (_, i) => {
    const file = files[(i * 101) % files.length];
    return { [file]: `${readFileSync(join(repo, file), "utf8")}# Edit ${i}\n` };
  });
  importCommits(repo, "main", "main", edits);
  importCommits(repo, "docs", `main~${BEHIND}`, [{ "README.md": "# Other words\n" }]);
  const tree = git(repo, "merge-tree", "--write-tree", "main", "docs");
  git(
    repo,
    "update-ref",
    "refs/pull/1/merge",
    git(repo, "commit-tree", "-p", "main", "-p", "docs", "-m", "Merge", tree),
  );
  git(repo, "repack", "-ad", "--quiet");
  return repo;
}

/** A PATH on which the programs that install others only write their command lines to `log`. */
function noteInstalls(log) {
  const folder = scratch("installers");
  for (const name of ["apk", "sudo", "npm"])
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} $*" >> ${log}\n`, { mode: 0o755 });
  return folder + delimiter + process.env.PATH;
}

/** Pinned releases lead to a closed port, so that a job which needs one fails, and fetches nothing. */
const onLoopback = (variables = {}) =>
  Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value.replace(/^https:\/\/[^/]+/, "https://127.0.0.1:1")]),
  );

const shell = (lines, options) => timed(["sh", "-ec", lines.join("\n")], options);

const GITLAB = {
  name: "GitLab",
  ref: "docs",
  depth: 20,
  run({ forge, cwd, env }) {
    const [template, own] = ["shardgate.template.yml", "shardgate.yml"].map((file) => readYaml(cwd, ".gitlab", file));
    const { before_script: setUp = [], script, variables } = { ...template[".shardgate"], ...own[".shardgate"] };
    const predefined = gitlabVariables(forge, cwd, git(cwd, "rev-parse", "HEAD"));
    return shell([...setUp, ...script], {
      cwd,
      env: { ...env, ...predefined, ...template.variables, ...onLoopback(variables) },
    });
  },
};

const GITHUB = {
  name: "GitHub",
  ref: "refs/pull/1/merge",
  depth: 1,
  run({ forge, repo, cwd, env, log }) {
    const workflow = readYaml(cwd, ".github/workflows/shardgate.yml");
    const [, ...steps] = workflow.jobs.shardgate.steps;
    const action = steps.find(({ id }) => id === "shardgate");
    const earlier = steps.slice(0, steps.indexOf(action));
    writeFileSync(log, earlier.map(({ uses, run }) => `${uses ?? run}\n`).join(""));
    const [temporary, sha] = [scratch("runner"), git(repo, "rev-parse", "docs")];
    const event = {
      repository: { default_branch: "main" },
      pull_request: { number: 1, head: { sha }, base: { ref: "main" } },
    };
    writeFileSync(join(temporary, "event.json"), JSON.stringify(event));
    const variables = {
      GITHUB_ACTIONS: "true",
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: join(temporary, "event.json"),
      GITHUB_SHA: git(cwd, "rev-parse", "HEAD"),
      GITHUB_REPOSITORY: PROJECT,
      GITHUB_SERVER_URL: forge.url,
      GITHUB_API_URL: `${forge.url}/api/v3`,
      GITHUB_STEP_SUMMARY: join(temporary, "summary.md"),
      RUNNER_TEMP: temporary,
      INPUT_TOKEN: TOKEN,
    };
    const main = join(action.uses, readYaml(cwd, action.uses, "action.yml").runs.main);
    return timed([process.execPath, main], {
      cwd,
      env: { ...env, ...onLoopback(workflow.env), ...action.env, ...variables },
    });
  },
};

/** As a runner makes it. */
async function checkOut({ ref, depth }, forge, cwd) {
  forge.fetched = 0;
  const { ms } = await shell(
    [
      "git init --quiet",
      `git remote add origin ${ADDRESS}`,
      `git config url.${forge.url}/${PROJECT}.git.insteadOf ${ADDRESS}`,
      `git fetch --quiet --no-tags --depth ${depth} origin ${ref}:refs/remotes/origin/job`,
      "git checkout --quiet --detach FETCH_HEAD",
    ],
    { cwd, env: { PATH: process.env.PATH } },
  );
  return { ms, fetched: forge.fetched };
}

/** It leaves the clone as it was, without what shardgate has fetched. */
async function runJob({ run }, repo, forge, cwd) {
  const [clone, kept, log] = [join(cwd, ".git"), scratch("clone"), join(scratch("log"), "installs")];
  const env = { ...NO_AWS, PATH: noteInstalls(log), HOME: scratch("home") };
  cpSync(clone, kept, { recursive: true });
  forge.fetched = 0;
  const { ms, stdout, stderr } = await run({ forge, repo, cwd, env, log });
  assert.match(stdout, /No changes\. 0 shards/);
  assert.doesNotMatch(stderr, /^warning/m);
  rmSync(clone, { recursive: true });
  renameSync(kept, clone);
  const installs = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
  return { ms, fetched: forge.fetched, installs };
}

const kilobytes = (bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} kB`;

async function jobRows(title, repo, forge) {
  for (const job of [GITLAB, GITHUB]) {
    const cwd = scratch("job");
    const checkout = await checkOut(job, forge, cwd);
    const runs = await repeat(ROUNDS, () => runJob(job, repo, forge, cwd));
    const [ms, [{ fetched, installs }]] = [median(runs.map((run) => run.ms)), runs];
    row({
      "Early exit": `${job.name}, ${title}`,
      "To the verdict": seconds(checkout.ms + ms),
      Checkout: `${seconds(checkout.ms)}, ${kilobytes(checkout.fetched)}`,
      shardgate: `${seconds(ms)}, ${kilobytes(fetched)}`,
      "Installs, not timed": installs.map((line) => `\`${line}\``).join(", ") || "nothing",
    });
  }
}

export async function pipeline() {
  const repositories = {
    "5,000 namespaces": () => makeFleet(5000),
    Flux: () => generate("make-flux-repo", "--url", ADDRESS),
  };
  for (const [title, make] of Object.entries(repositories)) {
    const repo = await prepare(make());
    await withForge(repo, (forge) => jobRows(title, repo, forge));
  }
}
