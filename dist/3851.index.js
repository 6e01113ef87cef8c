"use strict";
exports.id = 3851;
exports.ids = [3851];
exports.modules = {

/***/ 36681:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: function() { return /* binding */ UNGUARDED; },
/* harmony export */   S0: function() { return /* binding */ EMPTY_PLAN; },
/* harmony export */   ZG: function() { return /* binding */ PHASES; },
/* harmony export */   nS: function() { return /* binding */ isOpening; },
/* harmony export */   p8: function() { return /* binding */ isDeleting; }
/* harmony export */ });
const EMPTY_PLAN = { operations: [], errors: [], notes: [] };
const PHASES = [
    "place",
    "define",
    "change",
    "replace",
    "sequence",
    "follow",
    "settle",
    "retire",
    "undefine",
    "delete",
];
function isOpening(phase) {
    return PHASES.indexOf(phase) <= PHASES.indexOf("change");
}
function isDeleting(phase) {
    return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 99773:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: function() { return /* binding */ hasHealth; },
/* harmony export */   RQ: function() { return /* binding */ healthOfHook; },
/* harmony export */   Wr: function() { return /* binding */ healthOf; },
/* harmony export */   rI: function() { return /* binding */ conditionOf; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);


const CURRENT = { status: "Current" };
const IN_PROGRESS = { status: "InProgress" };
function conditionOf(live, type) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(live, "status", "conditions").find((condition) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(condition, "type") === type);
}
function isTrue(live, type) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(conditionOf(live, type), "status") === "True";
}
function failed(condition) {
    const reason = /^\w+$/.exec((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(condition, "reason") ?? "")?.[0];
    return { status: "Failed", reason: reason ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(condition, "type") ?? "Failed" };
}
function currentIf(isDone) {
    return isDone ? CURRENT : IN_PROGRESS;
}
const deployment = (count, live) => {
    const progress = conditionOf(live, "Progressing");
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(progress, "reason") === "ProgressDeadlineExceeded")
        return failed(progress);
    const [wanted, updated] = [count("spec", "replicas"), count("status", "updatedReplicas")];
    return currentIf(updated >= wanted && count("status", "replicas") === updated && count("status", "availableReplicas") >= wanted);
};
const JUDGES = new Map(Object.entries({
    "Deployment.apps": deployment,
    "DeploymentConfig.apps.openshift.io": deployment,
    "ReplicaSet.apps": (count) => currentIf(count("status", "availableReplicas") >= count("spec", "replicas")),
    "StatefulSet.apps": (count) => {
        const [wanted, kept] = [count("spec", "replicas"), count("spec", "updateStrategy", "rollingUpdate", "partition")];
        const isUpdated = count("status", "updatedReplicas") >= wanted - kept;
        return currentIf(isUpdated && count("status", "readyReplicas") >= wanted && count("status", "replicas") <= wanted);
    },
    "DaemonSet.apps": (count) => currentIf(Math.min(count("status", "updatedNumberScheduled"), count("status", "numberAvailable")) >=
        count("status", "desiredNumberScheduled")),
    "Job.batch": (_, live) => isTrue(live, "Failed") ? failed(conditionOf(live, "Failed")) : currentIf(isTrue(live, "Complete")),
    "Pod.": (_, live) => {
        const phase = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(live, "status", "phase");
        const waits = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(live, "status", "containerStatuses").map((status) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(status, "state", "waiting"));
        const crash = waits.find((wait) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(wait, "reason") === "CrashLoopBackOff");
        if (phase === "Failed" || crash)
            return failed(crash ?? live.status);
        return currentIf(phase === "Succeeded" || (isTrue(live, "Ready") && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "spec", "restartPolicy") === "Always"));
    },
}));
function hasHealth(id) {
    return JUDGES.has((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id)) || !(0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)(id);
}
function healthOf(live) {
    const id = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(live, "");
    const judge = JUDGES.get((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id));
    const isHeld = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "spec", "paused") === true || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "spec", "suspend") === true;
    if (isHeld || (judge && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(live, "spec", "updateStrategy", "type") === "OnDelete"))
        return CURRENT;
    const count = (...path) => {
        const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, ...path);
        return typeof value === "number" ? value : 0;
    };
    const ready = conditionOf(live, "Ready");
    const reportsGeneration = judge !== undefined && id.kind !== "Job" && id.kind !== "Pod";
    const observed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "status", "observedGeneration") ?? (reportsGeneration ? 0 : !judge && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(ready, "observedGeneration"));
    const isBehind = typeof observed === "number" && observed < count("metadata", "generation");
    if (isBehind || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "metadata", "deletionTimestamp"))
        return IN_PROGRESS;
    if (judge)
        return judge(count, live);
    if (isTrue(live, "Stalled"))
        return failed(conditionOf(live, "Stalled"));
    return currentIf(!isTrue(live, "Reconciling") && (ready === undefined || isTrue(live, "Ready")));
}
function healthOfHook(live) {
    const health = healthOf(live);
    return live.kind === "Pod" && health === CURRENT ? currentIf((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(live, "status", "phase") === "Succeeded") : health;
}


/***/ }),

