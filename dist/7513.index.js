"use strict";
exports.id = 7513;
exports.ids = [7513];
exports.modules = {

/***/ 79068:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: function() { return /* binding */ names; },
/* harmony export */   Gj: function() { return /* binding */ gate; },
/* harmony export */   LI: function() { return /* binding */ isUnexpired; },
/* harmony export */   UI: function() { return /* binding */ MOST_DELETIONS; },
/* harmony export */   _j: function() { return /* binding */ needApproval; },
/* harmony export */   aB: function() { return /* binding */ entriesFor; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36449);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58228);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35428);





const MOST_DELETIONS = 25;
const MOST_NAMED = 3;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function entriesFor(entries, id) {
    return entries.filter(({ integration = id.integration.name, shard, expires }) => integration === id.integration.name && (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesShard */ .ut)(shard, id) && (expires === undefined || isUnexpired(expires)));
}
function names(entries, id, subject) {
    return entriesFor(entries, id).some(({ object, change }) => change === undefined && (object === undefined || (subject !== undefined && (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(object, subject))));
}
function withReasons(id, changes, approvals) {
    const isNamed = (change) => names(approvals, id, (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)) ||
        (id.integration.isPassive === true && names(approvals, id, (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)({ ...change, namespace: undefined })));
    const unapproved = new Set(changes.filter((change) => !change.approved && !isNamed(change)));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && deletions > MOST_DELETIONS)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)(action) && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    return changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
}
const isBlocked = ({ blocked }) => blocked !== undefined;
function needApproval(id, changes) {
    const bare = changes.map((change) => (change.risk === undefined ? change : { ...change, approved: undefined }));
    return withReasons(id, bare, []).some(isBlocked);
}
function fingerprintOf(changes) {
    return `id-${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(changes.map((change) => `${change.action} ${(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)}`).sort()).slice(0, 10)}`;
}
function suggestion(id, blocked, spent) {
    const [fingerprint, subjects] = [fingerprintOf(blocked), blocked.map(_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)];
    let change = fingerprint;
    for (let again = 2; spent.includes(change); again++)
        change = `${fingerprint}.${again}`;
    const shard = { integration: id.integration.name, shard: id.key };
    if (subjects.length === 1)
        return { ...shard, object: subjects[0], change };
    return { ...shard, change, reason: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .few */ .H$)(subjects, MOST_NAMED) };
}
function gate(id, changes, consent) {
    const { spent, begun } = consent;
    const approvals = entriesFor(consent.approvals, id);
    const judged = withReasons(id, changes, approvals);
    if (!judged.some(isBlocked))
        return { changes: judged, wanted: [], used: [] };
    const plans = [judged, withReasons(id, consent.inGit, approvals)].map((plan) => plan.filter(isBlocked));
    const covered = approvals.flatMap(({ change }) => {
        if (change === undefined || spent.includes(change))
            return [];
        const plan = plans.find((blocked) => fingerprintOf(blocked) === change.replace(/\.\d+$/, ""));
        const subjects = plan?.map(_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et) ?? (begun.approvals.includes(change) ? begun.subjects : []);
        return subjects.length > 0 ? { change, subjects } : [];
    });
    const subjects = new Set(covered.flatMap((one) => one.subjects));
    const patterns = [...subjects].filter((subject) => subject.includes("*"));
    const isCovered = (subject) => subjects.has(subject) || patterns.some((pattern) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(pattern, subject));
    const result = judged.map((change) => (isCovered((0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)) ? { ...change, blocked: undefined } : change));
    return {
        changes: result,
        wanted: result.some(isBlocked) ? [suggestion(id, judged.filter(isBlocked), spent)] : [],
        used: covered.map(({ change }) => change),
    };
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

/***/ 37816:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: function() { return /* binding */ planSecrets; },
/* harmony export */   Mh: function() { return /* binding */ addressesIn; },
/* harmony export */   cK: function() { return /* binding */ deliver; },
/* harmony export */   j$: function() { return /* binding */ compareSecrets; },
/* harmony export */   j0: function() { return /* binding */ secretSubject; },
/* harmony export */   vk: function() { return /* binding */ secretItems; },
/* harmony export */   xc: function() { return /* binding */ secretDocuments; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36681);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83867);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27786);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10684);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76689);
/* harmony import */ var _plan_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92835);
/* harmony import */ var _late_risks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(22289);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67492);













function homeOf({ connection, namespace }) {
    return `${connection.cluster}/${namespace}`;
}
function secretSubject(target) {
    return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)({ kind: "Secret", namespace: homeOf(target), name: target.name });
}
function secretDocuments(before, after) {
    const bySubject = (targets) => new Map(targets.map((target) => [secretSubject(target), (0,_documents_js__WEBPACK_IMPORTED_MODULE_7__/* .documentOf */ .l)((0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .publicSecret */ .YJ)(target), target.namespace)]));
    const was = bySubject(before);
    return [...bySubject(after)].map(([subject, document]) => ({ subject, before: was.get(subject), after: document }));
}
function placeKey({ connection, namespace }) {
    return `${connection.server}|${namespace}`;
}
function secretItems(targets) {
    const tag = (connection) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(connection).slice(0, 8);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(targets.flatMap(({ connection, namespace, name }) => [
        `connection|${tag(connection)}|${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(connection)}`,
        `secret|${tag(connection)}|${namespace}|${name}`,
    ]));
}
function addressesIn(items) {
    const fields = items.map((item) => item.split("|"));
    const connections = new Map(fields
        .filter(([type]) => type === "connection")
        .map(([, tag, ...json]) => [tag, _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connectionShape */ .M8.parse(JSON.parse(json.join("|")))]));
    return fields.flatMap(([type, tag, namespace = "", name = ""]) => {
        const connection = connections.get(tag);
        return type === "secret" && connection ? [{ connection, namespace, name }] : [];
    });
}
function objectsOf(place, targets) {
    return {
        connection: place.connection,
        namespace: place.namespace,
        rules: { clusterAdmin: false, types: ["Secret"], names: [] },
        objects: targets.map((target) => ({ body: (0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .publicSecret */ .YJ)(target), recipe: target })),
    };
}
function widened(subject, place) {
    return subject.replace("/", () => `/${homeOf(place)}/`);
}
function narrowed(subjects, place) {
    const home = `/${homeOf(place)}/`;
    return new Set([...subjects].flatMap((subject) => (subject.includes(home) ? subject.replace(home, "/") : [])));
}
function relocated(change, place) {
    return { ...change, namespace: homeOf(place), cause: change.cause && widened(change.cause, place) };
}
function located(problem, place) {
    const { subject, message } = problem;
    return { ...problem, subject: subject && widened(subject, place), message: `${homeOf(place)}: ${message}` };
}
function compareSecrets(before, after) {
    const [was, is] = [(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(before, placeKey), (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(after, placeKey)];
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)([...after, ...before], placeKey).flatMap((place) => {
        const objects = (groups) => objectsOf(place, groups.get(placeKey(place)) ?? []);
        return (0,_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .compareObjects */ .Gq)(objects(was), objects(is)).map((change) => relocated(change, place));
    });
}
async function planPlace(request, place, previous, clusters) {
    const outputs = new Map(request.deliveries.map(({ target, outputs }) => [target, outputs]));
    const plan = await (0,_plan_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .planObjects */ .c)({
        ...request,
        desired: objectsOf(place, [...outputs.keys()]),
        before: objectsOf(place, request.before),
        previous: { connection: place.connection, items: previous.map(_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretId */ .Ku).map(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .toItem */ .jC) },
        reviewed: narrowed(request.reviewed, place),
        attempted: narrowed(request.attempted, place),
        ignored: (subject) => request.ignored(widened(subject, place)),
        spares: (change) => request.spares(relocated(change, place)),
    }, clusters, {
        owner: request.owner,
        home: place.namespace,
        fill: (target, body) => Promise.resolve({ ...body, data: (0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretData */ .rl)(target, outputs.get(target) ?? {}) }),
    }).catch((error) => {
        if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .NoCredentials */ .eq)
            throw error;
        return { changes: [], errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsOf */ .GW)(error), notes: [] };
    });
    return {
        changes: plan.changes.map((planned) => ({ ...planned, change: relocated(planned.change, place) })),
        chores: plan.chores?.filter(({ phase }) => phase !== "settle"),
        errors: plan.errors.map((error) => located(error, place)),
        notes: plan.notes.map((note) => `${homeOf(place)}: ${note}`),
    };
}
async function planSecrets(request, clusters) {
    const previous = addressesIn(request.previous?.items ?? []);
    const [wanted, before, recorded] = [
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.deliveries, ({ target }) => placeKey(target)),
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.before, placeKey),
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(previous, placeKey),
    ];
    const places = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)([...request.deliveries.map(({ target }) => target), ...previous.toReversed()], placeKey);
    const seekers = new Set(request.seeksOrphans ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(places, ({ connection }) => connection.server) : []);
    const held = new Set([...request.deliveries.map(({ target }) => target), ...previous].map(_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretClaim */ .ru));
    const claimant = async (claim) => (await request.claimant(claim)) ?? (held.has(claim) ? request.key : undefined);
    const planAt = (place) => {
        const key = placeKey(place);
        const own = { deliveries: wanted.get(key) ?? [], before: before.get(key) ?? [], seeksOrphans: seekers.has(place) };
        return planPlace({ ...request, ...own, claimant }, place, recorded.get(key) ?? [], clusters);
    };
    const plans = await Promise.all(places.map(planAt));
    return {
        changes: plans.flatMap(({ changes }) => changes),
        chores: plans.flatMap(({ chores = [] }) => chores),
        errors: plans.flatMap(({ errors }) => errors),
        notes: plans.flatMap(({ notes }) => notes),
    };
}
async function deliver(request, clusters, guard, shown) {
    const deliverTo = async (deliveries) => {
        const [{ target: place }] = deliveries;
        const before = request.before.filter((target) => placeKey(target) === placeKey(place));
        const own = { ...request, deliveries, before, planned: () => undefined, seeksOrphans: false };
        const plan = await planPlace(own, place, [], clusters);
        if (plan.errors.length > 0)
            return plan.errors;
        const writes = plan.changes.filter(({ phase }) => !(0,_engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeleting */ .p8)(phase)).map(({ change }) => change);
        const [held] = await (0,_late_risks_js__WEBPACK_IMPORTED_MODULE_12__/* .unapprovedRisks */ .L)(request, shown, writes);
        if (held) {
            const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(held);
            return [{ subject, message: `${subject} was not written: ${held.risk ?? ""}. Plan again, and approve it.` }];
        }
        for (const phase of _engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .PHASES */ .ZG.filter((one) => !(0,_engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeleting */ .p8)(one))) {
            const steps = plan.changes.filter((planned) => planned.phase === phase).map(({ step }) => step);
            const errors = await (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .applySteps */ .G)(steps, clusters, guard);
            if (errors.length > 0)
                return errors.map((error) => located(error, place));
        }
        return [];
    };
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.deliveries, ({ target }) => placeKey(target));
    return (await Promise.all([...groups.values()].map(deliverTo))).flat();
}


/***/ }),

