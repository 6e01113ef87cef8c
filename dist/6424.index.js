export const id = 6424;
export const ids = [6424];
export const modules = {

/***/ 26424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status),
/* harmony export */   unlock: () => (/* binding */ unlock)
/* harmony export */ });
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73596);
/* harmony import */ var _engine_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27433);
/* harmony import */ var _engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _engine_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7542);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49359);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46472);






function stateOf(dirty, stage, isRunning) {
    if (dirty === undefined)
        return stage.manual ? "awaiting approval" : "behind";
    const applying = isRunning ? "applying" : "interrupted";
    return { pending: "behind", applying, failed: "failed", blocked: "held" }[dirty.status];
}
function describe({ stages, shards, leases }) {
    return [
        stages.size === 0
            ? "The ledger is empty: nothing has been applied yet."
            : `The ledger knows ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(shards.size, "shard")}.`,
        ...[...stages].map(([name, { commit }]) => `Stage ${name} has seen ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(commit)}.`),
        ...leases.map(({ holder, expires }) => `Leased by ${holder}, for ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(expires - Date.now())} more unless renewed.`),
    ];
}
async function status(session) {
    const { flags, repository } = session;
    const [context, head] = await Promise.all([session.context(), repository.history.resolve(flags.head ?? "HEAD")]);
    const settings = await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(repository, head);
    await context.configure(settings);
    const [policy, state] = [new _engine_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .Policy */ .P(settings), await (await context.ledger(settings)).read()];
    const behindIn = async (stage) => {
        const { enforced } = await (0,_engine_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBacklog */ .h)(context, state, { stage: stage.name, policy, head });
        return enforced.map((visit) => {
            const { dirty, applied } = state.shards.get((0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit)) ?? {};
            const names = { integration: visit.integration.name, shard: visit.key, stage: stage.name };
            return { ...names, state: stateOf(dirty, stage, state.leases.length > 0), applied };
        });
    };
    const stages = flags.stage === undefined ? policy.stages : [policy.stage(flags.stage)];
    const shards = (await Promise.all(stages.map(behindIn))).flat();
    const leases = state.leases.map(({ holder, expires }) => ({ holder, expires: new Date(expires).toISOString() }));
    const lines = shards.map(({ integration, shard, state }) => `${integration} ${shard}: ${state}`);
    session.print(flags.json
        ? (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s$)({ ok: true, head, stages: Object.fromEntries(state.stages), leases, shards })
        : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)([...describe(state), ...(lines.length > 0 ? lines : ["Nothing is behind, failed or held."])]));
    return 0;
}
async function unlock(session) {
    const settings = await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(session.repository, await session.head());
    const ledger = await (await session.context()).ledger(settings);
    const ended = (await ledger.unlock()).map(({ holder }) => holder);
    const lines = ended.map((holder) => `Ended the lease of ${holder}. If it is still running, it stops at its next renewal.`);
    session.print(session.flags.json ? (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s$)({ ok: true, ended }) : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(lines.length > 0 ? lines : ["No lease was held."]));
    return 0;
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ currentBacklog),
/* harmony export */   x: () => (/* binding */ backlogOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49359);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22652);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7542);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73372);
/* harmony import */ var _visits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19252);








async function sinceLastWhole(context, { head }, { shards }, visits) {
    const recordOf = (id) => shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id));
    const earlier = new Map();
    const dirty = visits.filter((visit) => recordOf(visit)?.dirty);
    for (const [since, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(dirty, (visit) => recordOf(visit)?.dirty?.since)) {
        const commit = since && (await context.repository.history.find(since));
        const comparison = new _selection_js__WEBPACK_IMPORTED_MODULE_5__/* .Comparison */ .U(commit ? await (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .desiredState */ .I)(context, commit) : undefined, head);
        for (const visit of await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(group, (id) => comparison.visit(id, recordOf(id)?.source)))
            earlier.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(visit), visit);
    }
    return visits.map((visit) => earlier.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(visit)) ?? visit);
}
async function backlogOf(context, ledger, request) {
    const { stage, policy, base } = request;
    const isInStage = (id) => policy.modeOf(id) !== "ignore" && policy.stageOf(id).name === stage;
    const [comparison, earlier] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(context, base, request.head),
        base === undefined ? undefined : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, base).catch(() => undefined),
    ]);
    const selection = await comparison.select(isInStage);
    const { head } = comparison;
    const everything = () => [...head.ids(), ...head.idsOf(ledger.shards.keys())];
    const isAll = request.all === true || !earlier || ledger.stages.get(stage)?.renderer !== context.renderer;
    const dirty = head.idsOf([...ledger.shards].flatMap(([label, record]) => ((record.dirty ?? record.deferred) ? label : [])));
    const questions = isAll ? [] : ["due", "moved"];
    const due = await Promise.all(questions.map((question) => (0,_due_js__WEBPACK_IMPORTED_MODULE_3__/* .shardsThatAre */ .$)(question, { head, ledger, policy }, isInStage)));
    const more = isAll ? everything() : [...policy.handedOver(new _policy_js__WEBPACK_IMPORTED_MODULE_4__/* .Policy */ .P(earlier), everything), ...dirty, ...due.flat()];
    const wanted = more.filter((id) => (request.all ? isInStage(id) : policy.writerOf(id) === stage));
    const visits = await (0,_visits_js__WEBPACK_IMPORTED_MODULE_6__/* .visitsFor */ .S)(comparison, selection, wanted, ledger.shards);
    const inMode = (mode) => visits.filter((visit) => policy.modeOf(visit) === mode);
    const enforced = await sinceLastWhole(context, comparison, ledger, inMode("enforce"));
    return { comparison, selection, enforced, observed: inMode("observe") };
}
async function currentBacklog(context, ledger, request) {
    const { history } = context.repository;
    const newest = ledger.stages.get(request.stage)?.commit;
    const base = newest === undefined ? undefined : await history.find(newest);
    const head = base !== undefined && (await history.isAncestor(request.head, base)) ? base : request.head;
    return { ...(await backlogOf(context, ledger, { ...request, base, head })), base };
}


