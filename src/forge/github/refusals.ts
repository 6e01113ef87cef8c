import { z } from "zod";
import { messageOf } from "../../errors/problem.js";
import { retrying, Transient } from "../../network/retry.js";
import { explain } from "../refusals.js";

const refusal = z.object({ status: z.number(), response: z.object({ headers: z.record(z.string(), z.unknown()) }) });

export const statusOf = (error: unknown): number => refusal.safeParse(error).data?.status ?? 0;

export function explained(error: unknown, permission: string): Error {
  const { status, response } = refusal.safeParse(error).data ?? {};
  const {
    "retry-after": asked,
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": reset,
  } = response?.headers ?? {};
  const retryAfter = (): string | undefined => {
    if (typeof asked === "string") return asked;
    if (remaining === "0") return new Date(Number(reset) * 1000).toUTCString();
    // A secondary limit may come with neither header, and GitHub then asks for a minute's wait.
    return /rate limit/i.test(messageOf(error)) ? "60" : undefined;
  };
  return explain(error, { status, retryAfter: retryAfter() }, "GitHub", permission);
}

/** For `catch`. `permission` says what the token needs for the request. */
export function failing(permission: string): (error: unknown) => never {
  return (error) => {
    throw explained(error, permission);
  };
}

/** Undefined where the token may not read it. GitHub answers 404 for much of that, and 403 for a rate limit too. */
export function ifReadable<T>(request: () => Promise<T>): Promise<T | undefined> {
  return retrying(() =>
    request().catch((error: unknown) => {
      const failure = explained(error, "The token is wrong, or has expired.");
      if (failure instanceof Transient || ![403, 404].includes(statusOf(error))) throw failure;
      return undefined;
    }),
  );
}
