"use strict";
exports.id = 1264;
exports.ids = [1264];
exports.modules = {

/***/ 81264:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: function() { return /* binding */ init; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/select/desired-state.ts
var desired_state = __webpack_require__(7349);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/programs.ts
var programs = __webpack_require__(29882);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/cluster.ts
var cluster = __webpack_require__(95496);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/namespace.ts
var namespace = __webpack_require__(79669);
// EXTERNAL MODULE: ./src/process/installation.ts
var installation = __webpack_require__(5577);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings_settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/kubernetes/api/kubeconfig.ts
var kubeconfig = __webpack_require__(9728);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var reader = __webpack_require__(28020);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomization.ts
var kustomization = __webpack_require__(38437);
;// CONCATENATED MODULE: ./src/cli/init/deployables.ts










const FOREIGN = /(?:^|\/)(?:\.github|\.gitlab|node_modules|testdata)\//;
const VALUES_FILE = /^values[-._](.+)\.ya?ml$/;
const CLUSTER_SCOPED = /^Cluster|^(?:Namespace|CustomResourceDefinition|PersistentVolume)$|(?:Class|WebhookConfiguration)$/;
const TOOL_API = /^(?:skaffold|kind\.x-k8s\.io|k3d\.io|eksctl\.io|backstage\.io|kustomize\.config\.k8s\.io)\//;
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
async function sourcesNamed(snapshot, files, names) {
    const named = files.filter((file) => names.includes(external_node_path_.posix.basename(file)));
    return (await Promise.all(named.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
}
async function findOverlays(snapshot, files) {
    const all = (await sourcesNamed(snapshot, files, kustomization/* KUSTOMIZATION_FILES */.Ct)).map((source) => {
        const folder = (0,build/* folderOf */.yS)(source.file);
        const read = (0,problem/* attempt */.CD)([], () => (0,kustomization/* readKustomization */.kG)(source));
        const charts = read?.charts.map(({ name }) => external_node_path_.posix.join(read.chartHome, name)) ?? [];
        const targets = [...(read?.mentions.map(({ target }) => target) ?? []), ...charts];
        const uses = targets.flatMap((path) => (0,build/* within */.ux)(folder, path) ?? []).filter((path) => path !== folder);
        return { folder, uses, document: (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(source)) };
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
function lineage(path) {
    return path === "" ? [""] : [path, ...lineage((0,build/* folderOf */.yS)(path))];
}
function outside(parts) {
    const taken = new Set(parts);
    return (path) => !lineage(path).some((one) => taken.has(one));
}
async function findCharts(snapshot, files) {
    const sources = await sourcesNamed(snapshot, files, [chart/* CHART_FILE */.G1]);
    const folders = new Set(sources.map(({ file }) => (0,build/* folderOf */.yS)(file)));
    const needed = new Set(sources.flatMap((source) => ((0,problem/* attempt */.CD)([], () => (0,chart/* dependenciesIn */.Ti)(source)) ?? [])
        .flatMap((one) => (0,chart/* localPathOf */.Mi)(one) ?? [])
        .map((path) => (0,build/* within */.ux)((0,build/* folderOf */.yS)(source.file), path))));
    const byFolder = (0,collections/* groupBy */.$z)(files, build/* folderOf */.yS);
    const deployables = sources.flatMap((source) => {
        const [folder, chart] = [(0,build/* folderOf */.yS)(source.file), (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(source))];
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
    const read = await Promise.all(files.filter(paths/* isDocument */.wz).map(async (file) => [file, await objectsIn(snapshot, file)]));
    const objects = new Map(read.filter(([, { length }]) => length > 0));
    const [deployables, notes, taken] = [[], [], new Set()];
    for (const folder of (0,collections/* distinct */.dM)([...objects.keys()].map(build/* folderOf */.yS)).sort()) {
        if (lineage(folder).some((one) => taken.has(one) && (0,reader/* isListedIn */.dR)(one, `${folder}/`)))
            continue;
        const below = snapshot.below(folder).filter((file) => (0,paths/* isDocument */.wz)(file) && (0,reader/* isListedIn */.dR)(folder, file));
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

// EXTERNAL MODULE: ./src/formats/app-interface/index.ts
var app_interface = __webpack_require__(77726);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/cli/init/repository-files.ts






function indented(lines, width) {
    return lines.map((line) => `${" ".repeat(width)}${line}\n`).join("");
}
function scalar(name) {
    return /^(?:\d|(?:true|false|null|yes|no|on|off)$)/i.test(name) ? JSON.stringify(name) : name;
}
const PRODUCTION = "production";
const HEADING = "# Settings of shardgate. All of them are optional: see its docs/settings.md.\n";
const repository_files_yaml = (document) => `${(0,yaml/* dumpYaml */.M7)(document)}\n`;
const clusterPath = (name) => `/clusters/${name}.yml`;
function clusterFile({ name, server }) {
    return [`data${clusterPath(name)}`, repository_files_yaml({ $schema: cluster/* CLUSTER */.Bs.schema, name, serverUrl: server })];
}
function namespaceFile(cluster, name, fields) {
    const document = { $schema: namespace/* NAMESPACE */.C.schema, name, cluster: { $ref: clusterPath(cluster) }, ...fields };
    return [`data/namespaces/${cluster}/${name}.yml`, repository_files_yaml(document)];
}
function isProduction({ name }) {
    return /(?:^|[-.])(?:prod(?:uction)?|prd)(?:$|[-.\d])/.test(name) && !/(?:non|pre)-/.test(name);
}
function settingsFileWith(settings) {
    return [file/* SETTINGS_FILE */.t, HEADING + repository_files_yaml(settings)];
}
function settingsFile(clusters) {
    const contexts = clusters.flatMap(({ name, context = name }) => context === name ? [] : [[name, { context }]]);
    const shards = clusters.filter(isProduction).map(({ name }) => `${name}/*`);
    const settings = {
        check: "server",
        rollout: { waitSeconds: 300 },
        modes: app_interface/* OPT_IN */.C.map((integration) => ({ integration, mode: "enforce" })),
        ...(contexts.length > 0 && { clusters: Object.fromEntries(contexts) }),
        ...(shards.length > 0 && { stages: [{ name: PRODUCTION, manual: true, shards }] }),
    };
    return settingsFileWith(settings);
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
    return [[file/* SETTINGS_FILE */.t, HEADING + modes]];
}

;// CONCATENATED MODULE: ./src/cli/init/clusters.ts





const nameOf = ({ context }) => clusterName(context.split("/").findLast(Boolean) ?? "main");
const reachedBy = (name, { server, context }) => ({ name, server, context });
async function namedCluster(name, contexts, ask) {
    const isNamesake = (one) => `-${one.context.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`.includes(`-${name}-`) ||
        (isProduction({ name }) && isProduction({ name: nameOf(one) }));
    const exact = contexts.filter(({ context }) => context === name);
    const [found, rival] = exact.length > 0 ? exact : contexts.filter(isNamesake);
    if (found && !rival)
        return reachedBy(name, found);
    const answer = await ask(`Which kubeconfig context or API server address is cluster ${name}? [later]`);
    const chosen = contexts.find(({ context }) => context === answer);
    if (chosen)
        return reachedBy(name, chosen);
    return { name, server: answer === undefined || answer.includes("://") ? (answer ?? "") : `https://${answer}` };
}
async function onlyCluster(contexts, ask) {
    const usual = contexts.length === 1 ? contexts[0] : contexts.find(({ isCurrent }) => isCurrent);
    const question = `Which kubeconfig context do the manifests go to? [${usual?.context ?? "none"}]`;
    const answer = contexts.length > 1 ? await ask(question) : undefined;
    const found = answer === undefined ? usual : contexts.find(({ context }) => context === answer);
    if (found)
        return reachedBy(nameOf(found), found);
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
    const builders = installation/* BUILDERS */.rV.filter((name) => placed.some(({ cluster, entry }) => cluster !== undefined && entry.provider === name));
    const files = deployableFiles(placed, clusters);
    return { files, notes: [...clusters.map(noteOn), ...remarks, ...notes], clusters, builders };
}

// EXTERNAL MODULE: ./src/engine/integration.ts
var integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/cli/init/controllers.ts




async function controlledStart(state, given, ask) {
    const answer = given ? undefined : await ask("Will CI have credentials for the clusters? [no]");
    const check = given ?? (/^y/i.test(answer ?? "") ? "server" : "offline");
    const ids = await state.ids();
    const clusters = (0,collections/* distinct */.dM)(ids.flatMap((id) => (0,integration/* coordinatesOf */.zl)(id).cluster ?? []));
    const names = [...state.present].map(({ name }) => name);
    const home = names.includes("argocd") && !clusters.includes("in-cluster") ? ", and for the cluster that Argo CD runs in" : "";
    const contexts = `a kubeconfig context for each of: ${clusters.join(", ")}${home}`;
    const notes = [
        `Found ${(0,words/* plural */.LS)(ids.length, "shard")} of ${names.join(" and ")}. shardgate writes nothing to their clusters.`,
        check === "offline"
            ? `Plans compare the two commits, and need no credentials. For a server-side dry run, set \`check: server\` in shardgate.yml and give the job ${contexts}.`
            : `Give the job ${contexts}.`,
    ];
    return { files: [settingsFileWith({ check })], notes, check };
}

// EXTERNAL MODULE: ./src/forge/github/workflows.ts
var github_workflows = __webpack_require__(87869);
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
const HAS_REPORT = "(steps.shardgate.outputs.shards != '0' || failure())";
function isEnterpriseServer(origin = "") {
    const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)[:/]/.exec(origin)?.[1] ?? "";
    return /\w\.[a-z]/i.test(host) && !/(?:^|\.)(?:github\.com(?:$|[-_])|ghe\.com$)/i.test(host);
}
function githubSteps({ folder, usesVault, isOffline, origin }, stage) {
    const role = stage === undefined ? `${PLAN_ROLE} || vars.VAULT_AUTH_ROLE` : "vars.VAULT_AUTH_ROLE";
    const login = [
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
        ...(usesVault || isOffline ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
        `- uses: ./${COPIES.github}`,
        "  id: shardgate",
        ...(inputs.length > 0 ? ["  with:", ...inputs.map((input) => `    ${input}`)] : []),
        ...(usesVault ? ["  env:", ...login] : []),
        `- uses: actions/upload-artifact@${isEnterpriseServer(origin) ? "v3.2.2" : "v7"}`,
        `  if: always() && steps.shardgate.outputs.folder && ${HAS_REPORT}`,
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
    const { branch, programs, manualStages, isOffline, hasOwners, keepsIssue } = needs;
    const schedule = isOffline && !keepsIssue ? "" : indented(["schedule:", '  - cron: "17 */6 * * *"'], 2);
    const ifManual = (lines) => (manualStages.length > 0 ? indented(lines, 4) : "");
    const choice = ifManual([
        "inputs:",
        "  stage:",
        "    description: The stage to apply",
        "    type: choice",
        `    options: [${[settings_settings/* DEFAULT_STAGE */.ll, ...manualStages].map(scalar).join(", ")}]`,
        `    default: ${settings_settings/* DEFAULT_STAGE */.ll}`,
    ]);
    const outputs = ifManual(["outputs:", "  startable: ${{ steps.shardgate.outputs.startable }}"]);
    const reviews = hasOwners ? indented(["pull_request_review:", "  types: [submitted, dismissed]"], 2) : "";
    const permissions = [
        hasOwners
            ? "actions: write # to run the check again after a review"
            : "actions: read # who approved a manual stage",
        "contents: write # the ledger",
        "pull-requests: write # the comment",
        ...(keepsIssue ? ["issues: write # the drift issue"] : []),
        ...(isOffline ? [] : ["id-token: write # OIDC logins"]),
    ];
    const installs = ["# Each is installed when a job first needs it.", ...(0,installation/* installLines */.Xy)(programs, "github")];
    const env = programs.length > 0 ? `env:\n${indented(installs, 2)}` : "";
    const workflow = `name: shardgate
on:
  pull_request:
    # A new base is an edit. Skip no edit: a skipped job counts as passed.
    types: [opened, synchronize, reopened, edited]
${reviews}  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
${schedule}  workflow_dispatch:
${choice}permissions:
${indented(permissions, 2)}${env}jobs:
  # Make this job a required check.
  shardgate:
${outputs}${githubSteps(needs)}${manualStages.map((stage) => stageJob(needs, stage)).join("")}`;
    return [[".github/workflows/shardgate.yml", workflow]];
}
async function githubNotes(top, { hasOwners, keepsIssue }) {
    const workflows = await github_workflows/* Workflows */.D.read(top);
    const servesOwners = workflows.hearsReviews && !workflows.denies("pull_request_review", "actions");
    return [
        hasOwners &&
            !servesOwners &&
            "For owners, the workflow needs `pull_request_review` under `on`, and `actions: write` under `permissions`.",
        keepsIssue &&
            workflows.denies("schedule", "issues") &&
            "For the drift issue, the workflow needs `issues: write` under `permissions`.",
    ].filter((note) => typeof note === "string");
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
        return [...listOf(own.include).flatMap(included), (0,data/* without */.FF)(own, "include")].reduce(data/* merged */.Zu, {});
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
        return [...textsOf(job.extends).map((parent) => extended(parent, [...path, name])), job].reduce(data/* merged */.Zu, {});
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

// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
;// CONCATENATED MODULE: ./src/cli/init/gitlab-rules.ts



const NO = 0;
const MAYBE = 0.5;
const YES = 1;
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
const TAKEN = /^(?:(?:plan|part)(?:-\d+)?|apply|drift|split|gather|start)$/;
function gitlab_stageJob(stage) {
    const name = TAKEN.test(stage) ? `stage-${stage}` : stage;
    return `shardgate-${name}:\n  extends: .shardgate-stage\n  variables: { SHARDGATE_STAGE: ${scalar(stage)} }\n`;
}
function ownFile({ folder, programs, usesVault, manualStages }, config, fit) {
    const hasNoCheckout = config.variables.GIT_STRATEGY === "none" || config.variables.GIT_STRATEGY === "empty";
    const variables = [...(hasNoCheckout ? ["GIT_STRATEGY: fetch"] : []), ...(0,installation/* installLines */.Xy)(programs, "gitlab")];
    const setup = [
        ...(variables.length > 0 ? ["variables:", ...variables.map((line) => `  ${line}`)] : []),
        ...(usesVault ? ["id_tokens:", "  VAULT_ID_TOKEN: { aud: $VAULT_ADDR }"] : []),
    ];
    const blocks = [
        `include:\n  - local: ${TEMPLATE_FILE}\n`,
        folder === "" ? "" : `variables:\n  SHARDGATE_REPO: ${JSON.stringify(folder)}\n`,
        setup.length === 0 ? "" : `.shardgate:\n${indented(setup, 2)}`,
        ...fit,
        ...manualStages.map(gitlab_stageJob),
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

// EXTERNAL MODULE: ./src/cli/runs.ts + 17 modules
var runs = __webpack_require__(89212);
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
async function forgeOf(session, top, origin = "") {
    const { flags, env } = session;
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
async function startFor(session, state) {
    const snapshot = bundle.Bundle.of(state.snapshot);
    if (state.isControlled)
        return controlledStart(state, (0,runs/* checkLevel */.hT)(session), (question) => ask(session, question));
    if ([cluster/* CLUSTER */.Bs, namespace/* NAMESPACE */.C].some(({ schema }) => snapshot.ofSchema(schema).length > 0)) {
        const note = "Every shard is only observed, so nothing is written. `shardgate doctor` says which can be handed over.";
        return { files: trialFiles(), notes: [note] };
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
    const origin = await repository.git.ask(["config", "remote.origin.url"]);
    const [forge, head] = [await forgeOf(session, top, origin), await session.head()];
    const [state, settings] = await Promise.all([
        desired_state/* DesiredState */.i.open(await session.context(), head),
        (0,settings_settings/* findSettings */.n4)(session, head),
    ]);
    const snapshot = bundle.Bundle.of(state.snapshot);
    const start = settings && !state.isUnreadable ? { files: [], notes: [] } : await startFor(session, state);
    const manual = settings?.stages.filter((stage) => stage.manual).map(({ name }) => name);
    const needs = {
        branch: await repository.history.defaultBranch().catch(() => "main"),
        folder: (0,external_node_path_.relative)(top, folder),
        origin,
        programs: (0,collections/* distinct */.dM)([...(start.builders ?? []), ...(await state.programs()), ...(0,installation/* programsFor */.Tu)(settings)]),
        usesVault: ["automationToken", "clusterAdminAutomationToken"].some((field) => (0,programs/* sets */.cD)(snapshot, field)) ||
            (0,programs/* sets */.cD)(snapshot, "provider", "vault-secret"),
        isOffline: state.isControlled && (settings ?? start).check === "offline",
        manualStages: manual ?? (start.clusters?.some(isProduction) ? [PRODUCTION] : []),
        hasOwners: settings && settings.owners.length > 0,
        keepsIssue: settings?.drift.issue,
    };
    const gitlab = forge === "gitlab" ? setUpGitlab(top, needs, flags.upgrade === true) : undefined;
    const pipeline = gitlab?.files ?? githubPipeline(needs);
    const wanted = [
        ...start.files.flatMap(([path, text]) => settings && path === file/* SETTINGS_FILE */.t ? [] : { path: (0,external_node_path_.join)(folder, path), text }),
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
    const ledger = settings?.ledger.type === "dynamodb" ? await (await session.context()).openLedger(settings) : undefined;
    const notes = [
        ...start.notes,
        ...(ledger ? [await ledger.create()] : []),
        ...(gitlab?.notes ?? (await githubNotes(top, needs))),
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

/***/ 87869:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ Workflows; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);





const word = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]).transform(String);
const inputs = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    stage: word.optional(),
    token: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    part: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    parts: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const step = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), with: inputs.optional() });
const permissions = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())])
    .optional()
    .catch(undefined);
const job = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    permissions,
    name: word.optional(),
    needs: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((one) => [one])]).default([]),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([word, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: word }).transform(({ name }) => name)]).optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(step.catch({})).default([]),
});
const dispatch = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow_dispatch: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ stage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({}) }) }) });
const events = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((one) => [one]),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({}).transform(Object.keys),
]);
const workflow = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ on: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(), permissions, jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), job) });
const stagesOf = ({ steps }) => steps.flatMap((one) => one.with?.stage ?? []);
function gatesOf({ jobs }, first, stage) {
    const reached = new Set([first]);
    for (const { environment, needs } of reached) {
        for (const earlier of environment === undefined ? needs.flatMap((id) => jobs[id] ?? []) : [])
            if (stagesOf(earlier).every((name) => name === stage))
                reached.add(earlier);
    }
    return [...reached].flatMap(({ environment }) => environment ?? []);
}
const isVerdict = ({ uses = "", with: given = {} }) => /shardgate/i.test(uses) && (given.stage ?? given.part ?? given.parts) === undefined;
class Workflows {
    all;
    constructor(all) {
        this.all = all;
    }
    static async read(workspace) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, ".github", "workflows");
        const files = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => [])).filter((file) => /\.ya?ml$/.test(file));
        const parse = async (file) => [
            workflow.parse((0,js_yaml__WEBPACK_IMPORTED_MODULE_2__/* .load */ .Hh)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), "utf8"))),
        ];
        return new Workflows((await Promise.all(files.map((file) => parse(file).catch(() => [])))).flat());
    }
    environmentsOf(stage) {
        const names = this.all.flatMap((one) => Object.values(one.jobs).flatMap((own) => (stagesOf(own).includes(stage) ? gatesOf(one, own, stage) : [])));
        return names.some((name) => name.includes("${{")) ? [] : (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(names.map((name) => name.toLowerCase()));
    }
    offers(stage) {
        return this.all.some(({ on, jobs }) => dispatch.safeParse(on).success && Object.values(jobs).some((one) => stagesOf(one).includes(stage)));
    }
    get checks() {
        return this.all.flatMap(({ jobs }) => Object.entries(jobs).flatMap(([id, { name = id, steps }]) => (steps.some(isVerdict) ? name : [])));
    }
    get hearsReviews() {
        return this.verdictsOn("pull_request_review").length > 0;
    }
    denies(event, scope) {
        return this.verdictsOn(event).some(({ permissions: granted, steps }) => {
            if (granted === undefined || steps.some((one) => isVerdict(one) && one.with?.token !== undefined))
                return false;
            return typeof granted === "string" ? granted !== "write-all" : granted[scope] !== "write";
        });
    }
    verdictsOn(event) {
        return this.all
            .filter(({ on }) => events.safeParse(on).data?.some((name) => name === event || name === "workflow_call"))
            .flatMap(({ permissions, jobs }) => Object.values(jobs).map((one) => ({ permissions, ...one })))
            .filter(({ steps }) => steps.some(isVerdict));
    }
}


