import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gitlabHost } from "../common/gitlab-address.js";
import { hashOf } from "../common/json.js";
import { Failure, type Problem } from "../common/problem.js";
import type { Environment } from "../common/run.js";
import { type CiEvent, COMMENT_LIMITS, type Forge } from "./forge.js";
import { childPipeline } from "./gitlab-pipeline.js";
import { gitlabLogin } from "./logins.js";

function eventOf(env: Environment): CiEvent {
  const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
  if (env.CI_MERGE_REQUEST_IID) {
    // The two commit variables are empty in a detached pipeline, which runs on the branch's own tip.
    const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
    const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
    return {
      type: "proposal",
      request: Number(env.CI_MERGE_REQUEST_IID),
      tip: tip || commit,
      target,
      ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && { upstream: env.CI_MERGE_REQUEST_PROJECT_URL }),
      ...(base && { merge: commit, base }),
    };
  }
  if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
    return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
  }
  const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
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
  return {
    event: eventOf(env),
    defaultBranch: env.CI_DEFAULT_BRANCH,
    jobUrl: env.CI_JOB_URL,
    runNumber: Number(env.CI_PIPELINE_ID) || 0,
    gitLogin: gitlabLogin(env),
    commentLimit: COMMENT_LIMITS.gitlab,
    // Artifacts must lie inside the project's folder.
    outputFolder: join(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
    async comments() {
      if (!token)
        throw new Failure(
          "There is no GITLAB_TOKEN. Set it to an access token with the api scope: the job's own token cannot write notes.",
        );
      const { gitlabComments } = await import("./gitlab-comments.js");
      return gitlabComments(gitlabHost(env) ?? "", token, env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID ?? "");
    },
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
