import { setTimeout as sleep } from "node:timers/promises";
import { type DataMap, dig, digMap, digText } from "../common/data.js";
import { Failure } from "../common/problem.js";
import { duration } from "../common/words.js";
import type { WriteGuard } from "../engine/integration.js";
import { hasCode } from "./api-error.js";
import type { Request } from "./client.js";
import type { Api } from "./clusters.js";
import { pathOf, type Resource } from "./discovery.js";
import { takenOver } from "./field-managers.js";
import { isBuiltIn, type ObjectId } from "./identity.js";
import { managerFor } from "./ownership.js";

const LONGEST_WAIT_MS = 60_000;
const CONFLICT_ATTEMPTS = 5;

/** One object's address on one cluster. */
export interface Target {
  readonly api: Api;
  readonly resource: Resource;
  readonly id: ObjectId;
}

export function pathTo({ resource, id }: Target): string {
  return pathOf(resource, id.namespace, id.name);
}

export async function waitFor<T>(
  what: string,
  probe: () => Promise<T | undefined>,
  guard: WriteGuard,
  longestMs = LONGEST_WAIT_MS,
): Promise<T> {
  const deadline = Date.now() + longestMs;
  for (let delay = 25; Date.now() < deadline; delay = Math.min(delay * 2, 1000)) {
    guard.check();
    const found = await probe();
    if (found !== undefined) return found;
    await sleep(delay);
  }
  throw new Failure(`Waited ${duration(longestMs)} for ${what}. The next run tries again.`);
}

type Intent = WriteGuard | "dry run";

function patch(target: Target, intent: Intent, { query, ...request }: Omit<Request, "path">): Promise<DataMap> {
  const manner = intent === "dry run" ? { query: { ...query, dryRun: "All" } } : { query, guard: intent };
  return target.api.client.send({ ...request, ...manner, method: "PATCH", path: pathTo(target) });
}

export function serverApply(target: Target, body: DataMap, intent: Intent): Promise<DataMap> {
  // An apply refuses a built-in kind's unknown fields by itself. Validation would only have the server parse twice.
  const fieldValidation = isBuiltIn(target.id) ? "Ignore" : "Strict";
  const query = { fieldManager: managerFor(body), force: "true", fieldValidation };
  return patch(target, intent, { query, contentType: "application/apply-patch+yaml", body });
}

/** Under a manager of its own, so that the next apply does not remove what it sets. */
export function mergePatch(target: Target, body: object, intent: Intent): Promise<DataMap> {
  const query = { fieldManager: "shardgate-patch" };
  return patch(target, intent, { query, contentType: "application/merge-patch+json", body });
}

/** Reads the object and writes on that version, again while others write in between. A missing object is left be. */
async function onLatest(target: Target, write: (live: DataMap) => Promise<unknown>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const live = await target.api.client.find(pathTo(target));
    try {
      if (live) await write(live);
      return;
    } catch (error) {
      if (hasCode(error, 404)) return;
      if (!hasCode(error, 409) || attempt === CONFLICT_ATTEMPTS) throw error;
    }
  }
}

export function takeOverFields(target: Target, guard: WriteGuard): Promise<void> {
  return onLatest(target, async (live) => {
    const managedFields = takenOver(live);
    if (managedFields === undefined) return;
    const body = { metadata: { resourceVersion: dig(live, "metadata", "resourceVersion"), managedFields } };
    await mergePatch(target, body, guard);
  });
}

/** Deletes the object if `isStillOurs` holds at that very version: another shard may have taken it since the plan. */
export function deleteObject(
  target: Target,
  isStillOurs: (live: DataMap) => boolean,
  propagationPolicy: "Background" | "Orphan",
  guard: WriteGuard,
): Promise<void> {
  return onLatest(target, async (live) => {
    if (!isStillOurs(live) || isTerminating(live)) return;
    const { uid, resourceVersion } = digMap(live, "metadata");
    const body = {
      apiVersion: "v1",
      kind: "DeleteOptions",
      propagationPolicy,
      preconditions: { uid, resourceVersion },
    };
    await target.api.client.send({ method: "DELETE", path: pathTo(target), body, guard });
  });
}

export function uidOf(live: DataMap | undefined): string | undefined {
  return digText(live, "metadata", "uid");
}

export function isTerminating(live: DataMap): boolean {
  return digText(live, "metadata", "deletionTimestamp") !== undefined;
}
