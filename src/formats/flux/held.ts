import type { z } from "zod";
import { remember } from "../../data/collections.js";
import { type DataMap, type DataPath, digMap, digText } from "../../data/data.js";
import { attempt, Failure, type NoCredentials, type Place } from "../../errors/problem.js";
import { checkShapeAt } from "../../git/document.js";
import type { TextFile } from "../../git/text.js";
import type { PlacedObject } from "../../kubernetes/objects/desired.js";
import { groupOf } from "../../kubernetes/objects/identity.js";
import type { Filling } from "../../renderers/generated/generated.js";
import { Lines } from "../../yaml/events.js";

const SOURCES = "source.toolkit.fluxcd.io";

/** The kinds that bear on what Flux renders, each with its API group. Any version of the group is read. */
export const GROUPS = {
  Kustomization: "kustomize.toolkit.fluxcd.io",
  HelmRelease: "helm.toolkit.fluxcd.io",
  GitRepository: SOURCES,
  OCIRepository: SOURCES,
  HelmRepository: SOURCES,
  HelmChart: SOURCES,
  Bucket: SOURCES,
  ExternalArtifact: SOURCES,
  ArtifactGenerator: "source.extensions.fluxcd.io",
  ConfigMap: "",
  Secret: "",
} as const;
export type Kind = keyof typeof GROUPS;

export function isKind(text: string): text is Kind {
  return Object.hasOwn(GROUPS, text);
}

export interface Ref {
  readonly cluster: string;
  readonly kind: Kind;
  readonly namespace: string;
  readonly name: string;
}

/** A Kustomization or HelmRelease, as its objects know it. */
export interface Owner {
  readonly key: string;
  readonly ref: Ref;
  readonly declaration: Held;
  /** For objects that name none. */
  readonly namespace: string;
  /** From the parent up. */
  readonly ancestors: readonly Owner[];
  /** This repository's files that bear on any of its objects, besides those that are the objects. */
  shaping(): readonly string[];
}

/** An object that a cluster holds. */
export interface Held extends PlacedObject<Filling> {
  readonly cluster: string;
  /** What applies it. Absent for what was there first, or is only in the cluster. */
  readonly owner?: Owner;
  /** The file in which it starts, at `place`. */
  readonly source?: TextFile;
  /** Set where variables or values that only the cluster has could change it: a hash of how it uses them. */
  readonly pending?: string;
  /** Why a live plan could not get those. */
  readonly lock?: NoCredentials;
}

/** Why something cannot be rendered here, although Flux may well manage. */
export class Unrenderable extends Failure {}

export function keyOf({ cluster, kind, namespace, name }: Ref): string {
  return `${cluster}/${kind}/${namespace}/${name}`;
}

export function refOfKey(key: string): Ref | undefined {
  const [cluster = "", kind = "", namespace = "", ...name] = key.split("/");
  return isKind(kind) ? { cluster, kind, namespace, name: name.join("/") } : undefined;
}

export function kindOf(body: DataMap): Kind | undefined {
  const kind = digText(body, "kind") ?? "";
  return isKind(kind) && GROUPS[kind] === groupOf(digText(body, "apiVersion") ?? "") ? kind : undefined;
}

/** Undefined for an object of any other kind. */
export function refOf({ cluster, body, owner }: Held): Ref | undefined {
  const kind = kindOf(body);
  const namespace = digText(body, "metadata", "namespace") || owner?.namespace || "default";
  return kind && { cluster, kind, namespace, name: digText(body, "metadata", "name") ?? "" };
}

export function isDeclaration({ body }: Pick<Held, "body">): boolean {
  const kind = kindOf(body);
  return kind === "Kustomization" || kind === "HelmRelease";
}

export function titleOf({ kind, namespace, name }: Ref): string {
  return `${kind} ${namespace}/${name}`;
}

/** With a stand-in for each secret. It changes with the ciphertext, and is never shown. */
export function modelOf({ body, marked }: Pick<Held, "body" | "marked">): DataMap {
  return marked ?? body;
}

interface CommonMetadata {
  readonly labels?: Readonly<Record<string, string>> | null;
  readonly annotations?: Readonly<Record<string, string>> | null;
}

export function withCommonMetadata(body: DataMap, common: CommonMetadata | null | undefined): DataMap {
  if (!common) return body;
  const metadata = { ...digMap(body, "metadata") };
  for (const field of ["labels", "annotations"] as const)
    if (Object.keys(common[field] ?? {}).length > 0) metadata[field] = { ...digMap(metadata, field), ...common[field] };
  return { ...body, metadata };
}

/** The line of a field, or of the nearest thing above it that the file has. */
export function placeOfField({ place, source }: Pick<Held, "place" | "source">, path: DataPath): Place {
  const document = attempt([], () => source?.yaml.documents.findIndex(({ line }) => line === place.line)) ?? -1;
  if (source === undefined || document === -1) return place;
  return { file: place.file, line: (source.blob.lines ??= new Lines(source.text)).of(path, document) };
}

export function failAt(held: Held, path: DataPath, message: string): never {
  throw new Failure({ ...placeOfField(held, ["spec", ...path]), message });
}

/** Reads specs of one shape. Two commits share most bodies, so each is read once. */
export function specReader<T>(shape: z.ZodType<{ spec: T }>): (held: Held, form?: DataMap) => T {
  const specs = new WeakMap<DataMap, { spec: T }>();
  return (held, form = modelOf(held)) =>
    remember(specs, form, () =>
      checkShapeAt(form, shape, (path, message) => ({ ...placeOfField(held, path), message })),
    ).spec;
}
