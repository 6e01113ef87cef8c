"use strict";
exports.id = 1701;
exports.ids = [1701];
exports.modules = {

/***/ 35428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: function() { return /* binding */ idsOf; },
/* harmony export */   Wy: function() { return /* binding */ labelOf; },
/* harmony export */   XZ: function() { return /* binding */ distinctIds; },
/* harmony export */   ut: function() { return /* binding */ matchesShard; },
/* harmony export */   zl: function() { return /* binding */ coordinatesOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38157);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36449);


function labelOf({ integration, key }) {
    return `${integration.name} ${key}`;
}
function idsOf(integrations, labels) {
    const idOf = (label) => {
        const integration = integrations.find(({ name }) => label.startsWith(`${name} `));
        return integration && { integration, key: label.slice(integration.name.length + 1) };
    };
    return [...labels].map(idOf).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isDefined */ .O9);
}
function coordinatesOf({ integration, key }) {
    return integration.source.coordinates?.(key) ?? {};
}
function distinctIds(ids) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(ids, labelOf), labelOf);
}
function matchesShard(pattern, id) {
    const { cluster, namespace } = coordinatesOf(id);
    return (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(pattern, id.key) || (cluster !== undefined && (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(pattern, `${cluster}/${namespace}`));
}


/***/ }),

/***/ 80304:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: function() { return /* binding */ mayEnforce; },
/* harmony export */   R3: function() { return /* binding */ notesOnOptIn; },
/* harmony export */   VV: function() { return /* binding */ modeOf; },
/* harmony export */   YP: function() { return /* binding */ idlePatterns; },
/* harmony export */   ZL: function() { return /* binding */ stagesOf; },
/* harmony export */   ap: function() { return /* binding */ stageNamed; },
/* harmony export */   bi: function() { return /* binding */ writerOf; },
/* harmony export */   gV: function() { return /* binding */ stageOf; },
/* harmony export */   x3: function() { return /* binding */ haveSameWriters; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23063);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56931);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35428);







const DEFAULT = { name: _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_STAGE */ .ll, manual: false };
function stagesOf({ stages }) {
    return [DEFAULT, ...stages];
}
function stageNamed(settings, name) {
    const names = stagesOf(settings).map((stage) => stage.name);
    const stage = stagesOf(settings)[names.indexOf(name)];
    if (stage)
        return stage;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`shardgate.yml has no stage ${name}.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(name, names)} There are: ${names.join(", ")}.`);
}
function stageOf({ stages }, id) {
    const stage = stages.find(({ integrations, shards }) => (integrations?.includes(id.integration.name) ?? true) && shards.some((pattern) => (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(pattern, id)));
    return stage ?? DEFAULT;
}
function chosenMode({ modes }, id) {
    const { name, isOptIn } = id.integration;
    const fits = ({ integration = name, shard = "*" }) => integration === name && (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(shard, id);
    const mode = modes.find(fits)?.mode ?? "enforce";
    return isOptIn && mode === "enforce" ? modes.find((rule) => rule.integration === name && fits(rule))?.mode : mode;
}
function modeOf(settings, id) {
    return chosenMode(settings, id) ?? "observe";
}
function notesOnOptIn(settings, ids) {
    const waiting = ids.filter((id) => chosenMode(settings, id) === undefined);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)(waiting.map(({ integration }) => integration.name)).map((name) => `${name} only observes. To enforce it, add \`{ integration: ${name}, mode: enforce }\` to modes in ${_settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .t}.`);
}
function mayEnforce({ modes }, { name, isOptIn }) {
    if (isOptIn && !modes.some(({ integration, mode }) => integration === name && mode === "enforce"))
        return false;
    const decisive = modes.find(({ integration = name, shard = "*", mode }) => integration === name && (shard === "*" || mode === "enforce"));
    return (decisive?.mode ?? "enforce") === "enforce";
}
function writerOf(settings, id) {
    return modeOf(settings, id) === "enforce" ? stageOf(settings, id).name : undefined;
}
function haveSameWriters(a, b) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)([a.modes, a.stages], [b.modes, b.stages]);
}
function idlePatterns({ modes, stages }, ids) {
    return [...modes.flatMap(({ shard }) => shard ?? []), ...stages.flatMap(({ shards }) => shards)]
        .filter((pattern) => !ids.some((id) => (0,_integration_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesShard */ .ut)(pattern, id)))
        .map((pattern) => ({
        file: _settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_FILE */ .t,
        message: `The pattern ${pattern} matches no shard. Check its spelling.`,
    }));
}


/***/ }),

/***/ 30312:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ backendOf; }
/* harmony export */ });
/* harmony import */ var _cloud_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86492);
/* harmony import */ var _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88183);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57748);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4053);
/* harmony import */ var _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95496);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79669);






function backendOf(reader) {
    const { source, value: settings } = (0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(reader);
    const site = (field) => ({ source, path: [field, "$ref"] });
    const account = reader.follow(settings.state_dynamodb_account, site("state_dynamodb_account"), _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_3__/* .AWS_ACCOUNT */ .su);
    const access = (0,_cloud_access_js__WEBPACK_IMPORTED_MODULE_0__/* .accessOf */ .Y)(account.value);
    const { workers_cluster: cluster, workers_namespace: namespace } = settings;
    return {
        table: { access, region: settings.state_dynamodb_region, name: settings.state_dynamodb_table },
        states: {
            bucket: settings.tf_state_bucket,
            region: settings.tf_state_region,
            lockTable: settings.tf_state_dynamodb_table ?? null,
        },
        workers: cluster && namespace
            ? {
                connection: (0,_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .connectionOf */ .ao)(reader, reader.follow(cluster, site("workers_cluster"), _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_4__/* .CLUSTER */ .Bs), false),
                namespace: reader.follow(namespace, site("workers_namespace"), _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMESPACE */ .C).value.name,
            }
            : null,
    };
}


/***/ }),

/***/ 92194:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ accountIdOf; },
/* harmony export */   S: function() { return /* binding */ cloudflareData; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78388);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _targets_modules_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13592);
/* harmony import */ var _factory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83471);





const credentials = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ apiCredentials: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.pick({ path: true, version: true }).nullish() });
function accountIdOf({ source, raw }) {
    const secret = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(source, raw, credentials).apiCredentials;
    return secret ? { path: secret.path, field: _targets_modules_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCOUNT_ID */ .W_.field, version: secret.version ?? null } : undefined;
}
async function cloudflareData(reader, resource, account) {
    const values = await (0,_factory_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesOf */ .sm)(reader, resource);
    if (typeof values[_targets_modules_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCOUNT_ID */ .W_.field] === "object")
        (0,_factory_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(resource, values, _targets_modules_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCOUNT_ID */ .W_.field);
    const accountId = accountIdOf(account);
    return accountId ? { data: { ...values, [_targets_modules_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .ACCOUNT_ID */ .W_.field]: accountId }, formerData: values } : { data: values };
}


/***/ }),

/***/ 6590:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ rds; },
/* harmony export */   v: function() { return /* binding */ replicaSourceOf; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _targets_modules_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76108);
/* harmony import */ var _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88183);
/* harmony import */ var _factory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83471);




const MARGIN_MINUTES = 5;
const OPERATIONS = ["create", "update", "delete"];
function replicaSourceOf({ key, provider, written }) {
    const source = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(written, "replica_source") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(written, "overrides", "replica_source");
    return provider === "rds" && source !== undefined ? (0,_targets_modules_names_js__WEBPACK_IMPORTED_MODULE_0__/* .siblingOf */ .SS)(key, "rds", source) : undefined;
}
async function blueGreenOf(values, context) {
    const deployment = values.blue_green_deployment;
    const group = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(deployment, "target", "parameter_group");
    if (!group)
        return deployment;
    const target = {
        ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(deployment, "target"),
        parameter_group: await (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .inlined */ .Wy)(context, group, "blue_green_deployment"),
    };
    return { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(deployment), target };
}
function regionOf(resource, values) {
    const [region, zone] = [(0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(resource, values, "region"), (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(resource, values, "availability_zone")];
    if (region !== undefined || zone === undefined)
        return region;
    if (/^.+[a-z]$/i.test(zone))
        return zone.slice(0, -1);
    return (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)(resource, "availability_zone", `${zone} is not an availability zone. Write one such as us-east-1a.`);
}
async function describeSource(context) {
    const { reader, resource, account } = context;
    const refuse = (message) => (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)(resource, "replica_source", message);
    const key = replicaSourceOf(resource) ??
        refuse("replica_source belongs to one database. Move it from the defaults to the entry.");
    const source = (0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .findResource */ .MW)(reader, key) ??
        refuse(`The replica's source, ${key}, is not a resource with managed_by_erv2. Add it, or correct the name.`);
    const chain = new Set([source.key]);
    for (const link of chain) {
        const next = (0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .findResource */ .MW)(reader, link);
        const further = next && replicaSourceOf(next);
        if (further !== undefined)
            chain.add(further);
    }
    if (chain.has(resource.key))
        refuse("This database would be a replica of itself. Correct replica_source.");
    const values = await (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(reader, source);
    return {
        identifier: source.identifier,
        region: regionOf(source, values) ?? account.resourcesDefaultRegion,
        blue_green_deployment: (await blueGreenOf(values, { ...context, resource: source })) ?? null,
    };
}
function checkKey({ reader, resource }, values) {
    const name = (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(resource, values, "kms_key_id");
    if (!name || name.startsWith("arn:"))
        return;
    if (_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .Inventory */ .rI.of(reader.bundle)
        .beside(resource.key)
        .has((0,_targets_modules_names_js__WEBPACK_IMPORTED_MODULE_0__/* .siblingOf */ .SS)(resource.key, "kms", name)))
        return;
    (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)(resource, "kms_key_id", `kms_key_id ${name} is not a kms resource with managed_by_erv2 in this account. Add it, or give the key's ARN.`);
}
function timeoutsOf({ resource, timeoutMinutes }, { timeouts }) {
    const refuse = (message) => (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)(resource, "timeouts", message);
    if (timeouts === undefined) {
        if (timeoutMinutes <= MARGIN_MINUTES)
            refuse(`A database needs more than ${MARGIN_MINUTES} minutes. Raise reconcile_timeout_minutes.`);
        return Object.fromEntries(OPERATIONS.map((operation) => [operation, `${timeoutMinutes - MARGIN_MINUTES}m`]));
    }
    if (timeouts !== null && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(timeouts))
        refuse(`timeouts must be a mapping of ${OPERATIONS.join(", ")}. Correct it.`);
    for (const operation of Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(timeouts))) {
        if (!OPERATIONS.includes(operation))
            refuse(`timeouts.${operation} is not known. Use one of: ${OPERATIONS.join(", ")}.`);
        const [, hours = "0", minutes = "0"] = /^(?=\d)(?:(\d+)h)?(?:(\d+)m)?$/.exec((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(timeouts, operation) ?? "") ??
            refuse(`timeouts.${operation} must be a duration such as 2h, 30m or 2h30m.`);
        if (Number(hours) * 60 + Number(minutes) >= timeoutMinutes) {
            refuse(`timeouts.${operation} must be below the module's ${timeoutMinutes} minutes. Lower it, or raise reconcile_timeout_minutes.`);
        }
    }
    return timeouts;
}
const rds = async (values, context) => {
    const { resource } = context;
    checkKey(context, values);
    const [group, region] = [(0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(resource, values, "parameter_group"), regionOf(resource, values)];
    const blueGreen = await blueGreenOf(values, context);
    return {
        ...values,
        output_prefix: resource.outputPrefix,
        timeouts: timeoutsOf(context, values),
        ...(region !== undefined && { region }),
        ...(group !== undefined && { parameter_group: await (0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .inlined */ .Wy)(context, group, "parameter_group") }),
        ...(blueGreen !== undefined && { blue_green_deployment: blueGreen }),
        ...((0,_factory_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(resource, values, "replica_source") !== undefined && {
            replica_source: await describeSource(context),
        }),
    };
};


/***/ }),

/***/ 46614:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ overridesOf; },
/* harmony export */   u: function() { return /* binding */ chooseModule; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _targets_modules_desired_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44378);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9115);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _cloud_modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40193);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78993);
/* harmony import */ var _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88183);
/* harmony import */ var _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3840);









const overridable = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ module_overrides: _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleOverrides */ .YU.nullish() });
function overridesOf(resource) {
    return (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(resource, overridable).module_overrides ?? undefined;
}
function releaseOf({ source, value: module }, channel, askedAt) {
    if (module.channels.length === 0)
        return { image: module.image, version: module.default_version, site: { source, path: ["image"] } };
    const name = channel || module.default_channel;
    const index = module.channels.findIndex((one) => one.name === name);
    if (index >= 0)
        return { ...module.channels[index], site: { source, path: ["channels", index, "image"] } };
    const names = module.channels.map((one) => one.name);
    const remedy = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .didYouMean */ .au)(name ?? "", names) || ` Use one of: ${names.join(", ")}.`;
    const site = channel ? askedAt : { source, path: ["default_channel"] };
    const lack = name ? `${source.file} has no channel ${name}.` : "default_channel is missing.";
    return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, lack + remedy);
}
function quantitiesOf(choices) {
    const { requests, limits } = choices.find((one) => one?.requests ?? one?.limits) ?? {};
    return {
        requests: { cpu: requests?.cpu ?? null, memory: requests?.memory ?? null },
        limits: { cpu: limits?.cpu ?? null, memory: limits?.memory ?? null },
    };
}
async function chooseModule(reader, resource, accountChannel) {
    const file = (0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleOf */ .cD)(reader, resource);
    const [module, settings, overrides] = [file.value, (0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f5)(reader), overridesOf(resource)];
    const release = overrides?.channel
        ? releaseOf(file, overrides.channel, (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_4__/* .siteOf */ .zU)(resource, "module_overrides", "channel"))
        : releaseOf(file, accountChannel.name, accountChannel.site);
    const site = overrides?.image ? (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_4__/* .siteOf */ .zU)(resource, "module_overrides", "image") : release.site;
    const image = overrides?.image ||
        release.image ||
        (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, "The module has no image. Add channels, or image and default_version.");
    const code = (0,_targets_modules_desired_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)(image) ? await (0,_cloud_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .readModule */ .bH)(reader, image, site) : null;
    const version = overrides?.version ||
        release.version ||
        (code
            ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(code.files.map(({ file, id }) => [file, id])).slice(0, 12)
            : (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, `${image} has no version. Add one.`));
    const outputsField = (field) => overrides?.[field] ||
        module[field] ||
        settings.value[field] ||
        (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)({ source: settings.source, path: [field] }, `${field} is missing, and ${image} needs it. Add it.`);
    return {
        configuration: {
            image,
            version,
            drift_detection_minutes: module.reconcile_drift_interval_minutes,
            timeout_minutes: overrides?.reconcile_timeout_minutes ?? module.reconcile_timeout_minutes,
            resources: quantitiesOf([overrides?.resources, module.resources, settings.value.module_default_resources]),
        },
        isOverridden: overrides !== undefined,
        syncsOutputs: module.outputs_secret_sync,
        outputs: code
            ? null
            : { image: outputsField("outputs_secret_image"), version: outputsField("outputs_secret_version") },
        code,
    };
}


/***/ }),

/***/ 61701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  integrationsWith: function() { return /* binding */ integrationsWith; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/git/paths.ts
var paths = __webpack_require__(32320);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle_bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/data-files.ts
var data_files = __webpack_require__(95305);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var bundle_reader = __webpack_require__(28020);
;// CONCATENATED MODULE: ./src/formats/app-interface/bundle/source.ts





function kindsReadBy({ reads, readsReferrers }) {
    return readsReferrers ? [...reads, ...readsReferrers] : reads;
}
async function reach(sources, base, head, changed) {
    if (!head.hasSameRefusals(base))
        return (0,collections/* once */.Oo)(() => (0,collections/* distinct */.dM)([...head.dataFiles, ...base.dataFiles]));
    const dependants = await Promise.all(sources.map(async (source) => source.dependants?.(head, changed, base) ?? []));
    const [referrers, bySource] = [new Map(), new Map()];
    const referrersOf = (files) => (0,collections/* remember */.kY)(referrers, files.join("\0"), () => head.referrers(files));
    const origins = (0,collections/* distinct */.dM)([...changed, ...dependants.flat()]);
    const [inData, elsewhere] = [origins.filter(paths/* isDataFile */.vM), origins.filter((file) => !(0,paths/* isDataFile */.vM)(file))];
    const reachFor = ({ reads, readsNamedIn = () => true }) => {
        const schemas = new Set(reads.map(({ schema }) => schema));
        const reached = new Set(origins);
        let found = [...referrersOf(inData), ...referrersOf(elsewhere).filter((file) => readsNamedIn(head, file))];
        while (found.length > 0) {
            const fresh = (0,collections/* distinct */.dM)(found).filter((file) => !reached.has(file) && schemas.has(head.schemaOf(file)));
            for (const file of fresh)
                reached.add(file);
            found = referrersOf(fresh);
        }
        return [...reached];
    };
    return (source) => (0,collections/* remember */.kY)(bySource, source, () => reachFor(source));
}
function overBundle(findUnread, integrations) {
    const sources = integrations.map(({ source }) => source);
    const files = new data_files/* DataFiles */.y((0,collections/* distinct */.dM)(sources.flatMap(kindsReadBy)), findUnread);
    const [edits, wholes] = [new WeakMap(), new WeakMap()];
    const prepare = async (edit) => {
        const [base, head] = [bundle_bundle.Bundle.of(edit.base), bundle_bundle.Bundle.of(edit.head)];
        const reached = await reach(sources, base, head, edit.changed);
        await files.readAhead((0,collections/* distinct */.dM)(sources.flatMap(reached)), head, base);
        return reached;
    };
    const adapted = (source) => ({
        files,
        coordinates: source.coordinates,
        async keys(snapshot) {
            const bundle = bundle_bundle.Bundle.of(snapshot);
            await (0,collections/* remember */.kY)(wholes, bundle, () => files.readAhead(bundle.dataFiles, bundle));
            return source.keys(bundle, bundle.dataFiles);
        },
        async candidates(edit) {
            const reached = await (0,collections/* remember */.kY)(edits, edit, () => prepare(edit));
            return [edit.head, edit.base].flatMap((snapshot) => source.keys(bundle_bundle.Bundle.of(snapshot), reached(source)));
        },
        shard: async ({ snapshot, reads }, key) => source.shard(new bundle_reader/* DataReader */.sW(bundle_bundle.Bundle.of(snapshot), kindsReadBy(source), reads), key),
        async audit(snapshot, edit) {
            if (source.audit === undefined)
                return { errors: [], warnings: [] };
            const reached = edit && (await (0,collections/* remember */.kY)(edits, edit, () => prepare(edit)));
            return source.audit(bundle_bundle.Bundle.of(snapshot), reached && { base: bundle_bundle.Bundle.of(edit.base), reached: reached(source) });
        },
        distrust: (base, desired) => source.distrust(bundle_bundle.Bundle.of(base), desired),
        claims: {
            claimants: (snapshot, claims) => source.claimants?.(bundle_bundle.Bundle.of(snapshot), claims) ?? [],
            outreach: (snapshot, claim) => source.outreach?.(bundle_bundle.Bundle.of(snapshot), claim),
        },
    });
    return integrations.map((integration) => ({ ...integration, source: adapted(integration.source) }));
}

// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/targets/kubernetes/outputs/secret.ts
var secret = __webpack_require__(67492);
// EXTERNAL MODULE: ./src/targets/modules/desired.ts
var desired = __webpack_require__(44378);
// EXTERNAL MODULE: ./src/targets/modules/names.ts
var names = __webpack_require__(76108);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
;// CONCATENATED MODULE: ./src/targets/modules/toolbox.ts


class Toolbox {
    clients;
    tables = new Map();
    constructor(clients) {
        this.clients = clients;
    }
    table(address) {
        return (0,collections/* remember */.kY)(this.tables, (0,json/* sortedJson */.Is)(address), async () => {
            const login = await this.clients.accounts.login(address.access);
            return new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(4305), __webpack_require__.e(1520)]).then(__webpack_require__.bind(__webpack_require__, 81520))).StateTable(address.name, address.region, login);
        });
    }
}

