import leven from "leven";

/** With commas between thousands. `toLocaleString` would first have to load its tables. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortSha(commit: string): string {
  return commit.slice(0, 7);
}

export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** The known word that `typed` is probably a slip for. */
export function nearest(typed: string, known: Iterable<string>, most = 2): string | undefined {
  let best: string | undefined;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) > most) continue;
    const distance = leven(typed.toLowerCase(), word.toLowerCase());
    if (distance <= most) [best, most] = [word, distance - 1];
  }
  return best;
}

export function didYouMean(typed: string, known: Iterable<string>): string {
  const word = nearest(typed, known);
  return word === undefined ? "" : ` Did you mean ${word}?`;
}

/** The first of a list that may be long, and how many more there are. */
export function few(names: readonly string[], most: number, set: (name: string) => string = String): string {
  const rest = names.length - most;
  return names.slice(0, most).map(set).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}
