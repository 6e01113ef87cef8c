"use strict";
exports.id = 1911;
exports.ids = [1911,9654];
exports.modules = {

/***/ 4033:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: function() { return /* binding */ render; }
/* harmony export */ });
/* harmony import */ var _engine_select_desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7349);
/* harmony import */ var _engine_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20914);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56931);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79811);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99654);







async function chartSettings(session, { settings: { charts } }) {
    if (charts.logins.length === 0 || session.flags["trust-head"])
        return charts;
    const base = await session
        .base()
        .then((commit) => (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(session, commit))
        .catch(_settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultSettings */ .L6);
    return { ...charts, logins: base.charts.logins };
}
async function render(session) {
    const { shard: globs, json } = session.flags;
    const run = await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_6__.readingRun)(session, await session.head());
    if (session.flags.fetch)
        (await session.context()).remotes.charts = await chartSettings(session, run);
    const [state, ids] = [await run.stateAt(run.head), await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_6__.takenShards)(run)];
    const reach = session.flags.fetch ? "network" : "disk";
    const show = async (declared, { integration, key }) => {
        const { desired, errors, unrendered, nested = [] } = await (0,_engine_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .resolved */ .L$)(declared, { reach, level: "offline" });
        const objects = desired === undefined || unrendered !== undefined ? [] : (await integration.target()).show(desired);
        const below = await Promise.all([...nested].map(([key, shard]) => show(shard, { integration, key })));
        return [{ integration: integration.name, shard: key, objects, unchecked: unrendered, errors }, ...below.flat()];
    };
    const shards = (await state.survey(ids, show)).flat();
    const errors = [...(globs && shards.length > 0 ? [] : await state.loadErrors())];
    if (state.isUnreadable)
        errors.push(_engine_select_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING_TO_READ */ .j);
    else if (globs && shards.length === 0)
        errors.push({ message: `No shard matches ${globs.join(" or ")}. A key looks like cluster/namespace.` });
    const all = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctProblems */ .Jk)([...errors, ...shards.flatMap((shard) => shard.errors)]);
    if (json)
        session.print({ ok: all.length === 0, shards, errors });
    else {
        for (const { integration, shard, objects, unchecked } of shards) {
            if (unchecked !== undefined)
                session.log(`warning: ${integration} ${shard} is not rendered: ${unchecked}`);
            for (const object of objects)
                session.print(`---\n# ${integration} ${shard.replace(/\s/g, " ")}\n${(0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .dumpYaml */ .M7)(object)}\n`);
        }
        for (const line of (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .problemLines */ .pb)("error", all))
            session.log(line);
    }
    return all.length === 0 ? 0 : 1;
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