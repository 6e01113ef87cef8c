/** A stretch of a template's text. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** A name, field, variable or literal in a `{{ }}` action. */
interface Word extends Span {
  readonly text: string;
  /** The command that it is an operand of. */
  readonly command: Command;
}

/** A function and its arguments: one step of a pipeline. */
interface Command {
  /** Without those in parentheses, which have commands of their own. */
  readonly words: Word[];
  start: number;
  end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

const TOKEN = new RegExp(
  [
    /\s+-\}\}|\}\}|\s+|:=|[()|,=]/,
    /\/\*[^]*?(?:\*\/|$)/,
    /"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)'/,
    // A string of a template that itself stands in a YAML or JSON string.
    /\\".*?(?:\\"|\n|$)/,
    /[\w$.+-]+|[^]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "y",
);
const ENDS_COMMAND = /^(?:[|,=]|:=|if|else|range|with)$/;

/** The words of all actions, in order. Text that is no template gives words that mean nothing, and no error. */
export function wordsIn(template: string): Word[] {
  const words: Word[] = [];
  const begin = (): Command => ({ words: [], start: -1, end: -1 });
  for (let at = template.indexOf("{{"); at !== -1; at = template.indexOf("{{", at)) {
    at += /^-\s/.test(template.slice(at + 2, at + 4)) ? 3 : 2;
    const outer: Command[] = [];
    let command = begin();
    while (at < template.length) {
      TOKEN.lastIndex = at;
      const [start, text = " "] = [at, TOKEN.exec(template)?.[0]];
      at += text.length;
      if (/^(?:\s+-)?\}\}$/.test(text)) break;
      if (/^(?:\s|\/\*)/.test(text)) continue;
      if (ENDS_COMMAND.test(text)) {
        command = begin();
        continue;
      }
      if (text === ")") command = outer.pop() ?? begin();
      if (command.start === -1) command.start = start;
      command.end = at;
      if (text === "(") {
        outer.push(command);
        command = begin();
      } else if (text !== ")") {
        const word = { text, start, end: at, command };
        words.push(word);
        command.words.push(word);
      }
    }
  }
  return words;
}

/** Each `{{ }}` in one line of text, as it is written. */
export function actionsIn(line: string): string[] {
  return line.match(/\{\{.*?(?:\}\}|$)/g) ?? [];
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** The edits must not overlap. */
export function edited(template: string, edits: readonly Edit[]): string {
  let [result, copied] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += template.slice(copied, start) + text;
    copied = end;
  }
  return result + template.slice(copied);
}
