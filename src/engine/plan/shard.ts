import { NoCredentials, problemsOf, Untrusted } from "../../errors/problem.js";
import type { Change } from "../change.js";
import { names } from "../gate/approvals.js";
import { changedDocuments } from "../gate/policies.js";
import { coordinatesOf, idsOf, labelOf, matchesShard } from "../integration.js";
import type { Run } from "../run.js";
import type { Targeted } from "../select/comparison.js";
import { toolchainOf } from "../select/upgrades.js";
import { hashOfShard } from "../shard.js";
import { ignoredIn, notesOnRules } from "./ignored.js";
import type { Plan, PlanRequest } from "../target.js";
import { type Draft, type Purpose, ShardJudge } from "./judge.js";
import type { Batch } from "./needs.js";

/** Takes one shard from its desired state to a draft, for its judge. */
export class ShardPlanner {
  readonly judge: ShardJudge;
  /** False once the target has asked about other shards or approvals, which are not in the cache's key. */
  private isCacheable = true;

  constructor(
    private readonly run: Run,
    private readonly batch: Batch,
    private readonly shard: Targeted,
    private readonly purpose: Purpose,
    private readonly planned: PlanRequest["planned"],
  ) {
    this.judge = new ShardJudge(run, batch, shard, purpose);
  }

  async prepare(): Promise<Draft> {
    const { integration, target, before, after } = this.shard;
    const isGivenUp = after === undefined && !integration.isPassive && names(this.judge.forget, this.shard);
    const leftAlone = isGivenUp ? "Forgotten: what it made stays, and is no longer managed." : after?.disabled;
    if (leftAlone !== undefined) return { checked: "offline", changes: [], notes: [leftAlone], isSkipped: true };
    const objection = after ? undefined : before?.irremovable;
    const errors = [
      ...(objection === undefined ? [] : [{ file: before?.source, message: objection }]),
      ...(after?.errors ?? []),
      ...((await after?.verify?.()) ?? []),
      ...this.batch.claims.conflicts(this.judge.label, after?.claims),
    ];
    if (errors.length > 0) return { checked: "offline", changes: [], errors };
    const unrendered = (after ?? before)?.unrendered;
    if (unrendered !== undefined) return this.unchecked(unrendered);
    const draft = await this.draft();
    const remarks =
      (after?.desired === undefined
        ? before?.desired !== undefined && target.remarksOnRemoval?.(before.desired)
        : target.remarks?.(before?.desired, after.desired, ignoredIn(this.run, this.shard))) || [];
    const notes = [...remarks, ...notesOnRules(this.run, this.shard), ...(draft.notes ?? [])];
    return { ...draft, notes };
  }

  /** It fails only a merge request that may touch it. */
  private unchecked(reason: string): Draft {
    const { command, settings } = this.run;
    const isAllowed =
      command !== "plan" ||
      this.shard.change === "unchanged" ||
      settings.controllers.allowUnrendered.some((pattern) => matchesShard(pattern, this.shard));
    const message = `Not checked: ${reason}`;
    const remedy =
      "Review it by hand, and first merge a shardgate.yml that lists its shard under controllers.allowUnrendered.";
    const finding = isAllowed
      ? { notes: [message] }
      : { errors: [{ file: (this.shard.after ?? this.shard.before)?.source, message: `${message} ${remedy}` }] };
    return { checked: "offline", changes: [], unchecked: reason, ...finding };
  }

  /** As thorough as the run's level and its trust allow. */
  private async draft(): Promise<Draft> {
    const [{ integration, after }, { level, settings }] = [this.shard, this.run];
    const offline: Draft = {
      checked: "offline",
      changes: [...this.judge.history.inGit, ...this.judge.history.waiting.values()],
    };
    if (level === "offline") return offline;
    const trusted = await this.run.trusted?.();
    const doubt =
      trusted && after?.desired !== undefined ? integration.source.distrust(trusted, after.desired) : undefined;
    if (doubt !== undefined) return { ...offline, notes: [`Checked offline: ${doubt}`] };
    try {
      return await this.liveDraft(await this.request(level));
    } catch (error) {
      if (error instanceof Untrusted) return { ...offline, notes: [`Checked offline: ${error.message}`] };
      if (!(error instanceof NoCredentials)) return { checked: level, changes: [], errors: problemsOf(error) };
      const message = `Not checked live: ${error.message}`;
      return trusted && settings.allowUnchecked
        ? { ...offline, notes: [message] }
        : { ...offline, errors: [{ message }] };
    }
  }

