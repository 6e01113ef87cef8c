#!/usr/bin/env node
/******/ (function() { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 45450:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ makeWritable; },
/* harmony export */   m: function() { return /* binding */ preparePaths; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(98833);





const FLAGS = ["output-dir", "cache-dir", "gather", "metrics-file"];
const VARIABLES = ["TF_PLUGIN_CACHE_DIR", "XDG_CACHE_HOME", "RUNNER_TEMP", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"];
async function makeWritable(folder) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)(folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
}
async function preparePaths({ flags, env }) {
    (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .notePath */ .ur)("TMPDIR", (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), "shardgate-"));
    for (const name of VARIABLES)
        (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .notePath */ .ur)(name, env[name]);
    for (const name of FLAGS)
        (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .notePath */ .ur)(`--${name}`, flags[name]);
    if (flags.part !== undefined && flags["output-dir"] !== undefined)
        await makeWritable(flags["output-dir"]);
}


/***/ }),

/***/ 43563:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hs: function() { return /* binding */ obeySignals; },
/* harmony export */   nZ: function() { return /* binding */ cancellable; },
/* harmony export */   r1: function() { return /* binding */ wasCancelled; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(12652);
/* harmony import */ var _process_children_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(81414);



const STATUSES = { SIGINT: 130, SIGTERM: 143 };
const WIND_UP_MS = 1000;
const REPORT_MS = 3000;
const LONGEST_MS = 10_000;
let cancel;
let isEnding = false;
const wasCancelled = () => isEnding;
function obeySignals() {
    (0,_process_children_js__WEBPACK_IMPORTED_MODULE_2__/* .endProgramsOnExit */ .E6)();
    for (const [signal, status] of Object.entries(STATUSES)) {
        process.on(signal, () => {
            isEnding = true;
            if (cancel)
                cancel(signal, status);
            else
                process.exit(status);
        });
    }
}
async function cancellable(log, work) {
    const cancellation = new AbortController();
    const leased = new Set();
    const protect = (section) => {
        leased.add(section);
        return section.finally(() => leased.delete(section));
    };
    let exit;
    const signalled = new Promise((resolve) => {
        cancel = (signal, status) => {
            log(`${signal}: recording what is finished, and releasing the lease`);
            cancellation.abort(new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("The run was cancelled. The next run finishes the work."));
            exit = () => process.exit(status);
            setTimeout(exit, LONGEST_MS);
            resolve();
        };
    });
    const abandoned = signalled.then(async () => {
        await Promise.allSettled(leased);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(WIND_UP_MS);
        throw cancellation.signal.reason;
    });
    try {
        return await Promise.race([work({ cancelled: cancellation.signal, protect }), abandoned]);
    }
    finally {
        cancel = undefined;
        if (exit)
            setTimeout(exit, REPORT_MS);
    }
}


/***/ }),

/***/ 27485:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M0: function() { return /* binding */ overview; },
/* harmony export */   SC: function() { return /* binding */ FILTERS; },
/* harmony export */   Yf: function() { return /* binding */ DIMENSIONS; },
/* harmony export */   bD: function() { return /* binding */ commandHelp; },
/* harmony export */   cz: function() { return /* binding */ optionsOf; },
/* harmony export */   eb: function() { return /* binding */ UsageError; },
/* harmony export */   lw: function() { return /* binding */ OPTIONS; }
/* harmony export */ });
class UsageError extends Error {
}
function several(value, help) {
    return { type: "string", multiple: true, value, help };
}
const OPTIONS = {
    repo: { type: "string", value: "DIR", help: "The folder to read (default: the current one)" },
    base: { type: "string", value: "REV", help: "The commit to compare with (default: the default branch)" },
    head: {
        type: "string",
        value: "REV",
        help: "The commit to read (default: the working tree; for apply and status, HEAD)",
    },
    all: { type: "boolean", help: "Visit every shard, not only those that changed" },
    check: { type: "string", value: "LEVEL", help: "server, read-only or offline (default: the setting, or server)" },
    stage: {
        type: "string",
        value: "NAME",
        help: "Only this stage of shardgate.yml; a manual one is applied no other way",
    },
    shard: several("GLOB", "Only the shards whose key matches; * matches any text"),
    integration: several("NAME", "Only this integration"),
    cluster: several("NAME", "Only the shards on this cluster"),
    "exclude-cluster": several("NAME", "None of the shards on this cluster"),
    namespace: several("NAME", "Only the shards of namespaces with this name"),
    account: several("NAME", "Only the shards of this AWS account"),
    "exclude-account": several("NAME", "None of the shards of this AWS account"),
    internal: { type: "boolean", help: "No cluster but those marked internal" },
    external: { type: "boolean", help: "No cluster that is marked internal" },
    parts: { type: "string", value: "N", help: "Split the work into at most N balanced parts, for parallel jobs" },
    format: { type: "string", value: "FORGE", help: "With --parts, print a github matrix or a gitlab child pipeline" },
    part: { type: "string", value: "PART", help: "Do one part, and save its result in --output-dir" },
    gather: { type: "string", value: "DIR", help: "Join the results of all parts below DIR, and fail if any is missing" },
    fetch: { type: "boolean", help: "Use the network to fetch saas files' sources, remote bases and charts" },
    "trust-head": { type: "boolean", help: "Use the head's connections and settings, which nobody may have reviewed" },
    "cache-dir": {
        type: "string",
        value: "DIR",
        help: "Keep recent plans and fetched charts in this folder, and reuse them",
    },
    forge: { type: "string", value: "FORGE", help: "github or gitlab (default: by origin's address)" },
    upgrade: { type: "boolean", help: "Replace the repository's copy of shardgate with this one" },
    "outputs-only": {
        type: "boolean",
        help: "Let terraform-resources deliver the outputs that it has, and change nothing in AWS",
    },
    "allow-rewrite": { type: "boolean", help: "Apply although the default branch's history was rewritten" },
    name: {
        type: "string",
        value: "NAME",
        help: "Tells this installation's comment from another's (default: the --repo folder)",
    },
    "output-dir": {
        type: "string",
        value: "DIR",
        help: "Where to save a part's result, the full report of ci, or the schemas",
    },
    "metrics-file": { type: "string", value: "FILE", help: "Write the run's metrics there, in Prometheus's text format" },
    markdown: { type: "boolean", help: "Print the merge request's comment" },
    json: { type: "boolean", help: "Print one JSON document" },
    debug: { type: "boolean", help: "Log the stack of each error, the requests made and the programs run" },
    help: { type: "boolean", help: "Show this help" },
};
const DIMENSIONS = [
    { name: "cluster", exclusion: "exclude-cluster" },
    { name: "namespace", exclusion: undefined },
    { name: "account", exclusion: "exclude-account" },
];
const FILTERS = [
    "stage",
    "shard",
    "integration",
    "cluster",
    "exclude-cluster",
    "namespace",
    "account",
    "exclude-account",
    "internal",
    "external",
];
function optionsOf(usage) {
    return [...usage.options, "repo", "json", "debug", "help"];
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function commandHelp(name, usage) {
    const rows = optionsOf(usage).map((option) => {
        const { value = "", help } = OPTIONS[option];
        return [`--${option} ${value}`.trim(), help];
    });
    return `${usage.summary}\n\nUsage: shardgate ${name} [options]\n\n${columns(rows)}\n\nExample:\n  shardgate ${usage.example}\n`;
}
function overview(commands) {
    return `shardgate plans, gates and applies a repository in app-interface, Flux or Argo CD format.

Usage: shardgate <command> [options]

${columns([...commands].map(([name, { summary }]) => [name, summary]))}

Run \`shardgate <command> --help\` for a command's options.
Exit status: 0 passed; 1 invalid data, a failed shard or a blocked change; 2 wrong usage; 3 drift found.
`;
}


/***/ }),

/***/ 63882:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ RENDERER; },
/* harmony export */   x: function() { return /* binding */ VERSION; }
/* harmony export */ });
const VERSION = "0.2.0";
const RENDERER = "0.2.0+c2bf7465";


/***/ }),

/***/ 38157:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: function() { return /* binding */ groupBy; },
/* harmony export */   O9: function() { return /* binding */ isDefined; },
/* harmony export */   Oo: function() { return /* binding */ once; },
/* harmony export */   VW: function() { return /* binding */ sortedBy; },
/* harmony export */   dM: function() { return /* binding */ distinct; },
/* harmony export */   ey: function() { return /* binding */ distinctBy; },
/* harmony export */   jz: function() { return /* binding */ partitionPoint; },
/* harmony export */   kY: function() { return /* binding */ remember; }
/* harmony export */ });
function remember(cache, key, make) {
    let value = cache.get(key);
    if (value === undefined)
        cache.set(key, (value = make()));
    return value;
}
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function distinct(items) {
    return [...new Set(items)];
}
function distinctBy(items, keyOf) {
    return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
function sortedBy(items, keyOf) {
    return [...items]
        .map((item) => ({ item, key: keyOf(item) }))
        .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
        .map(({ item }) => item);
}
function isDefined(value) {
    return value !== undefined && value !== null;
}
function partitionPoint(items, isBefore) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (isBefore(items[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 71766:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ copy; },
/* harmony export */   Ez: function() { return /* binding */ digText; },
/* harmony export */   FB: function() { return /* binding */ same; },
/* harmony export */   FF: function() { return /* binding */ without; },
/* harmony export */   ZH: function() { return /* binding */ withField; },
/* harmony export */   Zu: function() { return /* binding */ merged; },
/* harmony export */   hR: function() { return /* binding */ digList; },
/* harmony export */   jV: function() { return /* binding */ formatPath; },
/* harmony export */   jh: function() { return /* binding */ isMap; },
/* harmony export */   pm: function() { return /* binding */ Numeral; },
/* harmony export */   qL: function() { return /* binding */ setKey; },
/* harmony export */   rO: function() { return /* binding */ dig; },
/* harmony export */   z0: function() { return /* binding */ digMap; }
/* harmony export */ });
class Numeral {
    text;
    constructor(text) {
        this.text = text;
    }
    get isFloat() {
        return !/^-?\d+$/.test(this.text);
    }
    toJSON() {
        return Number(this.text);
    }
}
function isMap(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Numeral);
}
function setKey(map, key, value) {
    if (key !== "__proto__")
        map[key] = value;
    else
        Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
function dig(root, ...path) {
    return descend(root, path);
}
function descend(root, path) {
    let value = root;
    for (const step of path) {
        if (typeof step === "number")
            value = Array.isArray(value) ? value[step] : undefined;
        else
            value = isMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
    }
    return value;
}
function digText(root, ...path) {
    const value = descend(root, path);
    return typeof value === "string" ? value : undefined;
}
function digMap(root, ...path) {
    const value = descend(root, path);
    return isMap(value) ? value : {};
}
function digList(root, ...path) {
    const value = descend(root, path);
    return Array.isArray(value) ? value : [];
}
function without(map, ...keys) {
    return Object.fromEntries(Object.entries(map).filter(([key]) => !keys.includes(key)));
}
function withField(map, [key = "", ...rest], value) {
    return { ...map, [key]: rest.length === 0 ? value : withField(digMap(map, key), rest, value) };
}
function merged(under, over) {
    const entries = Object.entries(over).map(([key, value]) => {
        const old = dig(under, key);
        return [key, isMap(old) && isMap(value) ? merged(old, value) : value];
    });
    return { ...under, ...Object.fromEntries(entries) };
}
function copy(value, exact = false) {
    if (typeof value !== "object" || value === null)
        return value;
    if (value instanceof Numeral)
        return (exact ? value : value.toJSON());
    if (Array.isArray(value))
        return value.map((item) => copy(item, exact));
    const map = {};
    for (const key of Object.keys(value))
        setKey(map, key, copy(value[key], exact));
    return map;
}
function same(a, b) {
    if (a === b)
        return true;
    if (a instanceof Numeral && b instanceof Numeral)
        return a.text === b.text;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
    if (!isMap(a) || !isMap(b))
        return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], dig(b, key)));
}
function formatPath(path) {
    return path.map((step, i) => (typeof step === "number" ? `[${step}]` : i === 0 ? step : `.${step}`)).join("");
}


