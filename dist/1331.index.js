"use strict";
exports.id = 1331;
exports.ids = [1331,9142,2301];
exports.modules = {

/***/ 11331:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validate: function() { return /* binding */ validate_validate; }
});

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(62515);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/engine/gate/policies.ts
var policies = __webpack_require__(95228);
// EXTERNAL MODULE: ./src/engine/integration.ts
var integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/engine/plan/claims.ts
var plan_claims = __webpack_require__(1271);
// EXTERNAL MODULE: ./src/engine/select/desired-state.ts
var desired_state = __webpack_require__(7349);
// EXTERNAL MODULE: ./src/engine/select/stages.ts
var stages = __webpack_require__(80304);
;// CONCATENATED MODULE: ./src/engine/validate.ts









const NOTHING = { errors: [], warnings: [] };
function findingsOf(run, id, errors, warnings = []) {
    if (errors.length + warnings.length === 0)
        return NOTHING;
    return (0,engine_run/* isBystander */.X8)(run, id)
        ? { errors: [], warnings: [...errors, ...warnings] }
        : { errors, warnings: [...warnings] };
}
async function inspect(run, id, { source, errors, warnings = [], unrendered, verify }) {
    const unchecked = unrendered === undefined ? [] : [{ file: source, message: `${(0,integration/* labelOf */.Wy)(id)} cannot be checked: ${unrendered}` }];
    return findingsOf(run, id, [...errors, ...((await verify?.()) ?? [])], [...warnings, ...unchecked]);
}
async function conflictsAmong(run, state, ids) {
    const claims = new plan_claims/* Claims */.U(state, (id) => !(0,engine_run/* isBystander */.X8)(run, id));
    const held = await state.survey(ids, (shard, id) => ({ id, claims: shard.claims }));
    for (const shard of held)
        claims.add(shard.id, shard);
    return held.map((shard) => findingsOf(run, shard.id, claims.conflicts((0,integration/* labelOf */.Wy)(shard.id), shard.claims)));
}
async function validate(run) {
    const state = await run.stateAt(run.head);
    const { errors, warnings } = await state.check();
    errors.push(...(await state.lint(errors)), ...(state.isUnreadable ? [desired_state/* NOTHING_TO_READ */.j] : []));
    errors.push(...(await (0,policies/* compileErrors */.D5)(run.policies)));
    const [audit, all] = [await state.audit(), await state.ids()];
    const ids = all.filter((id) => run.modeOf(id) !== "ignore");
    const [holders, rivals] = [new Map(), new Set()];
    const shards = await state.survey(ids, (shard, id) => {
        for (const claim of shard.claims ?? []) {
            const holder = claim.tentative ? id : (0,collections/* remember */.kY)(holders, (0,external_node_zlib_.crc32)(claim.id) | 0, () => id);
            if (holder !== id)
                rivals.add(holder).add(id);
        }
        return inspect(run, id, shard);
    });
    const conflicts = await conflictsAmong(run, state, ids.filter((id) => rivals.has(id)));
    const found = [
        { errors, warnings },
        audit,
        { errors: [], warnings: (0,stages/* idlePatterns */.YP)(run.settings, all) },
        ...shards,
        ...conflicts,
    ];
    return {
        errors: (0,problem/* distinctProblems */.Jk)(found.flatMap((one) => one.errors)),
        warnings: (0,problem/* distinctProblems */.Jk)(found.flatMap((one) => one.warnings)),
        shards: shards.length,
    };
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings_settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/cli/commands/validate.ts








const MANY_FILES = 25_000;
async function validate_validate(session) {
    const [context, head] = await Promise.all([session.context(), session.head()]);
    const errors = [];
    const settings = await (0,settings_settings/* readSettings */.sb)(session, head).catch((error) => void errors.push(...(0,problem/* problemsOf */.GW)(error)));
    const run = await (0,engine_run/* startRun */.AD)(context, { head }, settings ?? (0,settings_settings/* defaultSettings */.L6)());
    const files = (await bundle.Bundle.open((await run.stateAt(head)).snapshot)).dataFiles.length;
    if (files > MANY_FILES)
        (0,external_node_v8_.setFlagsFromString)("--heap-growing-percent=8");
    const { shards, warnings, ...found } = await validate(run);
    errors.push(...found.errors);
    const counts = [...(files > 0 ? [(0,words/* plural */.LS)(files, "data file")] : []), (0,words/* plural */.LS)(shards, "shard")];
    const ok = errors.length === 0;
    const summary = `${ok ? "Valid" : `Invalid, with ${(0,words/* plural */.LS)(errors.length, "error")}`}: ${counts.join(", ")}.`;
    session.print(session.flags.json
        ? { ok, errors, warnings, counts: { files, shards } }
        : (0,log/* logText */.kc)([...(0,log/* problemLines */.pb)("warning", warnings), ...(0,log/* problemLines */.pb)("error", errors), summary]));
    return ok ? 0 : 1;
}


/***/ }),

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

/***/ 95228:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: function() { return /* binding */ compileErrors; },
/* harmony export */   Iy: function() { return /* binding */ DENIED; },
/* harmony export */   Sq: function() { return /* binding */ violationsOf; },
/* harmony export */   Vr: function() { return /* binding */ changedDocuments; },
/* harmony export */   f4: function() { return /* binding */ withDenials; },
/* harmony export */   kM: function() { return /* binding */ withWaivers; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58228);



