// The only file of the in-memory tests that knows the engine's contracts. It has a toy format, a toy target, and the
// wiring that the command line does otherwise.
import { vi } from "vitest";

import { remember } from "../../../src/data/collections.js";
import { parseJson } from "../../../src/data/json.js";
import { apply } from "../../../src/engine/apply/apply.js";
import { hasDrift, hasPassed } from "../../../src/engine/outcome.js";
import { drift, plan } from "../../../src/engine/plan/plan.js";
import { attempt, Failure, NoCredentials, problemsOf } from "../../../src/errors/problem.js";
import { Blob } from "../../../src/git/blobs.js";
import { Snapshot } from "../../../src/git/snapshot.js";
import { TextFile } from "../../../src/git/text.js";

vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  setTimeout: (await import("./clock.js")).sleep,
}));

const INTEGRATION = "toy";

// The format

/** Where a file of the world lies, as errors and `because` name it. */
export const pathOf = (name) =>
  name === "settings" ? "shardgate.yml" : name.includes(".") ? name : `data/${name}.yml`;

function textOf(name, file) {
  if (typeof file === "string") return file;
  return JSON.stringify(name === "settings" ? file : { key: name, uses: [], server: "main", ...file });
}

const documents = new Map();

/** A blob's id is its text, so nothing has to be waited for. */
function documentAt(snapshot, file, referrer) {
  const text = snapshot.idOf(file);
  if (text === undefined) throw new Failure({ file: referrer, message: `${file} does not exist.` });
  const document = remember(documents, text, () => parseJson(text) ?? null);
  if (document) return document;
  throw new Failure({ file, line: 1, message: "Not valid JSON." });
}

const indexes = new WeakMap();

/** The files of the shards, by key. */
function indexOf(snapshot) {
  const entryOf = (file) => {
    const document = attempt([], () => documentAt(snapshot, file));
    return document && !document.isLibrary ? [[document.key, file]] : [];
  };
  return remember(indexes, snapshot, () => new Map(snapshot.below("data").flatMap(entryOf)));
}

/** The file, after the libraries that it uses. */
function filesUsed(snapshot, file) {
  const uses = attempt([], () => documentAt(snapshot, file))?.uses ?? [];
  return [...uses.flatMap((name) => filesUsed(snapshot, pathOf(name))), file];
}

function errorsIn(snapshot, files) {
  const errors = [];
  const present = files.filter((file) => file.startsWith("data/") && snapshot.idOf(file) !== undefined);
  for (const file of present) attempt(errors, () => documentAt(snapshot, file));
  return errors;
}

function sourceOf({ rendered }) {
  const keys = (snapshot) => [...indexOf(snapshot).keys()];
  return {
    keys: async (snapshot) => keys(snapshot),
    candidates: async ({ base, head, changed }) =>
      [base, head].flatMap((snapshot) =>
        [...indexOf(snapshot)].flatMap(([key, file]) =>
          filesUsed(snapshot, file).some((used) => changed.includes(used)) ? key : [],
        ),
      ),
    claims: { claimants: keys },
    coordinates: (key) => ({ cluster: /^\w+(?=\/)/.exec(key)?.[0] }),
    files: {
      check: async (snapshot, edit) => ({
        errors: errorsIn(snapshot, edit?.changed ?? snapshot.below("data")),
        warnings: [],
      }),
      checkAbsence: async (snapshot, file) => errorsIn(snapshot, [file]),
    },
    async shard(reader, key) {
      const { snapshot } = reader;
      const source = indexOf(snapshot).get(key);
      if (source === undefined) return undefined;
      rendered.add(key);
      const [files, { server, disabled }] = [filesUsed(snapshot, source), documentAt(snapshot, source)];
      reader.dependOn(new Set(files));
      if (disabled) return { source, disabled: "It is disabled.", errors: [] };
      const found = files.flatMap((file) =>
        Object.entries(documentAt(snapshot, file, source).things).map(([name, thing]) => ({
          name,
          thing: typeof thing === "object" ? thing : { value: thing },
          file,
        })),
      );
      const things = Object.fromEntries(found.map(({ name, thing }) => [name, thing]));
      return {
        source,
        desired: { server, things },
        errors: [],
        claims: found.map(({ name, file }) => ({ id: name, subject: `Thing/${name}`, place: { file } })),
        needs: found.flatMap(({ thing }) => thing.needs ?? []),
        footprint: { connection: server, items: Object.keys(things) },
      };
    },
    distrust(base, { server }) {
      const known = ["main", ...[...indexOf(base).values()].map((file) => documentAt(base, file).server)];
      return known.includes(server) ? undefined : `the base does not know the server ${server}.`;
    },
  };
}

