import type { Data } from "../../data/data.js";
import type { ShardId } from "../../engine/integration.js";
import type { Run } from "../../engine/run.js";
import { NOTHING_TO_READ } from "../../engine/select/desired-state.js";
import { resolved, type Shard } from "../../engine/shard.js";
import { distinctProblems, type Problem } from "../../errors/problem.js";
import { problemLines } from "../../report/log.js";
import type { ChartsSettings } from "../../settings/charts.js";
import { defaultSettings, readSettings } from "../../settings/settings.js";
import { dumpYaml } from "../../yaml/yaml.js";
import { readingRun, takenShards } from "../selecting.js";
import type { Session } from "../session.js";

interface Shown {
  readonly integration: string;
  readonly shard: string;
  readonly objects: readonly Data[];
  readonly unchecked: string | undefined;
  readonly errors: readonly Problem[];
}

/** The head may be another's merge request, which could send any variable to any host. So logins are the base's. */
async function chartSettings(session: Session, { settings: { charts } }: Run): Promise<ChartsSettings> {
  if (charts.logins.length === 0 || session.flags["trust-head"]) return charts;
  const base = await session
    .base()
    .then((commit) => readSettings(session, commit))
    .catch(defaultSettings);
  return { ...charts, logins: base.charts.logins };
}

export async function render(session: Session): Promise<number> {
  const { shard: globs, json } = session.flags;
  const run = await readingRun(session, await session.head());
  if (session.flags.fetch) (await session.context()).remotes.charts = await chartSettings(session, run);
  const [state, ids] = [await run.stateAt(run.head), await takenShards(run)];
  const reach = session.flags.fetch ? "network" : "disk";
  const show = async (declared: Shard, { integration, key }: ShardId): Promise<Shown[]> => {
    const { desired, errors, unrendered, nested = [] } = await resolved(declared, { reach, level: "offline" });
    const objects = desired === undefined || unrendered !== undefined ? [] : (await integration.target()).show(desired);
    const below = await Promise.all([...nested].map(([key, shard]) => show(shard, { integration, key })));
    return [{ integration: integration.name, shard: key, objects, unchecked: unrendered, errors }, ...below.flat()];
  };
  const shards = (await state.survey(ids, show)).flat();
  // A file that does not load may be the very shard that was asked for.
  const errors = [...(globs && shards.length > 0 ? [] : await state.loadErrors())];
  if (state.isUnreadable) errors.push(NOTHING_TO_READ);
  else if (globs && shards.length === 0)
    errors.push({ message: `No shard matches ${globs.join(" or ")}. A key looks like cluster/namespace.` });
  const all = distinctProblems([...errors, ...shards.flatMap((shard) => shard.errors)]);
  if (json) session.print({ ok: all.length === 0, shards, errors });
  else {
    for (const { integration, shard, objects, unchecked } of shards) {
      if (unchecked !== undefined) session.log(`warning: ${integration} ${shard} is not rendered: ${unchecked}`);
      for (const object of objects)
        session.print(`---\n# ${integration} ${shard.replace(/\s/g, " ")}\n${dumpYaml(object)}\n`);
    }
    for (const line of problemLines("error", all)) session.log(line);
  }
  return all.length === 0 ? 0 : 1;
}