  private async liveDraft(request: PlanRequest): Promise<Draft> {
    const { run, shard } = this;
    const { cache } = run;
    const { level: checked, isObserved, installation, seeksOrphans, isOnlyNeeded } = request;
    const inputs = cache && [
      await toolchainOf(run, this.batch.selection.comparison.head),
      [this.judge.label, checked, isObserved, installation, seeksOrphans, isOnlyNeeded],
      [
        hashOfShard(shard.before),
        hashOfShard(shard.after),
        this.judge.history.record,
        shard.after?.needs?.map(this.planned),
      ],
      { ...run.settings, approvals: undefined, forget: this.judge.forget },
      run.headSettings.ignore,
    ];
    const cached = await cache?.get(inputs);
    if (cached) return { checked, ...cached };
    const plan = await shard.target.plan(request);
    const changes = plan.operations.flatMap((operation) => operation.changes);
    if (
      cache &&
      plan.errors.length === 0 &&
      !plan.isPartial &&
      this.isCacheable &&
      this.canBeJudgedLater(plan, changes)
    )
      await cache.put(inputs, { changes: await this.judge.summarized(changes), notes: [...plan.notes] });
    return { ...plan, checked, changes };
  }

  /** Policies judge a cached plan by Git alone, in a run that may not have read a credential that is pasted there. */
  private canBeJudgedLater({ policyInputs }: Plan, changes: readonly Change[]): boolean {
    if (!this.run.policies) return true;
    const documents = JSON.stringify(changedDocuments(this.shard, changes, false));
    return policyInputs === undefined && this.run.secrets.redact(documents) === documents;
  }

  private async request(level: PlanRequest["level"]): Promise<PlanRequest> {
    const { run, shard, judge, purpose } = this;
    const { history } = judge;
    const { claims, selection, selected } = this.batch;
    const uncached = <T>(answer: Promise<T>): Promise<T> => ((this.isCacheable = false), answer);
    return {
      key: shard.key,
      coordinates: coordinatesOf(shard),
      level,
      isObserved: run.modeOf(shard) === "observe",
      isApplying: purpose.guard !== undefined,
      settings: run.settings,
      desired: shard.after?.desired,
      before: shard.before?.desired,
      previous: history.previous,
      isKnown: history.record?.applied !== undefined,
      reviewed: history.reviewed,
      attempted: new Set(history.record?.dirty?.attempted),
      receipts: new Set(history.record?.dirty?.receipts),
      isUnannounced: purpose.isUnannounced === true,
      installation: await run.installation(selection.ledger),
      seeksOrphans: purpose.seeksOrphans === true,
      isOnlyNeeded: !selected.has(judge.label),
      hasHead: async (commit) => {
        const found = await run.repository.history.find(commit);
        return found !== undefined && run.repository.history.isAncestor(run.head, found);
      },
      hasShard: async (label) => {
        const [id] = idsOf(run.integrations, [label]);
        return id !== undefined && (await selection.comparison.head.render(id)).shard !== undefined;
      },
      unapproved: async (late) =>
        (await uncached(judge.gate(late))).changes.filter(({ blocked }) => blocked !== undefined),
      spares: async (change) => (await uncached(judge.spare([change]))).kept.length === 0,
      isForgotten: (subject) => names(judge.forget, shard, subject),
      ignored: ignoredIn(run, shard),
      targetStateOf: (key) => selection.ledger?.shards.get(labelOf({ ...shard, key }))?.targetState,
      planned: this.planned,
      claimant: (claim) => uncached(claims.load([claim]).then(() => claims.holder(claim, judge.label)?.label)),
    };
  }
}