/***/ 28893:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: function() { return /* binding */ ONE_OFF_NOTE; },
/* harmony export */   Rw: function() { return /* binding */ aboutFiring; },
/* harmony export */   w0: function() { return /* binding */ releasesOf; }
/* harmony export */ });
/* unused harmony export ReleaseContent */
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);




const WHEN = {
    pre: "before",
    sync: "among",
    post: "after",
    failure: "only upon a failure of",
};
class ReleaseContent {
    name;
    lasting = [];
    oneOff = [];
    hooks = [];
    revision;
    constructor(name, objects) {
        this.name = name;
        for (const object of objects) {
            const hook = (0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(object.body);
            if (hook)
                this.hooks.push({ object, hook });
            else
                ((0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGeneratedName */ .HO)(object.body) ? this.oneOff : this.lasting).push(object);
        }
        const digestOf = (object) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([(0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, ""), object.body, object.recipe]);
        this.revision = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(objects.map(digestOf).sort()).slice(0, 12));
    }
    get hasRuns() {
        return this.hooks.length + this.oneOff.length > 0;
    }
    firings(operation) {
        const render = operation === "delete" ? "install" : operation;
        return this.hooks
            .filter(({ object }) => (object.onlyOn ?? render) === render)
            .flatMap(({ object, hook }) => (0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .eventsOn */ .Jg)(operation, hook).map((when) => ({ object, hook, ...when })));
    }
}
function releasesOf(desired) {
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(desired?.objects ?? [], ({ release }) => release?.name ?? "");
    return new Map([...groups].map(([name, objects]) => [name, new ReleaseContent(name, objects)]));
}
function aboutFiring({ event, moment }) {
    return { hook: event, note: `A ${event} hook: it runs ${WHEN[moment]} its release's changes.` };
}
const ONE_OFF_NOTE = "Made under a new name, once for each change of its release.";


/***/ }),

/***/ 34162:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KS: function() { return /* binding */ survivesUninstall; },
/* harmony export */   n: function() { return /* binding */ KEEP_POLICY; },
/* harmony export */   yw: function() { return /* binding */ hasKeepPolicy; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const ANNOTATION = "helm.sh/resource-policy";
const KEEP_POLICY = `${ANNOTATION}: keep`;
function hasKeepPolicy(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION) === "keep";
}
function survivesUninstall(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION)?.trim().toLowerCase() === "keep";
}


/***/ }),

/***/ 10684:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: function() { return /* binding */ about; },
/* harmony export */   Ey: function() { return /* binding */ claimsGoingWith; },
/* harmony export */   Gq: function() { return /* binding */ compareObjects; },
/* harmony export */   RO: function() { return /* binding */ reasonToKeep; },
/* harmony export */   Vg: function() { return /* binding */ riskOfLosing; },
/* harmony export */   Yw: function() { return /* binding */ deletionOf; },
/* harmony export */   cG: function() { return /* binding */ lastFormOf; },
/* harmony export */   dX: function() { return /* binding */ byKey; },
/* harmony export */   qq: function() { return /* binding */ isUninstalled; },
/* harmony export */   rL: function() { return /* binding */ creationOf; },
/* harmony export */   xe: function() { return /* binding */ updateOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28893);
/* harmony import */ var _kubernetes_objects_resource_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34162);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20747);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31247);
/* harmony import */ var _plan_superseded_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9995);












