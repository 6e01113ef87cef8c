"use strict";
exports.id = 5111;
exports.ids = [5111];
exports.modules = {

/***/ 65111:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  shardOf: function() { return /* binding */ shardOf; }
});

// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/delivery.ts
var delivery = __webpack_require__(37816);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/secret.ts
var secret = __webpack_require__(67492);
// EXTERNAL MODULE: ./src/targets/modules/desired.ts
var modules_desired = __webpack_require__(44378);
// EXTERNAL MODULE: ./src/targets/modules/names.ts
var names = __webpack_require__(76108);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var bundle_reader = __webpack_require__(28020);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/access.ts
var access = __webpack_require__(86492);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/outputs.ts
var outputs = __webpack_require__(1250);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/resources.ts
var resources = __webpack_require__(78993);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/v2-inventory.ts
var v2_inventory = __webpack_require__(88183);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/aws-account.ts
var aws_account = __webpack_require__(4053);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/external-resource.ts
var external_resource = __webpack_require__(3840);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/backend.ts
var external_resources_backend = __webpack_require__(30312);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/secrets/reference.ts
var reference = __webpack_require__(6848);
// EXTERNAL MODULE: ./src/formats/app-interface/placement.ts
var placement = __webpack_require__(8725);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/factory.ts
var factory = __webpack_require__(83471);
// EXTERNAL MODULE: ./src/targets/modules/lookup.ts
var lookup = __webpack_require__(13592);
;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/factories/msk-connect.ts







function clusterOf(values, { reader, resource }) {
    const refuse = (message) => (0,factory/* reject */.ku)(resource, "msk_cluster", message);
    const name = (0,factory/* textOf */.b6)(resource, values, "msk_cluster") || refuse("msk_cluster is missing. Add the identifier of an msk resource.");
    return ((0,v2_inventory/* findResource */.MW)(reader, (0,names/* siblingOf */.SS)(resource.key, "msk", name)) ??
        refuse(`msk_cluster ${name} is not an msk resource with managed_by_erv2 in this account. Add it, or correct the name.`));
}
function serversOf(cluster, values, { reader, resource }) {
    const [path] = (0,outputs/* destinationOf */.My)(reader, cluster).vaultPaths;
    if (path !== undefined)
        return { path, field: "bootstrap_brokers_sasl_iam" };
    const message = `vault_secrets_path is missing, and ${resource.key} reads its cluster's outputs from there. Add it.`;
    return ((0,factory/* textOf */.b6)(resource, values, lookup/* BOOTSTRAP_SERVERS */.Eu.field) ??
        (0,bundle_reader/* failAt */.Y1)({ source: (0,v2_inventory/* settingsOf */.f5)(reader).source, path: ["vault_secrets_path"] }, message));
}
function networkOf(cluster, brokers, { resource }) {
    const listed = (field) => (0,data_data/* dig */.rO)(brokers, field) ??
        (0,factory/* reject */.ku)(cluster, "broker_node_group_info", `broker_node_group_info.${field} is missing, and the connector ${resource.identifier} runs there. Add it.`);
    return { subnets: listed("client_subnets"), security_groups: listed("security_groups") };
}
function pluginOf(resource, plugin) {
    const bucket = (0,data_data/* digText */.Ez)(plugin, "s3_bucket");
    if (bucket)
        return { ...(0,data_data/* without */.FF)(plugin, "s3_bucket"), s3_bucket_arn: `arn:aws:s3:::${bucket}` };
    if ("s3_bucket_arn" in plugin)
        return plugin;
    return (0,factory/* reject */.ku)(resource, "custom_plugin", "custom_plugin.s3_bucket is missing. Add the name of the plug-in's bucket.");
}
async function fromCluster(values, context) {
    const cluster = (0,factory/* leniently */.x$)(context, () => clusterOf(values, context));
    if (cluster === undefined)
        return {};
    const brokers = (await (0,factory/* valuesOf */.sm)(context.reader, cluster)).broker_node_group_info;
    return {
        ...(0,factory/* leniently */.x$)(context, () => ({ [lookup/* BOOTSTRAP_SERVERS */.Eu.field]: serversOf(cluster, values, context) })),
        ...(0,factory/* leniently */.x$)(context, () => ({ vpc: networkOf(cluster, brokers, context) })),
    };
}
const mskConnect = async (values, context) => {
    const { resource } = context;
    if (Object.keys((0,data_data/* digMap */.z0)(values, "connector_configuration")).length === 0) {
        const message = "connector_configuration is empty. Add the connector's properties.";
        (0,factory/* leniently */.x$)(context, () => (0,factory/* reject */.ku)(resource, "connector_configuration", message));
    }
    const [plugin, found] = [(0,data_data/* digMap */.z0)(values, "custom_plugin"), await fromCluster(values, context)];
    if (!(lookup/* BOOTSTRAP_SERVERS */.Eu.field in found) && (0,data_data/* isMap */.jh)(values[lookup/* BOOTSTRAP_SERVERS */.Eu.field]))
        (0,factory/* textOf */.b6)(resource, values, lookup/* BOOTSTRAP_SERVERS */.Eu.field);
    return {
        ...values,
        output_prefix: resource.outputPrefix,
        ...found,
        ...(Object.keys(plugin).length > 0 && (0,factory/* leniently */.x$)(context, () => ({ custom_plugin: pluginOf(resource, plugin) }))),
    };
};

// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/rds.ts
var rds = __webpack_require__(6590);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/kind.ts
var kind = __webpack_require__(31269);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/cluster.ts
var cluster = __webpack_require__(95496);
;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/factories/vpc-endpoints.ts











const network = schemas/* object */.Ikc({
    vpc_id: schemas/* string */.YjP(),
    region: aws_account/* awsRegion */.Ue.nullish(),
    subnets: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), privacy: schemas/* string */.YjP().nullish() })),
});
const vpcEndpoint = (values, context) => {
    const { reader, resource } = context;
    const link = kind/* reference */.i.safeParse(resource.raw.vpc).data;
    if (link === undefined) {
        const isWrittenOut = [values, values.vpc].some((one) => (0,data_data/* dig */.rO)(one, "vpc_id") !== undefined);
        const message = `An endpoint needs its VPC. Set vpc to a $ref to a file with $schema ${external_resource/* VPC */.kT.schema}.`;
        if (!isWrittenOut)
            (0,factory/* leniently */.x$)(context, () => (0,factory/* reject */.ku)(resource, "vpc", message));
        return values;
    }
    const { source, raw } = reader.follow(link, (0,resources/* siteOf */.zU)(resource, "vpc", "$ref"), external_resource/* VPC */.kT);
    const { vpc_id, region, subnets } = (0,git_document/* checkShape */.eA)(source, raw, network);
    return {
        ...(0,data_data/* without */.FF)(values, "vpc"),
        vpc_id,
        subnet_ids: subnets.filter(({ privacy }) => privacy === "private").map(({ id }) => id),
        ...(region && { region }),
    };
};
const consumers = schemas/* object */.Ikc({ allowed_consumer_clusters: (0,shapes/* list */.p_)(kind/* reference */.i) });
const consumer = schemas/* object */.Ikc({
    spec: schemas/* object */.Ikc({ product: schemas/* string */.YjP().default("rosa"), account: kind/* reference */.i.nullish() }).nullish(),
});
const principals = (0,shapes/* list */.p_)(schemas/* string */.YjP());
function principalOf(reader, { source, raw }) {
    const { spec } = (0,git_document/* checkShape */.eA)(source, raw, consumer);
    if (spec?.product !== "rosa" || !spec.account)
        return [];
    const account = reader.follow(spec.account, { source, path: ["spec", "account", "$ref"] }, aws_account/* AWS_ACCOUNT */.su);
    const user = (0,data_data/* digText */.Ez)(account.raw, "terraformUsername") ||
        (0,bundle_reader/* failAt */.Y1)({ source: account.source, path: ["terraformUsername"] }, `terraformUsername is missing, and an endpoint service allows that user for ${source.file}. Add it.`);
    return [`arn:aws:iam::${account.value.uid}:user/${user}`];
}
function withPrincipals(values, { reader, resource }) {
    const clusters = (0,resources/* fieldsOf */.Pf)(resource, consumers).allowed_consumer_clusters.map((link, i) => reader.follow(link, (0,resources/* siteOf */.zU)(resource, "allowed_consumer_clusters", i, "$ref"), cluster/* CLUSTER */.Bs));
    const named = principals.safeParse(values.allowed_principal_arns).data ??
        (0,factory/* reject */.ku)(resource, "allowed_principal_arns", "allowed_principal_arns must be a list of ARNs. Correct the value.");
    return {
        ...(0,data_data/* without */.FF)(values, "allowed_consumer_clusters"),
        allowed_principal_arns: [...clusters.flatMap((cluster) => principalOf(reader, cluster)), ...named],
    };
}
const vpcEndpointService = (values, context) => {
    const refers = [values.allowed_consumer_clusters].flat().some((item) => (0,data_data/* dig */.rO)(item, "$ref") !== undefined);
    const resolve = () => withPrincipals(values, context);
    return refers ? resolve() : ((0,factory/* leniently */.x$)(context, resolve) ?? values);
};

