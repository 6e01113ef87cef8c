import { PROGRAMS } from "../../common/programs.js";
import { indented, type PipelineNeeds } from "./pipelines.js";
import type { Files } from "./repository-files.js";
import { bundled } from "./vendor.js";

export const GITLAB_FILE = ".gitlab/shardgate.yml";
export const GITLAB_INCLUDE = `include:\n  - local: ${GITLAB_FILE}\n`;

/** The template is copied into the repository, so that a GitLab with no way out to the internet can include it. */
export function gitlabPipeline({ folder, programs, usesVault, manualStages }: PipelineNeeds): Files {
  const template = ".gitlab/shardgate.template.yml";
  const setup = [
    ...(usesVault ? ["id_tokens:", "  VAULT_ID_TOKEN: { aud: $VAULT_ADDR }"] : []),
    ...(programs.length > 0 ? ["before_script:", ...programs.map((program) => `  - ${PROGRAMS[program].gitlab}`)] : []),
  ];
  const stageJob = (stage: string): string =>
    `shardgate-${stage}:\n  extends: .shardgate-stage\n  variables: { SHARDGATE_STAGE: ${stage} }\n`;
  const blocks = [
    `include:\n  - local: ${template}\n`,
    folder === "" ? "" : `variables:\n  SHARDGATE_REPO: ${JSON.stringify(folder)}\n`,
    setup.length === 0 ? "" : `.shardgate:\n${indented(setup, 2)}`,
    ...manualStages.map(stageJob),
  ];
  return [
    [template, bundled("gitlab-ci.template.yml")],
    [GITLAB_FILE, blocks.filter(Boolean).join("\n")],
    [".gitlab-ci.yml", GITLAB_INCLUDE],
  ];
}
