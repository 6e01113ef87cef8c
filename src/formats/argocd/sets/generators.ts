import { z } from "zod";
import { type DataMap, type DataPath, dig, digMap, formatPath, isMap, merged, withField } from "../../../data/data.js";
import { sortedJson } from "../../../data/json.js";
import { list, mapping } from "../../../data/shapes.js";
import { attempt, Failure, problemsOf } from "../../../errors/problem.js";
import { didYouMean } from "../../../text/words.js";
import { kubectlScalar } from "../../../yaml/scalars.js";
import { firstDocument, parseYaml } from "../../../yaml/yaml.js";
import { text, texts } from "../application.js";
import { checked, type Declaration, titleOf } from "../declaration.js";
import { type Checkout, reading } from "../sources/checkout.js";
import { Unrenderable } from "../sources/unrenderable.js";
import { type ClusterList, clusterRows, clustersShape } from "./clusters.js";
import { type GitGenerator, gitRows, gitShape } from "./git.js";
import { flattened, isSelected, selectorShape } from "./rows.js";
import type { Row, Templates } from "./templates.js";

const MOST_ROWS = 10_000;
/** Argo CD's own limit for a matrix or a merge inside another. */
const DEEPEST = 2;
const SERVICES = ["pullRequest", "scmProvider", "clusterDecisionResource", "plugin"];
export const GENERATORS = ["list", "git", "clusters", "matrix", "merge", ...SERVICES];

const listShape = z.object({ elements: list(mapping), elementsYaml: text });
const flatElements = z.array(z.object({ values: z.record(z.string(), z.string()).optional() }).catchall(z.string()));
const matrixShape = z.object({ generators: z.tuple([mapping, mapping], "must be exactly two generators.") });
const mergeShape = z.object({
  generators: z.array(mapping).min(2, "must be two or more generators."),
  mergeKeys: z.array(z.string()).min(1, "must name a parameter."),
});

/** A generator's rows depend on a repository that is out of reach. */
export class OutOfReach extends Error {}

/** What generators read. */
export interface Surroundings {
  readonly newGitFileGlobbing: boolean;
  readonly clusters: () => Promise<ClusterList>;
  /** Undefined where it is out of reach. */
  readonly open: (generator: GitGenerator) => Promise<Checkout | undefined>;
}

/** Gives the rows of one ApplicationSet's generators. */
export class Generators {
  constructor(
    private readonly set: Declaration,
    private readonly templates: Templates,
    private readonly surroundings: Surroundings,
  ) {}

  /** The field, such as `git`, that says which generator an entry is. */
  typeOf(entry: DataMap, at: DataPath): string {
    const [type, second] = GENERATORS.filter((name) => isMap(entry[name]));
    if (second !== undefined) this.refuse(at, `has both ${type ?? ""} and ${second}. Give each an entry of its own.`);
    const hint = didYouMean(Object.keys(entry)[0] ?? "", GENERATORS) || ` Use one of: ${GENERATORS.join(", ")}.`;
    return type ?? this.refuse(at, `is no generator.${hint}`);
  }

  /** For each of several forms of the entry at `at`, so that their templates share one run. */
  async rowsOf(entries: readonly DataMap[], at: DataPath, depth = 0): Promise<Row[][]> {
    if (entries[0] === undefined) return [];
    const type = this.typeOf(entries[0], at);
    const generated: Row[][] = [];
    let count = 0;
    for (const entry of entries) {
      generated.push(await this.generate(type, digMap(entry, type), [...at, type], depth));
      count += generated.at(-1)?.length ?? 0;
      if (count > MOST_ROWS) this.refuse(at, "gives more than 10,000 rows. Split the ApplicationSet.");
    }
    const hasValues = type === "git" || type === "clusters";
    const valued = hasValues
      ? await this.withValues(
          entries.map((entry) => digMap(entry, type)),
          generated,
          [...at, type],
        )
      : generated;
    return entries.map((entry, i) => {
      const selector = checked(this.set, [...at, "selector"], entry.selector, selectorShape);
      const rows = dig(entry, "clusters", "flatList") === true ? [{ clusters: valued[i] ?? [] }] : (valued[i] ?? []);
      return selector.length === 0 ? rows : rows.filter((row) => isSelected(selector, flattened(row)));
    });
  }

  private async generate(type: string, spec: DataMap, at: DataPath, depth: number): Promise<Row[]> {
    const { set, templates, surroundings } = this;
    if (SERVICES.includes(type))
      throw new Unrenderable(`Its ${type} generator calls a service, which only Argo CD asks.`);
    if (type === "list") return this.listRows(spec, at);
    if (type === "clusters")
      return clusterRows(checked(set, at, spec, clustersShape), await surroundings.clusters(), templates.isGo);
    if (type === "git") return this.gitRows(checked(set, at, spec, gitShape), at);
    if (depth === DEEPEST)
      this.refuse(at, "is nested too deep: Argo CD allows a matrix or a merge only once inside another.");
    return type === "matrix" ? this.matrixRows(spec, at, depth + 1) : this.mergeRows(spec, at, depth + 1);
  }

