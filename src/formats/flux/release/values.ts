import { type Data, type DataMap, type DataPath, dig, isMap, merged, Numeral } from "../../../data/data.js";
import { textOrJson } from "../../../data/json.js";
import { attempt, Failure, problemsOf } from "../../../errors/problem.js";
import { mapChildren } from "../../../kubernetes/objects/tree.js";
import { helmScalar } from "../../../renderers/helm/values.js";
import { numberStandIn, type Reading } from "../../../renderers/sops/stand-ins.js";
import { firstDocument, parseYaml } from "../../../yaml/yaml.js";
import { failAt, type Held, modelOf, placeOfField } from "../held.js";
import type { Given, Intake } from "../intake.js";
import { type ReleaseSpec, releaseSpec } from "../specs.js";
import { dataIn, formOf, hasStandIn, standIn } from "../stand-ins.js";
import { assigned, type Assignment, assignmentsOf } from "./set.js";

type Entry = ReleaseSpec["valuesFrom"][number];
type Layer = { readonly values: DataMap } | { readonly assignments: readonly Assignment[] };

/** Undefined for a text that is no mapping. */
export function valuesIn(text: string): DataMap | undefined {
  const document = attempt([], () => firstDocument(parseYaml(text, helmScalar)) ?? {});
  return isMap(document) ? document : undefined;
}

/** A copy with something else for each text and number. Keys and switches stay, since they decide which objects there are. */
function mapLeaves(value: Data, change: (leaf: Data, path: DataPath) => Data, path: DataPath = []): Data {
  if (value === null || value === "" || typeof value === "boolean") return value;
  if (!isMap(value) && !Array.isArray(value)) return change(value, path);
  return mapChildren(value, (step, child) => mapLeaves(child, change, [...path, step]));
}

/** One entry of `valuesFrom`. */
class ValuesFrom {
  /** Set where the values cannot be had, and nothing stands in for them. */
  isMissing = false;
  /** The text from which stand-ins take their shape. */
  private shape: string | undefined;
  private readonly key: string;

  constructor(
    private readonly intake: Intake,
    private readonly given: Given<Entry>,
    private readonly index: number,
  ) {
    this.key = given.entry.valuesKey || "values.yaml";
  }

  async load(): Promise<this> {
    const { intake, given, key } = this;
    const { object, entry, isUnknown } = given;
    const title = `${entry.kind} ${intake.ref.namespace}/${entry.name}`;
    this.shape = object && dataIn(modelOf(object)).get(key);
    if (object && this.shape === undefined && !entry.optional)
      this.fail(`${title} has no key ${key}. Correct valuesKey.`);
    const isSealed = object && this.shape !== undefined && !entry.targetPath && !valuesIn(this.shape) && object.recipe;
    if (isSealed) {
      const model = this.shape;
      this.shape = intake.scope.live && (await this.real(object).catch((error: unknown) => void intake.lock(error)));
      if (this.shape === undefined) intake.unknown.push(model);
    }
    if ((isUnknown || (isSealed && this.shape === undefined)) && !entry.targetPath && !this.standIns) {
      this.isMissing = !entry.optional || !isUnknown;
      const why = isUnknown ? "is not in Git" : "is encrypted";
      if (this.isMissing) intake.notes.remarks.push(`${title} ${why}, so its values are left out of an offline plan.`);
    }
    return this;
  }

  async layer(reading: Reading): Promise<Layer | undefined> {
    const { given, shape, key } = this;
    const { object, entry, isUnknown } = given;
    if (object === undefined || shape === undefined) {
      if (!isUnknown && !(object && dataIn(modelOf(object)).has(key))) return undefined;
      if (!entry.targetPath) return this.standIns && { values: this.standIns };
      const value = dig(this.standIns, key);
      if (value === undefined && entry.optional) return undefined;
      return this.layerOf(textOrJson(value ?? `\${${entry.name}.${key}}`), value === undefined);
    }
    if (entry.kind === "ConfigMap") return this.layerOf(dataIn(await formOf(object, reading)).get(key) ?? "");
    if (reading === "decrypted") {
      const layer = this.layerOf(await this.real(object));
      const add = (leaf: Data): Data => (this.intake.scope.home.clients.secrets.add(textOrJson(leaf)), leaf);
      mapLeaves("values" in layer ? layer.values : layer.assignments.map(({ value }) => value), add);
      return layer;
    }
    // The model must not depend on a value that Git does not show.
    const model = dataIn(modelOf(object)).get(key);
    if (entry.targetPath) return this.layerOf(standIn([entry.name, key, model], reading));
    const hide = (leaf: Data, path: DataPath): Data => {
      const seed = [entry.name, path, shape === model ? leaf : model];
      return typeof leaf === "number" || leaf instanceof Numeral
        ? numberStandIn(seed, reading)
        : standIn(seed, reading);
    };
    return { values: mapLeaves(this.documentOf(shape), hide) as DataMap };
  }

  private get standIns(): DataMap | undefined {
    const { scope, ref } = this.intake;
    const { values, clusters } = scope.home.settings;
    const name = `${ref.namespace}/${this.given.entry.name}`;
    return clusters[ref.cluster]?.values[name] ?? values[name];
  }

  private async real(object: Held): Promise<string> {
    return dataIn(await formOf(object, "decrypted")).get(this.key) ?? "";
  }

  private documentOf(text: string): DataMap {
    return (
      valuesIn(text) ?? this.fail(`The key ${this.key} of ${this.given.entry.name} is not a YAML mapping. Correct it.`)
    );
  }

  private layerOf(text: string, isLiteral = this.given.entry.literal): Layer {
    const { targetPath } = this.given.entry;
    if (!targetPath) return { values: this.documentOf(text) };
    if (hasStandIn(targetPath)) this.fail("targetPath comes from a Secret. Write it out.");
    try {
      return { assignments: assignmentsOf(targetPath, text, isLiteral) };
    } catch (error) {
      throw new Failure(problemsOf(error, placeOfField(this.intake.declaration, ["spec", "valuesFrom", this.index])));
    }
  }

  private fail(message: string): never {
    return failAt(this.intake.declaration, ["valuesFrom", this.index], message);
  }
}

export interface ReleaseValues {
  /** Set where some that the chart may need cannot be had. */
  readonly isIncomplete: boolean;
  read(reading: Reading): Promise<DataMap>;
}

/** `valuesFrom` in order, then `values`. What has a `targetPath` beats those too. */
export async function valuesOf(intake: Intake, spec: ReleaseSpec): Promise<ReleaseValues> {
  const entries: ValuesFrom[] = [];
  for (const [i, entry] of spec.valuesFrom.entries())
    entries.push(await new ValuesFrom(intake, await intake.given(entry, ["valuesFrom", i]), i).load());
  return {
    isIncomplete: entries.some(({ isMissing }) => isMissing),
    async read(reading) {
      const inline = releaseSpec(intake.declaration, await formOf(intake.declaration, reading)).values ?? {};
      let [values, assignments]: [DataMap, Assignment[]] = [{}, []];
      for (const layer of await Promise.all(entries.map((entry) => entry.layer(reading)))) {
        if (layer === undefined) continue;
        if ("assignments" in layer) assignments.push(...layer.assignments);
        else {
          values = merged(values, layer.values);
          const stands = ({ path }: Assignment): boolean =>
            dig(layer.values, ...path) === undefined || dig(inline, ...path) !== undefined;
          assignments = assignments.filter(stands);
        }
      }
      return assigned(merged(values, inline), assignments);
    },
  };
}
