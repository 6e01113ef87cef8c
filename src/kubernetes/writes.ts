import { setTimeout as sleep } from "node:timers/promises";
import { type DataMap, dig, digMap, digText } from "../common/data.js";
import { Failure } from "../common/problem.js";
import type { WriteGuard } from "../engine/integration.js";
import { hasCode } from "./api-error.js";
import type { Api } from "./clusters.js";
import { pathOf, type Resource } from "./discovery.js";
import { takenOver } from "./field-managers.js";
import type { ObjectId } from "./identity.js";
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

export async function waitFor<T>(what: string, probe: () => Promise<T | undefined>, guard: WriteGuard): Promise<T> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let delay = 25; Date.now() < deadline; delay = Math.min(delay * 2, 1000)) {
    guard.check();
    const found = await probe();
    if (found !== undefined) return found;
    await sleep(delay);
  }
  throw new Failure(`Waited a minute for ${what}. The next run tries again.`);
}

/** Server-side apply. With no guard it is a dry run. */
export function serverApply(target: Target, body: DataMap, guard: WriteGuard | "dry run"): Promise<DataMap> {
  return target.api.client.send({
    method: "PATCH",
    path: pathTo(target),
    query: {
      fieldManager: managerFor(body),
      force: "true",
      fieldValidation: "Strict",
      ...(guard === "dry run" && { dryRun: "All" }),
    },
    contentType: "application/apply-patch+yaml",
    body,
    guard: guard === "dry run" ? undefined : guard,
  });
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
    await target.api.client.send({
      method: "PATCH",
      path: pathTo(target),
      contentType: "application/merge-patch+json",
      body,
      guard,
    });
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
