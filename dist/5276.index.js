"use strict";
exports.id = 5276;
exports.ids = [5276];
exports.modules = {

/***/ 5276:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watch: function() { return /* binding */ watch; }
});

// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/writes.ts
var writes = __webpack_require__(32398);
// EXTERNAL MODULE: ./src/targets/controller/controllers/index.ts + 6 modules
var controllers = __webpack_require__(6743);
;// CONCATENATED MODULE: ./src/targets/controller/watch/progress.ts






const nameOf = ({ kind, name }) => `${kind}/${name}`;
class ProgressReader {
    revision;
    watcher;
    hasHead;
    id;
    cluster;
    parent;
    constructor(revision, watcher, hasHead) {
        this.revision = revision;
        this.watcher = watcher;
        this.hasHead = hasHead;
        const { declaration, parent } = revision.current.state;
        this.id = (0,identity/* idOf */.TH)(declaration.body, "");
        this.cluster = declaration.cluster;
        this.parent = parent && (0,identity/* keyOf */.TN)(parent) !== (0,identity/* keyOf */.TN)(this.id) ? parent : undefined;
    }
    async read() {
        const parent = await this.parentProgress();
        const live = await this.watcher.look(this.cluster, this.id);
        if (this.revision.after === undefined)
            return this.removal(live, parent);
        const name = nameOf(this.id);
        if (live === undefined) {
            const text = `${name} is not on cluster ${this.cluster}`;
            if (parent === undefined)
                return { state: "idle", text: `${text}, and nothing there creates it` };
            return parent.state === "done" ? { state: "waiting", text } : { ...parent, text: `${text}, and ${parent.text}` };
        }
        const report = (0,controllers/* kindOf */.I)(live)?.report(live);
        if (report === undefined)
            throw new Error(`${name} reports nothing`);
        const own = await this.ownProgress(live, report);
        return parent && parent.state !== "done" && this.needsParent(report, parent, own) ? parent : own;
    }
    needsParent(report, parent, own) {
        const { before, after } = this.revision;
        if (own.state === "idle" || (parent.state === "failed" && own.state === "failed"))
            return false;
        const isRedeclared = before !== undefined && !(0,json/* sameJson */.Vk)(before.state.declaration, after?.state.declaration);
        return isRedeclared || !this.goesByCommit(report);
    }
    goesByCommit({ commits }) {
        return commits !== undefined && this.revision.current.state.followsMerges;
    }
    async ownProgress(live, report) {
        const { before, current, isResumed } = this.revision;
        const [name, { pause }] = [nameOf(this.id), (0,controllers/* controllerOf */.O)(current.state, live)];
        const commit = await this.commitIn(report);
        const isArrived = commit !== undefined || !this.goesByCommit(report);
        if (pause !== undefined && (commit === undefined || report.state !== "done"))
            return { state: isResumed ? "waiting" : "idle", text: `in the cluster ${pause}` };
        const [was, is] = [before, current].map((side) => side?.state.packaged?.version);
        if (was !== is && was !== undefined && report.chartVersion?.split("+")[0] === was)
            return { state: "waiting", text: `${name} still has version ${was} of its chart` };
        if (!isArrived)
            return {
                state: "waiting",
                text: `${name} has not reported the commit, and ${report.summary}`,
                message: report.message,
            };
        const text = `${name}${commit === undefined ? "" : ` at ${(0,words/* shortSha */.Fu)(commit)}`}: ${report.summary}`;
        return { state: report.state === "working" ? "waiting" : report.state, text, message: report.message };
    }
    async parentProgress() {
        const { parent, cluster, watcher } = this;
        if (parent === undefined)
            return undefined;
        const [live, name] = [await watcher.look(cluster, parent), `its parent ${nameOf(parent)}`];
        if (live === undefined)
            return watcher.isAwaited(cluster, parent) ? { state: "waiting", text: `${name} is not live yet` } : undefined;
        const kind = (0,controllers/* kindOf */.I)(live);
        if (kind === undefined)
            return { state: "done", text: `${name} is live` };
        const report = kind.report(live);
        if ((await this.commitIn(report)) !== undefined || report.commits === undefined) {
            if (report.isApplied)
                return { state: "done", text: `${name} has applied the commit` };
            if (report.state === "failed")
                return { state: "failed", text: `${name} failed: ${report.summary}` };
        }
        const { pause } = kind.controller(live, false);
        if (pause === undefined)
            return { state: "waiting", text: `${name} has not applied the commit` };
        return { state: watcher.isAwaited(cluster, parent) ? "waiting" : "idle", text: `${name} is paused: ${pause}` };
    }
    removal(live, parent) {
        const name = nameOf(this.id);
        if (live === undefined)
            return { state: "done", text: `${name} is gone` };
        if ((0,writes/* isTerminating */.fy)(live))
            return { state: "waiting", text: `${name} is being deleted` };
        if (parent && parent.state !== "done")
            return parent;
        if ((0,data/* digList */.hR)(live, "metadata", "ownerReferences").length > 0)
            return { state: "waiting", text: `${name} is still there` };
        const why = parent ? "its parent did not prune it" : "nothing there deletes it";
        return { state: "idle", text: `${name} stays on cluster ${this.cluster} with its objects: ${why}` };
    }
    async commitIn({ commits = [] }) {
        for (const commit of commits)
            if (await this.watcher.isNewEnough(commit, this.hasHead))
                return commit;
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/live-objects.ts
var live_objects = __webpack_require__(67880);
// EXTERNAL MODULE: ./src/targets/controller/shard.ts
var shard = __webpack_require__(92095);
;// CONCATENATED MODULE: ./src/targets/controller/watch/watcher.ts





const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 5000];
const MOST_SINGLE_READS = 10;
const watchers = new WeakMap();
class Watcher {
    clusters;
    awaited = new Set();
    readers = new Map();
    seen = new Map();
    commits = new Map();
    pause;
    pauseMs = FIRST_PAUSE_MS;
    deadline;
    constructor(clusters) {
        this.clusters = clusters;
    }
    static of(clusters) {
        return (0,collections/* remember */.kY)(watchers, clusters, () => new Watcher(clusters));
    }
    async during(cluster, id, seconds, wait) {
        this.deadline ??= Date.now() + seconds * 1000;
        if (this.awaited.size === 0)
            this.forget();
        const key = `${cluster}|${(0,identity/* keyOf */.TN)(id)}`;
        this.awaited.add(key);
        return wait().finally(() => this.awaited.delete(key));
    }
    isAwaited(cluster, id) {
        return this.awaited.has(`${cluster}|${(0,identity/* keyOf */.TN)(id)}`);
    }
    look(cluster, id) {
        return (0,collections/* remember */.kY)(this.seen, `${cluster}|${(0,identity/* keyOf */.TN)(id)}`, async () => {
            const api = await this.clusters.connectNamed(cluster);
            const resource = await api.discovery.findInGroup(id.apiVersion, id.kind);
            return resource && this.readerFor(api, cluster, id.namespace).get(resource, id);
        });
    }
    isNewEnough(commit, hasHead) {
        const isCommit = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(commit);
        return (0,collections/* remember */.kY)(this.commits, commit, async () => isCommit && hasHead(commit).catch(() => false));
    }
    async nextRound() {
        const left = (this.deadline ?? 0) - Date.now();
        if (left <= 0)
            return false;
        await (this.pause ??= (0,promises_.setTimeout)(Math.min(this.pauseMs, left)).then(() => {
            this.pause = undefined;
            this.pauseMs = Math.min(this.pauseMs * 1.5, LONGEST_PAUSE_MS);
            this.forget();
        }));
        return true;
    }
    forget() {
        this.seen.clear();
        this.readers.clear();
    }
    readerFor(api, cluster, namespace) {
        const site = { connection: (0,shard/* connectionNamed */.s2)(cluster), home: this.awaited.size > MOST_SINGLE_READS ? namespace : "" };
        return (0,collections/* remember */.kY)(this.readers, `${cluster}|${namespace}`, () => new live_objects/* LiveObjects */.J(api, site, () => undefined));
    }
}

;// CONCATENATED MODULE: ./src/targets/controller/watch/watch.ts




const LONGEST_MESSAGE = 1500;
function mayQuoteSecrets({ before, after }) {
    return [before?.state, after?.state].some((state) => (state?.encryption ?? state?.unbuilt) !== undefined ||
        state?.objects.some(({ body, recipe, marked }) => (0,identity/* isSecret */.$f)(body) || (recipe ?? marked) !== undefined));
}
function wordsOf({ message }, revision) {
    if (!message)
        return "";
    return mayQuoteSecrets(revision)
        ? " Its words are withheld, since they may quote a secret. Read them in its status."
        : ` It says: ${message.slice(0, LONGEST_MESSAGE)}`;
}
async function watch({ revision, seconds, hasHead }, clusters, guard, journal) {
    const watcher = Watcher.of(clusters);
    const reader = new ProgressReader(revision, watcher, hasHead);
    const progress = await watcher.during(reader.cluster, reader.id, seconds, async () => {
        for (;;) {
            guard.check();
            const latest = await reader.read();
            if (latest.state !== "waiting" || !(await watcher.nextRound()))
                return latest;
        }
    });
    const [{ name }, { state, text }] = [revision.current.controller, progress];
    if (state === "failed")
        return [{ message: `${name} reports a failure: ${text}.${wordsOf(progress, revision)}` }];
    if (state === "waiting") {
        const message = `${name} has not finished after ${(0,words/* duration */.p0)(seconds * 1000)}: ${text}. The next run looks again.`;
        return [{ message: message + wordsOf(progress, revision), isUnfinished: true }];
    }
    journal.note(state === "done" ? `${name} has finished. ${text}.` : `Not deployed, and not waited for: ${text}.`);
    return [];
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

/***/ 67880:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ LiveObjects; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);





class LiveObjects {
    api;
    site;
    planned;
    lists = new Map();
    constructor(api, site, planned) {
        this.api = api;
        this.site = site;
        this.planned = planned;
    }
    async get(resource, { namespace, name }) {
        if (resource.namespaced && this.isComing(namespace))
            return undefined;
        const listed = namespace === this.site.home ? await this.list(resource, namespace) : undefined;
        return listed ? listed.get(name) : this.api.client.find((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(resource, namespace, name));
    }
    async find(id) {
        const resource = await this.api.discovery.find(id.apiVersion, id.kind);
        return resource && this.get(resource, resource.namespaced ? id : { ...id, namespace: "" });
    }
    async inNamespace(resource, namespace) {
        return [...((await this.list(resource, namespace))?.values() ?? [])];
    }
    isComing(namespace) {
        return this.planned((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimOf */ ._B)(this.site.connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .namespaceId */ .j1)(namespace))) === "create";
    }
    list(resource, namespace) {
        const { apiVersion, kind, namespaced } = resource;
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.lists, `${apiVersion} ${kind} ${namespace}`, async () => {
            if (!namespaced || this.isComing(namespace))
                return undefined;
            const items = await this.api.client.list((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(resource, namespace)).catch((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403));
            return items && new Map(items.map((item) => [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(item, "metadata", "name"), { apiVersion, kind, ...item }]));
        });
    }
}


/***/ })

};
;