import { posix } from "node:path";
import { distinct, remember } from "../../data/collections.js";
import { digList, same } from "../../data/data.js";
import { attempt, formatPlace, type Problem } from "../../errors/problem.js";
import { isDocument } from "../../git/paths.js";
import type { TextFile } from "../../git/text.js";
import { filesMatching } from "../../gitops/discovery.js";
import { manifestsIn } from "../../kubernetes/objects/manifests.js";
import type { Program } from "../../process/installation.js";
import { within } from "../../renderers/build.js";
import { CHART_FILE } from "../../renderers/helm/chart.js";
import { SETTINGS_FILES } from "../../settings/file.js";
import { sourceAt } from "./application.js";
import { type Declaration, isDeclaration, titleOf } from "./declaration.js";
import { declarationsIn, expandSources } from "./expansion.js";
import { MARKER } from "./marker.js";
import { buildFileIn, Builds } from "./origins.js";
import type { Node, Walker } from "./tree.js";
import { yamlOf } from "./yaml.js";

const REMEDY = "If Argo CD gets nothing from this, name what it does start from under argocd.roots in shardgate.yml.";

/** A file, a chart or an overlay that may hold roots. */
interface Origin {
  /** The file itself, or the build's own. */
  readonly file: string;
  readonly isBuilt: boolean;

  readonly programs: readonly Program[];
  readonly errors: readonly Problem[];
  /** Each root, with all below it. */
  readonly trees: readonly (readonly Node[])[];
}

export interface Roots {
  readonly nodes: readonly Node[];
  readonly origins: readonly Pick<Origin, "programs" | "errors">[];
  readonly warnings: readonly Problem[];
}

function declarationsOf(source: TextFile, home: string, { scope }: Walker): Declaration[] {
  const yaml = yamlOf(source);
  const documents = yaml.documents.filter(({ value }) => [value, ...digList(value, "items")].some(isDeclaration));
  return documents.length === 0
    ? []
    : declarationsIn(manifestsIn({ ...yaml, documents }, source.file), home, "", scope);
}

async function fileOrigin(source: TextFile, home: string, walker: Walker): Promise<Origin> {
  const errors: Problem[] = [];
  const roots = attempt(errors, () => declarationsOf(source, home, walker)) ?? [];
  const trees = await Promise.all(roots.map((root) => walker.tree(root)));
  return { file: source.file, isBuilt: false, programs: [], errors, trees };
}

async function builtOrigin(folder: string, home: string, walker: Walker): Promise<Origin> {
  const { scope } = walker;
  const file = buildFileIn(scope.snapshot, folder) ?? folder;
  const sources = [sourceAt(scope.fromTop(folder), { file, line: 1 })];
  const built = await expandSources({ name: "root", project: "default", namespace: "argocd", sources }, home, scope);
  const errors = [...built.errors];
  if (errors.length === 0 && built.isOpenEnded === true) {
    const message =
      "The Applications here cannot be built from this repository alone. Add the Application that deploys them.";
    errors.push({ file, line: 1, message });
  }
  const trees = await Promise.all(built.children.map((root) => walker.tree(root)));
  return { file, isBuilt: !built.isPartial, programs: built.programs, errors, trees };
}

/**
 * The files that are an Application's to render or to leave out. Where only Argo CD can tell what that gives,
 * the plain files among them stay roots, which is the best guess.
 */
function filesClaimedBy(node: Node): string[] {
  const { inputs, declaration, unrendered, children } = node;
  if (declaration.isSet || unrendered !== undefined)
    return inputs.files.filter((file) => posix.basename(file) === CHART_FILE || file.includes("templates/"));
  // A file that a kustomization of Applications does not list has been switched off.
  const beside =
    children.length > 0 ? [...inputs.overlays].filter(Boolean).flatMap((one) => inputs.snapshot.below(one)) : [];
  return [...inputs.files, ...beside];
}

function claimsOf(origins: readonly Origin[]): Map<string, Set<Origin>> {
  const claims = new Map<string, Set<Origin>>();
  for (const origin of origins)
    for (const file of origin.trees.flat().flatMap(filesClaimedBy))
      remember(claims, file, () => new Set<Origin>()).add(origin);
  return claims;
}

