"use strict";
exports.id = 8462;
exports.ids = [8462];
exports.modules = {

/***/ 59396:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: function() { return /* binding */ TimedOut; },
/* harmony export */   P_: function() { return /* binding */ Refusal; },
/* harmony export */   k9: function() { return /* binding */ Programs; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12652);
/* harmony import */ var _provide_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70596);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67212);
/* harmony import */ var _temporary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95294);










const TIMEOUT_MS = 120_000;
const LONGEST_MESSAGE = 1500;
const LAZY_COLLECTION = { GOGC: "400", GOMEMLIMIT: "1GiB" };
class Refusal extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR {
}
class TimedOut extends Refusal {
}
class Programs {
    env;
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)());
    checks = new Map();
    versions = new Map();
    constructor(env) {
        this.env = env;
    }
    version(program) {
        const numberIn = (text) => /\d+\.\d+\.\d+(?:-[\w.]+)?/.exec(text)?.[0] ?? /\S.{0,99}/.exec(text)?.[0];
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.versions, program, async () => (0,_provide_js__WEBPACK_IMPORTED_MODULE_5__/* .pinnedVersion */ .V)(program) ??
            this.run({ program, args: ["version"] }).then(({ output }) => numberIn(output), () => undefined));
    }
    async check(invocation) {
        const files = [...(invocation.files ?? [])].map(([name, bytes]) => [name, bytes.toString("base64")]);
        await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.checks, (0,_data_json_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)({ ...invocation, files }), () => this.run(invocation));
    }
    run(invocation) {
        return this.limit(async () => {
            const home = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,_temporary_js__WEBPACK_IMPORTED_MODULE_7__/* .temporaryFolder */ .yy)());
            try {
                return await this.runIn(home, invocation);
            }
            finally {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(home, { recursive: true, force: true });
            }
        });
    }
    async runIn(home, invocation) {
        const { program, version, args, files = new Map(), input } = invocation;
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "work");
        await (0,_provide_js__WEBPACK_IMPORTED_MODULE_5__/* .provide */ .G)(program);
        await (0,_temporary_js__WEBPACK_IMPORTED_MODULE_7__/* .writeFiles */ .hV)(cwd, files);
        const env = { PATH: this.env.PATH, HOME: home, GIT_ALLOW_PROTOCOL: "none", ...LAZY_COLLECTION };
        const options = { cwd, env, input, timeoutMs: TIMEOUT_MS };
        const plain = () => (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .run */ .e)(program, args, options);
        const { status, stdout, stderr } = await (version
            ? (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .run */ .e)(`${program}-${version}`, args, options).catch(plain)
            : plain());
        if (status === 0)
            return { output: stdout.toString() };
        const failed = `${program} ${args[0] ?? ""} failed`;
        if (invocation.mayQuoteSecrets)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${failed}. Its words are withheld, since they may quote a secret: run it yourself to see them.`);
        const reason = (program === "amtool" ? stdout.toString() : stderr)
            .replaceAll(cwd + node_path__WEBPACK_IMPORTED_MODULE_2__.sep, "")
            .replaceAll(home, "")
            .replace(/^# Warning: .*\n?|^Use --debug flag .*|^Error: /gm, "");
        throw new (status === null ? TimedOut : Refusal)(`${failed}: ${reason.trim().slice(0, LONGEST_MESSAGE)}`);
    }
}


/***/ }),

/***/ 70596:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ provide; },
/* harmony export */   V: function() { return /* binding */ pinnedVersion; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5577);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52117);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67212);








const TIMEOUT_MS = 300_000;
const LONGEST_MESSAGE = 500;
const installs = new Map();
const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
const wayOf = (program) => process.env[(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)]?.trim() ?? "";
async function install(program, command) {
    if ((process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program))))
        return;
    const { status, stderr } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .e)("/bin/sh", ["-ec", command], { timeoutMs: TIMEOUT_MS });
    if (status === 0)
        return;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`This needs ${program}, and the command in ${(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)} failed. Correct it, or run the job again. It said: ${stderr.slice(-LONGEST_MESSAGE)}`);
}
async function provide(program) {
    const way = wayOf(program);
    if (way === "")
        return;
    await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(installs, program, async () => (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way)
        ? (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(6849)]).then(__webpack_require__.bind(__webpack_require__, 56849))).downloadProgram(program, way, (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .pinnedFolder */ .tT)())
        : inTurn(install, program, way));
}
function pinnedVersion(program) {
    const way = wayOf(program);
    return (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way) ? /[-_]v(\d+\.\d+\.\d+)[-_](?:linux|darwin)[^/]*$/.exec(way)?.[1] : undefined;
}


/***/ }),

/***/ 22394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadArchive: function() { return /* binding */ BadArchive; },
/* harmony export */   LARGEST_ARCHIVE: function() { return /* binding */ LARGEST_ARCHIVE; },
/* harmony export */   chartIn: function() { return /* binding */ chartIn; },
/* harmony export */   filesIn: function() { return /* binding */ filesIn; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);



const LARGEST_ARCHIVE = 100 * 1024 * 1024;
const MOST_FILES = 50_000;
const LONGEST_PATH = 1024;
const BOM = Buffer.from("\ufeff");
class BadArchive extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR {
}
function gunzip(name, archive, budget) {
    try {
        const plain = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(archive, { maxOutputLength: Math.max(1, budget.bytes) });
        budget.bytes -= plain.length;
        return plain;
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} unpacks to more than 100 MiB. Use a smaller one.`);
        return undefined;
    }
}
async function entriesOf(name, archive, budget) {
    const { Parser } = await __webpack_require__.e(/* import() */ 8697).then(__webpack_require__.bind(__webpack_require__, 98697));
    const invalid = new BadArchive(`${name} is not a tar.gz archive. Check the address, or publish it again.`);
    const plain = gunzip(name, archive, budget);
    if (plain?.toString("latin1", 257, 262) !== "ustar" || plain[0] === 0x1f)
        throw invalid;
    const entries = [];
    await new Promise((resolve, reject) => {
        const parser = new Parser({ strict: true, brotli: false, zstd: false });
        parser.on("entry", (entry) => {
            const chunks = [];
            entry.on("end", () => void (entry.type === "File" && entries.push([entry.path, Buffer.concat(chunks)])));
            entry.on("data", (chunk) => chunks.push(chunk));
        });
        parser.on("error", () => void reject(invalid));
        parser.on("end", resolve);
        parser.end(plain);
    });
    if (entries.length > MOST_FILES)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} holds more than 50,000 files. Use a smaller one.`);
    return entries;
}
function inside(name, written) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written);
    if (path.length <= LONGEST_PATH && !/^(?:\/|\.\.?(?:\/|$))|\0/.test(path))
        return path;
    throw new BadArchive(`${name} holds a path that leads out of it, or has over 1,024 characters. Publish it again.`);
}
async function filesIn(name, archive) {
    const entries = await entriesOf(name, archive, { bytes: LARGEST_ARCHIVE });
    return new Map(entries.map(([path, bytes]) => [inside(name, path).normalize(), bytes]));
}
async function chartIn(name, archive, budget = { bytes: LARGEST_ARCHIVE }) {
    const files = new Map();
    for (const [path, bytes] of await entriesOf(name, archive, budget)) {
        const below = path.replaceAll("\\", "/").replace(/^[^/]*\//, "");
        files.set(inside(name, below), bytes.subarray(BOM.equals(bytes.subarray(0, BOM.length)) ? BOM.length : 0));
    }
    if (files.has("Chart.yaml"))
        return files;
    throw new BadArchive(`${name} holds no Chart.yaml. Check that it is a packaged chart.`);
}


/***/ }),

/***/ 1973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ unpacked; },
/* harmony export */   S: function() { return /* binding */ repacked; }
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22394);




const DEEPEST = 10;
const BLOCK = 512;
const ARCHIVE = /^(?:charts\/[^/]+\/)*charts\/[^/]+\.tgz$/;
const IN_ARCHIVE = /^((?:charts\/[^/]+\/)*?charts\/[^/]+\.tgz)\/(.*)$/;
async function unpack(file, archive, budget, depth) {
    if (depth === DEEPEST)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is nested over 10 deep. Use a smaller chart.`);
    const entries = await (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__.chartIn)(file, archive, budget).catch((error) => {
        if (error instanceof _archive_js__WEBPACK_IMPORTED_MODULE_2__.BadArchive)
            return [];
        throw error;
    });
    const files = new Map();
    for (const [path, bytes] of entries) {
        const inner = ARCHIVE.test(path) ? await unpack(file, bytes, budget, depth + 1) : new Map();
        if (inner.size === 0)
            files.set(path, bytes);
        for (const [below, content] of inner)
            files.set(`${path}.d/${below}`, content);
    }
    return files;
}
const unpackedArchives = new WeakMap();
async function unpacked(chart) {
    const files = new Map(chart);
    for (const [file, bytes] of chart) {
        if (!ARCHIVE.test(file))
            continue;
        const inner = await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(unpackedArchives, bytes, () => unpack(file, bytes, { bytes: _archive_js__WEBPACK_IMPORTED_MODULE_2__.LARGEST_ARCHIVE }, 0));
        if (inner.size > 0)
            files.delete(file);
        for (const [below, content] of inner)
            files.set(`${file}/${below}`, content);
    }
    return files;
}
async function repacked(chart) {
    const files = new Map();
    for (const [archive, members] of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(chart, ([file]) => IN_ARCHIVE.exec(file)?.[1])) {
        if (archive === undefined) {
            for (const [file, bytes] of members)
                files.set(file, bytes);
            continue;
        }
        const { Header, Pax } = await __webpack_require__.e(/* import() */ 8697).then(__webpack_require__.bind(__webpack_require__, 98697));
        const blocks = members.flatMap(([file, bytes]) => {
            const header = Buffer.alloc(BLOCK);
            new Header({ path: "file", type: "File", mode: 0o644, size: bytes.length }).encode(header);
            const name = new Pax({ path: `chart${file.slice(archive.length)}` }).encode();
            return [name, header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
        });
        files.set(archive, (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 1 }));
    }
    return files;
}