/***/ 22289:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ unapprovedRisks; }
/* harmony export */ });
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58228);

async function unapprovedRisks(request, shown, late) {
    const isRisky = ({ risk }) => risk !== undefined;
    const judged = shown.filter(isRisky);
    const passed = new Set(judged.map(_engine_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et));
    const isNew = (change) => isRisky(change) && !passed.has((0,_engine_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change));
    return late.some(isNew) ? (await request.unapproved([...judged, ...late.filter(isNew)])).filter(isNew) : [];
}


/***/ }),

/***/ 90833:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G8: function() { return /* binding */ ATTACHMENT; },
/* harmony export */   aM: function() { return /* binding */ groupAddress; },
/* harmony export */   c1: function() { return /* binding */ groupsOf; },
/* harmony export */   gc: function() { return /* binding */ TARGET_PORT; },
/* harmony export */   sF: function() { return /* binding */ attachmentsOf; }
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tofu_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18007);


const ATTACHMENT = "aws_lb_target_group_attachment";
const TARGET_PORT = 443;
function groupAddress({ label }) {
    return `aws_lb_target_group.${label}`;
}
function groupsOf(address) {
    const label = address.startsWith(`${ATTACHMENT}.`) && /\.(.+)-[\d_]+$/.exec(address)?.[1];
    return label ? [groupAddress({ label })] : [];
}
function attachmentsOf(group, ips) {
    const [network = "", bits] = group.cidr.split("/");
    const vpc = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    vpc.addSubnet(network, Number(bits));
    return ips.map((ip) => [
        `${group.label}-${ip.replaceAll(".", "_")}`,
        {
            target_group_arn: new _tofu_literal_js__WEBPACK_IMPORTED_MODULE_1__/* .Expression */ .r4(`${groupAddress(group)}.arn`),
            target_id: ip,
            port: TARGET_PORT,
            availability_zone: vpc.check(ip) ? undefined : "all",
            provider: group.provider,
        },
    ]);
}


/***/ }),

/***/ 4169:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ hashVariable; },
/* harmony export */   h: function() { return /* binding */ variablesOf; }
/* harmony export */ });
function hashVariable(name) {
    return `${name}_hash`;
}
function variablesOf(name, { from }) {
    if (from === "service")
        return [];
    return from === "release" ? [name, hashVariable(name)] : [name];
}


/***/ }),

