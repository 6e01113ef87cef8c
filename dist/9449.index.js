export const id = 9449;
export const ids = [9449];
export const modules = {

/***/ 79449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schemas: () => (/* binding */ schemas)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98439);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27485);







function jsonSchemaOf(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .toJSONSchema */ .bl(shape, {
        io: "input",
        target: "draft-7",
        unrepresentable: "any",
        override({ zodSchema, jsonSchema }) {
            const { def } = zodSchema._zod;
            if (def.type === "pipe" && def.in._zod.def.type === "unknown")
                Object.assign(jsonSchema, jsonSchemaOf(def.out), { $schema: undefined });
        },
    });
}
async function schemas(session) {
    const { "output-dir": folder, json } = session.flags;
    if (folder === undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("Say where to write the schemas, with --output-dir.");
    const kinds = (await session.context()).integrations.flatMap(({ reads }) => reads);
    const shapes = [{ schema: "/settings.yml", shape: _repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsShape */ .n$ }, ...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .ey)(kinds, ({ schema }) => schema)];
    const files = shapes.map(({ schema, shape }) => ({
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, schema
            .slice(1)
            .replaceAll("/", "-")
            .replace(/\.yml$/, ".json")),
        text: (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s$)({ ...jsonSchemaOf(shape), $schema: "http://json-schema.org/draft-07/schema#" }),
    }));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    await Promise.all(files.map(({ path, text }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text)));
    const written = files.map(({ path }) => path);
    session.print(json ? { ok: true, written } : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)(written.map((path) => `Wrote ${path}`)));
    return 0;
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
    unreviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
}));
const entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    integration: integration.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    object: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    expires: zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-01-31.").optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const approval = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry.extend({ change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const positive = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive("must be above 0.");
const ledger = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["git", "dynamodb"]).default("git"),
    table: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("shardgate"),
    region: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
}));
const rollout = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(0),
    hookSeconds: positive.default(300),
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
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*$/, "must be one word, such as platform.")
        .optional(),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CHECK_LEVELS).default("server"),
    allowUnchecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    concurrency: positive.int().default(16),
    modes: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(mode),
    stages: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(stage).refine((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, "two stages have the same name. Join them, or rename one."),
    ledger: ledger.prefault({}),
    rollout: rollout.prefault({}),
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
    forget: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry)),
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

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
