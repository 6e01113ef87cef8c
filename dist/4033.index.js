export const id = 4033;
export const ids = [4033,9654];
export const modules = {

/***/ 4033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55832);
/* harmony import */ var _engine_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86173);
/* harmony import */ var _engine_resolution_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71974);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46472);
/* harmony import */ var _selecting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99654);






async function render(session) {
    const { shard: globs = ["*"], json } = session.flags;
    const [context, head] = await Promise.all([session.context(), session.head()]);
    const state = await (0,_engine_context_js__WEBPACK_IMPORTED_MODULE_2__/* .desiredState */ .Iq)(context, head);
    const ids = state.ids().filter(await (0,_selecting_js__WEBPACK_IMPORTED_MODULE_5__.selector)(session, head));
    const shards = await state.survey(ids, async (declared, id) => {
        const shard = await (0,_engine_resolution_js__WEBPACK_IMPORTED_MODULE_3__/* .resolved */ .L)(declared, { reach: session.flags.fetch ? "network" : "disk", level: "offline" });
        const objects = shard.desired === undefined ? [] : id.integration.show(shard.desired);
        return { integration: id.integration.name, shard: id.key, objects, errors: shard.errors };
    });
    const errors = [...(session.flags.shard && shards.length > 0 ? [] : await state.loadErrors())];
    if (session.flags.shard && shards.length === 0)
        errors.push({ message: `No shard matches ${globs.join(" or ")}. A key looks like cluster/namespace.` });
    const all = (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)([...errors, ...shards.flatMap((shard) => shard.errors)]);
    if (json)
        session.print({ ok: all.length === 0, shards, errors });
    else {
        for (const { integration, shard, objects } of shards) {
            for (const object of objects)
                session.print(`---\n# ${integration} ${shard.replace(/\s/g, " ")}\n${(0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .dumpYaml */ .M7)(object)}\n`);
        }
        for (const line of (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .problemLines */ .pb)("error", all))
            session.log(line);
    }
    return all.length === 0 ? 0 : 1;
}


/***/ }),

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


/***/ }),

/***/ 71974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ resolved),
/* harmony export */   _: () => (/* binding */ resolveVisit)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);


async function resolved(shard, resolving) {
    if (shard.resolve === undefined || shard.errors.length > 0)
        return shard;
    const result = await shard.resolve(resolving).catch((error) => ({ errors: (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error) }));
    return "source" in result && result.errors.length === 0 ? result : { ...shard, errors: result.errors };
}
async function resolveVisit(visit, { level, trusted, records }) {
    const { before, inBase, after } = visit;
    if ([before, inBase?.shard, after].every((shard) => shard?.resolve === undefined))
        return visit;
    const [was, merged, is] = await Promise.all([
        ...[before, inBase?.shard].map(async (shard) => shard && resolved(shard, { reach: "network", level, memo: records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit))?.memo })),
        after && resolved(after, { reach: "network", level, trusted }),
    ]);
    return { ...visit, before: was, inBase: inBase && { shard: merged }, after: is };
}


/***/ })

};
