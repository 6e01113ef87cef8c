export const id = 244;
export const ids = [244,9159];
export const modules = {

/***/ 30244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
// EXTERNAL MODULE: ./src/engine/context.ts
var engine_context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/engine/policy.ts
var policy = __webpack_require__(7542);
// EXTERNAL MODULE: ./src/forge/detect.ts + 2 modules
var detect = __webpack_require__(63866);
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/run.ts
var run = __webpack_require__(61136);
// EXTERNAL MODULE: ./src/kubernetes/connection.ts
var kubernetes_connection = __webpack_require__(38630);
// EXTERNAL MODULE: ./src/kubernetes/identity.ts
var identity = __webpack_require__(58096);
;// CONCATENATED MODULE: ./src/cli/doctor/checks.ts








const READS = ["get", "list"];
const WRITES = ["create", "patch", "delete"];
const OLDEST_GIT = [2, 38];
function perform(check) {
    return check.run().then((message) => ({ name: check.name, ok: true, message }), (error) => ({ name: check.name, ok: false, message: (0,problem/* messageOf */.bD)(error) }));
}
function programCheck(name) {
    const isOld = ([major = 0, minor = 0]) => name === "git" && (major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) < 0;
    const flag = { ssh: "-V", promtool: "--version", amtool: "--version" }[name] ?? "version";
    return {
        name,
        async run() {
            const { stdout, stderr } = await (0,run/* run */.e)(name, [flag], { timeoutMs: 30_000 });
            const version = /\d+\.\d+(?:\.\d+)?/.exec(stdout.toString() + stderr)?.[0] ?? "unknown";
            if (isOld(version.split(".").map(Number)))
                throw new problem/* Failure */.HR(`Version ${version} cannot work out a merge. Install Git ${OLDEST_GIT.join(".")} or later.`);
            return `Version ${version}.`;
        },
    };
}
function ledgerCheck(open) {
    return {
        name: "ledger",
        async run() {
            const ledger = await open();
            const { shards } = await ledger.read();
            await ledger.probe();
            return `It can be read and written, and knows ${(0,words/* plural */.LS)(shards.size, "shard")}.`;
        },
    };
}
function forgeCheck(forge) {
    return { name: "forge", run: async () => (await forge.comments()).probe() };
}
async function missingVerbs(clusters, connection, ids, verbs) {
    const { client, discovery } = await clusters.connect(connection);
    await client.send({ path: "/api" });
    const lacking = async ({ apiVersion, kind, namespace }) => {
        const resource = await discovery.find(apiVersion, kind);
        if (resource === undefined)
            return [];
        const place = {
            group: (0,identity/* groupOf */.F8)(apiVersion),
            resource: resource.plural,
            namespace: resource.namespaced ? namespace : "",
        };
        const isAllowed = async (verb) => {
            const path = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
            const review = await client.send({
                method: "POST",
                path,
                body: { spec: { resourceAttributes: { ...place, verb } } },
            });
            return (0,data/* dig */.rO)(review, "status", "allowed") === true;
        };
        const answers = await Promise.all(verbs.map(isAllowed));
        const refused = verbs.filter((_, i) => !answers[i]);
        return refused.length === 0
            ? []
            : [`${refused.join(", ")} on ${resource.plural}${place.namespace && ` in ${place.namespace}`}`];
    };
    return (await Promise.all((0,collections/* distinctBy */.ey)(ids, identity/* typeOf */.QP).map(lacking))).flat();
}
function clusterChecks(clusters, shards, isReadOnly) {
    const placed = shards.flatMap(({ footprint, mode }) => {
        const connection = mode === "ignore" ? undefined : kubernetes_connection/* connectionShape */.M8.safeParse(footprint?.connection).data;
        return connection ? [{ connection, ids: footprint?.items.map(identity/* fromItem */.U2) ?? [] }] : [];
    });
    return [...(0,collections/* groupBy */.$z)(placed, ({ connection }) => (0,json/* sortedJson */.Is)(connection)).values()].map((group) => {
        const [{ connection }] = group;
        const ids = group.flatMap((one) => one.ids);
        return {
            name: `cluster ${connection.cluster}`,
            async run() {
                const missing = await missingVerbs(clusters, connection, ids, isReadOnly ? READS : [...READS, ...WRITES]);
                if (missing.length > 0)
                    throw new problem/* Failure */.HR(`Its credential lacks ${missing.join("; ")}. Grant these in a role.`);
                return `It answers, and its credential may ${isReadOnly ? "read" : "manage"} every kind that is used.`;
            },
        };
    });
}

// EXTERNAL MODULE: ./src/engine/desired-state.ts + 1 modules
var desired_state = __webpack_require__(317);
// EXTERNAL MODULE: ./src/repo/reader.ts
var repo_reader = __webpack_require__(66549);
;// CONCATENATED MODULE: ./src/cli/doctor/coverage.ts





const DESCRIPTIVE = new Set(["$schema", "description", "labels", "name"]);
function dropped(written, read, path) {
    if (Array.isArray(written))
        return Array.isArray(read) ? written.flatMap((item, i) => dropped(item, read[i], `${path}[]`)) : [];
    if (!(0,data/* isMap */.jh)(written) || !(0,data/* isMap */.jh)(read) || written === read)
        return [];
    return Object.entries(written).flatMap(([key, value]) => {
        const inner = path === "" ? key : `${path}.${key}`;
        if (Object.hasOwn(read, key))
            return dropped(value, read[key], inner);
        return DESCRIPTIVE.has(key) || value === null ? [] : [inner];
    });
}
function unusedIn({ snapshot, kinds }) {
    const reader = new repo_reader/* Reader */.mP(snapshot);
    const found = snapshot.dataFiles.flatMap((file) => {
        const schema = snapshot.schemaOf(file);
        const readers = kinds.filter((kind) => kind.schema === schema);
        if (schema === undefined || readers.length === 0)
            return schema === undefined ? [] : [{ schema, file }];
        const lists = readers.map((kind) => (0,problem/* attempt */.CD)([], () => reader.load(file, kind)));
        const [first = [], ...others] = lists.map((one) => (one ? dropped(one.raw, one.value, "") : []));
        const options = new Set(first.filter((option) => others.every((list) => list.includes(option))));
        return [...options].map((option) => ({ schema, option, file }));
    });
    const groups = (0,collections/* groupBy */.$z)(found, ({ schema, option }) => `${schema} ${option ?? ""}`);
    return (0,collections/* sortedBy */.VW)(groups, ([key]) => key).map(([, group]) => {
        const [{ schema, option, file }] = group;
        return { schema, option, files: group.length, example: file };
    });
}
function readinessOf(state, policy) {
    return state.survey(state.ids(), (shard, id) => {
        const reasons = shard.errors.map(problem/* formatProblem */.Vw);
        const names = { integration: id.integration.name, shard: id.key };
        return { ...names, mode: policy.modeOf(id), safe: reasons.length === 0, reasons, footprint: shard.footprint };
    });
}

// EXTERNAL MODULE: ./src/cli/needed-programs.ts
var needed_programs = __webpack_require__(27263);
// EXTERNAL MODULE: ./src/cli/runs.ts + 13 modules
var runs = __webpack_require__(35377);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts












function localChecks({ env }, state, settings) {
    const programs = (0,needed_programs/* neededPrograms */.t)(state.snapshot).map((name) => (name === "tofu" ? settings.tofu.program : name));
    const certificates = () => Promise.reject(new problem/* Failure */.HR("SSL_CERT_FILE is set, which Node does not read. Set NODE_EXTRA_CA_CERTS to that file."));
    const files = () => {
        const errors = state.loadErrors();
        if (errors.length === 0)
            return Promise.resolve(`All ${(0,words/* plural */.LS)(state.snapshot.dataFiles.length, "data file")} load.`);
        return Promise.reject(new problem/* Failure */.HR(`They have ${(0,words/* plural */.LS)(errors.length, "error")}. \`shardgate validate\` lists them.`));
    };
    return [
        { name: "data files", run: files },
        ...["git", ...programs].map(programCheck),
        ...(env.SSL_CERT_FILE && !env.NODE_EXTRA_CA_CERTS ? [{ name: "certificates", run: certificates }] : []),
    ];
}
async function liveChecks(session, state, settings, shards) {
    const context = await session.context();
    const { vault, clusters } = context;
    const forge = (0,detect/* detectForge */.J)(session.env);
    if (forge?.gitLogin)
        session.logInToGit(forge.gitLogin);
    await context.configure(settings);
    const usesVault = session.env.VAULT_ADDR !== undefined ||
        (0,needed_programs/* mentions */.w)(state.snapshot, "vault-secret", /path"?: *(?!["']?(?:env|aws-sm):)/);
    return [
        ...(forge ? [forgeCheck(forge)] : []),
        ledgerCheck(() => context.ledger(settings)),
        ...(usesVault ? [{ name: "Vault", run: () => vault.probe() }] : []),
        ...clusterChecks(clusters, shards, ((0,runs/* checkLevel */.hT)(session) ?? settings.check) === "read-only"),
    ];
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
    const [context, head] = await Promise.all([session.context(), session.head()]);
    const [state, settings] = await Promise.all([(0,engine_context/* desiredState */.I)(context, head), (0,repo_settings/* readSettings */.sb)(session.repository, head)]);
    const [unused, shards] = [unusedIn(state), await readinessOf(state, new policy/* Policy */.P(settings))];
    const live = (0,runs/* checkLevel */.hT)(session) === "offline" ? [] : await liveChecks(session, state, settings, shards);
    const found = await Promise.all([...localChecks(session, state, settings), ...live].map(perform));
    const findings = found.map((finding) => ({ ...finding, message: session.secrets.redact(finding.message) }));
    const ok = findings.every((finding) => finding.ok) && shards.every(({ safe, mode }) => safe || mode !== "enforce");
    const lines = [
        ...findings.map(({ name, ok, message }) => `${ok ? "ok    " : "FAILED"} ${name}: ${message}`),
        ...unusedLines(unused),
        ...(shards.length > 0 ? ["", "Safe to hand over:", ...readinessLines(shards)] : []),
    ];
    const document = {
        ok,
        checks: findings,
        unused,
        shards: shards.map((shard) => ({ ...shard, footprint: undefined })),
    };
    session.print(session.flags.json ? (0,log/* jsonText */.s$)(document) : (0,log/* logText */.kc)(lines));
    return ok ? 0 : 1;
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

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ gitlabHost)
/* harmony export */ });
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}


