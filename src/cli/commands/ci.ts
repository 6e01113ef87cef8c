import { mkdir, writeFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { distinct } from "../../common/collections.js";
import { messageOf, type Problem, problemsOf } from "../../common/problem.js";
import { retrying } from "../../common/retry.js";
import { emptyOutcome, type RunOutcome } from "../../engine/outcome.js";
import type { CiEvent, Forge, Proposal } from "../../forge/forge.js";
import { github } from "../../forge/github.js";
import { gitlab } from "../../forge/gitlab.js";
import { StickyComment } from "../../forge/sticky-comment.js";
import type { History } from "../../repo/history.js";
import { readSettings } from "../../repo/settings.js";
import { reportJson } from "../../report/json.js";
import { reportMarkdown } from "../../report/markdown.js";
import { changesOf, countActions, errorsOf, type Report } from "../../report/report.js";
import type { Session } from "../session.js";
import { UsageError } from "../usage.js";
import { checkLevel, present, runApply, runDrift, runPlan } from "./reconcile.js";

/** An apply reports to the requests of this many commits, since it also does the work of runs that were dropped. */
const MOST_MERGES = 10;

function detectForge({ env }: Session): Forge {
  if (env.GITLAB_CI) return gitlab(env);
  if (env.GITHUB_EVENT_NAME) return github(env);
  throw new UsageError("`shardgate ci` runs in GitHub Actions or GitLab CI. Elsewhere, use plan, apply or drift.");
}

/** The forge's own merge where it made one, and otherwise the tip against the target as it is now. */
async function revisionsOf(history: History, { tip, target, merge, base }: Proposal): Promise<[string, string]> {
  const merged = merge === undefined ? undefined : await history.find(merge);
  if (merged !== undefined) {
    if (base !== undefined) return [await history.resolve(base), merged];
    const [first, second] = await history.parents(merged);
    if (first !== undefined && second === tip) return [await history.resolve(first), merged];
  }
  return [(await history.fetchBranch(target)) ?? (await history.resolve(target)), await history.resolve(tip)];
}

async function planProposal(session: Session, forge: Forge, proposal: Proposal): Promise<RunOutcome> {
  const { history } = session.repository;
  const [base, head] = await revisionsOf(history, proposal);
  // Any other branch could name connections that nobody has reviewed.
  const isForDefault = proposal.target === (forge.defaultBranch ?? (await history.defaultBranch()));
  const outcome = await runPlan(session, base, head, isForDefault ? checkLevel(session) : "offline");
  const notes = isForDefault ? [] : [`Checked offline: the target, ${proposal.target}, is not the default branch.`];
  return { ...outcome, head: proposal.tip, notes: [...notes, ...outcome.notes] };
}

async function respond(
  session: Session,
  forge: Forge,
  event: Exclude<CiEvent, { type: "other" }>,
): Promise<RunOutcome> {
  if (event.type === "proposal") return planProposal(session, forge, event);
  const head = await session.repository.history.resolve(event.commit);
  const run = { head, defaultBranch: forge.defaultBranch, holder: forge.jobUrl };
  if (event.type === "merge") return runApply(session, run);
  const { drift } = await readSettings(session.repository, head);
  return drift.repair ? runApply(session, { ...run, all: true }) : runDrift(session, head);
}

async function comment(session: Session, forge: Forge, report: Report, folder: string): Promise<void> {
  const { event } = forge;
  const { shards, errors, added, base, head } = report;
  const isQuiet = shards.length + errors.length + added.approvals.length + added.forget.length === 0;
  const isProposed = event.type === "proposal" && event.request !== undefined;
  if (!isProposed && (event.type !== "merge" || isQuiet)) return;
  const comments = await forge.comments();
  const sticky = new StickyComment(comments, forge.commentLimit, session.flags.name ?? (folder || "default"));
  const run = { number: forge.runNumber, commit: head };
  const write = (limit: number): string => reportMarkdown(report, limit);
  if (isProposed) return sticky.putPlan(event.request, run, write, isQuiet);
  const commits = distinct([
    head,
    ...(base === undefined ? [] : await session.repository.history.mainline(base, head, MOST_MERGES)),
  ]);
  const requests = await Promise.all(commits.map((commit) => retrying(() => comments.requestsFor(commit))));
  for (const request of distinct(requests.flat())) await sticky.putResult(request, run, write);
}

async function publish(session: Session, forge: Forge, report: Report, status: number, prefix: string): Promise<void> {
  const folder = resolve(session.flags["output-dir"] ?? forge.outputFolder);
  const [markdown, json] = [join(folder, "report.md"), join(folder, "report.json")];
  await mkdir(folder, { recursive: true });
  await Promise.all([writeFile(markdown, `${reportMarkdown(report)}\n`), writeFile(json, reportJson(report))]);
  const fromRoot = (problem: Problem): Problem => ({
    ...problem,
    file: problem.file && posix.join(prefix, problem.file),
  });
  const changes = changesOf(report);
  const outputs = {
    ok: status === 0,
    shards: report.shards.length,
    changes: changes.length,
    deletions: countActions(changes).delete,
    markdown,
    json,
  };
  const errors = errorsOf(report).map(({ problem }) => fromRoot(problem));
  await forge.publish({
    summary: (limit) => reportMarkdown(report, limit),
    errors,
    warnings: report.warnings.map(fromRoot),
    outputs,
    folder,
  });
}

export async function ci(session: Session): Promise<number> {
  const forge = detectForge(session);
  const { event, gitLogin } = forge;
  const { git } = session.repository;
  checkLevel(session);
  if (event.type === "other")
    return present(session, { ...emptyOutcome("plan", ""), notes: [`Nothing to do: ${event.why}.`] }).status;
  if (gitLogin) {
    session.secrets.add(gitLogin.token);
    git.logIn(gitLogin);
  }
  // A run that cannot even start must still replace the last comment, which may be green.
  const outcome = await respond(session, forge, event).catch((error: unknown): RunOutcome => {
    const command = ({ proposal: "plan", merge: "apply", schedule: "drift" } as const)[event.type];
    return {
      ...emptyOutcome(command, event.type === "proposal" ? event.tip : event.commit),
      errors: problemsOf(error),
    };
  });
  const { report, status } = present(session, outcome, forge.jobUrl);
  const prefix = ((await git.ask(["rev-parse", "--show-prefix"])) ?? "").replace(/\/$/, "");
  const warnings = [...report.warnings];
  await comment(session, forge, report, prefix).catch((error: unknown) => {
    const message = session.secrets.redact(`The comment was not posted. ${messageOf(error)}`);
    warnings.unshift({ message });
    session.log(`warning: ${message}`);
  });
  await publish(session, forge, { ...report, warnings }, status, prefix).catch((error: unknown) => {
    session.log(`warning: The report was not saved. ${messageOf(error)}`);
  });
  return status;
}
