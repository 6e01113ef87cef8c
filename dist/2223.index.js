"use strict";
exports.id = 2223;
exports.ids = [2223];
exports.modules = {

/***/ 27786:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: function() { return /* binding */ applySteps; },
  O: function() { return /* binding */ refusalOf; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var errors_problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/objects/health.ts
var health = __webpack_require__(99773);
// EXTERNAL MODULE: ./src/targets/kubernetes/order.ts
var kubernetes_order = __webpack_require__(31247);
// EXTERNAL MODULE: ./src/targets/kubernetes/ownership.ts + 1 modules
var ownership = __webpack_require__(38308);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/kubernetes/api/discovery.ts
var discovery = __webpack_require__(55761);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/writes.ts
var writes = __webpack_require__(32398);
;// CONCATENATED MODULE: ./src/targets/kubernetes/apply/waits.ts










const LONGEST_WAIT_MS = 60_000;
const FIRST_STATUS_MS = 2000;
async function poll(probe, guard, longestMs) {
    const deadline = Date.now() + longestMs;
    for (let delay = 25;; delay = Math.min(delay * 2, 500)) {
        guard.check();
        const found = await probe();
        if (found !== undefined || Date.now() >= deadline)
            return found;
        await (0,promises_.setTimeout)(delay);
    }
}
async function waitFor(what, probe, guard, longestMs = LONGEST_WAIT_MS) {
    const found = await poll(probe, guard, longestMs);
    if (found !== undefined)
        return found;
    throw new errors_problem/* Failure */.HR(`Waited ${(0,words/* duration */.p0)(longestMs)} for ${what}. The next run tries again.`);
}
async function awaitRemoval(endpoint, uid, guard, longestMs = LONGEST_WAIT_MS) {
    let live;
    const isGone = async () => {
        live = await endpoint.api.client.find((0,writes/* pathTo */.vs)(endpoint));
        return (0,writes/* uidOf */.kz)(live) !== uid || undefined;
    };
    if (await poll(isGone, guard, longestMs))
        return undefined;
    const finalizers = (0,data/* digList */.hR)(live, "metadata", "finalizers").flatMap((name) => (0,data/* digText */.Ez)(name) ?? []);
    return finalizers.length > 0 ? `the finalizer ${finalizers.join(" and ")}` : "what is in it";
}
const written = new WeakMap();
function noteWrite(endpoint, result) {
    if (endpoint.id.kind !== "Job")
        return;
    const versions = (0,collections/* remember */.kY)(written, endpoint.api.client, () => new Map());
    versions.set((0,writes/* pathTo */.vs)(endpoint), (0,data/* digText */.Ez)(result, "metadata", "resourceVersion") ?? "");
}
async function lastSeen(endpoint) {
    const { api, resource, id } = endpoint;
    const resourceVersion = written.get(api.client)?.get((0,writes/* pathTo */.vs)(endpoint));
    if (!resourceVersion)
        return undefined;
    const query = { watch: "true", fieldSelector: `metadata.name=${id.name}`, resourceVersion, timeoutSeconds: "1" };
    const events = await api.client.text({ path: (0,discovery/* pathOf */.XM)(resource, id.namespace), query }).catch((0,api_error/* ignoring */.O_)(403, 410));
    const removal = events
        ?.split("\n")
        .map(json/* parseJson */.qF)
        .find((event) => (0,data/* dig */.rO)(event, "type") === "DELETED");
    return removal ? { ...(0,data/* digMap */.z0)(removal, "object"), metadata: {} } : undefined;
}
async function awaitHealth(endpoint, subject, judge, guard, seconds) {
    const { api, resource, id } = endpoint;
    const graceEnds = Date.now() + (resource.hasStatus && !(0,identity/* isBuiltIn */.qi)(id) ? Math.min(FIRST_STATUS_MS, seconds * 500) : 0);
    const probe = async () => {
        const live = await api.client.find((0,writes/* pathTo */.vs)(endpoint));
        const last = live ?? (await lastSeen(endpoint));
        const health = last && judge(last);
        if (health?.status === "Failed") {
            const where = (0,identity/* isBuiltIn */.qi)(id) ? "its pods" : "its status";
            throw new errors_problem/* Failure */.HR(`${subject} was applied, but its rollout failed (${health.reason}). Look at ${where}.`);
        }
        if (live === undefined)
            return true;
        return (health?.status === "Current" && (live.status !== undefined || Date.now() >= graceEnds)) || undefined;
    };
    await waitFor(`${subject} to roll out`, probe, guard, seconds * 1000);
}

;// CONCATENATED MODULE: ./src/targets/kubernetes/apply/steps.ts








function refusalOf(error, subject, masking) {
    if (!(error instanceof api_error/* ApiError */.hD) || masking === undefined || error.code === 401)
        return (0,errors_problem/* problemsOf */.GW)(error);
    const isUnauthorised = error.code === 403 && / cannot (?:patch|create) /.test(error.status.message);
    const remedy = isUnauthorised ? " Even a dry run needs that right. Grant it, or plan with --check read-only." : "";
    const reason = masking.refusal(error).replace(/\.$/, "");
    return [{ subject, message: `The API server refuses ${subject}: ${reason}.${remedy}` }];
}
function orderOf({ order, id }) {
    return order ?? [(0,kubernetes_order/* rankOf */.IQ)(id)];
}
function byOrder(a, b) {
    const [left, right] = [orderOf(a), orderOf(b)];
    return left.map((place, i) => place - (right[i] ?? 0)).find(Boolean) ?? left.length - right.length;
}
class Writer {
    clusters;
    guard;
    journal;
    constructor(clusters, guard, journal) {
        this.clusters = clusters;
        this.guard = guard;
        this.journal = journal;
    }
    async lane(steps) {
        const planned = steps.filter(({ isOnFailure }) => !isOnFailure);
        const turns = [...(0,collections/* groupBy */.$z)(planned, (step) => orderOf(step).join()).values()];
        for (const together of turns.sort(([a], [b]) => byOrder(a, b))) {
            const problems = await this.all(together);
            if (problems.length > 0)
                return [...problems, ...(await this.all(steps.filter((step) => step.isOnFailure)))];
        }
        return [];
    }
    async all(steps) {
        const results = steps.map(async (step) => {
            try {
                await this.carryOut(step);
                if (step.receipt !== undefined)
                    this.journal?.keep(step.receipt);
                return [];
            }
            catch (error) {
                return refusalOf(error, step.subject, "masking" in step ? step.masking : undefined);
            }
        });
        return (await Promise.all(results)).flat();
    }
    async endpointOf({ connection, id }) {
        const api = await this.clusters.connect(connection);
        const served = async () => {
            const resource = await api.discovery.find(id.apiVersion, id.kind);
            if (resource === undefined)
                api.discovery.forget(id.apiVersion);
            return resource;
        };
        return { api, id, resource: await waitFor(`the cluster to serve ${id.kind}`, served, this.guard) };
    }
    async carryOut(step) {
        if (step.verb === "hooks")
            return this.runHooks(step.batches);
        const [endpoint, { guard }] = [await this.endpointOf(step), this];
        switch (step.verb) {
            case "apply":
                if (step.takeOver)
                    await (0,writes/* takeOverFields */.VQ)(endpoint, step.takeOver, guard);
                return this.write(endpoint, step);
            case "replace":
                return this.replace(endpoint, step);
            case "disown":
                return (0,writes/* disownFields */.o7)(endpoint, step.ignored, guard);
            case "delete":
                return this.delete(endpoint, step);
            case "patch":
                return (0,writes/* mergePatch */.bW)(endpoint, step.body, guard);
            case "wait":
                return awaitHealth(endpoint, step.subject, health/* healthOf */.Wr, guard, step.seconds);
        }
    }
    async write(endpoint, { body, ignored }) {
        const updated = ignored && (await (0,writes/* applyAround */.MI)(endpoint, ignored, this.guard));
        noteWrite(endpoint, updated ?? (await (0,writes/* serverApply */.w8)(endpoint, body, this.guard)));
        if (ignored)
            await (0,writes/* disownFields */.o7)(endpoint, ignored, this.guard);
    }
    async replace(endpoint, step) {
        let { body } = step;
        await this.makeRoom(endpoint, step.subject, (live) => {
            body = step.ignored?.keptFrom(live) ?? body;
            return (0,writes/* uidOf */.kz)(live) === step.uid;
        });
        await this.write(endpoint, { ...step, body });
    }
    async makeRoom(endpoint, subject, isOld) {
        const keepsDependants = endpoint.id.kind === "StatefulSet";
        const uid = await (0,writes/* deleteObject */.XR)(endpoint, isOld, keepsDependants ? "Orphan" : "Background", this.guard);
        const holder = uid && (await awaitRemoval(endpoint, uid, this.guard));
        if (holder)
            throw new errors_problem/* Failure */.HR(`The old ${subject} is held by ${holder}. Run this again once it has gone.`);
    }
    async delete(endpoint, step) {
        const { subject, owner, seconds } = step;
        const isOwned = (live) => (0,writes/* uidOf */.kz)(live) === step.uid && (owner === undefined || ["ours", "inherited"].includes((0,ownership/* ownershipOf */.VL)(live, owner)));
        const uid = await (0,writes/* deleteObject */.XR)(endpoint, isOwned, "Background", this.guard);
        const holder = uid && (await awaitRemoval(endpoint, uid, this.guard, seconds * 1000));
        if (!holder)
            return;
        const message = `${subject} is not gone yet: it is held by ${holder}. Each apply looks again.`;
        const problem = { subject, message, isUnfinished: true };
        throw new errors_problem/* Failure */.HR(problem);
    }
    async runHooks(batches) {
        const [succeeded, failed, problems] = [[], [], []];
        const run = async (hook) => {
            try {
                const endpoint = await this.endpointOf(hook);
                await this.clear(hook, "before-creation");
                await this.write(endpoint, hook);
                if (hook.seconds)
                    await awaitHealth(endpoint, `The hook ${hook.subject}`, health/* healthOfHook */.RQ, this.guard, hook.seconds);
                succeeded.push(hook);
            }
            catch (error) {
                failed.push(hook);
                problems.push(...refusalOf(error, hook.subject, hook.masking).map((one) => ({ subject: hook.subject, ...one })));
            }
        };
        for (const batch of batches)
            if (problems.length === 0)
                await Promise.all(batch.map(run));
        for (const hook of failed)
            await this.clear(hook, "failed");
        for (const hook of failed.length > 0 ? succeeded : succeeded.toReversed())
            await this.clear(hook, "succeeded");
        if (problems.length > 0)
            throw new errors_problem/* Failure */.HR(problems);
    }
    async clear(hook, policy) {
        if (hook.policies.includes(policy))
            await this.makeRoom(await this.endpointOf(hook), hook.subject, () => true);
    }
}
async function applySteps(steps, clusters, guard, journal) {
    const writer = new Writer(clusters, guard, journal);
    const lanes = (0,collections/* groupBy */.$z)((0,collections/* distinct */.dM)(steps), ({ lane }) => lane).values();
    return (await Promise.all([...lanes].map((lane) => writer.lane(lane)))).flat();
}


/***/ }),