const MOST_ORDINALS = 1000;
const DATA_HOLDERS = new Map([
    ["PersistentVolumeClaim.", "its volume's data may be lost"],
    ["PersistentVolume.", "its data may be lost"],
    [_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CRD_TYPE */ .L9, "every object of that kind goes with it"],
]);
function riskOfLosing(id) {
    return DATA_HOLDERS.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id));
}
function reasonToKeep({ id, live }) {
    if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE_TYPE */ .Z6)
        return "a Namespace goes only with `delete: true` in a namespace file";
    return (0,_kubernetes_objects_resource_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .survivesUninstall */ .KS)(live) ? "its helm.sh/resource-policy is keep" : undefined;
}
function about({ connection, home }, id, body) {
    return { ...(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(id, home), claims: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimsOf */ .ds)(connection.server, id, body) };
}
function deletionOf(site, id, body) {
    const risk = riskOfLosing(id);
    return { action: "delete", ...about(site, id, body), risk, ...(0,_order_js__WEBPACK_IMPORTED_MODULE_7__/* .deletionOrderOf */ .kd)(site.connection.server, id) };
}
function claimsGoingWith(site, before, after) {
    const set = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(before, site.home);
    const [was = 1, is = 1] = [before, after]
        .map((body) => Number((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(body, "spec", "replicas") ?? NaN))
        .map((count) => (Number.isNaN(count) ? undefined : count));
    const policy = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(after ?? before, "spec", "persistentVolumeClaimRetentionPolicy", after ? "whenScaled" : "whenDeleted");
    if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(set) !== "StatefulSet.apps" || policy !== "Delete")
        return [];
    const first = Number((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(before, "spec", "ordinals", "start") ?? 0);
    const ordinals = after
        ? Array.from({ length: Math.min(Math.max(0, was - is), MOST_ORDINALS) }, (_, i) => first + is + i)
        : ["*"];
    const cause = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(set, site.home));
    const note = after ? `It goes as ${cause} shrinks.` : `It goes with ${cause}.`;
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digList */ .hR)(before, "spec", "volumeClaimTemplates").flatMap((template) => ordinals.map((ordinal) => {
        const name = `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(template, "metadata", "name") ?? ""}-${set.name}-${ordinal}`;
        const id = { apiVersion: "v1", kind: "PersistentVolumeClaim", namespace: set.namespace, name };
        return { ...deletionOf(site, id, {}), cause, note, isCollateral: true };
    }));
}
function creationOf(object, body, predecessor) {
    if (predecessor === undefined)
        return new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(undefined, object).creation(body);
    const values = new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(predecessor, object).update(predecessor.marked ?? predecessor.body, object.marked ?? object.body);
    return { ...values, drifted: undefined, note: `It succeeds ${(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(predecessor.body, "").name}.` };
}
function lastFormOf(old) {
    return { before: old && creationOf(old, old.body).after };
}
function updateOf(old, object) {
    if ((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)([old.body, old.recipe]) === (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)([object.body, object.recipe]))
        return undefined;
    const values = new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(old, object).update(old.marked ?? old.body, object.marked ?? object.body);
    const note = !(0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .changesValues */ .SM)(values) && object.recipe !== undefined
        ? "What it looks up or makes up, or how, has changed; only a live plan shows the effect."
        : undefined;
    return { ...values, drifted: undefined, note };
}
function byKey(desired) {
    const objects = desired?.objects ?? [];
    const hooksFirst = [...objects.filter(({ body }) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(body)), ...objects.filter(({ body }) => !(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(body))];
    return new Map(hooksFirst.map((object) => [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, desired?.namespace ?? "")), object]));
}
function isUninstalled(release, home, desired) {
    return release.lasting.length > 0 && release.lasting.every(({ body }) => !desired.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))));
}
function compareObjects(before, desired, ignored) {
    const after = desired && ignored ? (0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutIgnoredEdits */ .GK)(before, desired, ignored) : desired;
    const shard = after ?? before;
    if (shard === undefined || after?.unbuilt)
        return [];
    const home = shard.namespace;
    const site = { connection: shard.connection, home };
    const isSameServer = before?.connection.server === shard.connection.server;
    const [was, is] = [byKey(before), byKey(after)];
    const predecessorOf = (0,_plan_superseded_js__WEBPACK_IMPORTED_MODULE_8__/* .predecessorsIn */ .Q)(was, is, home);
    const creation = (object, more) => ({
        action: "create",
        ...about(site, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home), object.body),
        ...creationOf(object, object.body, predecessorOf(object)),
        ...more,
    });
    const write = (object) => {
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home);
        const old = isSameServer ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)) : undefined;
        if (old === undefined)
            return creation(object);
        const values = updateOf(old, object);
        return values && { action: "update", ...about(site, id, object.body), ...values };
    };
    const hooks = (release, operation) => release.firings(operation).map((firing) => {
        const old = operation === "upgrade" ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(firing.object.body, home))) : undefined;
        return creation(firing.object, { ...(0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutFiring */ .Rw)(firing), ...lastFormOf(old) });
    });
    const [earlier, later] = [(0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .releasesOf */ .w0)(before), (0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .releasesOf */ .w0)(after)];
    const written = [...later.values()].flatMap((release) => {
        const old = isSameServer ? earlier.get(release.name) : undefined;
        const runs = release.hasRuns && old?.revision() !== release.revision()
            ? [
                ...release.oneOff.map((object) => creation(object, { note: _kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .ONE_OFF_NOTE */ .Kx })),
                ...hooks(release, old ? "upgrade" : "install"),
            ]
            : [];
        const shrunk = release.lasting.flatMap(({ body }) => {
            const old = body.kind === "StatefulSet" ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))) : undefined;
            return old ? claimsGoingWith(site, old.body, body) : [];
        });
        return [...release.lasting.map(write).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9), ...runs, ...shrunk];
    });
    const deleted = [...earlier.values()].flatMap((release) => {
        const isGone = !later.has(release.name) && isUninstalled(release, home, is);
        const lingering = [...release.firings("install"), ...release.firings("upgrade")]
            .filter(({ hook }) => !hook.policies.includes("succeeded"))
            .map(({ object }) => object);
        const bodies = [...release.lasting, ...release.oneOff, ...lingering].map(({ body }) => body);
        const deletions = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(bodies, (body) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))).flatMap((body) => {
            const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home);
            if (is.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)) || reasonToKeep({ id, live: body }) !== undefined)
                return [];
            return [deletionOf(site, id, body), ...claimsGoingWith(site, body, undefined)];
        });
        return [...deletions, ...(isGone ? hooks(release, "delete") : [])];
    });
    return [...written, ...deleted];
}


