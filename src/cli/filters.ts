import { coordinatesOf, matchesShard, type ShardId } from "../engine/integration.js";
import type { Filter } from "../engine/run.js";
import { isInPart, parsePart, type Part, staticShareOf } from "../engine/select/parts.js";
import { didYouMean } from "../text/words.js";
import type { Session } from "./session.js";
import { DIMENSIONS, FILTERS, UsageError } from "./usage.js";

export function partOf({ flags: { part } }: Session): Part | undefined {
  const parsed = part === undefined ? undefined : parsePart(part);
  if (part === undefined || parsed) return parsed;
  throw new UsageError("--part takes one of the parts that `affected --parts` or `ci --parts` gave.");
}

/** qontract-reconcile's two variables. Undefined when the work is not divided. */
export function staticShare({ env }: Session): { count: number; index: number } | undefined {
  const [count, index] = [Number(env.SHARDS || 1), Number(env.SHARD_ID || 0)];
  if (!Number.isInteger(count) || !Number.isInteger(index) || index < 0 || index >= count)
    throw new UsageError("SHARDS must be a whole number above 0, and SHARD_ID one from 0 up to SHARDS minus 1.");
  return count === 1 ? undefined : { count, index };
}

/** Whether the flags leave any shards out. */
export function isFiltered({ flags }: Session): boolean {
  return FILTERS.some((name) => flags[name]);
}

function checkFlags({ flags, formats }: Session): void {
  const integrations = formats.flatMap((format) => format.integrations);
  const stray = flags.integration?.find((name) => !integrations.includes(name));
  if (stray !== undefined) throw new UsageError(`There is no integration ${stray}.${didYouMean(stray, integrations)}`);
  if (flags.internal && flags.external) throw new UsageError("Give --internal or --external, not both.");
}

/** What the flags and variables limit the run to. Names are looked up in `trees`, the newest first. */
export async function filterOf(session: Session, ...trees: readonly string[]): Promise<Filter> {
  const { flags } = session;
  const [part, share] = [partOf(session), staticShare(session)];
  const chosen = DIMENSIONS.filter(({ name }) => flags[name]);
  const wantsInternal = flags.internal ?? (flags.external && false);
  const isNamed = DIMENSIONS.some(({ name, exclusion }) => flags[name] ?? (exclusion && flags[exclusion]));
  const needsFiles = isNamed || wantsInternal !== undefined;
  const isInternal = needsFiles ? await (await import("./filter-names.js")).lookUpNames(session, trees) : undefined;
  checkFlags(session);

  const allows = (id: ShardId): boolean => {
    const at = coordinatesOf(id);
    const applicable = chosen.filter(({ name }) => at[name] !== undefined);
    // Nothing marks a controller's cluster. Any other with no file is removed, and may have been either.
    const unmarked = id.integration.isPassive ? false : undefined;
    return (
      (flags.integration?.includes(id.integration.name) ?? true) &&
      (flags.shard?.some((pattern) => matchesShard(pattern, id)) ?? true) &&
      (chosen.length === 0 || applicable.length > 0) &&
      applicable.every(({ name }) => flags[name]?.includes(at[name] ?? "")) &&
      !DIMENSIONS.some(({ name, exclusion }) => exclusion && flags[exclusion]?.includes(at[name] ?? "")) &&
      (wantsInternal === undefined ||
        at.cluster === undefined ||
        (isInternal?.(at.cluster) ?? unmarked) === wantsInternal)
    );
  };
  const isShare = (id: ShardId): boolean =>
    (part === undefined || isInPart(part, id)) &&
    (share === undefined || staticShareOf(id, share.count) === share.index);
  return { allows, isShare };
}
