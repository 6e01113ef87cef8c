import { unicodeEscape } from "../common/json.js";
import { parseYaml } from "../common/yaml.js";
import { getItem, joinText, replaceText } from "./access.js";
import { fail } from "./error.js";
import { checkSize } from "./limits.js";
import { compare, OPERATORS } from "./operators.js";
import { str, toJson } from "./printing.js";
import { type Applied, applied, table } from "./signature.js";
import {
  asInteger,
  asText,
  Dict,
  fromData,
  isNumber,
  isTrue,
  itemsOf,
  Tuple,
  Undefined,
  type Value,
} from "./values.js";

function pick(item: Value, attribute: Value): Value {
  return attribute === null ? item : str(attribute).split(".").reduce(getItem, item);
}

function parsed(text: Value): Value {
  try {
    return fromData(parseYaml(asText(text)).documents[0]?.value ?? null);
  } catch {
    return fail("This text is not valid JSON or YAML.");
  }
}

const orDefault: Applied = applied({ default_value: "", boolean: false }, (value, args) =>
  value instanceof Undefined || (isTrue(args.boolean) && !isTrue(value)) ? args.default_value : value,
);
const length: Applied = applied({}, (value) => BigInt(itemsOf(value).length));

function itemAt(index: number): Applied {
  return applied({}, (value) => {
    const item = itemsOf(value).at(index);
    return item === undefined ? new Undefined("An item of an empty sequence") : item;
  });
}

export const FILTERS = table<Applied>({
  default: orDefault,
  d: orDefault,
  length,
  count: length,
  first: itemAt(0),
  last: itemAt(-1),
  list: applied({}, (value) => [...itemsOf(value)]),
  string: applied({}, str),
  lower: applied({}, (value) => str(value).toLowerCase()),
  upper: applied({}, (value) => str(value).toUpperCase()),
  trim: applied({}, (value) => str(value).trim()),
  replace: applied({ old: undefined, new: undefined }, (value, args) =>
    replaceText(str(value), str(args.old), str(args.new)),
  ),
  join: applied({ d: "", attribute: null }, (value, { d, attribute }) =>
    joinText(
      itemsOf(value).map((item) => str(pick(item, attribute))),
      str(d),
    ),
  ),
  map: applied({ attribute: undefined }, (value, { attribute }) => itemsOf(value).map((item) => pick(item, attribute))),
  sort: applied({ reverse: false, case_sensitive: false, attribute: null }, (value, args) => {
    const keyOf = (item: Value): Value => {
      const key = pick(item, args.attribute);
      return typeof key === "string" && !isTrue(args.case_sensitive) ? key.toLowerCase() : key;
    };
    return itemsOf(value).toSorted((a, b) => compare(keyOf(a), keyOf(b)) * (isTrue(args.reverse) ? -1 : 1));
  }),
  int: applied({ default: 0n }, (value, args) => {
    const number = isNumber(value) ? Number(value) : Number(str(value).trim() || NaN);
    return typeof value === "bigint" ? value : Number.isFinite(number) ? BigInt(Math.trunc(number)) : args.default;
  }),
  indent: applied({ width: 4n, first: false }, (value, { width, first }) => {
    const lines = asText(value).split("\n");
    checkSize(asInteger(width) * lines.length);
    const margin = " ".repeat(Math.max(0, asInteger(width)));
    return lines.map((line, i) => ((i === 0 ? isTrue(first) : line !== "") ? margin + line : line)).join("\n");
  }),
  tojson: applied({}, (value) => toJson(value).replace(/[<>&']/g, unicodeEscape)),
  json_to_dict: applied({}, parsed),
  yaml_to_dict: applied({}, parsed),
});

const is = (test: (value: Value) => boolean): Applied => applied({}, test);

export const TESTS = table<Applied>({
  defined: is((value) => !(value instanceof Undefined)),
  undefined: is((value) => value instanceof Undefined),
  none: is((value) => value === null),
  string: is((value) => typeof value === "string"),
  number: is(isNumber),
  mapping: is((value) => value instanceof Dict),
  iterable: is(
    (value) => typeof value === "string" || Array.isArray(value) || value instanceof Dict || value instanceof Tuple,
  ),
  odd: is((value) => asInteger(value) % 2 !== 0),
  even: is((value) => asInteger(value) % 2 === 0),
  in: applied({ seq: undefined }, (value, { seq }) => OPERATORS.get("in")?.(value, seq) ?? false),
});