/***/ }),

/***/ 76689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ objectDocuments; },
/* harmony export */   l: function() { return /* binding */ documentOf; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20747);
/* harmony import */ var _plan_superseded_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9995);






function documentOf(body, home) {
    const { namespace } = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, home);
    return namespace === "" ? (0,_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .publicBody */ .SC)(body) : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .withField */ .ZH)((0,_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .publicBody */ .SC)(body), ["metadata", "namespace"], namespace);
}
function bySlot(state) {
    return new Map(state?.objects.map((object) => [(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_0__/* .slotOf */ .SW)(object, state.namespace), object]));
}
function objectDocuments(before, after, home = after.namespace) {
    const was = bySlot(before);
    const predecessorOf = (0,_plan_superseded_js__WEBPACK_IMPORTED_MODULE_3__/* .predecessorsIn */ .Q)(was, bySlot(after), after.namespace);
    const inputs = after.objects.map((object) => {
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(object.body, after.namespace);
        const predecessor = predecessorOf(object);
        const old = was.get((0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_0__/* .slotOf */ .SW)(object, after.namespace))?.body ??
            (predecessor && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .withField */ .ZH)(predecessor.body, ["metadata", "name"], id.name));
        const documents = { before: old && documentOf(old, id.namespace), after: documentOf(object.body, id.namespace) };
        return { id, subject: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFor */ .Fe)(id, home)), documents };
    });
    const subjects = new Set(inputs.map(({ subject }) => subject));
    return inputs.flatMap(({ id, subject, documents }) => {
        const bare = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)({ kind: id.kind, name: id.name });
        const names = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .isBuiltIn */ .qi)(id) || subjects.has(bare) ? [subject] : [subject, bare];
        return names.map((name) => ({ subject: name, ...documents }));
    });
}


