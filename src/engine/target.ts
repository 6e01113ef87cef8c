import type { Data } from "../data/data.js";
import type { Problem } from "../errors/problem.js";
import type { CheckLevel, Settings } from "../settings/settings.js";
import type { Action, Change } from "./change.js";
import type { Footprint } from "./shard.js";
import type { Coordinates } from "./source.js";

/** Plans and applies one kind of desired state against a live system. It knows no repository format. */
export interface Target<Desired = unknown, Step = unknown> {
  /** What `render` prints. It holds no secret. */
  show(desired: Desired): Data[];
  /** The changes between two desired states, which is the offline plan. */
  compare(before: Desired | undefined, after: Desired | undefined, ignored: Ignored): Change[];
  /** Compares with the live state, and writes nothing. */
  plan(request: PlanRequest<Desired>): Promise<Plan<Step>>;
  /** Carries out a plan's steps of one phase, and returns what failed. It is safe to run again after a crash. */
  apply(steps: readonly Step[], guard: WriteGuard, journal: Journal): Promise<SubjectProblem[]>;

  /** What a reviewer should know besides the changes, however the shard is checked. */
  remarks?(before: Desired | undefined, after: Desired, ignored: Ignored): string[];
  remarksOnRemoval?(before: Desired): string[];
  /** Each thing as policies see it, under the subject of its changes. Things may share a subject, as hooks do. */
  documents?(before: Desired | undefined, after: Desired): PolicyInput[];
  /** What its plans' `policyInputs` are, such as "Terraform plan". */
  readonly policyInputName?: string;
  /** Its shards start each phase all at once, since they wait for each other and for work done elsewhere. */
  readonly isMostlyWaiting?: boolean;
}

/** The JSON pointers to a subject's fields that the settings leave to others. `*` is every key or position. */
export type Ignored = (subject: string) => readonly string[];

export interface PlanRequest<Desired = unknown> {
  readonly key: string;
  readonly coordinates: Coordinates;
  readonly level: Exclude<CheckLevel, "offline">;
  /** Another tool manages the shard. Its plan takes no lock and starts no Job, and is never applied. */
  readonly isObserved: boolean;
  /** The plan is carried out at once, so nobody reads it first. */
  readonly isApplying: boolean;
  /** The base's while the head is only proposed. */
  readonly settings: Settings;
  /** Undefined when the shard is removed. */
  readonly desired: Desired | undefined;
  /** The state before, which tells what used to be secret and what is drift. */
  readonly before: Desired | undefined;
  /** All that the shard may have put in place so far. */
  readonly previous: Footprint | undefined;
  /** False until the shard has been applied once. Until then, strays are reported and not deleted. */
  readonly isKnown: boolean;
  readonly installation: Installation;
  /** Nothing is known of what was applied before, or drift is looked for: so orphans of any kind are sought. */
  readonly seeksOrphans: boolean;
  /** The shard is planned because another needs it, and is reported only if it has work to do. */
  readonly isOnlyNeeded: boolean;
  /** Whether a commit is the run's head, or a later one. */
  hasHead(commit: string): Promise<boolean>;
  /** Whether Git has a shard with this label. */
  hasShard(label: string): Promise<boolean>;
  /** The subjects that Git changed since the shard was last clean. */
  readonly reviewed: ReadonlySet<string>;
  /** The subjects that an unfinished run set out to change. What follows from those is still to be done. */
  readonly attempted: ReadonlySet<string>;
  /** What unfinished runs have begun or done, in the target's own words. */
  readonly receipts: ReadonlySet<string>;
  /** This version of shardgate applies the shard for the first time, and no merge request has had its plan. */
  readonly isUnannounced: boolean;
  /** For changes that show only while applying: those of them that would have to wait for an approval. */
  unapproved(changes: readonly Change[]): Promise<Change[]>;
  /** Whether the engine will take this deletion out of the plan, as handed over or forgotten. */
  spares(change: Change): Promise<boolean>;
  /** Whether the settings give the subject up. */
  isForgotten(subject: string): boolean;
  readonly ignored: Ignored;
  /** The `targetState` of the last plan that was applied, for any shard of this integration. */
  targetStateOf(key: string): Data | undefined;
  /** What another shard's plan does to a thing that this shard needs. */
  planned(need: string): Action | undefined;
  /** The label of another shard that holds the claim. */
  claimant(claim: string): Promise<string | undefined>;
}

