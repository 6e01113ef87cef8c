import { describe, expect, test } from "vitest";
import { created, updated } from "../../src/engine/diff.js";
import { summarize } from "../../src/highlights/summary.js";
import { KnownSecrets } from "../../src/secrets/known-secrets.js";
import { Masked } from "../../src/secrets/mask.js";
import { definition, deployment, job, volumeClaim } from "../support/files.js";
import { range } from "../support/random.js";

const change = (before, after, kind = after.kind) => ({
  action: before ? "update" : "create",
  kind,
  name: "it",
  claims: [],
  ...(before ? updated(before, after) : created(after)),
});
const lines = (one, topic) =>
  summarize(one)
    .highlights.filter((row) => topic === undefined || row.topic === topic)
    .map(({ before, after, isSevere }) => `${isSevere ? "! " : ""}${before && `${before} -> `}${after}`);
const about = (topic) => (before, after, kind) => lines(change(before, after, kind), topic);
const object = (kind, spec, metadata = {}) => ({ kind, metadata, spec });
const withPod = (spec, metadata = {}) => deployment("web", {}, { template: { metadata, spec } });

describe("images", () => {
  const images = about("image");
  const pod = (...names) => withPod({ containers: names.map(([name, image]) => ({ name, image })) });
  const cron = (image) => object("CronJob", { jobTemplate: { spec: job("a", image).spec } });

  test.each([
    ["an init container", ...["a:1", "a:2"].map((image) => withPod({ initContainers: [{ name: "a", image }] }))],
    ["a CronJob", cron("a:1"), cron("a:2")],
    ["a custom kind", object("Prometheus", { image: "a:1" }), object("Prometheus", { image: "a:2" })],
    ["parts", ...[1, 2].map((tag) => object("Thing", { image: { repository: "a", tag } }))],
    ["a renamed container", pod(["old", "a:1"]), pod(["new", "a:2"])],
    ["reordered containers", pod(["a", "a:1"], ["b", "b:1"]), pod(["b", "b:1"], ["a", "a:2"])],
  ])("are found in %s", (_name, before, after) => expect(images(before, after)).toEqual(["a:1 -> a:2"]));

  test("are named for a new workload, and not for a hook that runs as it did", () => {
    expect(images(undefined, job("a"))).toEqual(["task:1"]);
    expect(lines({ ...change(undefined, job("a")), before: job("a") })).toEqual([]);
  });

  test("stay hidden, and a change is still told", () => {
    const hidden = (tag) => deployment("web", { image: new Masked(`web:${tag}`, "web:(hidden)") });
    expect(images(hidden("first"), hidden("second"))).toEqual(["web:(hidden) -> web:(hidden, changed)"]);
    expect(images(hidden("first"), { ...hidden("first"), other: 1 })).toEqual([]);
  });
});

