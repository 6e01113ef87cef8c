import { describe, expect, test } from "vitest";
import { advance, turns } from "../../support/memory/clock.js";
import { LEDGER_TYPES } from "../../support/memory/ledger.js";
import { messages, shard, statuses, World } from "../../support/memory/world.js";

async function pass(milliseconds) {
  await turns(30);
  advance(milliseconds);
  await turns(30);
}

/** Merges the edits. The plans of the `slow` shards hang until `finish` names them. */
function merging(world, edits, slow, hooks = {}) {
  const [run, gates] = [{}, new Map()];
  const beforePlan = (key, job) => {
    run.job = job;
    return slow.includes(key) && new Promise((open) => gates.set(key, open));
  };
  return Object.assign(run, { done: world.merge(edits, { beforePlan, ...hooks }), finish: (key) => gates.get(key)() });
}

describe.each(LEDGER_TYPES)("with a ledger like %s", (type) => {
  const applied = () => World.applied({ a: shard({ x: 1, old: 1 }), b: shard({ y: 1 }), c: shard({ z: 1 }) }, type);
  const edits = { a: shard({ x: 2, late: { value: 1, phase: "follow" } }), b: shard({ y: 2 }) };

  test("a shard writes while another is still planned, but does not follow up or delete", async () => {
    const world = await applied();
    const run = merging(world, edits, ["b"]);
    await pass(4999);
    expect(world.live.writes()).toEqual([]);
    await pass(1);
    expect([world.live.writes(), world.dirty]).toEqual([["update x"], { a: "applying", b: "applying" }]);
    run.finish("b");
    expect(statuses(await run.done)).toEqual({ a: "ok", b: "ok" });
    expect([world.live.writes(), world.dirty]).toEqual([["update x", "update y", "create late", "delete old"], {}]);
  });

  test("the pause doubles after each group", async () => {
    const world = await applied();
    const run = merging(world, { ...edits, c: shard({ z: 2 }) }, ["b", "c"]);
    await pass(5000);
    run.finish("b");
    await pass(9999);
    expect(world.live.writes()).toEqual(["update x"]);
    await pass(1);
    expect(world.live.writes()).toEqual(["update x", "update y"]);
    run.finish("c");
    expect((await run.done).ok).toBe(true);
  });

  test("plans with nothing to start cost no write of the ledger", async () => {
    const world = await applied();
    const run = merging(world, { a: shard({ x: 1 }), b: shard({ y: 2 }) }, ["b"]);
    await pass(5000);
    expect(world.dirty).toEqual({});
    run.finish("b");
    expect((await run.done).ok).toBe(true);
  });

  test("a shard waits for the place that an earlier group is still making", async () => {
    const world = await applied();
    let open;
    const beforeWrite = ({ name }) => name === "home" && new Promise((resolve) => (open = resolve));
    const files = {
      d: shard({ home: { value: 1, phase: "place" } }),
      e: shard({ user: { value: 1, needs: ["home"] } }),
    };
    const run = merging(world, files, ["e"], { beforeWrite });
    await pass(5000);
    run.finish("e");
    await pass(0);
    open();
    await run.done;
    expect(world.live.writes()).toEqual(["create home", "create user"]);
  });

  test("a shard in a cycle waits for the other's plan", async () => {
    const world = await applied();
    const files = { d: shard({ p: { value: 1, needs: ["q"] } }), e: shard({ q: { value: 1, needs: ["p"] } }) };
    const run = merging(world, files, ["e"]);
    await pass(5000);
    expect(world.live.writes()).toEqual([]);
    run.finish("e");
    expect(statuses(await run.done)).toEqual({ d: "ok", e: "ok" });
  });

  test("a cluster waits for all of its own plans, and so does what needs it, but no other cluster", async () => {
    const world = await applied();
    const files = {
      d: shard({ p: 1 }, { key: "east/slow" }),
      e: shard({ q: 1 }, { key: "east/quick" }),
      f: shard({ r: { value: 1, needs: ["q"] } }),
      g: shard({ home: { value: 1, phase: "place" } }, { key: "west/home" }),
      h: shard({ user: { value: 1, needs: ["home"] } }, { key: "west/user" }),
    };
    const run = merging(world, files, ["east/slow"]);
    await pass(5000);
    expect(world.live.writes()).toEqual(["create home", "create user"]);
    expect(world.dirty).toMatchObject({ "east/slow": "applying", "east/quick": "applying", f: "applying" });
    run.finish("east/slow");
    expect([(await run.done).ok, world.dirty]).toEqual([true, {}]);
  });

  test("a run that is killed before a shard's plan leaves that shard due", async () => {
    const world = await applied();
    const run = merging(world, { a: shard({ x: 2, old: 1 }), b: shard() }, ["b"]);
    await pass(5000);
    run.job.kill();
    await run.done;
    expect((await world.apply()).ok).toBe(true);
    expect([world.live.values, world.dirty]).toEqual([{ x: 2, old: 1, z: 1 }, {}]);
  });

  test("a run that is cancelled before a shard's plan fails, and reports what it wrote", async () => {
    const world = await applied();
    const run = merging(world, { a: shard({ x: 2, old: 1 }), b: shard({ y: 2 }) }, ["b"]);
    await pass(5000);
    run.job.cancel();
    await pass(2500);
    const outcome = await run.done;
    expect([outcome.ok, statuses(outcome), messages(outcome)]).toEqual([false, { a: "ok" }, "The run was cancelled."]);
    expect([world.dirty, world.ledger.state().leases]).toEqual([{ b: "applying" }, []]);
  });

  test("refused marks stop their group and later stages, and the lease outlasts the earlier group's writes", async () => {
    const world = await applied();
    let open;
    const beforeWrite = ({ store, name }) => {
      if (name === "x") return new Promise((resolve) => (open = resolve));
      if (open && store === "ledger" && world.live.log.length === 0) throw new Error("Refused.");
      return undefined;
    };
    const later = { c: shard({ z: 2 }), settings: { stages: [{ name: "later", shards: ["c"] }] } };
    const run = merging(world, { ...edits, ...later }, ["b"], { beforeWrite });
    await pass(5000);
    run.finish("b");
    await pass(0);
    expect(world.ledger.state().leases).toHaveLength(1);
    open();
    expect([statuses(await run.done), world.live.writes()]).toEqual([{ a: "failed", c: "stopped" }, ["update x"]]);
    expect(world.dirty).toEqual({ a: "applying", b: "applying" });
  });
});
