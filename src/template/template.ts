import { remember } from "../common/collections.js";
import type { Data } from "../common/data.js";
import { Failure } from "../common/problem.js";
import { TemplateError } from "./error.js";
import { Evaluator } from "./evaluate.js";
import { Executor } from "./execute.js";
import { GLOBALS, type Host } from "./globals.js";
import type { Dialect } from "./lexer.js";
import type { Answer } from "./lookup.js";
import { parse } from "./parse.js";
import { Scope } from "./scope.js";
import type { Body } from "./syntax.js";
import { Callable, fromData, UNKNOWN, type Value } from "./values.js";

export type { Dialect };

export interface Template {
  readonly text: string;
  readonly dialect: Dialect;
}

/** Asked only for the names that a template uses. */
export type Variables = (name: string) => Data | undefined;

export interface Rendering {
  readonly text: string;
  /** False when a lookup went unanswered. The text then has a placeholder for all that could depend on it. */
  readonly complete: boolean;
}

const parsed: Readonly<Record<Dialect, Map<string, Body>>> = { jinja2: new Map(), extracurlyjinja2: new Map() };

/** Renders with Jinja2's behaviour, in a sandbox. Throws a Failure that has a line but no file. */
export function renderTemplate(
  { text, dialect }: Template,
  variables: Variables,
  answer: Answer = () => undefined,
): Rendering {
  const evaluator = new Evaluator();
  const executor = new Executor(evaluator);
  const { uncertainty } = evaluator;
  const given = new Map<string, Value>();
  const outermost = (name: string): Value | undefined => {
    const global = GLOBALS.get(name);
    if (global) return new Callable((args) => global(args, host));
    const data = variables(name);
    return data === undefined ? undefined : remember(given, name, () => fromData(data, "sorted"));
  };
  const host: Host = {
    expand: (inner) => executor.output(parse(inner, "jinja2"), new Scope(outermost)),
    look: (lookup) => {
      const data = answer(lookup, uncertainty.isCertain);
      if (data !== undefined) return fromData(data);
      uncertainty.arose = true;
      return UNKNOWN;
    },
  };
  try {
    const body = remember(parsed[dialect], text, () => parse(text, dialect));
    return { text: executor.output(body, new Scope(outermost)), complete: !uncertainty.arose };
  } catch (error) {
    if (error instanceof TemplateError) throw new Failure({ message: error.message, line: error.line });
    if (error instanceof RangeError) throw new Failure("The template nests too deeply or makes too much. Simplify it.");
    throw error;
  }
}
