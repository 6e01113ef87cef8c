"use strict";
exports.id = 2008;
exports.ids = [2008];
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

/***/ 12008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dueKeys: function() { return /* binding */ dueKeys; },
/* harmony export */   measureItems: function() { return /* binding */ measureItems; },
/* harmony export */   request: function() { return /* binding */ request; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71766);
/* harmony import */ var _targets_modules_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83926);
/* harmony import */ var _targets_modules_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96668);
/* harmony import */ var _targets_modules_item_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40097);
/* harmony import */ var _targets_modules_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76108);
/* harmony import */ var _targets_modules_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91992);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28020);
/* harmony import */ var _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88183);
/* harmony import */ var _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3840);
/* harmony import */ var _backend_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30312);











async function tableAt(bundle, toolbox) {
    return toolbox.table((0,_backend_js__WEBPACK_IMPORTED_MODULE_9__/* .backendOf */ .E)(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .DataReader */ .sW(bundle)).table);
}
async function request(bundle, toolbox, key) {
    return (0,_targets_modules_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .requestRun */ .B)(await tableAt(bundle, toolbox), key);
}
function isDue(reader, listed, item) {
    if (item === undefined || item.status === "NOT_EXISTS")
        return !listed.isDeleted;
    if (listed.isDeleted || item.status !== "CREATED")
        return true;
    const [file] = _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .Inventory */ .rI.of(reader.bundle).moduleFiles((0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .typeOf */ .QP)(listed));
    const module = file === undefined ? undefined : reader.loadIfValid(file, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_8__/* .MODULE */ .L7)?.value;
    return (0,_targets_modules_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .isDriftDue */ .Sf)(item, module?.reconcile_drift_interval_minutes ?? 0, Date.now());
}
async function dueKeys({ snapshot, isWanted }, toolbox) {
    const bundle = _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_5__.Bundle.of(snapshot);
    const listed = _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .Inventory */ .rI.of(bundle)
        .all()
        .filter(({ key }) => isWanted(key));
    if (listed.length === 0)
        return [];
    const items = await tableAt(bundle, toolbox)
        .then((table) => table.survey())
        .catch(() => undefined);
    const reader = new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .DataReader */ .sW(bundle);
    return listed.filter((one) => items === undefined || isDue(reader, one, items.get(one.key))).map(({ key }) => key);
}
function measurementsOf({ key, status, input, progress = _targets_modules_item_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_PROGRESS */ .cf }) {
    const { data } = (0,_targets_modules_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInput */ .CU)(input);
    const [app = "", environment = ""] = ["app", "environment"].map((tag) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digText */ .Ez)(data, "tags", tag));
    const labels = { integration: _targets_modules_names_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME */ .o_, app, environment, ...(0,_targets_modules_names_js__WEBPACK_IMPORTED_MODULE_3__/* .parseKey */ .Do)(key), job_name: (0,_targets_modules_names_js__WEBPACK_IMPORTED_MODULE_3__/* .jobName */ .dZ)(key) };
    const of = (name, type, help, value, more = {}) => ({
        name: `external_resources_${name}`,
        type,
        help,
        value,
        labels: { ...labels, ...more },
    });
    return [
        of("resource_status", "gauge", "The status of the resource.", 1, { status }),
        of("reconciliations_total", "counter", "Runs of the resource's module that were started.", progress.runs),
        of("reconcile_errors_total", "counter", "Runs of the resource's module that failed.", progress.errors),
        ...(progress.seconds === undefined
            ? []
            : [of("reconcile_time", "gauge", "Seconds that the last successful run took.", progress.seconds)]),
    ];
}
async function measureItems(bundle, toolbox) {
    if (_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .Inventory */ .rI.of(bundle).all().length === 0)
        return [];
    const items = await (await tableAt(bundle, toolbox)).scan();
    return [...items.values()].flatMap((item) => (item ? measurementsOf(item) : []));
}


/***/ }),

/***/ 83926:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: function() { return /* binding */ attemptsAt; },
/* harmony export */   LD: function() { return /* binding */ decide; },
/* harmony export */   Sf: function() { return /* binding */ isDriftDue; },
/* harmony export */   dT: function() { return /* binding */ imageOf; }
/* harmony export */ });
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40097);

