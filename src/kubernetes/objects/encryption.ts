import { distinct } from "../../data/collections.js";
import { NoCredentials, Untrusted } from "../../errors/problem.js";
import { few } from "../../text/words.js";

const MOST_NAMED = 20;

/** What a shard's desired state has of the files that SOPS encrypted. It is all worked out from ciphertext. */
export interface Encryption {
  /** For each file, a hash of it and of each value. */
  readonly files: Readonly<Record<string, { readonly digest: string; readonly values: Record<string, string> }>>;
  /** For each chart that gets decrypted values, a hash of all its other input. */
  readonly charts: readonly string[];
  /** The files whose objects are missing, since their very names are encrypted. */
  readonly unnamed: readonly string[];
  /** Why the shard cannot be planned live. */
  readonly lock?: { readonly reason: string; readonly isUntrusted: boolean };
}

/** Collects a shard's `Encryption` while its entries are rendered. */
export class EncryptionNotes {
  readonly files = new Map<string, Encryption["files"][string]>();
  readonly charts = new Set<string>();
  readonly unnamed = new Set<string>();
  readonly locks: NoCredentials[] = [];

  summary(): Encryption | undefined {
    if (this.files.size === 0 && this.locks.length === 0) return undefined;
    const [first] = this.locks.toSorted((a, b) => a.message.localeCompare(b.message));
    return {
      files: Object.fromEntries(this.files),
      charts: [...this.charts].sort(),
      unnamed: [...this.unnamed].sort(),
      lock: first && { reason: first.message, isUntrusted: first instanceof Untrusted },
    };
  }
}

/** A plan that lacks some of the shard's objects would delete them. */
export function demandUnlocked(encryption: Encryption | undefined): void {
  const { lock, unnamed = [] } = encryption ?? {};
  if (lock) throw lock.isUntrusted ? new Untrusted(lock.reason) : new NoCredentials(lock.reason);
  if (unnamed.length > 0) throw new Error("a shard was planned before its files were decrypted");
}

/** Names the encrypted keys that change, which takes no key. */
export function encryptionRemarks(before: Encryption | undefined, after: Encryption | undefined): string[] {
  const unnamed = distinct([...(before?.unnamed ?? []), ...(after?.unnamed ?? [])]);
  const files = distinct([...Object.keys(before?.files ?? {}), ...Object.keys(after?.files ?? {})]).sort();
  return files.flatMap((file) => {
    const valuesIn = (one: Encryption | undefined): Map<string, string> =>
      new Map(Object.entries(one?.files[file]?.values ?? {}));
    const [was, is] = [valuesIn(before), valuesIn(after)];
    const groups = Object.entries({
      changed: [...is.keys()].filter((key) => was.has(key) && was.get(key) !== is.get(key)),
      added: [...is.keys()].filter((key) => !was.has(key)),
      removed: [...was.keys()].filter((key) => !is.has(key)),
    }).flatMap(([what, keys]) => (keys.length > 0 ? `${what} ${few(keys, MOST_NAMED)}` : []));
    const caveat = unnamed.includes(file)
      ? " Its kinds or names are encrypted too, so only a live plan shows what becomes of the objects that are made from it."
      : "";
    return groups.length > 0 ? `Encrypted values in ${file}: ${groups.join("; ")}.${caveat}` : [];
  });
}