/***/ 51293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tofuTarget: function() { return /* binding */ tofuTarget; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/engine/target.ts
var target = __webpack_require__(36681);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/tofu/changes.ts
var tofu_changes = __webpack_require__(72961);
// EXTERNAL MODULE: ./src/tofu/plan-before.ts
var plan_before = __webpack_require__(1761);
// EXTERNAL MODULE: ./src/tofu/plan.ts
var tofu_plan = __webpack_require__(10609);
;// CONCATENATED MODULE: ./src/tofu/staged-apply.ts




const NAMING = /^(?:name|bucket|identifier|policy_arn|(?:cluster|replication_group)_id|(?:cluster|function)_\w*(?:name|identifier))$/;
const LINK = /_(?:rule|route|association|attachment|subscription)$/;
const destroys = ({ mode, change }) => mode === "managed" && change.actions.includes("delete");
const isDeletion = (one) => destroys(one) && !one.change.actions.includes("create");
function clashes({ type, change: { before } }, { change: { after } }) {
    const [was, id] = [(0,data/* digMap */.z0)(before), `:${(0,data/* digText */.Ez)(before, "id") ?? ""}:`.replace(/[/,|]/g, ":")];
    const known = Object.entries((0,data/* digMap */.z0)(after)).filter(([, value]) => value !== null && value !== "");
    const names = known.filter(([key]) => {
        const old = (0,data/* digText */.Ez)(was, key);
        return !!old && (NAMING.test(key) || id.includes(`:${old.replace(/[/,|]/g, ":")}:`));
    });
    const compared = names.length === 0 && LINK.test(type) ? known : names;
    return compared.length > 0 && compared.every(([key, value]) => (0,data/* same */.FB)(was[key], value));
}
function forcedDeletions(plan) {
    const deletions = plan.resource_changes.filter(isDeletion);
    const made = plan.resource_changes.filter(({ change }) => change.actions.includes("create"));
    const madeByType = (0,collections/* groupBy */.$z)(made, ({ type }) => type);
    const living = new Set(plan.resource_changes.filter((one) => !isDeletion(one)).map(({ address }) => address));
    const namesakes = deletions.filter((one) => madeByType.get(one.type)?.some((other) => clashes(one, other)));
    const entangled = deletions.filter((one) => living.has(one.address) || one.previous_address !== undefined);
    const forced = new Set([...namesakes, ...entangled]);
    const replaced = made.filter(({ change }) => change.actions.includes("delete"));
    const uses = new Map((0,tofu_plan/* priorResources */._Y)(plan).map(({ address, depends_on }) => [address, depends_on]));
    const builtOn = (bases) => {
        const blocks = new Set(bases.map(({ address }) => (0,tofu_plan/* blockOf */.VN)(address)));
        return ({ address }) => uses.get(address)?.some((block) => blocks.has(block)) === true;
    };
    const isOnLoss = builtOn([...forced, ...replaced]);
    const early = deletions.filter((one) => forced.has(one) || isOnLoss(one));
    return { deletions: early, goFirst: namesakes.length > 0 && !replaced.some(builtOn(early)) };
}
const addressesOf = (resources) => (0,collections/* distinct */.dM)(resources.flatMap(({ address, previous_address }) => [address, previous_address ?? address]));
const lossOf = (resource) => `${isDeletion(resource) ? "delete" : "replace"} ${resource.address}`;
class StagedApply {
    workspace;
    saved;
    kept;
    late;
    forced;
    allowed;
    constructor(workspace, saved, kept) {
        this.workspace = workspace;
        this.saved = saved;
        this.kept = kept;
        const rest = saved.plan.resource_changes.filter((one) => !kept.has(one));
        const losses = rest.filter(destroys);
        this.forced = forcedDeletions({ ...saved.plan, resource_changes: rest });
        const forced = new Set(this.forced.deletions);
        this.late = new Set(losses.filter((one) => isDeletion(one) && !forced.has(one)));
        this.allowed = new Set(losses.map(lossOf));
    }
    async begin(guard) {
        const { workspace, saved, late, kept } = this;
        const all = saved.plan.resource_changes;
        if (kept.size > 0)
            await workspace.forget(addressesOf([...kept]), guard);
        const moved = all.filter(({ previous_address }) => previous_address !== undefined);
        if (this.forced.goFirst)
            await this.applyOnly([...this.forced.deletions, ...moved], guard);
        if (late.size === 0)
            return this.apply(await this.current(guard), guard);
        const others = all.filter((one) => (0,tofu_plan/* isChanging */.Kn)(one) && !late.has(one) && !kept.has(one));
        const shrinking = new Set([...late].map(({ address }) => (0,tofu_plan/* blockOf */.VN)(address)));
        const siblings = all.filter((one) => !isDeletion(one) && shrinking.has((0,tofu_plan/* blockOf */.VN)(one.address)));
        const stored = others.length > 0 ? await this.applyOnly([...others, ...siblings], guard) : undefined;
        const isWritten = (actions = []) => actions.includes("create") || actions.includes("update");
        const lags = Object.entries(saved.plan.output_changes).some(([name, { actions }]) => isWritten(actions) && !isWritten(stored?.plan.output_changes[name]?.actions));
        if (lags)
            await this.storeOutputs(guard);
    }
    async finish(guard) {
        const rest = await this.current(guard);
        const isAsJudged = (one) => isDeletion(one) && this.allowed.has(lossOf(one));
        if (rest.plan.resource_changes.filter(tofu_plan/* isChanging */.Kn).every(isAsJudged))
            return this.apply(rest, guard);
        await this.applyOnly([...this.late], guard);
        await this.storeOutputs(guard);
    }
    async current(guard) {
        return this.workspace.isCurrent(this.saved) ? this.saved : this.workspace.plan({ guard });
    }
    async applyOnly(resources, guard) {
        const saved = await this.workspace.plan({ targets: addressesOf(resources), guard });
        await this.apply(saved, guard);
        return saved;
    }
    async storeOutputs(guard) {
        await this.apply(await this.workspace.plan({ refreshOnly: true, guard }), guard);
    }
    async apply(saved, guard) {
        const losses = saved.plan.resource_changes.filter(destroys).map(lossOf);
        const unjudged = losses.filter((loss) => !this.allowed.has(loss));
        if (unjudged.length > 0)
            throw new problem/* Failure */.HR(`The account changed meanwhile: it would now ${unjudged.join(", ")}. Run this again.`);
        await this.workspace.apply(saved, guard);
        for (const loss of losses)
            this.allowed.delete(loss);
    }
}

// EXTERNAL MODULE: ./src/tofu/workspace.ts + 3 modules
var workspace = __webpack_require__(8026);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/delivery.ts
var delivery = __webpack_require__(37816);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/secret.ts
var outputs_secret = __webpack_require__(67492);
;// CONCATENATED MODULE: ./src/targets/tofu/blue-green.ts

const STORAGE = ["storage_type", "allocated_storage"];
function lacksLogicalReplication(group, resources) {
    const found = resources.find(({ type, change }) => type === "aws_db_parameter_group" && (0,data/* digText */.Ez)(change.before, "name") === group);
    if (found === undefined)
        return group.startsWith("default.");
    return !(0,data/* digList */.hR)(found.change.before, "parameter").some((one) => (0,data/* dig */.rO)(one, "name") === "rds.logical_replication" && (0,data/* dig */.rO)(one, "value") === "1");
}
function blueGreenWarnings(resources) {
    return resources.flatMap(({ address, type, change: { actions, before, after } }) => {
        const changes = (key) => (0,data/* dig */.rO)(after, key) !== undefined && !(0,data/* same */.FB)((0,data/* dig */.rO)(before, key), (0,data/* dig */.rO)(after, key));
        const isUpgrade = type === "aws_db_instance" && actions.includes("update") && changes("engine_version");
        if (!isUpgrade || (0,data/* dig */.rO)(after, "blue_green_update", 0, "enabled") !== true)
            return [];
        const group = (0,data/* digText */.Ez)(before, "parameter_group_name") ?? "";
        const obstacles = [
            ((0,data/* digList */.hR)(before, "replicas").length > 0 || !!(0,data/* dig */.rO)(before, "replicate_source_db")) && "it has or is a replica",
            STORAGE.some(changes) && "its storage changes too",
            (0,data/* dig */.rO)(before, "engine") === "postgres" &&
                lacksLogicalReplication(group, resources) &&
                `rds.logical_replication is off in ${group}`,
        ].filter((obstacle) => obstacle !== false);
        if (obstacles.length === 0)
            return [];
        return `The blue/green upgrade of ${address} may fail: ${obstacles.join(", and ")}. Settle that in an earlier change.`;
    });
}

// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/engine/diff.ts
var diff = __webpack_require__(16227);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/secrets/vault/vault.ts + 3 modules
var vault_vault = __webpack_require__(60968);
// EXTERNAL MODULE: ./src/tofu/sections.ts
var sections = __webpack_require__(24058);
// EXTERNAL MODULE: ./src/engine/gate/approvals.ts
var gate_approvals = __webpack_require__(79068);
// EXTERNAL MODULE: ./src/tofu/literal.ts
var literal = __webpack_require__(18007);
;// CONCATENATED MODULE: ./src/targets/tofu/deletions.ts



const EXPENDABLE = [
    "random_id",
    "time_sleep",
    "aws_lb_target_group_attachment",
    "aws_iam_user_policy",
    "cloudflare_record",
];
const PROTECTIONS = ["deletion_protection", "deletion_protection_enabled"];
function protectionOf(attributes) {
    return PROTECTIONS.find((name) => (0,literal/* isTrue */.Hn)((0,data/* dig */.rO)(attributes, name)));
}
function rulesFor(rules, heldPrefixes) {
    const held = new Set(heldPrefixes);
    return { ...rules, leftToV2: rules.leftToV2.filter((prefix) => held.has(prefix)) };
}
function judgeLoss({ isEnabled, approvals, leftToV2: [moved] }, { kind, name, namespace }) {
    const [type, label] = namespace === undefined ? [kind, name] : namespace.split(".");
    const named = approvals.filter((approval) => approval.type === type && approval.name === label);
    if (named.some(({ expiration }) => (0,gate_approvals/* isUnexpired */.LI)(expiration)))
        return { approved: true };
    if (moved !== undefined)
        return { risk: `${moved} is now managed_by_erv2. To keep its resources, list them under forget` };
    if (isEnabled || EXPENDABLE.includes(kind))
        return {};
    const lapsed = named[0] && `, and its deletionApprovals entry expired on ${named[0].expiration}`;
    return { risk: `it destroys a cloud resource${lapsed ?? ""}` };
}

// EXTERNAL MODULE: ./src/targets/tofu/desired.ts
var tofu_desired = __webpack_require__(95257);
// EXTERNAL MODULE: ./src/targets/tofu/outside/attachments.ts
var attachments = __webpack_require__(90833);
;// CONCATENATED MODULE: ./src/targets/tofu/compare.ts












const PROVIDER = { kind: "provider", name: "aws" };
const DELETE_KEYS = { kind: "account", name: "deleteKeys" };
const OUTPUTS = "outputs";
function describeInput(input) {
    if (input.from === "generator")
        return `${known_secrets/* HIDDEN */.RG} generated${input.reset === null ? "" : `, for reset ${input.reset}`}`;
    if (input.from === "template")
        return `${input.draft}\n(template ${(0,json/* hashOf */.qQ)(input.recipe).slice(0, 12)})`;
    const secret = (0,vault_vault/* describeSecret */.w)(input.secret);
    if (input.from !== "vault")
        return `${known_secrets/* HIDDEN */.RG} ${input.secret.field} of ${secret}, ${input.secret.format ?? "plain"}`;
    return `${known_secrets/* HIDDEN */.RG} ${secret}${input.format ? ` as ${JSON.stringify(input.format)}` : ""}`;
}
function readable(body, { inputs }) {
    const spell = (value) => {
        const input = typeof value === "string" ? inputs[/^\$\{var\.(.+)\}$/.exec(value)?.[1] ?? ""] : undefined;
        if (input)
            return describeInput(input);
        if (Array.isArray(value))
            return value.map(spell);
        return (0,data/* isMap */.jh)(value) ? (0,sections/* mapValues */.L)(value, spell) : value;
    };
    return (0,sections/* mapValues */.L)(body, spell);
}
function asData(lookup) {
    return JSON.parse(JSON.stringify(lookup));
}
function serviceOf(address, { lookups = {} }) {
    const feeds = (one) => one.from === "service" && (0,attachments/* groupAddress */.aM)(one.group) === address;
    const lookup = Object.values(lookups).find(feeds);
    return lookup ? { "(targets)": asData(lookup) } : {};
}
function outsideOf(body, entry) {
    const { lookups = {}, data = {} } = entry;
    const used = [...JSON.stringify(body).matchAll(/\b(?:var\.([\w-]+)|data\.(\w+\.[\w-]+))/g)];
    const sources = used.flatMap(([reference, variable = "", address = ""]) => {
        const [lookup, source] = [Object.hasOwn(lookups, variable) && lookups[variable], data[address]];
        if (lookup)
            return [[`(${reference})`, asData(lookup)]];
        return source ? [[`(${reference})`, { ...readable(source, entry), ...outsideOf(source, entry) }]] : [];
    });
    return Object.fromEntries(sources);
}
function readableBlocks(desired) {
    const blocks = (entry) => {
        const files = entry.module?.files.map(({ file, id }) => [file, id.slice(0, 12)]);
        return Object.entries(entry.blocks).map(([address, body]) => [
            address,
            {
                ...readable(body, entry),
                ...outsideOf(body, entry),
                ...serviceOf(address, entry),
                ...(files && { "(files)": Object.fromEntries(files) }),
            },
        ]);
    };
    return new Map(desired?.entries.flatMap(blocks));
}
function update(name, before, after) {
    const values = (0,diff/* updated */.C2)(before, after);
    return (0,engine_change/* changesValues */.SM)(values) ? [{ action: "update", ...name, claims: [], ...values }] : [];
}
function compareBlocks(before, after) {
    const [was, is] = [readableBlocks(before), readableBlocks(after)];
    const rules = rulesFor(after?.deletions ?? tofu_desired/* NO_DELETIONS */.aZ, before?.entries.map(({ prefix }) => prefix) ?? []);
    return (0,collections/* distinct */.dM)([...is.keys(), ...was.keys()]).flatMap((address) => {
        const [name, old, body] = [(0,tofu_desired/* nameOfBlock */.k9)(address), was.get(address), is.get(address)];
        if (body)
            return old ? update(name, old, body) : [{ action: "create", ...name, claims: [], ...(0,diff/* created */.zu)(body) }];
        const protection = protectionOf(old);
        const verdict = protection ? { risk: `it has ${protection}` } : judgeLoss(rules, name);
        return [{ action: "delete", ...name, claims: before ? [(0,tofu_desired/* stateClaim */.m7)(before.account)] : [], ...verdict }];
    });
}
function compareRest(before, after) {
    const provider = ({ account, defaultTags }) => ({ ...account, defaultTags });
    const outputs = (entry) => {
        const values = Object.fromEntries(Object.entries(entry.outputs).map(([key, { value }]) => [key, value]));
        return { ...readable(values, entry), ...outsideOf(values, entry) };
    };
    const earlier = new Map(before.entries.map((entry) => [entry.prefix, entry]));
    return [
        ...update(PROVIDER, provider(before), provider(after)),
        ...update(DELETE_KEYS, { deleteKeys: [...before.deleteKeys] }, { deleteKeys: [...after.deleteKeys] }),
        ...after.entries.flatMap((entry) => {
            const old = earlier.get(entry.prefix);
            return old === undefined ? [] : update({ kind: OUTPUTS, name: entry.prefix }, outputs(old), outputs(entry));
        }),
    ];
}
function compare(before, after) {
    const targets = (desired) => (0,tofu_desired/* secretsOf */.Fj)(desired).filter(({ connection }) => !after?.pausedClusters.includes(connection.cluster));
    return [
        ...compareBlocks(before, after),
        ...(before && after ? compareRest(before, after) : []),
        ...(0,delivery/* compareSecrets */.j$)(targets(before), targets(after)),
    ];
}

// EXTERNAL MODULE: ./src/tofu/module-files.ts
var module_files = __webpack_require__(47300);
// EXTERNAL MODULE: ./src/tofu/aws.ts
var aws = __webpack_require__(757);
// EXTERNAL MODULE: ./src/targets/tofu/outside/lookup.ts
var outside_lookup = __webpack_require__(4169);
;// CONCATENATED MODULE: ./src/targets/tofu/configuration.ts





const HELPERS = { cloudinit: "~> 2.3", random: "~> 3.8" };
const BOOKKEEPING = "qrtf_";
function outputsOf(entry) {
    if (!(0,tofu_desired/* hasSecret */.TA)(entry))
        return [];
    const { prefix, outputs, target, stateOutputs = {} } = entry;
    const { connection, namespace, name, annotations } = target;
    const isAnnotated = Object.keys(annotations).length > 0;
    const whereabouts = {
        cluster: connection.cluster,
        namespace,
        resource: "Secret",
        output_resource_name: name,
        ...(isAnnotated && { annotations: Buffer.from((0,json/* sortedJson */.Is)(annotations)).toString("base64") }),
    };
    const output = (key, value, sensitive) => [
        `${prefix}__${key}`,
        { value, ...(sensitive && { sensitive }) },
    ];
    return [
        ...Object.entries(outputs).map(([key, { value, sensitive }]) => output(key, value, sensitive)),
        ...Object.entries(whereabouts).map(([key, value]) => output(BOOKKEEPING + key, (0,literal/* literalText */.bK)(value))),
        ...Object.entries(stateOutputs).map(([name, value]) => [name, { value }]),
    ];
}
function providersOf({ account, defaultTags }, { endpoint, isAmbient }) {
    const common = {
        default_tags: { tags: defaultTags },
        allowed_account_ids: isAmbient ? [account.access.uid] : undefined,
        ...(0,aws/* standInSettings */.N)(endpoint),
    };
    const aliased = account.regions.map((region) => ({ alias: region, region, ...common }));
    return (0,literal/* encode */.lF)([{ region: account.region, ...common }, ...aliased]);
}
function helpersOf(desired) {
    const addresses = [...(0,tofu_desired/* blocksOf */.SH)(desired).keys(), ...(0,tofu_desired/* dataOf */.qu)(desired).keys()];
    return Object.fromEntries(Object.entries(HELPERS)
        .filter(([name]) => addresses.some((address) => address.startsWith(`${name}_`)))
        .map(([name, version]) => [name, { source: `hashicorp/${name}`, version }]));
}
function byType(blocks) {
    const types = {};
    for (const [address, body] of blocks) {
        const { kind, name } = (0,tofu_desired/* nameOfBlock */.k9)(address);
        (types[kind] ??= {})[name] = body;
    }
    return types;
}
function declarationsOf({ inputs, lookups = {} }) {
    const plain = Object.entries(lookups).flatMap(([name, lookup]) => (0,outside_lookup/* variablesOf */.h)(name, lookup));
    return [
        ...Object.keys(inputs).map((name) => [name, { type: "string", sensitive: true }]),
        ...plain.map((name) => [name, { type: "string" }]),
    ];
}
function configurationOf(desired, surroundings) {
    const { account, entries } = desired;
    const { state, endpoint } = surroundings;
    const { module = {}, ...resource } = byType((0,tofu_desired/* blocksOf */.SH)(desired));
    const sections = {
        terraform: {
            required_providers: { aws: { source: "hashicorp/aws", version: account.providerVersion }, ...helpersOf(desired) },
            ...(state && { backend: (0,aws/* s3Backend */.j)(state, endpoint) }),
        },
        provider: { aws: providersOf(desired, surroundings) },
        variable: Object.fromEntries(entries.flatMap(declarationsOf)),
        data: byType((0,tofu_desired/* dataOf */.qu)(desired)),
        resource,
        module,
        moved: (0,tofu_desired/* movesOf */.cz)(desired),
        output: Object.fromEntries(entries.flatMap(outputsOf)),
    };
    return Object.fromEntries(Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0));
}

