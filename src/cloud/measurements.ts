import { groupBy } from "../common/collections.js";
import { attempt } from "../common/problem.js";
import type { Measurement } from "../engine/integration.js";
import { NAMESPACE } from "../repo/kinds/namespace.js";
import { nameOf } from "../repo/outline.js";
import type { Snapshot } from "../repo/snapshot.js";
import { listedIn } from "./resources.js";

/** How many resources of each type an integration has in each account, under qontract-reconcile's name for that. */
export function inventoryMeasurements(snapshot: Snapshot, integration: string, isV2: boolean): Measurement[] {
  const listed = snapshot
    .ofSchema(NAMESPACE.schema)
    .flatMap((file) => listedIn(snapshot, file))
    .filter((one) => one.isV2 === isV2);
  const groups = groupBy(listed, ({ provisioner, provider }) => `${provider} ${provisioner}`);
  return [...groups.values()].map((group) => {
    const [{ provisionProvider, provisioner, provider }] = group;
    const account = attempt([], () => snapshot.data(provisioner));
    return {
      name: "qontract_reconcile_external_resource_inventory",
      type: "gauge",
      help: "Cloud resources in the repository.",
      labels: {
        integration,
        provision_provider: provisionProvider,
        provisioner_name: (account && nameOf(account)) ?? "",
        provider,
      },
      value: group.length,
    };
  });
}
