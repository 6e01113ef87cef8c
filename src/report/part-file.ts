import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import { distinctBy, isDefined } from "../data/collections.js";
import { asShown } from "../engine/change.js";
import { combined, labelOfOutcome, type RunOutcome } from "../engine/outcome.js";
import { changeShape } from "../engine/plan/cache.js";
import { formatPart, isWhole, parsePart, type Part } from "../engine/select/parts.js";
import { attemptAll, type Problem } from "../errors/problem.js";
import { CHECK_LEVELS } from "../settings/settings.js";
import { plural, shortSha } from "../text/words.js";

const FILE = /^part-\d+\.json$/;

const [text, texts] = [z.string().optional(), z.array(z.string())];
const flag = z.boolean().optional();
const problem = z.object({ message: z.string(), file: text, line: z.number().optional() });
const problems = z.array(problem);
const approvals = z.array(
  z.object({ integration: text, shard: z.string(), object: text, change: text, expires: text, reason: text }),
);
const shard = z.object({
  integration: z.string(),
  shard: z.string(),
  stage: z.object({ name: z.string(), manual: z.boolean() }),
  held: z.enum(["observed", "awaiting approval", "stopped"]).optional(),
  hasWorkLeft: flag,
  status: z.enum(["ok", "failed", "blocked", "skipped"]),
  checked: z.enum(CHECK_LEVELS),
  unchecked: text,
  because: texts,
  changes: z.array(changeShape.extend({ drift: z.boolean(), waiting: flag, blocked: text })),
  errors: problems,
  notes: texts,
  wanted: approvals,
  violations: z
    .array(problem.extend({ level: z.enum(["deny", "warn"]), object: text, existing: flag, waived: flag }))
    .optional(),
  reviewsWanted: texts.optional(),
  plannedAt: z.number().optional(),
  objects: z.number(),
  milliseconds: z.number(),
});
const outcome: z.ZodType<RunOutcome> = z.object({
  command: z.enum(["plan", "apply", "drift"]),
  base: text,
  head: z.string(),
  shards: z.array(shard),
  errors: problems,
  warnings: problems,
  notes: texts,
  unread: texts,
  unreadFields: z.array(z.object({ file: z.string(), fields: texts })).default([]),
  unchanged: z.number(),
  added: z.object({ approvals, forget: approvals }),
});
const stored = z.object({ part: z.string().transform(parsePart), outcome });

/** `result` has been redacted. */
export async function savePart(folder: string, part: Part, result: RunOutcome): Promise<void> {
  await mkdir(folder, { recursive: true });
  const shards = result.shards.map((one) => ({ ...one, changes: one.changes.map(asShown) }));
  await writeFile(
    join(folder, `part-${part.number}.json`),
    JSON.stringify({ part: formatPart(part), outcome: { ...result, shards } }),
  );
}

/** A file that was cut short counts as missing. */
async function readParts(folder: string): Promise<{ part: Part; outcome: RunOutcome }[]> {
  const files = await readdir(folder, { recursive: true });
  const read = async (file: string): Promise<{ part: Part; outcome: RunOutcome } | undefined> => {
    const { part, outcome } = stored.parse(JSON.parse(await readFile(join(folder, file), "utf8")));
    return part && { part, outcome };
  };
  const found = files.filter((file) => FILE.test(basename(file))).map((file) => read(file).catch(() => undefined));
  return (await Promise.all(found)).filter(isDefined).sort((a, b) => a.part.number - b.part.number);
}

function gaps(parts: readonly Part[], folder: string, head: string): Problem[] {
  const count = Math.max(0, ...parts.map((part) => part.count));
  const missing = Array.from({ length: count }, (_, i) => i + 1).filter((n) => !parts.some((one) => one.number === n));
  const remedy = "Run the jobs that failed or were cancelled again.";
  if (count === 0) return [{ message: `No part left a result for ${shortSha(head)} in ${folder}. ${remedy}` }];
  if (missing.length > 0)
    return [{ message: `Of ${plural(count, "part")}, these left no result: ${missing.join(", ")}. ${remedy}` }];
  return isWhole(parts) ? [] : [{ message: "The parts come from different splits. Run the whole pipeline again." }];
}

/** The results of all parts as one. `expected` says which run they must be of. Any that is missing is an error. */
export async function gatherParts(folder: string, expected: RunOutcome): Promise<RunOutcome> {
  const isOurs = ({ command, head }: RunOutcome): boolean => command === expected.command && head === expected.head;
  const unreadable: Problem[] = [];
  const found = (await attemptAll(unreadable, [readParts(folder)])).flat().filter((one) => isOurs(one.outcome));
  const parts = found.map(({ part }) => part);
  const all = combined(
    { ...expected, errors: [...gaps(parts, folder, expected.head), ...unreadable] },
    found.map((one) => one.outcome),
  );
  // A shard that one part needed from another is reported by both.
  const byWeight = all.shards.toSorted(
    (a, b) => b.errors.length - a.errors.length || b.changes.length - a.changes.length,
  );
  const kept = new Set(distinctBy(byWeight, labelOfOutcome));
  return { ...all, shards: all.shards.filter((one) => kept.has(one)) };
}
