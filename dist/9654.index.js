"use strict";
exports.id = 9654;
exports.ids = [9654];
exports.modules = {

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