export class UsageError extends Error {}

interface Option {
  readonly type: "string" | "boolean";
  readonly multiple?: boolean;
  readonly value?: string;
  readonly help: string;
}

/** An option that may be given several times. */
function several(value: string, help: string): Option & { type: "string"; multiple: true } {
  return { type: "string", multiple: true, value, help };
}

export const OPTIONS = {
  repo: { type: "string", value: "DIR", help: "The folder to read (default: the current one)" },
  base: { type: "string", value: "REV", help: "The commit to compare with (default: the default branch)" },
  head: {
    type: "string",
    value: "REV",
    help: "The commit to read (default: the working tree; for apply and status, HEAD)",
  },
  all: { type: "boolean", help: "Visit every shard, not only those that changed" },
  check: { type: "string", value: "LEVEL", help: "server, read-only or offline (default: the setting, or server)" },
  stage: {
    type: "string",
    value: "NAME",
    help: "Only this stage of shardgate.yml; a manual one is applied no other way",
  },
  shard: several("GLOB", "Only the shards whose key matches; * matches any text"),
  integration: several("NAME", "Only this integration"),
  cluster: several("NAME", "Only the shards on this cluster"),
  "exclude-cluster": several("NAME", "None of the shards on this cluster"),
  namespace: several("NAME", "Only the shards of namespaces with this name"),
  account: several("NAME", "Only the shards of this AWS account"),
  "exclude-account": several("NAME", "None of the shards of this AWS account"),
  internal: { type: "boolean", help: "No cluster but those marked internal" },
  external: { type: "boolean", help: "No cluster that is marked internal" },
  parts: { type: "string", value: "N", help: "Split the work into at most N balanced parts, for parallel jobs" },
  format: { type: "string", value: "FORGE", help: "With --parts, print a github matrix or a gitlab child pipeline" },
  part: { type: "string", value: "PART", help: "Do one part, and save its result in --output-dir" },
  gather: { type: "string", value: "DIR", help: "Join the results of all parts below DIR, and fail if any is missing" },
  fetch: { type: "boolean", help: "Use the network to fetch saas files' sources, remote bases and charts" },
  "trust-head": { type: "boolean", help: "Use the head's connections and settings, which nobody may have reviewed" },
  "cache-dir": {
    type: "string",
    value: "DIR",
    help: "Keep recent plans and fetched charts in this folder, and reuse them",
  },
  forge: { type: "string", value: "FORGE", help: "github or gitlab (default: by origin's address)" },
  upgrade: { type: "boolean", help: "Replace the repository's copy of shardgate with this one" },
  "outputs-only": {
    type: "boolean",
    help: "Let terraform-resources deliver the outputs that it has, and change nothing in AWS",
  },
  "allow-rewrite": { type: "boolean", help: "Apply although the default branch's history was rewritten" },
  name: {
    type: "string",
    value: "NAME",
    help: "Tells this installation's comment from another's (default: the --repo folder)",
  },
  "output-dir": {
    type: "string",
    value: "DIR",
    help: "Where to save a part's result, the full report of ci, or the schemas",
  },
  "metrics-file": { type: "string", value: "FILE", help: "Write the run's metrics there, in Prometheus's text format" },
  markdown: { type: "boolean", help: "Print the merge request's comment" },
  json: { type: "boolean", help: "Print one JSON document" },
  debug: { type: "boolean", help: "Log the stack of each error, the requests made and the programs run" },
  help: { type: "boolean", help: "Show this help" },
} as const satisfies Record<string, Option>;

/** The filters that go by where a shard lies. */
export const DIMENSIONS = [
  { name: "cluster", exclusion: "exclude-cluster" },
  { name: "namespace", exclusion: undefined },
  { name: "account", exclusion: "exclude-account" },
] as const;

type OptionName = keyof typeof OPTIONS;
type ValueOf<O extends Option> = O["type"] extends "boolean" ? boolean : O["multiple"] extends true ? string[] : string;
export type Flags = { readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export const FILTERS = [
  "stage",
  "shard",
  "integration",
  "cluster",
  "exclude-cluster",
  "namespace",
  "account",
  "exclude-account",
  "internal",
  "external",
] as const satisfies readonly OptionName[];

export interface Usage {
  readonly summary: string;
  readonly options: readonly OptionName[];
  readonly example: string;
}

export function optionsOf(usage: Usage): OptionName[] {
  return [...usage.options, "repo", "json", "debug", "help"];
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
  return `shardgate plans, gates and applies a repository in app-interface, Flux or Argo CD format.

Usage: shardgate <command> [options]

${columns([...commands].map(([name, { summary }]) => [name, summary]))}

Run \`shardgate <command> --help\` for a command's options.
Exit status: 0 passed; 1 invalid data, a failed shard or a blocked change; 2 wrong usage; 3 drift found.
`;
}
