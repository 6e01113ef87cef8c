import { expect, test } from "vitest";
import { world } from "../support/cli.js";
import { playFieldHistories } from "../support/field-histories.js";
import { describeLive } from "../support/live.js";
import { range } from "../support/random.js";

// SEEDS=12,57 plays only those histories.
const batches = process.env.SEEDS
  ? [process.env.SEEDS.split(",").map(Number)]
  : range(3).map((batch) => range(50).map((i) => 50 * batch + i));

describeLive("histories of objects with several writers", () => {
  test.skipIf(!world.builders).for(batches)(
    "end as a fresh apply would, from seed %i",
    { timeout: 900_000 },
    async (seeds) => {
      expect((await playFieldHistories(seeds, 6)).join("\n\n")).toBe("");
    },
  );
});
