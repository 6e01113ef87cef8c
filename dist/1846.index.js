"use strict";
exports.id = 1846;
exports.ids = [1846];
exports.modules = {

/***/ 31846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Resolver: function() { return /* binding */ Resolver; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/change.ts
var change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/kubernetes/objects/encryption.ts
var encryption = __webpack_require__(94090);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/kubernetes/objects/pods.ts
var pods = __webpack_require__(10367);
// EXTERNAL MODULE: ./src/renderers/remotes.ts
var renderers_remotes = __webpack_require__(90303);
// EXTERNAL MODULE: ./src/renderers/sops/decryption.ts
var decryption = __webpack_require__(58409);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/changes.ts
var changes = __webpack_require__(27373);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/desired.ts
var saas_desired = __webpack_require__(79086);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/promotions.ts
var promotions = __webpack_require__(42432);
// EXTERNAL MODULE: ./src/targets/kubernetes/shard.ts
var kubernetes_shard = __webpack_require__(77211);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle_bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/connection.ts
var connection = __webpack_require__(57748);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/catalogue.ts
var catalogue = __webpack_require__(89326);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/kubernetes/objects/manifests.ts
var objects_manifests = __webpack_require__(27757);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/generated/generated.ts + 1 modules
var generated_generated = __webpack_require__(41015);
// EXTERNAL MODULE: ./src/renderers/generated/masks.ts
var generated_masks = __webpack_require__(37679);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var helm_chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/renderers/helm/helm.ts + 1 modules
var helm = __webpack_require__(84257);
// EXTERNAL MODULE: ./src/renderers/helm/steady.ts
var steady = __webpack_require__(39383);
// EXTERNAL MODULE: ./src/renderers/openshift-template/template.ts
var openshift_template_template = __webpack_require__(55252);
// EXTERNAL MODULE: ./src/renderers/output.ts
var output = __webpack_require__(53967);
// EXTERNAL MODULE: ./src/renderers/sops/encrypted-output.ts
var encrypted_output = __webpack_require__(78838);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/parameters.ts
var saas_parameters = __webpack_require__(95503);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/providers.ts
















async function generatedFor(template, values, checkout) {
    const { target, commit } = checkout;
    const declared = (name) => template.parameters.find((parameter) => parameter.name === name);
    const needed = (name, purpose) => {
        const text = (0,openshift_template_template/* textOf */.b6)(values.get(name) ?? declared(name)?.value ?? "");
        if (text !== "" && !text.includes(known_secrets/* HIDDEN */.RG))
            return text;
        throw new problem/* Failure */.HR(`${purpose} needs the parameter ${name}. Give it a value that is not a secret.`);
    };
    const channel = target.hasChannelInTag && !values.has("IMAGE_TAG") ? `${needed("CHANNEL", "use_channel_in_image_tag")}-` : "";
    const ownTag = channel + commit.slice(0, target.hashLength);
    const generated = [
        ["COMMIT_SHA", commit],
        ["IMAGE_TAG", ownTag],
    ];
    const wanted = ["REPO_DIGEST", "IMAGE_DIGEST"].find((name) => declared(name) && !values.has(name));
    if (wanted === undefined)
        return generated;
    const repository = needed("REGISTRY_IMG", wanted);
    const tag = values.has("IMAGE_TAG") ? needed("IMAGE_TAG", wanted) : ownTag;
    const digest = await checkout.digestOf(`${repository}:${tag}`);
    return [...generated, ["REPO_DIGEST", `${repository}@${digest}`], ["IMAGE_DIGEST", digest]];
}
async function openshiftTemplate(checkout, path, publicValues) {
    const source = await checkout.reader.file(path);
    if (source === undefined)
        throw new problem/* Failure */.HR(`There is no file ${path}. Correct the path or the ref.`);
    const template = (0,openshift_template_template/* readTemplate */.xV)(source);
    const generated = await generatedFor(template, publicValues, checkout);
    return (values) => {
        const supplied = new Map([...generated, ...[...values].map(([name, value]) => [name, (0,openshift_template_template/* textOf */.b6)(value)])]);
        const bodies = (generate) => {
            const documents = (0,openshift_template_template/* processTemplate */.qE)(template, supplied, generate).map((value) => ({ value, line: 1 }));
            if (documents.length === 0)
                return [];
            return (0,objects_manifests/* manifestsIn */.IK)({ documents, warnings: [] }, path).map(({ body }) => body);
        };
        const model = bodies((from) => (0,steady/* standIn */.us)(0, [from]));
        const masks = (0,generated_masks/* masksOf */.JF)(model, bodies((from, name) => (0,steady/* standIn */.us)(1, [from, name])), bodies(openshift_template_template/* randomFrom */.cG));
        const madeUp = new generated_generated/* MadeUp */.jz(masks, model, () => Promise.resolve(bodies(openshift_template_template/* randomFrom */.cG)));
        return Promise.resolve({ objects: masks.map((mask) => madeUp.built(mask)), remarks: [] });
    };
}
async function directory({ reader, gathering }, path) {
    const files = await Promise.all([path, ...reader.below(path)].filter(paths/* isDocument */.wz).map((file) => reader.file(file)));
    const manifests = await Promise.all(files
        .filter(collections/* isDefined */.O9)
        .filter(({ file, yaml }) => !/(?:^|\/)\.sops\.yaml$/.test(file) && yaml.documents.some(({ value }) => value !== null))
        .map(async (source) => (await gathering.decryption.manifests(source)) ?? (0,objects_manifests/* manifestsIn */.IK)(source.yaml, source.file)));
    const built = manifests.flat().map(({ body, recipe, marked }) => ({ body, recipe, marked, fields: [] }));
    return () => Promise.resolve({ objects: built, remarks: [] });
}
async function providers_helm({ reader, gathering, namespace }, path) {
    const chart = await (0,helm_chart/* gatherChart */.er)(reader, path, gathering);
    return async (values, hasSecrets) => {
        const release = {
            name: "release-name",
            namespace,
            includeCRDs: false,
            values: [{ inline: Object.fromEntries(values) }],
            hasSecrets,
        };
        return (0,output/* outputOf */.j)(await (0,helm/* helmBuild */.FH)(chart, release, gathering), gathering.sources.programs);
    };
}
const PROVIDERS = { "openshift-template": openshiftTemplate, directory, helm: providers_helm };
async function objectsFor(checkout, vault) {
    const { provider, parameters, ...target } = checkout.target;
    const path = (0,build/* within */.ux)("", target.path.replace(/^\/+/, ""));
    if (path === undefined)
        throw new problem/* Failure */.HR(`${target.path} leads out of the repository. Correct it.`);
    const publicValues = (0,saas_parameters/* valuesOf */.sm)(parameters, () => known_secrets/* HIDDEN */.RG);
    const produce = await PROVIDERS[provider](checkout, path, publicValues);
    if (checkout.gathering.unfetched.length > 0)
        return { objects: [], remarks: [] };
    const { objects: built, remarks } = await produce(publicValues);
    if (built.length === 0 && !checkout.gathering.decryption.isPartial)
        throw new problem/* Failure */.HR(`${target.path} yields no object, which would read as a deletion. Correct it, or set delete: true.`);
    const secrets = parameters.filter((parameter) => "secret" in parameter);
    const found = new Map();
    const withSecrets = (0,collections/* once */.Oo)(async () => {
        try {
            const { objects } = await produce((0,saas_parameters/* valuesOf */.sm)(parameters, (name) => found.get(name) ?? null), true);
            return new Map(objects.map((one) => [(0,hooks/* slotOf */.SW)(one, checkout.namespace), one]));
        }
        catch (error) {
            throw (0,encrypted_output/* withheld */.u)(error, `With its secret parameters filled in, resource template ${target.template}`);
        }
    });
    const slots = new Set(built.map((one) => (0,hooks/* slotOf */.SW)(one, checkout.namespace)));
    const twinOf = async (one) => {
        await Promise.all(secrets.map(async ({ name, secret }) => found.set(name, await vault.field(secret))));
        const filled = await withSecrets();
        const twin = filled.size === slots.size ? filled.get((0,hooks/* slotOf */.SW)(one, checkout.namespace)) : undefined;
        if (twin)
            return twin;
        throw new problem/* Failure */.HR(`With its secret parameters filled in, resource template ${target.template} gives other objects. Their kinds and names must not depend on secrets.`);
    };
    const mayHoldSecret = ({ body }) => secrets.length > 0 && provider !== "directory" && (provider === "helm" || JSON.stringify(body).includes(known_secrets/* HIDDEN */.RG));
    const recipeOf = (one) => {
        const isRunAnew = provider === "openshift-template" && one.fields.some(generated_masks/* isName */.Eo);
        const lookups = [...(0,generated_generated/* fingerprintsOf */.tm)(one), ...(isRunAnew ? [checkout.commit, target.promotionData ?? null] : [])];
        if (mayHoldSecret(one))
            return new generated_generated/* Filling */.CE([...secrets, ...lookups], () => twinOf(one));
        return isRunAnew ? new generated_generated/* Filling */.CE(lookups, () => Promise.resolve(one)) : (one.recipe ?? (0,generated_generated/* fillingFor */.ve)(one));
    };
    const objects = built.map((one) => ({
        body: one.body,
        recipe: recipeOf(one),
        marked: one.marked,
        release: { name: target.id, isChart: provider === "helm" },
        onlyOn: one.onlyOn,
    }));
    return { objects, remarks };
}

// EXTERNAL MODULE: ./src/formats/app-interface/saas/trust.ts
var trust = __webpack_require__(54117);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/resolve.ts



















const UNKNOWN_DIGEST = "sha256:(known in a live plan)";
function patternViolation({ imagePatterns }, image) {
    if (imagePatterns.some((pattern) => image.startsWith(pattern)))
        return undefined;
    return `The image ${image} starts with none of the saas file's imagePatterns. Add its registry there, or use another image.`;
}
class Resolver {
    declaration;
    bundle;
    resolving;
    services;
    desired;
    isLive;
    encryption = new encryption/* EncryptionNotes */.l0();
    constructor(declaration, bundle, resolving, services) {
        this.declaration = declaration;
        this.bundle = bundle;
        this.resolving = resolving;
        this.services = services;
        const { level, trusted } = resolving;
        this.desired = declaration.desired;
        this.isLive = level !== "offline" && (trusted && (0,trust/* distrustLogins */.V)(bundle_bundle.Bundle.of(trusted), this.desired)) === undefined;
    }
    async resolve() {
        const { desired, declaration } = this;
        const { source } = declaration;
        const errors = [];
        const results = await Promise.all([...declaration.sites].map(([target, site]) => {
            const place = (0,git_document/* placeOfSite */.Uw)(site);
            return this.render(target, place).catch((error) => {
                const problems = target.isDeleted ? [] : (0,problem/* problemsOf */.GW)(error).map(problem/* formatProblem */.Vw);
                const about = `Resource template ${target.template}, from ${target.url}`;
                errors.push(...problems.map((message) => ({ ...place, message: `${about}: ${message}` })));
                return undefined;
            });
        }));
        const renderings = results.filter(collections/* isDefined */.O9);
        const deployed = renderings.filter(({ target }) => !target.isDeleted);
        if (deployed.length < desired.targets.filter(({ isDeleted }) => !isDeleted).length)
            return { source, desired, errors };
        const { objects, skipped } = this.admit(deployed, errors);
        const shard = (0,kubernetes_shard/* objectShard */.m)({ connection: desired.connection, namespace: desired.namespace, rules: desired.rules }, objects);
        const required = desired.validatePlannedData
            ? objects.flatMap(({ body }) => (0,pods/* requiredData */.iW)(body, desired.namespace))
            : [];
        const remarks = (0,collections/* distinct */.dM)(deployed.flatMap((rendering) => rendering.remarks));
        const mayShare = desired.takeover || declaration.isDeprecated;
        return {
            ...shard,
            source,
            desired: {
                ...desired,
                objects: shard.desired.objects,
                unbuilt: undefined,
                encryption: this.encryption.summary(),
                remarks: remarks.length > 0 ? remarks : undefined,
                fetched: this.fetched(renderings, skipped),
            },
            errors: [...errors, ...shard.errors],
            claims: mayShare ? shard.claims.map((claim) => ({ ...claim, tentative: true })) : shard.claims,
            needs: [...shard.needs, ...required.map(({ id }) => (0,identity/* claimOf */._B)(desired.connection.server, id))],
        };
    }
    async render(target, place) {
        const { desired, isLive } = this;
        const { remotes, logins, clusters } = this.services;
        const { id, url } = target;
        const applied = (0,promotions/* deploymentsIn */.qU)(this.resolving.targetState).find((one) => one.id === id && one.url === url && one.ref === target.ref);
        const gathering = new renderers_remotes/* Gathering */.S(remotes, this.resolving.reach, () => (0,connection/* capabilitiesFor */.Qw)(clusters, desired.connection, this.resolving), new decryption/* Decryption */.M(remotes.sops, { encryption: this.encryption, resolving: this.resolving }));
        const fetched = await gathering
            .repository(isLive ? await logins.source(desired, url) : { url }, applied?.applied[0]?.commit ?? target.ref)
            .catch((error) => {
            if (isLive || !desired.authentication.code)
                throw error;
        });
        if (!fetched)
            return undefined;
        const digestOf = async (image) => {
            const violation = patternViolation(desired, image);
            if (violation !== undefined)
                throw new problem/* Failure */.HR(violation);
            return isLive ? logins.digestOf(desired, image) : UNKNOWN_DIGEST;
        };
        const { objects, remarks } = await objectsFor({ ...fetched, target, namespace: desired.namespace, gathering, digestOf }, clusters.vault);
        if (gathering.unfetched.length > 0)
            return undefined;
        return { target, commit: fetched.commit, objects: objects.map((object) => ({ ...object, place })), remarks };
    }
    admit(renderings, errors) {
        const { desired } = this;
        const { namespace: home, clusterAdmin } = desired;
        const result = { objects: [], skipped: [] };
        const templates = new Map();
        for (const { target, objects } of renderings) {
            for (const object of objects) {
                const id = (0,identity/* idOf */.TH)(object.body, home);
                const subject = (0,change/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home));
                const first = templates.get((0,hooks/* slotOf */.SW)(object, home));
                const fail = (message) => void errors.push({ ...object.place, message });
                if (!(0,changes/* isManaged */.yF)(desired, id))
                    result.skipped.push(subject);
                else if (first !== undefined) {
                    const where = first === target.template
                        ? `resource template ${first}`
                        : `resource templates ${first} and ${target.template}`;
                    fail(`${subject} is defined twice in saas file ${(0,saas_desired/* splitKey */._)(desired.key).saasFile}, by ${where}. Keep one of the two.`);
                }
                else {
                    templates.set((0,hooks/* slotOf */.SW)(object, home), target.template);
                    result.objects.push(object);
                    if (id.namespace !== home && id.namespace !== "" && !clusterAdmin)
                        fail(`${subject} lies outside the target's namespace. Remove its namespace, or set clusterAdmin: true in the saas file.`);
                    (0,pods/* imagesOf */.IC)(object.body)
                        .flatMap((image) => patternViolation(desired, image) ?? [])
                        .forEach(fail);
                }
            }
        }
        return result;
    }
    fetched(renderings, skipped) {
        const { desired, bundle } = this;
        const channels = desired.targets.flatMap(({ promotion }) => promotion?.subscribe ?? []);
        const { saasFile } = (0,saas_desired/* splitKey */._)(desired.key);
        return {
            deployments: renderings
                .filter(({ target }) => !target.isDeleted)
                .map(({ target, commit, objects }) => ({
                target,
                commit,
                keys: objects.map(({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, desired.namespace))),
            })),
            doomed: renderings.flatMap(({ target, objects }) => target.isDeleted ? objects.map(({ body }) => ({ body })) : []),
            skipped,
            publishers: channels.length === 0 ? [] : (0,catalogue/* publishersIn */.XW)(bundle).filter(({ channel }) => channels.includes(channel)),
            rivals: catalogue/* Catalogue */.Q8.of(bundle)
                .callers()
                .filter((name) => name !== saasFile),
        };
    }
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


/***/ }),

