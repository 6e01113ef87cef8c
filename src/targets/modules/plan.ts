import { isDefined } from "../../data/collections.js";
import { type DataMap, digText } from "../../data/data.js";
import { sameJson } from "../../data/json.js";
import { type Change, subjectOf } from "../../engine/change.js";
import { EMPTY_PLAN, type Plan, type PlanRequest, type PolicyInput } from "../../engine/target.js";
import { planBefore } from "../../tofu/plan-before.js";
import { compareSecrets } from "../kubernetes/outputs/delivery.js";
import { ownerOf } from "../kubernetes/outputs/stamped.js";
import { type Ownership, ownershipOf } from "../kubernetes/ownership.js";
import type { Reason, Verdict } from "./decide.js";
import {
  about,
  givenUpMessage,
  laterVersionNote,
  lossChange,
  partDeletion,
  runChange,
  unnamedLossesNote,
} from "./describe.js";
import {
  claimFor,
  type DesiredResource,
  droppedMessage,
  foundationsOf,
  prerequisitesOf,
  tableAddress,
} from "./desired.js";
import { asMade, FORMER_INPUT } from "./former-input.js";
import { type Input, parseInput, shownData, withSecrets } from "./input.js";
import type { Item } from "./item.js";
import { unnamedLossesIn } from "./log.js";
import { ValueMissing } from "./lookup.js";
import { Task } from "./task.js";
import type { Toolbox } from "./toolbox.js";

export interface Assignment {
  readonly task: Task;
  /** The item as the plan saw it. */
  readonly item: Item | undefined;
}

const TAKING_RISKS: Partial<Record<Ownership, string>> = {
  "nobody's": "the outputs overwrite a live Secret that no integration owns",
  foreign: "the outputs overwrite a live Secret of another installation of shardgate",
};

interface Trial {
  readonly log?: string;
  readonly unverified?: string;
  readonly error?: string;
  readonly note?: string;
  /** The parts of the resource that the run deletes or replaces. */
  readonly parts: readonly Change[];
  /** Its Terraform plan, where there are policies to see it. */
  readonly document?: DataMap;
}

function obstacleToDryRun({ request, desired, filled }: Task): string | undefined {
  if (request.isObserved) return "the shard is only observed, so its module is not run";
  if (request.level === "read-only" && desired.module.code === null) return "a read-only check starts no Job";
  const isAwaited = prerequisitesOf(desired).some((need) => request.planned(need) === "create");
  return isAwaited || filled === undefined ? "what its module needs arrives with it" : undefined;
}

/** The one place where a plan runs a module. */
async function tryOut(task: Task, item: Item | undefined, verdict: Verdict): Promise<Trial> {
  const { key, action } = task.desired;
  const isApply = action === "Apply";
  const isJudged = task.request.settings.policies.length > 0 && task.desired.module.code !== null;
  // After the merge, a dry run serves only the policies, and to catch what would destroy a part of a resource.
  const isIdle = task.request.isApplying && !isJudged && (!isApply || verdict.launch === "new");
  if (!verdict.dryRun || isIdle) return { parts: [] };
  const unverified = obstacleToDryRun(task);
  if (unverified !== undefined) return { unverified, parts: [] };
  task.say("starting a dry run");
  const runner = await task.runner();
  const { ok, log, losses, plan } = await task.showingProgress(
    "the dry run has gone on",
    runner.dryRun(task.nextOrder(item)),
  );
  const filter = await task.logFilter();
  const error = ok ? undefined : `The module's dry run failed. ${filter.cause(log)}`;
  const parts = losses.map((loss) => (isApply ? lossChange : partDeletion)(key, filter.address(loss)));
  const note = unnamedLossesNote(unnamedLossesIn(log));
  return { log: filter.excerpt(log), error, note, parts, document: isJudged ? plan?.() : undefined };
}

/** With another bucket, the module would find no state and make everything a second time. */
function riskOfMoving({ states }: DesiredResource, item: Item | undefined): string | undefined {
  const bucket = item && digText(parseInput(item.input).provision, "module_provision_data", "tf_state_bucket");
  if (bucket === undefined || bucket === states.bucket) return undefined;
  return `its state is in the bucket ${bucket}, and the resource is made a second time unless that was copied to ${states.bucket}`;
}

