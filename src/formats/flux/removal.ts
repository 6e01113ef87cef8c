import { dig, digText } from "../../data/data.js";
import { distinctProblems, type Problem } from "../../errors/problem.js";
import { hasKeepPolicy, KEEP_POLICY } from "../../kubernetes/objects/resource-policy.js";
import { firstSwitch, NOT_PRUNED } from "../../targets/controller/controllers/switches.js";
import type { Fleet } from "./fleet.js";
import { type Owner, refOfKey, titleOf } from "./held.js";

/** The errors that may be why the fleet lacks a shard, which `file` declared. `clusters` held it and its ancestors. */
export async function errorsBehind(
  fleet: Fleet,
  key: string,
  file: string,
  clusters: readonly string[],
): Promise<Problem[]> {
  const ref = refOfKey(key);
  if (ref === undefined) return [];
  const suspects = clusters
    .flatMap((cluster) => fleet.unitsIn(cluster))
    .filter(
      (unit) =>
        !unit.ready || fleet.mayDeclare(unit) || unit.outline.mayHold(ref.kind, ref.name) || unit.files.has(file),
    );
  const outputs = await Promise.all(suspects.map((unit) => unit.output()));
  return distinctProblems(outputs.flatMap(({ errors }) => errors));
}

/** The mark that keeps its parent from deleting it. */
function sparingMark({ declaration: { body, owner } }: Owner): string | undefined {
  if (owner?.ref.kind === "HelmRelease") return hasKeepPolicy(body) ? KEEP_POLICY : undefined;
  return firstSwitch([body], NOT_PRUNED);
}

/** Why a unit does not delete an object that it loses, or all of them when it is deleted itself. */
function restraint({ declaration: { body }, ref }: Owner, isDeleted: boolean): string | undefined {
  if (dig(body, "spec", "suspend") === true) return "is suspended";
  if (ref.kind === "HelmRelease") return undefined;
  const policy = isDeleted ? (digText(body, "spec", "deletionPolicy") ?? "MirrorPrune") : "MirrorPrune";
  if (policy === "Orphan") return "orphans its objects";
  return policy === "MirrorPrune" && dig(body, "spec", "prune") !== true ? "does not prune" : undefined;
}

/** Why a unit that the head lacks stays in the cluster. */
export async function whyItStays(unit: Owner, head: Fleet): Promise<string | undefined> {
  const stays = (reason: string): string => `It stays in the cluster, with its objects: ${reason}.`;
  for (let child = unit; ;) {
    const parent = child.declaration.owner;
    if (parent === undefined) return stays(`nothing applies ${titleOf(child.ref)}, so nothing deletes it`);
    const mark = sparingMark(child);
    if (mark !== undefined) return stays(`${titleOf(child.ref)} has ${mark}`);
    const now = await head.unit(parent.key);
    const reason = restraint(now ?? parent, now === undefined);
    if (reason !== undefined) return stays(`${titleOf(parent.ref)} ${reason}`);
    if (now) {
      const isUnread = now.intake.gathering.unfetched.length > 0 || (await now.output()).unrendered !== undefined;
      return isUnread
        ? `${titleOf(now.ref)} now reads an outside source. Its plan shows what becomes of this.`
        : undefined;
    }
    child = parent;
  }
}
