import { distinct } from "../../data/collections.js";
import { digText } from "../../data/data.js";
import type { FileChecks } from "../../engine/source.js";
import { attempt, distinctProblems, type Problem } from "../../errors/problem.js";
import { isDocument } from "../../git/paths.js";
import type { Snapshot } from "../../git/snapshot.js";
import { filesMatching } from "../../gitops/discovery.js";
import { isWithin } from "../../gitops/folders.js";
import { nearest } from "../../text/words.js";
import type { FleetAt } from "./access.js";
import { API_VERSION, isDeclaration, KINDS } from "./declaration.js";
import type { Fleet } from "./fleet.js";
import { MARKER } from "./marker.js";
import { chartOf } from "./origins.js";
import { yamlOf } from "./yaml.js";

const OF_ARGO = /apiVersion["']?\s*:\s*["']?argoproj\./;

/** The objects whose kind or API version is a slip away from a declaration's. A file that does not parse adds to `unread`. */
async function slipsIn(snapshot: Snapshot, file: string, unread: Problem[]): Promise<Problem[]> {
  const source = isDocument(file) && chartOf(snapshot, file) === undefined ? await snapshot.read(file) : undefined;
  const errors: Problem[] = [];
  for (const { value, line } of (source && attempt(unread, () => yamlOf(source).documents)) ?? []) {
    const [kind, apiVersion] = [
      nearest(digText(value, "kind")?.normalize("NFKC") ?? "", KINDS),
      digText(value, "apiVersion"),
    ];
    if (kind && !isDeclaration(value) && nearest(apiVersion ?? API_VERSION, [API_VERSION]))
      errors.push({
        file,
        line,
        message: `Argo CD does not know this object. Write apiVersion: ${API_VERSION} and kind: ${kind}.`,
      });
  }
  return errors;
}

/** A new Application with a slip in it is no shard, so nothing else would speak of it. */
async function strays(snapshot: Snapshot, changed?: readonly string[]): Promise<Problem[]> {
  const sources = await filesMatching(snapshot, OF_ARGO, changed?.filter(isDocument));
  return (await Promise.all(sources.map(({ file }) => slipsIn(snapshot, file, [])))).flat();
}

/** With the wrong origin, as in a fork, every source is outside and no edit of a manifest affects anything. */
function strangeness({ roots, scope }: Fleet): Problem[] {
  const sources = roots.nodes
    .flatMap(({ application }) => application?.sources ?? [])
    .filter(({ path }) => path !== "");
  const near = sources.find(
    ({ path }) => path !== "." && scope.snapshot.below(scope.inSnapshot(path) ?? path).length > 0,
  );
  if (near === undefined || sources.some(({ repoURL }) => scope.isNamedBy(repoURL))) return [];
  const origin = scope.origin.address ? `origin is ${scope.origin.address}` : "it has no remote named origin";
  const message = `No Application reads this repository: ${origin}. If ${near.repoURL} is this one, list it under argocd.addresses in shardgate.yml.`;
  return [{ ...near.at("repoURL"), message }];
}

async function lackOfRoots({ roots, scope }: Fleet): Promise<Problem[]> {
  if (roots.nodes.length > 0 || roots.origins.some(({ errors }) => errors.length > 0)) return [];
  const [source] = await filesMatching(scope.snapshot, MARKER);
  const message =
    "No Application was found to start from. Name the files or folders that hold the first ones under argocd.roots in shardgate.yml.";
  return (source ?? scope.settings.roots) ? [{ file: source?.file, message }] : [];
}

export function fileChecks(fleetAt: FleetAt): FileChecks {
  return {
    // A root that does not load hides shards which any file may affect, so the edit makes no difference to errors.
    async check(snapshot, edit) {
      const fleet = await fleetAt(snapshot);
      const errors = [...fleet.roots.origins.flatMap((origin) => origin.errors), ...(await lackOfRoots(fleet))];
      return {
        errors,
        warnings: [...fleet.roots.warnings, ...strangeness(fleet), ...(await strays(snapshot, edit?.changed))],
      };
    },
    async checkAbsence(snapshot, file) {
      const { errors, roots } = await fleetAt(snapshot);
      const missing = roots.nodes.flatMap((node) => [...(node.missing ?? [])]);
      const lost = missing.flatMap(([folder, problems]) => (isWithin(file, folder) ? problems : []));
      const unread: Problem[] = [];
      const slips = await slipsIn(snapshot, file, unread);
      return distinctProblems([...unread, ...slips, ...errors, ...lost]);
    },
    async programs(snapshot) {
      const { nodes, origins } = (await fleetAt(snapshot)).roots;
      return distinct([...nodes, ...origins].flatMap(({ programs }) => programs));
    },
  };
}
