"use strict";
exports.id = 597;
exports.ids = [597,9142];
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

/***/ 78388:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eA: function() { return /* binding */ checkShape; },
  b9: function() { return /* binding */ checkShapeAt; },
  lM: function() { return /* binding */ documentOf; },
  WE: function() { return /* binding */ explain; },
  UA: function() { return /* binding */ mustBeOneOf; },
  Uw: function() { return /* binding */ placeOfSite; },
  l4: function() { return /* binding */ problemAt; },
  I2: function() { return /* binding */ problemAtSite; },
  gQ: function() { return /* binding */ wrongType; }
});

// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/compile.js
var compile = __webpack_require__(27478);
;// CONCATENATED MODULE: ./src/data/parse.ts

const USES_BEFORE_COMPILING = 30;
const uses = new WeakMap();
const compiled = new WeakMap();
function parseWith(shape, value) {
    const quick = compiled.get(shape);
    if (quick)
        return quick.safeParse(value);
    const count = (uses.get(shape) ?? 0) + 1;
    uses.set(shape, count);
    if (count === USES_BEFORE_COMPILING)
        compiled.set(shape, compile/* compile */.wE(shape));
    return shape.safeParse(value, { jitless: true });
}

// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var text_words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/yaml/events.ts
var events = __webpack_require__(22134);
;// CONCATENATED MODULE: ./src/git/document.ts





const TYPE_NAMES = {
    string: "text",
    number: "a number",
    int: "a whole number",
    integer: "a whole number",
    boolean: "true or false",
    array: "a list",
    object: "a mapping",
    record: "a mapping",
};
function documentOf(source) {
    const [first, second] = source.yaml.documents.filter(({ value }) => value !== null);
    if (second === undefined)
        return first?.value;
    const message = "A second YAML document starts here. Give each document a file of its own.";
    throw new problem/* Failure */.HR({ file: source.file, line: second.line, message });
}
function problemAt(source, path, message) {
    const document = source.yaml.documents.findIndex(({ value }) => value !== null);
    return {
        message,
        file: source.file,
        line: (source.blob.lines ??= new events/* Lines */.qo(source.text)).of(path, Math.max(document, 0)),
    };
}
function typeOf(value) {
    if (value === null)
        return "empty";
    const type = Array.isArray(value) ? "array" : value instanceof data/* Numeral */.pm ? "number" : typeof value;
    return TYPE_NAMES[type] ?? type;
}
function mustBeOneOf(field, options, found) {
    const words = [...new Set(options.map(String))];
    return `${field} must be one of: ${words.join(", ")}.${typeof found === "string" ? (0,text_words/* didYouMean */.au)(found, words) : ""}`;
}
function wrongType(field, expected, found) {
    const isBareScalar = found !== null && !(0,data/* isMap */.jh)(found) && !Array.isArray(found);
    const remedy = expected.includes("string") && isBareScalar ? "Put the value in quotes." : "Correct the value.";
    return `${field} must be ${expected.map((type) => TYPE_NAMES[type] ?? type).join(" or ")}, but is ${typeOf(found)}. ${remedy}`;
}
function explain(issue, field, found) {
    if (issue.code === "invalid_value")
        return mustBeOneOf(field, issue.values, found);
    if (issue.code === "invalid_union" && "options" in issue && Array.isArray(issue.options))
        return mustBeOneOf(field, issue.options, found);
    if (found === undefined)
        return `${field} is missing. Add it.`;
    return issue.code === "invalid_type" ? wrongType(field, [issue.expected], found) : `${field}: ${issue.message}`;
}
function checkShape(source, document, shape, at = []) {
    return checkShapeAt(document, shape, (path, message) => problemAt(source, [...at, ...path], message));
}
function checkShapeAt(document, shape, place) {
    const result = parseWith(shape, document);
    if (result.success)
        return result.data;
    throw new problem/* Failure */.HR(result.error.issues.map((issue) => {
        const path = issue.path.filter((step) => typeof step !== "symbol");
        return place(path, explain(issue, (0,data/* formatPath */.jV)(path) || "The document", (0,data/* dig */.rO)(document, ...path)));
    }));
}
function problemAtSite({ source, path }, message) {
    return problemAt(source, path, message);
}
function placeOfSite(site) {
    return {
        file: site.source.file,
        get line() {
            return problemAtSite(site, "").line;
        },
    };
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

/***/ 23063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ SETTINGS_FILES; },
/* harmony export */   t: function() { return /* binding */ SETTINGS_FILE; }
/* harmony export */ });
const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];


/***/ })

};
;