import { duration, plural } from "../common/words.js";
import { subjectOf } from "../engine/integration.js";
import type { JudgedChange, ShardOutcome } from "../engine/outcome.js";
import { logText, problemLines } from "./log.js";
import { approvalLines, errorsOf, labelOfOutcome, type Report, verdict } from "./report.js";

const SIGNS = { create: "+", update: "~", replace: "±", delete: "-" };

function indented(text: string | undefined, width: number): string[] {
  return text ? text.split("\n").map((line) => " ".repeat(width) + line) : [];
}

function changeLines(change: JudgedChange): string[] {
  const { action, drift, unverified, blocked, note, diff, driftDiff } = change;
  return [
    `  ${SIGNS[action]} ${action} ${subjectOf(change)}${drift ? " (drift)" : ""}`,
    ...indented(blocked && `Blocked: ${blocked}.`, 4),
    ...indented(unverified && `Not verified by the server: ${unverified}.`, 4),
    ...indented(note, 4),
    ...indented(diff, 6),
    ...(driftDiff ? ["    Drift from before:", ...indented(driftDiff, 6)] : []),
  ];
}

function shardLines(shard: ShardOutcome): string[] {
  const { status, checked, because, changes, notes, plannedAt } = shard;
  const age = plannedAt === undefined ? "" : `, ${duration(Date.now() - plannedAt)} ago`;
  return [
    `${labelOfOutcome(shard)}: ${status} (${checked}${age})`,
    ...indented(because.length > 0 ? `because of ${because.join(", ")}` : "", 2),
    ...notes.flatMap((note) => indented(note, 2)),
    ...changes.flatMap(changeLines),
    "",
  ];
}

export function reportText(report: Report): string {
  const shown = report.shards.filter(({ changes, notes }) => changes.length + notes.length > 0);
  const wanted = report.shards.flatMap((shard) => shard.wanted);
  const errors = errorsOf(report).flatMap(({ problem, shards: [first, ...more] }) => [
    ...problemLines("error", [problem]),
    ...(first
      ? [`  in ${labelOfOutcome(first)}${more.length > 0 ? ` and ${plural(more.length, "other shard")}` : ""}`]
      : []),
  ]);
  const lines = [
    ...shown.flatMap(shardLines),
    ...problemLines("warning", report.warnings),
    ...errors,
    ...(wanted.length > 0
      ? [
          "To approve the blocked changes, add to shardgate.yml:",
          "",
          "approvals:",
          ...wanted.flatMap(approvalLines),
          "",
        ]
      : []),
    ...report.notes,
    `${verdict(report)}. ${plural(report.shards.length, "shard")} checked in ${duration(report.milliseconds)}.`,
  ];
  return logText(lines);
}
