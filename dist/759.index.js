"use strict";
exports.id = 759;
exports.ids = [759];
exports.modules = {

/***/ 65336:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P2: function() { return /* binding */ reviewedStages; },
/* harmony export */   QN: function() { return /* binding */ startableStages; },
/* harmony export */   of: function() { return /* binding */ awaitingStages; },
/* harmony export */   z3: function() { return /* binding */ withConsent; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _engine_select_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80304);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);




const namesOf = (settings) => (0,_engine_select_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stagesOf */ .ZL)(settings).map(({ name }) => name);
function reviewedStages({ stages }) {
    return stages.filter(({ manual, unreviewed }) => manual && !unreviewed).map(({ name }) => name);
}
function awaitingStages({ shards }) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(shards.filter(({ held }) => held === "awaiting approval").map(({ stage }) => stage.name));
}
async function withConsent(session, forge, head, apply) {
    const { stage } = session.flags;
    if (stage === undefined || forge?.consent === undefined)
        return apply();
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettings */ .sb)(session, head);
    const doubt = reviewedStages(settings).includes(stage)
        ? await (await forge.consent(namesOf(settings))).require(stage)
        : undefined;
    if (doubt === undefined)
        return apply();
    session.log(`warning: ${doubt}`);
    const outcome = await apply();
    return { ...outcome, warnings: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)([{ message: doubt }, ...outcome.warnings]) };
}
async function startableStages(session, forge, outcome) {
    const waiting = forge.event.type === "merge" && session.flags.part === undefined ? awaitingStages(outcome) : [];
    if (waiting.length === 0 || forge.consent === undefined)
        return { startable: waiting, obstacles: new Map() };
    const settings = await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettings */ .sb)(session, outcome.head);
    const consent = await forge.consent(namesOf(settings));
    const obstacles = new Map();
    for (const stage of waiting.filter((name) => reviewedStages(settings).includes(name))) {
        const message = await consent
            .obstacle(stage)
            .catch((error) => `Cannot tell whether stage ${stage} has a reviewer. ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        if (message !== undefined)
            obstacles.set(stage, { message: session.secrets.redact(message) });
    }
    return { startable: waiting.filter((stage) => !obstacles.has(stage)), obstacles };
}


/***/ }),

/***/ 39086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: function() { return /* binding */ present; }
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/outcome.ts
var engine_outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/engine/select/desired-state.ts
var desired_state = __webpack_require__(7349);
// EXTERNAL MODULE: ./src/engine/select/stages.ts
var stages = __webpack_require__(80304);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 6 modules
var report_markdown = __webpack_require__(69498);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
;// CONCATENATED MODULE: ./src/report/metrics.ts



const STATUSES = ["ok", "failed", "blocked", "skipped"];
function gaugesWith(common) {
    return (name, help, value, labels) => ({
        name: `shardgate_${name}`,
        type: "gauge",
        help,
        value,
        labels: { ...common, ...labels },
    });
}
function ofIntegration(gauge, shards) {
    const changes = shards.flatMap((shard) => shard.changes);
    const counts = (0,report_report/* countActions */.Bd)(changes);
    const seconds = shards.map(({ milliseconds }) => milliseconds / 1000);
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    return [
        ...STATUSES.map((status) => gauge("shards", "Shards that the run visited, by outcome.", shards.filter((shard) => shard.status === status).length, { status })),
        gauge("objects", "Objects that the visited shards manage.", sum(shards.map(({ objects }) => objects))),
        ...report_report/* ACTIONS */.kl.map((action) => gauge("changes", "Changes to objects that the run planned.", counts[action], { action })),
        gauge("drifted_changes", "Changes that come from the live state and not from Git.", changes.filter(({ drift }) => drift).length),
        gauge("blocked_changes", "Changes that wait for an approval.", changes.filter(({ blocked }) => blocked !== undefined).length),
        gauge("shard_seconds", "Time spent on the shards, added up.", sum(seconds)),
        gauge("slowest_shard_seconds", "Time spent on the slowest shard.", seconds.reduce((most, value) => Math.max(most, value), 0)),
    ];
}
function runMeasurements(report, integrations) {
    const { command } = report;
    const gauge = gaugesWith({ command });
    const shards = (0,collections/* groupBy */.$z)(report.shards, ({ integration }) => integration);
    return [
        gauge("run_success", "1 when the run passed.", Number((0,engine_outcome/* hasPassed */.Pc)(report))),
        gauge("run_errors", "Distinct errors of the run.", (0,report_report/* errorsOf */.Bp)(report).length),
        gauge("run_duration_seconds", "Time that the run took.", report.milliseconds / 1000),
        gauge("run_timestamp_seconds", "When the run ended.", Math.round(Date.now() / 1000)),
        gauge("unchanged_shards", "Shards that were compared by hash and exited early.", report.unchanged),
        ...(0,collections/* distinct */.dM)([...integrations, ...shards.keys()]).flatMap((integration) => ofIntegration(gaugesWith({ command, integration }), shards.get(integration) ?? [])),
    ];
}
function sample({ name, labels, value }) {
    const escaped = (text) => text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
    const pairs = Object.entries(labels).map(([label, text]) => `${label}="${escaped(text)}"`);
    return `${name}{${pairs.join(",")}} ${Number(value.toFixed(3))}\n`;
}
function metricsText(measurements) {
    const families = (0,collections/* groupBy */.$z)((0,collections/* sortedBy */.VW)(measurements, ({ name }) => name), ({ name }) => name);
    return [...families]
        .map(([name, family]) => `# HELP ${name} ${family[0].help}\n# TYPE ${name} ${family[0].type}\n${family.map(sample).join("")}`)
        .join("");
}

// EXTERNAL MODULE: ./src/report/part-file.ts
var part_file = __webpack_require__(29052);
;// CONCATENATED MODULE: ./src/report/style.ts
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35 };
function folder(env) {
    if (env.GITLAB_CI) {
        let count = 0;
        return (title, lines) => {
            const name = `${Math.floor(Date.now() / 1000)}:shardgate_${++count}`;
            const [start, end] = [`section_start:${name}[collapsed=true]`, `section_end:${name}`];
            return [`\x1b[0K${start}\r\x1b[0K${title}`, ...lines, `\x1b[0K${end}\r\x1b[0K`];
        };
    }
    if (env.GITHUB_ACTIONS)
        return (title, lines) => [`::group::${title.replaceAll("%", "%25")}`, ...lines, "::endgroup::"];
    return (title, lines) => [title, ...lines, ""];
}
function styleFor(env, isTerminal) {
    const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== "0";
    const isColoured = isForced || (isTerminal && !env.NO_COLOR && env.TERM !== "dumb");
    return {
        paint: (colour, text) => (isColoured && colour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text),
        fold: folder(env),
    };
}

// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/report/diff.ts
var diff = __webpack_require__(20227);
// EXTERNAL MODULE: ./src/report/highlights.ts
var highlights = __webpack_require__(19837);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/report/violations.ts
var violations = __webpack_require__(28392);
;// CONCATENATED MODULE: ./src/report/terminal.ts









