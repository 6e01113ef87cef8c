import { z } from "zod";
import type { Comments } from "../forge.js";
import { type Api, ownAmong } from "./api.js";
import { failing } from "./refusals.js";

const fail = failing(
  "The job's token needs `pull-requests: write`, under `permissions` in the workflow. A fork's request never gets it.",
);

const comment = z.object({
  id: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
});
const pull = z.object({ number: z.number(), merged_at: z.string().nullish() });

export function githubComments({ octokit, place: { owner, repo } }: Api): Comments {
  return {
    async list(issue_number, prefix) {
      const all = await octokit
        .paginate(octokit.rest.issues.listComments, { owner, repo, issue_number, per_page: 100 })
        .catch(fail);
      const marked = z
        .array(comment)
        .parse(all)
        .filter(({ body }) => body?.startsWith(prefix));
      return (await ownAmong(octokit, marked)).map(({ id, body }) => ({ id, body: body ?? "" }));
    },
    async create(issue_number, body) {
      await octokit.rest.issues.createComment({ owner, repo, issue_number, body }).catch(fail);
    },
    async update(_request, comment_id, body) {
      await octokit.rest.issues.updateComment({ owner, repo, comment_id, body }).catch(fail);
    },
    async remove(_request, comment_id) {
      await octokit.rest.issues.deleteComment({ owner, repo, comment_id }).catch(fail);
    },
    async probe() {
      await octokit.rest.pulls.list({ owner, repo, per_page: 1 }).catch(fail);
      return "The token can read pull requests. GitHub does not tell whether it has `pull-requests: write`.";
    },
    async requestsFor(commit_sha) {
      const { data } = await octokit.rest.repos
        .listPullRequestsAssociatedWithCommit({ owner, repo, commit_sha })
        .catch(fail);
      return z
        .array(pull)
        .parse(data)
        .filter(({ merged_at }) => merged_at !== null)
        .map(({ number }) => number);
    },
  };
}
