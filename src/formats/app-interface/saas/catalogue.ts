import { distinct, groupBy, isDefined, once, remember } from "../../../data/collections.js";
import { type Data, type DataMap, type DataPath, dig, digText, isMap } from "../../../data/data.js";
import { attempt, messageOf, type Problem } from "../../../errors/problem.js";
import { checkShape, documentOf, type Site } from "../../../git/document.js";
import type { TextFile } from "../../../git/text.js";
import { placeOfClaim } from "../../../kubernetes/objects/identity.js";
import { findByPath } from "../../../renderers/jinja/jsonpath.js";
import { resetMeter } from "../../../renderers/jinja/limits.js";
import { fromData, toData } from "../../../renderers/jinja/python/data.js";
import { type Publisher, SAAS_DEPLOY, splitKey } from "../../../targets/kubernetes/saas/desired.js";
import { addressOf, type Bundle, perBundle } from "../bundle/bundle.js";
import { dataFileAt } from "../bundle/layout.js";
import { type DataFile, DataReader, failAt } from "../bundle/reader.js";
import { NAMESPACE } from "../kinds/namespace.js";
import { type ResourceTemplate, SAAS_FILE, SAAS_TARGET, type SaasFile, type SaasTarget } from "../kinds/saas-file.js";
import { Placement } from "../placement.js";

/** Gives the files of the namespaces that a JSONPath picks from `{"namespace": [...]}`. */
function selectorOver(namespaces: () => DataMap[]): (path: string) => string[] {
  const root = once(() => fromData({ namespace: namespaces() }));
  return (path) => {
    resetMeter();
    return findByPath(root(), path).map(({ value }) => {
      const address = digText(toData(value), "path");
      if (address === undefined)
        throw new Error(`${path} picks something other than namespaces. Write it as namespace[?(...)].`);
      return dataFileAt(address);
    });
  };
}

/** Stands in the key of the shard that reports a saas file whose targets cannot be told. */
const NOWHERE = "?/?";

/** One target of a resource template, in one namespace. */
export interface Listing {
  /** `cluster/namespace` */
  readonly place: string;
  /** Tells the target from the others in its shard. */
  readonly id: string;
  readonly template: ResourceTemplate;
  readonly templateSite: Site;
  readonly target: SaasTarget;
  readonly site: Site;
}

interface Expansion {
  readonly listings: readonly Listing[];
  readonly errors: readonly Problem[];
}

export function below({ source, path }: Site, ...steps: DataPath): Site {
  return { source, path: [...path, ...steps] };
}

function placeOfKey(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}

/** A namespace as selectors and parameters see it: with its cluster, environment and app in place. */
export function namespaceData(reader: DataReader, source: TextFile): DataMap {
  const dataOf = (file: TextFile): DataMap => {
    const document = documentOf(file);
    return { ...(isMap(document) && document), path: addressOf(file.file) };
  };
  const namespace = dataOf(source);
  const followed = ["cluster", "environment", "app"].flatMap((field): [string, Data][] => {
    const $ref = digText(namespace, field, "$ref");
    return $ref === undefined ? [] : [[field, dataOf(reader.target({ $ref }, { source, path: [field, "$ref"] }))]];
  });
  return { ...namespace, ...Object.fromEntries(followed) };
}

/** Which saas file deploys to which namespace at one commit. It parses only the files that it is asked about. */
export class Catalogue {
  static readonly of = perBundle((bundle) => new Catalogue(bundle));

  private readonly expansions = new Map<string, Expansion>();
  private readonly places = new Map<string, Map<string, string[]>>();
  private readonly reader: DataReader;

  private constructor(private readonly bundle: Bundle) {
    this.reader = new DataReader(bundle);
  }

