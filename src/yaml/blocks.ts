// Most files are block mappings and lists, with a scalar on each line. Reading those by their lines is
// several times faster than a full parser. Anything else, and every mistake, is left to that parser.
import { type Data, type DataMap, setKey } from "../data/data.js";

const DEEPEST = 40;
/** Tabs, controls, and what some versions of YAML take for a space or a line break. */
const UNUSUAL_CHARACTER = /[^\n -~\u00a1-\u167f\u2010-\u2027\u3001-\ud7ff]/;
const START = /(?: *(?:#.*)?\n)*--- *\n|/y;
const NEXT_DOCUMENT = /--- *\n/y;
const BLANK_LINES = /(?: *(?:#.*)?\n)*/y;
const SPACES = / */y;
const DASH = /-(?: +|(?=\n))/y;
const KEY = /[A-Za-z_$][\w$./-]{0,200}(?=:[ \n])/y;
const COMMENT = /(?<= )#.*\n/y;
/** Words with no indicator at their start, and no `: ` or ` #` in them. */
const PLAIN = /(?:[^\n ?:,[\]{}#&*!|>'"%@`-]|-(?![ \n]))(?:[^\n :]|:(?![ \n])| +(?![ \n#:]))*/y;
/** With only the escapes that JSON has too. */
const QUOTED = /"(?:[^\n"\\]|\\["\\nt])*"|'(?:[^\n']|'')*'/y;
const EMPTY = /\{\}|\[\]/y;
const LITERAL = /\|-? *\n/y;
const END = -1;

/** Made once, since making an error takes longer than reading a file. */
const UNUSUAL = new Error();

interface Document {
  readonly line: number;
  readonly value: Data;
}

class BlockReader {
  private readonly text: string;
  private at = 0;
  private lineStart = 0;

  constructor(
    private readonly source: string,
    private readonly readPlain: (text: string) => Data,
  ) {
    this.text = source.endsWith("\n") ? source : `${source}\n`;
  }

  documents(): Document[] {
    const documents: Document[] = [];
    let [line, counted] = [1, 0];
    this.skip(START);
    do {
      this.nextLine();
      line += this.text.slice(counted, (counted = this.at)).split("\n").length - 1;
      const value = this.column === END ? undefined : this.collection(0);
      if (value === undefined || this.column !== END) throw UNUSUAL;
      documents.push({ line, value });
    } while (this.skip(NEXT_DOCUMENT));
    return documents;
  }

  private get column(): number {
    const column = this.at - this.lineStart;
    return this.at === this.text.length || (column === 0 && this.isAt("-") && this.sees(NEXT_DOCUMENT)) ? END : column;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private skip(pattern: RegExp): boolean {
    const isThere = this.sees(pattern);
    if (isThere) this.at = pattern.lastIndex;
    return isThere;
  }

  private take(pattern: RegExp): string | undefined {
    const start = this.at;
    return this.skip(pattern) ? this.text.slice(start, this.at) : undefined;
  }

  // Where a character tells, these are much quicker than a pattern.
  private isAt(character: string): boolean {
    return this.text[this.at] === character;
  }

  private skipSpaces(): void {
    while (this.isAt(" ")) this.at++;
  }

  private skipLineEnd(): boolean {
    if (!this.isAt("\n")) return this.isAt("#") && this.skip(COMMENT);
    this.at++;
    return true;
  }

  private nextLine(): void {
    this.lineStart = this.at;
    this.skipSpaces();
    if (!this.isAt("\n") && !this.isAt("#")) return;
    this.skip(BLANK_LINES);
    this.nextLine();
  }

  private collection(depth: number): Data | undefined {
    if (depth === DEEPEST) throw UNUSUAL;
    if (this.isAt("-")) return this.sees(DASH) ? this.sequence(depth + 1) : undefined;
    return this.sees(KEY) ? this.mapping(depth + 1) : undefined;
  }

  private mapping(depth: number): DataMap {
    const map: DataMap = {};
    const { column } = this;
    while (this.column >= column) {
      const key = this.column === column ? this.take(KEY) : undefined;
      if (key === undefined || Object.hasOwn(map, key) || this.readPlain(key) !== key) throw UNUSUAL;
      this.at++;
      this.skipSpaces();
      setKey(map, key, this.value(column, depth, true));
    }
    return map;
  }

  private sequence(depth: number): Data[] {
    const items: Data[] = [];
    const { column } = this;
    while (this.column === column && this.skip(DASH))
      items.push(this.collection(depth) ?? this.value(column, depth, false));
    if (this.column > column) throw UNUSUAL;
    return items;
  }

  /** What follows the key or the dash at `column`. A key's list may stand in the key's own column. */
  private value(column: number, depth: number, isOfKey: boolean): Data {
    if (this.skipLineEnd()) {
      this.nextLine();
      const isInside = this.column > column || (this.column === column && isOfKey && this.sees(DASH));
      return (isInside ? this.collection(depth) : undefined) ?? null;
    }
    const header = this.isAt("|") ? this.take(LITERAL) : undefined;
    const value = header === undefined ? this.scalar() : this.literal(column, header.includes("-"));
    this.nextLine();
    return value;
  }

  private scalar(): Data {
    const plain = this.take(PLAIN);
    const written = plain ?? this.take(QUOTED) ?? this.take(EMPTY);
    this.skipSpaces();
    if (written === undefined || !this.skipLineEnd()) throw UNUSUAL;
    if (plain !== undefined) return this.readPlain(plain);
    return written.startsWith("'") ? written.slice(1, -1).replaceAll("''", "'") : (JSON.parse(written) as Data);
  }

  private literal(column: number, isStripped: boolean): string {
    const { text, at: start } = this;
    this.sees(SPACES);
    const indent = text.slice(start, SPACES.lastIndex);
    while (text.startsWith(indent, this.at) || text[this.at] === "\n") {
      if (indent.length <= column) throw UNUSUAL;
      this.at = text.indexOf("\n", this.at) + 1;
    }
    const body = this.source.slice(start, this.at);
    // A line of spaces alone may or may not belong to the text.
    if (((body.includes(" \n") || body.endsWith(" ")) && /^ +$/m.test(body)) || this.sees(/ +\n/y)) throw UNUSUAL;
    const lines = body.slice(indent.length).replaceAll(`\n${indent}`, "\n");
    let end = lines.length;
    while (lines[end - 1] === "\n") end--;
    return lines.slice(0, isStripped ? end : end + 1);
  }
}

/** The text's documents and where they start. Undefined when it takes a full parser to tell. */
export function readBlocks(text: string, readPlain: (text: string) => Data): Document[] | undefined {
  try {
    return UNUSUAL_CHARACTER.test(text) ? undefined : new BlockReader(text, readPlain).documents();
  } catch (error) {
    // A regular expression can run out of stack on a very long line.
    if (error === UNUSUAL || error instanceof RangeError) return undefined;
    throw error;
  }
}
