import pLimit, { type LimitFunction } from "p-limit";
import { remember, sortedBy } from "../../data/collections.js";
import { type Problem, problemsOf } from "../../errors/problem.js";
import { subjectOf } from "../change.js";
import { labelOf } from "../integration.js";
import type { Lease } from "../ledger.js";
import type { ShardOutcome } from "../outcome.js";
import type { Batch } from "../plan/needs.js";
import { placed, type ShardPlan } from "../plan/judge.js";
import { actionOn, providerOf } from "../plan/shards.js";
import type { ApplyRun } from "../run.js";
import { isDeleting, isOpening, type Journal, type Phase, PHASES, type WriteGuard } from "../target.js";
import { cleanRecord, dirtyRecord, type StageMove, type Status } from "./records.js";

/** These are mostly waiting, and one shard's wait must not hold back another's. */
const WAITING_PHASES: readonly Phase[] = ["sequence", "settle", "retire", "undefine"];

export interface ExecutionOptions {
  readonly lease: Lease;
  readonly guard: WriteGuard;
  readonly batch: Batch;
  readonly move: StageMove;
  /** What the deletions that later stages have yet to make will free. */
  readonly freedLater: () => Promise<ReadonlySet<string>>;
}

/** What the steps have added to a plan's outcome. */
interface Log {
  readonly notes: string[];
  readonly receipts: string[];
  milliseconds: number;
}

/** What a shard leaves for a later run, with nothing having failed. */
interface Remainder {
  readonly subjects: ReadonlySet<string>;
  readonly hasWorkLeft?: boolean;
}

/** Carries out plans phase by phase, and records each shard as soon as it is finished. */
export class Execution {
  private readonly plans = new Map<string, ShardPlan>();
  private readonly failures = new Map<ShardPlan, readonly Problem[]>();
  private readonly remainders = new Map<ShardPlan, Remainder>();
  private readonly finished = new Set<ShardPlan>();
  private readonly logs = new Map<ShardPlan, Log>();
  private readonly limit: LimitFunction;
  /** Settles once the groups so far have made the places and definitions, which later ones may need. */
  private prepared: Promise<unknown> = Promise.resolve();
  private readonly changing: Promise<unknown>[] = [];

  constructor(
    private readonly run: ApplyRun,
    private readonly options: ExecutionOptions,
  ) {
    this.limit = pLimit(run.settings.concurrency);
  }

  get hasBegun(): boolean {
    return this.changing.length > 0;
  }

  /** Starts the opening phases of a group whose marks are in the ledger. */
  begin(group: readonly ShardPlan[]): void {
    for (const plan of group) this.plans.set(labelOf(plan.shard), plan);
    for (const plan of group) if (this.isGoing(plan) && plan.operations.length === 0) this.finish(plan);
    this.prepared = this.prepared.then(() => this.runPhase(group, "place")).then(() => this.runPhase(group, "define"));
    this.changing.push(this.prepared.then(() => this.runPhase(group, "change")));
  }

  /** Settles when nothing that has begun is still writing. */
  readonly idle = (): Promise<unknown> => Promise.all(this.changing);

  /** Runs the other phases, once every shard has begun. */
  async complete(): Promise<void> {
    await this.idle();
    const plans = this.sortedPlans;
    for (const phase of PHASES.filter((one) => !isOpening(one))) {
      if (isDeleting(phase)) await this.postpone(this.dueIn(plans, phase), phase);
      await this.runPhase(plans, phase);
    }
    // A shard that hands things over stays dirty until its heirs have them, so that nothing is ever unwatched.
    const isInherited = (heir: string): boolean => {
      const plan = this.plans.get(heir);
      return plan !== undefined && this.finished.has(plan);
    };
    for (const plan of [...this.finished].filter(({ heirs }) => heirs.length > 0)) {
      if (plan.heirs.every(isInherited)) this.markClean(plan);
      else this.markDirty(plan, "pending");
    }
  }

  /** `interruption` is why the run stopped, if it did not reach its end. */
  outcomes(interruption: readonly Problem[] = []): ShardOutcome[] {
    return this.sortedPlans.map((plan) => {
      const { notes, milliseconds } = this.logs.get(plan) ?? plan.outcome;
      const outcome = { ...plan.outcome, notes, milliseconds };
      const remainder = this.remainders.get(plan);
      if (remainder) {
        const changes = outcome.changes.filter((change) => !remainder.subjects.has(subjectOf(change)));
        return { ...outcome, changes, hasWorkLeft: remainder.hasWorkLeft };
      }
      const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
      return errors.length > 0 ? { ...outcome, status: "failed", errors } : outcome;
    });
  }

  private get sortedPlans(): ShardPlan[] {
    return sortedBy([...this.plans], ([label]) => label).map(([, plan]) => plan);
  }

  private dueIn(plans: readonly ShardPlan[], phase: Phase): ShardPlan[] {
    return plans.filter((plan) => this.isGoing(plan) && plan.operations.some((one) => one.phase === phase));
  }

  private isGoing(plan: ShardPlan): boolean {
    const { status } = plan.outcome;
    return (status === "ok" || status === "skipped") && !this.failures.has(plan) && !this.remainders.has(plan);
  }

