import { type Data, type DataMap, dig, digText, isMap, same, setKey } from "../common/data.js";
import { HIDDEN } from "../common/secrets.js";

export const HIDDEN_KEYS = "(hidden keys)";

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

/** An item is matched by its name where it has one, since a secret may decide how many items come before it. */
function counterpart(form: Data | undefined, item: Data, index: number): Data | undefined {
  const name = digText(item, "name");
  const named =
    name !== undefined && Array.isArray(form) ? form.find((other) => digText(other, "name") === name) : undefined;
  return named ?? dig(form, index);
}

/**
 * Masks by origin: nothing shows unless a rendering that never saw a secret has the same value in the same place.
 * So it does not matter what a template did to a secret on the way.
 */
export function veil(value: Data, forms: PublicForms): Shown {
  if (Array.isArray(value))
    return value.map((item, i) =>
      veil(
        item,
        descend(forms, (form) => counterpart(form, item, i)),
      ),
    );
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
