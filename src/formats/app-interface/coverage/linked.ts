import { remember } from "../../../data/collections.js";
import { type Data, type DataMap, dig, digList, digText } from "../../../data/data.js";
import { type Bundle, perBundle } from "../bundle/bundle.js";
import { fileOf, type Listed, listedIn } from "../cloud/resources.js";
import { AWS_ACCOUNT } from "../kinds/aws-account.js";
import { CLUSTER } from "../kinds/cluster.js";
import { CLOUDFLARE_ACCOUNT } from "../kinds/external-resource.js";
import { NAMESPACE } from "../kinds/namespace.js";
import { LINKED_KINDS } from "../terraform-resources/linked-kinds.js";
import { picking } from "./views.js";

// Some fields of clusters, accounts, VPCs and the like count only where a cloud resource's entry leads to them.

/** A file, and the dotted paths that are read in it. */
type Use = readonly [file: string, ...fields: string[]];

/** Nothing else reads files of these schemas. */
export const ONLY_LINKED: readonly string[] = [...LINKED_KINDS, CLOUDFLARE_ACCOUNT].map(({ schema }) => schema);

const OCM_LOGIN = ["accessTokenUrl", "accessTokenClientId", "accessTokenClientSecret"];

/** A namespace's file that has such an entry holds one of these. */
const WORDS = ["aws_infrastructure_access", "vpc", "upstream", "cloudflare"];

function ocmUses(bundle: Bundle, cluster: string): Use[] {
  const organization = fileOf(dig(bundle.peek(cluster), "ocm"));
  const own = bundle.peek(organization);
  return [
    [cluster, "ocm"],
    [organization, "orgId", "environment", ...OCM_LOGIN],
    [fileOf(dig(own, "environment")), "url", ...OCM_LOGIN.filter((field) => !dig(own, field))],
  ];
}

function balancerUses(bundle: Bundle, { file, provisioner }: Listed, entry: Data | undefined): Use[] {
  const cluster = fileOf(dig(bundle.peek(file), "cluster"));
  const findsService = digList(entry, "targets").some((target) => digText(target, "openshift_service"));
  return [
    [cluster, "spec.region"],
    [fileOf(dig(entry, "vpc")), "vpc_id", "cidr_block", "subnets.id"],
    ...(findsService ? [[provisioner, "terraformUsername"] as const, ...ocmUses(bundle, cluster)] : []),
  ];
}

function consumerUses(bundle: Bundle, cluster: string): Use[] {
  const spec = dig(bundle.peek(cluster), "spec");
  if ((digText(spec, "product") ?? "rosa") !== "rosa") return [[cluster, "spec.product"]];
  return [
    [cluster, "spec.product", "spec.account"],
    [fileOf(dig(spec, "account")), "terraformUsername"],
  ];
}

function usesOf(bundle: Bundle, listed: Listed): Use[] {
  const entry = dig(bundle.peek(listed.file), ...listed.path);
  if (listed.provisionProvider === "cloudflare")
    return listed.isV2 ? [[listed.provisioner, "name", "apiCredentials"]] : [];
  switch (`${listed.isV2 ? "v2 " : ""}${listed.provider}`) {
    case "aws-iam-service-account": {
      const access = dig(entry, "aws_infrastructure_access");
      return digText(access, "assume_role") ? [] : ocmUses(bundle, fileOf(dig(access, "cluster")));
    }
    case "alb":
      return balancerUses(bundle, listed, entry);
    case "asg":
      return digList(entry, "image").map((tag) => [fileOf(dig(tag, "upstream", "instance")), "token"]);
    case "v2 vpc-endpoint":
      return [[fileOf(dig(entry, "vpc")), "vpc_id", "region", "subnets.id", "subnets.privacy"]];
    case "v2 vpc-endpoint-service":
      return digList(entry, "allowed_consumer_clusters").flatMap((link) => consumerUses(bundle, fileOf(link)));
    default:
      return [];
  }
}

const fieldsUsed = perBundle((bundle) => {
  const used = new Map<string, Set<string>>();
  const entries = bundle
    .ofSchema(NAMESPACE.schema)
    .filter((file) => bundle.mayHold(file, ...WORDS))
    .flatMap((file) => listedIn(bundle, file));
  for (const [file, ...fields] of entries.flatMap((listed) => usesOf(bundle, listed)))
    for (const field of fields) remember(used, file, () => new Set()).add(field);
  return used;
});

export function linkedViews(bundle: Bundle, schema: string, file: string, raw: DataMap): Data[] {
  if (![CLUSTER.schema, AWS_ACCOUNT.schema, ...ONLY_LINKED].includes(schema)) return [];
  return [...(fieldsUsed(bundle).get(file) ?? [])].map((field) => picking(raw, field.split(".")));
}
