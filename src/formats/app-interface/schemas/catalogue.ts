import { Ajv, type AnySchema, MissingRefError } from "ajv";
import draft6 from "ajv/dist/refs/json-schema-draft-06.json";
import { copy, type Data, type DataPath, dig, digMap, digText, formatPath, isMap } from "../../../data/data.js";
import { pointerSteps } from "../../../data/pointer.js";
import { attempt, messageOf, type Problem } from "../../../errors/problem.js";
import { documentOf, mustBeOneOf, problemAt, wrongType } from "../../../git/document.js";
import type { TextFile } from "../../../git/text.js";
import { pythonPattern } from "../../../text/python-pattern.js";
import { didYouMean } from "../../../text/words.js";
import { addressOf, type Bundle } from "../bundle/bundle.js";
import { addKeywords, forAjv, type Mistake } from "./keywords.js";

function pathOf(pointer: string, document: Data): DataPath {
  const path: (string | number)[] = [];
  for (const step of pointerSteps(pointer)) path.push(Array.isArray(dig(document, ...path)) ? Number(step) : step);
  return path;
}

/** One of Ajv's errors, in the words of shardgate's other ones and with its line. */
function explain(source: TextFile, document: Data, mistake: Mistake): Problem {
  const { keyword, message = "", parentSchema } = mistake;
  const params: Readonly<Record<string, unknown>> = mistake.params ?? {};
  const inner = params.additionalProperty ?? params.missingProperty;
  const path = [...pathOf(mistake.instancePath ?? "", document), ...(typeof inner === "string" ? [inner] : [])];
  const [field, found] = [formatPath(path) || "The document", dig(document, ...path) ?? null];
  const words = (): string => {
    switch (keyword) {
      case "required":
        return `${field} is missing. Add it.`;
      case "dependencies":
        return `${field} is missing, and ${String(params.property)} needs it. Add it.`;
      case "additionalProperties": {
        const known = Object.keys(digMap(parentSchema, "properties"));
        return `${field}: no such field.${didYouMean(String(inner), known) || " Remove it."}`;
      }
      case "enum":
      case "const":
        return mustBeOneOf(field, [params.allowedValues ?? params.allowedValue].flat(), found);
      case "type":
        return wrongType(field, [params.type].flat().map(String), found);
      default:
        return `${field} ${message.replace("NOT", "not")}${message.endsWith(".") ? "" : ". Correct the value."}`;
    }
  };
  return problemAt(source, keyword === "$schemaRef" ? [...path, "$ref"] : path, words());
}

const DRAFT_6 = "http://json-schema.org/draft-06/schema";
/** As published. Ajv's copy also forbids an `enum` to repeat a value. */
const META_SCHEMA = { ...draft6, properties: { ...draft6.properties, enum: { type: "array" } } };
const MOST_MISTAKES = 20;

/** The JSON Schemas under `schemas/`, each compiled when a file first needs it. */
export class SchemaCatalogue {
  private readonly byId = new Map<string, Data>([[DRAFT_6, forAjv(META_SCHEMA as unknown as Data, DRAFT_6)]]);
  private readonly ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    ownProperties: true,
    logger: false,
    code: {
      optimize: false,
      regExp: Object.assign((pattern: string) => pythonPattern(pattern), { code: "pythonPattern" }),
    },
  });

  constructor(
    bundle: Bundle,
    sources: readonly TextFile[],
    private readonly optional: ReadonlySet<string>,
  ) {
    for (const source of sources) {
      const [id, document] = [addressOf(source.file), attempt([], () => documentOf(source))];
      if (isMap(document)) this.byId.set(id, forAjv(copy(document), id));
    }
    addKeywords(this.ajv, bundle, this.byId);
    for (const [id, schema] of this.byId) this.ajv.addSchema(schema as AnySchema, id);
  }

  /** A schema must be a JSON Schema, and fit the one that it names itself. */
  checkSchema(source: TextFile): Problem[] {
    const document = documentOf(source) ?? null;
    const isRoot = digText(document, "$schema")?.startsWith("http") !== false;
    return [...this.judge(source, document, DRAFT_6), ...(isRoot ? [] : this.check(source, document))];
  }

  /** Checks a document against its `$schema`. */
  check(source: TextFile, document: Data): Problem[] {
    const id = digText(document, "$schema");
    // As in qontract-validator, the first slash may be left out.
    const known = id === undefined ? undefined : [id, `/${id}`].find((one) => this.byId.has(one));
    if (known !== undefined) return this.judge(source, document, known);
    if (id === undefined || this.optional.has(id)) return [];
    const message = `$schema ${id} is not under schemas/.${didYouMean(id, this.byId.keys()) || " Add it there, or correct this line."}`;
    return [problemAt(source, ["$schema"], message)];
  }

  private judge(source: TextFile, document: Data, id: string): Problem[] {
    try {
      const validate = this.ajv.getSchema(id);
      if (validate === undefined || validate(copy(document))) return [];
      return (validate.errors ?? []).slice(0, MOST_MISTAKES).map((mistake) => explain(source, document, mistake));
    } catch (error) {
      const reason = error instanceof MissingRefError ? `nothing is at ${error.missingRef}` : messageOf(error);
      return [
        {
          file: `schemas${id}`,
          message: `This schema, or one that it refers to, cannot be used: ${reason}. Correct it.`,
        },
      ];
    }
  }
}