// The target

function changeOf(action, name, { value, precious, frees, awaits }, risk) {
  const loss = precious && (action === "delete" || action === "replace") ? "it holds data" : undefined;
  const order = action === "delete" && { frees, awaits };
  return { action, kind: "Thing", name, claims: [name], after: value, risk: risk ?? loss, ...order };
}

function actionFor(was, is) {
  return !was ? "create" : was.value === is.value ? undefined : is.immutable ? "replace" : "update";
}

function compare(before, after) {
  return Object.entries({ ...before?.things, ...after?.things }).flatMap(([name, thing]) => {
    const action = after?.things[name] ? actionFor(before?.things[name], thing) : "delete";
    return action ? changeOf(action, name, thing) : [];
  });
}

function planLive(live, request) {
  const { key: shard, desired, previous, isKnown, attempted, reviewed } = request;
  const [things, installation] = [desired?.things ?? {}, request.installation.id];
  const [operations, errors, notes] = [[], [], []];
  const step = (action, name, thing) => ({ action, name, thing, shard, installation });
  const add = (phase, action, name, thing, risk) =>
    operations.push({ phase, changes: [changeOf(action, name, thing, risk)], step: step(action, name, thing) });
  for (const [name, thing] of Object.entries(things)) {
    const found = live.things.get(name);
    const isOurs = found?.installation === installation;
    const action = actionFor(found, thing) ?? (isOurs && found.shard === shard ? undefined : "update");
    const risk = found && !isOurs && found.value !== thing.value ? "somebody else made it" : undefined;
    if (action) add(thing.phase ?? "change", action, name, thing, risk);
    if (thing.restarts && (action === "update" || attempted.has(`Thing/${name}`)))
      operations.push({ phase: "follow", changes: [], step: step("restart", name) });
    for (const need of thing.needs ?? []) {
      if (!live.things.has(need) && request.planned(need) === undefined)
        errors.push({ subject: `Thing/${name}`, message: `${name} needs ${need}, which does not exist.` });
    }
  }
  const dropped = (previous?.items ?? []).filter((name) => !things[name]);
  for (const [name, found] of live.things) {
    if (things[name] || found.shard !== shard || found.installation !== installation) continue;
    if (dropped.includes(name) || (isKnown && !found.remote)) add(found.deletedIn ?? "delete", "delete", name, found);
    else if (!found.remote || request.seeksOrphans) notes.push(`Orphan: ${name}`);
  }
  for (const name of request.isApplying ? [] : dropped) {
    const isShown = operations.some(({ changes }) => changes[0]?.name === name);
    if (!isShown && reviewed.has(`Thing/${name}`)) notes.push(`Deleted should it be live by the merge: ${name}`);
  }
  return { operations, errors, notes };
}

function targetOf({ live, planned }, job, { beforePlan, lacksCredentials }) {
  return {
    show: ({ things }) => [things],
    compare,
    documents: (before, { things }) =>
      Object.entries(things).map(([name, after]) => ({
        subject: `Thing/${name}`,
        before: before?.things[name],
        after,
      })),
    async plan(request) {
      if (lacksCredentials) throw new NoCredentials("There is no token.");
      planned.push(request.key);
      await beforePlan?.(request.key, job);
      return job.read(() => planLive(live, request));
    },
    async apply(steps, guard) {
      for (const step of steps) {
        await job.write({ store: "target", action: step.action, name: step.name }, () => {
          guard.check();
          live.write({ ...step, job });
        });
      }
      return [];
    },
  };
}

// The repository

/** A blob's id is its text. All worlds share them, and so share parsing. */
const stored = new Map();
const blobs = { load: async () => undefined, get: (text) => remember(stored, text, () => new Blob(Buffer.from(text))) };
const [listings, snapshots] = [new WeakMap(), new WeakMap()];

function repositoryOf(commits) {
  const listing = (tree) => {
    const files = commits.files(tree);
    const entries = () => Object.keys(files).map((name) => [pathOf(name), textOf(name, files[name])]);
    return remember(listings, files, () => ({ ids: new Map(entries().sort()), refused: new Map(), hasLinks: false }));
  };
  const differing = (...trees) => {
    const [was, is] = trees.map((tree) => listing(tree).ids);
    return [...was.keys(), ...is.keys()].filter((file) => was.get(file) !== is.get(file));
  };
  const find = async (commit) => (commits.has(commit) ? commit : undefined);
  return {
    git: { folder: async () => "", ask: async () => undefined },
    history: {
      find,
      resolve: find,
      fetchBranch: async () => commits.tip,
      firstCommit: async () => "root",
      isAncestor: async (older, newer) => commits.isAncestor(older, newer),
      mergeResult: async (base, head) => commits.merged(base, head),
      merge: async (base, head) => ({ tree: commits.merged(base, head), conflicts: [] }),
      differAt: async (from, to, paths) =>
        differing(from, to).some((file) => paths.some((path) => file.startsWith(path))),
    },
    snapshot: (tree) =>
      remember(snapshots, commits.files(tree), () => Promise.resolve(new Snapshot(blobs, listing(tree)))),
    someChange: async (from, to, test) => test(differing(from, to), []),
    async file(tree, file) {
      const text = listing(tree).ids.get(file);
      return text === undefined ? undefined : new TextFile(file, blobs.get(text));
    },
  };
}

