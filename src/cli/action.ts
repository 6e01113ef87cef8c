// The GitHub Action's entry point: it turns the inputs of action.yml into `shardgate ci` and its flags.
const input = (name: string): string => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

const valued = ["repo", "check", "name", "cache-dir", "output-dir"].filter((name) => input(name) !== "");
const switches = ["all", "allow-rewrite", "trust-head"].filter((name) => input(name).toLowerCase() === "true");
if (input("token") !== "") process.env.GITHUB_TOKEN = input("token");
process.argv.splice(
  2,
  Infinity,
  "ci",
  ...valued.map((name) => `--${name}=${input(name)}`),
  ...switches.map((name) => `--${name}`),
);

await import("./main.js");
export {};
