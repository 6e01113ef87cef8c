"use strict";
exports.id = 8983;
exports.ids = [8983];
exports.modules = {

/***/ 38983:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openPolicies: function() { return /* binding */ openPolicies; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var data_json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/process/programs.ts
var process_programs = __webpack_require__(59396);
;// CONCATENATED MODULE: ./src/policies/capabilities.ts
const BUILT_INS = {
    "-> any": "rego.metadata.rule",
    "-> array": "rego.metadata.chain",
    "-> number": "time.now_ns",
    "any -> any": "max min",
    "any -> array": "cast_array sort time.clock time.date walk",
    "any -> boolean": `all any cast_boolean graphql.schema_is_valid is_array is_boolean is_null is_number is_object is_set
    is_string semver.is_valid`,
    "any -> null": "cast_null",
    "any -> number": "count product sum to_number",
    "any -> object": "cast_object",
    "any -> set": "cast_set net.cidr_merge",
    "any -> string": "cast_string json.marshal time.format time.weekday type_name yaml.marshal",
    "any any -> any": "minus object.subset",
    "any any -> array": "graphql.parse graphql.parse_and_verify time.diff",
    "any any -> boolean": `assign eq equal graphql.is_valid gt gte internal.member_2 lt lte neq strings.any_prefix_match
    strings.any_suffix_match`,
    "any any -> set": "net.cidr_contains_matches",
    "any any any -> boolean": "internal.member_3",
    "any array -> any": "json.patch",
    "any object -> string": "json.marshal_with_options",
    "array ->": "internal.print internal.test_case",
    "array -> any": "object.union_n",
    "array -> array": "array.flatten array.reverse",
    "array -> string": "internal.template_string",
    "array array -> array": "array.concat",
    "array number number -> array": "array.slice",
    "number -> number": "abs bits.negate ceil floor round",
    "number number -> array": "numbers.range",
    "number number -> number": "bits.and bits.lsh bits.or bits.rsh bits.xor div mul plus rem",
    "number number -> string": "format_int",
    "number number number -> array": "numbers.range_step",
    "number number number number -> number": "time.add_date",
    "object -> set": "object.keys",
    "object -> string": "urlquery.encode_object",
    "object any -> any": "json.filter json.remove object.filter object.remove",
    "object any -> set": "graph.reachable graph.reachable_paths",
    "object any any -> any": "object.get",
    "object object -> any": "object.union",
    "object object number -> object": "providers.aws.sign_req",
    "object object object -> string": "io.jwt.encode_sign",
    "object string -> string": "strings.replace_n",
    "set -> set": "intersection union",
    "set set -> set": "and or set_diff",
    "string -> any": "json.unmarshal yaml.unmarshal",
    "string -> array": `crypto.parse_private_keys crypto.x509.parse_and_verify_certificates crypto.x509.parse_certificates
    io.jwt.decode`,
    "string -> boolean": "base64.is_valid json.is_valid net.cidr_is_valid regex.is_valid trace yaml.is_valid",
    "string -> number": "time.parse_duration_ns time.parse_rfc3339_ns units.parse units.parse_bytes",
    "string -> object": `crypto.x509.parse_certificate_request crypto.x509.parse_rsa_private_key graphql.parse_query
    graphql.parse_schema urlquery.decode_object uuid.parse`,
    "string -> set": "net.cidr_expand",
    "string -> string": `base64.decode base64.encode base64url.decode base64url.encode base64url.encode_no_pad crypto.md5
    crypto.sha1 crypto.sha256 glob.quote_meta hex.decode hex.encode lower strings.reverse trim_space upper
    urlquery.decode urlquery.encode uuid.rfc4122`,
    "string any -> string": "concat",
    "string any string -> boolean": "glob.match",
    "string array -> string": "sprintf",
    "string number -> number": "rand.intn",
    "string number number -> string": "substring",
    "string object -> array": "crypto.x509.parse_and_verify_certificates_with_options io.jwt.decode_verify",
    "string object -> string": "strings.render_template",
    "string string -> array": "indexof_n regex.split split",
    "string string -> boolean": `contains crypto.hmac.equal endswith io.jwt.verify_eddsa io.jwt.verify_es256
    io.jwt.verify_es384 io.jwt.verify_es512 io.jwt.verify_hs256 io.jwt.verify_hs384 io.jwt.verify_hs512
    io.jwt.verify_ps256 io.jwt.verify_ps384 io.jwt.verify_ps512 io.jwt.verify_rs256 io.jwt.verify_rs384
    io.jwt.verify_rs512 net.cidr_contains net.cidr_intersects net.cidr_overlap re_match regex.globs_match regex.match
    startswith`,
    "string string -> number": "indexof semver.compare strings.count time.parse_ns",
    "string string -> object": "crypto.x509.parse_keypair rego.parse_module",
    "string string -> string": `crypto.hmac.md5 crypto.hmac.sha1 crypto.hmac.sha256 crypto.hmac.sha512 trim trim_left
    trim_prefix trim_right trim_suffix`,
    "string string number -> array": "regex.find_all_string_submatch_n regex.find_n",
    "string string string -> string": "io.jwt.encode_sign_raw regex.replace replace",
    "string string string string -> boolean": "regex.template_match",
};
const NETWORK = "can reach the network. Put what it would fetch in a data file beside the rules";
const SCHEMAS = "follows a schema's references, to the network and to files. Write the check as a rule";
const FILES = "can read the machine's files. Use a data file beside the rules, or yaml.unmarshal";
const WITHHELD = new Map([
    ["http.send", NETWORK],
    ["net.lookup_ip_addr", NETWORK],
    ["json.match_schema", SCHEMAS],
    ["json.verify_schema", SCHEMAS],
    ["parse_config", FILES],
    ["parse_config_file", FILES],
    ["parse_combined_config_files", FILES],
    ["opa.runtime", "reads the environment. Put the value in a data file beside the rules"],
]);
const ANY = { type: "any" };
const COLLECTIONS = {
    array: { dynamic: ANY },
    set: { of: ANY },
    object: { dynamic: { key: ANY, value: ANY } },
};
const wordsIn = (text) => text.match(/\S+/g) ?? [];
function declarationOf(signature) {
    const [args = [], [result] = []] = signature
        .split("->")
        .map((types) => wordsIn(types).map((type) => ({ type, ...COLLECTIONS[type] })));
    return { type: "function", args, ...(result && { result }) };
}
function capabilities() {
    const listed = Object.entries(BUILT_INS).flatMap(([signature, names]) => wordsIn(names).map((name) => ({ name, decl: declarationOf(signature), relation: name === "walk" })));
    return {
        builtins: [...listed, { name: "print", decl: { type: "function", variadic: ANY } }],
        features: [
            ...["rego_v1", "rego_v1_import", "rule_head_refs", "rule_head_ref_string_prefixes"],
            ...["keywords_in_refs", "template_strings"],
        ],
        future_keywords: ["contains", "every", "if", "in"],
        allow_net: [],
    };
}

;// CONCATENATED MODULE: ./src/policies/errors.ts


const PLACED = /\b((?:rules|data\d+)\/.+?\.(?:rego|ya?ml|json))(?::(\d+))?: (?:(?:rego|eval)_\w+_error: )?(.*)/g;
const NO_CONTAINS = /rule in (.+) at line (\d+)/;
function problemAt(files, path, line, message) {
    return { file: files.placed.get(path)?.file, line: line === undefined ? undefined : Number(line), message };
}
function placedProblems(words, files, explain) {
    const problems = [...words.matchAll(PLACED)].map(([, path = "", line, reason = ""]) => problemAt(files, path, line ?? /\bline (\d+)/.exec(reason)?.[1], explain(reason)));
    return problems.length > 0 ? (0,problem/* distinctProblems */.Jk)(problems) : [{ message: explain(words) }];
}
function compileProblems(words, files) {
    const [, path, line] = NO_CONTAINS.exec(words) ?? [];
    if (path !== undefined)
        return [problemAt(files, path, line, "This rule can give no message. Write it as `deny contains msg if`.")];
    return placedProblems(words, files, (reason) => {
        const name = /^undefined function (\S+)/.exec(reason)?.[1] ?? "";
        const why = WITHHELD.get(name);
        return why === undefined
            ? `The policy does not compile: ${reason}. Correct it; \`shardgate validate\` compiles it again.`
            : `A policy cannot call ${name}, which ${why}.`;
    });
}
function evaluationProblems(words, files) {
    return placedProblems(words, files, (reason) => `The policy fails on this change: ${reason}. Correct it in a merge request of its own.`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(23063);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
;// CONCATENATED MODULE: ./src/policies/options.ts



const OPTIONS_FILE = "conftest.toml";
const texts = schemas/* union */.KCZ([schemas/* string */.YjP().transform((text) => text.split(",")), schemas/* array */.YOg(schemas/* string */.YjP())], {
    error: "must be a text, or a list of them.",
});
const flag = schemas/* boolean */.zMY({ error: "must be true or false." }).default(false);
const isInside = (path) => !path.startsWith("/") && !path.split("/").includes("..");
const optionsShape = schemas/* object */.Ikc({
    namespace: texts.optional(),
    "all-namespaces": flag,
    data: texts.refine((paths) => paths.every(isInside), "must lie in the repository.").optional(),
    "rego-version": schemas/* enum */.k5n(["v0", "v1", "V0", "V1"], { error: 'must be "v0" or "v1".' }).optional(),
    strict: flag,
    "show-builtin-errors": flag,
    "fail-on-warn": flag,
    combine: flag.refine((isSet) => !isSet, "cannot be used, since rules see one changed object at a time. Pass --combine where you run Conftest yourself."),
});
function parseToml(text) {
    try {
        return (0,dist/* parse */.qg)(text);
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        const [reason = ""] = error.message.split("\n");
        throw new problem/* Failure */.HR({ file: OPTIONS_FILE, line: error.line, message: `${reason}. Correct it.` });
    }
}
async function readOptions(snapshot) {
    const text = (await snapshot.read(OPTIONS_FILE))?.text ?? "";
    const result = optionsShape.safeParse(parseToml(text));
    if (result.success)
        return result.data;
    throw new problem/* Failure */.HR(result.error.issues.map(({ path, message }) => {
        const key = String(path[0]);
        const line = text.split("\n").findIndex((one) => one.trimStart().startsWith(key)) + 1;
        return { file: OPTIONS_FILE, line: line || undefined, message: `${key} ${message}` };
    }));
}

;// CONCATENATED MODULE: ./src/policies/files.ts





const RULES = "rules";
const DATA_FILE = /\.(?:ya?ml|json)$/;
const JUDGING_RULE = /^(?:deny|violation|warn|exception)(?:_\w+)?\b/m;
const DATA_REFERENCE = /(?<![.\w])data(?:\.\w+|\["[^"\n]*"\])+/g;
const WHOLE_DATA = /(?<![.\w])data\b(?!\.|\[")/;
const PROSE = /#.*|"(?:[^"\\\n]|\\.)*"?|`[^`]*`?/g;
function plainPath(path) {
    return external_node_path_.posix.join("/", path, "/").slice(1, -1);
}
function filesAt(snapshot, path) {
    const refusals = snapshot.refusals(path);
    if (refusals.length > 0)
        throw new problem/* Failure */.HR(refusals);
    return snapshot.idOf(path) === undefined ? snapshot.below(path) : [path];
}
async function readAll(snapshot, files) {
    return (await Promise.all(files.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
}
async function rulesIn(snapshot, folder) {
    const files = filesAt(snapshot, folder);
    const all = await readAll(snapshot, files.filter((file) => file.endsWith(".rego")));
    const rules = all.filter(({ file, text }) => !file.endsWith("_test.rego") || JUDGING_RULE.test(text));
    if (rules.length > 0)
        return rules;
    const fault = files.length === 0 ? "does not exist" : "has no .rego file with rules";
    const message = `The policy folder ${folder || "."} ${fault}. Commit the rules there, or correct \`policies\`.`;
    throw new problem/* Failure */.HR({ file: file/* SETTINGS_FILE */.t, message });
}
function dataReferences(rules) {
    if (rules.some(({ text }) => WHOLE_DATA.test(text.replace(PROSE, '""'))))
        return [[]];
    const references = rules.flatMap(({ text }) => text.match(DATA_REFERENCE) ?? []);
    return (0,collections/* distinct */.dM)(references).map((one) => [...one.matchAll(/\.(\w+)|"([^"]*)"/g)].map(([, a, b]) => a ?? b ?? ""));
}
function mayReach(reference, path, { text }) {
    const folders = path.split("/").slice(0, -1);
    const isOnTheWay = folders.every((name, i) => name === (reference[i] ?? name));
    return isOnTheWay && text.includes(reference[folders.length] ?? "");
}
async function dataIn(snapshot, root) {
    const files = filesAt(snapshot, root);
    if (files.length === 0)
        throw new problem/* Failure */.HR({ file: OPTIONS_FILE, message: `${root} does not exist. Commit it, or correct \`data\`.` });
    const found = await readAll(snapshot, files.filter((file) => DATA_FILE.test(file)));
    return found.map((one) => [external_node_path_.posix.relative(`/${root}`, `/${one.file}`) || external_node_path_.posix.basename(root), one]);
}
function requirePackages(rules, { namespace = [], ...options }) {
    const packages = new Set(rules.map(({ text }) => /^[ \t]*package[ \t]+([^\s#]+)/m.exec(text)?.[1]));
    const absent = namespace.find((name) => !/[*?[]/.test(name) && !packages.has(name));
    if (absent === undefined || options["all-namespaces"])
        return;
    const message = `No policy has the package ${absent}. Correct \`namespace\`, or add its folder to \`policies\`.`;
    throw new problem/* Failure */.HR({ file: OPTIONS_FILE, message });
}
async function readPolicyFiles(snapshot, folders, options) {
    const rules = (await Promise.all(folders.map((folder) => rulesIn(snapshot, folder)))).flat();
    requirePackages(rules, options);
    const [references, named] = [dataReferences(rules), (options.data ?? []).map(plainPath)];
    const placed = new Map(rules.map((one) => [`${RULES}/${one.file}`, one]));
    const [dataFolders, taken] = [new Set(), new Set()];
    for (const [i, root] of [...named, ...folders].entries()) {
        for (const [path, one] of await dataIn(snapshot, root)) {
            const isWanted = i < named.length || references.some((reference) => mayReach(reference, path, one));
            if (!isWanted || taken.has(one.file))
                continue;
            taken.add(one.file);
            dataFolders.add(`data${i}`);
            placed.set(`data${i}/${path}`, one);
        }
    }
    return { rules, placed, dataFolders: [...dataFolders] };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/policies/gathering.ts

const QUIET_MS = 25;
function gathering(most, work) {
    let open;
    const finish = async (items) => {
        let seen;
        do {
            seen = items.length;
            await (0,promises_.setTimeout)(QUIET_MS);
        } while (seen < items.length);
        if (open?.items === items)
            open = undefined;
        return work(items);
    };
    return async (item) => {
        if (open === undefined || open.items.length === most) {
            const items = [];
            open = { items, results: finish(items) };
        }
        const index = open.items.push(item) - 1;
        return (await open.results)[index];
    };
}

// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
;// CONCATENATED MODULE: ./src/policies/program.ts









const [INPUTS, CAPABILITIES] = ["inputs", "capabilities.json"];
const NO_PACKAGE = "0";
const messages = (0,shapes/* list */.p_)(schemas/* object */.Ikc({ msg: schemas/* string */.YjP() }));
const reportShape = (0,shapes/* list */.p_)(schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), failures: messages, warnings: messages }));
const inputFile = (index) => `${INPUTS}/${index}.json`;
class Conftest {
    files;
    options;
    programs;
    syntax;
    constructor(files, options, programs, syntax) {
        this.files = files;
        this.options = options;
        this.programs = programs;
        this.syntax = syntax;
    }
    static async compile(files, options, programs) {
        const attempts = [];
        for (const syntax of options["rego-version"] ? [options["rego-version"]] : ["v1", "v0"]) {
            const conftest = new Conftest(files, options, programs, syntax);
            try {
                await conftest.run(["{}"], [`--namespace=${NO_PACKAGE}`]);
                return conftest;
            }
            catch (error) {
                if (!(error instanceof process_programs/* Refusal */.P_))
                    throw error;
                const problems = compileProblems(error.message, files);
                const unparsed = error.message.includes("rego_parse_error") ? (0,collections/* distinct */.dM)(problems.map(({ file }) => file)) : [];
                attempts.push({ failure: new problem/* Failure */.HR(problems), unparsed: unparsed.length });
                if (unparsed.length === 0)
                    break;
            }
        }
        throw attempts.reduce((best, next) => (next.unparsed < best.unparsed ? next : best)).failure;
    }
    async test(documents) {
        const { namespace = [], "all-namespaces": isAll, "fail-on-warn": isHarsh } = this.options;
        const choice = isAll || namespace.length === 0 ? ["--all-namespaces"] : [`--namespace=${namespace.join()}`];
        const report = reportShape.safeParse((0,data_json/* parseJson */.qF)(await this.run(documents, choice))).data;
        if (report === undefined)
            throw new problem/* Failure */.HR("conftest gave a report that cannot be read. Use version 0.60 or later.");
        const results = new Map(documents.map((_, i) => [inputFile(i), []]));
        if (report.length === 0)
            throw new problem/* Failure */.HR(`No policy is in the namespaces ${namespace.join(", ")}. Correct conftest.toml.`);
        for (const { filename, failures, warnings } of report) {
            for (const { msg } of failures)
                results.get(filename)?.push({ level: "deny", message: msg });
            for (const { msg } of warnings)
                results.get(filename)?.push({ level: isHarsh ? "deny" : "warn", message: msg });
        }
        return [...results.values()];
    }
    async run(documents, choice) {
        const { placed, dataFolders } = this.files;
        const texts = [
            [CAPABILITIES, JSON.stringify(capabilities())],
            ...[...placed].map(([path, { text }]) => [path, text]),
            ...documents.map((document, i) => [inputFile(i), document]),
        ];
        const args = [
            ...["test", INPUTS, "--output=json", "--no-fail", `--capabilities=${CAPABILITIES}`],
            ...[`--policy=${RULES}`, `--rego-version=${this.syntax}`, ...dataFolders.map((folder) => `--data=${folder}`)],
            ...["strict", "show-builtin-errors"].flatMap((flag) => (this.options[flag] ? `--${flag}` : [])),
            ...choice,
        ];
        const files = new Map(texts.map(([path, text]) => [path, Buffer.from(text)]));
        try {
            return (await this.programs.run({ program: "conftest", args, files })).output;
        }
        catch (error) {
            if (!(error instanceof process_programs/* TimedOut */.GA))
                throw error;
            throw new problem/* Failure */.HR("The policies did not finish in time. Find the slow rule with `conftest test --trace`.");
        }
    }
}

// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
;// CONCATENATED MODULE: ./src/policies/relevance.ts

const PLAN_FIELDS = "(?:resource_changes|planned_values|prior_state|output_changes|input\\.(?:configuration|variables))";
const PLAN = {
    read: new RegExp(`\\b${PLAN_FIELDS}[.[]|(?:\\bin |\\w\\()(?:\\w+\\.)?${PLAN_FIELDS}`),
    mentioned: new RegExp(`\\b(?:${PLAN_FIELDS}|terraform_version|format_version)`),
};
const OBJECT = {
    read: /\binput\.(?:metadata|spec)[.[]/,
    mentioned: /\b(?:kind|apiVersion|metadata|spec)\b/,
};
const STATEMENT_START = /^(?=[a-z_])/im;
class Relevance {
    files;
    constructor(sources) {
        this.files = sources
            .map((source) => source.replace(/^[ \t]*#.*/gm, ""))
            .map((text) => ({ text, statements: text.split(STATEMENT_START) }));
    }
    isForOtherInput(message, document) {
        const [own, other] = (0,data/* dig */.rO)(document, "kind") === undefined ? [PLAN, OBJECT] : [OBJECT, PLAN];
        const literal = JSON.stringify(message);
        const scopes = this.files.flatMap(({ text, statements }) => statements
            .filter((statement) => statement.includes(literal))
            .map((statement) => (other.read.test(statement) ? statement : text).replaceAll(literal, "")));
        return scopes.length > 0 && scopes.every((scope) => other.read.test(scope) && !own.mentioned.test(scope));
    }
}

;// CONCATENATED MODULE: ./src/policies/conftest.ts










const MOST_DOCUMENTS = 2000;
const MOST_SPLITS = 24;
const keyOf = ({ level, message }) => `${level} ${message}`;
function answersTo(conftest, batch) {
    let splits = 0;
    const attempt = async (documents) => {
        try {
            return await conftest.test(documents);
        }
        catch (error) {
            if (!(error instanceof process_programs/* Refusal */.P_))
                throw error;
            if (documents.length > 1 && ++splits <= MOST_SPLITS) {
                const half = Math.ceil(documents.length / 2);
                return (await Promise.all([documents.slice(0, half), documents.slice(half)].map(attempt))).flat();
            }
            const failure = new problem/* Failure */.HR(evaluationProblems(error.message, conftest.files));
            return documents.map(() => failure);
        }
    };
    return attempt(batch);
}
async function openPolicies(snapshot, paths, programs) {
    const [options, folders] = [await readOptions(snapshot), (0,collections/* distinct */.dM)(paths.map(plainPath))];
    const files = (0,collections/* once */.Oo)(() => readPolicyFiles(snapshot, folders, options));
    const compiled = (0,collections/* once */.Oo)(async () => Conftest.compile(await files(), options, programs));
    const relevance = (0,collections/* once */.Oo)(async () => new Relevance((await files()).rules.map(({ text }) => text)));
    const ask = gathering(MOST_DOCUMENTS, async (batch) => answersTo(await compiled(), batch));
    const resultsOf = async (document, json) => {
        await compiled();
        const [answer, rules] = [await ask(json), await relevance()];
        if (answer instanceof problem/* Failure */.HR)
            throw answer;
        const relevant = answer.filter(({ message }) => !rules.isForOtherInput(message, document));
        return (0,collections/* sortedBy */.VW)((0,collections/* distinctBy */.ey)(relevant, keyOf), keyOf);
    };
    const known = new Map();
    return {
        paths: [OPTIONS_FILE, ...folders, ...(options.data ?? []).map(plainPath)],
        compile: async () => void (await compiled()),
        test(document) {
            const json = (0,data_json/* sortedJson */.Is)(document);
            return (0,collections/* remember */.kY)(known, (0,data_json/* sha256 */.sc)(json), () => resultsOf(document, json));
        },
    };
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