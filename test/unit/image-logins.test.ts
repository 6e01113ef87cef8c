import { expect, test, vi } from "vitest";
import { KnownSecrets } from "../../src/secrets/known-secrets.js";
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
  const vault = { isConfigured: true, toLogIn: (read) => read(), read: () => ({ user: "robot", token: "hunter22" }) };
  const desired = { authentication: { image: { path: "secret/pull" } }, imagePatterns: [pattern] };
  await new SaasLogins(vault, new KnownSecrets()).digestOf(desired, image);
  expect(asked.at(-1)).toEqual({ host, hasLogin });
});
