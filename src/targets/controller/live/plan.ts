import { distinct, groupBy, isDefined } from "../../../data/collections.js";
import type { DataMap } from "../../../data/data.js";
import { type Action, type Change, subjectOf } from "../../../engine/change.js";
import { PHASES, type Plan, type PlanRequest, type SubjectProblem } from "../../../engine/target.js";
import { NoCredentials, problemsOf } from "../../../errors/problem.js";
import { hasCode, ignoring } from "../../../kubernetes/api/api-error.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { pathOf } from "../../../kubernetes/api/discovery.js";
import { demandUnlocked } from "../../../kubernetes/objects/encryption.js";
import { claimOf, idOf, keyOf, nameFor, namespaceId } from "../../../kubernetes/objects/identity.js";
import { phaseOfWrite } from "../../kubernetes/order.js";
import { LiveObjects } from "../../kubernetes/plan/live-objects.js";
import type { Comparison } from "../compare.js";
import { controllerOf } from "../controllers/index.js";
import type { Reconciled } from "../desired.js";
import { listed, SKIPPED, STAYS } from "../remarks.js";
import type { Member } from "../revision.js";
import type { Wanted } from "./changes.js";
import type { Doomed, LiveContext } from "./context.js";
import { ObjectPlanner } from "./object.js";
import { planCollateral, planPrune } from "./prune.js";

interface Planned {
  readonly planner: ObjectPlanner;
  readonly change: Change | undefined;
}

