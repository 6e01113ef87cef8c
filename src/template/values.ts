import { type Data, isMap, Numeral } from "../common/data.js";
import { byCodePoint } from "../common/json.js";
import { fail } from "./error.js";

/** Python's values: `bigint` is int, `number` is float, an array is a list. A template can reach nothing else. */
export type Value =
  null | boolean | bigint | number | string | Value[] | Tuple | Dict | Bag | Callable | Undefined | Unknown;

export class Tuple {
  constructor(readonly items: readonly Value[]) {}
}

/** An object with attributes and nothing more, such as `loop` or what `namespace()` makes. */
export class Bag {
  constructor(
    readonly type: string,
    readonly attributes: Map<string, Value>,
  ) {}
}

export interface Arguments {
  readonly positional: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
}

export class Callable {
  constructor(
    readonly call: (args: Arguments) => Value,
    /** For a method: the value that it belongs to, and whether a call changes that value. */
    readonly self: Value = null,
    readonly mutates = false,
  ) {}
}

/** A name or attribute that does not exist. Using it in any way but testing for it is an error. */
export class Undefined {
  constructor(readonly what: string) {}

  fail(): never {
    return fail(`${this.what} is undefined. Define it, or give it a default with | default(…).`);
  }
}

/** A value from outside that this rendering may not see. Any operation accepts it, and gives it back. */
export class Unknown {
  readonly unknown = true;
}
export const UNKNOWN = new Unknown();

function keyOf(key: Value): string {
  if (typeof key === "string") return `'${key}`;
  if (key === null) return "None";
  if (isNumber(key)) return String(typeof key === "number" && !Number.isInteger(key) ? key : BigInt(key));
  if (key instanceof Tuple) return JSON.stringify(key.items.map(keyOf));
  return fail(`A ${typeName(key)} cannot be a key.`);
}

export class Dict {
  private readonly pairs = new Map<string, [Value, Value]>();

  constructor(entries: Iterable<readonly [Value, Value]> = []) {
    for (const [key, value] of entries) this.set(key, value);
  }

  get size(): number {
    return this.pairs.size;
  }

  get(key: Value): Value | undefined {
    return this.pairs.get(keyOf(key))?.[1];
  }

  set(key: Value, value: Value): void {
    this.pairs.set(keyOf(key), [key, value]);
  }

  entries(): [Value, Value][] {
    return [...this.pairs.values()];
  }
}

export function isNumber(value: Value): value is boolean | bigint | number {
  return typeof value === "bigint" || typeof value === "number" || typeof value === "boolean";
}

export function typeName(value: Value): string {
  if (value instanceof Undefined) value.fail();
  if (value === null) return "None";
  if (typeof value === "object") {
    if (Array.isArray(value)) return "list";
    return value instanceof Bag
      ? value.type
      : value instanceof Dict
        ? "dict"
        : value instanceof Tuple
          ? "tuple"
          : "function";
  }
  return typeof value === "string"
    ? "str"
    : typeof value === "bigint"
      ? "int"
      : typeof value === "number"
        ? "float"
        : "bool";
}

export function isTrue(value: Value): boolean {
  if (value instanceof Undefined) value.fail();
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Tuple) return value.items.length > 0;
  if (value instanceof Dict) return value.size > 0;
  return Boolean(value) || Number.isNaN(value);
}

export function itemsOf(value: Value): readonly Value[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Tuple) return value.items;
  if (value instanceof Dict) return value.entries().map(([key]) => key);
  return typeof value === "string" ? Array.from(value) : fail(`A ${typeName(value)} has no items to go through.`);
}

export function asText(value: Value): string {
  return typeof value === "string" ? value : fail(`A str is needed here, not a ${typeName(value)}.`);
}

export function asInteger(value: Value): number {
  const isWhole = typeof value === "bigint" || typeof value === "boolean";
  return isWhole ? Number(value) : fail(`An int is needed here, not a ${typeName(value)}.`);
}

export function asDict(value: Value): Dict {
  return value instanceof Dict ? value : fail(`A dict is needed here, not a ${typeName(value)}.`);
}

/** Fresh lists and dicts each time, since a template may change them. */
export function fromData(data: Data, keys: "sorted" | "as written" = "as written"): Value {
  if (typeof data === "number") return Number.isInteger(data) ? BigInt(data) : data;
  if (data instanceof Numeral) return data.isFloat ? Number(data.text) : BigInt(data.text);
  if (Array.isArray(data)) return data.map((item) => fromData(item, keys));
  if (!isMap(data)) return data;
  const entries = Object.entries(data);
  if (keys === "sorted") entries.sort(([a], [b]) => byCodePoint(a, b));
  return new Dict(entries.map(([key, item]) => [key, fromData(item, keys)]));
}
