import type { Format, Integration } from "../engine/integration.js";
import type { Source } from "../engine/source.js";
import type { FormatClients } from "../formats/clients.js";
import { isDataFile } from "../git/paths.js";
import type { Reconciled } from "../targets/controller/desired.js";

const PROSE = /\.(?:md|rst|adoc|png|jpe?g|gif|svg)$/i;

/** A repository that a controller applies. `marker` finds the text of its declarations. */
export function controllerFormat(
  name: "flux" | "argocd",
  marker: RegExp,
  loadSource: (clients: FormatClients) => Promise<Source<Reconciled>>,
): Format<FormatClients> {
  return {
    integrations: [name],
    // Any file may go into a build. Only where app-interface's files are does prose alone open no snapshot.
    mayRead: (changed, files) =>
      changed.some((file) => !PROSE.test(file)) || (files.length > 0 && !files.some(isDataFile)),
    isIn: async (snapshot) => (await import("./discovery.js")).isControlled(snapshot, name, marker),
    async load(clients) {
      const target: Integration<Reconciled>["target"] = async () =>
        (await import("../targets/controller/target.js")).controllerTarget(clients.clusters);
      return [{ name, source: await loadSource(clients), target, isPassive: true }];
    },
  };
}