/***/ }),

/***/ 63866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ detectForge)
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
;// CONCATENATED MODULE: ./src/forge/github.ts









const SUMMARY_LIMIT = 1024 * 1024 - 1024;
const MOST_ANNOTATIONS = 10;
const payloadShape = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    ref: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
    number: schemas/* number */.aig().optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig().optional(),
        state: schemas/* string */.YjP().optional(),
        head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
        base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), base_sha: schemas/* string */.YjP(), base_ref: schemas/* string */.YjP() }).optional(),
});
const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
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
    if (pull && (name === "pull_request" || name === "pull_request_target")) {
        if (pull.state === "closed")
            return { type: "other", why: "the pull request is closed" };
        return {
            type: "proposal",
            request: pull.number ?? payload.number,
            tip: pull.head.sha,
            target: pull.base.ref,
            merge: name === "pull_request" ? commit : undefined,
        };
    }
    if (group)
        return {
            type: "proposal",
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
    return {
        event: eventOf(env, payload, defaultBranch),
        defaultBranch,
        jobUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
        runNumber: Number(run) || 0,
        gitLogin: (0,logins/* githubLogin */.$)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.github,
        outputFolder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "shardgate"),
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR("There is no GITHUB_TOKEN.");
            const { githubComments } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(715)]).then(__webpack_require__.bind(__webpack_require__, 70715));
            return githubComments(env.GITHUB_API_URL, token, repository);
        },
        publish: (report) => publish(env, report),
        offerParts: (parts) => setOutputs(env, { parts: JSON.stringify(parts) }),
    };
}