/***/ }),

/***/ 15756:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   HH: function() { return /* binding */ byCodePoint; },
/* harmony export */   Is: function() { return /* binding */ sortedJson; },
/* harmony export */   Mf: function() { return /* binding */ sortedKeys; },
/* harmony export */   RT: function() { return /* binding */ unicodeEscape; },
/* harmony export */   Vk: function() { return /* binding */ sameJson; },
/* harmony export */   fP: function() { return /* binding */ asciiString; },
/* harmony export */   qF: function() { return /* binding */ parseJson; },
/* harmony export */   qQ: function() { return /* binding */ hashOf; },
/* harmony export */   qx: function() { return /* binding */ floatText; },
/* harmony export */   sc: function() { return /* binding */ sha256; },
/* harmony export */   v9: function() { return /* binding */ textOrJson; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(71766);


const PRINTABLE = /^[ !#-[\]-~]*$/;
function floatText(value) {
    if (!Number.isFinite(value))
        return String(value);
    if (value === 0)
        return Object.is(value, -0) ? "-0.0" : "0.0";
    const [digits = "", exponent = ""] = value.toExponential().split("e");
    const power = Number(exponent);
    if (power < -4 || power >= 16)
        return `${digits}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
    return Number.isInteger(value) ? `${value}.0` : String(value);
}
function unicodeEscape(char) {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function asciiString(text) {
    return PRINTABLE.test(text) ? `"${text}"` : JSON.stringify(text).replace(/[\u007f-\uffff]/g, unicodeEscape);
}
function byCodePoint(a, b) {
    let i = 0;
    while (i < a.length && a.charCodeAt(i) === b.charCodeAt(i))
        i++;
    return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}
function sortedKeys(map) {
    const keys = Object.keys(map);
    return keys.length > 1 ? keys.sort(byCodePoint) : keys;
}
const PYTHON_JSON = { comma: ", ", colon: ": ", string: asciiString, numeral: ({ text }) => text };
function sortedJson(value, style = PYTHON_JSON) {
    if (typeof value === "string")
        return style.string(value);
    if (typeof value === "number")
        return Number.isInteger(value) ? String(value) : floatText(value);
    if (typeof value === "boolean")
        return String(value);
    if (typeof value !== "object" || value === null)
        return "null";
    if (value instanceof _data_js__WEBPACK_IMPORTED_MODULE_1__/* .Numeral */ .pm)
        return style.numeral(value);
    if (Array.isArray(value))
        return `[${value.map((item) => sortedJson(item, style)).join(style.comma)}]`;
    let members = "";
    for (const key of sortedKeys(value)) {
        const item = value[key];
        if (item !== undefined)
            members += (members && style.comma) + style.string(key) + style.colon + sortedJson(item, style);
    }
    return `{${members}}`;
}
function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a) && Array.isArray(b))
        return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
    if (!(0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(a) || !(0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(b))
        return sortedJson(a) === sortedJson(b);
    const has = (map, key) => map[key] !== undefined && Object.hasOwn(map, key);
    for (const key in a)
        if (has(a, key) && !(has(b, key) && sameJson(a[key], b[key])))
            return false;
    for (const key in b)
        if (has(b, key) && !has(a, key))
            return false;
    return true;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function textOrJson(value) {
    return typeof value === "string" ? value : sortedJson(value);
}
function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
}
function hashOf(value) {
    return sha256(sortedJson(value));
}


/***/ }),

/***/ 12652:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CD: function() { return /* binding */ attempt; },
/* harmony export */   GW: function() { return /* binding */ problemsOf; },
/* harmony export */   HR: function() { return /* binding */ Failure; },
/* harmony export */   Hp: function() { return /* binding */ Untrusted; },
/* harmony export */   Jk: function() { return /* binding */ distinctProblems; },
/* harmony export */   Ll: function() { return /* binding */ attemptAll; },
/* harmony export */   Pv: function() { return /* binding */ ERROR_CHANNEL; },
/* harmony export */   Vw: function() { return /* binding */ formatProblem; },
/* harmony export */   bD: function() { return /* binding */ messageOf; },
/* harmony export */   dE: function() { return /* binding */ formatPlace; },
/* harmony export */   eq: function() { return /* binding */ NoCredentials; }
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(53053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_error_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(98833);


const ERROR_CHANNEL = "shardgate:error";
const reported = (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.channel)(ERROR_CHANNEL);
class Failure extends Error {
    problems;
    constructor(problems) {
        const list = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
        super(list.map((problem) => problem.message).join("\n"));
        this.problems = list;
    }
}
class NoCredentials extends Failure {
}
class Untrusted extends NoCredentials {
}
function messageOf(error) {
    reported.publish(error);
    if ((0,_system_error_js__WEBPACK_IMPORTED_MODULE_1__/* .isSystemError */ .Or)(error))
        return (0,_system_error_js__WEBPACK_IMPORTED_MODULE_1__/* .explainSystemError */ .Tr)(error);
    if (error instanceof AggregateError && error.message === "")
        return error.errors.map(messageOf).join(", ");
    return error instanceof Error ? error.message : String(error);
}
function problemsOf(error, place = {}) {
    reported.publish(error);
    const problems = error instanceof Failure ? error.problems : [{ message: messageOf(error) }];
    return problems.map((problem) => (problem.file === undefined ? { ...place, ...problem } : problem));
}
function attempt(problems, work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof Failure))
            throw error;
        for (const problem of problemsOf(error))
            problems.push(problem);
        return undefined;
    }
}
async function attemptAll(problems, work) {
    const results = [];
    for (const result of await Promise.allSettled(work)) {
        if (result.status === "fulfilled")
            results.push(result.value);
        else
            problems.push(...problemsOf(result.reason));
    }
    return results;
}
function formatPlace({ file, line }) {
    return file === undefined ? "" : line === undefined ? file : `${file}:${line}`;
}
function formatProblem(problem) {
    return problem.file === undefined ? problem.message : `${formatPlace(problem)}: ${problem.message}`;
}
function distinctProblems(problems) {
    return [...new Map([...problems].map((problem) => [formatProblem(problem), problem])).values()];
}


/***/ }),

/***/ 98833:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Or: function() { return /* binding */ isSystemError; },
/* harmony export */   Tr: function() { return /* binding */ explainSystemError; },
/* harmony export */   rl: function() { return /* binding */ causeOf; },
/* harmony export */   ur: function() { return /* binding */ notePath; }
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);



const NETWORK_CALL = /^(?:connect|getaddrinfo|query|listen|bind|shutdown)/;
const NETWORK_CODE = /^E(?:CONN|PIPE|TIMEDOUT|HOST|NET|PROTO)/;
const FULL = ["the disk is full", "Free some space"];
const FORBIDDEN = ["this user has no permission", "Give the job's user access to it"];
const CROWDED = ["too many files are open", "Raise the limit with `ulimit -n`, or lower concurrency"];
const CAUSES = {
    ENOENT: ["it does not exist, or its folder does not", "Create it"],
    ENOTDIR: ["a file stands where a folder is needed", "Move that file away"],
    EEXIST: ["a file of that name is in the way", "Move that file away"],
    EISDIR: ["it is a folder, and a file is needed", "Put a file in its place"],
    EROFS: ["the file system is read-only", "Mount it writable"],
    ELOOP: ["its symbolic links form a circle", "Mend them"],
    ENAMETOOLONG: ["the name is too long", "Shorten it"],
    EACCES: FORBIDDEN,
    EPERM: FORBIDDEN,
    ENOSPC: FULL,
    EDQUOT: FULL,
    EMFILE: CROWDED,
    ENFILE: CROWDED,
};
const VERBS = {
    mkdir: "create the folder",
    mkdtemp: "create the folder",
    scandir: "read the folder",
    open: "open",
    read: "read",
    write: "write",
    rename: "write",
    copyfile: "write",
    spawn: "run",
};
const origins = new Map();
function notePath(origin, path) {
    if (path)
        origins.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path), origin);
}
function originOf(path) {
    const whole = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    const related = [...origins.keys()].filter((known) => whole.startsWith(known) || known.startsWith(`${whole}/`));
    return origins.get(related.sort((a, b) => b.length - a.length)[0] ?? "");
}
function isSystemError(error) {
    if (!(error instanceof Error) || !("syscall" in error) || !("code" in error))
        return false;
    return !NETWORK_CALL.test(String(error.syscall)) && !NETWORK_CODE.test(String(error.code));
}
function causeOf({ code, errno = 0 }) {
    return CAUSES[code]?.[0] ?? (0,node_util__WEBPACK_IMPORTED_MODULE_2__.getSystemErrorMap)().get(errno)?.[1] ?? code;
}
function explainSystemError(error) {
    const path = error.dest ?? error.path;
    const verb = VERBS[error.syscall.split(" ")[0] ?? ""] ?? "use";
    const remedy = CAUSES[error.code]?.[1] ?? "Run again with --debug to see where";
    const origin = path && originOf(path);
    if (origin === "TMPDIR")
        return `Cannot write in the temporary folder ${(0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)()}: ${causeOf(error)}. ${remedy}, or set TMPDIR to another folder.`;
    return `Cannot ${verb} ${path ?? "a file"}: ${causeOf(error)}. ${remedy}${origin ? `, or correct ${origin}` : ""}.`;
}


/***/ }),

/***/ 24701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ dataFileAt; },
/* harmony export */   n: function() { return /* binding */ isUnderRoot; }
/* harmony export */ });
const ROOTS = ["data", "resources"];
function isUnderRoot(file) {
    return ROOTS.some((root) => file === root || file.startsWith(`${root}/`));
}
function dataFileAt(address = "") {
    return `data${address.normalize()}`;
}


/***/ }),

/***/ 77726:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ OPT_IN; },
/* harmony export */   R: function() { return /* binding */ appInterface; }
/* harmony export */ });
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(32320);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(24701);


async function bundleOf(snapshot) {
    return (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(597)]).then(__nccwpck_require__.bind(__nccwpck_require__, 60597))).Bundle.open(snapshot);
}
function hasDataFile({ files }) {
    for (const file of files)
        if ((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isDataFile */ .vM)(file))
            return true;
    return false;
}
const BUILD_FILE = /(?:^|\/)(?:kustomization\.ya?ml|Kustomization|Chart\.yaml)$|\.(?:tf|tofu)(?:\.json)?$/;
const OPT_IN = [
    "openshift-network-policies",
    "openshift-resourcequotas",
    "openshift-limitranges",
    "openshift-rolebindings",
    "openshift-serviceaccount-tokens",
];
const appInterface = {
    integrations: [
        "openshift-namespaces",
        "openshift-resources",
        "openshift-vault-secrets",
        "openshift-routes",
        "openshift-prometheus-rules",
        ...OPT_IN,
        "openshift-saas-deploy",
        "terraform-resources",
        "external-resources",
        "external-resources-secrets-sync",
        "gitlab-permissions",
    ],
    mayRead: (changed, files) => changed.some((file) => (0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnderRoot */ .n)(file) || (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(file) || BUILD_FILE.test(file)) ||
        (changed.length > 0 && files.some((file) => BUILD_FILE.test(file))),
    async isIn(snapshot) {
        const bundle = await bundleOf(snapshot);
        return bundle.dataFiles.some((file) => bundle.schemaOf(file)?.startsWith("/"));
    },
    async open(snapshot) {
        const { Bundle } = await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(597)]).then(__nccwpck_require__.bind(__nccwpck_require__, 60597));
        const opening = Bundle.open(snapshot);
        await Promise.all([
            opening,
            hasDataFile(snapshot) && snapshot.blobs.asked().then(() => Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(3009), __nccwpck_require__.e(6540), __nccwpck_require__.e(2979), __nccwpck_require__.e(1891), __nccwpck_require__.e(9308), __nccwpck_require__.e(1701)]).then(__nccwpck_require__.bind(__nccwpck_require__, 61701))),
        ]);
    },
    credentials: async (snapshot) => (await __nccwpck_require__.e(/* import() */ 6876).then(__nccwpck_require__.bind(__nccwpck_require__, 16876))).credentialsIn(await bundleOf(snapshot)),
    load: async (clients) => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(3009), __nccwpck_require__.e(6540), __nccwpck_require__.e(2979), __nccwpck_require__.e(1891), __nccwpck_require__.e(9308), __nccwpck_require__.e(1701)]).then(__nccwpck_require__.bind(__nccwpck_require__, 61701))).integrationsWith(clients),
};


/***/ }),

/***/ 89477:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ MARKER; }
/* harmony export */ });
const MARKER = /^(?=[^]*?argoproj\.io\\?\/v1alpha1)[^]*?kind["']?\s*:\s*["']?Application(?:Set)?\b/;


/***/ }),

/***/ 86176:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bb: function() { return /* binding */ Blobs; },
/* harmony export */   DX: function() { return /* binding */ latin1Of; },
/* harmony export */   K7: function() { return /* binding */ LARGEST_FILE; },
/* harmony export */   YQ: function() { return /* binding */ Blob; },
/* harmony export */   xG: function() { return /* binding */ LONGEST_TEXT; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(12652);




const BULK = 200;
const [ZERO, NEWLINE] = [0x30, 0x0a];
const LONGEST_TEXT = 500_000_000;
const texts = new WeakMap();
function latin1Of(batch, start, end) {
    if (batch.length > LONGEST_TEXT)
        return batch.toString("latin1", start, end);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(texts, batch, () => batch.toString("latin1")).slice(start, end);
}
class Blob {
    batch;
    start;
    size;
    outline;
    text;
    yaml;
    json;
    lines;
    reading;
    constructor(batch, start = 0, size = batch.length) {
        this.batch = batch;
        this.start = start;
        this.size = size;
    }
    get bytes() {
        return this.batch.subarray(this.start, this.start + this.size);
    }
    get latin1() {
        return latin1Of(this.batch, this.start, this.start + this.size);
    }
    forgetParsed() {
        this.text = this.yaml = this.json = this.lines = this.reading = undefined;
    }
}
class Blobs {
    git;
    loaded = new Map();
    waiting;
    running = Promise.resolve();
    constructor(git) {
        this.git = git;
    }
    add(bytes) {
        const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
        if (!this.loaded.has(id))
            this.loaded.set(id, new Blob(bytes));
        return id;
    }
    async load(ids) {
        let batch;
        for (const id of ids)
            if (!this.loaded.has(id))
                (batch = this.waiting ??= this.nextBatch()).ids.add(id);
        await batch?.done;
    }
    async asked() {
        await this.waiting?.asked;
    }
    get(id) {
        const blob = this.loaded.get(id);
        if (blob === undefined)
            throw new Error(`blob ${id} was not loaded`);
        return blob;
    }
    nextBatch() {
        const ids = new Set();
        const asked = this.running.then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)());
        const done = asked.then(() => {
            this.waiting = undefined;
            return this.read([...ids].filter((id) => !this.loaded.has(id)));
        });
        this.running = done.catch(() => undefined);
        return { ids, asked, done };
    }
    async read(ids) {
        if (ids.length === 0 || this.git === undefined)
            return;
        const output = await this.git.bytes(["cat-file", "--batch=%(objectsize)", "--buffer"], {
            input: `${ids.join("\n")}\n`,
            isBulky: ids.length > BULK,
        });
        let at = 0;
        for (const id of ids) {
            let size = 0;
            for (let byte = output[at] ?? 0; byte >= ZERO && byte <= ZERO + 9; byte = output[++at] ?? 0)
                size = size * 10 + byte - ZERO;
            if (output[at] !== NEWLINE)
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`Git has no object ${id}. Clone the repository again.`);
            const start = at + 1;
            this.loaded.set(id, new Blob(output, start, size));
            at = start + size + 1;
        }
    }
}
const LARGEST_FILE = 8 * 1024 * 1024;


/***/ }),

/***/ 10308:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NV: function() { return /* binding */ withConfig; },
/* harmony export */   TU: function() { return /* binding */ Git; },
/* harmony export */   tH: function() { return /* binding */ FETCH; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(12652);
/* harmony import */ var _errors_system_error_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(98833);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(98904);
/* harmony import */ var _process_run_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(67212);
/* harmony import */ var _process_temporary_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(95294);








const FETCH = [
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-write-fetch-head",
    "--no-auto-gc",
    "--no-recurse-submodules",
];
const NETWORK_TIMEOUT_MS = 300_000;
const AUTHOR = {
    GIT_AUTHOR_NAME: "shardgate",
    GIT_AUTHOR_EMAIL: "shardgate@localhost",
    GIT_COMMITTER_NAME: "shardgate",
    GIT_COMMITTER_EMAIL: "shardgate@localhost",
};
const TRANSIENT = /returned error: (?:429|50[234])|HTTP (?:429|50[234])|Connection reset|Empty reply|early EOF/;
const UPSTREAM = "shardgate-upstream";
function withConfig(env, key, value) {
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    const entry = { [`GIT_CONFIG_KEY_${count}`]: key, [`GIT_CONFIG_VALUE_${count}`]: value };
    return { ...env, ...entry, GIT_CONFIG_COUNT: String(count + 1) };
}
function jobCheckout(dir, env) {
    const given = env.GITLAB_CI ? env.CI_PROJECT_DIR : env.GITHUB_ACTIONS && env.GITHUB_WORKSPACE;
    if (!given || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(given))
        return undefined;
    const workspace = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given);
    for (let at = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(dir); at === workspace || at.startsWith(workspace + node_path__WEBPACK_IMPORTED_MODULE_1__.sep); at = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(at)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(at, ".git")))
            return at;
        if (at === workspace)
            break;
    }
    return undefined;
}
function serverOf(url, project) {
    const bare = url.replace(/(?:\.git)?\/*$/, "");
    return project && bare.endsWith(`/${project}`) ? bare.slice(0, -project.length) : undefined;
}
class Git {
    dir;
    env;
    origin = "origin";
    logInAtOrigin;
    constructor(dir, env = process.env) {
        this.dir = dir;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(`${dir}/.`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        }
        catch (error) {
            const cause = (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error) ? (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error) : (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${dir} is not a folder that can be read: ${cause}. Give the repository's folder with --repo.`);
        }
        this.env = { ...env, ...AUTHOR, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
        const checkout = env.GIT_DIR === undefined ? jobCheckout(dir, env) : undefined;
        if (checkout !== undefined)
            this.configure("safe.directory", checkout);
    }
    run(args, options = {}) {
        return (0,_process_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .e)("git", args, { ...options, cwd: this.dir, env: { ...this.env, ...options.env } });
    }
    async bytes(args, options) {
        const { status, stdout, stderr } = await this.run(args, options);
        if (status !== 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`git ${args[0] ?? ""} failed: ${stderr}`);
        return stdout;
    }
    async text(args, options) {
        return (await this.bytes(args, options)).toString().trimEnd();
    }
    async ask(args) {
        const { status, stdout } = await this.run(args);
        return status === 0 ? stdout.toString().trimEnd() : undefined;
    }
    remote(args, timeoutMs = NETWORK_TIMEOUT_MS) {
        return (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_4__/* .retrying */ .R$)(async () => {
            await this.logInAtOrigin?.();
            const named = args.map((arg) => (arg === "origin" ? this.origin : arg));
            const result = await this.run(named, { timeoutMs });
            if (result.status === 0 || !TRANSIENT.test(result.stderr))
                return result;
            throw new _network_retry_js__WEBPACK_IMPORTED_MODULE_4__/* .Transient */ .Rc(new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`git ${args[0] ?? ""} failed: ${result.stderr}`));
        });
    }
    hasOrigin = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => (await this.ask(["config", "remote.origin.url"])) !== undefined);
    folder = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => ((await this.ask(["rev-parse", "--show-prefix"])) ?? "").replace(/\/$/, "").normalize());
    logIn(login) {
        this.sendToken(login);
        if (login.project === undefined)
            return;
        this.logInAtOrigin = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
            const server = serverOf(await this.originUrl(), login.project)?.replace(/\/\/[^/]*@/, "//");
            if (server?.startsWith("http"))
                this.sendToken({ ...login, serverUrl: server });
        });
    }
    async originUrl() {
        return (await this.ask(["remote", "get-url", "origin"])) ?? "";
    }
    sendToken({ serverUrl, user, token }) {
        const key = `http.${serverUrl.replace(/\/*$/, "/")}.extraheader`;
        this.configure(key, "");
        this.configure(key, `Authorization: Basic ${Buffer.from(`${user}:${token}`).toString("base64")}`);
    }
    async useAsOrigin({ url, path, forkPath }) {
        const server = serverOf(await this.originUrl(), forkPath);
        this.configure(`remote.${UPSTREAM}.url`, server && path ? `${server}${path}.git` : url);
        this.configure(`remote.${UPSTREAM}.fetch`, "+refs/heads/*:refs/remotes/origin/*");
        this.origin = UPSTREAM;
    }
    configure(key, value) {
        this.env = withConfig(this.env, key, value);
    }
    scratch = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const folder = (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_6__/* .temporaryFolder */ .yy)();
        const found = await this.run(["rev-parse", "--git-path", "objects"]);
        if (found.status !== 0) {
            if (!found.stderr.includes("not a git repository"))
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`Git cannot open ${this.dir}: ${found.stderr}`);
            await this.text(["init", "--quiet", "--bare", folder]);
            this.env = { ...this.env, GIT_DIR: folder, GIT_WORK_TREE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.dir) };
            return { folder, env: {} };
        }
        const inherited = this.env.GIT_ALTERNATE_OBJECT_DIRECTORIES;
        const alternates = (store) => (inherited ? store + node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter + inherited : store);
        this.env = { ...this.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates(folder) };
        const objects = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.dir, found.stdout.toString().trimEnd());
        return { folder, env: { GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates(objects) } };
    });
}


