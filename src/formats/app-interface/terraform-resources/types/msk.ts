import { z } from "zod";
import { type DataMap, dig, digList, digMap, without } from "../../../../data/data.js";
import { list, mapping } from "../../../../data/shapes.js";
import { type Block, isTrue } from "../../../../tofu/literal.js";
import type { Builder, Handle, Location } from "../builder.js";
import { allow, policyOf } from "./iam.js";
import { defineType, region, secretAddress } from "./type.js";

const OUTPUTS = [
  ...["zookeeper_connect_string", "zookeeper_connect_string_tls"],
  ...["bootstrap_brokers", "bootstrap_brokers_tls", "bootstrap_brokers_sasl_iam", "bootstrap_brokers_sasl_scram"],
];

const user = z.object({ name: z.string(), secret: secretAddress });

/** Version 4 of the provider moved the size of the brokers' disks. */
function withNewNames(brokers: DataMap): Block {
  const volume_size = brokers.ebs_volume_size;
  if (!volume_size) return brokers;
  const ebs_storage_info = { ...digMap(brokers, "storage_info", "ebs_storage_info"), volume_size };
  return { ...without(brokers, "ebs_volume_size"), storage_info: { ebs_storage_info } };
}

/** The cluster's `logging_info`. The retention in it is that of a log group, which this makes. */
function logging(builder: Builder, info: DataMap, { provider }: Location): Block {
  const { id, tags } = builder;
  const logs = digMap(info, "broker_logs");
  if (!logs.cloudwatch_logs) return info;
  const { retention_in_days, ...cloudwatch } = digMap(logs, "cloudwatch_logs");
  const group = isTrue(cloudwatch.enabled)
    ? builder.add("aws_cloudwatch_log_group", id, { name: `${id}-msk-broker-logs`, retention_in_days, tags, provider })
    : undefined;
  const cloudwatch_logs = { ...cloudwatch, ...(group && { log_group: group.get("name") }) };
  return { ...info, broker_logs: { ...logs, cloudwatch_logs } };
}

/** MSK reads each login from a secret whose name starts with `AmazonMSK_`, under a key of the account's own. */
function addScramUsers(builder: Builder, cluster: Handle, users: z.infer<typeof user>[], { provider }: Location): void {
  const { id, tags } = builder;
  if (users.length === 0) builder.fail("client_authentication.sasl.scram needs users. Add one.", "users");
  const key = builder.add("aws_kms_key", id, {
    description: `Encrypts the SCRAM logins of ${id}`,
    lifecycle: { ignore_changes: ["description"] },
    tags,
    provider,
  });
  builder.add("aws_kms_alias", id, { name: `alias/${id}-msk-scram`, target_key_id: key.get("arn"), provider });
  const logins = users.map(({ name: login, secret }, i) => {
    const name = builder.label(`AmazonMSK_${id}-${login}`, "users", i, "name");
    const arn = builder
      .add("aws_secretsmanager_secret", name, { name, kms_key_id: key.get("arn"), tags, provider })
      .get("arn");
    const secret_string = builder.input(`user-${login}`, {
      from: "vault",
      secret,
      format: null,
      keys: ["password", "username"],
    });
    const read = allow("secretsmanager:getSecretValue", arn, "AWSKafkaResourcePolicy");
    const policy = policyOf([{ ...read, Principal: { Service: "kafka.amazonaws.com" } }]);
    builder.add("aws_secretsmanager_secret_policy", name, { secret_arn: arn, policy, provider });
    return {
      arn,
      stored: builder.add("aws_secretsmanager_secret_version", name, { secret_id: arn, secret_string, provider }),
    };
  });
  builder.add("aws_msk_scram_secret_association", id, {
    cluster_arn: cluster.get("arn"),
    secret_arn_list: logins.map(({ arn }) => arn),
    depends_on: logins.map(({ stored }) => stored.address),
    provider,
  });
}

export const msk = defineType({
  options: {
    region,
    users: list(user),
    kafka_version: z.string(),
    server_properties: z.string(),
    number_of_broker_nodes: z.int(),
    broker_node_group_info: mapping,
    logging_info: mapping.nullish(),
  },
  takesArguments: true,
  build(builder, { kafka_version, number_of_broker_nodes, broker_node_group_info: brokers, ...options }, rest) {
    const { id, tags } = builder;
    const location = builder.locate(options.region);
    const subnets = digList(brokers, "client_subnets").length;
    if (number_of_broker_nodes % subnets !== 0) {
      const message = `${number_of_broker_nodes} brokers do not spread evenly over ${subnets} client_subnets.`;
      builder.fail(`${message} Correct one of the two.`, "defaults");
    }
    // A configuration in use cannot be deleted, so that of a new version has another name, and is made first.
    const name = `${id}-${kafka_version.replaceAll(".", "-")}`;
    const configuration = builder.add("aws_msk_configuration", name, {
      name,
      kafka_versions: [kafka_version],
      server_properties: options.server_properties,
      lifecycle: { create_before_destroy: true },
      provider: location.provider,
    });
    const cluster = builder.add("aws_msk_cluster", id, {
      cluster_name: id,
      ...builder.passOn(rest),
      kafka_version,
      number_of_broker_nodes,
      broker_node_group_info: builder.hasOldNames ? brokers : withNewNames(brokers),
      configuration_info: { arn: configuration.get("arn"), revision: configuration.get("latest_revision") },
      logging_info: options.logging_info ? logging(builder, options.logging_info, location) : undefined,
      tags,
      provider: location.provider,
    });
    if (isTrue(dig(rest, "client_authentication", "sasl", "scram")))
      addScramUsers(builder, cluster, options.users, location);
    for (const key of OUTPUTS) builder.output(key, cluster.get(key));
  },
});
