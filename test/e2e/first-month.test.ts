import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kubeconfig } from "../../scripts/services.mjs";
import { json, world } from "../support/cli.js";
import { FakeGitHub, FakeGitLab } from "../support/forges.js";
import { isWrite, send, serve } from "../support/http.js";
import { awsEnv, get, kube, liveEnv, putSecret, unique } from "../support/live.js";
import { rollOut } from "../support/namespaces.js";
import { privateNetwork, privateTls } from "../support/private-network.js";
import { Repo, scratch } from "../support/repo.js";
import { realFiles } from "../support/shared.js";
import { LONG } from "../support/tags.js";

const boutique = realFiles("online-boutique");
const read = (repo, file) => readFileSync(join(repo.dir, file), "utf8");

/** A cluster as EKS gives it: a context named by ARN, and a token from a program that is good for 30 requests. */
async function eksCluster(name) {
  const [folder, uses] = [scratch(), new Map()];
  const { url } = await serve((request) => {
    const token = request.headers.authorization;
    // Those in flight when a token expires still count as early ones.
    if (uses.set(token, (uses.get(token) ?? 0) + 1).get(token) > 30)
      return { status: 401, body: { message: "Unauthorized" } };
    return send(world.kubernetes.server + request.url, {
      ...request,
      headers: { ...request.headers, authorization: `Bearer ${world.kubernetes.token}` },
    });
  }, privateTls());
  const credential =
    '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"%s","expirationTimestamp":"2999-01-01T00:00:00Z"}}';
  const exec = {
    apiVersion: "client.authentication.k8s.io/v1",
    command: "sh",
    args: ["-c", `printf '${credential}' token-$$`],
  };
  const arn = `arn:aws:eks:us-east-1:123456789012:cluster/${name}`;
  const config = {
    clusters: [{ name: arn, cluster: { server: url, "certificate-authority": world.kubernetes.ca } }],
    users: [{ name: arn, user: { exec } }],
    contexts: [{ name: arn, context: { cluster: arn, user: arn } }],
  };
  writeFileSync(join(folder, "config"), JSON.stringify(config));
  return { file: join(folder, "config"), uses };
}

describe.skipIf(!world.kubernetes || !world.builders || !boutique)(
  "a team on GitHub, with Kustomize, EKS and no Vault",
  () => {
    test("installs shardgate, merges to staging, and approves production", async () => {
      const [staging, production] = [await eksCluster("staging"), await eksCluster("production")];
      const names = { staging: unique("shop"), production: unique("shop") };
      const repo = Repo.create({ ".github/CODEOWNERS": "" });
      cpSync(join(boutique, "kustomize", "base"), join(repo.dir, "base"), { recursive: true });
      const admin = join(scratch(), "kubeconfig");
      writeFileSync(admin, kubeconfig(world.kubernetes, ["admin"]));
      for (const [overlay, name] of Object.entries(names)) {
        repo.commit({ [`overlays/${overlay}/kustomization.yaml`]: { namespace: name, resources: ["../../base"] } });
        await kube("/api/v1/namespaces", { method: "POST", body: { metadata: { name } } });
        execFileSync(
          world.tools.kubectl,
          ["--kubeconfig", admin, "--cache-dir", scratch(), "apply", "-k", `overlays/${overlay}`],
          { cwd: repo.dir, stdio: "pipe" },
        );
      }
      rollOut(...Object.values(names));
      const env = { KUBECONFIG: `${staging.file}:${production.file}` };
      const forge = await FakeGitHub.create(repo.withOrigin(), env);

      const { written } = await json(repo, ["init"], env);
      expect(repo.git("status", "--short")).not.toMatch(/^ ?[MD]/m);
      expect(written).toContain(`data/namespaces/production/${names.production}.yml`);
      expect(read(repo, ".github/workflows/shardgate.yml")).toMatch(
        /_INSTALL_KUSTOMIZE: https[^]*environment: production[^]*stage: production/,
      );
      expect(await json(repo, ["doctor"], env)).toMatchObject({ status: 0 });
      repo.branch("install", {});
      expect((await forge.propose("install")).status).toBe(0);
      expect(forge.posted()).toEqual([expect.stringContaining("This installs shardgate")]);
      const generation = async (stage) => (await get(names[stage], "deployments", "frontend")).spec.template;
      const before = await generation("production");
      const installed = forge.merge("install");
      expect((await forge.push(installed)).outputs).toMatchObject({ ok: "true", awaiting: '["production"]' });
      forge.approve("production");
      expect((await forge.push(installed, { stage: "production" })).status).toBe(0);
      expect(await generation("production")).toEqual(before);
      expect([...staging.uses.values()].some((count) => count > 30)).toBe(true);

      repo.branch("release", {
        "base/frontend.yaml": read(repo, "base/frontend.yaml").replace(/(image: \S*frontend)\S*/, "$1:next"),
      });
      await forge.propose("release", { request: 2 });
      expect(forge.posted(2)[0]).toMatch(/Plan: 2 to update[^]*waits for an approval[^]*the same in 2 shards/);
      const released = forge.merge("release", 2);
      await forge.push(released);
      const images = async () =>
        [await generation("staging"), await generation("production")].map(({ spec }) =>
          spec.containers[0].image.endsWith(":next"),
        );
      expect([await images(), forge.posted(2)[0]]).toEqual([
        [true, false],
        expect.stringMatching(/Applied: 1 updated[^]*production is awaiting approval/),
      ]);
      await forge.push(released, { stage: "production" });
      expect([await images(), forge.posted(2)[0]]).toEqual([
        [true, true],
        expect.stringMatching(/Applied: 1 updated[^]*Applied to production: 1 updated/),
      ]);
      expect(forge.posted(2)[0]).not.toContain("awaiting approval");
    });
  },
);

