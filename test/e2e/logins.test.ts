import { generateKeyPairSync, sign } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { json, messages, world } from "../support/cli.js";
import { namespace, vaultSecret } from "../support/files.js";
import { proxy, send, serve } from "../support/http.js";
import { create, describeLive, kube, liveCluster, liveEnv, pathOf, putSecret, unique, vault } from "../support/live.js";
import { privateTls } from "../support/private-network.js";
import { Repo, scratch } from "../support/repo.js";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

function oidcToken(aud) {
  const now = Math.floor(Date.now() / 1000);
  const text = [{ alg: "RS256" }, { aud, sub: "job", iat: now - 5, exp: now + 300 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${text}.${sign("sha256", Buffer.from(text), privateKey).toString("base64url")}`;
}

async function githubOidc() {
  const { url } = await serve(({ url, headers }) =>
    headers.authorization === "Bearer request"
      ? { status: 200, body: { value: oidcToken(new URLSearchParams(url).get("audience")) } }
      : { status: 401 },
  );
  return { ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/token?api-version=2.0`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "request" };
}

/** Mounts a login method with the role `ci`, and gives the variables that lead to it. */
async function method(type, config, role) {
  const mount = unique(type);
  await vault("sys/policies/acl/reader", { policy: 'path "secret/data/*" { capabilities = ["read"] }' });
  await vault(`sys/auth/${mount}`, { type });
  if (config) await vault(`auth/${mount}/config`, config);
  await vault(`auth/${mount}/role/ci`, { token_policies: ["reader"], ...role });
  return { VAULT_ADDR: world.vault.address, VAULT_AUTH_PATH: mount };
}

async function appRole(role = {}) {
  const env = await method("approle", undefined, role);
  const at = `auth/${env.VAULT_AUTH_PATH}/role/ci`;
  const [id, secret] = [await vault(`${at}/role-id`, undefined, "GET"), await vault(`${at}/secret-id`, {})];
  return { ...env, VAULT_ROLE_ID: id.data.role_id, VAULT_SECRET_ID: secret.data.secret_id };
}

async function jwt() {
  const config = { jwt_validation_pubkeys: [publicKey.export({ type: "spki", format: "pem" })] };
  return {
    ...(await method("jwt", config, { role_type: "jwt", user_claim: "sub", bound_audiences: ["vault"] })),
    VAULT_AUTH_ROLE: "ci",
  };
}

async function serviceAccount() {
  const [name, file, { server, ca, token }] = [unique("runner"), join(scratch(), "token"), world.kubernetes];
  await create("default", "serviceaccounts", { metadata: { name } });
  writeFileSync(
    file,
    (await kube(pathOf("default", "serviceaccounts", `${name}/token`), { method: "POST", body: { spec: {} } })).status
      .token,
  );
  const config = {
    kubernetes_host: server,
    kubernetes_ca_cert: readFileSync(ca, "utf8"),
    token_reviewer_jwt: token,
    disable_local_ca_jwt: true,
  };
  const env = await method("kubernetes", config, {
    bound_service_account_names: [name],
    bound_service_account_namespaces: ["default"],
  });
  return { ...env, VAULT_AUTH_METHOD: "kubernetes", VAULT_AUTH_ROLE: "ci", VAULT_JWT_FILE: file };
}

async function planWith(env, options = {}) {
  const entries = [vaultSecret(await putSecret({ key: "value" }))];
  return json(
    Repo.create({ "data/east.yml": await liveCluster(options), "data/a.yml": namespace(unique(), entries) }),
    ["plan", "--all"],
    env,
  );
}

describeLive("Vault takes a login", () => {
  test.each([
    ["by AppRole", appRole],
    ["by a Kubernetes service account", serviceAccount],
    ["by GitLab's OIDC token", async () => ({ ...(await jwt()), VAULT_ID_TOKEN: oidcToken("vault") })],
    ["by GitHub's OIDC token", async () => ({ ...(await jwt()), ...(await githubOidc()), VAULT_AUDIENCE: "vault" })],
  ])("%s", async (_name, variables) => {
    const plan = await planWith(await variables());
    expect([messages(plan), plan.shards.map(({ checked }) => checked)]).toEqual(["", ["server", "server"]]);
  });

  test("or says what to check", async () => {
    expect(messages(await planWith({ ...(await jwt()), VAULT_ID_TOKEN: oidcToken("another") }))).toContain(
      "Vault refuses the login",
    );
    expect(messages(await planWith(await jwt()))).toContain("id-token: write");
  });

  test("under a private authority, and in a namespace", async () => {
    const namespaces = new Set();
    const { url } = await serve(({ headers: { "x-vault-namespace": name, ...headers }, ...request }) => {
      namespaces.add(name);
      return send(world.vault.address + request.url, { ...request, headers });
    }, privateTls());
    const env = { ...liveEnv(), VAULT_ADDR: url, VAULT_NAMESPACE: "platform", VAULT_SKIP_VERIFY: "false" };
    expect(messages(await planWith(env))).toMatch(/Cannot reach Vault.*VAULT_CACERT/);
    expect((await planWith({ ...env, VAULT_CACERT: world.kubernetes.ca })).ok).toBe(true);
    expect([...namespaces]).toEqual(["platform"]);
  });

  test("and keeps it through a run that outlasts the token", async () => {
    const cluster = await proxy(world.kubernetes.server);
    // The Namespace is planned first, and only then is the secret read.
    cluster.intercept = () => sleep(7000).then(() => (cluster.intercept = undefined));
    expect(messages(await planWith(await appRole({ token_ttl: 6 }), { server: cluster.url }))).toBe("");
  });
});

describeLive("an AWS role is assumed", () => {
  test.each([
    ["on GitLab", () => ({ AWS_ID_TOKEN: oidcToken("sts.amazonaws.com") })],
    ["on GitHub", githubOidc],
  ])("with the job's OIDC token %s", async (_name, variables) => {
    const aws = await proxy(world.aws.endpoint);
    const repo = Repo.create({ "shardgate.yml": { ledger: { type: "dynamodb", table: unique("ledger") } } });
    const env = {
      AWS_ENDPOINT_URL: aws.url,
      AWS_REGION: "us-east-1",
      AWS_ROLE_ARN: "arn:aws:iam::123456789012:role/ci",
      ...(await variables()),
    };
    expect((await json(repo, ["init"], env)).notes).toContainEqual(expect.stringContaining("was created"));
    const token = new URLSearchParams(String(aws.requests[0].body)).get("WebIdentityToken");
    expect(JSON.parse(Buffer.from(token.split(".")[1], "base64url")).aud).toBe("sts.amazonaws.com");
  });
});
