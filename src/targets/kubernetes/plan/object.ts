import { type DataMap, dig, withField } from "../../../data/data.js";
import { type Action, type Change, type ChangedValues, changesValues } from "../../../engine/change.js";
import type { SubjectProblem } from "../../../engine/target.js";
import { Failure } from "../../../errors/problem.js";
import { ApiError } from "../../../kubernetes/api/api-error.js";
import type { DesiredObject } from "../../../kubernetes/objects/desired.js";
import {
  claimOf,
  idOf,
  NAMESPACE_TYPE,
  namespaceId,
  type ObjectId,
  typeOf,
} from "../../../kubernetes/objects/identity.js";
import { qontractHash } from "../../../kubernetes/objects/qontract-hash.js";
import { violation } from "../../../kubernetes/objects/rules.js";
import { type Addressed, refusalOf, type Step } from "../apply/steps.js";
import { type DryRun, type Endpoint, isTerminating, pathTo, serverApply, tryCreation, uidOf } from "../apply/writes.js";
import { about, creationOf, riskOfLosing } from "../compare.js";
import {
  FieldOwners,
  isOursAlone,
  type TakeOver,
  withoutOurHold,
  withoutToolsMarks,
} from "../fields/field-managers.js";
import { Forecast, type Outlook } from "../fields/forecast.js";
import { IgnoredFields } from "../fields/ignored.js";
import { withFilledIn, withLiveReplicas, withRestartMarks } from "../fields/live-fields.js";
import { holds } from "../fields/simulate.js";
import { isMixed, Masking } from "../masking.js";
import { phaseOfWrite } from "../order.js";
import {
  comparable,
  describeOwner,
  hashMark,
  installationMarkOf,
  managerFor,
  ownershipOf,
  stamped,
  storedHash,
  wasWrittenWithSecrets,
} from "../ownership.js";
import { definitionChanges, isArriving, type PlanContext, type PlannedChange, stepFor } from "./context.js";
import {
  excuseFor,
  immutability,
  type Immutability,
  requireCreatable,
  silentlyImmutable,
  tryElsewhere,
} from "./refusals.js";
import { type Holder, withoutUniqueValues } from "./unique-values.js";

export interface Wanted {
  readonly object: DesiredObject;
  /** The body with its secrets filled in. */
  readonly filled: DataMap;
  readonly before: DesiredObject | undefined;
  /** The generated object that this one succeeds. */
  readonly predecessor?: DesiredObject;
}

export type Write = PlannedChange<Step & { verb: "apply" | "replace" }>;

/** A desired object, with its write if it needs one. */
export interface Member<W extends Write | undefined = Write | undefined> {
  readonly planner: ObjectPlanner;
  readonly write: W;
}

/** Works out what must happen to one desired object. */
export class ObjectPlanner {
  id: ObjectId;
  live: DataMap | undefined;
  /** Those whose port or host it takes. */
  holders: readonly Holder[] = [];
  private masking: Masking;
  /** The body with its secrets filled in, and with what it keeps of the live object. */
  private filled: DataMap;
  private hash: string;
  private isAutoscaled = false;
  /** To its ignored fields. What is made anew each time has none. */
  private pointers: readonly string[] = [];
  private readonly warnings = new Set<string>();
  private readonly dryRun: DryRun = { onWarning: (text) => this.warnings.add(text) };

  constructor(
    private readonly context: PlanContext,
    readonly wanted: Wanted,
    private readonly holdersOf: (body: DataMap) => Promise<Holder[]>,
  ) {
    this.id = idOf(wanted.filled, context.home);
    this.masking = new Masking(wanted.before, wanted.object);
    this.filled = wanted.filled;
    this.hash = wanted.object.hash ?? qontractHash(wanted.filled);
  }

  /** Undefined when the object is as it should be. */
  plan(): Promise<Write | undefined> {
    this.pointers = this.context.request.ignored(this.subject);
    return this.asking(async (endpoint) => {
      if (this.live === undefined)
        return this.planCreation(endpoint, (body) => serverApply(endpoint, body, this.dryRun));
      await this.keepLiveFields(this.live);
      return this.planUpdate(endpoint, this.live);
    });
  }

  /** For an object that is made anew, whatever is there. */
  planAfresh(): Promise<Write> {
    return this.asking((endpoint) =>
      this.planCreation(endpoint, (body) =>
        this.live ? requireCreatable(endpoint, body, this.live) : tryCreation(endpoint, body, this.dryRun),
      ),
    );
  }