describe("permissions", () => {
  const gained = about("permissions");
  const rule = (verbs, resources, more = {}) => ({
    apiGroups: [""],
    verbs: verbs.split(" "),
    resources: resources.split(" "),
    ...more,
  });
  const role = (...rules) => ({ kind: "ClusterRole", rules });
  const urls = (...nonResourceURLs) => ({ verbs: ["get"], nonResourceURLs });

  test.each([
    [role(rule("get list", "pods nodes")), role(rule("list", "nodes pods"), rule("get", "pods")), []],
    [role(rule("*", "*", { apiGroups: ["*"] })), role(rule("get", "secrets")), []],
    [role(rule("get", "*/scale")), role(rule("get", "jobs/scale jobs")), ["get on jobs"]],
    [role(rule("get", "pods")), role(rule("get", "pods", { resourceNames: ["a"] })), []],
    [role(rule("get", "pods", { resourceNames: ["*"] })), role(rule("get", "pods")), ["get on pods"]],
    [role(rule("get", "pods")), role(rule("get list", "pods secrets")), ["! get, list on secrets; list on pods"]],
    [role(rule("get", "pods")), role(rule("*", "pods")), ["! * on pods"]],
    [role(rule("get", "jobs")), role(rule("get", "jobs", { apiGroups: ["batch"] })), ["get on jobs (batch)"]],
    [role(urls("/logs/*"), rule("get", "*", { apiGroups: ["*"] })), role(urls("/logs/a", "/b")), ["get on /b"]],
  ])("of a role are the difference of its rules (%#)", (before, after, rows) =>
    expect(gained(before, after)).toEqual(rows),
  );

  test("a rule with a billion combinations is quoted whole", () => {
    const names = range(1000).map((i) => `n${i}`);
    const [row] = gained(role(), role({ apiGroups: names, resources: names, verbs: names }));
    expect(row).toMatch(/^n0, .*n999 on n0, .*n999\)$/);
  });

  test("come through subjects, aggregation and webhooks", () => {
    const binding = (name, ...users) => ({
      kind: "RoleBinding",
      roleRef: { kind: "ClusterRole", name },
      subjects: users.map((user) => ({ kind: "User", name: user })),
    });
    expect(gained(binding("view", "a", "b"), binding("view", "c", "a"))).toEqual(["ClusterRole/view for User/c"]);
    expect(gained(binding("view", "a"), binding("admin", "a"))).toEqual(["! ClusterRole/admin for User/a"]);
    const metadata = { labels: { "x/aggregate-to-view": "true" } };
    expect(gained(role(), { ...role(), metadata })).toEqual(["lends its rules through x/aggregate-to-view"]);
    const webhooks = [{ rules: [{ apiGroups: [""], operations: ["CREATE"], resources: ["pods"] }] }];
    expect(gained(undefined, { kind: "MutatingWebhookConfiguration", webhooks })).toEqual([
      "intercepts CREATE on pods",
    ]);
  });

  test("of a pod are what it may newly do on its node", () => {
    const safe = withPod({ securityContext: { runAsNonRoot: true }, containers: [{ name: "a" }] });
    const securityContext = { privileged: true, capabilities: { add: ["NET_RAW"] } };
    const volumes = [{ name: "v", hostPath: { path: "/" } }];
    const unsafe = withPod({ hostPID: true, volumes, containers: [{ name: "a", securityContext }] });
    expect(gained(safe, unsafe)).toEqual([
      "! hostPID; hostPath /; privileged in container a; capability NET_RAW in container a; may run as root in container a",
    ]);
    expect(gained(unsafe, safe)).toEqual([]);
  });

  const allow = (Action, more = {}) => ({ Effect: "Allow", Action, Resource: "arn:b/*", ...more });
  const policy = (...Statement) => ({ policy: { Statement } });
  const Condition = { Bool: { mfa: "true" } };

  test.each([
    [policy(allow("s3:Get*")), policy(allow(["S3:getObject"], { Resource: "arn:b/c" })), []],
    [policy(allow("s3:Get*")), { policy: JSON.stringify(policy(allow("s3:*")).policy) }, ["! s3:* on arn:b/*"]],
    [policy(allow("s3:Put")), policy(allow("s3:Put", { Condition })), []],
    [policy(allow("s3:Put", { Condition })), policy(allow("s3:Put")), ["s3:Put on arn:b/*"]],
    [policy(allow("s3:Put", { Effect: "Deny" })), policy(), ["no longer denies s3:Put on arn:b/*"]],
    [...["s3:*", "s3:Get"].map((NotAction) => policy(allow([], { NotAction }))), ["! all but s3:Get on arn:b/*"]],
    [policy(), { policy: "(known after apply)" }, ["a policy that is known only after the apply"]],
  ])("of an IAM policy are the difference of its statements (%#)", (before, after, rows) =>
    expect(gained(before, after, "aws_iam_policy")).toEqual(rows),
  );

  test("come through trust and attachments", () => {
    const trust = (AWS) => ({ assume_role_policy: { Statement: { Action: "sts:AssumeRole", Principal: { AWS } } } });
    expect(gained(trust("1"), trust(["1", "2"]), "aws_iam_role")).toEqual(["sts:AssumeRole for 2"]);
    const attachment = { role: "ci", policy_arn: "policy/AdministratorAccess" };
    expect(gained(undefined, attachment, "aws_iam_role_policy_attachment")).toEqual([
      "! policy/AdministratorAccess for ci",
    ]);
  });

  test("leave a known secret whole, for the redaction to find", () => {
    const secrets = new KnownSecrets();
    const secret = 'Pä"ss; Word,1';
    for (const text of [secret, "permissions"]) secrets.add(text);
    const after = policy(allow("s3:Put", { Condition: { StringEquals: { id: secret } } }));
    expect(secrets.redactAll(summarize(change(policy(), after, "aws_iam_policy"))).highlights).toMatchObject([
      { topic: "permissions", after: "s3:Put on arn:b/* if StringEquals=(id=(hidden))" },
    ]);
  });
});

