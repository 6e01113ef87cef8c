import pLimit from "p-limit";
import { type Problem, problemsOf } from "../common/problem.js";
import { actionOn, type Agenda } from "./agenda.js";
import { labelOf } from "./desired-state.js";
import { type Phase, PHASES, type WriteGuard } from "./integration.js";
import type { Lease } from "./ledger.js";
import type { ShardOutcome } from "./outcome.js";
import { placed, type ShardPlan } from "./plan-shard.js";
import { cleanRecord, dirtyRecord } from "./records.js";

/** Carries out plans phase by phase, and records each shard as soon as it is finished. */
export class Execution {
  private readonly plans: ReadonlyMap<string, ShardPlan>;
  private readonly failures = new Map<ShardPlan, readonly Problem[]>();
  private readonly finished = new Set<ShardPlan>();

  constructor(
    plans: readonly ShardPlan[],
    private readonly agenda: Agenda,
    private readonly lease: Lease,
    private readonly commit: string,
  ) {
    this.plans = new Map(plans.map((plan) => [labelOf(plan.visit), plan]));
  }

  async run(guard: WriteGuard, concurrency: number): Promise<void> {
    const limit = pLimit(concurrency);
    const plans = [...this.plans.values()];
    for (const plan of plans) if (this.isGoing(plan) && plan.steps.length === 0) this.finish(plan);
    for (const phase of PHASES) {
      const due = plans.filter((plan) => this.isGoing(plan) && plan.steps.some((step) => step.phase === phase));
      await limit.map(due, (plan) => this.runPhase(plan, phase, guard));
    }
    // A shard that hands things over stays dirty until its heirs have them, so that nothing is ever unwatched.
    const isInherited = (heir: string): boolean => {
      const plan = this.plans.get(heir);
      return plan !== undefined && this.finished.has(plan);
    };
    for (const plan of this.finished) if (plan.heirs.length > 0 && plan.heirs.every(isInherited)) this.markClean(plan);
  }

  /** `interruption` is why the run stopped, if it did not reach its end. */
  outcomes(interruption: readonly Problem[] = []): ShardOutcome[] {
    return [...this.plans.values()].map((plan) => {
      const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
      return errors.length > 0 ? { ...plan.outcome, status: "failed", errors } : plan.outcome;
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
    const errors =
      obstacle === undefined
        ? await plan.visit.integration.apply(steps, guard).catch(problemsOf)
        : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
    if (errors.length > 0) {
      this.failures.set(
        plan,
        errors.map((error) => placed(plan.visit, error)),
      );
      this.lease.record(labelOf(plan.visit), dirtyRecord(plan, "failed"));
    } else if (plan.steps.every((step) => PHASES.indexOf(step.phase) <= PHASES.indexOf(phase))) this.finish(plan);
  }

  private finish(plan: ShardPlan): void {
    this.finished.add(plan);
    if (plan.heirs.length === 0) this.markClean(plan);
  }

  private markClean(plan: ShardPlan): void {
    this.lease.record(labelOf(plan.visit), cleanRecord(plan, this.commit));
  }
}
