import type { z } from "zod";
import { groupBy, isDefined, remember } from "../../../data/collections.js";
import {
  type Data,
  type DataMap,
  type DataPath,
  dig,
  digList,
  digMap,
  digText,
  isMap,
  setKey,
  without,
} from "../../../data/data.js";
import type { Measurement } from "../../../engine/integration.js";
import { checkShape, documentOf, type Site } from "../../../git/document.js";
import type { Tags } from "../../../targets/tofu/desired.js";
import { type Bundle, perBundle } from "../bundle/bundle.js";
import { dataFileAt } from "../bundle/layout.js";
import { type DataFile, type DataReader, failAt } from "../bundle/reader.js";
import { APP } from "../kinds/app.js";
import {
  EXTERNAL_RESOURCES_SETTINGS,
  externalResource,
  type ExternalResourceEntry,
} from "../kinds/external-resource.js";
import { NAMESPACE, type Namespace } from "../kinds/namespace.js";
import { clusterOf, environmentOf } from "../placement.js";

/** A resource as selection sees it, read with no checks: its mistakes are for its shard to report. */
export interface Listed {
  /** The namespace's file, and the way to the entry in it. */
  readonly file: string;
  readonly path: DataPath;
  /** `aws` or `cloudflare`. */
  readonly provisionProvider: string;
  /** The account's file. */
  readonly provisioner: string;
  readonly provider: string;
  readonly identifier: string;
  readonly isV2: boolean;
  readonly outputPrefix: string;
  readonly outputName: string;
}

/** An item of a namespace's `externalResources[].resources`. */
export interface Resource extends Listed {
  readonly namespace: DataFile<Namespace>;
  readonly entry: ExternalResourceEntry;
  /** The entry as written. */
  readonly raw: DataMap;
}

/** The file that a `$ref` names, with no checks. */
export function fileOf(link: Data | undefined): string {
  return dataFileAt(digText(link, "$ref"));
}

const listings = perBundle(() => new Map<string, readonly Listed[]>());

function listingOf(file: string, document: Data | undefined): Listed[] {
  if (dig(document, "managedExternalResources") !== true) return [];
  return digList(document, "externalResources").flatMap((group, g) =>
    digList(group, "resources").map((entry, r): Listed => {
      const [provider, identifier] = [digText(entry, "provider") ?? "", digText(entry, "identifier") ?? ""];
      const outputPrefix = `${identifier}-${provider.replaceAll("_", "-")}`;
      return {
        file,
        path: ["externalResources", g, "resources", r],
        provisionProvider: digText(group, "provider") ?? "",
        provisioner: fileOf(dig(group, "provisioner")),
        provider,
        identifier,
        isV2: dig(entry, "managed_by_erv2") === true,
        outputPrefix,
        outputName: digText(entry, "output_resource_name") || outputPrefix,
      };
    }),
  );
}

/** The resources of any file. One that cannot have any is not even parsed. */
export function listedIn(bundle: Bundle, file: string): readonly Listed[] {
  if (bundle.schemaOf(file) !== NAMESPACE.schema || !bundle.mayHold(file, "externalResources")) return [];
  return remember(listings(bundle), file, () => listingOf(file, bundle.peek(file)));
}

/** The resources of one account, from every namespace. */
export function listedFor(bundle: Bundle, accountFile: string): Listed[] {
  return bundle
    .referrers([accountFile])
    .sort()
    .flatMap((file) => listedIn(bundle, file))
    .filter(({ provisioner }) => provisioner === accountFile);
}

export function openResource(reader: DataReader, listed: Listed): Resource {
  const namespace = reader.load(listed.file, NAMESPACE);
  const raw = digMap(namespace.raw, ...listed.path);
  return { ...listed, namespace, raw, entry: checkShape(namespace.source, raw, externalResource, listed.path) };
}

/** A field of the entry, or the entry itself. */
export function siteOf({ namespace, path }: Resource, ...field: DataPath): Site {
  return { source: namespace.source, path: [...path, ...field] };
}

/** The entry checked against the fields of its type. */
export function fieldsOf<T>({ namespace, raw, path }: Resource, shape: z.ZodType<T>): T {
  return checkShape(namespace.source, raw, shape, path);
}

