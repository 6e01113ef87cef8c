import { currentBacklog } from "../engine/backlog.js";
import type { ShardId } from "../engine/desired-state.js";
import { emptyOutcome, type RunOutcome } from "../engine/outcome.js";
import { Policy } from "../engine/policy.js";
import type { CiEvent, Forge, Proposal } from "../forge/forge.js";
import type { History } from "../repo/history.js";
import { readSettings } from "../repo/settings.js";
import { gatherParts } from "../report/part-file.js";
import { following } from "./following.js";
import { checkLevel, finishParts, runApply, runDrift, runPlan } from "./runs.js";
import { affectedBy, everyShard } from "./selecting.js";
import type { Session } from "./session.js";

/** What a CI event asks for. */
export interface Task {
  /** The command and commit, with no result yet. */
  readonly blank: RunOutcome;
  run(): Promise<RunOutcome>;
  /** Joins the results that parts left in the folder. */
  gather(folder: string): Promise<RunOutcome>;
  /** The shards that the run is likely to visit, by which parts are balanced. */
  workload(): Promise<readonly ShardId[]>;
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

function planning(session: Session, forge: Forge, proposal: Proposal): Task {
  const { history } = session.repository;
  const blank = emptyOutcome("plan", proposal.tip);
  return {
    blank,
    async run() {
      const [base, head] = await revisionsOf(history, proposal);
      // Any other branch could name connections that nobody has reviewed.
      const isForDefault = proposal.target === (forge.defaultBranch ?? (await history.defaultBranch()));
      const outcome = await runPlan(session, base, head, isForDefault ? checkLevel(session) : "offline");
      const note = `Checked offline: the target, ${proposal.target}, is not the default branch.`;
      const notes = isForDefault || outcome.shards.length === 0 ? outcome.notes : [note, ...outcome.notes];
      return { ...outcome, head: proposal.tip, notes };
    },
    gather: (folder) => gatherParts(folder, blank),
    async workload() {
      const [base, head] = await revisionsOf(history, proposal);
      const merged = await history.mergeResult(base, head);
      return session.flags.all ? everyShard(session, merged) : (await affectedBy(session, base, merged)).affected;
    },
  };
}

function applying(session: Session, { defaultBranch, jobUrl }: Forge, head: string, all: boolean | undefined): Task {
  const request = { head, defaultBranch, holder: jobUrl, all };
  return {
    blank: emptyOutcome("apply", head),
    run: () => runApply(session, request),
    gather: (folder) => finishParts(session, folder, request),
    async workload() {
      const [context, settings] = await Promise.all([session.context(), readSettings(session.repository, head)]);
      await context.configure(settings);
      const [policy, state] = [new Policy(settings), await (await context.ledger(settings)).read()];
      const { stage: chosen } = session.flags;
      const stages = policy.stages.filter(({ name, manual }) => (chosen === undefined ? !manual : name === chosen));
      const backlogs = stages.map(({ name: stage }) => currentBacklog(context, state, { stage, policy, head, all }));
      return (await Promise.all(backlogs)).flatMap(({ enforced, observed }) => [...enforced, ...observed]);
    },
  };
}

function checking(session: Session, { defaultBranch, jobUrl }: Forge, head: string): Task {
  const blank = emptyOutcome("drift", head);
  const request = { head, defaultBranch, holder: jobUrl };
  const check = (): Promise<RunOutcome> => runDrift(session, head);
  return {
    blank,
    run: () => (session.flags.part === undefined ? following(session, request, check) : check()),
    gather: (folder) => following(session, request, () => gatherParts(folder, blank)),
    workload: () => everyShard(session, head),
  };
}

export async function taskFor(
  session: Session,
  forge: Forge,
  event: Exclude<CiEvent, { type: "other" }>,
): Promise<Task> {
  if (event.type === "proposal") return planning(session, forge, event);
  const { repository, flags } = session;
  const head = await repository.history.resolve(event.commit);
  if (event.type === "merge") return applying(session, forge, head, flags.all);
  const settings = await readSettings(repository, head);
  // A schedule is no approval.
  const isManual = flags.stage !== undefined && new Policy(settings).stage(flags.stage).manual;
  return settings.drift.repair && !isManual ? applying(session, forge, head, true) : checking(session, forge, head);
}
