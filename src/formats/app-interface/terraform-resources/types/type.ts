import { z } from "zod";
import { type Data, type DataMap, digMap, without } from "../../../../data/data.js";
import { anything, closed, list } from "../../../../data/shapes.js";
import { checkShape, documentOf } from "../../../../git/document.js";
import { secretReference } from "../../../../secrets/reference.js";
import { didYouMean } from "../../../../text/words.js";
import type { DataReader } from "../../bundle/reader.js";
import { resolvedValues, type Resource, siteOf } from "../../cloud/resources.js";
import { awsRegion } from "../../kinds/aws-account.js";
import type { Builder } from "../builder.js";
import { LEFT_TO_OTHERS, V2_OPTIONS } from "../left-to-others.js";

/** The fields of every entry, which are not a type's to read. */
const COMMON = [
  ...["$schema", "provider", "identifier", "defaults", "overrides", "tags", "annotations"],
  ...["output_resource_name", "output_format", "managed_by_erv2"],
];

export const region = awsRegion.nullish();
export const text = z.string().nullish();
/** A whole secret in Vault. */
export const secretAddress = secretReference
  .pick({ path: true, version: true })
  .transform(({ path, version }) => ({ path, version: version ?? null }));

export interface ResourceType {
  (builder: Builder): Promise<void>;
  /** The entry less the fields that have no effect on this type. */
  view(entry: DataMap): DataMap;
}

interface Definition<Shape extends z.ZodRawShape> {
  /** What the type reads itself: from the entry, its overrides or its defaults. */
  readonly options: Shape;
  /** Whether other defaults and overrides are arguments for the provider. If not, they have no effect. */
  readonly takesArguments?: true;
  /** Fields that the schemas allow on the entry itself, and that qontract-reconcile does not read there. */
  readonly ignores?: readonly string[];
  build(builder: Builder, options: z.infer<z.ZodObject<Shape>>, rest: DataMap): Promise<void> | void;
}

export async function valuesOf(reader: DataReader, resource: Resource): Promise<DataMap> {
  const values = await resolvedValues(reader, resource, [...COMMON, ...LEFT_TO_OTHERS, ...V2_OPTIONS]);
  return without(values, "identifier");
}

/** Refuses the entry's fields that nothing reads, and warns of those that are valid and have no effect. */
function checkFields(builder: Builder, known: readonly string[], ignored: readonly string[]): void {
  const allowed = [...known, ...COMMON, ...LEFT_TO_OTHERS];
  for (const [key, value] of Object.entries(builder.resource.raw)) {
    if (value === null) continue;
    if (ignored.includes(key)) {
      const remedy = key === "overrides" || known.includes(key) ? "Move it to the defaults file." : "Remove it.";
      builder.warn(`${key} has no effect on an entry of this type. ${remedy}`, key);
    } else if (V2_OPTIONS.includes(key)) {
      const remedy = key === "delete" ? "To delete the resource, remove the entry." : "Remove it.";
      if (value !== false) builder.warn(`${key} has no effect without managed_by_erv2. ${remedy}`, key);
    } else if (!allowed.includes(key)) {
      builder.fail(`the option ${key} is not supported.${didYouMean(key, allowed) || " Remove it."}`, key);
    }
  }
}

function withoutFields(resource: Resource, fields: readonly string[]): Resource {
  const overrides = fields.includes("overrides") ? undefined : resource.entry.overrides;
  return { ...resource, raw: without(resource.raw, ...fields), entry: { ...resource.entry, overrides } };
}

function viewOf<Shape extends z.ZodRawShape>(type: Definition<Shape>, entry: DataMap): DataMap {
  const read = (values: DataMap, keepsOthers: boolean): DataMap =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => {
        const option = Object.hasOwn(type.options, key) ? type.options[key] : undefined;
        if (option === undefined) return keepsOthers ? [[key, value]] : [];
        return [[key, (z.safeParse(option, value).data as Data | undefined) ?? value]];
      }),
    );
  const overrides = read(digMap(entry, "overrides"), type.takesArguments === true);
  // Any other field of the entry is common to all types, or an error.
  return without({ ...read(entry, true), overrides: without(overrides, "tags") }, ...(type.ignores ?? []));
}

export function defineType<Shape extends z.ZodRawShape>(type: Definition<Shape>): ResourceType {
  const [shape, known, ignored] = [z.object(type.options), Object.keys(type.options), type.ignores ?? []];
  const build = async (builder: Builder): Promise<void> => {
    checkFields(builder, known, ignored);
    const resource = withoutFields(builder.resource, ignored);
    const values = await valuesOf(builder.reader, resource);
    const rest = without(values, ...known);
    for (const key of type.takesArguments ? [] : Object.keys(rest)) {
      const field = key in (resource.entry.overrides ?? {}) ? "overrides" : "defaults";
      builder.warn(`${key} in its ${field} has no effect.${didYouMean(key, known) || " Remove it."}`, field, key);
    }
    await type.build(builder, checkShape(resource.namespace.source, values, shape, resource.path), rest);
  };
  return Object.assign(build, { view: (entry: DataMap) => viewOf(type, entry) });
}

const parameter = closed(z.object({ name: z.string(), value: anything, apply_method: z.string().optional() }));
const parameterGroup = closed(
  z.object({
    $schema: z.string().optional(),
    name: z.string().optional(),
    identifier: z.string().optional(),
    family: z.string(),
    description: z.string().optional(),
    parameters: list(parameter),
  }),
);

export async function readParameterGroup(
  builder: Builder,
  address: string,
  field: string,
): Promise<z.infer<typeof parameterGroup>> {
  const source = await builder.reader.resource(address, siteOf(builder.resource, field));
  return checkShape(source, documentOf(source) ?? {}, parameterGroup);
}
