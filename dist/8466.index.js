"use strict";
exports.id = 8466;
exports.ids = [8466];
exports.modules = {

/***/ 28466:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditSaasFiles: function() { return /* binding */ auditSaasFiles; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var bundle_reader = __webpack_require__(28020);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app-interface-settings.ts
var app_interface_settings = __webpack_require__(38381);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/namespace.ts
var kinds_namespace = __webpack_require__(79669);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/saas-file.ts
var saas_file = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/catalogue.ts
var saas_catalogue = __webpack_require__(89326);
// EXTERNAL MODULE: ./src/git/address.ts
var address = __webpack_require__(66812);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/audit/channels.ts





function channelFindings(bundle, { template, target, site }) {
    const subscribed = target.delete ? [] : (target.promotion?.subscribe ?? []);
    const findings = { errors: [], warnings: [] };
    for (const [i, channel] of subscribed.entries()) {
        const at = (message) => (0,git_document/* problemAtSite */.I2)((0,saas_catalogue/* below */.Gz)(site, "promotion", "subscribe", i), message);
        const publishers = (0,saas_catalogue/* channelsIn */.eH)(bundle).get(channel);
        if (publishers === undefined) {
            const hint = (0,words/* didYouMean */.au)(channel, (0,saas_catalogue/* channelsIn */.eH)(bundle).keys());
            const message = `No target publishes to the channel ${channel}. Correct the name, or add it to a target's promotion.publish.${hint}`;
            findings.errors.push(at(message));
        }
        for (const url of (0,collections/* distinct */.dM)(publishers?.map((publisher) => publisher.url) ?? [])) {
            const message = `The channel ${channel} carries commits of ${url}, but this target deploys ${template.url}. Give both one url, or subscribe to another channel.`;
            if ((0,address/* plainUrl */.kP)(url) !== (0,address/* plainUrl */.kP)(template.url))
                findings.warnings.push(at(message));
        }
    }
    return findings;
}

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/layout.ts
var layout = __webpack_require__(24701);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/access.ts
var access = __webpack_require__(84406);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app.ts
var app = __webpack_require__(46433);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/audit/inventory.ts







const QUAY_INSTANCE = "/dependencies/quay-instance-1.yml";
const QUAY_ORGANIZATION = "/dependencies/quay-org-1.yml";
function documentsOf(bundle, schema, word) {
    return bundle.holding(schema, word).map((file) => bundle.peek(file));
}
function repositoriesOf(app) {
    return (0,data/* digList */.hR)(app, "codeComponents").map((component) => (0,address/* plainUrl */.kP)((0,data/* digText */.Ez)(component, "url") ?? ""));
}
const repositoriesIn = (0,bundle.perBundle)((bundle) => new Set(documentsOf(bundle, app/* APP */.u.schema, "codeComponents").flatMap(repositoriesOf)));
function hasSelfServiceRole(bundle, { $ref }) {
    return bundle
        .referrers([(0,layout/* dataFileAt */.A)($ref)])
        .filter((file) => bundle.schemaOf(file) === access/* ROLE */.z7.schema)
        .flatMap((file) => (0,data/* digList */.hR)(bundle.peek(file), "self_service"))
        .some((grant) => (0,data/* digList */.hR)(grant, "datafiles").some((file) => (0,data/* digText */.Ez)(file, "$ref") === $ref));
}
const quayIn = (0,bundle.perBundle)((bundle) => {
    const pathOf = (organization) => {
        const instance = bundle.peek((0,layout/* dataFileAt */.A)((0,data/* digText */.Ez)(organization, "instance", "$ref")));
        return [(0,data/* digText */.Ez)(instance, "url"), (0,data/* digText */.Ez)(organization, "name")].join("/");
    };
    return {
        hosts: new Set(documentsOf(bundle, QUAY_INSTANCE, "url").map((instance) => (0,data/* digText */.Ez)(instance, "url"))),
        organizations: new Set(documentsOf(bundle, QUAY_ORGANIZATION, "instance").map(pathOf)),
    };
});
function isUnknownOrganization(bundle, pattern) {
    const [host = "", name] = pattern.split("/");
    const { hosts, organizations } = quayIn(bundle);
    return name !== undefined && hosts.has(host) && !organizations.has(`${host}/${name}`);
}
function inventoryWarnings(bundle, { source, value }) {
    const { app, resourceTemplates, imagePatterns } = value;
    const warnings = [];
    if (app && !hasSelfServiceRole(bundle, app)) {
        const message = `No role has the app ${app.$ref} under self_service. Add it to the datafiles of its owners' role.`;
        warnings.push((0,git_document/* problemAt */.l4)(source, ["app"], message));
    }
    const own = repositoriesOf(app ? bundle.peek((0,layout/* dataFileAt */.A)(app.$ref)) : undefined);
    const isListed = (url) => own.includes(url) || repositoriesIn(bundle).has(url);
    for (const [i, { url }] of resourceTemplates.entries()) {
        const message = `${url} is in no app's codeComponents. Add it to the app that owns it.`;
        if (!isListed((0,address/* plainUrl */.kP)(url)))
            warnings.push((0,git_document/* problemAt */.l4)(source, ["resourceTemplates", i, "url"], message));
    }
    for (const [i, pattern] of imagePatterns.entries()) {
        const message = `${pattern} names a Quay organization that has no file here. Add one, or correct the pattern.`;
        if (isUnknownOrganization(bundle, pattern))
            warnings.push((0,git_document/* problemAt */.l4)(source, ["imagePatterns", i], message));
    }
    return warnings;
}

// EXTERNAL MODULE: ./src/formats/app-interface/placement.ts
var placement = __webpack_require__(8725);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/parameters.ts
var parameters = __webpack_require__(95503);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/audit/placement.ts









function appOf(bundle, owner, field = "app") {
    const $ref = (0,data/* digText */.Ez)(owner, field, "$ref");
    return $ref === undefined ? undefined : bundle.peek((0,layout/* dataFileAt */.A)($ref));
}
function strayNamespace(bundle, saas, namespace, { place, target, site }) {
    if (!saas.value.validateTargetsInApp)
        return [];
    const app = appOf(bundle, saas.raw);
    const own = (0,collections/* distinct */.dM)([app, appOf(bundle, app, "parentApp")].map((one) => (0,data/* digText */.Ez)(one, "name")).filter(collections/* isDefined */.O9));
    const found = (0,data/* digText */.Ez)(appOf(bundle, namespace.raw), "name");
    if (own.length === 0 || own.includes(found ?? ""))
        return [];
    const message = `${place} belongs to ${found === undefined ? "no app" : `the app ${found}`}, and validateTargetsInApp allows only ${own.join(" and ")}. Deploy to another namespace, or correct its app.`;
    return [(0,git_document/* problemAtSite */.I2)((0,saas_catalogue/* below */.Gz)(site, target.namespace ? "namespace" : "namespaceSelector"), message)];
}
function repeatedValues({ value: environment }, { target, site }) {
    const textsOf = (parameters) => Object.entries(parameters ?? {}).filter((entry) => typeof entry[1] === "string");
    const shared = textsOf(environment.parameters).filter(([, value]) => value.includes("."));
    return textsOf(target.parameters).flatMap(([name, text]) => shared
        .filter(([, value]) => text.includes(value))
        .map(([other, value]) => {
        const remedy = name === other && text === value ? "Remove it here" : `Write \${${other}} in its place`;
        const message = `The parameter ${name} repeats the value of ${other} in the environment ${environment.name}. ${remedy}.`;
        return (0,git_document/* problemAtSite */.I2)((0,saas_catalogue/* below */.Gz)(site, "parameters", name), message);
    }));
}
function unlistedSecrets({ value: environment }, { source, value }) {
    return environment.secretParameters
        .filter(({ secret }) => !(0,parameters/* isAllowed */.Jr)(secret.path, value.allowedSecretParameterPaths))
        .map(({ name, secret }) => {
        const message = `The environment ${environment.name} gives this file the secret parameter ${name}, from outside its allowedSecretParameterPaths. Add ${secret.path} there.`;
        return (0,git_document/* problemAt */.l4)(source, ["allowedSecretParameterPaths"], message);
    });
}
function placementWarnings(reader, saas, listing) {
    const [file] = placement/* Placement */.W.of(reader.bundle).filesOf(listing.place);
    const namespace = file === undefined ? undefined : reader.loadIfValid(file, kinds_namespace/* NAMESPACE */.C);
    if (namespace === undefined)
        return [];
    const environment = (0,problem/* attempt */.CD)([], () => (0,placement/* environmentOf */.p7)(reader, namespace));
    return [
        ...strayNamespace(reader.bundle, saas, namespace, listing),
        ...(environment ? [...repeatedValues(environment, listing), ...unlistedSecrets(environment, saas)] : []),
    ];
}

// EXTERNAL MODULE: ./src/renderers/openshift-template/template.ts
var template = __webpack_require__(55252);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/promotion/schedule.ts
var schedule = __webpack_require__(56932);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/audit/targets.ts







function triggerFaults({ target: { ref }, site }) {
    const triggers = ["upstream", "images"].filter((field) => {
        const value = (0,saas_catalogue/* writtenAt */.nt)(site, field);
        return Array.isArray(value) ? value.length > 0 : Boolean(value);
    });
    const faults = ((0,address/* isCommit */.WM)(ref) ? triggers : []).map((field) => [
        [field],
        `${field} waits for builds of a branch, but ref is a commit. Remove ${field}, or name a branch.`,
    ]);
    if (triggers.length > 1)
        faults.push([["images"], "A target may have upstream or images, but not both. Remove one."]);
    return faults;
}
function autoFaults({ target: { ref, promotion } }) {
    const message = `promotion.auto moves a commit, but ref is ${ref}. Give a commit of 40 digits, or remove auto.`;
    return promotion?.auto && !(0,address/* isCommit */.WM)(ref) ? [[["ref"], message]] : [];
}
function promotionFaults({ target: { promotion } }) {
    if (!promotion)
        return [];
    const { auto, publish, subscribe, promotion_data: data } = promotion;
    const faults = [];
    const published = new Set();
    for (const [i, channel] of publish.entries()) {
        if (published.has(channel))
            faults.push([["promotion", "publish", i], `The target publishes to ${channel} twice. Remove one.`]);
        published.add(channel);
    }
    for (const [i, { channel }] of (auto && subscribe.length > 0 ? data : []).entries()) {
        const message = `promotion_data names the channel ${channel ?? "(none)"}, to which the target does not subscribe. Remove this entry.`;
        if (!subscribe.includes(channel ?? ""))
            faults.push([["promotion", "promotion_data", i], message]);
    }
    return faults;
}
function parameterFaults({ target: { ref, parameters } }) {
    return Object.entries(parameters ?? {}).flatMap(([name, value]) => {
        const at = ["parameters", name];
        if (name === "IMAGE_TAG" && value && ref.startsWith((0,template/* textOf */.b6)(value)))
            return [[at, `IMAGE_TAG ${(0,template/* textOf */.b6)(value)} repeats the ref. Remove it: it is made from the commit.`]];
        const isCircular = typeof value === "string" && value.includes(`\${${name}}`);
        return isCircular
            ? [[at, `The parameter ${name} holds its own \${${name}}. Give one of the two another name.`]]
            : [];
    });
}
function targetFindings(listing) {
    const { site, target } = listing;
    const placed = ([path, message]) => (0,git_document/* problemAtSite */.I2)((0,saas_catalogue/* below */.Gz)(site, ...path), message);
    const warnings = [...triggerFaults(listing), ...promotionFaults(listing), ...parameterFaults(listing)].map(placed);
    (0,problem/* attempt */.CD)(warnings, () => {
        (0,git_document/* checkShape */.eA)(site.source, (0,saas_catalogue/* writtenAt */.nt)(site, "promotion") ?? {}, saas_file/* automaticPromotion */.JY, [...site.path, "promotion"]);
        (0,schedule/* scheduleAt */.H)(site, target.promotion?.schedule);
    });
    return { errors: autoFaults(listing).map(placed), warnings };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/saas/audit/index.ts














function saasFilesIn(bundle, files) {
    return files
        .filter((file) => bundle.schemaOf(file) === saas_file/* SAAS_FILE */.KG.schema)
        .map((file) => new bundle_reader/* DataReader */.sW(bundle).loadIfValid(file, saas_file/* SAAS_FILE */.KG))
        .filter(collections/* isDefined */.O9);
}
const LENIENT = new Map([
    [saas_file/* SAAS_FILE */.KG.schema, saas_file/* targetValidation */.Pu],
    [app_interface_settings/* APP_INTERFACE_SETTINGS */.C.schema, app_interface_settings/* hashSettings */.i],
]);
function wrongValues(bundle, files) {
    const warnings = [];
    for (const file of files) {
        const shape = LENIENT.get(bundle.schemaOf(file));
        const [source, written] = shape ? [bundle.data(file), bundle.peek(file)] : [];
        if (shape && source && (0,data/* isMap */.jh)(written))
            (0,problem/* attempt */.CD)(warnings, () => (0,git_document/* checkShape */.eA)(source, written, shape));
    }
    return warnings;
}
function findingsIn(bundle, files) {
    const [reader, catalogue] = [new bundle_reader/* DataReader */.sW(bundle), saas_catalogue/* Catalogue */.Q8.of(bundle)];
    const all = saasFilesIn(bundle, files).flatMap((saas) => [
        { errors: [], warnings: inventoryWarnings(bundle, saas) },
        ...catalogue
            .expand(saas)
            .listings.flatMap((listing) => [
            targetFindings(listing),
            channelFindings(bundle, listing),
            { errors: [], warnings: placementWarnings(reader, saas, listing) },
        ]),
    ]);
    return {
        errors: (0,problem/* distinctProblems */.Jk)(all.flatMap(({ errors }) => errors)),
        warnings: (0,problem/* distinctProblems */.Jk)([...wrongValues(bundle, files), ...all.flatMap(({ warnings }) => warnings)]),
    };
}
function publicationsOf(bundle, files) {
    return saasFilesIn(bundle, files)
        .flatMap((saas) => saas_catalogue/* Catalogue */.Q8.of(bundle).expand(saas).listings)
        .flatMap(({ template, target }) => (0,saas_catalogue/* publishedBy */.Qv)(target).map((channel) => [channel, template.url]));
}
function filesAffected(head, { base, reached }) {
    const holding = (word) => saas_catalogue/* Catalogue */.Q8.of(head)
        .saasFiles(word)
        .map(({ source }) => source.file);
    const hasNamespace = reached.some((file) => head.schemaOf(file) === kinds_namespace/* NAMESPACE */.C.schema);
    const own = (0,collections/* distinct */.dM)([...reached, ...(hasNamespace ? holding("namespaceSelector") : [])]);
    return (0,json/* sameJson */.Vk)(publicationsOf(head, own), publicationsOf(base, own))
        ? own
        : (0,collections/* distinct */.dM)([...own, ...holding("subscribe")]);
}
function added(before, after) {
    const keyOf = ({ file = "", message }) => `${file} ${message}`;
    const known = (0,collections/* groupBy */.$z)(before, keyOf);
    return after.filter((problem) => known.get(keyOf(problem))?.pop() === undefined);
}
function auditSaasFiles(head, since) {
    if (since === undefined)
        return findingsIn(head, [saas_file/* SAAS_FILE */.KG, app_interface_settings/* APP_INTERFACE_SETTINGS */.C].flatMap(({ schema }) => head.ofSchema(schema)));
    const files = filesAffected(head, since);
    const after = findingsIn(head, files);
    if (after.errors.length + after.warnings.length === 0)
        return after;
    const before = findingsIn(since.base, files);
    return { errors: added(before.errors, after.errors), warnings: added(before.warnings, after.warnings) };
}


/***/ }),

/***/ 56932:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ scheduleAt; }
/* harmony export */ });
/* harmony import */ var croner__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55814);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28020);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89326);



