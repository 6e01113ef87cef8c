import { distinct } from "../data/collections.js";
import { destroys } from "../engine/change.js";
import { gating, hasDrift, hasPassed, type JudgedChange } from "../engine/outcome.js";
import { duration, plural, shortSha } from "../text/words.js";
import { fit } from "./budget.js";
import { diffs, gists, routine } from "./changes.js";
import { policies, reviews } from "./gates.js";
import { code, few } from "./markup.js";
import { changesOf, describeCounts, errorsOf, heldSummaries, isAllHeld, type Report, verdict } from "./report.js";
import * as sections from "./sections.js";
import { HELD_ICONS, table } from "./table.js";
import { sharedViolations } from "./violations.js";
import { whatMatters } from "./what-matters.js";

/** In a comment, the shards that share one deletion are named up to here. The saved report names them all. */
const MOST_NAMES = 50;

function iconOf(report: Report): string {
  if (isAllHeld(report)) return HELD_ICONS[report.shards[0]?.held ?? "observed"];
  if (!hasPassed(report)) return errorsOf(report).length > 0 ? "❌" : "⛔";
  const isRisky = ({ action, summary }: JudgedChange): boolean =>
    destroys(action) || summary?.highlights.some(({ isSevere }) => isSevere) === true;
  const hasWarnings = sharedViolations(gating(report), "warned").length > 0;
  const needsCare = report.command === "plan" && (hasWarnings || changesOf(report).some(isRisky));
  return needsCare || hasDrift(report) ? "⚠️" : "✅";
}

function header(report: Report): string {
  const { command, base, head, shards } = report;
  const commit = code(shortSha(head));
  const offline = shards.filter(({ checked, changes }) => checked === "offline" && changes.length > 0).length;
  const manual = command === "plan" ? gating(report).filter(({ stage }) => stage.manual) : [];
  const facts = [
    command === "plan" && base !== undefined ? `${commit} merged into ${code(shortSha(base))}` : `Commit ${commit}`,
    plural(shards.length, "shard"),
    !hasPassed(report) && describeCounts(changesOf(report), command === "apply"),
    offline > 0 && `**${offline === shards.length ? "" : `${offline} `}not checked live**`,
    ...heldSummaries(report),
    ...distinct(manual.map(({ stage }) => `stage ${code(stage.name)} waits for an approval after the merge`)),
  ];
  return `## ${iconOf(report)} ${verdict(report)}\n\n${facts.filter(Boolean).join(" · ")}`;
}

function footer({ command, unread, unchanged, milliseconds, jobUrl }: Report): string {
  const facts = [
    "shardgate",
    unchanged > 0 && `${plural(unchanged, "shard")} exited early with an equal hash`,
    duration(milliseconds),
    jobUrl && `[full ${command === "plan" ? "plan" : "report"}](${encodeURI(jobUrl).replaceAll(")", "%29")})`,
  ];
  const ignored =
    unread.length > 0 ? `No integration reads ${few(unread, 5, (file) => code(file.slice(0, 200)))}.\n\n` : "";
  return `${ignored}<sub>${facts.filter(Boolean).join(" · ")}</sub>`;
}

/**
 * The comment, in at most `limit` bytes. Diffs give way first, then rows and notes, and what is urgent last.
 * With no limit it is the saved report, in which nothing is summed up.
 */
export function reportMarkdown(report: Report, limit = Infinity): string {
  const [top, bottom] = [header(report), footer(report)];
  const isBrief = limit !== Infinity;
  const mostNames = isBrief ? MOST_NAMES : Infinity;
  const urgent = [
    sections.errors(report),
    sections.blocked(report),
    policies(report, "denied", mostNames),
    sections.approvalsWanted(report),
    policies(report, "warned", mostNames),
    policies(report, "waived", mostNames),
    policies(report, "existing", mostNames),
    reviews(report, mostNames),
    sections.destructive(report, "delete", mostNames),
    sections.destructive(report, "replace", mostNames),
    ...sections.approvalsAdded(report),
  ];
  // What an apply has done was shown in the plan above it.
  const ahead = { ...report, shards: report.shards.filter(({ held }) => report.command !== "apply" || held) };
  const matters = whatMatters(ahead, isBrief);
  const shards = { ...table(report, isBrief), heading: matters.items.length > 0 ? "### Shards" : undefined };
  const ordinary = [shards, sections.unreadFields(report, mostNames), sections.notes(report)];
  const own = diffs(ahead, "own", limit);
  const earlier = [diffs(ahead, "drift", limit), diffs(ahead, "waiting", limit)];
  const summed = isBrief ? ahead : { ...ahead, shards: [] };
  const [definitions, labels] = [gists(summed), routine(summed)];
  const ranks = [urgent, [matters, labels], ordinary, [own], [definitions], earlier];
  const write = fit(ranks, limit - Buffer.byteLength(top + bottom) - 4);
  const body = [...urgent, matters, ...ordinary, own, definitions, labels, ...earlier].map(write);
  return [top, ...body, bottom].filter(Boolean).join("\n\n");
}
