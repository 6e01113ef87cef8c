import { distinct, groupBy } from "../data/collections.js";
import { digMap, digText, same } from "../data/data.js";
import type { WriteGuard } from "../engine/target.js";
import { Failure } from "../errors/problem.js";
import { blockOf, isChanging, priorResources, type ResourceChange, type TofuPlan } from "./plan.js";
import type { SavedPlan, Workspace } from "./workspace.js";

const NAMING =
  /^(?:name|bucket|identifier|policy_arn|(?:cluster|replication_group)_id|(?:cluster|function)_\w*(?:name|identifier))$/;
/** These have no name, and no two may be alike. */
const LINK = /_(?:rule|route|association|attachment|subscription)$/;

const destroys = ({ mode, change }: ResourceChange): boolean => mode === "managed" && change.actions.includes("delete");
const isDeletion = (one: ResourceChange): boolean => destroys(one) && !one.change.actions.includes("create");

/** Whether the new resource would be the old one to the cloud. A provider builds most ids from the unique names. */
function clashes({ type, change: { before } }: ResourceChange, { change: { after } }: ResourceChange): boolean {
  const [was, id] = [digMap(before), `:${digText(before, "id") ?? ""}:`.replace(/[/,|]/g, ":")];
  const known = Object.entries(digMap(after)).filter(([, value]) => value !== null && value !== "");
  const names = known.filter(([key]) => {
    const old = digText(was, key);
    return !!old && (NAMING.test(key) || id.includes(`:${old.replace(/[/,|]/g, ":")}:`));
  });
  const compared = names.length === 0 && LINK.test(type) ? known : names;
  return compared.length > 0 && compared.every(([key, value]) => same(was[key], value));
}

interface Forced {
  /** The deletions that cannot wait: of what holds a name that a new resource takes, and of what is built on a loss. */
  readonly deletions: readonly ResourceChange[];
  /** They free a name, and need no other change first. In one apply, the creation would race them. */
  readonly goFirst: boolean;
}

function forcedDeletions(plan: TofuPlan): Forced {
  const deletions = plan.resource_changes.filter(isDeletion);
  const made = plan.resource_changes.filter(({ change }) => change.actions.includes("create"));
  const madeByType = groupBy(made, ({ type }) => type);
  const living = new Set(plan.resource_changes.filter((one) => !isDeletion(one)).map(({ address }) => address));
  const namesakes = deletions.filter((one) => madeByType.get(one.type)?.some((other) => clashes(one, other)));
  // No target can tell a deposed object from its successor, or leave out one that has moved.
  const entangled = deletions.filter((one) => living.has(one.address) || one.previous_address !== undefined);
  const forced = new Set([...namesakes, ...entangled]);
  const replaced = made.filter(({ change }) => change.actions.includes("delete"));
  // The state lists indirect dependencies too.
  const uses = new Map(priorResources(plan).map(({ address, depends_on }) => [address, depends_on]));
  const builtOn = (bases: readonly ResourceChange[]): ((one: ResourceChange) => boolean) => {
    const blocks = new Set(bases.map(({ address }) => blockOf(address)));
    return ({ address }) => uses.get(address)?.some((block) => blocks.has(block)) === true;
  };
  const isOnLoss = builtOn([...forced, ...replaced]);
  const early = deletions.filter((one) => forced.has(one) || isOnLoss(one));
  return { deletions: early, goFirst: namesakes.length > 0 && !replaced.some(builtOn(early)) };
}

const addressesOf = (resources: readonly ResourceChange[]): string[] =>
  distinct(resources.flatMap(({ address, previous_address }) => [address, previous_address ?? address]));

const lossOf = (resource: ResourceChange): string =>
  `${isDeletion(resource) ? "delete" : "replace"} ${resource.address}`;

