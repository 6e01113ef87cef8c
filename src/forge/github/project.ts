import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { once } from "../../data/collections.js";
import type { Environment } from "../../process/run.js";
import { githubClient } from "../clients/github.js";
import { type Api, isBot } from "./api.js";
import { ifReadable } from "./refusals.js";
import { Workflows } from "./workflows.js";

const name = z.string().transform((text) => text.toLowerCase());
const environment = z.object({
  name,
  protection_rules: z.array(z.object({ type: z.string(), reviewers: z.array(z.unknown()).optional() })).default([]),
  deployment_branch_policy: z.unknown().optional(),
});
const review = z.object({
  state: z.string(),
  user: z.object({ login: z.string() }).nullish(),
  environments: z.array(z.object({ name })),
});
const contexts = z.array(z.object({ context: z.string() })).default([]);
const branch = z.object({
  protection: z
    .object({
      required_status_checks: z
        .object({ enforcement_level: z.string().optional(), contexts: z.array(z.string()).default([]) })
        .optional(),
    })
    .optional(),
});
const rule = z.object({ parameters: z.object({ required_status_checks: contexts }).optional() });
const repository = z.object({
  default_branch: z.string(),
  has_issues: z.boolean().optional(),
  permissions: z.object({ pull: z.boolean(), push: z.boolean() }).optional(),
});

export interface Deployment {
  /** The environment's, in lower case. */
  readonly name: string;
  readonly hasReviewer: boolean;
  readonly hasBranchRule: boolean;
}

/** Reads a repository's settings. Each answer is undefined where the token may not read it. */
export class GitHubProject implements Api {
  readonly octokit: Octokit;
  readonly place: Api["place"];

  constructor(private readonly env: Environment) {
    const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
    this.place = { owner, repo };
    this.octokit = githubClient(env.GITHUB_API_URL, env.GITHUB_TOKEN);
  }

  readonly workflows = once(() => Workflows.read(this.env.GITHUB_WORKSPACE ?? "."));

  readonly repository = once(() =>
    this.read(async () => repository.parse((await this.octokit.rest.repos.get(this.place)).data)),
  );

  readonly environments = once(() =>
    this.read(async (): Promise<Deployment[]> => {
      const all = await this.octokit.paginate("GET /repos/{owner}/{repo}/environments", this.page);
      return z
        .array(environment)
        .parse(all)
        .map((one) => ({
          name: one.name,
          hasReviewer: one.protection_rules.some(
            ({ type, reviewers }) => type === "required_reviewers" && reviewers?.length !== 0,
          ),
          hasBranchRule: Boolean(one.deployment_branch_policy),
        }));
    }),
  );

  /** The environments for which a person approved this run. */
  approved(): Promise<string[] | undefined> {
    return this.read(async () => {
      const run_id = Number(this.env.GITHUB_RUN_ID);
      const { data } = await this.octokit.rest.actions.getReviewsForRun({ ...this.place, run_id });
      return z
        .array(review)
        .parse(data)
        .filter(({ state, user }) => state === "approved" && !isBot(user?.login))
        .flatMap(({ environments }) => environments.map((one) => one.name));
    });
  }

  targetOf(pull_number: number): Promise<string | undefined> {
    return this.read(async () => (await this.octokit.rest.pulls.get({ ...this.place, pull_number })).data.base.ref);
  }

  /** The branch itself names them. Its protection is for administrators alone to read. */
  checksByProtection(ref: string): Promise<string[] | undefined> {
    return this.read(async () => {
      const { data } = await this.octokit.rest.repos.getBranch({ ...this.place, branch: ref });
      const required = branch.parse(data).protection?.required_status_checks;
      return required === undefined || required.enforcement_level === "off" ? [] : required.contexts;
    });
  }

  checksByRulesets(ref: string): Promise<string[] | undefined> {
    return this.read(async () => {
      const all = await this.octokit.paginate(this.octokit.rest.repos.getBranchRules, { ...this.page, branch: ref });
      return z
        .array(rule)
        .parse(all)
        .flatMap(({ parameters }) => parameters?.required_status_checks.map(({ context }) => context) ?? []);
    });
  }

  private get page(): { owner: string; repo: string; per_page: number } {
    return { ...this.place, per_page: 100 };
  }

  private async read<T>(request: () => Promise<T>): Promise<T | undefined> {
    return this.env.GITHUB_TOKEN ? ifReadable(request) : undefined;
  }
}
