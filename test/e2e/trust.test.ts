import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changes, json, messages, resourcesShard, world } from "../support/cli.js";
import { configMap, deployment, namespace, resource, template, vaultSecret, yaml } from "../support/files.js";
import { FakeGitHub } from "../support/forges.js";
import { proxy, send } from "../support/http.js";
import {
  appliedRepo,
  awsEnv,
  describeLive,
  get,
  live,
  liveCluster,
  liveEnv,
  planBranch,
  putSecret,
  unique,
} from "../support/live.js";
import { Repo } from "../support/repo.js";

const lookingUp = (path, field = "token") =>
  yaml(configMap("c", { key: "@" })).replace("'@'", `"{{ vault('${path}', '${field}') }}"`);
const notes = (report) => report.shards.flatMap((shard) => shard.notes).join("\n");

describeLive("a merge request", () => {
  test("gets no credentials for a connection that it adds or changes, unless the head is trusted", async () => {
    const [ns, elsewhere, east] = [unique(), await proxy(world.kubernetes.server), await liveCluster()];
    const repo = await appliedRepo({
      "data/east.yml": east,
      "data/a.yml": namespace(ns, [resource("/c.yml")]),
      "resources/c.yml": configMap("c"),
    });
    const changed = [
      { serverUrl: elsewhere.url },
      { insecureSkipTLSVerify: false },
      { automationToken: (await liveCluster()).automationToken },
    ];
    for (const [i, fields] of changed.entries()) {
      repo.branch(`work${i}`, { "data/east.yml": { ...east, ...fields } });
      const plan = await planBranch(repo, `work${i}`);
      expect(plan.shards.map(({ checked }) => checked)).toEqual(["offline", "offline"]);
      expect(notes(plan)).toContain("gets no credentials before it is merged");
    }
    expect(elsewhere.requests).toEqual([]);
    expect(resourcesShard(await planBranch(repo, "work0", "--trust-head")).checked).toBe("server");
  });

  test("cannot loosen its own settings, or take its shards out of the gate", async () => {
    const repo = await appliedRepo({
      "data/a.yml": namespace(unique(), [resource("/web.yml")]),
      "resources/web.yml": deployment("web"),
    });
    repo.branch("work", {
      "shardgate.yml": { check: "offline", modes: [{ mode: "ignore" }] },
      "resources/web.yml": deployment("web", {}, { replicas: -1 }),
    });
    expect(await planBranch(repo, "work")).toMatchObject({
      status: 1,
      notes: [expect.stringMatching(/from the merge on: check, modes/)],
    });
  });

  test("cannot newly read a cluster's credential, or a path outside those that the base allows", async () => {
    const [ns, east, vault] = [unique(), await liveCluster(), await proxy(world.vault.address)];
    const [inside, outside] = [
      await putSecret({ token: "inside" }, `secret/${unique("shop")}`),
      await putSecret({ token: "outside" }),
    ];
    const repo = await appliedRepo({ "data/east.yml": east, "data/a.yml": namespace(ns) });
    const plan = (name, entry, files = {}) => {
      repo.branch(name, { "data/a.yml": namespace(ns, [entry]), ...files });
      return json(repo, ["plan", "--head", name], { ...liveEnv(), VAULT_ADDR: vault.url });
    };
    expect(notes(await plan("secret", vaultSecret(`${east.automationToken.path}/`, { name: "s" })))).toContain(
      "is the credential of a cluster",
    );
    expect(
      notes(await plan("lookup", template("/c.yml"), { "resources/c.yml": lookingUp(east.automationToken.path) })),
    ).toContain("is the credential of a cluster");
    repo.commit({ "shardgate.yml": { vault: { planPaths: ["secret/shop-*"] } } });
    expect(notes(await plan("outside", vaultSecret(outside)))).toContain("outside vault.planPaths");
    expect(vault.requests.filter(({ url }) => url.includes(outside.slice("secret/".length)))).toEqual([]);
    expect((await plan("inside", vaultSecret(inside))).shards).toMatchObject([{ checked: "server" }]);
  });
});

