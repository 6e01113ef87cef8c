import { type Data, type DataMap, dig, digList, digMap, digText, isMap, same, setKey } from "../common/data.js";

const SUFFIXES = new Map<string, number>([
  ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((suffix, i) => [suffix, 1000 ** (i - 3)] as const),
  ...["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].map((suffix, i) => [suffix, 1024 ** (i + 1)] as const),
]);
/** The fields that hold quantities, or mappings of them. */
const QUANTITY_FIELDS = new Set([
  "requests",
  "limits",
  "hard",
  "capacity",
  "overhead",
  "default",
  "defaultRequest",
  "min",
  "max",
  "sizeLimit",
  "divisor",
  "averageValue",
]);

/** The amount that a quantity such as `500m` stands for, in one spelling. */
export function quantityOf(value: Data | undefined): string | undefined {
  const [, digits, suffix = ""] =
    /^([-+]?[\d.]+(?:e[-+]?\d+)?)([a-zA-Z]*)$/.exec(
      typeof value === "number" ? String(value) : (digText(value) ?? ""),
    ) ?? [];
  const factor = SUFFIXES.get(suffix);
  return digits === undefined || factor === undefined ? undefined : (Number(digits) * factor).toPrecision(15);
}

/** The server leaves out what is empty. */
function isEmpty(value: Data): boolean {
  return (
    !value || (Array.isArray(value) && value.length === 0) || (isMap(value) && Object.values(value).every(isEmpty))
  );
}

function counterpart(list: Data | undefined, item: Data, index: number): Data | undefined {
  if (!Array.isArray(list)) return undefined;
  const name = digText(item, "name");
  const namesakes = name === undefined ? list : list.filter((other) => digText(other, "name") === name);
  return name !== undefined && namesakes.length <= 1 ? namesakes[0] : list[index];
}

function merge(live: Data | undefined, desired: Data, isQuantity: boolean): Data {
  if (Array.isArray(desired)) {
    const merged = desired.map((item, i) => merge(counterpart(live, item, i), item, false));
    const isOthers = (item: Data, i: number): boolean =>
      digText(item, "name") !== undefined && counterpart(desired, item, i) === undefined;
    return [...merged, ...digList(live).filter(isOthers)];
  }
  if (!isMap(desired)) {
    const isEquivalent = isQuantity && quantityOf(desired) !== undefined && quantityOf(live) === quantityOf(desired);
    return isEquivalent ? (live ?? desired) : desired;
  }
  const result = { ...digMap(live) };
  for (const [key, value] of Object.entries(desired)) {
    const current = dig(live, key);
    if (value === null || (current === undefined && isEmpty(value))) continue;
    setKey(result, key, merge(current, value, QUANTITY_FIELDS.has(key) || (isQuantity && !isMap(value))));
  }
  return result;
}

/**
 * What an apply would make of the live object, worked out with no server: desired fields are set, fields that were
 * applied before and are now gone are removed, and the rest stays.
 */
export function simulateApply(live: DataMap, desired: DataMap, applied: DataMap | undefined): DataMap {
  return merge(withoutDropped(live, desired, applied), desired, false) as DataMap;
}

function prune(value: Data, desired: Data | undefined, applied: Data | undefined): Data {
  if (Array.isArray(value)) {
    return value.flatMap((item, i) => {
      const [wanted, was] = [counterpart(desired, item, i), counterpart(applied, item, i)];
      return wanted === undefined && was !== undefined ? [] : [prune(item, wanted, was)];
    });
  }
  if (!isMap(value) || !isMap(applied)) return value;
  const kept = Object.entries(value).flatMap(([key, item]) => {
    const [wanted, was = null] = [dig(desired, key), dig(applied, key)];
    if (wanted !== undefined || was === null) return [[key, prune(item, wanted, was)] as const];
    const rest = isMap(item) ? prune(item, undefined, was) : {};
    return same(rest, {}) ? [] : [[key, rest] as const];
  });
  return Object.fromEntries(kept);
}

/** The object without the fields that were applied before and are no longer desired. */
export function withoutDropped(object: DataMap, desired: DataMap, applied: DataMap | undefined): DataMap {
  return prune(object, desired, applied) as DataMap;
}

/** Whether every desired value is in the live object already, to the letter. */
export function holds(live: Data | undefined, desired: Data): boolean {
  if (Array.isArray(desired))
    return Array.isArray(live) && live.length === desired.length && desired.every((item, i) => holds(live[i], item));
  return isMap(desired)
    ? isMap(live) && Object.entries(desired).every(([key, value]) => holds(dig(live, key), value))
    : live === desired;
}