export interface Plan<Step = unknown> {
  readonly operations: readonly Operation<Step>[];
  readonly deferred?: readonly Deferred[];
  /** The plan leaves out part of the shard on purpose, so the shard stays due after it. */
  readonly isPartial?: boolean;
  /** What the ledger is to remember once the plan has been applied in full. It holds no secret. */
  readonly targetState?: Data;
  /** What the ledger is to keep from before the first write until the shard is finished. */
  readonly receipts?: readonly string[];
  /** What policies see of the plan itself. */
  readonly policyInputs?: readonly PolicyInput[];
  readonly errors: readonly SubjectProblem[];
  readonly notes: readonly string[];
}

/** A document for the policies, and what it was in the base. Neither holds a secret. */
export interface PolicyInput {
  /** Absent where it stands for all of a shard's changes. */
  readonly subject?: string;
  readonly before?: Data;
  readonly after: Data;
}

export const EMPTY_PLAN: Plan<never> = { operations: [], errors: [], notes: [] };

/** Work that makes all of its changes or none, as a Terraform plan does. A wait has no changes. */
export interface Operation<Step = unknown> {
  readonly phase: Phase;
  /** What `apply` needs. It may hold secrets, and never leaves the process. */
  readonly step: Step;
  readonly changes: readonly Change[];
}

/**
 * Up to `change`, a shard waits only for its group, and for the places and definitions of earlier groups. From there
 * on, every shard finishes a phase before any starts the next. A shard that fails takes no further part.
 */
export const PHASES = [
  "place",
  "define",
  "change",
  "replace",
  // Writes that take turns with waits, such as a chart's with its hooks.
  "sequence",
  "follow",
  "settle",
  // Deletions: of what a controller has to finalise, of what holds such things, and of the rest.
  "retire",
  "undefine",
  "delete",
] as const;

export type Phase = (typeof PHASES)[number];

/** Whether a shard may be in the phase while others are still planned. */
export function isOpening(phase: Phase): boolean {
  return PHASES.indexOf(phase) <= PHASES.indexOf("change");
}

export function isDeleting(phase: Phase): boolean {
  return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}

/** The engine finds the file and line from the subject's claim. */
export interface SubjectProblem extends Problem {
  readonly subject?: string;
  /** Nothing failed: the change is still under way, and the shard stays due. */
  readonly isUnfinished?: boolean;
}

/** A reviewed deletion that has to wait. Each apply visits the shard until none is left. */
export interface Deferred {
  readonly subject: string;
  /** As in the footprint. */
  readonly item: string;
}

/** What an apply tells of its progress. */
export interface Journal {
  /** Adds to the shard's report. */
  readonly note: (text: string) => void;
  /** Has the ledger keep a receipt until the shard is finished. It holds no secret. */
  readonly keep: (receipt: string) => void;
}

export interface WriteGuard {
  /** Call before each write. It throws once the run is cancelled or has lost its lease. */
  check(): void;
}

/** For writes that need no lease, such as a dry run's. */
export const UNGUARDED: WriteGuard = { check: () => undefined };

/** Tells what this repository made from what another one did. */
export interface Installation {
  readonly id: string;
  /** Ids that it had before. */
  readonly aliases: readonly string[];
  /** Set on a first run: how the id starts that it had, if it has since lost both its address and its ledger. */
  readonly family?: string;
}
