import { afterAll, describe, expect, test } from "vitest";
import { playHistory } from "../support/histories.js";
import { LEDGERS } from "../support/ledgers.js";
import { range } from "../support/random.js";

const HISTORIES = Number(process.env.SHARDGATE_HISTORIES ?? 200);
/** Histories spend much of their time waiting for leases to expire. */
const TOGETHER = 8;

describe.each(LEDGERS)("the %s ledger", (type) => {
  const totals = { histories: 0 };
  afterAll(() => console.log(type, totals));

  test.each(range(HISTORIES / TOGETHER).map((i) => i * TOGETHER))(
    "histories from seed %i end at the head's state",
    async (first) => {
      const results = await Promise.all(range(TOGETHER).map((i) => playHistory(type, first + i)));
      totals.histories += TOGETHER;
      for (const [name, count] of results.flatMap(({ counts }) => Object.entries(counts)))
        totals[name] = (totals[name] ?? 0) + count;
      const wrong = results.flatMap((result, i) => result.wrong.map((what) => `seed ${first + i}: ${what}`));
      expect(wrong, wrong.join("\n")).toEqual([]);
    },
  );
});
