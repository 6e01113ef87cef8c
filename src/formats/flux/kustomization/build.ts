import { posix } from "node:path";
import { remember, sortedBy } from "../../../data/collections.js";
import { type Data, type DataMap, digList, digText, isMap, without } from "../../../data/data.js";
import { attempt, Failure, type Place, type Problem } from "../../../errors/problem.js";
import { Blob } from "../../../git/blobs.js";
import { TextFile } from "../../../git/text.js";
import { slotOf } from "../../../kubernetes/objects/hooks.js";
import { isEncrypted } from "../../../kubernetes/objects/manifests.js";
import type { Rendered } from "../../../renderers/build.js";
import { kustomizeBuild } from "../../../renderers/kustomize/kustomize.js";
import { concatenated, documentsOf } from "../../../renderers/kustomize/plain.js";
import type { Gathering } from "../../../renderers/remotes.js";
import { kubectlScalar } from "../../../yaml/scalars.js";
import { parseYaml } from "../../../yaml/yaml.js";
import type { Tree } from "../sources/tree.js";
import { imageOf, type KustomizationSpec, type Patches, patchesOf } from "../specs.js";
import type { Layout } from "./layout.js";

/** An object before substitution. Its place is in the source's terms. */
export interface Raw {
  readonly body: DataMap;
  readonly place?: Place;
}

export interface RawBuild {
  /** A hash of the input. It is absent where no program is run. */
  readonly inputs?: string;
  run(): Promise<Raw[]>;
}

function withImages(own: readonly Data[], images: Patches["images"]): Data[] {
  const all = [...own];
  for (const image of images) {
    const at = all.findIndex((one) => digText(one, "name") === image.name);
    const old = all[at];
    if (!isMap(old)) all.push(imageOf(image));
    else all[at] = { ...(image.newTag || image.digest ? without(old, "newTag", "digest") : old), ...imageOf(image) };
  }
  return all;
}

/** What the spec adds to the kustomization, or replaces in it. */
function editsOf(spec: KustomizationSpec, document: DataMap): DataMap {
  const { targetNamespace: namespace, namePrefix, nameSuffix, components, images, buildMetadata } = spec;
  const patches = patchesOf(spec).map(({ patch, target }): DataMap => (target ? { patch, target } : { patch }));
  return {
    ...(namespace && { namespace }),
    ...(namePrefix && { namePrefix }),
    ...(nameSuffix && { nameSuffix }),
    ...(patches.length > 0 && { patches: [...digList(document, "patches"), ...patches] }),
    ...(components.length > 0 && { components: [...digList(document, "components"), ...components] }),
    ...(images.length > 0 && { images: withImages(digList(document, "images"), images) }),
    ...(buildMetadata.length > 0 && { buildMetadata }),
  };
}

function hasEdits(spec: KustomizationSpec): boolean {
  return Object.keys(editsOf(spec, {})).length > 0;
}

/** Names may still hold variables, so nothing is checked yet. */
function read(output: string): Raw[] {
  return parseYaml(output, kubectlScalar).documents.flatMap(({ value }) => (isMap(value) ? { body: value } : []));
}

/** The documents of the layout's resources that `isWrong` picks. */
function problemsIn(tree: Tree, { resources }: Layout, isWrong: (value: Data) => boolean, message: string): Problem[] {
  return [...resources].flatMap((file) => {
    const problems: Problem[] = [];
    const wrong = attempt(problems, () => documentsOf(tree.file(file)))?.filter(({ value }) => isWrong(value)) ?? [];
    return [...problems, ...wrong.map(({ line }) => ({ line, message }))].map((problem) => ({ ...problem, file }));
  });
}

function isNoObject(value: Data): boolean {
  if (!isMap(value)) return !Array.isArray(value);
  const kind = digText(value, "kind");
  return Object.keys(value).length > 0 && !(kind && (kind.endsWith("List") || isMap(value.metadata)));
}

/** For a Kustomization that does not decrypt. */
export function encryptedAmong(tree: Tree, layout: Layout): Problem[] {
  const message = "This is encrypted with SOPS, and its Kustomization does not decrypt. Give that `spec.decryption`.";
  return problemsIn(tree, layout, isEncrypted, message);
}

/** By the hash of their input, so that commits and clusters share them. */
const runs = new Map<string, Promise<Rendered[]>>();

/** The build that the kustomize-controller makes of a folder. The layout's files are loaded. */
export async function gatherBuild(
  tree: Tree,
  layout: Layout,
  spec: KustomizationSpec,
  gathering: Gathering,
): Promise<RawBuild> {
  const { folder, kustomization, scanned, resources, isPlain } = layout;
  const inOrder = (objects: readonly Raw[]): Raw[] => sortedBy(objects, (object) => slotOf(object, ""));
  const written = isPlain && !hasEdits(spec) ? concatenated([...resources].map((file) => tree.file(file))) : undefined;
  const objects = written?.map(({ body, source, line }) => ({ body, place: { file: source.file, line } }));
  if (objects) return { run: () => Promise.resolve(inOrder(objects)) };
  // Kustomize's own errors name neither the line nor, with several bases, the file.
  const message = "This is not a Kubernetes object, so Flux's build fails. Move it, or hide it in .sourceignore.";
  const problems = problemsIn(tree, layout, isNoObject, message);
  if (problems.length > 0) throw new Failure(problems);
  const listing = { resources: scanned.map((path) => `./${posix.relative(`/${folder}`, `/${path}`)}`) };
  const source = kustomization
    ? tree.file(kustomization)
    : new TextFile(posix.join(folder, "kustomization.yaml"), new Blob(Buffer.from(JSON.stringify(listing))));
  const edit = (document: DataMap): DataMap => {
    // Flux adds this so that Kustomize accepts a kustomization that is empty, and it shows in generated objects.
    const isBare = kustomization !== undefined && digList(document, "resources").length === 0;
    return { ...document, ...(isBare && { buildMetadata: ["originAnnotations"] }), ...editsOf(spec, document) };
  };
  const build = await kustomizeBuild(tree.reader, source, gathering, { edit, read });
  return {
    inputs: build.inputs,
    run: async () => {
      const rendered = await remember(runs, build.inputs, () => build.run({}));
      return inOrder(rendered.map((object) => ({ body: object.body, place: build.placeOf(object) })));
    },
  };
}