// EXTERNAL MODULE: ./src/common/gitlab-address.ts
var gitlab_address = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/forge/gitlab-pipeline.ts
var gitlab_pipeline = __webpack_require__(99159);
;// CONCATENATED MODULE: ./src/forge/gitlab.ts








function gitlab_eventOf(env) {
    const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
    if (env.CI_MERGE_REQUEST_IID) {
        const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
        const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
        return {
            type: "proposal",
            request: Number(env.CI_MERGE_REQUEST_IID),
            tip: tip || commit,
            target,
            ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && { upstream: env.CI_MERGE_REQUEST_PROJECT_URL }),
            ...(base && { merge: commit, base }),
        };
    }
    if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
        return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
    }
    const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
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
    return {
        event: gitlab_eventOf(env),
        defaultBranch: env.CI_DEFAULT_BRANCH,
        jobUrl: env.CI_JOB_URL,
        runNumber: Number(env.CI_PIPELINE_ID) || 0,
        gitLogin: (0,logins/* gitlabLogin */.n)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.gitlab,
        outputFolder: (0,external_node_path_.join)(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR("There is no GITLAB_TOKEN. Set it to an access token with the api scope: the job's own token cannot write notes.");
            const { gitlabComments } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(5493)]).then(__webpack_require__.bind(__webpack_require__, 9115));
            return gitlabComments((0,gitlab_address/* gitlabHost */._)(env) ?? "", token, env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID ?? "");
        },
        async offerParts(parts, folder) {
            await (0,promises_.mkdir)(folder, { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, "parts.yml"), (0,gitlab_pipeline.childPipeline)(parts, env.CI_PIPELINE_SOURCE ?? ""));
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

/***/ 99159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   childPipeline: () => (/* binding */ childPipeline)
/* harmony export */ });
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55832);

