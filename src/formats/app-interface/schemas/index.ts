import { distinct, isDefined } from "../../../data/collections.js";
import { isMap } from "../../../data/data.js";
import { attempt, distinctProblems, formatPlace, type Problem } from "../../../errors/problem.js";
import { documentOf, problemAt } from "../../../git/document.js";
import { isDataFile, isDocument } from "../../../git/paths.js";
import type { TextFile } from "../../../git/text.js";
import { ownTurn } from "../../../process/turns.js";
import { withinTime } from "../../../text/deadline.js";
import { addressOf, type Bundle } from "../bundle/bundle.js";
import type { Kind } from "../bundle/kind.js";
import { Model, MODEL_FILE } from "../graph/model.js";
import { schemaLineOf } from "../graph/nodes.js";
import { Uniqueness } from "./uniqueness.js";

/** A schema's patterns may come from a merge request, and one can run away. */
const BATCH = { files: 500, milliseconds: 20_000 };

/** The schema of qontract-schemas' schemas. */
const METASCHEMA = "schemas/metaschema-1.json";

const isSchema = (file: string): boolean => file.startsWith("schemas/") && isDocument(file);
const isChecked = (file: string): boolean =>
  isDataFile(file) || isSchema(file) || file.startsWith("resources/") || file === MODEL_FILE;

function filesToCheck(bundle: Bundle, changed: readonly string[] | undefined): string[] {
  if (changed === undefined || changed.some((file) => isSchema(file) || file === MODEL_FILE)) return [...bundle.files];
  return distinct([...changed, ...bundle.referrers(changed)]);
}

/** A link that is refused has an error of its own. */
async function readAllowed(bundle: Bundle, files: readonly string[]): Promise<TextFile[]> {
  return (await Promise.all(files.map((file) => bundle.read(file).catch(() => undefined)))).filter(isDefined);
}

/** A model that is a bare list has nowhere to name its schema. */
function checkDeclared(source: TextFile): Problem[] {
  const document = documentOf(source);
  if (!isMap(document) || isDefined(document.$schema)) return [];
  const usual = source.file === MODEL_FILE ? "/app-interface/graphql-schemas-1.yml" : addressOf(METASCHEMA);
  return [problemAt(source, ["$schema"], `This file has no $schema. Add a line such as \`$schema: ${usual}\`.`)];
}

async function checkEach(sources: readonly TextFile[], check: (source: TextFile) => Problem[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  let file: string | undefined;
  const checkOne = (source: TextFile): void => {
    file = source.file;
    problems.push(...(attempt(problems, () => check(source)) ?? []));
  };
  for (let at = 0; at < sources.length; at += BATCH.files) {
    await ownTurn();
    const work = (): boolean => (sources.slice(at, at + BATCH.files).forEach(checkOne), true);
    if (!withinTime(BATCH.milliseconds, work, () => false))
      return [
        ...problems,
        { file, message: "Checking this file takes too long. Simplify the patterns of its schema." },
      ];
  }
  return problems;
}

/**
 * Checks files against the repository's own schemas, where it has any: `changed` and their referrers, or else all.
 * shardgate checks `kinds` by itself, so they need no schema. A line that is among `reported` gets no second error.
 */
export async function checkSchemas(
  bundle: Bundle,
  kinds: readonly Kind[],
  reported: readonly Problem[],
  changed?: readonly string[],
): Promise<Problem[]> {
  const schemaFiles = bundle.below("schemas").filter(isSchema);
  const isNamed = (file: string): boolean => bundle.ofSchema(file.slice("schemas".length)).length > 0;
  if (!schemaFiles.includes(METASCHEMA) && !schemaFiles.some(isNamed)) return [];
  const files = filesToCheck(bundle, changed).filter(isChecked);
  if (files.length === 0) return [];
  const [{ SchemaCatalogue }, schemas, [modelSource], sources] = await Promise.all([
    import("./catalogue.js"),
    readAllowed(bundle, schemaFiles),
    readAllowed(bundle, [MODEL_FILE]),
    readAllowed(bundle, files),
  ]);
  const problems: Problem[] = [];
  const catalogue = new SchemaCatalogue(bundle, schemas, new Set(kinds.map(({ schema }) => schema)));
  const uniqueness = modelSource && attempt(problems, () => new Uniqueness(bundle, Model.in(modelSource)));
  // Schemas of a repository's own need not follow qontract-validator's conventions.
  const undeclared = (source: TextFile): Problem[] => (schemaFiles.includes(METASCHEMA) ? checkDeclared(source) : []);
  const check = (source: TextFile): Problem[] => {
    if (isSchema(source.file)) return [...undeclared(source), ...catalogue.checkSchema(source)];
    const isResource = source.file.startsWith("resources/");
    // A resource may be a template or no YAML at all, and other checks report the data files that do not parse.
    const document = attempt([], () =>
      isResource && schemaLineOf(source.text) === undefined ? undefined : documentOf(source),
    );
    if (document === undefined) return [];
    if (source.file === MODEL_FILE)
      return [...undeclared(source), ...catalogue.check(source, document), ...(uniqueness?.checkModel(source) ?? [])];
    return [...catalogue.check(source, document), ...(uniqueness?.check(source, document) ?? [])];
  };
  problems.push(...(await checkEach(sources, check)));
  const taken = new Set(reported.map(formatPlace));
  return distinctProblems(problems).filter((problem) => !taken.has(formatPlace(problem)));
}
