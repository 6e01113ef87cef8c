import { copy, type DataMap } from "../../data/data.js";
import { sameJson } from "../../data/json.js";
import { type Action, type Change, subjectOf } from "../../engine/change.js";
import { created, updated } from "../../engine/diff.js";
import { plural } from "../../text/words.js";
import { imageOf, type Reason } from "./decide.js";
import { claimFor, type DesiredResource } from "./desired.js";
import type { Item, ModuleConfiguration } from "./item.js";
import { parseKey } from "./names.js";
import type { Loss } from "./runners/runner.js";

const DESTROY_RISK = "it destroys a cloud resource, whose data may be lost";
const ACTIONS: Partial<Record<Reason, Action>> = { new: "create", destroy: "delete" };

export const REASONS: Readonly<Record<Reason, string>> = {
  new: "it is new",
  changed: "its spec has changed",
  error: "its last run ended in an error",
  drift: "its drift interval has passed",
  requested: "a run was requested",
  overridden: "its module configuration is overridden",
  destroy: "it is marked for deletion",
  "no-outputs": "its last run left no outputs",
};

interface Spec {
  readonly data: DataMap;
  readonly module: ModuleConfiguration;
}

function specOf({ input, module }: DesiredResource): Spec {
  return { data: input.data, module: module.configuration };
}

function shown({ data, module }: Spec): DataMap {
  return { module: imageOf(module), data: copy(data) };
}

export function about(key: string): Pick<Change, "kind" | "name" | "claims"> {
  const { provider, identifier } = parseKey(key);
  return { kind: provider, name: identifier, claims: [claimFor(key)] };
}

/** A run of the module. `before` is what it was last given. */
export function runChange(desired: DesiredResource, reason: Reason, before: Spec | undefined): Change {
  const action = desired.action === "Destroy" ? "delete" : (ACTIONS[reason] ?? "update");
  const base = { ...about(desired.key), action, note: `The module runs because ${REASONS[reason]}.` };
  if (action === "delete") return { ...base, risk: DESTROY_RISK };
  const after = shown(specOf(desired));
  return { ...base, ...(before && action === "update" ? updated(shown(before), after) : created(after)) };
}

/** The module decides what becomes of its parts, so `forget` cannot spare one. */
export function lossChange(key: string, loss: Loss): Change {
  const risk = "it is part of a cloud resource, and its data may be lost";
  return { ...loss, claims: [], risk, cause: subjectOf(about(key)), isCollateral: true };
}

/** A part of a resource that is destroyed. The resource's own deletion is what waits for an approval, and covers it. */
export function partDeletion(key: string, loss: Loss): Change {
  const cause = subjectOf(about(key));
  return { ...loss, claims: [], cause, note: `It goes with ${cause}.`, isCollateral: true, approved: true };
}

export function unnamedLossesNote(count: number): string | undefined {
  return count === 0 ? undefined : `The module also destroys ${plural(count, "object")} that its log does not name.`;
}

export function laterVersionNote(from: ModuleConfiguration, to: ModuleConfiguration): string | undefined {
  if (imageOf(from) === imageOf(to)) return undefined;
  return `${imageOf(to)} takes the place of ${imageOf(from)} at the resource's next run, such as its drift run.`;
}

export function givenUpMessage({ key, progress }: Item): string {
  return `The module has failed ${plural(progress?.attempts ?? 0, "time")} in a row, and is not tried again. Change the resource or its module's version, or run \`shardgate request --shard ${key}\`.`;
}

/** The offline plan. A resource that is dropped is an error of its shard, and no change. */
export function compare(before: DesiredResource | undefined, after: DesiredResource | undefined): Change[] {
  if (after === undefined) return [];
  if (after.action !== before?.action)
    return [runChange(after, after.action === "Apply" ? "new" : "destroy", undefined)];
  if (after.action === "Destroy") return [];
  const [was, is] = [specOf(before), specOf(after)];
  if (!sameJson(was.data, is.data)) return [runChange(after, "changed", was)];
  const note = laterVersionNote(was.module, is.module);
  if (note === undefined) return [];
  const change = runChange(after, "overridden", was);
  return [after.module.isOverridden ? change : { ...change, note }];
}
