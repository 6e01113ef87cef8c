"use strict";
exports.id = 7352;
exports.ids = [7352,9142];
exports.modules = {

/***/ 52295:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lookUpNames: function() { return /* binding */ lookUpNames; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _engine_integration_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35428);
/* harmony import */ var _engine_select_desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7349);
/* harmony import */ var _formats_app_interface_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _formats_app_interface_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _formats_app_interface_cloud_resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78993);
/* harmony import */ var _formats_app_interface_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4053);
/* harmony import */ var _formats_app_interface_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95496);
/* harmony import */ var _formats_app_interface_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79669);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9115);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27485);











const KINDS = { cluster: _formats_app_interface_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .Bs, namespace: _formats_app_interface_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_6__/* .NAMESPACE */ .C, account: _formats_app_interface_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__/* .AWS_ACCOUNT */ .su };
function isInternal(bundles, cluster) {
    for (const bundle of bundles) {
        const [file] = bundle.named(_formats_app_interface_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .Bs.schema, cluster);
        if (file !== undefined)
            return new _formats_app_interface_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .DataReader */ .sW(bundle).load(file, _formats_app_interface_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .Bs).value.internal;
    }
    return undefined;
}
async function requireKnown(session, trees, bundles) {
    const { flags } = session;
    const places = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(async () => {
        const states = await Promise.all(trees.map(async (tree) => _engine_select_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .DesiredState */ .i.open(await session.context(), tree)));
        return (await Promise.all(states.map((state) => state.ids()))).flat().map(_engine_integration_js__WEBPACK_IMPORTED_MODULE_9__/* .coordinatesOf */ .zl);
    });
    for (const { name, exclusion } of _usage_js__WEBPACK_IMPORTED_MODULE_7__/* .DIMENSIONS */ .Yf) {
        const { schema } = KINDS[name];
        const [chosen = [], excluded = []] = [flags[name], exclusion && flags[exclusion]];
        const both = chosen.find((one) => excluded.includes(one));
        if (both !== undefined)
            throw new _usage_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`The ${name} ${both} is both chosen and excluded. Drop one of the two.`);
        const undeclared = [...chosen, ...excluded].filter((one) => bundles.every((at) => at.named(schema, one).length === 0));
        if (undeclared.length === 0)
            continue;
        const known = [...bundles.flatMap((at) => at.names(schema)), ...(await places()).flatMap((at) => at[name] ?? [])];
        const unknown = undeclared.find((one) => !known.includes(one));
        if (unknown !== undefined)
            throw new _usage_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`The repository has no ${name} ${unknown}.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .didYouMean */ .au)(unknown, known)}`);
    }
}
function warnOfIdleAccounts(session, bundles) {
    for (const name of session.flags.account ?? []) {
        const isUsed = bundles.some((at) => at.named(_formats_app_interface_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__/* .AWS_ACCOUNT */ .su.schema, name).some((file) => (0,_formats_app_interface_cloud_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .listedFor */ .JB)(at, file).length > 0));
        if (!isUsed)
            session.log(`warning: No namespace has resources in AWS account ${name}.`);
    }
}
async function lookUpNames(session, trees) {
    const bundles = await Promise.all(trees.map(async (tree) => _formats_app_interface_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.Bundle.open(await session.repository.snapshot(tree))));
    await requireKnown(session, trees, bundles);
    warnOfIdleAccounts(session, bundles);
    return (cluster) => isInternal(bundles, cluster);
}


/***/ }),

/***/ 78993:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: function() { return /* binding */ tagsOf; },
/* harmony export */   JB: function() { return /* binding */ listedFor; },
/* harmony export */   Jf: function() { return /* binding */ resolvedValues; },
/* harmony export */   N$: function() { return /* binding */ readValues; },
/* harmony export */   Pf: function() { return /* binding */ fieldsOf; },
/* harmony export */   VA: function() { return /* binding */ openResource; },
/* harmony export */   W7: function() { return /* binding */ fileOf; },
/* harmony export */   nK: function() { return /* binding */ defaultTags; },
/* harmony export */   o0: function() { return /* binding */ inventoryMeasurements; },
/* harmony export */   tl: function() { return /* binding */ listedIn; },
/* harmony export */   zU: function() { return /* binding */ siteOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71766);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78388);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24701);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _kinds_app_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46433);
/* harmony import */ var _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3840);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79669);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8725);










