import { namespace } from "./files.js";

// Builders for the files that terraform-resources reads.
export const account = (name, fields = {}) => ({
  $schema: "/aws/account-1.yml",
  name,
  uid: "123456789012",
  resourcesDefaultRegion: "us-east-1",
  providerVersion: "5.100.0",
  terraformState: { $ref: "/state.yml" },
  ...fields,
});

export const terraformState = (bucket, key = "resources.tfstate") => ({
  $schema: "/dependencies/terraform-state-1.yml",
  provider: "s3",
  bucket,
  region: "us-east-1",
  integrations: [{ integration: "terraform_resources", key }],
});

export const cloudNamespace = (name, resources, fields = {}, $ref = "/account.yml") =>
  namespace(name, [], {
    managedExternalResources: true,
    externalResources: [{ provider: "aws", provisioner: { $ref }, resources }],
    ...fields,
  });

export const DEFAULTS = {
  "resources/rds.yml": {
    engine: "postgres",
    engine_version: "15.4",
    name: "orders",
    username: "postgres",
    instance_class: "db.t3.micro",
    allocated_storage: 20,
    backup_retention_period: 7,
    skip_final_snapshot: true,
  },
  "resources/postgres.yml": {
    family: "postgres15",
    description: "Settings",
    parameters: [{ name: "log_min_duration_statement", value: 500, apply_method: "immediate" }],
  },
  "resources/redis.yml": {
    engine: "redis",
    engine_version: "7.1",
    node_type: "cache.t3.micro",
    replication_group_description: "Cache",
    number_cache_clusters: 1,
    port: 6379,
    transit_encryption_enabled: true,
  },
  "resources/queue.yml": { visibility_timeout_seconds: 60 },
  "resources/table.yml": { billing_mode: "PAY_PER_REQUEST", hash_key: "id", attributes: [{ name: "id", type: "S" }] },
  "modules/parameter/main.tf": `variable "name" {}
variable "tags" {}
variable "value" {}
module "path" {
  source = "../path"
  name   = var.name
}
resource "aws_ssm_parameter" "this" {
  name  = module.path.text
  type  = "String"
  value = var.value
  tags  = var.tags
}
output "path" { value = aws_ssm_parameter.this.name }
output "value" {
  value     = aws_ssm_parameter.this.value
  sensitive = true
}
`,
  "modules/path/main.tf": `variable "name" {}\noutput "text" { value = "/apps/\${var.name}" }\n`,
};

/** One small entry of each type, by type. `secret` is a Vault path whose secret has the key `token`. */
export function entriesOfEveryType(id, secret) {
  const entries = {
    kms: {},
    s3: {},
    dynamodb: { specs: [{ defaults: "/table.yml", tables: [{ key: "table", value: `${id}-table` }] }] },
    ecr: {},
    cloudwatch: {},
    "aws-iam-service-account": {
      variables: { folder: "shop" },
      user_policy: {
        Version: "2012-10-17",
        Statement: [{ Effect: "Allow", Action: "s3:GetObject", Resource: "arn:aws:s3:::${folder}/${aws:username}" }],
      },
    },
    "secrets-manager": { secret: { path: secret, field: "all", version: 1 } },
    module: {
      source: "/modules/parameter",
      inputs: { name: id },
      secret_inputs: { value: { path: secret, field: "token" } },
    },
    sqs: { specs: [{ defaults: "/queue.yml", queues: [{ key: "queue", value: `${id}-queue` }] }] },
    rds: { defaults: "/rds.yml", parameter_group: "/postgres.yml", enhanced_monitoring: true },
    elasticache: { defaults: "/redis.yml" },
  };
  return Object.fromEntries(
    Object.entries(entries).map(([provider, fields]) => [
      provider,
      { provider, identifier: `${id}-${provider}`, output_resource_name: provider, ...fields },
    ]),
  );
}
