// Bundles src/ with ncc.
//
//   build.mjs [FOLDER]   writes the bundle, by default to dist/
//   build.mjs --check    fails unless dist/ is what the source builds to
//
// The tests build to SHARDGATE_FRESH_BUNDLE where that is set, and --check then takes their build and makes none.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ncc from "@vercel/ncc";
import ts from "typescript";

const root = fileURLToPath(new URL("..", import.meta.url));

// @kubernetes/client-node is used for kubeconfig and authentication alone. That module imports 15 MB of generated
// API classes for one method, makeApiClient, which shardgate never calls.
const externals = { "./gen/index.js": "./no-api-classes.js" };
const noApiClasses = "module.exports = {};\n";

async function bundle() {
  const options = {
    externals,
    cache: false,
    quiet: true,
    transpileOnly: true,
    license: "licenses.txt",
    // Both shorten the start. The target holds for webpack's own wrappers alone: V8 parses an arrow function twice.
    target: "es5",
    esm: false,
  };
  const { code, assets } = await ncc(join(root, "src/cli/main.ts"), options);
  const compilerOptions = { target: "ES2022", module: "CommonJS" };
  const chunks = [...Object.entries(assets).map(([name, { source }]) => [name, String(source)]), ["main.js", code]];
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const digest = createHash("sha256").update(JSON.stringify(chunks.toSorted())).digest("hex").slice(0, 8);
  return new Map([
    ...chunks.map(([name, text]) => [
      name,
      text.replaceAll("BUNDLE_VERSION", version).replaceAll("BUNDLE_DIGEST", digest),
    ]),
    ["no-api-classes.js", noApiClasses],
    [
      "action.js",
      ts.transpileModule(readFileSync(join(root, "src/cli/action.ts"), "utf8"), { compilerOptions }).outputText,
    ],
    ["gitlab-ci.template.yml", readFileSync(join(root, ".gitlab-ci.template.yml"), "utf8")],
    ["action.yml", readFileSync(join(root, "action.yml"), "utf8")],
    ["package.json", '{ "type": "commonjs" }\n'],
  ]);
}

async function build(folder) {
  const files = await bundle();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files)
    writeFileSync(join(folder, name), text, { mode: name === "main.js" ? 0o755 : 0o644 });
}

const read = (folder) => new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

async function check(folder) {
  const fresh = process.env.SHARDGATE_FRESH_BUNDLE;
  const files = fresh ? read(fresh) : await bundle();
  const committed = read(folder);
  const stale = [...new Set([...files.keys(), ...committed.keys()])].filter(
    (name) => files.get(name) !== committed.get(name),
  );
  if (stale.length === 0) return;
  console.error(`dist/ is out of date (${stale.join(", ")}). Run \`npm run bundle\` and commit the result.`);
  process.exitCode = 1;
}

const [argument = join(root, "dist")] = process.argv.slice(2);
// Node would quote the line of ncc that threw, which is megabytes long.
await (argument === "--check" ? check(join(root, "dist")) : build(argument)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
