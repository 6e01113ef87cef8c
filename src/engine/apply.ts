import { problemsOf } from "../common/problem.js";
import { readSettings, type Settings } from "../repo/settings.js";
import { Agenda } from "./agenda.js";
import { type ApplyRun, StageApplier } from "./apply-stage.js";
import { currentBacklog } from "./backlog.js";
import type { Context } from "./context.js";
import type { Ledger } from "./ledger.js";
import { Lineage } from "./lineage.js";
import { combined, emptyOutcome, type RunOutcome } from "./outcome.js";
import { Policy } from "./policy.js";
import { takes } from "./scope.js";

/** What has built up for a manual stage. The job may lack that stage's credentials, so it is read from Git alone. */
async function awaiting(
  context: Context,
  { head, scope, all }: ApplyRun,
  settings: Settings,
  ledger: Ledger,
  stage: string,
): Promise<RunOutcome> {
  const [state, policy] = [await ledger.read(), new Policy(settings)];
  const { comparison, enforced } = await currentBacklog(context, state, { stage, policy, head });
  const visits = enforced.filter((visit) => takes(scope, visit));
  const agenda = await Agenda.draw(comparison, visits, { level: "offline", records: state.shards }, () => false);
  const { renderer } = context;
  const plans = await agenda.plan({ settings, policy, level: "offline", renderer, records: state.shards });
  return {
    ...emptyOutcome("apply", head),
    shards: plans.map(({ outcome }) => ({ ...outcome, held: "awaiting approval" })),
    notes: all ? [`Stage ${stage} is manual, so it is not repaired. \`shardgate drift\` checks it.`] : [],
  };
}

/** Brings every shard that is behind the ledger to the head's state: in one stage, or in all but the manual ones. */
export async function apply(context: Context, run: ApplyRun): Promise<RunOutcome> {
  const settings = await readSettings(context.repository, run.head);
  const policy = new Policy(settings);
  const stages = run.stage === undefined ? policy.stages : [{ ...policy.stage(run.stage), manual: false }];
  await context.configure(settings);
  const ledger = await context.ledger(settings);
  const lineage = new Lineage(context.repository.history, run.defaultBranch, run.head);
  await lineage.requireDefaultBranch();
  const outcomes: RunOutcome[] = [];
  for (const { name: stage, manual } of stages) {
    const work = manual
      ? awaiting(context, run, settings, ledger, stage)
      : new StageApplier(context, { ...run, stage }, { settings, policy, ledger, lineage }).apply();
    // What earlier stages did must still be reported.
    const failed = (error: unknown): RunOutcome => ({ ...emptyOutcome("apply", run.head), errors: problemsOf(error) });
    outcomes.push(await work.catch(failed));
  }
  return combined(emptyOutcome("apply", run.head), outcomes);
}
