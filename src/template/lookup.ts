import type { Data } from "../common/data.js";

/** A template's request for something outside the repository. */
export interface Lookup {
  readonly source: "vault";
  readonly path: string;
  readonly field: string;
  readonly version: number | null;
  readonly optional: boolean;
}

/**
 * Answers a lookup at once, or with undefined, which the template sees as an unknown value. A caller that has to
 * wait fetches what was asked and renders again. `certain` is false inside a branch that may not be taken.
 */
export type Answer = (lookup: Lookup, certain: boolean) => Data | undefined;
