import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { remember } from "../data/collections.js";
import { Failure } from "../errors/problem.js";
import type { Lines } from "../yaml/events.js";
import type { YamlFile } from "../yaml/yaml.js";
import type { Git } from "./git.js";

/** More blobs than this overflow a pipe. */
const BULK = 200;
const [ZERO, NEWLINE] = [0x30, 0x0a];

/** Node has no string much longer. */
export const LONGEST_TEXT = 500_000_000;
const texts = new WeakMap<Buffer, string>();

/** A character for each byte. A slice of a string takes no memory, so each batch is copied only once. */
export function latin1Of(batch: Buffer, start: number, end: number): string {
  if (batch.length > LONGEST_TEXT) return batch.toString("latin1", start, end);
  return remember(texts, batch, () => batch.toString("latin1")).slice(start, end);
}

/** The contents of one version of a file, and what has been derived from them. WeakMaps of this size are slow. */
export class Blob {
  outline: Outline | undefined;
  text: string | undefined;
  yaml: YamlFile | undefined;
  json: YamlFile | undefined;
  lines: Lines | undefined;
  reading: { readonly file: string; readonly as: object; readonly value: unknown } | undefined;

  /** It lies in `batch`, from `start`. */
  constructor(
    readonly batch: Buffer,
    readonly start = 0,
    readonly size = batch.length,
  ) {}

  get bytes(): Buffer {
    return this.batch.subarray(this.start, this.start + this.size);
  }

  get latin1(): string {
    return latin1Of(this.batch, this.start, this.start + this.size);
  }

  forgetParsed(): void {
    this.text = this.yaml = this.json = this.lines = this.reading = undefined;
  }
}

/** Reads blobs for every snapshot of a repository. Requests that arrive together share one Git process. */
export class Blobs {
  private readonly loaded = new Map<string, Blob>();
  private waiting: { ids: Set<string>; asked: Promise<void>; done: Promise<void> } | undefined;
  private running: Promise<unknown> = Promise.resolve();

  /** With no Git, it has only what is added. */
  constructor(private readonly git?: Git) {}

  /** For a file from elsewhere. Returns the id that Git would give it. */
  add(bytes: Buffer): string {
    const id = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    if (!this.loaded.has(id)) this.loaded.set(id, new Blob(bytes));
    return id;
  }

  async load(ids: Iterable<string>): Promise<void> {
    let batch: typeof this.waiting;
    for (const id of ids) if (!this.loaded.has(id)) (batch = this.waiting ??= this.nextBatch()).ids.add(id);
    await batch?.done;
  }

  /** Resolves once Git is at work on all that `load` was given. */
  async asked(): Promise<void> {
    await this.waiting?.asked;
  }

  /** A blob that `load` has read. */
  get(id: string): Blob {
    const blob = this.loaded.get(id);
    if (blob === undefined) throw new Error(`blob ${id} was not loaded`);
    return blob;
  }

  private nextBatch(): NonNullable<typeof this.waiting> {
    const ids = new Set<string>();
    const asked = this.running.then(() => nextTurn());
    const done = asked.then(() => {
      this.waiting = undefined;
      return this.read([...ids].filter((id) => !this.loaded.has(id)));
    });
    this.running = done.catch(() => undefined);
    return { ids, asked, done };
  }

  private async read(ids: readonly string[]): Promise<void> {
    if (ids.length === 0 || this.git === undefined) return;
    const output = await this.git.bytes(["cat-file", "--batch=%(objectsize)", "--buffer"], {
      input: `${ids.join("\n")}\n`,
      isBulky: ids.length > BULK,
    });
    let at = 0;
    for (const id of ids) {
      let size = 0;
      // Digit by digit, since a call into Buffer for each of so many costs more.
      for (let byte = output[at] ?? 0; byte >= ZERO && byte <= ZERO + 9; byte = output[++at] ?? 0)
        size = size * 10 + byte - ZERO;
      if (output[at] !== NEWLINE) throw new Failure(`Git has no object ${id}. Clone the repository again.`);
      const start = at + 1;
      this.loaded.set(id, new Blob(output, start, size));
      at = start + size + 1;
    }
  }
}

/**
 * What selection needs to know of a data file. For a file written in the usual way it comes from a few regular
 * expressions, many times faster than parsing. Any other file is parsed, so the answer is always the parser's.
 */
export interface Outline {
  readonly schema: string | undefined;
  /** The text is plain ASCII, and can be searched in place of parsing it. */
  readonly isUsual: boolean;
}

export const LARGEST_FILE = 8 * 1024 * 1024;