/** Namespaces and definitions come first, then what bindings and pods refer to. */
function turnOf({ id }: Member): number {
  return PHASES.indexOf(phaseOfWrite(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
}

/** Plans one shard against its cluster. */
class LivePlanner {
  readonly errors: SubjectProblem[] = [];

  constructor(
    private readonly context: LiveContext,
    /** By claim, what this plan does. */
    private readonly actions: Map<string, Action>,
  ) {}

  async plan(): Promise<Change[]> {
    const { revision, inGit, isDeploying } = this.context;
    await this.expectNamespace();
    const members = await this.planEach([...(revision.after?.lasting.values() ?? [])], (planner) => planner.plan());
    const writes = members.flatMap(({ planner, change }) => (change ? [change, ...planner.shrunk] : []));
    if (this.errors.length > 0) return writes;

    const pruned = await planPrune(this.context, new Set(members.map(({ planner }) => keyOf(planner.id))));
    const replaced = members.flatMap(({ planner: { id, live }, change }): Doomed[] =>
      live && change?.action === "replace" ? [{ id, live, change }] : [],
    );
    const collateral = await planCollateral(this.context, [...pruned, ...replaced]);
    const changes = [...writes, ...pruned.map(({ change }) => change), ...collateral];
    const runsHooks = revision.after === undefined || inGit.isDeploying || (isDeploying && changes.length > 0);
    return [...changes, ...(runsHooks ? await this.planHooks() : [])];
  }

  /** The controller makes the Namespace if it is missing, and never deletes it. */
  private async expectNamespace(): Promise<void> {
    const { revision, connection, live, notes } = this.context;
    const { state, controller } = revision.current;
    const id = namespaceId(state.namespace);
    if (!revision.after || !controller.applying.createsNamespace || state.namespace === "") return;
    const isMissing = await live.find(id).then((found) => found === undefined, ignoring(403));
    if (!isMissing) return;
    this.actions.set(claimOf(connection.server, id), "create");
    notes.push(`${controller.name} creates the Namespace ${id.name}.`);
  }

  /** Those of a release that leaves are not tried: nobody could mend them in this change. */
  private async planHooks(): Promise<Change[]> {
    const { inGit, revision } = this.context;
    const own = new Set(revision.after?.hooks.map(({ object }) => object));
    const planning = inGit.firings().map(async (firing) => {
      const [tried] = own.has(firing.object) ? await this.planEach([firing], (planner) => planner.planAfresh()) : [];
      return { ...inGit.hookChange(firing), unverified: tried?.change?.unverified };
    });
    return Promise.all(planning);
  }

  private async want({ id, object }: Member): Promise<Wanted> {
    const { live, revision } = this.context;
    const old = revision.before?.lasting.get(keyOf(id))?.object;
    const filled = await object.recipe?.fill({
      findLive: () => live.find(id),
      findOther: (other) => live.find(idOf(other, revision.current.state.namespace)),
      reviewed: old?.recipe,
      before: revision.before?.state.objects,
    });
    return { id, object, old, filled: filled ?? object.body };
  }

  /** Objects with errors are left out. */
  private async planEach(
    members: readonly Member[],
    plan: (planner: ObjectPlanner) => Promise<Change | undefined>,
  ): Promise<Planned[]> {
    const planOne = async (member: Member): Promise<Planned | undefined> => {
      try {
        const planner = new ObjectPlanner(this.context, await this.want(member));
        return { planner, change: await plan(planner) };
      } catch (error) {
        if (error instanceof NoCredentials) throw error;
        // As the shard's claims name it, by which the engine finds its file.
        const subject = subjectOf(nameFor(member.id, this.context.revision.current.state.namespace));
        this.errors.push(...problemsOf(error).map((problem) => ({ ...problem, subject })));
        return undefined;
      }
    };
    const planned: Planned[] = [];
    for (const [, together] of [...groupBy(members, turnOf)].sort(([a], [b]) => a - b)) {
      for (const one of (await Promise.all(together.map(planOne))).filter(isDefined)) {
        planned.push(one);
        for (const claim of one.change?.claims ?? []) if (one.change) this.actions.set(claim, one.change.action);
      }
    }
    return planned;
  }
}

/** It may lie in another cluster than its objects, and the plan can do without it. */
async function liveDeclaration(clusters: Clusters, state: Reconciled, notes: string[]): Promise<DataMap | undefined> {
  const id = idOf(state.declaration.body, "");
  try {
    const { client, discovery } = await clusters.connectNamed(state.declaration.cluster);
    const resource = await discovery.findInGroup(id.apiVersion, id.kind);
    return resource && id.namespace !== "" ? await client.find(pathOf(resource, id.namespace, id.name)) : undefined;
  } catch (error) {
    if (!(error instanceof NoCredentials) && !hasCode(error, 403)) throw error;
    notes.push(
      `The ${id.kind} cannot be read on cluster ${state.declaration.cluster}, so the plan lacks the deletions of what left Git before this change. Provide a credential that may get it.`,
    );
    return undefined;
  }
}

/** Dry-runs the shard as its controller would write it. */
export async function planLive(
  request: PlanRequest<Reconciled>,
  inGit: Comparison,
  clusters: Clusters,
): Promise<Plan<undefined>> {
  const { revision } = inGit;
  const { connection, home, before, after, current } = revision;
  if (after?.state.unbuilt) throw new Error("a shard was planned before its sources were fetched");
  demandUnlocked(after?.state.encryption);
  const api = await clusters.connectNamed(current.state.cluster);
  const [notes, actions] = [[] as string[], new Map<string, Action>()];
  const declaration = await liveDeclaration(clusters, current.state, notes);
  const livePause = declaration && controllerOf(current.state, declaration).pause;
  if (livePause && !current.controller.pause && !before?.controller.pause)
    notes.push(`In the cluster, unlike in Git, ${livePause}. Nothing may be deployed while that lasts.`);
  const planned = (claim: string): Action | undefined => actions.get(claim) ?? request.planned(claim);
  const context: LiveContext = {
    ...{ api, connection, planned, request, revision, inGit, declaration, notes, skipped: [], kept: [] },
    live: new LiveObjects(api, { connection, home }, planned),
    operation: before === undefined && declaration !== undefined ? "upgrade" : revision.operation,
    isDeploying: inGit.isDeploying || revision.isResumed,
  };
  const planner = new LivePlanner(context, actions);
  const changes = await planner.plan();
  // The remarks have named the others.
  const named = new Set([...inGit.kept.map(({ subject }) => subject), ...changes.map(subjectOf)]);
  const stays = listed(
    STAYS,
    context.kept.filter(({ subject }) => !named.has(subject)),
  );
  return {
    operations: changes.length > 0 ? [{ phase: "settle", step: undefined, changes }] : [],
    errors: planner.errors,
    notes: [...distinct(notes).sort(), ...stays, ...listed(SKIPPED, context.skipped)],
  };
}
