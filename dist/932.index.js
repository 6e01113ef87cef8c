export const id = 932;
export const ids = [932];
export const modules = {

/***/ 88269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/engine/upgrades.ts
var upgrades = __webpack_require__(41645);
// EXTERNAL MODULE: ./src/repo/kinds/cluster.ts
var cluster = __webpack_require__(81626);
// EXTERNAL MODULE: ./src/repo/kinds/namespace.ts
var namespace = __webpack_require__(56911);
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/kubernetes/kubeconfig.ts
var kubeconfig = __webpack_require__(19741);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/repo/reader.ts
var reader = __webpack_require__(66549);
// EXTERNAL MODULE: ./src/repo/shape.ts
var shape = __webpack_require__(32245);
// EXTERNAL MODULE: ./src/repo/snapshot.ts + 1 modules
var repo_snapshot = __webpack_require__(50786);
// EXTERNAL MODULE: ./src/sources/build.ts
var build = __webpack_require__(13142);
// EXTERNAL MODULE: ./src/sources/chart.ts
var chart = __webpack_require__(97694);
// EXTERNAL MODULE: ./src/sources/kustomization.ts
var kustomization = __webpack_require__(41827);
;// CONCATENATED MODULE: ./src/cli/init/overlays.ts







const PARENTS = new Set(["overlays", "overlay", "envs", "environments", "clusters"]);
const ENVIRONMENT = /(?:^|[-_.])(?:prod(?:uction)?|prd|stag(?:e|ing)|stg|dev(?:elopment)?|qa|test|uat)(?:$|[-_.\d])/;
function clusterName(text) {
    return text.toLowerCase().replace(/[^a-z0-9.-]+/g, "-");
}
function clusterOf(folder) {
    const names = folder.toLowerCase().split("/").reverse();
    const name = names.find((one) => ENVIRONMENT.test(one)) ?? names.find((_, i) => PARENTS.has(names[i + 1] ?? ""));
    return name && clusterName(name);
}
async function findOverlays(snapshot, files) {
    const named = files.filter((file) => kustomization/* KUSTOMIZATION_FILES */.Ct.includes(external_node_path_.posix.basename(file)));
    const all = (await Promise.all(named.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9).map((source) => {
        const folder = (0,build/* folderOf */.yS)(source.file);
        const read = (0,problem/* attempt */.CD)([], () => (0,kustomization/* readKustomization */.kG)(source));
        const charts = read?.charts.map(({ name }) => external_node_path_.posix.join(read.chartHome, name)) ?? [];
        const targets = [...(read?.mentions.map(({ target }) => target) ?? []), ...charts];
        const uses = targets.flatMap((path) => (0,build/* within */.ux)(folder, path) ?? []).filter((path) => path !== folder);
        return { folder, uses, document: (0,problem/* attempt */.CD)([], () => (0,shape/* documentOf */.lM)(source)) };
    });
    const used = new Set(all.flatMap(({ uses }) => uses));
    const tops = all.filter(({ folder, document }) => !used.has(folder) && (0,data/* digText */.Ez)(document, "kind") !== "Component");
    const placed = tops.filter(({ folder }) => clusterOf(folder) !== undefined);
    const deployables = (placed.length > 0 ? placed : tops).map(({ folder, document }) => ({
        folder,
        cluster: clusterOf(folder),
        namespace: (0,data/* digText */.Ez)(document, "namespace") ?? "default",
        entry: { provider: "kustomize", path: `/${folder}` },
    }));
    return { deployables, parts: [...used, ...all.map(({ folder }) => folder)] };
}

;// CONCATENATED MODULE: ./src/cli/init/deployables.ts










const FOREIGN = /(?:^|\/)(?:\.github|\.gitlab|node_modules|testdata)\//;
const VALUES_FILE = /^values[-._](.+)\.ya?ml$/;
const CLUSTER_SCOPED = /^Cluster|^(?:Namespace|CustomResourceDefinition|PersistentVolume)$|(?:Class|WebhookConfiguration)$/;
const TOOL_API = /^(?:skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|backstage\.io|kustomize\.config\.k8s\.io)\//;
function lineage(path) {
    return path === "" ? [""] : [path, ...lineage((0,build/* folderOf */.yS)(path))];
}
function outside(parts) {
    const taken = new Set(parts);
    return (path) => !lineage(path).some((one) => taken.has(one));
}
async function findCharts(snapshot, files) {
    const named = files.filter((file) => external_node_path_.posix.basename(file) === chart/* CHART_FILE */.G1);
    const sources = (await Promise.all(named.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
    const folders = new Set(named.map(build/* folderOf */.yS));
    const needed = new Set(sources.flatMap((source) => ((0,problem/* attempt */.CD)([], () => (0,chart/* dependenciesIn */.Ti)(source)) ?? [])
        .flatMap((one) => (0,chart/* localPathOf */.Mi)(one) ?? [])
        .map((path) => (0,build/* within */.ux)((0,build/* folderOf */.yS)(source.file), path))));
    const byFolder = (0,collections/* groupBy */.$z)(files, build/* folderOf */.yS);
    const deployables = sources.flatMap((source) => {
        const [folder, chart] = [(0,build/* folderOf */.yS)(source.file), (0,problem/* attempt */.CD)([], () => (0,shape/* documentOf */.lM)(source))];
        const isPart = needed.has(folder) || lineage(folder).some((one) => one !== folder && folders.has(one));
        if (isPart || (0,data/* digText */.Ez)(chart, "type") === "library")
            return [];
        const entry = { provider: "helm", path: `/${folder}`, releaseName: (0,data/* digText */.Ez)(chart, "name") ?? "release-name" };
        const plain = { folder, cluster: clusterOf(folder), namespace: "default", entry };
        const variants = (byFolder.get(folder) ?? []).flatMap((file) => {
            const name = external_node_path_.posix.basename(file);
            const cluster = clusterOf(VALUES_FILE.exec(name)?.[1] ?? "");
            return cluster === undefined ? [] : { ...plain, cluster, entry: { ...entry, valuesFiles: [name] } };
        });
        return variants.length > 0 ? variants : [plain];
    });
    return { deployables, parts: [...folders] };
}
async function objectsIn(snapshot, file) {
    const source = await snapshot.read(file);
    const documents = source?.blob.bytes.includes("apiVersion") ? (0,problem/* attempt */.CD)([], () => source.yaml.documents) : undefined;
    const objects = (documents ?? []).flatMap(({ value }) => (0,data/* digText */.Ez)(value, "kind")?.endsWith("List") ? (0,data/* digList */.hR)(value, "items") : value === null ? [] : [value]);
    const isObject = (value) => [(0,data/* digText */.Ez)(value, "apiVersion"), (0,data/* digText */.Ez)(value, "kind")].every(collections/* isDefined */.O9) &&
        !TOOL_API.test((0,data/* digText */.Ez)(value, "apiVersion") ?? "");
    return objects.every(isObject) ? objects : [];
}
function namespaceOf(objects) {
    const names = objects
        .filter((object) => !CLUSTER_SCOPED.test((0,data/* digText */.Ez)(object, "kind") ?? ""))
        .map((object) => (0,data/* digText */.Ez)(object, "metadata", "namespace") ?? "default");
    return names.includes("default") ? "default" : (names[0] ?? "default");
}
async function findFolders(snapshot, files) {
    const read = await Promise.all(files.filter(repo_snapshot/* isDocument */.wz).map(async (file) => [file, await objectsIn(snapshot, file)]));
    const objects = new Map(read.filter(([, { length }]) => length > 0));
    const [deployables, notes, taken] = [[], [], new Set()];
    for (const folder of (0,collections/* distinct */.dM)([...objects.keys()].map(build/* folderOf */.yS)).sort()) {
        if (lineage(folder).some((one) => taken.has(one) && (0,reader/* isListedIn */.dR)(one, `${folder}/`)))
            continue;
        const below = snapshot.below(folder).filter((file) => (0,repo_snapshot/* isDocument */.wz)(file) && (0,reader/* isListedIn */.dR)(folder, file));
        const cluster = clusterOf(folder);
        const stray = below.find((file) => !objects.has(file) || clusterOf((0,build/* folderOf */.yS)(file)) !== cluster);
        const rival = external_node_path_.posix.join("resources", folder);
        const obstacle = stray ?? (snapshot.below(rival).length > 0 ? `${rival}/` : undefined);
        if (obstacle !== undefined) {
            notes.push(`The manifests in ${folder || "."}/ are left out, since a directory entry would also take ${obstacle}. List them in a kustomization.yaml there, and add a kustomize entry.`);
            continue;
        }
        taken.add(folder);
        const namespace = namespaceOf(below.flatMap((file) => objects.get(file) ?? []));
        deployables.push({ folder, cluster, namespace, entry: { provider: "directory", path: `/${folder}` } });
    }
    return { deployables, notes };
}
async function findDeployables(snapshot) {
    const files = [...snapshot.files].filter((file) => !FOREIGN.test(file));
    const overlays = await findOverlays(snapshot, files);
    const loose = files.filter(outside(overlays.parts));
    const charts = await findCharts(snapshot, loose);
    const folders = await findFolders(snapshot, loose.filter(outside(charts.parts)));
    return { deployables: [overlays, charts, folders].flatMap((found) => found.deployables), notes: folders.notes };
}

// EXTERNAL MODULE: ./src/common/yaml.ts + 1 modules
var yaml = __webpack_require__(55832);
;// CONCATENATED MODULE: ./src/cli/init/repository-files.ts





const PRODUCTION = "production";
const HEADING = "# Settings of shardgate. All of them are optional: see its docs/settings.md.\n";
const repository_files_yaml = (document) => `${(0,yaml/* dumpYaml */.M7)(document)}\n`;
const clusterPath = (name) => `/clusters/${name}.yml`;
function clusterFile({ name, server }) {
    return [`data${clusterPath(name)}`, repository_files_yaml({ $schema: cluster/* CLUSTER */.B.schema, name, serverUrl: server })];
}
function namespaceFile(cluster, name, fields) {
    const document = { $schema: namespace/* NAMESPACE */.C.schema, name, cluster: { $ref: clusterPath(cluster) }, ...fields };
    return [`data/namespaces/${cluster}/${name}.yml`, repository_files_yaml(document)];
}
function isProduction({ name }) {
    return /(?:^|[-.])(?:prod(?:uction)?|prd)(?:$|[-.\d])/.test(name) && !/(?:non|pre)-/.test(name);
}
function settingsFile(clusters) {
    const contexts = clusters.flatMap(({ name, context = name }) => context === name ? [] : [[name, { context }]]);
    const shards = clusters.filter(isProduction).map(({ name }) => `${name}/*`);
    const settings = {
        check: "server",
        rollout: { waitSeconds: 300 },
        ...(contexts.length > 0 && { clusters: Object.fromEntries(contexts) }),
        ...(shards.length > 0 && { stages: [{ name: PRODUCTION, manual: true, shards }] }),
    };
    return [repo_settings/* SETTINGS_FILE */.tP, HEADING + repository_files_yaml(settings)];
}
function sampleFiles(cluster) {
    const manifest = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "hello" }, data: { greeting: "Hello" } };
    return [
        settingsFile([cluster]),
        clusterFile(cluster),
        namespaceFile(cluster.name, "hello", { openshiftResources: [{ provider: "directory", path: "/hello" }] }),
        ["resources/hello/greeting.yml", repository_files_yaml(manifest)],
    ];
}
function deployableFiles(deployables, clusters) {
    const groups = [...(0,collections/* groupBy */.$z)(deployables, ({ cluster = "", namespace }) => `${cluster}/${namespace}`).values()];
    const namespaces = groups.flatMap((group) => {
        const [{ cluster, namespace }] = group;
        const fields = { clusterAdmin: true, openshiftResources: group.map(({ entry }) => entry) };
        return cluster === undefined ? [] : [namespaceFile(cluster, namespace, fields)];
    });
    return [settingsFile(clusters), ...clusters.map(clusterFile), ...namespaces];
}
function trialFiles() {
    const modes = `modes:
  # To hand a cluster over, put a line like this one above the last:
  # - { shard: "my-cluster/*", mode: enforce }
  - mode: observe
`;
    return [[repo_settings/* SETTINGS_FILE */.tP, HEADING + modes]];
}

;// CONCATENATED MODULE: ./src/cli/init/clusters.ts





const nameOf = ({ context }) => clusterName(context.split("/").findLast(Boolean) ?? "main");
async function namedCluster(name, contexts, ask) {
    const isNamesake = (one) => `-${one.context.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`.includes(`-${name}-`) ||
        (isProduction({ name }) && isProduction({ name: nameOf(one) }));
    const [found, rival] = [contexts.filter(({ context }) => context === name), contexts.filter(isNamesake)].find(({ length }) => length > 0) ?? [undefined];
    if (found && !rival)
        return { name, server: found.server, context: found.context };
    const answer = await ask(`Which kubeconfig context or API server address is cluster ${name}? [later]`);
    const chosen = contexts.find(({ context }) => context === answer);
    if (chosen)
        return { name, server: chosen.server, context: chosen.context };
    return { name, server: answer === undefined || answer.includes("://") ? (answer ?? "") : `https://${answer}` };
}
async function onlyCluster(contexts, ask) {
    const usual = contexts.length === 1 ? contexts[0] : contexts.find(({ isCurrent }) => isCurrent);
    const question = `Which kubeconfig context do the manifests go to? [${usual?.context ?? "none"}]`;
    const answer = contexts.length > 1 ? await ask(question) : undefined;
    const found = answer === undefined ? usual : contexts.find(({ context }) => context === answer);
    if (found)
        return { name: nameOf(found), server: found.server, context: found.context };
    return namedCluster(clusterName(answer ?? "main"), [], ask);
}
function noteOn({ name, server, context }) {
    if (context !== undefined)
        return `Cluster ${name} is the kubeconfig context ${context}. The job needs that context too.`;
    const first = server === "" ? "Fill in serverUrl, the API server's address," : "Check serverUrl";
    return `${first} in data/clusters/${name}.yml, and give the job a kubeconfig context named ${name}.`;
}
async function firstFiles(snapshot, env, ask) {
    const [{ deployables, notes }, contexts] = [await findDeployables(snapshot), (0,kubeconfig/* kubeconfigContexts */.k)(env)];
    if (deployables.length === 0 && notes.length === 0) {
        const cluster = await namedCluster("staging", contexts, ask);
        return { files: sampleFiles(cluster), notes: [noteOn(cluster)], clusters: [cluster] };
    }
    const clusters = [];
    for (const name of (0,collections/* distinct */.dM)(deployables.flatMap(({ cluster }) => cluster ?? [])))
        clusters.push(await namedCluster(name, contexts, ask));
    if (clusters.length === 0)
        clusters.push(await onlyCluster(contexts, ask));
    const only = clusters.length === 1 ? clusters[0]?.name : undefined;
    const placed = deployables.map((one) => ({ ...one, cluster: one.cluster ?? only }));
    const remarks = placed.flatMap(({ folder, cluster, entry }) => {
        if (cluster === undefined)
            return `${folder || "."}/ is left out, since nothing says which cluster it is for. Add ${JSON.stringify(entry)} to the openshiftResources of a namespace.`;
        if (entry.provider !== "helm")
            return [];
        return `Check the namespace and releaseName of the chart ${folder || "."}/ under data/namespaces/${cluster}/.`;
    });
    return { files: deployableFiles(placed, clusters), notes: [...clusters.map(noteOn), ...remarks, ...notes], clusters };
}

// EXTERNAL MODULE: ./src/common/programs.ts
var common_programs = __webpack_require__(23448);
;// CONCATENATED MODULE: ./src/cli/init/pipelines.ts
function indented(lines, width) {
    return lines.map((line) => `${" ".repeat(width)}${line}\n`).join("");
}

;// CONCATENATED MODULE: ./src/cli/init/vendor.ts


const COPIES = { github: ".github/shardgate", gitlab: ".gitlab/shardgate" };
const bundleFolder = () => (0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? ""));
function bundled(name) {
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(bundleFolder(), name), "utf8");
}
function vendor(folder, mayReplace) {
    const dist = (0,external_node_path_.join)(folder, "dist");
    if ((0,external_node_fs_.existsSync)(folder) && (!mayReplace || ((0,external_node_fs_.existsSync)(dist) && (0,external_node_fs_.realpathSync)(dist) === bundleFolder())))
        return false;
    (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    (0,external_node_fs_.cpSync)(bundleFolder(), dist, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "action.yml"), bundled("action.yml"));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, ".gitattributes"), "dist/** -diff -text linguist-generated gitlab-generated\n");
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, ".gitignore"), "!dist/\n!dist/**\n");
    return true;
}