function fileOf(link) {
    return (0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .dataFileAt */ .A)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(link, "$ref"));
}
const listings = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.perBundle)(() => new Map());
function listingOf(file, document) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .dig */ .rO)(document, "managedExternalResources") !== true)
        return [];
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digList */ .hR)(document, "externalResources").flatMap((group, g) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digList */ .hR)(group, "resources").map((entry, r) => {
        const [provider, identifier] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(entry, "provider") ?? "", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(entry, "identifier") ?? ""];
        const outputPrefix = `${identifier}-${provider.replaceAll("_", "-")}`;
        return {
            file,
            path: ["externalResources", g, "resources", r],
            provisionProvider: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(group, "provider") ?? "",
            provisioner: fileOf((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .dig */ .rO)(group, "provisioner")),
            provider,
            identifier,
            isV2: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .dig */ .rO)(entry, "managed_by_erv2") === true,
            outputPrefix,
            outputName: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(entry, "output_resource_name") || outputPrefix,
        };
    }));
}
function listedIn(bundle, file) {
    if (bundle.schemaOf(file) !== _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMESPACE */ .C.schema || !bundle.mayHold(file, "externalResources"))
        return [];
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(listings(bundle), file, () => listingOf(file, bundle.peek(file)));
}
function listedFor(bundle, accountFile) {
    return bundle
        .referrers([accountFile])
        .sort()
        .flatMap((file) => listedIn(bundle, file))
        .filter(({ provisioner }) => provisioner === accountFile);
}
function openResource(reader, listed) {
    const namespace = reader.load(listed.file, _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMESPACE */ .C);
    const raw = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digMap */ .z0)(namespace.raw, ...listed.path);
    return { ...listed, namespace, raw, entry: (0,_git_document_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(namespace.source, raw, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .externalResource */ .gO, listed.path) };
}
function siteOf({ namespace, path }, ...field) {
    return { source: namespace.source, path: [...path, ...field] };
}
function fieldsOf({ namespace, raw, path }, shape) {
    return (0,_git_document_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(namespace.source, raw, shape, path);
}
async function readValues(reader, address, site) {
    const source = await reader.resource(address, site);
    const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(source) ?? {};
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh)(document))
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .without */ .FF)(document, "$schema");
    return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, `${source.file} must be a mapping, with \`key: value\` lines. Correct it.`);
}
function expandDots(defaults) {
    const values = {};
    for (const [key, value] of Object.entries(defaults)) {
        const [outer = key, inner] = key.split(".");
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .setKey */ .qL)(values, outer, inner === undefined ? value : { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digMap */ .z0)(values, outer), [inner]: value });
    }
    return values;
}
async function configuredValues(reader, resource) {
    const { defaults, overrides } = resource.entry;
    const base = defaults ? expandDots(await readValues(reader, defaults, siteOf(resource, "defaults"))) : {};
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .without */ .FF)({ ...base, ...overrides }, "tags");
}
async function resolvedValues(reader, resource, omitted) {
    const own = Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .without */ .FF)(resource.raw, "defaults", "overrides", "tags", ...omitted));
    return {
        ...(await configuredValues(reader, resource)),
        ...Object.fromEntries(own.filter(([, value]) => value !== null)),
    };
}
function inventoryMeasurements(bundle, integration, isV2) {
    const listed = bundle
        .ofSchema(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_5__/* .NAMESPACE */ .C.schema)
        .flatMap((file) => listedIn(bundle, file))
        .filter((one) => one.isV2 === isV2);
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(listed, ({ provisioner, provider }) => `${provider} ${provisioner}`);
    return [...groups.values()].map((group) => {
        const [{ provisionProvider, provisioner, provider }] = group;
        return {
            name: "qontract_reconcile_external_resource_inventory",
            type: "gauge",
            help: "Cloud resources in the repository.",
            labels: {
                integration,
                provision_provider: provisionProvider,
                provisioner_name: bundle.nameOf(provisioner) ?? "",
                provider,
            },
            value: group.length,
        };
    });
}
const RESPELT = new Map([
    ["appCode", "app-code"],
    ["costCenter", "cost-center"],
    ["servicePhase", "service-phase"],
]);
function tagsOf(reader, resource, integration) {
    const { source, value: namespace } = resource.namespace;
    const app = namespace.app ? reader.follow(namespace.app, { source, path: ["app", "$ref"] }, _kinds_app_js__WEBPACK_IMPORTED_MODULE_3__/* .APP */ .u).raw : undefined;
    const environment = (0,_placement_js__WEBPACK_IMPORTED_MODULE_6__/* .environmentOf */ .p7)(reader, resource.namespace)?.raw;
    const computed = {
        managed_by_integration: integration,
        cluster: (0,_placement_js__WEBPACK_IMPORTED_MODULE_6__/* .clusterOf */ .es)(reader, resource.namespace).value.name,
        namespace: namespace.name,
        environment: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(environment, "name"),
        app: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(app, "name"),
        "app-code": (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(app, "appCode"),
        "cost-center": (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(environment, "costCenter") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(app, "costCenter"),
        "service-phase": (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .digText */ .Ez)(environment, "servicePhase"),
    };
    const own = Object.entries(resource.entry.tags ?? {}).map(([key, value]) => [RESPELT.get(key) ?? key, value]);
    const isSet = (tag) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .isDefined */ .O9)(tag[1]);
    return Object.fromEntries([...Object.entries(computed), ...own].filter(isSet));
}
function defaultTags(reader) {
    return reader.first(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .EXTERNAL_RESOURCES_SETTINGS */ .oF)?.value.default_tags ?? undefined;
}


/***/ }),

