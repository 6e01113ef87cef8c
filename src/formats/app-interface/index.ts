import type { Format } from "../../engine/integration.js";
import { isDataFile, isDocument } from "../../git/paths.js";
import type { Snapshot } from "../../git/snapshot.js";
import type { FormatClients } from "../clients.js";
import type { Bundle } from "./bundle/bundle.js";
import { isUnderRoot } from "./bundle/layout.js";

async function bundleOf(snapshot: Snapshot): Promise<Bundle> {
  return (await import("./bundle/bundle.js")).Bundle.open(snapshot);
}

function hasDataFile({ files }: Snapshot): boolean {
  for (const file of files) if (isDataFile(file)) return true;
  return false;
}

/** An overlay, a chart or a module can read a file of any type. */
const BUILD_FILE = /(?:^|\/)(?:kustomization\.ya?ml|Kustomization|Chart\.yaml)$|\.(?:tf|tofu)(?:\.json)?$/;

/** The integrations that only a mode which names them enforces. */
export const OPT_IN = [
  "openshift-network-policies",
  "openshift-resourcequotas",
  "openshift-limitranges",
  "openshift-rolebindings",
  "openshift-serviceaccount-tokens",
] as const;

/** qontract-reconcile's format: data files that have a `$schema`, and the resources that they name. */
export const appInterface: Format<FormatClients> = {
  integrations: [
    "openshift-namespaces",
    "openshift-resources",
    "openshift-vault-secrets",
    "openshift-routes",
    "openshift-prometheus-rules",
    ...OPT_IN,
    "openshift-saas-deploy",
    "terraform-resources",
    "external-resources",
    "external-resources-secrets-sync",
    "gitlab-permissions",
  ],
  mayRead: (changed, files) =>
    changed.some((file) => isUnderRoot(file) || isDocument(file) || BUILD_FILE.test(file)) ||
    (changed.length > 0 && files.some((file) => BUILD_FILE.test(file))),
  async isIn(snapshot) {
    const bundle = await bundleOf(snapshot);
    return bundle.dataFiles.some((file) => bundle.schemaOf(file)?.startsWith("/"));
  },
  async open(snapshot) {
    const { Bundle } = await import("./bundle/bundle.js");
    // The rest of the code loads while Git reads the files.
    const opening = Bundle.open(snapshot);
    await Promise.all([
      opening,
      hasDataFile(snapshot) && snapshot.blobs.asked().then(() => import("./integrations.js")),
    ]);
  },
  credentials: async (snapshot) => (await import("./credentials.js")).credentialsIn(await bundleOf(snapshot)),
  load: async (clients) => (await import("./integrations.js")).integrationsWith(clients),
};
