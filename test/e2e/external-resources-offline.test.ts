import { describe, expect, test } from "vitest";
import { changes, errors, json, messages } from "../support/cli.js";
import { Repo } from "../support/repo.js";
import { account, baseFiles, entry, IMAGE, moduleFile, namespaceWith, settings } from "../support/resource-files.js";

const shop = (resources, fields) => ({ "data/shop.yml": namespaceWith("shop", resources, fields) });
const repoWith = (resources, files = {}) => Repo.create({ ...baseFiles(), ...shop(resources), ...files });
const offline = (repo, head) => json(repo, ["plan", "--base", "main", "--head", head, "--check", "offline"]);

/** By identifier: what the module gets, or the shard's first error. */
async function rendered(repo) {
  const shards = (await json(repo, ["render"])).shards.filter(
    ({ integration }) => integration === "external-resources",
  );
  return Object.fromEntries(shards.map(({ shard, objects, errors }) => [shard.split("/")[3], errors[0] ?? objects[0]]));
}

const tags = { managed_by_integration: "external_resources", cluster: "east", namespace: "shop" };
const subnets = { number_of_broker_nodes: 4, broker_node_group_info: { client_subnets: ["a", "b"] } };
const scram = { ...subnets, client_authentication: { sasl: { scram: true } } };

