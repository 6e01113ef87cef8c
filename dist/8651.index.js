"use strict";
exports.id = 8651;
exports.ids = [8651];
exports.modules = {

/***/ 55280:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: function() { return /* binding */ closed; },
/* harmony export */   D8: function() { return /* binding */ anything; },
/* harmony export */   Jt: function() { return /* binding */ flag; },
/* harmony export */   WD: function() { return /* binding */ labels; },
/* harmony export */   ho: function() { return /* binding */ open; },
/* harmony export */   p_: function() { return /* binding */ list; },
/* harmony export */   pq: function() { return /* binding */ mapping; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98788);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9115);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);



const mapping = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh, "must be a mapping, with `key: value` lines.");
const anything = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY();
const labels = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    .nullish()
    .transform((value) => value ?? false);
const SHORTEST_GUARDED_KEY = 8;
function reportUnknownKeys(explain, known) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().superRefine((value, context) => {
        for (const key of (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? Object.keys(value) : []) {
            const message = known.includes(key) ? undefined : explain(key);
            if (message !== undefined)
                context.addIssue({ code: "unrecognized_keys", keys: [key], path: [key], message });
        }
    });
}
function open(object, alsoKnown = []) {
    const guarded = Object.keys(object.shape).filter((key) => key.length >= SHORTEST_GUARDED_KEY && !alsoKnown.includes(key));
    const verdicts = new Map();
    const explain = (key) => {
        if (!verdicts.has(key))
            verdicts.set(key, (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(key, guarded));
        const meant = verdicts.get(key);
        return meant && `no such field. Did you mean ${meant}?`;
    };
    return reportUnknownKeys(explain, [...Object.keys(object.shape), ...alsoKnown]).pipe(object);
}
function closed(object) {
    const known = Object.keys(object.shape);
    const explain = (key) => `no such setting.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known) || ` Use one of: ${known.join(", ")}.`}`;
    return reportUnknownKeys(explain, known).pipe(object);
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

/***/ 76073:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ Reader; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32320);



const inOrder = new WeakMap();
class Reader {
    snapshot;
    reads;
    constructor(snapshot, reads = { files: [], folders: [], shared: [] }) {
        this.snapshot = snapshot;
        this.reads = reads;
    }
    readAmong(files) {
        const listed = this.reads.folders.flatMap((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsBelow */ .Yl)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(inOrder, files, () => [...files].sort()), folder));
        const shared = this.reads.shared.flatMap((read) => {
            const [few, many] = read.size < files.size ? [read, files] : [files, read];
            return [...few].filter((file) => many.has(file));
        });
        return [...this.reads.files.filter((file) => files.has(file)), ...listed, ...shared];
    }
    dependOn(files) {
        this.reads.shared.push(files);
    }
    file(file) {
        this.reads.files.push(file);
        return this.snapshot.read(file);
    }
    below(folder) {
        this.reads.folders.push(folder);
        this.reads.files.push(folder);
        const refusals = this.snapshot.refusals(folder);
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return this.snapshot.below(folder);
    }
}


/***/ }),

/***/ 56931:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vb: function() { return /* binding */ CHECK_LEVELS; },
  ll: function() { return /* binding */ DEFAULT_STAGE; },
  FN: function() { return /* binding */ MODES; },
  L6: function() { return /* binding */ defaultSettings; },
  n4: function() { return /* binding */ findSettings; },
  Sf: function() { return /* binding */ integrationName; },
  sb: function() { return /* binding */ readSettings; },
  iG: function() { return /* binding */ rootSettings; },
  zc: function() { return /* binding */ settingsFor; },
  De: function() { return /* binding */ settingsOrDefaults; },
  n$: function() { return /* binding */ settingsShape; }
});

// UNUSED EXPORTS: settingsIn

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
;// CONCATENATED MODULE: ./src/settings/argocd.ts


const paths = schemas/* array */.YOg(schemas/* string */.YjP());
const cluster = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    server: schemas/* string */.YjP().optional(),
    project: schemas/* string */.YjP().default(""),
    labels: shapes/* labels */.WD.default({}),
    annotations: shapes/* labels */.WD.default({}),
}));
const argocdSettings = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    roots: schemas/* union */.KCZ([paths, schemas/* record */.g1P(schemas/* string */.YjP(), paths)], "must be a list of paths, or such a list for each cluster.")
        .optional(),
    addresses: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    clusters: schemas/* array */.YOg(cluster).optional(),
    newGitFileGlobbing: schemas/* boolean */.zMY().default(false),
}));