const SIGNS = { create: "+", update: "~", replace: "±", delete: "-" };
const COLOURS = { create: "green", update: "yellow", replace: "magenta", delete: "red" };
const STANDINGS = [
    ["existing", "broken before", "dim"],
    ["waived", "waived", "dim"],
    ["warned", "policy warning", "yellow"],
    ["denied", "denied", "red"],
];
const MOST_ROWS = 30;
function shardsText(shards) {
    return (0,words/* few */.H$)(shards.map(({ shard }) => shard), 3);
}
class Printer {
    report;
    style;
    constructor(report, style) {
        this.report = report;
        this.style = style;
    }
    text() {
        const { report } = this;
        const isWorthShowing = ({ changes, notes, held, errors }) => changes.length + notes.length + (held ? errors.length : 0) > 0;
        const wanted = (0,engine_outcome/* gating */.JQ)(report).flatMap((shard) => shard.wanted.flatMap(report_report/* approvalLines */.Jg));
        const errors = (0,report_report/* errorsOf */.Bp)(report).flatMap(({ problem, shards: [first, ...more] }) => {
            const others = more.length > 0 ? ` and ${(0,words/* plural */.LS)(more.length, "other shard")}` : "";
            return [...(0,log/* problemLines */.pb)("error", [problem]), ...(first ? [`  in ${(0,engine_outcome/* labelOfOutcome */._u)(first)}${others}`] : [])];
        });
        const approve = ["To approve the blocked changes, add to shardgate.yml:", "", "approvals:", ...wanted, ""];
        const summary = `${(0,report_report/* verdict */.WJ)(report)}. ${(0,words/* plural */.LS)(report.shards.length, "shard")} checked in ${(0,words/* duration */.p0)(report.milliseconds)}.`;
        const lines = [
            ...report.shards.filter(isWorthShowing).flatMap((shard) => this.shard(shard)),
            ...this.whatMatters(),
            ...this.lines((0,log/* unreadLines */.Zu)(report.unreadFields).join("\n"), 0, "yellow"),
            ...this.lines((0,log/* problemLines */.pb)("warning", report.warnings).join("\n"), 0, "yellow"),
            ...this.lines(errors.join("\n"), 0, "red"),
            ...this.violations(),
            ...this.reviews(),
            ...this.lines(wanted.length > 0 ? approve.join("\n") : "", 0),
            ...this.lines([...report.notes, ...(0,report_report/* heldSummaries */.qT)(report).map((held) => `${held}.`)].join("\n"), 0),
            ...this.lines(summary, 0, (0,engine_outcome/* hasPassed */.Pc)(report) ? "bold" : "red"),
        ];
        return `${lines.join("\n")}\n`;
    }
    whatMatters() {
        const { shown, rest } = (0,highlights/* selectRows */.A5)((0,highlights/* highlightRows */.kA)(this.report.shards), MOST_ROWS);
        if (shown.length === 0)
            return [];
        const rows = shown.flatMap(({ topic, before, after, objects, shards, isSevere, origin }) => {
            const change = before === "" ? after : `${before} -> ${after || "(none)"}`;
            const where = `${(0,words/* few */.H$)(objects, 3)} in ${(0,words/* few */.H$)(shards, 3)}${origin ? ` (${origin})` : ""}`;
            const line = `${isSevere ? "!" : " "} ${highlights/* TOPIC_NAMES */.hN[topic].padEnd(12)}${where}${change && `: ${change}`}`;
            return this.lines(line.replaceAll("\n", " "), 0, isSevere ? "red" : undefined);
        });
        return [...this.lines("What matters", 0, "bold"), ...rows, ...this.lines(rest && `${rest}, in --json.`, 2), ""];
    }
    violations() {
        return STANDINGS.flatMap(([standing, label, colour]) => (0,violations/* sharedViolations */.P)(this.report.shards, standing).flatMap(({ violation, shards }) => this.lines(`${label}: ${(0,problem/* formatProblem */.Vw)((0,violations/* asProblem */.g)(violation))}\n  in ${shardsText(shards)}`, 0, colour)));
    }
    reviews() {
        return (0,report_report/* byOwners */.OS)(this.report).flatMap(({ owners, shards }) => {
            const isAwaited = shards.some(report_report/* awaitsReview */.e7);
            const line = `${isAwaited ? "needs review" : "owners"}: ${owners.join(", ")} for ${shardsText(shards)}`;
            return this.lines(line, 0, isAwaited ? "red" : undefined);
        });
    }
    lines(text, indent, colour) {
        const lines = text ? (0,log/* inert */.tJ)(text).split("\n") : [];
        return lines.map((line) => " ".repeat(indent) + this.style.paint(colour, line));
    }
    diff(text) {
        const colourOf = (line) => (line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim");
        return (text ? (0,log/* inert */.tJ)(text).split("\n") : []).map((line) => `      ${this.style.paint(colourOf(line), line)}`);
    }
    change(change, isDone) {
        const { action, hook, unverified, blocked, note } = change;
        const driftDiff = (0,diff/* driftDiffOf */.E)(change);
        return [
            ...this.lines(`${hook ? "> run" : `${SIGNS[action]} ${action}`} ${(0,engine_change/* subjectOf */.et)(change)}${(0,report_report/* originMark */.kE)(change)}`, 2, COLOURS[action]),
            ...this.lines(blocked && `Blocked: ${blocked}.`, 4, "red"),
            ...this.lines(unverified && !isDone ? `Not verified by the server: ${unverified}.` : "", 4),
            ...this.lines(note, 4),
            ...this.diff(isDone && action === "create" ? "" : (0,diff/* diffOf */.n)(change)),
            ...this.lines(driftDiff && "Drift from before:", 4),
            ...this.diff(driftDiff),
        ];
    }
    shard(shard) {
        const { status, held, checked, because, changes, notes, errors, plannedAt } = shard;
        const isDone = this.report.command === "apply" && status === "ok" && held === undefined;
        const facts = [held, checked, plannedAt !== undefined && `${(0,words/* duration */.p0)(Date.now() - plannedAt)} ago`];
        const counts = (0,report_report/* describeCounts */.wv)(changes, isDone);
        const title = `${(0,engine_outcome/* labelOfOutcome */._u)(shard)}: ${status} (${facts.filter(Boolean).join(", ")})${counts && `, ${counts}`}`;
        return this.style.fold(this.style.paint("bold", (0,log/* inert */.tJ)(title.replaceAll("\n", " "))), [
            ...this.lines(because.length > 0 ? `because of ${because.join(", ")}` : "", 2, "dim"),
            ...this.lines(notes.join("\n"), 2),
            ...this.lines((0,log/* problemLines */.pb)("warning", held ? errors : []).join("\n"), 2, "yellow"),
            ...changes.flatMap((change) => this.change(change, isDone)),
        ]);
    }
}
function reportText(report, style) {
    return new Printer(report, style).text();
}

// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings_settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/cli/filters.ts
var filters = __webpack_require__(87417);
;// CONCATENATED MODULE: ./src/cli/present.ts















async function measure(session, { command, base, head }) {
    const tree = command === "plan" ? base : head;
    if (!tree)
        return [];
    const context = await session.context();
    const [{ snapshot, integrations }, settings] = await Promise.all([
        desired_state/* DesiredState */.i.open(context, tree),
        (0,settings_settings/* readSettings */.sb)(session, tree).catch(settings_settings/* defaultSettings */.L6),
    ]);
    const measuring = integrations.map(async (integration) => {
        const isOffline = command === "plan" || !(0,stages/* mayEnforce */.MP)(settings, integration);
        const measurements = await integration.metrics?.(snapshot, isOffline).catch((error) => {
            session.log(`warning: The metrics of ${integration.name} are left out. ${(0,problem/* messageOf */.bD)(error)}`);
        });
        return measurements ?? [];
    });
    return (await Promise.all(measuring)).flat();
}
async function writeMetrics(session, report, file) {
    try {
        const names = session.formats.flatMap(({ integrations }) => integrations);
        const text = metricsText(session.secrets.redactAll([...runMeasurements(report, names), ...(await measure(session, report))]));
        const draft = `${file}.${process.pid}.tmp`;
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,promises_.writeFile)(draft, text);
        await (0,promises_.rename)(draft, file).finally(() => (0,promises_.rm)(draft, { force: true }));
    }
    catch (error) {
        session.log(`warning: The metrics were not written. ${(0,problem/* messageOf */.bD)(error)}`);
    }
}
async function present(session, outcome, { jobUrl, outputFolder } = {}) {
    const report = session.secrets.redactAll({ ...outcome, milliseconds: performance.now(), jobUrl });
    const { json, markdown, "output-dir": folder = outputFolder } = session.flags;
    if (json)
        session.print(report, report_json/* reportJson */.l);
    else if (markdown)
        session.print(report, (clean) => `${(0,report_markdown/* reportMarkdown */.u)(clean, forge/* COMMENT_LIMITS */.R.github - 1)}\n`);
    else
        session.print(report, (clean) => reportText(clean, styleFor(session.env, process.stdout.isTTY)));
    const metricsFile = session.flags["metrics-file"];
    if (metricsFile)
        await writeMetrics(session, report, metricsFile);
    const part = (0,filters/* partOf */.BU)(session);
    if (part && folder !== undefined)
        await (0,part_file/* savePart */.Z)(folder, part, report);
    return { report, status: !(0,engine_outcome/* hasPassed */.Pc)(report) ? 1 : (0,engine_outcome/* hasDrift */.uL)(report) ? 3 : 0 };
}


/***/ }),

/***/ 20898:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: function() { return /* binding */ detectForge; }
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
;// CONCATENATED MODULE: ./src/forge/github/github.ts










