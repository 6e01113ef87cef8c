"use strict";
exports.id = 1028;
exports.ids = [1028,9654];
exports.modules = {

/***/ 11028:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ci: function() { return /* binding */ ci; }
});

// EXTERNAL MODULE: ./src/engine/outcome.ts
var engine_outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/forge/detect.ts + 2 modules
var detect = __webpack_require__(20898);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/network/retry.ts
var retry = __webpack_require__(98904);
// EXTERNAL MODULE: ./src/forge/names.ts
var names = __webpack_require__(63715);
;// CONCATENATED MODULE: ./src/forge/sticky-comment.ts



const RESULT_START = /\n\n<!-- shardgate:result stage=([\w-]+) -->\n/;
const RESULT_ROOM = 10_000;
function askedIn(body = "") {
    const [, names] = /^.* asked=((?:[\w.]|%2[CDF])+) -->/.exec(body) ?? [];
    return names === undefined ? [] : decodeURIComponent(names).split(",");
}
class StickyComment {
    comments;
    limit;
    prefix;
    constructor(comments, limit, installation) {
        this.comments = comments;
        this.limit = limit;
        this.prefix = `<!-- shardgate:v1 name=${(0,names/* markerValue */.u)(installation)} `;
    }
    async asked(request) {
        return (await (0,retry/* retrying */.R$)(() => this.comments.list(request, this.prefix))).flatMap(({ body }) => askedIn(body));
    }
    putPlan(request, run, plan, onlyUpdate) {
        return this.put(request, (old) => {
            const [, number = 0, commit] = /^.* run=(\d+) commit=(\w+)/.exec(old ?? "") ?? [];
            const isLate = (Number(number) > run.number && commit !== run.commit) || RESULT_START.test(old ?? "");
            if (isLate || (old === undefined && onlyUpdate))
                return undefined;
            const start = `${this.marker({ ...run, asked: (0,collections/* distinct */.dM)([...askedIn(old), ...(run.asked ?? [])]) })}\n`;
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
    marker({ number, commit, asked = [] }) {
        const more = asked.length > 0 ? ` asked=${(0,names/* markerValue */.u)(asked.join(","))}` : "";
        return `${this.prefix}run=${number} commit=${commit}${more} -->`;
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

;// CONCATENATED MODULE: ./src/forge/sticky-issue.ts


const gist = (body) => body.slice(0, body.lastIndexOf("\n"));
class StickyIssue {
    issues;
    limit;
    marker;
    constructor(issues, limit, installation) {
        this.issues = issues;
        this.limit = limit;
        this.marker = `<!-- shardgate:drift name=${(0,names/* markerValue */.u)(installation)} -->`;
    }
    put(title, write) {
        const body = `${this.marker}\n${write(this.limit - Buffer.byteLength(this.marker) - 1)}`;
        return (0,retry/* retrying */.R$)(async () => {
            const [old, ...twins] = await this.issues.list(this.marker);
            for (const { id } of twins)
                await this.issues.close(id);
            if (old === undefined)
                await this.issues.create(title, body);
            else if (gist(old.body) !== gist(body))
                await this.issues.update(old.id, body);
        });
    }
    close() {
        return (0,retry/* retrying */.R$)(async () => {
            for (const { id } of await this.issues.list(this.marker))
                await this.issues.close(id);
        });
    }
}

// EXTERNAL MODULE: ./src/report/markdown.ts + 6 modules
var report_markdown = __webpack_require__(69498);
;// CONCATENATED MODULE: ./src/report/drift-issue.ts


const INTRO = "The live state differs from Git. Each scheduled run edits this issue, and closes it when no drift is left.";
const PARTIAL = "**The last run failed or saw only some of the shards, so there may be more.**";
function driftIssueMarkdown(report, isWhole, limit) {
    const start = `${isWhole ? INTRO : `${INTRO} ${PARTIAL}`}\n\n`;
    const shards = (0,engine_outcome/* gating */.JQ)(report).filter(({ changes, errors }) => errors.length > 0 || changes.some(({ hook }) => !hook));
    return (start +
        (0,report_markdown/* reportMarkdown */.u)({ ...report, shards, unread: [], unreadFields: [], unchanged: 0 }, limit - Buffer.byteLength(start)));
}

// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
// EXTERNAL MODULE: ./src/report/violations.ts
var report_violations = __webpack_require__(28392);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings_settings = __webpack_require__(56931);
;// CONCATENATED MODULE: ./src/cli/ci-reviews.ts





const NO_REQUEST = "The owners' reviews cannot be read, since this commit has no merge request. Open one, and run this job again when they have approved it.";
function reviewsOf(forge, { request, queued = request, target }) {
    const open = (0,collections/* once */.Oo)(() => queued === undefined ? Promise.reject(new problem/* Failure */.HR(NO_REQUEST)) : forge.reviews(queued, target));
    return {
        approving: async () => (await open()).approving(),
        speaksFor: async (reviewer, owner) => (await open()).speaksFor(reviewer, owner),
    };
}
async function ownersOn(session, defaultBranch) {
    const tip = await session.repository.history.fetchBranch(defaultBranch);
    return tip === undefined ? undefined : (await (0,settings_settings/* findSettings */.n4)(session, tip).catch(() => undefined))?.owners;
}
async function askOwners(forge, sticky, { request, target }, outcome) {
    const wanted = (0,collections/* distinct */.dM)((0,engine_outcome/* gating */.JQ)(outcome).flatMap(({ reviewsWanted = [] }) => reviewsWanted.map(names/* nameOf */.V)));
    if (request === undefined || wanted.length === 0)
        return { asked: [], refusals: [] };
    try {
        const reviews = await forge.reviews(request, target);
        const known = (await Promise.all([sticky.asked(request), reviews.involved()])).flat();
        const fresh = wanted.filter((name) => !known.includes(name));
        const refused = await reviews.ask(fresh);
        const refusals = [...(0,collections/* groupBy */.$z)(refused, ([, reason]) => reason)].map(([reason, group]) => `No review was requested from ${group.map(([name]) => name).join(", ")}. ${reason}`);
        return { asked: wanted.filter((name) => !refused.has(name)), refusals };
    }
    catch (error) {
        return { asked: [], refusals: [`No review was requested. ${(0,problem/* messageOf */.bD)(error)}`] };
    }
}

// EXTERNAL MODULE: ./src/cli/filters.ts
var filters = __webpack_require__(87417);
// EXTERNAL MODULE: ./src/cli/manual-stages.ts
var manual_stages = __webpack_require__(65336);
// EXTERNAL MODULE: ./src/cli/runs.ts + 17 modules
var runs = __webpack_require__(89212);
;// CONCATENATED MODULE: ./src/cli/ci-output.ts

















const MOST_MERGES = 10;
function outputFolder({ flags }, forge) {
    return (0,external_node_path_.resolve)(flags["output-dir"] ?? forge.outputFolder);
}
function byStage(report, main, obstacles) {
    const groups = (0,collections/* groupBy */.$z)(report.shards, ({ stage }) => stage.name);
    const hasOwnNews = report.errors.length > 0 || groups.has(main);
    const placed = new Set([...obstacles.values()].map(({ message }) => message));
    const warnings = report.warnings.filter(({ message }) => !placed.has(message));
    const rest = (name) => ({
        ...report,
        errors: [],
        warnings: [obstacles.get(name) ?? []].flat(),
        notes: [],
        unread: [],
        unreadFields: [],
        unchanged: 0,
    });
    return new Map([
        ...(hasOwnNews ? [[main, { ...report, warnings, shards: groups.get(main) ?? [] }]] : []),
        ...[...groups].flatMap(([name, shards]) => (name === main ? [] : [[name, { ...rest(name), shards }]])),
    ]);
}
function installationName(session, prefix) {
    const share = (0,filters/* staticShare */.qr)(session);
    return (session.flags.name ?? (prefix || "default")) + (share ? `/${share.index}` : "");
}
async function comment(session, forge, report, prefix, obstacles, warn) {
    const { event } = forge;
    const { shards, errors, notes, unreadFields, added, base, head } = report;
    const hasWork = shards.length + errors.length > 0;
    const isProposed = event.type === "proposal" && event.request !== undefined;
    if (!isProposed && (event.type !== "merge" || !hasWork))
        return;
    const comments = await forge.comments();
    const sticky = new StickyComment(comments, forge.commentLimit, installationName(session, prefix));
    const run = { number: forge.runNumber, commit: head };
    const writer = (part) => (limit) => (0,report_markdown/* reportMarkdown */.u)(part, limit);
    const isQuiet = !hasWork && notes.length + unreadFields.length + added.approvals.length + added.forget.length === 0;
    if (isProposed) {
        const { asked, refusals } = await askOwners(forge, sticky, event, report);
        const warnings = [...refusals.map(warn), ...report.warnings];
        return sticky.putPlan(event.request, { ...run, asked }, writer({ ...report, warnings }), isQuiet);
    }
    const earlier = base === undefined ? [] : await session.repository.history.mainline(base, head, MOST_MERGES);
    const commits = (0,collections/* distinct */.dM)([head, ...earlier]);
    const requests = await Promise.all(commits.map((commit) => (0,retry/* retrying */.R$)(() => comments.requestsFor(commit))));
    const stages = [...byStage(report, session.flags.stage ?? settings_settings/* DEFAULT_STAGE */.ll, obstacles)];
    const results = new Map(stages.map(([stage, part]) => [stage, writer(part)]));
    for (const request of (0,collections/* distinct */.dM)(requests.flat()))
        await sticky.putResults(request, run, results);
}
async function keepDriftIssue(session, forge, report, prefix) {
    if (forge.event.type !== "schedule")
        return;
    const settings = await (0,settings_settings/* findSettings */.n4)(session, report.head).catch(() => undefined);
    if (!settings?.drift.issue)
        return;
    const name = installationName(session, prefix);
    const issue = new StickyIssue(await forge.issues(), forge.commentLimit, name);
    const left = report.command === "apply" ? session.secrets.redactAll(await (0,runs/* runDrift */.le)(session, report.head)) : {};
    const check = { ...report, ...left };
    const isWhole = !(0,filters/* isFiltered */.s4)(session) && (0,engine_outcome/* hasPassed */.Pc)(check);
    const title = `Drift found by shardgate${name === "default" ? "" : ` (${name.slice(0, 200)})`}`;
    if ((0,engine_outcome/* hasDrift */.uL)(check))
        await issue.put(session.secrets.redact(title), (limit) => driftIssueMarkdown(check, isWhole, limit));
    else if (isWhole)
        await issue.close();
}
async function publish(session, forge, report, { ok, startable }, prefix) {
    const folder = outputFolder(session, forge);
    const [markdown, json] = [(0,external_node_path_.join)(folder, "report.md"), (0,external_node_path_.join)(folder, "report.json")];
    await (0,promises_.mkdir)(folder, { recursive: true });
    await Promise.all([(0,promises_.writeFile)(markdown, `${(0,report_markdown/* reportMarkdown */.u)(report)}\n`), (0,promises_.writeFile)(json, (0,report_json/* reportJson */.l)(report))]);
    const fromRoot = (problem) => ({
        ...problem,
        file: problem.file && external_node_path_.posix.join(prefix, problem.file),
    });
    const violations = (standing) => (0,report_violations/* sharedViolations */.P)(report.shards, standing).map(({ violation }) => (0,report_violations/* asProblem */.g)(violation));
    const changes = (0,report_report/* changesOf */.fs)(report);
    const outputs = {
        ok,
        shards: report.shards.length,
        changes: changes.length,
        deletions: (0,report_report/* countActions */.Bd)(changes).delete,
        awaiting: JSON.stringify((0,manual_stages/* awaitingStages */.of)(report)),
        startable: JSON.stringify(startable),
        folder,
        markdown,
        json,
    };
    await forge.publish({
        summary: (limit) => (0,report_markdown/* reportMarkdown */.u)(report, limit),
        errors: [...(0,report_report/* errorsOf */.Bp)(report).map(({ problem }) => problem), ...violations("denied")].map(fromRoot),
        warnings: [...violations("warned"), ...report.warnings].map(fromRoot),
        outputs,
        folder,
    });
}

// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
;// CONCATENATED MODULE: ./src/cli/ci-promotion.ts



async function promote(session, forge) {
    const { event } = forge;
    const nothing = { notes: [], warnings: [] };
    if ((event.type !== "merge" && event.type !== "schedule") || session.flags.part !== undefined)
        return nothing;
    const settings = await (0,settings_settings/* findSettings */.n4)(session, event.commit).catch(() => undefined);
    if (!settings?.promotion.auto || (0,signals/* wasCancelled */.r1)())
        return nothing;
    const { Promoter } = await __webpack_require__.e(/* import() */ 4812).then(__webpack_require__.bind(__webpack_require__, 14812));
    const promoter = new Promoter(session, forge);
    const failures = await promoter.run().then(() => [], problem/* problemsOf */.GW);
    const warnings = [...promoter.problems, ...failures].map((problem) => ({
        ...problem,
        message: `Automatic promotion: ${problem.message}`,
    }));
    return { notes: promoter.notes, warnings };
}

// EXTERNAL MODULE: ./src/engine/integration.ts
var integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(62515);
// EXTERNAL MODULE: ./src/engine/select/select.ts
var select_select = __webpack_require__(22071);
// EXTERNAL MODULE: ./src/engine/select/stages.ts
var stages = __webpack_require__(80304);
// EXTERNAL MODULE: ./src/report/part-file.ts
var part_file = __webpack_require__(29052);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/cli/ci-revisions.ts
async function onStatedBase({ history, git }, { base, merged, tip, now }) {
    if (await history.isAncestor(now, base))
        return { base, head: merged };
    if (await history.isAncestor(base, now))
        return { base: now, head: await history.resolve(tip), isOvertaken: true };
    const ahead = await git.text(["log", "--first-parent", "--format=%T", base, `^${now}`, "--"]);
    const isFollowing = ahead.split("\n").includes(await git.text(["rev-parse", `${now}^{tree}`]));
    return isFollowing ? { base, head: merged } : { base: now, head: merged, isOvertaken: true };
}
async function revisionsOf(repository, { tip, target, merge, base }) {
    const { history } = repository;
    const merged = merge === undefined ? undefined : await history.find(merge);
    const now = await history.fetchBranch(target);
    if (merged !== undefined && base !== undefined) {
        const stated = await history.resolve(base);
        return onStatedBase(repository, { base: stated, merged, tip, now: now ?? stated });
    }
    const [first, second] = merged === undefined ? [] : await history.parents(merged);
    const isMerge = merged !== undefined && first !== undefined && second === tip;
    if (isMerge && (now ?? first) === first)
        return { base: await history.resolve(first), head: merged };
    return { base: now ?? (await history.resolve(target)), head: await history.resolve(tip), isOvertaken: isMerge };
}

// EXTERNAL MODULE: ./src/cli/selecting.ts
var selecting = __webpack_require__(99654);
;// CONCATENATED MODULE: ./src/cli/ci-task.ts















function planning(session, forge, proposal) {
    const { repository } = session;
    const { history } = repository;
    const { target, tip } = proposal;
    const blank = (0,engine_outcome/* emptyOutcome */.we)("plan", tip);
    return {
        blank,
        async run() {
            const { base, head, isOvertaken } = await revisionsOf(repository, proposal);
            const defaultBranch = forge.defaultBranch ?? (await history.defaultBranch());
            const isForDefault = target === defaultBranch;
            const outcome = await (0,runs/* runPlan */.Fo)(session, base, head, isForDefault ? (0,runs/* checkLevel */.hT)(session) : "offline", {
                ...reviewsOf(forge, proposal),
                tip: isOvertaken ? undefined : tip,
                rules: isForDefault ? undefined : await ownersOn(session, defaultBranch),
            });
            const notes = [
                ...(isForDefault ? [] : [`Checked offline: the target, ${target}, is not the default branch.`]),
                ...(isOvertaken ? [`Planned against ${(0,words/* shortSha */.Fu)(base)}, since ${target} has moved on.`] : []),
            ];
            return { ...outcome, head: tip, notes: [...(outcome.shards.length > 0 ? notes : []), ...outcome.notes] };
        },
        gather: (folder) => (0,part_file/* gatherParts */.k)(folder, blank),
        async workload() {
            const { base, head } = await revisionsOf(repository, proposal);
            const merged = await history.mergeResult(base, head);
            return session.flags.all
                ? (0,selecting.takenShards)(await (0,selecting.readingRun)(session, merged))
                : (await (0,selecting.affectedBy)(session, base, merged)).affected;
        },
    };
}
function applying(session, forge, head, all) {
    const request = { head, defaultBranch: forge.defaultBranch, holder: forge.jobUrl, all };
    return {
        blank: (0,engine_outcome/* emptyOutcome */.we)("apply", head),
        run: () => (0,manual_stages/* withConsent */.z3)(session, forge, head, () => (0,runs/* runApply */.Of)(session, request)),
        gather: (folder) => (0,manual_stages/* withConsent */.z3)(session, forge, head, () => (0,runs/* finishParts */.UJ)(session, folder, request)),
        async workload() {
            const run = await (0,selecting.connectedRun)(session, { head, all, stage: session.flags.stage });
            const ledger = await (0,engine_run/* readLedger */.SC)(run);
            const stages = (0,engine_run/* stagesIn */.Fi)(run).filter(({ manual }) => !manual || run.stage !== undefined);
            return (await Promise.all(stages.map(({ name }) => (0,select_select/* selectWaiting */._Y)(run, name, ledger)))).flatMap(({ shards }) => shards);
        },
    };
}
async function applyMoved(session, request) {
    const { head } = request;
    const run = await (0,selecting.connectedRun)(session, { head, filter: await (0,filters/* filterOf */.KV)(session, head) });
    const ledger = await (0,engine_run/* readLedger */.SC)(run).catch(() => undefined);
    const isAutomatic = (id) => !(0,stages/* stageOf */.gV)(run.settings, id).manual && run.filter.allows(id);
    const moved = ledger ? await (0,select_select/* polled */.FY)("moved", run, await run.stateAt(head), ledger, isAutomatic) : [];
    if (moved.length === 0)
        return undefined;
    const filter = { ...run.filter, allows: (0,engine_run/* only */.j6)(new Set(moved.map(integration/* labelOf */.Wy))).allows };
    return (0,runs/* runApply */.Of)(session, { ...request, all: false, filter });
}
async function followingBranches(session, request, check) {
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
function checking(session, { defaultBranch, jobUrl }, head) {
    const blank = (0,engine_outcome/* emptyOutcome */.we)("drift", head);
    const request = { head, defaultBranch, holder: jobUrl };
    const check = () => (0,runs/* runDrift */.le)(session, head);
    return {
        blank,
        run: () => (session.flags.part === undefined ? followingBranches(session, request, check) : check()),
        gather: (folder) => followingBranches(session, request, () => (0,part_file/* gatherParts */.k)(folder, blank)),
        workload: () => (0,selecting.readingRun)(session, head).then(selecting.takenShards),
    };
}
async function taskFor(session, forge, event) {
    if (event.type === "proposal")
        return planning(session, forge, event);
    const { repository, flags } = session;
    const head = await repository.history.resolve(event.commit);
    if (event.type === "merge")
        return applying(session, forge, head, flags.all);
    const settings = await (0,settings_settings/* readSettings */.sb)(session, head);
    const isManual = flags.stage !== undefined && (0,stages/* stageNamed */.ap)(settings, flags.stage).manual;
    return settings.drift.repair && !isManual ? applying(session, forge, head, true) : checking(session, forge, head);
}

// EXTERNAL MODULE: ./src/cli/present.ts + 3 modules
var present = __webpack_require__(39086);
// EXTERNAL MODULE: ./src/cli/usage.ts
var usage = __webpack_require__(27485);
;// CONCATENATED MODULE: ./src/cli/commands/ci.ts












const STALE_CHECK = "An earlier check of this commit may be out of date: run it again by hand.";
async function fanOut(session, forge) {
    const { event } = forge;
    const workload = event.type === "other" ? undefined : taskFor(session, forge, event).then((task) => task.workload());
    const parts = (0,selecting.partsOf)(session, (await workload?.catch(() => undefined)) ?? []);
    await forge.offerParts(parts, outputFolder(session, forge));
    session.print(session.flags.json ? { ok: true, parts } : (0,log/* logText */.kc)([`Parts: ${parts.join(" ")}`]));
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
function hints({ credentialsHint }, { shards }) {
    const isUnchecked = shards.some(({ checked, errors }) => checked === "offline" && errors.length > 0);
    return credentialsHint !== undefined && isUnchecked ? [{ message: credentialsHint }] : [];
}
async function ci(session) {
    const detected = (0,detect/* detectForge */.J)(session.env);
    if (detected === undefined)
        throw new usage/* UsageError */.eb("`shardgate ci` runs in GitHub Actions or GitLab CI. Elsewhere, use plan, apply or drift.");
    const forge = { ...detected, event: await detected.completeEvent() };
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
    const result = await respond(session, forge, event);
    const { startable, obstacles } = await (0,manual_stages/* startableStages */.QN)(session, forge, result);
    const promoted = await promote(session, forge);
    const outcome = {
        ...result,
        notes: [...result.notes, ...promoted.notes],
        warnings: (0,problem/* distinctProblems */.Jk)([
            ...obstacles.values(),
            ...hints(forge, result),
            ...result.warnings,
            ...promoted.warnings,
        ]),
    };
    const { report, status } = await (0,present/* present */.E)(session, outcome, { jobUrl, outputFolder: outputFolder(session, forge) });
    const prefix = await repository.git.folder();
    const warnings = [...report.warnings];
    const warn = (message) => {
        const warning = { message: secrets.redact(message) };
        warnings.unshift(warning);
        session.log(`warning: ${message}`);
        return warning;
    };
    const failing = (what) => (error) => warn(`${what} ${(0,problem/* messageOf */.bD)(error)}`);
    if (flags.part === undefined) {
        await comment(session, forge, report, prefix, obstacles, warn).catch(failing("The comment was not posted."));
        await keepDriftIssue(session, forge, report, prefix).catch(failing("The drift issue was not updated."));
        await forge.rerunStale?.(status === 0).catch(failing(STALE_CHECK));
    }
    await publish(session, forge, { ...report, warnings }, { ok: status === 0, startable }, prefix).catch((error) => {
        session.log(`warning: The report was not saved. ${(0,problem/* messageOf */.bD)(error)}`);
    });
    return status;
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

/***/ 63715:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ nameOf; },
/* harmony export */   u: function() { return /* binding */ markerValue; }
/* harmony export */ });
const nameOf = (owner) => owner.replace(/^@/, "").toLowerCase();
const markerValue = (text) => encodeURIComponent(text).replaceAll("-", "%2D");


/***/ })

};
;