/***/ }),

/***/ 48442:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ps: function() { return /* binding */ LINK; },
  iv: function() { return /* binding */ changesBetween; },
  tX: function() { return /* binding */ differences; },
  JK: function() { return /* binding */ editsIn; },
  Mc: function() { return /* binding */ entriesOf; },
  p_: function() { return /* binding */ list; },
  Zc: function() { return /* binding */ readTree; }
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __nccwpck_require__(38157);
;// CONCATENATED MODULE: ./src/git/links.ts

const MOST_HOPS = 40;
const MOST_LINKED_PATHS = 500_000;
const DANGLING = "This link does not lead to plain files in the repository. Correct it, or put a copy in its place.";
const CIRCULAR = "This link leads to a folder that holds it. Correct it, or remove it.";
const TOO_MANY = "Links to folders add more than 500,000 paths. Link to smaller folders.";
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
class Links {
    entries;
    folders = new Map();
    budget = MOST_LINKED_PATHS;
    constructor(entries) {
        this.entries = entries;
        for (const file of entries.keys()) {
            for (let path = file, isNew = true; isNew && path !== ""; path = parentOf(path)) {
                isNew = !this.folders.has(parentOf(path));
                (0,collections/* remember */.kY)(this.folders, parentOf(path), () => []).push(path);
            }
        }
    }
    contents(link) {
        const found = new Map();
        const add = (path, suffix, through) => {
            if (suffix !== "" && --this.budget < 0)
                return;
            const entry = this.entries.get(path);
            if (entry === undefined) {
                for (const child of this.budget < 0 ? [] : (this.folders.get(path) ?? []))
                    add(child, suffix + child.slice(path.length), through);
            }
            else if (entry.type === "link") {
                const [target, links] = [this.resolve(path), [...through, path]];
                if (target === undefined || links.length > MOST_HOPS)
                    found.set(suffix, { type: "refused", reason: DANGLING });
                else if (target === "" || links.some((one) => one.startsWith(`${target}/`)))
                    found.set(suffix, { type: "refused", reason: CIRCULAR });
                else
                    add(target, suffix, links);
            }
            else
                found.set(suffix, entry);
        };
        add(link, "", []);
        return this.budget < 0 && !found.has("") ? new Map([["", { type: "refused", reason: TOO_MANY }]]) : found;
    }
    resolve(link) {
        const steps = link.split("/").reverse();
        let [path, hops] = ["", 0];
        for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
            if (!this.folders.has(path) || (step === ".." && path === ""))
                return undefined;
            if (step === "" || step === ".")
                continue;
            const next = step === ".." ? parentOf(path) : path === "" ? step : `${path}/${step}`;
            const entry = this.entries.get(next);
            if (entry?.type !== "link")
                path = next;
            else if (++hops > MOST_HOPS || entry.target.startsWith("/"))
                return undefined;
            else
                for (const part of entry.target.split("/").reverse())
                    steps.push(part);
        }
        return this.entries.has(path) || this.folders.has(path) ? path : undefined;
    }
}

