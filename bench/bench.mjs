// Times whole processes of the built bundle, each beside its baseline, and prints the table of docs/performance.md.
//
//   bench.mjs [offline] [behind] [live] [scale]     by default, all four
//
// `live` reads kube-prometheus's manifests from $KUBE_PROMETHEUS, and leaves that row out if it is not set.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { kubeconfig, Services } from "../scripts/services.mjs";
import { toolset } from "../scripts/tools.mjs";
import { sideBySide, timed } from "./measure.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundle = join(process.env.SHARDGATE_BUNDLE ?? here("../dist"), "main.js");
const folder = mkdtempSync(join(tmpdir(), "shardgate-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

const KUBERNETES_ONLY = `modes:
  - { integration: terraform-resources, mode: ignore }
  - { integration: external-resources, mode: ignore }
  - { integration: external-resources-secrets-sync, mode: ignore }
`;
const NO_AWS = { AWS_EC2_METADATA_DISABLED: "true", AWS_ENDPOINT_URL: "http://127.0.0.1:1" };
const git = (repo, ...args) =>
  execFileSync("git", ["-C", repo, "-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args]);
const shardgate = (repo, args, options = {}) =>
  timed([process.execPath, bundle, ...args.split(" "), "--repo", repo], {
    ...options,
    env: { PATH: process.env.PATH, ...NO_AWS, ...options.env },
  });
const floor = (repo) =>
  timed([process.execPath, here("read-floor.mjs"), repo, "main"], { env: { PATH: process.env.PATH } });

function commit(repo, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repo, file)), { recursive: true });
    appendFileSync(join(repo, file), text);
  }
  git(repo, "add", "--all");
  git(repo, "commit", "--quiet", "--message", "Change");
}

function makeFleet(namespaces, server = "https://127.0.0.1:6443") {
  const out = mkdtempSync(join(folder, "fleet-"));
  execFileSync(process.execPath, [
    here("../scripts/make-fleet.mjs"),
    out,
    "--namespaces",
    namespaces,
    "--server",
    server,
  ]);
  return join(out, "repo");
}

function row(work, baseline, { ms, baselineMs }, mb = undefined) {
  const ratio = baseline.startsWith("`kubectl")
    ? `${(baselineMs / ms).toFixed(1)}× faster`
    : `${(ms / baselineMs).toFixed(1)}×`;
  const seconds = (value) => `${(value / 1000).toFixed(2)} s`;
  console.log(
    `| ${work} | ${seconds(ms)} | ${baseline}, ${seconds(baselineMs)} | ${ratio} | ${mb ? `${Math.round(mb)} MB` : ""} |`,
  );
}

async function offline(namespaces, rounds, suffix = "") {
  const repo = makeFleet(namespaces);
  const branches = ["docs-only", "one-resource", "shared-resource"];
  const commands = [
    ...branches.map((name) => [`\`affected\`, ${name}`, `affected --base main --head ${name}`]),
    ["`validate`", "validate --head main"],
  ];
  for (const [name, args] of commands) {
    const { mb } = await shardgate(repo, args, { weigh: true });
    row(
      name + suffix,
      "the floor",
      await sideBySide(
        rounds,
        () => shardgate(repo, args),
        () => floor(repo),
      ),
      mb,
    );
  }
}

