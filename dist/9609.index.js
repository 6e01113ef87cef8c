"use strict";
exports.id = 9609;
exports.ids = [9609];
exports.modules = {

/***/ 58228:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SM: function() { return /* binding */ changesValues; },
/* harmony export */   _r: function() { return /* binding */ asShown; },
/* harmony export */   et: function() { return /* binding */ subjectOf; },
/* harmony export */   o8: function() { return /* binding */ destroys; },
/* harmony export */   pO: function() { return /* binding */ TOPICS; }
/* harmony export */ });
const TOPICS = ["image", "permissions", "exposure", "capacity", "data", "restart"];
function subjectOf({ kind, namespace, name }) {
    return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}
function destroys(action) {
    return action === "delete" || action === "replace";
}
function changesValues({ fields, after }) {
    return fields ? fields.length > 0 : after !== undefined;
}
function asShown(change) {
    return change.fields ? { ...change, before: undefined, after: undefined } : { ...change, before: undefined };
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

/***/ 43008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: function() { return /* binding */ ignoring; },
/* harmony export */   hD: function() { return /* binding */ ApiError; },
/* harmony export */   up: function() { return /* binding */ hasCode; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("");
const statusShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: text,
    reason: text,
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: text,
        name: text,
        causes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: text, field: text, message: text })).default([]),
    })
        .prefault({}),
});
function parseStatus(body) {
    return statusShape.safeParse((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    code;
    status;
    constructor(code, body, cluster, request) {
        const remedy = code === 401
            ? "Renew its credential."
            : code === 403
                ? "Grant that to its credential."
                : "Check its health, then run this again.";
        super(`Cluster ${cluster} answered ${code} ${code === 401 ? "Unauthorized" : `to ${request}`}. ${remedy}`);
        this.code = code;
        this.status = parseStatus(body);
    }
}
function hasCode(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.code);
}
function ignoring(...codes) {
    return (error) => {
        if (!hasCode(error, ...codes))
            throw error;
    };
}


/***/ }),

/***/ 94090:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ji: function() { return /* binding */ encryptionRemarks; },
/* harmony export */   fA: function() { return /* binding */ demandUnlocked; },
/* harmony export */   l0: function() { return /* binding */ EncryptionNotes; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9115);



const MOST_NAMED = 20;
class EncryptionNotes {
    files = new Map();
    charts = new Set();
    unnamed = new Set();
    locks = [];
    summary() {
        if (this.files.size === 0 && this.locks.length === 0)
            return undefined;
        const [first] = this.locks.toSorted((a, b) => a.message.localeCompare(b.message));
        return {
            files: Object.fromEntries(this.files),
            charts: [...this.charts].sort(),
            unnamed: [...this.unnamed].sort(),
            lock: first && { reason: first.message, isUntrusted: first instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Untrusted */ .Hp },
        };
    }
}
function demandUnlocked(encryption) {
    const { lock, unnamed = [] } = encryption ?? {};
    if (lock)
        throw lock.isUntrusted ? new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Untrusted */ .Hp(lock.reason) : new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq(lock.reason);
    if (unnamed.length > 0)
        throw new Error("a shard was planned before its files were decrypted");
}
function encryptionRemarks(before, after) {
    const unnamed = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...(before?.unnamed ?? []), ...(after?.unnamed ?? [])]);
    const files = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...Object.keys(before?.files ?? {}), ...Object.keys(after?.files ?? {})]).sort();
    return files.flatMap((file) => {
        const valuesIn = (one) => new Map(Object.entries(one?.files[file]?.values ?? {}));
        const [was, is] = [valuesIn(before), valuesIn(after)];
        const groups = Object.entries({
            changed: [...is.keys()].filter((key) => was.has(key) && was.get(key) !== is.get(key)),
            added: [...is.keys()].filter((key) => !was.has(key)),
            removed: [...was.keys()].filter((key) => !is.has(key)),
        }).flatMap(([what, keys]) => (keys.length > 0 ? `${what} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(keys, MOST_NAMED)}` : []));
        const caveat = unnamed.includes(file)
            ? " Its kinds or names are encrypted too, so only a live plan shows what becomes of the objects that are made from it."
            : "";
        return groups.length > 0 ? `Encrypted values in ${file}: ${groups.join("; ")}.${caveat}` : [];
    });
}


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

/***/ 71383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: function() { return /* binding */ eventsOn; },
/* harmony export */   SW: function() { return /* binding */ slotOf; },
/* harmony export */   j5: function() { return /* binding */ waveOf; },
/* harmony export */   pd: function() { return /* binding */ hookOf; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const HELM_EVENT = /^(pre|post)-(install|upgrade|delete)$/;
const ARGO_SYNC_EVENTS = new Map([
    ["PreSync", "pre"],
    ["Sync", "sync"],
    ["PostSync", "post"],
    ["SyncFail", "failure"],
]);
const ARGO_DELETE_EVENTS = new Map([
    ["PreDelete", "pre"],
    ["PostDelete", "post"],
]);
const POLICIES = new Map([
    ["before-hook-creation", "before-creation"],
    ["hook-succeeded", "succeeded"],
    ["hook-failed", "failed"],
    ["beforehookcreation", "before-creation"],
    ["hooksucceeded", "succeeded"],
    ["hookfailed", "failed"],
]);
function listIn(text) {
    return text?.match(/[^\s,]+/g) ?? [];
}
function wholeNumber(text = "") {
    return /^[-+]?\d+$/.test(text) ? Number(text) : 0;
}
function waveOf(body) {
    return wholeNumber((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "argocd.argoproj.io/sync-wave"));
}
function hookOf(body, tool) {
    const helm = tool === "argocd" ? undefined : (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "helm.sh/hook")?.toLowerCase();
    const events = tool === "helm" ? helm : (helm ?? (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "argocd.argoproj.io/hook"));
    if (events === undefined || events === "crd-install")
        return undefined;
    const isHelms = helm !== undefined;
    const written = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, `${isHelms ? "helm.sh" : "argocd.argoproj.io"}/hook-delete-policy`);
    const policies = listIn(written?.toLowerCase()).flatMap((policy) => POLICIES.get(policy) ?? []);
    return {
        events: listIn(events),
        weight: isHelms ? wholeNumber((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, "helm.sh/hook-weight")) : waveOf(body),
        policies: written ? policies : ["before-creation"],
        isHelms,
    };
}
function eventsOn(operation, { events, isHelms }) {
    return events.flatMap((event) => {
        const [, when, on] = HELM_EVENT.exec(event) ?? [];
        const helm = on === operation ? (when === "pre" ? "pre" : "post") : undefined;
        const moment = isHelms ? helm : (operation === "delete" ? ARGO_DELETE_EVENTS : ARGO_SYNC_EVENTS).get(event);
        return moment ? { event, moment } : [];
    });
}
function slotOf({ body, onlyOn }, home) {
    const [key, hook] = [(0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)((0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(body, home)), hookOf(body)];
    return hook ? `${key}|${hook.events.join()}|${onlyOn ?? ""}` : key;
}


/***/ }),

/***/ 51901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: function() { return /* binding */ isSecret; },
/* harmony export */   F8: function() { return /* binding */ groupOf; },
/* harmony export */   Fe: function() { return /* binding */ nameFor; },
/* harmony export */   Gz: function() { return /* binding */ definedType; },
/* harmony export */   HO: function() { return /* binding */ hasGeneratedName; },
/* harmony export */   L9: function() { return /* binding */ CRD_TYPE; },
/* harmony export */   QP: function() { return /* binding */ typeOf; },
/* harmony export */   RV: function() { return /* binding */ placeOfClaim; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   U2: function() { return /* binding */ fromItem; },
/* harmony export */   YA: function() { return /* binding */ SECRET_TYPE; },
/* harmony export */   Z6: function() { return /* binding */ NAMESPACE_TYPE; },
/* harmony export */   _B: function() { return /* binding */ claimOf; },
/* harmony export */   ds: function() { return /* binding */ claimsOf; },
/* harmony export */   j1: function() { return /* binding */ namespaceId; },
/* harmony export */   jC: function() { return /* binding */ toItem; },
/* harmony export */   lW: function() { return /* binding */ annotationOf; },
/* harmony export */   nF: function() { return /* binding */ kindClaim; },
/* harmony export */   qi: function() { return /* binding */ isBuiltIn; },
/* harmony export */   vC: function() { return /* binding */ HASH_SUFFIX; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const CLUSTER_SCOPED = {
    "": "Namespace Node PersistentVolume",
    "admissionregistration.k8s.io": "MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
    "apiextensions.k8s.io": "CustomResourceDefinition",
    "apiregistration.k8s.io": "APIService",
    "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
    "flowcontrol.apiserver.k8s.io": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
    "node.k8s.io": "RuntimeClass",
    "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
    "resource.k8s.io": "DeviceClass ResourceSlice",
    "scheduling.k8s.io": "PriorityClass",
    "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
};
const CLUSTER_SCOPED_TYPES = new Set(Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => `${kind}.${group}`)));
const BUILT_IN_GROUPS = new Set([
    ...Object.keys(CLUSTER_SCOPED),
    "apps",
    "autoscaling",
    "batch",
    "policy",
    "coordination.k8s.io",
    "discovery.k8s.io",
]);
function groupOf(apiVersion) {
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function typeOf({ apiVersion, kind }) {
    return `${kind}.${groupOf(apiVersion)}`;
}
const NAMESPACE_TYPE = "Namespace.";
const SECRET_TYPE = "Secret.";
const CRD_TYPE = "CustomResourceDefinition.apiextensions.k8s.io";
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}*`;
    return { apiVersion, kind, namespace, name };
}
function hasGeneratedName(body) {
    return !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name");
}
function isSecret(body) {
    return body?.kind === "Secret" && typeOf(idOf(body, "")) === SECRET_TYPE;
}
function keyOf(id) {
    return `${id.namespace}|${typeOf(id)}|${id.name}`;
}
function claimOf(server, id) {
    return `kubernetes|${server}|${keyOf(id)}`;
}
function namespaceId(name) {
    return { apiVersion: "v1", kind: "Namespace", namespace: "", name };
}
function kindClaim(server, type) {
    return `kubernetes|${server}||kind|${type}`;
}
function definedType(id, body) {
    if (typeOf(id) !== CRD_TYPE)
        return undefined;
    return `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
}
function claimsOf(server, id, body) {
    const defined = definedType(id, body);
    return defined === undefined ? [claimOf(server, id)] : [claimOf(server, id), kindClaim(server, defined)];
}
function placeOfClaim(claim) {
    const [system, server = "", namespace = "", type, name = ""] = claim.split("|");
    return system === "kubernetes" ? { server, namespace: type === NAMESPACE_TYPE ? name : namespace } : undefined;
}
function nameFor({ kind, namespace, name }, home) {
    return namespace === "" || namespace === home ? { kind, name } : { kind, name, namespace };
}
function toItem({ apiVersion, kind, namespace, name }) {
    return [apiVersion, kind, namespace, name].join("|");
}
function fromItem(item) {
    const [apiVersion = "", kind = "", namespace = "", ...name] = item.split("|");
    return { apiVersion, kind, namespace, name: name.join("|") };
}
function annotationOf(object, name) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(object, "metadata", "annotations", name);
}


