import { expect, test } from "vitest";
import { world } from "../support/cli.js";
import { playHistory } from "../support/histories.js";
import { LEDGERS } from "../support/ledgers.js";
import { range } from "../support/random.js";

// The first few of the histories in test/slow/faults.test.ts.
test.skipIf(!world.kubernetes || !world.aws).each(LEDGERS)(
  "random histories end at the head's state, on the %s ledger",
  async (type) => {
    const results = await Promise.all(range(3).map((seed) => playHistory(type, seed)));
    expect(results.flatMap(({ wrong }) => wrong)).toEqual([]);
    expect(results.some(({ counts }) => counts.writes > 0 && counts.killed + counts.faults > 0)).toBe(true);
  },
);
