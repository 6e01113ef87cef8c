import pLimit from "p-limit";
import { z } from "zod";
import { once, remember } from "../common/collections.js";
import { type Data, type DataMap, dig } from "../common/data.js";
import { Failure, messageOf, NoCredentials } from "../common/problem.js";
import { isReset, isTransientStatus, REQUEST_TIMEOUT_MS, retrying, Transient } from "../common/retry.js";
import type { Environment } from "../common/run.js";
import type { KnownSecrets } from "../common/secrets.js";
import { mapping } from "../repo/kind.js";
import type { SecretReference } from "../repo/kinds/secret.js";

const MOST_REQUESTS = 16;
const REPLICATION_LAG = 412;

const refusal = z.object({ response: z.object({ statusCode: z.number() }) });
const mountReply = z.object({
  data: z.object({
    path: z.string(),
    type: z.string(),
    options: z.object({ version: z.string().optional() }).nullish(),
  }),
});
const v1Reply = z.object({ data: mapping });
const v2Reply = z.object({ data: v1Reply });

type Mount = z.infer<typeof mountReply>["data"];

export interface SecretAddress {
  readonly path: string;
  readonly version?: number | null;
}

export function describeSecret({ path, version }: SecretAddress): string {
  return version ? `${path}, version ${version}` : path;
}

/** Reads KV secrets of either version, each once in a run. */
export class Vault {
  private readonly limit = pLimit(MOST_REQUESTS);
  private readonly mounts: Mount[] = [];
  private readonly probes = new Map<string, Promise<unknown>>();
  private readonly secrets = new Map<string, Promise<DataMap | undefined>>();
  private unreachable: Failure | undefined;

  constructor(
    private readonly env: Environment,
    private readonly known: KnownSecrets,
  ) {}

  get isConfigured(): boolean {
    return Boolean(this.env.VAULT_ADDR) && Boolean(this.env.VAULT_TOKEN);
  }

  /** Undefined when the secret, or that version of it, does not exist. */
  find(address: SecretAddress): Promise<DataMap | undefined> {
    return remember(this.secrets, describeSecret(address), () => this.fetch(address));
  }

  async read(address: SecretAddress): Promise<DataMap> {
    const secret = await this.find(address);
    if (secret) return secret;
    throw new Failure(
      `Vault has no secret at ${describeSecret(address)}. Write it there, or correct the path and version.`,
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

  private async fetch({ path, version }: SecretAddress): Promise<DataMap | undefined> {
    if (!this.isConfigured)
      throw new NoCredentials("Vault is needed, but VAULT_ADDR and VAULT_TOKEN are not both set.");
    const steps = path.split("/").filter(Boolean);
    if (steps.some((step) => /^\.\.?$/.test(step))) throw new Failure(`${path} is not a Vault path. Remove the dots.`);
    const plain = steps.join("/");
    const mount = await this.mountOf(plain);
    const isV2 = mount.options?.version === "2";
    const reply = await this.get(
      isV2 ? `${mount.path}data/${plain.slice(mount.path.length)}` : plain,
      plain,
      isV2 && version ? `?version=${version}` : "",
    );
    const parsed = isV2 ? v2Reply.safeParse(reply).data?.data : v1Reply.safeParse(reply).data;
    for (const [key, value] of Object.entries(parsed?.data ?? {})) {
      // A token's secret holds the cluster's address, which the repository shows anyway.
      if (typeof value === "string" && key !== "server") this.known.add(value);
    }
    return parsed?.data;
  }

  private async mountOf(path: string): Promise<Mount> {
    const known = (): Mount | undefined => this.mounts.find((mount) => `${path}/`.startsWith(mount.path));
    const probe = async (): Promise<Mount> => {
      const mount = mountReply.safeParse(await this.get(`sys/internal/ui/mounts/${path}`, path)).data?.data;
      if (mount === undefined) throw new Failure(`Vault has no mount for ${path}. Correct the path.`);
      // Other engines make things when they are read, such as database users, and a plan must make nothing.
      if (!["kv", "generic"].includes(mount.type))
        throw new Failure(`${path} is not in a KV mount. Only KV secrets can be read.`);
      this.mounts.push(mount);
      return mount;
    };
    // One request usually answers for every path that starts alike.
    if (!known()) await remember(this.probes, path.split("/")[0] ?? "", () => probe().catch(() => undefined));
    return known() ?? probe();
  }

  /** Undefined for a 404. Vault's own words stay out of errors, since a proxy's could hold anything. */
  private get(endpoint: string, subject: string, query = ""): Promise<unknown> {
    const attempt = async (): Promise<unknown> => {
      if (this.unreachable) throw this.unreachable;
      try {
        return (await (
          await this.client()
        ).read(endpoint.split("/").map(encodeURIComponent).join("/") + query)) as unknown;
      } catch (error) {
        const status = refusal.safeParse(error).data?.response.statusCode;
        if (status === 404) return undefined;
        if (status === 403)
          throw new Failure(
            `Vault refuses to show ${subject}. Check the path, and that the token is valid and may read it.`,
          );
        const failure = new Failure(
          status
            ? `Vault answered ${status}. Check its health, then run this again.`
            : `Cannot reach Vault: ${messageOf(error)}. Check VAULT_ADDR.`,
        );
        if (status ? isTransientStatus(status) || status === REPLICATION_LAG : isReset(error))
          throw new Transient(failure);
        throw status ? failure : (this.unreachable = failure);
      }
    };
    return this.limit(() => retrying(attempt));
  }

  private readonly client = once(async () => {
    const { default: connect } = await import("node-vault");
    const { VAULT_ADDR, VAULT_TOKEN = "", VAULT_NAMESPACE, VAULT_SKIP_VERIFY = "" } = this.env;
    this.known.add(VAULT_TOKEN);
    // node-vault would take even VAULT_SKIP_VERIFY=false as a yes.
    const requestOptions = { timeout: REQUEST_TIMEOUT_MS, strictSSL: !/^(?:1|t|true)$/i.test(VAULT_SKIP_VERIFY) };
    return connect({ endpoint: VAULT_ADDR, token: VAULT_TOKEN, namespace: VAULT_NAMESPACE, requestOptions });
  });
}
