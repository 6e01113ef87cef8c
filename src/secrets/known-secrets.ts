import { isMap } from "../data/data.js";

export const HIDDEN = "(hidden)";
export const HIDDEN_CHANGED = "(hidden, changed)";

/** Shorter values, such as "true" or "5432", would blot out ordinary text. Masking by origin still hides them. */
const SHORTEST = 6;

/** A credential of this length is no word that a name could hold by chance. */
const SHORTEST_CREDENTIAL = 12;
const CREDENTIAL_VARIABLE =
  /(?:^|_)(?:TOKEN|PASSWORD|PASSPHRASE|SECRET|SECRET_ID|JWT(?:_V\d)?|(?:SECRET_ACCESS|AGE|PRIVATE|API)_KEY)$|^TF_TOKEN_/;

/** Fields whose values are shardgate's own words, or Git's ids. */
const VOCABULARY = /^(?:action|status|checked|held|command|integration|hook|change|base|head|help|topic|level)$/;
/**
 * Fields that say which thing is meant. They are public by origin, and reviewers, approvals and later jobs go by them.
 * A user name in Vault that is also a namespace's name must not hide what is deleted there.
 */
const NAMES =
  /^(?:shard|stage|kind|name|namespace|object|cause|claims|frees|awaits|wanted|file|because|unread|labels|jobUrl)$/;

/** Fields that hold a thing's own values, in which no key or number is special. */
const VALUES = /^(?:before|after|path)$/;

const GLANCES = 1 << 16;

/** A quick hash of three of the characters that start at `at`. */
function glance(text: string, at: number): number {
  return ((text.charCodeAt(at) * 41 + text.charCodeAt(at + 2)) * 41 + text.charCodeAt(at + SHORTEST - 1)) % GLANCES;
}

/** The last net under masking by origin: every secret that the run has read, to be cut from any text on its way out. */
export class KnownSecrets {
  /** By their first characters, so that one pass over a text finds any of thousands. */
  private readonly byStart = new Map<string, Set<string>>();
  /** Marks the `glance` of each start, so that few places in a text need a look in the map. */
  private glances: Uint8Array | undefined;
  private credentials: KnownSecrets | undefined;

  /** It knows the tokens, passwords and keys among a job's variables, whether or not the run uses them. */
  static ofJob(env: Readonly<Record<string, string | undefined>>): KnownSecrets {
    const secrets = new KnownSecrets();
    for (const [name, value = ""] of Object.entries(env))
      if (CREDENTIAL_VARIABLE.test(name) && value.length >= SHORTEST_CREDENTIAL) secrets.addCredential(value);
    return secrets;
  }

  /** Something that the job logs in with, which is cut even from names. */
  addCredential(secret: string): void {
    this.add(secret);
    if (secret.length >= SHORTEST_CREDENTIAL) (this.credentials ??= new KnownSecrets()).add(secret);
  }

  /** A copy with every text redacted, in whichever field, so that it can be put in any format and stay valid. */
  redactAll<T>(document: T): T {
    const inName = (text: string): string => this.credentials?.redact(text) ?? text;
    const inValues = (value: unknown): unknown => {
      if (typeof value === "string") return this.redact(value);
      if (Array.isArray(value)) return value.map(inValues);
      if (isMap(value))
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.redact(key), inValues(item)]));
      const text = value === undefined ? "" : JSON.stringify(value);
      return this.redact(text) === text ? value : this.redact(text);
    };
    const visit = (value: unknown, isName: boolean): unknown => {
      if (typeof value === "string") return isName ? inName(value) : this.redact(value);
      if (Array.isArray(value)) return value.map((item) => visit(item, isName));
      if (!isMap(value) || value instanceof Date) return value;
      const entries = Object.entries(value).map(([key, item]) => {
        const isWord = VOCABULARY.test(key) && typeof item === "string";
        return [inName(key), VALUES.test(key) ? inValues(item) : visit(item, isName || isWord || NAMES.test(key))];
      });
      return Object.fromEntries(entries);
    };
    return this.byStart.size === 0 ? document : (visit(document, false) as T);
  }

  add(secret: string): void {
    if (secret.length < SHORTEST) return;
    const forms = [
      secret,
      ...secret.split("\n").map((line) => line.trim()),
      Buffer.from(secret).toString("base64"),
      JSON.stringify(secret).slice(1, -1),
    ];
    for (const form of forms.filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST);
      (this.glances ??= new Uint8Array(GLANCES))[glance(form, 0)] = 1;
      this.byStart.set(start, (this.byStart.get(start) ?? new Set<string>()).add(form));
    }
  }

  redact(text: string): string {
    if (this.byStart.size === 0) return text;
    let clean = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      if (!this.glances?.[glance(text, at)]) continue;
      for (const form of this.byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (!text.startsWith(form, at)) continue;
        if (at >= copied) clean += text.slice(copied, at) + HIDDEN;
        copied = Math.max(copied, at + form.length);
      }
    }
    return clean + text.slice(copied);
  }
}