/***/ }),

/***/ 84257:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zM: function() { return /* binding */ bcrypt; },
  FH: function() { return /* binding */ helmBuild; },
  jT: function() { return /* binding */ isFromCrds; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/blobs.ts
var blobs = __webpack_require__(86176);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/kubernetes/api/capabilities.ts
var capabilities = __webpack_require__(94425);
// EXTERNAL MODULE: ./src/process/programs.ts
var programs = __webpack_require__(59396);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/sops/encrypted.ts
var encrypted = __webpack_require__(77174);
// EXTERNAL MODULE: ./src/renderers/sops/quotes.ts + 1 modules
var quotes = __webpack_require__(50918);
// EXTERNAL MODULE: ./src/renderers/helm/chart-archives.ts
var chart_archives = __webpack_require__(1973);
// EXTERNAL MODULE: ./src/renderers/helm/go-template.ts
var go_template = __webpack_require__(50054);
// EXTERNAL MODULE: ./src/renderers/helm/steady.ts
var helm_steady = __webpack_require__(39383);
;// CONCATENATED MODULE: ./src/renderers/helm/chart-traits.ts



const ON_CLUSTER = "cluster:";
function isTemplate(file) {
    return /^(?:charts\/[^/]+\/)*templates\//.test(file);
}
function askingCluster(template) {
    if (!template.includes(".APIVersions.Has"))
        return template;
    const edits = (0,go_template/* wordsIn */.Hn)(template).flatMap(({ text, end, command }) => {
        if (!text.endsWith(".APIVersions.Has") || command.words[0]?.end !== end)
            return [];
        if (command.end === end)
            return [(0,go_template/* insertion */.oc)(command.start, `print "${ON_CLUSTER}" | `)];
        return [(0,go_template/* insertion */.oc)(end, ` (print "${ON_CLUSTER}"`), (0,go_template/* insertion */.oc)(command.end, ")")];
    });
    return (0,go_template/* edited */.oh)(template, edits);
}
const readings = new WeakMap();
function read(bytes) {
    const text = bytes.includes("{{") ? bytes.toString() : "";
    const calls = text.includes("lookup") ? (0,go_template/* wordsIn */.Hn)(text).filter((word) => word.text === "lookup") : [];
    return {
        mayVary: (0,helm_steady/* mayVary */.M_)(text),
        asksCluster: /[."]Capabilities\b/.test(text),
        asksOperation: /\.(?:IsUpgrade|IsInstall)\b|Release\.Revision\b/.test(text),
        lookups: calls.map(({ command }) => {
            const kinds = command.words.slice(1, 3).flatMap((word) => /^\\?"([A-Z]\w*)\\?"$/.exec(word.text)?.[1] ?? []);
            return kinds[0] ?? "";
        }),
    };
}
function plainPath(file, chart) {
    return file.replace(/(?<=^|\/)charts\/([^/]+)\//g, (whole, folder, at) => {
        const description = chart.get(`${file.slice(0, at + whole.length)}Chart.yaml`)?.toString() ?? "";
        return `charts/${/^name: *["']?([\w.-]+)/m.exec(description)?.[1] ?? folder}/`;
    });
}
function traitsOf(chart, values) {
    const all = [...chart, ...values.map((bytes) => ["its values", bytes])]
        .filter(([file]) => !/(?:^|\/)(?:(?:README|CHANGELOG)\.md|NOTES\.txt)$/.test(file))
        .map(([file, bytes]) => ({ file, ...(0,collections/* remember */.kY)(readings, bytes, () => read(bytes)) }));
    const hasConstraint = [...chart].some(([file, bytes]) => file.endsWith("Chart.yaml") && bytes.includes("kubeVersion"));
    const lookups = all
        .filter((one) => one.lookups.length > 0)
        .map((one) => {
        const kinds = (0,collections/* distinct */.dM)(one.lookups.filter(Boolean));
        return plainPath(one.file, chart) + (kinds.length > 0 ? ` (${kinds.join(", ")})` : "");
    });
    return {
        mayVary: all.some((one) => one.mayVary),
        mayVaryByValues: all.some((one) => one.mayVary && !isTemplate(one.file)),
        asksCluster: hasConstraint || all.some((one) => one.asksCluster),
        asksOperation: all.some((one) => one.asksOperation),
        lookups: (0,collections/* distinct */.dM)(lookups).sort(),
    };
}

// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var helm_chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/renderers/helm/values.ts
var helm_values = __webpack_require__(86959);
;// CONCATENATED MODULE: ./src/renderers/helm/helm.ts
















const SOURCE = /^(?=---\n# Source: )/m;
function refersOutside(schema) {
    if (Array.isArray(schema))
        return schema.some(refersOutside);
    if (!(0,data/* isMap */.jh)(schema))
        return false;
    return Object.entries(schema).some(([key, value]) => {
        if (typeof value !== "string")
            return refersOutside(value);
        if (key === "$schema")
            return !/^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?$/.test(value);
        return /^\$(?:ref|dynamicRef|recursiveRef)$/.test(key) && !value.startsWith("#");
    });
}
function hasUnsafeSchema(chart) {
    return [...chart].some(([file, bytes]) => {
        if (!file.endsWith("values.schema.json"))
            return /(?:^|\/)charts\/[^/]+\.tgz$/.test(file);
        const schema = (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(new git_text.TextFile(file, new blobs/* Blob */.YQ(bytes))));
        return schema === undefined || refersOutside(schema);
    });
}
function isFromCrds(origin = "") {
    return /^(?:charts\/[^/]+\/)*crds\//.test(origin);
}
function rewritten(files, rewrite) {
    return new Map([...files].map(([file, bytes]) => {
        const text = bytes.includes("{{") ? bytes.toString("latin1") : "";
        const result = rewrite(text, file);
        return [file, result === text ? bytes : Buffer.from(result, "latin1")];
    }));
}
function placeIn({ sources }, { body, origin = "" }) {
    const source = sources?.get(origin);
    if (source === undefined)
        return undefined;
    const text = source.bytes.toString();
    const [at = 0, second] = [...text.matchAll(/^kind: *["']?(\w+)/gm)].flatMap((found) => found[1] === body.kind ? found.index : []);
    return { file: source.file, line: second === undefined ? text.slice(0, at).split("\n").length : 1 };
}
function refuseEncryptedDefaults(files, { sources }) {
    for (const [path, bytes] of files) {
        const file = sources?.get(path)?.file ?? path;
        if (!/^(?:charts\/[^/]+\/)*values\.yaml$/.test(path) || !(0,encrypted/* encryptedIn */.qW)(new git_text.TextFile(file, new blobs/* Blob */.YQ(bytes))))
            continue;
        const message = "A chart's own values.yaml cannot be encrypted. Move those values to a file in valuesFiles.";
        throw new problem/* Failure */.HR({ file, line: 1, message });
    }
}
async function helmBuild(chart, release, gathering) {
    const { name, namespace, includeCRDs } = release;
    const own = await (0,chart_archives/* unpacked */.K)(chart.files);
    const { files: values, piped } = (0,helm_values/* valuesFiles */.oK)(release.values);
    const sets = (0,helm_values/* setFlags */.YI)(release.sets ?? []);
    const given = new Map([...values, ...(0,helm_values/* assignedValues */.vU)(release.sets ?? [])]);
    const encrypted = release.values.filter(helm_values/* isOpened */.oB);
    refuseEncryptedDefaults(own, chart);
    if (encrypted.length > 0 && [...own.values()].some((bytes) => /\btpl\b/.test(String(bytes))))
        await Promise.all(encrypted.map((one) => one.vouch()));
    const traits = traitsOf(own, [...given.values()]);
    const cluster = traits.asksCluster ? await gathering.capabilities() : undefined;
    const kubeVersion = release.kubeVersion || cluster?.kubeVersion;
    const definitions = [...own].filter(([file]) => cluster && includeCRDs && file.startsWith("crds/"));
    const brought = definitions.flatMap(([, bytes]) => (0,problem/* attempt */.CD)([], () => (0,build/* objectsIn */.Qv)(bytes.toString())) ?? []);
    const apis = [
        ...(release.apiVersions ?? []),
        ...(cluster?.apiVersions ?? []),
        ...(0,capabilities/* apisDefinedBy */.U)(brought.map(({ body }) => body)),
    ];
    const skipsSchema = release.skipSchemaValidation === true || hasUnsafeSchema(own) || encrypted.some(({ isDecrypted }) => !isDecrypted);
    const args = [
        ...["template", "--skip-tests"],
        ...(namespace ? [`--namespace=${namespace}`] : []),
        ...(includeCRDs ? ["--include-crds"] : []),
        ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
        ...(skipsSchema ? ["--skip-schema-validation"] : []),
        ...[...values.keys()].map((file) => `--values=${file === piped ? "-" : file}`),
        ...sets.flags,
    ];
    const templates = (0,collections/* once */.Oo)(() => cluster ? rewritten(own, (text, file) => (isTemplate(file) ? askingCluster(text) : text)) : own);
    async function output({ salt, isThorough, isUpgrade, apis: more = [] }) {
        const steady = (text, file) => salt !== undefined && (isThorough || isTemplate(file)) ? (0,helm_steady/* steadyTemplate */.BC)(text, salt, file) : text;
        const [inChart, files] = [rewritten(templates(), steady), rewritten(new Map([...values, ...sets.files]), steady)];
        if (salt !== undefined)
            inChart.set("templates/_shardgate.tpl", Buffer.from((0,helm_steady/* steadyHelpers */.k3)(salt)));
        const input = files.get(piped ?? "")?.toString();
        files.delete(piped ?? "");
        for (const [file, bytes] of await (0,chart_archives/* repacked */.S)(inChart))
            files.set(`chart/${file}`, bytes);
        const served = (0,collections/* distinct */.dM)([...apis, ...more]).flatMap((api) => (cluster ? [api, ON_CLUSTER + api] : api));
        const flags = [...served.map((api) => `--api-versions=${api}`), ...(isUpgrade ? ["--is-upgrade"] : [])];
        const invocation = { args: [...args, ...flags, "--", name, "./chart"], files, input };
        try {
            return (await gathering.sources.programs.run({ program: "helm", ...invocation })).output;
        }
        catch (error) {
            const isSensitive = release.hasSecrets === true || encrypted.length > 0;
            if (!(error instanceof programs/* Refusal */.P_) || !(isSensitive || (0,quotes/* mayMakeSecret */._c)([...own.values(), ...given.values()])))
                throw error;
            throw (0,quotes/* censorHelm */.TO)((0,problem/* messageOf */.bD)(error), own, given);
        }
    }
    const description = (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)((0,helm_chart/* descriptionIn */.II)(own)));
    const chartName = (0,data/* digText */.Ez)(description, "name") ?? "";
    const originOf = (text) => /^---\n# Source: (?:(?=crds\/)(?!crds\/(?:crds|templates|charts)\/)|[^/\n]+\/)(.*)/.exec(text)?.[1];
    const inputsWith = (files) => (0,build/* hashOfInput */.G0)(new Map([...files, ...sets.files, ...[...chart.files].map(([file, bytes]) => [`chart/${file}`, bytes])]), [name, args, apis, cluster !== undefined]);
    if (encrypted.length > 0) {
        const plain = release.values.map((one) => ((0,helm_values/* isOpened */.oB)(one) ? Buffer.from(one.file) : (0,helm_values/* bytesOf */.$$)(one)));
        gathering.decryption.noteChart(inputsWith(plain.map((bytes, i) => [String(i), bytes])));
    }
    return {
        inputs: inputsWith(values),
        title: `The chart ${chartName}`,
        chartName,
        traits,
        apis: cluster && apis,
        texts: async (variant) => (await output(variant)).split(SOURCE).map((text) => ({ text, origin: originOf(text) })),
        run: async (variant) => {
            const whole = await output(variant);
            const origins = whole
                .split(SOURCE)
                .flatMap((text) => Array(text.split("\n").length - 1).fill(originOf(text)));
            return (0,build/* objectsIn */.Qv)(whole).map(({ body, place }) => ({ body, origin: origins[(place.line ?? 1) - 1] }));
        },
        placeOf: (object) => placeIn(chart, object),
    };
}
async function bcrypt(password, programs) {
    const files = new Map([
        [`chart/${helm_chart/* CHART_FILE */.G1}`, Buffer.from("{apiVersion: v2, name: hash, version: 1.0.0}")],
        ["chart/templates/hash.yaml", Buffer.from("hash: {{ b64dec .Values.password | bcrypt }}")],
    ]);
    const input = JSON.stringify({ password: Buffer.from(password, "latin1").toString("base64") });
    const args = ["template", "--values=-", "./chart"];
    const { output } = await programs.run({ program: "helm", args, files, input, mayQuoteSecrets: true });
    return /^hash: (.*)/m.exec(output)?.[1] ?? "";
}


/***/ }),

/***/ 86959:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: function() { return /* binding */ bytesOf; },
/* harmony export */   YI: function() { return /* binding */ setFlags; },
/* harmony export */   oB: function() { return /* binding */ isOpened; },
/* harmony export */   oK: function() { return /* binding */ valuesFiles; },
/* harmony export */   vU: function() { return /* binding */ assignedValues; },
/* harmony export */   vz: function() { return /* binding */ helmScalar; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79811);





function isOpened(values) {
    return "isDecrypted" in values;
}
function bytesOf(values) {
    return "inline" in values ? Buffer.from(JSON.stringify(values.inline)) : values.bytes;
}
function helmScalar(text) {
    return /^[yYnN]$/.test(text) ? /y/i.test(text) : (0,_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .kubectlScalar */ .tK)(text);
}
function valuesFiles(all) {
    const last = all.findLastIndex(isOpened);
    let contents = all.map(bytesOf);
    let piped = last === -1 && "inline" in (all.at(-1) ?? {}) ? all.length - 1 : last;
    if (all.findIndex(isOpened) !== last) {
        const documents = contents.slice(0, last + 1).flatMap((bytes) => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(String(bytes), helmScalar).documents);
        const whole = documents
            .map(({ value }) => value ?? {})
            .reduce((under, over) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(under) && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(over) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .merged */ .Zu)(under, over) : over), {});
        [contents, piped] = [[Buffer.from((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(whole)), ...contents.slice(last + 1)], 0];
    }
    return {
        files: new Map(contents.map((bytes, i) => [`values-${i}.yaml`, bytes])),
        piped: piped === -1 ? undefined : `values-${piped}.yaml`,
    };
}
const ONE_PATH = /^(?:[^\\=,]|\\.)+$/;
const LONGEST_ARGUMENT = 128 * 1024 - 1;
function setFlags(sets) {
    const files = new Map();
    const flags = sets.map(({ flag, path, value }, i) => {
        if (flag === "set-file" && !ONE_PATH.test(path))
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`"${path}" is not the path of one value. Put a backslash before each = and comma in it.`);
        if (flag === "set-file")
            files.set(`set-${i}`, value);
        const argument = `--${flag}=${path}=${flag === "set-file" ? `set-${i}` : value}`;
        if (argument.includes("\0") || Buffer.byteLength(argument) > LONGEST_ARGUMENT)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The value for ${path} is over 128 KiB or has a zero byte. Give it in a values file.`);
        return argument;
    });
    return { flags, files };
}
function assignedValues(sets) {
    return new Map(sets.map(({ value }, i) => [`set-${i}`, Buffer.from(JSON.stringify(String(value)))]));
}


/***/ }),

/***/ 53967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ outputOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_api_capabilities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94425);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9115);
/* harmony import */ var _generated_generated_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41015);
/* harmony import */ var _generated_masks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37679);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84257);












const MOST_NAMED = 5;
const bodiesOf = (objects) => objects.map(({ body }) => body);
async function steadily(build, variant, real) {
    for (const isThorough of build.traits.mayVaryByValues ? [true, false] : [false]) {
        const run = (salt) => build.run({ ...variant, salt, isThorough }).catch(() => undefined);
        const model = await run(0);
        if (model === undefined)
            continue;
        if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .same */ .FB)(bodiesOf(model), bodiesOf(real)))
            return fixed(variant, real);
        const [second, again] = await Promise.all([run(1), run(0)]);
        if (!second || !again || !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .same */ .FB)(bodiesOf(model), bodiesOf(again)))
            continue;
        try {
            return { variant, model, masks: (0,_generated_masks_js__WEBPACK_IMPORTED_MODULE_6__/* .masksOf */ .JF)(bodiesOf(model), bodiesOf(second), bodiesOf(real)), isRough: false };
        }
        catch (error) {
            if (!(error instanceof _generated_masks_js__WEBPACK_IMPORTED_MODULE_6__/* .Misfit */ .$C))
                throw error;
        }
    }
    return undefined;
}
function fixed(variant, model) {
    return { variant, model, masks: model.map(({ body }) => ({ body, fields: [] })), isRough: false };
}
async function withOwnApis(build, variant) {
    const first = await build.run(variant);
    const served = new Set(build.apis);
    const apis = build.apis ? (0,_kubernetes_api_capabilities_js__WEBPACK_IMPORTED_MODULE_2__/* .apisDefinedBy */ .U)(bodiesOf(first)).filter((api) => !served.has(api)) : [];
    if (apis.length === 0)
        return [variant, first];
    const second = await build.run({ ...variant, apis });
    const defined = new Set((0,_kubernetes_api_capabilities_js__WEBPACK_IMPORTED_MODULE_2__/* .apisDefinedBy */ .U)(bodiesOf(second)));
    return apis.every((api) => defined.has(api)) ? [{ ...variant, apis }, second] : [variant, first];
}
const analyses = new Map();
function analyse(build, isUpgrade) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(analyses, `${build.inputs} ${String(isUpgrade)}`, async () => {
        const [variant, real] = await withOwnApis(build, { isUpgrade });
        const steady = build.traits.mayVary ? await steadily(build, variant, real) : fixed(variant, real);
        if (steady)
            return steady;
        const masks = (0,_generated_masks_js__WEBPACK_IMPORTED_MODULE_6__/* .masksOf */ .JF)(bodiesOf(real), bodiesOf(await build.run(variant)));
        return { variant, model: real, masks, isRough: masks.some(({ fields }) => fields.length > 0) };
    });
}
function runsOn(operation, { body }) {
    const hook = (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(body);
    return hook !== undefined && (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .eventsOn */ .Jg)(operation, hook).length > 0;
}
function merge(install, upgrade) {
    const formOf = (one) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([one.body, (0,_generated_generated_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprintsOf */ .tm)(one)]);
    const [installed, upgraded] = [new Set(install.map(formOf)), new Set(upgrade.map(formOf))];
    const ownTo = (objects, others) => objects.filter((one) => !others.has(formOf(one)));
    const [early, late] = [ownTo(install, upgraded), ownTo(upgrade, installed)];
    const isEarly = new Set(early);
    const hooks = (objects, onlyOn) => objects.filter((one) => runsOn(onlyOn, one)).map((one) => ({ ...one, onlyOn }));
    const lastHooks = [...early, ...late].filter((one) => runsOn("delete", one) && !runsOn("install", one) && !runsOn("upgrade", one));
    const differing = [...early, ...late].filter(({ body }) => !(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(body));
    return {
        objects: [
            ...install.filter((one) => !isEarly.has(one) || !(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(one.body)),
            ...hooks(early, "install"),
            ...hooks(late, "upgrade"),
            ...new Map(lastHooks.map((one) => [(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .slotOf */ .SW)(one, ""), one])).values(),
        ],
        differing: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(differing.map(({ body }) => (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .nameFor */ .Fe)({ ...(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(body, ""), namespace: "" }, "")))),
    };
}
function lookupWarning({ title, traits }, objects) {
    const effect = objects.some(({ fill }) => fill)
        ? "The values that it makes up keep their live values instead, so no password or certificate is replaced. Give anything else that it would read from the cluster in its values."
        : "It makes up no value that could be kept instead, so it is rendered as on an empty cluster each time. Give what it would read in its values.";
    return `Warning: ${title} calls lookup in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__/* .few */ .H$)(traits.lookups, MOST_NAMED)}, which finds nothing here. ${effect}`;
}
async function outputOf(build, programs) {
    const { title, traits } = build;
    const open = ({ variant, model, masks }, main) => {
        const render = async () => bodiesOf(await build.run(variant));
        const madeUp = new _generated_generated_js__WEBPACK_IMPORTED_MODULE_5__/* .MadeUp */ .jz(masks, bodiesOf(model), render, (password) => (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_7__/* .bcrypt */ .zM)(password, programs), main);
        return { madeUp, objects: masks.map((mask, i) => ({ ...madeUp.built(mask), origin: model[i]?.origin })) };
    };
    const analysis = await analyse(build, false);
    const install = open(analysis);
    let { objects } = install;
    const remarks = [];
    if (traits.asksOperation) {
        const upgrade = await analyse(build, true).catch((error) => {
            if (!(error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR))
                throw error;
        });
        const merged = upgrade ? merge(objects, open(upgrade, install.madeUp).objects) : undefined;
        objects = merged?.objects ?? objects;
        if (!merged)
            remarks.push(`${title} fails to render as an upgrade, so its objects and hooks are always those of an install.`);
        else if (merged.differing.length > 0)
            remarks.push(`${title} renders ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__/* .few */ .H$)(merged.differing, MOST_NAMED)} otherwise for an upgrade. What an install gives is applied.`);
    }
    if (traits.lookups.length > 0)
        remarks.push(lookupWarning(build, objects));
    if (analysis.isRough)
        remarks.push(`${title} makes up values in a way that cannot be traced, so a change inside one may be missed. To renew one, delete its live object.`);
    return { objects, remarks, isRough: analysis.isRough };
}


/***/ }),

/***/ 90303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ Gathering; },
/* harmony export */   o: function() { return /* binding */ Remotes; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86176);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76073);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69142);
/* harmony import */ var _network_download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24120);






const snapshots = new WeakMap();
function snapshotOf(files) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(snapshots, files, () => {
        const blobs = new _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .Blobs */ .Bb();
        const ids = new Map([...files].map(([file, bytes]) => [file, blobs.add(bytes)]));
        return new _git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__.Snapshot(blobs, { ids, refused: new Map(), hasLinks: false });
    });
}
class Remotes {
    git;
    programs;
    sops;
    job;
    charts = { mirrors: {}, logins: [] };
    downloads = new Map();
    constructor(git, programs, sops, job) {
        this.git = git;
        this.programs = programs;
        this.sops = sops;
        this.job = job;
    }
    download(url) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.downloads, url, async () => {
            const reply = URL.canParse(url) ? await (0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .download */ .RG)(new URL(url), { mostBytes: 32 * _network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .MIB */ .D6 }) : undefined;
            if (reply?.ok)
                return reply.body;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Cannot download ${url}${reply ? `: it answered ${reply.status}` : ""}. Check the address.`);
        });
    }
    registries = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
        const { Registries } = await Promise.all(/* import() */[__webpack_require__.e(6353), __webpack_require__.e(2815)]).then(__webpack_require__.bind(__webpack_require__, 62815));
        return new Registries(this.job, () => this.charts);
    });
}
class Gathering {
    sources;
    reach;
    capabilities;
    decryption;
    unfetched = [];
    constructor(sources, reach, capabilities, decryption) {
        this.sources = sources;
        this.reach = reach;
        this.capabilities = capabilities;
        this.decryption = decryption;
    }
    async repository(source, ref) {
        const { git } = this.sources;
        if (!(await this.reaches(source)))
            return void this.unfetched.push(`${source.url} at ${ref}`);
        const commit = await git.commit(source, ref);
        return { reader: new _git_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .Reader */ .m(await git.snapshot(source, commit)), commit };
    }
    async newestTag(source, range) {
        if (!(await this.reaches(source)))
            return void this.unfetched.push(`${source.url} at ${range}`);
        const { isFullVersion, newestOf } = await Promise.all(/* import() */[__webpack_require__.e(6353), __webpack_require__.e(4957)]).then(__webpack_require__.bind(__webpack_require__, 54957));
        const tag = newestOf((await this.sources.git.tags(source)).filter(isFullVersion), range);
        if (tag !== undefined)
            return tag;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${source.url} has no tag in the range ${range}. Push one, or correct the range.`);
    }
    async download(url) {
        return this.reach === "network" ? this.sources.download(url) : void this.unfetched.push(url);
    }
    async chart(address) {
        if (this.reach === "network")
            return (await this.sources.registries()).chart(address);
        return void this.unfetched.push(`${address.repository} ${address.chart} ${address.version ?? "(newest)"}`);
    }
    async artifact(address) {
        const { url, digest, semver, tag, mediaType } = address;
        if (this.reach !== "network")
            return void this.unfetched.push(`${url} at ${digest || semver || tag || "latest"} ${mediaType ?? ""}`.trimEnd());
        const artifact = await (await this.sources.registries()).artifact(address);
        return { ...artifact, reader: new _git_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .Reader */ .m(snapshotOf(artifact.files)) };
    }
    async reaches(source) {
        return this.reach === "network" || (this.reach === "disk" && (await this.sources.git.isLocal(source)));
    }
}


/***/ }),

/***/ 78838:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ withEncrypted; },
/* harmony export */   u: function() { return /* binding */ withheld; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52731);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37554);
/* harmony import */ var _generated_generated_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41015);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50918);
/* harmony import */ var _stand_ins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64119);











const SUFFIXES = /-[2456789bcdfghkmt]{10}\b/g;
function namedAs(model, objects) {
    const stemsOf = (all) => {
        const ids = all.map(({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)(body, "")).filter(({ name }) => _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_SUFFIX */ .vC.test(name));
        const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(ids, ({ kind, namespace, name }) => `${kind}/${namespace}/${name.replace(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_SUFFIX */ .vC, "")}`);
        return new Map([...groups].map(([stem, group]) => [stem, group.map(({ name }) => name)]));
    };
    const [wanted, names] = [stemsOf(model), new Map()];
    for (const [stem, [name = "", rival]] of stemsOf(objects))
        if (rival === undefined)
            names.set(name, wanted.get(stem)?.[0] ?? name);
    const rename = (body) => (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .mapTexts */ .zO)(body, (text) => text.replace(/[a-z\d][a-z\d.-]*/g, (word) => names.get(word) ?? word));
    if (names.size === 0)
        return [...objects];
    return objects.map(({ fill, ...one }) => ({
        ...one,
        body: rename(one.body),
        fill: fill && (async (known) => rename(await fill(known))),
    }));
}
function twinsOf(model, objects) {
    const bySlot = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(namedAs(model, objects), (one) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .slotOf */ .SW)(one, ""));
    return model.map((one) => {
        const twin = objects.length === model.length ? bySlot.get((0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .slotOf */ .SW)(one, ""))?.shift() : undefined;
        if (twin)
            return twin;
        throw new _quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .Censored */ .II("Which objects there are, or their names, depends on an encrypted value, so no plan could name them. Keep that value in a file that is not encrypted.");
    });
}
function common(a, b) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .same */ .FB)(a, b))
        return a;
    if (Array.isArray(a) && Array.isArray(b) && a.length === b.length)
        return a.map((item, i) => common(item, b[i]));
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .isMap */ .jh)(a) && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .isMap */ .jh)(b)) {
        const shared = Object.entries(a).filter(([key]) => Object.hasOwn(b, key));
        return Object.fromEntries(shared.map(([key, item]) => [key, common(item, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(b, key))]));
    }
    const [left, right] = [a, b].map((value) => (typeof value === "string" ? value.replace(_stand_ins_js__WEBPACK_IMPORTED_MODULE_6__/* .STAND_INS */ .sr, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .HIDDEN */ .RG) : _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .HIDDEN */ .RG));
    return left !== undefined && left === right ? left : _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .HIDDEN */ .RG;
}
function withheld(error, what) {
    if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq)
        return error;
    if (!(error instanceof _quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .Censored */ .II))
        return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${what} fails. The reason could quote a secret, so check those values.`);
    return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error).map((problem) => ({
        ...problem,
        message: `${what} fails. ${problem.message.replace(SUFFIXES, `-${_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .HIDDEN */ .RG}`)}`,
    })));
}
async function withEncrypted(model, decryption, gather) {
    const others = twinsOf(model, await (await gather("by key"))());
    const real = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const render = await gather("decrypted");
        try {
            return twinsOf(model, await render());
        }
        catch (error) {
            throw withheld(error, "With its values decrypted, this");
        }
    });
    const reachesAll = decryption.feedsChart || model.some(({ fill }) => fill);
    const digests = decryption.digests.toSorted();
    return model.map((one, i) => {
        const body = common(one.body, others[i]?.body);
        if (!reachesAll && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .same */ .FB)(body, one.body))
            return one;
        const lookups = decryption.feedsChart ? digests : [(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(one.body)];
        const recipe = new _generated_generated_js__WEBPACK_IMPORTED_MODULE_4__/* .Filling */ .CE([...lookups, ...(0,_generated_generated_js__WEBPACK_IMPORTED_MODULE_4__/* .fingerprintsOf */ .tm)(one)], async () => (await real())[i] ?? one);
        return { ...one, body, marked: one.body, recipe };
    });
}


