"use strict";
exports.id = 5592;
exports.ids = [5592];
exports.modules = {

/***/ 20227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ driftDiffOf; },
/* harmony export */   n: function() { return /* binding */ diffOf; }
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76563);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79811);




const MOST_EDITS = 2000;
function formatSteps(path) {
    const spell = (step, i) => {
        if (typeof step !== "string")
            return `[${typeof step === "number" ? step : step.name}]`;
        return /^[\w-]+$|^\(hidden keys\)$/.test(step) ? (i === 0 ? step : `.${step}`) : `[${JSON.stringify(step)}]`;
    };
    return path.map(spell).join("");
}
function signed(sign, text) {
    return text.split("\n").map((line) => `${sign} ${line}`.trimEnd());
}
function linesOf(value) {
    return typeof value === "string" ? value : (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(value);
}
function changedLines(before, after) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .structuredPatch */ .YB)("", "", `${before}\n`, `${after}\n`, "", "", { context: 2, maxEditLength: MOST_EDITS });
    if (patch === undefined)
        return [...signed("-  ", before), ...signed("+  ", after)];
    return patch.hunks.flatMap(({ lines }, i) => [
        ...(i > 0 ? ["    …"] : []),
        ...lines.map((line) => `${line.charAt(0)}   ${line.slice(1)}`.trimEnd()),
    ]);
}
function formatChange({ path, before: was, after: is }) {
    const name = formatSteps(path);
    const field = (sign, value) => {
        if (value === undefined)
            return [];
        const text = (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(value);
        const isBlock = typeof value !== "string" && /^(?:- |[^\n]*:(?: |\n))/.test(text);
        return signed(sign, isBlock ? `${name}:\n${text.replace(/^/gm, "  ")}` : `${name}: ${text}`);
    };
    if (was === undefined || is === undefined)
        return [...field("-", was), ...field("+", is)];
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .same */ .FB)(was, is))
        return [...field("-", _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG), ...field("+", _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN_CHANGED */ .YO)];
    const isLong = (value) => (typeof value === "string" ? value.includes("\n") : Array.isArray(value));
    if (typeof was === typeof is && isLong(was) && isLong(is))
        return [`  ${name}:`, ...changedLines(linesOf(was), linesOf(is))];
    return [...field("-", was), ...field("+", is)];
}
function diffOf({ fields, after, log }) {
    const values = fields?.flatMap(formatChange) ?? (after === undefined ? [] : signed("+", (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(after)));
    return [...values, ...(log ? ["# The module's dry run:", log.replace(/^/gm, "  ")] : [])].join("\n");
}
function driftDiffOf({ drifted }) {
    return drifted && diffOf({ fields: drifted });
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

/***/ 26808:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PI: function() { return /* binding */ liveSecret; },
/* harmony export */   QX: function() { return /* binding */ readCopies; },
/* harmony export */   bf: function() { return /* binding */ ownerOf; },
/* harmony export */   qs: function() { return /* binding */ planLocked; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78812);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37816);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67492);







function ownerOf(key) {
    return { integration: "external_resources", version: "0.1.0", shard: key, caller: key.split("/")[1] };
}
async function liveSecret(clusters, target) {
    const { client } = await clusters.connect(target.connection);
    return client.find((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_0__/* .SECRETS */ .cW, target.namespace, target.name));
}
async function readCopies(vault, paths) {
    const found = await Promise.all(paths.toReversed().map(async (path) => {
        const copy = await vault.find({ path });
        if (copy === undefined)
            return [];
        const entries = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(copy, _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .UPDATED_AT */ .im)).map(([key, value]) => [key, (0,_secret_js__WEBPACK_IMPORTED_MODULE_4__/* .outputText */ .jO)(value)]);
        return { path, outputs: Object.fromEntries(entries), updatedAt: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(copy, _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .UPDATED_AT */ .im) ?? "" };
    }));
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedBy */ .VW)(found.flat(), ({ updatedAt }) => updatedAt);
}
async function planLocked(request, clusters, target, { outputs, updatedAt }) {
    const liveAt = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(await liveSecret(clusters, target), _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .UPDATED_AT */ .im);
    if (liveAt !== undefined && liveAt > updatedAt) {
        return {
            changes: [],
            errors: [],
            notes: [`${(0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .secretSubject */ .j0)(target)} is newer than these outputs, and is left alone.`],
        };
    }
    const planAt = async (time) => {
        const stamped = { ...target, annotations: { ...target.annotations, [_kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .UPDATED_AT */ .im]: time } };
        const own = { owner: ownerOf(request.key), deliveries: [{ target: stamped, outputs }], before: [stamped] };
        const alone = { previous: undefined, isKnown: false, seeksOrphans: false };
        return { ...(await (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .planSecrets */ .Ds)({ ...request, ...own, ...alone }, clusters)), notes: [] };
    };
    const plan = await planAt(liveAt ?? updatedAt);
    const writesSecret = plan.changes.some(({ change }) => change.kind === "Secret");
    return writesSecret && liveAt !== undefined && liveAt !== updatedAt ? planAt(updatedAt) : plan;
}


/***/ }),

/***/ 83926:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: function() { return /* binding */ attemptsAt; },
/* harmony export */   LD: function() { return /* binding */ decide; },
/* harmony export */   Sf: function() { return /* binding */ isDriftDue; },
/* harmony export */   dT: function() { return /* binding */ imageOf; }
/* harmony export */ });
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40097);

function imageOf({ image, version }) {
    return `${image}:${version}`;
}
function isDriftDue({ timestamp }, intervalMinutes, now) {
    return now - (0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(timestamp) > intervalMinutes * 60_000;
}
function attemptsAt(item, wish) {
    const isSame = item.action === wish.action && (wish.action === "Destroy" || imageOf(item.module) === imageOf(wish.module));
    return isSame ? (item.progress?.attempts ?? 0) : 0;
}
function retry(item, wish, limits) {
    return attemptsAt(item, wish) < limits.attempts ? { launch: "error" } : { givenUp: true };
}
function toDestroy(item, wish, limits) {
    if (item.status === "DELETE_IN_PROGRESS")
        return { first: "collect" };
    if (item.status === "IN_PROGRESS")
        return { first: "collect", launch: "destroy" };
    if (item.status !== "ERROR" || item.action !== "Destroy")
        return { launch: "destroy", dryRun: true };
    const verdict = retry(item, wish, limits);
    return verdict.givenUp ? verdict : { ...verdict, dryRun: true };
}
function toApply(item, wish, limits) {
    const first = (0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .isInProgress */ .LT)(item) ? "collect" : item.status === "PENDING_SECRET_SYNC" ? "synchronise" : undefined;
    const leftOver = first && { first };
    if (item.hash !== wish.hash)
        return { ...leftOver, launch: "changed", dryRun: true };
    if (wish.isOverridden && imageOf(item.module) !== imageOf(wish.module))
        return { ...leftOver, launch: "overridden", dryRun: true };
    if (item.status === "DELETE_IN_PROGRESS")
        return { ...leftOver, launch: "new" };
    if (item.status === "ERROR")
        return retry(item, wish, limits);
    if (item.status === "RECONCILIATION_REQUESTED")
        return { launch: "requested" };
    const isDue = !(0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .isInProgress */ .LT)(item) && isDriftDue(item, wish.module.drift_detection_minutes, limits.now);
    return { ...leftOver, ...(isDue && { launch: "drift" }) };
}
function decide(item, wish, limits) {
    if (item === undefined || item.status === "NOT_EXISTS")
        return wish.action === "Apply" ? { launch: "new", dryRun: true } : {};
    return (wish.action === "Apply" ? toApply : toDestroy)(item, wish, limits);
}


/***/ }),

/***/ 96668:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: function() { return /* binding */ parseInput; },
/* harmony export */   G7: function() { return /* binding */ shownData; },
/* harmony export */   VY: function() { return /* binding */ secretsIn; },
/* harmony export */   X: function() { return /* binding */ storedWithSecrets; },
/* harmony export */   a9: function() { return /* binding */ withSecrets; },
/* harmony export */   cT: function() { return /* binding */ withoutSecrets; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37554);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6848);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60968);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13592);








