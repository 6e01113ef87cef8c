import { inventoryMeasurements } from "../../cloud/measurements.js";
import { publicSecret } from "../../cloud/outputs.js";
import { names } from "../../engine/approvals.js";
import type { Integration } from "../../engine/integration.js";
import { PLACEMENT_KINDS } from "../../kubernetes/placement.js";
import { APP } from "../../repo/kinds/app.js";
import { APP_INTERFACE_SETTINGS } from "../../repo/kinds/app-interface-settings.js";
import { AWS_ACCOUNT, TERRAFORM_STATE } from "../../repo/kinds/aws-account.js";
import { ENVIRONMENT } from "../../repo/kinds/environment.js";
import { EXTERNAL_RESOURCES_SETTINGS } from "../../repo/kinds/external-resource.js";
import { distrust } from "./account.js";
import { compare } from "./compare.js";
import { configurationOf } from "./configuration.js";
import { delivered, type Desired, NAME } from "./desired.js";
import { AccountPlanner } from "./plan.js";
import { rethrowPlaced } from "./plan-resources.js";
import { claimants, dependants, keys } from "./selection.js";
import { shardOf } from "./shard.js";
import { runTasks, type Services, type Task } from "./task.js";

const SETTINGS = [APP_INTERFACE_SETTINGS, EXTERNAL_RESOURCES_SETTINGS];

/** One Terraform configuration and state for each AWS account, with each resource's outputs in a Secret. */
export function terraformResources(services: Services, { outputsOnly = false }): Integration<Desired, Task> {
  const integration: Integration<Desired, Task> = {
    name: NAME,
    reads: [...PLACEMENT_KINDS, ...SETTINGS, AWS_ACCOUNT, TERRAFORM_STATE, APP, ENVIRONMENT],
    keys,
    dependants,
    coordinates: (account) => ({ account }),
    claimants,
    shard: shardOf,
    show: (desired) => [
      configurationOf(desired, desired.account),
      ...delivered(desired).map(({ target }) => publicSecret(target)),
    ],
    compare,
    distrust,
    plan(request) {
      const { key, settings } = request;
      const isForgotten = (subject: string): boolean => names(settings.forget, { integration, key }, subject);
      const planner = new AccountPlanner(request, services, isForgotten);
      return (outputsOnly ? planner.planOutputsOnly() : planner.plan()).catch(rethrowPlaced);
    },
    apply: runTasks,
    measure: (snapshot) => Promise.resolve(inventoryMeasurements(snapshot, NAME, false)),
  };
  return integration;
}
