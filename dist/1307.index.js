export const id = 1307;
export const ids = [1307,9654,9159];
export const modules = {

/***/ 91307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: () => (/* binding */ ci)
});

// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/engine/outcome.ts
var engine_outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/forge/detect.ts + 2 modules
var detect = __webpack_require__(63866);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/retry.ts
var retry = __webpack_require__(69183);
;// CONCATENATED MODULE: ./src/forge/sticky-comment.ts

const RESULT_START = /\n\n<!-- shardgate:result stage=([\w-]+) -->\n/;
const RESULT_ROOM = 10_000;
class StickyComment {
    comments;
    limit;
    prefix;
    constructor(comments, limit, installation) {
        this.comments = comments;
        this.limit = limit;
        this.prefix = `<!-- shardgate:v1 name=${encodeURIComponent(installation).replaceAll("-", "%2D")} `;
    }
    putPlan(request, run, plan, onlyUpdate) {
        return this.put(request, (old) => {
            const [, number = 0, commit] = /^.* run=(\d+) commit=(\w+)/.exec(old ?? "") ?? [];
            const isLate = (Number(number) > run.number && commit !== run.commit) || RESULT_START.test(old ?? "");
            if (isLate || (old === undefined && onlyUpdate))
                return undefined;
            const start = `${this.marker(run)}\n`;
            return start + plan(this.limit - Buffer.byteLength(start) - RESULT_ROOM);
        });
    }
    putResults(request, run, results) {
        return this.put(request, (old = this.marker(run)) => {
            const [plan = "", ...rest] = old.split(RESULT_START);
            const sections = new Map(rest.flatMap((stage, i) => (i % 2 === 0 ? [[stage, rest[i + 1] ?? ""]] : [])));
            const whole = () => plan + [...sections].map(([stage, text]) => `\n\n<!-- shardgate:result stage=${stage} -->\n${text}`).join("");
            for (const stage of results.keys())
                sections.set(stage, "");
            const share = Math.floor((this.limit - Buffer.byteLength(whole())) / (results.size + 1));
            for (const [stage, write] of results)
                sections.set(stage, write(share));
            return whole();
        });
    }
    marker({ number, commit }) {
        return `${this.prefix}run=${number} commit=${commit} -->`;
    }
    put(request, bodyFor) {
        return (0,retry/* retrying */.R$)(async () => {
            const [old, ...twins] = await this.comments.list(request, this.prefix);
            for (const { id } of twins)
                await this.comments.remove(request, id);
            const body = bodyFor(old?.body);
            if (body === undefined || body === old?.body)
                return;
            await (old ? this.comments.update(request, old.id, body) : this.comments.create(request, body));
        });
    }
}

// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 4 modules
var report_markdown = __webpack_require__(6032);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
// EXTERNAL MODULE: ./src/cli/filters.ts
var filters = __webpack_require__(87417);
;// CONCATENATED MODULE: ./src/cli/ci-output.ts










