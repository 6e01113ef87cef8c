"use strict";
exports.id = 6060;
exports.ids = [6060];
exports.modules = {

/***/ 65823:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qb: function() { return /* binding */ ALLOCATED; },
/* harmony export */   rO: function() { return /* binding */ withDefaults; },
/* harmony export */   uI: function() { return /* binding */ staleDefaults; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10367);
/* harmony import */ var _simulate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13143);



const DEFAULTS = new Map(Object.entries({
    allocateLoadBalancerNodePorts: [true],
    apiGroup: ["rbac.authorization.k8s.io"],
    apiVersion: ["v1"],
    backoffLimit: [6],
    completionMode: ["NonIndexed"],
    completions: [1],
    concurrencyPolicy: ["Allow"],
    creationTimestamp: [null],
    defaultMode: [420],
    divisor: ["0"],
    dnsPolicy: ["ClusterFirst"],
    enableServiceLinks: [true],
    expirationSeconds: [3600],
    externalTrafficPolicy: ["Cluster"],
    failedJobsHistoryLimit: [1],
    failurePolicy: ["Fail"],
    failureThreshold: [3],
    imagePullPolicy: ["IfNotPresent", "Always"],
    internalTrafficPolicy: ["Cluster"],
    kind: ["PersistentVolumeClaim"],
    manualSelector: [false],
    matchPolicy: ["Equivalent"],
    maxSurge: ["25%", 0],
    maxUnavailable: ["25%", 1],
    minReplicas: [1],
    parallelism: [1],
    partition: [0],
    periodSeconds: [10],
    phase: ["Pending"],
    podManagementPolicy: ["OrderedReady"],
    podReplacementPolicy: ["TerminatingOrFailed"],
    policyTypes: [["Ingress"]],
    port: [443],
    preemptionPolicy: ["PreemptLowerPriority"],
    progressDeadlineSeconds: [600],
    protocol: ["TCP"],
    reclaimPolicy: ["Delete"],
    reinvocationPolicy: ["Never"],
    replicas: [1],
    restartPolicy: ["Always"],
    revisionHistoryLimit: [10],
    schedulerName: ["default-scheduler"],
    scheme: ["HTTP"],
    scope: ["*"],
    sessionAffinity: ["None"],
    strategy: ["None"],
    successThreshold: [1],
    successfulJobsHistoryLimit: [3],
    suspend: [false],
    terminationGracePeriodSeconds: [30],
    terminationMessagePath: ["/dev/termination-log"],
    terminationMessagePolicy: ["File"],
    timeoutSeconds: [1, 10, 10_800],
    type: ["ClusterIP", "Opaque", "RollingUpdate"],
    volumeBindingMode: ["Immediate"],
    volumeMode: ["Filesystem"],
    whenDeleted: ["Retain"],
    whenScaled: ["Retain"],
}));
const ALLOCATED = /^(?:nodePort|healthCheckNodePort|clusterIPs?)$/;
const DEFAULTED = /^(?:strategy|updateStrategy|rollingUpdate|securityContext|resources|persistentVolumeClaimRetentionPolicy|namespaceSelector|objectSelector|sessionAffinityConfig|clientIP|conversion|metadata|status)$/;
const FREE_FORM = /^(?:data|binaryData|labels|annotations|selector|matchLabels|nodeSelector|parameters)$/;
function isDefault(key, value, parent) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
        return DEFAULTED.test(key) && Object.entries(value).every(([name, item]) => isDefault(name, item, value));
    if (value === "")
        return true;
    if (ALLOCATED.test(key))
        return value !== "None";
    if (key === "targetPort")
        return value === parent.port;
    if (key === "serviceAccount")
        return value === parent.serviceAccountName;
    return DEFAULTS.get(key)?.some((usual) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .same */ .FB)(usual, value)) ?? false;
}
function withDefaults(estimate, live) {
    if (Array.isArray(estimate))
        return estimate.map((item, i) => withDefaults(item, (0,_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .counterpart */ .UA)(live, item, i)));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(estimate))
        return estimate;
    const back = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digMap */ .z0)(live)).filter(([key, value]) => isDefault(key, value, estimate));
    const own = Object.entries(estimate).map(([key, value]) => [key, FREE_FORM.test(key) ? value : withDefaults(value, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(live, key))]);
    return Object.fromEntries([...back, ...own]);
}
function isPulledAlways(image = "") {
    return /:latest(?:@|$)/.test(image) || !/[:@][^/]*$/.test(image);
}
function staleDefaults(live, desired) {
    const strategies = ["strategy", "updateStrategy"]
        .filter((field) => ["Recreate", "OnDelete"].includes((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(desired, "spec", field, "type") ?? ""))
        .map((field) => ["spec", field, "rollingUpdate"])
        .filter((path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(desired, ...path) === undefined);
    const path = (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .podPathOf */ .su)(desired);
    if (path === undefined || desired.kind === "Pod")
        return strategies;
    const [was, is] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(live, ...path), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digMap */ .z0)(desired, ...path)];
    const policies = ["containers", "initContainers"].flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(was, field).flatMap((container, i) => {
        const wanted = (0,_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .counterpart */ .UA)(is[field], container, i);
        const isSame = isPulledAlways((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(container, "image")) === isPulledAlways((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(wanted, "image"));
        return !wanted || isSame || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(wanted, "imagePullPolicy") ? [] : [[...path, field, i, "imagePullPolicy"]];
    }));
    const accounts = is.serviceAccountName || is.serviceAccount ? [] : [[...path, "serviceAccount"]];
    return [...strategies, ...policies, ...accounts];
}


/***/ }),

