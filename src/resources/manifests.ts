import type { YamlFile } from "../common/yaml.js";
import { type Manifest, soleManifestIn } from "../kubernetes/manifests.js";
import type { Workbench } from "../kubernetes/object-integration.js";
import type { TextFile } from "../repo/text.js";

/** A file's documents. Its warnings become the shard's. */
export function yamlOf({ yaml, file }: TextFile, { warnings }: Workbench): YamlFile {
  warnings.push(...yaml.warnings.map((warning) => ({ ...warning, file })));
  return yaml;
}

export function manifestIn(source: TextFile, workbench: Workbench): Manifest {
  return soleManifestIn(yamlOf(source, workbench), source.file);
}