/***/ }),

/***/ 50918:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  II: function() { return /* binding */ Censored; },
  TO: function() { return /* binding */ censorHelm; },
  ks: function() { return /* binding */ censorKustomize; },
  _c: function() { return /* binding */ mayMakeSecret; },
  aW: function() { return /* binding */ secretTextsIn; }
});

// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/renderers/sops/error-words.ts
const ERROR_WORDS = new Set(`a accumulating accumulation additional address after against alias alive all allowed already an anchor and any are
  arg args argument arguments array arraynode as at bad base64 basic be because before begin behavior between block bool
  boolean boolnode build but by byte call calling can cannot character characters chart charts check code collection
  command comment comparison compile constant contains context control convert converting could create data decimal
  decode decoding defined deprecated dependencies depth did digit directive directory document does don during element
  else empty encoding end entry enum eof error errors escape evaluate evaluating exceeded executing execution exist
  exists expected failed field file files find float float64 flow following for format found from function gave given go
  got gotpl has have helm illegal in include incompatible indentation index indicator input instead int int64 integer
  interface into invalid is it items its json key keys kind kubernetes kubeversion kustomization kustomize large length
  line list literal load loading looking malformed malformedyamlerror many map mapping mappings match matches maximum
  maxlength meet merge merging metadata method minimum minlength missing more multiple must name need nested next nil no
  node non not null number numeric object of on one only operand or out overflow panic parse parsing patch path pattern
  pipeline pointer properties property quote quoted range read recursion reference referenced reflect regexp release
  render requires required resource resources runtime s scalar scanning schema seq sequence should simple slice
  specifications start str stream string strings struct such supported syntax t tab tag target template templates than
  that the this to token too tpl true false type types unable unclosed undefined unexpected unknown unmarshal
  unmarshaling unmarshalling unrecognized unsupported unterminated use utf8 valid validate validating validation value
  values variable version violates want was when where which while with within wrong yaml zero`.split(/\s+/));

