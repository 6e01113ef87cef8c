import { range, seeded } from "../random.js";
import { advance, turns } from "./clock.js";
import { violations } from "./invariants.js";
import { LEDGER_TYPES } from "./ledger.js";
import { BROKEN, changes, library, messages, shard, statuses, wanted, World } from "./world.js";

const KEYS = ["a", "b", "c", "d"];
const STAGE = "late";

const thingNumbered = (number, owner) => ({
  name: `t${number}`,
  owner,
  value: 0,
  remote: number % 2 === 1,
  precious: number % 5 === 4,
});

/** A random edit of the model: its things, its shards, their files, and the settings. */
function evolve(random, model, past, next) {
  const { things, keys } = model;
  const [thing, key] = [random.pick(things), random.pick(keys)];
  const edit = (fields) => ({ things: things.map((one) => (one === thing ? { ...one, ...fields } : one)) });
  const unused = random.pick(KEYS.filter((one) => !keys.includes(one))) ?? key;
  const add = () => ({ things: [...things, thingNumbered(next, key)] });
  const edits = [
    add,
    add,
    () => edit({ value: next }),
    () => ({ things: things.map((one) => ({ ...one, value: next })) }),
    () => ({ things: things.filter((one) => one !== thing) }),
    () => edit({ owner: key }),
    () => edit({ isInLibrary: !thing?.isInLibrary }),
    () => random.pick(past),
    () => ({
      keys: keys.map((one) => (one === key ? unused : one)),
      things: things.map((one) => (one.owner === key ? { ...one, owner: unused } : one)),
    }),
    () =>
      keys.length > 1 && { keys: keys.filter((one) => one !== key), things: things.filter((one) => one.owner !== key) },
    () => ({ broken: model.broken ? undefined : key }),
    // These change the settings alone.
    () => ({ forgotten: model.forgotten ? undefined : random.pick(past.flatMap((one) => one.things))?.name }),
    () => ({ observed: model.observed ? undefined : key }),
    () => ({ approvals: model.approvals.length > 0 ? [] : [{ shard: "*" }] }),
    () => ({ staged: model.staged ? undefined : { key, manual: random.chance(0.5) } }),
  ];
  return { ...model, ...random.pick(edits)() };
}

function filesOf({ things, keys, broken, forgotten, observed, approvals, staged }) {
  const thingsOf = (key, isUsed) =>
    Object.fromEntries(
      things
        .filter(({ owner, isInLibrary = false }) => owner === key && isInLibrary === isUsed)
        .map(({ name, value, remote, precious }) => [name, { value, remote, precious }]),
    );
  const files = KEYS.flatMap((key) => [
    [key, !keys.includes(key) ? null : key === broken ? BROKEN : shard(thingsOf(key, false), { uses: [`of-${key}`] })],
    [`of-${key}`, keys.includes(key) ? library(thingsOf(key, true)) : null],
  ]);
  const settings = {
    approvals,
    forget: forgotten && [{ shard: "*", object: `Thing/${forgotten}` }],
    modes: observed && [{ shard: observed, mode: "observe" }],
    stages: staged && [{ name: STAGE, shards: [staged.key], manual: staged.manual }],
  };
  return { ...Object.fromEntries(files), settings };
}

/** What can strike a run at one of its writes, and on which side of it. */
const FAULTS = {
  killed: ["beforeWrite", (job) => job.kill()],
  cancelled: ["beforeWrite", (job) => job.cancel()],
  "lost leases": ["beforeWrite", (job) => job.loseLease()],
  "refused writes": ["beforeWrite", () => Promise.reject(new Error("Refused."))],
  "lost replies": ["afterWrite", () => Promise.reject(new Error("Reset."))],
  stalled: ["beforeWrite", () => turns(60)],
};

function summary(outcome) {
  const shards = Object.entries(statuses(outcome)).map(
    ([key, status]) => `${key} ${status} [${changes(outcome)[key]}]`,
  );
  return outcome.isKilled ? "killed" : `${shards.join("; ")} ${messages(outcome).replaceAll("\n", " ")}`;
}

/** One seeded history of merges, runs and faults. */
class History {
  /** Each has its `id`, its `model`, and the names that its plan has `announced` as deleted. */
  commits = [];
  story = [];
  /** The things that were live when a ledger was lost. */
  untracked = new Set();
  #editedByHand = false;
  /** With a ledger goes all that keeps an older commit from being applied. */
  #oldest = 0;

  constructor(seed, counts) {
    this.random = seeded(seed);
    this.pace = seeded(seed + 1e6);
    this.world = new World(LEDGER_TYPES[seed % LEDGER_TYPES.length]);
    this.count = (what, more = 1) => void (counts[what] = (counts[what] ?? 0) + more);
  }

  get model() {
    return this.commits.at(-1).model;
  }

