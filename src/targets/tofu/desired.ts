import { z } from "zod";
import { accessShape } from "../../aws/accounts.js";
import type { Data, DataMap } from "../../data/data.js";
import type { Change } from "../../engine/change.js";
import type { SecretReference } from "../../secrets/reference.js";
import type { SecretAddress } from "../../secrets/vault/vault.js";
import type { ModuleFiles } from "../../tofu/module-files.js";
import type { SecretTarget } from "../kubernetes/outputs/secret.js";
import type { Lookup } from "./outside/lookup.js";

export const NAME = "terraform-resources";
/** The name as qontract-reconcile spells it in tags and annotations. */
export const TAG_NAME = "terraform_resources";

/** All that it takes to open an account's state. The ledger keeps it, for when the account's file is gone. */
export const accountShape = z.object({
  access: accessShape,
  /** Null when the account's token in Vault names the state. */
  state: z.object({ bucket: z.string(), key: z.string(), region: z.string() }).nullable(),
  providerVersion: z.string(),
  region: z.string(),
  /** Those that get a provider of their own. */
  regions: z.array(z.string()),
});
export type Account = z.infer<typeof accountShape>;

/** A secret value, which reaches OpenTofu as a variable. */
export type Input =
  | {
      readonly from: "template";
      /** Only the format can read it. */
      readonly recipe: unknown;
      /** The text, with a placeholder for all that depends on a lookup. */
      readonly draft: string;
    }
  | {
      /** A field that must pass OpenSearch's rule for passwords. */
      readonly from: "vault-password";
      readonly secret: SecretReference;
    }
  | {
      readonly from: "generator";
      /** Where the state has the value that was made before: an output's key, or else an attribute. */
      readonly output: string;
      readonly address: string;
      readonly attribute: string;
      /** Another text than the last makes a new value. */
      readonly reset: string | null;
    }
  | { readonly from: "vault-field"; readonly secret: SecretReference }
  | {
      readonly from: "vault";
      readonly secret: SecretAddress;
      readonly format: SecretTarget["format"];
      /** The secret must have these keys, and no other. */
      readonly keys?: readonly string[];
    };

/** What one item of a namespace's `externalResources` comes to. Its text is escaped already. */
export interface Entry {
  readonly prefix: string;
  /** Resources and module calls, by address. */
  readonly blocks: Readonly<Record<string, DataMap>>;
  /** By key, without the prefix. */
  readonly outputs: Readonly<Record<string, { readonly value: Data; readonly sensitive?: true }>>;
  /** By the variable's name. */
  readonly inputs: Readonly<Record<string, Input>>;
  /** Outside inputs, by the variable's name. */
  readonly lookups?: Readonly<Record<string, Lookup>>;
  /** Data sources, by address without `data.`. Entries may share one. */
  readonly data?: Readonly<Record<string, DataMap>>;
  readonly target: SecretTarget;
  /** The prefix of the database whose user and password a replica's Secret gets. */
  readonly loginFrom?: string;
  readonly module?: ModuleFiles;
  /** By a block's address, the one that it had in an earlier release. */
  readonly movedFrom?: Readonly<Record<string, string>>;
  /** Outputs that no Secret gets, by their whole name. */
  readonly stateOutputs?: DataMap;
}

export interface DeletionRules {
  readonly isEnabled: boolean;
  readonly approvals: readonly { readonly type: string; readonly name: string; readonly expiration: string }[];
  /** While deletion is enabled: the prefixes of the entries that have `managed_by_erv2`. */
  readonly leftToV2: readonly string[];
}

export interface Desired {
  readonly account: Account;
  readonly defaultTags: Tags;
  readonly entries: readonly Entry[];
  readonly deletions: DeletionRules;
  readonly deleteKeys: readonly string[];
  /** Clusters that disable this integration. Their Secrets are left alone. */
  readonly pausedClusters: readonly string[];
}

export const NO_DELETIONS: DeletionRules = { isEnabled: false, approvals: [], leftToV2: [] };

/** What a removed shard desires. */
export function emptied(account: Account): Desired {
  return { account, defaultTags: {}, entries: [], deletions: NO_DELETIONS, deleteKeys: [], pausedClusters: [] };
}

export function blocksOf(desired: Desired | undefined): Map<string, DataMap> {
  return new Map(desired?.entries.flatMap(({ blocks }) => Object.entries(blocks)));
}

export function dataOf({ entries }: Desired): Map<string, DataMap> {
  return new Map(entries.flatMap(({ data = {} }) => Object.entries(data)));
}

export function movesOf({ entries }: Desired): { from: string; to: string }[] {
  return entries.flatMap(({ movedFrom = {} }) => Object.entries(movedFrom).map(([to, from]) => ({ from, to })));
}

/** A type with no outputs has an empty Secret, as in qontract-reconcile. A module with none has no Secret. */
export function hasSecret({ module, outputs }: Entry): boolean {
  return module === undefined || Object.keys(outputs).length > 0;
}

/** The entries that get a Secret. */
export function delivered(desired: Desired | undefined): Entry[] {
  const isDelivered = (entry: Entry): boolean =>
    hasSecret(entry) && !desired?.pausedClusters.includes(entry.target.connection.cluster);
  return desired?.entries.filter(isDelivered) ?? [];
}

export function secretsOf(desired: Desired | undefined): SecretTarget[] {
  return delivered(desired).map(({ target }) => target);
}

/** `aws_kms_key.orders` has the kind `aws_kms_key` and the name `orders`. */
export function nameOfBlock(address: string): Pick<Change, "kind" | "name"> {
  const [kind = "", name = "", label = ""] = address.split(".");
  return kind === "data" ? { kind: `data.${name}`, name: label } : { kind, name };
}

export const STATE_CLAIM = "terraform-state|";

/** It is the same after the account has been renamed. */
export function stateClaim({ state, access }: Account): string {
  return STATE_CLAIM + (state ? `s3|${state.bucket}|${state.key}` : `vault|${access.token?.path ?? ""}`);
}

export type Tags = Record<string, string>;