/***/ }),

/***/ 10367:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: function() { return /* binding */ podOf; },
/* harmony export */   IC: function() { return /* binding */ imagesOf; },
/* harmony export */   Mz: function() { return /* binding */ containersOf; },
/* harmony export */   ag: function() { return /* binding */ podUses; },
/* harmony export */   iW: function() { return /* binding */ requiredData; },
/* harmony export */   im: function() { return /* binding */ dataKeysOf; },
/* harmony export */   su: function() { return /* binding */ podPathOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);




const POD_PATHS = [
    ["spec", "template", "spec"],
    ["spec", "jobTemplate", "spec", "template", "spec"],
];
function podPathOf(body) {
    return body.kind === "Pod" ? ["spec"] : POD_PATHS.find((path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(body, ...path) !== undefined);
}
function podOf(body) {
    const path = podPathOf(body);
    return path && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(body, ...path);
}
function containersOf(pod) {
    return ["containers", "initContainers", "ephemeralContainers"].flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(pod, field));
}
function usesOf(pod) {
    const volumes = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(pod, "volumes").flatMap((volume) => [volume, ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(volume, "projected", "sources")]);
    const inContainers = (field) => containersOf(pod).flatMap((container) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(container, field));
    return ["Secret", "ConfigMap"].flatMap((kind) => {
        const prefix = kind === "Secret" ? "secret" : "configMap";
        const references = [
            ...volumes.map((volume) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(volume, prefix)),
            ...inContainers("envFrom").map((source) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(source, `${prefix}Ref`)),
            ...inContainers("env").map((variable) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(variable, "valueFrom", `${prefix}KeyRef`)),
        ];
        return references.flatMap((reference) => {
            const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(reference, "name") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(reference, "secretName");
            const keys = [reference, ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(reference, "items")].flatMap((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(item, "key") ?? []);
            return name === undefined ? [] : { kind, name, keys, isOptional: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(reference, "optional") === true };
        });
    });
}
function podUses(pod, { kind, name }) {
    return usesOf(pod).some((use) => use.kind === kind && use.name === name);
}
function imagesOf(body) {
    const images = containersOf(podOf(body)).map((container) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(container, "image")?.trim());
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(images.filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9).filter(Boolean));
}
function requiredData(body, home) {
    if (body.kind !== "Deployment" && body.kind !== "DeploymentConfig")
        return [];
    const { namespace } = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(body, home);
    return usesOf(podOf(body))
        .filter(({ isOptional, name }) => !isOptional && !name.includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG))
        .map((use) => ({ ...use, id: { apiVersion: "v1", kind: use.kind, namespace, name: use.name } }));
}
function dataKeysOf(body) {
    return ["data", "stringData", "binaryData"].flatMap((field) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, field)));
}


/***/ }),

/***/ 78812:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: function() { return /* binding */ foldStringData; },
/* harmony export */   Ic: function() { return /* binding */ SERVER_METADATA; },
/* harmony export */   Z2: function() { return /* binding */ qontractHash; },
/* harmony export */   im: function() { return /* binding */ UPDATED_AT; },
/* harmony export */   jS: function() { return /* binding */ LAST_APPLIED; },
/* harmony export */   uk: function() { return /* binding */ QONTRACT_ANNOTATIONS; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);


const QONTRACT_ANNOTATIONS = [
    "qontract.integration",
    "qontract.integration_version",
    "qontract.sha256sum",
    "qontract.update",
    "qontract.caller_name",
];
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
const UPDATED_AT = "external-resources/updated_at";
const SERVER_METADATA = [
    "creationTimestamp",
    "resourceVersion",
    "generation",
    "selfLink",
    "uid",
    "namespace",
    "managedFields",
];
function drop(map, ...keys) {
    for (const key of keys)
        Reflect.deleteProperty(map, key);
}
function dropIf(map, key, value) {
    if (map[key] === value)
        drop(map, key);
}
function foldStringData(secret) {
    if (!("stringData" in secret))
        return secret;
    const encoded = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(secret, "stringData")).map(([key, value]) => [key, Buffer.from(typeof value === "string" ? value : "").toString("base64")]);
    const rest = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(secret, "stringData");
    return encoded.length === 0 ? rest : { ...rest, data: { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(secret, "data"), ...Object.fromEntries(encoded) } };
}
function binding(body) {
    const isImplied = (group) => typeof group === "string" && ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(body, "apiVersion") ?? "").includes(group);
    const roleRef = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "roleRef");
    drop(body, "userNames", "groupNames");
    drop(roleRef, "kind", ...(isImplied(roleRef.apiGroup) ? ["apiGroup"] : []));
    if (body.kind !== "RoleBinding")
        return;
    drop(roleRef, "namespace");
    for (const subject of (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(body, "subjects").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh))
        drop(subject, "namespace", ...(isImplied(subject.apiGroup) ? ["apiGroup"] : []));
}
const opaque = (body) => {
    dropIf(body, "type", "Opaque");
};
const RULES = new Map(Object.entries({
    ConfigMap: opaque,
    Secret: opaque,
    RoleBinding: binding,
    ClusterRoleBinding: binding,
    Deployment: (_, annotations) => {
        drop(annotations, "deployment.kubernetes.io/revision");
    },
    OperatorGroup: (_, annotations) => {
        drop(annotations, "olm.providedAPIs");
    },
    Route: (body, annotations) => {
        const spec = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "spec");
        dropIf(spec, "wildcardPolicy", "None");
        dropIf(spec, "subdomain", "");
        if (!("kubernetes.io/tls-acme" in annotations))
            return;
        drop((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(spec, "tls"), "key", "certificate");
        drop(annotations, ...["owner", "at-url"].map((end) => `kubernetes.io/tls-acme-awaiting-authorization-${end}`));
    },
    ServiceAccount: (body) => {
        const pullSecrets = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(body, "imagePullSecrets").filter((secret) => !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(secret, "name")?.includes("-dockercfg-"));
        drop(body, "secrets", "imagePullSecrets");
        if (pullSecrets.length > 0)
            body.imagePullSecrets = pullSecrets;
    },
    Role: (body) => {
        for (const rule of (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(body, "rules").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)) {
            for (const field of ["resources", "verbs"])
                (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(rule, field).sort((a, b) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodePoint */ .HH)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(a) ?? "", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(b) ?? ""));
            if (Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(rule, "attributeRestrictions")).length === 0)
                drop(rule, "attributeRestrictions");
        }
    },
    Service: (body) => {
        const spec = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "spec");
        dropIf(spec, "sessionAffinity", "None");
        if (spec.type === "ClusterIP")
            drop(spec, "clusterIP");
    },
    ManagedCluster: (body) => {
        const labels = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "metadata", "labels");
        const features = Object.keys(labels).filter((key) => key.includes("feature.open-cluster-management.io/"));
        drop(labels, "clusterID", "managed-by", "openshiftVersion", ...features);
    },
}));
function qontractHash(desired) {
    const own = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(desired.kind === "Secret" ? foldStringData(desired) : desired, "status");
    const body = RULES.has(own.kind) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .copy */ .C)(own, true) : own;
    const annotations = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "metadata", "annotations"), ...QONTRACT_ANNOTATIONS, LAST_APPLIED, UPDATED_AT);
    body.metadata = { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, "metadata"), ...SERVER_METADATA), annotations };
    RULES.get(body.kind)?.(body, annotations);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(body);
}


/***/ }),

/***/ 24212:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ releaseNameOf; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);

const LONGEST_NAME = 53;
function releaseNameOf({ releaseName, targetNamespace }, name) {
    const full = releaseName || (targetNamespace ? `${targetNamespace}-${name}` : name);
    return full.length > LONGEST_NAME ? `${full.slice(0, 40)}-${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(full).slice(0, 12)}` : full;
}


/***/ }),

/***/ 65464:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ violation; },
/* harmony export */   g: function() { return /* binding */ isOfType; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

function isOfType({ apiVersion, kind }, type) {
    return type === kind || type === `${kind}.${(0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(apiVersion)}` || type === `${kind}.${apiVersion}`;
}
function violation({ clusterAdmin, types, names }, id, home) {
    const subject = `${id.kind}/${id.name}`;
    if (types && !types.some((type) => isOfType(id, type))) {
        return `${subject} is not of a kind that the namespace manages. Add ${id.kind} to its managedResourceTypes.`;
    }
    const lists = names.filter(({ resource }) => isOfType(id, resource));
    if (lists.some(({ resourceNames }) => resourceNames.includes(id.name)))
        return undefined;
    if (lists.length > 0)
        return `${subject} is not among the namespace's managedResourceNames for ${id.kind}. Add its name there.`;
    const isHome = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id) === _identity_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE_TYPE */ .Z6 ? id.name === home : id.namespace === home;
    if (isHome || clusterAdmin)
        return undefined;
    const reach = id.namespace === "" ? "is cluster-scoped" : `names another namespace, ${id.namespace}`;
    return `${subject} ${reach}. Set clusterAdmin: true in the namespace's file, or list it under managedResourceNames.`;
}


