import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { json, messages, run, start } from "../support/cli.js";
import { cluster, configMap, namespace, resource, yaml } from "../support/files.js";
import { serve } from "../support/http.js";
import { Repo, scratch } from "../support/repo.js";

const NOWHERE = "https://127.0.0.1:1";

const repoOn = (serverUrl, files = {}) =>
  Repo.create({
    "data/east.yml": cluster("east", { serverUrl }),
    "data/a.yml": namespace("a", [resource("/a.yml")]),
    "resources/a.yml": configMap("a"),
    ...files,
  });

function kubeconfig(user, server = {}) {
  const KUBECONFIG = join(scratch(), "config");
  const clusters = [{ name: "east", cluster: { server: NOWHERE, ...server } }];
  const contexts = [{ name: "east", context: { cluster: "east", user: "east" } }];
  writeFileSync(KUBECONFIG, yaml({ clusters, contexts, users: [{ name: "east", user }] }));
  return { KUBECONFIG };
}

const plugIn = (command, ...args) => ({ exec: { apiVersion: "client.authentication.k8s.io/v1", command, args } });

test("what a login lacks is named", async () => {
  const [repo, folder] = [repoOn(NOWHERE), scratch()];
  const absent = join(folder, "absent");
  for (const [env, words] of [
    [{ KUBECONFIG: absent }, `KUBECONFIG names ${absent}`],
    [{ KUBECONFIG: folder }, `the kubeconfig ${folder}: it is a folder`],
    [kubeconfig({}, { "certificate-authority": absent }), `${absent}, the certificate-authority`],
    [kubeconfig({ "client-key": folder }), `${folder}, the client-key`],
    [kubeconfig({ tokenFile: absent }), `${absent}, the tokenFile`],
    [kubeconfig(plugIn("absent-login")), "Cannot run absent-login, the credential plug-in"],
  ])
    expect(messages(await json(repo, ["plan", "--all"], env))).toContain(words);
});

test("a path that cannot be used is named, with its flag or variable", async () => {
  const [repo, folder] = [repoOn(NOWHERE), scratch()];
  const below = join(repo.dir, "data/a.yml/below");
  const plan = ["plan", "--all", "--check", "offline"];
  for (const [args, env, status, words] of [
    [plan, { TMPDIR: join(folder, "absent") }, 1, /folder \S+absent: it does not exist.*set TMPDIR/],
    [["validate", "--repo", below], {}, 1, /below is not a folder.*--repo/],
    [["schemas", "--output-dir", below], {}, 1, /below: a file stands where.*correct --output-dir/],
    [["plan", "--gather", below], {}, 1, /below: a file stands where.*correct --gather/],
    [[...plan, "--cache-dir", below], {}, 0, /Plans are not kept.*correct --cache-dir/],
    [[...plan, "--metrics-file", folder], {}, 0, /it is a folder.*correct --metrics-file/],
  ]) {
    const result = await run(repo, args, env);
    expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(words)]);
  }
});

test("debugging shows stacks, requests and programs, and no credential", async () => {
  const seen = new Set();
  const { url } = await serve(({ headers }) => (seen.add(headers.authorization), { status: 401, body: "canary-body" }));
  const repo = repoOn(url, {
    "data/b.yml": namespace("b", [{ provider: "kustomize", path: "/overlay" }]),
    "overlay/kustomization.yaml": { resources: [`${url}/map.yaml?token=canary-query`] },
  });
  const tokenFile = join(scratch(), "token");
  writeFileSync(tokenFile, "canary-token\n");
  const env = kubeconfig({ tokenFile }, { server: url, "insecure-skip-tls-verify": true });
  const { stderr } = await run(repo, ["plan", "--all", "--json", "--debug"], env);
  expect(seen).toContain("Bearer canary-token");
  expect(stderr).toMatch(/^debug: < GET http:\S+\/api\S*: 401 in/m);
  expect(stderr).toContain(`debug: < GET ${url}/map.yaml?token=(hidden): 401`);
  expect(stderr).toMatch(/^debug: < git ls-tree .*: status 0/m);
  expect(stderr).toMatch(/^debug: \w+.*\n +at .*:\d+:\d+/m);
  expect(stderr).not.toContain("canary");
  const rendered = await run(repo, ["validate"], { RUNNER_DEBUG: "1" });
  expect(rendered.stderr).toContain("debug: > git");
  expect((await run(repo, ["validate"], { RUNNER_DEBUG: "0" })).stderr).not.toContain("debug:");
});

test.each([
  ["plan", 143],
  ["apply", 1],
])("a signal ends %s, its programs' programs and its temporary files", async (command, status) => {
  const [TMPDIR, pidFile] = [scratch(), join(scratch(), "pid")];
  const env = { ...kubeconfig(plugIn("sh", "-c", `sleep 600 & echo $! > ${pidFile}; wait`)), TMPDIR };
  const repo = repoOn(NOWHERE);
  const { child, done } = start(repo, [command, "--all"], env);
  await vi.waitFor(() => expect(readFileSync(pidFile, "utf8")).toMatch(/\d\n/), { timeout: 30_000 });
  child.kill("SIGTERM");
  expect((await done).status).toBe(status);
  const stat = `/proc/${readFileSync(pidFile, "utf8").trim()}/stat`;
  await vi.waitFor(() => expect(existsSync(stat) && !readFileSync(stat, "utf8").includes(") Z ")).toBe(false));
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect((await json(repo, ["status"])).leases).toEqual([]);
});
