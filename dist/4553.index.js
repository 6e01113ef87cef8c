"use strict";
exports.id = 4553;
exports.ids = [4553];
exports.modules = {

/***/ 97654:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: function() { return /* binding */ doctor; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(62515);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/data-files.ts
var data_files = __webpack_require__(95305);
// EXTERNAL MODULE: ./src/formats/app-interface/coverage/index.ts + 8 modules
var coverage = __webpack_require__(46328);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/aws/accounts.ts
var aws_accounts = __webpack_require__(92705);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/engine/select/desired-state.ts
var desired_state = __webpack_require__(7349);
// EXTERNAL MODULE: ./src/errors/finding.ts
var finding = __webpack_require__(7278);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/forge/detect.ts + 2 modules
var detect = __webpack_require__(20898);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/programs.ts
var programs = __webpack_require__(29882);
// EXTERNAL MODULE: ./src/process/installation.ts
var installation = __webpack_require__(5577);
// EXTERNAL MODULE: ./src/process/provide.ts
var provide = __webpack_require__(70596);
// EXTERNAL MODULE: ./src/process/run.ts
var run = __webpack_require__(67212);
// EXTERNAL MODULE: ./src/cli/manual-stages.ts
var manual_stages = __webpack_require__(65336);
// EXTERNAL MODULE: ./src/cli/runs.ts + 17 modules
var runs = __webpack_require__(89212);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/api/connection.ts
var api_connection = __webpack_require__(83867);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
;// CONCATENATED MODULE: ./src/cli/doctor/clusters.ts







const READS = ["get", "list"];
const WRITES = ["create", "patch", "delete"];
const DRY_RUNS = ["create", "patch"];
const MOST_NAMED = 10;
const PLACEHOLDER = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|invalid)\.?$/;
function addressFault(connection) {
    const { cluster, server } = connection;
    const remedy = `Set the serverUrl of cluster ${cluster} to the address of its API server.`;
    if (!(0,api_connection/* hasAddress */.hs)(connection))
        return `It has no address. ${remedy}`;
    if (!URL.canParse(server))
        return `${server} is not an address. ${remedy}`;
    return PLACEHOLDER.test(new URL(server).hostname) ? `${server} is a placeholder. ${remedy}` : undefined;
}
function rightsOn({ client, discovery }, verbs) {
    const answers = new Map();
    const isAllowed = (resourceAttributes) => (0,collections/* remember */.kY)(answers, (0,json/* sortedJson */.Is)(resourceAttributes), async () => {
        const path = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
        const review = await client.send({ method: "POST", path, body: { spec: { resourceAttributes } } });
        return (0,data/* dig */.rO)(review, "status", "allowed") === true;
    });
    return async ({ apiVersion, kind, namespace }) => {
        const found = await discovery.find(apiVersion, kind);
        if (found === undefined)
            return [];
        const may = async (verb) => {
            const request = { group: (0,identity/* groupOf */.F8)(apiVersion), resource: found.plural, verb };
            return (await isAllowed(request)) || (found.namespaced && isAllowed({ ...request, namespace }));
        };
        const allowed = await Promise.all(verbs.map(may));
        const refused = verbs.filter((_, i) => !allowed[i]).join(", ");
        return refused === "" ? [] : [`${refused} on ${found.plural}${found.namespaced ? ` in ${namespace}` : ""}`];
    };
}
function lacking(rights) {
    const more = rights.length > MOST_NAMED ? `; and ${rights.length - MOST_NAMED} more` : "";
    return `Its credential lacks ${rights.slice(0, MOST_NAMED).join("; ")}${more}. Grant these in a role.`;
}
const idsOf = ({ footprint, controlled }) => (controlled ?? footprint)?.items.map(identity/* fromItem */.U2) ?? [];
function failedFor(cluster, shards, message) {
    return {
        name: `cluster ${cluster}`,
        ok: false,
        message,
        isAside: shards.every(({ isBystander }) => isBystander),
        reasons: new Map(shards.map((shard) => [shard, [message]])),
    };
}
function groupsDefinedBy(shards) {
    const definitions = shards.flatMap(idsOf).filter((id) => (0,identity/* typeOf */.QP)(id) === identity/* CRD_TYPE */.L9);
    return new Set(definitions.map(({ name }) => name.replace(/^[^.]*\./, "")));
}
async function ask({ clusters, isReadOnly }, connection, shards, definedGroups) {
    const api = await clusters.connect(connection);
    await api.client.send({ path: "/api" });
    const isControlled = shards.some(({ controlled }) => controlled);
    const missingFor = rightsOn(api, isReadOnly ? READS : [...READS, ...(isControlled ? DRY_RUNS : WRITES)]);
    const missingToMake = rightsOn(api, isReadOnly ? [] : ["create", "patch"]);
    const missingForNamespace = (name) => api.client.find(`/api/v1/namespaces/${name}`).then((live) => (live ? [] : missingToMake((0,identity/* namespaceId */.j1)(name))), (error) => {
        if (!(0,api_error/* hasCode */.up)(error, 403))
            throw error;
        return [`get on the Namespace ${name}`];
    });
    const unknown = async ({ apiVersion, kind }) => isControlled || definedGroups.has((0,identity/* groupOf */.F8)(apiVersion)) || (await api.discovery.find(apiVersion, kind))
        ? []
        : [`It does not serve ${kind} in ${apiVersion}. Install its definition, or correct the apiVersion.`];
    const judged = await Promise.all(shards.map(async (shard) => {
        const ids = (0,collections/* distinctBy */.ey)(idsOf(shard), (id) => `${id.apiVersion} ${id.kind} ${id.namespace}`);
        const own = shard.namespace === undefined ? [] : [missingForNamespace(shard.namespace)];
        const missing = (0,collections/* distinct */.dM)((await Promise.all([...ids.map(missingFor), ...own])).flat());
        const kinds = (0,collections/* distinct */.dM)((await Promise.all(ids.map(unknown))).flat());
        return { shard, missing, reasons: [...(missing.length > 0 ? [lacking(missing)] : []), ...kinds] };
    }));
    const missing = (0,collections/* distinct */.dM)(judged.flatMap((one) => (one.shard.isBystander ? [] : one.missing)));
    const fine = `It answers, and its credential may ${isReadOnly ? "read" : isControlled ? "dry-run" : "manage"} every kind that is used${judged.some((one) => one.missing.length > 0) ? ", bar some of the opt-in integrations'" : ""}.`;
    const reasons = new Map(judged.map(({ shard, reasons }) => [shard, reasons]));
    return { ok: missing.length === 0, message: missing.length > 0 ? lacking(missing) : fine, reasons };
}
async function clusterVerdicts(shards, probe) {
    const placed = shards.flatMap((shard) => {
        const connection = api_connection/* connectionShape */.M8.safeParse(shard.footprint?.connection).data;
        return connection && shard.mode !== "ignore" ? [{ connection, shard }] : [];
    });
    const byCluster = (0,collections/* groupBy */.$z)(placed, ({ connection }) => connection.cluster);
    const groups = [...(0,collections/* groupBy */.$z)(placed, ({ connection }) => (0,json/* sortedJson */.Is)(connection)).values()];
    const verdicts = groups.map(async (group) => {
        const [[{ connection }], own] = [group, group.map(({ shard }) => shard)];
        const { cluster } = connection;
        const fault = addressFault(connection);
        if (fault !== undefined)
            return [failedFor(cluster, own, fault)];
        if (probe === undefined)
            return [];
        const defined = groupsDefinedBy(byCluster.get(cluster)?.map(({ shard }) => shard) ?? []);
        return ask(probe, connection, own, defined).then((verdict) => [{ name: `cluster ${cluster}`, ...verdict }], (error) => [failedFor(cluster, own, (0,problem/* messageOf */.bD)(error))]);
    });
    return (await Promise.all(verdicts)).flat();
}
function controlledVerdicts(shards, probe) {
    const placed = shards.filter(({ controlled, mode }) => controlled && mode !== "ignore");
    const verdicts = [...(0,collections/* groupBy */.$z)(placed, ({ controlled }) => controlled?.cluster ?? "")].map(async ([cluster, own]) => {
        try {
            const { connection } = await probe.clusters.connectNamed(cluster);
            return { name: `cluster ${cluster}`, ...(await ask(probe, connection, own, new Set())) };
        }
        catch (error) {
            return failedFor(cluster, own, (0,problem/* messageOf */.bD)(error));
        }
    });
    return Promise.all(verdicts);
}

;// CONCATENATED MODULE: ./src/cli/doctor/checks.ts

















const OLDEST_GIT = [2, 38];
async function versionOf(program) {
    const flag = { ssh: "-V", promtool: "--version", amtool: "--version", conftest: "--version" }[program] ?? "version";
    await (0,provide/* provide */.G)(program);
    const { stdout, stderr } = await (0,run/* run */.e)(program, [flag], { timeoutMs: 30_000 });
    const version = /\d+\.\d+(?:\.\d+)?/.exec(stdout.toString() + stderr)?.[0] ?? "unknown";
    const [major = 0, minor = 0] = version.split(".").map(Number);
    if (program === "git" && (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) < 0)
        throw new problem/* Failure */.HR(`Version ${version} cannot work out a merge. Install Git ${OLDEST_GIT.join(".")} or later.`);
    return `Version ${version}.`;
}
async function loadDataFiles(state) {
    const [errors, { length }] = [await state.loadErrors(), bundle.Bundle.of(state.snapshot).dataFiles];
    if (errors.length === 0 && state.isUnreadable)
        throw new problem/* Failure */.HR(desired_state/* NOTHING_TO_READ */.j);
    if (errors.length === 0)
        return length > 0 ? `All ${(0,words/* plural */.LS)(length, "data file")} load.` : "They load.";
    throw new problem/* Failure */.HR(`They have ${(0,words/* plural */.LS)(errors.length, "error")}. \`shardgate validate\` lists them.`);
}
async function examineLocal({ env }, state, settings) {
    const programs = (await state.programs()).map((name) => (name === "tofu" ? settings.tofu.program : name));
    const findings = await Promise.all([
        (0,finding/* finding */.g)("data files", loadDataFiles(state)),
        ...["git", ...programs, ...(0,installation/* programsFor */.Tu)(settings)].map((name) => (0,finding/* finding */.g)(name, versionOf(name))),
    ]);
    if (!env.SSL_CERT_FILE || env.NODE_EXTRA_CA_CERTS)
        return findings;
    const message = "SSL_CERT_FILE is set, which Node does not read. Set NODE_EXTRA_CA_CERTS to that file.";
    return [...findings, { name: "certificates", ok: false, message }];
}
async function probeLedger(ledger) {
    const { shards } = await ledger.read();
    await ledger.probe();
    return `It can be read and written, and knows ${(0,words/* plural */.LS)(shards.size, "shard")}.`;
}
function accountVerdicts(shards, accounts) {
    const placed = shards.flatMap((shard) => {
        const access = aws_accounts/* accessShape */.qQ.safeParse((0,data/* dig */.rO)(shard.footprint?.connection, "access")).data;
        return access && shard.mode !== "ignore" ? [{ access, shard }] : [];
    });
    const verdicts = [...(0,collections/* groupBy */.$z)(placed, ({ access }) => (0,json/* sortedJson */.Is)(access)).values()].map(async (group) => {
        const [{ access }] = group;
        const login = accounts.login(access).then(() => "There is a credential for it.");
        const found = await (0,finding/* finding */.g)(`AWS account ${access.account}`, login);
        return { ...found, reasons: new Map(group.map(({ shard }) => [shard, found.ok ? [] : [found.message]])) };
    });
    return Promise.all(verdicts);
}
async function examineLive(session, state, settings, shards) {
    const context = await session.context();
    const { vault, clusters, accounts } = context;
    const forge = (0,detect/* detectForge */.J)(session.env);
    if (forge?.gitLogin)
        session.logInToGit(forge.gitLogin);
    await context.connect(settings);
    const usesVault = session.env.VAULT_ADDR !== undefined || (0,programs/* readsVault */.eX)(bundle.Bundle.of(state.snapshot));
    const level = (0,runs/* checkLevel */.hT)(session) ?? settings.check;
    const probe = { clusters, isReadOnly: level === "read-only" };
    const comments = forge?.comments().then((found) => found.probe());
    const duties = { owners: settings.owners.flatMap(({ reviewers }) => reviewers), keepsIssue: settings.drift.issue };
    const uninspected = (error) => [{ name: "forge settings", ok: false, message: (0,problem/* messageOf */.bD)(error) }];
    const [ofServices, ofForge = [], ofClusters, ofControlled, ofAccounts] = await Promise.all([
        Promise.all([
            ...(comments ? [(0,finding/* finding */.g)("forge", comments)] : []),
            (0,finding/* finding */.g)("ledger", context.openLedger(settings).then(probeLedger)),
            ...(usesVault ? [(0,finding/* finding */.g)("Vault", vault.probe())] : []),
        ]),
        forge?.inspect((0,manual_stages/* reviewedStages */.P2)(settings), duties).catch(uninspected),
        clusterVerdicts(shards, probe),
        level === "offline" ? [] : controlledVerdicts(shards, probe),
        accountVerdicts(shards, accounts),
    ]);
    return { findings: [...ofServices, ...ofForge], verdicts: [...ofClusters, ...ofControlled, ...ofAccounts] };
}

// EXTERNAL MODULE: ./src/engine/integration.ts
var integration = __webpack_require__(35428);
;// CONCATENATED MODULE: ./src/cli/doctor/readiness.ts





function objectsOf({ cluster, namespace, objects }) {
    return { cluster, items: objects.map(({ body }) => (0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(body, namespace))) };
}
async function readinessOf(run, state) {
    return state.survey(await state.ids(), async (shard, id) => {
        const reasons = [...shard.errors, ...((await shard.verify?.()) ?? [])].map(problem/* formatProblem */.Vw);
        const names = { integration: id.integration.name, shard: id.key };
        if (id.integration.isPassive) {
            const isAllowed = run.settings.controllers.allowUnrendered.some((pattern) => (0,integration/* matchesShard */.ut)(pattern, id));
            const unchecked = shard.unrendered === undefined || isAllowed ? [] : [`It cannot be checked: ${shard.unrendered}`];
            const controlled = shard.desired === undefined ? undefined : objectsOf(shard.desired);
            return { ...names, mode: run.modeOf(id), reasons: [...reasons, ...unchecked], controlled };
        }
        const desired = shard.desired;
        const connection = (0,data/* dig */.rO)(desired, "connection") ?? (0,data/* dig */.rO)(desired, "target", "connection");
        const footprint = shard.footprint ?? (connection ? { connection, items: [] } : undefined);
        const makesNamespace = names.integration === "openshift-namespaces" && (0,data/* dig */.rO)(desired, "state") === "present";
        const namespace = makesNamespace ? (0,data/* digText */.Ez)(desired, "name") : undefined;
        return { ...names, mode: run.modeOf(id), isBystander: (0,engine_run/* isBystander */.X8)(run, id), reasons, footprint, namespace };
    });
}

;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts











const UNCHECKED_OFFLINE = [
    "whether the clusters answer, and their credentials' rights",
    "the logins to the forge, the ledger, Vault and AWS",
];
const UNCHECKED = ["what only a plan shows: admission, remote sources, secrets' values and rights in AWS"];
function judge(readiness, verdicts) {
    const { integration, shard, mode } = readiness;
    const reasons = [
        ...readiness.reasons,
        ...verdicts.flatMap(({ name, reasons }) => reasons.get(readiness)?.map((text) => `${name}: ${text}`) ?? []),
        ...(mode === "ignore" ? ["It is ignored, so what it needs was not checked. Set its mode to observe."] : []),
    ];
    return { integration, shard, mode, safe: reasons.length === 0, reasons };
}
function unusedLines(unused) {
    const line = ({ schema, option, files, example }) => `  ${schema}${option === undefined ? "" : `: ${option}`} (${files === 1 ? example : (0,words/* plural */.LS)(files, "file")})`;
    return unused.length === 0 ? [] : ["", "Schemas and options that shardgate does not act on:", ...unused.map(line)];
}
function readinessLines(shards) {
    return [...(0,collections/* groupBy */.$z)(shards, ({ integration }) => integration)].flatMap(([integration, group]) => {
        const unsafe = group.filter(({ safe }) => !safe);
        return [
            `  ${integration}: ${group.length - unsafe.length} of ${(0,words/* plural */.LS)(group.length, "shard")}`,
            ...unsafe.flatMap(({ shard, reasons }) => reasons.map((reason) => `    not ${shard}: ${reason}`)),
        ];
    });
}
async function doctor(session) {
    const run = await (0,engine_run/* startRun */.AD)(await session.context(), { head: await session.head() });
    const [state, { settings }] = [await run.stateAt(run.head), run];
    const unused = await (0,coverage.unusedIn)(bundle.Bundle.of(state.snapshot), (0,data_files/* kindsOf */.t)(run.integrations));
    const declared = await readinessOf(run, state);
    const isOffline = (0,runs/* checkLevel */.hT)(session) === "offline";
    const [local, { findings: live, verdicts }] = await Promise.all([
        examineLocal(session, state, settings),
        isOffline
            ? { findings: [], verdicts: await clusterVerdicts(declared, undefined) }
            : examineLive(session, state, settings, declared),
    ]);
    const checks = verdicts.filter(({ isAside }) => !isAside);
    const findings = [...local, ...live, ...checks].map(({ name, ok, message }) => ({ name, ok, message }));
    const shards = declared.map((shard) => judge(shard, verdicts));
    const unchecked = [...(isOffline ? UNCHECKED_OFFLINE : []), ...UNCHECKED];
    const heading = `${state.isControlled ? "Ready to be planned" : "Safe to hand over"}${isOffline ? ", as far as the files tell" : ""}:`;
    const ok = findings.every((finding) => finding.ok) && shards.every(({ safe, mode }) => safe || mode !== "enforce");
    const lines = [
        ...findings.map(({ name, ok, message }) => `${ok ? "ok    " : "FAILED"} ${name}: ${message}`),
        ...unusedLines(unused),
        ...(shards.length > 0 ? ["", heading, ...readinessLines(shards)] : []),
        ...["", "Not checked:", ...unchecked.map((what) => `  ${what}`)],
    ];
    session.print(session.flags.json ? { ok, checks: findings, unchecked, unused, shards } : (0,log/* logText */.kc)(lines));
    return ok ? 0 : 1;
}


/***/ }),

