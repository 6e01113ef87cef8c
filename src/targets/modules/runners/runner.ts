import type { DataMap } from "../../../data/data.js";
import type { Change } from "../../../engine/change.js";
import type { WriteGuard } from "../../../engine/target.js";
import type { Outputs } from "../../kubernetes/outputs/secret.js";
import type { ModuleAction, ModuleConfiguration } from "../item.js";

/** One run of a resource's module. */
export interface Work {
  readonly action: ModuleAction;
  readonly module: ModuleConfiguration;
  /** The input JSON, with its secrets. */
  input(): Promise<string>;
}

/** A run that an item records. */
export interface Launch extends Work {
  /** Tells it from the runs before it. Undefined when qontract-reconcile started it. */
  readonly id: string | undefined;
  /** What `prepare` returned. */
  readonly outputsBefore: string;
}

/** A part of the resource that a run would delete or replace. */
export type Loss = Pick<Change, "kind" | "name" | "namespace"> & { readonly action: "delete" | "replace" };

/** Logs are as the module wrote them, and may hold secrets. */
export interface DryRun {
  readonly ok: boolean;
  readonly log: string;
  readonly losses: readonly Loss[];
  /** Its Terraform plan in JSON, with secrets masked. Only a folder's is known. */
  readonly plan?: () => DataMap;
}

export type Result =
  | { readonly state: "running" }
  | { readonly state: "succeeded"; readonly seconds?: number }
  | { readonly state: "failed"; readonly log: string }
  /** It never started, or has left no trace. Running it again is safe, since the module has its state. */
  | { readonly state: "unknown" };

/** Runs one resource's module. */
export interface Runner {
  /** Changes neither the resource nor its state. */
  dryRun(work: Work): Promise<DryRun>;
  /** Throws if a run could not start now. It returns the version of the outputs that earlier runs have left. */
  prepare(): Promise<string>;
  start(launch: Launch, guard: WriteGuard): Promise<void>;
  /** Waits for a run that any process started, until the time `until` if it goes on without this one. */
  wait(launch: Launch, until: number, guard: WriteGuard): Promise<Result>;
  /** By the module's own names. Undefined when there are none. */
  outputs(): Promise<Outputs | undefined>;
  /** Call once the outputs are safe elsewhere. */
  release(guard: WriteGuard): Promise<void>;
}
