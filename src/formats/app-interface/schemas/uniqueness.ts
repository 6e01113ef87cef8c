import { distinct, groupBy, remember } from "../../../data/collections.js";
import { type Data, type DataMap, type DataPath, dig, formatPath, isMap } from "../../../data/data.js";
import type { Problem } from "../../../errors/problem.js";
import { documentOf, problemAt } from "../../../git/document.js";
import type { TextFile } from "../../../git/text.js";
import type { Bundle } from "../bundle/bundle.js";
import { dataFileAt } from "../bundle/layout.js";
import type { Field, Model, Type } from "../graph/model.js";
import { jsonField, referenceIn } from "../graph/nodes.js";

type Reporter = (path: DataPath, message: string) => void;

/** Checks the fields that the GraphQL model marks as unique: among the files of a type, and within one list. */
export class Uniqueness {
  private readonly holders = new Map<string, ReadonlyMap<string, readonly string[]>>();

  constructor(
    private readonly bundle: Bundle,
    private readonly model: Model,
  ) {}

  check(source: TextFile, document: Data): Problem[] {
    const schema = this.bundle.schemaOf(source.file) ?? "";
    const type = this.model.concrete(this.model.ofSchema(schema), document);
    const problems: Problem[] = [];
    const report = (path: DataPath, message: string): void => void problems.push(problemAt(source, path, message));
    const fields = [type, this.model.types.get(type?.interface ?? "")].flatMap((one) => one?.fields ?? []);
    for (const name of distinct(fields.flatMap((field) => (field.isUnique ? field.name : [])))) {
      const value = dig(document, name) ?? null;
      const twin =
        value === null ? undefined : this.holdersOf(schema, name, value).find((file) => file !== source.file);
      if (twin !== undefined)
        report([name], `${twin} has the same ${name}, which must be unique. Change one of the two.`);
    }
    this.checkLists(document, type, [], report);
    this.checkReferences(document, [], report);
    return problems;
  }

  /** `isUnique` compares plain values among files, so it has no meaning elsewhere. */
  checkModel(source: TextFile): Problem[] {
    const types = [...this.model.types.values()];
    const roots = this.model.types.get("Query")?.fields.filter((field) => field.datafileSchema !== undefined) ?? [];
    const filed = new Set([
      ...types.filter((one) => one.datafile).map(({ name }) => name),
      ...roots.map(({ type }) => type),
    ]);
    const faultOf = (type: Type, field: Field): string | undefined => {
      if (!filed.has(type.name) && !filed.has(type.interface ?? ""))
        return `no data file has the type ${type.name}. Give the type a datafile, or use isContextUnique.`;
      return this.model.types.has(field.type)
        ? `its type ${field.type} is no plain value. Remove isUnique.`
        : undefined;
    };
    const top = Array.isArray(documentOf(source)) ? [] : ["confs"];
    return types.flatMap((type, t) =>
      type.fields.flatMap((field, f) => {
        const fault = field.isUnique ? faultOf(type, field) : undefined;
        const path = [...top, t, "fields", f, "isUnique"];
        return fault === undefined
          ? []
          : problemAt(source, path, `${type.name}.${field.name} cannot be unique: ${fault}`);
      }),
    );
  }

  /** The unique fields of the file that a reference leads to, by name. */
  private uniqueFieldsAt(address: string): DataMap {
    const file = dataFileAt(address);
    const fields = this.model.ofSchema(this.bundle.schemaOf(file))?.fields ?? [];
    const given = fields
      .filter((field) => field.isUnique || field.isContextUnique)
      .map(({ name }) => [name, dig(this.bundle.peek(file), name)] as const);
    return Object.fromEntries(given.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
  }

  /** No list may refer twice to one file, or to two that its unique fields do not tell apart. */
  private checkReferences(node: Data, path: DataPath, report: Reporter): void {
    if (isMap(node))
      for (const [name, value] of Object.entries(node))
        if (typeof value === "object") this.checkReferences(value, [...path, name], report);
    if (!Array.isArray(node)) return;
    const firstWith = new Map<string, number>();
    for (const [i, item] of node.entries()) {
      const address = referenceIn(item);
      if (address === undefined) this.checkReferences(item, [...path, i], report);
      const unique = address === undefined ? {} : this.uniqueFieldsAt(address);
      const names = Object.keys(unique);
      const first = names.length === 0 ? i : remember(firstWith, jsonField(unique), () => i);
      if (first === i) continue;
      const likeness =
        referenceIn(node[first]) === address ? "the same file" : `a file with the same ${names.join(" and ")}`;
      const [second, earlier] = [formatPath([...path, i]), formatPath([...path, first])];
      report([...path, i, "$ref"], `${second} refers to ${likeness} as ${earlier}. Remove one of the two.`);
    }
  }

  private holdersOf(schema: string, field: string, value: Data): readonly string[] {
    const { bundle } = this;
    // Names are found without parsing.
    if (field === "name" && typeof value === "string") return bundle.named(schema, value);
    const valueIn = (file: string): string => jsonField(dig(bundle.peek(file), field) ?? null);
    return (
      remember(this.holders, `${schema} ${field}`, () => groupBy(bundle.ofSchema(schema), valueIn)).get(
        jsonField(value),
      ) ?? []
    );
  }

  private checkLists(node: Data, type: Type | undefined, path: DataPath, report: Reporter): void {
    for (const [name, value] of isMap(node) ? Object.entries(node) : []) {
      if (typeof value !== "object" || referenceIn(value) !== undefined) continue;
      const declared = this.model.types.get(type?.fields.find((field) => field.name === name)?.type ?? "");
      if (declared === undefined) continue;
      const firstWith = new Map<string, number>();
      for (const [i, item] of (Array.isArray(value) ? value : [value]).entries()) {
        const [itemType, itemPath] = [
          this.model.concrete(declared, item),
          Array.isArray(value) ? [...path, name, i] : [...path, name],
        ];
        this.checkLists(item, itemType, itemPath, report);
        const given = (itemType?.fields ?? []).filter(
          (field) => (field.isUnique || field.isContextUnique) && dig(item, field.name) !== undefined,
        );
        if (given.length === 0) continue;
        const first = remember(
          firstWith,
          jsonField(given.map((field) => [field.name, dig(item, field.name) ?? null])),
          () => i,
        );
        if (first === i) continue;
        const fields = given.map((field) => field.name).join(" and ");
        report(itemPath, `${formatPath(itemPath)} has the same ${fields} as ${name}[${first}]. Remove one of the two.`);
      }
    }
  }
}
