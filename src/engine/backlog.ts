import { groupBy } from "../common/collections.js";
import { readSettings } from "../repo/settings.js";
import { compare, type Context, desiredState } from "./context.js";
import { inBatches, labelOf, type ShardId } from "./desired-state.js";
import { shardsThatAre } from "./due.js";
import type { LedgerState } from "./ledger.js";
import { Policy } from "./policy.js";
import { Comparison, type Selection, type Visit } from "./selection.js";
import { visitsFor } from "./visits.js";

export interface BacklogRequest {
  readonly stage: string;
  readonly policy: Policy;
  /** The stage's newest commit, if the repository has it. */
  readonly base: string | undefined;
  readonly head: string;
  readonly all?: boolean;
}

export interface Backlog {
  readonly comparison: Comparison;
  readonly selection: Selection;
  readonly enforced: readonly Visit[];
  readonly observed: readonly Visit[];
}

/** An unfinished shard is compared with the commit at which it was last whole, which the stage has passed since. */
async function sinceLastWhole(
  context: Context,
  { head }: Comparison,
  { shards }: LedgerState,
  visits: readonly Visit[],
): Promise<Visit[]> {
  const recordOf = (id: ShardId): ReturnType<typeof shards.get> => shards.get(labelOf(id));
  const earlier = new Map<string, Visit>();
  const dirty = visits.filter((visit) => recordOf(visit)?.dirty);
  for (const [since, group] of groupBy(dirty, (visit) => recordOf(visit)?.dirty?.since)) {
    const commit = since && (await context.repository.history.find(since));
    const comparison = new Comparison(commit ? await desiredState(context, commit) : undefined, head);
    for (const visit of await inBatches(group, (id) => comparison.visit(id, recordOf(id)?.source)))
      earlier.set(labelOf(visit), visit);
  }
  return visits.map((visit) => earlier.get(labelOf(visit)) ?? visit);
}

/** What a stage has to look at: its shards that differ from its commit, and those dirty, due or new to it. */
export async function backlogOf(context: Context, ledger: LedgerState, request: BacklogRequest): Promise<Backlog> {
  const { stage, policy, base } = request;
  const isInStage = (id: ShardId): boolean => policy.modeOf(id) !== "ignore" && policy.stageOf(id).name === stage;
  const [comparison, earlier] = await Promise.all([
    compare(context, base, request.head),
    base === undefined ? undefined : readSettings(context.repository, base).catch(() => undefined),
  ]);
  const selection = await comparison.select(isInStage);
  const { head } = comparison;
  const everything = (): ShardId[] => [...head.ids(), ...head.idsOf(ledger.shards.keys())];
  const isAll = request.all === true || !earlier || ledger.stages.get(stage)?.renderer !== context.renderer;
  const dirty = head.idsOf(
    [...ledger.shards].flatMap(([label, record]) => ((record.dirty ?? record.deferred) ? label : [])),
  );
  const questions = isAll ? [] : (["due", "moved"] as const);
  const due = await Promise.all(
    questions.map((question) => shardsThatAre(question, { head, ledger, policy }, isInStage)),
  );
  const more = isAll ? everything() : [...policy.handedOver(new Policy(earlier), everything), ...dirty, ...due.flat()];
  const wanted = more.filter((id) => (request.all ? isInStage(id) : policy.writerOf(id) === stage));
  const visits = await visitsFor(comparison, selection, wanted, ledger.shards);
  const inMode = (mode: string): Visit[] => visits.filter((visit) => policy.modeOf(visit) === mode);
  const enforced = await sinceLastWhole(context, comparison, ledger, inMode("enforce"));
  return { comparison, selection, enforced, observed: inMode("observe") };
}

/** The backlog as a reader sees it. A head that is older than the ledger has nothing new to apply. */
export async function currentBacklog(
  context: Context,
  ledger: LedgerState,
  request: Omit<BacklogRequest, "base">,
): Promise<Backlog & { base: string | undefined }> {
  const { history } = context.repository;
  const newest = ledger.stages.get(request.stage)?.commit;
  const base = newest === undefined ? undefined : await history.find(newest);
  const head = base !== undefined && (await history.isAncestor(request.head, base)) ? base : request.head;
  return { ...(await backlogOf(context, ledger, { ...request, base, head })), base };
}
