export class UsageError extends Error {}

interface Option {
  readonly type: "string" | "boolean";
  readonly multiple?: boolean;
  readonly value?: string;
  readonly help: string;
}

export const OPTIONS = {
  repo: { type: "string", value: "DIR", help: "The folder that holds data/ and resources/ (default: the current one)" },
  base: { type: "string", value: "REV", help: "The commit to compare with (default: the default branch)" },
  head: {
    type: "string",
    value: "REV",
    help: "The commit to read (default: the working tree; for apply and status, HEAD)",
  },
  all: { type: "boolean", help: "Visit every shard, not only those that changed" },
  check: { type: "string", value: "LEVEL", help: "server, read-only or offline (default: the setting, or server)" },
  shard: {
    type: "string",
    multiple: true,
    value: "GLOB",
    help: "Only the shards whose key matches; * matches any text",
  },
  "trust-head": { type: "boolean", help: "Use the head's connections and settings, which nobody may have reviewed" },
  "cache-dir": { type: "string", value: "DIR", help: "Reuse recent plans from this folder, and keep new ones there" },
  "allow-rewrite": { type: "boolean", help: "Apply although the default branch's history was rewritten" },
  name: {
    type: "string",
    value: "NAME",
    help: "Tells this installation's comment from another's (default: the --repo folder)",
  },
  "output-dir": { type: "string", value: "DIR", help: "Where to save the full report, as Markdown and JSON" },
  markdown: { type: "boolean", help: "Print the merge request's comment" },
  json: { type: "boolean", help: "Print one JSON document" },
  help: { type: "boolean", help: "Show this help" },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;
type ValueOf<O extends Option> = O["type"] extends "boolean" ? boolean : O["multiple"] extends true ? string[] : string;
export type Flags = { readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export interface Usage {
  readonly summary: string;
  readonly options: readonly OptionName[];
  readonly example: string;
}

export function optionsOf(usage: Usage): OptionName[] {
  return [...usage.options, "repo", "json", "help"];
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function commandHelp(name: string, usage: Usage): string {
  const rows = optionsOf(usage).map((option): [string, string] => {
    const { value = "", help }: Option = OPTIONS[option];
    return [`--${option} ${value}`.trim(), help];
  });
  return `${usage.summary}\n\nUsage: shardgate ${name} [options]\n\n${columns(rows)}\n\nExample:\n  shardgate ${usage.example}\n`;
}

export function overview(commands: ReadonlyMap<string, Usage>): string {
  return `shardgate plans, gates and applies an app-interface repository.

Usage: shardgate <command> [options]

${columns([...commands].map(([name, { summary }]) => [name, summary]))}

Run \`shardgate <command> --help\` for a command's options.
Exit status: 0 passed; 1 invalid data, a failed shard or a blocked change; 2 wrong usage; 3 drift found.
`;
}
