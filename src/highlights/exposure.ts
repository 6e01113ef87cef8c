import { type Data, type DataMap, dig, digList, digMap } from "../data/data.js";
import type { Highlight } from "../engine/change.js";
import { changedSettings, exchange, type Settings, severe, type Sides, spell, textsAt } from "./facts.js";
import { NETWORK_POLICY, networkPolicy } from "./network-policy.js";

/** Annotations that keep a load balancer or an ingress from the Internet. */
const FENCE = /(?:internal|scheme|load-balancer-type|source-ranges?|inbound-cidrs|ip_(?:white|allow)list|auth-url)$/;

function hosts(names: readonly string[]): string[] {
  return names.map((name) => (name === "" || name === "*" ? "any host" : `host ${name}`));
}

function ingressHosts(spec: DataMap): string[] {
  const rules = digList(spec, "rules").map((rule) => spell(dig(rule, "host")));
  return hosts([...rules, ...(spec.defaultBackend ? [""] : [])]);
}

function routeHosts(spec: DataMap): string[] {
  const parents = digList(spec, "parentRefs").map((parent) =>
    ["namespace", "name", "sectionName"].flatMap((field) => textsAt(parent, field)).join("/"),
  );
  return [...hosts(textsAt(spec, "hostnames")), ...parents.map((parent) => `through ${parent}`)];
}

/** The Gateway API's has listeners, and Istio's has servers. */
function gatewayHosts(spec: DataMap): string[] {
  const on = (names: string[], port: Data | undefined): string[] =>
    hosts(names).map((host) => `${host} on port ${spell(port)}`);
  return [
    ...digList(spec, "listeners").flatMap((one) => on([spell(dig(one, "hostname"))], dig(one, "port"))),
    ...digList(spec, "servers").flatMap((one) => on(textsAt(one, "hosts"), dig(one, "port", "number"))),
  ];
}

const HOSTS = new Map<string, (spec: DataMap) => string[]>([
  ["Ingress", ingressHosts],
  ["Route", ({ host }) => (host ? hosts([spell(host)]) : ["a generated host"])],
  ["Gateway", gatewayHosts],
  ["VirtualService", (spec) => (spec.gateways ? hosts(textsAt(spec, "hosts")) : [])],
  ...["HTTP", "GRPC", "TLS", "TCP", "UDP"].map((protocol) => [`${protocol}Route`, routeHosts] as const),
]);

function fencesOf(body: DataMap): Settings {
  const spec = digMap(body, "spec");
  return [
    ...Object.entries(digMap(body, "metadata", "annotations")).filter(([key]) => FENCE.test(key)),
    ["ingress class", spec.ingressClassName],
    ["source ranges", textsAt(spec, "loadBalancerSourceRanges").sort()],
    ["TLS", spell(spec.tls) && "on"],
  ];
}

function fences(sides: Sides): Highlight[] {
  return sides.before ? changedSettings("exposure", sides, fencesOf) : [];
}

const typeOf = (service: DataMap | undefined): string => spell(dig(service, "spec", "type")) || "ClusterIP";

/** How a Service is reached from outside the cluster. Undefined where it is not. */
function openingOf(service: DataMap | undefined): string | undefined {
  const type = typeOf(service);
  const addresses = textsAt(service, "spec", "externalIPs").sort();
  if (["ClusterIP", "ExternalName"].includes(type) && addresses.length === 0) return undefined;
  const ports = digList(service, "spec", "ports").map((port) => spell(dig(port, "port")));
  return `${[type, ...addresses].join(" at ")} on port ${ports.sort().join(", ")}`;
}

function service(sides: Sides): Highlight[] {
  const [was, is] = [openingOf(sides.before), openingOf(sides.after)];
  if (was === is) return is === undefined ? [] : fences(sides);
  const before = was ?? (sides.before ? typeOf(sides.before) : "");
  const row: Highlight = { topic: "exposure", before, after: is ?? typeOf(sides.after) };
  return was === undefined ? [severe(row)] : [row, ...(is === undefined ? [] : fences(sides))];
}

/** What can be reached in a cluster, and from where. */
export function exposure(sides: Sides): Highlight[] {
  if (NETWORK_POLICY.test(sides.kind)) return networkPolicy(sides);
  if (sides.kind === "Service") return service(sides);
  const hostsOf = HOSTS.get(sides.kind);
  return hostsOf ? [...exchange("exposure", sides, (body) => hostsOf(digMap(body, "spec"))), ...fences(sides)] : [];
}
