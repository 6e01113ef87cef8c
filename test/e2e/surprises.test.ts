import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { changes, messages } from "../support/cli.js";
import { configMap, deployment, namespace, volumeClaim } from "../support/files.js";
import { create, describeLive, get, kube, live, names, pathOf, planBranch, unique } from "../support/live.js";
import { annotated, namespaces, object } from "../support/namespaces.js";
import { range } from "../support/random.js";
import { Repo } from "../support/repo.js";
import { openshiftTemplate, resourceTemplate, saasFile, target } from "../support/saas.js";
import { LONG } from "../support/tags.js";

const kept = configMap("kept");
const wanted = (report) => report.shards.flatMap(({ approvalsWanted }) => approvalsWanted);

function proposeFiles(repo, files, ...flags) {
  const branch = unique("work");
  repo.branch(branch, files);
  return planBranch(repo, branch, ...flags);
}

describeLive("a merge that changes only the settings", () => {
  test("has in its plan what a dropped forget, an enforced shard or a new approval sets off", async () => {
    const first = {
      forgotten: [kept, configMap("a")],
      observed: [configMap("b")],
      held: [kept, volumeClaim("c")],
      adopted: [kept],
    };
    const { ns, repo, apply, drift, filesOf } = await namespaces(first);
    await apply();
    const observe = { modes: [{ shard: `east/${ns.observed}`, mode: "observe" }] };
    repo.commit({ ...filesOf({ held: [kept] }), "data/observed.yml": null, "shardgate.yml": observe });
    await apply();
    await kube(pathOf(ns.adopted, "configmaps", "kept"), {
      method: "PUT",
      body: configMap("kept", { key: "by hand" }),
    });
    const approvals = wanted(await drift("--shard", `east/${ns.adopted}`)).concat(wanted(await apply()));
    expect(approvals.map(({ object }) => object)).toEqual(["ConfigMap/kept", "PersistentVolumeClaim/c"]);
    // This merge's run is dropped.
    repo.commit({
      ...filesOf({ forgotten: [kept] }),
      "shardgate.yml": { ...observe, forget: [{ shard: `east/${ns.forgotten}` }] },
    });

    const settings = { "shardgate.yml": { approvals } };
    const deletions = ["delete ConfigMap/a", "delete ConfigMap/b", "delete PersistentVolumeClaim/c"];
    expect(changes(await proposeFiles(repo, settings, "--check", "offline"))).toEqual(deletions);
    expect(changes(await proposeFiles(repo, settings))).toEqual([...deletions, "update ConfigMap/kept"]);
    repo.commit(settings);
    expect(changes(await apply())).toEqual([...deletions, "update ConfigMap/kept"]);
  });
});

describeLive("an object that is handed over", () => {
  test("keeps its release's delete hooks from running, also once its heir has it", async () => {
    const role = object("rbac.authorization.k8s.io/v1", "ClusterRole", unique("role"));
    const hook = annotated(configMap("farewell"), { "argocd.argoproj.io/hook": "PostDelete" });
    const { ns, repo, apply, filesOf } = await namespaces({ a: [role, configMap("left"), hook], b: [kept] });
    await apply();
    const move = { ...filesOf({ b: [kept, role] }), "data/a.yml": namespace(ns.a) };
    const planned = changes(await proposeFiles(repo, move), `east/${ns.a}`);
    expect(planned).toEqual(["delete ConfigMap/left"]);
    repo.commit(move);
    await apply("--namespace", ns.b);
    expect(changes(await apply(), `east/${ns.a}`)).toEqual(planned);
  });

  test("stays while its heir is only observed, and the merge that takes it from the heir shows its deletion", async () => {
    const { ns, repo, apply, filesOf } = await namespaces({ a: [kept, configMap("moved")] }, () => ({
      modes: [{ integration: "openshift-saas-deploy", mode: "observe" }],
    }));
    await apply();
    const source = Repo.create({ "app.yml": openshiftTemplate([configMap("moved")]) });
    repo.commit({
      ...filesOf({ a: [kept] }),
      "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, [target("a", "main")])]),
    });
    await apply();
    await apply();
    expect(await names(ns.a, "configmaps")).toContain("moved");
    expect(changes(await proposeFiles(repo, { "data/saas.yml": null }), `east/${ns.a}`)).toEqual([
      "delete ConfigMap/moved",
    ]);
  });
});

