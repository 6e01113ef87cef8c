import { type Data, dig, digText, isMap } from "../../../data/data.js";
import type { Shard } from "../../../engine/shard.js";
import { attempt, type Problem } from "../../../errors/problem.js";
import type { DesiredObjects, PlacedObject } from "../../../kubernetes/objects/desired.js";
import { objectShard } from "../../../targets/kubernetes/shard.js";
import type { Bundle } from "../bundle/bundle.js";
import { type DataReader, locate } from "../bundle/reader.js";
import { connectionOf } from "../connection.js";
import { type Placed, Placement } from "../placement.js";

// What the integrations share whose objects follow from one field of a namespace's file.

/** Whether a data file sets a top-level field. Most files need no parsing for that. */
export function declares(bundle: Bundle, file: string, field: string): boolean {
  return bundle.mayHold(file, field) && (dig(bundle.peek(file), field) ?? null) !== null;
}

function referencesIn(value: Data | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(referencesIn);
  if (!isMap(value)) return [];
  const $ref = digText(value, "$ref");
  return $ref === undefined ? Object.values(value).flatMap(referencesIn) : [$ref];
}

/** The files that a field refers to, whatever its shape: a mistake in it must still reach the shards that it is about. */
export function linksOf(bundle: Bundle, file: string, field: string): string[] {
  const source = bundle.mayHold(file, field) ? bundle.data(file) : undefined;
  if (source === undefined) return [];
  return referencesIn(dig(bundle.peek(file), field)).flatMap(
    ($ref) => attempt([], () => locate("data", $ref, { source, path: [field] })) ?? [],
  );
}

/** The keys of the namespaces among `files` that use an integration. A second file for one of them counts too. */
export function keysWhere(bundle: Bundle, files: readonly string[], isUser: (file: string) => boolean): string[] {
  const placement = Placement.of(bundle);
  return placement.keys(files).filter((key) => placement.filesOf(key).some(isUser));
}

interface Declared<Recipe> {
  readonly objects: readonly PlacedObject<Recipe>[];
  /** Why the namespace is left alone. */
  readonly disabled?: string;
}

/** The shard of what `read` finds for a namespace. With no object and no error, there is none. */
export function declaredShard<Recipe>(
  reader: DataReader,
  key: string,
  integration: string,
  read: (placed: Placed, errors: Problem[]) => Declared<Recipe>,
): Omit<Shard<DesiredObjects<Recipe>>, "resolve" | "nested"> | undefined {
  const placed = Placement.of(reader.bundle).open(reader, key, integration);
  if (placed === undefined || "disabled" in placed) return placed && { ...placed, errors: [] };
  const { source, value } = placed.namespace;
  const errors: Problem[] = [];
  const { objects, disabled } = value.delete
    ? { objects: [], disabled: "Left alone: its objects go with the namespace." }
    : read(placed, errors);
  if (disabled !== undefined) return { source: source.file, errors, disabled };
  if (objects.length === 0 && errors.length === 0) return undefined;
  const connection = connectionOf(reader, placed.cluster, value.clusterAdmin);
  const rules = { clusterAdmin: false, types: null, names: [] };
  const shard = objectShard({ connection, namespace: value.name, rules }, objects);
  return { source: source.file, ...shard, errors: [...errors, ...shard.errors] };
}
