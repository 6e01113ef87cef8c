import { unicodeEscape } from "../data/json.js";
import { few as fewWords } from "../text/words.js";

/** Words that neither forge turns into markup, a link, a mention, a reference or an emoji. */
const PLAIN_WORD = /^[("']*[\p{L}\p{N}][\p{L}\p{N}(),;'"?/=.-]*:?$/u;
const INVISIBLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Users' text as inline code, in which nothing has a meaning. */
export function code(text: string): string {
  const line = text.replace(INVISIBLE, unicodeEscape).replace(/\s/g, " ");
  const ticks = "`".repeat(longestRun(line) + 1);
  const gap = ticks.length > 1 ? " " : "";
  return line.trim() === "" ? "" : ticks + gap + line + gap + ticks;
}

/** A sentence that may quote users' text, as one line. Whatever could act as markup is set as code. */
export function prose(text: string): string {
  const words = text.match(/(?<=^|\s)`[^`\n]+`[.,:;]?(?=\s|$)|\S+/g) ?? [];
  const set = (word: string): string => {
    if (PLAIN_WORD.test(word) && !/www\./i.test(word)) return word;
    const [, core = "", end = ""] = /^(.+?)([.,:;]?)$/s.exec(word) ?? [];
    return code(/^`[^`]+`$/.test(core) ? core.slice(1, -1) : core) + end;
  };
  return words.map(set).join(" ");
}

/** As `prose`, but a forge's page for a range of commits, at the end, stays a link. */
export function proseWithCommits(text: string): string {
  const url = text.slice(text.lastIndexOf(" ") + 1);
  const isRange = /^https?:\/\/[\w.:/-]+\/compare\/[0-9a-f]{40}\.{3}[0-9a-f]{40}$/.test(url);
  return isRange ? `${prose(text.slice(0, -url.length))} <${url}>` : prose(text);
}

/** A table splits its cells before it looks for code, at each bar that no backslash escapes. */
export function row(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;
}

/** The fence is longer than any that the text could close it with. */
export function fenced(language: string, text: string): string {
  const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}${language}\n${text.replace(INVISIBLE, unicodeEscape)}\n${fence}`;
}

/** `<summary>` holds HTML, not Markdown. */
export function htmlCode(text: string): string {
  const escaped = text
    .replace(INVISIBLE, unicodeEscape)
    .replace(/[^\p{L}\p{N} ./,-]/gu, (char) => `&#${char.codePointAt(0) ?? 0};`);
  return `<code>${escaped}</code>`;
}

export function folded(summary: string, body: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** The first few, each as code unless `set` says otherwise. */
export function few(items: readonly string[], most: number, set: (item: string) => string = code): string {
  return fewWords(items, most, set);
}