  private logOf(plan: ShardPlan): Log {
    const { notes, milliseconds } = plan.outcome;
    return remember(this.logs, plan, () => ({ notes: [...notes], receipts: [], milliseconds }));
  }

  /** A shard that was to provide something for this one, and has stopped short. */
  private obstacle({ shard }: ShardPlan): string | undefined {
    for (const need of shard.after?.needs ?? []) {
      const label = providerOf(this.options.batch, shard, need);
      const provider = this.plans.get(label ?? "");
      const hasStopped = provider && !this.isGoing(provider) && !this.remainders.has(provider);
      if (hasStopped && actionOn(provider, need) === "create") return label;
    }
    return undefined;
  }

  /** Leaves the deletions that must follow others which are not made yet: by other parts, shards or stages. */
  private async postpone(due: readonly ShardPlan[], phase: Phase): Promise<void> {
    const [{ leavesDeletions }, { freedLater }] = [this.run, this.options];
    const unfreed = new Map<string | undefined, string>();
    for (const [label, plan] of due.length > 0 ? this.plans : []) {
      const changes = this.isGoing(plan) ? [] : [...plan.outcome.changes, ...plan.history.inGit];
      for (const { frees } of changes) if (frees !== undefined) unfreed.set(frees, label);
    }
    for (const plan of due) {
      const awaited = plan.operations.flatMap((one) =>
        one.phase === phase ? one.changes.flatMap(({ awaits }) => awaits ?? []) : [],
      );
      const holder = awaited.map((one) => unfreed.get(one)).find(Boolean);
      const later = awaited.length > 0 && !leavesDeletions ? await freedLater() : undefined;
      if (leavesDeletions) this.leave(plan, phase, { hasWorkLeft: true });
      else if (holder !== undefined) this.leave(plan, phase, { after: holder });
      else if (awaited.some((one) => later?.has(one)))
        this.leave(plan, phase, { after: "a later stage", hasWorkLeft: true });
    }
  }

  private async runPhase(plans: readonly ShardPlan[], phase: Phase): Promise<void> {
    const run = (plan: ShardPlan): Promise<void> => this.runSteps(plan, phase);
    const isWaiting = (plan: ShardPlan): boolean =>
      WAITING_PHASES.includes(phase) || plan.shard.target.isMostlyWaiting === true;
    await Promise.all(this.dueIn(plans, phase).map((plan) => (isWaiting(plan) ? run(plan) : this.limit(run, plan))));
  }

  private async runSteps(plan: ShardPlan, phase: Phase): Promise<void> {
    const obstacle = this.obstacle(plan);
    const steps = plan.operations.filter((one) => one.phase === phase).map(({ step }) => step);
    const log = this.logOf(plan);
    const journal: Journal = {
      note: (text) => log.notes.push(text),
      keep: (receipt) => {
        log.receipts.push(receipt);
        this.markDirty(plan, "applying");
      },
    };
    const started = performance.now();
    const problems =
      obstacle === undefined
        ? await plan.shard.target.apply(steps, this.options.guard, journal).catch(problemsOf)
        : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
    log.milliseconds += performance.now() - started;
    if (problems.some((problem) => !("isUnfinished" in problem))) {
      this.failures.set(
        plan,
        problems.map((problem) => placed(plan.shard, problem)),
      );
      this.markDirty(plan, "failed");
    } else if (problems.length > 0) {
      log.notes.push(...problems.map(({ message }) => message));
      this.leave(plan, phase, {});
    } else if (plan.operations.every((one) => PHASES.indexOf(one.phase) <= PHASES.indexOf(phase))) this.finish(plan);
  }

  private finish(plan: ShardPlan): void {
    this.finished.add(plan);
    this.run.progress("Applying", this.finished.size, this.plans.size);
    if (plan.isPartial) this.markDirty(plan, "pending");
    else if (plan.heirs.length === 0) this.markClean(plan);
  }

  /** The changes from `phase` on do not count as made. `after` names whose deletions they wait for. */
  private leave(
    plan: ShardPlan,
    phase: Phase,
    { after, hasWorkLeft }: { after?: string; hasWorkLeft?: boolean },
  ): void {
    const left = plan.operations.filter((one) => PHASES.indexOf(one.phase) >= PHASES.indexOf(phase));
    const subjects = new Set(left.flatMap(({ changes }) => changes.map(subjectOf)));
    if (after !== undefined)
      this.logOf(plan).notes.push(`Not deleted before ${after} has made its deletions: ${[...subjects].join(", ")}.`);
    this.remainders.set(plan, { subjects, hasWorkLeft });
    this.markDirty(plan, "pending");
  }

  private markDirty(plan: ShardPlan, status: Status): void {
    const { lease, move } = this.options;
    lease.record(labelOf(plan.shard), dirtyRecord(plan, status, move, this.logs.get(plan)?.receipts));
  }

  private markClean(plan: ShardPlan): void {
    this.options.lease.record(labelOf(plan.shard), cleanRecord(plan, this.options.move));
  }
}
