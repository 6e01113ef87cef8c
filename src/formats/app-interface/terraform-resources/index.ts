import { distinct, isDefined } from "../../../data/collections.js";
import { digText } from "../../../data/data.js";
import { isDataFile } from "../../../git/paths.js";
import { type Desired, NAME, STATE_CLAIM, stateClaim } from "../../../targets/tofu/desired.js";
import type { FormatClients } from "../../clients.js";
import { Bundle } from "../bundle/bundle.js";
import type { DataIntegration } from "../bundle/source.js";
import { touchedModules } from "../cloud/modules.js";
import { writersOf } from "../cloud/outputs.js";
import { inventoryMeasurements, type Listed, listedIn } from "../cloud/resources.js";
import { APP_INTERFACE_SETTINGS } from "../kinds/app-interface-settings.js";
import { APP, ENVIRONMENT } from "../kinds/app.js";
import { AWS_ACCOUNT, TERRAFORM_STATE } from "../kinds/aws-account.js";
import { EXTERNAL_RESOURCES_SETTINGS } from "../kinds/external-resource.js";
import { PLACEMENT_KINDS } from "../placement.js";
import { accountsIn, distrust } from "./account.js";
import { LINKED_KINDS } from "./linked-kinds.js";

/** No file refers to these, yet they bear on every account. */
const SETTINGS = [APP_INTERFACE_SETTINGS, EXTERNAL_RESOURCES_SETTINGS];

function namesOf(bundle: Bundle, files: readonly string[]): string[] {
  return distinct(files)
    .filter((file) => bundle.schemaOf(file) === AWS_ACCOUNT.schema)
    .map((file) => bundle.nameOf(file))
    .filter(isDefined);
}

function oursIn(bundle: Bundle, file: string): Listed[] {
  return listedIn(bundle, file).filter(({ isV2 }) => !isV2);
}

function keys(bundle: Bundle, files: readonly string[]): string[] {
  const isGlobal = files.some((file) => SETTINGS.some(({ schema }) => schema === bundle.schemaOf(file)));
  if (isGlobal) return namesOf(bundle, bundle.ofSchema(AWS_ACCOUNT.schema));
  // An account that enables deletion also watches which entries are v2's.
  const counts = ({ isV2, provisioner }: Listed): boolean => !isV2 || bundle.mayHold(provisioner, "enableDeletion");
  const provisioners = files
    .flatMap((file) => listedIn(bundle, file).filter(counts))
    .map(({ provisioner }) => provisioner);
  return namesOf(bundle, [...files, ...provisioners]);
}

/** The accounts that use a claimed state, or could write a claimed Secret. */
function claimants(bundle: Bundle, claims: readonly string[]): string[] {
  const states = new Set(claims.filter((claim) => claim.startsWith(STATE_CLAIM)));
  const holders = states.size === 0 ? [] : accountsIn(bundle).filter((account) => states.has(stateClaim(account)));
  const writers = claims
    .flatMap((claim) => writersOf(bundle, claim, (file) => oursIn(bundle, file)))
    .map(({ provisioner }) => provisioner);
  return [...holders.map(({ access }) => access.account), ...namesOf(bundle, writers)];
}

/** The namespaces whose modules call a module that has changed. */
async function dependants(bundle: Bundle, changed: readonly string[]): Promise<string[]> {
  const outside = changed.filter((file) => !isDataFile(file));
  if (outside.length === 0) return [];
  const calls = bundle.search("module").flatMap((file) =>
    oursIn(bundle, file)
      .filter(({ provider }) => provider === "module")
      .map(({ path }) => ({ file, address: digText(bundle.peek(file), ...path, "source") ?? "" })),
  );
  const addresses = calls.map(({ address }) => address);
  const touched = await touchedModules(bundle, addresses, outside);
  return calls.filter(({ address }) => touched.includes(address)).map(({ file }) => file);
}

/** One shard for each AWS account. */
export function terraformResources(clients: FormatClients): DataIntegration<Desired> {
  const reads = [...PLACEMENT_KINDS, ...SETTINGS, AWS_ACCOUNT, TERRAFORM_STATE, APP, ENVIRONMENT, ...LINKED_KINDS];
  return {
    name: NAME,
    source: {
      reads,
      keys,
      dependants,
      coordinates: (account) => ({ account }),
      claimants,
      distrust,
      shard: async (reader, key) => (await import("./shard.js")).shardOf(reader, key),
    },
    async target() {
      const [{ tofuTarget }, { cloudInitFiller }] = await Promise.all([
        import("../../../targets/tofu/target.js"),
        import("./cloud-init.js"),
      ]);
      return tofuTarget({ ...clients, fill: cloudInitFiller(clients) });
    },
    metrics: (snapshot) => Promise.resolve(inventoryMeasurements(Bundle.of(snapshot), NAME, false)),
  };
}
