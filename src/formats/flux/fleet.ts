import { distinct, groupBy, isDefined, remember, sortedBy } from "../../data/collections.js";
import { digList, same } from "../../data/data.js";
import { sortedJson } from "../../data/json.js";
import { Failure } from "../../errors/problem.js";
import { filesMatching } from "../../gitops/discovery.js";
import { chartWords } from "./charts.js";
import { GROUPS, type Held, isDeclaration, keyOf, kindOf, modelOf, type Ref, refOf, refOfKey } from "./held.js";
import type { Scope } from "./intake.js";
import { hasWord } from "./outline.js";
import { mayGenerate } from "./sources/generator.js";
import { Unit } from "./unit.js";

const MOST_PASSES = 10;
const MOST_UNITS = 50_000;
const DEEPEST = 50;

interface Declared {
  readonly held: Held;
  readonly ref: Ref;
}

function declarationsIn(objects: readonly Held[]): Declared[] {
  return objects.filter(isDeclaration).flatMap((held) => {
    const ref = refOf(held);
    return ref ? { held, ref } : [];
  });
}

const indexes = new WeakMap<readonly Held[], ReadonlyMap<string | undefined, readonly Held[]>>();

function matching(objects: readonly Held[], ref: Ref): readonly Held[] {
  const index = remember(indexes, objects, () =>
    groupBy(objects, (held) => {
      const own = refOf(held);
      return own && keyOf(own.kind === "ArtifactGenerator" ? { ...own, name: "" } : own);
    }),
  );
  const generators =
    ref.kind === "ExternalArtifact" ? index.get(keyOf({ ...ref, kind: "ArtifactGenerator", name: "" })) : [];
  return [...(generators ?? []).filter(({ body }) => mayGenerate(body, ref.name)), ...(index.get(keyOf(ref)) ?? [])];
}

const areAlike = (a: Held, b: Held | undefined): boolean =>
  same(modelOf(a), b && modelOf(b)) && a.pending === b?.pending;

/** Every Kustomization that follows from some first objects, and what they hold. It builds only what it must. */
export class Fleet {
  /** Level by level: the Kustomizations, and the releases that may declare more. */
  readonly units: Unit[] = [];
  private readonly byCluster = new Map<string, Unit[]>();
  private readonly declarations = new Map<string, Held[]>();
  private readonly opened = new Map<string, Promise<Unit | undefined>>();

  private constructor(
    private readonly seeds: readonly Held[],
    private readonly outer: Scope,
    /** Of the charts whose templates declare things of Flux. */
    private readonly fertile: readonly string[],
  ) {}

  /**
   * A Kustomization may take its source and its variables from any other, or from itself. So, as in a cluster, this
   * goes round until they settle. Builds are shared between passes, and most repositories need one.
   */
  static async discover(seeds: readonly Held[], outer: Scope): Promise<Fleet> {
    const { snapshot } = outer.home;
    const templates = [...snapshot.files].filter((file) => file.includes("templates/"));
    const declaring = await filesMatching(snapshot, /\.fluxcd\.io\/v/, templates);
    const fertile = await chartWords(
      snapshot,
      declaring.map(({ file }) => file),
    );
    let answers = new Map<string, Held>();
    for (let pass = 1; ; pass++) {
      const [fleet, asked, known] = [new Fleet(seeds, outer, fertile), new Map<string, Ref>(), answers];
      const answer = async (ref: Ref): Promise<Held | undefined> =>
        known.get(keyOf(ref)) ?? matching(seeds, ref)[0] ?? outer.find(ref);
      await fleet.grow({ ...outer, find: (ref) => (asked.set(keyOf(ref), ref), answer(ref)) });
      const news = await Promise.all(
        [...asked].map(async ([key, ref]) => {
          const held = await fleet.first(ref);
          return held && !areAlike(held, await answer(ref)) ? ([key, held] as const) : undefined;
        }),
      );
      if (!news.some(isDefined) || pass === MOST_PASSES) return fleet;
      answers = new Map([...known, ...news.filter(isDefined)]);
    }
  }

  /** What any declaration may depend on, and no unit holds. */
  get premises(): unknown {
    const sources = this.seeds.filter((seed) => !isDeclaration(seed)).map(({ cluster, body }) => [cluster, body]);
    return [sources, [...this.outer.home.addresses].sort()];
  }

  /** Whether any objects go there. */
  hasCluster(cluster: string): boolean {
    return this.byCluster.has(cluster);
  }

  /** Those that put objects into the cluster. */
  unitsIn(cluster: string): readonly Unit[] {
    return this.byCluster.get(cluster) ?? [];
  }

  async find(ref: Ref): Promise<Held | undefined> {
    return (await this.first(ref)) ?? matching(this.seeds, ref)[0] ?? this.outer.find(ref);
  }

