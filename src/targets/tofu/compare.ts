import { distinct } from "../../data/collections.js";
import { type Data, type DataMap, isMap } from "../../data/data.js";
import { hashOf } from "../../data/json.js";
import { type Change, changesValues } from "../../engine/change.js";
import { created, updated } from "../../engine/diff.js";
import { HIDDEN } from "../../secrets/known-secrets.js";
import { describeSecret } from "../../secrets/vault/vault.js";
import { mapValues } from "../../tofu/sections.js";
import { compareSecrets } from "../kubernetes/outputs/delivery.js";
import { judgeLoss, protectionOf, rulesFor } from "./deletions.js";
import { type Desired, type Entry, type Input, nameOfBlock, NO_DELETIONS, secretsOf, stateClaim } from "./desired.js";
import { groupAddress } from "./outside/attachments.js";
import type { Lookup } from "./outside/lookup.js";

/** Parts of the configuration that are not resources, named as changes are. */
export const PROVIDER = { kind: "provider", name: "aws" };
export const DELETE_KEYS = { kind: "account", name: "deleteKeys" };
export const OUTPUTS = "outputs";

function describeInput(input: Input): string {
  if (input.from === "generator")
    return `${HIDDEN} generated${input.reset === null ? "" : `, for reset ${input.reset}`}`;
  // What the draft leaves out can change too.
  if (input.from === "template") return `${input.draft}\n(template ${hashOf(input.recipe).slice(0, 12)})`;
  const secret = describeSecret(input.secret);
  if (input.from !== "vault") return `${HIDDEN} ${input.secret.field} of ${secret}, ${input.secret.format ?? "plain"}`;
  return `${HIDDEN} ${secret}${input.format ? ` as ${JSON.stringify(input.format)}` : ""}`;
}

/** With its variables spelt out, so that a change to where a secret comes from shows where it is used. */
function readable(body: DataMap, { inputs }: Entry): DataMap {
  const spell = (value: Data): Data => {
    const input = typeof value === "string" ? inputs[/^\$\{var\.(.+)\}$/.exec(value)?.[1] ?? ""] : undefined;
    if (input) return describeInput(input);
    if (Array.isArray(value)) return value.map(spell);
    return isMap(value) ? mapValues(value, spell) : value;
  };
  return mapValues(body, spell);
}

function asData(lookup: Lookup): Data {
  return JSON.parse(JSON.stringify(lookup)) as Data;
}

/** Which attachments a target group has is known only to a live plan, so the group shows its Service. */
function serviceOf(address: string, { lookups = {} }: Entry): DataMap {
  const feeds = (one: Lookup): boolean => one.from === "service" && groupAddress(one.group) === address;
  const lookup = Object.values(lookups).find(feeds);
  return lookup ? { "(targets)": asData(lookup) } : {};
}

/** The addresses of the outside inputs and the data sources that a block uses, so that a change to one shows there. */
function outsideOf(body: DataMap, entry: Entry): DataMap {
  const { lookups = {}, data = {} } = entry;
  const used = [...JSON.stringify(body).matchAll(/\b(?:var\.([\w-]+)|data\.(\w+\.[\w-]+))/g)];
  const sources = used.flatMap(([reference, variable = "", address = ""]): [string, Data][] => {
    // Any text may look like a reference, `var.constructor` included.
    const [lookup, source] = [Object.hasOwn(lookups, variable) && lookups[variable], data[address]];
    if (lookup) return [[`(${reference})`, asData(lookup)]];
    return source ? [[`(${reference})`, { ...readable(source, entry), ...outsideOf(source, entry) }]] : [];
  });
  return Object.fromEntries(sources);
}

function readableBlocks(desired: Desired | undefined): Map<string, DataMap> {
  const blocks = (entry: Entry): [string, DataMap][] => {
    const files = entry.module?.files.map(({ file, id }): [string, Data] => [file, id.slice(0, 12)]);
    return Object.entries(entry.blocks).map(([address, body]) => [
      address,
      {
        ...readable(body, entry),
        ...outsideOf(body, entry),
        ...serviceOf(address, entry),
        ...(files && { "(files)": Object.fromEntries(files) }),
      },
    ]);
  };
  return new Map(desired?.entries.flatMap(blocks));
}

function update(name: Pick<Change, "kind" | "name">, before: Data, after: Data): Change[] {
  const values = updated(before, after);
  return changesValues(values) ? [{ action: "update", ...name, claims: [], ...values }] : [];
}

function compareBlocks(before: Desired | undefined, after: Desired | undefined): Change[] {
  const [was, is] = [readableBlocks(before), readableBlocks(after)];
  const rules = rulesFor(after?.deletions ?? NO_DELETIONS, before?.entries.map(({ prefix }) => prefix) ?? []);
  return distinct([...is.keys(), ...was.keys()]).flatMap((address): Change[] => {
    const [name, old, body] = [nameOfBlock(address), was.get(address), is.get(address)];
    if (body) return old ? update(name, old, body) : [{ action: "create", ...name, claims: [], ...created(body) }];
    const protection = protectionOf(old);
    const verdict = protection ? { risk: `it has ${protection}` } : judgeLoss(rules, name);
    return [{ action: "delete", ...name, claims: before ? [stateClaim(before.account)] : [], ...verdict }];
  });
}

function compareRest(before: Desired, after: Desired): Change[] {
  const provider = ({ account, defaultTags }: Desired): Data => ({ ...account, defaultTags });
  const outputs = (entry: Entry): Data => {
    const values = Object.fromEntries(Object.entries(entry.outputs).map(([key, { value }]) => [key, value]));
    return { ...readable(values, entry), ...outsideOf(values, entry) };
  };
  const earlier = new Map(before.entries.map((entry) => [entry.prefix, entry]));
  return [
    ...update(PROVIDER, provider(before), provider(after)),
    ...update(DELETE_KEYS, { deleteKeys: [...before.deleteKeys] }, { deleteKeys: [...after.deleteKeys] }),
    ...after.entries.flatMap((entry) => {
      const old = earlier.get(entry.prefix);
      return old === undefined ? [] : update({ kind: OUTPUTS, name: entry.prefix }, outputs(old), outputs(entry));
    }),
  ];
}

/** The offline plan. It cannot tell an update from a replacement. */
export function compare(before: Desired | undefined, after: Desired | undefined): Change[] {
  const targets = (desired: Desired | undefined): Entry["target"][] =>
    secretsOf(desired).filter(({ connection }) => !after?.pausedClusters.includes(connection.cluster));
  return [
    ...compareBlocks(before, after),
    ...(before && after ? compareRest(before, after) : []),
    ...compareSecrets(targets(before), targets(after)),
  ];
}
