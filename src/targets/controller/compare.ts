import { distinctBy, isDefined } from "../../data/collections.js";
import { sameJson } from "../../data/json.js";
import { type Change, subjectOf } from "../../engine/change.js";
import type { DesiredObject } from "../../kubernetes/objects/desired.js";
import {
  CRD_TYPE,
  definedType,
  idOf,
  keyOf,
  nameFor,
  NAMESPACE_TYPE,
  typeOf,
} from "../../kubernetes/objects/identity.js";
import { aboutFiring, type Firing } from "../../kubernetes/objects/releases.js";
import { about, claimsGoingWith, creationOf, lastFormOf, updateOf } from "../kubernetes/compare.js";
import { predecessorsIn } from "../kubernetes/plan/superseded.js";
import type { Fillable } from "./desired.js";
import { type IgnoreRule, withIgnored } from "./ignore.js";
import { immutableFields } from "./immutable.js";
import { type Member, type Revision, riskOfDeleting, type Side } from "./revision.js";

export const RECREATED = "Each sync deletes it and makes it anew, since it has Force=true and Replace=true.";

/** An object of which Git's change has no effect in the cluster, and why. */
export interface Exception {
  readonly subject: string;
  readonly reason: string;
}

/** What the controller will do, by Git alone. */
export class Comparison {
  readonly changes: Change[] = [];
  /** What changed in Git, and is not written. */
  readonly skipped: Exception[] = [];
  /** What left Git, and stays in the cluster. */
  readonly kept: Exception[] = [];
  /** Whether Git's change sets the controller to work: an upgrade, or a sync. */
  readonly isDeploying: boolean = false;
  readonly predecessorOf: (object: DesiredObject) => DesiredObject | undefined;

  constructor(readonly revision: Revision) {
    const { before, after, current, home } = revision;
    const objectsOf = (side?: Side): Map<string, DesiredObject> =>
      new Map([...(side?.lasting ?? [])].map(([key, { object }]) => [key, object]));
    this.predecessorOf = predecessorsIn(objectsOf(before), objectsOf(after), after?.state.namespace ?? home);
    if (after?.state.unbuilt) return;

    const { ignored, overlooksHooks } = current.controller.applying;
    const members = [...(after?.lasting.values() ?? [])];
    const deletions = this.deletions();
    const noticed = members.map((member) => this.write(member, ignored));
    const [was, is] = [before, after].map((side) => side?.hooks.map(({ object }) => [object.body, object.recipe]));
    // To Helm an ignored field is a change like any other.
    const isUpgraded = !overlooksHooks && (!sameJson(was, is) || members.some((member) => this.isEdited(member)));
    this.isDeploying =
      deletions.length > 0 || noticed.some(isDefined) || isUpgraded || revision.operation === "install";
    const writes = members.flatMap((member, i) => this.finalWrite(member, noticed[i]) ?? []);
    const firings = this.isDeploying || after === undefined ? this.firings() : [];
    const all = [...writes, ...deletions];
    this.changes = [...all, ...this.collateral(all), ...firings.map((firing) => this.hookChange(firing))];
  }

  /** The hooks that run if anything is deployed. */
  firings(): (Firing<Fillable> & Member)[] {
    const { before, after, current, operation, leaving } = this.revision;
    const isUninstalled = leaving === "uninstall" && current.controller.pruning.keepsAll(leaving) === undefined;
    return [...((isUninstalled ? before?.firings("delete") : []) ?? []), ...(after?.firings(operation) ?? [])];
  }

  /** A hook's last run is deleted to make room for the next. */
  hookChange(firing: Firing<Fillable> & Member): Change {
    const { id, hook } = firing;
    const last = this.revision.before?.hooks.find((old) => keyOf(old.id) === keyOf(id));
    const risk = last && hook.policies.includes("before-creation") ? riskOfDeleting(id) : undefined;
    return { ...this.creation(firing), ...aboutFiring(firing), ...lastFormOf(last?.object), risk };
  }

  private oldOf({ id }: Member): DesiredObject | undefined {
    return this.revision.before?.lasting.get(keyOf(id))?.object;
  }

  private isEdited(member: Member): boolean {
    const old = this.oldOf(member);
    const isWritten = this.reasonToSkip(member) === undefined;
    return isWritten && !sameJson([old?.body, old?.recipe], [member.object.body, member.object.recipe]);
  }

  private reasonToSkip(member: Member): string | undefined {
    const { current, operation } = this.revision;
    // Git's new manifest is the one that counts. What the live object says, only a live plan knows.
    return current.controller.applying.skips(member.object, this.oldOf(member) && member.object.body, operation);
  }