// The policies

/** Each folder's `rules.rego` has lines such as `deny 13`, about the things with that value. */
async function openPolicies(snapshot, folders) {
  const paths = folders.map((folder) => folder.replace(/\/$/, ""));
  const rules = async () =>
    paths.flatMap((path) => {
      const file = `${path}/rules.rego`;
      const lines = snapshot.idOf(file).split("\n").filter(Boolean);
      if (lines.every((line) => /^(?:deny|warn) /.test(line))) return lines.map((line) => line.split(" "));
      throw new Failure({ file, line: 1, message: "It does not compile." });
    });
  const test = async ({ value }) =>
    (await rules()).flatMap(([level, bad]) => (bad === String(value) ? { level, message: `not ${bad}` } : []));
  return { paths, compile: rules, test };
}

// The wiring

function contextOf(world, job, options) {
  const ignore = () => undefined;
  return {
    repository: repositoryOf(world.commits),
    formats: [
      { integrations: [INTEGRATION, "other"], mayRead: (changed) => changed.some((file) => file.endsWith(".yml")) },
    ],
    integrations: [{ name: INTEGRATION, source: sourceOf(world), target: async () => targetOf(world, job, options) }],
    renderer: world.version,
    load: async () => undefined,
    connect: async () => undefined,
    openLedger: async () => world.ledger.open(job),
    openPolicies,
    log: (message) => world.messages.push(message),
    progress: ignore,
    summarizer: async () => ignore,
  };
}

function publicShard(outcome) {
  const { shard, stage, status, held, checked, because, changes, errors, notes, wanted } = outcome;
  const { violations, reviewsWanted } = outcome;
  const shown = changes.map(({ action, kind, name, drift, waiting = false, blocked }) => {
    return { action, kind, name, drift, waiting, blocked };
  });
  const reviews = reviewsWanted && { reviewsWanted };
  return {
    shard,
    stage: stage.name,
    status,
    held,
    checked,
    because,
    changes: shown,
    errors,
    notes,
    wanted,
    violations,
    ...reviews,
  };
}

/** Runs `plan`, `apply` or `drift`. What the engine throws becomes an error of the outcome, as on the command line. */
export async function runEngine(command, world, job, options) {
  const { base, stage, only, all, check: level, trustHead, allowRewrite, isPart } = options;
  const filter = { allows: ({ key }) => only?.includes(key) ?? true, isShare: () => true };
  const [context, run] = [contextOf(world, job, options), { head: job.head, stage, filter }];
  const process = { holder: job.name, cancelled: job.cancelled, protect: (work) => work };
  const commands = {
    plan: () => plan(context, { ...run, command, base, all, level, trustHead, reviews: options.reviews }),
    drift: () => drift(context, { ...run, level }),
    apply: () =>
      apply(context, { ...run, ...process, defaultBranch: "main", all, allowRewrite, leavesDeletions: isPart }),
  };
  try {
    const outcome = await commands[command]();
    const { errors, warnings, notes, unchanged } = outcome;
    const shards = outcome.shards.map(publicShard);
    return { ok: hasPassed(outcome), hasDrift: hasDrift(outcome), shards, errors, warnings, notes, unchanged };
  } catch (error) {
    // These are mistakes in the engine or in this file, and no fault that a test has made.
    if (error instanceof TypeError || error instanceof ReferenceError) throw error;
    return { ok: false, shards: [], errors: problemsOf(error), warnings: [], notes: [] };
  }
}

/** By stage, the newest commit seen; and by key, the status of each shard that is dirty. */
export function ledgerSummary({ stages, shards }) {
  const dirty = [...shards].filter(([, record]) => record.dirty);
  return {
    seen: Object.fromEntries([...stages].map(([name, { commit }]) => [name, commit])),
    dirty: Object.fromEntries(
      dirty.map(([label, record]) => [label.slice(INTEGRATION.length + 1), record.dirty.status]),
    ),
  };
}
