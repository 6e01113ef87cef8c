"use strict";
exports.id = 2071;
exports.ids = [2071];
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

/***/ 55309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ recorded; }
/* harmony export */ });
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35428);

function recorded({ integrations }, { shards }, test) {
    const labels = [];
    shards.forEach((record, label) => test(record) && labels.push(label));
    return (0,_integration_js__WEBPACK_IMPORTED_MODULE_0__/* .idsOf */ .UX)(integrations, labels);
}


/***/ }),

/***/ 938:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: function() { return /* binding */ unreported; },
/* harmony export */   JQ: function() { return /* binding */ gating; },
/* harmony export */   Lp: function() { return /* binding */ withWorkLeft; },
/* harmony export */   Pc: function() { return /* binding */ hasPassed; },
/* harmony export */   _u: function() { return /* binding */ labelOfOutcome; },
/* harmony export */   uL: function() { return /* binding */ hasDrift; },
/* harmony export */   we: function() { return /* binding */ emptyOutcome; },
/* harmony export */   xV: function() { return /* binding */ completedBy; },
/* harmony export */   yX: function() { return /* binding */ combined; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



function labelOfOutcome({ integration, shard }) {
    return `${integration} ${shard}`;
}
function emptyOutcome(command, head) {
    const added = { approvals: [], forget: [] };
    return {
        command,
        head,
        shards: [],
        errors: [],
        warnings: [],
        notes: [],
        unread: [],
        unreadFields: [],
        unchanged: 0,
        added,
    };
}
function unreported(problems, shards) {
    const reported = new Set(shards.flatMap(({ errors }) => errors.map(_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)));
    return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)(problems).filter((problem) => !reported.has((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)(problem)));
}
function combined(empty, outcomes) {
    const all = (pick) => outcomes.flatMap(pick);
    const entries = (list) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(all(({ added }) => added[list]), _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ);
    const shards = all((outcome) => outcome.shards);
    const bases = outcomes.map(({ base }) => base).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9);
    return {
        ...empty,
        base: bases.find((base) => base !== empty.head) ?? bases[0],
        shards,
        errors: unreported([...empty.errors, ...all(({ errors }) => errors)], shards),
        warnings: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)(all(({ warnings }) => warnings)),
        notes: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(all(({ notes }) => notes)),
        unread: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(all(({ unread }) => unread)),
        unreadFields: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(all(({ unreadFields }) => unreadFields), ({ file }) => file),
        unchanged: outcomes.reduce((sum, { unchanged }) => sum + unchanged, 0),
        added: { approvals: entries("approvals"), forget: entries("forget") },
    };
}
function withWorkLeft({ shards }) {
    return new Set(shards.filter(({ hasWorkLeft }) => hasWorkLeft).map(labelOfOutcome));
}
function completedBy(first, last) {
    const finished = new Map(last.shards.map((shard) => [labelOfOutcome(shard), shard]));
    const shards = first.shards.map((shard) => {
        const rest = shard.hasWorkLeft ? finished.get(labelOfOutcome(shard)) : undefined;
        return rest ? { ...rest, changes: [...shard.changes, ...rest.changes] } : shard;
    });
    const errors = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)([...first.errors, ...last.errors]);
    return { ...first, shards, errors, notes: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...first.notes, ...last.notes]) };
}
function gating({ shards }) {
    return shards.filter(({ held }) => held === undefined);
}
function hasPassed(outcome) {
    const fails = ({ status }) => status === "failed" || (status === "blocked" && outcome.command !== "drift");
    return outcome.errors.length === 0 && !gating(outcome).some(fails);
}
function hasDrift(outcome) {
    return outcome.command === "drift" && gating(outcome).some(({ changes }) => changes.some(({ hook }) => !hook));
}


/***/ }),

/***/ 69538:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ PlanCache; },
/* harmony export */   W: function() { return /* binding */ changeShape; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15756);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55280);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58228);