// EXTERNAL MODULE: ./src/formats/app-interface/cloud/modules.ts
var modules = __webpack_require__(40193);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/outputs.ts
var outputs = __webpack_require__(1250);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/resources.ts
var resources = __webpack_require__(78993);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/v2-inventory.ts
var v2_inventory = __webpack_require__(88183);
// EXTERNAL MODULE: ./src/formats/app-interface/connection.ts
var app_interface_connection = __webpack_require__(57748);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/external-resource.ts
var external_resource = __webpack_require__(3840);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/rds.ts
var rds = __webpack_require__(6590);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/targets/modules/lookup.ts
var lookup = __webpack_require__(13592);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/access.ts
var cloud_access = __webpack_require__(86492);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/factories/cloudflare.ts
var cloudflare = __webpack_require__(92194);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/module.ts
var external_resources_module = __webpack_require__(46614);
// EXTERNAL MODULE: ./src/formats/app-interface/external-resources/backend.ts
var external_resources_backend = __webpack_require__(30312);
;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/trust.ts















function imagesNamed(reader, key) {
    const { provision_provider: provisionProvider, provider } = (0,names/* parseKey */.Do)(key);
    const modules = v2_inventory/* Inventory */.rI.of(reader.bundle)
        .moduleFiles(`${provisionProvider}/${provider}`)
        .flatMap((file) => reader.loadIfValid(file, external_resource/* MODULE */.L7)?.value ?? []);
    const overrides = (0,problem/* attempt */.CD)([], () => {
        const resource = (0,v2_inventory/* findResource */.MW)(reader, key);
        return resource && (0,external_resources_module/* overridesOf */.F)(resource);
    });
    return [
        ...[...modules, overrides].flatMap((one) => [one?.image, one?.outputs_secret_image]),
        ...modules.flatMap(({ channels }) => channels.map(({ image }) => image)),
        (0,v2_inventory/* settingsOf */.f5)(reader).value.outputs_secret_image,
    ].filter(collections/* isDefined */.O9);
}
function distrustAccount(reader, { key, access, input }) {
    if (access)
        return (0,cloud_access/* distrustAccess */.X)(reader.bundle, access);
    const { provisioner_name: name } = (0,names/* parseKey */.Do)(key);
    const files = reader.bundle.named(external_resource/* CLOUDFLARE_ACCOUNT */.kK.schema, name);
    if (files.length === 0)
        return `the account ${name} is new, and gets no credentials before it is merged.`;
    const wanted = input.data[lookup/* ACCOUNT_ID */.W_.field];
    const known = files.map((file) => (0,problem/* attempt */.CD)([], () => (0,cloudflare/* accountIdOf */.O)(reader.load(file, external_resource/* CLOUDFLARE_ACCOUNT */.kK))));
    if (!(0,data_data/* isMap */.jh)(wanted) || known.some((one) => (0,data_data/* same */.FB)(one, wanted)))
        return undefined;
    return `the apiCredentials of the account ${name} are new or changed, and are not read before they are merged.`;
}
function distrust(base, desired) {
    const { key, table, states, workers, module, target } = desired;
    const reader = new bundle_reader/* DataReader */.sW(base);
    const backend = (0,problem/* attempt */.CD)([], () => (0,external_resources_backend/* backendOf */.E)(reader));
    if (!(0,json/* sameJson */.Vk)(backend, { table, states, workers })) {
        return "the table, bucket or workers of external resources are new or changed, and get no credentials before they are merged.";
    }
    const named = imagesNamed(reader, key);
    const stranger = [module.configuration.image, module.outputs?.image].find((image) => image !== undefined && !named.includes(image));
    if (stranger !== undefined)
        return `the module ${stranger} is new, and is not run before it is merged.`;
    return ((module.code ? (0,modules/* distrustModule */.De)(base, module.code) : undefined) ??
        distrustAccount(reader, desired) ??
        (0,app_interface_connection/* distrustConnection */.$Q)(base, target.connection));
}

;// CONCATENATED MODULE: ./src/formats/app-interface/external-resources/index.ts
















function builtOn(reached, all) {
    const isReached = (type) => reached.some(({ provider }) => provider === type);
    const ofType = (type) => all.filter(({ provider }) => provider === type);
    const replicas = (0,collections/* groupBy */.$z)(ofType("rds"), rds/* replicaSourceOf */.v);
    const affected = new Set(isReached("kms") ? ofType("rds") : reached);
    for (const { key } of affected)
        for (const replica of replicas.get(key) ?? [])
            affected.add(replica);
    return [...affected, ...(isReached("msk") ? ofType("msk-connect") : [])];
}
function keysFor(bundle, files) {
    const inventory = v2_inventory/* Inventory */.rI.of(bundle);
    const reached = inventory.reachedBy(files);
    const readable = reached.filter(({ provider }) => ["rds", "kms", "msk"].includes(provider));
    const readers = [...(0,collections/* groupBy */.$z)(readable, ({ key }) => (0,names/* siblingOf */.SS)(key, "", ""))].flatMap(([account, some]) => builtOn(some, [...inventory.beside(account).values()].flat()));
    return (0,collections/* distinct */.dM)([...reached, ...readers].map(({ key }) => key));
}
function foldersNamed(bundle) {
    const modules = bundle.ofSchema(external_resource/* MODULE */.L7.schema).flatMap((file) => {
        const document = bundle.peek(file);
        return [document, ...(0,data_data/* digList */.hR)(document, "channels")];
    });
    const overriding = bundle.search("module_overrides");
    const entries = overriding.flatMap((file) => v2_inventory/* Inventory */.rI.of(bundle).in(file));
    const images = [
        ...modules.map((module) => (0,data_data/* digText */.Ez)(module, "image")),
        ...entries.map(({ written }) => (0,data_data/* digText */.Ez)(written, "module_overrides", "image")),
    ];
    return images.filter(collections/* isDefined */.O9).filter(desired/* isFolder */.lQ);
}
async function callersOf(bundle, changed) {
    const outside = changed.filter((file) => !(0,paths/* isDataFile */.vM)(file));
    return outside.length === 0 ? [] : (await (0,modules/* touchedModules */.wk)(bundle, foldersNamed(bundle), outside)).map(modules/* folderAt */.w3);
}
function claimantsOf(bundle, claims) {
    const inventory = v2_inventory/* Inventory */.rI.of(bundle);
    return claims.flatMap((claim) => (0,desired/* keyOfClaim */.Nn)(claim) ?? (0,outputs/* writersOf */.kO)(bundle, claim, (file) => inventory.in(file)).map(({ key }) => key));
}
function externalResources(clients) {
    const toolbox = new Toolbox(clients);
    return {
        name: names/* NAME */.o_,
        source: {
            reads: v2_inventory/* V2_KINDS */.Hb,
            keys: keysFor,
            dependants: callersOf,
            coordinates: v2_inventory/* coordinatesOf */.zl,
            claimants: claimantsOf,
            shard: async (reader, key) => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(5111)]).then(__webpack_require__.bind(__webpack_require__, 65111))).shardOf(reader, key),
            distrust: distrust,
        },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(6563), __webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(5592)]).then(__webpack_require__.bind(__webpack_require__, 5592))).modulesTarget(toolbox),
        polling: {
            due: async (poll) => (await __webpack_require__.e(/* import() */ 2008).then(__webpack_require__.bind(__webpack_require__, 12008))).dueKeys(poll, toolbox),
            request: async (snapshot, key) => (await __webpack_require__.e(/* import() */ 2008).then(__webpack_require__.bind(__webpack_require__, 12008))).request(bundle_bundle.Bundle.of(snapshot), toolbox, key),
        },
        metrics: async (snapshot, isOffline) => [
            ...(0,resources/* inventoryMeasurements */.o0)(bundle_bundle.Bundle.of(snapshot), names/* NAME */.o_, true),
            ...(isOffline ? [] : await (await __webpack_require__.e(/* import() */ 2008).then(__webpack_require__.bind(__webpack_require__, 12008))).measureItems(bundle_bundle.Bundle.of(snapshot), toolbox)),
        ],
    };
}
function syncShardOf(reader, key) {
    const resource = (0,v2_inventory/* findResource */.MW)(reader, key);
    if (resource === undefined || resource.isDeleted || !(0,v2_inventory/* moduleOf */.cD)(reader, resource).value.outputs_secret_sync)
        return undefined;
    const desired = (0,outputs/* destinationOf */.My)(reader, resource);
    if (desired.vaultPaths.length === 0)
        return undefined;
    return { source: resource.file, desired, errors: [], needs: [(0,secret/* namespaceNeed */.aA)(desired.target)] };
}
function externalResourcesSecretsSync(clusters) {
    return {
        name: "external-resources-secrets-sync",
        source: {
            reads: v2_inventory/* V2_KINDS */.Hb,
            keys: (bundle, files) => v2_inventory/* Inventory */.rI.of(bundle)
                .reachedBy(files)
                .map(({ key }) => key),
            coordinates: v2_inventory/* coordinatesOf */.zl,
            shard: syncShardOf,
            distrust: (base, { target }) => (0,app_interface_connection/* distrustConnection */.$Q)(base, target.connection),
        },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(5846)]).then(__webpack_require__.bind(__webpack_require__, 25846))).restoreTarget(clusters),
    };
}

// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
// EXTERNAL MODULE: ./src/git/address.ts
var address = __webpack_require__(66812);
// EXTERNAL MODULE: ./src/settings/file.ts
var settings_file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app.ts
var app = __webpack_require__(46433);
;// CONCATENATED MODULE: ./src/formats/app-interface/gitlab-permissions.ts








function pathOf(url) {
    return /^https?:\/\/[^/]+\/([\w.+-]+(?:\/[\w.+-]+)+)$/.exec((0,address/* plainUrl */.kP)(url))?.[1];
}
function keysOf(bundle, files) {
    const candidates = files.some((file) => settings_file/* SETTINGS_FILES */.E.includes(file)) ? bundle.ofSchema(app/* APP */.u.schema) : files;
    const components = candidates
        .filter((file) => bundle.schemaOf(file) === app/* APP */.u.schema && bundle.mayHold(file, "codeComponents"))
        .flatMap((file) => new bundle_reader/* DataReader */.sW(bundle).loadIfValid(file, app/* APP */.u)?.value.codeComponents ?? []);
    return (0,collections/* distinct */.dM)(components.map(({ url }) => pathOf(url)).filter(collections/* isDefined */.O9));
}
async function shardOf(reader, key, jobInstance) {
    const source = (await Promise.all(settings_file/* SETTINGS_FILES */.E.map((file) => reader.file(file)))).find(collections/* isDefined */.O9);
    const { group, accessLevel, mode, url = jobInstance } = (0,settings/* settingsOrDefaults */.De)(source).gitlabPermissions;
    if (group === undefined)
        return undefined;
    if (url === undefined) {
        const message = "Outside GitLab CI, gitlabPermissions needs the address of your GitLab. Set its url.";
        throw new problem/* Failure */.HR({ file: source?.file, message });
    }
    const instance = (0,address/* plainUrl */.kP)(url);
    const { bundle } = reader;
    const listings = bundle
        .holding(app/* APP */.u.schema, key)
        .flatMap((file) => (reader.loadIfValid(file, app/* APP */.u)?.value.codeComponents ?? [])
        .filter((component) => pathOf(component.url) === key && component.url.startsWith(`${instance}/`))
        .map((component) => ({ file, ...component })));
    const managed = listings.find(({ managePermissions }) => managePermissions !== false);
    if (managed === undefined)
        return listings[0] && { source: listings[0].file, errors: [], disabled: "Left alone: managePermissions is false." };
    const project = (0,address/* plainUrl */.kP)(managed.url).slice(instance.length + 1);
    return { source: managed.file, errors: [], desired: { instance, project, group, accessLevel, mode } };
}
function gitlabPermissions(env) {
    return {
        name: "gitlab-permissions",
        source: {
            reads: [app/* APP */.u],
            keys: keysOf,
            shard: (reader, key) => shardOf(reader, key, env.CI_SERVER_URL ?? (0,logins/* gitlabHost */._K)(env)),
            distrust: () => undefined,
        },
        target: async () => (await __webpack_require__.e(/* import() */ 2819).then(__webpack_require__.bind(__webpack_require__, 42819))).gitlabTarget(env),
        polling: { due: ({ targetStates }) => Promise.resolve([...targetStates.keys()]) },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/kind.ts
var kind = __webpack_require__(31269);
;// CONCATENATED MODULE: ./src/formats/app-interface/kinds/limits.ts



const quantity = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* instanceof */.Nlp(data_data/* Numeral */.pm)], "must be a quantity, such as 500m or 2Gi.")
    .transform((value) => String(value instanceof data_data/* Numeral */.pm ? value.toJSON() : value));
const amounts = schemas/* object */.Ikc({ cpu: quantity.nullish(), memory: quantity.nullish() }).nullish();
const limits_resources = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ limits: amounts, requests: amounts, pods: quantity.nullish() }));
const quota = schemas/* object */.Ikc({ quotas: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), resources: limits_resources, scopes: (0,shapes/* list */.p_)(schemas/* string */.YjP()) })) });
const QUOTA = { schema: "/openshift/quota-1.yml", shape: quota, isCheckedByShards: true };
const limit = schemas/* lazy */.RZV(() => (0,shapes/* open */.ho)(schemas/* object */.Ikc({
    type: schemas/* string */.YjP().nullish(),
    default: amounts,
    defaultRequest: amounts,
    max: amounts,
    min: amounts,
    maxLimitRequestRatio: amounts,
})));
const limitRange = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), limits: schemas/* array */.YOg(limit) });
const LIMIT_RANGE = {
    schema: "/openshift/limitrange-1.yml",
    shape: limitRange,
    isCheckedByShards: true,
};

// EXTERNAL MODULE: ./src/formats/app-interface/placement.ts
var app_interface_placement = __webpack_require__(8725);
// EXTERNAL MODULE: ./src/targets/kubernetes/shard.ts
var kubernetes_shard = __webpack_require__(77211);
;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/declared.ts






function declares(bundle, file, field) {
    return bundle.mayHold(file, field) && ((0,data_data/* dig */.rO)(bundle.peek(file), field) ?? null) !== null;
}
function referencesIn(value) {
    if (Array.isArray(value))
        return value.flatMap(referencesIn);
    if (!(0,data_data/* isMap */.jh)(value))
        return [];
    const $ref = (0,data_data/* digText */.Ez)(value, "$ref");
    return $ref === undefined ? Object.values(value).flatMap(referencesIn) : [$ref];
}
function linksOf(bundle, file, field) {
    const source = bundle.mayHold(file, field) ? bundle.data(file) : undefined;
    if (source === undefined)
        return [];
    return referencesIn((0,data_data/* dig */.rO)(bundle.peek(file), field)).flatMap(($ref) => (0,problem/* attempt */.CD)([], () => (0,bundle_reader/* locate */.x5)("data", $ref, { source, path: [field] })) ?? []);
}
function keysWhere(bundle, files, isUser) {
    const placement = app_interface_placement/* Placement */.W.of(bundle);
    return placement.keys(files).filter((key) => placement.filesOf(key).some(isUser));
}
function declaredShard(reader, key, integration, read) {
    const placed = app_interface_placement/* Placement */.W.of(reader.bundle).open(reader, key, integration);
    if (placed === undefined || "disabled" in placed)
        return placed && { ...placed, errors: [] };
    const { source, value } = placed.namespace;
    const errors = [];
    const { objects, disabled } = value.delete
        ? { objects: [], disabled: "Left alone: its objects go with the namespace." }
        : read(placed, errors);
    if (disabled !== undefined)
        return { source: source.file, errors, disabled };
    if (objects.length === 0 && errors.length === 0)
        return undefined;
    const connection = (0,app_interface_connection/* connectionOf */.ao)(reader, placed.cluster, value.clusterAdmin);
    const rules = { clusterAdmin: false, types: null, names: [] };
    const shard = (0,kubernetes_shard/* objectShard */.m)({ connection, namespace: value.name, rules }, objects);
    return { source: source.file, ...shard, errors: [...errors, ...shard.errors] };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/plain.ts


function plainIntegration(plain, clusters) {
    const { name, field, reads = [] } = plain;
    return {
        name,
        isOptIn: true,
        source: {
            ...app_interface_placement/* BY_NAMESPACE */.e0,
            reads: [...app_interface_placement/* PLACEMENT_KINDS */.eU, ...reads],
            keys: (bundle, files) => keysWhere(bundle, files, (file) => declares(bundle, file, field)),
            shard: (reader, key) => declaredShard(reader, key, name, (placed, errors) => ({ objects: plain.objects(reader, placed, errors) })),
        },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(8870)]).then(__webpack_require__.bind(__webpack_require__, 18870))).objectsTarget(clusters, {
            integration: name,
            version: "0.1.0",
        }),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/limit-ranges.ts