describe("exposure", () => {
  const exposed = about("exposure");
  const service = (type, more = {}) => object("Service", { type, ports: [{ port: 80 }], ...more });
  const ingress = (...hosts) => object("Ingress", { rules: hosts.map((host) => ({ host })) });
  const network = (...from) => ({
    apiVersion: "networking.k8s.io/v1",
    ...object("NetworkPolicy", { podSelector: {}, ingress: [{ from }] }),
  });

  test.each([
    [ingress("a", "b"), ingress("b", "a"), []],
    [ingress("a"), ingress("a", "b", ""), ["host b; any host"]],
    [object("Route", { host: "a" }), object("Route", { host: "b" }), ["host a -> host b"]],
    [undefined, object("HTTPRoute", { hostnames: ["a"], parentRefs: [{ name: "edge" }] }), ["host a; through edge"]],
    [undefined, service("ClusterIP"), []],
    [service("ClusterIP"), service("NodePort"), ["! ClusterIP -> NodePort on port 80"]],
    [
      service("LoadBalancer", { loadBalancerSourceRanges: ["10.0.0.0/8"] }),
      service("LoadBalancer"),
      ["source ranges: 10.0.0.0/8 -> source ranges: unset"],
    ],
    [
      network({ podSelector: {} }),
      network(),
      ["! ingress from all pods on port: any -> ingress from anywhere on port: any"],
    ],
  ])("in a cluster (%#)", (before, after, rows) => expect(exposed(before, after)).toEqual(rows));

  const group = (...cidr_blocks) => ({ ingress: [{ protocol: "tcp", from_port: 22, to_port: 22, cidr_blocks }] });
  const Statement = [{ Effect: "Allow", Principal: "*", Action: "s3:GetObject" }];

  test.each([
    ["aws_security_group", group(), group("10.0.0.0/8", "0.0.0.0/0"), ["! tcp port 22 open to 0.0.0.0/0"]],
    ["aws_security_group_rule", undefined, { type: "egress", cidr_blocks: ["0.0.0.0/0"] }, []],
    ["aws_s3_bucket", { acl: "private" }, { acl: "public-read" }, ["! acl: public-read"]],
    ["aws_s3_bucket_policy", undefined, { policy: { Statement } }, ["! s3:GetObject for anyone"]],
    ["aws_s3_bucket_public_access_block", { block_public_acls: true }, {}, ["! block_public_acls: false"]],
    ["rds", undefined, { module: "m", data: { publicly_accessible: true } }, ["! publicly_accessible: true"]],
  ])("of %s", (kind, before, after, rows) => expect(exposed(before, after, kind)).toEqual(rows));
});

