import { type Data, type DataMap, dig, isMap, without } from "../../../data/data.js";

// A view is a document as one reader has it: of the same form, less the fields that this reader does not act on.
// In a path, lists are passed through: `specs.queues` is the `queues` of each item of `specs`.

/** `value` with what lies at the path replaced. */
export function replaceAt(value: Data, path: readonly string[], replace: (map: DataMap) => Data): Data {
  const [key, ...rest] = path;
  if (Array.isArray(value)) return value.map((item) => replaceAt(item, path, replace));
  if (!isMap(value)) return value;
  if (key === undefined) return replace(value);
  const inner = dig(value, key);
  return inner === undefined ? value : { ...value, [key]: replaceAt(inner, rest, replace) };
}

/** The view that lacks the fields at these dotted paths. */
export function omitting(value: Data, fields: readonly string[]): Data {
  return fields.reduce((view, field) => {
    const path = field.split(".");
    return replaceAt(view, path.slice(0, -1), (map) => without(map, ...path.slice(-1)));
  }, value);
}

/** The view that has only what lies at the path. */
export function picking(value: Data, path: readonly string[]): Data {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => picking(item, path));
  if (!isMap(value)) return value;
  const inner = dig(value, key);
  return inner === undefined ? {} : { [key]: picking(inner, rest) };
}