const MINUTE_MS = 60_000;
const LONGEST_SCHEDULE = 1000;
function parse(text) {
    if (text.includes(":") || text.length > LONGEST_SCHEDULE)
        return undefined;
    try {
        return new croner__WEBPACK_IMPORTED_MODULE_0__/* .Cron */ .l4(text, { utcOffset: 0, mode: "5-part", domAndDow: true, sloppyRanges: true });
    }
    catch {
        return undefined;
    }
}
function scheduleAt(site, text) {
    if (!text)
        return () => true;
    const cron = parse(text);
    if (!cron?.nextRun()) {
        const message = `schedule is no cron expression that ever matches, so the target is not promoted automatically. Give it five fields, such as "* 9-16 * * 1-5".`;
        return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .failAt */ .Y1)((0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .below */ .Gz)(site, "promotion", "schedule"), message);
    }
    return (from, to) => {
        const justBefore = from - (from % MINUTE_MS) - 1000;
        return (cron.nextRun(new Date(justBefore))?.getTime() ?? Infinity) <= to;
    };
}


/***/ }),

/***/ 55252:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   cG: function() { return /* binding */ randomFrom; },
/* harmony export */   qE: function() { return /* binding */ processTemplate; },
/* harmony export */   xV: function() { return /* binding */ readTemplate; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98788);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78388);







