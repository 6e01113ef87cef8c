import type { z } from "zod";
import { distinct, groupBy, isDefined } from "../../../../data/collections.js";
import { isMap } from "../../../../data/data.js";
import { sameJson } from "../../../../data/json.js";
import { attempt, distinctProblems, type Findings, type Problem } from "../../../../errors/problem.js";
import { checkShape } from "../../../../git/document.js";
import type { Bundle } from "../../bundle/bundle.js";
import { type DataFile, DataReader } from "../../bundle/reader.js";
import type { Since } from "../../bundle/source.js";
import { APP_INTERFACE_SETTINGS, hashSettings } from "../../kinds/app-interface-settings.js";
import { NAMESPACE } from "../../kinds/namespace.js";
import { SAAS_FILE, type SaasFile, targetValidation } from "../../kinds/saas-file.js";
import { Catalogue, publishedBy } from "../catalogue.js";
import { channelFindings } from "./channels.js";
import { inventoryWarnings } from "./inventory.js";
import { placementWarnings } from "./placement.js";
import { targetFindings } from "./targets.js";

/** A file that does not load is left out: its shards report it. */
function saasFilesIn(bundle: Bundle, files: readonly string[]): DataFile<SaasFile>[] {
  return files
    .filter((file) => bundle.schemaOf(file) === SAAS_FILE.schema)
    .map((file) => new DataReader(bundle).loadIfValid(file, SAAS_FILE))
    .filter(isDefined);
}

const LENIENT = new Map<string | undefined, z.ZodType>([
  [SAAS_FILE.schema, targetValidation],
  [APP_INTERFACE_SETTINGS.schema, hashSettings],
]);

/** Of the top-level fields that count as unset when they are wrong. */
function wrongValues(bundle: Bundle, files: readonly string[]): Problem[] {
  const warnings: Problem[] = [];
  for (const file of files) {
    const shape = LENIENT.get(bundle.schemaOf(file));
    const [source, written] = shape ? [bundle.data(file), bundle.peek(file)] : [];
    if (shape && source && isMap(written)) attempt(warnings, () => checkShape(source, written, shape));
  }
  return warnings;
}

function findingsIn(bundle: Bundle, files: readonly string[]): Findings {
  const [reader, catalogue] = [new DataReader(bundle), Catalogue.of(bundle)];
  const all = saasFilesIn(bundle, files).flatMap((saas): Findings[] => [
    { errors: [], warnings: inventoryWarnings(bundle, saas) },
    ...catalogue
      .expand(saas)
      .listings.flatMap((listing) => [
        targetFindings(listing),
        channelFindings(bundle, listing),
        { errors: [], warnings: placementWarnings(reader, saas, listing) },
      ]),
  ]);
  return {
    errors: distinctProblems(all.flatMap(({ errors }) => errors)),
    warnings: distinctProblems([...wrongValues(bundle, files), ...all.flatMap(({ warnings }) => warnings)]),
  };
}

/** The channels that the saas files among `files` publish to, each with its repository. */
function publicationsOf(bundle: Bundle, files: readonly string[]): string[][] {
  return saasFilesIn(bundle, files)
    .flatMap((saas) => Catalogue.of(bundle).expand(saas).listings)
    .flatMap(({ template, target }) => publishedBy(target).map((channel) => [channel, template.url]));
}

/** Subscribers do not refer to their publishers, nor selectors to their namespaces. */
function filesAffected(head: Bundle, { base, reached }: Since): string[] {
  const holding = (word: string): string[] =>
    Catalogue.of(head)
      .saasFiles(word)
      .map(({ source }) => source.file);
  const hasNamespace = reached.some((file) => head.schemaOf(file) === NAMESPACE.schema);
  const own = distinct([...reached, ...(hasNamespace ? holding("namespaceSelector") : [])]);
  return sameJson(publicationsOf(head, own), publicationsOf(base, own))
    ? own
    : distinct([...own, ...holding("subscribe")]);
}

/** Lines move with an edit, so faults are matched by their file and words. */
function added(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  const keyOf = ({ file = "", message }: Problem): string => `${file} ${message}`;
  const known = groupBy(before, keyOf);
  return after.filter((problem) => known.get(keyOf(problem))?.pop() === undefined);
}

/** What qontract-reconcile's saas-file-validator checks. Only a promotion that can never happen is an error. */
export function auditSaasFiles(head: Bundle, since: Since | undefined): Findings {
  if (since === undefined)
    return findingsIn(
      head,
      [SAAS_FILE, APP_INTERFACE_SETTINGS].flatMap(({ schema }) => head.ofSchema(schema)),
    );
  const files = filesAffected(head, since);
  const after = findingsIn(head, files);
  if (after.errors.length + after.warnings.length === 0) return after;
  const before = findingsIn(since.base, files);
  return { errors: added(before.errors, after.errors), warnings: added(before.warnings, after.warnings) };
}