const MOST_MERGES = 10;
function outputFolder({ flags }, forge) {
    return (0,external_node_path_.resolve)(flags["output-dir"] ?? forge.outputFolder);
}
function byStage(report, main) {
    const groups = (0,collections/* groupBy */.$z)(report.shards, ({ stage }) => stage.name);
    const hasOwnNews = report.errors.length > 0 || groups.has(main);
    const rest = { ...report, errors: [], warnings: [], notes: [], unread: [], unchanged: 0 };
    return new Map([
        ...(hasOwnNews ? [[main, { ...report, shards: groups.get(main) ?? [] }]] : []),
        ...[...groups].flatMap(([name, shards]) => (name === main ? [] : [[name, { ...rest, shards }]])),
    ]);
}
async function comment(session, forge, report, prefix) {
    const { event } = forge;
    const { shards, errors, notes, added, base, head } = report;
    const hasWork = shards.length + errors.length > 0;
    const isProposed = event.type === "proposal" && event.request !== undefined;
    if (!isProposed && (event.type !== "merge" || !hasWork))
        return;
    const comments = await forge.comments();
    const share = (0,filters/* staticShare */.qr)(session);
    const name = (session.flags.name ?? (prefix || "default")) + (share ? `/${share.index}` : "");
    const sticky = new StickyComment(comments, forge.commentLimit, name);
    const run = { number: forge.runNumber, commit: head };
    const writer = (part) => (limit) => (0,report_markdown/* reportMarkdown */.u)(part, limit);
    const isQuiet = !hasWork && notes.length + added.approvals.length + added.forget.length === 0;
    if (isProposed)
        return sticky.putPlan(event.request, run, writer(report), isQuiet);
    const earlier = base === undefined ? [] : await session.repository.history.mainline(base, head, MOST_MERGES);
    const commits = (0,collections/* distinct */.dM)([head, ...earlier]);
    const requests = await Promise.all(commits.map((commit) => (0,retry/* retrying */.R$)(() => comments.requestsFor(commit))));
    const stages = [...byStage(report, session.flags.stage ?? repo_settings/* DEFAULT_STAGE */.ll)];
    const results = new Map(stages.map(([stage, part]) => [stage, writer(part)]));
    for (const request of (0,collections/* distinct */.dM)(requests.flat()))
        await sticky.putResults(request, run, results);
}
async function publish(session, forge, report, ok, prefix) {
    const folder = outputFolder(session, forge);
    const [markdown, json] = [(0,external_node_path_.join)(folder, "report.md"), (0,external_node_path_.join)(folder, "report.json")];
    await (0,promises_.mkdir)(folder, { recursive: true });
    await Promise.all([(0,promises_.writeFile)(markdown, `${(0,report_markdown/* reportMarkdown */.u)(report)}\n`), (0,promises_.writeFile)(json, (0,report_json/* reportJson */.l)(report))]);
    const fromRoot = (problem) => ({
        ...problem,
        file: problem.file && external_node_path_.posix.join(prefix, problem.file),
    });
    const changes = (0,report_report/* changesOf */.fs)(report);
    const awaiting = report.shards.filter(({ held }) => held === "awaiting approval").map(({ stage }) => stage.name);
    const outputs = {
        ok,
        shards: report.shards.length,
        changes: changes.length,
        deletions: (0,report_report/* countActions */.Bd)(changes).delete,
        awaiting: JSON.stringify((0,collections/* distinct */.dM)(awaiting)),
        folder,
        markdown,
        json,
    };
    await forge.publish({
        summary: (limit) => (0,report_markdown/* reportMarkdown */.u)(report, limit),
        errors: (0,report_report/* errorsOf */.Bp)(report).map(({ problem }) => fromRoot(problem)),
        warnings: report.warnings.map(fromRoot),
        outputs,
        folder,
    });
}

// EXTERNAL MODULE: ./src/engine/backlog.ts
var backlog = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/engine/policy.ts
var engine_policy = __webpack_require__(7542);
// EXTERNAL MODULE: ./src/report/part-file.ts
var part_file = __webpack_require__(29052);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
// EXTERNAL MODULE: ./src/engine/context.ts
var engine_context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/engine/desired-state.ts + 1 modules
var desired_state = __webpack_require__(317);
// EXTERNAL MODULE: ./src/engine/due.ts
var due = __webpack_require__(22652);
// EXTERNAL MODULE: ./src/cli/runs.ts + 13 modules
var runs = __webpack_require__(35377);
;// CONCATENATED MODULE: ./src/cli/following.ts