;// CONCATENATED MODULE: ./src/git/listing.ts


const LINK = "120000";
async function entriesOf(git, ...args) {
    const bytes = await git.bytes(["ls-tree", "-r", "-z", ...args], { isBulky: true });
    return (0,external_node_buffer_.isAscii)(bytes) ? bytes.toString("latin1") : bytes.toString().normalize();
}
function readTree(text) {
    const tree = { ids: new Map(), refused: new Map(), links: new Map() };
    for (let at = 0, end; (end = text.indexOf("\0", at)) !== -1; at = end + 1) {
        const tab = text.indexOf("\t", at);
        const file = text.slice(tab + 1, end);
        const id = text.slice(at + "100644 blob ".length, tab);
        if (text.startsWith("100", at))
            tree.ids.set(file, id);
        else if (text.startsWith(LINK, at))
            tree.links.set(file, id);
        else
            tree.refused.set(file, "Submodules are not read. Put a copy of its files in its place.");
    }
    return tree;
}
async function linksOf({ ids, refused, links }, blobs) {
    await blobs.load(links.values());
    const entries = new Map();
    for (const [file, id] of ids)
        entries.set(file, { type: "file", id });
    for (const [file, reason] of refused)
        entries.set(file, { type: "refused", reason });
    for (const [file, id] of links)
        entries.set(file, { type: "link", target: String(blobs.get(id).bytes).normalize() });
    return new Links(entries);
}
async function list(git, blobs, tree, entries) {
    const own = readTree(entries);
    const { ids, refused } = own;
    if (own.links.size === 0)
        return { ids, refused, hasLinks: false };
    const folder = await git.folder();
    const links = await linksOf(folder === "" ? own : readTree(await entriesOf(git, "--full-tree", tree)), blobs);
    for (const link of own.links.keys()) {
        for (const [suffix, entry] of links.contents(folder === "" ? link : `${folder}/${link}`)) {
            if (entry.type === "file")
                ids.set(link + suffix, entry.id);
            else
                refused.set(link + suffix, entry.reason);
        }
    }
    return { ids, refused, hasLinks: true };
}
function differences(a, b, parts = ["ids", "refused"]) {
    const differing = new Set();
    for (const part of parts) {
        const [mine, theirs] = [a[part], b[part]];
        for (const file of mine.keys())
            if (theirs.get(file) !== mine.get(file))
                differing.add(file);
        for (const file of theirs.keys())
            if (!mine.has(file))
                differing.add(file);
    }
    return [...differing].sort();
}
async function changesBetween(git, from, to) {
    const output = await git.text(["diff-tree", "-r", "-z", "--no-renames", "--relative", from, to]);
    return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([, ...fields]) => ({
        file: fields[4]?.normalize() ?? "",
        modes: fields.slice(0, 2),
        ids: fields.slice(2, 4),
    }));
}
function editsIn(changes, side) {
    const arePlain = changes.every(({ modes }) => modes.every((mode) => mode.startsWith("100")));
    return arePlain ? new Map(changes.map(({ file, ids }) => [file, ids[side] ?? ""])) : undefined;
}


/***/ }),

/***/ 32320:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Yl: function() { return /* binding */ pathsBelow; },
/* harmony export */   vM: function() { return /* binding */ isDataFile; },
/* harmony export */   wz: function() { return /* binding */ isDocument; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(38157);

const DOCUMENT = /\.(?:ya?ml|json)$/i;
function isDocument(file) {
    return DOCUMENT.test(file) && file[file.lastIndexOf("/") + 1] !== ".";
}
function isDataFile(file) {
    return file.startsWith("data/") && isDocument(file);
}
function pathsBelow(sorted, folder) {
    const firstFrom = (bound) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .partitionPoint */ .jz)(sorted, (path) => path < bound);
    return folder === "" ? sorted : sorted.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}


/***/ }),

/***/ 91584:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ Repository; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __nccwpck_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __nccwpck_require__(12652);
// EXTERNAL MODULE: ./src/git/blobs.ts
var blobs = __nccwpck_require__(86176);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __nccwpck_require__(9115);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __nccwpck_require__(10308);
;// CONCATENATED MODULE: ./src/git/history.ts






const FULL_SHA = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
class History {
    git;
    isWhole = false;
    constructor(git) {
        this.git = git;
    }
    local(revision) {
        return this.git.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
    }
    async find(revision) {
        const known = await this.local(revision);
        if (known !== undefined)
            return known;
        if (FULL_SHA.test(revision)) {
            await this.fetchTip(revision);
            return this.local(revision);
        }
        if (/[~^]/.test(revision))
            return (await this.deepen("--unshallow", [])) ? this.local(revision) : undefined;
        const branch = revision.replace(/^origin\//, "");
        return (await this.local(`refs/remotes/origin/${branch}`)) ?? this.fetchBranch(branch);
    }
    async resolve(revision) {
        const commit = await this.find(revision);
        if (commit !== undefined)
            return commit;
        const { status, stderr } = await this.git.run(["rev-parse", "--git-dir"]);
        if (status !== 0)
            throw new problem/* Failure */.HR(`Git cannot open ${this.git.dir}: ${stderr}`);
        throw new problem/* Failure */.HR(`No commit is named ${revision}, here or on origin. Check the name, or fetch it first.`);
    }
    async fetchBranch(branch) {
        const tracking = `refs/remotes/origin/${branch}`;
        if (!(await this.git.hasOrigin()) || (await this.git.ask(["check-ref-format", tracking])) === undefined)
            return undefined;
        return (await this.fetchTip(`+refs/heads/${branch}:${tracking}`)) ? this.local(tracking) : undefined;
    }
    async defaultBranch() {
        const recorded = await this.git.ask(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
        if (recorded !== undefined)
            return recorded.slice("refs/remotes/origin/".length);
        for (const branch of ["main", "master"]) {
            if ((await this.local(`refs/heads/${branch}`)) ?? (await this.local(`refs/remotes/origin/${branch}`)))
                return branch;
        }
        const { stdout } = await this.git.remote(["ls-remote", "--symref", "origin", "HEAD"]);
        const branch = /^ref: refs\/heads\/(\S+)/.exec(stdout.toString())?.[1];
        if (branch !== undefined)
            return branch;
        throw new problem/* Failure */.HR("Cannot tell which branch is the default. Run `git remote set-head origin --auto`, or name it main.");
    }
    async parents(commit) {
        const [header = ""] = (await this.git.text(["cat-file", "commit", commit])).split("\n\n", 1);
        return header.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    async isAncestor(older, newer) {
        const linked = async () => (await this.git.ask(["merge-base", "--is-ancestor", older, newer])) !== undefined;
        if (older === newer || (await linked()) || (await this.parents(newer)).includes(older))
            return true;
        for (const depth of ["--deepen=200", "--unshallow"]) {
            if (!(await this.isShallow()) || (await this.showsParting(older, newer)))
                return false;
            await this.deepen(depth, [older, newer]);
            if (await linked())
                return true;
        }
        return false;
    }
    async merge(base, head) {
        if (await this.isAncestor(base, head))
            return { tree: head, conflicts: [] };
        const { env } = await this.git.scratch();
        const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
        const { status, stdout, stderr } = await this.git.run(args, { env });
        const [tree = "", ...conflicts] = stdout.toString().split("\0").filter(Boolean);
        if (status === 0 || conflicts.length > 0)
            return { tree, conflicts };
        throw new problem/* Failure */.HR(`Cannot merge ${(0,words/* shortSha */.Fu)(head)} into ${(0,words/* shortSha */.Fu)(base)} (this needs Git 2.38 or later): ${stderr}`);
    }
    async mergeResult(base, head) {
        const { tree, conflicts } = await this.merge(base, head);
        if (conflicts.length === 0)
            return tree;
        const message = "This file conflicts with the target branch. Merge or rebase the branch, and resolve the conflict.";
        throw new problem/* Failure */.HR(conflicts.map((file) => ({ file, message })));
    }
    mergeBase(a, b) {
        return this.git.text(["merge-base", a, b]);
    }
    async workingTree() {
        const scratch = await this.git.scratch();
        const index = (0,external_node_path_.join)(scratch.folder, "working-index");
        const realIndex = (0,external_node_path_.resolve)(this.git.dir, await this.git.text(["rev-parse", "--git-path", "index"]));
        if ((0,external_node_fs_.existsSync)(realIndex)) {
            (0,external_node_fs_.copyFileSync)(realIndex, index);
            const { atime, mtime } = (0,external_node_fs_.statSync)(realIndex);
            (0,external_node_fs_.utimesSync)(index, atime, mtime);
        }
        const options = { env: { ...scratch.env, GIT_INDEX_FILE: index } };
        await this.git.text(["add", "--all", "--", "."], options);
        if ((await this.git.folder()) !== "" && /^120000 /m.test(await this.git.text(["ls-files", "--stage"], options)))
            await this.git.text(["add", "--all", "--", ":/"], options);
        const [tree, committed] = await Promise.all([
            this.git.text(["write-tree"], options),
            this.git.ask(["rev-parse", "HEAD", "HEAD^{tree}", "--"]),
        ]);
        const [head, headTree] = committed?.split("\n") ?? [];
        if (head !== undefined && tree === headTree)
            return head;
        const parent = head ?? (await this.emptyCommit());
        return this.git.text(["commit-tree", "--no-gpg-sign", "-m", "Working tree", "-p", parent, tree], options);
    }
    emptyCommit = (0,collections/* once */.Oo)(async () => {
        const { env } = await this.git.scratch();
        const tree = await this.git.text(["mktree"], { env });
        return this.git.text(["commit-tree", "--no-gpg-sign", "-m", "Nothing", tree], { env });
    });
    async mainline(from, to, most) {
        if ((await this.find(from)) === undefined || !(await this.isAncestor(from, to)))
            return [];
        return (await this.git.text(["rev-list", "--first-parent", `--max-count=${most}`, to, `^${from}`]))
            .split("\n")
            .filter(Boolean);
    }
    async firstCommit(commit) {
        await this.deepen("--unshallow", [commit]);
        return this.git.text(["rev-list", "--first-parent", "--max-parents=0", commit]);
    }
    async differAt(from, to, paths) {
        const pathspecs = paths.map((path) => `:(top)${path}`);
        return (from !== to && (await this.git.text(["diff-tree", "-r", "--name-only", from, to, "--", ...pathspecs])) !== "");
    }
    async showsParting(a, b) {
        const bases = await this.git.ask(["merge-base", "--all", a, b]);
        if (bases === undefined || bases.includes("\n"))
            return false;
        return (await this.git.text(["rev-list", "--max-parents=0", `${a}...${b}`, "--"])) === "";
    }
    async isShallow() {
        this.isWhole ||= (await this.git.ask(["rev-parse", "--is-shallow-repository"])) !== "true";
        return !this.isWhole;
    }
    async fetchTip(refspec) {
        if (!(await this.git.hasOrigin()))
            return false;
        const depth = (await this.isShallow()) ? ["--depth=1"] : [];
        return (await this.git.remote([...git/* FETCH */.tH, ...depth, "origin", refspec])).status === 0;
    }
    async deepen(depth, tips) {
        if (!(await this.isShallow()))
            return false;
        let result = await this.git.remote([...git/* FETCH */.tH, depth, "origin", ...tips]);
        if (result.status !== 0)
            result = await this.git.remote([...git/* FETCH */.tH, depth, "origin"]);
        if (result.status === 0)
            return true;
        throw new problem/* Failure */.HR(`This clone is shallow, and its history cannot be fetched. Give the job read access to origin, or clone in full. Git said: ${result.stderr}`);
    }
}

// EXTERNAL MODULE: ./src/git/listing.ts + 1 modules
var listing = __nccwpck_require__(48442);
;// CONCATENATED MODULE: ./src/git/repository.ts





const SUBMODULE = "160000";
class Repository {
    git;
    history;
    blobs;
    changes = new Map();
    entries = new Map();
    tops = new Map();
    listings = new Map();
    snapshots = new Map();
    constructor(git) {
        this.git = git;
        this.history = new History(git);
        this.blobs = new blobs/* Blobs */.Bb(git);
    }
    snapshot(tree) {
        return (0,collections/* remember */.kY)(this.snapshots, tree, async () => {
            const [first] = this.snapshots;
            const edits = first && (await this.editsBetween(first[0], tree));
            const edited = edits && (await first[1]).edited(edits);
            if (edited)
                return edited;
            const [{ Snapshot }, listing] = await Promise.all([Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(9233), __nccwpck_require__.e(9142)]).then(__nccwpck_require__.bind(__nccwpck_require__, 69142)), this.listing(tree)]);
            return new Snapshot(this.blobs, listing);
        });
    }
    async someChange(from, to, test) {
        const listed = this.entriesOf(to);
        listed.catch(() => undefined);
        const changes = from === to ? [] : await this.changesBetween(from, to);
        const changed = changes.map(({ file }) => file);
        if (test(changed, []))
            return true;
        const entries = await listed;
        if (test(changed, entries.split(/(?:^|\0)[^\t]*\t|\0$/)))
            return true;
        const isSpecial = changes.some(({ modes }) => modes.includes(listing/* LINK */.ps) || modes.includes(SUBMODULE));
        if (!isSpecial && !entries.includes(`${listing/* LINK */.ps} blob`))
            return false;
        const [before, after] = await Promise.all([this.listing(from), this.listing(to)]);
        if ((0,listing/* differences */.tX)(before, after, ["refused"]).length > 0)
            return true;
        const behindLinks = (0,listing/* differences */.tX)(before, after);
        return behindLinks.length > 0 && test(behindLinks, [...after.ids.keys()]);
    }
    async file(tree, file) {
        const id = await this.idOf(tree, file);
        if (id === undefined)
            return undefined;
        const [{ TextFile }] = await Promise.all([Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(9233)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9233)), this.blobs.load([id])]);
        return new TextFile(file, this.blobs.get(id));
    }
    async idOf(tree, file) {
        if (!this.listings.has(tree) && !file.includes("/")) {
            const top = await (0,collections/* remember */.kY)(this.tops, tree, async () => (0,listing/* readTree */.Zc)((await this.git.ask(["ls-tree", "-z", tree])) ?? ""));
            if (!top.links.has(file))
                return top.ids.get(file);
        }
        const { ids, refused } = await this.listing(tree);
        const message = refused.get(file);
        if (message !== undefined)
            throw new problem/* Failure */.HR({ file, message });
        return ids.get(file);
    }
    listing(tree) {
        return (0,collections/* remember */.kY)(this.listings, tree, async () => (0,listing/* list */.p_)(this.git, this.blobs, tree, await this.entriesOf(tree)));
    }
    entriesOf(tree) {
        return (0,collections/* remember */.kY)(this.entries, tree, () => (0,listing/* entriesOf */.Mc)(this.git, tree));
    }
    changesBetween(from, to) {
        return (0,collections/* remember */.kY)(this.changes, `${from} ${to}`, () => (0,listing/* changesBetween */.iv)(this.git, from, to));
    }
    async editsBetween(from, to) {
        const reverse = this.changes.get(`${to} ${from}`);
        return reverse ? (0,listing/* editsIn */.JK)(await reverse, 0) : (0,listing/* editsIn */.JK)(await this.changesBetween(from, to), 1);
    }
}


