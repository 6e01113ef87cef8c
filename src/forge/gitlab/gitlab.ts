import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../../data/json.js";
import { Failure, type Problem } from "../../errors/problem.js";
import type { Environment } from "../../process/run.js";
import { type CiEvent, COMMENT_LIMITS, type Forge, type Proposal } from "../forge.js";
import { gitlabHost, gitlabOriginLogin } from "../logins.js";
import type { Access } from "./api.js";
import { childPipeline } from "./pipeline.js";

const NO_TOKEN =
  "There is no GITLAB_TOKEN in this job. Set it to an access token with the api scope: the job's own token cannot write notes. " +
  'If it is set, clear its "Protect variable" box, which keeps it from the pipelines of merge requests.';

/** A request that the branch had when its pipeline was made. One in the branch's own project comes first. */
function listedRequest(env: Environment): { path: string; iid: number } | undefined {
  const listed = [...(env.CI_OPEN_MERGE_REQUESTS ?? "").matchAll(/([^,!\s]+)!(\d+)/g)];
  const [, path, iid] = listed.find(([, project]) => project === env.CI_PROJECT_PATH) ?? listed[0] ?? [];
  return path === undefined ? undefined : { path, iid: Number(iid) };
}

/** The path of the project that a fork's branch is proposed to. */
function parentOf(env: Environment): string | undefined {
  const path = listedRequest(env)?.path;
  return env.CI_PROJECT_PATH && path !== env.CI_PROJECT_PATH ? path : undefined;
}

/**
 * A branch's pipeline also gates a request that is opened later, or is given another target, and neither runs it
 * again. So it always plans for the default branch.
 */
function branchProposal(env: Environment, tip: string, target: string): Proposal {
  const path = parentOf(env);
  const upstream = path && { url: `${env.CI_SERVER_URL ?? ""}/${path}`, path, forkPath: env.CI_PROJECT_PATH };
  return { type: "proposal", request: listedRequest(env)?.iid, tip, target, ...(upstream && { upstream }) };
}

function eventOf(env: Environment): CiEvent {
  const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
  if (env.CI_MERGE_REQUEST_IID) {
    // The two commit variables are empty in a detached pipeline, which runs on the branch's own tip.
    const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
    const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
    const { CI_MERGE_REQUEST_PROJECT_URL: url, CI_MERGE_REQUEST_PROJECT_PATH: path, CI_PROJECT_PATH: forkPath } = env;
    return {
      type: "proposal",
      request: Number(env.CI_MERGE_REQUEST_IID),
      tip: tip || commit,
      target,
      ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && url && { upstream: { url, path, forkPath } }),
      ...(base && { merge: commit, base }),
    };
  }
  const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
  if (branch && defaultBranch && branch !== defaultBranch && source !== "schedule")
    return branchProposal(env, commit, defaultBranch);
  if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
    return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
  }
  return { type: source === "schedule" ? "schedule" : "merge", commit };
}

function codeQuality(problems: readonly Problem[], severity: string): object[] {
  return problems.flatMap(({ file, line = 1, message }) =>
    file === undefined
      ? []
      : {
          description: message,
          check_name: "shardgate",
          fingerprint: hashOf([file, line, message]),
          severity,
          location: { path: file, lines: { begin: line } },
        },
  );
}

export function gitlab(env: Environment): Forge {
  const { GITLAB_TOKEN: token } = env;
  const event = eventOf(env);
  const parent = event.type === "proposal" ? parentOf(env) : undefined;
  const [host, project] = [gitlabHost(env) ?? "", env.CI_MERGE_REQUEST_PROJECT_ID ?? parent ?? env.CI_PROJECT_ID ?? ""];
  const access = (): Access => {
    if (!token) throw new Failure(NO_TOKEN);
    return { host, token, project };
  };
  return {
    event,
    async completeEvent() {
      if (event.type !== "proposal" || env.CI_MERGE_REQUEST_IID || !token) return event;
      const { openRequests } = await import("./api.js");
      const source = { project: Number(env.CI_PROJECT_ID), branch: env.CI_COMMIT_BRANCH ?? "" };
      // Only the comment depends on the answer.
      const open = await openRequests(access(), source).catch(() => []);
      const found = open.find(({ target }) => target === event.target) ?? open[0];
      return { ...event, request: found?.request ?? event.request };
    },
    async inspect(manualStages, duties) {
      if (!token) return [{ name: "GitLab token", ok: false, message: NO_TOKEN }];
      return (await import("./inspection.js")).inspectGitlab(access(), manualStages, duties);
    },
    defaultBranch: env.CI_DEFAULT_BRANCH,
    jobUrl: env.CI_JOB_URL,
    runNumber: Number(env.CI_PIPELINE_ID) || 0,
    gitLogin: gitlabOriginLogin(env),
    commentLimit: COMMENT_LIMITS.gitlab,
    // Artifacts must lie inside the project's folder.
    outputFolder: join(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
    comments: async () => (await import("./comments.js")).gitlabComments(access()),
    issues: async () => (await import("./issues.js")).gitlabIssues(access()),
    requests: async () => (await import("./requests.js")).gitlabRequests(access(), env),
    reviews: async (request, target) => new (await import("./reviews.js")).GitLabReviews(access(), request, target),
    async offerParts(parts, folder) {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, "parts.yml"), childPipeline(parts, env.CI_PIPELINE_SOURCE ?? ""));
    },
    publish: ({ errors, warnings, folder }) =>
      writeFile(
        join(folder, "code-quality.json"),
        JSON.stringify([...codeQuality(errors, "blocker"), ...codeQuality(warnings, "minor")]),
      ),
  };
}
