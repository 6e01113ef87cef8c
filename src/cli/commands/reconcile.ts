import { hostname } from "node:os";
import { Failure } from "../../common/problem.js";
import { apply as applyHead, type ApplyRun } from "../../engine/apply.js";
import { DEFAULT_STAGE } from "../../engine/ledger.js";
import { hasDrift, hasPassed, type RunOutcome } from "../../engine/outcome.js";
import { plan as planHead } from "../../engine/plan.js";
import { CHECK_LEVELS, type CheckLevel } from "../../repo/settings.js";
import { reportJson } from "../../report/json.js";
import { reportMarkdown } from "../../report/markdown.js";
import { redacted, type Report } from "../../report/report.js";
import { reportText } from "../../report/terminal.js";
import type { Session } from "../session.js";
import { UsageError } from "../usage.js";

const GITHUB_COMMENT_LIMIT = 65_536;

export function checkLevel({ flags: { check } }: Session): CheckLevel | undefined {
  const level = CHECK_LEVELS.find((known) => known === check);
  if (level === check) return level;
  throw new UsageError(`--check must be one of: ${CHECK_LEVELS.join(", ")}.`);
}

export async function runPlan(
  session: Session,
  base: string,
  head: string,
  level: CheckLevel | undefined,
): Promise<RunOutcome> {
  const { all, "trust-head": trustHead, "cache-dir": cacheFolder } = session.flags;
  return planHead(await session.context(), { command: "plan", base, head, all, level, trustHead, cacheFolder });
}

export async function runDrift(session: Session, head: string): Promise<RunOutcome> {
  const level = checkLevel(session);
  if (level === "offline")
    throw new UsageError("Drift is a difference from the live state, so it cannot be checked offline.");
  return planHead(await session.context(), { command: "drift", base: head, head, all: true, level, trustHead: true });
}

export async function runApply(session: Session, run: Pick<ApplyRun, "head"> & Partial<ApplyRun>): Promise<RunOutcome> {
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      session.log(`${signal}: recording what is finished, and releasing the lease`);
      cancellation.abort(new Failure("The run was cancelled. The next run finishes the work."));
    });
  }
  return applyHead(await session.context(), {
    head: run.head,
    defaultBranch: run.defaultBranch ?? (await session.repository.history.defaultBranch()),
    holder: run.holder ?? `process ${process.pid} on ${hostname()}`,
    stage: DEFAULT_STAGE,
    all: run.all ?? session.flags.all,
    allowRewrite: session.flags["allow-rewrite"],
    cancelled: cancellation.signal,
  });
}

/** The one way from an outcome to any output. */
export function present(session: Session, outcome: RunOutcome, jobUrl?: string): { report: Report; status: number } {
  const report = { ...redacted(outcome, session.secrets), milliseconds: performance.now(), jobUrl };
  const { json, markdown } = session.flags;
  session.print(
    json ? reportJson(report) : markdown ? `${reportMarkdown(report, GITHUB_COMMENT_LIMIT - 1)}\n` : reportText(report),
  );
  return { report, status: !hasPassed(report) ? 1 : hasDrift(report) ? 3 : 0 };
}

export async function plan(session: Session): Promise<number> {
  const level = checkLevel(session);
  const [base, head] = await Promise.all([session.base(), session.head()]);
  return present(session, await runPlan(session, base, head, level)).status;
}

export async function drift(session: Session): Promise<number> {
  return present(session, await runDrift(session, await session.head())).status;
}

export async function apply(session: Session): Promise<number> {
  const head = await session.repository.history.resolve(session.flags.head ?? "HEAD");
  return present(session, await runApply(session, { head })).status;
}
