export const id = 2445;
export const ids = [2445];
export const modules = {

/***/ 76749:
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
// EXTERNAL MODULE: ./src/kubernetes/kubeconfig.ts
var kubeconfig = __webpack_require__(19741);
// EXTERNAL MODULE: ./src/repo/kinds/cluster.ts
var cluster = __webpack_require__(81626);
// EXTERNAL MODULE: ./src/repo/kinds/namespace.ts
var namespace = __webpack_require__(56911);
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/repo/shape.ts
var shape = __webpack_require__(32245);
// EXTERNAL MODULE: ./src/sources/kustomization.ts
var kustomization = __webpack_require__(41827);
;// CONCATENATED MODULE: ./src/cli/init/overlays.ts





const GENERIC = new Set([".", "overlays", "overlay", "envs", "environments", "clusters", "kustomize", "k8s", "deploy"]);
const ENVIRONMENT = /(?:^|[-_.])(?:prod(?:uction)?|prd|stag(?:e|ing)|stg|dev(?:elopment)?|qa|test|uat)(?:$|[-_.\d])/;
function clusterOf(folder) {
    const names = folder.toLowerCase().split("/").reverse();
    const name = names.find((one) => ENVIRONMENT.test(one)) ?? names.find((one) => !GENERIC.has(one)) ?? "main";
    return name.replace(/[^a-z0-9.-]+/g, "-");
}
async function findOverlays(snapshot) {
    const files = [...snapshot.files].filter((file) => kustomization/* KUSTOMIZATION_FILES */.Ct.includes(external_node_path_.posix.basename(file)));
    const all = await Promise.all(files.map(async (file) => {
        const source = await snapshot.read(file);
        return { folder: external_node_path_.posix.dirname(file), document: source && (0,problem/* attempt */.CD)([], () => (0,shape/* documentOf */.lM)(source)) };
    }));
    const used = new Set(all.flatMap(({ folder, document }) => ["resources", "bases", "components"]
        .flatMap((field) => (0,data/* digList */.hR)(document, field))
        .map((path) => external_node_path_.posix.join(folder, (0,data/* digText */.Ez)(path) ?? "").replace(/\/$/, ""))
        .filter((path) => path !== folder)));
    const tops = all.filter(({ folder, document }) => !used.has(folder) && (0,data/* digText */.Ez)(document, "kind") !== "Component");
    const named = tops.filter(({ folder }) => ENVIRONMENT.test(clusterOf(folder)) || /(?:^|\/)overlays\//.test(folder));
    return (named.length > 0 ? named : tops).map(({ folder, document }) => ({
        folder,
        cluster: clusterOf(folder),
        namespace: (0,data/* digText */.Ez)(document, "namespace") ?? "default",
    }));
}

// EXTERNAL MODULE: ./src/common/programs.ts
var common_programs = __webpack_require__(23448);
// EXTERNAL MODULE: ./src/cli/version.ts
var version = __webpack_require__(63882);
;// CONCATENATED MODULE: ./src/cli/init/pipelines.ts




const GITLAB_FILE = ".gitlab/shardgate.yml";
const GITLAB_INCLUDE = `include:\n  - local: ${GITLAB_FILE}\n`;
function indented(lines, width) {
    return lines.map((line) => `${" ".repeat(width)}${line}\n`).join("");
}
function githubSteps({ folder, programs, usesVault }, inputs) {
    const login = usesVault
        ? ["  env:", "    VAULT_ADDR: ${{ vars.VAULT_ADDR }}", "    VAULT_AUTH_ROLE: ${{ vars.VAULT_AUTH_ROLE }}"]
        : [];
    const all = [...(folder === "" ? [] : [`repo: ${JSON.stringify(folder)}`]), ...inputs];
    const steps = [
        "- uses: actions/checkout@v5",
        ...programs.flatMap((program) => common_programs/* PROGRAMS */.i[program].github),
        ...(usesVault ? [] : ["# Log in to the clusters here, as with `aws eks update-kubeconfig`."]),
        `- uses: shardgate/shardgate@v${version/* VERSION */.x}`,
        "  id: shardgate",
        ...(all.length > 0 ? ["  with:", ...all.map((input) => `    ${input}`)] : []),
        ...login,
        "- uses: actions/upload-artifact@v4",
        "  if: always() && steps.shardgate.outputs.folder",
        "  with:",
        "    name: ${{ github.job }}",
        "    path: ${{ steps.shardgate.outputs.folder }}",
    ];
    return `    runs-on: ubuntu-latest\n    steps:\n${indented(steps, 6)}`;
}
function githubPipeline(needs) {
    const stageJob = (stage) => `
  ${stage}:
    # Give this environment a required reviewer in the repository's settings.
    environment: ${stage}
    needs: shardgate
    if: contains(needs.shardgate.outputs.awaiting, '"${stage}"') && github.event_name != 'schedule'
${githubSteps(needs, [`stage: ${stage}`])}`;
    const outputs = needs.manualStages.length > 0 ? "    outputs:\n      awaiting: ${{ steps.shardgate.outputs.awaiting }}\n" : "";
    const workflow = `name: shardgate
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(needs.branch)}]
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:
permissions:
  contents: write # the ledger
  pull-requests: write # the comment
  id-token: write # OIDC logins
jobs:
  # Make this job a required check.
  shardgate:
${outputs}${githubSteps(needs, [])}${needs.manualStages.map(stageJob).join("")}`;
    return [[".github/workflows/shardgate.yml", workflow]];
}
function gitlabPipeline({ folder, programs, usesVault, manualStages }) {
    const template = ".gitlab/shardgate.template.yml";
    const bundle = (0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? ""));
    const setup = [
        ...(usesVault ? ["id_tokens:", "  VAULT_ID_TOKEN: { aud: $VAULT_ADDR }"] : []),
        ...(programs.length > 0 ? ["before_script:", ...programs.map((program) => `  - ${common_programs/* PROGRAMS */.i[program].gitlab}`)] : []),
    ];
    const stageJob = (stage) => `shardgate-${stage}:\n  extends: .shardgate-stage\n  variables: { SHARDGATE_STAGE: ${stage} }\n`;
    const blocks = [
        `include:\n  - local: ${template}\n`,
        folder === "" ? "" : `variables:\n  SHARDGATE_REPO: ${JSON.stringify(folder)}\n`,
        setup.length === 0 ? "" : `.shardgate:\n${indented(setup, 2)}`,
        ...manualStages.map(stageJob),
    ];
    return [
        [template, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(bundle, "gitlab-ci.template.yml"), "utf8")],
        [GITLAB_FILE, blocks.filter(Boolean).join("\n")],
        [".gitlab-ci.yml", GITLAB_INCLUDE],
    ];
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
function overlayFiles(overlays, clusters) {
    const groups = [...(0,collections/* groupBy */.$z)(overlays, ({ cluster, namespace }) => `${cluster}/${namespace}`).values()];
    const namespaces = groups.map((group) => {
        const openshiftResources = group.map(({ folder }) => ({
            provider: "kustomize",
            path: folder === "." ? "/" : `/${folder}`,
        }));
        return namespaceFile(group[0].cluster, group[0].namespace, { clusterAdmin: true, openshiftResources });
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
async function chooseCluster(session, name) {
    const contexts = await (0,kubeconfig/* kubeconfigContexts */.k)(session.env);
    const isNamesake = ({ context }) => `-${context.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`.includes(`-${name}-`) ||
        (isProduction({ name }) && isProduction({ name: context.split("/").at(-1) ?? "" }));
    const [found, rival] = [contexts.filter(({ context }) => context === name), contexts.filter(isNamesake)].find(({ length }) => length > 0) ?? [undefined];
    if (found && !rival)
        return { name, ...found };
    const server = await ask(session, `What is the address of the API server of cluster ${name}? [later]`);
    return { name, server: server ?? `https://${name}.example.com` };
}
async function startFor(session, snapshot) {
    if ([cluster/* CLUSTER */.B, namespace/* NAMESPACE */.C].some(({ schema }) => snapshot.ofSchema(schema).length > 0)) {
        const note = "Every shard is only observed, so nothing is written. `shardgate doctor` says which can be handed over.";
        return { files: trialFiles(), notes: [note], clusters: [] };
    }
    const overlays = await findOverlays(snapshot);
    const clusters = [];
    for (const name of overlays.length > 0 ? (0,collections/* distinct */.dM)(overlays.map(({ cluster }) => cluster)) : ["staging"])
        clusters.push(await chooseCluster(session, name));
    const notes = clusters.map(({ name, context }) => context === undefined
        ? `Check serverUrl in data/clusters/${name}.yml, and give the job a kubeconfig context named ${name}.`
        : `Cluster ${name} is the kubeconfig context ${context}. The job needs that context too.`);
    const written = overlays.length > 0 ? overlayFiles(overlays, clusters) : clusters.flatMap(sampleFiles);
    return { files: written, notes, clusters };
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
    const isNew = start.files.some(([, text]) => text.includes("provider: kustomize"));
    const manual = settings?.stages.filter((stage) => stage.manual).map(({ name }) => name);
    const pipeline = (forge === "github" ? githubPipeline : gitlabPipeline)({
        branch: await repository.history.defaultBranch().catch(() => "main"),
        folder: (0,external_node_path_.relative)(top, folder),
        programs: isNew ? ["kustomize"] : (0,needed_programs/* neededPrograms */.t)(snapshot),
        usesVault: (0,needed_programs/* mentions */.w)(snapshot, "utomationToken") || (0,needed_programs/* mentions */.w)(snapshot, "vault-secret"),
        manualStages: manual ?? (start.clusters.some(isProduction) ? [PRODUCTION] : []),
    });
    const wanted = [
        ...start.files.flatMap(([path, text]) => settings && path === repo_settings/* SETTINGS_FILE */.tP ? [] : { path: (0,external_node_path_.join)(folder, path), text }),
        ...pipeline.map(([path, text]) => ({ path: (0,external_node_path_.join)(top, path), text })),
    ];
    const [written, kept] = [[], []];
    for (const { path, text } of wanted)
        (create(path, text) ? written : kept).push((0,external_node_path_.relative)(folder, path));
    const isUnlinked = forge === "gitlab" && !(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(top, ".gitlab-ci.yml"), "utf8").includes(GITLAB_FILE);
    const ledger = settings?.ledger.type === "dynamodb" ? await (await session.context()).ledger(settings) : undefined;
    const notes = [
        ...start.notes,
        ...(ledger ? [await ledger.create()] : []),
        ...(isUnlinked ? [`Add this to .gitlab-ci.yml:\n\n${GITLAB_INCLUDE}`] : []),
        ...(forge === "gitlab"
            ? ["Set the CI variable GITLAB_TOKEN to an access token with api and write_repository."]
            : []),
        "Try `shardgate plan --check offline`, then commit these files and open a merge request.",
    ];
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists`),
        "",
        ...notes,
    ];
    session.print(flags.json ? (0,log/* jsonText */.s$)({ ok: true, forge, written, kept, notes }) : (0,log/* logText */.kc)(lines));
    return 0;
}


/***/ }),

/***/ 27263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ neededPrograms),
/* harmony export */   w: () => (/* binding */ mentions)
/* harmony export */ });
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
    return SIGNS.filter(([, word, pattern]) => mentions(snapshot, word, pattern)).map(([program]) => program);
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