/***/ }),

/***/ 29882:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: function() { return /* binding */ programsFor; },
/* harmony export */   cD: function() { return /* binding */ sets; },
/* harmony export */   eX: function() { return /* binding */ readsVault; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38437);
/* harmony import */ var _secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31999);






const CALLED_FOR_BY = [
    ["kustomize", "provider", "kustomize"],
    ["helm", "provider", "helm"],
    ["promtool", "provider", "prometheus-rule"],
    ["amtool", "validate_alertmanager_config", true],
    ["tofu", "managedExternalResources", true],
    ["ssh", "jumpHost"],
];
function sets(bundle, field, value) {
    const has = (data) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) && (value === undefined ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)(data[field]) : data[field] === value)) ||
        (((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) || Array.isArray(data)) && Object.values(data).some(has));
    const word = typeof value === "string" ? value : field;
    return bundle.search(word).some((file) => has(bundle.peek(file)));
}
async function hasOverlayWithChart(bundle) {
    const files = [...bundle.files].filter((file) => _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .KUSTOMIZATION_FILES */ .Ct.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
    const sources = await bundle.readAll(files);
    return sources.some((source) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .readKustomization */ .kG)(source).charts.length > 0));
}
async function programsFor(bundle) {
    const programs = new Set(CALLED_FOR_BY.filter(([, field, value]) => sets(bundle, field, value)).map(([program]) => program));
    if (programs.has("kustomize") && !programs.has("helm") && (await hasOverlayWithChart(bundle)))
        programs.add("helm");
    if ([...bundle.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file)))
        programs.add("sops");
    return [...programs];
}
function readsVault(bundle) {
    const entries = bundle.search("vault-secret").flatMap((file) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(bundle.peek(file), "openshiftResources"));
    return entries.some((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "provider") === "vault-secret" && !(0,_secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutsideVault */ .A)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "path") ?? ""));
}