  /** A selector names no file, so any namespace may matter to a saas file that has one. */
  keys(files: readonly string[]): string[] {
    const { bundle } = this;
    if (bundle.ofSchema(SAAS_FILE.schema).length === 0) return [];
    const ofSchema = (schema: string): string[] => files.filter((file) => bundle.schemaOf(file) === schema);
    const dynamic = ofSchema(NAMESPACE.schema).length > 0 ? this.dynamicFiles() : [];
    // Two files of one name break each other's shards, although neither refers to the other.
    const placement = Placement.of(bundle);
    const twins = distinct(placement.keys(files))
      .map((place) => placement.filesOf(place))
      .filter(({ length }) => length > 1);
    const own = [...ofSchema(SAAS_FILE.schema), ...dynamic, ...this.saasFilesAmong(bundle.referrers(twins.flat()))];
    const names = distinct(own.map((file) => bundle.nameOf(file))).filter(isDefined);
    const namesakes = names.flatMap((name) => bundle.named(SAAS_FILE.schema, name));
    return distinct([...own, ...namesakes]).flatMap((file) => this.keysOf(file));
  }

  /** The shards that deploy to the namespaces in which the claims lie. */
  claimants(claims: readonly string[]): string[] {
    if (this.bundle.ofSchema(SAAS_FILE.schema).length === 0) return [];
    const names = distinct(claims.map((claim) => placeOfClaim(claim)?.namespace).filter(isDefined));
    const files = names.flatMap((name) => this.bundle.named(NAMESPACE.schema, name));
    const places = new Set(Placement.of(this.bundle).keys(files));
    const written = this.saasFilesAmong(this.bundle.referrers(files)).map((file) => this.keysByPlace(file));
    return [...places].flatMap((place) => [...written, this.dynamicKeys()].flatMap((keys) => keys.get(place) ?? []));
  }

  /** The shards on the claim's server whose saas file may reach beyond their namespaces. */
  outreach(claim: string): readonly string[] | undefined {
    return this.farReaching().get(placeOfClaim(claim)?.server);
  }

  /** Those that load and may hold `word`, themselves or in a target's file. */
  saasFiles(word: string): DataFile<SaasFile>[] {
    return this.filesHolding(word)
      .map((file) => this.reader.loadIfValid(file, SAAS_FILE))
      .filter(isDefined);
  }

  /** The names of the saas files whose objects no other may take. */
  readonly callers = once((): string[] => {
    const deprecated = new Set(
      this.saasFiles("deprecated").flatMap(({ source, value }) => (value.deprecated ? source.file : [])),
    );
    const files = this.bundle.ofSchema(SAAS_FILE.schema).filter((file) => !deprecated.has(file));
    return files.map((file) => this.bundle.nameOf(file)).filter(isDefined);
  });

  expand({ source, value }: DataFile<SaasFile>): Expansion {
    return remember(this.expansions, source.file, () => {
      const errors: Problem[] = [];
      const listings = value.resourceTemplates.flatMap((template, i) => {
        const templateSite = { source, path: ["resourceTemplates", i] };
        return template.targets.flatMap(
          (written, j) => attempt(errors, () => this.list(template, templateSite, written, j)) ?? [],
        );
      });
      return { listings, errors };
    });
  }

  private keysOf(file: string): string[] {
    const saas = this.reader.loadIfValid(file, SAAS_FILE);
    if (saas === undefined) return [];
    const { listings, errors } = this.expand(saas);
    const places = listings.length === 0 && errors.length > 0 ? [NOWHERE] : listings.map(({ place }) => place);
    return distinct(places).map((place) => `${saas.value.name}/${place}`);
  }

  private list(template: ResourceTemplate, templateSite: Site, written: DataMap, index: number): Listing[] {
    const inline = below(templateSite, "targets", index);
    const $ref = digText(written, "$ref");
    const file = $ref === undefined ? undefined : this.reader.follow({ $ref }, below(inline, "$ref"), SAAS_TARGET);
    const site = file ? { source: file.source, path: [] } : inline;
    const target = file?.value ?? checkShape(site.source, written, SAAS_TARGET.shape, site.path);
    const id = target.name ? `${template.name}/${target.name}` : template.name;
    return this.placesOf(target, site).map((place) => ({ place, id, template, templateSite, target, site }));
  }