async function applyMoved(session, request) {
    const { head } = request;
    const [context, settings] = await Promise.all([session.context(), (0,repo_settings/* readSettings */.sb)(session.repository, head)]);
    await context.configure(settings);
    const ledger = await context
        .ledger(settings)
        .then((opened) => opened.read())
        .catch(() => undefined);
    const [policy, scope] = [new engine_policy/* Policy */.P(settings), await (0,filters/* scopeOf */.Od)(session, head)];
    const isAutomatic = (id) => !policy.stageOf(id).manual && scope.allows(id);
    const state = await (0,engine_context/* desiredState */.I)(context, head);
    const moved = ledger ? await (0,due/* shardsThatAre */.$)("moved", { head: state, ledger, policy }, isAutomatic) : [];
    if (moved.length === 0)
        return undefined;
    const labels = new Set(moved.map(desired_state/* labelOf */.Wy));
    return (0,runs/* runApply */.Of)(session, { ...request, all: false, scope: { ...scope, allows: (id) => labels.has((0,desired_state/* labelOf */.Wy)(id)) } });
}
async function following(session, request, check) {
    const applied = await applyMoved(session, request).catch((error) => ({
        shards: [],
        errors: (0,problem/* problemsOf */.GW)(error),
    }));
    const outcome = await check();
    if (applied === undefined)
        return outcome;
    const notes = applied.shards
        .filter(({ status }) => status === "ok")
        .map((shard) => `Followed by ${(0,engine_outcome/* labelOfOutcome */._u)(shard)}, with ${(0,words/* plural */.LS)(shard.changes.length, "change")}. ${shard.notes.join(" ")}`);
    const errors = [...outcome.errors, ...applied.errors, ...applied.shards.flatMap((shard) => shard.errors)];
    return { ...outcome, notes: [...notes, ...outcome.notes], errors: (0,engine_outcome/* unreported */.B8)(errors, outcome.shards) };
}

// EXTERNAL MODULE: ./src/cli/selecting.ts
var selecting = __webpack_require__(99654);
;// CONCATENATED MODULE: ./src/cli/ci-task.ts








async function revisionsOf(history, { tip, target, merge, base }) {
    const merged = merge === undefined ? undefined : await history.find(merge);
    if (merged !== undefined) {
        if (base !== undefined)
            return [await history.resolve(base), merged];
        const [first, second] = await history.parents(merged);
        if (first !== undefined && second === tip)
            return [await history.resolve(first), merged];
    }
    return [(await history.fetchBranch(target)) ?? (await history.resolve(target)), await history.resolve(tip)];
}
function planning(session, forge, proposal) {
    const { history } = session.repository;
    const blank = (0,engine_outcome/* emptyOutcome */.we)("plan", proposal.tip);
    return {
        blank,
        async run() {
            const [base, head] = await revisionsOf(history, proposal);
            const isForDefault = proposal.target === (forge.defaultBranch ?? (await history.defaultBranch()));
            const outcome = await (0,runs/* runPlan */.Fo)(session, base, head, isForDefault ? (0,runs/* checkLevel */.hT)(session) : "offline");
            const note = `Checked offline: the target, ${proposal.target}, is not the default branch.`;
            const notes = isForDefault || outcome.shards.length === 0 ? outcome.notes : [note, ...outcome.notes];
            return { ...outcome, head: proposal.tip, notes };
        },
        gather: (folder) => (0,part_file/* gatherParts */.k)(folder, blank),
        async workload() {
            const [base, head] = await revisionsOf(history, proposal);
            const merged = await history.mergeResult(base, head);
            return session.flags.all ? (0,selecting.everyShard)(session, merged) : (await (0,selecting.affectedBy)(session, base, merged)).affected;
        },
    };
}
function applying(session, { defaultBranch, jobUrl }, head, all) {
    const request = { head, defaultBranch, holder: jobUrl, all };
    return {
        blank: (0,engine_outcome/* emptyOutcome */.we)("apply", head),
        run: () => (0,runs/* runApply */.Of)(session, request),
        gather: (folder) => (0,runs/* finishParts */.UJ)(session, folder, request),
        async workload() {
            const [context, settings] = await Promise.all([session.context(), (0,repo_settings/* readSettings */.sb)(session.repository, head)]);
            await context.configure(settings);
            const [policy, state] = [new engine_policy/* Policy */.P(settings), await (await context.ledger(settings)).read()];
            const { stage: chosen } = session.flags;
            const stages = policy.stages.filter(({ name, manual }) => (chosen === undefined ? !manual : name === chosen));
            const backlogs = stages.map(({ name: stage }) => (0,backlog/* currentBacklog */.h)(context, state, { stage, policy, head, all }));
            return (await Promise.all(backlogs)).flatMap(({ enforced, observed }) => [...enforced, ...observed]);
        },
    };
}
function checking(session, { defaultBranch, jobUrl }, head) {
    const blank = (0,engine_outcome/* emptyOutcome */.we)("drift", head);
    const request = { head, defaultBranch, holder: jobUrl };
    const check = () => (0,runs/* runDrift */.le)(session, head);
    return {
        blank,
        run: () => (session.flags.part === undefined ? following(session, request, check) : check()),
        gather: (folder) => following(session, request, () => (0,part_file/* gatherParts */.k)(folder, blank)),
        workload: () => (0,selecting.everyShard)(session, head),
    };
}
async function taskFor(session, forge, event) {
    if (event.type === "proposal")
        return planning(session, forge, event);
    const { repository, flags } = session;
    const head = await repository.history.resolve(event.commit);
    if (event.type === "merge")
        return applying(session, forge, head, flags.all);
    const settings = await (0,repo_settings/* readSettings */.sb)(repository, head);
    const isManual = flags.stage !== undefined && new engine_policy/* Policy */.P(settings).stage(flags.stage).manual;
    return settings.drift.repair && !isManual ? applying(session, forge, head, true) : checking(session, forge, head);
}

