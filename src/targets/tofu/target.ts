import { groupBy } from "../../data/collections.js";
import { type DataMap, same } from "../../data/data.js";
import { type Change, subjectOf } from "../../engine/change.js";
import { EMPTY_PLAN, type Plan, type PlanRequest, type PolicyInput, type Target } from "../../engine/target.js";
import { Failure } from "../../errors/problem.js";
import { describePlan } from "../../tofu/changes.js";
import { planBefore } from "../../tofu/plan-before.js";
import { plannedOutputs, type TofuPlan } from "../../tofu/plan.js";
import { StagedApply } from "../../tofu/staged-apply.js";
import type { State } from "../../tofu/state.js";
import { TofuFailure } from "../../tofu/workspace.js";
import { secretDocuments } from "../kubernetes/outputs/delivery.js";
import { publicSecret } from "../kubernetes/outputs/secret.js";
import { blueGreenWarnings } from "./blue-green.js";
import { bucketRefusals } from "./bucket-defaults.js";
import { compare, DELETE_KEYS, OUTPUTS, PROVIDER } from "./compare.js";
import { configurationOf } from "./configuration.js";
import { rulesFor } from "./deletions.js";
import {
  accountShape,
  blocksOf,
  type Desired,
  emptied,
  type Entry,
  secretsOf,
  STATE_CLAIM,
  stateClaim,
} from "./desired.js";
import { resolveInputs } from "./inputs.js";
import { open, type Opened } from "./open.js";
import { OutsideInputs } from "./outside/outside.js";
import { planKeys } from "./plan-keys.js";
import { OutputPlanner, type OutputSource, prefixOf, type Values } from "./plan-outputs.js";
import { blockSubject, judgeResources, placeDiagnostics, removals } from "./plan-resources.js";
import { runTasks, type Services, type Task, together } from "./task.js";
import { isOnlyMarked, markOldUserData } from "./unmarked-state.js";

function valuesOf({ outputs }: State): Values {
  return new Map([...outputs].map(([name, { value }]) => [name, value]));
}

/** Plans one account: its resources, its access keys, and then what follows from its outputs. */
class AccountPlanner {
  /** A live plan adds the resources that follow from outside inputs. */
  private desired: Desired;
  private readonly outside: OutsideInputs;

  constructor(
    private readonly request: PlanRequest<Desired>,
    private readonly services: Services,
  ) {
    this.desired = request.desired ?? emptied(accountShape.parse(request.previous?.connection));
    this.outside = new OutsideInputs(request.settings.terraformResources, services);
  }

  async plan(): Promise<Plan<Task>> {
    const { request, desired, services } = this;
    if (this.hasNoState()) return this.planOutputs(new Map());
    const heir = request.desired && !this.isIdle() ? undefined : await request.claimant(stateClaim(desired.account));
    if (heir !== undefined) {
      const plan = await this.planOutputs(new Map());
      return { ...plan, notes: [`Its state, and all that is in it, now belongs to ${heir}.`, ...plan.notes] };
    }
    this.desired = await this.outside.expand(desired);
    const opened = await open(this.desired, request.settings, services);
    const state = await opened.readState();
    this.refuseLostState(state);
    const isEmpty = desired.entries.length === 0 && state.resources.length === 0 && state.outputs.size === 0;
    return isEmpty ? this.planOutputs(new Map()) : this.planResources(opened, state);
  }

  /** Delivers the outputs that the state has. It deletes nothing, and leaves the shard for a full run to finish. */
  async planOutputsOnly(): Promise<Plan<Task>> {
    if (this.hasNoState()) return { ...EMPTY_PLAN, isPartial: true };
    const { readState } = await open(this.desired, this.request.settings, this.services);
    const { operations, errors } = await this.planOutputs(valuesOf(await readState()));
    const notes = ["Outputs only: no cloud resource was looked at."];
    const writes = operations.filter(({ phase, changes }) => phase !== "delete" && changes.length > 0);
    return { operations: writes, errors, notes, isPartial: true };
  }

  /** With neither entries nor a `terraformState`, the account claims no state. */
  private isIdle(): boolean {
    return this.desired.account.state === null && this.desired.entries.length === 0;
  }

  /** An idle account's token need not name a state. It is opened only to delete what its last entries made. */
  private hasNoState(): boolean {
    const { before, previous } = this.request;
    return this.isIdle() && !before?.entries.length && !previous?.items.includes(stateClaim(this.desired.account));
  }

  private planOutputs(planned: Values, source: Partial<OutputSource> = {}): Promise<Plan<Task>> {
    const unchanged = { planned, applied: () => Promise.resolve(planned), causeOf: () => undefined };
    return new OutputPlanner(this.request, this.desired, { ...unchanged, ...source }, this.services).plan();
  }

  /** Planning on an empty state would make everything a second time, and give every database a new password. */
  private refuseLostState(state: State): void {
    const { previous, isKnown, before } = this.request;
    const current = stateClaim(this.desired.account);
    const hasMoved = previous?.items.some((item) => item.startsWith(STATE_CLAIM) && item !== current);
    if (!hasMoved || !isKnown || !before?.entries.length || state.resources.length > 0) return;
    throw new Failure("The account's state has a new place, and nothing is there. Copy the state there first.");
  }

  /** Outputs show in Secrets. They are changes of their own only where nothing else would get them into the state. */
  private outputChanges(plan: TofuPlan, deletes: boolean): Change[] {
    const [cause] = this.request.reviewed;
    const due = Object.entries(plan.output_changes).flatMap(([name, { actions }]) =>
      actions.includes("no-op") || (deletes && actions.includes("delete")) ? [] : name,
    );
    return [...groupBy(due, prefixOf)].map(([name, outputs]) => {
      const note = `Only the state changes: ${outputs.map((output) => output.slice(name.length + 2)).join(", ")}.`;
      return { action: "update", kind: OUTPUTS, name, claims: [], note, cause };
    });
  }

