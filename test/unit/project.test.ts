import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const notesFor = (tag) => spawnSync(process.execPath, ["scripts/release-notes.mjs", tag], { encoding: "utf8" });

test("a release needs the tag of package.json's version, and gets that section of the changelog", () => {
  expect(notesFor("v0.0.1")).toMatchObject({ status: 1, stdout: "" });
  const { status, stdout } = notesFor(`v${version}`);
  expect([status, stdout.startsWith("###"), /^## /m.test(stdout)]).toEqual([0, true, false]);
});
