import { expect, test } from "vitest";
import { playHistory } from "../../support/memory/histories.js";
import { range } from "../../support/random.js";

// `npm run test:histories` plays many more. SHARDGATE_SEED=7,12 plays those alone.
const { SHARDGATE_HISTORIES, SHARDGATE_SEED } = process.env;
// A mended file frees a deletion of a shard that has changed its stage, and of one that has changed its mode.
// And an older run finds a later stage that a newer run has not reached.
const RARE = [2260, 4276, 9807];
const usual = SHARDGATE_HISTORIES ? range(Number(SHARDGATE_HISTORIES)) : [...range(50), ...RARE];
const SEEDS = SHARDGATE_SEED ? SHARDGATE_SEED.split(",").map(Number) : usual;

test(`${SEEDS.length} histories of faults keep the guarantees`, { timeout: 0 }, async () => {
  const [counts, failed] = [{}, []];
  for (const seed of SEEDS) {
    const { wrong, story } = await playHistory(seed, counts);
    if (wrong.length > 0) failed.push({ line: `Seed ${seed}: ${wrong.join("; ")}`, story });
  }
  if (SHARDGATE_HISTORIES) console.log({ histories: SEEDS.length, failed: failed.length, ...counts });
  const [shortest] = failed.toSorted((a, b) => a.story.length - b.story.length);
  expect(
    failed.map(({ line }) => line),
    `${shortest?.line}\n${shortest?.story}\n`,
  ).toEqual([]);
});
