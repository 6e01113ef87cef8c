import { sortedBy } from "../../common/collections.js";
import { attempt, Failure, type Problem } from "../../common/problem.js";
import type { Integration } from "../../engine/integration.js";
import type { Clusters } from "../../kubernetes/clusters.js";
import type { Entry } from "../../kubernetes/entries.js";
import { idOf, keyOf } from "../../kubernetes/identity.js";
import { manifestsIn, soleManifestIn } from "../../kubernetes/manifests.js";
import { objectIntegration, type Workbench } from "../../kubernetes/object-integration.js";
import type { PlacedObject } from "../../kubernetes/object-shard.js";
import { ENVIRONMENT } from "../../repo/kinds/environment.js";
import type { ResourceEntry } from "../../repo/kinds/resource-entry.js";
import type { TextFile } from "../../repo/text.js";
import { dependantBuilds } from "../../sources/dependants.js";
import { Filling } from "../../sources/generated.js";
import type { Sources } from "../../sources/sources.js";
import type { Vault } from "../../vault/vault.js";
import { type BuildEntry, renderBuild } from "./builds.js";
import { contextOf } from "./context.js";
import { fillTemplate, renderOffline, type TemplateRecipe } from "./templates.js";

const PROVIDERS = ["resource", "resource-template", "directory"] as const;
type Resource = Extract<ResourceEntry, { provider: (typeof PROVIDERS)[number] }>;

async function render(entry: Entry<Resource>, workbench: Workbench): Promise<PlacedObject<TemplateRecipe>[]> {
  const { value, site } = entry;
  const { reader, warnings } = workbench;
  const yamlOf = ({ yaml, file }: TextFile): TextFile["yaml"] => {
    warnings.push(...yaml.warnings.map((warning) => ({ ...warning, file })));
    return yaml;
  };
  if (value.provider === "directory") {
    const errors: Problem[] = [];
    const sources = await reader.documentsBelow(value.path, site);
    const objects = sources.flatMap((source) => attempt(errors, () => manifestsIn(yamlOf(source), source.file)) ?? []);
    if (errors.length > 0) throw new Failure(errors);
    // Sorted, so that renaming a file changes nothing.
    return sortedBy(objects, ({ body }) => keyOf(idOf(body, "")));
  }
  const source = await reader.resource(value.path, site);
  if (value.provider === "resource") return [soleManifestIn(yamlOf(source), source.file)];
  const recipe = { text: source.text, dialect: value.type ?? "jinja2", context: contextOf(entry, source, workbench) };
  return [renderOffline(recipe, source.file)];
}

/** Manifests from the repository: as they are, rendered from templates, a folder at a time, or built. */
export function openshiftResources(clusters: Clusters, vault: Vault, sources: Sources): Integration {
  const integration = objectIntegration<Resource | BuildEntry, TemplateRecipe | Filling>(
    {
      name: "openshift-resources",
      owner: { integration: "openshift_resources", version: "1.9.3" },
      providers: [...PROVIDERS, "kustomize", "helm"],
      reads: [ENVIRONMENT],
      render: ({ value, ...entry }, workbench) =>
        value.provider === "kustomize" || value.provider === "helm"
          ? renderBuild({ ...entry, value }, workbench, sources)
          : render({ ...entry, value }, workbench),
      fill: (recipe, body, findLive) =>
        recipe instanceof Filling ? recipe.fill(findLive) : fillTemplate(recipe, body, vault),
    },
    clusters,
  );
  return { ...integration, dependants: dependantBuilds };
}
