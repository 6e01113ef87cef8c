import { LimitError } from "./error.js";

export const MOST_STEPS = 5_000_000;
export const DEEPEST = 100;
const LARGEST = 8 * 1024 * 1024;

/** Refuses a string or list of this length before it is made. */
export function checkSize(length: number): void {
  if (length > LARGEST) throw new LimitError("The template makes more than 8 MiB. Make it smaller, or split it.");
}
