"use strict";
exports.id = 5109;
exports.ids = [5109];
exports.modules = {

/***/ 35109:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affected: function() { return /* binding */ affected; }
/* harmony export */ });
/* harmony import */ var _engine_select_early_exit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97601);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27485);





const NOTHING = { affected: [], unchanged: [], unread: [], unreadFields: [], errors: [], warnings: [] };
async function select(session, base, head) {
    const { repository } = session;
    const merged = await repository.history.mergeResult(base, head);
    if (!(await (0,_engine_select_early_exit_js__WEBPACK_IMPORTED_MODULE_0__/* .mayMatter */ .d)(session, base, merged)))
        return NOTHING;
    const snapshots = await Promise.all([merged, base].map((tree) => repository.snapshot(tree)));
    await Promise.all(snapshots.flatMap((snapshot) => session.formats.map(async (format) => format.open?.(snapshot))));
    const [{ affectedBy }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(907), __webpack_require__.e(8788), __webpack_require__.e(7478), __webpack_require__.e(9233), __webpack_require__.e(8651), __webpack_require__.e(4480), __webpack_require__.e(9654)]).then(__webpack_require__.bind(__webpack_require__, 99654)), session.context()]);
    return affectedBy(session, base, merged);
}
async function fanOut({ flags: { format }, env }, parts) {
    if (format === "github")
        return `${JSON.stringify({ part: parts })}\n`;
    if (format !== "gitlab")
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("--format must be github or gitlab.");
    return (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1665)]).then(__webpack_require__.bind(__webpack_require__, 41665))).childPipeline(parts, env.CI_PIPELINE_SOURCE ?? "");
}
async function affected(session) {
    const { flags } = session;
    if (flags.format !== undefined && flags.parts === undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("--format goes with --parts.");
    const [base, head] = await Promise.all([session.base(), session.head()]);
    const difference = await select(session, base, head);
    const parts = flags.parts === undefined ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(907), __webpack_require__.e(8788), __webpack_require__.e(7478), __webpack_require__.e(9233), __webpack_require__.e(8651), __webpack_require__.e(4480), __webpack_require__.e(9654)]).then(__webpack_require__.bind(__webpack_require__, 99654))).partsOf(session, difference.affected);
    if (parts && flags.format !== undefined) {
        session.print(await fanOut(session, parts));
        return 0;
    }
    const shards = difference.affected.map(({ integration, key, change, because }) => ({
        integration: integration.name,
        shard: key,
        change,
        because,
    }));
    const errors = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)([
        ...difference.errors,
        ...difference.affected.flatMap(({ after }) => after?.errors ?? []),
    ]);
    const warnings = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)(difference.warnings);
    const { unread, unreadFields } = difference;
    const ok = errors.length === 0;
    const lines = shards.flatMap(({ integration, shard, change, because }) => [
        `${integration} ${shard}: ${change}`,
        ...because.map((file) => `  ${file}`),
    ]);
    session.print(flags.json
        ? { ok, base, head, affected: shards, parts, unread, unreadFields, errors, warnings }
        : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)([
            ...lines,
            ...(0,_report_log_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadLines */ .Zu)(unreadFields),
            ...(0,_report_log_js__WEBPACK_IMPORTED_MODULE_2__/* .problemLines */ .pb)("warning", warnings),
            ...(0,_report_log_js__WEBPACK_IMPORTED_MODULE_2__/* .problemLines */ .pb)("error", errors),
            `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(shards.length, "shard")} affected.`,
            ...(parts ? [`Parts: ${parts.join(" ")}`] : []),
        ]));
    return ok ? 0 : 1;
}


/***/ }),

/***/ 97601:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ mayMatter; }
/* harmony export */ });
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23063);

function mayMatter({ repository, formats }, base, head) {
    return repository.someChange(base, head, (changed, files) => changed.some((file) => _settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_FILES */ .E.includes(file)) || formats.some((format) => format.mayRead(changed, files)));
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