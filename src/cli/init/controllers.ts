import { distinct } from "../../data/collections.js";
import { coordinatesOf } from "../../engine/integration.js";
import type { DesiredState } from "../../engine/select/desired-state.js";
import type { CheckLevel } from "../../settings/settings.js";
import { plural } from "../../text/words.js";
import type { Ask, Start } from "./clusters.js";
import { settingsFileWith } from "./repository-files.js";

/** Flux's and Argo CD's files stay as they are. All that is to be decided is whether CI gets credentials. */
export async function controlledStart(state: DesiredState, given: CheckLevel | undefined, ask: Ask): Promise<Start> {
  const answer = given ? undefined : await ask("Will CI have credentials for the clusters? [no]");
  const check = given ?? (/^y/i.test(answer ?? "") ? "server" : "offline");
  const ids = await state.ids();
  const clusters = distinct(ids.flatMap((id) => coordinatesOf(id).cluster ?? []));
  const names = [...state.present].map(({ name }) => name);
  const home =
    names.includes("argocd") && !clusters.includes("in-cluster") ? ", and for the cluster that Argo CD runs in" : "";
  const contexts = `a kubeconfig context for each of: ${clusters.join(", ")}${home}`;
  const notes = [
    `Found ${plural(ids.length, "shard")} of ${names.join(" and ")}. shardgate writes nothing to their clusters.`,
    check === "offline"
      ? `Plans compare the two commits, and need no credentials. For a server-side dry run, set \`check: server\` in shardgate.yml and give the job ${contexts}.`
      : `Give the job ${contexts}.`,
  ];
  return { files: [settingsFileWith({ check })], notes, check };
}
