import { type Action, subjectOf } from "../engine/change.js";
import { gating, hasPassed, type JudgedChange, labelOfOutcome, type ShardOutcome } from "../engine/outcome.js";
import { formatProblem } from "../errors/problem.js";
import { duration, few, plural } from "../text/words.js";
import { diffOf, driftDiffOf } from "./diff.js";
import { highlightRows, selectRows, TOPIC_NAMES } from "./highlights.js";
import { inert, problemLines, unreadLines } from "./log.js";
import {
  approvalLines,
  awaitsReview,
  byOwners,
  describeCounts,
  errorsOf,
  heldSummaries,
  originMark,
  type Report,
  verdict,
} from "./report.js";
import type { Colour, Style } from "./style.js";
import { asProblem, sharedViolations, type Standing } from "./violations.js";

const SIGNS = { create: "+", update: "~", replace: "±", delete: "-" };
const COLOURS: Record<Action, Colour> = { create: "green", update: "yellow", replace: "magenta", delete: "red" };

const STANDINGS: readonly (readonly [Standing, string, Colour])[] = [
  ["existing", "broken before", "dim"],
  ["waived", "waived", "dim"],
  ["warned", "policy warning", "yellow"],
  ["denied", "denied", "red"],
];
const MOST_ROWS = 30;

function shardsText(shards: readonly ShardOutcome[]): string {
  return few(
    shards.map(({ shard }) => shard),
    3,
  );
}

class Printer {
  constructor(
    private readonly report: Report,
    private readonly style: Style,
  ) {}

  text(): string {
    const { report } = this;
    const isWorthShowing = ({ changes, notes, held, errors }: ShardOutcome): boolean =>
      changes.length + notes.length + (held ? errors.length : 0) > 0;
    const wanted = gating(report).flatMap((shard) => shard.wanted.flatMap(approvalLines));
    const errors = errorsOf(report).flatMap(({ problem, shards: [first, ...more] }) => {
      const others = more.length > 0 ? ` and ${plural(more.length, "other shard")}` : "";
      return [...problemLines("error", [problem]), ...(first ? [`  in ${labelOfOutcome(first)}${others}`] : [])];
    });
    const approve = ["To approve the blocked changes, add to shardgate.yml:", "", "approvals:", ...wanted, ""];
    const summary = `${verdict(report)}. ${plural(report.shards.length, "shard")} checked in ${duration(report.milliseconds)}.`;
    const lines = [
      ...report.shards.filter(isWorthShowing).flatMap((shard) => this.shard(shard)),
      ...this.whatMatters(),
      ...this.lines(unreadLines(report.unreadFields).join("\n"), 0, "yellow"),
      ...this.lines(problemLines("warning", report.warnings).join("\n"), 0, "yellow"),
      ...this.lines(errors.join("\n"), 0, "red"),
      ...this.violations(),
      ...this.reviews(),
      ...this.lines(wanted.length > 0 ? approve.join("\n") : "", 0),
      ...this.lines([...report.notes, ...heldSummaries(report).map((held) => `${held}.`)].join("\n"), 0),
      ...this.lines(summary, 0, hasPassed(report) ? "bold" : "red"),
    ];
    return `${lines.join("\n")}\n`;
  }

  /** It stands at the end, where a terminal's reader is. */
  private whatMatters(): string[] {
    const { shown, rest } = selectRows(highlightRows(this.report.shards), MOST_ROWS);
    if (shown.length === 0) return [];
    const rows = shown.flatMap(({ topic, before, after, objects, shards, isSevere, origin }) => {
      const change = before === "" ? after : `${before} -> ${after || "(none)"}`;
      const where = `${few(objects, 3)} in ${few(shards, 3)}${origin ? ` (${origin})` : ""}`;
      const line = `${isSevere ? "!" : " "} ${TOPIC_NAMES[topic].padEnd(12)}${where}${change && `: ${change}`}`;
      return this.lines(line.replaceAll("\n", " "), 0, isSevere ? "red" : undefined);
    });
    return [...this.lines("What matters", 0, "bold"), ...rows, ...this.lines(rest && `${rest}, in --json.`, 2), ""];
  }

  private violations(): string[] {
    return STANDINGS.flatMap(([standing, label, colour]) =>
      sharedViolations(this.report.shards, standing).flatMap(({ violation, shards }) =>
        this.lines(`${label}: ${formatProblem(asProblem(violation))}\n  in ${shardsText(shards)}`, 0, colour),
      ),
    );
  }

  private reviews(): string[] {
    return byOwners(this.report).flatMap(({ owners, shards }) => {
      const isAwaited = shards.some(awaitsReview);
      const line = `${isAwaited ? "needs review" : "owners"}: ${owners.join(", ")} for ${shardsText(shards)}`;
      return this.lines(line, 0, isAwaited ? "red" : undefined);
    });
  }

  private lines(text: string | undefined, indent: number, colour?: Colour): string[] {
    const lines = text ? inert(text).split("\n") : [];
    return lines.map((line) => " ".repeat(indent) + this.style.paint(colour, line));
  }

  private diff(text: string | undefined): string[] {
    const colourOf = (line: string): Colour => (line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim");
    return (text ? inert(text).split("\n") : []).map((line) => `      ${this.style.paint(colourOf(line), line)}`);
  }

  private change(change: JudgedChange, isDone: boolean): string[] {
    const { action, hook, unverified, blocked, note } = change;
    const driftDiff = driftDiffOf(change);
    return [
      ...this.lines(
        `${hook ? "> run" : `${SIGNS[action]} ${action}`} ${subjectOf(change)}${originMark(change)}`,
        2,
        COLOURS[action],
      ),
      ...this.lines(blocked && `Blocked: ${blocked}.`, 4, "red"),
      ...this.lines(unverified && !isDone ? `Not verified by the server: ${unverified}.` : "", 4),
      ...this.lines(note, 4),
      // What was created is in Git, whole.
      ...this.diff(isDone && action === "create" ? "" : diffOf(change)),
      ...this.lines(driftDiff && "Drift from before:", 4),
      ...this.diff(driftDiff),
    ];
  }

  private shard(shard: ShardOutcome): string[] {
    const { status, held, checked, because, changes, notes, errors, plannedAt } = shard;
    const isDone = this.report.command === "apply" && status === "ok" && held === undefined;
    const facts = [held, checked, plannedAt !== undefined && `${duration(Date.now() - plannedAt)} ago`];
    const counts = describeCounts(changes, isDone);
    const title = `${labelOfOutcome(shard)}: ${status} (${facts.filter(Boolean).join(", ")})${counts && `, ${counts}`}`;
    return this.style.fold(this.style.paint("bold", inert(title.replaceAll("\n", " "))), [
      ...this.lines(because.length > 0 ? `because of ${because.join(", ")}` : "", 2, "dim"),
      ...this.lines(notes.join("\n"), 2),
      ...this.lines(problemLines("warning", held ? errors : []).join("\n"), 2, "yellow"),
      ...changes.flatMap((change) => this.change(change, isDone)),
    ]);
  }
}

export function reportText(report: Report, style: Style): string {
  return new Printer(report, style).text();
}
