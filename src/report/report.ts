import { distinct, groupBy } from "../data/collections.js";
import type { Action } from "../engine/change.js";
import { DENIED } from "../engine/gate/policies.js";
import {
  gating,
  hasDrift,
  hasPassed,
  type JudgedChange,
  type RunOutcome,
  type ShardOutcome,
} from "../engine/outcome.js";
import { formatProblem, type Problem } from "../errors/problem.js";
import { type Approval, DEFAULT_STAGE } from "../settings/settings.js";
import { figure, plural } from "../text/words.js";
import { sharedViolations } from "./violations.js";

/** A run's outcome, ready to be shown. */
export interface Report extends RunOutcome {
  readonly milliseconds: number;
  readonly jobUrl?: string;
}

export const ACTIONS: readonly Action[] = ["create", "update", "replace", "delete"];

export function countActions(changes: readonly JudgedChange[]): Record<Action, number> {
  const counts = { create: 0, update: 0, replace: 0, delete: 0 };
  for (const { action } of changes) counts[action]++;
  return counts;
}

/** Where a change comes from, if not from this merge request. */
export function originOf({ drift, waiting }: JudgedChange): "drift" | "waiting" | undefined {
  return drift ? "drift" : waiting ? "waiting" : undefined;
}

/** What follows a change's subject: its origin in brackets, if it has one. */
export function originMark(change: JudgedChange): string {
  const origin = originOf(change);
  return origin ? ` (${origin})` : "";
}

/** For an apply, only what was certainly done. */
export function changesOf(outcome: RunOutcome): JudgedChange[] {
  return gating(outcome).flatMap(({ status, changes }) =>
    outcome.command === "apply" && status !== "ok" ? [] : changes,
  );
}

export function describeCounts(changes: readonly JudgedChange[], done: boolean): string {
  const counts = countActions(changes.filter(({ hook }) => hook === undefined));
  const hooks = changes.filter(({ hook }) => hook !== undefined).length;
  const parts = ACTIONS.filter((action) => counts[action] > 0).map(
    (action) => `${figure(counts[action])} ${done ? `${action}d` : `to ${action}`}`,
  );
  return [...parts, ...(hooks > 0 ? [`${plural(hooks, "hook")} ${done ? "run" : "to run"}`] : [])].join(", ");
}

export interface SharedError {
  readonly problem: Problem;
  readonly shards: readonly ShardOutcome[];
}

/** Each error once, with the shards that it fails. */
export function sharedErrors(shards: readonly ShardOutcome[]): SharedError[] {
  const pairs = shards.flatMap((shard) => shard.errors.map((problem) => ({ problem, shard })));
  const groups = [...groupBy(pairs, ({ problem }) => formatProblem(problem)).values()];
  return groups.map((group) => ({ problem: group[0].problem, shards: group.map(({ shard }) => shard) }));
}

/** The errors that fail the run. */
export function errorsOf(outcome: RunOutcome): SharedError[] {
  return [...outcome.errors.map((problem) => ({ problem, shards: [] })), ...sharedErrors(gating(outcome))];
}

function describeHeld({ shards }: RunOutcome): string[] {
  const titleOf = ({ held, stage }: ShardOutcome): string =>
    held === "observed" ? "Observed only" : `Stage ${stage.name} is ${held ?? ""}`;
  const held = shards.filter((shard) => shard.held);
  return [...groupBy(held, titleOf)].map(([title, group]) => {
    const errors = sharedErrors(group).length;
    const changes = group.flatMap((shard) => shard.changes);
    const found = [describeCounts(changes, false), errors > 0 && plural(errors, "error")].filter(Boolean);
    return `${title}: ${found.join(", ") || "no changes"}`;
  });
}

/** Whether all that there is to say is about shards that are not written. */
export function isAllHeld(outcome: RunOutcome): boolean {
  return outcome.shards.length > 0 && outcome.errors.length + gating(outcome).length === 0;
}

