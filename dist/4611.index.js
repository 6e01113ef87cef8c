export const id = 4611;
export const ids = [4611];
export const modules = {

/***/ 48807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/* unused harmony export matchesParts */
function matchesGlob(pattern, text) {
    return matchesParts(pattern.split("*"), text);
}
function matchesParts([first = "", ...parts], text) {
    const last = parts.pop();
    if (last === undefined)
        return first === text;
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const part of parts) {
        const found = text.indexOf(part, at);
        if (found === -1)
            return false;
        at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ }),

/***/ 317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ix: () => (/* binding */ DesiredState),
  xb: () => (/* binding */ SMALL_BATCH),
  zl: () => (/* binding */ coordinatesOf),
  XZ: () => (/* binding */ distinctIds),
  EP: () => (/* binding */ hashOfShard),
  xA: () => (/* binding */ haveEqualHashes),
  UX: () => (/* binding */ idsOf),
  oq: () => (/* binding */ inBatches),
  $m: () => (/* binding */ isActive),
  Wy: () => (/* binding */ labelOf)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/turns.ts
var turns = __webpack_require__(62225);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
// EXTERNAL MODULE: ./src/repo/reader.ts
var repo_reader = __webpack_require__(66549);
// EXTERNAL MODULE: ./src/repo/shape.ts
var shape = __webpack_require__(32245);
;// CONCATENATED MODULE: ./src/repo/check.ts







function eachReference(value, path, visit) {
    const enter = (item, step) => {
        if (typeof item !== "object")
            return;
        path.push(step);
        eachReference(item, path, visit);
        path.pop();
    };
    if (Array.isArray(value))
        value.forEach(enter);
    if (!(0,data/* isMap */.jh)(value))
        return;
    const keys = Object.keys(value);
    if (value.$ref !== undefined && keys.length === 1)
        visit(value.$ref, [...path, "$ref"]);
    else
        for (const key of keys)
            enter(value[key], key);
}
async function checkDataFiles(snapshot, kinds, files) {
    const findings = { errors: [], warnings: [] };
    const bySchema = new Map(kinds.map((kind) => [kind.schema, kind]));
    const slips = new Map();
    const reader = new repo_reader/* Reader */.mP(snapshot);
    const kindOf = (source, schema) => {
        if (typeof schema !== "string") {
            throw new problem/* Failure */.HR((0,shape/* problemAt */.l4)(source, ["$schema"], "This file has no $schema. Add a line such as `$schema: /openshift/namespace-1.yml`."));
        }
        const kind = bySchema.get(schema);
        const meant = kind ? "" : (0,collections/* remember */.kY)(slips, schema, () => (0,words/* nearest */.pA)(schema, bySchema.keys()) ?? "");
        if (meant !== "")
            throw new problem/* Failure */.HR((0,shape/* problemAt */.l4)(source, ["$schema"], `$schema ${schema} is not known. Did you mean ${meant}?`));
        return kind;
    };
    const checkFile = (file) => {
        const source = snapshot.data(file);
        if (source === undefined)
            return;
        const document = (0,shape/* documentOf */.lM)(source);
        findings.warnings.push(...source.yaml.warnings.map((warning) => ({ ...warning, file })));
        if (document === undefined) {
            findings.warnings.push({ file, line: 1, message: "This file is empty, and is skipped. Fill it or delete it." });
            return;
        }
        const kind = kindOf(source, (0,data/* isMap */.jh)(document) ? document.$schema : undefined);
        if (kind)
            (0,problem/* attempt */.CD)(findings.errors, () => reader.load(file, kind));
        eachReference(document, [], ($ref, path) => {
            const isTopLevel = path.length === 2 || (path.length === 3 && typeof path[1] === "number");
            const schema = isTopLevel ? kind?.targets?.[String(path[0])] : undefined;
            if (typeof $ref === "string")
                (0,problem/* attempt */.CD)(findings.errors, () => reader.target({ $ref }, { source, path }, schema));
        });
    };
    await (0,turns/* inTurns */.g)(files, (file) => {
        (0,problem/* attempt */.CD)(findings.errors, () => {
            checkFile(file);
        });
    });
    return { ...findings, errors: (0,problem/* distinctProblems */.Jk)([...snapshot.refusals("data"), ...findings.errors]) };
}

