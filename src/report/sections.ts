import { distinct, groupBy } from "../data/collections.js";
import { subjectOf } from "../engine/change.js";
import { gating, type JudgedChange, labelOfOutcome, type ShardOutcome } from "../engine/outcome.js";
import { formatPlace, type Problem } from "../errors/problem.js";
import type { Approval } from "../settings/settings.js";
import { figure, plural } from "../text/words.js";
import type { Section } from "./budget.js";
import { code, fenced, few, prose, proseWithCommits } from "./markup.js";
import { approvalLines, errorsOf, needsApproval, originMark, type Report, sharedErrors } from "./report.js";

const SUBJECTS_IN_A_LINE = 30;
const VERBS = { create: "Create", update: "Update", replace: "Replace", delete: "Delete" };

export function verbOf({ action, hook }: JudgedChange): string {
  return hook === undefined ? VERBS[action] : "Run";
}

export interface Located {
  readonly shard: ShardOutcome;
  readonly change: JudgedChange;
}

export function located({ shards }: Pick<Report, "shards">, test: (change: JudgedChange) => boolean): Located[] {
  return shards.flatMap((shard) => shard.changes.filter(test).map((change) => ({ shard, change })));
}

export function bullets(heading: string | undefined, noun: string, items: readonly string[]): Section {
  return {
    heading,
    items: items.map((item) => `- ${item}`),
    gap: "\n",
    omitted: (count) => `Left out for length: ${plural(count, noun)}.`,
  };
}

function problemText(problem: Problem): string {
  return problem.file === undefined
    ? prose(problem.message)
    : `**${code(formatPlace(problem))}**: ${prose(problem.message)}`;
}

export function shardNames(shards: readonly (ShardOutcome | { readonly shard: ShardOutcome })[], most: number): string {
  return few(distinct(shards.map(({ shard }) => (typeof shard === "string" ? shard : shard.shard))), most);
}

function yamlEntries(key: string, heading: string, entries: readonly Approval[]): Section {
  const wrap = (lines: string): string => fenced("yaml", `${key}:\n${lines}`);
  // A fence grows with the backticks inside it, which the budget cannot know beforehand.
  const items = entries.map((entry) => approvalLines(entry).join("\n").replaceAll("`", "\\u0060"));
  return { heading, items, gap: "\n", wrap, omitted: (count) => `Left out for length: ${plural(count, "more line")}.` };
}

export function errors(report: Report): Section {
  const items = errorsOf(report).map(
    ({ problem, shards }) => problemText(problem) + (shards.length > 0 ? `<br>Fails ${shardNames(shards, 3)}.` : ""),
  );
  return bullets("### ❌ Errors", "error", items);
}

export function blocked(report: Report): Section {
  const changes = located({ shards: gating(report) }, needsApproval);
  const groups = groupBy(changes, ({ shard, change }) =>
    [labelOfOutcome(shard), change.action, change.blocked].join("\n"),
  );
  const items = [...groups.values()].map((group) => {
    const [{ shard, change }] = group;
    const subjects = few(
      group.map((one) => subjectOf(one.change)),
      5,
    );
    return `**${verbOf(change)}** ${subjects} in ${code(shard.shard)}: ${prose(change.blocked ?? "")}.`;
  });
  return bullets("### ⛔ Needs approval", "blocked change", items);
}

export function approvalsWanted(report: Report): Section {
  const where = report.command === "plan" ? "in this merge request" : "and merge that";
  const isForRisks = gating(report).some(({ changes }) => changes.some(needsApproval));
  return yamlEntries(
    "approvals",
    `${isForRisks ? "To go ahead" : "To waive the denials instead"}, add these lines to \`shardgate.yml\` ${where}:`,
    gating(report).flatMap(({ wanted }) => wanted),
  );
}

export function approvalsAdded({ added }: Report): Section[] {
  return [
    yamlEntries("approvals", "### 🔓 Approvals that this merge request adds", added.approvals),
    yamlEntries("forget", "### 🔓 Given up by this merge request, and not deleted", added.forget),
  ];
}

/** Every deletion or replacement is named, or at the least counted in the heading. */
export function destructive(report: Report, action: "delete" | "replace", mostNames: number): Section {
  const changes = located(report, (change) => change.action === action);
  const kinds = [...groupBy(changes, ({ change }) => change.kind)].map(
    ([kind, { length }]) => `${figure(length)} ${kind}`,
  );
  const describe = ({ change }: Located): string =>
    code(subjectOf(change)) + (change.note ? ` (${prose(change.note.replace(/\.$/, ""))})` : "") + originMark(change);
  const lines = [...groupBy(changes, ({ shard }) => labelOfOutcome(shard)).values()].flatMap((group) => {
    const [{ shard }] = group;
    const caveat = shard.held ?? (report.command === "apply" && shard.status !== "ok" ? "not done" : undefined);
    return Array.from({ length: Math.ceil(group.length / SUBJECTS_IN_A_LINE) }, (_, i) => {
      const subjects = group.slice(i * SUBJECTS_IN_A_LINE, (i + 1) * SUBJECTS_IN_A_LINE).map(describe);
      return { shard, text: (caveat ? `(${caveat}) ` : "") + subjects.join(", ") };
    });
  });
  const items = [...groupBy(lines, ({ text }) => text)].map(
    ([text, same]) => `${text} in ${shardNames(same, mostNames)}`,
  );
  const title =
    action === "delete" ? `🗑️ ${plural(changes.length, "deletion")}` : `♻️ ${plural(changes.length, "replacement")}`;
  return bullets(`### ${title}${changes.length > 5 ? `: ${few(kinds, 8, prose)}` : ""}`, "more line", items);
}

export function unreadFields(report: Report, mostNames: number): Section {
  const brief = (name: string): string => code(name.slice(0, 200));
  // Those of an apply were shown in the plan above it.
  const files = report.command === "plan" ? report.unreadFields : [];
  const items = files.map(({ file, fields }) => `${brief(file)}: ${few(fields, mostNames, brief)}`);
  const lead = "shardgate does nothing with these edits. Another tool may, and this plan does not show what.\n";
  return { ...bullets("### Not acted on", "file", items), lead };
}

export function notes(report: Report): Section {
  const pairs = report.shards.flatMap((shard) => shard.notes.map((note) => ({ shard, note })));
  const shared = [...groupBy(pairs, ({ note }) => note)].map(
    ([note, group]) => `${shardNames(group, 3)}: ${proseWithCommits(note)}`,
  );
  const heldErrors = sharedErrors(report.shards.filter(({ held }) => held)).map(
    ({ problem, shards }) => `${problemText(problem)}<br>Would fail ${shardNames(shards, 3)}.`,
  );
  const warnings = [...heldErrors, ...report.warnings.map(problemText)].map((warning) => `⚠️ ${warning}`);
  return bullets("### Notes", "note", [...report.notes.map((note) => `ℹ️ ${prose(note)}`), ...shared, ...warnings]);
}