  async play() {
    const { random, world } = this;
    world.live.set("foreign", "kept");
    world.live.set("theirs", "kept", { shard: "a", installation: "another" });
    const keys = KEYS.slice(0, 3);
    await this.#merge({ keys, things: range(4).map((i) => thingNumbered(i, keys[i % 3])), approvals: [] });
    let going = [this.#launch(0)];
    for (const step of range(3 + random.below(4))) {
      if (random.chance(0.35)) await turns(random.below(30));
      else going = await Promise.all(going).then(() => []);
      if (going.length === 0 && random.chance(0.05)) this.#loseLedger();
      if (random.chance(0.1)) this.#editByHand();
      const past = this.commits.map(({ model }) => model);
      const edited = evolve(random, this.model, past, 2 * step + 4);
      await this.#merge(random.chance(0.3) ? edited : evolve(random, edited, past, 2 * step + 5));
      const head = this.commits.length - 1;
      if (random.chance(0.25)) this.count("dropped");
      else going.push(this.#launch(head));
      if (random.chance(0.3)) going.push(this.#launch(this.#oldest + random.below(head + 1 - this.#oldest)));
    }
    await Promise.all(going);
    return this.#finish();
  }

  async #merge(model) {
    const { world } = this;
    const base = world.head;
    const id = world.branch(filesOf(model));
    const plan = await world.plan(base, id);
    world.commits.tip = id;
    const announced = [
      ...plan.shards.flatMap((one) => one.changes.flatMap(({ action, name }) => (action === "delete" ? name : []))),
      ...(messages(plan).match(/(?<=by the merge: )\w+/g) ?? []),
    ];
    const things = model.things.map(({ owner, name, value }) => `${owner}/${name}=${value}`).join(" ");
    this.story.push(`merge ${this.commits.length}: ${JSON.stringify({ ...model, things })}\n  plan: ${summary(plan)}`);
    this.commits.push({ id, model, announced });
    this.count("merges");
  }

  #running = 0;

  async #apply(commit, options) {
    this.count("runs");
    if (this.#running++ > 0) this.count("concurrent");
    const outcome = await this.world.apply(this.commits[commit].id, options);
    this.#running--;
    this.story.push(`run at ${commit} ${JSON.stringify(options)}: ${summary(outcome)}`);
    return outcome;
  }

  #launch(commit) {
    const { random } = this;
    const [options, { staged, keys }] = [{}, this.commits[commit].model];
    if (commit < this.commits.length - 1) this.count("older");
    if (staged && random.chance(0.3)) options.stage = STAGE;
    if (random.chance(0.1)) options.only = [random.pick(keys)];
    if (random.chance(0.05)) options.isPart = true;
    if (options.only || options.isPart) this.count("partial");
    if (this.pace.chance(0.4)) options.beforePlan = this.#slowPlans();
    if (random.chance(0.6)) {
      const [fault, index] = [random.pick(["killed", "killed", ...Object.keys(FAULTS)]), random.below(8)];
      const [hook, strike] = FAULTS[fault];
      options[hook] = (write, job) => {
        if (write.index !== index) return undefined;
        this.count(fault);
        this.story.push(`${fault}: the run at ${commit}, at ${write.action} ${write.name}`);
        return strike(job);
      };
    }
    return this.#apply(commit, options);
  }

  /** Some plans outlast the pause after which the others start to write. */
  #slowPlans() {
    const pauses = new Map(KEYS.map((key) => [key, this.pace.below(3)]));
    this.story.push(`slow plans: ${[...pauses].join(" ")}`);
    return async (key) => {
      for (let left = pauses.get(key); left > 0; left--) {
        await turns(6);
        advance(10_000);
        await turns(6);
      }
    };
  }

  #loseLedger() {
    this.world.ledger.lose();
    this.#oldest = this.commits.length - 1;
    for (const name of this.world.live.things.keys()) this.untracked.add(name);
    this.story.push("the ledger is lost");
    this.count("lost ledgers");
  }

  #editByHand() {
    const { live } = this.world;
    const { name } = this.random.pick(this.model.things) ?? {};
    if (!live.things.has(name)) return;
    if (this.random.chance(0.5)) live.set(name, "by hand");
    else live.remove(name);
    this.#editedByHand = true;
    this.story.push(`by hand: ${name} is ${live.values[name] ?? "deleted"}`);
    this.count("edits by hand");
  }

  /** A run with no fault, and the manual stage's after it. Only one that looks at every shard finds an edit by hand. */
  async #cleanRun() {
    const [head, all] = [this.commits.length - 1, this.#editedByHand];
    const outcome = await this.#apply(head, { all });
    return outcome.ok && this.model.staged?.manual ? this.#apply(head, { all, stage: STAGE }) : outcome;
  }

  /** Does what is for people to do: mends files, enforces every shard, and approves what is blocked. */
  async #finish() {
    if (this.model.broken ?? this.model.observed)
      await this.#merge({ ...this.model, broken: undefined, observed: undefined });
    let last = await this.#cleanRun();
    // Each of the two stages may ask once.
    for (let round = 0; round < 2 && wanted(last).length > 0; round++) {
      this.count("approvals");
      await this.#merge({ ...this.model, approvals: [...this.model.approvals, ...wanted(last)] });
      last = await this.#cleanRun();
    }
    const { log } = this.world.live;
    this.count("writes", log.length);
    this.count("deletions", log.filter(({ action }) => action === "delete").length);
    return last;
  }
}

/** Plays a history, and adds what happened in it to `counts`. It gives what went wrong, and the story. */
export async function playHistory(seed, counts = {}) {
  const history = new History(seed, counts);
  const wrong = violations(history, await history.play());
  history.count("early groups", history.world.messages.filter((line) => line.includes("to follow")).length);

  return { wrong, story: [...history.story, `writes: ${history.world.live.writes().join(", ")}`].join("\n") };
}
