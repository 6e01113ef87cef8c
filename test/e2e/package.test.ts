import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { world } from "../support/cli.js";
import { pack, release } from "../support/package.js";
import { GIT_ENV, Repo, scratch } from "../support/repo.js";

function gitUrl() {
  const repo = new Repo(release());
  repo.git("init", "--quiet");
  repo.commit();
  return `git+file://${repo.dir}`;
}

test.each([
  ["npm pack", () => pack().tarball, "gitlab"],
  ["a Git URL", gitUrl, "github"],
])("installed from %s, init and an offline plan work in an empty folder", (_name, source, forge) => {
  const [prefix, cwd] = [scratch(), scratch()];
  execFileSync("npm", ["install", "--prefix", prefix, "--offline", "--no-audit", "--no-fund", source()], {
    stdio: "pipe",
  });
  const env = { ...GIT_ENV, HOME: world.scratch };
  const shardgate = (...args) =>
    execFileSync(join(prefix, "node_modules/.bin/shardgate"), args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  expect(shardgate("init", "--forge", forge)).toContain("Wrote shardgate.yml");
  expect(shardgate("plan", "--check", "offline")).toContain("Plan: 2 to create");
  expect(shardgate("init", "--forge", forge)).not.toContain("Wrote");
});

test("the package holds only what it needs, and the bundle lists its licences", () => {
  expect(
    pack()
      .files.filter((file) => !file.startsWith("dist/"))
      .sort(),
  ).toEqual([".gitlab-ci.template.yml", "LICENSE", "README.md", "action.yml", "package.json"]);
  expect(readFileSync(join(world.bundle, "licenses.txt"), "utf8")).toMatch(/^zod\nMIT$/m);
});
