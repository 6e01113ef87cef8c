import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { distinct, remember } from "../../data/collections.js";
import { subjectOf } from "../../engine/change.js";
import type { SubjectProblem, Target, WriteGuard } from "../../engine/target.js";
import { Failure, problemsOf } from "../../errors/problem.js";
import { imageOf } from "./decide.js";
import { about, compare } from "./describe.js";
import { type DesiredResource, foundationsOf } from "./desired.js";
import { parseInput } from "./input.js";
import { type Assignment, plan } from "./plan.js";
import { Reconciliation } from "./reconcile.js";
import type { Toolbox } from "./toolbox.js";

interface Entry {
  readonly isDestroyed: boolean;
  readonly foundations: readonly string[];
  /** True once the resource is at rest. */
  readonly done: Promise<boolean>;
}

/** The run cannot start as it was planned, so its shard stays due. */
class Postponed extends Failure {}

/** Runs resources side by side, but each after those that it is built on, and a destruction the other way round. */
class Schedule {
  private readonly entries = new Map<string, Entry>();
  /** By key, the resources that are built on it. */
  private readonly dependants = new Map<string, Set<string>>();

  async carryOut(assignment: Assignment, guard: WriteGuard, note: (text: string) => void): Promise<SubjectProblem[]> {
    const { key, action, input } = assignment.task.desired;
    const stored = parseInput(assignment.item?.input ?? "{}");
    const foundations = [input, stored].flatMap(({ data }) => foundationsOf(key, data));
    // All shards start this phase in the same turn, so by the next one each has its entry.
    const work = nextTurn().then(() => this.reconcile(assignment, guard, note));
    this.entries.set(key, { isDestroyed: action === "Destroy", foundations, done: work.catch(() => false) });
    for (const foundation of foundations) remember(this.dependants, foundation, () => new Set<string>()).add(key);
    return work.then(
      () => [],
      (error: unknown) => {
        const facts = { subject: subjectOf(about(key)), ...(error instanceof Postponed && { isUnfinished: true }) };
        return problemsOf(error).map((problem) => ({ ...facts, ...problem }));
      },
    );
  }

  private awaitedBy(key: string): [string, Entry][] {
    const own = this.entries.get(key);
    return distinct((own?.isDestroyed ? this.dependants.get(key) : own?.foundations) ?? []).flatMap((other) => {
      const entry = this.entries.get(other);
      return entry && (own?.isDestroyed || !entry.isDestroyed) ? [[other, entry]] : [];
    });
  }

  private async reconcile(
    { task, item }: Assignment,
    guard: WriteGuard,
    note: (text: string) => void,
  ): Promise<boolean> {
    const waitMs = task.request.settings.externalResources.waitMinutes * 60_000;
    const until = Date.now() + waitMs;
    for (const [other, { done }] of this.awaitedBy(task.desired.key)) {
      const isDone = await Promise.race([done, sleep(Math.max(0, until - Date.now()), false, { ref: false })]);
      if (isDone) continue;
      const message = `Not started: it waits for ${other}. A later run starts it.`;
      // Both of these stay due. Any other run that has its input goes ahead, since what it is built on exists.
      if (item === undefined || task.desired.action === "Destroy") {
        note(message);
        return false;
      }
      if (task.filled === undefined) throw new Postponed(message);
    }
    const current = await task.refilled();
    // Another input may replace a part of the resource, which only a new plan can tell.
    if (current !== task && item !== undefined)
      throw new Postponed("Not started: the outputs that it reads have just changed. A later run plans it with them.");
    return new Reconciliation(current, until, guard, note).run();
  }
}

/** A cloud resource that a module of its own type makes, with a state of its own. */
export function modulesTarget(toolbox: Toolbox): Target<DesiredResource, Assignment> {
  const schedule = new Schedule();
  return {
    isMostlyWaiting: true,
    show: ({ action, module, input }) => [{ action, module: imageOf(module.configuration), ...input }],
    compare,
    policyInputName: "Terraform plan",
    plan: (request) => plan(request, toolbox),
    apply: ([assignment], guard, { note }) =>
      assignment ? schedule.carryOut(assignment, guard, note) : Promise.resolve([]),
  };
}
