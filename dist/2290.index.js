export const id = 2290;
export const ids = [2290];
export const modules = {

/***/ 26424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status),
/* harmony export */   unlock: () => (/* binding */ unlock)
/* harmony export */ });
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73596);
/* harmony import */ var _engine_backlog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27433);
/* harmony import */ var _engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _engine_installation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10884);
/* harmony import */ var _engine_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7542);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49359);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);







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
            : `The ledger knows ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(shards.size, "shard")}.`,
        ...[...stages].map(([name, { commit }]) => `Stage ${name} has seen ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu)(commit)}.`),
        ...(0,_engine_installation_js__WEBPACK_IMPORTED_MODULE_2__/* .storedInstallation */ .C)(state).map((id) => `Its objects are marked with the installation ${id}.`),
        ...leases.map(({ holder, expires }) => `Leased by ${holder}, for ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(expires - Date.now())} more unless renewed.`),
    ];
}
async function status(session) {
    const { flags, repository } = session;
    const [context, head] = await Promise.all([session.context(), repository.history.resolve(flags.head ?? "HEAD")]);
    const settings = await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(repository, head);
    await context.configure(settings);
    const [policy, state] = [new _engine_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .Policy */ .P(settings), await (await context.ledger(settings)).read()];
    const behindIn = async (stage) => {
        const { enforced } = await (0,_engine_backlog_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBacklog */ .hu)(context, state, { stage: stage.name, policy, head });
        return enforced.map((visit) => {
            const { dirty, applied } = state.shards.get((0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit)) ?? {};
            const names = { integration: visit.integration.name, shard: visit.key, stage: stage.name };
            return { ...names, state: stateOf(dirty, stage, state.leases.length > 0), applied };
        });
    };
    const stages = flags.stage === undefined ? policy.stages : [policy.stage(flags.stage)];
    const shards = (await Promise.all(stages.map(behindIn))).flat();
    const leases = state.leases.map(({ holder, expires }) => ({ holder, expires: new Date(expires).toISOString() }));
    const lines = shards.map(({ integration, shard, state }) => `${integration} ${shard}: ${state}`);
    session.print(flags.json
        ? { ok: true, head, stages: Object.fromEntries(state.stages), leases, shards }
        : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .kc)([...describe(state), ...(lines.length > 0 ? lines : ["Nothing is behind, failed or held."])]));
    return 0;
}
async function unlock(session) {
    const settings = await (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(session.repository, await session.head());
    const ledger = await (await session.context()).ledger(settings);
    const ended = (await ledger.unlock()).map(({ holder }) => holder);
    const lines = ended.map((holder) => `Ended the lease of ${holder}. If it is still running, it stops at its next renewal.`);
    session.print(session.flags.json ? { ok: true, ended } : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .kc)(lines.length > 0 ? lines : ["No lease was held."]));
    return 0;
}


/***/ }),

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   LI: () => (/* binding */ isUnexpired),
/* harmony export */   UI: () => (/* binding */ MOST_DELETIONS),
/* harmony export */   aB: () => (/* binding */ entriesFor)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48807);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73596);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35428);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7542);