/***/ }),

/***/ 69899:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ prepareNetwork; },
/* harmony export */   j: function() { return /* binding */ hasProxy; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(12652);
/* harmony import */ var _process_installation_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5577);
/* harmony import */ var _process_temporary_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(95294);




const CA_VARIABLES = ["GIT_SSL_CAINFO", "SSL_CERT_FILE"];
function hasProxy(env) {
    return ["https_proxy", "http_proxy", "all_proxy"].some((name) => env[name] || env[name.toUpperCase()]);
}
async function shareCertificates(env, bundle) {
    const { rootCertificates } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 41692, 23));
    const read = (file) => {
        try {
            return file ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8") : "";
        }
        catch {
            if (file !== bundle)
                return "";
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Cannot read ${bundle}. Set NODE_EXTRA_CA_CERTS to the path of a PEM file.`);
        }
    };
    const files = [bundle, env.CI_SERVER_TLS_CA_FILE, ...CA_VARIABLES.map((name) => env[name])];
    const all = (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .temporaryFile */ .Ic)("certificates.pem", [...rootCertificates, ...files.map(read)].join("\n"));
    for (const name of CA_VARIABLES)
        env[name] = all;
}
async function prepareNetwork(env, { forGitAlone = false }) {
    if (env.NODE_EXTRA_CA_CERTS)
        await shareCertificates(env, env.NODE_EXTRA_CA_CERTS);
    if (!hasProxy(env))
        return;
    if (env.HTTP_PROXY)
        env.http_proxy ??= env.HTTP_PROXY;
    const mayDownload = Object.keys(env).some((name) => name.startsWith(_process_installation_js__WEBPACK_IMPORTED_MODULE_2__/* .INSTALL_PREFIX */ .Dr));
    if (!forGitAlone || mayDownload)
        (await Promise.all(/* import() */[__nccwpck_require__.e(2830), __nccwpck_require__.e(6786), __nccwpck_require__.e(6752), __nccwpck_require__.e(7350)]).then(__nccwpck_require__.bind(__nccwpck_require__, 77350))).routeFetch();
}


/***/ }),

/***/ 98904:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dm: function() { return /* binding */ isTransientStatus; },
/* harmony export */   R$: function() { return /* binding */ retrying; },
/* harmony export */   Rc: function() { return /* binding */ Transient; },
/* harmony export */   j2: function() { return /* binding */ REQUEST_TIMEOUT_MS; },
/* harmony export */   qO: function() { return /* binding */ isReset; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(74995);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(12652);



const BACK_OFF = { retries: 5, minTimeout: 50, randomize: true };
const LONGEST_DELAY_MS = 60_000;
const RESET_CODES = new Set(["ECONNRESET", "EPIPE", "EAI_AGAIN", "UND_ERR_SOCKET"]);
const REQUEST_TIMEOUT_MS = 30_000;
class Transient extends Error {
    retryAfter;
    constructor(cause, retryAfter) {
        super((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause), { cause });
        this.retryAfter = retryAfter;
    }
}
function isTransientStatus(status) {
    return status === 429 || status === 502 || status === 503 || status === 504;
}
function isReset(error) {
    if (!(error instanceof Error))
        return false;
    return ("code" in error && RESET_CODES.has(String(error.code))) || isReset(error.cause);
}
async function shouldRetry({ error }) {
    if (error instanceof Transient && error.retryAfter) {
        const { retryAfter } = error;
        const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
        if (asked > 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(LONGEST_DELAY_MS, asked));
    }
    return error instanceof Transient;
}
function retrying(work) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay)(work, { ...BACK_OFF, shouldRetry }).catch((error) => {
        throw error instanceof Transient ? error.cause : error;
    });
}


/***/ }),

/***/ 81414:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E6: function() { return /* binding */ endProgramsOnExit; },
/* harmony export */   Fi: function() { return /* binding */ letFinish; },
/* harmony export */   Iq: function() { return /* binding */ onChild; },
/* harmony export */   _p: function() { return /* binding */ endProgram; }
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(53053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


const running = new Set();
function onChild(listener) {
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)("child_process", (message) => {
        listener(message.process);
    });
}
function descendantsOf(pid) {
    try {
        const lists = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`/proc/${pid}/task`).map((task) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/task/${task}/children`));
        return (lists.join(" ").match(/\d+/g) ?? []).map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
    }
    catch {
        return [];
    }
}
function endProgram(child) {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null)
        return;
    for (const pid of [child.pid, ...descendantsOf(child.pid)]) {
        try {
            process.kill(pid);
        }
        catch {
        }
    }
}
function letFinish(child) {
    running.delete(child);
}
function endProgramsOnExit() {
    onChild((child) => running.add(child.once("exit", () => running.delete(child))));
    process.on("exit", () => {
        running.forEach(endProgram);
    });
}


/***/ }),

/***/ 5577:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dr: function() { return /* binding */ INSTALL_PREFIX; },
/* harmony export */   Iv: function() { return /* binding */ installVariable; },
/* harmony export */   Tu: function() { return /* binding */ programsFor; },
/* harmony export */   Xy: function() { return /* binding */ installLines; },
/* harmony export */   YT: function() { return /* binding */ notInstalled; },
/* harmony export */   rV: function() { return /* binding */ BUILDERS; }
/* harmony export */ });
/* unused harmony export PROGRAMS */
const apt = (name) => `sudo apt-get update && sudo apt-get install -y ${name}`;
const apk = (name) => `apk add --no-cache ${name}`;
const RELEASES = {
    tofu: "https://github.com/opentofu/opentofu/releases/download/v1.12.6/tofu_1.12.6_linux_amd64.tar.gz#sha256=50a6106fa4de523d09c87af85f3db1dd47535fc005727fdca6852146476b88ec",
    kustomize: "https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize/v5.8.1/kustomize_v5.8.1_linux_amd64.tar.gz#sha256=029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
    helm: "https://get.helm.sh/helm-v4.2.0-linux-amd64.tar.gz#sha256=97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
    sops: "https://github.com/getsops/sops/releases/download/v3.13.1/sops-v3.13.1.linux.amd64#sha256=620a9d7e3352ababeca6908cea24a6e8b14ce89a448ddbd3f94f1ef3398f470a",
    conftest: "https://github.com/open-policy-agent/conftest/releases/download/v0.68.0/conftest_0.68.0_Linux_x86_64.tar.gz#sha256=6b17eb541b1f9389aa05df651f42ee899609c96802609977a9ef2479e37611b3",
};
const PROGRAMS = {
    tofu: { github: RELEASES.tofu, gitlab: apk("opentofu") },
    kustomize: { github: RELEASES.kustomize, gitlab: apk("kustomize") },
    helm: { github: RELEASES.helm, gitlab: apk("helm") },
    sops: { github: RELEASES.sops, gitlab: apk("sops") },
    conftest: { github: RELEASES.conftest, gitlab: RELEASES.conftest },
    promtool: { github: apt("prometheus"), gitlab: apk("prometheus") },
    amtool: { github: apt("prometheus-alertmanager"), gitlab: apk("alertmanager") },
    ssh: { github: apt("openssh-client"), gitlab: apk("openssh-client") },
};
function programsFor(settings) {
    return settings?.policies.length ? ["conftest"] : [];
}
const INSTALL_PREFIX = "SHARDGATE_INSTALL_";
function installVariable(program) {
    return INSTALL_PREFIX + program.toUpperCase();
}
function installLines(programs, forge) {
    return programs.map((program) => `${installVariable(program)}: ${PROGRAMS[program][forge]}`);
}
function notInstalled(program) {
    const missing = `This needs ${program}, which is not on PATH. Install it`;
    const known = Object.entries(PROGRAMS).find(([name]) => name === program)?.[1];
    if (!known)
        return `${missing} in a step before shardgate's.`;
    const { github, gitlab } = known;
    const value = github === gitlab ? `\`${github}\`` : `\`${github}\` on GitHub, or \`${gitlab}\` on GitLab`;
    return `${missing}, or set the job's variable ${installVariable(program)} to ${value}.`;
}
const BUILDERS = ["helm", "kustomize"];


