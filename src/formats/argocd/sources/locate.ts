import { posix } from "node:path";
import { type DataMap, dig, isMap } from "../../../data/data.js";
import { mapping } from "../../../data/shapes.js";
import { Failure } from "../../../errors/problem.js";
import { checkShape, documentOf } from "../../../git/document.js";
import { CHART_FILE } from "../../../renderers/helm/chart.js";
import { kustomizationIn } from "../../../renderers/kustomize/kustomize.js";
import { type Application, type AppSource, type Options, optionsShape } from "../application.js";
import { isZero, mergePatched } from "../merge-patch.js";
import { type Checkout, type FileReader, pathIn } from "./checkout.js";
import { type Expand, expanderFor } from "./variables.js";

const TOOLS = ["helm", "kustomize", "directory", "plugin"] as const;
type Tool = (typeof TOOLS)[number];

/** A source's folder, and how Argo CD renders it. */
export interface Located<R extends FileReader = Checkout["reader"]> extends Options {
  readonly checkout: Checkout<R>;
  readonly folder: string;
  readonly expand: Expand;
}

/** Argo CD deletes nothing for this, where an empty folder would prune everything. */
export class MissingFolder extends Failure {}

/** Argo CD drops empty options before it looks, except those of a plug-in. */
function namedTools(written: DataMap): Tool[] {
  return TOOLS.filter((tool) => (tool === "plugin" ? isMap(written.plugin) : !isZero(dig(written, tool))));
}

export async function locate(
  application: Application,
  source: AppSource,
  checkout: Checkout,
): Promise<Located & { readonly tool: Tool }> {
  const { reader } = checkout;
  if (source.path.startsWith("/")) throw new Failure(`The path ${source.path} is absolute. Drop its first slash.`);
  const folder = pathIn(checkout, "", `/${source.path}`);
  // The reader comes second, since it notes the whole folder as read.
  if (reader.snapshot.below(folder).length === 0 && reader.below(folder).length === 0)
    throw new MissingFolder(`The folder ${source.path} does not exist. Add it, or correct the path.`);
  let [written, options]: [DataMap, Options] = [source.written, source];
  for (const name of [".argocd-source.yaml", `.argocd-source-${application.name}.yaml`]) {
    const file = await reader.file(posix.join(folder, name));
    if (file === undefined) continue;
    written = mergePatched(written, checkShape(file, documentOf(file) ?? {}, mapping));
    options = checkShape(file, written, optionsShape);
  }
  const [named, second] = namedTools(written);
  if (second) throw new Failure(`A source has options for both ${named ?? ""} and ${second}. Keep those of one.`);
  const found = async (): Promise<Tool> => {
    if (await kustomizationIn(reader, folder)) return "kustomize";
    return (await reader.file(posix.join(folder, CHART_FILE))) ? "helm" : "directory";
  };
  const expand = expanderFor(application, source, checkout.revision);
  return { ...options, checkout, folder, expand, tool: named ?? (await found()) };
}
