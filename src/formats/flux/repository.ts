import { remember } from "../../data/collections.js";
import type { Resolving, Shard } from "../../engine/shard.js";
import { type Problem, problemsOf, Untrusted } from "../../errors/problem.js";
import { Reader } from "../../git/reader.js";
import type { Snapshot } from "../../git/snapshot.js";
import { settingsFor } from "../../settings/settings.js";
import type { Reconciled } from "../../targets/controller/desired.js";
import type { FormatClients } from "../clients.js";
import { Fleet } from "./fleet.js";
import { type Held, isDeclaration, keyOf, refOf } from "./held.js";
import type { Home, Scope } from "./intake.js";
import { Resolver } from "./live.js";
import { findRoots } from "./roots/roots.js";
import { shardOf } from "./shard.js";
import type { Unit } from "./unit.js";

interface Discovery {
  readonly fleet: Fleet;
  /** Those that belong to no shard. */
  readonly errors: readonly Problem[];
}

const scopeOf = (home: Home): Scope => ({ home, find: () => Promise.resolve(undefined) });

async function isDeclared(fleets: readonly Fleet[], key: string): Promise<boolean> {
  return (await Promise.all(fleets.map((fleet) => fleet.declarationsOf(key)))).flat().length > 0;
}

/** A Flux repository, at any of its commits. */
export class FluxRepository {
  private readonly discoveries = new WeakMap<Snapshot, Promise<Discovery>>();
  private readonly resolvers = new Map<string, Resolver>();
  /** The unit behind each desired state that was handed out. */
  readonly units = new WeakMap<Reconciled, Unit>();

  constructor(private readonly clients: FormatClients) {}

  discovery(snapshot: Snapshot): Promise<Discovery> {
    return remember(this.discoveries, snapshot, async () => {
      const { clients } = this;
      const [{ address, defaultBranch, folder }, { flux }] = await Promise.all([
        clients.origin(),
        settingsFor(new Reader(snapshot)),
      ]);
      const home = {
        clients,
        snapshot,
        settings: flux,
        addresses: new Set([address]),
        defaultBranch: flux.branch ?? defaultBranch,
        folder,
      };
      try {
        const { seeds, addresses, problems } = await findRoots(home);
        const fleet = await Fleet.discover(seeds, scopeOf({ ...home, addresses: new Set([address, ...addresses]) }));
        return { fleet, errors: problems };
      } catch (error) {
        return { fleet: await Fleet.discover([], scopeOf(home)), errors: problemsOf(error) };
      }
    });
  }

  async fleetAt(snapshot: Snapshot): Promise<Fleet> {
    return (await this.discovery(snapshot)).fleet;
  }

  /** `fleets` declare it: its own first, then those in which that one is nested. */
  async shard(unit: Unit, fleets: readonly [Fleet, ...Fleet[]]): Promise<Shard<Reconciled>> {
    const shard = await shardOf(unit, await fleets[0].declarationsOf(unit.key));
    if (shard.desired) this.units.set(shard.desired, unit);
    const isWhole = unit.ref.kind === "Kustomization" && !shard.desired?.unbuilt && unit.intake.unknown.length === 0;
    if (isWhole || unit.intake.scope.resolving) return shard;
    return { ...shard, resolve: (resolving) => this.resolve(unit, fleets, resolving) };
  }

  private resolverFor({ reach, level, trusted }: Resolving): Resolver {
    const base = trusted && (() => this.fleetAt(trusted));
    const key = [reach, level, trusted !== undefined].join();
    return remember(this.resolvers, key, () => new Resolver(this.clients, { reach, level, trusted }, base));
  }

  private async resolve(
    hashed: Unit,
    fleets: readonly [Fleet, ...Fleet[]],
    resolving: Resolving,
  ): Promise<Shard<Reconciled>> {
    const resolver = this.resolverFor(resolving);
    const unit = await resolver.resolve(hashed);
    await this.vouchFor(unit, hashed.key, resolving).catch((error: unknown) => void unit.intake.lock(error));
    const shard = await shardOf(unit);
    if (shard.desired) this.units.set(shard.desired, hashed);
    const [was, { objects }] = [await hashed.output(), await unit.output()];
    const isNew = async (held: Held): Promise<boolean> => {
      const ref = refOf(held);
      return !(ref && (await isDeclared(fleets, keyOf(ref))));
    };
    // The same objects may have other names once the cluster's variables are known.
    const isRevealing = unit.ref.kind === "HelmRelease" || objects.length !== was.objects.length;
    const declarations = isRevealing ? objects.filter(isDeclaration) : [];
    const areNew = await Promise.all(declarations.map(isNew));
    const revealed = declarations.filter((_, i) => areNew[i]);
    if (revealed.length === 0) return shard;
    const seeds = [...revealed, ...objects.filter((held) => !isDeclaration(held))];
    const scope = resolver.scopeOf({ home: unit.intake.scope.home, find: (ref) => fleets[0].find(ref) });
    return { ...shard, nested: await this.nested(await Fleet.discover(seeds, scope), fleets) };
  }

  /** What only resolving has revealed. Its Kustomizations are fetched already, and its charts are not. */
  private async nested(fleet: Fleet, outer: readonly Fleet[]): Promise<Map<string, Shard<Reconciled>>> {
    const nested = new Map<string, Shard<Reconciled>>();
    for (const key of await fleet.keys()) {
      const found = (await isDeclared(outer, key)) ? undefined : await fleet.unit(key);
      if (found) nested.set(key, await this.shard(found, [fleet, ...outer]));
    }
    return nested;
  }

  /** A chart gets secrets before the merge only if the base runs the same code on them. */
  private async vouchFor(unit: Unit, key: string, resolving: Resolving): Promise<void> {
    const { trusted, level } = resolving;
    if (trusted === undefined || level === "offline" || (await unit.output()).errors.length > 0) return;
    const program = await unit.ready?.program?.();
    if (program === undefined) return;
    const before = await (await this.fleetAt(trusted)).unit(key);
    const base = before && (await this.resolverFor({ ...resolving, trusted: undefined }).resolve(before));
    if ((await base?.ready?.program?.().catch(() => undefined)) !== program)
      throw new Untrusted(
        "its chart, post-renderers or templates in values are new, and get no secrets before they are merged.",
      );
  }
}
