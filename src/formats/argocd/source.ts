import { remember } from "../../data/collections.js";
import type { Shard } from "../../engine/shard.js";
import type { Coordinates, Edit, Source } from "../../engine/source.js";
import { Reader } from "../../git/reader.js";
import type { Snapshot } from "../../git/snapshot.js";
import type { Reconciled } from "../../targets/controller/desired.js";
import { newCluster } from "../../targets/controller/shard.js";
import type { FormatClients } from "../clients.js";
import { candidatesOf } from "./candidates.js";
import { fileChecks } from "./checks.js";
import { clusterOf } from "./declaration.js";
import { Fleet } from "./fleet.js";
import { abandonedBy, type Later, whyKept } from "./removal.js";
import { Scope } from "./scope.js";
import { nodeOf, ShardMaker } from "./shards.js";

export function argocdSource(clients: FormatClients): Source<Reconciled> {
  const opening = new WeakMap<Snapshot, Promise<Fleet>>();
  const opened = new WeakMap<Snapshot, Fleet>();
  const abandoned = new WeakMap<Edit, Promise<ReadonlySet<string>>>();
  /** By key. Where two commits differ, the head's count. */
  const places = new Map<string, Coordinates>();
  /** Many removed Applications ask about the same parent. */
  const parents = new WeakMap<Snapshot, Map<string, ReturnType<typeof shard>>>();

  function notePlaces({ entries }: Fleet, isHead: boolean): void {
    for (const [key, { node }] of entries)
      if (isHead || !places.has(key))
        places.set(key, { cluster: clusterOf(node.declaration), namespace: node.application?.namespace ?? "" });
  }

  const fleetAt = (snapshot: Snapshot): Promise<Fleet> =>
    remember(opening, snapshot, async () => {
      const fleet = await Fleet.of(await Scope.of(snapshot, clients));
      opened.set(snapshot, fleet);
      notePlaces(fleet, false);
      return fleet;
    });

  async function shard(reader: Reader, key: string): Promise<Shard<Reconciled> | undefined> {
    const fleet = await fleetAt(reader.snapshot);
    const entry = fleet.entries.get(key);
    return entry && new ShardMaker(entry, fleet, reader, fleetAt).make();
  }

  const renderAt = (snapshot: Snapshot): Later["render"] => {
    const shards = remember(parents, snapshot, () => new Map<string, ReturnType<typeof shard>>());
    return ({ key }) => remember(shards, key, () => shard(new Reader(snapshot), key));
  };

  const abandonedIn = (edit: Edit): Promise<ReadonlySet<string>> =>
    remember(abandoned, edit, async () =>
      abandonedBy(await fleetAt(edit.base), await fleetAt(edit.head), renderAt(edit.head)),
    );

  return {
    keys: async (snapshot) => [...(await fleetAt(snapshot)).entries.keys()].sort(),
    shard,
    files: fileChecks(fleetAt),
    coordinates: (key) => places.get(key) ?? { cluster: key.slice(0, key.indexOf("/")), namespace: "" },

    async candidates(edit) {
      const [before, after] = await Promise.all([fleetAt(edit.base), fleetAt(edit.head)]);
      notePlaces(after, true);
      return [...candidatesOf(before, after, edit.changed), ...(await abandonedIn(edit))];
    },

    removes: async (edit, key) => (await abandonedIn(edit)).has(key),

    async outlives(edit, before) {
      const [{ byIdentity }, left, node] = [await fleetAt(edit.head), await abandonedIn(edit), nodeOf(before)];
      const find: Later["find"] = ({ identity }) => {
        const now = byIdentity.get(identity);
        return now && left.has(now.key) ? undefined : now;
      };
      return node && whyKept(node, { find, render: renderAt(edit.head) });
    },

    distrust(base, { cluster, declaration }) {
      const stranger = [cluster, declaration.cluster].find((name) => !opened.get(base)?.knows(name));
      return stranger && newCluster(stranger);
    },
  };
}
