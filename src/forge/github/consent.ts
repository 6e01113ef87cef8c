import { Failure } from "../../errors/problem.js";
import type { StageConsent } from "../forge.js";
import { isBot } from "./api.js";
import type { Deployment, GitHubProject } from "./project.js";

/** Who started a `workflow_dispatch` run, and what they gave as its `stage`. */
interface Dispatch {
  readonly actor: string | undefined;
  readonly stage: unknown;
}

export const UNREADABLE = "The job needs its GITHUB_TOKEN, with the permission `actions: read`.";

export const remedyFor = (stage: string, environment: string): string =>
  `Give the environment ${environment} a required reviewer, or run the workflow by hand for stage ${stage}. To apply it with nobody asked, set \`unreviewed: true\` on the stage in shardgate.yml.`;

async function namesFor(project: GitHubProject, stage: string): Promise<[string, ...string[]]> {
  const [first = stage.toLowerCase(), ...rest] = (await project.workflows()).environmentsOf(stage);
  return [first, ...rest];
}

/** The environment that holds the stage's job back, if any does. Undefined where that may not be read. */
export async function deploymentOf(project: GitHubProject, stage: string): Promise<Deployment | undefined> {
  const [names, all] = await Promise.all([namesFor(project, stage), project.environments()]);
  if (all === undefined) return undefined;
  const own = all.filter(({ name }) => names.includes(name));
  return own.find(({ hasReviewer }) => hasReviewer) ?? { name: names[0], hasReviewer: false, hasBranchRule: false };
}

export function githubConsent(project: GitHubProject, stages: readonly string[], dispatch?: Dispatch): StageConsent {
  const others = (stage: string): string[] => stages.filter((name) => name !== stage);
  const isByHand = (stage: string): boolean =>
    dispatch !== undefined && !isBot(dispatch.actor) && !others(stage).some((name) => name === dispatch.stage);

  return {
    async require(stage) {
      if (isByHand(stage)) return undefined;
      const approved = await project.approved();
      if (approved === undefined)
        return `Stage ${stage} is applied although NOBODY MAY HAVE APPROVED IT: this job may not read the run's approvals. ${UNREADABLE}`;
      const [own, workflows] = await Promise.all([namesFor(project, stage), project.workflows()]);
      const foreign = (await Promise.all(others(stage).map((name) => namesFor(project, name)))).flat();
      // Where the workflow does not spell the environment out, it is any that is not another stage's.
      const isKnown = workflows.environmentsOf(stage).length > 0;
      if (approved.some((name) => own.includes(name) || (!isKnown && !foreign.includes(name)))) return undefined;
      throw new Failure(
        `Stage ${stage} is manual, and no person approved this run for it or started it by hand. ${remedyFor(stage, own[0])}`,
      );
    },
    async obstacle(stage) {
      if (dispatch?.stage === stage) return undefined;
      const found = await deploymentOf(project, stage);
      if (found === undefined)
        return `Cannot tell whether stage ${stage} has a reviewer. ${UNREADABLE} Where the GitHub plan has no environments, run the workflow by hand for that stage.`;
      return found.hasReviewer
        ? undefined
        : `Nobody is asked to approve stage ${stage}. ${remedyFor(stage, found.name)}`;
    },
  };
}
