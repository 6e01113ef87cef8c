"use strict";
exports.id = 8026;
exports.ids = [8026];
exports.modules = {

/***/ 18007:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: function() { return /* binding */ codeOf; },
/* harmony export */   Hn: function() { return /* binding */ isTrue; },
/* harmony export */   J2: function() { return /* binding */ isLabel; },
/* harmony export */   T1: function() { return /* binding */ call; },
/* harmony export */   bK: function() { return /* binding */ literalText; },
/* harmony export */   lF: function() { return /* binding */ encode; },
/* harmony export */   r4: function() { return /* binding */ Expression; },
/* harmony export */   xS: function() { return /* binding */ hasExpression; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);


class Expression {
    code;
    constructor(code) {
        this.code = code;
    }
}
function literalText(text) {
    return text.replace(/(?<![$%])[$%]+\{/g, (run) => run.length === 2 ? run.charAt(0) + run : `\${${quoted(run.slice(0, -1))}}{`);
}
function encode(term) {
    if (typeof term === "string")
        return literalText(term);
    if (term instanceof Expression)
        return `\${${term.code}}`;
    if (typeof term !== "object" || term === null || term instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .Numeral */ .pm)
        return term;
    if (isList(term))
        return term.map((item) => encode(item));
    return Object.fromEntries(Object.entries(term).flatMap(([key, item]) => (item === undefined ? [] : [[literalText(key), encode(item)]])));
}
function isList(term) {
    return Array.isArray(term);
}
function hasExpression(term) {
    return (term instanceof Expression || (typeof term === "object" && term !== null && Object.values(term).some(hasExpression)));
}
function quoted(text) {
    return `"${text.replace(/["\\\p{Cc}$%]/gu, _data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT)}"`;
}
function codeOf(term) {
    if (typeof term === "string")
        return quoted(term);
    if (term instanceof Expression)
        return term.code;
    if (term instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .Numeral */ .pm)
        return term.text;
    if (typeof term !== "object" || term === null)
        return String(term);
    if (isList(term))
        return `[${term.map(codeOf).join(", ")}]`;
    const members = Object.entries(term).flatMap(([key, item]) => item === undefined ? [] : `${quoted(key)} = ${codeOf(item)}`);
    return `{${members.join(", ")}}`;
}
function call(name, ...args) {
    return new Expression(`${name}(${args.map(codeOf).join(", ")})`);
}
function isTrue(value) {
    return value === true || value === "true";
}
function isLabel(text) {
    return /^[A-Za-z_][\w-]*$/.test(text);
}


/***/ }),

/***/ 28023:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ Origins; },
/* harmony export */   L: function() { return /* binding */ IDENTIFYING; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);
/* harmony import */ var _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25499);





