import { distinct, groupBy, isDefined, once } from "../../../data/collections.js";
import type { DataMap } from "../../../data/data.js";
import { sameJson, sortedJson } from "../../../data/json.js";
import { type Action, changesValues } from "../../../engine/change.js";
import { PHASES, type PlanRequest, type SubjectProblem } from "../../../engine/target.js";
import { attemptAll, NoCredentials, problemsOf } from "../../../errors/problem.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { connectionShape } from "../../../kubernetes/api/connection.js";
import type { DesiredObject, DesiredObjects, FillContext } from "../../../kubernetes/objects/desired.js";
import { demandUnlocked } from "../../../kubernetes/objects/encryption.js";
import { slotOf } from "../../../kubernetes/objects/hooks.js";
import { fromItem, idOf, keyOf, type ObjectId } from "../../../kubernetes/objects/identity.js";
import { type ReleaseContent, releasesOf } from "../../../kubernetes/objects/releases.js";
import { byKey, claimsGoingWith, isUninstalled } from "../compare.js";
import { withoutIgnoredEdits } from "../ignored-edits.js";
import { phaseOfWrite, rankOf } from "../order.js";
import { installationMark, installationMarkOf, ownershipOf } from "../ownership.js";
import { Collateral } from "./collateral.js";
import {
  type Deletion,
  type ObjectsPlan,
  type PlanContext,
  type PlannedChange,
  type PlannedStep,
  stepFor,
  type Steps,
} from "./context.js";
import { LiveObjects } from "./live-objects.js";
import { type Member, ObjectPlanner, type Wanted, type Write } from "./object.js";
import { planPrune, type Pruning } from "./prune.js";
import { type Maker, type ReleasePlan, ReleasePlanner } from "./release.js";
import { asksForRestarts, planRestarts, planRolloutWaits } from "./restarts.js";
import { withName } from "./sequence.js";
import { predecessorsIn } from "./superseded.js";
import { holdersAmong, withHoldersFirst } from "./unique-values.js";
import { planClaimGrowth } from "./volume-claims.js";

export interface ObjectOptions<Recipe> extends Pick<PlanContext, "owner" | "home" | "objection" | "sparing" | "vital"> {
  /** The body with its placeholders filled. Its errors must hold no secret. */
  fill(recipe: Recipe, body: DataMap, known: FillContext<Recipe>): Promise<DataMap>;
}

/** Plans one shard of objects against its cluster. */
class ShardOfObjects<Recipe> {
  private readonly errors: SubjectProblem[] = [];
  private readonly objects: readonly DesiredObject<Recipe>[];
  private readonly before: ReadonlyMap<string, DesiredObject<Recipe>>;
  private readonly predecessorOf: (object: DesiredObject) => DesiredObject | undefined;

  constructor(
    private readonly context: PlanContext,
    private readonly request: PlanRequest<DesiredObjects<Recipe>>,
    private readonly clusters: Clusters,
    private readonly options: ObjectOptions<Recipe>,
    /** By claim, what this plan does. Later objects ask what was planned for those that they refer to. */
    private readonly actions: Map<string, Action>,
  ) {
    this.objects = request.desired?.objects ?? [];
    this.before = new Map(request.before?.objects.map((object) => [slotOf(object, context.home), object]));
    this.predecessorOf = predecessorsIn(this.before, byKey(request.desired), context.home);
  }

  async plan(): Promise<ObjectsPlan> {
    const { context, request, errors } = this;
    const releases = releasesOf(request.desired);
    const lasting = [...releases.values()].flatMap((release) => release.lasting);
    const byObject = await this.planEach(lasting, (planner) => planner.plan());
    const members = [...byObject.values()];
    const written = members.flatMap(({ write }) => write ?? []);
    if (errors.length > 0) return { changes: written, errors, notes: [] };

    const [pruning, earlier, desired] = [await this.pruning(), releasesOf(request.before), byKey(request.desired)];
    const plans: ReleasePlan[] = await Promise.all([
      ...[...releases.values()].map((release) => {
        const own = release.lasting.map((object) => byObject.get(object)).filter(isDefined);
        return new ReleasePlanner(context, release, this.make).plan(own, this.asBefore(release, earlier), pruning);
      }),
      ...[...earlier.values()]
        .filter((old) => old.hooks.length > 0 && !releases.has(old.name) && isUninstalled(old, context.home, desired))
        .map((old) => new ReleasePlanner(context, old, this.make).planRemoval(pruning.changes)),
    ]);
    const all = [...plans.flatMap((plan) => plan.changes), ...pruning.changes];
    const takers = new Map(
      members.flatMap(({ planner }) => planner.holders.map(({ subject }) => [subject, planner.subject])),
    );
    const changes = withHoldersFirst(this.inHelmsOrder(all), takers);
    const consequences = await this.consequencesOf(changes, members);
    const ids = members.map(({ planner }) => planner.id);
    const collateral = await this.collateralOf(changes, members, pruning);
    return {
      changes: [...changes, ...consequences, ...collateral.changes],
      chores: [
        ...collateral.chores,
        ...this.missingMarks(members),
        ...members
          .flatMap(({ planner, write }) => (write ? [] : planner.upkeep))
          .map((step) => ({ phase: "change" as const, step })),
        ...plans.flatMap(({ chores }) => chores),
        ...planRolloutWaits(context, ids, [...changes, ...consequences], pruning.instances),
      ],
      errors,
      notes: distinct(context.notes).sort(),
      deferred: pruning.deferred,
      receipts: plans.flatMap(({ receipts }) => receipts),
    };
  }

