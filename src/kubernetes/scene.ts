import type { DataMap } from "../common/data.js";
import { subjectOf, type PlanRequest } from "../engine/integration.js";
import type { Api } from "./clusters.js";
import type { Connection } from "./connection.js";
import type { DesiredObjects } from "./desired.js";
import { nameFor, type ObjectId } from "./identity.js";
import type { LiveObjects } from "./live-objects.js";
import type { Owner } from "./ownership.js";

/** What planning one shard's objects has at hand. */
export interface Scene {
  readonly api: Api;
  readonly connection: Connection;
  /** The shard's own namespace. */
  readonly home: string;
  readonly owner: Owner;
  readonly live: LiveObjects;
  readonly request: PlanRequest<DesiredObjects>;
  readonly objection?: (live: DataMap) => string | undefined;
}

/** The fields that every step has. */
export function stepFor(
  { connection, home }: Pick<Scene, "connection" | "home">,
  id: ObjectId,
): { connection: Connection; id: ObjectId; subject: string } {
  return { connection, id, subject: subjectOf(nameFor(id, home)) };
}
