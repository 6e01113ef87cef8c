import { distinct, remember } from "../data/collections.js";
import { type DataMap, same } from "../data/data.js";
import { hashOf } from "../data/json.js";
import { subjectOf } from "../engine/change.js";
import { Failure } from "../errors/problem.js";
import { apisDefinedBy } from "../kubernetes/api/capabilities.js";
import { eventsOn, hookOf, type Operation, slotOf } from "../kubernetes/objects/hooks.js";
import { idOf, nameFor } from "../kubernetes/objects/identity.js";
import type { Programs } from "../process/programs.js";
import { few } from "../text/words.js";
import type { Build, Rendered, Variant } from "./build.js";
import { type Built, fingerprintsOf, MadeUp } from "./generated/generated.js";
import { type Mask, masksOf, Misfit } from "./generated/masks.js";
import { bcrypt } from "./helm/helm.js";

const MOST_NAMED = 5;

interface Output {
  readonly objects: readonly Built[];
  readonly remarks: readonly string[];
  /** Set where made-up values have no fingerprints, so that the objects do not show every change. */
  readonly isRough: boolean;
}

/** What every render of a build has in common. It is shared by shards, which take no made-up value from it. */
interface Analysis {
  readonly variant: Variant;
  readonly model: readonly Rendered[];
  readonly masks: readonly Mask[];
  readonly isRough: boolean;
}

const bodiesOf = (objects: readonly Rendered[]): DataMap[] => objects.map(({ body }) => body);

/** Undefined where the steady renders fail, do not repeat, or do not stand for the real one. */
async function steadily(build: Build, variant: Variant, real: readonly Rendered[]): Promise<Analysis | undefined> {
  for (const isThorough of build.traits.mayVaryByValues ? [true, false] : [false]) {
    const run = (salt: 0 | 1): Promise<Rendered[] | undefined> =>
      build.run({ ...variant, salt, isThorough }).catch(() => undefined);
    const model = await run(0);
    if (model === undefined) continue;
    // Many charts have such a function only in a part that they do not use.
    if (same(bodiesOf(model), bodiesOf(real))) return fixed(variant, real);
    const [second, again] = await Promise.all([run(1), run(0)]);
    if (!second || !again || !same(bodiesOf(model), bodiesOf(again))) continue;
    try {
      return { variant, model, masks: masksOf(bodiesOf(model), bodiesOf(second), bodiesOf(real)), isRough: false };
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
    }
  }
  return undefined;
}

function fixed(variant: Variant, model: readonly Rendered[]): Analysis {
  return { variant, model, masks: model.map(({ body }) => ({ body, fields: [] })), isRough: false };
}

/** The APIs that a chart defines count from its first install, or the plan after that would differ. */
async function withOwnApis(build: Build, variant: Variant): Promise<[Variant, Rendered[]]> {
  const first = await build.run(variant);
  const served = new Set(build.apis);
  const apis = build.apis ? apisDefinedBy(bodiesOf(first)).filter((api) => !served.has(api)) : [];
  if (apis.length === 0) return [variant, first];
  const second = await build.run({ ...variant, apis });
  // A chart may define an API only where it is missing.
  const defined = new Set(apisDefinedBy(bodiesOf(second)));
  return apis.every((api) => defined.has(api)) ? [{ ...variant, apis }, second] : [variant, first];
}

const analyses = new Map<string, Promise<Analysis>>();

function analyse(build: Build, isUpgrade: boolean): Promise<Analysis> {
  return remember(analyses, `${build.inputs} ${String(isUpgrade)}`, async () => {
    const [variant, real] = await withOwnApis(build, { isUpgrade });
    const steady = build.traits.mayVary ? await steadily(build, variant, real) : fixed(variant, real);
    if (steady) return steady;
    const masks = masksOf(bodiesOf(real), bodiesOf(await build.run(variant)));
    return { variant, model: real, masks, isRough: masks.some(({ fields }) => fields.length > 0) };
  });
}