;// CONCATENATED MODULE: ./src/targets/tofu/open.ts







const CONFIGURATION_FILE = "config.tf.json";
async function stateInToken({ access: { account, token } }, vault) {
    const remedy = `Give AWS account ${account} a terraformState with a key for ${tofu_desired/* NAME */.o_}`;
    if (token === null || !vault.canRead(token))
        throw new problem/* NoCredentials */.eq(`${remedy}, or set VAULT_ADDR and VAULT_TOKEN.`);
    const secret = await vault.toLogIn(() => vault.read(token));
    const [bucket, region, key] = ["bucket", "region", `${tofu_desired/* TAG_NAME */.vS}_key`].map((field) => (0,data/* digText */.Ez)(secret, field));
    if (bucket && region && key)
        return { bucket, region, key };
    throw new problem/* Failure */.HR(`${remedy}, or add bucket, region and ${tofu_desired/* TAG_NAME */.vS}_key to ${(0,vault_vault/* describeSecret */.w)(token)} in Vault.`);
}
function isOrdinary(output) {
    return output.endsWith("-rds__db_user") || output.includes("-module__");
}
async function open_open(desired, settings, { accounts, tofu, vault }) {
    const { account, entries } = desired;
    const login = await accounts.login(account.access);
    const state = account.state ?? (await stateInToken(account, vault));
    const configuration = configurationOf(desired, { state, endpoint: tofu.awsEndpoint, isAmbient: login.isAmbient });
    const modules = entries.flatMap(({ module }) => module ?? []);
    const families = [...(0,tofu_desired/* blocksOf */.SH)(desired).keys(), ...(0,tofu_desired/* dataOf */.qu)(desired).keys()].map((address) => address.split(/[_.]/, 1).join());
    const workspace = await tofu.open({
        files: new Map([
            ...modules.flatMap(module_files/* contentsOf */.K),
            [CONFIGURATION_FILE, JSON.stringify(configuration, null, 2)],
        ]),
        env: login.env,
        providers: (0,collections/* distinct */.dM)([account.providerVersion, ...families, ...modules.map(({ folders }) => folders[0])])
            .sort()
            .join(),
    }, settings);
    return { login, workspace, readState: () => workspace.state(isOrdinary) };
}

;// CONCATENATED MODULE: ./src/targets/tofu/plan-resources.ts











function blockSubject(address) {
    return (0,engine_change/* subjectOf */.et)((0,tofu_desired/* nameOfBlock */.k9)(address));
}
function placeDiagnostics(error) {
    if (!(error instanceof workspace/* TofuFailure */.j))
        return (0,problem/* problemsOf */.GW)(error);
    return error.diagnostics.map(({ message, address, source }) => source && source.file !== CONFIGURATION_FILE && !source.file.startsWith(".")
        ? { message, ...source }
        :
            { message, subject: address && blockSubject((0,attachments/* groupsOf */.c1)(address)[0] ?? address) });
}
function removals(desired, state, isForgotten) {
    const blocks = new Set([...(0,tofu_desired/* blocksOf */.SH)(desired).keys(), ...(0,tofu_desired/* movesOf */.cz)(desired).map(({ from }) => from)]);
    const addresses = state.resources.flatMap(({ address, module, type }) => {
        const block = address.split(".", 2).join(".");
        if (blocks.has(block))
            return [];
        if (isForgotten(blockSubject(block)))
            return block;
        const isNamed = isForgotten((0,engine_change/* subjectOf */.et)((0,tofu_changes/* nameOf */.Vb)({ address, type, module_address: module })));
        return isNamed && !address.includes("[") ? address : [];
    });
    return (0,collections/* distinct */.dM)(addresses)
        .map((address) => `removed {\n  from = ${address}\n  lifecycle {\n    destroy = false\n  }\n}\n`)
        .join("");
}
async function keptAmong(described, request) {
    const kept = new Set();
    for (const { change, resource } of described)
        if (change.action === "delete" && (await request.spares({ ...change, claims: [] })))
            kept.add(resource);
    return kept;
}
async function approvedModules(request) {
    const removals = compare(request.before, request.desired)
        .filter(({ action, kind }) => action === "delete" && kind === "module")
        .map((change) => ({ risk: "it destroys a module", ...change }));
    const waiting = new Set(removals.length > 0 ? (await request.unapproved(removals)).map(engine_change/* subjectOf */.et) : []);
    return new Set(removals
        .filter(({ approved }) => !approved)
        .map(engine_change/* subjectOf */.et)
        .filter((subject) => !waiting.has(subject)));
}
function majorOf(engine, version) {
    const parts = version.split(".");
    return parts.slice(0, engine === "postgres" && Number(parts[0]) >= 10 ? 1 : 2).join(".");
}
function refusalOf({ change, resource }) {
    const { before, after } = resource.change;
    const protection = (0,engine_change/* destroys */.o8)(change.action) ? protectionOf(before) : undefined;
    if (protection)
        return `has ${protection}, so it is not destroyed. Turn that off in a change of its own first.`;
    const [from, to] = [before, after].map((attributes) => (0,data/* digText */.Ez)(attributes, "engine_version"));
    if (resource.type !== "aws_db_instance" || change.action !== "update" || !from || !to)
        return undefined;
    const engine = (0,data/* digText */.Ez)(before, "engine");
    if (majorOf(engine, from) === majorOf(engine, to) || (0,data/* dig */.rO)(after, "allow_major_version_upgrade") === true)
        return undefined;
    return `would go from version ${from} to ${to}. Set allow_major_version_upgrade: true in its overrides.`;
}
function causeFinder(desired, described, reviewed) {
    const blocks = (0,tofu_desired/* blocksOf */.SH)(desired);
    const changing = new Set(described.map(({ resource }) => resource.address));
    return ({ change, resource }) => {
        const reached = new Set([resource.address, ...(0,attachments/* groupsOf */.c1)(resource.address)]);
        for (const address of reached) {
            if (reviewed.has(blockSubject(address)))
                return blockSubject(address);
            for (const [used] of JSON.stringify(blocks.get(address) ?? {}).matchAll(/\baws_\w+\.[\w-]+/g)) {
                if (changing.has(used))
                    reached.add(used);
            }
        }
        return change.action === "update" && reviewed.has((0,engine_change/* subjectOf */.et)(PROVIDER)) ? (0,engine_change/* subjectOf */.et)(PROVIDER) : undefined;
    };
}
async function judgeResources(request, desired, planned, rules) {
    const kept = await keptAmong(planned, request);
    const modules = await approvedModules(request);
    const described = planned.map(({ change, resource }) => kept.has(resource) ? { resource, change: { ...change, action: "update", note: tofu_changes/* FORGOTTEN */.Vu } } : { resource, change });
    const causeOf = causeFinder(desired, described, request.reviewed);
    const claims = [(0,tofu_desired/* stateClaim */.m7)(desired.account)];
    const changes = new Map(described.map((one) => {
        const { change, resource } = one;
        const verdict = modules.has(blockSubject(resource.address)) ? { approved: true } : judgeLoss(rules, change);
        return [resource, { ...change, claims, cause: causeOf(one), ...((0,engine_change/* destroys */.o8)(change.action) && verdict) }];
    }));
    const errors = described.map((one) => {
        const [refusal, { address }] = [refusalOf(one), one.resource];
        return refusal === undefined ? undefined : { subject: blockSubject(address), message: `${address} ${refusal}` };
    });
    return { changes, kept, errors: errors.filter(collections/* isDefined */.O9) };
}

;// CONCATENATED MODULE: ./src/targets/tofu/bucket-defaults.ts