const MOST_DELETIONS = 25;
const MOST_NAMED = 3;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function entriesFor(entries, id) {
    return entries.filter(({ integration = id.integration.name, shard, expires }) => integration === id.integration.name && (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesShard */ .u)(shard, id) && (expires === undefined || isUnexpired(expires)));
}
function names(entries, id, subject) {
    return entriesFor(entries, id).some(({ object, change }) => change === undefined && (object === undefined || (subject !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(object, subject))));
}
function withReasons(id, changes, approvals) {
    const unapproved = new Set(changes.filter((change) => !change.approved && !names(approvals, id, (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change))));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && deletions > MOST_DELETIONS)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        const destroys = action === "delete" || action === "replace";
        return destroys && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    return changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
}
const isBlocked = ({ blocked }) => blocked !== undefined;
function fingerprintOf(changes) {
    return `id-${(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(changes.map((change) => `${change.action} ${(0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change)}`).sort()).slice(0, 10)}`;
}
function suggestion(id, blocked, spent) {
    const [fingerprint, subjects] = [fingerprintOf(blocked), blocked.map(_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)];
    let change = fingerprint;
    for (let again = 2; spent.includes(change); again++)
        change = `${fingerprint}.${again}`;
    const shard = { integration: id.integration.name, shard: id.key };
    if (subjects.length === 1)
        return { ...shard, object: subjects[0], change };
    const more = subjects.length > MOST_NAMED ? ` and ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(subjects.length - MOST_NAMED)} more` : "";
    return { ...shard, change, reason: subjects.slice(0, MOST_NAMED).join(", ") + more };
}
function gate(id, changes, standing) {
    const { spent, begun } = standing;
    const approvals = entriesFor(standing.approvals, id);
    const judged = withReasons(id, changes, approvals);
    if (!judged.some(isBlocked))
        return { changes: judged, wanted: [], used: [] };
    const plans = [judged, withReasons(id, standing.inGit, approvals)].map((plan) => plan.filter(isBlocked));
    const covered = approvals.flatMap(({ change }) => {
        if (change === undefined || spent.includes(change))
            return [];
        const plan = plans.find((blocked) => fingerprintOf(blocked) === change.replace(/\.\d+$/, ""));
        const subjects = plan?.map(_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et) ?? (begun.approvals.includes(change) ? begun.subjects : []);
        return subjects.length > 0 ? { change, subjects } : [];
    });
    const subjects = new Set(covered.flatMap((one) => one.subjects));
    const patterns = [...subjects].filter((subject) => subject.includes("*"));
    const isCovered = (subject) => subjects.has(subject) || patterns.some((pattern) => (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, subject));
    const result = judged.map((change) => (isCovered((0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change)) ? { ...change, blocked: undefined } : change));
    return {
        changes: result,
        wanted: result.some(isBlocked) ? [suggestion(id, judged.filter(isBlocked), spent)] : [],
        used: covered.map(({ change }) => change),
    };
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   de: () => (/* binding */ dueBySettings),
/* harmony export */   hu: () => (/* binding */ currentBacklog),
/* harmony export */   o5: () => (/* binding */ everyShard),
/* harmony export */   xo: () => (/* binding */ backlogOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49359);
/* harmony import */ var _approvals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9958);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(317);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22652);
/* harmony import */ var _lag_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7542);
/* harmony import */ var _proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89286);
/* harmony import */ var _upgrades_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41645);
/* harmony import */ var _visits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19252);











function dueBySettings(was, is, everything) {
    const entries = [...(0,_proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .addedEntries */ .j)(was.approvals, is.approvals), ...(0,_proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .addedEntries */ .j)(is.forget, was.forget)];
    const named = entries.length === 0 ? [] : everything().filter((id) => (0,_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesFor */ .aB)(entries, id).length > 0);
    return [...new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(is).handedOver(new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(was), everything), ...named];
}
function everyShard(head, ledger) {
    return [...head.ids(), ...(0,_desired_state_js__WEBPACK_IMPORTED_MODULE_3__/* .idsOf */ .UX)(head.integrations, ledger?.shards.keys() ?? [])];
}
async function backlogOf(context, ledger, request) {
    const { stage, policy, base } = request;
    const isInStage = (id) => policy.modeOf(id) !== "ignore" && policy.stageOf(id).name === stage;
    const [comparison, settings, earlier] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(context, base, request.head),
        (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, request.head),
        base === undefined ? undefined : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, base).catch(() => undefined),
    ]);
    const selection = await comparison.select(isInStage);
    const { head } = comparison;
    const everything = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => everyShard(head, ledger));
    const seen = ledger.stages.get(stage);
    const isUpgraded = !seen || (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .upgradeBetween */ .rF)(seen, await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .toolchainFor */ .r8)(context, request.head)) !== undefined;
    const isAll = request.all === true || !earlier || isUpgraded;
    if (isAll)
        await head.parseAhead();
    const dirty = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_3__/* .idsOf */ .UX)(head.integrations, [...ledger.shards].flatMap(([label, record]) => ((record.dirty ?? record.deferred) ? label : [])));
    const questions = isAll ? [] : ["due", "moved"];
    const due = await Promise.all(questions.map((question) => (0,_due_js__WEBPACK_IMPORTED_MODULE_4__/* .shardsThatAre */ .$)(question, { head, ledger, policy }, isInStage)));
    const more = isAll ? everything() : [...dueBySettings(earlier, settings, everything), ...dirty, ...due.flat()];
    const wanted = more.filter((id) => (request.all ? isInStage(id) : policy.writerOf(id) === stage));
    const visits = await (0,_visits_js__WEBPACK_IMPORTED_MODULE_8__/* .visitsFor */ .S)(comparison, selection, wanted, ledger.shards);
    const inMode = (mode) => visits.filter((visit) => policy.modeOf(visit) === mode);
    const lag = new _lag_js__WEBPACK_IMPORTED_MODULE_5__/* .Lag */ .x(context, head, ledger, { was: earlier ? new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(earlier) : policy, is: policy });
    const enforced = await lag.fromLastWhole(inMode("enforce"), (commit) => commit !== ledger.stages.get(stage)?.commit);
    return { comparison, selection, lag, enforced, observed: inMode("observe") };
}
async function currentBacklog(context, ledger, request) {
    const { history } = context.repository;
    const newest = ledger.stages.get(request.stage)?.commit;
    const base = newest === undefined ? undefined : await history.find(newest);
    const head = base !== undefined && (await history.isAncestor(request.head, base)) ? base : request.head;
    return { ...(await backlogOf(context, ledger, { ...request, base, head })), base };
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

/***/ 22652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ shardsThatAre)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function shardsThatAre(question, { head, ledger, policy }, isAmong) {
    const isWanted = (id) => policy.modeOf(id) === "enforce" && isAmong(id);
    const labels = [];
    ledger.shards.forEach(({ memo }, label) => memo === undefined || labels.push(label));
    const remembered = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .idsOf */ .UX)(head.integrations, labels).filter(isWanted);
    const answers = head.integrations
        .filter((one) => policy.mayEnforce(one))
        .map(async (integration) => {
        const own = remembered.filter((id) => id.integration === integration);
        const memos = new Map(own.map((id) => [id.key, ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.memo ?? null]));
        const keys = await integration[question]?.({
            snapshot: head.snapshot,
            memos,
            isWanted: (key) => isWanted({ integration, key }),
        });
        return (keys ?? []).map((key) => ({ integration, key }));
    });
    return (await Promise.all(answers)).flat();
}