function runsOn(operation: Operation, { body }: Built): boolean {
  const hook = hookOf(body);
  return hook !== undefined && eventsOn(operation, hook).length > 0;
}

/** An install's objects, with an upgrade's hooks where those differ, and the other objects that differ. */
function merge(install: readonly Built[], upgrade: readonly Built[]): { objects: Built[]; differing: string[] } {
  const formOf = (one: Built): string => hashOf([one.body, fingerprintsOf(one)]);
  const [installed, upgraded] = [new Set(install.map(formOf)), new Set(upgrade.map(formOf))];
  const ownTo = (objects: readonly Built[], others: ReadonlySet<string>): Built[] =>
    objects.filter((one) => !others.has(formOf(one)));
  const [early, late] = [ownTo(install, upgraded), ownTo(upgrade, installed)];
  const isEarly = new Set(early);
  const hooks = (objects: readonly Built[], onlyOn: "install" | "upgrade"): Built[] =>
    objects.filter((one) => runsOn(onlyOn, one)).map((one) => ({ ...one, onlyOn }));
  const lastHooks = [...early, ...late].filter(
    (one) => runsOn("delete", one) && !runsOn("install", one) && !runsOn("upgrade", one),
  );
  const differing = [...early, ...late].filter(({ body }) => !hookOf(body));
  return {
    objects: [
      ...install.filter((one) => !isEarly.has(one) || !hookOf(one.body)),
      ...hooks(early, "install"),
      ...hooks(late, "upgrade"),
      ...new Map(lastHooks.map((one) => [slotOf(one, ""), one])).values(),
    ],
    differing: distinct(differing.map(({ body }) => subjectOf(nameFor({ ...idOf(body, ""), namespace: "" }, "")))),
  };
}

function lookupWarning({ title, traits }: Build, objects: readonly Built[]): string {
  const effect = objects.some(({ fill }) => fill)
    ? "The values that it makes up keep their live values instead, so no password or certificate is replaced. Give anything else that it would read from the cluster in its values."
    : "It makes up no value that could be kept instead, so it is rendered as on an empty cluster each time. Give what it would read in its values.";
  return `Warning: ${title} calls lookup in ${few(traits.lookups, MOST_NAMED)}, which finds nothing here. ${effect}`;
}

/** A build's objects for one shard. */
export async function outputOf(build: Build, programs: Programs): Promise<Output> {
  const { title, traits } = build;
  const open = ({ variant, model, masks }: Analysis, main?: MadeUp): { madeUp: MadeUp; objects: Built[] } => {
    const render = async (): Promise<DataMap[]> => bodiesOf(await build.run(variant));
    const madeUp = new MadeUp(masks, bodiesOf(model), render, (password) => bcrypt(password, programs), main);
    return { madeUp, objects: masks.map((mask, i) => ({ ...madeUp.built(mask), origin: model[i]?.origin })) };
  };
  const analysis = await analyse(build, false);
  const install = open(analysis);
  let { objects } = install;
  const remarks: string[] = [];
  if (traits.asksOperation) {
    const upgrade = await analyse(build, true).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    });
    const merged = upgrade ? merge(objects, open(upgrade, install.madeUp).objects) : undefined;
    objects = merged?.objects ?? objects;
    if (!merged)
      remarks.push(`${title} fails to render as an upgrade, so its objects and hooks are always those of an install.`);
    else if (merged.differing.length > 0)
      remarks.push(
        `${title} renders ${few(merged.differing, MOST_NAMED)} otherwise for an upgrade. What an install gives is applied.`,
      );
  }
  if (traits.lookups.length > 0) remarks.push(lookupWarning(build, objects));
  if (analysis.isRough)
    remarks.push(
      `${title} makes up values in a way that cannot be traced, so a change inside one may be missed. To renew one, delete its live object.`,
    );
  return { objects, remarks, isRough: analysis.isRough };
}
