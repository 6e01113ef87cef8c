"use strict";
exports.id = 1665;
exports.ids = [1665];
exports.modules = {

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

/***/ 22134:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: function() { return /* binding */ offsetOf; },
/* harmony export */   qo: function() { return /* binding */ Lines; },
/* harmony export */   wj: function() { return /* binding */ readEvents; },
/* harmony export */   ws: function() { return /* binding */ scalarText; },
/* harmony export */   ze: function() { return /* binding */ lineFinder; }
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const DEEPEST = 100;
const REPAIR_BUDGET = 50_000_000;
function indentLine(source, line) {
    const lines = source.split("\n");
    const deepest = lines.slice(0, line).reduce((most, text) => Math.max(most, text.search(/[^ -]|$/)), 0);
    lines[line] = " ".repeat(deepest + 1) + (lines[line] ?? "").trimStart();
    return lines.join("\n");
}
const USUAL_CAUSES = [
    [/^[ -]*\u00a0|[:-]\u00a0/m, "A no-break space stands on this line or the one before it. Type a plain space there."],
    [/^```/m, "Remove the lines with ``` around the text."],
    [
        /^\s*\/[/*]/m,
        "Neither YAML nor JSON has comments that start with /. Remove the one on this line or the one before it.",
    ],
];
function remedyFor(source, line) {
    const nearby = source
        .split("\n", line + 1)
        .slice(-2)
        .join("\n");
    return USUAL_CAUSES.find(([pattern]) => pattern.test(nearby))?.[1] ?? "Mend this line or the one before it.";
}
function readEvents(text) {
    for (let source = text, spent = 0;; spent += source.length) {
        try {
            return { source, events: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(source, { maxDepth: DEEPEST }) };
        }
        catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                throw error;
            const line = error.mark?.line ?? 0;
            const repairable = error.reason === "deficient indentation" && spent < REPAIR_BUDGET;
            const repaired = repairable ? indentLine(source, line) : source;
            if (repaired === source) {
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({
                    line: line + 1,
                    message: `Not valid YAML: ${error.reason.replace(/: .*| "[^"]{2,}"/s, "")}. ${remedyFor(source, line)}`,
                });
            }
            source = repaired;
        }
    }
}
function scalarText(source, event) {
    const text = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(source, event);
    const isBlock = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK || event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.FOLDED_BLOCK;
    if (!isBlock || event.valueEnd < source.length || source.endsWith("\n"))
        return text;
    const lastLineHasText = source.length - source.lastIndexOf("\n") - 1 > event.indent;
    return lastLineHasText || event.chomping === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CHOMPING_MODE */ .K6.KEEP ? text.replace(/\n$/, "") : text;
}
function offsetOf(event) {
    if (event === undefined || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
        return -1;
    return event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR
        ? event.valueStart
        : event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS
            ? event.anchorStart
            : event.start;
}
function lineFinder(source) {
    const breaks = Array.from(source.matchAll(/\n/g), ({ index }) => index);
    return (offset) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .partitionPoint */ .jz)(breaks, (at) => at < offset) + 1;
}
function childrenOf(events, parent) {
    const children = [];
    for (let at = parent + 1, depth = 0; at < events.length && depth >= 0; at++) {
        const type = events[at]?.type;
        if (depth === 0 && type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
            children.push(at);
        if (type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
            depth--;
        else if (type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            depth++;
    }
    return children;
}
class Lines {
    stream;
    lineAt;
    children = new Map();
    constructor(text) {
        this.stream = readEvents(text);
        this.lineAt = lineFinder(this.stream.source);
    }
    of(path, document = 0) {
        return this.lineAt(this.follow(path, document).offset);
    }
    eventAt(path, document = 0) {
        return this.follow(path, document).event;
    }
    follow(path, document) {
        const { events } = this.stream;
        let node = (this.inside(-1).get(String(document)) ?? 0) + 1;
        let offset = offsetOf(events[node]);
        for (const step of path) {
            const type = events[node]?.type;
            const isCollection = type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING || type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE;
            const found = isCollection ? this.inside(node).get(String(step)) : undefined;
            if (found === undefined)
                return { offset };
            offset = Math.max(offset, offsetOf(events[found]));
            node = type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? found : found + 1;
        }
        return { offset, event: events[node] };
    }
    inside(node) {
        const { source, events } = this.stream;
        const entryOf = (at, i) => {
            const event = events[at];
            if (events[node]?.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING)
                return [[String(i), at]];
            return i % 2 === 0 && event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? [[(0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(source, event), at]] : [];
        };
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.children, node, () => new Map(childrenOf(events, node).flatMap(entryOf)));
    }
}


/***/ }),

/***/ 33922:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TZ: function() { return /* binding */ floatData; },
/* harmony export */   ZA: function() { return /* binding */ integerData; },
/* harmony export */   dn: function() { return /* binding */ plainScalar; },
/* harmony export */   tK: function() { return /* binding */ kubectlScalar; },
/* harmony export */   xS: function() { return /* binding */ taggedScalar; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);


const WORDS = new Map([
    ...["", "~", "null", "Null", "NULL"].map((word) => [word, null]),
    ...["yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"].map((word) => [word, true]),
    ...["no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"].map((word) => [word, false]),
]);
const SMALL_INTEGER = /^[1-9]\d{0,14}$/;
const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
function integerData(value) {
    return Number.isSafeInteger(Number(value)) ? Number(value) : new _data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .Numeral */ .pm(String(value));
}
function floatData(value) {
    return Number.isFinite(value) && !Number.isInteger(value) ? value : new _data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .Numeral */ .pm((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .floatText */ .qx)(value));
}
function unsigned(text) {
    return text.replace(/^[-+]|_/g, "");
}
function readInteger(text) {
    const digits = unsigned(text).replace(/^0(?=\d)/, "0o");
    const size = digits.split(":").reduce((sum, part) => sum * 60n + BigInt(part), 0n);
    return integerData(text.startsWith("-") ? -size : size);
}
function readFloat(text) {
    const digits = unsigned(text).replace(/^\.inf$/i, "Infinity");
    const size = digits
        .split(":")
        .reduceRight((sum, part, i, { length }) => sum + Number(part) * 60 ** (length - 1 - i), 0);
    return floatData(text.startsWith("-") ? -size : size);
}
function plainScalar(text) {
    const word = text.length <= 5 ? WORDS.get(text) : undefined;
    if (word !== undefined)
        return word;
    if (text.charCodeAt(0) > 0x39)
        return text;
    if (SMALL_INTEGER.test(text))
        return Number(text);
    if (INTEGER.test(text))
        return readInteger(text);
    return FLOAT.test(text) ? readFloat(text) : text;
}
function taggedScalar(tag, text) {
    const digits = text.replaceAll("_", "");
    switch (tag) {
        case "!!str":
        case "!!timestamp":
            return text;
        case "!":
            return plainScalar(text);
        case "!!null":
            return null;
        case "!!bool": {
            const value = WORDS.get(text.toLowerCase());
            return typeof value === "boolean" ? value : undefined;
        }
        case "!!int":
            return INTEGER.test(digits) ? readInteger(digits) : undefined;
        case "!!float":
            return FLOAT.test(digits) || /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/.test(digits)
                ? readFloat(digits)
                : undefined;
        default:
            return undefined;
    }
}
function kubectlScalar(text) {
    if (text.includes(":"))
        return text;
    return /^-?\d+(?:\.\d*)?[eE][-+]?\d+$/.test(text) ? floatData(Number(text)) : plainScalar(text);
}


/***/ }),

/***/ 79811:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M7: function() { return /* binding */ dumpYaml; },
  yH: function() { return /* binding */ entriesAsWritten; },
  cX: function() { return /* binding */ firstDocument; },
  hN: function() { return /* binding */ parseYaml; }
});

// UNUSED EXPORTS: parseYamlInFull

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
;// CONCATENATED MODULE: ./src/yaml/blocks.ts

const DEEPEST = 40;
const UNUSUAL_CHARACTER = /[^\n -~\u00a1-\u167f\u2010-\u2027\u3001-\ud7ff]/;
const START = /(?: *(?:#.*)?\n)*--- *\n|/y;
const NEXT_DOCUMENT = /--- *\n/y;
const BLANK_LINES = /(?: *(?:#.*)?\n)*/y;
const SPACES = / */y;
const DASH = /-(?: +|(?=\n))/y;
const KEY = /[A-Za-z_$][\w$./-]{0,200}(?=:[ \n])/y;
const COMMENT = /(?<= )#.*\n/y;
const PLAIN = /(?:[^\n ?:,[\]{}#&*!|>'"%@`-]|-(?![ \n]))(?:[^\n :]|:(?![ \n])| +(?![ \n#:]))*/y;
const QUOTED = /"(?:[^\n"\\]|\\["\\nt])*"|'(?:[^\n']|'')*'/y;
const EMPTY = /\{\}|\[\]/y;
const LITERAL = /\|-? *\n/y;
const END = -1;
const UNUSUAL = new Error();
class BlockReader {
    source;
    readPlain;
    text;
    at = 0;
    lineStart = 0;
    constructor(source, readPlain) {
        this.source = source;
        this.readPlain = readPlain;
        this.text = source.endsWith("\n") ? source : `${source}\n`;
    }
    documents() {
        const documents = [];
        let [line, counted] = [1, 0];
        this.skip(START);
        do {
            this.nextLine();
            line += this.text.slice(counted, (counted = this.at)).split("\n").length - 1;
            const value = this.column === END ? undefined : this.collection(0);
            if (value === undefined || this.column !== END)
                throw UNUSUAL;
            documents.push({ line, value });
        } while (this.skip(NEXT_DOCUMENT));
        return documents;
    }
    get column() {
        const column = this.at - this.lineStart;
        return this.at === this.text.length || (column === 0 && this.isAt("-") && this.sees(NEXT_DOCUMENT)) ? END : column;
    }
    sees(pattern) {
        pattern.lastIndex = this.at;
        return pattern.test(this.text);
    }
    skip(pattern) {
        const isThere = this.sees(pattern);
        if (isThere)
            this.at = pattern.lastIndex;
        return isThere;
    }
    take(pattern) {
        const start = this.at;
        return this.skip(pattern) ? this.text.slice(start, this.at) : undefined;
    }
    isAt(character) {
        return this.text[this.at] === character;
    }
    skipSpaces() {
        while (this.isAt(" "))
            this.at++;
    }
    skipLineEnd() {
        if (!this.isAt("\n"))
            return this.isAt("#") && this.skip(COMMENT);
        this.at++;
        return true;
    }
    nextLine() {
        this.lineStart = this.at;
        this.skipSpaces();
        if (!this.isAt("\n") && !this.isAt("#"))
            return;
        this.skip(BLANK_LINES);
        this.nextLine();
    }
    collection(depth) {
        if (depth === DEEPEST)
            throw UNUSUAL;
        if (this.isAt("-"))
            return this.sees(DASH) ? this.sequence(depth + 1) : undefined;
        return this.sees(KEY) ? this.mapping(depth + 1) : undefined;
    }
    mapping(depth) {
        const map = {};
        const { column } = this;
        while (this.column >= column) {
            const key = this.column === column ? this.take(KEY) : undefined;
            if (key === undefined || Object.hasOwn(map, key) || this.readPlain(key) !== key)
                throw UNUSUAL;
            this.at++;
            this.skipSpaces();
            (0,data/* setKey */.qL)(map, key, this.value(column, depth, true));
        }
        return map;
    }
    sequence(depth) {
        const items = [];
        const { column } = this;
        while (this.column === column && this.skip(DASH))
            items.push(this.collection(depth) ?? this.value(column, depth, false));
        if (this.column > column)
            throw UNUSUAL;
        return items;
    }
    value(column, depth, isOfKey) {
        if (this.skipLineEnd()) {
            this.nextLine();
            const isInside = this.column > column || (this.column === column && isOfKey && this.sees(DASH));
            return (isInside ? this.collection(depth) : undefined) ?? null;
        }
        const header = this.isAt("|") ? this.take(LITERAL) : undefined;
        const value = header === undefined ? this.scalar() : this.literal(column, header.includes("-"));
        this.nextLine();
        return value;
    }
    scalar() {
        const plain = this.take(PLAIN);
        const written = plain ?? this.take(QUOTED) ?? this.take(EMPTY);
        this.skipSpaces();
        if (written === undefined || !this.skipLineEnd())
            throw UNUSUAL;
        if (plain !== undefined)
            return this.readPlain(plain);
        return written.startsWith("'") ? written.slice(1, -1).replaceAll("''", "'") : JSON.parse(written);
    }
    literal(column, isStripped) {
        const { text, at: start } = this;
        this.sees(SPACES);
        const indent = text.slice(start, SPACES.lastIndex);
        while (text.startsWith(indent, this.at) || text[this.at] === "\n") {
            if (indent.length <= column)
                throw UNUSUAL;
            this.at = text.indexOf("\n", this.at) + 1;
        }
        const body = this.source.slice(start, this.at);
        if (((body.includes(" \n") || body.endsWith(" ")) && /^ +$/m.test(body)) || this.sees(/ +\n/y))
            throw UNUSUAL;
        const lines = body.slice(indent.length).replaceAll(`\n${indent}`, "\n");
        let end = lines.length;
        while (lines[end - 1] === "\n")
            end--;
        return lines.slice(0, isStripped ? end : end + 1);
    }
}
function readBlocks(text, readPlain) {
    try {
        return UNUSUAL_CHARACTER.test(text) ? undefined : new BlockReader(text, readPlain).documents();
    }
    catch (error) {
        if (error === UNUSUAL || error instanceof RangeError)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/yaml/events.ts
var yaml_events = __webpack_require__(22134);
// EXTERNAL MODULE: ./src/yaml/scalars.ts
var scalars = __webpack_require__(33922);
;// CONCATENATED MODULE: ./src/yaml/yaml.ts







const MOST_REPEATED = 5_000_000;
const writtenKeys = new WeakMap();
function entriesAsWritten(map) {
    return writtenKeys.get(map)?.map((key) => [key, map[(0,json/* textOrJson */.v9)(key)] ?? null]) ?? Object.entries(map);
}
class Builder {
    source;
    events;
    readPlain;
    warnings = [];
    anchors = new Map();
    lineAt;
    next = 0;
    size = 0;
    repeated = 0;
    constructor(source, events, readPlain) {
        this.source = source;
        this.events = events;
        this.readPlain = readPlain;
        this.lineAt = (0,yaml_events/* lineFinder */.ze)(source);
    }
    documents() {
        const documents = [];
        for (; this.next < this.events.length; this.next++) {
            const offset = (0,yaml_events/* offsetOf */.b4)(this.events[++this.next]);
            documents.push({ line: this.lineAt(offset), value: this.node() });
        }
        return documents;
    }
    fail(event, message) {
        throw new problem/* Failure */.HR({ message, line: this.lineAt((0,yaml_events/* offsetOf */.b4)(event)) });
    }
    closes() {
        const closed = this.events[this.next]?.type === js_yaml/* EVENT_ID */.hy.POP;
        if (closed)
            this.next++;
        return closed;
    }
    node() {
        const event = this.events[this.next++];
        if (event === undefined || event.type === js_yaml/* EVENT_ID */.hy.DOCUMENT || event.type === js_yaml/* EVENT_ID */.hy.POP)
            return null;
        const anchor = event.anchorStart < 0 ? undefined : this.source.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.alias(event, anchor ?? "");
        const tag = event.tagStart < 0 ? undefined : this.source.slice(event.tagStart, event.tagEnd);
        const sizeBefore = this.size++;
        let value;
        if (event.type === js_yaml/* EVENT_ID */.hy.SCALAR)
            value = this.scalar(event, tag);
        else if (tag !== undefined && tag !== "!!map" && tag !== "!!seq")
            this.fail(event, "This YAML tag is not supported. Remove it.");
        else
            value = event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? this.mapping() : this.sequence();
        if (anchor !== undefined)
            this.anchors.set(anchor, { value, size: this.size - sizeBefore });
        return value;
    }
    alias(event, name) {
        const target = this.anchors.get(name) ??
            this.fail(event, "This alias has no anchor before it. Quote a value that starts with *.");
        this.size += target.size;
        this.repeated += target.size;
        if (this.repeated > MOST_REPEATED)
            this.fail(event, "Aliases repeat more than 5 MB of data. Use fewer, or nest them less.");
        return target.value;
    }
    scalar(event, tag) {
        const text = (0,yaml_events/* scalarText */.ws)(this.source, event);
        this.size += text.length;
        if (tag === undefined)
            return event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN ? this.readPlain(text) : text;
        const value = (0,scalars/* taggedScalar */.xS)(tag, text);
        if (value === undefined)
            this.fail(event, "This YAML tag is unknown or does not fit its value. Quote a value that starts with !.");
        return value;
    }
    sequence() {
        const items = [];
        while (!this.closes())
            items.push(this.node());
        return items;
    }
    mapping() {
        const map = {};
        let merged;
        let keys;
        while (!this.closes()) {
            const event = this.events[this.next];
            const written = this.key(event);
            const key = (0,json/* textOrJson */.v9)(written);
            const value = this.node();
            if (key === "<<" && event?.type === js_yaml/* EVENT_ID */.hy.SCALAR && event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN) {
                for (const source of Array.isArray(value) ? value.toReversed() : [value]) {
                    merged = {
                        ...merged,
                        ...((0,data/* isMap */.jh)(source) ? source : this.fail(event, "<< merges mappings only. Give it an alias of one.")),
                    };
                }
                continue;
            }
            if (Object.hasOwn(map, key)) {
                const message = `The key ${key} appears twice, and the last one wins. Remove one of them.`;
                this.warnings.push({ message, line: this.lineAt((0,yaml_events/* offsetOf */.b4)(event)) });
            }
            if (keys ?? (key !== written || /^\d/.test(key)))
                (keys ??= Object.keys(map)).push(written);
            (0,data/* setKey */.qL)(map, key, value);
        }
        if (keys)
            writtenKeys.set(map, keys);
        return merged ? { ...merged, ...map } : map;
    }
    key(event) {
        const value = this.node();
        if (typeof value === "string" &&
            value.startsWith("\u00a0") &&
            event?.type === js_yaml/* EVENT_ID */.hy.SCALAR &&
            event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN)
            this.fail(event, "This line is indented with no-break spaces. Type plain spaces there.");
        if ((0,data/* isMap */.jh)(value) || Array.isArray(value)) {
            this.fail(event, "A mapping or list stands where a key belongs. Quote a value that starts with { or [, or use a template provider for {{ }}.");
        }
        return value;
    }
}
function parseYamlInFull(text, readPlain = scalars/* plainScalar */.dn) {
    const { source, events } = (0,yaml_events/* readEvents */.wj)(text);
    const builder = new Builder(source, events, readPlain);
    return { documents: builder.documents(), warnings: builder.warnings };
}
function parseYaml(text, readPlain = scalars/* plainScalar */.dn) {
    const documents = readBlocks(text, readPlain);
    return documents ? { documents, warnings: [] } : parseYamlInFull(text, readPlain);
}
function firstDocument({ documents }) {
    return documents.find(({ value }) => value !== null)?.value ?? null;
}
function dumpYaml(value) {
    return (0,js_yaml/* dump */.Bh)((0,data/* copy */.C)(value), { lineWidth: -1, noRefs: true, seqNoIndent: true }).replace(/\n(?:\.\.\.\n)?$/, "");
}


/***/ })

};
;