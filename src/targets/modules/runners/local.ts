import type { Access } from "../../../aws/accounts.js";
import { once } from "../../../data/collections.js";
import type { DataMap } from "../../../data/data.js";
import { destroys, subjectOf } from "../../../engine/change.js";
import type { WriteGuard } from "../../../engine/target.js";
import { Failure, NoCredentials } from "../../../errors/problem.js";
import type { Environment } from "../../../process/run.js";
import { diffOf } from "../../../report/diff.js";
import type { Settings } from "../../../settings/settings.js";
import { s3Backend, standInSettings } from "../../../tofu/aws.js";
import { type Described, describePlan } from "../../../tofu/changes.js";
import { contentsOf, isCodeFile, type ModuleFiles } from "../../../tofu/module-files.js";
import type { SavedPlan, Workspace } from "../../../tofu/workspace.js";
import { type Outputs, outputText } from "../../kubernetes/outputs/secret.js";
import type { DesiredResource } from "../desired.js";
import { parseInput, secretsIn } from "../input.js";
import { stateKey } from "../names.js";
import type { Clients } from "../toolbox.js";
import type { DryRun, Launch, Loss, Result, Runner, Work } from "./runner.js";

const STATE_PROFILE = "external-resources-state";
const STATE_KEYS = "SHARDGATE_STATE_KEYS";
const PROFILE_FILE = "shardgate-state.config";

interface FolderSite extends Pick<Clients, "tofu" | "accounts">, Pick<DesiredResource, "key" | "table" | "states"> {
  readonly code: ModuleFiles;
  readonly access: Access;
  readonly settings: Settings;
  /** Throws unless approvals name all of them. */
  readonly requireApproved: (losses: readonly Loss[]) => Promise<void>;
}

function lossesOf(described: readonly Described[]): Loss[] {
  return described.flatMap(({ change: { action, kind, name, namespace } }) =>
    destroys(action) ? [{ action, kind, name, namespace }] : [],
  );
}

function failureLog(error: unknown): string {
  if (!(error instanceof Failure) || error instanceof NoCredentials) throw error;
  return error.problems.map(({ message }) => `Error: ${message}`).join("\n");
}

/** Runs a module's folder with OpenTofu, in this process's job. A run does not outlive it, but the state does. */
export class LocalRunner implements Runner {
  private result: Result = { state: "unknown" };

  constructor(private readonly site: FolderSite) {}

  async dryRun(work: Work): Promise<DryRun> {
    try {
      const [saved, workspace] = [await this.plan(work), await this.workspace()];
      const described = describePlan(saved.plan);
      const lines = described.flatMap(({ change }) => [
        `${change.action} ${subjectOf(change)}`,
        change.note,
        diffOf(change),
      ]);
      const log = lines.filter(Boolean).join("\n") || "No changes.";
      return { ok: true, log, losses: lossesOf(described), plan: () => workspace.publicPlan(saved) };
    } catch (error) {
      return { ok: false, log: failureLog(error), losses: [] };
    }
  }

  async prepare(): Promise<string> {
    await this.workspace();
    return "";
  }

  async start(launch: Launch, guard: WriteGuard): Promise<void> {
    const started = Date.now();
    const minutes = launch.module.timeout_minutes;
    const timed: WriteGuard = {
      check: () => {
        guard.check();
        if (Date.now() - started < minutes * 60_000) return;
        throw new Failure(`It was stopped after ${minutes} minutes. Raise reconcile_timeout_minutes.`);
      },
    };
    try {
      const saved = await this.plan(launch, timed);
      if (launch.action === "Apply") await this.site.requireApproved(lossesOf(describePlan(saved.plan)));
      await (await this.workspace()).apply(saved, timed);
      this.result = { state: "succeeded", seconds: Math.round((Date.now() - started) / 1000) };
    } catch (error) {
      this.result = { state: "failed", log: failureLog(error) };
    }
  }

  wait(): Promise<Result> {
    return Promise.resolve(this.result);
  }

  async outputs(): Promise<Outputs | undefined> {
    const { outputs } = await (await this.workspace()).state();
    return outputs.size === 0
      ? undefined
      : Object.fromEntries([...outputs].map(([name, { value }]) => [name, outputText(value)]));
  }

  release(): Promise<void> {
    return Promise.resolve();
  }

  private async plan(work: Work, guard?: WriteGuard): Promise<SavedPlan> {
    const workspace = await this.workspace();
    const input = await work.input();
    workspace.setVariables({ input });
    workspace.conceal(secretsIn(parseInput(input)));
    return workspace.plan({ destroy: work.action === "Destroy", guard });
  }

  /** The bucket belongs to the state account. Its keys reach the backend through a profile that reads a variable. */
  private async stateLogin(): Promise<Environment | undefined> {
    const { table, access, accounts } = this.site;
    if (table.access.account === access.account || table.access.token === null) return undefined;
    const { env, isAmbient } = await accounts.login(table.access);
    const keys = {
      Version: 1,
      AccessKeyId: env.AWS_ACCESS_KEY_ID,
      SecretAccessKey: env.AWS_SECRET_ACCESS_KEY,
      SessionToken: env.AWS_SESSION_TOKEN,
    };
    return isAmbient ? undefined : { [STATE_KEYS]: JSON.stringify(keys) };
  }

  private readonly workspace = once(async (): Promise<Workspace> => {
    const { key, code, access, states, settings, tofu, accounts } = this.site;
    const [login, stateEnv] = await Promise.all([accounts.login(access), this.stateLogin()]);
    const [root] = code.folders;
    const files = contentsOf(code);
    const state = { bucket: states.bucket, region: states.region, key: stateKey(key) };
    const profile = stateEnv && { profile: STATE_PROFILE, shared_config_files: [PROFILE_FILE] };
    const usesAws = files.some(([file, content]) => isCodeFile(file) && /"aws(?:_\w+)?"/.test(content.toString()));
    const aws = { ...standInSettings(tofu.awsEndpoint), ...(login.isAmbient && { allowed_account_ids: [access.uid] }) };
    const override: DataMap = {
      terraform: { backend: s3Backend({ ...state, ...profile }, tofu.awsEndpoint) },
      ...(usesAws && { provider: { aws } }),
    };
    const project = {
      files: [
        ...files,
        [`${root}/shardgate_override.tf.json`, JSON.stringify(override)] as const,
        [
          `${root}/${PROFILE_FILE}`,
          `[profile ${STATE_PROFILE}]\ncredential_process = printenv ${STATE_KEYS}\n`,
        ] as const,
      ],
      root,
      env: { ...login.env, ...stateEnv },
      providers: root,
    };
    return tofu.open(project, settings);
  });
}
