import { compare, type Context } from "./context.js";
import type { LedgerState } from "./ledger.js";
import { visitsFor } from "./plan.js";
import type { Comparison, Selection, Visit } from "./selection.js";

export interface BacklogRequest {
  readonly stage: string;
  /** The stage's newest commit, if the repository has it. */
  readonly base: string | undefined;
  readonly head: string;
  readonly all?: boolean;
}

export interface Backlog {
  readonly comparison: Comparison;
  readonly selection: Selection;
  readonly visits: readonly Visit[];
}

/** What an apply has to look at: the shards that differ from the ledger's commit, and those dirty or due. */
export async function backlogOf(context: Context, ledger: LedgerState, request: BacklogRequest): Promise<Backlog> {
  const comparison = await compare(context, request.base, request.head);
  const selection = await comparison.select();
  const { head } = comparison;
  const all =
    request.all === true ||
    request.base === undefined ||
    ledger.stages.get(request.stage)?.renderer !== context.renderer;
  const recorded = [...ledger.shards].filter(([, { dirty }]) => all || dirty).map(([label]) => label);
  const due = await Promise.all(
    head.integrations.map(async (integration) =>
      ((await integration.due?.(head.snapshot)) ?? []).map((key) => ({ integration, key })),
    ),
  );
  const more = [...(all ? head.ids() : []), ...head.idsOf(recorded), ...due.flat()];
  return { comparison, selection, visits: await visitsFor(comparison, selection, more, ledger.shards) };
}
