import { isAscii } from "node:buffer";
import type { Blobs } from "./blobs.js";
import type { Git } from "./git.js";
import { type Entry, Links } from "./links.js";

/** Git's mode of a symbolic link. */
export const LINK = "120000";

export type Paths = Pick<ReadonlyMap<string, string>, "get" | "has" | "keys">;

export interface Listing {
  /** Blob ids by path. */
  readonly ids: Paths;
  /** Paths that exist but are not read, with the reason. */
  readonly refused: ReadonlyMap<string, string>;
  readonly hasLinks: boolean;
}

/** A tree as Git has it, with its links not yet followed. */
export interface Tree {
  readonly ids: Map<string, string>;
  readonly refused: Map<string, string>;
  /** The blob ids of their targets' names. */
  readonly links: Map<string, string>;
}

/** Every entry of a tree, as Git prints them. */
export async function entriesOf(git: Git, ...args: readonly string[]): Promise<string> {
  const bytes = await git.bytes(["ls-tree", "-r", "-z", ...args], { isBulky: true });
  // Normalising so much text is slow, and most trees have no need of it.
  return isAscii(bytes) ? bytes.toString("latin1") : bytes.toString().normalize();
}

export function readTree(text: string): Tree {
  const tree: Tree = { ids: new Map(), refused: new Map(), links: new Map() };
  for (let at = 0, end; (end = text.indexOf("\0", at)) !== -1; at = end + 1) {
    const tab = text.indexOf("\t", at);
    const file = text.slice(tab + 1, end);
    const id = text.slice(at + "100644 blob ".length, tab);
    if (text.startsWith("100", at)) tree.ids.set(file, id);
    else if (text.startsWith(LINK, at)) tree.links.set(file, id);
    else tree.refused.set(file, "Submodules are not read. Put a copy of its files in its place.");
  }
  return tree;
}

async function linksOf({ ids, refused, links }: Tree, blobs: Blobs): Promise<Links> {
  await blobs.load(links.values());
  const entries = new Map<string, Entry>();
  for (const [file, id] of ids) entries.set(file, { type: "file", id });
  for (const [file, reason] of refused) entries.set(file, { type: "refused", reason });
  for (const [file, id] of links) entries.set(file, { type: "link", target: String(blobs.get(id).bytes).normalize() });
  return new Links(entries);
}

/** A link reads as a copy of its target, so that a change to the target is a change at the link's path. */
export async function list(git: Git, blobs: Blobs, tree: string, entries: string): Promise<Listing> {
  const own = readTree(entries);
  const { ids, refused } = own;
  if (own.links.size === 0) return { ids, refused, hasLinks: false };
  // A target may lie outside the folder that is read.
  const folder = await git.folder();
  const links = await linksOf(folder === "" ? own : readTree(await entriesOf(git, "--full-tree", tree)), blobs);
  for (const link of own.links.keys()) {
    for (const [suffix, entry] of links.contents(folder === "" ? link : `${folder}/${link}`)) {
      if (entry.type === "file") ids.set(link + suffix, entry.id);
      else refused.set(link + suffix, entry.reason);
    }
  }
  return { ids, refused, hasLinks: true };
}

/** The paths at which two listings differ. */
export function differences(
  a: Listing,
  b: Listing,
  parts: readonly ("ids" | "refused")[] = ["ids", "refused"],
): string[] {
  const differing = new Set<string>();
  for (const part of parts) {
    const [mine, theirs] = [a[part], b[part]];
    for (const file of mine.keys()) if (theirs.get(file) !== mine.get(file)) differing.add(file);
    for (const file of theirs.keys()) if (!mine.has(file)) differing.add(file);
  }
  return [...differing].sort();
}

export interface Edit {
  readonly file: string;
  /** Git's modes and ids, each before and after. */
  readonly modes: readonly string[];
  readonly ids: readonly string[];
}

/** What Git sees as changed. It looks behind no link. */
export async function changesBetween(git: Git, from: string, to: string): Promise<Edit[]> {
  const output = await git.text(["diff-tree", "-r", "-z", "--no-renames", "--relative", from, to]);
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([, ...fields]) => ({
    file: fields[4]?.normalize() ?? "",
    modes: fields.slice(0, 2),
    ids: fields.slice(2, 4),
  }));
}

/** The blob id that each file has on one side. Undefined unless all are plain files on both. */
export function editsIn(changes: readonly Edit[], side: 0 | 1): Map<string, string> | undefined {
  const arePlain = changes.every(({ modes }) => modes.every((mode) => mode.startsWith("100")));
  return arePlain ? new Map(changes.map(({ file, ids }) => [file, ids[side] ?? ""])) : undefined;
}
