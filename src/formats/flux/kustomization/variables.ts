import type { Reading } from "../../../renderers/sops/stand-ins.js";
import { failAt, modelOf } from "../held.js";
import type { Given, Intake } from "../intake.js";
import type { KustomizationSpec } from "../specs.js";
import { dataIn, formOf, hasStandIn, MODEL, standIn } from "../stand-ins.js";
import { type Expression, expand, hasDefault } from "./envsubst.js";

const NAME = /^[_A-Za-z]\w*$/;

type PostBuild = NonNullable<KustomizationSpec["postBuild"]>;

export class Unset extends Error {
  constructor(readonly variable: string) {
    super(`${variable} is not set`);
  }
}

async function dataOf(intake: Intake, { entry, object }: Given, reading: Reading): Promise<Map<string, string>> {
  if (object === undefined) return new Map();
  if (entry.kind === "ConfigMap") return dataIn(await formOf(object, reading));
  if (reading !== "decrypted")
    return new Map(
      [...dataIn(modelOf(object))].map(([key, value]) => [key, standIn([entry.name, key, value], reading)]),
    );
  const data = dataIn(await formOf(object, reading));
  for (const value of data.values()) intake.scope.home.clients.secrets.add(value);
  return data;
}

/** A Kustomization's variables, with their secrets as one reading has them. */
export class Variables {
  private constructor(
    private readonly values: ReadonlyMap<string, string>,
    private readonly reading: Reading,
    /** The variables that hold a secret. */
    readonly secret: ReadonlySet<string>,
    /** What becomes of one that is not among them. */
    private readonly unset: "placeholder" | "error" | "empty",
  ) {}

  /** Undefined where Flux substitutes nothing, not even defaults. `model` is needed for any other reading. */
  static async of(
    intake: Intake,
    postBuild: PostBuild,
    givens: readonly Given[],
    reading: Reading = MODEL,
    model?: Variables,
  ): Promise<Variables | undefined> {
    const { variables, clusters, strictSubstitution } = intake.scope.home.settings;
    const isOpen = givens.some(({ isUnknown }) => isUnknown);
    const entries = [
      ...Object.entries(isOpen ? { ...variables, ...clusters[intake.ref.cluster]?.variables } : {}),
      ...(await Promise.all(givens.map((given) => dataOf(intake, given, reading)))).flatMap((data) => [...data]),
      ...Object.entries(postBuild.substitute ?? {}),
    ];
    if (entries.length === 0 && !isOpen && postBuild.substituteStrategy !== "Always") return undefined;
    const [misnamed] = entries.find(([name]) => !NAME.test(name)) ?? [];
    if (misnamed !== undefined)
      failAt(intake.declaration, ["postBuild"], `${misnamed} is no name for a variable. Use letters, digits and _.`);
    const values = new Map(entries.map(([name, value]) => [name, value.replaceAll("\n", "")]));
    const secret = model?.secret ?? new Set([...values].flatMap(([name, value]) => (hasStandIn(value) ? name : [])));
    return new Variables(values, reading, secret, isOpen ? "placeholder" : strictSubstitution ? "error" : "empty");
  }

  /** An expression whose variable only the cluster could have stays as it is written, unless it has a default. */
  evaluate(expression: Expression): string {
    const { name, operator, operands, text } = expression;
    const value = this.values.get(name);
    if (value === undefined && !hasDefault(expression)) {
      if (this.unset === "placeholder") return text;
      if (this.unset === "error") throw new Unset(name);
    }
    // A part or the length of a stand-in would not read as one.
    const derives = operator !== "" && !hasDefault(expression) && this.reading !== "decrypted";
    if (derives && (this.secret.has(name) || operands.some(hasStandIn)))
      return standIn([value, operator, operands], this.reading);
    return expand(expression, value ?? "");
  }
}