// EXTERNAL MODULE: ./src/cli/present.ts + 4 modules
var present = __webpack_require__(24129);
// EXTERNAL MODULE: ./src/cli/usage.ts
var usage = __webpack_require__(27485);
;// CONCATENATED MODULE: ./src/cli/commands/ci.ts










async function fanOut(session, forge) {
    const { event } = forge;
    const workload = event.type === "other" ? undefined : taskFor(session, forge, event).then((task) => task.workload());
    const parts = (0,selecting.partsOf)(session, (await workload?.catch(() => undefined)) ?? []);
    await forge.offerParts(parts, outputFolder(session, forge));
    session.print(session.flags.json ? (0,log/* jsonText */.s$)({ ok: true, parts }) : (0,log/* logText */.kc)([`Parts: ${parts.join(" ")}`]));
    return 0;
}
async function respond(session, forge, event) {
    const { gather } = session.flags;
    const command = { proposal: "plan", merge: "apply", schedule: "drift" }[event.type];
    let blank = (0,engine_outcome/* emptyOutcome */.we)(command, event.type === "proposal" ? event.tip : event.commit);
    try {
        const task = await taskFor(session, forge, event);
        blank = task.blank;
        return await (gather === undefined ? task.run() : task.gather(gather));
    }
    catch (error) {
        return { ...blank, errors: (0,problem/* problemsOf */.GW)(error) };
    }
}
async function ci(session) {
    const forge = (0,detect/* detectForge */.J)(session.env);
    if (forge === undefined)
        throw new usage/* UsageError */.eb("`shardgate ci` runs in GitHub Actions or GitLab CI. Elsewhere, use plan, apply or drift.");
    const { event, gitLogin, jobUrl } = forge;
    const { flags, repository, secrets } = session;
    (0,runs/* checkLevel */.hT)(session);
    if (gitLogin)
        session.logInToGit(gitLogin);
    if (event.type === "proposal" && event.upstream !== undefined)
        await repository.git.useAsOrigin(event.upstream);
    if (flags.parts !== undefined)
        return fanOut(session, forge);
    if (event.type === "other")
        return (await (0,present/* present */.E)(session, { ...(0,engine_outcome/* emptyOutcome */.we)("plan", ""), notes: [`Nothing to do: ${event.why}.`] })).status;
    const outcome = await respond(session, forge, event);
    const { report, status } = await (0,present/* present */.E)(session, outcome, { jobUrl, outputFolder: outputFolder(session, forge) });
    const prefix = await repository.git.folder();
    const warnings = [...report.warnings];
    if (flags.part === undefined) {
        await comment(session, forge, report, prefix).catch((error) => {
            const message = secrets.redact(`The comment was not posted. ${(0,problem/* messageOf */.bD)(error)}`);
            warnings.unshift({ message });
            session.log(`warning: ${message}`);
        });
    }
    await publish(session, forge, { ...report, warnings }, status === 0, prefix).catch((error) => {
        session.log(`warning: The report was not saved. ${(0,problem/* messageOf */.bD)(error)}`);
    });
    return status;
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
    const [comparison, isWanted] = await Promise.all([(0,_engine_context_js__WEBPACK_IMPORTED_MODULE_0__/* .compare */ .U)(context, base, merged), selector(session, merged, base)]);
    return comparison.select(isWanted);
}
async function everyShard(session, head) {
    const [state, isWanted] = await Promise.all([(0,_engine_context_js__WEBPACK_IMPORTED_MODULE_0__/* .desiredState */ .I)(await session.context(), head), selector(session, head)]);
    return state.ids().filter(isWanted);
}
function partsOf({ flags }, ids) {
    const most = Number(flags.parts);
    if (!Number.isInteger(most) || most < 1)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("--parts must be a whole number above 0.");
    return (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(ids, most).map(_engine_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPart */ .l1);
}


/***/ }),

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ gitlabHost)
/* harmony export */ });
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}


