import { z } from "zod";
import { once, remember } from "../../data/collections.js";
import type { Review } from "../../engine/gate/reviews.js";
import { messageOf } from "../../errors/problem.js";
import { retrying } from "../../network/retry.js";
import type { ForgeReviews } from "../forge.js";
import { nameOf } from "../names.js";
import { allPages, type Api } from "./api.js";
import { explained, failing, ifReadable, statusOf } from "./refusals.js";
import { membersOf } from "./teams.js";

const READ = "To read the reviews, the job's token needs `pull-requests: read`.";
const WRITE = "The job's token needs `pull-requests: write`. A fork's request never gets it.";
/** GitHub's words, and Gitea's. Any other state is a comment, a draft or a request, and undoes nothing. */
const VERDICTS = new Set(["APPROVED", "CHANGES_REQUESTED", "REQUEST_CHANGES", "DISMISSED"]);
const RETARGETED = ["base_ref_changed", "change_target_branch"];
const REQUESTED = ["review_requested", "review_request"];

const time = z.string().transform(Date.parse).nullish();
const user = z.object({ login: z.string().default("").transform(nameOf) });
const team = z.object({ name: z.string(), slug: z.string().optional() });
const pull = z.object({ user, requested_reviewers: z.array(user.nullable()).nullish() });
const review = z.object({
  user: user.nullish(),
  state: z.string(),
  dismissed: z.boolean().optional(),
  commit_id: z.string().nullish(),
  submitted_at: time,
});
/** GitHub's field, and Gitea's. The rest of an event differs from kind to kind. */
const named = z.looseObject({ event: z.string().optional(), type: z.unknown().optional() });
const event = z.object({
  requested_reviewer: user.nullish(),
  requested_team: team.nullish(),
  created_at: time,
  // Gitea's names for the same.
  assignee: user.nullish(),
  assignee_team: team.nullish(),
});

export class GitHubReviews implements ForgeReviews {
  private readonly teams = new Map<string, Promise<string[]>>();

  constructor(
    private readonly api: Api,
    private readonly number: number,
  ) {}

  private readonly pull = once(async () => {
    const { data } = await this.read(() => this.api.octokit.rest.pulls.get(this.subject));
    return pull.parse(data);
  });

  private readonly reviews = once(async () => {
    const route = "/repos/{owner}/{repo}/pulls/{pull_number}/reviews";
    const all = z.array(review).parse(await this.read(() => allPages(this.api.octokit, route, this.subject)));
    // A review takes its place in the list when it is begun.
    return all.sort((a, b) => (a.submitted_at ?? 0) - (b.submitted_at ?? 0));
  });

  private readonly timeline = once(async () => {
    const { octokit, place } = this.api;
    const route = "/repos/{owner}/{repo}/issues/{issue_number}/timeline";
    const all = await ifReadable(() => allPages(octokit, route, { ...place, issue_number: this.number }));
    return z.array(named).parse(all ?? []);
  });

  private async events(kinds: readonly unknown[]): Promise<z.infer<typeof event>[]> {
    return z.array(event).parse((await this.timeline()).filter((one) => kinds.includes(one.event ?? one.type)));
  }

  async approving(): Promise<Review[]> {
    const [{ user: author }, reviews] = await Promise.all([this.pull(), this.reviews()]);
    const latest = new Map(reviews.filter(({ state }) => VERDICTS.has(state)).map((one) => [one.user?.login, one]));
    const standing = [...latest].flatMap(([reviewer, one]) =>
      reviewer && reviewer !== author.login && one.state === "APPROVED" && !one.dismissed ? { ...one, reviewer } : [],
    );
    if (standing.length === 0) return [];
    const retargetings = await this.events(RETARGETED);
    return standing.map(({ reviewer, commit_id, submitted_at }) => ({
      reviewer,
      commit: commit_id || undefined,
      isRetargeted: retargetings.some(({ created_at }) => (created_at ?? Infinity) >= (submitted_at ?? 0)),
    }));
  }

  async speaksFor(reviewer: string, owner: string): Promise<boolean> {
    const name = nameOf(owner);
    if (!name.includes("/")) return name === reviewer;
    return (await remember(this.teams, name, () => membersOf(this.api.octokit, name))).includes(reviewer);
  }

  async involved(): Promise<string[]> {
    const [pull, reviews, requests] = await Promise.all([this.pull(), this.reviews(), this.events(REQUESTED)]);
    const users = [
      pull.user,
      ...(pull.requested_reviewers ?? []),
      ...reviews.map((one) => one.user),
      ...requests.map((one) => one.requested_reviewer ?? one.assignee),
    ];
    const teams = requests.flatMap((one) => one.requested_team ?? one.assignee_team ?? []);
    return [
      ...users.flatMap((one) => one?.login ?? []),
      ...teams.map(({ name, slug = name }) => nameOf(`${this.api.place.owner}/${slug}`)),
    ];
  }

  async ask(names: readonly string[]): Promise<Map<string, string>> {
    const own = `${nameOf(this.api.place.owner)}/`;
    const reviewers = names.filter((name) => !name.includes("/"));
    // Only the teams of the repository's own organization can be asked.
    const team_reviewers = names.filter((name) => name.startsWith(own)).map((name) => name.slice(own.length));
    if (reviewers.length + team_reviewers.length === 0) return new Map();
    try {
      await this.api.octokit.rest.pulls.requestReviewers({ ...this.subject, reviewers, team_reviewers });
      return new Map();
    } catch (error) {
      const isAboutOne = [404, 422].includes(statusOf(error));
      const reason = isAboutOne ? messageOf(error).replace(/ - https?:\S+$/, "") : explained(error, WRITE).message;
      if (!isAboutOne || names.length === 1) return new Map(names.map((name) => [name, reason]));
      // One who has no access spoils the request for all.
      const refusals: [string, string][] = [];
      for (const name of names) refusals.push(...(await this.ask([name])));
      return new Map(refusals);
    }
  }

  private get subject(): Api["place"] & { pull_number: number } {
    return { ...this.api.place, pull_number: this.number };
  }

  private read<T>(request: () => Promise<T>): Promise<T> {
    return retrying(() => request().catch(failing(READ)));
  }
}
