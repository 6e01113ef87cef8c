"use strict";
exports.id = 8067;
exports.ids = [8067,3547];
exports.modules = {

/***/ 3547:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cloudInitFiller: function() { return /* binding */ cloudInitFiller; },
/* harmony export */   cloudInitText: function() { return /* binding */ cloudInitText; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78993);
/* harmony import */ var _templates_lookups_outside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49617);
/* harmony import */ var _templates_rounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8605);
/* harmony import */ var _templates_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94277);





function refuseLocalLookup() {
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("A cloud-init file cannot use query, s3, s3_ls or sloth_alerts. Pass the value in variables.");
}
async function cloudInitText(builder, address, context, field) {
    const { file, text } = await builder.reader.resource(address, (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .siteOf */ .zU)(builder.resource, ...field));
    const recipe = { text, dialect: "extracurlyjinja2", context, replies: {} };
    const rendering = await new _templates_rounds_js__WEBPACK_IMPORTED_MODULE_3__/* .Rounds */ .I(recipe).settle("local", refuseLocalLookup).catch((error) => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error, { file }));
    });
    if (rendering.complete)
        return rendering.text;
    return builder.input(field.join("_"), { from: "template", recipe, draft: rendering.text });
}
function cloudInitFiller({ vault, env, accounts, confinement, remotes }) {
    const templates = new _templates_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .Templates */ .I5(vault, new _templates_lookups_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .Outside */ .u(env, accounts, confinement), remotes.programs);
    return async (recipe, reviewed) => (await templates.fill(recipe, reviewed)).text;
}


/***/ }),

/***/ 68067:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QE: function() { return /* binding */ TYPES; },
  AV: function() { return /* binding */ bodiesOf; },
  Be: function() { return /* binding */ buildEntries; },
  F3: function() { return /* binding */ resourcesOf; },
  jd: function() { return /* binding */ v2Prefixes; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/secret.ts
var secret = __webpack_require__(67492);
// EXTERNAL MODULE: ./src/targets/tofu/desired.ts
var desired = __webpack_require__(95257);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/resources.ts
var resources = __webpack_require__(78993);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app-interface-settings.ts
var app_interface_settings = __webpack_require__(38381);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/namespace.ts
var namespace = __webpack_require__(79669);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/targets/tofu/outside/lookup.ts
var lookup = __webpack_require__(4169);
// EXTERNAL MODULE: ./src/tofu/literal.ts
var literal = __webpack_require__(18007);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var reader = __webpack_require__(28020);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/outputs.ts
var cloud_outputs = __webpack_require__(1250);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/lifecycle.ts


const ATTRIBUTE = /^[a-z_]\w*(?:\.[\w-]+|\[\d+\]|\["[^"\\$%]*"\])*$/;
const attribute = schemas/* string */.YjP().regex(ATTRIBUTE, "must be all, or an attribute such as engine_version.");
const attributes = schemas/* preprocess */.vkY((given) => (given === "all" ? [given] : given), schemas/* array */.YOg(attribute))
    .transform((names) => (names.includes("all") ? "all" : names));
const lifecycle = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    $schema: schemas/* string */.YjP().optional(),
    create_before_destroy: schemas/* boolean */.zMY().nullish(),
    prevent_destroy: schemas/* boolean */.zMY().nullish(),
    ignore_changes: attributes.nullish(),
})).transform((settings) => Object.fromEntries(Object.entries(settings).filter(([key, value]) => key !== "$schema" && value !== null)));

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/releases.ts
const RELEASE = /^(?:repos|https:\/\/[^/]+)\/([\w-]+\/\.?[\w-][\w.-]*)\/releases\/(?:(latest|\d+)|tags?\/(\w[\w.+-]*))$/;
function parseRelease(url) {
    const [, repository, id, tag = ""] = RELEASE.exec(url) ?? [];
    return repository === undefined ? undefined : { repository, release: id ?? `tags/${tag}` };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/builder.ts











const RESERVED = ["provider", "provisioner", "connection", "depends_on", "count", "for_each", "dynamic"];
class Handle {
    address;
    constructor(address) {
        this.address = address;
    }
    get(attribute) {
        return new literal/* Expression */.r4(`${this.address}.${attribute}`);
    }
}
class Builder {
    reader;
    account;
    resource;
    siblings;
    id;
    tags;
    extras = {};
    warnings = [];
    blocks = {};
    outputs = new Map();
    inputs = {};
    outside = {};
    constructor(reader, account, resource, siblings) {
        this.reader = reader;
        this.account = account;
        this.resource = resource;
        this.siblings = siblings;
        this.id = this.label(resource.identifier, "identifier");
        this.tags = (0,resources/* tagsOf */.Fg)(reader, resource, desired/* TAG_NAME */.vS);
    }
    get hasOldNames() {
        return this.account.providerVersion.startsWith("3");
    }
    get entry() {
        const { blocks, inputs, resource } = this;
        const [outputs, target] = [Object.fromEntries(this.outputs), (0,cloud_outputs/* targetOf */.$r)(this.reader, resource)];
        return { prefix: resource.outputPrefix, blocks, outputs, inputs, target, ...this.outside, ...this.extras };
    }
    fail(message, ...field) {
        const { provider, identifier } = this.resource;
        return (0,reader/* failAt */.Y1)((0,resources/* siteOf */.zU)(this.resource, ...field), `${provider} ${identifier}: ${message}`);
    }
    warn(message, ...field) {
        const { provider, identifier } = this.resource;
        const place = (0,git_document/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(this.resource, ...field));
        this.warnings.push(Object.assign(place, { message: `${provider} ${identifier}: ${message}` }));
    }
    label(text, ...field) {
        if ((0,literal/* isLabel */.J2)(text) && !text.includes("__"))
            return text;
        const rule = "Start with a letter, and go on with letters, digits, hyphens and single underscores.";
        return this.fail(`${JSON.stringify(text)} cannot be a name in Terraform. ${rule}`, ...field);
    }
    add(type, label, body) {
        return this.addAt(`${type}.${this.label(label)}`, body);
    }
    addAt(address, body) {
        if (address in this.blocks)
            this.fail(`it defines ${address} twice. Rename one of the two.`);
        this.blocks[address] = (0,literal/* encode */.lF)(body);
        return new Handle(address);
    }
    output(key, value, sensitive) {
        if (!/^[\w-]+$/.test(key) || key.includes("qrtf") || this.outputs.has(key)) {
            this.fail(`${JSON.stringify(key)} is taken, or cannot be an output's key. Use letters, digits, - and _.`);
        }
        this.outputs.set(key, { value: (0,literal/* encode */.lF)(value), sensitive });
    }
    input(key, input) {
        const name = `${this.resource.outputPrefix}__${this.label(key)}`;
        this.inputs[name] = input;
        return new literal/* Expression */.r4(`var.${name}`);
    }
    lookUp(key, lookup) {
        const name = `${this.resource.outputPrefix}__${this.label(key)}`;
        this.outside.lookups = { ...this.outside.lookups, [name]: lookup };
        return new literal/* Expression */.r4(`var.${name}`);
    }
    download(label, releaseUrl) {
        const remedy = "Write repos/OWNER/NAME/releases/latest, or end it in /tags/TAG.";
        const release = parseRelease(releaseUrl) ?? this.fail(`release_url names no release. ${remedy}`, "release_url");
        const filename = this.lookUp(label, { from: "release", ...release, user: `aws_lambda_function.${label}` });
        return { filename, source_code_hash: new literal/* Expression */.r4((0,lookup/* hashVariable */.V)(filename.code)) };
    }
    data(type, label, body) {
        const address = `${type}.${this.label(label)}`;
        this.outside.data = { ...this.outside.data, [address]: (0,literal/* encode */.lF)(body) };
        return new Handle(`data.${address}`);
    }
    passOn(values, ...refused) {
        const key = Object.keys(values).find((one) => !(0,literal/* isLabel */.J2)(one) || RESERVED.includes(one) || refused.includes(one));
        if (key !== undefined)
            this.fail(`the option ${key} is not supported. Remove it.`, "overrides", key);
        if (!values.lifecycle)
            return (0,data/* without */.FF)(values, "lifecycle");
        const { source, path } = (0,resources/* siteOf */.zU)(this.resource, "overrides");
        return { ...values, ...(0,git_document/* checkShape */.eA)(source, values, schemas/* object */.Ikc({ lifecycle: lifecycle }), path) };
    }
    withoutPassword(values, key) {
        if (key in values)
            this.warn(`${key} has no effect, since passwords are generated. Remove it.`, "overrides", key);
        return (0,data/* without */.FF)(values, key);
    }
    read(address, ...field) {
        return (0,resources/* readValues */.N$)(this.reader, address, (0,resources/* siteOf */.zU)(this.resource, ...field));
    }
    locate(wanted) {
        const { region: fallback, regions, access } = this.account;
        const region = wanted ?? fallback;
        const home = this.homeOf(wanted);
        if (regions.includes(region))
            return { region, home, provider: `aws.${region}` };
        if (region !== fallback) {
            if (regions.length > 0)
                this.fail(`${region} is not among the supportedDeploymentRegions of ${access.account}. Add it.`, "region");
            const cause = `since ${access.account} has no supportedDeploymentRegions`;
            this.warn(`it is made in ${fallback} and not in ${region}, ${cause}. Remove region, or list it there.`, "region");
        }
        return { region, home, provider: undefined };
    }
    homeOf(wanted) {
        return wanted && this.account.regions.includes(wanted) ? wanted : this.account.region;
    }
    arn(service, region, name, owner = this.account.access.uid) {
        return `arn:${this.account.access.partition}:${service}:${region}:${owner}:${name}`;
    }
    findSibling(provider, identifier) {
        return this.siblings.find((other) => other.provider === provider && other.identifier === identifier);
    }
    sibling(provider, identifier, field) {
        const found = this.findSibling(provider, this.label(identifier, field));
        if (found)
            return found;
        const { account } = this.account.access;
        const message = `${field} names ${identifier}, but ${account} has no such ${provider} without managed_by_erv2. Correct it.`;
        return this.fail(message, field);
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/left-to-others.ts
var left_to_others = __webpack_require__(97206);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/parse.js + 1 modules
var parse = __webpack_require__(43852);
// EXTERNAL MODULE: ./src/secrets/reference.ts
var reference = __webpack_require__(6848);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/aws-account.ts
var aws_account = __webpack_require__(4053);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/type.ts









const COMMON = [
    ...["$schema", "provider", "identifier", "defaults", "overrides", "tags", "annotations"],
    ...["output_resource_name", "output_format", "managed_by_erv2"],
];
const region = aws_account/* awsRegion */.Ue.nullish();
const type_text = schemas/* string */.YjP().nullish();
const secretAddress = reference/* secretReference */.QO
    .pick({ path: true, version: true })
    .transform(({ path, version }) => ({ path, version: version ?? null }));
async function valuesOf(reader, resource) {
    const values = await (0,resources/* resolvedValues */.Jf)(reader, resource, [...COMMON, ...left_to_others/* LEFT_TO_OTHERS */.Kz, ...left_to_others/* V2_OPTIONS */._K]);
    return (0,data/* without */.FF)(values, "identifier");
}
function checkFields(builder, known, ignored) {
    const allowed = [...known, ...COMMON, ...left_to_others/* LEFT_TO_OTHERS */.Kz];
    for (const [key, value] of Object.entries(builder.resource.raw)) {
        if (value === null)
            continue;
        if (ignored.includes(key)) {
            const remedy = key === "overrides" || known.includes(key) ? "Move it to the defaults file." : "Remove it.";
            builder.warn(`${key} has no effect on an entry of this type. ${remedy}`, key);
        }
        else if (left_to_others/* V2_OPTIONS */._K.includes(key)) {
            const remedy = key === "delete" ? "To delete the resource, remove the entry." : "Remove it.";
            if (value !== false)
                builder.warn(`${key} has no effect without managed_by_erv2. ${remedy}`, key);
        }
        else if (!allowed.includes(key)) {
            builder.fail(`the option ${key} is not supported.${(0,words/* didYouMean */.au)(key, allowed) || " Remove it."}`, key);
        }
    }
}
function withoutFields(resource, fields) {
    const overrides = fields.includes("overrides") ? undefined : resource.entry.overrides;
    return { ...resource, raw: (0,data/* without */.FF)(resource.raw, ...fields), entry: { ...resource.entry, overrides } };
}
function viewOf(type, entry) {
    const read = (values, keepsOthers) => Object.fromEntries(Object.entries(values).flatMap(([key, value]) => {
        const option = Object.hasOwn(type.options, key) ? type.options[key] : undefined;
        if (option === undefined)
            return keepsOthers ? [[key, value]] : [];
        return [[key, parse/* safeParse */.xL(option, value).data ?? value]];
    }));
    const overrides = read((0,data/* digMap */.z0)(entry, "overrides"), type.takesArguments === true);
    return (0,data/* without */.FF)({ ...read(entry, true), overrides: (0,data/* without */.FF)(overrides, "tags") }, ...(type.ignores ?? []));
}
function defineType(type) {
    const [shape, known, ignored] = [schemas/* object */.Ikc(type.options), Object.keys(type.options), type.ignores ?? []];
    const build = async (builder) => {
        checkFields(builder, known, ignored);
        const resource = withoutFields(builder.resource, ignored);
        const values = await valuesOf(builder.reader, resource);
        const rest = (0,data/* without */.FF)(values, ...known);
        for (const key of type.takesArguments ? [] : Object.keys(rest)) {
            const field = key in (resource.entry.overrides ?? {}) ? "overrides" : "defaults";
            builder.warn(`${key} in its ${field} has no effect.${(0,words/* didYouMean */.au)(key, known) || " Remove it."}`, field, key);
        }
        await type.build(builder, (0,git_document/* checkShape */.eA)(resource.namespace.source, values, shape, resource.path), rest);
    };
    return Object.assign(build, { view: (entry) => viewOf(type, entry) });
}
const parameter = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: shapes/* anything */.D8, apply_method: schemas/* string */.YjP().optional() }));
const parameterGroup = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    $schema: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().optional(),
    identifier: schemas/* string */.YjP().optional(),
    family: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().optional(),
    parameters: (0,shapes/* list */.p_)(parameter),
}));
async function readParameterGroup(builder, address, field) {
    const source = await builder.reader.resource(address, (0,resources/* siteOf */.zU)(builder.resource, field));
    return (0,git_document/* checkShape */.eA)(source, (0,git_document/* documentOf */.lM)(source) ?? {}, parameterGroup);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/acm.ts




const domain = schemas/* object */.Ikc({ domain_name: schemas/* string */.YjP(), alternate_names: (0,shapes/* list */.p_)(schemas/* string */.YjP()) });
function requested({ domain_name, alternate_names }) {
    const subject_alternative_names = alternate_names.length > 0 ? alternate_names : undefined;
    return { domain_name, subject_alternative_names, validation_method: "DNS" };
}
function imported(builder, secret) {
    const field = (name) => builder.input(name, { from: "vault-field", secret: { ...secret, field: name } });
    const [key, certificate] = [field("key"), field("certificate")];
    const whole = (0,literal/* call */.T1)("jsondecode", builder.input("secret", { from: "vault", secret, format: null }));
    const chain = (0,literal/* call */.T1)("lookup", whole, "caCertificate", null);
    builder.output("key", key, true);
    builder.output("certificate", certificate, true);
    builder.output("caCertificate", chain, true);
    const [certificate_body, certificate_chain] = [certificate, chain].map((value) => (0,literal/* call */.T1)("nonsensitive", value));
    return { private_key: key, certificate_body, certificate_chain };
}
const acm = defineType({
    options: { region: region, secret: secretAddress.nullish(), domain: domain.nullish() },
    build(builder, { secret, domain, ...options }) {
        if (secret && domain)
            builder.fail("it has both secret and domain. Keep one of them.", "domain");
        const origin = secret ? imported(builder, secret) : domain && requested(domain);
        const certificate = builder.add("aws_acm_certificate", builder.id, {
            ...(origin ?? builder.fail("it has neither secret nor domain. Add one of them.")),
            provider: builder.locate(options.region).provider,
        });
        for (const key of ["arn", "status", "domain_validation_options"])
            builder.output(key, certificate.get(key));
    },
});

// EXTERNAL MODULE: ./src/formats/app-interface/bundle/kind.ts
var kind = __webpack_require__(31269);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/linked-kinds.ts
var linked_kinds = __webpack_require__(66242);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/cluster.ts
var kinds_cluster = __webpack_require__(95496);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/ocm.ts
var terraform_resources_ocm = __webpack_require__(56504);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/infrastructure-access.ts








const FIELD = "aws_infrastructure_access";
const infrastructureAccess = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ assume_role: type_text, cluster: kind/* reference */.i.nullish(), access_level: type_text }));
function addClusterRole(builder, access) {
    const { reader, resource, id } = builder;
    if (access.assume_role) {
        builder.output("role_arn", access.assume_role);
        return;
    }
    const link = access.cluster ?? builder.fail(`${FIELD} needs assume_role or cluster. Add one.`, FIELD);
    const file = reader.follow(link, (0,resources/* siteOf */.zU)(resource, FIELD, "cluster", "$ref"), kinds_cluster/* CLUSTER */.Bs);
    const cluster = file.value.name;
    const ocm = (0,terraform_resources_ocm/* ocmOf */.F)(reader, file) ?? builder.fail(`cluster ${cluster} has no ocm. Add it, or set assume_role.`, FIELD);
    const { code: role } = builder.lookUp("role_arn", { from: "grant", ocm, cluster, userName: id });
    builder.output("role_arn", new literal/* Expression */.r4(`${role} == "" ? null : ${role}`));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/iam.ts







const policyText = schemas/* custom */.IeY((value) => typeof value === "string" || (0,data/* isMap */.jh)(value), "must be a mapping or JSON text.")
    .transform(json/* textOrJson */.v9);
function jsonOf(value) {
    return (0,literal/* hasExpression */.xS)(value) ? (0,literal/* call */.T1)("jsonencode", value) : (0,json/* sortedJson */.Is)(value);
}
function allow(Action, Resource, Sid) {
    return { Sid, Effect: "Allow", Action, Resource };
}
function policyOf(statements) {
    return jsonOf({ Version: "2012-10-17", Statement: statements });
}
function trustIn(service, Sid) {
    return policyOf([{ Sid, Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: service } }]);
}
function partitionOf(region) {
    return region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
}
function managedPolicy(builder, name) {
    return builder.arn("iam", "", `policy/${name}`, "aws");
}
function attachManaged(builder, kind, holder, policy) {
    const attachment = { [kind]: holder.get("name"), policy_arn: managedPolicy(builder, policy) };
    builder.add(`aws_iam_${kind}_policy_attachment`, `${builder.id}-${policy.replace(/[^\w-]/g, "-")}`, attachment);
}
function addAccessKey(builder, user, label, keyPrefix = "") {
    const key = builder.add("aws_iam_access_key", label, { user: user.get("name") });
    builder.output(`${keyPrefix}aws_access_key_id`, key.get("id"), true);
    builder.output(`${keyPrefix}aws_secret_access_key`, key.get("secret"), true);
}
function addUser(builder) {
    const { id, tags } = builder;
    const user = builder.add("aws_iam_user", id, { name: id, tags });
    addAccessKey(builder, user, id);
    return user;
}
function addPolicy(builder, user, policy, name = builder.id, lifecycle) {
    const arn = builder.add("aws_iam_policy", name, { name, policy, lifecycle }).get("arn");
    builder.add("aws_iam_user_policy_attachment", name, { user: user.get("name"), policy_arn: arn });
}
const serviceAccount = defineType({
    options: {
        policies: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
        user_policy: policyText.nullish(),
        variables: shapes/* labels */.WD.nullish(),
        aws_infrastructure_access: infrastructureAccess.nullish(),
    },
    build(builder, { policies, user_policy, aws_infrastructure_access: access, ...options }) {
        const user = addUser(builder);
        for (const policy of policies)
            attachManaged(builder, "user", user, policy);
        if (user_policy) {
            const variables = new Map(Object.entries(options.variables ?? {}));
            for (const [name, value] of variables)
                builder.output(name, value);
            const filled = user_policy.replace(/\$\{([\w-]+)\}/g, (whole, name) => {
                const value = variables.get(name);
                return value === undefined ? whole : JSON.stringify(value).slice(1, -1);
            });
            addPolicy(builder, user, filled);
        }
        if (access)
            addClusterRole(builder, access);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/alb/access-logs.ts


const WRITERS = new Map([
    ["af-south-1", "098369216593"],
    ["ap-east-1", "754344448648"],
    ["ap-northeast-1", "582318560864"],
    ["ap-northeast-2", "600734575887"],
    ["ap-northeast-3", "383597477331"],
    ["ap-south-1", "718504428378"],
    ["ap-southeast-1", "114774131450"],
    ["ap-southeast-2", "783225319266"],
    ["ap-southeast-3", "589379963580"],
    ["ca-central-1", "985666609251"],
    ["eu-central-1", "054676820928"],
    ["eu-north-1", "897822967062"],
    ["eu-south-1", "635631232127"],
    ["eu-west-1", "156460612806"],
    ["eu-west-2", "652711504416"],
    ["eu-west-3", "009996457667"],
    ["me-south-1", "076674570225"],
    ["sa-east-1", "507241528517"],
    ["us-east-1", "127311923021"],
    ["us-east-2", "033677994240"],
    ["us-gov-east-1", "190560391635"],
    ["us-gov-west-1", "048591011584"],
    ["us-west-1", "027434742980"],
    ["us-west-2", "797873946194"],
]);
function writerIn(region) {
    const account = WRITERS.get(region);
    if (account === undefined)
        return { Service: "logdelivery.elasticloadbalancing.amazonaws.com" };
    return { AWS: `arn:${partitionOf(region)}:iam::${account}:root` };
}
function addLogBucket(builder, region, provider) {
    const name = `${builder.id}-lb-access-logs`;
    const bucket = builder.add("aws_s3_bucket", name, { bucket: name, force_destroy: true, provider });
    const Resource = (0,literal/* call */.T1)("format", "%s/*", bucket.get("arn"));
    return builder.add("aws_s3_bucket_policy", `${builder.id}-s3-bucket-policy`, {
        bucket: bucket.get("id"),
        policy: policyOf([{ Effect: "Allow", Principal: writerIn(region), Action: "s3:PutObject", Resource }]),
        provider,
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/alb/rules.ts



const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const numeric = schemas/* union */.KCZ([schemas/* int */.Whr(), schemas/* string */.YjP()]).nullish();
const condition = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("host-header"), host_header: texts }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("http-request-method"), http_request_method: texts }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("path-pattern"), path_pattern: texts }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("source-ip"), source_ip: texts }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("query-string"), query_string: schemas/* array */.YOg(schemas/* object */.Ikc({ key: type_text, value: schemas/* string */.YjP() })) }),
]);
const share = schemas/* object */.Ikc({ target: schemas/* string */.YjP(), weight: schemas/* int */.Whr() });
const fixedResponse = schemas/* object */.Ikc({ content_type: schemas/* string */.YjP(), message_body: type_text, status_code: numeric });
const redirect = schemas/* object */.Ikc({
    host: type_text,
    path: type_text,
    port: numeric,
    protocol: type_text,
    query: type_text,
    status_code: schemas/* string */.YjP(),
});
const action = schemas/* discriminatedUnion */.gMt("type", [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("forward"), forward: schemas/* object */.Ikc({ target_group: schemas/* array */.YOg(share) }) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("fixed-response"), fixed_response: (0,shapes/* closed */.$h)(fixedResponse) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz("redirect"), redirect: (0,shapes/* closed */.$h)(redirect) }),
]);
const rule = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ condition: (0,shapes/* list */.p_)(condition), action }));
function conditionOf(one) {
    if (one.type === "query-string")
        return { query_string: one.query_string };
    const lists = Object.entries(one).filter(([key]) => key !== "type");
    return Object.fromEntries(lists.map(([key, values]) => [key, { values }]));
}
function actionOf(builder, one, groups, i) {
    if (one.type !== "forward")
        return one;
    const fail = (message) => builder.fail(message, "rules", i, "action", "forward");
    const total = one.forward.target_group.reduce((sum, { weight }) => sum + weight, 0);
    if (total !== 100)
        fail(`the weights of a rule add up to ${total}. Make that 100.`);
    const target_group = one.forward.target_group.map(({ target, weight }) => {
        const group = groups.get(target) ?? fail(`no target is named ${target}. Use one of: ${[...groups.keys()].join(", ")}.`);
        return { arn: group.get("arn"), weight };
    });
    return { type: "forward", forward: { target_group, stickiness: { enabled: false, duration: 1 } } };
}
function addRules(builder, rules, { listener, groups }, provider) {
    for (const [i, one] of rules.entries()) {
        const priority = i + 1;
        builder.add("aws_lb_listener_rule", `${builder.id}-rule-${String(priority).padStart(2, "0")}`, {
            listener_arn: listener.get("arn"),
            action: actionOf(builder, one.action, groups, i),
            condition: one.condition.map(conditionOf),
            priority,
            provider,
        });
    }
}

