import { type Data, type DataMap, type DataPath, dig, isMap } from "../../../data/data.js";
import { textOrJson } from "../../../data/json.js";
import { attempt, Failure } from "../../../errors/problem.js";
import { helmScalar } from "../../../renderers/helm/values.js";
import { firstSwitch } from "../../../targets/controller/controllers/switches.js";
import { parseYaml } from "../../../yaml/yaml.js";
import { envsubst, type Evaluate } from "./envsubst.js";
import type { Variables } from "./variables.js";

const IDENTITY = /^(?:apiVersion|kind|metadata\/(?:name|namespace|generateName))$/;
/** Go's YAML prints these in single quotes. */
const NEEDS_QUOTES = /^(?:[ #,[\]{}&*!|>'"%@`]|[-?:](?: |$)|---|\.\.\.)|: |:$| #| $/;
/** And these as a block or in double quotes, where a value stays text. */
const STAYS_TEXT = /[\p{Cc}\u2028\u2029\ufeff]/u;

/** What went wrong at one field. */
export class FieldError extends Error {
  constructor(
    readonly path: DataPath,
    override readonly cause: unknown,
  ) {
    super("substitution failed");
  }
}

/** Flux prints the object, substitutes in that text and parses it again. So a value's type is whatever it reads as. */
function reread(text: string, evaluate: Evaluate): Data {
  if (STAYS_TEXT.test(text)) return envsubst(text, evaluate);
  const printed = NEEDS_QUOTES.test(text) ? `'${text.replaceAll("'", "''")}'` : text;
  const value = attempt([], () => parseYaml(`value: ${envsubst(printed, evaluate)}\n`, helmScalar));
  if (value) return dig(value.documents[0]?.value, "value") ?? null;
  // Where the substitution itself failed, this says why.
  envsubst(printed, evaluate);
  throw new Failure("With its variables replaced, this is not valid YAML. Put quotes inside the variable's value.");
}

export interface Substituted {
  readonly body: DataMap;
  /** Those that were evaluated, as they are written. */
  readonly expressions: readonly string[];
  /** Set where a secret would be part of a name or a key. Its expression stays there in every reading. */
  readonly isMisnamed: boolean;
}

export function substitute(body: DataMap, variables: Variables | undefined): Substituted {
  const expressions: string[] = [];
  let isMisnamed = false;
  if (variables === undefined || firstSwitch([body], ["substitute: disabled"]))
    return { body, expressions, isMisnamed };
  const inText = (text: string, path: DataPath, isName: boolean): Data => {
    if (!/\$[${]/.test(text)) return text;
    expressions.push(...(text.match(/\$\$|\$\{[^}]*/g) ?? []));
    try {
      return reread(text, (expression) => {
        if (!isName || !variables.secret.has(expression.name)) return variables.evaluate(expression);
        isMisnamed = true;
        return expression.text;
      });
    } catch (error) {
      throw new FieldError(path, error);
    }
  };
  const visit = (value: Data, path: DataPath): Data => {
    if (typeof value === "string") return inText(value, path, path.length < 3 && IDENTITY.test(path.join("/")));
    if (Array.isArray(value)) return value.map((item, i) => visit(item, [...path, i]));
    if (!isMap(value)) return value;
    const entries = Object.entries(value).map(([key, item]): [string, Data] => {
      const at = [...path, key];
      return [textOrJson(inText(key, at, true)), visit(item, at)];
    });
    return Object.fromEntries(entries);
  };
  const result = visit(body, []) as DataMap;
  return { body: expressions.length > 0 ? result : body, expressions, isMisnamed };
}

/** A file's text with what can be substituted, for searching. */
export function roughlySubstituted(text: string, variables: Variables): string {
  return text.replace(/^.*$/gm, (line) => {
    if (!line.includes("${")) return line;
    try {
      return `${line} ${envsubst(line, (expression) => variables.evaluate(expression))}`;
    } catch {
      return line;
    }
  });
}
