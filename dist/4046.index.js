"use strict";
exports.id = 4046;
exports.ids = [4046];
exports.modules = {

/***/ 31665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runQuery: function() { return /* binding */ runQuery; }
});

// EXTERNAL MODULE: ./node_modules/graphql/index.js
var graphql = __webpack_require__(17645);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle_bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/graph/model.ts
var graph_model = __webpack_require__(68552);
// EXTERNAL MODULE: ./src/formats/app-interface/graph/nodes.ts
var graph_nodes = __webpack_require__(13648);
;// CONCATENATED MODULE: ./src/formats/app-interface/graph/types.ts





const JSON_TYPE = new graphql/* GraphQLScalarType */.AgT({ name: "JSON", serialize: (value) => (0,graph_nodes/* jsonField */.Ni)(value) });
const SCALARS = {
    string: graphql/* GraphQLString */.FVA,
    int: graphql/* GraphQLInt */.Fho,
    float: graphql/* GraphQLFloat */.qSs,
    boolean: graphql/* GraphQLBoolean */.kk5,
    json: JSON_TYPE,
};
const TEXT = { type: graphql/* GraphQLString */.FVA };
function schemaOf(model) {
    const types = new Map(Object.entries(SCALARS));
    const named = (name) => {
        const type = types.get(name);
        if (type)
            return type;
        throw new problem/* Failure */.HR({ file: graph_model/* MODEL_FILE */.r, message: `The type ${name} is used, but not defined. Define it.` });
    };
    const argumentsOf = ({ type, datafileSchema, isResource }) => {
        if (datafileSchema === undefined)
            return isResource && model.types.has(type) ? { path: TEXT, schema: TEXT } : {};
        const searchable = model.types.get(type)?.fields.filter(({ isSearchable }) => isSearchable) ?? [];
        return {
            ...Object.fromEntries(searchable.map(({ name }) => [name, TEXT])),
            path: TEXT,
            filter: { type: JSON_TYPE },
        };
    };
    const configOf = (field) => {
        const item = named(field.resolveResource ? "Resource_v1" : field.type);
        const checked = field.isRequired ? new graphql/* GraphQLNonNull */.GcH(item) : item;
        return {
            type: field.isList ? new graphql/* GraphQLList */.KTZ(checked) : checked,
            args: argumentsOf(field),
            resolve: (node, args, resolve) => resolve(node, field, args),
        };
    };
    const define = (type) => {
        const config = {
            name: type.name,
            fields: () => Object.fromEntries(type.fields.map((field) => [field.name, configOf(field)])),
        };
        if (type.isInterface) {
            const resolveType = (value) => (0,data/* isMap */.jh)(value) ? model.concrete(type, value)?.name : undefined;
            return new graphql/* GraphQLInterfaceType */.VAD({ ...config, resolveType });
        }
        const parents = [type.interface, type.datafile && "DatafileObject_v1"];
        const interfaces = () => [...new Set(parents)].map((name = "") => types.get(name)).filter((one) => one instanceof graphql/* GraphQLInterfaceType */.VAD);
        return new graphql/* GraphQLObjectType */.bhV({ ...config, interfaces });
    };
    for (const type of model.types.values())
        types.set(type.name, define(type));
    return new graphql/* GraphQLSchema */.V4H({
        query: named("Query"),
        types: [...types.values()],
        assumeValid: true,
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/graph/query.ts









function matches(value, wanted) {
    const spelling = (one) => Array.isArray(one) ? [...new Set(one.map(graph_nodes/* jsonField */.Ni))].sort().join() : (0,graph_nodes/* jsonField */.Ni)(one);
    return spelling(value) === spelling(wanted);
}
function passes(node, conditions, declared, model, nodes) {
    const fields = [declared, model.concrete(declared, node)].flatMap((type) => type?.fields ?? []);
    return Object.entries(conditions).every(([name, wanted]) => {
        const field = fields.find((one) => one.name === name);
        if (field === undefined) {
            if (declared?.isInterface)
                return false;
            const names = fields.map((one) => one.name);
            throw new problem/* Failure */.HR(`The filter names ${name}, which is no field of ${declared?.name ?? "a scalar"}.${(0,words/* didYouMean */.au)(name, names)}`);
        }
        const value = nodes.valueOf(node, field);
        if (!(0,data/* isMap */.jh)(wanted))
            return matches(value, wanted);
        const { in: among, ne: other, filter } = wanted;
        if (Array.isArray(among))
            return among.some((one) => matches(value, one));
        if (other !== undefined)
            return !matches(value, other);
        if (!(0,data/* isMap */.jh)(filter))
            throw new problem/* Failure */.HR(`The filter on ${name} must be a value, or hold in, ne or filter.`);
        const inner = model.types.get(field.type);
        return (Array.isArray(value) ? value : [value]).some((item) => item !== null && passes(item, filter, inner, model, nodes));
    });
}
const MOST_TOKENS = 10_000;
const MOST_VALUES = 500_000;
const schemas = new WeakMap();
const results = (0,bundle_bundle.perBundle)(() => new Map());
function resolverFor(bundle, model, nodes) {
    const files = (field, schema, { filter, ...given }) => {
        const searched = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
        const conditions = { ...searched, ...((0,data/* isMap */.jh)(filter) && filter) };
        return nodes.ofSchema(schema).filter((node) => passes(node, conditions, model.types.get(field.type), model, nodes));
    };
    const resources = async ({ path, schema }) => {
        const addresses = typeof path === "string" ? [path] : bundle.below("resources").map(bundle_bundle.addressOf);
        const found = await Promise.all(addresses.map((address) => nodes.resource(address)));
        return found.filter(collections/* isDefined */.O9).filter((one) => !schema || one.schema === schema);
    };
    let values = 0;
    return (node, field, args) => {
        if (values > MOST_VALUES)
            return null;
        if (field.isResource && model.types.has(field.type))
            return resources(args);
        const value = field.datafileSchema ? files(field, field.datafileSchema, args) : nodes.valueOf(node, field);
        values += Array.isArray(value) ? 1 + value.length : 1;
        if (values > MOST_VALUES)
            throw new problem/* Failure */.HR("It gives more than 500,000 values. Ask for less.");
        if (field.resolveResource && typeof value === "string")
            return nodes.resource(value).then((found) => found ?? null);
        return value instanceof data/* Numeral */.pm ? value.toJSON() : value;
    };
}
async function answer(bundle, text, nodes) {
    nodes.files.add(graph_model/* MODEL_FILE */.r);
    const source = await bundle.read(graph_model/* MODEL_FILE */.r);
    if (source === undefined)
        throw new problem/* Failure */.HR(`The repository has no ${graph_model/* MODEL_FILE */.r}. Copy it from qontract-schemas.`);
    const model = graph_model/* Model */.K.in(source);
    const schema = (0,collections/* remember */.kY)(schemas, model, () => schemaOf(model));
    const document = (0,graphql/* parse */.qgA)(text, { maxLexicalTokens: MOST_TOKENS });
    const [invalid] = (0,graphql/* validate */.tfT)(schema, document);
    if (invalid)
        throw invalid;
    const { data, errors = [] } = await (0,graphql/* execute */.g7Y)({ schema, document, contextValue: resolverFor(bundle, model, nodes) });
    if (errors[0])
        throw errors[0];
    return (Object.values(data ?? {})[0] ?? null);
}
function explain(error) {
    const cause = error instanceof graphql/* GraphQLError */.eOn ? error.originalError : error;
    if (cause instanceof problem/* Failure */.HR)
        return (0,problem/* problemsOf */.GW)(cause).slice(0, 1).map(problem/* formatProblem */.Vw).join();
    const line = error instanceof graphql/* GraphQLError */.eOn ? error.locations?.[0]?.line : undefined;
    return line === undefined ? (0,problem/* messageOf */.bD)(error) : `At line ${line}: ${(0,problem/* messageOf */.bD)(error)}`;
}
function runQuery(bundle, text) {
    return (0,collections/* remember */.kY)(results(bundle), text, async () => {
        const nodes = new graph_nodes/* Nodes */.G9(bundle);
        const reply = await answer(bundle, text, nodes).then((value) => ({ value }), (error) => ({ failure: explain(error) }));
        return { reply, files: nodes.files };
    });
}


/***/ })

};
;