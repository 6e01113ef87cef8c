import { HIDDEN } from "../common/secrets.js";
import { fail, TemplateError } from "./error.js";
import type { Evaluator } from "./evaluate.js";
import { checkSize } from "./limits.js";
import { str } from "./printing.js";
import type { Scope } from "./scope.js";
import type { Body, Expression, Statement } from "./syntax.js";
import { Bag, itemsOf, UNKNOWN, type Value } from "./values.js";

function loopAt(index: number, length: number): Bag {
  const attributes = {
    index: BigInt(index + 1),
    index0: BigInt(index),
    length: BigInt(length),
    first: index === 0,
    last: index === length - 1,
  };
  return new Bag("loop", new Map<string, Value>(Object.entries(attributes)));
}

function dedent(text: string): string {
  const lines = text.split("\n").map((line) => (line.trim() === "" ? "" : line));
  const margin = lines.reduce((least, line) => (line === "" ? least : Math.min(least, line.search(/\S/))), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}

/** Runs statements. Output that depends on an unknown value is replaced by a placeholder. */
export class Executor {
  private placeholders = 0;

  constructor(private readonly evaluator: Evaluator) {}

  output(body: Body, scope: Scope): string {
    let output = "";
    for (const statement of body) {
      try {
        output += this.statement(statement, scope);
        checkSize(output.length);
      } catch (error) {
        if (error instanceof TemplateError) error.line ??= statement.line;
        throw error;
      }
    }
    return output;
  }

  private placeholder(...explored: readonly (() => unknown)[]): string {
    for (const branch of explored) this.evaluator.uncertainty.explore(branch);
    this.placeholders++;
    return HIDDEN;
  }

  private statement(node: Statement, scope: Scope): string {
    const { evaluator } = this;
    evaluator.spend(1);
    switch (node.type) {
      case "text":
        return node.text;
      case "print": {
        const value = evaluator.value(node.value, scope);
        return evaluator.uncertainty.within([value]) ? this.placeholder() : str(value);
      }
      case "if": {
        const truth = evaluator.truth(node.test, scope);
        if (truth !== undefined) return this.output(truth ? node.then : node.otherwise, scope);
        return this.placeholder(
          () => this.output(node.then, scope),
          () => this.output(node.otherwise, scope),
        );
      }
      case "for":
        return this.loop(node, scope);
      case "set": {
        const value = evaluator.value(node.value, scope);
        this.assign(node.target, evaluator.uncertainty.isCertain ? value : UNKNOWN, scope);
        return "";
      }
      case "b64encode": {
        const before = this.placeholders;
        const text = this.output(node.body, scope.inner());
        return this.placeholders > before ? HIDDEN : Buffer.from(dedent(text)).toString("base64");
      }
    }
  }

  private loop(node: Statement & { type: "for" }, scope: Scope): string {
    const { evaluator } = this;
    const scopeFor = (item: Value, loop?: Value): Scope => {
      evaluator.spend(1);
      const inner = scope.inner();
      this.assign(node.target, item, inner);
      if (loop !== undefined) inner.set("loop", loop);
      return inner;
    };
    const otherwise = (): string => this.output(node.otherwise, scope.inner());
    const source = evaluator.value(node.items, scope);
    const candidates = source === UNKNOWN ? [] : itemsOf(source);
    const verdicts = candidates.map((item) => !node.filter || evaluator.truth(node.filter, scopeFor(item)));
    if (source === UNKNOWN || verdicts.includes(undefined)) {
      return this.placeholder(() => this.output(node.body, scopeFor(UNKNOWN, UNKNOWN)), otherwise);
    }
    const items = candidates.filter((_, i) => verdicts[i]);
    let output = "";
    for (const [index, item] of items.entries()) {
      output += this.output(node.body, scopeFor(item, loopAt(index, items.length)));
      checkSize(output.length);
    }
    return items.length === 0 ? otherwise() : output;
  }

  private assign(target: Expression, value: Value, scope: Scope): void {
    if (target.type === "name") scope.set(target.name, value);
    else if (target.type === "tuple") {
      const parts = value === UNKNOWN ? target.items.map(() => UNKNOWN) : itemsOf(value);
      if (parts.length !== target.items.length)
        fail(`${parts.length} values cannot be unpacked into ${target.items.length} names.`);
      for (const [i, item] of target.items.entries()) this.assign(item, parts[i] ?? null, scope);
    } else if (target.type === "attribute") {
      const owner = this.evaluator.value(target.owner, scope);
      if (owner instanceof Bag && owner.type === "namespace") owner.attributes.set(target.name, value);
      else if (owner !== UNKNOWN) fail("Only the attributes of a namespace() can be set.");
    } else fail("Only a name can be assigned to.");
  }
}
