export const id = 1864;
export const ids = [1864];
export const modules = {

/***/ 51864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   request: () => (/* binding */ request)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48807);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _engine_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86173);
/* harmony import */ var _engine_desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49359);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46472);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27485);







async function request(session) {
    const { shard: globs = [], json } = session.flags;
    if (globs.length === 0)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("Name the resources with --shard, such as --shard aws/acme/rds/orders.");
    const [context, head] = await Promise.all([session.context(), session.repository.history.resolve("HEAD")]);
    await context.configure(await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)(session.repository, head));
    const state = await (0,_engine_context_js__WEBPACK_IMPORTED_MODULE_1__/* .desiredState */ .I)(context, head);
    const ids = state
        .ids()
        .filter(({ integration, key }) => "request" in integration && globs.some((glob) => (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesGlob */ .k)(glob, key)));
    if (ids.length === 0)
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`No resource matches ${globs.join(" or ")}. \`shardgate render\` lists the shards.`);
    const answers = await (0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(ids, async (id) => {
        try {
            return { id, ok: true, message: (await id.integration.request?.(state.snapshot, id.key)) ?? "" };
        }
        catch (error) {
            return { id, ok: false, message: session.secrets.redact((0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) };
        }
    });
    const ok = answers.every((answer) => answer.ok);
    const shards = answers.map(({ id, ...answer }) => ({ integration: id.integration.name, shard: id.key, ...answer }));
    session.print(json ? (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonText */ .s$)({ ok, shards }) : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(answers.map(({ id, message }) => `${(0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id)}: ${message}`)));
    return ok ? 0 : 1;
}


/***/ })

};