const ENTRY = /^[0-9a-f]{64}\.json$/;
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional();
const path = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })]));
const fields = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path, before: _data_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .anything */ .D8.optional(), after: _data_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .anything */ .D8.optional() })).optional();
const changeShape = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["create", "update", "replace", "delete"]),
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    namespace: text,
    claims: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    before: _data_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .anything */ .D8.optional(),
    after: _data_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .anything */ .D8.optional(),
    fields,
    drifted: fields,
    log: text,
    note: text,
    unverified: text,
    risk: text,
    approved: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    cause: text,
    isCollateral: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    hook: text,
    frees: text,
    awaits: text,
    summary: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        highlights: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_js__WEBPACK_IMPORTED_MODULE_5__/* .TOPICS */ .pO), before: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), isSevere: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional() })),
        isRoutine: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
        gist: text,
    })
        .optional(),
});
const change = changeShape;
const entry = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ plannedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), changes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(change), notes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) });
class PlanCache {
    folder;
    lifetimeMs;
    secrets;
    constructor(folder, lifetimeMs, secrets) {
        this.folder = folder;
        this.lifetimeMs = lifetimeMs;
        this.secrets = secrets;
    }
    async get(inputs) {
        try {
            const plan = entry.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(this.fileFor(inputs), "utf8")));
            return this.isFresh(plan.plannedAt) ? plan : undefined;
        }
        catch {
            return undefined;
        }
    }
    async put(inputs, plan) {
        const json = JSON.stringify(this.secrets.redactAll({ ...plan, changes: plan.changes.map(_change_js__WEBPACK_IMPORTED_MODULE_5__/* .asShown */ ._r), plannedAt: Date.now() }));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(this.folder, { recursive: true })
            .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(this.fileFor(inputs), json))
            .catch(() => undefined);
    }
    async sweep() {
        const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(this.folder).catch(() => []);
        const sweepOne = async (file) => {
            if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > this.lifetimeMs)
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file);
        };
        await Promise.allSettled(names.filter((name) => ENTRY.test(name)).map((name) => sweepOne((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, name))));
    }
    isFresh(plannedAt) {
        const age = Date.now() - plannedAt;
        return age >= 0 && age < this.lifetimeMs;
    }
    fileFor(inputs) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, `${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(inputs)}.json`);
    }
}


/***/ }),

/***/ 81014:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: function() { return /* binding */ propose; },
/* harmony export */   Vh: function() { return /* binding */ PIPELINE_FILES; },
/* harmony export */   jO: function() { return /* binding */ addedEntries; },
/* harmony export */   tn: function() { return /* binding */ differInEffect; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(938);
/* harmony import */ var _plan_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69538);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62515);
/* harmony import */ var _select_stages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80304);








