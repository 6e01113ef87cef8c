import { once } from "../../data/collections.js";
import type { DataMap } from "../../data/data.js";
import { hashOf, sameJson, sortedJson } from "../../data/json.js";
import { type Change, subjectOf } from "../../engine/change.js";
import type { PlanRequest } from "../../engine/target.js";
import { Failure } from "../../errors/problem.js";
import { duration } from "../../text/words.js";
import { unapprovedRisks } from "../kubernetes/outputs/late-risks.js";
import { liveSecret } from "../kubernetes/outputs/stamped.js";
import { decide, type Verdict, type Wish } from "./decide.js";
import { lossChange } from "./describe.js";
import { type DesiredResource, isFolder } from "./desired.js";
import { type Input, parseInput, secretsIn, storedWithSecrets, withSecrets } from "./input.js";
import type { Item } from "./item.js";
import { decodedData, LogFilter } from "./log.js";
import { KubernetesRunner } from "./runners/kubernetes.js";
import { LocalRunner } from "./runners/local.js";
import type { Loss, Runner, Work } from "./runners/runner.js";
import type { StateTable } from "./table.js";
import type { Toolbox } from "./toolbox.js";

const PROGRESS_MS = 30_000;

/** What a run of the module is given, and what its item records of that. */
type Order = Work & { readonly hash: string; readonly storedInput: string };

/** One resource, with what its plan and its apply both need. It holds secrets. */
export class Task {
  readonly wish: Wish;
  /** The plan's changes. By the time of an apply they have passed the gate. */
  shown: readonly Change[] = [];
  /** What Vault has added to the stored inputs that its runs were given. */
  private readonly storedSecrets: string[] = [];

  constructor(
    readonly request: PlanRequest<DesiredResource>,
    readonly desired: DesiredResource,
    readonly toolbox: Toolbox,
    readonly table: StateTable,
    /** The input with its secrets. Undefined while it waits for the outputs of a resource that it is built on. */
    readonly filled: Input | undefined,
  ) {
    const { configuration: module, isOverridden } = desired.module;
    this.wish = { action: desired.action, hash: hashOf((filled ?? desired.input).data), module, isOverridden };
  }

  /** The task with what Vault has by now, since a resource that it is built on may have run after the plan. */
  async refilled(): Promise<Task> {
    const { request, desired, toolbox, table, shown } = this;
    const filled = await withSecrets(desired.input, toolbox.clients.clusters.vault);
    if (sameJson(filled, this.filled)) return this;
    return Object.assign(new Task(request, desired, toolbox, table, filled), { shown });
  }

  verdictOn(item: Item | undefined): Verdict {
    return decide(item, this.wish, { now: Date.now(), attempts: this.request.settings.externalResources.attempts });
  }

  /** The runner of the resource's present module. */
  readonly runner = once(async (): Promise<Runner> => {
    const { desired, toolbox, request, requireApproved } = this;
    const [{ code }, { access }, { settings }] = [desired.module, desired, request];
    if (code === null || access === null) return this.jobRunner();
    return new LocalRunner({ ...toolbox.clients, ...desired, code, access, settings, requireApproved });
  });

  private async jobRunner(): Promise<Runner> {
    const [{ key, module, workers }, { clusters, env, secrets }] = [this.desired, this.toolbox.clients];
    if (workers === null) {
      throw new Failure(
        "A Job of this resource has not been collected. Restore workers_cluster and workers_namespace until it is.",
      );
    }
    const { dryRunMinutes } = this.request.settings.externalResources;
    const api = await clusters.connect(workers.connection);
    return new KubernetesRunner({ key, module, api, namespace: workers.namespace, env, secrets, dryRunMinutes });
  }

  /** The runner that has the item's run. An image's Job outlasts a switch to a folder. */
  runnerOf(item: Item): Promise<Runner> {
    const isLeftOver = !isFolder(item.module.image) && this.desired.module.code !== null;
    return isLeftOver ? this.jobRunner() : this.runner();
  }

  /** The run that the item records. */
  orderIn({ action, module, hash, input }: Item): Order {
    const { vault } = this.toolbox.clients.clusters;
    const learn = (json: string): string => {
      this.storedSecrets.push(...secretsIn(parseInput(json)));
      return json;
    };
    return {
      action,
      module,
      hash,
      storedInput: learn(input),
      input: () => storedWithSecrets(input, vault).then(learn),
    };
  }

  /** The run that is wished for. A destruction repeats the last one's input and image; a folder exists only as it is now. */
  nextOrder(item: Item | undefined): Order {
    const { action, hash, module } = this.wish;
    if (action === "Destroy" && item) {
      const isStored = !isFolder(item.module.image) && !isFolder(module.image);
      return this.orderIn({ ...item, action, module: isStored ? item.module : module });
    }
    const input = (): Promise<string> => Promise.resolve(sortedJson(this.filled));
    return { action, module, hash, storedInput: sortedJson(this.desired.input), input };
  }

  unapproved(late: readonly Change[]): Promise<Change[]> {
    return unapprovedRisks(this.request, this.shown, late);
  }

  private readonly requireApproved = async (losses: readonly Loss[]): Promise<void> => {
    if (losses.length === 0) return;
    const filter = await this.logFilter();
    const changes = losses.map((loss) => lossChange(this.desired.key, filter.address(loss)));
    const subjects = (await this.unapproved(changes)).map(subjectOf);
    if (subjects.length === 0) return;
    throw new Failure(
      `The module would delete or replace ${subjects.join(", ")}. If that is meant, add an approval for each to shardgate.yml, with the shard ${this.desired.key}.`,
    );
  };

  /** The target Secret before this run. A cluster that cannot be asked holds back the Secret, and not the resource. */
  readonly secretBefore = once((): Promise<DataMap | undefined> =>
    liveSecret(this.toolbox.clients.clusters, this.desired.target).catch(() => undefined),
  );

  async logFilter(): Promise<LogFilter> {
    const outputs = decodedData((await this.secretBefore()) ?? {});
    const inputs = [...this.storedSecrets, ...secretsIn(this.filled ?? this.desired.input)];
    return new LogFilter(this.toolbox.clients.secrets, outputs, sortedJson(this.desired.input), inputs);
  }

  say(message: string): void {
    this.toolbox.clients.log(`${this.desired.key}: ${message}`);
  }

  /** Says now and then that `work` goes on, so that a long wait does not look like a hung job. */
  async showingProgress<T>(what: string, work: Promise<T>): Promise<T> {
    const started = Date.now();
    const timer = setInterval(() => void this.say(`${what} for ${duration(Date.now() - started)}`), PROGRESS_MS);
    try {
      return await work;
    } finally {
      clearInterval(timer);
    }
  }
}
