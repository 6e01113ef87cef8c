import { Commits, MergeRequestNotes, PersonalAccessTokens, Users } from "@gitbeaker/rest";
import { z } from "zod";
import { gitlabOptions, GitLabRefusal } from "../common/gitlab-requester.js";
import { Failure } from "../common/problem.js";
import type { Comments } from "./forge.js";
import { explain } from "./refusals.js";

const PERMISSION = "GITLAB_TOKEN needs the api scope, and at least the Reporter role.";

const note = z.object({
  id: z.number(),
  body: z.string(),
  system: z.boolean().optional(),
  author: z.object({ id: z.number() }),
});
const ownToken = z.object({ scopes: z.array(z.string()), expires_at: z.string().nullish() });
const mergeRequest = z.object({ iid: z.number(), state: z.string().optional() });

function fail(error: unknown): never {
  throw explain(error, error instanceof GitLabRefusal ? error : {}, "GitLab", PERMISSION);
}

export function gitlabComments(host: string, token: string, project: string): Comments {
  const options = gitlabOptions(host, token);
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
    async remove(request, id) {
      await notes.remove(project, request, id).catch(fail);
    },
    async probe() {
      const { scopes, expires_at } = ownToken.parse(await new PersonalAccessTokens(options).show().catch(fail));
      if (!scopes.includes("api")) throw new Failure(`Its scopes are ${scopes.join(", ")}. ${PERMISSION}`);
      return `GITLAB_TOKEN has the api scope${expires_at ? `, and expires on ${expires_at}` : ""}.`;
    },
    async requestsFor(commit) {
      const requests = z
        .array(mergeRequest)
        .parse(await new Commits(options).allMergeRequests(project, commit).catch(fail));
      return requests.filter(({ state = "merged" }) => state === "merged").map(({ iid }) => iid);
    },
  };
}
