import { digMap, without } from "../../../data/data.js";
import { plainAddress } from "../../../git/address.js";
import { withinTime } from "../../../text/deadline.js";
import { failAt, type Held, modelOf, refOf, Unrenderable } from "../held.js";
import type { Home, Intake } from "../intake.js";
import { type GitSpec, gitSpec, ociSpec, type SourceRef } from "../specs.js";
import { Assembly } from "./assembly.js";
import { generated } from "./generator.js";
import { type Contents, treeOf } from "./tree.js";

/** What `flux bootstrap` calls its namespace, its source and its Kustomization. */
export const BOOTSTRAP = "flux-system";
const DEEPEST = 5;
const FILTER_MS = 100;

/** The branch, tag or commit that a GitRepository follows. Undefined for a range of versions. */
function gitRefOf({ ref }: GitSpec): string | undefined {
  if (ref?.commit || ref?.name) return ref.commit || (ref.name ?? "");
  if (ref?.semver) return undefined;
  return ref?.tag ? `refs/tags/${ref.tag}` : `refs/heads/${ref?.branch || "master"}`;
}

function seesMerges({ addresses, defaultBranch }: Home, spec: GitSpec): boolean {
  return addresses.has(plainAddress(spec.url)) && gitRefOf(spec) === `refs/heads/${defaultBranch}`;
}

async function checkOut(intake: Intake, spec: GitSpec): Promise<Contents> {
  const { gathering, scope, notes } = intake;
  const { snapshot, folder } = scope.home;
  if (seesMerges(scope.home, spec)) return { tree: await treeOf(snapshot, { ...spec, folder }), followsMerges: true };
  const url = intake.literal(spec.url, "A GitRepository's address");
  const [named, range] = [gitRefOf(spec), spec.ref?.semver ?? ""];
  intake.literal(named ?? range, "A GitRepository's ref");
  const tag = named === undefined ? await gathering.newestTag({ url }, range) : undefined;
  if (tag !== undefined) notes.remarks.push(`The range ${range} of ${url} gives the tag ${tag}.`);
  const ref = tag === undefined ? named : `refs/tags/${tag}`;
  const fetched = ref === undefined ? undefined : await gathering.repository({ url }, ref);
  const tree = fetched && (await treeOf(fetched.reader.snapshot, spec));
  return { tree, followsMerges: false, revision: fetched?.commit };
}

async function fromGit(intake: Intake, held: Held, open: (ref: SourceRef) => Promise<Contents>): Promise<Contents> {
  const spec = gitSpec(held);
  const isHere = seesMerges(intake.scope.home, spec);
  intake.inputs.push(isHere ? spec.include : spec);
  const own = await checkOut(intake, spec);
  if (spec.include.length === 0) return own;
  const assembly = new Assembly(intake.scope.home.snapshot.blobs);
  let isWhole = own.tree !== undefined;
  if (own.tree) await assembly.include(own.tree, "", "");
  for (const { repository, fromPath, toPath } of spec.include) {
    const { tree } = await open({ kind: "GitRepository", name: repository.name });
    if (tree) await assembly.include(tree, fromPath ?? "", toPath || repository.name);
    else isWhole = false;
  }
  const tree = await assembly.tree({ hasDefaults: false });
  return { ...own, tree: isWhole ? tree : undefined, part: isWhole ? undefined : tree };
}

function tagFilter(held: Held, pattern: string): (tag: string) => boolean {
  const refuse = (): never =>
    failAt(held, ["ref", "semverFilter"], "This regular expression is not valid, or takes too long. Simplify it.");
  try {
    const filter = new RegExp(pattern);
    return (tag) => withinTime(FILTER_MS, () => filter.test(tag), refuse);
  } catch {
    return refuse();
  }
}

async function fromRegistry(intake: Intake, held: Held): Promise<Contents> {
  const spec = ociSpec(held);
  const { url, ref, layerSelector, ignore } = spec;
  intake.inputs.push(spec);
  for (const text of [url, ...Object.values(ref ?? {})]) intake.literal(text ?? "", "An OCIRepository's address");
  const isEligible = ref?.semverFilter ? tagFilter(held, ref.semverFilter) : undefined;
  const artifact = await intake.gathering.artifact({ url, ...ref, mediaType: layerSelector?.mediaType, isEligible });
  if (artifact === undefined) return { followsMerges: false };
  if (ref?.semver && !ref.digest && ref.semver !== artifact.version)
    intake.notes.remarks.push(`The range ${ref.semver} of ${url} gives ${artifact.version}.`);
  const isCopied = layerSelector?.operation === "copy";
  // A pattern that matches nothing switches the defaults off.
  const tree = await treeOf(artifact.reader.snapshot, { ignore: isCopied ? "!*" : ignore });
  return { tree, followsMerges: false, revision: artifact.digest.replace(/^\w+:/, "") };
}

/** The object that `ref` names, from a declaration in `namespace`. */
export function findSource(intake: Intake, ref: SourceRef, namespace: string): Promise<Held | undefined> {
  const name = intake.literal(ref.name, "A source's name");
  return intake.find(ref.kind, intake.literal(ref.namespace || namespace, "A source's namespace"), name);
}

export function undeclared({ kind, name, namespace }: SourceRef, from: string): never {
  throw new Unrenderable(`Its source, ${kind} ${namespace || from}/${name}, is not declared in this repository.`);
}

export async function openSource(intake: Intake, ref: SourceRef, from: string, depth = 0): Promise<Contents> {
  const namespace = ref.namespace || from;
  const held = await findSource(intake, ref, from);
  const { snapshot, folder } = intake.scope.home;
  if (held === undefined) {
    if (ref.name !== BOOTSTRAP || !/^(?:Git|OCI)Repository$/.test(ref.kind)) undeclared(ref, from);
    return { tree: await treeOf(snapshot, { folder }), followsMerges: ref.kind === "GitRepository" };
  }
  if (depth === DEEPEST) failAt(held, [], "Sources take from each other in a circle, or more than 5 deep. Remove one.");
  const open = (inner: SourceRef): Promise<Contents> => openSource(intake, inner, namespace, depth + 1);
  switch (refOf(held)?.kind) {
    case "GitRepository":
      return fromGit(intake, held, open);
    case "OCIRepository":
      return fromRegistry(intake, held);
    case "ArtifactGenerator":
      return generated(intake, held, ref.name, open);
    default:
      intake.inputs.push(without(digMap(modelOf(held), "spec"), "interval", "timeout"));
      throw new Unrenderable(`Its source is the ${ref.kind} ${namespace}/${ref.name}, which shardgate cannot read.`);
  }
}