const shape = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ limitRanges: kind/* reference */.i.nullish() }));
function asSent({ cpu, memory }) {
    return { ...(cpu && { cpu }), ...(memory && { memory }) };
}
function asHashed({ cpu = null, memory = null }) {
    return { cpu, memory };
}
function itemFor({ type, ...bounds }, write) {
    const written = Object.entries(bounds).flatMap(([bound, amounts]) => amounts ? [[bound, write(amounts)]] : []);
    return { ...(type && { type }), ...Object.fromEntries(written) };
}
function objects(reader, { namespace }) {
    const { limitRanges } = (0,git_document/* checkShape */.eA)(namespace.source, namespace.raw, shape);
    if (!limitRanges)
        return [];
    const site = { source: namespace.source, path: ["limitRanges", "$ref"] };
    const { source, value } = reader.follow(limitRanges, site, LIMIT_RANGE);
    const bodyWith = (write) => ({
        apiVersion: "v1",
        kind: "LimitRange",
        metadata: { name: value.name },
        spec: { limits: value.limits.length > 0 ? value.limits.map((limit) => itemFor(limit, write)) : null },
    });
    const place = (0,git_document/* placeOfSite */.Uw)({ source, path: ["name"] });
    return [{ body: bodyWith(asSent), hash: (0,qontract_hash/* qontractHash */.Z2)(bodyWith(asHashed)), place }];
}
function openshiftLimitRanges(clusters) {
    return plainIntegration({ name: "openshift-limitranges", field: "limitRanges", reads: [LIMIT_RANGE], objects }, clusters);
}

// EXTERNAL MODULE: ./src/formats/app-interface/kinds/namespace.ts
var kinds_namespace = __webpack_require__(79669);
;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/network-policies.ts










const network_policies_shape = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ networkPoliciesAllow: (0,shapes/* list */.p_)(kind/* reference */.i) }));
function policyFor(peer) {
    const from = [{ namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": peer } } }];
    return {
        apiVersion: "networking.k8s.io/v1",
        kind: "NetworkPolicy",
        metadata: { name: `allow-from-${peer}-namespace` },
        spec: { ingress: [{ from }], podSelector: {}, policyTypes: ["Ingress"] },
    };
}
function nameOfPeer(reader, cluster, to, site) {
    const peer = reader.follow(to, site, kinds_namespace/* NAMESPACE */.C);
    const theirs = (0,app_interface_placement/* clusterOf */.es)(reader, peer).value.name;
    if (theirs === cluster)
        return peer.value.name;
    return (0,bundle_reader/* failAt */.Y1)(site, `${to.$ref} is on cluster ${theirs}, and a network policy cannot reach beyond ${cluster}. Remove this entry.`);
}
function network_policies_objects(reader, { namespace, cluster }, errors) {
    const { source, raw } = namespace;
    const peers = (0,git_document/* checkShape */.eA)(source, raw, network_policies_shape).networkPoliciesAllow.flatMap((to, i) => {
        const site = { source, path: ["networkPoliciesAllow", i, "$ref"] };
        return (0,problem/* attempt */.CD)(errors, () => ({ site, name: nameOfPeer(reader, cluster.value.name, to, site) })) ?? [];
    });
    return (0,collections/* distinctBy */.ey)(peers, ({ name }) => name).map(({ name, site }) => ({
        body: policyFor(name),
        place: (0,git_document/* placeOfSite */.Uw)(site),
    }));
}
function openshiftNetworkPolicies(clusters) {
    return plainIntegration({ name: "openshift-network-policies", field: "networkPoliciesAllow", objects: network_policies_objects }, clusters);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/quotas.ts





const quotas_shape = schemas/* object */.Ikc({ quota: kind/* reference */.i.nullish() });
function quotaFor({ name, resources: { limits, requests, pods }, scopes }) {
    const amounts = Object.entries({
        "limits.cpu": limits?.cpu,
        "limits.memory": limits?.memory,
        "requests.cpu": requests?.cpu,
        "requests.memory": requests?.memory,
        pods,
    });
    const hard = Object.fromEntries(amounts.flatMap(([resource, amount]) => (amount ? [[resource, amount]] : [])));
    const spec = { hard, ...(scopes.length > 0 && { scopes }) };
    return { apiVersion: "v1", kind: "ResourceQuota", metadata: { name }, spec };
}
function quotas_objects(reader, { namespace }) {
    const { quota } = (0,git_document/* checkShape */.eA)(namespace.source, namespace.raw, quotas_shape);
    if (!quota)
        return [];
    const { source, value } = reader.follow(quota, { source: namespace.source, path: ["quota", "$ref"] }, QUOTA);
    return value.quotas.map((one, i) => ({
        body: quotaFor(one),
        place: (0,git_document/* placeOfSite */.Uw)({ source, path: ["quotas", i, "name"] }),
    }));
}
function openshiftResourceQuotas(clusters) {
    return plainIntegration({ name: "openshift-resourcequotas", field: "quota", reads: [QUOTA], objects: quotas_objects }, clusters);
}

// EXTERNAL MODULE: ./src/engine/select/stages.ts
var stages = __webpack_require__(80304);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
;// CONCATENATED MODULE: ./src/targets/kubernetes/expiry.ts



function hasCome(day) {
    return day !== undefined && day <= new Date().toISOString().slice(0, 10);
}
function unexpired(desired) {
    const { objects, namespace, expiries } = desired;
    const dayOf = ({ body }) => expiries[(0,engine_change/* subjectOf */.et)((0,identity/* nameFor */.Fe)((0,identity/* idOf */.TH)(body, namespace), namespace))];
    return { ...desired, objects: objects.filter((object) => !hasCome(dayOf(object))) };
}
function remarksOnDates(before, after) {
    const [was, is] = [before?.expiries ?? {}, after.expiries];
    const lasting = after.objects.map(({ body }) => (0,engine_change/* subjectOf */.et)((0,identity/* nameFor */.Fe)((0,identity/* idOf */.TH)(body, after.namespace), after.namespace)));
    return lasting
        .filter((subject) => was[subject] !== is[subject])
        .map((subject) => {
        const day = is[subject];
        return `${subject} ${day === undefined ? "no longer expires" : `${hasCome(day) ? "expired" : "expires"} on ${day}`}.`;
    });
}
function withExpiry(change, { before, desired, reviewed }) {
    const subject = (0,engine_change/* subjectOf */.et)(change);
    const day = [desired, before].map((state) => state?.expiries[subject]).find(hasCome);
    if (change.action !== "delete" || day === undefined)
        return change;
    return { ...change, note: `It expired on ${day}.`, approved: reviewed.has(subject) ? change.approved : true };
}
function nextExpiry({ desired, previous }) {
    const days = Object.values(desired?.expiries ?? {});
    return days.filter((day) => previous === undefined || !hasCome(day)).sort()[0];
}
function expiringTarget(target) {
    return {
        show: (desired) => target.show(unexpired(desired)),
        compare: (before, after, ignored) => target.compare(before && unexpired(before), after && unexpired(after), ignored),
        documents: (before, after) => target.documents?.(before && unexpired(before), unexpired(after)) ?? [],
        remarks: (before, after, ignored) => [
            ...remarksOnDates(before, after),
            ...(target.remarks?.(before, after, ignored) ?? []),
        ],
        async plan(request) {
            const { desired } = request;
            const expires = nextExpiry(request);
            const plan = await target.plan({ ...request, desired: desired && unexpired(desired) });
            const operations = plan.operations.map((operation) => ({
                ...operation,
                changes: operation.changes.map((change) => withExpiry(change, request)),
            }));
            return { ...plan, operations, targetState: expires === undefined ? undefined : { expires } };
        },
        apply: (steps, guard, journal) => target.apply(steps, guard, journal),
    };
}
function withExpired(targetStates) {
    return [...targetStates].flatMap(([key, state]) => (hasCome((0,data_data/* digText */.Ez)(state, "expires")) ? key : []));
}

// EXTERNAL MODULE: ./src/formats/app-interface/kinds/access.ts
var access = __webpack_require__(84406);
;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/grants.ts









const USER_NAMES = {
    "github-org": "github_username",
    "github-org-team": "github_username",
    oidc: "org_username",
    rhidp: "org_username",
};
const grants_logins = schemas/* object */.Ikc({
    auth: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ service: schemas/* enum */.k5n(["github-org", "github-org-team", "oidc", "rhidp"]) })),
});
function userNamesOn({ source, raw }) {
    const { auth } = (0,git_document/* checkShape */.eA)(source, raw, grants_logins);
    return auth.length === 0 ? ["github_username"] : (0,collections/* distinct */.dM)(auth.map(({ service }) => USER_NAMES[service]));
}
const knownReferrers = (0,bundle_bundle.perBundle)(() => new Map());
function referrersOf(bundle, file, { schema }, field) {
    const refers = (one) => bundle.schemaOf(one) === schema && linksOf(bundle, one, field).includes(file);
    return (0,collections/* remember */.kY)(knownReferrers(bundle), `${schema} ${file}`, () => bundle.referrers([file]).filter(refers).sort());
}
function reachedBy(bundle, files) {
    const ofKind = (some, ...kinds) => some.filter((file) => kinds.some(({ schema }) => schema === bundle.schemaOf(file)));
    const held = ofKind(files, access/* USER */.m3, access/* BOT */.WN).flatMap((file) => linksOf(bundle, file, "roles"));
    const roles = (0,collections/* distinct */.dM)([...ofKind(files, access/* ROLE */.z7), ...ofKind(held, access/* ROLE */.z7)]);
    return (0,collections/* distinct */.dM)(roles.flatMap((file) => linksOf(bundle, file, "access")));
}
function membersOf(reader, role, userNames, errors) {
    const holders = (kind) => referrersOf(reader.bundle, role, kind, "roles").flatMap((file) => (0,problem/* attempt */.CD)(errors, () => [reader.load(file, kind).value]) ?? []);
    const users = holders(access/* USER */.m3).flatMap((user) => userNames.flatMap((field) => user[field] || []));
    const accounts = holders(access/* BOT */.WN).flatMap((bot) => bot.openshift_serviceaccount ?? []);
    return [
        ...users.map((name) => ({ label: name, subject: { kind: "User", name } })),
        ...accounts.map((account) => {
            const [namespace = "", name = ""] = account.split("/");
            return { label: `${namespace}-${name}`, subject: { kind: "ServiceAccount", name, namespace } };
        }),
    ];
}
function grantsIn(reader, { namespace, cluster }, errors) {
    const [home, userNames] = [namespace.source.file, userNamesOn(cluster)];
    const grantsOf = (file) => {
        const { source, value } = reader.load(file, access/* ROLE */.z7);
        const members = membersOf(reader, file, userNames, errors);
        return value.access.flatMap((access, i) => {
            const [role, site] = [access.role || access.clusterRole, { source, path: ["access", i] }];
            if (!role || !access.namespace || (0,bundle_reader/* locate */.x5)("data", access.namespace.$ref, site) !== home)
                return [];
            return members.map((member) => ({ ...member, role, expires: value.expirationDate ?? undefined, site }));
        });
    };
    return referrersOf(reader.bundle, home, access/* ROLE */.z7, "access").flatMap((file) => (0,problem/* attempt */.CD)(errors, () => grantsOf(file)) ?? []);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/role-bindings.ts












const NAME = "openshift-rolebindings";
const role_bindings_shape = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ managedRoles: schemas/* boolean */.zMY().nullish() }));
function nameOf({ role, label }) {
    return `${role}-${label}`;
}
function bindingFor(grant) {
    return {
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind: "RoleBinding",
        metadata: { name: nameOf(grant) },
        roleRef: { kind: "ClusterRole", name: grant.role },
        subjects: [grant.subject],
    };
}
function expiryOf(grants) {
    const days = grants.map(({ expires }) => expires);
    return days.every(collections/* isDefined */.O9) ? days.sort().at(-1) : undefined;
}
function role_bindings_shardOf(reader, key) {
    const expiries = {};
    const shard = declaredShard(reader, key, NAME, (placed, errors) => {
        const { managedRoles } = (0,git_document/* checkShape */.eA)(placed.namespace.source, placed.namespace.raw, role_bindings_shape);
        if (managedRoles === false)
            return { objects: [], disabled: "Left alone: managedRoles is false." };
        const grants = managedRoles ? (0,collections/* sortedBy */.VW)(grantsIn(reader, placed, errors), nameOf) : [];
        const bindings = [...(0,collections/* groupBy */.$z)(grants, ({ role, subject }) => (0,json/* sortedJson */.Is)([role, subject])).values()];
        for (const same of bindings) {
            const day = expiryOf(same);
            if (day !== undefined)
                expiries[`RoleBinding/${nameOf(same[0])}`] = day;
        }
        return { objects: bindings.map(([grant]) => ({ body: bindingFor(grant), place: (0,git_document/* placeOfSite */.Uw)(grant.site) })) };
    });
    return shard && { ...shard, desired: shard.desired && { ...shard.desired, expiries } };
}
function keys(bundle, files) {
    const isManaged = (file) => declares(bundle, file, "managedRoles");
    return [files, reachedBy(bundle, files).filter(isManaged)].flatMap((some) => keysWhere(bundle, some, isManaged));
}
function isEnforced({ settingsFile }) {
    return (0,stages/* mayEnforce */.MP)((0,settings/* settingsOrDefaults */.De)(settingsFile), { name: NAME, isOptIn: true });
}
function emptied(head, { base, reached }) {
    const gaveBindings = (file) => [access/* ROLE */.z7, access/* USER */.m3, access/* BOT */.WN].some(({ schema }) => schema === base.schemaOf(file)) && keys(base, [file]).length > 0;
    const message = "This file is empty now, or has another $schema, so its role bindings would be deleted. Restore it, or delete the file.";
    return (isEnforced(base) || isEnforced(head) ? reached : [])
        .filter((file) => head.listing.ids.has(file) && head.schemaOf(file) !== base.schemaOf(file) && gaveBindings(file))
        .map((file) => ({ file, line: 1, message }));
}
function openshiftRoleBindings(clusters) {
    return {
        name: NAME,
        isOptIn: true,
        source: {
            ...app_interface_placement/* BY_NAMESPACE */.e0,
            reads: app_interface_placement/* PLACEMENT_KINDS */.eU,
            readsReferrers: [access/* ROLE */.z7, access/* USER */.m3, access/* BOT */.WN],
            keys,
            shard: role_bindings_shardOf,
            audit: (head, since) => Promise.resolve({ errors: since ? emptied(head, since) : [], warnings: [] }),
        },
        target: async () => expiringTarget((await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(8870)]).then(__webpack_require__.bind(__webpack_require__, 18870))).objectsTarget(clusters, {
            integration: NAME,
            version: "0.3.0",
        })),
        polling: { moved: ({ targetStates }) => Promise.resolve(withExpired(targetStates)) },
    };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/service-accounts.ts
var service_accounts = __webpack_require__(74061);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/resource-entry.ts
var resource_entry = __webpack_require__(66713);
;// CONCATENATED MODULE: ./src/formats/app-interface/namespace/tokens.ts
















const tokens_NAME = "openshift-serviceaccount-tokens";
const FIELD = "openshiftServiceAccountTokens";
const objectName = schemas/* string */.YjP().regex(/^[a-z0-9][-.a-z0-9]*$/, "must be lower-case letters, digits, hyphens and dots.");
const entry = schemas/* object */.Ikc({ namespace: kind/* reference */.i, serviceAccountName: objectName, name: objectName.nullish() });
const tokens_shape = (0,shapes/* open */.ho)(schemas/* object */.Ikc({ [FIELD]: (0,shapes/* list */.p_)(entry) }));
function secretFor(reader, wanted, site) {
    const namespace = reader.follow(wanted.namespace, { ...site, path: [...site.path, "namespace"] }, kinds_namespace/* NAMESPACE */.C);
    const cluster = (0,app_interface_placement/* clusterOf */.es)(reader, namespace);
    if ((0,app_interface_placement/* disables */.kH)(reader, cluster, tokens_NAME))
        (0,bundle_reader/* failAt */.Y1)(site, `Cluster ${cluster.value.name} disables ${tokens_NAME}, so no token is read there. Remove this entry.`);
    const connection = (0,app_interface_connection/* connectionOf */.ao)(reader, cluster, false);
    const account = { connection, namespace: namespace.value.name, name: wanted.serviceAccountName };
    const name = wanted.name ?? [cluster.value.name, account.namespace, account.name].join("-");
    const body = { apiVersion: "v1", kind: "Secret", type: "Opaque", metadata: { name }, data: { token: known_secrets/* HIDDEN */.RG } };
    return { body, recipe: account, place: (0,git_document/* placeOfSite */.Uw)(site) };
}
function secretsOf(reader, { namespace }, errors) {
    const secretsIn = ({ source, raw }) => (0,git_document/* checkShape */.eA)(source, raw, tokens_shape)[FIELD].flatMap((wanted, i) => (0,problem/* attempt */.CD)(errors, () => secretFor(reader, wanted, { source, path: [FIELD, i] })) ?? []);
    const shared = namespace.value.sharedResources.flatMap((to, i) => {
        const site = { source: namespace.source, path: ["sharedResources", i, "$ref"] };
        return (0,problem/* attempt */.CD)(errors, () => secretsIn(reader.follow(to, site, resource_entry/* SHARED_RESOURCES */.Q))) ?? [];
    });
    return (0,collections/* distinctBy */.ey)([...secretsIn(namespace), ...shared], ({ body, recipe }) => (0,json/* hashOf */.qQ)([body, recipe]));
}
function tokens_shardOf(reader, key) {
    const shard = declaredShard(reader, key, tokens_NAME, (placed, errors) => ({ objects: secretsOf(reader, placed, errors) }));
    if (shard?.desired === undefined)
        return shard;
    const { desired, needs = [] } = shard;
    const remarks = desired.objects.flatMap(({ body, recipe }) => recipe ? `Secret/${(0,identity/* idOf */.TH)(body, "").name} is for the token of ${(0,service_accounts/* describeAccount */.v)(recipe)}.` : []);
    return { ...shard, desired: { ...desired, remarks }, needs: [...needs, ...accountsIn(desired).map(service_accounts/* claimOfAccount */.B)] };
}
function accountsIn(desired) {
    return desired?.objects.flatMap(({ recipe }) => recipe ?? []) ?? [];
}
function tokens_distrust(base, desired) {
    const key = `${desired.connection.cluster}/${desired.namespace}`;
    const known = accountsIn((0,problem/* attempt */.CD)([], () => tokens_shardOf(new bundle_reader/* DataReader */.sW(base), key))?.desired);
    const stranger = accountsIn(desired).find((account) => !known.some((one) => (0,json/* sameJson */.Vk)(one, account)));
    return ((0,app_interface_connection/* distrustConnection */.$Q)(base, desired.connection) ??
        (stranger && `the token of ${(0,service_accounts/* describeAccount */.v)(stranger)} is new here, and is not read before it is merged.`));
}
function tokens_keys(bundle, files) {
    const hasEntries = (file) => declares(bundle, file, FIELD);
    return keysWhere(bundle, files, (file) => hasEntries(file) || linksOf(bundle, file, "sharedResources").some(hasEntries));
}
function openshiftServiceAccountTokens(clusters, secrets) {
    return {
        name: tokens_NAME,
        isOptIn: true,
        source: { ...app_interface_placement/* BY_NAMESPACE */.e0, reads: [...app_interface_placement/* PLACEMENT_KINDS */.eU, resource_entry/* SHARED_RESOURCES */.Q], keys: tokens_keys, shard: tokens_shardOf, distrust: tokens_distrust },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(9193)]).then(__webpack_require__.bind(__webpack_require__, 59193))).tokensTarget(clusters, secrets, {
            integration: tokens_NAME,
            version: "0.1.0",
        }),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/namespaces.ts




