"use strict";
exports.id = 5846;
exports.ids = [5846];
exports.modules = {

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

/***/ 25846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   restoreTarget: function() { return /* binding */ restoreTarget; }
/* harmony export */ });
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36681);
/* harmony import */ var _kubernetes_apply_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27786);
/* harmony import */ var _kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37816);
/* harmony import */ var _kubernetes_outputs_secret_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67492);
/* harmony import */ var _kubernetes_outputs_stamped_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26808);
/* harmony import */ var _kubernetes_plan_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3616);






async function plan(request, clusters) {
    const { desired } = request;
    if (desired === undefined)
        return _engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0;
    const newest = (await (0,_kubernetes_outputs_stamped_js__WEBPACK_IMPORTED_MODULE_4__/* .readCopies */ .QX)(clusters.vault, desired.vaultPaths)).at(-1);
    if (newest === undefined)
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, notes: ["Vault has no copy of its outputs yet, so there is nothing to restore."] };
    return (0,_kubernetes_plan_context_js__WEBPACK_IMPORTED_MODULE_5__/* .toPlan */ .DC)(await (0,_kubernetes_outputs_stamped_js__WEBPACK_IMPORTED_MODULE_4__/* .planLocked */ .qs)(request, clusters, desired.target, newest));
}
function restoreTarget(clusters) {
    return {
        show: ({ target }) => [(0,_kubernetes_outputs_secret_js__WEBPACK_IMPORTED_MODULE_3__/* .publicSecret */ .YJ)(target)],
        compare: (before, after) => (0,_kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__/* .compareSecrets */ .j$)(before ? [before.target] : [], after ? [after.target] : []).filter(({ action }) => action !== "delete"),
        documents: (before, after) => (0,_kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__/* .secretDocuments */ .xc)(before ? [before.target] : [], [after.target]),
        plan: (request) => plan(request, clusters),
        apply: (steps, guard) => (0,_kubernetes_apply_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .applySteps */ .G)(steps, clusters, guard),
    };
}


/***/ })

};
;