/***/ 27128:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ Forecast; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95226);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52731);
/* harmony import */ var _apply_writes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32398);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38308);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65823);
/* harmony import */ var _field_managers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97550);
/* harmony import */ var _simulate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13143);










function pathIn(field) {
    return [...field.matchAll(/([^.[\]]+)|\[(\d+)\]/g)].map(([, key, index]) => key ?? Number(index));
}
function withoutAtoms(value, desired, foreign, kept) {
    if ((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(foreign) && kept)
        return value;
    return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .mapChildren */ .iZ)(value, (step, child) => {
        const wanted = (0,_simulate_js__WEBPACK_IMPORTED_MODULE_7__/* .counterpart */ .UA)(desired, child, step);
        if ((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(foreign))
            return wanted === undefined ? undefined : withoutAtoms(child, wanted, foreign, undefined);
        const fields = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(foreign, step, child);
        return fields ? withoutAtoms(child, wanted, fields, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(kept, step, child)) : child;
    });
}
class Forecast {
    endpoint;
    live;
    body;
    bodies;
    owners;
    stale;
    constructor(endpoint, live, body, before, ignored) {
        this.endpoint = endpoint;
        this.live = live;
        this.body = body;
        this.bodies = { before, desired: body, ignored };
        this.owners = this.ownersOf(live);
        this.stale = this.unheld((0,_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .staleDefaults */ .uI)(live, body));
    }
    estimate() {
        const result = this.simulate(this.stale);
        const defaults = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFields */ .mZ)((0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(this.live), this.stale, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(this.owners.all, this.live));
        return {
            result: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(this.endpoint.id) ? (0,_defaults_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefaults */ .rO)(result, defaults) : result,
            takeOver: this.takeOver(this.stale),
        };
    }
    async ask(dryRun) {
        const { endpoint, body, stale } = this;
        let applied;
        try {
            applied = await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .serverApply */ .w8)(endpoint, body, dryRun);
        }
        catch (error) {
            return this.afterRefusal(error, dryRun);
        }
        const { ours, foreign, controllers } = this.ownersOf(applied);
        const result = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFields */ .mZ)(applied, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(foreign, stale), (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(ours, controllers));
        const isPruned = !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .same */ .FB)((0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(result), (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(applied));
        return {
            result: isPruned ? await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .tryWhole */ .H5)(endpoint, this.live, result, dryRun) : applied,
            takeOver: this.takeOver(stale),
        };
    }
    get hasForeignFields() {
        return !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(this.owners.foreign, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(this.owners.foreign, this.body)));
    }
    ownersOf(object) {
        const { writer } = this.endpoint;
        return new _field_managers_js__WEBPACK_IMPORTED_MODULE_6__/* .FieldOwners */ .xB(object, writer?.manager ?? (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .managerFor */ .Vh)(this.body), this.bodies, writer?.takesOver);
    }
    async afterRefusal(refusal, dryRun) {
        const { endpoint, live, stale } = this;
        const { apiVersion } = endpoint.resource;
        const isMoving = (0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(refusal, 500) && (0,_field_managers_js__WEBPACK_IMPORTED_MODULE_6__/* .managersOf */ .iC)(live).some((entry) => entry.apiVersion !== apiVersion);
        const attempt = async (released) => ({
            result: await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .tryWhole */ .H5)(endpoint, live, this.simulate(released), dryRun),
            takeOver: { ...this.bodies, released, apiVersion: isMoving ? apiVersion : undefined },
        });
        let error = refusal;
        if (isMoving || ((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(refusal, 400, 403, 422) && this.takeOver(stale))) {
            try {
                return await attempt(stale);
            }
            catch (second) {
                error = second;
            }
        }
        for (const suspects of this.suspects(error)) {
            const outlook = await attempt((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(stale, suspects)).catch(() => undefined);
            if (outlook)
                return outlook;
        }
        throw error;
    }
    suspects(error) {
        const paths = (0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 422) ? error.status.details.causes.map(({ field }) => pathIn(field)) : [];
        const below = (path) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digMap */ .z0)(this.live, ...path)).map((key) => [...path, key]);
        const beside = paths.flatMap((path) => (path.length > 2 ? below(path.slice(0, -1)) : []));
        return [paths, paths.flatMap(below), beside].map((some) => this.unheld(some)).filter((set) => !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(set));
    }
    unheld(paths) {
        const present = paths.filter((path) => path[0] === "spec" && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(this.live, ...path) !== undefined);
        if (present.length === 0)
            return {};
        const { all } = this.owners;
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(...present.map((path) => (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldAt */ .UK)(this.live, path, all))), all);
    }
    takeOver(released) {
        return (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(this.owners.foreign) && (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(released) ? undefined : { ...this.bodies, released };
    }
    simulate(released) {
        const { ours, foreign, controllers } = this.owners;
        const [desired, going] = [(0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(this.body), (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(ours, foreign, released)];
        const rest = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFields */ .mZ)(this.live, going, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(controllers, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(going, desired)));
        const bare = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(foreign) ? rest : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digMap */ .z0)(withoutAtoms(rest, desired, foreign, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(ours, controllers)));
        const before = this.bodies.before && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(this.bodies.before);
        return (0,_simulate_js__WEBPACK_IMPORTED_MODULE_7__/* .simulateApply */ .bd)((0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .comparable */ .Zm)(bare), desired, before, controllers);
    }
}


/***/ }),

