import { groupBy } from "../common/collections.js";
import { readSettings } from "../repo/settings.js";
import { compare, type Context, desiredState } from "./context.js";
import { idsOf, inBatches, labelOf, type ShardId } from "./desired-state.js";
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

/** In place of a commit, for a shard that has not been applied. */
const NEVER = "";

/** Compares with another commit than the base each shard for which `commitOf` gives one. */
async function comparedWith(
  context: Context,
  { head }: Comparison,
  { shards }: LedgerState,
  visits: readonly Visit[],
  commitOf: (id: ShardId) => string | undefined,
): Promise<Visit[]> {
  const earlier = new Map<string, Visit>();
  for (const [since, group] of groupBy(visits, commitOf)) {
    if (since === undefined) continue;
    const commit = since !== NEVER && (await context.repository.history.find(since));
    const comparison = new Comparison(commit ? await desiredState(context, commit) : undefined, head);
    for (const visit of await inBatches(group, (id) => comparison.visit(id, shards.get(labelOf(id))?.source)))
      earlier.set(labelOf(visit), visit);
  }
  return visits.map((visit) => earlier.get(labelOf(visit)) ?? visit);
}

/**
 * A merge request's shards as their next apply will see them: from the commit that they are at, where that is behind
 * the base. What lies between the two is waiting, and is no drift.
 */
export async function withWaitingChanges(
  context: Context,
  { comparison, base }: { comparison: Comparison; base: string },
  { ledger, policy }: { ledger: LedgerState; policy: Policy },
  visits: readonly Visit[],
): Promise<Visit[]> {
  const { history } = context.repository;
  const commitOf = (id: ShardId): string | undefined => {
    const [{ name, manual }, dirty] = [policy.stageOf(id), ledger.shards.get(labelOf(id))?.dirty];
    if (policy.modeOf(id) !== "enforce") return undefined;
    return dirty ? (dirty.since ?? NEVER) : (ledger.stages.get(name)?.commit ?? (manual ? NEVER : undefined));
  };
  const behind = new Set<string | undefined>([NEVER]);
  for (const commit of new Set(visits.map(commitOf))) {
    const found = commit && commit !== base && (await history.find(commit));
    if (found && (await history.isAncestor(found, base))) behind.add(commit);
  }
  const lagging = (id: ShardId): string | undefined => (behind.has(commitOf(id)) ? commitOf(id) : undefined);
  const applied = await comparedWith(context, comparison, ledger, visits, lagging);
  return visits.map((visit, i) =>
    applied[i] === visit ? visit : { ...visit, before: applied[i]?.before, inBase: { shard: visit.before } },
  );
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
  const everything = (): ShardId[] => [...head.ids(), ...idsOf(head.integrations, ledger.shards.keys())];
  const isAll = request.all === true || !earlier || ledger.stages.get(stage)?.renderer !== context.renderer;
  const dirty = idsOf(
    head.integrations,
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
  const enforced = await comparedWith(context, comparison, ledger, inMode("enforce"), (id) => {
    // An unfinished shard was last whole at a commit that the stage has passed since.
    const dirty = ledger.shards.get(labelOf(id))?.dirty;
    return dirty && (dirty.since ?? NEVER);
  });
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
