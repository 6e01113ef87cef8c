import { z } from "zod";
import type { Environment } from "../../process/run.js";
import { githubClient } from "../clients/github.js";
import type { BranchRequest, Requests } from "../forge.js";
import { allPages, type Api } from "./api.js";
import { failing } from "./refusals.js";

const fail = failing(
  "SHARDGATE_PROMOTION_TOKEN needs write access to pull requests. The job's own token needs `pull-requests: write`, and the repository's leave for Actions to create pull requests.",
);

const side = z.object({ label: z.string(), repo: z.object({ id: z.number() }).nullish() });
const pull = z.object({ number: z.number(), state: z.string(), body: z.string().nullish(), head: side, base: side });

/** A request that the job's own token opens starts no workflow, so another token can take its place. */
export function githubRequests({ octokit: own, place }: Api, env: Environment): Requests {
  const token = env.SHARDGATE_PROMOTION_TOKEN;
  const octokit = token ? githubClient(env.GITHUB_API_URL, token) : own;
  const list = async (filter: object): Promise<BranchRequest[]> =>
    z
      .array(pull)
      .parse(await allPages(octokit, "/repos/{owner}/{repo}/pulls", { ...place, ...filter }).catch(fail))
      .filter(({ head, base }) => head.repo?.id === base.repo?.id)
      // On Gitea only the label still has the name of a deleted branch.
      .map(({ number, state, body, head }) => ({
        number,
        branch: head.label.replace(/^.*:/, ""),
        body: body ?? "",
        isOpen: state === "open",
      }));
  return {
    listOpen: () => list({ state: "open" }),
    async listFrom(branch) {
      // Gitea does not know the filter.
      const all = await list({ state: "all", head: `${place.owner}:${branch}` });
      return all.filter((request) => request.branch === branch);
    },
    async create({ branch, target, title, body }) {
      const { data } = await octokit.rest.pulls
        .create({ ...place, head: branch, base: target, title, body })
        .catch(fail);
      return pull.pick({ number: true }).parse(data).number;
    },
    async close(pull_number, body) {
      await octokit.rest.pulls.update({ ...place, pull_number, body, state: "closed" }).catch(fail);
    },
  };
}