/***/ }),

/***/ 9728:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ missingKubeconfigs; },
/* harmony export */   k: function() { return /* binding */ kubeconfigContexts; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98833);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79811);








const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => value || undefined);
const flag = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => /^(?:true|yes|on|y)$/i.test(value ?? ""));
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item.nullable())
    .nullish()
    .transform((items) => (items ?? []).filter((one) => one !== null));
const clusterShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    server: text,
    "certificate-authority": text,
    "certificate-authority-data": text,
    "insecure-skip-tls-verify": flag,
    "tls-server-name": text,
    "proxy-url": text,
}));
const execShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    apiVersion: text,
    command: text,
    args: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    env: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), value: text })),
    provideClusterInfo: flag,
}));
const userShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: text,
    tokenFile: text,
    "token-file": text,
    "client-certificate": text,
    "client-certificate-data": text,
    "client-key": text,
    "client-key-data": text,
    username: text,
    password: text,
    as: text,
    "as-uid": text,
    "as-groups": list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    "as-user-extra": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())).nullish(),
    "auth-provider": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).nullish(),
    exec: execShape.nullish(),
}));
const fileShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    "current-context": text,
    clusters: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, cluster: clusterShape.nullish() })),
    users: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, user: userShape.nullish() })),
    contexts: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, context: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ cluster: text, user: text }).nullish() })),
}));
function namedFiles({ KUBECONFIG = "" }) {
    return KUBECONFIG.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter((path) => path !== "");
}
function missingKubeconfigs(env) {
    return namedFiles(env).filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
}
const asWritten = (scalar) => (/^(?:~|null|Null|NULL|)$/.test(scalar) ? null : scalar);
function parse(file) {
    try {
        return fileShape.parse((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .firstDocument */ .cX)((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), asWritten)) ?? {});
    }
    catch (error) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error)
            ? `Cannot read the kubeconfig ${file}: ${(0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}. Mend that, or set KUBECONFIG to another file.`
            : `${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
    }
}
function read(file) {
    const config = parse(file);
    const locate = (path) => path && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), path);
    for (const { cluster } of config.clusters)
        if (cluster)
            cluster["certificate-authority"] = locate(cluster["certificate-authority"]);
    for (const user of config.users.flatMap((one) => one.user ?? [])) {
        for (const field of ["tokenFile", "client-certificate", "client-key"])
            user[field] = locate(user[field]);
        if (user.exec?.command?.includes("/"))
            user.exec.command = locate(user.exec.command);
    }
    return config;
}
function kubeconfigContexts(env) {
    const paths = env.KUBECONFIG ? namedFiles(env) : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".kube", "config")];
    const files = paths.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)).map(read);
    const byName = (entries) => new Map((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(entries, ({ name = "" }) => name).map((entry) => [entry.name, entry]));
    const clusters = byName(files.flatMap((file) => file.clusters));
    const users = byName(files.flatMap((file) => file.users));
    const current = files.find((file) => file["current-context"])?.["current-context"];
    return [...byName(files.flatMap((file) => file.contexts)).values()].flatMap(({ name, context }) => {
        const cluster = context && clusters.get(context.cluster)?.cluster;
        if (name === undefined || !cluster?.server)
            return [];
        const server = (cluster.server.includes("://") ? cluster.server : `http://${cluster.server}`).replace(/\/$/, "");
        const user = users.get(context?.user)?.user ?? undefined;
        return { context: name, server, isCurrent: name === current, cluster, user };
    });
}