/***/ }),

/***/ 52731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: function() { return /* binding */ childrenOf; },
/* harmony export */   iZ: function() { return /* binding */ mapChildren; },
/* harmony export */   u_: function() { return /* binding */ isContainer; },
/* harmony export */   zO: function() { return /* binding */ mapTexts; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

function isContainer(value) {
    return Array.isArray(value) || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value);
}
function childrenOf(value) {
    return Array.isArray(value) ? [...value.entries()] : Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(value));
}
function mapChildren(value, change) {
    if (!isContainer(value))
        return value;
    const children = childrenOf(value).flatMap(([step, child]) => {
        const changed = change(step, child);
        return changed === undefined ? [] : [[step, changed]];
    });
    return (Array.isArray(value) ? children.map(([, child]) => child) : Object.fromEntries(children));
}
function mapTexts(value, change, path = []) {
    if (typeof value === "string")
        return change(value, path);
    return mapChildren(value, (step, child) => mapTexts(child, change, [...path, step]));
}


/***/ }),

/***/ 98519:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: function() { return /* binding */ PROBE_TIMEOUT_MS; },
/* harmony export */   WG: function() { return /* binding */ isPassing; },
/* harmony export */   eb: function() { return /* binding */ Reachability; },
/* harmony export */   m: function() { return /* binding */ Shared; },
/* harmony export */   qO: function() { return /* binding */ passing; },
/* harmony export */   uM: function() { return /* binding */ share; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98904);


const PROBE_TIMEOUT_MS = 10_000;
const MOST_FAILURES = 3;
const PAUSE_MS = 30_000;
const passingErrors = new WeakSet();
function passing(error, status) {
    if (status === undefined || status === 429 || status >= 500)
        passingErrors.add(error);
    return error;
}
function isPassing(error) {
    return error instanceof Error && passingErrors.has(error);
}
class Shared {
    current;
    failures = 0;
    async get(make) {
        while (this.current) {
            const joined = this.current;
            try {
                return await joined;
            }
            catch (error) {
                if (this.current === joined)
                    throw error;
            }
        }
        return (this.current = this.ask(make));
    }
    forget() {
        this.current = undefined;
    }
    ask(make) {
        const forget = () => {
            if (this.current === asked)
                this.forget();
        };
        const asked = make().then((value) => {
            this.failures = 0;
            return value;
        }, (error) => {
            if (!isPassing(error))
                throw error;
            if (++this.failures < MOST_FAILURES)
                forget();
            else
                setTimeout(forget, PAUSE_MS).unref();
            throw error;
        });
        return asked;
    }
}
function share(cache, key, make) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(cache, key, () => new Shared()).get(make);
}
class Reachability {
    down;
    probing;
    check() {
        if (this.down)
            throw this.down;
    }
    async judge(cause, failure, probe) {
        if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .isReset */ .qO)(cause))
            return new _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Transient */ .Rc(passing(failure));
        const attempt = () => probe().catch((error) => {
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Transient */ .Rc(error) : error;
        });
        await (this.probing ??= (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(attempt).then(() => void (this.probing = undefined), () => void (this.down = failure)));
        return this.down ?? passing(failure);
    }
}


/***/ }),

/***/ 29648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ Comparison; },
/* harmony export */   m: function() { return /* binding */ RECREATED; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28893);
/* harmony import */ var _kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10684);
/* harmony import */ var _kubernetes_plan_superseded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9995);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8821);
/* harmony import */ var _immutable_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21159);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55090);










const RECREATED = "Each sync deletes it and makes it anew, since it has Force=true and Replace=true.";
class Comparison {
    revision;
    changes = [];
    skipped = [];
    kept = [];
    isDeploying = false;
    predecessorOf;
    constructor(revision) {
        this.revision = revision;
        const { before, after, current, home } = revision;
        const objectsOf = (side) => new Map([...(side?.lasting ?? [])].map(([key, { object }]) => [key, object]));
        this.predecessorOf = (0,_kubernetes_plan_superseded_js__WEBPACK_IMPORTED_MODULE_4__/* .predecessorsIn */ .Q)(objectsOf(before), objectsOf(after), after?.state.namespace ?? home);
        if (after?.state.unbuilt)
            return;
        const { ignored, overlooksHooks } = current.controller.applying;
        const members = [...(after?.lasting.values() ?? [])];
        const deletions = this.deletions();
        const noticed = members.map((member) => this.write(member, ignored));
        const [was, is] = [before, after].map((side) => side?.hooks.map(({ object }) => [object.body, object.recipe]));
        const isUpgraded = !overlooksHooks && (!(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(was, is) || members.some((member) => this.isEdited(member)));
        this.isDeploying =
            deletions.length > 0 || noticed.some(_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .isDefined */ .O9) || isUpgraded || revision.operation === "install";
        const writes = members.flatMap((member, i) => this.finalWrite(member, noticed[i]) ?? []);
        const firings = this.isDeploying || after === undefined ? this.firings() : [];
        const all = [...writes, ...deletions];
        this.changes = [...all, ...this.collateral(all), ...firings.map((firing) => this.hookChange(firing))];
    }
    firings() {
        const { before, after, current, operation, leaving } = this.revision;
        const isUninstalled = leaving === "uninstall" && current.controller.pruning.keepsAll(leaving) === undefined;
        return [...((isUninstalled ? before?.firings("delete") : []) ?? []), ...(after?.firings(operation) ?? [])];
    }
    hookChange(firing) {
        const { id, hook } = firing;
        const last = this.revision.before?.hooks.find((old) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(old.id) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id));
        const risk = last && hook.policies.includes("before-creation") ? (0,_revision_js__WEBPACK_IMPORTED_MODULE_7__/* .riskOfDeleting */ .J5)(id) : undefined;
        return { ...this.creation(firing), ...(0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutFiring */ .Rw)(firing), ...(0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .lastFormOf */ .cG)(last?.object), risk };
    }
    oldOf({ id }) {
        return this.revision.before?.lasting.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id))?.object;
    }
    isEdited(member) {
        const old = this.oldOf(member);
        const isWritten = this.reasonToSkip(member) === undefined;
        return isWritten && !(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)([old?.body, old?.recipe], [member.object.body, member.object.recipe]);
    }
    reasonToSkip(member) {
        const { current, operation } = this.revision;
        return current.controller.applying.skips(member.object, this.oldOf(member) && member.object.body, operation);
    }
    creation({ id, object }) {
        const values = (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .creationOf */ .rL)(object, object.body, this.predecessorOf(object));
        const doubt = this.revision.before?.state.unbuilt && {
            note: "It may exist already: the state before is not known.",
        };
        return { action: "create", ...(0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .about */ .Cv)(this.revision, id, object.body), ...values, ...doubt };
    }
    replacement({ id, object }, update, note) {
        const change = { ...(0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .about */ .Cv)(this.revision, id, object.body), fields: [], ...update };
        return { ...change, action: "replace", note, risk: (0,_revision_js__WEBPACK_IMPORTED_MODULE_7__/* .riskOfDeleting */ .J5)(id) };
    }
    write(member, ignored) {
        const [{ id, object }, old] = [member, this.oldOf(member)];
        if (this.reasonToSkip(member) !== undefined)
            return undefined;
        if (old === undefined)
            return this.creation(member);
        const body = (0,_ignore_js__WEBPACK_IMPORTED_MODULE_5__/* .withIgnored */ .L)(ignored, id, object.body, old.body);
        const marked = object.marked && (0,_ignore_js__WEBPACK_IMPORTED_MODULE_5__/* .withIgnored */ .L)(ignored, id, object.marked, old.marked ?? old.body);
        const values = (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .updateOf */ .xe)(old, { ...object, body, marked });
        const update = values && { action: "update", ...(0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .about */ .Cv)(this.revision, id, body), ...values };
        const reinstalled = this.revision.noteOnReinstalling(old.body, old);
        if (reinstalled !== undefined)
            return this.replacement(member, update, reinstalled);
        const isForced = this.revision.current.controller.applying.mannerOf(object.body, old.body).recreates === "if-immutable";
        const fields = update && isForced ? (0,_immutable_js__WEBPACK_IMPORTED_MODULE_6__/* .immutableFields */ .K)(old.body, body) : [];
        return fields.length > 0
            ? this.replacement(member, update, `${fields.join(", ")} cannot be changed in place.`)
            : update;
    }
    finalWrite(member, noticed) {
        const { applying } = this.revision.current.controller;
        const old = this.oldOf(member);
        const manner = applying.mannerOf(member.object.body, old?.body);
        const skip = this.reasonToSkip(member);
        const isWritten = skip === undefined && this.isDeploying && (noticed !== undefined || !manner.isSelective);
        const respected = applying.ignored.filter((rule) => !rule.isWritten);
        const write = isWritten && respected.length < applying.ignored.length ? this.write(member, respected) : noticed;
        if (old && isWritten && manner.recreates === "always")
            return this.replacement(member, write, RECREATED);
        if (write === undefined && (old === undefined || (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .updateOf */ .xe)(old, member.object)))
            this.skipped.push({ subject: this.revision.subjectOf(member.id), reason: skip ?? "only ignored fields differ" });
        return write;
    }
    deletions() {
        const { revision } = this;
        const { before, after, leaving } = revision;
        const { pruning } = revision.current.controller;
        const keepsAll = pruning.keepsAll(leaving);
        const gone = [...(before?.lasting ?? [])].filter(([key]) => !after?.lasting.has(key));
        const deletions = gone.flatMap(([, { id, object }]) => {
            const reason = keepsAll ?? pruning.keeps(leaving, object.body, object);
            if (reason !== undefined)
                this.kept.push({ subject: revision.subjectOf(id), reason });
            return reason === undefined ? revision.deletionOf(id, object.body) : [];
        });
        if (!before?.state.unbuilt || leaving === "prune" || keepsAll !== undefined)
            return deletions;
        const declaration = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFor */ .Fe)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(before.state.declaration.body, ""), revision.home);
        const risk = "its objects go with it, and they are not known, since its source could not be fetched";
        return [...deletions, { action: "delete", ...declaration, claims: [], risk }];
    }
    collateral(changes) {
        const { revision } = this;
        const { before, after, leaving, current } = revision;
        const olds = [...(before?.lasting.values() ?? [])];
        const bySubject = new Map(changes.map((change) => [(0,_engine_change_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(change), change]));
        const found = olds.flatMap(({ id, object: { body } }) => {
            const root = bySubject.get(revision.subjectOf(id));
            if (root === undefined)
                return [];
            const placed = { ...body, metadata: { name: id.name, namespace: id.namespace } };
            if (root.action === "update")
                return (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .claimsGoingWith */ .Ey)(revision, placed, after?.lasting.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id))?.object.body);
            if (id.kind === "StatefulSet")
                return current.controller.pruning.orphans?.(leaving) ? [] : (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_3__/* .claimsGoingWith */ .Ey)(revision, placed, undefined);
            const defined = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .definedType */ .Gz)(id, body);
            const isInside = {
                [_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACE_TYPE */ .Z6]: (other) => other.id.namespace === id.name,
                [_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD_TYPE */ .L9]: (other) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(other.id) === defined,
            }[(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(id)];
            return (isInside ? olds.filter(isInside) : []).map((one) => revision.collateralOf(one.id, one.object.body, root));
        });
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .distinctBy */ .ey)(found, _engine_change_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et).filter((change) => bySubject.get((0,_engine_change_js__WEBPACK_IMPORTED_MODULE_9__/* .subjectOf */ .et)(change))?.action !== "delete");
    }
}


