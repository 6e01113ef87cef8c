import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/commands.js";
import { json, run, world } from "../support/cli.js";
import { Repo } from "../support/repo.js";

test.each([
  [["pln"], "Did you mean plan?"],
  [["plan", "--bsae", "main"], "Did you mean --base?"],
  [["plan", "--check", "fast"], "server, read-only, offline"],
  [["validate", "--all"], "validate has no option --all"],
  [["ci"], "runs in GitHub Actions or GitLab CI"],
  [[], "Name a command"],
])("wrong usage exits with 2: %j", async (args, message) => {
  expect(await run(Repo.create(), args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("every command has help with an example", async () => {
  const repo = Repo.create();
  for (const name of COMMANDS.keys())
    expect((await run(repo, [name, "--help"])).stdout).toContain(`Example:\n  shardgate ${name}`);
});

test("--json gives one document also when the run cannot start", async () => {
  const report = await json(Repo.create(), ["plan", "--base", "nowhere"]);
  expect(report).toMatchObject({
    status: 1,
    ok: false,
    shards: [],
    errors: [{ message: expect.stringContaining("nowhere") }],
  });
});

test("the program and the package have one version", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect((await run(Repo.create(), ["--version"])).stdout).toBe(`${version}\n`);
});

test("the demo prints an offline plan", () => {
  const env = { PATH: process.env.PATH, SHARDGATE_BUNDLE: world.bundle };
  expect(execFileSync(process.execPath, ["scripts/demo.mjs"], { env, encoding: "utf8" })).toMatch(
    /^Plan: .* to delete/m,
  );
});