// EXTERNAL MODULE: ./src/targets/tofu/outside/attachments.ts
var attachments = __webpack_require__(90833);
// EXTERNAL MODULE: ./src/formats/app-interface/placement.ts
var placement = __webpack_require__(8725);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/alb/targets.ts










const HEALTH_CHECK = {
    ...{ interval: 10, timeout: 5, unhealthy_threshold: 3, healthy_threshold: 3 },
    ...{ path: "/", protocol: "HTTPS", port: attachments/* TARGET_PORT */.gc },
};
const count = schemas/* int */.Whr().nullish();
const healthCheck = schemas/* object */.Ikc({
    ...{ interval: count, timeout: count, unhealthy_threshold: count, healthy_threshold: count },
    ...{ path: type_text, protocol: type_text, port: count },
});
const target = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    default: shapes/* flag */.Jt,
    ips: (0,shapes/* list */.p_)(schemas/* ipv4 */.uXy("must be an IPv4 address.")),
    openshift_service: type_text,
    protocol: type_text,
    protocol_version: type_text,
    health_check: (0,shapes/* closed */.$h)(healthCheck).nullish(),
}));
function clusterRegion({ reader, resource }) {
    return aws_account/* awsRegion */.Ue.safeParse((0,data/* digText */.Ez)((0,placement/* clusterOf */.es)(reader, resource.namespace).raw, "spec", "region")).data;
}
function attachService(builder, name, group, index) {
    const { reader, resource } = builder;
    const file = (0,placement/* clusterOf */.es)(reader, resource.namespace);
    const needs = (what) => builder.fail(`openshift_service needs ${what}. Add it, or list ips.`, "targets", index, "openshift_service");
    const user = (0,data/* digText */.Ez)(reader.load(resource.provisioner, aws_account/* AWS_ACCOUNT */.su).raw, "terraformUsername");
    builder.lookUp(group.label, {
        from: "service",
        ocm: (0,terraform_resources_ocm/* ocmOf */.F)(reader, file) ?? needs("the cluster's ocm"),
        cluster: file.value.name,
        region: clusterRegion(builder) ?? needs("the cluster's spec.region"),
        service: `${resource.namespace.value.name}/${name}`,
        userArn: builder.arn("iam", "", `user/${user ?? needs("the account's terraformUsername")}`),
        group,
    });
}
function healthCheckOf({ health_check }) {
    const given = Object.entries(health_check ?? {}).filter(([, value]) => value);
    return { ...HEALTH_CHECK, ...Object.fromEntries(given) };
}
function addTargetGroup(builder, one, index, network) {
    const { name, ips, openshift_service } = one;
    const { vpc_id, cidr, provider } = network;
    const group = { label: builder.label(`${builder.id}-${name}`, "targets", index, "name"), cidr, provider };
    if (openshift_service)
        attachService(builder, openshift_service, group, index);
    else if (ips.length === 0)
        builder.fail(`${name} needs ips or openshift_service. Add one.`, "targets", index);
    else
        for (const [label, body] of (0,attachments/* attachmentsOf */.sF)(group, (0,collections/* distinct */.dM)(ips)))
            builder.add(attachments/* ATTACHMENT */.G8, label, body);
    const suffix = builder.add("random_id", group.label, { keepers: { name }, byte_length: 4 });
    return builder.add("aws_lb_target_group", group.label, {
        name: (0,literal/* call */.T1)("format", "%s-%s", name, suffix.get("hex")),
        port: attachments/* TARGET_PORT */.gc,
        protocol: one.protocol || "HTTPS",
        protocol_version: one.protocol_version || "HTTP1",
        target_type: "ip",
        health_check: healthCheckOf(one),
        lifecycle: { create_before_destroy: true },
        vpc_id,
        provider,
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/alb/balancer.ts









const PORTS = { http: 80, https: 443 };
const SSL_POLICY = "ELBSecurityPolicy-TLS13-1-0-2021-06";
const mutualAuthentication = schemas/* discriminatedUnion */.gMt("mode", [
    schemas/* object */.Ikc({ mode: schemas/* enum */.k5n(["off", "passthrough"]) }),
    schemas/* object */.Ikc({
        mode: schemas/* literal */.euz("verify"),
        ca_cert_bundle_s3_bucket_name: schemas/* string */.YjP(),
        ca_cert_bundle_s3_bucket_key: schemas/* string */.YjP(),
    }),
]);
function webTraffic(cidr_blocks) {
    return Object.entries(PORTS).map(([name, port]) => ({
        ...{ description: `allow ${name}`, from_port: port, to_port: port, protocol: "tcp" },
        ...{ cidr_blocks, ipv6_cidr_blocks: ["::/0"], prefix_list_ids: null, security_groups: null, self: null },
    }));
}
function clientChecks(builder, mutual, provider) {
    if (mutual.mode !== "verify")
        return mutual;
    const store = builder.add("aws_lb_trust_store", `${builder.id}-trust-store`, {
        ca_certificates_bundle_s3_bucket: mutual.ca_cert_bundle_s3_bucket_name,
        ca_certificates_bundle_s3_key: mutual.ca_cert_bundle_s3_bucket_key,
        provider,
    });
    return { mode: mutual.mode, trust_store_arn: store.get("arn") };
}
const alb = defineType({
    options: {
        region: region,
        vpc: kind/* reference */.i,
        certificate_arn: schemas/* string */.YjP(),
        ingress_cidr_blocks: schemas/* array */.YOg(schemas/* string */.YjP()),
        idle_timeout: schemas/* int */.Whr().nullish(),
        enable_http2: schemas/* boolean */.zMY().nullish(),
        ip_address_type: type_text,
        access_logs: shapes/* flag */.Jt,
        ssl_policy: type_text,
        mutual_authentication: mutualAuthentication.nullish(),
        targets: schemas/* array */.YOg(target),
        rules: (0,shapes/* list */.p_)(rule),
    },
    build(builder, { targets, rules, certificate_arn, mutual_authentication: mutual, ...options }) {
        const { id, tags, reader, resource, account } = builder;
        const { provider } = builder.locate(clusterRegion(builder) ?? options.region);
        const { vpc_id, cidr_block: cidr, subnets } = (0,linked_kinds/* networkAt */.WK)(reader, options.vpc, (0,resources/* siteOf */.zU)(resource, "vpc"));
        const [ingress, egress] = [webTraffic(options.ingress_cidr_blocks), webTraffic(["0.0.0.0/0"])];
        const firewall = builder.add("aws_security_group", id, { vpc_id, ingress, egress, tags, provider });
        const logs = options.access_logs ? addLogBucket(builder, options.region ?? account.region, provider) : undefined;
        const balancer = builder.add("aws_lb", id, {
            ...{ name: id, internal: false, load_balancer_type: "application", tags, provider },
            ip_address_type: options.ip_address_type,
            security_groups: [firewall.get("id")],
            subnets: subnets.map((subnet) => subnet.id),
            idle_timeout: options.idle_timeout || undefined,
            enable_http2: options.enable_http2 === false ? false : undefined,
            access_logs: logs && { enabled: true, bucket: logs.get("bucket") },
        });
        const network = { vpc_id, cidr, provider };
        const groups = new Map(targets.map((one, i) => [one.name, addTargetGroup(builder, one, i, network)]));
        const [usual, second] = targets.filter((one) => one.default).map(({ name }) => groups.get(name));
        if (!usual || second)
            return builder.fail("exactly one target must have default: true. Correct that.", "targets");
        const shared = { load_balancer_arn: balancer.get("arn"), provider };
        builder.add("aws_lb_listener", `${id}-redirect`, {
            ...{ ...shared, port: PORTS.http, protocol: "HTTP" },
            default_action: { type: "redirect", redirect: { port: PORTS.https, protocol: "HTTPS", status_code: "HTTP_301" } },
        });
        const listener = builder.add("aws_lb_listener", `${id}-forward`, {
            ...{ ...shared, port: PORTS.https, protocol: "HTTPS", certificate_arn },
            ssl_policy: options.ssl_policy || SSL_POLICY,
            default_action: { type: "forward", target_group_arn: usual.get("arn") },
            mutual_authentication: mutual ? clientChecks(builder, mutual, provider) : undefined,
        });
        addRules(builder, rules, { listener, groups }, provider);
        builder.output("dns_name", balancer.get("dns_name"));
        builder.output("vpc_cidr_block", cidr);
    },
});

// EXTERNAL MODULE: ./src/settings/terraform-resources.ts
var terraform_resources = __webpack_require__(26129);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/cloud-init.ts
var cloud_init = __webpack_require__(3547);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/asg.ts









const jobName = schemas/* string */.YjP().refine((name) => !name.split("/").includes(".."), "must be a job's name, with no .. in it.");
const imageTag = schemas/* discriminatedUnion */.gMt("provider", [
    schemas/* object */.Ikc({ provider: schemas/* literal */.euz("static"), tag_name: schemas/* string */.YjP(), value: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        provider: schemas/* literal */.euz("git"),
        tag_name: schemas/* string */.YjP(),
        url: terraform_resources/* webAddress */.Dy,
        ref: schemas/* string */.YjP(),
        upstream: schemas/* object */.Ikc({ instance: kind/* reference */.i, name: jobName }).nullish(),
    }),
]);
const cloudInitPart = schemas/* object */.Ikc({ filename: type_text, content_type: type_text, content: schemas/* string */.YjP() });
const asg_texts = schemas/* array */.YOg(schemas/* string */.YjP()).optional();
const templateArguments = schemas/* object */.Ikc({
    vpc_security_group_ids: asg_texts,
    update_default_version: schemas/* boolean */.zMY().optional(),
    block_device_mappings: schemas/* array */.YOg(shapes/* mapping */.pq).optional(),
    metadata_options: shapes/* mapping */.pq.optional(),
});
const groupArguments = schemas/* object */.Ikc({
    max_size: schemas/* int */.Whr(),
    min_size: schemas/* int */.Whr(),
    vpc_zone_identifier: asg_texts,
    capacity_rebalance: schemas/* boolean */.zMY().optional(),
    max_instance_lifetime: schemas/* int */.Whr().optional(),
    protect_from_scale_in: schemas/* boolean */.zMY().optional(),
    enabled_metrics: asg_texts,
});
function findImage(builder, image, region) {
    const { reader, resource } = builder;
    const tags = image.map(({ tag_name: name, ...tag }) => tag.provider === "git" ? { name, url: tag.url, ref: tag.ref } : { name, value: tag.value });
    const builds = image.flatMap((tag, i) => {
        if (tag.provider !== "git" || !tag.upstream)
            return [];
        const site = (0,resources/* siteOf */.zU)(resource, "image", i, "upstream", "instance");
        return { job: tag.upstream.name, token: (0,linked_kinds/* followLink */.sT)(reader, tag.upstream.instance, site, linked_kinds/* JENKINS */.HJ).value.token };
    });
    const output = `${resource.outputPrefix}__image_id`;
    return builder.lookUp("image_id", { from: "image", region, tags, builds, output });
}
async function userDataOf(builder, parts, context) {
    if (parts.length === 0)
        return undefined;
    const part = await Promise.all(parts.map(async (one, i) => ({
        ...one,
        content: await (0,cloud_init.cloudInitText)(builder, one.content, context, ["cloudinit_configs", i, "content"]),
    })));
    const config = builder.data("cloudinit_config", builder.id, { gzip: true, base64_encode: true, part });
    return (0,literal/* call */.T1)("sensitive", config.get("rendered"));
}
const asg = defineType({
    options: {
        region: region,
        image: schemas/* array */.YOg(imageTag).min(1, "must name at least one tag."),
        cloudinit_configs: (0,shapes/* list */.p_)(cloudInitPart),
        variables: shapes/* mapping */.pq.nullish(),
        extra_tags: shapes/* mapping */.pq.nullish(),
        iam_role_name: type_text,
        instance_types: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
        instance_requirements: shapes/* mapping */.pq.nullish(),
        instances_distribution: shapes/* mapping */.pq.optional(),
        instance_refresh_preferences: shapes/* mapping */.pq.optional(),
        ...templateArguments.shape,
        ...groupArguments.shape,
    },
    async build(builder, options) {
        const { id } = builder;
        const { iam_role_name: role, instance_types, instance_requirements, instances_distribution } = options;
        const { region, home, provider } = builder.locate(options.region);
        const tags = { ...builder.tags, Name: id, ...options.extra_tags };
        const context = { ...options.variables, aws_region: region, aws_account_id: builder.account.access.uid };
        const image_id = findImage(builder, options.image, home);
        const profile = role ? builder.add("aws_iam_instance_profile", id, { name: id, role, provider }) : undefined;
        const template = builder.add("aws_launch_template", id, {
            ...{ name: id, image_id, tags, provider, ...templateArguments.parse(options) },
            tag_specifications: ["instance", "volume"].map((resource_type) => ({ resource_type, tags })),
            iam_instance_profile: profile && { name: profile.get("name") },
            user_data: await userDataOf(builder, options.cloudinit_configs, context),
        });
        const version = template.get("latest_version");
        const override = [
            ...instance_types.map((instance_type) => ({ instance_type })),
            ...(instance_requirements ? [{ instance_requirements }] : []),
        ];
        const launch_template = {
            launch_template_specification: { launch_template_id: template.get("id"), version },
            override: override.length > 0 ? override : undefined,
        };
        const inherited = Object.entries(tags).map(([key, value]) => ({ key, value, propagate_at_launch: true }));
        builder.add("aws_autoscaling_group", id, {
            ...{ name: id, provider, ...groupArguments.parse(options) },
            mixed_instances_policy: { instances_distribution, launch_template },
            instance_refresh: { strategy: "Rolling", preferences: options.instance_refresh_preferences },
            [builder.hasOldNames ? "tags" : "tag"]: inherited,
        });
        builder.output("template_latest_version", version);
        builder.output("image_id", image_id);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/sns.ts





const EMAIL = /^[\w.+-]+@[a-z0-9-]+\.[a-z0-9.-]+$/i;
const subscription = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ protocol: schemas/* string */.YjP(), endpoint: schemas/* string */.YjP() })).refine(({ protocol, endpoint }) => protocol !== "email" || EMAIL.test(endpoint), { path: ["endpoint"], error: "must be an email address." });
function topicArn(builder, region, name) {
    const isOurs = region === builder.account.region && builder.findSibling("sns", name) !== undefined;
    return isOurs ? new Handle(`aws_sns_topic.${builder.label(name)}`).get("arn") : builder.arn("sns", region, name);
}
const sns = defineType({
    options: { region: region, fifo_topic: shapes/* flag */.Jt, inline_policy: policyText.nullish(), subscriptions: (0,shapes/* list */.p_)(subscription) },
    ignores: ["tags"],
    build(builder, { fifo_topic, subscriptions, ...options }) {
        const { id, account } = builder;
        const region = options.region ?? account.region;
        if (region !== account.region)
            builder.warn(`a topic is always made in ${account.region}, yet its Secret names ${region}. Remove region.`, "region");
        const name = fifo_topic ? `${id}.fifo` : id;
        const topic = builder.add("aws_sns_topic", id, { name, fifo_topic, policy: options.inline_policy ?? undefined });
        for (const [i, { protocol, endpoint }] of subscriptions.entries()) {
            const label = `${id}_${protocol}_aws_sns_topic_subscription${subscriptions.length > 1 ? `_${i + 1}` : ""}`;
            builder.add("aws_sns_topic_subscription", label, { topic_arn: topic.get("arn"), protocol, endpoint });
        }
        builder.output("aws_region", region);
        builder.output("endpoint", `https://sns.${region}.amazonaws.com`);
    },
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/kms.ts



const kms = defineType({
    options: { region: region, key_usage: type_text, policy: policyText.nullish() },
    takesArguments: true,
    build(builder, options, rest) {
        const { id, tags } = builder;
        const { provider } = builder.locate(options.region);
        const key = builder.add("aws_kms_key", id, {
            description: "app-interface created KMS key",
            ...builder.passOn(rest),
            key_usage: options.key_usage?.toUpperCase(),
            policy: options.policy ?? undefined,
            tags,
            provider,
        });
        builder.add("aws_kms_alias", id, { name: `alias/${id}`, target_key_id: key.get("key_id"), provider });
        builder.output("key_id", key.get("key_id"));
    },
});
function keyArn(builder, key, field) {
    if (key.startsWith("arn:"))
        return key;
    return new Handle(`aws_kms_key.${builder.sibling("kms", key, field).identifier}`).get("arn");
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/sqs.ts











const queue = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
const spec = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ defaults: schemas/* string */.YjP(), queues: schemas/* array */.YOg(queue).min(1, "must name a queue.") }));
const settings = schemas/* object */.Ikc({
    fifo_queue: shapes/* flag */.Jt,
    sqs_policy: policyText.nullish(),
    dl_queue: type_text,
    max_receive_count: coerce/* number */.ai().default(10),
    kms_master_key_id: type_text,
});
function queueArn(builder, region, name) {
    const label = name.replace(/\.fifo$/, "");
    const isOurs = builder.siblings
        .filter(({ provider }) => provider === "sqs")
        .flatMap(({ raw }) => (0,data/* digList */.hR)(raw, "specs").flatMap((one) => (0,data/* digList */.hR)(one, "queues")))
        .some((one) => (0,data/* digText */.Ez)(one, "value") === label);
    return isOurs ? new Handle(`aws_sqs_queue.${builder.label(label)}`).get("arn") : builder.arn("sqs", region, name);
}
function queueUrl(builder, region, name) {
    return `https://sqs.${region}.amazonaws.com/${builder.account.access.uid}/${name}`;
}
function queuePolicy(builder, names, keys) {
    const arns = names.map((name) => builder.arn("sqs", "*", name));
    return policyOf([
        allow(["sqs:*"], arns),
        allow(["sqs:ListQueues"], "*"),
        ...(keys.length > 0 ? [allow(["kms:Decrypt"], keys)] : []),
    ]);
}
async function addQueues(builder, { defaults, queues }, index, { region, home, provider }) {
    const { source, path } = (0,resources/* siteOf */.zU)(builder.resource, "specs", index, "defaults");
    const values = builder.passOn(await builder.read(defaults, "specs", index, "defaults"), "name");
    const { fifo_queue, sqs_policy, dl_queue, ...options } = (0,git_document/* checkShape */.eA)(source, values, settings, path);
    const nameOf = (label) => (fifo_queue ? `${label}.fifo` : label);
    const key = options.kms_master_key_id ? keyArn(builder, options.kms_master_key_id, "kms_master_key_id") : undefined;
    const deadLetters = dl_queue && {
        deadLetterTargetArn: queueArn(builder, home, nameOf(dl_queue)),
        maxReceiveCount: options.max_receive_count,
    };
    for (const { key: output, value: label } of queues) {
        builder.add("aws_sqs_queue", label, {
            name: nameOf(label),
            tags: builder.tags,
            ...(0,data/* without */.FF)(values, "sqs_policy", "dl_queue", "max_receive_count"),
            ...(sqs_policy && { policy: sqs_policy }),
            ...(deadLetters && { redrive_policy: jsonOf(deadLetters) }),
            kms_master_key_id: key,
            provider,
        });
        builder.output(output, queueUrl(builder, region, nameOf(label)));
    }
    return { names: queues.map(({ value }) => nameOf(value)), key };
}
const sqs = defineType({
    options: { region: region, specs: schemas/* array */.YOg(spec).min(1, "must not be empty.") },
    async build(builder, options) {
        const location = builder.locate(options.region);
        const groups = [];
        for (const [i, one] of options.specs.entries())
            groups.push(await addQueues(builder, one, i, location));
        builder.output("aws_region", location.region);
        const user = addUser(builder);
        const keys = (0,collections/* distinctBy */.ey)(groups.flatMap(({ key }) => (key === undefined ? [] : [key])), literal/* codeOf */.$N);
        for (const [i, { names }] of groups.entries()) {
            const policy = queuePolicy(builder, names, keys);
            addPolicy(builder, user, policy, groups.length === 1 ? builder.id : `${builder.id}-${i}`);
        }
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/s3-notifications.ts





const filters = { filter_prefix: type_text, filter_suffix: type_text };
const notification = schemas/* object */.Ikc({
    destination_type: schemas/* enum */.k5n(["sns", "sqs"]),
    destination: schemas/* string */.YjP(),
    event_type: schemas/* array */.YOg(schemas/* string */.YjP()),
    ...filters,
});
const notificationOptions = {
    event_notifications: (0,shapes/* list */.p_)((0,shapes/* open */.ho)(notification)),
    sqs_identifier: type_text,
    s3_events: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    ...filters,
};
function filtersOf({ filter_prefix, filter_suffix }) {
    return { filter_prefix: filter_prefix ?? undefined, filter_suffix: filter_suffix ?? undefined };
}
function addNotifications(builder, options, bucket, { home, provider }, ownQueue) {
    const { sqs_identifier, event_notifications: listed, s3_events } = options;
    const add = (label, destinations) => void builder.add("aws_s3_bucket_notification", label, { bucket: bucket.get("id"), ...destinations, provider });
    const arnOf = (type, name) => name.startsWith("arn:") ? name : (type === "sns" ? topicArn : queueArn)(builder, home, name);
    const queues = [
        ...(ownQueue ? [ownQueue] : []),
        ...(sqs_identifier ? [{ name: sqs_identifier, arn: arnOf("sqs", sqs_identifier) }] : []),
    ];
    for (const { name, arn } of queues) {
        const events = s3_events ?? ["s3:ObjectCreated:*"];
        add(name, { queue: [{ id: name, queue_arn: arn, events, ...filtersOf(options) }] });
    }
    const blocks = (type, field) => {
        const wanted = listed.filter(({ destination_type }) => destination_type === type);
        if (wanted.length === 0)
            return undefined;
        return wanted.map((one) => ({
            id: one.destination.split(":").at(-1),
            [field]: arnOf(type, one.destination),
            events: one.event_type,
            ...filtersOf(one),
        }));
    };
    if (listed.length > 0)
        add(`${builder.id}-event-notifications`, { queue: blocks("sqs", "queue_arn"), topic: blocks("sns", "topic_arn") });
    const names = [...queues.map(({ name }) => name), ...(listed.length > 0 ? ["event_notifications"] : [])];
    if (names.length > 1)
        builder.warn(`the notifications for ${names.join(" and ")} overwrite each other on every apply. Keep one.`);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/s3-names.ts

const OTHER_BUCKET_TYPES = ["s3-cloudfront", "s3-sqs"];
function bucketArn(builder, path) {
    return builder.arn("s3", "", path, "");
}
function siblingBucket(builder, name, field) {
    const provider = OTHER_BUCKET_TYPES.find((one) => builder.findSibling(one, name)) ?? "s3";
    return new Handle(`aws_s3_bucket.${builder.sibling(provider, name, field).identifier}`);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/s3-replication.ts






const replicationRule = (0,shapes/* open */.ho)(schemas/* object */.Ikc({
    rule_name: schemas/* string */.YjP(),
    destination_bucket_identifier: schemas/* string */.YjP(),
    status: schemas/* string */.YjP()
        .toLowerCase()
        .pipe(schemas/* enum */.k5n(["enabled", "disabled"]))
        .nullish(),
    storage_class: type_text,
}));
function addRole(builder, name, rules) {
    const [label, source] = [`${builder.id}_${name}`, bucketArn(builder, builder.id)];
    const targets = (0,collections/* distinct */.dM)(rules.map((rule) => bucketArn(builder, rule.destination_bucket_identifier)));
    const policy = policyOf([
        allow(["s3:GetReplicationConfiguration", "s3:ListBucket"], [source, ...targets]),
        allow(["s3:GetObjectVersion", "s3:GetObjectVersionAcl"], [`${source}/*`]),
        ...targets.map((target) => allow(["s3:ReplicateObject", "s3:ReplicateDelete"], `${target}/*`)),
    ]);
    const assume_role_policy = trustIn("s3.amazonaws.com", "");
    const role = builder.add("aws_iam_role", label, { name: `${name}_iam_role`, assume_role_policy });
    const policy_arn = builder.add("aws_iam_policy", label, { name: `${name}_iam_policy`, policy }).get("arn");
    builder.add("aws_iam_role_policy_attachment", label, { role: role.get("name"), policy_arn });
    return role;
}
function blockOf(builder, { rule_name, destination_bucket_identifier, status, storage_class }) {
    const destination = {
        bucket: siblingBucket(builder, destination_bucket_identifier, "replication_configurations").get("arn"),
        storage_class: (storage_class || "standard").toUpperCase(),
    };
    return { id: rule_name, status: status === "disabled" ? "Disabled" : "Enabled", destination };
}
function addReplication(builder, rules) {
    const [first, ...others] = rules;
    if (first === undefined)
        return undefined;
    const role = addRole(builder, first.rule_name, rules).get("arn");
    if (others.length === 0)
        return { role, rules: blockOf(builder, first) };
    for (const rule of others)
        addRole(builder, rule.rule_name, [rule]);
    const ranked = rules.map((rule, i) => ({
        ...blockOf(builder, rule),
        priority: rules.length - i,
        filter: {},
        delete_marker_replication_status: "Enabled",
    }));
    return { role, rules: ranked };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/s3.ts







const bucketOptions = {
    region: region,
    acl: type_text,
    versioning: schemas/* boolean */.zMY().nullish(),
    server_side_encryption_configuration: shapes/* mapping */.pq.nullish(),
    website: shapes/* mapping */.pq.nullish(),
    request_payer: type_text,
    lifecycle_rules: (0,shapes/* list */.p_)(shapes/* mapping */.pq),
    cors_rules: (0,shapes/* list */.p_)(shapes/* mapping */.pq),
    storage_class: type_text,
    s3_bucket_logging: (0,shapes/* open */.ho)(schemas/* object */.Ikc({ target_bucket_name: schemas/* string */.YjP(), target_prefix: type_text })).nullish(),
    replication_configurations: (0,shapes/* list */.p_)(replicationRule),
    bucket_policy: policyText.nullish(),
    allow_object_tagging: shapes/* flag */.Jt,
    ...notificationOptions,
};
const PLAIN_BUCKET_FIELDS = [
    ...["overrides", "versioning", "replication_configurations", "allow_object_tagging"],
    ...["event_notifications", "sqs_identifier", "s3_events"],
];
const ENCRYPTION = { rule: { apply_server_side_encryption_by_default: { sse_algorithm: "AES256" } } };
const EXPIRY = {
    id: "expire_noncurrent_versions",
    enabled: true,
    noncurrent_version_expiration: { days: 30 },
    abort_incomplete_multipart_upload_days: 3,
    expiration: { expired_object_delete_marker: true },
};
function lifecycleRules(own, isVersioned, storageClass) {
    const expires = own.some((rule) => "noncurrent_version_expiration" in rule);
    const rules = [...own, ...(isVersioned && !expires ? [EXPIRY] : [])];
    if (storageClass === undefined)
        return rules;
    const transition = { days: storageClass.endsWith("_IA") ? 30 : 1, storage_class: storageClass };
    const id = `${storageClass}_storage_class`;
    return [...rules, { id, enabled: true, transition, noncurrent_version_transition: transition }];
}
function addBucketUser(builder, { acl, allow_object_tagging }) {
    const objectActions = [
        "s3:*Object*",
        ...(acl === "public-read" ? ["s3:PutObjectAcl"] : []),
        ...(allow_object_tagging ? ["s3:*ObjectTagging"] : []),
    ];
    const policy = policyOf([
        allow(["s3:ListBucket", "s3:PutBucketCORS"], [bucketArn(builder, builder.id)], "ListObjectsInBucket"),
        allow(objectActions, [bucketArn(builder, `${builder.id}/*`)], "AllObjectActions"),
    ]);
    addPolicy(builder, addUser(builder), policy);
}
function addBucket(builder, options, { region, provider }, policy = options.bucket_policy) {
    const { id, tags } = builder;
    const { acl, cors_rules, s3_bucket_logging: logging } = options;
    const isVersioned = options.versioning ?? true;
    const rules = lifecycleRules(options.lifecycle_rules, isVersioned, options.storage_class?.toUpperCase());
    const setElsewhere = [...(acl ? [] : ["grant"]), ...(logging ? ["logging"] : [])];
    const handle = builder.add("aws_s3_bucket", id, {
        bucket: id,
        acl: acl ?? undefined,
        versioning: { enabled: isVersioned },
        server_side_encryption_configuration: options.server_side_encryption_configuration ?? ENCRYPTION,
        website: options.website ?? undefined,
        request_payer: options.request_payer ?? undefined,
        lifecycle_rule: rules.length > 0 ? rules : undefined,
        cors_rule: cors_rules.length > 0 ? cors_rules : undefined,
        replication_configuration: addReplication(builder, options.replication_configurations),
        lifecycle: setElsewhere.length > 0 ? { ignore_changes: setElsewhere } : undefined,
        tags,
        provider,
    });
    const bucket = handle.get("id");
    if (policy)
        builder.add("aws_s3_bucket_policy", id, { bucket, policy, provider });
    if (logging) {
        const target_bucket = siblingBucket(builder, logging.target_bucket_name, "s3_bucket_logging").get("id");
        const target_prefix = logging.target_prefix ?? "";
        builder.add("aws_s3_bucket_logging", `${id}-logging`, { bucket, target_bucket, target_prefix, provider });
    }
    builder.output("bucket", id);
    builder.output("aws_region", region);
    builder.output("endpoint", `s3.${region}.amazonaws.com`);
    addBucketUser(builder, options);
    return handle;
}
const s3 = defineType({
    options: bucketOptions,
    ignores: ["kms_encryption"],
    build(builder, options) {
        const location = builder.locate(options.region);
        addNotifications(builder, options, addBucket(builder, options, location), location);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/cloudfront.ts











function bucketPolicy(builder, given, reader, folders) {
    const policy = given ? (0,json/* parseJson */.qF)(given) : { Version: "2012-10-17" };
    if (!(0,data/* isMap */.jh)(policy))
        return builder.fail("bucket_policy is not a JSON object. Correct it.", "bucket_policy");
    const objects = folders.map((folder) => bucketArn(builder, `${builder.id}/${folder}/*`));
    const statement = {
        ...allow("s3:GetObject", objects, "Grant access to CloudFront Origin Identity"),
        Principal: { AWS: reader.get("iam_arn") },
    };
    return jsonOf({ ...policy, Statement: [...[policy.Statement ?? []].flat(), statement] });
}
function addLogging(builder, logging) {
    const domain = (0,data/* digText */.Ez)(logging, "bucket") ?? builder.fail("logging_config has no bucket. Add one.", "defaults");
    const owner = builder.data("aws_canonical_user_id", "current", {}).get("id");
    const cloudfront = builder.data("aws_cloudfront_log_delivery_canonical_user_id", builder.id, {}).get("id");
    const grantees = [owner, cloudfront, ...(logging.external_account_id ? [logging.external_account_id] : [])];
    const grant = grantees.map((id) => ({ grantee: { id, type: "CanonicalUser" }, permission: "FULL_CONTROL" }));
    const acl = builder.add("aws_s3_bucket_acl", builder.id, {
        bucket: domain.split(".", 1).join(),
        access_control_policy: { owner: { id: owner }, grant },
    });
    return { logging_config: (0,data/* without */.FF)(logging, "external_account_id"), depends_on: [acl.address] };
}
const s3Cloudfront = defineType({
    options: {
        ...bucketOptions,
        get_object_enable_dirs: schemas/* array */.YOg(schemas/* string */.YjP()).min(1, "must name a folder."),
        distribution_config: shapes/* mapping */.pq.nullish(),
    },
    ignores: [...PLAIN_BUCKET_FIELDS, "kms_encryption"],
    build(builder, options) {
        const { id, tags } = builder;
        const location = builder.locate(options.region);
        const identity = builder.add("aws_cloudfront_origin_access_identity", id, { comment: `${id}-cf-identity` });
        const policy = bucketPolicy(builder, options.bucket_policy, identity, options.get_object_enable_dirs);
        const bucket = addBucket(builder, options, location, policy);
        addNotifications(builder, options, bucket, location);
        const config = builder.passOn(options.distribution_config ?? {});
        const behavior = { target_origin_id: "default", ...(0,data/* digMap */.z0)(config, "default_cache_behavior") };
        const path = (0,literal/* call */.T1)("format", "origin-access-identity/cloudfront/%s", identity.get("id"));
        const origin = {
            domain_name: bucket.get("bucket_domain_name"),
            origin_id: behavior.target_origin_id,
            s3_origin_config: { origin_access_identity: path },
        };
        const logging = (0,data/* dig */.rO)(config, "logging_config");
        const distribution = builder.add("aws_cloudfront_distribution", id, {
            ...config,
            ...((0,data/* isMap */.jh)(logging) && addLogging(builder, logging)),
            default_cache_behavior: behavior,
            origin: [origin],
            tags,
        });
        builder.output("cloud_front_origin_access_identity_id", identity.get("id"));
        builder.output("s3_canonical_user_id", identity.get("s3_canonical_user_id"));
        builder.output("distribution_domain", distribution.get("domain_name"));
        builder.output("origin_access_identity", path);
    },
});
const cloudfrontPublicKey = defineType({
    options: { region: region, secret: reference/* secretReference */.QO.pick({ path: true, version: true }) },
    ignores: ["tags"],
    build(builder, options) {
        const { id, resource } = builder;
        const secret = { ...options.secret, field: "cloudfront_public_key" };
        const encoded_key = (0,literal/* call */.T1)("nonsensitive", builder.input("key", { from: "vault-field", secret }));
        const comment = "managed by app-interface";
        const key = builder.add("aws_cloudfront_public_key", id, { name: id, comment, encoded_key });
        builder.output("id", key.get("id"));
        builder.output("key", encoded_key);
        builder.extras = { stateOutputs: (0,literal/* encode */.lF)({ [`${resource.outputPrefix}_etag`]: key.get("etag") }) };
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticsearch/forwarder.ts





const LAMBDA_ACTIONS = [
    ...["logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"],
    ...["ec2:CreateNetworkInterface", "ec2:DescribeNetworkInterfaces", "ec2:DeleteNetworkInterface"],
];
const forwarderSettings = schemas/* object */.Ikc({
    es_identifier: type_text,
    release_url: type_text,
    runtime: type_text,
    handler: type_text,
    timeout: schemas/* int */.Whr().nullish(),
    memory_size: schemas/* int */.Whr().nullish(),
});
function addForwarderRole(builder, tags) {
    const name = `${builder.id}-lambda-execution-role`;
    return builder.add("aws_iam_role", name, { name, assume_role_policy: trustIn("lambda.amazonaws.com"), tags });
}
async function domainOf(builder, name, { home, provider }) {
    const sibling = builder.findSibling("elasticsearch", builder.label(name, "es_identifier"));
    const theirHome = sibling && builder.homeOf((0,data/* digText */.Ez)(await valuesOf(builder.reader, sibling), "region"));
    if (theirHome === home)
        return new Handle(`aws_elasticsearch_domain.${name}`);
    return builder.data("aws_elasticsearch_domain", name, { domain_name: name, provider });
}
async function addForwarder(builder, forwarder) {
    const { location, settings, defaults, role, rights, variables, tags } = forwarder;
    const name = `${builder.id}-lambda`;
    const domain = await domainOf(builder, forwarder.domain, location);
    return builder.add("aws_lambda_function", name, {
        function_name: name,
        ...builder.download(name, settings.release_url ?? defaults.release_url),
        role: role.get("arn"),
        runtime: settings.runtime ?? defaults.runtime,
        handler: settings.handler ?? defaults.handler,
        timeout: settings.timeout ?? 30,
        memory_size: settings.memory_size ?? 128,
        vpc_config: {
            subnet_ids: domain.get("vpc_options.0.subnet_ids"),
            security_group_ids: domain.get("vpc_options.0.security_group_ids"),
        },
        environment: { variables: { es_endpoint: domain.get("endpoint"), ...variables } },
        depends_on: [rights.address],
        tags,
        provider: location.provider,
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/log-forwarding.ts




const DEFAULTS = {
    release_url: "repos/app-sre/logs-to-elasticsearch-lambda/releases/latest",
    runtime: "nodejs18.x",
    handler: "index.handler",
};
const logForwarding = forwarderSettings.extend({ filter_pattern: type_text });
async function forwardLogs(builder, group, location, settings) {
    const { es_identifier: domain, filter_pattern } = settings;
    if (!domain)
        return;
    const [{ id, account }, { provider }] = [builder, location];
    const role = addForwarderRole(builder);
    const rights = builder.add("aws_iam_role_policy", `${id}-lambda-execution-policy`, {
        role: role.get("id"),
        policy: policyOf([allow(LAMBDA_ACTIONS, "*"), allow("es:*", `arn:${account.access.partition}:es:*`)]),
    });
    const lambda = await addForwarder(builder, { domain, location, settings, defaults: DEFAULTS, role, rights });
    const name = `${id}-lambda`;
    const permission = builder.add("aws_lambda_permission", name, {
        statement_id: "cloudwatch_allow",
        action: "lambda:InvokeFunction",
        function_name: lambda.get("arn"),
        principal: "logs.amazonaws.com",
        source_arn: (0,literal/* call */.T1)("format", "%s:*", group.get("arn")),
        provider,
    });
    builder.add("aws_cloudwatch_log_subscription_filter", name, {
        name,
        log_group_name: group.get("name"),
        destination_arn: lambda.get("arn"),
        filter_pattern: filter_pattern ?? "",
        depends_on: [permission.address],
        provider,
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/cloudwatch.ts




const RETENTION_DAYS = 14;
const WRITE = ["logs:CreateLogGroup", "logs:DescribeLogStreams", "logs:CreateLogStream", "logs:PutLogEvents"];
const cloudwatch = defineType({
    options: { region: region, retention_in_days: schemas/* int */.Whr().nullish(), ...logForwarding.shape },
    async build(builder, options) {
        const { id, tags } = builder;
        const location = builder.locate(options.region);
        const { region, home, provider } = location;
        const retention_in_days = options.retention_in_days || RETENTION_DAYS;
        const group = builder.add("aws_cloudwatch_log_group", id, { name: id, retention_in_days, tags, provider });
        await forwardLogs(builder, group, location, options);
        builder.output("log_group_name", id);
        builder.output("aws_region", region);
        const streams = builder.arn("logs", home, `log-group:${id}:*`);
        addPolicy(builder, addUser(builder), policyOf([allow(WRITE, streams), allow(["logs:DescribeLogGroups"], "*")]));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/dynamodb.ts




const table = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
const dynamodb_spec = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ defaults: schemas/* string */.YjP(), tables: schemas/* array */.YOg(table).min(1, "must name a table.") }));
const dynamodb = defineType({
    options: { region: region, specs: schemas/* array */.YOg(dynamodb_spec).min(1, "must not be empty.") },
    async build(builder, { specs, ...options }) {
        const { tags } = builder;
        const { region, provider } = builder.locate(options.region);
        for (const [i, { defaults, tables }] of specs.entries()) {
            const { attributes, ...rest } = builder.passOn(await builder.read(defaults, "specs", i, "defaults"), "name");
            for (const { key, value: name } of tables) {
                builder.add("aws_dynamodb_table", name, { name, tags, attribute: attributes, ...rest, provider });
                builder.output(key, name);
            }
        }
        builder.output("aws_region", region);
        builder.output("endpoint", `https://dynamodb.${region}.amazonaws.com`);
        const arns = specs
            .flatMap(({ tables }) => tables)
            .map(({ value }) => builder.arn("dynamodb", region, `table/${value}`));
        addPolicy(builder, addUser(builder), policyOf([allow(["dynamodb:*"], arns)]));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/ecr.ts



const CONTENT_ACTIONS = [
    ...["GetAuthorizationToken", "BatchCheckLayerAvailability", "GetDownloadUrlForLayer", "GetRepositoryPolicy"],
    ...["DescribeRepositories", "ListImages", "DescribeImages", "BatchGetImage"],
    ...["InitiateLayerUpload", "UploadLayerPart", "CompleteLayerUpload", "PutImage"],
].map((action) => `ecr:${action}`);
const PUBLIC_ACTIONS = [
    ...["BatchCheckLayerAvailability", "GetRepositoryPolicy", "DescribeRepositories", "DescribeImages"],
    ...["InitiateLayerUpload", "UploadLayerPart", "CompleteLayerUpload", "PutImage"],
].map((action) => `ecr-public:${action}`);
const PUBLIC_REGIONS = ["us-east-1", "us-west-2"];
function addPublicUser(builder) {
    const { id } = builder;
    const policy = policyOf([
        allow(["ecr-public:GetAuthorizationToken", "sts:GetServiceBearerToken"], "*", "GetAuthorizationToken"),
        allow(PUBLIC_ACTIONS, builder.arn("ecr-public", "", `repository/${id}`), "ManageRepositoryContents"),
    ]);
    addPolicy(builder, addUser(builder), policy, id, { ignore_changes: ["policy"] });
}
function addPrivateUser(builder, region) {
    const arn = builder.arn("ecr", region, `repository/${builder.id}`);
    const policy = policyOf([
        allow(["ecr:ListImages"], arn, "ListImagesInRepository"),
        allow(["ecr:GetAuthorizationToken"], "*", "GetAuthorizationToken"),
        allow(CONTENT_ACTIONS, arn, "ManageRepositoryContents"),
    ]);
    addPolicy(builder, addUser(builder), policy);
}
const ecr = defineType({
    options: { region: region, public: shapes/* flag */.Jt },
    build(builder, options) {
        const { id, tags } = builder;
        const { region, home, provider } = builder.locate(options.region);
        if (options.public && !PUBLIC_REGIONS.includes(home))
            builder.fail(`AWS has no public repositories in ${home}. Set region: us-east-1.`, "public");
        const url = options.public
            ? builder.add("aws_ecrpublic_repository", id, { repository_name: id, provider }).get("repository_uri")
            : builder.add("aws_ecr_repository", id, { name: id, tags, provider }).get("repository_url");
        builder.output("url", url);
        builder.output("aws_region", region);
        if (options.public)
            addPublicUser(builder);
        else
            addPrivateUser(builder, home);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticache.ts



const TYPE = "aws_elasticache_replication_group";
const RENAMED = new Map([
    ["replication_group_description", "description"],
    ["number_cache_clusters", "num_cache_clusters"],
]);
function withNewNames(values) {
    const shards = (0,data/* digMap */.z0)(values, "cluster_mode");
    const rest = (0,data/* without */.FF)(values, "availability_zones", ...(Object.keys(shards).length > 0 ? ["cluster_mode"] : []));
    return Object.fromEntries(Object.entries({ ...rest, ...shards }).map(([key, value]) => [RENAMED.get(key) ?? key, value]));
}
async function addParameterGroup(builder, file, { region, provider }) {
    const { family, description, parameters, ...group } = await readParameterGroup(builder, file, "parameter_group");
    const name = group.name ?? builder.fail(`${file} has no name. Add one.`, "parameter_group");
    const label = region === builder.account.region ? name : `${name}-${region}`;
    const body = { name, family, description, parameter: parameters, provider };
    const { address } = builder.add("aws_elasticache_parameter_group", label, body);
    return {
        name,
        address,
        isClustered: parameters.some((one) => one.name === "cluster-enabled" && one.value === "yes"),
    };
}
const elasticache = defineType({
    options: { region: region, parameter_group: type_text },
    takesArguments: true,
    async build(builder, options, rest) {
        const { id, tags } = builder;
        const location = builder.locate(options.region);
        const values = builder.passOn(builder.withoutPassword(builder.hasOldNames ? rest : withNewNames(rest), "auth_token"));
        const group = options.parameter_group
            ? await addParameterGroup(builder, options.parameter_group, location)
            : undefined;
        const origin = { output: "db_auth_token", address: `${TYPE}.${id}`, attribute: "auth_token", reset: null };
        const token = (0,literal/* isTrue */.Hn)(values.transit_encryption_enabled)
            ? builder.input("auth_token", { from: "generator", ...origin })
            : undefined;
        const cache = builder.add(TYPE, id, {
            replication_group_id: id,
            apply_immediately: false,
            ...values,
            ...(group && { parameter_group_name: group.name, depends_on: [group.address] }),
            auth_token: token,
            tags,
            provider: location.provider,
        });
        builder.output("db_endpoint", cache.get(`${group?.isClustered ? "configuration" : "primary"}_endpoint_address`));
        builder.output("db_port", cache.get("port"));
        if (token)
            builder.output(origin.output, token, true);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticsearch/login.ts




const READ_SECRET = ["GetResourcePolicy", "GetSecretValue", "DescribeSecret", "ListSecretVersionIds"];
const loginSettings = schemas/* object */.Ikc({
    auth: schemas/* object */.Ikc({ admin_user_arn: type_text, admin_user_credentials: secretAddress.nullish() }).nullish(),
    advanced_security_options: schemas/* object */.Ikc({
        enabled: schemas/* boolean */.zMY(),
        internal_user_database_enabled: schemas/* boolean */.zMY().optional(),
        master_user_options: schemas/* object */.Ikc({ master_user_secret: secretAddress }).optional(),
    })
        .nullish(),
});
function securityOf({ auth, advanced_security_options }) {
    if (auth?.admin_user_arn)
        return { enabled: true, internal_user_database_enabled: false };
    const master_user_secret = auth?.admin_user_credentials;
    if (!master_user_secret)
        return advanced_security_options;
    return { enabled: true, internal_user_database_enabled: true, master_user_options: { master_user_secret } };
}
function storedLoginOf(domain, settings) {
    const security = securityOf(settings);
    if (!security?.internal_user_database_enabled || !security.master_user_options)
        return undefined;
    const label = `qrtf-es-${domain}`;
    return { name: `qrtf/es/${domain}`, label, policyArn: new Handle(`aws_iam_policy.${label}`).get("arn") };
}
function addLogin(builder, settings, provider) {
    const { id, tags } = builder;
    const security = securityOf(settings);
    if (!security)
        return undefined;
    if (settings.auth?.admin_user_arn) {
        const remedy = "Use admin_user_credentials, or set the master user in AWS.";
        builder.warn(`admin_user_arn does not reach the domain, as in qontract-reconcile. ${remedy}`, "defaults");
    }
    const secret = security.master_user_options?.master_user_secret;
    if (secret === undefined)
        return { ...security, master_user_options: {} };
    const input = (field, from) => builder.input(field, { from, secret: { ...secret, field } });
    const user = {
        master_user_name: input("master_user_name", "vault-field"),
        master_user_password: input("master_user_password", settings.auth ? "vault-password" : "vault-field"),
    };
    const stored = storedLoginOf(id, settings);
    if (stored) {
        const { name, label, policyArn } = stored;
        const secret_id = builder.add("aws_secretsmanager_secret", label, { name, tags, provider }).get("id");
        const secret_string = builder.input("secret", { from: "vault", secret, format: null });
        builder.add("aws_secretsmanager_secret_version", label, { secret_id, secret_string, provider });
        const actions = READ_SECRET.map((action) => `secretsmanager:${action}`);
        const policy = policyOf([allow(actions, secret_id)]);
        builder.add("aws_iam_policy", label, { name: `${id}-secretsmanager-policy`, policy, tags });
        builder.output("secret_name", name);
        builder.output("secret_policy_arn", policyArn);
        for (const [key, value] of Object.entries(user))
            builder.output(key, value, true);
    }
    return { ...security, master_user_options: user };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticsearch/logs.ts





const LOG_TYPES = ["INDEX_SLOW_LOGS", "SEARCH_SLOW_LOGS", "ES_APPLICATION_LOGS"];
const logs_RETENTION_DAYS = 90;
const logTypes = (0,shapes/* list */.p_)(schemas/* enum */.k5n(LOG_TYPES));
function groupName(domain, type) {
    return `OpenSearchService/${domain}/${type.toLowerCase()}`;
}
function addLogGroups(builder, published, provider) {
    return LOG_TYPES.map((log_type) => {
        if (!published.includes(log_type))
            return { log_type, enabled: false, cloudwatch_log_group_arn: "" };
        const [name, key] = [groupName(builder.id, log_type), `cloudwatch_log_group_${log_type.toLowerCase()}`];
        const body = { name, retention_in_days: logs_RETENTION_DAYS, tags: builder.tags, provider };
        const arn = builder.add("aws_cloudwatch_log_group", name.replaceAll("/", "-"), body).get("arn");
        builder.output(`${key}_arn`, arn);
        builder.output(`${key}_name`, name);
        return { log_type, enabled: true, cloudwatch_log_group_arn: arn };
    });
}
async function groupArns(builder, domain) {
    const values = await valuesOf(builder.reader, domain).catch(() => ({}));
    const region = (0,data/* digText */.Ez)(domain.raw, "region") ?? builder.account.region;
    const types = LOG_TYPES.filter((type) => (0,data/* digList */.hR)(values, "publish_log_types").includes(type));
    return types.map((type) => builder.arn("logs", region, `log-group:${groupName(domain.identifier, type)}:*`));
}
async function addLogPolicy(builder) {
    const domains = builder.siblings.filter(({ provider }) => provider === "elasticsearch");
    const groups = (await Promise.all(domains.map((domain) => groupArns(builder, domain)))).flat();
    if (groups.length === 0)
        return undefined;
    const [Principal, Action] = [{ Service: "es.amazonaws.com" }, ["logs:PutLogEvents", "logs:CreateLogStream"]];
    return builder.add("aws_cloudwatch_log_resource_policy", "es_log_publishing_resource_policy", {
        policy_name: "es-log-publishing-permissions",
        policy_document: policyOf([{ Effect: "Allow", Principal, Action, Resource: groups }]),
    });
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticsearch/settings.ts



const SMALL = "t2.small.elasticsearch";
const onByDefault = schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY().default(true) }).prefault({});
const clusterConfig = schemas/* object */.Ikc({
    instance_type: schemas/* string */.YjP().default(SMALL),
    instance_count: schemas/* int */.Whr().default(3),
    dedicated_master_enabled: schemas/* boolean */.zMY().default(true),
    dedicated_master_type: schemas/* string */.YjP().default(SMALL),
    dedicated_master_count: schemas/* int */.Whr().default(3),
    zone_awareness_enabled: schemas/* boolean */.zMY().default(true),
    zone_awareness_config: schemas/* object */.Ikc({ availability_zone_count: schemas/* int */.Whr().default(3) }).prefault({}),
    warm_enabled: schemas/* boolean */.zMY().default(false),
    warm_type: schemas/* string */.YjP().default("ultrawarm1.medium.elasticsearch"),
    warm_count: schemas/* int */.Whr().default(2),
    cold_storage_options: schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY().default(false) }).prefault({}),
});
const ebsOptions = schemas/* object */.Ikc({
    ebs_enabled: schemas/* boolean */.zMY().default(true),
    volume_size: schemas/* int */.Whr().optional(),
    volume_type: schemas/* string */.YjP().default("gp2"),
    iops: schemas/* int */.Whr().default(0),
});
const domainSettings = schemas/* object */.Ikc({
    elasticsearch_version: type_text,
    ebs_options: ebsOptions.optional(),
    encrypt_at_rest: onByDefault,
    node_to_node_encryption: onByDefault,
    domain_endpoint_options: schemas/* object */.Ikc({
        enforce_https: schemas/* boolean */.zMY().default(true),
        tls_security_policy: schemas/* string */.YjP().default("Policy-Min-TLS-1-0-2019-07"),
    })
        .prefault({}),
    cluster_config: clusterConfig.prefault({}),
    snapshot_options: schemas/* object */.Ikc({ automated_snapshot_start_hour: schemas/* int */.Whr().default(23) }).prefault({}),
    vpc_options: schemas/* object */.Ikc({ subnet_ids: schemas/* array */.YOg(schemas/* string */.YjP()), security_group_ids: schemas/* array */.YOg(schemas/* string */.YjP()).optional() }),
    advanced_options: schemas/* record */.g1P(schemas/* string */.YjP(), shapes/* anything */.D8).optional(),
});
function storageOf(builder, ebs) {
    if (!ebs?.ebs_enabled)
        return ebs && { ebs_enabled: false };
    if (ebs.volume_size === undefined)
        builder.fail("ebs_options needs a volume_size. Add it.", "defaults");
    return ebs;
}
function clusterOf(builder, config, subnets) {
    const { instance_type, instance_count, zone_awareness_enabled, zone_awareness_config, cold_storage_options } = config;
    const { dedicated_master_enabled, dedicated_master_type, dedicated_master_count } = config;
    const { warm_enabled, warm_type, warm_count } = config;
    if (cold_storage_options.enabled && !(dedicated_master_enabled && warm_enabled)) {
        builder.fail("cold storage needs dedicated_master_enabled and warm_enabled. Set both.", "defaults");
    }
    const zones = zone_awareness_enabled ? zone_awareness_config.availability_zone_count : 1;
    if (subnets !== zones) {
        const remedy = "Give each zone one subnet, or correct zone_awareness_enabled and availability_zone_count.";
        builder.fail(`the number of its subnet_ids is ${subnets}, and that of its zones ${zones}. ${remedy}`, "defaults");
    }
    return {
        ...{ instance_type, instance_count, zone_awareness_enabled },
        ...(dedicated_master_enabled && { dedicated_master_enabled, dedicated_master_type, dedicated_master_count }),
        ...(zone_awareness_enabled && { zone_awareness_config }),
        ...(warm_enabled && { warm_enabled, warm_type, warm_count }),
        ...(cold_storage_options.enabled && { cold_storage_options }),
    };
}
function domainArguments(builder, settings) {
    return {
        ...settings,
        ebs_options: storageOf(builder, settings.ebs_options),
        cluster_config: clusterOf(builder, settings.cluster_config, settings.vpc_options.subnet_ids.length),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/elasticsearch/domain.ts






const elasticsearch = defineType({
    options: { region: region, publish_log_types: logTypes, ...loginSettings.shape, ...domainSettings.shape },
    async build(builder, { region, publish_log_types, auth, advanced_security_options, ...settings }) {
        const { id, tags } = builder;
        if (!/^[a-z][a-z0-9-]{2,27}$/.test(id)) {
            builder.fail("a domain's name is 3 to 28 small letters, digits and hyphens, from a letter on. Rename it.", "identifier");
        }
        const { provider } = builder.locate(region);
        const role = builder.add("aws_iam_service_linked_role", "elasticsearch", { aws_service_name: "es.amazonaws.com" });
        const logPolicy = await addLogPolicy(builder);
        const domain = builder.add("aws_elasticsearch_domain", id, {
            domain_name: id,
            ...domainArguments(builder, settings),
            log_publishing_options: addLogGroups(builder, publish_log_types, provider),
            advanced_security_options: addLogin(builder, { auth, advanced_security_options }, provider),
            access_policies: policyOf([{ Effect: "Allow", Principal: { AWS: "*" }, Action: "es:*", Resource: "*" }]),
            depends_on: logPolicy ? [role.address, logPolicy.address] : [role.address],
            tags,
            provider,
        });
        for (const key of ["arn", "domain_id"])
            builder.output(key, domain.get(key));
        for (const key of ["endpoint", "kibana_endpoint"])
            builder.output(key, (0,literal/* call */.T1)("format", "https://%s", domain.get(key)));
        builder.output("domain_name", id);
        builder.output("vpc_id", domain.get("vpc_options.0.vpc_id"));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/kinesis.ts





const kinesis_DEFAULTS = {
    release_url: "repos/app-sre/kinesis-to-opensearch-lambda/releases/latest",
    runtime: "python3.9",
    handler: "lambda_function.handler",
};
const FORWARD = [
    ...[...LAMBDA_ACTIONS, "ec2:AssignPrivateIpAddresses", "ec2:UnassignPrivateIpAddresses"],
    ...["kinesis:GetShardIterator", "kinesis:GetRecords", "kinesis:DescribeStream", "kinesis:ListStreams"],
    ...["es:ESHttpPost", "es:ESHttpPut"],
];
const USE = ["kinesis:Get*", "kinesis:Describe*", "kinesis:PutRecord"];
const forwarding = forwarderSettings.extend({
    index_prefix: type_text,
    starting_position: schemas/* enum */.k5n(["LATEST", "TRIM_HORIZON", "AT_TIMESTAMP"]).default("LATEST"),
    starting_position_timestamp: type_text,
    batch_size: schemas/* int */.Whr().default(100),
    parallelization_factor: schemas/* int */.Whr().default(1),
});
async function forwardRecords(builder, stream, location, settings) {
    const { es_identifier: domain, starting_position, batch_size, parallelization_factor } = settings;
    if (!domain)
        return;
    const { id, tags, reader } = builder;
    const values = await valuesOf(reader, builder.sibling("elasticsearch", domain, "es_identifier"));
    const login = storedLoginOf(domain, loginSettings.safeParse(values).data ?? {});
    const role = addForwarderRole(builder, tags);
    const name = `${id}-lambda-execution-policy`;
    const policy = builder.add("aws_iam_policy", name, { name, policy: policyOf([allow(FORWARD, "*")]), tags });
    const attachment = { role: role.get("name"), policy_arn: policy.get("arn") };
    const rights = builder.add("aws_iam_role_policy_attachment", name, attachment);
    if (login) {
        const label = `${id}-lambda-secretsmanager-policy`;
        builder.add("aws_iam_role_policy_attachment", label, { ...attachment, policy_arn: login.policyArn });
    }
    const variables = { index_prefix: settings.index_prefix ?? `${id}-`, secret_name: login?.name };
    const forwarder = { domain, location, settings, defaults: kinesis_DEFAULTS, role, rights, variables, tags };
    builder.add("aws_lambda_event_source_mapping", `${id}-lambda`, {
        event_source_arn: stream.get("arn"),
        function_name: (await addForwarder(builder, forwarder)).get("arn"),
        starting_position,
        starting_position_timestamp: starting_position === "AT_TIMESTAMP" ? settings.starting_position_timestamp : undefined,
        batch_size,
        parallelization_factor,
        provider: location.provider,
    });
}
const kinesis = defineType({
    options: {
        region: region,
        name: type_text,
        shard_count: schemas/* int */.Whr().nullish(),
        retention_period: schemas/* int */.Whr().default(24),
        encryption_type: schemas/* enum */.k5n(["NONE", "KMS"]).nullish(),
        kms_key_id: type_text,
        shard_level_metrics: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
        policy: policyText.nullish(),
        ...forwarding.shape,
    },
    async build(builder, options) {
        const { id, tags } = builder;
        const { shard_count, retention_period, encryption_type, shard_level_metrics, policy } = options;
        const location = builder.locate(options.region);
        const { provider } = location;
        const stream = builder.add("aws_kinesis_stream", id, {
            ...{ name: id, shard_count, retention_period, encryption_type, shard_level_metrics, tags, provider },
            kms_key_id: encryption_type === "KMS" ? options.kms_key_id : undefined,
        });
        const resource_arn = stream.get("arn");
        if (policy)
            builder.add("aws_kinesis_resource_policy", `${id}-policy`, { resource_arn, policy, provider });
        await forwardRecords(builder, stream, location, options);
        builder.output("stream_name", id);
        builder.output("aws_region", location.region);
        const arn = builder.arn("kinesis", location.home, `stream/${id}`);
        addPolicy(builder, addUser(builder), policyOf([allow(USE, [arn]), allow(["kinesis:ListStreams"], ["*"])]));
    },
});

// EXTERNAL MODULE: ./src/formats/app-interface/cloud/modules.ts
var modules = __webpack_require__(40193);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/module.ts







const moduleCall = defineType({
    options: {
        region: region,
        source: schemas/* string */.YjP().regex(/^\/(?!data\/)[^$%]+$/, "must be a folder outside data/, such as /modules/queue."),
        inputs: shapes/* mapping */.pq.nullish(),
        secret_inputs: schemas/* record */.g1P(schemas/* string */.YjP(), reference/* secretReference */.QO).nullish(),
        outputs: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    },
    async build(builder, options) {
        const { reader, resource, id } = builder;
        const { provider } = builder.locate(options.region);
        const files = await (0,modules/* readModule */.bH)(reader, options.source, (0,resources/* siteOf */.zU)(resource, "source"));
        const [folder] = files.folders;
        const variables = await (0,modules/* declaredIn */.eI)(reader.bundle, folder, "variable");
        const outputs = await (0,modules/* declaredIn */.eI)(reader.bundle, folder, "output");
        const check = (names, known, what, field) => {
            const name = names.find((one) => !known.includes(one));
            if (name === undefined)
                return;
            builder.fail(`${options.source} has no ${what} ${name}.${(0,words/* didYouMean */.au)(name, known) || " Add it there."}`, field, name);
        };
        const inputs = builder.passOn(options.inputs ?? {}, "source", "version", "providers", "lifecycle");
        const secrets = Object.entries(options.secret_inputs ?? {});
        check(Object.keys(inputs), variables, "variable", "inputs");
        check(Object.keys(options.secret_inputs ?? {}), variables, "variable", "secret_inputs");
        check(resource.entry.tags ? ["tags"] : [], variables, "variable", "tags");
        check(options.outputs ?? [], outputs, "output", "outputs");
        const call = builder.add("module", id, {
            tags: variables.includes("tags") ? builder.tags : undefined,
            ...inputs,
            ...Object.fromEntries(secrets.map(([name, secret]) => [name, builder.input(name, { from: "vault-field", secret })])),
            source: `./${folder}`,
            providers: provider === undefined ? undefined : { aws: provider },
        });
        for (const name of options.outputs ?? outputs)
            builder.output(name, call.get(name), true);
        builder.extras = { module: files };
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/msk.ts






const OUTPUTS = [
    ...["zookeeper_connect_string", "zookeeper_connect_string_tls"],
    ...["bootstrap_brokers", "bootstrap_brokers_tls", "bootstrap_brokers_sasl_iam", "bootstrap_brokers_sasl_scram"],
];
const user = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), secret: secretAddress });
function msk_withNewNames(brokers) {
    const volume_size = brokers.ebs_volume_size;
    if (!volume_size)
        return brokers;
    const ebs_storage_info = { ...(0,data/* digMap */.z0)(brokers, "storage_info", "ebs_storage_info"), volume_size };
    return { ...(0,data/* without */.FF)(brokers, "ebs_volume_size"), storage_info: { ebs_storage_info } };
}
function logging(builder, info, { provider }) {
    const { id, tags } = builder;
    const logs = (0,data/* digMap */.z0)(info, "broker_logs");
    if (!logs.cloudwatch_logs)
        return info;
    const { retention_in_days, ...cloudwatch } = (0,data/* digMap */.z0)(logs, "cloudwatch_logs");
    const group = (0,literal/* isTrue */.Hn)(cloudwatch.enabled)
        ? builder.add("aws_cloudwatch_log_group", id, { name: `${id}-msk-broker-logs`, retention_in_days, tags, provider })
        : undefined;
    const cloudwatch_logs = { ...cloudwatch, ...(group && { log_group: group.get("name") }) };
    return { ...info, broker_logs: { ...logs, cloudwatch_logs } };
}
function addScramUsers(builder, cluster, users, { provider }) {
    const { id, tags } = builder;
    if (users.length === 0)
        builder.fail("client_authentication.sasl.scram needs users. Add one.", "users");
    const key = builder.add("aws_kms_key", id, {
        description: `Encrypts the SCRAM logins of ${id}`,
        lifecycle: { ignore_changes: ["description"] },
        tags,
        provider,
    });
    builder.add("aws_kms_alias", id, { name: `alias/${id}-msk-scram`, target_key_id: key.get("arn"), provider });
    const logins = users.map(({ name: login, secret }, i) => {
        const name = builder.label(`AmazonMSK_${id}-${login}`, "users", i, "name");
        const arn = builder
            .add("aws_secretsmanager_secret", name, { name, kms_key_id: key.get("arn"), tags, provider })
            .get("arn");
        const secret_string = builder.input(`user-${login}`, {
            from: "vault",
            secret,
            format: null,
            keys: ["password", "username"],
        });
        const read = allow("secretsmanager:getSecretValue", arn, "AWSKafkaResourcePolicy");
        const policy = policyOf([{ ...read, Principal: { Service: "kafka.amazonaws.com" } }]);
        builder.add("aws_secretsmanager_secret_policy", name, { secret_arn: arn, policy, provider });
        return {
            arn,
            stored: builder.add("aws_secretsmanager_secret_version", name, { secret_id: arn, secret_string, provider }),
        };
    });
    builder.add("aws_msk_scram_secret_association", id, {
        cluster_arn: cluster.get("arn"),
        secret_arn_list: logins.map(({ arn }) => arn),
        depends_on: logins.map(({ stored }) => stored.address),
        provider,
    });
}
const msk = defineType({
    options: {
        region: region,
        users: (0,shapes/* list */.p_)(user),
        kafka_version: schemas/* string */.YjP(),
        server_properties: schemas/* string */.YjP(),
        number_of_broker_nodes: schemas/* int */.Whr(),
        broker_node_group_info: shapes/* mapping */.pq,
        logging_info: shapes/* mapping */.pq.nullish(),
    },
    takesArguments: true,
    build(builder, { kafka_version, number_of_broker_nodes, broker_node_group_info: brokers, ...options }, rest) {
        const { id, tags } = builder;
        const location = builder.locate(options.region);
        const subnets = (0,data/* digList */.hR)(brokers, "client_subnets").length;
        if (number_of_broker_nodes % subnets !== 0) {
            const message = `${number_of_broker_nodes} brokers do not spread evenly over ${subnets} client_subnets.`;
            builder.fail(`${message} Correct one of the two.`, "defaults");
        }
        const name = `${id}-${kafka_version.replaceAll(".", "-")}`;
        const configuration = builder.add("aws_msk_configuration", name, {
            name,
            kafka_versions: [kafka_version],
            server_properties: options.server_properties,
            lifecycle: { create_before_destroy: true },
            provider: location.provider,
        });
        const cluster = builder.add("aws_msk_cluster", id, {
            cluster_name: id,
            ...builder.passOn(rest),
            kafka_version,
            number_of_broker_nodes,
            broker_node_group_info: builder.hasOldNames ? brokers : msk_withNewNames(brokers),
            configuration_info: { arn: configuration.get("arn"), revision: configuration.get("latest_revision") },
            logging_info: options.logging_info ? logging(builder, options.logging_info, location) : undefined,
            tags,
            provider: location.provider,
        });
        if ((0,literal/* isTrue */.Hn)((0,data/* dig */.rO)(rest, "client_authentication", "sasl", "scram")))
            addScramUsers(builder, cluster, options.users, location);
        for (const key of OUTPUTS)
            builder.output(key, cluster.get(key));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rds-events.ts




const rds_events_TYPE = "aws_db_event_subscription";
const databaseEvent = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ destination: schemas/* string */.YjP(), source_type: type_text, event_categories: (0,shapes/* list */.p_)(schemas/* string */.YjP()) }));
function addEvents(builder, events, database, { home, provider }) {
    for (const [i, { destination, source_type, event_categories }] of events.entries()) {
        const isArn = destination.startsWith("arn:");
        if (isArn)
            builder.warn("qontract-reconcile takes no ARN as a destination. Name the topic.", "event_notifications", i);
        const labelFor = (source) => `${destination.split(":").at(-1) ?? ""}_${source}_${rds_events_TYPE}`;
        const { address } = builder.add(rds_events_TYPE, labelFor(source_type ?? "None"), {
            sns_topic: isArn ? destination : topicArn(builder, home, destination),
            source_type: source_type ?? "db-instance",
            lifecycle: source_type ? undefined : { ignore_changes: ["source_type"] },
            source_ids: [database.get("identifier")],
            event_categories: event_categories.length > 0 ? event_categories : undefined,
            provider,
        });
        if (source_type)
            continue;
        const movedFrom = { ...builder.extras.movedFrom, [address]: `${rds_events_TYPE}.${labelFor("all")}` };
        builder.extras = { ...builder.extras, movedFrom };
    }
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rds.ts










const classification = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ loss_impact: schemas/* enum */.k5n(["none", "low", "medium", "high"]).nullish() })).nullish();
function regionOf({ region, availability_zone: zone, }) {
    return zone?.slice(0, -1) ?? region ?? undefined;
}
function retentionOf(values) {
    return Number(values.backup_retention_period) || 0;
}
function checkBackups(builder, options, values, isReplica) {
    const impact = options.data_classification?.loss_impact ?? "none";
    const days = { none: 0, low: 3, medium: 7, high: 7 }[impact];
    const needs = [
        retentionOf(values) < days && `a backup_retention_period of ${days} or more`,
        days === 7 && (0,literal/* isTrue */.Hn)(values.skip_final_snapshot) && "skip_final_snapshot: false",
        impact === "high" && (0,literal/* isTrue */.Hn)(values.delete_automated_backups ?? true) && "delete_automated_backups: false",
    ].filter((need) => need !== false);
    const message = `a ${impact} loss_impact needs ${needs.join(", and ")}.`;
    if (options.replica_source && days > 0)
        builder.warn(`a replica keeps no backups, which a ${impact} loss_impact needs. Set none.`, "data_classification");
    else if (needs.length > 0)
        builder[isReplica ? "warn" : "fail"](message, "data_classification");
}
async function replicate(builder, options, values, region) {
    const fail = (message) => builder.fail(message, "replica_source");
    const direct = (0,data/* digText */.Ez)(values, "replicate_source_db");
    if (!options.replica_source) {
        if (direct === undefined)
            return undefined;
        builder.extras = { loginFrom: builder.findSibling("rds", direct)?.outputPrefix };
        return {};
    }
    if (direct !== undefined)
        fail("it has both replica_source and replicate_source_db. Keep one of them.");
    const source = builder.sibling("rds", options.replica_source, "replica_source");
    const theirs = await valuesOf(builder.reader, source);
    if (retentionOf(theirs) === 0 || theirs.replica_source) {
        fail(`${source.identifier} keeps no backups, so it can have no replica. Give it a backup_retention_period.`);
    }
    builder.extras = { loginFrom: source.outputPrefix };
    const handle = new Handle(`aws_db_instance.${source.identifier}`);
    const home = regionOf({ region: (0,data/* digText */.Ez)(theirs, "region"), availability_zone: (0,data/* digText */.Ez)(theirs, "availability_zone") });
    const { regions, region: fallback } = builder.account;
    const isNear = regions.length === 0 || (home ?? fallback) === region;
    if (!isNear && !values.db_subnet_group_name)
        fail("a replica in another region needs a db_subnet_group_name.");
    if (!isNear && (0,literal/* isTrue */.Hn)(values.storage_encrypted) && !options.kms_key_id) {
        fail("an encrypted replica in another region needs a kms_key_id.");
    }
    const link = isNear
        ? { replicate_source_db: source.identifier, db_subnet_group_name: undefined }
        : { replicate_source_db: handle.get("arn") };
    const sourceName = (0,data/* digText */.Ez)(theirs, "name") || (0,data/* digText */.Ez)(theirs, "db_name") || "";
    return { values: { ...link, backup_retention_period: 0 }, after: [handle.address], sourceName };
}
const rds_TYPE = "aws_db_instance";
const MONITORING_SECONDS = 60;
const databaseName = schemas/* string */.YjP()
    .regex(/^(?:[a-zA-Z]\w{0,62})?$/, "must be a letter, and then up to 62 letters, digits and underscores.")
    .nullish();
const shape = schemas/* object */.Ikc({
    region: region,
    availability_zone: schemas/* string */.YjP()
        .regex(/\d[a-z]$/, "must be a zone such as us-east-1a.")
        .nullish(),
    name: databaseName,
    db_name: databaseName,
    parameter_group: type_text,
    old_parameter_group: type_text,
    enhanced_monitoring: shapes/* flag */.Jt,
    monitoring_interval: schemas/* int */.Whr().nullish(),
    replica_source: type_text,
    kms_key_id: type_text,
    output_resource_db_name: type_text,
    reset_password: type_text,
    ca_cert: reference/* secretReference */.QO.nullish(),
    event_notifications: (0,shapes/* list */.p_)(databaseEvent),
    data_classification: classification,
});
function locate(builder, options) {
    const wanted = regionOf(options);
    if (options.region && options.region !== wanted) {
        builder.fail("availability_zone does not lie in region. Correct one of them.", "availability_zone");
    }
    const { region } = builder.account;
    return wanted === undefined ? { region, home: region, provider: undefined } : builder.locate(wanted);
}
async function parameterGroups(builder, options, { provider }) {
    const add = async (file, field, taken) => {
        const { identifier, family, description, parameters, ...group } = await readParameterGroup(builder, file, field);
        const { name = `${builder.id}-pg` } = group;
        if (name === taken)
            builder.fail(`both parameter groups are named ${name}. Give the new one a name.`, field);
        if (parameters.some((one) => one.name === "rds.logical_replication" && one.apply_method !== "pending-reboot"))
            builder.warn(`AWS sets rds.logical_replication only with apply_method: pending-reboot. Correct ${file}.`, field);
        const body = { name, family, description, parameter: parameters, provider };
        return { name, address: builder.add("aws_db_parameter_group", identifier ?? name, body).address };
    };
    const { parameter_group: file, old_parameter_group: old } = options;
    if (!file)
        return old ? builder.fail("old_parameter_group needs a parameter_group.", "old_parameter_group") : {};
    const { name, address } = await add(file, "parameter_group");
    if (old)
        await add(old, "old_parameter_group", name);
    return { values: { parameter_group_name: name }, after: [address] };
}
function monitoring(builder, options) {
    if (!options.enhanced_monitoring)
        return {};
    const name = `${builder.id}-enhanced-monitoring`;
    const role = builder.add("aws_iam_role", name, { name, assume_role_policy: trustIn("monitoring.rds.amazonaws.com") });
    const policy_arn = managedPolicy(builder, "service-role/AmazonRDSEnhancedMonitoringRole");
    let ready = builder.add("aws_iam_role_policy_attachment", name, { role: role.get("name"), policy_arn });
    if (options.replica_source)
        ready = builder.add("time_sleep", builder.id, { create_duration: "30s", depends_on: [ready.address] });
    const monitoring_interval = options.monitoring_interval ?? MONITORING_SECONDS;
    return { values: { monitoring_interval, monitoring_role_arn: role.get("arn") }, after: [ready.address] };
}
function login(builder, { reset_password }, values) {
    const user = (0,data/* digText */.Ez)(values, "username") ?? builder.fail("it has no username. Add one to its defaults.", "defaults");
    const origin = { output: "db_password", address: `${rds_TYPE}.${builder.id}`, attribute: "password" };
    const password = builder.input("password", { from: "generator", ...origin, reset: reset_password || null });
    builder.output("db_user", user, true);
    builder.output(origin.output, password, true);
    if (reset_password)
        builder.output("reset_password", reset_password);
    return { values: { password } };
}
const rds = defineType({
    options: shape.shape,
    takesArguments: true,
    async build(builder, options, rest) {
        const { id, tags, hasOldNames } = builder;
        const location = locate(builder, options);
        const values = builder.passOn(builder.withoutPassword(rest, "password"), "manage_master_user_password");
        const replica = await replicate(builder, options, values, location.region);
        checkBackups(builder, options, values, replica !== undefined);
        const parts = [
            replica ?? login(builder, options, values),
            await parameterGroups(builder, options, location),
            monitoring(builder, options),
        ];
        const after = parts.flatMap((part) => part.after ?? []);
        const name = options.name || options.db_name || undefined;
        const database = builder.add(rds_TYPE, id, {
            identifier: id,
            apply_immediately: false,
            ...(replica ? (0,data/* without */.FF)(values, "engine", "username") : values),
            ...(hasOldNames ? { name } : { db_name: replica ? undefined : name }),
            availability_zone: (0,literal/* isTrue */.Hn)(values.multi_az) ? undefined : (options.availability_zone ?? undefined),
            kms_key_id: options.kms_key_id ? keyArn(builder, options.kms_key_id, "kms_key_id") : undefined,
            ...Object.fromEntries(parts.flatMap((part) => Object.entries(part.values ?? {}))),
            tags,
            provider: location.provider,
            depends_on: after.length > 0 ? after : undefined,
        });
        addEvents(builder, options.event_notifications, database, location);
        builder.output("db_host", database.get("address"));
        builder.output("db_port", database.get("port"));
        builder.output("db_name", options.output_resource_db_name || (replica?.sourceName ?? name ?? ""));
        if (options.ca_cert) {
            builder.output("db_ca_cert", builder.input("ca_cert", { from: "vault-field", secret: options.ca_cert }), true);
        }
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/role.ts





const LIFECYCLE = { create_before_destroy: false, prevent_destroy: false, ignore_changes: [] };
const names = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())], "must be text, or a list of texts.")
    .nullish()
    .transform((given) => given ?? undefined);
const principal = (0,shapes/* closed */.$h)(schemas/* object */.Ikc({ AWS: names, Service: names, Federated: names })).refine((given) => Object.values(given).some((one) => one?.length), "must have AWS, Service or Federated.");
const role = defineType({
    options: {
        assume_role: principal,
        assume_action: type_text,
        assume_condition: shapes/* mapping */.pq.nullish(),
        inline_policy: policyText.nullish(),
        role_policy: policyText.nullish(),
        policies: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
        max_session_duration: schemas/* int */.Whr().nullish(),
        lifecycle: lifecycle.nullish(),
    },
    build(builder, { inline_policy, role_policy, ...options }) {
        const { id, tags } = builder;
        const condition = options.assume_condition ?? {};
        const trust = {
            Effect: "Allow",
            Action: `sts:${options.assume_action || "AssumeRole"}`,
            Principal: options.assume_role,
            Condition: Object.keys(condition).length > 0 ? condition : undefined,
        };
        const role = builder.add("aws_iam_role", id, {
            name: id,
            assume_role_policy: policyOf([trust]),
            inline_policy: inline_policy ? { name: id, policy: inline_policy } : undefined,
            max_session_duration: options.max_session_duration || undefined,
            lifecycle: options.lifecycle ? { ...LIFECYCLE, ...options.lifecycle } : undefined,
            tags,
        });
        if (role_policy) {
            const policy_arn = builder.add("aws_iam_policy", id, { name: id, policy: role_policy, tags }).get("arn");
            builder.add("aws_iam_role_policy_attachment", id, { role: role.get("name"), policy_arn });
        }
        for (const policy of options.policies)
            attachManaged(builder, "role", role, policy);
        builder.output("role_arn", role.get("arn"));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/properties.ts
function addWith(builder, type, label, own, properties) {
    return builder.add(type, label, { ...builder.passOn(properties, ...Object.keys(own)), ...own });
}
function keepLive(argument) {
    return { lifecycle: { ignore_changes: [argument] } };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/routes.ts


const PARTS = ["resource", "method", "response", "integration", "reply"];
function routesOf(options, { loginUrl }, authorizer, link) {
    const { gateway_method_get_properties: method, gateway_method_get_response_properties: response } = options;
    return [
        {
            ...{ name: "proxy", path: "{proxy+}", verb: "any", isForwarded: true },
            own: {
                method: { authorizer_id: authorizer.get("id") },
                integration: { connection_id: link.get("id"), uri: `${options.api_proxy_uri}/api/{proxy}` },
            },
            properties: {
                method: options.gateway_method_proxy_any_properties,
                response,
                integration: options.integration_proxy_properties,
            },
        },
        {
            ...{ name: "token", path: "token", verb: "get", isForwarded: true },
            own: { integration: { uri: options.tokenPage } },
            properties: { method, response, integration: options.integration_token_properties },
        },
        {
            ...{ name: "auth", path: "auth", verb: "get", isForwarded: false },
            own: { reply: { response_parameters: { "method.response.header.Location": (0,literal/* call */.T1)("format", "'%s'", loginUrl) } } },
            properties: {
                method,
                response: options.gateway_method_auth_get_response_properties,
                integration: options.integration_auth_properties,
            },
        },
    ];
}
function addRoute(builder, api, { name, path, verb, isForwarded, own, properties }) {
    const rest_api_id = api.get("id");
    const resource = builder.add("aws_api_gateway_resource", `gw_resource_${name}`, {
        rest_api_id,
        parent_id: api.get("root_resource_id"),
        path_part: path,
    });
    const add = (type, label, body, given = {}) => addWith(builder, `aws_api_gateway_${type}`, label, { rest_api_id, resource_id: resource.get("id"), ...body }, given);
    const method = add("method", `gw_method_${name}_${verb}`, own.method, properties.method);
    const http_method = method.get("http_method");
    const response = add("method_response", `gw_method_${name}_${verb}_response`, { http_method }, properties.response);
    const forwarding = { http_method, ...(isForwarded && { integration_http_method: http_method }), ...own.integration };
    const integration = add("integration", `gw_integration_${name}`, forwarding, properties.integration);
    const reply = add("integration_response", `gw_integration_response_${name}`, {
        http_method,
        status_code: response.get("status_code"),
        ...own.reply,
        depends_on: [integration.address],
    });
    return { resource, method, response, integration, reply };
}
function addRoutes(builder, options, api, users) {
    const { id } = builder;
    const own = { name: `${id}-authorizer`, rest_api_id: api.get("id"), provider_arns: [users.pool.get("arn")] };
    const authorizer = addWith(builder, "aws_api_gateway_authorizer", "gw_authorizer", own, options.gateway_authorizer_properties);
    const link = builder.add("aws_api_gateway_vpc_link", "vpc_link", {
        name: `${id}-vpc-link`,
        target_arns: [options.openshift_ingress_load_balancer_arn],
    });
    const routes = routesOf(options, users, authorizer, link).map((route) => addRoute(builder, api, route));
    return PARTS.flatMap((part) => routes.map((route) => route[part]));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/gateway.ts




const STAGE = "api";
const gateway_RETENTION_DAYS = 365;
const LOGGING = [
    ...["logs:CreateLogGroup", "logs:CreateLogStream", "logs:DescribeLogGroups", "logs:DescribeLogStreams"],
    ...["logs:PutLogEvents", "logs:GetLogEvents", "logs:FilterLogEvents"],
];
const UNSET = [
    { names: "authorizer_id|operation_name|request_validator_id", empty: '""' },
    { names: "authorization_scopes|cache_key_parameters", empty: "[]" },
    { names: "(?:request|response)_(?:models|parameters|templates)", empty: "{}" },
];
function describe(parts) {
    const texts = parts.map(({ address }) => (0,literal/* call */.T1)("jsonencode", new literal/* Expression */.r4(address)));
    let text = (0,literal/* call */.T1)("join", ",", texts);
    for (const { names, empty } of UNSET)
        text = (0,literal/* call */.T1)("replace", text, `/("(?:${names})"):null/`, `$1:${empty}`);
    return text;
}
function addStage(builder, api, parts) {
    const rest_api_id = api.get("id");
    const deployment = builder.add("aws_api_gateway_deployment", "gw_deployment", {
        rest_api_id,
        triggers: { redeployment: (0,literal/* call */.T1)("format", "sha1([%s]))", describe(parts)) },
        lifecycle: { create_before_destroy: true },
    });
    return builder.add("aws_api_gateway_stage", "gw_stage", {
        rest_api_id,
        deployment_id: deployment.get("id"),
        stage_name: STAGE,
    });
}
function admitOnly(builder, api, endpoint) {
    const anyone = { ...allow("execute-api:Invoke", (0,literal/* call */.T1)("format", "%s/*", api.get("execution_arn"))), Principal: "*" };
    const elsewhere = { ...anyone, Effect: "Deny", Condition: { StringNotEquals: { "aws:SourceVpce": endpoint } } };
    builder.add("aws_api_gateway_rest_api_policy", "gw_api_policy", {
        rest_api_id: api.get("id"),
        policy: policyOf([anyone, elsewhere]),
    });
}
function addDomain(builder, options, api, stage) {
    const domain = builder.add("aws_api_gateway_domain_name", "domain", {
        domain_name: options.domain_name,
        regional_certificate_arn: options.certificate_arn,
        endpoint_configuration: { types: ["REGIONAL"] },
    });
    const mapping = {
        api_id: api.get("id"),
        stage_name: stage.get("stage_name"),
        domain_name: domain.get("domain_name"),
    };
    builder.add("aws_api_gateway_base_path_mapping", "catch_all", mapping);
    builder.add("aws_api_gateway_base_path_mapping", "api", { ...mapping, base_path: "api" });
}
function addFirewall(builder, options, stage) {
    const { id } = builder;
    const acl = addWith(builder, "aws_wafv2_web_acl", "api_waf", { name: `${id}-waf` }, options.waf_acl_properties).get("arn");
    builder.add("aws_wafv2_web_acl_association", "api_waf_association", {
        resource_arn: stage.get("arn"),
        web_acl_arn: acl,
    });
    const logs = builder.add("aws_cloudwatch_log_group", "waf_log_group", {
        name: `aws-waf-logs-${id}`,
        retention_in_days: gateway_RETENTION_DAYS,
    });
    builder.add("aws_wafv2_web_acl_logging_configuration", "waf_logging_configuration", {
        resource_arn: acl,
        log_destination_configs: [logs.get("arn")],
        redacted_fields: { single_header: { name: "authorization" } },
    });
}
function gateway_addLogging(builder, api, stage) {
    const { id } = builder;
    const role = builder.add("aws_iam_role", "cloudwatch_assume_role", {
        name: `${id}-cloudwatch-role`,
        assume_role_policy: trustIn("apigateway.amazonaws.com"),
    });
    const policy = builder.add("aws_iam_policy", "cloudwatch", {
        name: `${id}-cloudwatch-policy`,
        policy: policyOf([allow(LOGGING, ["*"])]),
    });
    const grant = builder.add("aws_iam_role_policy_attachment", "cloudwatch", {
        role: role.get("id"),
        policy_arn: policy.get("arn"),
    });
    const account = builder.add("aws_api_gateway_account", "apigw", {
        cloudwatch_role_arn: role.get("arn"),
        depends_on: [grant.address],
    });
    const logs = builder.add("aws_cloudwatch_log_group", "api_gw_access", {
        name: (0,literal/* call */.T1)("format", `API-Gateway-Execution-Logs_%s/${STAGE}`, api.get("id")),
        retention_in_days: gateway_RETENTION_DAYS,
    });
    builder.add("aws_api_gateway_method_settings", "gw_api", {
        rest_api_id: api.get("id"),
        stage_name: stage.get("stage_name"),
        method_path: "*/*",
        settings: { logging_level: "INFO", throttling_burst_limit: 5000, throttling_rate_limit: 10_000 },
        depends_on: [logs.address, account.address],
    });
}
function addGateway(builder, options, users) {
    const endpoint_configuration = { types: ["PRIVATE"], vpc_endpoint_ids: [options.vpce_id] };
    const own = { name: `${builder.id}-rest-api`, endpoint_configuration };
    const api = addWith(builder, "aws_api_gateway_rest_api", "gw_api", own, options.rest_api_properties);
    const stage = addStage(builder, api, addRoutes(builder, options, api, users));
    admitOnly(builder, api, options.vpce_id);
    addDomain(builder, options, api, stage);
    addFirewall(builder, options, stage);
    gateway_addLogging(builder, api, stage);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/options.ts



const options_shape = schemas/* object */.Ikc({
    region: region,
    api_proxy_uri: schemas/* string */.YjP(),
    certificate_arn: schemas/* string */.YjP(),
    cognito_callback_bucket_name: schemas/* string */.YjP(),
    domain_name: schemas/* string */.YjP(),
    insights_callback_urls: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    network_interface_ids: schemas/* array */.YOg(schemas/* string */.YjP()),
    openshift_ingress_load_balancer_arn: schemas/* string */.YjP(),
    release_url: type_text,
    subnet_ids: schemas/* array */.YOg(schemas/* string */.YjP()),
    vpc_id: schemas/* string */.YjP(),
    vpce_id: schemas/* string */.YjP(),
    cognito_resource_server_properties: shapes/* mapping */.pq,
    gateway_authorizer_properties: shapes/* mapping */.pq,
    gateway_method_auth_get_response_properties: shapes/* mapping */.pq,
    gateway_method_get_properties: shapes/* mapping */.pq,
    gateway_method_get_response_properties: shapes/* mapping */.pq,
    gateway_method_proxy_any_properties: shapes/* mapping */.pq,
    integration_auth_properties: shapes/* mapping */.pq,
    integration_proxy_properties: shapes/* mapping */.pq,
    integration_token_properties: shapes/* mapping */.pq,
    lb_properties: shapes/* mapping */.pq,
    lb_target_group_properties: shapes/* mapping */.pq,
    pool_client_service_account_common_properties: shapes/* mapping */.pq,
    rest_api_properties: shapes/* mapping */.pq,
    user_pool_client_properties: shapes/* mapping */.pq,
    user_pool_properties: shapes/* mapping */.pq,
    waf_acl_properties: shapes/* mapping */.pq,
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/user-pool.ts



const LOGO = "Logo-RedHat-B-Color-RGB.png";
const PNG_START = "iVBORw0KGg";
const TRIGGERS = { pre_sign_up: "pre-signup", pre_token_generation: "pre-token" };
const PEOPLES_SCOPES = ["AppSRE", "SREPAutomation", "SREPDeveloper", "SREPLead"];
const SERVICE_ACCOUNTS = [
    { label: "ocm_ams", name: "ams", scope: "AccountManagement" },
    { label: "ocm_cs", name: "cs", scope: "ClusterService" },
    { label: "ocm_osl", name: "osl", scope: "ServiceLogService" },
    { label: "ocm_backplane_cli", name: "backplane-cli", scope: "BackplaneCLI" },
    { label: "ocm_backplane_api", name: "backplane-api", scope: "BackplaneService" },
    { label: "ocm_insights", name: "insights", scope: "InsightsServiceAccount" },
    { label: "osdfm", name: "osdfm", scope: "OSDFleetManagerService" },
];
function addPool(builder, options) {
    const { id } = builder;
    const partition = partitionOf(options.region);
    const role = builder.add("aws_iam_role", "lambda_role", {
        name: `ocm-${id}-cognito-lambda-role`,
        path: "/service-role/",
        assume_role_policy: trustIn("lambda.amazonaws.com"),
        managed_policy_arns: [`arn:${partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole`],
        force_detach_policies: false,
        max_session_duration: 3600,
    });
    const triggers = Object.entries(TRIGGERS).map(([event, name]) => {
        const label = `cognito_${name.replace("-", "_")}`;
        const lambda = builder.add("aws_lambda_function", label, {
            function_name: `ocm-${id}-cognito-${name}`,
            role: role.get("arn"),
            runtime: "nodejs18.x",
            handler: "index.handler",
            tracing_config: { mode: "PassThrough" },
            ...builder.download(label, options.release_url ?? `repos/app-sre/cognito-${name}-trigger/releases/latest`),
        });
        return { event, label, lambda };
    });
    const lambda_config = Object.fromEntries(triggers.map(({ event, lambda }) => [event, lambda.get("arn")]));
    const own = { name: `ocm-${id}-pool`, lambda_config };
    const pool = addWith(builder, "aws_cognito_user_pool", "pool", own, options.user_pool_properties);
    for (const { label, lambda } of triggers) {
        builder.add("aws_lambda_permission", `${label}_permission`, {
            action: "lambda:InvokeFunction",
            function_name: lambda.get("function_name"),
            principal: "cognito-idp.amazonaws.com",
            source_arn: pool.get("arn"),
        });
    }
    return pool;
}
function addLoginPage(builder, { cognito_callback_bucket_name: bucket, region }, pool) {
    const domain = `ocm-${builder.id}-domain`;
    const page = builder.add("aws_cognito_user_pool_domain", "userpool_domain", { domain, user_pool_id: pool.get("id") });
    const logo = builder.lookUp("logo", { from: "s3", bucket, key: LOGO, region });
    const error_message = `${LOGO} in the bucket ${bucket} is no PNG image. Replace it.`;
    builder.add("aws_cognito_user_pool_ui_customization", "userpool_ui", {
        image_file: logo,
        user_pool_id: page.get("user_pool_id"),
        lifecycle: { precondition: { condition: (0,literal/* call */.T1)("startswith", logo, PNG_START), error_message } },
    });
    return `https://${domain}.auth-fips.us-gov-west-1.amazoncognito.com`;
}
function scopesOf(pool, names) {
    const scope = names.map((name) => ({ scope_name: name, scope_description: name }));
    return { user_pool_id: pool.get("id"), scope, ...keepLive("scope") };
}
function addClients(builder, options, pool) {
    const { id } = builder;
    const addClient = (label, own, properties = options.user_pool_client_properties) => {
        const token_validity_units = { access_token: "minutes", id_token: "minutes", refresh_token: "days" };
        const body = { ...own, user_pool_id: pool.get("id"), token_validity_units };
        return addWith(builder, "aws_cognito_user_pool_client", label, body, properties);
    };
    const gateway = builder.add("aws_cognito_resource_server", "userpool_gateway_resource_server", {
        name: "API Gateway",
        identifier: "gateway",
        ...scopesOf(pool, ["AccessToken"]),
    });
    const services = addWith(builder, "aws_cognito_resource_server", "userpool_service_resource_server", scopesOf(pool, [...PEOPLES_SCOPES, ...SERVICE_ACCOUNTS.map(({ scope }) => scope)]), options.cognito_resource_server_properties);
    for (const { label, name, scope } of SERVICE_ACCOUNTS) {
        const own = {
            name: `ocm-${id}-${name}-service-account`,
            allowed_oauth_scopes: [`ocm/${scope}`],
            depends_on: [services.address],
        };
        addClient(`${label}_service_account`, own, options.pool_client_service_account_common_properties);
    }
    const depends_on = [gateway.address];
    const { insights_callback_urls: callback_urls, tokenPage } = options;
    if (callback_urls.length > 0)
        addClient("ins_userpool_client", { name: `insights-${id}-pool-client`, callback_urls, depends_on });
    return addClient("userpool_client", { name: `ocm-${id}-pool-client`, callback_urls: [tokenPage], depends_on });
}
function addUserPool(builder, options) {
    const pool = addPool(builder, options);
    const origin = addLoginPage(builder, options, pool);
    const client = addClients(builder, options, pool);
    const query = "client_id=%s&response_type=code&scope=email+openid+gateway/AccessToken&redirect_uri=%s";
    return { pool, loginUrl: (0,literal/* call */.T1)("format", `${origin}/oauth2/authorize?${query}`, client.get("id"), options.tokenPage) };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/authenticator.ts





function addLoadBalancer(builder, options) {
    const { id } = builder;
    const group = { name: `${id}-vpce-tg`, vpc_id: options.vpc_id };
    const target_group_arn = addWith(builder, "aws_lb_target_group", "vpce_target_group", group, options.lb_target_group_properties).get("arn");
    for (const [i, interfaceId] of options.network_interface_ids.entries()) {
        const target_id = builder.data("aws_network_interface", `cni-${i}`, { id: interfaceId }).get("private_ip");
        builder.add("aws_lb_target_group_attachment", `vpce_attachment_${i}`, { target_group_arn, target_id, port: 443 });
    }
    const balancer = { name: `${id}-nlb`, subnets: options.subnet_ids };
    builder.add("aws_lb_listener", "nlb_listener", {
        load_balancer_arn: addWith(builder, "aws_lb", "api_gw", balancer, options.lb_properties).get("arn"),
        port: "443",
        protocol: "TLS",
        certificate_arn: options.certificate_arn,
        ssl_policy: "ELBSecurityPolicy-TLS13-1-2-2021-06",
        default_action: { type: "forward", target_group_arn },
    });
}
const rosaAuthenticator = defineType({
    options: options_shape.shape,
    takesArguments: true,
    ignores: ["pre_signup_lambda_github_release_url", "sms_role_ext_id", "vpc_arn"],
    build(builder, given) {
        const region = given.region ?? builder.account.region;
        const tokenPage = `https://${given.cognito_callback_bucket_name}.s3.${region}.amazonaws.com/token.html`;
        const options = { ...given, region, tokenPage };
        addGateway(builder, options, addUserPool(builder, options));
        addLoadBalancer(builder, options);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/rosa/vpce.ts




const RULES = [
    { label: "vpce_inbound", type: "ingress", cidr_blocks: ["10.0.0.0/8"] },
    { label: "vpce_outbound", type: "egress", cidr_blocks: ["0.0.0.0/0"] },
];
const rosaAuthenticatorVpce = defineType({
    options: {
        region: region,
        vpc_id: schemas/* string */.YjP(),
        subnet_ids: schemas/* array */.YOg(schemas/* string */.YjP()),
        vpce_security_group_rule_common_properties: shapes/* mapping */.pq,
        vpc_endpoint_properties: shapes/* mapping */.pq,
    },
    takesArguments: true,
    build(builder, { vpc_id, subnet_ids, ...options }) {
        const { id } = builder;
        const group = builder.add("aws_security_group", "api_gw_vpce", {
            name: `${id}-vpce-sg`,
            description: `Guards the VPC endpoint of ${id}`,
            ...keepLive("description"),
            vpc_id,
            tags: { Name: `ocm-${id}-api-gateway-vpce-sg` },
        });
        for (const { label, ...rule } of RULES) {
            const own = { ...rule, security_group_id: group.get("id") };
            addWith(builder, "aws_security_group_rule", label, own, options.vpce_security_group_rule_common_properties);
        }
        const own = { vpc_id, security_group_ids: [group.get("id")], tags: { Name: `${id}-vpce` } };
        const endpoint = addWith(builder, "aws_vpc_endpoint", "api_gw", own, options.vpc_endpoint_properties);
        for (const [i, subnet_id] of subnet_ids.entries()) {
            const label = builder.label(`api_gw_${subnet_id}`, "subnet_ids", i);
            builder.add("aws_vpc_endpoint_subnet_association", label, { vpc_endpoint_id: endpoint.get("id"), subnet_id });
        }
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/route53-zone.ts





const DEFAULT_TTL = 300;
const MANAGE = ["route53:Change*", "route53:Create*", "route53:Get*", "route53:List*"];
const record = (0,shapes/* open */.ho)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    ttl: schemas/* int */.Whr().nullish(),
    records: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    alias: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), zone_id: schemas/* string */.YjP(), evaluate_target_health: schemas/* boolean */.zMY() }).nullish(),
    set_identifier: type_text,
    weighted_routing_policy: shapes/* mapping */.pq.nullish(),
    geolocation_routing_policy: shapes/* mapping */.pq.nullish(),
}));
function labelOf({ name, type }, domain) {
    return `${name}.${domain}_${type.toUpperCase()}`.replaceAll(".", "_").replaceAll("*", "_star").replace(/^\d/, "_$&");
}
function addRecords(builder, zone, domain, records) {
    const counts = new Map();
    for (const [i, one] of records.entries()) {
        const label = labelOf(one, domain);
        if (!(0,literal/* isLabel */.J2)(label)) {
            builder.fail(`${one.name}.${domain} cannot name a record. Use letters, digits and . - _ *`, "records", i, "name");
        }
        if (!one.records === !one.alias)
            builder.fail("a record needs either records or an alias.", "records", i);
        const count = (counts.get(label) ?? 0) + 1;
        counts.set(label, count);
        builder.addAt(`aws_route53_record.${label}${count > 1 ? `_${count}` : ""}`, {
            zone_id: zone.get("id"),
            ...Object.fromEntries(Object.entries(one).filter(([, value]) => value !== null)),
            ttl: one.ttl ?? (one.alias ? undefined : DEFAULT_TTL),
        });
    }
}
const route53Zone = defineType({
    options: { region: region, name: schemas/* string */.YjP(), records: (0,shapes/* list */.p_)(record) },
    build(builder, { name, records }) {
        const zone = builder.add("aws_route53_zone", builder.id, { name, tags: builder.tags });
        addRecords(builder, zone, name, records);
        const arn = (0,literal/* call */.T1)("format", builder.arn("route53", "", "hostedzone/%s", ""), zone.get("zone_id"));
        const policy = policyOf([allow(MANAGE, arn), allow(["route53:List*"], "*"), allow(["tag:GetResources"], "*")]);
        addPolicy(builder, addUser(builder), policy);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/s3-sqs.ts








const seconds = coerce/* number */.ai().int();
const keyOptions = {
    key_usage: schemas/* string */.YjP().toUpperCase().default("ENCRYPT_DECRYPT"),
    customer_master_key_spec: schemas/* string */.YjP().toUpperCase().default("SYMMETRIC_DEFAULT"),
    is_enabled: schemas/* boolean */.zMY().default(true),
};
function addKey(builder, { key_usage, customer_master_key_spec, is_enabled }, { provider }) {
    const label = `${builder.id}-kms`;
    const policy = policyOf([
        { ...allow("kms:*", "*"), Principal: { AWS: builder.arn("iam", "", "root") } },
        { ...allow(["kms:GenerateDataKey", "kms:Decrypt"], "*"), Principal: { Service: "s3.amazonaws.com" } },
    ]);
    const description = `app-interface created KMS key for${builder.id}-sqs`;
    const body = { description, key_usage, customer_master_key_spec, is_enabled, policy, provider };
    const key = builder.add("aws_kms_key", label, body);
    builder.add("aws_kms_alias", label, { name: `alias/${label}`, target_key_id: key.get("key_id"), provider });
    return key.get("arn");
}
function bucketMaySend(builder, queue) {
    return {
        ...allow("sqs:SendMessage", builder.arn("sqs", "*", queue, "*")),
        Principal: "*",
        Condition: { ArnEquals: { "aws:SourceArn": bucketArn(builder, builder.id) } },
    };
}
const s3Sqs = defineType({
    options: {
        ...bucketOptions,
        ...keyOptions,
        kms_encryption: shapes/* flag */.Jt,
        visibility_timeout_seconds: seconds.default(30),
        message_retention_seconds: seconds.default(345_600),
    },
    ignores: [...PLAIN_BUCKET_FIELDS, "bucket_policy"],
    build(builder, options) {
        const name = `${builder.id}-sqs`;
        const location = builder.locate(options.region);
        const bucket = addBucket(builder, options, location);
        const key = options.kms_encryption ? addKey(builder, options, location) : undefined;
        const queue = builder.add("aws_sqs_queue", name, {
            name,
            visibility_timeout_seconds: options.visibility_timeout_seconds,
            message_retention_seconds: options.message_retention_seconds,
            policy: policyOf([bucketMaySend(builder, name)]),
            kms_master_key_id: key,
            provider: location.provider,
        });
        addNotifications(builder, options, bucket, location, { name, arn: queue.get("arn") });
        const user = builder.add("aws_iam_user", name, { name });
        addAccessKey(builder, user, name, "sqs_");
        addPolicy(builder, user, queuePolicy(builder, [name], key ? [key] : []), name);
        builder.output(name, queueUrl(builder, location.region, name));
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/types/secrets-manager.ts




const secretsManager = defineType({
    options: { region: region, secret: secretAddress, secret_format: shapes/* labels */.WD.nullish() },
    ignores: ["tags"],
    build(builder, { secret, secret_format, ...options }) {
        const { id } = builder;
        const { provider } = builder.locate(options.region);
        const stored = builder.add("aws_secretsmanager_secret_version", id, {
            secret_id: builder.add("aws_secretsmanager_secret", id, { name: id, provider }).get("id"),
            secret_string: builder.input("secret", { from: "vault", secret, format: secret_format ?? null }),
            provider,
        });
        builder.output("arn", stored.get("arn"));
        builder.output("version_id", stored.get("version_id"));
    },
});
const secretsManagerUser = defineType({
    options: { secrets_prefix: schemas/* string */.YjP() },
    build(builder, { secrets_prefix }) {
        const policy = policyOf([
            allow(["secretsmanager:ListSecrets"], "*"),
            allow("secretsmanager:*", [builder.arn("secretsmanager", "*", `secret:${secrets_prefix}/*`, "*")]),
        ]);
        addPolicy(builder, addUser(builder), policy);
        builder.output("secrets_prefix", secrets_prefix);
    },
});

;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/entries.ts





































const TYPES = new Map([
    ["acm", acm],
    ["alb", alb],
    ["asg", asg],
    ["aws-iam-role", role],
    ["aws-iam-service-account", serviceAccount],
    ["cloudwatch", cloudwatch],
    ["dynamodb", dynamodb],
    ["ecr", ecr],
    ["elasticache", elasticache],
    ["elasticsearch", elasticsearch],
    ["kinesis", kinesis],
    ["kms", kms],
    ["module", moduleCall],
    ["msk", msk],
    ["rds", rds],
    ["rosa-authenticator", rosaAuthenticator],
    ["rosa-authenticator-vpce", rosaAuthenticatorVpce],
    ["route53-zone", route53Zone],
    ["s3", s3],
    ["s3-cloudfront", s3Cloudfront],
    ["s3-cloudfront-public-key", cloudfrontPublicKey],
    ["s3-sqs", s3Sqs],
    ["secrets-manager", secretsManager],
    ["secrets-manager-service-account", secretsManagerUser],
    ["sns", sns],
    ["sqs", sqs],
]);
function resourcesOf(reader, accountFile, errors) {
    const listed = (0,resources/* listedFor */.JB)(reader.bundle, accountFile).filter(({ isV2 }) => !isV2);
    return (0,collections/* sortedBy */.VW)(listed, ({ outputPrefix }) => outputPrefix)
        .flatMap((one) => (0,problem/* attempt */.CD)(errors, () => (0,resources/* openResource */.VA)(reader, one)) ?? [])
        .filter(({ namespace }) => !namespace.value.delete);
}
function v2Prefixes(reader, accountFile) {
    const listed = (0,resources/* listedFor */.JB)(reader.bundle, accountFile).filter(({ isV2 }) => isV2);
    for (const { file } of listed)
        reader.loadIfValid(file, namespace/* NAMESPACE */.C);
    return listed.map(({ outputPrefix }) => outputPrefix).sort();
}
function exclusionsFor(reader, accountFile) {
    const rules = reader.first(app_interface_settings/* APP_INTERFACE_SETTINGS */.C)?.value.terraformResourcesProviderExclusions ?? [];
    const isOurs = ({ $ref }) => $ref === (0,bundle.addressOf)(accountFile);
    return rules
        .filter((rule) => rule.excludeAllProvisioners || rule.excludeProvisioners.some(isOurs))
        .map(({ provider }) => provider);
}
function remedyForType(provider) {
    if (left_to_others/* V2_TYPES */.fQ.includes(provider))
        return "Set managed_by_erv2: true.";
    const meant = (0,words/* nearest */.pA)(provider, TYPES.keys(), Math.min(2, Math.floor(provider.length / 4)));
    return meant ? `Did you mean ${meant}?` : `Use one of: ${[...TYPES.keys()].join(", ")}.`;
}
async function build(builder, excluded) {
    const { resource } = builder;
    const { provider, provisionProvider } = resource;
    if (provisionProvider !== "aws") {
        builder.fail(`the provider beside its provisioner is ${provisionProvider}. Set that to aws, in lower case.`);
    }
    if (excluded.includes(provider)) {
        builder.fail("terraformResourcesProviderExclusions excludes this type here. Set managed_by_erv2: true.", "provider");
    }
    const type = TYPES.get(provider);
    if (type === undefined) {
        return builder.fail(`${desired/* NAME */.o_} does not support the type ${provider}. ${remedyForType(provider)}`, "provider");
    }
    await type(builder);
    const { entry } = builder;
    const keys = [...Object.keys(entry.outputs), ...(entry.loginFrom ? ["db_user", "db_password"] : [])];
    const problems = (0,secret/* formatProblems */.C5)(entry.target, keys.map((key) => (0,secret/* outputKey */.zi)(`${entry.prefix}__${key}`)));
    if (problems.length === 0)
        return { resource, entry, warnings: builder.warnings };
    throw new problem/* Failure */.HR(problems.map(({ message }) => (0,git_document/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource, "output_format"), message)));
}
const SHAREABLE = /^(?:aws_(?:\w+_parameter_group|iam_service_linked_role|cloudwatch_log_resource_policy)|data)\./;
function bodiesOf({ blocks, data = {} }) {
    return { ...blocks, ...Object.fromEntries(Object.entries(data).map(([address, body]) => [`data.${address}`, body])) };
}
function clashes(built) {
    const holders = new Map();
    return built.flatMap((one) => {
        const { resource, entry } = one;
        const things = [
            [entry.prefix, `${resource.provider} ${resource.identifier}`],
            [(0,secret/* secretClaim */.ru)(entry.target), `The Secret ${entry.target.name}`],
            ...Object.keys(bodiesOf(entry)).map((address) => [address, address]),
        ];
        for (const [id, name] of things) {
            const other = holders.get(id);
            if (other === undefined)
                holders.set(id, one);
            else if (!SHAREABLE.test(id) || !(0,data/* same */.FB)(bodiesOf(other.entry)[id], bodiesOf(entry)[id])) {
                const place = (0,problem/* formatPlace */.dE)((0,git_document/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(other.resource)));
                return (0,git_document/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource), `${name} is already defined, at ${place}. Rename one of the two.`);
            }
        }
        return [];
    });
}
async function buildEntries(reader, accountFile, account, resources, errors) {
    const excluded = exclusionsFor(reader, accountFile);
    const built = await (0,problem/* attemptAll */.Ll)(errors, resources.map(async (resource) => build(new Builder(reader, account, resource, resources), excluded)));
    for (const clash of clashes(built))
        errors.push(clash);
    return built;
}


/***/ }),

/***/ 97206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: function() { return /* binding */ LEFT_TO_OTHERS; },
/* harmony export */   _K: function() { return /* binding */ V2_OPTIONS; },
/* harmony export */   fQ: function() { return /* binding */ V2_TYPES; }
/* harmony export */ });
const LEFT_TO_OTHERS = [
    "aws_infrastructure_access.access_level",
    "database_access",
    "grafana_datasource",
    "mirror",
];
const V2_OPTIONS = ["blue_green_deployment", "delete", "module_overrides"];
const V2_TYPES = [
    "module-poc",
    "msk-connect",
    "rds-proxy",
    "vpc-endpoint",
    "vpc-endpoint-service",
];


/***/ }),

/***/ 90833:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G8: function() { return /* binding */ ATTACHMENT; },
/* harmony export */   aM: function() { return /* binding */ groupAddress; },
/* harmony export */   c1: function() { return /* binding */ groupsOf; },
/* harmony export */   gc: function() { return /* binding */ TARGET_PORT; },
/* harmony export */   sF: function() { return /* binding */ attachmentsOf; }
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tofu_literal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18007);


const ATTACHMENT = "aws_lb_target_group_attachment";
const TARGET_PORT = 443;
function groupAddress({ label }) {
    return `aws_lb_target_group.${label}`;
}
function groupsOf(address) {
    const label = address.startsWith(`${ATTACHMENT}.`) && /\.(.+)-[\d_]+$/.exec(address)?.[1];
    return label ? [groupAddress({ label })] : [];
}
function attachmentsOf(group, ips) {
    const [network = "", bits] = group.cidr.split("/");
    const vpc = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    vpc.addSubnet(network, Number(bits));
    return ips.map((ip) => [
        `${group.label}-${ip.replaceAll(".", "_")}`,
        {
            target_group_arn: new _tofu_literal_js__WEBPACK_IMPORTED_MODULE_1__/* .Expression */ .r4(`${groupAddress(group)}.arn`),
            target_id: ip,
            port: TARGET_PORT,
            availability_zone: vpc.check(ip) ? undefined : "all",
            provider: group.provider,
        },
    ]);
}


/***/ }),

/***/ 4169:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ hashVariable; },
/* harmony export */   h: function() { return /* binding */ variablesOf; }
/* harmony export */ });
function hashVariable(name) {
    return `${name}_hash`;
}
function variablesOf(name, { from }) {
    if (from === "service")
        return [];
    return from === "release" ? [name, hashVariable(name)] : [name];
}


/***/ }),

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


/***/ })

};
;