;// CONCATENATED MODULE: ./src/engine/desired-state.ts






const RENDER_BATCH = 1000;
const SMALL_BATCH = 64;
function labelOf({ integration, key }) {
    return `${integration.name} ${key}`;
}
function idsOf(integrations, labels) {
    const idOf = (label) => {
        const integration = integrations.find(({ name }) => label.startsWith(`${name} `));
        return integration && { integration, key: label.slice(integration.name.length + 1) };
    };
    return [...labels].map(idOf).filter(collections/* isDefined */.O9);
}
function coordinatesOf({ integration, key }) {
    return integration.coordinates?.(key) ?? {};
}
function distinctIds(ids) {
    return (0,collections/* sortedBy */.VW)((0,collections/* distinctBy */.ey)(ids, labelOf), labelOf);
}
async function inBatches(items, work, size = RENDER_BATCH) {
    const results = [];
    for (let at = 0; at < items.length; at += size) {
        results.push(...(await Promise.all(items.slice(at, at + size).map((item) => (0,turns/* ownTurn */.A)().then(() => work(item))))));
    }
    return results;
}
function isActive(shard) {
    return shard !== undefined && shard.disabled === undefined;
}
function hashed(shard) {
    return isActive(shard) ? [shard.desired, shard.errors.map(({ message }) => message)] : undefined;
}
function hashOfShard(shard) {
    return isActive(shard) ? (0,json/* hashOf */.qQ)(hashed(shard)) : undefined;
}
function haveEqualHashes(a, b) {
    return (0,json/* sameJson */.Vk)(hashed(a), hashed(b));
}
class DesiredState {
    snapshot;
    integrations;
    kinds;
    rendered = new Map();
    groups = new Map();
    constructor(snapshot, integrations) {
        this.snapshot = snapshot;
        this.integrations = integrations;
        this.kinds = (0,collections/* distinct */.dM)(integrations.flatMap(({ reads }) => reads));
    }
    parseAhead(files = this.snapshot.dataFiles) {
        return (0,turns/* inTurns */.g)(files, (file) => this.isRead(file) && this.snapshot.peek(file));
    }
    ids(filesFor = () => this.snapshot.dataFiles) {
        return this.collect((integration) => integration.keys(this.snapshot, filesFor(integration)));
    }
    claimants(claims) {
        return claims.length === 0 ? [] : this.collect((integration) => integration.claimants(this.snapshot, claims));
    }
    outreach(claims) {
        return this.integrations.flatMap((integration) => {
            const groups = (0,collections/* remember */.kY)(this.groups, integration, () => new Map());
            return (0,collections/* distinct */.dM)(claims.map((claim) => integration.outreach?.(this.snapshot, claim)))
                .filter(collections/* isDefined */.O9)
                .map((keys) => (0,collections/* remember */.kY)(groups, keys, () => keys.map((key) => ({ integration, key }))));
        });
    }
    render(id) {
        return (0,collections/* remember */.kY)(this.rendered, labelOf(id), () => this.renderAfresh(id));
    }
    async survey(ids, use) {
        const isLarge = ids.length > RENDER_BATCH;
        if (isLarge)
            await this.snapshot.readAhead(this.snapshot.dataFiles);
        const visit = async (id) => {
            const { shard } = await this.renderAfresh(id);
            return isActive(shard) ? [await use(shard, id)] : [];
        };
        return (await inBatches(ids, visit, isLarge ? SMALL_BATCH : RENDER_BATCH)).flat();
    }
    async renderAfresh({ integration, key }) {
        const reader = new repo_reader/* Reader */.mP(this.snapshot, integration.reads);
        const shard = await integration.shard(reader, key).catch((error) => {
            const errors = (0,problem/* problemsOf */.GW)(error);
            return { source: errors[0]?.file ?? "", errors };
        });
        return { shard, reader };
    }
    check(files) {
        return checkDataFiles(this.snapshot, this.kinds, files);
    }
    isRead(file) {
        const schema = this.snapshot.schemaOf(file);
        return this.kinds.some((kind) => kind.schema === schema);
    }
    loadErrors = (0,collections/* once */.Oo)(async () => (await this.check(this.snapshot.dataFiles)).errors);
    collect(keysOf) {
        return distinctIds(this.integrations.flatMap((integration) => keysOf(integration).map((key) => ({ integration, key }))));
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

/***/ 41560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ui: () => (/* binding */ loadAgentContexts),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   mx: () => (/* binding */ isBehindAgent),
/* harmony export */   o5: () => (/* binding */ repointedClusters)
/* harmony export */ });
/* harmony import */ var _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81626);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49359);


