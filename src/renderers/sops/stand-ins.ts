import { hashOf } from "../../data/json.js";

/**
 * What stands in the place of an encrypted value: a stand-in that depends on its key alone, one that depends on its
 * ciphertext, or the value itself.
 */
export type Reading = "by key" | "by ciphertext" | "decrypted";

export const STAND_INS = /[qz][\da-f]{19}-[\da-f]{19}/g;

/** It changes with `seed`, and the two readings have no part in common. */
export function textStandIn(seed: unknown, reading: Reading): string {
  const digest = hashOf(seed);
  return `${reading === "by key" ? "q" : "z"}${digest.slice(0, 19)}-${digest.slice(19, 38)}`;
}

export function numberStandIn(seed: unknown, reading: Reading): number {
  return (reading === "by key" ? 10_000 : 30_000) + (parseInt(hashOf(seed).slice(0, 8), 16) % 20_000);
}
