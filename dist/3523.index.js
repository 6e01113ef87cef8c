"use strict";
exports.id = 3523;
exports.ids = [3523];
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

/***/ 92835:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: function() { return /* binding */ planObjects; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/engine/target.ts
var target = __webpack_require__(36681);
// EXTERNAL MODULE: ./src/errors/problem.ts
var errors_problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/api/connection.ts
var api_connection = __webpack_require__(83867);
// EXTERNAL MODULE: ./src/kubernetes/objects/encryption.ts
var encryption = __webpack_require__(94090);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var objects_hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/kubernetes/objects/releases.ts
var objects_releases = __webpack_require__(28893);
// EXTERNAL MODULE: ./src/targets/kubernetes/compare.ts
var compare = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/targets/kubernetes/ignored-edits.ts
var ignored_edits = __webpack_require__(78213);
// EXTERNAL MODULE: ./src/targets/kubernetes/order.ts
var kubernetes_order = __webpack_require__(31247);
// EXTERNAL MODULE: ./src/targets/kubernetes/ownership.ts + 1 modules
var kubernetes_ownership = __webpack_require__(38308);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/context.ts
var plan_context = __webpack_require__(3616);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/dependants.ts
var plan_dependants = __webpack_require__(53783);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/collateral.ts




class Collateral {
    context;
    doomed;
    desired;
    constructor(context, doomed, desired) {
        this.context = context;
        this.doomed = doomed;
        this.desired = desired;
    }
    async plan() {
        const { context } = this;
        const [changes, chores] = [[], []];
        const add = (change, root) => {
            const { phase, step } = root;
            const cause = root.change.cause ?? step.subject;
            const note = `It goes with ${step.subject}.`;
            const order = { frees: undefined, awaits: undefined };
            changes.push({ phase, step, change: { ...change, ...order, cause, note, isCollateral: true } });
        };
        const deletion = ({ id, live }) => (0,compare/* deletionOf */.Yw)(context, id, live);
        const dependants = new plan_dependants/* Dependants */.x(context.api, this.doomed);
        for (const root of this.doomed) {
            for (const found of await dependants.instancesOf(root))
                add(deletion(found), root);
            if (await dependants.hidesClaims(root))
                for (const change of (0,compare/* claimsGoingWith */.Ey)(context, root.live, undefined))
                    add(change, root);
        }
        for (const { found, root } of await dependants.owned()) {
            if (await this.isSpared(root.change))
                continue;
            if (this.desired.has((0,identity/* keyOf */.TN)(found.id)) || (await context.request.spares(deletion(found)))) {
                const body = { metadata: { ownerReferences: null } };
                const step = { ...(0,plan_context/* stepFor */.y5)(context, found.id), lane: root.step.lane, order: [-1], verb: "patch", body };
                chores.push({ phase: root.phase, step });
                context.notes.push(`${step.subject} is cut loose from ${root.step.subject}, and stays.`);
            }
            else
                add(deletion(found), root);
        }
        return { changes, chores };
    }
    async isSpared(change) {
        return change.action === "delete" && this.context.request.spares(change);
    }
}

// EXTERNAL MODULE: ./src/targets/kubernetes/plan/live-objects.ts
var live_objects = __webpack_require__(67880);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/kubernetes/objects/rules.ts
var rules = __webpack_require__(65464);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/steps.ts + 1 modules
var steps = __webpack_require__(27786);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/writes.ts
var writes = __webpack_require__(32398);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/field-managers.ts
var field_managers = __webpack_require__(97550);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/forecast.ts
var forecast = __webpack_require__(27128);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/ignored.ts
var fields_ignored = __webpack_require__(18823);
// EXTERNAL MODULE: ./src/kubernetes/objects/field-set.ts
var field_set = __webpack_require__(95226);
// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/defaults.ts
var defaults = __webpack_require__(65823);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/simulate.ts
var simulate = __webpack_require__(13143);
;// CONCATENATED MODULE: ./src/targets/kubernetes/fields/live-fields.ts






const BOUND = /^(?:volumeName|host)$/;
const BLANK_BUNDLE = "Cg==";
function isPlaceholder(name, value) {
    if ((0,tree/* isContainer */.u_)(value))
        return (0,tree/* childrenOf */.LU)(value).length === 0;
    if (value === 0)
        return defaults/* ALLOCATED */.qb.test(String(name));
    return value === null || value === "" || (name === "caBundle" && value === BLANK_BUNDLE);
}
function completes(live, desired, name) {
    if (isPlaceholder(name, desired))
        return true;
    if (Array.isArray(desired) && (0,tree/* childrenOf */.LU)(live).length !== desired.length)
        return false;
    if (!(0,tree/* isContainer */.u_)(desired))
        return (0,data/* same */.FB)(live, desired);
    return (0,tree/* childrenOf */.LU)(desired).every(([step, child]) => completes((0,data/* dig */.rO)(live, step), child, step));
}
function below(parent, step, desired) {
    const [live, applied] = [parent.live, parent.applied].map((value) => (0,simulate/* counterpart */.UA)(value, desired, step));
    const sets = [parent.ours, parent.foreign, parent.controllers];
    const isInAtom = sets.some((set) => set !== undefined) && sets.every((set) => set === undefined || (0,field_set/* isLeaf */.xe)(set));
    const [ours, foreign, controllers] = isInAtom ? sets : sets.map((set) => (0,field_set/* fieldsOf */.Pf)(set, step, live ?? null));
    return { name: step, live, applied, ours, foreign, controllers, isInAtom };
}
function filledIn(desired, field, isFirst) {
    const { name, live, applied, ours, foreign, controllers, isInAtom } = field;
    if (live === undefined || isPlaceholder(name, live))
        return desired;
    if (isPlaceholder(name, desired)) {
        if (controllers && (0,field_set/* isLeaf */.xe)(controllers))
            return isInAtom ? live : undefined;
        if (defaults/* ALLOCATED */.qb.test(String(name)) && !isInAtom)
            return undefined;
        if (foreign || (0,data/* isMap */.jh)(desired))
            return desired;
        if (ours && (0,field_set/* isLeaf */.xe)(ours))
            return isPlaceholder(name, applied) ? live : desired;
        return !ours && BOUND.test(String(name)) ? undefined : desired;
    }
    if (!(0,tree/* isContainer */.u_)(desired))
        return desired;
    const isAtom = controllers !== undefined && (0,field_set/* isLeaf */.xe)(controllers) && !isInAtom;
    if (isAtom && (isFirst || (0,data/* same */.FB)(applied, desired)) && completes(live, desired, name))
        return live;
    return (0,tree/* mapChildren */.iZ)(desired, (step, child) => filledIn(child, below(field, step, child), isFirst));
}
function withFilledIn(desired, live, applied, owners) {
    const { ours, foreign, controllers } = owners;
    const held = (set) => ((0,field_set/* isLeaf */.xe)(set) ? undefined : set);
    const root = { name: "", live, applied, isInAtom: false };
    const field = { ...root, ours: held(ours), foreign: held(foreign), controllers: held(controllers) };
    return filledIn(desired, field, (0,field_set/* isLeaf */.xe)(ours));
}
const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";
const RESTART_MARKS = [RESTARTED_AT, "openshift.openshift.io/restartedAt"];
const AUTOSCALERS = {
    apiVersion: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    namespaced: true,
};
function withRestartMarks(desired, live) {
    return RESTART_MARKS.reduce((body, mark) => {
        const path = ["spec", "template", "metadata", "annotations", mark];
        const value = (0,data/* dig */.rO)(live, ...path);
        return value === undefined || (0,data/* dig */.rO)(body, ...path) !== undefined ? body : (0,data/* withField */.ZH)(body, path, value);
    }, desired);
}
function isScaledByController(live) {
    return (0,field_managers/* managersOf */.iC)(live).some((entry) => (0,data/* dig */.rO)(entry, "subresource") === "scale" &&
        (0,data/* dig */.rO)(entry, "fieldsV1", "f:spec", "f:replicas") !== undefined &&
        !(0,field_managers/* isPerson */.KA)(entry));
}
async function hasAutoscaler(live, objects) {
    const isTarget = (endpoint) => (0,data/* dig */.rO)(endpoint, "kind") === live.kind && (0,data/* dig */.rO)(endpoint, "name") === (0,data/* dig */.rO)(live, "metadata", "name");
    const autoscalers = await objects.inNamespace(AUTOSCALERS, (0,data/* digText */.Ez)(live, "metadata", "namespace") ?? "");
    return autoscalers.some((autoscaler) => isTarget((0,data/* dig */.rO)(autoscaler, "spec", "scaleTargetRef")));
}
async function withLiveReplicas({ desired, before, live }, objects) {
    const [is, was, replicas] = [desired, before, live].map((body) => (0,data/* dig */.rO)(body, "spec", "replicas") ?? undefined);
    const isNewlySet = is !== undefined && before !== undefined && is !== was;
    if (replicas === undefined || is === replicas || isNewlySet)
        return undefined;
    const isAutoscaled = isScaledByController(live) || (await hasAutoscaler(live, objects));
    return isAutoscaled ? (0,data/* withField */.ZH)(desired, ["spec", "replicas"], replicas) : undefined;
}

// EXTERNAL MODULE: ./src/targets/kubernetes/masking.ts
var masking = __webpack_require__(20747);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/refusals.ts
var refusals = __webpack_require__(71682);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/unique-values.ts
var unique_values = __webpack_require__(37515);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/object.ts





















class ObjectPlanner {
    context;
    wanted;
    holdersOf;
    id;
    live;
    holders = [];
    masking;
    filled;
    hash;
    isAutoscaled = false;
    pointers = [];
    warnings = new Set();
    dryRun = { onWarning: (text) => this.warnings.add(text) };
    constructor(context, wanted, holdersOf) {
        this.context = context;
        this.wanted = wanted;
        this.holdersOf = holdersOf;
        this.id = (0,identity/* idOf */.TH)(wanted.filled, context.home);
        this.masking = new masking/* Masking */.L(wanted.before, wanted.object);
        this.filled = wanted.filled;
        this.hash = wanted.object.hash ?? (0,qontract_hash/* qontractHash */.Z2)(wanted.filled);
    }
    plan() {
        this.pointers = this.context.request.ignored(this.subject);
        return this.asking(async (endpoint) => {
            if (this.live === undefined)
                return this.planCreation(endpoint, (body) => (0,writes/* serverApply */.w8)(endpoint, body, this.dryRun));
            await this.keepLiveFields(this.live);
            return this.planUpdate(endpoint, this.live);
        });
    }
    planAfresh() {
        return this.asking((endpoint) => this.planCreation(endpoint, (body) => this.live ? (0,refusals/* requireCreatable */.jj)(endpoint, body, this.live) : (0,writes/* tryCreation */.ZF)(endpoint, body, this.dryRun)));
    }
    get rewrite() {
        return { ...this.stepTo(undefined), ignored: undefined };
    }
    get upkeep() {
        const { live, context, hash, ignored } = this;
        if (!live || !ignored || (0,kubernetes_ownership/* ownershipOf */.VL)(live, context.owner) !== "ours")
            return [];
        const [address, steps] = [(0,plan_context/* stepFor */.y5)(context, this.id), []];
        if ((0,field_managers/* withoutOurHold */.o0)(live, ignored))
            steps.push({ ...address, verb: "disown", ignored });
        if ((0,kubernetes_ownership/* storedHash */.iv)(live) !== hash)
            steps.push({ ...address, verb: "patch", body: (0,kubernetes_ownership/* hashMark */.yw)(hash) });
        return steps;
    }
    get isOutdated() {
        const { live, wanted } = this;
        if (live === undefined || (0,kubernetes_ownership/* ownershipOf */.VL)(live, this.context.owner) !== "ours")
            return false;
        return (0,kubernetes_ownership/* storedHash */.iv)(live) !== this.hash && withRestartMarks(wanted.filled, live) === wanted.filled;
    }
    get subject() {
        return (0,plan_context/* stepFor */.y5)(this.context, this.shownId).subject;
    }
    get shownId() {
        return { ...this.id, name: (0,identity/* idOf */.TH)(this.wanted.object.body, "").name };
    }
    get body() {
        return this.kept(this.stamp(this.filled));
    }
    get ignored() {
        return this.pointers.length > 0 ? fields_ignored/* IgnoredFields */.u.of(this.stamp(this.filled), this.pointers) : undefined;
    }
    kept(body) {
        return (this.live && fields_ignored/* IgnoredFields */.u.of(body, this.pointers)?.keptFrom(this.live)) ?? body;
    }
    stamp(body) {
        const keepsSecrets = this.pointers.length > 0 && this.live && (0,kubernetes_ownership/* wasWrittenWithSecrets */.Ot)(this.live);
        return (0,kubernetes_ownership/* stamped */.py)(body, this.context.owner, this.hash, (0,masking/* isMixed */.Oq)(this.wanted.object) || keepsSecrets === true);
    }
    async asking(plan) {
        const { api, live, notes } = this.context;
        const resource = await api.discovery.find(this.id.apiVersion, this.id.kind);
        if (resource === undefined) {
            if ((0,plan_context/* definitionChanges */.x6)(this.context, this.id))
                return this.planUnserved();
            this.fail(`The cluster does not serve ${this.id.kind} in ${this.id.apiVersion}. Correct the kind and apiVersion, or add its CustomResourceDefinition.`);
        }
        if (!resource.namespaced && this.id.namespace !== "")
            await this.widen();
        this.live = await live.get(resource, this.id);
        this.masking = new masking/* Masking */.L(this.wanted.before, this.wanted.object, this.live);
        try {
            const planned = await plan({ api, resource, id: this.id });
            for (const text of planned ? this.warnings : [])
                notes.push(`The API server warns about ${this.subject}: ${this.masking.warning(text)}`);
            return planned;
        }
        catch (error) {
            throw new errors_problem/* Failure */.HR((0,steps/* refusalOf */.O)(error, this.subject, this.masking));
        }
    }
    async planUnserved() {
        const { api, live } = this.context;
        const unverified = "its CustomResourceDefinition arrives with it";
        const resource = await api.discovery.findInGroup(this.id.apiVersion, this.id.kind);
        if (resource?.namespaced === false)
            await this.widen();
        this.live = resource && (await live.get(resource, this.id));
        if (resource === undefined || this.live === undefined)
            return this.creation(unverified);
        this.masking = new masking/* Masking */.L(this.wanted.before, this.wanted.object, this.live);
        const { result, takeOver } = this.forecast({ api, resource, id: this.id }, this.live).estimate();
        const moved = {
            before: this.wanted.before?.body,
            desired: this.body,
            ignored: this.ignored,
            released: {},
            ...takeOver,
            apiVersion: this.id.apiVersion,
        };
        return this.update(this.live, { result, takeOver: moved }, unverified) ?? this.creation(unverified);
    }
    async keepLiveFields(live) {
        const before = this.wanted.before?.body;
        const marked = withRestartMarks(this.filled, live);
        if (marked !== this.filled)
            this.hash = (0,qontract_hash/* qontractHash */.Z2)(marked);
        const scaled = await withLiveReplicas({ desired: marked, before, live }, this.context.live);
        this.isAutoscaled = scaled !== undefined;
        this.filled = scaled ?? marked;
    }
    lastSent(live) {
        const isSent = (body) => [body, withRestartMarks(body, live)].some((one) => (0,qontract_hash/* qontractHash */.Z2)(one) === (0,kubernetes_ownership/* storedHash */.iv)(live));
        return [this.wanted.filled, this.wanted.before?.body].find((body) => body && isSent(body));
    }
    forecast(endpoint, live) {
        const before = this.wanted.before?.body;
        const owners = new field_managers/* FieldOwners */.xB(live, (0,kubernetes_ownership/* managerFor */.Vh)(this.body), { before, desired: this.filled });
        this.filled = withFilledIn(this.filled, live, this.lastSent(live), owners);
        return new forecast/* Forecast */.A(endpoint, live, this.body, before, this.ignored);
    }
    fail(message) {
        const problem = { subject: this.subject, message };
        throw new errors_problem/* Failure */.HR(problem);
    }
    async widen() {
        const { connection, home, request } = this.context;
        this.id = { ...this.id, namespace: "" };
        const message = request.desired && (0,rules/* violation */.Q)(request.desired.rules, this.shownId, home);
        if (message !== undefined)
            this.fail(message);
        const rival = await request.claimant((0,identity/* claimOf */._B)(connection.server, this.id));
        if (rival !== undefined)
            this.fail(`${this.subject} is also defined by ${rival}. Keep it in one of them.`);
    }
    async planCreation(endpoint, attempt) {
        const { level, isApplying } = this.context.request;
        const isHomeless = (0,plan_context/* isArriving */.VA)(this.context, (0,identity/* namespaceId */.j1)(this.id.namespace));
        const arrival = "its namespace arrives with it";
        if (level === "read-only" || (isHomeless && isApplying))
            return this.creation(isHomeless ? arrival : undefined);
        try {
            if (!isHomeless)
                return await attempt(this.body).then(() => this.creation());
            const isChecked = await (0,refusals/* tryElsewhere */.el)(endpoint, this.body, this.dryRun);
            return this.creation(isChecked ? `${arrival}, so only its schema was checked` : arrival);
        }
        catch (error) {
            return this.creation(await this.excuse(error, endpoint));
        }
    }
    async excuse(error, endpoint) {
        const excuse = (0,refusals/* excuseFor */.Rp)(error, this.context, this.id, this.wanted.filled);
        if (excuse !== undefined)
            return excuse;
        this.holders = error instanceof api_error/* ApiError */.hD ? await this.holdersOf(this.body) : [];
        if (this.holders.length === 0)
            throw error;
        const others = [...this.holders.map(({ live }) => live), ...(this.live ? [this.live] : [])];
        await (0,writes/* tryCreation */.ZF)(endpoint, (0,unique_values/* withoutUniqueValues */.Q0)(this.body, others), this.dryRun);
        return `${this.holders.map(({ subject }) => subject).join(", ")} must first give up a port or host`;
    }
    async planUpdate(endpoint, live, attempts = 3) {
        const { request, owner, api, notes } = this.context;
        if ((0,writes/* isTerminating */.fy)(live))
            this.fail(`${this.subject} is being deleted. Run this again once it has gone.`);
        const objection = this.context.objection?.(live);
        if (objection !== undefined)
            this.fail(`${this.subject} ${objection}`);
        const isDue = request.reviewed.has(this.subject) || request.attempted.has(this.subject);
        const isAtRest = (0,kubernetes_ownership/* ownershipOf */.VL)(live, owner) === "ours" && (0,kubernetes_ownership/* storedHash */.iv)(live) === this.hash && !isDue;
        const silent = (0,refusals/* silentlyImmutable */.D$)(live, this.kept(this.wanted.filled));
        if (isAtRest && !silent && (0,field_managers/* isOursAlone */.t4)(live) && (0,simulate/* holds */.v9)(live, (0,kubernetes_ownership/* comparable */.Zm)(this.kept(this.filled))))
            return undefined;
        if (silent && request.level === "server")
            await (0,refusals/* requireCreatable */.jj)(endpoint, this.body, live);
        if (silent)
            return this.replacement(endpoint, live, silent);
        const forecast = this.forecast(endpoint, live);
        let outlook;
        try {
            outlook = request.level === "server" ? await forecast.ask(this.dryRun) : forecast.estimate();
        }
        catch (error) {
            const isExcused = (0,refusals/* excuseFor */.Rp)(error, this.context, this.id, this.wanted.filled) !== undefined;
            const afresh = this.kept(this.stamp(this.wanted.filled));
            const immutable = !isExcused && (await (0,refusals/* immutability */.bA)(endpoint, error, afresh, live));
            if (immutable)
                return this.replacement(endpoint, live, immutable);
            return this.update(live, forecast.estimate(), await this.excuse(error, endpoint));
        }
        const [seen, asked] = [live, outlook.result].map((object) => (0,data/* dig */.rO)(object, "metadata", "resourceVersion"));
        if (asked !== undefined && asked !== seen && attempts > 1) {
            this.live = await api.client.find((0,writes/* pathTo */.vs)(endpoint));
            return this.live ? this.planUpdate(endpoint, this.live, attempts - 1) : this.creation();
        }
        const write = this.update(live, outlook);
        if (!write || !request.isUnannounced || isDue || !forecast.hasForeignFields)
            return write;
        notes.push(`${this.subject} has fields that Git lacks. They stay this time, since no plan of this version of shardgate has shown them. \`shardgate drift\` does.`);
        return undefined;
    }
    change(action, details) {
        return { action, ...(0,compare/* about */.Cv)(this.context, this.shownId, this.wanted.filled), ...details };
    }
    stepTo(takeOver) {
        const { body, masking, subject, ignored } = this;
        return { ...(0,plan_context/* stepFor */.y5)(this.context, this.id), subject, verb: "apply", body, masking, ignored, takeOver };
    }
    write(change, takeOver) {
        return { change, phase: this.holders.length > 0 ? "replace" : (0,kubernetes_order/* phaseOfWrite */.ID)(this.id), step: this.stepTo(takeOver) };
    }
    creation(unverified) {
        const { object, filled, predecessor } = this.wanted;
        const shown = (0,identity/* idOf */.TH)(object.body, "").name === this.id.name ? filled : object.body;
        return this.write(this.change("create", { ...(0,compare/* creationOf */.rL)(object, shown, predecessor), unverified }));
    }
    riskOfTouching(live) {
        const ownership = (0,identity/* typeOf */.QP)(this.id) === identity/* NAMESPACE_TYPE */.Z6 ? undefined : (0,kubernetes_ownership/* ownershipOf */.VL)(live, this.context.owner);
        if (ownership === "foreign")
            return "it takes a live object from another installation of shardgate";
        return ownership === "nobody's" ? "it changes a live object that no integration owns" : undefined;
    }
    values(live, result) {
        const bodies = [this.wanted.filled, this.wanted.before?.body];
        return this.masking.update((0,field_managers/* withoutToolsMarks */.mM)(live, bodies), (0,field_managers/* withoutToolsMarks */.mM)(result, bodies));
    }
    update(live, { result, takeOver }, unverified) {
        const { owner, request } = this.context;
        const values = this.values(live, result);
        const isSame = !(0,engine_change/* changesValues */.SM)(values);
        const ownership = (0,kubernetes_ownership/* ownershipOf */.VL)(live, owner);
        const isRestamped = (0,kubernetes_ownership/* storedHash */.iv)(live) !== this.hash && request.reviewed.has(this.subject) && this.pointers.length === 0;
        let note;
        if (ownership === "nobody's")
            note = "Adopted: no integration owned it.";
        else if (ownership === "foreign")
            note = `Taken over from installation ${(0,kubernetes_ownership/* installationMarkOf */.LP)(live) ?? ""}.`;
        else if (ownership === "another's")
            note = `Taken over from ${(0,kubernetes_ownership/* describeOwner */.$S)(live)}.`;
        else if (isSame && isRestamped)
            note = "No value changes; the manifest's hash is recorded.";
        else if (isSame)
            return undefined;
        else if (this.isAutoscaled)
            note = "Its replicas are left to the autoscaler.";
        const risk = isSame && ownership !== "foreign" ? undefined : this.riskOfTouching(live);
        return this.write(this.change("update", { ...values, note, risk, unverified }), takeOver);
    }
    replacement(endpoint, live, { fields, isUnsure }) {
        const { masking, id } = this;
        const desired = this.stamp(this.isAutoscaled
            ? (0,data/* withField */.ZH)(this.wanted.filled, ["spec", "replicas"], (0,data/* dig */.rO)(live, "spec", "replicas") ?? null)
            : this.wanted.filled);
        const ignored = fields_ignored/* IgnoredFields */.u.of(desired, this.pointers);
        const body = this.kept(desired);
        const { result } = new forecast/* Forecast */.A(endpoint, live, body, this.wanted.before?.body, ignored).estimate();
        const names = fields.map((field) => masking.publicPart(field) || "A field");
        const doubt = isUnsure
            ? "the server refuses this change in place, and a new object has none of the old one's state"
            : undefined;
        const change = this.change("replace", {
            ...this.values(live, result),
            note: `${names.join(", ") || "A field"} cannot be changed in place.`,
            risk: (0,compare/* riskOfLosing */.Vg)(id) ?? doubt ?? this.riskOfTouching(live),
        });
        const step = { ...(0,plan_context/* stepFor */.y5)(this.context, id), verb: "replace", body, masking, ignored, uid: (0,writes/* uidOf */.kz)(live) };
        return { change, phase: "replace", step };
    }
}

// EXTERNAL MODULE: ./src/targets/kubernetes/plan/orphans.ts
var orphans = __webpack_require__(83880);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/superseded.ts
var superseded = __webpack_require__(9995);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/prune.ts











const SECONDS_AGAIN = 3;
function belongsElsewhere(live) {
    return ((0,data/* digList */.hR)(live, "metadata", "ownerReferences").length > 0 ||
        (0,data/* digText */.Ez)(live, "metadata", "labels", "app.kubernetes.io/part-of") === "argocd");
}
function declaredId({ id, live }) {
    return { ...id, name: (0,identity/* annotationOf */.lW)(live, kubernetes_ownership/* INSTANCE */.YE)?.split(" ")[0] ?? id.name };
}
function planDeletion(context, found) {
    const { owner, request } = context;
    const { id, live } = found;
    const change = (0,compare/* deletionOf */.Yw)(context, id, live);
    const seconds = (0,writes/* isTerminating */.fy)(live) ? SECONDS_AGAIN : (0,plan_context/* secondsToGo */.Dt)(request.settings);
    const order = [0, -(0,objects_hooks/* waveOf */.j5)(live)];
    const step = { ...(0,plan_context/* stepFor */.y5)(context, id), verb: "delete", uid: (0,writes/* uidOf */.kz)(live), owner, seconds, order };
    const isInstance = declaredId(found).name !== id.name;
    const isSpent = (isInstance || (0,objects_hooks/* hookOf */.pd)(live) !== undefined) && change.risk === undefined;
    const details = (0,writes/* isTerminating */.fy)(live)
        ? plan_context/* GOING_ALREADY */.cU
        : { approved: isSpent || undefined, cause: isInstance ? (0,plan_context/* stepFor */.y5)(context, declaredId(found)).subject : undefined };
    return { ...found, change: { ...change, ...details }, phase: (0,kubernetes_order/* phaseOfDeletion */.df)(id), step };
}
async function candidatesIn({ api, live, home }, desired, previous) {
    const types = (0,collections/* distinctBy */.ey)([...desired, ...previous], identity/* typeOf */.QP);
    const found = await Promise.all(types.map(({ apiVersion, kind }) => api.discovery.findInGroup(apiVersion, kind)));
    const resources = new Map(found.filter(collections/* isDefined */.O9).map((resource) => [(0,identity/* typeOf */.QP)(resource), resource]));
    const served = (id) => {
        const resource = resources.get((0,identity/* typeOf */.QP)(id));
        return resource
            ? { ...id, apiVersion: resource.apiVersion, namespace: resource.namespaced ? id.namespace : "" }
            : id;
    };
    const wanted = new Set(desired.map(served).map(identity/* keyOf */.TN));
    const gone = (0,collections/* distinctBy */.ey)(previous.map(served), identity/* keyOf */.TN).filter((id) => !wanted.has((0,identity/* keyOf */.TN)(id)));
    const listed = async (resource, namespace) => (resource ? await live.inNamespace(resource, namespace) : [])
        .filter((object) => !belongsElsewhere(object))
        .map((object) => ({ id: { ...(0,identity/* idOf */.TH)(object, namespace), namespace }, live: object }));
    const byName = async (id) => {
        const resource = resources.get((0,identity/* typeOf */.QP)(id));
        const object = resource && (await live.get(resource, id));
        return object ? [{ id, live: object }] : [];
    };
    const isGenerated = ({ name }) => name.endsWith("*");
    const all = await Promise.all([
        ...gone.filter((id) => !isGenerated(id)).map(byName),
        ...[...resources.values()].map((resource) => listed(resource, home)),
        ...[...desired, ...gone].filter(isGenerated).map((id) => listed(resources.get((0,identity/* typeOf */.QP)(id)), id.namespace)),
    ]);
    const candidates = (0,collections/* distinctBy */.ey)(all.flat(), ({ id }) => (0,identity/* keyOf */.TN)(id)).filter(({ id }) => !wanted.has((0,identity/* keyOf */.TN)(id)));
    return { candidates, wanted, dropped: new Map(gone.map((id) => [(0,identity/* keyOf */.TN)(id), id])) };
}
async function planPrune(context, desired, previous) {
    const { api, owner, request, notes } = context;
    const { candidates, wanted, dropped } = await candidatesIn(context, desired, previous);
    const [changes, deferred, instances, strays] = [[], [], [], []];
    const left = [];
    const hindranceOf = (0,superseded/* hindrancesOn */.H)(api);
    for (const found of candidates) {
        const { id, live } = found;
        const [ownership, key, { subject }] = [(0,kubernetes_ownership/* ownershipOf */.VL)(live, owner), (0,identity/* keyOf */.TN)(declaredId(found)), (0,plan_context/* stepFor */.y5)(context, id)];
        if ((ownership !== "ours" && ownership !== "inherited") || ((0,writes/* isTerminating */.fy)(live) && !dropped.has(key)))
            continue;
        const [kept, spared] = [(0,compare/* reasonToKeep */.RO)(found), context.sparing?.(id)];
        if (wanted.has(key))
            instances.push(found);
        else if (kept !== undefined)
            notes.push(`${subject} stays: ${kept}.`);
        else if (!dropped.has(key) && !(request.isKnown && (0,kubernetes_ownership/* isSurelyOf */.C7)(request.installation, live)))
            strays.push(found);
        else if (spared !== undefined)
            left.push({ subject, reason: spared });
        else {
            const hindrance = request.desired && (await hindranceOf(id));
            if (hindrance === undefined)
                changes.push(planDeletion(context, found));
            else
                notes.push(`${subject} stays ${hindrance}. A later apply deletes it.`);
            if (hindrance !== undefined && request.reviewed.has(subject))
                deferred.push({ subject, item: (0,identity/* toItem */.jC)(id) });
        }
    }
    for (const [reason, group] of (0,collections/* groupBy */.$z)(left, (one) => one.reason))
        notes.push(`Left in place, since ${reason}: ${group.map(({ subject }) => subject).join(", ")}.`);
    const present = new Set(candidates.map((found) => (0,identity/* keyOf */.TN)(declaredId(found))));
    const absent = [...dropped].flatMap(([key, id]) => (present.has(key) ? [] : (0,plan_context/* stepFor */.y5)(context, id).subject));
    const going = request.isApplying ? [] : absent.filter((subject) => request.reviewed.has(subject));
    if (going.length > 0)
        notes.push(`Not live now, and deleted should they be by the merge: ${going.join(", ")}.`);
    const seen = new Set([...wanted, ...candidates.map(({ id }) => (0,identity/* keyOf */.TN)(id))]);
    const marked = (0,plan_context/* isArriving */.VA)(context, (0,identity/* namespaceId */.j1)(context.home)) ? [] : await (0,orphans/* markedObjects */.d)(context, owner);
    const unlisted = marked.filter(({ id }) => !seen.has((0,identity/* keyOf */.TN)(id)));
    const isOwn = ({ live }) => !(0,kubernetes_ownership/* installationMarkOf */.LP)(live) || (0,kubernetes_ownership/* isSurelyOf */.C7)(request.installation, live);
    notes.push(...(await (0,orphans/* orphanNotes */.U)(context, [...strays.filter(isOwn), ...unlisted])));
    return { changes, deferred, instances: (0,collections/* groupBy */.$z)(instances, (found) => (0,identity/* keyOf */.TN)(declaredId(found))) };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/kubernetes/objects/health.ts
var health = __webpack_require__(99773);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/sequence.ts











const NAME_LETTERS = "bcdfghjklmnpqrstvwxz2456789";
const LONGEST_PREFIX = 58;
function withName(wanted) {
    if (!(0,identity/* hasGeneratedName */.HO)(wanted.filled))
        return wanted;
    const prefix = (0,data/* digText */.Ez)(wanted.filled, "metadata", "generateName")?.slice(0, LONGEST_PREFIX) ?? "";
    const ending = Array.from({ length: 5 }, () => NAME_LETTERS[(0,external_node_crypto_.randomInt)(NAME_LETTERS.length)]).join("");
    return { ...wanted, filled: (0,data/* withField */.ZH)(wanted.filled, ["metadata", "name"], prefix + ending) };
}
function asInstance(body, declared, revision) {
    if (!(0,identity/* hasGeneratedName */.HO)(declared))
        return body;
    return (0,data/* withField */.ZH)(body, ["metadata", "annotations", kubernetes_ownership/* INSTANCE */.YE], `${(0,identity/* idOf */.TH)(declared, "").name} ${revision}`);
}
function policiesOf({ hook, event }, { id }) {
    if ([identity/* CRD_TYPE */.L9, identity/* NAMESPACE_TYPE */.Z6].includes((0,identity/* typeOf */.QP)(id)))
        return [];
    return [
        ...hook.policies,
        ...(id.kind === "Job" || id.kind === "Pod" ? ["before-creation"] : []),
        ...(/delete$/i.test(event) ? ["succeeded"] : []),
    ];
}
function riskOf({ id, live }, owner, isDeleted, hasTwin) {
    if (live === undefined)
        return undefined;
    const ownership = (0,kubernetes_ownership/* ownershipOf */.VL)(live, owner);
    const isStrange = ownership === "foreign" || (!hasTwin && (0,objects_hooks/* hookOf */.pd)(live) === undefined && ownership !== "ours");
    const risk = isDeleted ? (0,compare/* riskOfLosing */.Vg)(id) : undefined;
    if (risk !== undefined)
        return `the hook deletes the one that is there, and ${risk}`;
    return isStrange ? "the hook takes the place of a live object that is not its release's" : undefined;
}
function plannedHook(context, firing, { planner, write }, { revision, hasTwin }) {
    const { connection, id, subject, body, masking } = write.step;
    const policies = policiesOf(firing, planner);
    const isAwaited = firing.hook.isHelms ? id.kind === "Job" || id.kind === "Pod" : (0,health/* hasHealth */.PH)(id);
    const seconds = isAwaited ? context.request.settings.rollout.hookSeconds : undefined;
    return {
        firing,
        change: {
            ...write.change,
            ...(0,objects_releases/* aboutFiring */.Rw)(firing),
            ...(0,compare/* lastFormOf */.cG)(planner.wanted.before),
            risk: riskOf(planner, context.owner, policies.length > 0, hasTwin),
        },
        run: { connection, id, subject, body: asInstance(body, firing.object.body, revision), masking, policies, seconds },
    };
}
function inBatches(hooks) {
    const byKind = hooks.toSorted((a, b) => (0,kubernetes_order/* rankOf */.IQ)(a.run.id, true) - (0,kubernetes_order/* rankOf */.IQ)(b.run.id, true));
    const ordered = (0,collections/* sortedBy */.VW)(byKind, ({ firing, run }) => (firing.hook.isHelms ? run.id.name : "")).sort((a, b) => a.firing.hook.weight - b.firing.hook.weight);
    const batches = (0,collections/* groupBy */.$z)(ordered, ({ firing: { hook }, run }) => hook.isHelms ? run : `${hook.weight} ${run.id.kind}`);
    return [...batches.values()].map((batch) => batch.map(({ run }) => run));
}
const [PRE, WAVES, SETTLING, POST, RESTORING] = [0, 1, 2, 3, 4];
function hookSteps(hooks, phase, turn) {
    const [first] = hooks;
    if (first === undefined)
        return [];
    const { connection, id, subject } = first.run;
    const batches = inBatches(hooks);
    const step = { connection, id, subject, ...turn, verb: "hooks", batches };
    const order = batches.flat();
    const ordered = hooks.toSorted((a, b) => order.indexOf(a.run) - order.indexOf(b.run));
    return ordered.map(({ change }) => ({ change, phase, step }));
}
function sequence(context, lane, { members, hooks }, receiptOf) {
    const { waitSeconds, hookSeconds } = context.request.settings.rollout;
    const phase = "sequence";
    const at = (moment) => hooks.filter(({ firing }) => firing.moment === moment);
    const wave = ({ planner }) => (0,objects_hooks/* waveOf */.j5)(planner.wanted.filled);
    const turnOf = (member) => ({ lane, order: [WAVES, wave(member), (0,kubernetes_order/* rankOf */.IQ)(member.planner.id, true)] });
    const isEarly = ({ phase: usual, change }) => usual === "place" || (usual === "define" && (change.action === "create" || at("pre").length === 0));
    const writes = members.flatMap((member) => {
        const { write } = member;
        if (write === undefined)
            return [];
        return [isEarly(write) ? write : { ...write, phase, step: { ...write.step, ...turnOf(member) } }];
    });
    const syncs = [...(0,collections/* groupBy */.$z)(at("sync"), ({ firing }) => firing.hook.weight)].flatMap(([number, group]) => hookSteps(group, phase, { lane, order: [WAVES, number, kubernetes_order/* LAST_RANK */.u8], receipt: receiptOf(`sync ${number}`) }));
    const changes = [
        ...hookSteps(at("pre"), phase, { lane, order: [PRE], receipt: receiptOf("pre") }),
        ...writes,
        ...syncs,
        ...hookSteps(at("post"), phase, { lane, order: [POST], receipt: receiptOf("post") }),
        ...hookSteps(at("failure"), phase, { lane, isOnFailure: true }),
    ];
    const busy = [
        ...members.filter(({ write }) => write).map(wave),
        ...at("sync").map(({ firing }) => firing.hook.weight),
    ];
    const lastWave = busy.reduce((most, number) => Math.max(most, number), -Infinity);
    const isSettled = at("post").some(({ firing }) => waitSeconds > 0 || !firing.hook.isHelms);
    const waits = members
        .filter((member) => (0,health/* hasHealth */.PH)(member.planner.id) && (wave(member) < lastWave || isSettled))
        .map((member) => {
        const order = wave(member) < lastWave ? [WAVES, wave(member), kubernetes_order/* LAST_RANK */.u8 + 1] : [SETTLING];
        return { ...(0,plan_context/* stepFor */.y5)(context, member.planner.id), lane, order, verb: "wait", seconds: waitSeconds || hookSeconds };
    });
    const displaced = (moments) => {
        const keys = new Set(moments.flatMap(at).map(({ run }) => (0,identity/* keyOf */.TN)(run.id)));
        return members.filter(({ planner }) => keys.has((0,identity/* keyOf */.TN)(planner.id)));
    };
    const restorations = [
        ...displaced(["pre"]).flatMap((member) => (member.write ? [] : { ...member.planner.rewrite, ...turnOf(member) })),
        ...displaced(["sync", "post"]).map(({ planner }) => ({ ...planner.rewrite, lane, order: [RESTORING] })),
    ];
    return { changes, chores: [...waits, ...restorations].map((step) => ({ phase, step })) };
}

;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/release.ts













class ReleasePlanner {
    context;
    release;
    make;
    constructor(context, release, make) {
        this.context = context;
        this.release = release;
        this.make = make;
    }
    async plan(planned, before, pruning) {
        const { release } = this;
        const members = planned.map((member) => this.unlessExpired(member));
        const operation = release.hasRuns ? this.operationFor(members, before, pruning) : undefined;
        const { hooks = [], oneOff = [], spent = [] } = operation ? await this.runsFor(operation, pruning) : {};
        const all = [...members, ...oneOff];
        const isOrdered = hooks.length > 0 || (0,collections/* distinct */.dM)(all.map(({ planner }) => (0,objects_hooks/* waveOf */.j5)(planner.wanted.filled))).length > 1;
        const steps = isOrdered
            ? sequence(this.context, release.name, { members: all, hooks }, (moment) => this.receipt(moment))
            : { changes: all.flatMap(({ write }) => write ?? []), chores: [] };
        const receipts = operation ? [this.receipt(operation)] : [];
        return { changes: [...steps.changes, ...spent], chores: steps.chores, receipts };
    }
    async planRemoval(deletions) {
        const { request, home } = this.context;
        const keys = new Set(this.release.lasting.map(({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, home))));
        const own = deletions.filter(({ id }) => keys.has((0,identity/* keyOf */.TN)(id)));
        const inGit = this.release.lasting
            .map(({ body }) => ({ id: (0,identity/* idOf */.TH)(body, home), live: body }))
            .flatMap((found) => ((0,compare/* reasonToKeep */.RO)(found) ? [] : (0,compare/* deletionOf */.Yw)(this.context, found.id, found.live)));
        const spared = await Promise.all([...own.map(({ change }) => change), ...inGit].map((one) => request.spares(one)));
        const isDue = (own.length > 0 || this.has("delete")) && !spared.includes(true);
        const hooks = isDue ? await this.hooksFor("delete") : [];
        const at = (moment) => hooks.filter(({ firing }) => firing.moment === moment);
        const changes = [
            ...hookSteps(at("pre"), "retire", { order: [-1], receipt: this.receipt("pre") }),
            ...hookSteps(at("post"), "delete", { order: [1], receipt: this.receipt("post") }),
        ];
        return { changes, chores: [], receipts: hooks.length > 0 ? [this.receipt("delete")] : [] };
    }
    receipt(what) {
        return (0,json/* sortedJson */.Is)([this.release.name, what, this.release.revision()]);
    }
    has(what) {
        const { receipts } = this.context.request;
        return receipts.size > 0 && receipts.has(this.receipt(what));
    }
    had(what) {
        const start = (0,json/* sortedJson */.Is)([this.release.name, what]).slice(0, -1);
        return [...this.context.request.receipts].some((receipt) => receipt.startsWith(start));
    }
    unlessExpired(member) {
        const { planner, write } = member;
        const { object, before, filled } = planner.wanted;
        const expires = filled.kind === "Job" && (0,data/* dig */.rO)(filled, "spec", "ttlSecondsAfterFinished") !== undefined;
        if (!expires || write === undefined)
            return member;
        const { isKnown, receipts } = this.context.request;
        const receipt = (0,json/* sortedJson */.Is)([planner.subject, (0,json/* hashOf */.qQ)([object.body, object.recipe]).slice(0, 12)]);
        const isAsBefore = isKnown && (0,json/* sortedJson */.Is)([before?.body, before?.recipe]) === (0,json/* sortedJson */.Is)([object.body, object.recipe]);
        if (planner.live === undefined && (isAsBefore || receipts.has(receipt)))
            return { planner, write: undefined };
        return { planner, write: { ...write, step: { ...write.step, receipt } } };
    }
    operationFor(members, before, { instances }) {
        const { context, release } = this;
        const { request, home } = context;
        const begun = ["install", "upgrade"].find((operation) => this.has(operation));
        if (begun)
            return begun;
        const isNew = !request.isKnown || before === undefined || (0,plan_context/* isArriving */.VA)(context, (0,identity/* namespaceId */.j1)(home));
        const isSign = ({ planner: { id, live } }) => live !== undefined && (0,kubernetes_order/* phaseOfWrite */.ID)(id) === "change" && (0,compare/* reasonToKeep */.RO)({ id, live }) === undefined;
        const isLive = members.some(isSign) || release.oneOff.some(({ body }) => instances.has((0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, home))));
        const isHalfInstalled = this.had("install") && !this.had("post") && release.firings("install").some(({ moment }) => moment === "post");
        if (isNew && (!isLive || isHalfInstalled))
            return "install";
        const changed = members.filter(({ write }) => write && (0,engine_change/* changesValues */.SM)(write.change));
        const isChanged = (before !== undefined && before.revision() !== release.revision()) ||
            changed.some(({ planner }) => isNew || planner.isOutdated);
        return isChanged ? "upgrade" : undefined;
    }
    async hooksFor(operation) {
        const { context, release } = this;
        const firings = release
            .firings(operation)
            .filter(({ moment, hook }) => !this.has(moment === "sync" ? `sync ${hook.weight}` : moment));
        const due = firings.every(({ moment }) => moment === "failure") && this.has(operation) ? [] : firings;
        const made = await this.make((0,collections/* distinct */.dM)(due.map(({ object }) => object)));
        const lasting = new Set(release.lasting.map(({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, context.home))));
        return due.flatMap((firing) => {
            const one = made.get(firing.object);
            const hasTwin = lasting.has((0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(firing.object.body, context.home)));
            return one ? plannedHook(context, firing, one, { revision: release.revision(), hasTwin }) : [];
        });
    }
    async runsFor(operation, { instances }) {
        const { context, release } = this;
        const slotOf = ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, context.home));
        const isCurrent = ({ live }) => (0,identity/* annotationOf */.lW)(live, kubernetes_ownership/* INSTANCE */.YE)?.endsWith(` ${release.revision()}`) === true;
        const isMade = (slot) => (this.has(slot) && !context.vital?.has(slot)) || instances.get(slot)?.some(isCurrent) === true;
        const unmade = release.oneOff.filter((object) => !isMade(slotOf(object)));
        const [hooks, made] = await Promise.all([this.hooksFor(operation), this.make(unmade)]);
        const oneOff = [...made].map(([object, { planner, write }]) => {
            const body = asInstance(write.step.body, object.body, release.revision());
            const step = { ...write.step, body, receipt: this.receipt(slotOf(object)) };
            return { planner, write: { ...write, change: { ...write.change, note: objects_releases/* ONE_OFF_NOTE */.Kx }, step } };
        });
        const slots = (0,collections/* distinct */.dM)([...release.oneOff, ...release.firings(operation).map(({ object }) => object)].map(slotOf));
        const earlier = slots.flatMap((slot) => instances.get(slot) ?? []).filter((found) => !isCurrent(found));
        return { hooks, oneOff, spent: earlier.map((found) => planDeletion(context, found)) };
    }
}