/***/ 32398:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H5: function() { return /* binding */ tryWhole; },
/* harmony export */   MI: function() { return /* binding */ applyAround; },
/* harmony export */   VQ: function() { return /* binding */ takeOverFields; },
/* harmony export */   XR: function() { return /* binding */ deleteObject; },
/* harmony export */   ZF: function() { return /* binding */ tryCreation; },
/* harmony export */   bW: function() { return /* binding */ mergePatch; },
/* harmony export */   fy: function() { return /* binding */ isTerminating; },
/* harmony export */   kz: function() { return /* binding */ uidOf; },
/* harmony export */   o7: function() { return /* binding */ disownFields; },
/* harmony export */   vs: function() { return /* binding */ pathTo; },
/* harmony export */   w8: function() { return /* binding */ serverApply; },
/* harmony export */   yE: function() { return /* binding */ DRY_RUN; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _fields_field_managers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97550);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38308);






const CONFLICT_ATTEMPTS = 5;
function validationFor({ writer }) {
    return writer?.isLenient ? "Warn" : "Strict";
}
function pathTo({ resource, id }) {
    return (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(resource, id.namespace, id.name);
}
const DRY_RUN = {};
function patch(endpoint, intent, { query, ...request }) {
    const manner = "check" in intent ? { query, guard: intent } : { query: { ...query, dryRun: "All" }, ...intent };
    return endpoint.api.client.send({ ...request, ...manner, method: "PATCH", path: pathTo(endpoint) });
}
function serverApply(endpoint, body, intent) {
    const fieldValidation = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(endpoint.id) ? "Ignore" : validationFor(endpoint);
    const query = { fieldManager: endpoint.writer?.manager ?? (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .managerFor */ .Vh)(body), force: "true", fieldValidation };
    return patch(endpoint, intent, { query, contentType: "application/apply-patch+yaml", body });
}
function tryWhole(endpoint, live, content, dryRun) {
    const operations = (fields, ...at) => fields.flatMap((field) => {
        const [path, value] = [["", ...at, field].join("/"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(content, ...at, field)];
        if (value !== undefined)
            return [{ op: "add", path, value }];
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(live, ...at, field) === undefined ? [] : [{ op: "remove", path }];
    });
    const body = [
        ...operations(Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)({ ...live, ...content }, "apiVersion", "kind", "metadata", "status"))),
        ...operations(["labels", "annotations", "finalizers", "ownerReferences"], "metadata"),
    ];
    const query = { fieldManager: endpoint.writer?.manager ?? _ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .FIELD_MANAGER */ .vy, fieldValidation: validationFor(endpoint) };
    return patch(endpoint, dryRun, { query, contentType: "application/json-patch+json", body });
}
async function tryCreation(endpoint, body, dryRun) {
    const { api, resource, id } = endpoint;
    const query = { dryRun: "All", fieldValidation: validationFor(endpoint) };
    await api.client
        .send({ method: "POST", path: (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(resource, id.namespace), query, body, ...dryRun })
        .catch((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(409));
}
function mergePatch(endpoint, body, intent) {
    const query = { fieldManager: _ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCH_MANAGER */ .nn };
    return patch(endpoint, intent, { query, contentType: "application/merge-patch+json", body });
}
async function onLatest(endpoint, write) {
    for (let attempt = 1;; attempt++) {
        const live = await endpoint.api.client.find(pathTo(endpoint));
        try {
            if (live)
                await write(live);
            return;
        }
        catch (error) {
            if ((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 404))
                return;
            if (!(0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 409) || attempt === CONFLICT_ATTEMPTS)
                throw error;
        }
    }
}
function onVersionOf(live, body) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .withField */ .ZH)(body, ["metadata", "resourceVersion"], (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(live, "metadata", "resourceVersion") ?? null);
}
function editManagers(endpoint, edit, guard) {
    return onLatest(endpoint, async (live) => {
        const managedFields = edit(live);
        if (managedFields)
            await mergePatch(endpoint, onVersionOf(live, { metadata: { managedFields } }), guard);
    });
}
function takeOverFields(endpoint, takeOver, guard) {
    const manager = (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .managerFor */ .Vh)(takeOver.desired);
    return editManagers(endpoint, (live) => new _fields_field_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldOwners */ .xB(live, manager, takeOver).takenOver(takeOver), guard);
}
function disownFields(endpoint, ignored, guard) {
    return editManagers(endpoint, (live) => (0,_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutOurHold */ .o0)(live, ignored), guard);
}
async function applyAround(endpoint, ignored, guard) {
    let result;
    await onLatest(endpoint, async (live) => {
        result = await serverApply(endpoint, onVersionOf(live, ignored.keptFrom(live)), guard);
    });
    return result;
}
async function deleteObject(endpoint, isStillOurs, propagationPolicy, guard) {
    let going;
    await onLatest(endpoint, async (live) => {
        if (!isStillOurs(live))
            return;
        const { uid, resourceVersion } = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(live, "metadata");
        const preconditions = { uid, resourceVersion };
        const body = { apiVersion: "v1", kind: "DeleteOptions", propagationPolicy, preconditions };
        const request = { method: "DELETE", path: pathTo(endpoint), body, guard };
        going = uidOf(isTerminating(live) ? live : await endpoint.api.client.send(request));
    });
    return going;
}
function uidOf(live) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(live, "metadata", "uid");
}
function isTerminating(live) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(live, "metadata", "deletionTimestamp") !== undefined;
}


