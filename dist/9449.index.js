"use strict";
exports.id = 9449;
exports.ids = [9449,9142];
exports.modules = {

/***/ 79449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schemas: function() { return /* binding */ schemas; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98439);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _formats_app_interface_bundle_data_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95305);
/* harmony import */ var _report_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56931);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27485);








function jsonSchemaOf(shape, integrations) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .toJSONSchema */ .bl(shape, {
        io: "input",
        target: "draft-7",
        unrepresentable: "any",
        override({ zodSchema, jsonSchema }) {
            if (zodSchema === _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .integrationName */ .Sf)
                jsonSchema.enum = integrations;
            const { def } = zodSchema._zod;
            if (def.type === "pipe" && def.in._zod.def.type === "unknown")
                Object.assign(jsonSchema, jsonSchemaOf(def.out, integrations), { $schema: undefined });
        },
    });
}
async function schemas(session) {
    const { "output-dir": folder, json } = session.flags;
    if (folder === undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("Say where to write the schemas, with --output-dir.");
    const context = await session.context();
    await context.load(context.formats);
    const kinds = (0,_formats_app_interface_bundle_data_files_js__WEBPACK_IMPORTED_MODULE_2__/* .kindsOf */ .t)(context.integrations);
    const integrations = session.formats.flatMap((format) => format.integrations);
    const shapes = [{ schema: "/settings.yml", shape: _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsShape */ .n$ }, ...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(kinds, ({ schema }) => schema)];
    const files = shapes.map(({ schema, shape }) => ({
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, schema
            .slice(1)
            .replaceAll("/", "-")
            .replace(/\.yml$/, ".json")),
        text: (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s$)({ ...jsonSchemaOf(shape, integrations), $schema: "http://json-schema.org/draft-07/schema#" }),
    }));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    await Promise.all(files.map(({ path, text }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text)));
    const written = files.map(({ path }) => path);
    session.print(json ? { ok: true, written } : (0,_report_log_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)(written.map((path) => `Wrote ${path}`)));
    return 0;
}


/***/ }),

