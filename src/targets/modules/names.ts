import { createHash } from "node:crypto";
import { sha256 } from "../../data/json.js";

export const NAME = "external-resources";

const LONGEST_PREFIX = 52;

/** The fields are spelt as in the table, and their names count in a Job's digest. */
interface ResourceKey {
  readonly provision_provider: string;
  readonly provisioner_name: string;
  readonly provider: string;
  readonly identifier: string;
}

export function parseKey(path: string): ResourceKey {
  const [provision_provider = "", provisioner_name = "", provider = "", ...rest] = path.split("/");
  return { provision_provider, provisioner_name, provider, identifier: rest.join("/") };
}

/** The key's fields as a module's input and a Job's annotations spell them. */
export function provisionFields(path: string): Record<string, string> {
  const { provisioner_name: provisioner, ...rest } = parseKey(path);
  return { ...rest, provisioner };
}

/** Where the resource's state lies in the bucket. */
export function stateKey(path: string): string {
  return `${path}/terraform.tfstate`;
}

/** The key of another resource in the same account. */
export function siblingOf(path: string, provider: string, identifier: string): string {
  return [...path.split("/", 2), provider, identifier].join("/");
}

/** The digest of the Python library that qontract-reconcile uses. Equal names let each tool adopt the other's Jobs. */
function digestOf(key: ResourceKey): string {
  const hash = (text: string): string => sha256(`str:${text}`);
  const pairs = Object.entries<string>({ ...key }).map((pair) => hash(`tuple:${pair.map(hash).sort().join(",")}`));
  return hash(`ExternalResourceKey:${pairs.sort().join(",")}`).slice(0, 10);
}

/** With a suffix, the name of a dry run's Job. */
export function jobName(path: string, dryRunSuffix?: string): string {
  const key = parseKey(path);
  const start = dryRunSuffix === undefined ? "er" : `er-dry-run-mr-${dryRunSuffix}`;
  const prefix = `${start}-${key.provider}-${key.identifier}`.slice(0, LONGEST_PREFIX).toLowerCase();
  // Only what the API server would refuse is replaced.
  return `${prefix.replace(/[^a-z0-9.-]|\.(?![a-z0-9])|(?<![a-z0-9])\./g, "-")}-${digestOf(key)}`;
}

/** The Secret in the workers' namespace that a Job leaves its outputs in. */
export function outputSecretName(path: string): string {
  const fields = Object.values<string>({ ...parseKey(path) });
  return `external-resources-output-${createHash("shake128", { outputLength: 16 }).update(fields.join("-")).digest("hex")}`;
}