const namespaces_NAME = "openshift-namespaces";
function namespaces_shardOf(reader, key) {
    const placed = app_interface_placement/* Placement */.W.of(reader.bundle).open(reader, key, namespaces_NAME);
    if (placed === undefined || "disabled" in placed)
        return placed && { ...placed, errors: [] };
    const { source, value } = placed.namespace;
    const { name } = value;
    const connection = (0,app_interface_connection/* connectionOf */.ao)(reader, placed.cluster, value.clusterAdmin);
    const state = value.managedByExternal ? "external" : value.delete ? "deleted" : "present";
    const claim = {
        id: (0,identity/* claimOf */._B)(connection.server, (0,identity/* namespaceId */.j1)(name)),
        subject: `Namespace/${name}`,
        place: (0,git_document/* placeOfSite */.Uw)({ source, path: ["name"] }),
    };
    return {
        source: source.file,
        desired: { connection, name, state, labels: value.delete ? {} : (value.labels ?? {}) },
        errors: [],
        claims: state === "external" ? [] : [claim],
    };
}
function openshiftNamespaces(clusters) {
    const dependants = (head, _, base) => Promise.resolve((0,app_interface_connection/* repointedClusters */.o5)(head, base));
    return {
        name: namespaces_NAME,
        source: { ...app_interface_placement/* BY_NAMESPACE */.e0, reads: app_interface_placement/* PLACEMENT_KINDS */.eU, dependants, shard: namespaces_shardOf },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(3104)]).then(__webpack_require__.bind(__webpack_require__, 43316))).namespaceTarget(clusters),
    };
}

// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
// EXTERNAL MODULE: ./src/formats/app-interface/templates/context.ts
var templates_context = __webpack_require__(99361);
// EXTERNAL MODULE: ./src/formats/app-interface/templates/dependants.ts
var dependants = __webpack_require__(19272);
// EXTERNAL MODULE: ./src/formats/app-interface/templates/templates.ts + 1 modules
var templates_templates = __webpack_require__(94277);
// EXTERNAL MODULE: ./src/kubernetes/objects/manifests.ts
var objects_manifests = __webpack_require__(27757);
// EXTERNAL MODULE: ./src/renderers/sops/decryption.ts
var sops_decryption = __webpack_require__(58409);
// EXTERNAL MODULE: ./src/renderers/sops/encrypted.ts
var sops_encrypted = __webpack_require__(77174);
;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/alertmanager.ts




function alertmanagerKey(entry) {
    return entry.validate_alertmanager_config ? entry.alertmanager_config_key || "alertmanager.yaml" : undefined;
}
function configIn(body, key) {
    const text = (0,data_data/* digText */.Ez)(body, "data", key);
    return (0,identity/* isSecret */.$f)(body) ? ((0,data_data/* digText */.Ez)(body, "stringData", key) ?? (text && Buffer.from(text, "base64").toString())) : text;
}
function withoutTemplates(config) {
    const [document] = (0,yaml/* parseYaml */.hN)(config).documents;
    return (0,data_data/* isMap */.jh)(document?.value) && "templates" in document.value
        ? (0,yaml/* dumpYaml */.M7)((0,data_data/* without */.FF)(document.value, "templates"))
        : config;
}
async function checkAlertmanager(body, key, programs, mayHoldSecrets) {
    const written = configIn(body, key);
    if (written === undefined)
        throw new problem/* Failure */.HR(`There is no key ${key} to check as Alertmanager's configuration. Add it, or set alertmanager_config_key.`);
    const config = (0,problem/* attempt */.CD)([], () => withoutTemplates(written));
    if (config === undefined)
        throw new problem/* Failure */.HR(`The key ${key} is not valid YAML, so Alertmanager could not read it. Mend it.`);
    const files = new Map([["config.yml", Buffer.from(config)]]);
    await programs.check({
        program: "amtool",
        args: ["check-config", "config.yml"],
        files,
        mayQuoteSecrets: mayHoldSecrets || (0,identity/* isSecret */.$f)(body),
    });
}

// EXTERNAL MODULE: ./src/formats/app-interface/openshift/rule-checks.ts
var rule_checks = __webpack_require__(92201);
;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/files.ts













function yamlOf({ yaml, file }, { warnings }) {
    warnings.push(...yaml.warnings.map((warning) => ({ ...warning, file })));
    return yaml;
}
async function readManifests(source, renderContext, sops) {
    if ((0,sops_encrypted/* encryptedIn */.qW)(source) === undefined) {
        const yaml = yamlOf(source, renderContext);
        return source.read(objects_manifests/* manifestsIn */.IK, () => (0,objects_manifests/* manifestsIn */.IK)(yaml, source.file));
    }
    const decryption = new sops_decryption/* Decryption */.M(sops, renderContext);
    const encrypted = await decryption.manifests(source);
    if (decryption.isPartial && !renderContext.resolving)
        renderContext.unbuilt.push({ sources: [] });
    return encrypted ?? [];
}
async function readManifest(source, renderContext, sops) {
    const manifests = await readManifests(source, renderContext, sops);
    return manifests.length === 0 ? undefined : (0,objects_manifests/* soleOf */.pu)(manifests, source.file);
}
const FILE_PROVIDERS = ["resource", "resource-template", "directory"];
async function directory({ value, site }, renderContext, sops) {
    const errors = [];
    const sources = await renderContext.reader.documentsBelow(value.path, site);
    const objects = (await (0,problem/* attemptAll */.Ll)(errors, sources.map((source) => readManifests(source, renderContext, sops)))).flat();
    if (errors.length > 0)
        throw new problem/* Failure */.HR(errors);
    return (0,collections/* sortedBy */.VW)(objects, ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, "")));
}
function notJsonIn(body) {
    return Object.entries((0,data_data/* digMap */.z0)(body, "data")).filter(([, text]) => typeof text !== "string" || (0,json/* parseJson */.qF)(text) === undefined);
}
const notJson = (key) => `data.${key} is not valid JSON, which validate_json asks for. Mend it.`;
function checkJson(source, body) {
    const wrong = notJsonIn(body);
    if (wrong.length === 0)
        return;
    throw new problem/* Failure */.HR(wrong.map(([key]) => (0,git_document/* problemAt */.l4)(source, ["data", key], notJson(key))));
}
class Files {
    templates;
    programs;
    sops;
    constructor(templates, programs, sops) {
        this.templates = templates;
        this.programs = programs;
        this.sops = sops;
    }
    async render(entry, renderContext) {
        const { value, site } = entry;
        if (value.provider === "directory")
            return directory(entry, renderContext, this.sops);
        const source = await renderContext.reader.resource(value.path, site);
        const draft = value.provider === "resource-template"
            ? await this.templates.draft(source, value.type ?? "jinja2", (0,templates_context/* contextOf */.V)(entry, source, renderContext), renderContext)
            : undefined;
        const manifest = draft
            ? (0,templates_templates/* manifestOf */.$V)(draft)
            : await readManifest(source, renderContext, this.sops);
        if (manifest === undefined)
            return [];
        const { body, place, marked, recipe: encrypted } = manifest;
        const isJson = value.provider === "resource" && value.validate_json;
        if (isJson && !encrypted)
            checkJson(source, body);
        const [link, key] = [(0,rule_checks/* linkFor */._q)(body, value, renderContext.reader), alertmanagerKey(value)];
        const recipe = draft?.rendering.complete === false
            ? { template: draft.recipe, link, alertmanagerKey: key }
            : encrypted && { encrypted, isJson, link, alertmanagerKey: key };
        if (key !== undefined && recipe === undefined)
            renderContext.checks.push({
                inputs: [body, key],
                place,
                run: () => checkAlertmanager(body, key, this.programs, false),
            });
        return [{ body: (0,rule_checks/* linked */.q)(body, link), marked: marked && (0,rule_checks/* linked */.q)(marked, link), place, recipe }];
    }
    async fill({ template, encrypted, isJson, link, alertmanagerKey }, draft, reviewed) {
        const body = template
            ? await this.templates.fillManifest(template, draft, reviewed?.template)
            : ((await encrypted?.mask())?.body ?? draft);
        const wrong = isJson ? notJsonIn(body) : [];
        if (wrong.length > 0)
            throw new problem/* Failure */.HR(wrong.map(([key]) => ({ message: notJson(key) })));
        if (alertmanagerKey !== undefined)
            await checkAlertmanager(body, alertmanagerKey, this.programs, true);
        return (0,rule_checks/* linked */.q)(body, link);
    }
}

// EXTERNAL MODULE: ./src/renderers/notes.ts
var notes = __webpack_require__(26713);
;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/entries.ts




function entriesIn({ source, value, raw }) {
    return value.openshiftResources.map((entry, i) => ({
        value: entry,
        raw: (0,data_data/* digMap */.z0)(raw, "openshiftResources", i),
        site: { source, path: ["openshiftResources", i, "path"] },
    }));
}
function entriesOf(reader, { namespace }, errors) {
    const shared = namespace.value.sharedResources.flatMap((reference, i) => {
        const site = { source: namespace.source, path: ["sharedResources", i, "$ref"] };
        return (0,problem/* attempt */.CD)(errors, () => entriesIn(reader.follow(reference, site, resource_entry/* SHARED_RESOURCES */.Q))) ?? [];
    });
    return [...entriesIn(namespace), ...shared];
}
function rulesOf(namespace, fixedTypes) {
    const { clusterAdmin, managedResourceTypes, managedResourceNames, managedResourceTypeOverrides } = namespace;
    if (fixedTypes)
        return { clusterAdmin, types: fixedTypes, names: [] };
    const spellings = (type) => [
        type,
        ...managedResourceTypeOverrides.filter(({ resource }) => resource === type).map(({ override }) => override),
    ];
    const names = managedResourceNames.flatMap(({ resource, resourceNames }) => spellings(resource).map((type) => ({ resource: type, resourceNames: resourceNames.toSorted() })));
    return {
        clusterAdmin,
        types: managedResourceTypes?.flatMap(spellings).sort() ?? null,
        names: (0,collections/* sortedBy */.VW)(names, ({ resource }) => resource),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/provider.ts











async function runAll(checks) {
    const problemsIn = (check) => check.run().then(() => [], (error) => (0,problem/* problemsOf */.GW)(error, check.place));
    return (await Promise.all(checks.map(problemsIn))).flat();
}
function objectIntegration(provider, clusters) {
    const { name } = provider;
    const isOurs = (entry) => provider.providers.includes(entry.value.provider);
    async function areVouchedFor(charts, key, resolving) {
        const { trusted, level } = resolving;
        if (charts.size === 0 || trusted === undefined || level === "offline")
            return true;
        const base = await shardOf(new bundle_reader/* DataReader */.sW(bundle_bundle.Bundle.of(trusted)), key, { ...resolving, trusted: undefined }).catch(() => undefined);
        return [...charts].every((chart) => base?.desired?.encryption?.charts.includes(chart));
    }
    async function shardOf(reader, key, resolving) {
        const placed = app_interface_placement/* Placement */.W.of(reader.bundle).open(reader, key, name);
        if (placed === undefined || "disabled" in placed)
            return placed && { ...placed, errors: [] };
        const { source, value: namespace } = placed.namespace;
        if (namespace.delete)
            return {
                source: source.file,
                errors: [],
                disabled: "Left alone: its objects go with the namespace. Any outside it stay.",
            };
        const errors = [];
        const all = entriesOf(reader, placed, errors);
        const entries = all.filter(isOurs);
        if (entries.length === 0 && errors.length === 0)
            return undefined;
        const connection = (0,app_interface_connection/* connectionOf */.ao)(reader, placed.cluster, namespace.clusterAdmin);
        const renderContext = {
            namespace: placed.namespace,
            cluster: placed.cluster,
            reader,
            entries: all,
            warnings: [],
            checks: [],
            ...(0,notes/* notesFor */.v)(resolving, async () => resolving && (0,app_interface_connection/* capabilitiesFor */.Qw)(clusters, connection, resolving)),
            namespaceFields: undefined,
        };
        const objects = await (0,problem/* attemptAll */.Ll)(errors, entries.map((entry) => provider.render(entry, renderContext)));
        const { encryption } = renderContext;
        if (resolving && !(await areVouchedFor(encryption.charts, key, resolving)))
            encryption.locks.push(new problem/* Untrusted */.Hp("a chart or its plain values changed, and it gets no decrypted values before it is merged."));
        const setting = {
            encryption: encryption.summary(),
            connection,
            namespace: namespace.name,
            rules: rulesOf(namespace, provider.types),
            unbuilt: renderContext.unbuilt.length > 0 ? (0,collections/* sortedBy */.VW)(renderContext.unbuilt, json/* hashOf */.qQ) : undefined,
            checks: renderContext.checks.length > 0 ? renderContext.checks.map(({ inputs }) => (0,json/* hashOf */.qQ)(inputs)).sort() : undefined,
            remarks: renderContext.remarks.length > 0 ? (0,collections/* distinct */.dM)(renderContext.remarks).sort() : undefined,
        };
        const shard = (0,kubernetes_shard/* objectShard */.m)(setting, objects.flat());
        const resolve = async (how) => {
            renderContext.doubts.length = 0;
            return (await shardOf(reader, key, how)) ?? { source: source.file, errors };
        };
        const verify = async () => [...renderContext.doubts, ...(await runAll(renderContext.checks))];
        return {
            source: source.file,
            ...shard,
            errors: [...errors, ...shard.errors],
            warnings: renderContext.warnings,
            resolve: setting.unbuilt && resolve,
            verify: setting.checks || renderContext.doubts.length > 0 ? verify : undefined,
        };
    }
    return {
        name,
        source: {
            ...app_interface_placement/* BY_NAMESPACE */.e0,
            reads: [...app_interface_placement/* PLACEMENT_KINDS */.eU, resource_entry/* SHARED_RESOURCES */.Q, ...(provider.reads ?? [])],
            readsNamedIn: (bundle, file) => (0,app_interface_placement/* namesKnownHosts */.bB)(bundle, file) ||
                (provider.readsNoFiles !== true && bundle.mayHold(file, ...provider.providers)),
            dependants: provider.dependants,
            outreach: (bundle, claim) => app_interface_placement/* Placement */.W.of(bundle).outreach(claim),
            shard: shardOf,
        },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(8870)]).then(__webpack_require__.bind(__webpack_require__, 18870))).objectsTarget(clusters, provider.owner, (recipe, body, known) => provider.fill(recipe, body, known)),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/prometheus-rules.ts









const CHECKED_NAMESPACES = ["openshift-customer-monitoring", "app-sre-observability-per-cluster"];
function demandsOf({ path, tests, promtool_version }, { namespace, reader }) {
    const isCentral = CHECKED_NAMESPACES.includes(namespace.value.name);
    if (!isCentral && tests.length === 0)
        return undefined;
    return {
        path,
        promtoolVersion: promtool_version ?? "3.9.1",
        services: isCentral ? (0,rule_checks/* ruleSettings */.I8)(reader).alertingServices : undefined,
    };
}
function openshiftPrometheusRules(clusters, templates, { programs, sops }) {
    async function render(entry, renderContext) {
        const { value, site } = entry;
        const { reader } = renderContext;
        const [source, ...testSources] = await Promise.all([
            reader.resource(value.path, site),
            ...value.tests.map((path, i) => reader.resource(path, { ...site, path: [...site.path.slice(0, -1), "tests", i] })),
        ]);
        const demands = demandsOf(value, renderContext);
        const placed = ({ body, marked, place }, recipeFor) => {
            const link = (0,rule_checks/* linkFor */._q)(body, value, reader);
            return [{ body: (0,rule_checks/* linked */.q)(body, link), marked: marked && (0,rule_checks/* linked */.q)(marked, link), place, recipe: recipeFor?.(link) }];
        };
        const finished = ({ body, place }, tests) => {
            if (demands)
                renderContext.checks.push({
                    inputs: [body, tests.map(({ document }) => document), demands],
                    place,
                    run: () => (0,rule_checks/* checkRule */.T9)(body, tests, demands, programs, false),
                });
            return placed({ body, place });
        };
        if (value.type !== "resource-template-extracurlyjinja2") {
            const manifest = await readManifest(source, renderContext, sops);
            if (manifest === undefined)
                return [];
            const { recipe: encrypted } = manifest;
            const tests = testSources.map((test) => ({ file: test.file, document: (0,git_document/* documentOf */.lM)(test) ?? null }));
            return encrypted ? placed(manifest, (link) => ({ encrypted, tests, link, demands })) : finished(manifest, tests);
        }
        const context = (0,templates_context/* contextOf */.V)(entry, source, renderContext);
        const draft = (one) => templates.draft(one, "extracurlyjinja2", context, renderContext);
        const [rule, ...tests] = await Promise.all([draft(source), ...testSources.map(draft)]);
        const { body, place } = (0,templates_templates/* manifestOf */.$V)(rule);
        if ([rule, ...tests].every(({ rendering }) => rendering.complete))
            return finished({ body, place }, tests.map(({ file, rendering }) => ({ file, document: (0,templates_templates/* readRendering */.v2)(rendering, file, yaml/* firstDocument */.cX) })));
        const recipes = tests.map(({ file, recipe }) => ({ file, recipe }));
        return placed({ body, place }, (link) => ({ rule: rule.recipe, tests: recipes, link, demands }));
    }
    async function decrypt({ encrypted, tests, link, demands }) {
        const { body } = await encrypted.mask();
        if (demands)
            await (0,rule_checks/* checkRule */.T9)(body, tests, demands, programs, true);
        return (0,rule_checks/* linked */.q)(body, link);
    }
    async function fill({ rule, tests, link, demands }, draft, reviewed) {
        const fillTest = async ({ file, recipe }) => {
            try {
                const before = reviewed?.tests.find((test) => test.file === file)?.recipe ?? reviewed?.rule;
                return { file, document: (0,templates_templates/* readFilled */.h_)(await templates.fill(recipe, before), yaml/* firstDocument */.cX) };
            }
            catch (error) {
                throw error instanceof problem/* NoCredentials */.eq ? error : new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, { file }));
            }
        };
        const body = await templates.fillManifest(rule, draft, reviewed?.rule);
        if (demands)
            await (0,rule_checks/* checkRule */.T9)(body, await Promise.all(tests.map(fillTest)), demands, programs, true);
        return (0,rule_checks/* linked */.q)(body, link);
    }
    return objectIntegration({
        name: "openshift-prometheus-rules",
        owner: { integration: "openshift-prometheus-rules", version: "1.0.0" },
        providers: ["prometheus-rule"],
        types: ["PrometheusRule.monitoring.coreos.com", "PrometheusRule.monitoring.rhobs"],
        reads: dependants/* TEMPLATE_KINDS */.X_,
        dependants: dependants/* dependantTemplates */.zc,
        render,
        fill: (recipe, body, { reviewed }) => "encrypted" in recipe
            ? decrypt(recipe)
            : fill(recipe, body, reviewed && "rule" in reviewed ? reviewed : undefined),
    }, clusters);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomization.ts