const PIPELINE_FILES = [
    ".github/workflows",
    ".github/shardgate",
    ".gitlab/shardgate",
    ".gitlab-ci.yml",
    ".gitlab-ci.yaml",
    ".gitlab/*.yml",
    ".gitlab/*.yaml",
];
function addedEntries(before, after) {
    const known = new Set(before.map(_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ));
    return after.filter((entry) => !known.has((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(entry)));
}
function differInEffect(a, b) {
    return !(0,_select_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .haveSameWriters */ .x3)(a, b) || !(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)([a.approvals, a.forget, a.ignore], [b.approvals, b.forget, b.ignore]);
}
async function trySettings(context, tree) {
    return (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .findSettings */ .n4)(context, tree).then((found) => ({ found, errors: [] }), (error) => ({ errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error) }));
}
function tryLedger(run) {
    const message = "The ledger could not be read, so work left by earlier runs is not shown.";
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .readLedger */ .SC)(run).then((ledger) => ({ ledger }), (error) => ({ warning: { message: `${message} ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}` } }));
}
function laterSettings(used, head) {
    const differing = Object.keys(head).filter((key) => !(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(used[key], head[key]));
    return differing.length > 0 ? [`These settings change, and hold from the merge on: ${differing.join(", ")}.`] : [];
}
function installing({ settings, level }, head, request) {
    return {
        settings: {
            ...settings,
            controllers: head.controllers,
            ignore: head.ignore,
            charts: { ...settings.charts, mirrors: head.charts.mirrors },
        },
        level: request.level ?? (head.check === "offline" ? "offline" : level),
    };
}
async function propose(context, request) {
    const { base, trustHead, cacheFolder } = request;
    const merged = await context.repository.history.mergeResult(base, request.head);
    const [was, is] = await Promise.all([trySettings(context, base), trySettings(context, merged)]);
    const baseSettings = was.found ?? (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)();
    const headSettings = is.found ?? (is.errors.length > 0 ? baseSettings : (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)());
    const { approvals, forget, flux, argocd } = headSettings;
    const { owners, policies } = was.errors.length > 0 ? headSettings : baseSettings;
    const settings = trustHead ? headSettings : { ...baseSettings, approvals, forget, flux, argocd, owners, policies };
    const run = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .startRun */ .AD)(context, { ...request, stage: undefined }, settings);
    const stage = request.stage === undefined ? undefined : (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .stageNamed */ .ap)(headSettings, request.stage).name;
    const isNew = !was.found && was.errors.length === 0 && is.found !== undefined;
    const isWorthFetching = !isNew && settings.ledger.type === "git" && differInEffect(baseSettings, headSettings);
    const ledger = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => run.level !== "offline" || isWorthFetching ? tryLedger(run) : {});
    const isInstallation = isNew && (await ledger()).ledger?.stages.size === 0;
    const deciding = isInstallation || trustHead ? [headSettings] : [headSettings, baseSettings];
    const message = "The target's shardgate.yml has errors, so this plan uses the default settings.";
    return {
        ...run,
        base,
        head: merged,
        stage,
        baseSettings,
        headSettings,
        ...(isInstallation && installing(run, headSettings, request)),
        isNew,
        isInstallation,
        trusted: trustHead ? undefined : async () => (await run.stateAt(base)).snapshot,
        policies: (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .policiesAt */ .gO)(context, trustHead ? merged : base, settings),
        cache: cacheFolder === undefined
            ? undefined
            : new _plan_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .PlanCache */ .C(cacheFolder, settings.cache.lifetimeSeconds * 1000, context.secrets),
        modeOf: (id) => _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .FN.find((mode) => deciding.some((one) => (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(one, id) === mode)) ?? "enforce",
        tryLedger: ledger,
        blank: {
            ...(0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyOutcome */ .we)(request.command, request.head),
            base,
            errors: is.errors,
            warnings: was.errors.length > is.errors.length ? [{ message }] : [],
            notes: laterSettings(settings, headSettings),
            added: {
                approvals: addedEntries(baseSettings.approvals, approvals),
                forget: addedEntries(baseSettings.forget, forget),
            },
        },
    };
}


/***/ }),

/***/ 97601:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ mayMatter; }
/* harmony export */ });
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23063);

function mayMatter({ repository, formats }, base, head) {
    return repository.someChange(base, head, (changed, files) => changed.some((file) => _settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILES */ .E.includes(file)) || formats.some((format) => format.mayRead(changed, files)));
}


/***/ }),

/***/ 54515:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ LastApplied; },
/* harmony export */   k: function() { return /* binding */ writtenElsewhere; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72301);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56931);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35428);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55309);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60414);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80304);