;// CONCATENATED MODULE: ./src/cli/init/github.ts




const PLAN_ROLE = "(github.event.pull_request || github.event.merge_group) && vars.VAULT_PLAN_ROLE";
const scalar = (name) => /^(?:\d|(?:true|false|null|yes|no|on|off)$)/i.test(name) ? JSON.stringify(name) : name;
function isEnterpriseServer(origin = "") {
    const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)[:/]/.exec(origin)?.[1] ?? "";
    return /\w\.[a-z]/i.test(host) && !/(?:^|\.)(?:github\.com(?:$|[-_])|ghe\.com$)/i.test(host);
}
function githubSteps({ folder, programs, usesVault, origin }, stage) {
    const role = stage === undefined ? `${PLAN_ROLE} || vars.VAULT_AUTH_ROLE` : "vars.VAULT_AUTH_ROLE";
    const login = [
        "  env:",
        "    VAULT_ADDR: ${{ vars.VAULT_ADDR }}",
        stage === undefined
            ? "    # Plans have an OIDC subject of their own. Give them a role that cannot write."
            : "    # This job's OIDC subject names the environment. Set the variable there, to a role that is bound to it.",
        `    VAULT_AUTH_ROLE: \${{ ${role} }}`,
    ];
    const inputs = [
        ...(folder === "" ? [] : [`repo: ${JSON.stringify(folder)}`]),
        ...(stage === undefined ? [] : [`stage: ${scalar(stage)}`]),
    ];
    const steps = [
        "- uses: actions/checkout@v5",
        ...programs.flatMap((program) => common_programs/* PROGRAMS */.i[program].github),
        ...(usesVault ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
        `- uses: ./${COPIES.github}`,
        "  id: shardgate",
        ...(inputs.length > 0 ? ["  with:", ...inputs.map((input) => `    ${input}`)] : []),
        ...(usesVault ? login : []),
        `- uses: actions/upload-artifact@${isEnterpriseServer(origin) ? "v3.2.2" : "v7"}`,
        "  if: always() && steps.shardgate.outputs.folder",
        "  continue-on-error: true",
        "  with:",
        "    name: ${{ github.job }}",
        "    path: ${{ steps.shardgate.outputs.folder }}",
    ];
    return `    runs-on: ubuntu-latest\n    steps:\n${indented(steps, 6)}`;
}
function stageJob(needs, stage) {
    const id = scalar(stage) === stage && stage.toLowerCase() !== "shardgate" ? stage : `stage-${stage}`;
    return `
  ${id}:
    # With a required reviewer on this environment, each merge asks for approval. Without one, run the workflow by hand.
    environment: ${scalar(stage)}
    needs: shardgate
    if: contains(needs.shardgate.outputs.startable, '"${stage}"') || inputs.stage == '${stage}'
${githubSteps(needs, stage)}`;
}
function githubPipeline(needs) {
    const { branch, manualStages } = needs;
    const ifManual = (lines) => (manualStages.length > 0 ? indented(lines, 4) : "");
    const choice = ifManual([
        "inputs:",
        "  stage:",
        "    description: The stage to apply",
        "    type: choice",
        `    options: [${[repo_settings/* DEFAULT_STAGE */.ll, ...manualStages].map(scalar).join(", ")}]`,
        `    default: ${repo_settings/* DEFAULT_STAGE */.ll}`,
    ]);
    const outputs = ifManual(["outputs:", "  startable: ${{ steps.shardgate.outputs.startable }}"]);
    const workflow = `name: shardgate
on:
  pull_request:
    # A new base is an edit. Skip no edit: a skipped job counts as passed.
    types: [opened, synchronize, reopened, edited]
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:
${choice}permissions:
  actions: read # who approved a manual stage
  contents: write # the ledger
  pull-requests: write # the comment
  id-token: write # OIDC logins
jobs:
  # Make this job a required check.
  shardgate:
${outputs}${githubSteps(needs)}${manualStages.map((stage) => stageJob(needs, stage)).join("")}`;
    return [[".github/workflows/shardgate.yml", workflow]];
}

;// CONCATENATED MODULE: ./src/cli/init/gitlab-config.ts





const MAIN_FILE = ".gitlab-ci.yml";
const GITLAB_FILE = ".gitlab/shardgate.yml";
const TEMPLATE_FILE = ".gitlab/shardgate.template.yml";
const REFERENCE = "reference!";
const DEEPEST = 12;
const KEYWORDS = "stages workflow variables default image services before_script after_script cache".split(" ");
const branchOrTag = [{ if: "$CI_COMMIT_TAG" }, { if: "$CI_COMMIT_BRANCH" }];
const WORKFLOWS = new Map([
    ["Workflows/Branch-Pipelines.gitlab-ci.yml", branchOrTag],
    [
        "Workflows/MergeRequest-Pipelines.gitlab-ci.yml",
        [{ if: "$CI_MERGE_REQUEST_IID || $CI_COMMIT_TAG || $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH" }],
    ],
]);
function listOf(value) {
    return Array.isArray(value) ? value.flatMap(listOf) : value === undefined || value === null ? [] : [value];
}
const textsOf = (value) => listOf(value).filter((item) => typeof item === "string");
function merged(under, over) {
    const entries = Object.entries(over).map(([key, value]) => {
        const old = (0,data/* dig */.rO)(under, key);
        return [key, (0,data/* isMap */.jh)(old) && (0,data/* isMap */.jh)(value) ? merged(old, value) : value];
    });
    return { ...under, ...Object.fromEntries(entries) };
}
function parsePipeline(text, file) {
    const untagged = text
        .replace(/(?<=(?:^|[:,[-]|&\S+)[ \t]*)!reference\s*\[/gm, `[${REFERENCE}, `)
        .replace(/!reference([ \t]*\r?\n([ \t]*)- )/g, `$1${REFERENCE}$1`);
    try {
        const last = (0,yaml/* parseYaml */.hN)(untagged).documents.findLast(({ value }) => value !== null)?.value ?? {};
        if ((0,data/* isMap */.jh)(last))
            return last;
        throw new problem/* Failure */.HR({ line: 1, message: "A pipeline is a mapping of jobs. Mend this file, and run init again." });
    }
    catch (error) {
        throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, { file }));
    }
}
function filesAt(top, pattern) {
    if (pattern.startsWith("../"))
        return [];
    const isFile = (path) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(top, path), { throwIfNoEntry: false })?.isFile() === true;
    if (!pattern.includes("*"))
        return [pattern].filter(isFile);
    const folder = external_node_path_.posix.dirname(`${pattern.slice(0, pattern.indexOf("*"))}x`);
    const source = pattern.replace(/\*\*?|[^\w/]/g, (sign) => ({ "**": ".*", "*": "[^/]*" })[sign] ?? `\\${sign}`);
    const all = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, folder))
        ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(top, folder), { recursive: true, encoding: "utf8" })
        : [];
    const fits = new RegExp(`^${source}$`);
    return all
        .map((path) => external_node_path_.posix.join(folder, path))
        .filter((path) => fits.test(path) && isFile(path))
        .sort();
}
function readGitlabConfig(top) {
    const [seen, unread] = [new Set(), []];
    const load = (file) => {
        const isSkipped = seen.has(file) || file === GITLAB_FILE || file === TEMPLATE_FILE;
        seen.add(file);
        if (isSkipped)
            return {};
        const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(top, file), "utf8");
        if (text.includes("$[["))
            unread.push(`the inputs of ${file}`);
        const own = parsePipeline(text, file);
        return [...listOf(own.include).flatMap(included), (0,data/* without */.FF)(own, "include")].reduce(merged, {});
    };
    const included = (entry) => {
        const rules = WORKFLOWS.get((0,data/* digText */.Ez)(entry, "template") ?? "");
        if (rules)
            return [{ workflow: { rules } }];
        const local = typeof entry === "string" ? entry : (0,data/* digText */.Ez)(entry, "local");
        const path = local === undefined ? undefined : external_node_path_.posix.normalize(local.replace(/^\/+/, ""));
        if (path === GITLAB_FILE)
            return [load(path)];
        const files = path === undefined ? [] : filesAt(top, path);
        const name = local ?? ["remote", "project", "component", "template"].map((key) => (0,data/* digText */.Ez)(entry, key)).join("");
        if (files.length === 0)
            unread.push(name.replace(/(?<=\/\/)[^/]*@|\?.*/g, ""));
        else if ((0,data/* dig */.rO)(entry, "rules") !== undefined)
            unread.push(`the rules that include ${name}`);
        return files.map(load);
    };
    const all = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, MAIN_FILE)) ? load(MAIN_FILE) : {};
    const extended = (name, path = []) => {
        const job = (0,data/* dig */.rO)(all, name);
        if (!(0,data/* isMap */.jh)(job) || path.includes(name) || path.length > DEEPEST)
            return {};
        return [...textsOf(job.extends).map((parent) => extended(parent, [...path, name])), job].reduce(merged, {});
    };
    const resolved = (value, depth = 0) => {
        if (value === undefined || depth > DEEPEST)
            return null;
        if ((0,data/* isMap */.jh)(value))
            return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, resolved(one, depth)]));
        if (!Array.isArray(value))
            return value;
        if (value[0] !== REFERENCE)
            return value.map((item) => resolved(item, depth));
        const [name = "", ...path] = textsOf(value.slice(1));
        return resolved((0,data/* dig */.rO)((0,data/* isMap */.jh)((0,data/* dig */.rO)(all, name)) ? extended(name) : (0,data/* dig */.rO)(all, name), ...path), depth + 1);
    };
    const isOurs = (name) => /^shardgate(?:-|$)/.test(name) || textsOf((0,data/* dig */.rO)(all, name, "extends")).some((one) => one.startsWith(".shardgate"));
    const names = Object.keys(all).filter((name) => !name.startsWith(".") && !KEYWORDS.includes(name) && !isOurs(name));
    const [workflow, variables] = [(0,data/* dig */.rO)(resolved(all.workflow), "rules"), resolved(all.variables)];
    return {
        stages: all.stages ? textsOf(resolved(all.stages)) : undefined,
        workflow: workflow ? listOf(workflow).filter(data/* isMap */.jh) : undefined,
        variables: (0,data/* isMap */.jh)(variables) ? variables : {},
        jobs: names.flatMap((name) => ((0,data/* isMap */.jh)(all[name]) ? [resolved(extended(name))] : [])).filter(data/* isMap */.jh),
        unread,
        includesOurs: seen.has(GITLAB_FILE),
    };
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/cli/init/gitlab-rules.ts