/***/ }),

/***/ 52117:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pp: function() { return /* binding */ preferPinned; },
/* harmony export */   tT: function() { return /* binding */ pinnedFolder; },
/* harmony export */   um: function() { return /* binding */ isPin; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5577);
/* harmony import */ var _temporary_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(95294);



const isPin = (value = "") => /^\s*https?:\/\//.test(value);
const pinnedFolder = () => (0,_temporary_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryPath */ .l5)("bin");
function preferPinned(env) {
    if (Object.entries(env).some(([name, value]) => name.startsWith(_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .INSTALL_PREFIX */ .Dr) && isPin(value)))
        env.PATH = [pinnedFolder(), env.PATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
}


/***/ }),

/***/ 67212:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ cannotRun; },
/* harmony export */   e: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(12652);
/* harmony import */ var _errors_system_error_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(98833);
/* harmony import */ var _children_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(81414);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5577);
/* harmony import */ var _spool_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(62150);






function cannotRun(program, error) {
    if ((0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error) && error.code === "ENOENT")
        return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_installation_js__WEBPACK_IMPORTED_MODULE_4__/* .notInstalled */ .YT)(program));
    const reason = (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error) ? (0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error) : (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
    return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Cannot run ${program}: ${reason}. Check the program that PATH leads to.`);
}
async function run(program, args, options = {}) {
    if (!options.isBulky)
        return supervise(program, args, options, ["pipe", "pipe"]);
    const [input, output] = [new _spool_js__WEBPACK_IMPORTED_MODULE_5__/* .Spool */ .Q(options.input), new _spool_js__WEBPACK_IMPORTED_MODULE_5__/* .Spool */ .Q()];
    try {
        return { ...(await supervise(program, args, options, [input.fd, output.fd])), stdout: output.read() };
    }
    finally {
        input.close();
        output.close();
    }
}
function supervise(program, args, options, streams) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd: options.cwd, env: options.env, stdio: [...streams, "pipe"] });
        const stdout = [];
        const stderr = [];
        const finish = (status) => {
            clearTimeout(timer);
            resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
        };
        const giveUp = () => {
            (0,_children_js__WEBPACK_IMPORTED_MODULE_3__/* .endProgram */ ._p)(child);
            stderr.push(Buffer.from(`\n${program} did not finish in time`));
            finish(null);
        };
        const timer = options.timeoutMs === undefined ? undefined : setTimeout(giveUp, options.timeoutMs);
        child.stdout?.on("data", (chunk) => stdout.push(chunk));
        child.stderr?.on("data", (chunk) => stderr.push(chunk));
        child.on("close", finish);
        child.on("error", (error) => {
            clearTimeout(timer);
            reject(cannotRun(program, error));
        });
        child.stdin?.on("error", () => undefined);
        child.stdin?.end(options.input);
    });
}


/***/ }),

/***/ 62150:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ Spool; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




class Spool {
    fd;
    constructor(content = "") {
        const [path, bytes] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `shardgate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`), Buffer.from(content)];
        this.fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "wx+", 0o600);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path);
        for (let at = 0; at < bytes.length;)
            at += (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeSync)(this.fd, bytes, at, bytes.length - at, at);
    }
    read() {
        const bytes = Buffer.allocUnsafe((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(this.fd).size);
        for (let at = 0; at < bytes.length;)
            at += (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(this.fd, bytes, at, Math.min(bytes.length - at, 2 ** 30), at);
        return bytes;
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(this.fd);
    }
}


/***/ }),

/***/ 95294:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ic: function() { return /* binding */ temporaryFile; },
/* harmony export */   hV: function() { return /* binding */ writeFiles; },
/* harmony export */   l5: function() { return /* binding */ temporaryPath; },
/* harmony export */   yy: function() { return /* binding */ temporaryFolder; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(12652);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(28565);






const folder = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => {
    const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "shardgate-"));
    process.on("exit", () => void (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 }));
    return path;
});
function temporaryPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder(), name);
}
function temporaryFolder() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(temporaryPath("folder-"));
}
async function writeFiles(folder, files) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
    const made = new Set([folder]);
    await (0,_turns_js__WEBPACK_IMPORTED_MODULE_4__/* .inTurns */ .g)(files, ([file, content]) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file);
        if (!path.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep))
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${file} leads out of its repository. Correct the path.`);
        if (!made.has((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        made.add((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
    });
}
function temporaryFile(name, text) {
    const path = temporaryPath(name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${path}.new`, text, { mode: 0o600 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${path}.new`, path);
    return path;
}


/***/ }),

/***/ 28565:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ ownTurn; },
/* harmony export */   g: function() { return /* binding */ inTurns; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const SLICE_MS = 100;
let sliceEnd;
function hasTimeLeft() {
    if (sliceEnd !== undefined)
        return performance.now() < sliceEnd;
    sliceEnd = performance.now() + SLICE_MS;
    setImmediate(() => (sliceEnd = undefined));
    return true;
}
async function ownTurn() {
    do
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
    while (!hasTimeLeft());
}
async function inTurns(items, work) {
    for (const item of items) {
        if (!hasTimeLeft())
            await ownTurn();
        work(item);
    }
}


/***/ }),

/***/ 46472:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Zu: function() { return /* binding */ unreadLines; },
/* harmony export */   kc: function() { return /* binding */ logText; },
/* harmony export */   pb: function() { return /* binding */ problemLines; },
/* harmony export */   s$: function() { return /* binding */ jsonText; },
/* harmony export */   tJ: function() { return /* binding */ inert; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(12652);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9115);



function inert(text) {
    return text
        .replace(/[^\P{Cc}\n\t]/gu, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT)
        .replace(/^([^\S\n]*)::/gm, "$1\\::")
        .replaceAll("##[", "##\\[");
}
function problemLines(level, problems) {
    return problems.map((problem) => `${level}: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)(problem)}`);
}
const MOST_UNREAD_FIELDS = 20;
function unreadLines(unread) {
    return unread.map(({ file, fields }) => `not acted on: ${file}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(fields, MOST_UNREAD_FIELDS)}`.replaceAll("\n", " "));
}
function logText(lines) {
    return inert(lines.map((line) => `${line}\n`).join(""));
}
function jsonText(document) {
    return `${JSON.stringify(document, null, 2).replace(/#(?=#\[)/g, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT)}\n`;
}


/***/ }),

/***/ 37554:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ KnownSecrets; },
/* harmony export */   RG: function() { return /* binding */ HIDDEN; },
/* harmony export */   YO: function() { return /* binding */ HIDDEN_CHANGED; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(71766);

const HIDDEN = "(hidden)";
const HIDDEN_CHANGED = "(hidden, changed)";
const SHORTEST = 6;
const SHORTEST_CREDENTIAL = 12;
const CREDENTIAL_VARIABLE = /(?:^|_)(?:TOKEN|PASSWORD|PASSPHRASE|SECRET|SECRET_ID|JWT(?:_V\d)?|(?:SECRET_ACCESS|AGE|PRIVATE|API)_KEY)$|^TF_TOKEN_/;
const VOCABULARY = /^(?:action|status|checked|held|command|integration|hook|change|base|head|help|topic|level)$/;
const NAMES = /^(?:shard|stage|kind|name|namespace|object|cause|claims|frees|awaits|wanted|file|because|unread|labels|jobUrl)$/;
const VALUES = /^(?:before|after|path)$/;
const GLANCES = 1 << 16;
function glance(text, at) {
    return ((text.charCodeAt(at) * 41 + text.charCodeAt(at + 2)) * 41 + text.charCodeAt(at + SHORTEST - 1)) % GLANCES;
}
class KnownSecrets {
    byStart = new Map();
    glances;
    credentials;
    static ofJob(env) {
        const secrets = new KnownSecrets();
        for (const [name, value = ""] of Object.entries(env))
            if (CREDENTIAL_VARIABLE.test(name) && value.length >= SHORTEST_CREDENTIAL)
                secrets.addCredential(value);
        return secrets;
    }
    addCredential(secret) {
        this.add(secret);
        if (secret.length >= SHORTEST_CREDENTIAL)
            (this.credentials ??= new KnownSecrets()).add(secret);
    }
    redactAll(document) {
        const inName = (text) => this.credentials?.redact(text) ?? text;
        const inValues = (value) => {
            if (typeof value === "string")
                return this.redact(value);
            if (Array.isArray(value))
                return value.map(inValues);
            if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value))
                return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.redact(key), inValues(item)]));
            const text = value === undefined ? "" : JSON.stringify(value);
            return this.redact(text) === text ? value : this.redact(text);
        };
        const visit = (value, isName) => {
            if (typeof value === "string")
                return isName ? inName(value) : this.redact(value);
            if (Array.isArray(value))
                return value.map((item) => visit(item, isName));
            if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) || value instanceof Date)
                return value;
            const entries = Object.entries(value).map(([key, item]) => {
                const isWord = VOCABULARY.test(key) && typeof item === "string";
                return [inName(key), VALUES.test(key) ? inValues(item) : visit(item, isName || isWord || NAMES.test(key))];
            });
            return Object.fromEntries(entries);
        };
        return this.byStart.size === 0 ? document : visit(document, false);
    }
    add(secret) {
        if (secret.length < SHORTEST)
            return;
        const forms = [
            secret,
            ...secret.split("\n").map((line) => line.trim()),
            Buffer.from(secret).toString("base64"),
            JSON.stringify(secret).slice(1, -1),
        ];
        for (const form of forms.filter(({ length }) => length >= SHORTEST)) {
            const start = form.slice(0, SHORTEST);
            (this.glances ??= new Uint8Array(GLANCES))[glance(form, 0)] = 1;
            this.byStart.set(start, (this.byStart.get(start) ?? new Set()).add(form));
        }
    }
    redact(text) {
        if (this.byStart.size === 0)
            return text;
        let clean = "";
        let copied = 0;
        for (let at = 0; at + SHORTEST <= text.length; at++) {
            if (!this.glances?.[glance(text, at)])
                continue;
            for (const form of this.byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
                if (!text.startsWith(form, at))
                    continue;
                if (at >= copied)
                    clean += text.slice(copied, at) + HIDDEN;
                copied = Math.max(copied, at + form.length);
            }
        }
        return clean + text.slice(copied);
    }
}


/***/ }),

/***/ 9115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  au: function() { return /* binding */ didYouMean; },
  p0: function() { return /* binding */ duration; },
  H$: function() { return /* binding */ few; },
  vP: function() { return /* binding */ figure; },
  pA: function() { return /* binding */ nearest; },
  LS: function() { return /* binding */ plural; },
  Fu: function() { return /* binding */ shortSha; }
});

;// CONCATENATED MODULE: ./node_modules/leven/index.js
const array = [];
const characterCodeCache = [];

