export const id = 9444;
export const ids = [9444];
export const modules = {

/***/ 41645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ isRecorded),
/* harmony export */   rF: () => (/* binding */ upgradeBetween),
/* harmony export */   rV: () => (/* binding */ BUILDERS)
/* harmony export */ });
const BUILDERS = ["helm", "kustomize"];
function upgradeBetween(was, is) {
    const name = ["renderer", ...BUILDERS].find((one) => was[one] && is[one] && was[one] !== is[one]);
    const program = name === "renderer" ? "shardgate" : name;
    return name && `${program ?? ""} ${was[name] ?? ""} applied them last, and this is ${is[name] ?? ""}`;
}
function isRecorded(seen, is) {
    return seen.renderer === is.renderer && BUILDERS.every((name) => is[name] === undefined || is[name] === seen[name]);
}


/***/ }),

/***/ 22832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: () => (/* binding */ eventsOn),
/* harmony export */   SW: () => (/* binding */ slotOf),
/* harmony export */   j5: () => (/* binding */ waveOf),
/* harmony export */   pd: () => (/* binding */ hookOf)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31589);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58096);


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
function annotation(body, name) {
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(body, "metadata", "annotations", name);
}
function listIn(text) {
    return text?.match(/[^\s,]+/g) ?? [];
}
function wholeNumber(text = "") {
    return /^[-+]?\d+$/.test(text) ? Number(text) : 0;
}
function waveOf(body) {
    return wholeNumber(annotation(body, "argocd.argoproj.io/sync-wave"));
}
function hookOf(body) {
    const helm = annotation(body, "helm.sh/hook")?.toLowerCase();
    const events = helm ?? annotation(body, "argocd.argoproj.io/hook");
    if (events === undefined || events === "crd-install")
        return undefined;
    const isHelms = helm !== undefined;
    const written = annotation(body, `${isHelms ? "helm.sh" : "argocd.argoproj.io"}/hook-delete-policy`);
    const policies = listIn(written?.toLowerCase()).flatMap((policy) => POLICIES.get(policy) ?? []);
    return {
        events: listIn(events),
        weight: isHelms ? wholeNumber(annotation(body, "helm.sh/hook-weight")) : waveOf(body),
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

/***/ 19741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ missingKubeconfigs),
/* harmony export */   k: () => (/* binding */ kubeconfigContexts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18482);
/* harmony import */ var _common_system_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88471);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55832);








const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => value || undefined);
const flag = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => /^(?:true|yes|on|y)$/i.test(value ?? ""));
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item.nullable())
    .nullish()
    .transform((items) => (items ?? []).filter((one) => one !== null));
const clusterShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    server: text,
    "certificate-authority": text,
    "certificate-authority-data": text,
    "insecure-skip-tls-verify": flag,
    "tls-server-name": text,
    "proxy-url": text,
});
const execShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    apiVersion: text,
    command: text,
    args: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    env: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), value: text })),
    provideClusterInfo: flag,
});
const userShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: text,
    tokenFile: text,
    "token-file": text,
    "client-certificate": text,
    "client-certificate-data": text,
    "client-key": text,
    "client-key-data": text,
    username: text,
    password: text,
    as: text,
    "as-uid": text,
    "as-groups": list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    "as-user-extra": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())).nullish(),
    "auth-provider": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).nullish(),
    exec: execShape.nullish(),
});
const fileShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    "current-context": text,
    clusters: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, cluster: clusterShape.nullish() })),
    users: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, user: userShape.nullish() })),
    contexts: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, context: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ cluster: text, user: text }).nullish() })),
});
function namedFiles({ KUBECONFIG = "" }) {
    return KUBECONFIG.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter((path) => path !== "");
}
function missingKubeconfigs(env) {
    return namedFiles(env).filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
}
const asWritten = (scalar) => (/^(?:~|null|Null|NULL|)$/.test(scalar) ? null : scalar);
function parse(file) {
    try {
        return fileShape.parse((0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .firstDocument */ .cX)((0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), asWritten)) ?? {});
    }
    catch (error) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_common_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error)
            ? `Cannot read the kubeconfig ${file}: ${(0,_common_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}. Mend that, or set KUBECONFIG to another file.`
            : `${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
    }
}
function read(file) {
    const config = parse(file);
    const locate = (path) => path && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), path);
    for (const { cluster } of config.clusters)
        if (cluster)
            cluster["certificate-authority"] = locate(cluster["certificate-authority"]);
    for (const user of config.users.flatMap((one) => one.user ?? [])) {
        for (const field of ["tokenFile", "client-certificate", "client-key"])
            user[field] = locate(user[field]);
        if (user.exec?.command?.includes("/"))
            user.exec.command = locate(user.exec.command);
    }
    return config;
}
function kubeconfigContexts(env) {
    const paths = env.KUBECONFIG ? namedFiles(env) : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".kube", "config")];
    const files = paths.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)).map(read);
    const byName = (entries) => new Map((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(entries, ({ name = "" }) => name).map((entry) => [entry.name, entry]));
    const clusters = byName(files.flatMap((file) => file.clusters));
    const users = byName(files.flatMap((file) => file.users));
    const current = files.find((file) => file["current-context"])?.["current-context"];
    return [...byName(files.flatMap((file) => file.contexts)).values()].flatMap(({ name, context }) => {
        const cluster = context && clusters.get(context.cluster)?.cluster;
        if (name === undefined || !cluster?.server)
            return [];
        const server = (cluster.server.includes("://") ? cluster.server : `http://${cluster.server}`).replace(/\/$/, "");
        const user = users.get(context?.user)?.user ?? undefined;
        return { context: name, server, isCurrent: name === current, cluster, user };
    });
}


