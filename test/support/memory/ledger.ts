const LEASE_MS = 60_000;

/** `git` has one lease, and stores records on release. `dynamodb` has a lease for each shard, and stores each by itself. */
export const LEDGER_TYPES = ["git", "dynamodb"];

const parsed = (texts) => new Map([...texts].map(([key, text]) => [key, JSON.parse(text)]));

/** A lease renews itself for as long as its job lives and has not tried to end it. */
function holderOf({ job, abandonedAt }) {
  return { holder: job.name, expires: (abandonedAt ?? job.diedAt ?? Date.now()) + LEASE_MS };
}

class MemoryLease {
  #ledger;
  #waiting = [];
  #stored = Promise.resolve();
  #failure;
  abandonedAt;

  constructor(ledger, job, labels) {
    this.#ledger = ledger;
    this.job = job;
    this.labels = labels;
  }

  check() {
    if (this.job.hasLostLease || !this.#ledger.leases.has(this)) throw new Error("This run has lost its lease.");
  }

  read() {
    return this.job.read(() => this.#ledger.state());
  }

  async advance({ stage, from, to, dirty }) {
    const { type, stages } = this.#ledger;
    if (type === "dynamodb") await this.mark(dirty);
    return this.#write("advance", stage, () => {
      const { commit } = JSON.parse(stages.get(stage) ?? "{}");
      if (commit !== from && !(type === "dynamodb" && commit === to.commit)) return false;
      if (type === "git") this.#putAll(dirty);
      stages.set(stage, JSON.stringify(to));
      return true;
    });
  }

  async mark(dirty) {
    if (this.#ledger.type === "dynamodb") for (const [label, record] of dirty) await this.#store(label, record);
    else await this.#write("mark", "", () => this.#putAll([...this.#waiting.splice(0), ...dirty]));
  }

  record(label, record) {
    if (this.#ledger.type === "git") this.#waiting.push([label, record]);
    else this.#stored = this.#stored.then(() => this.#store(label, record)).catch((error) => (this.#failure ??= error));
  }

  async release() {
    await this.#stored;
    try {
      await this.#write("release", "", () => {
        this.#putAll(this.#waiting);
        this.#ledger.leases.delete(this);
      });
    } finally {
      this.abandonedAt = Date.now();
    }
    if (this.#failure) throw this.#failure;
  }

  #store(label, record) {
    return this.#write("record", label, () => this.#put(label, record));
  }

  #putAll(records) {
    for (const [label, record] of records) this.#put(label, record);
  }

  #put(label, record) {
    if (!this.labels.includes(label)) this.#ledger.trespasses.push(label);
    if (record) this.#ledger.shards.set(label, JSON.stringify(record));
    else this.#ledger.shards.delete(label);
  }

  #write(action, name, make) {
    return this.job.write({ store: "ledger", action, name }, () => {
      this.check();
      return make();
    });
  }
}

/** Stores records as JSON, as the real ledgers do, and looks into none but for a stage's commit. */
export class MemoryLedger {
  stages = new Map();
  shards = new Map();
  leases = new Set();
  /** The labels of records that were written with no lease on them. */
  trespasses = [];
  isUnreachable = false;

  constructor(type) {
    this.type = type;
  }

  lose() {
    for (const part of [this.stages, this.shards, this.leases]) part.clear();
  }

  state() {
    if (this.isUnreachable) throw new Error("The ledger is unreachable.");
    return { stages: parsed(this.stages), shards: parsed(this.shards), leases: this.#held().map(holderOf) };
  }

  unlock() {
    const held = this.#held().map(holderOf);
    this.leases.clear();
    return held;
  }

  /** The `Ledger` that one job sees. */
  open(job) {
    return {
      read: () => job.read(() => this.state()),
      tryLease: (labels) => this.#tryLease(job, labels),
      unlock: () => job.write({ store: "ledger", action: "unlock", name: "" }, () => this.unlock()),
    };
  }

  async #tryLease(job, labels) {
    const rival = () => {
      const other = this.#held().find((one) => this.type === "git" || one.labels.some((its) => labels.includes(its)));
      return other && holderOf(other);
    };
    let lease;
    const take = () => void this.leases.add((lease = new MemoryLease(this, job, labels)));
    try {
      const other =
        (await job.read(rival)) ??
        (await job.write({ store: "ledger", action: "lease", name: "" }, () => rival() ?? take()));
      return other ?? lease;
    } catch (error) {
      if (lease) lease.abandonedAt = Date.now();
      throw error;
    }
  }

  #held() {
    for (const lease of this.leases) {
      if (lease.job.hasLostLease || holderOf(lease).expires <= Date.now()) this.leases.delete(lease);
    }
    return [...this.leases];
  }
}