describe("a module's input", () => {
  test("the default factory gives defaults, overrides and the entry's fields, as qontract-reconcile spells them", async () => {
    const fields = {
      defaults: "/key.yml",
      overrides: { size: 2, tags: { dropped: "yes" } },
      annotations: { z: "1", a: "é" },
      output_format: { provider: "generic-secret", data: { id: "{{ key_id }}" } },
      output_resource_name: "key",
      tags: { costCenter: "7" },
      module_overrides: { version: "2.0" },
    };
    const repo = repoWith([entry("kms", "orders", fields)], {
      "resources/key.yml": "$schema: /aws/kms-defaults-1.yml\nsize: 1\nenabled: yes\npolicy.version: 3\n",
      "data/settings.yml": settings({ default_tags: { owner: "platform", cluster: "any" } }),
    });
    expect((await rendered(repo)).orders).toEqual({
      action: "Apply",
      module: `${IMAGE}:2.0`,
      data: {
        identifier: "orders",
        region: "us-east-1",
        size: 2,
        enabled: true,
        policy: { version: 3 },
        annotations: '{"z":"1","a":"é"}',
        output_format: { provider: "generic-secret", data: '{"id":"{{ key_id }}"}' },
        output_resource_name: "key",
        tags: { ...tags, owner: "platform", "cost-center": "7" },
      },
      provision: {
        provision_provider: "aws",
        provisioner: "acme",
        provider: "kms",
        identifier: "orders",
        target_cluster: "east",
        target_namespace: "shop",
        target_secret_name: "key",
        module_provision_data: {
          tf_state_bucket: "states",
          tf_state_region: "us-east-1",
          tf_state_key: "aws/acme/kms/orders/terraform.tfstate",
        },
      },
    });
  });

  test("rds, elasticache and msk resolve what their modules need", async () => {
    const secret = { path: "secret/kafka", field: "all" };
    const group = { family: "f", name: "fast" };
    const { main, replica, cache, stream, plain } = await rendered(
      repoWith(
        [
          entry("kms", "key"),
          entry("rds", "main", {
            availability_zone: "eu-west-1b",
            parameter_group: "/group.yml",
            ca_cert: secret,
            overrides: { kms_key_id: "key" },
            blue_green_deployment: { enabled: true, target: { parameter_group: "/group.yml" } },
          }),
          entry("rds", "replica", { replica_source: "main", overrides: { timeouts: { create: "59m" } } }),
          entry("elasticache", "cache", {
            parameter_group: "/group.yml",
            overrides: { cluster_mode: { num_node_groups: 2 } },
          }),
          entry("msk", "stream", { overrides: scram, users: [{ name: "app", secret }] }),
          entry("msk", "plain", { overrides: subnets }),
        ],
        { "resources/group.yml": { $schema: "/aws/parameter-group-1.yml", ...group } },
      ),
    );
    const reference = { ...secret, version: null, format: null };
    const unset = (...fields) => Object.fromEntries(fields.map((field) => [field, null]));
    const blueGreen = {
      enabled: true,
      ...unset("switchover", "switchover_timeout", "delete"),
      target: {
        parameter_group: group,
        ...unset("engine_version", "instance_class", "allocated_storage", "storage_type", "iops", "storage_throughput"),
      },
    };
    const common = (identifier, type) => ({
      identifier,
      output_prefix: `${identifier}-${type}`,
      region: "us-east-1",
      tags,
    });
    expect(main.data).toEqual({
      ...common("main", "rds"),
      region: "eu-west-1",
      availability_zone: "eu-west-1b",
      parameter_group: group,
      ca_cert: reference,
      kms_key_id: "key",
      blue_green_deployment: blueGreen,
      timeouts: { create: "55m", update: "55m", delete: "55m" },
    });
    expect(replica.data).toEqual({
      ...common("replica", "rds"),
      replica_source: { identifier: "main", region: "eu-west-1", blue_green_deployment: blueGreen },
      timeouts: { create: "59m" },
    });
    expect(cache.data).toEqual({
      ...common("cache", "elasticache"),
      replication_group_id: "cache",
      environment: "production",
      num_node_groups: 2,
      parameter_group: { family: "f", name: "cache-fast" },
      parameter_group_name: "cache-fast",
    });
    expect(stream.data).toEqual({ ...common("stream", "msk"), ...scram, scram_users: { app: reference } });
    expect(plain.data.scram_users).toEqual({});
  });

  test("each bad resource fails its own shard, with a line and a remedy", async () => {
    const rds = (overrides) => ["rds", { overrides }];
    const BAD = [
      [["rds", { replica_source: "absent" }], "is not a resource with managed_by_erv2"],
      [["rds", { replica_source: "bad-1" }], "a replica of itself"],
      [rds({ kms_key_id: "absent" }), "is not a kms resource"],
      [["rds", { availability_zone: "us-east-1" }], "is not an availability zone"],
      [rds({ timeouts: { read: "5m" } }), "timeouts.read is not known"],
      [rds({ timeouts: { create: "90s" } }), "must be a duration"],
      [rds({ timeouts: { create: "1h" } }), "below the module's 60 minutes"],
      [["elasticache", { parameter_group: "/group.yml", overrides: { parameter_group_name: "other" } }], "is bad-7-pg"],
      [["msk", { overrides: scram }], "needs users"],
      [["msk", { overrides: { ...subnets, number_of_broker_nodes: 3 } }], "must be a multiple"],
      [["kms", { region: "mars-north-1" }], "does not support mars-north-1"],
      [["kms", { module_overrides: { channel: "stabel" } }], "Did you mean stable?"],
      [["kms", { module_overrides: { version: 2 } }], "Put the value in quotes"],
      [["kms", { module_overrides: { version: "5000/other" } }], "must be a tag"],
      [["kms", { module_overrides: { image: "/modules/absent" } }], "is not a folder with .tf files"],
      [["kms", { defaults: "/absent.yml" }], "does not exist"],
      [["kms", { vpc: { $ref: "/east.yml" } }], "refers to another file"],
      [["aws-iam-role", {}], "There is no module for aws/aws-iam-role"],
    ];
    const resources = BAD.map(([[type, fields]], i) => entry(type, `bad-${i}`, fields));
    const found = await rendered(
      repoWith([...resources, entry("kms", "good"), entry("kms", "twin"), entry("kms", "twin")], {
        "resources/group.yml": { family: "f" },
        "data/acme.yml": account("acme", { supportedDeploymentRegions: ["us-east-1"] }),
      }),
    );
    const error = (text) => ({
      file: "data/shop.yml",
      line: expect.any(Number),
      message: expect.stringContaining(text),
    });
    expect(BAD.map((_, i) => found[`bad-${i}`])).toEqual(BAD.map(([, text]) => error(text)));
    expect([found.good.action, found.twin]).toEqual(["Apply", error("is also defined in")]);
  });

  test("a module file that does not load is blamed, and not the resource", async () => {
    const repo = repoWith([entry("kms", "orders")], { "data/kms.yml": moduleFile(null) });
    expect((await rendered(repo)).orders).toMatchObject({ file: "data/kms.yml", line: 3 });
  });

  test("an override beats the account's channel, and older files and other providers work", async () => {
    const channels = ["stable", "beta", "edge"].map((name) => ({ name, image: `${IMAGE}-${name}`, version: name }));
    const old = { module_type: "cdktf", channels: null, default_channel: null, image: IMAGE, default_version: "0.3" };
    const zone = {
      provider: "cloudflare",
      provisioner: { $ref: "/flare.yml" },
      resources: [entry("zone", "example.com")],
    };
    const found = await rendered(
      repoWith(
        [
          entry("kms", "account"),
          entry("kms", "channel", { module_overrides: { channel: "edge" } }),
          entry("kms", "version", { module_overrides: { version: "9" } }),
          entry("rds", "old"),
        ],
        {
          "data/acme.yml": account("acme", { externalResources: { channel: "beta" } }),
          "data/kms.yml": moduleFile("kms", { channels }),
          "data/rds.yml": moduleFile("rds", old),
          "data/zone.yml": moduleFile("zone", { provision_provider: "cloudflare" }),
          "data/flare.yml": { $schema: "/cloudflare/account-1.yml", name: "flare" },
          "data/dns.yml": namespaceWith("dns", [], { externalResources: [zone] }),
          "data/settings.yml": settings({ tf_state_dynamodb_table: "locks" }),
        },
      ),
    );
    expect(["account", "channel", "version", "old"].map((name) => found[name].module.slice(IMAGE.length))).toEqual([
      "-beta:beta",
      "-edge:edge",
      "-beta:9",
      ":0.3",
    ]);
    expect(found.old.provision.module_provision_data.tf_state_dynamodb_table).toBe("locks");
    expect(found["example.com"].data).toEqual({ identifier: "example.com" });
  });
});

