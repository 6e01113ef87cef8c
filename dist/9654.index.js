export const id = 9654;
export const ids = [9654];
export const modules = {

/***/ 99654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedBy: () => (/* binding */ affectedBy),
/* harmony export */   everyShard: () => (/* binding */ everyShard),
/* harmony export */   partsOf: () => (/* binding */ partsOf),
/* harmony export */   selector: () => (/* binding */ selector)
/* harmony export */ });
/* harmony import */ var _engine_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86173);
/* harmony import */ var _engine_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9964);
/* harmony import */ var _engine_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7542);
/* harmony import */ var _engine_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35762);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49359);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87417);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27485);







async function selector(session, head, ...older) {
    const [scope, settings] = await Promise.all([
        (0,_filters_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeOf */ .Od)(session, head, ...older),
        (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(session.repository, head).catch(_repo_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultSettings */ .L6),
    ]);
    const policy = new _engine_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .Policy */ .P(settings);
    const stage = session.flags.stage === undefined ? undefined : policy.stage(session.flags.stage).name;
    return (id) => policy.modeOf(id) !== "ignore" && (0,_engine_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .takes */ .n)(scope, id) && (stage === undefined || policy.stageOf(id).name === stage);
}
async function affectedBy(session, base, merged) {
    const context = await session.context();
    const [comparison, isWanted] = await Promise.all([(0,_engine_context_js__WEBPACK_IMPORTED_MODULE_0__/* .compare */ .UD)(context, base, merged), selector(session, merged, base)]);
    return comparison.select(isWanted);
}
async function everyShard(session, head) {
    const [state, isWanted] = await Promise.all([(0,_engine_context_js__WEBPACK_IMPORTED_MODULE_0__/* .desiredState */ .Iq)(await session.context(), head), selector(session, head)]);
    return state.ids().filter(isWanted);
}
function partsOf({ flags }, ids) {
    const most = Number(flags.parts);
    if (!Number.isInteger(most) || most < 1)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("--parts must be a whole number above 0.");
    return (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(ids, most).map(_engine_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPart */ .l1);
}


/***/ })

};