const NEW_BUCKET = { acls: true, publicAcls: true, publicPolicy: true };
const PUBLIC_ACLS = ["public-read", "public-read-write", "authenticated-read"];
const LOG_DELIVERY = "logging.s3.amazonaws.com";
const LATER = "in the bucket's permissions in AWS, and then ask for this in a later merge request";
const isMade = ({ change }) => change.actions.includes("create");
function written(resource, attribute) {
    const [before, after] = [resource.change.before, resource.change.after].map((one) => (0,data/* digText */.Ez)(one, attribute));
    return after && (isMade(resource) || before !== after) ? after : undefined;
}
function isPublic(policy) {
    const opens = (statement) => (0,data/* dig */.rO)(statement, "Effect") === "Allow" &&
        (0,data/* dig */.rO)(statement, "Condition") === undefined &&
        [(0,data/* dig */.rO)(statement, "Principal"), (0,data/* dig */.rO)(statement, "Principal", "AWS")].flat().includes("*");
    return [(0,data/* dig */.rO)((0,json/* parseJson */.qF)(policy), "Statement") ?? []].flat().some(opens);
}
async function bucketRefusals(resources, blocks, ask) {
    const byAddress = new Map(resources.map((resource) => [resource.address, resource]));
    const asked = new Map();
    const guardsOf = async (label) => {
        const bucket = byAddress.get(`aws_s3_bucket.${label}`);
        if (bucket === undefined)
            return undefined;
        if (isMade(bucket))
            return NEW_BUCKET;
        return (0,collections/* remember */.kY)(asked, label, () => ask(label, (0,data/* digText */.Ez)(bucket.change.before, "region")));
    };
    const refusalOf = async (resource) => {
        const { address, type, change } = resource;
        const label = address.slice(type.length + 1);
        const [acl, policy] = [written(resource, "acl"), written(resource, "policy")];
        if (type === "aws_s3_bucket" && acl && !(acl === "private" && isMade(resource))) {
            const [guards, isOpen] = [await guardsOf(label), PUBLIC_ACLS.includes(acl)];
            if (!guards?.acls && !(isOpen && guards?.publicAcls))
                return undefined;
            const cause = guards.acls ? "has ACLs turned off, as every new bucket has" : "blocks public ACLs";
            return `cannot get acl: ${acl}, since it ${cause}. Remove acl, and grant access in bucket_policy. Or turn ACLs on${isOpen ? " and Block Public Access off" : ""} ${LATER}.`;
        }
        if (type === "aws_s3_bucket_policy" && policy && isPublic(policy) && (await guardsOf(label))?.publicPolicy)
            return `is public, and the bucket blocks that, as every new bucket does. Name the principals in bucket_policy. Or leave it out, turn Block Public Access off ${LATER}.`;
        const logs = type === "aws_s3_bucket_acl" ? written(resource, "bucket") : undefined;
        if (logs && (await guardsOf(logs))?.acls)
            return `cannot let CloudFront write its logs, since ${logs} has ACLs turned off, as every new bucket has. Remove logging_config. Or turn ACLs on ${LATER}.`;
        if (type !== "aws_s3_bucket_logging" || !(isMade(resource) || change.actions.includes("update")))
            return undefined;
        const target = /aws_s3_bucket\.([\w-]+)/.exec((0,data/* digText */.Ez)(blocks.get(address), "target_bucket") ?? "")?.[1] ?? "";
        const holder = byAddress.get(`aws_s3_bucket_policy.${target}`) ?? byAddress.get(`aws_s3_bucket.${target}`);
        if ((0,data/* digText */.Ez)(holder?.change.after, "policy")?.includes(LOG_DELIVERY) || !(await guardsOf(target))?.acls)
            return undefined;
        return `would deliver no logs, since ${target} has ACLs turned off. Give ${target} a bucket_policy that allows s3:PutObject on its objects to the service ${LOG_DELIVERY}.`;
    };
    const judged = resources
        .filter(({ address }) => address.startsWith("aws_s3_bucket") && blocks.has(address))
        .map(async (resource) => {
        const [refusal, { address }] = [await refusalOf(resource), resource];
        return refusal === undefined ? [] : { subject: blockSubject(address), message: `${address} ${refusal}` };
    });
    return (await Promise.all(judged)).flat();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/tofu/state.ts
var tofu_state = __webpack_require__(41833);
;// CONCATENATED MODULE: ./src/targets/tofu/inputs.ts







const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const PASSWORD_LENGTH = 20;
const FORMAT = "secret_format";
function inputs_password(input, prefix, state) {
    const output = (key) => (0,data/* digText */.Ez)(state.outputs.get(`${prefix}__${key}`)?.value);
    const current = output(input.output) || (0,data/* digText */.Ez)((0,tofu_state/* attributesOf */.T)(state, input.address), input.attribute);
    if (current && (output("reset_password") ?? null) === input.reset)
        return current;
    return Array.from({ length: PASSWORD_LENGTH }, () => ALPHABET.charAt((0,external_node_crypto_.randomInt)(ALPHABET.length))).join("");
}
async function fromVault(input, vault) {
    if (input.from === "vault-field")
        return (0,json/* textOrJson */.v9)(await vault.field(input.secret));
    const secret = await vault.read(input.secret);
    if (input.keys && !(0,data/* same */.FB)(Object.keys(secret).sort(), [...input.keys].sort())) {
        const keys = input.keys.join(" and ");
        throw new problem/* Failure */.HR(`The Vault secret ${(0,vault_vault/* describeSecret */.w)(input.secret)} must hold ${keys}, and no more. Correct it.`);
    }
    if (input.format === null)
        return (0,json/* sortedJson */.Is)(secret);
    const texts = Object.fromEntries(Object.entries(secret).map(([key, value]) => [key, (0,json/* textOrJson */.v9)(value)]));
    const keys = Object.fromEntries(Object.keys(input.format).map((key) => [key, key]));
    const [names, values] = [(0,outputs_secret/* formatSecret */.KR)(keys, texts, FORMAT), (0,outputs_secret/* formatSecret */.KR)(input.format, texts, FORMAT)];
    return (0,json/* sortedJson */.Is)(Object.fromEntries(Object.entries(values).map(([key, value]) => [names[key] ?? key, value])));
}
async function strongPassword(secret, vault) {
    const value = (0,json/* textOrJson */.v9)(await vault.field(secret));
    if ([/^.{8}/s, /[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/].every((rule) => rule.test(value)))
        return value;
    const rule = "8 characters or more, with a capital, a small letter, a digit and a special character";
    throw new problem/* Failure */.HR(`${secret.field} in the Vault secret ${(0,vault_vault/* describeSecret */.w)(secret)} needs ${rule}. Change it.`);
}
async function resolveInputs({ desired, before }, state, { vault, secrets, fill }) {
    const reviewed = new Set(before?.entries.map((entry) => (0,json/* sortedJson */.Is)(entry)));
    const earlier = new Map(before?.entries.flatMap(({ inputs }) => Object.entries(inputs)));
    const valueOf = (name, input, prefix) => {
        const old = earlier.get(name);
        if (input.from === "template")
            return fill(input.recipe, old?.from === "template" ? old.recipe : undefined);
        if (input.from === "generator")
            return Promise.resolve(inputs_password(input, prefix, state));
        return input.from === "vault-password" ? strongPassword(input.secret, vault) : fromVault(input, vault);
    };
    const values = desired.entries.flatMap((entry) => Object.entries(entry.inputs).map(async ([name, input]) => {
        const resolve = () => valueOf(name, input, entry.prefix);
        const value = await (reviewed.has((0,json/* sortedJson */.Is)(entry)) ? vault.asReviewed(resolve) : resolve());
        secrets.add(value);
        return [name, value];
    }));
    return Object.fromEntries(await Promise.all(values));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/network/download.ts
var download = __webpack_require__(24120);
// EXTERNAL MODULE: ./src/network/fetch.ts
var fetch = __webpack_require__(98034);
// EXTERNAL MODULE: ./src/settings/terraform-resources.ts
var terraform_resources = __webpack_require__(26129);
;// CONCATENATED MODULE: ./src/targets/tofu/outside/ocm.ts








const CLUSTERS = "/api/clusters_mgmt/v1/clusters";
const PAGE_SIZE = 100;
const MOST_PAGES = 200;
const switchRole = schemas/* object */.Ikc({ account: schemas/* string */.YjP().regex(/^\d+$/), roleName: schemas/* string */.YjP().regex(/^[\w+=,.@/-]+$/) });
function grantsIn(item) {
    const query = new URLSearchParams((0,data/* digText */.Ez)(item, "console_url")?.split("?")[1]);
    const [role, userArn] = [switchRole.safeParse(Object.fromEntries(query)).data, (0,data/* digText */.Ez)(item, "user_arn")];
    if (role === undefined || userArn === undefined || (0,data/* digText */.Ez)(item, "state") === "failed")
        return [];
    const roleArn = `arn:aws:iam::${role.account}:role/${role.roleName}`;
    return [{ userArn, level: (0,data/* digText */.Ez)(item, "role", "id"), roleArn }];
}
class Ocm {
    settings;
    services;
    tokens = new Map();
    lists = new Map();
    constructor(settings, services) {
        this.settings = settings;
        this.services = services;
    }
    async grants(connection, cluster) {
        const search = `organization.id='${connection.organization}' and managed='true'`;
        const clusters = await this.list(connection, CLUSTERS, { search, order: "id" });
        const found = clusters.findLast((one) => (0,data/* digText */.Ez)(one, "name") === cluster);
        if (found === undefined)
            return [];
        const path = `${CLUSTERS}/${encodeURIComponent((0,data/* digText */.Ez)(found, "id") ?? "")}/aws_infrastructure_access_role_grants`;
        return (await this.list(connection, path)).flatMap(grantsIn);
    }
    list(connection, path, query = {}) {
        return (0,collections/* remember */.kY)(this.lists, (0,json/* hashOf */.qQ)([connection, path]), async () => {
            const token = await (0,collections/* remember */.kY)(this.tokens, (0,json/* hashOf */.qQ)(connection), () => this.logIn(connection));
            const url = new URL((0,terraform_resources/* mirrored */.VV)(connection.url + path, this.settings));
            const items = [];
            for (let page = 1; page <= MOST_PAGES; page++) {
                url.search = String(new URLSearchParams({ ...query, size: String(PAGE_SIZE), page: String(page) }));
                const reply = await (0,download/* download */.RG)(url, { authorization: `Bearer ${token}`, mostBytes: 16 * download/* MIB */.D6 });
                const answer = (0,json/* parseJson */.qF)(String(reply.body));
                if (!(0,data/* digText */.Ez)(answer, "kind")?.endsWith("List") && !Array.isArray((0,data/* dig */.rO)(answer, "items"))) {
                    const reason = reply.ok ? "no list" : reply.status;
                    throw new problem/* Failure */.HR(`OCM answered ${reason} at ${(0,download/* shown */.SP)(url)}. Check its url, and the client's rights.`);
                }
                items.push(...(0,data/* digList */.hR)(answer, "items"));
                if ((0,data/* digList */.hR)(answer, "items").length < PAGE_SIZE)
                    return items;
            }
            throw new problem/* Failure */.HR(`OCM lists more than ${MOST_PAGES * PAGE_SIZE} items at ${(0,download/* shown */.SP)(url)}, which is too many.`);
        });
    }
    async logIn({ tokenUrl, clientId, clientSecret }) {
        const { vault, secrets } = this.services;
        const client_secret = (0,json/* textOrJson */.v9)(await vault.toLogIn(() => vault.field(clientSecret)));
        const url = new URL((0,terraform_resources/* mirrored */.VV)(tokenUrl, this.settings));
        const failure = (reason) => new problem/* Failure */.HR(`${(0,download/* shown */.SP)(url)} gave no token for OCM: ${reason}. Check accessTokenClientId and its secret.`);
        const body = new URLSearchParams({ grant_type: "client_credentials", client_id: clientId, client_secret });
        const response = await (0,fetch/* patientFetch */.U)(url.href, { method: "POST", body, redirect: "manual" }, failure);
        const token = (0,data/* digText */.Ez)((0,json/* parseJson */.qF)(await response.text()), "access_token");
        if (!response.ok || !token)
            throw failure(`it answered ${response.status}`);
        secrets.addCredential(token);
        return token;
    }
}

;// CONCATENATED MODULE: ./src/targets/tofu/outside/releases.ts






const LARGEST_ARCHIVE = 50 * download/* MIB */.D6;
const releaseShape = schemas/* object */.Ikc({
    tag_name: schemas/* string */.YjP(),
    assets: schemas/* array */.YOg(schemas/* object */.Ikc({ browser_download_url: schemas/* url */.OZ5({ protocol: /^https?$/ }) })),
});
async function fetchArchive({ repository, release }, settings, env) {
    const api = settings.githubApiUrl;
    const isOwn = new URL(api).origin === new URL(env.GITHUB_API_URL || terraform_resources/* GITHUB_API */.pe).origin;
    const authorization = isOwn && env.GITHUB_TOKEN ? `Bearer ${env.GITHUB_TOKEN}` : undefined;
    const url = new URL(`${api}/repos/${repository}/releases/${release}`);
    const reply = await (0,download/* download */.RG)(url, { accept: "application/vnd.github+json", authorization, mostBytes: download/* MIB */.D6 });
    const { tag_name: tag, assets: [asset] = [] } = releaseShape.safeParse((0,json/* parseJson */.qF)(String(reply.body))).data ?? {};
    if (tag === undefined || asset === undefined) {
        const reason = reply.ok ? "names no release with an asset" : `answered ${reply.status}`;
        throw new problem/* Failure */.HR(`${(0,download/* shown */.SP)(url)} ${reason}. Check release_url, and terraformResources.githubApiUrl.`);
    }
    const place = new URL((0,terraform_resources/* mirrored */.VV)(asset.browser_download_url, settings));
    const { ok, status, body: content } = await (0,download/* download */.RG)(place, { mostBytes: LARGEST_ARCHIVE });
    if (!ok)
        throw new problem/* Failure */.HR(`${(0,download/* shown */.SP)(place)} answered ${status}. A release's asset must be public.`);
    const digest = (0,external_node_crypto_.createHash)("sha256").update(content).digest();
    const name = `lambda-${tag.replace(/[^\w.-]/g, "-").slice(0, 60)}-${digest.toString("hex", 0, 6)}.zip`;
    return { name, hash: digest.toString("base64"), content };
}

;// CONCATENATED MODULE: ./src/targets/tofu/outside/outside.ts








class OutsideInputs {
    settings;
    services;
    ocm;
    archives = new Map();
    unmoved = [];
    constructor(settings, services) {
        this.settings = settings;
        this.services = services;
        this.ocm = new Ocm(settings, services);
    }
    async expand(desired) {
        const expandEntry = async (entry) => {
            const blocks = { ...entry.blocks };
            for (const lookup of Object.values(entry.lookups ?? {})) {
                if (lookup.from !== "service")
                    continue;
                const login = await this.services.accounts.login(desired.account.access);
                const { serviceAddresses } = await Promise.all(/* import() */[__webpack_require__.e(3288), __webpack_require__.e(6373)]).then(__webpack_require__.bind(__webpack_require__, 56373));
                const ips = await serviceAddresses(lookup, login, this.ocm, this.services);
                for (const [label, body] of (0,attachments/* attachmentsOf */.sF)(lookup.group, ips))
                    blocks[`${attachments/* ATTACHMENT */.G8}.${label}`] = (0,literal/* encode */.lF)(body);
            }
            return { ...entry, blocks };
        };
        return { ...desired, entries: await Promise.all(desired.entries.map(expandEntry)) };
    }
    async variables({ entries }, opened, state) {
        const lookups = entries.flatMap((entry) => Object.entries(entry.lookups ?? {}));
        const values = await Promise.all(lookups.map(([name, lookup]) => this.fetch(name, lookup, opened, state)));
        return Object.fromEntries(values.flatMap((one) => Object.entries(one)));
    }
    corrections({ resource_changes }) {
        const uploads = resource_changes.filter(({ change: { actions, before, after } }) => actions.includes("create") || (0,data/* digText */.Ez)(before, "source_code_hash") !== (0,data/* digText */.Ez)(after, "source_code_hash"));
        const due = this.unmoved.filter(({ user }) => uploads.some(({ address }) => address === user));
        return Object.fromEntries(due.map(({ variable, path }) => [variable, path]));
    }
    async fetch(name, lookup, opened, state) {
        const { login } = opened;
        switch (lookup.from) {
            case "release":
                return this.archive(name, lookup, opened, state);
            case "s3":
                return { [name]: await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(3711), __webpack_require__.e(6401)]).then(__webpack_require__.bind(__webpack_require__, 26401))).objectOf(login, lookup) };
            case "image": {
                const { findImage } = await Promise.all(/* import() */[__webpack_require__.e(3288), __webpack_require__.e(3292), __webpack_require__.e(6249)]).then(__webpack_require__.bind(__webpack_require__, 36249));
                const previous = (0,data/* digText */.Ez)(state.outputs.get(lookup.output)?.value);
                return { [name]: await findImage(lookup, { login, previous }, this.settings, this.services) };
            }
            case "grant": {
                const grants = await this.ocm.grants(lookup.ocm, lookup.cluster);
                return { [name]: grants.findLast(({ userArn }) => userArn.split("/")[1] === lookup.userName)?.roleArn ?? "" };
            }
            case "service":
                return {};
        }
    }
    async archive(variable, lookup, { workspace }, state) {
        const { repository, release, user } = lookup;
        const { name: path, hash } = await (0,collections/* remember */.kY)(this.archives, `${repository}/${release}`, async () => {
            const archive = await fetchArchive(lookup, this.settings, this.services.env);
            await workspace.write(archive.name, archive.content);
            return archive;
        });
        const applied = (0,tofu_state/* attributesOf */.T)(state, user);
        const earlier = (0,data/* digText */.Ez)(applied, "source_code_hash") === hash ? (0,data/* digText */.Ez)(applied, "filename") : undefined;
        if (earlier && earlier !== path)
            this.unmoved.push({ variable, user, path });
        return { [variable]: earlier || path, [(0,outside_lookup/* hashVariable */.V)(variable)]: hash };
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/targets/tofu/task.ts
function together(changes, phase, step) {
    return changes.length > 0 ? [{ phase, step, changes }] : [];
}
async function runTasks(tasks, guard) {
    for (const task of tasks) {
        const errors = await task(guard);
        if (errors.length > 0)
            return [...errors];
    }
    return [];
}

;// CONCATENATED MODULE: ./src/targets/tofu/plan-keys.ts








const KEY_TYPE = "aws_iam_access_key";
const CALLS_AT_ONCE = 4;
const MOST_KEYS = 2;
async function renew(workspace, addresses, guard) {
    await workspace.forget(addresses, guard);
    const saved = await workspace.plan({ targets: addresses, guard });
    const other = (0,tofu_changes/* describePlan */.df)(saved.plan).find(({ resource }) => !addresses.includes(resource.address));
    if (other)
        return [{ message: `${other.resource.address} changed meanwhile, so no key was made. Run this again.` }];
    await workspace.apply(saved, guard);
    return [];
}
function outputsFrom({ prefix, outputs }, address) {
    return Object.entries(outputs)
        .filter(([, { value }]) => (0,data/* digText */.Ez)(value)?.startsWith(`\${${address}.`))
        .map(([key]) => `${prefix}__${key}`);
}
async function planKeys(desired, state, { login, workspace }, planned) {
    const { deleteKeys, account } = desired;
    if (deleteKeys.length === 0)
        return { renewed: [], outputs: [], operations: [], errors: [] };
    const iam = new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(6764), __webpack_require__.e(2652)]).then(__webpack_require__.bind(__webpack_require__, 42652))).Iam(login, account.region);
    const remade = new Set(planned.filter(({ action }) => action !== "update").map(engine_change/* subjectOf */.et));
    const holders = (0,tofu_desired/* delivered */.bI)(desired).flatMap((entry) => Object.keys(entry.blocks)
        .filter((address) => address.startsWith(`${KEY_TYPE}.`))
        .map((address) => ({ entry, address, ...(0,tofu_desired/* nameOfBlock */.k9)(address) })));
    const users = await (0,p_limit/* default */.A)(CALLS_AT_ONCE).map(holders, async (holder) => {
        const current = (0,data/* digText */.Ez)((0,tofu_state/* attributesOf */.T)(state, holder.address), "id");
        const isStale = current !== undefined && deleteKeys.includes(current) && !remade.has((0,engine_change/* subjectOf */.et)(holder));
        const keys = await iam.keysOf(holder.name);
        const listed = keys
            .flatMap(({ AccessKeyId: id = "", Status }) => (Status === "Active" ? id : []))
            .filter((id) => deleteKeys.includes(id) && (isStale || id !== current));
        return { ...holder, isStale, isFull: keys.length >= MOST_KEYS, listed };
    });
    const change = (kind, name, note) => ({
        action: "update",
        ...{ kind, name, note, claims: [], cause: (0,engine_change/* subjectOf */.et)(DELETE_KEYS) },
    });
    const stale = users.filter(({ isStale }) => isStale);
    const addresses = stale.map(({ address }) => address);
    const renewals = together(stale.map(({ kind, name }) => change(kind, name, "It is in deleteKeys, so a new key is made beside it.")), "change", (guard) => renew(workspace, addresses, guard));
    const retirements = users.flatMap(({ name, listed }) => listed.map((id) => ({
        changes: [change("AccessKey", name, "It is in deleteKeys, and is disabled once the Secret has another.")],
        phase: "delete",
        step: (guard) => iam.disable(name, id, guard).then(() => []),
    })));
    const errors = stale
        .filter(({ isFull }) => isFull)
        .map((user) => ({
        subject: (0,engine_change/* subjectOf */.et)(user),
        message: `The key of ${user.name} is in deleteKeys, but the user has no room for a new one. Delete its other key in IAM.`,
    }));
    const outputs = stale.flatMap(({ entry, address }) => outputsFrom(entry, address));
    return { renewed: stale.map(({ entry }) => entry), outputs, operations: [...renewals, ...retirements], errors };
}

