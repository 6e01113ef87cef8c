export const id = 1331;
export const ids = [1331];
export const modules = {

/***/ 11331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validate: () => (/* binding */ validate_validate)
});

// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
// EXTERNAL MODULE: ./src/engine/context.ts
var engine_context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/engine/policy.ts
var policy = __webpack_require__(7542);
// EXTERNAL MODULE: ./src/repo/schemas/index.ts + 1 modules
var schemas = __webpack_require__(50350);
// EXTERNAL MODULE: ./src/engine/claims.ts
var engine_claims = __webpack_require__(49349);
// EXTERNAL MODULE: ./src/engine/desired-state.ts + 1 modules
var desired_state = __webpack_require__(317);
;// CONCATENATED MODULE: ./src/engine/validate.ts




async function validate(state, policy) {
    const { errors, warnings } = state.check(state.snapshot.dataFiles);
    errors.push(...(await (0,schemas/* checkSchemas */.z)(state.snapshot, { kinds: state.kinds, reported: errors })));
    const claims = new engine_claims/* Claims */.U(state);
    const ids = state.ids();
    warnings.push(...policy.idlePatterns(ids));
    const held = await state.survey(ids.filter((id) => policy.modeOf(id) !== "ignore"), async (shard, id) => {
        const misfits = (await shard.verify?.()) ?? [];
        errors.push(...shard.errors, ...misfits);
        warnings.push(...(shard.warnings ?? []));
        claims.add(id, shard);
        return { label: (0,desired_state/* labelOf */.Wy)(id), claims: shard.claims };
    });
    for (const shard of held)
        errors.push(...claims.conflicts(shard.label, shard.claims));
    return { errors: (0,problem/* distinctProblems */.Jk)(errors), warnings: (0,problem/* distinctProblems */.Jk)(warnings), shards: held.length };
}

// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
;// CONCATENATED MODULE: ./src/cli/commands/validate.ts







async function validate_validate(session) {
    const [context, head] = await Promise.all([session.context(), session.head()]);
    const state = await (0,engine_context/* desiredState */.I)(context, head);
    const errors = [];
    const settings = await (0,repo_settings/* readSettings */.sb)(session.repository, head).catch((error) => void errors.push(...(0,problem/* problemsOf */.GW)(error)));
    const { shards, warnings, ...found } = await validate(state, new policy/* Policy */.P(settings ?? (0,repo_settings/* defaultSettings */.L6)()));
    errors.push(...found.errors);
    const files = state.snapshot.dataFiles.length;
    if (files === 0)
        warnings.push({ message: "There are no files under data/. Is this the right folder? Name another with --repo." });
    const ok = errors.length === 0;
    const summary = `${ok ? "Valid" : `Invalid, with ${(0,words/* plural */.LS)(errors.length, "error")}`}: ${(0,words/* plural */.LS)(files, "data file")}, ${(0,words/* plural */.LS)(shards, "shard")}.`;
    session.print(session.flags.json
        ? (0,log/* jsonText */.s$)({ ok, errors, warnings, counts: { files, shards } })
        : (0,log/* logText */.kc)([...(0,log/* problemLines */.pb)("warning", warnings), ...(0,log/* problemLines */.pb)("error", errors), summary]));
    return ok ? 0 : 1;
}


/***/ }),

/***/ 20673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withinTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);


const script = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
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


/***/ }),

/***/ 49349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ Claims)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);