const IDENTIFYING = /^(?:id|arn|name|address|endpoint|port|tags_all)$/;
function referencesIn(expression) {
    if (Array.isArray(expression))
        return expression.flatMap(referencesIn);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(expression))
        return [];
    if (!("references" in expression || "constant_value" in expression))
        return Object.values(expression).flatMap(referencesIn);
    const all = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(expression, "references").filter((one) => typeof one === "string");
    return all.filter((one, i) => ![".", "["].some((next) => all[i - 1]?.startsWith(one + next))).map(_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN);
}
function topModuleOf(address) {
    return /^module\.[\w-]+/.exec(address)?.[0] ?? "";
}
const ANY_TEXT = { isIn: () => true };
function marksFor(value, texts) {
    const holds = (text) => texts.some((one) => one.isIn(text));
    if (Array.isArray(value))
        return value.map((item) => marksFor(item, texts));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value))
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, true).some(holds);
    const entries = Object.entries(value);
    return (entries.some(([key]) => key.length > 3 && holds(key)) ||
        Object.fromEntries(entries.map(([key, item]) => [key, marksFor(item, texts)])));
}
function sidesHolding(secrets, { before, after }) {
    const marks = [before, after].map((value) => marksFor(value, [secrets])).filter(_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ);
    return marks.flatMap((one) => [before, after].map((value) => ({ value, marks: one })));
}
function partsOf(texts) {
    return new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$(texts.flatMap((text) => (/^[{[]/.test(text) ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text), true) : [])));
}
class Origins {
    blocks = new Map();
    scopes = new Map();
    prior;
    sides;
    instances;
    texts = new Map();
    answers = new Map();
    constructor(plan, given) {
        const root = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(plan.configuration, "root_module");
        this.read({ prefix: "", module: root });
        const prior = (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .priorResources */ ._Y)(plan);
        this.prior = new Map(prior.map((one) => [one.address, one]));
        const sides = [
            ...prior.map(({ address, values, sensitive_values }) => ({ address, value: values, marks: sensitive_values })),
            ...plan.resource_changes.flatMap(({ address, change }) => [
                { address, value: change.before, marks: change.before_sensitive },
                { address, value: change.after, marks: change.after_sensitive },
                ...(given ? sidesHolding(given, change).map((side) => ({ address, ...side })) : []),
            ]),
        ];
        this.sides = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sides, ({ address }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address));
        this.instances = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sides, ({ address }) => address);
        for (const { address, value, marks } of sides)
            this.textsOf(address).add((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
        const variable = (name) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(plan.variables, name, "value"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(root, "variables", name, "sensitive"));
        this.textsOf("").add(Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(root, "variables")).flatMap(variable));
        for (const [name, call] of Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(root, "module_calls"))) {
            const used = referencesIn((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(call, "expressions")).filter((one) => one.startsWith("var."));
            this.textsOf(`module.${name}`).add(used.flatMap((one) => variable(one.split(".")[1] ?? "")));
        }
    }
    marksOf({ address, change }) {
        const name = (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address);
        const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
        const own = [...(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(before, before_sensitive), ...(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(after, after_sensitive)];
        const texts = [this.textsOf(address), partsOf(own)];
        const attributes = Object.keys({ ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(before), ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(after) });
        const differs = (key) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after_unknown, key)) || !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .same */ .FB)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(before, key), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after, key));
        const hasNewSecret = attributes.some((key) => this.isMarkedAt(name, key) && differs(key));
        const isHidden = (key) => {
            if (this.expressionOf(name, key) !== undefined)
                return this.isDerived(name, key, this.prior.get(address));
            const isRecomputed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(before) && (hasNewSecret || (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after_unknown, key)));
            return isRecomputed && this.carries(name, key);
        };
        const isLiteral = (key) => {
            const expression = this.expressionOf(name, key);
            return expression !== undefined && referencesIn(expression).length === 0;
        };
        const byAttribute = (mark) => Object.fromEntries(attributes.map((key) => [key, mark(key)]));
        return [
            byAttribute(isHidden),
            byAttribute((key) => differs(key) && marksFor((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(before, key), texts)),
            byAttribute((key) => !isLiteral(key) && marksFor((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(after, key), texts)),
        ];
    }
    secretsOf(address, more, known) {
        const [name, prior] = [(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockOf */ .VN)(address), this.prior.get(address)];
        const sides = [...(this.instances.get(address) ?? []), ...more];
        const own = sides.flatMap(({ value, marks }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
        const texts = [this.textsOf(address), new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$(own), partsOf(own), known];
        const isTainted = !this.blocks.has(name) && [name, ...(prior?.depends_on ?? [])].some((one) => this.hasCopy(one));
        const markOf = (value, key) => {
            const isGiven = this.expressionOf(name, key) !== undefined;
            if (isGiven && this.isDerived(name, key, prior))
                return true;
            const isComputed = !isGiven && prior !== undefined && this.carries(name, key);
            return marksFor(value, isComputed || (isTainted && !IDENTIFYING.test(key)) ? [ANY_TEXT] : texts);
        };
        return sides.flatMap(({ value, marks }) => [
            marks,
            Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(value)).map(([key, item]) => [key, markOf(item, key)])),
        ]);
    }
    read(scope) {
        const { prefix, module } = scope;
        this.scopes.set(prefix, scope);
        for (const resource of (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(module, "resources")) {
            const block = { scope, expressions: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(resource, "expressions") };
            this.blocks.set(prefix + ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(resource, "address") ?? ""), block);
        }
        for (const [name, call] of Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(module, "module_calls"))) {
            const given = { from: scope, expressions: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(call, "expressions") };
            this.read({ prefix: `${prefix}module.${name}.`, module: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(call, "module"), call: given });
        }
    }
    textsOf(address) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.texts, topModuleOf(address), () => new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$());
    }
    expressionOf(block, attribute) {
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(this.blocks.get(block)?.expressions, attribute);
    }
    isMarkedAt(block, attribute) {
        return this.ask(`marked ${block} ${attribute}`, () => (this.sides.get(block) ?? []).some(({ marks }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(marks, attribute))));
    }
    ask(question, answer) {
        if (!this.answers.has(question))
            this.answers.set(question, false).set(question, answer());
        return this.answers.get(question) === true;
    }
    takesSecret(block) {
        return this.ask(`takes ${block}`, () => Object.keys(this.blocks.get(block)?.expressions ?? {}).some((key) => this.isMarkedAt(block, key) || this.isDerived(block, key)));
    }
    carries(block, attribute) {
        if (attribute === undefined)
            return this.takesSecret(block);
        if (this.expressionOf(block, attribute) !== undefined)
            return this.isDerived(block, attribute);
        return !IDENTIFYING.test(attribute) && this.takesSecret(block);
    }
    hasCopy(block) {
        return this.ask(`copies ${block}`, () => (this.sides.get(block) ?? []).some(({ value, marks }) => {
            const own = new _secret_texts_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretTexts */ .$((0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, marks));
            const isComputed = (key) => this.expressionOf(block, key) === undefined && !(0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(marks, key));
            return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(value)).some(([key, item]) => isComputed(key) && (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(marksFor(item, [own])));
        }));
    }
    isDerived(block, attribute, prior) {
        const scope = this.blocks.get(block)?.scope;
        if (scope === undefined)
            return false;
        const expression = this.expressionOf(block, attribute);
        const isOpaque = referencesIn(expression).some((one) => /^(?:local|each)\./.test(one));
        if (isOpaque && prior?.depends_on.some((other) => this.hasCopy(other)))
            return true;
        return this.ask(`derived ${block} ${attribute}`, () => this.usesCarrier(scope, expression));
    }
    usesCarrier(scope, expression) {
        return referencesIn(expression).some((reference) => this.ask(`uses ${scope.prefix}${reference}`, () => {
            const steps = reference.split(".");
            const [first, name = "", output] = steps;
            if (first === "var")
                return !!scope.call && this.usesCarrier(scope.call.from, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(scope.call.expressions, name));
            if (first === "module") {
                const inner = this.scopes.get(`${scope.prefix}module.${name}.`);
                const outputs = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(inner?.module, "outputs")).filter(([key]) => key === (output ?? key));
                return !!inner && outputs.some(([, one]) => this.usesCarrier(inner, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(one, "expression")));
            }
            const length = first === "data" ? 3 : 2;
            return this.carries(scope.prefix + steps.slice(0, length).join("."), steps[length]);
        }));
    }
}


