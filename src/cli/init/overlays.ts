import { posix } from "node:path";
import { digList, digText } from "../../common/data.js";
import { attempt } from "../../common/problem.js";
import { documentOf } from "../../repo/shape.js";
import type { Snapshot } from "../../repo/snapshot.js";
import { KUSTOMIZATION_FILES } from "../../sources/kustomization.js";

/** Folders whose names say nothing about where an overlay goes. */
const GENERIC = new Set([".", "overlays", "overlay", "envs", "environments", "clusters", "kustomize", "k8s", "deploy"]);
const ENVIRONMENT = /(?:^|[-_.])(?:prod(?:uction)?|prd|stag(?:e|ing)|stg|dev(?:elopment)?|qa|test|uat)(?:$|[-_.\d])/;

export interface Overlay {
  readonly folder: string;
  readonly cluster: string;
  readonly namespace: string;
}

/** The nearest folder that is named like an environment, or else the nearest that has a name of its own. */
function clusterOf(folder: string): string {
  const names = folder.toLowerCase().split("/").reverse();
  const name = names.find((one) => ENVIRONMENT.test(one)) ?? names.find((one) => !GENERIC.has(one)) ?? "main";
  return name.replace(/[^a-z0-9.-]+/g, "-");
}

/** The kustomizations that no other one builds on. */
export async function findOverlays(snapshot: Snapshot): Promise<Overlay[]> {
  const files = [...snapshot.files].filter((file) => KUSTOMIZATION_FILES.includes(posix.basename(file)));
  const all = await Promise.all(
    files.map(async (file) => {
      const source = await snapshot.read(file);
      return { folder: posix.dirname(file), document: source && attempt([], () => documentOf(source)) };
    }),
  );
  const used = new Set(
    all.flatMap(({ folder, document }) =>
      ["resources", "bases", "components"]
        .flatMap((field) => digList(document, field))
        .map((path) => posix.join(folder, digText(path) ?? "").replace(/\/$/, ""))
        .filter((path) => path !== folder),
    ),
  );
  const tops = all.filter(({ folder, document }) => !used.has(folder) && digText(document, "kind") !== "Component");
  // A kustomization that only gathers a base, beside real overlays, is an example.
  const named = tops.filter(({ folder }) => ENVIRONMENT.test(clusterOf(folder)) || /(?:^|\/)overlays\//.test(folder));
  return (named.length > 0 ? named : tops).map(({ folder, document }) => ({
    folder,
    cluster: clusterOf(folder),
    namespace: digText(document, "namespace") ?? "default",
  }));
}