/** A build that manages itself was only a way in: its Application may give it other values. */
function treesOf({ file, isBuilt, trees }: Origin): Origin["trees"] {
  const managing = isBuilt
    ? trees.filter((tree) => tree.some(({ inputs, application }) => application && inputs.files.includes(file)))
    : [];
  return managing.length > 0 ? managing : trees;
}

/** Drops each root that another tree renders too, and its copies. */
function withoutCopies(trees: readonly (readonly Node[])[], warnings: Problem[]): Node[] {
  const kept = new Set(trees);
  const holders = new Map<string, { tree: readonly Node[]; node: Node }[]>();
  for (const tree of trees)
    for (const node of tree)
      for (const name of [node.identity, node.key])
        remember(holders, name, (): { tree: readonly Node[]; node: Node }[] => []).push({ tree, node });
  for (const tree of trees.toReversed()) {
    const [root] = tree;
    if (root === undefined) continue;
    const isSame = ({ declaration }: Node): boolean => same(declaration.body, root.declaration.body);
    const others = [root.identity, root.key].flatMap((name) => holders.get(name) ?? []);
    const other = others.find(
      (one) => one.tree !== tree && kept.has(one.tree) && (one.node.parent !== undefined || isSame(one.node)),
    );
    if (other === undefined) continue;
    kept.delete(tree);
    const message = `${titleOf(root.declaration)} is planned as ${formatPlace(other.node.declaration.at())} has it. If this one is for another Argo CD, give argocd.roots by cluster in shardgate.yml.`;
    if (!isSame(other.node)) warnings.push({ ...root.declaration.at(), message });
  }
  return [...kept].flat();
}

/** What Argo CD in the cluster `home` starts from: in `paths`, whatever no Application renders. */
export async function findRoots(paths: readonly string[], home: string, walker: Walker): Promise<Roots> {
  const { snapshot, settings } = walker.scope;
  const named = paths.map((path) => within("", path.replace(/^\//, "")) ?? path);
  const isFile = (path: string): boolean => snapshot.listing.ids.has(path);
  const isBuild = (path: string): boolean => settings.roots !== undefined && buildFileIn(snapshot, path) !== undefined;
  const folders = named.filter((path) => !isFile(path) && !isBuild(path));
  const files = [...named.filter(isFile), ...folders.flatMap((folder) => snapshot.below(folder).filter(isDocument))];
  const [sources, builds] = await Promise.all([
    filesMatching(snapshot, MARKER, distinct(files)),
    Builds.in(snapshot, folders),
  ]);

  // Plain files come first, since what they render need not be built by itself.
  const standsAlone = ({ file }: TextFile): boolean => named.includes(file) || builds.outermost(file).length === 0;
  const plain = await Promise.all(sources.filter(standsAlone).map((source) => fileOrigin(source, home, walker)));
  const taken = claimsOf(plain);
  const left = sources.filter((source) => !standsAlone(source) && !taken.has(source.file));
  const toBuild = distinct([...named.filter(isBuild), ...left.flatMap(({ file }) => builds.outermost(file))]);
  const all = [...plain, ...(await Promise.all(toBuild.map((folder) => builtOrigin(folder, home, walker))))];

  const claims = claimsOf(all);
  const isRendered = (origin: Origin): boolean =>
    [...(claims.get(origin.file) ?? [])].some((other) => other !== origin && !claims.get(other.file)?.has(origin));
  const origins = all.filter((origin) => !isRendered(origin));
  const warnings: Problem[] = [];
  const nodes = withoutCopies(origins.flatMap(treesOf), warnings);
  const absent = named
    .filter((path) => path !== "" && !isFile(path) && snapshot.below(path).length === 0)
    .map((path) => {
      const file = SETTINGS_FILES.find(isFile) ?? "";
      return {
        programs: [],
        errors: [{ file, message: `argocd.roots names ${path}, which does not exist. Correct it.` }],
      };
    });
  const advised = origins.map((origin) => ({
    ...origin,
    errors: origin.errors.map((error) =>
      settings.roots ? error : { ...error, message: `${error.message} ${REMEDY}` },
    ),
  }));
  return { nodes, origins: [...advised, ...absent], warnings };
}
