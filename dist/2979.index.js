"use strict";
exports.id = 2979;
exports.ids = [2979];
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

/***/ 66812:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WM: function() { return /* binding */ isCommit; },
/* harmony export */   kP: function() { return /* binding */ plainUrl; },
/* harmony export */   n7: function() { return /* binding */ plainAddress; },
/* harmony export */   yv: function() { return /* binding */ originOf; }
/* harmony export */ });
function plainAddress(url) {
    return url
        .replace(/^(?:\w+:\/\/)?(?:[^@/]*@)?/, "")
        .replace(/^([^/:]+):(?:\d+\/)?/, "$1/")
        .replace(/(?:\.git)?\/*$/, "")
        .toLowerCase();
}
function plainUrl(url) {
    return url.replace(/(?:\.git)?\/?$/, "");
}
function originOf(url) {
    return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}
function isCommit(ref) {
    return /^[0-9a-f]{40}$/.test(ref);
}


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

/***/ 94425:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ capabilitiesOf; },
/* harmony export */   U: function() { return /* binding */ apisDefinedBy; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43008);






const AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
const kinded = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ responseKind: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish() });
const aggregatedList = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    items: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default("") }),
        versions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(kinded).default([]) })).default([]),
    })),
});
function withKinds(groupVersion, kinds) {
    return [groupVersion, ...kinds.flatMap((kind) => (kind ? `${groupVersion}/${kind}` : []))];
}
async function apisBelow(client, root) {
    const reply = await client.send({ path: root, accept: AGGREGATED });
    const aggregated = aggregatedList.safeParse(reply).data;
    if (aggregated) {
        return aggregated.items.flatMap(({ metadata: { name }, versions }) => versions.flatMap(({ version, resources }) => withKinds(name === "" ? version : `${name}/${version}`, resources.map(({ responseKind }) => responseKind?.kind))));
    }
    const listed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(reply, "groups").flatMap((group) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(group, "versions"));
    const names = root === "/api" ? ["v1"] : listed.flatMap((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "groupVersion") ?? []);
    const apisOf = async (name) => {
        const list = await client.find(`${root}/${name}`).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoring */ .O_)(503));
        return withKinds(name, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(list ?? {}, "resources").map((resource) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(resource, "kind")));
    };
    return (await Promise.all(names.map(apisOf))).flat();
}
async function ask(client) {
    const [version, core, groups] = await Promise.all([
        client.send({ path: "/version" }),
        apisBelow(client, "/api"),
        apisBelow(client, "/apis"),
    ]);
    return { kubeVersion: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "gitVersion") ?? "", apiVersions: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)([...core, ...groups]).sort() };
}
const answers = new WeakMap();
async function capabilitiesOf(clusters, connection) {
    try {
        const { client } = await clusters.connect(connection);
        return await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(answers, client, () => ask(client).catch((error) => {
            answers.delete(client);
            throw error;
        }));
    }
    catch (error) {
        if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq)
            return undefined;
        throw error;
    }
}
function apisDefinedBy(objects) {
    return objects
        .filter((body) => (0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)((0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, "")) === _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD_TYPE */ .L9)
        .flatMap((body) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(body, "spec", "versions")
        .filter((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(version, "served") === true)
        .flatMap((version) => withKinds(`${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "group") ?? ""}/${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "name") ?? ""}`, [
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "names", "kind"),
    ])));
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

/***/ 24120:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: function() { return /* binding */ MIB; },
/* harmony export */   RG: function() { return /* binding */ download; },
/* harmony export */   SP: function() { return /* binding */ shown; },
/* harmony export */   U9: function() { return /* binding */ isLoopback; }
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69899);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98034);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98904);






