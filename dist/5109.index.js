export const id = 5109;
export const ids = [5109];
export const modules = {

/***/ 35109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affected: () => (/* binding */ affected)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73596);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46472);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27485);




const NOTHING = { affected: [], unchanged: [], unread: [], errors: [], warnings: [] };
async function select(session, base, head) {
    const { repository } = session;
    const merged = await repository.history.mergeResult(base, head);
    if (!(await repository.mayMatter(base, merged)))
        return NOTHING;
    await repository.prepare(merged, base);
    const [{ affectedBy }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(6921), __webpack_require__.e(4611), __webpack_require__.e(5750), __webpack_require__.e(9654)]).then(__webpack_require__.bind(__webpack_require__, 99654)), session.context()]);
    return affectedBy(session, base, merged);
}
async function fanOut({ flags: { format }, env }, parts) {
    if (format === "github")
        return `${JSON.stringify({ part: parts })}\n`;
    if (format !== "gitlab")
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--format must be github or gitlab.");
    return (await __webpack_require__.e(/* import() */ 9159).then(__webpack_require__.bind(__webpack_require__, 99159))).childPipeline(parts, env.CI_PIPELINE_SOURCE ?? "");
}
async function affected(session) {
    const { flags } = session;
    if (flags.format !== undefined && flags.parts === undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--format goes with --parts.");
    const [base, head] = await Promise.all([session.base(), session.head()]);
    const selection = await select(session, base, head);
    const parts = flags.parts === undefined ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(6921), __webpack_require__.e(4611), __webpack_require__.e(5750), __webpack_require__.e(9654)]).then(__webpack_require__.bind(__webpack_require__, 99654))).partsOf(session, selection.affected);
    if (parts && flags.format !== undefined) {
        session.print(await fanOut(session, parts));
        return 0;
    }
    const shards = selection.affected.map(({ integration, key, change, because }) => ({
        integration: integration.name,
        shard: key,
        change,
        because,
    }));
    const errors = (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)([
        ...selection.errors,
        ...selection.affected.flatMap(({ after }) => after?.errors ?? []),
    ]);
    const warnings = (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)(selection.warnings);
    const ok = errors.length === 0;
    const lines = shards.flatMap(({ integration, shard, change, because }) => [
        `${integration} ${shard}: ${change}`,
        ...because.map((file) => `  ${file}`),
    ]);
    session.print(flags.json
        ? { ok, base, head, affected: shards, parts, unread: selection.unread, errors, warnings }
        : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logText */ .kc)([
            ...lines,
            ...(0,_report_log_js__WEBPACK_IMPORTED_MODULE_1__/* .problemLines */ .pb)("warning", warnings),
            ...(0,_report_log_js__WEBPACK_IMPORTED_MODULE_1__/* .problemLines */ .pb)("error", errors),
            `${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(shards.length, "shard")} affected.`,
            ...(parts ? [`Parts: ${parts.join(" ")}`] : []),
        ]));
    return ok ? 0 : 1;
}


/***/ })

};
