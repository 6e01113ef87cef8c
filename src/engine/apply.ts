import { setTimeout as sleep } from "node:timers/promises";
import { hashOf } from "../common/json.js";
import { Failure, type Problem, problemsOf } from "../common/problem.js";
import { plural, shortSha } from "../common/words.js";
import { readSettings, type Settings } from "../repo/settings.js";
import { Agenda } from "./agenda.js";
import { backlogOf } from "./backlog.js";
import type { Context } from "./context.js";
import { labelOf } from "./desired-state.js";
import { Execution } from "./execution.js";
import type { WriteGuard } from "./integration.js";
import type { Lease, Ledger, LedgerState } from "./ledger.js";
import { Lineage } from "./lineage.js";
import { emptyOutcome, type RunOutcome } from "./outcome.js";
import { unreported } from "./plan.js";
import { dirtyRecord } from "./records.js";

/** After a cancellation, writes in flight get this long. GitHub allows 7 seconds, and the ledger needs some. */
const GRACE_MS = 2500;
const LONGEST_POLL_MS = 5000;

export interface ApplyRun {
  readonly head: string;
  readonly defaultBranch: string;
  readonly stage: string;
  readonly all?: boolean;
  readonly allowRewrite?: boolean;
  /** Names this run to those that wait for it. */
  readonly holder: string;
  readonly cancelled: AbortSignal;
}

/** Rejects a little after a cancellation, so that a request that hangs cannot keep the ledger from being written. */
function unlessCancelled<T>(work: Promise<T>, cancelled: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => void setTimeout(reject, GRACE_MS, cancelled.reason).unref();
    if (cancelled.aborted) giveUp();
    cancelled.addEventListener("abort", giveUp, { once: true });
    work.then(resolve, reject);
  });
}

class Applier {
  private readonly lineage: Lineage;
  private readonly empty: RunOutcome;

  constructor(
    private readonly context: Context,
    private readonly run: ApplyRun,
    private readonly settings: Settings,
    private readonly ledger: Ledger,
  ) {
    this.lineage = new Lineage(context.repository.history, run.defaultBranch, run.head);
    this.empty = emptyOutcome("apply", run.head);
  }

  async apply(): Promise<RunOutcome> {
    await this.lineage.requireDefaultBranch();
    for (;;) {
      const outcome = await this.attempt(await this.ledger.read());
      if (outcome) return outcome;
    }
  }

  /** Undefined when another run changed the ledger meanwhile, so that what is left must be worked out again. */
  private async attempt(state: LedgerState): Promise<RunOutcome | undefined> {
    const { context, run } = this;
    const newest = state.stages.get(run.stage)?.commit;
    const start = await this.lineage.baseFor(newest, run.allowRewrite === true);
    if (start === "older") {
      const note = `Nothing was applied: ${shortSha(run.head)} is older than ${shortSha(newest ?? "")}, which the ledger has already seen.`;
      return { ...this.empty, notes: [note] };
    }
    const { comparison, selection, visits } = await backlogOf(context, state, { ...run, base: start.base });
    if (visits.length === 0 && newest === run.head) return { ...this.empty, base: newest };
    const agenda = await Agenda.draw(comparison, visits);
    const lease = await this.lease(agenda.labels);
    const errors: Problem[] = [...selection.errors];
    let shards: RunOutcome["shards"] | undefined;
    try {
      const fingerprint = ({ stages, shards }: LedgerState): string =>
        hashOf([stages.get(run.stage), agenda.labels.map((label) => shards.get(label))]);
      if (fingerprint(await this.ledger.read()) === fingerprint(state))
        shards = await this.applyLeased(agenda, state, lease);
    } finally {
      await lease.release().catch((error: unknown) => errors.push(...problemsOf(error)));
    }
    const { warnings, unread, unchanged } = selection;
    return (
      shards && {
        ...this.empty,
        base: start.base,
        shards,
        errors: unreported(errors, shards),
        warnings,
        unread,
        unchanged,
      }
    );
  }

  private async applyLeased(
    agenda: Agenda,
    state: LedgerState,
    lease: Lease,
  ): Promise<RunOutcome["shards"] | undefined> {
    const { context, run, settings } = this;
    const { renderer } = context;
    const guard: WriteGuard = {
      check: () => {
        run.cancelled.throwIfAborted();
        lease.check();
      },
    };
    const planning = agenda.plan({ settings, level: "server", renderer, records: state.shards }, guard);
    const plans = await unlessCancelled(planning, run.cancelled);
    const dirty = new Map(
      plans.map((plan) => {
        const { status } = plan.outcome;
        return [
          labelOf(plan.visit),
          dirtyRecord(plan, status === "failed" || status === "blocked" ? status : "applying"),
        ];
      }),
    );
    guard.check();
    const from = state.stages.get(run.stage)?.commit;
    if (!(await lease.advance({ stage: run.stage, from, to: { commit: run.head, renderer }, dirty }))) return undefined;
    if (plans.length > 0) context.log(`Applying ${plural(plans.length, "shard")}`);
    const execution = new Execution(plans, agenda, lease, run.head);
    const interruption = await unlessCancelled(execution.run(guard, settings.concurrency), run.cancelled).then(
      () => [],
      problemsOf,
    );
    return execution.outcomes(interruption);
  }

  private async lease(labels: readonly string[]): Promise<Lease> {
    const { cancelled, holder } = this.run;
    const deadline = Date.now() + this.settings.ledger.waitSeconds * 1000;
    for (let delay = 100, awaited = ""; ; delay = Math.min(delay * 1.5, LONGEST_POLL_MS)) {
      cancelled.throwIfAborted();
      const result = await this.ledger.tryLease(labels, holder);
      if ("release" in result) return result;
      if (Date.now() > deadline) {
        throw new Failure(
          `${result.holder} still holds the lease, so nothing was applied. Run this again when it has finished.`,
        );
      }
      if (result.holder !== awaited)
        this.context.log(`Waiting for ${(awaited = result.holder)}, which holds the lease`);
      await sleep(delay * (0.5 + Math.random()), undefined, { signal: cancelled }).catch(() => undefined);
    }
  }
}

/** Brings every shard that is behind the ledger to the head's state. */
export async function apply(context: Context, run: ApplyRun): Promise<RunOutcome> {
  const settings = await readSettings(context.repository, run.head);
  return new Applier(context, run, settings, await context.ledger(settings)).apply();
}