class Claims {
    state;
    holders = new Map();
    added = new Set();
    resolved = new Map();
    asked = new Set();
    loading = Promise.resolve();
    constructor(state) {
        this.state = state;
    }
    add(id, shard) {
        const label = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id);
        if (this.added.has(label))
            return;
        this.added.add(label);
        for (const claim of shard?.claims ?? [])
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.holders, claim.id, () => []).push({ id, label, claim });
    }
    addResolved(id, shard) {
        this.resolved.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), shard);
        this.added.delete((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const rendering = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(this.state.claimants(fresh), async (id) => {
            this.add(id, (await this.state.render(id)).shard);
        });
        await (this.loading = Promise.all([this.loading, rendering]).then(() => undefined));
    }
    holder(claim, label) {
        return this.holders.get(claim)?.find((holder) => holder.label !== label);
    }
    conflicts(label, claims = []) {
        return claims.flatMap(({ id, subject, place, tentative }) => {
            const other = tentative
                ? undefined
                : this.holders.get(id)?.find((rival) => rival.label !== label && !rival.claim.tentative);
            if (other === undefined)
                return [];
            const message = `${subject} is also defined by ${other.label}, at ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(other.claim.place)}. Keep it in one of them.`;
            return [{ ...place, message }];
        });
    }
    async doubt(claims) {
        const rivals = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(this.state.claimants(claims), async (id) => this.resolved.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id)) ?? (await this.state.render(id)).shard);
        return rivals.flatMap((shard) => shard?.errors ?? [])[0] ?? this.state.loadErrors()[0];
    }
}


/***/ }),

/***/ 7542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Policy),
/* harmony export */   u: () => (/* binding */ matchesShard)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48807);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73596);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49359);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);





const DEFAULT = { name: _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_STAGE */ .ll, manual: false };
function matchesShard(pattern, id) {
    const { cluster, namespace } = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .coordinatesOf */ .zl)(id);
    return (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, id.key) || (cluster !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, `${cluster}/${namespace}`));
}
class Policy {
    settings;
    constructor(settings) {
        this.settings = settings;
    }
    get stages() {
        return [DEFAULT, ...this.settings.stages];
    }
    stage(name) {
        const names = this.stages.map((stage) => stage.name);
        const stage = this.stages[names.indexOf(name)];
        if (stage)
            return stage;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`shardgate.yml has no stage ${name}.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(name, names)} There are: ${names.join(", ")}.`);
    }
    modeOf(id) {
        const rule = this.settings.modes.find(({ integration = id.integration.name, shard = "*" }) => integration === id.integration.name && matchesShard(shard, id));
        return rule?.mode ?? "enforce";
    }
    mayEnforce({ name }) {
        const decisive = this.settings.modes.find(({ integration = name, shard = "*", mode }) => integration === name && (shard === "*" || mode === "enforce"));
        return (decisive?.mode ?? "enforce") === "enforce";
    }
    stageOf(id) {
        const stage = this.settings.stages.find(({ integrations, shards }) => (integrations?.some((name) => name === id.integration.name) ?? true) &&
            shards.some((pattern) => matchesShard(pattern, id)));
        return stage ?? DEFAULT;
    }
    writerOf(id) {
        return this.modeOf(id) === "enforce" ? this.stageOf(id).name : undefined;
    }
    idlePatterns(ids) {
        const { modes, stages } = this.settings;
        return [...modes.flatMap(({ shard }) => shard ?? []), ...stages.flatMap(({ shards }) => shards)]
            .filter((pattern) => !ids.some((id) => matchesShard(pattern, id)))
            .map((pattern) => ({
            file: _repo_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP,
            message: `The pattern ${pattern} matches no shard. Check its spelling.`,
        }));
    }
    equals(other) {
        const spell = ({ settings: { modes, stages } }) => JSON.stringify([modes, stages]);
        return spell(this) === spell(other);
    }
    handedOver(earlier, ids) {
        if (this.equals(earlier))
            return [];
        return ids().filter((id) => this.modeOf(id) === "enforce" && this.writerOf(id) !== earlier.writerOf(id));
    }
}


/***/ }),

/***/ 22694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Model),
/* harmony export */   r: () => (/* binding */ MODEL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const MODEL_FILE = "graphql-schemas/schema.yml";
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[_a-zA-Z]\w*$/, "must be a GraphQL name.");
const field = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isList: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isRequired: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isContextUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isSearchable: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    resolveResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    datafileSchema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    synthetic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), subAttr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    fields: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(field),
    datafile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    interface: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isInterface: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    interfaceResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ field: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), fieldMap: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional(),
});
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
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(Model.all, source.blob, () => {
            const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? null;
            return new Model(Array.isArray(document)
                ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape.shape.confs)
                : (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape).confs);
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
            return this.ofSchema((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$schema"));
        return this.types.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(fieldMap, (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, key) ?? "") ?? "");
    }
}