;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/factories/aws.ts









async function parameterGroup(values, groupId, context) {
    const { resource } = context;
    const address = (0,factory/* textOf */.b6)(resource, values, "parameter_group");
    if (address === undefined)
        return {};
    const group = await (0,factory/* inlined */.Wy)(context, address, "parameter_group");
    const name = `${groupId}-${(0,data_data/* digText */.Ez)(group, "name") || "pg"}`;
    if (((0,factory/* textOf */.b6)(resource, values, "parameter_group_name") || name) !== name) {
        (0,factory/* reject */.ku)(resource, "parameter_group_name", `With a parameter_group, parameter_group_name is ${name}. Remove the field.`);
    }
    return { parameter_group: { ...group, name }, parameter_group_name: name };
}
const elasticache = async (values, context) => {
    const { reader, resource } = context;
    const groupId = (0,factory/* textOf */.b6)(resource, values, "replication_group_id") ?? resource.identifier;
    return {
        ...(0,data_data/* without */.FF)(values, "cluster_mode"),
        output_prefix: resource.outputPrefix,
        replication_group_id: groupId,
        environment: (0,placement/* environmentOf */.p7)(reader, resource.namespace)?.value.labels?.type ?? "production",
        ...(0,data_data/* digMap */.z0)(values, "cluster_mode"),
        ...(await parameterGroup(values, groupId, context)),
    };
};
const users = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), secret: reference/* secretReference */.QO })).min(1);
function checkBrokers(resource, values) {
    const brokers = values.number_of_broker_nodes;
    const subnets = (0,data_data/* digList */.hR)(values, "broker_node_group_info", "client_subnets").length;
    if (typeof brokers === "number" && brokers % subnets === 0)
        return;
    const message = `number_of_broker_nodes must be a multiple of the ${subnets} in broker_node_group_info.client_subnets. Correct one of them.`;
    (0,factory/* reject */.ku)(resource, "number_of_broker_nodes", message);
}
function scramUsers(resource, values) {
    const listed = users.safeParse(values.users).data ??
        (0,factory/* reject */.ku)(resource, "users", "SCRAM authentication needs users, each with a name and a secret with path and field. Add them.");
    return Object.fromEntries(listed.map(({ name }, i) => [name, (0,data_data/* digMap */.z0)(values, "users", i, "secret")]));
}
const msk = (values, { resource }) => {
    checkBrokers(resource, values);
    const data = (0,data_data/* dig */.rO)(values, "client_authentication", "sasl", "scram")
        ? { ...(0,data_data/* without */.FF)(values, "users"), scram_users: scramUsers(resource, values) }
        : { ...values, scram_users: {} };
    return { ...data, output_prefix: resource.outputPrefix };
};
const FACTORIES = new Map(Object.entries({
    elasticache,
    msk,
    "msk-connect": mskConnect,
    rds: rds/* rds */.U,
    "vpc-endpoint": vpcEndpoint,
    "vpc-endpoint-service": vpcEndpointService,
}));
const FORMERLY_PLAIN = ["msk-connect", "vpc-endpoint-service"];
async function awsData(context) {
    const { reader, resource, account } = context;
    const values = await (0,factory/* valuesOf */.sm)(reader, resource);
    const data = (await FACTORIES.get(resource.provider)?.(values, context)) ?? values;
    const region = (0,factory/* textOf */.b6)(resource, data, "region");
    const supported = account.supportedDeploymentRegions;
    if (region && supported && !supported.includes(region)) {
        (0,factory/* reject */.ku)(resource, "region", `Account ${account.name} does not support ${region}. Add it to supportedDeploymentRegions, or use one of those.`);
    }
    const tags = { ...(0,resources/* defaultTags */.nK)(reader), ...(0,resources/* tagsOf */.Fg)(reader, resource, "external_resources") };
    const common = { tags, region: region || account.resourcesDefaultRegion };
    const formerData = FORMERLY_PLAIN.includes(resource.provider) ? { ...values, ...common } : undefined;
    return { data: { ...data, ...common }, formerData };
}

// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/cloudflare.ts
var cloudflare = __webpack_require__(92194);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/module.ts
var external_resources_module = __webpack_require__(46614);
;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/shard.ts

















const IDENTIFIER = /^\w[\w.@+=-]*$/;
function accountOf(reader, resource, kind) {
    const site = { source: resource.namespace.source, path: [...resource.path.slice(0, 2), "provisioner", "$ref"] };
    return reader.follow({ $ref: resource.provisioner.slice("data".length) }, site, kind);
}
function provisionOf(key, { target }, { states }) {
    return {
        ...(0,names/* provisionFields */.HP)(key),
        target_cluster: target.connection.cluster,
        target_namespace: target.namespace,
        target_secret_name: target.name,
        module_provision_data: {
            tf_state_bucket: states.bucket,
            tf_state_region: states.region,
            tf_state_key: (0,names/* stateKey */.bP)(key),
            ...(states.lockTable !== null && { tf_state_dynamodb_table: states.lockTable }),
        },
    };
}
async function desiredOf(reader, resource, warnings) {
    const { key, identifier, isDeleted } = resource;
    if (!IDENTIFIER.test(identifier)) {
        const message = "identifier must be one word of letters, digits, -, _ and dots. Correct it.";
        (0,bundle_reader/* failAt */.Y1)((0,resources/* siteOf */.zU)(resource, "identifier"), message);
    }
    const account = resource.provisionProvider === "aws" ? accountOf(reader, resource, aws_account/* AWS_ACCOUNT */.su) : undefined;
    const provisioner = account ?? accountOf(reader, resource, external_resource/* CLOUDFLARE_ACCOUNT */.kK);
    const site = account ? { source: account.source, path: ["externalResources", "channel"] } : (0,resources/* siteOf */.zU)(resource);
    const module = await (0,external_resources_module/* chooseModule */.u)(reader, resource, { name: account?.value.externalResources?.channel, site });
    const [backend, destination] = [(0,external_resources_backend/* backendOf */.E)(reader), (0,outputs/* destinationOf */.My)(reader, resource)];
    const { image, timeout_minutes: timeoutMinutes } = module.configuration;
    if (module.code === null && backend.workers === null) {
        const message = `The image ${image} needs a place to run. Set workers_cluster and workers_namespace, or make the module a folder.`;
        throw new problem/* Failure */.HR((0,git_document/* problemAt */.l4)((0,v2_inventory/* settingsOf */.f5)(reader).source, ["workers_cluster"], message));
    }
    if (module.code !== null && account === undefined) {
        (0,bundle_reader/* failAt */.Y1)(site, `The folder ${image} can run only for AWS accounts. Use an image.`);
    }
    const resolve = () => account
        ? awsData({ reader, resource, account: account.value, timeoutMinutes, warnings })
        : (0,cloudflare/* cloudflareData */.S)(reader, resource, provisioner);
    const { data, formerData } = isDeleted ? { data: {} } : await resolve();
    return {
        ...backend,
        ...destination,
        key,
        action: isDeleted ? "Destroy" : "Apply",
        input: { data, provision: provisionOf(key, destination, backend) },
        formerData,
        module,
        access: account ? (0,access/* accessOf */.Y)(account.value) : null,
    };
}
async function shardOf(reader, key) {
    const resource = (0,v2_inventory/* findResource */.MW)(reader, key);
    if (resource === undefined)
        return undefined;
    const warnings = [];
    const desired = await desiredOf(reader, resource, warnings);
    const { target, action, module, table } = desired;
    const place = (0,git_document/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(resource, "identifier"));
    const own = { id: (0,modules_desired/* claimFor */.sI)(key), subject: `${resource.provider}/${resource.identifier}`, place };
    const delivers = action === "Apply" && module.syncsOutputs;
    return {
        source: resource.file,
        desired,
        errors: [],
        warnings,
        claims: delivers ? [own, { id: (0,secret/* secretClaim */.ru)(target), subject: (0,delivery/* secretSubject */.j0)(target), place }] : [own],
        needs: [...(0,modules_desired/* prerequisitesOf */.Fw)(desired), ...(delivers ? [(0,secret/* namespaceNeed */.aA)(target)] : [])],
        footprint: { connection: table, items: [] },
        irremovable: action === "Apply" ? (0,modules_desired/* droppedMessage */.uC)(key) : undefined,
    };
}