/***/ 60597:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bundle: function() { return /* binding */ Bundle; },
  addressOf: function() { return /* binding */ addressOf; },
  perBundle: function() { return /* binding */ perBundle; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var snapshot = __webpack_require__(69142);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/git/blobs.ts
var git_blobs = __webpack_require__(86176);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/corpus.ts



const NOT_ASCII = /[\x80-\xff]/g;
const UNSEARCHED = new git_blobs/* Blob */.YQ(Buffer.from("\\"));
const LONGEST_GAP = `\n${git_blobs/* LARGEST_FILE */.K7}\n`.length;
function runsOf(blobs) {
    const runs = [];
    for (const { batch, start, size } of blobs) {
        let run = runs.at(-1);
        if (run?.batch !== batch || start <= run.end || start > run.end + LONGEST_GAP)
            runs.push((run = { batch, start, starts: [], end: start }));
        run.starts.push(start);
        run.end = start + size;
    }
    return runs;
}
class Corpus {
    text;
    starts = [];
    opaque = [];
    constructor(blobs) {
        const runs = runsOf(blobs.map((blob) => (blob.size > git_blobs/* LARGEST_FILE */.K7 ? UNSEARCHED : blob)));
        let length = 0;
        const texts = runs.map(({ batch, starts, start, end }) => {
            for (const at of starts)
                this.starts.push(length + at - start);
            length += end - start + 1;
            if (length > git_blobs/* LONGEST_TEXT */.xG)
                throw new problem/* Failure */.HR("The files under data/ add up to over 500 MB. Move what is no data elsewhere.");
            return (0,git_blobs/* latin1Of */.DX)(batch, start, end);
        });
        this.text = texts.join("\n");
        const isAscii = Buffer.byteLength(this.text) === this.text.length;
        this.opaque = [...this.holding("\\"), ...(isAscii ? [] : this.positions(this.seeker(NOT_ASCII)))];
    }
    holding(word) {
        return [...this.positions((from) => this.text.indexOf(word, from)), ...this.opaque];
    }
    matching(pattern, isWanted) {
        return [...this.positions(this.seeker(pattern, isWanted)), ...this.opaque];
    }
    seeker(pattern, isWanted) {
        return (from) => {
            pattern.lastIndex = from;
            for (let match; (match = pattern.exec(this.text));)
                if (isWanted?.(match[0]) ?? true)
                    return match.index;
            return -1;
        };
    }
    positions(seek) {
        const found = [];
        for (let next = 0, start; (start = this.starts[next]) !== undefined;) {
            const at = seek(start);
            if (at === -1)
                break;
            next = (0,collections/* partitionPoint */.jz)(this.starts, (one) => one <= at);
            found.push(next - 1);
        }
        return found;
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/outline.ts
var outline = __webpack_require__(989);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/data-index.ts



const MOST_SEARCHES = 3;
function indexBy(sources, keysOf) {
    const index = new Map();
    for (const source of sources) {
        for (const key of keysOf(source))
            if (!index.get(key)?.push(source.file))
                index.set(key, [source.file]);
    }
    return index;
}
class Finder {
    keysOf;
    couldHave;
    known = new Map();
    searches = 0;
    constructor(keysOf, couldHave) {
        this.keysOf = keysOf;
        this.couldHave = couldHave;
    }
    find(keys) {
        const unknown = this.searches > MOST_SEARCHES ? [] : keys.filter((key) => !this.known.has(key));
        if (unknown.length > 0)
            this.learn(unknown);
        return keys.flatMap((key) => this.known.get(key) ?? []);
    }
    learn(keys) {
        const isLast = ++this.searches > MOST_SEARCHES;
        const found = indexBy(this.couldHave(isLast ? undefined : keys), this.keysOf);
        if (isLast)
            this.known = found;
        else
            for (const key of keys)
                this.known.set(key, found.get(key) ?? []);
    }
}
class DataIndex {
    files;
    blobOf;
    corpus;
    edited;
    sources = new Map();
    holders = new Map();
    paths = new Map();
    names = new Map();
    constructor(files, blobOf, corpus, edited = []) {
        this.files = files;
        this.blobOf = blobOf;
        this.corpus = corpus;
        this.edited = edited;
    }
    with(edited, blobOf) {
        if (edited.size === 0)
            return this;
        const positions = this.files.flatMap((file, i) => (edited.has(file) ? i : []));
        return new DataIndex(this.files, blobOf, this.corpus, [...this.edited, ...positions]);
    }
    source(file) {
        const known = this.sources.get(file);
        const blob = known ? undefined : this.blobOf(file);
        return blob ? (0,collections/* remember */.kY)(this.sources, file, () => new git_text.TextFile(file, blob)) : known;
    }
    holding(word) {
        return (0,collections/* remember */.kY)(this.holders, word, () => this.filesAt(this.corpus().holding(word)));
    }
    ofSchema(schema) {
        return (0,collections/* remember */.kY)(this.paths, schema, () => this.typed(schema, this.holding(schema)).map(({ file }) => file));
    }
    named(schema, name) {
        const couldHave = ([wanted = " "] = []) => this.typed(schema, /[\s']/.test(wanted) ? this.ofSchema(schema) : this.holding(wanted));
        return (0,collections/* remember */.kY)(this.names, schema, () => new Finder((source) => [(0,outline/* nameOf */.Vb)(source)], couldHave)).find([name]);
    }
    mentioning(keys) {
        return (0,collections/* distinct */.dM)(this.mentions.find(keys));
    }
    mentions = new Finder(outline/* mentionsOf */.jO, (keys) => {
        const wanted = new Set(keys);
        const found = keys && this.corpus().matching((0,outline/* mentionPattern */.Ze)(keys), (mention) => wanted.has(mention));
        return this.sourcesOf(found ? this.filesAt(found) : this.files);
    });
    filesAt(positions) {
        return (0,collections/* distinct */.dM)([...positions, ...this.edited])
            .sort((a, b) => a - b)
            .map((position) => this.files[position] ?? "");
    }
    sourcesOf(files) {
        return files.map((file) => this.source(file)).filter((source) => source !== undefined);
    }
    typed(schema, files) {
        return this.sourcesOf(files).filter((source) => (0,outline/* outlineOf */.W4)(source).schema === schema);
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/layout.ts
var layout = __webpack_require__(24701);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/bundle.ts











function addressOf(file) {
    return file.slice(file.indexOf("/"));
}
function spellingsOf(file) {
    return (0,layout/* isUnderRoot */.n)(file) ? [`/${file}`, addressOf(file)] : [`/${file}`];
}
const opening = new WeakMap();
const opened = new WeakMap();
class Bundle extends snapshot.Snapshot {
    index;
    settingsFile;
    constructor({ blobs, listing, origin }, index, settingsFile) {
        super(blobs, listing, origin);
        this.index = index;
        this.settingsFile = settingsFile;
    }
    static open(snapshot) {
        return (0,collections/* remember */.kY)(opening, snapshot, async () => {
            const { blobs, listing, origin } = snapshot;
            const earlier = origin && (await Bundle.open(origin.snapshot));
            const fresh = [...(origin?.edits ?? listing.ids).keys()].filter(paths/* isDataFile */.vM);
            const settings = file/* SETTINGS_FILES */.E.filter((file) => listing.ids.has(file));
            const idOf = (file) => listing.ids.get(file) ?? "";
            const ids = fresh.map(idOf);
            await blobs.load([...ids, ...settings.map(idOf)]);
            const corpus = (0,collections/* once */.Oo)(() => new Corpus(ids.map((id) => blobs.get(id))));
            const blobOf = (file) => {
                const id = (0,paths/* isDataFile */.vM)(file) ? listing.ids.get(file) : undefined;
                return id === undefined ? undefined : blobs.get(id);
            };
            const index = earlier?.index.with(new Set(fresh), blobOf) ?? new DataIndex(fresh, blobOf, corpus);
            const bundle = new Bundle(snapshot, index, settings.map((file) => new git_text.TextFile(file, blobs.get(idOf(file))))[0]);
            opened.set(snapshot, bundle).set(bundle, bundle);
            return bundle;
        });
    }
    static of(snapshot) {
        const bundle = opened.get(snapshot);
        if (bundle === undefined)
            throw new Error("the snapshot was not opened");
        return bundle;
    }
    get dataFiles() {
        return this.index.files;
    }
    data(file) {
        const source = this.index.source(file);
        if (source === undefined && (0,paths/* isDataFile */.vM)(file))
            this.idOf(file);
        return source;
    }
    readAhead(files) {
        const owners = files.filter((file) => this.mayHold(file, "path")).flatMap((file) => this.index.source(file) ?? []);
        const ids = (0,collections/* distinct */.dM)(owners.flatMap(outline/* mentionsOf */.jO)).map((mention) => this.listing.ids.get(`resources${mention}`));
        return this.blobs.load(ids.filter(collections/* isDefined */.O9));
    }
    async readAll(files) {
        return (await Promise.all(files.map((file) => this.read(file)))).filter(collections/* isDefined */.O9);
    }
    schemaOf(file) {
        const source = this.index.source(file);
        return source && (0,outline/* outlineOf */.W4)(source).schema;
    }
    nameOf(file) {
        const source = this.index.source(file);
        return source && (0,outline/* nameOf */.Vb)(source);
    }
    mayHold(file, ...words) {
        const source = this.index.source(file);
        return source !== undefined && words.some((word) => (0,outline/* mayHold */.BV)(source, word));
    }
    peek(file) {
        const source = this.index.source(file);
        return source && (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(source));
    }
    ofSchema(schema) {
        return this.index.ofSchema(schema);
    }
    search(...words) {
        return (0,collections/* distinct */.dM)(words.flatMap((word) => this.index.holding(word)));
    }
    holding(schema, word) {
        return this.ofSchema(schema).filter((file) => this.mayHold(file, word));
    }
    named(schema, name) {
        return this.index.named(schema, name);
    }
    names(schema) {
        return (0,collections/* distinct */.dM)(this.ofSchema(schema).flatMap((file) => this.nameOf(file) ?? []));
    }
    referrers(files) {
        const keys = new Set(files.length === 0 ? [] : ["/"]);
        for (const address of files.flatMap(spellingsOf)) {
            for (const { index } of address.matchAll(/(?<=.)(?:\/|$)/g))
                keys.add((0,outline/* mentionKey */.oX)(address.slice(0, index)));
        }
        return this.index.mentioning([...keys]);
    }
}
function perBundle(make) {
    const made = new WeakMap();
    return (bundle) => (0,collections/* remember */.kY)(made, bundle, () => make(bundle));
}


/***/ }),

/***/ 95305:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ kindsOf; },
/* harmony export */   y: function() { return /* binding */ DataFiles; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32320);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9233);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28565);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9115);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60597);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(989);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29882);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28020);












