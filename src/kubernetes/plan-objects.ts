import { groupBy, isDefined } from "../common/collections.js";
import type { DataMap } from "../common/data.js";
import { sortedJson } from "../common/json.js";
import { attemptAll, NoCredentials, problemsOf } from "../common/problem.js";
import {
  type Action,
  EMPTY_PLAN,
  PHASES,
  type Plan,
  type PlannedChange,
  type PlanRequest,
  subjectOf,
  type SubjectProblem,
} from "../engine/integration.js";
import type { Clusters } from "./clusters.js";
import { byKey } from "./compare.js";
import { connectionShape } from "./connection.js";
import type { DesiredObject, DesiredObjects } from "./desired.js";
import { claimOf, fromItem, idOf, keyOf, nameFor, namespaceId } from "./identity.js";
import { LiveObjects } from "./live-objects.js";
import type { Owner } from "./ownership.js";
import { planClaimGrowth } from "./plan-claims.js";
import { ObjectPlanner, phaseOf, type Wanted } from "./plan-object.js";
import { planPrune } from "./plan-prune.js";
import { asksForRestarts, planRestarts, planRolloutWaits } from "./plan-restarts.js";
import type { Scene } from "./scene.js";
import type { Step } from "./steps.js";

/** What else there is of an object that is being filled. */
export interface Known<Recipe> {
  readonly findLive: () => Promise<DataMap | undefined>;
  /** Its recipe in the state before. */
  readonly reviewed: Recipe | undefined;
  /** All of the shard's objects in the state before. Undefined on a first run. */
  readonly before: readonly DesiredObject<Recipe>[] | undefined;
  /** Finds any other live object, such as one that holds a copy of a made-up value. */
  readonly findOther: (body: DataMap) => Promise<DataMap | undefined>;
}

export interface ObjectSource<Recipe> {
  readonly owner: Owner;
  readonly home: string;
  /** The body with its placeholders filled. Its errors must hold no secret. */
  fill(recipe: Recipe, body: DataMap, known: Known<Recipe>): Promise<DataMap>;
  /** Why the shard may not write over this live object. */
  readonly objection?: Scene["objection"];
}

/** Plans one shard of objects against its cluster. */
export async function planObjects<Recipe>(
  request: PlanRequest<DesiredObjects<Recipe>>,
  clusters: Clusters,
  source: ObjectSource<Recipe>,
): Promise<Plan<Step>> {
  const { desired, previous } = request;
  const { home, owner, objection } = source;
  if (desired?.unbuilt) throw new Error("a shard was planned before its sources were fetched");
  if (desired === undefined && previous === undefined) return EMPTY_PLAN;
  const connection = desired?.connection ?? connectionShape.parse(previous?.connection);
  const api = await clusters.connect(connection);
  const changes: PlannedChange<Step>[] = [];
  const errors: SubjectProblem[] = [];
  const ownActions = new Map<string, Action>();
  const planned = (claim: string): Action | undefined => ownActions.get(claim) ?? request.planned(claim);
  const live = new LiveObjects(
    api,
    home,
    (namespace) => planned(claimOf(connection.server, namespaceId(namespace))) === "create",
  );
  const scene: Scene = { api, connection, home, owner, live, request, objection };
  const before = byKey(request.before);

  const want = async (object: DesiredObject<Recipe>): Promise<Wanted | undefined> => {
    const id = idOf(object.body, home);
    const [{ body, recipe }, was] = [object, before.get(keyOf(id))];
    if (recipe === undefined) return { object, filled: body, before: was };
    const fill = (): Promise<DataMap> =>
      source.fill(recipe, body, {
        findLive: () => live.find(id),
        reviewed: was?.recipe,
        findOther: (other) => live.find(idOf(other, home)),
        before: request.before?.objects,
      });
    const isAsReviewed = sortedJson([was, request.before?.connection]) === sortedJson([object, connection]);
    try {
      return { object, filled: await (isAsReviewed ? clusters.vault.asReviewed(fill) : fill()), before: was };
    } catch (error) {
      if (error instanceof NoCredentials) throw error;
      errors.push(...problemsOf(error).map((problem) => ({ ...problem, subject: subjectOf(nameFor(id, home)) })));
      return undefined;
    }
  };
  const wanted = (await Promise.all(desired?.objects.map(want) ?? [])).filter(isDefined);

  // Namespaces and CRDs first, then what bindings and pods refer to: later objects ask what was planned for those.
  const turnOf = ({ object }: Wanted): number => {
    const id = idOf(object.body, home);
    return PHASES.indexOf(phaseOf(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
  };
  for (const [, together] of [...groupBy(wanted, turnOf)].sort(([a], [b]) => a - b)) {
    const results = await attemptAll(
      errors,
      together.map((one) => new ObjectPlanner(scene, one, planned).plan()),
    );
    for (const result of results.filter(isDefined)) {
      changes.push(result);
      for (const claim of result.change.claims) ownActions.set(claim, result.change.action);
    }
  }
  if (errors.length > 0) return { changes, errors, notes: [] };

  const rewritten = new Set(
    changes.filter(({ change }) => change.action !== "create" && change.diff !== "").map(({ step }) => step.subject),
  );
  const recycled = wanted
    .filter(({ filled }) => asksForRestarts(filled))
    .map(({ filled }) => idOf(filled, home))
    .filter((id) => [rewritten, request.owed].some((subjects) => subjects.has(subjectOf(nameFor(id, home)))));
  const ids = wanted.map(({ object }) => idOf(object.body, home));
  const [pruned, restarts] = await Promise.all([
    planPrune(scene, ids, previous?.items.map(fromItem) ?? []),
    planRestarts(scene, recycled),
  ]);
  const isDeleted = new Set(pruned.changes.map(({ step }) => step.subject));
  const written = [...changes, ...restarts.filter(({ step }) => !isDeleted.has(step.subject))];
  const growths = await Promise.all(
    changes.flatMap(({ step }) =>
      step.verb === "replace" && step.id.kind === "StatefulSet" ? planClaimGrowth(scene, step.body) : [],
    ),
  );
  return {
    changes: [...written, ...growths.flatMap((growth) => growth.changes), ...pruned.changes],
    chores: planRolloutWaits(scene, ids, written),
    errors,
    notes: [...pruned.notes, ...growths.flatMap(({ notes }) => notes)],
    deferred: pruned.deferred,
  };
}
