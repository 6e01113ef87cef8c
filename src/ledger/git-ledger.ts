import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import type { Advance, Lease, LeaseHolder, Ledger, LedgerState, ShardRecord } from "../engine/ledger.js";
import type { Git } from "../git/git.js";
import { installationKey } from "./format.js";
import { type Contents, readContents, type Version, Writer } from "./git-contents.js";
import { GitRef } from "./git-ref.js";
import { Heartbeat } from "./heartbeat.js";

function heldBy({ lease }: Contents): LeaseHolder[] {
  return lease && lease.expires > Date.now() ? [{ holder: lease.holder, expires: lease.expires }] : [];
}

function stateOf(contents: Contents): LedgerState {
  return { stages: contents.stages, shards: contents.shards, leases: heldBy(contents) };
}

/** One lease covers the whole ledger. Records wait in memory, and go out with the next renewal. */
class GitLease extends Heartbeat implements Lease {
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly writer: Writer,
    private readonly lease: NonNullable<Contents["lease"]>,
    leaseMs: number,
  ) {
    super(lease.expires, leaseMs);
  }

  read(): Promise<LedgerState> {
    return Promise.resolve(stateOf(this.writer.contents));
  }

  async advance({ stage, from, to, dirty }: Advance): Promise<boolean> {
    const { stages } = this.writer.contents;
    if (stages.get(stage)?.commit !== from) return false;
    stages.set(stage, to);
    await this.mark(dirty);
    return true;
  }

  async mark(dirty: Advance["dirty"]): Promise<void> {
    for (const [label, record] of dirty) this.record(label, record);
    await this.save();
    this.check();
  }

  record(label: string, record: ShardRecord | undefined): void {
    this.writer.set(label, record);
  }

  async release(): Promise<void> {
    await this.stop();
    if (!(await this.save(() => (this.writer.contents.lease = null)))) this.check();
  }

  protected renew(expires: number): Promise<boolean> {
    return this.save(() => (this.writer.contents.lease = { ...this.lease, expires }));
  }

  private save(change?: () => unknown): Promise<boolean> {
    return this.inTurn(async () => {
      change?.();
      const saved = await this.writer.store();
      if (!saved) this.lose();
      return saved;
    });
  }
}

export class GitLedger implements Ledger {
  private readonly ref: GitRef<Contents>;

  constructor(
    git: Git,
    folder: string,
    private readonly leaseMs: number,
  ) {
    const name = folder === "" ? "refs/shardgate/ledger" : `refs/shardgate/ledgers/${installationKey(folder)}`;
    this.ref = new GitRef(git, name, (text) => readContents(text, name));
  }

  async read(): Promise<LedgerState> {
    return stateOf(await this.contents());
  }

  async tryLease(labels: readonly string[], holder: string): Promise<Lease | LeaseHolder> {
    for (;;) {
      const contents = await this.contents();
      const [other] = heldBy(contents);
      if (other) return other;
      const lease = (contents.lease = { id: randomUUID(), holder, expires: Date.now() + this.leaseMs });
      const writer = new Writer(this.ref, contents, labels);
      if (await writer.store()) return new GitLease(writer, lease, this.leaseMs);
    }
  }

  async unlock(): Promise<LeaseHolder[]> {
    for (;;) {
      const contents = await this.contents();
      const held = heldBy(contents);
      if (held.length === 0 || (await new Writer(this.ref, { ...contents, lease: null }).store())) return held;
    }
  }

  probe(): Promise<void> {
    return this.ref.probe();
  }

  create(): Promise<string> {
    return Promise.resolve(`The ledger is the ref ${this.ref.name}, which the first apply makes.`);
  }

  /** A copy, since a lease changes it. */
  private async contents(): Promise<Version> {
    const { commit, lease = null, stages, shards } = (await this.ref.read()) ?? {};
    return { commit, lease, stages: new Map(stages), shards: new Map(shards) };
  }
}
