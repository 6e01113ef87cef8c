import { Workflows } from "../../forge/github/workflows.js";
import { installLines } from "../../process/installation.js";
import { DEFAULT_STAGE } from "../../settings/settings.js";
import { type Files, indented, type PipelineNeeds, scalar } from "./repository-files.js";
import { COPIES } from "./vendor.js";

const PLAN_ROLE = "(github.event.pull_request || github.event.merge_group) && vars.VAULT_PLAN_ROLE";
/** The job's summary has all that an early exit says. */
const HAS_REPORT = "(steps.shardgate.outputs.shards != '0' || failure())";

/** A host with no dot is an alias in somebody's SSH configuration. */
function isEnterpriseServer(origin = ""): boolean {
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)[:/]/.exec(origin)?.[1] ?? "";
  return /\w\.[a-z]/i.test(host) && !/(?:^|\.)(?:github\.com(?:$|[-_])|ghe\.com$)/i.test(host);
}

function githubSteps({ folder, usesVault, isOffline, origin }: PipelineNeeds, stage?: string): string {
  const role = stage === undefined ? `${PLAN_ROLE} || vars.VAULT_AUTH_ROLE` : "vars.VAULT_AUTH_ROLE";
  const login = [
    "    VAULT_ADDR: ${{ vars.VAULT_ADDR }}",
    stage === undefined
      ? "    # Plans have an OIDC subject of their own. Give them a role that cannot write."
      : "    # This job's OIDC subject names the environment. Set the variable there, to a role that is bound to it.",
    `    VAULT_AUTH_ROLE: \${{ ${role} }}`,
  ];
  const inputs = [
    ...(folder === "" ? [] : [`repo: ${JSON.stringify(folder)}`]),
    ...(stage === undefined ? [] : [`stage: ${scalar(stage)}`]),
  ];
  const steps = [
    "- uses: actions/checkout@v5",
    ...(usesVault || isOffline ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
    `- uses: ./${COPIES.github}`,
    "  id: shardgate",
    ...(inputs.length > 0 ? ["  with:", ...inputs.map((input) => `    ${input}`)] : []),
    ...(usesVault ? ["  env:", ...login] : []),
    // Each of the two refuses the other's version.
    `- uses: actions/upload-artifact@${isEnterpriseServer(origin) ? "v3.2.2" : "v7"}`,
    `  if: always() && steps.shardgate.outputs.folder && ${HAS_REPORT}`,
    "  continue-on-error: true",
    "  with:",
    "    name: ${{ github.job }}",
    "    path: ${{ steps.shardgate.outputs.folder }}",
  ];
  return `    runs-on: ubuntu-latest\n    steps:\n${indented(steps, 6)}`;
}

function stageJob(needs: PipelineNeeds, stage: string): string {
  const id = scalar(stage) === stage && stage.toLowerCase() !== "shardgate" ? stage : `stage-${stage}`;
  return `
  ${id}:
    # With a required reviewer on this environment, each merge asks for approval. Without one, run the workflow by hand.
    environment: ${scalar(stage)}
    needs: shardgate
    if: contains(needs.shardgate.outputs.startable, '"${stage}"') || inputs.stage == '${stage}'
${githubSteps(needs, stage)}`;
}

export function githubPipeline(needs: PipelineNeeds): Files {
  const { branch, programs, manualStages, isOffline, hasOwners, keepsIssue } = needs;
  const schedule = isOffline && !keepsIssue ? "" : indented(["schedule:", '  - cron: "17 */6 * * *"'], 2);
  const ifManual = (lines: readonly string[]): string => (manualStages.length > 0 ? indented(lines, 4) : "");
  const choice = ifManual([
    "inputs:",
    "  stage:",
    "    description: The stage to apply",
    "    type: choice",
    `    options: [${[DEFAULT_STAGE, ...manualStages].map(scalar).join(", ")}]`,
    `    default: ${DEFAULT_STAGE}`,
  ]);
  const outputs = ifManual(["outputs:", "  startable: ${{ steps.shardgate.outputs.startable }}"]);
  const reviews = hasOwners ? indented(["pull_request_review:", "  types: [submitted, dismissed]"], 2) : "";
  const permissions = [
    hasOwners
      ? "actions: write # to run the check again after a review"
      : "actions: read # who approved a manual stage",
    "contents: write # the ledger",
    "pull-requests: write # the comment",
    ...(keepsIssue ? ["issues: write # the drift issue"] : []),
    ...(isOffline ? [] : ["id-token: write # OIDC logins"]),
  ];
  // For all jobs, so that a later stage renders with the versions that were planned.
  const installs = ["# Each is installed when a job first needs it.", ...installLines(programs, "github")];
  const env = programs.length > 0 ? `env:\n${indented(installs, 2)}` : "";
  const workflow = `name: shardgate
on:
  pull_request:
    # A new base is an edit. Skip no edit: a skipped job counts as passed.
    types: [opened, synchronize, reopened, edited]
${reviews}  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
${schedule}  workflow_dispatch:
${choice}permissions:
${indented(permissions, 2)}${env}jobs:
  # Make this job a required check.
  shardgate:
${outputs}${githubSteps(needs)}${manualStages.map((stage) => stageJob(needs, stage)).join("")}`;
  return [[".github/workflows/shardgate.yml", workflow]];
}

/** What a workflow that was kept lacks for today's settings. */
export async function githubNotes(top: string, { hasOwners, keepsIssue }: PipelineNeeds): Promise<string[]> {
  const workflows = await Workflows.read(top);
  const servesOwners = workflows.hearsReviews && !workflows.denies("pull_request_review", "actions");
  return [
    hasOwners &&
      !servesOwners &&
      "For owners, the workflow needs `pull_request_review` under `on`, and `actions: write` under `permissions`.",
    keepsIssue &&
      workflows.denies("schedule", "issues") &&
      "For the drift issue, the workflow needs `issues: write` under `permissions`.",
  ].filter((note) => typeof note === "string");
}
