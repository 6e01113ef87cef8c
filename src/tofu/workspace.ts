import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { groupBy } from "../data/collections.js";
import type { Data, DataMap } from "../data/data.js";
import { parseJson } from "../data/json.js";
import type { WriteGuard } from "../engine/target.js";
import { Failure, messageOf } from "../errors/problem.js";
import type { Environment } from "../process/run.js";
import type { KnownSecrets } from "../secrets/known-secrets.js";
import { diagnose, type Diagnostic } from "./diagnostics.js";
import { codeOf } from "./literal.js";
import { Origins } from "./origins.js";
import { planShape, priorResources, sensitiveTexts, type TofuPlan } from "./plan.js";
import { PLAN_FILE, type TofuProcess } from "./process.js";
import { publicPlan } from "./public-plan.js";
import { SecretTexts } from "./secret-texts.js";
import { type State, stateShape } from "./state.js";

const UNSAVED_STATE = "errored.tfstate";
const LOCK_WAIT = "-lock-timeout=20s";
/** Linux allows 128 KiB for a variable and its name. */
const LONGEST_VARIABLE = 100_000;

interface PlanOptions {
  readonly destroy?: boolean;
  /** Changes only the state and its outputs. */
  readonly refreshOnly?: boolean;
  /** Limits the plan to these addresses, and what they depend on. */
  readonly targets?: readonly string[];
  readonly guard?: WriteGuard;
}

export class TofuFailure extends Failure {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ message }) => ({ message })));
  }
}

/** All parts hold secrets, so they stay in memory. */
export interface SavedPlan {
  readonly plan: TofuPlan;
  /** All that `tofu show -json` printed. */
  readonly json: string;
  readonly file: Buffer;
}

interface WorkspaceOptions {
  readonly process: TofuProcess;
  /** A private folder, which holds `folder`. */
  readonly scratch: string;
  /** The root module's folder. */
  readonly folder: string;
  readonly env: Environment;
  readonly secrets: KnownSecrets;
  /** Waits for a turn, since providers take much memory. */
  readonly inTurn: <T>(work: () => Promise<T>) => Promise<T>;
}

/** One root module in a private folder. `Tofu.open` makes it. */
export class Workspace {
  private variables: Environment = {};
  /** Those that are too long for the environment, such as a bundle of certificates, go through standard input. */
  private longVariables = "";
  private secretVariables: ReadonlySet<string> = new Set();
  /** Cut from this workspace's errors, however short. */
  private readonly sensitive = new SecretTexts();
  /** Those that came in through variables. */
  private readonly given = new SecretTexts();
  /** The plans that were made since the state was last written. */
  private current = new WeakSet<SavedPlan>();

  constructor(private readonly options: WorkspaceOptions) {}

  /** Values for input variables. They travel in the environment, so that no file holds them. */
  setVariables(values: Readonly<Record<string, string>>): void {
    const groups = groupBy(Object.entries(values), ([, value]) => Buffer.byteLength(value) > LONGEST_VARIABLE);
    const [short = [], long = []] = [groups.get(false), groups.get(true)];
    this.variables = Object.fromEntries(short.map(([name, value]) => [`TF_VAR_${name}`, value]));
    this.longVariables = long.map(([name, value]) => `${name} = ${codeOf(value)}\n`).join("");
  }

  /** Names secrets among the variables' values, and the variables by which any module gets them. */
  conceal(texts: readonly string[], variables: readonly string[] = []): void {
    this.sensitive.add(texts);
    this.given.add(texts);
    this.secretVariables = new Set(variables);
  }

  isCurrent(saved: SavedPlan): boolean {
    return this.current.has(saved);
  }

  /** Adds a file to the root module. */
  async write(name: string, content: string | Buffer): Promise<void> {
    await writeFile(join(this.options.folder, name), content);
  }

  async init(): Promise<void> {
    await this.run(["init", "-input=false", "-no-color"]);
  }

  /** The state as it is now. Its sensitive outputs become known secrets, but for those that `isPublic` names. */
  async state(isPublic: (output: string) => boolean = () => false): Promise<State> {
    const state = await this.pull();
    for (const [name, { value, sensitive }] of state.outputs) if (!isPublic(name)) this.hide(value, sensitive);
    return state;
  }

