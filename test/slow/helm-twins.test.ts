import { describe, expect, test } from "vitest";
import { world } from "../support/cli.js";
import { hook, small, Twins } from "../support/helm-twins.js";
import { range, seeded } from "../support/random.js";

const EVENTS = ["pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-delete", "post-delete"];
const POLICIES = ["before-hook-creation", "before-hook-creation,hook-succeeded", "hook-failed,before-hook-creation"];
const PLAIN = ["ServiceAccount", "Secret", "ConfigMap", "Role", "Service"];

/** Names repeat across kinds and weights across hooks, so that every rule of the order is needed. */
function chartOf(random, release, mayFail) {
  const plain = PLAIN.flatMap((kind) =>
    ["one", "two"].filter(() => random.chance(0.6)).map((name) => small[kind](name, random.pick(["red", "green"]))),
  );
  const hooks = [...PLAIN, "Pod", "Job"].flatMap((kind) =>
    ["a", "b"]
      .filter(() => random.chance(kind === "Job" ? 0.25 : 0.5))
      .map((name) => {
        const events = [...new Set(range(1 + random.below(3)).map(() => random.pick(EVENTS)))];
        // After a failed post hook Helm has pruned, and shardgate has not.
        const fails = mayFail && !PLAIN.includes(kind) && random.chance(0.3);
        const body = small[kind](fails ? `fail-${name}` : name, `release-${release}`);
        const weight = random.pick([undefined, -1, 0, 2, 10]);
        return hook(body, fails ? "pre-upgrade" : events.join(), weight, random.pick([undefined, ...POLICIES]));
      }),
  );
  const shuffled = [...plain, ...hooks].map((body) => [random.below(1000), body]).sort(([a], [b]) => a - b);
  return [small.ConfigMap("release", String(release)), ...shuffled.map(([, body]) => body)];
}

describe.skipIf(!world.kubernetes || !world.builders)("random charts beside the real Helm", () => {
  test.for(range(16))("seed %i", async (seed) => {
    const [random, twins] = [seeded(seed), await Twins.start()];
    if (seed % 4 === 3) await twins.adopt(chartOf(random, 0, false));
    else expect((await twins.step("the install", chartOf(random, 0, false))).ok).toBe(true);
    for (const release of [1, 2]) await twins.step(`upgrade ${release}`, chartOf(random, release, true));
    expect((await twins.step("the last upgrade", chartOf(random, 3, false))).ok).toBe(true);
    expect((await twins.step("the uninstall", undefined)).ok).toBe(true);
  });
});