const SUMMARY_LIMIT = 1024 * 1024 - 1024;
const MOST_ANNOTATIONS = 10;
const DEPENDABOT = "Dependabot's runs get no Actions secrets, even when a person runs them again. Store the plan's credentials as Dependabot secrets of the same names.";
const payloadShape = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    action: schemas/* string */.YjP().optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    ref: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
    number: schemas/* number */.aig().optional(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional() }).nullish(),
    inputs: schemas/* object */.Ikc({ stage: schemas/* unknown */.L5J().optional() }).nullish(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig().optional(),
        state: schemas/* string */.YjP().optional(),
        head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
        base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), head_ref: schemas/* string */.YjP().optional(), base_sha: schemas/* string */.YjP(), base_ref: schemas/* string */.YjP() })
        .optional(),
});
const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
function queuedOn(ref) {
    const [, number] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(ref) ?? [];
    return number === undefined ? undefined : Number(number);
}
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
    if (pull && name.startsWith("pull_request")) {
        if (pull.state === "closed")
            return { type: "other", why: "the pull request is closed" };
        return {
            type: "proposal",
            request: pull.number ?? payload.number,
            tip: pull.head.sha,
            target: pull.base.ref,
            merge: name === "pull_request_target" ? undefined : commit,
        };
    }
    if (group)
        return {
            type: "proposal",
            queued: queuedOn(group.head_ref ?? ref),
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
    const actor = payload.sender?.login ?? env.GITHUB_ACTOR;
    const dispatch = env.GITHUB_EVENT_NAME === "workflow_dispatch" ? { actor, stage: payload.inputs?.stage } : undefined;
    const project = (0,collections/* once */.Oo)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(6238)]).then(__webpack_require__.bind(__webpack_require__, 86238))).GitHubProject(env));
    const api = () => (token ? project() : Promise.reject(new problem/* Failure */.HR("There is no GITHUB_TOKEN.")));
    const event = eventOf(env, payload, defaultBranch);
    return {
        event,
        async completeEvent() {
            if (event.type !== "proposal" || event.request === undefined || event.target === defaultBranch)
                return event;
            const current = await (await project()).targetOf(event.request).catch(() => undefined);
            return { ...event, target: current ?? event.target };
        },
        defaultBranch,
        jobUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
        runNumber: Number(run) || 0,
        gitLogin: (0,logins/* githubLogin */.$y)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.github,
        outputFolder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "shardgate"),
        credentialsHint: [actor, env.GITHUB_ACTOR].includes("dependabot[bot]") ? DEPENDABOT : undefined,
        consent: async (stages) => (await __webpack_require__.e(/* import() */ 9577).then(__webpack_require__.bind(__webpack_require__, 89577))).githubConsent(await project(), stages, dispatch),
        async inspect(manualStages, duties) {
            if (!token)
                return [{ name: "token", ok: false, message: "There is no GITHUB_TOKEN. Pass the job's in `env`." }];
            return (await __webpack_require__.e(/* import() */ 2069).then(__webpack_require__.bind(__webpack_require__, 72069))).inspectGitHub(await project(), defaultBranch, manualStages, duties);
        },
        comments: async () => (await __webpack_require__.e(/* import() */ 9785).then(__webpack_require__.bind(__webpack_require__, 39785))).githubComments(await api()),
        issues: async () => (await __webpack_require__.e(/* import() */ 3971).then(__webpack_require__.bind(__webpack_require__, 53971))).githubIssues(await api()),
        requests: async () => (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(8073)]).then(__webpack_require__.bind(__webpack_require__, 48073))).githubRequests(await api(), env),
        reviews: async (request) => new (await __webpack_require__.e(/* import() */ 1646).then(__webpack_require__.bind(__webpack_require__, 41646))).GitHubReviews(await api(), request),
        async rerunStale(ok) {
            if (event.type !== "proposal" || event.request === undefined)
                return;
            const [isReview, isRerun] = [env.GITHUB_EVENT_NAME === "pull_request_review", Number(env.GITHUB_RUN_ATTEMPT) > 1];
            const mayFollowReview = isRerun || payload.action === "edited" || payload.action === "reopened";
            const isDue = isReview ? !isRerun : ok && mayFollowReview && (await (await project()).workflows()).hearsReviews;
            const verdict = { run: Number(run), commit: event.tip, ok };
            if (isDue)
                await (await __webpack_require__.e(/* import() */ 4532).then(__webpack_require__.bind(__webpack_require__, 4532))).rerunStale(await api(), verdict, isReview);
        },
        publish: (report) => publish(env, report),
        offerParts: (parts) => setOutputs(env, { parts: JSON.stringify(parts) }),
    };
}

// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/forge/gitlab/pipeline.ts
var pipeline = __webpack_require__(41665);
;// CONCATENATED MODULE: ./src/forge/gitlab/gitlab.ts







const NO_TOKEN = "There is no GITLAB_TOKEN in this job. Set it to an access token with the api scope: the job's own token cannot write notes. " +
    'If it is set, clear its "Protect variable" box, which keeps it from the pipelines of merge requests.';
function listedRequest(env) {
    const listed = [...(env.CI_OPEN_MERGE_REQUESTS ?? "").matchAll(/([^,!\s]+)!(\d+)/g)];
    const [, path, iid] = listed.find(([, project]) => project === env.CI_PROJECT_PATH) ?? listed[0] ?? [];
    return path === undefined ? undefined : { path, iid: Number(iid) };
}
function parentOf(env) {
    const path = listedRequest(env)?.path;
    return env.CI_PROJECT_PATH && path !== env.CI_PROJECT_PATH ? path : undefined;
}
function branchProposal(env, tip, target) {
    const path = parentOf(env);
    const upstream = path && { url: `${env.CI_SERVER_URL ?? ""}/${path}`, path, forkPath: env.CI_PROJECT_PATH };
    return { type: "proposal", request: listedRequest(env)?.iid, tip, target, ...(upstream && { upstream }) };
}
function gitlab_eventOf(env) {
    const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
    if (env.CI_MERGE_REQUEST_IID) {
        const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
        const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
        const { CI_MERGE_REQUEST_PROJECT_URL: url, CI_MERGE_REQUEST_PROJECT_PATH: path, CI_PROJECT_PATH: forkPath } = env;
        return {
            type: "proposal",
            request: Number(env.CI_MERGE_REQUEST_IID),
            tip: tip || commit,
            target,
            ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && url && { upstream: { url, path, forkPath } }),
            ...(base && { merge: commit, base }),
        };
    }
    const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
    if (branch && defaultBranch && branch !== defaultBranch && source !== "schedule")
        return branchProposal(env, commit, defaultBranch);
    if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
        return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
    }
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
    const event = gitlab_eventOf(env);
    const parent = event.type === "proposal" ? parentOf(env) : undefined;
    const [host, project] = [(0,logins/* gitlabHost */._K)(env) ?? "", env.CI_MERGE_REQUEST_PROJECT_ID ?? parent ?? env.CI_PROJECT_ID ?? ""];
    const access = () => {
        if (!token)
            throw new problem/* Failure */.HR(NO_TOKEN);
        return { host, token, project };
    };
    return {
        event,
        async completeEvent() {
            if (event.type !== "proposal" || env.CI_MERGE_REQUEST_IID || !token)
                return event;
            const { openRequests } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(9333)]).then(__webpack_require__.bind(__webpack_require__, 16267));
            const source = { project: Number(env.CI_PROJECT_ID), branch: env.CI_COMMIT_BRANCH ?? "" };
            const open = await openRequests(access(), source).catch(() => []);
            const found = open.find(({ target }) => target === event.target) ?? open[0];
            return { ...event, request: found?.request ?? event.request };
        },
        async inspect(manualStages, duties) {
            if (!token)
                return [{ name: "GitLab token", ok: false, message: NO_TOKEN }];
            return (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(7571)]).then(__webpack_require__.bind(__webpack_require__, 80741))).inspectGitlab(access(), manualStages, duties);
        },
        defaultBranch: env.CI_DEFAULT_BRANCH,
        jobUrl: env.CI_JOB_URL,
        runNumber: Number(env.CI_PIPELINE_ID) || 0,
        gitLogin: (0,logins/* gitlabOriginLogin */.Xd)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.gitlab,
        outputFolder: (0,external_node_path_.join)(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
        comments: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(3895)]).then(__webpack_require__.bind(__webpack_require__, 83273))).gitlabComments(access()),
        issues: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(7085)]).then(__webpack_require__.bind(__webpack_require__, 25171))).gitlabIssues(access()),
        requests: async () => (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(9431)]).then(__webpack_require__.bind(__webpack_require__, 95689))).gitlabRequests(access(), env),
        reviews: async (request, target) => new (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(3538)]).then(__webpack_require__.bind(__webpack_require__, 69198))).GitLabReviews(access(), request, target),
        async offerParts(parts, folder) {
            await (0,promises_.mkdir)(folder, { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, "parts.yml"), (0,pipeline.childPipeline)(parts, env.CI_PIPELINE_SOURCE ?? ""));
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

/***/ 76576:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ COMMENT_LIMITS; }
/* harmony export */ });
const COMMENT_LIMITS = { github: 65_536, gitlab: 1_000_000 };


/***/ }),

/***/ 41665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   childPipeline: function() { return /* binding */ childPipeline; }
/* harmony export */ });
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79811);

function childPipeline(parts, source) {
    const jobs = parts.map((part, i) => [
        `shardgate-part-${i + 1}`,
        { extends: ".shardgate-part", variables: { SHARDGATE_PART: part } },
    ]);
    const pipeline = {
        variables: { SHARDGATE_PARENT_SOURCE: source },
        ".shardgate-early": { stage: "test" },
        ".shardgate-late": { stage: "deploy" },
        ...Object.fromEntries(jobs),
        "shardgate-gather": { extends: ".shardgate-gather" },
    };
    return `${(0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(pipeline)}\n`;
}


/***/ }),

/***/ 78265:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: function() { return /* binding */ githubLogin; },
/* harmony export */   Xd: function() { return /* binding */ gitlabOriginLogin; },
/* harmony export */   _K: function() { return /* binding */ gitlabHost; },
/* harmony export */   ny: function() { return /* binding */ gitlabLogin; }
/* harmony export */ });
function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = gitlabHost(env), CI_PROJECT_PATH: project } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token, project } : undefined;
}
function gitlabOriginLogin(env) {
    return gitlabLogin({ ...env, GITLAB_TOKEN: env.GITLAB_PUSH_TOKEN || env.GITLAB_TOKEN });
}


