"use strict";
exports.id = 3245;
exports.ids = [3245];
exports.modules = {

/***/ 43245:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shardOf: function() { return /* binding */ shardOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _targets_kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37816);
/* harmony import */ var _targets_kubernetes_outputs_secret_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67492);
/* harmony import */ var _targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95257);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78993);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4053);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8725);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87602);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68067);












function claimsOf({ resource, entry }, state) {
    const place = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSite */ .Uw)((0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_5__/* .siteOf */ .zU)(resource));
    const blocks = Object.keys((0,_entries_js__WEBPACK_IMPORTED_MODULE_9__/* .bodiesOf */ .AV)(entry)).map((address) => ({
        id: `${state}|${address}`,
        subject: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)((0,_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOfBlock */ .k9)(address)),
        place,
        tentative: true,
    }));
    if (!(0,_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .hasSecret */ .TA)(entry))
        return blocks;
    return [...blocks, { id: (0,_targets_kubernetes_outputs_secret_js__WEBPACK_IMPORTED_MODULE_3__/* .secretClaim */ .ru)(entry.target), subject: (0,_targets_kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__/* .secretSubject */ .j0)(entry.target), place }];
}
function needlessEscapes({ resource, entry }) {
    if (!/\\\\u0024\\\\u0024(?:\\"\})?\{/.test(JSON.stringify(entry.blocks)))
        return [];
    return [
        (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAtSite */ .I2)((0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_5__/* .siteOf */ .zU)(resource), "Text reaches AWS as it is written, $${ included. Write ${ if that is meant."),
    ];
}
async function shardOf(reader, key) {
    const [source, twin] = reader.bundle.named(_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_6__/* .AWS_ACCOUNT */ .su.schema, key);
    if (source === undefined)
        return undefined;
    const file = reader.load(source, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_6__/* .AWS_ACCOUNT */ .su);
    if (twin !== undefined) {
        const message = `AWS account ${key} is also defined in ${source}. Keep one of the two files.`;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(reader.load(twin, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_6__/* .AWS_ACCOUNT */ .su).source, ["name"], message));
    }
    const { disable, enableDeletion, deletionApprovals, deleteKeys } = file.value;
    if (disable?.integrations.some(_account_js__WEBPACK_IMPORTED_MODULE_8__/* .isThisIntegration */ .tu)) {
        return { source, errors: [], disabled: `Left alone: AWS account ${key} disables ${_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_}.` };
    }
    const errors = [];
    const [account, resources] = [(0,_account_js__WEBPACK_IMPORTED_MODULE_8__/* .accountOf */ .XP)(reader, file), (0,_entries_js__WEBPACK_IMPORTED_MODULE_9__/* .resourcesOf */ .F3)(reader, source, errors)];
    const isIdle = account.state === null && resources.length === 0 && errors.length === 0;
    const allowsDeletions = enableDeletion || deletionApprovals.length > 0;
    if (isIdle && (account.access.token === null || !allowsDeletions))
        return undefined;
    if (account.state === null && account.access.token === null) {
        const message = `AWS account ${key} has no place for its state. Give it a terraformState with a key for ${_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_}.`;
        errors.push((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(file.source, ["terraformState"], message));
    }
    const built = await (0,_entries_js__WEBPACK_IMPORTED_MODULE_9__/* .buildEntries */ .Be)(reader, source, account, resources, errors);
    const clusters = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(built, ({ entry }) => entry.target.connection.cluster).map(({ resource }) => (0,_placement_js__WEBPACK_IMPORTED_MODULE_7__/* .clusterOf */ .es)(reader, resource.namespace));
    const desired = {
        account,
        defaultTags: (0,_account_js__WEBPACK_IMPORTED_MODULE_8__/* .providerTags */ .$h)(reader, file),
        entries: built.map(({ entry }) => entry),
        deletions: {
            isEnabled: enableDeletion,
            approvals: deletionApprovals,
            leftToV2: enableDeletion ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_9__/* .v2Prefixes */ .jd)(reader, source) : [],
        },
        deleteKeys,
        pausedClusters: clusters.filter((cluster) => (0,_placement_js__WEBPACK_IMPORTED_MODULE_7__/* .disables */ .kH)(reader, cluster, _targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_)).map(({ value }) => value.name),
    };
    if (isIdle)
        return { source, desired, errors, footprint: { connection: account, items: [] } };
    const state = (0,_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .stateClaim */ .m7)(account);
    const place = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOfSite */ .Uw)({ source: file.source, path: ["terraformState"] });
    const targets = (0,_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsOf */ .Fj)(desired);
    return {
        source,
        desired,
        errors,
        warnings: built.flatMap((one) => [...one.warnings, ...needlessEscapes(one)]),
        claims: [{ id: state, subject: "The Terraform state", place }, ...built.flatMap((one) => claimsOf(one, state))],
        needs: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(targets.map(_targets_kubernetes_outputs_secret_js__WEBPACK_IMPORTED_MODULE_3__/* .namespaceNeed */ .aA)),
        footprint: { connection: account, items: [state, ...(0,_targets_kubernetes_outputs_delivery_js__WEBPACK_IMPORTED_MODULE_2__/* .secretItems */ .vk)(targets)] },
    };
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


/***/ })

};
;