import { remember } from "../../data/collections.js";
import type { Blob } from "../../git/blobs.js";
import { HASH_SUFFIX } from "../../kubernetes/objects/identity.js";
import { GROUPS, isKind, type Kind } from "./held.js";

const KIND_WORD = new RegExp(`\\b(?:${Object.keys(GROUPS).join("|")}|configMapGenerator|secretGenerator)\\b`, "g");
const GENERATED: Readonly<Record<string, Kind>> = { configMapGenerator: "ConfigMap", secretGenerator: "Secret" };
/** What makes a name that no file spells out, or spells beside the kind. */
const RENAMING =
  /\b(?:namePrefix|nameSuffix|replacements|transformers|generators|vars)["']?\s*:|allowNameChange|\/metadata(?:\/name)?(?![\w/])|pathPattern/;
/** What makes such a kind: a patch of it, or a letter written as an escape. */
const DISGUISING =
  /["' ]\/(?:kind|apiVersion)\b|allowKindChange|\\(?:x|u00|U000000)(?:2[d-f]|3\d|[46][1-9a-f]|[57][\da])|\w\\\r?\n/i;

export interface Clue {
  readonly text: string;
  readonly kinds: ReadonlySet<Kind>;
  readonly renames: boolean;
  readonly disguises: boolean;
}

export function clueOf(text: string): Clue {
  const kinds = new Set<Kind>();
  for (const word of new Set(text.match(KIND_WORD))) {
    const kind = GENERATED[word] ?? word;
    if (isKind(kind) && (GROUPS[kind] === "" || text.includes(`${GROUPS[kind]}/v`))) kinds.add(kind);
  }
  if (kinds.has("ArtifactGenerator")) kinds.add("ExternalArtifact");
  return { text, kinds, renames: RENAMING.test(text), disguises: DISGUISING.test(text) };
}

const clues = new WeakMap<Blob, Clue>();

export function clueIn(blob: Blob): Clue {
  // UTF-16 has a zero beside each letter.
  return remember(clues, blob, () => clueOf(blob.latin1.replaceAll("\0", "")));
}

export function hasWord(text: string, word: string): boolean {
  if (!/^[\w.-]+$/.test(word)) return true;
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length))
    if (!/[\w.-]/.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  return false;
}

/** What a build could yield, told from the text of its input. It errs only by saying yes. */
export class Outline {
  static readonly NOTHING = new Outline([]);
  static readonly ANYTHING = new Outline([{ text: "", kinds: new Set(), renames: true, disguises: true }]);

  private readonly renames: boolean;
  private readonly disguises: boolean;

  constructor(private readonly clues: readonly Clue[]) {
    this.disguises = clues.some(({ disguises }) => disguises);
    this.renames = this.disguises || clues.some(({ renames }) => renames);
  }

  mayHold(kind: Kind, name?: string): boolean {
    const isNamed = ({ text }: Clue): boolean =>
      name === undefined || this.renames || hasWord(text, name) || hasWord(text, name.replace(HASH_SUFFIX, ""));
    return this.disguises || this.clues.some((clue) => clue.kinds.has(kind) && isNamed(clue));
  }

  /** Whether a field of any of its objects could have the word. */
  mayMention(word: string): boolean {
    const stem = word.replace(HASH_SUFFIX, "");
    return this.renames || this.clues.some(({ text }) => hasWord(text, word) || hasWord(text, stem));
  }
}
