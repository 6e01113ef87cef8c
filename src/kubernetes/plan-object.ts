import { type DataMap, dig, digMap, digText } from "../common/data.js";
import { Failure } from "../common/problem.js";
import type { Action, Change, Phase, PlannedChange, SubjectProblem } from "../engine/integration.js";
import { hasCode } from "./api-error.js";
import { about, riskOfLosing } from "./compare.js";
import type { DesiredObject } from "./desired.js";
import { Exposure, isMixed } from "./exposure.js";
import { isOursAlone, lastApplied, takenOver } from "./field-managers.js";
import { claimOf, CRD_TYPE, idOf, kindClaim, NAMESPACE_TYPE, namespaceId, type ObjectId, typeOf } from "./identity.js";
import { immutableFields, requireCreatable } from "./immutable.js";
import { withLiveReplicas, withRestartMarks } from "./live-fields.js";
import { comparable, describeOwner, ownershipOf, stamped, storedHash } from "./ownership.js";
import { qontractHash } from "./qontract-hash.js";
import { violation } from "./rules.js";
import { type Scene, stepFor } from "./scene.js";
import { holds, simulateApply, withoutDropped } from "./simulate.js";
import { refusalOf, type Step } from "./steps.js";
import { isTerminating, pathTo, serverApply, type Target, uidOf } from "./writes.js";

export interface Wanted {
  readonly object: DesiredObject;
  /** The body with its secrets filled in. */
  readonly filled: DataMap;
  readonly before: DesiredObject | undefined;
}

const PHASE_BY_TYPE = new Map<string, Phase>([
  [NAMESPACE_TYPE, "place"],
  [CRD_TYPE, "define"],
]);

export function phaseOf(id: ObjectId): Phase {
  return PHASE_BY_TYPE.get(typeOf(id)) ?? "change";
}

/** Works out what must happen to one desired object. */
export class ObjectPlanner {
  private id: ObjectId;
  private exposure: Exposure;
  /** The body with its secrets filled in, and with what it keeps of the live object. */
  private filled: DataMap;
  private hash: string;
  private isAutoscaled = false;

  constructor(
    private readonly scene: Scene,
    private readonly wanted: Wanted,
    /** What this run does to the thing behind a claim, in this shard or another. */
    private readonly planned: (claim: string) => Action | undefined,
  ) {
    this.id = idOf(wanted.object.body, scene.home);
    this.exposure = new Exposure(wanted.before, wanted.object);
    this.filled = wanted.filled;
    this.hash = qontractHash(wanted.filled);
  }

  /** Undefined when the object is as it should be. */
  async plan(): Promise<PlannedChange<Step> | undefined> {
    const { api, live } = this.scene;
    const resource = await api.discovery.find(this.id.apiVersion, this.id.kind);
    if (resource === undefined) {
      if (this.definitionChanges()) return this.creation("its CustomResourceDefinition arrives with it");
      this.fail(
        `The cluster does not serve ${this.id.kind} in ${this.id.apiVersion}. Correct the kind and apiVersion, or add its CustomResourceDefinition.`,
      );
    }
    if (!resource.namespaced && this.id.namespace !== "") await this.widen();
    const target = { api, resource, id: this.id };
    const current = await live.get(resource, this.id);
    this.exposure = new Exposure(this.wanted.before, this.wanted.object, current);
    if (current) await this.keepLiveFields(current);
    try {
      return await (current ? this.planUpdate(target, current) : this.planCreation(target));
    } catch (error) {
      throw new Failure(refusalOf(error, this.subject, this.exposure));
    }
  }

  private get subject(): string {
    return stepFor(this.scene, this.id).subject;
  }

  private get body(): DataMap {
    return stamped(this.filled, this.scene.owner, this.hash, isMixed(this.wanted.object));
  }

  private async keepLiveFields(live: DataMap): Promise<void> {
    const desired = withRestartMarks(this.filled, live);
    if (desired !== this.filled) this.hash = qontractHash(desired);
    const scaled = await withLiveReplicas({ desired, before: this.wanted.before?.body, live }, this.scene.live);
    this.isAutoscaled = scaled !== undefined;
    this.filled = scaled ?? desired;
  }

  private fail(message: string): never {
    const problem: SubjectProblem = { subject: this.subject, message };
    throw new Failure(problem);
  }

  /** Only the cluster knows that a custom kind has no namespace, so these checks could not be made offline. */
  private async widen(): Promise<void> {
    const { connection, home, request } = this.scene;
    this.id = { ...this.id, namespace: "" };
    const message = request.desired && violation(request.desired.rules, this.id, home);
    if (message !== undefined) this.fail(message);
    const rival = await request.claimant(claimOf(connection.server, this.id));
    if (rival !== undefined) this.fail(`${this.subject} is also defined by ${rival}. Keep it in one of them.`);
  }

  private isArriving(id: ObjectId): boolean {
    return this.planned(claimOf(this.scene.connection.server, id)) === "create";
  }

  private definitionChanges(): boolean {
    const action = this.planned(kindClaim(this.scene.connection.server, typeOf(this.id)));
    return action === "create" || action === "update";
  }

