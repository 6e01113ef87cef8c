import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { changes, errors, json, messages, world } from "../support/cli.js";
import { configMap, deployment, namespace, vaultSecret, yaml } from "../support/files.js";
import { FakeGitHub } from "../support/forges.js";
import {
  appliedRepo,
  create,
  describeLive,
  get,
  live,
  liveCluster,
  liveEnv,
  patch,
  names,
  planBranch,
  putSecret,
  unique,
} from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";
import {
  digestOf,
  fakeRegistry,
  gitServer,
  openshiftTemplate,
  resourceTemplate,
  saasFile,
  saasShards,
  target,
} from "../support/saas.js";

const maps = async (ns) => (await names(ns, "configmaps")).filter((name) => name !== "kube-root-ca.crt");
const version = (key, name = "c") => ({ "app.yml": openshiftTemplate([configMap(name, { key })]) });

/** The variables of a run whose clock is some days ahead. */
function daysLater(days) {
  const folder = new Repo(scratch());
  folder.write({ "clock.mjs": `const now = Date.now; Date.now = () => now() + ${days * 86_400_000};` });
  return { ...liveEnv(), NODE_OPTIONS: `--import=${pathToFileURL(join(folder.dir, "clock.mjs"))}` };
}

describeLive("promotions", () => {
  async function pipeline() {
    const [stage, prod, source] = [unique("stage"), unique("prod"), Repo.create()];
    const commits = ["one", "two", "three"].map((key) => source.commit(version(key)));
    const saas = (inStage, inProd, promotion = {}, stageFields = {}) => ({
      "data/saas.yml": saasFile(
        "shop",
        [
          resourceTemplate(source.dir, [
            target("stage", inStage, { promotion: { publish: ["staged"] }, ...stageFields }),
            ...(inProd ? [target("prod", inProd, { promotion: { subscribe: ["staged"], ...promotion } })] : []),
          ]),
        ],
        { app: { $ref: "/app.yml" } },
      ),
    });
    const app = (fields = {}) => ({
      "data/app.yml": { $schema: "/app-sre/app-1.yml", name: "shop", codeComponents: [{ url: source.dir, ...fields }] },
    });
    const repo = await appliedRepo({
      "data/stage.yml": namespace(stage),
      "data/prod.yml": namespace(prod),
      ...app(),
      ...saas(commits[0]),
    });
    const verdict = async (files, env = liveEnv()) => {
      const branch = unique("edit");
      repo.branch(branch, files);
      return messages(await json(repo, ["plan", "--head", branch], env));
    };
    return { repo, prod, commits, saas, app, verdict };
  }

  test("a commit goes from stage to production, and an undeployed one is refused", async () => {
    const { repo, prod, commits, saas, verdict } = await pipeline();
    const [one, two, three] = commits;
    const inProd = async () => (await get(prod, "configmaps", "c")).data.key;
    expect(await verdict(saas(one, one))).toBe("");
    repo.commit(saas(two, one));
    expect((await live(repo, "apply")).ok).toBe(true);
    expect(await inProd()).toBe("one");

    repo.branch("skip", saas(two, three));
    const refused = await planBranch(repo, "skip");
    expect(refused.status).toBe(1);
    expect(errors(refused)).toMatchObject([
      { file: "data/saas.yml", message: expect.stringMatching(/cannot be promoted.*has not applied it/) },
    ]);
    repo.merge("skip");
    // Merging past the gate does not help, however often the apply runs.
    for (let run = 0; run < 2; run++) expect((await live(repo, "apply")).status).toBe(1);
    expect(await inProd()).toBe("one");

    repo.commit(saas(two, two));
    expect(changes(await live(repo, "apply"))).toEqual(["update ConfigMap/c"]);
    expect(await inProd()).toBe("two");
  });

  test("soak days, unknown publishers, and blocked and hotfix versions", async () => {
    const { commits, saas, app, verdict } = await pipeline();
    const [one, two] = commits;
    expect(await verdict(saas(one, one, { soakDays: 2 }), daysLater(1.9))).toContain("must soak for 2 days");
    expect(await verdict(saas(one, one, { soakDays: 2 }), daysLater(2.1))).toBe("");
    expect(await verdict(saas(two, two, {}, { disable: true }))).toContain("is unknown: shardgate does not apply it");
    expect(await verdict(saas(one, one, { subscribe: ["staged", "tested"] }))).toContain("channel tested is unknown");
    expect(await verdict({ ...saas(one, one), ...app({ blockedVersions: [one] }) })).toContain("blockedVersions");
    expect(await verdict({ ...saas(one, two), ...app({ hotfixVersions: [two] }) })).toBe("");
  });
});

