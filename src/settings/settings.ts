import { z } from "zod";
import { isDefined, once, remember } from "../data/collections.js";
import { type DataPath, formatPath, isMap } from "../data/data.js";
import { closed, list } from "../data/shapes.js";
import { attempt, Failure, type Problem } from "../errors/problem.js";
import type { Blob } from "../git/blobs.js";
import { checkShape, documentOf, mustBeOneOf, problemAt } from "../git/document.js";
import type { Reader } from "../git/reader.js";
import type { Repository } from "../git/repository.js";
import type { TextFile } from "../git/text.js";
import { argocdSettings } from "./argocd.js";
import { chartsSettings } from "./charts.js";
import { controllersSettings } from "./controllers.js";
import { SETTINGS_FILES } from "./file.js";
import { fluxSettings } from "./flux.js";
import { ignoreRule, ownersRule, policyFolder } from "./review.js";
import { terraformResourcesSettings } from "./terraform-resources.js";

export const CHECK_LEVELS = ["server", "read-only", "offline"] as const;
export type CheckLevel = (typeof CHECK_LEVELS)[number];

/** From the strictest down. */
export const MODES = ["enforce", "observe", "ignore"] as const;
export type Mode = (typeof MODES)[number];
export const DEFAULT_STAGE = "default";

/** Which names there are depends on the formats, and is checked apart. */
export const integrationName = z.string();

const mode = closed(
  z.object({ integration: integrationName.optional(), shard: z.string().optional(), mode: z.enum(MODES) }),
);

const stage = z.lazy(() =>
  closed(
    z.object({
      name: z
        .string()
        .regex(/^\w[\w-]*$/, "must be one word, such as production.")
        .refine((name) => name !== DEFAULT_STAGE, "is the stage of all other shards. Choose another name."),
      shards: z.array(z.string()).min(1, "must name at least one pattern, such as prod/*."),
      integrations: z.array(integrationName).optional(),
      manual: z.boolean().default(false),
      unreviewed: z.boolean().optional(),
    }),
  ),
);

const entry = z.object({
  integration: integrationName.optional(),
  shard: z.string(),
  object: z.string().optional(),
  expires: z.iso.date("must be a date such as 2030-01-31.").optional(),
  reason: z.string().optional(),
});
const approval = closed(entry.extend({ change: z.string().optional() }));
export type Approval = z.infer<typeof approval>;

const positive = z.number().positive("must be above 0.");
const nonnegative = z.number().nonnegative("must not be below 0.");

const ledger = closed(
  z.object({
    type: z.enum(["git", "dynamodb"]).default("git"),
    table: z.string().default("shardgate"),
    region: z.string().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
  }),
);

const rollout = closed(
  z.object({
    waitSeconds: nonnegative.default(0),
    hookSeconds: positive.default(300),
  }),
);

const promotion = closed(
  z.object({
    auto: z.boolean().default(false),
    catchUpMinutes: nonnegative.default(60),
  }),
);

const tofu = closed(
  z.object({
    program: z.enum(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
  }),
);

const externalResources = closed(
  z.object({
    waitMinutes: nonnegative.default(30),
    dryRunMinutes: positive.default(15),
    attempts: positive.int().default(6),
  }),
);

const gitlabPermissions = closed(
  z.object({
    group: z
      .string()
      .regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, "must be a group's full path, such as platform/sre.")
      .optional(),
    accessLevel: z.enum(["guest", "reporter", "developer", "maintainer", "owner"]).default("maintainer"),
    mode: z.enum(["group", "members"]).default("group"),
    url: z
      .string()
      .regex(/^https?:\/\/\S+$/, "must be an address such as https://gitlab.example.com.")
      .optional(),
  }),
);
export type GitLabPermissions = z.infer<typeof gitlabPermissions>;

