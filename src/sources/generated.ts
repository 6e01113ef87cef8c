import { isUtf8 } from "node:buffer";
import { type Data, type DataMap, dig, digMap, digText, isMap, same, without } from "../common/data.js";
import { matchesParts } from "../common/glob.js";
import { Failure } from "../common/problem.js";
import { HIDDEN } from "../common/secrets.js";
import { idOf, isSecret, keyOf } from "../kubernetes/identity.js";
import type { Known } from "../kubernetes/plan-objects.js";
import { foldStringData } from "../kubernetes/qontract-hash.js";

/** An object that may have values which are made up anew each time, such as a password. */
export interface Built {
  /** With a placeholder for each of them, so that it is the same in every run. */
  readonly body: DataMap;
  /** With one set of them. Absent when there are none. */
  readonly fresh?: DataMap;
}

/** A certificate or key counts as one line, since the number of its lines varies. */
const LINE = /-----BEGIN [^]*?-----END .*\n?|.+\n?|\n/g;

function sharedLength(isShared: (count: number) => boolean, most: number): number {
  let count = 0;
  while (count < most && isShared(count)) count++;
  return count;
}

/** Keeps the text around a made-up word, so that a change to that text is still seen. */
function maskLine(a: string, b: string): string {
  if (a === b) return a;
  if (a.startsWith("-----BEGIN ")) return HIDDEN;
  const most = Math.min(a.length, b.length);
  const head = sharedLength((i) => a[i] === b[i], most);
  const tail = sharedLength((i) => a.at(-1 - i) === b.at(-1 - i), most - head);
  const before = /^.*[\s:="']/s.exec(a.slice(0, head))?.[0] ?? "";
  const after = /[\s"'@,;&].*/s.exec(a.slice(a.length - tail))?.[0] ?? "";
  return before + HIDDEN + after;
}

function mask(a: Data, b: Data | undefined): Data {
  if (same(a, b)) return a;
  if (Array.isArray(a)) return a.map((item, i) => mask(item, dig(b, i)));
  if (isMap(a)) return Object.fromEntries(Object.entries(a).map(([key, item]) => [key, mask(item, dig(b, key))]));
  if (typeof a !== "string" || typeof b !== "string") return HIDDEN;
  const [left, right]: string[][] = [a.match(LINE) ?? [], b.match(LINE) ?? []];
  return left && left.length === right?.length
    ? left.map((line, i) => maskLine(line, right[i] ?? "")).join("")
    : HIDDEN;
}

/** Those of a Secret's values that are text. */
function decoded(secret: DataMap): DataMap {
  const entries = Object.entries(digMap(secret, "data")).flatMap(([key, value]) => {
    const bytes = Buffer.from(digText(value) ?? "", "base64");
    return isUtf8(bytes) ? [[key, bytes.toString()] as const] : [];
  });
  return Object.fromEntries(entries);
}

function readable(body: DataMap): DataMap {
  if (!isSecret(body)) return body;
  const folded = foldStringData(body);
  const stringData = decoded(folded);
  const data = without(digMap(folded, "data"), ...Object.keys(stringData));
  return { ...without(folded, "data"), ...(Object.keys(data).length > 0 && { data }), stringData };
}

/** Compares two runs of one build. */
export function markGenerated(first: readonly DataMap[], second: readonly DataMap[]): Built[] {
  const twins = new Map(second.map((body) => [keyOf(idOf(body, "")), body]));
  return first.map((body) => {
    const id = idOf(body, "");
    const twin = twins.get(keyOf(id));
    if (twin === undefined)
      throw new Failure(`The chart gives a ${id.kind} another name each time it is rendered. Give it a fixed name.`);
    if (same(body, twin)) return { body };
    const fresh = readable(body);
    return { body: mask(fresh, readable(twin)) as DataMap, fresh };
  });
}

function keep(masked: Data | undefined, fresh: Data, live: Data | undefined): Data {
  if (same(masked, fresh) || live === undefined) return fresh;
  if (Array.isArray(fresh)) {
    return fresh.map((item, i) => {
      const name = digText(item, "name");
      const named = Array.isArray(live) ? live.find((other) => digText(other, "name") === name) : undefined;
      return keep(dig(masked, i), item, name === undefined ? dig(live, i) : named);
    });
  }
  if (isMap(fresh)) {
    return Object.fromEntries(
      Object.entries(fresh).map(([key, item]) => [key, keep(dig(masked, key), item, dig(live, key))]),
    );
  }
  const fits = typeof masked === "string" && typeof live === "string" && matchesParts(masked.split(HIDDEN), live);
  return masked === HIDDEN || fits ? live : fresh;
}

/** The object to apply. What was made up once stays: a new password would lock its users out. */
export async function withGenerated(
  { body, fresh }: Built,
  find: () => Promise<DataMap | undefined>,
): Promise<DataMap> {
  if (fresh === undefined) return body;
  const live = await find();
  return keep(body, fresh, live && isSecret(live) ? { ...live, stringData: decoded(live) } : live) as DataMap;
}

/** A recipe whose means stay out of the hash, because they hold secrets or differ from run to run. */
export class Filling {
  readonly #fill: (find: () => Promise<DataMap | undefined>) => Promise<DataMap>;

  constructor(
    /** What is looked up. This is hashed. */
    readonly lookups: Data,
    fill: (find: () => Promise<DataMap | undefined>) => Promise<DataMap>,
  ) {
    this.#fill = fill;
  }

  fill({ findLive }: Known<unknown>): Promise<DataMap> {
    return this.#fill(findLive);
  }
}

export function fillingFor(built: Built): Filling | undefined {
  return built.fresh && new Filling([], (find) => withGenerated(built, find));
}
