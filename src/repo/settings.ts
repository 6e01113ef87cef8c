import { z } from "zod";
import { closed, list } from "./kind.js";
import type { Repository } from "./repository.js";
import { checkShape, documentOf } from "./shape.js";

export const SETTINGS_FILE = "shardgate.yml";
export const CHECK_LEVELS = ["server", "read-only", "offline"] as const;
export type CheckLevel = (typeof CHECK_LEVELS)[number];

const approval = closed(
  z.object({
    integration: z.string().optional(),
    shard: z.string(),
    object: z.string().optional(),
    expires: z.iso.date("must be a date such as 2030-01-31.").optional(),
    reason: z.string().optional(),
  }),
);
export type Approval = z.infer<typeof approval>;

const positive = z.number().positive("must be above 0.");

const ledger = closed(
  z.object({
    type: z.enum(["git", "dynamodb"]).default("git"),
    table: z.string().default("shardgate"),
    region: z.string().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
  }),
);

const tofu = closed(
  z.object({
    program: z.enum(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
  }),
);

const terraformResources = closed(
  z.object({ vaultOutputPath: z.string().optional(), outputsOnly: z.boolean().default(false) }),
);

export const settingsShape = closed(
  z.object({
    check: z.enum(CHECK_LEVELS).default("server"),
    allowUnchecked: z.boolean().default(false),
    concurrency: positive.int().default(16),
    ledger: ledger.prefault({}),
    drift: closed(z.object({ repair: z.boolean().default(false) })).prefault({}),
    cache: closed(z.object({ lifetimeSeconds: z.number().nonnegative("must not be below 0.").default(3600) })).prefault(
      {},
    ),
    vault: closed(z.object({ planPaths: z.array(z.string()).optional() })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraformResources.prefault({}),
    approvals: list(approval),
    forget: list(approval),
  }),
);
export type Settings = z.infer<typeof settingsShape>;

export function defaultSettings(): Settings {
  return settingsShape.parse({});
}

export async function readSettings(repository: Repository, tree: string): Promise<Settings> {
  const source = (await repository.file(tree, SETTINGS_FILE)) ?? (await repository.file(tree, "shardgate.yaml"));
  return source ? checkShape(source, documentOf(source) ?? {}, settingsShape) : defaultSettings();
}
