import { expect, test, vi } from "vitest";
import { KnownSecrets } from "../../src/secrets/known-secrets.js";
import { Vault } from "../../src/secrets/vault/vault.js";
import { SaasLogins } from "../../src/targets/kubernetes/saas/logins.js";

const asked = vi.hoisted(() => []);
vi.mock("../../src/renderers/registries/oci.js", () => ({
  OciRepository: class {
    constructor(host, _name, { basic }) {
      asked.push({ host, hasLogin: basic !== undefined });
    }
    manifest = () => Promise.resolve({ ok: true, headers: new Headers(), body: Buffer.from("{}") });
  },
}));

test.each([
  ["quay.io", "quay.io/acme/web:1", "quay.io", true],
  ["quay.io", "quay.io", "docker.io", false],
  ["docker.io/library", "redis:7", "docker.io", true],
])("the login for %s goes with %s only to that registry", async (pattern, image, host, hasLogin) => {
  const vault = { canRead: () => true, toLogIn: (read) => read(), read: () => ({ user: "robot", token: "hunter22" }) };
  const desired = { authentication: { image: { path: "secret/pull" } }, imagePatterns: [pattern] };
  await new SaasLogins(vault, new KnownSecrets()).digestOf(desired, image);
  expect(asked.at(-1)).toEqual({ host, hasLogin });
});

test("a login from another store needs no Vault", async () => {
  const [secrets, url] = [new KnownSecrets(), "https://git.example.com/acme/web"];
  const vault = new Vault({ CODE: "hunter22" }, secrets);
  vault.others.allowedVariables = ["CODE"];
  const sourceFor = (path) =>
    new SaasLogins(vault, secrets).source({ authentication: { code: { path, field: "CODE" } } }, url);
  expect((await sourceFor("env:CODE")).login.token).toBe("hunter22");
  expect(await sourceFor("secret/code")).toEqual({ url });
});
