import { retrying } from "../common/retry.js";
import type { Comments } from "./forge.js";

const RESULT_MARKER = "<!-- shardgate:result -->";
/** Kept free in a plan, for the result that follows the merge. */
const RESULT_ROOM = 6000;

/** Writes Markdown of at most `limit` bytes. */
export type Writer = (limit: number) => string;

export interface Run {
  readonly number: number;
  readonly commit: string;
}

/** The one comment that an installation keeps on a merge request. */
export class StickyComment {
  private readonly prefix: string;

  constructor(
    private readonly comments: Comments,
    private readonly limit: number,
    installation: string,
  ) {
    this.prefix = `<!-- shardgate:v1 name=${encodeURIComponent(installation).replaceAll("-", "%2D")} `;
  }

  /** With `onlyUpdate`, a request that has no comment yet gets none. */
  putPlan(request: number, run: Run, plan: Writer, onlyUpdate: boolean): Promise<void> {
    return this.put(request, (old) => {
      const [, number = 0, commit] = /^.* run=(\d+) commit=(\w+)/.exec(old ?? "") ?? [];
      const isLate =
        (Number(number) > run.number && commit !== run.commit) || old?.split("\n").includes(RESULT_MARKER) === true;
      if (isLate || (old === undefined && onlyUpdate)) return undefined;
      return this.fitted(`${this.marker(run)}\n`, plan, RESULT_ROOM);
    });
  }

  putResult(request: number, run: Run, result: Writer): Promise<void> {
    return this.put(request, (old = this.marker(run)) => {
      const [plan = ""] = old.split(`\n\n${RESULT_MARKER}\n`);
      return this.fitted(`${plan}\n\n${RESULT_MARKER}\n`, result, 0);
    });
  }

  private marker({ number, commit }: Run): string {
    return `${this.prefix}run=${number} commit=${commit} -->`;
  }

  private fitted(start: string, write: Writer, spare: number): string {
    return start + write(this.limit - Buffer.byteLength(start) - spare);
  }

  /** Each attempt looks first, so one whose answer was lost is not posted twice. */
  private put(request: number, bodyFor: (old: string | undefined) => string | undefined): Promise<void> {
    return retrying(async () => {
      const [old] = await this.comments.list(request, this.prefix);
      const body = bodyFor(old?.body);
      if (body === undefined || body === old?.body) return;
      await (old ? this.comments.update(request, old.id, body) : this.comments.create(request, body));
    });
  }
}
