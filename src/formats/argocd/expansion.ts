import { isDefined } from "../../data/collections.js";
import { type DataMap, dig } from "../../data/data.js";
import { attempt, type Problem, problemsOf } from "../../errors/problem.js";
import { Reader } from "../../git/reader.js";
import { filesMatching } from "../../gitops/discovery.js";
import { isWithin } from "../../gitops/folders.js";
import { annotationOf } from "../../kubernetes/objects/identity.js";
import type { Manifest } from "../../kubernetes/objects/manifests.js";
import type { Program } from "../../process/installation.js";
import { notesFor, type RenderNotes } from "../../renderers/notes.js";
import { type Application, applicationOf } from "./application.js";
import { clusterOf, type Declaration, declarationOf, isDeclaration } from "./declaration.js";
import { Inputs } from "./inputs/inputs.js";
import { inputsOf } from "./inputs/of-application.js";
import { addPossibleInputs } from "./inputs/of-set.js";
import { mayDeclare, signsOf } from "./inputs/signs.js";
import { MARKER } from "./marker.js";
import type { Scope } from "./scope.js";
import { applicationsOf, type Generated } from "./sets/application-set.js";
import { type ClusterList, standsForCluster } from "./sets/clusters.js";
import { foldersOf, type GitGenerator } from "./sets/git.js";
import { type Checkout, localCheckout } from "./sources/checkout.js";
import { fetching, type RenderContext, renderApplication } from "./sources/render.js";
import { yamlOf } from "./yaml.js";

/** What an Application or an ApplicationSet reads and declares, as far as the snapshot alone tells. */
export interface Expansion {
  readonly inputs: Inputs;
  readonly children: readonly Declaration[];
  /** The clusters' Secrets among its objects. */
  readonly secrets: readonly DataMap[];
  readonly programs: readonly Program[];
  /** Errors that may hide what it declares. */
  readonly errors: readonly Problem[];
  /** The errors for the folders that it names in vain, by folder. */
  readonly missing?: ReadonlyMap<string, Problem[]>;
  /** Undefined for an ApplicationSet, and for an Application that is not valid. */
  readonly application?: Application;
  /** Set where fetching, or the cluster, may reveal more children. */
  readonly isPartial?: boolean;
  /** Set where children that are not known may read any file of this repository. */
  readonly isOpenEnded?: boolean;
  /** Why only Argo CD can tell what it declares. */
  readonly unrendered?: string;
}

function hashingNotes(): RenderNotes {
  return notesFor(undefined, () => Promise.resolve(undefined));
}

/** The Applications and ApplicationSets among objects that go to `cluster`. */
export function declarationsIn(
  objects: readonly Manifest[],
  cluster: string,
  namespace: string,
  scope: Scope,
): Declaration[] {
  return objects
    .filter(({ body }) => isDeclaration(body))
    .map((one) => declarationOf(one, cluster, namespace, scope.snapshot));
}

/** The declarations in an overlay's files. Undefined where a template or a patch may have a part in them. */
async function asWritten(inputs: Inputs): Promise<Manifest[] | undefined> {
  const sources = await filesMatching(inputs.snapshot, /\bkind["']?\s*:\s*["']?Application/, inputs.files);
  const found = sources.map((source): Manifest[] | undefined => {
    const documents = attempt([], () => yamlOf(source).documents) ?? [];
    const own = documents.flatMap(({ value, line }) =>
      isDeclaration(value) ? { body: value, place: { file: source.file, line } } : [],
    );
    const isWhole = ({ body }: Manifest): boolean =>
      isDefined(dig(body, "spec", "destination") ?? dig(body, "spec", "generators"));
    return own.length > 0 && own.every(isWhole) && !source.file.includes("templates/") ? own : undefined;
  });
  return found.length > 0 && found.every(isDefined) ? found.flat() : undefined;
}

/** A chart from elsewhere that is given this repository's address probably makes Applications for it. */
async function namesThisRepository(inputs: Inputs, options: string, scope: Scope): Promise<boolean> {
  const texts = [
    options,
    ...(await filesMatching(scope.snapshot, /repoURL/i, inputs.files)).map(({ blob }) => blob.latin1),
  ];
  const urls = texts.flatMap((text) => [...text.matchAll(/repoURL["'\\]*(?:,"value")?\s*:\s*["'\\]*([^\s"'\\,}]+)/gi)]);
  return urls.some(([, url = ""]) => scope.isNamedBy(url));
}

