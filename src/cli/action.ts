// The GitHub Action's entry point: it turns the inputs of action.yml into `shardgate ci` and its flags.
const input = (name: string): string => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

const VALUED = ["repo", "check", "name", "stage", "cache-dir", "output-dir", "parts", "part", "gather", "metrics-file"];
const LISTED = ["shard", "integration", "cluster", "exclude-cluster", "namespace", "account", "exclude-account"];

const valued = VALUED.filter((name) => input(name) !== "");
const switches = ["all", "allow-rewrite", "trust-head", "internal", "external", "debug"].filter(
  (name) => input(name).toLowerCase() === "true",
);
if (input("token") !== "") process.env.GITHUB_TOKEN = input("token");
process.argv.splice(
  2,
  Infinity,
  "ci",
  ...valued.map((name) => `--${name}=${input(name)}`),
  ...LISTED.flatMap((name) => (input(name).match(/[^\s,]+/g) ?? []).map((value) => `--${name}=${value}`)),
  ...switches.map((name) => `--${name}`),
);

void import("./main.js");
export {};
