import { Commits, MergeRequestNotes, MergeRequests } from "@gitbeaker/rest";
import { z } from "zod";
import { gitlabOptions } from "../clients/gitlab.js";
import type { Comments } from "../forge.js";
import { type Access, author, byAuthorship, fail, isRefusal } from "./api.js";

const note = z.object({ id: z.number(), body: z.string(), system: z.boolean().optional(), author });
const mergeRequest = z.object({ iid: z.number(), state: z.string().optional() });

export function gitlabComments(access: Access): Comments {
  const { host, token, project } = access;
  const options = gitlabOptions(host, token);
  const notes = new MergeRequestNotes(options);
  /** Notes of the project's other tokens. Only a Maintainer may change those. */
  const inherited = new Set<number>();
  const isOutOfReach = (id: number, error: unknown): boolean => inherited.has(id) && isRefusal(error, 403);
  const create = async (request: number, body: string): Promise<void> => {
    await notes.create(project, request, body).catch(fail);
  };
  return {
    async list(request, prefix) {
      const all = z.array(note).parse(await notes.all(project, request, { perPage: 100 }).catch(fail));
      const marked = all.filter(({ body, system }) => !system && body.startsWith(prefix)).sort((a, b) => a.id - b.id);
      const { own, inherited: others } = await byAuthorship(access, marked);
      for (const { id } of others) inherited.add(id);
      // Of several earlier tokens, the last wrote the current plan.
      return [...own, ...others.reverse()];
    },
    create,
    async update(request, id, body) {
      await notes
        .edit(project, request, id, { body })
        .catch((error: unknown) => (isOutOfReach(id, error) ? create(request, body) : fail(error)));
    },
    async remove(request, id) {
      await notes.remove(project, request, id).catch((error: unknown) => isOutOfReach(id, error) || fail(error));
    },
    async probe() {
      await new MergeRequests(options).all({ projectId: project, perPage: 1, maxPages: 1 }).catch(fail);
      return "The token can read merge requests.";
    },
    async requestsFor(commit) {
      const requests = z
        .array(mergeRequest)
        .parse(await new Commits(options).allMergeRequests(project, commit).catch(fail));
      return requests.filter(({ state = "merged" }) => state === "merged").map(({ iid }) => iid);
    },
  };
}