/***/ }),

/***/ 20227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ driftDiffOf; },
/* harmony export */   n: function() { return /* binding */ diffOf; }
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76563);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79811);




const MOST_EDITS = 2000;
function formatSteps(path) {
    const spell = (step, i) => {
        if (typeof step !== "string")
            return `[${typeof step === "number" ? step : step.name}]`;
        return /^[\w-]+$|^\(hidden keys\)$/.test(step) ? (i === 0 ? step : `.${step}`) : `[${JSON.stringify(step)}]`;
    };
    return path.map(spell).join("");
}
function signed(sign, text) {
    return text.split("\n").map((line) => `${sign} ${line}`.trimEnd());
}
function linesOf(value) {
    return typeof value === "string" ? value : (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(value);
}
function changedLines(before, after) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .structuredPatch */ .YB)("", "", `${before}\n`, `${after}\n`, "", "", { context: 2, maxEditLength: MOST_EDITS });
    if (patch === undefined)
        return [...signed("-  ", before), ...signed("+  ", after)];
    return patch.hunks.flatMap(({ lines }, i) => [
        ...(i > 0 ? ["    …"] : []),
        ...lines.map((line) => `${line.charAt(0)}   ${line.slice(1)}`.trimEnd()),
    ]);
}
function formatChange({ path, before: was, after: is }) {
    const name = formatSteps(path);
    const field = (sign, value) => {
        if (value === undefined)
            return [];
        const text = (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(value);
        const isBlock = typeof value !== "string" && /^(?:- |[^\n]*:(?: |\n))/.test(text);
        return signed(sign, isBlock ? `${name}:\n${text.replace(/^/gm, "  ")}` : `${name}: ${text}`);
    };
    if (was === undefined || is === undefined)
        return [...field("-", was), ...field("+", is)];
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .same */ .FB)(was, is))
        return [...field("-", _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG), ...field("+", _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN_CHANGED */ .YO)];
    const isLong = (value) => (typeof value === "string" ? value.includes("\n") : Array.isArray(value));
    if (typeof was === typeof is && isLong(was) && isLong(is))
        return [`  ${name}:`, ...changedLines(linesOf(was), linesOf(is))];
    return [...field("-", was), ...field("+", is)];
}
function diffOf({ fields, after, log }) {
    const values = fields?.flatMap(formatChange) ?? (after === undefined ? [] : signed("+", (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(after)));
    return [...values, ...(log ? ["# The module's dry run:", log.replace(/^/gm, "  ")] : [])].join("\n");
}
function driftDiffOf({ drifted }) {
    return drifted && diffOf({ fields: drifted });
}


/***/ }),

/***/ 19837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: function() { return /* binding */ selectRows; },
/* harmony export */   IQ: function() { return /* binding */ rankOf; },
/* harmony export */   VK: function() { return /* binding */ sharedHighlights; },
/* harmony export */   hN: function() { return /* binding */ TOPIC_NAMES; },
/* harmony export */   kA: function() { return /* binding */ highlightRows; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58228);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9115);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88850);




