import pLimit from "p-limit";
import { remember } from "../common/collections.js";
import { type Problem, problemsOf } from "../common/problem.js";
import { actionOn, type Agenda } from "./agenda.js";
import type { Progress } from "./context.js";
import { labelOf } from "./desired-state.js";
import { type Phase, PHASES, subjectOf, type WriteGuard } from "./integration.js";
import type { Lease, Unfinished } from "./ledger.js";
import type { ShardOutcome } from "./outcome.js";
import { placed, type ShardPlan } from "./plan-shard.js";
import { cleanRecord, dirtyRecord } from "./records.js";

export interface Undertaking {
  readonly lease: Lease;
  readonly head: string;
  /** The stage's commit before this run. */
  readonly since: string | undefined;
  readonly leavesDeletions?: boolean;
  readonly progress: Progress;
}

/** Carries out plans phase by phase, and records each shard as soon as it is finished. */
export class Execution {
  private readonly plans: ReadonlyMap<string, ShardPlan>;
  private readonly failures = new Map<ShardPlan, readonly Problem[]>();
  private readonly finished = new Set<ShardPlan>();
  /** What the steps have added to each plan's outcome. */
  private readonly journals = new Map<ShardPlan, { notes: string[]; milliseconds: number }>();
  private readonly withDeletionsLeft = new Set<ShardPlan>();

  constructor(
    plans: readonly ShardPlan[],
    private readonly agenda: Agenda,
    private readonly undertaking: Undertaking,
  ) {
    this.plans = new Map(plans.map((plan) => [labelOf(plan.visit), plan]));
  }

  async run(guard: WriteGuard, concurrency: number): Promise<void> {
    const limit = pLimit(concurrency);
    const plans = [...this.plans.values()];
    for (const plan of plans) if (this.isGoing(plan) && plan.steps.length === 0) this.finish(plan);
    for (const phase of PHASES) {
      const due = plans.filter((plan) => this.isGoing(plan) && plan.steps.some((step) => step.phase === phase));
      if (phase === "delete" && this.undertaking.leavesDeletions) for (const plan of due) this.leave(plan);
      // Settling is mostly waiting, and one shard's wait must not hold back another's.
      else if (phase === "settle") await Promise.all(due.map((plan) => this.runPhase(plan, phase, guard)));
      else await limit.map(due, (plan) => this.runPhase(plan, phase, guard));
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
    return [...this.plans.values()].map((plan) => {
      const outcome = { ...plan.outcome, ...this.journals.get(plan) };
      if (this.withDeletionsLeft.has(plan)) {
        const left = new Set(
          plan.steps.flatMap(({ phase, change }) => (phase === "delete" && change ? subjectOf(change) : [])),
        );
        const changes = outcome.changes.filter((change) => !left.has(subjectOf(change)));
        return { ...outcome, changes, hasDeletionsLeft: true };
      }
      const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
      return errors.length > 0 ? { ...outcome, status: "failed", errors } : outcome;
    });
  }

  private isGoing(plan: ShardPlan): boolean {
    return (plan.outcome.status === "ok" || plan.outcome.status === "skipped") && !this.failures.has(plan);
  }

  /** A shard that was to provide something for this one, and has stopped short. */
  private obstacle({ visit }: ShardPlan): string | undefined {
    for (const need of visit.after?.needs ?? []) {
      const label = this.agenda.providerOf(visit, need);
      const provider = this.plans.get(label ?? "");
      if (provider && !this.isGoing(provider) && actionOn(provider, need) === "create") return label;
    }
    return undefined;
  }

  private async runPhase(plan: ShardPlan, phase: Phase, guard: WriteGuard): Promise<void> {
    const obstacle = this.obstacle(plan);
    const steps = plan.steps.filter((step) => step.phase === phase).map(({ step }) => step);
    const { notes, milliseconds } = plan.outcome;
    const journal = remember(this.journals, plan, () => ({ notes: [...notes], milliseconds }));
    const started = performance.now();
    const errors =
      obstacle === undefined
        ? await plan.visit.integration.apply(steps, guard, (text) => journal.notes.push(text)).catch(problemsOf)
        : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
    journal.milliseconds += performance.now() - started;
    if (errors.length > 0) {
      this.failures.set(
        plan,
        errors.map((error) => placed(plan.visit, error)),
      );
      this.markDirty(plan, "failed");
    } else if (plan.steps.every((step) => PHASES.indexOf(step.phase) <= PHASES.indexOf(phase))) this.finish(plan);
  }

  private finish(plan: ShardPlan): void {
    this.finished.add(plan);
    this.undertaking.progress("Applying", this.finished.size, this.plans.size);
    if (plan.isPartial) this.markDirty(plan, "pending");
    else if (plan.heirs.length === 0) this.markClean(plan);
  }

  private leave(plan: ShardPlan): void {
    this.withDeletionsLeft.add(plan);
    this.markDirty(plan, "pending");
  }

  private markDirty(plan: ShardPlan, status: Unfinished["status"]): void {
    const { lease, since } = this.undertaking;
    lease.record(labelOf(plan.visit), dirtyRecord(plan, status, since));
  }

  private markClean(plan: ShardPlan): void {
    const { lease, head } = this.undertaking;
    lease.record(labelOf(plan.visit), cleanRecord(plan, head));
  }
}
