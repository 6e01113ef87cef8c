import { posix } from "node:path";
import type { Ajv, AnySchema, ErrorObject, FuncKeywordDefinition, ValidateFunction } from "ajv";
import { groupBy, once } from "../../../data/collections.js";
import { copy, type Data, type DataMap, dig, digList, digMap, digText, isMap, same } from "../../../data/data.js";
import type { Bundle } from "../bundle/bundle.js";
import { dataFileAt } from "../bundle/layout.js";

/** The keywords of draft 6 by what they hold. Any other is dropped: Ajv would act on some, such as `nullable` and `$async`. */
const VALUES =
  "type enum const required pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties";
const SCHEMAS = "items additionalItems contains additionalProperties propertyNames not allOf anyOf oneOf $schemaRef";
const NAMED_SCHEMAS = "properties patternProperties definitions dependencies";

const among = (keywords: string): ((keyword: string) => boolean) => {
  const set = new Set(keywords.split(" "));
  return (keyword) => set.has(keyword);
};
const [holdsValue, holdsSchemas, holdsNamedSchemas] = [among(VALUES), among(SCHEMAS), among(NAMED_SCHEMAS)];
/** In draft 6 a `$ref` overrides its siblings. */
const standsBesideReference = among("$schemaRef definitions");

function absolute(reference: string, id: string): string {
  if (reference.startsWith("#")) return id + reference;
  return /^(?:\/|https?:)/.test(reference) ? reference : posix.join(posix.dirname(id), reference);
}

/** Rewrites the schema `id`, or a part of it, for Ajv. Any part of the result can be compiled by itself. */
export function forAjv(schema: Data, id: string): Data {
  if (Array.isArray(schema)) return schema.map((item) => forAjv(item, id));
  if (!isMap(schema)) return schema;
  const { $ref } = schema;
  const isReference = typeof $ref === "string";
  const rewritten: DataMap = isReference ? { $ref: absolute($ref, id) } : {};
  if (isReference && $ref.endsWith("#/definitions/resourceref")) rewritten.$resourceRef = true;
  for (const [keyword, value] of Object.entries(schema)) {
    if (isReference && !standsBesideReference(keyword)) continue;
    if (holdsValue(keyword)) rewritten[keyword] = value;
    else if (holdsSchemas(keyword)) rewritten[keyword] = forAjv(value, id);
    else if (holdsNamedSchemas(keyword) && isMap(value))
      rewritten[keyword] = Object.fromEntries(Object.entries(value).map(([name, one]) => [name, forAjv(one, id)]));
  }
  return rewritten;
}

export type Mistake = Partial<ErrorObject>;
type Position = NonNullable<Parameters<ValidateFunction>[1]>;
type Judge = (data: Data, position: Position | undefined) => Mistake[];

function keyword(name: string, judgeFor: (schema: Data) => Judge): FuncKeywordDefinition {
  return {
    keyword: name,
    errors: true,
    compile(schema: Data) {
      const judge = judgeFor(schema);
      const validate = (data: Data, position?: Position): boolean =>
        (validate.errors = judge(data, position)).length === 0;
      validate.errors = [] as Mistake[];
      return validate;
    },
  };
}

/** Compiles on first use: most parts of a large schema apply to no file. */
function lazily(ajv: Ajv, schema: Data): Judge {
  const compiled = once(() => ajv.compile(schema as AnySchema) as ValidateFunction);
  return (data, position) => (compiled()(data, position) ? [] : [...(compiled().errors ?? [])]);
}

/** The field, such as `provider`, for which most alternatives list their own values. */
function discriminatorOf(alternatives: readonly Data[]): string | undefined {
  const listed = alternatives.flatMap((one) =>
    Object.entries(digMap(one, "properties")).flatMap(([name, field]) =>
      dig(field, "enum") && name !== "$schema" ? name : [],
    ),
  );
  return [...groupBy(listed, String).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** `oneOf` and `anyOf`. Ajv's own compile every alternative, and report the errors of them all. */
function choice(ajv: Ajv, name: "oneOf" | "anyOf", byId: ReadonlyMap<string, Data>): FuncKeywordDefinition {
  return keyword(name, (schema) => {
    const shapes = digList(schema).map((one) => byId.get(digText(one, "$ref") ?? "") ?? one);
    const field = discriminatorOf(shapes) ?? "";
    const alternatives = digList(schema).map((one, i) => ({
      judge: lazily(ajv, one),
      values: digList(shapes[i], "properties", field, "enum"),
    }));
    return (data, position) => {
      const given = dig(data, field);
      const possible = alternatives.filter(
        ({ values }) => given === undefined || values.length === 0 || values.some((one) => same(one, given)),
      );
      if (possible.length === 0) {
        const allowedValues = alternatives.flatMap(({ values }) => values);
        return [
          { keyword: "enum", instancePath: `${position?.instancePath ?? ""}/${field}`, params: { allowedValues } },
        ];
      }
      const [best = [], second] = possible
        .map(({ judge }) => judge(data, position))
        .sort((a, b) => a.length - b.length);
      const isAmbiguous = name === "oneOf" && second?.length === 0;
      return isAmbiguous
        ? [{ message: "fits more than one of the schema's alternatives. Make it fit only one." }]
        : best;
    };
  });
}

/** A target that does not exist or parse is reported by the checks that need no schema. */
function schemaRef(ajv: Ajv, bundle: Bundle): FuncKeywordDefinition {
  return keyword("$schemaRef", (wanted) => {
    const fits = lazily(ajv, wanted);
    return (data) => {
      const address = digText(data, "$ref") ?? "";
      const target = bundle.data(dataFileAt(address));
      if (target === undefined) return [];
      const found = bundle.schemaOf(target.file);
      const kinds =
        typeof wanted === "string" ? [wanted] : digList(wanted, "properties", "$schema", "enum").map(String);
      if (kinds.length > 0 && !kinds.includes(found ?? ""))
        return [
          {
            keyword: "$schemaRef",
            message: `must refer to a file with $schema ${kinds.join(" or ")}, but ${address} has ${found ?? "none"}. Refer to another file.`,
          },
        ];
      const document = typeof wanted === "string" ? undefined : bundle.peek(target.file);
      const [mistake] = document === undefined ? [] : fits(copy(document), undefined);
      if (mistake === undefined) return [];
      const reason = `${mistake.instancePath?.slice(1) || "it"} ${mistake.message ?? "does not fit"}`;
      return [{ keyword: "$schemaRef", message: `cannot refer to ${address}: ${reason}. Refer to another file.` }];
    };
  });
}

function resourceRef(bundle: Bundle): FuncKeywordDefinition {
  return keyword("$resourceRef", () => (data) => {
    const file = typeof data === "string" ? `resources${data.normalize()}` : undefined;
    if (file === undefined || bundle.listing.ids.has(file) || bundle.below(file).length > 0) return [];
    return [{ message: `names ${file}, which does not exist. Add the file, or correct the path.` }];
  });
}

export function addKeywords(ajv: Ajv, bundle: Bundle, byId: ReadonlyMap<string, Data>): void {
  for (const name of ["oneOf", "anyOf"] as const) ajv.removeKeyword(name).addKeyword(choice(ajv, name, byId));
  ajv.addKeyword(schemaRef(ajv, bundle)).addKeyword(resourceRef(bundle));
}