var kustomization = __webpack_require__(38437);
;// CONCATENATED MODULE: ./src/renderers/dependants.ts






const BUILD_FILES = new Set([...chart/* CHART_FILES */.D_, ...kustomization/* KUSTOMIZATION_FILES */.Ct]);
function pathsReadBy(source) {
    if (chart/* CHART_FILES */.D_.includes(external_node_path_.posix.basename(source.file)))
        return (0,chart/* dependenciesIn */.Ti)(source).map(chart/* localPathOf */.Mi).filter(collections/* isDefined */.O9);
    const { mentions, charts, chartHome } = (0,kustomization/* readKustomization */.kG)(source);
    return [...mentions.map(({ target }) => target), ...charts.map(({ name }) => external_node_path_.posix.join(chartHome, name))];
}
async function dependantBuilds(snapshot, changed) {
    const files = [...snapshot.files].filter((file) => BUILD_FILES.has(file.slice(file.lastIndexOf("/") + 1)));
    if (files.length === 0)
        return [];
    const readers = new Map();
    for (const source of (await Promise.all(files.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9)) {
        const paths = [".", ...((0,problem/* attempt */.CD)([], () => pathsReadBy(source)) ?? [])];
        for (const path of paths.map((one) => (0,build/* within */.ux)((0,build/* folderOf */.yS)(source.file), one)).filter(collections/* isDefined */.O9))
            (0,collections/* remember */.kY)(readers, path, () => []).push(source.file);
    }
    const reached = new Set(changed);
    for (const file of reached) {
        for (let path = file, isLast = false; !isLast; isLast = path === "", path = (0,build/* folderOf */.yS)(path))
            for (const reader of readers.get(path) ?? [])
                reached.add(reader);
    }
    return [...reached];
}

// EXTERNAL MODULE: ./src/renderers/generated/generated.ts + 1 modules
var generated = __webpack_require__(41015);
;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/resources.ts





function openshiftResources(clusters, templates, remotes) {
    const files = new Files(templates, remotes.programs, remotes.sops);
    return objectIntegration({
        name: "openshift-resources",
        owner: { integration: "openshift_resources", version: "1.9.3" },
        providers: [...FILE_PROVIDERS, "kustomize", "helm"],
        reads: dependants/* TEMPLATE_KINDS */.X_,
        dependants: async (head, changed, base) => (await Promise.all([dependantBuilds(head, changed), (0,dependants/* dependantTemplates */.zc)(head, changed, base)])).flat(),
        render: ({ value, raw, site }, renderContext) => value.provider === "kustomize" || value.provider === "helm"
            ? Promise.all(/* import() */[__webpack_require__.e(8462), __webpack_require__.e(2143), __webpack_require__.e(5952)]).then(__webpack_require__.bind(__webpack_require__, 5952)).then(({ renderBuild }) => renderBuild({ value, raw, site }, renderContext, remotes))
            : files.render({ value, raw, site }, renderContext),
        fill: (recipe, body, known) => recipe instanceof generated/* Filling */.CE
            ? recipe.fill(known)
            : files.fill(recipe, body, known.reviewed instanceof generated/* Filling */.CE ? undefined : known.reviewed),
    }, clusters);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/secrets/vault/vault.ts + 3 modules
var vault_vault = __webpack_require__(60968);
;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/routes.ts







const TLS_KEYS = [
    "termination",
    "insecureEdgeTerminationPolicy",
    "certificate",
    "key",
    "caCertificate",
    "destinationCACertificate",
];
const withTls = (route, tls) => ({ ...route, spec: { ...(0,data_data/* digMap */.z0)(route, "spec"), tls } });
function commonNameOf(certificate) {
    try {
        return /^CN=(.*)/m.exec(new external_node_crypto_.X509Certificate(certificate).subject)?.[1];
    }
    catch {
        return undefined;
    }
}
function checkHost(host, certificate, secret, shown = known_secrets/* HIDDEN */.RG) {
    const name = commonNameOf(certificate);
    const subject = `The route's certificate, with the Vault secret ${(0,vault_vault/* describeSecret */.w)(secret)},`;
    if (name === undefined)
        throw new problem/* Failure */.HR(`${subject} is not in PEM form or has no common name. Store another one.`);
    if (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name)
        return;
    throw new problem/* Failure */.HR(`${subject} has a common name that does not match ${shown}. Correct spec.host, or use another certificate.`);
}
function openshiftRoutes(clusters, vault, sops) {
    return objectIntegration({
        name: "openshift-routes",
        owner: { integration: "openshift-routes", version: "1.9.3" },
        providers: ["route"],
        types: ["Route"],
        async render({ value, site }, renderContext) {
            const manifest = await readManifest(await renderContext.reader.resource(value.path, site), renderContext, sops);
            if (manifest === undefined)
                return [];
            const { body, place, marked, recipe: encrypted } = manifest;
            const { vault_tls_secret_path: path, vault_tls_secret_version: version } = value;
            if (!path)
                return [{ body, place, marked, recipe: encrypted && { encrypted } }];
            const recipe = { secret: { path, version }, written: (0,data_data/* digMap */.z0)(body, "spec", "tls"), encrypted };
            const hide = (route) => withTls(route, { ...(0,data_data/* digMap */.z0)(route, "spec", "tls"), certificate: known_secrets/* HIDDEN */.RG, key: known_secrets/* HIDDEN */.RG });
            return [{ body: hide(body), marked: marked && hide(marked), recipe, place }];
        },
        async fill({ secret, written, encrypted }, draft) {
            const body = encrypted ? (await encrypted.mask()).body : draft;
            if (secret === undefined)
                return body;
            const given = Object.entries(await vault.read(secret)).filter(([key]) => TLS_KEYS.includes(key));
            const tls = { ...(encrypted ? (0,data_data/* digMap */.z0)(body, "spec", "tls") : written), ...Object.fromEntries(given) };
            const [host, certificate] = [(0,data_data/* digText */.Ez)(body, "spec", "host"), (0,data_data/* digText */.Ez)(tls, "certificate")];
            if (host && certificate)
                checkHost(host, certificate, secret, (0,data_data/* digText */.Ez)(draft, "spec", "host"));
            return withTls(body, tls);
        },
    }, clusters);
}

;// CONCATENATED MODULE: ./src/formats/app-interface/openshift/vault-secrets.ts








const KEY = /^[-._a-zA-Z0-9]+$/;
const ALREADY_ENCODED = /_qb64$/i;
function encode(key, value) {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return ALREADY_ENCODED.test(key)
        ? [key.replace(ALREADY_ENCODED, ""), text.replace(/[\r\n]/g, "")]
        : [key, Buffer.from(text).toString("base64")];
}
function vault_secrets_secretFor({ path, name, type, labels, annotations }) {
    const metadata = {
        name: name ?? path.replace(/\/+$/, "").split("/").at(-1) ?? "",
        ...(annotations && Object.keys(annotations).length > 0 && { annotations }),
        ...(labels && Object.keys(labels).length > 0 && { labels }),
    };
    return { apiVersion: "v1", kind: "Secret", type: type ?? "Opaque", metadata };
}
function openshiftVaultSecrets(clusters, vault, programs) {
    return objectIntegration({
        name: "openshift-vault-secrets",
        owner: { integration: "openshift-vault-secrets", version: "1.9.3" },
        providers: ["vault-secret"],
        types: ["Secret"],
        readsNoFiles: true,
        render({ value, site }) {
            const recipe = { path: value.path, version: value.version ?? null, alertmanagerKey: alertmanagerKey(value) };
            const place = (0,git_document/* placeOfSite */.Uw)(site);
            const body = { ...vault_secrets_secretFor(value), data: `${known_secrets/* HIDDEN */.RG} the keys of ${(0,vault_vault/* describeSecret */.w)(recipe)}` };
            return Promise.resolve([{ body, recipe, place }]);
        },
        async fill(address, body) {
            const entries = Object.entries(await vault.read(address)).filter(([key]) => key !== qontract_hash/* UPDATED_AT */.im);
            const data = entries.map(([key, value]) => encode(key, value));
            const invalid = data.find(([key]) => !KEY.test(key));
            if (invalid) {
                throw new problem/* Failure */.HR(`The Vault secret ${(0,vault_vault/* describeSecret */.w)(address)} has the key ${JSON.stringify(invalid[0])}. A Secret's keys may hold only letters, digits, -, _ and .: rename it.`);
            }
            const secret = data.length === 0 ? (0,data_data/* without */.FF)(body, "data") : { ...body, data: Object.fromEntries(data) };
            if (address.alertmanagerKey !== undefined)
                await checkAlertmanager(secret, address.alertmanagerKey, programs, true);
            return secret;
        },
    }, clusters);
}

// EXTERNAL MODULE: ./src/targets/kubernetes/saas/desired.ts
var saas_desired = __webpack_require__(79086);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/renderers/registries/docker-config.ts
var docker_config = __webpack_require__(82951);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/registry.ts
var saas_registry = __webpack_require__(42661);
;// CONCATENATED MODULE: ./src/targets/kubernetes/saas/logins.ts









const MOST_REQUESTS = 8;
function hostOf(address) {
    return (0,saas_registry/* registryOf */.Fv)(address.replace(/^https?:\/\//, "")).replace(/^index\.docker\.io$/, "docker.io");
}
function registryLogin(secret, registry) {
    const config = (0,data_data/* digText */.Ez)(secret, ".dockerconfigjson");
    if (config === undefined) {
        const isFor = hostOf((0,data_data/* digText */.Ez)(secret, "url") ?? registry) === registry;
        return isFor ? (0,docker_config/* basicLogin */.Y)((0,data_data/* digText */.Ez)(secret, "user"), (0,data_data/* digText */.Ez)(secret, "token")) : undefined;
    }
    const json = config.trimStart().startsWith("{") ? config : Buffer.from(config, "base64").toString();
    return (0,docker_config/* loginIn */.X)(json, (address) => hostOf(address) === registry);
}
class SaasLogins {
    vault;
    secrets;
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS);
    digests = new Map();
    constructor(vault, secrets) {
        this.vault = vault;
        this.secrets = secrets;
    }
    async source({ authentication: { code } }, url) {
        if (!code || !this.vault.canRead(code) || (0,address/* originOf */.yv)(url) === undefined)
            return { url };
        const token = await this.vault.toLogIn(() => this.vault.field(code));
        if (typeof token === "string")
            return { url, login: { serverUrl: url, user: "oauth2", token } };
        throw new problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(code)} is not text. Correct the secret.`);
    }
    async digestOf(desired, image) {
        const found = await this.loginFor(desired, (0,saas_registry/* registryOfImage */.gP)(image));
        return (0,collections/* remember */.kY)(this.digests, (0,json/* hashOf */.qQ)([image, found]), () => this.limit(() => (0,saas_registry/* fetchDigest */.x7)(image, found, this.secrets)));
    }
    async loginFor({ authentication, imagePatterns }, registry) {
        const address = authentication.image;
        if (!address || !this.vault.canRead(address) || !imagePatterns.map(saas_registry/* registryOf */.Fv).includes(registry))
            return undefined;
        const secret = await this.vault.toLogIn(() => this.vault.read(address));
        let found;
        try {
            found = registryLogin(secret, registry);
        }
        catch {
            throw new problem/* Failure */.HR(`The .dockerconfigjson at ${(0,vault_vault/* describeSecret */.w)(address)} is not valid. Correct the secret.`);
        }
        this.secrets.add(found ?? "");
        return found;
    }
}

// EXTERNAL MODULE: ./src/targets/kubernetes/saas/promotions.ts
var promotions = __webpack_require__(42432);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/app-interface-settings.ts
var app_interface_settings = __webpack_require__(38381);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/saas-file.ts
var saas_file = __webpack_require__(81535);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/catalogue.ts
var catalogue = __webpack_require__(89326);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/declaration.ts
var saas_declaration = __webpack_require__(33383);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/hash-length.ts
var hash_length = __webpack_require__(24332);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/trust.ts
var trust = __webpack_require__(54117);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/index.ts














function saas_shardOf(reader, key, services) {
    const declaration = (0,saas_declaration/* declarationOf */.MI)(reader, key);
    if (declaration === undefined || "disabled" in declaration)
        return declaration && { ...declaration, errors: [] };
    const { source, desired } = declaration;
    return {
        source,
        desired,
        errors: [],
        resolve: async (resolving) => new (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(8462), __webpack_require__.e(1846)]).then(__webpack_require__.bind(__webpack_require__, 31846))).Resolver(declaration, reader.bundle, resolving, services).resolve(),
    };
}
async function movedBranches({ snapshot, targetStates }, { remotes, logins }) {
    const hasMoved = async (key, { url, ref, applied }) => {
        const declaration = (0,address/* isCommit */.WM)(ref) ? undefined : (0,saas_declaration/* declarationOf */.MI)(new bundle_reader/* DataReader */.sW(bundle_bundle.Bundle.of(snapshot)), key);
        if (!declaration || !("desired" in declaration))
            return false;
        const { desired } = declaration;
        if (!desired.targets.some((target) => target.url === url && target.ref === ref))
            return false;
        return (await remotes.git.commit(await logins.source(desired, url), ref)) !== applied[0]?.commit;
    };
    const checks = [...targetStates].flatMap(([key, deployed]) => (0,promotions/* deploymentsIn */.qU)(deployed).map(async (target) => ((await hasMoved(key, target).catch(() => true)) ? [key] : [])));
    return (await Promise.all(checks)).flat();
}
function openshiftSaasDeploy(clusters, remotes, secrets, env) {
    const services = { remotes, logins: new SaasLogins(clusters.vault, secrets), clusters };
    return {
        name: saas_desired/* SAAS_DEPLOY */.l,
        source: {
            reads: [
                ...app_interface_placement/* PLACEMENT_KINDS */.eU,
                app/* ENVIRONMENT */.M,
                app/* APP */.u,
                saas_file/* SAAS_FILE */.KG,
                saas_file/* SAAS_TARGET */.b4,
                saas_file/* SAAS_AUTHENTICATION */.yd,
                app_interface_settings/* APP_INTERFACE_SETTINGS */.C,
            ],
            keys: (bundle, files) => catalogue/* Catalogue */.Q8.of(bundle).keys(files),
            coordinates: app_interface_placement/* coordinatesOfKey */.M3,
            claimants: (bundle, claims) => catalogue/* Catalogue */.Q8.of(bundle).claimants(claims),
            outreach: (bundle, claim) => catalogue/* Catalogue */.Q8.of(bundle).outreach(claim),
            shard: (reader, key) => saas_shardOf(reader, key, services),
            dependants: (head, _changed, base) => Promise.resolve((0,hash_length/* dependingOnHashLength */.e)(head, base)),
            audit: async (head, since) => (await Promise.all(/* import() */[__webpack_require__.e(5814), __webpack_require__.e(8466)]).then(__webpack_require__.bind(__webpack_require__, 28466))).auditSaasFiles(head, since),
            distrust: trust/* distrust */.p,
        },
        target: async () => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(5933)]).then(__webpack_require__.bind(__webpack_require__, 45933))).saasTarget(clusters, services.logins, env.CI_SERVER_URL),
        polling: { moved: (poll) => movedBranches(poll, services) },
        suggesting: async (poll) => (await Promise.all(/* import() */[__webpack_require__.e(5814), __webpack_require__.e(3802)]).then(__webpack_require__.bind(__webpack_require__, 83802))).suggestPromotions(poll),
    };
}

// EXTERNAL MODULE: ./src/formats/app-interface/templates/lookups/outside.ts
var outside = __webpack_require__(49617);
// EXTERNAL MODULE: ./src/targets/tofu/desired.ts
var tofu_desired = __webpack_require__(95257);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/aws-account.ts
var aws_account = __webpack_require__(4053);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/account.ts
var account = __webpack_require__(87602);
// EXTERNAL MODULE: ./src/formats/app-interface/terraform-resources/linked-kinds.ts
var linked_kinds = __webpack_require__(66242);
;// CONCATENATED MODULE: ./src/formats/app-interface/terraform-resources/index.ts















const SETTINGS = [app_interface_settings/* APP_INTERFACE_SETTINGS */.C, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF];
function namesOf(bundle, files) {
    return (0,collections/* distinct */.dM)(files)
        .filter((file) => bundle.schemaOf(file) === aws_account/* AWS_ACCOUNT */.su.schema)
        .map((file) => bundle.nameOf(file))
        .filter(collections/* isDefined */.O9);
}
function oursIn(bundle, file) {
    return (0,resources/* listedIn */.tl)(bundle, file).filter(({ isV2 }) => !isV2);
}
function terraform_resources_keys(bundle, files) {
    const isGlobal = files.some((file) => SETTINGS.some(({ schema }) => schema === bundle.schemaOf(file)));
    if (isGlobal)
        return namesOf(bundle, bundle.ofSchema(aws_account/* AWS_ACCOUNT */.su.schema));
    const counts = ({ isV2, provisioner }) => !isV2 || bundle.mayHold(provisioner, "enableDeletion");
    const provisioners = files
        .flatMap((file) => (0,resources/* listedIn */.tl)(bundle, file).filter(counts))
        .map(({ provisioner }) => provisioner);
    return namesOf(bundle, [...files, ...provisioners]);
}
function claimants(bundle, claims) {
    const states = new Set(claims.filter((claim) => claim.startsWith(tofu_desired/* STATE_CLAIM */.$x)));
    const holders = states.size === 0 ? [] : (0,account/* accountsIn */.wQ)(bundle).filter((account) => states.has((0,tofu_desired/* stateClaim */.m7)(account)));
    const writers = claims
        .flatMap((claim) => (0,outputs/* writersOf */.kO)(bundle, claim, (file) => oursIn(bundle, file)))
        .map(({ provisioner }) => provisioner);
    return [...holders.map(({ access }) => access.account), ...namesOf(bundle, writers)];
}
async function terraform_resources_dependants(bundle, changed) {
    const outside = changed.filter((file) => !(0,paths/* isDataFile */.vM)(file));
    if (outside.length === 0)
        return [];
    const calls = bundle.search("module").flatMap((file) => oursIn(bundle, file)
        .filter(({ provider }) => provider === "module")
        .map(({ path }) => ({ file, address: (0,data_data/* digText */.Ez)(bundle.peek(file), ...path, "source") ?? "" })));
    const addresses = calls.map(({ address }) => address);
    const touched = await (0,modules/* touchedModules */.wk)(bundle, addresses, outside);
    return calls.filter(({ address }) => touched.includes(address)).map(({ file }) => file);
}
function terraformResources(clients) {
    const reads = [...app_interface_placement/* PLACEMENT_KINDS */.eU, ...SETTINGS, aws_account/* AWS_ACCOUNT */.su, aws_account/* TERRAFORM_STATE */.Dh, app/* APP */.u, app/* ENVIRONMENT */.M, ...linked_kinds/* LINKED_KINDS */.IH];
    return {
        name: tofu_desired/* NAME */.o_,
        source: {
            reads,
            keys: terraform_resources_keys,
            dependants: terraform_resources_dependants,
            coordinates: (account) => ({ account }),
            claimants,
            distrust: account/* distrust */.p7,
            shard: async (reader, key) => (await Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(8067), __webpack_require__.e(3245)]).then(__webpack_require__.bind(__webpack_require__, 43245))).shardOf(reader, key),
        },
        async target() {
            const [{ tofuTarget }, { cloudInitFiller }] = await Promise.all([
                Promise.all(/* import() */[__webpack_require__.e(684), __webpack_require__.e(2223), __webpack_require__.e(6060), __webpack_require__.e(3523), __webpack_require__.e(8026), __webpack_require__.e(7513)]).then(__webpack_require__.bind(__webpack_require__, 51293)),
                __webpack_require__.e(/* import() */ 3547).then(__webpack_require__.bind(__webpack_require__, 3547)),
            ]);
            return tofuTarget({ ...clients, fill: cloudInitFiller(clients) });
        },
        metrics: (snapshot) => Promise.resolve((0,resources/* inventoryMeasurements */.o0)(bundle_bundle.Bundle.of(snapshot), tofu_desired/* NAME */.o_, false)),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/integrations.ts

















const findUnread = async (edit, kinds) => (await Promise.all(/* import() */[__webpack_require__.e(8067), __webpack_require__.e(6328), __webpack_require__.e(2301)]).then(__webpack_require__.bind(__webpack_require__, 46328))).unreadFieldsOf(edit, kinds);
function integrationsWith(clients) {
    const { env, secrets, vault, clusters, accounts, remotes, confinement } = clients;
    const templates = new templates_templates/* Templates */.I5(vault, new outside/* Outside */.u(env, accounts, confinement), remotes.programs);
    return overBundle(findUnread, [
        openshiftNamespaces(clusters),
        openshiftResources(clusters, templates, remotes),
        openshiftVaultSecrets(clusters, vault, remotes.programs),
        openshiftRoutes(clusters, vault, remotes.sops),
        openshiftPrometheusRules(clusters, templates, remotes),
        openshiftNetworkPolicies(clusters),
        openshiftResourceQuotas(clusters),
        openshiftLimitRanges(clusters),
        openshiftRoleBindings(clusters),
        openshiftServiceAccountTokens(clusters, secrets),
        openshiftSaasDeploy(clusters, remotes, secrets, env),
        gitlabPermissions(env),
        terraformResources(clients),
        externalResources(clients),
        externalResourcesSecretsSync(clusters),
    ]);
}


/***/ }),

/***/ 89326:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: function() { return /* binding */ isLeftAlone; },
/* harmony export */   Gz: function() { return /* binding */ below; },
/* harmony export */   Q8: function() { return /* binding */ Catalogue; },
/* harmony export */   Qv: function() { return /* binding */ publishedBy; },
/* harmony export */   XW: function() { return /* binding */ publishersIn; },
/* harmony export */   eH: function() { return /* binding */ channelsIn; },
/* harmony export */   nt: function() { return /* binding */ writtenAt; },
/* harmony export */   wR: function() { return /* binding */ namespaceData; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _renderers_jinja_jsonpath_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15838);
/* harmony import */ var _renderers_jinja_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64011);
/* harmony import */ var _renderers_jinja_python_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66964);
/* harmony import */ var _targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(79086);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60597);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(24701);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28020);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79669);
/* harmony import */ var _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81535);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8725);















function selectorOver(namespaces) {
    const root = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => (0,_renderers_jinja_python_data_js__WEBPACK_IMPORTED_MODULE_5__/* .fromData */ .B)({ namespace: namespaces() }));
    return (path) => {
        (0,_renderers_jinja_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .resetMeter */ .dy)();
        return (0,_renderers_jinja_jsonpath_js__WEBPACK_IMPORTED_MODULE_3__/* .findByPath */ .s)(root(), path).map(({ value }) => {
            const address = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)((0,_renderers_jinja_python_data_js__WEBPACK_IMPORTED_MODULE_5__/* .toData */ .O)(value), "path");
            if (address === undefined)
                throw new Error(`${path} picks something other than namespaces. Write it as namespace[?(...)].`);
            return (0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_13__/* .dataFileAt */ .A)(address);
        });
    };
}
const NOWHERE = "?/?";
function below({ source, path }, ...steps) {
    return { source, path: [...path, ...steps] };
}
function placeOfKey(key) {
    return key.slice(key.indexOf("/") + 1);
}
function namespaceData(reader, source) {
    const dataOf = (file) => {
        const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(file);
        return { ...((0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .isMap */ .jh)(document) && document), path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_6__.addressOf)(file.file) };
    };
    const namespace = dataOf(source);
    const followed = ["cluster", "environment", "app"].flatMap((field) => {
        const $ref = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)(namespace, field, "$ref");
        return $ref === undefined ? [] : [[field, dataOf(reader.target({ $ref }, { source, path: [field, "$ref"] }))]];
    });
    return { ...namespace, ...Object.fromEntries(followed) };
}
class Catalogue {
    bundle;
    static of = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_6__.perBundle)((bundle) => new Catalogue(bundle));
    expansions = new Map();
    places = new Map();
    reader;
    constructor(bundle) {
        this.bundle = bundle;
        this.reader = new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .DataReader */ .sW(bundle);
    }
    keys(files) {
        const { bundle } = this;
        if (bundle.ofSchema(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema).length === 0)
            return [];
        const ofSchema = (schema) => files.filter((file) => bundle.schemaOf(file) === schema);
        const dynamic = ofSchema(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema).length > 0 ? this.dynamicFiles() : [];
        const placement = _placement_js__WEBPACK_IMPORTED_MODULE_10__/* .Placement */ .W.of(bundle);
        const twins = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(placement.keys(files))
            .map((place) => placement.filesOf(place))
            .filter(({ length }) => length > 1);
        const own = [...ofSchema(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema), ...dynamic, ...this.saasFilesAmong(bundle.referrers(twins.flat()))];
        const names = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(own.map((file) => bundle.nameOf(file))).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9);
        const namesakes = names.flatMap((name) => bundle.named(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema, name));
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)([...own, ...namesakes]).flatMap((file) => this.keysOf(file));
    }
    claimants(claims) {
        if (this.bundle.ofSchema(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema).length === 0)
            return [];
        const names = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(claims.map((claim) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .RV)(claim)?.namespace).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9));
        const files = names.flatMap((name) => this.bundle.named(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema, name));
        const places = new Set(_placement_js__WEBPACK_IMPORTED_MODULE_10__/* .Placement */ .W.of(this.bundle).keys(files));
        const written = this.saasFilesAmong(this.bundle.referrers(files)).map((file) => this.keysByPlace(file));
        return [...places].flatMap((place) => [...written, this.dynamicKeys()].flatMap((keys) => keys.get(place) ?? []));
    }
    outreach(claim) {
        return this.farReaching().get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .RV)(claim)?.server);
    }
    saasFiles(word) {
        return this.filesHolding(word)
            .map((file) => this.reader.loadIfValid(file, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG))
            .filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9);
    }
    callers = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => {
        const deprecated = new Set(this.saasFiles("deprecated").flatMap(({ source, value }) => (value.deprecated ? source.file : [])));
        const files = this.bundle.ofSchema(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema).filter((file) => !deprecated.has(file));
        return files.map((file) => this.bundle.nameOf(file)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9);
    });
    expand({ source, value }) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .remember */ .kY)(this.expansions, source.file, () => {
            const errors = [];
            const listings = value.resourceTemplates.flatMap((template, i) => {
                const templateSite = { source, path: ["resourceTemplates", i] };
                return template.targets.flatMap((written, j) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(errors, () => this.list(template, templateSite, written, j)) ?? []);
            });
            return { listings, errors };
        });
    }
    keysOf(file) {
        const saas = this.reader.loadIfValid(file, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG);
        if (saas === undefined)
            return [];
        const { listings, errors } = this.expand(saas);
        const places = listings.length === 0 && errors.length > 0 ? [NOWHERE] : listings.map(({ place }) => place);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(places).map((place) => `${saas.value.name}/${place}`);
    }
    list(template, templateSite, written, index) {
        const inline = below(templateSite, "targets", index);
        const $ref = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)(written, "$ref");
        const file = $ref === undefined ? undefined : this.reader.follow({ $ref }, below(inline, "$ref"), _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_TARGET */ .b4);
        const site = file ? { source: file.source, path: [] } : inline;
        const target = file?.value ?? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(site.source, written, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_TARGET */ .b4.shape, site.path);
        const id = target.name ? `${template.name}/${target.name}` : template.name;
        return this.placesOf(target, site).map((place) => ({ place, id, template, templateSite, target, site }));
    }
    placesOf({ namespace, namespaceSelector }, site) {
        const placement = _placement_js__WEBPACK_IMPORTED_MODULE_10__/* .Placement */ .W.of(this.bundle);
        if (namespace) {
            const at = below(site, "namespace", "$ref");
            const places = placement.keys([this.reader.target(namespace, at, _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema).file]);
            if (places.length > 0)
                return places;
            return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .failAt */ .Y1)(at, `The name or cluster of ${namespace.$ref} cannot be read. Mend that file.`);
        }
        const matches = (field) => (namespaceSelector?.jsonPathSelectors[field] ?? []).flatMap((selector, i) => {
            try {
                return this.select(selector);
            }
            catch (error) {
                return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .failAt */ .Y1)(below(site, "namespaceSelector", "jsonPathSelectors", field, i), (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
            }
        });
        const excluded = new Set(matches("exclude"));
        return placement.keys((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(matches("include")).filter((file) => !excluded.has(file)));
    }
    saasFilesAmong(files) {
        const { bundle } = this;
        const users = files.flatMap((file) => bundle.schemaOf(file) === _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_TARGET */ .b4.schema ? bundle.referrers([file]) : file);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(users).filter((file) => bundle.schemaOf(file) === _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG.schema);
    }
    filesHolding(word) {
        return this.saasFilesAmong([_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_FILE */ .KG, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SAAS_TARGET */ .b4].flatMap(({ schema }) => this.bundle.holding(schema, word)));
    }
    keysByPlace(file) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .remember */ .kY)(this.places, file, () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(this.keysOf(file), placeOfKey));
    }
    dynamicKeys = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(this.dynamicFiles().flatMap((file) => this.keysOf(file)), placeOfKey));
    farReaching = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => {
        const keys = this.filesHolding("clusterAdmin").flatMap((file) => this.keysOf(file));
        const byPlace = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(keys, placeOfKey);
        const files = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinct */ .dM)(keys.map((key) => (0,_targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_14__/* .splitKey */ ._)(key).namespace)).flatMap((name) => this.bundle.named(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema, name));
        const servers = [..._placement_js__WEBPACK_IMPORTED_MODULE_10__/* .Placement */ .W.of(this.bundle).keysByServer(files)];
        return new Map(servers.map(([server, places]) => [server, places.flatMap((place) => byPlace.get(place) ?? [])]));
    });
    dynamicFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => this.filesHolding("namespaceSelector"));
    select = selectorOver(() => this.bundle
        .ofSchema(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema)
        .map((file) => this.bundle.data(file))
        .map((source) => source && (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => namespaceData(this.reader, source)))
        .filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9));
}
function isLeftAlone(bundle, { place, target }) {
    const placed = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => _placement_js__WEBPACK_IMPORTED_MODULE_10__/* .Placement */ .W.of(bundle).open(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .DataReader */ .sW(bundle), place, _targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_14__/* .SAAS_DEPLOY */ .l));
    return target.disable || placed === undefined || "disabled" in placed || placed.namespace.value.delete;
}
function writtenAt({ source, path }, field) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .dig */ .rO)((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source), ...path, field);
}
function publishedBy(target) {
    return target.delete ? [] : (target.promotion?.publish ?? []);
}
const publishersIn = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_6__.perBundle)((bundle) => {
    const catalogue = Catalogue.of(bundle);
    return catalogue.saasFiles("publish").flatMap((saas) => catalogue.expand(saas).listings.flatMap((listing) => {
        const { place, id, template, target } = listing;
        const channels = publishedBy(target);
        if (channels.length === 0)
            return [];
        const [key, isDisabled] = [`${saas.value.name}/${place}`, isLeftAlone(bundle, listing)];
        return channels.map((channel) => ({ channel, key, id, url: template.url, ref: target.ref, isDisabled }));
    }));
});
const channelsIn = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_6__.perBundle)((bundle) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(publishersIn(bundle), ({ channel }) => channel));


/***/ }),

/***/ 33383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MI: function() { return /* binding */ declarationOf; },
/* harmony export */   Uf: function() { return /* binding */ authenticationOf; },
/* harmony export */   bi: function() { return /* binding */ promotionOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66812);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(79086);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57748);
/* harmony import */ var _kinds_app_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46433);
/* harmony import */ var _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81535);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8725);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89326);
/* harmony import */ var _hash_length_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24332);
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95503);













function authenticationOf(reader, { source, value }) {
    const { $ref, ...inline } = value.authentication ?? {};
    if ($ref === undefined)
        return inline;
    return reader.follow({ $ref }, { source, path: ["authentication", "$ref"] }, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SAAS_AUTHENTICATION */ .yd).value;
}
function promotionOf(reader, { source, value }, { template, target }) {
    const { subscribe = [], soakDays } = target.promotion ?? {};
    if (subscribe.length === 0)
        return undefined;
    const app = value.app && reader.follow(value.app, { source, path: ["app", "$ref"] }, _kinds_app_js__WEBPACK_IMPORTED_MODULE_4__/* .APP */ .u);
    const components = app?.value.codeComponents.filter(({ url }) => (0,_git_address_js__WEBPACK_IMPORTED_MODULE_10__/* .plainUrl */ .kP)(url) === (0,_git_address_js__WEBPACK_IMPORTED_MODULE_10__/* .plainUrl */ .kP)(template.url)) ?? [];
    const versions = (field) => components
        .flatMap((component) => component[field])
        .filter((commit) => commit === target.ref || !(0,_git_address_js__WEBPACK_IMPORTED_MODULE_10__/* .isCommit */ .WM)(target.ref));
    return {
        subscribe,
        soakDays: soakDays ?? 0,
        blocked: versions("blockedVersions"),
        hotfixes: versions("hotfixVersions"),
    };
}
function targetOf(reader, saas, { namespace }, listing) {
    const { id, template, templateSite, target, site } = listing;
    const provider = template.provider ?? "openshift-template";
    const environment = (0,_placement_js__WEBPACK_IMPORTED_MODULE_6__/* .environmentOf */ .p7)(reader, namespace);
    const allowed = saas.value.allowedSecretParameterPaths;
    const promotionData = target.promotion?.promotion_data ?? [];
    const levels = [
        ...(environment ? [{ fields: environment.value, site: { source: environment.source, path: [] } }] : []),
        { fields: saas.value, site: { source: saas.source, path: [] }, allowed },
        { fields: template, site: templateSite, allowed },
        { fields: target, site, allowed, namespace: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .once */ .Oo)(() => (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_7__/* .namespaceData */ .wR)(reader, namespace.source)) },
    ];
    return {
        id,
        template: template.name,
        isDeleted: target.delete,
        provider,
        url: template.url,
        path: template.path,
        ref: target.ref,
        hashLength: template.hash_length ?? (0,_hash_length_js__WEBPACK_IMPORTED_MODULE_8__/* .hashLengthIn */ .E)(reader),
        hasChannelInTag: saas.value.use_channel_in_image_tag,
        parameters: provider === "directory" ? [] : (0,_parameters_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeParameters */ .Jp)(levels),
        promotion: promotionOf(reader, saas, listing),
        promotionData: promotionData.length > 0 ? (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(promotionData) : undefined,
        publishes: (target.promotion?.publish.length ?? 0) > 0 || undefined,
    };
}
function saasFileNamed(reader, name) {
    const [first, twin] = reader.bundle.named(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SAAS_FILE */ .KG.schema, name).map((file) => reader.load(file, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SAAS_FILE */ .KG));
    if (first === undefined || twin === undefined)
        return first;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(twin.source, ["name"], `${first.source.file} has the name ${name} too. Rename one of them.`));
}
function declarationOf(reader, key) {
    const { saasFile, cluster, namespace } = (0,_targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_12__/* .splitKey */ ._)(key);
    const place = `${cluster}/${namespace}`;
    const placed = _placement_js__WEBPACK_IMPORTED_MODULE_6__/* .Placement */ .W.of(reader.bundle).open(reader, place, _targets_kubernetes_saas_desired_js__WEBPACK_IMPORTED_MODULE_12__/* .SAAS_DEPLOY */ .l);
    const saas = saasFileNamed(reader, saasFile);
    if (placed && "disabled" in placed)
        return placed;
    if (saas === undefined)
        return undefined;
    const { listings, errors } = _catalogue_js__WEBPACK_IMPORTED_MODULE_7__/* .Catalogue */ .Q8.of(reader.bundle).expand(saas);
    if (errors.length > 0)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(errors);
    const here = listings.filter((listing) => listing.place === place);
    if (placed === undefined || here.length === 0)
        return undefined;
    for (const { site } of here)
        if (site.path.length === 0)
            reader.load(site.source.file, _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SAAS_TARGET */ .b4);
    const source = saas.source.file;
    const enabled = here.filter(({ target }) => !target.disable);
    if (placed.namespace.value.delete)
        return { source, disabled: "Left alone: its objects go with the namespace." };
    if (enabled.length === 0)
        return { source, disabled: "Left alone: the target is disabled." };
    const sites = new Map(enabled.map((listing) => [targetOf(reader, saas, placed, listing), listing.site]));
    const targets = [...sites.keys()];
    const { value } = saas;
    const desired = {
        key,
        connection: (0,_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connectionOf */ .ao)(reader, placed.cluster, value.clusterAdmin),
        namespace,
        rules: { clusterAdmin: true, types: null, names: [] },
        objects: [],
        unbuilt: [{ sources: targets.map(({ url, ref }) => `${url} at ${ref}`) }],
        targets,
        hasDisabledTargets: enabled.length < here.length,
        managed: { types: value.managedResourceTypes.toSorted(), names: value.managedResourceNames },
        clusterAdmin: value.clusterAdmin,
        imagePatterns: value.imagePatterns.toSorted(),
        authentication: authenticationOf(reader, saas),
        takeover: value.takeover,
        validatePlannedData: value.validatePlannedData ?? true,
    };
    return { source, desired, sites, isDeprecated: value.deprecated };
}


/***/ }),

/***/ 24332:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ hashLengthIn; },
/* harmony export */   e: function() { return /* binding */ dependingOnHashLength; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38381);
/* harmony import */ var _kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81535);





const HASH_LENGTH = 7;
function hashLengthIn(reader) {
    return reader.first(_kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .APP_INTERFACE_SETTINGS */ .C)?.value.hashLength ?? HASH_LENGTH;
}
function dependingOnHashLength(head, base) {
    const outcomeIn = (bundle) => {
        const errors = [];
        return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(errors, () => hashLengthIn(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .DataReader */ .sW(bundle))) ?? errors.map(({ message }) => message);
    };
    const files = head.ofSchema(_kinds_saas_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SAAS_FILE */ .KG.schema);
    return files.length === 0 || (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(outcomeIn(head), outcomeIn(base)) ? [] : [...files];
}


/***/ }),

/***/ 95503:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: function() { return /* binding */ mergeParameters; },
/* harmony export */   Jr: function() { return /* binding */ isAllowed; },
/* harmony export */   sm: function() { return /* binding */ valuesOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80114);
/* harmony import */ var _secrets_confinement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98413);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89326);






const LONGEST_VALUE = 1024 * 1024;
function isAllowed(secretPath, allowed) {
    const path = (0,_secrets_confinement_js__WEBPACK_IMPORTED_MODULE_4__/* .plainPath */ .s)(secretPath);
    return !path.split("/").includes("..") && allowed.some((one) => `${path}/`.startsWith(`${(0,_secrets_confinement_js__WEBPACK_IMPORTED_MODULE_4__/* .plainPath */ .s)(one)}/`));
}
function parametersAt({ fields, site, allowed, namespace }) {
    const expand = (text, at) => {
        if (namespace === undefined || !/\{\{[{%#]/.test(text))
            return text;
        try {
            const resource = { namespace: namespace() };
            const result = (0,_renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_1__/* .renderTemplate */ .X)({ text, dialect: "extracurlyjinja2" }, (name) => name === "resource" ? resource : undefined);
            if (result.complete)
                return result.text;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("A parameter cannot look anything up. Use secretParameters.");
        }
        catch (error) {
            return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(at, (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        }
    };
    const plain = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedBy */ .VW)(Object.entries(fields.parameters ?? {}), ([name]) => name).map(([name, value]) => ({
        name,
        value: typeof value === "string" ? expand(value, (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .below */ .Gz)(site, "parameters", name)) : value,
    }));
    const secrets = fields.secretParameters.map(({ name, secret }, i) => {
        const at = (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .below */ .Gz)(site, "secretParameters", i, "secret");
        const path = (0,_secrets_confinement_js__WEBPACK_IMPORTED_MODULE_4__/* .plainPath */ .s)(expand(secret.path, at));
        if (allowed && !isAllowed(path, allowed)) {
            const message = `${path} is outside the saas file's allowedSecretParameterPaths. Add it there, or move the secret.`;
            return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(at, message);
        }
        return { name, secret: { ...secret, path, field: expand(secret.field, at) } };
    });
    return [...plain, ...secrets];
}
function mergeParameters(levels) {
    return [...new Map(levels.flatMap(parametersAt).map((parameter) => [parameter.name, parameter])).values()];
}
function valuesOf(parameters, secretFor) {
    const values = new Map(parameters.map((one) => [one.name, "secret" in one ? secretFor(one.name) : one.value]));
    for (const [name, value] of values) {
        if (typeof value !== "string")
            continue;
        for (const [other, text] of values) {
            const parts = typeof text === "string" ? text.split(`\${${name}}`) : [];
            if (parts.length < 2)
                continue;
            if (parts.length * value.length > LONGEST_VALUE)
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The parameter ${other} grows past 1 MiB. Shorten it.`);
            values.set(other, parts.join(value));
        }
    }
    return values;
}


/***/ }),

/***/ 54117:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ distrustLogins; },
/* harmony export */   p: function() { return /* binding */ distrust; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66812);
/* harmony import */ var _targets_kubernetes_saas_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42661);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28020);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57748);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89326);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33383);









function loginsOf({ code, image }, sources, patterns) {
    const pairs = (secret, hosts) => secret ? hosts.map((host) => ({ id: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([secret.path, secret.field, host]), host })) : [];
    const origins = sources.flatMap(({ url }) => (0,_git_address_js__WEBPACK_IMPORTED_MODULE_8__/* .originOf */ .yv)(url) ?? []);
    return [...pairs(code, origins), ...pairs(image, patterns.map(_targets_kubernetes_saas_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .registryOf */ .Fv))];
}
const loginsIn = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.perBundle)((base) => {
    const logins = _catalogue_js__WEBPACK_IMPORTED_MODULE_6__/* .Catalogue */ .Q8.of(base)
        .saasFiles("authentication")
        .flatMap((saas) => {
        const authentication = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_declaration_js__WEBPACK_IMPORTED_MODULE_7__/* .authenticationOf */ .Uf)(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .DataReader */ .sW(base), saas)) ?? {};
        return loginsOf(authentication, saas.value.resourceTemplates, saas.value.imagePatterns);
    });
    return new Set(logins.map(({ id }) => id));
});
function unvouchedChart(base, { key, targets }) {
    const charts = targets.filter(({ provider, parameters }) => provider === "helm" && parameters.some((one) => "secret" in one));
    const before = charts.length > 0 ? (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_declaration_js__WEBPACK_IMPORTED_MODULE_7__/* .declarationOf */ .MI)(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .DataReader */ .sW(base), key)) : undefined;
    const inputsOf = ({ provider, url, path, ref, parameters }) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([provider, url, path, ref, parameters]);
    const known = before && "desired" in before ? before.desired.targets.map(inputsOf) : [];
    return charts.find((target) => !known.includes(inputsOf(target)));
}
function distrustLogins(base, { authentication, targets, imagePatterns }) {
    const stranger = loginsOf(authentication, targets, imagePatterns).find(({ id }) => !loginsIn(base).has(id));
    return (stranger && `the saas file's authentication is new for ${stranger.host}, and is not sent there before it is merged.`);
}
function distrust(base, desired) {
    const chart = unvouchedChart(base, desired);
    return ((0,_connection_js__WEBPACK_IMPORTED_MODULE_5__/* .distrustConnection */ .$Q)(base, desired.connection) ??
        distrustLogins(base, desired) ??
        (chart && `the chart or the values of ${chart.id} changed, and it gets no secret parameters before it is merged.`));
}


/***/ }),

