import { groupBy, remember } from "../../../data/collections.js";
import { type Data, type DataMap, dig, digText, isMap } from "../../../data/data.js";
import { type JsonStyle, sha256, sortedJson } from "../../../data/json.js";
import { Failure } from "../../../errors/problem.js";
import { documentOf } from "../../../git/document.js";
import type { TextFile } from "../../../git/text.js";
import { addressOf, type Bundle } from "../bundle/bundle.js";
import { dataFileAt } from "../bundle/layout.js";
import type { Field } from "./model.js";

const COMPACT: JsonStyle = {
  comma: ",",
  colon: ":",
  string: JSON.stringify,
  numeral: (numeral) => JSON.stringify(numeral),
};

/** How GraphQL delivers a mapping: as compact JSON text with sorted keys, and with 1.0 reduced to 1. */
export function jsonField(value: Data): string {
  return sortedJson(value, COMPACT);
}

/** A file under `resources/` as GraphQL delivers it. */
export function resourceNode({ file, text }: TextFile): DataMap {
  return { path: addressOf(file), content: text, schema: schemaLineOf(text) ?? null };
}

/** The `$schema` of a resource, which may be a template that does not parse. */
export function schemaLineOf(text: string): string | undefined {
  return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}

export function referenceIn(value: Data | undefined): string | undefined {
  return isMap(value) && Object.keys(value).length === 1 ? digText(value, "$ref") : undefined;
}

/** The data files of a bundle as linked objects, for one query. */
export class Nodes {
  /** Every file that was read or looked for. */
  readonly files = new Set<string>();
  private readonly documents = new Map<string, DataMap>();
  private readonly referrers = new Map<Field, Map<string, { from: DataMap }[]>>();

  constructor(private readonly bundle: Bundle) {}

  ofSchema(schema: string): DataMap[] {
    return this.bundle.ofSchema(schema).map((file) => this.load(file));
  }

  /** A field's value, with references followed. */
  valueOf(node: Data, field: Field): Data {
    if (field.synthetic) return this.referrersOf(node, field, field.synthetic);
    const value = dig(node, field.name === "schema" && dig(node, "$schema") ? "$schema" : field.name) ?? null;
    if (!Array.isArray(value)) return this.follow(value);
    return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
  }

  async resource(address: string): Promise<DataMap | undefined> {
    const file = `resources${address.normalize()}`;
    this.files.add(file);
    const source = await this.bundle.read(file);
    return source && { ...resourceNode(source), sha256sum: sha256(source.text) };
  }

  private follow(value: Data): Data {
    const address = referenceIn(value);
    return address === undefined ? value : this.load(dataFileAt(address));
  }

  private load(file: string): DataMap {
    return remember(this.documents, file, () => {
      this.files.add(file);
      const source = this.bundle.data(file);
      const document = source && documentOf(source);
      if (!isMap(document)) throw new Failure(`${file} is referred to, but is missing or empty. Restore it.`);
      return { ...document, path: addressOf(file) };
    });
  }

  private referrersOf(node: Data, field: Field, { schema, subAttr }: NonNullable<Field["synthetic"]>): DataMap[] {
    const targetsOf = (from: DataMap): Set<string | undefined> => {
      let values: Data[] = [from];
      for (const step of subAttr.split(".")) values = values.flatMap((value) => dig(this.follow(value), step) ?? []);
      return new Set(values.map(referenceIn));
    };
    const index = remember(this.referrers, field, () =>
      groupBy(
        this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))),
        ({ to = "" }) => to.normalize(),
      ),
    );
    return index.get(digText(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
  }
}
