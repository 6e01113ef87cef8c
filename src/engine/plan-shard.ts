import { isDefined } from "../common/collections.js";
import { NoCredentials, type Problem, problemsOf, Untrusted } from "../common/problem.js";
import type { CheckLevel, Settings } from "../repo/settings.js";
import type { Snapshot } from "../repo/snapshot.js";
import { gate, names } from "./approvals.js";
import type { Claims } from "./claims.js";
import type { Progress } from "./context.js";
import { hashOfShard, labelOf } from "./desired-state.js";
import {
  type Action,
  type Change,
  type Plan,
  type PlannedChange,
  type PlannedStep,
  subjectOf,
  type SubjectProblem,
} from "./integration.js";
import type { ShardRecord } from "./ledger.js";
import type { ShardOutcome } from "./outcome.js";
import type { PlanCache } from "./plan-cache.js";
import type { Policy } from "./policy.js";
import { suspension, type Visit } from "./selection.js";
import { historyOf, type ShardHistory } from "./shard-history.js";

export interface PlanOptions {
  readonly settings: Settings;
  readonly policy: Policy;
  readonly level: CheckLevel;
  readonly renderer: string;
  readonly records: ReadonlyMap<string, ShardRecord>;
  /** Set while the head is only proposed: credentials then go only where this snapshot sends them. */
  readonly trusted?: Snapshot;
  readonly cache?: PlanCache;
  readonly isUnannounced?: boolean;
  readonly progress?: Progress;
}

export interface Surroundings {
  readonly claims: Claims;
  readonly planned: (need: string) => Action | undefined;
  readonly isApplying: boolean;
}

export interface ShardPlan extends Pick<Plan, "deferred" | "memo" | "isPartial" | "receipts"> {
  readonly visit: Visit;
  readonly history: ShardHistory;
  readonly outcome: ShardOutcome;
  readonly steps: readonly (PlannedStep & Partial<PlannedChange>)[];
  /** The labels of shards that take things over from this one. It is not done until they are. */
  readonly heirs: readonly string[];
  readonly forgotten: readonly string[];
}

interface Draft extends Pick<Plan, "deferred" | "memo" | "isPartial" | "receipts"> {
  readonly checked: CheckLevel;
  readonly changes: readonly Change[];
  readonly steps?: readonly PlannedChange[];
  readonly chores?: readonly PlannedStep[];
  readonly errors?: readonly SubjectProblem[];
  readonly notes?: readonly string[];
  readonly plannedAt?: number;
}

/** Gives a problem the file and line of its subject. */
export function placed({ after, before }: Visit, { subject, file, line, message }: SubjectProblem): Problem {
  const shard = after ?? before;
  const place = shard?.claims?.find((claim) => claim.subject === subject)?.place;
  return file === undefined ? { ...place, message } : { message, file, line };
}

/** Takes one shard from its desired state to a verdict. */
export class ShardPlanner {
  private readonly label: string;
  private readonly history: ShardHistory;
  private readonly isObserved: boolean;
  private readonly started = performance.now();

  constructor(
    private readonly visit: Visit,
    private readonly options: PlanOptions,
    private readonly surroundings: Surroundings,
  ) {
    this.label = labelOf(visit);
    this.history = historyOf(visit, options.records.get(this.label));
    this.isObserved = options.policy.modeOf(visit) === "observe";
  }

  async plan(): Promise<ShardPlan> {
    const { visit, options } = this;
    const isGivenUp = visit.after === undefined && names(options.settings.forget, visit);
    const leftAlone = isGivenUp ? "Forgotten: what it made stays, and is no longer managed." : visit.after?.disabled;
    if (leftAlone !== undefined) {
      const plan = await this.judge({ checked: "offline", changes: [], notes: [leftAlone] });
      return { ...plan, outcome: { ...plan.outcome, status: "skipped" } };
    }
    const objection = visit.after ? undefined : visit.before?.irremovable;
    const errors = [
      ...(objection === undefined ? [] : [{ file: visit.before?.source, message: objection }]),
      ...(visit.after?.errors ?? []),
      ...((await visit.after?.verify?.()) ?? []),
      ...this.surroundings.claims.conflicts(this.label, visit.after?.claims),
    ];
    if (errors.length > 0) return this.judge({ checked: "offline", changes: [], errors });
    const draft = await this.draft();
    const { integration, before, after } = visit;
    const remarks = after?.desired === undefined ? [] : (integration.remarks?.(before?.desired, after.desired) ?? []);
    return this.judge({ ...draft, notes: [...remarks, ...(draft.notes ?? [])] });
  }

  private async draft(): Promise<Draft> {
    const { integration, after } = this.visit;
    const { level, trusted, settings } = this.options;
    const offline: Draft = { checked: "offline", changes: this.history.inGit };
    if (level === "offline") return offline;
    const doubt = trusted && after?.desired !== undefined ? integration.distrust(trusted, after.desired) : undefined;
    if (doubt !== undefined) return { ...offline, notes: [`Checked offline: ${doubt}`] };
    try {
      return await this.liveDraft(level);
    } catch (error) {
      if (error instanceof Untrusted) return { ...offline, notes: [`Checked offline: ${error.message}`] };
      if (!(error instanceof NoCredentials)) return { checked: level, changes: [], errors: problemsOf(error) };
      const message = `Not checked live: ${error.message}`;
      return trusted && settings.allowUnchecked
        ? { ...offline, notes: [message] }
        : { ...offline, errors: [{ message }] };
    }
  }

