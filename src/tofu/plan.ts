import { z } from "zod";
import { type Data, dig, digList, isMap, Numeral } from "../data/data.js";
import { anything } from "../data/shapes.js";

/** The marks are `true`, or a structure like the value's with `true` at the marked places. */
const change = z.object({
  actions: z.array(z.string()),
  before: anything.optional(),
  after: anything.optional(),
  after_unknown: anything.optional(),
  before_sensitive: anything.optional(),
  after_sensitive: anything.optional(),
  replace_paths: z.array(z.array(z.union([z.string(), z.number()]))).default([]),
  importing: z.object({}).nullish(),
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: z.string().optional(),
  module_address: z.string().optional(),
  mode: z.string(),
  type: z.string(),
  action_reason: z.string().optional(),
  change,
});
export type ResourceChange = z.infer<typeof resourceChange>;

/** What shardgate reads of `tofu show -json`. It holds secrets. */
export const planShape = z.object({
  resource_changes: z.array(resourceChange).default([]),
  output_changes: z.record(z.string(), change).default({}),
  variables: anything.optional(),
  configuration: anything.optional(),
  prior_state: anything.optional(),
});
export type TofuPlan = z.infer<typeof planShape>;

const priorResource = z.object({
  address: z.string(),
  values: anything.optional(),
  sensitive_values: anything.optional(),
  depends_on: z.array(z.string()).default([]),
});
export type PriorResource = z.infer<typeof priorResource>;

/** The state's instances, with the data sources that the plan has read. */
export function priorResources({ prior_state }: TofuPlan): PriorResource[] {
  const within = (module: Data | undefined): PriorResource[] => [
    ...digList(module, "resources").flatMap((one) => priorResource.safeParse(one).data ?? []),
    ...digList(module, "child_modules").flatMap(within),
  ];
  return within(dig(prior_state, "values", "root_module"));
}

/** The address with no indexes, which names a block of the configuration. */
export function blockOf(address: string): string {
  return address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
}

export function isChanging({ mode, change: { actions, importing }, previous_address }: ResourceChange): boolean {
  return mode === "managed" && (!actions.includes("no-op") || previous_address !== undefined || !!importing);
}

/** The texts and numbers in `value` that are marked as sensitive. */
export function sensitiveTexts(value: Data | undefined, marks: Data | undefined): string[] {
  if (typeof value === "string") return marks === true ? [value] : [];
  if (typeof value === "number") return sensitiveTexts(String(value), marks);
  if (value instanceof Numeral) return sensitiveTexts(value.text, marks);
  if (!marks) return [];
  const parts = Array.isArray(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return parts.flatMap(([step, part]) => sensitiveTexts(part, marks === true || dig(marks, step)));
}

export function isMarked(marks: Data | undefined): boolean {
  return marks === true || (Array.isArray(marks) ? marks : isMap(marks) ? Object.values(marks) : []).some(isMarked);
}

/** The marks for each item of a list. A set's items may move, and its marks with them, so one item's count for all. */
export function itemMarks(marks: readonly (Data | undefined)[]): Data[] {
  return marks.flatMap((one) => (Array.isArray(one) ? one.filter(isMarked) : []));
}

/** The outputs that the state will have, which leaves out null ones. One that only the apply can tell is undefined. */
export function plannedOutputs({ output_changes }: TofuPlan): Map<string, Data | undefined> {
  return new Map(
    Object.entries(output_changes)
      .filter(([, { after, after_unknown }]) => (after ?? null) !== null || isMarked(after_unknown))
      .map(([name, { after, after_unknown }]) => [name, isMarked(after_unknown) ? undefined : after]),
  );
}
