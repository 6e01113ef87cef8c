"use strict";
exports.id = 4480;
exports.ids = [4480,2301];
exports.modules = {

/***/ 87417:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: function() { return /* binding */ partOf; },
/* harmony export */   KV: function() { return /* binding */ filterOf; },
/* harmony export */   qr: function() { return /* binding */ staticShare; },
/* harmony export */   s4: function() { return /* binding */ isFiltered; }
/* harmony export */ });
/* harmony import */ var _engine_integration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35428);
/* harmony import */ var _engine_select_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88181);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9115);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27485);




function partOf({ flags: { part } }) {
    const parsed = part === undefined ? undefined : (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePart */ .x2)(part);
    if (part === undefined || parsed)
        return parsed;
    throw new _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--part takes one of the parts that `affected --parts` or `ci --parts` gave.");
}
function staticShare({ env }) {
    const [count, index] = [Number(env.SHARDS || 1), Number(env.SHARD_ID || 0)];
    if (!Number.isInteger(count) || !Number.isInteger(index) || index < 0 || index >= count)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("SHARDS must be a whole number above 0, and SHARD_ID one from 0 up to SHARDS minus 1.");
    return count === 1 ? undefined : { count, index };
}
function isFiltered({ flags }) {
    return _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .FILTERS */ .SC.some((name) => flags[name]);
}
function checkFlags({ flags, formats }) {
    const integrations = formats.flatMap((format) => format.integrations);
    const stray = flags.integration?.find((name) => !integrations.includes(name));
    if (stray !== undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`There is no integration ${stray}.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(stray, integrations)}`);
    if (flags.internal && flags.external)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("Give --internal or --external, not both.");
}
async function filterOf(session, ...trees) {
    const { flags } = session;
    const [part, share] = [partOf(session), staticShare(session)];
    const chosen = _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSIONS */ .Yf.filter(({ name }) => flags[name]);
    const wantsInternal = flags.internal ?? (flags.external && false);
    const isNamed = _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSIONS */ .Yf.some(({ name, exclusion }) => flags[name] ?? (exclusion && flags[exclusion]));
    const needsFiles = isNamed || wantsInternal !== undefined;
    const isInternal = needsFiles ? await (await Promise.all(/* import() */[__webpack_require__.e(6540), __webpack_require__.e(7352)]).then(__webpack_require__.bind(__webpack_require__, 52295))).lookUpNames(session, trees) : undefined;
    checkFlags(session);
    const allows = (id) => {
        const at = (0,_engine_integration_js__WEBPACK_IMPORTED_MODULE_3__/* .coordinatesOf */ .zl)(id);
        const applicable = chosen.filter(({ name }) => at[name] !== undefined);
        const unmarked = id.integration.isPassive ? false : undefined;
        return ((flags.integration?.includes(id.integration.name) ?? true) &&
            (flags.shard?.some((pattern) => (0,_engine_integration_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesShard */ .ut)(pattern, id)) ?? true) &&
            (chosen.length === 0 || applicable.length > 0) &&
            applicable.every(({ name }) => flags[name]?.includes(at[name] ?? "")) &&
            !_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSIONS */ .Yf.some(({ name, exclusion }) => exclusion && flags[exclusion]?.includes(at[name] ?? "")) &&
            (wantsInternal === undefined ||
                at.cluster === undefined ||
                (isInternal?.(at.cluster) ?? unmarked) === wantsInternal));
    };
    const isShare = (id) => (part === undefined || (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .isInPart */ .Ho)(part, id)) &&
        (share === undefined || (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .staticShareOf */ .Ts)(id, share.count) === share.index);
    return { allows, isShare };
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

/***/ 60414:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: function() { return /* binding */ changeOf; },
/* harmony export */   EH: function() { return /* binding */ suspension; },
/* harmony export */   Uf: function() { return /* binding */ Comparison; },
/* harmony export */   X$: function() { return /* binding */ targeted; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76073);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72301);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20914);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7349);