/***/ 27373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: function() { return /* binding */ remarks; },
/* harmony export */   UD: function() { return /* binding */ compare; },
/* harmony export */   k8: function() { return /* binding */ newlyDoomed; },
/* harmony export */   l5: function() { return /* binding */ sparing; },
/* harmony export */   yF: function() { return /* binding */ isManaged; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66812);
/* harmony import */ var _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94090);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65464);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9115);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10684);








function isManaged({ managed: { types, names } }, id) {
    const lists = names.filter(({ resource }) => (0,_kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfType */ .g)(id, resource));
    const isNamed = lists.length === 0 || lists.some(({ resourceNames }) => resourceNames.includes(id.name));
    return isNamed && (types ?? []).some((type) => (0,_kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfType */ .g)(id, type));
}
function newlyDoomed(before, after) {
    if (after?.fetched === undefined)
        return [];
    const keyFor = ({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, after.namespace));
    const known = new Set([...(before?.fetched?.doomed ?? []), ...after.objects].map(keyFor));
    return after.fetched.doomed.filter((object) => !known.has(keyFor(object)));
}
function sparing(before, after, id) {
    if (after === undefined)
        return undefined;
    if (!isManaged(after, id))
        return "the saas file no longer manages them";
    if (!after.hasDisabledTargets)
        return undefined;
    const origin = before?.fetched?.deployments.find(({ keys }) => keys.includes((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)))?.target.id;
    const isDoomed = after.fetched?.doomed.some(({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, after.namespace)) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id));
    return isDoomed === true || after.targets.some((target) => target.id === origin)
        ? undefined
        : "they may belong to a disabled target";
}
function compare(before, after, ignored) {
    const shard = before ?? after;
    if (shard === undefined)
        return [];
    const idFor = ({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, shard.namespace);
    const desired = new Set(after?.objects.map((object) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(idFor(object))));
    const objects = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)([...(before?.objects ?? []), ...newlyDoomed(before, after)], (object) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, shard.namespace)).filter((object) => desired.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(idFor(object))) || sparing(before, after, idFor(object)) === undefined);
    return (0,_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .compareObjects */ .Gq)({ ...shard, objects }, after, ignored);
}
function commitsBetween(url, from, to, gitlab) {
    const origin = (0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(url);
    if (origin === undefined)
        return `\`git log ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(from)}..${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(to)}\``;
    const isGitLab = origin === (0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(gitlab ?? "") || origin.includes("gitlab");
    return `${origin}${(0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .plainUrl */ .kP)(new URL(url).pathname)}${isGitLab ? "/-" : ""}/compare/${from}...${to}`;
}
function remarks(before, after, gitlab) {
    if (after.fetched === undefined)
        return ["Its sources need authentication.code, so its objects are not shown."];
    const { deployments, skipped } = after.fetched;
    const commits = deployments.flatMap(({ target: { id, url, ref, promotion }, commit }) => {
        const from = before?.fetched?.deployments.find(({ target }) => target.id === id && target.url === url)?.commit;
        return [
            ...(promotion && from !== commit
                ? [`${id} is promoted through ${promotion.subscribe.join(", ")}, which only a live plan or an apply checks.`]
                : []),
            ...((0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .isCommit */ .WM)(ref) ? [] : [`${id} follows ${ref}, which is at ${commit}.`]),
            ...(from === undefined || from === commit
                ? []
                : [`${id} moves from ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(from)} to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(commit)}: ${commitsBetween(url, from, commit, gitlab)}`]),
        ];
    });
    return [
        ...commits,
        ...(after.remarks ?? []),
        ...(0,_kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__/* .encryptionRemarks */ .Ji)(before?.encryption, after.encryption),
        ...(skipped.length > 0 ? [`Skipped, as not of a managed type or name: ${skipped.join(", ")}.`] : []),
    ];
}


/***/ })

};
;