/***/ }),

/***/ 10884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ storedInstallation),
/* harmony export */   o: () => (/* binding */ installationOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);


function plainAddress(url) {
    return url
        .replace(/^(?:\w+:\/\/)?(?:[^@/]*@)?/, "")
        .replace(/^([^/:]+):(?:\d+\/)?/, "$1/")
        .replace(/(?:\.git)?\/*$/, "")
        .toLowerCase();
}
function storedInstallation(ledger) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...(ledger?.stages.values() ?? [])].map(({ installation }) => installation).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9));
}
async function installationOf({ git, history }, head, settings, ledger) {
    const stored = storedInstallation(ledger);
    const [known, ...aliases] = [settings.installation, ...stored].filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
    if (known !== undefined)
        return { id: known, aliases };
    const [root, folder, origin] = await Promise.all([
        history.firstCommit(head),
        git.folder(),
        git.ask(["ls-remote", "--get-url", "origin"]),
    ]);
    const family = `${(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([root, folder]).slice(0, 8)}-`;
    return { id: family + (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(plainAddress(origin ?? "")).slice(0, 8), aliases: [], family };
}


/***/ }),

/***/ 35428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ UNGUARDED),
/* harmony export */   S0: () => (/* binding */ EMPTY_PLAN),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   p8: () => (/* binding */ isDeleting)
/* harmony export */ });
function subjectOf({ kind, namespace, name }) {
    return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}
const PHASES = [
    "place",
    "define",
    "change",
    "replace",
    "sequence",
    "follow",
    "settle",
    "retire",
    "undefine",
    "delete",
];
function isDeleting(phase) {
    return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}
const EMPTY_PLAN = { changes: [], errors: [], notes: [] };
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 89442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ Lag)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73372);




