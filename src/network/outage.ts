import { remember } from "../data/collections.js";
import { isReset, retrying, Transient } from "./retry.js";

export const PROBE_TIMEOUT_MS = 10_000;
/** So many failures in a row stand for a while, or each of a thousand shards would wait for its own. */
const MOST_FAILURES = 3;
const PAUSE_MS = 30_000;

const passingErrors = new WeakSet<Error>();

/** Marks an error that the same request may not meet again: no answer, or a server that is busy or broken. */
export function passing<E extends Error>(error: E, status?: number): E {
  if (status === undefined || status === 429 || status >= 500) passingErrors.add(error);
  return error;
}

export function isPassing(error: unknown): boolean {
  return error instanceof Error && passingErrors.has(error);
}

/** A result that many shards need. A passing failure is the asker's alone: those who only waited for it ask again. */
export class Shared<T> {
  private current: Promise<T> | undefined;
  private failures = 0;

  async get(make: () => Promise<T>): Promise<T> {
    while (this.current) {
      const joined = this.current;
      try {
        return await joined;
      } catch (error) {
        if (this.current === joined) throw error;
      }
    }
    return (this.current = this.ask(make));
  }

  forget(): void {
    this.current = undefined;
  }

  private ask(make: () => Promise<T>): Promise<T> {
    const forget = (): void => {
      if (this.current === asked) this.forget();
    };
    const asked: Promise<T> = make().then(
      (value) => {
        this.failures = 0;
        return value;
      },
      (error: unknown) => {
        if (!isPassing(error)) throw error;
        if (++this.failures < MOST_FAILURES) forget();
        else setTimeout(forget, PAUSE_MS).unref();
        throw error;
      },
    );
    return asked;
  }
}

/** As `remember`, for what a service answers. */
export function share<K, T>(cache: Map<K, Shared<T>>, key: K, make: () => Promise<T>): Promise<T> {
  return remember(cache, key, () => new Shared<T>()).get(make);
}

/** Tells one failed request from a service that is down, whose further requests fail at once with one message. */
export class Reachability {
  private down: Error | undefined;
  private probing: Promise<void> | undefined;

  check(): void {
    if (this.down) throw this.down;
  }

  /** What to throw for a request that got no answer. `probe` passes on any answer at all. */
  async judge(cause: unknown, failure: Error, probe: () => Promise<unknown>): Promise<Error> {
    if (isReset(cause)) return new Transient(passing(failure));
    const attempt = (): Promise<unknown> =>
      probe().catch((error: unknown) => {
        throw isReset(error) ? new Transient(error) : error;
      });
    await (this.probing ??= retrying(attempt).then(
      () => void (this.probing = undefined),
      () => void (this.down = failure),
    ));
    return this.down ?? passing(failure);
  }
}
