import pLimit from "p-limit";
import { remember } from "../../../data/collections.js";
import { type DataMap, digText } from "../../../data/data.js";
import { hashOf } from "../../../data/json.js";
import { Failure } from "../../../errors/problem.js";
import { originOf } from "../../../git/address.js";
import type { GitRemote } from "../../../git/remote.js";
import { basicLogin, loginIn } from "../../../renderers/registries/docker-config.js";
import type { KnownSecrets } from "../../../secrets/known-secrets.js";
import { describeSecret, type Vault } from "../../../secrets/vault/vault.js";
import type { DesiredSaas } from "./desired.js";
import { fetchDigest, registryOf, registryOfImage } from "./registry.js";

const MOST_REQUESTS = 8;

function hostOf(address: string): string {
  return registryOf(address.replace(/^https?:\/\//, "")).replace(/^index\.docker\.io$/, "docker.io");
}

/** A secret has a Docker configuration, or else `user`, `token` and perhaps the registry's `url`. */
function registryLogin(secret: DataMap, registry: string): string | undefined {
  const config = digText(secret, ".dockerconfigjson");
  if (config === undefined) {
    const isFor = hostOf(digText(secret, "url") ?? registry) === registry;
    return isFor ? basicLogin(digText(secret, "user"), digText(secret, "token")) : undefined;
  }
  const json = config.trimStart().startsWith("{") ? config : Buffer.from(config, "base64").toString();
  return loginIn(json, (address) => hostOf(address) === registry);
}

/** Reaches a saas file's repositories and registries with the credentials that it names. */
export class SaasLogins {
  private readonly limit = pLimit(MOST_REQUESTS);
  private readonly digests = new Map<string, Promise<string>>();

  constructor(
    private readonly vault: Vault,
    private readonly secrets: KnownSecrets,
  ) {}

  async source({ authentication: { code } }: DesiredSaas, url: string): Promise<GitRemote> {
    if (!code || !this.vault.canRead(code) || originOf(url) === undefined) return { url };
    const token = await this.vault.toLogIn(() => this.vault.field(code));
    if (typeof token === "string") return { url, login: { serverUrl: url, user: "oauth2", token } };
    throw new Failure(`The token at ${describeSecret(code)} is not text. Correct the secret.`);
  }

  /** Throws unless the image exists. Each is asked about only once. */
  async digestOf(desired: DesiredSaas, image: string): Promise<string> {
    const found = await this.loginFor(desired, registryOfImage(image));
    return remember(this.digests, hashOf([image, found]), () =>
      this.limit(() => fetchDigest(image, found, this.secrets)),
    );
  }

  /** The login goes only to a registry that `imagePatterns` names in full. */
  private async loginFor(
    { authentication, imagePatterns }: DesiredSaas,
    registry: string,
  ): Promise<string | undefined> {
    const address = authentication.image;
    if (!address || !this.vault.canRead(address) || !imagePatterns.map(registryOf).includes(registry)) return undefined;
    const secret = await this.vault.toLogIn(() => this.vault.read(address));
    let found: string | undefined;
    try {
      found = registryLogin(secret, registry);
    } catch {
      throw new Failure(`The .dockerconfigjson at ${describeSecret(address)} is not valid. Correct the secret.`);
    }
    this.secrets.add(found ?? "");
    return found;
  }
}