/***/ 53783:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: function() { return /* binding */ Dependants; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _apply_writes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32398);






const DEEPEST_CHAIN = 8;
const USUAL_DEPENDANTS = [_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .VOLUME_CLAIMS */ .ft, _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .SECRETS */ .cW, (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .coreResource */ .eT)("ConfigMap"), (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .coreResource */ .eT)("Service")];
const ownersOf = (live) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(live, "metadata", "ownerReferences");
class Dependants {
    api;
    doomed;
    byUid;
    roots = new Map();
    constructor(api, doomed) {
        this.api = api;
        this.doomed = doomed;
        this.byUid = new Map(doomed.map((one) => [(0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .uidOf */ .kz)(one.live), one]));
    }
    async instancesOf({ id, live }) {
        if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id) !== _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CRD_TYPE */ .L9)
            return [];
        const { api } = this;
        const [group = "", kind = ""] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(live, "spec", "group"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(live, "spec", "names", "kind")];
        const resource = await api.discovery.findInGroup(`${group}/v1`, kind);
        const instances = (resource && (await api.census.list(resource, ""))) ?? [];
        return instances.filter((found) => !this.byUid.has((0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .uidOf */ .kz)(found.live)));
    }
    async hidesClaims({ id }) {
        return id.kind === "StatefulSet" && !(await this.api.census.list(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .VOLUME_CLAIMS */ .ft, id.namespace));
    }
    async owned() {
        const owned = [];
        for (const found of await this.candidates()) {
            const root = this.byUid.has((0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .uidOf */ .kz)(found.live)) ? undefined : await this.rootOf(found, DEEPEST_CHAIN);
            if (root)
                owned.push({ found, root });
        }
        return owned;
    }
    async candidates() {
        const { census } = this.api;
        const lists = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)(this.doomed, ({ id }) => `${id.namespace} ${String((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(id))}`).map(async ({ id }) => {
            if (!(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(id))
                return (await census.everything(id.namespace)) ?? [];
            const resources = id.namespace === "" ? [_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .VOLUME_CLAIMS */ .ft] : USUAL_DEPENDANTS;
            return (await Promise.all(resources.map((resource) => census.list(resource, id.namespace))))
                .filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)
                .flat();
        });
        const owned = (await Promise.all(lists)).flat().filter(({ live }) => ownersOf(live).length > 0);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)(owned, ({ id }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id));
    }
    async rootOf({ id, live }, depth) {
        if (depth === 0)
            return undefined;
        const roots = await Promise.all(ownersOf(live).map((owner) => this.fateOf(owner, id.namespace, depth)));
        return roots.every(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9) ? roots[0] : undefined;
    }
    async fateOf(owner, namespace, depth) {
        const [uid, apiVersion = "", kind = "", name = ""] = ["uid", "apiVersion", "kind", "name"].map((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(owner, field));
        const direct = this.byUid.get(uid);
        if (direct)
            return direct;
        const { api } = this;
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.roots, `${uid ?? ""} ${depth}`, async () => {
            const resource = await api.discovery.findInGroup(apiVersion, kind);
            const live = await (resource && api.client.find((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(resource, namespace, name)))?.catch((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403));
            return live && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(live, "metadata", "uid") === uid
                ? this.rootOf({ id: { apiVersion, kind, namespace, name }, live }, depth - 1)
                : undefined;
        });
    }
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


/***/ }),

