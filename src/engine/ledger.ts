import type { Data } from "../data/data.js";
import { idsOf, type Integration, type ShardId } from "./integration.js";
import type { Footprint } from "./shard.js";
import type { Deferred } from "./target.js";

export interface StageRecord {
  /** The newest commit that a run has seen. No older one is ever applied. */
  readonly commit: string;
  /** The version of shardgate that rendered it. */
  readonly renderer: string;
  /** The versions of these programs, once a run has needed and found them. */
  readonly helm?: string;
  readonly kustomize?: string;
  /** The id with which this installation marks what it makes. */
  readonly installation?: string;
}

/** Present from before a shard's first write until after its last. */
export interface Unfinished {
  /** `pending` is left for another run: by a filter, for another part, or until its heirs are done. */
  readonly status: "pending" | "applying" | "failed" | "blocked";
  /** The commit that a run set out to apply. */
  readonly commit?: string;
  /** The stage's commit when the shard was last whole. Absent on a first run. */
  readonly since?: string;
  /** Subjects whose changes follow from commits that the stage has already passed. */
  readonly reviewed: readonly string[];
  /** Subjects that a run set out to change. */
  readonly attempted: readonly string[];
  /** What has run already and must not run again, such as a hook. */
  readonly receipts?: readonly string[];
  /** The approvals of one change with which a run set out. */
  readonly approvals?: readonly string[];
}

export interface ShardRecord {
  /** The commit at which the shard was last applied in full. */
  readonly applied?: string;
  /** The stage that wrote it last. */
  readonly stage?: string;
  readonly source: string;
  readonly footprint?: Footprint;
  /** Subjects that were given up, and that stay although they carry our mark. */
  readonly forgotten?: readonly string[];
  readonly deferred?: readonly Deferred[];
  readonly targetState?: Data;
  /** Approvals of one change that have been used. */
  readonly spent?: readonly string[];
  readonly dirty?: Unfinished;
}

export interface LeaseHolder {
  /** Who holds it, for people: a job's address, or a host and process. */
  readonly holder: string;
  /** Milliseconds since the epoch. */
  readonly expires: number;
}

export interface LedgerState {
  readonly stages: ReadonlyMap<string, StageRecord>;
  /** By label. */
  readonly shards: ReadonlyMap<string, ShardRecord>;
  /** Those that have not expired. */
  readonly leases: readonly LeaseHolder[];
}

export interface Advance {
  readonly stage: string;
  readonly from: string | undefined;
  readonly to: StageRecord;
  readonly dirty: ReadonlyMap<string, ShardRecord>;
}

/** The right to write some shards. It renews itself until it is released. */
export interface Lease {
  /** Throws once the lease is lost, or could have expired. */
  check(): void;
  /** The ledger, in which nobody else can now change the leased shards. */
  read(): Promise<LedgerState>;
  /** Stores the dirty marks, and only then the stage's commit. False when another run moved the stage first. */
  advance(advance: Advance): Promise<boolean>;
  /** Stores more dirty marks, once the stage has its commit. */
  mark(dirty: Advance["dirty"]): Promise<void>;
  /** Stored soon, and at the latest by `release`. Undefined removes the record. */
  record(label: string, record: ShardRecord | undefined): void;
  release(): Promise<void>;
}

/** Remembers what was applied. It decides what a run looks at, and never authorises a deletion. */
export interface Ledger {
  read(): Promise<LedgerState>;
  /** Takes all of the shards or none. Where another run has one, it returns that run. */
  tryLease(labels: readonly string[], holder: string): Promise<Lease | LeaseHolder>;
  /** Ends every lease, and returns those that were held. */
  unlock(): Promise<LeaseHolder[]>;
  /** Throws unless the job may write the ledger. It changes nothing. */
  probe(): Promise<void>;
  /** Makes what the ledger is stored in, and says what it did. */
  create(): Promise<string>;
}

/** The shards whose records pass the test. */
export function recorded(
  { integrations }: { readonly integrations: readonly Integration[] },
  { shards }: LedgerState,
  test: (record: ShardRecord) => boolean,
): ShardId[] {
  const labels: string[] = [];
  shards.forEach((record, label) => test(record) && labels.push(label));
  return idsOf(integrations, labels);
}
