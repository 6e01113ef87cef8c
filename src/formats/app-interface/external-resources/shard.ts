import type { DataMap } from "../../../data/data.js";
import type { Claim, Shard } from "../../../engine/shard.js";
import { Failure, type Problem } from "../../../errors/problem.js";
import { placeOfSite, problemAt } from "../../../git/document.js";
import { secretSubject } from "../../../targets/kubernetes/outputs/delivery.js";
import { namespaceNeed, secretClaim } from "../../../targets/kubernetes/outputs/secret.js";
import type { Destination } from "../../../targets/kubernetes/outputs/stamped.js";
import {
  type Backend,
  claimFor,
  type DesiredResource,
  droppedMessage,
  prerequisitesOf,
} from "../../../targets/modules/desired.js";
import { provisionFields, stateKey } from "../../../targets/modules/names.js";
import type { Kind } from "../bundle/kind.js";
import { type DataFile, type DataReader, failAt } from "../bundle/reader.js";
import { accessOf } from "../cloud/access.js";
import { destinationOf } from "../cloud/outputs.js";
import { siteOf } from "../cloud/resources.js";
import { findResource, type ResourceV2, settingsOf } from "../cloud/v2-inventory.js";
import { AWS_ACCOUNT } from "../kinds/aws-account.js";
import { CLOUDFLARE_ACCOUNT } from "../kinds/external-resource.js";
import { backendOf } from "./backend.js";
import { awsData } from "./factories/aws.js";
import { cloudflareData } from "./factories/cloudflare.js";
import type { ModuleData } from "./factories/factory.js";
import { chooseModule } from "./module.js";

/** The name becomes part of the state's address in its bucket. */
const IDENTIFIER = /^\w[\w.@+=-]*$/;

function accountOf<T>(reader: DataReader, resource: ResourceV2, kind: Kind<T>): DataFile<T> {
  const site = { source: resource.namespace.source, path: [...resource.path.slice(0, 2), "provisioner", "$ref"] };
  return reader.follow({ $ref: resource.provisioner.slice("data".length) }, site, kind);
}

function provisionOf(key: string, { target }: Destination, { states }: Backend): DataMap {
  return {
    ...provisionFields(key),
    target_cluster: target.connection.cluster,
    target_namespace: target.namespace,
    target_secret_name: target.name,
    module_provision_data: {
      tf_state_bucket: states.bucket,
      tf_state_region: states.region,
      tf_state_key: stateKey(key),
      ...(states.lockTable !== null && { tf_state_dynamodb_table: states.lockTable }),
    },
  };
}

async function desiredOf(reader: DataReader, resource: ResourceV2, warnings: Problem[]): Promise<DesiredResource> {
  const { key, identifier, isDeleted } = resource;
  if (!IDENTIFIER.test(identifier)) {
    const message = "identifier must be one word of letters, digits, -, _ and dots. Correct it.";
    failAt(siteOf(resource, "identifier"), message);
  }
  const account = resource.provisionProvider === "aws" ? accountOf(reader, resource, AWS_ACCOUNT) : undefined;
  const provisioner = account ?? accountOf(reader, resource, CLOUDFLARE_ACCOUNT);
  const site = account ? { source: account.source, path: ["externalResources", "channel"] } : siteOf(resource);
  const module = await chooseModule(reader, resource, { name: account?.value.externalResources?.channel, site });
  const [backend, destination] = [backendOf(reader), destinationOf(reader, resource)];
  const { image, timeout_minutes: timeoutMinutes } = module.configuration;
  if (module.code === null && backend.workers === null) {
    const message = `The image ${image} needs a place to run. Set workers_cluster and workers_namespace, or make the module a folder.`;
    throw new Failure(problemAt(settingsOf(reader).source, ["workers_cluster"], message));
  }
  if (module.code !== null && account === undefined) {
    failAt(site, `The folder ${image} can run only for AWS accounts. Use an image.`);
  }
  const resolve = (): Promise<ModuleData> =>
    account
      ? awsData({ reader, resource, account: account.value, timeoutMinutes, warnings })
      : cloudflareData(reader, resource, provisioner);
  const { data, formerData }: ModuleData = isDeleted ? { data: {} } : await resolve();
  return {
    ...backend,
    ...destination,
    key,
    action: isDeleted ? "Destroy" : "Apply",
    input: { data, provision: provisionOf(key, destination, backend) },
    formerData,
    module,
    access: account ? accessOf(account.value) : null,
  };
}

export async function shardOf(reader: DataReader, key: string): Promise<Shard<DesiredResource> | undefined> {
  const resource = findResource(reader, key);
  if (resource === undefined) return undefined;
  const warnings: Problem[] = [];
  const desired = await desiredOf(reader, resource, warnings);
  const { target, action, module, table } = desired;
  const place = placeOfSite(siteOf(resource, "identifier"));
  const own: Claim = { id: claimFor(key), subject: `${resource.provider}/${resource.identifier}`, place };
  const delivers = action === "Apply" && module.syncsOutputs;
  return {
    source: resource.file,
    desired,
    errors: [],
    warnings,
    claims: delivers ? [own, { id: secretClaim(target), subject: secretSubject(target), place }] : [own],
    needs: [...prerequisitesOf(desired), ...(delivers ? [namespaceNeed(target)] : [])],
    footprint: { connection: table, items: [] },
    irremovable: action === "Apply" ? droppedMessage(key) : undefined,
  };
}