/** A mapping under `resources/`, such as a defaults file or a parameter group, without its `$schema`. */
export async function readValues(reader: DataReader, address: string, site: Site): Promise<DataMap> {
  const source = await reader.resource(address, site);
  const document = documentOf(source) ?? {};
  if (isMap(document)) return without(document, "$schema");
  return failAt(site, `${source.file} must be a mapping, with \`key: value\` lines. Correct it.`);
}

/** In a defaults file, `a.b: 1` stands for `a: {b: 1}`. */
function expandDots(defaults: DataMap): DataMap {
  const values: DataMap = {};
  for (const [key, value] of Object.entries(defaults)) {
    const [outer = key, inner] = key.split(".");
    setKey(values, outer, inner === undefined ? value : { ...digMap(values, outer), [inner]: value });
  }
  return values;
}

/** The defaults file with the overrides laid over it, key by key. Tags in either are discarded. */
async function configuredValues(reader: DataReader, resource: Resource): Promise<DataMap> {
  const { defaults, overrides } = resource.entry;
  const base = defaults ? expandDots(await readValues(reader, defaults, siteOf(resource, "defaults"))) : {};
  return without({ ...base, ...overrides }, "tags");
}

/** The configured values, and over them the entry's own fields that are not null, but for those in `omitted`. */
export async function resolvedValues(
  reader: DataReader,
  resource: Resource,
  omitted: readonly string[],
): Promise<DataMap> {
  const own = Object.entries(without(resource.raw, "defaults", "overrides", "tags", ...omitted));
  return {
    ...(await configuredValues(reader, resource)),
    ...Object.fromEntries(own.filter(([, value]) => value !== null)),
  };
}

/** How many resources of each type an integration has in each account, under qontract-reconcile's name for that. */
export function inventoryMeasurements(bundle: Bundle, integration: string, isV2: boolean): Measurement[] {
  const listed = bundle
    .ofSchema(NAMESPACE.schema)
    .flatMap((file) => listedIn(bundle, file))
    .filter((one) => one.isV2 === isV2);
  const groups = groupBy(listed, ({ provisioner, provider }) => `${provider} ${provisioner}`);
  return [...groups.values()].map((group) => {
    const [{ provisionProvider, provisioner, provider }] = group;
    return {
      name: "qontract_reconcile_external_resource_inventory",
      type: "gauge",
      help: "Cloud resources in the repository.",
      labels: {
        integration,
        provision_provider: provisionProvider,
        provisioner_name: bundle.nameOf(provisioner) ?? "",
        provider,
      },
      value: group.length,
    };
  });
}

const RESPELT = new Map([
  ["appCode", "app-code"],
  ["costCenter", "cost-center"],
  ["servicePhase", "service-phase"],
]);

/** `integration` is spelt with underscores. Tags whose source is absent are left out. */
export function tagsOf(reader: DataReader, resource: Resource, integration: string): Tags {
  const { source, value: namespace } = resource.namespace;
  const app = namespace.app ? reader.follow(namespace.app, { source, path: ["app", "$ref"] }, APP).raw : undefined;
  const environment = environmentOf(reader, resource.namespace)?.raw;
  const computed = {
    managed_by_integration: integration,
    cluster: clusterOf(reader, resource.namespace).value.name,
    namespace: namespace.name,
    environment: digText(environment, "name"),
    app: digText(app, "name"),
    "app-code": digText(app, "appCode"),
    "cost-center": digText(environment, "costCenter") ?? digText(app, "costCenter"),
    "service-phase": digText(environment, "servicePhase"),
  };
  const own = Object.entries(resource.entry.tags ?? {}).map(
    ([key, value]) => [RESPELT.get(key) ?? key, value] as const,
  );
  const isSet = (tag: readonly [string, string | undefined]): tag is [string, string] => isDefined(tag[1]);
  return Object.fromEntries([...Object.entries(computed), ...own].filter(isSet));
}

/** The `default_tags` of the first settings file. Undefined when there are none. */
export function defaultTags(reader: DataReader): Tags | undefined {
  return reader.first(EXTERNAL_RESOURCES_SETTINGS)?.value.default_tags ?? undefined;
}
