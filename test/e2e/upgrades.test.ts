import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changes, json } from "../support/cli.js";
import { configMap, namespace } from "../support/files.js";
import { describeLive, liveCluster, liveEnv, unique } from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** A PATH on which the program has another version, and prints by-new for by-old. */
function upgraded(program) {
  const bin = scratch();
  const script = `#!/bin/sh\n[ "$1" = version ] && echo v99.0.0 && exit\n${which(program)} "$@" | sed s/by-old/by-new/\n`;
  writeFileSync(join(bin, program), script, { mode: 0o755 });
  return { PATH: `${bin}:${process.env.PATH}` };
}

describeLive("a new Helm", () => {
  test("is planned and applied once; one that is absent, or a program that is not used, is no upgrade", async () => {
    const repo = Repo.create({
      "data/east.yml": await liveCluster(),
      "data/a.yml": namespace(unique("a"), [{ provider: "helm", path: "/chart" }]),
      "chart/Chart.yaml": { apiVersion: "v2", name: "chart", version: "1.0.0" },
      "chart/templates/map.yaml": configMap("web", { made: "by-old" }),
    });
    const go = (args, env = {}) => json(repo, args, { ...liveEnv(), ...env });
    expect((await go(["apply"])).status).toBe(0);

    const onlyGit = scratch();
    symlinkSync(which("git"), join(onlyGit, "git"));
    repo.commit({ "README.md": "Words" });
    for (const env of [upgraded("kustomize"), { PATH: onlyGit }]) {
      repo.commit();
      expect(await go(["apply"], env)).toMatchObject({ status: 0, shards: [] });
    }

    const helm = upgraded("helm");
    repo.branch("raise", { ".gitlab-ci.yml": "# A new Helm\n" });
    const plan = await go(["plan", "--head", "raise"], helm);
    expect(plan.notes).toEqual([expect.stringMatching(/helm [\d.]+ applied them last, and this is 99.0.0/)]);
    expect(changes(plan)).toEqual(["update ConfigMap/web"]);
    repo.merge("raise");
    expect(changes(await go(["apply"], helm))).toEqual(["update ConfigMap/web"]);
    expect((await go(["apply"], helm)).shards).toEqual([]);
  });
});
