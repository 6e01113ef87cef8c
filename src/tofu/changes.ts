import { distinct, once } from "../data/collections.js";
import { type Data, type DataPath, dig, formatPath, isMap, without } from "../data/data.js";
import { parseJson } from "../data/json.js";
import type { Action, Change, ChangedValues } from "../engine/change.js";
import { created, updated } from "../engine/diff.js";
import { HIDDEN } from "../secrets/known-secrets.js";
import { type Maskable, Masked } from "../secrets/mask.js";
import { Origins } from "./origins.js";
import { isChanging, itemMarks, type ResourceChange, type TofuPlan } from "./plan.js";

export const UNKNOWN = "(known after apply)";
export const FORGOTTEN = "It leaves the state, and is not destroyed.";

/** A resource's change as anyone may see it, beside the plan's own record, which holds secrets. */
export interface Described {
  readonly change: Omit<Change, "claims">;
  readonly resource: ResourceChange;
}

interface View {
  readonly value: Data | undefined;
  readonly unknown?: Data;
  /** The marks of both sides: what is or was sensitive is hidden before and after. */
  readonly sensitive: readonly (Data | undefined)[];
}

function isBlank(value: Maskable | undefined): boolean {
  if (value instanceof Masked) return false;
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Policies are JSON in a string, and their changes read best field by field. */
function unfolded(text: string): Data {
  return (text.startsWith("{") ? parseJson(text) : undefined) ?? text;
}

/** Attributes that are empty are left out, and so are unknown ones unless `showsUnknown`. */
function masked({ value, unknown, sensitive }: View, showsUnknown: boolean): Maskable | undefined {
  if (unknown === true) return showsUnknown ? UNKNOWN : undefined;
  if (sensitive.includes(true)) return value === undefined || isBlank(value) ? undefined : new Masked(value, HIDDEN);
  if (Array.isArray(value)) {
    const marks = itemMarks(sensitive);
    return value.map(
      (item, i) => masked({ value: item, unknown: dig(unknown, i), sensitive: marks }, showsUnknown) ?? UNKNOWN,
    );
  }
  if (!isMap(value)) return typeof value === "string" ? unfolded(value) : value;
  const keys = distinct([...Object.keys(value), ...Object.keys(isMap(unknown) ? unknown : {})]).sort();
  return Object.fromEntries(
    keys.flatMap((key) => {
      const marks = sensitive.map((one) => dig(one, key));
      const shown = masked({ value: dig(value, key), unknown: dig(unknown, key), sensitive: marks }, showsUnknown);
      return shown === undefined || isBlank(shown) ? [] : [[key, shown]];
    }),
  );
}

function actionOf({ change: { actions } }: ResourceChange): Action {
  if (actions.includes("delete")) return actions.includes("create") ? "replace" : "delete";
  return actions.includes("create") ? "create" : "update";
}

function valuesOf(action: Action, resource: ResourceChange, origins: () => Origins): ChangedValues {
  const { change } = resource;
  if (action === "delete" || change.actions.includes("forget")) return {};
  const sensitive = [change.before_sensitive, change.after_sensitive, ...origins().marksOf(resource)];
  const after = masked({ value: change.after, unknown: change.after_unknown, sensitive }, action !== "create");
  // The AWS provider repeats `tags` in `tags_all`, with its default tags added.
  if (action === "create") return created(isMap(after) ? without(after, "tags_all") : {});
  const values = updated(masked({ value: change.before, sensitive }, true), after);
  const forcing = change.replace_paths.map(([attribute]) => attribute);
  const changesTags = values.fields.some(({ path }) => path[0] === "tags");
  const fields = values.fields.filter(({ path: [attribute], after: value }) => {
    // A replacement makes every computed attribute unknown, which would bury its cause.
    if (action === "replace" && value === UNKNOWN) return forcing.some((forced) => forced === attribute);
    return attribute !== "tags_all" || !changesTags;
  });
  return { ...values, fields };
}

function noteOf({ change, previous_address, action_reason }: ResourceChange): string | undefined {
  if (change.actions.includes("forget")) return FORGOTTEN;
  if (action_reason === "replace_because_tainted") return "An earlier run did not finish creating it.";
  const forcing = distinct(change.replace_paths.map((path: DataPath) => formatPath(path.slice(0, 1))));
  if (forcing.length > 0) return `${forcing.join(", ")} cannot be changed in place.`;
  if (change.importing) return "Imported into the state.";
  return previous_address === undefined ? undefined : `Moved from ${previous_address}.`;
}

/** `module.network.aws_vpc.main[0]` has the kind `aws_vpc`, the namespace `module.network` and the name `main[0]`. */
export function nameOf(
  resource: Pick<ResourceChange, "address" | "module_address" | "type">,
): Pick<Change, "kind" | "namespace" | "name"> {
  const { address, module_address: namespace, type: kind } = resource;
  const name = address.slice((namespace === undefined ? 0 : namespace.length + 1) + kind.length + 1);
  return { kind, name, ...(namespace !== undefined && { namespace }) };
}

/** What the plan does to resources. Those that it leaves as they are, and data sources, are left out. */
export function describePlan(plan: TofuPlan): Described[] {
  const origins = once(() => new Origins(plan));
  return plan.resource_changes.filter(isChanging).map((resource) => {
    const action = actionOf(resource);
    const change = { action, ...nameOf(resource), ...valuesOf(action, resource, origins), note: noteOf(resource) };
    return { change, resource };
  });
}
