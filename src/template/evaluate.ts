import { getAttribute, getItem, getSlice } from "./access.js";
import { fail, LimitError } from "./error.js";
import { checkSize, MOST_STEPS } from "./limits.js";
import { OPERATORS } from "./operators.js";
import type { Scope } from "./scope.js";
import type { ArgumentList, Expression } from "./syntax.js";
import { Uncertainty } from "./uncertainty.js";
import { type Arguments, Callable, Dict, isTrue, Tuple, typeName, UNKNOWN, type Value } from "./values.js";

const valuesOf = ({ positional, named }: Arguments): Value[] => [...positional, ...named.values()];

/** Evaluates expressions within a budget of steps. Unknown values are dealt with here, so no filter needs to. */
export class Evaluator {
  readonly uncertainty = new Uncertainty();
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS)
      throw new LimitError("The template takes more than 5 million steps. Shorten its loops.");
  }

  value(expression: Expression, scope: Scope): Value {
    const value = this.compute(expression, scope);
    const size = typeof value === "string" || Array.isArray(value) ? value.length : 0;
    checkSize(size);
    this.spend(1 + size / 100);
    return this.uncertainty.current(value);
  }

  /** Undefined when the answer depends on an unknown value. */
  truth(expression: Expression, scope: Scope): boolean | undefined {
    const value = this.value(expression, scope);
    return value === UNKNOWN ? undefined : isTrue(value);
  }

  private unlessUnknown(inputs: readonly Value[], compute: () => Value): Value {
    return this.uncertainty.within(inputs) ? UNKNOWN : compute();
  }

  private undecided(branches: readonly Expression[], scope: Scope): Value {
    for (const branch of branches) this.uncertainty.explore(() => this.value(branch, scope));
    return UNKNOWN;
  }

  private arguments({ positional, named }: ArgumentList, scope: Scope): Arguments {
    return {
      positional: positional.map((item) => this.value(item, scope)),
      named: new Map(named.map(([name, item]) => [name, this.value(item, scope)])),
    };
  }

  private call(callee: Value, args: Arguments): Value {
    if (callee === UNKNOWN) return UNKNOWN;
    if (!(callee instanceof Callable)) return fail(`A ${typeName(callee)} cannot be called.`);
    const { uncertainty } = this;
    const isKnown = !uncertainty.within([callee, ...valuesOf(args)]);
    if (isKnown && (uncertainty.isCertain || !callee.mutates)) return callee.call(args);
    if (callee.mutates) uncertainty.spoil(callee.self);
    return UNKNOWN;
  }

  private compute(node: Expression, scope: Scope): Value {
    const of = (expression: Expression): Value => this.value(expression, scope);
    switch (node.type) {
      case "constant":
        return node.value;
      case "name":
        return scope.get(node.name);
      case "list":
        return node.items.map(of);
      case "tuple":
        return new Tuple(node.items.map(of));
      case "dict": {
        const pairs = node.pairs.map(([key, value]) => [of(key), of(value)] as const);
        return this.unlessUnknown(
          pairs.map(([key]) => key),
          () => new Dict(pairs),
        );
      }
      case "attribute": {
        const owner = of(node.owner);
        return owner === UNKNOWN ? UNKNOWN : getAttribute(owner, node.name);
      }
      case "item": {
        const [owner, key] = [of(node.owner), of(node.key)];
        return owner === UNKNOWN ? UNKNOWN : this.unlessUnknown([key], () => getItem(owner, key));
      }
      case "slice": {
        const [owner, [start = null, stop = null, step = null]] = [of(node.owner), node.bounds.map(of)];
        return this.unlessUnknown([owner, start, stop, step], () => getSlice(owner, start, stop, step));
      }
      case "call":
        return this.call(of(node.callee), this.arguments(node.args, scope));
      case "apply": {
        const [subject, args] = [of(node.subject), this.arguments(node.args, scope)];
        return this.unlessUnknown([subject, ...valuesOf(args)], () => node.applied(subject, args));
      }
      case "not": {
        const truth = this.truth(node.operand, scope);
        return truth === undefined ? UNKNOWN : !truth;
      }
      case "binary": {
        const [left, right] = [of(node.left), of(node.right)];
        return this.unlessUnknown([left, right], () => OPERATORS.get(node.operator)?.(left, right) ?? null);
      }
      case "and":
      case "or": {
        const left = of(node.left);
        if (left === UNKNOWN) return this.undecided([node.right], scope);
        return isTrue(left) === (node.type === "or") ? left : of(node.right);
      }
      case "conditional": {
        const truth = this.truth(node.test, scope);
        return truth === undefined
          ? this.undecided([node.then, node.otherwise], scope)
          : of(truth ? node.then : node.otherwise);
      }
    }
  }
}
