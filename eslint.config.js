import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** What each folder of src/ may import besides itself. Imports point one way, towards `common`. */
const BASE = ["common", "repo", "template"];
const CLIENTS = ["kubernetes", "vault", "tofu"];
const LAYERS = {
  common: [],
  repo: ["common"],
  template: ["common"],
  engine: BASE,
  vault: BASE,
  tofu: [...BASE, "engine"],
  kubernetes: [...BASE, "engine", "vault"],
  cloud: [...BASE, "engine", ...CLIENTS],
  sources: [...BASE, "engine", "kubernetes"],
  resources: [...BASE, "engine", "cloud", "sources", ...CLIENTS],
  ledger: [...BASE, "engine"],
  forge: [...BASE, "engine"],
  report: [...BASE, "engine"],
  integrations: [...BASE, "engine", "cloud", "sources", "resources", ...CLIENTS],
};
const FOLDERS = [...Object.keys(LAYERS), "cli"];

function direction([folder, allowed]) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [`^(\\.\\.\\u002f)+(${forbidden.join("|")})\\u002f`];
  // No integration imports another.
  if (folder === "integrations") patterns.push("^\\.\\.\\u002f[^.\\u002f]+\\u002f", "\\u002fintegrations\\u002f");
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${patterns.join("|")}/]`;
  const message = `src/${folder} may import only: ${allowed.join(", ") || "itself"}.`;
  return { files: [`src/${folder}/**`], rules: { "no-restricted-syntax": ["error", { selector, message }] } };
}

export default defineConfig(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["test/**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreVoidOperator: true }],
      "@typescript-eslint/no-meaningless-void-operator": "off",
    },
  },
  Object.entries(LAYERS).map(direction),
);
