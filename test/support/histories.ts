import { setTimeout as sleep } from "node:timers/promises";
import { DeleteTableCommand } from "@aws-sdk/client-dynamodb";
import pLimit from "p-limit";
import { changes, json, messages, parsed, start, world } from "./cli.js";
import { configMap, directory, namespace } from "./files.js";
import { isWrite, send, serve } from "./http.js";
import { dynamo } from "./ledgers.js";
import { awsEnv, create, kube, live, liveCluster, liveEnv, pathOf, unique } from "./live.js";
import { range, seeded } from "./random.js";
import { Repo } from "./repo.js";

const SHARDS = 3;
const FAULTS = [{ status: 429, headers: { "retry-after": "0" } }, { status: 503 }, "reset", "reset after"];
/** DynamoDB checks a condition and writes in one step. moto does so only for one request at a time. */
const oneAtATime = pLimit(1);

/** A random edit of the model: its objects, which namespace files exist, the cluster's name, and the settings. */
function evolve(random, state, past, next) {
  const objects = structuredClone(state.objects);
  const [object, owner] = [random.pick(objects) ?? {}, random.pick(state.shards)];
  const add = () =>
    void objects.push({ name: `o${next}`, file: `f${next}`, at: random.below(SHARDS), owner, value: next });
  const edits = [
    add,
    add,
    () => void (object.value = next),
    () => void objects.forEach((one) => (one.value = next)),
    () => ({ objects: objects.filter((one) => one !== object) }),
    () => void (object.owner = owner),
    () => void (object.file = `f${next}`),
    () => random.pick(past),
    () => ({ cluster: `cluster${next}` }),
    () => ({
      shards: state.shards.filter((i) => i === 0 || i !== owner),
      objects: objects.filter((one) => owner === 0 || one.owner !== owner),
    }),
    // These change the settings alone.
    () => ({ forgotten: state.forgotten ? undefined : random.pick(past.flatMap((one) => one.objects))?.name }),
    () => ({ observed: state.observed === undefined ? owner : undefined }),
    () => ({ approvals: state.approvals.length > 0 ? [] : [{ shard: "*" }] }),
  ];
  const change = random.pick(edits)();
  return { ...state, objects, ...change };
}

function filesOf({ objects, shards, cluster, forgotten, observed, approvals }, names, clusterFile, ledger) {
  const forget = forgotten ? [{ shard: "*", object: `ConfigMap/*${forgotten}` }] : [];
  const modes =
    observed === undefined
      ? []
      : [{ integration: "openshift-resources", shard: `*/${names[observed]}`, mode: "observe" }];
  const entries = (i) => (objects.some(({ owner }) => owner === i) ? [directory(`/${i}`)] : []);
  return Object.fromEntries([
    ["shardgate.yml", { ledger, forget, modes, approvals }],
    ["data/east.yml", { ...clusterFile, name: cluster }],
    ...shards.map((i) => [`data/${i}.yml`, namespace(names[i], entries(i), { clusterAdmin: true })]),
    ...objects.map(({ name, file, at, owner, value }) => [
      `resources/${owner}/${file}.yml`,
      configMap(name, { key: String(value) }, { namespace: names[at] }),
    ]),
  ]);
}

const summary = (report) =>
  report.shards.map(({ shard, status }) => `${shard} ${status} [${changes(report, shard)}]`).join("; ") +
  messages(report);