;// CONCATENATED MODULE: ./src/settings/charts.ts


const ADDRESS = "an address that starts with https://, http:// or oci://";
const isAddress = (text) => /^(?:https?|oci):\/\/[^/]/.test(text) && URL.canParse(text);
const mirrors = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).superRefine((all, context) => {
    for (const [from, to] of Object.entries(all)) {
        const report = (message) => void context.addIssue({ code: "custom", path: [from], message });
        if (!isAddress(from) || !isAddress(to))
            report(`the key and its value must each be ${ADDRESS}.`);
        else if (from.startsWith("oci:") && !to.startsWith("oci:"))
            report("a registry's mirror must start with oci://.");
    }
});
const variable = schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, with no $, and not its value.");
const login = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    host: schemas/* string */.YjP()
        .refine((host) => /^[^\s/@?#*]+(?:\/[^\s/?#*]+)*\/?$/.test(host) && URL.canParse(`https://${host}`), "must be a host with no scheme, and perhaps a path, such as ghcr.io/example."),
    username: schemas/* string */.YjP().optional(),
    usernameVariable: variable.optional(),
    passwordVariable: variable.optional(),
})
    .refine(({ username, usernameVariable, passwordVariable }) => [username, usernameVariable].filter(Boolean).length === (passwordVariable === undefined ? 0 : 1), "give passwordVariable with either username or usernameVariable, or none of the three."));
const chartsSettings = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ mirrors: mirrors.default({}), logins: (0,shapes/* list */.p_)(login) }));

;// CONCATENATED MODULE: ./src/settings/controllers.ts


const controllersSettings = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    allowUnrendered: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    waitSeconds: schemas/* number */.aig().nonnegative("must not be below 0.").default(300),
}));

// EXTERNAL MODULE: ./src/settings/file.ts
var settings_file = __webpack_require__(23063);
;// CONCATENATED MODULE: ./src/settings/flux.ts


const standIns = schemas/* object */.Ikc({
    variables: shapes/* labels */.WD.default({}),
    values: schemas/* record */.g1P(schemas/* string */.YjP(), shapes/* mapping */.pq).default({}),
});
const fluxSettings = (0,shapes/* closed */.$h)(standIns.extend({
    roots: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
    branch: schemas/* string */.YjP().optional(),
    strictSubstitution: schemas/* boolean */.zMY().default(true),
    clusters: schemas/* record */.g1P(schemas/* string */.YjP(), (0,shapes/* closed */.$h)(standIns)).default({}),
}));

;// CONCATENATED MODULE: ./src/settings/review.ts


const shards = { integration: schemas/* string */.YjP().optional(), shard: schemas/* string */.YjP() };
const policyFolder = schemas/* string */.YjP().refine((path) => !path.split("/").includes(".."), "must lie in the repository.");
const ownersRule = schemas/* lazy */.RZV(() => (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    ...shards,
    reviewers: schemas/* array */.YOg(schemas/* string */.YjP()
        .regex(/^@?\w[\w.-]*(?:\/\w[\w.-]*)*$/, 'must be a user such as alice, or a team such as "@example/sre".'))
        .min(1, "must name at least one user or team."),
    when: schemas/* enum */.k5n(["always", "approvals"]).default("always"),
})));
const POINTER = /^(?:\/(?:[^/~]|~[01])+)+$/;
const IDENTITY = /^\/(?:(?:\*|apiVersion|kind|metadata\/(?:\*|name|generateName|namespace|uid|resourceVersion|managedFields))(?:\/|$)|metadata$)/;
const MARK = /^\/metadata\/annotations\/(?:shardgate\.io~1|qontract\.(?:integration|integration_version|sha256sum|update|caller_name)$)/;
const INSIDE_TEXT = /\/metadata\/(?:labels|annotations)\/[^/]+\//;
const ignoredField = schemas/* string */.YjP()
    .regex(POINTER, "must be a JSON pointer, such as /spec/replicas. In a key, write ~1 for / and ~0 for ~.")
    .refine((pointer) => !IDENTITY.test(pointer), "covers what identifies the object. Name a field such as /spec/replicas.")
    .refine((pointer) => !MARK.test(pointer), "is one of shardgate's own marks, which it never compares. Remove it.")
    .refine((pointer) => !INSIDE_TEXT.test(pointer), "has a / in a label's or annotation's key. Write it as ~1.");
