import { posix } from "node:path";
import { type Data, type DataMap, dig, digList, digMap, digText } from "../../../data/data.js";
import { isWithin } from "../../../gitops/folders.js";
import { fixedFolderOf } from "../../../gitops/globs.js";
import { within } from "../../../renderers/build.js";
import { sourcePaths } from "../application.js";
import type { Declaration } from "../declaration.js";
import type { Scope } from "../scope.js";
import { templateFor } from "../sets/application-set.js";
import { foldersOf, gitShape } from "../sets/git.js";
import type { Inputs } from "./inputs.js";

/** The parameter that holds the folder which a Git generator matched, in either syntax. */
const MATCHED_FOLDER = /^(?:\.\/)?\{\{ *(?:path|\.path\.path) *\}\}/;

function isTemplated(text: string): boolean {
  return /\{\{|\$\{?ARGOCD_/.test(text);
}

function mayBeLocal(url = "", revision = "", scope: Scope): boolean {
  return (
    (isTemplated(url) || (url !== "" && scope.isNamedBy(url))) && (isTemplated(revision) || scope.seesMerges(revision))
  );
}

function gitGeneratorsIn(entry: Data): DataMap[] {
  const inner = ["matrix", "merge"].flatMap((type) => digList(entry, type, "generators"));
  return [...(dig(entry, "git") ? [digMap(entry, "git")] : []), ...inner.flatMap(gitGeneratorsIn)];
}

/** The folder, or file, that holds whatever a path with parameters comes to. */
function bound(path: string): string {
  const at = path.search(/\{\{|\$\{?ARGOCD_/);
  if (at === -1) return fixedFolderOf(within("", path) ?? "");
  return path.includes("..", at) ? "" : fixedFolderOf(within("", `${path.slice(0, at)}*`) ?? "");
}

/** Paths from the repository's top. */
function pathsNamedBy(spec: DataMap, scope: Scope): string[] {
  const sources = sourcePaths(spec).map((at) => digMap(spec, ...at));
  const isOurs = (source: DataMap): boolean =>
    !digText(source, "chart") && mayBeLocal(digText(source, "repoURL"), digText(source, "targetRevision"), scope);
  const lenders = sources.filter(isOurs).map((source) => `$${digText(source, "ref") ?? ""}`);
  return sources.flatMap((source) => {
    const folder = isOurs(source) ? digText(source, "path") : undefined;
    const files = [
      ...[...digList(source, "helm", "valueFiles"), ...digList(source, "kustomize", "components")],
      ...[...digList(source, "helm", "fileParameters"), ...digList(source, "kustomize", "patches")].map((one) =>
        dig(one, "path"),
      ),
      ...digList(source, "directory", "jsonnet", "libs").map((path) => `/${digText(path) ?? ""}`),
    ].flatMap((file) => digText(file) ?? []);
    const fromTop = (file: string): string[] => {
      const [first = "", ...rest] = file.split("/");
      if (/^\$(?!\{?ARGOCD_)/.test(first))
        return lenders.includes(first) || lenders.some(isTemplated) ? [rest.join("/")] : [];
      if (folder === undefined) return file.startsWith("{{") && lenders.length > 0 ? [""] : [];
      return [first === "" ? rest.join("/") : `${folder}/${file}`];
    };
    return [...(folder ? [folder] : []), ...files.flatMap(fromTop)];
  });
}

function pathsOfSet(set: Declaration, scope: Scope): string[] {
  const paths = /\b(?:sources?|path|valueFiles)\b/.test(digText(set.body, "spec", "templatePatch") ?? "") ? [""] : [];
  // One that is not valid may have no generator that can be read.
  const entries = digList(set.body, "spec", "generators");
  for (const entry of entries.length > 0 ? entries : [{}]) {
    const generators = gitGeneratorsIn(entry).flatMap((one) => gitShape.safeParse(one).data ?? []);
    paths.push(
      ...generators.filter(({ repoURL, revision }) => mayBeLocal(repoURL, revision, scope)).flatMap(foldersOf),
    );
    const matched = generators.flatMap((one) =>
      foldersOf(one).map((path) => (one.files.some((file) => file.path === path) ? posix.dirname(path) : path)),
    );
    for (const path of pathsNamedBy(digMap(templateFor(set, entry), "spec"), scope)) {
      const isMatched = matched.length > 0 && MATCHED_FOLDER.test(path) && !path.includes("..");
      paths.push(...(isMatched ? matched : [path]).map(bound));
    }
  }
  return paths;
}

/** Adds all that could be read for an ApplicationSet whose rows are not known, or an Application that is not valid. */
export async function addPossibleInputs(declaration: Declaration, scope: Scope, inputs: Inputs): Promise<void> {
  const { isSet, body } = declaration;
  for (const path of isSet ? pathsOfSet(declaration, scope) : pathsNamedBy(digMap(body, "spec"), scope).map(bound)) {
    // A folder above the one that is read holds all of it.
    const folder = scope.inSnapshot(path) ?? (isWithin(scope.origin.folder, path) ? "" : undefined);
    if (folder === undefined) continue;
    await inputs.addFolder(folder);
    for (const file of scope.snapshot.below(folder))
      if (file.endsWith(".jsonnet")) await inputs.addImports(file, [folder]);
  }
}
