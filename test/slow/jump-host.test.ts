import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../scripts/services.mjs";
import { toolset } from "../../scripts/tools.mjs";
import { changes, json, messages, world } from "../support/cli.js";
import { namespace } from "../support/files.js";
import { liveCluster, liveEnv, putSecret, unique } from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";
import { unprivileged } from "../support/unprivileged.js";

const tools = toolset("ssh");

async function jumpHost() {
  const [folder, port] = [scratch(), await freePort()];
  const read = (name) => readFileSync(join(folder, name), "utf8");
  for (const name of ["host", "user"])
    execFileSync(tools["ssh-keygen"], ["-q", "-t", "ed25519", "-N", "", "-f", join(folder, name)]);
  const options = [
    `ListenAddress=127.0.0.1:${port}`,
    `HostKey=${folder}/host`,
    `AuthorizedKeysFile=${folder}/user.pub`,
    "StrictModes=no",
    "LogLevel=VERBOSE",
    "PidFile=none",
  ];
  const { user, options: asUser } = unprivileged(folder);
  const sshd = spawn(tools.sshd, ["-D", "-e", "-f", "/dev/null", ...options.map((option) => `-o${option}`)], asUser);
  onTestFinished(() => void sshd.kill());
  const host = {
    log: "",
    port,
    user,
    identity: read("user"),
    knownHosts: (key) => `[127.0.0.1]:${port} ${read(`${key}.pub`)}`,
  };
  sshd.stderr.on("data", (text) => (host.log += text));
  await vi.waitFor(() => expect(host.log).toContain("Server listening"), { timeout: 30_000 });
  return host;
}

describe("a cluster with a jump host", () => {
  test("is reached through a tunnel, to a host whose key the target branch knows", async () => {
    const [host, ns] = [await jumpHost(), unique()];
    const identity = { path: await putSecret({ key: btoa(host.identity) }), field: "key", format: "base64" };
    const repo = Repo.create({
      "data/east.yml": { ...(await liveCluster()), insecureSkipTLSVerify: false, jumpHost: { $ref: "/jump.yml" } },
      "data/jump.yml": {
        $schema: "/openshift/jump-host-1.yml",
        hostname: "127.0.0.1",
        port: host.port,
        user: host.user,
        knownHosts: "/known_hosts",
        identity,
      },
      "data/a.yml": namespace(ns),
      "resources/known_hosts": host.knownHosts("host"),
    });
    const env = {
      ...liveEnv(),
      PATH: dirname(tools.ssh) + delimiter + process.env.PATH,
      NODE_EXTRA_CA_CERTS: world.kubernetes.ca,
    };
    const applied = await json(repo, ["apply"], env);
    expect([messages(applied), changes(applied)], host.log).toEqual(["", [`create Namespace/${ns}`]]);
    expect(host.log).toContain("Accepted publickey");

    repo.branch("work", { "resources/known_hosts": host.knownHosts("user") });
    expect((await json(repo, ["plan", "--head", "work"], env)).shards).toMatchObject([{ checked: "offline" }]);
    expect(messages(await json(repo, ["plan", "--head", "work", "--trust-head"], env))).toContain(
      "Cannot open a tunnel",
    );
  });
});
