import { type Dialect, tokenize } from "./lexer.js";
import { ExpressionParser } from "./parse-expression.js";
import type { Body, Statement } from "./syntax.js";
import { Tokens } from "./tokens.js";

class Parser {
  private readonly expressions: ExpressionParser;

  constructor(private readonly tokens: Tokens) {
    this.expressions = new ExpressionParser(tokens);
  }

  /** Statements up to a tag named in `enders`, whose name is left as the next token. */
  body(opened: number, ...enders: readonly string[]): Body {
    const { tokens } = this;
    const statements: Statement[] = [];
    for (;;) {
      const { type, value, line } = tokens.next();
      if (type === "end") {
        return enders.length === 0
          ? statements
          : tokens.fail(`This block is never closed. Add ${enders.at(-1) ?? ""}.`, opened);
      }
      if (type === "text") {
        statements.push({ type, text: value, line });
        continue;
      }
      if (type === "tag" && tokens.sees(...enders)) return statements;
      statements.push(
        type === "print" ? { type, value: this.expressions.tuple(), line } : tokens.nested(() => this.tag(line)),
      );
      tokens.take("close");
    }
  }

  private block(opened: number, ...enders: readonly string[]): Body {
    this.tokens.take("close");
    return this.body(opened, ...enders);
  }

  /** An optional `else` block, and the closing tag. */
  private rest(line: number, ender: string): Body {
    const otherwise = this.tokens.accept("else") ? this.block(line, ender) : [];
    this.tokens.expect(ender);
    return otherwise;
  }

  private tag(line: number): Statement {
    const name = this.tokens.take("name");
    switch (name) {
      case "if":
        return this.condition(line);
      case "for":
        return this.loop(line);
      case "set": {
        const target = this.expressions.target();
        this.tokens.expect("=");
        return { type: name, target, value: this.expressions.tuple(), line };
      }
      case "b64encode": {
        const body = this.block(line, "endb64encode");
        this.tokens.next();
        return { type: name, body, line };
      }
      default:
        return this.tokens.fail(`The tag ${name} is unknown, or does not belong here.`, line);
    }
  }

  private condition(line: number): Statement {
    const test = this.expressions.tuple();
    const then = this.block(line, "elif", "else", "endif");
    const elifLine = this.tokens.peek().line;
    const otherwise = this.tokens.accept("elif") ? [this.condition(elifLine)] : this.rest(line, "endif");
    return { type: "if", test, then, otherwise, line };
  }

  private loop(line: number): Statement {
    const target = this.expressions.target();
    this.tokens.expect("in");
    const items = this.expressions.tuple(() => this.expressions.logical("or"));
    const filter = this.tokens.accept("if") ? this.expressions.expression() : undefined;
    const body = this.block(line, "else", "endfor");
    return { type: "for", target, items, filter, body, otherwise: this.rest(line, "endfor"), line };
  }
}

export function parse(source: string, dialect: Dialect): Body {
  return new Parser(new Tokens(tokenize(source, dialect))).body(1);
}
