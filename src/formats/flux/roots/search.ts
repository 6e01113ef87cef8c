import { posix } from "node:path";
import { distinct, groupBy, isDefined } from "../../../data/collections.js";
import { type DataMap, dig, digText, isMap } from "../../../data/data.js";
import { attempt, type Problem } from "../../../errors/problem.js";
import { plainAddress } from "../../../git/address.js";
import type { TextFile } from "../../../git/text.js";
import { filesMatching } from "../../../gitops/discovery.js";
import { isWithin } from "../../../gitops/folders.js";
import { folderOf } from "../../../renderers/build.js";
import { documentsOf } from "../../../renderers/kustomize/plain.js";
import { chartsAround } from "../charts.js";
import { isDeclaration, kindOf } from "../held.js";
import type { Home } from "../intake.js";
import { layoutOf } from "../kustomization/layout.js";
import { BOOTSTRAP } from "../sources/sources.js";
import type { Tree } from "../sources/tree.js";
import { instanceIn, type Root, syncedBy, syncOf, type Written } from "./sync.js";

const nameIn = (body: DataMap): string | undefined => digText(body, "metadata", "name");

function objectsIn(source: TextFile, problems: Problem[] = []): Written[] {
  const found: Problem[] = [];
  const documents = attempt(found, () => documentsOf(source)) ?? [];
  problems.push(...found.map((problem) => ({ ...problem, file: source.file })));
  return documents.flatMap(({ value, line }) =>
    isMap(value) ? { body: value, source, place: { file: source.file, line } } : [],
  );
}

/** The folder that holds a flux-system/, or else the one right below clusters/. */
function clusterFolderOf(file: string): string | undefined {
  const names = file.split("/");
  const [clusters, system] = [names.indexOf("clusters"), names.indexOf(BOOTSTRAP)];
  const isBootstrapped =
    system !== -1 && (names.at(-1) === "gotk-sync.yaml" || (clusters !== -1 && system > clusters + 1));
  if (isBootstrapped) return names.slice(0, system).join("/");
  return clusters !== -1 && names.length > clusters + 2 ? names.slice(0, clusters + 2).join("/") : undefined;
}

/** The ways to find roots, from the surest down. */
export class Search {
  readonly problems: Problem[] = [];
  private readonly written: readonly Written[];
  private readonly kustomizations: readonly Written[];

  constructor(
    private readonly home: Home,
    private readonly tree: Tree,
    files: readonly TextFile[],
  ) {
    this.written = files.flatMap((file) => objectsIn(file, file.blob.bytes.includes("{{") ? [] : this.problems));
    this.kustomizations = this.written.filter(
      ({ body }) => kindOf(body) === "Kustomization" && dig(body, "spec", "sourceRef"),
    );
  }

  /** A Kustomization that applies its own file, as the one in gotk-sync.yaml does. */
  async selfApplying(): Promise<Root[]> {
    const roots: Root[] = [];
    const bootstrapped = this.kustomizations
      .filter(({ body }) => nameIn(body) === BOOTSTRAP)
      .flatMap(({ body }) => this.folderIn(digText(body, "spec", "path")) ?? []);
    for (const one of this.kustomizations) {
      const [folder, file] = [this.folderIn(digText(one.body, "spec", "path")), one.place.file ?? ""];
      const name = digText(one.body, "spec", "sourceRef", "name");
      const isBootstrap = name === BOOTSTRAP && nameIn(one.body) === BOOTSTRAP;
      if (folder === undefined || (isBootstrap ? !isWithin(file, folder) : !this.appliesItself(file, folder))) continue;
      const source = await this.sourceOf(one, folder);
      const url = digText(source?.body, "spec", "url");
      const isOurs = name === BOOTSTRAP || (url !== undefined && this.home.addresses.has(plainAddress(url)));
      const isGit = source?.body.kind === "GitRepository";
      const root = { folder, seeds: source ? [one, source] : [one], address: isGit ? url : undefined };
      // A root's own children may apply their own files too.
      const isInner = !isBootstrap && bootstrapped.some((other) => other !== folder && isWithin(folder, other));
      if (isOurs && !isInner) roots.push(root);
    }
    return roots;
  }

  async instances(): Promise<Root[]> {
    const roots: Root[] = [];
    for (const written of this.written) {
      const instance = instanceIn(written.body);
      const [url, folder] = [instance?.sync.url, this.folderIn(instance?.sync.path)];
      if (!instance || !url || folder === undefined) continue;
      if (this.tree.has(folder) || this.home.addresses.has(plainAddress(url)))
        roots.push({ folder, ...(await syncedBy(written, instance, this.home)) });
    }
    return roots;
  }

