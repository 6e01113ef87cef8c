import { partitionPoint } from "../../../data/collections.js";
import { Failure } from "../../../errors/problem.js";
import { Blob, LARGEST_FILE, latin1Of, LONGEST_TEXT } from "../../../git/blobs.js";

const NOT_ASCII = /[\x80-\xff]/g;
/** In place of a file that is too large. */
const UNSEARCHED = new Blob(Buffer.from("\\"));
const LONGEST_GAP = `\n${LARGEST_FILE}\n`.length;

/** Where the next match at or after `from` starts, or -1. */
type Seek = (from: number) => number;

/** Blobs that follow each other in a reply of Git's, with only a line for each size between them. */
interface Run {
  readonly batch: Buffer;
  readonly start: number;
  readonly starts: number[];
  end: number;
}

function runsOf(blobs: readonly Blob[]): Run[] {
  const runs: Run[] = [];
  for (const { batch, start, size } of blobs) {
    let run = runs.at(-1);
    if (run?.batch !== batch || start <= run.end || start > run.end + LONGEST_GAP)
      runs.push((run = { batch, start, starts: [], end: start }));
    run.starts.push(start);
    run.end = start + size;
  }
  return runs;
}

/** The texts of many files end to end, since one search of all is many times quicker than one of each. */
export class Corpus {
  private readonly text: string;
  private readonly starts: number[] = [];
  /** The positions of the files with escapes or accents, which spell a word in several ways. Every search finds them. */
  private readonly opaque: readonly number[] = [];

  constructor(blobs: readonly Blob[]) {
    const runs = runsOf(blobs.map((blob) => (blob.size > LARGEST_FILE ? UNSEARCHED : blob)));
    let length = 0;
    const texts = runs.map(({ batch, starts, start, end }) => {
      for (const at of starts) this.starts.push(length + at - start);
      length += end - start + 1;
      if (length > LONGEST_TEXT)
        throw new Failure("The files under data/ add up to over 500 MB. Move what is no data elsewhere.");
      return latin1Of(batch, start, end);
    });
    this.text = texts.join("\n");
    const isAscii = Buffer.byteLength(this.text) === this.text.length;
    this.opaque = [...this.holding("\\"), ...(isAscii ? [] : this.positions(this.seeker(NOT_ASCII)))];
  }

  /** The positions of the files that may hold the word. */
  holding(word: string): number[] {
    return [...this.positions((from) => this.text.indexOf(word, from)), ...this.opaque];
  }

  /** The same for a global pattern, of whose matches only the wanted ones count. */
  matching(pattern: RegExp, isWanted: (match: string) => boolean): number[] {
    return [...this.positions(this.seeker(pattern, isWanted)), ...this.opaque];
  }

  private seeker(pattern: RegExp, isWanted?: (match: string) => boolean): Seek {
    return (from) => {
      pattern.lastIndex = from;
      for (let match; (match = pattern.exec(this.text));) if (isWanted?.(match[0]) ?? true) return match.index;
      return -1;
    };
  }

  private positions(seek: Seek): number[] {
    const found: number[] = [];
    for (let next = 0, start; (start = this.starts[next]) !== undefined;) {
      const at = seek(start);
      if (at === -1) break;
      next = partitionPoint(this.starts, (one) => one <= at);
      found.push(next - 1);
    }
    return found;
  }
}