const [NO, MAYBE, YES] = [0, 0.5, 1];
const SOME = Symbol("some");
const OTHER_BRANCH = Symbol("other branch");
const UNKNOWN = Symbol("unknown");
const TOKEN = /\$\{?\w+\}?|"[^"]*"|'[^']*'|\/(?:\\.|[^\\/])*\/[a-z]*|null|[=!][=~]|&&|\|\||\S/g;
function gitlab_rules_valueOf(token, variables) {
    if (!token.startsWith("$"))
        return token === "null" ? null : /^["']/.test(token) ? token.slice(1, -1) : token;
    const name = token.replace(/[${}]/g, "");
    if (Object.hasOwn(variables, name))
        return variables[name] ?? null;
    const isAbsent = name.startsWith("CI_MERGE_REQUEST_") && !variables.CI_MERGE_REQUEST_IID;
    return /^(?:CI|GITLAB)_/.test(name) && !isAbsent ? UNKNOWN : null;
}
function equal(a, b, { CI_DEFAULT_BRANCH: main }) {
    if (typeof a !== "symbol" && typeof b !== "symbol")
        return Number(a === b);
    if (a === UNKNOWN || b === UNKNOWN)
        return MAYBE;
    return !a || !b || ([a, b].includes(OTHER_BRANCH) && (a === main || b === main)) ? NO : MAYBE;
}
function matches(text, pattern) {
    const [, source, flags] = (typeof pattern === "string" && /^\/(.*)\/([a-z]*)$/s.exec(pattern)) || [];
    if (typeof text === "symbol" || source === undefined)
        return MAYBE;
    try {
        return Number(new RegExp(source, flags).test(text ?? ""));
    }
    catch {
        return MAYBE;
    }
}
function holds(expression, variables) {
    const tokens = (expression.match(TOKEN) ?? []).reverse();
    const take = (...wanted) => wanted.includes(tokens.at(-1) ?? "") ? tokens.pop() : undefined;
    const comparison = () => {
        if (take("!"))
            return YES - comparison();
        if (take("(")) {
            const inner = either();
            return take(")") ? inner : MAYBE;
        }
        const left = gitlab_rules_valueOf(tokens.pop() ?? "null", variables);
        const sign = take("==", "!=", "=~", "!~");
        if (sign === undefined)
            return left === UNKNOWN ? MAYBE : Number(Boolean(left));
        const right = gitlab_rules_valueOf(tokens.pop() ?? "null", variables);
        const result = sign.endsWith("~") ? matches(left, right) : equal(left, right, variables);
        return sign.startsWith("!") ? YES - result : result;
    };
    const both = () => Math.min(comparison(), take("&&") ? both() : YES);
    const either = () => Math.max(both(), take("||") ? either() : NO);
    const result = either();
    return tokens.length === 0 ? result : MAYBE;
}
function fits(rule, variables) {
    const byFiles = rule.changes === undefined && rule.exists === undefined ? YES : MAYBE;
    return Math.min(byFiles, typeof rule.if === "string" ? holds(rule.if, variables) : YES);
}
function reachable(rules, variables) {
    const end = rules.findIndex((rule) => fits(rule, variables) === YES);
    return rules.slice(0, end < 0 ? undefined : end + 1).filter((rule) => fits(rule, variables) !== NO);
}
function allows(rules, variables) {
    const candidates = reachable(rules, variables);
    const allowing = candidates.filter(({ when }) => when !== "never");
    if (allowing.length === 0)
        return NO;
    return allowing.length === candidates.length && allowing.some((rule) => fits(rule, variables) === YES) ? YES : MAYBE;
}
function variablesOf(declared, mayBe = false) {
    const valueFor = (value) => {
        const text = (0,json/* textOrJson */.v9)((0,data/* isMap */.jh)(value) ? (value.value ?? "") : value);
        return mayBe || /\$[\w{]/.test(text) ? UNKNOWN : text;
    };
    return Object.fromEntries(Object.entries(declared).map(([name, value]) => [name, valueFor(value)]));
}
function afterWorkflow(rules, variables) {
    const allowing = reachable(rules, variables).filter(({ when }) => when !== "never");
    const set = allowing.map((rule) => variablesOf((0,data/* digMap */.z0)(rule, "variables"), allowing.length > 1));
    return set.reduce((all, more) => ({ ...all, ...more }), variables);
}
const SOURCES = new Map([
    ...["api", "chat", "external", "web"].map((name) => [name, name]),
    ...["pipeline", "schedule", "trigger"].map((name) => [`${name}s`, name]),
    ["pushes", "push"],
    ["merge_requests", "merge_request_event"],
]);
function refCondition(written) {
    const ref = written.replace(/@[^@]*[^@/i]$/, "");
    if (ref === "branches" || ref === "tags")
        return ref === "tags" ? "$CI_COMMIT_TAG" : "$CI_COMMIT_BRANCH";
    if (SOURCES.has(ref))
        return `$CI_PIPELINE_SOURCE == "${SOURCES.get(ref) ?? ""}"`;
    const test = ref.startsWith("/") ? `=~ ${ref}` : `== ${JSON.stringify(ref)}`;
    return `$CI_MERGE_REQUEST_IID == null && $CI_COMMIT_REF_NAME ${test}`;
}
function rulesOf(job, hasWorkflow) {
    if (job.rules)
        return listOf(job.rules).filter(data/* isMap */.jh);
    const policy = (value, usualRefs) => {
        const refs = (0,data/* isMap */.jh)(value) ? value.refs : value;
        const lists = [(refs ? textsOf(refs) : usualRefs).map(refCondition), textsOf((0,data/* dig */.rO)(value, "variables"))];
        const conditions = lists.filter(({ length }) => length > 0).map((list) => `(${list.join(" || ")})`);
        return { conditions, changes: (0,data/* dig */.rO)(value, "changes") };
    };
    const only = policy(job.only, hasWorkflow && !job.only ? [] : ["branches", "tags"]);
    const except = policy(job.except, []);
    return [
        ...except.conditions.map((condition) => ({ if: condition, when: "never" })),
        ...(except.changes ? [{ changes: except.changes, when: "never" }] : []),
        {
            ...(only.conditions.length > 0 && { if: only.conditions.join(" && ") }),
            ...(only.changes && { changes: only.changes }),
            when: job.when ?? "on_success",
        },
    ];
}

;// CONCATENATED MODULE: ./src/cli/init/gitlab-fit.ts





const IN_REQUEST = '$CI_PIPELINE_SOURCE == "merge_request_event"';
const ON_BRANCH = '$CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE != "schedule"';
const ON_DEFAULT = "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH";
const USUAL_STAGES = ["build", "test", "deploy"];
const stageOf = (job) => (0,data/* digText */.Ez)(job, "stage") ?? "test";
const isEdge = (stage) => stage === ".pre" || stage === ".post";
function pipelineFor({ workflow, variables, jobs }, event) {
    const atStart = { CI_COMMIT_TAG: null, CI_OPEN_MERGE_REQUESTS: null, ...event, ...variablesOf(variables) };
    const allowed = workflow ? allows(workflow, atStart) : YES;
    const shared = afterWorkflow(workflow ?? [], atStart);
    const candidates = jobs.map((job) => {
        const own = { ...shared, ...variablesOf((0,data/* digMap */.z0)(job, "variables")) };
        const rules = reachable(rulesOf(job, workflow !== undefined), own);
        return { job, stage: stageOf(job), runs: allows(rules, own), rules };
    });
    return { allowed, jobs: candidates.filter(({ runs, stage }) => allowed !== NO && runs !== NO && !isEdge(stage)) };
}
function pipelinesOf(config, main) {
    const on = (source, branch, more = {}) => pipelineFor(config, {
        CI_DEFAULT_BRANCH: main,
        CI_PIPELINE_SOURCE: source,
        CI_COMMIT_BRANCH: branch,
        CI_COMMIT_REF_NAME: branch,
        CI_COMMIT_REF_SLUG: branch,
        ...more,
    });
    const open = { CI_OPEN_MERGE_REQUESTS: SOME };
    const names = ["IID", "ID", "SOURCE_BRANCH_NAME", "TARGET_BRANCH_NAME", "EVENT_TYPE"];
    const request = Object.fromEntries(names.map((name) => [`CI_MERGE_REQUEST_${name}`, SOME]));
    return {
        request: on("merge_request_event", OTHER_BRANCH, { ...open, ...request, CI_COMMIT_BRANCH: null }),
        proposed: on("push", OTHER_BRANCH, open),
        branch: on("push", OTHER_BRANCH),
        merge: on("push", main, { CI_COMMIT_REF_PROTECTED: "true" }),
        schedule: on("schedule", main, { CI_COMMIT_REF_PROTECTED: "true" }),
    };
}
function companions(jobs) {
    const bodies = jobs.map(({ job, rules }) => {
        const copied = rules.map((rule) => ({
            ...(0,data/* without */.FF)(rule, "allow_failure", "variables", "needs", "start_in", "interruptible"),
            when: rule.when === "never" ? "never" : "on_success",
        }));
        const asked = Object.entries((0,data/* digMap */.z0)(job, "variables")).filter(([name]) => JSON.stringify(copied).includes(name));
        return {
            extends: "shardgate-plan",
            ...(asked.length > 0 && { variables: Object.fromEntries(asked) }),
            rules: [{ if: IN_REQUEST.replace("==", "!="), when: "never" }, ...copied],
        };
    });
    const different = new Map(bodies.map((body) => [JSON.stringify(body), body]));
    return Object.fromEntries([...different.values()].map((body, i) => [`shardgate-plan-${i + 1}`, body]));
}
function gateFor(config, request, proposed, branch) {
    const gate = (...conditions) => ({
        ".shardgate-gate": { rules: conditions.map((condition) => ({ if: condition })) },
    });
    const hasOwnJobs = request.jobs.some(({ runs }) => runs === YES);
    if (hasOwnJobs && request.allowed === YES) {
        const both = gate(IN_REQUEST, `${ON_BRANCH} && $CI_OPEN_MERGE_REQUESTS`);
        return { overrides: proposed.jobs.length > 0 ? both : {}, notes: [] };
    }
    const mayHide = config.unread.length > 0 && request.jobs.length === 0 && branch.allowed !== NO;
    if (proposed.jobs.length + branch.jobs.length === 0 && request.allowed !== NO && !mayHide)
        return { overrides: {}, notes: [] };
    if (request.allowed === NO && Math.max(proposed.allowed, branch.allowed) === NO) {
        const note = `workflow:rules allows no pipeline before a merge, so nothing is planned. Add the rule \`- if: ${IN_REQUEST}\`.`;
        return { overrides: {}, notes: [note] };
    }
    const isHarmless = hasOwnJobs || (request.allowed !== NO && proposed.allowed === NO && !mayHide);
    return {
        overrides: isHarmless ? gate(IN_REQUEST, ON_BRANCH) : { ...gate(ON_BRANCH), ...companions(request.jobs) },
        notes: ["The plan runs in the pipelines of branches, because those gate this project's merges."],
    };
}
function stagesFor(config, merge) {
    const used = (0,collections/* distinct */.dM)(config.jobs.map(stageOf)).filter((stage) => !isEdge(stage));
    const isListedElsewhere = config.stages === undefined && used.some((stage) => !USUAL_STAGES.includes(stage));
    const stages = (isListedElsewhere ? used : (config.stages ?? USUAL_STAGES)).filter((stage) => !isEdge(stage));
    const [first = ".pre", last = ".post"] = [stages[0], stages.at(-1)];
    const early = stages.includes("test") ? {} : { ".shardgate-early": { stage: first } };
    if (stages.includes("deploy"))
        return early;
    const isManual = ({ job, rules }) => rules.every(({ when = job.when }) => when === "manual" || when === "never");
    const mayHoldTests = config.unread.length > 0 || merge.jobs.some((one) => one.stage === last && !isManual(one));
    if (!mayHoldTests)
        return { ...early, ".shardgate-late": { stage: last } };
    const opener = {
        extends: [".shardgate", ".shardgate-early"],
        before_script: [],
        script: ["echo GitLab makes no pipeline for the stage .post alone."],
        rules: [{ if: `${ON_DEFAULT} && $CI_PIPELINE_SOURCE != "schedule" && $SHARDGATE_PARTS == null` }],
    };
    return {
        ...early,
        ".shardgate-late": { stage: ".post" },
        ".shardgate-stage": { needs: ["shardgate-apply", "shardgate"].map((job) => ({ job, optional: true })) },
        ...(!merge.jobs.some(({ runs }) => runs === YES) && { "shardgate-start": opener }),
    };
}
function fitTo(config, defaultBranch) {
    const { request, proposed, branch, merge, schedule } = pipelinesOf(config, defaultBranch);
    const gate = gateFor(config, request, proposed, branch);
    const lacking = (what, source) => `workflow:rules allows no pipeline for ${what}. Put the rule \`- if: ${ON_DEFAULT} && $CI_PIPELINE_SOURCE == "${source}"\` first. Your own jobs will then run there too, unless their rules say otherwise.`;
    const unread = `init cannot read ${config.unread.join(", ")}. In the first merge request, see that one pipeline holds both shardgate-plan and your own jobs. If not, set the rules of .shardgate-gate in ${GITLAB_FILE}. If GitLab misses a stage, set that of .shardgate-early and .shardgate-late.`;
    return {
        overrides: { ...stagesFor(config, merge), ...gate.overrides },
        notes: [
            ...gate.notes,
            ...(merge.allowed === NO ? [lacking(`a push to ${defaultBranch}, so nothing is applied`, "push")] : []),
            ...(schedule.allowed === NO ? [lacking("a schedule, so drift is not checked", "schedule")] : []),
            ...(config.unread.length > 0 ? [unread] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./src/cli/init/gitlab-include.ts



const GITLAB_INCLUDE = `include:\n  - local: ${GITLAB_FILE}\n`;
const [ITEM, FLOW_ITEM] = [`- local: ${GITLAB_FILE}`, `{ local: ${GITLAB_FILE} }`];
const GAP = String.raw `(?:[ \t]*(?:#.*)?\r?\n)+`;
function insertions(text, newline) {
    const key = /^["']?include["']?[ \t]*:/m.exec(text);
    if (key === null) {
        const gap = text === "" ? "" : text.endsWith("\n") ? newline : newline + newline;
        const block = GITLAB_INCLUDE.replaceAll("\n", newline);
        return [text + gap + block, text.replace(/^(?=[^#\s-])/m, block + newline)];
    }
    const [head, rest] = [text.slice(0, key.index + key[0].length), text.slice(key.index + key[0].length)];
    const oneMapping = (_all, gap, indent, body) => `${gap}${indent}${ITEM}${newline}${indent}- ${body.replace(/\n(?=[ \t])/g, "\n  ")}`;
    return [
        rest.replace(new RegExp(`^(${GAP})( *)(?=-\\s)`), `$1$2${ITEM}${newline}$2`),
        rest.replace(/^\s*\[/, `$&${FLOW_ITEM}, `),
        rest.replace(/^([ \t]+)([^#\s].*?)(?=[ \t]+#|[ \t]*$)/m, `$1[${FLOW_ITEM}, $2]`),
        rest.replace(new RegExp(`^(${GAP})( +)(\\S.*(?:\\r?\\n(?:[ \\t#].*)?)*)`), oneMapping),
        rest.replace(/^.*/, `$&${newline}  ${ITEM}`),
    ].map((tail) => head + tail);
}
function withInclude(text) {
    const before = parsePipeline(text, MAIN_FILE);
    return insertions(text, text.includes("\r\n") ? "\r\n" : "\n").find((candidate) => {
        const after = (0,problem/* attempt */.CD)([], () => parsePipeline(candidate, MAIN_FILE));
        return (after !== undefined &&
            (0,data/* same */.FB)((0,data/* without */.FF)(after, "include"), (0,data/* without */.FF)(before, "include")) &&
            (0,data/* same */.FB)(listOf(after.include), [{ local: GITLAB_FILE }, ...listOf(before.include)]));
    });
}

;// CONCATENATED MODULE: ./src/cli/init/gitlab.ts









const TOKEN_NOTE = 'Set the CI variable GITLAB_TOKEN to an access token with api and write_repository, and clear its "Protect variable" box, as for the credentials that plans use. ' +
    "On GitLab.com's Free tier, take the personal access token of an account made for this. " +
    "To keep the right to push from merge requests, make it a Reporter's, and set a protected GITLAB_PUSH_TOKEN beside it.";
function ownFile({ folder, programs, usesVault, manualStages }, config, fit) {
    const hasNoCheckout = config.variables.GIT_STRATEGY === "none" || config.variables.GIT_STRATEGY === "empty";
    const setup = [
        ...(hasNoCheckout ? ["variables: { GIT_STRATEGY: fetch }"] : []),
        ...(usesVault ? ["id_tokens:", "  VAULT_ID_TOKEN: { aud: $VAULT_ADDR }"] : []),
        ...(programs.length > 0 ? ["before_script:", ...programs.map((program) => `  - ${common_programs/* PROGRAMS */.i[program].gitlab}`)] : []),
    ];
    const stageJob = (stage) => `shardgate-${stage}:\n  extends: .shardgate-stage\n  variables: { SHARDGATE_STAGE: ${stage} }\n`;
    const blocks = [
        `include:\n  - local: ${TEMPLATE_FILE}\n`,
        folder === "" ? "" : `variables:\n  SHARDGATE_REPO: ${JSON.stringify(folder)}\n`,
        setup.length === 0 ? "" : `.shardgate:\n${indented(setup, 2)}`,
        ...fit,
        ...manualStages.map(stageJob),
    ];
    return blocks.filter(Boolean).join("\n");
}
function setUpGitlab(top, needs, mayUpgrade) {
    const read = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, path)) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(top, path), "utf8") : undefined;
    const isPlainFile = (path) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(top, path)).isFile();
    const config = readGitlabConfig(top);
    const { overrides, notes } = fitTo(config, needs.branch);
    const fit = Object.entries(overrides).map(([name, job]) => `${(0,yaml/* dumpYaml */.M7)({ [name]: job })}\n`);
    const [main, own, copied] = [MAIN_FILE, GITLAB_FILE, TEMPLATE_FILE].map(read);
    const template = bundled("gitlab-ci.template.yml");
    const isUnlinked = main !== undefined && !config.includesOurs;
    const linked = isUnlinked && isPlainFile(MAIN_FILE) ? withInclude(main) : undefined;
    const isOutdated = copied !== undefined && copied !== template;
    const isUpgraded = isOutdated && mayUpgrade && isPlainFile(TEMPLATE_FILE);
    const missing = own === undefined ? [] : fit.filter((block) => !own.includes(block));
    const rewritten = [];
    if (isUpgraded)
        rewritten.push([TEMPLATE_FILE, template]);
    if (linked !== undefined)
        rewritten.push([MAIN_FILE, linked]);
    const files = [
        [TEMPLATE_FILE, template],
        [GITLAB_FILE, ownFile(needs, config, fit)],
        [MAIN_FILE, GITLAB_INCLUDE],
    ];
    return {
        files: files.filter(([path]) => !rewritten.some(([other]) => other === path)),
        rewritten,
        notes: [
            ...(isUnlinked && linked === undefined ? [`Add this to the includes of ${MAIN_FILE}:\n\n${GITLAB_INCLUDE}`] : []),
            ...(isOutdated && !isUpgraded ? [`${TEMPLATE_FILE} is not this version's. \`init --upgrade\` replaces it.`] : []),
            ...(missing.length > 0
                ? [`To fit the pipeline as it is now, ${GITLAB_FILE} needs:\n\n${missing.join("\n")}`]
                : []),
            ...notes,
            TOKEN_NOTE,
        ],
    };
}

// EXTERNAL MODULE: ./src/cli/needed-programs.ts
var needed_programs = __webpack_require__(27263);
// EXTERNAL MODULE: ./src/cli/usage.ts
var usage = __webpack_require__(27485);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts
















async function ask({ flags }, question) {
    if (!process.stdin.isTTY || !process.stderr.isTTY || flags.json)
        return undefined;
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    const answer = await terminal.question(`${question} `);
    terminal.close();
    return answer.trim() || undefined;
}
async function forgeOf(session, top) {
    const { flags, env, repository } = session;
    const origin = (await repository.git.ask(["config", "remote.origin.url"])) ?? "";
    const signs = [
        ["gitlab", /^(?:\w+:\/\/)?[^/]*gitlab/i.test(origin)],
        ["github", /^(?:\w+:\/\/)?[^/]*github/i.test(origin)],
        ["gitlab", (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, ".gitlab-ci.yml")) || env.GITLAB_CI],
        ["github", (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, ".github")) || env.GITHUB_ACTIONS],
    ];
    const detected = flags.forge ?? signs.find(([, isSeen]) => isSeen)?.[0];
    const forge = detected ?? (await ask(session, "Is this repository on github or gitlab? [github]")) ?? "github";
    if (forge !== "github" && forge !== "gitlab")
        throw new usage/* UsageError */.eb("The forge must be github or gitlab.");
    return forge;
}
async function startFor(session, snapshot) {
    if ([cluster/* CLUSTER */.B, namespace/* NAMESPACE */.C].some(({ schema }) => snapshot.ofSchema(schema).length > 0)) {
        const note = "Every shard is only observed, so nothing is written. `shardgate doctor` says which can be handed over.";
        return { files: trialFiles(), notes: [note], clusters: [] };
    }
    return firstFiles(snapshot, session.env, (question) => ask(session, question));
}
function create(path, text) {
    if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
        return false;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
    return true;
}
async function init(session) {
    const { repository, flags } = session;
    const folder = (0,external_node_path_.resolve)(repository.git.dir);
    const top = (0,external_node_path_.resolve)(folder, (await repository.git.ask(["rev-parse", "--show-cdup"])) ?? "");
    const [forge, head] = [await forgeOf(session, top), await session.head()];
    const [snapshot, settings] = await Promise.all([repository.snapshot(head), (0,repo_settings/* findSettings */.n4)(repository, head)]);
    const hasData = snapshot.dataFiles.length > 0;
    const start = settings && hasData ? { files: [], notes: [], clusters: [] } : await startFor(session, snapshot);
    const builders = upgrades/* BUILDERS */.rV.filter((name) => start.files.some(([, text]) => text.includes(`provider: ${name}`)));
    const manual = settings?.stages.filter((stage) => stage.manual).map(({ name }) => name);
    const needs = {
        branch: await repository.history.defaultBranch().catch(() => "main"),
        folder: (0,external_node_path_.relative)(top, folder),
        origin: await repository.git.ask(["config", "remote.origin.url"]),
        programs: (0,collections/* distinct */.dM)([...builders, ...(0,needed_programs/* neededPrograms */.tS)(snapshot)]),
        usesVault: (0,needed_programs/* mentions */.wy)(snapshot, "utomationToken") || (0,needed_programs/* mentions */.wy)(snapshot, "vault-secret"),
        manualStages: manual ?? (start.clusters.some(isProduction) ? [PRODUCTION] : []),
    };
    const gitlab = forge === "gitlab" ? setUpGitlab(top, needs, flags.upgrade === true) : undefined;
    const pipeline = gitlab?.files ?? githubPipeline(needs);
    const wanted = [
        ...start.files.flatMap(([path, text]) => settings && path === repo_settings/* SETTINGS_FILE */.tP ? [] : { path: (0,external_node_path_.join)(folder, path), text }),
        ...pipeline.map(([path, text]) => ({ path: (0,external_node_path_.join)(top, path), text })),
    ];
    const [written, kept] = [[], []];
    for (const { path, text } of wanted)
        (create(path, text) ? written : kept).push((0,external_node_path_.relative)(folder, path));
    for (const [path, text] of gitlab?.rewritten ?? []) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(top, path), text);
        written.push((0,external_node_path_.relative)(folder, (0,external_node_path_.join)(top, path)));
    }
    const copy = (0,external_node_path_.join)(top, COPIES[forge]);
    (vendor(copy, flags.upgrade === true) ? written : kept).push((0,external_node_path_.relative)(folder, copy));
    const ledger = settings?.ledger.type === "dynamodb" ? await (await session.context()).ledger(settings) : undefined;
    const notes = [
        ...start.notes,
        ...(ledger ? [await ledger.create()] : []),
        ...(gitlab?.notes ?? []),
        "Try `shardgate plan --check offline`, then commit these files and open a merge request.",
    ];
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists`),
        "",
        ...notes,
    ];
    session.print(flags.json ? { ok: true, forge, written, kept, notes } : (0,log/* logText */.kc)(lines));
    return 0;
}


/***/ }),

/***/ 27263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ builderVersions),
/* harmony export */   tS: () => (/* binding */ neededPrograms),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_upgrades_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41645);
/* harmony import */ var _sources_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41827);



const SIGNS = [
    ["kustomize", "kustomize", /provider"?: *["']?kustomize/],
    ["helm", "helm", /provider"?: *["']?helm/],
    ["promtool", "prometheus-rule", /provider"?: *["']?prometheus-rule/],
    ["amtool", "validate_alertmanager_config", /validate_alertmanager_config"?: *true/],
    ["tofu", "managedExternalResources", /managedExternalResources"?: *true/],
    ["ssh", "jumpHost", /^\s*"?jumpHost"?:/m],
];
function mentions(snapshot, word, pattern = new RegExp(word)) {
    return snapshot.dataFiles.some((file) => snapshot.mayHold(file, word) && pattern.test(String(snapshot.data(file)?.blob.bytes)));
}
function neededPrograms(snapshot) {
    const named = SIGNS.filter(([, word, pattern]) => mentions(snapshot, word, pattern)).map(([program]) => program);
    const usesSops = [...snapshot.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file));
    return usesSops ? [...named, "sops"] : named;
}
async function hasOverlayWithChart(snapshot) {
    const files = [...snapshot.files].filter((file) => _sources_kustomization_js__WEBPACK_IMPORTED_MODULE_1__/* .KUSTOMIZATION_FILES */ .Ct.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
    const sources = await Promise.all(files.map((file) => snapshot.read(file)));
    return sources.some((source) => source?.blob.bytes.includes("helmCharts"));
}
async function builderVersions(snapshot, programs) {
    const isNamed = (name) => SIGNS.some(([program, word, pattern]) => program === name && mentions(snapshot, word, pattern));
    const kustomize = isNamed("kustomize");
    const isUsed = { kustomize, helm: isNamed("helm") || (kustomize && (await hasOverlayWithChart(snapshot))) };
    const asked = _engine_upgrades_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILDERS */ .rV.filter((name) => isUsed[name]).map(async (name) => [name, await programs.version(name)]);
    return Object.fromEntries((await Promise.all(asked)).filter(([, version]) => version !== undefined));
}


/***/ }),

/***/ 58096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Fe: () => (/* binding */ nameFor),
/* harmony export */   HO: () => (/* binding */ hasGeneratedName),
/* harmony export */   L9: () => (/* binding */ CRD_TYPE),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   RV: () => (/* binding */ placeOfClaim),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   U2: () => (/* binding */ fromItem),
/* harmony export */   YA: () => (/* binding */ SECRET_TYPE),
/* harmony export */   Z6: () => (/* binding */ NAMESPACE_TYPE),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   j1: () => (/* binding */ namespaceId),
/* harmony export */   jC: () => (/* binding */ toItem),
/* harmony export */   nF: () => (/* binding */ kindClaim),
/* harmony export */   qi: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);

const CLUSTER_SCOPED = {
    "": "Namespace Node PersistentVolume",
    "admissionregistration.k8s.io": "MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
    "apiextensions.k8s.io": "CustomResourceDefinition",
    "apiregistration.k8s.io": "APIService",
    "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
    "flowcontrol.apiserver.k8s.io": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
    "node.k8s.io": "RuntimeClass",
    "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
    "resource.k8s.io": "DeviceClass ResourceSlice",
    "scheduling.k8s.io": "PriorityClass",
    "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
};
const CLUSTER_SCOPED_TYPES = new Set(Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => `${kind}.${group}`)));
const BUILT_IN_GROUPS = new Set([
    ...Object.keys(CLUSTER_SCOPED),
    "apps",
    "autoscaling",
    "batch",
    "policy",
    "coordination.k8s.io",
    "discovery.k8s.io",
]);
function groupOf(apiVersion) {
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function typeOf({ apiVersion, kind }) {
    return `${kind}.${groupOf(apiVersion)}`;
}
const NAMESPACE_TYPE = "Namespace.";
const SECRET_TYPE = "Secret.";
const CRD_TYPE = "CustomResourceDefinition.apiextensions.k8s.io";
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    const name = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}*`;
    return { apiVersion, kind, namespace, name };
}
function hasGeneratedName(body) {
    return !(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name");
}
function isSecret(body) {
    return body?.kind === "Secret" && typeOf(idOf(body, "")) === SECRET_TYPE;
}
function keyOf(id) {
    return `${id.namespace}|${typeOf(id)}|${id.name}`;
}
function claimOf(server, id) {
    return `kubernetes|${server}|${keyOf(id)}`;
}
function namespaceId(name) {
    return { apiVersion: "v1", kind: "Namespace", namespace: "", name };
}
function kindClaim(server, type) {
    return `kubernetes|${server}||kind|${type}`;
}
function definedType(id, body) {
    if (typeOf(id) !== CRD_TYPE)
        return undefined;
    return `${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
}
function claimsOf(server, id, body) {
    const defined = definedType(id, body);
    return defined === undefined ? [claimOf(server, id)] : [claimOf(server, id), kindClaim(server, defined)];
}
function placeOfClaim(claim) {
    const [system, server = "", namespace = "", type, name = ""] = claim.split("|");
    return system === "kubernetes" ? { server, namespace: type === NAMESPACE_TYPE ? name : namespace } : undefined;
}
function nameFor({ kind, namespace, name }, home) {
    return namespace === "" || namespace === home ? { kind, name } : { kind, name, namespace };
}
function toItem({ apiVersion, kind, namespace, name }) {
    return [apiVersion, kind, namespace, name].join("|");
}
function fromItem(item) {
    const [apiVersion = "", kind = "", namespace = "", ...name] = item.split("|");
    return { apiVersion, kind, namespace, name: name.join("|") };
}


/***/ }),

/***/ 40808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   ho: () => (/* binding */ open),
/* harmony export */   ir: () => (/* binding */ reference),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31589);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73596);



const reference = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ $ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const mapping = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh, "must be a mapping, with `key: value` lines.");
const anything = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY();
const labels = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    .nullish()
    .transform((value) => value ?? false);
const SHORTEST_GUARDED_KEY = 8;
function reportUnknownKeys(explain, known) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().superRefine((value, context) => {
        for (const key of (0,_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? Object.keys(value) : []) {
            const message = known.includes(key) ? undefined : explain(key);
            if (message !== undefined)
                context.addIssue({ code: "unrecognized_keys", keys: [key], path: [key], message });
        }
    });
}
function open(object, alsoKnown = []) {
    const guarded = Object.keys(object.shape).filter(({ length }) => length >= SHORTEST_GUARDED_KEY);
    const verdicts = new Map();
    const explain = (key) => {
        if (!verdicts.has(key))
            verdicts.set(key, (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(key, guarded));
        const meant = verdicts.get(key);
        return meant && `no such field. Did you mean ${meant}?`;
    };
    return reportUnknownKeys(explain, [...Object.keys(object.shape), ...alsoKnown]).pipe(object);
}
function closed(object) {
    const known = Object.keys(object.shape);
    const explain = (key) => `no such setting.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known) || ` Use one of: ${known.join(", ")}.`}`;
    return reportUnknownKeys(explain, known).pipe(object);
}


/***/ }),

/***/ 81626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ CLUSTER),
/* harmony export */   x: () => (/* binding */ DISABLE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const integrations = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    serverUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:https?:\/\/\S+)?$/, "must be an address such as https://api.example.com:6443."),
    automationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    clusterAdminAutomationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    insecureSkipTLSVerify: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    internal: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    jumpHost: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    disable: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ $ref: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.shape.$ref.optional(), integrations }).nullish(),
}), ["automationTokens", "clusterAdminAutomationTokens"]);
const CLUSTER = { schema: "/openshift/cluster-1.yml", shape };
const DISABLE = {
    schema: "/openshift/cluster-integrations-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integrations }),
};


/***/ }),

/***/ 79442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ secretParameters),
/* harmony export */   O: () => (/* binding */ vaultPath),
/* harmony export */   QO: () => (/* binding */ secretReference)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const vaultPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.split("/").includes(".."), "must be a Vault path such as secret/shop/db, with no .. in it.");
const secretReference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: vaultPath,
    field: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plain", "base64"]).nullish(),
});
const secretParameters = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), secret: secretReference }));


/***/ }),

/***/ 66549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ problemAtSite),
/* harmony export */   Uw: () => (/* binding */ placeOfSite),
/* harmony export */   dR: () => (/* binding */ isListedIn),
/* harmony export */   mP: () => (/* binding */ Reader),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50786);







function problemAtSite({ source, path }, message) {
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .problemAt */ .l4)(source, path, message);
}
function placeOfSite(site) {
    return {
        file: site.source.file,
        get line() {
            return problemAtSite(site, "").line;
        },
    };
}
const PLAIN_PATH = /^(?:\/\w[\w.-]*)+$/;
const inOrder = new WeakMap();
const checked = new Map();
function check(source, kind) {
    const raw = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .documentOf */ .lM)(source);
    if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(raw))
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file: source.file, line: 1, message: "This file has no fields. Restore them." });
    const values = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(checked, kind, () => new Map());
    return { source, raw, value: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(values, source.blob, () => (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .checkShape */ .eA)(source, raw, kind.shape)) };
}
function locate(root, address, site) {
    const under = (path) => (root === "the repository" ? path.slice(1) : root + path);
    if (PLAIN_PATH.test(address))
        return under(address);
    const plain = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`/${address}`);
    if (plain === address)
        return under(address.normalize());
    const message = `${address} is not a plain path. Write it from the top of ${root}, with no . or .. in it: ${plain}`;
    throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
}
function isListedIn(folder, file) {
    if (folder !== "")
        return !file.includes("/.", folder.length);
    return !`/${file}`.includes("/.") && !file.startsWith("data/") && file !== _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .tP;
}
class Reader {
    snapshot;
    kinds;
    files = [];
    folders = [];
    shared = [];
    constructor(snapshot, kinds) {
        this.snapshot = snapshot;
        this.kinds = kinds;
    }
    readAmong(files) {
        const listed = this.folders.flatMap((folder) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsBelow */ .Yl)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(inOrder, files, () => [...files].sort()), folder));
        const shared = this.shared.flatMap((read) => {
            const [few, many] = read.size < files.size ? [read, files] : [files, read];
            return [...few].filter((file) => many.has(file));
        });
        return [...this.files.filter((file) => files.has(file)), ...listed, ...shared];
    }
    dependOn(files) {
        this.shared.push(files);
    }
    load(file, kind) {
        this.files.push(file);
        const source = this.snapshot.data(file);
        if (source === undefined)
            throw new Error(`${file} is not a data file`);
        return check(source, this.declared(kind));
    }
    target({ $ref }, site, schema) {
        const file = locate("data", $ref, site);
        this.files.push(file);
        const source = this.snapshot.data(file) ?? this.missing(file, site);
        const found = this.snapshot.schemaOf(file);
        if (schema === undefined || found === schema)
            return source;
        (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .documentOf */ .lM)(source);
        const message = `${$ref} must have $schema ${schema}, but has ${found ?? "none"}. Refer to another file, or correct that one.`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
    }
    follow(reference, site, kind) {
        return check(this.target(reference, site, kind.schema), this.declared(kind));
    }
    async resource(address, site) {
        const file = locate("resources", address, site);
        return (await this.file(file)) ?? this.missing(file, site);
    }
    resourceId(address, site) {
        const file = locate("resources", address, site);
        this.files.push(file);
        return this.snapshot.idOf(file) ?? this.missing(file, site);
    }
    file(file) {
        this.files.push(file);
        return this.snapshot.read(file);
    }
    below(folder) {
        this.folders.push(folder);
        this.files.push(folder);
        const refusals = this.snapshot.refusals(folder);
        if (refusals.length > 0)
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        return this.snapshot.below(folder);
    }
    async documentsBelow(address, site) {
        const usual = locate("resources", address, site).replace(/\/$/, "");
        const isUsual = this.below(usual).length > 0;
        const folder = isUsual ? usual : usual.slice("resources/".length);
        const refusals = folder === "" ? this.snapshot.allRefusals().filter(({ file }) => isListedIn("", file)) : [];
        if (refusals.length > 0)
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        const files = this.below(folder).filter((file) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocument */ .wz)(file) && isListedIn(folder, file));
        if (files.length === 0) {
            const lack = isUsual ? `${usual}/ holds no` : `Neither ${usual}/ nor ${folder || "."}/ holds a`;
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, `${lack} .yml, .yaml or .json file. Correct the path, or remove this entry.`));
        }
        return (await Promise.all(files.map((file) => this.snapshot.read(file)))).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9);
    }
    declared(kind) {
        if (this.kinds?.includes(kind) === false)
            throw new Error(`${kind.schema} is missing from the integration's reads`);
        return kind;
    }
    missing(file, site) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, `${file} does not exist. Add the file, or correct the path.`));
    }
}


/***/ }),

