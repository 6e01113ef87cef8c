"use strict";
exports.id = 6005;
exports.ids = [6005];
exports.modules = {

/***/ 56005:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apply: function() { return /* binding */ apply; },
/* harmony export */   drift: function() { return /* binding */ drift; },
/* harmony export */   plan: function() { return /* binding */ plan; }
/* harmony export */ });
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(938);
/* harmony import */ var _engine_select_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80304);
/* harmony import */ var _forge_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20898);
/* harmony import */ var _report_part_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29052);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56931);
/* harmony import */ var _manual_stages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65336);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39086);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89212);








async function conclude(session, outcome) {
    return (await (0,_present_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .E)(session, await outcome)).status;
}
async function baseOf(session, head) {
    const { flags, repository } = session;
    if (flags.stage === undefined || flags.base !== undefined)
        return session.base();
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(session, head);
    if (!(0,_engine_select_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .stageNamed */ .ap)(settings, flags.stage).manual)
        return session.base();
    const ledger = await (await session.context()).openLedger(settings);
    const commit = (await ledger.read()).stages.get(flags.stage)?.commit;
    return commit === undefined ? session.base() : repository.history.resolve(commit);
}
async function plan(session) {
    const [level, { gather }, head] = [(0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkLevel */ .hT)(session), session.flags, await session.head()];
    if (gather !== undefined)
        return conclude(session, (0,_report_part_file_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherParts */ .k)(gather, (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyOutcome */ .we)("plan", head)));
    return conclude(session, (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .runPlan */ .Fo)(session, await baseOf(session, head), head, level));
}
async function drift(session) {
    const [{ gather }, head] = [session.flags, await session.head()];
    if (gather !== undefined)
        return conclude(session, (0,_report_part_file_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherParts */ .k)(gather, (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyOutcome */ .we)("drift", head)));
    return conclude(session, (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .runDrift */ .le)(session, head));
}
async function apply(session) {
    const { gather, stage, head: revision = "HEAD" } = session.flags;
    const head = await session.repository.history.resolve(revision);
    const run = () => gather === undefined ? (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .runApply */ .Of)(session, { head }) : (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .finishParts */ .UJ)(session, gather, { head });
    return conclude(session, stage === undefined ? run() : (0,_manual_stages_js__WEBPACK_IMPORTED_MODULE_5__/* .withConsent */ .z3)(session, (0,_forge_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .detectForge */ .J)(session.env), head, run));
}


/***/ })

};
;