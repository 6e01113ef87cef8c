import { posix } from "node:path";
import type { Blobs } from "./blobs.js";
import type { Git } from "./git.js";

const MOST_LINK_HOPS = 8;

export interface Listing {
  /** Blob ids by path. */
  readonly ids: Map<string, string>;
  /** Paths that exist but are not read, with the reason. */
  readonly refused: Map<string, string>;
  readonly hasLinks: boolean;
}

/** A link reads as its target, so that a change to the target is a change to the link. */
function followLinks({ ids, refused }: Omit<Listing, "hasLinks">, targets: ReadonlyMap<string, string>): void {
  for (const [link, first] of targets) {
    let target = first;
    for (let hops = 0; hops < MOST_LINK_HOPS; hops++) target = targets.get(target) ?? target;
    const isBelow = (file: string): boolean => file.startsWith(`${target}/`);
    const id = targets.has(target) ? undefined : ids.get(target);
    const below =
      id !== undefined || [...targets.keys()].some(isBelow) ? [] : [...ids].filter(([file]) => isBelow(file));
    if (id !== undefined) ids.set(link, id);
    else if (below.length > 0) for (const [file, blob] of below) ids.set(link + file.slice(target.length), blob);
    else refused.set(link, "This link does not lead to plain files in the repository. Put a copy in its place.");
  }
}

export async function list(git: Git, blobs: Blobs, tree: string): Promise<Listing> {
  const listing = { ids: new Map<string, string>(), refused: new Map<string, string>() };
  const links = new Map<string, string>();
  for (const entry of (await git.text(["ls-tree", "-r", "-z", tree], { isBulky: true })).normalize().split("\0")) {
    const tab = entry.indexOf("\t");
    const [file, id] = [entry.slice(tab + 1), entry.slice("100644 blob ".length, tab)];
    if (entry.startsWith("100")) listing.ids.set(file, id);
    else if (entry.startsWith("120")) links.set(file, id);
    else if (entry !== "") listing.refused.set(file, "Submodules are not read. Put a copy of its files in its place.");
  }
  await blobs.load(links.values());
  const targetOf = (link: string, id: string): string => {
    const target = blobs.get(id).bytes.toString().normalize();
    return posix.isAbsolute(target) ? target : posix.join(posix.dirname(link), target).replace(/\/$/, "");
  };
  followLinks(listing, new Map([...links].map(([link, id]) => [link, targetOf(link, id)])));
  return { ...listing, hasLinks: links.size > 0 };
}

/** The new blob id of each file that differs. Undefined unless all are plain files in both trees. */
export async function editsBetween(git: Git, from: string, to: string): Promise<Map<string, string> | undefined> {
  const fields = (await git.text(["diff-tree", "-r", "-z", "--no-renames", "--relative", from, to])).split("\0");
  const edits = new Map<string, string>();
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const id = /^:100\d+ 100\d+ \w+ (\w+) M$/.exec(fields[at] ?? "")?.[1];
    if (id === undefined) return undefined;
    edits.set(fields[at + 1]?.normalize() ?? "", id);
  }
  return edits;
}