function imageOf({ image, version }) {
    return `${image}:${version}`;
}
function isDriftDue({ timestamp }, intervalMinutes, now) {
    return now - (0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(timestamp) > intervalMinutes * 60_000;
}
function attemptsAt(item, wish) {
    const isSame = item.action === wish.action && (wish.action === "Destroy" || imageOf(item.module) === imageOf(wish.module));
    return isSame ? (item.progress?.attempts ?? 0) : 0;
}
function retry(item, wish, limits) {
    return attemptsAt(item, wish) < limits.attempts ? { launch: "error" } : { givenUp: true };
}
function toDestroy(item, wish, limits) {
    if (item.status === "DELETE_IN_PROGRESS")
        return { first: "collect" };
    if (item.status === "IN_PROGRESS")
        return { first: "collect", launch: "destroy" };
    if (item.status !== "ERROR" || item.action !== "Destroy")
        return { launch: "destroy", dryRun: true };
    const verdict = retry(item, wish, limits);
    return verdict.givenUp ? verdict : { ...verdict, dryRun: true };
}
function toApply(item, wish, limits) {
    const first = (0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .isInProgress */ .LT)(item) ? "collect" : item.status === "PENDING_SECRET_SYNC" ? "synchronise" : undefined;
    const leftOver = first && { first };
    if (item.hash !== wish.hash)
        return { ...leftOver, launch: "changed", dryRun: true };
    if (wish.isOverridden && imageOf(item.module) !== imageOf(wish.module))
        return { ...leftOver, launch: "overridden", dryRun: true };
    if (item.status === "DELETE_IN_PROGRESS")
        return { ...leftOver, launch: "new" };
    if (item.status === "ERROR")
        return retry(item, wish, limits);
    if (item.status === "RECONCILIATION_REQUESTED")
        return { launch: "requested" };
    const isDue = !(0,_item_js__WEBPACK_IMPORTED_MODULE_0__/* .isInProgress */ .LT)(item) && isDriftDue(item, wish.module.drift_detection_minutes, limits.now);
    return { ...leftOver, ...(isDue && { launch: "drift" }) };
}
function decide(item, wish, limits) {
    if (item === undefined || item.status === "NOT_EXISTS")
        return wish.action === "Apply" ? { launch: "new", dryRun: true } : {};
    return (wish.action === "Apply" ? toApply : toDestroy)(item, wish, limits);
}


/***/ }),

/***/ 96668:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: function() { return /* binding */ parseInput; },
/* harmony export */   G7: function() { return /* binding */ shownData; },
/* harmony export */   VY: function() { return /* binding */ secretsIn; },
/* harmony export */   X: function() { return /* binding */ storedWithSecrets; },
/* harmony export */   a9: function() { return /* binding */ withSecrets; },
/* harmony export */   cT: function() { return /* binding */ withoutSecrets; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37554);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6848);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60968);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13592);