function eachReference(value, path, visit) {
    const enter = (item, step) => {
        if (typeof item !== "object")
            return;
        path.push(step);
        eachReference(item, path, visit);
        path.pop();
    };
    if (Array.isArray(value))
        value.forEach(enter);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh)(value))
        return;
    const keys = Object.keys(value);
    if (value.$ref !== undefined && keys.length === 1)
        visit(value.$ref, [...path, "$ref"]);
    else
        for (const key of keys)
            enter(value[key], key);
}
async function checkDataFiles(bundle, kinds, files) {
    const findings = { errors: [], warnings: [] };
    const bySchema = new Map(kinds.filter((kind) => !kind.isCheckedByShards).map((kind) => [kind.schema, kind]));
    const slips = new Map();
    const reader = new _reader_js__WEBPACK_IMPORTED_MODULE_7__/* .DataReader */ .sW(bundle);
    const kindOf = (source, schema) => {
        if (typeof schema !== "string") {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(source, ["$schema"], "This file has no $schema. Add a line such as `$schema: /openshift/namespace-1.yml`."));
        }
        const kind = bySchema.get(schema);
        const meant = kind ? "" : (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(slips, schema, () => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .nearest */ .pA)(schema, bySchema.keys()) ?? "");
        if (meant !== "")
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(source, ["$schema"], `$schema ${schema} is not known. Did you mean ${meant}?`));
        return kind;
    };
    const checkFile = (file) => {
        const source = bundle.data(file);
        if (source === undefined)
            return;
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .outlineOf */ .W4)(source);
        const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source);
        findings.warnings.push(...source.yaml.warnings.map((warning) => ({ ...warning, file })));
        if (document === undefined) {
            findings.warnings.push({ file, line: 1, message: "This file is empty, and is skipped. Fill it or delete it." });
            return;
        }
        const kind = kindOf(source, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh)(document) ? document.$schema : undefined);
        if (kind)
            (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => reader.load(file, kind));
        eachReference(document, [], ($ref, path) => {
            const isTopLevel = path.length === 2 || (path.length === 3 && typeof path[1] === "number");
            const schema = isTopLevel ? kind?.targets?.[String(path[0])] : undefined;
            if (typeof $ref === "string")
                (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => reader.target({ $ref }, { source, path }, schema));
        });
    };
    await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .g)(files, (file) => {
        (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => {
            checkFile(file);
        });
        (0,_git_text_js__WEBPACK_IMPORTED_MODULE_2__.limitParsed)();
    });
    return { ...findings, errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)([...bundle.refusals("data"), ...findings.errors]) };
}
class DataFiles {
    kinds;
    findUnread;
    constructor(kinds, findUnread) {
        this.kinds = kinds;
        this.findUnread = findUnread;
    }
    async check(snapshot, edit) {
        const head = _bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot);
        if (edit === undefined)
            return checkDataFiles(head, this.kinds, head.dataFiles);
        const { changed } = edit;
        const isUnread = (file) => (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isDataFile */ .vM)(file) && !this.isRead(head, file) && !this.isRead(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(edit.base), file);
        return {
            ...(await checkDataFiles(head, this.kinds, (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)([...changed, ...head.referrers(changed)]))),
            unread: changed.filter(isUnread),
        };
    }
    async unreadFields(edit) {
        return edit.changed.some(_git_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isDataFile */ .vM) ? this.findUnread(edit, this.kinds) : [];
    }
    async checkAbsence(snapshot, file) {
        const bundle = _bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot);
        const { errors } = await checkDataFiles(bundle, this.kinds, [file]);
        if (errors.length > 0 || bundle.data(file) === undefined || this.isRead(bundle, file))
            return errors;
        const message = "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
        return [{ file, line: 1, message }];
    }
    async lint(snapshot, reported, changed) {
        return (await __webpack_require__.e(/* import() */ 5977).then(__webpack_require__.bind(__webpack_require__, 15977))).checkSchemas(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot), this.kinds, reported, changed);
    }
    programs(snapshot) {
        return (0,_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .programsFor */ .Tu)(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot));
    }
    async readAhead(files, head, ...others) {
        await Promise.all([head, ...others].map((bundle) => (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .g)(files, (file) => this.isRead(bundle, file) && bundle.peek(file))));
        await Promise.all([head, ...others].map((bundle) => bundle.readAhead(files)));
    }
    isRead(bundle, file) {
        const schema = bundle.schemaOf(file);
        return this.kinds.some((kind) => kind.schema === schema);
    }
}
function kindsOf(integrations) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(integrations.flatMap(({ source: { files } }) => (files instanceof DataFiles ? files.kinds : [])));
}


