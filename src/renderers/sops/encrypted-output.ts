import { groupBy, once } from "../../data/collections.js";
import { type Data, type DataMap, dig, isMap, same } from "../../data/data.js";
import { hashOf } from "../../data/json.js";
import { Failure, NoCredentials, problemsOf } from "../../errors/problem.js";
import type { DesiredObject } from "../../kubernetes/objects/desired.js";
import { slotOf } from "../../kubernetes/objects/hooks.js";
import { HASH_SUFFIX, idOf } from "../../kubernetes/objects/identity.js";
import { mapTexts } from "../../kubernetes/objects/tree.js";
import { HIDDEN } from "../../secrets/known-secrets.js";
import { type Built, Filling, fingerprintsOf } from "../generated/generated.js";
import type { Decryption } from "./decryption.js";
import { Censored } from "./quotes.js";
import { type Reading, STAND_INS } from "./stand-ins.js";

const SUFFIXES = /-[2456789bcdfghkmt]{10}\b/g;

export interface Recipient extends Built, Pick<DesiredObject<Filling>, "recipe" | "marked"> {}

/** A name must not hold a hash of a secret. So generated objects get the model's, which hash the ciphertext. */
function namedAs(model: readonly Built[], objects: readonly Built[]): Built[] {
  const stemsOf = (all: readonly Built[]): Map<string, string[]> => {
    const ids = all.map(({ body }) => idOf(body, "")).filter(({ name }) => HASH_SUFFIX.test(name));
    const groups = groupBy(ids, ({ kind, namespace, name }) => `${kind}/${namespace}/${name.replace(HASH_SUFFIX, "")}`);
    return new Map([...groups].map(([stem, group]) => [stem, group.map(({ name }) => name)]));
  };
  const [wanted, names] = [stemsOf(model), new Map<string, string>()];
  for (const [stem, [name = "", rival]] of stemsOf(objects))
    if (rival === undefined) names.set(name, wanted.get(stem)?.[0] ?? name);
  const rename = (body: DataMap): DataMap =>
    mapTexts(body, (text) => text.replace(/[a-z\d][a-z\d.-]*/g, (word) => names.get(word) ?? word)) as DataMap;
  if (names.size === 0) return [...objects];
  return objects.map(({ fill, ...one }) => ({
    ...one,
    body: rename(one.body),
    fill: fill && (async (known) => rename(await fill(known))),
  }));
}

function twinsOf(model: readonly Built[], objects: readonly Built[]): Built[] {
  const bySlot = groupBy(namedAs(model, objects), (one) => slotOf(one, ""));
  return model.map((one) => {
    const twin = objects.length === model.length ? bySlot.get(slotOf(one, ""))?.shift() : undefined;
    if (twin) return twin;
    throw new Censored(
      "Which objects there are, or their names, depends on an encrypted value, so no plan could name them. Keep that value in a file that is not encrypted.",
    );
  });
}

/** What two renders with other stand-ins have in common. */
function common(a: Data, b: Data | undefined): Data {
  if (same(a, b)) return a;
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) return a.map((item, i) => common(item, b[i]));
  if (isMap(a) && isMap(b)) {
    const shared = Object.entries(a).filter(([key]) => Object.hasOwn(b, key));
    return Object.fromEntries(shared.map(([key, item]) => [key, common(item, dig(b, key))]));
  }
  const [left, right] = [a, b].map((value) => (typeof value === "string" ? value.replace(STAND_INS, HIDDEN) : HIDDEN));
  return left !== undefined && left === right ? left : HIDDEN;
}

/** For the errors of a render that had secrets. Only those that were censored, or are about a whole file, may show. */
export function withheld(error: unknown, what: string): Failure {
  if (error instanceof NoCredentials) return error;
  if (!(error instanceof Censored))
    return new Failure(`${what} fails. The reason could quote a secret, so check those values.`);
  return new Failure(
    problemsOf(error).map((problem) => ({
      ...problem,
      message: `${what} fails. ${problem.message.replace(SUFFIXES, `-${HIDDEN}`)}`,
    })),
  );
}

/**
 * The objects of a build that reads encrypted files. `model` was rendered with a stand-in for each ciphertext. A second
 * render with other stand-ins tells which fields they reach, and a third one, for a live plan, has the real values.
 */
export async function withEncrypted(
  model: readonly Built[],
  decryption: Decryption,
  gather: (reading: Reading) => Promise<() => Promise<readonly Built[]>>,
): Promise<Recipient[]> {
  const others = twinsOf(model, await (await gather("by key"))());
  const real = once(async (): Promise<Built[]> => {
    const render = await gather("decrypted");
    try {
      return twinsOf(model, await render());
    } catch (error) {
      throw withheld(error, "With its values decrypted, this");
    }
  });
  // A chart can do anything to a value, and what it makes up must come from one render.
  const reachesAll = decryption.feedsChart || model.some(({ fill }) => fill);
  const digests = decryption.digests.toSorted();
  return model.map((one, i) => {
    const body = common(one.body, others[i]?.body) as DataMap;
    if (!reachesAll && same(body, one.body)) return one;
    const lookups = decryption.feedsChart ? digests : [hashOf(one.body)];
    const recipe = new Filling([...lookups, ...fingerprintsOf(one)], async () => (await real())[i] ?? one);
    return { ...one, body, marked: one.body, recipe };
  });
}
