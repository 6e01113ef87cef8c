"use strict";
exports.id = 6540;
exports.ids = [6540];
exports.modules = {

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

/***/ 31269:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: function() { return /* binding */ reference; },
/* harmony export */   u: function() { return /* binding */ checkedByShards; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);


const checkedByShards = _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional();
const reference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ $ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });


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

/***/ 46433:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ ENVIRONMENT; },
/* harmony export */   u: function() { return /* binding */ APP; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);



const codeComponent = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    managePermissions: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(),
    blockedVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    hotfixVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
})));
const app = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), codeComponents: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(codeComponent) });
const APP = { schema: "/app-sre/app-1.yml", shape: app };
const environment = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    labels: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    parameters: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    secretParameters: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretParameters */ .BE,
});
const ENVIRONMENT = { schema: "/app-sre/environment-1.yml", shape: environment };


/***/ }),

/***/ 4053:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: function() { return /* binding */ TERRAFORM_STATE; },
/* harmony export */   Ue: function() { return /* binding */ awsRegion; },
/* harmony export */   su: function() { return /* binding */ AWS_ACCOUNT; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);




const awsRegion = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[a-z]{2,4}(?:-[a-z]+)+-\d+$/, "must be a region such as us-east-1.");
const stateShape = zod__WEBPACK_IMPORTED_MODULE_3__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("s3"),
    bucket: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    region: awsRegion,
    integrations: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ integration: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
}));
const TERRAFORM_STATE = {
    schema: "/dependencies/terraform-state-1.yml",
    shape: stateShape,
};
const deletionApproval = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    expiration: zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6("must be a date such as 2030-01-31."),
});
const shape = zod__WEBPACK_IMPORTED_MODULE_3__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    uid: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\d+$/, "must be the account's number."),
    partition: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .regex(/^aws(?:-[a-z]+)*$/, "must be a partition such as aws or aws-us-gov.")
        .nullish(),
    automationToken: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    resourcesDefaultRegion: awsRegion,
    supportedDeploymentRegions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(awsRegion).nullish(),
    providerVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    terraformState: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    enableDeletion: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    deletionApprovals: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(deletionApproval),
    deleteKeys: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    disable: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ integrations: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) }).nullish(),
    externalResources: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ channel: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish() }).nullish(),
    organization: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ payerAccount: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(), tags: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish() }).nullish(),
    organizationAccountTags: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
})));
const AWS_ACCOUNT = {
    schema: "/aws/account-1.yml",
    shape,
    targets: { terraformState: TERRAFORM_STATE.schema },
};


/***/ }),

/***/ 95496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: function() { return /* binding */ CLUSTER; },
/* harmony export */   m2: function() { return /* binding */ JUMP_HOST; },
/* harmony export */   x7: function() { return /* binding */ DISABLE; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);




const integrations = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
const shape = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    labels: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    serverUrl: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^(?:https?:\/\/\S+)?$/, "must be an address such as https://api.example.com:6443."),
    automationToken: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    clusterAdminAutomationToken: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    insecureSkipTLSVerify: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    internal: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    jumpHost: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    auth: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .checkedByShards */ .u,
    disable: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ $ref: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.shape.$ref.optional(), integrations }).nullish(),
}), ["automationTokens", "clusterAdminAutomationTokens"]);
const CLUSTER = { schema: "/openshift/cluster-1.yml", shape };
const DISABLE = {
    schema: "/openshift/cluster-integrations-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ integrations }),
};
const jumpHost = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .transform((address) => address.replace(/^\w+:\/\/|\/$/g, ""))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\w[\w.:-]*$/, "must be a host's name or address.")),
    user: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\w[\w.-]*$/, "must be a user's name."),
    port: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullish(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    identity: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO,
});
const JUMP_HOST = { schema: "/openshift/jump-host-1.yml", shape: jumpHost };


/***/ }),