  private readonly pruning = once((): Promise<Pruning> => {
    const ids = this.objects.map(({ body }) => idOf(body, this.context.home));
    return planPrune(this.context, ids, this.request.previous?.items.map(fromItem) ?? []);
  });

  private readonly inEffect = once((): Map<string, ReleaseContent> => {
    const { before, desired, ignored } = this.request;
    return releasesOf(desired && withoutIgnoredEdits(before, desired, ignored));
  });

  /** The release's state before. One that differs in ignored fields alone counts as the same, and so runs no hooks. */
  private asBefore(release: ReleaseContent, earlier: ReadonlyMap<string, ReleaseContent>): ReleaseContent | undefined {
    const old = earlier.get(release.name);
    return old?.hasRuns && old.revision() === this.inEffect().get(release.name)?.revision() ? release : old;
  }

  private readonly make: Maker<Recipe> = (objects) => this.planEach(objects, (planner) => planner.planAfresh());

  private async want(object: DesiredObject<Recipe>): Promise<Wanted | undefined> {
    const { context, request, options } = this;
    const { live, home, connection } = context;
    const [{ body, recipe }, id] = [object, idOf(object.body, home)];
    const before = this.before.get(slotOf(object, home));
    const wanted = { object, filled: body, before, predecessor: this.predecessorOf(object) };
    if (recipe === undefined) return withName(wanted);
    const fill = (): Promise<DataMap> =>
      options.fill(recipe, body, {
        findLive: () => live.find(id),
        reviewed: before?.recipe,
        findOther: (other) => live.find(idOf(other, home)),
        before: request.before?.objects,
      });
    const isAsReviewed = sortedJson([before, request.before?.connection]) === sortedJson([object, connection]);
    try {
      return withName({ ...wanted, filled: await (isAsReviewed ? this.clusters.vault.asReviewed(fill) : fill()) });
    } catch (error) {
      if (error instanceof NoCredentials) throw error;
      this.errors.push(...problemsOf(error).map((problem) => ({ ...problem, subject: stepFor(context, id).subject })));
      return undefined;
    }
  }

