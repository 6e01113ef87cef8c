import { distinct } from "../../../data/collections.js";
import { dig } from "../../../data/data.js";
import { hashOf, sortedJson } from "../../../data/json.js";
import { changesValues } from "../../../engine/change.js";
import type { DesiredObject } from "../../../kubernetes/objects/desired.js";
import { type Operation, waveOf } from "../../../kubernetes/objects/hooks.js";
import { annotationOf, idOf, keyOf, namespaceId } from "../../../kubernetes/objects/identity.js";
import { ONE_OFF_NOTE, type ReleaseContent } from "../../../kubernetes/objects/releases.js";
import { phaseOfWrite } from "../order.js";
import { INSTANCE } from "../ownership.js";
import { deletionOf, reasonToKeep } from "../compare.js";
import { type Deletion, isArriving, type PlanContext, type PlannedChange, type Steps } from "./context.js";
import type { Member, Write } from "./object.js";
import { planDeletion, type Pruning } from "./prune.js";
import { asInstance, hookSteps, type PlannedHook, plannedHook, sequence } from "./sequence.js";

/** Plans the creation of objects that are made anew. Those with errors are left out. */
export type Maker<Recipe> = (objects: readonly DesiredObject<Recipe>[]) => Promise<Map<DesiredObject, Member<Write>>>;

export interface ReleasePlan extends Steps {
  /** What the ledger is to know before the first write. */
  readonly receipts: readonly string[];
}

/**
 * Decides whether a release is installed, upgraded or removed, and plans what runs for that. A shard that is not
 * finished keeps receipts, so that the next run goes on where this one stopped and runs nothing twice.
 */
export class ReleasePlanner<Recipe> {
  constructor(
    private readonly context: PlanContext,
    private readonly release: ReleaseContent<Recipe>,
    private readonly make: Maker<Recipe>,
  ) {}

  /** `members` are its lasting objects. */
  async plan(planned: readonly Member[], before: ReleaseContent | undefined, pruning: Pruning): Promise<ReleasePlan> {
    const { release } = this;
    const members = planned.map((member) => this.unlessExpired(member));
    const operation = release.hasRuns ? this.operationFor(members, before, pruning) : undefined;
    const { hooks = [], oneOff = [], spent = [] } = operation ? await this.runsFor(operation, pruning) : {};
    const all = [...members, ...oneOff];
    const isOrdered = hooks.length > 0 || distinct(all.map(({ planner }) => waveOf(planner.wanted.filled))).length > 1;
    const steps = isOrdered
      ? sequence(this.context, release.name, { members: all, hooks }, (moment) => this.receipt(moment))
      : { changes: all.flatMap(({ write }) => write ?? []), chores: [] };
    const receipts = operation ? [this.receipt(operation)] : [];
    return { changes: [...steps.changes, ...spent], chores: steps.chores, receipts };
  }

  /** The delete hooks of a release that leaves. `deletions` are the shard's. */
  async planRemoval(deletions: readonly Deletion[]): Promise<ReleasePlan> {
    const { request, home } = this.context;
    const keys = new Set(this.release.lasting.map(({ body }) => keyOf(idOf(body, home))));
    const own = deletions.filter(({ id }) => keys.has(keyOf(id)));
    // An heir may have taken an object already, which is then not among the deletions.
    const inGit = this.release.lasting
      .map(({ body }) => ({ id: idOf(body, home), live: body }))
      .flatMap((found) => (reasonToKeep(found) ? [] : deletionOf(this.context, found.id, found.live)));
    const spared = await Promise.all([...own.map(({ change }) => change), ...inGit].map((one) => request.spares(one)));
    const isDue = (own.length > 0 || this.has("delete")) && !spared.includes(true);
    const hooks = isDue ? await this.hooksFor("delete") : [];
    const at = (moment: string): PlannedHook[] => hooks.filter(({ firing }) => firing.moment === moment);
    const changes = [
      ...hookSteps(at("pre"), "retire", { order: [-1], receipt: this.receipt("pre") }),
      ...hookSteps(at("post"), "delete", { order: [1], receipt: this.receipt("post") }),
    ];
    return { changes, chores: [], receipts: hooks.length > 0 ? [this.receipt("delete")] : [] };
  }

  private receipt(what: string): string {
    return sortedJson([this.release.name, what, this.release.revision()]);
  }

  private has(what: string): boolean {
    const { receipts } = this.context.request;
    return receipts.size > 0 && receipts.has(this.receipt(what));
  }

  /** As `has`, for any revision. */
  private had(what: string): boolean {
    const start = sortedJson([this.release.name, what]).slice(0, -1);
    return [...this.context.request.receipts].some((receipt) => receipt.startsWith(start));
  }