/***/ 87602:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: function() { return /* binding */ providerTags; },
/* harmony export */   XP: function() { return /* binding */ accountOf; },
/* harmony export */   p7: function() { return /* binding */ distrust; },
/* harmony export */   tu: function() { return /* binding */ isThisIntegration; },
/* harmony export */   wQ: function() { return /* binding */ accountsIn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95257);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _cloud_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86492);
/* harmony import */ var _cloud_modules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40193);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78993);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57748);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4053);
/* harmony import */ var _ocm_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56504);











const PROVIDER_VERSION = "5.100.0";
const FALLBACK_TAGS = { app: "app-sre-infra" };
function isThisIntegration(name) {
    return name.replaceAll("_", "-") === _targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_0__/* .NAME */ .o_;
}
function stateOf(reader, { source, value }) {
    if (!value.terraformState)
        return null;
    const site = { source, path: ["terraformState", "$ref"] };
    const { bucket, region, integrations } = reader.follow(value.terraformState, site, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_7__/* .TERRAFORM_STATE */ .Dh).value;
    const key = integrations.find(({ integration }) => isThisIntegration(integration))?.key;
    return key === undefined ? null : { bucket, key, region };
}
function accountOf(reader, file) {
    const { value } = file;
    return {
        access: (0,_cloud_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .Y)(value),
        state: stateOf(reader, file),
        providerVersion: value.providerVersion ?? PROVIDER_VERSION,
        region: value.resourcesDefaultRegion,
        regions: [...new Set(value.supportedDeploymentRegions)].sort(),
    };
}
const accountsIn = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.perBundle)((bundle) => (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .readEach */ .e2)(bundle, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_7__/* .AWS_ACCOUNT */ .su, accountOf));
function providerTags(reader, { source, value: { organization } }) {
    const site = { source, path: ["organization", "payerAccount", "$ref"] };
    const payer = organization?.payerAccount && reader.follow(organization.payerAccount, site, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_7__/* .AWS_ACCOUNT */ .su).value;
    return { ...((0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultTags */ .nK)(reader) ?? FALLBACK_TAGS), ...payer?.organizationAccountTags, ...organization?.tags };
}
function distrustAccount(base, { access, state, providerVersion }) {
    const known = accountsIn(base);
    if (!known.some((account) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .same */ .FB)(account.access, access) && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .same */ .FB)(account.state, state))) {
        return `the state of AWS account ${access.account} is new or has moved, and is not read before that is merged.`;
    }
    if (known.some((account) => account.providerVersion === providerVersion))
        return undefined;
    return `version ${providerVersion} of the AWS provider is new here, and is not run before it is merged.`;
}
function distrust(base, desired) {
    return [
        (0,_cloud_access_js__WEBPACK_IMPORTED_MODULE_3__/* .distrustAccess */ .X)(base, desired.account.access) ?? distrustAccount(base, desired.account),
        ...(0,_targets_tofu_desired_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsOf */ .Fj)(desired).map(({ connection }) => (0,_connection_js__WEBPACK_IMPORTED_MODULE_6__/* .distrustConnection */ .$Q)(base, connection)),
        ...desired.entries.map((entry) => (0,_ocm_js__WEBPACK_IMPORTED_MODULE_8__/* .distrustOcm */ .W)(base, entry)),
        ...desired.entries.map(({ module }) => module && (0,_cloud_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .distrustModule */ .De)(base, module)),
    ].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .isDefined */ .O9);
}