/***/ }),

/***/ 10609:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: function() { return /* binding */ isChanging; },
/* harmony export */   VN: function() { return /* binding */ blockOf; },
/* harmony export */   _Y: function() { return /* binding */ priorResources; },
/* harmony export */   bl: function() { return /* binding */ sensitiveTexts; },
/* harmony export */   hu: function() { return /* binding */ plannedOutputs; },
/* harmony export */   oj: function() { return /* binding */ itemMarks; },
/* harmony export */   rZ: function() { return /* binding */ isMarked; },
/* harmony export */   xH: function() { return /* binding */ planShape; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);



const change = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    before: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after_unknown: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    before_sensitive: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    after_sensitive: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    replace_paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]))).default([]),
    importing: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({}).nullish(),
});
const resourceChange = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    module_address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    action_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    change,
});
const planShape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(resourceChange).default([]),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), change).default({}),
    variables: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    configuration: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    prior_state: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
});
const priorResource = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    values: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    sensitive_values: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    depends_on: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
});
function priorResources({ prior_state }) {
    const within = (module) => [
        ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(module, "resources").flatMap((one) => priorResource.safeParse(one).data ?? []),
        ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(module, "child_modules").flatMap(within),
    ];
    return within((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(prior_state, "values", "root_module"));
}
function blockOf(address) {
    return address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
}
function isChanging({ mode, change: { actions, importing }, previous_address }) {
    return mode === "managed" && (!actions.includes("no-op") || previous_address !== undefined || !!importing);
}
function sensitiveTexts(value, marks) {
    if (typeof value === "string")
        return marks === true ? [value] : [];
    if (typeof value === "number")
        return sensitiveTexts(String(value), marks);
    if (value instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .Numeral */ .pm)
        return sensitiveTexts(value.text, marks);
    if (!marks)
        return [];
    const parts = Array.isArray(value) ? [...value.entries()] : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) ? Object.entries(value) : [];
    return parts.flatMap(([step, part]) => sensitiveTexts(part, marks === true || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(marks, step)));
}
function isMarked(marks) {
    return marks === true || (Array.isArray(marks) ? marks : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(marks) ? Object.values(marks) : []).some(isMarked);
}
function itemMarks(marks) {
    return marks.flatMap((one) => (Array.isArray(one) ? one.filter(isMarked) : []));
}
function plannedOutputs({ output_changes }) {
    return new Map(Object.entries(output_changes)
        .filter(([, { after, after_unknown }]) => (after ?? null) !== null || isMarked(after_unknown))
        .map(([name, { after, after_unknown }]) => [name, isMarked(after_unknown) ? undefined : after]));
}


/***/ }),

/***/ 25499:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ SecretTexts; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37554);


