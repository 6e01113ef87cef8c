import { distinct, remember } from "../../../data/collections.js";
import { type Data, type DataPath, isMap } from "../../../data/data.js";
import type { Integration } from "../../../engine/integration.js";
import type { Edit, FileChecks, UnreadFields } from "../../../engine/source.js";
import { attempt, distinctProblems, Failure, type Findings, type Problem } from "../../../errors/problem.js";
import { documentOf, problemAt } from "../../../git/document.js";
import { isDataFile } from "../../../git/paths.js";
import type { Snapshot } from "../../../git/snapshot.js";
import { limitParsed, type TextFile } from "../../../git/text.js";
import type { Program } from "../../../process/installation.js";
import { inTurns } from "../../../process/turns.js";
import { nearest } from "../../../text/words.js";
import { Bundle } from "./bundle.js";
import type { Kind } from "./kind.js";
import { outlineOf } from "./outline.js";
import { programsFor } from "./programs.js";
import { DataReader } from "./reader.js";

function eachReference(value: Data, path: (string | number)[], visit: ($ref: Data, path: DataPath) => void): void {
  const enter = (item: Data | undefined, step: string | number): void => {
    if (typeof item !== "object") return;
    path.push(step);
    eachReference(item, path, visit);
    path.pop();
  };
  if (Array.isArray(value)) value.forEach(enter);
  if (!isMap(value)) return;
  const keys = Object.keys(value);
  if (value.$ref !== undefined && keys.length === 1) visit(value.$ref, [...path, "$ref"]);
  else for (const key of keys) enter(value[key], key);
}

/** Checks data files by themselves: that they parse, have a type, fit it, and refer to files that exist. */
async function checkDataFiles(bundle: Bundle, kinds: readonly Kind[], files: Iterable<string>): Promise<Findings> {
  const findings: Findings = { errors: [], warnings: [] };
  const bySchema = new Map(kinds.filter((kind) => !kind.isCheckedByShards).map((kind) => [kind.schema, kind]));
  const slips = new Map<string, string>();
  const reader = new DataReader(bundle);

  const kindOf = (source: TextFile, schema: Data | undefined): Kind | undefined => {
    if (typeof schema !== "string") {
      throw new Failure(
        problemAt(
          source,
          ["$schema"],
          "This file has no $schema. Add a line such as `$schema: /openshift/namespace-1.yml`.",
        ),
      );
    }
    const kind = bySchema.get(schema);
    const meant = kind ? "" : remember(slips, schema, () => nearest(schema, bySchema.keys()) ?? "");
    if (meant !== "")
      throw new Failure(problemAt(source, ["$schema"], `$schema ${schema} is not known. Did you mean ${meant}?`));
    return kind;
  };

  const checkFile = (file: string): void => {
    const source = bundle.data(file);
    if (source === undefined) return;
    outlineOf(source); // a usual file then needs no decoding
    const document = documentOf(source);
    findings.warnings.push(...source.yaml.warnings.map((warning) => ({ ...warning, file })));
    if (document === undefined) {
      findings.warnings.push({ file, line: 1, message: "This file is empty, and is skipped. Fill it or delete it." });
      return;
    }
    const kind = kindOf(source, isMap(document) ? document.$schema : undefined);
    if (kind) attempt(findings.errors, () => reader.load(file, kind));
    eachReference(document, [], ($ref, path) => {
      const isTopLevel = path.length === 2 || (path.length === 3 && typeof path[1] === "number");
      const schema = isTopLevel ? kind?.targets?.[String(path[0])] : undefined;
      if (typeof $ref === "string") attempt(findings.errors, () => reader.target({ $ref }, { source, path }, schema));
    });
  };

  await inTurns(files, (file) => {
    attempt(findings.errors, () => {
      checkFile(file);
    });
    limitParsed();
  });
  return { ...findings, errors: distinctProblems([...bundle.refusals("data"), ...findings.errors]) };
}

/** It is passed in, since it knows of every source. */
export type UnreadFinder = (edit: Edit, kinds: readonly Kind[]) => Promise<UnreadFields[]>;

/** The data files as a whole, as far as they are of the kinds that shardgate reads. */
export class DataFiles implements FileChecks {
  constructor(
    readonly kinds: readonly Kind[],
    private readonly findUnread: UnreadFinder,
  ) {}

  async check(snapshot: Snapshot, edit?: Edit): Promise<Findings & { unread?: string[] }> {
    const head = Bundle.of(snapshot);
    if (edit === undefined) return checkDataFiles(head, this.kinds, head.dataFiles);
    const { changed } = edit;
    const isUnread = (file: string): boolean =>
      isDataFile(file) && !this.isRead(head, file) && !this.isRead(Bundle.of(edit.base), file);
    return {
      ...(await checkDataFiles(head, this.kinds, distinct([...changed, ...head.referrers(changed)]))),
      unread: changed.filter(isUnread),
    };
  }

  async unreadFields(edit: Edit): Promise<UnreadFields[]> {
    return edit.changed.some(isDataFile) ? this.findUnread(edit, this.kinds) : [];
  }

  async checkAbsence(snapshot: Snapshot, file: string): Promise<Problem[]> {
    const bundle = Bundle.of(snapshot);
    const { errors } = await checkDataFiles(bundle, this.kinds, [file]);
    if (errors.length > 0 || bundle.data(file) === undefined || this.isRead(bundle, file)) return errors;
    const message =
      "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
    return [{ file, line: 1, message }];
  }

  async lint(snapshot: Snapshot, reported: readonly Problem[], changed?: readonly string[]): Promise<Problem[]> {
    return (await import("../schemas/index.js")).checkSchemas(Bundle.of(snapshot), this.kinds, reported, changed);
  }

  programs(snapshot: Snapshot): Promise<Program[]> {
    return programsFor(Bundle.of(snapshot));
  }

  /** Parses in turns what shards would parse in one long stretch, and asks Git at once for their resources. */
  async readAhead(files: readonly string[], head: Bundle, ...others: readonly Bundle[]): Promise<void> {
    await Promise.all(
      [head, ...others].map((bundle) => inTurns(files, (file) => this.isRead(bundle, file) && bundle.peek(file))),
    );
    await Promise.all([head, ...others].map((bundle) => bundle.readAhead(files)));
  }

  private isRead(bundle: Bundle, file: string): boolean {
    const schema = bundle.schemaOf(file);
    return this.kinds.some((kind) => kind.schema === schema);
  }
}

/** The kinds of data file that the integrations read. */
export function kindsOf(integrations: readonly Integration[]): Kind[] {
  return distinct(integrations.flatMap(({ source: { files } }) => (files instanceof DataFiles ? files.kinds : [])));
}