// EXTERNAL MODULE: ./src/kubernetes/api/discovery.ts
var discovery = __webpack_require__(55761);
// EXTERNAL MODULE: ./src/kubernetes/objects/pods.ts
var pods = __webpack_require__(10367);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/restarts.ts









const WORKLOADS = [
    ["apps/v1", "Deployment"],
    ["apps/v1", "StatefulSet"],
    ["apps/v1", "DaemonSet"],
    ["apps.openshift.io/v1", "DeploymentConfig"],
];
function asksForRestarts(body) {
    return (body.apiVersion === "v1" &&
        (body.kind === "Secret" || body.kind === "ConfigMap") &&
        (0,identity/* annotationOf */.lW)(body, "qontract.recycle") === "true");
}
function planRolloutWaits(context, desired, changes, instances) {
    const { vital = new Set() } = context;
    const { settings, attempted } = context.request;
    const { waitSeconds, hookSeconds } = settings.rollout;
    const written = changes.flatMap(({ step }) => (step.verb === "delete" || step.verb === "hooks" ? [] : step.id));
    const unsettled = desired.filter((id) => attempted.has((0,plan_context/* stepFor */.y5)(context, id).subject));
    const isVital = (id) => vital.has((0,identity/* keyOf */.TN)(id)) || vital.has((0,identity/* keyOf */.TN)({ ...id, namespace: context.home }));
    const going = new Set(changes.flatMap(({ step }) => (step.verb === "delete" ? (0,identity/* keyOf */.TN)(step.id) : [])));
    const made = [...vital]
        .flatMap((key) => instances.get(key) ?? [])
        .flatMap(({ id }) => (going.has((0,identity/* keyOf */.TN)(id)) ? [] : id));
    const ids = [
        ...(waitSeconds > 0 || vital.size > 0 ? [...written, ...unsettled] : []),
        ...desired.filter(isVital),
        ...made,
    ];
    const seconds = waitSeconds || hookSeconds;
    return (0,collections/* distinctBy */.ey)(ids, identity/* keyOf */.TN)
        .filter(health/* hasHealth */.PH)
        .map((id) => ({ phase: "settle", step: { ...(0,plan_context/* stepFor */.y5)(context, id), verb: "wait", seconds } }));
}
async function planRestarts(context, changed) {
    const { api, home } = context;
    if (changed.length === 0)
        return [];
    const resources = await Promise.all(WORKLOADS.map(([apiVersion, kind]) => api.discovery.find(apiVersion, kind)));
    const namespaces = new Set(changed.map(({ namespace }) => namespace));
    const lists = resources.filter(collections/* isDefined */.O9).flatMap((resource) => [...namespaces].map(async (namespace) => {
        const { apiVersion, kind } = resource;
        return (await api.client.list((0,discovery/* pathOf */.XM)(resource, namespace))).map((item) => ({ apiVersion, kind, ...item }));
    }));
    const body = { spec: { template: { metadata: { annotations: { [RESTARTED_AT]: new Date().toISOString() } } } } };
    return (await Promise.all(lists)).flat().flatMap((workload) => {
        const [id, pod] = [(0,identity/* idOf */.TH)(workload, home), (0,data/* dig */.rO)(workload, "spec", "template", "spec")];
        const used = changed.find((source) => source.namespace === id.namespace && (0,pods/* podUses */.ag)(pod, source));
        if (used === undefined)
            return [];
        const cause = (0,engine_change/* subjectOf */.et)((0,identity/* nameFor */.Fe)(used, home));
        const note = `Its pods restart, because ${cause} changes.`;
        const change = { action: "update", ...(0,identity/* nameFor */.Fe)(id, home), claims: [], note, cause };
        return [{ change, phase: "follow", step: { ...(0,plan_context/* stepFor */.y5)(context, id), verb: "patch", body } }];
    });
}