/***/ }),

/***/ 6743:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: function() { return /* binding */ controllerOf; },
  I: function() { return /* binding */ kindOf; }
});

// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/pointer.ts
var pointer = __webpack_require__(12629);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/kubernetes/objects/resource-policy.ts
var resource_policy = __webpack_require__(34162);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./src/targets/controller/ignore.ts
var ignore = __webpack_require__(8821);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/simulate.ts
var simulate = __webpack_require__(13143);
// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
;// CONCATENATED MODULE: ./src/targets/controller/controllers/application-status.ts



function revisionsIn(result) {
    return [(0,data/* dig */.rO)(result, "revision"), ...(0,data/* digList */.hR)(result, "revisions")].flatMap((revision) => (0,data/* digText */.Ez)(revision) || []);
}
function wordAt(status, ...path) {
    return /^\w+$/.exec((0,data/* digText */.Ez)(status, ...path) ?? "")?.[0] ?? "Unknown";
}
function withoutBlanks(value) {
    return (0,tree/* mapChildren */.iZ)(value, (_, child) => {
        const rest = withoutBlanks(child);
        return !rest || (typeof rest === "object" && (0,tree/* childrenOf */.LU)(rest).length === 0) ? undefined : rest;
    });
}
function isAboutSpec(live, result) {
    if (!(0,data/* isMap */.jh)(result) || (result.source === undefined && result.sources === undefined))
        return true;
    const field = (0,data/* digList */.hR)(live, "spec", "sources").length > 0 ? "sources" : "source";
    const [wanted, seen] = [(0,data/* digMap */.z0)(live, "spec"), result].map((one) => withoutBlanks(one[field] ?? {}));
    return (0,simulate/* holds */.v9)(seen, wanted ?? {}) && (0,simulate/* holds */.v9)(wanted, seen ?? {});
}
function isSynced(status) {
    const differing = (0,data/* digList */.hR)(status, "resources").filter((one) => (0,data/* dig */.rO)(one, "status") === "OutOfSync");
    const onlyLingers = differing.length > 0 && differing.every((one) => (0,data/* dig */.rO)(one, "requiresPruning") === true);
    return wordAt(status, "sync", "status") === "Synced" || onlyLingers;
}
function report(live) {
    const status = (0,data/* digMap */.z0)(live, "status");
    const [sync, health] = [wordAt(status, "sync", "status"), wordAt(status, "health", "status")];
    const [phase, result] = [wordAt(status, "operationState", "phase"), (0,data/* dig */.rO)(status, "operationState", "syncResult")];
    const commits = revisionsIn(status.sync);
    const known = { commits, isApplied: false, summary: `it is ${sync}, and its health is ${health}` };
    if (!isAboutSpec(live, (0,data/* dig */.rO)(status, "sync", "comparedTo")))
        return { ...known, state: "working", summary: "its newest spec is not compared yet" };
    if (live.operation !== undefined || phase === "Running" || phase === "Terminating")
        return { ...known, state: "working", summary: "its sync is running" };
    const isLatest = revisionsIn(result).every((one) => commits.includes(one)) && isAboutSpec(live, result);
    if ((phase === "Failed" || phase === "Error") && (isLatest || !isSynced(status))) {
        const message = (0,data/* digText */.Ez)(status, "operationState", "message");
        const tried = result === undefined ? commits : revisionsIn(result);
        return { ...known, state: isLatest ? "failed" : "working", summary: "its sync failed", message, commits: tried };
    }
    const error = (0,data/* digList */.hR)(status, "conditions").find((one) => (0,data/* digText */.Ez)(one, "type")?.endsWith("Error"));
    if (error && !isSynced(status)) {
        const summary = `it has the condition ${wordAt((0,data/* digMap */.z0)(error), "type")}`;
        return { ...known, state: "failed", summary, message: (0,data/* digText */.Ez)(error, "message") };
    }
    if (!isSynced(status))
        return { ...known, state: "working" };
    const state = health === "Degraded" ? "failed" : health === "Progressing" ? "working" : "done";
    return { ...known, state, isApplied: true, message: (0,data/* digText */.Ez)(status, "health", "message") };
}

// EXTERNAL MODULE: ./src/targets/controller/controllers/sync-options.ts
var sync_options = __webpack_require__(12953);
;// CONCATENATED MODULE: ./src/targets/controller/controllers/application.ts