  /** Folders that `flux bootstrap` has yet to be run on, or whose sync manifests are kept elsewhere. */
  async clusterFolders(known: readonly Root[]): Promise<Root[]> {
    const paths = distinct(this.tree.snapshot.below("").map((file) => clusterFolderOf(`${this.home.folder}/${file}`)));
    const all = distinct(paths.filter(isDefined).map((path) => this.folderIn(path))).filter(isDefined);
    const overlaps = (folder: string): boolean =>
      known.some((root) => isWithin(folder, root.folder) || isWithin(root.folder, folder)) ||
      all.some((other) => other !== folder && isWithin(other, folder));
    const folders = all.filter((folder) => !overlaps(folder));
    const reached = [...folders, ...known.map(({ folder }) => folder)];
    const roots: Root[] = [];
    for (const folder of folders) {
      const files = [...layoutOf(this.tree, folder).files];
      const own = files.filter((file) => isWithin(file, folder));
      const isPart = own.some(
        (file) =>
          this.isApplied(file, folder) ||
          reached.some((other) => other !== folder && layoutOf(this.tree, other).files.has(file)),
      );
      const declares = await filesMatching(this.tree.snapshot, /(?:kustomize|helm)\.toolkit\.fluxcd\.io\/v/, files);
      const isFlux = declares.length > 0 || this.tree.has(posix.join(folder, BOOTSTRAP));
      if (isFlux && !isPart) roots.push(this.assumed(folder, declares[0]?.file ?? own[0] ?? folder));
    }
    return roots;
  }

  /** Kustomizations that nothing in the repository applies, with what lies beside them. */
  async appliedByHand(): Promise<Root[]> {
    const isFree = (file: string): boolean =>
      !this.isApplied(file, file) && chartsAround(this.tree.snapshot, file).length === 0;
    const folders = distinct(
      this.kustomizations
        .map(({ place }) => place.file ?? "")
        .filter(isFree)
        .map(folderOf),
    );
    const beside = [...this.tree.snapshot.files].filter(
      (file) => folders.includes(folderOf(file)) && /\.ya?ml$/.test(file),
    );
    const files = await filesMatching(this.tree.snapshot, /\bkind\b/, beside.filter(isFree));
    const seeds = files.flatMap((file) => objectsIn(file)).filter(({ body }) => kindOf(body) && nameIn(body));
    const byFolder = [...groupBy(seeds, ({ place }) => folderOf(place.file ?? ""))];
    // Folders that declare the same things are for different clusters.
    const names = seeds.filter(isDeclaration).map(({ body }) => JSON.stringify([body.kind, body.metadata]));
    if (distinct(names).length < names.length) return byFolder.map(([folder, own]) => ({ folder, seeds: own }));
    return seeds.length > 0 ? [{ folder: "", seeds }] : [];
  }

  assumed(folder: string, file: string): Root {
    return { folder, seeds: [{ body: syncOf(posix.join(this.home.folder, folder)), place: { file } }] };
  }

  /** Undefined for a path outside the folder that is read. */
  private folderIn(path: string | null | undefined): string | undefined {
    return attempt([], () => this.tree.locate(path ?? ""));
  }

  private appliesItself(file: string, folder: string): boolean {
    return isWithin(file, folder) && layoutOf(this.tree, folder).files.has(file) && !this.isApplied(file, folder);
  }

  /** Whether a Kustomization that is written outside `place` builds the file. One for a whole source is another's. */
  private isApplied(file: string, place: string): boolean {
    return this.kustomizations.some(({ body, place: { file: own = "" } }) => {
      const folder = this.folderIn(digText(body, "spec", "path"));
      return Boolean(folder) && !isWithin(own, place) && layoutOf(this.tree, folder ?? "").files.has(file);
    });
  }

  /** The nearest that has the name: in the same file, then below the root, then anywhere. */
  private async sourceOf({ body, source }: Written, folder: string): Promise<Written | undefined> {
    const [kind, name] = ["kind", "name"].map((field) => digText(body, "spec", "sourceRef", field));
    const among = (files: readonly TextFile[]): Written | undefined =>
      files.flatMap((file) => objectsIn(file)).find((one) => kindOf(one.body) === kind && nameIn(one.body) === name);
    const beside = among(source ? [source] : []);
    if (beside) return beside;
    const files = await filesMatching(this.tree.snapshot, /source\.toolkit\.fluxcd\.io\/v/);
    return among(files.filter(({ file }) => isWithin(file, folder))) ?? (name === BOOTSTRAP ? undefined : among(files));
  }
}