/***/ 57748:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: function() { return /* binding */ distrustConnection; },
/* harmony export */   FN: function() { return /* binding */ serverOf; },
/* harmony export */   Qw: function() { return /* binding */ capabilitiesFor; },
/* harmony export */   ao: function() { return /* binding */ connectionOf; },
/* harmony export */   o5: function() { return /* binding */ repointedClusters; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _kubernetes_api_capabilities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94425);
/* harmony import */ var _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83867);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56931);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28020);
/* harmony import */ var _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95496);








const AGENT_PATH = "k8s-proxy";
function isBehindAgent(server) {
    return server.endsWith(`/${AGENT_PATH}`);
}
function kubeContextOf({ settingsFile }, cluster) {
    return (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsOrDefaults */ .De)(settingsFile).clusters[cluster]?.context ?? cluster;
}
function repointedClusters(head, base) {
    const isRepointed = (name = "") => kubeContextOf(head, name) !== kubeContextOf(base, name);
    return head.holding(_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .CLUSTER */ .Bs.schema, AGENT_PATH).filter((file) => isRepointed(head.nameOf(file)));
}
function serverOf(bundle, cluster) {
    const address = (0,_kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .serverAddress */ .aD)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(cluster, "serverUrl") ?? "");
    if (address === "")
        return _kubernetes_api_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ADDRESS */ .d_ + ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(cluster, "name") ?? "");
    if (!isBehindAgent(address))
        return address;
    const agent = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(cluster, "automationToken", "path") ?? kubeContextOf(bundle, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(cluster, "name") ?? "");
    return `${address}#${encodeURIComponent(agent)}`;
}
function plain({ path, field, version = null, format = null }) {
    return { path, field, version, format };
}
function jumpHostOf(reader, { source, value }) {
    if (!value.jumpHost)
        return undefined;
    const host = reader.follow(value.jumpHost, { source, path: ["jumpHost", "$ref"] }, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .JUMP_HOST */ .m2);
    const { hostname, user, port, identity } = host.value;
    const knownHosts = reader.resourceId(host.value.knownHosts, { source: host.source, path: ["knownHosts"] });
    return { hostname, user, port: port ?? 22, knownHosts, identity: plain(identity) };
}
function connectionOf(reader, file, admin) {
    const cluster = file.value;
    const token = (admin ? cluster.clusterAdminAutomationToken : undefined) ?? cluster.automationToken;
    const jump = jumpHostOf(reader, file);
    return {
        cluster: cluster.name,
        server: serverOf(reader.bundle, file.raw),
        insecure: cluster.insecureSkipTLSVerify,
        token: token ? plain(token) : null,
        ...(jump && { jump }),
    };
}
function fingerprint({ cluster, ...connection }) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([connection, connection.token ? null : cluster]);
}
const knownConnections = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_4__.perBundle)((base) => {
    const fingerprints = (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .readEach */ .e2)(base, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .CLUSTER */ .Bs, (reader, file) => [false, true].map((admin) => fingerprint(connectionOf(reader, file, admin))));
    return new Set(fingerprints);
});
function distrustConnection(base, connection) {
    if (knownConnections(base).has(fingerprint(connection)))
        return undefined;
    return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}
