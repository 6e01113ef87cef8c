import { sortedBy } from "../../common/collections.js";
import { type DataMap, digMap } from "../../common/data.js";
import { parseJson } from "../../common/json.js";
import { attempt, Failure, type Problem } from "../../common/problem.js";
import type { Entry } from "../../kubernetes/entries.js";
import { idOf, keyOf } from "../../kubernetes/identity.js";
import { type Manifest, manifestsIn } from "../../kubernetes/manifests.js";
import type { Workbench } from "../../kubernetes/object-integration.js";
import type { PlacedObject } from "../../kubernetes/object-shard.js";
import type { ResourceEntry } from "../../repo/kinds/resource-entry.js";
import { problemAt } from "../../repo/shape.js";
import type { TextFile } from "../../repo/text.js";
import { alertmanagerKey, checkAlertmanager } from "../../resources/alertmanager.js";
import { contextOf } from "../../resources/context.js";
import { manifestIn, yamlOf } from "../../resources/manifests.js";
import type { TemplateRecipe } from "../../resources/rounds.js";
import { linked, linkFor } from "../../resources/rule-links.js";
import { manifestOf, type Templates } from "../../resources/templates.js";
import type { Programs } from "../../sources/programs.js";

export const FILE_PROVIDERS = ["resource", "resource-template", "directory"] as const;
export type FileEntry = Extract<ResourceEntry, { provider: (typeof FILE_PROVIDERS)[number] }>;

/** A template that looks something up, and what is still to be done to its object. */
export interface FileRecipe {
  readonly template: TemplateRecipe;
  readonly link: string | undefined;
  readonly alertmanagerKey: string | undefined;
}

async function directory({ value, site }: Entry<FileEntry>, workbench: Workbench): Promise<Manifest[]> {
  const errors: Problem[] = [];
  const sources = await workbench.reader.documentsBelow(value.path, site);
  const objects = sources.flatMap(
    (source) => attempt(errors, () => manifestsIn(yamlOf(source, workbench), source.file)) ?? [],
  );
  if (errors.length > 0) throw new Failure(errors);
  // Sorted, so that renaming a file changes nothing.
  return sortedBy(objects, ({ body }) => keyOf(idOf(body, "")));
}

function checkJson(source: TextFile, body: DataMap): void {
  const wrong = Object.entries(digMap(body, "data")).filter(
    ([, text]) => typeof text !== "string" || parseJson(text) === undefined,
  );
  if (wrong.length === 0) return;
  throw new Failure(
    wrong.map(([key]) =>
      problemAt(source, ["data", key], `data.${key} is not valid JSON, which validate_json asks for. Mend it.`),
    ),
  );
}

/** The providers that read files under `resources/`. */
export class Files {
  constructor(
    private readonly templates: Templates,
    private readonly programs: Programs,
  ) {}

  async render(entry: Entry<FileEntry>, workbench: Workbench): Promise<PlacedObject<FileRecipe>[]> {
    const { value, site } = entry;
    if (value.provider === "directory") return directory(entry, workbench);
    const source = await workbench.reader.resource(value.path, site);
    const draft =
      value.provider === "resource-template"
        ? await this.templates.draft(source, value.type ?? "jinja2", contextOf(entry, source, workbench), workbench)
        : undefined;
    const { body, place } = draft ? manifestOf(draft) : manifestIn(source, workbench);
    if (value.provider === "resource" && value.validate_json) checkJson(source, body);
    const [link, key] = [linkFor(body, value, workbench.reader), alertmanagerKey(value)];
    const recipe =
      draft?.rendering.complete === false ? { template: draft.recipe, link, alertmanagerKey: key } : undefined;
    if (key !== undefined && recipe === undefined)
      workbench.checks.push({
        inputs: [body, key],
        place,
        run: () => checkAlertmanager(body, key, this.programs, false),
      });
    return [{ body: linked(body, link), place, recipe }];
  }

  async fill(
    { template, link, alertmanagerKey }: FileRecipe,
    draft: DataMap,
    reviewed: FileRecipe | undefined,
  ): Promise<DataMap> {
    const body = await this.templates.fillManifest(template, draft, reviewed?.template);
    if (alertmanagerKey !== undefined) await checkAlertmanager(body, alertmanagerKey, this.programs, true);
    return linked(body, link);
  }
}