// EXTERNAL MODULE: ./src/targets/kubernetes/apply/steps.ts + 1 modules
var steps = __webpack_require__(27786);
;// CONCATENATED MODULE: ./src/targets/tofu/plan-outputs.ts











const VERSION = "0.5.5";
function prefixOf(output) {
    return output.split("__", 1).join();
}
const PYTHON = { comma: ", ", colon: ": ", string: (text) => `'${text}'`, numeral: ({ text }) => text };
function printed(value) {
    if (!Array.isArray(value))
        return (0,outputs_secret/* outputText */.jO)(value);
    return value.length === 0 ? "" : (0,json/* sortedJson */.Is)(value, PYTHON);
}
function deliveriesOf(entries, values) {
    const wanted = [...values].filter(([name]) => !name.includes(`__${BOOKKEEPING}`));
    const byPrefix = (0,collections/* groupBy */.$z)(wanted, ([name]) => prefixOf(name));
    const stored = new Set([...values.keys()].map(prefixOf));
    const outputsOf = (prefix, spell, keys = /^/) => Object.fromEntries((byPrefix.get(prefix ?? "") ?? [])
        .map(([name, value]) => [(0,outputs_secret/* outputKey */.zi)(name), value === undefined ? tofu_changes/* UNKNOWN */.HV : spell(value)])
        .filter(([key]) => keys.test(key)));
    return entries
        .filter(({ prefix, outputs }) => (Object.keys(outputs).length > 0 ? byPrefix : stored).has(prefix))
        .map((entry) => ({
        entry,
        target: entry.target,
        outputs: {
            ...outputsOf(entry.loginFrom, printed, /^db\.(?:user|password)$/),
            ...outputsOf(entry.prefix, entry.module ? outputs_secret/* outputText */.jO : printed),
        },
    }));
}
class OutputPlanner {
    request;
    desired;
    source;
    services;
    constructor(request, desired, source, services) {
        this.request = request;
        this.desired = desired;
        this.source = source;
        this.services = services;
    }
    async plan() {
        const [copies, secrets] = await Promise.all([this.planCopies(), this.planSecrets()]);
        return { ...secrets, operations: [...copies, ...secrets.operations] };
    }
    causeOf(entry) {
        const subject = (0,delivery/* secretSubject */.j0)(entry.target);
        return this.request.reviewed.has(subject) ? subject : this.source.causeOf(entry);
    }
    async planCopies() {
        const { vaultOutputPath: root } = this.request.settings.terraformResources;
        if (root === undefined)
            return [];
        const { vault } = this.services;
        const nameOf = ({ target }) => `${target.connection.cluster}/${target.namespace}/${target.name}`;
        const pathOf = (delivery) => `${root}/${tofu_desired/* NAME */.o_}/${nameOf(delivery)}`;
        const planCopy = async (delivery) => {
            const action = await vault.actionFor(pathOf(delivery), delivery.outputs);
            const { entry } = delivery;
            const about = { kind: "VaultSecret", name: nameOf(delivery), claims: [], cause: this.causeOf(entry) };
            return action ? [{ entry, change: { action, ...about } }] : [];
        };
        const due = (await Promise.all(deliveriesOf(this.desired.entries, this.source.planned).map(planCopy))).flat();
        const entries = due.map(({ entry }) => entry);
        return together(due.map(({ change }) => change), "change", async (guard) => {
            for (const delivery of deliveriesOf(entries, await this.source.applied())) {
                await vault.write(pathOf(delivery), delivery.outputs, guard);
            }
            return [];
        });
    }
    deliveryRequest(deliveries) {
        const { request, desired } = this;
        const { key, previous } = request;
        const served = (0,delivery/* addressesIn */.Mh)(previous?.items ?? []).filter(({ connection }) => !desired.pausedClusters.includes(connection.cluster));
        return {
            ...request,
            owner: { integration: tofu_desired/* TAG_NAME */.vS, version: VERSION, shard: key, caller: key },
            deliveries,
            before: (0,tofu_desired/* secretsOf */.Fj)(request.before),
            previous: previous && { ...previous, items: (0,delivery/* secretItems */.vk)(served) },
        };
    }
    async planSecrets() {
        const { clusters } = this.services;
        const entries = (0,tofu_desired/* delivered */.bI)(this.desired);
        const plan = await (0,delivery/* planSecrets */.Ds)(this.deliveryRequest(deliveriesOf(entries, this.source.planned)), clusters);
        const bySubject = new Map(entries.map((entry) => [(0,delivery/* secretSubject */.j0)(entry.target), entry]));
        const writes = plan.changes
            .filter(({ phase }) => !(0,target/* isDeleting */.p8)(phase))
            .map(({ change }) => {
            const entry = bySubject.get(change.cause ?? (0,engine_change/* subjectOf */.et)(change));
            return { ...change, cause: (entry && this.causeOf(entry)) ?? change.cause };
        });
        const homes = new Set(writes.map(({ namespace }) => namespace));
        const due = entries.filter(({ target }) => homes.has(`${target.connection.cluster}/${target.namespace}`));
        const write = async (guard) => {
            const request = this.deliveryRequest(deliveriesOf(due, await this.source.applied()));
            return (0,delivery/* deliver */.cK)(request, clusters, guard, writes);
        };
        const stepsIn = (isLate) => (plan.chores ?? []).flatMap(({ phase, step }) => ((0,target/* isDeleting */.p8)(phase) === isLate ? step : []));
        const [marks, releases] = [stepsIn(false), stepsIn(true)];
        const remove = async (step, guard) => {
            const errors = await (0,steps/* applySteps */.G)(releases.splice(0), clusters, guard);
            return errors.length > 0 ? errors : (0,steps/* applySteps */.G)([step], clusters, guard);
        };
        const doomed = (0,collections/* groupBy */.$z)(plan.changes.filter(({ phase }) => (0,target/* isDeleting */.p8)(phase)), ({ step }) => step);
        const deletions = [...doomed].map(([step, group]) => ({
            phase: "delete",
            step: (guard) => remove(step, guard),
            changes: group.map(({ change }) => change),
        }));
        const marking = {
            phase: "change",
            step: (guard) => (0,steps/* applySteps */.G)(marks, clusters, guard),
            changes: [],
        };
        const operations = [...together(writes, "change", write), ...deletions, ...(marks.length > 0 ? [marking] : [])];
        return { errors: plan.errors, notes: plan.notes, operations };
    }
}