function parseInput(json) {
    const input = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(json);
    return { data: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "data"), provision: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "provision") };
}
function usersIn({ data }) {
    return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(data, "scram_users"));
}
function withUsers(input, users) {
    return users.length === 0 ? input : { ...input, data: { ...input.data, scram_users: Object.fromEntries(users) } };
}
function secretsIn(input) {
    const logins = usersIn(input).flatMap(([, user]) => ["username", "password"].map((key) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(user, key)));
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const found = lookup && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(input.data, lookup.field);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...logins, found, ...(found?.split(",") ?? [])].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9));
}
async function withLookup(input, vault) {
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const reference = lookup && _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(input.data[lookup.field]).data;
    if (lookup === undefined || reference === undefined)
        return input;
    return { ...input, data: { ...input.data, [lookup.field]: await (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookUp */ .TE)(lookup, reference, vault) } };
}
async function withSecrets(input, vault) {
    const fill = async ([name, value]) => {
        const reference = _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(value).data;
        if (reference === undefined)
            return [name, value];
        const secret = await vault.read(reference);
        if (Object.keys(secret).sort().join() === "password,username")
            return [name, secret];
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSecret */ .w)(reference)} must have the keys username and password, and no others. Correct it.`);
    };
    return withLookup(withUsers(input, await Promise.all(usersIn(input).map(fill))), vault);
}
function withoutSecrets(json) {
    const input = parseInput(json);
    const isSecret = (value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value) && "password" in value;
    if (!usersIn(input).some(([, value]) => isSecret(value)))
        return json;
    const hidden = { username: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG, password: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
    const users = usersIn(input).map(([name, value]) => [name, isSecret(value) ? hidden : value]);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(withUsers(input, users));
}
async function storedWithSecrets(json, vault) {
    const input = parseInput(json);
    const filled = await withSecrets(input, vault);
    return filled === input ? json : (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(filled);
}
function shownData(stored, wanted, filled) {
    const field = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(wanted.provision)?.field;
    if (field === undefined || stored[field] === undefined || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(stored[field]))
        return stored;
    const shown = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .same */ .FB)(stored[field], filled.data[field]) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(wanted.data, field) : undefined;
    return { ...stored, [field]: shown ?? _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
}


/***/ }),

/***/ 40097:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: function() { return /* binding */ encodeItem; },
/* harmony export */   LT: function() { return /* binding */ isInProgress; },
/* harmony export */   NE: function() { return /* binding */ PARTITION_KEY; },
/* harmony export */   cf: function() { return /* binding */ NO_PROGRESS; },
/* harmony export */   iW: function() { return /* binding */ decodeItem; },
/* harmony export */   nR: function() { return /* binding */ timeOf; },
/* harmony export */   z1: function() { return /* binding */ timestampNow; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96668);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76108);




const PARTITION_KEY = "external_resource_key_hash";
const NONE = "None";
const nullable = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((text) => (text === NONE ? null : text));
const quantities = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cpu: nullable, memory: nullable }).default({ cpu: null, memory: null });
const configuration = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    drift_detection_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ requests: quantities, limits: quantities }).prefault({}),
});
const progress = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    attempts: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    outputs_before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    delivery: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["open", "restarts-owed", "done"]).default("open"),
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const NO_PROGRESS = progress.parse({});
const stored = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    [PARTITION_KEY]: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    time_stamp: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => !Number.isNaN(timeOf(text))),
    resource_status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        "NOT_EXISTS",
        "IN_PROGRESS",
        "DELETE_IN_PROGRESS",
        "PENDING_SECRET_SYNC",
        "CREATED",
        "ERROR",
        "RECONCILIATION_REQUESTED",
    ]),
    reconciliation: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource_hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["Apply", "Destroy"]),
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        module_configuration: configuration,
    }),
    shardgate: progress.optional(),
});
const itemShape = stored.transform(({ reconciliation: run, ...rest }) => ({
    key: rest[PARTITION_KEY],
    status: rest.resource_status,
    timestamp: rest.time_stamp,
    action: run.action,
    hash: run.resource_hash,
    input: (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(run.input),
    module: run.module_configuration,
    progress: rest.shardgate,
}));
function isInProgress(item) {
    return item?.status === "IN_PROGRESS" || item?.status === "DELETE_IN_PROGRESS";
}
function timeOf(timestamp) {
    return Date.parse(/(?:Z|[-+]\d\d:\d\d)$/.test(timestamp) ? timestamp : `${timestamp}Z`);
}
function timestampNow() {
    return new Date().toISOString().replace("Z", "000Z");
}
function decodeItem(attributes) {
    const result = itemShape.safeParse(attributes);
    if (result.success)
        return result.data;
    const fields = result.error.issues.map(({ path }) => path.join(".")).join(", ");
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The resource's item in DynamoDB has no valid ${fields}. Correct the item.`);
}
function encodeItem({ key, status, timestamp, action, hash, input, module, progress }) {
    const spelt = ({ cpu, memory }) => ({
        cpu: cpu ?? NONE,
        memory: memory ?? NONE,
    });
    const resources = { requests: spelt(module.resources.requests), limits: spelt(module.resources.limits) };
    return {
        time_stamp: timestamp,
        resource_status: status,
        external_resource_key: { ...(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseKey */ .Do)(key) },
        reconciliation: { resource_hash: hash, action, input, module_configuration: { ...module, resources } },
        ...(progress && { shardgate: { ...progress } }),
    };
}


/***/ }),

/***/ 91992:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ requestRun; },
/* harmony export */   k: function() { return /* binding */ requestDependants; }
/* harmony export */ });
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36681);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44378);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96668);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40097);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76108);






const TYPES_WITH_DEPENDANTS = ["rds", "msk"];
function requested(item) {
    return { ...item, status: "RECONCILIATION_REQUESTED" };
}
async function requestDependants(table, key, guard) {
    if (!TYPES_WITH_DEPENDANTS.includes((0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKey */ .Do)(key).provider))
        return;
    const { identifier } = (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKey */ .Do)(key);
    for (const known of (await table.survey()).values()) {
        if (!known?.input.includes(identifier) || !(0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .foundationsOf */ .aK)(known.key, (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .parseInput */ .CU)(known.input).data).includes(key))
            continue;
        const item = await table.get(known.key);
        const isAtRest = item?.action === "Apply" && !(0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .isInProgress */ .LT)(item) && item.status !== "RECONCILIATION_REQUESTED";
        if (isAtRest)
            await table.tryPut(item, requested(item), guard);
    }
}
async function requestRun(table, key) {
    const item = await table.get(key);
    if (item === undefined || item.status === "NOT_EXISTS")
        return "It has not been made, so there is nothing to run again.";
    if ((0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .isInProgress */ .LT)(item))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Its ${item.action} is in progress. Ask again once an apply has collected it.`);
    await table.put(item, requested(item), _engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .UNGUARDED */ .Iw);
    return "The next apply runs its module.";
}


/***/ })

};
;