const MIB = 1024 * 1024;
const TIMEOUT_MS = 120_000;
const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(8);
function isLoopback(host) {
    return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/.test(host);
}
function shown({ protocol, host, pathname }) {
    return `${protocol}//${host}${pathname}`;
}
const direct = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(6752), __webpack_require__.e(7350)]).then(__webpack_require__.bind(__webpack_require__, 77350))).direct());
const trusting = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
    const { SSL_CERT_FILE, SSL_CERT_DIR } = process.env;
    return (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(6752), __webpack_require__.e(7350)]).then(__webpack_require__.bind(__webpack_require__, 77350))).trusting(SSL_CERT_FILE, SSL_CERT_DIR);
});
async function routeTo({ protocol, host }) {
    if (protocol === "http:" && isLoopback(host) && (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProxy */ .j)(process.env))
        return { dispatcher: await direct() };
    return process.env.SSL_CERT_FILE || process.env.SSL_CERT_DIR ? { dispatcher: await trusting() } : {};
}
async function bodyOf(response, mostBytes) {
    const chunks = [];
    let size = 0;
    if (!response.ok)
        await response.body?.cancel();
    else {
        for await (const chunk of (response.body ?? [])) {
            if ((size += chunk.length) > mostBytes)
                throw new Error(`it is over ${mostBytes / MIB} MiB`);
            chunks.push(chunk);
        }
    }
    return Buffer.concat(chunks);
}
function download(url, { method, accept, authorization, mostBytes }) {
    const failure = (reason) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Cannot download ${shown(url)}: ${reason}. Check the address.`);
    const headers = { ...(accept && { accept }), ...(authorization && { authorization }) };
    const attempt = async () => {
        const options = { method, headers, ...(await routeTo(url)) };
        const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_2__/* .patientFetch */ .U)(shown(url) + url.search, options, failure, TIMEOUT_MS);
        const body = await bodyOf(response, mostBytes).catch((error) => {
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Transient */ .Rc(failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))) : failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        });
        return { ok: response.ok, status: response.status, headers: response.headers, url: new URL(response.url), body };
    };
    return limit(() => (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retrying */ .R$)(attempt));
}


/***/ }),

/***/ 98034:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ patientFetch; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


function patientFetch(url, options, failure, timeoutMs = _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 71784:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: function() { return /* binding */ filesBelow; },
/* harmony export */   G0: function() { return /* binding */ hashOfInput; },
/* harmony export */   Lb: function() { return /* binding */ objectsAmong; },
/* harmony export */   O1: function() { return /* binding */ NO_TRAITS; },
/* harmony export */   Qv: function() { return /* binding */ objectsIn; },
/* harmony export */   ux: function() { return /* binding */ within; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27757);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79811);









const MOST_FILES = 10_000;
const NO_TRAITS = {
    mayVary: false,
    mayVaryByValues: false,
    asksCluster: false,
    asksOperation: false,
    lookups: [],
};
function hashOfInput(files, settings) {
    const digests = [...files].map(([file, bytes]) => [file, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex")]);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)([(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sortedBy */ .VW)(digests, ([file]) => file), settings]);
}
function within(folder, reference) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, reference.normalize()).replace(/\/$/, "");
    if (node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(reference) || path === ".." || path.startsWith("../"))
        return undefined;
    return path === "." ? "" : path;
}
function folderOf(file) {
    return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}
async function filesBelow(reader, folder) {
    const paths = reader.below(folder);
    if (paths.length > MOST_FILES)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${folder}/ holds more than 10,000 files. Give the manifests a folder of their own.`);
    const files = await Promise.all(paths.map((path) => reader.snapshot.read(path)));
    return new Map(files.flatMap((file) => (file ? [[node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${folder}`, `/${file.file}`), file.blob.bytes]] : [])));
}
function isUsed(body) {
    const hook = (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hookOf */ .pd)(body, "argocd") ? undefined : (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hookOf */ .pd)(body, "helm");
    return !hook || ["install", "upgrade", "delete"].some((on) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .eventsOn */ .Jg)(on, hook).length > 0);
}
function objectsAmong(all) {
    const documents = all.filter(({ value }) => value !== null && isUsed(value));
    return documents.length === 0 ? [] : (0,_kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestsIn */ .IK)({ documents, warnings: [] }, "");
}
function objectsIn(output) {
    try {
        return objectsAmong((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(output, _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_6__/* .kubectlScalar */ .tK).documents);
    }
    catch (error) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsOf */ .GW)(error).map(({ line = 1, message }) => ({ message: `At line ${line} of the output: ${message}` })));
    }
}


/***/ }),

/***/ 41015:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CE: function() { return /* binding */ Filling; },
  jz: function() { return /* binding */ MadeUp; },
  ve: function() { return /* binding */ fillingFor; },
  tm: function() { return /* binding */ fingerprintsOf; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/renderers/helm/steady.ts
var steady = __webpack_require__(39383);
// EXTERNAL MODULE: ./src/renderers/generated/masks.ts
var generated_masks = __webpack_require__(37679);
// EXTERNAL MODULE: ./src/renderers/generated/patterns.ts
var patterns = __webpack_require__(93391);
// EXTERNAL MODULE: ./src/renderers/generated/pem.ts
var pem = __webpack_require__(57819);
;// CONCATENATED MODULE: ./src/renderers/generated/keeping.ts










function fingerprintOf({ steady }) {
    return steady && (0,pem/* canonical */.$N)(steady[0]);
}
function addressOf({ path, names }, withPositions) {
    return JSON.stringify(path.map((step, i) => names[i] ?? (typeof step === "number" && !withPositions ? 0 : step)));
}
function earlierFields(before) {
    const keys = [
        (field) => addressOf(field, true) + JSON.stringify(field.pattern.literals),
        (field) => addressOf(field, false) + JSON.stringify(field.pattern.literals),
        (field) => addressOf(field, true),
    ];
    const indexes = keys.map((keyOf) => ({ keyOf, fields: (0,collections/* groupBy */.$z)(before?.fields ?? [], keyOf) }));
    return (field) => indexes.flatMap(({ keyOf, fields }) => fields.get(keyOf(field))?.[0] ?? [])[0];
}
function wholeValues(fields, body, byName) {
    return fields.filter(({ pattern }) => (0,patterns/* isWhole */.wP)(pattern)).flatMap((field) => (0,generated_masks/* textAt */.$6)(body, field, byName) || []);
}
function findingsIn({ mask, live, before, isSettled }, likely) {
    const earlierOf = earlierFields(before);
    const read = (field) => (0,patterns/* valuesIn */.aC)(field.pattern, (0,generated_masks/* textAt */.$6)(live, field, true) ?? "", likely);
    return mask.fields.map((field) => {
        const [leaves, earlier, current] = [(0,patterns/* leavesOf */.wf)(field.pattern), earlierOf(field), read(field)];
        if (isSettled)
            return leaves.map((_, i) => ({ live: current?.[i], history: "same" }));
        if (earlier === undefined) {
            const isAnother = before !== undefined && addressOf(field, true) !== addressOf(field, false);
            return leaves.map((_, i) => ({
                live: isAnother ? undefined : current?.[i],
                history: before ? "new" : "unknown",
            }));
        }
        const [old, oldLeaves] = [read(earlier), (0,patterns/* leavesOf */.wf)(earlier.pattern)];
        if ([...leaves, ...oldLeaves].some(({ steady }) => !steady)) {
            const values = current ?? (oldLeaves.length === leaves.length ? old : undefined);
            return leaves.map((_, i) => ({ live: values?.[i], history: "unknown" }));
        }
        const positions = (0,collections/* groupBy */.$z)(oldLeaves.entries(), ([, leaf]) => fingerprintOf(leaf));
        const isAlike = oldLeaves.length === leaves.length;
        return leaves.map((leaf, i) => {
            const position = positions.get(fingerprintOf(leaf))?.shift()?.[0];
            if (position === undefined)
                return { history: "new" };
            const [was, is] = [old?.[position], current?.[i]];
            return {
                live: was === undefined || (isAlike && is !== undefined && is.length < was.length) ? is : was,
                history: "same",
            };
        });
    });
}
const digest = (algorithm) => (text) => (0,external_node_crypto_.createHash)(algorithm).update(text, "latin1").digest("hex");
const TRANSFORMS = [
    patterns/* encode */.lF,
    ...["sha1", "sha256", "sha512"].map(digest),
    (text) => text.toLowerCase(),
    (text) => text.toUpperCase(),
    (text) => JSON.stringify(text).slice(1, -1),
    (text) => encodeURIComponent(text).replaceAll("%20", "+"),
];
const SHORTEST_PART = 8;
function isUnique({ steady }, fresh) {
    return steady ? fresh.length >= 4 && !(0,patterns/* isTime */.K8)(steady[0]) : fresh.length >= SHORTEST_PART && !(0,patterns/* isTime */.K8)(fresh);
}
function isPassing({ mask }) {
    return (0,identity/* hasGeneratedName */.HO)(mask.body) || (0,hooks/* hookOf */.pd)(mask.body) !== undefined;
}
function isData({ path }) {
    return path[0] === "data";
}
function isLasting({ occurrences }) {
    return occurrences.some(({ member }) => !isPassing(member));
}
function isChecksum({ atom, fresh, occurrences }) {
    const isNote = ({ field }) => field.path.some((step) => step === "annotations" || step === "labels" || step === "env");
    const isDigest = /^[\da-f]{6,}$/.test(atom.steady?.[0] ?? fresh) && isUnique(atom, fresh);
    return isDigest && occurrences.every(isNote);
}
function liveValueOf(value) {
    const { fresh, occurrences } = value;
    const rank = ({ member, field, history }) => (member.isSettled ? 16 : 0) +
        (history === "same" ? 8 : 0) +
        (field.isEncoded ? 4 : 0) +
        (isPassing(member) ? 0 : 2) +
        ((0,patterns/* isWhole */.wP)(field.pattern) ? 1 : 0);
    const isSum = isChecksum(value);
    const isUsable = ({ live, history }) => live !== undefined &&
        (history === "same" || (!(isSum && history === "new") && (!(0,pem/* isPem */.X3)(fresh) || (0,pem/* namesIn */.wX)(live) === (0,pem/* namesIn */.wX)(fresh))));
    return occurrences.filter(isUsable).sort((a, b) => rank(b) - rank(a))[0]?.live;
}
function keepBonds(values) {
    const pems = values.filter((value) => (0,pem/* isPem */.X3)(value.fresh) && (value.kept !== undefined || isLasting(value)));
    const bonds = (0,pem/* bondsAmong */.$o)(pems.map(({ fresh }) => fresh));
    const holding = new Set((0,pem/* bondsAmong */.$o)(pems.map(({ kept }) => kept ?? "")).map(String));
    const broken = new Set(bonds.filter((bond) => !holding.has(String(bond))).flat());
    const neighbours = (0,collections/* groupBy */.$z)([...bonds, ...bonds.map(([a, b]) => [b, a])], ([from]) => from);
    for (const i of broken)
        for (const [, other] of neighbours.get(i) ?? [])
            broken.add(other);
    for (const [i, value] of pems.entries())
        if (broken.has(i))
            value.kept = undefined;
}
function keepDerived(values) {
    const unique = values.filter(({ atom, fresh }) => isUnique(atom, fresh) && fresh.length >= SHORTEST_PART);
    const byText = (0,collections/* groupBy */.$z)(unique, ({ fresh }) => fresh);
    const derived = new Set();
    for (const source of unique) {
        for (const transform of derived.has(source) ? [] : TRANSFORMS) {
            const [result] = byText.get(transform(source.fresh)) ?? [];
            if (result === undefined || result === source || derived.has(result))
                continue;
            if (transform === patterns/* encode */.lF && result.kept !== undefined && (0,patterns/* encode */.lF)((0,patterns/* decode */.D4)(result.kept)) === result.kept)
                source.kept ??= (0,patterns/* decode */.D4)(result.kept);
            result.kept = source.kept === undefined ? undefined : transform(source.kept);
            derived.add(result);
        }
    }
    const byStart = (0,collections/* groupBy */.$z)(unique, ({ fresh }) => fresh.slice(0, SHORTEST_PART));
    for (const whole of unique.filter((value) => !derived.has(value) && !(0,pem/* isPem */.X3)(value.fresh))) {
        let [text, hasParts] = ["", false];
        for (let at = 0; at < whole.fresh.length;) {
            const part = byStart
                .get(whole.fresh.slice(at, at + SHORTEST_PART))
                ?.find(({ fresh }) => fresh.length < whole.fresh.length && whole.fresh.startsWith(fresh, at));
            text += part ? (part.kept ?? part.fresh) : whole.fresh.charAt(at);
            at += part?.fresh.length ?? 1;
            if (part && !whole.kept?.includes(part.kept ?? part.fresh))
                hasParts = true;
        }
        if (hasParts)
            whole.kept = text;
    }
    return derived;
}
async function keepHashes(values, bcrypt) {
    const byHash = (0,collections/* groupBy */.$z)(values, ({ atom }) => atom.steady && (0,steady/* standIn */.us)(1, ["bcrypt", "", atom.steady[1]]));
    for (const hash of values) {
        const [password, rival] = byHash.get(hash.atom.steady?.[1] ?? "") ?? [];
        if (password === undefined || rival)
            continue;
        if (password.kept !== undefined)
            hash.kept ??= await bcrypt(password.kept);
        else if (isLasting(password))
            hash.kept = undefined;
    }
}
async function keepValues(members, bcrypt) {
    const likely = (0,collections/* distinct */.dM)(members.flatMap(({ mask, fresh }) => wholeValues(mask.fields, fresh, false)));
    const likelyLive = (0,collections/* distinct */.dM)(members.flatMap(({ mask, live }) => wholeValues(mask.fields, live, true)));
    const leaves = new Map();
    const shared = new Map();
    const identityOf = (atom, fresh) => JSON.stringify([fingerprintOf(atom), fresh]);
    for (const member of members) {
        const findings = findingsIn(member, likelyLive);
        for (const [i, field] of member.mask.fields.entries()) {
            const texts = (0,patterns/* valuesIn */.aC)(field.pattern, (0,generated_masks/* textAt */.$6)(member.fresh, field) ?? "", likely);
            if (texts === undefined)
                throw new problem/* Failure */.HR("A made-up value changes the text around it from run to run. Quote it in its template.");
            const own = (0,patterns/* leavesOf */.wf)(field.pattern).map((atom, j) => {
                const make = () => ({ atom, fresh: texts[j] ?? "", occurrences: [] });
                const value = isUnique(atom, texts[j] ?? "")
                    ? (0,collections/* remember */.kY)(shared, identityOf(atom, texts[j] ?? ""), make)
                    : make();
                value.occurrences.push({ member, field, history: "unknown", ...findings[i]?.[j] });
                return value;
            });
            leaves.set(field, own);
        }
    }
    const values = (0,collections/* distinct */.dM)([...leaves.values()].flat());
    for (const value of values)
        value.kept = liveValueOf(value);
    keepBonds(values);
    const derived = keepDerived(values);
    if (bcrypt)
        await keepHashes(values, bcrypt);
    const named = [...leaves].flatMap(([field, own]) => ((0,generated_masks/* isName */.Eo)(field) ? own : []));
    const inNames = new Set(named.map(({ atom, fresh }) => identityOf(atom, fresh)));
    const write = (member) => {
        const texts = member.mask.fields.map((field) => {
            const chosen = (leaves.get(field) ?? []).map(({ atom, fresh, kept }) => isPassing(member) && inNames.has(identityOf(atom, fresh)) ? fresh : (kept ?? fresh));
            const live = (0,generated_masks/* textAt */.$6)(member.live, field, true) ?? "";
            if ((0,data/* same */.FB)((0,patterns/* valuesIn */.aC)(field.pattern, live, likelyLive), chosen))
                return [field, live];
            return [field, (0,patterns/* withValues */.tV)(field.pattern, (0,generated_masks/* textAt */.$6)(member.fresh, field) ?? "", likely, chosen)];
        });
        return (0,generated_masks/* withTexts */.j8)(member.fresh, texts);
    };
    const checksums = values.filter((value) => isChecksum(value) && !derived.has(value));
    const isRenewed = (value) => value.kept === undefined &&
        !isChecksum(value) &&
        value.occurrences.some(({ member, field, history }) => history === "same" && !isPassing(member) && isData(field));
    const isRewritten = (member) => {
        const { mask, live, before } = member;
        if (!live || isPassing(member) || !mask.fields.some(isData))
            return false;
        if (before && mask.fields.every(({ pattern }) => pattern.atoms.every(({ steady }) => steady)))
            return false;
        return Object.entries((0,data/* digMap */.z0)(write(member), "data")).some(([key, text]) => text !== (0,data/* digMap */.z0)(live, "data")[key]);
    };
    if (checksums.length > 0 && (values.some(isRenewed) || members.some(isRewritten)))
        for (const checksum of checksums)
            if (!checksum.occurrences.some(({ member }) => member.isSettled))
                checksum.kept = undefined;
    return members.map(write);
}

;// CONCATENATED MODULE: ./src/renderers/generated/generated.ts








function fingerprintsOf({ fields }) {
    return fields.map(({ pattern }) => {
        const inner = pattern.atoms.map((atom) => (atom.inner ? atom.steady?.[0] : null));
        return (0,json/* hashOf */.qQ)([(0,patterns/* leavesOf */.wf)(pattern).map(fingerprintOf), inner]);
    });
}
class Filling {
    lookups;
    #build;
    constructor(lookups, build) {
        this.lookups = lookups;
        this.#build = build;
    }
    mask() {
        return this.#build();
    }
    async fill(known) {
        const { body, fill } = await this.#build();
        return fill ? fill(known) : body;
    }
}
function fillingFor(built) {
    return built.fill && new Filling(fingerprintsOf(built), () => Promise.resolve(built));
}
async function maskBefore(object) {
    if (object?.recipe instanceof Filling)
        return object.recipe.mask().catch(() => undefined);
    return object && { body: object.body, fields: [] };
}
class MadeUp {
    masks;
    bcrypt;
    main;
    round;
    fresh;
    constructor(masks, model, render, bcrypt, main) {
        this.masks = masks;
        this.bcrypt = bcrypt;
        this.main = main;
        this.fresh = (0,collections/* once */.Oo)(async () => {
            const objects = await render().catch(() => {
                throw new problem/* Failure */.HR("The chart rendered once, and then failed with other made-up values. Quote those in its templates. The reason is withheld, since it could quote a secret.");
            });
            return (0,generated_masks/* twinsOf */.HJ)(model, objects);
        });
    }
    built(mask) {
        if (mask.fields.length === 0)
            return mask;
        return { ...mask, fill: (known) => this.fill(mask, known) };
    }
    async fill(mask, known) {
        if (this.round === undefined || this.round.served.has(mask))
            this.round = { served: new Set(), bodies: this.decide(known) };
        this.round.served.add(mask);
        return (await this.round.bodies).get(mask) ?? mask.body;
    }
    async decide(known) {
        const slot = ({ body }) => (0,hooks/* slotOf */.SW)({ body }, "");
        const [fresh, written] = await Promise.all([this.fresh(), this.main?.decide(known)]);
        const settled = new Map([...(written ?? [])].map(([mask, body]) => [slot(mask), body]));
        const earlier = (0,collections/* groupBy */.$z)(known.before ?? [], slot);
        const memberOf = async (mask, i) => {
            if (mask.fields.length === 0)
                return [];
            const own = { mask, fresh: (0,generated_masks/* folded */.TM)(fresh[i] ?? {}) };
            const body = (0,hooks/* hookOf */.pd)(mask.body) ? undefined : settled.get(slot(mask));
            if (body)
                return [{ ...own, live: body, before: undefined, isSettled: true }];
            const was = earlier.get(slot(mask));
            const [live, before] = await Promise.all([
                (0,identity/* hasGeneratedName */.HO)(mask.body) ? undefined : known.findOther(mask.body),
                maskBefore(was?.find(({ onlyOn }) => onlyOn === (this.main ? "upgrade" : "install")) ?? was?.[0]),
            ]);
            return [{ ...own, live, before }];
        };
        const members = (await Promise.all(this.masks.map(memberOf))).flat();
        const bodies = await keepValues(members, this.bcrypt);
        return new Map(members.map(({ mask }, i) => [mask, bodies[i] ?? mask.body]));
    }
}


/***/ }),

/***/ 37679:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: function() { return /* binding */ textAt; },
/* harmony export */   $C: function() { return /* binding */ Misfit; },
/* harmony export */   Eo: function() { return /* binding */ isName; },
/* harmony export */   HJ: function() { return /* binding */ twinsOf; },
/* harmony export */   JF: function() { return /* binding */ masksOf; },
/* harmony export */   TM: function() { return /* binding */ folded; },
/* harmony export */   j8: function() { return /* binding */ withTexts; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78812);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37554);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93391);










class Misfit extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR {
}
const MAY_BE_NAMED_ANEW = new Set(["Job.batch", "Pod."]);
function isName({ path }) {
    return path.join() === "metadata,name";
}
function folded(body) {
    return (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecret */ .$f)(body) ? (0,_kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .foldStringData */ .DM)(body) : body;
}
function readable(body) {
    if (!(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecret */ .$f)(body))
        return body;
    const texts = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digMap */ .z0)(body, "data")).flatMap(([key, value]) => {
        const bytes = Buffer.from((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(value) ?? "", "base64");
        return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? [[key, bytes.toString()]] : [];
    });
    const stringData = Object.fromEntries(texts);
    const data = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digMap */ .z0)(body, "data"), ...Object.keys(stringData));
    return { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .without */ .FF)(body, "data"), ...(Object.keys(data).length > 0 && { data }), stringData };
}
function bytesOf(value, isEncoded) {
    return isEncoded ? (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .decode */ .D4)((0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrJson */ .v9)(value)) : Buffer.from((0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrJson */ .v9)(value)).toString("latin1");
}
function textAt(body, field, byName = false) {
    let value = body;
    for (const [i, step] of field.path.entries()) {
        const name = byName ? field.names[i] : undefined;
        const here = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(value, step);
        const isHere = name === undefined || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(here, "name") === name;
        value = isHere ? here : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digList */ .hR)(value).find((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(item, "name") === name);
    }
    const isScalar = value !== undefined && value !== null && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) && !Array.isArray(value);
    return isScalar ? bytesOf(value ?? "", field.isEncoded) : undefined;
}
function withTexts(body, texts) {
    const result = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .copy */ .C)(body, true);
    for (const [field, bytes] of texts) {
        if (bytes === textAt(result, field))
            continue;
        const [parent, last = ""] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(result, ...field.path.slice(0, -1)), field.path.at(-1)];
        const text = field.isEncoded ? (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .encode */ .lF)(bytes) : Buffer.from(bytes, "latin1").toString();
        const value = typeof (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(parent, last) !== "string" && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
        if (Array.isArray(parent))
            parent[Number(last)] = value;
        else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(parent))
            (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .setKey */ .qL)(parent, String(last), value);
    }
    return result;
}
function twinsOf(objects, others) {
    const bySlot = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(others, (body) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .slotOf */ .SW)({ body }, ""));
    const named = objects.map((body) => bySlot.get((0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .slotOf */ .SW)({ body }, ""))?.shift());
    const taken = new Set(named);
    const rest = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(others.filter((body) => !taken.has(body)), ({ kind }) => kind);
    return objects.map((body, i) => {
        const twin = named[i] ?? rest.get(body.kind)?.shift();
        if (twin && objects.length === others.length)
            return twin;
        throw new Misfit("The chart gives other objects each time it is rendered. Make them depend on its values alone.");
    });
}
function fieldsOf(a, b, real) {
    const fields = [];
    const sizeOf = (value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) || Array.isArray(value) ? Object.keys(value).length : -1;
    const visit = (path, names, x, y, z) => {
        const isFixed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .same */ .FB)(x, y);
        if (real && (isFixed ? !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .same */ .FB)(x, z) : sizeOf(x) !== sizeOf(y) || sizeOf(x) !== sizeOf(z) || z === undefined))
            throw new Misfit("The steady renders do not stand for the real one.");
        if (isFixed)
            return;
        if (Array.isArray(x)) {
            for (const [i, item] of x.entries()) {
                const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .same */ .FB)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(item, "name"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(y, i, "name")) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(item, "name") : undefined;
                visit([...path, i], [...names, name], item, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(y, i), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(z, i));
            }
        }
        else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(x)) {
            for (const [key, item] of Object.entries(x))
                visit([...path, key], [...names, undefined], item, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(y, key), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(z, key));
        }
        else {
            const isEncoded = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecret */ .$f)(a) && path[0] === "data";
            const [left = "", right = "", actual = ""] = [x, y, z].map((value) => bytesOf(value ?? "", isEncoded));
            const pattern = real ? (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .steadyPattern */ .n2)(left, right) : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .roughPattern */ .kh)(left, right);
            const fits = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesIn */ .aC)(pattern, real ? actual : left) !== undefined;
            fields.push({ path, names, isEncoded, pattern: fits ? pattern : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .wholly */ ._d)(real && [left, right]) });
        }
    };
    visit([], [], a, b, real);
    return fields;
}
function fixedPartsOf(a, b, { pattern }) {
    const [name, other] = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(a, "").name, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(b, "").name];
    const words = name.match(/[^-.]*[-.]/g) ?? [];
    const differing = words.findIndex((_, i) => !other.startsWith(words.slice(0, i + 1).join("")));
    const shared = words.slice(0, differing === -1 ? undefined : differing).join("");
    const [first = "", ...later] = pattern.literals;
    const rest = later.flatMap((literal) => literal.match(/[^-.]+/g) ?? []).map((word) => `${word}-`);
    return { prefix: first || shared || `${(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(a, "").kind.toLowerCase()}-`, rest: rest.join("") };
}
function masksOf(first, second, real) {
    const [twins, reals] = [twinsOf(first, second), real && twinsOf(first, real)];
    const drafts = first.map((object, i) => {
        const [a, b] = [folded(object), folded(twins[i] ?? {})];
        const fields = fieldsOf(a, b, reals && folded(reals[i] ?? {}));
        const name = fields.find(isName);
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(object, "");
        if (name && !MAY_BE_NAMED_ANEW.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(id)) && !(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(object))
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`The chart gives a ${id.kind} another name each time it is rendered. Give it a fixed name.`);
        const texts = fields.map((field) => [field, field.pattern.literals.join(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .HIDDEN */ .RG)]);
        const body = fields.length === 0 ? object : readable(withTexts(a, texts));
        return { body, fields, fixed: name && fixedPartsOf(a, b, name) };
    });
    const rivals = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(drafts, ({ body, fixed }) => fixed && (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrJson */ .v9)([body.kind ?? "", fixed.prefix]));
    return drafts.map(({ body, fields, fixed }) => {
        if (fixed === undefined)
            return { body, fields };
        const isShared = rivals.get((0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrJson */ .v9)([body.kind ?? "", fixed.prefix]))?.length !== 1;
        const generateName = fixed.prefix + (isShared ? fixed.rest : "");
        return { body: { ...body, metadata: { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digMap */ .z0)(body, "metadata"), "name"), generateName } }, fields };
    });
}


/***/ }),

/***/ 93391:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: function() { return /* binding */ decode; },
/* harmony export */   K8: function() { return /* binding */ isTime; },
/* harmony export */   _d: function() { return /* binding */ wholly; },
/* harmony export */   aC: function() { return /* binding */ valuesIn; },
/* harmony export */   kh: function() { return /* binding */ roughPattern; },
/* harmony export */   lF: function() { return /* binding */ encode; },
/* harmony export */   n2: function() { return /* binding */ steadyPattern; },
/* harmony export */   tV: function() { return /* binding */ withValues; },
/* harmony export */   wP: function() { return /* binding */ isWhole; },
/* harmony export */   wf: function() { return /* binding */ leavesOf; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _helm_steady_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39383);
/* harmony import */ var _pem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57819);




const BASE64 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{24,}={0,2}/;
const GO_TIME = /\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+ [-+]\d{4} \w+/;
const captured = (...patterns) => new RegExp(`(${patterns.map(({ source }) => source).join("|")})`);
const [BLOCKS, WHOLE_WORDS] = [captured(_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .PEM */ .x2, BASE64), captured(_helm_steady_js__WEBPACK_IMPORTED_MODULE_1__/* .STAND_IN */ .vs, GO_TIME)];
const SELF_DELIMITED = new RegExp(`${_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .PEM */ .x2.source}|[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}`, "y");
const LINE = new RegExp(`${_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .PEM */ .x2.source}|.+\\n?|\\n`, "g");
const decode = (text) => Buffer.from(text, "base64").toString("latin1");
const encode = (text) => Buffer.from(text, "latin1").toString("base64");
function isText(bytes) {
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(bytes, "latin1")) && !/[^\t\n\r -\xff]/.test(bytes);
}
function isEncodedText(token) {
    return token.length >= 24 && encode(decode(token)) === token && isText(decode(token));
}
function tokensOf(text) {
    const words = (part) => part.split(WHOLE_WORDS).flatMap((piece, i) => (i % 2 ? piece : (piece.match(/[A-Za-z\d]+|[^]/g) ?? [])));
    return text.split(BLOCKS).flatMap((part, i) => (i % 2 && ((0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .isPem */ .X3)(part) || isEncodedText(part)) ? part : words(part)));
}
function isTime(steady) {
    return !_helm_steady_js__WEBPACK_IMPORTED_MODULE_1__/* .STAND_IN */ .vs.test(steady) && !/[a-z]/i.test(steady.replace(/UTC|[AP]M|[A-Z][a-z]{2,8}|[TZ]/g, ""));
}
function wholly(steady) {
    return { literals: ["", ""], atoms: [{ steady }] };
}
function isWhole({ literals }) {
    return literals.length === 2 && literals.join("") === "";
}
function atomOf(a, b) {
    const inner = isEncodedText(a) && isEncodedText(b) ? steadyPattern(decode(a), decode(b)) : undefined;
    return { steady: [a, b], inner: inner && (!isWhole(inner) || (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .isPem */ .X3)(decode(a))) ? inner : undefined };
}
function steadyPattern(a, b) {
    const [left = [], right = []] = isText(a) && isText(b) ? [a, b].map(tokensOf) : [];
    if (left.length === 0 || left.length !== right.length)
        return wholly([a, b]);
    const [literals, pairs] = [[], []];
    let literal = "";
    for (const [i, token] of left.entries()) {
        const [twin = "", last] = [right[i], pairs.at(-1)];
        if (token === twin) {
            literal += token;
            continue;
        }
        const isOneTime = last && /^[-:./, ]{1,2}$/.test(literal) && isTime(last[0]) && isTime(token);
        if (last && (isOneTime || (literal === "" && !(0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .isPem */ .X3)(token)))) {
            last[0] += literal + token;
            last[1] += literal + twin;
        }
        else {
            literals.push(literal);
            pairs.push([token, twin]);
        }
        literal = "";
    }
    return { literals: [...literals, literal], atoms: pairs.map(([one, other]) => atomOf(one, other)) };
}
function sharedLength(isShared, most) {
    let count = 0;
    while (count < most && isShared(count))
        count++;
    return count;
}
function maskLine(a, b) {
    if (a === b)
        return a;
    if ((0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .isPem */ .X3)(a))
        return _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG;
    const most = Math.min(a.length, b.length);
    const head = sharedLength((i) => a[i] === b[i], most);
    const tail = sharedLength((i) => a.at(-1 - i) === b.at(-1 - i), most - head);
    const before = /^.*[\t :="']/s.exec(a.slice(0, head))?.[0] ?? "";
    const after = /[\t\n\r "'@,;&].*/s.exec(a.slice(a.length - tail))?.[0] ?? "";
    return before + _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG + after;
}
function roughPattern(a, b) {
    const [left = [], right = []] = isText(a) && isText(b) ? [a, b].map((text) => [...(text.match(LINE) ?? [])]) : [];
    if (left.length === 0 || left.length !== right.length)
        return wholly();
    const masked = left.map((line, i) => maskLine(line, right[i] ?? "")).join("");
    const literals = masked.split(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG);
    return { literals, atoms: literals.slice(1).map(() => ({})) };
}
function leavesOf({ atoms }) {
    return atoms.flatMap((atom) => (atom.inner ? leavesOf(atom.inner) : atom));
}
function cut({ literals, atoms }, text, likely) {
    const [first = "", last = ""] = [literals[0], literals.at(-1)];
    if (!text.startsWith(first) || !text.endsWith(last))
        return undefined;
    const pieces = [];
    let at = first.length;
    for (const next of literals.slice(1, -1)) {
        SELF_DELIMITED.lastIndex = at;
        const known = [...(SELF_DELIMITED.exec(text) ?? []), ...likely].find((one) => text.startsWith(one + next, at));
        const end = known === undefined ? text.indexOf(next, at + 1) : at + known.length;
        if (end === -1)
            return undefined;
        pieces.push(text.slice(at, end));
        at = end + next.length;
    }
    if (at >= text.length - last.length)
        return undefined;
    pieces.push(text.slice(at, text.length - last.length));
    const spills = (piece, i) => piece.includes("\n") && !(0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .isPem */ .X3)(piece) && atoms[i]?.steady?.[0].includes("\n") === false;
    return first + last !== "" && pieces.some(spills) ? undefined : pieces;
}
function valuesIn(pattern, text, likely = []) {
    const values = cut(pattern, text, likely)?.flatMap((piece, i) => {
        const inner = pattern.atoms[i]?.inner;
        return inner ? valuesIn(inner, decode(piece), likely) : (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(piece);
    });
    return values?.every((value) => value !== undefined) ? values : undefined;
}
function withValues(pattern, text, likely, values) {
    const pieces = (cut(pattern, text, likely) ?? []).map((piece, i) => {
        const inner = pattern.atoms[i]?.inner;
        if (inner)
            return encode(withValues(inner, decode(piece), likely, values));
        const value = values.shift() ?? piece;
        return value === (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(piece) ? piece : (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .laidOutLike */ .K9)(piece, value);
    });
    return pattern.literals.map((literal, i) => literal + (pieces[i] ?? "")).join("");
}


/***/ }),

/***/ 57819:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: function() { return /* binding */ canonical; },
/* harmony export */   $o: function() { return /* binding */ bondsAmong; },
/* harmony export */   K9: function() { return /* binding */ laidOutLike; },
/* harmony export */   X3: function() { return /* binding */ isPem; },
/* harmony export */   wX: function() { return /* binding */ namesIn; },
/* harmony export */   x2: function() { return /* binding */ PEM; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const PEM = /-----BEGIN [A-Z ]+-----[^-]*-----END [A-Z ]+-----\n?/;
const PARTS = /^(-----BEGIN [A-Z ]+-----)((?:\s|\\n)*)([^-]*)(-----END [A-Z ]+-----)(\n?)$/;
function isPem(text) {
    return text.startsWith("-----BEGIN ");
}
function canonical(text) {
    const [, begin, , body = "", end = ""] = PARTS.exec(text) ?? [];
    return begin === undefined ? text : `${[begin, ...body.split(/\s|\\n/).filter(Boolean), end].join("\n")}\n`;
}
function laidOutLike(model, text) {
    const [, , lineBreak, , , last = ""] = PARTS.exec(model) ?? [];
    return lineBreak === undefined || !isPem(text) ? text : text.trimEnd().split("\n").join(lineBreak) + last;
}
function parsed(parse) {
    try {
        return [parse()];
    }
    catch {
        return [];
    }
}
function certificatesIn(text) {
    return (text.match(new RegExp(PEM, "g")) ?? []).flatMap((pem) => parsed(() => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(pem)));
}
function namesIn(text) {
    const [certificate] = certificatesIn(text);
    return certificate && [certificate.subject, ...(certificate.subjectAltName?.split(", ").sort() ?? [])].join();
}
function bondsAmong(texts) {
    const all = texts.map((text) => ({
        chain: certificatesIn(text),
        keys: text.includes("PRIVATE KEY") ? parsed(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(text)) : [],
    }));
    return all.flatMap(({ chain }, i) => all.flatMap((other, j) => {
        const isKey = other.keys.some((key) => chain[0]?.checkPrivateKey(key));
        const isIssuer = other.chain.some((ca) => chain.some((one) => one.issuer === ca.subject && one.verify(ca.publicKey)));
        return i !== j && (isKey || isIssuer) ? [[i, j]] : [];
    }));
}


/***/ }),

/***/ 32793:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: function() { return /* binding */ CHART_FILES; },
/* harmony export */   G1: function() { return /* binding */ CHART_FILE; },
/* harmony export */   II: function() { return /* binding */ descriptionIn; },
/* harmony export */   Mi: function() { return /* binding */ localPathOf; },
/* harmony export */   Ti: function() { return /* binding */ dependenciesIn; },
/* harmony export */   er: function() { return /* binding */ gatherChart; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86176);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78388);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9233);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71784);









const CHART_FILE = "Chart.yaml";
const REQUIREMENTS_FILE = "requirements.yaml";
const CHART_FILES = [CHART_FILE, REQUIREMENTS_FILE];
const DEEPEST = 10;
const version = _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .anything */ .D8
    .nullish()
    .transform((value) => (typeof value === "string" ? value : value ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedJson */ .Is)(value) : undefined));
const dependencies = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    dependencies: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), version, repository: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish(), alias: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() })),
});
function descriptionIn(files) {
    return new _git_text_js__WEBPACK_IMPORTED_MODULE_6__.TextFile(CHART_FILE, new _git_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .Blob */ .YQ(files.get(CHART_FILE) ?? Buffer.of()));
}
function dependenciesIn(source) {
    return source ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(source) ?? {}, dependencies).dependencies : [];
}
function localPathOf({ repository }) {
    return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}
async function gatherChart(reader, folder, gathering, depth = 0) {
    const read = (file) => reader.file(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file));
    const description = await read(CHART_FILE);
    if (description === undefined)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
    const files = await (0,_build_js__WEBPACK_IMPORTED_MODULE_7__/* .filesBelow */ .DR)(reader, folder);
    const sources = new Map([...files].map(([file, bytes]) => [file, { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file), bytes }]));
    const requirements = await read(REQUIREMENTS_FILE);
    const source = requirements && dependenciesIn(requirements).length > 0 ? requirements : description;
    const locked = dependenciesIn((await read("requirements.lock")) ?? (await read("Chart.lock")));
    for (const [i, dependency] of dependenciesIn(source).entries()) {
        const { name, repository } = dependency;
        const refuse = (message) => {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_5__/* .problemAt */ .l4)(source, ["dependencies", i], message));
        };
        const isCopy = (file) => file.startsWith(`charts/${name}/`) ||
            (file.startsWith(`charts/${name}-`) && /^v?\d[^/]*\.tgz$/.test(file.slice(`charts/${name}-`.length)));
        const copies = [...files.keys()].filter(isCopy);
        const local = localPathOf(dependency);
        let home = `charts/${name}/`;
        let subchart;
        if (local !== undefined) {
            const path = (0,_build_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
            if (depth === DEEPEST)
                refuse("Charts depend on each other in a circle, or more than 10 deep. Remove a dependency.");
            if (`${path}/`.startsWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, "charts/")))
                home = `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`)}/`;
            else {
                subchart = await gatherChart(reader, path, gathering, depth + 1);
                for (const file of copies)
                    files.delete(file);
            }
        }
        else if (repository && copies.length === 0) {
            const pins = locked.filter((pin) => pin.name === name && pin.repository === repository);
            const isExact = /^v?\d+\.\d+\.\d+\S*$/.test(dependency.version ?? "");
            const wanted = isExact ? dependency.version : (pins[0] ?? dependency).version;
            subchart = await gathering.chart({ repository, chart: name, version: wanted });
        }
        for (const [file, bytes] of subchart?.files ?? [])
            files.set(`charts/dependency-${i}/${file}`, bytes);
        const vendored = [...sources].flatMap(([file, own]) => file.startsWith(home) ? [[file.slice(home.length), own]] : []);
        for (const [file, own] of subchart?.sources ?? vendored)
            sources.set(`charts/${dependency.alias ?? name}/${file}`, own);
    }
    return { files, sources };
}


/***/ }),

/***/ 50054:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: function() { return /* binding */ wordsIn; },
/* harmony export */   jS: function() { return /* binding */ actionsIn; },
/* harmony export */   oc: function() { return /* binding */ insertion; },
/* harmony export */   oh: function() { return /* binding */ edited; }
/* harmony export */ });
const TOKEN = new RegExp([
    /\s+-\}\}|\}\}|\s+|:=|[()|,=]/,
    /\/\*[^]*?(?:\*\/|$)/,
    /"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)'/,
    /\\".*?(?:\\"|\n|$)/,
    /[\w$.+-]+|[^]/,
]
    .map(({ source }) => source)
    .join("|"), "y");