  /** Writes the object although it is as it should be. */
  get rewrite(): Step {
    return { ...this.stepTo(undefined), ignored: undefined };
  }

  /** For an object that needs no write: lets go of its ignored fields, and records the hash after an edit of those. */
  get upkeep(): Step[] {
    const { live, context, hash, ignored } = this;
    if (!live || !ignored || ownershipOf(live, context.owner) !== "ours") return [];
    const [address, steps]: [Addressed, Step[]] = [stepFor(context, this.id), []];
    if (withoutOurHold(live, ignored)) steps.push({ ...address, verb: "disown", ignored });
    if (storedHash(live) !== hash) steps.push({ ...address, verb: "patch", body: hashMark(hash) });
    return steps;
  }

  /** Whether we wrote something else than is wanted now, as opposed to somebody changing the live object. */
  get isOutdated(): boolean {
    const { live, wanted } = this;
    if (live === undefined || ownershipOf(live, this.context.owner) !== "ours") return false;
    return storedHash(live) !== this.hash && withRestartMarks(wanted.filled, live) === wanted.filled;
  }

  get subject(): string {
    return stepFor(this.context, this.shownId).subject;
  }

  /** A generated name differs between the plan and the apply, so the one in Git is shown. */
  private get shownId(): ObjectId {
    return { ...this.id, name: idOf(this.wanted.object.body, "").name };
  }

  private get body(): DataMap {
    return this.kept(this.stamp(this.filled));
  }

  private get ignored(): IgnoredFields | undefined {
    return this.pointers.length > 0 ? IgnoredFields.of(this.stamp(this.filled), this.pointers) : undefined;
  }

  /** With the live values in the ignored fields. */
  private kept(body: DataMap): DataMap {
    return (this.live && IgnoredFields.of(body, this.pointers)?.keptFrom(this.live)) ?? body;
  }

  private stamp(body: DataMap): DataMap {
    // An ignored field may keep a secret that Git no longer puts there.
    const keepsSecrets = this.pointers.length > 0 && this.live && wasWrittenWithSecrets(this.live);
    return stamped(body, this.context.owner, this.hash, isMixed(this.wanted.object) || keepsSecrets === true);
  }

  private async asking<T>(plan: (endpoint: Endpoint) => Promise<T>): Promise<T | Write> {
    const { api, live, notes } = this.context;
    const resource = await api.discovery.find(this.id.apiVersion, this.id.kind);
    if (resource === undefined) {
      if (definitionChanges(this.context, this.id)) return this.planUnserved();
      this.fail(
        `The cluster does not serve ${this.id.kind} in ${this.id.apiVersion}. Correct the kind and apiVersion, or add its CustomResourceDefinition.`,
      );
    }
    if (!resource.namespaced && this.id.namespace !== "") await this.widen();
    this.live = await live.get(resource, this.id);
    this.masking = new Masking(this.wanted.before, this.wanted.object, this.live);
    try {
      const planned = await plan({ api, resource, id: this.id });
      for (const text of planned ? this.warnings : [])
        notes.push(`The API server warns about ${this.subject}: ${this.masking.warning(text)}`);
      return planned;
    } catch (error) {
      throw new Failure(refusalOf(error, this.subject, this.masking));
    }
  }

  /** The version arrives in this run. The object may well exist under an older one. */
  private async planUnserved(): Promise<Write> {
    const { api, live } = this.context;
    const unverified = "its CustomResourceDefinition arrives with it";
    const resource = await api.discovery.findInGroup(this.id.apiVersion, this.id.kind);
    if (resource?.namespaced === false) await this.widen();
    this.live = resource && (await live.get(resource, this.id));
    if (resource === undefined || this.live === undefined) return this.creation(unverified);
    this.masking = new Masking(this.wanted.before, this.wanted.object, this.live);
    const { result, takeOver } = this.forecast({ api, resource, id: this.id }, this.live).estimate();
    const moved = {
      before: this.wanted.before?.body,
      desired: this.body,
      ignored: this.ignored,
      released: {},
      ...takeOver,
      apiVersion: this.id.apiVersion,
    };
    return this.update(this.live, { result, takeOver: moved }, unverified) ?? this.creation(unverified);
  }

  private async keepLiveFields(live: DataMap): Promise<void> {
    const before = this.wanted.before?.body;
    const marked = withRestartMarks(this.filled, live);
    if (marked !== this.filled) this.hash = qontractHash(marked);
    const scaled = await withLiveReplicas({ desired: marked, before, live }, this.context.live);
    this.isAutoscaled = scaled !== undefined;
    this.filled = scaled ?? marked;
  }

