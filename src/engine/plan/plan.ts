import { once } from "../../data/collections.js";
import { sameJson } from "../../data/json.js";
import { distinctProblems, type Problem } from "../../errors/problem.js";
import { plural } from "../../text/words.js";
import { withOwners } from "../gate/owners.js";
import { compileErrors } from "../gate/policies.js";
import type { ShardId } from "../integration.js";
import { combined, emptyOutcome, type RunOutcome, type ShardOutcome, unreported } from "../outcome.js";
import { type Proposal, type ProposalRequest, propose } from "../proposal.js";
import { allows, type Context, policiesAt, readLedger, type RunRequest, stagesIn, startRun } from "../run.js";
import { hiddenByNewRoots, unreadControllers } from "../select/roots.js";
import { type Selection, selectProposed } from "../select/select.js";
import { haveSameWriters, idlePatterns, notesOnOptIn, type Stage, stageOf } from "../select/stages.js";
import { withNeeds } from "./needs.js";
import { planShards } from "./shards.js";

function notesOn(
  { isInstallation, blank }: Proposal,
  { upgrade }: Selection,
  shards: readonly ShardOutcome[],
): string[] {
  if (!isInstallation) return [...blank.notes, ...(upgrade ? [`Every shard is planned: ${upgrade}.`] : [])];
  const observed = shards.filter(({ held }) => held === "observed").length;
  return [
    `This installs shardgate, so every shard is planned: ${plural(shards.length - observed, "shard")} enforced, and ${plural(observed, "shard")} only observed. The first apply adopts what is live, and deletes nothing.`,
  ];
}

/** Policies that do not compile would fail every merge request after this one. */
function faultsOfNewPolicies(run: Proposal): Promise<readonly Problem[]> {
  const { base, head, baseSettings, headSettings } = run;
  const isEdited = async (paths: readonly string[]): Promise<boolean> =>
    !sameJson(baseSettings.policies, headSettings.policies) ||
    run.repository.someChange(base, head, (changed) =>
      changed.some((file) => paths.some((path) => path === "" || `${file}/`.startsWith(`${path}/`))),
    );
  return compileErrors(policiesAt(run, head, headSettings), isEdited);
}

async function outcomeOf(run: Proposal, selection: Selection, shards: readonly ShardOutcome[]): Promise<RunOutcome> {
  const [{ blank, baseSettings, headSettings }, { head, changed }] = [run, selection.comparison];
  const idle = haveSameWriters(baseSettings, headSettings) ? [] : idlePatterns(headSettings, await head.ids());
  const hidden = await hiddenByNewRoots(run, selection.comparison);
  const errors = [
    ...blank.errors,
    ...selection.errors,
    ...(run.all ? await head.loadErrors() : []),
    ...(await faultsOfNewPolicies(run)),
    ...hidden.errors,
    ...(await unreadControllers(selection.comparison)),
  ];
  const misfits = await head.lint([...errors, ...shards.flatMap((shard) => shard.errors)], [...changed]);
  const audit = await selection.comparison.audit();
  return {
    ...blank,
    shards,
    errors: unreported([...errors, ...misfits, ...audit.errors], shards),
    warnings: distinctProblems([
      ...blank.warnings,
      ...selection.warnings,
      ...idle,
      ...hidden.warnings,
      ...audit.warnings,
    ]),
    notes: [...notesOn(run, selection, shards), ...notesOnOptIn(headSettings, selection.shards)],
    unread: selection.unread,
    unreadFields: selection.unreadFields,
    unchanged: selection.unchanged.length,
  };
}

/** Plans the result of merging the head into the base. */
export async function plan(context: Context, request: ProposalRequest): Promise<RunOutcome> {
  const run = await propose(context, request);
  const selection = await selectProposed(run);
  if (selection === undefined)
    return { ...run.blank, errors: [...run.blank.errors, ...(await faultsOfNewPolicies(run))] };
  if (selection.shards.length > 0) run.log(`Planning ${plural(selection.shards.length, "shard")} (${run.level})`);
  await run.cache?.sweep();
  await run.connect(run.settings, await run.trusted?.());
  const batch = await withNeeds(run, selection, (id) => allows(run, id));
  const plans = await planShards(run, batch, {
    seeksOrphans: run.command === "drift" || selection.ledger?.stages.size === 0,
  });
  return outcomeOf(run, selection, await withOwners(run, selection.comparison, plans));
}

/** Plans every shard of a commit against itself. A manual stage is held to the commit that was approved for it. */
export async function drift(context: Context, request: RunRequest): Promise<RunOutcome> {
  const run = await startRun(context, request);
  const [empty, stages] = [emptyOutcome("drift", run.head), stagesIn(run)];
  const check = (head: string, among: readonly Stage[]): Promise<RunOutcome> => {
    const isAmong = (id: ShardId): boolean => among.includes(stageOf(run.settings, id));
    const filter = { ...run.filter, allows: (id: ShardId) => run.filter.allows(id) && isAmong(id) };
    return plan(context, {
      command: "drift",
      base: head,
      head,
      filter,
      // Git alone cannot show drift.
      level: run.level === "offline" ? "server" : run.level,
      all: true,
      trustHead: true,
    });
  };
  const outcomes = [
    await check(
      run.head,
      stages.filter(({ manual }) => !manual),
    ),
  ];
  const ledger = once(() => readLedger(run));
  for (const stage of stages.filter(({ manual }) => manual)) {
    const commit = (await ledger()).stages.get(stage.name)?.commit;
    outcomes.push(
      commit === undefined
        ? { ...empty, notes: [`Stage ${stage.name} is not checked: it has never been applied.`] }
        : await check(await run.repository.history.resolve(commit), [stage]),
    );
  }
  return combined(empty, outcomes);
}
