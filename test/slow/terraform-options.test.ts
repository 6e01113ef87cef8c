import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { errors, world } from "../support/cli.js";
import { cloudChanges, cloudShard, CloudSite, describeCloud } from "../support/cloud-site.js";
import { Repo, scratch } from "../support/repo.js";

describeCloud("terraform-resources", () => {
  test("every type, with its options, passes tofu validate and plans", async () => {
    const site = await CloudSite.create({
      "resources/fifo.yml": { fifo_queue: true, dl_queue: "dead", kms_master_key_id: "key" },
      "resources/dead.yml": { fifo_queue: true },
      "resources/clustered.yml": {
        name: "clustered",
        family: "redis7",
        parameters: [{ name: "cluster-enabled", value: "yes" }],
      },
    });
    const { id, entries } = site;
    const spec = (defaults, name) => ({ defaults, queues: [{ key: name, value: name }] });
    const ca_cert = { path: site.secret, field: "token" };
    const files = site.namespace([
      ...Object.values(entries),
      { provider: "kms", identifier: "key", overrides: { key_usage: "encrypt_decrypt" } },
      { provider: "ecr", identifier: "open", public: true },
      { provider: "sqs", identifier: "jobs", specs: [spec("/fifo.yml", "work"), spec("/dead.yml", "dead")] },
      { provider: "aws-iam-service-account", identifier: "reader", policies: ["ReadOnlyAccess"] },
      {
        provider: "rds",
        identifier: "near",
        defaults: "/rds.yml",
        replica_source: `${id}-rds`,
        enhanced_monitoring: true,
      },
      {
        ...{ provider: "rds", identifier: "far", defaults: "/rds.yml", replica_source: `${id}-rds`, ca_cert },
        availability_zone: "eu-west-2a",
        overrides: { db_subnet_group_name: "west", storage_encrypted: true, kms_key_id: "key" },
        event_notifications: [{ destination: "alerts", source_type: "db-instance", event_categories: ["failure"] }],
      },
      {
        ...{ provider: "elasticache", identifier: "shards", parameter_group: "/clustered.yml" },
        overrides: {
          replication_group_description: "Shards",
          node_type: "cache.t3.micro",
          cluster_mode: { num_node_groups: 2 },
        },
      },
      {
        ...{ provider: "s3", identifier: "linked", storage_class: "standard_ia", sqs_identifier: `${id}-queue` },
        bucket_policy: { Version: "2012-10-17", Statement: [] },
        replication_configurations: [{ rule_name: "copy", destination_bucket_identifier: `${id}-s3` }],
        overrides: {
          acl: "private",
          s3_bucket_logging: { target_bucket_name: "logs" },
          cors_rules: [{ allowed_methods: ["GET"], allowed_origins: ["*"] }],
        },
      },
      {
        provider: "s3",
        identifier: "logs",
        bucket_policy: {
          Version: "2012-10-17",
          Statement: [
            {
              Effect: "Allow",
              Principal: { Service: "logging.s3.amazonaws.com" },
              Action: "s3:PutObject",
              Resource: "arn:aws:s3:::logs/*",
            },
          ],
        },
      },
      {
        provider: "s3",
        identifier: "site",
        overrides: {
          lifecycle_rules: [{ id: "old", enabled: true, expiration: { days: 30 } }],
          website: { index_document: "index.html" },
          request_payer: "Requester",
          server_side_encryption_configuration: {
            rule: { apply_server_side_encryption_by_default: { sse_algorithm: "aws:kms" } },
          },
        },
      },
      {
        provider: "s3",
        identifier: "loud",
        event_notifications: [{ destination_type: "sns", destination: "news", event_type: ["s3:ObjectRemoved:*"] }],
      },
    ]);
    const plan = await site.plan(files, "all");
    expect(errors(plan)).toEqual([]);
    expect(cloudShard(plan)).toMatchObject({ status: "ok", checked: "server" });
    const offline = await site.run("plan", "--head", "all", "--check", "offline");
    expect(cloudChanges(plan).filter((change) => change !== "create aws_ssm_parameter/this")).toEqual(
      cloudChanges(offline).filter((change) => !change.includes(" module/")),
    );
    expect(cloudShard(plan).changes.filter(({ drift }) => drift)).toEqual([]);
    const diffOf = (kind, name) => cloudShard(plan).changes.find((one) => one.kind === kind && one.name === name).diff;
    expect(diffOf("aws_db_instance", `${id}-rds`)).toMatch(/engine: postgres\n[^]*password: \(hidden\)/);
    expect(diffOf("Secret", "near-rds")).toContain("db.password: (hidden)");
    for (const value of ["days: 30", "index.html", "Requester", "aws:kms"])
      expect(diffOf("aws_s3_bucket", "site")).toContain(value);
    site.expectNoLeak();

    const folder = new Repo(scratch());
    folder.write({
      "config.tf.json": JSON.stringify(cloudShard(await site.run("render", "--head", "all")).objects[0]),
    });
    site.repo.git("--work-tree", folder.dir, "checkout", "main", "--", "modules");
    const env = { ...site.env, HOME: folder.dir, CHECKPOINT_DISABLE: "1", AWS_EC2_METADATA_DISABLED: "true" };
    const tofu = (...args) => promisify(execFile)(world.tofu, args, { cwd: folder.dir, env });
    await tofu("init", "-backend=false");
    expect(JSON.parse((await tofu("validate", "-json")).stdout)).toMatchObject({ valid: true, error_count: 0 });
  });
});