/***/ 65336:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P2: function() { return /* binding */ reviewedStages; },
/* harmony export */   QN: function() { return /* binding */ startableStages; },
/* harmony export */   of: function() { return /* binding */ awaitingStages; },
/* harmony export */   z3: function() { return /* binding */ withConsent; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _engine_select_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80304);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);




const namesOf = (settings) => (0,_engine_select_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stagesOf */ .ZL)(settings).map(({ name }) => name);
function reviewedStages({ stages }) {
    return stages.filter(({ manual, unreviewed }) => manual && !unreviewed).map(({ name }) => name);
}
function awaitingStages({ shards }) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(shards.filter(({ held }) => held === "awaiting approval").map(({ stage }) => stage.name));
}
async function withConsent(session, forge, head, apply) {
    const { stage } = session.flags;
    if (stage === undefined || forge?.consent === undefined)
        return apply();
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettings */ .sb)(session, head);
    const doubt = reviewedStages(settings).includes(stage)
        ? await (await forge.consent(namesOf(settings))).require(stage)
        : undefined;
    if (doubt === undefined)
        return apply();
    session.log(`warning: ${doubt}`);
    const outcome = await apply();
    return { ...outcome, warnings: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)([{ message: doubt }, ...outcome.warnings]) };
}
async function startableStages(session, forge, outcome) {
    const waiting = forge.event.type === "merge" && session.flags.part === undefined ? awaitingStages(outcome) : [];
    if (waiting.length === 0 || forge.consent === undefined)
        return { startable: waiting, obstacles: new Map() };
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettings */ .sb)(session, outcome.head);
    const consent = await forge.consent(namesOf(settings));
    const obstacles = new Map();
    for (const stage of waiting.filter((name) => reviewedStages(settings).includes(name))) {
        const message = await consent
            .obstacle(stage)
            .catch((error) => `Cannot tell whether stage ${stage} has a reviewer. ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        if (message !== undefined)
            obstacles.set(stage, { message: session.secrets.redact(message) });
    }
    return { startable: waiting.filter((stage) => !obstacles.has(stage)), obstacles };
}


/***/ }),

/***/ 7278:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ finding; }
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

function finding(name, check) {
    return check.then((message) => ({ name, ok: true, message }), (error) => ({ name, ok: false, message: (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) }));
}


/***/ }),

/***/ 20898:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: function() { return /* binding */ detectForge; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
;// CONCATENATED MODULE: ./src/forge/github/github.ts










const SUMMARY_LIMIT = 1024 * 1024 - 1024;
const MOST_ANNOTATIONS = 10;
const DEPENDABOT = "Dependabot's runs get no Actions secrets, even when a person runs them again. Store the plan's credentials as Dependabot secrets of the same names.";
const payloadShape = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    action: schemas/* string */.YjP().optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    ref: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
    number: schemas/* number */.aig().optional(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional() }).nullish(),
    inputs: schemas/* object */.Ikc({ stage: schemas/* unknown */.L5J().optional() }).nullish(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig().optional(),
        state: schemas/* string */.YjP().optional(),
        head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
        base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), head_ref: schemas/* string */.YjP().optional(), base_sha: schemas/* string */.YjP(), base_ref: schemas/* string */.YjP() })
        .optional(),
});
const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
function queuedOn(ref) {
    const [, number] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
    return number === undefined ? undefined : Number(number);
}
function readPayload(path) {
    try {
        return payloadShape.parse(path ? JSON.parse((0,external_node_fs_.readFileSync)(path, "utf8")) : {});
    }
    catch (error) {
        throw new problem/* Failure */.HR(`Cannot read the event in GITHUB_EVENT_PATH: ${(0,problem/* messageOf */.bD)(error)}`);
    }
}
function eventOf(env, payload, defaultBranch) {
    const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: commit = payload.after ?? "HEAD", GITHUB_REF: ref = payload.ref ?? "", } = env;
    const { pull_request: pull, merge_group: group } = payload;
    if (pull && name.startsWith("pull_request")) {
        if (pull.state === "closed")
            return { type: "other", why: "the pull request is closed" };
        return {
            type: "proposal",
            request: pull.number ?? payload.number,
            tip: pull.head.sha,
            target: pull.base.ref,
            merge: name === "pull_request_target" ? undefined : commit,
        };
    }
    if (group)
        return {
            type: "proposal",
            queued: queuedOn(group.head_ref ?? ref),
            tip: group.head_sha,
            merge: group.head_sha,
            base: group.base_sha,
            target: branchOf(group.base_ref),
        };
    if (name === "schedule")
        return { type: "schedule", commit };
    if (name !== "push" && name !== "workflow_dispatch")
        return { type: "other", why: `the event is ${name}` };
    const isDefault = defaultBranch === undefined ? ref.startsWith("refs/heads/") : ref === `refs/heads/${defaultBranch}`;
    return isDefault && !payload.deleted
        ? { type: "merge", commit }
        : { type: "other", why: `${ref} is not the default branch` };
}
function annotation(level, { file, line, message }) {
    const escape = (text) => text.replace(/[%\r\n]|##\[/g, encodeURIComponent);
    const place = file === undefined
        ? ""
        : ` file=${escape(file).replace(/[:,]/g, encodeURIComponent)}${line === undefined ? "" : `,line=${line}`}`;
    return `::${level}${place}::${escape(message.slice(0, 4000))}\n`;
}
async function setOutputs(env, outputs) {
    const assign = ([name, value]) => {
        const [text, delimiter] = [String(value), (0,external_node_crypto_.randomUUID)()];
        return text.includes("\n") ? `${name}<<${delimiter}\n${text}\n${delimiter}\n` : `${name}=${text}\n`;
    };
    if (env.GITHUB_OUTPUT)
        await (0,promises_.appendFile)(env.GITHUB_OUTPUT, Object.entries(outputs).map(assign).join(""));
}
async function publish(env, { summary, errors, warnings, outputs }) {
    for (const [level, problems] of [
        ["error", errors],
        ["warning", warnings],
    ]) {
        for (const problem of problems.slice(0, MOST_ANNOTATIONS))
            process.stderr.write(annotation(level, problem));
    }
    if (env.GITHUB_STEP_SUMMARY)
        await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${summary(SUMMARY_LIMIT)}\n`);
    await setOutputs(env, outputs);
}
function github(env) {
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const defaultBranch = payload.repository?.default_branch;
    const { GITHUB_SERVER_URL: serverUrl = "https://github.com", GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: run, GITHUB_TOKEN: token, } = env;
    const actor = payload.sender?.login ?? env.GITHUB_ACTOR;
    const dispatch = env.GITHUB_EVENT_NAME === "workflow_dispatch" ? { actor, stage: payload.inputs?.stage } : undefined;
    const project = (0,collections/* once */.Oo)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(6238)]).then(__webpack_require__.bind(__webpack_require__, 86238))).GitHubProject(env));
    const api = () => (token ? project() : Promise.reject(new problem/* Failure */.HR("There is no GITHUB_TOKEN.")));
    const event = eventOf(env, payload, defaultBranch);
    return {
        event,
        async completeEvent() {
            if (event.type !== "proposal" || event.request === undefined || event.target === defaultBranch)
                return event;
            const current = await (await project()).targetOf(event.request).catch(() => undefined);
            return { ...event, target: current ?? event.target };
        },
        defaultBranch,
        jobUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
        runNumber: Number(run) || 0,
        gitLogin: (0,logins/* githubLogin */.$y)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.github,
        outputFolder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "shardgate"),
        credentialsHint: [actor, env.GITHUB_ACTOR].includes("dependabot[bot]") ? DEPENDABOT : undefined,
        consent: async (stages) => (await __webpack_require__.e(/* import() */ 9577).then(__webpack_require__.bind(__webpack_require__, 89577))).githubConsent(await project(), stages, dispatch),
        async inspect(manualStages, duties) {
            if (!token)
                return [{ name: "token", ok: false, message: "There is no GITHUB_TOKEN. Pass the job's in `env`." }];
            return (await __webpack_require__.e(/* import() */ 2069).then(__webpack_require__.bind(__webpack_require__, 72069))).inspectGitHub(await project(), defaultBranch, manualStages, duties);
        },
        comments: async () => (await __webpack_require__.e(/* import() */ 9785).then(__webpack_require__.bind(__webpack_require__, 39785))).githubComments(await api()),
        issues: async () => (await __webpack_require__.e(/* import() */ 3971).then(__webpack_require__.bind(__webpack_require__, 53971))).githubIssues(await api()),
        requests: async () => (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(8073)]).then(__webpack_require__.bind(__webpack_require__, 48073))).githubRequests(await api(), env),
        reviews: async (request) => new (await __webpack_require__.e(/* import() */ 1646).then(__webpack_require__.bind(__webpack_require__, 41646))).GitHubReviews(await api(), request),
        async rerunStale(ok) {
            if (event.type !== "proposal" || event.request === undefined)
                return;
            const [isReview, isRerun] = [env.GITHUB_EVENT_NAME === "pull_request_review", Number(env.GITHUB_RUN_ATTEMPT) > 1];
            const mayFollowReview = isRerun || payload.action === "edited" || payload.action === "reopened";
            const isDue = isReview ? !isRerun : ok && mayFollowReview && (await (await project()).workflows()).hearsReviews;
            const verdict = { run: Number(run), commit: event.tip, ok };
            if (isDue)
                await (await __webpack_require__.e(/* import() */ 4532).then(__webpack_require__.bind(__webpack_require__, 4532))).rerunStale(await api(), verdict, isReview);
        },
        publish: (report) => publish(env, report),
        offerParts: (parts) => setOutputs(env, { parts: JSON.stringify(parts) }),
    };
}

// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/forge/gitlab/pipeline.ts
var pipeline = __webpack_require__(41665);
;// CONCATENATED MODULE: ./src/forge/gitlab/gitlab.ts







const NO_TOKEN = "There is no GITLAB_TOKEN in this job. Set it to an access token with the api scope: the job's own token cannot write notes. " +
    'If it is set, clear its "Protect variable" box, which keeps it from the pipelines of merge requests.';
function listedRequest(env) {
    const listed = [...(env.CI_OPEN_MERGE_REQUESTS ?? "").matchAll(/([^,!\s]+)!(\d+)/g)];
    const [, path, iid] = listed.find(([, project]) => project === env.CI_PROJECT_PATH) ?? listed[0] ?? [];
    return path === undefined ? undefined : { path, iid: Number(iid) };
}
function parentOf(env) {
    const path = listedRequest(env)?.path;
    return env.CI_PROJECT_PATH && path !== env.CI_PROJECT_PATH ? path : undefined;
}
function branchProposal(env, tip, target) {
    const path = parentOf(env);
    const upstream = path && { url: `${env.CI_SERVER_URL ?? ""}/${path}`, path, forkPath: env.CI_PROJECT_PATH };
    return { type: "proposal", request: listedRequest(env)?.iid, tip, target, ...(upstream && { upstream }) };
}
function gitlab_eventOf(env) {
    const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
    if (env.CI_MERGE_REQUEST_IID) {
        const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
        const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
        const { CI_MERGE_REQUEST_PROJECT_URL: url, CI_MERGE_REQUEST_PROJECT_PATH: path, CI_PROJECT_PATH: forkPath } = env;
        return {
            type: "proposal",
            request: Number(env.CI_MERGE_REQUEST_IID),
            tip: tip || commit,
            target,
            ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && url && { upstream: { url, path, forkPath } }),
            ...(base && { merge: commit, base }),
        };
    }
    const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
    if (branch && defaultBranch && branch !== defaultBranch && source !== "schedule")
        return branchProposal(env, commit, defaultBranch);
    if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
        return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
    }
    return { type: source === "schedule" ? "schedule" : "merge", commit };
}
function codeQuality(problems, severity) {
    return problems.flatMap(({ file, line = 1, message }) => file === undefined
        ? []
        : {
            description: message,
            check_name: "shardgate",
            fingerprint: (0,json/* hashOf */.qQ)([file, line, message]),
            severity,
            location: { path: file, lines: { begin: line } },
        });
}
function gitlab(env) {
    const { GITLAB_TOKEN: token } = env;
    const event = gitlab_eventOf(env);
    const parent = event.type === "proposal" ? parentOf(env) : undefined;
    const [host, project] = [(0,logins/* gitlabHost */._K)(env) ?? "", env.CI_MERGE_REQUEST_PROJECT_ID ?? parent ?? env.CI_PROJECT_ID ?? ""];
    const access = () => {
        if (!token)
            throw new problem/* Failure */.HR(NO_TOKEN);
        return { host, token, project };
    };
    return {
        event,
        async completeEvent() {
            if (event.type !== "proposal" || env.CI_MERGE_REQUEST_IID || !token)
                return event;
            const { openRequests } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(9333)]).then(__webpack_require__.bind(__webpack_require__, 16267));
            const source = { project: Number(env.CI_PROJECT_ID), branch: env.CI_COMMIT_BRANCH ?? "" };
            const open = await openRequests(access(), source).catch(() => []);
            const found = open.find(({ target }) => target === event.target) ?? open[0];
            return { ...event, request: found?.request ?? event.request };
        },
        async inspect(manualStages, duties) {
            if (!token)
                return [{ name: "GitLab token", ok: false, message: NO_TOKEN }];
            return (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(7571)]).then(__webpack_require__.bind(__webpack_require__, 80741))).inspectGitlab(access(), manualStages, duties);
        },
        defaultBranch: env.CI_DEFAULT_BRANCH,
        jobUrl: env.CI_JOB_URL,
        runNumber: Number(env.CI_PIPELINE_ID) || 0,
        gitLogin: (0,logins/* gitlabOriginLogin */.Xd)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.gitlab,
        outputFolder: (0,external_node_path_.join)(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
        comments: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(3895)]).then(__webpack_require__.bind(__webpack_require__, 83273))).gitlabComments(access()),
        issues: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(7085)]).then(__webpack_require__.bind(__webpack_require__, 25171))).gitlabIssues(access()),
        requests: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(9431)]).then(__webpack_require__.bind(__webpack_require__, 95689))).gitlabRequests(access(), env),
        reviews: async (request, target) => new (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(3538)]).then(__webpack_require__.bind(__webpack_require__, 69198))).GitLabReviews(access(), request, target),
        async offerParts(parts, folder) {
            await (0,promises_.mkdir)(folder, { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, "parts.yml"), (0,pipeline.childPipeline)(parts, env.CI_PIPELINE_SOURCE ?? ""));
        },
        publish: ({ errors, warnings, folder }) => (0,promises_.writeFile)((0,external_node_path_.join)(folder, "code-quality.json"), JSON.stringify([...codeQuality(errors, "blocker"), ...codeQuality(warnings, "minor")])),
    };
}