const MANAGER = "argocd-controller";
const TRACKING_ID = "argocd.argoproj.io/tracking-id";
const INSTANCE_LABELS = ["argocd.argoproj.io/instance", "app.kubernetes.io/instance"];
const HELM_EVENTS = new Map([
    ["pre-install", "PreSync"],
    ["pre-upgrade", "PreSync"],
    ["post-install", "PostSync"],
    ["post-upgrade", "PostSync"],
    ["pre-delete", "PreDelete"],
    ["post-delete", "PostDelete"],
]);
function isSkipped(body) {
    return (0,collections/* distinct */.dM)((0,hooks/* hookOf */.pd)(body, "argocd")?.events ?? []).join() === "Skip";
}
function syncHookOf(body) {
    if (isSkipped(body))
        return undefined;
    const [own, helms] = [(0,hooks/* hookOf */.pd)(body, "argocd"), (0,hooks/* hookOf */.pd)(body, "helm")];
    const events = new Set(helms?.events.flatMap((event) => HELM_EVENTS.get(event) ?? []));
    return own ?? (helms && { ...helms, events: [...events], weight: (0,hooks/* waveOf */.j5)(body), isHelms: false });
}
function pauseOf(declaration, isEmpty) {
    const automated = (0,data/* dig */.rO)(declaration, "spec", "syncPolicy", "automated");
    if (!(0,data/* isMap */.jh)(automated) || automated.enabled === false)
        return "the Application has no automated sync";
    const isRefused = isEmpty && automated.prune === true && automated.allowEmpty !== true;
    return isRefused ? "the Application has no objects, and its automated sync has no allowEmpty" : undefined;
}
function ignoreRules(declaration) {
    return (0,data/* digList */.hR)(declaration, "spec", "ignoreDifferences").map((entry) => {
        const [group = "", kind = "", name, namespace] = ["group", "kind", "name", "namespace"].map((field) => (0,data/* digText */.Ez)(entry, field));
        const expressions = (0,sync_options/* textsIn */.Ej)(entry, "jqPathExpressions").map((text) => ({ text, steps: (0,ignore/* jqSteps */.r)(text) }));
        return {
            matches: (id) => (0,glob/* matchesGlob */.k)(group, (0,identity/* groupOf */.F8)(id.apiVersion)) &&
                (0,glob/* matchesGlob */.k)(kind, id.kind) &&
                (!name || name === id.name) &&
                (!namespace || namespace === id.namespace),
            paths: [
                ...(0,sync_options/* textsIn */.Ej)(entry, "jsonPointers").map(pointer/* pointerSteps */.$),
                ...expressions.flatMap(({ steps }) => (steps ? [steps] : [])),
            ],
            managers: (0,sync_options/* textsIn */.Ej)(entry, "managedFieldsManagers"),
            unread: expressions.flatMap(({ text, steps }) => (steps ? [] : text)),
            isWritten: (0,sync_options/* sharedOption */.jL)(declaration, "RespectIgnoreDifferences") !== "true",
        };
    });
}
function mannerOf(declaration, body, present) {
    const option = (name) => (0,sync_options/* syncOption */.fm)(declaration, body, name);
    const isMarked = (name) => [body, present].some((one) => (0,sync_options/* ownOption */.C7)(one, name) === "true");
    const type = (0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(body, ""));
    const isReplaced = isMarked("Replace") || (0,sync_options/* sharedOption */.jL)(declaration, "Replace") === "true";
    const method = isReplaced ? "replace" : option("ServerSideApply") === "true" ? "apply" : "three-way";
    const recreates = {
        replace: isMarked("Force") && type !== identity/* CRD_TYPE */.L9 && type !== identity/* NAMESPACE_TYPE */.Z6 ? "always" : undefined,
        "three-way": isMarked("Force") || type.endsWith("RoleBinding.rbac.authorization.k8s.io") ? "if-immutable" : undefined,
        apply: undefined,
    };
    const migrated = option("ClientSideApplyMigration") === "false" ? [] : ["kubectl-client-side-apply"];
    return {
        method,
        takesOver: ({ manager, operation }) => operation === "Update" && migrated.some((name) => name === manager),
        recreates: recreates[method],
        remedy: "Give it a new name, or annotate it with argocd.argoproj.io/sync-options: Force=true,Replace=true to have it deleted and made anew.",
        isSelective: (0,sync_options/* sharedOption */.jL)(declaration, "ApplyOutOfSyncOnly") === "true",
        isLenient: option("Validate") === "false",
        awaitsKind: option("SkipDryRunOnMissingResource") === "true",
    };
}
function namesOf(declaration) {
    const { name, namespace } = (0,identity/* idOf */.TH)(declaration, "");
    return [name, `${namespace}_${name}`];
}
function trackingId(app, { apiVersion, kind, namespace, name }) {
    return `${app}:${(0,identity/* groupOf */.F8)(apiVersion)}/${kind}:${namespace}/${name}`;
}
function trackingLabel(declaration, live) {
    if ((0,identity/* annotationOf */.lW)(live, TRACKING_ID) !== undefined)
        return undefined;
    return INSTANCE_LABELS.map((key) => [key, (0,data/* digText */.Ez)(live, "metadata", "labels", key) ?? ""]).find(([, value]) => namesOf(declaration).includes(value));
}
function owns(declaration, live) {
    const [id, tracked] = [(0,identity/* idOf */.TH)(live, ""), (0,identity/* annotationOf */.lW)(live, TRACKING_ID)];
    if (tracked === undefined)
        return trackingLabel(declaration, live) !== undefined;
    const namespace = id.namespace || (tracked.split(":")[2]?.split("/")[0] ?? "");
    return namesOf(declaration).some((app) => tracked === trackingId(app, { ...id, namespace }));
}
function applying(declaration) {
    const marksFor = (id, live) => {
        if ((0,identity/* typeOf */.QP)(id) === identity/* CRD_TYPE */.L9)
            return {};
        const label = trackingLabel(declaration, live);
        if (label)
            return { labels: Object.fromEntries([label]) };
        const namespace = id.namespace || ((0,data/* digText */.Ez)(declaration, "spec", "destination", "namespace") ?? "");
        return { annotations: { [TRACKING_ID]: trackingId(namesOf(declaration)[0], { ...id, namespace }) } };
    };
    const heals = (0,data/* dig */.rO)(declaration, "spec", "syncPolicy", "automated", "selfHeal") === true;
    return {
        manager: MANAGER,
        ignored: ignoreRules(declaration),
        leavesDrift: heals ? undefined : "selfHeal is off",
        createsNamespace: (0,sync_options/* sharedOption */.jL)(declaration, "CreateNamespace") === "true",
        overlooksHooks: true,
        skips: ({ body }) => (isSkipped(body) ? "of argocd.argoproj.io/hook: Skip" : undefined),
        mannerOf: (body, present) => mannerOf(declaration, body, present),
        marksFor,
    };
}
function pruning(declaration, pause) {
    const keepsAll = (leaving) => {
        if (leaving === "uninstall")
            return (0,sync_options/* hasFinalizer */.BO)(declaration) ? undefined : `the Application lacks the finalizer ${sync_options/* FINALIZER */.b2}`;
        const prunes = (0,data/* dig */.rO)(declaration, "spec", "syncPolicy", "automated", "prune") === true;
        return pause ?? (prunes ? undefined : "the Application's automated sync does not prune");
    };
    const keeps = (leaving, live) => {
        const [id, name] = [(0,identity/* idOf */.TH)(live, ""), leaving === "prune" ? "Prune" : "Delete"];
        const option = (0,sync_options/* syncOption */.fm)(declaration, live, name);
        if (option === "false")
            return `of the sync option ${name}=false`;
        if (option === "confirm")
            return `of the sync option ${name}=confirm, until somebody confirms the deletion in Argo CD`;
        if ((0,identity/* typeOf */.QP)(id) === identity/* CRD_TYPE */.L9 && (leaving === "uninstall" || !owns(declaration, live)))
            return "Argo CD tracks no CustomResourceDefinition";
        if (leaving === "prune")
            return syncHookOf(live) && "Argo CD prunes no hook";
        if ((0,identity/* keyOf */.TN)(id) === (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(declaration, "")))
            return "an Application does not delete itself";
        return (0,resource_policy/* hasKeepPolicy */.yw)(live) ? `of ${resource_policy/* KEEP_POLICY */.n}` : undefined;
    };
    return {
        keepsAll,
        keeps,
        orphans: (leaving) => leaving === "prune" && (0,sync_options/* sharedOption */.jL)(declaration, "PrunePropagationPolicy") === "orphan",
        inventoryIn: (live) => (0,data/* digList */.hR)(live, "status", "resources").map((entry) => {
            const text = (field) => (0,data/* digText */.Ez)(entry, field) ?? "";
            const apiVersion = [text("group"), text("version") || "v1"].filter(Boolean).join("/");
            return { apiVersion, kind: text("kind"), namespace: text("namespace"), name: text("name") };
        }),
    };
}
function controller(declaration, isEmpty) {
    const pause = pauseOf(declaration, isEmpty);
    return {
        name: "Argo CD",
        pause,
        hookOf: syncHookOf,
        owns: (live) => owns(declaration, live),
        applying: applying(declaration),
        pruning: pruning(declaration, pause),
    };
}
const application = { controller, report: report };

// EXTERNAL MODULE: ./src/kubernetes/objects/release-name.ts
var release_name = __webpack_require__(24212);
// EXTERNAL MODULE: ./src/kubernetes/objects/health.ts
var health = __webpack_require__(99773);
// EXTERNAL MODULE: ./src/text/deadline.ts
var deadline = __webpack_require__(59051);
;// CONCATENATED MODULE: ./src/targets/controller/controllers/selector.ts



const LONGEST_MATCH_MS = 100;
const hopeless = new Set();
function matchesWhole(pattern, text) {
    if (!pattern || pattern === text)
        return true;
    if (/^[\w-]+$/.test(pattern) || hopeless.has(pattern))
        return false;
    const giveUp = () => (hopeless.add(pattern), false);
    try {
        return (0,deadline/* withinTime */.d)(LONGEST_MATCH_MS, () => new RegExp(`^(?:${pattern})$`).test(text), giveUp);
    }
    catch {
        return giveUp();
    }
}
function meets(requirement, values) {
    const [, not, key = "", operator, operand = ""] = /^(!?)\s*([\w./-]+)\s*(?:(==?|!=|in\b|notin\b)(.*))?$/s.exec(requirement.trim()) ?? [];
    const value = (0,data/* digText */.Ez)(values, key);
    if (operator === undefined)
        return (value === undefined) === (not === "!");
    const isListed = operand
        .replace(/[()\s]/g, "")
        .split(",")
        .some((one) => one === value);
    return isListed === (operator !== "!=" && operator !== "notin");
}
function matchesSelector(selector, values) {
    const requirements = selector?.match(/[^,(]+(?:\([^)]*\)?)?/g) ?? [];
    return requirements.every((requirement) => meets(requirement, values));
}
function isSelected(selector, id, body) {
    const { kind, name, namespace, apiVersion } = id;
    const fields = { group: (0,identity/* groupOf */.F8)(apiVersion), version: apiVersion.split("/").at(-1) ?? "", kind, name, namespace };
    return (Object.entries(fields).every(([field, text]) => matchesWhole((0,data/* digText */.Ez)(selector, field), text)) &&
        matchesSelector((0,data/* digText */.Ez)(selector, "labelSelector"), (0,data/* digMap */.z0)(body, "metadata", "labels")) &&
        matchesSelector((0,data/* digText */.Ez)(selector, "annotationSelector"), (0,data/* digMap */.z0)(body, "metadata", "annotations")));
}

;// CONCATENATED MODULE: ./src/targets/controller/controllers/flux.ts





const WAITING = /^(?:DependencyNotReady|Progressing|ProgressingWithRetry|SourceNotReady)$/;
function suspensionOf(declaration) {
    return (0,data/* dig */.rO)(declaration, "spec", "suspend") === true ? `the ${(0,identity/* idOf */.TH)(declaration, "").kind} is suspended` : undefined;
}
function ownerLabels(group, declaration) {
    const { name, namespace } = (0,identity/* idOf */.TH)(declaration, "");
    return { [`${group}/name`]: name, [`${group}/namespace`]: namespace };
}
function hasLabels(live, labels) {
    return Object.entries(labels).every(([key, value]) => (0,data/* dig */.rO)(live, "metadata", "labels", key) === value);
}
function inventoryIn(declaration) {
    if ((0,data/* dig */.rO)(declaration, "status", "inventory") === undefined)
        return undefined;
    return (0,data/* digList */.hR)(declaration, "status", "inventory", "entries").map((entry) => {
        const [namespace = "", ...rest] = ((0,data/* digText */.Ez)(entry, "id") ?? "").split("_");
        const [group, kind = ""] = rest.splice(-2);
        const apiVersion = [group, (0,data/* digText */.Ez)(entry, "v")].filter(Boolean).join("/");
        return { apiVersion, kind, namespace, name: rest.join("_").replaceAll("__", ":") };
    });
}
function flux_ignoreRules(entries, isWritten) {
    return entries.map((entry) => ({
        matches: (id, body) => isSelected((0,data/* dig */.rO)(entry, "target"), id, body),
        paths: (0,data/* digList */.hR)(entry, "paths").map((path) => (0,pointer/* pointerSteps */.$)((0,data/* digText */.Ez)(path) ?? "")),
        isWritten,
    }));
}
function readiness(live) {
    const ready = (0,health/* conditionOf */.rI)(live, "Ready");
    const observed = (0,data/* dig */.rO)(ready, "observedGeneration") ?? (0,data/* dig */.rO)(live, "status", "observedGeneration") ?? Infinity;
    if (ready === undefined || Number(observed) < Number((0,data/* dig */.rO)(live, "metadata", "generation")))
        return { state: "working", summary: "its newest spec is not reconciled yet", reason: "" };
    const reason = /^\w+$/.exec((0,data/* digText */.Ez)(ready, "reason") ?? "")?.[0] ?? "";
    const status = (0,data/* digText */.Ez)(ready, "status");
    if (status === "True")
        return { state: "done", summary: "it is Ready", reason };
    const state = status === "False" && !WAITING.test(reason) ? "failed" : "working";
    return { state, summary: `it is not Ready${reason && ` (${reason})`}`, message: (0,data/* digText */.Ez)(ready, "message"), reason };
}