const TOPIC_NAMES = {
    data: "Data",
    image: "Image",
    permissions: "Permissions",
    exposure: "Exposure",
    capacity: "Capacity",
    restart: "Restarts",
};
const TOPIC_ORDER = Object.keys(TOPIC_NAMES);
function rankOf({ topic, isSevere }) {
    return TOPIC_ORDER.indexOf(topic) + (isSevere ? 0 : TOPIC_ORDER.length);
}
function keyOf({ topic, before, after, origin }) {
    return JSON.stringify([topic, before, after, origin]);
}
function sharedHighlights(outcomes) {
    const all = outcomes.flatMap(({ shard, changes }) => changes.flatMap((change) => {
        const origin = (0,_report_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(change);
        const highlights = change.summary?.highlights ?? [];
        return highlights.map((highlight) => ({ ...highlight, object: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change), shards: [shard], origin }));
    }));
    return [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(all, (one) => keyOf(one) + one.object).values()]
        .map((group) => ({ ...group[0], shards: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(group.flatMap(({ shards }) => shards)) }))
        .sort((a, b) => rankOf(a) - rankOf(b));
}
function highlightRows(outcomes) {
    const highlights = sharedHighlights(outcomes).map((one) => one.topic === "restart" ? { ...one, after: "", origin: undefined } : one);
    return [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(highlights, keyOf).values()].map((group) => ({
        ...group[0],
        objects: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(group.map(({ object }) => object)),
        shards: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(group.flatMap(({ shards }) => shards)),
    }));
}
function selectRows(rows, most) {
    const turns = [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(rows, ({ topic }) => topic).values()]
        .flatMap((group) => group.map((row, turn) => ({ row, turn, isDue: turn === 0 || row.isSevere === true })))
        .sort((a, b) => Number(b.isDue) - Number(a.isDue) || a.turn - b.turn);
    const chosen = new Set(turns.slice(0, most).map(({ row }) => row));
    const left = rows.filter((row) => !chosen.has(row));
    const counts = [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(left, ({ topic }) => topic)].map(([topic, { length }]) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(length)} ${topic}`);
    return {
        shown: rows.filter((row) => chosen.has(row)),
        rest: left.length === 0 ? "" : `And ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(left.length, "more row")} (${counts.join(", ")})`,
    };
}


/***/ }),

/***/ 32794:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ reportJson; }
/* harmony export */ });
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(938);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20227);
/* harmony import */ var _highlights_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19837);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);




function changeJson(change) {
    const { action, kind, name, namespace, hook, drift, waiting, note, unverified, blocked } = change;
    const [diff, driftDiff] = [(0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffOf */ .n)(change), (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .driftDiffOf */ .E)(change)];
    return { action, kind, name, namespace, hook, drift, waiting, diff, driftDiff, note, unverified, blocked };
}
function shardJson(outcome, { command }) {
    const { integration, shard, stage, held, status, checked, unchecked, because, errors, notes, plannedAt } = outcome;
    return {
        integration,
        shard,
        stage: stage.name,
        held,
        status: held && command === "apply" ? "skipped" : status,
        checked,
        unchecked,
        because,
        changes: outcome.changes.map(changeJson),
        errors,
        notes,
        approvalsWanted: outcome.wanted,
        violations: outcome.violations ?? [],
        reviewsWanted: outcome.reviewsWanted ?? [],
        plannedAt: plannedAt === undefined ? undefined : new Date(plannedAt).toISOString(),
    };
}
function highlightsJson(report) {
    return (0,_highlights_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedHighlights */ .VK)(report.shards).map(({ topic, object, before, after, shards, isSevere, origin }) => ({
        topic,
        object,
        before,
        after,
        shards,
        severe: isSevere,
        origin,
    }));
}
function reportJson(report) {
    const { base, head, errors, warnings, notes, unread, unreadFields, unchanged, added } = report;
    const shards = report.shards.map((shard) => shardJson(shard, report));
    return (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s$)({
        ok: (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .hasPassed */ .Pc)(report) && !(0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDrift */ .uL)(report),
        base,
        head,
        highlights: highlightsJson(report),
        shards,
        errors,
        warnings,
        notes,
        unread,
        unreadFields,
        unchanged,
        added,
    });
}


/***/ }),

/***/ 69498:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: function() { return /* binding */ reportMarkdown; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/engine/outcome.ts
var outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/report/budget.ts
const size = (text) => Buffer.byteLength(text) + 2;
function budget_frame({ heading, lead, gap, wrap = (text) => text, omitted, items }, shown) {
    const body = shown.length === 0 ? "" : wrap([lead, shown.join(gap)].filter(Boolean).join("\n"));
    return [heading, body, shown.length < items.length && omitted(items.length - shown.length)]
        .filter(Boolean)
        .join("\n\n");
}
function fit(ranks, limit) {
    const shown = new Map();
    const sections = ranks.flat().filter(({ items }) => items.length > 0);
    let room = limit;
    for (const section of sections) {
        shown.set(section, []);
        room -= size(budget_frame(section, [])) + size(section.lead ?? "") + size(section.wrap?.("") ?? "") + 16;
    }
    let isClosed = false;
    for (const rank of ranks) {
        for (let turn = 0; rank.some(({ items }) => turn < items.length); turn++) {
            for (const section of rank) {
                const item = section.items[turn];
                if (item === undefined || (section.isRanked && isClosed))
                    continue;
                if (size(item) > room) {
                    isClosed ||= section.isRanked === true;
                    continue;
                }
                room -= size(item);
                shown.get(section)?.push(item);
            }
        }
    }
    return (section) => (section.items.length === 0 ? "" : budget_frame(section, shown.get(section) ?? []));
}

// EXTERNAL MODULE: ./src/report/diff.ts
var report_diff = __webpack_require__(20227);
// EXTERNAL MODULE: ./src/report/highlights.ts
var highlights = __webpack_require__(19837);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(88850);
// EXTERNAL MODULE: ./src/errors/problem.ts
var errors_problem = __webpack_require__(12652);
;// CONCATENATED MODULE: ./src/report/sections.ts







const SUBJECTS_IN_A_LINE = 30;
const VERBS = { create: "Create", update: "Update", replace: "Replace", delete: "Delete" };
function verbOf({ action, hook }) {
    return hook === undefined ? VERBS[action] : "Run";
}
function located({ shards }, test) {
    return shards.flatMap((shard) => shard.changes.filter(test).map((change) => ({ shard, change })));
}
function bullets(heading, noun, items) {
    return {
        heading,
        items: items.map((item) => `- ${item}`),
        gap: "\n",
        omitted: (count) => `Left out for length: ${(0,words/* plural */.LS)(count, noun)}.`,
    };
}
function problemText(problem) {
    return problem.file === undefined
        ? (0,markup/* prose */.CS)(problem.message)
        : `**${(0,markup/* code */.aY)((0,errors_problem/* formatPlace */.dE)(problem))}**: ${(0,markup/* prose */.CS)(problem.message)}`;
}
function shardNames(shards, most) {
    return (0,markup/* few */.H$)((0,collections/* distinct */.dM)(shards.map(({ shard }) => (typeof shard === "string" ? shard : shard.shard))), most);
}
function yamlEntries(key, heading, entries) {
    const wrap = (lines) => (0,markup/* fenced */.OF)("yaml", `${key}:\n${lines}`);
    const items = entries.map((entry) => (0,report_report/* approvalLines */.Jg)(entry).join("\n").replaceAll("`", "\\u0060"));
    return { heading, items, gap: "\n", wrap, omitted: (count) => `Left out for length: ${(0,words/* plural */.LS)(count, "more line")}.` };
}
function errors(report) {
    const items = (0,report_report/* errorsOf */.Bp)(report).map(({ problem, shards }) => problemText(problem) + (shards.length > 0 ? `<br>Fails ${shardNames(shards, 3)}.` : ""));
    return bullets("### ❌ Errors", "error", items);
}
function blocked(report) {
    const changes = located({ shards: (0,outcome/* gating */.JQ)(report) }, report_report/* needsApproval */.vb);
    const groups = (0,collections/* groupBy */.$z)(changes, ({ shard, change }) => [(0,outcome/* labelOfOutcome */._u)(shard), change.action, change.blocked].join("\n"));
    const items = [...groups.values()].map((group) => {
        const [{ shard, change }] = group;
        const subjects = (0,markup/* few */.H$)(group.map((one) => (0,engine_change/* subjectOf */.et)(one.change)), 5);
        return `**${verbOf(change)}** ${subjects} in ${(0,markup/* code */.aY)(shard.shard)}: ${(0,markup/* prose */.CS)(change.blocked ?? "")}.`;
    });
    return bullets("### ⛔ Needs approval", "blocked change", items);
}
function approvalsWanted(report) {
    const where = report.command === "plan" ? "in this merge request" : "and merge that";
    const isForRisks = (0,outcome/* gating */.JQ)(report).some(({ changes }) => changes.some(report_report/* needsApproval */.vb));
    return yamlEntries("approvals", `${isForRisks ? "To go ahead" : "To waive the denials instead"}, add these lines to \`shardgate.yml\` ${where}:`, (0,outcome/* gating */.JQ)(report).flatMap(({ wanted }) => wanted));
}
function approvalsAdded({ added }) {
    return [
        yamlEntries("approvals", "### 🔓 Approvals that this merge request adds", added.approvals),
        yamlEntries("forget", "### 🔓 Given up by this merge request, and not deleted", added.forget),
    ];
}
function destructive(report, action, mostNames) {
    const changes = located(report, (change) => change.action === action);
    const kinds = [...(0,collections/* groupBy */.$z)(changes, ({ change }) => change.kind)].map(([kind, { length }]) => `${(0,words/* figure */.vP)(length)} ${kind}`);
    const describe = ({ change }) => (0,markup/* code */.aY)((0,engine_change/* subjectOf */.et)(change)) + (change.note ? ` (${(0,markup/* prose */.CS)(change.note.replace(/\.$/, ""))})` : "") + (0,report_report/* originMark */.kE)(change);
    const lines = [...(0,collections/* groupBy */.$z)(changes, ({ shard }) => (0,outcome/* labelOfOutcome */._u)(shard)).values()].flatMap((group) => {
        const [{ shard }] = group;
        const caveat = shard.held ?? (report.command === "apply" && shard.status !== "ok" ? "not done" : undefined);
        return Array.from({ length: Math.ceil(group.length / SUBJECTS_IN_A_LINE) }, (_, i) => {
            const subjects = group.slice(i * SUBJECTS_IN_A_LINE, (i + 1) * SUBJECTS_IN_A_LINE).map(describe);
            return { shard, text: (caveat ? `(${caveat}) ` : "") + subjects.join(", ") };
        });
    });
    const items = [...(0,collections/* groupBy */.$z)(lines, ({ text }) => text)].map(([text, same]) => `${text} in ${shardNames(same, mostNames)}`);
    const title = action === "delete" ? `🗑️ ${(0,words/* plural */.LS)(changes.length, "deletion")}` : `♻️ ${(0,words/* plural */.LS)(changes.length, "replacement")}`;
    return bullets(`### ${title}${changes.length > 5 ? `: ${(0,markup/* few */.H$)(kinds, 8, markup/* prose */.CS)}` : ""}`, "more line", items);
}
function unreadFields(report, mostNames) {
    const brief = (name) => (0,markup/* code */.aY)(name.slice(0, 200));
    const files = report.command === "plan" ? report.unreadFields : [];
    const items = files.map(({ file, fields }) => `${brief(file)}: ${(0,markup/* few */.H$)(fields, mostNames, brief)}`);
    const lead = "shardgate does nothing with these edits. Another tool may, and this plan does not show what.\n";
    return { ...bullets("### Not acted on", "file", items), lead };
}
function notes(report) {
    const pairs = report.shards.flatMap((shard) => shard.notes.map((note) => ({ shard, note })));
    const shared = [...(0,collections/* groupBy */.$z)(pairs, ({ note }) => note)].map(([note, group]) => `${shardNames(group, 3)}: ${(0,markup/* proseWithCommits */.U2)(note)}`);
    const heldErrors = (0,report_report/* sharedErrors */.PG)(report.shards.filter(({ held }) => held)).map(({ problem, shards }) => `${problemText(problem)}<br>Would fail ${shardNames(shards, 3)}.`);
    const warnings = [...heldErrors, ...report.warnings.map(problemText)].map((warning) => `⚠️ ${warning}`);
    return bullets("### Notes", "note", [...report.notes.map((note) => `ℹ️ ${(0,markup/* prose */.CS)(note)}`), ...shared, ...warnings]);
}

;// CONCATENATED MODULE: ./src/report/changes.ts