const NEVER = "";
function writtenElsewhere(run, stage, ledger) {
    const ids = ledger.stages.size > 1 ? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .recorded */ .t)(run, ledger, (record) => (record.stage ?? stage) !== stage) : [];
    return ids.filter((id) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .writerOf */ .bi)(run.headSettings, id) === stage);
}
class LastApplied {
    run;
    head;
    ledger;
    earlier;
    comparisons = new Map();
    constructor(run, head, ledger, earlier) {
        this.run = run;
        this.head = head;
        this.ledger = ledger;
        this.earlier = earlier;
    }
    async isApplied(id) {
        const [record, commit] = [this.ledger.shards.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(id)), this.commitOf(id)];
        if (record === undefined || record.dirty || !commit || record.targetState !== undefined)
            return false;
        return (await (await this.since(commit)).transition(id)).change === "unchanged";
    }
    async fromLastWhole(shards, isWanted) {
        const earlier = new Map();
        for (const [commit, group] of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(shards, (id) => this.commitOf(id))) {
            if (commit === undefined || !isWanted(commit))
                continue;
            const comparison = await this.since(commit);
            const sourceOf = (id) => this.ledger.shards.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(id))?.source;
            for (const shard of await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(group, (id) => comparison.transition(id, sourceOf(id))))
                earlier.set((0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(shard), shard);
        }
        return shards.map((shard) => earlier.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(shard)) ?? shard);
    }
    async withWaitingChanges(shards, base) {
        const behind = await this.behind(shards.flatMap((id) => this.commitOf(id) ?? []), base);
        const applied = await this.fromLastWhole(shards, (commit) => behind.includes(commit));
        return shards.map((shard, i) => {
            const { before, after = shard.after } = applied[i] ?? shard;
            return applied[i] === shard ? shard : { ...shard, before, after, inBase: { shard: shard.before } };
        });
    }
    async laggards(base) {
        const { ledger, run } = this;
        const ids = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .recorded */ .t)(run, ledger, ({ dirty }) => dirty !== undefined);
        const [clean, stages] = [(0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .recorded */ .t)(run, ledger, ({ dirty }) => dirty === undefined), [...ledger.stages.values()]];
        const commits = [...stages.map(({ commit }) => commit), ...clean.flatMap((id) => this.commitOf(id) ?? [])];
        for (const commit of await this.behind(commits, base)) {
            const comparison = await this.since(commit);
            ids.push(...(await comparison.difference((id) => this.commitOf(id) === commit)).affected);
            const then = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)(run, commit).catch(() => this.earlier);
            ids.push(...clean.filter((id) => this.commitOf(id) === commit && (0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(then, id) !== "enforce"));
        }
        return (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctIds */ .XZ)(ids).filter((id) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(run.headSettings, id) === "enforce");
    }
    commitOf(id) {
        const [was, is, record] = [this.earlier, this.run.headSettings, this.ledger.shards.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(id))];
        if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(is, id) !== "enforce")
            return undefined;
        if (record?.dirty)
            return record.dirty.since ?? NEVER;
        const { name, manual } = (0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .stageOf */ .gV)(is, id);
        if ((0,_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .writerOf */ .bi)(was, id) !== name || (record?.stage ?? name) !== name)
            return record?.applied;
        return this.ledger.stages.get(name)?.commit ?? (manual ? NEVER : undefined);
    }
    async behind(commits, base) {
        const { history } = this.run.repository;
        const behind = [];
        for (const commit of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)(commits).filter((one) => one !== base)) {
            const found = commit !== NEVER && (await history.find(commit));
            if (commit === NEVER || (found && (await history.isAncestor(found, base))))
                behind.push(commit);
        }
        return behind;
    }
    since(commit) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.comparisons, commit, async () => {
            const found = commit !== NEVER && (await this.run.repository.history.find(commit));
            return _comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .Uf.of(this.run.stateAt, found || undefined, this.head);
        });
    }
}


/***/ }),

/***/ 22071:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: function() { return /* binding */ polled; },
/* harmony export */   NQ: function() { return /* binding */ selectBehind; },
/* harmony export */   _Y: function() { return /* binding */ selectWaiting; },
/* harmony export */   qk: function() { return /* binding */ pollsOf; },
/* harmony export */   tL: function() { return /* binding */ selectProposed; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38157);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72301);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56931);
/* harmony import */ var _gate_approvals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79068);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35428);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(55309);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81014);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62515);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20914);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60414);
/* harmony import */ var _early_exit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97601);
/* harmony import */ var _last_applied_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54515);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80304);
/* harmony import */ var _upgrades_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86358);














