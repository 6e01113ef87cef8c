export const id = 5767;
export const ids = [5767];
export const modules = {

/***/ 19741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ loadKubeconfig),
/* harmony export */   k: () => (/* binding */ kubeconfigContexts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18482);




async function loadKubeconfig(env) {
    const paths = env.KUBECONFIG ? env.KUBECONFIG.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".kube", "config")];
    const files = paths.filter((path) => path !== "" && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (files.length === 0)
        return undefined;
    const { KubeConfig } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(827)]).then(__webpack_require__.bind(__webpack_require__, 90827));
    const merged = new KubeConfig();
    for (const file of files) {
        const config = new KubeConfig();
        try {
            config.loadFromFile(file);
        }
        catch {
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
        }
        merged.clusters.push(...config.clusters);
        merged.users.push(...config.users);
        merged.contexts.push(...config.contexts);
    }
    return merged;
}
async function kubeconfigContexts(env) {
    const config = await loadKubeconfig(env);
    return (config?.contexts ?? []).flatMap(({ name, cluster }) => {
        const server = config?.getCluster(cluster)?.server;
        return server === undefined ? [] : [{ context: name, server }];
    });
}


/***/ }),

/***/ 40808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   ho: () => (/* binding */ open),
/* harmony export */   ir: () => (/* binding */ reference),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31589);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73596);



const reference = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ $ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const mapping = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh, "must be a mapping, with `key: value` lines.");
const anything = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY();
const labels = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    .nullish()
    .transform((value) => value ?? false);
const SHORTEST_GUARDED_KEY = 8;
function reportUnknownKeys(explain, known) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().superRefine((value, context) => {
        for (const key of (0,_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? Object.keys(value) : []) {
            const message = known.includes(key) ? undefined : explain(key);
            if (message !== undefined)
                context.addIssue({ code: "unrecognized_keys", keys: [key], path: [key], message });
        }
    });
}
function open(object, alsoKnown = []) {
    const guarded = Object.keys(object.shape).filter(({ length }) => length >= SHORTEST_GUARDED_KEY);
    const verdicts = new Map();
    const explain = (key) => {
        if (!verdicts.has(key))
            verdicts.set(key, (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(key, guarded));
        const meant = verdicts.get(key);
        return meant && `no such field. Did you mean ${meant}?`;
    };
    return reportUnknownKeys(explain, [...Object.keys(object.shape), ...alsoKnown]).pipe(object);
}
function closed(object) {
    const known = Object.keys(object.shape);
    const explain = (key) => `no such setting.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known) || ` Use one of: ${known.join(", ")}.`}`;
    return reportUnknownKeys(explain, known).pipe(object);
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

/***/ 81626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ CLUSTER),
/* harmony export */   x: () => (/* binding */ DISABLE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const integrations = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    serverUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:https?:\/\/\S+)?$/, "must be an address such as https://api.example.com:6443."),
    automationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    clusterAdminAutomationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    insecureSkipTLSVerify: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    internal: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    jumpHost: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    disable: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ $ref: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.shape.$ref.optional(), integrations }).nullish(),
}), ["automationTokens", "clusterAdminAutomationTokens"]);
const CLUSTER = { schema: "/openshift/cluster-1.yml", shape };
const DISABLE = {
    schema: "/openshift/cluster-integrations-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integrations }),
};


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

/***/ 79442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ secretParameters),
/* harmony export */   O: () => (/* binding */ vaultPath),
/* harmony export */   QO: () => (/* binding */ secretReference)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const vaultPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.split("/").includes(".."), "must be a Vault path such as secret/shop/db, with no .. in it.");
const secretReference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: vaultPath,
    field: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plain", "base64"]).nullish(),
});
const secretParameters = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), secret: secretReference }));


/***/ }),

