import { distinct } from "../data/collections.js";
import { type Data, type DataMap, dig, digList, digMap, isMap, same, without } from "../data/data.js";
import type { Change, FieldChange, Summary } from "../engine/change.js";
import { few, plural } from "../text/words.js";
import { beyond, listing, severe, type Sides, spell, textsAt } from "./facts.js";
import { isRoutineField } from "./routine.js";

const MOST_NAMED = 20;

/** How a version's schema changes, in paths of fields. What lies inside a lost or a new field is not listed. */
class SchemaChange {
  readonly lost: string[] = [];
  readonly added: string[] = [];
  readonly required: string[] = [];
  readonly retyped: string[] = [];
  /** Those with another default or validation. */
  readonly altered: string[] = [];

  constructor(before: Data | undefined, after: Data | undefined) {
    this.compare(digMap(before, "schema", "openAPIV3Schema"), digMap(after, "schema", "openAPIV3Schema"), "");
  }

  private compare(before: DataMap, after: DataMap, path: string): void {
    const inside = (name: string): string => (path === "" ? name : `${path}.${name}`);
    const [was, is] = [digMap(before, "properties"), digMap(after, "properties")];
    for (const name of beyond(Object.keys(is), Object.keys(was))) this.added.push(inside(name));
    for (const name of beyond(textsAt(after, "required"), textsAt(before, "required")))
      this.required.push(inside(name));
    if (!same(before.type, after.type)) this.retyped.push(path || "the root");
    else if (!same(rulesOf(before), rulesOf(after))) this.altered.push(path);
    for (const name of Object.keys(was)) {
      if (Object.hasOwn(is, name)) this.compare(digMap(was, name), digMap(is, name), inside(name));
      else this.lost.push(inside(name));
    }
    for (const key of ["items", "additionalProperties"])
      if (isMap(before[key])) this.compare(before[key], digMap(after, key), `${path}[]`);
  }
}

function rulesOf(schema: DataMap): DataMap {
  const nested = ["items", "additionalProperties"].filter((key) => isMap(schema[key]));
  return without(schema, "description", "properties", "required", ...nested);
}

function versionsOf(definition: DataMap | undefined): Map<string, Data> {
  return new Map(digList(definition, "spec", "versions").map((version) => [spell(dig(version, "name")), version]));
}

function namesWith(versions: Map<string, Data>, flag: string): string[] {
  return [...versions].flatMap(([name, version]) => (dig(version, flag) === true ? name : []));
}

function clause(words: string, names: readonly string[], most = MOST_NAMED): string[] {
  return names.length === 0 ? [] : [`${words} ${few(names, most)}`];
}

function otherSchemaChanges(version: string, { required, retyped, added, altered }: SchemaChange): string[] {
  const counted = (words: string, { length }: readonly string[]): string[] =>
    length === 0 ? [] : [`${version} ${words} ${plural(length, "field")}`];
  return [
    ...clause(`${version} now requires`, required, 3),
    ...clause(`${version} changes the type of`, retyped, 3),
    ...counted("gains", added),
    ...counted("changes the default or validation of", altered),
  ];
}

/** The changed fields of a version that no other clause tells of, such as its subresources. */
function otherVersionFields(before: Data | undefined, after: Data | undefined): string[] {
  const keys = distinct([before, after].flatMap((version) => Object.keys(digMap(version))));
  return beyond(keys, ["schema", "served", "storage", "deprecated"]).filter(
    (key) => !same(dig(before, key), dig(after, key)),
  );
}

/** The changed fields outside the schemas, such as the scope or a conversion webhook. */
function otherFields({ fields = [] }: Change): string[] {
  const others = fields.filter((field) => !isRoutineField(field) && field.path[1] !== "versions");
  const nameOf = ({ path }: FieldChange): string =>
    path
      .slice(0, 3)
      .filter((step) => typeof step === "string")
      .join(".");
  return distinct(others.map(nameOf));
}

/** A CustomResourceDefinition's diff runs to thousands of lines, most of them descriptions. */
export function definitionSummary(change: Change, { before, after }: Sides): Summary {
  const [was, is] = [versionsOf(before), versionsOf(after)];
  const [served, stored] = [namesWith(is, "served"), namesWith(is, "storage")];
  if (before === undefined)
    return { highlights: [], gist: [...clause("serves", served), ...clause("stores", stored)].join("; ") };
  const kept = [...is.keys()].filter((name) => was.has(name));
  const [added, dropped] = [beyond([...is.keys()], kept), beyond([...was.keys()], kept)];
  const schemas = kept.map((name) => ({ name, schema: new SchemaChange(was.get(name), is.get(name)) }));
  const breaking = [
    ...clause("drops version", dropped),
    ...clause("stops serving", beyond(namesWith(was, "served"), [...served, ...dropped])),
    ...schemas.flatMap(({ name, schema }) => clause(`${name} loses`, schema.lost)),
  ];
  const rest = [
    ...clause("adds version", added),
    ...clause("starts serving", beyond(served, [...namesWith(was, "served"), ...added])),
    ...clause("now stores", beyond(stored, namesWith(was, "storage"))),
    ...clause("deprecates", beyond(namesWith(is, "deprecated"), namesWith(was, "deprecated"))),
    ...schemas.flatMap(({ name, schema }) => otherSchemaChanges(name, schema)),
    ...kept.flatMap((name) => clause(`${name} changes`, otherVersionFields(was.get(name), is.get(name)))),
    ...clause("changes", otherFields(change)),
  ];
  const gist = [...breaking, ...rest].join("; ") || "keeps its versions and fields";
  return { highlights: listing("data", breaking).map(severe), gist };
}
