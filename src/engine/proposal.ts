import { once } from "../data/collections.js";
import { hashOf, sameJson } from "../data/json.js";
import { messageOf, type Problem, problemsOf } from "../errors/problem.js";
import { type Approval, defaultSettings, findSettings, MODES, type Settings } from "../settings/settings.js";
import type { Reviews } from "./gate/reviews.js";
import type { LedgerState } from "./ledger.js";
import { emptyOutcome, type RunOutcome } from "./outcome.js";
import { PlanCache } from "./plan/cache.js";
import { type Context, policiesAt, readLedger, type Run, type RunRequest, startRun } from "./run.js";
import { haveSameWriters, modeOf, stageNamed } from "./select/stages.js";

/** Where a pipeline pins the version of shardgate. */
export const PIPELINE_FILES = [
  ".github/workflows",
  ".github/shardgate",
  ".gitlab/shardgate",
  ".gitlab-ci.yml",
  ".gitlab-ci.yaml",
  ".gitlab/*.yml",
  ".gitlab/*.yaml",
];

export interface ProposalRequest extends RunRequest {
  readonly command: "plan" | "drift";
  readonly base: string;
  readonly trustHead?: boolean;
  readonly cacheFolder?: string;
  readonly reviews?: Reviews;
}

/** The run of a plan, whose head is the result of a merge that has not been made. */
export interface Proposal extends Run {
  readonly base: string;
  readonly baseSettings: Settings;
  readonly reviews?: Reviews;
  /** It adds the settings file. */
  readonly isNew: boolean;
  /** Nothing has been applied yet either, so there is no gate to loosen. */
  readonly isInstallation: boolean;
  /** Its outcome before any shard is looked at. */
  readonly blank: RunOutcome;
  /** A plan can do without the ledger, and then warns. */
  readonly tryLedger: () => Promise<{ ledger?: LedgerState; warning?: Problem }>;
}

export function addedEntries(before: readonly Approval[], after: readonly Approval[]): Approval[] {
  const known = new Set(before.map(hashOf));
  return after.filter((entry) => !known.has(hashOf(entry)));
}

/** Whether the settings differ in what decides about writing and deleting. */
export function differInEffect(a: Settings, b: Settings): boolean {
  return !haveSameWriters(a, b) || !sameJson([a.approvals, a.forget, a.ignore], [b.approvals, b.forget, b.ignore]);
}

async function trySettings(context: Context, tree: string): Promise<{ found?: Settings; errors: Problem[] }> {
  return findSettings(context, tree).then(
    (found) => ({ found, errors: [] }),
    (error: unknown) => ({ errors: problemsOf(error) }),
  );
}

function tryLedger(run: Run): ReturnType<Proposal["tryLedger"]> {
  const message = "The ledger could not be read, so work left by earlier runs is not shown.";
  return readLedger(run).then(
    (ledger) => ({ ledger }),
    (error: unknown) => ({ warning: { message: `${message} ${messageOf(error)}` } }),
  );
}

function laterSettings(used: Settings, head: Settings): string[] {
  const differing = (Object.keys(head) as (keyof Settings)[]).filter((key) => !sameJson(used[key], head[key]));
  return differing.length > 0 ? [`These settings change, and hold from the merge on: ${differing.join(", ")}.`] : [];
}

/** The merge request that installs shardgate may ask for less than the defaults, so that its gate can pass. */
function installing({ settings, level }: Run, head: Settings, request: RunRequest): Pick<Run, "settings" | "level"> {
  return {
    settings: {
      ...settings,
      controllers: head.controllers,
      ignore: head.ignore,
      charts: { ...settings.charts, mirrors: head.charts.mirrors },
    },
    level: request.level ?? (head.check === "offline" ? "offline" : level),
  };
}

export async function propose(context: Context, request: ProposalRequest): Promise<Proposal> {
  const { base, trustHead, cacheFolder } = request;
  const merged = await context.repository.history.mergeResult(base, request.head);
  const [was, is] = await Promise.all([trySettings(context, base), trySettings(context, merged)]);
  const baseSettings = was.found ?? defaultSettings();
  const headSettings = is.found ?? (is.errors.length > 0 ? baseSettings : defaultSettings());
  const { approvals, forget, flux, argocd } = headSettings;
  // A base whose settings are broken must not mean a gate with no owners and no policies.
  const { owners, policies } = was.errors.length > 0 ? headSettings : baseSettings;
  const settings = trustHead ? headSettings : { ...baseSettings, approvals, forget, flux, argocd, owners, policies };
  const run = await startRun(context, { ...request, stage: undefined }, settings);
  const stage = request.stage === undefined ? undefined : stageNamed(headSettings, request.stage).name;

  const isNew = !was.found && was.errors.length === 0 && is.found !== undefined;
  // What new settings set off lies in the ledger, and reading one in Git takes no more than fetching does.
  const isWorthFetching = !isNew && settings.ledger.type === "git" && differInEffect(baseSettings, headSettings);
  const ledger = once<ReturnType<Proposal["tryLedger"]>>(async () =>
    run.level !== "offline" || isWorthFetching ? tryLedger(run) : {},
  );
  const isInstallation = isNew && (await ledger()).ledger?.stages.size === 0;
  // A proposal cannot take a shard out of its own gate, and is gated on those that it brings in.
  const deciding = isInstallation || trustHead ? [headSettings] : [headSettings, baseSettings];
  const message = "The target's shardgate.yml has errors, so this plan uses the default settings.";
  return {
    ...run,
    base,
    head: merged,
    stage,
    baseSettings,
    headSettings,
    ...(isInstallation && installing(run, headSettings, request)),
    isNew,
    isInstallation,
    trusted: trustHead ? undefined : async () => (await run.stateAt(base)).snapshot,
    policies: policiesAt(context, trustHead ? merged : base, settings),
    cache:
      cacheFolder === undefined
        ? undefined
        : new PlanCache(cacheFolder, settings.cache.lifetimeSeconds * 1000, context.secrets),
    modeOf: (id) => MODES.find((mode) => deciding.some((one) => modeOf(one, id) === mode)) ?? "enforce",
    tryLedger: ledger,
    blank: {
      ...emptyOutcome(request.command, request.head),
      base,
      errors: is.errors,
      warnings: was.errors.length > is.errors.length ? [{ message }] : [],
      notes: laterSettings(settings, headSettings),
      added: {
        approvals: addedEntries(baseSettings.approvals, approvals),
        forget: addedEntries(baseSettings.forget, forget),
      },
    },
  };
}