/***/ 71682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: function() { return /* binding */ silentlyImmutable; },
/* harmony export */   Rp: function() { return /* binding */ excuseFor; },
/* harmony export */   bA: function() { return /* binding */ immutability; },
/* harmony export */   el: function() { return /* binding */ tryElsewhere; },
/* harmony export */   jj: function() { return /* binding */ requireCreatable; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52731);
/* harmony import */ var _apply_writes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32398);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3616);
/* harmony import */ var _unique_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37515);







const SAYS_IMMUTABLE = /\bimmutable\b/i;
const BY_ADMISSION = /^admission webhook |ValidatingAdmissionPolicy '|failed calling webhook/;
const EQUALS_OLD = /^\s*(?:self(\S*)\s*==\s*oldSelf\1|oldSelf(\S*)\s*==\s*self\2)\s*$/;
function isByAdmission(error) {
    return error instanceof _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD && BY_ADMISSION.test(error.status.message);
}
function silentlyImmutable(live, desired) {
    if (desired.kind !== "Service" || desired.apiVersion !== "v1")
        return undefined;
    const isHeadless = (body) => [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(body, "spec", "clusterIP"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(body, "spec", "clusterIPs", 0)].includes("None");
    const hasAddress = (body) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(body, "spec", "type") !== "ExternalName";
    const differs = [live, desired].every(hasAddress) && isHeadless(live) !== isHeadless(desired);
    return differs ? { fields: ["spec.clusterIP"] } : undefined;
}
function equalityMessages(schema) {
    const rule = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(schema, "rule");
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(schema) && rule !== undefined)
        return EQUALS_OLD.test(rule) ? [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(schema, "message") ?? rule] : [];
    return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .childrenOf */ .LU)(schema).flatMap(([, child]) => equalityMessages(child));
}
async function isDeclaredImmutable({ api, resource }, { status }) {
    const unexplained = status.details.causes.filter(({ message }) => !SAYS_IMMUTABLE.test(message));
    if (unexplained.length === 0)
        return true;
    const name = `${resource.plural}.${(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(resource.apiVersion)}`;
    const path = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}`;
    const messages = equalityMessages((await api.client.find(path).catch(() => undefined)) ?? null);
    return unexplained.every(({ message }) => messages.some((text) => message.includes(text)));
}
async function immutability(endpoint, refusal, body, live) {
    if (!(0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(refusal, 400, 403, 422))
        return undefined;
    const { message, details } = refusal.status;
    const fields = details.causes.map(({ field }) => field);
    const isAdmissions = isByAdmission(refusal);
    const isOfContent = ({ field, message }) => !field.startsWith("status") && !message.includes("already allocated");
    const isCandidate = isAdmissions
        ? SAYS_IMMUTABLE.test(message)
        : refusal.code === 422 && fields.length > 0 && details.causes.every(isOfContent);
    if (!isCandidate)
        return undefined;
    await requireCreatable(endpoint, body, live);
    return {
        fields,
        isUnsure: !isAdmissions && !(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .isBuiltIn */ .qi)(endpoint.id) && !(await isDeclaredImmutable(endpoint, refusal)),
    };
}
function requireCreatable(endpoint, body, live) {
    return (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_2__/* .tryCreation */ .ZF)(endpoint, (0,_unique_values_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutUniqueValues */ .Q0)(body, [live]), _apply_writes_js__WEBPACK_IMPORTED_MODULE_2__/* .DRY_RUN */ .yE);
}
const STAND_IN = "default";
function excuseFor(error, context, id, body) {
    if ((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 400, 422, 500) && (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionChanges */ .x6)(context, id))
        return "its CustomResourceDefinition changes with it";
    if (!(0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 403, 404))
        return undefined;
    const { namespace } = id;
    const role = {
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(body, "roleRef", "kind") ?? "",
        metadata: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(body, "roleRef"),
    };
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(body, "spec", "serviceAccountName") ?? "";
    const account = { apiVersion: "v1", kind: "ServiceAccount", namespace, name };
    const awaited = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(role, namespace), account].find((one) => (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isArriving */ .VA)(context, one));
    return awaited && `its ${awaited.kind} arrives with it`;
}
async function tryElsewhere(endpoint, body, dryRun) {
    const moved = { ...endpoint, id: { ...endpoint.id, namespace: STAND_IN } };
    try {
        await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_2__/* .tryCreation */ .ZF)(moved, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .withField */ .ZH)(body, ["metadata", "namespace"], STAND_IN), dryRun);
        return true;
    }
    catch (error) {
        if ((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 403, 404) || isByAdmission(error))
            return false;
        throw error;
    }
}


/***/ }),

/***/ 37515:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: function() { return /* binding */ withoutUniqueValues; },
/* harmony export */   _j: function() { return /* binding */ withHoldersFirst; },
/* harmony export */   mA: function() { return /* binding */ holdersAmong; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52731);
/* harmony import */ var _fields_defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65823);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31247);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3616);






const HOST = /^(?:hosts?|hostnames?|fqdn)$/;
function valuesIn(value, field) {
    if (typeof value === "object")
        return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)(value).flatMap(([step, child]) => valuesIn(child, typeof step === "string" ? step : field));
    const isUnique = (_fields_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .ALLOCATED */ .qb.test(field) || HOST.test(field)) && Boolean(value) && value !== "None";
    return isUnique ? [String(value)] : [];
}
function uniqueValuesOf(body) {
    return valuesIn((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(body, "spec"), "");
}
function withoutUniqueValues(body, holders) {
    const taken = new Set(holders.flatMap(uniqueValuesOf));
    const free = (value, field) => {
        if (typeof value === "string" && HOST.test(field) && taken.has(value))
            return value.replace(/^(?:\*\.)?/, "$&dry-run.");
        return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .mapChildren */ .iZ)(value, (step, child) => {
            if (typeof step === "number")
                return free(child, field);
            const isTaken = _fields_defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .ALLOCATED */ .qb.test(step) && valuesIn(child, step).some((one) => taken.has(one));
            return isTaken ? undefined : free(child, step);
        });
    };
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(body.spec) ? { ...body, spec: free(body.spec, "") } : body;
}
function holdersAmong(context, desired, pruning) {
    return async (body) => {
        const [id, values] = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(body, context.home), uniqueValuesOf(body)];
        if (values.length === 0)
            return [];
        const holds = (other) => other !== undefined &&
            (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(other, "")) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id) &&
            uniqueValuesOf(other).some((one) => values.includes(one));
        const holders = [];
        for (const { change, step, live } of (await pruning()).changes)
            if (holds(live) && !(await context.request.spares(change)))
                holders.push({ subject: step.subject, live });
        for (const { body: other } of desired) {
            const otherId = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(other, context.home);
            const isFreeing = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(otherId) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id) && (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(otherId) !== (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(id) && !holds(other);
            const live = isFreeing ? await context.live.find(otherId) : undefined;
            if (live && holds(live))
                holders.push({ subject: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .stepFor */ .y5)(context, otherId).subject, live });
        }
        return holders;
    };
}
function withHoldersFirst(changes, takers) {
    if (takers.size === 0)
        return [...changes];
    const writes = new Map(changes.map((planned) => [planned.step.subject, planned]));
    return changes.map((planned) => {
        const { change, step } = planned;
        const taker = writes.get(takers.get(step.subject) ?? "");
        if (taker === undefined || (step.verb !== "delete" && taker.phase !== planned.phase))
            return planned;
        const { lane, order = [_order_js__WEBPACK_IMPORTED_MODULE_2__/* .LAST_RANK */ .u8] } = taker.step;
        const turn = { lane, order: [...order.slice(0, -1), -1] };
        const note = step.verb === "delete" ? `It goes first, since ${taker.step.subject} takes its port or host.` : change.note;
        return { change: { ...change, note }, phase: taker.phase, step: { ...step, ...turn } };
    });
}


/***/ })

};
;