;// CONCATENATED MODULE: ./src/forge/detect.ts


function detectForge(env) {
    if (env.GITLAB_CI)
        return gitlab(env);
    return env.GITHUB_EVENT_NAME ? github(env) : undefined;
}


/***/ }),

/***/ 76576:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ COMMENT_LIMITS; }
/* harmony export */ });
const COMMENT_LIMITS = { github: 65_536, gitlab: 1_000_000 };


/***/ }),

/***/ 41665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   childPipeline: function() { return /* binding */ childPipeline; }
/* harmony export */ });
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79811);

function childPipeline(parts, source) {
    const jobs = parts.map((part, i) => [
        `shardgate-part-${i + 1}`,
        { extends: ".shardgate-part", variables: { SHARDGATE_PART: part } },
    ]);
    const pipeline = {
        variables: { SHARDGATE_PARENT_SOURCE: source },
        ".shardgate-early": { stage: "test" },
        ".shardgate-late": { stage: "deploy" },
        ...Object.fromEntries(jobs),
        "shardgate-gather": { extends: ".shardgate-gather" },
    };
    return `${(0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(pipeline)}\n`;
}


/***/ }),

/***/ 43008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: function() { return /* binding */ ignoring; },
/* harmony export */   hD: function() { return /* binding */ ApiError; },
/* harmony export */   up: function() { return /* binding */ hasCode; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("");
const statusShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: text,
    reason: text,
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: text,
        name: text,
        causes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: text, field: text, message: text })).default([]),
    })
        .prefault({}),
});
function parseStatus(body) {
    return statusShape.safeParse((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    code;
    status;
    constructor(code, body, cluster, request) {
        const remedy = code === 401
            ? "Renew its credential."
            : code === 403
                ? "Grant that to its credential."
                : "Check its health, then run this again.";
        super(`Cluster ${cluster} answered ${code} ${code === 401 ? "Unauthorized" : `to ${request}`}. ${remedy}`);
        this.code = code;
        this.status = parseStatus(body);
    }
}
function hasCode(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.code);
}
function ignoring(...codes) {
    return (error) => {
        if (!hasCode(error, ...codes))
            throw error;
    };
}


/***/ }),

