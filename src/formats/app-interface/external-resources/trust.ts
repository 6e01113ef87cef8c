import { isDefined } from "../../../data/collections.js";
import { isMap, same } from "../../../data/data.js";
import { sameJson } from "../../../data/json.js";
import { attempt } from "../../../errors/problem.js";
import type { DesiredResource } from "../../../targets/modules/desired.js";
import { ACCOUNT_ID } from "../../../targets/modules/lookup.js";
import { parseKey } from "../../../targets/modules/names.js";
import type { Bundle } from "../bundle/bundle.js";
import { DataReader } from "../bundle/reader.js";
import { distrustAccess } from "../cloud/access.js";
import { distrustModule } from "../cloud/modules.js";
import { findResource, Inventory, settingsOf } from "../cloud/v2-inventory.js";
import { distrustConnection } from "../connection.js";
import { CLOUDFLARE_ACCOUNT, MODULE } from "../kinds/external-resource.js";
import { accountIdOf } from "./factories/cloudflare.js";
import { overridesOf } from "./module.js";
import { backendOf } from "./backend.js";

/** The images and folders that the base could run for this resource, in any version. */
function imagesNamed(reader: DataReader, key: string): string[] {
  const { provision_provider: provisionProvider, provider } = parseKey(key);
  const modules = Inventory.of(reader.bundle)
    .moduleFiles(`${provisionProvider}/${provider}`)
    .flatMap((file) => reader.loadIfValid(file, MODULE)?.value ?? []);
  const overrides = attempt([], () => {
    const resource = findResource(reader, key);
    return resource && overridesOf(resource);
  });
  return [
    ...[...modules, overrides].flatMap((one) => [one?.image, one?.outputs_secret_image]),
    ...modules.flatMap(({ channels }) => channels.map(({ image }) => image)),
    settingsOf(reader).value.outputs_secret_image,
  ].filter(isDefined);
}

function distrustAccount(reader: DataReader, { key, access, input }: DesiredResource): string | undefined {
  if (access) return distrustAccess(reader.bundle, access);
  const { provisioner_name: name } = parseKey(key);
  const files = reader.bundle.named(CLOUDFLARE_ACCOUNT.schema, name);
  if (files.length === 0) return `the account ${name} is new, and gets no credentials before it is merged.`;
  const wanted = input.data[ACCOUNT_ID.field];
  const known = files.map((file) => attempt([], () => accountIdOf(reader.load(file, CLOUDFLARE_ACCOUNT))));
  if (!isMap(wanted) || known.some((one) => same(one, wanted))) return undefined;
  return `the apiCredentials of the account ${name} are new or changed, and are not read before they are merged.`;
}

/** A dry run hands the module an account's credentials, so the base must name all that it touches. */
export function distrust(base: Bundle, desired: DesiredResource): string | undefined {
  const { key, table, states, workers, module, target } = desired;
  const reader = new DataReader(base);
  const backend = attempt([], () => backendOf(reader));
  if (!sameJson(backend, { table, states, workers })) {
    return "the table, bucket or workers of external resources are new or changed, and get no credentials before they are merged.";
  }
  const named = imagesNamed(reader, key);
  const stranger = [module.configuration.image, module.outputs?.image].find(
    (image) => image !== undefined && !named.includes(image),
  );
  if (stranger !== undefined) return `the module ${stranger} is new, and is not run before it is merged.`;
  return (
    (module.code ? distrustModule(base, module.code) : undefined) ??
    distrustAccount(reader, desired) ??
    distrustConnection(base, target.connection)
  );
}
