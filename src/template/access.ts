import { fail } from "./error.js";
import { checkSize } from "./limits.js";
import { repr } from "./printing.js";
import { type Applied, applied, table } from "./signature.js";
import {
  asDict,
  asInteger,
  asText,
  Bag,
  Callable,
  Dict,
  itemsOf,
  Tuple,
  typeName,
  Undefined,
  type Value,
} from "./values.js";

export function replaceText(text: string, old: string, replacement: string): string {
  const parts = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  checkSize(parts.length * replacement.length);
  return parts.join(replacement);
}

export function joinText(parts: readonly string[], separator: string): string {
  checkSize(parts.reduce((sum, part) => sum + part.length + separator.length, 0));
  return parts.join(separator);
}

const TEXT_METHODS = table<Applied<string>>({
  lower: applied({}, (text) => text.toLowerCase()),
  upper: applied({}, (text) => text.toUpperCase()),
  strip: applied({}, (text) => text.trim()),
  startswith: applied({ prefix: undefined }, (text, { prefix }) => text.startsWith(asText(prefix))),
  endswith: applied({ suffix: undefined }, (text, { suffix }) => text.endsWith(asText(suffix))),
  replace: applied({ old: undefined, new: undefined }, (text, args) =>
    replaceText(text, asText(args.old), asText(args.new)),
  ),
  split: applied({ sep: null }, (text, { sep }) =>
    sep === null ? text.split(/\s+/).filter(Boolean) : text.split(asText(sep)),
  ),
  join: applied({ items: undefined }, (text, { items }) => joinText(itemsOf(items).map(asText), text)),
});

const LIST_METHODS = table<Applied<Value[]>>({
  append: applied({ item: undefined }, (list, { item }) => (list.push(item), null)),
});

const DICT_METHODS = table<Applied<Dict>>({
  get: applied({ key: undefined, default: null }, (dict, args) => {
    const value = dict.get(args.key);
    return value === undefined ? args.default : value;
  }),
  items: applied({}, (dict) => dict.entries().map((pair) => new Tuple(pair))),
  keys: applied({}, (dict) => dict.entries().map(([key]) => key)),
  values: applied({}, (dict) => dict.entries().map(([, value]) => value)),
  update: applied({ other: undefined }, (dict, { other }) => {
    for (const [key, value] of asDict(other).entries()) dict.set(key, value);
    return null;
  }),
});

const MUTATING = new Set(["append", "update"]);

function attributeOf(owner: Value, name: string): Value | undefined {
  const bound = <T extends Value>(self: T, method: Applied<T> | undefined): Callable | undefined =>
    method && new Callable((args) => method(self, args), self, MUTATING.has(name));
  if (typeof owner === "string") return bound(owner, TEXT_METHODS.get(name));
  if (Array.isArray(owner)) return bound(owner, LIST_METHODS.get(name));
  if (owner instanceof Dict) return bound(owner, DICT_METHODS.get(name));
  return owner instanceof Bag ? owner.attributes.get(name) : undefined;
}

function isSequence(value: Value): boolean {
  return typeof value === "string" || Array.isArray(value) || value instanceof Tuple;
}

function itemOf(owner: Value, key: Value): Value | undefined {
  if (owner instanceof Dict) return owner.get(key);
  return isSequence(owner) && typeof key === "bigint" ? itemsOf(owner).at(Number(key)) : undefined;
}

function firstFound(owner: Value, key: Value, candidates: readonly (Value | undefined)[]): Value {
  const found = candidates.find((value) => value !== undefined);
  return found === undefined ? new Undefined(`${repr(key)} of this ${typeName(owner)}`) : found;
}

/** `owner.name`: Jinja2 tries the attribute, then the item. */
export function getAttribute(owner: Value, name: string): Value {
  return firstFound(owner, name, [attributeOf(owner, name), itemOf(owner, name)]);
}

/** `owner[key]`: Jinja2 tries the item, then the attribute. */
export function getItem(owner: Value, key: Value): Value {
  return firstFound(owner, key, [itemOf(owner, key), typeof key === "string" ? attributeOf(owner, key) : undefined]);
}

export function getSlice(owner: Value, start: Value, stop: Value, stride: Value): Value {
  if (!isSequence(owner)) fail(`A ${typeName(owner)} cannot be sliced.`);
  const items = itemsOf(owner);
  const step = stride === null ? 1 : asInteger(stride);
  if (step === 0) fail("A slice's step cannot be zero.");
  const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const clamp = (bound: Value, otherwise: number): number => {
    if (bound === null) return otherwise;
    const index = asInteger(bound);
    return Math.min(highest, Math.max(lowest, index < 0 ? index + items.length : index));
  };
  const [from, to] =
    step > 0 ? [clamp(start, lowest), clamp(stop, highest)] : [clamp(start, highest), clamp(stop, lowest)];
  const picked: Value[] = [];
  for (let at = from; step > 0 ? at < to : at > to; at += step) picked.push(items[at] ?? null);
  return typeof owner === "string" ? picked.map(asText).join("") : owner instanceof Tuple ? new Tuple(picked) : picked;
}