function launchChange(
  { desired, filled = desired.input }: Task,
  item: Item | undefined,
  reason: Reason,
  { log, unverified }: Trial,
): Change {
  const before = item && { data: shownData(parseInput(item.input).data, desired.input, filled), module: item.module };
  const change = runChange(desired, reason, before);
  return { ...change, log, unverified, risk: change.risk ?? riskOfMoving(desired, item) };
}

function leftOverNote({ action, timestamp }: Item, first: Verdict["first"]): string | undefined {
  if (first === "collect") return `The ${action} that started at ${timestamp.slice(0, 19)}Z is collected.`;
  return first && "The outputs of its last run are delivered.";
}

/** The target Secret's own change, where it needs an approval. */
async function takeOver(task: Task): Promise<Change[]> {
  const { key, action, module, target } = task.desired;
  const live = action === "Apply" && module.syncsOutputs ? await task.secretBefore() : undefined;
  const risk = live && TAKING_RISKS[ownershipOf(live, { ...ownerOf(key), installation: task.request.installation })];
  if (risk === undefined) return [];
  return compareSecrets([], [target]).map((change) => ({ ...change, action: "update", after: undefined, risk }));
}

function policyInputOf({ request, desired }: Task, after: DataMap, subject: string): PolicyInput {
  const providers = !sameJson(request.before?.module.code, desired.module.code);
  return { subject, before: planBefore(after, { providers, variables: true }), after };
}

async function planDesired(task: Task, item: Item | undefined): Promise<Plan<Assignment>> {
  const { key, module, action } = task.desired;
  const verdict = task.verdictOn(item);
  if (item && verdict.givenUp)
    return { ...EMPTY_PLAN, errors: [{ subject: subjectOf(about(key)), message: givenUpMessage(item) }] };
  const isWaiting = item && action === "Apply" && verdict.launch === undefined;
  const notes = [isWaiting ? laterVersionNote(item.module, module.configuration) : undefined].filter(isDefined);
  if (verdict.first === undefined && verdict.launch === undefined) return { ...EMPTY_PLAN, notes };

  const trial = await tryOut(task, item, verdict);
  const run: Change = verdict.launch
    ? launchChange(task, item, verdict.launch, trial)
    : { ...about(key), action: "update" };
  const own = { ...run, note: [item && leftOverNote(item, verdict.first), run.note].filter(isDefined).join(" ") };
  const cause = subjectOf(own);
  const others = [...trial.parts, ...(await takeOver(task)).map((change) => ({ ...change, cause }))];
  task.shown = [own, ...others];
  const phase = action === "Destroy" ? "delete" : "settle";
  return {
    operations: [{ phase, step: { task, item }, changes: task.shown }],
    policyInputs: trial.document && [policyInputOf(task, trial.document, cause)],
    errors: trial.error === undefined ? [] : [{ subject: cause, message: trial.error }],
    notes: [...notes, trial.note].filter(isDefined),
  };
}

/** An entry may go only once its item has. */
async function planRemoved({ key, previous }: PlanRequest, toolbox: Toolbox): Promise<Plan<Assignment>> {
  const item = previous && (await (await toolbox.table(tableAddress.parse(previous.connection))).get(key));
  return item === undefined || item.status === "NOT_EXISTS"
    ? EMPTY_PLAN
    : { ...EMPTY_PLAN, errors: [{ message: droppedMessage(key) }] };
}

/** Undefined when a value is missing that a resource which runs before this one may yet give. */
async function fill(
  { key, input }: DesiredResource,
  request: PlanRequest,
  toolbox: Toolbox,
): Promise<Input | undefined> {
  try {
    return await withSecrets(input, toolbox.clients.clusters.vault);
  } catch (error) {
    const actions = foundationsOf(key, input.data).map((foundation) => request.planned(claimFor(foundation)));
    if (error instanceof ValueMissing && (actions.includes("create") || actions.includes("update"))) return undefined;
    throw error;
  }
}

export async function plan(request: PlanRequest<DesiredResource>, toolbox: Toolbox): Promise<Plan<Assignment>> {
  if (request.desired === undefined) return planRemoved(request, toolbox);
  const table = await toolbox.table(request.desired.table);
  const item = await table.get(request.key);
  const desired = asMade(request.desired, request.before, item);
  const task = new Task(request, desired, toolbox, table, await fill(desired, request, toolbox));
  const planned = await planDesired(task, item);
  return desired === request.desired ? planned : { ...planned, notes: [...planned.notes, FORMER_INPUT] };
}
