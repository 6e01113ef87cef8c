import { asciiString, floatText } from "../common/json.js";
import { fail } from "./error.js";
import { Dict, Tuple, typeName, type Value } from "./values.js";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", " ": " " };

function escapeChar(char: string): string {
  const code = char.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return ESCAPES[char] ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

/** Python's `repr`. */
export function repr(value: Value): string {
  if (typeof value === "string") {
    const escaped = value.replace(/[\\\p{C}\p{Z}]/gu, escapeChar);
    return value.includes("'") && !value.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
  }
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return floatText(value).replace("Infinity", "inf").replace("NaN", "nan");
  if (Array.isArray(value)) return `[${value.map(repr).join(", ")}]`;
  if (value instanceof Tuple) return `(${value.items.map(repr).join(", ")}${value.items.length === 1 ? "," : ""})`;
  if (value instanceof Dict)
    return `{${value
      .entries()
      .map(([key, item]) => `${repr(key)}: ${repr(item)}`)
      .join(", ")}}`;
  return `<${typeName(value)}>`;
}

/** Python's `str`. */
export function str(value: Value): string {
  return typeof value === "string" ? value : repr(value);
}

/** Python's `json.dumps` with sorted keys. */
export function toJson(value: Value): string {
  if (typeof value === "string") return asciiString(value);
  if (typeof value === "number") return floatText(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Tuple) return toJson([...value.items]);
  if (Array.isArray(value)) return `[${value.map(toJson).join(", ")}]`;
  if (!(value instanceof Dict)) return fail(`A ${typeName(value)} cannot be written as JSON.`);
  const members = value.entries().map(([key, item]) => [typeof key === "string" ? key : toJson(key), item] as const);
  members.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([key, item]) => `${asciiString(key)}: ${toJson(item)}`).join(", ")}}`;
}