const LONGEST = 200;
const SHORTEST_PART = 5;
const DIGESTS = ["md5", "sha1", "sha256", "sha512"];
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const digests = DIGESTS.map((name) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name).update(bytes).digest());
    const encoded = [bytes, ...digests].flatMap((one) => [one.toString("hex"), one.toString("base64")]);
    const escaped = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
    return [secret.trim(), ...escaped, ...encoded.filter(({ length }) => length >= 4)];
}
function patternOf(form) {
    const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    if (/^\d{3,}$/.test(form))
        return `(?<!\\d)${literal}(?!\\d)`;
    return form.length < SHORTEST_PART ? `(?<![a-z0-9])${literal}(?![a-z0-9])` : literal;
}
class SecretTexts {
    secrets = new Set();
    long = new Set();
    pattern;
    constructor(secrets = []) {
        this.add(secrets);
    }
    add(secrets) {
        for (const secret of secrets) {
            if (secret.length > LONGEST)
                this.long.add(secret);
            if (/[\p{L}\p{N}]|\S{3}/u.test(secret))
                this.secrets.add(secret);
        }
        this.pattern = undefined;
    }
    isIn(text) {
        return [...this.long].some((secret) => text.includes(secret)) || this.redact(text) !== text;
    }
    redact(text) {
        if (this.secrets.size === 0)
            return text;
        if (this.pattern === undefined) {
            const forms = [...new Set([...this.secrets].flatMap(formsOf))].filter(({ length }) => length <= LONGEST);
            const longestFirst = forms.sort((a, b) => b.length - a.length);
            this.pattern = new RegExp([_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG, ...longestFirst].map(patternOf).join("|"), "gi");
        }
        return text.replace(this.pattern, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG);
    }
}


/***/ }),

/***/ 24058:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ mapValues; },
/* harmony export */   j: function() { return /* binding */ only; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

function only(section, ...keys) {
    return Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(section)).filter(([key]) => keys.includes(key)));
}
function mapValues(section, change) {
    return Object.fromEntries(Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(section)).map(([key, value]) => [key, change(value, key)]));
}


/***/ }),

/***/ 41833:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ attributesOf; },
/* harmony export */   z: function() { return /* binding */ stateShape; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);




function unwrapped(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, "type") === undefined ? value : ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(value, "value") ?? value);
}
function markedTexts(attributes, path) {
    const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(path).reduce((outer, step, i) => {
        const key = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(step, "value") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(step, "value", "value");
        const inner = typeof key === "string" || typeof key === "number" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(outer, key) : undefined;
        return i === 0 ? unwrapped(inner) : inner;
    }, attributes);
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveTexts */ .bl)(value, true);
}
const resource = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    module: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    instances: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ attributes: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.default({}), sensitive_attributes: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8) })),
});
const stateShape = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    outputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ value: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, sensitive: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional() })).nullish(),
    resources: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(resource),
})
    .transform(({ outputs, resources }) => ({
    outputs: new Map(Object.entries(outputs ?? {})),
    secrets: resources
        .flatMap(({ instances }) => instances)
        .flatMap(({ attributes, sensitive_attributes: paths }) => paths.flatMap((one) => markedTexts(attributes, one))),
    resources: resources
        .filter(({ mode }) => mode === "managed")
        .map(({ module, type, name, instances }) => ({
        address: `${module === undefined ? "" : `${module}.`}${type}.${name}`,
        module,
        type,
        instances: instances.map(({ attributes }) => attributes),
    })),
}));
function attributesOf({ resources }, address) {
    return resources.find((one) => one.address === address)?.instances[0];
}


/***/ }),

