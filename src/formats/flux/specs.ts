// The fields that bear on rendering. The others stay out, so that a new interval changes no hash.
import { z } from "zod";
import type { DataMap } from "../../data/data.js";
import { flag, labels, list, mapping } from "../../data/shapes.js";
import { specReader } from "./held.js";

const text = z.string().nullish();
const specOf = <T extends z.ZodRawShape>(fields: T): ReturnType<typeof specReader<z.output<z.ZodObject<T>>>> =>
  specReader(z.object({ spec: z.object(fields) }));

const sourceRef = z.object({
  kind: z.enum(["GitRepository", "OCIRepository", "HelmRepository", "HelmChart", "Bucket", "ExternalArtifact"]),
  name: z.string(),
  namespace: text,
});
export type SourceRef = z.infer<typeof sourceRef>;

const dataRef = z.object({ kind: z.enum(["ConfigMap", "Secret"]), name: z.string(), optional: flag });
export type DataRef = z.infer<typeof dataRef>;

const commonMetadata = z.object({ labels: labels.nullish(), annotations: labels.nullish() }).nullish();
const patch = z.object({ patch: z.string(), target: mapping.nullish() });

/** The last two are from before v1 of a Kustomization and v2 of a HelmRelease. */
const patching = z.object({
  patches: list(patch),
  images: list(z.object({ name: z.string(), newName: text, newTag: text, digest: text })),
  patchesStrategicMerge: list(mapping),
  patchesJson6902: list(z.object({ patch: list(mapping), target: mapping })),
});
export type Patches = z.infer<typeof patching>;

export function patchesOf({ patches, patchesStrategicMerge, patchesJson6902 }: Patches): Patches["patches"] {
  return [
    ...patchesStrategicMerge.map((one) => ({ patch: JSON.stringify(one) })),
    ...patches,
    ...patchesJson6902.map((one) => ({ patch: JSON.stringify(one.patch), target: one.target })),
  ];
}

/** Without the fields that are not set. */
export function imageOf(image: Patches["images"][number]): DataMap {
  return Object.fromEntries(Object.entries(image).filter((entry): entry is [string, string] => Boolean(entry[1])));
}

export const kustomizationSpec = specOf({
  ...patching.shape,
  sourceRef,
  path: text,
  targetNamespace: text,
  namePrefix: text,
  nameSuffix: text,
  components: list(z.string()),
  ignoreMissingComponents: flag,
  buildMetadata: list(z.string()),
  commonMetadata,
  decryption: z.object({}).nullish(),
  postBuild: z
    .object({
      substitute: labels.nullish(),
      substituteFrom: list(dataRef),
      substituteStrategy: z.enum(["WithVariables", "Always"]).nullish(),
    })
    .nullish(),
});
export type KustomizationSpec = ReturnType<typeof kustomizationSpec>;

const chart = z.object({
  chart: z.string(),
  version: text,
  sourceRef,
  reconcileStrategy: z.enum(["ChartVersion", "Revision"]).nullish(),
  valuesFiles: list(z.string()),
  valuesFile: text,
  ignoreMissingValuesFiles: flag,
});
export const helmChartSpec = specOf(chart.shape);
export type ChartSpec = z.infer<typeof chart>;

const schemaCheck = z.object({ disableSchemaValidation: flag });

export const releaseSpec = specOf({
  chart: z.object({ spec: chart }).nullish(),
  chartRef: sourceRef.nullish(),
  releaseName: text,
  targetNamespace: text,
  values: mapping.nullish(),
  valuesFrom: list(dataRef.extend({ valuesKey: text, targetPath: text, literal: flag })),
  postRenderers: list(z.object({ kustomize: patching.nullish() })),
  postRenderStrategy: z.enum(["nohooks", "combined", "separate"]).nullish(),
  commonMetadata,
  install: schemaCheck.extend({ crds: text, skipCRDs: flag }).nullish(),
  upgrade: schemaCheck.nullish(),
});
export type ReleaseSpec = ReturnType<typeof releaseSpec>;

export const gitSpec = specOf({
  url: z.string(),
  ref: z.object({ commit: text, name: text, semver: text, tag: text, branch: text }).nullish(),
  ignore: text,
  sparseCheckout: list(z.string()),
  include: list(z.object({ repository: z.object({ name: z.string() }), fromPath: text, toPath: text })),
});
export type GitSpec = ReturnType<typeof gitSpec>;

export const ociSpec = specOf({
  url: z.string(),
  ref: z.object({ digest: text, semver: text, semverFilter: text, tag: text }).nullish(),
  layerSelector: z.object({ mediaType: text, operation: text }).nullish(),
  ignore: text,
});

export const helmRepositorySpec = specOf({ url: z.string() });

const copy = z.object({
  from: z.string().regex(/^@[^/]+\//, "must start with @ALIAS/."),
  to: z.string().startsWith("@artifact/", "must start with @artifact/."),
  exclude: list(z.string()),
  strategy: z.enum(["Overwrite", "Merge", "Extract"]).nullish(),
});
export type Copy = z.infer<typeof copy>;

export const generatorSpec = specOf({
  sources: list(sourceRef.extend({ alias: z.string() })),
  pathPattern: text,
  artifacts: list(z.object({ name: z.string(), originRevision: text, copy: list(copy) })),
});

const sync = z.object({ kind: text, url: text, ref: text, path: text, name: text });

/** Of a FluxInstance, or of the values of the chart that makes one. */
export const instanceShape = z.object({ sync, kustomize: z.object({ patches: list(patch) }).nullish() });
