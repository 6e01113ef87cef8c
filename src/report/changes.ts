import { distinct, groupBy } from "../data/collections.js";
import { subjectOf } from "../engine/change.js";
import type { JudgedChange } from "../engine/outcome.js";
import { plural } from "../text/words.js";
import type { Section } from "./budget.js";
import { diffOf, driftDiffOf } from "./diff.js";
import { rankOf } from "./highlights.js";
import { fenced, few, folded, htmlCode, prose } from "./markup.js";
import { originMark, originOf, type Report } from "./report.js";
import { bullets, type Located, located, shardNames, verbOf } from "./sections.js";

/** One diff takes at most this share of a comment, so that a huge object cannot crowd out the rest. */
const LONGEST_DIFF = 1 / 8;

const HEADINGS = {
  own: "### Changes",
  drift: "### Drift\n\nThese differences were there before this merge request. Merging it repairs them too.",
  waiting: "### Waiting\n\nThese changes were merged before, and are applied together with this merge request's.",
};
type Origin = keyof typeof HEADINGS;

interface Drawn extends Located {
  readonly diff: string;
}

function cut(diff: string, longest: number): string {
  if (diff.length <= longest) return diff;
  const kept = diff.slice(0, longest).replace(/\n[^\n]*$|[\ud800-\udbff]$/, "");
  return `${kept}\n  … cut here: ${plural(diff.length - kept.length, "more character")} in the full plan`;
}

function isRoutine(change: JudgedChange): boolean {
  return change.summary?.isRoutine === true && originOf(change) === undefined;
}

function hasGist(change: JudgedChange): boolean {
  return Boolean(change.summary?.gist) && !isRoutine(change);
}

/** The part of a change that has that origin, if any has. */
function draw({ shard, change }: Located, origin: Origin, isBrief: boolean): Drawn[] {
  if (origin === (originOf(change) ?? "own")) {
    if (isBrief && (isRoutine(change) || hasGist(change))) return [];
    return [{ shard, change, diff: [diffOf(change), change.drift && driftDiffOf(change)].filter(Boolean).join("\n") }];
  }
  const diff = origin === "drift" ? driftDiffOf(change) : undefined;
  return diff ? [{ shard, change: { ...change, action: "update", note: undefined, summary: undefined }, diff }] : [];
}

/** The lower, the more telling. Without a highlight, updates say the most in the least room, and hooks the least. */
function dullness({ summary, action, hook }: JudgedChange): number {
  const plain = summary?.isRoutine ? 103 : hook !== undefined ? 102 : action === "create" ? 101 : 100;
  const telling = (summary?.highlights ?? []).filter(({ topic }) => topic !== "restart");
  return telling.reduce((least, highlight) => Math.min(least, rankOf(highlight)), plain);
}

/** Identical diffs are shown once, and the most telling first. */
export function diffs(report: Report, origin: Origin, limit: number): Section {
  const changes = located(report, ({ action }) => action !== "delete").flatMap((one) =>
    draw(one, origin, limit !== Infinity),
  );
  const groups = [
    ...groupBy(changes, ({ change, diff }) =>
      JSON.stringify([change.action, subjectOf(change), change.note, change.unverified, diff]),
    ).values(),
  ].sort(([a], [b]) => dullness(a.change) - dullness(b.change));
  const items = groups.map((group) => {
    const [{ shard, change, diff }] = group;
    const where = group.length === 1 ? `in ${htmlCode(shard.shard)}` : `the same in ${plural(group.length, "shard")}`;
    const body = [
      group.length > 1 && `In ${shardNames(group, 5)}.`,
      change.unverified && `Not verified by the server: ${prose(change.unverified)}.`,
      change.note && `Note: ${prose(change.note)}`,
      diff && fenced("diff", cut(diff, limit * LONGEST_DIFF)),
    ];
    const isShort = groups.length <= 3 && diff.split("\n", 16).length < 16;
    return folded(
      `${verbOf(change)} ${htmlCode(subjectOf(change))}${group.length === 1 ? "" : ","} ${where}`,
      body.filter(Boolean).join("\n\n"),
      isShort,
    );
  });
  const heading = HEADINGS[report.command === "drift" ? "own" : origin];
  const omitted = (count: number): string => `Left out for length: ${plural(count, "diff")}.`;
  return { heading, items, gap: "\n\n", isRanked: true, omitted };
}

/** A line in place of each diff that would be too long to tell anything. */
export function gists(report: Report): Section {
  const sentenceOf = ({ change }: Located): string =>
    `${originMark(change)} ${change.summary?.gist ?? ""}. ${change.note ?? ""}`.trim();
  const changes = located(report, hasGist).sort((a, b) => dullness(a.change) - dullness(b.change));
  const items = [...groupBy(changes, (one) => verbOf(one.change) + sentenceOf(one)).values()].map((group) => {
    const names = few(distinct(group.map(({ change }) => change.name)), 5);
    return `${verbOf(group[0].change)} ${names} in ${shardNames(group, 2)}: ${prose(sentenceOf(group[0]))}`;
  });
  return { ...bullets("### Custom resource definitions", "definition", items), isRanked: true };
}

/** All the changes that are only version labels or checksums, in one line. */
export function routine(report: Report): Section {
  const changes = located(report, isRoutine);
  const keys = changes.flatMap(({ change }) => (change.fields ?? []).map(({ path }) => path.at(-1)));
  const names = few(distinct(keys.filter((key) => typeof key === "string")), 4);
  const line = `Only version labels or checksums change in ${plural(changes.length, "object")}: ${names}.`;
  return {
    items: changes.length > 0 ? [line] : [],
    gap: "\n",
    omitted: () => "Left out for length: changes to labels.",
  };
}