/***/ 8026:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: function() { return /* binding */ TofuFailure; },
  Workspace: function() { return /* binding */ Workspace; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var data_json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
;// CONCATENATED MODULE: ./src/tofu/diagnostics.ts



const LONGEST_MESSAGE = 1500;
const MOST_PROBLEMS = 20;
const diagnostic = schemas/* object */.Ikc({
    severity: schemas/* literal */.euz("error"),
    summary: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP().default(""),
    address: schemas/* string */.YjP().optional(),
    range: schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), start: schemas/* object */.Ikc({ line: schemas/* number */.aig() }) }).optional(),
    snippet: schemas/* object */.Ikc({ context: schemas/* string */.YjP().nullish(), code: schemas/* string */.YjP().default("") }).optional(),
});
const diagnostics_event = schemas/* object */.Ikc({ diagnostic });
function withRemedy(message) {
    if (!message.includes("Error acquiring the state lock"))
        return message;
    const id = /\bID: +(\S+)/.exec(message)?.[1] ?? "unknown";
    const since = /\bCreated: +(\S+ [\d:]+)/.exec(message)?.[1];
    if (since === undefined)
        return message;
    return `The state has been locked since ${since} UTC (lock ${id}). If no run is at work on it, delete the .tflock object beside the state, then run this again.`;
}
function withoutQuotes(text, code, variables) {
    if (![...code.matchAll(/\bvar\.([\w-]+)/g)].some(([, name = ""]) => variables.has(name)))
        return text;
    const words = new Set(code.match(/[\w-]+/g));
    return text
        .replace(/"((?:[^"\\]|\\.)*)"/g, (quoted, inner) => (words.has(inner) ? quoted : known_secrets/* HIDDEN */.RG))
        .replace(/\b(got:? ).*/g, `$1${known_secrets/* HIDDEN */.RG}`);
}
function diagnose({ stdout, stderr }, command, { redact, variables }) {
    const tidy = (text) => withRemedy(redact(text).replace(/\s+/g, " ").trim()).slice(0, LONGEST_MESSAGE);
    const found = stdout.split("\n").flatMap((line) => diagnostics_event.safeParse((0,data_json/* parseJson */.qF)(line)).data?.diagnostic ?? []);
    if (found.length === 0)
        return [{ message: `${command} failed: ${tidy(stderr) || "it gave no reason."}` }];
    return found.slice(0, MOST_PROBLEMS).map(({ summary, detail, range, snippet, ...about }) => {
        const address = about.address ?? /^resource\.([\w-]+\.[\w-]+)/.exec(snippet?.context ?? "")?.[1];
        const text = tidy(withoutQuotes(detail === "" ? summary : `${summary}: ${detail}`, snippet?.code ?? "", variables));
        return {
            message: `${command} failed${address === undefined ? "" : ` on ${address}`}: ${text}`,
            address,
            source: range && { file: range.filename, line: range.start.line },
        };
    });
}

// EXTERNAL MODULE: ./src/tofu/literal.ts
var literal = __webpack_require__(18007);
// EXTERNAL MODULE: ./src/tofu/origins.ts
var origins = __webpack_require__(28023);
// EXTERNAL MODULE: ./src/tofu/plan.ts
var tofu_plan = __webpack_require__(10609);
// EXTERNAL MODULE: ./src/tofu/process.ts
var process = __webpack_require__(70821);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/tofu/sections.ts
var tofu_sections = __webpack_require__(24058);
;// CONCATENATED MODULE: ./src/tofu/public-configuration.ts



const PROVIDER_ARGUMENTS = /^(?:region|default_tags|ignore_tags|(?:allowed|forbidden)_account_ids|project|zone)$/;
function publicConfiguration(configuration, origins, mask) {
    const expression = (value, isSecret) => {
        if (Array.isArray(value))
            return value.map((item) => expression(item, isSecret));
        if (!(0,data/* isMap */.jh)(value))
            return value;
        return (0,tofu_sections/* mapValues */.L)(value, (part, key) => key === "constant_value" ? mask(part, isSecret) : expression(part, isSecret));
    };
    const withArguments = (block, isSecret) => ({
        ...(0,data/* digMap */.z0)(expression(block, false)),
        ...(0,tofu_sections/* mapValues */.L)((0,tofu_sections/* only */.j)(block, "expressions"), (all) => (0,tofu_sections/* mapValues */.L)(all, (one, name) => expression(one, isSecret(name)))),
    });
    const isSensitive = (block) => (0,data/* dig */.rO)(block, "sensitive") === true;
    const moduleOf = (module, prefix) => {
        const resource = (block) => {
            const name = prefix + ((0,data/* digText */.Ez)(block, "address") ?? "");
            return withArguments(block, (argument) => origins.isMarkedAt(name, argument));
        };
        const variable = (block) => ({
            ...(0,data/* digMap */.z0)(block),
            ...(0,tofu_sections/* mapValues */.L)((0,tofu_sections/* only */.j)(block, "default"), (value) => mask(value, isSensitive(block))),
        });
        const call = (block, name) => ({
            ...withArguments({ ...(0,data/* digMap */.z0)(block), module: null }, (key) => isSensitive((0,data/* dig */.rO)(block, "module", "variables", key))),
            source: ((0,data/* digText */.Ez)(block, "source") ?? "").replace(/(?<=:\/\/)[^/@]*:[^/@]*(?=@)|(?<=sshkey=)[^&]*/g, known_secrets/* HIDDEN */.RG),
            module: moduleOf((0,data/* dig */.rO)(block, "module"), `${prefix}module.${name}.`),
        });
        const sections = {
            resources: (0,data/* digList */.hR)(module, "resources").map(resource),
            variables: (0,tofu_sections/* mapValues */.L)((0,data/* dig */.rO)(module, "variables"), variable),
            outputs: (0,tofu_sections/* mapValues */.L)((0,data/* dig */.rO)(module, "outputs"), (block) => expression(block, isSensitive(block))),
            module_calls: (0,tofu_sections/* mapValues */.L)((0,data/* dig */.rO)(module, "module_calls"), call),
        };
        return (0,tofu_sections/* only */.j)(sections, ...Object.keys((0,data/* digMap */.z0)(module)));
    };
    return {
        provider_config: (0,tofu_sections/* mapValues */.L)(configuration.provider_config, (provider) => withArguments(provider, (name) => !PROVIDER_ARGUMENTS.test(name))),
        root_module: moduleOf(configuration.root_module, ""),
    };
}