const NEVER = "";
class Lag {
    context;
    head;
    ledger;
    policies;
    comparisons = new Map();
    constructor(context, head, ledger, policies) {
        this.context = context;
        this.head = head;
        this.ledger = ledger;
        this.policies = policies;
    }
    async isApplied(id) {
        const [record, commit] = [this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id)), this.commitOf(id)];
        if (record === undefined || record.dirty || !commit || record.memo !== undefined)
            return false;
        return (await (await this.since(commit)).visit(id)).change === "unchanged";
    }
    async fromLastWhole(visits, isWanted) {
        const earlier = new Map();
        for (const [commit, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(visits, (id) => this.commitOf(id))) {
            if (commit === undefined || !isWanted(commit))
                continue;
            const comparison = await this.since(commit);
            const sourceOf = (id) => this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id))?.source;
            for (const visit of await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(group, (id) => comparison.visit(id, sourceOf(id))))
                earlier.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit), visit);
        }
        return visits.map((visit) => earlier.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit)) ?? visit);
    }
    async withWaitingChanges(visits, base) {
        const behind = await this.behind(visits.flatMap((id) => this.commitOf(id) ?? []), base);
        const applied = await this.fromLastWhole(visits, (commit) => behind.includes(commit));
        return visits.map((visit, i) => {
            const { before, after = visit.after } = applied[i] ?? visit;
            return applied[i] === visit ? visit : { ...visit, before, after, inBase: { shard: visit.before } };
        });
    }
    async laggards(base) {
        const { ledger, head, policies } = this;
        const ids = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(head.integrations, [...ledger.shards].flatMap(([label, { dirty }]) => (dirty ? label : [])));
        for (const commit of await this.behind([...ledger.stages.values()].map((stage) => stage.commit), base))
            ids.push(...(await (await this.since(commit)).select((id) => this.commitOf(id) === commit)).affected);
        return (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctIds */ .XZ)(ids).filter((id) => policies.is.modeOf(id) === "enforce");
    }
    commitOf(id) {
        const [{ was, is }, record] = [this.policies, this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id))];
        if (is.modeOf(id) !== "enforce")
            return undefined;
        if (record?.dirty)
            return record.dirty.since ?? NEVER;
        if (was.writerOf(id) !== is.writerOf(id))
            return record?.applied;
        const { name, manual } = is.stageOf(id);
        return this.ledger.stages.get(name)?.commit ?? (manual ? NEVER : undefined);
    }
    async behind(commits, base) {
        const { history } = this.context.repository;
        const behind = [];
        for (const commit of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(commits).filter((one) => one !== base)) {
            const found = commit !== NEVER && (await history.find(commit));
            if (commit === NEVER || (found && (await history.isAncestor(found, base))))
                behind.push(commit);
        }
        return behind;
    }
    since(commit) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.comparisons, commit, async () => {
            const found = commit !== NEVER && (await this.context.repository.history.find(commit));
            return new _selection_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .U(found ? await (0,_context_js__WEBPACK_IMPORTED_MODULE_0__/* .desiredState */ .Iq)(this.context, found) : undefined, this.head);
        });
    }
}


/***/ }),

/***/ 89286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ proposedSettings),
/* harmony export */   j: () => (/* binding */ addedEntries)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);



function addedEntries(before, after) {
    const known = new Set(before.map(_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ));
    return after.filter((entry) => !known.has((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(entry)));
}
async function proposedSettings(repository, trees, trustHead) {
    const read = (tree, problems) => (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .findSettings */ .n4)(repository, tree).then((found) => found, (error) => void problems.push(...(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error)));
    const [errors, baseErrors] = [[], []];
    const [was, is] = await Promise.all([read(trees.base, baseErrors), read(trees.head, errors)]);
    const base = was ?? (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)();
    const head = is ?? (errors.length > 0 ? base : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)());
    const settings = trustHead ? head : { ...base, approvals: head.approvals, forget: head.forget };
    const differing = Object.keys(head).filter((key) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([settings[key]]) !== (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([head[key]]));
    const message = "The target's shardgate.yml has errors, so this plan uses the default settings.";
    return {
        settings,
        base,
        head,
        isNew: was === undefined && baseErrors.length === 0 && is !== undefined,
        errors,
        warnings: baseErrors.length > errors.length ? [{ message }] : [],
        notes: differing.length > 0 ? [`These settings change, and hold from the merge on: ${differing.join(", ")}.`] : [],
        added: { approvals: addedEntries(base.approvals, head.approvals), forget: addedEntries(base.forget, head.forget) },
    };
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

/***/ 41645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ isRecorded),
/* harmony export */   rF: () => (/* binding */ upgradeBetween),
/* harmony export */   rV: () => (/* binding */ BUILDERS)
/* harmony export */ });
const BUILDERS = ["helm", "kustomize"];
function upgradeBetween(was, is) {
    const name = ["renderer", ...BUILDERS].find((one) => was[one] && is[one] && was[one] !== is[one]);
    const program = name === "renderer" ? "shardgate" : name;
    return name && `${program ?? ""} ${was[name] ?? ""} applied them last, and this is ${is[name] ?? ""}`;
}
function isRecorded(seen, is) {
    return seen.renderer === is.renderer && BUILDERS.every((name) => is[name] === undefined || is[name] === seen[name]);
}


/***/ }),

/***/ 19252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ visitsFor)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function visitsFor(comparison, { affected }, more, records) {
    const taken = new Set(affected.map(_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy));
    const rest = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctIds */ .XZ)(more).filter((id) => !taken.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id)));
    const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(rest, (id) => comparison.visit(id, records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.source));
    return [...affected, ...visits.filter((visit) => (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isActive */ .$m)(visit.after) || records.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(visit)))];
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
