"use strict";
exports.id = 5913;
exports.ids = [5913];
exports.modules = {

/***/ 12629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ pointerSteps; }
/* harmony export */ });
function pointerSteps(pointer) {
    const keys = pointer.split("/").slice(1);
    return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}


/***/ }),

/***/ 35913:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SchemaCatalogue: function() { return /* binding */ SchemaCatalogue; }
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/ajv/dist/refs/json-schema-draft-06.json
var json_schema_draft_06 = __webpack_require__(66012);
// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/pointer.ts
var data_pointer = __webpack_require__(12629);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/text/python-pattern.ts
var python_pattern = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var text_words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle_bundle = __webpack_require__(60597);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/layout.ts
var layout = __webpack_require__(24701);
;// CONCATENATED MODULE: ./src/formats/app-interface/schemas/keywords.ts




const VALUES = "type enum const required pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties";
const SCHEMAS = "items additionalItems contains additionalProperties propertyNames not allOf anyOf oneOf $schemaRef";
const NAMED_SCHEMAS = "properties patternProperties definitions dependencies";
const among = (keywords) => {
    const set = new Set(keywords.split(" "));
    return (keyword) => set.has(keyword);
};
const [holdsValue, holdsSchemas, holdsNamedSchemas] = [among(VALUES), among(SCHEMAS), among(NAMED_SCHEMAS)];
const standsBesideReference = among("$schemaRef definitions");
function absolute(reference, id) {
    if (reference.startsWith("#"))
        return id + reference;
    return /^(?:\/|https?:)/.test(reference) ? reference : external_node_path_.posix.join(external_node_path_.posix.dirname(id), reference);
}
function forAjv(schema, id) {
    if (Array.isArray(schema))
        return schema.map((item) => forAjv(item, id));
    if (!(0,data_data/* isMap */.jh)(schema))
        return schema;
    const { $ref } = schema;
    const isReference = typeof $ref === "string";
    const rewritten = isReference ? { $ref: absolute($ref, id) } : {};
    if (isReference && $ref.endsWith("#/definitions/resourceref"))
        rewritten.$resourceRef = true;
    for (const [keyword, value] of Object.entries(schema)) {
        if (isReference && !standsBesideReference(keyword))
            continue;
        if (holdsValue(keyword))
            rewritten[keyword] = value;
        else if (holdsSchemas(keyword))
            rewritten[keyword] = forAjv(value, id);
        else if (holdsNamedSchemas(keyword) && (0,data_data/* isMap */.jh)(value))
            rewritten[keyword] = Object.fromEntries(Object.entries(value).map(([name, one]) => [name, forAjv(one, id)]));
    }
    return rewritten;
}
function keyword(name, judgeFor) {
    return {
        keyword: name,
        errors: true,
        compile(schema) {
            const judge = judgeFor(schema);
            const validate = (data, position) => (validate.errors = judge(data, position)).length === 0;
            validate.errors = [];
            return validate;
        },
    };
}
function lazily(ajv, schema) {
    const compiled = (0,collections/* once */.Oo)(() => ajv.compile(schema));
    return (data, position) => (compiled()(data, position) ? [] : [...(compiled().errors ?? [])]);
}
function discriminatorOf(alternatives) {
    const listed = alternatives.flatMap((one) => Object.entries((0,data_data/* digMap */.z0)(one, "properties")).flatMap(([name, field]) => (0,data_data/* dig */.rO)(field, "enum") && name !== "$schema" ? name : []));
    return [...(0,collections/* groupBy */.$z)(listed, String).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
function choice(ajv, name, byId) {
    return keyword(name, (schema) => {
        const shapes = (0,data_data/* digList */.hR)(schema).map((one) => byId.get((0,data_data/* digText */.Ez)(one, "$ref") ?? "") ?? one);
        const field = discriminatorOf(shapes) ?? "";
        const alternatives = (0,data_data/* digList */.hR)(schema).map((one, i) => ({
            judge: lazily(ajv, one),
            values: (0,data_data/* digList */.hR)(shapes[i], "properties", field, "enum"),
        }));
        return (data, position) => {
            const given = (0,data_data/* dig */.rO)(data, field);
            const possible = alternatives.filter(({ values }) => given === undefined || values.length === 0 || values.some((one) => (0,data_data/* same */.FB)(one, given)));
            if (possible.length === 0) {
                const allowedValues = alternatives.flatMap(({ values }) => values);
                return [
                    { keyword: "enum", instancePath: `${position?.instancePath ?? ""}/${field}`, params: { allowedValues } },
                ];
            }
            const [best = [], second] = possible
                .map(({ judge }) => judge(data, position))
                .sort((a, b) => a.length - b.length);
            const isAmbiguous = name === "oneOf" && second?.length === 0;
            return isAmbiguous
                ? [{ message: "fits more than one of the schema's alternatives. Make it fit only one." }]
                : best;
        };
    });
}
function schemaRef(ajv, bundle) {
    return keyword("$schemaRef", (wanted) => {
        const fits = lazily(ajv, wanted);
        return (data) => {
            const address = (0,data_data/* digText */.Ez)(data, "$ref") ?? "";
            const target = bundle.data((0,layout/* dataFileAt */.A)(address));
            if (target === undefined)
                return [];
            const found = bundle.schemaOf(target.file);
            const kinds = typeof wanted === "string" ? [wanted] : (0,data_data/* digList */.hR)(wanted, "properties", "$schema", "enum").map(String);
            if (kinds.length > 0 && !kinds.includes(found ?? ""))
                return [
                    {
                        keyword: "$schemaRef",
                        message: `must refer to a file with $schema ${kinds.join(" or ")}, but ${address} has ${found ?? "none"}. Refer to another file.`,
                    },
                ];
            const document = typeof wanted === "string" ? undefined : bundle.peek(target.file);
            const [mistake] = document === undefined ? [] : fits((0,data_data/* copy */.C)(document), undefined);
            if (mistake === undefined)
                return [];
            const reason = `${mistake.instancePath?.slice(1) || "it"} ${mistake.message ?? "does not fit"}`;
            return [{ keyword: "$schemaRef", message: `cannot refer to ${address}: ${reason}. Refer to another file.` }];
        };
    });
}
function resourceRef(bundle) {
    return keyword("$resourceRef", () => (data) => {
        const file = typeof data === "string" ? `resources${data.normalize()}` : undefined;
        if (file === undefined || bundle.listing.ids.has(file) || bundle.below(file).length > 0)
            return [];
        return [{ message: `names ${file}, which does not exist. Add the file, or correct the path.` }];
    });
}
function addKeywords(ajv, bundle, byId) {
    for (const name of ["oneOf", "anyOf"])
        ajv.removeKeyword(name).addKeyword(choice(ajv, name, byId));
    ajv.addKeyword(schemaRef(ajv, bundle)).addKeyword(resourceRef(bundle));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/schemas/catalogue.ts










function pathOf(pointer, document) {
    const path = [];
    for (const step of (0,data_pointer/* pointerSteps */.$)(pointer))
        path.push(Array.isArray((0,data_data/* dig */.rO)(document, ...path)) ? Number(step) : step);
    return path;
}
function explain(source, document, mistake) {
    const { keyword, message = "", parentSchema } = mistake;
    const params = mistake.params ?? {};
    const inner = params.additionalProperty ?? params.missingProperty;
    const path = [...pathOf(mistake.instancePath ?? "", document), ...(typeof inner === "string" ? [inner] : [])];
    const [field, found] = [(0,data_data/* formatPath */.jV)(path) || "The document", (0,data_data/* dig */.rO)(document, ...path) ?? null];
    const words = () => {
        switch (keyword) {
            case "required":
                return `${field} is missing. Add it.`;
            case "dependencies":
                return `${field} is missing, and ${String(params.property)} needs it. Add it.`;
            case "additionalProperties": {
                const known = Object.keys((0,data_data/* digMap */.z0)(parentSchema, "properties"));
                return `${field}: no such field.${(0,text_words/* didYouMean */.au)(String(inner), known) || " Remove it."}`;
            }
            case "enum":
            case "const":
                return (0,git_document/* mustBeOneOf */.UA)(field, [params.allowedValues ?? params.allowedValue].flat(), found);
            case "type":
                return (0,git_document/* wrongType */.gQ)(field, [params.type].flat().map(String), found);
            default:
                return `${field} ${message.replace("NOT", "not")}${message.endsWith(".") ? "" : ". Correct the value."}`;
        }
    };
    return (0,git_document/* problemAt */.l4)(source, keyword === "$schemaRef" ? [...path, "$ref"] : path, words());
}
const DRAFT_6 = "http://json-schema.org/draft-06/schema";
const META_SCHEMA = { ...json_schema_draft_06, properties: { ...json_schema_draft_06.properties, enum: { type: "array" } } };
const MOST_MISTAKES = 20;
class SchemaCatalogue {
    optional;
    byId = new Map([[DRAFT_6, forAjv(META_SCHEMA, DRAFT_6)]]);
    ajv = new ajv.Ajv({
        allErrors: true,
        verbose: true,
        strict: false,
        meta: false,
        validateSchema: false,
        inlineRefs: false,
        ownProperties: true,
        logger: false,
        code: {
            optimize: false,
            regExp: Object.assign((pattern) => (0,python_pattern/* pythonPattern */.n)(pattern), { code: "pythonPattern" }),
        },
    });
    constructor(bundle, sources, optional) {
        this.optional = optional;
        for (const source of sources) {
            const [id, document] = [(0,bundle_bundle.addressOf)(source.file), (0,problem/* attempt */.CD)([], () => (0,git_document/* documentOf */.lM)(source))];
            if ((0,data_data/* isMap */.jh)(document))
                this.byId.set(id, forAjv((0,data_data/* copy */.C)(document), id));
        }
        addKeywords(this.ajv, bundle, this.byId);
        for (const [id, schema] of this.byId)
            this.ajv.addSchema(schema, id);
    }
    checkSchema(source) {
        const document = (0,git_document/* documentOf */.lM)(source) ?? null;
        const isRoot = (0,data_data/* digText */.Ez)(document, "$schema")?.startsWith("http") !== false;
        return [...this.judge(source, document, DRAFT_6), ...(isRoot ? [] : this.check(source, document))];
    }
    check(source, document) {
        const id = (0,data_data/* digText */.Ez)(document, "$schema");
        const known = id === undefined ? undefined : [id, `/${id}`].find((one) => this.byId.has(one));
        if (known !== undefined)
            return this.judge(source, document, known);
        if (id === undefined || this.optional.has(id))
            return [];
        const message = `$schema ${id} is not under schemas/.${(0,text_words/* didYouMean */.au)(id, this.byId.keys()) || " Add it there, or correct this line."}`;
        return [(0,git_document/* problemAt */.l4)(source, ["$schema"], message)];
    }
    judge(source, document, id) {
        try {
            const validate = this.ajv.getSchema(id);
            if (validate === undefined || validate((0,data_data/* copy */.C)(document)))
                return [];
            return (validate.errors ?? []).slice(0, MOST_MISTAKES).map((mistake) => explain(source, document, mistake));
        }
        catch (error) {
            const reason = error instanceof ajv.MissingRefError ? `nothing is at ${error.missingRef}` : (0,problem/* messageOf */.bD)(error);
            return [
                {
                    file: `schemas${id}`,
                    message: `This schema, or one that it refers to, cannot be used: ${reason}. Correct it.`,
                },
            ];
        }
    }
}


/***/ }),

/***/ 85066:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ pythonPattern; }
/* harmony export */ });
const SPELLINGS = {
    "\\A": "(?<![^])",
    "\\Z": "(?![^])",
    "(?P<": "(?<",
    $: "(?=\\n?$)",
};
function pythonPattern(pattern) {
    const [inline = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
    const source = pattern
        .slice(inline.length)
        .replace(/\\.|\[(?:\\.|[^\\\]])*\]?|\(\?P<|\$/gs, (piece) => SPELLINGS[piece] ?? piece)
        .replace(/\(\?P=(\w+)\)/g, "\\k<$1>");
    return new RegExp(source, flags);
}


/***/ })

};
;