;// CONCATENATED MODULE: ./src/targets/controller/controllers/helm-release.ts






const GROUP = "helm.toolkit.fluxcd.io";
const helm_release_MANAGER = "helm-controller";
const [RELEASE_NAME, RELEASE_NAMESPACE] = ["meta.helm.sh/release-name", "meta.helm.sh/release-namespace"];
const SECTIONS = { install: "install", upgrade: "upgrade", delete: "uninstall" };
function releaseOf(declaration) {
    const [own, spec] = [(0,identity/* idOf */.TH)(declaration, ""), (0,data/* digMap */.z0)(declaration, "spec")];
    const target = (0,data/* digText */.Ez)(spec, "targetNamespace");
    return {
        name: (0,release_name/* releaseNameOf */.a)({ releaseName: (0,data/* digText */.Ez)(spec, "releaseName"), targetNamespace: target }, own.name),
        namespace: target || own.namespace,
        storage: (0,data/* digText */.Ez)(spec, "storageNamespace") || own.namespace,
    };
}
function isFromCrds({ body, release }) {
    return release === undefined && (0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(body, "")) === identity/* CRD_TYPE */.L9;
}
function isHelms({ manager }) {
    return manager === helm_release_MANAGER || manager === "helm";
}
function helm_release_applying(declaration, marks) {
    const spec = (0,data/* digMap */.z0)(declaration, "spec");
    const skips = (object, present, operation) => {
        if (!isFromCrds(object))
            return undefined;
        const usual = operation === "install" && (0,data/* dig */.rO)(spec, "install", "skipCRDs") !== true ? "Create" : "Skip";
        const policy = (0,data/* digText */.Ez)(spec, operation, "crds") ?? usual;
        const isSkipped = policy === "Skip" || (policy === "Create" && present !== undefined);
        return isSkipped ? `Helm skips a chart's crds/ while ${operation}.crds is ${policy}` : undefined;
    };
    const mannerOf = (_, present) => {
        const mode = (0,data/* digText */.Ez)(spec, "upgrade", "serverSideApply") ?? "auto";
        const wasApplied = (0,data/* digList */.hR)(present, "metadata", "managedFields").some((entry) => isHelms((0,data/* digMap */.z0)(entry)) && (0,data/* dig */.rO)(entry, "operation") === "Apply");
        const isServerSide = mode === "auto" ? wasApplied : mode === "enabled";
        return {
            method: (0,data/* dig */.rO)(spec, "upgrade", "force") === true && !isServerSide ? "replace" : "apply",
            takesOver: isHelms,
            remedy: "Helm deletes nothing to get round that, even with upgrade.force. Give it a new name, or delete it by hand.",
            refusesOthers: ["install", "upgrade"].some((section) => (0,data/* dig */.rO)(spec, section, "disableTakeOwnership") === true),
        };
    };
    return {
        manager: helm_release_MANAGER,
        ignored: flux_ignoreRules((0,data/* digList */.hR)(spec, "driftDetection", "ignore"), true),
        leavesDrift: (0,data/* dig */.rO)(spec, "driftDetection", "mode") === "enabled" ? undefined : "driftDetection is not enabled",
        createsNamespace: (0,data/* dig */.rO)(spec, "install", "createNamespace") === true && Boolean(spec.targetNamespace),
        withoutHooks: ["install", "upgrade", "delete"].filter((operation) => (0,data/* dig */.rO)(spec, SECTIONS[operation], "disableHooks") === true),
        skips,
        mannerOf,
        marksFor: () => marks,
    };
}
function helm_release_pruning(declaration) {
    return {
        keepsAll: () => suspensionOf(declaration),
        keeps(leaving, live, manifest) {
            if (manifest && isFromCrds(manifest))
                return "Helm never deletes what came from a chart's crds/";
            if ((0,hooks/* hookOf */.pd)(live, "helm"))
                return "Helm deletes no hook with its release";
            const isKept = leaving === "uninstall" ? (0,resource_policy/* survivesUninstall */.KS)(manifest?.body ?? live) : (0,resource_policy/* hasKeepPolicy */.yw)(live);
            return isKept ? `of ${resource_policy/* KEEP_POLICY */.n}` : undefined;
        },
        orphans: (leaving) => leaving === "uninstall" && (0,data/* dig */.rO)(declaration, "spec", "uninstall", "deletionPropagation") === "orphan",
        inventoryIn: inventoryIn,
        goesByMarks: true,
    };
}
function reinstallation(earlier, declaration, isOtherChart) {
    const [was, is] = [releaseOf(earlier), releaseOf(declaration)];
    if (was.name !== is.name || was.namespace !== is.namespace)
        return `the release ${was.namespace}/${was.name} becomes ${is.namespace}/${is.name}`;
    if (was.storage !== is.storage)
        return "the release gets another storageNamespace";
    const isInPlace = (0,data/* dig */.rO)(declaration, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate";
    return isOtherChart && !isInPlace ? "the release gets a chart of another name" : undefined;
}
function helm_release_controller(declaration) {
    const [{ name, namespace }, origin] = [releaseOf(declaration), ownerLabels(GROUP, declaration)];
    const marks = {
        labels: { ...origin, "app.kubernetes.io/managed-by": "Helm" },
        annotations: { [RELEASE_NAME]: name, [RELEASE_NAMESPACE]: namespace },
    };
    return {
        name: "Flux",
        pause: suspensionOf(declaration),
        reinstallsAfter: (earlier, isOtherChart) => reinstallation(earlier, declaration, isOtherChart),
        hookOf: (body) => (0,hooks/* hookOf */.pd)(body, "helm"),
        owns: (live) => (0,identity/* annotationOf */.lW)(live, RELEASE_NAME) === undefined
            ? hasLabels(live, origin) && (0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(live, "")) !== identity/* CRD_TYPE */.L9
            : (0,identity/* annotationOf */.lW)(live, RELEASE_NAME) === name && (0,identity/* annotationOf */.lW)(live, RELEASE_NAMESPACE) === namespace,
        applying: helm_release_applying(declaration, marks),
        pruning: helm_release_pruning(declaration),
    };
}
function helm_release_report(live) {
    const { state, summary, message } = readiness(live);
    const latest = (0,data/* digMap */.z0)(live, "status", "history", 0);
    const chartVersion = (0,data/* digText */.Ez)(live, "status", "lastAttemptedRevision") ?? (0,data/* digText */.Ez)(latest, "chartVersion");
    const revision = state === "done" && typeof latest.version === "number" ? `, at revision ${latest.version} of its release` : "";
    return { state, summary: summary + revision, message, commits: undefined, isApplied: state === "done", chartVersion };
}
const helmRelease = { controller: helm_release_controller, report: helm_release_report };

// EXTERNAL MODULE: ./src/targets/controller/controllers/switches.ts
var controllers_switches = __webpack_require__(81901);
;// CONCATENATED MODULE: ./src/targets/controller/controllers/kustomization.ts



const kustomization_MANAGER = "kustomize-controller";
function switchIn(objects, ...switches) {
    const found = (0,controllers_switches/* firstSwitch */.PD)(objects, switches);
    return found && `of ${found}`;
}
function isKubectls(entry) {
    const manager = (0,data/* digText */.Ez)(entry, "manager") ?? "";
    if (entry.subresource !== undefined)
        return false;
    return (manager.startsWith("kubectl") || (entry.operation === "Update" && [kustomization_MANAGER, "before-first-apply"].includes(manager)));
}
function kustomization_controller(declaration) {
    const [labels, pause] = [ownerLabels(controllers_switches/* GROUP */.UP, declaration), suspensionOf(declaration)];
    const mannerOf = (body, present) => ({
        method: "apply",
        takesOver: switchIn([body, present], "ssa: Merge") ? undefined : isKubectls,
        recreates: (0,data/* dig */.rO)(declaration, "spec", "force") === true || switchIn([body, present], "force: enabled")
            ? "if-immutable"
            : undefined,
        remedy: `Give it a new name, or annotate it with ${controllers_switches/* GROUP */.UP}/force: enabled to have it deleted and made anew.`,
    });
    const keepsAll = (leaving) => {
        const policy = (leaving === "uninstall" && (0,data/* digText */.Ez)(declaration, "spec", "deletionPolicy")) || "MirrorPrune";
        if (policy === "Orphan")
            return "the Kustomization's deletionPolicy is Orphan";
        const isOff = policy === "MirrorPrune" && (0,data/* dig */.rO)(declaration, "spec", "prune") !== true;
        return isOff ? "the Kustomization does not prune" : pause;
    };
    return {
        name: "Flux",
        pause,
        hookOf: () => undefined,
        owns: (live) => hasLabels(live, labels),
        applying: {
            manager: kustomization_MANAGER,
            ignored: flux_ignoreRules((0,data/* digList */.hR)(declaration, "spec", "ignore"), false),
            skips: ({ body }, present) => switchIn([body, present], ...controllers_switches/* LEFT_ALONE */.oH) ?? (present && switchIn([body], "ssa: IfNotPresent")),
            mannerOf,
            marksFor: () => ({ labels }),
        },
        pruning: { keepsAll, keeps: (_, live) => switchIn([live], ...controllers_switches/* NOT_PRUNED */.X0), inventoryIn: inventoryIn },
    };
}
function kustomization_report(live) {
    const { reason, ...ready } = readiness(live);
    const revisions = ready.state === "done"
        ? [(0,data/* digText */.Ez)(live, "status", "lastAppliedOriginRevision") || (0,data/* digText */.Ez)(live, "status", "lastAppliedRevision")]
        : [
            (0,data/* digText */.Ez)(live, "status", "lastAttemptedRevision"),
            (0,data/* digText */.Ez)(live, "status", "history", 0, "metadata", "originRevision"),
        ];
    const commits = revisions.flatMap((revision) => revision?.split(/[:/]/).at(-1) ?? []);
    return { ...ready, commits, isApplied: ready.state === "done" || reason === "HealthCheckFailed" };
}
const kustomization = { controller: kustomization_controller, report: kustomization_report };

;// CONCATENATED MODULE: ./src/targets/controller/controllers/index.ts




const KINDS = new Map([
    ["Kustomization.kustomize.toolkit.fluxcd.io", kustomization],
    ["HelmRelease.helm.toolkit.fluxcd.io", helmRelease],
    ["Application.argoproj.io", application],
]);
function kindOf(declaration) {
    return KINDS.get((0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(declaration, "")));
}
function controllerOf(state, body = state.declaration.body) {
    const kind = kindOf(body);
    if (kind === undefined)
        throw new Error(`no controller is known for ${(0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(body, ""))}`);
    const isEmpty = state.objects.length === 0 && state.unbuilt === undefined && !state.encryption?.unnamed.length;
    return kind.controller(body, isEmpty);
}


/***/ }),

