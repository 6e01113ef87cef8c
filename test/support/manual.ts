import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGES = [
  "README.md",
  ...readdirSync(`${ROOT}docs`).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const pageText = (page) => readFileSync(ROOT + page, "utf8");

/** The page's fenced blocks in one language. */
export const blocksOf = (page, language = "yaml") =>
  [...pageText(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm)].flatMap(([, found, text]) =>
    found === language ? text : [],
  );

/** The first of the page's YAML blocks that holds `word`. */
export const exampleWith = (page, word) => blocksOf(page).find((text) => text.includes(word));