/***/ }),

/***/ 989:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: function() { return /* binding */ mayHold; },
/* harmony export */   CR: function() { return /* binding */ usualText; },
/* harmony export */   TV: function() { return /* binding */ mentionsIn; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   W4: function() { return /* binding */ outlineOf; },
/* harmony export */   Ze: function() { return /* binding */ mentionPattern; },
/* harmony export */   jO: function() { return /* binding */ mentionsOf; },
/* harmony export */   oX: function() { return /* binding */ mentionKey; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86176);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79811);




const PATH_START = /\/[\w./-]*[\w.-]|\//g;
const STARTS_WITH_KEY = /^(?:(?:---)? *(?:#.*)?\n)*[\w$]/;
const UNUSUAL = /[\\\r\x80-\xff]|\n[?&!*{[<"']/;
const SCHEMA_KEY = /^\$schema[ \t]*:.*(?:\n+[ \t]+\S)?/gm;
const NAME_KEY = /^name[ \t]*:.*(?:\n+[ \t]+\S)?/gm;
const SIMPLE_VALUE = /^\S+: +(["']?)([a-zA-Z/][\w./-]*)\1(?: +#.*| *)$/;
const MOST_KEYS_IN_A_PATTERN = 40;
function mentionKey(path) {
    return path.match(PATH_START)?.[0] ?? path;
}
function mentionsIn(text) {
    return text.match(PATH_START) ?? [];
}
function topLevel(text, key) {
    const found = text.match(key);
    if (found === null)
        return undefined;
    return (found.length === 1 ? SIMPLE_VALUE.exec(found[0])?.[2] : null) ?? null;
}
function pathsIn(value) {
    if (typeof value === "string")
        return value.startsWith("/") ? [mentionKey(value.normalize())] : [];
    return (Array.isArray(value) ? value : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value) ? Object.values(value) : []).flatMap(pathsIn);
}
function parsed(source) {
    return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .firstDocument */ .cX)(source.yaml)) ?? null;
}
function draw(source) {
    const { blob } = source;
    const text = blob.size > _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGEST_FILE */ .K7 ? "" : blob.latin1;
    const schema = STARTS_WITH_KEY.test(text) && !UNUSUAL.test(text) ? topLevel(text, SCHEMA_KEY) : null;
    if (schema === null)
        return { schema: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(parsed(source), "$schema"), isUsual: false };
    blob.text ??= text;
    return { schema, isUsual: true };
}
function outlineOf(source) {
    return (source.blob.outline ??= draw(source));
}
function usualText(source) {
    return outlineOf(source).isUsual ? source.text : undefined;
}
function mentionsOf(source) {
    const text = usualText(source);
    return text === undefined ? pathsIn(parsed(source)) : mentionsIn(text);
}
function mentionPattern(keys) {
    if (keys.length > MOST_KEYS_IN_A_PATTERN)
        return new RegExp(PATH_START);
    return new RegExp(`/(?:${keys.map((key) => key.slice(1).replaceAll(".", "\\.")).join("|")})(?!/*[\\w.-])`, "g");
}
function nameOf(source) {
    const text = usualText(source);
    const name = text === undefined ? null : topLevel(text, NAME_KEY);
    return name === null ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(parsed(source), "name") : name;
}
function mayHold(source, word) {
    return usualText(source)?.includes(word) ?? true;
}


/***/ }),

/***/ 29882:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: function() { return /* binding */ programsFor; },
/* harmony export */   cD: function() { return /* binding */ sets; },
/* harmony export */   eX: function() { return /* binding */ readsVault; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38437);
/* harmony import */ var _secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31999);






const CALLED_FOR_BY = [
    ["kustomize", "provider", "kustomize"],
    ["helm", "provider", "helm"],
    ["promtool", "provider", "prometheus-rule"],
    ["amtool", "validate_alertmanager_config", true],
    ["tofu", "managedExternalResources", true],
    ["ssh", "jumpHost"],
];
function sets(bundle, field, value) {
    const has = (data) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) && (value === undefined ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)(data[field]) : data[field] === value)) ||
        (((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) || Array.isArray(data)) && Object.values(data).some(has));
    const word = typeof value === "string" ? value : field;
    return bundle.search(word).some((file) => has(bundle.peek(file)));
}
async function hasOverlayWithChart(bundle) {
    const files = [...bundle.files].filter((file) => _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .KUSTOMIZATION_FILES */ .Ct.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
    const sources = await bundle.readAll(files);
    return sources.some((source) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .readKustomization */ .kG)(source).charts.length > 0));
}
async function programsFor(bundle) {
    const programs = new Set(CALLED_FOR_BY.filter(([, field, value]) => sets(bundle, field, value)).map(([program]) => program));
    if (programs.has("kustomize") && !programs.has("helm") && (await hasOverlayWithChart(bundle)))
        programs.add("helm");
    if ([...bundle.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file)))
        programs.add("sops");
    return [...programs];
}
function readsVault(bundle) {
    const entries = bundle.search("vault-secret").flatMap((file) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(bundle.peek(file), "openshiftResources"));
    return entries.some((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "provider") === "vault-secret" && !(0,_secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutsideVault */ .A)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "path") ?? ""));
}


