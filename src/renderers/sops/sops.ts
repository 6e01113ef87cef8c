import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { once, remember } from "../../data/collections.js";
import { type Data, type DataPath, dig, isMap } from "../../data/data.js";
import { sha256, textOrJson } from "../../data/json.js";
import { attempt, Failure, NoCredentials, Untrusted } from "../../errors/problem.js";
import type { Snapshot } from "../../git/snapshot.js";
import { inBatches } from "../../process/batches.js";
import { provide } from "../../process/provide.js";
import { type Environment, run } from "../../process/run.js";
import { temporaryFile } from "../../process/temporary.js";
import type { Confinement } from "../../secrets/confinement.js";
import type { KnownSecrets } from "../../secrets/known-secrets.js";
import { actionsIn } from "../helm/go-template.js";
import { ciphertextsIn, documentsIn, type Encrypted, encryptedIn, isIdentity, type KeyService } from "./encrypted.js";

const TIMEOUT_MS = 120_000;
const LONGEST_REASON = 600;
/** SOPS's exit statuses. */
const NO_KEY = 128;
const BAD_MAC = [24, 25, 51, 52];

const COMMON_VARIABLE =
  /^(?:PATH|HOME|XDG_(?:CONFIG_HOME|RUNTIME_DIR)|GNUPGHOME|GPG_\w+|SOPS_\w+|SSL_CERT_(?:FILE|DIR)|(?:https?|all|no)_proxy)$/i;
/** A service's credentials are passed only for a file that names it. */
const SERVICE_VARIABLES = new Map([
  ["kms", /^AWS_(?!ID_TOKEN$)/],
  ["gcp_kms", /^(?:GOOGLE|CLOUDSDK|GCE)_/],
  ["azure_kv", /^(?:AZURE|IDENTITY|MSI)_/],
  ["hc_vault", /^VAULT_(?:ADDR|TOKEN|NAMESPACE|CACERT|CAPATH|CLIENT_CERT|CLIENT_KEY|SKIP_VERIFY|TLS_SERVER_NAME)$/],
  ["hckms", /^HUAWEICLOUD_/],
]);

interface Decrypted {
  readonly bytes: Buffer;
  readonly documents: Data[];
}

/** A manifest that is encrypted whole has names and keywords among its values. Cutting those would blot out the report. */
function isKeyword(documents: Data[], path: DataPath): boolean {
  const document = dig(documents, path[0] ?? 0);
  if (!isMap(document) || !("apiVersion" in document) || /^(?:data|stringData)$/.test(String(path[1]))) return false;
  return (
    isIdentity(path) ||
    /\/(?:name|type|image|protocol|\w+Policy|(?:labels|matchLabels|selector)\/.*)$/.test(path.join("/"))
  );
}

async function encryptedAt(snapshot: Snapshot, file: string): Promise<Encrypted | undefined> {
  const source = await snapshot.read(file).catch(() => undefined);
  return source && attempt([], () => encryptedIn(source));
}

/** Decrypts files with the `sops` program, each once in a run. */
export class Sops {
  private readonly limit = pLimit(availableParallelism());
  private readonly decrypted = new Map<string, Promise<Decrypted>>();
  private readonly vouched = new Set<string>();
  private base: Snapshot | undefined;

  constructor(
    private readonly env: Environment,
    private readonly secrets: KnownSecrets,
  ) {}

  /** From here on, only key services that the base names are asked. */
  confine({ base }: Confinement): void {
    this.base = base;
  }

  /** For a file that a merged commit reads, which may lie in another repository. */
  vouchFor(file: Encrypted | undefined): void {
    for (const { id } of file?.services ?? []) this.vouched.add(id);
  }

  async decrypt(file: Encrypted): Promise<Decrypted> {
    const stranger = await this.strangerIn(file);
    if (stranger)
      throw new Untrusted(
        `${file.file} names a key service (${stranger.type}) that no encrypted file of the target branch does, and that is not asked before it is merged.`,
      );
    return remember(this.decrypted, sha256(file.file + file.text), () => this.limit(() => this.run(file)));
  }

  /** Whether a proposed file has a Go template action that the base's has not. Anyone can encrypt for a public key. */
  async bringsTemplates(file: Encrypted): Promise<boolean> {
    const actionsOf = async (one: Encrypted | undefined): Promise<string[]> =>
      one ? actionsIn(JSON.stringify((await this.decrypt(one)).documents)) : [];
    const actions = this.base ? await actionsOf(file) : [];
    if (this.base === undefined || actions.length === 0) return false;
    const known = new Set(await actionsOf(await encryptedAt(this.base, file.file)));
    return actions.some((action) => !known.has(action));
  }

  private async strangerIn({ file, services }: Encrypted): Promise<KeyService | undefined> {
    const stranger = (): KeyService | undefined => services.find(({ id }) => !this.vouched.has(id));
    if (this.base === undefined) return undefined;
    if (stranger()) this.vouchFor(await encryptedAt(this.base, file));
    if (stranger()) await this.searchBase();
    return stranger();
  }

  private readonly searchBase = once(async (): Promise<void> => {
    const { base } = this;
    const files = [...(base?.files ?? [])].filter((file) => /\.(?:ya?ml|json|env|enc|sops)$/i.test(file));
    if (base) await inBatches(files, async (file) => void this.vouchFor(await encryptedAt(base, file)));
  });

  private async run(encrypted: Encrypted): Promise<Decrypted> {
    const { file, text, format, services } = encrypted;
    const patterns = [COMMON_VARIABLE, ...services.flatMap(({ type }) => SERVICE_VARIABLES.get(type) ?? [])];
    const env = Object.fromEntries(Object.entries(this.env).filter(([name]) => patterns.some((one) => one.test(name))));
    const path = temporaryFile(`sops-${sha256(file + text)}`, text);
    const args = ["--config=/dev/null", "--decrypt", `--input-type=${format}`, `--output-type=${format}`, path];
    await provide("sops");
    const { status, stdout, stderr } = await run("sops", args, { env, timeoutMs: TIMEOUT_MS });
    if (status === NO_KEY) {
      const reasons = [...stderr.matchAll(/^ +(?:- )?\| (.*)/gm)].map(([, line]) => line).join(" ");
      throw new NoCredentials(
        `No key decrypts ${file}. Give the job one, such as SOPS_AGE_KEY, or the login of its key service. sops says: ${this.secrets.redact(reasons).slice(0, LONGEST_REASON)}`,
      );
    }
    // What sops says of a bad MAC holds a hash of the values.
    if (status !== 0) {
      const message =
        status === null
          ? "sops did not decrypt this file in time. Check that the job can reach its key service."
          : BAD_MAC.includes(status)
            ? "This file does not match its MAC: it was edited or merged without sops. Restore it, and make the change with `sops edit`."
            : `sops cannot read this file, and ends with status ${status}. It may have been edited without sops: run \`sops decrypt\` on it to see why.`;
      throw new Failure({ file, line: 1, message });
    }
    const documents = documentsIn(encrypted, stdout);
    for (const { path } of ciphertextsIn(encrypted).filter(({ path }) => !isKeyword(documents, path))) {
      const value = textOrJson(dig(documents, ...path) ?? "");
      this.secrets.add(value);
      if (path[1] === "data" && path.length === 3) this.secrets.add(Buffer.from(value, "base64").toString());
    }
    return { bytes: stdout, documents };
  }
}