/***/ }),

/***/ 74061:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ claimOfAccount; },
/* harmony export */   v: function() { return /* binding */ describeAccount; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

function describeAccount({ connection, namespace, name }) {
    return `ServiceAccount/${name} in ${connection.cluster}/${namespace}`;
}
function claimOfAccount({ connection, namespace, name }) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .claimOf */ ._B)(connection.server, { apiVersion: "v1", kind: "ServiceAccount", namespace, name });
}


/***/ }),

/***/ 60052:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: function() { return /* binding */ DIGEST; },
/* harmony export */   ol: function() { return /* binding */ digestOf; },
/* harmony export */   tH: function() { return /* binding */ hasDigest; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const DIGEST = /^(?:sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128})$/;
function digestOf(bytes, algorithm = "sha256") {
    return `${algorithm}:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(bytes).digest("hex")}`;
}
function hasDigest(bytes, digest) {
    return DIGEST.test(digest) && digestOf(bytes, digest.slice(0, digest.indexOf(":"))) === digest;
}


/***/ }),

/***/ 82951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ loginIn; },
/* harmony export */   Y: function() { return /* binding */ basicLogin; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98788);

const login = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    auth: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    username: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    password: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const dockerConfig = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ auths: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), login).default({}) });
function basicLogin(user = "", password = "") {
    return Buffer.from(`${user}:${password}`).toString("base64");
}
function loginIn(config, isWanted) {
    const { auths } = dockerConfig.parse(JSON.parse(config));
    const entry = Object.entries(auths).find(([address]) => isWanted(address))?.[1];
    if (entry?.auth !== undefined)
        return entry.auth.trim();
    return entry?.password === undefined ? undefined : basicLogin(entry.username, entry.password);
}


/***/ }),

/***/ 50890:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ Logins; },
/* harmony export */   x: function() { return /* binding */ refusal; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _network_download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24120);
/* harmony import */ var _docker_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82951);






