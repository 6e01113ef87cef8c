import { groupBy } from "../../data/collections.js";
import type { Data } from "../../data/data.js";
import { type JsonStyle, sortedJson } from "../../data/json.js";
import { type Change, subjectOf } from "../../engine/change.js";
import {
  isDeleting,
  type Operation,
  type Plan,
  type PlanRequest,
  type SubjectProblem,
  type WriteGuard,
} from "../../engine/target.js";
import { UNKNOWN } from "../../tofu/changes.js";
import { applySteps, type Step } from "../kubernetes/apply/steps.js";
import {
  addressesIn,
  deliver,
  type Delivery,
  type DeliveryRequest,
  planSecrets,
  secretItems,
  secretSubject,
} from "../kubernetes/outputs/delivery.js";
import { outputKey, type Outputs, outputText } from "../kubernetes/outputs/secret.js";
import { BOOKKEEPING } from "./configuration.js";
import { delivered, type Desired, type Entry, NAME, secretsOf, TAG_NAME } from "./desired.js";
import { type Services, type Task, together } from "./task.js";

/** The version in qontract-reconcile's annotations. */
const VERSION = "0.5.5";

/** Output values by name. Undefined stands for one that only the apply can tell. */
export type Values = ReadonlyMap<string, Data | undefined>;

export interface OutputSource {
  readonly planned: Values;
  /** Reads the state after the apply. */
  readonly applied: () => Promise<Values>;
  /** The change in Git that an entry's outputs follow from. */
  readonly causeOf: (entry: Entry) => string | undefined;
}

export function prefixOf(output: string): string {
  return output.split("__", 1).join();
}

/** Enough of Python's `str` for DNS records, whose texts hold no quote. */
const PYTHON: JsonStyle = { comma: ", ", colon: ": ", string: (text) => `'${text}'`, numeral: ({ text }) => text };

/** A certificate's validation records are the one list among the types' outputs. This is qontract-reconcile's text. */
function printed(value: Data): string {
  if (!Array.isArray(value)) return outputText(value);
  return value.length === 0 ? "" : sortedJson(value, PYTHON);
}

/** An entry that has no outputs yet is left out. */
function deliveriesOf(entries: readonly Entry[], values: Values): (Delivery & { entry: Entry })[] {
  const wanted = [...values].filter(([name]) => !name.includes(`__${BOOKKEEPING}`));
  const byPrefix = groupBy(wanted, ([name]) => prefixOf(name));
  const stored = new Set([...values.keys()].map(prefixOf));
  const outputsOf = (prefix: string | undefined, spell: typeof outputText, keys = /^/): Outputs =>
    Object.fromEntries(
      (byPrefix.get(prefix ?? "") ?? [])
        .map(([name, value]): [string, string] => [outputKey(name), value === undefined ? UNKNOWN : spell(value)])
        .filter(([key]) => keys.test(key)),
    );
  return entries
    .filter(({ prefix, outputs }) => (Object.keys(outputs).length > 0 ? byPrefix : stored).has(prefix))
    .map((entry) => ({
      entry,
      target: entry.target,
      outputs: {
        ...outputsOf(entry.loginFrom, printed, /^db\.(?:user|password)$/),
        ...outputsOf(entry.prefix, entry.module ? outputText : printed),
      },
    }));
}

/** Takes an account's outputs to Vault, and then to the clusters. */
export class OutputPlanner {
  constructor(
    private readonly request: PlanRequest<Desired>,
    private readonly desired: Desired,
    private readonly source: OutputSource,
    private readonly services: Services,
  ) {}

  async plan(): Promise<Plan<Task>> {
    const [copies, secrets] = await Promise.all([this.planCopies(), this.planSecrets()]);
    return { ...secrets, operations: [...copies, ...secrets.operations] };
  }

  private causeOf(entry: Entry): string | undefined {
    const subject = secretSubject(entry.target);
    return this.request.reviewed.has(subject) ? subject : this.source.causeOf(entry);
  }

