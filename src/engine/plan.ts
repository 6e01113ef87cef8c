import { hashOf } from "../common/json.js";
import { distinctProblems, formatProblem, messageOf, type Problem, problemsOf } from "../common/problem.js";
import { plural } from "../common/words.js";
import { confinementOf } from "../repo/credentials.js";
import { type Approval, type CheckLevel, defaultSettings, readSettings, type Settings } from "../repo/settings.js";
import { Agenda } from "./agenda.js";
import { compare, type Context } from "./context.js";
import { distinctIds, inBatches, isActive, labelOf, type ShardId } from "./desired-state.js";
import type { LedgerState, ShardRecord } from "./ledger.js";
import { emptyOutcome, type RunOutcome, type ShardOutcome } from "./outcome.js";
import { PlanCache } from "./plan-cache.js";
import type { Comparison, Selection, Visit } from "./selection.js";

/** Where a pipeline pins the version of shardgate. */
const PIPELINE_FILE = /^\.github\/workflows\/|^\.gitlab-ci\.ya?ml$|^\.gitlab\/ci\//;

export interface PlanRun {
  readonly command: "plan" | "drift";
  readonly base: string;
  readonly head: string;
  readonly all?: boolean;
  readonly level?: CheckLevel;
  readonly trustHead?: boolean;
  readonly cacheFolder?: string;
}

/** The affected shards, and then those of `more` that have anything to look at. */
export async function visitsFor(
  comparison: Comparison,
  { affected }: Selection,
  more: readonly ShardId[],
  records: ReadonlyMap<string, ShardRecord>,
): Promise<Visit[]> {
  const taken = new Set(affected.map(labelOf));
  const rest = distinctIds(more).filter((id) => !taken.has(labelOf(id)));
  const visits = await inBatches(rest, (id) => comparison.visit(id, records.get(labelOf(id))?.source));
  return [...affected, ...visits.filter((visit) => isActive(visit.after) || records.has(labelOf(visit)))];
}

/** The problems that no shard reports already. */
export function unreported(problems: readonly Problem[], shards: readonly ShardOutcome[]): Problem[] {
  const reported = new Set(shards.flatMap(({ errors }) => errors.map(formatProblem)));
  return distinctProblems(problems).filter((problem) => !reported.has(formatProblem(problem)));
}

function addedEntries(before: readonly Approval[], after: readonly Approval[]): Approval[] {
  const known = new Set(before.map(hashOf));
  return after.filter((entry) => !known.has(hashOf(entry)));
}

/** A merge request cannot loosen its own settings: only the approvals come from the head. */
async function settingsFor(
  context: Context,
  run: PlanRun,
  merged: string,
): Promise<{ settings: Settings } & Pick<RunOutcome, "errors" | "warnings" | "added">> {
  const read = async (tree: string, problems: Problem[]): Promise<Settings | undefined> =>
    readSettings(context.repository, tree).catch((error: unknown) => void problems.push(...problemsOf(error)));
  const [errors, baseErrors]: [Problem[], Problem[]] = [[], []];
  const [base = defaultSettings(), head = base] = await Promise.all([read(run.base, baseErrors), read(merged, errors)]);
  const warnings =
    baseErrors.length > errors.length
      ? [{ message: "The target's shardgate.yml has errors, so this plan uses the default settings." }]
      : [];
  return {
    settings: run.trustHead ? head : { ...base, approvals: head.approvals, forget: head.forget },
    errors,
    warnings,
    added: { approvals: addedEntries(base.approvals, head.approvals), forget: addedEntries(base.forget, head.forget) },
  };
}

/** Plans the result of merging the head into the base. Drift is the plan of a commit against itself. */
export async function plan(context: Context, run: PlanRun): Promise<RunOutcome> {
  const { history } = context.repository;
  const merged = await history.mergeResult(run.base, run.head);
  const [changed, { settings, ...found }] = await Promise.all([
    history.changedFiles(run.base, merged),
    settingsFor(context, run, merged),
  ]);
  const outcome: RunOutcome = { ...emptyOutcome(run.command, run.head), base: run.base, ...found };
  const level = run.level ?? settings.check;
  const mayUpgrade = level !== "offline" && changed.some((file) => PIPELINE_FILE.test(file));
  if (!run.all && !mayUpgrade && !(await context.repository.mayMatter(changed, merged))) return outcome;

  const comparison = await compare(context, run.base, merged);
  const selection = await comparison.select();
  const warnings = [...outcome.warnings, ...selection.warnings];
  let ledger: LedgerState | undefined;
  if (level !== "offline" && (run.all === true || mayUpgrade || selection.affected.length > 0)) {
    ledger = await context
      .ledger(settings)
      .then((opened) => opened.read())
      .catch((error: unknown) => {
        warnings.push({
          message: `The ledger could not be read, so work left by earlier runs is not shown. ${messageOf(error)}`,
        });
        return undefined;
      });
  }
  const records = ledger?.shards ?? new Map<string, ShardRecord>();
  const outdated = [...(ledger?.stages.values() ?? [])].find(({ renderer }) => renderer !== context.renderer);
  const visits = await visitsFor(
    comparison,
    selection,
    run.all === true || outdated ? comparison.head.ids() : [],
    records,
  );
  if (visits.length > 0) context.log(`Planning ${plural(visits.length, "shard")} (${level})`);

  const cache =
    run.cacheFolder === undefined
      ? undefined
      : new PlanCache(run.cacheFolder, settings.cache.lifetimeSeconds * 1000, context.secrets);
  await cache?.sweep();
  const trusted = run.trustHead ? undefined : comparison.base?.snapshot;
  if (trusted) context.confine(confinementOf(trusted, settings));
  const agenda = await Agenda.draw(comparison, visits);
  const plans = await agenda.plan({ settings, level, renderer: context.renderer, records, trusted, cache });
  const shards = plans.map((planned) => planned.outcome);
  return {
    ...outcome,
    shards,
    errors: unreported(
      [...outcome.errors, ...selection.errors, ...(run.all ? comparison.head.loadErrors() : [])],
      shards,
    ),
    warnings: distinctProblems(warnings),
    notes: outdated
      ? [`Every shard is planned: shardgate ${outdated.renderer} applied them last, and this is ${context.renderer}.`]
      : [],
    unread: selection.unread,
    unchanged: run.all === true || outdated ? 0 : selection.unchanged,
  };
}
