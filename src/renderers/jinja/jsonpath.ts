import { withinTime } from "../../text/deadline.js";
import { pythonPattern } from "../../text/python-pattern.js";
import { fail, LimitError } from "./error.js";
import { deeper, spend } from "./limits.js";
import { getSlice } from "./python/access.js";
import { isTrue, itemsOf, sizeOf, storedItems } from "./python/items.js";
import { readInteger, truncate } from "./python/numbers.js";
import { operate } from "./python/operators.js";
import { asText, Dict, isNumber, isText, type Value } from "./python/values.js";

/** A value that a path leads to, and the way there. */
export interface Match {
  readonly value: Value;
  readonly parent?: Match;
  readonly key?: Value;
}

type Path = (from: Match) => Match[];

const TOKEN = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"|`\w+`|-?\d+(?:\.\d+(?![a-z]))?|\w[\w@-]*|\.\.|=~|[=!<>]=|\S/gis;
const NAME = /^(?:\w|'.*'$|".*"$)/s;
const PATTERN_TIME_MS = 2000;

const unquote = (token: string): string => (/^['"]/.test(token) ? token.slice(1, -1).replace(/\\(.)/gs, "$1") : token);
const rootOf = (match: Match): Match => (match.parent ? rootOf(match.parent) : match);
const then =
  (first: Path, second: Path): Path =>
  (from) =>
    first(from).flatMap(second);

function child(parent: Match, key: Value, value: Value | undefined): Match[] {
  spend(0.5);
  return value === undefined ? [] : [{ value, parent, key }];
}

function children(parent: Match): Match[] {
  const { value } = parent;
  if (value instanceof Dict) return value.entries().flatMap(([key, item]) => child(parent, key, item));
  return (storedItems(value) ?? []).flatMap((item, i) => child(parent, BigInt(i), item));
}

function itemAt(value: Value, index: bigint): Value | undefined {
  if (value instanceof Dict && value.size > index) fail("A JSONPath takes an index of a dict. Name a key instead.");
  return (isText(value) ? itemsOf(value) : storedItems(value))?.at(Number(index));
}

const everyLevel: Path = (from) => [from, ...deeper(() => children(from).flatMap(everyLevel))];

function holds(value: Value, operator: string, literal: Value): boolean {
  if (operator === "=~") return isText(value) && pythonPattern(asText(literal)).test(asText(value));
  const asWhole = isText(value) ? readInteger(asText(value)) : isNumber(value) ? truncate(Number(value)) : undefined;
  const left = typeof literal === "bigint" ? asWhole : value;
  return left !== undefined && isTrue(operate(operator === "=" ? "==" : operator, left, literal));
}

/** The dialect of Python's jsonpath-ng, which differs from the standard and from npm's packages. */
class PathParser {
  private readonly tokens: string[];

  constructor(private readonly text: string) {
    this.tokens = (text.match(TOKEN) ?? []).reverse();
  }

  whole(): Path {
    const path = this.chain();
    return this.tokens.length === 0 ? path : this.refuse();
  }

  private refuse(): never {
    return fail(`The JSONPath ${this.text} is not valid at ${this.tokens.at(-1) ?? "its end"}.`);
  }

  private accept(wanted: string | RegExp): string | undefined {
    const next = this.tokens.at(-1) ?? "";
    return (typeof wanted === "string" ? next === wanted : wanted.test(next)) ? this.tokens.pop() : undefined;
  }

  private take(wanted: string | RegExp): string {
    return this.accept(wanted) ?? this.refuse();
  }

  private enclosed<T>(parse: () => T, closer: string): T {
    const inner = deeper(parse);
    this.take(closer);
    return inner;
  }

  private union(first: Path): Path {
    const paths = [first];
    while (this.accept("|")) paths.push(this.step());
    return paths.length === 1 ? first : (from) => paths.flatMap((path) => path(from));
  }

  /** `|` binds more tightly than a dot, and a subscript takes all that stands before it. */
  private chain(): Path {
    for (let path = this.union(this.step()); ;) {
      if (this.accept("..")) path = then(then(path, everyLevel), this.union(this.step()));
      else if (this.accept(".")) path = then(path, this.union(this.step()));
      else if (this.tokens.at(-1) === "[") path = this.union(then(path, this.step()));
      else return path;
    }
  }

  private step(): Path {
    if (this.accept("$")) return (from) => [rootOf(from)];
    if (this.accept(/^(?:@|`this`)$/)) return (from) => [from];
    if (this.accept("`parent`")) return ({ parent }) => (parent ? [parent] : []);
    if (this.accept("`len`"))
      return ({ value }) => [sizeOf(value) ?? []].flat().map((size) => ({ value: BigInt(size) }));
    if (this.accept("*")) return (from) => (from.value instanceof Dict ? children(from) : []);
    if (this.accept("(")) return this.enclosed(() => this.chain(), ")");
    return this.accept("[") ? this.enclosed(() => this.subscript(), "]") : this.fields();
  }

  private fields(): Path {
    const names = [this.take(NAME)];
    while (this.accept(",")) names.push(this.take(NAME));
    return (from) =>
      names
        .map(unquote)
        .flatMap((name) => child(from, name, from.value instanceof Dict ? from.value.get(name) : undefined));
  }

  private subscript(): Path {
    if (this.accept("?")) {
      const test = this.conditions();
      return (from) => children(from).filter(({ value }) => test({ value }));
    }
    const number = (): bigint | null => readInteger(this.accept(/^-?\d+$/) ?? "") ?? null;
    const bounds = [number()];
    while (this.accept(":")) bounds.push(number());
    const [start = null, stop = null, step = null] = bounds;
    if (bounds.length === 1 && start !== null) {
      const indexes = [start];
      while (this.accept(",")) indexes.push(number() ?? this.refuse());
      return (from) => indexes.flatMap((index) => child(from, index, itemAt(from.value, index)));
    }
    if (bounds.length === 1 && !this.accept("*")) return this.fields();
    return (from) => {
      // Anything but a list counts as a list of one.
      const all = storedItems(from.value) ? children(from) : from.value === null ? [] : child(from, 0n, from.value);
      const positions = all.map((_, i) => BigInt(i));
      return itemsOf(getSlice(positions, start, stop, step)).flatMap((i) => all[Number(i)] ?? []);
    };
  }

  private conditions(): (item: Match) => boolean {
    const tests = [this.condition()];
    while (this.accept("&")) tests.push(this.condition());
    return (item) => tests.every((test) => test(item));
  }

  private condition(): (item: Match) => boolean {
    if (this.accept("(")) return this.enclosed(() => this.conditions(), ")");
    const target = this.chain();
    const operator = this.accept(/^(?:=~|[=<>]=?|!=)$/);
    if (operator === undefined) return (item) => target(item).length > 0;
    const token = this.accept(/^-\d/) ?? this.take(NAME);
    const number = /^-?\d/.test(token) ? (readInteger(token) ?? Number(token)) : undefined;
    const literal = /^(?:true|false)$/i.test(token) ? token.toLowerCase() === "true" : (number ?? unquote(token));
    return (item) => target(item).some(({ value }) => holds(value, operator, literal));
  }
}

export function findByPath(value: Value, path: string): Match[] {
  const find = (): Match[] => new PathParser(path).whole()({ value });
  if (!path.includes("=~")) return find();
  try {
    return withinTime(PATTERN_TIME_MS, find, () => {
      throw new LimitError("A regular expression in a JSONPath takes too long. Simplify it.");
    });
  } catch (error) {
    if (error instanceof SyntaxError) fail(`The JSONPath ${path} holds a regular expression that is not valid.`);
    throw error;
  }
}