/** Plays one seeded history of merges, runs and faults. It returns what went wrong, and counts what it did. */
export async function playHistory(type, seed) {
  const [random, luck] = [seeded(seed), seeded(seed + 1e6)];
  const names = range(SHARDS).map(() => unique("history"));
  const [runs, writes, owners, wrong, story] = [[], [], new Map(), [], []];
  const counts = {
    merges: 0,
    runs: 0,
    skipped: 0,
    concurrent: 0,
    stale: 0,
    killed: 0,
    faults: 0,
    starved: 0,
    settings: 0,
    neighbours: 0,
    losses: 0,
    edits: 0,
    approved: 0,
    deletions: 0,
    writes: 0,
  };

  /** Each request is a moment at which its run may be killed, or get a fault. */
  const meddle = async (run, forward) => {
    if (run.killAt-- === 0) {
      counts.killed++;
      run.child.kill("SIGKILL");
      return luck.chance(0.5) ? forward() : "reset";
    }
    if (!luck.chance(run.faultRate)) return forward();
    counts.faults++;
    const fault = luck.pick(FAULTS);
    return fault === "reset after" ? forward().then(() => "reset") : fault;
  };
  const cluster = await serve((request) => {
    const [authorization, index] = request.headers.authorization.split(".");
    const run = runs[index];
    return meddle(run, async () => {
      const [, at, name] = /namespaces\/([^/]+)\/configmaps\/([^?]+)/.exec(request.url) ?? [];
      const object = `${at}/${name}`;
      const claimed =
        name && request.method === "PATCH"
          ? JSON.parse(request.body).metadata?.annotations?.["shardgate.io/shard"]
          : undefined;
      const write = {
        run,
        object,
        shard: claimed ?? owners.get(object),
        method: request.method,
        start: performance.now(),
      };
      const reply = await send(world.kubernetes.server + request.url, {
        ...request,
        headers: { ...request.headers, authorization },
      });
      if (name && isWrite(request) && reply.status < 300) {
        writes.push({ ...write, end: performance.now() });
        owners.set(object, write.shard);
      }
      return reply;
    });
  });
  // Vault hands each run the cluster's token with the run's number, which is how the proxy tells runs apart.
  const servicesFor = async (run) => {
    const vault = await serve((request) =>
      meddle(run, async () => {
        const { status, body } = await send(world.vault.address + request.url, request);
        const text = body.toString().replace(world.kubernetes.token, `$&.${runs.indexOf(run)}`);
        return { status, body: JSON.parse(text) };
      }),
    );
    const aws = await serve((request) =>
      meddle(run, () => oneAtATime(() => send(world.aws.endpoint + request.url, request))),
    );
    return { ...liveEnv(), VAULT_ADDR: vault.url, ...awsEnv(aws.url) };
  };

  for (const name of names) {
    await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name } } });
    await create(name, "configmaps", configMap("foreign", { key: "kept" }));
  }
  const clusterFile = await liveCluster({ server: cluster.url });
  const ledger = { type, table: unique("ledger"), leaseSeconds: 9 };
  const repo = Repo.create({ "shardgate.yml": { ledger } }).withOrigin();
  if (type === "dynamodb") await json(repo, ["init"], awsEnv());
  const objects = range(4).map((i) => ({
    name: `first${i}`,
    file: `first${i}`,
    at: i % SHARDS,
    owner: i % SHARDS,
    value: 0,
  }));
  const commits = [];
  const calm = { faultRate: 0, killAt: -1 };
  runs.push(calm);
  const calmEnv = await servicesFor(calm);
  /** The objects that the plans of merged commits have shown as deleted. */
  const announced = new Set();
  const merge = async (state) => {
    const [base, last] = [repo.git("rev-parse", "HEAD"), commits.at(-1)?.state];
    repo.write({ data: null, resources: null, ...filesOf(state, names, clusterFile, ledger) });
    const plan = await json(repo, ["plan", "--base", base], calmEnv);
    for (const { shard, changes, notes } of plan.shards) {
      const home = shard.split("/")[1];
      for (const { action, name, namespace = home } of changes)
        if (action === "delete") announced.add(`${namespace}/${name}`);
      const absent = notes.find((note) => note.startsWith("Not live now, and deleted")) ?? "";
      for (const [, namespace = home, name] of absent.matchAll(/ConfigMap\/(?:([\w-]+)\/)?(\w+)/g))
        announced.add(`${namespace}/${name}`);
    }
    const isSame = (key) => JSON.stringify(last?.[key]) === JSON.stringify(state[key]);
    if (["objects", "shards", "cluster"].every(isSame)) counts.settings++;
    commits.push({ state, sha: repo.commit() });
    story.push(`merge ${counts.merges++}: ${JSON.stringify(state)}; plan: ${summary(plan)}`);
  };
  const loseLedger = async () => {
    story.push(`loss ${++counts.losses} of the ledger`);
    if (type === "git") return new Repo(repo.origin).git("update-ref", "-d", "refs/shardgate/ledger");
    await oneAtATime(() => dynamo().send(new DeleteTableCommand({ TableName: ledger.table })));
    return json(repo, ["init"], awsEnv());
  };
  const editByHand = async () => {
    const { at, name } = random.pick(commits.at(-1).state.objects) ?? { at: 0, name: "none" };
    const edit = random.pick([{ data: { key: "by hand" } }, { data: { extra: "by hand" } }, undefined]);
    const path = `${pathOf(names[at], "configmaps", name)}?fieldManager=kubectl-edit`;
    if (await kube(path, { method: edit ? "PATCH" : "DELETE", body: edit })) counts.edits++;
  };
  // Another repository has a shard of the same key, and approves whatever it finds.
  const theirs = { name: "theirs", file: "theirs", at: 0, owner: 0, value: 0 };
  const neighbourState = { objects: [theirs], shards: [0], cluster: "east", approvals: [{ shard: "*" }] };
  const neighbour =
    random.chance(0.4) && ++counts.neighbours && Repo.create(filesOf(neighbourState, names, await liveCluster(), {}));
  if (neighbour) await live(neighbour, "apply");
  const launch = async (commit, isFaulty, ...flags) => {
    const isKilled = isFaulty && random.chance(0.35);
    const run = {
      commit,
      faultRate: isFaulty && random.chance(0.5) ? 0.15 : 0,
      killAt: isKilled ? random.below(28) : -1,
    };
    runs.push(run);
    counts.runs++;
    const env = await servicesFor(run);
    const { sha } = commits[commit];
    const { child, done } = start(
      luck.chance(0.2) ? repo.checkout(sha) : repo.wholeClone(),
      ["apply", "--json", "--head", sha, ...flags],
      env,
    );
    run.child = child;
    // Some die between requests, as while Git writes the ledger.
    if (isFaulty && random.chance(0.1))
      void sleep(random.below(3000)).then(() => child.exitCode === null && child.kill("SIGKILL") && counts.killed++);
    const result = await done;
    story.push(`run at ${commit}: ${result.stdout.endsWith("}\n") ? summary(parsed(result)) : "killed"}`);
    return result;
  };

  await merge({ objects, shards: range(SHARDS), cluster: "east", approvals: [] });
  let going = [launch(0, true)];
  // With its ledger goes all that keeps an older commit from being applied.
  let oldest = 0;
  for (const step of range(3 + random.below(3))) {
    if (random.chance(0.3)) counts.concurrent++;
    else going = await Promise.all(going).then(() => []);
    if (going.length === 0 && random.chance(0.08)) oldest = await loseLedger().then(() => commits.length - 1);
    if (random.chance(0.15)) await editByHand();
    const past = commits.map(({ state }) => state);
    const edited = evolve(random, past.at(-1), past, 2 * step + 1);
    await merge(random.chance(0.3) ? edited : evolve(random, edited, past, 2 * step + 2));
    if (random.chance(0.3)) counts.skipped++;
    else going.push(launch(commits.length - 1, true));
    if (random.chance(0.15) && ++counts.stale) going.push(launch(oldest + random.below(commits.length - oldest), true));
  }
  await Promise.all(going);
  const head = () => commits.at(-1).state;
  if (head().observed !== undefined) await merge({ ...head(), observed: undefined });
  // Only a run that looks at every shard finds what was edited by hand.
  const finish = async () => parsed(await launch(commits.length - 1, false, ...(counts.edits > 0 ? ["--all"] : [])));
  let last = await finish();
  // On a busy machine a run can stall for longer than these short leases, which is one more fault.
  while (messages(last).includes("lost its lease") && ++counts.starved < 3) last = await finish();
  // What a lost ledger leaves behind is deleted only once somebody approves.
  const approvals = last.shards.flatMap(({ approvalsWanted }) => approvalsWanted);
  if (counts.losses > 0 && approvals.length > 0 && ++counts.approved)
    last = await merge({ ...head(), approvals }).then(finish);
  if (!last.ok) wrong.push(`The last run failed: ${messages(last)}`);
  if (neighbour && changes(await live(neighbour, "apply", "--all")).length > 0)
    wrong.push("The neighbour had work to do");

  const desiredAt = (commit) =>
    commits[commit].state.objects.map(({ at, name, value }) => `${names[at]}/${name}=${value}`);
  const lists = await Promise.all(names.map((name) => kube(pathOf(name, "configmaps"))));
  const found = lists.flatMap(({ items }) =>
    items.map(({ metadata, data }) => `${metadata.namespace}/${metadata.name}=${Object.values(data)}`),
  );
  const expected = [
    ...desiredAt(commits.length - 1),
    ...names.map((name) => `${name}/foreign=kept`),
    ...(neighbour ? [`${names[0]}/theirs=0`] : []),
  ];
  const orphans = counts.losses > 0 ? (await json(repo, ["drift"], calmEnv)).output : "";
  const mayStay = (one) => {
    const [, name] = /\/(.*)=/.exec(one);
    return commits.some(({ state }) => state.forgotten === name) || new RegExp(`(/|"name": ")${name}\\b`).test(orphans);
  };
  const [missing, extra] = [
    expected.filter((one) => !found.includes(one)),
    found.filter((one) => !expected.includes(one)),
  ];
  if (missing.length > 0 || !extra.every(mayStay)) wrong.push(`Live lacks ${missing}, and has ${extra}`);
  for (const [i, write] of writes.entries()) {
    const { run, object, shard, method } = write;
    if (method === "DELETE" && desiredAt(run.commit).some((one) => one.startsWith(`${object}=`)))
      wrong.push(`${object} was deleted while desired`);
    if (method === "DELETE" && ++counts.deletions && !announced.has(object))
      wrong.push(`${object} was deleted, and no merged plan had shown it`);
    const earlier = writes.slice(0, i).filter((other) => other.run !== run);
    if (earlier.some((other) => other.object === object && other.run.commit > run.commit))
      wrong.push(`${object} was rolled back`);
    const isStillGoing = (other) =>
      writes.some((later) => later.run === other.run && later.shard === shard && later.end > write.start);
    if (earlier.some((other) => other.shard === shard && isStillGoing(other)))
      wrong.push(`Two runs overlapped in ${shard}`);
  }
  if (wrong.length > 0) wrong.push(story.join("\n"));
  return { wrong, counts: { ...counts, writes: writes.length } };
}