/** A program runs only where the text of the inputs shows that they could declare something. */
export async function expandSources(
  application: Application,
  cluster: string,
  scope: Scope,
  morePaths?: string,
): Promise<Expansion> {
  const { inputs, programs: builders, missing } = await inputsOf(application, scope, morePaths);
  const options = JSON.stringify(application.sources.map(({ written: { helm, kustomize } }) => [helm, kustomize]));
  const signs = await signsOf(scope.snapshot, inputs.files, options);
  const programs = [
    ...builders,
    ...(signs.has("chart") ? (["helm"] as const) : []),
    ...(signs.has("encryption") ? (["sops"] as const) : []),
  ];
  const leaf = { application, inputs, programs, missing, children: [], secrets: [], errors: [] };
  const isGivenAddress = builders.has("helm") && (await namesThisRepository(inputs, options, scope));
  if (!mayDeclare(signs) && !signs.has("clusterSecret") && !isGivenAddress) return leaf;

  const notes = hashingNotes();
  const { objects, errors, unrendered } = await renderApplication(application, {
    scope,
    reader: new Reader(scope.snapshot),
    notes,
  });
  const isPartial = notes.unbuilt.some(({ sources }) => sources.length > 0) || notes.doubts.length > 0;
  // An overlay with a remote base, such as Argo CD's own manifests, cannot be built yet.
  const guessed = isPartial && objects.length === 0 && inputs.overlays.size > 0 ? await asWritten(inputs) : undefined;
  const children = declarationsIn(guessed ?? objects, cluster, application.namespace, scope);
  // The plain files that a plug-in is given count as roots, so they hide nothing.
  const isHidden = isPartial ? children.length === 0 : unrendered !== undefined && !(await asWritten(inputs));
  return {
    ...leaf,
    children,
    secrets: objects.map(({ body }) => body).filter(standsForCluster),
    errors: [...errors, ...notes.doubts],
    isPartial,
    isOpenEnded: errors.length > 0 || (isHidden && (isGivenAddress || mayDeclare(signs))),
    unrendered,
  };
}

export async function expandApplication(declaration: Declaration, scope: Scope): Promise<Expansion> {
  const errors: Problem[] = [];
  const application = attempt(errors, () => applicationOf(declaration));
  if (application === undefined) {
    const inputs = new Inputs(scope.snapshot);
    await addPossibleInputs(declaration, scope, inputs);
    return { inputs, children: [], secrets: [], programs: [], errors };
  }
  const morePaths = annotationOf(declaration.body, "argocd.argoproj.io/manifest-generate-paths");
  return expandSources(application, clusterOf(declaration), scope, morePaths);
}

/** An ApplicationSet's Applications, with what the context lets it fetch. */
export function generate(
  set: Declaration,
  context: RenderContext,
  clusters: () => Promise<ClusterList>,
): Promise<Generated> {
  const { scope, reader } = context;
  const open = async (generator: GitGenerator): Promise<Checkout | undefined> => {
    const { repoURL, revision } = generator;
    const isNear = (path: string): boolean =>
      scope.inSnapshot(path) !== undefined || isWithin(scope.origin.folder, path);
    if (scope.isNamedBy(repoURL) && scope.seesMerges(revision) && foldersOf(generator).every(isNear))
      return localCheckout(reader, scope);
    return fetching(context, (fetcher) => fetcher.repository({ repoURL, targetRevision: revision, tagPrefix: "" }));
  };
  return applicationsOf(
    set,
    { open, clusters, newGitFileGlobbing: scope.settings.newGitFileGlobbing },
    scope.clients.remotes.programs,
  );
}

export async function expandSet(set: Declaration, scope: Scope, known: ClusterList): Promise<Expansion> {
  const inputs = new Inputs(scope.snapshot);
  const programs: Program[] = dig(set.body, "spec", "goTemplate") === true ? ["helm"] : [];
  const seen = { lacksClusters: false };
  const clusters = (): Promise<ClusterList> => ((seen.lacksClusters = !known.isComplete), Promise.resolve(known));
  const errors: Problem[] = [];
  const generated = await generate(set, { scope, reader: inputs.reader, notes: hashingNotes() }, clusters).catch(
    (error: unknown) => {
      // The template may be right for the real clusters, and fail only for the guess.
      if (!seen.lacksClusters) errors.push(...problemsOf(error, set.at()));
    },
  );
  const [children, unrendered] = [generated?.applications ?? [], generated?.unrendered];
  const isPartial = seen.lacksClusters || generated?.isPartial === true;
  if (!isPartial && unrendered === undefined && errors.length === 0)
    return { inputs, children, secrets: [], programs, errors };
  await addPossibleInputs(set, scope, inputs);
  const charts = inputs.files.filter((file) => file.includes("templates/"));
  const isOpenEnded = (await filesMatching(scope.snapshot, MARKER, charts)).length > 0;
  return { inputs, children, secrets: [], programs: ["helm", "kustomize"], errors, isPartial, isOpenEnded, unrendered };
}