describe("selection", () => {
  test("follows a replica's source, a database's key, a module's code and the settings", async () => {
    const folder = moduleFile("kms", { channels: [{ name: "stable", image: "/modules/kms" }] });
    const repo = repoWith([entry("rds", "main")], {
      "data/kms.yml": folder,
      "modules/kms/main.tf": 'module "shared" { source = "../shared" }',
      "modules/shared/main.tf": "# one",
      "data/keys.yml": namespaceWith("keys", [entry("kms", "key")]),
      "data/other.yml": namespaceWith("other", [
        entry("rds", "replica", { replica_source: "main" }),
        entry("rds", "locked", { defaults: "/locked.yml" }),
      ]),
      "resources/locked.yml": { kms_key_id: "key" },
    });
    const affectedBy = async (branch, files) => {
      repo.branch(branch, files);
      const { affected } = await json(repo, ["affected", "--base", "main", "--head", branch]);
      return affected
        .filter(({ integration }) => integration === "external-resources")
        .map(({ shard }) => shard.split("/")[3]);
    };
    expect(await affectedBy("source", shop([entry("rds", "main", { region: "eu-west-1" })]))).toEqual([
      "main",
      "replica",
    ]);
    expect(await affectedBy("key", { "data/keys.yml": namespaceWith("keys", []) })).toEqual(["key", "locked"]);
    expect(await affectedBy("code", { "modules/kms/main.tf": "# two" })).toEqual(["key"]);
    expect(await affectedBy("called", { "modules/shared/main.tf": "# two" })).toEqual(["key"]);
    expect(await affectedBy("tags", { "data/settings.yml": settings({ default_tags: { a: "b" } }) })).toHaveLength(4);
    expect(await affectedBy("twin", { "data/kms-2.yml": folder })).toEqual(["key"]);
    expect(await affectedBy("unused", { "data/msk.yml": moduleFile("msk", { reconcile_timeout_minutes: 9 }) })).toEqual(
      [],
    );
  });
});

describe("an offline plan", () => {
  test("fails for a resource that is dropped, unless it was deleted or is forgotten", async () => {
    const gone = entry("kms", "gone", { delete: true });
    const repo = repoWith([entry("kms", "orders"), gone]);
    repo.branch("entry", shop([gone]));
    repo.branch("flag", shop([entry("kms", "orders", { managed_by_erv2: false }), gone]));
    repo.branch("file", { "data/shop.yml": null });
    for (const branch of ["entry", "flag", "file"]) {
      const report = await offline(repo, branch);
      expect([report.status, messages(report)]).toEqual([
        1,
        expect.stringContaining("aws/acme/kms/orders is gone from the repository"),
      ]);
    }
    repo.branch("tidy", shop([entry("kms", "orders")]));
    repo.branch("forget", { ...shop([gone]), "shardgate.yml": { forget: [{ shard: "aws/acme/kms/orders" }] } });
    for (const branch of ["tidy", "forget"]) expect(await offline(repo, branch)).toMatchObject({ status: 0 });
  });

  test("blocks the destruction that a namespace's deletion implies, and refuses two resources with one Secret", async () => {
    const repo = repoWith([entry("kms", "orders")]);
    repo.branch("namespace", shop([entry("kms", "orders")], { delete: true }));
    const report = await offline(repo, "namespace");
    expect([report.status, changes(report)]).toEqual([1, ["delete Namespace/shop", "delete kms/orders"]]);
    repo.branch("clash", shop([entry("kms", "orders"), entry("kms", "more", { output_resource_name: "orders-kms" })]));
    expect(errors(await offline(repo, "clash"))).toMatchObject([
      {
        file: "data/shop.yml",
        message: expect.stringContaining(
          "Secret/east/shop/orders-kms is also defined by external-resources aws/acme/kms/orders",
        ),
      },
    ]);
  });
});
