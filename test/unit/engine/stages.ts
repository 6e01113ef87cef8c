import { expect, test } from "vitest";
import { turns } from "../../support/memory/clock.js";
import { changes, messages, refusing, shard, statuses, World } from "../../support/memory/world.js";

// Their keys sort against the order of their stages.
const all = (value) => ({ test: shard({ t: value }), staging: shard({ s: value }), prod: shard({ p: value }) });
const stages = (manual) => [
  { name: "second", shards: ["staging"] },
  { name: "last", shards: ["prod"], manual },
];
const staged = (manual = false) => World.applied({ ...all(1), settings: { stages: stages(manual) } });

test("stages are applied in their order", async () => {
  const world = await staged();
  await world.merge(all(2));
  expect(world.live.writes()).toEqual(["update t", "update s", "update p"]);
  expect(world.seen).toEqual({ default: world.head, second: world.head, last: world.head });
});

test("an older run writes nothing, also in stages that the newer run has not reached", async () => {
  const world = await staged();
  const older = world.commit(all(2));
  await world.merge(all(3), { stage: "default" });
  expect(messages(await world.apply(older))).toMatch(/^Nothing was applied/);
  expect(world.live.values).toEqual({ t: 3, s: 1, p: 1 });
});

test("a failure stops the later stages, until it is mended", async () => {
  const world = await staged();
  const outcome = await world.merge(all(2), refusing("s"));
  expect(statuses(outcome)).toEqual({ test: "ok", staging: "failed", prod: "stopped" });
  expect(messages(outcome)).toContain("Stage last did not start");
  expect((await world.apply(world.head, { stage: "last" })).ok).toBe(false);
  expect(world.live.values).toEqual({ t: 2, s: 1, p: 1 });
  await world.apply();
  expect(world.live.values).toEqual({ t: 2, s: 2, p: 2 });
});

test("a blocked shard stops the later stages too", async () => {
  const world = await staged();
  world.live.set("theirs", 1);
  const outcome = await world.merge({ ...all(2), test: shard({ t: 2, theirs: 2 }) });
  expect([statuses(outcome), world.live.log]).toEqual([{ test: "blocked", staging: "stopped", prod: "stopped" }, []]);
});

test("a stage whose ledger cannot be written stops the later ones", async () => {
  const world = await staged();
  const beforeWrite = ({ name }) => name === "second" && Promise.reject(new Error("The push was refused."));
  const outcome = await world.merge(all(2), { beforeWrite });
  expect([outcome.ok, statuses(outcome)]).toEqual([false, { test: "ok", prod: "stopped" }]);
  expect(world.live.writes()).toEqual(["update t"]);
});

test("a manual stage is read from Git alone, and applied only by a run that names it", async () => {
  const world = await staged(true);
  const outcome = await world.merge(all(2));
  expect([outcome.ok, statuses(outcome).prod, changes(outcome).prod]).toEqual([
    true,
    "awaiting approval",
    ["update p"],
  ]);
  expect([world.planned, world.live.values.p]).toEqual([["test", "staging"], 1]);
  expect(statuses(await world.apply(world.head, { stage: "last" }))).toEqual({ prod: "ok" });
  expect(world.live.values.p).toBe(2);
});

test("a manual stage gets the commit that was approved, and then no older one", async () => {
  const world = await staged(true);
  const [older, approved] = [world.commit(all(2)), world.commit(all(3))];
  await world.merge(all(4));
  await world.apply(approved, { stage: "last" });
  await world.apply(older, { stage: "last" });
  expect(world.live.values).toEqual({ t: 4, s: 4, p: 3 });
});

test("what waits for a manual stage is neither a later plan's own change nor drift", async () => {
  const world = await staged(true);
  await world.merge({ prod: shard({ q: 1 }) });
  const plan = await world.propose({ prod: shard({ q: 1, r: 1 }) });
  expect(changes(plan)).toEqual({ prod: ["create q (waiting)", "create r", "delete p (waiting)"] });
  expect(plan.ok).toBe(true);
});

test("drift holds a manual stage to its own commit, and a repair leaves it alone", async () => {
  const world = await staged(true);
  await world.merge(all(2));
  expect((await world.drift()).hasDrift).toBe(false);
  world.live.set("p", "by hand");
  expect(changes(await world.drift()).prod).toEqual(["update p (drift)"]);
  expect(messages(await world.apply(world.head, { all: true }))).toContain("Stage last is manual");
  expect(world.live.values.p).toBe("by hand");
});

test("a shard that leaves a manual stage catches up, and that stage's old job does not take it back", async () => {
  const world = await staged(true);
  const old = world.commit(all(2));
  world.commit(all(3));
  await world.apply();
  await world.merge({ settings: { stages: stages().slice(0, 1) } });
  expect(world.live.values.p).toBe(3);
  await world.apply(old, { stage: "last" });
  expect(world.live.values.p).toBe(3);
});

test("a stage that does not exist is an error that names those that do", async () => {
  const world = await staged();
  expect(messages(await world.merge(all(2), { stage: "lsat" }))).toContain("There are: default, second, last.");
  expect(world.live.log).toEqual([]);
});

test("a manual stage's older job does not take back a thing that has moved to another stage", async () => {
  const settings = { stages: [{ name: "late", shards: ["a"], manual: true }] };
  const world = await World.applied({ a: shard({ x: 1 }), b: shard(), settings });
  const older = world.commit({ a: shard({ x: 2 }) });
  await world.merge({ a: shard(), b: shard({ x: 3 }) });
  await world.apply(older, { stage: "late" });
  await world.apply();
  await world.apply(world.head, { stage: "late" });
  expect(world.live.values).toEqual({ x: 3 });
});

test("a stage's older job does not roll back a shard that has left the stage and returned", async () => {
  const settings = { stages: [{ name: "late", shards: ["a"], manual: true }] };
  const world = await World.applied({ a: shard({ x: 1 }), settings });
  const older = world.commit({ a: shard({ x: 2 }) });
  await world.merge({ a: shard({ x: 3 }), settings: {} });
  await world.merge({ settings });
  await world.apply(older, { stage: "late" });
  expect(world.live.writes()).toEqual(["update x"]);
});

test("with a lease for each shard, a run in flight does not write over the heir of an observed shard", async () => {
  const world = await World.applied({ a: shard({ x: 1 }) }, "dynamodb");
  const older = await world.pause(({ name }) => name === "x", world.commit({ a: shard({ x: 2 }) }));
  const newer = world.merge({
    a: shard(),
    b: shard({ x: 3 }),
    settings: { modes: [{ shard: "a", mode: "observe" }] },
  });
  await turns(60);
  await Promise.all([older.resume(), newer]);
  await world.apply();
  expect(world.live.values).toEqual({ x: 3 });
});

test("a revert is applied to a shard that has left its stage and returns with it", async () => {
  const files = { a: shard({ x: 1 }), settings: { stages: [{ name: "late", shards: ["a"] }] } };
  const world = await World.applied(files);
  await world.merge({ a: shard({ x: 2 }), settings: {} });
  await world.merge(files);
  expect(world.live.values).toEqual({ x: 1 });
});
