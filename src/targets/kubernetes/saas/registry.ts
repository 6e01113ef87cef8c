import { Failure } from "../../../errors/problem.js";
import { DIGEST, digestOf } from "../../../renderers/registries/digest.js";
import { OciRepository } from "../../../renderers/registries/oci.js";
import type { KnownSecrets } from "../../../secrets/known-secrets.js";

const IMAGE = /^([a-z0-9][\w.-]*(?:\/[a-z0-9][\w.-]*)*)(?::(\w[\w.-]*))?(?:@(\w+:[0-9a-f]+))?$/;

/** The registry that an address, or the start of an image, names. */
export function registryOf(image: string): string {
  const [first = ""] = image.split("/");
  return /^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?$|^[\w-]+:\d+$/.test(first) ? first : "docker.io";
}

/** A whole image with no slash is Docker Hub's, even if it looks like a host, as `redis:7` does. */
export function registryOfImage(image: string): string {
  return image.includes("/") ? registryOf(image) : "docker.io";
}

/** Throws unless the image exists. `basic` is `user:password` in base64. */
export async function fetchDigest(image: string, basic: string | undefined, secrets: KnownSecrets): Promise<string> {
  const registry = registryOfImage(image);
  const [, name, tag = "latest", pinned] =
    IMAGE.exec(image.startsWith(`${registry}/`) ? image.slice(registry.length + 1) : image) ?? [];
  if (name === undefined) throw new Failure(`${image} is not the name of an image. Correct it.`);
  const remedy = "Check that the image exists, and that the saas file's authentication.image may pull it.";
  const repository = new OciRepository(registry, name, { basic, remedy }, secrets);
  let reply = await repository.manifest(pinned ?? tag, "HEAD");
  const digest = reply.headers.get("docker-content-digest") ?? "";
  if (reply.ok && DIGEST.test(digest)) return digest;
  if (reply.ok) reply = await repository.manifest(pinned ?? tag);
  if (reply.ok) return digestOf(reply.body);
  if (reply.status === 404)
    throw new Failure(`The image ${image} does not exist. Wait for its build, or correct the ref.`);
  throw new Failure(`The registry answered ${reply.status} for ${image}. ${remedy}`);
}