const LONGEST_DIFF = 1 / 8;
const HEADINGS = {
    own: "### Changes",
    drift: "### Drift\n\nThese differences were there before this merge request. Merging it repairs them too.",
    waiting: "### Waiting\n\nThese changes were merged before, and are applied together with this merge request's.",
};
function cut(diff, longest) {
    if (diff.length <= longest)
        return diff;
    const kept = diff.slice(0, longest).replace(/\n[^\n]*$|[\ud800-\udbff]$/, "");
    return `${kept}\n  … cut here: ${(0,words/* plural */.LS)(diff.length - kept.length, "more character")} in the full plan`;
}
function isRoutine(change) {
    return change.summary?.isRoutine === true && (0,report_report/* originOf */.yv)(change) === undefined;
}
function hasGist(change) {
    return Boolean(change.summary?.gist) && !isRoutine(change);
}
function draw({ shard, change }, origin, isBrief) {
    if (origin === ((0,report_report/* originOf */.yv)(change) ?? "own")) {
        if (isBrief && (isRoutine(change) || hasGist(change)))
            return [];
        return [{ shard, change, diff: [(0,report_diff/* diffOf */.n)(change), change.drift && (0,report_diff/* driftDiffOf */.E)(change)].filter(Boolean).join("\n") }];
    }
    const diff = origin === "drift" ? (0,report_diff/* driftDiffOf */.E)(change) : undefined;
    return diff ? [{ shard, change: { ...change, action: "update", note: undefined, summary: undefined }, diff }] : [];
}
function dullness({ summary, action, hook }) {
    const plain = summary?.isRoutine ? 103 : hook !== undefined ? 102 : action === "create" ? 101 : 100;
    const telling = (summary?.highlights ?? []).filter(({ topic }) => topic !== "restart");
    return telling.reduce((least, highlight) => Math.min(least, (0,highlights/* rankOf */.IQ)(highlight)), plain);
}
function diffs(report, origin, limit) {
    const changes = located(report, ({ action }) => action !== "delete").flatMap((one) => draw(one, origin, limit !== Infinity));
    const groups = [
        ...(0,collections/* groupBy */.$z)(changes, ({ change, diff }) => JSON.stringify([change.action, (0,engine_change/* subjectOf */.et)(change), change.note, change.unverified, diff])).values(),
    ].sort(([a], [b]) => dullness(a.change) - dullness(b.change));
    const items = groups.map((group) => {
        const [{ shard, change, diff }] = group;
        const where = group.length === 1 ? `in ${(0,markup/* htmlCode */.h8)(shard.shard)}` : `the same in ${(0,words/* plural */.LS)(group.length, "shard")}`;
        const body = [
            group.length > 1 && `In ${shardNames(group, 5)}.`,
            change.unverified && `Not verified by the server: ${(0,markup/* prose */.CS)(change.unverified)}.`,
            change.note && `Note: ${(0,markup/* prose */.CS)(change.note)}`,
            diff && (0,markup/* fenced */.OF)("diff", cut(diff, limit * LONGEST_DIFF)),
        ];
        const isShort = groups.length <= 3 && diff.split("\n", 16).length < 16;
        return (0,markup/* folded */.TM)(`${verbOf(change)} ${(0,markup/* htmlCode */.h8)((0,engine_change/* subjectOf */.et)(change))}${group.length === 1 ? "" : ","} ${where}`, body.filter(Boolean).join("\n\n"), isShort);
    });
    const heading = HEADINGS[report.command === "drift" ? "own" : origin];
    const omitted = (count) => `Left out for length: ${(0,words/* plural */.LS)(count, "diff")}.`;
    return { heading, items, gap: "\n\n", isRanked: true, omitted };
}
function gists(report) {
    const sentenceOf = ({ change }) => `${(0,report_report/* originMark */.kE)(change)} ${change.summary?.gist ?? ""}. ${change.note ?? ""}`.trim();
    const changes = located(report, hasGist).sort((a, b) => dullness(a.change) - dullness(b.change));
    const items = [...(0,collections/* groupBy */.$z)(changes, (one) => verbOf(one.change) + sentenceOf(one)).values()].map((group) => {
        const names = (0,markup/* few */.H$)((0,collections/* distinct */.dM)(group.map(({ change }) => change.name)), 5);
        return `${verbOf(group[0].change)} ${names} in ${shardNames(group, 2)}: ${(0,markup/* prose */.CS)(sentenceOf(group[0]))}`;
    });
    return { ...bullets("### Custom resource definitions", "definition", items), isRanked: true };
}
function routine(report) {
    const changes = located(report, isRoutine);
    const keys = changes.flatMap(({ change }) => (change.fields ?? []).map(({ path }) => path.at(-1)));
    const names = (0,markup/* few */.H$)((0,collections/* distinct */.dM)(keys.filter((key) => typeof key === "string")), 4);
    const line = `Only version labels or checksums change in ${(0,words/* plural */.LS)(changes.length, "object")}: ${names}.`;
    return {
        items: changes.length > 0 ? [line] : [],
        gap: "\n",
        omitted: () => "Left out for length: changes to labels.",
    };
}

// EXTERNAL MODULE: ./src/report/violations.ts
var violations = __webpack_require__(28392);
;// CONCATENATED MODULE: ./src/report/gates.ts





const gates_HEADINGS = {
    denied: "### ⛔ Denied by policy\n\nChange these so that they meet the policy.",
    warned: "### ⚠️ Policy warnings\n\nThese do not block. Check that each is meant.",
    waived: "### 🔓 Policy violations that are waived\n\nAn approval lets these through. Check that it should.",
    existing: "### Policy violations from before\n\nThe base has these too, so they do not block. Mend them when you can.",
};
function policies(report, standing, mostNames) {
    const items = (0,violations/* sharedViolations */.P)(report.shards, standing).map(({ violation, shards }) => {
        const { file, object, message } = violation;
        const subject = [file && `**${(0,markup/* code */.aY)((0,errors_problem/* formatPlace */.dE)(violation))}**`, object && (0,markup/* code */.aY)(object)].filter(Boolean).join(" ");
        const where = shardNames(shards, mostNames === Infinity ? mostNames : 3);
        return `${subject && `${subject}: `}${(0,markup/* prose */.CS)(message)}<br>In ${where}.`;
    });
    return bullets(gates_HEADINGS[standing], "policy violation", items);
}
function reviews(report, mostNames) {
    const groups = (0,report_report/* byOwners */.OS)(report);
    const heading = groups.some(({ shards }) => shards.some(report_report/* awaitsReview */.e7))
        ? "### ⛔ Needs review\n\nAsk an owner of each shard, other than the author, to approve this merge request."
        : "### 👥 Owners\n\nIn CI, each of these shards will need the review of an owner.";
    const items = groups.map(({ owners, shards }) => `**${owners.map(markup/* code */.aY).join(", ")}** for ${shardNames(shards, mostNames)}`);
    return bullets(heading, "more line", items);
}

;// CONCATENATED MODULE: ./src/report/table.ts






const MOST_OPEN_ROWS = 12;
const ICONS = { ok: "✅", failed: "❌", blocked: "⛔", skipped: "⏭️" };
const HELD_ICONS = { observed: "👀", "awaiting approval": "⏸️", stopped: "⏹️" };
const CHECKS = { server: "server dry run", "read-only": "read-only", offline: "offline" };
function stateOf(shard) {
    const { status, held, changes } = shard;
    if (held)
        return held;
    if (status !== "blocked")
        return status !== "ok" && changes.length > 0 ? status : undefined;
    const reasons = [
        (0,violations/* sharedViolations */.P)([shard], "denied").length > 0 && "denied",
        changes.some(report_report/* needsApproval */.vb) && "blocked",
        (0,report_report/* awaitsReview */.e7)(shard) && "needs review",
    ];
    return reasons.filter(Boolean).join(", ") || status;
}
function cellsOf(shard, done) {
    const { status, held, changes, because, checked, plannedAt } = shard;
    const counts = (shard.unchecked && "not checked") ??
        ((0,report_report/* describeCounts */.wv)(changes, done && status === "ok" && !held) ||
            { ok: "no changes", failed: "failed", blocked: "no changes", skipped: "skipped" }[status]);
    const unverified = changes.filter((change) => change.unverified !== undefined).length;
    const how = [
        CHECKS[checked],
        unverified > 0 && `${unverified} not verified`,
        plannedAt !== undefined && `reused, ${(0,words/* duration */.p0)(Date.now() - plannedAt)} old`,
    ];
    const state = stateOf(shard);
    const result = state ? `${state}: ${counts}` : counts;
    return done ? [result] : [result, (0,markup/* few */.H$)(because, 2), status === "skipped" ? "" : how.filter(Boolean).join(", ")];
}
function table(report, mayJoin) {
    const done = report.command === "apply";
    const weight = ({ status, changes }) => status === "failed" ? 0 : status === "blocked" ? 1 : changes.length > 0 ? 2 : 3;
    const shards = report.shards
        .filter((shard) => weight(shard) < 3 || shard.because.length > 0)
        .sort((a, b) => weight(a) - weight(b))
        .map((shard) => ({ shard, cells: cellsOf(shard, done) }));
    const isJoined = mayJoin && shards.length > MOST_OPEN_ROWS;
    const integrations = (0,collections/* distinct */.dM)(shards.map(({ shard }) => shard.integration));
    const isMixed = integrations.length > 1;
    const groups = (0,collections/* groupBy */.$z)(shards, ({ shard, cells }) => (isJoined ? String([shard.integration, ...cells]) : shard));
    const items = [...groups.values()].map((group) => {
        const [{ shard, cells }] = group;
        const icon = shard.held ? HELD_ICONS[shard.held] : ICONS[shard.status];
        const [result = "", ...rest] = cells;
        const name = `${icon} ${shardNames(group, 2)}${isMixed ? `<br>${shard.integration}` : ""}`;
        return (0,markup/* row */.nM)([name, group.length > 1 ? `${result} in each` : result, ...rest]);
    });
    const first = isMixed ? "Shard" : `Shard of ${integrations.join("")}`;
    const titles = done ? [first, "Result"] : [first, "Changes", "Because of", "Checked"];
    return {
        lead: `${(0,markup/* row */.nM)(titles)}\n${(0,markup/* row */.nM)(titles.map(() => "---"))}`,
        items,
        gap: "\n",
        wrap: (rows) => (items.length > MOST_OPEN_ROWS ? (0,markup/* folded */.TM)((0,words/* plural */.LS)(shards.length, "shard"), rows) : rows),
        omitted: (count) => `Left out for length: ${(0,words/* plural */.LS)(count, "row")} of the table of shards.`,
    };
}

;// CONCATENATED MODULE: ./src/report/what-matters.ts