  private async planCopies(): Promise<Operation<Task>[]> {
    const { vaultOutputPath: root } = this.request.settings.terraformResources;
    if (root === undefined) return [];
    const { vault } = this.services;
    const nameOf = ({ target }: Delivery): string => `${target.connection.cluster}/${target.namespace}/${target.name}`;
    const pathOf = (delivery: Delivery): string => `${root}/${NAME}/${nameOf(delivery)}`;
    const planCopy = async (delivery: Delivery & { entry: Entry }): Promise<{ entry: Entry; change: Change }[]> => {
      const action = await vault.actionFor(pathOf(delivery), delivery.outputs);
      const { entry } = delivery;
      const about = { kind: "VaultSecret", name: nameOf(delivery), claims: [], cause: this.causeOf(entry) };
      return action ? [{ entry, change: { action, ...about } }] : [];
    };
    const due = (await Promise.all(deliveriesOf(this.desired.entries, this.source.planned).map(planCopy))).flat();
    const entries = due.map(({ entry }) => entry);
    return together(
      due.map(({ change }) => change),
      "change",
      async (guard) => {
        for (const delivery of deliveriesOf(entries, await this.source.applied())) {
          await vault.write(pathOf(delivery), delivery.outputs, guard);
        }
        return [];
      },
    );
  }

  private deliveryRequest(deliveries: readonly Delivery[]): DeliveryRequest {
    const { request, desired } = this;
    const { key, previous } = request;
    const served = addressesIn(previous?.items ?? []).filter(
      ({ connection }) => !desired.pausedClusters.includes(connection.cluster),
    );
    return {
      ...request,
      owner: { integration: TAG_NAME, version: VERSION, shard: key, caller: key },
      deliveries,
      before: secretsOf(request.before),
      previous: previous && { ...previous, items: secretItems(served) },
    };
  }

  private async planSecrets(): Promise<Plan<Task>> {
    const { clusters } = this.services;
    const entries = delivered(this.desired);
    const plan = await planSecrets(this.deliveryRequest(deliveriesOf(entries, this.source.planned)), clusters);
    const bySubject = new Map(entries.map((entry) => [secretSubject(entry.target), entry]));
    const writes = plan.changes
      .filter(({ phase }) => !isDeleting(phase))
      .map(({ change }) => {
        const entry = bySubject.get(change.cause ?? subjectOf(change));
        return { ...change, cause: (entry && this.causeOf(entry)) ?? change.cause };
      });
    const homes = new Set(writes.map(({ namespace }) => namespace));
    const due = entries.filter(({ target }) => homes.has(`${target.connection.cluster}/${target.namespace}`));
    const write: Task = async (guard) => {
      const request = this.deliveryRequest(deliveriesOf(due, await this.source.applied()));
      return deliver(request, clusters, guard, writes);
    };
    const stepsIn = (isLate: boolean): Step[] =>
      (plan.chores ?? []).flatMap(({ phase, step }) => (isDeleting(phase) === isLate ? step : []));
    const [marks, releases] = [stepsIn(false), stepsIn(true)];
    // What is to outlive a Secret is cut loose from it first.
    const remove = async (step: Step, guard: WriteGuard): Promise<SubjectProblem[]> => {
      const errors = await applySteps(releases.splice(0), clusters, guard);
      return errors.length > 0 ? errors : applySteps([step], clusters, guard);
    };
    const doomed = groupBy(
      plan.changes.filter(({ phase }) => isDeleting(phase)),
      ({ step }) => step,
    );
    const deletions = [...doomed].map(([step, group]): Operation<Task> => ({
      phase: "delete",
      step: (guard) => remove(step, guard),
      changes: group.map(({ change }) => change),
    }));
    const marking: Operation<Task> = {
      phase: "change",
      step: (guard) => applySteps(marks, clusters, guard),
      changes: [],
    };
    const operations = [...together(writes, "change", write), ...deletions, ...(marks.length > 0 ? [marking] : [])];
    return { errors: plan.errors, notes: plan.notes, operations };
  }
}
