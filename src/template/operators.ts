import { byCodePoint } from "../common/json.js";
import { fail } from "./error.js";
import { checkSize } from "./limits.js";
import { str } from "./printing.js";
import { asText, Dict, isNumber, itemsOf, Tuple, typeName, Undefined, type Value } from "./values.js";

type Operator = (left: Value, right: Value) => Value;

function unsupported(symbol: string, left: Value, right: Value): never {
  return fail(`${symbol} does not work on a ${typeName(left)} and a ${typeName(right)}.`);
}

function areSequences(a: Value, b: Value): boolean {
  return (Array.isArray(a) && Array.isArray(b)) || (a instanceof Tuple && b instanceof Tuple);
}

export function equals(a: Value, b: Value): boolean {
  for (const side of [a, b]) if (side instanceof Undefined) side.fail();
  if (isNumber(a) && isNumber(b)) return a <= b && a >= b;
  if (areSequences(a, b)) {
    const [left, right] = [itemsOf(a), itemsOf(b)];
    return left.length === right.length && left.every((item, i) => equals(item, right[i] ?? null));
  }
  if (!(a instanceof Dict && b instanceof Dict)) return a === b;
  return (
    a.size === b.size &&
    a.entries().every(([key, item]) => b.get(key) !== undefined && equals(item, b.get(key) ?? null))
  );
}

export function compare(a: Value, b: Value): number {
  if (isNumber(a) && isNumber(b)) return a < b ? -1 : a > b ? 1 : 0;
  if (typeof a === "string" && typeof b === "string") return byCodePoint(a, b);
  if (!areSequences(a, b)) return unsupported("Ordering", a, b);
  const [left, right] = [itemsOf(a), itemsOf(b)];
  const at = left.findIndex((item, i) => i < right.length && !equals(item, right[i] ?? null));
  return at === -1 ? left.length - right.length : compare(left[at] ?? null, right[at] ?? null);
}

function contains(container: Value, item: Value): boolean {
  if (typeof container === "string") return container.includes(asText(item));
  if (container instanceof Dict) return container.get(item) !== undefined;
  return itemsOf(container).some((candidate) => equals(candidate, item));
}

function arithmetic(
  symbol: string,
  whole: (a: bigint, b: bigint) => Value,
  float: (a: number, b: number) => number,
): Operator {
  return (a, b) => {
    if (!isNumber(a) || !isNumber(b)) return unsupported(symbol, a, b);
    if (["/", "//", "%"].includes(symbol) && Number(b) === 0) fail("Division by zero.");
    return typeof a === "number" || typeof b === "number" ? float(Number(a), Number(b)) : whole(BigInt(a), BigInt(b));
  };
}

const modulo = (a: bigint, b: bigint): bigint => ((a % b) + b) % b;
const digits = (value: bigint): number => value.toString(16).length;
const addNumbers = arithmetic(
  "+",
  (a, b) => a + b,
  (a, b) => a + b,
);
const multiplyNumbers = arithmetic(
  "*",
  (a, b) => (checkSize((digits(a) + digits(b)) * 1000), a * b),
  (a, b) => a * b,
);

function add(a: Value, b: Value): Value {
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (!areSequences(a, b)) return addNumbers(a, b);
  const items = itemsOf(a).concat(itemsOf(b));
  return a instanceof Tuple ? new Tuple(items) : items;
}

function multiply(a: Value, b: Value): Value {
  const [repeated, times] = typeof a === "bigint" ? [b, a] : [a, b];
  if (typeof times !== "bigint" || !(typeof repeated === "string" || Array.isArray(repeated)))
    return multiplyNumbers(a, b);
  const count = repeated.length === 0 ? 0 : Math.max(0, Number(times));
  checkSize(repeated.length * count);
  return typeof repeated === "string" ? repeated.repeat(count) : Array.from({ length: count }, () => repeated).flat();
}

export const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["+", add],
  [
    "-",
    arithmetic(
      "-",
      (a, b) => a - b,
      (a, b) => a - b,
    ),
  ],
  ["*", multiply],
  [
    "/",
    arithmetic(
      "/",
      (a, b) => Number(a) / Number(b),
      (a, b) => a / b,
    ),
  ],
  [
    "//",
    arithmetic(
      "//",
      (a, b) => (a - modulo(a, b)) / b,
      (a, b) => Math.floor(a / b),
    ),
  ],
  ["%", arithmetic("%", modulo, (a, b) => ((a % b) + b) % b)],
  [
    "**",
    arithmetic(
      "**",
      (a, b) => (checkSize(digits(a) * Number(b) * 1000), b < 0n ? Number(a) ** Number(b) : a ** b),
      Math.pow,
    ),
  ],
  ["~", (a, b) => str(a) + str(b)],
  ["==", equals],
  ["!=", (a, b) => !equals(a, b)],
  ["<", (a, b) => compare(a, b) < 0],
  ["<=", (a, b) => compare(a, b) <= 0],
  [">", (a, b) => compare(a, b) > 0],
  [">=", (a, b) => compare(a, b) >= 0],
  ["in", (a, b) => contains(b, a)],
  ["not in", (a, b) => !contains(b, a)],
]);
