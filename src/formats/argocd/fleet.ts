import { groupBy, once } from "../../data/collections.js";
import { type DataMap, isMap } from "../../data/data.js";
import { sameJson } from "../../data/json.js";
import { attempt, formatPlace, type Problem } from "../../errors/problem.js";
import { filesMatching } from "../../gitops/discovery.js";
import { clusterOf, IN_CLUSTER, titleOf } from "./declaration.js";
import { chartOf } from "./origins.js";
import { findRoots, type Roots } from "./roots.js";
import type { Scope } from "./scope.js";
import { CLUSTER_LABEL, clustersInGit, standsForCluster } from "./sets/clusters.js";
import { type Node, Walker } from "./tree.js";
import { yamlOf } from "./yaml.js";

/** An ApplicationSet may generate the Application that registers the clusters of another. */
const MOST_ROUNDS = 3;

/** The clusters' Secrets in plain files, by file. */
async function writtenSecrets({ snapshot }: Scope): Promise<Map<string, DataMap[]>> {
  const sources = await filesMatching(snapshot, new RegExp(CLUSTER_LABEL));
  return new Map(
    sources
      .filter(({ file }) => chartOf(snapshot, file) === undefined)
      .map((source) => {
        const values = (attempt([], () => yamlOf(source).documents) ?? []).map(({ value }) => value);
        return [source.file, values.filter(isMap).filter(standsForCluster)];
      }),
  );
}

async function allRoots(walker: Walker): Promise<Roots> {
  const { roots = [""] } = walker.scope.settings;
  const homes = Object.entries(Array.isArray(roots) ? { [IN_CLUSTER.name]: roots } : roots);
  const found = await Promise.all(homes.map(([home, paths]) => findRoots(paths, home, walker)));
  return {
    nodes: found.flatMap(({ nodes }) => nodes),
    origins: found.flatMap(({ origins }) => origins),
    warnings: found.flatMap(({ warnings }) => warnings),
  };
}

/** An ApplicationSet that is expanded in full is no shard: its Applications are. */
function isShard({ declaration, errors, isPartial, unrendered }: Node): boolean {
  return !declaration.isSet || errors.length > 0 || isPartial === true || unrendered !== undefined;
}

/** A shard's node, and the errors for its being declared more than once. */
export interface Entry {
  readonly node: Node;
  readonly clashes: readonly Problem[];
}

export function entriesOf(nodes: readonly Node[]): Map<string, Entry> {
  const [byKey, byIdentity] = [groupBy(nodes, ({ key }) => key), groupBy(nodes, ({ identity }) => identity)];
  const entries = new Map<string, Entry>();
  for (const [key, [node, twin]] of byKey) {
    const other = twin ?? byIdentity.get(node.identity)?.find((one) => one !== node);
    const remedy =
      (node.parent ?? other?.parent) ? "Rename one." : "Rename one, or give argocd.roots by cluster in shardgate.yml.";
    const clashes = other
      ? [
          {
            ...other.declaration.at(),
            message: `${titleOf(node.declaration)} is also declared at ${formatPlace(node.declaration.at())}. ${remedy}`,
          },
          ...other.errors,
        ]
      : [];
    if (isShard(node) || other) entries.set(key, { node, clashes });
  }
  return entries;
}

/** All Applications and ApplicationSets of one snapshot. */
export class Fleet {
  static async of(scope: Scope): Promise<Fleet> {
    const written = await writtenSecrets(scope);
    let walker = new Walker(scope, clustersInGit([...written.values()].flat(), scope.settings.clusters));
    for (let round = 1; ; round++) {
      const roots = await allRoots(walker);
      // A Secret that an Application renders counts as it is rendered.
      const built = roots.nodes.filter(
        ({ application, unrendered, isPartial }) => application && !unrendered && !isPartial,
      );
      const rendered = new Set(written.size > 0 ? built.flatMap(({ inputs }) => inputs.files) : []);
      const alone = [...written].flatMap(([file, secrets]) => (rendered.has(file) ? [] : secrets));
      const clusters = clustersInGit(
        [...alone, ...roots.nodes.flatMap(({ secrets }) => secrets)],
        scope.settings.clusters,
      );
      if (round === MOST_ROUNDS || sameJson(clusters, walker.clusters)) return new Fleet(walker, roots);
      walker = walker.withClusters(clusters);
    }
  }

  readonly scope: Scope;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly byIdentity: ReadonlyMap<string, Node>;
  /** What resolving has revealed so far. */
  readonly revealed: Node[] = [];

  private constructor(
    readonly walker: Walker,
    readonly roots: Roots,
  ) {
    this.scope = walker.scope;
    this.entries = entriesOf(roots.nodes);
    this.byIdentity = new Map(roots.nodes.map((node) => [node.identity, node]));
  }

  /** The errors that may hide declarations. */
  get errors(): Problem[] {
    return [...this.roots.origins, ...this.roots.nodes].flatMap(({ errors }) => errors);
  }

  private readonly named = once(() => {
    const used = this.roots.nodes.flatMap(({ declaration }) => [declaration.home, clusterOf(declaration)]);
    return new Set([...this.scope.contexts, ...used]);
  });

  /** Whether the snapshot names the cluster, so that a run may log in to it. */
  knows(cluster: string): boolean {
    const isAt = ({ declaration }: Node): boolean => declaration.home === cluster || clusterOf(declaration) === cluster;
    return this.named().has(cluster) || this.revealed.some(isAt);
  }
}
