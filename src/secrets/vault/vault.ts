import { AsyncLocalStorage } from "node:async_hooks";
import { type Data, type DataMap, dig, same } from "../../data/data.js";
import { Failure, Untrusted } from "../../errors/problem.js";
import { share, type Shared } from "../../network/outage.js";
import type { Environment } from "../../process/run.js";
import { matchesGlob } from "../../text/glob.js";
import { type Confinement, plainPath } from "../confinement.js";
import type { KnownSecrets } from "../known-secrets.js";
import type { SecretReference } from "../reference.js";
import { KeyValue } from "./key-value.js";
import { Login, methodOf } from "./login.js";
import { isOutsideVault, OtherStores } from "./other-stores.js";
import { Transport } from "./transport.js";

export interface SecretAddress {
  readonly path: string;
  readonly version?: number | null;
}

export function describeSecret({ path, version }: SecretAddress): string {
  return version ? `${path}, version ${version}` : path;
}

/** Reads secrets from Vault and the stores that stand in for it: each once, and only those that the run may read. */
export class Vault {
  private readonly login: Login;
  private readonly store: KeyValue;
  private readonly secrets = new Map<string, Shared<DataMap | undefined>>();
  private readonly purpose = new AsyncLocalStorage<"login" | "reviewed">();
  private confinement: Confinement | undefined;
  readonly others: OtherStores;

  constructor(
    private readonly env: Environment,
    private readonly known: KnownSecrets,
  ) {
    const transport = new Transport(env);
    this.login = new Login(env, transport, known);
    this.store = new KeyValue(transport, this.login);
    this.others = new OtherStores(env);
  }

  /** Throws unless Vault takes the job's login. */
  async probe(): Promise<string> {
    await this.login.verify();
    return `It takes the job's login, by ${methodOf(this.env) ?? ""}.`;
  }

  canRead({ path }: SecretAddress): boolean {
    return isOutsideVault(path) || methodOf(this.env) !== undefined;
  }

  /** From now on, what is read may be a merge request's choice. */
  confine(confinement: Confinement): void {
    this.confinement = confinement;
  }

  /** Read a cluster's or an account's own credential inside this. The connection has been vouched for already. */
  toLogIn<T>(read: () => Promise<T>): Promise<T> {
    return this.for("login", read);
  }

  /** For reads that the base commit makes in just the same way. */
  asReviewed<T>(read: () => Promise<T>): Promise<T> {
    return this.for("reviewed", read);
  }

  /** Undefined when the secret, or that version of it, does not exist. */
  async find({ path, version }: SecretAddress): Promise<DataMap | undefined> {
    const address = { path: checked(path), version };
    this.authorise(address.path);
    return share(this.secrets, describeSecret(address), async () => {
      const secret = await (isOutsideVault(address.path)
        ? this.others.read(address.path, this.confinement !== undefined)
        : this.store.read(address.path, version));
      this.learn(secret ?? {});
      return secret;
    });
  }

  async read(address: SecretAddress): Promise<DataMap> {
    const secret = await this.find(address);
    if (secret) return secret;
    throw new Failure(
      `${isOutsideVault(address.path) ? "There is" : "Vault has"} no secret at ${describeSecret(address)}. Write it there, or correct the path and version.`,
    );
  }

  async field(reference: SecretReference): Promise<Data> {
    const value = dig(await this.read(reference), reference.field);
    if (value === undefined)
      throw new Failure(
        `The Vault secret ${describeSecret(reference)} has no field ${reference.field}. Add it, or correct the name.`,
      );
    if (reference.format !== "base64" || typeof value !== "string") return value;
    const decoded = Buffer.from(value, "base64").toString();
    this.known.add(decoded);
    return decoded;
  }

  /** What writing `data` would do. Nothing that is stored comes out. */
  async actionFor(path: string, data: DataMap): Promise<"create" | "update" | undefined> {
    const stored = await this.store.read(checked(path));
    return stored === undefined ? "create" : same(stored, data) ? undefined : "update";
  }

  /** Writes a new version unless the newest is the same. It does not add `data` to the known secrets. */
  async write(path: string, data: DataMap, guard: { check(): void }): Promise<void> {
    const plain = checked(path);
    if (await this.actionFor(plain, data)) await this.store.write(plain, data, guard);
    this.secrets.delete(plain);
  }

  /** A purpose counts only under confinement, and keeping track of one slows every promise. */
  private for<T>(purpose: "login" | "reviewed", read: () => Promise<T>): Promise<T> {
    return this.confinement ? this.purpose.run(purpose, read) : read();
  }

  private learn(secret: DataMap): void {
    for (const [key, value] of Object.entries(secret)) {
      // A token's secret holds the cluster's address or the account's region, which the repository shows anyway.
      const isPlace = key === "server" || (key === "region" && "aws_access_key_id" in secret);
      if (typeof value === "string" && !isPlace) this.known.add(value);
    }
  }

  private authorise(path: string): void {
    const purpose = this.purpose.getStore();
    if (this.confinement === undefined || purpose === "login") return;
    const { allowed, isCredential } = this.confinement;
    if (allowed && !allowed.some((glob) => matchesGlob(glob, path)))
      throw new Untrusted(`${path} is outside vault.planPaths, so it is not read before the merge.`);
    if (purpose !== "reviewed" && isCredential(path))
      throw new Untrusted(`it newly reads ${path}, which is the credential of a cluster or an account.`);
  }
}

function checked(path: string): string {
  if (/(?:^|\/)\.\.?(?:\/|$)/.test(path)) throw new Failure(`${path} is not a Vault path. Remove the dots.`);
  return plainPath(path);
}