const ENDS_COMMAND = /^(?:[|,=]|:=|if|else|range|with)$/;
function wordsIn(template) {
    const words = [];
    const begin = () => ({ words: [], start: -1, end: -1 });
    for (let at = template.indexOf("{{"); at !== -1; at = template.indexOf("{{", at)) {
        at += /^-\s/.test(template.slice(at + 2, at + 4)) ? 3 : 2;
        const outer = [];
        let command = begin();
        while (at < template.length) {
            TOKEN.lastIndex = at;
            const [start, text = " "] = [at, TOKEN.exec(template)?.[0]];
            at += text.length;
            if (/^(?:\s+-)?\}\}$/.test(text))
                break;
            if (/^(?:\s|\/\*)/.test(text))
                continue;
            if (ENDS_COMMAND.test(text)) {
                command = begin();
                continue;
            }
            if (text === ")")
                command = outer.pop() ?? begin();
            if (command.start === -1)
                command.start = start;
            command.end = at;
            if (text === "(") {
                outer.push(command);
                command = begin();
            }
            else if (text !== ")") {
                const word = { text, start, end: at, command };
                words.push(word);
                command.words.push(word);
            }
        }
    }
    return words;
}
function actionsIn(line) {
    return line.match(/\{\{.*?(?:\}\}|$)/g) ?? [];
}
function insertion(at, text) {
    return { start: at, end: at, text };
}
function edited(template, edits) {
    let [result, copied] = ["", 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        result += template.slice(copied, start) + text;
        copied = end;
    }
    return result + template.slice(copied);
}