const AGENT_PATH = "k8s-proxy";
const contexts = new WeakMap();
function isBehindAgent(server) {
    return server.endsWith(`/${AGENT_PATH}`);
}
async function loadAgentContexts(repository, tree, snapshot) {
    if (snapshot.holding(_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .CLUSTER */ .B.schema, AGENT_PATH).length === 0)
        return;
    contexts.set(snapshot, (await (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)(repository, tree).catch(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultSettings */ .L6)).clusters);
}
function contextOf(snapshot, cluster) {
    return contexts.get(snapshot)?.[cluster]?.context ?? cluster;
}
function repointedClusters(head, base) {
    const isRepointed = (name = "") => contextOf(head, name) !== contextOf(base, name);
    return head.holding(_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .CLUSTER */ .B.schema, AGENT_PATH).filter((file) => isRepointed(head.nameOf(file)));
}


/***/ }),

/***/ 40808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   ho: () => (/* binding */ open),
/* harmony export */   ir: () => (/* binding */ reference),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31589);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73596);



const reference = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ $ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const mapping = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh, "must be a mapping, with `key: value` lines.");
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
        for (const key of (0,_common_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? Object.keys(value) : []) {
            const message = known.includes(key) ? undefined : explain(key);
            if (message !== undefined)
                context.addIssue({ code: "unrecognized_keys", keys: [key], path: [key], message });
        }
    });
}
function open(object, alsoKnown = []) {
    const guarded = Object.keys(object.shape).filter(({ length }) => length >= SHORTEST_GUARDED_KEY);
    const verdicts = new Map();
    const explain = (key) => {
        if (!verdicts.has(key))
            verdicts.set(key, (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(key, guarded));
        const meant = verdicts.get(key);
        return meant && `no such field. Did you mean ${meant}?`;
    };
    return reportUnknownKeys(explain, [...Object.keys(object.shape), ...alsoKnown]).pipe(object);
}
function closed(object) {
    const known = Object.keys(object.shape);
    const explain = (key) => `no such setting.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known) || ` Use one of: ${known.join(", ")}.`}`;
    return reportUnknownKeys(explain, known).pipe(object);
}


/***/ }),

/***/ 81626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ CLUSTER),
/* harmony export */   x: () => (/* binding */ DISABLE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const integrations = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    serverUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^(?:https?:\/\/\S+)?$/, "must be an address such as https://api.example.com:6443."),
    automationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    clusterAdminAutomationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    insecureSkipTLSVerify: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    internal: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    jumpHost: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    disable: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ $ref: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.shape.$ref.optional(), integrations }).nullish(),
}), ["automationTokens", "clusterAdminAutomationTokens"]);
const CLUSTER = { schema: "/openshift/cluster-1.yml", shape };
const DISABLE = {
    schema: "/openshift/cluster-integrations-1.yml",
    shape: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integrations }),
};


/***/ }),

/***/ 79442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ secretParameters),
/* harmony export */   O: () => (/* binding */ vaultPath),
/* harmony export */   QO: () => (/* binding */ secretReference)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const vaultPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.split("/").includes(".."), "must be a Vault path such as secret/shop/db, with no .. in it.");
const secretReference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: vaultPath,
    field: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plain", "base64"]).nullish(),
});
const secretParameters = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), secret: secretReference }));


/***/ }),

/***/ 66549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ problemAtSite),
/* harmony export */   Uw: () => (/* binding */ placeOfSite),
/* harmony export */   dR: () => (/* binding */ isListedIn),
/* harmony export */   mP: () => (/* binding */ Reader),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50786);







