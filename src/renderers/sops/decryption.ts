import { type Data, type DataPath, dig } from "../../data/data.js";
import { hashOf, sha256, sortedJson, textOrJson } from "../../data/json.js";
import type { Resolving } from "../../engine/shard.js";
import { attempt, Failure, NoCredentials, Untrusted } from "../../errors/problem.js";
import type { TextFile } from "../../git/text.js";
import type { DesiredObject } from "../../kubernetes/objects/desired.js";
import type { EncryptionNotes } from "../../kubernetes/objects/encryption.js";
import { type Manifest, manifestsIn } from "../../kubernetes/objects/manifests.js";
import { HIDDEN } from "../../secrets/known-secrets.js";
import type { YamlDocument } from "../../yaml/yaml.js";
import { Filling } from "../generated/generated.js";
import { ciphertextsIn, digestsOf, type Encrypted, encryptedIn, isIdentity, replacing, shapeOf } from "./encrypted.js";
import type { Sops } from "./sops.js";
import { numberStandIn, type Reading, textStandIn } from "./stand-ins.js";

/** What a file is read as. Of a `file`, only the bytes count. */
export type Role = "manifests" | "values" | "variables" | "file";

/** An encrypted file, as one reading has it. */
export interface Opened {
  readonly file: string;
  readonly bytes: Buffer;
  readonly isDecrypted: boolean;
  /** Throws if a chart that calls `tpl` must not get it. */
  vouch(): Promise<void>;
}

export interface EncryptedManifest extends Manifest, Pick<DesiredObject<Filling>, "recipe" | "marked"> {}

/** It has the value's type. */
function standIn(ciphertext: string, path: DataPath, reading: Reading): Data {
  const { type, length } = shapeOf(ciphertext);
  // Anyone can tell True from False by the length, and a chart's objects often depend on such a switch.
  if (type === "bool") return length === "True".length;
  const seed = reading === "by key" ? path : ciphertext;
  return type === "int" || type === "float" ? numberStandIn(seed, reading) : textStandIn(seed, reading);
}

function textOf(documents: readonly YamlDocument[], role: Role): string {
  if (role !== "variables") return documents.map(({ value }) => sortedJson(value)).join("\n---\n");
  const variables = Object.entries(documents[0]?.value ?? {}) as [string, Data][];
  return variables.map(([name, value]) => `${name}=${textOrJson(value)}\n`).join("");
}

/** Reads the encrypted files of one entry of a shard. Only `decrypted`, and names that are encrypted, need a key. */
export class Decryption {
  /** The hashes of the files that were read. */
  readonly digests: string[] = [];
  /** Set when a manifest had to be left out, since its names are encrypted. */
  isPartial = false;
  /** Set when a chart gets encrypted values. */
  feedsChart = false;

  constructor(
    private readonly sops: Sops,
    private readonly shard: { readonly encryption: EncryptionNotes; readonly resolving: Resolving | undefined },
    readonly reading: Reading = "by ciphertext",
  ) {}

  as(reading: Reading): Decryption {
    return new Decryption(this.sops, this.shard, reading);
  }

  /** `inputs` is a hash of all else that the chart is rendered from. */
  noteChart(inputs: string): void {
    this.feedsChart = true;
    if (this.reading === "by ciphertext") this.shard.encryption.charts.add(inputs);
  }

  /** For a program's input. Undefined for a file that is not encrypted. */
  async open(source: TextFile, role: Role): Promise<Opened | undefined> {
    const [encrypted, { reading, sops }] = [this.read(source, role), this];
    if (encrypted === undefined) return undefined;
    const { file, text } = encrypted;
    const vouch = async (): Promise<void> => {
      if (reading === "decrypted" && (await sops.bringsTemplates(encrypted)))
        throw new Untrusted(`${file} has a new template, which gets no decrypted values before it is merged.`);
    };
    const opened = (bytes: Buffer): Opened => ({ file, bytes, isDecrypted: reading === "decrypted", vouch });
    if (reading === "decrypted") return opened((await sops.decrypt(encrypted)).bytes);
    if (role === "file") return opened(Buffer.from(textOrJson(standIn(text, [file], reading))));
    const named = role === "manifests" ? await this.named(encrypted) : encrypted;
    const documents = replacing(named ?? encrypted, (value, path) => standIn(value, [file, ...path], reading));
    return opened(Buffer.from(textOf(documents, role)));
  }

  /** The file's objects, with a placeholder for each encrypted value. Undefined for a file that is not encrypted. */
  async manifests(source: TextFile): Promise<EncryptedManifest[] | undefined> {
    const encrypted = this.read(source, "manifests");
    const named = encrypted && (await this.named(encrypted));
    if (encrypted === undefined || named === undefined) return encrypted && [];
    const { file } = encrypted;
    const parse = (documents: readonly YamlDocument[]): Manifest[] => manifestsIn({ documents, warnings: [] }, file);
    const hidden = parse(replacing(named, () => HIDDEN));
    const marked = parse(replacing(named, sha256));
    let plain: Manifest[] | undefined;
    const decrypt = async (i: number): Promise<{ body: Manifest["body"]; fields: [] }> => {
      const { documents } = await this.sops.decrypt(encrypted);
      plain ??= attempt([], () => parse(documents.map((value) => ({ value, line: 1 }))));
      const body = plain?.[i]?.body;
      if (body) return { body, fields: [] };
      const message =
        "Once decrypted, this is not a valid object. Labels, annotations and a Secret's values must be text: put them in quotes.";
      throw new Failure({ ...hidden[i]?.place, message });
    };
    return hidden.map((manifest, i) => ({
      ...manifest,
      marked: marked[i]?.body,
      recipe: new Filling(hashOf(marked[i]?.body), () => decrypt(i)),
    }));
  }

  private read(source: TextFile, role: Role): Encrypted | undefined {
    const encrypted = encryptedIn(source);
    if (encrypted === undefined) return undefined;
    const { file, text, format } = encrypted;
    const formats = role === "variables" ? ["dotenv"] : ["yaml", "json"];
    if (role !== "file" && !formats.includes(format)) {
      const message = `This file is encrypted as ${format}, so its keys cannot be read. Encrypt it with --input-type ${formats.join(" or ")}.`;
      throw new Failure({ file, line: 1, message });
    }
    const { encryption, resolving } = this.shard;
    if (resolving && !resolving.trusted) this.sops.vouchFor(encrypted);
    this.digests.push(sha256(text));
    encryption.files.set(file, { digest: sha256(text), values: digestsOf(encrypted) });
    return encrypted;
  }

  /** With kinds and names in the clear, since a plan must name its objects. Undefined where they cannot be had. */
  private async named(encrypted: Encrypted): Promise<Pick<Encrypted, "documents"> | undefined> {
    if (!ciphertextsIn(encrypted).some(({ path }) => isIdentity(path))) return encrypted;
    const { encryption, resolving } = this.shard;
    try {
      if (resolving && resolving.level !== "offline") {
        const { documents } = await this.sops.decrypt(encrypted);
        const reveal = (value: string, path: DataPath): Data =>
          isIdentity(path) ? (dig(documents, ...path) ?? null) : value;
        return { documents: replacing(encrypted, reveal) };
      }
    } catch (error) {
      if (!(error instanceof NoCredentials)) throw error;
      encryption.locks.push(error);
    }
    this.isPartial = true;
    encryption.unnamed.add(encrypted.file);
    return undefined;
  }
}
