import { type Data, type DataMap, dig, digList, digText } from "../common/data.js";
import { fieldChanges, formatChanges } from "../engine/diff.js";
import type { PlannedChange } from "../engine/integration.js";
import { hasCode } from "./api-error.js";
import type { Resource } from "./discovery.js";
import { idOf, nameFor } from "./identity.js";
import { type Scene, stepFor } from "./scene.js";
import { quantityOf } from "./simulate.js";
import type { Step } from "./steps.js";
import { DRY_RUN, mergePatch } from "./writes.js";

export const VOLUME_CLAIMS: Resource = {
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  plural: "persistentvolumeclaims",
  namespaced: true,
};
const SIZE = ["spec", "resources", "requests", "storage"];

const nameOf = (object: Data): string => digText(object, "metadata", "name") ?? "";

/** A StatefulSet's claim templates hold only for new claims, so those that its pods have are enlarged to match. */
export async function planClaimGrowth(scene: Scene, statefulSet: DataMap): Promise<PlannedChange<Step>[]> {
  const { api, home, live, request, notes } = scene;
  const owner = idOf(statefulSet, home);
  const changes: PlannedChange<Step>[] = [];
  for (const claim of await live.inNamespace(VOLUME_CLAIMS, owner.namespace)) {
    const template = digList(statefulSet, "spec", "volumeClaimTemplates").find(
      (one) => nameOf(claim).replace(/-\d+$/, "-") === `${nameOf(one)}-${owner.name}-`,
    );
    const [size, storage = null] = [dig(claim, ...SIZE), dig(template, ...SIZE)];
    if (!(Number(quantityOf(storage)) > Number(quantityOf(size)))) continue;
    const [id, body] = [idOf(claim, home), { spec: { resources: { requests: { storage } } } }];
    const step: Step = { ...stepFor(scene, id), verb: "patch", body };
    try {
      if (request.level === "server") await mergePatch({ api, resource: VOLUME_CLAIMS, id }, body, DRY_RUN);
    } catch (error) {
      if (!hasCode(error, 403, 422)) throw error;
      notes.push(`${step.subject} keeps its size: the cluster does not let it grow.`);
      continue;
    }
    const diff = formatChanges(fieldChanges(size, storage, SIZE));
    const cause = stepFor(scene, owner).subject;
    changes.push({
      change: { action: "update", ...nameFor(id, home), claims: [], diff, cause },
      phase: "change",
      step,
    });
  }
  return changes;
}