const shape = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("Template"),
    objects: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq),
    labels: _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .labels */ .WD.nullish(),
    parameters: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        value: _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .anything */ .D8.optional(),
        generate: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["expression", ""]).nullish(),
        from: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
        required: _data_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt,
    })),
});
const LEGACY_KINDS = {
    apps: "DeploymentConfig",
    authorization: "ClusterRole ClusterRoleBinding Role RoleBinding RoleBindingRestriction",
    build: "Build BuildConfig",
    image: "Image ImageStream ImageStreamTag",
    network: "EgressNetworkPolicy",
    oauth: "OAuthClient",
    project: "Project ProjectRequest",
    quota: "ClusterResourceQuota",
    route: "Route",
    security: "SecurityContextConstraints",
    template: "Template",
    user: "Group Identity User",
};
const LEGACY_VERSIONS = new Map(Object.entries(LEGACY_KINDS).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => [kind, `${group}.openshift.io/v1`])));
const CLASSES = {
    "\\w": /\w/,
    "\\d": /\d/,
    "\\a": /[a-zA-Z0-9]/,
    "\\A": /[^a-zA-Z0-9]/,
};
const PRINTABLE = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
const LONGEST_RANDOM = 255;
function readTemplate(source) {
    return (0,_git_document_js__WEBPACK_IMPORTED_MODULE_4__/* .checkShape */ .eA)(source, (0,_git_document_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOf */ .lM)(source) ?? {}, shape);
}
function textOf(value) {
    return value === null ? "None" : (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrJson */ .v9)(value);
}
function randomFrom(expression) {
    return expression.replace(/\[([a-zA-Z0-9\\-]+)\]\{(\d+)\}/g, (whole, ranges, count) => {
        const parts = ranges.match(/\\[wdaA]|\w-\w|./g) ?? [];
        const letters = PRINTABLE.filter((char) => parts.some((part) => CLASSES[part]?.test(char) ?? (char >= part.charAt(0) && char <= part.slice(-1))));
        if (letters.length === 0 || Number(count) > LONGEST_RANDOM)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${whole} cannot be generated. Give it ascending ranges, and a length up to 255.`);
        return Array.from({ length: Number(count) }, () => letters[(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(letters.length)]).join("");
    });
}
function substitute(value, values) {
    const inText = (text) => text.replace(/\$\{(\w+)\}/g, (whole, name) => values.get(name) ?? whole);
    if (Array.isArray(value))
        return value.map((item) => substitute(item, values));
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value))
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [inText(key), substitute(item, values)]));
    if (typeof value !== "string")
        return value;
    const whole = values.get(/^\$\{\{(\w+)\}\}$/.exec(value)?.[1] ?? "");
    if (whole === undefined)
        return inText(value);
    const parsed = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(whole);
    return parsed === undefined ? whole : parsed;
}
function processTemplate(template, supplied, generate) {
    const values = new Map();
    for (const { name, value, from, required, ...parameter } of template.parameters) {
        const text = (supplied.get(name) ?? textOf(value ?? "")) || (parameter.generate ? generate(from ?? "", name) : "");
        if (text === "" && required)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`The template requires the parameter ${name}. Give it a value.`);
        values.set(name, text);
    }
    return template.objects.map((object) => {
        const written = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digMap */ .z0)(object, "metadata");
        const metadata = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digText */ .Ez)(written, "namespace")?.includes("${") ? { ...written } : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .without */ .FF)(written, "namespace");
        if (Object.keys(template.labels ?? {}).length > 0)
            metadata.labels = { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digMap */ .z0)(written, "labels"), ...template.labels };
        const body = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digMap */ .z0)(substitute({ ...object, metadata }, values));
        const apiVersion = body.apiVersion === "v1" ? LEGACY_VERSIONS.get(body.kind) : undefined;
        return apiVersion === undefined ? body : { ...body, apiVersion };
    });
}


/***/ })

};
;