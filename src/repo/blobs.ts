import { setImmediate as nextTurn } from "node:timers/promises";
import { Failure } from "../common/problem.js";
import type { Git } from "./git.js";
import type { Outline } from "./outline.js";

export const LARGEST_FILE = 8 * 1024 * 1024;

/** The contents of one version of a file. Whatever is derived from it is cached under this object. */
export interface Blob {
  readonly bytes: Buffer;
  /** Every data file gets one, and a WeakMap of that size is slow. */
  outline?: Outline;
}

/** Reads blobs for every snapshot of a repository. Requests that arrive together share one Git process. */
export class Blobs {
  private readonly loaded = new Map<string, Blob>();
  private waiting: { ids: Set<string>; done: Promise<void> } | undefined;
  private running: Promise<unknown> = Promise.resolve();

  constructor(private readonly git: Git) {}

  async load(ids: Iterable<string>): Promise<void> {
    let batch: typeof this.waiting;
    for (const id of ids) if (!this.loaded.has(id)) (batch = this.waiting ??= this.nextBatch()).ids.add(id);
    await batch?.done;
  }

  /** A blob that `load` has read. */
  get(id: string): Blob {
    const blob = this.loaded.get(id);
    if (blob === undefined) throw new Error(`blob ${id} was not loaded`);
    return blob;
  }

  private nextBatch(): NonNullable<typeof this.waiting> {
    const ids = new Set<string>();
    const done = this.running
      .then(() => nextTurn())
      .then(() => {
        this.waiting = undefined;
        return this.read([...ids].filter((id) => !this.loaded.has(id)));
      });
    this.running = done.catch(() => undefined);
    return { ids, done };
  }

  private async read(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const output = await this.git.bytes(["cat-file", "--batch=%(objectsize)", "--buffer"], {
      input: `${ids.join("\n")}\n`,
    });
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf(0x0a, at) + 1;
      const size = Number(output.toString("latin1", at, start - 1));
      if (Number.isNaN(size)) throw new Failure(`Git has no object ${id}. Clone the repository again.`);
      this.loaded.set(id, { bytes: output.subarray(start, start + size) });
      at = start + size + 1;
    }
  }
}