/***/ }),

/***/ 71383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: function() { return /* binding */ eventsOn; },
/* harmony export */   SW: function() { return /* binding */ slotOf; },
/* harmony export */   j5: function() { return /* binding */ waveOf; },
/* harmony export */   pd: function() { return /* binding */ hookOf; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const HELM_EVENT = /^(pre|post)-(install|upgrade|delete)$/;
const ARGO_SYNC_EVENTS = new Map([
    ["PreSync", "pre"],
    ["Sync", "sync"],
    ["PostSync", "post"],
    ["SyncFail", "failure"],
]);
const ARGO_DELETE_EVENTS = new Map([
    ["PreDelete", "pre"],
    ["PostDelete", "post"],
]);
const POLICIES = new Map([
    ["before-hook-creation", "before-creation"],
    ["hook-succeeded", "succeeded"],
    ["hook-failed", "failed"],
    ["beforehookcreation", "before-creation"],
    ["hooksucceeded", "succeeded"],
    ["hookfailed", "failed"],
]);
function listIn(text) {
    return text?.match(/[^\s,]+/g) ?? [];
}
function wholeNumber(text = "") {
    return /^[-+]?\d+$/.test(text) ? Number(text) : 0;
}
function waveOf(body) {
    return wholeNumber((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "argocd.argoproj.io/sync-wave"));
}
function hookOf(body, tool) {
    const helm = tool === "argocd" ? undefined : (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "helm.sh/hook")?.toLowerCase();
    const events = tool === "helm" ? helm : (helm ?? (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "argocd.argoproj.io/hook"));
    if (events === undefined || events === "crd-install")
        return undefined;
    const isHelms = helm !== undefined;
    const written = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, `${isHelms ? "helm.sh" : "argocd.argoproj.io"}/hook-delete-policy`);
    const policies = listIn(written?.toLowerCase()).flatMap((policy) => POLICIES.get(policy) ?? []);
    return {
        events: listIn(events),
        weight: isHelms ? wholeNumber((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "helm.sh/hook-weight")) : waveOf(body),
        policies: written ? policies : ["before-creation"],
        isHelms,
    };
}
function eventsOn(operation, { events, isHelms }) {
    return events.flatMap((event) => {
        const [, when, on] = HELM_EVENT.exec(event) ?? [];
        const helm = on === operation ? (when === "pre" ? "pre" : "post") : undefined;
        const moment = isHelms ? helm : (operation === "delete" ? ARGO_DELETE_EVENTS : ARGO_SYNC_EVENTS).get(event);
        return moment ? { event, moment } : [];
    });
}
function slotOf({ body, onlyOn }, home) {
    const [key, hook] = [(0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(body, home)), hookOf(body)];
    return hook ? `${key}|${hook.events.join()}|${onlyOn ?? ""}` : key;
}


