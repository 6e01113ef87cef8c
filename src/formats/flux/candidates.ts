import { distinct } from "../../data/collections.js";
import { sameJson } from "../../data/json.js";
import type { Edit } from "../../engine/source.js";
import { chartWords } from "./charts.js";
import type { Fleet } from "./fleet.js";
import { GROUPS, type Held, keyOf, type Kind, modelOf, refOf } from "./held.js";
import { IGNORE_FILE } from "./sources/sourceignore.js";
import { nameOf } from "./sources/tree.js";
import type { Unit } from "./unit.js";

/** What a release may refer to. */
const REFERRED: readonly Kind[] = (Object.keys(GROUPS) as Kind[]).filter(
  (kind) => kind !== "Kustomization" && kind !== "HelmRelease",
);
/** Through these a release reads sources and files that it does not name itself, as it does through `include`. */
const INDIRECTIONS = ["HelmChart", "ExternalArtifact"];

async function fingerprintOf(fleet: Fleet, key: string): Promise<unknown> {
  const [unit, declarations] = [await fleet.unit(key), await fleet.declarationsOf(key)];
  const twins = declarations.length > 1 ? declarations.map((held) => [modelOf(held), held.place]) : [];
  return [unit?.fingerprint, twins];
}

/** The sources, ConfigMaps and Secrets that the units hold. */
async function referredIn(units: readonly Unit[]): Promise<Map<string, { name: string; forms: unknown[] }>> {
  const holders = units.filter(({ outline }) => REFERRED.some((kind) => outline.mayHold(kind)));
  const objects: Held[] = (await Promise.all(holders.map((unit) => unit.output()))).flatMap((output) => output.objects);
  const referred = new Map<string, { name: string; forms: unknown[] }>();
  for (const held of objects) {
    const ref = refOf(held);
    if (ref === undefined || !REFERRED.includes(ref.kind)) continue;
    const { forms = [] } = referred.get(keyOf(ref)) ?? {};
    const form = [modelOf(held), held.pending, held.owner?.key, held.owner?.ancestors.length];
    referred.set(keyOf(ref), { name: ref.name, forms: [...forms, form] });
  }
  return referred;
}

/** Whether the unit may hold a release that an edit elsewhere bears on. */
type Suspicion = (unit: Unit) => boolean;

async function suspicionOf(
  { base, head, changed }: Edit,
  touched: readonly (readonly Unit[])[],
  includers: readonly string[],
): Promise<Suspicion> {
  const names = distinct(changed.map(nameOf));
  const isSweeping = names.includes(IGNORE_FILE) || !base.hasSameRefusals(head);
  if (isSweeping) return () => true;
  const [was, is] = await Promise.all(touched.map(referredIn));
  const differing = [...(was ?? []), ...(is ?? [])].filter(([key]) => !sameJson(was?.get(key), is?.get(key)));
  const words = [
    ...INDIRECTIONS,
    ...includers,
    ...(await chartWords(base, changed)),
    ...(await chartWords(head, changed)),
    ...names.filter((name) => name.endsWith(".tgz")),
  ];
  return ({ outline, cluster }) =>
    words.some((word) => outline.mayMention(word)) ||
    differing.some(([key, { name }]) => key.startsWith(`${cluster}/`) && outline.mayMention(name)) ||
    (["valuesFile", "valuesFiles"].some((word) => outline.mayMention(word)) &&
      names.some((name) => outline.mayMention(name)));
}

/**
 * The shards whose input differs. That of every Kustomization is known from discovery. A release is known only once
 * its Kustomization is built, so one that did not change is built only if its text names something that did.
 */
export async function candidatesOf(edit: Edit, base: Fleet, head: Fleet): Promise<string[]> {
  const fleets = [base, head];
  const differing = async (keys: readonly string[]): Promise<string[]> => {
    const all = distinct(keys);
    const areSame = await Promise.all(
      all.map(async (key) => sameJson(await fingerprintOf(base, key), await fingerprintOf(head, key))),
    );
    return all.filter((_, i) => !areSame[i]);
  };
  const keys = new Set(await differing(fleets.flatMap(({ units }) => units.map(({ key }) => key))));
  const isSuspect = await suspicionOf(
    edit,
    fleets.map(({ units }) => units.filter(({ key }) => keys.has(key))),
    await head.includers(),
  );
  const isSweeping = !sameJson(base.premises, head.premises);
  const mayMatter = (unit: Unit): boolean =>
    unit.outline.mayHold("HelmRelease") && (isSweeping || keys.has(unit.key) || isSuspect(unit));
  const releases = await Promise.all(fleets.map((fleet) => fleet.releasesOf(fleet.units.filter(mayMatter))));
  return distinct([...keys, ...(await differing(releases.flat()))]);
}