/***/ }),

/***/ 28020:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y1: function() { return /* binding */ failAt; },
/* harmony export */   dR: function() { return /* binding */ isListedIn; },
/* harmony export */   e2: function() { return /* binding */ readEach; },
/* harmony export */   sW: function() { return /* binding */ DataReader; },
/* harmony export */   x5: function() { return /* binding */ locate; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76073);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32320);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23063);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(989);









const PLAIN_PATH = /^(?:\/\w[\w.-]*)+$/;
function check(source, kind) {
    return source.read(kind, () => {
        const raw = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
        if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(raw))
            return { source, raw, value: (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, raw, kind.shape) };
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file: source.file, line: 1, message: "This file has no fields. Restore them." });
    });
}
function failAt(site, message) {
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAtSite */ .I2)(site, message));
}
function locate(root, address, site) {
    const under = (path) => (root === "the repository" ? path.slice(1) : root + path);
    if (PLAIN_PATH.test(address))
        return under(address);
    const plain = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`/${address}`);
    if (plain === address)
        return under(address.normalize());
    const message = `${address} is not a plain path. Write it from the top of ${root}, with no . or .. in it: ${plain}`;
    return failAt(site, message);
}
function isListedIn(folder, file) {
    if (folder !== "")
        return !file.includes("/.", folder.length);
    return !`/${file}`.includes("/.") && !file.startsWith("data/") && !_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_FILES */ .E.includes(file);
}
const located = new Map();
class DataReader extends _git_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .Reader */ .m {
    bundle;
    kinds;
    constructor(bundle, kinds, reads) {
        super(bundle, reads);
        this.bundle = bundle;
        this.kinds = kinds;
    }
    load(file, kind) {
        this.reads.files.push(file);
        const source = this.bundle.data(file);
        if (source === undefined)
            throw new Error(`${file} is not a data file`);
        return check(source, this.declared(kind));
    }
    first(kind) {
        const [file] = this.bundle.ofSchema(kind.schema);
        return file === undefined ? undefined : this.load(file, kind);
    }
    loadIfValid(file, kind) {
        return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => this.load(file, kind));
    }
    target({ $ref }, site, schema) {
        const file = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(located, $ref, () => locate("data", $ref, site));
        this.reads.files.push(file);
        const source = this.bundle.data(file) ?? this.missing(file, site);
        const found = schema && (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .outlineOf */ .W4)(source).schema;
        if (found === schema)
            return source;
        (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
        const message = `${$ref} must have $schema ${schema}, but has ${found ?? "none"}. Refer to another file, or correct that one.`;
        return failAt(site, message);
    }
    follow(reference, site, kind) {
        return check(this.target(reference, site, kind.schema), this.declared(kind));
    }
    async resource(address, site) {
        const file = locate("resources", address, site);
        return (await this.file(file)) ?? this.missing(file, site);
    }
    resourceId(address, site) {
        const file = locate("resources", address, site);
        this.reads.files.push(file);
        return this.bundle.idOf(file) ?? this.missing(file, site);
    }
    async documentsBelow(address, site) {
        const usual = locate("resources", address, site).replace(/\/$/, "");
        const isUsual = this.below(usual).length > 0;
        const folder = isUsual ? usual : usual.slice("resources/".length);
        const refusals = folder === "" ? this.bundle.allRefusals().filter(({ file }) => isListedIn("", file)) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        const files = this.below(folder).filter((file) => (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isDocument */ .wz)(file) && isListedIn(folder, file));
        if (files.length === 0) {
            const lack = isUsual ? `${usual}/ holds no` : `Neither ${usual}/ nor ${folder || "."}/ holds a`;
            failAt(site, `${lack} .yml, .yaml or .json file. Correct the path, or remove this entry.`);
        }
        return this.bundle.readAll(files);
    }
    declared(kind) {
        if (this.kinds?.includes(kind) === false)
            throw new Error(`${kind.schema} is missing from the integration's reads`);
        return kind;
    }
    missing(file, site) {
        return failAt(site, `${file} does not exist. Add the file, or correct the path.`);
    }
}
function readEach(bundle, kind, read) {
    const reader = new DataReader(bundle);
    return bundle.ofSchema(kind.schema).flatMap((file) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => read(reader, reader.load(file, kind))) ?? []);
}