;// CONCATENATED MODULE: ./src/tofu/public-plan.ts






const SECRET_NAME = /(?:password|passwd|secret|secret_string|token|private_key|access_key|access_key_id)$/i;
const IDENTITY = [
    ...["address", "previous_address", "module_address", "mode", "type", "name", "index", "deposed", "deposed_key"],
    ...["provider_name", "schema_version", "action_reason", "depends_on", "tainted"],
];
function fitted(marks, shown) {
    if (shown === known_secrets/* HIDDEN */.RG)
        return (0,tofu_plan/* isMarked */.rZ)(marks);
    if (Array.isArray(marks))
        return marks.map((one, i) => fitted(one, (0,data/* dig */.rO)(shown, i)));
    return (0,data/* isMap */.jh)(marks) ? (0,tofu_sections/* mapValues */.L)(marks, (one, key) => fitted(one, (0,data/* dig */.rO)(shown, key))) : (marks ?? false);
}
function hiddenOutput(output, ...fields) {
    const values = (0,tofu_sections/* mapValues */.L)((0,tofu_sections/* only */.j)(output, ...fields), (value) => (value === null ? null : known_secrets/* HIDDEN */.RG));
    const marks = (0,tofu_sections/* mapValues */.L)((0,tofu_sections/* only */.j)(output, "after_unknown", "before_sensitive", "after_sensitive", "sensitive"), tofu_plan/* isMarked */.rZ);
    return { ...(0,tofu_sections/* only */.j)(output, "actions"), ...marks, ...values };
}
class PlanMasking {
    origins;
    holdsSecret;
    constructor(origins, holdsSecret) {
        this.origins = origins;
        this.holdsSecret = holdsSecret;
    }
    document(plan) {
        const configuration = (0,data/* digMap */.z0)(plan, "configuration");
        const sections = {
            variables: (all) => (0,tofu_sections/* mapValues */.L)(all, (variable, name) => ({
                value: this.masked((0,data/* dig */.rO)(variable, "value"), [
                    (0,data/* dig */.rO)(configuration, "root_module", "variables", name, "sensitive"),
                ]),
            })),
            planned_values: (values) => this.values(values),
            resource_changes: (all) => (0,data/* digList */.hR)(all).map((one) => this.change(one)),
            resource_drift: (all) => (0,data/* digList */.hR)(all).map((one) => this.change(one)),
            output_changes: (all) => (0,tofu_sections/* mapValues */.L)(all, (one) => hiddenOutput(one, "before", "after")),
            prior_state: (state) => ({
                ...(0,tofu_sections/* only */.j)(state, "format_version", "terraform_version"),
                values: this.values((0,data/* dig */.rO)(state, "values")),
            }),
            configuration: () => publicConfiguration(configuration, this.origins, (value, isSecret) => this.masked(value, [isSecret])),
            checks: (all) => (0,data/* digList */.hR)(all).map((one) => (0,tofu_sections/* only */.j)(one, "address", "status")),
        };
        return {
            ...(0,tofu_sections/* only */.j)(plan, "format_version", "terraform_version", "timestamp", "errored"),
            ...(0,tofu_sections/* mapValues */.L)((0,tofu_sections/* only */.j)(plan, ...Object.keys(sections)), (section, key) => sections[key]?.(section) ?? null),
        };
    }
    masked(value, marks, key = "") {
        if (value === undefined || value === null || value === "")
            return value ?? null;
        if (marks.includes(true))
            return known_secrets/* HIDDEN */.RG;
        if (Array.isArray(value)) {
            const inner = (0,tofu_plan/* itemMarks */.oj)(marks);
            return value.map((item) => this.masked(item, inner));
        }
        if (!(0,data/* isMap */.jh)(value)) {
            const isNamed = typeof value === "string" && SECRET_NAME.test(key);
            return isNamed || (0,tofu_plan/* sensitiveTexts */.bl)(value, true).some((text) => this.holdsSecret(text)) ? known_secrets/* HIDDEN */.RG : value;
        }
        if (key !== "" && Object.keys(value).some((name) => name.length > 3 && this.holdsSecret(name)))
            return known_secrets/* HIDDEN */.RG;
        const marksOf = (name) => marks.map((one) => (0,data/* dig */.rO)(one, name));
        return (0,tofu_sections/* mapValues */.L)(value, (item, name) => this.masked(item, marksOf(name), name));
    }
    marksOf(resource, sides) {
        return this.origins.secretsOf((0,data/* digText */.Ez)(resource, "address") ?? "", sides, { isIn: this.holdsSecret });
    }
    change(resource) {
        const change = (0,data/* digMap */.z0)(resource, "change");
        const sides = [
            { value: change.before, marks: change.before_sensitive },
            { value: change.after, marks: change.after_sensitive },
        ];
        const marks = this.marksOf(resource, sides);
        const [before = null, after = null] = sides.map(({ value }) => this.masked(value, marks));
        const paths = (0,data/* digList */.hR)(change, "replace_paths").map((path) => {
            const [attribute = ""] = (0,data/* digList */.hR)(path);
            return JSON.stringify([before, after].map((side) => (0,data/* dig */.rO)(side, (0,data/* digText */.Ez)(attribute) ?? ""))).includes(known_secrets/* HIDDEN */.RG)
                ? [attribute]
                : path;
        });
        return {
            ...(0,tofu_sections/* only */.j)(resource, ...IDENTITY),
            change: {
                ...(0,tofu_sections/* only */.j)(change, "actions"),
                before,
                after,
                after_unknown: fitted(change.after_unknown, after),
                before_sensitive: fitted(change.before_sensitive, before),
                after_sensitive: fitted(change.after_sensitive, after),
                ...(paths.length > 0 && { replace_paths: paths }),
                ...((0,data/* isMap */.jh)(change.importing) && { importing: { id: known_secrets/* HIDDEN */.RG } }),
            },
        };
    }
    values(section) {
        const outputs = (0,tofu_sections/* mapValues */.L)((0,data/* dig */.rO)(section, "outputs"), (one) => hiddenOutput(one, "value"));
        return { outputs, root_module: this.module((0,data/* dig */.rO)(section, "root_module")) };
    }
    module(module) {
        const resources = (0,data/* digList */.hR)(module, "resources").map((resource) => {
            const [value, marks] = [(0,data/* dig */.rO)(resource, "values"), (0,data/* dig */.rO)(resource, "sensitive_values")];
            const values = this.masked(value, this.marksOf(resource, [{ value, marks }]));
            return { ...(0,tofu_sections/* only */.j)(resource, ...IDENTITY), values, sensitive_values: fitted(marks, values) };
        });
        const children = (0,data/* digList */.hR)(module, "child_modules").map((child) => this.module(child));
        return {
            ...(0,tofu_sections/* only */.j)(module, "address"),
            ...(resources.length > 0 && { resources }),
            ...(children.length > 0 && { child_modules: children }),
        };
    }
}
function publicPlan(json, origins, holdsSecret) {
    return new PlanMasking(origins, holdsSecret).document((0,data/* digMap */.z0)((0,data_json/* parseJson */.qF)(json)));
}