/***/ 3840:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: function() { return /* binding */ installationSettings; },
/* harmony export */   L7: function() { return /* binding */ MODULE; },
/* harmony export */   YU: function() { return /* binding */ moduleOverrides; },
/* harmony export */   gO: function() { return /* binding */ externalResource; },
/* harmony export */   kK: function() { return /* binding */ CLOUDFLARE_ACCOUNT; },
/* harmony export */   kT: function() { return /* binding */ VPC; },
/* harmony export */   oF: function() { return /* binding */ EXTERNAL_RESOURCES_SETTINGS; },
/* harmony export */   zz: function() { return /* binding */ externalResourceGroup; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);
/* harmony import */ var _aws_account_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4053);





const externalResourceGroup = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    provisioner: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i,
    resources: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), identifier: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), managed_by_erv2: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt })),
});
const secretKey = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[-._a-zA-Z0-9]{1,253}$/, "must be up to 253 letters, digits, -, _ and dots.");
const externalResource = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    identifier: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    defaults: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    overrides: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    output_resource_name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    output_format: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("generic-secret"), data: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(secretKey, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullish() })
        .nullish(),
    annotations: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    tags: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    managed_by_erv2: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    delete: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
}));
const settings = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ default_tags: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish() });
const EXTERNAL_RESOURCES_SETTINGS = {
    schema: "/external-resources/settings-1.yml",
    shape: settings,
};
const minutes = zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive("must be above 0.");
const image = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^[^\s@]*$/, "must be an image's repository with no tag, or a folder such as /modules/kms.");
const version = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^(?:\w[\w.-]{0,127}(?:@sha256:[0-9a-f]{64})?)?$/, "must be a tag such as 1.2.0.");
const quantity = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().transform(String)]).nullish();
const quantities = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ cpu: quantity, memory: quantity }).nullish();
const resources = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ requests: quantities, limits: quantities });
const tunable = {
    image: image.nullish(),
    outputs_secret_image: image.nullish(),
    outputs_secret_version: version.nullish(),
    resources: resources.nullish(),
};
const moduleOverrides = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    ...tunable,
    version: version.nullish(),
    channel: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    reconcile_timeout_minutes: minutes.nullish(),
})));
const moduleShape = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    ...tunable,
    provision_provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    provider: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    module_type: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["terraform", "cdktf"]).nullish(),
    channels: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), image, version: version.nullish() })),
    default_channel: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    default_version: version.nullish(),
    reconcile_drift_interval_minutes: minutes,
    reconcile_timeout_minutes: minutes,
    outputs_secret_sync: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
})));
const MODULE = { schema: "/external-resources/module-1.yml", shape: moduleShape };
const installationSettings = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    state_dynamodb_account: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i,
    state_dynamodb_region: _aws_account_js__WEBPACK_IMPORTED_MODULE_3__/* .awsRegion */ .Ue,
    state_dynamodb_table: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\w.-]{3,255}$/, "must be a table's name."),
    tf_state_bucket: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    tf_state_region: _aws_account_js__WEBPACK_IMPORTED_MODULE_3__/* .awsRegion */ .Ue,
    tf_state_dynamodb_table: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    workers_cluster: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    workers_namespace: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    vault_secrets_path: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O.nullish(),
    outputs_secret_image: tunable.outputs_secret_image,
    outputs_secret_version: tunable.outputs_secret_version,
    module_default_resources: tunable.resources,
})));
const checkedOnUse = zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional();
const CLOUDFLARE_ACCOUNT = {
    schema: "/cloudflare/account-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), apiCredentials: checkedOnUse }),
};
const VPC = {
    schema: "/aws/vpc-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ vpc_id: checkedOnUse, cidr_block: checkedOnUse, region: checkedOnUse, subnets: checkedOnUse }),
};


/***/ }),

/***/ 79669:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ NAMESPACE; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31269);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46433);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95496);
/* harmony import */ var _external_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3840);
/* harmony import */ var _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66713);







