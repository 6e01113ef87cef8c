import { distinct, groupBy } from "../data/collections.js";
import { type Highlight, subjectOf } from "../engine/change.js";
import type { ShardOutcome } from "../engine/outcome.js";
import { figure, plural } from "../text/words.js";
import { originOf } from "./report.js";

/** In the order of their rows, once the severe ones of every topic have gone first. */
export const TOPIC_NAMES: Record<Highlight["topic"], string> = {
  data: "Data",
  image: "Image",
  permissions: "Permissions",
  exposure: "Exposure",
  capacity: "Capacity",
  restart: "Restarts",
};
const TOPIC_ORDER = Object.keys(TOPIC_NAMES);

interface Placed extends Highlight {
  readonly shards: readonly string[];
  /** Set where it does not come from this merge request. */
  readonly origin?: "drift" | "waiting";
}

interface SharedHighlight extends Placed {
  readonly object: string;
}

export interface HighlightRow extends Placed {
  readonly objects: readonly string[];
}

/** The lower, the more a reviewer needs to see it. */
export function rankOf({ topic, isSevere }: Highlight): number {
  return TOPIC_ORDER.indexOf(topic) + (isSevere ? 0 : TOPIC_ORDER.length);
}

function keyOf({ topic, before, after, origin }: Placed): string {
  return JSON.stringify([topic, before, after, origin]);
}

/** Each object's highlights once, with the shards that have them, and the riskiest first. */
export function sharedHighlights(outcomes: readonly ShardOutcome[]): SharedHighlight[] {
  const all = outcomes.flatMap(({ shard, changes }) =>
    changes.flatMap((change): SharedHighlight[] => {
      const origin = originOf(change);
      const highlights = change.summary?.highlights ?? [];
      return highlights.map((highlight) => ({ ...highlight, object: subjectOf(change), shards: [shard], origin }));
    }),
  );
  return [...groupBy(all, (one) => keyOf(one) + one.object).values()]
    .map((group) => ({ ...group[0], shards: distinct(group.flatMap(({ shards }) => shards)) }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** Joined across objects too. All restarts are one row, whatever their reasons. */
export function highlightRows(outcomes: readonly ShardOutcome[]): HighlightRow[] {
  const highlights = sharedHighlights(outcomes).map((one) =>
    one.topic === "restart" ? { ...one, after: "", origin: undefined } : one,
  );
  return [...groupBy(highlights, keyOf).values()].map((group) => ({
    ...group[0],
    objects: distinct(group.map(({ object }) => object)),
    shards: distinct(group.flatMap(({ shards }) => shards)),
  }));
}

/** Topics take turns, so that forty new roles cannot hide the one new image. `rest` counts what is left. */
export function selectRows(rows: readonly HighlightRow[], most: number): { shown: HighlightRow[]; rest: string } {
  const turns = [...groupBy(rows, ({ topic }) => topic).values()]
    .flatMap((group) => group.map((row, turn) => ({ row, turn, isDue: turn === 0 || row.isSevere === true })))
    .sort((a, b) => Number(b.isDue) - Number(a.isDue) || a.turn - b.turn);
  const chosen = new Set(turns.slice(0, most).map(({ row }) => row));
  const left = rows.filter((row) => !chosen.has(row));
  const counts = [...groupBy(left, ({ topic }) => topic)].map(([topic, { length }]) => `${figure(length)} ${topic}`);
  return {
    shown: rows.filter((row) => chosen.has(row)),
    rest: left.length === 0 ? "" : `And ${plural(left.length, "more row")} (${counts.join(", ")})`,
  };
}