function childPipeline(parts, source) {
    const jobs = parts.map((part, i) => [
        `shardgate-part-${i + 1}`,
        { extends: ".shardgate-part", variables: { SHARDGATE_PART: part } },
    ]);
    const pipeline = {
        variables: { SHARDGATE_PARENT_SOURCE: source },
        ...Object.fromEntries(jobs),
        "shardgate-gather": { extends: ".shardgate-gather" },
    };
    return `${(0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(pipeline)}\n`;
}


/***/ }),

/***/ 78265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ githubLogin),
/* harmony export */   n: () => (/* binding */ gitlabLogin)
/* harmony export */ });
/* harmony import */ var _common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);

function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = (0,_common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__/* .gitlabHost */ ._)(env) } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token } : undefined;
}


/***/ }),

/***/ 38630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ distrustConnection),
/* harmony export */   M8: () => (/* binding */ connectionShape),
/* harmony export */   aD: () => (/* binding */ serverAddress),
/* harmony export */   ao: () => (/* binding */ connectionOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81626);
/* harmony import */ var _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59049);
/* harmony import */ var _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79442);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66549);








const jumpHost = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    port: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
    identity: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__/* .secretReference */ .QO,
});
const connectionShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    cluster: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    server: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    insecure: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    token: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__/* .secretReference */ .QO.nullable(),
    jump: jumpHost.optional(),
});
const addresses = new Map();
function serverAddress(url) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(addresses, url, () => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, ""));
}
function plain({ path, field, version = null, format = null }) {
    return { path, field, version, format };
}
function jumpHostOf(reader, { source, value }) {
    if (!value.jumpHost)
        return undefined;
    const host = reader.follow(value.jumpHost, { source, path: ["jumpHost", "$ref"] }, _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_3__/* .JUMP_HOST */ .m);
    const { hostname, user, port, identity } = host.value;
    const knownHosts = reader.resourceId(host.value.knownHosts, { source: host.source, path: ["knownHosts"] });
    return { hostname, user, port: port ?? 22, knownHosts, identity: plain(identity) };
}
function connectionOf(reader, file, admin) {
    const cluster = file.value;
    const token = (admin ? cluster.clusterAdminAutomationToken : undefined) ?? cluster.automationToken;
    const jump = jumpHostOf(reader, file);
    return {
        cluster: cluster.name,
        server: serverAddress(cluster.serverUrl),
        insecure: cluster.insecureSkipTLSVerify,
        token: token ? plain(token) : null,
        ...(jump && { jump }),
    };
}
function fingerprint({ cluster, ...connection }) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([connection, connection.token ? null : cluster]);
}
const knownConnections = new WeakMap();
function distrustConnection(base, connection) {
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(knownConnections, base, () => {
        const reader = new _repo_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .Reader */ .mP(base);
        const fingerprints = (file) => [false, true].map((admin) => fingerprint(connectionOf(reader, reader.load(file, _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B), admin)));
        return new Set(base.ofSchema(_repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B.schema).flatMap((file) => (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => fingerprints(file)) ?? []));
    });
    if (known.has(fingerprint(connection)))
        return undefined;
    return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}


/***/ }),

/***/ 58096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Fe: () => (/* binding */ nameFor),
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
    return { apiVersion, kind, namespace, name: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") ?? "" };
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

/***/ 59049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ JUMP_HOST)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79442);


const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .transform((address) => address.replace(/^\w+:\/\/|\/$/g, ""))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.:-]*$/, "must be a host's name or address.")),
    user: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.-]*$/, "must be a user's name."),
    port: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    identity: _secret_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO,
});
const JUMP_HOST = { schema: "/openshift/jump-host-1.yml", shape };


/***/ })

};
