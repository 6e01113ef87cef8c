import type { z } from "zod";
import { type Data, type DataPath, dig, formatPath, isMap, Numeral } from "../data/data.js";
import { parseWith } from "../data/parse.js";
import { Failure, type Place, type Problem } from "../errors/problem.js";
import { didYouMean } from "../text/words.js";
import { Lines } from "../yaml/events.js";
import type { TextFile } from "./text.js";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  record: "a mapping",
};

/** A file's one document; undefined when the file is empty. */
export function documentOf(source: TextFile): Data | undefined {
  const [first, second] = source.yaml.documents.filter(({ value }) => value !== null);
  if (second === undefined) return first?.value;
  const message = "A second YAML document starts here. Give each document a file of its own.";
  throw new Failure({ file: source.file, line: second.line, message });
}

export function problemAt(source: TextFile, path: DataPath, message: string): Problem {
  const document = source.yaml.documents.findIndex(({ value }) => value !== null);
  return {
    message,
    file: source.file,
    line: (source.blob.lines ??= new Lines(source.text)).of(path, Math.max(document, 0)),
  };
}

function typeOf(value: Data): string {
  if (value === null) return "empty";
  const type = Array.isArray(value) ? "array" : value instanceof Numeral ? "number" : typeof value;
  return TYPE_NAMES[type] ?? type;
}

export function mustBeOneOf(field: string, options: readonly unknown[], found: Data | undefined): string {
  const words = [...new Set(options.map(String))];
  return `${field} must be one of: ${words.join(", ")}.${typeof found === "string" ? didYouMean(found, words) : ""}`;
}

export function wrongType(field: string, expected: readonly string[], found: Data): string {
  const isBareScalar = found !== null && !isMap(found) && !Array.isArray(found);
  const remedy = expected.includes("string") && isBareScalar ? "Put the value in quotes." : "Correct the value.";
  return `${field} must be ${expected.map((type) => TYPE_NAMES[type] ?? type).join(" or ")}, but is ${typeOf(found)}. ${remedy}`;
}

export function explain(issue: z.core.$ZodIssue, field: string, found: Data | undefined): string {
  if (issue.code === "invalid_value") return mustBeOneOf(field, issue.values, found);
  if (issue.code === "invalid_union" && "options" in issue && Array.isArray(issue.options))
    return mustBeOneOf(field, issue.options, found);
  if (found === undefined) return `${field} is missing. Add it.`;
  return issue.code === "invalid_type" ? wrongType(field, [issue.expected], found) : `${field}: ${issue.message}`;
}

/** Checks a document, or the part of one that lies at `at`, against `shape`. The Failure has every mismatch, each with its line. */
export function checkShape<T>(source: TextFile, document: Data, shape: z.ZodType<T>, at: DataPath = []): T {
  return checkShapeAt(document, shape, (path, message) => problemAt(source, [...at, ...path], message));
}

/** As `checkShape`, for a document that no file holds as it is. */
export function checkShapeAt<T>(
  document: Data,
  shape: z.ZodType<T>,
  place: (path: DataPath, message: string) => Problem,
): T {
  const result = parseWith(shape, document);
  if (result.success) return result.data;
  throw new Failure(
    result.error.issues.map((issue) => {
      const path = issue.path.filter((step) => typeof step !== "symbol");
      return place(path, explain(issue, formatPath(path) || "The document", dig(document, ...path)));
    }),
  );
}

/** The field of a data file that names another file. Errors about the name are reported there. */
export interface Site {
  readonly source: TextFile;
  readonly path: DataPath;
}

export function problemAtSite({ source, path }: Site, message: string): Problem {
  return problemAt(source, path, message);
}

/** The line is worked out only if somebody asks, since that means parsing the file again. */
export function placeOfSite(site: Site): Place {
  return {
    file: site.source.file,
    get line() {
      return problemAtSite(site, "").line;
    },
  };
}
