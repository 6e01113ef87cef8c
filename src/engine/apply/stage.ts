import { hashOf } from "../../data/json.js";
import { type Problem, problemsOf } from "../../errors/problem.js";
import { inBatches } from "../../process/batches.js";
import { figure, plural, shortSha } from "../../text/words.js";
import { labelOf, type ShardId } from "../integration.js";
import type { Lease, Ledger, LedgerState, ShardRecord } from "../ledger.js";
import { emptyOutcome, type RunOutcome, type ShardOutcome, unreported } from "../outcome.js";
import { historyOf } from "../plan/history.js";
import { ignoredIn } from "../plan/ignored.js";
import { type Batch, withNeeds } from "../plan/needs.js";
import type { Purpose } from "../plan/judge.js";
import { planShards } from "../plan/shards.js";
import { PIPELINE_FILES } from "../proposal.js";
import { type ApplyRun, readLedger, takes } from "../run.js";
import { targeted, type Transition } from "../select/comparison.js";
import { selectBehind, type Selection } from "../select/select.js";
import { isRecorded, type Toolchain, toolchainOf } from "../select/upgrades.js";
import type { WriteGuard } from "../target.js";
import { baseFor } from "./ancestry.js";
import { Execution, type ExecutionOptions } from "./execution.js";
import { planInGroups } from "./groups.js";
import { unlessCancelled, waitForLease } from "./leasing.js";
import { OtherRuns } from "./other-runs.js";
import { plannedRecord, type StageMove, type Status, unplannedRecord } from "./records.js";

type Mark = readonly [label: string, record: ShardRecord];

/** One try at a stage, from one reading of the ledger. */
interface Attempt {
  readonly state: LedgerState;
  readonly move: StageMove;
  readonly selection: Selection;
  readonly toolchain: Toolchain;
}

/** Applies one stage. Its steps give undefined when another run changed the ledger meanwhile, and it starts over. */
export class StageApplier {
  /** A run at a newer commit has taken the stage. */
  isOvertaken = false;
  private readonly deadline: number;
  private readonly errors: Problem[] = [];
  /** What the commits changed. Once a run has moved the stage, later attempts no longer see it. */
  private first: (Attempt & Purpose) | undefined;

  constructor(
    private readonly run: ApplyRun,
    private readonly stage: string,
    private readonly freedLater: ExecutionOptions["freedLater"],
  ) {
    this.deadline = Date.now() + run.settings.ledger.waitSeconds * 1000;
  }

  /** The ledger may then not show that shards have failed, or were never written. */
  get wasInterrupted(): boolean {
    return this.errors.length > 0;
  }

  async apply(first: LedgerState): Promise<RunOutcome> {
    for (let state = first; ; state = await readLedger(this.run)) {
      const outcome = await this.attempt(state);
      if (outcome) return outcome;
    }
  }

  private async attempt(state: LedgerState): Promise<RunOutcome | undefined> {
    const { run, stage } = this;
    const [empty, seen] = [emptyOutcome("apply", run.head), state.stages.get(stage)];
    const start = await baseFor(run, seen?.commit);
    if (start === "older") {
      this.isOvertaken = true;
      const note = `Nothing was applied: ${shortSha(run.head)} is older than ${shortSha(seen?.commit ?? "")}, which the ledger has already seen.`;
      return { ...empty, notes: [note] };
    }
    const selection = await selectBehind(run, stage, state, start.base);
    const move = { stage, since: start.base, commit: run.head };
    const attempt = { move, state, selection, toolchain: await toolchainOf(run, selection.comparison.head) };
    const first = (this.first ??= {
      ...attempt,
      seeksOrphans: start.base === undefined,
      isUnannounced: await this.isUnannounced(attempt),
    });
    const applied = await this.enforce(attempt, first);
    if (applied === undefined) return undefined;
    const shards = [
      ...applied,
      ...(await this.observe({ ...first.selection, ledger: state, lastApplied: undefined }, first)),
    ];
    const { errors, warnings, unread, unreadFields, unchanged } = first.selection;
    return {
      ...empty,
      base: first.move.since,
      shards,
      errors: unreported([...errors, ...this.errors], shards),
      warnings,
      unread,
      unreadFields,
      unchanged: unchanged.filter((id) => takes(run, id)).length,
    };
  }

  /** Whether shardgate or a builder was upgraded with nothing merged whose plan would have shown what it now does. */
  private async isUnannounced({ move, selection: { upgrade, affected } }: Attempt): Promise<boolean> {
    if (upgrade === undefined || affected.length > 0) return false;
    return (
      move.since === undefined || !(await this.run.repository.history.differAt(move.since, move.commit, PIPELINE_FILES))
    );
  }