/***/ 81901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PD: function() { return /* binding */ firstSwitch; },
/* harmony export */   UP: function() { return /* binding */ GROUP; },
/* harmony export */   X0: function() { return /* binding */ NOT_PRUNED; },
/* harmony export */   oH: function() { return /* binding */ LEFT_ALONE; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const GROUP = "kustomize.toolkit.fluxcd.io";
const LEFT_ALONE = ["reconcile: disabled", "ssa: Ignore"];
const NOT_PRUNED = ["prune: disabled", ...LEFT_ALONE];
function firstSwitch(objects, switches) {
    const isSet = (text) => {
        const [key = "", value] = text.toLowerCase().split(": ");
        return objects.some((object) => ["labels", "annotations"].some((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(object, "metadata", field, `${GROUP}/${key}`)?.toLowerCase() === value));
    };
    const found = switches.find(isSet);
    return found && `${GROUP}/${found}`;
}


/***/ }),

/***/ 12953:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: function() { return /* binding */ hasFinalizer; },
/* harmony export */   C7: function() { return /* binding */ ownOption; },
/* harmony export */   Ej: function() { return /* binding */ textsIn; },
/* harmony export */   b2: function() { return /* binding */ FINALIZER; },
/* harmony export */   fm: function() { return /* binding */ syncOption; },
/* harmony export */   jL: function() { return /* binding */ sharedOption; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);


const FINALIZER = "resources-finalizer.argocd.argoproj.io";
const textsIn = (root, ...path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(root, ...path).flatMap((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(item) ?? []);
function optionIn(options, name) {
    return options.map((option) => option.trim().split("=")).find(([key]) => key === name)?.[1];
}
function ownOption(object, name) {
    return optionIn((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, "argocd.argoproj.io/sync-options")?.split(",") ?? [], name);
}
function sharedOption(declaration, name) {
    return optionIn(textsIn(declaration, "spec", "syncPolicy", "syncOptions"), name);
}
function syncOption(declaration, object, name) {
    return ownOption(object, name) ?? sharedOption(declaration, name);
}
function hasFinalizer(declaration) {
    return textsIn(declaration, "metadata", "finalizers").some((name) => name.split("/")[0] === FINALIZER);
}


/***/ }),

/***/ 8821:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ withIgnored; },
/* harmony export */   r: function() { return /* binding */ jqSteps; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95226);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52731);
/* harmony import */ var _kubernetes_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97550);
/* harmony import */ var _kubernetes_fields_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47593);
/* harmony import */ var _kubernetes_fields_simulate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13143);






const JQ_STEP = /[\s|]*(?:\.?\[(?:"(?<bracketed>[^"\\]*)"|(?<index>\d+))?\]|\."(?<quoted>[^"\\]*)"|\.(?<key>\w+)|select\(\s*\.(?<field>[\w.]+)\s*(?<operator>[=!]=)\s*"(?<value>[^"\\]*)"\s*\))\??/gy;
function jqSteps(expression) {
    const [text, steps] = [expression.trim(), []];
    let read = 0;
    for (const match of text.matchAll(JQ_STEP)) {
        const { bracketed, index, quoted, key, field, operator, value } = match.groups ?? {};
        read += match[0].length;
        if (field === undefined)
            steps.push(bracketed ?? index ?? quoted ?? key ?? (() => true));
        else {
            const among = steps.pop();
            if (typeof among !== "function")
                return undefined;
            steps.push((child, at) => among(child, at) && ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(child, ...field.split(".")) === value) === (operator === "=="));
        }
    }
    return read === text.length && steps.length > 0 ? steps : undefined;
}
function withFieldsOf(live, value, held) {
    return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .mapChildren */ .iZ)(value, (step, child) => {
        const [fields, twin] = [(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(held, step, child), (0,_kubernetes_fields_simulate_js__WEBPACK_IMPORTED_MODULE_3__/* .counterpart */ .UA)(live, child, step)];
        if (fields === undefined || twin === undefined)
            return child;
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(fields) ? twin : withFieldsOf(twin, child, fields);
    });
}
function withIgnored(rules, id, body, present) {
    const matching = rules.filter((rule) => rule.matches(id, body));
    const names = matching.flatMap(({ managers = [] }) => managers);
    const entries = (0,_kubernetes_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_1__/* .managersOf */ .iC)(present).filter(({ manager }) => names.some((name) => name === manager));
    const held = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(...entries.map((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digMap */ .z0)(entry, "fieldsV1")));
    const paths = matching.flatMap((rule) => rule.paths);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digMap */ .z0)((0,_kubernetes_fields_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withValuesOf */ .i)(present, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(held) ? body : withFieldsOf(present, body, held), paths));
}


/***/ }),

/***/ 21159:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ immutableFields; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1358);



const SELECTOR = "spec.selector";
const IMMUTABLE = new Map(Object.entries({
    "PersistentVolumeClaim.": "spec.accessModes spec.storageClassName spec.volumeMode spec.volumeName spec.selector spec.dataSource spec.dataSourceRef",
    "PersistentVolume.": "spec.csi spec.nfs spec.hostPath spec.local spec.volumeMode",
    "Secret.": "type",
    "Deployment.apps": SELECTOR,
    "DaemonSet.apps": SELECTOR,
    "StatefulSet.apps": `${SELECTOR} spec.serviceName spec.podManagementPolicy spec.volumeClaimTemplates`,
    "Job.batch": `${SELECTOR} spec.template spec.completionMode`,
    "CustomResourceDefinition.apiextensions.k8s.io": "spec.scope spec.names.kind",
    "StorageClass.storage.k8s.io": "provisioner parameters reclaimPolicy volumeBindingMode",
    "RoleBinding.rbac.authorization.k8s.io": "roleRef.kind roleRef.name",
    "ClusterRoleBinding.rbac.authorization.k8s.io": "roleRef.name",
}));
const SIZE = "spec.resources.requests.storage";
function immutableFields(from, to) {
    const type = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(to, ""));
    const fields = [
        ...(IMMUTABLE.get(type)?.split(" ") ?? []),
        ...(from.immutable === true ? ["data", "binaryData", "stringData"] : []),
    ];
    const [was, is] = [from, to].map((body) => Number((0,_kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .quantityOf */ .R)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, ...SIZE.split(".")))));
    const shrinks = type === "PersistentVolumeClaim." && Number(is) < Number(was);
    const differs = (field) => !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .same */ .FB)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(from, ...field.split(".")), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(to, ...field.split(".")));
    return [...fields.filter(differs), ...(shrinks ? [SIZE] : [])];
}


/***/ }),

/***/ 58530:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: function() { return /* binding */ SKIPPED; },
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   hU: function() { return /* binding */ STAYS; },
/* harmony export */   rc: function() { return /* binding */ remarksOn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94090);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9115);





const MOST_NAMES = 20;
function listed(opening, exceptions) {
    return [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(exceptions, ({ reason }) => reason)].map(([reason, group]) => {
        const subjects = group.map(({ subject }) => subject);
        return `${opening}, since ${reason}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(subjects, MOST_NAMES)}.`;
    });
}
const STAYS = "Out of Git but not deleted";
const SKIPPED = "Not written";
function aboutTiming({ revision, isDeploying }) {
    const { before, after, isResumed, isChartStale } = revision;
    if (after === undefined)
        return [];
    const { name, pause, applying } = after.controller;
    const [was, is] = [before, after].map((side) => side?.hooks.map(({ object }) => object.body));
    return [
        pause && `A merge deploys nothing yet, since ${pause}.`,
        isChartStale &&
            `The chart's files changed, but its version is still ${after.state.packaged?.version ?? ""}. ${name} deploys nothing of that edit until the version in Chart.yaml changes.`,
        !isDeploying &&
            applying.overlooksHooks &&
            before !== undefined &&
            !(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(was, is) &&
            "Only hooks changed, which starts no sync. They run with the next one.",
        isResumed && `${name} now deploys and prunes all that gathered while it was paused. Only a live plan shows that.`,
    ];
}
function aboutPruning({ before, after, isResumed, reinstallation }) {
    const [was, is] = [before, after].map((side) => side && side.controller.pruning.keepsAll("prune") === undefined);
    return [
        was === false &&
            is === true &&
            !isResumed &&
            "Pruning is switched on, so what left Git earlier is deleted if it is still listed as this shard's. Only a live plan shows that.",
        reinstallation && `The old release is uninstalled first, since ${reinstallation}.`,
        before?.state.unbuilt &&
            !after?.state.unbuilt &&
            "The state before could not be fetched, so Git does not tell what is new and what is deleted. Only a live plan does.",
    ];
}
function remarksOn(comparison) {
    const { revision, changes, kept, skipped } = comparison;
    const { before, after } = revision;
    const deleted = new Set(changes.filter(({ action }) => action === "delete").map(_engine_change_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et));
    const unread = after?.controller.applying.ignored.flatMap((rule) => rule.unread ?? []) ?? [];
    return [
        ...[...aboutTiming(comparison), ...aboutPruning(revision)].flatMap((remark) => remark || []),
        ...listed(STAYS, kept.filter(({ subject }) => !deleted.has(subject))),
        ...listed(SKIPPED, skipped),
        ...unread.map((text) => `The jq expression ${text} is more than a plain path, so the fields that it ignores show.`),
        ...(after?.state.remarks ?? []),
        ...(after ? (0,_kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_1__/* .encryptionRemarks */ .Ji)(before?.state.encryption, after.state.encryption) : []),
    ];
}


/***/ }),