describeLive("saas files on a cluster", () => {
  test("a branch is followed when it moves, deletions included", async () => {
    const [ns, source] = [unique(), Repo.create(version("one", "old"))];
    const repo = await appliedRepo({
      "data/a.yml": namespace(ns),
      "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, [target("a", "main")])]),
    });
    expect((await get(ns, "configmaps", "old")).metadata.annotations).toMatchObject({
      "qontract.integration": "openshift-saas-deploy",
      "qontract.integration_version": "0.1.0",
      "qontract.caller_name": "shop",
    });
    expect((await live(repo, "apply")).shards).toEqual([]);
    const tip = source.commit(version("two", "new"));
    expect((await live(repo, "drift")).status).toBe(3);
    const applied = await live(repo, "apply");
    expect([applied.ok, changes(applied)]).toEqual([true, ["create ConfigMap/new", "delete ConfigMap/old"]]);
    expect(applied.output).toContain(`follows main, which is at ${tip}`);
    expect((await live(repo, "drift")).status).toBe(0);
  });

  test("a scheduled run follows a branch, and repairs nothing else", async () => {
    const [a, b, source] = [unique(), unique(), Repo.create(version("one"))];
    const pinned = source.git("rev-parse", "HEAD");
    const repo = Repo.create({
      "data/east.yml": await liveCluster(),
      "data/a.yml": namespace(a),
      "data/b.yml": namespace(b),
      "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, [target("a", "main"), target("b", pinned)])]),
    }).withOrigin();
    const [forge, head] = [await FakeGitHub.create(repo, liveEnv()), repo.git("rev-parse", "HEAD")];
    expect((await forge.push(head)).status).toBe(0);
    source.commit(version("two"));
    await patch(b, "configmaps", "c", { data: { key: "edited" } });
    const { status, stdout } = await forge.schedule(head);
    expect([status, stdout]).toEqual([3, expect.stringContaining(`Followed by openshift-saas-deploy shop/east/${a}`)]);
    const values = await Promise.all([a, b].map(async (ns) => (await get(ns, "configmaps", "c")).data.key));
    expect(values).toEqual(["two", "edited"]);
  });

  test("disable never deletes, and delete does", async () => {
    const ns = unique();
    const source = Repo.create(
      Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.yml`, version("x", name)["app.yml"]])),
    );
    const saas = (own) => ({
      "data/saas.yml": saasFile(
        "shop",
        Object.entries(own).map(([name, fields]) =>
          resourceTemplate(source.dir, [target("a", "main", fields)], { name, path: `/${name}.yml` }),
        ),
      ),
    });
    const repo = await appliedRepo({ "data/a.yml": namespace(ns), ...saas({ a: {}, b: {}, c: {} }) });
    const after = async (own) => {
      repo.commit(saas(own));
      expect((await live(repo, "apply")).ok).toBe(true);
      return maps(ns);
    };
    repo.branch("mixed", saas({ renamed: { disable: true }, b: { delete: true }, c: {} }));
    expect(changes(await planBranch(repo, "mixed", "--check", "offline"))).toEqual(["delete ConfigMap/b"]);
    expect(await after({ renamed: { disable: true }, b: { delete: true }, c: {} })).toEqual(["a", "c"]);
    expect(changes(await live(repo, "apply", "--all"))).toEqual([]);
    expect(await after({ a: { disable: true }, c: { disable: true } })).toEqual(["a", "c"]);
    expect(await after({ a: { disable: true }, c: { delete: true } })).toEqual(["a"]);
  });

  test("another saas file's object needs takeover, and a renamed file keeps its objects", async () => {
    const [ns, source] = [unique(), Repo.create(version("one"))];
    const saas = (name, fields = {}) => saasFile(name, [resourceTemplate(source.dir, [target("a", "main")])], fields);
    const repo = await appliedRepo({ "data/a.yml": namespace(ns), "data/first.yml": saas("first") });
    const { uid } = (await get(ns, "configmaps", "c")).metadata;
    const caller = async () => {
      expect((await live(repo, "apply")).ok).toBe(true);
      const { metadata } = await get(ns, "configmaps", "c");
      expect(metadata.uid).toBe(uid);
      return metadata.annotations["qontract.caller_name"];
    };
    repo.commit({ "data/first.yml": saas("renamed") });
    expect(await caller()).toBe("renamed");
    repo.branch("rival", { "data/second.yml": saas("second") });
    expect(messages(await planBranch(repo, "rival"))).toContain("ConfigMap/c belongs to the saas file renamed");
    repo.commit({ "data/second.yml": saas("second", { takeover: true }) });
    expect(await caller()).toBe("second");
    repo.commit({ "data/first.yml": null });
    expect(await caller()).toBe("second");
  });

  test("qontract-reconcile's objects are adopted without a write, whatever their promotion", async () => {
    const [ns, source] = [unique(), Repo.create(version("one"))];
    const repo = await appliedRepo({ "data/a.yml": namespace(ns) });
    const annotations = {
      "qontract.integration": "openshift-saas-deploy",
      "qontract.integration_version": "0.1.0",
      "qontract.caller_name": "shop",
      "qontract.sha256sum": digestOf(
        '{"apiVersion": "v1", "data": {"key": "one"}, "kind": "ConfigMap", "metadata": {"annotations": {}, "name": "c"}}',
      ).slice(7),
    };
    await create(ns, "configmaps", configMap("c", { key: "one" }, { annotations }));
    repo.commit({
      "data/saas.yml": saasFile("shop", [
        resourceTemplate(source.dir, [target("a", "main", { promotion: { subscribe: ["elsewhere"] } })]),
      ]),
    });
    const applied = await live(repo, "apply");
    expect([applied.ok, changes(applied)]).toEqual([true, []]);
  });

  test("secret and generated parameters reach the cluster and no output, and a generated one stays", async () => {
    const ns = unique();
    const secret = {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "s" },
      stringData: { made: "${MADE}", given: "${PASSWORD}" },
    };
    const source = Repo.create({
      "app.yml": openshiftTemplate(
        [configMap("c", { url: "${URL}" }), secret],
        ["URL", "PASSWORD", { name: "MADE", generate: "expression", from: "x[a-f\\d]{16}" }],
      ),
      "chart/Chart.yaml": { apiVersion: "v2", name: "web", version: "1.0.0" },
      "chart/templates/c.yaml": yaml(configMap("chart", { upper: "{{ upper .Values.PASSWORD }}" })),
    });
    const path = await putSecret({ password: "canary-one" });
    await putSecret({ password: "canary-two" }, path);
    const chart = world.builders
      ? [resourceTemplate(source.dir, [target("a", "main")], { name: "chart", provider: "helm", path: "/chart" })]
      : [];
    const saas = (version) => ({
      "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, [target("a", "main")]), ...chart], {
        allowedSecretParameterPaths: ["secret"],
        parameters: { URL: "db://user:${PASSWORD}@host", PASSWORD: "plain" },
        secretParameters: [{ name: "PASSWORD", secret: { path, field: "password", version } }],
      }),
    });
    const repo = await appliedRepo({ "data/a.yml": namespace(ns), ...saas(1) });
    const { made } = (await get(ns, "secrets", "s")).data;
    expect(atob(made)).toMatch(/^x[a-f\d]{16}$/);
    expect(changes(await live(repo, "plan", "--all"))).toEqual([]);
    repo.branch("rotate", saas(2));
    const plan = await planBranch(repo, "rotate");
    if (world.builders)
      expect(plan.shards).toMatchObject([
        { checked: "offline", notes: expect.arrayContaining([expect.stringContaining("no secret parameters")]) },
      ]);
    repo.merge("rotate");
    const applied = await live(repo, "apply");
    expect((await get(ns, "configmaps", "c")).data.url).toBe("db://user:canary-two@host");
    expect((await get(ns, "secrets", "s")).data).toEqual({ made, given: btoa("canary-two") });
    if (world.builders) expect((await get(ns, "configmaps", "chart")).data.upper).toBe("CANARY-TWO");
    expect(plan.output + applied.output).not.toMatch(new RegExp(`canary|${btoa("canary")}|${atob(made)}`, "i"));
  });

  test("images must exist, digests are looked up, and logins go only where the base sends them", async () => {
    const [ns, source] = [unique(), Repo.create()];
    const release = (image, parameters) =>
      source.commit({
        "app.yml": openshiftTemplate([deployment("web", { image }, { replicas: 0 })], ["REGISTRY_IMG", ...parameters]),
      });
    const [built, unbuilt] = [
      release("${REPO_DIGEST}", ["REPO_DIGEST"]),
      release("${REGISTRY_IMG}:${IMAGE_TAG}", ["IMAGE_TAG"]),
    ];
    const image = `shop/web:${built.slice(0, 7)}`;
    const [registry, strangeRegistry] = [await fakeRegistry([image], "robot:pull-token"), await fakeRegistry([image])];
    const [server, strangeServer] = [await gitServer(source, "code-token"), await gitServer(source, "code-token")];
    const authentication = {
      code: { path: await putSecret({ token: "code-token" }), field: "token", version: 1 },
      image: { path: await putSecret({ user: "robot", token: "pull-token" }), field: "all", version: 1 },
    };
    const saas = (ref, { host } = registry, { url } = server) => ({
      "data/saas.yml": saasFile("shop", [resourceTemplate(url, [target("a", ref)])], {
        authentication,
        imagePatterns: [`${host}/shop`],
        parameters: { REGISTRY_IMG: `${host}/shop/web` },
      }),
    });
    const repo = await appliedRepo({ "data/a.yml": namespace(ns), ...saas(built) });
    expect((await get(ns, "deployments", "web")).spec.template.spec.containers[0].image).toBe(
      `${registry.host}/shop/web@${digestOf(image)}`,
    );
    repo.branch("early", saas(unbuilt));
    expect(messages(await planBranch(repo, "early"))).toContain(`shop/web:${unbuilt.slice(0, 7)} does not exist`);
    for (const [branch, files] of Object.entries({
      registry: saas(built, strangeRegistry),
      code: saas(built, registry, strangeServer),
    })) {
      repo.branch(branch, files);
      const [shard] = saasShards(await planBranch(repo, branch));
      expect(shard).toMatchObject({ status: "ok", checked: "offline", changes: [] });
      expect(shard.notes.join()).toContain("authentication is new for");
    }
    expect([...strangeRegistry.requests, ...strangeServer.requests.filter(({ password }) => password)]).toEqual([]);
  });

  test("a Deployment's Secrets, ConfigMaps and keys must be planned or live", async () => {
    const [ns, registry] = [unique(), await fakeRegistry(["web:1"])];
    const env = [
      { name: "A", valueFrom: { secretKeyRef: { name: "db", key: "password" } } },
      { name: "B", valueFrom: { configMapKeyRef: { name: "c", key: "${KEY}" } } },
      { name: "C", valueFrom: { secretKeyRef: { name: "absent", key: "x", optional: true } } },
    ];
    const source = Repo.create({
      "app.yml": openshiftTemplate(
        [configMap("c"), deployment("web", { image: `${registry.host}/web:1`, env }, { replicas: 0 })],
        ["KEY"],
      ),
    });
    const saas = (KEY, fields = {}) => ({
      "data/saas.yml": saasFile("shop", [resourceTemplate(source.dir, [target("a", "main")])], {
        imagePatterns: [registry.host],
        parameters: { KEY },
        ...fields,
      }),
    });
    const repo = await appliedRepo({ "data/a.yml": namespace(ns) });
    const problems = async (files) => {
      repo.branch("add", files);
      return errors(await planBranch(repo, "add")).map(({ message }) => message.split(",")[0]);
    };
    expect(await problems(saas("typo"))).toEqual([
      "Deployment/web needs Secret/db",
      "Deployment/web needs the key typo of ConfigMap/c",
    ]);
    expect(await problems(saas("typo", { validatePlannedData: false }))).toEqual([]);
    const path = await putSecret({ password: "secret-value" });
    expect(
      await problems({ ...saas("key"), "data/a.yml": namespace(ns, [vaultSecret(path, { name: "db", version: 1 })]) }),
    ).toEqual([]);
  });
});
