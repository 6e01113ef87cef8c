import { expect, test } from "vitest";
import { diffOf } from "../../src/report/diff.js";
import { compareObjects } from "../../src/targets/kubernetes/compare.js";
import { withoutDuplicates } from "../../src/targets/kubernetes/duplicates.js";
import { healthOf } from "../../src/kubernetes/objects/health.js";
import { configMap, deployment, job } from "../support/files.js";

const condition = (type, status, more = {}) => ({ type, status, ...more });
const custom = (status) => ({
  apiVersion: "example.com/v1",
  kind: "Queue",
  metadata: { name: "q", generation: 2 },
  status,
});
const web = (status) => ({ ...deployment("web", {}, { replicas: 2 }), metadata: { generation: 2 }, status });
const ready = { observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2 };

test.each([
  ["Current", custom(undefined)],
  ["Current", custom({ conditions: [condition("Ready", "True"), condition("Stalled", "False")] })],
  ["InProgress", custom({ conditions: [condition("Ready", "False")] })],
  ["InProgress", custom({ conditions: [condition("Ready", "True"), condition("Reconciling", "True")] })],
  ["InProgress", custom({ observedGeneration: 1, conditions: [condition("Stalled", "True")] })],
  ["InProgress", custom({ conditions: [condition("Ready", "True", { observedGeneration: 1 })] })],
  ["Failed", custom({ observedGeneration: 2, conditions: [condition("Stalled", "True")] })],
  ["Current", web(ready)],
  ["InProgress", web({ ...ready, observedGeneration: 1 })],
  ["InProgress", web({ ...ready, replicas: 3 })],
  [
    "Failed",
    web({ ...ready, conditions: [condition("Progressing", "False", { reason: "ProgressDeadlineExceeded" })] }),
  ],
  ["InProgress", { ...job("once"), spec: {}, status: { active: 1 } }],
  ["Failed", { ...job("once"), spec: {}, status: { conditions: [condition("Failed", "True")] } }],
])("health %#: %s", (status, live) => {
  expect(healthOf(live).status).toBe(status);
});

test("of two variables with one name the last counts, and what lies between them sees the first", () => {
  const variables = (...env) => withoutDuplicates(deployment("web", { env })).spec.template.spec.containers[0].env;
  const value = (name, text) => ({ name, value: text });
  expect(variables(value("A", "1"), value("B", "$(A) $$(A)"), value("A", "2"), value("C", "$(A)"))).toEqual([
    value("B", "1 $$(A)"),
    value("A", "2"),
    value("C", "$(A)"),
  ]);
  expect(variables({ name: "A", valueFrom: {} }, value("A", "$(A)!"))).toHaveLength(2);
});

test("a generated ConfigMap is shown against the one that it succeeds", () => {
  const state = (name, level) => ({
    connection: { server: "https://east" },
    namespace: "shop",
    objects: [{ body: configMap(name, { LEVEL: level, OTHER: "same" }) }],
  });
  const [created] = compareObjects(state("settings-2b4c5d6f7g", "quiet"), state("settings-8h9k2m4t5b", "loud"));
  expect(diffOf(created)).toContain("- data.LEVEL: quiet\n+ data.LEVEL: loud");
  expect(diffOf(created)).not.toContain("OTHER");
});

test("an offline plan does not delete what Helm's policy keeps", () => {
  const kept = configMap("kept");
  kept.metadata.annotations = { "helm.sh/resource-policy": "keep" };
  const objects = [{ body: kept }, { body: configMap("other") }];
  const changes = compareObjects({ connection: { server: "https://east" }, namespace: "shop", objects }, undefined);
  expect(changes).toMatchObject([{ action: "delete", name: "other" }]);
});