describeLive("what a deletion takes along", () => {
  test("is shown and guarded, through any chain of owners, and can be forgotten", async () => {
    const policy = { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete", whenScaled: "Delete" } };
    const database = (replicas) => ({
      ...deployment(
        "db",
        {},
        {
          ...policy,
          replicas,
          volumeClaimTemplates: [{ ...volumeClaim("rows"), apiVersion: undefined, kind: undefined }],
        },
      ),
      kind: "StatefulSet",
    });
    const plain = (body) => JSON.parse(JSON.stringify(body));
    const { ns, repo, apply, propose, merge, shard } = await namespaces({
      a: [kept, plain(database(2)), configMap("anchor")],
    });
    await apply();
    const ownedBy = (body, { apiVersion, kind, metadata: { name, uid } }) => ({
      ...body,
      metadata: { ...body.metadata, ownerReferences: [{ apiVersion, kind, name, uid }] },
    });
    await create(
      ns.a,
      "persistentvolumeclaims",
      ownedBy(volumeClaim("rows-db-0"), await get(ns.a, "statefulsets", "db")),
    );
    const between = await create(
      ns.a,
      "deployments",
      ownedBy(deployment("between"), await get(ns.a, "configmaps", "anchor")),
    );
    await create(ns.a, "persistentvolumeclaims", ownedBy(volumeClaim("far"), between));
    const blocked = (report) =>
      shard(report, "a")
        .changes.flatMap(({ name, blocked }) => (blocked ? name : []))
        .sort();
    expect(blocked(await propose({ a: [kept, plain(database(1)), configMap("anchor")] }))).toEqual(["rows-db-1"]);
    expect(blocked(await propose({ a: [kept] }, "--check", "offline"))).toEqual(["rows-db-*"]);
    expect(blocked(await merge({ a: [kept] }))).toEqual(["far", "rows-db-0"]);

    const forget = [{ shard: "*", object: "PersistentVolumeClaim/far" }];
    repo.commit({ "shardgate.yml": { forget, approvals: [{ shard: "*", object: "PersistentVolumeClaim/rows-*" }] } });
    expect(changes(await apply())).toEqual([
      "delete ConfigMap/anchor",
      "delete PersistentVolumeClaim/rows-db-0",
      "delete StatefulSet/db",
    ]);
    expect((await get(ns.a, "persistentvolumeclaims", "far")).metadata.ownerReferences).toBeUndefined();
  });
});

describeLive("a suggested approval", () => {
  test("is one entry, which holds from an offline plan, for that change alone, and once", LONG, async () => {
    const all = [kept, volumeClaim("data"), ...range(26).map((i) => configMap(`old-${i}`))];
    const { repo, apply, propose, merge, filesOf } = await namespaces({ a: all });
    await apply();
    const few = { a: all.slice(0, 2) };
    const approvals = wanted(await propose(few, "--check", "offline"));
    expect(approvals).toHaveLength(1);
    repo.commit({ "shardgate.yml": { approvals } });
    expect((await propose({ a: [kept] })).status).toBe(1);
    expect(changes(await merge(few))).toHaveLength(26);
    await merge({ a: all });
    const again = wanted(await propose(few));
    expect(again).toEqual([{ ...approvals[0], change: `${approvals[0].change}.2` }]);
    repo.commit({ ...filesOf(few), "shardgate.yml": { approvals: [...approvals, ...again] } });
    expect((await apply()).ok).toBe(true);
  });
});

describeLive("installations", () => {
  test("two in one namespace leave each other's objects alone, also after a rename", async () => {
    const { ns, repo, apply, merge, filesOf } = await namespaces({ a: [configMap("ours"), configMap("old")] }, () => ({
      approvals: [{ shard: "*" }],
    }));
    const fork = repo.withOrigin().fork();
    fork.commit({ ...filesOf({ a: [configMap("theirs")] }), "shardgate.yml": {} });
    await apply();
    expect(changes(await live(fork, "apply"))).toEqual(["create ConfigMap/theirs"]);
    renameSync(repo.origin, `${fork.dir}/.git/renamed`);
    repo.git("remote", "set-url", "origin", `${fork.dir}/.git/renamed`);
    expect(changes(await merge({ a: [configMap("ours")] }))).toEqual(["delete ConfigMap/old"]);
    expect(await names(ns.a, "configmaps")).toEqual(["ours", "theirs"]);
    const taking = await proposeFiles(fork, filesOf({ a: [configMap("theirs"), configMap("ours")] }));
    expect(taking.shards[0].changes).toMatchObject([
      { name: "ours", blocked: expect.stringContaining("another installation") },
    ]);
  });

  test("after a lost ledger, the last object of a kind and those of a removed shard are named as orphans", async () => {
    const robot = object("v1", "ServiceAccount", "robot");
    const { ns, repo, apply, filesOf } = await namespaces({ a: [kept, robot], gone: [configMap("left")] });
    await apply();
    repo.commit({ ...filesOf({ a: [kept] }), "data/gone.yml": namespace(ns.gone) });
    repo.git("update-ref", "-d", "refs/shardgate/ledger");
    const report = await apply();
    expect([messages(report), changes(report)]).toEqual(["", []]);
    expect(report.output).toContain(`kubectl delete -n ${ns.a} ServiceAccount/robot`);
    expect(report.output).toContain(`kubectl delete -n ${ns.gone} ConfigMap/left`);
  });

  test("orphans are named once, also on a cluster that has no objects left in Git, and under a filter", async () => {
    const { ns, repo, apply, drift, filesOf } = await namespaces({ a: [kept], gone: [configMap("left")] });
    await apply();
    const commands = ({ shards }) =>
      shards.flatMap(({ notes }) => notes.flatMap((note) => note.match(/kubectl delete [^`]+/g) ?? [])).sort();
    const [ofEmptied, ofGone] = [
      `kubectl delete -n ${ns.a} ConfigMap/kept`,
      `kubectl delete -n ${ns.gone} ConfigMap/left`,
    ];
    repo.commit({ "data/a.yml": namespace(ns.a), "data/gone.yml": null });
    repo.git("update-ref", "-d", "refs/shardgate/ledger");
    const report = await apply();
    expect([messages(report), changes(report), commands(report)]).toEqual(["", [], [ofEmptied, ofGone]]);
    expect(commands(await drift())).toEqual([ofEmptied, ofGone]);
    repo.commit(filesOf({ a: [kept] }));
    expect(commands(await drift())).toEqual([ofGone]);
    expect(commands(await drift("--integration", "openshift-resources"))).toEqual([ofGone]);
  });
});
