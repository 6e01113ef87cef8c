import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { distinctBy } from "../../data/collections.js";
import { Failure } from "../../errors/problem.js";
import { retrying } from "../../network/retry.js";
import type { Api } from "./api.js";
import { failing } from "./refusals.js";

const fail = failing("The job's token needs `actions: write`. A fork's request never gets it.");
const [PAUSE_MS, MOST_PAUSES] = [3000, 40];

const run = z.object({
  id: z.number(),
  workflow_id: z.number(),
  event: z.string(),
  status: z.string().nullable(),
  conclusion: z.string().nullable(),
  run_started_at: z.string().transform(Date.parse),
});
type Run = z.infer<typeof run>;

interface Verdict {
  readonly run: number;
  readonly commit: string;
  readonly ok: boolean;
}

/** For each of the request's other events, the workflow's last run, unless it started later and so knows more. */
async function earlierRuns({ octokit, place }: Api, verdict: Verdict): Promise<Run[]> {
  const query = { ...place, head_sha: verdict.commit, per_page: 100 };
  const all = await retrying(() => octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, query).catch(fail));
  const runs = z.array(run).parse(all);
  const own = runs.find(({ id }) => id === verdict.run);
  if (own === undefined) return [];
  const others = runs
    .filter(({ workflow_id }) => workflow_id === own.workflow_id)
    .filter(({ event }) => event !== own.event && event.startsWith("pull_request"))
    .sort((a, b) => b.id - a.id);
  return distinctBy(others, ({ event }) => event).filter(({ run_started_at }) => run_started_at <= own.run_started_at);
}

/**
 * GitHub keeps a check for each event, and requires them all: a review's green run does not replace the push's red
 * one. So those that disagree are run again. One that is still going may have read the reviews too early.
 */
export async function rerunStale(api: Api, verdict: Verdict, waits: boolean): Promise<void> {
  const isGoing = ({ status }: Run): boolean => status !== "completed";
  let runs = await earlierRuns(api, verdict);
  for (let pauses = 0; waits && runs.some(isGoing); pauses++) {
    if (pauses === MOST_PAUSES) throw new Failure("It has not ended yet.");
    await sleep(PAUSE_MS);
    runs = await earlierRuns(api, verdict);
  }
  for (const { id, conclusion } of runs.filter((one) => !isGoing(one))) {
    if ((conclusion === "success") !== verdict.ok)
      await api.octokit.rest.actions.reRunWorkflow({ ...api.place, run_id: id }).catch(fail);
  }
}