;// CONCATENATED MODULE: ./src/targets/tofu/unmarked-state.ts


function isOnlyMarked({ change, previous_address }) {
    const { actions, before, after, after_unknown, importing } = change;
    const staysPut = previous_address === undefined && !importing;
    return staysPut && (0,data/* same */.FB)(actions, ["update"]) && (0,data/* same */.FB)(before, after) && !(0,tofu_plan/* isMarked */.rZ)(after_unknown);
}
function markOldUserData({ resource_changes }) {
    for (const { type, module_address, change } of resource_changes) {
        if (type !== "aws_launch_template" || module_address !== undefined || !(0,data/* isMap */.jh)(change.before))
            continue;
        change.before_sensitive = { ...(0,data/* digMap */.z0)(change.before_sensitive), user_data: true };
    }
}

;// CONCATENATED MODULE: ./src/targets/tofu/target.ts


























function valuesOf({ outputs }) {
    return new Map([...outputs].map(([name, { value }]) => [name, value]));
}
class AccountPlanner {
    request;
    services;
    desired;
    outside;
    constructor(request, services) {
        this.request = request;
        this.services = services;
        this.desired = request.desired ?? (0,tofu_desired/* emptied */.$C)(tofu_desired/* accountShape */.dy.parse(request.previous?.connection));
        this.outside = new OutsideInputs(request.settings.terraformResources, services);
    }
    async plan() {
        const { request, desired, services } = this;
        if (this.hasNoState())
            return this.planOutputs(new Map());
        const heir = request.desired && !this.isIdle() ? undefined : await request.claimant((0,tofu_desired/* stateClaim */.m7)(desired.account));
        if (heir !== undefined) {
            const plan = await this.planOutputs(new Map());
            return { ...plan, notes: [`Its state, and all that is in it, now belongs to ${heir}.`, ...plan.notes] };
        }
        this.desired = await this.outside.expand(desired);
        const opened = await open_open(this.desired, request.settings, services);
        const state = await opened.readState();
        this.refuseLostState(state);
        const isEmpty = desired.entries.length === 0 && state.resources.length === 0 && state.outputs.size === 0;
        return isEmpty ? this.planOutputs(new Map()) : this.planResources(opened, state);
    }
    async planOutputsOnly() {
        if (this.hasNoState())
            return { ...target/* EMPTY_PLAN */.S0, isPartial: true };
        const { readState } = await open_open(this.desired, this.request.settings, this.services);
        const { operations, errors } = await this.planOutputs(valuesOf(await readState()));
        const notes = ["Outputs only: no cloud resource was looked at."];
        const writes = operations.filter(({ phase, changes }) => phase !== "delete" && changes.length > 0);
        return { operations: writes, errors, notes, isPartial: true };
    }
    isIdle() {
        return this.desired.account.state === null && this.desired.entries.length === 0;
    }
    hasNoState() {
        const { before, previous } = this.request;
        return this.isIdle() && !before?.entries.length && !previous?.items.includes((0,tofu_desired/* stateClaim */.m7)(this.desired.account));
    }
    planOutputs(planned, source = {}) {
        const unchanged = { planned, applied: () => Promise.resolve(planned), causeOf: () => undefined };
        return new OutputPlanner(this.request, this.desired, { ...unchanged, ...source }, this.services).plan();
    }
    refuseLostState(state) {
        const { previous, isKnown, before } = this.request;
        const current = (0,tofu_desired/* stateClaim */.m7)(this.desired.account);
        const hasMoved = previous?.items.some((item) => item.startsWith(tofu_desired/* STATE_CLAIM */.$x) && item !== current);
        if (!hasMoved || !isKnown || !before?.entries.length || state.resources.length > 0)
            return;
        throw new problem/* Failure */.HR("The account's state has a new place, and nothing is there. Copy the state there first.");
    }
    outputChanges(plan, deletes) {
        const [cause] = this.request.reviewed;
        const due = Object.entries(plan.output_changes).flatMap(([name, { actions }]) => actions.includes("no-op") || (deletes && actions.includes("delete")) ? [] : name);
        return [...(0,collections/* groupBy */.$z)(due, prefixOf)].map(([name, outputs]) => {
            const note = `Only the state changes: ${outputs.map((output) => output.slice(name.length + 2)).join(", ")}.`;
            return { action: "update", kind: OUTPUTS, name, claims: [], note, cause };
        });
    }
    async planResources(opened, state) {
        const { request, desired, services, outside } = this;
        const { workspace } = opened;
        const inputs = await resolveInputs({ desired: request.desired ?? desired, before: request.before }, state, services);
        const variables = { ...inputs, ...(await outside.variables(desired, opened, state)) };
        workspace.setVariables(variables);
        const names = Object.keys(inputs).flatMap((name) => [name, name.slice(prefixOf(name).length + 2)]);
        workspace.conceal(Object.values(inputs), names);
        await workspace.write("removed.tf", removals(desired, state, (subject) => request.isForgotten(subject)));
        let saved = await workspace.plan();
        const corrections = outside.corrections(saved.plan);
        if (Object.keys(corrections).length > 0) {
            workspace.setVariables({ ...variables, ...corrections });
            saved = await workspace.plan();
        }
        const rules = rulesFor(desired.deletions, [...state.outputs.keys()].map(prefixOf));
        markOldUserData(saved.plan);
        const described = (0,tofu_changes/* describePlan */.df)(saved.plan).filter(({ resource }) => !isOnlyMarked(resource));
        const resources = await judgeResources(request, desired, described, rules);
        const refusals = await bucketRefusals(saved.plan.resource_changes, (0,tofu_desired/* blocksOf */.SH)(desired), async (bucket, region) => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(3711), __webpack_require__.e(6401)]).then(__webpack_require__.bind(__webpack_require__, 26401))).guardsOf(opened.login, bucket, region ?? desired.account.region));
        const keys = await planKeys(desired, state, opened, [...resources.changes.values()]);
        const planned = (0,tofu_plan/* plannedOutputs */.hu)(saved.plan);
        for (const name of keys.outputs)
            planned.set(name, undefined);
        let applied;
        const outputs = await this.planOutputs(planned, {
            applied: async () => (applied ??= valuesOf(await opened.readState())),
            causeOf: (entry) => (keys.renewed.includes(entry) ? (0,engine_change/* subjectOf */.et)(DELETE_KEYS) : this.reviewedPartOf(entry)),
        });
        const staged = new StagedApply(workspace, saved, resources.kept);
        const begin = (guard) => staged.begin(guard).then(() => [], placeDiagnostics);
        const finish = async (guard) => {
            const errors = await staged.finish(guard).then(() => [], placeDiagnostics);
            const delivered = applied;
            if (errors.length > 0 || delivered === undefined)
                return errors;
            applied = valuesOf(await opened.readState());
            const writes = outputs.operations
                .filter(({ phase, changes }) => phase === "change" && changes.length > 0)
                .map(({ step }) => step);
            return this.differ(delivered, applied) ? runTasks(writes, guard) : [];
        };
        const changesIn = (isLate) => [...resources.changes].flatMap(([resource, change]) => (staged.late.has(resource) === isLate ? change : []));
        const [early, last] = [changesIn(false), together(changesIn(true), "delete", finish)];
        const first = together(early.length > 0 ? early : this.outputChanges(saved.plan, last.length > 0), "change", begin);
        return {
            operations: [...first, ...keys.operations, ...last, ...outputs.operations],
            errors: [...resources.errors, ...refusals, ...keys.errors, ...outputs.errors],
            notes: [...blueGreenWarnings(saved.plan.resource_changes), ...outputs.notes],
            policyInputs: request.settings.policies.length > 0 ? [this.policyInputOf(workspace.publicPlan(saved))] : undefined,
        };
    }
    policyInputOf(after) {
        const providers = this.request.reviewed.has((0,engine_change/* subjectOf */.et)(PROVIDER));
        const variables = this.desired.entries.some(({ lookups }) => lookups !== undefined);
        return { before: (0,plan_before/* planBefore */.t)(after, { providers, variables }), after };
    }
    differ(before, after) {
        const prefixes = new Set(this.desired.entries.map(({ prefix }) => prefix));
        const names = [...before.keys(), ...after.keys()].filter((name) => prefixes.has(prefixOf(name)));
        return names.some((name) => !(0,data/* same */.FB)(before.get(name), after.get(name)));
    }
    reviewedPartOf({ prefix, loginFrom = prefix, blocks }) {
        const outputs = [prefix, loginFrom].map((name) => (0,engine_change/* subjectOf */.et)({ kind: OUTPUTS, name }));
        return [...outputs, ...Object.keys(blocks).map(blockSubject)].find((subject) => this.request.reviewed.has(subject));
    }
}
function tofuTarget(services) {
    return {
        policyInputName: "Terraform plan",
        documents: (before, after) => (0,delivery/* secretDocuments */.xc)((0,tofu_desired/* secretsOf */.Fj)(before), (0,tofu_desired/* secretsOf */.Fj)(after)),
        show: (desired) => [configurationOf(desired, desired.account), ...(0,tofu_desired/* secretsOf */.Fj)(desired).map(outputs_secret/* publicSecret */.YJ)],
        compare: compare,
        plan(request) {
            const planner = new AccountPlanner(request, services);
            return (services.outputsOnly ? planner.planOutputsOnly() : planner.plan()).catch((error) => {
                throw error instanceof workspace/* TofuFailure */.j ? new problem/* Failure */.HR(placeDiagnostics(error)) : error;
            });
        },
        apply: runTasks,
    };
}