/** Carries out a plan in two steps, with its deletions in the second. What is planned again destroys nothing more. */
export class StagedApply {
  /** The deletions that `finish` makes. */
  readonly late: ReadonlySet<ResourceChange>;
  private readonly forced: Forced;
  /** The losses that were judged, and are still to come. */
  private readonly allowed: Set<string>;

  /** `kept` are deletions of the plan that only leave the state. */
  constructor(
    private readonly workspace: Workspace,
    private readonly saved: SavedPlan,
    private readonly kept: ReadonlySet<ResourceChange>,
  ) {
    const rest = saved.plan.resource_changes.filter((one) => !kept.has(one));
    const losses = rest.filter(destroys);
    this.forced = forcedDeletions({ ...saved.plan, resource_changes: rest });
    const forced = new Set(this.forced.deletions);
    this.late = new Set(losses.filter((one) => isDeletion(one) && !forced.has(one)));
    this.allowed = new Set(losses.map(lossOf));
  }

  /** Makes all changes but the late deletions, and stores the outputs. */
  async begin(guard: WriteGuard): Promise<void> {
    const { workspace, saved, late, kept } = this;
    const all = saved.plan.resource_changes;
    if (kept.size > 0) await workspace.forget(addressesOf([...kept]), guard);
    const moved = all.filter(({ previous_address }) => previous_address !== undefined);
    if (this.forced.goFirst) await this.applyOnly([...this.forced.deletions, ...moved], guard);
    if (late.size === 0) return this.apply(await this.current(guard), guard);
    const others = all.filter((one) => isChanging(one) && !late.has(one) && !kept.has(one));
    // A resource that is only depended on would be planned whole, with the instances that it loses.
    const shrinking = new Set([...late].map(({ address }) => blockOf(address)));
    const siblings = all.filter((one) => !isDeletion(one) && shrinking.has(blockOf(one.address)));
    const stored = others.length > 0 ? await this.applyOnly([...others, ...siblings], guard) : undefined;
    const isWritten = (actions: readonly string[] = []): boolean =>
      actions.includes("create") || actions.includes("update");
    const lags = Object.entries(saved.plan.output_changes).some(
      ([name, { actions }]) => isWritten(actions) && !isWritten(stored?.plan.output_changes[name]?.actions),
    );
    if (lags) await this.storeOutputs(guard);
  }

  async finish(guard: WriteGuard): Promise<void> {
    const rest = await this.current(guard);
    const isAsJudged = (one: ResourceChange): boolean => isDeletion(one) && this.allowed.has(lossOf(one));
    if (rest.plan.resource_changes.filter(isChanging).every(isAsJudged)) return this.apply(rest, guard);
    // Some changes show in every plan, and must not be made twice.
    await this.applyOnly([...this.late], guard);
    await this.storeOutputs(guard);
  }

  private async current(guard: WriteGuard): Promise<SavedPlan> {
    return this.workspace.isCurrent(this.saved) ? this.saved : this.workspace.plan({ guard });
  }

  private async applyOnly(resources: readonly ResourceChange[], guard: WriteGuard): Promise<SavedPlan> {
    const saved = await this.workspace.plan({ targets: addressesOf(resources), guard });
    await this.apply(saved, guard);
    return saved;
  }

  /** A plan with targets leaves out the outputs that do not follow from those alone. */
  private async storeOutputs(guard: WriteGuard): Promise<void> {
    await this.apply(await this.workspace.plan({ refreshOnly: true, guard }), guard);
  }

  private async apply(saved: SavedPlan, guard: WriteGuard): Promise<void> {
    const losses = saved.plan.resource_changes.filter(destroys).map(lossOf);
    const unjudged = losses.filter((loss) => !this.allowed.has(loss));
    if (unjudged.length > 0)
      throw new Failure(`The account changed meanwhile: it would now ${unjudged.join(", ")}. Run this again.`);
    await this.workspace.apply(saved, guard);
    for (const loss of losses) this.allowed.delete(loss);
  }
}
