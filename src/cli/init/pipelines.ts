import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Program, PROGRAMS } from "../../common/programs.js";
import { VERSION } from "../version.js";
import type { Files } from "./repository-files.js";

export const GITLAB_FILE = ".gitlab/shardgate.yml";
export const GITLAB_INCLUDE = `include:\n  - local: ${GITLAB_FILE}\n`;

export interface PipelineNeeds {
  readonly branch: string;
  /** The folder that holds data/, from the top of Git's repository. */
  readonly folder: string;
  readonly programs: readonly Program[];
  readonly usesVault: boolean;
  readonly manualStages: readonly string[];
}

function indented(lines: readonly string[], width: number): string {
  return lines.map((line) => `${" ".repeat(width)}${line}\n`).join("");
}

function githubSteps({ folder, programs, usesVault }: PipelineNeeds, inputs: readonly string[]): string {
  const login = usesVault
    ? ["  env:", "    VAULT_ADDR: ${{ vars.VAULT_ADDR }}", "    VAULT_AUTH_ROLE: ${{ vars.VAULT_AUTH_ROLE }}"]
    : [];
  const all = [...(folder === "" ? [] : [`repo: ${JSON.stringify(folder)}`]), ...inputs];
  const steps = [
    "- uses: actions/checkout@v5",
    ...programs.flatMap((program) => PROGRAMS[program].github),
    ...(usesVault ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
    `- uses: shardgate/shardgate@v${VERSION}`,
    "  id: shardgate",
    ...(all.length > 0 ? ["  with:", ...all.map((input) => `    ${input}`)] : []),
    ...login,
    "- uses: actions/upload-artifact@v4",
    "  if: always() && steps.shardgate.outputs.folder",
    "  with:",
    "    name: ${{ github.job }}",
    "    path: ${{ steps.shardgate.outputs.folder }}",
  ];
  return `    runs-on: ubuntu-latest\n    steps:\n${indented(steps, 6)}`;
}

export function githubPipeline(needs: PipelineNeeds): Files {
  const stageJob = (stage: string): string => `
  ${stage}:
    # Give this environment a required reviewer in the repository's settings.
    environment: ${stage}
    needs: shardgate
    if: contains(needs.shardgate.outputs.awaiting, '"${stage}"') && github.event_name != 'schedule'
${githubSteps(needs, [`stage: ${stage}`])}`;
  const outputs =
    needs.manualStages.length > 0 ? "    outputs:\n      awaiting: ${{ steps.shardgate.outputs.awaiting }}\n" : "";
  const workflow = `name: shardgate
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(needs.branch)}]
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:
permissions:
  contents: write # the ledger
  pull-requests: write # the comment
  id-token: write # OIDC logins
jobs:
  # Make this job a required check.
  shardgate:
${outputs}${githubSteps(needs, [])}${needs.manualStages.map(stageJob).join("")}`;
  return [[".github/workflows/shardgate.yml", workflow]];
}

/** The template is copied into the repository, so that a GitLab with no way out to the internet can include it. */
export function gitlabPipeline({ folder, programs, usesVault, manualStages }: PipelineNeeds): Files {
  const template = ".gitlab/shardgate.template.yml";
  const bundle = dirname(realpathSync(process.argv[1] ?? ""));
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
    [template, readFileSync(join(bundle, "gitlab-ci.template.yml"), "utf8")],
    [GITLAB_FILE, blocks.filter(Boolean).join("\n")],
    [".gitlab-ci.yml", GITLAB_INCLUDE],
  ];
}