/***/ 49359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   Vb: () => (/* binding */ CHECK_LEVELS),
/* harmony export */   ll: () => (/* binding */ DEFAULT_STAGE),
/* harmony export */   n$: () => (/* binding */ settingsShape),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   o4: () => (/* binding */ INTEGRATIONS),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];
const CHECK_LEVELS = ["server", "read-only", "offline"];
const MODES = ["enforce", "observe", "ignore"];
const DEFAULT_STAGE = "default";
const INTEGRATIONS = [
    "openshift-namespaces",
    "openshift-resources",
    "openshift-vault-secrets",
    "openshift-routes",
    "openshift-prometheus-rules",
    "openshift-saas-deploy",
    "terraform-resources",
    "external-resources",
    "external-resources-secrets-sync",
    "gitlab-permissions",
];
const integration = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(INTEGRATIONS);
const mode = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integration: integration.optional(), shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(MODES) }));
const stage = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w-]*$/, "must be one word, such as production.")
        .refine((name) => name !== DEFAULT_STAGE, "is the stage of all other shards. Choose another name."),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).min(1, "must name at least one pattern, such as prod/*."),
    integrations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(integration).optional(),
    manual: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
}));
const approval = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    integration: integration.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    object: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    expires: zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-01-31.").optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
}));
const positive = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive("must be above 0.");
const ledger = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["git", "dynamodb"]).default("git"),
    table: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("shardgate"),
    region: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
}));
const tofu = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    program: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
}));
const terraformResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ vaultOutputPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const externalResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitMinutes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(30),
    dryRunMinutes: positive.default(15),
    attempts: positive.int().default(6),
}));
const gitlabPermissions = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    group: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, "must be a group's full path, such as platform/sre.")
        .optional(),
    accessLevel: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["guest", "reporter", "developer", "maintainer", "owner"]).default("maintainer"),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["group", "members"]).default("group"),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^https?:\/\/\S+$/, "must be an address such as https://gitlab.example.com.")
        .optional(),
}));
const settingsShape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CHECK_LEVELS).default("server"),
    allowUnchecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    concurrency: positive.int().default(16),
    modes: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(mode),
    stages: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(stage).refine((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, "two stages have the same name. Join them, or rename one."),
    ledger: ledger.prefault({}),
    rollout: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ waitSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(0) })).prefault({}),
    clusters: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))).default({}),
    secrets: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ variables: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    drift: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repair: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false) })).prefault({}),
    cache: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ lifetimeSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(3600) })).prefault({}),
    vault: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planPaths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })).prefault({}),
    templates: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planLookups: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraformResources.prefault({}),
    externalResources: externalResources.prefault({}),
    gitlabPermissions: gitlabPermissions.prefault({}),
    approvals: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(approval),
    forget: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(approval),
}));
function defaultSettings() {
    return settingsShape.parse({});
}
const parsed = new WeakMap();
function settingsIn(source) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(parsed, source.blob, () => {
        const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? {};
        const filled = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(document) ? Object.entries(document).filter(([, value]) => value !== null) : undefined;
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, filled ? Object.fromEntries(filled) : document, settingsShape);
    });
}
async function findSettings(repository, tree) {
    for (const file of SETTINGS_FILES) {
        const source = await repository.file(tree, file);
        if (source)
            return settingsIn(source);
    }
    return undefined;
}
async function readSettings(repository, tree) {
    return (await findSettings(repository, tree)) ?? defaultSettings();
}


/***/ }),

/***/ 41827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ KUSTOMIZATION_FILES),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   SD: () => (/* binding */ remoteBase),
/* harmony export */   kG: () => (/* binding */ readKustomization)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73596);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40808);
/* harmony import */ var _repo_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);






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
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("override").nullish(),
        includeCRDs: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(parent))
                (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source) {
    const document = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .copy */ .C)((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq));
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts, helmGlobals } = (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts);
    return {
        document,
        mentions: REFERENCES.flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry) ?? []),
    };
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


/***/ })

};
