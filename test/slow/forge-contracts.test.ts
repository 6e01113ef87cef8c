import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../scripts/services.mjs";
import { npmPackage, toolset } from "../../scripts/tools.mjs";
import { configMap, deployment } from "../support/files.js";
import { FakeGitHub, shop } from "../support/forges.js";
import { scratch } from "../support/repo.js";
import { unprivileged } from "../support/unprivileged.js";

const tools = toolset("runners");
const { PATH } = process.env;
const edit = (key) => ({ "resources/one.yml": configMap("one", { key }) });

test("the fake GitHub's replies fit GitHub's OpenAPI description", async () => {
  const description = JSON.parse(
    readFileSync(join(npmPackage("@octokit/openapi", "24"), "generated/api.github.com.json"), "utf8"),
  );
  const { repo, forge } = await shop(FakeGitHub);
  const exchanges = [];
  forge.intercept = (request, answer) => exchanges[exchanges.push({ request, reply: answer() }) - 1].reply;
  for (const key of ["1", "2"]) await forge.propose(repo.branch("work", edit(key)));
  forge.add(1, forge.posted()[0]);
  await forge.push(forge.merge("work"));

  // OpenAPI allows `nullable` with no `type`, which Ajv does not.
  const components = JSON.parse(JSON.stringify(description.components), (_key, value) =>
    value?.nullable === true && !value.type ? {} : value,
  );
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const operations = new Set();
  for (const { request, reply } of exchanges) {
    const path = request.url.replace(/^\/api\/v3|\?.*/g, "");
    const fits = ([template, methods]) =>
      methods[request.method.toLowerCase()] && new RegExp(`^${template.replace(/{\w+}/g, "[^/]+")}$`).test(path);
    const operation = Object.entries(description.paths).find(fits)[1][request.method.toLowerCase()];
    operations.add(operation.operationId);
    const documented = operation.responses[reply.status];
    expect(documented, `${operation.operationId} ${reply.status}`).toBeDefined();
    const response = documented.$ref ? components.responses[documented.$ref.split("/").at(-1)] : documented;
    const pairs = [
      [response, reply.body],
      [operation.requestBody, request.body.length > 0 ? JSON.parse(request.body) : undefined],
    ];
    for (const [part, body] of pairs.filter(([, value]) => value !== undefined))
      expect(
        ajv.validate({ ...part.content["application/json"].schema, components: { schemas: components.schemas } }, body),
        ajv.errorsText(),
      ).toBe(true);
  }
  expect(operations.size).toBe(6);
});

/** A Gitea with one user. */
async function startGitea() {
  const [home, port] = [scratch(), await freePort()];
  const settings = `[server]\nHTTP_ADDR=127.0.0.1\nHTTP_PORT=${port}\nROOT_URL=http://127.0.0.1:${port}/\nDISABLE_SSH=true\nOFFLINE_MODE=true\n[database]\nDB_TYPE=sqlite3\n[security]\nINSTALL_LOCK=true\n[cron.update_checker]\nENABLED=false\n`;
  mkdirSync(join(home, "custom/conf"), { recursive: true });
  writeFileSync(join(home, "custom/conf/app.ini"), settings);
  const { user, options: asUser } = unprivileged(home);
  const options = { cwd: home, env: { PATH, HOME: home, USER: user, GITEA_WORK_DIR: home }, ...asUser };
  const gitea = (line) => execFileSync(tools.gitea, line.split(" "), { ...options, encoding: "utf8" });
  gitea("migrate");
  gitea(
    "admin user create --username acme --password a-test-password --email acme@example.com --must-change-password=false",
  );
  const token = gitea("admin user generate-access-token --username acme --scopes all --raw").trim().split("\n").at(-1);
  const server = spawn(tools.gitea, ["web"], { ...options, stdio: "ignore" });
  onTestFinished(() => void server.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  const api = async (path, body = undefined) => {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const reply = await fetch(`${url}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return JSON.parse((await reply.text()) || "null");
  };
  await vi.waitFor(() => api("/user"), { timeout: 120_000, interval: 500 });
  return { url, token, api };
}

test("the comment goes green, red and green on a real Gitea", async () => {
  const [{ repo, forge }, { url, token, api }] = [await shop(FakeGitHub), await startGitea()];
  await api("/user/repos", { name: "fleet" });
  repo.branch("work", edit("new"));
  repo.git("push", "--quiet", url.replace("//", `//acme:${token}@`) + "/acme/fleet.git", "main", "work");
  await vi.waitFor(() => api("/repos/acme/fleet/pulls", { title: "Change", head: "work", base: "main" }), {
    timeout: 60_000,
    interval: 500,
  });
  const env = { GITHUB_API_URL: `${url}/api/v1`, GITHUB_SERVER_URL: url, INPUT_TOKEN: token };
  for (const [replicas, verdict] of [
    [1, "✅"],
    [-1, "❌"],
    [2, "✅"],
  ]) {
    await forge.propose(repo.branch("work", { "resources/web.yml": deployment("web", {}, { replicas }) }), { env });
    expect((await api("/repos/acme/fleet/issues/1/comments")).map(({ body }) => body)).toEqual([
      expect.stringContaining(`## ${verdict}`),
    ]);
  }
});
