export const id = 7442;
export const ids = [7442];
export const modules = {

/***/ 51864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   request: () => (/* binding */ request)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _engine_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86173);
/* harmony import */ var _engine_desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);
/* harmony import */ var _engine_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7542);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49359);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27485);







async function request(session) {
    const { shard: globs = [], json } = session.flags;
    if (globs.length === 0)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb("Name the resources with --shard, such as --shard aws/acme/rds/orders.");
    const [context, head] = await Promise.all([session.context(), session.repository.history.resolve("HEAD")]);
    await context.configure(await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(session.repository, head));
    const state = await (0,_engine_context_js__WEBPACK_IMPORTED_MODULE_1__/* .desiredState */ .Iq)(context, head);
    const ids = state.ids().filter((id) => "request" in id.integration && globs.some((glob) => (0,_engine_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesShard */ .u)(glob, id)));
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
    session.print(json ? { ok, shards } : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .kc)(answers.map(({ id, message }) => `${(0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id)}: ${message}`)));
    return ok ? 0 : 1;
}


/***/ }),

/***/ 86173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ desiredState),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   r8: () => (/* binding */ toolchainFor)
/* harmony export */ });
/* harmony import */ var _repo_agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41560);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73372);



async function desiredState({ repository, integrations }, tree) {
    const snapshot = await repository.snapshot(tree);
    await (0,_repo_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAgentContexts */ .Ui)(repository, tree, snapshot);
    return new _desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .DesiredState */ .ix(snapshot, integrations);
}
async function toolchainFor(context, tree) {
    return { renderer: context.renderer, ...(await context.builderVersions(await context.repository.snapshot(tree))) };
}
async function compare(context, base, head) {
    const [after, before] = await Promise.all([
        desiredState(context, head),
        base === undefined || base === head ? undefined : desiredState(context, base),
    ]);
    return new _selection_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .U(base === head ? after : before, after);
}


/***/ }),

/***/ 73372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ suspension),
/* harmony export */   U: () => (/* binding */ Comparison)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50786);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);




function suspension(cause) {
    return {
        message: `Nothing is deleted while ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause) || "a file"} has an error: it may be where these things belong. Mend it first.`,
    };
}
class Comparison {
    base;
    head;
    changed;
    constructor(base, head) {
        this.base = base;
        this.head = head;
        this.changed = new Set(base?.snapshot.differences(head.snapshot));
    }
    async select(isWanted) {
        const { base, head } = this;
        const changed = [...this.changed];
        const reached = base ? await this.reach(base) : undefined;
        const files = reached ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(head.integrations.flatMap(reached)) : head.snapshot.dataFiles;
        await Promise.all([head.parseAhead(files), base?.parseAhead(files)]);
        await head.snapshot.readAhead(files);
        const candidates = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctIds */ .XZ)([...head.ids(reached), ...(base?.ids(reached) ?? [])]).filter(isWanted);
        const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(candidates, (id) => this.visit(id), _desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALL_BATCH */ .xb);
        const affected = visits.filter(({ change }) => change !== "unchanged");
        const referrers = head.snapshot.referrers(changed);
        const { errors, warnings } = await head.check(base ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...changed, ...referrers]) : head.snapshot.dataFiles);
        return {
            affected,
            unchanged: visits.filter(({ change, after }) => change === "unchanged" && (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(after)),
            unread: changed.filter((file) => (0,_repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isDataFile */ .vM)(file) && !head.isRead(file) && !base?.isRead(file)),
            errors,
            warnings: [...warnings, ...affected.flatMap(({ after }) => after?.warnings ?? [])].filter(({ file = "" }) => !base || this.changed.has(file)),
        };
    }
    async visit(id, lastSource) {
        const [was, is] = await Promise.all([this.base?.render(id), this.head.render(id)]);
        const because = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([was, is].filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9).flatMap(({ reader }) => reader.readAmong(this.changed))).sort();
        const before = was?.shard;
        const source = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) ? before.source : lastSource;
        const after = is.shard ?? (source === undefined ? undefined : await this.unlessRemoved(source));
        const differs = ((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) || (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(is.shard)) && (!was || !(0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .haveEqualHashes */ .xA)(before, is.shard));
        const change = !differs
            ? "unchanged"
            : after === undefined
                ? "removed"
                : before === undefined
                    ? "added"
                    : "changed";
        return { ...id, before, after, change, because };
    }
    async reach(base) {
        const { snapshot, integrations } = this.head;
        const changed = [...this.changed];
        if (!snapshot.hasSameRefusals(base.snapshot)) {
            const all = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...snapshot.dataFiles, ...base.snapshot.dataFiles]);
            return () => all;
        }
        const dependants = await Promise.all(integrations.map(async (one) => one.dependants?.(snapshot, changed, base.snapshot) ?? []));
        const [referrers, byIntegration] = [new Map(), new Map()];
        const referrersOf = (files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(referrers, files.join("\0"), () => snapshot.referrers(files));
        const reachFor = ({ reads }) => {
            const schemas = new Set(reads.map(({ schema }) => schema));
            const reached = new Set([...changed, ...dependants.flat()]);
            for (let fresh = [...reached]; fresh.length > 0;) {
                fresh = referrersOf(fresh).filter((file) => !reached.has(file) && schemas.has(snapshot.schemaOf(file)));
                for (const file of fresh)
                    reached.add(file);
            }
            return [...reached];
        };
        return (integration) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(byIntegration, integration, () => reachFor(integration));
    }
    async unlessRemoved(source) {
        const { head } = this;
        const own = (await head.check([source])).errors;
        if (own.length > 0)
            return { source, errors: own };
        if (head.snapshot.data(source) !== undefined && !head.isRead(source)) {
            const message = "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
            return { source, errors: [{ file: source, line: 1, message }] };
        }
        const [other] = await head.loadErrors();
        return other && { source, errors: [suspension(other)] };
    }
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
