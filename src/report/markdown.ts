import { duration, plural, shortSha } from "../common/words.js";
import { hasDrift, hasPassed } from "../engine/outcome.js";
import { fit } from "./budget.js";
import { code, few } from "./markup.js";
import { changesOf, describeCounts, errorsOf, type Report, verdict } from "./report.js";
import * as sections from "./sections.js";

function iconOf(report: Report): string {
  if (!hasPassed(report)) return errorsOf(report).length > 0 ? "❌" : "⛔";
  const destroys =
    report.command === "plan" && changesOf(report).some(({ action }) => action === "delete" || action === "replace");
  return destroys || hasDrift(report) ? "⚠️" : "✅";
}

function header(report: Report): string {
  const { command, base, head, shards } = report;
  const commit = code(shortSha(head));
  const offline = shards.filter(({ checked, changes }) => checked === "offline" && changes.length > 0).length;
  const facts = [
    command === "plan" && base !== undefined ? `${commit} merged into ${code(shortSha(base))}` : `Commit ${commit}`,
    plural(shards.length, "shard"),
    !hasPassed(report) && describeCounts(changesOf(report), command === "apply"),
    offline > 0 && `**${offline === shards.length ? "" : `${offline} `}not checked live**`,
  ];
  return `## ${iconOf(report)} ${verdict(report)}\n\n${facts.filter(Boolean).join(" · ")}`;
}

function footer({ command, unread, unchanged, milliseconds, jobUrl }: Report): string {
  const facts = [
    "shardgate",
    command !== "drift" && `${plural(unchanged, "shard")} exited early with an equal hash`,
    duration(milliseconds),
    jobUrl && `[full ${command === "plan" ? "plan" : "report"}](${encodeURI(jobUrl).replaceAll(")", "%29")})`,
  ];
  const ignored =
    unread.length > 0 ? `No integration reads ${few(unread, 5, (file) => code(file.slice(0, 200)))}.\n\n` : "";
  return `${ignored}<sub>${facts.filter(Boolean).join(" · ")}</sub>`;
}

/** The comment, in at most `limit` bytes. Diffs give way first, then rows and notes, and what is urgent last. */
export function reportMarkdown(report: Report, limit = Infinity): string {
  const [top, bottom] = [header(report), footer(report)];
  const urgent = [
    sections.errors(report),
    sections.blocked(report),
    sections.approvalsWanted(report),
    sections.destructive(report, "delete"),
    sections.destructive(report, "replace"),
    ...sections.approvalsAdded(report),
  ];
  const ordinary = [sections.table(report), sections.notes(report)];
  const diffs =
    report.command === "apply"
      ? []
      : (["own", "drift"] as const).map((which) => sections.diffs(report, which, limit / 8));
  const ranks = [urgent, ordinary, diffs];
  const write = fit(ranks, limit - Buffer.byteLength(top + bottom) - 4);
  return [top, ...ranks.flat().map(write), bottom].filter(Boolean).join("\n\n");
}