/***/ }),

/***/ 63866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ detectForge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
;// CONCATENATED MODULE: ./src/forge/github.ts









const SUMMARY_LIMIT = 1024 * 1024 - 1024;
const MOST_ANNOTATIONS = 10;
const payloadShape = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    ref: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
    number: schemas/* number */.aig().optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig().optional(),
        state: schemas/* string */.YjP().optional(),
        head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
        base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), base_sha: schemas/* string */.YjP(), base_ref: schemas/* string */.YjP() }).optional(),
});
const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
function readPayload(path) {
    try {
        return payloadShape.parse(path ? JSON.parse((0,external_node_fs_.readFileSync)(path, "utf8")) : {});
    }
    catch (error) {
        throw new problem/* Failure */.HR(`Cannot read the event in GITHUB_EVENT_PATH: ${(0,problem/* messageOf */.bD)(error)}`);
    }
}
function eventOf(env, payload, defaultBranch) {
    const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: commit = payload.after ?? "HEAD", GITHUB_REF: ref = payload.ref ?? "", } = env;
    const { pull_request: pull, merge_group: group } = payload;
    if (pull && (name === "pull_request" || name === "pull_request_target")) {
        if (pull.state === "closed")
            return { type: "other", why: "the pull request is closed" };
        return {
            type: "proposal",
            request: pull.number ?? payload.number,
            tip: pull.head.sha,
            target: pull.base.ref,
            merge: name === "pull_request" ? commit : undefined,
        };
    }
    if (group)
        return {
            type: "proposal",
            tip: group.head_sha,
            merge: group.head_sha,
            base: group.base_sha,
            target: branchOf(group.base_ref),
        };
    if (name === "schedule")
        return { type: "schedule", commit };
    if (name !== "push" && name !== "workflow_dispatch")
        return { type: "other", why: `the event is ${name}` };
    const isDefault = defaultBranch === undefined ? ref.startsWith("refs/heads/") : ref === `refs/heads/${defaultBranch}`;
    return isDefault && !payload.deleted
        ? { type: "merge", commit }
        : { type: "other", why: `${ref} is not the default branch` };
}
function annotation(level, { file, line, message }) {
    const escape = (text) => text.replace(/[%\r\n]|##\[/g, encodeURIComponent);
    const place = file === undefined
        ? ""
        : ` file=${escape(file).replace(/[:,]/g, encodeURIComponent)}${line === undefined ? "" : `,line=${line}`}`;
    return `::${level}${place}::${escape(message.slice(0, 4000))}\n`;
}
async function setOutputs(env, outputs) {
    const assign = ([name, value]) => {
        const [text, delimiter] = [String(value), (0,external_node_crypto_.randomUUID)()];
        return text.includes("\n") ? `${name}<<${delimiter}\n${text}\n${delimiter}\n` : `${name}=${text}\n`;
    };
    if (env.GITHUB_OUTPUT)
        await (0,promises_.appendFile)(env.GITHUB_OUTPUT, Object.entries(outputs).map(assign).join(""));
}
async function publish(env, { summary, errors, warnings, outputs }) {
    for (const [level, problems] of [
        ["error", errors],
        ["warning", warnings],
    ]) {
        for (const problem of problems.slice(0, MOST_ANNOTATIONS))
            process.stderr.write(annotation(level, problem));
    }
    if (env.GITHUB_STEP_SUMMARY)
        await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${summary(SUMMARY_LIMIT)}\n`);
    await setOutputs(env, outputs);
}
function github(env) {
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const defaultBranch = payload.repository?.default_branch;
    const { GITHUB_SERVER_URL: serverUrl = "https://github.com", GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: run, GITHUB_TOKEN: token, } = env;
    return {
        event: eventOf(env, payload, defaultBranch),
        defaultBranch,
        jobUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
        runNumber: Number(run) || 0,
        gitLogin: (0,logins/* githubLogin */.$)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.github,
        outputFolder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "shardgate"),
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR("There is no GITHUB_TOKEN.");
            const { githubComments } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(715)]).then(__webpack_require__.bind(__webpack_require__, 70715));
            return githubComments(env.GITHUB_API_URL, token, repository);
        },
        publish: (report) => publish(env, report),
        offerParts: (parts) => setOutputs(env, { parts: JSON.stringify(parts) }),
    };
}

// EXTERNAL MODULE: ./src/common/gitlab-address.ts
var gitlab_address = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/forge/gitlab-pipeline.ts
var gitlab_pipeline = __webpack_require__(99159);
;// CONCATENATED MODULE: ./src/forge/gitlab.ts








function gitlab_eventOf(env) {
    const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
    if (env.CI_MERGE_REQUEST_IID) {
        const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
        const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
        return {
            type: "proposal",
            request: Number(env.CI_MERGE_REQUEST_IID),
            tip: tip || commit,
            target,
            ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && { upstream: env.CI_MERGE_REQUEST_PROJECT_URL }),
            ...(base && { merge: commit, base }),
        };
    }
    if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
        return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
    }
    const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
    return { type: source === "schedule" ? "schedule" : "merge", commit };
}
function codeQuality(problems, severity) {
    return problems.flatMap(({ file, line = 1, message }) => file === undefined
        ? []
        : {
            description: message,
            check_name: "shardgate",
            fingerprint: (0,json/* hashOf */.qQ)([file, line, message]),
            severity,
            location: { path: file, lines: { begin: line } },
        });
}
function gitlab(env) {
    const { GITLAB_TOKEN: token } = env;
    return {
        event: gitlab_eventOf(env),
        defaultBranch: env.CI_DEFAULT_BRANCH,
        jobUrl: env.CI_JOB_URL,
        runNumber: Number(env.CI_PIPELINE_ID) || 0,
        gitLogin: (0,logins/* gitlabLogin */.n)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.gitlab,
        outputFolder: (0,external_node_path_.join)(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR("There is no GITLAB_TOKEN. Set it to an access token with the api scope: the job's own token cannot write notes.");
            const { gitlabComments } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(5493)]).then(__webpack_require__.bind(__webpack_require__, 9115));
            return gitlabComments((0,gitlab_address/* gitlabHost */._)(env) ?? "", token, env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID ?? "");
        },
        async offerParts(parts, folder) {
            await (0,promises_.mkdir)(folder, { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, "parts.yml"), (0,gitlab_pipeline.childPipeline)(parts, env.CI_PIPELINE_SOURCE ?? ""));
        },
        publish: ({ errors, warnings, folder }) => (0,promises_.writeFile)((0,external_node_path_.join)(folder, "code-quality.json"), JSON.stringify([...codeQuality(errors, "blocker"), ...codeQuality(warnings, "minor")])),
    };
}

;// CONCATENATED MODULE: ./src/forge/detect.ts


function detectForge(env) {
    if (env.GITLAB_CI)
        return gitlab(env);
    return env.GITHUB_EVENT_NAME ? github(env) : undefined;
}


/***/ }),

/***/ 99159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   childPipeline: () => (/* binding */ childPipeline)
/* harmony export */ });
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55832);

function childPipeline(parts, source) {
    const jobs = parts.map((part, i) => [
        `shardgate-part-${i + 1}`,
        { extends: ".shardgate-part", variables: { SHARDGATE_PART: part } },
    ]);
    const pipeline = {
        variables: { SHARDGATE_PARENT_SOURCE: source },
        ...Object.fromEntries(jobs),
        "shardgate-gather": { extends: ".shardgate-gather" },
    };
    return `${(0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(pipeline)}\n`;
}


/***/ }),

/***/ 78265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ githubLogin),
/* harmony export */   n: () => (/* binding */ gitlabLogin)
/* harmony export */ });
/* harmony import */ var _common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);

function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = (0,_common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__/* .gitlabHost */ ._)(env) } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token } : undefined;
}


/***/ })

};