async function targeted(shard) {
    return { ...shard, target: await shard.integration.target() };
}
function suspension(cause) {
    return {
        message: `Nothing is deleted while ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause) || "a file"} has an error: it may be where these things belong. Mend it first.`,
    };
}
function changeOf(before, after) {
    return after === undefined ? "removed" : before === undefined ? "added" : "changed";
}
class Comparison {
    base;
    head;
    changed;
    edit;
    static async of(stateAt, base, head) {
        const [after, before] = await Promise.all([stateAt(head), base === undefined ? undefined : stateAt(base)]);
        return new Comparison(before, after);
    }
    constructor(base, head) {
        this.base = base;
        this.head = head;
        this.changed = new Set(base?.snapshot.differences(head.snapshot));
        this.edit = base && { base: base.snapshot, head: head.snapshot, changed: [...this.changed] };
    }
    async difference(isWanted) {
        const { base, head, edit } = this;
        const candidates = await (base && edit ? head.candidates(edit, base) : head.ids());
        const all = await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(candidates.filter(isWanted), (id) => this.transition(id), _process_batches_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALL_BATCH */ .xb);
        const affected = all.filter(({ change }) => change !== "unchanged");
        const { errors, warnings, unread } = await head.check(edit);
        return {
            affected,
            unchanged: all.filter(({ change, after }) => change === "unchanged" && (0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(after)),
            unread,
            unreadFields: edit ? await head.unreadFields(edit) : [],
            errors: head.isUnreadable && (base?.isUnreadable ?? true) ? [...errors, _desired_state_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING_TO_READ */ .j] : errors,
            warnings: [...warnings, ...affected.flatMap(({ after }) => after?.warnings ?? [])].filter(({ file = "" }) => !base || this.changed.has(file)),
        };
    }
    audit() {
        const { base, head, edit } = this;
        return head.audit(base && edit && { base, edit });
    }
    async isMending() {
        const { base, head, changed } = this;
        const before = await base?.check({ base: head.snapshot, head: base.snapshot, changed: [...changed] });
        return before !== undefined && before.errors.length > 0;
    }
    async transition(id, lastSource) {
        const [was, is] = await Promise.all([this.base?.render(id), this.inHead(id)]);
        const because = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)([was, is].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9).flatMap(({ reader }) => reader.readAmong(this.changed))).sort();
        const before = was?.shard;
        const source = (0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(before) ? before.source : lastSource;
        const after = is.shard ?? (source === undefined ? undefined : await this.unlessRemoved(id, source));
        const differs = ((0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(before) || (0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(is.shard)) && (!was || !(0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .haveEqualHashes */ .xA)(before, is.shard));
        const change = differs ? changeOf(before, after) : "unchanged";
        return { ...id, before, after: after ?? (await this.ifOutliving(id, before)), change, because };
    }
    async inHead(id) {
        const { base, head, edit } = this;
        const { source } = id.integration;
        const mayRemove = source.removes && edit && [base, head].every((state) => state?.present.has(id.integration));
        const isRemoved = mayRemove && (await source.removes?.(edit, id.key));
        return isRemoved ? { shard: undefined, reader: new _git_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .Reader */ .m(head.snapshot) } : head.render(id);
    }
    async ifOutliving({ integration }, before) {
        if (!(0,_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(before) || before.desired === undefined || this.edit === undefined)
            return undefined;
        const disabled = await integration.source.outlives?.(this.edit, before.desired);
        return disabled === undefined ? undefined : { source: before.source, errors: [], disabled };
    }
    async unlessRemoved({ integration, key }, source) {
        const { head } = this;
        const errors = (await integration.source.files?.checkAbsence?.(head.snapshot, source, key)) ?? [];
        if (errors.length > 0)
            return { source, errors };
        const [other] = await head.loadErrors();
        return other && { source, errors: [suspension(other)] };
    }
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

/***/ 88181:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: function() { return /* binding */ isInPart; },
/* harmony export */   Ts: function() { return /* binding */ staticShareOf; },
/* harmony export */   l1: function() { return /* binding */ formatPart; },
/* harmony export */   lD: function() { return /* binding */ split; },
/* harmony export */   wP: function() { return /* binding */ isWhole; },
/* harmony export */   x2: function() { return /* binding */ parsePart; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35428);



const MOST_PARTS = 256;
const [FIRST, LAST] = ["0", "g"];
const SPELLING = /^(\d+)\/(\d+):([0-9a-f]+)-([0-9a-g]+)$/;
const md5 = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("md5").update(text).digest("hex");
const positions = new Map();
function positionOf(id) {
    const { cluster, account } = (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .coordinatesOf */ .zl)(id);
    const group = cluster ?? account ?? id.integration.name;
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(positions, group, () => md5(group).slice(0, 8));
}
function isInPart({ from, below }, id) {
    const position = positionOf(id);
    return from <= position && position < below;
}
function formatPart({ number, count, from, below }) {
    return `${number}/${count}:${from}-${below}`;
}
function parsePart(text) {
    const [, number, count, from, below] = SPELLING.exec(text) ?? [];
    return from && below ? { number: Number(number), count: Number(count), from, below } : undefined;
}
function isWhole(parts) {
    return parts.at(-1)?.below === LAST && parts.every(({ from }, i) => from === (parts[i - 1]?.below ?? FIRST));
}
function split(ids, most) {
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ids, positionOf), ([position]) => position);
    const startsWith = (capacity) => {
        let room = 0;
        return groups.flatMap(([position, { length }]) => {
            const isFirst = length > room;
            room = (isFirst ? capacity : room) - length;
            return isFirst ? [position] : [];
        });
    };
    let [low, high] = [Math.max(0, ...groups.map(([, { length }]) => length)), ids.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (startsWith(middle).length <= Math.min(most, MOST_PARTS))
            high = middle;
        else
            low = middle + 1;
    }
    const starts = [FIRST, ...startsWith(low).slice(1)];
    return starts.map((from, i) => ({ number: i + 1, count: starts.length, from, below: starts[i + 1] ?? LAST }));
}
function staticShareOf(id, count) {
    const { cluster, namespace } = (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .coordinatesOf */ .zl)(id);
    return Number(BigInt(`0x${md5(cluster === undefined ? id.key : `${cluster}/${namespace}`)}`) % BigInt(count));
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