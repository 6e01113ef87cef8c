import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json } from "../support/cli.js";
import { definition, namespace, resource } from "../support/files.js";
import { appliedRepo, describeLive, kube, unique } from "../support/live.js";
import { renderTexts } from "../support/rendering.js";

const read = (name) => JSON.parse(readFileSync(`test/cases/${name}.json`, "utf8"));

test("templates give the output that was recorded from Jinja2", async () => {
  const { variables, cases } = read("templates");
  const results = await renderTexts(cases.map((one) => ({ ...one, variables })));
  for (const [i, { name, output, fails }] of cases.entries())
    expect.soft(results[i], name).toEqual(fails ? { error: expect.any(String), line: 1 } : { text: output });
});

describeLive("manifests", () => {
  test("read as PyYAML reads them, and get the hash that qontract-reconcile gives them", async () => {
    const cases = read("manifests").cases.map((one) => ({ ...one, ns: unique() }));
    const widgets = definition("example.com", "Widget");
    widgets.spec.versions[0].schema.openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
    const files = cases.flatMap(({ ns, text }) => [
      [`data/${ns}.yml`, namespace(ns, [resource(`/${ns}.yml`)])],
      [`resources/${ns}.yml`, text],
    ]);
    const repo = await appliedRepo({
      "data/kinds.yml": namespace(unique(), [resource("/widgets.yml")], { clusterAdmin: true }),
      "resources/widgets.yml": widgets,
      ...Object.fromEntries(files),
    });
    const { shards } = await json(repo, ["render"]);
    for (const { name, ns, object, sha256sum } of cases) {
      const { objects } = shards.findLast(({ shard }) => shard === `east/${ns}`);
      expect
        .soft(objects, name)
        .toEqual([object.kind === "Secret" ? { ...object, stringData: { a: "(hidden)" } } : object]);
      const root = `${object.apiVersion === "v1" ? "/api" : "/apis"}/${object.apiVersion}`;
      const plural = `${object.kind.toLowerCase().replace(/y$/, "ie")}s`;
      const { metadata } = await kube(`${root}/namespaces/${ns}/${plural}/sample`);
      expect.soft(metadata.annotations["qontract.sha256sum"], name).toBe(sha256sum);
    }
  });
});