const DOCKER_HUB = /^(?:index|registry-1)\.docker\.io(?=\/|$)/;
function refusal(url, { status }, { remedy }) {
    const advice = status === 401 || status === 403 ? remedy : "Check the address.";
    return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`Cannot download ${(0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .shown */ .SP)(url)}: it answered ${status}. ${advice}`);
}
function placeOf(address) {
    const { host, pathname } = new URL(address.includes("://") ? address : `https://${address}`);
    return `${host.replace(DOCKER_HUB, "docker.io")}${pathname.replace(/\/?$/, "/")}`;
}
const hostOf = (address) => placeOf(address).split("/")[0];
class Logins {
    env;
    secrets;
    entries;
    constructor(env, secrets, entries) {
        this.env = env;
        this.secrets = secrets;
        this.entries = entries;
    }
    async for(url) {
        if (url.protocol === "http:" && !(0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(url.host))
            return { remedy: "No login is sent without TLS. Use an https:// address, or name one under charts.mirrors." };
        const login = await this.find(url);
        if (login.basic !== undefined) {
            const pair = Buffer.from(login.basic, "base64").toString();
            for (const secret of [login.basic, pair.slice(pair.indexOf(":") + 1)])
                this.secrets.addCredential(secret);
        }
        return login;
    }
    async find(url) {
        if (url.username !== "")
            return { basic: (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .basicLogin */ .Y)((0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.username), (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.password)), remedy: "Check its login." };
        const entry = this.entryFor(url);
        if (entry === undefined) {
            return {
                remedy: `If it is private, add ${url.host} to charts.logins in shardgate.yml. A new entry holds from its merge on, or with --trust-head.`,
            };
        }
        const { host, username, usernameVariable, passwordVariable } = entry;
        const setting = `charts.logins names for ${host}`;
        if (passwordVariable === undefined) {
            const basic = await this.stored(host);
            if (basic)
                return { basic, remedy: `Check that the stored login, which ${setting}, may read it.` };
            return { remedy: `Run \`helm registry login\` in the job, or give ${host} a passwordVariable in charts.logins.` };
        }
        const unset = [usernameVariable, passwordVariable].find((name) => name !== undefined && !this.variable(name));
        if (unset !== undefined)
            return { remedy: `Pass the job the variable ${unset}, which ${setting}.` };
        return {
            basic: (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .basicLogin */ .Y)(usernameVariable ? this.variable(usernameVariable) : username, this.variable(passwordVariable)),
            remedy: `Check that the user and ${passwordVariable}, which ${setting}, may read it.`,
        };
    }
    entryFor(url) {
        if (/[/\\]\.\.(?:[/\\;]|$)/.test((0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.pathname)))
            return undefined;
        const fitting = this.entries().filter(({ host }) => placeOf(url.href).startsWith(placeOf(host)));
        return fitting.sort((a, b) => b.host.length - a.host.length)[0];
    }
    variable(name) {
        return Object.hasOwn(this.env, name) ? this.env[name]?.trim() : undefined;
    }
    async stored(host) {
        const { HOME = "/", XDG_CONFIG_HOME, HELM_CONFIG_HOME, HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = this.env;
        const helmHome = HELM_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HOME, ".config"), "helm");
        const files = [
            HELM_REGISTRY_CONFIG ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(helmHome, "registry", "config.json"),
            (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(DOCKER_CONFIG ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HOME, ".docker"), "config.json"),
        ];
        const configs = new Map();
        for (const file of files)
            configs.set(file, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, "utf8").catch(() => undefined));
        configs.set("DOCKER_AUTH_CONFIG", this.env.DOCKER_AUTH_CONFIG);
        for (const [name, config] of configs) {
            try {
                const basic = config?.trim() && (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .loginIn */ .X)(config.trim(), (address) => hostOf(address) === hostOf(host));
                if (basic)
                    return Buffer.from(basic, "base64").toString("base64");
            }
            catch {
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${name} is not a valid Docker configuration. Log in to the registry again.`);
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 48311:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: function() { return /* binding */ OciRepository; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/network/download.ts
var download = __webpack_require__(24120);
// EXTERNAL MODULE: ./src/renderers/registries/logins.ts
var logins = __webpack_require__(50890);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/renderers/registries/token.ts





const tokenReply = schemas/* object */.Ikc({ token: schemas/* string */.YjP().optional(), access_token: schemas/* string */.YjP().optional() });
function isNearby(hostname) {
    const nearby = new external_node_net_.BlockList();
    for (const network of ["0.0.0.0", "127.0.0.0"])
        nearby.addSubnet(network, 8);
    nearby.addSubnet("169.254.0.0", 16);
    nearby.addSubnet("::", 127, "ipv6");
    nearby.addSubnet("fe80::", 10, "ipv6");
    const address = hostname.replace(/^\[|\]$/g, "");
    return (0,download/* isLoopback */.U9)(hostname) || nearby.check(address, (0,external_node_net_.isIP)(address) === 6 ? "ipv6" : "ipv4");
}
function mayIssueTokens(realm, registry) {
    if ((0,download/* isLoopback */.U9)(registry.host) && (0,download/* isLoopback */.U9)(realm.host))
        return ["https:", registry.protocol].includes(realm.protocol);
    return realm.protocol === "https:" && (realm.hostname === registry.hostname || !isNearby(realm.hostname));
}
async function fetchToken(registry, challenge, name, authorization) {
    const field = (key) => new RegExp(`[ ,]${key}="?([^",]*)`, "i").exec(challenge)?.[1] ?? "";
    const realm = URL.canParse(field("realm")) ? new URL(field("realm")) : undefined;
    if (realm === undefined || !mayIssueTokens(realm, registry)) {
        throw new problem/* Failure */.HR(`The registry ${registry.host} names a token service that has no TLS or lies on this machine. Correct its realm.`);
    }
    realm.searchParams.set("service", field("service"));
    realm.searchParams.set("scope", `repository:${name}:pull`);
    const { body } = await (0,download/* download */.RG)(realm, { authorization, mostBytes: download/* MIB */.D6 });
    const reply = tokenReply.safeParse((0,json/* parseJson */.qF)(body.toString())).data;
    return [reply?.token, reply?.access_token].find((token) => /^[\x21-\x7e]+$/.test(token ?? ""));
}

;// CONCATENATED MODULE: ./src/renderers/registries/oci.ts








const MANIFEST_TYPES = [
    "application/vnd.oci.image.index.v1+json",
    "application/vnd.oci.image.manifest.v1+json",
    "application/vnd.docker.distribution.manifest.list.v2+json",
    "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");
const DOCKER_HUB = /^(?:index\.)?docker\.io$/;
const MOST_PAGES = 1000;
const NEXT_PAGE = /<([^<>]*)>[^,<]*rel="?next/;
const tagList = schemas/* object */.Ikc({ tags: (0,shapes/* list */.p_)(schemas/* string */.YjP()) });
class OciRepository {
    host;
    login;
    secrets;
    name;
    authorization;
    constructor(host, name, login, secrets) {
        this.host = host;
        this.login = login;
        this.secrets = secrets;
        this.name = DOCKER_HUB.test(host) && !name.includes("/") ? `library/${name}` : name;
    }
    manifest(reference, method) {
        return this.ask(`/v2/${this.name}/manifests/${reference}`, { method, accept: MANIFEST_TYPES, mostBytes: 4 * download/* MIB */.D6 });
    }
    blob(digest, mostBytes) {
        return this.read(`/v2/${this.name}/blobs/${digest}`, mostBytes).then(({ body }) => body);
    }
    tags = (0,collections/* once */.Oo)(async () => {
        const [path, pages] = [`/v2/${this.name}/tags/list`, []];
        for (let query = ""; pages.length < MOST_PAGES;) {
            const { body, headers, url } = await this.read(path + query, 8 * download/* MIB */.D6);
            const page = tagList.safeParse((0,json/* parseJson */.qF)(body.toString())).data;
            if (page === undefined)
                throw new problem/* Failure */.HR(`${this.host} gave no list of tags. Check that it is an OCI registry.`);
            pages.push(page.tags);
            const [, next] = NEXT_PAGE.exec(headers.get("link") ?? "") ?? [];
            if (next === undefined || !URL.canParse(next, url.href))
                return pages.flat();
            query = new URL(next, url).search;
        }
        throw new problem/* Failure */.HR(`${this.host}/${this.name} lists more than 1,000 pages of tags. Name an exact version.`);
    });
    async read(path, mostBytes) {
        const reply = await this.ask(path, { mostBytes });
        if (reply.ok)
            return reply;
        throw (0,logins/* refusal */.x)(new URL(path, await this.origin()), reply, this.login);
    }
    origin = (0,collections/* once */.Oo)(async () => {
        const secure = new URL(`https://${DOCKER_HUB.test(this.host) ? "registry-1.docker.io" : this.host}/v2/`);
        if (!(0,download/* isLoopback */.U9)(this.host))
            return secure;
        return (0,download/* download */.RG)(secure, { method: "HEAD", mostBytes: 0 }).then(() => secure, (error) => ((0,problem/* messageOf */.bD)(error).includes("certificate") ? secure : new URL(`http://${this.host}`)));
    });
    async ask(path, options) {
        const url = new URL(path, await this.origin());
        const send = () => (0,download/* download */.RG)(url, { ...options, authorization: this.authorization });
        const reply = await send();
        if (reply.status !== 401 || reply.url.origin !== url.origin)
            return reply;
        const authorization = await this.answer(url, reply.headers.get("www-authenticate") ?? "");
        if (authorization === undefined)
            return reply;
        this.authorization = authorization;
        return send();
    }
    async answer(url, challenge) {
        const basic = this.login.basic ? `Basic ${this.login.basic}` : undefined;
        if (!/^Bearer /i.test(challenge))
            return basic;
        const token = await fetchToken(url, challenge, this.name, basic);
        if (token !== undefined && basic !== undefined)
            this.secrets.addCredential(token);
        return token && `Bearer ${token}`;
    }
}


/***/ }),

/***/ 79086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ splitKey; },
/* harmony export */   l: function() { return /* binding */ SAAS_DEPLOY; }
/* harmony export */ });
const SAAS_DEPLOY = "openshift-saas-deploy";
function splitKey(key) {
    const [saasFile = "", cluster = "", namespace = ""] = key.split("/");
    return { saasFile, cluster, namespace };
}


/***/ }),

/***/ 42432:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ke: function() { return /* binding */ refusals; },
/* harmony export */   L0: function() { return /* binding */ deploymentsAfter; },
/* harmony export */   g3: function() { return /* binding */ commitsOf; },
/* harmony export */   qU: function() { return /* binding */ deploymentsIn; },
/* harmony export */   sO: function() { return /* binding */ DAY_MS; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9115);



const MOST_COMMITS = 50;
const applied = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), since: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() });
const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    applied: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(applied),
    config: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
}));
function deploymentsIn(stored) {
    return shape.safeParse(stored).data ?? [];
}
function commitsOf(deployed, id) {
    return deployed.find((target) => target.id === id)?.applied ?? [];
}
function configHashOf({ provider, url, path, ref, parameters, promotionData }) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([provider, url, path, ref, parameters, promotionData ?? null]).slice(0, 16);
}
function deploymentsAfter(deployed, { deployments }, hasDisabledTargets) {
    const current = deployments.map(({ target, commit }) => {
        const { id, url, ref } = target;
        const earlier = commitsOf(deployed, id);
        const newest = earlier.find((one) => one.commit === commit) ?? { commit, since: Date.now() };
        const applied = [newest, ...earlier.filter((one) => one !== newest)].slice(0, MOST_COMMITS);
        return { id, url, ref, applied, ...(target.publishes && { config: configHashOf(target) }) };
    });
    const resting = hasDisabledTargets ? deployed.filter(({ id }) => !current.some((target) => target.id === id)) : [];
    return [...current, ...resting];
}
const DAY_MS = 24 * 60 * 60 * 1000;
function objectionOf(publisher, commit, soakDays, deployed) {
    const who = `${publisher.id} of ${publisher.key}, which publishes to ${publisher.channel},`;
    const history = commitsOf(deployed, publisher.id);
    const since = history.find((applied) => applied.commit === commit)?.since;
    if (since === undefined) {
        return publisher.isDisabled || history.length === 0
            ? `the state of ${who} is unknown: shardgate ${publisher.isDisabled ? "does not apply" : "has never applied"} it. Have shardgate apply the commit there first`
            : `${who} has not applied it. Deploy it there first`;
    }
    const ripe = since + soakDays * DAY_MS;
    if (soakDays === 0 || ripe <= Date.now())
        return undefined;
    const until = new Date(ripe).toISOString().slice(0, 16).replace("T", " ");
    return `it must soak for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(soakDays, "day")} after ${who} applied it. Run this again after ${until} UTC`;
}
function refusals({ subscribe, soakDays, blocked, hotfixes }, commit, publishers, targetStateOf) {
    const inChannel = (channel) => {
        const all = publishers.filter((publisher) => publisher.channel === channel);
        if (all.length === 0)
            return [`the state of channel ${channel} is unknown: no target publishes to it. Correct the name`];
        return all.flatMap((publisher) => objectionOf(publisher, commit, soakDays, targetStateOf(publisher.key)) ?? []);
    };
    const reasons = blocked.includes(commit)
        ? ["it is among the app's blockedVersions. Choose another commit"]
        : hotfixes.includes(commit)
            ? []
            : subscribe.flatMap(inChannel);
    return reasons.map((reason) => `Commit ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)} cannot be promoted: ${reason}.`);
}


/***/ }),

/***/ 42661:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: function() { return /* binding */ registryOf; },
/* harmony export */   gP: function() { return /* binding */ registryOfImage; },
/* harmony export */   x7: function() { return /* binding */ fetchDigest; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _renderers_registries_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60052);
/* harmony import */ var _renderers_registries_oci_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48311);



const IMAGE = /^([a-z0-9][\w.-]*(?:\/[a-z0-9][\w.-]*)*)(?::(\w[\w.-]*))?(?:@(\w+:[0-9a-f]+))?$/;
function registryOf(image) {
    const [first = ""] = image.split("/");
    return /^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?$|^[\w-]+:\d+$/.test(first) ? first : "docker.io";
}
function registryOfImage(image) {
    return image.includes("/") ? registryOf(image) : "docker.io";
}
async function fetchDigest(image, basic, secrets) {
    const registry = registryOfImage(image);
    const [, name, tag = "latest", pinned] = IMAGE.exec(image.startsWith(`${registry}/`) ? image.slice(registry.length + 1) : image) ?? [];
    if (name === undefined)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${image} is not the name of an image. Correct it.`);
    const remedy = "Check that the image exists, and that the saas file's authentication.image may pull it.";
    const repository = new _renderers_registries_oci_js__WEBPACK_IMPORTED_MODULE_2__/* .OciRepository */ .k(registry, name, { basic, remedy }, secrets);
    let reply = await repository.manifest(pinned ?? tag, "HEAD");
    const digest = reply.headers.get("docker-content-digest") ?? "";
    if (reply.ok && _renderers_registries_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST */ .Dh.test(digest))
        return digest;
    if (reply.ok)
        reply = await repository.manifest(pinned ?? tag);
    if (reply.ok)
        return (0,_renderers_registries_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(reply.body);
    if (reply.status === 404)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The image ${image} does not exist. Wait for its build, or correct the ref.`);
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The registry answered ${reply.status} for ${image}. ${remedy}`);
}


/***/ }),

/***/ 44378:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: function() { return /* binding */ prerequisitesOf; },
/* harmony export */   Nn: function() { return /* binding */ keyOfClaim; },
/* harmony export */   aK: function() { return /* binding */ foundationsOf; },
/* harmony export */   lQ: function() { return /* binding */ isFolder; },
/* harmony export */   pC: function() { return /* binding */ tableAddress; },
/* harmony export */   sI: function() { return /* binding */ claimFor; },
/* harmony export */   uC: function() { return /* binding */ droppedMessage; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92705);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76108);






const tableAddress = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ access: _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accessShape */ .qQ, region: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function isFolder(image) {
    return image.startsWith("/");
}
function claimFor(key) {
    return `${_names_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_}|${key}`;
}
function keyOfClaim(claim) {
    return claim.startsWith(claimFor("")) ? claim.slice(claimFor("").length) : undefined;
}
function foundationsOf(key, data) {
    const { provider } = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseKey */ .Do)(key);
    const named = Object.entries({
        rds: provider === "rds" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(data, "replica_source", "identifier") : undefined,
        kms: provider === "rds" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(data, "kms_key_id") : undefined,
        msk: provider === "msk-connect" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(data, "msk_cluster") : undefined,
    });
    return named.flatMap(([type, name]) => (name && !name.startsWith("arn:") ? (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .siblingOf */ .SS)(key, type, name) : []));
}
function prerequisitesOf({ key, input, workers, module }) {
    const home = module.code === null && workers ? (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .claimOf */ ._B)(workers.connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceId */ .j1)(workers.namespace)) : undefined;
    return [home, ...foundationsOf(key, input.data).map(claimFor)].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9);
}
function droppedMessage(key) {
    return `${key} is gone from the repository, but has not been destroyed. Restore its entry with \`delete: true\`, and remove it once that is applied. To keep the resource and stop managing it, name its shard under forget in shardgate.yml.`;
}


/***/ }),

/***/ 13592:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: function() { return /* binding */ ValueMissing; },
/* harmony export */   Eu: function() { return /* binding */ BOOTSTRAP_SERVERS; },
/* harmony export */   Mo: function() { return /* binding */ lookupFor; },
/* harmony export */   TE: function() { return /* binding */ lookUp; },
/* harmony export */   W_: function() { return /* binding */ ACCOUNT_ID; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60968);



const ACCOUNT_ID = {
    field: "account_id",
    isCredential: true,
    remedy: "Add the Cloudflare account's id there, or correct the account's apiCredentials.",
};
const BOOTSTRAP_SERVERS = {
    field: "kafka_cluster_bootstrap_servers",
    isCredential: false,
    remedy: "Turn on client_authentication.sasl.iam for the MSK cluster, and outputs_secret_sync for its module.",
};
function lookupFor(provision) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(provision, "provision_provider") === "cloudflare")
        return ACCOUNT_ID;
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(provision, "provider") === "msk-connect" ? BOOTSTRAP_SERVERS : undefined;
}
class ValueMissing extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
async function lookUp(lookup, reference, vault) {
    const secret = await (lookup.isCredential ? vault.toLogIn(() => vault.find(reference)) : vault.find(reference));
    const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(secret, reference.field);
    if (value)
        return value;
    throw new ValueMissing(`Vault has no ${reference.field} at ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSecret */ .w)(reference)}. ${lookup.remedy}`);
}


/***/ }),

/***/ 76108:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: function() { return /* binding */ parseKey; },
/* harmony export */   H: function() { return /* binding */ outputSecretName; },
/* harmony export */   HP: function() { return /* binding */ provisionFields; },
/* harmony export */   SS: function() { return /* binding */ siblingOf; },
/* harmony export */   bP: function() { return /* binding */ stateKey; },
/* harmony export */   dZ: function() { return /* binding */ jobName; },
/* harmony export */   o_: function() { return /* binding */ NAME; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);


const NAME = "external-resources";
const LONGEST_PREFIX = 52;
function parseKey(path) {
    const [provision_provider = "", provisioner_name = "", provider = "", ...rest] = path.split("/");
    return { provision_provider, provisioner_name, provider, identifier: rest.join("/") };
}
function provisionFields(path) {
    const { provisioner_name: provisioner, ...rest } = parseKey(path);
    return { ...rest, provisioner };
}
function stateKey(path) {
    return `${path}/terraform.tfstate`;
}
function siblingOf(path, provider, identifier) {
    return [...path.split("/", 2), provider, identifier].join("/");
}
function digestOf(key) {
    const hash = (text) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(`str:${text}`);
    const pairs = Object.entries({ ...key }).map((pair) => hash(`tuple:${pair.map(hash).sort().join(",")}`));
    return hash(`ExternalResourceKey:${pairs.sort().join(",")}`).slice(0, 10);
}
function jobName(path, dryRunSuffix) {
    const key = parseKey(path);
    const start = dryRunSuffix === undefined ? "er" : `er-dry-run-mr-${dryRunSuffix}`;
    const prefix = `${start}-${key.provider}-${key.identifier}`.slice(0, LONGEST_PREFIX).toLowerCase();
    return `${prefix.replace(/[^a-z0-9.-]|\.(?![a-z0-9])|(?<![a-z0-9])\./g, "-")}-${digestOf(key)}`;
}
function outputSecretName(path) {
    const fields = Object.values({ ...parseKey(path) });
    return `external-resources-output-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("shake128", { outputLength: 16 }).update(fields.join("-")).digest("hex")}`;
}


/***/ }),

/***/ 36449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ matchesGlob; }
/* harmony export */ });
function matchesGlob(pattern, text) {
    const [first = "", ...parts] = pattern.split("*");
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


/***/ })

};
;