const BRIEF = { rows: 15, facts: 2, characters: 160, names: 2 };
const WHOLE = { rows: Infinity, facts: Infinity, characters: Infinity, names: Infinity };
function shortened(text, { characters }) {
    if (characters === Infinity)
        return text;
    const short = text.replace(/(@sha256:[0-9a-f]{12})[0-9a-f]{52}/g, "$1…");
    return short.length <= characters ? short : `${short.slice(0, characters).replace(/[\ud800-\udbff]$/, "")}…`;
}
function factsText(text, bounds) {
    const facts = text.split("; ");
    const lines = facts.slice(0, bounds.facts).map((fact) => (0,markup/* prose */.CS)(shortened(fact, bounds)));
    const rest = facts.length - lines.length;
    return lines.join(";<br>") + (rest > 0 ? `; and ${(0,words/* figure */.vP)(rest)} more` : "");
}
function commonLabel(before, after, pattern) {
    const label = pattern.exec(before)?.[0] ?? "";
    return label === pattern.exec(after)?.[0] ? label : "";
}
function imageText({ before, after }, bounds) {
    const set = (image) => (0,markup/* code */.aY)(shortened(image, bounds));
    if (before === "" || after === "")
        return before === "" ? `new ${set(after)}` : `removed ${set(before)}`;
    const repository = commonLabel(before, after, /^(?:[^@]*\/)?[^/:@]*:/);
    return `${set(before)} → **${set(after.slice(repository.length))}**`;
}
function changeText(highlight, bounds) {
    const { topic, before, after } = highlight;
    const set = (text) => factsText(text, bounds);
    if (topic === "restart")
        return "pods are replaced";
    if (topic === "image")
        return imageText(highlight, bounds);
    if (before === "" || after === "")
        return before === "" ? set(after) : `removed: ${set(before)}`;
    if (`${before}${after}`.includes("; "))
        return `before: ${set(before)}<br>**after:** ${set(after)}`;
    return `${set(before)} → **${set(after.slice(commonLabel(before, after, /^.*?: /).length))}**`;
}
function what_matters_cellsOf(highlight, bounds, namesShards) {
    const { topic, isSevere, objects, shards, origin } = highlight;
    const inShards = `in ${shards.length > bounds.names ? (0,words/* plural */.LS)(shards.length, "shard") : (0,markup/* few */.H$)(shards, bounds.names)}`;
    const where = [
        (0,markup/* few */.H$)(objects, topic === "restart" ? bounds.names * 2 : bounds.names),
        namesShards && inShards,
        origin && `(${origin})`,
    ];
    return [
        isSevere ? `⚠️&nbsp;**${highlights/* TOPIC_NAMES */.hN[topic]}**` : highlights/* TOPIC_NAMES */.hN[topic],
        changeText(highlight, bounds),
        where.filter(Boolean).join(" "),
    ];
}
function whatMatters(report, isBrief) {
    const bounds = isBrief ? BRIEF : WHOLE;
    const all = (0,highlights/* highlightRows */.kA)(report.shards);
    const rows = report.command === "drift" ? all.map((one) => ({ ...one, origin: undefined })) : all;
    const { shown, rest } = (0,highlights/* selectRows */.A5)(rows, bounds.rows);
    return {
        heading: "### What matters",
        lead: `${(0,markup/* row */.nM)(["Topic", "Change", "Where"])}\n${(0,markup/* row */.nM)(["---", "---", "---"])}`,
        items: shown.map((one) => (0,markup/* row */.nM)(what_matters_cellsOf(one, bounds, report.shards.length > 1))),
        gap: "\n",
        wrap: (table) => (rest ? `${table}\n\n${rest}, in the full plan.` : table),
        isRanked: true,
        omitted: (count) => `Left out for length: ${(0,words/* plural */.LS)(count, "row")}.`,
    };
}

;// CONCATENATED MODULE: ./src/report/markdown.ts













const MOST_NAMES = 50;
function iconOf(report) {
    if ((0,report_report/* isAllHeld */.h$)(report))
        return HELD_ICONS[report.shards[0]?.held ?? "observed"];
    if (!(0,outcome/* hasPassed */.Pc)(report))
        return (0,report_report/* errorsOf */.Bp)(report).length > 0 ? "❌" : "⛔";
    const isRisky = ({ action, summary }) => (0,engine_change/* destroys */.o8)(action) || summary?.highlights.some(({ isSevere }) => isSevere) === true;
    const hasWarnings = (0,violations/* sharedViolations */.P)((0,outcome/* gating */.JQ)(report), "warned").length > 0;
    const needsCare = report.command === "plan" && (hasWarnings || (0,report_report/* changesOf */.fs)(report).some(isRisky));
    return needsCare || (0,outcome/* hasDrift */.uL)(report) ? "⚠️" : "✅";
}
function header(report) {
    const { command, base, head, shards } = report;
    const commit = (0,markup/* code */.aY)((0,words/* shortSha */.Fu)(head));
    const offline = shards.filter(({ checked, changes }) => checked === "offline" && changes.length > 0).length;
    const manual = command === "plan" ? (0,outcome/* gating */.JQ)(report).filter(({ stage }) => stage.manual) : [];
    const facts = [
        command === "plan" && base !== undefined ? `${commit} merged into ${(0,markup/* code */.aY)((0,words/* shortSha */.Fu)(base))}` : `Commit ${commit}`,
        (0,words/* plural */.LS)(shards.length, "shard"),
        !(0,outcome/* hasPassed */.Pc)(report) && (0,report_report/* describeCounts */.wv)((0,report_report/* changesOf */.fs)(report), command === "apply"),
        offline > 0 && `**${offline === shards.length ? "" : `${offline} `}not checked live**`,
        ...(0,report_report/* heldSummaries */.qT)(report),
        ...(0,collections/* distinct */.dM)(manual.map(({ stage }) => `stage ${(0,markup/* code */.aY)(stage.name)} waits for an approval after the merge`)),
    ];
    return `## ${iconOf(report)} ${(0,report_report/* verdict */.WJ)(report)}\n\n${facts.filter(Boolean).join(" · ")}`;
}
function footer({ command, unread, unchanged, milliseconds, jobUrl }) {
    const facts = [
        "shardgate",
        unchanged > 0 && `${(0,words/* plural */.LS)(unchanged, "shard")} exited early with an equal hash`,
        (0,words/* duration */.p0)(milliseconds),
        jobUrl && `[full ${command === "plan" ? "plan" : "report"}](${encodeURI(jobUrl).replaceAll(")", "%29")})`,
    ];
    const ignored = unread.length > 0 ? `No integration reads ${(0,markup/* few */.H$)(unread, 5, (file) => (0,markup/* code */.aY)(file.slice(0, 200)))}.\n\n` : "";
    return `${ignored}<sub>${facts.filter(Boolean).join(" · ")}</sub>`;
}
function reportMarkdown(report, limit = Infinity) {
    const [top, bottom] = [header(report), footer(report)];
    const isBrief = limit !== Infinity;
    const mostNames = isBrief ? MOST_NAMES : Infinity;
    const urgent = [
        errors(report),
        blocked(report),
        policies(report, "denied", mostNames),
        approvalsWanted(report),
        policies(report, "warned", mostNames),
        policies(report, "waived", mostNames),
        policies(report, "existing", mostNames),
        reviews(report, mostNames),
        destructive(report, "delete", mostNames),
        destructive(report, "replace", mostNames),
        ...approvalsAdded(report),
    ];
    const ahead = { ...report, shards: report.shards.filter(({ held }) => report.command !== "apply" || held) };
    const matters = whatMatters(ahead, isBrief);
    const shards = { ...table(report, isBrief), heading: matters.items.length > 0 ? "### Shards" : undefined };
    const ordinary = [shards, unreadFields(report, mostNames), notes(report)];
    const own = diffs(ahead, "own", limit);
    const earlier = [diffs(ahead, "drift", limit), diffs(ahead, "waiting", limit)];
    const summed = isBrief ? ahead : { ...ahead, shards: [] };
    const [definitions, labels] = [gists(summed), routine(summed)];
    const ranks = [urgent, [matters, labels], ordinary, [own], [definitions], earlier];
    const write = fit(ranks, limit - Buffer.byteLength(top + bottom) - 4);
    const body = [...urgent, matters, ...ordinary, own, definitions, labels, ...earlier].map(write);
    return [top, ...body, bottom].filter(Boolean).join("\n\n");
}


/***/ }),

/***/ 68132:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: function() { return /* binding */ prose; },
/* harmony export */   H$: function() { return /* binding */ few; },
/* harmony export */   OF: function() { return /* binding */ fenced; },
/* harmony export */   TM: function() { return /* binding */ folded; },
/* harmony export */   U2: function() { return /* binding */ proseWithCommits; },
/* harmony export */   aY: function() { return /* binding */ code; },
/* harmony export */   h8: function() { return /* binding */ htmlCode; },
/* harmony export */   nM: function() { return /* binding */ row; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9115);


