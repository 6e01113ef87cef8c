import { distinct } from "../../data/collections.js";
import type { Source } from "../../engine/source.js";
import type { Snapshot } from "../../git/snapshot.js";
import { SETTINGS_FILES } from "../../settings/file.js";
import type { Reconciled } from "../../targets/controller/desired.js";
import { newCluster } from "../../targets/controller/shard.js";
import type { FormatClients } from "../clients.js";
import { candidatesOf } from "./candidates.js";
import { checkFleet, programsFor } from "./checks.js";
import type { Fleet } from "./fleet.js";
import { errorsBehind, whyItStays } from "./removal.js";
import { FluxRepository } from "./repository.js";
import { IGNORE_FILE } from "./sources/sourceignore.js";

export function fluxSource(clients: FormatClients): Source<Reconciled> {
  const repository = new FluxRepository(clients);
  /** For `distrust`, which cannot wait. Selection has always looked at the base by then. */
  const seen = new WeakMap<Snapshot, Fleet>();
  /** By key, the clusters that hold a shard's declaration and those of its ancestors. */
  const homes = new Map<string, string[]>();
  const fleetAt = async (snapshot: Snapshot): Promise<Fleet> => {
    const fleet = await repository.fleetAt(snapshot);
    seen.set(snapshot, fleet);
    return fleet;
  };

  return {
    keys: async (snapshot) => (await fleetAt(snapshot)).keys(),
    async shard(reader, key) {
      const fleet = await fleetAt(reader.snapshot);
      const unit = await fleet.unit(key);
      if (unit === undefined) return undefined;
      homes.set(key, distinct([unit, ...unit.ancestors].map(({ ref }) => ref.cluster)));
      reader.dependOn(new Set([...unit.files, IGNORE_FILE, ...SETTINGS_FILES]));
      return repository.shard(unit, [fleet]);
    },
    distrust(base, { cluster, declaration }) {
      const fleet = seen.get(base);
      const stranger = [cluster, declaration.cluster].find((one) => !fleet?.hasCluster(one));
      return stranger === undefined ? undefined : newCluster(stranger);
    },
    async candidates(edit) {
      const [base, head] = await Promise.all([fleetAt(edit.base), fleetAt(edit.head)]);
      return candidatesOf(edit, base, head);
    },
    async outlives({ head }, before) {
      const unit = repository.units.get(before);
      return unit && whyItStays(unit, await fleetAt(head));
    },
    coordinates(key) {
      const [cluster = "", , namespace = ""] = key.split("/");
      return { cluster, namespace };
    },
    files: {
      async check(snapshot, edit) {
        const { fleet, errors } = await repository.discovery(snapshot);
        return errors.length > 0 ? { errors: [...errors], warnings: [] } : checkFleet(snapshot, fleet, edit);
      },
      checkAbsence: async (snapshot, file, key) =>
        errorsBehind(await fleetAt(snapshot), key, file, homes.get(key) ?? key.split("/", 1)),
      programs: programsFor,
    },
  };
}