async function capabilitiesFor(clusters, connection, { level, trusted }) {
    const isBarred = level === "offline" || (trusted && distrustConnection(_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(trusted), connection)) !== undefined;
    return isBarred ? undefined : (0,_kubernetes_api_capabilities_js__WEBPACK_IMPORTED_MODULE_1__/* .capabilitiesOf */ .S)(clusters, connection);
}


/***/ }),

/***/ 8725:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: function() { return /* binding */ coordinatesOfKey; },
/* harmony export */   W: function() { return /* binding */ Placement; },
/* harmony export */   bB: function() { return /* binding */ namesKnownHosts; },
/* harmony export */   e0: function() { return /* binding */ BY_NAMESPACE; },
/* harmony export */   eU: function() { return /* binding */ PLACEMENT_KINDS; },
/* harmony export */   es: function() { return /* binding */ clusterOf; },
/* harmony export */   kH: function() { return /* binding */ disables; },
/* harmony export */   p7: function() { return /* binding */ environmentOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28020);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57748);
/* harmony import */ var _kinds_app_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46433);
/* harmony import */ var _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95496);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79669);











const PLACEMENT_KINDS = [_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .CLUSTER */ .Bs, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .DISABLE */ .x7, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .JUMP_HOST */ .m2];
function clusterOf(reader, { source, value }) {
    return reader.follow(value.cluster, { source, path: ["cluster", "$ref"] }, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .CLUSTER */ .Bs);
}
function environmentOf(reader, { source, value }) {
    if (!value.environment)
        return undefined;
    return reader.follow(value.environment, { source, path: ["environment", "$ref"] }, _kinds_app_js__WEBPACK_IMPORTED_MODULE_6__/* .ENVIRONMENT */ .M);
}
function coordinatesOfKey(key) {
    const [cluster = "", namespace = ""] = key.split("/").slice(-2);
    return { cluster, namespace };
}
class Placement {
    bundle;
    static of = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.perBundle)((bundle) => new Placement(bundle));
    addresses = new Map();
    byKey = new Map();
    names = new Set();
    found = new WeakMap();
    byServer = new Map();
    constructor(bundle) {
        this.bundle = bundle;
    }
    keys(files) {
        const keysOf = () => files
            .filter((file) => this.bundle.schemaOf(file) === _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema)
            .flatMap((file) => this.addressOf(file)?.key ?? []);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.found, files, keysOf);
    }
    claimants(claims) {
        const places = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .ey)(claims.map(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .RV).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .isDefined */ .O9), (place) => Object.values(place).join());
        return places.flatMap(({ server, namespace }) => {
            const servers = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.byServer, namespace, () => this.keysByServer(this.bundle.named(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema, namespace)));
            return servers.get(server) ?? [];
        });
    }
    outreach(claim) {
        return this.farReaching().get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .RV)(claim)?.server);
    }
    keysByServer(files) {
        const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(files.map((file) => this.addressOf(file)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .isDefined */ .O9), ({ server }) => server);
        return new Map([...groups].map(([server, addresses]) => [server, addresses.map(({ key }) => key)]));
    }
    filesOf(key) {
        return this.byKey.get(key) ?? this.lookUp(key);
    }
    open(reader, key, integration) {
        const [file, twin] = this.filesOf(key);
        const leftAlone = (source) => ({
            source,
            disabled: `Left alone: cluster ${coordinatesOfKey(key).cluster} disables ${integration}.`,
        });
        if (file === undefined) {
            const source = this.bundle.named(_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .CLUSTER */ .Bs.schema, coordinatesOfKey(key).cluster)[0];
            return source !== undefined && (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => disables(reader, reader.load(source, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .CLUSTER */ .Bs), integration))
                ? leftAlone(source)
                : undefined;
        }
        const namespace = reader.load(file, _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C);
        const cluster = clusterOf(reader, namespace);
        if (disables(reader, cluster, integration))
            return leftAlone(file);
        if (twin === undefined)
            return { namespace, cluster };
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(reader.load(twin, _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C).source, ["name"], `Namespace ${key} is also defined in ${file}. Keep one of the two files.`));
    }
    lookUp(key) {
        const name = coordinatesOfKey(key).namespace;
        const files = this.names.has(name) ? [] : this.bundle.named(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema, name);
        this.names.add(name);
        for (const [one, same] of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(files, (file) => this.addressOf(file)?.key))
            this.byKey.set(one, same);
        return this.byKey.get(key) ?? [];
    }
    addressOf(file) {
        const read = () => {
            const source = this.bundle.data(file);
            const document = source && (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source);
            const [name, $ref] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digText */ .Ez)(document, "name"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digText */ .Ez)(document, "cluster", "$ref")];
            if (source === undefined || name === undefined || $ref === undefined)
                return undefined;
            const cluster = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .DataReader */ .sW(this.bundle).target({ $ref }, { source, path: [] }, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .CLUSTER */ .Bs.schema));
            const key = `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digText */ .Ez)(cluster, "name") ?? "/"}/${name}`;
            return key.split("/").length === 2 ? { key, server: (0,_connection_js__WEBPACK_IMPORTED_MODULE_5__/* .serverOf */ .FN)(this.bundle, cluster) } : undefined;
        };
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.addresses, file, () => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], read) ?? null);
    }
    farReaching = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => this.keysByServer(this.bundle
        .search("clusterAdmin", "managedResourceNames")
        .filter((file) => this.bundle.schemaOf(file) === _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_8__/* .NAMESPACE */ .C.schema)));
}
function disables(reader, { source, value: { disable } }, integration) {
    const $ref = disable?.$ref;
    const list = $ref === undefined ? disable : reader.follow({ $ref }, { source, path: ["disable", "$ref"] }, _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .DISABLE */ .x7).value;
    return list?.integrations.includes(integration) ?? false;
}
function namesKnownHosts(bundle, file) {
    return bundle.schemaOf(file) === _kinds_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .JUMP_HOST */ .m2.schema;
}
const BY_NAMESPACE = {
    keys: (bundle, files) => Placement.of(bundle).keys(files),
    readsNamedIn: namesKnownHosts,
    coordinates: coordinatesOfKey,
    claimants: (bundle, claims) => Placement.of(bundle).claimants(claims),
    distrust: (base, { connection }) => (0,_connection_js__WEBPACK_IMPORTED_MODULE_5__/* .distrustConnection */ .$Q)(base, connection),
};