/***/ }),

/***/ 92995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ph: () => (/* binding */ isEncrypted),
  IK: () => (/* binding */ manifestsIn),
  CJ: () => (/* binding */ soleManifestIn),
  pu: () => (/* binding */ soleOf)
});

// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/kubernetes/pod-references.ts
var pod_references = __webpack_require__(25814);
;// CONCATENATED MODULE: ./src/kubernetes/names.ts



const DNS_NAMED = /^(?:(?:apps|batch|autoscaling|networking\.k8s\.io)\/)?v\w+$/;
const FREELY_NAMED = new Set(["Event", "IPAddress"]);
const LABEL = /^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/;
const LONGEST_LABEL = 63;
function misnamedIn(body) {
    if (!DNS_NAMED.test((0,data/* digText */.Ez)(body, "apiVersion") ?? "") || FREELY_NAMED.has((0,data/* digText */.Ez)(body, "kind") ?? ""))
        return [];
    const refusal = (what, name, rule) => name.includes(secrets/* HIDDEN */.R)
        ? []
        : [
            `${what} is not valid: ${JSON.stringify(name.slice(0, 80))}. Use ${rule}, with a letter or digit at each end.`,
        ];
    const name = (0,data/* digText */.Ez)(body, "metadata", "name") || `${(0,data/* digText */.Ez)(body, "metadata", "generateName") ?? ""}x`;
    const containers = (0,pod_references/* containersOf */.Mz)((0,pod_references/* podOf */.FS)(body)).flatMap((container) => (0,data/* digText */.Ez)(container, "name") ?? []);
    return [
        ...(name.split(".").every((label) => LABEL.test(label)) ? [] : refusal("metadata.name", name, "a-z, 0-9, - and .")),
        ...containers
            .filter((container) => container.length > LONGEST_LABEL || !LABEL.test(container))
            .flatMap((container) => refusal("A container's name", container, `at most ${LONGEST_LABEL} of a-z, 0-9 and -`)),
    ];
}

;// CONCATENATED MODULE: ./src/kubernetes/manifests.ts




