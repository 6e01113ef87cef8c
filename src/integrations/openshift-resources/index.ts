import type { Integration } from "../../engine/integration.js";
import type { Clusters } from "../../kubernetes/clusters.js";
import { objectIntegration } from "../../kubernetes/object-integration.js";
import { dependantTemplates, TEMPLATE_KINDS } from "../../resources/dependants.js";
import type { Templates } from "../../resources/templates.js";
import { dependantBuilds } from "../../sources/dependants.js";
import { Filling } from "../../sources/generated.js";
import type { Sources } from "../../sources/sources.js";
import { type BuildEntry, renderBuild } from "./builds.js";
import { FILE_PROVIDERS, type FileEntry, type FileRecipe, Files } from "./files.js";

/** Manifests from the repository: as they are, rendered from templates, a folder at a time, or built. */
export function openshiftResources(clusters: Clusters, templates: Templates, sources: Sources): Integration {
  const files = new Files(templates, sources.programs, sources.sops);
  const integration = objectIntegration<FileEntry | BuildEntry, FileRecipe | Filling>(
    {
      name: "openshift-resources",
      owner: { integration: "openshift_resources", version: "1.9.3" },
      providers: [...FILE_PROVIDERS, "kustomize", "helm"],
      reads: TEMPLATE_KINDS,
      render: ({ value, raw, site }, workbench) =>
        value.provider === "kustomize" || value.provider === "helm"
          ? renderBuild({ value, raw, site }, workbench, sources)
          : files.render({ value, raw, site }, workbench),
      fill: (recipe, body, known) =>
        recipe instanceof Filling
          ? recipe.fill(known)
          : files.fill(recipe, body, known.reviewed instanceof Filling ? undefined : known.reviewed),
    },
    clusters,
  );
  return {
    ...integration,
    dependants: async (head, changed, base) =>
      (await Promise.all([dependantBuilds(head, changed), dependantTemplates(head, changed, base)])).flat(),
  };
}