/***/ }),

/***/ 97550:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: function() { return /* binding */ isPerson; },
/* harmony export */   X9: function() { return /* binding */ ownedLabels; },
/* harmony export */   iC: function() { return /* binding */ managersOf; },
/* harmony export */   mM: function() { return /* binding */ withoutToolsMarks; },
/* harmony export */   o0: function() { return /* binding */ withoutOurHold; },
/* harmony export */   t4: function() { return /* binding */ isOursAlone; },
/* harmony export */   xB: function() { return /* binding */ FieldOwners; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95226);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78812);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38308);






const DEPLOYER = /^(?:helm(?:\d|\.exe|-controller)?|terraform-provider-helm.*|kustomize-controller|flux|argocd(?:-application)?-controller|kluctl)$/i;
const PERSON = /^(?:kubectl(?:[-.].*)?|oc(?:\.exe)?|k9s|Mozilla|dashboard|headlamp|argocd|argocd-server)$/;
const UNTRACKED = "before-first-apply";
const BINDINGS = ["f:finalizers", "f:ownerReferences"];
function managersOf(live) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(live, "metadata", "managedFields").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh);
}
function isPerson(entry) {
    return PERSON.test((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "manager") ?? "");
}
function isApplyBy(manager, entry) {
    return entry.manager === manager && entry.operation === "Apply";
}
function isOursAlone(live) {
    const managers = managersOf(live);
    const isOurs = (entry) => isApplyBy(_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .FIELD_MANAGER */ .vy, entry);
    const isHarmless = ({ subresource, manager }) => subresource === "status" || manager === "kube-controller-manager" || manager === _ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .PATCH_MANAGER */ .nn;
    return managers.some(isOurs) && managers.every((entry) => isOurs(entry) || isHarmless(entry));
}
function fieldsIn(entry, live) {
    const fields = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(entry, "fieldsV1");
    const written = live.kind === "Secret" ? fields["f:stringData"] : undefined;
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(written) && !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(written) ? (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(fields, "f:stringData"), { "f:data": written }) : fields;
}
function takeable(entry, live, before) {
    const [manager, fields] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "manager") ?? "", fieldsIn(entry, live)];
    if (entry.subresource !== undefined && entry.subresource !== "scale")
        return {};
    if (manager === UNTRACKED)
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(fields, (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(live, _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .LAST_APPLIED */ .jS) ?? "")), (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(fields, before));
    if (!DEPLOYER.test(manager) && !isPerson(entry))
        return {};
    if (live.kind === "Namespace")
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(fields, before);
    return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(contentOf(fields), (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(fields, before));
}
function contentOf(fields) {
    const metadata = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(fields, "f:metadata"), ...BINDINGS);
    const content = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(fields, "f:status", "f:operation", "f:metadata");
    return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(content, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(metadata) ? {} : { "f:metadata": metadata });
}
class FieldOwners {
    manager;
    ours;
    foreign;
    controllers;
    others;
    version;
    constructor(live, manager, { before, desired, ignored }, takesOver) {
        this.manager = manager;
        const shareOf = (entry) => {
            if (takesOver)
                return takesOver(entry) ? contentOf(fieldsIn(entry, live)) : {};
            const fields = takeable(entry, live, before);
            return ignored?.leftOutOf(fields, live) ?? fields;
        };
        const managers = managersOf(live);
        const own = managers.find((entry) => isApplyBy(manager, entry));
        const shares = managers
            .filter((entry) => entry !== own)
            .map((entry) => ({
            entry,
            taken: (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(shareOf(entry), (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyLists */ .h3)(fieldsIn(entry, live), desired)),
        }));
        this.ours = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(own, "fieldsV1");
        this.foreign = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(...shares.map(({ taken }) => taken));
        this.others = shares
            .map(({ entry, taken }) => ({ ...entry, fieldsV1: (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(fieldsIn(entry, live), taken) }))
            .filter(({ fieldsV1 }) => !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(fieldsV1));
        this.controllers = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(...this.others.map((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(entry, "fieldsV1")));
        this.version = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(own ?? shares.find(({ taken }) => !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(taken))?.entry ?? live, "apiVersion");
    }
    get all() {
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(this.ours, this.foreign, this.controllers);
    }
    takenOver({ released, apiVersion }) {
        const fieldsV1 = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(this.ours, this.foreign, released);
        const own = { manager: this.manager, operation: "Apply", fieldsType: "FieldsV1", fieldsV1 };
        const entries = [...this.others, { ...own, apiVersion: this.version ?? "" }];
        return apiVersion === undefined ? entries : entries.map((entry) => ({ ...entry, apiVersion }));
    }
}
function withoutOurHold(live, ignored) {
    const managers = managersOf(live);
    const left = managers.map((entry) => isApplyBy((0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .managerFor */ .Vh)(ignored.desired), entry)
        ? { ...entry, fieldsV1: ignored.leftOutOf((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(entry, "fieldsV1"), live) }
        : entry);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .same */ .FB)(left, managers) ? undefined : left;
}
function ownedLabels(live) {
    const own = live && managersOf(live).find((entry) => isApplyBy(_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .FIELD_MANAGER */ .vy, entry));
    const fields = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(own, "fieldsV1", "f:metadata", "f:labels");
    return Object.keys(fields).flatMap((field) => (field.startsWith("f:") ? field.slice(2) : []));
}
const TOOLS_MARK = /^(?:meta\.helm\.sh\/|(?:kustomize|helm)\.toolkit\.fluxcd\.io\/(?:name|namespace|checksum)$|argocd\.argoproj\.io\/(?:instance|tracking-id|installation-id)$|kluctl\.io\/|applyset\.kubernetes\.io\/part-of$|kubernetes\.io\/change-cause$|deployment\.kubernetes\.io\/revision$|deprecated\.daemonset\.template\.generation$)/;
function withoutToolsMarks(live, bodies) {
    const isArgos = managersOf(live).some((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "manager")?.startsWith("argocd"));
    const isMark = (key, value) => TOOLS_MARK.test(key) ||
        (key === "app.kubernetes.io/managed-by" && value === "Helm") ||
        (key === "app.kubernetes.io/instance" && isArgos);
    const metadata = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(live, "metadata"), "labels", "annotations");
    for (const field of ["labels", "annotations"]) {
        const isWanted = (key) => bodies.some((body) => key in (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(body, "metadata", field));
        const kept = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(live, "metadata", field)).filter(([key, value]) => !isMark(key, value) || isWanted(key));
        if (kept.length > 0)
            metadata[field] = Object.fromEntries(kept);
    }
    return { ...live, metadata };
}


/***/ }),

