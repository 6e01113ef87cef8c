import { duration, plural, shortSha } from "../../common/words.js";
import { backlogOf } from "../../engine/backlog.js";
import { labelOf } from "../../engine/desired-state.js";
import { DEFAULT_STAGE, type Ledger, type Unfinished } from "../../engine/ledger.js";
import { readSettings } from "../../repo/settings.js";
import { jsonText, logText } from "../../report/log.js";
import type { Session } from "../session.js";

async function ledgerAt(session: Session, tree: string): Promise<Ledger> {
  return (await session.context()).ledger(await readSettings(session.repository, tree));
}

function stateOf(dirty: Unfinished | undefined, isRunning: boolean): string {
  if (dirty === undefined) return "behind";
  return { applying: isRunning ? "applying" : "interrupted", failed: "failed", blocked: "held" }[dirty.status];
}

export async function status(session: Session): Promise<number> {
  const { history } = session.repository;
  const head = await history.resolve(session.flags.head ?? "HEAD");
  const state = await (await ledgerAt(session, head)).read();
  const newest = state.stages.get(DEFAULT_STAGE)?.commit;
  const base = newest === undefined ? undefined : await history.find(newest);
  // A checkout that is older than the ledger has nothing new to apply.
  const isOlder = base !== undefined && (await history.isAncestor(head, base));
  const { visits } = await backlogOf(await session.context(), state, {
    stage: DEFAULT_STAGE,
    base,
    head: isOlder ? base : head,
  });
  const shards = visits.map((visit) => {
    const { dirty, applied } = state.shards.get(labelOf(visit)) ?? {};
    return {
      integration: visit.integration.name,
      shard: visit.key,
      state: stateOf(dirty, state.leases.length > 0),
      applied,
    };
  });
  const leases = state.leases.map(({ holder, expires }) => ({ holder, expires: new Date(expires).toISOString() }));
  const lines = [
    newest === undefined
      ? "The ledger is empty: nothing has been applied yet."
      : `The ledger has seen ${shortSha(newest)}, and knows ${plural(state.shards.size, "shard")}.`,
    ...state.leases.map(
      ({ holder, expires }) => `Leased by ${holder}, for ${duration(expires - Date.now())} more unless renewed.`,
    ),
    ...shards.map(({ integration, shard, state }) => `${integration} ${shard}: ${state}`),
    ...(shards.length === 0 ? ["Nothing is behind, failed or held."] : []),
  ];
  session.print(
    session.flags.json
      ? jsonText({ ok: true, head, stages: Object.fromEntries(state.stages), leases, shards })
      : logText(lines),
  );
  return 0;
}

export async function unlock(session: Session): Promise<number> {
  const ended = (await (await ledgerAt(session, await session.head())).unlock()).map(({ holder }) => holder);
  const lines = ended.map(
    (holder) => `Ended the lease of ${holder}. If it is still running, it stops at its next renewal.`,
  );
  session.print(
    session.flags.json ? jsonText({ ok: true, ended }) : logText(lines.length > 0 ? lines : ["No lease was held."]),
  );
  return 0;
}

export async function init(session: Session): Promise<number> {
  const message = await (await ledgerAt(session, await session.head())).create();
  session.print(session.flags.json ? jsonText({ ok: true, notes: [message] }) : logText([message]));
  return 0;
}
