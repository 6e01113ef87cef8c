import type { DataMap } from "../common/data.js";
import { hasCode } from "./api-error.js";
import { pathOf } from "./discovery.js";
import type { Target } from "./writes.js";

/** The server has no code for an immutable field, only these words. */
const IMMUTABLE =
  /field is immutable|is immutable after creation|may not change once set|cannot change roleRef|updates to statefulset spec for fields other than|updates to \w+ are forbidden/;

/** The fields that cannot be changed in place, if they are the server's only complaint. */
export function immutableFields(error: unknown): string[] | undefined {
  if (!hasCode(error, 422)) return undefined;
  const { causes } = error.status.details;
  return causes.length > 0 && causes.every(({ message }) => IMMUTABLE.test(message))
    ? causes.map(({ field }) => field)
    : undefined;
}

/**
 * Throws unless the body could be created, so that a typo never costs a healthy object. The server validates
 * before it looks for the name, so "already exists" means valid.
 */
export async function requireCreatable({ api, resource, id }: Target, body: DataMap): Promise<void> {
  try {
    await api.client.send({
      method: "POST",
      path: pathOf(resource, id.namespace),
      query: { dryRun: "All", fieldValidation: "Strict" },
      body,
    });
  } catch (error) {
    const isHeldByOld =
      hasCode(error, 422) &&
      id.kind === "Service" &&
      error.status.details.causes.every(({ message }) => message.includes("already allocated"));
    if (!hasCode(error, 409) && !isHeldByOld) throw error;
  }
}
