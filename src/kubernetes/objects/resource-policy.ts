import type { DataMap } from "../../data/data.js";
import { annotationOf } from "./identity.js";

const ANNOTATION = "helm.sh/resource-policy";

export const KEEP_POLICY = `${ANNOTATION}: keep`;

/** As Helm's upgrade reads it, and Argo CD. */
export function hasKeepPolicy(body: DataMap): boolean {
  return annotationOf(body, ANNOTATION) === "keep";
}

/** Helm's uninstall takes the word in any case, and with spaces around it. */
export function survivesUninstall(body: DataMap): boolean {
  return annotationOf(body, ANNOTATION)?.trim().toLowerCase() === "keep";
}