  /** A Job with a TTL is meant to go once it has run. It is made again only when Git changes it. */
  private unlessExpired(member: Member): Member {
    const { planner, write } = member;
    const { object, before, filled } = planner.wanted;
    const expires = filled.kind === "Job" && dig(filled, "spec", "ttlSecondsAfterFinished") !== undefined;
    if (!expires || write === undefined) return member;
    const { isKnown, receipts } = this.context.request;
    const receipt = sortedJson([planner.subject, hashOf([object.body, object.recipe]).slice(0, 12)]);
    const isAsBefore =
      isKnown && sortedJson([before?.body, before?.recipe]) === sortedJson([object.body, object.recipe]);
    if (planner.live === undefined && (isAsBefore || receipts.has(receipt))) return { planner, write: undefined };
    return { planner, write: { ...write, step: { ...write.step, receipt } } };
  }

  /** Undefined when the release stays as it is. Putting drift right is no change of it. */
  private operationFor(
    members: readonly Member[],
    before: ReleaseContent | undefined,
    { instances }: Pruning,
  ): Operation | undefined {
    const { context, release } = this;
    const { request, home } = context;
    const begun = (["install", "upgrade"] as const).find((operation) => this.has(operation));
    if (begun) return begun;
    const isNew = !request.isKnown || before === undefined || isArriving(context, namespaceId(home));
    // These outlive a release, so they do not show that it is installed.
    const isSign = ({ planner: { id, live } }: Member): boolean =>
      live !== undefined && phaseOfWrite(id) === "change" && reasonToKeep({ id, live }) === undefined;
    const isLive = members.some(isSign) || release.oneOff.some(({ body }) => instances.has(keyOf(idOf(body, home))));
    const isHalfInstalled =
      this.had("install") && !this.had("post") && release.firings("install").some(({ moment }) => moment === "post");
    if (isNew && (!isLive || isHalfInstalled)) return "install";
    const changed = members.filter(({ write }) => write && changesValues(write.change));
    const isChanged =
      (before !== undefined && before.revision() !== release.revision()) ||
      changed.some(({ planner }) => isNew || planner.isOutdated);
    return isChanged ? "upgrade" : undefined;
  }

  private async hooksFor(operation: Operation): Promise<PlannedHook[]> {
    const { context, release } = this;
    const firings = release
      .firings(operation)
      .filter(({ moment, hook }) => !this.has(moment === "sync" ? `sync ${hook.weight}` : moment));
    const due = firings.every(({ moment }) => moment === "failure") && this.has(operation) ? [] : firings;
    const made = await this.make(distinct(due.map(({ object }) => object)));
    const lasting = new Set(release.lasting.map(({ body }) => keyOf(idOf(body, context.home))));
    return due.flatMap((firing) => {
      const one = made.get(firing.object);
      const hasTwin = lasting.has(keyOf(idOf(firing.object.body, context.home)));
      return one ? plannedHook(context, firing, one, { revision: release.revision(), hasTwin }) : [];
    });
  }

  /** What is made for this change of the release, and the deletion of what was made for earlier ones. */
  private async runsFor(
    operation: Operation,
    { instances }: Pruning,
  ): Promise<{ hooks: PlannedHook[]; oneOff: Member[]; spent: PlannedChange[] }> {
    const { context, release } = this;
    const slotOf = ({ body }: DesiredObject): string => keyOf(idOf(body, context.home));
    const isCurrent = ({ live }: { live: Deletion["live"] }): boolean =>
      annotationOf(live, INSTANCE)?.endsWith(` ${release.revision()}`) === true;
    // A vital one that is gone may have failed, so its receipt does not count.
    const isMade = (slot: string): boolean =>
      (this.has(slot) && !context.vital?.has(slot)) || instances.get(slot)?.some(isCurrent) === true;
    const unmade = release.oneOff.filter((object) => !isMade(slotOf(object)));
    const [hooks, made] = await Promise.all([this.hooksFor(operation), this.make(unmade)]);
    const oneOff = [...made].map(([object, { planner, write }]): Member => {
      const body = asInstance(write.step.body, object.body, release.revision());
      const step = { ...write.step, body, receipt: this.receipt(slotOf(object)) };
      return { planner, write: { ...write, change: { ...write.change, note: ONE_OFF_NOTE }, step } };
    });
    const slots = distinct([...release.oneOff, ...release.firings(operation).map(({ object }) => object)].map(slotOf));
    const earlier = slots.flatMap((slot) => instances.get(slot) ?? []).filter((found) => !isCurrent(found));
    return { hooks, oneOff, spent: earlier.map((found) => planDeletion(context, found)) };
  }
}
