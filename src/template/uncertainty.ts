import { LimitError, TemplateError } from "./error.js";
import { Bag, Callable, Dict, Tuple, UNKNOWN, type Value } from "./values.js";

function partsOf(value: Value): readonly Value[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Tuple) return value.items;
  if (value instanceof Dict) return value.entries().flat();
  if (value instanceof Bag) return [...value.attributes.values()];
  return value instanceof Callable ? [value.self] : [];
}

/**
 * Keeps track of what depends on an unknown value, so that a rendering without secrets prints nothing that a
 * secret could have changed. A branch on an unknown value is explored for its side effects: whatever it assigns
 * or changes becomes unknown too.
 */
export class Uncertainty {
  /** Whether any lookup went unanswered. Until then nothing needs checking. */
  arose = false;
  private exploring = 0;
  private readonly spoiled = new WeakSet<object>();

  get isCertain(): boolean {
    return this.exploring === 0;
  }

  explore(branch: () => unknown): void {
    this.exploring++;
    try {
      branch();
    } catch (error) {
      if (!(error instanceof TemplateError) || error instanceof LimitError) throw error;
    } finally {
      this.exploring--;
    }
  }

  /** The contents of this list, dict or namespace are no longer known. */
  spoil(value: Value): void {
    if (typeof value === "object" && value !== null) this.spoiled.add(value);
  }

  current(value: Value): Value {
    return this.arose && typeof value === "object" && value !== null && this.spoiled.has(value) ? UNKNOWN : value;
  }

  /** Whether an unknown value is among `values`, at any depth. */
  within(values: readonly Value[], seen = new Set<Value>()): boolean {
    return (
      this.arose &&
      values.some((value) => {
        if (this.current(value) === UNKNOWN) return true;
        return typeof value === "object" && !seen.has(value) && this.within(partsOf(value), seen.add(value));
      })
    );
  }
}