function problemAtSite({ source, path }, message) {
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .problemAt */ .l4)(source, path, message);
}
function placeOfSite(site) {
    return {
        file: site.source.file,
        get line() {
            return problemAtSite(site, "").line;
        },
    };
}
const PLAIN_PATH = /^(?:\/\w[\w.-]*)+$/;
const inOrder = new WeakMap();
const checked = new Map();
function check(source, kind) {
    const raw = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .documentOf */ .lM)(source);
    if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(raw))
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file: source.file, line: 1, message: "This file has no fields. Restore them." });
    const values = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(checked, kind, () => new Map());
    return { source, raw, value: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(values, source.blob, () => (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .checkShape */ .eA)(source, raw, kind.shape)) };
}
function locate(root, address, site) {
    const under = (path) => (root === "the repository" ? path.slice(1) : root + path);
    if (PLAIN_PATH.test(address))
        return under(address);
    const plain = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`/${address}`);
    if (plain === address)
        return under(address.normalize());
    const message = `${address} is not a plain path. Write it from the top of ${root}, with no . or .. in it: ${plain}`;
    throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
}
function isListedIn(folder, file) {
    if (folder !== "")
        return !file.includes("/.", folder.length);
    return !`/${file}`.includes("/.") && !file.startsWith("data/") && file !== _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .tP;
}
class Reader {
    snapshot;
    kinds;
    files = [];
    folders = [];
    shared = [];
    constructor(snapshot, kinds) {
        this.snapshot = snapshot;
        this.kinds = kinds;
    }
    readAmong(files) {
        const listed = this.folders.flatMap((folder) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsBelow */ .Yl)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(inOrder, files, () => [...files].sort()), folder));
        const shared = this.shared.flatMap((read) => {
            const [few, many] = read.size < files.size ? [read, files] : [files, read];
            return [...few].filter((file) => many.has(file));
        });
        return [...this.files.filter((file) => files.has(file)), ...listed, ...shared];
    }
    dependOn(files) {
        this.shared.push(files);
    }
    load(file, kind) {
        this.files.push(file);
        const source = this.snapshot.data(file);
        if (source === undefined)
            throw new Error(`${file} is not a data file`);
        return check(source, this.declared(kind));
    }
    target({ $ref }, site, schema) {
        const file = locate("data", $ref, site);
        this.files.push(file);
        const source = this.snapshot.data(file) ?? this.missing(file, site);
        const found = this.snapshot.schemaOf(file);
        if (schema === undefined || found === schema)
            return source;
        (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .documentOf */ .lM)(source);
        const message = `${$ref} must have $schema ${schema}, but has ${found ?? "none"}. Refer to another file, or correct that one.`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
    }
    follow(reference, site, kind) {
        return check(this.target(reference, site, kind.schema), this.declared(kind));
    }
    async resource(address, site) {
        const file = locate("resources", address, site);
        return (await this.file(file)) ?? this.missing(file, site);
    }
    resourceId(address, site) {
        const file = locate("resources", address, site);
        this.files.push(file);
        return this.snapshot.idOf(file) ?? this.missing(file, site);
    }
    file(file) {
        this.files.push(file);
        return this.snapshot.read(file);
    }
    below(folder) {
        this.folders.push(folder);
        this.files.push(folder);
        const refusals = this.snapshot.refusals(folder);
        if (refusals.length > 0)
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        return this.snapshot.below(folder);
    }
    async documentsBelow(address, site) {
        const usual = locate("resources", address, site).replace(/\/$/, "");
        const isUsual = this.below(usual).length > 0;
        const folder = isUsual ? usual : usual.slice("resources/".length);
        const refusals = folder === "" ? this.snapshot.allRefusals().filter(({ file }) => isListedIn("", file)) : [];
        if (refusals.length > 0)
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        const files = this.below(folder).filter((file) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isDocument */ .wz)(file) && isListedIn(folder, file));
        if (files.length === 0) {
            const lack = isUsual ? `${usual}/ holds no` : `Neither ${usual}/ nor ${folder || "."}/ holds a`;
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, `${lack} .yml, .yaml or .json file. Correct the path, or remove this entry.`));
        }
        return (await Promise.all(files.map((file) => this.snapshot.read(file)))).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9);
    }
    declared(kind) {
        if (this.kinds?.includes(kind) === false)
            throw new Error(`${kind.schema} is missing from the integration's reads`);
        return kind;
    }
    missing(file, site) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, `${file} does not exist. Add the file, or correct the path.`));
    }
}


