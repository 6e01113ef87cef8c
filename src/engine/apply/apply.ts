import { once } from "../../data/collections.js";
import { problemsOf } from "../../errors/problem.js";
import { labelOf, type ShardId } from "../integration.js";
import { type LedgerState, recorded } from "../ledger.js";
import {
  combined,
  completedBy,
  emptyOutcome,
  hasPassed,
  type RunOutcome,
  type ShardOutcome,
  withWorkLeft,
} from "../outcome.js";
import { withNeeds } from "../plan/needs.js";
import { planShards } from "../plan/shards.js";
import {
  type ApplyRequest,
  type ApplyRun,
  type Context,
  only,
  readLedger,
  type Run,
  stagesIn,
  startRun,
  takes,
} from "../run.js";
import { selectWaiting } from "../select/select.js";
import { type Stage, stagesOf, writerOf } from "../select/stages.js";
import { requireDefaultBranch } from "./ancestry.js";
import { StageApplier } from "./stage.js";

/** What has built up for a stage. The job may lack that stage's credentials, so it is read from Git alone. */
async function waitingIn(
  applying: Run,
  stage: string,
  state: LedgerState,
  isTaken = (id: ShardId): boolean => takes(applying, id),
): Promise<ShardOutcome[]> {
  const run = { ...applying, all: false, level: "offline" } as const;
  const selection = await selectWaiting(run, stage, state);
  const shards = selection.shards.filter((id) => run.modeOf(id) === "enforce" && isTaken(id));
  const plans = await planShards(run, await withNeeds(run, { ...selection, shards }, () => false));
  return plans.map(({ outcome }) => outcome);
}

/** Applies stages in their order. One does not start while an earlier one has a shard that failed. */
class Rollout {
  private readonly outcomes: RunOutcome[] = [];
  private readonly empty: RunOutcome;
  /** A stage that could not be tried, or was cut short. */
  private broken: string | undefined;
  private isOvertaken = false;

  constructor(private readonly run: ApplyRun) {
    this.empty = emptyOutcome("apply", run.head);
  }

  async apply(stages: readonly Stage[]): Promise<RunOutcome> {
    for (const stage of stages) {
      const waits = stage.manual && this.run.stage === undefined;
      // The newer run may have deleted what this commit still has in a later stage.
      if (this.isOvertaken && !waits) continue;
      // What earlier stages did must still be reported.
      const failed = (error: unknown): RunOutcome => {
        if (!waits) this.broken ??= stage.name;
        return { ...this.empty, errors: problemsOf(error) };
      };
      this.outcomes.push(await (waits ? this.awaiting(stage.name) : this.applyStage(stage.name)).catch(failed));
    }
    return combined(this.empty, this.outcomes);
  }

  private async applyStage(stage: string): Promise<RunOutcome> {
    const { run } = this;
    const state = await readLedger(run);
    const names = stagesOf(run.settings).map(({ name }) => name);
    const [earlier, later] = [names.slice(0, names.indexOf(stage)), names.slice(names.indexOf(stage) + 1)];
    const unfinished = (earlier.length === 0 ? [] : recorded(run, state, ({ dirty }) => dirty !== undefined))
      .filter((id) => earlier.includes(writerOf(run.settings, id) ?? ""))
      .map((id) => ({ label: labelOf(id), status: state.shards.get(labelOf(id))?.dirty?.status }));
    const failure = unfinished.find(({ status }) => status === "failed" || status === "blocked");
    if (failure) return this.stopped(stage, state, `${failure.label} is ${failure.status ?? ""}`);
    if (this.broken !== undefined) return this.stopped(stage, state, `stage ${this.broken} was not applied`);
    if (run.leavesDeletions && unfinished.length > 0) {
      // Another part may yet fail in an earlier stage.
      const shards = await waitingIn(run, stage, state);
      return { ...this.empty, shards: shards.map((shard) => ({ ...shard, changes: [], hasWorkLeft: true })) };
    }
    const freedLater = once(async () => {
      const shards = (await Promise.all(later.map((name) => waitingIn(run, name, state, () => true)))).flat();
      return new Set(shards.flatMap(({ changes }) => changes.flatMap(({ frees }) => frees ?? [])));
    });
    const applier = new StageApplier(run, stage, freedLater);
    const outcome = await applier.apply(state);
    if (applier.wasInterrupted) this.broken = stage;
    this.isOvertaken = applier.isOvertaken;
    return outcome;
  }

  private async awaiting(stage: string): Promise<RunOutcome> {
    const shards = await waitingIn(this.run, stage, await readLedger(this.run));
    return {
      ...this.empty,
      shards: shards.map((shard) => ({ ...shard, held: "awaiting approval" })),
      notes: this.run.all ? [`Stage ${stage} is manual, so it is not repaired. \`shardgate drift\` checks it.`] : [],
    };
  }

  private async stopped(stage: string, state: LedgerState, reason: string): Promise<RunOutcome> {
    const shards = (await waitingIn(this.run, stage, state)).map((shard) => ({ ...shard, held: "stopped" }) as const);
    const message = `Stage ${stage} did not start, since ${reason}. Mend that, and the next apply goes on.`;
    const outcome = { ...this.empty, shards };
    if (shards.length === 0) return outcome;
    return this.outcomes.every(hasPassed) ? { ...outcome, errors: [{ message }] } : { ...outcome, notes: [message] };
  }
}

/** Brings every shard that is behind the ledger to the head's state: in one stage, or in all but the manual ones. */
export async function apply(context: Context, request: ApplyRequest): Promise<RunOutcome> {
  const started = await startRun(context, { ...request, command: "apply", level: "server" });
  // Git reads the files while the ledger is read. Whoever needs them gets their error.
  started.stateAt(started.head).catch(() => undefined);
  await started.connect(started.settings);
  const isBlind = (request.level ?? started.settings.check) === "offline";
  const run = { ...request, ...started, isBlind, ledger: await started.openLedger(started.settings) };
  await requireDefaultBranch(run);
  const outcome = await new Rollout(run).apply(stagesIn(run));
  const left = withWorkLeft(outcome);
  if (left.size === 0 || run.leavesDeletions) return outcome;
  // These deletions have waited for those of later stages.
  const again = stagesIn(run).filter(({ name }) =>
    outcome.shards.some(({ hasWorkLeft, stage }) => hasWorkLeft && stage.name === name),
  );
  return completedBy(outcome, await new Rollout({ ...run, filter: only(left), all: false }).apply(again.toReversed()));
}