  private async planResources(opened: Opened, state: State): Promise<Plan<Task>> {
    const { request, desired, services, outside } = this;
    const { workspace } = opened;
    const inputs = await resolveInputs(
      { desired: request.desired ?? desired, before: request.before },
      state,
      services,
    );
    const variables = { ...inputs, ...(await outside.variables(desired, opened, state)) };
    workspace.setVariables(variables);
    // A module's variable has the name that follows the entry's prefix.
    const names = Object.keys(inputs).flatMap((name) => [name, name.slice(prefixOf(name).length + 2)]);
    workspace.conceal(Object.values(inputs), names);
    await workspace.write(
      "removed.tf",
      removals(desired, state, (subject) => request.isForgotten(subject)),
    );
    let saved = await workspace.plan();
    const corrections = outside.corrections(saved.plan);
    if (Object.keys(corrections).length > 0) {
      workspace.setVariables({ ...variables, ...corrections });
      saved = await workspace.plan();
    }
    const rules = rulesFor(desired.deletions, [...state.outputs.keys()].map(prefixOf));
    markOldUserData(saved.plan);
    const described = describePlan(saved.plan).filter(({ resource }) => !isOnlyMarked(resource));
    const resources = await judgeResources(request, desired, described, rules);
    const refusals = await bucketRefusals(saved.plan.resource_changes, blocksOf(desired), async (bucket, region) =>
      (await import("./s3-client.js")).guardsOf(opened.login, bucket, region ?? desired.account.region),
    );
    const keys = await planKeys(desired, state, opened, [...resources.changes.values()]);
    const planned = plannedOutputs(saved.plan);
    for (const name of keys.outputs) planned.set(name, undefined);
    let applied: Values | undefined;
    const outputs = await this.planOutputs(planned, {
      applied: async () => (applied ??= valuesOf(await opened.readState())),
      causeOf: (entry) => (keys.renewed.includes(entry) ? subjectOf(DELETE_KEYS) : this.reviewedPartOf(entry)),
    });
    const staged = new StagedApply(workspace, saved, resources.kept);
    const begin: Task = (guard) => staged.begin(guard).then(() => [], placeDiagnostics);
    const finish: Task = async (guard) => {
      const errors = await staged.finish(guard).then(() => [], placeDiagnostics);
      const delivered = applied;
      if (errors.length > 0 || delivered === undefined) return errors;
      // An output may have listed what is gone now.
      applied = valuesOf(await opened.readState());
      const writes = outputs.operations
        .filter(({ phase, changes }) => phase === "change" && changes.length > 0)
        .map(({ step }) => step);
      return this.differ(delivered, applied) ? runTasks(writes, guard) : [];
    };
    const changesIn = (isLate: boolean): Change[] =>
      [...resources.changes].flatMap(([resource, change]) => (staged.late.has(resource) === isLate ? change : []));
    const [early, last] = [changesIn(false), together(changesIn(true), "delete", finish)];
    const first = together(early.length > 0 ? early : this.outputChanges(saved.plan, last.length > 0), "change", begin);
    return {
      operations: [...first, ...keys.operations, ...last, ...outputs.operations],
      errors: [...resources.errors, ...refusals, ...keys.errors, ...outputs.errors],
      notes: [...blueGreenWarnings(saved.plan.resource_changes), ...outputs.notes],
      policyInputs:
        request.settings.policies.length > 0 ? [this.policyInputOf(workspace.publicPlan(saved))] : undefined,
    };
  }

  /** Secret variables look the same at any commit. Those of outside inputs may not. */
  private policyInputOf(after: DataMap): PolicyInput {
    const providers = this.request.reviewed.has(subjectOf(PROVIDER));
    const variables = this.desired.entries.some(({ lookups }) => lookups !== undefined);
    return { before: planBefore(after, { providers, variables }), after };
  }

  /** Whether the outputs of the entries that remain differ. */
  private differ(before: Values, after: Values): boolean {
    const prefixes = new Set(this.desired.entries.map(({ prefix }) => prefix));
    const names = [...before.keys(), ...after.keys()].filter((name) => prefixes.has(prefixOf(name)));
    return names.some((name) => !same(before.get(name), after.get(name)));
  }

  private reviewedPartOf({ prefix, loginFrom = prefix, blocks }: Entry): string | undefined {
    const outputs = [prefix, loginFrom].map((name) => subjectOf({ kind: OUTPUTS, name }));
    return [...outputs, ...Object.keys(blocks).map(blockSubject)].find((subject) => this.request.reviewed.has(subject));
  }
}

/** One Terraform configuration and state, with each entry's outputs in a Secret. */
export function tofuTarget(services: Services): Target<Desired, Task> {
  return {
    policyInputName: "Terraform plan",
    documents: (before, after) => secretDocuments(secretsOf(before), secretsOf(after)),
    show: (desired) => [configurationOf(desired, desired.account), ...secretsOf(desired).map(publicSecret)],
    compare,
    plan(request) {
      const planner = new AccountPlanner(request, services);
      return (services.outputsOnly ? planner.planOutputsOnly() : planner.plan()).catch((error: unknown) => {
        throw error instanceof TofuFailure ? new Failure(placeDiagnostics(error)) : error;
      });
    },
    apply: runTasks,
  };
}