/***/ 9995:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ hindrancesOn; },
/* harmony export */   Q: function() { return /* binding */ predecessorsIn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10367);






function isGenerated({ apiVersion, kind, name }) {
    return apiVersion === "v1" && (kind === "ConfigMap" || kind === "Secret") && _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_SUFFIX */ .vC.test(name);
}
function predecessorsIn(before, after, home) {
    const stemOf = ({ body }) => isGenerated((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home)) ? (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home)).replace(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_SUFFIX */ .vC, "") : undefined;
    const leaving = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Map([...before].flatMap(([key, old]) => (after.has(key) ? [] : [[stemOf(old), old]]))));
    return (object) => (stemOf(object) === undefined ? undefined : leaving().get(stemOf(object)));
}
function isUsing(pod, id) {
    if (["Succeeded", "Failed"].includes((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(pod, "status", "phase") ?? ""))
        return false;
    const pullSecrets = id.kind === "Secret" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(pod, "spec", "imagePullSecrets") : [];
    return (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .podUses */ .ag)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(pod, "spec"), id) || pullSecrets.some((secret) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(secret, "name") === id.name);
}
function hindrancesOn({ client }) {
    const lists = new Map();
    return async (id) => {
        if (!isGenerated(id))
            return undefined;
        const pods = await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(lists, id.namespace, () => client.list((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .PODS */ .Dp, id.namespace)).catch((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403)));
        if (pods === undefined)
            return "until the credential may list pods, to see that none uses it";
        return pods.some((pod) => isUsing(pod, id)) ? "until no pod uses it" : undefined;
    };
}


/***/ })

};
;