const API_VERSION = /^(?:[a-z0-9][a-z0-9.-]*\/)?[a-z0-9]+$/;
const KIND = /^[A-Za-z][A-Za-z0-9-]*$/;
const NAME = /^(?!\.\.?$)[^/%\p{C}]{1,253}$/u;
const NAMESPACE = /^(?:[a-z0-9][a-z0-9-]{0,62})?$/;
function isEncrypted(document) {
    return (0,data/* digText */.Ez)(document, "sops", "mac") !== undefined && (0,data/* dig */.rO)(document, "kind") !== "SopsSecret";
}
function mistakesIn(body) {
    if (isEncrypted(body))
        return ["A template cannot be encrypted with SOPS. Use `provider: resource` for it, or an encrypted values file."];
    const prefix = (0,data/* dig */.rO)(body, "metadata", "name") ? undefined : (0,data/* dig */.rO)(body, "metadata", "generateName");
    const identity = [
        ["apiVersion", body.apiVersion, API_VERSION],
        ["kind", body.kind, KIND],
        prefix ? ["metadata.generateName", prefix, NAME] : ["metadata.name", (0,data/* dig */.rO)(body, "metadata", "name"), NAME],
        ["metadata.namespace", (0,data/* dig */.rO)(body, "metadata", "namespace") ?? "", NAMESPACE],
    ];
    const mistakes = identity.flatMap(([field, value, pattern]) => {
        if (value === undefined || value === null)
            return `${field} is missing. Add it.`;
        if (typeof value !== "string")
            return `${field} must be text. Put the value in quotes.`;
        if (value.includes(secrets/* HIDDEN */.R))
            return `${field} depends on a secret, so the plan could not name the object. Write it out.`;
        return pattern.test(value) ? [] : `${field} is not valid: ${JSON.stringify(value.slice(0, 80))}. Correct it.`;
    });
    if (mistakes.length === 0)
        mistakes.push(...misnamedIn(body));
    const maps = ["labels", "annotations"].map((field) => [
        `metadata.${field}`,
        (0,data/* dig */.rO)(body, "metadata", field),
    ]);
    if (body.apiVersion === "v1" && body.kind === "Secret")
        maps.push(["data", body.data], ["stringData", body.stringData]);
    for (const [field, map = null] of maps) {
        if (map === null || map === secrets/* HIDDEN */.R)
            continue;
        if (!(0,data/* isMap */.jh)(map))
            mistakes.push(`${field} must be a mapping. Correct it.`);
        for (const [key, value] of (0,data/* isMap */.jh)(map) ? Object.entries(map) : []) {
            if (typeof value !== "string" && value !== null)
                mistakes.push(`${field}.${key} must be text. Put the value in quotes.`);
        }
    }
    return mistakes;
}
function manifestsIn({ documents }, file) {
    const manifests = [];
    const problems = [];
    const add = (value, place) => {
        if (!(0,data/* isMap */.jh)(value)) {
            problems.push({
                ...place,
                message: "This is not a Kubernetes object. It needs apiVersion, kind and metadata.name.",
            });
        }
        else if ((0,data/* digText */.Ez)(value, "kind")?.endsWith("List") && Array.isArray(value.items)) {
            for (const item of value.items)
                add(item, place);
        }
        else {
            problems.push(...mistakesIn(value).map((message) => ({ ...place, message })));
            manifests.push({ body: "$schema" in value ? (0,data/* without */.FF)(value, "$schema") : value, place });
        }
    };
    const filled = documents.filter(({ value }) => value !== null);
    for (const { value, line } of filled)
        add(value, { file, line });
    if (filled.length === 0) {
        problems.push({
            file,
            line: 1,
            message: "This file holds no object. Restore it, or delete it together with any entry that names it.",
        });
    }
    if (problems.length > 0)
        throw new problem/* Failure */.HR(problems);
    return manifests;
}
function soleManifestIn(yaml, file) {
    return soleOf(manifestsIn(yaml, file), file);
}
function soleOf([first, second], file) {
    if (first && !second)
        return first;
    const message = "This file must hold exactly one object. For several, put it in a folder and use `provider: directory`.";
    throw new problem/* Failure */.HR({ file, line: 1, ...second?.place, message });
}


/***/ }),

/***/ 25814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ podOf),
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   su: () => (/* binding */ podPathOf)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);

const POD_PATHS = [
    ["spec", "template", "spec"],
    ["spec", "jobTemplate", "spec", "template", "spec"],
];
function podPathOf(body) {
    return body.kind === "Pod" ? ["spec"] : POD_PATHS.find((path) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(body, ...path) !== undefined);
}
function podOf(body) {
    const path = podPathOf(body);
    return path && (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(body, ...path);
}
function containersOf(pod) {
    return ["containers", "initContainers", "ephemeralContainers"].flatMap((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(pod, field));
}
function usesOf(pod) {
    const volumes = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(pod, "volumes").flatMap((volume) => [volume, ...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(volume, "projected", "sources")]);
    const inContainers = (field) => containersOf(pod).flatMap((container) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(container, field));
    return ["Secret", "ConfigMap"].flatMap((kind) => {
        const prefix = kind === "Secret" ? "secret" : "configMap";
        const references = [
            ...volumes.map((volume) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(volume, prefix)),
            ...inContainers("envFrom").map((source) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(source, `${prefix}Ref`)),
            ...inContainers("env").map((variable) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(variable, "valueFrom", `${prefix}KeyRef`)),
        ];
        return references.flatMap((reference) => {
            const name = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(reference, "name") ?? (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(reference, "secretName");
            const keys = [reference, ...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(reference, "items")].flatMap((item) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(item, "key") ?? []);
            return name === undefined ? [] : { kind, name, keys, isOptional: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(reference, "optional") === true };
        });
    });
}


/***/ }),

/***/ 30695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ plainUrl),
/* harmony export */   u: () => (/* binding */ APP)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const codeComponent = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    managePermissions: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().nullish(),
    blockedVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    hotfixVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
}));
const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), codeComponents: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(codeComponent) });
function plainUrl(url) {
    return url.replace(/(?:\.git)?\/?$/, "");
}
const APP = { schema: "/app-sre/app-1.yml", shape };