  async keys(): Promise<string[]> {
    return distinct([...this.declarations.keys(), ...(await this.releasesOf(this.units))]);
  }

  async releasesOf(holders: readonly Unit[]): Promise<string[]> {
    const declared = declarationsIn(
      await this.objectsOf(holders.filter(({ outline }) => outline.mayHold("HelmRelease"))),
    );
    return declared.filter(({ ref }) => ref.kind === "HelmRelease").map(({ ref }) => keyOf(ref));
  }

  /** The names of the GitRepositories that take in the files of others. */
  async includers(): Promise<string[]> {
    const holders = this.units.filter(
      ({ outline }) => outline.mayHold("GitRepository") && outline.mayMention("include"),
    );
    return (await this.objectsOf(holders))
      .filter(({ body }) => kindOf(body) === "GitRepository" && digList(body, "spec", "include").length > 0)
      .flatMap((held) => refOf(held)?.name ?? []);
  }

  /** All that declare the key. The first counts. */
  async declarationsOf(key: string): Promise<readonly Held[]> {
    const ref = refOfKey(key);
    if (ref?.kind !== "HelmRelease") return this.declarations.get(key) ?? [];
    const outputs = await Promise.all(this.holdersOf(ref).map((unit) => unit.output()));
    return [...matching(this.seeds, ref), ...outputs.flatMap(({ objects }) => matching(objects, ref))];
  }

  /** A release is opened for hashing, also where discovery has fetched things. */
  unit(key: string): Promise<Unit | undefined> {
    return remember(this.opened, key, async () => {
      const [ref, [held]] = [refOfKey(key), await this.declarationsOf(key)];
      return ref && held && Unit.open(held, ref, { home: this.outer.home, find: (one) => this.find(one) });
    });
  }

  /** Whether discovery builds it. */
  mayDeclare({ outline }: Unit): boolean {
    const hasFertile = (): boolean => this.fertile.some((word) => outline.mayMention(word));
    return outline.mayHold("Kustomization") || (outline.mayHold("HelmRelease") && hasFertile());
  }

  /** With the seeds. */
  private async objectsOf(holders: readonly Unit[]): Promise<Held[]> {
    const outputs = await Promise.all(holders.map((unit) => unit.output()));
    return [...this.seeds, ...outputs.flatMap(({ objects }) => objects)];
  }

  private holdersOf({ cluster, kind, name }: Ref): Unit[] {
    return this.unitsIn(cluster).filter(({ outline }) => outline.mayHold(kind, name));
  }

  private async first(ref: Ref): Promise<Held | undefined> {
    for (const unit of this.unitsIn(ref.cluster)) {
      const [held] = unit.outline.mayHold(ref.kind, ref.name) ? matching((await unit.output()).objects, ref) : [];
      if (held) return held;
    }
    return undefined;
  }

  private isUnit({ held, ref }: Declared): boolean {
    if (ref.kind === "Kustomization") return true;
    const text = sortedJson(held.body.spec);
    return text.includes(`${GROUPS.Kustomization}/v`) || this.fertile.some((word) => hasWord(text, word));
  }

  private async grow(scope: Scope): Promise<void> {
    // A root that declares itself is what its own build makes of it.
    const asApplied = async ({ held, ref }: Declared): Promise<Declared> => {
      const own = held.owner ? undefined : await scope.find(ref);
      return { ref, held: own ? { ...own, owner: undefined, pending: undefined } : held };
    };
    let level = await Promise.all(
      declarationsIn(this.seeds)
        .filter((one) => this.isUnit(one))
        .map(asApplied),
    );
    for (let depth = 0; level.length > 0; depth++) {
      if (depth === DEEPEST || this.units.length + level.length > MOST_UNITS) {
        const message =
          "Kustomizations declare each other without end, or over 50 deep, or are over 50,000. Break the loop.";
        throw new Failure({ ...level[0]?.held.place, message });
      }
      const fresh = sortedBy(level, ({ ref }) => keyOf(ref)).filter(
        ({ held, ref }) => remember(this.declarations, keyOf(ref), (): Held[] => []).push(held) === 1,
      );
      const units = await Promise.all(fresh.map(({ held, ref }) => Unit.open(held, ref, scope)));
      for (const unit of units) {
        this.units.push(unit);
        if (unit.ref.kind === "Kustomization" || !scope.resolving) this.opened.set(unit.key, Promise.resolve(unit));
        remember(this.byCluster, unit.cluster, (): Unit[] => []).push(unit);
      }
      const outputs = await Promise.all(units.filter((unit) => this.mayDeclare(unit)).map((unit) => unit.output()));
      level = declarationsIn(outputs.flatMap(({ objects }) => objects)).filter((one) => this.isUnit(one));
    }
  }
}