/***/ }),

/***/ 69142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Snapshot: function() { return /* binding */ Snapshot; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28565);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48442);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32320);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9233);






class Snapshot {
    blobs;
    listing;
    origin;
    constructor(blobs, listing, origin) {
        this.blobs = blobs;
        this.listing = listing;
        this.origin = origin;
    }
    edited(edits) {
        if (this.listing.hasLinks)
            return undefined;
        const own = this.listing.ids;
        const ids = {
            get: (file) => edits.get(file) ?? own.get(file),
            has: (file) => own.has(file),
            keys: () => own.keys(),
        };
        return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
    }
    withFilesOf(other, files) {
        const ids = new Map();
        for (const file of [...this.files, ...files]) {
            const id = (files.includes(file) ? other : this).listing.ids.get(file);
            if (id !== undefined)
                ids.set(file, id);
        }
        return new Snapshot(this.blobs, { ...this.listing, ids });
    }
    get files() {
        return this.listing.ids.keys();
    }
    refusals(path) {
        return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
    }
    allRefusals() {
        return [...this.listing.refused].map(([file, message]) => ({ file, message }));
    }
    differences(other) {
        const edits = [this.editsSince(other), other.editsSince(this)].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
        return edits
            ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
            : (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing);
    }
    hasSameRefusals(other) {
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing, ["refused"]).length === 0;
    }
    async read(file) {
        const id = this.idOf(file);
        if (id === undefined)
            return undefined;
        await this.blobs.load([id]);
        await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .ownTurn */ .A)();
        return new _text_js__WEBPACK_IMPORTED_MODULE_3__.TextFile(file, this.blobs.get(id));
    }
    below(folder) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsBelow */ .Yl)(this.sortedFiles(), folder);
    }
    idOf(file) {
        const id = this.listing.ids.get(file);
        const refusals = id === undefined ? this.refusals(file) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return id;
    }
    editsSince({ listing }) {
        return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
    }
    sortedFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => [...this.files].sort());
}