  private placesOf({ namespace, namespaceSelector }: SaasTarget, site: Site): string[] {
    const placement = Placement.of(this.bundle);
    if (namespace) {
      const at = below(site, "namespace", "$ref");
      const places = placement.keys([this.reader.target(namespace, at, NAMESPACE.schema).file]);
      if (places.length > 0) return places;
      return failAt(at, `The name or cluster of ${namespace.$ref} cannot be read. Mend that file.`);
    }
    const matches = (field: "include" | "exclude"): string[] =>
      (namespaceSelector?.jsonPathSelectors[field] ?? []).flatMap((selector, i) => {
        try {
          return this.select(selector);
        } catch (error) {
          return failAt(below(site, "namespaceSelector", "jsonPathSelectors", field, i), messageOf(error));
        }
      });
    const excluded = new Set(matches("exclude"));
    return placement.keys(distinct(matches("include")).filter((file) => !excluded.has(file)));
  }

  /** The saas files among `files`, and those that use a target among them. */
  private saasFilesAmong(files: readonly string[]): string[] {
    const { bundle } = this;
    const users = files.flatMap((file) =>
      bundle.schemaOf(file) === SAAS_TARGET.schema ? bundle.referrers([file]) : file,
    );
    return distinct(users).filter((file) => bundle.schemaOf(file) === SAAS_FILE.schema);
  }

  private filesHolding(word: string): string[] {
    return this.saasFilesAmong([SAAS_FILE, SAAS_TARGET].flatMap(({ schema }) => this.bundle.holding(schema, word)));
  }

  private keysByPlace(file: string): Map<string, string[]> {
    return remember(this.places, file, () => groupBy(this.keysOf(file), placeOfKey));
  }

  private readonly dynamicKeys = once(() =>
    groupBy(
      this.dynamicFiles().flatMap((file) => this.keysOf(file)),
      placeOfKey,
    ),
  );

  private readonly farReaching = once(() => {
    const keys = this.filesHolding("clusterAdmin").flatMap((file) => this.keysOf(file));
    const byPlace = groupBy(keys, placeOfKey);
    const files = distinct(keys.map((key) => splitKey(key).namespace)).flatMap((name) =>
      this.bundle.named(NAMESPACE.schema, name),
    );
    const servers = [...Placement.of(this.bundle).keysByServer(files)];
    return new Map(servers.map(([server, places]) => [server, places.flatMap((place) => byPlace.get(place) ?? [])]));
  });

  private readonly dynamicFiles = once(() => this.filesHolding("namespaceSelector"));

  /** A namespace that does not load is left out. Its error suspends all deletions. */
  private readonly select = selectorOver((): DataMap[] =>
    this.bundle
      .ofSchema(NAMESPACE.schema)
      .map((file) => this.bundle.data(file))
      .map((source) => source && attempt([], () => namespaceData(this.reader, source)))
      .filter(isDefined),
  );
}

/** Whether shardgate leaves the target alone in its namespace. */
export function isLeftAlone(bundle: Bundle, { place, target }: Listing): boolean {
  const placed = attempt([], () => Placement.of(bundle).open(new DataReader(bundle), place, SAAS_DEPLOY));
  return target.disable || placed === undefined || "disabled" in placed || placed.namespace.value.delete;
}

/** A field that no shard reads, as it is written. */
export function writtenAt({ source, path }: Site, field: string): Data | undefined {
  return dig(documentOf(source), ...path, field);
}

/** The channels that a target publishes to. */
export function publishedBy(target: SaasTarget): readonly string[] {
  return target.delete ? [] : (target.promotion?.publish ?? []);
}

export const publishersIn = perBundle((bundle): readonly Publisher[] => {
  const catalogue = Catalogue.of(bundle);
  return catalogue.saasFiles("publish").flatMap((saas) =>
    catalogue.expand(saas).listings.flatMap((listing) => {
      const { place, id, template, target } = listing;
      const channels = publishedBy(target);
      if (channels.length === 0) return [];
      const [key, isDisabled] = [`${saas.value.name}/${place}`, isLeftAlone(bundle, listing)];
      return channels.map((channel) => ({ channel, key, id, url: template.url, ref: target.ref, isDisabled }));
    }),
  );
});

/** The publishers of each channel. */
export const channelsIn = perBundle((bundle) => groupBy(publishersIn(bundle), ({ channel }) => channel));