/***/ }),

/***/ 69142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Snapshot: function() { return /* binding */ Snapshot; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28565);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48442);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32320);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9233);






class Snapshot {
    blobs;
    listing;
    origin;
    constructor(blobs, listing, origin) {
        this.blobs = blobs;
        this.listing = listing;
        this.origin = origin;
    }
    edited(edits) {
        if (this.listing.hasLinks)
            return undefined;
        const own = this.listing.ids;
        const ids = {
            get: (file) => edits.get(file) ?? own.get(file),
            has: (file) => own.has(file),
            keys: () => own.keys(),
        };
        return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
    }
    withFilesOf(other, files) {
        const ids = new Map();
        for (const file of [...this.files, ...files]) {
            const id = (files.includes(file) ? other : this).listing.ids.get(file);
            if (id !== undefined)
                ids.set(file, id);
        }
        return new Snapshot(this.blobs, { ...this.listing, ids });
    }
    get files() {
        return this.listing.ids.keys();
    }
    refusals(path) {
        return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
    }
    allRefusals() {
        return [...this.listing.refused].map(([file, message]) => ({ file, message }));
    }
    differences(other) {
        const edits = [this.editsSince(other), other.editsSince(this)].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
        return edits
            ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
            : (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing);
    }
    hasSameRefusals(other) {
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing, ["refused"]).length === 0;
    }
    async read(file) {
        const id = this.idOf(file);
        if (id === undefined)
            return undefined;
        await this.blobs.load([id]);
        await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .ownTurn */ .A)();
        return new _text_js__WEBPACK_IMPORTED_MODULE_3__.TextFile(file, this.blobs.get(id));
    }
    below(folder) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsBelow */ .Yl)(this.sortedFiles(), folder);
    }
    idOf(file) {
        const id = this.listing.ids.get(file);
        const refusals = id === undefined ? this.refusals(file) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return id;
    }
    editsSince({ listing }) {
        return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
    }
    sortedFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => [...this.files].sort());
}