  private async liveDraft(level: Exclude<CheckLevel, "offline">): Promise<Draft> {
    const { visit, history, label, isObserved } = this;
    const { claims, planned, isApplying } = this.surroundings;
    const { cache, renderer, settings } = this.options;
    const needs = visit.after?.needs?.map(planned);
    const inputs = cache && [
      renderer,
      label,
      level,
      isObserved,
      hashOfShard(visit.before),
      hashOfShard(visit.after),
      history.record,
      needs,
    ];
    const cached = await cache?.get(inputs);
    if (cached) return { checked: level, ...cached };
    const plan = await visit.integration.plan({
      key: visit.key,
      level,
      isObserved,
      isApplying,
      settings,
      desired: visit.after?.desired,
      before: visit.before?.desired,
      previous: history.previous,
      isKnown: history.record?.applied !== undefined,
      reviewed: history.reviewed,
      owed: new Set(history.record?.dirty?.owed),
      receipts: new Set(history.record?.dirty?.receipts),
      isUnannounced: this.options.isUnannounced === true,
      spares: async (change) => (await this.spare([change])).kept.length === 0,
      memoOf: (key) => this.options.records.get(labelOf({ ...visit, key }))?.memo,
      planned,
      claimant: async (claim) => {
        await claims.load([claim]);
        return claims.holder(claim, label)?.label;
      },
    });
    const changes = plan.changes.map(({ change }) => change);
    if (plan.errors.length === 0 && !plan.isPartial) await cache?.put(inputs, { changes, notes: [...plan.notes] });
    return {
      checked: level,
      changes,
      steps: plan.changes,
      chores: plan.chores,
      deferred: plan.deferred,
      memo: plan.memo,
      receipts: plan.receipts,
      isPartial: plan.isPartial,
      errors: plan.errors,
      notes: plan.notes,
    };
  }

  /** Takes out the deletions of what another shard now claims, or what was given up. */
  private async spare(
    changes: readonly Change[],
  ): Promise<{ kept: Change[]; heirs: Map<string, string[]>; forgotten: string[] }> {
    const { claims } = this.surroundings;
    const result = { kept: [] as Change[], heirs: new Map<string, string[]>(), forgotten: [] as string[] };
    await claims.load(changes.flatMap((change) => (change.action === "delete" ? change.claims : [])));
    for (const change of changes) {
      const subject = subjectOf(change);
      const heir = change.claims.map((claim) => claims.holder(claim, this.label)?.label).find(isDefined);
      const isForgotten =
        this.history.record?.forgotten?.includes(subject) === true ||
        names(this.options.settings.forget, this.visit, subject);
      if (change.action !== "delete") result.kept.push(change);
      else if (heir !== undefined) result.heirs.set(heir, [...(result.heirs.get(heir) ?? []), subject]);
      else if (isForgotten) result.forgotten.push(subject);
      else result.kept.push(change);
    }
    return result;
  }

  private async judge({ checked, plannedAt, steps = [], chores = [], ...draft }: Draft): Promise<ShardPlan> {
    const { visit, history } = this;
    const { kept, heirs, forgotten } = await this.spare(draft.changes);
    const doomed = kept.filter(({ action }) => action === "delete");
    const doubt =
      doomed.length > 0 ? await this.surroundings.claims.doubt(doomed.flatMap(({ claims }) => claims)) : undefined;
    const errors = [
      ...(draft.errors ?? []).map((error) => placed(visit, error)),
      ...(doubt ? [suspension(doubt)] : []),
    ];
    const withDrift = kept.map((change) => ({
      ...change,
      drift: change.hook === undefined && !history.reviewed.has(change.cause ?? subjectOf(change)),
      waiting: history.waiting.has(change.cause ?? subjectOf(change)) || undefined,
    }));
    const { changes, wanted } = gate(visit, withDrift, this.options.settings.approvals);
    const newlyForgotten = forgotten.filter((subject) => !history.record?.forgotten?.includes(subject));
    const notes = [
      ...(draft.notes ?? []),
      ...[...heirs].map(([heir, subjects]) => `Handed over to ${heir}, not deleted: ${subjects.join(", ")}.`),
      ...(newlyForgotten.length > 0 ? [`Forgotten, not deleted: ${newlyForgotten.join(", ")}.`] : []),
    ];
    const status = errors.length > 0 ? "failed" : wanted.length > 0 ? "blocked" : "ok";
    const { integration, key, because } = visit;
    const isKept = new Set(kept);
    return {
      visit,
      history,
      outcome: {
        integration: integration.name,
        shard: key,
        stage: this.options.policy.stageOf(visit),
        held: this.isObserved ? "observed" : undefined,
        status,
        checked,
        because,
        changes,
        errors,
        notes,
        wanted,
        plannedAt,
        objects: new Set(visit.after?.claims?.map(({ subject }) => subject)).size,
        milliseconds: performance.now() - this.started,
      },
      steps: [...steps.filter(({ change }) => isKept.has(change)), ...chores],
      heirs: [...heirs.keys()],
      deferred: draft.deferred,
      memo: draft.memo,
      receipts: draft.receipts,
      isPartial: draft.isPartial,
      forgotten,
    };
  }
}