/** Gives `work` an empty cluster and Vault. */
async function withServices(work) {
  const [services, tools] = [new Services(), toolset("cluster")];
  const [kubernetes, vault] = await Promise.all([services.kubernetes(tools), services.vault(tools)]);
  const config = join(services.folder, "bench-kubeconfig");
  writeFileSync(config, kubeconfig(kubernetes, ["east"]));
  const env = { VAULT_ADDR: vault.address, VAULT_TOKEN: vault.token, KUBECONFIG: config };
  const kubectl = (args, options) =>
    timed([tools.kubectl, "--kubeconfig", config, "--cache-dir", services.folder, ...args], options);
  const liveFleet = async (namespaces) => {
    const repo = makeFleet(namespaces, kubernetes.server);
    commit(repo, { "shardgate.yml": KUBERNETES_ONLY });
    for (const [path, values] of Object.entries(JSON.parse(readFileSync(join(repo, "../secrets.json"), "utf8")))) {
      const body = JSON.stringify({ data: path.includes("/clusters/") ? { token: kubernetes.token } : values });
      await fetch(`${vault.address}/v1/${path.replace("/", "/data/")}`, {
        method: "POST",
        headers: { "X-Vault-Token": vault.token },
        body,
      });
    }
    return repo;
  };
  return work({ env, kubectl, liveFleet, server: kubernetes.server }).finally(services.stop);
}

async function behind({ env, liveFleet }) {
  const repo = await liveFleet(5000);
  await shardgate(repo, "apply", { env });
  const applyOne = (round) => {
    commit(repo, { "resources/services/app-1/dev/config.configmap.yml": `  ROUND_${round}: "1"\n` });
    return shardgate(repo, "apply", { env });
  };
  row("`apply`, one shard behind", "the floor", await sideBySide(5, applyOne, () => floor(repo)));
}

async function kubePrometheus({ env, kubectl, server }) {
  const repo = mkdtempSync(join(folder, "monitoring-"));
  const manifests = join(repo, "resources/all");
  cpSync(process.env.KUBE_PROMETHEUS, manifests, { recursive: true });
  rmSync(join(manifests, "setup/namespace.yaml"));
  git(repo, "init", "--quiet", "--initial-branch", "main");
  commit(repo, {
    "data/east.yml": `$schema: /openshift/cluster-1.yml\nname: east\nserverUrl: ${server}\n`,
    "data/monitoring.yml": `$schema: /openshift/namespace-1.yml\nname: monitoring\ncluster: {$ref: /east.yml}\nclusterAdmin: true\nopenshiftResources: [{provider: directory, path: /all}]\n`,
  });
  await shardgate(repo, "apply", { env });
  const diff = () =>
    kubectl(["diff", "--server-side", "--force-conflicts", "--recursive", "-f", manifests], { statuses: [0, 1] });
  row(
    "`plan --all`, kube-prometheus",
    "`kubectl diff --server-side`",
    await sideBySide(5, () => shardgate(repo, "plan --all", { env }), diff),
  );
}

const firstApply = async ({ env, liveFleet }) => shardgate(await liveFleet(500), "apply", { env });

async function firstApplyByKubectl({ kubectl, liveFleet }) {
  const repo = await liveFleet(500);
  const { shards } = JSON.parse(
    execFileSync(process.execPath, [bundle, "render", "--json", "--repo", repo], { maxBuffer: 2 ** 30 }),
  );
  const items = shards.flatMap(({ shard, objects }) =>
    objects.map((object) => ({
      ...object,
      ...(object.kind === "Secret" && { data: { password: btoa("password-of-an-app") } }),
      metadata: { ...object.metadata, ...(object.kind !== "Namespace" && { namespace: shard.split("/")[1] }) },
    })),
  );
  writeFileSync(join(folder, "objects.json"), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
  return kubectl(["apply", "--server-side", "-f", join(folder, "objects.json")]);
}

const SUITES = {
  offline: () => offline(5000, 7),
  behind: () => withServices(behind),
  async live() {
    if (process.env.KUBE_PROMETHEUS) await withServices(kubePrometheus);
    const times = await sideBySide(
      3,
      () => withServices(firstApply),
      () => withServices(firstApplyByKubectl),
    );
    row("First `apply`, 500 namespaces", "`kubectl apply --server-side`", times);
  },
  scale: () => offline(50_000, 3, ", 50,000 namespaces"),
};

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Work | Time | Baseline | Ratio | Peak memory |\n| --- | --- | --- | --- | --- |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)) await SUITES[name]();
