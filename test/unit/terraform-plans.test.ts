import { expect, test } from "vitest";
import { KnownSecrets } from "../../src/secrets/known-secrets.js";
import { blueGreenWarnings } from "../../src/targets/tofu/blue-green.js";
import { bucketRefusals } from "../../src/targets/tofu/bucket-defaults.js";
import { compare } from "../../src/targets/tofu/compare.js";
import { emptied } from "../../src/targets/tofu/desired.js";
import { resolveInputs } from "../../src/targets/tofu/inputs.js";

const planned = (address, action, before, after) => ({
  address,
  type: address.split(".")[0],
  change: { actions: [action], before, after },
});

test("secret_format has templates in its keys, sees dotted keys as nested, and keeps quotes as text", async () => {
  const format = { "{{ app.name }}-login": "{{ app.login.user }}:{{ password }}", host: "{{ db_host }}" };
  const stored = { "app.name": "shop", "app.login.user": "ann", password: '", "x": "', "db.host": "h" };
  const desired = { entries: [{ inputs: { value: { from: "vault", secret: { path: "secret/app" }, format } } }] };
  const services = { vault: { read: async () => stored }, secrets: new KnownSecrets() };
  const { value } = await resolveInputs({ desired }, {}, services);
  expect(JSON.parse(value)).toEqual({ "shop-login": `ann:${stored.password}`, host: "h" });
});

test("a blue/green upgrade is warned of for replicas, storage and logical replication", () => {
  const database = { engine: "postgres", engine_version: "15.4", parameter_group_name: "pg", allocated_storage: 20 };
  const warnings = (was, is, value = "1") => {
    const group = { name: "pg", parameter: [{ name: "rds.logical_replication", value }] };
    const before = { ...database, replicas: [], ...was };
    const after = { ...before, engine_version: "16.1", blue_green_update: [{ enabled: true }], ...is };
    return blueGreenWarnings([
      planned("aws_db_parameter_group.pg", "no-op", group, group),
      planned("aws_db_instance.orders", "update", before, after),
    ]).join();
  };
  expect(warnings({}, {})).toBe("");
  expect(warnings({ replicas: ["copy"] }, {})).toContain("aws_db_instance.orders may fail: it has or is a replica");
  expect(warnings({}, { allocated_storage: 50 })).toContain("its storage changes");
  expect(warnings({}, {}, "0")).toContain("rds.logical_replication is off in pg");
  expect(warnings({ parameter_group_name: "default.postgres15" }, {})).toContain("is off in default.postgres15");
  expect(warnings({ replicas: ["copy"] }, { blue_green_update: [] })).toBe("");
  expect(warnings({ replicas: ["copy"] }, { engine_version: "15.4" })).toBe("");
});

test("CloudFront's logs are refused only for a bucket that has ACLs off", async () => {
  const refusals = (acls) => {
    const resources = [
      planned("aws_s3_bucket.logs", "no-op", {}, {}),
      planned("aws_s3_bucket_acl.cdn", "create", null, { bucket: "logs" }),
    ];
    return bucketRefusals(resources, new Map(resources.map(({ address }) => [address, {}])), async () => ({ acls }));
  };
  expect(await refusals(false)).toEqual([]);
  expect(await refusals(true)).toMatchObject([{ message: expect.stringContaining("logs has ACLs turned off") }]);
});

test("text that looks like a variable is compared as text", () => {
  const withKey = (description) => ({
    ...emptied({}),
    entries: [{ blocks: { "aws_kms_key.a": { description } }, inputs: {}, outputs: {}, module: { files: [] } }],
  });
  const after = "set by var.constructor";
  expect(compare(withKey("old"), withKey(after))).toMatchObject([{ kind: "aws_kms_key", fields: [{ after }] }]);
});
