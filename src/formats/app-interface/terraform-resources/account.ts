import { isDefined } from "../../../data/collections.js";
import { same } from "../../../data/data.js";
import { type Account, type Desired, NAME, secretsOf, type Tags } from "../../../targets/tofu/desired.js";
import { type Bundle, perBundle } from "../bundle/bundle.js";
import { type DataFile, type DataReader, readEach } from "../bundle/reader.js";
import { accessOf, distrustAccess } from "../cloud/access.js";
import { distrustModule } from "../cloud/modules.js";
import { defaultTags } from "../cloud/resources.js";
import { distrustConnection } from "../connection.js";
import { AWS_ACCOUNT, type AwsAccount, TERRAFORM_STATE } from "../kinds/aws-account.js";
import { distrustOcm } from "./ocm.js";

const PROVIDER_VERSION = "5.100.0";
/** What qontract-reconcile falls back on. Leaving it out would change every resource that it made. */
const FALLBACK_TAGS = { app: "app-sre-infra" };

export function isThisIntegration(name: string): boolean {
  return name.replaceAll("_", "-") === NAME;
}

function stateOf(reader: DataReader, { source, value }: DataFile<AwsAccount>): Account["state"] {
  if (!value.terraformState) return null;
  const site = { source, path: ["terraformState", "$ref"] };
  const { bucket, region, integrations } = reader.follow(value.terraformState, site, TERRAFORM_STATE).value;
  const key = integrations.find(({ integration }) => isThisIntegration(integration))?.key;
  return key === undefined ? null : { bucket, key, region };
}

export function accountOf(reader: DataReader, file: DataFile<AwsAccount>): Account {
  const { value } = file;
  return {
    access: accessOf(value),
    state: stateOf(reader, file),
    providerVersion: value.providerVersion ?? PROVIDER_VERSION,
    region: value.resourcesDefaultRegion,
    regions: [...new Set(value.supportedDeploymentRegions)].sort(),
  };
}

/** Every account whose file loads. */
export const accountsIn = perBundle((bundle): readonly Account[] => readEach(bundle, AWS_ACCOUNT, accountOf));

export function providerTags(reader: DataReader, { source, value: { organization } }: DataFile<AwsAccount>): Tags {
  const site = { source, path: ["organization", "payerAccount", "$ref"] };
  const payer = organization?.payerAccount && reader.follow(organization.payerAccount, site, AWS_ACCOUNT).value;
  return { ...(defaultTags(reader) ?? FALLBACK_TAGS), ...payer?.organizationAccountTags, ...organization?.tags };
}

function distrustAccount(base: Bundle, { access, state, providerVersion }: Account): string | undefined {
  const known = accountsIn(base);
  if (!known.some((account) => same(account.access, access) && same(account.state, state))) {
    return `the state of AWS account ${access.account} is new or has moved, and is not read before that is merged.`;
  }
  if (known.some((account) => account.providerVersion === providerVersion)) return undefined;
  return `version ${providerVersion} of the AWS provider is new here, and is not run before it is merged.`;
}

export function distrust(base: Bundle, desired: Desired): string | undefined {
  return [
    distrustAccess(base, desired.account.access) ?? distrustAccount(base, desired.account),
    ...secretsOf(desired).map(({ connection }) => distrustConnection(base, connection)),
    ...desired.entries.map((entry) => distrustOcm(base, entry)),
    ...desired.entries.map(({ module }) => module && distrustModule(base, module)),
  ].find(isDefined);
}
