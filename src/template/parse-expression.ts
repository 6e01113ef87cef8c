import { didYouMean } from "../common/words.js";
import { FILTERS, TESTS } from "./filters.js";
import type { Applied } from "./signature.js";
import type { ArgumentList, Expression } from "./syntax.js";
import type { Tokens } from "./tokens.js";
import type { Value } from "./values.js";

const CONSTANTS = new Map<string, Value>(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
);
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"', "\n": "" }));
/** From the loosest binding to the tightest. */
const ARITHMETIC = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]];
const NO_ARGUMENTS: ArgumentList = { positional: [], named: [] };

const constant = (value: Value): Expression => ({ type: "constant", value });

function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|.)/gs, (whole, code: string) =>
      code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? whole),
    );
}

export class ExpressionParser {
  constructor(private readonly tokens: Tokens) {}

  /** One expression, or several with commas between them, which make a tuple. */
  tuple(item: () => Expression = () => this.expression()): Expression {
    const first = item();
    if (!this.tokens.sees(",")) return first;
    const items = [first];
    while (this.tokens.accept(",") && !this.tokens.sees(")") && this.tokens.peek().type !== "close") items.push(item());
    return { type: "tuple", items };
  }

  expression(): Expression {
    return this.tokens.nested(() => {
      let then = this.logical("or");
      while (this.tokens.accept("if")) {
        const test = this.logical("or");
        then = {
          type: "conditional",
          test,
          then,
          otherwise: this.tokens.accept("else") ? this.expression() : constant(""),
        };
      }
      return then;
    });
  }

  logical(type: "or" | "and"): Expression {
    const operand = (): Expression => (type === "or" ? this.logical("and") : this.negation());
    let left = operand();
    while (this.tokens.accept(type)) left = { type, left, right: operand() };
    return left;
  }

  /** What `set` and `for` assign to. */
  target(): Expression {
    return this.tuple(() =>
      this.tokens.sees("(") ? this.primary() : this.postfix({ type: "name", name: this.tokens.take("name") }),
    );
  }

  private negation(): Expression {
    return this.tokens.accept("not")
      ? { type: "not", operand: this.tokens.nested(() => this.negation()) }
      : this.comparison();
  }

  private comparison(): Expression {
    let left = this.arithmetic(0);
    let chain: Expression | undefined;
    while (this.tokens.sees("==", "!=", "<", "<=", ">", ">=", "in", "not")) {
      const operator = this.tokens.accept("not") ? (this.tokens.expect("in"), "not in") : this.tokens.next().value;
      const link: Expression = { type: "binary", operator, left, right: (left = this.arithmetic(0)) };
      chain = chain ? { type: "and", left: chain, right: link } : link;
    }
    return chain ?? left;
  }

  private arithmetic(level: number): Expression {
    const operators = ARITHMETIC[level];
    if (operators === undefined) return this.filtered(this.unary());
    let left = this.arithmetic(level + 1);
    while (this.tokens.sees(...operators)) {
      left = { type: "binary", operator: this.tokens.next().value, left, right: this.arithmetic(level + 1) };
    }
    return left;
  }

  private unary(): Expression {
    if (!this.tokens.sees("-", "+")) return this.postfix(this.primary());
    const operator = this.tokens.next().value;
    return { type: "binary", operator, left: constant(0n), right: this.tokens.nested(() => this.unary()) };
  }

  private primary(): Expression {
    const { tokens } = this;
    if (tokens.accept("[")) return { type: "list", items: this.separated("]", () => this.expression()) };
    if (tokens.accept("{")) {
      return {
        type: "dict",
        pairs: this.separated("}", () => [this.expression(), (tokens.expect(":"), this.expression())] as const),
      };
    }
    if (tokens.accept("(")) {
      const inner: Expression = tokens.sees(")") ? { type: "tuple", items: [] } : this.tuple();
      tokens.expect(")");
      return inner;
    }
    const { type, value } = tokens.peek();
    if (!["name", "string", "integer", "float"].includes(type)) tokens.unexpected("a value");
    tokens.next();
    if (type === "name") return CONSTANTS.has(value) ? constant(CONSTANTS.get(value) ?? null) : { type, name: value };
    if (type !== "string") return constant((type === "float" ? Number : BigInt)(value.replaceAll("_", "")));
    let text = unquote(value);
    while (tokens.peek().type === "string") text += unquote(tokens.next().value);
    return constant(text);
  }

  private separated<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.tokens.accept(closer)) {
      items.push(item());
      if (!this.tokens.sees(closer)) this.tokens.expect(",");
    }
    return items;
  }

  private postfix(start: Expression): Expression {
    const { tokens } = this;
    for (let owner = start; ;) {
      if (tokens.sees("(")) owner = { type: "call", callee: owner, args: this.arguments() };
      else if (tokens.accept("[")) owner = this.subscript(owner);
      else if (!tokens.accept(".")) return owner;
      else if (tokens.peek().type === "integer") owner = { type: "item", owner, key: this.primary() };
      else owner = { type: "attribute", owner, name: tokens.take("name") };
    }
  }

  private subscript(owner: Expression): Expression {
    const bound = (): Expression => (this.tokens.sees(":", "]") ? constant(null) : this.expression());
    const key = bound();
    const bounds = [key];
    while (bounds.length < 3 && this.tokens.accept(":")) bounds.push(bound());
    this.tokens.expect("]");
    return bounds.length === 1 ? { type: "item", owner, key } : { type: "slice", owner, bounds };
  }

  private arguments(): ArgumentList {
    if (!this.tokens.accept("(")) return NO_ARGUMENTS;
    const positional: Expression[] = [];
    const named: [string, Expression][] = [];
    this.separated(")", () => {
      if (this.tokens.peek(1).value !== "=") return positional.push(this.expression());
      return named.push([this.tokens.take("name"), (this.tokens.expect("="), this.expression())]);
    });
    return { positional, named };
  }

  private named(what: string, known: ReadonlyMap<string, Applied>): Applied {
    const name = this.tokens.take("name");
    return known.get(name) ?? this.tokens.fail(`There is no ${what} named ${name}.${didYouMean(name, known.keys())}`);
  }

  private filtered(start: Expression): Expression {
    for (let subject = start; ;) {
      if (this.tokens.accept("|")) {
        subject = { type: "apply", subject, applied: this.named("filter", FILTERS), args: this.arguments() };
      } else if (this.tokens.accept("is")) {
        const negated = this.tokens.accept("not");
        const test: Expression = { type: "apply", subject, applied: this.named("test", TESTS), args: this.arguments() };
        subject = negated ? { type: "not", operand: test } : test;
      } else return subject;
    }
  }
}
