import { z } from "zod";
import type { ShardRecord, StageRecord } from "../engine/ledger.js";
import { FORMAT, readStored, shardRecord, stageRecord, toStored } from "./format.js";
import type { GitRef } from "./git-ref.js";

const stored = z.compile(
  z.object({
    lease: z.object({ id: z.string(), holder: z.string(), expires: z.number() }).nullable(),
    stages: z.record(z.string(), stageRecord),
    shards: z.record(z.string(), shardRecord),
  }),
);

/** The one file of a ledger in Git. */
export interface Contents {
  lease: z.infer<typeof stored>["lease"];
  readonly stages: Map<string, StageRecord>;
  readonly shards: Map<string, ShardRecord>;
}

/** `commit` is undefined while the ref does not exist. */
export type Version = Contents & { commit: string | undefined };

export function readContents(text: string, where: string): Contents {
  const { lease, stages, shards } = readStored(stored, () => JSON.parse(text), where);
  return { lease, stages: new Map(Object.entries(stages)), shards: new Map(Object.entries(shards)) };
}

function membersOf(shards: Iterable<[string, ShardRecord]>): string {
  return Array.from(shards, ([label, record]) => `${JSON.stringify(label)}:${JSON.stringify(toStored(record))}`).join();
}

/** Writes the ledger again and again. The records that the run leaves alone are spelt out only once. */
export class Writer {
  private readonly own: Set<string>;
  private others: Buffer | undefined;

  constructor(
    private readonly ref: GitRef<Contents>,
    readonly contents: Version,
    labels: readonly string[] = [],
  ) {
    this.own = new Set(labels);
  }

  set(label: string, record: ShardRecord | undefined): void {
    if (!this.own.has(label)) this.others = undefined;
    this.own.add(label);
    if (record) this.contents.shards.set(label, record);
    else this.contents.shards.delete(label);
  }

  /** False when somebody else wrote first. */
  async store(): Promise<boolean> {
    const { contents, own } = this;
    const { lease, stages, shards } = contents;
    const others = (this.others ??= Buffer.from(membersOf([...shards].filter(([label]) => !own.has(label)))));
    const ours = membersOf([...shards].filter(([label]) => own.has(label)));
    const head = JSON.stringify({ format: FORMAT, lease, stages: Object.fromEntries(stages) }).slice(0, -1);
    const parts = [
      Buffer.from(`${head},"shards":{`),
      others,
      Buffer.from(`${others.length > 0 && ours ? "," : ""}${ours}}}\n`),
    ];
    const commit = await this.ref.write(Buffer.concat(parts), contents.commit);
    contents.commit = commit ?? contents.commit;
    return commit !== undefined;
  }
}
