export const id = 3959;
export const ids = [3959];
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
    const { errors, warnings } = await state.check(state.snapshot.dataFiles);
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
    const state = await (0,engine_context/* desiredState */.Iq)(context, head);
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
        ? { ok, errors, warnings, counts: { files, shards } }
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
    resolve;
    holders = new Map();
    added = new Set();
    whole = new Map();
    asked = new Set();
    loaded = new Set();
    doubts = new Map();
    loading = Promise.resolve();
    constructor(state, resolve = (_, shard) => Promise.resolve(shard)) {
        this.state = state;
        this.resolve = resolve;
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
        this.whole.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), Promise.resolve(shard));
        this.added.delete((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const groups = this.state.outreach(fresh).filter((group) => !this.loaded.has(group));
        for (const group of groups)
            this.loaded.add(group);
        const rendering = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)([...this.state.claimants(fresh), ...groups.flat()], async (id) => {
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
    async investigate(claims) {
        await this.load(claims);
        const firstError = async (ids) => (await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(ids, (id) => this.inFull(id))).find((shard) => shard?.errors.length)?.errors[0];
        const errors = await Promise.all([
            firstError(this.state.claimants(claims)),
            ...this.state.outreach(claims).map((group) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.doubts, group, () => firstError(group))),
        ]);
        return errors.find(Boolean) ?? (await this.state.loadErrors())[0];
    }
    inFull(id) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.whole, (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), async () => {
            const { shard } = await this.state.render(id);
            const whole = shard?.resolve ? await this.resolve(id, shard) : shard;
            if (whole !== shard)
                this.addResolved(id, whole);
            return whole;
        });
    }
}


/***/ }),

/***/ 86173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ desiredState),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   r8: () => (/* binding */ toolchainFor)
/* harmony export */ });
/* harmony import */ var _repo_agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41560);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73372);



async function desiredState({ repository, integrations }, tree) {
    const snapshot = await repository.snapshot(tree);
    await (0,_repo_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAgentContexts */ .Ui)(repository, tree, snapshot);
    return new _desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .DesiredState */ .ix(snapshot, integrations);
}
async function toolchainFor(context, tree) {
    return { renderer: context.renderer, ...(await context.builderVersions(await context.repository.snapshot(tree))) };
}
async function compare(context, base, head) {
    const [after, before] = await Promise.all([
        desiredState(context, head),
        base === undefined || base === head ? undefined : desiredState(context, base),
    ]);
    return new _selection_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .U(base === head ? after : before, after);
}


/***/ }),

/***/ 73372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ suspension),
/* harmony export */   U: () => (/* binding */ Comparison)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50786);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);




function suspension(cause) {
    return {
        message: `Nothing is deleted while ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause) || "a file"} has an error: it may be where these things belong. Mend it first.`,
    };
}
class Comparison {
    base;
    head;
    changed;
    constructor(base, head) {
        this.base = base;
        this.head = head;
        this.changed = new Set(base?.snapshot.differences(head.snapshot));
    }
    async select(isWanted) {
        const { base, head } = this;
        const changed = [...this.changed];
        const reached = base ? await this.reach(base) : undefined;
        const files = reached ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(head.integrations.flatMap(reached)) : head.snapshot.dataFiles;
        await Promise.all([head.parseAhead(files), base?.parseAhead(files)]);
        await head.snapshot.readAhead(files);
        const candidates = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctIds */ .XZ)([...head.ids(reached), ...(base?.ids(reached) ?? [])]).filter(isWanted);
        const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(candidates, (id) => this.visit(id), _desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALL_BATCH */ .xb);
        const affected = visits.filter(({ change }) => change !== "unchanged");
        const referrers = head.snapshot.referrers(changed);
        const { errors, warnings } = await head.check(base ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...changed, ...referrers]) : head.snapshot.dataFiles);
        return {
            affected,
            unchanged: visits.filter(({ change, after }) => change === "unchanged" && (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(after)),
            unread: changed.filter((file) => (0,_repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isDataFile */ .vM)(file) && !head.isRead(file) && !base?.isRead(file)),
            errors,
            warnings: [...warnings, ...affected.flatMap(({ after }) => after?.warnings ?? [])].filter(({ file = "" }) => !base || this.changed.has(file)),
        };
    }
    async visit(id, lastSource) {
        const [was, is] = await Promise.all([this.base?.render(id), this.head.render(id)]);
        const because = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([was, is].filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9).flatMap(({ reader }) => reader.readAmong(this.changed))).sort();
        const before = was?.shard;
        const source = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) ? before.source : lastSource;
        const after = is.shard ?? (source === undefined ? undefined : await this.unlessRemoved(source));
        const differs = ((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) || (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(is.shard)) && (!was || !(0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .haveEqualHashes */ .xA)(before, is.shard));
        const change = !differs
            ? "unchanged"
            : after === undefined
                ? "removed"
                : before === undefined
                    ? "added"
                    : "changed";
        return { ...id, before, after, change, because };
    }
    async reach(base) {
        const { snapshot, integrations } = this.head;
        const changed = [...this.changed];
        if (!snapshot.hasSameRefusals(base.snapshot)) {
            const all = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...snapshot.dataFiles, ...base.snapshot.dataFiles]);
            return () => all;
        }
        const dependants = await Promise.all(integrations.map(async (one) => one.dependants?.(snapshot, changed, base.snapshot) ?? []));
        const [referrers, byIntegration] = [new Map(), new Map()];
        const referrersOf = (files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(referrers, files.join("\0"), () => snapshot.referrers(files));
        const reachFor = ({ reads }) => {
            const schemas = new Set(reads.map(({ schema }) => schema));
            const reached = new Set([...changed, ...dependants.flat()]);
            for (let fresh = [...reached]; fresh.length > 0;) {
                fresh = referrersOf(fresh).filter((file) => !reached.has(file) && schemas.has(snapshot.schemaOf(file)));
                for (const file of fresh)
                    reached.add(file);
            }
            return [...reached];
        };
        return (integration) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(byIntegration, integration, () => reachFor(integration));
    }
    async unlessRemoved(source) {
        const { head } = this;
        const own = (await head.check([source])).errors;
        if (own.length > 0)
            return { source, errors: own };
        if (head.snapshot.data(source) !== undefined && !head.isRead(source)) {
            const message = "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
            return { source, errors: [{ file: source, line: 1, message }] };
        }
        const [other] = await head.loadErrors();
        return other && { source, errors: [suspension(other)] };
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
// EXTERNAL MODULE: ./src/common/turns.ts
var turns = __webpack_require__(62225);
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
async function inBatches(sources, check) {
    const problems = [];
    let file;
    const checkOne = (source) => {
        file = source.file;
        problems.push(...((0,common_problem/* attempt */.CD)(problems, () => check(source)) ?? []));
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
    problems.push(...(await inBatches(sources, check)));
    const taken = new Set(reported.map(common_problem/* formatPlace */.dE));
    return (0,common_problem/* distinctProblems */.Jk)(problems).filter((problem) => !taken.has((0,common_problem/* formatPlace */.dE)(problem)));
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