describe.skipIf(!world.kubernetes)("a team on its own GitLab, behind a proxy, that runs qontract-reconcile", () => {
  test("observes its fleet, and then hands one cluster over", LONG, async () => {
    const [network, writes, out] = [await privateNetwork(), [], join(scratch(), "fleet")];
    const server = await network.host((request) => {
      if (isWrite(request) && !request.url.includes("accessreviews")) writes.push(request.url);
      return send(world.kubernetes.server + request.url, request);
    });
    execFileSync(process.execPath, ["scripts/make-fleet.mjs", out, "--namespaces", "40", "--server", server]);
    for (const [path, data] of Object.entries(JSON.parse(readFileSync(join(out, "secrets.json"), "utf8"))))
      await putSecret(path.includes("/clusters/") ? { token: world.kubernetes.token } : data, path);
    const repo = new Repo(join(out, "repo")).withOrigin();
    const [vault, aws] = [await network.front(world.vault.address), await network.front(world.aws.endpoint)];
    const env = { ...network.env, ...liveEnv(), VAULT_ADDR: vault, ...awsEnv(aws) };
    const forge = Object.assign(await new FakeGitLab(repo, env).listen(network.host), { isGitServed: true });

    expect(await json(repo, ["init", "--forge", "gitlab"])).toMatchObject({
      written: expect.arrayContaining([".gitlab-ci.yml"]),
    });
    const offline = await json(repo, ["doctor", "--check", "offline"]);
    expect(offline.unused).toContainEqual(expect.objectContaining({ schema: "/dependencies/jira-server-1.yml" }));
    expect(offline.shards.filter(({ safe, mode }) => !safe || mode !== "observe")).toEqual([]);
    repo.branch("install", {});
    expect((await forge.propose("install")).status).toBe(0);
    expect(forge.posted()).toEqual([expect.stringMatching(/Observed only[^]*This installs shardgate/)]);
    const installed = forge.merge("install");
    expect((await forge.push(installed)).status).toBe(0);
    expect((await forge.job(installed, {}, {}, "doctor")).stdout).toMatch(
      /ok +forge[^]*ok +ledger[^]*ok +Vault[^]*ok +cluster cluster-0/,
    );

    await forge.propose("one-resource", { request: 2 });
    expect((await forge.push(forge.merge("one-resource", 2))).status).toBe(0);
    expect([writes, forge.posted(2)]).toEqual([[], [expect.stringContaining("Observed only")]]);

    const settings = read(repo, "shardgate.yml").replace('# - { shard: "my-cluster/*"', '- { shard: "cluster-1/*"');
    repo.branch("hand-over", {
      "shardgate.yml": `${settings}ledger: { type: dynamodb, table: ${unique("ledger")} }\n`,
    });
    expect((await forge.propose("hand-over", { request: 3 })).status).toBe(0);
    const handedOver = forge.merge("hand-over", 3);
    await json(repo, ["init", "--forge", "gitlab"], env);
    expect((await forge.push(handedOver)).status).toBe(0);
    const namespaces = new Set(writes.map((url) => /namespaces\/([^/?]+)/.exec(url)[1]));
    const { shards } = await json(repo, ["render", "--cluster", "cluster-1", "--integration", "openshift-namespaces"]);
    expect([...namespaces].map((name) => `cluster-1/${name}`).sort()).toEqual(shards.map(({ shard }) => shard));
    expect(new Set(network.tunnels)).toEqual(new Set([server, vault, aws, forge.url]));
  });
});
