import { type Data, type DataMap, isMap, merged } from "../../data/data.js";
import { sortedJson } from "../../data/json.js";
import { Failure } from "../../errors/problem.js";
import { kubectlScalar } from "../../yaml/scalars.js";
import { parseYaml } from "../../yaml/yaml.js";
import type { Opened } from "../sops/decryption.js";

/** A chart's values: a plain file, an encrypted one, or those that are written in place. */
export type Values = { readonly bytes: Buffer } | Opened | { readonly inline: DataMap };

export function isOpened(values: Values): values is Opened {
  return "isDecrypted" in values;
}

export function bytesOf(values: Values): Buffer {
  return "inline" in values ? Buffer.from(JSON.stringify(values.inline)) : values.bytes;
}

/** As Go reads YAML 1.1, in which y and n are booleans too. */
export function helmScalar(text: string): Data {
  return /^[yYnN]$/.test(text) ? /y/i.test(text) : kubectlScalar(text);
}

/** The files for Helm, and the one that it reads from its input, so that secrets stay off the disk. */
export function valuesFiles(all: readonly Values[]): { files: Map<string, Buffer>; piped: string | undefined } {
  const last = all.findLastIndex(isOpened);
  let contents = all.map(bytesOf);
  let piped = last === -1 && "inline" in (all.at(-1) ?? {}) ? all.length - 1 : last;
  // There is one input only.
  if (all.findIndex(isOpened) !== last) {
    const documents = contents.slice(0, last + 1).flatMap((bytes) => parseYaml(String(bytes), helmScalar).documents);
    const whole = documents
      .map(({ value }) => value ?? {})
      .reduce((under, over) => (isMap(under) && isMap(over) ? merged(under, over) : over), {});
    [contents, piped] = [[Buffer.from(sortedJson(whole)), ...contents.slice(last + 1)], 0];
  }
  return {
    files: new Map(contents.map((bytes, i) => [`values-${i}.yaml`, bytes])),
    piped: piped === -1 ? undefined : `values-${piped}.yaml`,
  };
}

/** One value at one path, such as `a.b[0]`. Helm applies all of a flag together, in this order, over the values files. */
export type Assignment =
  | { readonly flag: "set" | "set-string"; readonly path: string; readonly value: string }
  | { readonly flag: "set-file"; readonly path: string; readonly value: Buffer };

/** An unescaped `=` or `,` would end the path early, and let the rest of it name any file of the machine. */
const ONE_PATH = /^(?:[^\\=,]|\\.)+$/;
/** Linux takes no longer argument. */
const LONGEST_ARGUMENT = 128 * 1024 - 1;

/** The flags for Helm, and the files that they name. Commas in a `set` or `set-string` value keep Helm's meaning. */
export function setFlags(sets: readonly Assignment[]): { flags: string[]; files: Map<string, Buffer> } {
  const files = new Map<string, Buffer>();
  const flags = sets.map(({ flag, path, value }, i) => {
    if (flag === "set-file" && !ONE_PATH.test(path))
      throw new Failure(`"${path}" is not the path of one value. Put a backslash before each = and comma in it.`);
    if (flag === "set-file") files.set(`set-${i}`, value);
    const argument = `--${flag}=${path}=${flag === "set-file" ? `set-${i}` : value}`;
    if (argument.includes("\0") || Buffer.byteLength(argument) > LONGEST_ARGUMENT)
      throw new Failure(`The value for ${path} is over 128 KiB or has a zero byte. Give it in a values file.`);
    return argument;
  });
  return { flags, files };
}

/** The values as documents, for what searches a release's values for templates and secrets. */
export function assignedValues(sets: readonly Assignment[]): Map<string, Buffer> {
  return new Map(sets.map(({ value }, i) => [`set-${i}`, Buffer.from(JSON.stringify(String(value)))]));
}
