import { type Data, type DataMap, dig, digList, digText, isMap, same, setKey } from "../common/data.js";
import { HIDDEN } from "../common/secrets.js";

const HIDDEN_KEYS = "(hidden keys)";

/** A value that can be compared but not shown. */
export class Veiled {
  constructor(
    private readonly secret: Data,
    /** What to show in its place. */
    readonly label: string,
  ) {}

  equals(other: Shown): boolean {
    return same(this.secret, other instanceof Veiled ? other.secret : (other as Data));
  }
}

export type Shown = Data | Veiled | Shown[] | { [key: string]: Shown };

export interface PublicForms {
  /** Forms of the value that were made without any secret. Values that are equal to these may show. */
  readonly values: readonly (Data | undefined)[];
  /** Forms whose keys may show. Undefined lets every key show. */
  readonly keys: readonly (Data | undefined)[] | undefined;
}

function descend({ values, keys }: PublicForms, step: (form: Data | undefined) => Data | undefined): PublicForms {
  return { values: values.map(step), keys: keys?.map(step) };
}

/** An item is matched by its name or its value where it can be, since a secret may decide how many items come before it. */
function counterpart(form: Data | undefined, item: Data): Data | undefined {
  const name = digText(item, "name");
  return digList(form).find((other) => (name === undefined ? same(other, item) : digText(other, "name") === name));
}

/** Where a secret may have decided a list's length, the items that no public form has are folded into one. */
function veilList(items: readonly Data[], forms: PublicForms): Shown[] {
  const fits = (form: Data | undefined): boolean => digList(form).length === items.length;
  const isPublicLength = forms.keys?.some(fits) ?? true;
  const hidden: Data[] = [];
  const shown = items.flatMap((item, i): Shown[] => {
    const inner = descend(forms, (form) => counterpart(form, item) ?? (isPublicLength ? dig(form, i) : undefined));
    if (isPublicLength || inner.keys?.some((form) => form !== undefined)) return [veil(item, inner)];
    hidden.push(item);
    return [];
  });
  return hidden.length === 0 ? shown : [...shown, new Veiled(hidden, HIDDEN)];
}

/**
 * Masks by origin: nothing shows unless a rendering that never saw a secret has the same value in the same place.
 * So it does not matter what a template did to a secret on the way.
 */
export function veil(value: Data, forms: PublicForms): Shown {
  if (Array.isArray(value)) return veilList(value, forms);
  if (!isMap(value)) {
    if (forms.values.some((form) => same(form, value))) return value;
    const [nearest] = forms.values;
    return new Veiled(value, typeof nearest === "string" && nearest.includes(HIDDEN) ? nearest : HIDDEN);
  }
  const shown: [string, Shown][] = [];
  const hidden: DataMap = {};
  for (const [key, item] of Object.entries(value)) {
    const inner = descend(forms, (form) => dig(form, key));
    if (inner.keys?.some((form) => form !== undefined) === false) setKey(hidden, key, item);
    else shown.push([key, veil(item, inner)]);
  }
  if (Object.keys(hidden).length > 0) shown.push([HIDDEN_KEYS, new Veiled(hidden, HIDDEN)]);
  return Object.fromEntries(shown);
}
