// Makes a branch in a copy of examples/, and runs the committed bundle on it.
//
//   demo.mjs          prints the offline plan; needs only Node and Git
//   demo.mjs --live   plans, applies and plans again, on a real API server and Vault
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { kubeconfig, Services } from "./services.mjs";
import { toolset } from "./tools.mjs";

const bundle = process.env.SHARDGATE_BUNDLE ?? fileURLToPath(new URL("../dist", import.meta.url));
const repo = mkdtempSync(join(tmpdir(), "shardgate-demo-"));
process.on("exit", () => rmSync(repo, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com", "-c", "commit.gpgsign=false"];
const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: repo });
const edit = (file, from, to) =>
  writeFileSync(join(repo, file), readFileSync(join(repo, file), "utf8").replace(from, to));

function commit(message) {
  git("add", "--all");
  git("commit", "--quiet", "--message", message);
}

function shardgate(title, args, env = {}) {
  console.log(`\n# ${title}\n$ shardgate ${args.join(" ")}`);
  const { status } = spawnSync(process.execPath, [join(bundle, "main.js"), ...args], {
    cwd: repo,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
}

function propose() {
  git("checkout", "--quiet", "-b", "release");
  edit("data/shop/production.yml", "v1.3.2", "v1.4.0");
  edit("resources/shared/allow-metrics.yml", "9090", "9091");
  rmSync(join(repo, "resources/shop/static/banner.yml"));
  commit("Release v1.4.0");
}

async function startServices(services) {
  const tools = toolset("cluster");
  console.log("Starting etcd, kube-apiserver and Vault on 127.0.0.1");
  const [kubernetes, vault] = await Promise.all([services.kubernetes(tools), services.vault(tools)]);
  for (const stage of ["staging", "production"]) {
    const body = JSON.stringify({ data: { password: crypto.randomUUID() } });
    await fetch(`${vault.address}/v1/secret/data/shop/${stage}/database`, {
      method: "POST",
      headers: { "X-Vault-Token": vault.token },
      body,
    });
  }
  edit("data/clusters/east.yml", /https:\S+/, kubernetes.server);
  const config = join(services.folder, "demo-kubeconfig");
  writeFileSync(config, kubeconfig(kubernetes, ["east"]));
  const PATH = process.env.PATH + delimiter + dirname(toolset("builders").helm);
  return { PATH, KUBECONFIG: config, VAULT_ADDR: vault.address, VAULT_TOKEN: vault.token, VAULT_NAMESPACE: "" };
}

cpSync(fileURLToPath(new URL("../examples", import.meta.url)), repo, { recursive: true });
git("init", "--quiet", "--initial-branch", "main");
const services = process.argv.includes("--live") ? new Services() : undefined;
const env = services && (await startServices(services));
commit("Describe the shop");
if (services) shardgate("The first apply, on an empty cluster", ["apply"], env);
propose();
const title = "A branch releases v1.4.0, moves the metrics port and drops a banner";
shardgate(title, ["plan", "--base", "main", "--head", "release", ...(services ? [] : ["--check", "offline"])], env);
if (services) {
  git("checkout", "--quiet", "main");
  git("merge", "--quiet", "release");
  shardgate("The branch is merged", ["apply"], env);
  shardgate("A second plan, of every shard, is empty", ["plan", "--all"], env);
  services.stop();
}
