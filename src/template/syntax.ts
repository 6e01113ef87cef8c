import type { Applied } from "./signature.js";
import type { Value } from "./values.js";

export interface ArgumentList {
  readonly positional: readonly Expression[];
  readonly named: readonly (readonly [string, Expression])[];
}

export type Expression =
  | { type: "constant"; value: Value }
  | { type: "name"; name: string }
  | { type: "list" | "tuple"; items: readonly Expression[] }
  | { type: "dict"; pairs: readonly (readonly [Expression, Expression])[] }
  | { type: "attribute"; owner: Expression; name: string }
  | { type: "item"; owner: Expression; key: Expression }
  | { type: "slice"; owner: Expression; bounds: readonly Expression[] }
  | { type: "call"; callee: Expression; args: ArgumentList }
  | { type: "apply"; subject: Expression; applied: Applied; args: ArgumentList }
  | { type: "not"; operand: Expression }
  | { type: "binary"; operator: string; left: Expression; right: Expression }
  | { type: "and" | "or"; left: Expression; right: Expression }
  | { type: "conditional"; test: Expression; then: Expression; otherwise: Expression };

export type Statement = { line: number } & (
  | { type: "text"; text: string }
  | { type: "print"; value: Expression }
  | { type: "if"; test: Expression; then: Body; otherwise: Body }
  | { type: "for"; target: Expression; items: Expression; filter?: Expression; body: Body; otherwise: Body }
  | { type: "set"; target: Expression; value: Expression }
  | { type: "b64encode"; body: Body }
);

export type Body = readonly Statement[];