/***/ }),

/***/ 3616:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: function() { return /* binding */ toPlan; },
/* harmony export */   Dt: function() { return /* binding */ secondsToGo; },
/* harmony export */   VA: function() { return /* binding */ isArriving; },
/* harmony export */   cU: function() { return /* binding */ GOING_ALREADY; },
/* harmony export */   x6: function() { return /* binding */ definitionChanges; },
/* harmony export */   y5: function() { return /* binding */ stepFor; }
/* harmony export */ });
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);


const GOING_ALREADY = { approved: true, note: "It is being deleted already." };
function secondsToGo({ rollout }) {
    return Math.max(rollout.waitSeconds, 30);
}
function stepFor({ connection, home }, id) {
    return { connection, id, subject: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .nameFor */ .Fe)(id, home)) };
}
function toPlan({ changes, chores = [], ...rest }) {
    const writes = changes.map(({ change, phase, step }) => ({ phase, step, changes: [change] }));
    return { ...rest, operations: [...writes, ...chores.map((chore) => ({ ...chore, changes: [] }))] };
}
function isArriving({ planned, connection }, id) {
    return planned((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .claimOf */ ._B)(connection.server, id)) === "create";
}
function definitionChanges({ planned, connection }, id) {
    const action = planned((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .kindClaim */ .nF)(connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id)));
    return action === "create" || action === "update";
}