// EXTERNAL MODULE: ./src/tofu/secret-texts.ts
var secret_texts = __webpack_require__(25499);
// EXTERNAL MODULE: ./src/tofu/state.ts
var tofu_state = __webpack_require__(41833);
;// CONCATENATED MODULE: ./src/tofu/workspace.ts














const UNSAVED_STATE = "errored.tfstate";
const LOCK_WAIT = "-lock-timeout=20s";
const LONGEST_VARIABLE = 100_000;
class TofuFailure extends problem/* Failure */.HR {
    diagnostics;
    constructor(diagnostics) {
        super(diagnostics.map(({ message }) => ({ message })));
        this.diagnostics = diagnostics;
    }
}
class Workspace {
    options;
    variables = {};
    longVariables = "";
    secretVariables = new Set();
    sensitive = new secret_texts/* SecretTexts */.$();
    given = new secret_texts/* SecretTexts */.$();
    current = new WeakSet();
    constructor(options) {
        this.options = options;
    }
    setVariables(values) {
        const groups = (0,collections/* groupBy */.$z)(Object.entries(values), ([, value]) => Buffer.byteLength(value) > LONGEST_VARIABLE);
        const [short = [], long = []] = [groups.get(false), groups.get(true)];
        this.variables = Object.fromEntries(short.map(([name, value]) => [`TF_VAR_${name}`, value]));
        this.longVariables = long.map(([name, value]) => `${name} = ${(0,literal/* codeOf */.$N)(value)}\n`).join("");
    }
    conceal(texts, variables = []) {
        this.sensitive.add(texts);
        this.given.add(texts);
        this.secretVariables = new Set(variables);
    }
    isCurrent(saved) {
        return this.current.has(saved);
    }
    async write(name, content) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.options.folder, name), content);
    }
    async init() {
        await this.run(["init", "-input=false", "-no-color"]);
    }
    async state(isPublic = () => false) {
        const state = await this.pull();
        for (const [name, { value, sensitive }] of state.outputs)
            if (!isPublic(name))
                this.hide(value, sensitive);
        return state;
    }
    async plan({ destroy, refreshOnly, targets = [], guard } = {}) {
        const options = [
            ...(destroy ? ["-destroy"] : []),
            ...(refreshOnly ? ["-refresh-only"] : []),
            ...targets.map((address) => `-target=${address}`),
            ...(this.longVariables === "" ? [] : ["-var-file=/dev/stdin"]),
        ];
        return this.withPlanFile(async (path) => {
            await this.run(["plan", "-input=false", "-json", "-lock=false", `-out=${path}`, ...options], guard, this.longVariables);
            const json = await this.run(["show", "-json", path], guard);
            const plan = this.parse(json, tofu_plan/* planShape */.xH, "plan");
            for (const { change } of plan.resource_changes) {
                this.hide(change.before, change.before_sensitive);
                this.hide(change.after, change.after_sensitive);
            }
            for (const { values, sensitive_values } of (0,tofu_plan/* priorResources */._Y)(plan))
                this.hide(values, sensitive_values);
            const saved = { plan, json, file: await (0,promises_.readFile)(path) };
            this.current.add(saved);
            return saved;
        });
    }
    publicPlan({ plan, json }) {
        const holdsSecret = (text) => this.given.isIn(text) || this.options.secrets.redact(text) !== text;
        return publicPlan(json, new origins/* Origins */.C(plan, this.given), holdsSecret);
    }
    async apply({ file }, guard) {
        this.current = new WeakSet();
        await this.withPlanFile(async (path) => {
            await (0,promises_.writeFile)(path, file, { mode: 0o600 });
            try {
                await this.run(["apply", "-input=false", "-json", LOCK_WAIT, path], guard);
            }
            finally {
                await this.rescueState();
            }
        });
    }
    async forget(addresses, guard) {
        this.current = new WeakSet();
        await this.run(["state", "rm", "-no-color", LOCK_WAIT, ...addresses], guard);
    }
    async pull() {
        const text = await this.run(["state", "pull", "-no-color"]);
        const state = this.parse(text.trim() === "" ? "{}" : text, tofu_state/* stateShape */.z, "state");
        this.hide(state.secrets, true);
        return state;
    }
    async rescueState() {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.options.folder, UNSAVED_STATE)))
            return;
        await this.run(["state", "push", "-no-color", LOCK_WAIT, UNSAVED_STATE]).catch((error) => {
            throw new problem/* Failure */.HR(`The state could not be stored, so it lacks what this run made. Import that, or delete it. ${(0,problem/* messageOf */.bD)(error)}`);
        });
    }
    async withPlanFile(work) {
        const path = (0,external_node_path_.join)(this.options.scratch, process/* PLAN_FILE */.V);
        try {
            return await work(path);
        }
        finally {
            await (0,promises_.rm)(path, { force: true });
        }
    }
    hide(value, marks) {
        const texts = (0,tofu_plan/* sensitiveTexts */.bl)(value, marks);
        this.sensitive.add(texts);
        for (const text of texts)
            this.options.secrets.add(text);
    }
    parse(text, shape, what) {
        const result = shape.safeParse((0,data_json/* parseJson */.qF)(text));
        if (result.success)
            return result.data;
        throw new problem/* Failure */.HR(`${this.options.process.program} gave a ${what} that cannot be read. Use version 1.10 or later.`);
    }
    async run(args, guard, input) {
        const { process, folder, env, secrets, inTurn } = this.options;
        const outcome = await inTurn(() => process.run(args, folder, { ...env, ...this.variables }, guard, input));
        if (outcome.ok)
            return outcome.stdout;
        if (args[0] === "plan" || args[0] === "apply")
            await this.pull().catch(() => undefined);
        const redact = (text) => this.sensitive.redact(secrets.redact(text));
        const command = `${process.program} ${args[0] ?? ""}`;
        throw new TofuFailure(diagnose(outcome, command, { redact, variables: this.secretVariables }));
    }
}


/***/ })

};
;