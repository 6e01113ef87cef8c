"use strict";
exports.id = 3104;
exports.ids = [3104];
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

/***/ 43316:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isPutThere: function() { return /* binding */ isPutThere; },
/* harmony export */   namespaceTarget: function() { return /* binding */ namespaceTarget; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(58228);
/* harmony import */ var _engine_diff_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(16227);
/* harmony import */ var _engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79068);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36681);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(9115);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27786);
/* harmony import */ var _apply_writes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32398);
/* harmony import */ var _fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97550);
/* harmony import */ var _fields_ignored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18823);
/* harmony import */ var _fields_simulate_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13143);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20747);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31247);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38308);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3616);
/* harmony import */ var _plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(83880);




















function bodyOf({ name, labels }) {
    return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(Object.keys(labels).length > 0 && { labels }) } };
}
function changeOf(action, desired, values = action === "create" ? (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_16__/* .created */ .zu)(bodyOf(desired)) : {}) {
    const claims = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .claimOf */ ._B)(desired.connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .namespaceId */ .j1)(desired.name))];
    return { action, kind: "Namespace", name: desired.name, claims, ...values };
}
function labelDiff(before, after) {
    return (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_16__/* .updated */ .C2)(before, after, ["metadata", "labels"]);
}
function labelsOf(body) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .digMap */ .z0)(body, "metadata", "labels");
}
function editOf(before, after, ignored) {
    if (before?.connection.server !== after.connection.server || before.state === "deleted")
        return undefined;
    const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)({ kind: "Namespace", name: after.name });
    return { subject, pointers: ignored(subject), old: { body: bodyOf(before) }, object: { body: bodyOf(after) } };
}
function compare(before, after, ignored) {
    if (after === undefined)
        return [];
    const was = before?.connection.server === after.connection.server ? before : undefined;
    if (after.state !== "external" && after.state !== was?.state)
        return [changeOf(after.state === "deleted" ? "delete" : "create", after)];
    const edit = editOf(before, after, ignored);
    const labels = edit ? labelsOf((0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .undone */ .SF)(edit).body) : after.labels;
    if (after.state === "deleted" || (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(was?.labels ?? {}) === (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(labels))
        return [];
    return [changeOf("update", after, labelDiff(was?.labels ?? {}, labels))];
}
function remarks(before, after, ignored) {
    const edit = editOf(before, after, ignored);
    return edit ? (0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .remarksOnEdits */ .aO)([edit]) : [];
}
const NAMESPACES = (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .coreResource */ .eT)("Namespace", false);
const MOST_NAMES = 50;
const BUILT_IN = /^(?:ServiceAccount\/(?:default|builder|deployer)|ConfigMap\/(?:kube-root-ca|openshift-service-ca)\.crt)$/;
function isPutThere({ id, live }) {
    return !BUILT_IN.test(`${id.kind}/${id.name}`) && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .dig */ .rO)(live, "metadata", "ownerReferences");
}
async function contentsOf(api, name, installation) {
    const [volumes, all = []] = await Promise.all([
        api.client.list((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .VOLUME_CLAIMS */ .ft, name)),
        api.census.everything(name),
    ]);
    const subjectIn = ({ id }) => (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .nameFor */ .Fe)(id, name));
    const own = all.filter(isPutThere);
    const foreign = own.filter(({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_13__/* .isForeign */ .jq)(live, installation)).map(subjectIn);
    const names = volumes.map((volume) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .digText */ .Ez)(volume, "metadata", "name") ?? "");
    const risks = [
        volumes.length > 0 &&
            `it holds ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .plural */ .LS)(volumes.length, "PersistentVolumeClaim")} (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(names, 5)}), whose data may be lost`,
        foreign.length > 0 && `it holds objects of another installation of shardgate (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(foreign, 5)})`,
        own.length > _engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_DELETIONS */ .UI && `it holds ${own.length} objects, more than ${_engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_DELETIONS */ .UI}`,
    ];
    const note = `Everything in it goes with it${own.length > 0 ? `: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(own.map(subjectIn).sort(), MOST_NAMES)}` : ""}.`;
    return { note, risk: risks.find((risk) => risk !== false) };
}
function planOf(phase, step, ...changes) {
    return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, operations: [{ phase, step, changes }] };
}
async function planWrite({ before, level, isApplying, settings, installation, ...request }, desired, endpoint, live) {
    const [{ connection, name }, { api, id }] = [desired, endpoint];
    const base = (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .stepFor */ .y5)({ connection, home: "" }, id);
    if (desired.state === "deleted") {
        if (live === undefined)
            return _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
        const details = (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .isTerminating */ .fy)(live) ? _plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .GOING_ALREADY */ .cU : await contentsOf(api, name, installation);
        const change = { ...changeOf("delete", desired), ...(0,_order_js__WEBPACK_IMPORTED_MODULE_12__/* .deletionOrderOf */ .kd)(connection.server, id), ...details };
        const step = { ...base, verb: "delete", uid: (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .uidOf */ .kz)(live), seconds: (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .secondsToGo */ .Dt)(settings) };
        return planOf((0,_order_js__WEBPACK_IMPORTED_MODULE_12__/* .phaseOfDeletion */ .df)(id), step, change);
    }
    if (live === undefined && desired.state === "external")
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, notes: ["The Namespace does not exist yet, and is managedByExternal."] };
    if (live && (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .isTerminating */ .fy)(live)) {
        const message = `${base.subject} is being deleted. Run this again once it has gone.`;
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, errors: [{ subject: base.subject, message }] };
    }
    const ignored = _fields_ignored_js__WEBPACK_IMPORTED_MODULE_8__/* .IgnoredFields */ .u.of(bodyOf(desired), request.ignored(base.subject));
    const body = (live && ignored?.keptFrom(live)) ?? bodyOf(desired);
    const [labels, wanted] = [labelsOf(live), labelsOf(body)];
    const listed = Object.keys(before?.labels ?? {}).filter((key) => Object.hasOwn(labels, key));
    const dropped = [...(0,_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__/* .ownedLabels */ .X9)(live), ...listed].filter((key) => !Object.hasOwn(wanted, key));
    if (live && dropped.length === 0 && (0,_fields_simulate_js__WEBPACK_IMPORTED_MODULE_9__/* .holds */ .v9)(labels, wanted))
        return ignored && (0,_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutOurHold */ .o0)(live, ignored)
            ? planOf("place", { ...base, verb: "disown", ignored })
            : _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
    const masking = new _masking_js__WEBPACK_IMPORTED_MODULE_11__/* .Masking */ .L({ body: bodyOf(desired) }, { body: bodyOf(desired) });
    let result = { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .without */ .FF)(labels, ...dropped), ...wanted };
    const isTried = level === "server" && !(isApplying && live === undefined);
    try {
        if (isTried)
            result = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .without */ .FF)(labelsOf(await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .serverApply */ .w8)(endpoint, body, _apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .DRY_RUN */ .yE)), ...dropped);
    }
    catch (error) {
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, errors: (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .refusalOf */ .O)(error, base.subject, masking) };
    }
    const change = live ? changeOf("update", desired, labelDiff(labels, result)) : changeOf("create", desired);
    const takeOver = before && dropped.length > 0 ? { before: bodyOf(before), desired: body, ignored, released: {} } : undefined;
    const step = { ...base, verb: "apply", body, masking, ignored, takeOver };
    return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .changesValues */ .SM)(change) ? planOf("place", step, change) : _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
}
async function planNamespace(request, clusters) {
    const { desired } = request;
    if (desired === undefined)
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, notes: ["The Namespace stays: only `delete: true` in its file deletes it."] };
    if (desired.state === "external" && Object.keys(desired.labels).length === 0)
        return _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
    const { connection, name } = desired;
    const api = await clusters.connect(connection);
    const endpoint = { api, resource: NAMESPACES, id: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .namespaceId */ .j1)(name) };
    const live = await api.client.find((0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .pathTo */ .vs)(endpoint));
    const plan = await planWrite(request, desired, endpoint, live);
    if (live === undefined || desired.state === "deleted" || request.isOnlyNeeded)
        return plan;
    const search = { api, connection, home: name, request };
    return { ...plan, notes: [...plan.notes, ...(await (0,_plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__/* .orphanNotes */ .U)(search, await (0,_plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__/* .markedObjects */ .d)(search)))] };
}
function namespaceTarget(clusters) {
    return {
        show: (desired) => (desired.state === "present" ? [bodyOf(desired)] : []),
        compare,
        documents: (before, after) => [
            {
                subject: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)({ kind: "Namespace", name: after.name }),
                before: before && before.state !== "deleted" ? bodyOf(before) : undefined,
                after: bodyOf(after),
            },
        ],
        remarks,
        plan: (request) => planNamespace(request, clusters),
        apply: (steps, guard) => (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .applySteps */ .G)(steps, clusters, guard),
    };
}


/***/ })

};
;