describe("capacity", () => {
  const sized = about("capacity");
  const asking = (cpu, memory) => deployment("web", { resources: { requests: { cpu }, limits: { memory } } });

  test("equal quantities are no change, and restart nothing", () => {
    expect(lines(change(asking(0.5, "1Gi"), asking("500m", "1024Mi")))).toEqual([]);
    expect(sized(asking(1, "1G"), asking("1", "1Gi"))).toEqual(["memory limit: 1G -> memory limit: 1Gi"]);
  });

  test.each([
    ["Deployment", { spec: { replicas: 2 } }, { spec: { replicas: 0 } }, "replicas: 2 -> replicas: 0"],
    ["ScaledObject", { spec: {} }, { spec: { maxReplicaCount: 9 } }, "maxReplicaCount: unset -> maxReplicaCount: 9"],
    ["ResourceQuota", undefined, { spec: { hard: { pods: 5 } } }, "quota of pods: 5"],
    ["PersistentVolumeClaim", undefined, volumeClaim("a"), "storage request: 1Gi"],
    ["aws_db_instance", { instance_class: "a" }, { instance_class: "b" }, "instance_class: a -> instance_class: b"],
    [
      "aws_eks_node_group",
      ...[2, 3].map((max_size) => ({ scaling_config: [{ max_size }] })),
      "max_size: 2 -> max_size: 3",
    ],
  ])("of %s", (kind, before, after, row) => expect(sized(before, after, kind)).toEqual([row]));

  test("of a claim that grows with its StatefulSet", () => {
    const values = updated("1Gi", "2Gi", ["spec", "resources", "requests", "storage"]);
    expect(lines({ action: "update", kind: "PersistentVolumeClaim", ...values })).toEqual([
      "storage request: 1Gi -> storage request: 2Gi",
    ]);
  });
});

test("losses go by the kind alone", () => {
  expect(lines({ action: "delete", kind: "PersistentVolumeClaim" }, "data")).toEqual(["! deleted, with its data"]);
  expect(lines({ action: "replace", kind: "aws_db_instance" }, "data")).toEqual(["! replaced, with its data"]);
  expect(lines({ action: "delete", kind: "NetworkPolicy" }, "exposure")).toHaveLength(1);
  expect(lines({ action: "delete", kind: "ConfigMap" })).toEqual([]);
  const [on, off] = [true, false].map((deletion_protection) => ({ deletion_protection }));
  expect(about("data")(on, off, "aws_db_instance")).toEqual([
    "deletion_protection: true -> deletion_protection: false",
  ]);
  expect(about("data")(off, on, "aws_db_instance")).toEqual([]);
});

test("a checksum is routine and restarts the pods, and a selector's version is not routine", () => {
  const [first, second] = ["a", "b"].map((sum) => withPod({}, { annotations: { "checksum/config": sum } }));
  expect(summarize(change(first, second))).toMatchObject({ isRoutine: true, highlights: [{ topic: "restart" }] });
  const paused = { ...second, spec: { ...second.spec, paused: true } };
  expect([lines(change(first, paused)), lines(change(job("a"), job("a", "task:2")), "restart")]).toEqual([[], []]);
  expect(lines({ action: "update", kind: "Deployment", cause: "Secret/a" })).toEqual(["Secret/a changes"]);
  const selecting = (version) => object("Service", { selector: { "app.kubernetes.io/version": version } });
  expect(summarize(change(selecting("1"), selecting("2"))).isRoutine).toBeUndefined();
});

test("a definition is summed up by its versions and the fields that it loses", () => {
  const [before, after] = [
    ["size", "colour"],
    ["size", "shape"],
  ].map((fields) => definition("a.io", "Box", { fields }));
  expect(summarize(change(undefined, before))).toMatchObject({ gist: "serves v1; stores v1", highlights: [] });
  before.spec.versions.push({ name: "v0", served: true });
  after.spec.versions[0].storage = false;
  after.spec.versions.push({ name: "v2", served: true, storage: true });
  after.spec.scope = "Cluster";
  expect(lines(change(before, after), "data")).toEqual(["! drops version v0; v1 loses spec.colour"]);
  expect(summarize(change(before, after)).gist).toBe(
    "drops version v0; v1 loses spec.colour; adds version v2; now stores v2; v1 gains 1 field; changes spec.scope",
  );
  const scaled = structuredClone(after);
  scaled.spec.versions[0].subresources = { scale: {} };
  expect(summarize(change(after, scaled)).gist).toBe("v1 changes subresources");
});