// EXTERNAL MODULE: ./src/engine/diff.ts
var diff = __webpack_require__(16227);
// EXTERNAL MODULE: ./src/kubernetes/objects/quantity.ts
var quantity = __webpack_require__(1358);
;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/volume-claims.ts








const SIZE = ["spec", "resources", "requests", "storage"];
const nameOf = (object) => (0,data/* digText */.Ez)(object, "metadata", "name") ?? "";
async function planClaimGrowth(context, statefulSet) {
    const { api, home, live, request, notes } = context;
    const owner = (0,identity/* idOf */.TH)(statefulSet, home);
    const changes = [];
    for (const claim of await live.inNamespace(discovery/* VOLUME_CLAIMS */.ft, owner.namespace)) {
        const template = (0,data/* digList */.hR)(statefulSet, "spec", "volumeClaimTemplates").find((one) => nameOf(claim).replace(/-\d+$/, "-") === `${nameOf(one)}-${owner.name}-`);
        const [size, storage = null] = [(0,data/* dig */.rO)(claim, ...SIZE), (0,data/* dig */.rO)(template, ...SIZE)];
        if (!(Number((0,quantity/* quantityOf */.R)(storage)) > Number((0,quantity/* quantityOf */.R)(size))))
            continue;
        const [id, body] = [(0,identity/* idOf */.TH)(claim, home), { spec: { resources: { requests: { storage } } } }];
        const step = { ...(0,plan_context/* stepFor */.y5)(context, id), verb: "patch", body };
        try {
            if (request.level === "server")
                await (0,writes/* mergePatch */.bW)({ api, resource: discovery/* VOLUME_CLAIMS */.ft, id }, body, writes/* DRY_RUN */.yE);
        }
        catch (error) {
            if (!(0,api_error/* hasCode */.up)(error, 403, 422))
                throw error;
            notes.push(`${step.subject} keeps its size: the cluster does not let it grow.`);
            continue;
        }
        const cause = (0,plan_context/* stepFor */.y5)(context, owner).subject;
        changes.push({
            change: { action: "update", ...(0,identity/* nameFor */.Fe)(id, home), claims: [], ...(0,diff/* updated */.C2)(size, storage, SIZE), cause },
            phase: "change",
            step,
        });
    }
    return changes;
}