/***/ }),

/***/ 71784:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: function() { return /* binding */ filesBelow; },
/* harmony export */   G0: function() { return /* binding */ hashOfInput; },
/* harmony export */   Lb: function() { return /* binding */ objectsAmong; },
/* harmony export */   O1: function() { return /* binding */ NO_TRAITS; },
/* harmony export */   Qv: function() { return /* binding */ objectsIn; },
/* harmony export */   ux: function() { return /* binding */ within; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27757);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79811);









const MOST_FILES = 10_000;
const NO_TRAITS = {
    mayVary: false,
    mayVaryByValues: false,
    asksCluster: false,
    asksOperation: false,
    lookups: [],
};
function hashOfInput(files, settings) {
    const digests = [...files].map(([file, bytes]) => [file, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex")]);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)([(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sortedBy */ .VW)(digests, ([file]) => file), settings]);
}
function within(folder, reference) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, reference.normalize()).replace(/\/$/, "");
    if (node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(reference) || path === ".." || path.startsWith("../"))
        return undefined;
    return path === "." ? "" : path;
}
function folderOf(file) {
    return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}
async function filesBelow(reader, folder) {
    const paths = reader.below(folder);
    if (paths.length > MOST_FILES)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${folder}/ holds more than 10,000 files. Give the manifests a folder of their own.`);
    const files = await Promise.all(paths.map((path) => reader.snapshot.read(path)));
    return new Map(files.flatMap((file) => (file ? [[node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${folder}`, `/${file.file}`), file.blob.bytes]] : [])));
}
function isUsed(body) {
    const hook = (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hookOf */ .pd)(body, "argocd") ? undefined : (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hookOf */ .pd)(body, "helm");
    return !hook || ["install", "upgrade", "delete"].some((on) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .eventsOn */ .Jg)(on, hook).length > 0);
}
function objectsAmong(all) {
    const documents = all.filter(({ value }) => value !== null && isUsed(value));
    return documents.length === 0 ? [] : (0,_kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestsIn */ .IK)({ documents, warnings: [] }, "");
}
function objectsIn(output) {
    try {
        return objectsAmong((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(output, _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_6__/* .kubectlScalar */ .tK).documents);
    }
    catch (error) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsOf */ .GW)(error).map(({ line = 1, message }) => ({ message: `At line ${line} of the output: ${message}` })));
    }
}


