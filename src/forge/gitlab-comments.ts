import { Commits, MergeRequestNotes, Users } from "@gitbeaker/rest";
import { z } from "zod";
import { REQUEST_TIMEOUT_MS } from "../common/retry.js";
import type { Comments } from "./forge.js";
import { explain } from "./refusals.js";

const PERMISSION = "GITLAB_TOKEN needs the api scope, and at least the Reporter role.";

const refusal = z.object({ cause: z.object({ response: z.instanceof(Response) }) });
const note = z.object({
  id: z.number(),
  body: z.string(),
  system: z.boolean().optional(),
  author: z.object({ id: z.number() }),
});
const mergeRequest = z.object({ iid: z.number(), state: z.string().optional() });

function fail(error: unknown): never {
  const response = refusal.safeParse(error).data?.cause.response;
  // Gitbeaker has used up its own ten quick attempts at a 429 or 502 by now, and hides which it was.
  const status = error instanceof Error && error.name === "GitbeakerRetryError" ? 429 : response?.status;
  throw explain(error, { status, retryAfter: response?.headers.get("retry-after") }, "GitLab", PERMISSION);
}

export function gitlabComments(host: string, token: string, project: string): Comments {
  const options = { host, token, queryTimeout: REQUEST_TIMEOUT_MS };
  const notes = new MergeRequestNotes(options);
  return {
    async list(request, prefix) {
      const all = z.array(note).parse(await notes.all(project, request, { perPage: 100 }).catch(fail));
      const marked = all.filter(({ body, system }) => !system && body.startsWith(prefix));
      const self = marked.length > 0 ? await new Users(options).showCurrentUser().catch(fail) : undefined;
      return marked.filter(({ author }) => author.id === self?.id).sort((a, b) => a.id - b.id);
    },
    async create(request, body) {
      await notes.create(project, request, body).catch(fail);
    },
    async update(request, id, body) {
      await notes.edit(project, request, id, { body }).catch(fail);
    },
    async requestsFor(commit) {
      const requests = z
        .array(mergeRequest)
        .parse(await new Commits(options).allMergeRequests(project, commit).catch(fail));
      return requests.filter(({ state = "merged" }) => state === "merged").map(({ iid }) => iid);
    },
  };
}
