import type { Snapshot } from "../git/snapshot.js";
import type { Settings } from "../settings/settings.js";

/** What a plan may read from Vault and from elsewhere while the head is only proposed. */
export interface Confinement {
  readonly base: Snapshot;
  /** Globs of the places that any template may look at. */
  readonly lookups: readonly string[];
  /** Globs. Undefined allows any path. */
  readonly allowed: readonly string[] | undefined;
  readonly isCredential: (path: string) => boolean;
}

/** One spelling for each Vault path. */
export function plainPath(path: string): string {
  return path.split("/").filter(Boolean).join("/");
}

/** Secrets Manager finds a secret by its name, and by an ARN that may end in six more characters. */
function namesOf(path: string): string[] {
  const name = path.replace(/^aws-sm:arn:(?:[^:]*:){4}secret:/, "aws-sm:");
  return name === path ? [path] : [name, name.replace(/-[A-Za-z\d]{6}$/, "")];
}

export function confinementOf(
  base: Snapshot,
  { vault, templates }: Settings,
  credentials: ReadonlySet<string>,
): Confinement {
  const names = new Set([...credentials].flatMap(namesOf));
  return {
    base,
    lookups: templates.planLookups,
    allowed: vault.planPaths,
    isCredential: (path) => namesOf(path).some((name) => names.has(name)),
  };
}