/***/ }),

/***/ 55749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ ENVIRONMENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(), parameters: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(), secretParameters: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretParameters */ .BE });
const ENVIRONMENT = { schema: "/app-sre/environment-1.yml", shape };


/***/ }),

/***/ 20754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gO: () => (/* binding */ externalResource),
/* harmony export */   oF: () => (/* binding */ EXTERNAL_RESOURCES_SETTINGS),
/* harmony export */   zz: () => (/* binding */ externalResourceGroup)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const externalResourceGroup = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    provisioner: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir,
    resources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), identifier: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), managed_by_erv2: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt })),
});
const secretKey = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[-._a-zA-Z0-9]{1,253}$/, "must be up to 253 letters, digits, -, _ and dots.");
const externalResource = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    identifier: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    defaults: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    overrides: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    output_resource_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    output_format: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("generic-secret"), data: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(secretKey, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish() })
        .nullish(),
    annotations: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    tags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    managed_by_erv2: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    delete: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
});
const settings = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ default_tags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish() });
const EXTERNAL_RESOURCES_SETTINGS = {
    schema: "/external-resources/settings-1.yml",
    shape: settings,
};


/***/ }),

/***/ 56911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30695);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81626);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55749);
/* harmony import */ var _external_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20754);
/* harmony import */ var _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81423);







const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?$/, "must be up to 63 lower-case letters, digits and hyphens."),
    labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    cluster: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir,
    app: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    environment: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    delete: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedByExternal: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    clusterAdmin: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedResourceTypes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).nullish(),
    managedResourceNames: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), resourceNames: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()) })),
    managedResourceTypeOverrides: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), override: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    openshiftResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .resourceEntry */ .V),
    sharedResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir),
    managedExternalResources: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    externalResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_external_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .externalResourceGroup */ .zz),
}));
const NAMESPACE = {
    schema: "/openshift/namespace-1.yml",
    shape,
    targets: {
        cluster: _cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B.schema,
        app: _app_js__WEBPACK_IMPORTED_MODULE_1__/* .APP */ .u.schema,
        environment: _environment_js__WEBPACK_IMPORTED_MODULE_3__/* .ENVIRONMENT */ .M.schema,
        sharedResources: _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .SHARED_RESOURCES */ .Q.schema,
    },
};


/***/ }),

/***/ 81423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ SHARED_RESOURCES),
/* harmony export */   V: () => (/* binding */ resourceEntry)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const path = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const alertmanager = { validate_alertmanager_config: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, alertmanager_config_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() };
const manifest = { path, add_path_to_prom_rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish() };
const helm = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("helm"),
    path: path.nullish(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    chart: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    releaseName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("release-name"),
    valuesFiles: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
    values: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    includeCRDs: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(),
    kubeVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    apiVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
})
    .refine((entry) => (entry.path ? !entry.repository && !entry.chart && !entry.version : entry.repository && entry.chart), "needs either path, or repository and chart with an optional version.");
const resourceEntry = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("provider", [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("resource"), ...manifest, ...alertmanager, validate_json: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("directory"), path }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("kustomize"), path }),
    helm,
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("resource-template"),
        ...manifest,
        ...alertmanager,
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["jinja2", "extracurlyjinja2"]).nullish(),
        variables: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("vault-secret"),
        path: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O,
        version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullish(),
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .regex(/^[a-z0-9][-.a-z0-9]*$/, "must be lower-case letters, digits, hyphens and dots.")
            .nullish(),
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
        labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        annotations: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        ...alertmanager,
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("route"),
        path,
        vault_tls_secret_path: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O.nullish(),
        vault_tls_secret_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullish(),
    })
        .refine(({ vault_tls_secret_path: secret = null, vault_tls_secret_version: version = null }) => (secret === null) === (version === null), "needs vault_tls_secret_path and vault_tls_secret_version together."),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("prometheus-rule"),
        ...manifest,
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["resource", "resource-template-extracurlyjinja2"]).nullish(),
        variables: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        tests: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
        promtool_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .regex(/^\d+\.\d+\.\d+$/, "must be a version such as 3.9.1.")
            .nullish(),
    }),
]);
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ openshiftResources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceEntry) }));
const SHARED_RESOURCES = { schema: "/openshift/shared-resources-1.yml", shape };