async function compileErrors(open, isDue) {
    try {
        const policies = await open?.();
        if (policies && ((await isDue?.(policies.paths)) ?? true))
            await policies.compile();
        return [];
    }
    catch (error) {
        return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error);
    }
}
function changedDocuments({ target, before, after }, changes, isFirstRun) {
    if (after?.desired === undefined)
        return [];
    const written = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(changes.filter(({ action }) => action !== "delete"), _change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et);
    const isAdoption = (change) => change.action === "update" && !(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .changesValues */ .SM)(change);
    return (target.documents?.(before?.desired, after.desired) ?? []).flatMap((input) => {
        const own = written.get(input.subject ?? "");
        if (own === undefined)
            return [];
        return isFirstRun && own.every(isAdoption) ? { ...input, before: input.after } : input;
    });
}
function namedIn(message, changes) {
    const words = new Set(message.split(/[\s'`,:;()]+|\.(?=\s|$)/).map((word) => word.replace(/^"(.*)"$/, "$1")));
    const [named, ...others] = changes.filter(({ namespace, kind, name }) => words.has([namespace, kind, name].filter(Boolean).join(".")));
    return named && others.length === 0 ? (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(named) : undefined;
}
async function violationsOf(policies, inputs, changes) {
    const judge = async ({ subject, before, after }) => {
        const results = await policies.test(after);
        const earlier = before === undefined || results.length === 0 ? [] : await policies.test(before).catch(() => []);
        return results.map(({ level, message }) => ({
            level,
            object: subject ?? namedIn(message, changes),
            message,
            existing: earlier.some((one) => one.level === level && one.message === message) || undefined,
        }));
    };
    const found = (await Promise.all(inputs.map(judge))).flat();
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(found, (violation) => JSON.stringify(violation));
}
function stops({ level, existing, object }, change) {
    return level === "deny" && !existing && (object === undefined || object === (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(change));
}
const DENIED = "a policy denies it";
function withDenials(changes, violations) {
    return changes.map((change) => {
        if (!violations.some((violation) => stops(violation, change)))
            return change;
        return { ...change, approved: undefined, risk: [change.risk, DENIED].filter(Boolean).join(", and ") };
    });
}
function withWaivers(violations, blocked) {
    return violations.map((violation) => {
        const isWaived = violation.level === "deny" && !violation.existing && !blocked.some((one) => stops(violation, one));
        return isWaived ? { ...violation, waived: true } : violation;
    });
}


/***/ }),

/***/ 10884:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ storedInstallation; },
/* harmony export */   o: function() { return /* binding */ installationOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66812);



function storedInstallation(ledger) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...(ledger?.stages.values() ?? [])].map(({ installation }) => installation).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9));
}
async function installationOf({ git, history }, head, settings, ledger) {
    const stored = storedInstallation(ledger);
    const [known, ...aliases] = [settings.installation, ...stored].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
    if (known !== undefined)
        return { id: known, aliases };
    const [root, folder, origin] = await Promise.all([
        history.firstCommit(head),
        git.folder(),
        git.ask(["ls-remote", "--get-url", "origin"]),
    ]);
    const family = `${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([root, folder]).slice(0, 8)}-`;
    return { id: family + (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)((0,_git_address_js__WEBPACK_IMPORTED_MODULE_2__/* .plainAddress */ .n7)(origin ?? "")).slice(0, 8), aliases: [], family };
}


/***/ }),

/***/ 35428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: function() { return /* binding */ idsOf; },
/* harmony export */   Wy: function() { return /* binding */ labelOf; },
/* harmony export */   XZ: function() { return /* binding */ distinctIds; },
/* harmony export */   ut: function() { return /* binding */ matchesShard; },
/* harmony export */   zl: function() { return /* binding */ coordinatesOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38157);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36449);


function labelOf({ integration, key }) {
    return `${integration.name} ${key}`;
}
function idsOf(integrations, labels) {
    const idOf = (label) => {
        const integration = integrations.find(({ name }) => label.startsWith(`${name} `));
        return integration && { integration, key: label.slice(integration.name.length + 1) };
    };
    return [...labels].map(idOf).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9);
}
function coordinatesOf({ integration, key }) {
    return integration.source.coordinates?.(key) ?? {};
}
function distinctIds(ids) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(ids, labelOf), labelOf);
}
function matchesShard(pattern, id) {
    const { cluster, namespace } = coordinatesOf(id);
    return (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(pattern, id.key) || (cluster !== undefined && (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(pattern, `${cluster}/${namespace}`));
}


/***/ }),

/***/ 1271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ Claims; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72301);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35428);