/***/ 49359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   Vb: () => (/* binding */ CHECK_LEVELS),
/* harmony export */   ll: () => (/* binding */ DEFAULT_STAGE),
/* harmony export */   n$: () => (/* binding */ settingsShape),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   o4: () => (/* binding */ INTEGRATIONS),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];
const CHECK_LEVELS = ["server", "read-only", "offline"];
const MODES = ["enforce", "observe", "ignore"];
const DEFAULT_STAGE = "default";
const INTEGRATIONS = [
    "openshift-namespaces",
    "openshift-resources",
    "openshift-vault-secrets",
    "openshift-routes",
    "openshift-prometheus-rules",
    "openshift-saas-deploy",
    "terraform-resources",
    "external-resources",
    "external-resources-secrets-sync",
    "gitlab-permissions",
];
const integration = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(INTEGRATIONS);
const mode = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integration: integration.optional(), shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(MODES) }));
const stage = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w-]*$/, "must be one word, such as production.")
        .refine((name) => name !== DEFAULT_STAGE, "is the stage of all other shards. Choose another name."),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).min(1, "must name at least one pattern, such as prod/*."),
    integrations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(integration).optional(),
    manual: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    unreviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
}));
const entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    integration: integration.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    object: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    expires: zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-01-31.").optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const approval = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry.extend({ change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const positive = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive("must be above 0.");
const ledger = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["git", "dynamodb"]).default("git"),
    table: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("shardgate"),
    region: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
}));
const rollout = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(0),
    hookSeconds: positive.default(300),
}));
const tofu = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    program: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
}));
const terraformResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ vaultOutputPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const externalResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitMinutes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(30),
    dryRunMinutes: positive.default(15),
    attempts: positive.int().default(6),
}));
const gitlabPermissions = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    group: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, "must be a group's full path, such as platform/sre.")
        .optional(),
    accessLevel: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["guest", "reporter", "developer", "maintainer", "owner"]).default("maintainer"),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["group", "members"]).default("group"),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^https?:\/\/\S+$/, "must be an address such as https://gitlab.example.com.")
        .optional(),
}));
const settingsShape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*$/, "must be one word, such as platform.")
        .optional(),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CHECK_LEVELS).default("server"),
    allowUnchecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    concurrency: positive.int().default(16),
    modes: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(mode),
    stages: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(stage).refine((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, "two stages have the same name. Join them, or rename one."),
    ledger: ledger.prefault({}),
    rollout: rollout.prefault({}),
    clusters: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))).default({}),
    secrets: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ variables: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    drift: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repair: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false) })).prefault({}),
    cache: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ lifetimeSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(3600) })).prefault({}),
    vault: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planPaths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })).prefault({}),
    templates: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planLookups: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraformResources.prefault({}),
    externalResources: externalResources.prefault({}),
    gitlabPermissions: gitlabPermissions.prefault({}),
    approvals: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(approval),
    forget: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry)),
}));
function defaultSettings() {
    return settingsShape.parse({});
}
const parsed = new WeakMap();
function settingsIn(source) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(parsed, source.blob, () => {
        const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? {};
        const filled = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(document) ? Object.entries(document).filter(([, value]) => value !== null) : undefined;
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, filled ? Object.fromEntries(filled) : document, settingsShape);
    });
}
async function findSettings(repository, tree) {
    for (const file of SETTINGS_FILES) {
        const source = await repository.file(tree, file);
        if (source)
            return settingsIn(source);
    }
    return undefined;
}
async function readSettings(repository, tree) {
    return (await findSettings(repository, tree)) ?? defaultSettings();
}