/***/ }),

/***/ 32793:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: function() { return /* binding */ CHART_FILES; },
/* harmony export */   G1: function() { return /* binding */ CHART_FILE; },
/* harmony export */   II: function() { return /* binding */ descriptionIn; },
/* harmony export */   Mi: function() { return /* binding */ localPathOf; },
/* harmony export */   Ti: function() { return /* binding */ dependenciesIn; },
/* harmony export */   er: function() { return /* binding */ gatherChart; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86176);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78388);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9233);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71784);









const CHART_FILE = "Chart.yaml";
const REQUIREMENTS_FILE = "requirements.yaml";
const CHART_FILES = [CHART_FILE, REQUIREMENTS_FILE];
const DEEPEST = 10;
const version = _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .anything */ .D8
    .nullish()
    .transform((value) => (typeof value === "string" ? value : value ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedJson */ .Is)(value) : undefined));
const dependencies = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    dependencies: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), version, repository: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish(), alias: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() })),
});
function descriptionIn(files) {
    return new _git_text_js__WEBPACK_IMPORTED_MODULE_6__.TextFile(CHART_FILE, new _git_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .Blob */ .YQ(files.get(CHART_FILE) ?? Buffer.of()));
}
function dependenciesIn(source) {
    return source ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(source) ?? {}, dependencies).dependencies : [];
}
function localPathOf({ repository }) {
    return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}