const ignoreRule = schemas/* lazy */.RZV(() => (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    ...shards,
    shard: schemas/* string */.YjP().default("*"),
    object: schemas/* string */.YjP()
        .refine((object) => /[/*]/.test(object), "must be a kind and a name, such as Deployment/web or Deployment/*.")
        .refine((object) => !/^(?:aws_|module\/)/.test(object), "must be a Kubernetes object. For a Terraform resource, set lifecycle.ignore_changes in a module.")
        .default("*"),
    fields: schemas/* array */.YOg(ignoredField).min(1, "must name at least one field."),
})));

// EXTERNAL MODULE: ./src/settings/terraform-resources.ts
var terraform_resources = __webpack_require__(26129);
;// CONCATENATED MODULE: ./src/settings/settings.ts













const CHECK_LEVELS = ["server", "read-only", "offline"];
const MODES = ["enforce", "observe", "ignore"];
const DEFAULT_STAGE = "default";
const integrationName = schemas/* string */.YjP();
const mode = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ integration: integrationName.optional(), shard: schemas/* string */.YjP().optional(), mode: schemas/* enum */.k5n(MODES) }));
const stage = schemas/* lazy */.RZV(() => (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP()
        .regex(/^\w[\w-]*$/, "must be one word, such as production.")
        .refine((name) => name !== DEFAULT_STAGE, "is the stage of all other shards. Choose another name."),
    shards: schemas/* array */.YOg(schemas/* string */.YjP()).min(1, "must name at least one pattern, such as prod/*."),
    integrations: schemas/* array */.YOg(integrationName).optional(),
    manual: schemas/* boolean */.zMY().default(false),
    unreviewed: schemas/* boolean */.zMY().optional(),
})));
const entry = schemas/* object */.Ikc({
    integration: integrationName.optional(),
    shard: schemas/* string */.YjP(),
    object: schemas/* string */.YjP().optional(),
    expires: iso/* date */.p6("must be a date such as 2030-01-31.").optional(),
    reason: schemas/* string */.YjP().optional(),
});
const approval = (0,shapes/* closed */.$h)(entry.extend({ change: schemas/* string */.YjP().optional() }));
const positive = schemas/* number */.aig().positive("must be above 0.");
const nonnegative = schemas/* number */.aig().nonnegative("must not be below 0.");
const ledger = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(["git", "dynamodb"]).default("git"),
    table: schemas/* string */.YjP().default("shardgate"),
    region: schemas/* string */.YjP().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
}));
const rollout = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    waitSeconds: nonnegative.default(0),
    hookSeconds: positive.default(300),
}));
const promotion = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    auto: schemas/* boolean */.zMY().default(false),
    catchUpMinutes: nonnegative.default(60),
}));
const tofu = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    program: schemas/* enum */.k5n(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
}));
const externalResources = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    waitMinutes: nonnegative.default(30),
    dryRunMinutes: positive.default(15),
    attempts: positive.int().default(6),
}));
const gitlabPermissions = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    group: schemas/* string */.YjP()
        .regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, "must be a group's full path, such as platform/sre.")
        .optional(),
    accessLevel: schemas/* enum */.k5n(["guest", "reporter", "developer", "maintainer", "owner"]).default("maintainer"),
    mode: schemas/* enum */.k5n(["group", "members"]).default("group"),
    url: schemas/* string */.YjP()
        .regex(/^https?:\/\/\S+$/, "must be an address such as https://gitlab.example.com.")
        .optional(),
}));
const settingsShape = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    installation: schemas/* string */.YjP()
        .regex(/^\w[\w.-]*$/, "must be one word, such as platform.")
        .optional(),
    check: schemas/* enum */.k5n(CHECK_LEVELS).default("server"),
    allowUnchecked: schemas/* boolean */.zMY().default(false),
    concurrency: positive.int().default(16),
    modes: (0,shapes/* list */.p_)(mode),
    stages: (0,shapes/* list */.p_)(stage).refine((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, "two stages have the same name. Join them, or rename one."),
    ledger: ledger.prefault({}),
    rollout: rollout.prefault({}),
    clusters: schemas/* record */.g1P(schemas/* string */.YjP(), (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ context: schemas/* string */.YjP() }))).default({}),
    secrets: (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ variables: (0,shapes/* list */.p_)(schemas/* string */.YjP()) })).prefault({}),
    drift: (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ repair: schemas/* boolean */.zMY().default(false), issue: schemas/* boolean */.zMY().default(false) })).prefault({}),
    promotion: promotion.prefault({}),
    cache: (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ lifetimeSeconds: nonnegative.default(3600) })).prefault({}),
    vault: (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ planPaths: schemas/* array */.YOg(schemas/* string */.YjP()).optional() })).prefault({}),
    templates: (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ planLookups: (0,shapes/* list */.p_)(schemas/* string */.YjP()) })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraform_resources/* terraformResourcesSettings */.pS.prefault({}),
    externalResources: externalResources.prefault({}),
    gitlabPermissions: gitlabPermissions.prefault({}),
    flux: fluxSettings.prefault({}),
    argocd: argocdSettings.prefault({}),
    controllers: controllersSettings.prefault({}),
    charts: chartsSettings.prefault({}),
    policies: (0,shapes/* list */.p_)(policyFolder),
    owners: (0,shapes/* list */.p_)(ownersRule),
    ignore: (0,shapes/* list */.p_)(ignoreRule),
    approvals: (0,shapes/* list */.p_)(approval),
    forget: (0,shapes/* list */.p_)((0,shapes/* closed */.$h)(entry)),
}));
const defaultSettings = (0,collections/* once */.Oo)(() => settingsShape.parse({}, { jitless: true }));
function rootSettings({ flux, argocd }) {
    return [flux.roots, flux.branch, argocd.roots, argocd.addresses, argocd.clusters, argocd.newGitFileGlobbing];
}
const parsed = new WeakMap();
function settingsIn(source) {
    return (0,collections/* remember */.kY)(parsed, source.blob, () => {
        const document = (0,git_document/* documentOf */.lM)(source) ?? {};
        const filled = (0,data/* isMap */.jh)(document) ? Object.entries(document).filter(([, value]) => value !== null) : undefined;
        return (0,git_document/* checkShape */.eA)(source, filled ? Object.fromEntries(filled) : document, settingsShape);
    });
}
function unknownIntegrations(source, settings, known) {
    const check = (name, ...path) => name === undefined || known.includes(name)
        ? []
        : [(0,git_document/* problemAt */.l4)(source, path, (0,git_document/* mustBeOneOf */.UA)((0,data/* formatPath */.jV)(path), known, name))];
    return [
        ...["modes", "owners", "ignore", "approvals", "forget"].flatMap((key) => settings[key].flatMap(({ integration }, i) => check(integration, key, i, "integration"))),
        ...settings.stages.flatMap(({ integrations = [] }, i) => integrations.flatMap((name, j) => check(name, "stages", i, "integrations", j))),
    ];
}
async function findSettings({ repository, formats }, tree) {
    for (const file of settings_file/* SETTINGS_FILES */.E) {
        const source = await repository.file(tree, file);
        if (source === undefined)
            continue;
        const settings = settingsIn(source);
        const problems = unknownIntegrations(source, settings, formats.flatMap(({ integrations }) => integrations));
        if (problems.length > 0)
            throw new problem/* Failure */.HR(problems);
        return settings;
    }
    return undefined;
}
async function readSettings(installed, tree) {
    return (await findSettings(installed, tree)) ?? defaultSettings();
}
function settingsOrDefaults(source) {
    return (source && (0,problem/* attempt */.CD)([], () => settingsIn(source))) ?? defaultSettings();
}
async function settingsFor(reader) {
    return settingsOrDefaults((await Promise.all(settings_file/* SETTINGS_FILES */.E.map((file) => reader.file(file)))).find(collections/* isDefined */.O9));
}


/***/ }),

/***/ 26129:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: function() { return /* binding */ webAddress; },
/* harmony export */   VV: function() { return /* binding */ mirrored; },
/* harmony export */   pS: function() { return /* binding */ terraformResourcesSettings; },
/* harmony export */   pe: function() { return /* binding */ GITHUB_API; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);


const GITHUB_API = "https://api.github.com";
const webAddress = zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/, error: "must be an address that starts with https:// or http://." })
    .transform((url) => url.replace(/\/$/, ""));
const terraformResourcesSettings = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    vaultOutputPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    githubApiUrl: webAddress.default(GITHUB_API),
    mirrors: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(webAddress, webAddress).default({}),
}));
function mirrored(url, { mirrors }) {
    const [match] = Object.entries(mirrors)
        .filter(([from]) => `${url}/`.startsWith(`${from}/`))
        .sort(([a], [b]) => b.length - a.length);
    return match ? match[1] + url.slice(match[0].length) : url;
}


/***/ }),

/***/ 64377:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: function() { return /* binding */ date; }
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);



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
;