/***/ }),

/***/ 39383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: function() { return /* binding */ steadyTemplate; },
/* harmony export */   M_: function() { return /* binding */ mayVary; },
/* harmony export */   k3: function() { return /* binding */ steadyHelpers; },
/* harmony export */   us: function() { return /* binding */ standIn; },
/* harmony export */   vs: function() { return /* binding */ STAND_IN; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _go_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50054);


const LETTERS = ["q", "z"];
const DIGITS = ["7193", "8204"];
const TIMES = ["2001-02-03T04:05:06.123456789Z", "2012-11-25T17:38:49.987654321Z"];
const STAND_IN = /q[\da-f]{18}q|z[\da-f]{18}z|Q[\dA-F]{18}Q|Z[\dA-F]{18}Z|\b(?:7193|8204)\d{5}\b/;
function standIn(salt, call) {
    return LETTERS[salt] + (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(call)).slice(0, 18) + LETTERS[salt];
}
const TAILS = [
    [/^(?:rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes)|shuffle|encryptAES|bcrypt)$/, "include `shardgate.text`"],
    [/^randInt$/, "include `shardgate.number` | atoi"],
    [/^htpasswd$/, "include `shardgate.htpasswd`"],
    [/^genPrivateKey$/, "include `shardgate.key`"],
    [/^gen(?:CA|SelfSignedCert|SignedCert)(?:WithKey)?$/, "include `shardgate.pair` | fromJson"],
    [/^buildCustomCert$/, "include `shardgate.given` | fromJson"],
];
const VARYING = /\b(?:rand(?:Alpha|AlphaNum|Numeric|Ascii|Bytes|Int)|uuidv4|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)\w*|now|shuffle|bcrypt|htpasswd|encryptAES)\b/;
function mayVary(template) {
    const varies = (text) => VARYING.test(text) && (/^\w/.test(text) || text.includes("{{"));
    return VARYING.test(template) && (0,_go_template_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .Hn)(template).some(({ text }) => varies(text));
}
function steadyHelpers(salt) {
    const pem = (label, call) => `(printf "-----BEGIN ${label}-----\\n%s\\n-----END ${label}-----\\n" (include "shardgate.text" ${call}))`;
    const key = pem("PRIVATE KEY", `(append . "key")`);
    const helpers = {
        text: `print "${LETTERS[salt]}" (toJson . | sha256sum | trunc 18) "${LETTERS[salt]}"`,
        number: `printf "${DIGITS[salt]}%05d" (mod (toJson . | adler32sum | atoi) 100000)`,
        htpasswd: `print (index . 2) ":" (include "shardgate.text" (list "bcrypt" "" (last .)))`,
        key,
        pair: `dict "Cert" ${pem("CERTIFICATE", ".")} "Key" (ternary (last .) ${key} (hasSuffix "WithKey" (first .))) | toJson`,
        given: `dict "Cert" (b64dec (index . 2)) "Key" (b64dec (last .)) | toJson`,
        now: `"${TIMES[salt]}"`,
    };
    return Object.entries(helpers)
        .map(([name, action]) => `{{ define "shardgate.${name}" }}{{ ${action} }}{{ end }}\n`)
        .join("");
}
function steadyTemplate(template, salt, file) {
    if (!VARYING.test(template) && !template.includes("buildCustomCert"))
        return template;
    const edits = (0,_go_template_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .Hn)(template).flatMap(({ text, start, end, command }) => {
        const [name = ""] = text.split(".");
        const place = salt === 1 && /^(?:rand|uuid)/.test(name) ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${file} ${start}`).slice(0, 12) : "";
        const call = `list \`${name}\` \`${place}\``;
        const own = (replacement) => ({ start, end: start + name.length, text: replacement });
        if (name === "uuidv4")
            return [own(`(${call} | include \`shardgate.text\`)`)];
        if (name === "now")
            return [own("(include `shardgate.now` 0 | toDate `2006-01-02T15:04:05Z07:00`)")];
        const tail = start === command.start ? TAILS.find(([names]) => names.test(text))?.[1] : undefined;
        return tail === undefined ? [] : [{ start, end, text: call }, (0,_go_template_js__WEBPACK_IMPORTED_MODULE_1__/* .insertion */ .oc)(command.end, ` | ${tail}`)];
    });
    return (0,_go_template_js__WEBPACK_IMPORTED_MODULE_1__/* .edited */ .oh)(template, edits);
}