/***/ 94425:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ capabilitiesOf; },
/* harmony export */   U: function() { return /* binding */ apisDefinedBy; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43008);






const AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
const kinded = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ responseKind: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish() });
const aggregatedList = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    items: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default("") }),
        versions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(kinded).default([]) })).default([]),
    })),
});
function withKinds(groupVersion, kinds) {
    return [groupVersion, ...kinds.flatMap((kind) => (kind ? `${groupVersion}/${kind}` : []))];
}
async function apisBelow(client, root) {
    const reply = await client.send({ path: root, accept: AGGREGATED });
    const aggregated = aggregatedList.safeParse(reply).data;
    if (aggregated) {
        return aggregated.items.flatMap(({ metadata: { name }, versions }) => versions.flatMap(({ version, resources }) => withKinds(name === "" ? version : `${name}/${version}`, resources.map(({ responseKind }) => responseKind?.kind))));
    }
    const listed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(reply, "groups").flatMap((group) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(group, "versions"));
    const names = root === "/api" ? ["v1"] : listed.flatMap((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "groupVersion") ?? []);
    const apisOf = async (name) => {
        const list = await client.find(`${root}/${name}`).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoring */ .O_)(503));
        return withKinds(name, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(list ?? {}, "resources").map((resource) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(resource, "kind")));
    };
    return (await Promise.all(names.map(apisOf))).flat();
}
async function ask(client) {
    const [version, core, groups] = await Promise.all([
        client.send({ path: "/version" }),
        apisBelow(client, "/api"),
        apisBelow(client, "/apis"),
    ]);
    return { kubeVersion: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "gitVersion") ?? "", apiVersions: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)([...core, ...groups]).sort() };
}
const answers = new WeakMap();
async function capabilitiesOf(clusters, connection) {
    try {
        const { client } = await clusters.connect(connection);
        return await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(answers, client, () => ask(client).catch((error) => {
            answers.delete(client);
            throw error;
        }));
    }
    catch (error) {
        if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq)
            return undefined;
        throw error;
    }
}
function apisDefinedBy(objects) {
    return objects
        .filter((body) => (0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)((0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, "")) === _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD_TYPE */ .L9)
        .flatMap((body) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(body, "spec", "versions")
        .filter((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(version, "served") === true)
        .flatMap((version) => withKinds(`${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "group") ?? ""}/${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "name") ?? ""}`, [
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "names", "kind"),
    ])));
}