class Claims {
    state;
    mayHold;
    resolve;
    holders = new Map();
    added = new Set();
    whole = new Map();
    asked = new Set();
    loaded = new Set();
    doubts = new Map();
    loading = Promise.resolve();
    constructor(state, mayHold, resolve = (_, shard) => Promise.resolve(shard)) {
        this.state = state;
        this.mayHold = mayHold;
        this.resolve = resolve;
    }
    add(id, shard) {
        const label = (0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id);
        if (this.added.has(label) || !this.mayHold(id))
            return;
        this.added.add(label);
        for (const claim of shard?.claims ?? [])
            (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.holders, claim.id, () => []).push({ id, label, claim });
    }
    addResolved(id, shard) {
        this.whole.set((0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id), Promise.resolve(shard));
        this.added.delete((0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const groups = this.state.outreach(fresh).filter((group) => !this.loaded.has(group));
        for (const group of groups)
            this.loaded.add(group);
        const rendering = this.state.claimants(fresh).then((ids) => (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)([...ids, ...groups.flat()].filter(this.mayHold), async (id) => {
            this.add(id, (await this.state.render(id)).shard);
        }));
        await (this.loading = Promise.all([this.loading, rendering]).then(() => undefined));
    }
    holder(claim, label) {
        return this.holders.get(claim)?.find((holder) => holder.label !== label);
    }
    conflicts(label, claims = []) {
        return claims.flatMap(({ id, subject, place, tentative }) => {
            const other = tentative
                ? undefined
                : this.holders.get(id)?.find((rival) => rival.label !== label && !rival.claim.tentative);
            if (other === undefined)
                return [];
            const message = `${subject} is also defined by ${other.label}, at ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(other.claim.place)}. Keep it in one of them.`;
            return [{ ...place, message }];
        });
    }
    async investigate(claims) {
        await this.load(claims);
        const firstError = async (ids) => (await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(ids.filter(this.mayHold), (id) => this.inFull(id))).find((shard) => shard?.errors.length)
            ?.errors[0];
        const errors = await Promise.all([
            this.state.claimants(claims).then(firstError),
            ...this.state.outreach(claims).map((group) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.doubts, group, () => firstError(group))),
        ]);
        return errors.find(Boolean) ?? (await this.state.loadErrors())[0];
    }
    inFull(id) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.whole, (0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id), async () => {
            const { shard } = await this.state.render(id);
            const whole = shard?.resolve ? await this.resolve(id, shard) : shard;
            if (whole !== shard)
                this.addResolved(id, whole);
            return whole;
        });
    }
}


/***/ }),

/***/ 62515:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: function() { return /* binding */ startRun; },
/* harmony export */   Fi: function() { return /* binding */ stagesIn; },
/* harmony export */   NB: function() { return /* binding */ allows; },
/* harmony export */   SC: function() { return /* binding */ readLedger; },
/* harmony export */   X8: function() { return /* binding */ isBystander; },
/* harmony export */   gO: function() { return /* binding */ policiesAt; },
/* harmony export */   j6: function() { return /* binding */ only; },
/* harmony export */   ny: function() { return /* binding */ takes; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56931);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10884);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35428);
/* harmony import */ var _select_desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
/* harmony import */ var _select_stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80304);






function only(labels) {
    return { allows: (id) => labels.has((0,_integration_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(id)), isShare: () => true };
}
function policiesAt(context, tree, { policies }) {
    if (policies.length === 0)
        return undefined;
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => context.openPolicies(await context.repository.snapshot(tree), policies));
}
async function startRun(context, request, given) {
    const settings = given ?? (await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context, request.head));
    if (request.stage !== undefined)
        (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .stageNamed */ .ap)(settings, request.stage);
    const states = new Map();
    let installation;
    return {
        ...context,
        ...request,
        settings,
        headSettings: settings,
        filter: request.filter ?? { allows: () => true, isShare: () => true },
        level: request.level ?? settings.check,
        policies: policiesAt(context, request.head, settings),
        modeOf: (id) => (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(settings, id),
        stateAt: (tree) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(states, tree, () => _select_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .DesiredState */ .i.open(context, tree)),
        installation: (ledger) => (installation ??= (0,_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .installationOf */ .o)(context.repository, request.head, settings, ledger)),
    };
}
function allows(run, id) {
    const isInStage = run.stage === undefined || (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .stageOf */ .gV)(run.headSettings, id).name === run.stage;
    return isInStage && run.modeOf(id) !== "ignore" && run.filter.allows(id);
}
function isBystander(run, id) {
    return id.integration.isOptIn === true && run.modeOf(id) !== "enforce";
}
function takes(run, id) {
    return allows(run, id) && run.filter.isShare(id);
}
function stagesIn({ headSettings, stage }) {
    return stage === undefined ? (0,_select_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .stagesOf */ .ZL)(headSettings) : [(0,_select_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .stageNamed */ .ap)(headSettings, stage)];
}
async function readLedger(run) {
    const state = await (run.ledger ?? (await run.openLedger(run.settings))).read();
    const names = new Set([...state.shards.keys()].map((label) => label.slice(0, label.indexOf(" "))));
    await run.load(run.formats.filter(({ integrations }) => integrations.some((name) => names.has(name))));
    return state;
}


/***/ }),

/***/ 7349:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: function() { return /* binding */ DesiredState; },
/* harmony export */   j: function() { return /* binding */ NOTHING_TO_READ; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76073);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9233);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72301);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35428);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20914);







