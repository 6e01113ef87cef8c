import { distinctProblems } from "../../common/problem.js";
import { plural } from "../../common/words.js";
import type { Selection } from "../../engine/selection.js";
import { jsonText, logText, problemLines } from "../../report/log.js";
import type { Session } from "../session.js";

async function select(session: Session, base: string, head: string): Promise<Selection> {
  const { history } = session.repository;
  const merged = await history.mergeResult(base, head);
  if (!(await session.repository.mayMatter(await history.changedFiles(base, merged), merged)))
    return { affected: [], unchanged: 0, unread: [], errors: [], warnings: [] };
  // Git reads the snapshots while the engine loads.
  const [context, { compare }] = await Promise.all([
    session.context(),
    import("../../engine/context.js"),
    session.repository.snapshot(merged),
  ]);
  return (await compare(context, base, merged)).select();
}

export async function affected(session: Session): Promise<number> {
  const [base, head] = await Promise.all([session.base(), session.head()]);
  const selection = await select(session, base, head);
  const shards = selection.affected.map(({ integration, key, change, because }) => ({
    integration: integration.name,
    shard: key,
    change,
    because,
  }));
  const errors = distinctProblems([
    ...selection.errors,
    ...selection.affected.flatMap(({ after }) => after?.errors ?? []),
  ]);
  const warnings = distinctProblems(selection.warnings);
  const ok = errors.length === 0;
  const lines = shards.flatMap(({ integration, shard, change, because }) => [
    `${integration} ${shard}: ${change}`,
    ...because.map((file) => `  ${file}`),
  ]);
  session.print(
    session.flags.json
      ? jsonText({ ok, base, head, affected: shards, unread: selection.unread, errors, warnings })
      : logText([
          ...lines,
          ...problemLines("warning", warnings),
          ...problemLines("error", errors),
          `${plural(shards.length, "shard")} affected.`,
        ]),
  );
  return ok ? 0 : 1;
}