  private async enforce(attempt: Attempt, purpose: Purpose): Promise<ShardOutcome[] | undefined> {
    const [{ run, stage }, { state, selection }] = [this, attempt];
    const [seen, others] = [state.stages.get(stage), await OtherRuns.in(run, stage, state)];
    const isOurs = (id: ShardId): boolean => others.leave(id);
    const behind = selection.shards.filter(isOurs);
    const shards = behind.filter((shard) => takes(run, shard));
    const isCurrent = seen?.commit === run.head && isRecorded(seen, attempt.toolchain);
    if (isCurrent && shards.length === 0) return [];
    if (!isCurrent && shards.length < behind.length) return this.markPending(attempt, behind);
    const batch = await withNeeds(run, { ...selection, shards }, (id) => isOurs(id) && run.filter.allows(id));
    const labels = [...batch.shards.keys(), ...(await others.writingFor(batch))];
    return this.leased(labels, state, (lease) =>
      this.carryOut(attempt, batch, { ...purpose, laterHolder: (claims) => others.holderOf(claims) }, lease),
    );
  }

  private async observe(selection: Selection, purpose: Purpose): Promise<ShardOutcome[]> {
    const run = { ...this.run, level: this.run.settings.check };
    const isObserved = (id: ShardId): boolean => run.modeOf(id) === "observe" && run.filter.allows(id);
    const shards = run.cancelled.aborted ? [] : selection.shards.filter((id) => isObserved(id) && takes(run, id));
    const batch = await withNeeds(run, { ...selection, shards }, isObserved);
    return (await unlessCancelled(planShards(run, batch, purpose), run.cancelled)).map(({ outcome }) => outcome);
  }

  /** Moves the stage's commit with no work done, so that runs with a share each can take it from there. */
  private async markPending(attempt: Attempt, shards: readonly Transition[]): Promise<undefined> {
    const marks = await this.marksFor(attempt, shards, "pending");
    await this.leased(shards.map(labelOf), attempt.state, (lease) => this.advance(attempt, lease, marks));
    return undefined;
  }

  /** Once the stage has moved, only these keep shards due whose turn has not come. */
  private marksFor({ state, move }: Attempt, shards: readonly Transition[], status: Status): Promise<Mark[]> {
    return inBatches(shards, async (shard) => {
      const history = historyOf(await targeted(shard), state.shards.get(labelOf(shard)), ignoredIn(this.run, shard));
      return [labelOf(shard), unplannedRecord(shard, history, move, status)];
    });
  }

  private async carryOut(
    attempt: Attempt,
    batch: Batch,
    purpose: Purpose,
    lease: Lease,
  ): Promise<ShardOutcome[] | undefined> {
    const [{ run, freedLater }, { move }] = [this, attempt];
    const guard: WriteGuard = {
      check: () => {
        run.cancelled.throwIfAborted();
        lease.check();
      },
    };
    const execution = new Execution(run, { batch, lease, guard, move, freedLater });
    const work = async (): Promise<ShardOutcome[] | undefined> => {
      for await (const { plans, waiting } of planInGroups(run, batch, { ...purpose, guard })) {
        const marks = plans.map((plan): Mark => [labelOf(plan.shard), plannedRecord(plan, move)]);
        const due = execution.hasBegun ? [] : await this.marksFor(attempt, waiting, "applying");
        guard.check();
        if (execution.hasBegun) await lease.mark(new Map(marks));
        else if (!(await this.advance(attempt, lease, [...marks, ...due]))) return undefined;
        const meanwhile = waiting.length > 0 ? `, with ${figure(waiting.length)} to follow` : "";
        if (plans.length > 0) run.log(`Applying ${plural(plans.length, "shard")}${meanwhile}`);
        execution.begin(plans);
      }
      await execution.complete();
      return execution.outcomes();
    };
    return unlessCancelled(work().finally(execution.idle), run.cancelled).catch((error: unknown) => {
      if (!execution.hasBegun) throw error;
      this.errors.push(...problemsOf(error));
      return execution.outcomes(problemsOf(error));
    });
  }

  private async advance({ state, toolchain }: Attempt, lease: Lease, marks: readonly Mark[]): Promise<boolean> {
    const [{ run, stage }, seen] = [this, state.stages.get(this.stage)];
    // A job that lacks a program keeps the version that another has recorded.
    const to = { ...seen, ...toolchain, commit: run.head, installation: (await run.installation(state)).id };
    return lease.advance({ stage, from: seen?.commit, to, dirty: new Map(marks) });
  }

  private leased<T>(
    labels: readonly string[],
    state: LedgerState,
    work: (lease: Lease) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const { run, deadline } = this;
    const fingerprint = ({ stages, shards }: LedgerState): string =>
      hashOf([Object.fromEntries(stages), labels.map((label) => shards.get(label))]);
    const isStale = async (source: Pick<Ledger, "read"> = run.ledger): Promise<boolean> =>
      fingerprint(await source.read()) !== fingerprint(state);
    const hold = async (lease: Lease | undefined): Promise<T | undefined> => {
      try {
        return lease && !(await isStale(lease)) ? await work(lease) : undefined;
      } finally {
        await lease?.release().catch((error: unknown) => this.errors.push(...problemsOf(error)));
      }
    };
    return run.protect(waitForLease(run.ledger, { ...run, labels, deadline, isStale }).then(hold));
  }
}