const NOTHING_TO_READ = {
    message: "There is nothing to read here: no app-interface file under data/, and no manifest of Flux or Argo CD. Name the right folder with --repo, or the roots in shardgate.yml.",
};
class DesiredState {
    snapshot;
    integrations;
    present;
    checks;
    rendered = new Map();
    groups = new Map();
    constructor(snapshot, integrations, present) {
        this.snapshot = snapshot;
        this.integrations = integrations;
        this.present = present;
        const checked = present.size > 0 ? [...present] : integrations;
        this.checks = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(checked.flatMap(({ source }) => source.files ?? []));
    }
    static async open(from, tree) {
        return DesiredState.of(from, await from.repository.snapshot(tree));
    }
    static async of(from, snapshot) {
        await Promise.all(from.formats.map(async (format) => format.open?.(snapshot)));
        const answers = await Promise.all(from.formats.map(async (format) => format.isIn?.(snapshot) ?? true));
        const found = from.formats.filter((_, i) => answers[i]);
        await from.load(found.length > 0 ? found : from.formats);
        const present = from.integrations.filter(({ name }) => found.some((one) => one.integrations.includes(name)));
        return new DesiredState(snapshot, from.integrations, new Set(present));
    }
    get isUnreadable() {
        return this.present.size === 0;
    }
    get isControlled() {
        return !this.isUnreadable && [...this.present].every(({ isPassive }) => isPassive);
    }
    ids = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => collect(this.present, ({ source }) => source.keys(this.snapshot)));
    candidates(edit, base) {
        return collect(this.integrations, async (integration) => {
            const { source } = integration;
            const states = [this, base].filter(({ present }) => present.has(integration));
            if (states.length === 2 && source.candidates)
                return source.candidates(edit);
            return (await Promise.all(states.map(({ snapshot }) => source.keys(snapshot)))).flat();
        });
    }
    claimants(claims) {
        return collect(this.present, ({ source }) => (claims.length > 0 && source.claims?.claimants(this.snapshot, claims)) || []);
    }
    outreach(claims) {
        return [...this.present].flatMap((integration) => {
            const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.groups, integration, () => new Map());
            return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(claims.map((claim) => integration.source.claims?.outreach?.(this.snapshot, claim)))
                .filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)
                .map((keys) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(groups, keys, () => keys.map((key) => ({ integration, key }))));
        });
    }
    render(id) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.rendered, (0,_integration_js__WEBPACK_IMPORTED_MODULE_6__/* .labelOf */ .Wy)(id), () => this.renderAfresh(id));
    }
    async survey(ids, use) {
        const results = new Map();
        const useOne = async (id) => {
            const { shard } = await this.renderAfresh(id);
            if ((0,_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .isActive */ .$m)(shard))
                results.set(id, await use(shard, id));
            (0,_git_text_js__WEBPACK_IMPORTED_MODULE_2__.limitParsed)();
        };
        await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .inBatches */ .oq)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedBy */ .VW)(ids, ({ key }) => key), useOne, ids.length > _process_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGE_BATCH */ .PQ ? _process_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .SMALL_BATCH */ .xb : _process_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGE_BATCH */ .PQ);
        return ids.map((id) => results.get(id)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9);
    }
    async check(edit) {
        const all = await Promise.all(this.checks.map((files) => files.check(this.snapshot, edit)));
        return {
            errors: all.flatMap(({ errors }) => errors),
            warnings: all.flatMap(({ warnings }) => warnings),
            unread: all.flatMap(({ unread = [] }) => unread),
        };
    }
    async unreadFields(edit) {
        return (await Promise.all(this.checks.map(async (files) => files.unreadFields?.(edit) ?? []))).flat();
    }
    async lint(reported, changed) {
        return (await Promise.all(this.checks.map(async (files) => files.lint?.(this.snapshot, reported, changed) ?? []))).flat();
    }
    async audit(since) {
        const all = await Promise.all([...this.present].map(async (integration) => integration.source.audit?.(this.snapshot, since?.base.present.has(integration) ? since.edit : undefined)));
        const found = all.filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9);
        return { errors: found.flatMap(({ errors }) => errors), warnings: found.flatMap(({ warnings }) => warnings) };
    }
    loadErrors = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => (await this.check()).errors);
    programs = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)((await Promise.all(this.checks.map(async (files) => files.programs?.(this.snapshot) ?? []))).flat()));
    async renderAfresh({ integration, key }) {
        const reader = new _git_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .Reader */ .m(this.snapshot);
        if (!this.present.has(integration))
            return { shard: undefined, reader };
        const shard = await integration.source.shard(reader, key).catch((error) => {
            const errors = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error);
            return { source: errors[0]?.file ?? "", errors };
        });
        return { shard, reader };
    }
}
async function collect(integrations, keysOf) {
    const ids = [...integrations].map(async (integration) => (await keysOf(integration)).map((key) => ({ integration, key })));
    return (0,_integration_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctIds */ .XZ)((await Promise.all(ids)).flat());
}


/***/ }),