/***/ }),

/***/ 38437:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: function() { return /* binding */ KUSTOMIZATION_FILES; },
/* harmony export */   Di: function() { return /* binding */ mayBeFolder; },
/* harmony export */   PW: function() { return /* binding */ isAddress; },
/* harmony export */   SD: function() { return /* binding */ remoteBase; },
/* harmony export */   kG: function() { return /* binding */ readKustomization; },
/* harmony export */   zV: function() { return /* binding */ downloadsIn; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9115);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79811);







const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const REFERENCES = [
    ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((key) => `${key}.*`),
    ...["generators", "transformers", "validators"].map((key) => `${key}.*`),
    ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}.*.path`),
    ...["configMapGenerator", "secretGenerator"].flatMap((key) => [
        `${key}.*.files.*`,
        `${key}.*.envs.*`,
        `${key}.*.env`,
    ]),
    ...["helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*", "openapi.path"],
].map((pattern) => pattern.split("."));
const FIELDS = new Set([
    ...REFERENCES.map(([field = ""]) => field),
    ..."apiVersion kind metadata namePrefix nameSuffix namespace commonLabels labels commonAnnotations".split(" "),
    ..."images imageTags replicas vars sortOptions generatorOptions buildMetadata helmGlobals".split(" "),
]);
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("override").nullish(),
        includeCRDs: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(parent))
                (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source, edit) {
    const written = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq);
    const document = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .copy */ .C)(edit ? edit(written) : written);
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts = [], helmGlobals } = "helmCharts" in document ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts) : {};
    return {
        document,
        mentions: REFERENCES.filter(([field = ""]) => field in document).flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry) ?? []),
    };
}
function mayBeFolder({ at }) {
    return /^(?:resources|bases|components|generators|transformers|validators)$/.test(String(at[0]));
}
function isAddress(target) {
    return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(target);
}
function remoteBase(target) {
    const [address = "", query] = target
        .replace(/^git::/i, "")
        .replace(/^github\.com[/:]/i, "https://github.com/")
        .split("?");
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") ?? parameters.get("version");
    const [, host = "", path = ""] = /^(\w+:\/\/[^/]*\/|[^:]*:)(.*)$/.exec(address) ?? [];
    const marked = /^(.*?_git\/[^/]+)\/*(.*)$/.exec(path) ?? /^(.*?)\/\/(.*)$/.exec(path) ?? /^(.*?\.git)(?:\/(.*))?$/.exec(path);
    if (!marked && ref === null && /^http/i.test(host) && /\.(?:ya?ml|json)$/i.test(path))
        return undefined;
    const [, repository = path, folder = ""] = marked ?? (/^file/i.test(host) ? [] : (/^([^/]+\/[^/]+)\/(.*)$/.exec(path) ?? []));
    return { url: host + repository, folder, ref: ref ?? "HEAD" };
}
const FILE_FIELD = /^(?:paths?|files|envs?|targetFilePath)$/i;
function addressesIn(value, field) {
    if (Array.isArray(value))
        return value.flatMap((item) => addressesIn(item, field));
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value))
        return Object.entries(value).flatMap(([key, item]) => addressesIn(item, key));
    return typeof value === "string" && FILE_FIELD.test(field) && /^(?:[^=]*=)?https?:/i.test(value) ? [value] : [];
}
function downloadsIn(text) {
    const documents = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text).documents) ?? [];
    return documents.flatMap(({ value }) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(value, "apiVersion") === "builtin" ? addressesIn(value, "") : []));
}


/***/ }),

/***/ 26713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: function() { return /* binding */ notesFor; }
/* harmony export */ });
/* harmony import */ var _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94090);

function notesFor(resolving, capabilities) {
    return { resolving, capabilities, encryption: new _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__/* .EncryptionNotes */ .l0(), unbuilt: [], doubts: [], remarks: [] };
}


/***/ }),

/***/ 58409:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ Decryption; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27757);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37554);
/* harmony import */ var _generated_generated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41015);
/* harmony import */ var _encrypted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77174);
/* harmony import */ var _stand_ins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64119);








function standIn(ciphertext, path, reading) {
    const { type, length } = (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .shapeOf */ .F5)(ciphertext);
    if (type === "bool")
        return length === "True".length;
    const seed = reading === "by key" ? path : ciphertext;
    return type === "int" || type === "float" ? (0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_5__/* .numberStandIn */ .HY)(seed, reading) : (0,_stand_ins_js__WEBPACK_IMPORTED_MODULE_5__/* .textStandIn */ .Hj)(seed, reading);
}
function textOf(documents, role) {
    if (role !== "variables")
        return documents.map(({ value }) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value)).join("\n---\n");
    const variables = Object.entries(documents[0]?.value ?? {});
    return variables.map(([name, value]) => `${name}=${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrJson */ .v9)(value)}\n`).join("");
}
class Decryption {
    sops;
    shard;
    reading;
    digests = [];
    isPartial = false;
    feedsChart = false;
    constructor(sops, shard, reading = "by ciphertext") {
        this.sops = sops;
        this.shard = shard;
        this.reading = reading;
    }
    as(reading) {
        return new Decryption(this.sops, this.shard, reading);
    }
    noteChart(inputs) {
        this.feedsChart = true;
        if (this.reading === "by ciphertext")
            this.shard.encryption.charts.add(inputs);
    }
    async open(source, role) {
        const [encrypted, { reading, sops }] = [this.read(source, role), this];
        if (encrypted === undefined)
            return undefined;
        const { file, text } = encrypted;
        const vouch = async () => {
            if (reading === "decrypted" && (await sops.bringsTemplates(encrypted)))
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp(`${file} has a new template, which gets no decrypted values before it is merged.`);
        };
        const opened = (bytes) => ({ file, bytes, isDecrypted: reading === "decrypted", vouch });
        if (reading === "decrypted")
            return opened((await sops.decrypt(encrypted)).bytes);
        if (role === "file")
            return opened(Buffer.from((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrJson */ .v9)(standIn(text, [file], reading))));
        const named = role === "manifests" ? await this.named(encrypted) : encrypted;
        const documents = (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .replacing */ .mi)(named ?? encrypted, (value, path) => standIn(value, [file, ...path], reading));
        return opened(Buffer.from(textOf(documents, role)));
    }
    async manifests(source) {
        const encrypted = this.read(source, "manifests");
        const named = encrypted && (await this.named(encrypted));
        if (encrypted === undefined || named === undefined)
            return encrypted && [];
        const { file } = encrypted;
        const parse = (documents) => (0,_kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestsIn */ .IK)({ documents, warnings: [] }, file);
        const hidden = parse((0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .replacing */ .mi)(named, () => _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .HIDDEN */ .RG));
        const marked = parse((0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .replacing */ .mi)(named, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc));
        let plain;
        const decrypt = async (i) => {
            const { documents } = await this.sops.decrypt(encrypted);
            plain ??= (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => parse(documents.map((value) => ({ value, line: 1 }))));
            const body = plain?.[i]?.body;
            if (body)
                return { body, fields: [] };
            const message = "Once decrypted, this is not a valid object. Labels, annotations and a Secret's values must be text: put them in quotes.";
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ ...hidden[i]?.place, message });
        };
        return hidden.map((manifest, i) => ({
            ...manifest,
            marked: marked[i]?.body,
            recipe: new _generated_generated_js__WEBPACK_IMPORTED_MODULE_3__/* .Filling */ .CE((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(marked[i]?.body), () => decrypt(i)),
        }));
    }
    read(source, role) {
        const encrypted = (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .encryptedIn */ .qW)(source);
        if (encrypted === undefined)
            return undefined;
        const { file, text, format } = encrypted;
        const formats = role === "variables" ? ["dotenv"] : ["yaml", "json"];
        if (role !== "file" && !formats.includes(format)) {
            const message = `This file is encrypted as ${format}, so its keys cannot be read. Encrypt it with --input-type ${formats.join(" or ")}.`;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file, line: 1, message });
        }
        const { encryption, resolving } = this.shard;
        if (resolving && !resolving.trusted)
            this.sops.vouchFor(encrypted);
        this.digests.push((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text));
        encryption.files.set(file, { digest: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text), values: (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .digestsOf */ .nw)(encrypted) });
        return encrypted;
    }
    async named(encrypted) {
        if (!(0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .ciphertextsIn */ .FI)(encrypted).some(({ path }) => (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .isIdentity */ .Lk)(path)))
            return encrypted;
        const { encryption, resolving } = this.shard;
        try {
            if (resolving && resolving.level !== "offline") {
                const { documents } = await this.sops.decrypt(encrypted);
                const reveal = (value, path) => (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .isIdentity */ .Lk)(path) ? ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .dig */ .rO)(documents, ...path) ?? null) : value;
                return { documents: (0,_encrypted_js__WEBPACK_IMPORTED_MODULE_4__/* .replacing */ .mi)(encrypted, reveal) };
            }
        }
        catch (error) {
            if (!(error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq))
                throw error;
            encryption.locks.push(error);
        }
        this.isPartial = true;
        encryption.unnamed.add(encrypted.file);
        return undefined;
    }
}


/***/ }),

/***/ 77174:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: function() { return /* binding */ shapeOf; },
/* harmony export */   FI: function() { return /* binding */ ciphertextsIn; },
/* harmony export */   Lk: function() { return /* binding */ isIdentity; },
/* harmony export */   aV: function() { return /* binding */ documentsIn; },
/* harmony export */   mi: function() { return /* binding */ replacing; },
/* harmony export */   nw: function() { return /* binding */ digestsOf; },
/* harmony export */   qW: function() { return /* binding */ encryptedIn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27757);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52731);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79811);








const MARK = "ENC[AES256_GCM,";
const CIPHERTEXT = /^ENC\[AES256_GCM,data:([^,]*),iv:[^,]+,tag:[^,]+,type:(\w+)\]$/;
const LOCAL = /^(?:age|pgp|mac|lastmodified|version|shamir_threshold|mac_only_encrypted|\w+_(?:regex|suffix))$/;
function isCiphertext(value) {
    return typeof value === "string" && CIPHERTEXT.test(value);
}
function shapeOf(ciphertext) {
    const [, data = "", type = ""] = CIPHERTEXT.exec(ciphertext) ?? [];
    return { type, length: Buffer.byteLength(data, "base64") };
}
function replacing({ documents }, replace) {
    const change = (text, path) => (isCiphertext(text) ? replace(text, path) : text);
    return documents.map(({ value, line }, i) => ({ line, value: (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .mapTexts */ .zO)(value, change, [i]) }));
}
function ciphertextsIn(file) {
    const found = [];
    replacing(file, (ciphertext, path) => found.push({ ciphertext, path }));
    return found;
}
function digestsOf(file) {
    const keyOf = (path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV)(file.documents.length > 1 ? path : path.slice(1));
    return Object.fromEntries(ciphertextsIn(file).map(({ ciphertext, path }) => [keyOf(path), (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(ciphertext)]));
}
function isIdentity(path) {
    return /^\d+(?:\/items\/\d+)*\/(?:apiVersion|kind|metadata\/(?:name|namespace|generateName))$|\/\$patch$/.test(path.join("/"));
}
function withoutComments(value) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value))
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutComments(item)]));
    if (!Array.isArray(value))
        return value;
    return value.filter((item) => !isCiphertext(item) || shapeOf(item).type !== "comment").map(withoutComments);
}
function servicesIn(metadata) {
    return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(metadata) ? metadata : {}).flatMap(([type, entries]) => {
        if (LOCAL.test(type) || entries === null)
            return [];
        if (type === "key_groups" && Array.isArray(entries))
            return entries.flatMap(servicesIn);
        return [entries].flat().map((entry) => ({
            type,
            id: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([type, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(entry) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .without */ .FF)(entry, "enc", "created_at") : entry]),
        }));
    });
}
function variablesIn(text) {
    const lines = text.split("\n").filter((line) => !line.startsWith("#") && line.includes("="));
    return lines.map((line) => [line.slice(0, line.indexOf("=")), line.slice(line.indexOf("=") + 1)]);
}
function dotenv(text) {
    const variables = variablesIn(text);
    const entries = new Map();
    for (const [name, value] of variables.filter(([name]) => name.startsWith("sops_"))) {
        const [, entry = name, type = name.slice("sops_".length), field = ""] = /^(sops_(?:key_groups__list_\d+__map_)?(\w+?)__list_\d+)__map_(.*)$/.exec(name) ?? [];
        if (LOCAL.test(type) || field === "enc" || field === "created_at")
            continue;
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(entries, entry, () => ({ type, fields: [] })).fields.push([field, value]);
    }
    return {
        documents: [{ line: 1, value: Object.fromEntries(variables.filter(([name]) => !name.startsWith("sops_"))) }],
        services: [...entries.values()].map(({ type, fields }) => {
            const entry = Object.fromEntries(fields);
            return { type, id: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([type, Object.keys(entry).length === fields.length ? entry : fields]) };
        }),
    };
}
function encryptedIn(source) {
    if (!source.blob.bytes.includes(MARK))
        return undefined;
    const { file, text } = source;
    const refuse = (message) => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file, line: 1, message });
    };
    if (/^sops_mac=ENC\[/m.test(text))
        return { file, text, format: "dotenv", ...dotenv(text) };
    if (/^\[sops\]$/m.test(text))
        refuse("SOPS's INI format is not read. Encrypt the file with --input-type binary.");
    const problems = [];
    const yaml = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(problems, () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(text, _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .kubectlScalar */ .tK));
    if (yaml === undefined && /^\s*"?sops"?:/m.test(text))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problems.map((one) => ({ ...one, file })));
    const all = yaml?.documents.filter(({ value }) => value !== null) ?? [];
    if (!all.some(({ value }) => (0,_kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .isEncrypted */ .ph)(value))) {
        if (!text.includes("sops") && ciphertextsIn({ documents: all }).length > 0)
            refuse("This file has encrypted values, and lacks the `sops` field that decrypts them. Restore it.");
        return undefined;
    }
    const keys = all.flatMap(({ value }) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value) ? value : {}));
    if (yaml?.warnings.length || keys.some((key) => key !== "sops" && /^sops(?:$|_.*__)/iu.test(key)))
        refuse("This encrypted file has a key twice, or a second `sops` field. Restore it, and edit it with sops.");
    const documents = all.map(({ value, line }) => ({
        line,
        value: withoutComments((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .without */ .FF)(value, "sops") : value),
    }));
    const isJson = text.trimStart().startsWith("{");
    const isBinary = isJson && !/\.json$/i.test(file) && keys.length === 2 && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digText */ .Ez)(all[0]?.value, "data") !== undefined;
    const services = all.flatMap(({ value }) => servicesIn((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .dig */ .rO)(value, "sops")));
    return { file, text, format: isBinary ? "binary" : isJson ? "json" : "yaml", documents, services };
}
function documentsIn({ file, format }, plain) {
    if (format === "binary")
        return [{ data: plain.toString() }];
    if (format === "dotenv")
        return [Object.fromEntries(variablesIn(plain.toString()))];
    const yaml = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(plain.toString(), _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .kubectlScalar */ .tK));
    if (yaml)
        return yaml.documents.map(({ value }) => value).filter((value) => value !== null);
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file, line: 1, message: "Once decrypted, this file is not valid YAML. Mend it with sops." });
}


/***/ }),

/***/ 64119:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: function() { return /* binding */ numberStandIn; },
/* harmony export */   Hj: function() { return /* binding */ textStandIn; },
/* harmony export */   sr: function() { return /* binding */ STAND_INS; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);

const STAND_INS = /[qz][\da-f]{19}-[\da-f]{19}/g;
function textStandIn(seed, reading) {
    const digest = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(seed);
    return `${reading === "by key" ? "q" : "z"}${digest.slice(0, 19)}-${digest.slice(19, 38)}`;
}
function numberStandIn(seed, reading) {
    return (reading === "by key" ? 10_000 : 30_000) + (parseInt((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(seed).slice(0, 8), 16) % 20_000);
}


/***/ }),

/***/ 23063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ SETTINGS_FILES; },
/* harmony export */   t: function() { return /* binding */ SETTINGS_FILE; }
/* harmony export */ });
const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];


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


/***/ })

};
;