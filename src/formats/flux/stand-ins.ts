// What stands for a secret while objects are rendered. Two renders with different ones show where it lands.
import { type Data, type DataMap, dig, digMap, isMap, same } from "../../data/data.js";
import { textOrJson } from "../../data/json.js";
import { childrenOf, mapChildren } from "../../kubernetes/objects/tree.js";
import { numberStandIn, type Reading, STAND_INS, textStandIn } from "../../renderers/sops/stand-ins.js";
import { type Held, modelOf } from "./held.js";

/** The reading whose objects are hashed. */
export const MODEL: Reading = "by ciphertext";

export function standIn(seed: unknown, reading: Reading): string {
  return textStandIn([seed, reading], reading);
}

export function hasStandIn(text: string): boolean {
  return text.search(STAND_INS) !== -1;
}

/** The model with other stand-ins, wherever what may be shown differs from it. */
function disguised(model: Data, shown: Data | undefined, reading: Reading): Data {
  if (same(model, shown)) return model;
  if (isMap(model) || Array.isArray(model))
    return mapChildren(model, (step, child) => disguised(child, dig(shown, step), reading));
  if (typeof model === "number") return numberStandIn(model, reading);
  if (typeof model !== "string") return model;
  return hasStandIn(model) ? model.replace(STAND_INS, (found) => standIn(found, reading)) : standIn(model, reading);
}

export async function formOf(held: Held, reading: Reading): Promise<DataMap> {
  if (held.recipe === undefined || reading === MODEL) return modelOf(held);
  if (reading === "decrypted") return (await held.recipe.mask()).body;
  return disguised(modelOf(held), held.body, reading) as DataMap;
}

/** A ConfigMap's or Secret's values, as a controller reads them. */
export function dataIn(body: DataMap): Map<string, string> {
  const entries = (field: string): [string, string][] =>
    childrenOf(digMap(body, field)).map(([key, value]) => [String(key), textOrJson(value ?? "")]);
  if (body.kind !== "Secret") return new Map(entries("data"));
  // A stand-in takes the place of the encoded value.
  const decode = (text: string): string => (hasStandIn(text) ? text : Buffer.from(text, "base64").toString());
  return new Map([...entries("data").map(([key, text]) => [key, decode(text)] as const), ...entries("stringData")]);
}