/***/ 80304:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: function() { return /* binding */ mayEnforce; },
/* harmony export */   R3: function() { return /* binding */ notesOnOptIn; },
/* harmony export */   VV: function() { return /* binding */ modeOf; },
/* harmony export */   YP: function() { return /* binding */ idlePatterns; },
/* harmony export */   ZL: function() { return /* binding */ stagesOf; },
/* harmony export */   ap: function() { return /* binding */ stageNamed; },
/* harmony export */   bi: function() { return /* binding */ writerOf; },
/* harmony export */   gV: function() { return /* binding */ stageOf; },
/* harmony export */   x3: function() { return /* binding */ haveSameWriters; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23063);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56931);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35428);







const DEFAULT = { name: _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_STAGE */ .ll, manual: false };
function stagesOf({ stages }) {
    return [DEFAULT, ...stages];
}
function stageNamed(settings, name) {
    const names = stagesOf(settings).map((stage) => stage.name);
    const stage = stagesOf(settings)[names.indexOf(name)];
    if (stage)
        return stage;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`shardgate.yml has no stage ${name}.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(name, names)} There are: ${names.join(", ")}.`);
}
function stageOf({ stages }, id) {
    const stage = stages.find(({ integrations, shards }) => (integrations?.includes(id.integration.name) ?? true) && shards.some((pattern) => (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(pattern, id)));
    return stage ?? DEFAULT;
}
function chosenMode({ modes }, id) {
    const { name, isOptIn } = id.integration;
    const fits = ({ integration = name, shard = "*" }) => integration === name && (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(shard, id);
    const mode = modes.find(fits)?.mode ?? "enforce";
    return isOptIn && mode === "enforce" ? modes.find((rule) => rule.integration === name && fits(rule))?.mode : mode;
}
function modeOf(settings, id) {
    return chosenMode(settings, id) ?? "observe";
}
function notesOnOptIn(settings, ids) {
    const waiting = ids.filter((id) => chosenMode(settings, id) === undefined);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)(waiting.map(({ integration }) => integration.name)).map((name) => `${name} only observes. To enforce it, add \`{ integration: ${name}, mode: enforce }\` to modes in ${_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .t}.`);
}
function mayEnforce({ modes }, { name, isOptIn }) {
    if (isOptIn && !modes.some(({ integration, mode }) => integration === name && mode === "enforce"))
        return false;
    const decisive = modes.find(({ integration = name, shard = "*", mode }) => integration === name && (shard === "*" || mode === "enforce"));
    return (decisive?.mode ?? "enforce") === "enforce";
}
function writerOf(settings, id) {
    return modeOf(settings, id) === "enforce" ? stageOf(settings, id).name : undefined;
}
function haveSameWriters(a, b) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)([a.modes, a.stages], [b.modes, b.stages]);
}
function idlePatterns({ modes, stages }, ids) {
    return [...modes.flatMap(({ shard }) => shard ?? []), ...stages.flatMap(({ shards }) => shards)]
        .filter((pattern) => !ids.some((id) => (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(pattern, id)))
        .map((pattern) => ({
        file: _settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .t,
        message: `The pattern ${pattern} matches no shard. Check its spelling.`,
    }));
}


/***/ }),

/***/ 20914:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: function() { return /* binding */ isActive; },
/* harmony export */   EP: function() { return /* binding */ hashOfShard; },
/* harmony export */   L$: function() { return /* binding */ resolved; },
/* harmony export */   xA: function() { return /* binding */ haveEqualHashes; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);


function isActive(shard) {
    return shard !== undefined && shard.disabled === undefined;
}
function hashed(shard) {
    return isActive(shard)
        ? [
            shard.desired,
            shard.errors.map(({ message }) => message),
            ...(shard.unrendered === undefined ? [] : [shard.unrendered]),
        ]
        : undefined;
}
function hashOfShard(shard) {
    return isActive(shard) ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(hashed(shard)) : undefined;
}
function haveEqualHashes(a, b) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(hashed(a), hashed(b));
}
async function resolved(shard, resolving) {
    if (shard.resolve === undefined || shard.errors.length > 0)
        return shard;
    const result = await shard.resolve(resolving).catch((error) => ({ errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error) }));
    return "source" in result && result.errors.length === 0 ? result : { ...shard, errors: result.errors };
}


/***/ }),