/***/ }),

/***/ 13142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   G0: () => (/* binding */ hashOfInput),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18482);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55832);
/* harmony import */ var _common_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7082);
/* harmony import */ var _kubernetes_hooks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22832);
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92995);









const MOST_FILES = 10_000;
function hashOfInput(files, settings) {
    const digests = [...files].map(([file, bytes]) => [file, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex")]);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)([(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sortedBy */ .VW)(digests, ([file]) => file), settings]);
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
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${folder}/ holds more than 10,000 files. Give the manifests a folder of their own.`);
    const files = await Promise.all(paths.map((path) => reader.snapshot.read(path)));
    return new Map(files.flatMap((file) => (file ? [[node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${folder}`, `/${file.file}`), file.blob.bytes]] : [])));
}
function isUsed(body) {
    const hook = (0,_kubernetes_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .hookOf */ .pd)(body);
    return !hook || ["install", "upgrade", "delete"].some((on) => (0,_kubernetes_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .eventsOn */ .Jg)(on, hook).length > 0);
}
function objectsIn(output) {
    try {
        const yaml = (0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(output, _common_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .kubectlScalar */ .tK);
        const documents = yaml.documents.filter(({ value }) => value !== null && isUsed(value));
        return documents.length === 0 ? [] : (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_7__/* .manifestsIn */ .IK)({ ...yaml, documents }, "");
    }
    catch (error) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_common_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsOf */ .GW)(error).map(({ line = 1, message }) => ({ message: `At line ${line} of the output: ${message}` })));
    }
}


/***/ }),

/***/ 97694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ CHART_FILE),
/* harmony export */   Mi: () => (/* binding */ localPathOf),
/* harmony export */   Ti: () => (/* binding */ dependenciesIn),
/* harmony export */   er: () => (/* binding */ gatherChart),
/* harmony export */   gD: () => (/* binding */ REQUIREMENTS_FILE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18482);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40808);
/* harmony import */ var _repo_shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32245);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13142);







const CHART_FILE = "Chart.yaml";
const REQUIREMENTS_FILE = "requirements.yaml";
const DEEPEST = 10;
const version = _repo_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .anything */ .D8
    .nullish()
    .transform((value) => (typeof value === "string" ? value : value ? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedJson */ .Is)(value) : undefined));
const dependencies = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    dependencies: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), version, repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(), alias: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish() })),
});
function dependenciesIn(source) {
    return source ? (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .checkShape */ .eA)(source, (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOf */ .lM)(source) ?? {}, dependencies).dependencies : [];
}
function localPathOf({ repository }) {
    return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}
async function gatherChart(reader, folder, gathering, depth = 0) {
    const read = (file) => reader.file(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file));
    const description = await read(CHART_FILE);
    if (description === undefined)
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
    const files = await (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .filesBelow */ .DR)(reader, folder);
    const sources = new Map([...files].map(([file, bytes]) => [file, { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file), bytes }]));
    const requirements = await read(REQUIREMENTS_FILE);
    const source = requirements && dependenciesIn(requirements).length > 0 ? requirements : description;
    const locked = dependenciesIn((await read("requirements.lock")) ?? (await read("Chart.lock")));
    for (const [i, dependency] of dependenciesIn(source).entries()) {
        const { name, repository } = dependency;
        const refuse = (message) => {
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .problemAt */ .l4)(source, ["dependencies", i], message));
        };
        const isCopy = (file) => file.startsWith(`charts/${name}/`) ||
            (file.startsWith(`charts/${name}-`) && /^v?\d[^/]*\.tgz$/.test(file.slice(`charts/${name}-`.length)));
        const copies = [...files.keys()].filter(isCopy);
        const local = localPathOf(dependency);
        let home = `charts/${name}/`;
        let subchart;
        if (local !== undefined) {
            const path = (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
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


/***/ })

};