const optIn = {
    networkPoliciesAllow: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedByShards */ .u,
    quota: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedByShards */ .u,
    limitRanges: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedByShards */ .u,
    managedRoles: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedByShards */ .u,
    openshiftServiceAccountTokens: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedByShards */ .u,
};
const shape = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?$/, "must be up to 63 lower-case letters, digits and hyphens."),
    labels: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    cluster: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i,
    app: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i.nullish(),
    environment: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i.nullish(),
    delete: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedByExternal: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    clusterAdmin: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedResourceTypes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).nullish(),
    managedResourceNames: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), resourceNames: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()) })),
    managedResourceTypeOverrides: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), override: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    openshiftResources: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .resourceEntry */ .V),
    sharedResources: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i),
    managedExternalResources: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    externalResources: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_external_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .externalResourceGroup */ .zz),
    ...optIn,
}), Object.keys(optIn));
const NAMESPACE = {
    schema: "/openshift/namespace-1.yml",
    shape,
    targets: {
        cluster: _cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .CLUSTER */ .Bs.schema,
        app: _app_js__WEBPACK_IMPORTED_MODULE_2__/* .APP */ .u.schema,
        environment: _app_js__WEBPACK_IMPORTED_MODULE_2__/* .ENVIRONMENT */ .M.schema,
        sharedResources: _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .SHARED_RESOURCES */ .Q.schema,
    },
};


/***/ }),

/***/ 66713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ SHARED_RESOURCES; },
/* harmony export */   V: function() { return /* binding */ resourceEntry; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);




const path = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP();
const alertmanager = { validate_alertmanager_config: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, alertmanager_config_key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish() };
const manifest = { path, add_path_to_prom_rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish() };
const helm = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("helm"),
    path: path.nullish(),
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    chart: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    releaseName: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default("release-name"),
    valuesFiles: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
    values: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    includeCRDs: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish(),
    kubeVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    apiVersions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
})
    .refine((entry) => (entry.path ? !entry.repository && !entry.chart && !entry.version : entry.repository && entry.chart), "needs either path, or repository and chart with an optional version.");
const resourceEntry = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("provider", [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("resource"), ...manifest, ...alertmanager, validate_json: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("directory"), path }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("kustomize"), path }),
    helm,
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("resource-template"),
        ...manifest,
        ...alertmanager,
        type: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["jinja2", "extracurlyjinja2"]).nullish(),
        variables: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("vault-secret"),
        path: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O,
        version: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullish(),
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
            .regex(/^[a-z0-9][-.a-z0-9]*$/, "must be lower-case letters, digits, hyphens and dots.")
            .nullish(),
        type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        labels: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        annotations: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        ...alertmanager,
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("route"),
        path,
        vault_tls_secret_path: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O.nullish(),
        vault_tls_secret_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullish(),
    })
        .refine(({ vault_tls_secret_path: secret = null, vault_tls_secret_version: version = null }) => (secret === null) === (version === null), "needs vault_tls_secret_path and vault_tls_secret_version together."),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("prometheus-rule"),
        ...manifest,
        type: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["resource", "resource-template-extracurlyjinja2"]).nullish(),
        variables: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        tests: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
        promtool_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
            .regex(/^\d+\.\d+\.\d+$/, "must be a version such as 3.9.1.")
            .nullish(),
    }),
]);
const shape = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ openshiftResources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(resourceEntry), openshiftServiceAccountTokens: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .checkedByShards */ .u }), ["openshiftServiceAccountTokens"]);
const SHARED_RESOURCES = { schema: "/openshift/shared-resources-1.yml", shape };


/***/ }),

/***/ 6848:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: function() { return /* binding */ secretParameters; },
/* harmony export */   O: function() { return /* binding */ vaultPath; },
/* harmony export */   QO: function() { return /* binding */ secretReference; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);


const vaultPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.split("/").includes(".."), "must be a Vault path such as secret/shop/db, with no .. in it.");
const secretReference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: vaultPath,
    field: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plain", "base64"]).nullish(),
});
const secretParameters = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), secret: secretReference }));


/***/ })

};
;