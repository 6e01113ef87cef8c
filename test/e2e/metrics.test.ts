import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { json } from "../support/cli.js";
import { configMap, resource } from "../support/files.js";
import { Repo, scratch } from "../support/repo.js";
import { account, baseFiles, entry, namespaceWith } from "../support/resource-files.js";
import { toolsOrSkip } from "../support/setup.js";

const promtool = toolsOrSkip("prometheus")?.promtool;

function proposal() {
  const shop = (paths) => ({
    "data/shop.yml": namespaceWith(
      "shop",
      [entry("kms", "one"), entry("kms", "two"), { provider: "kms", identifier: "old" }],
      {
        openshiftResources: paths.map(resource),
      },
    ),
  });
  const repo = Repo.create({
    ...baseFiles(),
    ...shop(["/a.yml"]),
    "data/acme.yml": account('ac"me\\'),
    "resources/a.yml": configMap("a"),
    "resources/b.yml": configMap("b"),
  });
  repo.branch("more", shop(["/a.yml", "/b.yml"]));
  return (file) =>
    json(repo, ["plan", "--base", "main", "--head", "more", "--check", "offline", "--metrics-file", file]);
}

test("a run's metrics are a file that Prometheus reads", async () => {
  const folder = join(scratch(), "new");
  await proposal()(join(folder, "run.prom"));
  expect(readdirSync(folder)).toEqual(["run.prom"]);
  const text = readFileSync(join(folder, "run.prom"), "utf8");
  const of = (integration) => `command="plan",integration="${integration}"`;
  const inventory = (integration) =>
    `qontract_reconcile_external_resource_inventory{integration="${integration}",provision_provider="aws",provisioner_name="ac\\"me\\\\",provider="kms"}`;
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'shardgate_run_success{command="plan"} 1',
      `shardgate_shards{${of("openshift-resources")},status="ok"} 1`,
      `shardgate_shards{${of("openshift-namespaces")},status="ok"} 0`,
      `shardgate_objects{${of("openshift-resources")}} 2`,
      `shardgate_changes{${of("openshift-resources")},action="create"} 1`,
      `${inventory("external-resources")} 2`,
      `${inventory("terraform-resources")} 1`,
    ]),
  );
  if (promtool)
    expect(spawnSync(promtool, ["check", "metrics"], { input: text, encoding: "utf8" })).toMatchObject({ status: 0 });
});

test("a file that cannot be written is a warning", async () => {
  const report = await proposal()("data/east.yml/run.prom");
  expect([report.status, report.output]).toEqual([0, expect.stringContaining("The metrics were not written")]);
});