/***/ }),

/***/ 37816:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: function() { return /* binding */ planSecrets; },
/* harmony export */   Mh: function() { return /* binding */ addressesIn; },
/* harmony export */   cK: function() { return /* binding */ deliver; },
/* harmony export */   j$: function() { return /* binding */ compareSecrets; },
/* harmony export */   j0: function() { return /* binding */ secretSubject; },
/* harmony export */   vk: function() { return /* binding */ secretItems; },
/* harmony export */   xc: function() { return /* binding */ secretDocuments; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36681);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83867);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27786);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10684);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76689);
/* harmony import */ var _plan_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92835);
/* harmony import */ var _late_risks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(22289);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67492);













function homeOf({ connection, namespace }) {
    return `${connection.cluster}/${namespace}`;
}
function secretSubject(target) {
    return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)({ kind: "Secret", namespace: homeOf(target), name: target.name });
}
function secretDocuments(before, after) {
    const bySubject = (targets) => new Map(targets.map((target) => [secretSubject(target), (0,_documents_js__WEBPACK_IMPORTED_MODULE_7__/* .documentOf */ .l)((0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .publicSecret */ .YJ)(target), target.namespace)]));
    const was = bySubject(before);
    return [...bySubject(after)].map(([subject, document]) => ({ subject, before: was.get(subject), after: document }));
}
function placeKey({ connection, namespace }) {
    return `${connection.server}|${namespace}`;
}
function secretItems(targets) {
    const tag = (connection) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(connection).slice(0, 8);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(targets.flatMap(({ connection, namespace, name }) => [
        `connection|${tag(connection)}|${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(connection)}`,
        `secret|${tag(connection)}|${namespace}|${name}`,
    ]));
}
function addressesIn(items) {
    const fields = items.map((item) => item.split("|"));
    const connections = new Map(fields
        .filter(([type]) => type === "connection")
        .map(([, tag, ...json]) => [tag, _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connectionShape */ .M8.parse(JSON.parse(json.join("|")))]));
    return fields.flatMap(([type, tag, namespace = "", name = ""]) => {
        const connection = connections.get(tag);
        return type === "secret" && connection ? [{ connection, namespace, name }] : [];
    });
}
function objectsOf(place, targets) {
    return {
        connection: place.connection,
        namespace: place.namespace,
        rules: { clusterAdmin: false, types: ["Secret"], names: [] },
        objects: targets.map((target) => ({ body: (0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .publicSecret */ .YJ)(target), recipe: target })),
    };
}
function widened(subject, place) {
    return subject.replace("/", () => `/${homeOf(place)}/`);
}
function narrowed(subjects, place) {
    const home = `/${homeOf(place)}/`;
    return new Set([...subjects].flatMap((subject) => (subject.includes(home) ? subject.replace(home, "/") : [])));
}
function relocated(change, place) {
    return { ...change, namespace: homeOf(place), cause: change.cause && widened(change.cause, place) };
}
function located(problem, place) {
    const { subject, message } = problem;
    return { ...problem, subject: subject && widened(subject, place), message: `${homeOf(place)}: ${message}` };
}
function compareSecrets(before, after) {
    const [was, is] = [(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(before, placeKey), (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(after, placeKey)];
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)([...after, ...before], placeKey).flatMap((place) => {
        const objects = (groups) => objectsOf(place, groups.get(placeKey(place)) ?? []);
        return (0,_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .compareObjects */ .Gq)(objects(was), objects(is)).map((change) => relocated(change, place));
    });
}
async function planPlace(request, place, previous, clusters) {
    const outputs = new Map(request.deliveries.map(({ target, outputs }) => [target, outputs]));
    const plan = await (0,_plan_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .planObjects */ .c)({
        ...request,
        desired: objectsOf(place, [...outputs.keys()]),
        before: objectsOf(place, request.before),
        previous: { connection: place.connection, items: previous.map(_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretId */ .Ku).map(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .toItem */ .jC) },
        reviewed: narrowed(request.reviewed, place),
        attempted: narrowed(request.attempted, place),
        ignored: (subject) => request.ignored(widened(subject, place)),
        spares: (change) => request.spares(relocated(change, place)),
    }, clusters, {
        owner: request.owner,
        home: place.namespace,
        fill: (target, body) => Promise.resolve({ ...body, data: (0,_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretData */ .rl)(target, outputs.get(target) ?? {}) }),
    }).catch((error) => {
        if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .NoCredentials */ .eq)
            throw error;
        return { changes: [], errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsOf */ .GW)(error), notes: [] };
    });
    return {
        changes: plan.changes.map((planned) => ({ ...planned, change: relocated(planned.change, place) })),
        chores: plan.chores?.filter(({ phase }) => phase !== "settle"),
        errors: plan.errors.map((error) => located(error, place)),
        notes: plan.notes.map((note) => `${homeOf(place)}: ${note}`),
    };
}
async function planSecrets(request, clusters) {
    const previous = addressesIn(request.previous?.items ?? []);
    const [wanted, before, recorded] = [
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.deliveries, ({ target }) => placeKey(target)),
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.before, placeKey),
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(previous, placeKey),
    ];
    const places = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)([...request.deliveries.map(({ target }) => target), ...previous.toReversed()], placeKey);
    const seekers = new Set(request.seeksOrphans ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(places, ({ connection }) => connection.server) : []);
    const held = new Set([...request.deliveries.map(({ target }) => target), ...previous].map(_secret_js__WEBPACK_IMPORTED_MODULE_9__/* .secretClaim */ .ru));
    const claimant = async (claim) => (await request.claimant(claim)) ?? (held.has(claim) ? request.key : undefined);
    const planAt = (place) => {
        const key = placeKey(place);
        const own = { deliveries: wanted.get(key) ?? [], before: before.get(key) ?? [], seeksOrphans: seekers.has(place) };
        return planPlace({ ...request, ...own, claimant }, place, recorded.get(key) ?? [], clusters);
    };
    const plans = await Promise.all(places.map(planAt));
    return {
        changes: plans.flatMap(({ changes }) => changes),
        chores: plans.flatMap(({ chores = [] }) => chores),
        errors: plans.flatMap(({ errors }) => errors),
        notes: plans.flatMap(({ notes }) => notes),
    };
}
async function deliver(request, clusters, guard, shown) {
    const deliverTo = async (deliveries) => {
        const [{ target: place }] = deliveries;
        const before = request.before.filter((target) => placeKey(target) === placeKey(place));
        const own = { ...request, deliveries, before, planned: () => undefined, seeksOrphans: false };
        const plan = await planPlace(own, place, [], clusters);
        if (plan.errors.length > 0)
            return plan.errors;
        const writes = plan.changes.filter(({ phase }) => !(0,_engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeleting */ .p8)(phase)).map(({ change }) => change);
        const [held] = await (0,_late_risks_js__WEBPACK_IMPORTED_MODULE_12__/* .unapprovedRisks */ .L)(request, shown, writes);
        if (held) {
            const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(held);
            return [{ subject, message: `${subject} was not written: ${held.risk ?? ""}. Plan again, and approve it.` }];
        }
        for (const phase of _engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .PHASES */ .ZG.filter((one) => !(0,_engine_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeleting */ .p8)(one))) {
            const steps = plan.changes.filter((planned) => planned.phase === phase).map(({ step }) => step);
            const errors = await (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .applySteps */ .G)(steps, clusters, guard);
            if (errors.length > 0)
                return errors.map((error) => located(error, place));
        }
        return [];
    };
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(request.deliveries, ({ target }) => placeKey(target));
    return (await Promise.all([...groups.values()].map(deliverTo))).flat();
}


/***/ }),

/***/ 22289:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ unapprovedRisks; }
/* harmony export */ });
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58228);

async function unapprovedRisks(request, shown, late) {
    const isRisky = ({ risk }) => risk !== undefined;
    const judged = shown.filter(isRisky);
    const passed = new Set(judged.map(_engine_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et));
    const isNew = (change) => isRisky(change) && !passed.has((0,_engine_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change));
    return late.some(isNew) ? (await request.unapproved([...judged, ...late.filter(isNew)])).filter(isNew) : [];
}


/***/ })

};
;