export const settingsShape = closed(
  z.object({
    installation: z
      .string()
      .regex(/^\w[\w.-]*$/, "must be one word, such as platform.")
      .optional(),
    check: z.enum(CHECK_LEVELS).default("server"),
    allowUnchecked: z.boolean().default(false),
    concurrency: positive.int().default(16),
    modes: list(mode),
    stages: list(stage).refine(
      (stages) => new Set(stages.map(({ name }) => name)).size === stages.length,
      "two stages have the same name. Join them, or rename one.",
    ),
    ledger: ledger.prefault({}),
    rollout: rollout.prefault({}),
    clusters: z.record(z.string(), closed(z.object({ context: z.string() }))).default({}),
    secrets: closed(z.object({ variables: list(z.string()) })).prefault({}),
    drift: closed(z.object({ repair: z.boolean().default(false), issue: z.boolean().default(false) })).prefault({}),
    promotion: promotion.prefault({}),
    cache: closed(z.object({ lifetimeSeconds: nonnegative.default(3600) })).prefault({}),
    vault: closed(z.object({ planPaths: z.array(z.string()).optional() })).prefault({}),
    templates: closed(z.object({ planLookups: list(z.string()) })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraformResourcesSettings.prefault({}),
    externalResources: externalResources.prefault({}),
    gitlabPermissions: gitlabPermissions.prefault({}),
    flux: fluxSettings.prefault({}),
    argocd: argocdSettings.prefault({}),
    controllers: controllersSettings.prefault({}),
    charts: chartsSettings.prefault({}),
    policies: list(policyFolder),
    owners: list(ownersRule),
    ignore: list(ignoreRule),
    approvals: list(approval),
    forget: list(closed(entry)),
  }),
);
export type Settings = z.infer<typeof settingsShape>;

export const defaultSettings = once((): Settings => settingsShape.parse({}, { jitless: true }));

/** Those that decide which files the controllers are taken to read, and for which clusters. */
export function rootSettings({ flux, argocd }: Settings): unknown {
  return [flux.roots, flux.branch, argocd.roots, argocd.addresses, argocd.clusters, argocd.newGitFileGlobbing];
}

const parsed = new WeakMap<Blob, Settings>();

export function settingsIn(source: TextFile): Settings {
  return remember(parsed, source.blob, () => {
    const document = documentOf(source) ?? {};
    // A section whose lines are all commented out is left with no value.
    const filled = isMap(document) ? Object.entries(document).filter(([, value]) => value !== null) : undefined;
    return checkShape(source, filled ? Object.fromEntries(filled) : document, settingsShape);
  });
}

interface Installed {
  readonly repository: Repository;
  readonly formats: readonly { readonly integrations: readonly string[] }[];
}

function unknownIntegrations(source: TextFile, settings: Settings, known: readonly string[]): Problem[] {
  const check = (name: string | undefined, ...path: DataPath): Problem[] =>
    name === undefined || known.includes(name)
      ? []
      : [problemAt(source, path, mustBeOneOf(formatPath(path), known, name))];
  return [
    ...(["modes", "owners", "ignore", "approvals", "forget"] as const).flatMap((key) =>
      settings[key].flatMap(({ integration }, i) => check(integration, key, i, "integration")),
    ),
    ...settings.stages.flatMap(({ integrations = [] }, i) =>
      integrations.flatMap((name, j) => check(name, "stages", i, "integrations", j)),
    ),
  ];
}

/** Undefined when the tree has no settings file. */
export async function findSettings({ repository, formats }: Installed, tree: string): Promise<Settings | undefined> {
  for (const file of SETTINGS_FILES) {
    const source = await repository.file(tree, file);
    if (source === undefined) continue;
    const settings = settingsIn(source);
    const problems = unknownIntegrations(
      source,
      settings,
      formats.flatMap(({ integrations }) => integrations),
    );
    if (problems.length > 0) throw new Failure(problems);
    return settings;
  }
  return undefined;
}

export async function readSettings(installed: Installed, tree: string): Promise<Settings> {
  return (await findSettings(installed, tree)) ?? defaultSettings();
}

/** For a source. An error in the settings is reported once, for the whole run, so here it gives the defaults. */
export function settingsOrDefaults(source: TextFile | undefined): Settings {
  return (source && attempt([], () => settingsIn(source))) ?? defaultSettings();
}

/** The same for a shard, which then depends on them. */
export async function settingsFor(reader: Reader): Promise<Settings> {
  return settingsOrDefaults((await Promise.all(SETTINGS_FILES.map((file) => reader.file(file)))).find(isDefined));
}
