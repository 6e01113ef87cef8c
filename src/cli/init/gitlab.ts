import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installLines } from "../../process/installation.js";
import { dumpYaml } from "../../yaml/yaml.js";
import { GITLAB_FILE, type GitlabConfig, MAIN_FILE, readGitlabConfig, TEMPLATE_FILE } from "./gitlab-config.js";
import { fitTo } from "./gitlab-fit.js";
import { GITLAB_INCLUDE, withInclude } from "./gitlab-include.js";
import { type Files, indented, type PipelineNeeds, scalar } from "./repository-files.js";
import { bundled } from "./vendor.js";

const TOKEN_NOTE =
  'Set the CI variable GITLAB_TOKEN to an access token with api and write_repository, and clear its "Protect variable" box, as for the credentials that plans use. ' +
  "On GitLab.com's Free tier, take the personal access token of an account made for this. " +
  "To keep the right to push from merge requests, make it a Reporter's, and set a protected GITLAB_PUSH_TOKEN beside it.";

interface GitlabSetUp {
  /** To be written unless they exist. */
  readonly files: Files;
  /** To be written over what is there. */
  readonly rewritten: Files;
  readonly notes: readonly string[];
}

/** GitLab merges jobs of one name, so a manual stage would get the rules of a job that starts by itself. */
const TAKEN = /^(?:(?:plan|part)(?:-\d+)?|apply|drift|split|gather|start)$/;

function stageJob(stage: string): string {
  const name = TAKEN.test(stage) ? `stage-${stage}` : stage;
  return `shardgate-${name}:\n  extends: .shardgate-stage\n  variables: { SHARDGATE_STAGE: ${scalar(stage)} }\n`;
}

function ownFile(
  { folder, programs, usesVault, manualStages }: PipelineNeeds,
  config: GitlabConfig,
  fit: string[],
): string {
  const hasNoCheckout = config.variables.GIT_STRATEGY === "none" || config.variables.GIT_STRATEGY === "empty";
  const variables = [...(hasNoCheckout ? ["GIT_STRATEGY: fetch"] : []), ...installLines(programs, "gitlab")];
  const setup = [
    ...(variables.length > 0 ? ["variables:", ...variables.map((line) => `  ${line}`)] : []),
    ...(usesVault ? ["id_tokens:", "  VAULT_ID_TOKEN: { aud: $VAULT_ADDR }"] : []),
  ];
  const blocks = [
    `include:\n  - local: ${TEMPLATE_FILE}\n`,
    folder === "" ? "" : `variables:\n  SHARDGATE_REPO: ${JSON.stringify(folder)}\n`,
    setup.length === 0 ? "" : `.shardgate:\n${indented(setup, 2)}`,
    ...fit,
    ...manualStages.map(stageJob),
  ];
  return blocks.filter(Boolean).join("\n");
}

/** The template is copied into the repository, so that a GitLab with no way out to the internet can include it. */
export function setUpGitlab(top: string, needs: PipelineNeeds, mayUpgrade: boolean): GitlabSetUp {
  const read = (path: string): string | undefined =>
    existsSync(join(top, path)) ? readFileSync(join(top, path), "utf8") : undefined;
  const isPlainFile = (path: string): boolean => lstatSync(join(top, path)).isFile();
  const config = readGitlabConfig(top);
  const { overrides, notes } = fitTo(config, needs.branch);
  const fit = Object.entries(overrides).map(([name, job]) => `${dumpYaml({ [name]: job })}\n`);
  const [main, own, copied] = [MAIN_FILE, GITLAB_FILE, TEMPLATE_FILE].map(read);
  const template = bundled("gitlab-ci.template.yml");

  const isUnlinked = main !== undefined && !config.includesOurs;
  const linked = isUnlinked && isPlainFile(MAIN_FILE) ? withInclude(main) : undefined;
  const isOutdated = copied !== undefined && copied !== template;
  const isUpgraded = isOutdated && mayUpgrade && isPlainFile(TEMPLATE_FILE);
  const missing = own === undefined ? [] : fit.filter((block) => !own.includes(block));
  const rewritten: Files = [];
  if (isUpgraded) rewritten.push([TEMPLATE_FILE, template]);
  if (linked !== undefined) rewritten.push([MAIN_FILE, linked]);
  const files: Files = [
    [TEMPLATE_FILE, template],
    [GITLAB_FILE, ownFile(needs, config, fit)],
    [MAIN_FILE, GITLAB_INCLUDE],
  ];
  return {
    files: files.filter(([path]) => !rewritten.some(([other]) => other === path)),
    rewritten,
    notes: [
      ...(isUnlinked && linked === undefined ? [`Add this to the includes of ${MAIN_FILE}:\n\n${GITLAB_INCLUDE}`] : []),
      ...(isOutdated && !isUpgraded ? [`${TEMPLATE_FILE} is not this version's. \`init --upgrade\` replaces it.`] : []),
      ...(missing.length > 0
        ? [`To fit the pipeline as it is now, ${GITLAB_FILE} needs:\n\n${missing.join("\n")}`]
        : []),
      ...notes,
      TOKEN_NOTE,
    ],
  };
}