  /** The body that we sent last, if it is one that is known here. */
  private lastSent(live: DataMap): DataMap | undefined {
    const isSent = (body: DataMap): boolean =>
      [body, withRestartMarks(body, live)].some((one) => qontractHash(one) === storedHash(live));
    return [this.wanted.filled, this.wanted.before?.body].find((body) => body && isSent(body));
  }

  private forecast(endpoint: Endpoint, live: DataMap): Forecast {
    const before = this.wanted.before?.body;
    const owners = new FieldOwners(live, managerFor(this.body), { before, desired: this.filled });
    this.filled = withFilledIn(this.filled, live, this.lastSent(live), owners);
    return new Forecast(endpoint, live, this.body, before, this.ignored);
  }

  private fail(message: string): never {
    const problem: SubjectProblem = { subject: this.subject, message };
    throw new Failure(problem);
  }

  /** Only the cluster knows that a custom kind has no namespace, so these checks could not be made offline. */
  private async widen(): Promise<void> {
    const { connection, home, request } = this.context;
    this.id = { ...this.id, namespace: "" };
    const message = request.desired && violation(request.desired.rules, this.shownId, home);
    if (message !== undefined) this.fail(message);
    const rival = await request.claimant(claimOf(connection.server, this.id));
    if (rival !== undefined) this.fail(`${this.subject} is also defined by ${rival}. Keep it in one of them.`);
  }

  private async planCreation(endpoint: Endpoint, attempt: (body: DataMap) => Promise<unknown>): Promise<Write> {
    const { level, isApplying } = this.context.request;
    const isHomeless = isArriving(this.context, namespaceId(this.id.namespace));
    const arrival = "its namespace arrives with it";
    // In an apply, the write is as good a test.
    if (level === "read-only" || (isHomeless && isApplying)) return this.creation(isHomeless ? arrival : undefined);
    try {
      if (!isHomeless) return await attempt(this.body).then(() => this.creation());
      const isChecked = await tryElsewhere(endpoint, this.body, this.dryRun);
      return this.creation(isChecked ? `${arrival}, so only its schema was checked` : arrival);
    } catch (error) {
      return this.creation(await this.excuse(error, endpoint));
    }
  }

  /** Why the refusal will not hold when the object is written. Throws it where it will. */
  private async excuse(error: unknown, endpoint: Endpoint): Promise<string> {
    const excuse = excuseFor(error, this.context, this.id, this.wanted.filled);
    if (excuse !== undefined) return excuse;
    this.holders = error instanceof ApiError ? await this.holdersOf(this.body) : [];
    if (this.holders.length === 0) throw error;
    const others = [...this.holders.map(({ live }) => live), ...(this.live ? [this.live] : [])];
    await tryCreation(endpoint, withoutUniqueValues(this.body, others), this.dryRun);
    return `${this.holders.map(({ subject }) => subject).join(", ")} must first give up a port or host`;
  }

  private async planUpdate(endpoint: Endpoint, live: DataMap, attempts = 3): Promise<Write | undefined> {
    const { request, owner, api, notes } = this.context;
    if (isTerminating(live)) this.fail(`${this.subject} is being deleted. Run this again once it has gone.`);
    const objection = this.context.objection?.(live);
    if (objection !== undefined) this.fail(`${this.subject} ${objection}`);
    const isDue = request.reviewed.has(this.subject) || request.attempted.has(this.subject);
    const isAtRest = ownershipOf(live, owner) === "ours" && storedHash(live) === this.hash && !isDue;
    const silent = silentlyImmutable(live, this.kept(this.wanted.filled));
    if (isAtRest && !silent && isOursAlone(live) && holds(live, comparable(this.kept(this.filled)))) return undefined;
    if (silent && request.level === "server") await requireCreatable(endpoint, this.body, live);
    if (silent) return this.replacement(endpoint, live, silent);
    const forecast = this.forecast(endpoint, live);
    let outlook: Outlook;
    try {
      outlook = request.level === "server" ? await forecast.ask(this.dryRun) : forecast.estimate();
    } catch (error) {
      const isExcused = excuseFor(error, this.context, this.id, this.wanted.filled) !== undefined;
      const afresh = this.kept(this.stamp(this.wanted.filled));
      const immutable = !isExcused && (await immutability(endpoint, error, afresh, live));
      if (immutable) return this.replacement(endpoint, live, immutable);
      return this.update(live, forecast.estimate(), await this.excuse(error, endpoint));
    }
    // A controller's write between the two reads would show as our change.
    const [seen, asked] = [live, outlook.result].map((object) => dig(object, "metadata", "resourceVersion"));
    if (asked !== undefined && asked !== seen && attempts > 1) {
      this.live = await api.client.find(pathTo(endpoint));
      return this.live ? this.planUpdate(endpoint, this.live, attempts - 1) : this.creation();
    }
    const write = this.update(live, outlook);
    if (!write || !request.isUnannounced || isDue || !forecast.hasForeignFields) return write;
    notes.push(
      `${this.subject} has fields that Git lacks. They stay this time, since no plan of this version of shardgate has shown them. \`shardgate drift\` does.`,
    );
    return undefined;
  }

