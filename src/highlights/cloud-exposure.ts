import { type Data, type DataMap, dig } from "../data/data.js";
import type { Highlight } from "../engine/change.js";
import { gainedFacts, isTrue, itemsAt, listing, type Sides, spell, textsAt } from "./facts.js";

export const ACCESS_BLOCK = /^aws_s3_(?:bucket|account)_public_access_block$/;
const BLOCKS = ["block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"];
const PUBLIC_FLAGS = ["publicly_accessible", "associate_public_ip_address", "public_network_access_enabled"];
const PUBLIC_ACL = /^(?:public-read(?:-write)?|authenticated-read)$/;
const EVERYBODY = /\/global\/(?:AllUsers|AuthenticatedUsers)$|^all(?:Authenticated)?Users$/;
const PRIVATE_RANGE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|f[cd]\w\w:)/i;
const RANGE_FIELDS = ["cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6"];

function ingressRulesOf(kind: string, body: DataMap): Data[] {
  if (kind === "aws_vpc_security_group_ingress_rule") return [body];
  if (kind === "aws_security_group_rule") return body.type === "egress" ? [] : [body];
  return kind.endsWith("_security_group") ? itemsAt(body, "ingress") : [];
}

function openPorts(rule: Data): string[] {
  const [from, to] = [spell(dig(rule, "from_port")), spell(dig(rule, "to_port"))];
  const protocol = spell(dig(rule, "protocol") ?? dig(rule, "ip_protocol"));
  const ports = ["-1", "all"].includes(protocol)
    ? "every port"
    : `${protocol} port ${from === to ? to : `${from}-${to}`}`;
  return RANGE_FIELDS.flatMap((field) => textsAt(rule, field))
    .filter((range) => !PRIVATE_RANGE.test(range))
    .map((range) => `${ports} open to ${range}`);
}

function granteesOf(body: DataMap): string[] {
  const grants = itemsAt(body, "access_control_policy").flatMap((policy) => itemsAt(policy, "grant"));
  const grantees = [...itemsAt(body, "grant"), ...grants.flatMap((grant) => itemsAt(grant, "grantee"))];
  return [...grantees.flatMap((one) => textsAt(one, "uri")), ...textsAt(body, "member"), ...textsAt(body, "members")];
}

function openingsOf(kind: string, body: DataMap): string[] {
  return [
    ...PUBLIC_FLAGS.filter((flag) => isTrue(body[flag])).map((flag) => `${flag}: true`),
    ...textsAt(body, "acl").flatMap((acl) => (PUBLIC_ACL.test(acl) ? `acl: ${acl}` : [])),
    ...granteesOf(body).flatMap((grantee) => (EVERYBODY.test(grantee) ? `granted to ${grantee}` : [])),
    ...(ACCESS_BLOCK.test(kind)
      ? BLOCKS.filter((block) => !isTrue(body[block])).map((block) => `${block}: false`)
      : []),
    ...(/^aws_(?:a?lb|elb)$/.test(kind) && !isTrue(body.internal) ? ["faces the Internet"] : []),
    ...ingressRulesOf(kind, body).flatMap(openPorts),
  ];
}

/** What a cloud resource newly opens to the world. A range short of all addresses is not severe. */
export function cloudExposure(sides: Sides): Highlight[] {
  const openings = gainedFacts(sides, (body) => openingsOf(sides.kind, body));
  return listing("exposure", openings, /^(?!.* open to )|\/0$/);
}
