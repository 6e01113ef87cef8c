"use strict";
exports.id = 6424;
exports.ids = [6424,9654];
exports.modules = {

/***/ 26424:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: function() { return /* binding */ status; },
/* harmony export */   unlock: function() { return /* binding */ unlock; }
/* harmony export */ });
/* harmony import */ var _engine_installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10884);
/* harmony import */ var _engine_integration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35428);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62515);
/* harmony import */ var _engine_select_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22071);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56931);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9115);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99654);








function stateOf(dirty, stage, isRunning) {
    if (dirty === undefined)
        return stage.manual ? "awaiting approval" : "behind";
    const applying = isRunning ? "applying" : "interrupted";
    return { pending: "behind", applying, failed: "failed", blocked: "held" }[dirty.status];
}
function describe(state) {
    const { stages, shards, leases } = state;
    return [
        stages.size === 0
            ? "The ledger is empty: nothing has been applied yet."
            : `The ledger knows ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(shards.size, "shard")}.`,
        ...[...stages].map(([name, { commit }]) => `Stage ${name} has seen ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu)(commit)}.`),
        ...(0,_engine_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .storedInstallation */ .C)(state).map((id) => `Its objects are marked with the installation ${id}.`),
        ...leases.map(({ holder, expires }) => `Leased by ${holder}, for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(expires - Date.now())} more unless renewed.`),
    ];
}
async function status(session) {
    const { flags, repository } = session;
    const head = await repository.history.resolve(flags.head ?? "HEAD");
    const run = await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_5__.connectedRun)(session, { head, stage: flags.stage });
    const state = await (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_1__/* .readLedger */ .SC)(run);
    const behindIn = async (stage) => {
        const { shards } = await (0,_engine_select_select_js__WEBPACK_IMPORTED_MODULE_2__/* .selectWaiting */ ._Y)(run, stage.name, state);
        return shards
            .filter((id) => run.modeOf(id) === "enforce")
            .map((id) => {
            const { dirty, applied } = state.shards.get((0,_engine_integration_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(id)) ?? {};
            const names = { integration: id.integration.name, shard: id.key, stage: stage.name };
            return { ...names, state: stateOf(dirty, stage, state.leases.length > 0), applied };
        });
    };
    const shards = (await Promise.all((0,_engine_run_js__WEBPACK_IMPORTED_MODULE_1__/* .stagesIn */ .Fi)(run).map(behindIn))).flat();
    const leases = state.leases.map(({ holder, expires }) => ({ holder, expires: new Date(expires).toISOString() }));
    const lines = shards.map(({ integration, shard, state }) => `${integration} ${shard}: ${state}`);
    session.print(flags.json
        ? { ok: true, head, stages: Object.fromEntries(state.stages), leases, shards }
        : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)([...describe(state), ...(lines.length > 0 ? lines : ["Nothing is behind, failed or held."])]));
    return 0;
}
async function unlock(session) {
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(session, await session.head());
    const ledger = await (await session.context()).openLedger(settings);
    const ended = (await ledger.unlock()).map(({ holder }) => holder);
    const lines = ended.map((holder) => `Ended the lease of ${holder}. If it is still running, it stops at its next renewal.`);
    session.print(session.flags.json ? { ok: true, ended } : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)(lines.length > 0 ? lines : ["No lease was held."]));
    return 0;
}


/***/ }),

/***/ 99654:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedBy: function() { return /* binding */ affectedBy; },
/* harmony export */   connectedRun: function() { return /* binding */ connectedRun; },
/* harmony export */   partsOf: function() { return /* binding */ partsOf; },
/* harmony export */   readingRun: function() { return /* binding */ readingRun; },
/* harmony export */   takenShards: function() { return /* binding */ takenShards; }
/* harmony export */ });
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62515);
/* harmony import */ var _engine_select_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60414);
/* harmony import */ var _engine_select_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88181);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56931);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87417);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27485);






async function readingRun(session, head, ...older) {
    const [context, filter, settings] = await Promise.all([
        session.context(),
        (0,_filters_js__WEBPACK_IMPORTED_MODULE_4__/* .filterOf */ .KV)(session, head, ...older),
        (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(session, head).catch(_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultSettings */ .L6),
    ]);
    return (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_0__/* .startRun */ .AD)(context, { head, filter, stage: session.flags.stage }, settings);
}
async function connectedRun(session, request) {
    const run = await (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_0__/* .startRun */ .AD)(await session.context(), request);
    await run.connect(run.settings);
    return run;
}
async function affectedBy(session, base, merged) {
    const run = await readingRun(session, merged, base);
    return (await _engine_select_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .Comparison */ .Uf.of(run.stateAt, base, merged)).difference((id) => (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_0__/* .takes */ .ny)(run, id));
}
async function takenShards(run) {
    return (await (await run.stateAt(run.head)).ids()).filter((id) => (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_0__/* .takes */ .ny)(run, id));
}
function partsOf({ flags }, ids) {
    const most = Number(flags.parts);
    if (!Number.isInteger(most) || most < 1)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("--parts must be a whole number above 0.");
    return (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .split */ .lD)(ids, most).map(_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPart */ .l1);
}


/***/ })

};
;