/** A line for the observed shards, and one for each stage that waits, unless the verdict says it. */
export function heldSummaries(outcome: RunOutcome): string[] {
  return describeHeld(outcome).slice(isAllHeld(outcome) ? 1 : 0);
}

/** A change that only a policy stops is reported as that policy's denial. */
export function needsApproval({ blocked }: JudgedChange): boolean {
  return blocked !== undefined && blocked !== DENIED;
}

/** Without a forge to ask, a shard's owners are only named, and it is not held up. */
export function awaitsReview({ status, reviewsWanted = [] }: ShardOutcome): boolean {
  return status !== "ok" && reviewsWanted.length > 0;
}

/** The shards that want a review, in groups that have the same owners. */
export function byOwners(outcome: RunOutcome): { owners: string[]; shards: ShardOutcome[] }[] {
  const ownersOf = ({ reviewsWanted = [] }: ShardOutcome): string[] => reviewsWanted.toSorted();
  const wanting = gating(outcome).filter((shard) => ownersOf(shard).length > 0);
  const groups = groupBy(wanting, (shard) => JSON.stringify(ownersOf(shard)));
  return [...groups.values()].map((shards) => ({ owners: ownersOf(shards[0]), shards }));
}

function describeObstacles(outcome: RunOutcome): string {
  const shards = gating(outcome);
  const denials = sharedViolations(shards, "denied").length;
  const approvals = shards.flatMap(({ changes }) => changes).filter(needsApproval).length;
  const reviews = shards.filter(awaitsReview).length;
  const need = (count: number, noun: string, what: string): string | false =>
    count > 0 && `${plural(count, noun)} need${count === 1 ? "s" : ""} ${what}`;
  const obstacles = [
    denials > 0 && plural(denials, "policy violation"),
    need(approvals, "change", "approval"),
    need(reviews, "shard", "review"),
  ];
  return obstacles.filter(Boolean).join(", ");
}

export function verdict(outcome: RunOutcome): string {
  const { command } = outcome;
  if (isAllHeld(outcome)) return describeHeld(outcome)[0] ?? "";
  const [stage = DEFAULT_STAGE, other] = distinct(gating(outcome).map((shard) => shard.stage.name));
  const where = command === "apply" && stage !== DEFAULT_STAGE && other === undefined ? ` to ${stage}` : "";
  const counts = describeCounts(changesOf(outcome), command === "apply");
  const errors = errorsOf(outcome).length;
  const name = { plan: "Plan", apply: `Apply${where}`, drift: "Drift check" }[command];
  if (errors > 0) return `${name} failed with ${plural(errors, "error")}`;
  if (!hasPassed(outcome)) return `${name} blocked: ${describeObstacles(outcome)}`;
  if (command === "drift") return hasDrift(outcome) ? `Drift found: ${counts}` : "No drift";
  if (command === "apply") return counts === "" ? `Nothing to apply${where}` : `Applied${where}: ${counts}`;
  const unchecked = gating(outcome).filter((shard) => shard.unchecked !== undefined).length;
  const found = [counts, unchecked > 0 && `${plural(unchecked, "shard")} not checked`].filter(Boolean);
  if (found.length > 0) return `Plan: ${found.join(", ")}`;
  const unread = outcome.unreadFields.flatMap(({ fields }) => fields).length;
  return unread === 0 ? "No changes" : `Nothing to deploy: ${plural(unread, "edited field")} not acted on`;
}

/** The lines for `shardgate.yml`. */
export function approvalLines(approval: Approval): string[] {
  const scalar = (value: string): string =>
    /^[a-zA-Z][\w.]*[-/][\w./-]+$/.test(value) ? value : JSON.stringify(value);
  return Object.entries(approval).map(([key, value], i) => `${i === 0 ? "  - " : "    "}${key}: ${scalar(value)}`);
}