async function everyShard(head, ledger) {
    return [...(await head.ids()), ...(0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .idsOf */ .UX)(head.integrations, ledger?.shards.keys() ?? [])];
}
async function dueBySettings(was, is, head, ledger) {
    const entries = [
        ...(0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .addedEntries */ .jO)(was.approvals, is.approvals),
        ...(0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .addedEntries */ .jO)(is.forget, was.forget),
        ...(0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .addedEntries */ .jO)(was.ignore, is.ignore),
        ...(0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .addedEntries */ .jO)(is.ignore, was.ignore),
    ];
    if (entries.length === 0 && (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .haveSameWriters */ .x3)(was, is))
        return [];
    const isHandedOver = (id) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .modeOf */ .VV)(is, id) === "enforce" && (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .writerOf */ .bi)(is, id) !== (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .writerOf */ .bi)(was, id);
    return (await everyShard(head, ledger)).filter((id) => isHandedOver(id) || (0,_gate_approvals_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesFor */ .aB)(entries, id).length > 0);
}
function pollsOf(run, { snapshot }, ledger, isAmong) {
    const isWanted = (id) => run.modeOf(id) === "enforce" && isAmong(id);
    const remembered = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_12__/* .recorded */ .t)(run, ledger, ({ targetState }) => targetState !== undefined).filter(isWanted);
    return run.integrations
        .filter((integration) => (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .mayEnforce */ .MP)(run.settings, integration))
        .map((integration) => {
        const own = remembered.filter((id) => id.integration === integration);
        const targetStates = new Map(own.map((id) => [id.key, ledger.shards.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOf */ .Wy)(id))?.targetState ?? null]));
        return { integration, poll: { snapshot, targetStates, isWanted: (key) => isWanted({ integration, key }) } };
    });
}
async function polled(question, run, state, ledger, isAmong) {
    const answers = pollsOf(run, state, ledger, isAmong).map(async ({ integration, poll }) => {
        const keys = await integration.polling?.[question]?.(poll);
        return (keys ?? []).map((key) => ({ integration, key }));
    });
    return (await Promise.all(answers)).flat();
}
async function together(comparison, { affected }, due, ledger) {
    const taken = new Set(affected.map(_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOf */ .Wy));
    const rest = (0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctIds */ .XZ)(due).filter((id) => !taken.has((0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOf */ .Wy)(id)));
    const others = await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(rest, (id) => comparison.transition(id, ledger?.shards.get((0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOf */ .Wy)(id))?.source));
    return [...affected, ...others.filter((shard) => (0,_shard_js__WEBPACK_IMPORTED_MODULE_5__/* .isActive */ .$m)(shard.after) || ledger?.shards.has((0,_integration_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOf */ .Wy)(shard)))];
}
async function upgradeIn(run, head, { stages }) {
    const toolchain = await (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .toolchainOf */ .bX)(run, head);
    const automatic = (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .stagesOf */ .ZL)(run.headSettings).flatMap(({ name, manual }) => (manual ? [] : (stages.get(name) ?? [])));
    return automatic.map((seen) => (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .upgradeBetween */ .rF)(seen, toolchain)).find(_data_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .isDefined */ .O9);
}
async function selectProposed(run) {
    const { base, head, baseSettings, headSettings } = run;
    const mayUpgrade = run.level !== "offline" && (await run.repository.history.differAt(base, head, _proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .PIPELINE_FILES */ .Vh));
    if (!run.all && !mayUpgrade && !(await (0,_early_exit_js__WEBPACK_IMPORTED_MODULE_7__/* .mayMatter */ .d)(run, base, head)))
        return undefined;
    const needsLedger = run.all === true || mayUpgrade || run.isNew || (0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .differInEffect */ .tn)(baseSettings, headSettings);
    if (needsLedger)
        void run.tryLedger();
    const comparison = await _comparison_js__WEBPACK_IMPORTED_MODULE_6__/* .Comparison */ .Uf.of(run.stateAt, base, head);
    const difference = await comparison.difference((id) => (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .takes */ .ny)(run, id));
    const isMending = run.level !== "offline" && (await comparison.isMending());
    const { ledger, warning } = needsLedger || isMending || difference.affected.length > 0 ? await run.tryLedger() : {};
    const upgrade = ledger && (await upgradeIn(run, comparison.head, ledger));
    const isAll = run.all === true || run.isInstallation || upgrade !== undefined;
    const due = await (isAll
        ? everyShard(comparison.head, ledger)
        : dueBySettings(baseSettings, headSettings, comparison.head, ledger));
    return {
        ...difference,
        unchanged: isAll ? [] : difference.unchanged,
        warnings: [...(warning ? [warning] : []), ...difference.warnings],
        comparison,
        shards: await together(comparison, difference, due.filter((id) => (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .takes */ .ny)(run, id)), ledger),
        ledger,
        lastApplied: ledger && new _last_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .LastApplied */ .e(run, head, ledger, baseSettings),
        upgrade,
        isMending,
    };
}
function unwatched(shard) {
    if (!shard.integration.isPassive)
        return shard;
    const disabled = "Left to its controller. With `check: offline`, shardgate does not watch it.";
    return {
        ...shard,
        before: undefined,
        after: { source: (shard.after ?? shard.before)?.source ?? "", errors: [], disabled },
    };
}
async function selectBehind(run, stage, ledger, base, head = run.head) {
    const isInStage = (id) => run.modeOf(id) !== "ignore" && (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .stageOf */ .gV)(run.settings, id).name === stage;
    const [comparison, settings, earlier] = await Promise.all([
        _comparison_js__WEBPACK_IMPORTED_MODULE_6__/* .Comparison */ .Uf.of(run.stateAt, base, head),
        (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)(run, head),
        base === undefined ? undefined : (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)(run, base).catch(() => undefined),
    ]);
    const difference = await comparison.difference(isInStage);
    const seen = ledger.stages.get(stage);
    const upgrade = seen && (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .upgradeBetween */ .rF)(seen, await (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .toolchainOf */ .bX)(run, comparison.head));
    const isAll = run.all === true || !earlier || !seen || upgrade !== undefined;
    const due = await Promise.all(isAll
        ? [everyShard(comparison.head, ledger)]
        : [
            dueBySettings(earlier, settings, comparison.head, ledger),
            Promise.resolve((0,_ledger_js__WEBPACK_IMPORTED_MODULE_12__/* .recorded */ .t)(run, ledger, ({ dirty, deferred }) => (dirty ?? deferred) !== undefined)),
            Promise.resolve((0,_last_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .writtenElsewhere */ .k)(run, stage, ledger)),
            polled("due", run, comparison.head, ledger, isInStage),
            polled("moved", run, comparison.head, ledger, isInStage),
        ]);
    const wanted = due.flat().filter((id) => (run.all ? isInStage(id) : (0,_stages_js__WEBPACK_IMPORTED_MODULE_9__/* .writerOf */ .bi)(run.settings, id) === stage));
    const lastApplied = new _last_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .LastApplied */ .e(run, head, ledger, earlier ?? run.settings);
    const shards = await lastApplied.fromLastWhole(await together(comparison, difference, wanted, ledger), (commit) => commit !== seen?.commit);
    return {
        ...difference,
        comparison,
        shards: run.isBlind ? shards.map(unwatched) : shards,
        ledger,
        lastApplied,
        upgrade,
    };
}
async function selectWaiting(run, stage, ledger) {
    const { history } = run.repository;
    const newest = ledger.stages.get(stage)?.commit;
    const base = newest === undefined ? undefined : await history.find(newest);
    const isOlder = base !== undefined && (await history.isAncestor(run.head, base));
    return selectBehind(run, stage, ledger, base, isOlder ? base : run.head);
}


/***/ }),

/***/ 86358:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: function() { return /* binding */ isRecorded; },
/* harmony export */   bX: function() { return /* binding */ toolchainOf; },
/* harmony export */   rF: function() { return /* binding */ upgradeBetween; }
/* harmony export */ });
/* harmony import */ var _process_installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5577);

function upgradeBetween(was, is) {
    const name = ["renderer", ..._process_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILDERS */ .rV].find((one) => was[one] && is[one] && was[one] !== is[one]);
    const program = name === "renderer" ? "shardgate" : name;
    return name && `${program ?? ""} ${was[name] ?? ""} applied them last, and this is ${is[name] ?? ""}`;
}
function isRecorded(seen, is) {
    return seen.renderer === is.renderer && _process_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILDERS */ .rV.every((name) => is[name] === undefined || is[name] === seen[name]);
}
async function toolchainOf(run, state) {
    const needed = await state.programs();
    const asked = _process_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILDERS */ .rV.filter((name) => needed.includes(name)).map(async (name) => [name, await run.versionOf(name)]);
    return { renderer: run.renderer, ...Object.fromEntries((await Promise.all(asked)).filter(([, version]) => version)) };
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


/***/ })

};
;