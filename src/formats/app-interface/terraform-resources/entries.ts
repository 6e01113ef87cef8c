import { sortedBy } from "../../../data/collections.js";
import { same } from "../../../data/data.js";
import { attempt, attemptAll, Failure, formatPlace, type Problem } from "../../../errors/problem.js";
import { placeOfSite, problemAtSite } from "../../../git/document.js";
import { formatProblems, outputKey, secretClaim } from "../../../targets/kubernetes/outputs/secret.js";
import { type Account, type Entry, NAME } from "../../../targets/tofu/desired.js";
import { nearest } from "../../../text/words.js";
import { addressOf } from "../bundle/bundle.js";
import type { Reference } from "../bundle/kind.js";
import type { DataReader } from "../bundle/reader.js";
import { listedFor, openResource, type Resource, siteOf } from "../cloud/resources.js";
import { APP_INTERFACE_SETTINGS } from "../kinds/app-interface-settings.js";
import { NAMESPACE } from "../kinds/namespace.js";
import { Builder } from "./builder.js";
import { V2_TYPES } from "./left-to-others.js";
import { acm } from "./types/acm.js";
import { alb } from "./types/alb/balancer.js";
import { asg } from "./types/asg.js";
import { cloudfrontPublicKey, s3Cloudfront } from "./types/cloudfront.js";
import { cloudwatch } from "./types/cloudwatch.js";
import { dynamodb } from "./types/dynamodb.js";
import { ecr } from "./types/ecr.js";
import { elasticache } from "./types/elasticache.js";
import { elasticsearch } from "./types/elasticsearch/domain.js";
import { serviceAccount } from "./types/iam.js";
import { kinesis } from "./types/kinesis.js";
import { kms } from "./types/kms.js";
import { moduleCall } from "./types/module.js";
import { msk } from "./types/msk.js";
import { rds } from "./types/rds.js";
import { role } from "./types/role.js";
import { rosaAuthenticator } from "./types/rosa/authenticator.js";
import { rosaAuthenticatorVpce } from "./types/rosa/vpce.js";
import { route53Zone } from "./types/route53-zone.js";
import { s3Sqs } from "./types/s3-sqs.js";
import { s3 } from "./types/s3.js";
import { secretsManager, secretsManagerUser } from "./types/secrets-manager.js";
import { sns } from "./types/sns.js";
import { sqs } from "./types/sqs.js";
import type { ResourceType } from "./types/type.js";

/** By the value of an entry's `provider`. */
export const TYPES: ReadonlyMap<string, ResourceType> = new Map([
  ["acm", acm],
  ["alb", alb],
  ["asg", asg],
  ["aws-iam-role", role],
  ["aws-iam-service-account", serviceAccount],
  ["cloudwatch", cloudwatch],
  ["dynamodb", dynamodb],
  ["ecr", ecr],
  ["elasticache", elasticache],
  ["elasticsearch", elasticsearch],
  ["kinesis", kinesis],
  ["kms", kms],
  ["module", moduleCall],
  ["msk", msk],
  ["rds", rds],
  ["rosa-authenticator", rosaAuthenticator],
  ["rosa-authenticator-vpce", rosaAuthenticatorVpce],
  ["route53-zone", route53Zone],
  ["s3", s3],
  ["s3-cloudfront", s3Cloudfront],
  ["s3-cloudfront-public-key", cloudfrontPublicKey],
  ["s3-sqs", s3Sqs],
  ["secrets-manager", secretsManager],
  ["secrets-manager-service-account", secretsManagerUser],
  ["sns", sns],
  ["sqs", sqs],
]);

export interface Built {
  readonly resource: Resource;
  readonly entry: Entry;
  readonly warnings: readonly Problem[];
}

/** The account's resources that are not left to external resources, in an order that file names do not affect. */
export function resourcesOf(reader: DataReader, accountFile: string, errors: Problem[]): Resource[] {
  const listed = listedFor(reader.bundle, accountFile).filter(({ isV2 }) => !isV2);
  return sortedBy(listed, ({ outputPrefix }) => outputPrefix)
    .flatMap((one) => attempt(errors, () => openResource(reader, one)) ?? [])
    .filter(({ namespace }) => !namespace.value.delete);
}