/***/ }),

/***/ 43008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: function() { return /* binding */ ignoring; },
/* harmony export */   hD: function() { return /* binding */ ApiError; },
/* harmony export */   up: function() { return /* binding */ hasCode; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("");
const statusShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: text,
    reason: text,
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: text,
        name: text,
        causes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: text, field: text, message: text })).default([]),
    })
        .prefault({}),
});
function parseStatus(body) {
    return statusShape.safeParse((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    code;
    status;
    constructor(code, body, cluster, request) {
        const remedy = code === 401
            ? "Renew its credential."
            : code === 403
                ? "Grant that to its credential."
                : "Check its health, then run this again.";
        super(`Cluster ${cluster} answered ${code} ${code === 401 ? "Unauthorized" : `to ${request}`}. ${remedy}`);
        this.code = code;
        this.status = parseStatus(body);
    }
}
function hasCode(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.code);
}
function ignoring(...codes) {
    return (error) => {
        if (!hasCode(error, ...codes))
            throw error;
    };
}


/***/ }),

/***/ 94425:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ capabilitiesOf; },
/* harmony export */   U: function() { return /* binding */ apisDefinedBy; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43008);






const AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
const kinded = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ responseKind: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish() });
const aggregatedList = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    items: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default("") }),
        versions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(kinded).default([]) })).default([]),
    })),
});
function withKinds(groupVersion, kinds) {
    return [groupVersion, ...kinds.flatMap((kind) => (kind ? `${groupVersion}/${kind}` : []))];
}
async function apisBelow(client, root) {
    const reply = await client.send({ path: root, accept: AGGREGATED });
    const aggregated = aggregatedList.safeParse(reply).data;
    if (aggregated) {
        return aggregated.items.flatMap(({ metadata: { name }, versions }) => versions.flatMap(({ version, resources }) => withKinds(name === "" ? version : `${name}/${version}`, resources.map(({ responseKind }) => responseKind?.kind))));
    }
    const listed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(reply, "groups").flatMap((group) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(group, "versions"));
    const names = root === "/api" ? ["v1"] : listed.flatMap((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "groupVersion") ?? []);
    const apisOf = async (name) => {
        const list = await client.find(`${root}/${name}`).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoring */ .O_)(503));
        return withKinds(name, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(list ?? {}, "resources").map((resource) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(resource, "kind")));
    };
    return (await Promise.all(names.map(apisOf))).flat();
}
async function ask(client) {
    const [version, core, groups] = await Promise.all([
        client.send({ path: "/version" }),
        apisBelow(client, "/api"),
        apisBelow(client, "/apis"),
    ]);
    return { kubeVersion: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "gitVersion") ?? "", apiVersions: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)([...core, ...groups]).sort() };
}
const answers = new WeakMap();
async function capabilitiesOf(clusters, connection) {
    try {
        const { client } = await clusters.connect(connection);
        return await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(answers, client, () => ask(client).catch((error) => {
            answers.delete(client);
            throw error;
        }));
    }
    catch (error) {
        if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq)
            return undefined;
        throw error;
    }
}
function apisDefinedBy(objects) {
    return objects
        .filter((body) => (0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)((0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, "")) === _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD_TYPE */ .L9)
        .flatMap((body) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(body, "spec", "versions")
        .filter((version) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(version, "served") === true)
        .flatMap((version) => withKinds(`${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "group") ?? ""}/${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(version, "name") ?? ""}`, [
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "spec", "names", "kind"),
    ])));
}


/***/ }),

/***/ 83867:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: function() { return /* binding */ connectionShape; },
/* harmony export */   aD: function() { return /* binding */ serverAddress; },
/* harmony export */   d_: function() { return /* binding */ NO_ADDRESS; },
/* harmony export */   hs: function() { return /* binding */ hasAddress; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);



const jumpHost = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    port: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
    identity: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO,
});
const connectionShape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    cluster: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    server: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    insecure: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    token: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO.nullable(),
    jump: jumpHost.optional(),
});
const addresses = new Map();
function serverAddress(url) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(addresses, url, () => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, ""));
}
const NO_ADDRESS = "no-address:";
function hasAddress({ server }) {
    return server !== "" && !server.startsWith(NO_ADDRESS);
}


/***/ }),

