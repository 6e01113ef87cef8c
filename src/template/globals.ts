import { fail } from "./error.js";
import { checkSize } from "./limits.js";
import type { Lookup } from "./lookup.js";
import { bind, table } from "./signature.js";
import { type Arguments, asInteger, asText, Bag, Dict, isTrue, type Value } from "./values.js";

/** What a global function may ask of the rendering that calls it. */
export interface Host {
  look(lookup: Lookup): Value;
  /** Renders `text` as a template of its own, with the same variables. */
  expand(text: string): string;
}

function range({ positional }: Arguments): Value {
  const [start = 0, stop = 0, step = 1] = (positional.length === 1 ? [0n, ...positional] : positional).map(asInteger);
  if (step === 0) fail("range() cannot step by zero.");
  const length = Math.max(0, Math.ceil((stop - start) / step));
  checkSize(length * 80);
  return Array.from({ length }, (_, i) => BigInt(start + i * step));
}

function vault(args: Arguments, host: Host): Value {
  const { p, k, v, allow_not_found } = bind(args, { p: undefined, k: undefined, v: null, allow_not_found: false });
  const given = typeof v === "string" ? host.expand(v) : v;
  const version =
    given === null || given === "LATEST" ? null : typeof given === "string" ? Number(given) : asInteger(given);
  if (Number.isNaN(version)) fail("A Vault version must be a whole number or LATEST.");
  const [path, field] = [host.expand(asText(p)), host.expand(asText(k))];
  return host.look({ source: "vault", path, field, version, optional: isTrue(allow_not_found) });
}

export const GLOBALS = table<(args: Arguments, host: Host) => Value>({
  range,
  dict: ({ named }) => new Dict(named),
  namespace: ({ named }) => new Bag("namespace", new Map(named)),
  vault,
});
