import { z } from "zod";
import type { Issues } from "../forge.js";
import { type Api, ownAmong } from "./api.js";
import { failing } from "./refusals.js";

const fail = failing("The job's token needs `issues: write`, under `permissions` in the workflow.");

const issue = z.object({
  number: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  pull_request: z.unknown().optional(),
});

export function githubIssues({ octokit, place }: Api): Issues {
  const { issues } = octokit.rest;
  return {
    async list(prefix) {
      const all = await octokit.paginate(issues.listForRepo, { ...place, state: "open", per_page: 100 }).catch(fail);
      const marked = z
        .array(issue)
        .parse(all)
        .filter(({ body, pull_request }) => !pull_request && body?.startsWith(prefix))
        .sort((a, b) => a.number - b.number);
      return (await ownAmong(octokit, marked)).map(({ number, body }) => ({ id: number, body: body ?? "" }));
    },
    async create(title, body) {
      await issues.create({ ...place, title, body }).catch(fail);
    },
    async update(issue_number, body) {
      await issues.update({ ...place, issue_number, body }).catch(fail);
    },
    async close(issue_number) {
      await issues.update({ ...place, issue_number, state: "closed" }).catch(fail);
    },
  };
}
