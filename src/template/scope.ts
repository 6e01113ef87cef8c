import { Undefined, type Value } from "./values.js";

export class Scope {
  private readonly names = new Map<string, Value>();

  constructor(private readonly outer: (name: string) => Value | undefined) {}

  get(name: string): Value {
    const value = this.names.has(name) ? this.names.get(name) : this.outer(name);
    return value === undefined ? new Undefined(name) : value;
  }

  set(name: string, value: Value): void {
    this.names.set(name, value);
  }

  inner(): Scope {
    return new Scope((name) => this.get(name));
  }
}
