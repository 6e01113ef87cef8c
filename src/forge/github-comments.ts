import { z } from "zod";
import { githubClient } from "../common/octokit.js";
import { messageOf } from "../common/problem.js";
import type { Comments } from "./forge.js";
import { explain } from "./refusals.js";

const PERMISSION = "The job's token needs `pull-requests: write`, which forks and Dependabot do not get.";

const refusal = z.object({ status: z.number(), response: z.object({ headers: z.record(z.string(), z.unknown()) }) });
const comment = z.object({
  id: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
});
const pull = z.object({ number: z.number(), merged_at: z.string().nullish() });

function fail(error: unknown): never {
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
  throw explain(error, { status, retryAfter: retryAfter() }, "GitHub", PERMISSION);
}

export function githubComments(baseUrl: string | undefined, token: string, repository: string): Comments {
  const [owner = "", repo = ""] = repository.split("/");
  const octokit = githubClient(baseUrl, token);

  /** An installation's token, such as the job's own, may not ask who it is. It writes as a bot. */
  const ownLogin = (): Promise<string | undefined> =>
    octokit.rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      (error: unknown) => ([403, 404].includes(refusal.safeParse(error).data?.status ?? 0) ? undefined : fail(error)),
    );

  return {
    async list(issue_number, prefix) {
      const all = await octokit
        .paginate(octokit.rest.issues.listComments, { owner, repo, issue_number, per_page: 100 })
        .catch(fail);
      const marked = z
        .array(comment)
        .parse(all)
        .filter(({ body }) => body?.startsWith(prefix));
      const login = marked.length > 0 ? await ownLogin() : undefined;
      const isOwn = (author = ""): boolean => (login === undefined ? author.endsWith("[bot]") : author === login);
      return marked.filter(({ user }) => isOwn(user?.login)).map(({ id, body }) => ({ id, body: body ?? "" }));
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
