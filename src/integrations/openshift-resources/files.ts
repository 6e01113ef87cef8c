import { sortedBy } from "../../common/collections.js";
import { type Data, type DataMap, digMap } from "../../common/data.js";
import { parseJson } from "../../common/json.js";
import { attemptAll, Failure, type Problem } from "../../common/problem.js";
import type { Entry } from "../../kubernetes/entries.js";
import { idOf, keyOf } from "../../kubernetes/identity.js";
import type { Workbench } from "../../kubernetes/object-integration.js";
import type { PlacedObject } from "../../kubernetes/object-shard.js";
import type { ResourceEntry } from "../../repo/kinds/resource-entry.js";
import { problemAt } from "../../repo/shape.js";
import type { TextFile } from "../../repo/text.js";
import { alertmanagerKey, checkAlertmanager } from "../../resources/alertmanager.js";
import { contextOf } from "../../resources/context.js";
import { readManifest, readManifests } from "../../resources/manifests.js";
import type { TemplateRecipe } from "../../resources/rounds.js";
import { linked, linkFor } from "../../resources/rule-links.js";
import { manifestOf, type Templates } from "../../resources/templates.js";
import type { EncryptedManifest } from "../../sources/decryption.js";
import type { Filling } from "../../sources/generated.js";
import type { Programs } from "../../sources/programs.js";
import type { Sops } from "../../sources/sops.js";

export const FILE_PROVIDERS = ["resource", "resource-template", "directory"] as const;
export type FileEntry = Extract<ResourceEntry, { provider: (typeof FILE_PROVIDERS)[number] }>;

/** A template that looks something up or an encrypted file, and what is still to be done to its object. */
export interface FileRecipe {
  readonly template?: TemplateRecipe;
  readonly encrypted?: Filling;
  /** Set for an encrypted file whose values must be JSON. */
  readonly isJson?: boolean;
  readonly link: string | undefined;
  readonly alertmanagerKey: string | undefined;
}

async function directory(
  { value, site }: Entry<FileEntry>,
  workbench: Workbench,
  sops: Sops,
): Promise<EncryptedManifest[]> {
  const errors: Problem[] = [];
  const sources = await workbench.reader.documentsBelow(value.path, site);
  const objects = (
    await attemptAll(
      errors,
      sources.map((source) => readManifests(source, workbench, sops)),
    )
  ).flat();
  if (errors.length > 0) throw new Failure(errors);
  // Sorted, so that renaming a file changes nothing.
  return sortedBy(objects, ({ body }) => keyOf(idOf(body, "")));
}

function notJsonIn(body: DataMap): [string, Data][] {
  return Object.entries(digMap(body, "data")).filter(
    ([, text]) => typeof text !== "string" || parseJson(text) === undefined,
  );
}

const notJson = (key: string): string => `data.${key} is not valid JSON, which validate_json asks for. Mend it.`;

function checkJson(source: TextFile, body: DataMap): void {
  const wrong = notJsonIn(body);
  if (wrong.length === 0) return;
  throw new Failure(wrong.map(([key]) => problemAt(source, ["data", key], notJson(key))));
}

/** The providers that read manifests from files. */
export class Files {
  constructor(
    private readonly templates: Templates,
    private readonly programs: Programs,
    private readonly sops: Sops,
  ) {}

  async render(entry: Entry<FileEntry>, workbench: Workbench): Promise<PlacedObject<FileRecipe | Filling>[]> {
    const { value, site } = entry;
    if (value.provider === "directory") return directory(entry, workbench, this.sops);
    const source = await workbench.reader.resource(value.path, site);
    const draft =
      value.provider === "resource-template"
        ? await this.templates.draft(source, value.type ?? "jinja2", contextOf(entry, source, workbench), workbench)
        : undefined;
    const manifest: EncryptedManifest | undefined = draft
      ? manifestOf(draft)
      : await readManifest(source, workbench, this.sops);
    if (manifest === undefined) return [];
    const { body, place, marked, recipe: encrypted } = manifest;
    const isJson = value.provider === "resource" && value.validate_json;
    if (isJson && !encrypted) checkJson(source, body);
    const [link, key] = [linkFor(body, value, workbench.reader), alertmanagerKey(value)];
    const recipe =
      draft?.rendering.complete === false
        ? { template: draft.recipe, link, alertmanagerKey: key }
        : encrypted && { encrypted, isJson, link, alertmanagerKey: key };
    if (key !== undefined && recipe === undefined)
      workbench.checks.push({
        inputs: [body, key],
        place,
        run: () => checkAlertmanager(body, key, this.programs, false),
      });
    return [{ body: linked(body, link), marked: marked && linked(marked, link), place, recipe }];
  }

  async fill(
    { template, encrypted, isJson, link, alertmanagerKey }: FileRecipe,
    draft: DataMap,
    reviewed: FileRecipe | undefined,
  ): Promise<DataMap> {
    const body = template
      ? await this.templates.fillManifest(template, draft, reviewed?.template)
      : ((await encrypted?.mask())?.body ?? draft);
    const wrong = isJson ? notJsonIn(body) : [];
    if (wrong.length > 0) throw new Failure(wrong.map(([key]) => ({ message: notJson(key) })));
    if (alertmanagerKey !== undefined) await checkAlertmanager(body, alertmanagerKey, this.programs, true);
    return linked(body, link);
  }
}