async function gatherChart(reader, folder, gathering, depth = 0) {
    const read = (file) => reader.file(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file));
    const description = await read(CHART_FILE);
    if (description === undefined)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
    const files = await (0,_build_js__WEBPACK_IMPORTED_MODULE_7__/* .filesBelow */ .DR)(reader, folder);
    const sources = new Map([...files].map(([file, bytes]) => [file, { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file), bytes }]));
    const requirements = await read(REQUIREMENTS_FILE);
    const source = requirements && dependenciesIn(requirements).length > 0 ? requirements : description;
    const locked = dependenciesIn((await read("requirements.lock")) ?? (await read("Chart.lock")));
    for (const [i, dependency] of dependenciesIn(source).entries()) {
        const { name, repository } = dependency;
        const refuse = (message) => {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .problemAt */ .l4)(source, ["dependencies", i], message));
        };
        const isCopy = (file) => file.startsWith(`charts/${name}/`) ||
            (file.startsWith(`charts/${name}-`) && /^v?\d[^/]*\.tgz$/.test(file.slice(`charts/${name}-`.length)));
        const copies = [...files.keys()].filter(isCopy);
        const local = localPathOf(dependency);
        let home = `charts/${name}/`;
        let subchart;
        if (local !== undefined) {
            const path = (0,_build_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
            if (depth === DEEPEST)
                refuse("Charts depend on each other in a circle, or more than 10 deep. Remove a dependency.");
            if (`${path}/`.startsWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, "charts/")))
                home = `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`)}/`;
            else {
                subchart = await gatherChart(reader, path, gathering, depth + 1);
                for (const file of copies)
                    files.delete(file);
            }
        }
        else if (repository && copies.length === 0) {
            const pins = locked.filter((pin) => pin.name === name && pin.repository === repository);
            const isExact = /^v?\d+\.\d+\.\d+\S*$/.test(dependency.version ?? "");
            const wanted = isExact ? dependency.version : (pins[0] ?? dependency).version;
            subchart = await gathering.chart({ repository, chart: name, version: wanted });
        }
        for (const [file, bytes] of subchart?.files ?? [])
            files.set(`charts/dependency-${i}/${file}`, bytes);
        const vendored = [...sources].flatMap(([file, own]) => file.startsWith(home) ? [[file.slice(home.length), own]] : []);
        for (const [file, own] of subchart?.sources ?? vendored)
            sources.set(`charts/${dependency.alias ?? name}/${file}`, own);
    }
    return { files, sources };
}


/***/ }),

/***/ 38437:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: function() { return /* binding */ KUSTOMIZATION_FILES; },
/* harmony export */   Di: function() { return /* binding */ mayBeFolder; },
/* harmony export */   PW: function() { return /* binding */ isAddress; },
/* harmony export */   SD: function() { return /* binding */ remoteBase; },
/* harmony export */   kG: function() { return /* binding */ readKustomization; },
/* harmony export */   zV: function() { return /* binding */ downloadsIn; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9115);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79811);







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
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("override").nullish(),
        includeCRDs: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(parent))
                (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source, edit) {
    const written = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq);
    const document = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .copy */ .C)(edit ? edit(written) : written);
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts = [], helmGlobals } = "helmCharts" in document ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts) : {};
    return {
        document,
        mentions: REFERENCES.filter(([field = ""]) => field in document).flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry) ?? []),
    };
}
function mayBeFolder({ at }) {
    return /^(?:resources|bases|components|generators|transformers|validators)$/.test(String(at[0]));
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
const FILE_FIELD = /^(?:paths?|files|envs?|targetFilePath)$/i;
function addressesIn(value, field) {
    if (Array.isArray(value))
        return value.flatMap((item) => addressesIn(item, field));
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value))
        return Object.entries(value).flatMap(([key, item]) => addressesIn(item, key));
    return typeof value === "string" && FILE_FIELD.test(field) && /^(?:[^=]*=)?https?:/i.test(value) ? [value] : [];
}
function downloadsIn(text) {
    const documents = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text).documents) ?? [];
    return documents.flatMap(({ value }) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(value, "apiVersion") === "builtin" ? addressesIn(value, "") : []));
}


/***/ }),

/***/ 31999:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ isOutsideVault; },
/* harmony export */   r: function() { return /* binding */ OtherStores; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36449);




const REFERENCE = /^(env|aws-sm):(.+)$/s;
function isOutsideVault(path) {
    return REFERENCE.test(path);
}
function fieldsOf(text, key) {
    const parsed = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(parsed) ? parsed : { [key]: text };
}
class OtherStores {
    env;
    allowedVariables = [];
    constructor(env) {
        this.env = env;
    }
    async read(path, isProposed) {
        const [, store, name = ""] = REFERENCE.exec(path) ?? [];
        if (store === "env")
            return fieldsOf(this.variable(name, isProposed), name);
        const text = await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(2994), __webpack_require__.e(4121)]).then(__webpack_require__.bind(__webpack_require__, 14121))).readSecret(name);
        return text === undefined ? undefined : fieldsOf(text, "value");
    }
    variable(name, isProposed) {
        if (!this.allowedVariables.some((glob) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(glob, name))) {
            throw isProposed
                ? new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp(`the target's shardgate.yml does not list ${name} under secrets.variables. List it there.`)
                : new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The variable ${name} may not be read. List it under secrets.variables in shardgate.yml.`);
        }
        const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
        if (!value)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`The variable ${name} is not set. Pass it to the job.`);
        return value;
    }
}


/***/ })

};
;