import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import { z } from "zod";
import { DynamoTable } from "../aws/dynamodb.js";
import { distinct, isDefined } from "../data/collections.js";
import { type DataMap, digText } from "../data/data.js";
import type { Advance, Lease, LeaseHolder, Ledger, LedgerState, ShardRecord } from "../engine/ledger.js";
import { FORMAT, installationKey, readStored, shardRecord, stageRecord, toStored } from "./format.js";
import { Heartbeat } from "./heartbeat.js";

// A shard's item names the run that has it, and the run's own item has the expiry. So one write renews, or
// releases, any number of leases.
const [STAGE, SHARD, RUN] = ["stage#", "shard#", "run#"];
const MOST_REQUESTS = 24;

const runItem = z.object({ id: z.string(), holder: z.string(), expires: z.number() });
const shardItem = z.object({ run: z.string().optional(), record: shardRecord.optional() });
type Run = z.infer<typeof runItem>;

const isLive = ({ expires }: Run): boolean => expires > Date.now();
const holderOf = ({ holder, expires }: Run): LeaseHolder => ({ holder, expires });

class DynamoLease extends Heartbeat implements Lease {
  private readonly limit = pLimit(MOST_REQUESTS);
  private readonly writes: Promise<unknown>[] = [];

  constructor(
    private readonly table: DynamoTable,
    private readonly run: Run,
    leaseMs: number,
    readonly read: Ledger["read"],
  ) {
    super(run.expires, leaseMs);
  }

  /** `formerRuns` has, for each label, the ended run that its item still names. */
  async take(formerRuns: ReadonlyMap<string, string | undefined>): Promise<boolean> {
    const { id } = this.run;
    const taken = await this.limit.map(formerRuns, ([label, former]) =>
      this.table.set(SHARD + label, { format: FORMAT, run: id }, { run: [former, id] }),
    );
    return taken.every(Boolean);
  }

  async advance({ stage, from, to, dirty }: Advance): Promise<boolean> {
    await this.mark(dirty);
    return this.table.set(STAGE + stage, { format: FORMAT, ...to }, { commit: [from, to.commit] });
  }

  async mark(dirty: Advance["dirty"]): Promise<void> {
    await this.limit.map(dirty, ([label, record]) => this.store(label, record));
    this.check();
  }

  record(label: string, record: ShardRecord | undefined): void {
    const write = this.limit(() => this.store(label, record));
    write.catch(() => undefined); // `release` reports it
    this.writes.push(write);
  }

  async release(): Promise<void> {
    await Promise.allSettled(this.writes);
    await this.stop();
    await this.table.delete(this.run.id, { holder: [this.run.holder] });
    await Promise.all(this.writes);
  }

  protected renew(expires: number): Promise<boolean> {
    return this.table.set(this.run.id, { expires }, { holder: [this.run.holder] });
  }

  private async store(label: string, record: ShardRecord | undefined): Promise<void> {
    const { table, run } = this;
    // A deletion that is sent twice finds nothing the second time.
    const stored = await (record
      ? table.set(SHARD + label, { format: FORMAT, record: JSON.stringify(toStored(record)) }, { run: [run.id] })
      : table.delete(SHARD + label, { run: [run.id, undefined] }));
    if (stored) return;
    this.lose();
    this.check();
  }
}

export class DynamoLedger implements Ledger {
  private readonly table: DynamoTable;
  /** Each stage with its commit, as the last scan had it. */
  private seen: ReadonlySet<string> = new Set();

  constructor(
    { table, region }: { table: string; region?: string },
    folder: string,
    private readonly leaseMs: number,
  ) {
    this.table = new DynamoTable({
      name: table,
      partitionKey: "id",
      region,
      prefix: folder && `${installationKey(folder)}/`,
      whenMissing: "does not exist. Run `shardgate init` to create it.",
      remedy: "Check the job's AWS credentials, region and permissions.",
    });
  }

  async read(): Promise<LedgerState> {
    const { seen } = this;
    const items = await this.table.scan();
    const stages = this.within(items, STAGE, stageRecord);
    this.seen = new Set(stages.map(([name, { commit }]) => `${name} ${commit}`));
    // A scan is no snapshot: it can have a stage's new commit, and lack the dirty marks that were written before that.
    if ([...this.seen].some((one) => !seen.has(one))) return this.read();
    const shards = this.within(items, SHARD, shardItem).flatMap(([label, { record }]) =>
      record ? [[label, record] as const] : [],
    );
    return {
      stages: new Map(stages),
      shards: new Map(shards),
      leases: this.runs(items).filter(isLive).map(holderOf),
    };
  }

  async tryLease(labels: readonly string[], holder: string): Promise<Lease | LeaseHolder> {
    const { table } = this;
    const items = new Map(this.within(await table.scan(), SHARD, shardItem));
    const formerRuns = new Map(labels.map((label) => [label, items.get(label)?.run]));
    for (const id of distinct(formerRuns.values()).filter(isDefined)) {
      const [other] = this.runs([await table.get(id)].filter(isDefined));
      // Deleting an expired run's item is what stops it from renewing late.
      if (other && (isLive(other) || !(await table.delete(id, { expires: [other.expires, undefined] }))))
        return holderOf(other);
    }
    const run = { id: RUN + randomUUID(), holder, expires: Date.now() + this.leaseMs };
    await table.set(run.id, { format: FORMAT, holder, expires: run.expires }, { holder: [undefined, holder] });
    const lease = new DynamoLease(table, run, this.leaseMs, () => this.read());
    let taken = false;
    try {
      taken = await lease.take(formerRuns);
    } finally {
      if (!taken) await lease.release();
    }
    return taken ? lease : { holder: "another run", expires: Date.now() };
  }

  async unlock(): Promise<LeaseHolder[]> {
    const runs = this.runs(await this.table.scan());
    await Promise.all(runs.map(({ id, holder }) => this.table.delete(id, { holder: [holder] })));
    return runs.filter(isLive).map(holderOf);
  }

  async probe(): Promise<void> {
    const lease = await this.tryLease([], "shardgate doctor");
    if ("release" in lease) await lease.release();
  }

  async create(): Promise<string> {
    return `The DynamoDB table ${this.table.name} ${(await this.table.create()) ? "was created" : "exists already"}.`;
  }

  private runs(items: readonly DataMap[]): Run[] {
    return this.within(items, RUN, runItem).map(([, run]) => run);
  }

  /** The items of one type, by the rest of their id. */
  private within<T>(items: readonly DataMap[], prefix: string, shape: z.ZodType<T>): [string, T][] {
    return items.flatMap((item): [string, T][] => {
      const id = digText(item, "id") ?? "";
      const read = (): unknown => ({
        ...item,
        record: typeof item.record === "string" ? (JSON.parse(item.record) as unknown) : undefined,
      });
      return id.startsWith(prefix)
        ? [[id.slice(prefix.length), readStored(shape, read, `DynamoDB table ${this.table.name}`)]]
        : [];
    });
  }
}
