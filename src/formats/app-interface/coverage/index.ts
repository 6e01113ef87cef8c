import { groupBy, sortedBy } from "../../../data/collections.js";
import { type Data, isMap } from "../../../data/data.js";
import type { Edit, UnreadFields } from "../../../engine/source.js";
import { isDataFile } from "../../../git/paths.js";
import { inBatches, SMALL_BATCH } from "../../../process/batches.js";
import { type Settings, settingsOrDefaults } from "../../../settings/settings.js";
import { Bundle } from "../bundle/bundle.js";
import type { Kind } from "../bundle/kind.js";
import { DataReader } from "../bundle/reader.js";
import { ABSENT, unreadBetween, type Viewed } from "./compare.js";
import { saasViews, templateViews } from "./expressions.js";
import { demandedViews, kindViews } from "./kinds.js";
import { linkedViews } from "./linked.js";
import { queryViews } from "./queries.js";

export interface Unused {
  readonly schema: string;
  /** Absent when nothing in files of that schema is read. */
  readonly option?: string;
  readonly files: number;
  readonly example: string;
}

/** What is acted on in the data files of one commit. A plan and `doctor` both go by this. */
class Coverage {
  private readonly settings: Settings;

  constructor(
    private readonly bundle: Bundle,
    private readonly kinds: readonly Kind[],
  ) {
    this.settings = settingsOrDefaults(bundle.settingsFile);
  }

  /** The file as its kinds read it. One with a mistake counts as read: its error says more. */
  byKinds(file: string): Viewed {
    const { bundle, settings } = this;
    const [written, schema] = [bundle.peek(file), bundle.schemaOf(file)];
    if (!isMap(written)) return ABSENT;
    if (schema === undefined) return { written, views: [written] };
    const viewsBy = (kind: Kind): Data[] => {
      const loaded = new DataReader(bundle).loadIfValid(file, kind);
      return loaded ? kindViews(bundle, schema, loaded.value as Data, written, settings) : [written];
    };
    return { written, views: this.kinds.filter((kind) => kind.schema === schema).flatMap(viewsBy) };
  }

  /** Adds the readers that take a search to find. `doubted` are the fields that the kinds have left. */
  async byAll(file: string, { written, views }: Viewed, doubted: readonly string[]): Promise<Viewed> {
    const { bundle } = this;
    const schema = bundle.schemaOf(file);
    if (!isMap(written) || schema === undefined) return { written, views };
    const more = await Promise.all([
      templateViews(bundle, schema, written, doubted),
      queryViews(bundle, file, written),
    ]);
    return {
      written,
      views: [
        ...views,
        ...demandedViews(bundle, schema, written),
        ...linkedViews(bundle, schema, file, written),
        ...saasViews(bundle, schema, written),
        ...more.flat(),
      ],
    };
  }
}

/** With no base, every field of the file counts as edited. */
async function unreadIn(file: string, head: Coverage, base?: Coverage): Promise<{ fields: string[]; isRead: boolean }> {
  const [was, is] = [base?.byKinds(file) ?? ABSENT, head.byKinds(file)];
  const doubted = unreadBetween(was, is);
  if (doubted.length === 0) return { fields: [], isRead: is.views.length > 0 };
  const [before = ABSENT, after] = await Promise.all([base?.byAll(file, was, doubted), head.byAll(file, is, doubted)]);
  return { fields: unreadBetween(before, after), isRead: after.views.length > 0 };
}

/** The fields that an edit adds, changes or removes, and that nothing acts on. */
export async function unreadFieldsOf(edit: Edit, kinds: readonly Kind[]): Promise<UnreadFields[]> {
  const [head, base] = [Bundle.of(edit.head), Bundle.of(edit.base)];
  // A file that no longer parses has lost no field.
  const isLegible = (file: string): boolean => head.peek(file) !== undefined || !head.listing.ids.has(file);
  const files = edit.changed.filter((file) => isDataFile(file) && isLegible(file)).sort();
  if (files.length === 0) return [];
  const [after, before] = [new Coverage(head, kinds), new Coverage(base, kinds)];
  const read = async (file: string): Promise<UnreadFields> => ({
    file,
    fields: (await unreadIn(file, after, before)).fields,
  });
  return (await inBatches(files, read, SMALL_BATCH)).filter(({ fields }) => fields.length > 0);
}

/** The schemas and options in the repository that nothing acts on. */
export async function unusedIn(bundle: Bundle, kinds: readonly Kind[]): Promise<Unused[]> {
  const coverage = new Coverage(bundle, kinds);
  const read = async (file: string): Promise<{ schema: string; option?: string; file: string }[]> => {
    const schema = bundle.schemaOf(file);
    if (schema === undefined || bundle.peek(file) === undefined) return [];
    const { fields, isRead } = await unreadIn(file, coverage);
    return isRead ? fields.map((option) => ({ schema, option, file })) : [{ schema, file }];
  };
  const found = (await inBatches(bundle.dataFiles, read, SMALL_BATCH)).flat();
  const groups = groupBy(found, ({ schema, option }) => `${schema} ${option ?? ""}`);
  return sortedBy(groups, ([key]) => key).map(([, group]) => {
    const [{ schema, option, file }] = group;
    return { schema, option, files: group.length, example: file };
  });
}
