import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import type { Data } from "../common/data.js";
import { Failure } from "../common/problem.js";
import type { Environment } from "../common/run.js";
import type { KnownSecrets } from "../common/secrets.js";
import type { WriteGuard } from "../engine/integration.js";
import { diagnose, type Diagnostic, parseJson } from "./diagnostics.js";
import { planShape, sensitiveTexts, type TofuPlan } from "./plan.js";
import type { TofuProcess } from "./process.js";
import { type State, stateShape } from "./state.js";

export const PLAN_FILE = "saved.tfplan";

export class TofuFailure extends Failure {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ message }) => ({ message })));
  }
}

/** Both parts hold secrets, so they stay in memory. */
export interface SavedPlan {
  readonly plan: TofuPlan;
  readonly file: Buffer;
}

export interface Bench {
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

  constructor(private readonly bench: Bench) {}

  /** Values for input variables. They travel in the environment, so that no file holds them. */
  setVariables(values: Readonly<Record<string, Data>>): void {
    const text = (value: Data): string => (typeof value === "string" ? value : JSON.stringify(value));
    this.variables = Object.fromEntries(Object.entries(values).map(([name, value]) => [`TF_VAR_${name}`, text(value)]));
  }

  /** Adds a file to the root module. */
  async write(name: string, content: string): Promise<void> {
    await writeFile(join(this.bench.folder, name), content);
  }

  async init(guard?: WriteGuard): Promise<void> {
    await this.run(["init", "-input=false", "-no-color"], guard);
  }

  /** The state as it is now. Its sensitive outputs become known secrets, but for those that `isPublic` names. */
  async state(isPublic: (output: string) => boolean = () => false): Promise<State> {
    const text = await this.run(["state", "pull"]);
    const state = this.parse(text.trim() === "" ? "{}" : text, stateShape, "state");
    for (const [name, { value, sensitive }] of state.outputs) if (!isPublic(name)) this.hide(value, sensitive);
    return state;
  }

  /** It takes no lock and writes nothing. Applying it fails if the state has changed meanwhile. */
  async plan(options: { readonly destroy?: boolean; readonly guard?: WriteGuard } = {}): Promise<SavedPlan> {
    const { destroy, guard } = options;
    return this.withPlanFile(async (path) => {
      await this.run(
        ["plan", "-input=false", "-json", "-lock=false", `-out=${path}`, ...(destroy ? ["-destroy"] : [])],
        guard,
      );
      const plan = this.parse(await this.run(["show", "-json", path], guard), planShape, "plan");
      for (const { change } of plan.resource_changes) {
        this.hide(change.before, change.before_sensitive);
        this.hide(change.after, change.after_sensitive);
      }
      return { plan, file: await readFile(path) };
    });
  }

  /** Applies exactly what was planned, under the state's lock. It stops cleanly once the guard objects. */
  async apply({ file }: SavedPlan, guard: WriteGuard): Promise<void> {
    await this.withPlanFile(async (path) => {
      await writeFile(path, file, { mode: 0o600 });
      await this.run(["apply", "-input=false", "-json", "-lock-timeout=20s", path], guard);
    });
  }

  private async withPlanFile<T>(work: (path: string) => Promise<T>): Promise<T> {
    const path = join(this.bench.scratch, PLAN_FILE);
    try {
      return await work(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  private hide(value: Data | undefined, marks: Data | undefined): void {
    for (const text of sensitiveTexts(value, marks)) this.bench.secrets.add(text);
  }

  private parse<T>(text: string, shape: z.ZodType<T>, what: string): T {
    const result = shape.safeParse(parseJson(text));
    if (result.success) return result.data;
    throw new Failure(`${this.bench.process.program} gave a ${what} that cannot be read. Use version 1.10 or later.`);
  }

  private async run(args: readonly string[], guard?: WriteGuard): Promise<string> {
    const { process, folder, env, secrets, inTurn } = this.bench;
    const outcome = await inTurn(() => process.run(args, folder, { ...env, ...this.variables }, guard));
    if (outcome.ok) return outcome.stdout;
    throw new TofuFailure(diagnose(outcome, `${process.program} ${args[0] ?? ""}`, (text) => secrets.redact(text)));
  }
}