function parseInput(json) {
    const input = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(json);
    return { data: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "data"), provision: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "provision") };
}
function usersIn({ data }) {
    return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(data, "scram_users"));
}
function withUsers(input, users) {
    return users.length === 0 ? input : { ...input, data: { ...input.data, scram_users: Object.fromEntries(users) } };
}
function secretsIn(input) {
    const logins = usersIn(input).flatMap(([, user]) => ["username", "password"].map((key) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(user, key)));
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const found = lookup && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(input.data, lookup.field);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...logins, found, ...(found?.split(",") ?? [])].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9));
}
async function withLookup(input, vault) {
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const reference = lookup && _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(input.data[lookup.field]).data;
    if (lookup === undefined || reference === undefined)
        return input;
    return { ...input, data: { ...input.data, [lookup.field]: await (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookUp */ .TE)(lookup, reference, vault) } };
}
async function withSecrets(input, vault) {
    const fill = async ([name, value]) => {
        const reference = _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(value).data;
        if (reference === undefined)
            return [name, value];
        const secret = await vault.read(reference);
        if (Object.keys(secret).sort().join() === "password,username")
            return [name, secret];
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSecret */ .w)(reference)} must have the keys username and password, and no others. Correct it.`);
    };
    return withLookup(withUsers(input, await Promise.all(usersIn(input).map(fill))), vault);
}
function withoutSecrets(json) {
    const input = parseInput(json);
    const isSecret = (value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value) && "password" in value;
    if (!usersIn(input).some(([, value]) => isSecret(value)))
        return json;
    const hidden = { username: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG, password: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
    const users = usersIn(input).map(([name, value]) => [name, isSecret(value) ? hidden : value]);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(withUsers(input, users));
}
async function storedWithSecrets(json, vault) {
    const input = parseInput(json);
    const filled = await withSecrets(input, vault);
    return filled === input ? json : (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(filled);
}
function shownData(stored, wanted, filled) {
    const field = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(wanted.provision)?.field;
    if (field === undefined || stored[field] === undefined || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(stored[field]))
        return stored;
    const shown = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .same */ .FB)(stored[field], filled.data[field]) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(wanted.data, field) : undefined;
    return { ...stored, [field]: shown ?? _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
}


/***/ }),

/***/ 40097:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: function() { return /* binding */ encodeItem; },
/* harmony export */   LT: function() { return /* binding */ isInProgress; },
/* harmony export */   NE: function() { return /* binding */ PARTITION_KEY; },
/* harmony export */   cf: function() { return /* binding */ NO_PROGRESS; },
/* harmony export */   iW: function() { return /* binding */ decodeItem; },
/* harmony export */   nR: function() { return /* binding */ timeOf; },
/* harmony export */   z1: function() { return /* binding */ timestampNow; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96668);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76108);




const PARTITION_KEY = "external_resource_key_hash";
const NONE = "None";
const nullable = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((text) => (text === NONE ? null : text));
const quantities = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cpu: nullable, memory: nullable }).default({ cpu: null, memory: null });
const configuration = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    drift_detection_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ requests: quantities, limits: quantities }).prefault({}),
});
const progress = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    attempts: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    outputs_before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    delivery: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["open", "restarts-owed", "done"]).default("open"),
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const NO_PROGRESS = progress.parse({});
const stored = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    [PARTITION_KEY]: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    time_stamp: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => !Number.isNaN(timeOf(text))),
    resource_status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        "NOT_EXISTS",
        "IN_PROGRESS",
        "DELETE_IN_PROGRESS",
        "PENDING_SECRET_SYNC",
        "CREATED",
        "ERROR",
        "RECONCILIATION_REQUESTED",
    ]),
    reconciliation: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource_hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["Apply", "Destroy"]),
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        module_configuration: configuration,
    }),
    shardgate: progress.optional(),
});
const itemShape = stored.transform(({ reconciliation: run, ...rest }) => ({
    key: rest[PARTITION_KEY],
    status: rest.resource_status,
    timestamp: rest.time_stamp,
    action: run.action,
    hash: run.resource_hash,
    input: (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(run.input),
    module: run.module_configuration,
    progress: rest.shardgate,
}));
function isInProgress(item) {
    return item?.status === "IN_PROGRESS" || item?.status === "DELETE_IN_PROGRESS";
}
function timeOf(timestamp) {
    return Date.parse(/(?:Z|[-+]\d\d:\d\d)$/.test(timestamp) ? timestamp : `${timestamp}Z`);
}
function timestampNow() {
    return new Date().toISOString().replace("Z", "000Z");
}
function decodeItem(attributes) {
    const result = itemShape.safeParse(attributes);
    if (result.success)
        return result.data;
    const fields = result.error.issues.map(({ path }) => path.join(".")).join(", ");
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The resource's item in DynamoDB has no valid ${fields}. Correct the item.`);
}
function encodeItem({ key, status, timestamp, action, hash, input, module, progress }) {
    const spelt = ({ cpu, memory }) => ({
        cpu: cpu ?? NONE,
        memory: memory ?? NONE,
    });
    const resources = { requests: spelt(module.resources.requests), limits: spelt(module.resources.limits) };
    return {
        time_stamp: timestamp,
        resource_status: status,
        external_resource_key: { ...(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseKey */ .Do)(key) },
        reconciliation: { resource_hash: hash, action, input, module_configuration: { ...module, resources } },
        ...(progress && { shardgate: { ...progress } }),
    };
}


/***/ }),

/***/ 91992:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ requestRun; },
/* harmony export */   k: function() { return /* binding */ requestDependants; }
/* harmony export */ });
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36681);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44378);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96668);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40097);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76108);






const TYPES_WITH_DEPENDANTS = ["rds", "msk"];
function requested(item) {
    return { ...item, status: "RECONCILIATION_REQUESTED" };
}
async function requestDependants(table, key, guard) {
    if (!TYPES_WITH_DEPENDANTS.includes((0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKey */ .Do)(key).provider))
        return;
    const { identifier } = (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKey */ .Do)(key);
    for (const known of (await table.survey()).values()) {
        if (!known?.input.includes(identifier) || !(0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .foundationsOf */ .aK)(known.key, (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInput */ .CU)(known.input).data).includes(key))
            continue;
        const item = await table.get(known.key);
        const isAtRest = item?.action === "Apply" && !(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .isInProgress */ .LT)(item) && item.status !== "RECONCILIATION_REQUESTED";
        if (isAtRest)
            await table.tryPut(item, requested(item), guard);
    }
}
async function requestRun(table, key) {
    const item = await table.get(key);
    if (item === undefined || item.status === "NOT_EXISTS")
        return "It has not been made, so there is nothing to run again.";
    if ((0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .isInProgress */ .LT)(item))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Its ${item.action} is in progress. Ask again once an apply has collected it.`);
    await table.put(item, requested(item), _engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .UNGUARDED */ .Iw);
    return "The next apply runs its module.";
}


/***/ }),

/***/ 5592:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  modulesTarget: function() { return /* binding */ modulesTarget; }
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/targets/modules/decide.ts
var decide = __webpack_require__(83926);
// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/engine/diff.ts
var diff = __webpack_require__(16227);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/targets/modules/desired.ts
var modules_desired = __webpack_require__(44378);
// EXTERNAL MODULE: ./src/targets/modules/names.ts
var names = __webpack_require__(76108);
;// CONCATENATED MODULE: ./src/targets/modules/describe.ts








const DESTROY_RISK = "it destroys a cloud resource, whose data may be lost";
const ACTIONS = { new: "create", destroy: "delete" };
const REASONS = {
    new: "it is new",
    changed: "its spec has changed",
    error: "its last run ended in an error",
    drift: "its drift interval has passed",
    requested: "a run was requested",
    overridden: "its module configuration is overridden",
    destroy: "it is marked for deletion",
    "no-outputs": "its last run left no outputs",
};
function specOf({ input, module }) {
    return { data: input.data, module: module.configuration };
}
function shown({ data, module }) {
    return { module: (0,decide/* imageOf */.dT)(module), data: (0,data_data/* copy */.C)(data) };
}
function about(key) {
    const { provider, identifier } = (0,names/* parseKey */.Do)(key);
    return { kind: provider, name: identifier, claims: [(0,modules_desired/* claimFor */.sI)(key)] };
}
function runChange(desired, reason, before) {
    const action = desired.action === "Destroy" ? "delete" : (ACTIONS[reason] ?? "update");
    const base = { ...about(desired.key), action, note: `The module runs because ${REASONS[reason]}.` };
    if (action === "delete")
        return { ...base, risk: DESTROY_RISK };
    const after = shown(specOf(desired));
    return { ...base, ...(before && action === "update" ? (0,diff/* updated */.C2)(shown(before), after) : (0,diff/* created */.zu)(after)) };
}
function lossChange(key, loss) {
    const risk = "it is part of a cloud resource, and its data may be lost";
    return { ...loss, claims: [], risk, cause: (0,engine_change/* subjectOf */.et)(about(key)), isCollateral: true };
}
function partDeletion(key, loss) {
    const cause = (0,engine_change/* subjectOf */.et)(about(key));
    return { ...loss, claims: [], cause, note: `It goes with ${cause}.`, isCollateral: true, approved: true };
}
function unnamedLossesNote(count) {
    return count === 0 ? undefined : `The module also destroys ${(0,words/* plural */.LS)(count, "object")} that its log does not name.`;
}
function laterVersionNote(from, to) {
    if ((0,decide/* imageOf */.dT)(from) === (0,decide/* imageOf */.dT)(to))
        return undefined;
    return `${(0,decide/* imageOf */.dT)(to)} takes the place of ${(0,decide/* imageOf */.dT)(from)} at the resource's next run, such as its drift run.`;
}
function givenUpMessage({ key, progress }) {
    return `The module has failed ${(0,words/* plural */.LS)(progress?.attempts ?? 0, "time")} in a row, and is not tried again. Change the resource or its module's version, or run \`shardgate request --shard ${key}\`.`;
}
function compare(before, after) {
    if (after === undefined)
        return [];
    if (after.action !== before?.action)
        return [runChange(after, after.action === "Apply" ? "new" : "destroy", undefined)];
    if (after.action === "Destroy")
        return [];
    const [was, is] = [specOf(before), specOf(after)];
    if (!(0,json/* sameJson */.Vk)(was.data, is.data))
        return [runChange(after, "changed", was)];
    const note = laterVersionNote(was.module, is.module);
    if (note === undefined)
        return [];
    const change = runChange(after, "overridden", was);
    return [after.module.isOverridden ? change : { ...change, note }];
}

// EXTERNAL MODULE: ./src/targets/modules/input.ts
var modules_input = __webpack_require__(96668);
// EXTERNAL MODULE: ./src/engine/target.ts
var target = __webpack_require__(36681);
// EXTERNAL MODULE: ./src/tofu/plan-before.ts
var plan_before = __webpack_require__(1761);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/delivery.ts
var delivery = __webpack_require__(37816);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/stamped.ts
var outputs_stamped = __webpack_require__(26808);
// EXTERNAL MODULE: ./src/targets/kubernetes/ownership.ts + 1 modules
var ownership = __webpack_require__(38308);
;// CONCATENATED MODULE: ./src/targets/modules/former-input.ts