function leven(first, second, options) {
	if (first === second) {
		return 0;
	}

	const maxDistance = options?.maxDistance;
	const swap = first;

	// Swapping the strings if `a` is longer than `b` so we know which one is the
	// shortest & which one is the longest
	if (first.length > second.length) {
		first = second;
		second = swap;
	}

	let firstLength = first.length;
	let secondLength = second.length;

	// Performing suffix trimming:
	// We can linearly drop suffix common to both strings since they
	// don't increase distance at all
	// Note: `~-` is the bitwise way to perform a `- 1` operation
	while (firstLength > 0 && (first.charCodeAt(~-firstLength) === second.charCodeAt(~-secondLength))) {
		firstLength--;
		secondLength--;
	}

	// Performing prefix trimming
	// We can linearly drop prefix common to both strings since they
	// don't increase distance at all
	let start = 0;

	while (start < firstLength && (first.charCodeAt(start) === second.charCodeAt(start))) {
		start++;
	}

	firstLength -= start;
	secondLength -= start;

	// Early termination after trimming: if difference in length exceeds max distance
	if (maxDistance !== undefined && secondLength - firstLength > maxDistance) {
		return maxDistance;
	}

	if (firstLength === 0) {
		return maxDistance !== undefined && secondLength > maxDistance
			? maxDistance
			: secondLength;
	}

	let bCharacterCode;
	let result;
	let temporary;
	let temporary2;
	let index = 0;
	let index2 = 0;

	while (index < firstLength) {
		characterCodeCache[index] = first.charCodeAt(start + index);
		array[index] = ++index;
	}

	while (index2 < secondLength) {
		bCharacterCode = second.charCodeAt(start + index2);
		temporary = index2++;
		result = index2;

		for (index = 0; index < firstLength; index++) {
			temporary2 = bCharacterCode === characterCodeCache[index] ? temporary : temporary + 1;
			temporary = array[index];
			// eslint-disable-next-line no-multi-assign
			result = array[index] = temporary > result
				? (temporary2 > result ? result + 1 : temporary2)
				: (temporary2 > temporary ? temporary + 1 : temporary2);
		}

		// Early termination: if all values in current row exceed maxDistance
		if (maxDistance !== undefined) {
			let rowMinimum = result;
			for (index = 0; index < firstLength; index++) {
				if (array[index] < rowMinimum) {
					rowMinimum = array[index];
				}
			}

			if (rowMinimum > maxDistance) {
				return maxDistance;
			}
		}
	}

	// Bound arrays to avoid retaining large previous sizes
	array.length = firstLength;
	characterCodeCache.length = firstLength;

	return maxDistance !== undefined && result > maxDistance ? maxDistance : result;
}

function closestMatch(target, candidates, options) {
	if (!Array.isArray(candidates) || candidates.length === 0) {
		return undefined;
	}

	const userMax = options?.maxDistance;
	const targetLength = target.length;

	// Exact match fast-path
	for (const candidate of candidates) {
		if (candidate === target) {
			return candidate;
		}
	}

	if (userMax === 0) {
		return undefined;
	}

	let best;
	let bestDist = Number.POSITIVE_INFINITY;
	const seen = new Set();

	for (const candidate of candidates) {
		if (seen.has(candidate)) {
			continue;
		}

		seen.add(candidate);

		const lengthDiff = Math.abs(candidate.length - targetLength);
		if (lengthDiff >= bestDist) {
			continue;
		}

		if (userMax !== undefined && lengthDiff > userMax) {
			continue;
		}

		const cap = Number.isFinite(bestDist)
			? (userMax === undefined ? bestDist : Math.min(bestDist, userMax))
			: userMax;

		const distance = cap === undefined
			? leven(target, candidate)
			: leven(target, candidate, {maxDistance: cap});

		// Skip candidates that exceed the user's maximum distance
		if (userMax !== undefined && distance > userMax) {
			continue;
		}

		// If we got a capped result that equals the cap, we need the actual distance
		// for accurate comparison, but only if the cap was due to userMax
		let actualD = distance;
		if (cap !== undefined && distance === cap && cap === userMax) {
			actualD = leven(target, candidate);
		}

		if (actualD < bestDist) {
			bestDist = actualD;
			best = candidate;
			if (bestDist === 0) {
				break;
			}
		}
	}

	if (userMax !== undefined && bestDist > userMax) {
		return undefined;
	}

	return best;
}

;// CONCATENATED MODULE: ./src/text/words.ts

function figure(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function plural(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function shortSha(commit) {
    return commit.slice(0, 7);
}
function duration(milliseconds) {
    const seconds = milliseconds / 1000;
    if (seconds < 10)
        return `${seconds.toFixed(1)} s`;
    return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
function nearest(typed, known, most = 2) {
    let best;
    for (const word of known) {
        if (Math.abs(word.length - typed.length) > most)
            continue;
        const distance = leven(typed.toLowerCase(), word.toLowerCase());
        if (distance <= most)
            [best, most] = [word, distance - 1];
    }
    return best;
}
function didYouMean(typed, known) {
    const word = nearest(typed, known);
    return word === undefined ? "" : ` Did you mean ${word}?`;
}
function few(names, most, set = String) {
    const rest = names.length - most;
    return names.slice(0, most).map(set).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}


/***/ }),

/***/ 38516:
/***/ (function(module) {

module.exports = require("./no-api-classes.js");

/***/ }),

/***/ 42613:
/***/ (function(module) {

module.exports = require("assert");

/***/ }),

/***/ 20181:
/***/ (function(module) {

module.exports = require("buffer");

/***/ }),

/***/ 29907:
/***/ (function(module) {

module.exports = require("cluster");

/***/ }),

/***/ 76982:
/***/ (function(module) {

module.exports = require("crypto");

/***/ }),

/***/ 72250:
/***/ (function(module) {

module.exports = require("dns");

/***/ }),

/***/ 24434:
/***/ (function(module) {

module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ (function(module) {

module.exports = require("fs");

/***/ }),

/***/ 58611:
/***/ (function(module) {

module.exports = require("http");

/***/ }),

/***/ 85675:
/***/ (function(module) {

module.exports = require("http2");

/***/ }),

/***/ 65692:
/***/ (function(module) {

module.exports = require("https");

/***/ }),

/***/ 69278:
/***/ (function(module) {

module.exports = require("net");

/***/ }),

/***/ 34589:
/***/ (function(module) {

module.exports = require("node:assert");

/***/ }),

/***/ 16698:
/***/ (function(module) {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function(module) {

module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ (function(module) {

module.exports = require("node:child_process");

/***/ }),

/***/ 37540:
/***/ (function(module) {

module.exports = require("node:console");

/***/ }),

/***/ 77598:
/***/ (function(module) {

module.exports = require("node:crypto");

/***/ }),

/***/ 53053:
/***/ (function(module) {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ (function(module) {

module.exports = require("node:dns");

/***/ }),

/***/ 78474:
/***/ (function(module) {

module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ (function(module) {

module.exports = require("node:fs");

/***/ }),

/***/ 51455:
/***/ (function(module) {

module.exports = require("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ (function(module) {

module.exports = require("node:http");

/***/ }),

/***/ 32467:
/***/ (function(module) {

module.exports = require("node:http2");

/***/ }),

/***/ 44708:
/***/ (function(module) {

module.exports = require("node:https");

/***/ }),

/***/ 77030:
/***/ (function(module) {

module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ (function(module) {

module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ (function(module) {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ (function(module) {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ (function(module) {

module.exports = require("node:process");

/***/ }),

/***/ 41792:
/***/ (function(module) {

module.exports = require("node:querystring");

/***/ }),

/***/ 26848:
/***/ (function(module) {

module.exports = require("node:readline/promises");

/***/ }),

/***/ 57075:
/***/ (function(module) {

module.exports = require("node:stream");

/***/ }),

/***/ 46193:
/***/ (function(module) {

module.exports = require("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ (function(module) {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ (function(module) {

module.exports = require("node:tls");

/***/ }),

/***/ 73136:
/***/ (function(module) {

module.exports = require("node:url");

/***/ }),

/***/ 57975:
/***/ (function(module) {

module.exports = require("node:util");

/***/ }),

/***/ 73429:
/***/ (function(module) {

module.exports = require("node:util/types");

/***/ }),

/***/ 78877:
/***/ (function(module) {

module.exports = require("node:v8");

/***/ }),

/***/ 30714:
/***/ (function(module) {

module.exports = require("node:vm");

/***/ }),

/***/ 75919:
/***/ (function(module) {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ (function(module) {

module.exports = require("node:zlib");

/***/ }),

/***/ 70857:
/***/ (function(module) {

module.exports = require("os");

/***/ }),

/***/ 16928:
/***/ (function(module) {

module.exports = require("path");

/***/ }),

/***/ 24876:
/***/ (function(module) {

module.exports = require("punycode");

/***/ }),

/***/ 2203:
/***/ (function(module) {

module.exports = require("stream");

/***/ }),

/***/ 13193:
/***/ (function(module) {

module.exports = require("string_decoder");

/***/ }),

/***/ 64756:
/***/ (function(module) {

module.exports = require("tls");

/***/ }),

/***/ 52018:
/***/ (function(module) {

module.exports = require("tty");

/***/ }),

/***/ 87016:
/***/ (function(module) {

module.exports = require("url");

/***/ }),

/***/ 39023:
/***/ (function(module) {

module.exports = require("util");

/***/ }),

/***/ 69154:
/***/ (function(module) {

module.exports = require("vm");

/***/ }),

/***/ 43106:
/***/ (function(module) {

module.exports = require("zlib");

/***/ }),

/***/ 74995:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Ay: function() { return /* binding */ pRetry; }
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	!function() {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = function(module) {
/******/ 			var getter = module && module.__esModule ?
/******/ 				function() { return module['default']; } :
/******/ 				function() { return module; };
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	!function() {
/******/ 		var getProto = Object.getPrototypeOf ? function(obj) { return Object.getPrototypeOf(obj); } : function(obj) { return obj.__proto__; };
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach(function(key) { def[key] = function() { return value[key]; }; });
/******/ 			}
/******/ 			def['default'] = function() { return value; };
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	!function() {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = function(exports, definition) {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	!function() {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = function(chunkId) {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	!function() {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = function(chunkId) {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	!function() {
/******/ 		__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	!function() {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = function(exports) {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	}();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	!function() {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			8792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = function(chunk) {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = function(chunkId, promises) {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	}();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(57975);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __nccwpck_require__(12652);
// EXTERNAL MODULE: ./src/network/environment.ts
var environment = __nccwpck_require__(69899);
// EXTERNAL MODULE: ./src/process/pins.ts
var pins = __nccwpck_require__(52117);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __nccwpck_require__(46472);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __nccwpck_require__(37554);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __nccwpck_require__(9115);
// EXTERNAL MODULE: ./src/cli/usage.ts
var usage = __nccwpck_require__(27485);
;// CONCATENATED MODULE: ./src/cli/commands.ts

const emptyJson = { shards: [] };
const RUN = ["part", "output-dir", "gather", "metrics-file", ...usage/* FILTERS */.SC];
const COMMANDS = new Map(Object.entries({
    ci: {
        summary: "Read the GitHub or GitLab event, then plan, apply or check drift.",
        options: ["check", "all", "trust-head", "cache-dir", "allow-rewrite", "name", "parts", ...RUN],
        example: "ci --cache-dir .shardgate/cache",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(6563), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(759), __nccwpck_require__.e(1028)]).then(__nccwpck_require__.bind(__nccwpck_require__, 11028))).ci,
    },
    validate: {
        summary: "Check the whole repository, with no network.",
        options: ["head"],
        example: "validate",
        isOffline: true,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(1331)]).then(__nccwpck_require__.bind(__nccwpck_require__, 11331))).validate,
    },
    affected: {
        summary: "List the shards that a change affects, and why.",
        options: ["base", "head", "parts", "format", ...usage/* FILTERS */.SC],
        example: "affected --base main --head my-branch",
        emptyJson: { affected: [] },
        isOffline: true,
        load: async () => (await __nccwpck_require__.e(/* import() */ 5109).then(__nccwpck_require__.bind(__nccwpck_require__, 35109))).affected,
    },
    render: {
        summary: "Print the desired objects, with placeholders for secrets.",
        options: ["head", "fetch", "trust-head", "cache-dir", ...usage/* FILTERS */.SC],
        example: "render --shard 'east/*'",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(1911)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4033))).render,
    },
    plan: {
        summary: "Dry-run the affected shards.",
        options: ["base", "head", "all", "check", "trust-head", "cache-dir", "markdown", ...RUN],
        example: "plan --check offline --markdown",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(6563), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(759), __nccwpck_require__.e(6005)]).then(__nccwpck_require__.bind(__nccwpck_require__, 56005))).plan,
    },
    apply: {
        summary: "Apply the shards that are behind the ledger.",
        options: ["head", "all", "allow-rewrite", "outputs-only", "markdown", ...RUN],
        example: "apply",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(6563), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(759), __nccwpck_require__.e(6005)]).then(__nccwpck_require__.bind(__nccwpck_require__, 56005))).apply,
    },
    drift: {
        summary: "Plan every shard, to find what differs from Git.",
        options: ["head", "check", "markdown", ...RUN],
        example: "drift --head main",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(6563), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(759), __nccwpck_require__.e(6005)]).then(__nccwpck_require__.bind(__nccwpck_require__, 56005))).drift,
    },
    status: {
        summary: "Show what the ledger has seen, and what is behind, failed or held.",
        options: ["head", "stage"],
        example: "status --json",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(6424)]).then(__nccwpck_require__.bind(__nccwpck_require__, 26424))).status,
    },
    request: {
        summary: "Have the next apply run an external resource's module again.",
        options: ["shard"],
        example: "request --shard aws/acme/rds/orders",
        emptyJson,
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(8822)]).then(__nccwpck_require__.bind(__nccwpck_require__, 51864))).request,
    },
    unlock: {
        summary: "End every lease at once. For emergencies: leases expire by themselves.",
        options: [],
        example: "unlock",
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(2071), __nccwpck_require__.e(6424)]).then(__nccwpck_require__.bind(__nccwpck_require__, 26424))).unlock,
    },
    init: {
        summary: "Write a starting repository and its pipeline, and create the ledger. It overwrites nothing.",
        options: ["forge", "check", "upgrade"],
        example: "init --forge gitlab",
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(3009), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(6540), __nccwpck_require__.e(1264)]).then(__nccwpck_require__.bind(__nccwpck_require__, 81264))).init,
    },
    schemas: {
        summary: "Write JSON Schemas of the settings and data files, for completion in editors.",
        options: ["output-dir"],
        example: "schemas --output-dir .schemas",
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(9449)]).then(__nccwpck_require__.bind(__nccwpck_require__, 79449))).schemas,
    },
    doctor: {
        summary: "Check tokens, clusters, Vault, the ledger and tools, and list what shardgate does not act on.",
        options: ["head", "check"],
        example: "doctor --check offline",
        load: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(4480), __nccwpck_require__.e(3009), __nccwpck_require__.e(2071), __nccwpck_require__.e(9212), __nccwpck_require__.e(6540), __nccwpck_require__.e(8067), __nccwpck_require__.e(1891), __nccwpck_require__.e(9308), __nccwpck_require__.e(6328), __nccwpck_require__.e(4553)]).then(__nccwpck_require__.bind(__nccwpck_require__, 97654))).doctor,
    },
}));