/***/ }),

/***/ 41827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ KUSTOMIZATION_FILES),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   SD: () => (/* binding */ remoteBase),
/* harmony export */   kG: () => (/* binding */ readKustomization)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73596);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40808);
/* harmony import */ var _repo_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);






const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const REFERENCES = [
    ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((key) => `${key}.*`),
    ...["generators", "transformers", "validators"].map((key) => `${key}.*`),
    ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}.*.path`),
    ...["configMapGenerator", "secretGenerator"].flatMap((key) => [
        `${key}.*.files.*`,
        `${key}.*.envs.*`,
        `${key}.*.env`,
    ]),
    ...["helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*", "openapi.path"],
].map((pattern) => pattern.split("."));
const FIELDS = new Set([
    ...REFERENCES.map(([field = ""]) => field),
    ..."apiVersion kind metadata namePrefix nameSuffix namespace commonLabels labels commonAnnotations".split(" "),
    ..."images imageTags replicas vars sortOptions generatorOptions buildMetadata helmGlobals".split(" "),
]);
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("override").nullish(),
        includeCRDs: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(parent))
                (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source) {
    const document = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .copy */ .C)((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq));
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts, helmGlobals } = (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts);
    return {
        document,
        mentions: REFERENCES.flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry) ?? []),
    };
}
function isAddress(target) {
    return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(target);
}
function remoteBase(target) {
    const [address = "", query] = target
        .replace(/^git::/i, "")
        .replace(/^github\.com[/:]/i, "https://github.com/")
        .split("?");
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") ?? parameters.get("version");
    const [, host = "", path = ""] = /^(\w+:\/\/[^/]*\/|[^:]*:)(.*)$/.exec(address) ?? [];
    const marked = /^(.*?_git\/[^/]+)\/*(.*)$/.exec(path) ?? /^(.*?)\/\/(.*)$/.exec(path) ?? /^(.*?\.git)(?:\/(.*))?$/.exec(path);
    if (!marked && ref === null && /^http/i.test(host) && /\.(?:ya?ml|json)$/i.test(path))
        return undefined;
    const [, repository = path, folder = ""] = marked ?? (/^file/i.test(host) ? [] : (/^([^/]+\/[^/]+)\/(.*)$/.exec(path) ?? []));
    return { url: host + repository, folder, ref: ref ?? "HEAD" };
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