const FORMER_INPUT = "It keeps the input that it was made with, which has no looked-up values, until its data changes or a run fails.";
function asMade(desired, before, item) {
    const { input, formerData: data } = desired;
    if (data === undefined || item?.hash !== (0,json/* hashOf */.qQ)(data) || (0,json/* sameJson */.Vk)(data, input.data))
        return desired;
    const isAtWork = item.action === "Apply" && item.status !== "ERROR" && item.status !== "NOT_EXISTS";
    const isEdited = before !== undefined && !(0,json/* sameJson */.Vk)(before.input.data, input.data);
    return isAtWork && !isEdited ? { ...desired, input: { ...input, data } } : desired;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/tofu/origins.ts
var origins = __webpack_require__(28023);
// EXTERNAL MODULE: ./src/tofu/secret-texts.ts
var secret_texts = __webpack_require__(25499);
;// CONCATENATED MODULE: ./src/targets/modules/log.ts






const MOST_LINES = 200;
const LONGEST_LINE = 300;
const LONGEST_CAUSE = 600;
const PLAN_START = /will perform the following actions|^No changes\.|Changes to Outputs:/;
const DOOMED = /# ((?:module\.[\w-]+(?:\[[^\]\n]*\])?\.)*)(\w+)\.(\S.{0,300}?)(?: \(deposed object \w+\))? (will be destroyed|(?:is tainted, so (?:it )?)?must be replaced|will be replaced)/g;
const DESTROYED_COUNT = /Plan: .{0,80}?(\d{1,9}) to destroy/g;
const NAMED_SECRET = /((?:password|passwd|secret|secret_string|token|private_key|access_key|access_key_id)\\?["']?\s{0,80}[=:]\s{0,80})(?!\s|\((?:sensitive|known|hidden)|null\b).*/gi;
const URL_LOGIN = /(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,200}@/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g;
const COMMONPLACE = /^(?:true|false|\d{1,2})$/i;
const RESOURCE_START = /^(?= {0,8}# \S.* (?:will|must) be )/m;
const OLD_VALUE = /^(\s*[-~] +(?:"?([^\s"=]+)"? += )?)(.*?)( -> (?:null|\(known after apply\)).*)?$/;
function withoutOldValues(resource) {
    if (!resource.includes("(sensitive"))
        return resource;
    let isInText = false;
    const hide = (line) => {
        isInText &&= !/^\s*EOT\b/.test(line);
        if (isInText)
            return "";
        const [, start = "", key = "", value = "", end] = OLD_VALUE.exec(line.slice(0, LONGEST_LINE)) ?? [];
        isInText = value.startsWith("<<");
        const isOld = end !== undefined || start.trimStart().startsWith("-") || (start !== "" && line.length > LONGEST_LINE);
        const isPlain = origins/* IDENTIFYING */.L.test(key) || /^\(|[{[(]$|^<</.test(value);
        return isOld && !isPlain ? `${start}${known_secrets/* HIDDEN */.RG}${end ?? ""}` : line;
    };
    return resource.split("\n").map(hide).join("\n");
}
function decodedData(secret) {
    const decoded = (key) => Buffer.from((0,data_data/* digText */.Ez)(secret, "data", key) ?? "", "base64").toString();
    return Object.fromEntries(Object.keys((0,data_data/* digMap */.z0)(secret, "data")).map((key) => [key, decoded(key)]));
}
function lossesIn(log) {
    const found = [...(0,external_node_util_.stripVTControlCharacters)(log).matchAll(DOOMED)].map(([, module = "", kind = "", name = "", fate]) => [
        `${module}${kind}.${name}`,
        {
            action: fate === "will be destroyed" ? "delete" : "replace",
            kind,
            name,
            ...(module && { namespace: module.slice(0, -1) }),
        },
    ]);
    return [...new Map(found).values()];
}
function unnamedLossesIn(log) {
    const text = (0,external_node_util_.stripVTControlCharacters)(log);
    const counts = [...text.matchAll(DESTROYED_COUNT)].map(([, count]) => Number(count));
    return Math.max(0, (counts.at(-1) ?? 0) - [...text.matchAll(DOOMED)].length);
}
class LogFilter {
    secrets;
    outputs = new known_secrets/* KnownSecrets */.R();
    own;
    constructor(secrets, outputs, publicText, inputs = []) {
        this.secrets = secrets;
        const hidden = Object.entries(outputs).filter(([, value]) => !publicText.includes(value));
        for (const value of [...inputs, ...hidden.map(([, output]) => output)])
            this.outputs.add(value);
        const telling = hidden.filter(([key, value]) => !/port$/i.test(key) && !COMMONPLACE.test(value));
        this.own = new secret_texts/* SecretTexts */.$([...inputs, ...telling.map(([, value]) => value)]);
    }
    excerpt(log) {
        const all = this.lines(log);
        const planStart = all.findIndex((line) => PLAN_START.test(line));
        const lines = planStart < 0 || all.some((line) => /\bError\b/.test(line)) ? all : all.slice(planStart);
        if (lines.length <= MOST_LINES)
            return lines.join("\n");
        const gap = `… ${(0,words/* plural */.LS)(lines.length - MOST_LINES, "line")} left out …`;
        return [...lines.slice(0, MOST_LINES / 2), gap, ...lines.slice(-MOST_LINES / 2)].join("\n");
    }
    cause(log) {
        const lines = this.lines(log).map((line) => line.replace(/^[│╷╵\s]+/, ""));
        const start = lines.findIndex((line) => /\bError\b/.test(line));
        return (lines
            .slice(start < 0 ? -3 : start)
            .join(" ")
            .trim()
            .slice(0, LONGEST_CAUSE) || "It left no log.");
    }
    address(loss) {
        const shown = (text) => text.replace(/\[".*/, (keys) => this.redact(keys));
        return { ...loss, name: shown(loss.name), namespace: loss.namespace && shown(loss.namespace) };
    }
    redact(text) {
        return this.own.redact(this.outputs.redact(this.secrets.redact(text)));
    }
    lines(log) {
        return this.redact((0,external_node_util_.stripVTControlCharacters)(log))
            .split(RESOURCE_START)
            .map(withoutOldValues)
            .join("")
            .replace(PRIVATE_KEY, known_secrets/* HIDDEN */.RG)
            .replace(NAMED_SECRET, `$1${known_secrets/* HIDDEN */.RG}`)
            .replace(URL_LOGIN, `$1${known_secrets/* HIDDEN */.RG}@`)
            .split(/[\r\n]+/)
            .filter((line) => line.trim() !== "")
            .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line.trimEnd()));
    }
}

// EXTERNAL MODULE: ./src/targets/modules/lookup.ts
var lookup = __webpack_require__(13592);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/late-risks.ts
var late_risks = __webpack_require__(22289);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/api/discovery.ts
var discovery = __webpack_require__(55761);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/writes.ts
var writes = __webpack_require__(32398);
;// CONCATENATED MODULE: ./src/targets/modules/runners/job.ts



const LAUNCH_ANNOTATION = "shardgate.io/launch";
const KEPT_SECONDS = 3600;
const CREDENTIALS_KEY = "credentials";
function accountSecrets(key) {
    const { provision_provider: type, provisioner_name: account } = (0,names/* parseKey */.Do)(key);
    return [`credentials-${type}-${account}`, `dotenv-${type}-${account}`];
}
function resourcesOf({ resources }) {
    const set = (quantities) => Object.fromEntries(Object.entries(quantities).filter(([, value]) => value !== null));
    return { requests: set(resources.requests), limits: set(resources.limits) };
}
function containersOf({ key, action, module, isDryRun, outputsImage }) {
    const env = [
        { name: "DRY_RUN", value: isDryRun ? "True" : "False" },
        { name: "ACTION", value: action },
    ];
    const mounts = (credentialsAt) => [
        { name: "credentials", mountPath: credentialsAt, subPath: CREDENTIALS_KEY },
        { name: "workdir", mountPath: "/work" },
        { name: "inputs", mountPath: "/inputs" },
    ];
    const job = {
        name: "job",
        image: (0,decide/* imageOf */.dT)(module),
        imagePullPolicy: "Always",
        resources: resourcesOf(module),
        env,
        envFrom: [{ secretRef: { name: accountSecrets(key)[1], optional: true } }],
        volumeMounts: mounts("/credentials"),
    };
    const outputs = {
        name: "outputs",
        image: outputsImage,
        imagePullPolicy: "Always",
        resources: { requests: { memory: "128Mi" }, limits: { memory: "128Mi" } },
        env: [{ name: "NAMESPACE", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } }, ...env],
        volumeMounts: mounts("/.aws/credentials"),
    };
    return action === "Apply" ? { initContainers: [job], containers: [outputs] } : { containers: [job] };
}
function jobOf(order) {
    const { key, name, id, module } = order;
    const annotations = (0,names/* provisionFields */.HP)(key);
    const pod = {
        ...containersOf(order),
        restartPolicy: "Never",
        serviceAccountName: "external-resources-sa",
        imagePullSecrets: [{ name: "quay.io" }],
        volumes: [
            { name: "credentials", secret: { secretName: accountSecrets(key)[0] } },
            { name: "workdir", emptyDir: { sizeLimit: "10Mi" } },
            { name: "inputs", secret: { secretName: name } },
        ],
    };
    return {
        apiVersion: "batch/v1",
        kind: "Job",
        metadata: { name, annotations: { ...annotations, [LAUNCH_ANNOTATION]: id } },
        spec: {
            backoffLimit: 0,
            activeDeadlineSeconds: module.timeout_minutes * 60,
            ttlSecondsAfterFinished: KEPT_SECONDS,
            template: { metadata: { annotations }, spec: pod },
        },
    };
}
function inputSecretOf(job, input) {
    const [name = "", uid = ""] = ["name", "uid"].map((field) => (0,data_data/* digText */.Ez)(job, "metadata", field));
    return {
        apiVersion: "v1",
        kind: "Secret",
        metadata: { name, ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name, uid }] },
        data: { "input.json": Buffer.from(input).toString("base64") },
    };
}
function failureOf(job) {
    return (0,data_data/* digList */.hR)(job, "status", "conditions").find((one) => (0,data_data/* dig */.rO)(one, "type") === "Failed" && (0,data_data/* dig */.rO)(one, "status") === "True");
}
function timeoutLine(job) {
    const isLate = (0,data_data/* dig */.rO)(failureOf(job), "reason") === "DeadlineExceeded";
    return isLate ? "\nError: The Job was stopped at its deadline. Raise reconcile_timeout_minutes." : "";
}
function stateOf(job) {
    const count = (...path) => Number((0,data_data/* dig */.rO)(job, ...path) ?? 0);
    if (count("status", "succeeded") > 0)
        return "succeeded";
    return count("status", "failed") > count("spec", "backoffLimit") || failureOf(job) !== undefined
        ? "failed"
        : "running";
}
function secondsOf(job) {
    const at = (field) => Date.parse((0,data_data/* digText */.Ez)(job, "status", field) ?? "");
    const seconds = (at("completionTime") - at("startTime")) / 1000;
    return Number.isNaN(seconds) ? undefined : seconds;
}

;// CONCATENATED MODULE: ./src/targets/modules/runners/pods.ts




const LARGEST_LOG = String(10 * 1024 * 1024);
function namespaceOf(object) {
    return (0,data_data/* digText */.Ez)(object, "metadata", "namespace") ?? "";
}
async function podsOf(client, job) {
    const query = { labelSelector: `controller-uid=${(0,writes/* uidOf */.kz)(job) ?? ""}` };
    return (0,data_data/* digList */.hR)(await client.send({ path: (0,discovery/* pathOf */.XM)(discovery/* PODS */.Dp, namespaceOf(job)), query }), "items").filter(data_data/* isMap */.jh);
}
async function logOf(client, job) {
    const logs = (await podsOf(client, job)).flatMap((pod) => [...(0,data_data/* digList */.hR)(pod, "spec", "initContainers"), ...(0,data_data/* digList */.hR)(pod, "spec", "containers")].map((container) => {
        const path = `${(0,discovery/* pathOf */.XM)(discovery/* PODS */.Dp, namespaceOf(pod), (0,data_data/* digText */.Ez)(pod, "metadata", "name"))}/log`;
        const query = { container: (0,data_data/* digText */.Ez)(container, "name") ?? "", limitBytes: LARGEST_LOG };
        return client.text({ path, query, accept: "*/*" }).catch((error) => {
            if ((0,api_error/* hasCode */.up)(error, 400))
                return "";
            throw error;
        });
    }));
    return (await Promise.all(logs)).join("\n");
}
async function missingImageOf(client, job) {
    const statuses = (await podsOf(client, job)).flatMap((pod) => ["initContainerStatuses", "containerStatuses"].flatMap((field) => (0,data_data/* digList */.hR)(pod, "status", field)));
    const stuck = statuses.find((status) => /^(?:ImagePullBackOff|InvalidImageName)$/.test((0,data_data/* digText */.Ez)(status, "state", "waiting", "reason") ?? ""));
    return (0,data_data/* digText */.Ez)(stuck, "image");
}

;// CONCATENATED MODULE: ./src/targets/modules/runners/kubernetes.ts














const JOBS = { apiVersion: "batch/v1", kind: "Job", plural: "jobs", namespaced: true };
const [FIRST_POLL_MS, LONGEST_POLL_MS] = [200, 10_000];
function dryRunSuffix({ CI_MERGE_REQUEST_IID: number, GITHUB_REF: ref = "" }) {
    return number || (/^refs\/pull\/(\d+)\//.exec(ref)?.[1] ?? (0,external_node_crypto_.randomBytes)(3).toString("hex"));
}
class KubernetesRunner {
    site;
    constructor(site) {
        this.site = site;
    }
    async dryRun(work) {
        const { key, api, env, dryRunMinutes } = this.site;
        const [name, id] = [(0,names/* jobName */.dZ)(key, dryRunSuffix(env)), (0,external_node_crypto_.randomUUID)()];
        await this.learnCredentials();
        await this.replaceJob(name, id, work, true, target/* UNGUARDED */.Iw);
        const job = await this.follow(name, Date.now() + dryRunMinutes * 60_000, async (running) => {
            const image = await missingImageOf(api.client, running);
            if (image !== undefined)
                throw new problem/* Failure */.HR(`The dry run cannot pull ${image}. Correct the module's image and version.`);
        });
        if (job === undefined || (0,identity/* annotationOf */.lW)(job, LAUNCH_ANNOTATION) !== id) {
            throw new problem/* Failure */.HR(`The dry run's Job ${name} was removed, perhaps by a newer plan. Run this again.`);
        }
        if (stateOf(job) === "running") {
            throw new problem/* Failure */.HR(`The dry run's Job ${name} did not finish in time. Look at its pod, or raise externalResources.dryRunMinutes.`);
        }
        const log = (await logOf(api.client, job)) + timeoutLine(job);
        return { ok: stateOf(job) === "succeeded", log, losses: lossesIn(log) };
    }
    async prepare() {
        const name = (0,names/* jobName */.dZ)(this.site.key);
        const [job] = await Promise.all([this.find(JOBS, name), this.learnCredentials()]);
        if (job && stateOf(job) === "running") {
            throw new problem/* Failure */.HR(`The Job ${name} is running, though the table does not say so. Run this again when it has finished.`);
        }
        return this.outputsVersion();
    }
    start(launch, guard) {
        return this.replaceJob((0,names/* jobName */.dZ)(this.site.key), launch.id ?? "", launch, false, guard);
    }
    async wait(launch, until, guard) {
        const name = (0,names/* jobName */.dZ)(this.site.key);
        const isLaunched = (job) => launch.id === undefined || (0,identity/* annotationOf */.lW)(job, LAUNCH_ANNOTATION) === launch.id;
        const found = await this.find(JOBS, name);
        if (found && launch.id !== undefined && isLaunched(found) && !(await this.find(discovery/* SECRETS */.cW, name))) {
            await this.create(discovery/* SECRETS */.cW, inputSecretOf(found, await launch.input()), guard);
        }
        const job = await this.follow(name, until, () => Promise.resolve(void guard.check()));
        if (job === undefined)
            return { state: (await this.hasLeftOutputs(launch)) ? "succeeded" : "unknown" };
        const state = stateOf(job);
        if (state === "running")
            return { state };
        if (!isLaunched(job))
            return { state: "unknown" };
        if (state === "succeeded")
            return { state, seconds: secondsOf(job) };
        const log = await this.learnCredentials()
            .then(() => logOf(this.site.api.client, job))
            .catch(problem/* messageOf */.bD);
        return { state, log: log + timeoutLine(job) };
    }
    async outputs() {
        const secret = await this.find(discovery/* SECRETS */.cW, (0,names/* outputSecretName */.H)(this.site.key));
        return secret && decodedData(secret);
    }
    release(guard) {
        return this.remove(discovery/* SECRETS */.cW, (0,names/* outputSecretName */.H)(this.site.key), guard);
    }
    async hasLeftOutputs({ action, id, outputsBefore }) {
        return action === "Apply" && id !== undefined && !["", outputsBefore].includes(await this.outputsVersion());
    }
    async outputsVersion() {
        return (0,data_data/* digText */.Ez)(await this.find(discovery/* SECRETS */.cW, (0,names/* outputSecretName */.H)(this.site.key)), "metadata", "resourceVersion") ?? "";
    }
    async learnCredentials() {
        const { key, namespace, secrets } = this.site;
        const names = accountSecrets(key);
        const found = await Promise.all(names.map((name) => this.find(discovery/* SECRETS */.cW, name).catch((error) => ((0,api_error/* hasCode */.up)(error, 403) ? {} : Promise.reject(error)))));
        if (found[0] === undefined) {
            throw new problem/* Failure */.HR(`The workers' namespace ${namespace} has no Secret ${names[0]}. Create it, with the account's credentials.`);
        }
        const [file = {}, variables = {}] = found.map((secret) => decodedData(secret ?? {}));
        const keys = Object.values(file).flatMap((text) => [...text.matchAll(/(?:key|key_id|token) *= *(\S+)/gi)].map(([, value = ""]) => value));
        for (const value of [...keys, ...Object.values(variables)])
            secrets.add(value);
    }
    async replaceJob(name, id, work, isDryRun, guard) {
        const { key, module } = this.site;
        const outputsImage = module.outputs ? (0,decide/* imageOf */.dT)(module.outputs) : "";
        const input = await work.input();
        await this.remove(JOBS, name, guard);
        await this.remove(discovery/* SECRETS */.cW, name, guard);
        await this.create(JOBS, jobOf({ ...work, key, name, id, isDryRun, outputsImage }), guard);
        const job = await this.find(JOBS, name);
        if (job && (0,identity/* annotationOf */.lW)(job, LAUNCH_ANNOTATION) === id)
            await this.create(discovery/* SECRETS */.cW, inputSecretOf(job, input), guard);
    }
    async follow(name, until, whileRunning) {
        for (let delay = FIRST_POLL_MS;; delay = Math.min(delay * 1.2, LONGEST_POLL_MS)) {
            const job = await this.find(JOBS, name);
            if (job === undefined || stateOf(job) !== "running" || Date.now() >= until)
                return job;
            await whileRunning(job);
            await (0,promises_.setTimeout)(Math.min(delay, until - Date.now()));
        }
    }
    find(resource, name) {
        return this.site.api.client.find((0,discovery/* pathOf */.XM)(resource, this.site.namespace, name));
    }
    async create(resource, body, guard) {
        try {
            await this.site.api.client.send({ method: "POST", path: (0,discovery/* pathOf */.XM)(resource, this.site.namespace), body, guard });
        }
        catch (error) {
            if ((0,api_error/* hasCode */.up)(error, 403, 422) && resource === JOBS)
                throw new problem/* Failure */.HR(`The workers' cluster refuses the Job: ${error.status.message}`);
            if (!(0,api_error/* hasCode */.up)(error, 409))
                throw error;
        }
    }
    async remove(resource, name, guard) {
        const { api, namespace } = this.site;
        await (0,writes/* deleteObject */.XR)({ api, resource, id: { ...resource, namespace, name } }, () => true, "Background", guard);
    }
}

// EXTERNAL MODULE: ./src/report/diff.ts
var report_diff = __webpack_require__(20227);
// EXTERNAL MODULE: ./src/tofu/aws.ts
var tofu_aws = __webpack_require__(757);
// EXTERNAL MODULE: ./src/tofu/changes.ts
var changes = __webpack_require__(72961);
// EXTERNAL MODULE: ./src/tofu/module-files.ts
var module_files = __webpack_require__(47300);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/secret.ts
var secret = __webpack_require__(67492);
;// CONCATENATED MODULE: ./src/targets/modules/runners/local.ts










const STATE_PROFILE = "external-resources-state";
const STATE_KEYS = "SHARDGATE_STATE_KEYS";
const PROFILE_FILE = "shardgate-state.config";
function lossesOf(described) {
    return described.flatMap(({ change: { action, kind, name, namespace } }) => (0,engine_change/* destroys */.o8)(action) ? [{ action, kind, name, namespace }] : []);
}
function failureLog(error) {
    if (!(error instanceof problem/* Failure */.HR) || error instanceof problem/* NoCredentials */.eq)
        throw error;
    return error.problems.map(({ message }) => `Error: ${message}`).join("\n");
}
class LocalRunner {
    site;
    result = { state: "unknown" };
    constructor(site) {
        this.site = site;
    }
    async dryRun(work) {
        try {
            const [saved, workspace] = [await this.plan(work), await this.workspace()];
            const described = (0,changes/* describePlan */.df)(saved.plan);
            const lines = described.flatMap(({ change }) => [
                `${change.action} ${(0,engine_change/* subjectOf */.et)(change)}`,
                change.note,
                (0,report_diff/* diffOf */.n)(change),
            ]);
            const log = lines.filter(Boolean).join("\n") || "No changes.";
            return { ok: true, log, losses: lossesOf(described), plan: () => workspace.publicPlan(saved) };
        }
        catch (error) {
            return { ok: false, log: failureLog(error), losses: [] };
        }
    }
    async prepare() {
        await this.workspace();
        return "";
    }
    async start(launch, guard) {
        const started = Date.now();
        const minutes = launch.module.timeout_minutes;
        const timed = {
            check: () => {
                guard.check();
                if (Date.now() - started < minutes * 60_000)
                    return;
                throw new problem/* Failure */.HR(`It was stopped after ${minutes} minutes. Raise reconcile_timeout_minutes.`);
            },
        };
        try {
            const saved = await this.plan(launch, timed);
            if (launch.action === "Apply")
                await this.site.requireApproved(lossesOf((0,changes/* describePlan */.df)(saved.plan)));
            await (await this.workspace()).apply(saved, timed);
            this.result = { state: "succeeded", seconds: Math.round((Date.now() - started) / 1000) };
        }
        catch (error) {
            this.result = { state: "failed", log: failureLog(error) };
        }
    }
    wait() {
        return Promise.resolve(this.result);
    }
    async outputs() {
        const { outputs } = await (await this.workspace()).state();
        return outputs.size === 0
            ? undefined
            : Object.fromEntries([...outputs].map(([name, { value }]) => [name, (0,secret/* outputText */.jO)(value)]));
    }
    release() {
        return Promise.resolve();
    }
    async plan(work, guard) {
        const workspace = await this.workspace();
        const input = await work.input();
        workspace.setVariables({ input });
        workspace.conceal((0,modules_input/* secretsIn */.VY)((0,modules_input/* parseInput */.CU)(input)));
        return workspace.plan({ destroy: work.action === "Destroy", guard });
    }
    async stateLogin() {
        const { table, access, accounts } = this.site;
        if (table.access.account === access.account || table.access.token === null)
            return undefined;
        const { env, isAmbient } = await accounts.login(table.access);
        const keys = {
            Version: 1,
            AccessKeyId: env.AWS_ACCESS_KEY_ID,
            SecretAccessKey: env.AWS_SECRET_ACCESS_KEY,
            SessionToken: env.AWS_SESSION_TOKEN,
        };
        return isAmbient ? undefined : { [STATE_KEYS]: JSON.stringify(keys) };
    }
    workspace = (0,collections/* once */.Oo)(async () => {
        const { key, code, access, states, settings, tofu, accounts } = this.site;
        const [login, stateEnv] = await Promise.all([accounts.login(access), this.stateLogin()]);
        const [root] = code.folders;
        const files = (0,module_files/* contentsOf */.K)(code);
        const state = { bucket: states.bucket, region: states.region, key: (0,names/* stateKey */.bP)(key) };
        const profile = stateEnv && { profile: STATE_PROFILE, shared_config_files: [PROFILE_FILE] };
        const usesAws = files.some(([file, content]) => (0,module_files/* isCodeFile */.r)(file) && /"aws(?:_\w+)?"/.test(content.toString()));
        const aws = { ...(0,tofu_aws/* standInSettings */.N)(tofu.awsEndpoint), ...(login.isAmbient && { allowed_account_ids: [access.uid] }) };
        const override = {
            terraform: { backend: (0,tofu_aws/* s3Backend */.j)({ ...state, ...profile }, tofu.awsEndpoint) },
            ...(usesAws && { provider: { aws } }),
        };
        const project = {
            files: [
                ...files,
                [`${root}/shardgate_override.tf.json`, JSON.stringify(override)],
                [
                    `${root}/${PROFILE_FILE}`,
                    `[profile ${STATE_PROFILE}]\ncredential_process = printenv ${STATE_KEYS}\n`,
                ],
            ],
            root,
            env: { ...login.env, ...stateEnv },
            providers: root,
        };
        return tofu.open(project, settings);
    });
}

;// CONCATENATED MODULE: ./src/targets/modules/task.ts














const PROGRESS_MS = 30_000;
class Task {
    request;
    desired;
    toolbox;
    table;
    filled;
    wish;
    shown = [];
    storedSecrets = [];
    constructor(request, desired, toolbox, table, filled) {
        this.request = request;
        this.desired = desired;
        this.toolbox = toolbox;
        this.table = table;
        this.filled = filled;
        const { configuration: module, isOverridden } = desired.module;
        this.wish = { action: desired.action, hash: (0,json/* hashOf */.qQ)((filled ?? desired.input).data), module, isOverridden };
    }
    async refilled() {
        const { request, desired, toolbox, table, shown } = this;
        const filled = await (0,modules_input/* withSecrets */.a9)(desired.input, toolbox.clients.clusters.vault);
        if ((0,json/* sameJson */.Vk)(filled, this.filled))
            return this;
        return Object.assign(new Task(request, desired, toolbox, table, filled), { shown });
    }
    verdictOn(item) {
        return (0,decide/* decide */.LD)(item, this.wish, { now: Date.now(), attempts: this.request.settings.externalResources.attempts });
    }
    runner = (0,collections/* once */.Oo)(async () => {
        const { desired, toolbox, request, requireApproved } = this;
        const [{ code }, { access }, { settings }] = [desired.module, desired, request];
        if (code === null || access === null)
            return this.jobRunner();
        return new LocalRunner({ ...toolbox.clients, ...desired, code, access, settings, requireApproved });
    });
    async jobRunner() {
        const [{ key, module, workers }, { clusters, env, secrets }] = [this.desired, this.toolbox.clients];
        if (workers === null) {
            throw new problem/* Failure */.HR("A Job of this resource has not been collected. Restore workers_cluster and workers_namespace until it is.");
        }
        const { dryRunMinutes } = this.request.settings.externalResources;
        const api = await clusters.connect(workers.connection);
        return new KubernetesRunner({ key, module, api, namespace: workers.namespace, env, secrets, dryRunMinutes });
    }
    runnerOf(item) {
        const isLeftOver = !(0,modules_desired/* isFolder */.lQ)(item.module.image) && this.desired.module.code !== null;
        return isLeftOver ? this.jobRunner() : this.runner();
    }
    orderIn({ action, module, hash, input }) {
        const { vault } = this.toolbox.clients.clusters;
        const learn = (json) => {
            this.storedSecrets.push(...(0,modules_input/* secretsIn */.VY)((0,modules_input/* parseInput */.CU)(json)));
            return json;
        };
        return {
            action,
            module,
            hash,
            storedInput: learn(input),
            input: () => (0,modules_input/* storedWithSecrets */.X)(input, vault).then(learn),
        };
    }
    nextOrder(item) {
        const { action, hash, module } = this.wish;
        if (action === "Destroy" && item) {
            const isStored = !(0,modules_desired/* isFolder */.lQ)(item.module.image) && !(0,modules_desired/* isFolder */.lQ)(module.image);
            return this.orderIn({ ...item, action, module: isStored ? item.module : module });
        }
        const input = () => Promise.resolve((0,json/* sortedJson */.Is)(this.filled));
        return { action, module, hash, storedInput: (0,json/* sortedJson */.Is)(this.desired.input), input };
    }
    unapproved(late) {
        return (0,late_risks/* unapprovedRisks */.L)(this.request, this.shown, late);
    }
    requireApproved = async (losses) => {
        if (losses.length === 0)
            return;
        const filter = await this.logFilter();
        const changes = losses.map((loss) => lossChange(this.desired.key, filter.address(loss)));
        const subjects = (await this.unapproved(changes)).map(engine_change/* subjectOf */.et);
        if (subjects.length === 0)
            return;
        throw new problem/* Failure */.HR(`The module would delete or replace ${subjects.join(", ")}. If that is meant, add an approval for each to shardgate.yml, with the shard ${this.desired.key}.`);
    };
    secretBefore = (0,collections/* once */.Oo)(() => (0,outputs_stamped/* liveSecret */.PI)(this.toolbox.clients.clusters, this.desired.target).catch(() => undefined));
    async logFilter() {
        const outputs = decodedData((await this.secretBefore()) ?? {});
        const inputs = [...this.storedSecrets, ...(0,modules_input/* secretsIn */.VY)(this.filled ?? this.desired.input)];
        return new LogFilter(this.toolbox.clients.secrets, outputs, (0,json/* sortedJson */.Is)(this.desired.input), inputs);
    }
    say(message) {
        this.toolbox.clients.log(`${this.desired.key}: ${message}`);
    }
    async showingProgress(what, work) {
        const started = Date.now();
        const timer = setInterval(() => void this.say(`${what} for ${(0,words/* duration */.p0)(Date.now() - started)}`), PROGRESS_MS);
        try {
            return await work;
        }
        finally {
            clearInterval(timer);
        }
    }
}

;// CONCATENATED MODULE: ./src/targets/modules/plan.ts
















const TAKING_RISKS = {
    "nobody's": "the outputs overwrite a live Secret that no integration owns",
    foreign: "the outputs overwrite a live Secret of another installation of shardgate",
};
function obstacleToDryRun({ request, desired, filled }) {
    if (request.isObserved)
        return "the shard is only observed, so its module is not run";
    if (request.level === "read-only" && desired.module.code === null)
        return "a read-only check starts no Job";
    const isAwaited = (0,modules_desired/* prerequisitesOf */.Fw)(desired).some((need) => request.planned(need) === "create");
    return isAwaited || filled === undefined ? "what its module needs arrives with it" : undefined;
}
async function tryOut(task, item, verdict) {
    const { key, action } = task.desired;
    const isApply = action === "Apply";
    const isJudged = task.request.settings.policies.length > 0 && task.desired.module.code !== null;
    const isIdle = task.request.isApplying && !isJudged && (!isApply || verdict.launch === "new");
    if (!verdict.dryRun || isIdle)
        return { parts: [] };
    const unverified = obstacleToDryRun(task);
    if (unverified !== undefined)
        return { unverified, parts: [] };
    task.say("starting a dry run");
    const runner = await task.runner();
    const { ok, log, losses, plan } = await task.showingProgress("the dry run has gone on", runner.dryRun(task.nextOrder(item)));
    const filter = await task.logFilter();
    const error = ok ? undefined : `The module's dry run failed. ${filter.cause(log)}`;
    const parts = losses.map((loss) => (isApply ? lossChange : partDeletion)(key, filter.address(loss)));
    const note = unnamedLossesNote(unnamedLossesIn(log));
    return { log: filter.excerpt(log), error, note, parts, document: isJudged ? plan?.() : undefined };
}
function riskOfMoving({ states }, item) {
    const bucket = item && (0,data_data/* digText */.Ez)((0,modules_input/* parseInput */.CU)(item.input).provision, "module_provision_data", "tf_state_bucket");
    if (bucket === undefined || bucket === states.bucket)
        return undefined;
    return `its state is in the bucket ${bucket}, and the resource is made a second time unless that was copied to ${states.bucket}`;
}
function launchChange({ desired, filled = desired.input }, item, reason, { log, unverified }) {
    const before = item && { data: (0,modules_input/* shownData */.G7)((0,modules_input/* parseInput */.CU)(item.input).data, desired.input, filled), module: item.module };
    const change = runChange(desired, reason, before);
    return { ...change, log, unverified, risk: change.risk ?? riskOfMoving(desired, item) };
}
function leftOverNote({ action, timestamp }, first) {
    if (first === "collect")
        return `The ${action} that started at ${timestamp.slice(0, 19)}Z is collected.`;
    return first && "The outputs of its last run are delivered.";
}
async function takeOver(task) {
    const { key, action, module, target } = task.desired;
    const live = action === "Apply" && module.syncsOutputs ? await task.secretBefore() : undefined;
    const risk = live && TAKING_RISKS[(0,ownership/* ownershipOf */.VL)(live, { ...(0,outputs_stamped/* ownerOf */.bf)(key), installation: task.request.installation })];
    if (risk === undefined)
        return [];
    return (0,delivery/* compareSecrets */.j$)([], [target]).map((change) => ({ ...change, action: "update", after: undefined, risk }));
}
function policyInputOf({ request, desired }, after, subject) {
    const providers = !(0,json/* sameJson */.Vk)(request.before?.module.code, desired.module.code);
    return { subject, before: (0,plan_before/* planBefore */.t)(after, { providers, variables: true }), after };
}
async function planDesired(task, item) {
    const { key, module, action } = task.desired;
    const verdict = task.verdictOn(item);
    if (item && verdict.givenUp)
        return { ...target/* EMPTY_PLAN */.S0, errors: [{ subject: (0,engine_change/* subjectOf */.et)(about(key)), message: givenUpMessage(item) }] };
    const isWaiting = item && action === "Apply" && verdict.launch === undefined;
    const notes = [isWaiting ? laterVersionNote(item.module, module.configuration) : undefined].filter(collections/* isDefined */.O9);
    if (verdict.first === undefined && verdict.launch === undefined)
        return { ...target/* EMPTY_PLAN */.S0, notes };
    const trial = await tryOut(task, item, verdict);
    const run = verdict.launch
        ? launchChange(task, item, verdict.launch, trial)
        : { ...about(key), action: "update" };
    const own = { ...run, note: [item && leftOverNote(item, verdict.first), run.note].filter(collections/* isDefined */.O9).join(" ") };
    const cause = (0,engine_change/* subjectOf */.et)(own);
    const others = [...trial.parts, ...(await takeOver(task)).map((change) => ({ ...change, cause }))];
    task.shown = [own, ...others];
    const phase = action === "Destroy" ? "delete" : "settle";
    return {
        operations: [{ phase, step: { task, item }, changes: task.shown }],
        policyInputs: trial.document && [policyInputOf(task, trial.document, cause)],
        errors: trial.error === undefined ? [] : [{ subject: cause, message: trial.error }],
        notes: [...notes, trial.note].filter(collections/* isDefined */.O9),
    };
}
async function planRemoved({ key, previous }, toolbox) {
    const item = previous && (await (await toolbox.table(modules_desired/* tableAddress */.pC.parse(previous.connection))).get(key));
    return item === undefined || item.status === "NOT_EXISTS"
        ? target/* EMPTY_PLAN */.S0
        : { ...target/* EMPTY_PLAN */.S0, errors: [{ message: (0,modules_desired/* droppedMessage */.uC)(key) }] };
}
async function fill({ key, input }, request, toolbox) {
    try {
        return await (0,modules_input/* withSecrets */.a9)(input, toolbox.clients.clusters.vault);
    }
    catch (error) {
        const actions = (0,modules_desired/* foundationsOf */.aK)(key, input.data).map((foundation) => request.planned((0,modules_desired/* claimFor */.sI)(foundation)));
        if (error instanceof lookup/* ValueMissing */.EQ && (actions.includes("create") || actions.includes("update")))
            return undefined;
        throw error;
    }
}
async function plan(request, toolbox) {
    if (request.desired === undefined)
        return planRemoved(request, toolbox);
    const table = await toolbox.table(request.desired.table);
    const item = await table.get(request.key);
    const desired = asMade(request.desired, request.before, item);
    const task = new Task(request, desired, toolbox, table, await fill(desired, request, toolbox));
    const planned = await planDesired(task, item);
    return desired === request.desired ? planned : { ...planned, notes: [...planned.notes, FORMER_INPUT] };
}

// EXTERNAL MODULE: ./src/targets/modules/item.ts
var modules_item = __webpack_require__(40097);
// EXTERNAL MODULE: ./src/targets/modules/requests.ts
var requests = __webpack_require__(91992);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/secrets/reference.ts
var reference = __webpack_require__(6848);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/steps.ts + 1 modules
var apply_steps = __webpack_require__(27786);
;// CONCATENATED MODULE: ./src/targets/modules/synchronise.ts











const VAULT_MARK = "__vault__:";
const outputReference = reference/* secretReference */.QO
    .extend({ q_format: reference/* secretReference */.QO.shape.format, version: coerce/* number */.ai().nullish() })
    .transform(({ q_format, ...reference }) => ({ ...reference, format: q_format ?? reference.format }));
async function resolved(outputs, vault) {
    const resolve = async ([name, value]) => {
        if (!value.startsWith(VAULT_MARK))
            return [(0,secret/* outputKey */.zi)(name), value];
        const reference = outputReference.safeParse((0,json/* parseJson */.qF)(value.slice(VAULT_MARK.length))).data;
        if (reference)
            return [(0,secret/* outputKey */.zi)(name), (0,secret/* outputText */.jO)(await vault.field(reference))];
        throw new problem/* Failure */.HR(`The output ${name} starts with ${VAULT_MARK}, but no path and field follow. Correct the module.`);
    };
    return Object.fromEntries(await Promise.all(Object.entries(outputs).map(resolve)));
}
class Synchronisation {
    task;
    item;
    guard;
    note;
    constructor(task, item, guard, note) {
        this.task = task;
        this.item = item;
        this.guard = guard;
        this.note = note;
    }
    async run() {
        const { task, guard } = this;
        const runner = await task.runnerOf(this.item);
        if (this.item.progress?.delivery !== "done") {
            const outputs = await runner.outputs();
            if (outputs)
                await this.deliver(outputs);
            else if (this.item.progress?.reason === "no-outputs" && (await task.secretBefore())) {
                this.note("The module gave no outputs in two runs, so the Secret stays as it is.");
            }
            else
                return false;
            await this.record({ delivery: "done" });
        }
        await runner.release(guard);
        await this.record({ attempts: 0 }, "CREATED");
        return true;
    }
    async deliver(outputs) {
        const { vault } = this.task.toolbox.clients.clusters;
        const stamped = {
            outputs: await resolved(outputs, vault),
            updatedAt: new Date().toISOString().replace(/\.\d+/, ""),
        };
        const hasWritten = await this.toCluster(stamped);
        const paths = this.task.desired.vaultPaths;
        const copies = await (0,outputs_stamped/* readCopies */.QX)(vault, paths);
        for (const [i, path] of paths.entries()) {
            const copy = copies.find((one) => one.path === path);
            if (copy ? (0,data_data/* same */.FB)(copy.outputs, stamped.outputs) && !hasWritten : i > 0)
                continue;
            await vault.write(path, { ...stamped.outputs, [qontract_hash/* UPDATED_AT */.im]: stamped.updatedAt }, this.guard);
        }
    }
    async toCluster(stamped) {
        const { task, guard } = this;
        const { clusters } = task.toolbox.clients;
        const { target } = task.desired;
        const subject = (0,delivery/* secretSubject */.j0)(target);
        const attempted = new Set(this.item.progress?.delivery === "restarts-owed" ? [subject] : []);
        const plan = await (0,outputs_stamped/* planLocked */.qs)({ ...task.request, attempted, planned: () => undefined }, clusters, target, stamped);
        if (plan.errors.length > 0)
            throw new problem/* Failure */.HR(plan.errors);
        const [held] = await task.unapproved(plan.changes.map(({ change }) => change));
        if (held)
            throw new problem/* Failure */.HR(`${subject} was not written: ${held.risk ?? ""}. Plan again, and approve it.`);
        plan.notes.forEach(this.note);
        const [writes = [], restarts = []] = [false, true].map((isRestart) => plan.changes.map(({ step }) => step).filter(({ verb }) => (verb === "patch") === isRestart));
        if (restarts.length > 0)
            await this.record({ delivery: "restarts-owed" });
        for (const steps of [writes, restarts, plan.chores?.map(({ step }) => step) ?? []]) {
            const errors = await (0,apply_steps/* applySteps */.G)(steps, clusters, guard);
            if (errors.length > 0)
                throw new problem/* Failure */.HR(errors);
        }
        await this.record({ delivery: "open" });
        return writes.length > 0;
    }
    async record(change, status = this.item.status) {
        const { item } = this;
        const before = item.progress ?? modules_item/* NO_PROGRESS */.cf;
        const progress = { ...before, ...change };
        if (status === item.status && progress.delivery === before.delivery)
            return;
        this.item = await this.task.table.put(item, { ...item, status, progress }, this.guard);
    }
}

;// CONCATENATED MODULE: ./src/targets/modules/reconcile.ts







const LAUNCHES_IN_A_RUN = 2;
class Reconciliation {
    task;
    until;
    guard;
    note;
    launches = 0;
    lastFailure = "";
    constructor(task, until, guard, note) {
        this.task = task;
        this.until = until;
        this.guard = guard;
        this.note = note;
    }
    async run() {
        const { task } = this;
        for (;;) {
            const item = await task.table.get(task.desired.key);
            const { first, launch, givenUp } = task.verdictOn(item);
            const reason = launch === "drift" && this.launches > 0 ? undefined : launch;
            if (item && givenUp)
                throw new problem/* Failure */.HR(`${this.lastFailure}${givenUpMessage(item)}`);
            if (item && first === "collect") {
                if (!(await this.collect(item)))
                    return false;
            }
            else if (item && first === "synchronise")
                await this.synchronise(item, reason);
            else if (reason !== undefined)
                await this.launch(item, reason);
            else
                return true;
        }
    }
    launchIn(item) {
        const { progress, timestamp } = item;
        return { ...this.task.orderIn(item), id: progress && timestamp, outputsBefore: progress?.outputs_before ?? "" };
    }
    async launch(previous, reason) {
        const { task, guard } = this;
        if (this.launches++ === LAUNCHES_IN_A_RUN)
            throw new problem/* Failure */.HR(`${this.lastFailure}The next run tries again.`);
        const [runner, order] = [await task.runner(), task.nextOrder(previous)];
        const { action, hash, module, storedInput: input } = order;
        const before = previous?.progress ?? modules_item/* NO_PROGRESS */.cf;
        const isRetry = reason === "error" || reason === "no-outputs";
        const progress = {
            ...before,
            reason,
            attempts: (previous && isRetry ? (0,decide/* attemptsAt */.Iw)(previous, task.wish) : 0) + 1,
            outputs_before: await runner.prepare(),
            delivery: before.delivery === "done" ? "open" : before.delivery,
            runs: before.runs + 1,
        };
        const status = action === "Apply" ? "IN_PROGRESS" : "DELETE_IN_PROGRESS";
        const intent = {
            key: task.desired.key,
            status,
            timestamp: (0,modules_item/* timestampNow */.z1)(),
            action,
            hash,
            input,
            module,
            progress,
        };
        await task.table.put(previous, intent, guard);
        task.say(`starting ${action}, because ${REASONS[reason]}`);
        await task.showingProgress(`${action} has gone on`, runner.start({ ...this.launchIn(intent), ...order }, guard));
    }
    async collect(item) {
        const { task, guard } = this;
        const runner = await task.runnerOf(item);
        const result = await task.showingProgress(`waiting for ${item.action}`, runner.wait(this.launchIn(item), this.until, guard));
        if (result.state === "running") {
            this.note(`Its ${item.action} is still running. A later run collects it.`);
            return false;
        }
        await this.tell(item, result);
        if (item.action === "Destroy" && result.state === "succeeded") {
            await runner.release(guard);
            await task.table.remove(item, guard);
            return true;
        }
        if (item.action === "Apply")
            await (0,requests/* requestDependants */.k)(task.table, item.key, guard);
        await task.table.put(item, this.after(item, result), guard);
        return true;
    }
    after(item, result) {
        const before = item.progress ?? modules_item/* NO_PROGRESS */.cf;
        const ended = (status, change) => ({
            ...item,
            status,
            timestamp: (0,modules_item/* timestampNow */.z1)(),
            progress: { ...before, ...change },
        });
        if (result.state !== "succeeded")
            return ended("ERROR", { errors: before.errors + 1 });
        const seconds = result.seconds ?? before.seconds;
        return this.task.desired.module.syncsOutputs
            ? ended("PENDING_SECRET_SYNC", { seconds })
            : ended("CREATED", { seconds, attempts: 0 });
    }
    async tell({ action }, result) {
        const { task } = this;
        if (result.state === "succeeded") {
            task.say(`${action} succeeded${result.seconds === undefined ? "" : ` in ${(0,words/* duration */.p0)(result.seconds * 1000)}`}`);
        }
        else if (result.state === "failed") {
            const filter = await task.logFilter();
            this.lastFailure = `The module's ${action} failed. ${filter.cause(result.log).replace(/\.?$/, ".")} `;
            task.say(`${action} failed:\n${filter.excerpt(result.log)}`);
        }
        else {
            this.lastFailure = `The module's ${action} left no result. `;
            task.say(`${action} left no result`);
        }
    }
    async synchronise(item, next) {
        const { task } = this;
        let isDelivered = false;
        try {
            isDelivered = await new Synchronisation(task, item, this.guard, this.note).run();
        }
        catch (error) {
            if (next === undefined)
                throw error;
        }
        if (isDelivered)
            return;
        this.lastFailure = "The module left no outputs for the Secret. If it has none, turn outputs_secret_sync off. ";
        const isExhausted = (0,decide/* attemptsAt */.Iw)(item, task.wish) >= task.request.settings.externalResources.attempts;
        if (next === undefined && isExhausted)
            throw new problem/* Failure */.HR(`${this.lastFailure}${givenUpMessage(item)}`);
        await this.launch(await task.table.get(item.key), next ?? "no-outputs");
    }
}

;// CONCATENATED MODULE: ./src/targets/modules/target.ts










class Postponed extends problem/* Failure */.HR {
}
class Schedule {
    entries = new Map();
    dependants = new Map();
    async carryOut(assignment, guard, note) {
        const { key, action, input } = assignment.task.desired;
        const stored = (0,modules_input/* parseInput */.CU)(assignment.item?.input ?? "{}");
        const foundations = [input, stored].flatMap(({ data }) => (0,modules_desired/* foundationsOf */.aK)(key, data));
        const work = (0,promises_.setImmediate)().then(() => this.reconcile(assignment, guard, note));
        this.entries.set(key, { isDestroyed: action === "Destroy", foundations, done: work.catch(() => false) });
        for (const foundation of foundations)
            (0,collections/* remember */.kY)(this.dependants, foundation, () => new Set()).add(key);
        return work.then(() => [], (error) => {
            const facts = { subject: (0,engine_change/* subjectOf */.et)(about(key)), ...(error instanceof Postponed && { isUnfinished: true }) };
            return (0,problem/* problemsOf */.GW)(error).map((problem) => ({ ...facts, ...problem }));
        });
    }
    awaitedBy(key) {
        const own = this.entries.get(key);
        return (0,collections/* distinct */.dM)((own?.isDestroyed ? this.dependants.get(key) : own?.foundations) ?? []).flatMap((other) => {
            const entry = this.entries.get(other);
            return entry && (own?.isDestroyed || !entry.isDestroyed) ? [[other, entry]] : [];
        });
    }
    async reconcile({ task, item }, guard, note) {
        const waitMs = task.request.settings.externalResources.waitMinutes * 60_000;
        const until = Date.now() + waitMs;
        for (const [other, { done }] of this.awaitedBy(task.desired.key)) {
            const isDone = await Promise.race([done, (0,promises_.setTimeout)(Math.max(0, until - Date.now()), false, { ref: false })]);
            if (isDone)
                continue;
            const message = `Not started: it waits for ${other}. A later run starts it.`;
            if (item === undefined || task.desired.action === "Destroy") {
                note(message);
                return false;
            }
            if (task.filled === undefined)
                throw new Postponed(message);
        }
        const current = await task.refilled();
        if (current !== task && item !== undefined)
            throw new Postponed("Not started: the outputs that it reads have just changed. A later run plans it with them.");
        return new Reconciliation(current, until, guard, note).run();
    }
}
function modulesTarget(toolbox) {
    const schedule = new Schedule();
    return {
        isMostlyWaiting: true,
        show: ({ action, module, input }) => [{ action, module: (0,decide/* imageOf */.dT)(module.configuration), ...input }],
        compare: compare,
        policyInputName: "Terraform plan",
        plan: (request) => plan(request, toolbox),
        apply: ([assignment], guard, { note }) => assignment ? schedule.carryOut(assignment, guard, note) : Promise.resolve([]),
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

/***/ 28023:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ Origins; },
/* harmony export */   L: function() { return /* binding */ IDENTIFYING; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);
/* harmony import */ var _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25499);





const IDENTIFYING = /^(?:id|arn|name|address|endpoint|port|tags_all)$/;
function referencesIn(expression) {
    if (Array.isArray(expression))
        return expression.flatMap(referencesIn);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(expression))
        return [];
    if (!("references" in expression || "constant_value" in expression))
        return Object.values(expression).flatMap(referencesIn);
    const all = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(expression, "references").filter((one) => typeof one === "string");
    return all.filter((one, i) => ![".", "["].some((next) => all[i - 1]?.startsWith(one + next))).map(_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN);
}
function topModuleOf(address) {
    return /^module\.[\w-]+/.exec(address)?.[0] ?? "";
}
const ANY_TEXT = { isIn: () => true };
function marksFor(value, texts) {
    const holds = (text) => texts.some((one) => one.isIn(text));
    if (Array.isArray(value))
        return value.map((item) => marksFor(item, texts));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value))
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, true).some(holds);
    const entries = Object.entries(value);
    return (entries.some(([key]) => key.length > 3 && holds(key)) ||
        Object.fromEntries(entries.map(([key, item]) => [key, marksFor(item, texts)])));
}
function sidesHolding(secrets, { before, after }) {
    const marks = [before, after].map((value) => marksFor(value, [secrets])).filter(_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ);
    return marks.flatMap((one) => [before, after].map((value) => ({ value, marks: one })));
}
function partsOf(texts) {
    return new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$(texts.flatMap((text) => (/^[{[]/.test(text) ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text), true) : [])));
}
class Origins {
    blocks = new Map();
    scopes = new Map();
    prior;
    sides;
    instances;
    texts = new Map();
    answers = new Map();
    constructor(plan, given) {
        const root = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(plan.configuration, "root_module");
        this.read({ prefix: "", module: root });
        const prior = (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .priorResources */ ._Y)(plan);
        this.prior = new Map(prior.map((one) => [one.address, one]));
        const sides = [
            ...prior.map(({ address, values, sensitive_values }) => ({ address, value: values, marks: sensitive_values })),
            ...plan.resource_changes.flatMap(({ address, change }) => [
                { address, value: change.before, marks: change.before_sensitive },
                { address, value: change.after, marks: change.after_sensitive },
                ...(given ? sidesHolding(given, change).map((side) => ({ address, ...side })) : []),
            ]),
        ];
        this.sides = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sides, ({ address }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address));
        this.instances = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sides, ({ address }) => address);
        for (const { address, value, marks } of sides)
            this.textsOf(address).add((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
        const variable = (name) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(plan.variables, name, "value"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(root, "variables", name, "sensitive"));
        this.textsOf("").add(Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(root, "variables")).flatMap(variable));
        for (const [name, call] of Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(root, "module_calls"))) {
            const used = referencesIn((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(call, "expressions")).filter((one) => one.startsWith("var."));
            this.textsOf(`module.${name}`).add(used.flatMap((one) => variable(one.split(".")[1] ?? "")));
        }
    }
    marksOf({ address, change }) {
        const name = (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address);
        const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
        const own = [...(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(before, before_sensitive), ...(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(after, after_sensitive)];
        const texts = [this.textsOf(address), partsOf(own)];
        const attributes = Object.keys({ ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(before), ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(after) });
        const differs = (key) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after_unknown, key)) || !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .same */ .FB)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(before, key), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after, key));
        const hasNewSecret = attributes.some((key) => this.isMarkedAt(name, key) && differs(key));
        const isHidden = (key) => {
            if (this.expressionOf(name, key) !== undefined)
                return this.isDerived(name, key, this.prior.get(address));
            const isRecomputed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(before) && (hasNewSecret || (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after_unknown, key)));
            return isRecomputed && this.carries(name, key);
        };
        const isLiteral = (key) => {
            const expression = this.expressionOf(name, key);
            return expression !== undefined && referencesIn(expression).length === 0;
        };
        const byAttribute = (mark) => Object.fromEntries(attributes.map((key) => [key, mark(key)]));
        return [
            byAttribute(isHidden),
            byAttribute((key) => differs(key) && marksFor((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(before, key), texts)),
            byAttribute((key) => !isLiteral(key) && marksFor((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after, key), texts)),
        ];
    }
    secretsOf(address, more, known) {
        const [name, prior] = [(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address), this.prior.get(address)];
        const sides = [...(this.instances.get(address) ?? []), ...more];
        const own = sides.flatMap(({ value, marks }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
        const texts = [this.textsOf(address), new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$(own), partsOf(own), known];
        const isTainted = !this.blocks.has(name) && [name, ...(prior?.depends_on ?? [])].some((one) => this.hasCopy(one));
        const markOf = (value, key) => {
            const isGiven = this.expressionOf(name, key) !== undefined;
            if (isGiven && this.isDerived(name, key, prior))
                return true;
            const isComputed = !isGiven && prior !== undefined && this.carries(name, key);
            return marksFor(value, isComputed || (isTainted && !IDENTIFYING.test(key)) ? [ANY_TEXT] : texts);
        };
        return sides.flatMap(({ value, marks }) => [
            marks,
            Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(value)).map(([key, item]) => [key, markOf(item, key)])),
        ]);
    }
    read(scope) {
        const { prefix, module } = scope;
        this.scopes.set(prefix, scope);
        for (const resource of (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(module, "resources")) {
            const block = { scope, expressions: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(resource, "expressions") };
            this.blocks.set(prefix + ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(resource, "address") ?? ""), block);
        }
        for (const [name, call] of Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(module, "module_calls"))) {
            const given = { from: scope, expressions: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(call, "expressions") };
            this.read({ prefix: `${prefix}module.${name}.`, module: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(call, "module"), call: given });
        }
    }
    textsOf(address) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.texts, topModuleOf(address), () => new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$());
    }
    expressionOf(block, attribute) {
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(this.blocks.get(block)?.expressions, attribute);
    }
    isMarkedAt(block, attribute) {
        return this.ask(`marked ${block} ${attribute}`, () => (this.sides.get(block) ?? []).some(({ marks }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(marks, attribute))));
    }
    ask(question, answer) {
        if (!this.answers.has(question))
            this.answers.set(question, false).set(question, answer());
        return this.answers.get(question) === true;
    }
    takesSecret(block) {
        return this.ask(`takes ${block}`, () => Object.keys(this.blocks.get(block)?.expressions ?? {}).some((key) => this.isMarkedAt(block, key) || this.isDerived(block, key)));
    }
    carries(block, attribute) {
        if (attribute === undefined)
            return this.takesSecret(block);
        if (this.expressionOf(block, attribute) !== undefined)
            return this.isDerived(block, attribute);
        return !IDENTIFYING.test(attribute) && this.takesSecret(block);
    }
    hasCopy(block) {
        return this.ask(`copies ${block}`, () => (this.sides.get(block) ?? []).some(({ value, marks }) => {
            const own = new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
            const isComputed = (key) => this.expressionOf(block, key) === undefined && !(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(marks, key));
            return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(value)).some(([key, item]) => isComputed(key) && (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(marksFor(item, [own])));
        }));
    }
    isDerived(block, attribute, prior) {
        const scope = this.blocks.get(block)?.scope;
        if (scope === undefined)
            return false;
        const expression = this.expressionOf(block, attribute);
        const isOpaque = referencesIn(expression).some((one) => /^(?:local|each)\./.test(one));
        if (isOpaque && prior?.depends_on.some((other) => this.hasCopy(other)))
            return true;
        return this.ask(`derived ${block} ${attribute}`, () => this.usesCarrier(scope, expression));
    }
    usesCarrier(scope, expression) {
        return referencesIn(expression).some((reference) => this.ask(`uses ${scope.prefix}${reference}`, () => {
            const steps = reference.split(".");
            const [first, name = "", output] = steps;
            if (first === "var")
                return !!scope.call && this.usesCarrier(scope.call.from, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(scope.call.expressions, name));
            if (first === "module") {
                const inner = this.scopes.get(`${scope.prefix}module.${name}.`);
                const outputs = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(inner?.module, "outputs")).filter(([key]) => key === (output ?? key));
                return !!inner && outputs.some(([, one]) => this.usesCarrier(inner, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(one, "expression")));
            }
            const length = first === "data" ? 3 : 2;
            return this.carries(scope.prefix + steps.slice(0, length).join("."), steps[length]);
        }));
    }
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

