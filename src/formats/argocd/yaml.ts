import { remember } from "../../data/collections.js";
import { Failure, problemsOf } from "../../errors/problem.js";
import type { Blob } from "../../git/blobs.js";
import type { TextFile } from "../../git/text.js";
import { kubectlScalar } from "../../yaml/scalars.js";
import { parseYaml, type YamlFile } from "../../yaml/yaml.js";

const parsed = new WeakMap<Blob, YamlFile>();

/** The documents as Kubernetes reads them, to which 12:30 is text. */
export function yamlOf(source: TextFile): YamlFile {
  try {
    return remember(parsed, source.blob, () => parseYaml(source.text, kubectlScalar));
  } catch (error) {
    throw new Failure(problemsOf(error, { file: source.file }));
  }
}