  /** Namespaces and CRDs first, then what bindings and pods refer to. Objects with errors are left out. */
  private async planEach<W extends Write | undefined>(
    objects: readonly DesiredObject<Recipe>[],
    plan: (planner: ObjectPlanner) => Promise<W>,
  ): Promise<Map<DesiredObject, Member<W>>> {
    const { context } = this;
    const holdersOf = holdersAmong(context, this.objects, this.pruning);
    const wanted = (await Promise.all(objects.map((object) => this.want(object)))).filter(isDefined);
    const planners = wanted.map((one) => new ObjectPlanner(context, one, holdersOf));
    const turnOf = ({ id }: { id: ObjectId }): number =>
      PHASES.indexOf(phaseOfWrite(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
    const members = new Map<DesiredObject, Member<W>>();
    for (const [, together] of [...groupBy(planners, turnOf)].sort(([a], [b]) => a - b)) {
      const planning = together.map(async (planner) => ({ planner, write: await plan(planner) }));
      for (const member of await attemptAll(this.errors, planning)) {
        const change = member.write?.change;
        members.set(member.planner.wanted.object, member);
        for (const claim of change?.claims ?? []) if (change) this.actions.set(claim, change.action);
      }
    }
    return members;
  }

  /** Where a shard has a chart, its kinds are written in the order that the chart's author could count on. */
  private inHelmsOrder(changes: readonly PlannedChange[]): readonly PlannedChange[] {
    if (!this.objects.some(({ release }) => release?.isChart)) return changes;
    return changes.map((planned) => {
      const { step } = planned;
      return step.order || step.verb === "hooks"
        ? planned
        : { ...planned, step: { ...step, order: [rankOf(step.id, true)] } };
    });
  }

  /** What goes along with the deletions and replacements, and with a StatefulSet that shrinks. */
  private async collateralOf(
    changes: readonly PlannedChange[],
    members: readonly Member[],
    pruning: Pruning,
  ): Promise<Steps> {
    const lives = new Map(
      [...members.map(({ planner }) => planner), ...pruning.changes].map(({ id, live }) => [keyOf(id), live]),
    );
    const [doomed, shrunk]: [Deletion[], PlannedChange[]] = [[], []];
    for (const planned of changes) {
      const { step } = planned;
      const live = lives.get(keyOf(step.id));
      // A StatefulSet is replaced around its pods and claims.
      if (live && step.id.kind === "StatefulSet" && "body" in step) {
        const isScaled = [...(planned.change.fields ?? []), ...(planned.change.drifted ?? [])].some(({ path }) =>
          sameJson(path, ["spec", "replicas"]),
        );
        const after = isScaled ? step.body : live;
        shrunk.push(...claimsGoingWith(this.context, live, after).map((change) => ({ ...planned, change })));
      } else if (live && (step.verb === "delete" || step.verb === "replace"))
        doomed.push({ ...planned, id: step.id, live });
    }
    const desired = new Set(members.map(({ planner }) => keyOf(planner.id)));
    const found = await new Collateral(this.context, doomed, desired).plan();
    return { changes: [...shrunk, ...found.changes], chores: found.chores };
  }

  /** Names the installation in our objects that do not yet, and that get no other write. */
  private missingMarks(members: readonly Member[]): PlannedStep[] {
    const { context, request } = this;
    const isUnmarked = ({ write, planner: { live } }: Member): boolean =>
      !write &&
      !!live &&
      ownershipOf(live, context.owner) === "ours" &&
      installationMarkOf(live) !== request.installation.id;
    return members.filter(isUnmarked).map(({ planner }) => ({
      phase: "change",
      step: { ...stepFor(context, planner.id), verb: "patch", body: installationMark(request.installation) },
    }));
  }

  /** The restarts of what uses a recycled Secret or ConfigMap, and the growth of a new StatefulSet's claims. */
  private async consequencesOf(
    changes: readonly PlannedChange[],
    members: readonly Member[],
  ): Promise<PlannedChange[]> {
    const { context, request } = this;
    const isRewritten = ({ write, planner }: Member): boolean =>
      (write !== undefined && write.change.action !== "create" && changesValues(write.change)) ||
      request.attempted.has(planner.subject);
    const recycled = members
      .filter((member) => asksForRestarts(member.planner.wanted.filled) && isRewritten(member))
      .map(({ planner }) => planner.id);
    const deleted = new Set(changes.flatMap(({ step }) => (step.verb === "delete" ? keyOf(step.id) : [])));
    const [restarts, ...growths] = await Promise.all([
      planRestarts(context, recycled),
      ...changes.flatMap(({ step }) =>
        step.verb === "replace" && step.id.kind === "StatefulSet" ? planClaimGrowth(context, step.body) : [],
      ),
    ]);
    return [...restarts.filter(({ step }) => !deleted.has(keyOf(step.id))), ...growths.flat()];
  }
}

export async function planObjects<Recipe>(
  request: PlanRequest<DesiredObjects<Recipe>>,
  clusters: Clusters,
  options: ObjectOptions<Recipe>,
): Promise<ObjectsPlan> {
  const { desired, previous } = request;
  const { home, objection, sparing, vital } = options;
  const owner = { ...options.owner, installation: request.installation };
  if (desired?.unbuilt) throw new Error("a shard was planned before its sources were fetched");
  demandUnlocked(desired?.encryption);
  if (desired === undefined && previous === undefined) return { changes: [], errors: [], notes: [] };
  const connection = desired?.connection ?? connectionShape.parse(previous?.connection);
  const api = await clusters.connect(connection);
  const actions = new Map<string, Action>();
  const planned = (claim: string): Action | undefined => actions.get(claim) ?? request.planned(claim);
  const live = new LiveObjects(api, { connection, home }, planned);
  const context: PlanContext = {
    api,
    connection,
    home,
    owner,
    live,
    request,
    objection,
    sparing,
    vital,
    planned,
    notes: [],
  };
  return new ShardOfObjects(context, request, clusters, options, actions).plan();
}