/***/ 10609:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: function() { return /* binding */ isChanging; },
/* harmony export */   VN: function() { return /* binding */ blockOf; },
/* harmony export */   _Y: function() { return /* binding */ priorResources; },
/* harmony export */   bl: function() { return /* binding */ sensitiveTexts; },
/* harmony export */   hu: function() { return /* binding */ plannedOutputs; },
/* harmony export */   oj: function() { return /* binding */ itemMarks; },
/* harmony export */   rZ: function() { return /* binding */ isMarked; },
/* harmony export */   xH: function() { return /* binding */ planShape; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);



const change = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    before: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after_unknown: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    before_sensitive: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after_sensitive: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    replace_paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]))).default([]),
    importing: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({}).nullish(),
});
const resourceChange = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    module_address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    action_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    change,
});
const planShape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(resourceChange).default([]),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), change).default({}),
    variables: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    configuration: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    prior_state: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
});
const priorResource = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    values: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    sensitive_values: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    depends_on: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
});
function priorResources({ prior_state }) {
    const within = (module) => [
        ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(module, "resources").flatMap((one) => priorResource.safeParse(one).data ?? []),
        ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(module, "child_modules").flatMap(within),
    ];
    return within((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(prior_state, "values", "root_module"));
}
function blockOf(address) {
    return address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
}
function isChanging({ mode, change: { actions, importing }, previous_address }) {
    return mode === "managed" && (!actions.includes("no-op") || previous_address !== undefined || !!importing);
}
function sensitiveTexts(value, marks) {
    if (typeof value === "string")
        return marks === true ? [value] : [];
    if (typeof value === "number")
        return sensitiveTexts(String(value), marks);
    if (value instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .Numeral */ .pm)
        return sensitiveTexts(value.text, marks);
    if (!marks)
        return [];
    const parts = Array.isArray(value) ? [...value.entries()] : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) ? Object.entries(value) : [];
    return parts.flatMap(([step, part]) => sensitiveTexts(part, marks === true || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(marks, step)));
}
function isMarked(marks) {
    return marks === true || (Array.isArray(marks) ? marks : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(marks) ? Object.values(marks) : []).some(isMarked);
}
function itemMarks(marks) {
    return marks.flatMap((one) => (Array.isArray(one) ? one.filter(isMarked) : []));
}
function plannedOutputs({ output_changes }) {
    return new Map(Object.entries(output_changes)
        .filter(([, { after, after_unknown }]) => (after ?? null) !== null || isMarked(after_unknown))
        .map(([name, { after, after_unknown }]) => [name, isMarked(after_unknown) ? undefined : after]));
}


