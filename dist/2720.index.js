export const id = 2720;
export const ids = [2720];
export const modules = {

/***/ 52720:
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
// EXTERNAL MODULE: ./src/cloud/accounts.ts
var cloud_accounts = __webpack_require__(20477);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/run.ts
var run = __webpack_require__(61136);
;// CONCATENATED MODULE: ./src/cli/doctor/checks.ts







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
function forgeFindings(forge, manualStages) {
    const failed = (error) => [{ name: "forge settings", ok: false, message: (0,problem/* messageOf */.bD)(error) }];
    return forge.inspect?.(manualStages).catch(failed) ?? Promise.resolve([]);
}
function accountVerdicts(shards, accounts) {
    const placed = shards.flatMap((shard) => {
        const access = cloud_accounts/* accessShape */.qQ.safeParse((0,data/* dig */.rO)(shard.footprint?.connection, "access")).data;
        return access && shard.mode !== "ignore" ? [{ access, shard }] : [];
    });
    const verdicts = [...(0,collections/* groupBy */.$z)(placed, ({ access }) => (0,json/* sortedJson */.Is)(access)).values()].map(async (group) => {
        const [{ access }] = group;
        const run = () => accounts.login(access).then(() => "There is a credential for it.");
        const finding = await perform({ name: `AWS account ${access.account}`, run });
        return { ...finding, reasons: new Map(group.map(({ shard }) => [shard, finding.ok ? [] : [finding.message]])) };
    });
    return Promise.all(verdicts);
}

// EXTERNAL MODULE: ./src/kubernetes/api-error.ts
var api_error = __webpack_require__(91407);
// EXTERNAL MODULE: ./src/kubernetes/connection.ts
var kubernetes_connection = __webpack_require__(38630);
// EXTERNAL MODULE: ./src/kubernetes/identity.ts
var identity = __webpack_require__(58096);
;// CONCATENATED MODULE: ./src/cli/doctor/clusters.ts







const READS = ["get", "list"];
const WRITES = ["create", "patch", "delete"];
const MOST_NAMED = 10;
const PLACEHOLDER = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|invalid)\.?$/;
function addressFault(connection) {
    const { cluster, server } = connection;
    const remedy = `Set the serverUrl of cluster ${cluster} to the address of its API server.`;
    if (!(0,kubernetes_connection/* hasAddress */.hs)(connection))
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
const idsOf = ({ footprint }) => footprint?.items.map(identity/* fromItem */.U2) ?? [];
async function ask({ clusters, isReadOnly }, connection, shards, definedGroups) {
    const api = await clusters.connect(connection);
    await api.client.send({ path: "/api" });
    const missingFor = rightsOn(api, isReadOnly ? READS : [...READS, ...WRITES]);
    const missingToMake = rightsOn(api, isReadOnly ? [] : ["create", "patch"]);
    const missingForNamespace = (name) => api.client.find(`/api/v1/namespaces/${name}`).then((live) => (live ? [] : missingToMake((0,identity/* namespaceId */.j1)(name))), (error) => {
        if (!(0,api_error/* hasCode */.u)(error, 403))
            throw error;
        return [`get on the Namespace ${name}`];
    });
    const unknown = async ({ apiVersion, kind }) => definedGroups.has((0,identity/* groupOf */.F8)(apiVersion)) || (await api.discovery.find(apiVersion, kind))
        ? []
        : [`It does not serve ${kind} in ${apiVersion}. Install its definition, or correct the apiVersion.`];
    const judged = await Promise.all(shards.map(async (shard) => {
        const ids = (0,collections/* distinctBy */.ey)(idsOf(shard), (id) => `${id.apiVersion} ${id.kind} ${id.namespace}`);
        const own = shard.namespace === undefined ? [] : [missingForNamespace(shard.namespace)];
        const missing = (0,collections/* distinct */.dM)((await Promise.all([...ids.map(missingFor), ...own])).flat());
        const kinds = (0,collections/* distinct */.dM)((await Promise.all(ids.map(unknown))).flat());
        return { shard, missing, reasons: [...(missing.length > 0 ? [lacking(missing)] : []), ...kinds] };
    }));
    const missing = (0,collections/* distinct */.dM)(judged.flatMap((one) => one.missing));
    const fine = `It answers, and its credential may ${isReadOnly ? "read" : "manage"} every kind that is used.`;
    const reasons = new Map(judged.map(({ shard, reasons }) => [shard, reasons]));
    return { ok: missing.length === 0, message: missing.length > 0 ? lacking(missing) : fine, reasons };
}
async function clusterVerdicts(shards, probe) {
    const placed = shards.flatMap((shard) => {
        const connection = kubernetes_connection/* connectionShape */.M8.safeParse(shard.footprint?.connection).data;
        return connection && shard.mode !== "ignore" ? [{ connection, shard }] : [];
    });
    const definitions = (0,collections/* groupBy */.$z)(placed.flatMap(({ connection: { cluster }, shard }) => idsOf(shard).flatMap((id) => (0,identity/* typeOf */.QP)(id) === identity/* CRD_TYPE */.L9 ? { cluster, group: id.name.replace(/^[^.]*\./, "") } : [])), ({ cluster }) => cluster);
    const groups = [...(0,collections/* groupBy */.$z)(placed, ({ connection }) => (0,json/* sortedJson */.Is)(connection)).values()];
    const verdicts = groups.map(async (group) => {
        const [[{ connection }], own] = [group, group.map(({ shard }) => shard)];
        const name = `cluster ${connection.cluster}`;
        const failed = (message) => [
            { name, ok: false, message, reasons: new Map(own.map((shard) => [shard, [message]])) },
        ];
        const fault = addressFault(connection);
        if (fault !== undefined)
            return failed(fault);
        if (probe === undefined)
            return [];
        const defined = new Set(definitions.get(connection.cluster)?.map((one) => one.group));
        return ask(probe, connection, own, defined).then((verdict) => [{ name, ...verdict }], (error) => failed((0,problem/* messageOf */.bD)(error)));
    });
    return (await Promise.all(verdicts)).flat();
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
    return state.survey(state.ids(), async (shard, id) => {
        const reasons = [...shard.errors, ...((await shard.verify?.()) ?? [])].map(problem/* formatProblem */.Vw);
        const names = { integration: id.integration.name, shard: id.key };
        const desired = shard.desired;
        const connection = (0,data/* dig */.rO)(desired, "connection") ?? (0,data/* dig */.rO)(desired, "target", "connection");
        const footprint = shard.footprint ?? (connection ? { connection, items: [] } : undefined);
        const makesNamespace = names.integration === "openshift-namespaces" && (0,data/* dig */.rO)(desired, "state") === "present";
        const namespace = makesNamespace ? (0,data/* digText */.Ez)(desired, "name") : undefined;
        return { ...names, mode: policy.modeOf(id), safe: reasons.length === 0, reasons, footprint, namespace };
    });
}

// EXTERNAL MODULE: ./src/cli/needed-programs.ts
var needed_programs = __webpack_require__(27263);
// EXTERNAL MODULE: ./src/cli/runs.ts + 12 modules
var runs = __webpack_require__(25524);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts













const UNCHECKED_OFFLINE = [
    "whether the clusters answer, and their credentials' rights",
    "the logins to the forge, the ledger, Vault and AWS",
];
const UNCHECKED = ["what only a plan shows: admission, remote sources, secrets' values and rights in AWS"];
function localChecks({ env }, state, settings) {
    const programs = (0,needed_programs/* neededPrograms */.tS)(state.snapshot).map((name) => (name === "tofu" ? settings.tofu.program : name));
    const certificates = () => Promise.reject(new problem/* Failure */.HR("SSL_CERT_FILE is set, which Node does not read. Set NODE_EXTRA_CA_CERTS to that file."));
    const files = async () => {
        const errors = await state.loadErrors();
        if (errors.length === 0)
            return `All ${(0,words/* plural */.LS)(state.snapshot.dataFiles.length, "data file")} load.`;
        throw new problem/* Failure */.HR(`They have ${(0,words/* plural */.LS)(errors.length, "error")}. \`shardgate validate\` lists them.`);
    };
    return [
        { name: "data files", run: files },
        ...["git", ...programs].map(programCheck),
        ...(env.SSL_CERT_FILE && !env.NODE_EXTRA_CA_CERTS ? [{ name: "certificates", run: certificates }] : []),
    ];
}
async function examineLive(session, state, settings, shards) {
    const context = await session.context();
    const { vault, clusters, accounts } = context;
    const forge = (0,detect/* detectForge */.J)(session.env);
    if (forge?.gitLogin)
        session.logInToGit(forge.gitLogin);
    await context.configure(settings);
    const usesVault = session.env.VAULT_ADDR !== undefined ||
        (0,needed_programs/* mentions */.wy)(state.snapshot, "vault-secret", /path"?: *(?!["']?(?:env|aws-sm):)/);
    const services = [
        ...(forge ? [forgeCheck(forge)] : []),
        ledgerCheck(() => context.ledger(settings)),
        ...(usesVault ? [{ name: "Vault", run: () => vault.probe() }] : []),
    ];
    const manualStages = settings.stages
        .filter(({ manual, unreviewed }) => manual && !unreviewed)
        .map(({ name }) => name);
    const isReadOnly = ((0,runs/* checkLevel */.hT)(session) ?? settings.check) === "read-only";
    const [ofServices, ofForge, ofClusters, ofAccounts] = await Promise.all([
        Promise.all(services.map(perform)),
        forge ? forgeFindings(forge, manualStages) : [],
        clusterVerdicts(shards, { clusters, isReadOnly }),
        accountVerdicts(shards, accounts),
    ]);
    return { findings: [...ofServices, ...ofForge], verdicts: [...ofClusters, ...ofAccounts] };
}
function judge(shards, verdicts) {
    const objections = (0,collections/* groupBy */.$z)(verdicts.flatMap(({ name, reasons }) => [...reasons].flatMap(([shard, texts]) => texts.map((text) => ({ shard, reason: `${name}: ${text}` })))), ({ shard }) => shard);
    return shards.map((shard) => {
        const reasons = [
            ...shard.reasons,
            ...(objections.get(shard) ?? []).map(({ reason }) => reason),
            ...(shard.mode === "ignore" ? ["It is ignored, so what it needs was not checked. Set its mode to observe."] : []),
        ];
        return { ...shard, reasons, safe: reasons.length === 0 };
    });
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
    const [state, settings] = await Promise.all([(0,engine_context/* desiredState */.Iq)(context, head), (0,repo_settings/* readSettings */.sb)(session.repository, head)]);
    const [unused, declared] = [unusedIn(state), await readinessOf(state, new policy/* Policy */.P(settings))];
    const isOffline = (0,runs/* checkLevel */.hT)(session) === "offline";
    const [local, { findings: live, verdicts }] = await Promise.all([
        Promise.all(localChecks(session, state, settings).map(perform)),
        isOffline
            ? { findings: [], verdicts: await clusterVerdicts(declared, undefined) }
            : examineLive(session, state, settings, declared),
    ]);
    const findings = [...local, ...live, ...verdicts].map(({ name, ok, message }) => ({
        name,
        ok,
        message: session.secrets.redact(message),
    }));
    const shards = judge(declared, verdicts);
    const unchecked = [...(isOffline ? UNCHECKED_OFFLINE : []), ...UNCHECKED];
    const heading = isOffline ? "Safe to hand over, as far as the files tell:" : "Safe to hand over:";
    const ok = findings.every((finding) => finding.ok) && shards.every(({ safe, mode }) => safe || mode !== "enforce");
    const lines = [
        ...findings.map(({ name, ok, message }) => `${ok ? "ok    " : "FAILED"} ${name}: ${message}`),
        ...unusedLines(unused),
        ...(shards.length > 0 ? ["", heading, ...readinessLines(shards)] : []),
        ...["", "Not checked:", ...unchecked.map((what) => `  ${what}`)],
    ];
    const document = {
        ok,
        checks: findings,
        unchecked,
        unused,
        shards: shards.map((shard) => ({ ...shard, footprint: undefined, namespace: undefined })),
    };
    session.print(session.flags.json ? document : (0,log/* logText */.kc)(lines));
    return ok ? 0 : 1;
}


/***/ })

};