/***/ }),

/***/ 24398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ Nodes),
/* harmony export */   Ni: () => (/* binding */ jsonField),
/* harmony export */   d_: () => (/* binding */ resourceNode),
/* harmony export */   h8: () => (/* binding */ referenceIn),
/* harmony export */   x: () => (/* binding */ schemaLineOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50786);






const COMPACT = {
    comma: ",",
    colon: ":",
    string: JSON.stringify,
    numeral: (numeral) => JSON.stringify(numeral),
};
function jsonField(value) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value, COMPACT);
}
function resourceNode({ file, text }) {
    return { path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file), content: text, schema: schemaLineOf(text) ?? null };
}
function schemaLineOf(text) {
    return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}
function referenceIn(value) {
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && Object.keys(value).length === 1 ? (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$ref") : undefined;
}
class Nodes {
    snapshot;
    files = new Set();
    documents = new Map();
    referrers = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    ofSchema(schema) {
        return this.snapshot.ofSchema(schema).map((file) => this.load(file));
    }
    valueOf(node, field) {
        if (field.synthetic)
            return this.referrersOf(node, field, field.synthetic);
        const value = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, field.name === "schema" && (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, "$schema") ? "$schema" : field.name) ?? null;
        if (!Array.isArray(value))
            return this.follow(value);
        return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
    }
    async resource(address) {
        const file = `resources${address.normalize()}`;
        this.files.add(file);
        const source = await this.snapshot.read(file);
        return source && { ...resourceNode(source), sha256sum: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(source.text) };
    }
    follow(value) {
        const address = referenceIn(value);
        return address === undefined ? value : this.load(`data${address.normalize()}`);
    }
    load(file) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.documents, file, () => {
            this.files.add(file);
            const source = this.snapshot.data(file);
            const document = source && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
            if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(document))
                throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is referred to, but is missing or empty. Restore it.`);
            return { ...document, path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file) };
        });
    }
    referrersOf(node, field, { schema, subAttr }) {
        const targetsOf = (from) => {
            let values = [from];
            for (const step of subAttr.split("."))
                values = values.flatMap((value) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(this.follow(value), step) ?? []);
            return new Set(values.map(referenceIn));
        };
        const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.referrers, field, () => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))), ({ to = "" }) => to.normalize()));
        return index.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
    }
}


/***/ }),

/***/ 50350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ checkSchemas)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/deadline.ts
var deadline = __webpack_require__(20673);
// EXTERNAL MODULE: ./src/common/problem.ts
var common_problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/repo/graph/model.ts
var model = __webpack_require__(22694);
// EXTERNAL MODULE: ./src/repo/graph/nodes.ts
var nodes = __webpack_require__(24398);
// EXTERNAL MODULE: ./src/repo/shape.ts
var shape = __webpack_require__(32245);
// EXTERNAL MODULE: ./src/repo/snapshot.ts + 1 modules
var snapshot = __webpack_require__(50786);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
;// CONCATENATED MODULE: ./src/repo/schemas/uniqueness.ts





class Uniqueness {
    snapshot;
    model;
    holders = new Map();
    constructor(snapshot, model) {
        this.snapshot = snapshot;
        this.model = model;
    }
    check(source, document) {
        const schema = this.snapshot.schemaOf(source.file) ?? "";
        const type = this.model.concrete(this.model.ofSchema(schema), document);
        const problems = [];
        const report = (path, message) => void problems.push((0,shape/* problemAt */.l4)(source, path, message));
        for (const { name, isUnique } of type?.fields ?? []) {
            const value = isUnique ? ((0,data/* dig */.rO)(document, name) ?? null) : null;
            const twin = value === null ? undefined : this.holdersOf(schema, name, value).find((file) => file !== source.file);
            if (twin !== undefined)
                report([name], `${twin} has the same ${name}, which must be unique. Change one of the two.`);
        }
        this.checkLists(document, type, [], report);
        return problems;
    }
    holdersOf(schema, field, value) {
        const { snapshot } = this;
        if (field === "name" && typeof value === "string")
            return snapshot.named(schema, value);
        const valueIn = (file) => (0,nodes/* jsonField */.Ni)((0,data/* dig */.rO)(snapshot.peek(file), field) ?? null);
        return ((0,collections/* remember */.kY)(this.holders, `${schema} ${field}`, () => (0,collections/* groupBy */.$z)(snapshot.ofSchema(schema), valueIn)).get((0,nodes/* jsonField */.Ni)(value)) ?? []);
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

;// CONCATENATED MODULE: ./src/repo/schemas/index.ts








const BATCH = { files: 500, milliseconds: 20_000 };
const isSchema = (file) => file.startsWith("schemas/") && (0,snapshot/* isDocument */.wz)(file);
const isChecked = (file) => (0,snapshot/* isDataFile */.vM)(file) || isSchema(file) || file.startsWith("resources/") || file === model/* MODEL_FILE */.r;
function filesToCheck(snapshot, changed) {
    if (changed === undefined || changed.some((file) => isSchema(file) || file === model/* MODEL_FILE */.r))
        return [...snapshot.files];
    return (0,collections/* distinct */.dM)([...changed, ...snapshot.referrers(changed)]);
}
async function readAll(snapshot, files) {
    return (await Promise.all(files.map((file) => snapshot.read(file).catch(() => undefined)))).filter(collections/* isDefined */.O9);
}
function inBatches(sources, check) {
    const problems = [];
    let file;
    const checkOne = (source) => {
        file = source.file;
        problems.push(...((0,common_problem/* attempt */.CD)(problems, () => check(source)) ?? []));
    };
    for (let at = 0; at < sources.length; at += BATCH.files) {
        const work = () => (sources.slice(at, at + BATCH.files).forEach(checkOne), true);
        if (!(0,deadline/* withinTime */.d)(BATCH.milliseconds, work, () => false))
            return [
                ...problems,
                { file, message: "Checking this file takes too long. Simplify the patterns of its schema." },
            ];
    }
    return problems;
}
async function checkSchemas(snapshot, { changed, kinds, reported }) {
    const schemaFiles = snapshot.below("schemas").filter(isSchema);
    if (!schemaFiles.some((file) => snapshot.ofSchema(file.slice("schemas".length)).length > 0))
        return [];
    const files = filesToCheck(snapshot, changed).filter(isChecked);
    if (files.length === 0)
        return [];
    const [{ Catalogue }, schemas, [modelSource], sources] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(806), __webpack_require__.e(5276)]).then(__webpack_require__.bind(__webpack_require__, 85276)),
        readAll(snapshot, schemaFiles),
        readAll(snapshot, [model/* MODEL_FILE */.r]),
        readAll(snapshot, files),
    ]);
    const problems = [];
    const catalogue = new Catalogue(snapshot, schemas, new Set(kinds.map(({ schema }) => schema)));
    const uniqueness = modelSource && (0,common_problem/* attempt */.CD)(problems, () => new Uniqueness(snapshot, model/* Model */.K.in(modelSource)));
    const check = (source) => {
        if (isSchema(source.file))
            return catalogue.checkSchema(source);
        const isResource = source.file.startsWith("resources/");
        const document = (0,common_problem/* attempt */.CD)([], () => isResource && (0,nodes/* schemaLineOf */.x)(source.text) === undefined ? undefined : (0,shape/* documentOf */.lM)(source));
        if (document === undefined)
            return [];
        return [...catalogue.check(source, document), ...(uniqueness?.check(source, document) ?? [])];
    };
    problems.push(...inBatches(sources, check));
    const taken = new Set(reported.map(common_problem/* formatPlace */.dE));
    return (0,common_problem/* distinctProblems */.Jk)(problems).filter((problem) => !taken.has((0,common_problem/* formatPlace */.dE)(problem)));
}


/***/ })

};
