import type { YamlFile } from "../common/yaml.js";
import { manifestsIn, soleOf } from "../kubernetes/manifests.js";
import type { Workbench } from "../kubernetes/object-integration.js";
import type { TextFile } from "../repo/text.js";
import { Decryption, type EncryptedManifest } from "../sources/decryption.js";
import type { Sops } from "../sources/sops.js";

/** A file's documents. Its warnings become the shard's. */
function yamlOf({ yaml, file }: TextFile, { warnings }: Workbench): YamlFile {
  warnings.push(...yaml.warnings.map((warning) => ({ ...warning, file })));
  return yaml;
}

/** A file whose names are encrypted gives no object until the shard is resolved with a key. */
export async function readManifests(source: TextFile, workbench: Workbench, sops: Sops): Promise<EncryptedManifest[]> {
  const decryption = new Decryption(sops, workbench);
  const encrypted = await decryption.manifests(source);
  if (decryption.isPartial && !workbench.resolving) workbench.unbuilt.push({ sources: [] });
  return encrypted ?? manifestsIn(yamlOf(source, workbench), source.file);
}

export async function readManifest(
  source: TextFile,
  workbench: Workbench,
  sops: Sops,
): Promise<EncryptedManifest | undefined> {
  const manifests = await readManifests(source, workbench, sops);
  return manifests.length === 0 ? undefined : soleOf(manifests, source.file);
}
