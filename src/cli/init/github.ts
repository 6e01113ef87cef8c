import { PROGRAMS } from "../../common/programs.js";
import { indented, type PipelineNeeds } from "./pipelines.js";
import type { Files } from "./repository-files.js";
import { COPIES } from "./vendor.js";

function githubSteps({ folder, programs, usesVault }: PipelineNeeds, inputs: readonly string[]): string {
  const login = usesVault
    ? ["  env:", "    VAULT_ADDR: ${{ vars.VAULT_ADDR }}", "    VAULT_AUTH_ROLE: ${{ vars.VAULT_AUTH_ROLE }}"]
    : [];
  const all = [...(folder === "" ? [] : [`repo: ${JSON.stringify(folder)}`]), ...inputs];
  const steps = [
    "- uses: actions/checkout@v5",
    ...programs.flatMap((program) => PROGRAMS[program].github),
    ...(usesVault ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
    `- uses: ./${COPIES.github}`,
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