/** Their mistakes are for their own shards to report. */
export function v2Prefixes(reader: DataReader, accountFile: string): string[] {
  const listed = listedFor(reader.bundle, accountFile).filter(({ isV2 }) => isV2);
  for (const { file } of listed) reader.loadIfValid(file, NAMESPACE);
  return listed.map(({ outputPrefix }) => outputPrefix).sort();
}

/** The types that the settings reserve for external resources in this account. */
function exclusionsFor(reader: DataReader, accountFile: string): string[] {
  const rules = reader.first(APP_INTERFACE_SETTINGS)?.value.terraformResourcesProviderExclusions ?? [];
  const isOurs = ({ $ref }: Reference): boolean => $ref === addressOf(accountFile);
  return rules
    .filter((rule) => rule.excludeAllProvisioners || rule.excludeProvisioners.some(isOurs))
    .map(({ provider }) => provider);
}

function remedyForType(provider: string): string {
  if (V2_TYPES.includes(provider)) return "Set managed_by_erv2: true.";
  // AWS's short names are all a letter or two apart.
  const meant = nearest(provider, TYPES.keys(), Math.min(2, Math.floor(provider.length / 4)));
  return meant ? `Did you mean ${meant}?` : `Use one of: ${[...TYPES.keys()].join(", ")}.`;
}

async function build(builder: Builder, excluded: readonly string[]): Promise<Built> {
  const { resource } = builder;
  const { provider, provisionProvider } = resource;
  if (provisionProvider !== "aws") {
    builder.fail(`the provider beside its provisioner is ${provisionProvider}. Set that to aws, in lower case.`);
  }
  if (excluded.includes(provider)) {
    builder.fail(
      "terraformResourcesProviderExclusions excludes this type here. Set managed_by_erv2: true.",
      "provider",
    );
  }
  const type = TYPES.get(provider);
  if (type === undefined) {
    return builder.fail(`${NAME} does not support the type ${provider}. ${remedyForType(provider)}`, "provider");
  }
  await type(builder);
  const { entry } = builder;
  const keys = [...Object.keys(entry.outputs), ...(entry.loginFrom ? ["db_user", "db_password"] : [])];
  const problems = formatProblems(
    entry.target,
    keys.map((key) => outputKey(`${entry.prefix}__${key}`)),
  );
  if (problems.length === 0) return { resource, entry, warnings: builder.warnings };
  throw new Failure(problems.map(({ message }) => problemAtSite(siteOf(resource, "output_format"), message)));
}

const SHAREABLE = /^(?:aws_(?:\w+_parameter_group|iam_service_linked_role|cloudwatch_log_resource_policy)|data)\./;

/** The resources and the data sources, by their whole addresses. */
export function bodiesOf({ blocks, data = {} }: Entry): Entry["blocks"] {
  return { ...blocks, ...Object.fromEntries(Object.entries(data).map(([address, body]) => [`data.${address}`, body])) };
}

/** Two entries cannot share a name, a Secret or a resource. They may share a few, such as a parameter group. */
function clashes(built: readonly Built[]): Problem[] {
  const holders = new Map<string, Built>();
  return built.flatMap((one) => {
    const { resource, entry } = one;
    const things: [id: string, name: string][] = [
      [entry.prefix, `${resource.provider} ${resource.identifier}`],
      [secretClaim(entry.target), `The Secret ${entry.target.name}`],
      ...Object.keys(bodiesOf(entry)).map((address): [string, string] => [address, address]),
    ];
    for (const [id, name] of things) {
      const other = holders.get(id);
      if (other === undefined) holders.set(id, one);
      else if (!SHAREABLE.test(id) || !same(bodiesOf(other.entry)[id], bodiesOf(entry)[id])) {
        const place = formatPlace(placeOfSite(siteOf(other.resource)));
        return problemAtSite(siteOf(resource), `${name} is already defined, at ${place}. Rename one of the two.`);
      }
    }
    return [];
  });
}

export async function buildEntries(
  reader: DataReader,
  accountFile: string,
  account: Account,
  resources: readonly Resource[],
  errors: Problem[],
): Promise<Built[]> {
  const excluded = exclusionsFor(reader, accountFile);
  const built = await attemptAll(
    errors,
    resources.map(async (resource) => build(new Builder(reader, account, resource, resources), excluded)),
  );
  for (const clash of clashes(built)) errors.push(clash);
  return built;
}
