/**
 * Expands rules into random text. A rule is a list of alternatives, in which «name» stands for another rule.
 * Once `depth` is used up, only alternatives that soon end are taken.
 */
export function expand(rules, name, random, depth) {
  const refersOn = (text) =>
    [...text.matchAll(/«(\w+)»/g)].some(([, other]) => rules[other].some((one) => one.includes("«")));
  const leaves = rules[name].filter((text) => !refersOn(text));
  const isLeaf = leaves.length > 0 && (depth <= 0 || random.chance(0.15));
  return random
    .pick(isLeaf ? leaves : rules[name])
    .replace(/«(\w+)»/g, (_, other) => expand(rules, other, random, depth - 1));
}

/** Alternatives from a text that has one or more on each line, with ¦ between them. */
export const alternatives = ({ raw }) =>
  raw[0]
    .split(/\n| ¦ /)
    .map((text) => text.trim().replaceAll("⏎", "\n").replaceAll("·", " ").replaceAll("´", "`"))
    .filter(Boolean);