/***/ }),

/***/ 22652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ shardsThatAre)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function shardsThatAre(question, { head, ledger, policy }, isAmong) {
    const isWanted = (id) => policy.modeOf(id) === "enforce" && isAmong(id);
    const labels = [];
    ledger.shards.forEach(({ memo }, label) => memo === undefined || labels.push(label));
    const remembered = head.idsOf(labels).filter(isWanted);
    const answers = head.integrations
        .filter((one) => policy.mayEnforce(one))
        .map(async (integration) => {
        const own = remembered.filter((id) => id.integration === integration);
        const memos = new Map(own.map((id) => [id.key, ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.memo ?? null]));
        const keys = await integration[question]?.({
            snapshot: head.snapshot,
            memos,
            isWanted: (key) => isWanted({ integration, key }),
        });
        return (keys ?? []).map((key) => ({ integration, key }));
    });
    return (await Promise.all(answers)).flat();
}


/***/ }),

/***/ 7542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Policy),
/* harmony export */   u: () => (/* binding */ matchesShard)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48807);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73596);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49359);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);





const DEFAULT = { name: _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_STAGE */ .ll, manual: false };
function matchesShard(pattern, id) {
    const { cluster, namespace } = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .coordinatesOf */ .zl)(id);
    return (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, id.key) || (cluster !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, `${cluster}/${namespace}`));
}
class Policy {
    settings;
    constructor(settings) {
        this.settings = settings;
    }
    get stages() {
        return [DEFAULT, ...this.settings.stages];
    }
    stage(name) {
        const names = this.stages.map((stage) => stage.name);
        const stage = this.stages[names.indexOf(name)];
        if (stage)
            return stage;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`shardgate.yml has no stage ${name}.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(name, names)} There are: ${names.join(", ")}.`);
    }
    modeOf(id) {
        const rule = this.settings.modes.find(({ integration = id.integration.name, shard = "*" }) => integration === id.integration.name && matchesShard(shard, id));
        return rule?.mode ?? "enforce";
    }
    mayEnforce({ name }) {
        const decisive = this.settings.modes.find(({ integration = name, shard = "*", mode }) => integration === name && (shard === "*" || mode === "enforce"));
        return (decisive?.mode ?? "enforce") === "enforce";
    }
    stageOf(id) {
        const stage = this.settings.stages.find(({ integrations, shards }) => (integrations?.some((name) => name === id.integration.name) ?? true) &&
            shards.some((pattern) => matchesShard(pattern, id)));
        return stage ?? DEFAULT;
    }
    writerOf(id) {
        return this.modeOf(id) === "enforce" ? this.stageOf(id).name : undefined;
    }
    idlePatterns(ids) {
        const { modes, stages } = this.settings;
        return [...modes.flatMap(({ shard }) => shard ?? []), ...stages.flatMap(({ shards }) => shards)]
            .filter((pattern) => !ids.some((id) => matchesShard(pattern, id)))
            .map((pattern) => ({
            file: _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP,
            message: `The pattern ${pattern} matches no shard. Check its spelling.`,
        }));
    }
    equals(other) {
        const spell = ({ settings: { modes, stages } }) => JSON.stringify([modes, stages]);
        return spell(this) === spell(other);
    }
    handedOver(earlier, ids) {
        if (this.equals(earlier))
            return [];
        return ids().filter((id) => this.modeOf(id) === "enforce" && this.writerOf(id) !== earlier.writerOf(id));
    }
}


/***/ }),

/***/ 19252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ visitsFor)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function visitsFor(comparison, { affected }, more, records) {
    const taken = new Set(affected.map(_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy));
    const rest = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctIds */ .XZ)(more).filter((id) => !taken.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id)));
    const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(rest, (id) => comparison.visit(id, records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.source));
    return [...affected, ...visits.filter((visit) => (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isActive */ .$m)(visit.after) || records.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(visit)))];
}


/***/ })

};
