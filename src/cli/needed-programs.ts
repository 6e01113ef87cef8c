import type { Program } from "../common/programs.js";
import type { Snapshot } from "../repo/snapshot.js";

const SIGNS: readonly [Program, string, RegExp][] = [
  ["kustomize", "kustomize", /provider"?: *["']?kustomize/],
  ["helm", "helm", /provider"?: *["']?helm/],
  ["promtool", "prometheus-rule", /provider"?: *["']?prometheus-rule/],
  ["amtool", "validate_alertmanager_config", /validate_alertmanager_config"?: *true/],
  ["tofu", "managedExternalResources", /managedExternalResources"?: *true/],
  ["ssh", "jumpHost", /^\s*"?jumpHost"?:/m],
];

/** Whether any data file holds the word, in a way that fits `pattern`. */
export function mentions(snapshot: Snapshot, word: string, pattern = new RegExp(word)): boolean {
  return snapshot.dataFiles.some(
    (file) => snapshot.mayHold(file, word) && pattern.test(String(snapshot.data(file)?.blob.bytes)),
  );
}

/** The programs that the data files ask for, going by their text and by file names alone, since none can be run yet. */
export function neededPrograms(snapshot: Snapshot): Program[] {
  const named = SIGNS.filter(([, word, pattern]) => mentions(snapshot, word, pattern)).map(([program]) => program);
  const usesSops = [...snapshot.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file));
  return usesSops ? [...named, "sops"] : named;
}
