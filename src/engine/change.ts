import type { Data } from "../data/data.js";

export type Action = "create" | "update" | "replace" | "delete";

/** A key, a position in a list, or the list item that has this name. */
export type FieldPath = readonly (string | number | { readonly name: string })[];

export interface FieldChange {
  readonly path: FieldPath;
  readonly before?: Data;
  readonly after?: Data;
}

/** What a change does to a thing's values. Secrets are masked in all of them. */
export interface ChangedValues {
  readonly before?: Data;
  readonly after?: Data;
  /** Where the two differ, which masks can hide. Without these, `after` is new as a whole. */
  readonly fields?: readonly FieldChange[];
  /** The fields of an update that differed before, apart from its own. */
  readonly drifted?: readonly FieldChange[];
}

export const TOPICS = ["image", "permissions", "exposure", "capacity", "data", "restart"] as const;

/** One thing about a change that a reviewer must not miss. */
export interface Highlight {
  readonly topic: (typeof TOPICS)[number];
  readonly before: string;
  readonly after: string;
  /** It loses data, opens something to the world, or grants what leads to more. */
  readonly isSevere?: boolean;
}

/** What a change comes down to. It is made from the masked values, and outlasts them. */
export interface Summary {
  readonly highlights: readonly Highlight[];
  /** It changes nothing but version labels and checksums. */
  readonly isRoutine?: boolean;
  /** Stands in for a diff that is too long to tell anything, such as a CustomResourceDefinition's. */
  readonly gist?: string;
}

export interface Change extends ChangedValues {
  readonly action: Action;
  readonly kind: string;
  readonly name: string;
  /** Set only where it is not the shard's own. */
  readonly namespace?: string;
  readonly claims: readonly string[];
  /** What a program printed while it tried the change. */
  readonly log?: string;
  readonly note?: string;
  /** Why the server could not check this change. */
  readonly unverified?: string;
  /** Why the change needs an approval. */
  readonly risk?: string;
  /** An approval in the shard's own data names the change, so it needs none in the settings. */
  readonly approved?: boolean;
  /** The subject of the change that this one follows from. */
  readonly cause?: string;
  /** The thing goes because its `cause` does, so nothing can spare it alone. */
  readonly isCollateral?: boolean;
  /** Set for something that runs on an event, such as `pre-upgrade`. It is never drift. */
  readonly hook?: string;
  /** A deletion that `awaits` something is made only after all those, of any shard, that `frees` it. */
  readonly frees?: string;
  readonly awaits?: string;
  /** The engine adds it. */
  readonly summary?: Summary;
}

/** How people, approvals and the ledger name the thing that a change is about. */
export function subjectOf({ kind, namespace, name }: Pick<Change, "kind" | "namespace" | "name">): string {
  return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}

export function destroys(action: Action): action is "delete" | "replace" {
  return action === "delete" || action === "replace";
}

export function changesValues({ fields, after }: ChangedValues): boolean {
  return fields ? fields.length > 0 : after !== undefined;
}

/** For a file that outlives the run: it gets no value that the report does not show. */
export function asShown<C extends Change>(change: C): C {
  return change.fields ? { ...change, before: undefined, after: undefined } : { ...change, before: undefined };
}