/***/ }),

/***/ 38437:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: function() { return /* binding */ KUSTOMIZATION_FILES; },
/* harmony export */   Di: function() { return /* binding */ mayBeFolder; },
/* harmony export */   PW: function() { return /* binding */ isAddress; },
/* harmony export */   SD: function() { return /* binding */ remoteBase; },
/* harmony export */   kG: function() { return /* binding */ readKustomization; },
/* harmony export */   zV: function() { return /* binding */ downloadsIn; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9115);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79811);







const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const REFERENCES = [
    ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((key) => `${key}.*`),
    ...["generators", "transformers", "validators"].map((key) => `${key}.*`),
    ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}.*.path`),
    ...["configMapGenerator", "secretGenerator"].flatMap((key) => [
        `${key}.*.files.*`,
        `${key}.*.envs.*`,
        `${key}.*.env`,
    ]),
    ...["helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*", "openapi.path"],
].map((pattern) => pattern.split("."));
const FIELDS = new Set([
    ...REFERENCES.map(([field = ""]) => field),
    ..."apiVersion kind metadata namePrefix nameSuffix namespace commonLabels labels commonAnnotations".split(" "),
    ..."images imageTags replicas vars sortOptions generatorOptions buildMetadata helmGlobals".split(" "),
]);
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("override").nullish(),
        includeCRDs: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(parent))
                (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source, edit) {
    const written = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq);
    const document = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .copy */ .C)(edit ? edit(written) : written);
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts = [], helmGlobals } = "helmCharts" in document ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts) : {};
    return {
        document,
        mentions: REFERENCES.filter(([field = ""]) => field in document).flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry) ?? []),
    };
}
function mayBeFolder({ at }) {
    return /^(?:resources|bases|components|generators|transformers|validators)$/.test(String(at[0]));
}
function isAddress(target) {
    return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(target);
}
function remoteBase(target) {
    const [address = "", query] = target
        .replace(/^git::/i, "")
        .replace(/^github\.com[/:]/i, "https://github.com/")
        .split("?");
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") ?? parameters.get("version");
    const [, host = "", path = ""] = /^(\w+:\/\/[^/]*\/|[^:]*:)(.*)$/.exec(address) ?? [];
    const marked = /^(.*?_git\/[^/]+)\/*(.*)$/.exec(path) ?? /^(.*?)\/\/(.*)$/.exec(path) ?? /^(.*?\.git)(?:\/(.*))?$/.exec(path);
    if (!marked && ref === null && /^http/i.test(host) && /\.(?:ya?ml|json)$/i.test(path))
        return undefined;
    const [, repository = path, folder = ""] = marked ?? (/^file/i.test(host) ? [] : (/^([^/]+\/[^/]+)\/(.*)$/.exec(path) ?? []));
    return { url: host + repository, folder, ref: ref ?? "HEAD" };
}
const FILE_FIELD = /^(?:paths?|files|envs?|targetFilePath)$/i;
function addressesIn(value, field) {
    if (Array.isArray(value))
        return value.flatMap((item) => addressesIn(item, field));
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value))
        return Object.entries(value).flatMap(([key, item]) => addressesIn(item, key));
    return typeof value === "string" && FILE_FIELD.test(field) && /^(?:[^=]*=)?https?:/i.test(value) ? [value] : [];
}
function downloadsIn(text) {
    const documents = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text).documents) ?? [];
    return documents.flatMap(({ value }) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(value, "apiVersion") === "builtin" ? addressesIn(value, "") : []));
}


/***/ }),

/***/ 31999:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ isOutsideVault; },
/* harmony export */   r: function() { return /* binding */ OtherStores; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36449);




const REFERENCE = /^(env|aws-sm):(.+)$/s;
function isOutsideVault(path) {
    return REFERENCE.test(path);
}
function fieldsOf(text, key) {
    const parsed = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(parsed) ? parsed : { [key]: text };
}
class OtherStores {
    env;
    allowedVariables = [];
    constructor(env) {
        this.env = env;
    }
    async read(path, isProposed) {
        const [, store, name = ""] = REFERENCE.exec(path) ?? [];
        if (store === "env")
            return fieldsOf(this.variable(name, isProposed), name);
        const text = await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(2994), __webpack_require__.e(4121)]).then(__webpack_require__.bind(__webpack_require__, 14121))).readSecret(name);
        return text === undefined ? undefined : fieldsOf(text, "value");
    }
    variable(name, isProposed) {
        if (!this.allowedVariables.some((glob) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(glob, name))) {
            throw isProposed
                ? new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp(`the target's shardgate.yml does not list ${name} under secrets.variables. List it there.`)
                : new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The variable ${name} may not be read. List it under secrets.variables in shardgate.yml.`);
        }
        const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
        if (!value)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`The variable ${name} is not set. Pass it to the job.`);
        return value;
    }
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


/***/ }),

/***/ 36449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ matchesGlob; }
/* harmony export */ });
function matchesGlob(pattern, text) {
    const [first = "", ...parts] = pattern.split("*");
    const last = parts.pop();
    if (last === undefined)
        return first === text;
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const part of parts) {
        const found = text.indexOf(part, at);
        if (found === -1)
            return false;
        at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ })

};
;