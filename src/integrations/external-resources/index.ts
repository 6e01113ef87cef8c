import { inventoryMeasurements } from "../../cloud/measurements.js";
import { coordinatesOf, V2_KINDS } from "../../cloud/v2-inventory.js";
import { isDefined } from "../../common/collections.js";
import type { Integration } from "../../engine/integration.js";
import { imageOf } from "./decide.js";
import { compare } from "./describe.js";
import { type DesiredResource, shardOf } from "./desired.js";
import { NAME } from "./names.js";
import { plan, type Step } from "./plan.js";
import { requestRun } from "./requests.js";
import { Schedule } from "./schedule.js";
import { callersOf, claimantsOf, keysFor } from "./selection.js";
import { dueKeys, measureItems, tableAt } from "./survey.js";
import { type Clients, Toolbox } from "./toolbox.js";
import { distrust } from "./trust.js";

/** Each resource that is marked `managed_by_erv2`, by a module of its own type and with a state of its own. */
export function externalResources(clients: Clients): Integration<DesiredResource, Step> {
  const toolbox = new Toolbox(clients);
  const schedule = new Schedule();
  return {
    name: NAME,
    reads: V2_KINDS,
    isMostlyWaiting: true,
    keys: keysFor,
    dependants: callersOf,
    coordinates: coordinatesOf,
    claimants: claimantsOf,
    shard: shardOf,
    show: ({ action, module, input }) => [{ action, module: imageOf(module.configuration), ...input }],
    compare,
    distrust,
    plan: (request) => plan(request, toolbox),
    apply(steps, guard, { note }) {
      const assignment = steps.find(isDefined);
      return assignment ? schedule.carryOut(assignment, guard, note) : Promise.resolve([]);
    },
    due: (inquiry) => dueKeys(inquiry, toolbox),
    request: async (snapshot, key) => requestRun(await tableAt(snapshot, toolbox), key),
    measure: async (snapshot, isOffline) => [
      ...inventoryMeasurements(snapshot, NAME, true),
      ...(isOffline ? [] : await measureItems(snapshot, toolbox)),
    ],
  };
}