  private change(action: Action, details: Omit<Change, "action" | "kind" | "name" | "claims">): Change {
    return { action, ...about(this.context, this.shownId, this.wanted.filled), ...details };
  }

  private stepTo(takeOver: TakeOver | undefined): Step & { verb: "apply" } {
    const { body, masking, subject, ignored } = this;
    return { ...stepFor(this.context, this.id), subject, verb: "apply", body, masking, ignored, takeOver };
  }

  private write(change: Change, takeOver?: TakeOver): Write {
    return { change, phase: this.holders.length > 0 ? "replace" : phaseOfWrite(this.id), step: this.stepTo(takeOver) };
  }

  private creation(unverified?: string): Write {
    const { object, filled, predecessor } = this.wanted;
    const shown = idOf(object.body, "").name === this.id.name ? filled : object.body;
    return this.write(this.change("create", { ...creationOf(object, shown, predecessor), unverified }));
  }

  private riskOfTouching(live: DataMap): string | undefined {
    const ownership = typeOf(this.id) === NAMESPACE_TYPE ? undefined : ownershipOf(live, this.context.owner);
    if (ownership === "foreign") return "it takes a live object from another installation of shardgate";
    return ownership === "nobody's" ? "it changes a live object that no integration owns" : undefined;
  }

  private values(live: DataMap, result: DataMap): ChangedValues {
    const bodies = [this.wanted.filled, this.wanted.before?.body];
    return this.masking.update(withoutToolsMarks(live, bodies), withoutToolsMarks(result, bodies));
  }

  private update(live: DataMap, { result, takeOver }: Outlook, unverified?: string): Write | undefined {
    const { owner, request } = this.context;
    const values = this.values(live, result);
    const isSame = !changesValues(values);
    const ownership = ownershipOf(live, owner);
    const isRestamped =
      storedHash(live) !== this.hash && request.reviewed.has(this.subject) && this.pointers.length === 0;
    let note: string | undefined;
    if (ownership === "nobody's") note = "Adopted: no integration owned it.";
    else if (ownership === "foreign") note = `Taken over from installation ${installationMarkOf(live) ?? ""}.`;
    else if (ownership === "another's") note = `Taken over from ${describeOwner(live)}.`;
    else if (isSame && isRestamped) note = "No value changes; the manifest's hash is recorded.";
    else if (isSame) return undefined;
    else if (this.isAutoscaled) note = "Its replicas are left to the autoscaler.";
    const risk = isSame && ownership !== "foreign" ? undefined : this.riskOfTouching(live);
    return this.write(this.change("update", { ...values, note, risk, unverified }), takeOver);
  }

  private replacement(endpoint: Endpoint, live: DataMap, { fields, isUnsure }: Immutability): Write {
    const { masking, id } = this;
    // What was allocated to the old object goes with it.
    const desired = this.stamp(
      this.isAutoscaled
        ? withField(this.wanted.filled, ["spec", "replicas"], dig(live, "spec", "replicas") ?? null)
        : this.wanted.filled,
    );
    const ignored = IgnoredFields.of(desired, this.pointers);
    const body = this.kept(desired);
    const { result } = new Forecast(endpoint, live, body, this.wanted.before?.body, ignored).estimate();
    const names = fields.map((field) => masking.publicPart(field) || "A field");
    const doubt = isUnsure
      ? "the server refuses this change in place, and a new object has none of the old one's state"
      : undefined;
    const change = this.change("replace", {
      ...this.values(live, result),
      note: `${names.join(", ") || "A field"} cannot be changed in place.`,
      risk: riskOfLosing(id) ?? doubt ?? this.riskOfTouching(live),
    });
    const step = { ...stepFor(this.context, id), verb: "replace", body, masking, ignored, uid: uidOf(live) } as const;
    return { change, phase: "replace", step };
  }
}