  /** Why a refusal says nothing about the object: what it depends on is not in place yet. */
  private excuse(error: unknown): string | undefined {
    if (hasCode(error, 400, 422, 500) && this.definitionChanges())
      return "its CustomResourceDefinition changes with it";
    if (!hasCode(error, 403, 404)) return undefined;
    const { filled } = this.wanted;
    const { namespace } = this.id;
    const role = {
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind: digText(filled, "roleRef", "kind") ?? "",
      metadata: digMap(filled, "roleRef"),
    };
    const account = {
      apiVersion: "v1",
      kind: "ServiceAccount",
      namespace,
      name: digText(filled, "spec", "serviceAccountName") ?? "",
    };
    const awaited = [idOf(role, namespace), account].find((id) => this.isArriving(id));
    return awaited && `its ${awaited.kind} arrives with it`;
  }

  private async planCreation(target: Target): Promise<PlannedChange<Step>> {
    if (this.isArriving(namespaceId(this.id.namespace))) return this.creation("its namespace arrives with it");
    if (this.scene.request.level === "read-only") return this.creation();
    try {
      await serverApply(target, this.body, "dry run");
      return this.creation();
    } catch (error) {
      const excuse = this.excuse(error);
      if (excuse === undefined) throw error;
      return this.creation(excuse);
    }
  }

  private async planUpdate(target: Target, live: DataMap, attempts = 3): Promise<PlannedChange<Step> | undefined> {
    const { request, owner, api } = this.scene;
    if (isTerminating(live)) this.fail(`${this.subject} is being deleted. Run this again once it has gone.`);
    const objection = this.scene.objection?.(live);
    if (objection !== undefined) this.fail(`${this.subject} ${objection}`);
    const desired = comparable(this.filled);
    const isAtRest =
      ownershipOf(live, owner) === "ours" && storedHash(live) === this.hash && !request.reviewed.has(this.subject);
    if (isAtRest && isOursAlone(live) && holds(live, desired)) return undefined;
    const clientSide = lastApplied(live);
    const estimate = (): DataMap => {
      const applied = clientSide ?? this.wanted.before?.body;
      return simulateApply(comparable(live), desired, applied && comparable(applied));
    };
    if (request.level === "read-only") return this.update(live, estimate());
    let result: DataMap;
    try {
      result = await serverApply(target, this.body, "dry run");
    } catch (error) {
      const [fields, excuse] = [immutableFields(error), this.excuse(error)];
      if (excuse !== undefined) return this.update(live, estimate(), excuse);
      if (fields === undefined) throw error;
      await requireCreatable(target, this.body);
      return this.replacement(live, estimate(), fields);
    }
    // A controller's write between the two reads would show as our change.
    if (dig(result, "metadata", "resourceVersion") !== dig(live, "metadata", "resourceVersion") && attempts > 1) {
      const fresh = await api.client.find(pathTo(target));
      return fresh ? this.planUpdate(target, fresh, attempts - 1) : this.planCreation(target);
    }
    // The dry run keeps the fields that client-side apply still manages; the real write takes those over first.
    return this.update(live, clientSide ? withoutDropped(comparable(result), desired, comparable(clientSide)) : result);
  }

  private change(action: Action, details: Omit<Change, "action" | "kind" | "name" | "claims">): Change {
    const { connection, home } = this.scene;
    return { action, ...about(connection.server, home, this.id, this.wanted.filled), ...details };
  }

  private write(change: Change, takesOver = false): PlannedChange<Step> {
    const { body, exposure } = this;
    return {
      change,
      phase: phaseOf(this.id),
      step: { ...stepFor(this.scene, this.id), verb: "apply", body, exposure, takesOver },
    };
  }

  private creation(unverified?: string): PlannedChange<Step> {
    return this.write(this.change("create", { diff: this.exposure.creation(this.wanted.filled), unverified }));
  }

  private riskOfTouching(live: DataMap): string | undefined {
    const isGuarded = ownershipOf(live, this.scene.owner) === "nobody's" && typeOf(this.id) !== NAMESPACE_TYPE;
    return isGuarded ? "it changes a live object that no integration owns" : undefined;
  }

  private update(live: DataMap, result: DataMap, unverified?: string): PlannedChange<Step> | undefined {
    const { owner, request } = this.scene;
    const diffs = this.exposure.update(live, result);
    const ownership = ownershipOf(live, owner);
    const isRestamped = storedHash(live) !== this.hash && request.reviewed.has(this.subject);
    let note: string | undefined;
    if (ownership === "nobody's") note = "Adopted: no integration owned it.";
    else if (ownership === "another's") note = `Taken over from ${describeOwner(live)}.`;
    else if (diffs.diff === "" && isRestamped) note = "No value changes; the manifest's hash is recorded.";
    else if (diffs.diff === "") return undefined;
    else if (this.isAutoscaled) note = "Its replicas are left to the autoscaler.";
    const risk = diffs.diff === "" ? undefined : this.riskOfTouching(live);
    return this.write(this.change("update", { ...diffs, note, risk, unverified }), takenOver(live) !== undefined);
  }

  private replacement(live: DataMap, result: DataMap, fields: readonly string[]): PlannedChange<Step> {
    const { body, exposure, id } = this;
    const note = `${fields.map((field) => exposure.publicPart(field) || "A field").join(", ")} cannot be changed in place.`;
    const change = this.change("replace", {
      ...exposure.update(live, result),
      note,
      risk: riskOfLosing(id) ?? this.riskOfTouching(live),
    });
    return {
      change,
      phase: "replace",
      step: { ...stepFor(this.scene, id), verb: "replace", body, exposure, uid: uidOf(live) },
    };
  }
}