/***/ }),

/***/ 83880:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ orphanNotes; },
/* harmony export */   d: function() { return /* binding */ markedObjects; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _network_outage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98519);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38308);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3616);







const MOST_COMMANDS = 10;
const surveys = new WeakMap();
async function markedIn({ api, request }, namespace) {
    const isOurs = ({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .wasWrittenWithSecrets */ .Ot)(live) !== undefined &&
        ((0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .installationMarkOf */ .LP)(live) === undefined || (0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .isSurelyOf */ .C7)(request.installation, live)) &&
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(live, "metadata", "ownerReferences").length === 0;
    const all = await api.census.everything(namespace);
    const objects = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all?.filter(isOurs) ?? [], ({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .describeOwner */ .$S)(live));
    const abandoned = [];
    for (const [label, group] of objects) {
        const sure = group.filter(({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .isSurelyOf */ .C7)(request.installation, live));
        if (sure.length > 0 && !(await request.hasShard(label)))
            abandoned.push(...sure);
    }
    return all && { objects, abandoned };
}
function ownedBy(owner, { objects }) {
    const named = objects.get(`${owner.integration.replaceAll("_", "-")} ${owner.shard}`) ?? [];
    return named.filter(({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .ownershipOf */ .VL)(live, owner) === "ours");
}
async function markedObjects(search, owner) {
    const { api, home, request } = search;
    if (!request.seeksOrphans)
        return [];
    const byNamespace = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(surveys, api, () => new Map());
    const survey = (namespace) => (0,_network_outage_js__WEBPACK_IMPORTED_MODULE_1__/* .share */ .uM)(byNamespace, namespace, () => markedIn(search, namespace).catch((error) => {
        if ((0,_network_outage_js__WEBPACK_IMPORTED_MODULE_1__/* .isPassing */ .WG)(error))
            throw error;
        return undefined;
    }));
    const marked = (await survey("")) ?? (await survey(home));
    if (marked === undefined)
        return [];
    const abandoned = request.isOnlyNeeded ? [] : marked.abandoned.splice(0);
    return [...(owner ? ownedBy(owner, marked) : []), ...abandoned].filter((found) => !(0,_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonToKeep */ .RO)(found));
}
async function orphanNotes(search, strays) {
    const { request, connection } = search;
    const orphans = [];
    for (const stray of strays)
        if ((await request.claimant((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .claimOf */ ._B)(connection.server, stray.id))) === undefined)
            orphans.push(stray);
    if (orphans.length === 0)
        return [];
    const word = (text) => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
    const commands = [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(orphans, ({ id }) => id.namespace)].slice(0, MOST_COMMANDS).map(([namespace, group]) => {
        const names = group.map(({ id }) => word(`${[id.kind, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(id.apiVersion)].filter(Boolean).join(".")}/${id.name}`));
        return `\`kubectl delete ${namespace && `-n ${namespace} `}${names.join(" ")}\``;
    });
    const subjects = orphans.map(({ id }) => (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .stepFor */ .y5)(search, id).subject);
    return [
        `Orphans, marked as an integration's but not in Git, and left in place: ${subjects.join(", ")}. If no other repository has them, delete them on cluster ${connection.cluster} with ${commands.join(" and ")}.`,
    ];
}


/***/ })

};
;