/***/ 51901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: function() { return /* binding */ isSecret; },
/* harmony export */   F8: function() { return /* binding */ groupOf; },
/* harmony export */   Fe: function() { return /* binding */ nameFor; },
/* harmony export */   Gz: function() { return /* binding */ definedType; },
/* harmony export */   HO: function() { return /* binding */ hasGeneratedName; },
/* harmony export */   L9: function() { return /* binding */ CRD_TYPE; },
/* harmony export */   QP: function() { return /* binding */ typeOf; },
/* harmony export */   RV: function() { return /* binding */ placeOfClaim; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   U2: function() { return /* binding */ fromItem; },
/* harmony export */   YA: function() { return /* binding */ SECRET_TYPE; },
/* harmony export */   Z6: function() { return /* binding */ NAMESPACE_TYPE; },
/* harmony export */   _B: function() { return /* binding */ claimOf; },
/* harmony export */   ds: function() { return /* binding */ claimsOf; },
/* harmony export */   j1: function() { return /* binding */ namespaceId; },
/* harmony export */   jC: function() { return /* binding */ toItem; },
/* harmony export */   lW: function() { return /* binding */ annotationOf; },
/* harmony export */   nF: function() { return /* binding */ kindClaim; },
/* harmony export */   qi: function() { return /* binding */ isBuiltIn; },
/* harmony export */   vC: function() { return /* binding */ HASH_SUFFIX; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const CLUSTER_SCOPED = {
    "": "Namespace Node PersistentVolume",
    "admissionregistration.k8s.io": "MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
    "apiextensions.k8s.io": "CustomResourceDefinition",
    "apiregistration.k8s.io": "APIService",
    "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
    "flowcontrol.apiserver.k8s.io": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
    "node.k8s.io": "RuntimeClass",
    "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
    "resource.k8s.io": "DeviceClass ResourceSlice",
    "scheduling.k8s.io": "PriorityClass",
    "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
};
const CLUSTER_SCOPED_TYPES = new Set(Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => `${kind}.${group}`)));
const BUILT_IN_GROUPS = new Set([
    ...Object.keys(CLUSTER_SCOPED),
    "apps",
    "autoscaling",
    "batch",
    "policy",
    "coordination.k8s.io",
    "discovery.k8s.io",
]);
function groupOf(apiVersion) {
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function typeOf({ apiVersion, kind }) {
    return `${kind}.${groupOf(apiVersion)}`;
}
const NAMESPACE_TYPE = "Namespace.";
const SECRET_TYPE = "Secret.";
const CRD_TYPE = "CustomResourceDefinition.apiextensions.k8s.io";
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}*`;
    return { apiVersion, kind, namespace, name };
}
function hasGeneratedName(body) {
    return !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name");
}
function isSecret(body) {
    return body?.kind === "Secret" && typeOf(idOf(body, "")) === SECRET_TYPE;
}
function keyOf(id) {
    return `${id.namespace}|${typeOf(id)}|${id.name}`;
}
function claimOf(server, id) {
    return `kubernetes|${server}|${keyOf(id)}`;
}
function namespaceId(name) {
    return { apiVersion: "v1", kind: "Namespace", namespace: "", name };
}
function kindClaim(server, type) {
    return `kubernetes|${server}||kind|${type}`;
}
function definedType(id, body) {
    if (typeOf(id) !== CRD_TYPE)
        return undefined;
    return `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
}
function claimsOf(server, id, body) {
    const defined = definedType(id, body);
    return defined === undefined ? [claimOf(server, id)] : [claimOf(server, id), kindClaim(server, defined)];
}
function placeOfClaim(claim) {
    const [system, server = "", namespace = "", type, name = ""] = claim.split("|");
    return system === "kubernetes" ? { server, namespace: type === NAMESPACE_TYPE ? name : namespace } : undefined;
}
function nameFor({ kind, namespace, name }, home) {
    return namespace === "" || namespace === home ? { kind, name } : { kind, name, namespace };
}
function toItem({ apiVersion, kind, namespace, name }) {
    return [apiVersion, kind, namespace, name].join("|");
}
function fromItem(item) {
    const [apiVersion = "", kind = "", namespace = "", ...name] = item.split("|");
    return { apiVersion, kind, namespace, name: name.join("|") };
}
function annotationOf(object, name) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(object, "metadata", "annotations", name);
}


/***/ })

};
;