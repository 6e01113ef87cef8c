"use strict";
exports.id = 6328;
exports.ids = [6328];
exports.modules = {

/***/ 46328:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  unreadFieldsOf: function() { return /* binding */ unreadFieldsOf; },
  unusedIn: function() { return /* binding */ unusedIn; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/process/batches.ts
var batches = __webpack_require__(72301);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var reader = __webpack_require__(28020);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/compare.ts


const PROSE = new Set(["$schema", "description"]);
const DESCRIPTIVE = new Set([
    ...["labels", "displayName", "serviceOwners", "productOwners"],
    ...["architectureDocument", "consoleUrl", "grafanaUrl", "grafanaUrls", "kibanaUrl", "serviceDocs", "sopsUrl"],
]);
const ABSENT = { written: undefined, views: [] };
function at({ written, views }, step) {
    return {
        written: (0,data/* dig */.rO)(written, step),
        views: views.map((view) => (0,data/* dig */.rO)(view, step)).filter((one) => one !== undefined),
    };
}
function keysOf(value) {
    return (0,data/* isMap */.jh)(value) ? Object.keys(value) : [];
}
function isEmpty(value) {
    return (0,data/* isMap */.jh)(value) || Array.isArray(value) ? Object.keys(value).length === 0 : !(0,collections/* isDefined */.O9)(value);
}
function isTakenWhole({ written, views }) {
    const hasSameForm = (view) => (0,data/* isMap */.jh)(written) ? (0,data/* isMap */.jh)(view) : Array.isArray(written) && Array.isArray(view);
    return views.some((view) => view === written || !hasSameForm(view));
}
function itemsOf(list) {
    return Array.isArray(list.written) ? list.written.map((_, i) => at(list, i)) : [];
}
function identityOf({ written }) {
    const names = ["identifier", "name", "path", "url", "$ref"].map((key) => (0,data/* digText */.Ez)(written, key));
    const targets = ["namespace", "provisioner"].map((key) => (0,data/* digText */.Ez)(written, key, "$ref"));
    return JSON.stringify([names, targets]);
}
function matched(before, after) {
    const waiting = (0,collections/* groupBy */.$z)(before.toReversed(), identityOf);
    const twins = after.map((item) => waiting.get(identityOf(item))?.pop());
    const taken = new Set(twins);
    const left = before.filter((item) => !taken.has(item)).reverse();
    const pairs = after.map((item, i) => [twins[i] ?? left.pop() ?? ABSENT, item]);
    return [...pairs, ...left.map((item) => [item, ABSENT])];
}
function inFields(before, after, prefix) {
    const isRead = before.views.length + after.views.length > 0;
    const describes = (key) => PROSE.has(key) || (isRead && key === "name") || ((isRead || prefix === "") && DESCRIPTIVE.has(key));
    return (0,collections/* distinct */.dM)([...keysOf(after.written), ...keysOf(before.written)])
        .filter((key) => !describes(key))
        .flatMap((key) => inValue(at(before, key), at(after, key), prefix + key));
}
function inUnread(before, after, field) {
    const [was, is] = [before.written, after.written];
    if ((0,data/* isMap */.jh)(was) && (0,data/* isMap */.jh)(is) && !("$ref" in was || "$ref" in is))
        return inFields({ written: was, views: [] }, { written: is, views: [] }, `${field}.`);
    if (!Array.isArray(was) || !Array.isArray(is) || was.length !== is.length)
        return [field];
    return is.flatMap((_, i) => inValue({ written: was[i], views: [] }, { written: is[i], views: [] }, `${field}[]`));
}
function inValue(before, after, field) {
    if ((0,data/* same */.FB)(before.written, after.written) || (isEmpty(before.written) && isEmpty(after.written)))
        return [];
    const present = isEmpty(after.written) ? before : after;
    if (present.views.length === 0)
        return inUnread(before, after, field);
    if (isTakenWhole(present))
        return [];
    if ((0,data/* isMap */.jh)(present.written))
        return inFields(before, after, `${field}.`);
    return matched(itemsOf(before), itemsOf(after)).flatMap(([was, is]) => inValue(was, is, `${field}[]`));
}
function unreadBetween(before, after) {
    return (0,collections/* distinct */.dM)(inFields(before, after, "").map((field) => field.replace(/(?:\[\])?(?:\.\$ref)?$/, ""))).sort();
}

// EXTERNAL MODULE: ./src/renderers/jinja/lexer.ts
var lexer = __webpack_require__(905);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app.ts
var app = __webpack_require__(46433);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/cluster.ts
var cluster = __webpack_require__(95496);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/namespace.ts
var namespace = __webpack_require__(79669);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/saas-file.ts
var saas_file = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/formats/app-interface/templates/context.ts
var context = __webpack_require__(99361);
// EXTERNAL MODULE: ./src/formats/app-interface/templates/dependants.ts
var dependants = __webpack_require__(19272);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/views.ts

function replaceAt(value, path, replace) {
    const [key, ...rest] = path;
    if (Array.isArray(value))
        return value.map((item) => replaceAt(item, path, replace));
    if (!(0,data/* isMap */.jh)(value))
        return value;
    if (key === undefined)
        return replace(value);
    const inner = (0,data/* dig */.rO)(value, key);
    return inner === undefined ? value : { ...value, [key]: replaceAt(inner, rest, replace) };
}
function omitting(value, fields) {
    return fields.reduce((view, field) => {
        const path = field.split(".");
        return replaceAt(view, path.slice(0, -1), (map) => (0,data/* without */.FF)(map, ...path.slice(-1)));
    }, value);
}
function picking(value, path) {
    const [key, ...rest] = path;
    if (key === undefined)
        return value;
    if (Array.isArray(value))
        return value.map((item) => picking(item, path));
    if (!(0,data/* isMap */.jh)(value))
        return value;
    const inner = (0,data/* dig */.rO)(value, key);
    return inner === undefined ? {} : { [key]: picking(inner, rest) };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/expressions.ts










const PLACES = new Map([
    [namespace/* NAMESPACE */.C.schema, []],
    [cluster/* CLUSTER */.Bs.schema, ["cluster"]],
    [app/* ENVIRONMENT */.M.schema, ["environment"]],
    [app/* APP */.u.schema, ["app"]],
]);
function startsWith(path, start) {
    return start.every((step, i) => path[i] === step);
}
function pathAt(tokens, start) {
    const path = [tokens[start]?.value ?? ""];
    for (let at = start + 1;;) {
        const [sign, step, next, argument] = tokens.slice(at, at + 4);
        if (sign?.value === "[" && step?.type === "string") {
            path.push(step.value.slice(1, -1));
            at += 3;
        }
        else if (sign?.value !== "." || step?.type !== "name") {
            return path;
        }
        else if (next?.value === "(") {
            return step.value === "get" && argument?.type === "string" ? [...path, argument.value.slice(1, -1)] : path;
        }
        else {
            path.push(step.value);
            at += 2;
        }
    }
}
function pathsFromResource(tokens) {
    const isRoot = ({ type, value }, i) => type === "name" && value === "resource" && tokens[i - 1]?.value !== ".";
    return tokens.flatMap((token, i) => (isRoot(token, i) ? [pathAt(tokens, i)] : []));
}
const usedByTemplates = (0,bundle.perBundle)(async (bundle) => {
    const texts = (0,collections/* distinct */.dM)((await (0,dependants/* templatesIn */.bU)(bundle)).map(({ text }) => text)).filter((text) => text.includes("resource"));
    const paths = (0,collections/* distinctBy */.ey)(texts.flatMap(lexer/* tokensOf */.k8).flatMap(pathsFromResource), String);
    return context/* PASSED_CLUSTER_FIELDS */.q.map((field) => field.split(".")).filter((field) => {
        const whole = ["resource", "namespace", "cluster", ...field];
        return paths.some((path) => startsWith(whole, path) || startsWith(path, whole));
    });
});
async function templateViews(bundle, schema, raw, doubted) {
    const topOf = (field) => field.split(/[.[]/)[0];
    const passed = new Set(context/* PASSED_CLUSTER_FIELDS */.q.map(topOf));
    if (schema !== cluster/* CLUSTER */.Bs.schema || !doubted.some((field) => passed.has(topOf(field))))
        return [];
    return (await usedByTemplates(bundle)).map((path) => picking(raw, path));
}
const SAAS_PATH = /(?:@|\bresource\.namespace)((?:\.\w+)+)/g;
const usedBySaasFiles = (0,bundle.perBundle)((bundle) => {
    const files = [saas_file/* SAAS_FILE */.KG, saas_file/* SAAS_TARGET */.b4]
        .flatMap(({ schema }) => bundle.ofSchema(schema))
        .filter((file) => bundle.mayHold(file, "namespaceSelector", "resource.namespace"));
    const paths = files.flatMap((file) => [...JSON.stringify(bundle.peek(file) ?? null).matchAll(SAAS_PATH)].map(([, path = ""]) => path));
    return (0,collections/* distinct */.dM)(paths).map((path) => path.split(".").slice(1));
});
function saasViews(bundle, schema, raw) {
    const place = PLACES.get(schema);
    if (place === undefined)
        return [];
    return usedBySaasFiles(bundle)
        .filter((path) => path.length > place.length && startsWith(path, place))
        .map((path) => picking(raw, path.slice(place.length)));
}

// EXTERNAL MODULE: ./src/formats/app-interface/kinds/access.ts
var access = __webpack_require__(84406);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/external-resource.ts
var external_resource = __webpack_require__(3840);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/resource-entry.ts
var resource_entry = __webpack_require__(66713);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/resources.ts
var resources = __webpack_require__(78993);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/access.ts



function isBound(bundle, access) {
    return (0,data/* dig */.rO)(bundle.peek((0,resources/* fileOf */.W7)((0,data/* dig */.rO)(access, "namespace"))), "managedRoles") === true;
}
function binds(bundle, role) {
    return (0,data/* digList */.hR)(role, "access").some((access) => isBound(bundle, access));
}
function roleView(bundle, role) {
    if (!binds(bundle, role))
        return {};
    return replaceAt(role, ["access"], (access) => (isBound(bundle, access) ? access : {}));
}
function holderView(bundle, holder) {
    const isBinding = (link) => binds(bundle, bundle.peek((0,resources/* fileOf */.W7)(link)));
    if (!(0,data/* digList */.hR)(holder, "roles").some(isBinding))
        return {};
    return replaceAt(holder, ["roles"], (link) => (isBinding(link) ? link : {}));
}

// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/factory.ts
var factory = __webpack_require__(83471);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/entries.ts + 46 modules
var entries = __webpack_require__(68067);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/left-to-others.ts
var left_to_others = __webpack_require__(97206);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/entries.ts





const REGION = ["region", "overrides.region"];
const WITHOUT_EFFECT = new Map([
    ["acm", ["tags"]],
    ["rosa-authenticator", ["tags"]],
    ["rosa-authenticator-vpce", ["tags", ...REGION]],
    ["route53-zone", REGION],
    ["s3-cloudfront-public-key", REGION],
]);
function entryView(entry) {
    if (entry.managed_by_erv2 === true)
        return (0,data/* without */.FF)(entry, ...left_to_others/* LEFT_TO_OTHERS */.Kz.filter((field) => factory/* NOT_FOR_MODULES */.qe.includes(field)));
    const provider = (0,data/* digText */.Ez)(entry, "provider") ?? "";
    const idle = [...left_to_others/* LEFT_TO_OTHERS */.Kz, ...left_to_others/* V2_OPTIONS */._K, ...(WITHOUT_EFFECT.get(provider) ?? [])];
    return omitting(entries/* TYPES */.QE.get(provider)?.view(entry) ?? entry, idle);
}

// EXTERNAL MODULE: ./src/formats/app-interface/kinds/aws-account.ts
var aws_account = __webpack_require__(4053);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/linked-kinds.ts
var linked_kinds = __webpack_require__(66242);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/linked.ts










const ONLY_LINKED = [...linked_kinds/* LINKED_KINDS */.IH, external_resource/* CLOUDFLARE_ACCOUNT */.kK].map(({ schema }) => schema);
const OCM_LOGIN = ["accessTokenUrl", "accessTokenClientId", "accessTokenClientSecret"];
const WORDS = ["aws_infrastructure_access", "vpc", "upstream", "cloudflare"];
function ocmUses(bundle, cluster) {
    const organization = (0,resources/* fileOf */.W7)((0,data/* dig */.rO)(bundle.peek(cluster), "ocm"));
    const own = bundle.peek(organization);
    return [
        [cluster, "ocm"],
        [organization, "orgId", "environment", ...OCM_LOGIN],
        [(0,resources/* fileOf */.W7)((0,data/* dig */.rO)(own, "environment")), "url", ...OCM_LOGIN.filter((field) => !(0,data/* dig */.rO)(own, field))],
    ];
}
function balancerUses(bundle, { file, provisioner }, entry) {
    const cluster = (0,resources/* fileOf */.W7)((0,data/* dig */.rO)(bundle.peek(file), "cluster"));
    const findsService = (0,data/* digList */.hR)(entry, "targets").some((target) => (0,data/* digText */.Ez)(target, "openshift_service"));
    return [
        [cluster, "spec.region"],
        [(0,resources/* fileOf */.W7)((0,data/* dig */.rO)(entry, "vpc")), "vpc_id", "cidr_block", "subnets.id"],
        ...(findsService ? [[provisioner, "terraformUsername"], ...ocmUses(bundle, cluster)] : []),
    ];
}
function consumerUses(bundle, cluster) {
    const spec = (0,data/* dig */.rO)(bundle.peek(cluster), "spec");
    if (((0,data/* digText */.Ez)(spec, "product") ?? "rosa") !== "rosa")
        return [[cluster, "spec.product"]];
    return [
        [cluster, "spec.product", "spec.account"],
        [(0,resources/* fileOf */.W7)((0,data/* dig */.rO)(spec, "account")), "terraformUsername"],
    ];
}
function usesOf(bundle, listed) {
    const entry = (0,data/* dig */.rO)(bundle.peek(listed.file), ...listed.path);
    if (listed.provisionProvider === "cloudflare")
        return listed.isV2 ? [[listed.provisioner, "name", "apiCredentials"]] : [];
    switch (`${listed.isV2 ? "v2 " : ""}${listed.provider}`) {
        case "aws-iam-service-account": {
            const access = (0,data/* dig */.rO)(entry, "aws_infrastructure_access");
            return (0,data/* digText */.Ez)(access, "assume_role") ? [] : ocmUses(bundle, (0,resources/* fileOf */.W7)((0,data/* dig */.rO)(access, "cluster")));
        }
        case "alb":
            return balancerUses(bundle, listed, entry);
        case "asg":
            return (0,data/* digList */.hR)(entry, "image").map((tag) => [(0,resources/* fileOf */.W7)((0,data/* dig */.rO)(tag, "upstream", "instance")), "token"]);
        case "v2 vpc-endpoint":
            return [[(0,resources/* fileOf */.W7)((0,data/* dig */.rO)(entry, "vpc")), "vpc_id", "region", "subnets.id", "subnets.privacy"]];
        case "v2 vpc-endpoint-service":
            return (0,data/* digList */.hR)(entry, "allowed_consumer_clusters").flatMap((link) => consumerUses(bundle, (0,resources/* fileOf */.W7)(link)));
        default:
            return [];
    }
}
const fieldsUsed = (0,bundle.perBundle)((bundle) => {
    const used = new Map();
    const entries = bundle
        .ofSchema(namespace/* NAMESPACE */.C.schema)
        .filter((file) => bundle.mayHold(file, ...WORDS))
        .flatMap((file) => (0,resources/* listedIn */.tl)(bundle, file));
    for (const [file, ...fields] of entries.flatMap((listed) => usesOf(bundle, listed)))
        for (const field of fields)
            (0,collections/* remember */.kY)(used, file, () => new Set()).add(field);
    return used;
});
function linkedViews(bundle, schema, file, raw) {
    if (![cluster/* CLUSTER */.Bs.schema, aws_account/* AWS_ACCOUNT */.su.schema, ...ONLY_LINKED].includes(schema))
        return [];
    return [...(fieldsUsed(bundle).get(file) ?? [])].map((field) => picking(raw, field.split(".")));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/kinds.ts














const READ_ON_DEMAND = {
    [app/* APP */.u.schema]: { appCode: "provisioner", costCenter: "provisioner" },
    [app/* ENVIRONMENT */.M.schema]: { servicePhase: "provisioner", costCenter: "provisioner" },
    [cluster/* CLUSTER */.Bs.schema]: { "auth.service": "managedRoles" },
};
const wordsFound = (0,bundle.perBundle)(() => new Map());
function isInSomeNamespace(bundle, word) {
    const search = () => bundle.ofSchema(namespace/* NAMESPACE */.C.schema).some((file) => bundle.mayHold(file, word));
    return (0,collections/* remember */.kY)(wordsFound(bundle), word, search);
}
function demandedViews(bundle, schema, raw) {
    return Object.entries(READ_ON_DEMAND[schema] ?? {})
        .filter(([, word]) => isInSomeNamespace(bundle, word))
        .map(([field]) => picking(raw, field.split(".")));
}
const QUERY_FLAG = ["openshiftResources", "enable_query_support"];
function namespaceViews(value, raw) {
    const querying = picking(raw, QUERY_FLAG);
    if (raw.managedExternalResources !== true)
        return [omitting(value, ["externalResources"]), querying];
    const path = ["externalResources", "resources"];
    return [omitting(value, [path.join(".")]), querying, replaceAt(picking(raw, path), path, entryView)];
}
const AUTO_OPTIONS = ["promotion.schedule", "promotion.redeployOnPublisherConfigChange"];
function targetView(target, settings) {
    const isSubscriber = (0,data/* digList */.hR)(target, "promotion", "subscribe").length > 0;
    if (!isSubscriber)
        return omitting(target, ["promotion.auto", "promotion.soakDays", ...AUTO_OPTIONS]);
    if (!settings.promotion.auto)
        return omitting(target, ["promotion.auto", ...AUTO_OPTIONS]);
    return (0,data/* dig */.rO)(target, "promotion", "auto") ? target : omitting(target, AUTO_OPTIONS);
}
function inlineTargetView(written, settings) {
    const target = "$ref" in written ? undefined : saas_file/* SAAS_TARGET */.b4.shape.safeParse(written).data;
    return (0,data/* isMap */.jh)(target) ? targetView(target, settings) : written;
}
function kindViews(bundle, schema, value, raw, settings) {
    switch (schema) {
        case namespace/* NAMESPACE */.C.schema:
            return namespaceViews(value, raw);
        case resource_entry/* SHARED_RESOURCES */.Q.schema:
            return [value, picking(raw, QUERY_FLAG)];
        case cluster/* CLUSTER */.Bs.schema:
            return [omitting(value, ["internal", "auth"])];
        case access/* ROLE */.z7.schema:
            return [roleView(bundle, value)];
        case access/* USER */.m3.schema:
        case access/* BOT */.WN.schema:
            return [holderView(bundle, value)];
        case app/* APP */.u.schema:
            return [settings.gitlabPermissions.group ? value : omitting(value, ["codeComponents.managePermissions"])];
        case saas_file/* SAAS_FILE */.KG.schema:
            return [replaceAt(value, ["resourceTemplates", "targets"], (target) => inlineTargetView(target, settings))];
        case saas_file/* SAAS_TARGET */.b4.schema:
            return [targetView(value, settings)];
        case external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF.schema:
            return [value, external_resource/* installationSettings */.Aj.safeParse(raw).data ?? raw];
        default:
            return ONLY_LINKED.includes(schema) ? [] : [value];
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/graph/model.ts
var model = __webpack_require__(68552);
;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/queries.ts






function namesIn(text) {
    const names = new Map();
    for (const [, name = "", opening] of text.replace(/#.*/g, "").matchAll(/(\w+)\s*([({])?/g))
        names.set(name, names.get(name) === true || opening === undefined);
    return names;
}
function queryFiles(bundle, tokens) {
    return tokens.flatMap(({ type, value }, i) => {
        if (type !== "name" || value !== "query" || tokens[i + 1]?.value !== "(")
            return [];
        const [argument, next] = tokens.slice(i + 2, i + 4);
        if (argument?.type === "string" && (next?.value === ")" || next?.value === ","))
            return `resources${argument.value.slice(1, -1).normalize()}`;
        return bundle.below("resources").filter((file) => /\.(?:graphql|gql)$/.test(file));
    });
}
const queriesIn = (0,bundle.perBundle)(async (bundle) => {
    if (!bundle.listing.ids.has(model/* MODEL_FILE */.r))
        return [];
    const texts = (await (0,dependants/* templatesIn */.bU)(bundle)).map(({ text }) => text).filter((text) => text.includes("query"));
    const files = (0,collections/* distinct */.dM)(texts.flatMap(lexer/* tokensOf */.k8).flatMap((tokens) => queryFiles(bundle, tokens)));
    if (files.length === 0)
        return [];
    const [{ runQuery }, sources] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(7645), __webpack_require__.e(4046)]).then(__webpack_require__.bind(__webpack_require__, 31665)), bundle.readAll(files)]);
    return Promise.all(sources.map(async ({ text }) => ({ files: (await runQuery(bundle, text)).files, names: namesIn(text) })));
});
function selected(value, names) {
    if (Array.isArray(value))
        return value.map((item) => selected(item, names));
    if (!(0,data/* isMap */.jh)(value) || "$ref" in value)
        return value;
    const fields = Object.entries(value).filter(([key]) => names.has(key));
    return Object.fromEntries(fields.map(([key, item]) => [key, names.get(key) ? item : selected(item, names)]));
}
async function queryViews(bundle, file, raw) {
    return (await queriesIn(bundle)).filter(({ files }) => files.has(file)).map(({ names }) => selected(raw, names));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/coverage/index.ts












class Coverage {
    bundle;
    kinds;
    settings;
    constructor(bundle, kinds) {
        this.bundle = bundle;
        this.kinds = kinds;
        this.settings = (0,settings/* settingsOrDefaults */.De)(bundle.settingsFile);
    }
    byKinds(file) {
        const { bundle, settings } = this;
        const [written, schema] = [bundle.peek(file), bundle.schemaOf(file)];
        if (!(0,data/* isMap */.jh)(written))
            return ABSENT;
        if (schema === undefined)
            return { written, views: [written] };
        const viewsBy = (kind) => {
            const loaded = new reader/* DataReader */.sW(bundle).loadIfValid(file, kind);
            return loaded ? kindViews(bundle, schema, loaded.value, written, settings) : [written];
        };
        return { written, views: this.kinds.filter((kind) => kind.schema === schema).flatMap(viewsBy) };
    }
    async byAll(file, { written, views }, doubted) {
        const { bundle } = this;
        const schema = bundle.schemaOf(file);
        if (!(0,data/* isMap */.jh)(written) || schema === undefined)
            return { written, views };
        const more = await Promise.all([
            templateViews(bundle, schema, written, doubted),
            queryViews(bundle, file, written),
        ]);
        return {
            written,
            views: [
                ...views,
                ...demandedViews(bundle, schema, written),
                ...linkedViews(bundle, schema, file, written),
                ...saasViews(bundle, schema, written),
                ...more.flat(),
            ],
        };
    }
}
async function unreadIn(file, head, base) {
    const [was, is] = [base?.byKinds(file) ?? ABSENT, head.byKinds(file)];
    const doubted = unreadBetween(was, is);
    if (doubted.length === 0)
        return { fields: [], isRead: is.views.length > 0 };
    const [before = ABSENT, after] = await Promise.all([base?.byAll(file, was, doubted), head.byAll(file, is, doubted)]);
    return { fields: unreadBetween(before, after), isRead: after.views.length > 0 };
}
async function unreadFieldsOf(edit, kinds) {
    const [head, base] = [bundle.Bundle.of(edit.head), bundle.Bundle.of(edit.base)];
    const isLegible = (file) => head.peek(file) !== undefined || !head.listing.ids.has(file);
    const files = edit.changed.filter((file) => (0,paths/* isDataFile */.vM)(file) && isLegible(file)).sort();
    if (files.length === 0)
        return [];
    const [after, before] = [new Coverage(head, kinds), new Coverage(base, kinds)];
    const read = async (file) => ({
        file,
        fields: (await unreadIn(file, after, before)).fields,
    });
    return (await (0,batches/* inBatches */.oq)(files, read, batches/* SMALL_BATCH */.xb)).filter(({ fields }) => fields.length > 0);
}
async function unusedIn(bundle, kinds) {
    const coverage = new Coverage(bundle, kinds);
    const read = async (file) => {
        const schema = bundle.schemaOf(file);
        if (schema === undefined || bundle.peek(file) === undefined)
            return [];
        const { fields, isRead } = await unreadIn(file, coverage);
        return isRead ? fields.map((option) => ({ schema, option, file })) : [{ schema, file }];
    };
    const found = (await (0,batches/* inBatches */.oq)(bundle.dataFiles, read, batches/* SMALL_BATCH */.xb)).flat();
    const groups = (0,collections/* groupBy */.$z)(found, ({ schema, option }) => `${schema} ${option ?? ""}`);
    return (0,collections/* sortedBy */.VW)(groups, ([key]) => key).map(([, group]) => {
        const [{ schema, option, file }] = group;
        return { schema, option, files: group.length, example: file };
    });
}


/***/ })

};
;