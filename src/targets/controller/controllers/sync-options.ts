import { type Data, type DataMap, digList, digText } from "../../../data/data.js";
import { annotationOf } from "../../../kubernetes/objects/identity.js";

export const FINALIZER = "resources-finalizer.argocd.argoproj.io";

export const textsIn = (root: Data, ...path: readonly string[]): string[] =>
  digList(root, ...path).flatMap((item) => digText(item) ?? []);

function optionIn(options: readonly string[], name: string): string | undefined {
  return options.map((option) => option.trim().split("=")).find(([key]) => key === name)?.[1];
}

export function ownOption(object: DataMap | undefined, name: string): string | undefined {
  return optionIn(annotationOf(object, "argocd.argoproj.io/sync-options")?.split(",") ?? [], name);
}

export function sharedOption(declaration: DataMap, name: string): string | undefined {
  return optionIn(textsIn(declaration, "spec", "syncPolicy", "syncOptions"), name);
}

/** An object's own option wins over that of its Application. */
export function syncOption(declaration: DataMap, object: DataMap, name: string): string | undefined {
  return ownOption(object, name) ?? sharedOption(declaration, name);
}

/** Whether deleting the declaration deletes its objects. */
export function hasFinalizer(declaration: DataMap): boolean {
  return textsIn(declaration, "metadata", "finalizers").some((name) => name.split("/")[0] === FINALIZER);
}
