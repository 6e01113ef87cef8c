"use strict";
exports.id = 5977;
exports.ids = [5977];
exports.modules = {

/***/ 68552:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ Model; },
/* harmony export */   r: function() { return /* binding */ MODEL_FILE; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);





const MODEL_FILE = "graphql-schemas/schema.yml";
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[_a-zA-Z]\w*$/, "must be a GraphQL name.");
const field = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isList: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isRequired: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isUnique: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isContextUnique: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isSearchable: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isResource: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    resolveResource: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    datafileSchema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    synthetic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), subAttr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
}));
const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    fields: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(field),
    datafile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    interface: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isInterface: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    interfaceResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ field: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), fieldMap: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional(),
}));
const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ confs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(type) });
class Model {
    static all = new WeakMap();
    types;
    bySchema = new Map();
    constructor(types) {
        this.types = new Map(types.map((one) => [one.name, one]));
        for (const root of this.types.get("Query")?.fields ?? [])
            this.bySchema.set(root.datafileSchema, this.types.get(root.type));
        for (const one of types)
            if (!one.isInterface)
                this.bySchema.set(one.datafile, one);
        this.bySchema.delete(undefined);
    }
    static in(source) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(Model.all, source.blob, () => {
            const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? null;
            return new Model(Array.isArray(document)
                ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape.shape.confs)
                : (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape).confs);
        });
    }
    ofSchema(schema) {
        return this.bySchema.get(schema);
    }
    concrete(declared, value) {
        if (!declared?.isInterface)
            return declared;
        const { field: key, fieldMap = {} } = declared.interfaceResolve ?? {};
        if (key === undefined)
            return this.ofSchema((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$schema"));
        return this.types.get((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(fieldMap, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, key) ?? "") ?? "");
    }
}


/***/ }),

/***/ 13648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: function() { return /* binding */ Nodes; },
/* harmony export */   Ni: function() { return /* binding */ jsonField; },
/* harmony export */   d_: function() { return /* binding */ resourceNode; },
/* harmony export */   h8: function() { return /* binding */ referenceIn; },
/* harmony export */   x: function() { return /* binding */ schemaLineOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24701);







const COMPACT = {
    comma: ",",
    colon: ":",
    string: JSON.stringify,
    numeral: (numeral) => JSON.stringify(numeral),
};
function jsonField(value) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value, COMPACT);
}
function resourceNode({ file, text }) {
    return { path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.addressOf)(file), content: text, schema: schemaLineOf(text) ?? null };
}
function schemaLineOf(text) {
    return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}
