import { type Data, dig } from "../data/data.js";
import type { Change, Highlight } from "../engine/change.js";
import { ACCESS_BLOCK } from "./cloud-exposure.js";
import { changedSettings, isTrue, listing, severe, type Sides, spell } from "./facts.js";
import { NETWORK_POLICY } from "./network-policy.js";

const DATA_HOLDERS = new Set([
  ...["PersistentVolumeClaim", "PersistentVolume", "VolumeSnapshot", "VolumeSnapshotContent"],
  ...["Database", "DBInstance", "DBCluster", "RDSInstance", "SQLInstance", "StorageBucket", "KafkaTopic"],
  // External resources go by their providers' names.
  ...["rds", "s3", "elasticache", "dynamodb", "msk", "kms", "cloudwatch"],
  ...["aws_db_instance", "aws_rds_cluster", "aws_docdb_cluster", "aws_redshift_cluster", "aws_dynamodb_table"],
  ...["aws_elasticache_cluster", "aws_elasticache_replication_group", "aws_msk_cluster", "aws_kinesis_stream"],
  ...["aws_cognito_user_pool", "aws_route53_zone"],
  ...["aws_opensearch_domain", "aws_elasticsearch_domain", "aws_sqs_queue", "aws_cloudwatch_log_group"],
  ...["aws_s3_bucket", "aws_ebs_volume", "aws_efs_file_system", "aws_ecr_repository", "aws_backup_vault"],
  ...["aws_kms_key", "aws_secretsmanager_secret"],
  ...["google_sql_database_instance", "google_storage_bucket", "google_compute_disk", "azurerm_storage_account"],
]);
const CONTAINERS = new Map([
  ["Namespace", "all that is in it"],
  ["CustomResourceDefinition", "every object of its kind"],
]);

/** What a deletion or a replacement costs. Its kind tells that, so it needs no values. */
export function losses({ action, kind }: Change): Highlight[] {
  if (action !== "delete" && action !== "replace") return [];
  const lost = DATA_HOLDERS.has(kind) ? "its data" : CONTAINERS.get(kind);
  if (lost) return listing("data", [`${action}d, with ${lost}`]).map(severe);
  if (action === "replace") return [];
  if (NETWORK_POLICY.test(kind)) return listing("exposure", ["deleted, so its rules no longer hold"]).map(severe);
  return ACCESS_BLOCK.test(kind) ? listing("exposure", ["deleted, so public access is not blocked"]).map(severe) : [];
}

const isDelete = (value: Data | undefined): boolean => value === "Delete";

/** Each field that guards data, with a measure that falls as it is weakened. */
const SAFEGUARDS: readonly (readonly [path: string, strength: (value: Data | undefined) => number | boolean])[] = [
  ["spec.persistentVolumeReclaimPolicy", (value) => !isDelete(value)],
  ["spec.persistentVolumeClaimRetentionPolicy.whenDeleted", (value) => !isDelete(value)],
  ["spec.persistentVolumeClaimRetentionPolicy.whenScaled", (value) => !isDelete(value)],
  ["deletion_protection", isTrue],
  ["deletion_protection_enabled", isTrue],
  ["skip_final_snapshot", (value) => !isTrue(value)],
  ["force_destroy", (value) => !isTrue(value)],
  ["backup_retention_period", (value) => Number(spell(value))],
];

export function weakenedSafeguards(sides: Sides): Highlight[] {
  if (sides.before === undefined) return [];
  const weakened = SAFEGUARDS.flatMap(([path, strength]) => {
    const steps = path.split(".");
    return Number(strength(dig(sides.after, ...steps))) < Number(strength(dig(sides.before, ...steps))) ? [steps] : [];
  });
  return changedSettings("data", sides, (body) => weakened.map((steps) => [steps.at(-1) ?? "", dig(body, ...steps)]));
}
