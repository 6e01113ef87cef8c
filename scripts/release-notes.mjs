// Prints a release's section of the changelog. It fails unless the tag is package.json's version.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8");
const [tag, { version }] = [process.argv[2], JSON.parse(read("package.json"))];
const section = read("CHANGELOG.md")
  .split(/^## /m)
  .find((text) => text.startsWith(`${version}\n`));

if (tag !== `v${version}`) console.error(`The tag is ${tag}, but package.json has ${version}. Tag v${version}.`);
else if (section === undefined) console.error(`CHANGELOG.md has no section for ${version}. Add it.`);
else console.log(section.slice(version.length).trim());
process.exitCode = tag === `v${version}` && section !== undefined ? 0 : 1;