;// CONCATENATED MODULE: ./src/renderers/sops/quotes.ts





const WORD = /[\p{L}\p{N}_]+/gu;
const PIECE = /\bline \d+\b|"(?:[^"\\\n]|\\.)*"|(?<!\w)'[^\n]*?'(?!\w)|`[^`]*`|\S+/g;
const PLACE = /^\W*((?:[\w.-]*\/)*([\w.-]+\.\w+))(?::\d+){0,2}\W*$/;
const SYNTAX = /^(?:[-|:=]|:=|\{\}[;:]?|\(\)|'[-,:\]}]')$/;
const OWN_MESSAGE = /(?<=execution error at \([^)\n]*\): )/;
class Censored extends problem/* Failure */.HR {
}
const wordsOf = (text) => text.match(WORD) ?? [];
function censor(message, files, mayShow) {
    const names = new Set([...files].map((file) => file.slice(file.lastIndexOf("/") + 1)));
    const show = (piece, at) => {
        if (/^line \d+$/.test(piece) || names.has(PLACE.exec(piece)?.[2] ?? ""))
            return piece;
        if (SYNTAX.test(piece) && (!piece.startsWith("'") || /(?:expected|or) $/.test(message.slice(0, at))))
            return piece;
        const isQuoted = /^(["'`])[^]*\1$/.test(piece);
        if (mayShow(isQuoted ? piece.slice(1, -1) : piece, isQuoted))
            return piece;
        return isQuoted ? `'${known_secrets/* HIDDEN */.RG}'` : known_secrets/* HIDDEN */.RG;
    };
    return message.replace(PIECE, show).replace(/\(hidden\)(?:\s+\(hidden\))+/g, known_secrets/* HIDDEN */.RG);
}
function collect(value, keys, values) {
    if (typeof value === "string" || typeof value === "number")
        values.add(String(value));
    for (const [key, child] of (0,tree/* childrenOf */.LU)(value)) {
        if (!Array.isArray(value))
            keys.add(String(key));
        collect(child, keys, values);
    }
}
function mayMakeSecret(texts) {
    return [...texts].some((bytes) => /\bkind"?:\s*(?:["']?Secret\b|\{\{)|"Secret"/.test(bytes.toString()));
}
function censorHelm(message, chart, given) {
    const [keys, values] = [new Set(), new Set()];
    const defaults = [...chart].filter(([file]) => /(?:^|\/)values\.yaml$/.test(file));
    for (const [, bytes] of [...defaults, ...given])
        for (const { value } of (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(String(bytes)).documents) ?? [])
            collect(value, keys, values);
    const code = [...chart].flatMap(([file, bytes]) => {
        if (/(?:^|\/)(?:Chart\.yaml|values\.schema\.json)$/.test(file))
            return String(bytes);
        if (!/(?:^|\/)templates\//.test(file))
            return [];
        return String(bytes)
            .split("{{")
            .slice(1)
            .map((rest) => rest.split("}}", 1).join());
    });
    const source = [...code, ...keys].join("\n");
    const [own, lowered] = [new Set(wordsOf(source)), new Set([...values].map((value) => value.toLowerCase()))];
    const odd = [...values].filter((value) => /[^\w\s./-]/.test(value) && value.length > 1 && !source.includes(value));
    const mayShow = (isHelms) => (text, isQuoted) => {
        const words = wordsOf(text);
        if (words.length === 0 || odd.some((value) => text.includes(value)))
            return false;
        if (isHelms && !isQuoted && words.every((word) => ERROR_WORDS.has(word.toLowerCase())))
            return true;
        if (lowered.has(text.toLowerCase()) || lowered.has(text.toLowerCase().replace(/^\W+|\W+$/g, "")))
            return false;
        if (isQuoted && !text.startsWith("/"))
            return source.includes(text) && words.every((word) => own.has(word));
        return words.every((word) => own.has(word) || (isHelms && ERROR_WORDS.has(word)));
    };
    const [first = "", ...rest] = message.split(OWN_MESSAGE);
    const [said, files] = [rest.join(""), [...chart.keys(), ...given.keys()]];
    const isWritten = source.includes(JSON.stringify(said));
    return new Censored(censor(first, files, mayShow(true)) + (isWritten ? said : censor(said, files, mayShow(false))));
}
function secretTextsIn(text, isWhole = false) {
    const documents = text.split(/^---.*/m).filter((one) => isWhole || /\bkind"?:\s*["']?Secret\b/.test(one));
    return documents
        .flatMap((one) => one.split("\n"))
        .map((line) => line
        .replace(/(?<=^\s{0,4}|[{,]\s?)"?(?:apiVersion|kind|name|namespace)"?:\s*"?[\w./-]+"?/g, "")
        .replace(/(?:^[\s-]*|(?<=[{,]\s?))"?[\w./-]+"?:(?=[\s"{]|$)/g, "")
        .trim())
        .filter(Boolean);
}
function censorKustomize(message, files, secrets) {
    const texts = secrets.flatMap((text) => [text, text.replace(/^["']|["']$/g, "")]);
    const all = texts.flatMap((text) => [text, Buffer.from(text).toString("base64")]).join("\n");
    const [known, signs] = [new Set(wordsOf(all)), texts.filter((text) => /^[^\w{}[\]|>]{2,}$/.test(text))];
    const isSecret = (word) => known.has(word) || (word.length > 5 && all.includes(word));
    const mayShow = (text, isQuoted) => !signs.some((sign) => text.includes(sign)) &&
        !(text.endsWith("...") && all.includes(text.slice(0, -3))) &&
        wordsOf(text).every((word) => !isSecret(word) || (!isQuoted && ERROR_WORDS.has(word.toLowerCase())));
    const plain = message.replace(/\[\d+(?: \d+)+\]/g, known_secrets/* HIDDEN */.RG).replace(/(?<=err=)'/g, "");
    return new Censored(secrets.length === 0 ? message : censor(plain, files, mayShow));
}


/***/ })

};
;