/***/ 55090:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: function() { return /* binding */ Revision; },
/* harmony export */   J5: function() { return /* binding */ riskOfDeleting; }
/* harmony export */ });
/* unused harmony export Side */
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _controllers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6743);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92095);







class Side {
    state;
    controller;
    lasting = new Map();
    hooks = [];
    constructor(state) {
        this.state = state;
        this.controller = (0,_controllers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .controllerOf */ .O)(state);
        for (const object of state.objects) {
            const member = { id: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(object.body, state.namespace), object };
            if (this.controller.hookOf(object.body))
                this.hooks.push(member);
            else
                this.lasting.set((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(member.id), member);
        }
    }
    firings(operation) {
        if (this.controller.applying.withoutHooks?.includes(operation))
            return [];
        const render = operation === "delete" ? "install" : operation;
        return this.hooks.flatMap((member) => {
            const hook = this.controller.hookOf(member.object.body);
            const isRendered = hook !== undefined && (member.object.onlyOn ?? render) === render;
            return isRendered ? (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_0__/* .eventsOn */ .Jg)(operation, hook).map((when) => ({ ...member, hook, ...when })) : [];
        });
    }
}
function riskOfDeleting(id) {
    return (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACE_TYPE */ .Z6 ? "everything in it goes with it" : (0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .riskOfLosing */ .Vg)(id);
}
class Revision {
    before;
    after;
    current;
    connection;
    home;
    reinstallation;
    constructor(before, after) {
        [this.before, this.after] = [before, after].map((state) => state && new Side(state));
        const current = this.after ?? this.before;
        if (current === undefined)
            throw new Error("a shard has no state at either commit");
        this.current = current;
        this.connection = (0,_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .connectionNamed */ .s2)(current.state.cluster);
        const ids = [before, after].flatMap((state) => state?.objects.map(({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, state.namespace)) ?? []);
        const [only = "", ...more] = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(ids.map(({ namespace }) => namespace)).filter(Boolean);
        this.home = current.state.namespace || (more.length === 0 ? only : "");
        const isOtherChart = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)([before?.chartName, after?.chartName].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)).length > 1;
        this.reinstallation = before && this.after?.controller.reinstallsAfter?.(before.declaration.body, isOtherChart);
    }
    get operation() {
        if (this.after === undefined)
            return "delete";
        return this.before === undefined || this.reinstallation !== undefined ? "install" : "upgrade";
    }
    get leaving() {
        return this.after === undefined || this.reinstallation !== undefined ? "uninstall" : "prune";
    }
    get isResumed() {
        return this.before?.controller.pause !== undefined && this.after !== undefined && !this.after.controller.pause;
    }
    get isChartStale() {
        const [was, is] = [this.before?.state.packaged, this.after?.state.packaged];
        return was !== undefined && was.version === is?.version && was.files !== is.files;
    }
    owns(live) {
        return [this.before, this.after].some((side) => side?.controller.owns(live));
    }
    noteOnReinstalling(present, manifest) {
        const { pruning } = this.current.controller;
        if (this.reinstallation === undefined || pruning.keepsAll("uninstall") !== undefined)
            return undefined;
        const isKept = pruning.keeps("uninstall", present, manifest) !== undefined;
        return isKept ? undefined : `It is uninstalled and made anew, since ${this.reinstallation}.`;
    }
    subjectOf(id) {
        return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFor */ .Fe)(id, this.home));
    }
    deletionOf(id, body) {
        return { ...(0,_kubernetes_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .deletionOf */ .Yw)(this, id, body), risk: riskOfDeleting(id), frees: undefined, awaits: undefined };
    }
    collateralOf(id, body, root) {
        const note = `It goes with ${(0,_engine_change_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(root)}.`;
        return { ...this.deletionOf(id, body), cause: root.cause ?? (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(root), note, isCollateral: true };
    }
}


/***/ }),

/***/ 92095:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pg: function() { return /* binding */ newCluster; },
/* harmony export */   s2: function() { return /* binding */ connectionNamed; },
/* harmony export */   z2: function() { return /* binding */ reconciledShard; }
/* harmony export */ });
/* harmony import */ var _kubernetes_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77211);

function connectionNamed(cluster) {
    return { cluster, server: `named:${cluster}`, insecure: false, token: null };
}
function newCluster(cluster) {
    return `the cluster ${cluster} is new, and gets no credentials before it is merged.`;
}
function reconciledShard(source, setting, objects) {
    const { cluster, namespace } = setting;
    const connection = connectionNamed(cluster);
    const { desired, claims, needs } = (0,_kubernetes_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .objectShard */ .m)({ connection, namespace, rules: { clusterAdmin: true, types: null, names: [] } }, objects);
    const shared = claims.map((claim) => ({ ...claim, tentative: true }));
    return { source, desired: { ...setting, objects: desired.objects }, errors: [], claims: shared, needs };
}


/***/ }),

/***/ 68330:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   controllerTarget: function() { return /* binding */ controllerTarget; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36681);
/* harmony import */ var _kubernetes_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76689);
/* harmony import */ var _kubernetes_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20747);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29648);
/* harmony import */ var _controllers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6743);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58530);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55090);








function revisionOf(before, after) {
    const states = [before, after].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .isDefined */ .O9);
    const isApplied = states.length > 0 && states.every(({ declaration }) => (0,_controllers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(declaration.body));
    return isApplied ? new _revision_js__WEBPACK_IMPORTED_MODULE_6__/* .Revision */ .AT(before, after) : undefined;
}
function compared(before, after) {
    const revision = revisionOf(before, after);
    return revision && new _compare_js__WEBPACK_IMPORTED_MODULE_3__/* .Comparison */ .U(revision);
}
function remarks(before, after) {
    const comparison = compared(before, after);
    return comparison ? (0,_remarks_js__WEBPACK_IMPORTED_MODULE_5__/* .remarksOn */ .rc)(comparison) : [];
}
async function planWatch(request, { revision, changes }, clusters) {
    if (revision.after?.controller.pause !== undefined || revision.isChartStale)
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, notes: ["Not deployed, and not waited for."] };
    await clusters.connectNamed(revision.current.state.declaration.cluster);
    const isFirstRun = request.before === undefined && request.seeksOrphans;
    const step = {
        revision,
        seconds: request.settings.controllers.waitSeconds,
        hasHead: (commit) => request.hasHead(commit),
    };
    return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, operations: [{ phase: "settle", step, changes: isFirstRun ? [] : changes }] };
}
function controllerTarget(clusters) {
    return {
        isMostlyWaiting: true,
        show: _kubernetes_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .showObjects */ .uU,
        documents: (before, after) => (0,_kubernetes_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .objectDocuments */ .W)(before, after, revisionOf(before, after)?.home),
        compare: (before, after) => compared(before, after)?.changes ?? [],
        remarks,
        remarksOnRemoval: remarks,
        async plan(request) {
            const comparison = compared(request.before, request.desired);
            if (comparison === undefined)
                return _engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0;
            if (request.isApplying)
                return planWatch(request, comparison, clusters);
            return (await Promise.all(/* import() */[__webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(4544)]).then(__webpack_require__.bind(__webpack_require__, 14544))).planLive(request, comparison, clusters);
        },
        async apply([step], guard, journal) {
            return step ? (await __webpack_require__.e(/* import() */ 5276).then(__webpack_require__.bind(__webpack_require__, 5276))).watch(step, clusters, guard, journal) : [];
        },
    };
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

/***/ 77211:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ objectShard; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58228);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65464);






function objectShard(setting, objects) {
    const { connection, namespace: home, rules } = setting;
    const { server } = connection;
    const mayReachOut = rules.clusterAdmin || rules.names.length > 0;
    const errors = [];
    const claims = [];
    const needs = [];
    const items = [];
    const places = new Map();
    for (const object of objects) {
        const { body, place } = object;
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home);
        const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(id, home));
        const slot = (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, home);
        const twin = places.get(slot);
        const message = twin
            ? `${subject} is already defined, at ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(twin)}. Keep one of the two.`
            : (0,_kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .violation */ .Q)(rules, id, home);
        if (message !== undefined)
            errors.push({ ...place, message });
        places.set(slot, place);
        items.push((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .toItem */ .jC)(id));
        const isShared = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE_TYPE */ .Z6;
        for (const claim of (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimsOf */ .ds)(server, id, body))
            claims.push({ id: claim, subject, place, tentative: isShared });
        if (isShared)
            claims.push({ id: `${(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimOf */ ._B)(server, id)}|manifest`, subject, place });
        if (id.namespace !== "")
            needs.push((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimOf */ ._B)(server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .namespaceId */ .j1)(id.namespace)));
        if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(id))
            continue;
        needs.push((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .kindClaim */ .nF)(server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id)));
        if (mayReachOut)
            claims.push({ id: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimOf */ ._B)(server, { ...id, namespace: "" }), subject, place, tentative: true });
    }
    const unplaced = objects.map(({ body, recipe, marked, hash, release, onlyOn }) => ({
        body,
        recipe,
        marked,
        hash,
        release,
        onlyOn,
    }));
    const desired = { objects: unplaced, ...setting };
    return { desired, errors, claims, needs: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(needs), footprint: { connection, items: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(items) } };
}


/***/ }),

/***/ 59051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);


const script = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
function withinTime(milliseconds, work, giveUp) {
    try {
        return script().runInNewContext({ work }, { timeout: milliseconds });
    }
    catch (error) {
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return giveUp();
        throw error;
    }
}


/***/ }),

/***/ 36449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ matchesGlob; }
/* harmony export */ });
function matchesGlob(pattern, text) {
    const [first = "", ...parts] = pattern.split("*");
    const last = parts.pop();
    if (last === undefined)
        return first === text;
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const part of parts) {
        const found = text.indexOf(part, at);
        if (found === -1)
            return false;
        at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ })

};
;