  /** It takes no lock and writes nothing. Applying it fails if the state has changed meanwhile. */
  async plan({ destroy, refreshOnly, targets = [], guard }: PlanOptions = {}): Promise<SavedPlan> {
    const options = [
      ...(destroy ? ["-destroy"] : []),
      ...(refreshOnly ? ["-refresh-only"] : []),
      ...targets.map((address) => `-target=${address}`),
      ...(this.longVariables === "" ? [] : ["-var-file=/dev/stdin"]),
    ];
    return this.withPlanFile(async (path) => {
      await this.run(
        ["plan", "-input=false", "-json", "-lock=false", `-out=${path}`, ...options],
        guard,
        this.longVariables,
      );
      const json = await this.run(["show", "-json", path], guard);
      const plan = this.parse(json, planShape, "plan");
      for (const { change } of plan.resource_changes) {
        this.hide(change.before, change.before_sensitive);
        this.hide(change.after, change.after_sensitive);
      }
      for (const { values, sensitive_values } of priorResources(plan)) this.hide(values, sensitive_values);
      const saved = { plan, json, file: await readFile(path) };
      this.current.add(saved);
      return saved;
    });
  }

  /** The plan's JSON as anyone may see it. */
  publicPlan({ plan, json }: SavedPlan): DataMap {
    const holdsSecret = (text: string): boolean => this.given.isIn(text) || this.options.secrets.redact(text) !== text;
    return publicPlan(json, new Origins(plan, this.given), holdsSecret);
  }

  /** Applies exactly what was planned, under the state's lock. It stops cleanly once the guard objects. */
  async apply({ file }: SavedPlan, guard: WriteGuard): Promise<void> {
    this.current = new WeakSet();
    await this.withPlanFile(async (path) => {
      await writeFile(path, file, { mode: 0o600 });
      try {
        await this.run(["apply", "-input=false", "-json", LOCK_WAIT, path], guard);
      } finally {
        await this.rescueState();
      }
    });
  }

  /** Takes resources out of the state, and leaves them as they are. */
  async forget(addresses: readonly string[], guard: WriteGuard): Promise<void> {
    this.current = new WeakSet();
    await this.run(["state", "rm", "-no-color", LOCK_WAIT, ...addresses], guard);
  }

  private async pull(): Promise<State> {
    const text = await this.run(["state", "pull", "-no-color"]);
    const state = this.parse(text.trim() === "" ? "{}" : text, stateShape, "state");
    this.hide(state.secrets, true);
    return state;
  }

  /** A state that could not be stored is left in the folder, which is about to go. So it gets another try. */
  private async rescueState(): Promise<void> {
    if (!existsSync(join(this.options.folder, UNSAVED_STATE))) return;
    await this.run(["state", "push", "-no-color", LOCK_WAIT, UNSAVED_STATE]).catch((error: unknown) => {
      throw new Failure(
        `The state could not be stored, so it lacks what this run made. Import that, or delete it. ${messageOf(error)}`,
      );
    });
  }

  private async withPlanFile<T>(work: (path: string) => Promise<T>): Promise<T> {
    const path = join(this.options.scratch, PLAN_FILE);
    try {
      return await work(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  private hide(value: Data | undefined, marks: Data | undefined): void {
    const texts = sensitiveTexts(value, marks);
    this.sensitive.add(texts);
    for (const text of texts) this.options.secrets.add(text);
  }

  private parse<T>(text: string, shape: z.ZodType<T>, what: string): T {
    const result = shape.safeParse(parseJson(text));
    if (result.success) return result.data;
    throw new Failure(`${this.options.process.program} gave a ${what} that cannot be read. Use version 1.10 or later.`);
  }

  private async run(args: readonly string[], guard?: WriteGuard, input?: string): Promise<string> {
    const { process, folder, env, secrets, inTurn } = this.options;
    const outcome = await inTurn(() => process.run(args, folder, { ...env, ...this.variables }, guard, input));
    if (outcome.ok) return outcome.stdout;
    // The error may quote an old value, or one that the failed apply has just made.
    if (args[0] === "plan" || args[0] === "apply") await this.pull().catch(() => undefined);
    const redact = (text: string): string => this.sensitive.redact(secrets.redact(text));
    const command = `${process.program} ${args[0] ?? ""}`;
    throw new TofuFailure(diagnose(outcome, command, { redact, variables: this.secretVariables }));
  }
}