/***/ }),

/***/ 25499:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ SecretTexts; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37554);


const LONGEST = 200;
const SHORTEST_PART = 5;
const DIGESTS = ["md5", "sha1", "sha256", "sha512"];
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const digests = DIGESTS.map((name) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name).update(bytes).digest());
    const encoded = [bytes, ...digests].flatMap((one) => [one.toString("hex"), one.toString("base64")]);
    const escaped = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
    return [secret.trim(), ...escaped, ...encoded.filter(({ length }) => length >= 4)];
}
function patternOf(form) {
    const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (/^\d{3,}$/.test(form))
        return `(?<!\\d)${literal}(?!\\d)`;
    return form.length < SHORTEST_PART ? `(?<![a-z0-9])${literal}(?![a-z0-9])` : literal;
}
class SecretTexts {
    secrets = new Set();
    long = new Set();
    pattern;
    constructor(secrets = []) {
        this.add(secrets);
    }
    add(secrets) {
        for (const secret of secrets) {
            if (secret.length > LONGEST)
                this.long.add(secret);
            if (/[\p{L}\p{N}]|\S{3}/u.test(secret))
                this.secrets.add(secret);
        }
        this.pattern = undefined;
    }
    isIn(text) {
        return [...this.long].some((secret) => text.includes(secret)) || this.redact(text) !== text;
    }
    redact(text) {
        if (this.secrets.size === 0)
            return text;
        if (this.pattern === undefined) {
            const forms = [...new Set([...this.secrets].flatMap(formsOf))].filter(({ length }) => length <= LONGEST);
            const longestFirst = forms.sort((a, b) => b.length - a.length);
            this.pattern = new RegExp([_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG, ...longestFirst].map(patternOf).join("|"), "gi");
        }
        return text.replace(this.pattern, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG);
    }
}


/***/ }),

/***/ 24058:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ mapValues; },
/* harmony export */   j: function() { return /* binding */ only; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

function only(section, ...keys) {
    return Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(section)).filter(([key]) => keys.includes(key)));
}
function mapValues(section, change) {
    return Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(section)).map(([key, value]) => [key, change(value, key)]));
}


/***/ })

};
;