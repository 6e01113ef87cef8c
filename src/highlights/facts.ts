import { distinct } from "../data/collections.js";
import { type Data, type DataMap, dig, isMap, Numeral } from "../data/data.js";
import { sortedKeys } from "../data/json.js";
import type { Highlight } from "../engine/change.js";
import { quantityOf } from "../kubernetes/objects/quantity.js";

/** A thing's masked values on both sides of a change. `before` is undefined for a new thing. */
export interface Sides {
  readonly kind: string;
  readonly before: DataMap | undefined;
  readonly after: DataMap;
}

/** Values by what a reviewer calls them. */
export type Settings = readonly (readonly [label: string, value: Data | undefined])[];

/** Values stay whole and unescaped, so that the redaction of known secrets still finds them. */
export function spell(value: Data | undefined): string {
  if (value === undefined || value === null) return "";
  if (value instanceof Numeral) return value.text;
  if (Array.isArray(value)) return value.map(spell).join(", ");
  if (!isMap(value)) return String(value);
  const inner = (item: Data | undefined): string => (isMap(item) ? `(${spell(item)})` : spell(item));
  return sortedKeys(value)
    .map((key) => `${key}=${inner(value[key])}`)
    .join(" ");
}

export const isTrue = (value: Data | undefined): boolean => spell(value) === "true";

/** A field that holds one item or a list of them. */
export function itemsAt(root: Data | undefined, ...path: string[]): Data[] {
  const value = dig(root, ...path) ?? [];
  return Array.isArray(value) ? value : [value];
}

export function textsAt(root: Data | undefined, ...path: string[]): string[] {
  return itemsAt(root, ...path).map(spell);
}

/** Those of `facts` that `others` lack. */
export function beyond(facts: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return distinct(facts).filter((fact) => !known.has(fact));
}

export function gainedFacts({ before, after }: Sides, factsOf: (body: DataMap) => string[]): string[] {
  return beyond(factsOf(after), before ? factsOf(before) : []);
}

/** One highlight for all the facts, with the severe ones first. */
export function listing(topic: Highlight["topic"], facts: readonly string[], severe?: RegExp): Highlight[] {
  const alarming = facts.filter((fact) => severe?.test(fact));
  const after = distinct([...alarming, ...facts]).join("; ");
  return facts.length === 0 ? [] : [{ topic, before: "", after, isSevere: alarming.length > 0 || undefined }];
}

/** One highlight, from the facts that cease to hold to those that begin to. */
export function exchange(topic: Highlight["topic"], sides: Sides, factsOf: (body: DataMap) => string[]): Highlight[] {
  const [was, is] = [sides.before ? factsOf(sides.before) : [], factsOf(sides.after)];
  const [before, after] = [beyond(was, is).join("; "), beyond(is, was).join("; ")];
  return before === after ? [] : [{ topic, before, after }];
}

export function isSameAmount(a: Data | undefined, b: Data | undefined): boolean {
  const [first, second] = [spell(a), spell(b)];
  return (quantityOf(first) ?? first) === (quantityOf(second) ?? second);
}

/** A highlight for each setting that changes, or one for all the settings of a new thing. */
export function changedSettings(
  topic: Highlight["topic"],
  { before, after }: Sides,
  settingsOf: (body: DataMap) => Settings,
): Highlight[] {
  const valuesOf = (body: DataMap): Map<string, Data | undefined> =>
    new Map(settingsOf(body).filter(([, value]) => spell(value) !== ""));
  const [was, is] = [before && valuesOf(before), valuesOf(after)];
  const say = (label: string, value: Data | undefined): string => `${label}: ${spell(value) || "unset"}`;
  if (was === undefined)
    return listing(
      topic,
      [...is].map(([label, value]) => say(label, value)),
    );
  return distinct([...is.keys(), ...was.keys()])
    .filter((label) => !isSameAmount(was.get(label), is.get(label)))
    .map((label) => ({ topic, before: say(label, was.get(label)), after: say(label, is.get(label)) }));
}

export function severe(highlight: Highlight): Highlight {
  return { ...highlight, isSevere: true };
}