// EXTERNAL MODULE: ./src/cli/paths.ts
var paths = __nccwpck_require__(45450);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __nccwpck_require__(38157);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __nccwpck_require__(10308);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __nccwpck_require__(91584);
// EXTERNAL MODULE: ./src/formats/app-interface/index.ts
var app_interface = __nccwpck_require__(77726);
// EXTERNAL MODULE: ./src/git/paths.ts
var git_paths = __nccwpck_require__(32320);
;// CONCATENATED MODULE: ./src/gitops/format.ts

const PROSE = /\.(?:md|rst|adoc|png|jpe?g|gif|svg)$/i;
function controllerFormat(name, marker, loadSource) {
    return {
        integrations: [name],
        mayRead: (changed, files) => changed.some((file) => !PROSE.test(file)) || (files.length > 0 && !files.some(git_paths/* isDataFile */.vM)),
        isIn: async (snapshot) => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(3956)]).then(__nccwpck_require__.bind(__nccwpck_require__, 41342))).isControlled(snapshot, name, marker),
        async load(clients) {
            const target = async () => (await Promise.all(/* import() */[__nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(684), __nccwpck_require__.e(9609)]).then(__nccwpck_require__.bind(__nccwpck_require__, 68330))).controllerTarget(clients.clusters);
            return [{ name, source: await loadSource(clients), target, isPassive: true }];
        },
    };
}

// EXTERNAL MODULE: ./src/formats/argocd/marker.ts
var marker = __nccwpck_require__(89477);
;// CONCATENATED MODULE: ./src/formats/argocd/index.ts


const argocd = controllerFormat("argocd", marker/* MARKER */.t, async (clients) => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(3009), __nccwpck_require__.e(8462), __nccwpck_require__.e(2979), __nccwpck_require__.e(2143), __nccwpck_require__.e(3573)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3573))).argocdSource(clients));

;// CONCATENATED MODULE: ./src/formats/flux/index.ts

const flux = controllerFormat("flux", /(?:kustomize|helm)\.toolkit\.fluxcd\.io\/v\d|fluxcd\.controlplane\.io\/v\d/, async (clients) => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(7478), __nccwpck_require__.e(9233), __nccwpck_require__.e(8651), __nccwpck_require__.e(3009), __nccwpck_require__.e(8462), __nccwpck_require__.e(2979), __nccwpck_require__.e(2143), __nccwpck_require__.e(8232)]).then(__nccwpck_require__.bind(__nccwpck_require__, 18232))).fluxSource(clients));

;// CONCATENATED MODULE: ./src/cli/formats.ts



const FORMATS = [app_interface/* appInterface */.R, flux, argocd];

;// CONCATENATED MODULE: ./src/cli/session.ts






class Session {
    flags;
    env;
    formats;
    secrets;
    progress = "";
    opened;
    constructor(flags, env, formats = FORMATS) {
        this.flags = flags;
        this.env = env;
        this.formats = formats;
        this.secrets = known_secrets/* KnownSecrets */.R.ofJob(env);
    }
    get repository() {
        return (this.opened ??= new repository/* Repository */.L(new git/* Git */.TU(this.flags.repo ?? ".", this.env)));
    }
    get isDebugging() {
        const { RUNNER_DEBUG, ACTIONS_STEP_DEBUG, CI_DEBUG_TRACE } = this.env;
        const isOn = (value = "") => /^(?:1|true)$/i.test(value);
        return this.flags.debug === true || [RUNNER_DEBUG, ACTIONS_STEP_DEBUG, CI_DEBUG_TRACE].some(isOn);
    }
    print(output, format = log/* jsonText */.s$) {
        this.showProgress("");
        process.stdout.write(typeof output === "string" ? this.secrets.redact(output) : format(this.secrets.redactAll(output)));
    }
    showProgress(line) {
        const { TERM, GITHUB_ACTIONS, GITLAB_CI } = this.env;
        if (line === this.progress || !process.stderr.isTTY || TERM === "dumb" || GITHUB_ACTIONS || GITLAB_CI)
            return;
        process.stderr.write(`\r\x1b[K${line}`);
        this.progress = line;
    }
    log(message) {
        this.showProgress("");
        process.stderr.write(`${(0,log/* inert */.tJ)(this.secrets.redact(message))}\n`);
    }
    logInToGit(login) {
        this.secrets.addCredential(login.token);
        this.repository.git.logIn(login);
    }
    head() {
        const { history } = this.repository;
        return this.flags.head === undefined ? history.workingTree() : history.resolve(this.flags.head);
    }
    async base() {
        const { history } = this.repository;
        if (this.flags.base !== undefined)
            return history.resolve(this.flags.base);
        if ((await history.local("HEAD")) === undefined)
            return history.emptyCommit();
        const branch = await history.defaultBranch();
        const [local, remote] = await Promise.all([
            history.local(`refs/heads/${branch}`),
            history.local(`refs/remotes/origin/${branch}`),
        ]);
        if (local !== undefined && remote !== undefined)
            return (await history.isAncestor(local, remote)) ? remote : local;
        return local ?? history.resolve(branch);
    }
    assumeAwsRole = (0,collections/* once */.Oo)(async () => {
        if (this.env.AWS_ROLE_ARN)
            await (await Promise.all(/* import() */[__nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(6432)]).then(__nccwpck_require__.bind(__nccwpck_require__, 46432))).assumeJobRole(this.env, this.secrets);
    });
    context = (0,collections/* once */.Oo)(async () => (await Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(907), __nccwpck_require__.e(8788), __nccwpck_require__.e(9233), __nccwpck_require__.e(3009), __nccwpck_require__.e(1891), __nccwpck_require__.e(1746)]).then(__nccwpck_require__.bind(__nccwpck_require__, 19715))).wire(this));
}

// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __nccwpck_require__(43563);
// EXTERNAL MODULE: ./src/cli/version.ts
var version = __nccwpck_require__(63882);
;// CONCATENATED MODULE: ./src/cli/main.ts













function parse(args) {
    try {
        const { values, positionals } = (0,external_node_util_.parseArgs)({
            args,
            options: { ...usage/* OPTIONS */.lw, version: { type: "boolean" } },
            allowPositionals: true,
        });
        if (positionals.length > 1)
            throw new Error(`Unexpected argument ${positionals[1] ?? ""}`);
        return { name: positionals[0], flags: values };
    }
    catch (error) {
        const unknown = args
            .map((arg) => /^--([^=]+)/.exec(arg)?.[1])
            .find((name) => name !== undefined && !(name in usage/* OPTIONS */.lw));
        const known = Object.keys(usage/* OPTIONS */.lw).map((name) => `--${name}`);
        throw new usage/* UsageError */.eb(unknown === undefined ? (0,problem/* messageOf */.bD)(error) : `There is no option --${unknown}.${(0,words/* didYouMean */.au)(`--${unknown}`, known)}`);
    }
}
async function execute(command, flags) {
    const session = new Session(flags, process.env);
    try {
        if (session.isDebugging)
            (await __nccwpck_require__.e(/* import() */ 8757).then(__nccwpck_require__.bind(__nccwpck_require__, 88757))).trace((line) => void session.log(`debug: ${line}`));
        await (0,paths/* preparePaths */.m)(session);
        (0,pins/* preferPinned */.Pp)(process.env);
        await (0,environment/* prepareNetwork */.A)(process.env, { forGitAlone: command.isOffline });
        const run = await command.load();
        return await run(session);
    }
    catch (error) {
        if (error instanceof usage/* UsageError */.eb)
            throw error;
        const errors = session.secrets.redactAll((0,problem/* problemsOf */.GW)(error));
        if (flags.json)
            process.stdout.write((0,log/* jsonText */.s$)({ ok: false, ...command.emptyJson, errors }));
        process.stderr.write((0,log/* logText */.kc)((0,log/* problemLines */.pb)("error", errors)));
        return 1;
    }
}
async function main(args) {
    const { name, flags } = parse(args.map((arg) => (arg === "-h" ? "--help" : arg)));
    const command = COMMANDS.get(name ?? "");
    if (flags.version === true || name === "help" || (flags.help === true && (command || name === undefined))) {
        process.stdout.write(flags.version ? `${version/* VERSION */.x}\n` : command ? (0,usage/* commandHelp */.bD)(name ?? "", command) : (0,usage/* overview */.M0)(COMMANDS));
        return 0;
    }
    if (name === undefined)
        throw new usage/* UsageError */.eb(`Name a command.\n\n${(0,usage/* overview */.M0)(COMMANDS)}`);
    if (command === undefined)
        throw new usage/* UsageError */.eb(`There is no command ${name}.${(0,words/* didYouMean */.au)(name, COMMANDS.keys())}`);
    const foreign = Object.keys(flags).find((flag) => !(0,usage/* optionsOf */.cz)(command).some((option) => option === flag));
    if (foreign !== undefined)
        throw new usage/* UsageError */.eb(`${name} has no option --${foreign}. See \`shardgate ${name} --help\`.`);
    for (const rivals of [["json", "markdown"], ["parts", "part", "gather"]]) {
        const [one, other] = rivals.filter((flag) => flags[flag] !== undefined);
        if (one && other)
            throw new usage/* UsageError */.eb(`Give --${one} or --${other}, not both.`);
    }
    return execute(command, flags);
}
function exit(status) {
    process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
}
for (const stream of [process.stdout, process.stderr])
    stream.on("error", () => undefined);
(0,signals/* obeySignals */.Hs)();
main(process.argv.slice(2)).then(exit, (error) => {
    process.stderr.write((0,log/* logText */.kc)([`error: ${known_secrets/* KnownSecrets */.R.ofJob(process.env).redact((0,problem/* messageOf */.bD)(error))}`]));
    exit(2);
});

module.exports = __webpack_exports__;
/******/ })()
;