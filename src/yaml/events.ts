import {
  CHOMPING_MODE,
  type Event,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import { partitionPoint, remember } from "../data/collections.js";
import type { DataPath } from "../data/data.js";
import { Failure } from "../errors/problem.js";

const DEEPEST = 100;
/** Each repair parses the text again, so their number is bounded by the characters read. */
const REPAIR_BUDGET = 50_000_000;

export interface EventStream {
  /** The text that the events' offsets refer to. It has the lines of the original. */
  readonly source: string;
  readonly events: readonly Event[];
}

/**
 * PyYAML lets a bracket or a quoted string go on at any indentation. YAML 1.2 does not, and js-yaml has no option for
 * it. Moving the line right changes no value.
 */
function indentLine(source: string, line: number): string {
  const lines = source.split("\n");
  const deepest = lines.slice(0, line).reduce((most, text) => Math.max(most, text.search(/[^ -]|$/)), 0);
  lines[line] = " ".repeat(deepest + 1) + (lines[line] ?? "").trimStart();
  return lines.join("\n");
}

/** What pasting from a web page or a chat leaves behind, and cannot be seen or is easily overlooked. */
const USUAL_CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^[ -]*\u00a0|[:-]\u00a0/m, "A no-break space stands on this line or the one before it. Type a plain space there."],
  [/^```/m, "Remove the lines with ``` around the text."],
  [
    /^\s*\/[/*]/m,
    "Neither YAML nor JSON has comments that start with /. Remove the one on this line or the one before it.",
  ],
];

function remedyFor(source: string, line: number): string {
  const nearby = source
    .split("\n", line + 1)
    .slice(-2)
    .join("\n");
  return USUAL_CAUSES.find(([pattern]) => pattern.test(nearby))?.[1] ?? "Mend this line or the one before it.";
}

export function readEvents(text: string): EventStream {
  for (let source = text, spent = 0; ; spent += source.length) {
    try {
      return { source, events: parseEvents(source, { maxDepth: DEEPEST }) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const line = error.mark?.line ?? 0;
      const repairable = error.reason === "deficient indentation" && spent < REPAIR_BUDGET;
      const repaired = repairable ? indentLine(source, line) : source;
      // The kind of fault alone: the rest quotes the text, which may hold a secret.
      if (repaired === source) {
        throw new Failure({
          line: line + 1,
          message: `Not valid YAML: ${error.reason.replace(/: .*| "[^"]{2,}"/s, "")}. ${remedyFor(source, line)}`,
        });
      }
      source = repaired;
    }
  }
}

/**
 * js-yaml ends a block scalar with a newline even where the text has none, and PyYAML does not. That is the case in
 * every template that ends in a block scalar, because Jinja2 drops the last newline.
 */
export function scalarText(source: string, event: ScalarEvent): string {
  const text = getScalarValue(source, event);
  const isBlock = event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK;
  if (!isBlock || event.valueEnd < source.length || source.endsWith("\n")) return text;
  const lastLineHasText = source.length - source.lastIndexOf("\n") - 1 > event.indent;
  return lastLineHasText || event.chomping === CHOMPING_MODE.KEEP ? text.replace(/\n$/, "") : text;
}

export function offsetOf(event: Event | undefined): number {
  if (event === undefined || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return -1;
  return event.type === EVENT_ID.SCALAR
    ? event.valueStart
    : event.type === EVENT_ID.ALIAS
      ? event.anchorStart
      : event.start;
}

/** Finds the line of any offset in `source`. */
export function lineFinder(source: string): (offset: number) => number {
  const breaks = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  return (offset) => partitionPoint(breaks, (at) => at < offset) + 1;
}

/** The indexes of the events that start the nodes directly inside the one at `parent`; -1 is the stream. */
function childrenOf(events: readonly Event[], parent: number): number[] {
  const children: number[] = [];
  for (let at = parent + 1, depth = 0; at < events.length && depth >= 0; at++) {
    const type = events[at]?.type;
    if (depth === 0 && type !== EVENT_ID.POP) children.push(at);
    if (type === EVENT_ID.POP) depth--;
    else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) depth++;
  }
  return children;
}

/** Finds the lines of a text's values. It parses again, since only errors need lines, but once for all of them. */
export class Lines {
  readonly stream: EventStream;
  private readonly lineAt: (offset: number) => number;
  private readonly children = new Map<number, ReadonlyMap<string, number>>();

  constructor(text: string) {
    this.stream = readEvents(text);
    this.lineAt = lineFinder(this.stream.source);
  }

  /** The line of the value at `path`, or of its nearest ancestor. */
  of(path: DataPath, document = 0): number {
    return this.lineAt(this.follow(path, document).offset);
  }

  /** The event that starts the value at `path`. Undefined if that is not written there, but merged in or behind an alias. */
  eventAt(path: DataPath, document = 0): Event | undefined {
    return this.follow(path, document).event;
  }

  /** The offset is that of the last key or item on the way. */
  private follow(path: DataPath, document: number): { offset: number; event?: Event } {
    const { events } = this.stream;
    let node = (this.inside(-1).get(String(document)) ?? 0) + 1;
    let offset = offsetOf(events[node]);
    for (const step of path) {
      const type = events[node]?.type;
      const isCollection = type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE;
      const found = isCollection ? this.inside(node).get(String(step)) : undefined;
      if (found === undefined) return { offset };
      offset = Math.max(offset, offsetOf(events[found]));
      node = type === EVENT_ID.SEQUENCE ? found : found + 1;
    }
    return { offset, event: events[node] };
  }

  /** The events of a mapping's keys by their text, and those of any other node's children by their position. */
  private inside(node: number): ReadonlyMap<string, number> {
    const { source, events } = this.stream;
    const entryOf = (at: number, i: number): [string, number][] => {
      const event = events[at];
      if (events[node]?.type !== EVENT_ID.MAPPING) return [[String(i), at]];
      return i % 2 === 0 && event?.type === EVENT_ID.SCALAR ? [[getScalarValue(source, event), at]] : [];
    };
    return remember(this.children, node, () => new Map(childrenOf(events, node).flatMap(entryOf)));
  }
}
