import type { DataMap } from "../common/data.js";
import type { Connection } from "./connection.js";
import type { Rules } from "./rules.js";

export interface DesiredObject<Recipe = unknown> {
  /** With a placeholder wherever something from outside the repository belongs. */
  readonly body: DataMap;
  /** How to fill the placeholders. Absent when there are none. */
  readonly recipe?: Recipe;
}

/** The desired state of a shard that keeps objects in and around one namespace. */
export interface DesiredObjects<Recipe = unknown> {
  readonly connection: Connection;
  readonly namespace: string;
  readonly rules: Rules;
  readonly objects: readonly DesiredObject<Recipe>[];
}