/***/ }),

/***/ 757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ standInSettings; },
/* harmony export */   j: function() { return /* binding */ s3Backend; }
/* harmony export */ });
const SERVICES = [
    ...["acm", "apigateway", "autoscaling", "cloudfront", "cloudwatchlogs", "cognitoidp", "dynamodb", "ec2", "ecr"],
    ...["ecrpublic", "elasticache", "elb", "es", "iam", "kafka", "kinesis", "kms", "lambda", "rds", "route53", "s3"],
    ...["secretsmanager", "sns", "sqs", "sts", "wafv2"],
];
function s3Backend(state, endpoint) {
    const standIn = endpoint !== undefined && {
        endpoints: { s3: endpoint, sts: endpoint, iam: endpoint },
        use_path_style: true,
        skip_metadata_api_check: true,
    };
    return { s3: { ...state, use_lockfile: true, ...standIn } };
}
function standInSettings(endpoint) {
    if (endpoint === undefined)
        return {};
    const endpoints = Object.fromEntries(SERVICES.map((service) => [service, endpoint]));
    return { endpoints, s3_use_path_style: true, skip_metadata_api_check: true };
}


/***/ }),

/***/ 72961:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: function() { return /* binding */ UNKNOWN; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   Vu: function() { return /* binding */ FORGOTTEN; },
/* harmony export */   df: function() { return /* binding */ describePlan; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_diff_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16227);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37554);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40997);
/* harmony import */ var _origins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28023);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10609);








const UNKNOWN = "(known after apply)";
const FORGOTTEN = "It leaves the state, and is not destroyed.";
function isBlank(value) {
    if (value instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .Masked */ .G)
        return false;
    return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
function unfolded(text) {
    return (text.startsWith("{") ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text) : undefined) ?? text;
}
function masked({ value, unknown, sensitive }, showsUnknown) {
    if (unknown === true)
        return showsUnknown ? UNKNOWN : undefined;
    if (sensitive.includes(true))
        return value === undefined || isBlank(value) ? undefined : new _secrets_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .Masked */ .G(value, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .HIDDEN */ .RG);
    if (Array.isArray(value)) {
        const marks = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .itemMarks */ .oj)(sensitive);
        return value.map((item, i) => masked({ value: item, unknown: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(unknown, i), sensitive: marks }, showsUnknown) ?? UNKNOWN);
    }
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value))
        return typeof value === "string" ? unfolded(value) : value;
    const keys = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...Object.keys(value), ...Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(unknown) ? unknown : {})]).sort();
    return Object.fromEntries(keys.flatMap((key) => {
        const marks = sensitive.map((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(one, key));
        const shown = masked({ value: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(value, key), unknown: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(unknown, key), sensitive: marks }, showsUnknown);
        return shown === undefined || isBlank(shown) ? [] : [[key, shown]];
    }));
}
function actionOf({ change: { actions } }) {
    if (actions.includes("delete"))
        return actions.includes("create") ? "replace" : "delete";
    return actions.includes("create") ? "create" : "update";
}
function valuesOf(action, resource, origins) {
    const { change } = resource;
    if (action === "delete" || change.actions.includes("forget"))
        return {};
    const sensitive = [change.before_sensitive, change.after_sensitive, ...origins().marksOf(resource)];
    const after = masked({ value: change.after, unknown: change.after_unknown, sensitive }, action !== "create");
    if (action === "create")
        return (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_7__/* .created */ .zu)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(after) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(after, "tags_all") : {});
    const values = (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_7__/* .updated */ .C2)(masked({ value: change.before, sensitive }, true), after);
    const forcing = change.replace_paths.map(([attribute]) => attribute);
    const changesTags = values.fields.some(({ path }) => path[0] === "tags");
    const fields = values.fields.filter(({ path: [attribute], after: value }) => {
        if (action === "replace" && value === UNKNOWN)
            return forcing.some((forced) => forced === attribute);
        return attribute !== "tags_all" || !changesTags;
    });
    return { ...values, fields };
}
function noteOf({ change, previous_address, action_reason }) {
    if (change.actions.includes("forget"))
        return FORGOTTEN;
    if (action_reason === "replace_because_tainted")
        return "An earlier run did not finish creating it.";
    const forcing = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)(change.replace_paths.map((path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPath */ .jV)(path.slice(0, 1))));
    if (forcing.length > 0)
        return `${forcing.join(", ")} cannot be changed in place.`;
    if (change.importing)
        return "Imported into the state.";
    return previous_address === undefined ? undefined : `Moved from ${previous_address}.`;
}
function nameOf(resource) {
    const { address, module_address: namespace, type: kind } = resource;
    const name = address.slice((namespace === undefined ? 0 : namespace.length + 1) + kind.length + 1);
    return { kind, name, ...(namespace !== undefined && { namespace }) };
}
function describePlan(plan) {
    const origins = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(() => new _origins_js__WEBPACK_IMPORTED_MODULE_1__/* .Origins */ .C(plan));
    return plan.resource_changes.filter(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanging */ .Kn).map((resource) => {
        const action = actionOf(resource);
        const change = { action, ...nameOf(resource), ...valuesOf(action, resource, origins), note: noteOf(resource) };
        return { change, resource };
    });
}


/***/ }),

/***/ 1761:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ planBefore; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10609);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24058);



function isAtRest(change) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .same */ .FB)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(change, "actions"), ["no-op"]);
}
function atRest(change) {
    const { before = null, before_sensitive: marks = false } = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(change);
    return {
        actions: ["no-op"],
        before,
        after: before,
        after_unknown: {},
        before_sensitive: marks,
        after_sensitive: marks,
    };
}
function steadyPart(module, prefix, changing) {
    const resources = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(module, "resources").filter((block) => !changing.includes(prefix + ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(block, "address") ?? "")));
    const calls = (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .L)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(module, "module_calls"), (call, name) => {
        const inner = `${prefix}module.${name}.`;
        if (!changing.some((block) => block.startsWith(inner)))
            return call;
        return { module: steadyPart((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(call, "module"), inner, changing) };
    });
    return { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(module), resources, module_calls: calls };
}
function planBefore(plan, edited) {
    const resources = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(plan, "resource_changes").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh);
    const existing = resources.filter(({ change }) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(change, "before")));
    if (existing.length === 0)
        return undefined;
    const changing = resources.flatMap(({ address, change }) => isAtRest(change) ? [] : (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .blockOf */ .VN)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(address) ?? ""));
    const outputs = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(plan, "output_changes")).filter(([, one]) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(one, "before") !== null);
    return {
        ...(edited.variables ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(plan, "variables") : plan),
        planned_values: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(plan, "prior_state", "values"),
        resource_changes: existing.map((one) => ({
            ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(one, "action_reason", "previous_address"),
            change: atRest(one.change),
        })),
        output_changes: (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .L)(Object.fromEntries(outputs), atRest),
        checks: [],
        configuration: {
            ...(!edited.providers && (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j)(plan.configuration, "provider_config")),
            root_module: steadyPart((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(plan, "configuration", "root_module"), "", changing),
        },
    };
}


/***/ }),

/***/ 70821:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ TofuProcess; },
/* harmony export */   V: function() { return /* binding */ PLAN_FILE; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _process_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81414);
/* harmony import */ var _process_provide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70596);
/* harmony import */ var _process_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67212);
/* harmony import */ var _process_spool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62150);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9115);








const PLAN_FILE = "saved.tfplan";
const POLL_MS = 200;
const STOP_MS = 120_000;
class TofuProcess {
    program;
    timeoutMs;
    child;
    constructor(program, timeoutMs) {
        this.program = program;
        this.timeoutMs = timeoutMs;
    }
    get isRunning() {
        return this.child !== undefined;
    }
    interrupt() {
        if (this.child?.killed === false)
            this.child.kill("SIGINT");
    }
    async run(args, cwd, env, guard, input = "") {
        await (0,_process_provide_js__WEBPACK_IMPORTED_MODULE_4__/* .provide */ .G)(this.program);
        guard?.check();
        const [stdin, stdout, stderr] = [new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q(input), new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q(), new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q()];
        try {
            this.child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(this.program, args, { cwd, env, detached: true, stdio: [stdin.fd, stdout.fd, stderr.fd] });
            (0,_process_children_js__WEBPACK_IMPORTED_MODULE_3__/* .letFinish */ .Fi)(this.child);
            const ok = await this.supervise(this.child, `${this.program} ${args[0] ?? ""}`, guard);
            return { ok, stdout: stdout.read().toString(), stderr: stderr.read().toString() };
        }
        finally {
            this.child = undefined;
            for (const spool of [stdin, stdout, stderr])
                spool.close();
        }
    }
    async supervise(child, command, guard) {
        const deadline = Date.now() + this.timeoutMs;
        let stop;
        const poll = setInterval(() => {
            try {
                guard?.check();
                if (Date.now() > deadline) {
                    const limit = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(this.timeoutMs);
                    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${command} was stopped after ${limit}. Raise tofu.timeoutMinutes in shardgate.yml.`);
                }
            }
            catch (cause) {
                stop ??= { cause, at: Date.now() };
                if (Date.now() - stop.at > STOP_MS)
                    child.kill("SIGKILL");
                else
                    this.interrupt();
            }
        }, POLL_MS);
        try {
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "exit");
        }
        catch (error) {
            throw (0,_process_run_js__WEBPACK_IMPORTED_MODULE_5__/* .cannotRun */ .$)(this.program, error);
        }
        finally {
            clearInterval(poll);
        }
        if (stop && child.exitCode !== 0)
            throw stop.cause;
        return child.exitCode === 0;
    }
}


/***/ })

};
;