;// CONCATENATED MODULE: ./src/targets/kubernetes/plan/objects.ts

























class ShardOfObjects {
    context;
    request;
    clusters;
    options;
    actions;
    errors = [];
    objects;
    before;
    predecessorOf;
    constructor(context, request, clusters, options, actions) {
        this.context = context;
        this.request = request;
        this.clusters = clusters;
        this.options = options;
        this.actions = actions;
        this.objects = request.desired?.objects ?? [];
        this.before = new Map(request.before?.objects.map((object) => [(0,objects_hooks/* slotOf */.SW)(object, context.home), object]));
        this.predecessorOf = (0,superseded/* predecessorsIn */.Q)(this.before, (0,compare/* byKey */.dX)(request.desired), context.home);
    }
    async plan() {
        const { context, request, errors } = this;
        const releases = (0,objects_releases/* releasesOf */.w0)(request.desired);
        const lasting = [...releases.values()].flatMap((release) => release.lasting);
        const byObject = await this.planEach(lasting, (planner) => planner.plan());
        const members = [...byObject.values()];
        const written = members.flatMap(({ write }) => write ?? []);
        if (errors.length > 0)
            return { changes: written, errors, notes: [] };
        const [pruning, earlier, desired] = [await this.pruning(), (0,objects_releases/* releasesOf */.w0)(request.before), (0,compare/* byKey */.dX)(request.desired)];
        const plans = await Promise.all([
            ...[...releases.values()].map((release) => {
                const own = release.lasting.map((object) => byObject.get(object)).filter(collections/* isDefined */.O9);
                return new ReleasePlanner(context, release, this.make).plan(own, this.asBefore(release, earlier), pruning);
            }),
            ...[...earlier.values()]
                .filter((old) => old.hooks.length > 0 && !releases.has(old.name) && (0,compare/* isUninstalled */.qq)(old, context.home, desired))
                .map((old) => new ReleasePlanner(context, old, this.make).planRemoval(pruning.changes)),
        ]);
        const all = [...plans.flatMap((plan) => plan.changes), ...pruning.changes];
        const takers = new Map(members.flatMap(({ planner }) => planner.holders.map(({ subject }) => [subject, planner.subject])));
        const changes = (0,unique_values/* withHoldersFirst */._j)(this.inHelmsOrder(all), takers);
        const consequences = await this.consequencesOf(changes, members);
        const ids = members.map(({ planner }) => planner.id);
        const collateral = await this.collateralOf(changes, members, pruning);
        return {
            changes: [...changes, ...consequences, ...collateral.changes],
            chores: [
                ...collateral.chores,
                ...this.missingMarks(members),
                ...members
                    .flatMap(({ planner, write }) => (write ? [] : planner.upkeep))
                    .map((step) => ({ phase: "change", step })),
                ...plans.flatMap(({ chores }) => chores),
                ...planRolloutWaits(context, ids, [...changes, ...consequences], pruning.instances),
            ],
            errors,
            notes: (0,collections/* distinct */.dM)(context.notes).sort(),
            deferred: pruning.deferred,
            receipts: plans.flatMap(({ receipts }) => receipts),
        };
    }
    pruning = (0,collections/* once */.Oo)(() => {
        const ids = this.objects.map(({ body }) => (0,identity/* idOf */.TH)(body, this.context.home));
        return planPrune(this.context, ids, this.request.previous?.items.map(identity/* fromItem */.U2) ?? []);
    });
    inEffect = (0,collections/* once */.Oo)(() => {
        const { before, desired, ignored } = this.request;
        return (0,objects_releases/* releasesOf */.w0)(desired && (0,ignored_edits/* withoutIgnoredEdits */.GK)(before, desired, ignored));
    });
    asBefore(release, earlier) {
        const old = earlier.get(release.name);
        return old?.hasRuns && old.revision() === this.inEffect().get(release.name)?.revision() ? release : old;
    }
    make = (objects) => this.planEach(objects, (planner) => planner.planAfresh());
    async want(object) {
        const { context, request, options } = this;
        const { live, home, connection } = context;
        const [{ body, recipe }, id] = [object, (0,identity/* idOf */.TH)(object.body, home)];
        const before = this.before.get((0,objects_hooks/* slotOf */.SW)(object, home));
        const wanted = { object, filled: body, before, predecessor: this.predecessorOf(object) };
        if (recipe === undefined)
            return withName(wanted);
        const fill = () => options.fill(recipe, body, {
            findLive: () => live.find(id),
            reviewed: before?.recipe,
            findOther: (other) => live.find((0,identity/* idOf */.TH)(other, home)),
            before: request.before?.objects,
        });
        const isAsReviewed = (0,json/* sortedJson */.Is)([before, request.before?.connection]) === (0,json/* sortedJson */.Is)([object, connection]);
        try {
            return withName({ ...wanted, filled: await (isAsReviewed ? this.clusters.vault.asReviewed(fill) : fill()) });
        }
        catch (error) {
            if (error instanceof errors_problem/* NoCredentials */.eq)
                throw error;
            this.errors.push(...(0,errors_problem/* problemsOf */.GW)(error).map((problem) => ({ ...problem, subject: (0,plan_context/* stepFor */.y5)(context, id).subject })));
            return undefined;
        }
    }
    async planEach(objects, plan) {
        const { context } = this;
        const holdersOf = (0,unique_values/* holdersAmong */.mA)(context, this.objects, this.pruning);
        const wanted = (await Promise.all(objects.map((object) => this.want(object)))).filter(collections/* isDefined */.O9);
        const planners = wanted.map((one) => new ObjectPlanner(context, one, holdersOf));
        const turnOf = ({ id }) => target/* PHASES */.ZG.indexOf((0,kubernetes_order/* phaseOfWrite */.ID)(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
        const members = new Map();
        for (const [, together] of [...(0,collections/* groupBy */.$z)(planners, turnOf)].sort(([a], [b]) => a - b)) {
            const planning = together.map(async (planner) => ({ planner, write: await plan(planner) }));
            for (const member of await (0,errors_problem/* attemptAll */.Ll)(this.errors, planning)) {
                const change = member.write?.change;
                members.set(member.planner.wanted.object, member);
                for (const claim of change?.claims ?? [])
                    if (change)
                        this.actions.set(claim, change.action);
            }
        }
        return members;
    }
    inHelmsOrder(changes) {
        if (!this.objects.some(({ release }) => release?.isChart))
            return changes;
        return changes.map((planned) => {
            const { step } = planned;
            return step.order || step.verb === "hooks"
                ? planned
                : { ...planned, step: { ...step, order: [(0,kubernetes_order/* rankOf */.IQ)(step.id, true)] } };
        });
    }
    async collateralOf(changes, members, pruning) {
        const lives = new Map([...members.map(({ planner }) => planner), ...pruning.changes].map(({ id, live }) => [(0,identity/* keyOf */.TN)(id), live]));
        const [doomed, shrunk] = [[], []];
        for (const planned of changes) {
            const { step } = planned;
            const live = lives.get((0,identity/* keyOf */.TN)(step.id));
            if (live && step.id.kind === "StatefulSet" && "body" in step) {
                const isScaled = [...(planned.change.fields ?? []), ...(planned.change.drifted ?? [])].some(({ path }) => (0,json/* sameJson */.Vk)(path, ["spec", "replicas"]));
                const after = isScaled ? step.body : live;
                shrunk.push(...(0,compare/* claimsGoingWith */.Ey)(this.context, live, after).map((change) => ({ ...planned, change })));
            }
            else if (live && (step.verb === "delete" || step.verb === "replace"))
                doomed.push({ ...planned, id: step.id, live });
        }
        const desired = new Set(members.map(({ planner }) => (0,identity/* keyOf */.TN)(planner.id)));
        const found = await new Collateral(this.context, doomed, desired).plan();
        return { changes: [...shrunk, ...found.changes], chores: found.chores };
    }
    missingMarks(members) {
        const { context, request } = this;
        const isUnmarked = ({ write, planner: { live } }) => !write &&
            !!live &&
            (0,kubernetes_ownership/* ownershipOf */.VL)(live, context.owner) === "ours" &&
            (0,kubernetes_ownership/* installationMarkOf */.LP)(live) !== request.installation.id;
        return members.filter(isUnmarked).map(({ planner }) => ({
            phase: "change",
            step: { ...(0,plan_context/* stepFor */.y5)(context, planner.id), verb: "patch", body: (0,kubernetes_ownership/* installationMark */.k9)(request.installation) },
        }));
    }
    async consequencesOf(changes, members) {
        const { context, request } = this;
        const isRewritten = ({ write, planner }) => (write !== undefined && write.change.action !== "create" && (0,engine_change/* changesValues */.SM)(write.change)) ||
            request.attempted.has(planner.subject);
        const recycled = members
            .filter((member) => asksForRestarts(member.planner.wanted.filled) && isRewritten(member))
            .map(({ planner }) => planner.id);
        const deleted = new Set(changes.flatMap(({ step }) => (step.verb === "delete" ? (0,identity/* keyOf */.TN)(step.id) : [])));
        const [restarts, ...growths] = await Promise.all([
            planRestarts(context, recycled),
            ...changes.flatMap(({ step }) => step.verb === "replace" && step.id.kind === "StatefulSet" ? planClaimGrowth(context, step.body) : []),
        ]);
        return [...restarts.filter(({ step }) => !deleted.has((0,identity/* keyOf */.TN)(step.id))), ...growths.flat()];
    }
}
async function planObjects(request, clusters, options) {
    const { desired, previous } = request;
    const { home, objection, sparing, vital } = options;
    const owner = { ...options.owner, installation: request.installation };
    if (desired?.unbuilt)
        throw new Error("a shard was planned before its sources were fetched");
    (0,encryption/* demandUnlocked */.fA)(desired?.encryption);
    if (desired === undefined && previous === undefined)
        return { changes: [], errors: [], notes: [] };
    const connection = desired?.connection ?? api_connection/* connectionShape */.M8.parse(previous?.connection);
    const api = await clusters.connect(connection);
    const actions = new Map();
    const planned = (claim) => actions.get(claim) ?? request.planned(claim);
    const live = new live_objects/* LiveObjects */.J(api, { connection, home }, planned);
    const context = {
        api,
        connection,
        home,
        owner,
        live,
        request,
        objection,
        sparing,
        vital,
        planned,
        notes: [],
    };
    return new ShardOfObjects(context, request, clusters, options, actions).plan();
}


/***/ })

};
;