  private creation({ id, object }: Member): Change {
    const values = creationOf(object, object.body, this.predecessorOf(object));
    const doubt = this.revision.before?.state.unbuilt && {
      note: "It may exist already: the state before is not known.",
    };
    return { action: "create", ...about(this.revision, id, object.body), ...values, ...doubt };
  }

  private replacement({ id, object }: Member, update: Change | undefined, note: string): Change {
    const change = { ...about(this.revision, id, object.body), fields: [], ...update };
    return { ...change, action: "replace", note, risk: riskOfDeleting(id) };
  }

  private write(member: Member, ignored: readonly IgnoreRule[]): Change | undefined {
    const [{ id, object }, old] = [member, this.oldOf(member)];
    if (this.reasonToSkip(member) !== undefined) return undefined;
    if (old === undefined) return this.creation(member);
    const body = withIgnored(ignored, id, object.body, old.body);
    const marked = object.marked && withIgnored(ignored, id, object.marked, old.marked ?? old.body);
    const values = updateOf(old, { ...object, body, marked });
    const update = values && ({ action: "update", ...about(this.revision, id, body), ...values } as const);
    const reinstalled = this.revision.noteOnReinstalling(old.body, old);
    if (reinstalled !== undefined) return this.replacement(member, update, reinstalled);
    const isForced =
      this.revision.current.controller.applying.mannerOf(object.body, old.body).recreates === "if-immutable";
    const fields = update && isForced ? immutableFields(old.body, body) : [];
    return fields.length > 0
      ? this.replacement(member, update, `${fields.join(", ")} cannot be changed in place.`)
      : update;
  }

  /** Once the controller is at work, it writes more than what it noticed. */
  private finalWrite(member: Member, noticed: Change | undefined): Change | undefined {
    const { applying } = this.revision.current.controller;
    const old = this.oldOf(member);
    const manner = applying.mannerOf(member.object.body, old?.body);
    const skip = this.reasonToSkip(member);
    const isWritten = skip === undefined && this.isDeploying && (noticed !== undefined || !manner.isSelective);
    const respected = applying.ignored.filter((rule) => !rule.isWritten);
    const write = isWritten && respected.length < applying.ignored.length ? this.write(member, respected) : noticed;
    if (old && isWritten && manner.recreates === "always") return this.replacement(member, write, RECREATED);
    if (write === undefined && (old === undefined || updateOf(old, member.object)))
      this.skipped.push({ subject: this.revision.subjectOf(member.id), reason: skip ?? "only ignored fields differ" });
    return write;
  }

  private deletions(): Change[] {
    const { revision } = this;
    const { before, after, leaving } = revision;
    const { pruning } = revision.current.controller;
    const keepsAll = pruning.keepsAll(leaving);
    const gone = [...(before?.lasting ?? [])].filter(([key]) => !after?.lasting.has(key));
    const deletions = gone.flatMap(([, { id, object }]) => {
      const reason = keepsAll ?? pruning.keeps(leaving, object.body, object);
      if (reason !== undefined) this.kept.push({ subject: revision.subjectOf(id), reason });
      return reason === undefined ? revision.deletionOf(id, object.body) : [];
    });
    if (!before?.state.unbuilt || leaving === "prune" || keepsAll !== undefined) return deletions;
    const declaration = nameFor(idOf(before.state.declaration.body, ""), revision.home);
    const risk = "its objects go with it, and they are not known, since its source could not be fetched";
    return [...deletions, { action: "delete", ...declaration, claims: [], risk }];
  }

  /** What a StatefulSet, a Namespace or a definition takes along, whatever would keep it otherwise. */
  private collateral(changes: readonly Change[]): Change[] {
    const { revision } = this;
    const { before, after, leaving, current } = revision;
    const olds = [...(before?.lasting.values() ?? [])];
    const bySubject = new Map(changes.map((change) => [subjectOf(change), change]));
    const found = olds.flatMap(({ id, object: { body } }): Change[] => {
      const root = bySubject.get(revision.subjectOf(id));
      if (root === undefined) return [];
      const placed = { ...body, metadata: { name: id.name, namespace: id.namespace } };
      if (root.action === "update")
        return claimsGoingWith(revision, placed, after?.lasting.get(keyOf(id))?.object.body);
      if (id.kind === "StatefulSet")
        return current.controller.pruning.orphans?.(leaving) ? [] : claimsGoingWith(revision, placed, undefined);
      const defined = definedType(id, body);
      const isInside = {
        [NAMESPACE_TYPE]: (other: Member) => other.id.namespace === id.name,
        [CRD_TYPE]: (other: Member) => typeOf(other.id) === defined,
      }[typeOf(id)];
      return (isInside ? olds.filter(isInside) : []).map((one) => revision.collateralOf(one.id, one.object.body, root));
    });
    return distinctBy(found, subjectOf).filter((change) => bySubject.get(subjectOf(change))?.action !== "delete");
  }
}