function referenceIn(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && Object.keys(value).length === 1 ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$ref") : undefined;
}
class Nodes {
    bundle;
    files = new Set();
    documents = new Map();
    referrers = new Map();
    constructor(bundle) {
        this.bundle = bundle;
    }
    ofSchema(schema) {
        return this.bundle.ofSchema(schema).map((file) => this.load(file));
    }
    valueOf(node, field) {
        if (field.synthetic)
            return this.referrersOf(node, field, field.synthetic);
        const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, field.name === "schema" && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, "$schema") ? "$schema" : field.name) ?? null;
        if (!Array.isArray(value))
            return this.follow(value);
        return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
    }
    async resource(address) {
        const file = `resources${address.normalize()}`;
        this.files.add(file);
        const source = await this.bundle.read(file);
        return source && { ...resourceNode(source), sha256sum: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(source.text) };
    }
    follow(value) {
        const address = referenceIn(value);
        return address === undefined ? value : this.load((0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .dataFileAt */ .A)(address));
    }
    load(file) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.documents, file, () => {
            this.files.add(file);
            const source = this.bundle.data(file);
            const document = source && (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
            if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(document))
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is referred to, but is missing or empty. Restore it.`);
            return { ...document, path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.addressOf)(file) };
        });
    }
    referrersOf(node, field, { schema, subAttr }) {
        const targetsOf = (from) => {
            let values = [from];
            for (const step of subAttr.split("."))
                values = values.flatMap((value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(this.follow(value), step) ?? []);
            return new Set(values.map(referenceIn));
        };
        const index = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.referrers, field, () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))), ({ to = "" }) => to.normalize()));
        return index.get((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
    }
}


/***/ }),

/***/ 15977:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSchemas: function() { return /* binding */ checkSchemas; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var errors_problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/process/turns.ts
var turns = __webpack_require__(28565);
// EXTERNAL MODULE: ./src/text/deadline.ts
var deadline = __webpack_require__(59051);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/graph/model.ts
var model = __webpack_require__(68552);
// EXTERNAL MODULE: ./src/formats/app-interface/graph/nodes.ts
var nodes = __webpack_require__(13648);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/layout.ts
var layout = __webpack_require__(24701);
;// CONCATENATED MODULE: ./src/formats/app-interface/schemas/uniqueness.ts





class Uniqueness {
    bundle;
    model;
    holders = new Map();
    constructor(bundle, model) {
        this.bundle = bundle;
        this.model = model;
    }
    check(source, document) {
        const schema = this.bundle.schemaOf(source.file) ?? "";
        const type = this.model.concrete(this.model.ofSchema(schema), document);
        const problems = [];
        const report = (path, message) => void problems.push((0,git_document/* problemAt */.l4)(source, path, message));
        const fields = [type, this.model.types.get(type?.interface ?? "")].flatMap((one) => one?.fields ?? []);
        for (const name of (0,collections/* distinct */.dM)(fields.flatMap((field) => (field.isUnique ? field.name : [])))) {
            const value = (0,data/* dig */.rO)(document, name) ?? null;
            const twin = value === null ? undefined : this.holdersOf(schema, name, value).find((file) => file !== source.file);
            if (twin !== undefined)
                report([name], `${twin} has the same ${name}, which must be unique. Change one of the two.`);
        }
        this.checkLists(document, type, [], report);
        this.checkReferences(document, [], report);
        return problems;
    }
    checkModel(source) {
        const types = [...this.model.types.values()];
        const roots = this.model.types.get("Query")?.fields.filter((field) => field.datafileSchema !== undefined) ?? [];
        const filed = new Set([
            ...types.filter((one) => one.datafile).map(({ name }) => name),
            ...roots.map(({ type }) => type),
        ]);
        const faultOf = (type, field) => {
            if (!filed.has(type.name) && !filed.has(type.interface ?? ""))
                return `no data file has the type ${type.name}. Give the type a datafile, or use isContextUnique.`;
            return this.model.types.has(field.type)
                ? `its type ${field.type} is no plain value. Remove isUnique.`
                : undefined;
        };
        const top = Array.isArray((0,git_document/* documentOf */.lM)(source)) ? [] : ["confs"];
        return types.flatMap((type, t) => type.fields.flatMap((field, f) => {
            const fault = field.isUnique ? faultOf(type, field) : undefined;
            const path = [...top, t, "fields", f, "isUnique"];
            return fault === undefined
                ? []
                : (0,git_document/* problemAt */.l4)(source, path, `${type.name}.${field.name} cannot be unique: ${fault}`);
        }));
    }
    uniqueFieldsAt(address) {
        const file = (0,layout/* dataFileAt */.A)(address);
        const fields = this.model.ofSchema(this.bundle.schemaOf(file))?.fields ?? [];
        const given = fields
            .filter((field) => field.isUnique || field.isContextUnique)
            .map(({ name }) => [name, (0,data/* dig */.rO)(this.bundle.peek(file), name)]);
        return Object.fromEntries(given.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
    }
    checkReferences(node, path, report) {
        if ((0,data/* isMap */.jh)(node))
            for (const [name, value] of Object.entries(node))
                if (typeof value === "object")
                    this.checkReferences(value, [...path, name], report);
        if (!Array.isArray(node))
            return;
        const firstWith = new Map();
        for (const [i, item] of node.entries()) {
            const address = (0,nodes/* referenceIn */.h8)(item);
            if (address === undefined)
                this.checkReferences(item, [...path, i], report);
            const unique = address === undefined ? {} : this.uniqueFieldsAt(address);
            const names = Object.keys(unique);
            const first = names.length === 0 ? i : (0,collections/* remember */.kY)(firstWith, (0,nodes/* jsonField */.Ni)(unique), () => i);
            if (first === i)
                continue;
            const likeness = (0,nodes/* referenceIn */.h8)(node[first]) === address ? "the same file" : `a file with the same ${names.join(" and ")}`;
            const [second, earlier] = [(0,data/* formatPath */.jV)([...path, i]), (0,data/* formatPath */.jV)([...path, first])];
            report([...path, i, "$ref"], `${second} refers to ${likeness} as ${earlier}. Remove one of the two.`);
        }
    }
    holdersOf(schema, field, value) {
        const { bundle } = this;
        if (field === "name" && typeof value === "string")
            return bundle.named(schema, value);
        const valueIn = (file) => (0,nodes/* jsonField */.Ni)((0,data/* dig */.rO)(bundle.peek(file), field) ?? null);
        return ((0,collections/* remember */.kY)(this.holders, `${schema} ${field}`, () => (0,collections/* groupBy */.$z)(bundle.ofSchema(schema), valueIn)).get((0,nodes/* jsonField */.Ni)(value)) ?? []);
    }
    checkLists(node, type, path, report) {
        for (const [name, value] of (0,data/* isMap */.jh)(node) ? Object.entries(node) : []) {
            if (typeof value !== "object" || (0,nodes/* referenceIn */.h8)(value) !== undefined)
                continue;
            const declared = this.model.types.get(type?.fields.find((field) => field.name === name)?.type ?? "");
            if (declared === undefined)
                continue;
            const firstWith = new Map();
            for (const [i, item] of (Array.isArray(value) ? value : [value]).entries()) {
                const [itemType, itemPath] = [
                    this.model.concrete(declared, item),
                    Array.isArray(value) ? [...path, name, i] : [...path, name],
                ];
                this.checkLists(item, itemType, itemPath, report);
                const given = (itemType?.fields ?? []).filter((field) => (field.isUnique || field.isContextUnique) && (0,data/* dig */.rO)(item, field.name) !== undefined);
                if (given.length === 0)
                    continue;
                const first = (0,collections/* remember */.kY)(firstWith, (0,nodes/* jsonField */.Ni)(given.map((field) => [field.name, (0,data/* dig */.rO)(item, field.name) ?? null])), () => i);
                if (first === i)
                    continue;
                const fields = given.map((field) => field.name).join(" and ");
                report(itemPath, `${(0,data/* formatPath */.jV)(itemPath)} has the same ${fields} as ${name}[${first}]. Remove one of the two.`);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/formats/app-interface/schemas/index.ts











const BATCH = { files: 500, milliseconds: 20_000 };
const METASCHEMA = "schemas/metaschema-1.json";
const isSchema = (file) => file.startsWith("schemas/") && (0,paths/* isDocument */.wz)(file);
const isChecked = (file) => (0,paths/* isDataFile */.vM)(file) || isSchema(file) || file.startsWith("resources/") || file === model/* MODEL_FILE */.r;
function filesToCheck(bundle, changed) {
    if (changed === undefined || changed.some((file) => isSchema(file) || file === model/* MODEL_FILE */.r))
        return [...bundle.files];
    return (0,collections/* distinct */.dM)([...changed, ...bundle.referrers(changed)]);
}
async function readAllowed(bundle, files) {
    return (await Promise.all(files.map((file) => bundle.read(file).catch(() => undefined)))).filter(collections/* isDefined */.O9);
}
function checkDeclared(source) {
    const document = (0,git_document/* documentOf */.lM)(source);
    if (!(0,data/* isMap */.jh)(document) || (0,collections/* isDefined */.O9)(document.$schema))
        return [];
    const usual = source.file === model/* MODEL_FILE */.r ? "/app-interface/graphql-schemas-1.yml" : (0,bundle.addressOf)(METASCHEMA);
    return [(0,git_document/* problemAt */.l4)(source, ["$schema"], `This file has no $schema. Add a line such as \`$schema: ${usual}\`.`)];
}
async function checkEach(sources, check) {
    const problems = [];
    let file;
    const checkOne = (source) => {
        file = source.file;
        problems.push(...((0,errors_problem/* attempt */.CD)(problems, () => check(source)) ?? []));
    };
    for (let at = 0; at < sources.length; at += BATCH.files) {
        await (0,turns/* ownTurn */.A)();
        const work = () => (sources.slice(at, at + BATCH.files).forEach(checkOne), true);
        if (!(0,deadline/* withinTime */.d)(BATCH.milliseconds, work, () => false))
            return [
                ...problems,
                { file, message: "Checking this file takes too long. Simplify the patterns of its schema." },
            ];
    }
    return problems;
}
async function checkSchemas(bundle, kinds, reported, changed) {
    const schemaFiles = bundle.below("schemas").filter(isSchema);
    const isNamed = (file) => bundle.ofSchema(file.slice("schemas".length)).length > 0;
    if (!schemaFiles.includes(METASCHEMA) && !schemaFiles.some(isNamed))
        return [];
    const files = filesToCheck(bundle, changed).filter(isChecked);
    if (files.length === 0)
        return [];
    const [{ SchemaCatalogue }, schemas, [modelSource], sources] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(806), __webpack_require__.e(5913)]).then(__webpack_require__.bind(__webpack_require__, 35913)),
        readAllowed(bundle, schemaFiles),
        readAllowed(bundle, [model/* MODEL_FILE */.r]),
        readAllowed(bundle, files),
    ]);
    const problems = [];
    const catalogue = new SchemaCatalogue(bundle, schemas, new Set(kinds.map(({ schema }) => schema)));
    const uniqueness = modelSource && (0,errors_problem/* attempt */.CD)(problems, () => new Uniqueness(bundle, model/* Model */.K.in(modelSource)));
    const undeclared = (source) => (schemaFiles.includes(METASCHEMA) ? checkDeclared(source) : []);
    const check = (source) => {
        if (isSchema(source.file))
            return [...undeclared(source), ...catalogue.checkSchema(source)];
        const isResource = source.file.startsWith("resources/");
        const document = (0,errors_problem/* attempt */.CD)([], () => isResource && (0,nodes/* schemaLineOf */.x)(source.text) === undefined ? undefined : (0,git_document/* documentOf */.lM)(source));
        if (document === undefined)
            return [];
        if (source.file === model/* MODEL_FILE */.r)
            return [...undeclared(source), ...catalogue.check(source, document), ...(uniqueness?.checkModel(source) ?? [])];
        return [...catalogue.check(source, document), ...(uniqueness?.check(source, document) ?? [])];
    };
    problems.push(...(await checkEach(sources, check)));
    const taken = new Set(reported.map(errors_problem/* formatPlace */.dE));
    return (0,errors_problem/* distinctProblems */.Jk)(problems).filter((problem) => !taken.has((0,errors_problem/* formatPlace */.dE)(problem)));
}


/***/ }),

/***/ 59051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);


const script = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
function withinTime(milliseconds, work, giveUp) {
    try {
        return script().runInNewContext({ work }, { timeout: milliseconds });
    }
    catch (error) {
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return giveUp();
        throw error;
    }
}


/***/ })

};
;