/***/ }),

/***/ 49359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   Vb: () => (/* binding */ CHECK_LEVELS),
/* harmony export */   ll: () => (/* binding */ DEFAULT_STAGE),
/* harmony export */   n$: () => (/* binding */ settingsShape),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   o4: () => (/* binding */ INTEGRATIONS),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];
const CHECK_LEVELS = ["server", "read-only", "offline"];
const MODES = ["enforce", "observe", "ignore"];
const DEFAULT_STAGE = "default";
const INTEGRATIONS = [
    "openshift-namespaces",
    "openshift-resources",
    "openshift-vault-secrets",
    "openshift-routes",
    "openshift-prometheus-rules",
    "openshift-saas-deploy",
    "terraform-resources",
    "external-resources",
    "external-resources-secrets-sync",
    "gitlab-permissions",
];
const integration = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(INTEGRATIONS);
const mode = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integration: integration.optional(), shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(MODES) }));
const stage = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w-]*$/, "must be one word, such as production.")
        .refine((name) => name !== DEFAULT_STAGE, "is the stage of all other shards. Choose another name."),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).min(1, "must name at least one pattern, such as prod/*."),
    integrations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(integration).optional(),
    manual: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    unreviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
}));
const entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    integration: integration.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    object: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    expires: zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-01-31.").optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const approval = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry.extend({ change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const positive = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive("must be above 0.");
const ledger = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["git", "dynamodb"]).default("git"),
    table: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("shardgate"),
    region: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    leaseSeconds: positive.default(60),
    waitSeconds: positive.default(1800),
}));
const rollout = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(0),
    hookSeconds: positive.default(300),
}));
const tofu = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    program: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["tofu", "terraform"]).default("tofu"),
    concurrency: positive.int().default(4),
    timeoutMinutes: positive.default(180),
}));
const terraformResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ vaultOutputPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }));
const externalResources = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    waitMinutes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(30),
    dryRunMinutes: positive.default(15),
    attempts: positive.int().default(6),
}));
const gitlabPermissions = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    group: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, "must be a group's full path, such as platform/sre.")
        .optional(),
    accessLevel: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["guest", "reporter", "developer", "maintainer", "owner"]).default("maintainer"),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["group", "members"]).default("group"),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^https?:\/\/\S+$/, "must be an address such as https://gitlab.example.com.")
        .optional(),
}));
const settingsShape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\w[\w.-]*$/, "must be one word, such as platform.")
        .optional(),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CHECK_LEVELS).default("server"),
    allowUnchecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    concurrency: positive.int().default(16),
    modes: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(mode),
    stages: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(stage).refine((stages) => new Set(stages.map(({ name }) => name)).size === stages.length, "two stages have the same name. Join them, or rename one."),
    ledger: ledger.prefault({}),
    rollout: rollout.prefault({}),
    clusters: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }))).default({}),
    secrets: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ variables: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    drift: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repair: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false) })).prefault({}),
    cache: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ lifetimeSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative("must not be below 0.").default(3600) })).prefault({}),
    vault: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planPaths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })).prefault({}),
    templates: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ planLookups: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).prefault({}),
    tofu: tofu.prefault({}),
    terraformResources: terraformResources.prefault({}),
    externalResources: externalResources.prefault({}),
    gitlabPermissions: gitlabPermissions.prefault({}),
    approvals: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(approval),
    forget: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .closed */ .$h)(entry)),
}));
function defaultSettings() {
    return settingsShape.parse({});
}
const parsed = new WeakMap();
function settingsIn(source) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(parsed, source.blob, () => {
        const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? {};
        const filled = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(document) ? Object.entries(document).filter(([, value]) => value !== null) : undefined;
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, filled ? Object.fromEntries(filled) : document, settingsShape);
    });
}
async function findSettings(repository, tree) {
    for (const file of SETTINGS_FILES) {
        const source = await repository.file(tree, file);
        if (source)
            return settingsIn(source);
    }
    return undefined;
}
async function readSettings(repository, tree) {
    return (await findSettings(repository, tree)) ?? defaultSettings();
}


/***/ })

};
