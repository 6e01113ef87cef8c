import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { toolsOrSkip } from "../support/setup.js";

const runners = toolsOrSkip("runners");

test.skipIf(!runners)("actionlint passes on the project's own workflows", () => {
  const workflows = ["ci", "release"].map((name) => `.github/workflows/${name}.yml`);
  expect(spawnSync(runners.actionlint, workflows, { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});