describeLive("a secret in an ordinary object", () => {
  test("shows in no output: not when it rotates, when its lookup goes, or when the server echoes it", async () => {
    const canaries = ["Zq7old-9fK2xW", "Vb4new-3hT8mY"];
    const [ns, cluster, path] = [
      unique(),
      await proxy(world.kubernetes.server),
      await putSecret({ token: canaries[0] }),
    ];
    const web = (value, image) =>
      yaml(deployment("web", { image, env: [{ name: "TOKEN", value: "@" }] })).replace("'@'", `"${value}"`);
    const lookup = `{{ vault('${path}', 'token') }}`;
    const files = {
      "data/a.yml": namespace(ns, [template("/c.yml"), template("/web.yml")]),
      "resources/c.yml": lookingUp(path),
      "resources/web.yml": web(lookup, "web:1"),
    };
    const repo = (await appliedRepo(files, { server: cluster.url })).withOrigin();
    const forge = await FakeGitHub.create(repo, liveEnv());
    const outputs = async (edits) => {
      repo.branch("work", edits);
      const { stdout, stderr, summary, folder } = await forge.propose("work");
      const text = [
        stdout,
        stderr,
        summary,
        ...forge.posted(),
        ...readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")),
      ].join("\n");
      for (const form of canaries.flatMap((canary) => [canary, btoa(canary)])) expect(text).not.toContain(form);
      return text;
    };
    await putSecret({ token: canaries[1] }, path);
    expect(await outputs({ "resources/web.yml": web(lookup, "web:2") })).toMatch(
      /image: web:2[^]*data.key: \(hidden, changed\)/,
    );
    expect(await outputs({ "resources/web.yml": web("plain", "web:2"), "resources/c.yml": configMap("c") })).toContain(
      "value: plain",
    );
    const message = `Invalid value: ${canaries} or ${canaries.map((canary) => btoa(canary))}`;
    cluster.intercept = ({ method }) => (method === "PATCH" ? { status: 422, body: { message } } : undefined);
    expect(await outputs({})).toContain("The API server refuses");
  });
});

describeLive("with no Vault", () => {
  test("a reference can name a listed CI variable or a secret in Secrets Manager, and both are masked", async () => {
    const [ns, name] = [unique(), unique("shop/db")];
    const headers = {
      "x-amz-target": "secretsmanager.CreateSecret",
      "content-type": "application/x-amz-json-1.1",
      authorization: "AWS4-HMAC-SHA256 Credential=testing/20300101/us-east-1/secretsmanager/aws4_request",
    };
    await send(world.aws.endpoint, {
      method: "POST",
      headers,
      body: JSON.stringify({ Name: name, SecretString: '{"password":"managed-canary"}' }),
    });
    const repo = Repo.create({
      "shardgate.yml": { secrets: { variables: ["SHOP_*"] } },
      "data/east.yml": {
        ...(await liveCluster()),
        automationToken: { path: "env:SHOP_CLUSTER", field: "SHOP_CLUSTER" },
      },
      "data/a.yml": namespace(ns, [vaultSecret(`aws-sm:${name}`, { name: "db" }), template("/c.yml")]),
      "resources/c.yml": lookingUp("env:SHOP_KEY", "SHOP_KEY"),
    });
    const env = { ...awsEnv(), SHOP_CLUSTER: world.kubernetes.token, SHOP_KEY: "variable-canary" };
    const [plan, apply] = [await json(repo, ["plan", "--all"], env), await json(repo, ["apply"], env)];
    expect(changes(apply)).toEqual(["create ConfigMap/c", `create Namespace/${ns}`, "create Secret/db"]);
    expect(plan.output + apply.output).not.toMatch(/canary/);
    expect([(await get(ns, "configmaps", "c")).data, (await get(ns, "secrets", "db")).data]).toEqual([
      { key: "variable-canary" },
      { password: btoa("managed-canary") },
    ]);

    expect(messages(await json(repo, ["apply", "--all"], { ...env, SHOP_KEY: "" }))).toContain("SHOP_KEY is not set");
    repo.branch("work", {
      "resources/c.yml": lookingUp("env:AWS_SECRET_ACCESS_KEY", "AWS_SECRET_ACCESS_KEY"),
      "shardgate.yml": { secrets: { variables: ["*"] } },
    });
    expect(notes(await json(repo, ["plan", "--head", "work"], env))).toContain("does not list AWS_SECRET_ACCESS_KEY");
    expect((await live(repo, "status")).shards).toMatchObject([{ state: "failed" }]);
  });
});