/***/ 60597:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bundle: function() { return /* binding */ Bundle; },
  addressOf: function() { return /* binding */ addressOf; },
  perBundle: function() { return /* binding */ perBundle; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(69142);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/git/blobs.ts
var git_blobs = __webpack_require__(86176);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/corpus.ts



const NOT_ASCII = /[\x80-\xff]/g;
const UNSEARCHED = new git_blobs/* Blob */.YQ(Buffer.from("\\"));
const LONGEST_GAP = `\n${git_blobs/* LARGEST_FILE */.K7}\n`.length;
function runsOf(blobs) {
    const runs = [];
    for (const { batch, start, size } of blobs) {
        let run = runs.at(-1);
        if (run?.batch !== batch || start <= run.end || start > run.end + LONGEST_GAP)
            runs.push((run = { batch, start, starts: [], end: start }));
        run.starts.push(start);
        run.end = start + size;
    }
    return runs;
}
class Corpus {
    text;
    starts = [];
    opaque = [];
    constructor(blobs) {
        const runs = runsOf(blobs.map((blob) => (blob.size > git_blobs/* LARGEST_FILE */.K7 ? UNSEARCHED : blob)));
        let length = 0;
        const texts = runs.map(({ batch, starts, start, end }) => {
            for (const at of starts)
                this.starts.push(length + at - start);
            length += end - start + 1;
            if (length > git_blobs/* LONGEST_TEXT */.xG)
                throw new problem/* Failure */.HR("The files under data/ add up to over 500 MB. Move what is no data elsewhere.");
            return (0,git_blobs/* latin1Of */.DX)(batch, start, end);
        });
        this.text = texts.join("\n");
        const isAscii = Buffer.byteLength(this.text) === this.text.length;
        this.opaque = [...this.holding("\\"), ...(isAscii ? [] : this.positions(this.seeker(NOT_ASCII)))];
    }
    holding(word) {
        return [...this.positions((from) => this.text.indexOf(word, from)), ...this.opaque];
    }
    matching(pattern, isWanted) {
        return [...this.positions(this.seeker(pattern, isWanted)), ...this.opaque];
    }
    seeker(pattern, isWanted) {
        return (from) => {
            pattern.lastIndex = from;
            for (let match; (match = pattern.exec(this.text));)
                if (isWanted?.(match[0]) ?? true)
                    return match.index;
            return -1;
        };
    }
    positions(seek) {
        const found = [];
        for (let next = 0, start; (start = this.starts[next]) !== undefined;) {
            const at = seek(start);
            if (at === -1)
                break;
            next = (0,collections/* partitionPoint */.jz)(this.starts, (one) => one <= at);
            found.push(next - 1);
        }
        return found;
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/outline.ts
var outline = __webpack_require__(989);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/data-index.ts



const MOST_SEARCHES = 3;
function indexBy(sources, keysOf) {
    const index = new Map();
    for (const source of sources) {
        for (const key of keysOf(source))
            if (!index.get(key)?.push(source.file))
                index.set(key, [source.file]);
    }
    return index;
}
class Finder {
    keysOf;
    couldHave;
    known = new Map();
    searches = 0;
    constructor(keysOf, couldHave) {
        this.keysOf = keysOf;
        this.couldHave = couldHave;
    }
    find(keys) {
        const unknown = this.searches > MOST_SEARCHES ? [] : keys.filter((key) => !this.known.has(key));
        if (unknown.length > 0)
            this.learn(unknown);
        return keys.flatMap((key) => this.known.get(key) ?? []);
    }
    learn(keys) {
        const isLast = ++this.searches > MOST_SEARCHES;
        const found = indexBy(this.couldHave(isLast ? undefined : keys), this.keysOf);
        if (isLast)
            this.known = found;
        else
            for (const key of keys)
                this.known.set(key, found.get(key) ?? []);
    }
}
class DataIndex {
    files;
    blobOf;
    corpus;
    edited;
    sources = new Map();
    holders = new Map();
    paths = new Map();
    names = new Map();
    constructor(files, blobOf, corpus, edited = []) {
        this.files = files;
        this.blobOf = blobOf;
        this.corpus = corpus;
        this.edited = edited;
    }
    with(edited, blobOf) {
        if (edited.size === 0)
            return this;
        const positions = this.files.flatMap((file, i) => (edited.has(file) ? i : []));
        return new DataIndex(this.files, blobOf, this.corpus, [...this.edited, ...positions]);
    }
    source(file) {
        const known = this.sources.get(file);
        const blob = known ? undefined : this.blobOf(file);
        return blob ? (0,collections/* remember */.kY)(this.sources, file, () => new git_text.TextFile(file, blob)) : known;
    }
    holding(word) {
        return (0,collections/* remember */.kY)(this.holders, word, () => this.filesAt(this.corpus().holding(word)));
    }
    ofSchema(schema) {
        return (0,collections/* remember */.kY)(this.paths, schema, () => this.typed(schema, this.holding(schema)).map(({ file }) => file));
    }
    named(schema, name) {
        const couldHave = ([wanted = " "] = []) => this.typed(schema, /[\s']/.test(wanted) ? this.ofSchema(schema) : this.holding(wanted));
        return (0,collections/* remember */.kY)(this.names, schema, () => new Finder((source) => [(0,outline/* nameOf */.Vb)(source)], couldHave)).find([name]);
    }
    mentioning(keys) {
        return (0,collections/* distinct */.dM)(this.mentions.find(keys));
    }
    mentions = new Finder(outline/* mentionsOf */.jO, (keys) => {
        const wanted = new Set(keys);
        const found = keys && this.corpus().matching((0,outline/* mentionPattern */.Ze)(keys), (mention) => wanted.has(mention));
        return this.sourcesOf(found ? this.filesAt(found) : this.files);
    });
    filesAt(positions) {
        return (0,collections/* distinct */.dM)([...positions, ...this.edited])
            .sort((a, b) => a - b)
            .map((position) => this.files[position] ?? "");
    }
    sourcesOf(files) {
        return files.map((file) => this.source(file)).filter((source) => source !== undefined);
    }
    typed(schema, files) {
        return this.sourcesOf(files).filter((source) => (0,outline/* outlineOf */.W4)(source).schema === schema);
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/layout.ts
var layout = __webpack_require__(24701);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/bundle.ts











function addressOf(file) {
    return file.slice(file.indexOf("/"));
}
function spellingsOf(file) {
    return (0,layout/* isUnderRoot */.n)(file) ? [`/${file}`, addressOf(file)] : [`/${file}`];
}
const opening = new WeakMap();
const opened = new WeakMap();
class Bundle extends snapshot.Snapshot {
    index;
    settingsFile;
    constructor({ blobs, listing, origin }, index, settingsFile) {
        super(blobs, listing, origin);
        this.index = index;
        this.settingsFile = settingsFile;
    }
    static open(snapshot) {
        return (0,collections/* remember */.kY)(opening, snapshot, async () => {
            const { blobs, listing, origin } = snapshot;
            const earlier = origin && (await Bundle.open(origin.snapshot));
            const fresh = [...(origin?.edits ?? listing.ids).keys()].filter(paths/* isDataFile */.vM);
            const settings = file/* SETTINGS_FILES */.E.filter((file) => listing.ids.has(file));
            const idOf = (file) => listing.ids.get(file) ?? "";
            const ids = fresh.map(idOf);
            await blobs.load([...ids, ...settings.map(idOf)]);
            const corpus = (0,collections/* once */.Oo)(() => new Corpus(ids.map((id) => blobs.get(id))));
            const blobOf = (file) => {
                const id = (0,paths/* isDataFile */.vM)(file) ? listing.ids.get(file) : undefined;
                return id === undefined ? undefined : blobs.get(id);
            };
            const index = earlier?.index.with(new Set(fresh), blobOf) ?? new DataIndex(fresh, blobOf, corpus);
            const bundle = new Bundle(snapshot, index, settings.map((file) => new git_text.TextFile(file, blobs.get(idOf(file))))[0]);
            opened.set(snapshot, bundle).set(bundle, bundle);
            return bundle;
        });
    }
    static of(snapshot) {
        const bundle = opened.get(snapshot);
        if (bundle === undefined)
            throw new Error("the snapshot was not opened");
        return bundle;
    }
    get dataFiles() {
        return this.index.files;
    }
    data(file) {
        const source = this.index.source(file);
        if (source === undefined && (0,paths/* isDataFile */.vM)(file))
            this.idOf(file);
        return source;
    }
    readAhead(files) {
        const owners = files.filter((file) => this.mayHold(file, "path")).flatMap((file) => this.index.source(file) ?? []);
        const ids = (0,collections/* distinct */.dM)(owners.flatMap(outline/* mentionsOf */.jO)).map((mention) => this.listing.ids.get(`resources${mention}`));
        return this.blobs.load(ids.filter(collections/* isDefined */.O9));
    }
    async readAll(files) {
        return (await Promise.all(files.map((file) => this.read(file)))).filter(collections/* isDefined */.O9);
    }
    schemaOf(file) {
        const source = this.index.source(file);
        return source && (0,outline/* outlineOf */.W4)(source).schema;
    }
    nameOf(file) {
        const source = this.index.source(file);
        return source && (0,outline/* nameOf */.Vb)(source);
    }
    mayHold(file, ...words) {
        const source = this.index.source(file);
        return source !== undefined && words.some((word) => (0,outline/* mayHold */.BV)(source, word));
    }
    peek(file) {
        const source = this.index.source(file);
        return source && (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(source));
    }
    ofSchema(schema) {
        return this.index.ofSchema(schema);
    }
    search(...words) {
        return (0,collections/* distinct */.dM)(words.flatMap((word) => this.index.holding(word)));
    }
    holding(schema, word) {
        return this.ofSchema(schema).filter((file) => this.mayHold(file, word));
    }
    named(schema, name) {
        return this.index.named(schema, name);
    }
    names(schema) {
        return (0,collections/* distinct */.dM)(this.ofSchema(schema).flatMap((file) => this.nameOf(file) ?? []));
    }
    referrers(files) {
        const keys = new Set(files.length === 0 ? [] : ["/"]);
        for (const address of files.flatMap(spellingsOf)) {
            for (const { index } of address.matchAll(/(?<=.)(?:\/|$)/g))
                keys.add((0,outline/* mentionKey */.oX)(address.slice(0, index)));
        }
        return this.index.mentioning([...keys]);
    }
}
function perBundle(make) {
    const made = new WeakMap();
    return (bundle) => (0,collections/* remember */.kY)(made, bundle, () => make(bundle));
}


/***/ }),

/***/ 989:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: function() { return /* binding */ mayHold; },
/* harmony export */   CR: function() { return /* binding */ usualText; },
/* harmony export */   TV: function() { return /* binding */ mentionsIn; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   W4: function() { return /* binding */ outlineOf; },
/* harmony export */   Ze: function() { return /* binding */ mentionPattern; },
/* harmony export */   jO: function() { return /* binding */ mentionsOf; },
/* harmony export */   oX: function() { return /* binding */ mentionKey; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86176);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79811);




const PATH_START = /\/[\w./-]*[\w.-]|\//g;
const STARTS_WITH_KEY = /^(?:(?:---)? *(?:#.*)?\n)*[\w$]/;
const UNUSUAL = /[\\\r\x80-\xff]|\n[?&!*{[<"']/;
const SCHEMA_KEY = /^\$schema[ \t]*:.*(?:\n+[ \t]+\S)?/gm;
const NAME_KEY = /^name[ \t]*:.*(?:\n+[ \t]+\S)?/gm;
const SIMPLE_VALUE = /^\S+: +(["']?)([a-zA-Z/][\w./-]*)\1(?: +#.*| *)$/;
const MOST_KEYS_IN_A_PATTERN = 40;
function mentionKey(path) {
    return path.match(PATH_START)?.[0] ?? path;
}
function mentionsIn(text) {
    return text.match(PATH_START) ?? [];
}
function topLevel(text, key) {
    const found = text.match(key);
    if (found === null)
        return undefined;
    return (found.length === 1 ? SIMPLE_VALUE.exec(found[0])?.[2] : null) ?? null;
}
function pathsIn(value) {
    if (typeof value === "string")
        return value.startsWith("/") ? [mentionKey(value.normalize())] : [];
    return (Array.isArray(value) ? value : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value) ? Object.values(value) : []).flatMap(pathsIn);
}
function parsed(source) {
    return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .firstDocument */ .cX)(source.yaml)) ?? null;
}
function draw(source) {
    const { blob } = source;
    const text = blob.size > _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGEST_FILE */ .K7 ? "" : blob.latin1;
    const schema = STARTS_WITH_KEY.test(text) && !UNUSUAL.test(text) ? topLevel(text, SCHEMA_KEY) : null;
    if (schema === null)
        return { schema: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(parsed(source), "$schema"), isUsual: false };
    blob.text ??= text;
    return { schema, isUsual: true };
}
function outlineOf(source) {
    return (source.blob.outline ??= draw(source));
}
function usualText(source) {
    return outlineOf(source).isUsual ? source.text : undefined;
}
function mentionsOf(source) {
    const text = usualText(source);
    return text === undefined ? pathsIn(parsed(source)) : mentionsIn(text);
}
function mentionPattern(keys) {
    if (keys.length > MOST_KEYS_IN_A_PATTERN)
        return new RegExp(PATH_START);
    return new RegExp(`/(?:${keys.map((key) => key.slice(1).replaceAll(".", "\\.")).join("|")})(?!/*[\\w.-])`, "g");
}
function nameOf(source) {
    const text = usualText(source);
    const name = text === undefined ? null : topLevel(text, NAME_KEY);
    return name === null ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(parsed(source), "name") : name;
}
function mayHold(source, word) {
    return usualText(source)?.includes(word) ?? true;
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

/***/ 69142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Snapshot: function() { return /* binding */ Snapshot; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28565);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48442);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32320);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9233);






class Snapshot {
    blobs;
    listing;
    origin;
    constructor(blobs, listing, origin) {
        this.blobs = blobs;
        this.listing = listing;
        this.origin = origin;
    }
    edited(edits) {
        if (this.listing.hasLinks)
            return undefined;
        const own = this.listing.ids;
        const ids = {
            get: (file) => edits.get(file) ?? own.get(file),
            has: (file) => own.has(file),
            keys: () => own.keys(),
        };
        return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
    }
    withFilesOf(other, files) {
        const ids = new Map();
        for (const file of [...this.files, ...files]) {
            const id = (files.includes(file) ? other : this).listing.ids.get(file);
            if (id !== undefined)
                ids.set(file, id);
        }
        return new Snapshot(this.blobs, { ...this.listing, ids });
    }
    get files() {
        return this.listing.ids.keys();
    }
    refusals(path) {
        return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
    }
    allRefusals() {
        return [...this.listing.refused].map(([file, message]) => ({ file, message }));
    }
    differences(other) {
        const edits = [this.editsSince(other), other.editsSince(this)].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
        return edits
            ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
            : (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing);
    }
    hasSameRefusals(other) {
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing, ["refused"]).length === 0;
    }
    async read(file) {
        const id = this.idOf(file);
        if (id === undefined)
            return undefined;
        await this.blobs.load([id]);
        await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .ownTurn */ .A)();
        return new _text_js__WEBPACK_IMPORTED_MODULE_3__.TextFile(file, this.blobs.get(id));
    }
    below(folder) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsBelow */ .Yl)(this.sortedFiles(), folder);
    }
    idOf(file) {
        const id = this.listing.ids.get(file);
        const refusals = id === undefined ? this.refusals(file) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return id;
    }
    editsSince({ listing }) {
        return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
    }
    sortedFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => [...this.files].sort());
}


/***/ }),

/***/ 72301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: function() { return /* binding */ LARGE_BATCH; },
/* harmony export */   oq: function() { return /* binding */ inBatches; },
/* harmony export */   xb: function() { return /* binding */ SMALL_BATCH; }
/* harmony export */ });
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28565);

const LARGE_BATCH = 1000;
const SMALL_BATCH = 64;
async function inBatches(items, work, size = LARGE_BATCH) {
    const results = [];
    for (let at = 0; at < items.length; at += size) {
        results.push(...(await Promise.all(items.slice(at, at + size).map((item) => (0,_turns_js__WEBPACK_IMPORTED_MODULE_0__/* .ownTurn */ .A)().then(() => work(item))))));
    }
    return results;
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