/***/ }),

/***/ 98034:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ patientFetch; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


function patientFetch(url, options, failure, timeoutMs = _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 70596:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ provide; },
/* harmony export */   V: function() { return /* binding */ pinnedVersion; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5577);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52117);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67212);








const TIMEOUT_MS = 300_000;
const LONGEST_MESSAGE = 500;
const installs = new Map();
const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
const wayOf = (program) => process.env[(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)]?.trim() ?? "";
async function install(program, command) {
    if ((process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program))))
        return;
    const { status, stderr } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .e)("/bin/sh", ["-ec", command], { timeoutMs: TIMEOUT_MS });
    if (status === 0)
        return;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`This needs ${program}, and the command in ${(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)} failed. Correct it, or run the job again. It said: ${stderr.slice(-LONGEST_MESSAGE)}`);
}
async function provide(program) {
    const way = wayOf(program);
    if (way === "")
        return;
    await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(installs, program, async () => (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way)
        ? (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(6849)]).then(__webpack_require__.bind(__webpack_require__, 56849))).downloadProgram(program, way, (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .pinnedFolder */ .tT)())
        : inTurn(install, program, way));
}
function pinnedVersion(program) {
    const way = wayOf(program);
    return (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way) ? /[-_]v(\d+\.\d+\.\d+)[-_](?:linux|darwin)[^/]*$/.exec(way)?.[1] : undefined;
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


/***/ })

};
;