const PLAIN_WORD = /^[("']*[\p{L}\p{N}][\p{L}\p{N}(),;'"?/=.-]*:?$/u;
const INVISIBLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function longestRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function code(text) {
    const line = text.replace(INVISIBLE, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT).replace(/\s/g, " ");
    const ticks = "`".repeat(longestRun(line) + 1);
    const gap = ticks.length > 1 ? " " : "";
    return line.trim() === "" ? "" : ticks + gap + line + gap + ticks;
}
function prose(text) {
    const words = text.match(/(?<=^|\s)`[^`\n]+`[.,:;]?(?=\s|$)|\S+/g) ?? [];
    const set = (word) => {
        if (PLAIN_WORD.test(word) && !/www\./i.test(word))
            return word;
        const [, core = "", end = ""] = /^(.+?)([.,:;]?)$/s.exec(word) ?? [];
        return code(/^`[^`]+`$/.test(core) ? core.slice(1, -1) : core) + end;
    };
    return words.map(set).join(" ");
}
function proseWithCommits(text) {
    const url = text.slice(text.lastIndexOf(" ") + 1);
    const isRange = /^https?:\/\/[\w.:/-]+\/compare\/[0-9a-f]{40}\.{3}[0-9a-f]{40}$/.test(url);
    return isRange ? `${prose(text.slice(0, -url.length))} <${url}>` : prose(text);
}
function row(cells) {
    return `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;
}
function fenced(language, text) {
    const fence = "`".repeat(Math.max(3, longestRun(text) + 1));
    return `${fence}${language}\n${text.replace(INVISIBLE, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT)}\n${fence}`;
}
function htmlCode(text) {
    const escaped = text
        .replace(INVISIBLE, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT)
        .replace(/[^\p{L}\p{N} ./,-]/gu, (char) => `&#${char.codePointAt(0) ?? 0};`);
    return `<code>${escaped}</code>`;
}
function folded(summary, body, open = false) {
    return `<details${open ? " open" : ""}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function few(items, most, set = code) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(items, most, set);
}


/***/ }),

/***/ 88850:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: function() { return /* binding */ countActions; },
/* harmony export */   Bp: function() { return /* binding */ errorsOf; },
/* harmony export */   Jg: function() { return /* binding */ approvalLines; },
/* harmony export */   OS: function() { return /* binding */ byOwners; },
/* harmony export */   PG: function() { return /* binding */ sharedErrors; },
/* harmony export */   WJ: function() { return /* binding */ verdict; },
/* harmony export */   e7: function() { return /* binding */ awaitsReview; },
/* harmony export */   fs: function() { return /* binding */ changesOf; },
/* harmony export */   h$: function() { return /* binding */ isAllHeld; },
/* harmony export */   kE: function() { return /* binding */ originMark; },
/* harmony export */   kl: function() { return /* binding */ ACTIONS; },
/* harmony export */   qT: function() { return /* binding */ heldSummaries; },
/* harmony export */   vb: function() { return /* binding */ needsApproval; },
/* harmony export */   wv: function() { return /* binding */ describeCounts; },
/* harmony export */   yv: function() { return /* binding */ originOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _engine_gate_policies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95228);
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(938);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56931);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9115);
/* harmony import */ var _violations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28392);







const ACTIONS = ["create", "update", "replace", "delete"];
function countActions(changes) {
    const counts = { create: 0, update: 0, replace: 0, delete: 0 };
    for (const { action } of changes)
        counts[action]++;
    return counts;
}
function originOf({ drift, waiting }) {
    return drift ? "drift" : waiting ? "waiting" : undefined;
}
function originMark(change) {
    const origin = originOf(change);
    return origin ? ` (${origin})` : "";
}
function changesOf(outcome) {
    return (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome).flatMap(({ status, changes }) => outcome.command === "apply" && status !== "ok" ? [] : changes);
}
function describeCounts(changes, done) {
    const counts = countActions(changes.filter(({ hook }) => hook === undefined));
    const hooks = changes.filter(({ hook }) => hook !== undefined).length;
    const parts = ACTIONS.filter((action) => counts[action] > 0).map((action) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(counts[action])} ${done ? `${action}d` : `to ${action}`}`);
    return [...parts, ...(hooks > 0 ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(hooks, "hook")} ${done ? "run" : "to run"}`] : [])].join(", ");
}
function sharedErrors(shards) {
    const pairs = shards.flatMap((shard) => shard.errors.map((problem) => ({ problem, shard })));
    const groups = [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(pairs, ({ problem }) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .formatProblem */ .Vw)(problem)).values()];
    return groups.map((group) => ({ problem: group[0].problem, shards: group.map(({ shard }) => shard) }));
}
function errorsOf(outcome) {
    return [...outcome.errors.map((problem) => ({ problem, shards: [] })), ...sharedErrors((0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome))];
}
function describeHeld({ shards }) {
    const titleOf = ({ held, stage }) => held === "observed" ? "Observed only" : `Stage ${stage.name} is ${held ?? ""}`;
    const held = shards.filter((shard) => shard.held);
    return [...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(held, titleOf)].map(([title, group]) => {
        const errors = sharedErrors(group).length;
        const changes = group.flatMap((shard) => shard.changes);
        const found = [describeCounts(changes, false), errors > 0 && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(errors, "error")].filter(Boolean);
        return `${title}: ${found.join(", ") || "no changes"}`;
    });
}
function isAllHeld(outcome) {
    return outcome.shards.length > 0 && outcome.errors.length + (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome).length === 0;
}
function heldSummaries(outcome) {
    return describeHeld(outcome).slice(isAllHeld(outcome) ? 1 : 0);
}
function needsApproval({ blocked }) {
    return blocked !== undefined && blocked !== _engine_gate_policies_js__WEBPACK_IMPORTED_MODULE_0__/* .DENIED */ .Iy;
}
function awaitsReview({ status, reviewsWanted = [] }) {
    return status !== "ok" && reviewsWanted.length > 0;
}
function byOwners(outcome) {
    const ownersOf = ({ reviewsWanted = [] }) => reviewsWanted.toSorted();
    const wanting = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome).filter((shard) => ownersOf(shard).length > 0);
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(wanting, (shard) => JSON.stringify(ownersOf(shard)));
    return [...groups.values()].map((shards) => ({ owners: ownersOf(shards[0]), shards }));
}
function describeObstacles(outcome) {
    const shards = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome);
    const denials = (0,_violations_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedViolations */ .P)(shards, "denied").length;
    const approvals = shards.flatMap(({ changes }) => changes).filter(needsApproval).length;
    const reviews = shards.filter(awaitsReview).length;
    const need = (count, noun, what) => count > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(count, noun)} need${count === 1 ? "s" : ""} ${what}`;
    const obstacles = [
        denials > 0 && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(denials, "policy violation"),
        need(approvals, "change", "approval"),
        need(reviews, "shard", "review"),
    ];
    return obstacles.filter(Boolean).join(", ");
}
function verdict(outcome) {
    const { command } = outcome;
    if (isAllHeld(outcome))
        return describeHeld(outcome)[0] ?? "";
    const [stage = _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_STAGE */ .ll, other] = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)((0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome).map((shard) => shard.stage.name));
    const where = command === "apply" && stage !== _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_STAGE */ .ll && other === undefined ? ` to ${stage}` : "";
    const counts = describeCounts(changesOf(outcome), command === "apply");
    const errors = errorsOf(outcome).length;
    const name = { plan: "Plan", apply: `Apply${where}`, drift: "Drift check" }[command];
    if (errors > 0)
        return `${name} failed with ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(errors, "error")}`;
    if (!(0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .hasPassed */ .Pc)(outcome))
        return `${name} blocked: ${describeObstacles(outcome)}`;
    if (command === "drift")
        return (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDrift */ .uL)(outcome) ? `Drift found: ${counts}` : "No drift";
    if (command === "apply")
        return counts === "" ? `Nothing to apply${where}` : `Applied${where}: ${counts}`;
    const unchecked = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .gating */ .JQ)(outcome).filter((shard) => shard.unchecked !== undefined).length;
    const found = [counts, unchecked > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(unchecked, "shard")} not checked`].filter(Boolean);
    if (found.length > 0)
        return `Plan: ${found.join(", ")}`;
    const unread = outcome.unreadFields.flatMap(({ fields }) => fields).length;
    return unread === 0 ? "No changes" : `Nothing to deploy: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(unread, "edited field")} not acted on`;
}
function approvalLines(approval) {
    const scalar = (value) => /^[a-zA-Z][\w.]*[-/][\w./-]+$/.test(value) ? value : JSON.stringify(value);
    return Object.entries(approval).map(([key, value], i) => `${i === 0 ? "  - " : "    "}${key}: ${scalar(value)}`);
}


/***/ }),

/***/ 28392:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ sharedViolations; },
/* harmony export */   g: function() { return /* binding */ asProblem; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);


function standingOf({ level, existing, waived }, { held }) {
    if (existing)
        return "existing";
    if (waived)
        return "waived";
    return level === "deny" && held === undefined ? "denied" : "warned";
}
function asProblem({ file, line, object, message }) {
    return { file, line, message: object === undefined ? message : `${object}: ${message}` };
}
function sharedViolations(shards, standing) {
    const pairs = shards
        .flatMap((shard) => (shard.violations ?? []).map((violation) => ({ violation, shard })))
        .filter(({ violation, shard }) => standingOf(violation, shard) === standing);
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(pairs, ({ violation }) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatProblem */ .Vw)(asProblem(violation)));
    return [...groups.values()].map((group) => ({
        violation: group[0].violation,
        shards: group.map(({ shard }) => shard),
    }));
}


/***/ }),

/***/ 70370:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ pLimit; }
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
;