  private async withValues(specs: readonly DataMap[], generated: readonly Row[][], at: DataPath): Promise<Row[][]> {
    const values = specs.map((spec) => checked(this.set, [...at, "values"], spec.values, texts));
    const filled = await this.templates.fill(
      generated.flatMap((rows, i) => rows.map((row) => ({ value: values[i] ?? {}, row }))),
    );
    let next = 0;
    const withOwn = (row: Row): Row => {
      const own = { values: filled[next++] ?? {} };
      return Object.keys(own.values).length === 0 ? row : { ...row, ...(this.templates.isGo ? own : flattened(own)) };
    };
    return generated.map((rows) => rows.map(withOwn));
  }

  private listRows(spec: DataMap, at: DataPath): Row[] {
    const { elements, elementsYaml } = checked(this.set, at, spec, listShape);
    if (!this.templates.isGo) checked(this.set, [...at, "elements"], elements, flatElements);
    const more = attempt([], () => firstDocument(parseYaml(elementsYaml, kubectlScalar)) ?? []);
    if (!Array.isArray(more) || !more.every(isMap))
      this.refuse([...at, "elementsYaml"], "must be YAML for a list of mappings.");
    return [...(this.templates.isGo ? elements : elements.map(flattened)), ...more];
  }

  private async gitRows(generator: GitGenerator, at: DataPath): Promise<Row[]> {
    const { open, newGitFileGlobbing } = this.surroundings;
    try {
      const checkout = await open(generator);
      if (checkout)
        return await reading(checkout, () =>
          gitRows(generator, checkout, { isGo: this.templates.isGo, newGitFileGlobbing }),
        );
    } catch (error) {
      throw new Failure(problemsOf(error, this.set.at(...at)));
    }
    throw new OutOfReach();
  }

  /** The second generator, once for each row of the first. Values that need its own parameters wait for them. */
  private async interpolated(entry: DataMap, rows: readonly Row[], at: DataPath): Promise<DataMap[]> {
    const type = this.typeOf(entry, at);
    const values = Object.entries(digMap(entry, type, "values"));
    const those = (row: Row, areReady: boolean): DataMap =>
      Object.fromEntries(
        values.filter(([, value]) => (typeof value !== "string" || this.templates.canFill(value, row)) === areReady),
      );
    const filled = await this.templates.fill(
      rows.map((row) => ({ value: withField(entry, [type, "values"], those(row, true)), row })),
    );
    return filled.map((one, i) => merged(one, { [type]: { values: those(rows[i] ?? {}, false) } }));
  }

  private async matrixRows(spec: DataMap, at: DataPath, depth: number): Promise<Row[]> {
    const [first, second] = checked(this.set, at, spec, matrixShape).generators;
    const [outer = []] = await this.rowsOf([first], [...at, "generators", 0], depth);
    const secondAt = [...at, "generators", 1];
    const inner = await this.rowsOf(await this.interpolated(second, outer, secondAt), secondAt, depth);
    return outer.flatMap((a, i) =>
      (inner[i] ?? []).map((b) => {
        if (this.templates.isGo) return merged(b, a);
        const [one, other] = [flattened(a), flattened(b)];
        const clash = Object.keys(one).find((key) => Object.hasOwn(other, key) && one[key] !== other[key]);
        if (clash !== undefined)
          this.refuse(at, `gets two values for ${clash}. Rename one; for two Git generators, set pathParamPrefix.`);
        return { ...one, ...other };
      }),
    );
  }

  private async mergeRows(spec: DataMap, at: DataPath, depth: number): Promise<Row[]> {
    const { generators, mergeKeys } = checked(this.set, at, spec, mergeShape);
    const result = new Map<string, Row>();
    for (const [i, entry] of generators.entries()) {
      const [rows = []] = await this.rowsOf([entry], [...at, "generators", i], depth);
      const seen = new Set<string>();
      for (const row of rows) {
        const key = sortedJson(Object.fromEntries(mergeKeys.map((name) => [name, dig(row, name) ?? null])));
        if (seen.has(key))
          this.refuse(
            [...at, "generators", i],
            `gives two rows with the merge keys ${key}. Choose keys that tell them apart.`,
          );
        seen.add(key);
        const base = i === 0 ? {} : result.get(key);
        if (base) result.set(key, merged(base, row));
      }
    }
    return [...result.values()];
  }

  private refuse(at: DataPath, reason: string): never {
    throw new Failure({ ...this.set.at(...at), message: `${titleOf(this.set)}: ${formatPath(at)} ${reason}` });
  }
}
