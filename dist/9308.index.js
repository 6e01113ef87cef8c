"use strict";
exports.id = 9308;
exports.ids = [9308];
exports.modules = {

/***/ 95305:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: function() { return /* binding */ kindsOf; },
/* harmony export */   y: function() { return /* binding */ DataFiles; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32320);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9233);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28565);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9115);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60597);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(989);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29882);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28020);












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
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh)(value))
        return;
    const keys = Object.keys(value);
    if (value.$ref !== undefined && keys.length === 1)
        visit(value.$ref, [...path, "$ref"]);
    else
        for (const key of keys)
            enter(value[key], key);
}
async function checkDataFiles(bundle, kinds, files) {
    const findings = { errors: [], warnings: [] };
    const bySchema = new Map(kinds.filter((kind) => !kind.isCheckedByShards).map((kind) => [kind.schema, kind]));
    const slips = new Map();
    const reader = new _reader_js__WEBPACK_IMPORTED_MODULE_7__/* .DataReader */ .sW(bundle);
    const kindOf = (source, schema) => {
        if (typeof schema !== "string") {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(source, ["$schema"], "This file has no $schema. Add a line such as `$schema: /openshift/namespace-1.yml`."));
        }
        const kind = bySchema.get(schema);
        const meant = kind ? "" : (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(slips, schema, () => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .nearest */ .pA)(schema, bySchema.keys()) ?? "");
        if (meant !== "")
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(source, ["$schema"], `$schema ${schema} is not known. Did you mean ${meant}?`));
        return kind;
    };
    const checkFile = (file) => {
        const source = bundle.data(file);
        if (source === undefined)
            return;
        (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .outlineOf */ .W4)(source);
        const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source);
        findings.warnings.push(...source.yaml.warnings.map((warning) => ({ ...warning, file })));
        if (document === undefined) {
            findings.warnings.push({ file, line: 1, message: "This file is empty, and is skipped. Fill it or delete it." });
            return;
        }
        const kind = kindOf(source, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh)(document) ? document.$schema : undefined);
        if (kind)
            (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => reader.load(file, kind));
        eachReference(document, [], ($ref, path) => {
            const isTopLevel = path.length === 2 || (path.length === 3 && typeof path[1] === "number");
            const schema = isTopLevel ? kind?.targets?.[String(path[0])] : undefined;
            if (typeof $ref === "string")
                (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => reader.target({ $ref }, { source, path }, schema));
        });
    };
    await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .g)(files, (file) => {
        (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(findings.errors, () => {
            checkFile(file);
        });
        (0,_git_text_js__WEBPACK_IMPORTED_MODULE_2__.limitParsed)();
    });
    return { ...findings, errors: (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)([...bundle.refusals("data"), ...findings.errors]) };
}
class DataFiles {
    kinds;
    findUnread;
    constructor(kinds, findUnread) {
        this.kinds = kinds;
        this.findUnread = findUnread;
    }
    async check(snapshot, edit) {
        const head = _bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot);
        if (edit === undefined)
            return checkDataFiles(head, this.kinds, head.dataFiles);
        const { changed } = edit;
        const isUnread = (file) => (0,_git_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isDataFile */ .vM)(file) && !this.isRead(head, file) && !this.isRead(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(edit.base), file);
        return {
            ...(await checkDataFiles(head, this.kinds, (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)([...changed, ...head.referrers(changed)]))),
            unread: changed.filter(isUnread),
        };
    }
    async unreadFields(edit) {
        return edit.changed.some(_git_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isDataFile */ .vM) ? this.findUnread(edit, this.kinds) : [];
    }
    async checkAbsence(snapshot, file) {
        const bundle = _bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot);
        const { errors } = await checkDataFiles(bundle, this.kinds, [file]);
        if (errors.length > 0 || bundle.data(file) === undefined || this.isRead(bundle, file))
            return errors;
        const message = "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
        return [{ file, line: 1, message }];
    }
    async lint(snapshot, reported, changed) {
        return (await __webpack_require__.e(/* import() */ 5977).then(__webpack_require__.bind(__webpack_require__, 15977))).checkSchemas(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot), this.kinds, reported, changed);
    }
    programs(snapshot) {
        return (0,_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .programsFor */ .Tu)(_bundle_js__WEBPACK_IMPORTED_MODULE_4__.Bundle.of(snapshot));
    }
    async readAhead(files, head, ...others) {
        await Promise.all([head, ...others].map((bundle) => (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .g)(files, (file) => this.isRead(bundle, file) && bundle.peek(file))));
        await Promise.all([head, ...others].map((bundle) => bundle.readAhead(files)));
    }
    isRead(bundle, file) {
        const schema = bundle.schemaOf(file);
        return this.kinds.some((kind) => kind.schema === schema);
    }
}
function kindsOf(integrations) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(integrations.flatMap(({ source: { files } }) => (files instanceof DataFiles ? files.kinds : [])));
}


/***/ }),

/***/ 29882:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: function() { return /* binding */ programsFor; },
/* harmony export */   cD: function() { return /* binding */ sets; },
/* harmony export */   eX: function() { return /* binding */ readsVault; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38437);
/* harmony import */ var _secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31999);






const CALLED_FOR_BY = [
    ["kustomize", "provider", "kustomize"],
    ["helm", "provider", "helm"],
    ["promtool", "provider", "prometheus-rule"],
    ["amtool", "validate_alertmanager_config", true],
    ["tofu", "managedExternalResources", true],
    ["ssh", "jumpHost"],
];
function sets(bundle, field, value) {
    const has = (data) => ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) && (value === undefined ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9)(data[field]) : data[field] === value)) ||
        (((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(data) || Array.isArray(data)) && Object.values(data).some(has));
    const word = typeof value === "string" ? value : field;
    return bundle.search(word).some((file) => has(bundle.peek(file)));
}
async function hasOverlayWithChart(bundle) {
    const files = [...bundle.files].filter((file) => _renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .KUSTOMIZATION_FILES */ .Ct.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
    const sources = await bundle.readAll(files);
    return sources.some((source) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_renderers_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__/* .readKustomization */ .kG)(source).charts.length > 0));
}
async function programsFor(bundle) {
    const programs = new Set(CALLED_FOR_BY.filter(([, field, value]) => sets(bundle, field, value)).map(([program]) => program));
    if (programs.has("kustomize") && !programs.has("helm") && (await hasOverlayWithChart(bundle)))
        programs.add("helm");
    if ([...bundle.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file)))
        programs.add("sops");
    return [...programs];
}
function readsVault(bundle) {
    const entries = bundle.search("vault-secret").flatMap((file) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(bundle.peek(file), "openshiftResources"));
    return entries.some((entry) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "provider") === "vault-secret" && !(0,_secrets_vault_other_stores_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutsideVault */ .A)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry, "path") ?? ""));
}


/***/ }),

/***/ 86492:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ distrustAccess; },
/* harmony export */   Y: function() { return /* binding */ accessOf; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4053);




function accessOf({ name, uid, partition, automationToken: token }) {
    return {
        account: name,
        uid,
        partition: partition ?? "aws",
        token: token ? { path: token.path, version: token.version ?? null } : null,
    };
}
const knownAccess = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.perBundle)((base) => new Set((0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .readEach */ .e2)(base, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_3__/* .AWS_ACCOUNT */ .su, (_, { value }) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(accessOf(value)))));
function distrustAccess(base, access) {
    if (knownAccess(base).has((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(access)))
        return undefined;
    return `the access to AWS account ${access.account} is new or changed, and gets no credentials before it is merged.`;
}


/***/ }),

/***/ 40193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: function() { return /* binding */ distrustModule; },
/* harmony export */   bH: function() { return /* binding */ readModule; },
/* harmony export */   eI: function() { return /* binding */ declaredIn; },
/* harmony export */   w3: function() { return /* binding */ folderAt; },
/* harmony export */   wk: function() { return /* binding */ touchedModules; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _tofu_module_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47300);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28020);






const LARGEST_MODULE = 32 * 1024 * 1024;
const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?\/[^"\n]*)"/g;
function codeIn(bundle, folder) {
    return bundle.readAll(bundle.below(folder).filter((file) => (0,_tofu_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isCodeFile */ .r)(file) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file) === folder));
}
async function foldersOf(bundle, root) {
    const folders = new Set([root]);
    for (const folder of folders) {
        for (const { blob } of await codeIn(bundle, folder)) {
            for (const [, source = ""] of blob.bytes.toString().matchAll(LOCAL_SOURCE)) {
                folders.add(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, source).replace(/\/$/, ""));
            }
        }
    }
    return [root, ...[...folders].slice(1)];
}
function folderAt(address) {
    return address.normalize().replace(/^\/|\/$/g, "");
}
async function touchedModules(bundle, addresses, changed) {
    const isChanged = (folder) => changed.some((file) => `${file}/`.startsWith(`${folder}/`));
    const ifTouched = async (address) => (await foldersOf(bundle, folderAt(address))).some(isChanged) ? [address] : [];
    return (await Promise.all((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(addresses).map(ifTouched))).flat();
}
async function readModule(reader, address, site) {
    const { bundle } = reader;
    const folders = await foldersOf(bundle, (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)("the repository", address, site).replace(/\/$/, ""));
    const paths = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(folders.flatMap((folder) => reader.below(folder))).sort();
    if (!paths.some((file) => (0,_tofu_module_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isCodeFile */ .r)(file) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file) === folders[0])) {
        (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, `${address} is not a folder with .tf files in it. Correct the path.`);
    }
    const sources = await bundle.readAll(paths);
    if (sources.reduce((size, { blob }) => size + blob.size, 0) > LARGEST_MODULE) {
        (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .failAt */ .Y1)(site, `The module ${address} is over 32 MiB. Move what it does not need.`);
    }
    const files = sources.map(({ file, blob }) => ({
        file,
        id: bundle.idOf(file) ?? "",
        base64: blob.bytes.toString("base64"),
    }));
    return { folders, files };
}
async function declaredIn(bundle, folder, block) {
    const header = new RegExp(`^[ \\t]*${block}[ \\t]+"?([\\w-]+)"?[ \\t]*\\{`, "gm");
    return (await codeIn(bundle, folder)).flatMap(({ file, text }) => file.endsWith(".json")
        ? Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)((0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text), block))
        : [...text.replace(/^[ \t]*\/\*[^]*?(?:\*\/|$(?![^]))/gm, "").matchAll(header)].map(([, name = ""]) => name));
}
function distrustModule(base, { folders, files }) {
    const merged = new Set(folders.flatMap((folder) => base.below(folder)));
    if (merged.size === files.length && files.every(({ file, id }) => merged.has(file) && base.idOf(file) === id)) {
        return undefined;
    }
    return `the module /${folders[0]} is new or changed, and its code is not run before it is merged.`;
}


/***/ }),

/***/ 1250:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: function() { return /* binding */ targetOf; },
/* harmony export */   My: function() { return /* binding */ destinationOf; },
/* harmony export */   kO: function() { return /* binding */ writersOf; }
/* harmony export */ });
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28020);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57748);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79669);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8725);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78993);
/* harmony import */ var _v2_inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88183);







const SECRET_NAME = /^[a-z0-9](?:[-.a-z0-9]{0,251}[a-z0-9])?$/;
function targetOf(reader, resource) {
    const { entry, outputName: name } = resource;
    if (!SECRET_NAME.test(name)) {
        const message = `${name} cannot name a Secret. Set output_resource_name to lower-case letters, digits, hyphens and dots.`;
        (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .failAt */ .Y1)((0,_resources_js__WEBPACK_IMPORTED_MODULE_5__/* .siteOf */ .zU)(resource, entry.output_resource_name ? "output_resource_name" : "identifier"), message);
    }
    const { name: namespace, clusterAdmin } = resource.namespace.value;
    const format = entry.output_format?.data ?? {};
    return {
        connection: (0,_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .connectionOf */ .ao)(reader, (0,_placement_js__WEBPACK_IMPORTED_MODULE_4__/* .clusterOf */ .es)(reader, resource.namespace), clusterAdmin),
        namespace,
        name,
        annotations: entry.annotations ?? {},
        format: Object.keys(format).length > 0 ? format : null,
    };
}
function writersOf(bundle, claim, listed) {
    const place = claim.includes(`|${_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .SECRET_TYPE */ .YA}|`) ? (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfClaim */ .RV)(claim) : undefined;
    const files = place ? bundle.named(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMESPACE */ .C.schema, place.namespace) : [];
    return files.flatMap((file) => listed(file)).filter(({ outputName }) => claim.endsWith(`|${outputName}`));
}
function destinationOf(reader, resource) {
    const { key, provisionProvider, provider, identifier } = resource;
    const plain = targetOf(reader, resource);
    const annotations = {
        ...plain.annotations,
        "external-resources/provision_provider": provisionProvider,
        "external-resources/provisioner_name": key.split("/")[1] ?? "",
        "external-resources/provider": provider,
        "external-resources/identifier": identifier,
    };
    const target = { ...plain, annotations };
    const root = (0,_v2_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f5)(reader).value.vault_secrets_path?.replace(/\/+$/, "");
    if (!root)
        return { target, vaultPaths: [] };
    const isAmbiguous = _v2_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .Inventory */ .rI.of(reader.bundle)
        .in(resource.file)
        .some((other) => other.outputName === identifier || (other.key !== key && other.identifier === identifier));
    const names = isAmbiguous ? [target.name] : [target.name, identifier];
    return {
        target,
        vaultPaths: names.map((name) => [root, target.connection.cluster, target.namespace, name].join("/")),
    };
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

/***/ 88183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: function() { return /* binding */ V2_KINDS; },
/* harmony export */   MW: function() { return /* binding */ findResource; },
/* harmony export */   QP: function() { return /* binding */ typeOf; },
/* harmony export */   cD: function() { return /* binding */ moduleOf; },
/* harmony export */   f5: function() { return /* binding */ settingsOf; },
/* harmony export */   rI: function() { return /* binding */ Inventory; },
/* harmony export */   zl: function() { return /* binding */ coordinatesOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60597);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28020);
/* harmony import */ var _kinds_app_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46433);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4053);
/* harmony import */ var _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3840);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79669);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8725);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78993);












const V2_KINDS = [
    ..._placement_js__WEBPACK_IMPORTED_MODULE_8__/* .PLACEMENT_KINDS */ .eU,
    ...[_kinds_app_js__WEBPACK_IMPORTED_MODULE_4__/* .APP */ .u, _kinds_app_js__WEBPACK_IMPORTED_MODULE_4__/* .ENVIRONMENT */ .M, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_5__/* .AWS_ACCOUNT */ .su, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .CLOUDFLARE_ACCOUNT */ .kK, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .EXTERNAL_RESOURCES_SETTINGS */ .oF, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .VPC */ .kT],
];
function coordinatesOf(key) {
    return { account: key.split("/")[1] };
}
function typeOf({ provisionProvider, provider }) {
    return `${provisionProvider}/${provider}`;
}
class Inventory {
    bundle;
    static of = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_2__.perBundle)((bundle) => new Inventory(bundle));
    byFile = new Map();
    byAccount = new Map();
    constructor(bundle) {
        this.bundle = bundle;
    }
    all = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .once */ .Oo)(() => this.bundle.ofSchema(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_7__/* .NAMESPACE */ .C.schema).flatMap((file) => this.in(file)));
    in(file) {
        if (!this.bundle.mayHold(file, "managed_by_erv2"))
            return [];
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .remember */ .kY)(this.byFile, file, () => (0,_resources_js__WEBPACK_IMPORTED_MODULE_9__/* .listedIn */ .tl)(this.bundle, file).flatMap((listed) => {
            const name = this.bundle.nameOf(listed.provisioner);
            if (!listed.isV2 || name === undefined)
                return [];
            const document = this.bundle.peek(file);
            const written = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_11__/* .dig */ .rO)(document, ...listed.path);
            const key = [listed.provisionProvider, name, listed.provider, listed.identifier].join("/");
            return { ...listed, key, written, isDeleted: [document, written].some((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_11__/* .dig */ .rO)(one, "delete") === true) };
        }));
    }
    beside(key) {
        const [provisionProvider = "", account = ""] = key.split("/");
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .remember */ .kY)(this.byAccount, `${provisionProvider}/${account}`, () => {
            const files = [_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_5__/* .AWS_ACCOUNT */ .su, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .CLOUDFLARE_ACCOUNT */ .kK].flatMap(({ schema }) => this.bundle.named(schema, account));
            const listed = this.bundle
                .referrers(files)
                .sort()
                .flatMap((file) => this.in(file));
            return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(listed.filter((one) => one.key.startsWith(`${provisionProvider}/${account}/`)), (one) => one.key);
        });
    }
    reachedBy(files) {
        const schemas = new Set(files.map((file) => this.bundle.schemaOf(file)));
        const isShared = schemas.has(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .EXTERNAL_RESOURCES_SETTINGS */ .oF.schema) || schemas.has(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7.schema);
        return isShared ? this.all() : files.flatMap((file) => this.in(file));
    }
    moduleFiles(type) {
        return this.modules().get(type) ?? [];
    }
    modules = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .once */ .Oo)(() => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(this.bundle.ofSchema(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7.schema), (file) => {
        const document = this.bundle.peek(file);
        return `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_11__/* .digText */ .Ez)(document, "provision_provider") ?? ""}/${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_11__/* .digText */ .Ez)(document, "provider") ?? ""}`;
    }));
}
function findResource(reader, key) {
    const [first, twin] = (Inventory.of(reader.bundle).beside(key).get(key) ?? []).map((listed) => ({
        ...listed,
        ...(0,_resources_js__WEBPACK_IMPORTED_MODULE_9__/* .openResource */ .VA)(reader, listed),
    }));
    if (first === undefined || twin === undefined)
        return first;
    const message = `${key} is also defined in ${first.file}. Keep one of the two entries.`;
    return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .failAt */ .Y1)((0,_resources_js__WEBPACK_IMPORTED_MODULE_9__/* .siteOf */ .zU)(twin, "identifier"), message);
}
function moduleOf(reader, resource) {
    const type = typeOf(resource);
    const [module, twin] = Inventory.of(reader.bundle)
        .moduleFiles(type)
        .map((file) => reader.load(file, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7));
    if (module === undefined) {
        for (const file of reader.bundle.ofSchema(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7.schema))
            reader.load(file, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7);
        const message = `There is no module for ${type}. Add a file with $schema ${_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .MODULE */ .L7.schema}, or remove managed_by_erv2.`;
        return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .failAt */ .Y1)((0,_resources_js__WEBPACK_IMPORTED_MODULE_9__/* .siteOf */ .zU)(resource, "provider"), message);
    }
    if (twin === undefined)
        return module;
    const message = `${module.source.file} is the module for ${type} already. Keep one of the two files.`;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .problemAt */ .l4)(twin.source, ["provider"], message));
}
const checkedSettings = new WeakMap();
function settingsOf(reader) {
    const { schema } = _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .EXTERNAL_RESOURCES_SETTINGS */ .oF;
    const file = reader.first(_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .EXTERNAL_RESOURCES_SETTINGS */ .oF);
    if (file === undefined) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Resources with managed_by_erv2 need settings. Add a file with $schema ${schema}.`);
    }
    const { source, raw } = file;
    const value = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .remember */ .kY)(checkedSettings, reader.bundle, () => (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, raw, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_6__/* .installationSettings */ .Aj));
    return { source, raw, value };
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

/***/ 83471:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wy: function() { return /* binding */ inlined; },
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   ku: function() { return /* binding */ reject; },
/* harmony export */   qe: function() { return /* binding */ NOT_FOR_MODULES; },
/* harmony export */   sm: function() { return /* binding */ valuesOf; },
/* harmony export */   x$: function() { return /* binding */ leniently; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28020);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78993);
/* harmony import */ var _cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88183);





const NOT_FOR_MODULES = [
    "provider",
    "managed_by_erv2",
    "delete",
    "module_overrides",
    "database_access",
    "grafana_datasource",
];
const FOLLOWED = new Map([
    ["aws/vpc-endpoint", "vpc"],
    ["aws/vpc-endpoint-service", "allowed_consumer_clusters"],
]);
const REFERENCE = ["path", "field", "version", "format"];
const NESTED_FIELDS = new Map([
    ["ca_cert", REFERENCE],
    ["users", ["name", "secret"]],
    ["users.secret", REFERENCE],
    ["output_format", ["provider", "data"]],
    ["data_classification", ["loss_impact"]],
    ["event_notifications", ["destination", "source_type", "event_categories"]],
    ["blue_green_deployment", ["enabled", "switchover", "switchover_timeout", "delete", "target"]],
    [
        "blue_green_deployment.target",
        [
            "parameter_group",
            "engine_version",
            "instance_class",
            "allocated_storage",
            "storage_type",
            "iops",
            "storage_throughput",
        ],
    ],
]);
const JSON_FIELDS = new Set(["annotations", "output_format.data"]);
function asServed(value, path) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && JSON_FIELDS.has(path))
        return JSON.stringify(value);
    const fields = NESTED_FIELDS.get(path);
    if (fields === undefined)
        return value;
    if (Array.isArray(value))
        return value.map((item) => asServed(item, path));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value))
        return value;
    const known = fields.map((field) => [field, asServed((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(value, field) ?? null, `${path}.${field}`)]);
    return { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(value, "$schema"), ...Object.fromEntries(known) };
}
function siteFor(resource, field) {
    const path = [[field], ["overrides", field], ["defaults"]].find((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(resource.raw, ...one) !== undefined);
    return (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(resource, ...(path ?? []));
}
function reject(resource, field, message) {
    return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .failAt */ .Y1)(siteFor(resource, field), message);
}
function leniently({ warnings }, work) {
    return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(warnings, work);
}
function textOf(resource, values, field) {
    const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(values, field) ?? undefined;
    return value === undefined || typeof value === "string"
        ? value
        : reject(resource, field, `${field} must be text. Correct the value.`);
}
function inlined({ reader, resource }, address, field) {
    return (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .readValues */ .N$)(reader, address, siteFor(resource, field));
}
function valuesOf(reader, resource) {
    const fields = Object.entries(resource.raw).map(([field, value]) => [field, asServed(value, field)]);
    const mayRefer = [...NOT_FOR_MODULES, FOLLOWED.get((0,_cloud_v2_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)(resource))];
    for (const [field, value] of fields) {
        if (!mayRefer.includes(field) && [value].flat().some((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(item, "$ref") !== undefined)) {
            reject(resource, field, `${field} refers to another file, which a module cannot follow. Write the values out.`);
        }
    }
    return (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvedValues */ .Jf)(reader, { ...resource, raw: Object.fromEntries(fields) }, NOT_FOR_MODULES);
}


/***/ }),

/***/ 68552:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ Model; },
/* harmony export */   r: function() { return /* binding */ MODEL_FILE; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);





const MODEL_FILE = "graphql-schemas/schema.yml";
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[_a-zA-Z]\w*$/, "must be a GraphQL name.");
const field = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isList: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isRequired: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isUnique: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isContextUnique: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isSearchable: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isResource: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    resolveResource: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    datafileSchema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    synthetic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), subAttr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
}));
const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    fields: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(field),
    datafile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    interface: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isInterface: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    interfaceResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ field: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), fieldMap: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional(),
}));
const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ confs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(type) });
class Model {
    static all = new WeakMap();
    types;
    bySchema = new Map();
    constructor(types) {
        this.types = new Map(types.map((one) => [one.name, one]));
        for (const root of this.types.get("Query")?.fields ?? [])
            this.bySchema.set(root.datafileSchema, this.types.get(root.type));
        for (const one of types)
            if (!one.isInterface)
                this.bySchema.set(one.datafile, one);
        this.bySchema.delete(undefined);
    }
    static in(source) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(Model.all, source.blob, () => {
            const document = (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? null;
            return new Model(Array.isArray(document)
                ? (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape.shape.confs)
                : (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape).confs);
        });
    }
    ofSchema(schema) {
        return this.bySchema.get(schema);
    }
    concrete(declared, value) {
        if (!declared?.isInterface)
            return declared;
        const { field: key, fieldMap = {} } = declared.interfaceResolve ?? {};
        if (key === undefined)
            return this.ofSchema((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$schema"));
        return this.types.get((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(fieldMap, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, key) ?? "") ?? "");
    }
}


/***/ }),

/***/ 13648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: function() { return /* binding */ Nodes; },
/* harmony export */   Ni: function() { return /* binding */ jsonField; },
/* harmony export */   d_: function() { return /* binding */ resourceNode; },
/* harmony export */   h8: function() { return /* binding */ referenceIn; },
/* harmony export */   x: function() { return /* binding */ schemaLineOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24701);







const COMPACT = {
    comma: ",",
    colon: ":",
    string: JSON.stringify,
    numeral: (numeral) => JSON.stringify(numeral),
};
function jsonField(value) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value, COMPACT);
}
function resourceNode({ file, text }) {
    return { path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.addressOf)(file), content: text, schema: schemaLineOf(text) ?? null };
}
function schemaLineOf(text) {
    return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}
function referenceIn(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && Object.keys(value).length === 1 ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$ref") : undefined;
}
class Nodes {
    bundle;
    files = new Set();
    documents = new Map();
    referrers = new Map();
    constructor(bundle) {
        this.bundle = bundle;
    }
    ofSchema(schema) {
        return this.bundle.ofSchema(schema).map((file) => this.load(file));
    }
    valueOf(node, field) {
        if (field.synthetic)
            return this.referrersOf(node, field, field.synthetic);
        const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, field.name === "schema" && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, "$schema") ? "$schema" : field.name) ?? null;
        if (!Array.isArray(value))
            return this.follow(value);
        return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
    }
    async resource(address) {
        const file = `resources${address.normalize()}`;
        this.files.add(file);
        const source = await this.bundle.read(file);
        return source && { ...resourceNode(source), sha256sum: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(source.text) };
    }
    follow(value) {
        const address = referenceIn(value);
        return address === undefined ? value : this.load((0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .dataFileAt */ .A)(address));
    }
    load(file) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.documents, file, () => {
            this.files.add(file);
            const source = this.bundle.data(file);
            const document = source && (0,_git_document_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
            if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(document))
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is referred to, but is missing or empty. Restore it.`);
            return { ...document, path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.addressOf)(file) };
        });
    }
    referrersOf(node, field, { schema, subAttr }) {
        const targetsOf = (from) => {
            let values = [from];
            for (const step of subAttr.split("."))
                values = values.flatMap((value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(this.follow(value), step) ?? []);
            return new Set(values.map(referenceIn));
        };
        const index = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.referrers, field, () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))), ({ to = "" }) => to.normalize()));
        return index.get((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
    }
}


/***/ }),

/***/ 84406:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WN: function() { return /* binding */ BOT; },
/* harmony export */   m3: function() { return /* binding */ USER; },
/* harmony export */   z7: function() { return /* binding */ ROLE; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31269);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish();
const roles = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i);
const day = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .transform((date) => date.replace(/-(\d)\b/g, "-0$1"))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-12-31."));
const role = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    expirationDate: day.nullish(),
    access: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ namespace: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i.nullish(), role: text, clusterRole: text }))),
})));
const ROLE = { schema: "/access/role-1.yml", shape: role, isCheckedByShards: true };
const user = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ org_username: text, github_username: text, roles });
const USER = { schema: "/access/user-1.yml", shape: user, isCheckedByShards: true };
const bot = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    openshift_serviceaccount: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^[^/]+\/[^/]+$/, "must be a namespace and a service account, such as ci/deployer.")
        .nullish(),
    roles,
})));
const BOT = { schema: "/access/bot-1.yml", shape: bot, isCheckedByShards: true };


/***/ }),

/***/ 38381:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ APP_INTERFACE_SETTINGS; },
/* harmony export */   i: function() { return /* binding */ hashSettings; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31269);



const hashSettings = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hashLength: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive("must be above 0.").nullish() });
const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repoUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    hashLength: hashSettings.shape.hashLength.catch(undefined),
    alertingServices: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish(),
    terraformResourcesProviderExclusions: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), excludeAllProvisioners: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, excludeProvisioners: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_bundle_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .i) })),
})));
const APP_INTERFACE_SETTINGS = {
    schema: "/app-interface/app-interface-settings-1.yml",
    shape,
};


/***/ }),

/***/ 81535:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: function() { return /* binding */ automaticPromotion; },
/* harmony export */   KG: function() { return /* binding */ SAAS_FILE; },
/* harmony export */   Pu: function() { return /* binding */ targetValidation; },
/* harmony export */   b4: function() { return /* binding */ SAAS_TARGET; },
/* harmony export */   yd: function() { return /* binding */ SAAS_AUTHENTICATION; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46433);
/* harmony import */ var _namespace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79669);






const parameters = { parameters: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(), secretParameters: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretParameters */ .BE };
const channels = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP());
const automaticPromotion = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    auto: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    schedule: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    redeployOnPublisherConfigChange: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    promotion_data: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ channel: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(), data: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq) })),
});
const targetValidation = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ validateTargetsInApp: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt });
const target = zod__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    provider: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["static", "dynamic"]).nullish(),
    namespace: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    namespaceSelector: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ jsonPathSelectors: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()), exclude: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) }) })
        .nullish(),
    ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^\w[\w./+-]*$/, "must be a commit, a branch or a tag."),
    promotion: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        auto: automaticPromotion.shape.auto.catch(false),
        schedule: automaticPromotion.shape.schedule.catch("never"),
        redeployOnPublisherConfigChange: automaticPromotion.shape.redeployOnPublisherConfigChange.catch(false),
        promotion_data: automaticPromotion.shape.promotion_data.catch([]),
        publish: channels,
        subscribe: channels,
        soakDays: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nonnegative("must not be below 0.").nullish(),
    })).nullish(),
    disable: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    delete: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    ...parameters,
}))
    .refine((value) => Boolean(value.namespace) !== Boolean(value.namespaceSelector), "needs either namespace or namespaceSelector.")
    .refine((value) => !(value.disable && value.delete), "may have disable or delete, but not both."));
const SAAS_TARGET = {
    schema: "/app-sre/saas-file-target-1.yml",
    shape: target,
    targets: { namespace: _namespace_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMESPACE */ .C.schema },
};
const authentication = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ code: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(), image: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish() });
const SAAS_AUTHENTICATION = {
    schema: "/app-sre/saas-file-authentication-1.yml",
    shape: authentication,
};
const resourceTemplate = zod__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^(?!-)\P{C}+$/u, "must be a Git repository's address or path."),
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    provider: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["openshift-template", "directory", "helm"]).nullish(),
    hash_length: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive("must be above 0.").nullish(),
    targets: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq),
    ...parameters,
})));
const shape = zod__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZV(() => (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    app: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.nullish(),
    managedResourceTypes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    managedResourceNames: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), resourceNames: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()) })),
    imagePatterns: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    allowedSecretParameterPaths: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    authentication: authentication.extend({ $ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }).nullish(),
    clusterAdmin: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    takeover: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    deprecated: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    use_channel_in_image_tag: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    validateTargetsInApp: targetValidation.shape.validateTargetsInApp.catch(false),
    validatePlannedData: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().nullish(),
    resourceTemplates: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(resourceTemplate),
    ...parameters,
})));
const SAAS_FILE = {
    schema: "/app-sre/saas-file-2.yml",
    shape,
    targets: { app: _app_js__WEBPACK_IMPORTED_MODULE_3__/* .APP */ .u.schema, authentication: SAAS_AUTHENTICATION.schema },
};


/***/ }),

/***/ 92201:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I8: function() { return /* binding */ ruleSettings; },
/* harmony export */   T9: function() { return /* binding */ checkRule; },
/* harmony export */   _q: function() { return /* binding */ linkFor; },
/* harmony export */   q: function() { return /* binding */ linked; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79811);
/* harmony import */ var _kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38381);





function ruleSettings(reader) {
    const settings = reader.first(_kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .APP_INTERFACE_SETTINGS */ .C)?.value;
    return { repoUrl: settings?.repoUrl ?? undefined, alertingServices: settings?.alertingServices ?? undefined };
}
function rulesIn(body) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(body, "spec", "groups").flatMap((group) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(group, "rules").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh));
}
function linkFor(body, entry, reader) {
    if (body.kind !== "PrometheusRule" || entry.add_path_to_prom_rules === false)
        return undefined;
    const { repoUrl } = ruleSettings(reader);
    return repoUrl && `${repoUrl}/blob/master/resources${entry.path}`;
}
function linked(body, link) {
    if (!link)
        return body;
    const result = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .copy */ .C)(body, true);
    for (const annotations of rulesIn(result).map((rule) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(rule, "annotations"))) {
        if (Object.keys(annotations).length > 0)
            annotations.html_url = link;
    }
    return result;
}
const LARGEST_RULE = 524_288;
const RULE_FILE = "rules.yml";
function checkServices(rule, services, mayQuote) {
    const named = rulesIn(rule).map((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(one, "labels", "service") ?? "");
    const strangers = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(named.filter((service) => service !== "" && !services.includes(service)));
    if (strangers.length === 0)
        return;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`A service label${mayQuote ? ` (${strangers.join(", ")})` : ""} is not among the alertingServices of the app-interface settings. Add it there, or correct it.`);
}
function testFor({ document }, path) {
    const named = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(document, "rule_files");
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document) || named.length === 0 || named.some((one) => one !== path))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`A test's rule_files must name its own rule and no other. Write: rule_files: [${path}]`);
    return Buffer.from((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .dumpYaml */ .M7)({ ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(document, "$schema", "target_clusters"), rule_files: [RULE_FILE] }));
}
async function checkRule(rule, tests, demands, programs, mayQuoteSecrets) {
    if (Buffer.byteLength((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .dumpYaml */ .M7)(rule)) > LARGEST_RULE)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("This rule is over 512 KiB, which the Prometheus operator refuses. Split it.");
    if (demands.services)
        checkServices(rule, demands.services, !mayQuoteSecrets);
    const rules = [RULE_FILE, Buffer.from((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .dumpYaml */ .M7)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(rule, "spec")))];
    const promtool = { program: "promtool", version: demands.promtoolVersion, mayQuoteSecrets };
    await programs.check({ ...promtool, args: ["check", "rules", RULE_FILE], files: new Map([rules]) });
    const runTest = async (test) => {
        try {
            const files = new Map([rules, ["test.yml", testFor(test, demands.path)]]);
            await programs.check({ ...promtool, args: ["test", "rules", "test.yml"], files });
            return [];
        }
        catch (error) {
            return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error, { file: test.file, line: 1 });
        }
    };
    const failures = (await Promise.all(tests.map(runTest))).flat();
    if (failures.length > 0)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(failures);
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

/***/ 99361:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ contextOf; },
/* harmony export */   q: function() { return /* binding */ PASSED_CLUSTER_FIELDS; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78388);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _graph_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13648);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8725);






const JSON_FIELDS = new Set(["labels", "annotations", "variables", "parameters"]);
const SECRET_REFERENCE = ["path", "field", "version", "format"];
const ALERTMANAGER = ["validate_alertmanager_config", "alertmanager_config_key"];
const ENTRY_FIELDS = {
    resource: ["validate_json", "enable_query_support", ...ALERTMANAGER],
    "resource-template": ["type", "variables", "enable_query_support", ...ALERTMANAGER],
    "vault-secret": ["version", "name", "labels", "annotations", "type", ...ALERTMANAGER],
    route: ["vault_tls_secret_path", "vault_tls_secret_version"],
    "prometheus-rule": ["type", "variables", "enable_query_support", "tests", "promtool_version"],
};
const NAMESPACE_FIELDS = [
    "name",
    "labels",
    "delete",
    "clusterAdmin",
    "managedResourceTypes",
    "managedResourceNames",
    "managedResourceTypeOverrides",
];
const derived = new WeakMap();
function fields(source, ...names) {
    const picked = {};
    for (const name of names) {
        const value = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(source, name) ?? null;
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .setKey */ .qL)(picked, name, value !== null && JSON_FIELDS.has(name) ? (0,_graph_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonField */ .Ni)(value) : value);
    }
    return picked;
}
function optional(source, ...names) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(source) ? fields(source, ...names) : null;
}
function entryFields({ raw, value }) {
    const own = fields(raw, ...Object.keys(raw), ...(ENTRY_FIELDS[value.provider] ?? []));
    if (value.provider !== "vault-secret")
        own.resource = fields(raw, "path");
    return own;
}
const PASSED_CLUSTER_FIELDS = [
    ...["internal", "auth.service", "auth.org", "auth.team", "network.pod"],
    ...["spec.version", "spec.region", "spec.hypershift", "spec.account"],
];
function ownClusterFields(raw) {
    return {
        ...fields(raw, "name", "labels", "serverUrl", "internal", "insecureSkipTLSVerify"),
        automationToken: optional(raw.automationToken, ...SECRET_REFERENCE),
        clusterAdminAutomationToken: optional(raw.clusterAdminAutomationToken, ...SECRET_REFERENCE),
        auth: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(raw, "auth").map((auth) => fields(auth, "service", ...["org", "team"].filter((name) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(auth, name)))),
        network: optional(raw.network, "pod"),
    };
}
function clusterFields({ cluster: { raw, source }, reader }) {
    const linked = (...path) => {
        const $ref = (0,_graph_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceIn */ .h8)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(raw, ...path));
        return $ref === undefined
            ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(raw, ...path)
            : (0,_git_document_js__WEBPACK_IMPORTED_MODULE_0__/* .documentOf */ .lM)(reader.target({ $ref }, { source, path: [...path, "$ref"] }));
    };
    const spec = optional(raw.spec, "version", "region", "hypershift");
    const account = optional(linked("spec", "account"), "uid");
    return {
        ...(0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(derived, raw, () => ownClusterFields(raw)),
        disable: optional(linked("disable"), "integrations"),
        spec: spec && { ...spec, ...(account && { account }) },
    };
}
function namespaceFields(renderContext) {
    const { namespace, reader, entries } = renderContext;
    const { source, value, raw } = namespace;
    const environment = (0,_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)(reader, namespace);
    const sharedBy = ({ $ref }) => ({
        openshiftResources: entries.filter(({ site }) => (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.addressOf)(site.source.file) === $ref.normalize()).map(entryFields),
    });
    const own = Object.assign(fields(raw, ...NAMESPACE_FIELDS), {
        path: (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.addressOf)(source.file),
        environment: optional(environment?.raw, "name", "labels", "parameters"),
        cluster: clusterFields(renderContext),
    });
    return Object.defineProperties(own, {
        openshiftResources: { enumerable: true, get: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => entries.map(entryFields)) },
        sharedResources: {
            enumerable: true,
            get: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => (raw.sharedResources ? value.sharedResources.map(sharedBy) : null)),
        },
    });
}
function reduced(value) {
    if (value instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .Numeral */ .pm)
        return value.isFloat && Number.isSafeInteger(value.toJSON()) ? value.toJSON() : value;
    if (Array.isArray(value))
        return value.map(reduced);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reduced(item)])) : value;
}
function contextOf(entry, template, renderContext) {
    const variables = reduced(entry.raw.variables ?? null);
    const namespace = (renderContext.namespaceFields ??= namespaceFields(renderContext));
    return {
        ...((0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(variables) && variables),
        resource: Object.assign(entryFields(entry), { resource: (0,_graph_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceNode */ .d_)(template), namespace }),
    };
}


/***/ }),

/***/ 19272:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X_: function() { return /* binding */ TEMPLATE_KINDS; },
/* harmony export */   bU: function() { return /* binding */ templatesIn; },
/* harmony export */   zc: function() { return /* binding */ dependantTemplates; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80114);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _bundle_layout_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(24701);
/* harmony import */ var _bundle_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(989);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28020);
/* harmony import */ var _graph_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68552);
/* harmony import */ var _kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38381);
/* harmony import */ var _kinds_app_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46433);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4053);
/* harmony import */ var _kinds_namespace_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79669);
/* harmony import */ var _openshift_rule_checks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(92201);













const PLAIN_ENTRY = /^( *)- provider: resource\n\1 {2}path: \S+\n(?=\1- |\w|(?![^]))/gm;
function possibleTemplates(source) {
    const text = (0,_bundle_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .usualText */ .CR)(source);
    return text === undefined || text.includes("<<") ? (0,_bundle_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionsOf */ .jO)(source) : (0,_bundle_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionsIn */ .TV)(text.replace(PLAIN_ENTRY, ""));
}
const TEMPLATE_KINDS = [_kinds_app_js__WEBPACK_IMPORTED_MODULE_8__/* .ENVIRONMENT */ .M, _kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .APP_INTERFACE_SETTINGS */ .C, _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_9__/* .AWS_ACCOUNT */ .su];
const templatesIn = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.perBundle)(async (bundle) => {
    const owners = bundle.search("resource-template").flatMap((file) => bundle.data(file) ?? []);
    const mentions = new Set(owners.flatMap(possibleTemplates));
    const files = bundle.below("resources").filter((file) => mentions.has((0,_bundle_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionKey */ .oX)((0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.addressOf)(file))));
    return bundle.readAll(files);
});
async function dependantTemplates(head, changed, base) {
    const isAmongChanged = ({ schema }) => changed.some((file) => base.schemaOf(file) === schema || head.schemaOf(file) === schema);
    const settingsIn = (bundle) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_openshift_rule_checks_js__WEBPACK_IMPORTED_MODULE_11__/* .ruleSettings */ .I8)(new _bundle_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .DataReader */ .sW(bundle))));
    if (isAmongChanged(_kinds_app_interface_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .APP_INTERFACE_SETTINGS */ .C) && settingsIn(base) !== settingsIn(head))
        return [...head.ofSchema(_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_10__/* .NAMESPACE */ .C.schema)];
    const model = await head.read(_graph_model_js__WEBPACK_IMPORTED_MODULE_6__/* .MODEL_FILE */ .r).catch(() => undefined);
    const mayQueryDiffer = changed.some((file) => file === _graph_model_js__WEBPACK_IMPORTED_MODULE_6__/* .MODEL_FILE */ .r || (model && (0,_bundle_layout_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnderRoot */ .n)(file)));
    const names = [...(mayQueryDiffer ? ["query"] : []), ...(isAmongChanged(_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_9__/* .AWS_ACCOUNT */ .su) ? ["s3", "s3_ls"] : [])];
    if (names.length === 0)
        return [];
    const usesOne = (source) => (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => names.some((name) => (0,_renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_2__/* .mayUse */ .p)(source.text, name))) === true;
    return (await templatesIn(head)).filter(usesOne).map(({ file }) => file);
}


/***/ }),

/***/ 49617:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ Outside; }
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92705);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36449);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60597);
/* harmony import */ var _cloud_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86492);
/* harmony import */ var _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4053);










const MOST_REDIRECTS = 10;
const REQUESTS_AT_ONCE = 16;
const DAY_MS = 86_400_000;
const REPOSITORY = /^[\w-]+\/(?!\.\.?$)[\w.-]+$/;
const BUCKET = /^[\w.-]{3,255}$/;
class Outside {
    env;
    accounts;
    confinement;
    answers = new Map();
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(REQUESTS_AT_ONCE);
    yesterday = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);
    constructor(env, accounts, confinement) {
        this.env = env;
        this.accounts = accounts;
        this.confinement = confinement;
    }
    async permit(place, vouched) {
        if (this.confinement()?.lookups.some((glob) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_7__/* .matchesGlob */ .k)(glob, place)) ?? true)
            return;
        if ((await vouched()).has(place))
            return;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Untrusted */ .Hp(`a template newly looks at ${place}, which is not reached before the merge unless templates.planLookups lists it.`);
    }
    async look(lookup, permit) {
        switch (lookup.source) {
            case "yesterday":
                return this.yesterday;
            case "url":
                return this.isUp(lookup.url, permit);
            case "github": {
                const { repository, path, ref } = lookup;
                if (!REPOSITORY.test(repository) || path.split("/").includes(".."))
                    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`github() needs a repository such as acme/shop and a path with no .. in it, not ${repository} and ${path}.`);
                await permit(`github:${repository}`);
                return this.once(lookup, async () => (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(6191)]).then(__webpack_require__.bind(__webpack_require__, 56191))).githubFile(this.env, repository, path, ref));
            }
            default:
                return this.inBucket(lookup, permit);
        }
    }
    once(request, make) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.answers, (0,_data_json_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(request), () => this.limit(make));
    }
    async isUp(address, permit, from, hops = 0) {
        const url = URL.canParse(address, from?.href) ? new URL(address, from) : undefined;
        if (url?.protocol !== "http:" && url?.protocol !== "https:") {
            if (from)
                return false;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`url() needs an address that starts with http:// or https://, not ${address}.`);
        }
        await permit(url.origin);
        const reply = await this.once(url.href, async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(3707)]).then(__webpack_require__.bind(__webpack_require__, 93707))).knock(url));
        if (reply === undefined)
            return false;
        if (reply.location === undefined || Math.floor(reply.status / 100) !== 3)
            return reply.status < 404;
        return hops < MOST_REDIRECTS && this.isUp(reply.location, permit, url, hops + 1);
    }
    async inBucket(lookup, permit) {
        const access = _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accessShape */ .qQ.parse(lookup.account);
        const region = _kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_5__/* .awsRegion */ .Ue.safeParse(lookup.region ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(lookup.account, "region")).data;
        if (region === undefined || !BUCKET.test(lookup.bucket) || lookup.path.split("/").includes(".."))
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${lookup.source}() needs a bucket's name, a key with no .. in it, and a region such as us-east-1.`);
        await permit(`s3:${access.account}/${lookup.bucket}`);
        const base = this.confinement()?.base;
        const doubt = base && (0,_cloud_access_js__WEBPACK_IMPORTED_MODULE_4__/* .distrustAccess */ .X)(_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_3__.Bundle.of(base), access);
        if (doubt !== undefined)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Untrusted */ .Hp(doubt);
        const login = await this.accounts.login(access);
        return this.once(lookup, async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(3711), __webpack_require__.e(6182)]).then(__webpack_require__.bind(__webpack_require__, 36182))).askBucket(lookup, login, region));
    }
}


/***/ }),

/***/ 8605:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ Rounds; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _renderers_jinja_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40105);
/* harmony import */ var _renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80114);





const MOST_ROUNDS = 20;
const MOST_LOOKUPS = 1000;
class Rounds {
    recipe;
    replies;
    open = new Set();
    hasHidden = false;
    constructor(recipe) {
        this.recipe = recipe;
        this.replies = new Map(Object.entries(recipe.replies));
    }
    async settle(stage, fetch) {
        for (let round = 0; round <= MOST_ROUNDS; round++) {
            const [certain, doubtful] = [new Map(), new Map()];
            const rendering = this.render((key, lookup, isCertain) => {
                if (_renderers_jinja_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .STAGE_OF */ .d[lookup.source] === stage)
                    (isCertain ? certain : doubtful).set(key, lookup);
            });
            const asked = certain.size > 0 || stage === "secret" ? certain : doubtful;
            if (asked.size === 0)
                return rendering;
            if (this.replies.size + asked.size > MOST_LOOKUPS)
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("The template makes more than 1,000 lookups. Split it.");
            await Promise.all([...asked].map(async ([key, lookup]) => this.replies.set(key, await this.reply(key, () => fetch(lookup)))));
            this.hasHidden ||= stage !== "local";
        }
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The template chains more than ${MOST_ROUNDS} lookups. Shorten the chain.`);
    }
    render(ask) {
        const { recipe } = this;
        return (0,_renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTemplate */ .X)(recipe, (name) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(recipe.context, name), (lookup, isCertain) => {
            const key = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(lookup);
            if (!this.hasHidden)
                this.open.add(key);
            if (!this.replies.has(key))
                ask(key, lookup, isCertain);
            return this.replies.get(key);
        });
    }
    async reply(key, fetch) {
        try {
            return { value: await fetch() };
        }
        catch (error) {
            const isOpen = this.open.has(key);
            if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp && !isOpen)
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp("a lookup whose address comes from another one may not be made before the merge.");
            if (isOpen && (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq || !(error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR)))
                throw error;
            return {
                failure: isOpen && error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR
                    ? error.message
                    : "A lookup whose address comes from another one failed. Check what that one gives.",
            };
        }
    }
}


/***/ }),

/***/ 94277:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I5: function() { return /* binding */ Templates; },
  $V: function() { return /* binding */ manifestOf; },
  h_: function() { return /* binding */ readFilled; },
  v2: function() { return /* binding */ readRendering; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/kubernetes/objects/manifests.ts
var manifests = __webpack_require__(27757);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
// EXTERNAL MODULE: ./src/formats/app-interface/cloud/access.ts
var access = __webpack_require__(86492);
// EXTERNAL MODULE: ./src/formats/app-interface/kinds/aws-account.ts
var aws_account = __webpack_require__(4053);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
;// CONCATENATED MODULE: ./src/formats/app-interface/templates/lookups/sloth.ts





const objective = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    SLOTarget: coerce/* number */.ai(),
    SLOTargetUnit: schemas/* string */.YjP().nullish(),
    SLIErrorQuery: schemas/* string */.YjP().nullish(),
    SLITotalQuery: schemas/* string */.YjP().nullish(),
    SLODetails: schemas/* string */.YjP(),
    dashboard: schemas/* string */.YjP(),
});
const documentShape = schemas/* object */.Ikc({ app: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), slos: (0,shapes/* list */.p_)(objective) });
const titled = (text) => text.toLowerCase().replace(/(?<!\p{Cased})\p{Cased}/gu, (first) => first.toUpperCase());
function objectiveFor(service, slo) {
    const { name, SLIErrorQuery: errors, SLITotalQuery: total } = slo;
    if (!errors || !total)
        return [];
    const windowed = (query) => query.replaceAll("{{window}}", "{{.window}}");
    const alert = (severity) => ({ labels: { severity, service, slo: name } });
    const summary = `High error rate on ${service} ${name}`;
    return [
        {
            name,
            objective: slo.SLOTarget * (slo.SLOTargetUnit === "percent_0_1" ? 100 : 1),
            description: `${name} SLO for ${service}`,
            sli: { events: { error_query: windowed(errors), total_query: windowed(total) } },
            alerting: {
                name: titled(service) + titled(name),
                annotations: { summary, message: summary, runbook: slo.SLODetails, dashboard: slo.dashboard },
                page_alert: alert("critical"),
                ticket_alert: alert("medium"),
            },
        },
    ];
}
function slothSpec(document, version) {
    const { data, error } = documentShape.safeParse((0,data_data/* copy */.C)(document));
    if (!data) {
        const field = (0,data_data/* formatPath */.jV)(error.issues[0]?.path.filter((step) => typeof step !== "symbol") ?? []);
        throw new problem/* Failure */.HR(`sloth_alerts() needs an SLO document with ${field || "app and slos"}. Add it to the query.`);
    }
    const slos = data.slos.flatMap((slo) => objectiveFor(data.app.name, slo));
    if (slos.length > 0)
        return { version, service: data.app.name, slos };
    throw new problem/* Failure */.HR("The SLO document has no objective with both SLIErrorQuery and SLITotalQuery. Add them.");
}
function tidyRules(rules) {
    const tidy = (rule) => {
        if (!(0,data_data/* isMap */.jh)(rule))
            return rule;
        const labels = (0,data_data/* digMap */.z0)(rule, "labels");
        const parts = {
            labels: rule.alert ? (0,data_data/* without */.FF)(labels, ...Object.keys(labels).filter((key) => key.startsWith("sloth"))) : labels,
            annotations: rule.alert ? (0,data_data/* without */.FF)((0,data_data/* digMap */.z0)(rule, "annotations"), "title") : {},
        };
        const filled = Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0);
        return { ...(0,data_data/* without */.FF)(rule, "labels", "annotations"), ...Object.fromEntries(filled) };
    };
    return {
        ...rules,
        groups: (0,data_data/* digList */.hR)(rules, "groups").map((group) => ({ ...(0,data_data/* digMap */.z0)(group), rules: (0,data_data/* digList */.hR)(group, "rules").map(tidy) })),
    };
}
async function slothAlerts(document, version, programs) {
    const files = new Map([["slos.yml", Buffer.from((0,yaml/* dumpYaml */.M7)(slothSpec(document, version)))]]);
    const { output } = await programs.run({ program: "sloth", args: ["generate", "--input", "slos.yml"], files });
    const rules = (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)(output));
    return `${(0,yaml/* dumpYaml */.M7)(tidyRules((0,data_data/* digMap */.z0)(rules)))}\n`;
}

// EXTERNAL MODULE: ./src/formats/app-interface/templates/rounds.ts
var templates_rounds = __webpack_require__(8605);
;// CONCATENATED MODULE: ./src/formats/app-interface/templates/templates.ts












async function resourceText(reader, path) {
    const source = await reader.file(`resources${path.normalize()}`);
    if (source)
        return source.text;
    throw new problem/* Failure */.HR(`resources/ has no file ${path}. Write its path from the top of that folder, as /queries/apps.graphql.`);
}
async function query(reader, path, text) {
    const { runQuery } = await Promise.all(/* import() */[__webpack_require__.e(7645), __webpack_require__.e(4046)]).then(__webpack_require__.bind(__webpack_require__, 31665));
    const { reply, files } = await runQuery(reader.bundle, text);
    reader.dependOn(files);
    if ("value" in reply)
        return reply.value;
    throw new problem/* Failure */.HR(`The query ${path} fails. ${reply.failure}`);
}
function account(reader, name) {
    const [file] = reader.bundle.named(aws_account/* AWS_ACCOUNT */.su.schema, name);
    if (file === undefined)
        throw new problem/* Failure */.HR(`No AWS account is named ${name}. Correct the name, or add its file.`);
    const { value } = reader.load(file, aws_account/* AWS_ACCOUNT */.su);
    return { ...(0,access/* accessOf */.Y)(value), region: value.resourcesDefaultRegion };
}
async function lookUpLocally(lookup, { reader, unbuilt }, programs) {
    switch (lookup.source) {
        case "resource":
            return resourceText(reader, lookup.path);
        case "query":
            return query(reader, lookup.path, lookup.text);
        case "account":
            return account(reader, lookup.name);
        case "sloth":
            return slothAlerts(lookup.document, lookup.version, programs).catch((error) => {
                unbuilt.push({ inputs: (0,json/* hashOf */.qQ)(lookup), sources: [] });
                throw error;
            });
    }
}
const LEADING_PLACEHOLDERS = /^([ \t]*)(?:\(hidden\))+(?=[ \t]*$|[ \t]+[^\s:])/gm;
const MOST_DROPPED_LINES = 50;
const MOST_RECENT = 500;
const recent = new Map();
function parseRecent(text) {
    if (recent.size === MOST_RECENT)
        recent.clear();
    return (0,collections/* remember */.kY)(recent, text, () => (0,yaml/* parseYaml */.hN)(text));
}
function faultyLine(text) {
    try {
        (0,yaml/* parseYaml */.hN)(text);
        return undefined;
    }
    catch (error) {
        return (0,problem/* problemsOf */.GW)(error)[0]?.line ?? 1;
    }
}
function parseAroundPlaceholders(text) {
    const first = faultyLine(text);
    if (first === undefined ||
        !text
            .split("\n", first + 1)
            .join()
            .includes(known_secrets/* HIDDEN */.RG))
        return (0,yaml/* parseYaml */.hN)(text);
    const mended = text.replace(LEADING_PLACEHOLDERS, "$1");
    const lines = mended.split("\n");
    for (let dropped = 0; dropped < MOST_DROPPED_LINES; dropped++) {
        const line = faultyLine(lines.join("\n"));
        if (line === undefined)
            return (0,yaml/* parseYaml */.hN)(lines.join("\n"));
        const culprit = lines.findLastIndex((one, i) => i < line && one.includes(known_secrets/* HIDDEN */.RG));
        if (culprit === -1)
            break;
        lines[culprit] = "";
    }
    return (0,yaml/* parseYaml */.hN)(mended
        .split(/^(?=[\w$])/m)
        .filter((block) => (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(block)))
        .join(""));
}
function readRendering(rendering, file, read) {
    const { text, complete } = rendering;
    try {
        return read(complete ? parseRecent(text) : parseAroundPlaceholders(text));
    }
    catch (error) {
        throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error).map(({ message, line = 1 }) => ({
            file,
            line: rendering.sourceOf(line),
            message: `In the rendered text: ${message}`,
        })));
    }
}
function readFilled(rendering, read) {
    try {
        return readRendering(rendering, "", read);
    }
    catch (error) {
        throw new problem/* Failure */.HR({
            line: (0,problem/* problemsOf */.GW)(error)[0]?.line,
            message: "With its lookups filled in, the template gives an invalid document. The reason could quote a secret, so check those values and their quoting.",
        });
    }
}
function manifestOf({ rendering, file }) {
    return { body: readRendering(rendering, file, (yaml) => (0,manifests/* soleManifestIn */.CJ)(yaml, file).body), place: { file, line: 1 } };
}
class Templates {
    vault;
    outside;
    programs;
    constructor(vault, outside, programs) {
        this.vault = vault;
        this.outside = outside;
        this.programs = programs;
    }
    async draft({ file, text }, dialect, context, renderContext) {
        const rounds = new templates_rounds/* Rounds */.I({ text, dialect, context, replies: {} });
        try {
            const rendering = await rounds.settle("local", (lookup) => lookUpLocally(lookup, renderContext, this.programs));
            return { file, rendering, recipe: { text, dialect, context, replies: Object.fromEntries(rounds.replies) } };
        }
        catch (error) {
            throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, { file }));
        }
    }
    async fill(recipe, reviewed) {
        const vouched = (0,collections/* once */.Oo)(async () => (reviewed ? this.placesOf(reviewed) : new Set()));
        const rounds = new templates_rounds/* Rounds */.I(recipe);
        await rounds.settle("outside", (lookup) => this.outside.look(lookup, (place) => this.outside.permit(place, vouched)));
        const rendering = await rounds.settle("secret", (lookup) => this.secret(lookup));
        if (rendering.complete)
            return rendering;
        throw new problem/* Failure */.HR("A secret decides which other lookups the template makes. Make those whatever the secret holds.");
    }
    async fillManifest(recipe, draft, reviewed) {
        const filled = readFilled(await this.fill(recipe, reviewed), (yaml) => (0,manifests/* soleManifestIn */.CJ)(yaml, "").body);
        if ((0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(filled, "")) === (0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(draft, "")))
            return filled;
        throw new problem/* Failure */.HR("With its lookups filled in, the template gives another object. Its kind, name and namespace must not depend on them.");
    }
    async secret({ path, field, version, optional }) {
        const { vault } = this;
        return optional ? ((0,data_data/* dig */.rO)(await vault.find({ path, version }), field) ?? null) : vault.field({ path, field, version });
    }
    async placesOf(recipe) {
        const places = new Set();
        const note = (place) => Promise.resolve(void places.add(place));
        await new templates_rounds/* Rounds */.I(recipe).settle("outside", (lookup) => this.outside.look(lookup, note)).catch(() => undefined);
        return places;
    }
}


/***/ }),

/***/ 66242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: function() { return /* binding */ JENKINS; },
/* harmony export */   IH: function() { return /* binding */ LINKED_KINDS; },
/* harmony export */   WK: function() { return /* binding */ networkAt; },
/* harmony export */   aU: function() { return /* binding */ OCM_ENVIRONMENT; },
/* harmony export */   e5: function() { return /* binding */ OCM; },
/* harmony export */   e_: function() { return /* binding */ asUsed; },
/* harmony export */   sT: function() { return /* binding */ followLink; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78388);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6848);
/* harmony import */ var _settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26129);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31269);
/* harmony import */ var _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3840);







function linked(schema, fields) {
    const anyValues = Object.fromEntries(Object.keys(fields).map((name) => [name, zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional()]));
    return { schema, shape: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(anyValues), whenUsed: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(fields) };
}
function followLink(reader, link, site, kind) {
    return asUsed(reader.follow(link, { source: site.source, path: [...site.path, "$ref"] }, kind), kind);
}
function asUsed(file, kind) {
    return { ...file, value: (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(file.source, file.raw, kind.whenUsed) };
}
const network = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    vpc_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    cidr_block: zod__WEBPACK_IMPORTED_MODULE_6__/* .cidrv4 */ .zrY("must be a range such as 10.0.0.0/16."),
    subnets: (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
});
function networkAt(reader, link, site) {
    const { source, raw } = reader.follow(link, { source: site.source, path: [...site.path, "$ref"] }, _kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_5__/* .VPC */ .kT);
    return (0,_git_document_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, raw, network);
}
const JENKINS = linked("/dependencies/jenkins-instance-1.yml", { token: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO });
const ocmLogin = {
    accessTokenUrl: _settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .webAddress */ .Dy.nullish(),
    accessTokenClientId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    accessTokenClientSecret: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.nullish(),
};
const OCM = linked("/openshift/openshift-cluster-manager-1.yml", {
    orgId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[\w-]+$/, "must be the organisation's id."),
    environment: _bundle_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .reference */ .i,
    ...ocmLogin,
});
const OCM_ENVIRONMENT = linked("/openshift/openshift-cluster-manager-environment-1.yml", {
    url: _settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .webAddress */ .Dy,
    ...ocmLogin,
});
const LINKED_KINDS = [_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_5__/* .VPC */ .kT, JENKINS, OCM, OCM_ENVIRONMENT];


/***/ }),

/***/ 56504:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ ocmOf; },
/* harmony export */   W: function() { return /* binding */ distrustOcm; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60597);
/* harmony import */ var _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31269);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28020);
/* harmony import */ var _linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66242);





function connectionOf(reader, file) {
    const { source, value: own } = (0,_linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .asUsed */ .e_)(file, _linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .OCM */ .e5);
    const site = { source, path: ["environment"] };
    const shared = (0,_linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .followLink */ .sT)(reader, own.environment, site, _linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .OCM_ENVIRONMENT */ .aU).value;
    const lacking = (field) => (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .failAt */ .Y1)(site, `Neither this file nor its environment has ${field}. Add it.`);
    return {
        url: shared.url,
        organization: own.orgId,
        tokenUrl: own.accessTokenUrl || shared.accessTokenUrl || lacking("accessTokenUrl"),
        clientId: own.accessTokenClientId || shared.accessTokenClientId || lacking("accessTokenClientId"),
        clientSecret: own.accessTokenClientSecret ?? shared.accessTokenClientSecret ?? lacking("accessTokenClientSecret"),
    };
}
function ocmOf(reader, { source, raw }) {
    const link = _bundle_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .i.safeParse(raw.ocm).data;
    return link && connectionOf(reader, reader.follow(link, { source, path: ["ocm", "$ref"] }, _linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .OCM */ .e5));
}
const knownConnections = (0,_bundle_bundle_js__WEBPACK_IMPORTED_MODULE_1__.perBundle)((base) => new Set((0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .readEach */ .e2)(base, _linked_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .OCM */ .e5, (reader, file) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(connectionOf(reader, file)))));
function distrustOcm(base, { lookups = {} }) {
    const stranger = Object.values(lookups)
        .filter((lookup) => "ocm" in lookup)
        .find(({ ocm }) => !knownConnections(base).has((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(ocm)));
    if (stranger === undefined)
        return undefined;
    return `the connection to OCM for cluster ${stranger.cluster} is new or changed, and gets no credentials before it is merged.`;
}


/***/ }),

/***/ 64849:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: function() { return /* binding */ TemplateError; },
/* harmony export */   IW: function() { return /* binding */ PublicError; },
/* harmony export */   fJ: function() { return /* binding */ fail; },
/* harmony export */   oC: function() { return /* binding */ LimitError; }
/* harmony export */ });
class TemplateError extends Error {
    line;
    constructor(message, line) {
        super(message);
        this.line = line;
    }
}
class PublicError extends TemplateError {
}
class LimitError extends PublicError {
}
function fail(message) {
    throw new TemplateError(message);
}


/***/ }),

/***/ 15838:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ findByPath; }
/* harmony export */ });
/* harmony import */ var _text_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59051);
/* harmony import */ var _text_python_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85066);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64011);
/* harmony import */ var _python_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21594);
/* harmony import */ var _python_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13278);
/* harmony import */ var _python_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80200);
/* harmony import */ var _python_operators_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3051);
/* harmony import */ var _python_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58490);









const TOKEN = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"|`\w+`|-?\d+(?:\.\d+(?![a-z]))?|\w[\w@-]*|\.\.|=~|[=!<>]=|\S/gis;
const NAME = /^(?:\w|'.*'$|".*"$)/s;
const PATTERN_TIME_MS = 2000;
const unquote = (token) => (/^['"]/.test(token) ? token.slice(1, -1).replace(/\\(.)/gs, "$1") : token);
const rootOf = (match) => (match.parent ? rootOf(match.parent) : match);
const then = (first, second) => (from) => first(from).flatMap(second);
function child(parent, key, value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .spend */ .Rf)(0.5);
    return value === undefined ? [] : [{ value, parent, key }];
}
function children(parent) {
    const { value } = parent;
    if (value instanceof _python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .Dict */ .Bi)
        return value.entries().flatMap(([key, item]) => child(parent, key, item));
    return ((0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .storedItems */ .Cl)(value) ?? []).flatMap((item, i) => child(parent, BigInt(i), item));
}
function itemAt(value, index) {
    if (value instanceof _python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .Dict */ .Bi && value.size > index)
        (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)("A JSONPath takes an index of a dict. Name a key instead.");
    return ((0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isText */ .KH)(value) ? (0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(value) : (0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .storedItems */ .Cl)(value))?.at(Number(index));
}
const everyLevel = (from) => [from, ...(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .deeper */ .gH)(() => children(from).flatMap(everyLevel))];
function holds(value, operator, literal) {
    if (operator === "=~")
        return (0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isText */ .KH)(value) && (0,_text_python_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pythonPattern */ .n)((0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(literal)).test((0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(value));
    const asWhole = (0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isText */ .KH)(value) ? (0,_python_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .readInteger */ .JI)((0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(value)) : (0,_python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isNumber */ .Et)(value) ? (0,_python_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)(Number(value)) : undefined;
    const left = typeof literal === "bigint" ? asWhole : value;
    return left !== undefined && (0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .isTrue */ .Hn)((0,_python_operators_js__WEBPACK_IMPORTED_MODULE_7__/* .operate */ .NX)(operator === "=" ? "==" : operator, left, literal));
}
class PathParser {
    text;
    tokens;
    constructor(text) {
        this.text = text;
        this.tokens = (text.match(TOKEN) ?? []).reverse();
    }
    whole() {
        const path = this.chain();
        return this.tokens.length === 0 ? path : this.refuse();
    }
    refuse() {
        return (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`The JSONPath ${this.text} is not valid at ${this.tokens.at(-1) ?? "its end"}.`);
    }
    accept(wanted) {
        const next = this.tokens.at(-1) ?? "";
        return (typeof wanted === "string" ? next === wanted : wanted.test(next)) ? this.tokens.pop() : undefined;
    }
    take(wanted) {
        return this.accept(wanted) ?? this.refuse();
    }
    enclosed(parse, closer) {
        const inner = (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .deeper */ .gH)(parse);
        this.take(closer);
        return inner;
    }
    union(first) {
        const paths = [first];
        while (this.accept("|"))
            paths.push(this.step());
        return paths.length === 1 ? first : (from) => paths.flatMap((path) => path(from));
    }
    chain() {
        for (let path = this.union(this.step());;) {
            if (this.accept(".."))
                path = then(then(path, everyLevel), this.union(this.step()));
            else if (this.accept("."))
                path = then(path, this.union(this.step()));
            else if (this.tokens.at(-1) === "[")
                path = this.union(then(path, this.step()));
            else
                return path;
        }
    }
    step() {
        if (this.accept("$"))
            return (from) => [rootOf(from)];
        if (this.accept(/^(?:@|`this`)$/))
            return (from) => [from];
        if (this.accept("`parent`"))
            return ({ parent }) => (parent ? [parent] : []);
        if (this.accept("`len`"))
            return ({ value }) => [(0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .sizeOf */ .$d)(value) ?? []].flat().map((size) => ({ value: BigInt(size) }));
        if (this.accept("*"))
            return (from) => (from.value instanceof _python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .Dict */ .Bi ? children(from) : []);
        if (this.accept("("))
            return this.enclosed(() => this.chain(), ")");
        return this.accept("[") ? this.enclosed(() => this.subscript(), "]") : this.fields();
    }
    fields() {
        const names = [this.take(NAME)];
        while (this.accept(","))
            names.push(this.take(NAME));
        return (from) => names
            .map(unquote)
            .flatMap((name) => child(from, name, from.value instanceof _python_values_js__WEBPACK_IMPORTED_MODULE_8__/* .Dict */ .Bi ? from.value.get(name) : undefined));
    }
    subscript() {
        if (this.accept("?")) {
            const test = this.conditions();
            return (from) => children(from).filter(({ value }) => test({ value }));
        }
        const number = () => (0,_python_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .readInteger */ .JI)(this.accept(/^-?\d+$/) ?? "") ?? null;
        const bounds = [number()];
        while (this.accept(":"))
            bounds.push(number());
        const [start = null, stop = null, step = null] = bounds;
        if (bounds.length === 1 && start !== null) {
            const indexes = [start];
            while (this.accept(","))
                indexes.push(number() ?? this.refuse());
            return (from) => indexes.flatMap((index) => child(from, index, itemAt(from.value, index)));
        }
        if (bounds.length === 1 && !this.accept("*"))
            return this.fields();
        return (from) => {
            const all = (0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .storedItems */ .Cl)(from.value) ? children(from) : from.value === null ? [] : child(from, 0n, from.value);
            const positions = all.map((_, i) => BigInt(i));
            return (0,_python_items_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)((0,_python_access_js__WEBPACK_IMPORTED_MODULE_4__/* .getSlice */ .Pc)(positions, start, stop, step)).flatMap((i) => all[Number(i)] ?? []);
        };
    }
    conditions() {
        const tests = [this.condition()];
        while (this.accept("&"))
            tests.push(this.condition());
        return (item) => tests.every((test) => test(item));
    }
    condition() {
        if (this.accept("("))
            return this.enclosed(() => this.conditions(), ")");
        const target = this.chain();
        const operator = this.accept(/^(?:=~|[=<>]=?|!=)$/);
        if (operator === undefined)
            return (item) => target(item).length > 0;
        const token = this.accept(/^-\d/) ?? this.take(NAME);
        const number = /^-?\d/.test(token) ? ((0,_python_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .readInteger */ .JI)(token) ?? Number(token)) : undefined;
        const literal = /^(?:true|false)$/i.test(token) ? token.toLowerCase() === "true" : (number ?? unquote(token));
        return (item) => target(item).some(({ value }) => holds(value, operator, literal));
    }
}
function findByPath(value, path) {
    const find = () => new PathParser(path).whole()({ value });
    if (!path.includes("=~"))
        return find();
    try {
        return (0,_text_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .withinTime */ .d)(PATTERN_TIME_MS, find, () => {
            throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitError */ .oC("A regular expression in a JSONPath takes too long. Simplify it.");
        });
    }
    catch (error) {
        if (error instanceof SyntaxError)
            (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`The JSONPath ${path} holds a regular expression that is not valid.`);
        throw error;
    }
}


/***/ }),

/***/ 905:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: function() { return /* binding */ Tokens; },
/* harmony export */   k8: function() { return /* binding */ tokensOf; },
/* harmony export */   qw: function() { return /* binding */ tokenize; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);


const BRACES = { jinja2: 1, extracurlyjinja2: 2 };
const WORDS = [
    [undefined, /\s+/y],
    ["float", /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[-+]?\d+|\.\d+(?:_\d+)*)/iy],
    ["integer", /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*/iy],
    ["name", /[\p{ID_Start}_]\p{ID_Continue}*/uy],
    ["string", /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"/sy],
    ["operator", /\*\*|\/\/|[=!<>]=|[-+*/%~[\](){}<>=.:|,;]/y],
];
class Lexer {
    source;
    tokens = [];
    open;
    shut;
    at = 0;
    line = 1;
    constructor(source, dialect) {
        this.source = source;
        this.open = "\\{".repeat(BRACES[dialect]);
        this.shut = "\\}".repeat(BRACES[dialect]);
    }
    run() {
        const opening = new RegExp(`${this.open}([{%#])([-+]?)`, "g");
        const raw = new RegExp(`\\s*raw\\s*(?:-%${this.shut}\\s*|%${this.shut})`, "y");
        const endRaw = new RegExp(`${this.open}%([-+]?)\\s*endraw\\s*(?:-%${this.shut}\\s*|\\+?%${this.shut})`, "g");
        const endComment = new RegExp(`-#${this.shut}\\s*|#${this.shut}`, "g");
        const endPrint = new RegExp(`-\\}${this.shut}\\s*|\\}${this.shut}`, "y");
        const endTag = new RegExp(`-%${this.shut}\\s*|\\+?%${this.shut}`, "y");
        for (let found = this.find(opening); found; found = this.find(opening)) {
            this.textUpTo(found, found[2]);
            if (found[1] === "#")
                this.pass(this.find(endComment) ?? this.fail("This comment is never closed."));
            else if (found[1] === "{")
                this.code("print", endPrint);
            else if (this.take(raw) === undefined)
                this.code("tag", endTag);
            else {
                const end = this.find(endRaw) ?? this.fail("This raw block is never closed. Add endraw.");
                this.textUpTo(end, end[1]);
            }
        }
        this.push("text", this.source.slice(this.at));
        this.push("end", "");
        return this.tokens;
    }
    fail(message, line = this.line) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w(message, line);
    }
    push(type, value, line = this.line) {
        if (type !== "text" || value !== "")
            this.tokens.push({ type, value, line });
    }
    find(pattern) {
        pattern.lastIndex = this.at;
        return pattern.exec(this.source);
    }
    pass(match) {
        for (const end = match.index + match[0].length; this.at < end; this.at++)
            if (this.source[this.at] === "\n")
                this.line++;
    }
    take(pattern) {
        const match = this.find(pattern);
        if (match)
            this.pass(match);
        return match?.[0];
    }
    textUpTo(match, sign) {
        const text = this.source.slice(this.at, match.index);
        this.push("text", sign === "-" ? text.trimEnd() : text);
        this.pass(match);
    }
    code(type, closing) {
        const opened = this.line;
        this.push(type, "");
        for (let depth = 0; depth > 0 || this.take(closing) === undefined;) {
            if (this.at === this.source.length)
                this.fail("This expression is never closed.", opened);
            const word = this.word();
            if ("([{".includes(word))
                depth++;
            else if (")]}".includes(word))
                depth--;
        }
        this.push("close", "");
    }
    word() {
        const line = this.line;
        for (const [type, pattern] of WORDS) {
            const word = this.take(pattern);
            if (word === undefined)
                continue;
            if (type !== undefined)
                this.push(type, word, line);
            return word;
        }
        return this.fail(`${this.source[this.at] ?? ""} cannot stand in an expression. Put literal braces in a raw block, or use type extracurlyjinja2.`);
    }
}
function tokenize(source, dialect) {
    return new Lexer(source.replace(/\r\n?/g, "\n").replace(/\n$/, ""), dialect).run();
}
function tokensOf(text) {
    return ["jinja2", "extracurlyjinja2"].flatMap((dialect) => {
        try {
            return [tokenize(text, dialect)];
        }
        catch {
            return [];
        }
    });
}
class Tokens {
    tokens;
    at = 0;
    depth = 0;
    constructor(tokens) {
        this.tokens = tokens;
    }
    peek(ahead = 0) {
        return this.tokens[this.at + ahead] ?? { type: "end", value: "", line: this.tokens.at(-1)?.line ?? 1 };
    }
    next() {
        const token = this.peek();
        this.at++;
        return token;
    }
    sees(...words) {
        const { type, value } = this.peek();
        return (type === "name" || type === "operator") && words.includes(value);
    }
    accept(word) {
        const seen = this.sees(word);
        if (seen)
            this.at++;
        return seen;
    }
    expect(word) {
        if (!this.accept(word))
            this.unexpected(word);
    }
    closedBy(word, inner) {
        this.expect(word);
        return inner;
    }
    separated(closer, item) {
        const items = [];
        while (!this.accept(closer)) {
            items.push(item());
            if (!this.sees(closer))
                this.expect(",");
        }
        return items;
    }
    noting(parse) {
        const start = this.at;
        const result = parse();
        return [
            result,
            new Set(this.tokens.slice(start, this.at).flatMap(({ type, value }) => (type === "name" ? value : []))),
        ];
    }
    take(type) {
        return this.peek().type === type
            ? this.next().value
            : this.unexpected(type === "name" ? "a name" : "the end of the tag");
    }
    unexpected(wanted) {
        return this.fail(`Expected ${wanted}, but found ${this.peek().value || "the end of the tag"}.`);
    }
    fail(message, line = this.peek().line) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w(message, line);
    }
    nested(parse) {
        if (++this.depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .DEEPEST */ .FI)
            throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`This nests more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .DEEPEST */ .FI} deep. Flatten it.`, this.peek().line);
        const result = parse();
        this.depth--;
        return result;
    }
}


/***/ }),

/***/ 64011:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: function() { return /* binding */ checkSize; },
/* harmony export */   FI: function() { return /* binding */ DEEPEST; },
/* harmony export */   Rf: function() { return /* binding */ spend; },
/* harmony export */   dy: function() { return /* binding */ resetMeter; },
/* harmony export */   gH: function() { return /* binding */ deeper; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);

const DEEPEST = 100;
const MOST_STEPS = 5_000_000;
const LARGEST = 8 * 1024 * 1024;
let steps = 0;
let depth = 0;
function resetMeter() {
    [steps, depth] = [0, 0];
}
function spend(count) {
    steps += count;
    if (steps > MOST_STEPS)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC("The template takes more than 5 million steps. Shorten its loops.");
}
function checkSize(length) {
    if (length > LARGEST)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC("The template makes more than 8 MiB. Make it smaller, or split it.");
}
function deeper(work) {
    if (depth === DEEPEST)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Calls nest more than ${DEEPEST} deep. Give the recursion an end.`);
    depth++;
    try {
        return work();
    }
    finally {
        depth--;
    }
}


/***/ }),

/***/ 40105:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ STAGES; },
/* harmony export */   d: function() { return /* binding */ STAGE_OF; }
/* harmony export */ });
const STAGES = ["local", "outside", "secret"];
const STAGE_OF = {
    resource: "local",
    query: "local",
    account: "local",
    sloth: "local",
    github: "outside",
    url: "outside",
    yesterday: "outside",
    s3: "outside",
    s3_ls: "outside",
    vault: "secret",
};


/***/ }),

/***/ 21594:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: function() { return /* binding */ getAttribute; },
/* harmony export */   Gq: function() { return /* binding */ getItem; },
/* harmony export */   LO: function() { return /* binding */ missing; },
/* harmony export */   Pc: function() { return /* binding */ getSlice; },
/* harmony export */   w4: function() { return /* binding */ attributeOf; },
/* harmony export */   wZ: function() { return /* binding */ isSequence; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73851);
/* harmony import */ var _format_spec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45367);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13278);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80200);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57945);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56572);
/* harmony import */ var _text_methods_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35820);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58490);











const FIELD = /\{\{|\}\}|\{([^{}!:]*)(?:!([^{}]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/g;
const STEP = /\.([^.[]+)|\[([^[\]]+)\]|./gs;
function formatText(text, { positional, named }) {
    let next = 0;
    const styles = new Set();
    const find = (path) => {
        const first = /^[^.[]*/.exec(path)?.[0] ?? "";
        const isNumbered = /^\d*$/.test(first);
        if (isNumbered && styles.add(first === "").size > 1)
            (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("A format numbers all of its fields, or none.");
        const found = isNumbered ? positional[first === "" ? next++ : Number(first)] : named.get(first);
        let value = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .orElse */ .NW)(found, () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`The format's field {${first}} has no value.`));
        for (const [, name, key] of path.slice(first.length).matchAll(STEP)) {
            if (key !== undefined)
                value = getItem(value, /^\d+$/.test(key) ? BigInt(key) : key);
            else
                value = getAttribute(value, name ?? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`The format's field {${path}} is malformed.`));
        }
        return value;
    };
    const fill = (field, path, conversion, spec = "") => {
        if (path === undefined)
            return field[1] ?? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`The format has a single ${field}. Double it.`);
        const value = find(path);
        return (0,_format_spec_js__WEBPACK_IMPORTED_MODULE_3__/* .formatValue */ .Fl)(conversion === undefined ? value : (0,_format_spec_js__WEBPACK_IMPORTED_MODULE_3__/* .converted */ .H$)(value, conversion), (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .rewrite */ .v8)(spec, FIELD, fill));
    };
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .rewrite */ .v8)(text, FIELD, fill);
}
const STRING_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    ...Object.fromEntries(_text_methods_js__WEBPACK_IMPORTED_MODULE_8__/* .TEXT_METHODS */ .nQ),
    format: formatText,
    format_map: (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .applied */ .Ic)({ mapping: _signature_js__WEBPACK_IMPORTED_MODULE_7__/* .REQUIRED */ .mw }, (text, { mapping }) => {
        const entries = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asDict */ .hs)(mapping).entries();
        return formatText(text, { positional: [], named: new Map(entries.map(([key, item]) => [(0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .str */ .gx)(key), item])) });
    }),
});
const NUMBER_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    is_integer: (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .applied */ .Ic)({}, (number) => (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isWhole */ .wP)(number) || Number.isInteger(number)),
    bit_length: (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .applied */ .Ic)({}, (number) => {
        const size = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .magnitude */ .VO)(BigInt((0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isWhole */ .wP)(number) ? number : (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asInteger */ .JU)(number)));
        return size === 0n ? 0n : BigInt(size.toString(2).length);
    }),
});
function markupMethod(name, method) {
    const escaped = ({ positional, named }) => ({
        named,
        positional: positional.map((value, i) => {
            if (name === "join")
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(value).map(_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeHtml */ .ZD);
            return (name === "format" && (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isText */ .KH)(value)) || (name === "replace" && i === 1) ? (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeHtml */ .ZD)(value) : value;
        }),
    });
    const marked = (value) => {
        if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Tuple */ .rd)
            return new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Tuple */ .rd(value.items.map(marked));
        return Array.isArray(value) ? value.map(marked) : typeof value === "string" ? new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Markup */ .VK(value) : value;
    };
    return ({ text }, args) => marked(method(text, escaped(args)));
}
function attributeOf(owner, name) {
    const bound = (self, method) => method &&
        new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Callable */ .bV((args) => method(self, args), {
            self,
            mutates: _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .MUTATING */ .Cq.has(name),
            takesUnknown: _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .INCURIOUS */ .Sy.has(name),
        });
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Dict */ .Bi)
        return bound(owner, _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .DICT_METHODS */ ._0.get(name));
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Bag */ .T5)
        return owner.attribute(name);
    if (typeof owner === "string")
        return bound(owner, STRING_METHODS.get(name));
    if (Array.isArray(owner))
        return bound(owner, _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .LIST_METHODS */ .Id.get(name));
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isNumber */ .Et)(owner))
        return bound(owner, NUMBER_METHODS.get(name));
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Undefined */ .rK)
        owner.fail();
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Markup */ .VK) {
        const method = STRING_METHODS.get(name);
        return bound(owner, method && markupMethod(name, method));
    }
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Tuple */ .rd && owner.fields.includes(name))
        return owner.items[owner.fields.indexOf(name)];
    return isSequence(owner) ? bound(owner, _collection_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .SEQUENCE_METHODS */ .Pl.get(name)) : undefined;
}
function isSequence(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isText */ .KH)(value) || (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .View */ .Ss ? value.type === "range" : (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .storedItems */ .Cl)(value) !== undefined);
}
function itemOf(owner, key) {
    if (owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Dict */ .Bi)
        return Array.isArray(key) || key instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Dict */ .Bi ? undefined : owner.get(key);
    if (!isSequence(owner) || !(0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isWhole */ .wP)(key))
        return undefined;
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isText */ .KH)(owner))
        return (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .storedItems */ .Cl)(owner)?.at(Number(key));
    const text = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1)(owner);
    const character = ((0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .countCharacters */ .wZ)(text) === text.length ? text : Array.from(text)).at(Number(key));
    return character && (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .like */ .mj)(owner, character);
}
function missing(owner, key) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Undefined */ .rK(`${(0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .repr */ .Sj)(key)} of this ${(0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .typeName */ .go)(owner)}`);
}
function getAttribute(owner, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .orElse */ .NW)(attributeOf(owner, name), () => (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .orElse */ .NW)(itemOf(owner, name), () => missing(owner, name)));
}
function getItem(owner, key) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .orElse */ .NW)(itemOf(owner, key), () => (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .orElse */ .NW)((0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isText */ .KH)(key) ? attributeOf(owner, (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1)(key)) : undefined, () => missing(owner, key)));
}
function getSlice(owner, start, stop, stride) {
    if (!isSequence(owner))
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${(0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .aType */ .gr)(owner)} cannot be sliced.`);
    const items = (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .storedItems */ .Cl)(owner) ?? (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(owner);
    const step = stride === null ? 1 : (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asInteger */ .JU)(stride);
    if (step === 0)
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("A slice's step cannot be zero.");
    const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
    const clamp = (bound, otherwise) => {
        if (bound === null)
            return otherwise;
        const index = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asInteger */ .JU)(bound);
        return Math.min(highest, Math.max(lowest, index < 0 ? index + items.length : index));
    };
    const [from, to] = step > 0 ? [clamp(start, lowest), clamp(stop, highest)] : [clamp(start, highest), clamp(stop, lowest)];
    const picked = [];
    for (let at = from; step > 0 ? at < to : at > to; at += step)
        picked.push(items[at] ?? null);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(picked.length / 4);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .isText */ .KH)(owner))
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .like */ .mj)(owner, picked.map(_values_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1).join(""));
    return owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Tuple */ .rd ? new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Tuple */ .rd(picked) : owner instanceof _values_js__WEBPACK_IMPORTED_MODULE_10__/* .View */ .Ss ? new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .View */ .Ss("range", picked) : picked;
}


/***/ }),

/***/ 73851:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: function() { return /* binding */ MUTATING; },
/* harmony export */   Id: function() { return /* binding */ LIST_METHODS; },
/* harmony export */   Pl: function() { return /* binding */ SEQUENCE_METHODS; },
/* harmony export */   SK: function() { return /* binding */ entriesGiven; },
/* harmony export */   Sy: function() { return /* binding */ INCURIOUS; },
/* harmony export */   _0: function() { return /* binding */ DICT_METHODS; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26861);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13278);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57945);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56572);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58490);







const MUTATING = new Set("append clear extend insert pop popitem remove reverse setdefault sort update".split(" "));
const INCURIOUS = new Set(["append", "copy", "items", "keys", "values"]);
function indexIn(items, sought, from = 0, to = Infinity) {
    const skipped = items.slice(0, from).length;
    const at = items.slice(from, to).findIndex((item) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .aI)(item, sought));
    return at === -1 ? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${(0,_printing_js__WEBPACK_IMPORTED_MODULE_4__/* .repr */ .Sj)(sought)} is not in the list.`) : skipped + at;
}
function refill(list, items) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(items.length);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(items.length / 4);
    list.length = 0;
    for (const item of items)
        list.push(item);
    return null;
}
function removeAt(list, index) {
    if (list.at(index) === undefined)
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The list has no item at this index.");
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(list.length / 256);
    return list.splice(index, 1)[0] ?? null;
}
const SEQUENCE_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)({
    count: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ item: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw }, (self, { item }) => BigInt((0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(self).filter((one) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .aI)(one, item)).length)),
    index: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ item: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, start: 0n, stop: null }, (self, { item, start, stop }) => BigInt(indexIn((0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(self), item, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(start), stop === null ? Infinity : (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(stop)))),
});
const LIST_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)({
    ...Object.fromEntries(SEQUENCE_METHODS),
    append: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ item: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw }, (list, { item }) => (list.push(item), null)),
    extend: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ items: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw }, (list, { items }) => {
        for (const item of [...(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(items)])
            list.push(item);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(list.length);
        return null;
    }),
    insert: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ index: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, item: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw }, (list, { index, item }) => {
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(list.length / 256);
        list.splice((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(index), 0, item);
        return null;
    }),
    pop: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ index: -1n }, (list, { index }) => removeAt(list, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(index))),
    remove: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ item: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw }, (list, { item }) => (removeAt(list, indexIn((0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(list), item)), null)),
    clear: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (list) => refill(list, [])),
    copy: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (list) => [...(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(list)]),
    reverse: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (list) => refill(list, list.toReversed())),
    sort: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ key: null, reverse: false }, (list, { key, reverse }) => {
        const keyOf = (item) => (key instanceof _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Callable */ .bV ? key.call((0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .positional */ .n8)(item)) : item);
        return refill(list, (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .sorted */ .IP)(list, keyOf, (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .isTrue */ .Hn)(reverse)));
    }),
});
function entriesGiven(args) {
    return [...(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .pairsOf */ .fq)((0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .bind */ .oI)((0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .positional */ .n8)(...args.positional), { other: [] }).other), ...args.named];
}
const DICT_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)({
    get: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ key: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, default: null }, (dict, args) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .orElse */ .NW)(dict.get(args.key), () => args.default)),
    items: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .View */ .Ss("dict_items", dict.items())),
    keys: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .View */ .Ss("dict_keys", (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(dict))),
    values: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .View */ .Ss("dict_values", dict.values())),
    copy: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi(dict.entries())),
    fromkeys: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ keys: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, value: null }, (_, { keys, value }) => new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi((0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(keys).map((key) => [key, value]))),
    update: (dict, args) => {
        for (const [key, value] of entriesGiven(args))
            dict.set(key, value);
        return null;
    },
    setdefault: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({ key: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, default: null }, (dict, args) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .orElse */ .NW)(dict.get(args.key), () => (dict.set(args.key, args.default), args.default))),
    pop: (dict, args) => {
        const { key } = (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .bind */ .oI)(args, { key: _signature_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED */ .mw, default: null });
        const value = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .orElse */ .NW)(dict.get(key), () => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .orElse */ .NW)(args.positional[1], () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`There is no key ${(0,_printing_js__WEBPACK_IMPORTED_MODULE_4__/* .repr */ .Sj)(key)}.`)));
        dict.delete(key);
        return value;
    },
    popitem: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => {
        const last = dict.entries().at(-1) ?? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The dict is empty.");
        dict.delete(last[0]);
        return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Tuple */ .rd(last);
    }),
    clear: (0,_signature_js__WEBPACK_IMPORTED_MODULE_5__/* .applied */ .Ic)({}, (dict) => {
        for (const key of (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(dict))
            dict.delete(key);
        return null;
    }),
});


/***/ }),

/***/ 26861:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: function() { return /* binding */ sorted; },
/* harmony export */   UD: function() { return /* binding */ compare; },
/* harmony export */   aI: function() { return /* binding */ equals; },
/* harmony export */   gR: function() { return /* binding */ contains; },
/* harmony export */   qO: function() { return /* binding */ unsupported; },
/* harmony export */   zJ: function() { return /* binding */ areSequences; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64011);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13278);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58490);





function unsupported(operation, left, right) {
    return (0,_error_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)(`${operation} does not work on the types ${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .typeName */ .go)(left)} and ${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .typeName */ .go)(right)}.`);
}
function areSequences(a, b) {
    return (Array.isArray(a) && Array.isArray(b)) || (a instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Tuple */ .rd && b instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Tuple */ .rd);
}
function equals(a, b) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .spend */ .Rf)(typeof a === "string" ? 0.25 + a.length / 256 : 0.25);
    for (const side of [a, b])
        if (side instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Undefined */ .rK)
            return side.or(a instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Undefined */ .rK && b instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Undefined */ .rK);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(b))
        return a <= b && a >= b;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(b))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(a) === (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(b);
    const areViews = a instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .View */ .Ss && b instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .View */ .Ss && a.type === b.type && a.type !== "dict_values";
    if (areViews && a.type !== "range")
        return a.items.length === b.items.length && a.items.every((one) => contains(b, one));
    if (areViews || areSequences(a, b)) {
        const [left, right] = [(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(a), (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(b)];
        return left.length === right.length && left.every((item, i) => equals(item, right[i] ?? null));
    }
    if (!(a instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Dict */ .Bi && b instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Dict */ .Bi))
        return a === b;
    const isInB = ([key, item]) => {
        const other = b.get(key);
        return other !== undefined && equals(item, other);
    };
    return a.size === b.size && a.entries().every(isInB);
}
function compare(a, b) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .spend */ .Rf)(typeof a === "string" ? 0.25 + a.length / 64 : 0.25);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(b))
        return a < b ? -1 : a > b ? 1 : a >= b ? 0 : NaN;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(b))
        return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodePoint */ .HH)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(a), (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(b));
    if (!areSequences(a, b))
        return unsupported("Ordering", a, b);
    const [left, right] = [(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(a), (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(b)];
    const at = left.findIndex((item, i) => i < right.length && !equals(item, right[i] ?? null));
    return at === -1 ? left.length - right.length : compare(left[at] ?? null, right[at] ?? null);
}
function contains(container, item) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(container))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(container).includes((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(item));
    if (container instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Dict */ .Bi)
        return container.get(item) !== undefined;
    if (container instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .View */ .Ss && container.type === "dict_keys")
        return (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(container).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN).includes((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(item));
    for (const candidate of (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .each */ .__)(container))
        if (equals(candidate, item))
            return true;
    return false;
}
function sorted(items, keyOf, reverse = false) {
    return items
        .map((item) => ({ item, key: keyOf(item) }))
        .sort((a, b) => (reverse ? compare(b.key, a.key) : compare(a.key, b.key)))
        .map(({ item }) => item);
}


/***/ }),

/***/ 66964:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ fromData; },
/* harmony export */   O: function() { return /* binding */ toData; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79811);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64011);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13278);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57945);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58490);









function fromData(data, keys = "as written") {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .spend */ .Rf)(0.25);
    if (typeof data === "number")
        return Number.isInteger(data) ? BigInt(data) : data;
    if (data instanceof _data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .Numeral */ .pm)
        return data.isFloat ? Number(data.text) : BigInt(data.text);
    if (Array.isArray(data))
        return data.map((item) => fromData(item, keys));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(data))
        return data;
    if (keys === "sorted")
        return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi(sortedEntries(data));
    return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi({ all: () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesAsWritten */ .yH)(data).map(([key, item]) => [fromData(key), fromData(item)]) });
}
function sortedEntries(map) {
    const made = new Map();
    const valueOf = (key) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(made, key, () => fromData(map[key] ?? null, "sorted"));
    return {
        all: () => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedKeys */ .Mf)(map).map((key) => [key, valueOf(key)]),
        one: (key) => (Object.hasOwn(map, key) ? valueOf(key) : undefined),
    };
}
function toData(value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .spend */ .Rf)(0.25);
    if (value === null || typeof value === "boolean")
        return value;
    if (typeof value === "bigint")
        return (0,_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_1__/* .integerData */ .ZA)(value);
    if (typeof value === "number")
        return (0,_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_1__/* .floatData */ .TZ)(value);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isText */ .KH)(value))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(value);
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi)
        return Object.fromEntries(value.entries().map(([key, item]) => [(0,_printing_js__WEBPACK_IMPORTED_MODULE_5__/* .str */ .gx)(key), toData(item)]));
    return (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(value).map(toData);
}


/***/ }),

/***/ 45367:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: function() { return /* binding */ formatValue; },
/* harmony export */   H$: function() { return /* binding */ converted; },
/* harmony export */   KN: function() { return /* binding */ percent; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80200);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57945);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58490);






const SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?([a-zA-Z%]?)$/su;
const RADIXES = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 };
function aligned(text, { width, fill, align }, usual) {
    const share = { "<": 0, "^": 0.5 }[align ?? usual] ?? 1;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pad */ .eV)(text, width, fill, (padding) => Math.floor(padding * share));
}
function layOutText(text, spec) {
    return aligned(spec.precision === undefined ? text : Array.from(text).slice(0, spec.precision).join(""), spec, "<");
}
function grouped(digits, separator, size, width) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(width);
    const padded = digits.padStart(width - Math.floor((width - 1) / (size + 1)), "0");
    return Array.from(padded, (digit, i) => (i > 0 && (padded.length - i) % size === 0 ? separator : "") + digit).join("");
}
function layOutNumber(negative, prefix, digits, spec) {
    const { grouping, align, fill, width, type } = spec;
    const head = (negative ? "-" : (spec.sign ?? "").replace("-", "")) + prefix;
    const isDecimal = (RADIXES[type] ?? 10) === 10;
    const whole = isDecimal ? (/^\d*/.exec(digits)?.[0] ?? "") : digits;
    const rest = digits.slice(whole.length);
    const zerosTo = align === "=" && fill === "0" ? width - head.length - rest.length : 0;
    const body = grouping && whole ? grouped(whole, grouping, isDecimal ? 3 : 4, zerosTo) + rest : digits;
    const cased = (text) => (/[XEFG]/.test(type) ? text.toUpperCase() : text);
    return align === "="
        ? cased(head) + aligned(cased(body), { ...spec, width: width - head.length }, ">")
        : aligned(cased(head + body), spec, ">");
}
function layOutInteger(value, spec) {
    const { type, alternate, precision = 0 } = spec;
    if (type === "c") {
        if (value < 0n || value > 0x10ffffn)
            (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("This number is no character.");
        return aligned(String.fromCodePoint(Number(value)), spec, ">");
    }
    const radix = RADIXES[type] ?? 10;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(precision);
    const digits = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .magnitude */ .VO)(value).toString(radix).padStart(precision, "0");
    return layOutNumber(value < 0n, alternate && radix !== 10 ? `0${type}` : "", digits, spec);
}
function layOutFloat(value, spec) {
    const { type, alternate, precision } = spec;
    const digits = type === "%"
        ? `${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .floatDigits */ .Xs)(value * 100, "f", precision ?? 6, alternate)}%`
        : type === "" && precision === undefined
            ? (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .floatRepr */ .KL)(Math.abs(value))
            : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .floatDigits */ .Xs)(value, type.toLowerCase().replace("n", "g"), precision ?? 6, alternate);
    return layOutNumber((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isNegative */ .cI)(value), "", digits, spec);
}
function formatValue(value, text) {
    if (text === "")
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .str */ .gx)(value);
    const refuse = () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .aType */ .gr)(value)} cannot be formatted as ${text}.`);
    const [, fill, align, sign, alternate, zero, width, grouping, precision, type = ""] = SPEC.exec(text) ?? refuse();
    const spec = {
        fill: fill ?? zero ?? " ",
        align: align ?? (zero && (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) ? "=" : undefined),
        sign,
        alternate: alternate !== undefined,
        width: Number(width),
        grouping,
        precision: precision === undefined ? undefined : Number(precision),
        type,
    };
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isText */ .KH)(value))
        return /^s?$/.test(type) && !(sign ?? alternate ?? grouping) && align !== "="
            ? layOutText((0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .str */ .gx)(value), spec)
            : refuse();
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isNumber */ .Et)(value) || (grouping === "," && /[bcnoxX]/.test(type)))
        return refuse();
    if (typeof value !== "number" && (type in RADIXES || type === "c"))
        return precision === undefined ? layOutInteger(BigInt(value), spec) : refuse();
    return /^[eEfFgGn%]?$/.test(type) ? layOutFloat(Number(value), spec) : refuse();
}
const FIELD = /%(?:\(([^()]*)\))?([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?[hlL]?(.?)/gs;
function converted(value, conversion) {
    if (conversion === "s")
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .str */ .gx)(value);
    if (conversion === "r")
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .repr */ .Sj)(value);
    return conversion === "a"
        ? (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .rewrite */ .v8)((0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .repr */ .Sj)(value), /\P{ASCII}/gu, _printing_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeCharacter */ .Vg)
        : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`There is no conversion ${conversion}. Write %% for a percent sign.`);
}
function layOut(value, spec, escapes) {
    const { type } = spec;
    if (/[eEfFgG]/.test(type))
        return layOutFloat((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asFloat */ .Pf)(value), spec);
    if (/[diu]/.test(type))
        return layOutInteger((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isWhole */ .wP)(value) ? BigInt(value) : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asFloat */ .Pf)(value)), spec);
    if (/[oxX]/.test(type))
        return layOutInteger(BigInt((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isWhole */ .wP)(value) ? value : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asInteger */ .JU)(value)), spec);
    const textSpec = { ...spec, fill: " ", align: spec.align === "<" ? "<" : ">" };
    if (type === "c" && !(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isText */ .KH)(value))
        return layOutInteger(BigInt((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asInteger */ .JU)(value)), textSpec);
    const text = converted(value, type === "c" ? "s" : type);
    return layOutText(escapes && !(value instanceof _values_js__WEBPACK_IMPORTED_MODULE_5__/* .Markup */ .VK) ? (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeHtml */ .ZD)(text) : text, textSpec);
}
function percent(format, values) {
    const waiting = values instanceof _values_js__WEBPACK_IMPORTED_MODULE_5__/* .Tuple */ .rd ? values.items.toReversed() : [values];
    const next = () => (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .orElse */ .NW)(waiting.pop(), () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The format needs more values."));
    const fill = (field, key, flags = "", widthText = "", precisionText, type = "") => {
        if (field === "%%")
            return "%";
        if (key !== undefined)
            waiting[0] = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .orElse */ .NW)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asDict */ .hs)(values).get(key), () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`There is no key ${key}.`));
        const width = widthText === "*" ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asInteger */ .JU)(next()) : Number(widthText);
        const precision = precisionText === ".*" ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asInteger */ .JU)(next()) : precisionText && Number(precisionText.slice(1));
        const align = flags.includes("-") || width < 0 ? "<" : flags.includes("0") ? "=" : ">";
        const spec = {
            fill: align === "=" ? "0" : " ",
            align,
            sign: ["+", " "].find((sign) => flags.includes(sign)),
            alternate: flags.includes("#"),
            width: Math.abs(width),
            precision: typeof precision === "number" ? Math.max(0, precision) : undefined,
            type,
        };
        return layOut(next(), spec, format instanceof _values_js__WEBPACK_IMPORTED_MODULE_5__/* .Markup */ .VK);
    };
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .rewrite */ .v8)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(format), FIELD, fill);
    if (waiting.length > 0 && !(values instanceof _values_js__WEBPACK_IMPORTED_MODULE_5__/* .Dict */ .Bi || Array.isArray(values)))
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The format has fewer fields than there are values.");
    return (0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .like */ .mj)(format, text);
}


/***/ }),

/***/ 13278:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: function() { return /* binding */ sizeOf; },
/* harmony export */   Cl: function() { return /* binding */ storedItems; },
/* harmony export */   Hn: function() { return /* binding */ isTrue; },
/* harmony export */   S3: function() { return /* binding */ itemsOf; },
/* harmony export */   __: function() { return /* binding */ each; },
/* harmony export */   fq: function() { return /* binding */ pairsOf; },
/* harmony export */   l1: function() { return /* binding */ unpack; },
/* harmony export */   wZ: function() { return /* binding */ countCharacters; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58490);



function countCharacters(text) {
    return /[\ud800-\udfff]/.test(text) ? Array.from(text).length : text.length;
}
function storedItems(value) {
    return Array.isArray(value) ? value : value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Tuple */ .rd || value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .View */ .Ss ? value.items : undefined;
}
function sizeOf(value) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isText */ .KH)(value))
        return countCharacters((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value));
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Undefined */ .rK)
        return value.or(0);
    return value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Dict */ .Bi ? value.size : storedItems(value)?.length;
}
function isTrue(value) {
    if (typeof value !== "object" || value === null)
        return Boolean(value) || Number.isNaN(value);
    return sizeOf(value) !== 0;
}
function itemsOf(value) {
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Stream */ .Z6)
        return [...each(value)];
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)((sizeOf(value) ?? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .aType */ .gr)(value)} has no items to go through.`)) / 4);
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Dict */ .Bi)
        return value.entries().map(([key]) => key);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isText */ .KH)(value) ? Array.from((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value)) : (storedItems(value) ?? []);
}
function* each(value) {
    const iterator = value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Stream */ .Z6 ? value.iterator : (storedItems(value) ?? itemsOf(value)).values();
    for (let next = iterator.next(); next.done !== true; next = iterator.next()) {
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(0.5);
        yield next.value;
    }
}
function unpack(value, count) {
    const items = itemsOf(value);
    return items.length === count ? items : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${items.length} values cannot be unpacked into ${count} names.`);
}
function pairOf(value) {
    const [first = null, second = null] = unpack(value, 2);
    return [first, second];
}
function pairsOf(value) {
    return value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .Dict */ .Bi ? value.entries() : itemsOf(value).map(pairOf);
}


/***/ }),

/***/ 80200:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: function() { return /* binding */ readInteger; },
/* harmony export */   LI: function() { return /* binding */ round; },
/* harmony export */   VO: function() { return /* binding */ magnitude; },
/* harmony export */   X3: function() { return /* binding */ MOST_DIGITS; },
/* harmony export */   Xs: function() { return /* binding */ floatDigits; },
/* harmony export */   cI: function() { return /* binding */ isNegative; },
/* harmony export */   xv: function() { return /* binding */ truncate; },
/* harmony export */   zH: function() { return /* binding */ readFloat; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57945);



const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const PREFIXES = new Map(Object.entries({ "0b": 2, "0o": 8, "0x": 16 }));
const FLOAT = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/;
const MOST_DIGITS = 4300;
const magnitude = (value) => (value < 0n ? -value : value);
const isNegative = (value) => value < 0 || Object.is(value, -0);
function divideToEven(dividend, divisor) {
    const [quotient, twiceRest] = [dividend / divisor, (dividend % divisor) * 2n];
    return twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n) ? quotient + 1n : quotient;
}
function scaled(value, places) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(Math.abs(places) * 1000);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(Math.abs(places) / 8);
    let [whole, divisor] = [value, 1n];
    while (typeof whole === "number" && !Number.isInteger(whole))
        [whole, divisor] = [whole * 2, divisor * 2n];
    const power = 10n ** BigInt(Math.abs(places));
    const size = magnitude(BigInt(whole));
    return places < 0 ? divideToEven(size, divisor * power) : divideToEven(size * power, divisor);
}
function round(value, places) {
    if (typeof value === "bigint")
        return places >= 0 ? value : scaled(value, places) * 10n ** BigInt(-places) * (value < 0n ? -1n : 1n);
    if (!Number.isFinite(value))
        return value;
    return Number(`${isNegative(value) ? "-" : ""}${scaled(value, places)}e${-places}`);
}
function truncate(value) {
    return Number.isFinite(value) ? BigInt(Math.trunc(value)) : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("An infinite number or NaN cannot become an int.");
}
function pointed(digits, places) {
    const padded = digits.padStart(places + 1, "0");
    return `${padded.slice(0, padded.length - places)}.${padded.slice(padded.length - places)}`;
}
function scientific(size, places) {
    const estimate = Number(size.toExponential(30).split("e")[1]);
    const exponent = String(scaled(size, places - estimate)).length > places + 1 ? estimate + 1 : estimate;
    return [pointed(String(scaled(size, places - exponent)), places), exponent];
}
function withoutZeros(digits) {
    let end = digits.length;
    while (digits[end - 1] === "0")
        end--;
    return digits.slice(0, end);
}
function floatDigits(value, style, precision, keepPoint = false) {
    const size = Math.abs(value);
    if (!Number.isFinite(size))
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_2__/* .floatRepr */ .KL)(size);
    const finish = (digits) => (keepPoint ? digits : digits.replace(/\.$/, ""));
    const fixed = (places) => pointed(String(scaled(size, places)), places);
    if (style === "f")
        return finish(fixed(precision));
    const significant = style === "e" ? precision + 1 : Math.max(precision, 1);
    const [mantissa, exponent] = scientific(size, significant - 1);
    const suffix = `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
    if (style === "e")
        return finish(mantissa) + suffix;
    const trim = (digits) => finish(keepPoint ? digits : withoutZeros(digits));
    if (exponent < -4 || exponent >= significant - (style === "" ? 1 : 0))
        return trim(mantissa) + suffix;
    const digits = trim(fixed(significant - 1 - exponent));
    return style === "" && !digits.includes(".") ? `${digits}.0` : digits;
}
function readInteger(text, base = 10) {
    const [, sign, body = ""] = /^([-+]?)(.*)$/s.exec(text.trim().toLowerCase()) ?? [];
    const named = PREFIXES.get(body.slice(0, 2));
    const radix = base === 0 ? (named ?? 10) : base;
    const written = named === radix ? body.slice(2).replace(/^_/, "") : body;
    if (written.length > MOST_DIGITS || !/^[a-z\d]+(?:_[a-z\d]+)*$/.test(written))
        return undefined;
    const digits = Array.from(written.replaceAll("_", ""), (digit) => DIGITS.indexOf(digit));
    if (radix < 2 || radix > 36 || digits.some((digit) => digit >= radix))
        return undefined;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(digits.length / 4);
    return digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n) * (sign === "-" ? -1n : 1n);
}
function readFloat(text) {
    const plain = text
        .trim()
        .toLowerCase()
        .replace(/(?<=\d)_(?=\d)/g, "");
    if (/^[-+]?(?:nan|inf|infinity)$/.test(plain))
        return Number(plain.replace(/inf.*/, "Infinity"));
    return FLOAT.test(plain) ? Number(plain) : undefined;
}


/***/ }),

/***/ 3051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NX: function() { return /* binding */ operate; },
/* harmony export */   WQ: function() { return /* binding */ add; },
/* harmony export */   x8: function() { return /* binding */ signed; },
/* harmony export */   xP: function() { return /* binding */ modulo; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26861);
/* harmony import */ var _format_spec_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45367);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13278);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80200);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57945);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56572);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58490);










function digitsOf(value) {
    const estimate = Math.log10(Number((0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .magnitude */ .VO)(value)));
    return estimate === Infinity ? value.toString(16).length * 1.2 : Math.max(0, estimate);
}
function checkDigits(digits) {
    if (digits > _numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_DIGITS */ .X3)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A number has more than ${_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_DIGITS */ .X3} digits. Use a smaller one.`);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(digits / 64);
}
function arithmetic(symbol, whole, float) {
    const divides = ["/", "//", "%"].includes(symbol);
    return (a, b) => {
        if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isNumber */ .Et)(a) || !(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isNumber */ .Et)(b))
            return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .unsupported */ .qO)(symbol, a, b);
        if (divides && Number(b) === 0)
            (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("Division by zero.");
        if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isWhole */ .wP)(a) || !(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isWhole */ .wP)(b))
            return float(Number(a), Number(b));
        const result = whole(BigInt(a), BigInt(b));
        if (typeof result === "bigint")
            checkDigits(digitsOf(result));
        return result;
    };
}
const wholeModulo = (a, b) => ((a % b) + b) % b;
function floatModulo(a, b) {
    const rest = a % b;
    return rest === 0 ? (b < 0 ? -0 : 0) : rest < 0 === b < 0 ? rest : rest + b;
}
function floatFloor(a, b) {
    const quotient = Math.round((a - floatModulo(a, b)) / b);
    return quotient === 0 ? ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .isNegative */ .cI)(a / b) ? -0 : 0) : quotient;
}
function floatPower(a, b) {
    const result = Number.isInteger(b) && Number.isSafeInteger(a ** -b) && b < 0 ? 1 / a ** -b : a ** b;
    return Number.isFinite(result) || !Number.isFinite(a + b) ? result : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("This power is not a finite, real number.");
}
function wholePower(a, b) {
    if (b < 0n)
        return floatPower(Number(a), Number(b));
    checkDigits(digitsOf(a) * Number(b) || 0);
    return a ** b;
}
const NUMBERS = {
    add: arithmetic("+", (a, b) => a + b, (a, b) => a + b),
    subtract: arithmetic("-", (a, b) => a - b, (a, b) => a - b),
    multiply: arithmetic("*", (a, b) => a * b, (a, b) => a * b),
    divide: arithmetic("/", (a, b) => Number(a) / Number(b), (a, b) => a / b),
    floor: arithmetic("//", (a, b) => (a - wholeModulo(a, b)) / b, floatFloor),
    modulo: arithmetic("%", wholeModulo, floatModulo),
    power: arithmetic("**", wholePower, floatPower),
};
function add(a, b) {
    if (typeof a === "string" && typeof b === "string")
        return a + b;
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isText */ .KH)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isText */ .KH)(b))
        return new _values_js__WEBPACK_IMPORTED_MODULE_9__/* .Markup */ .VK((0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeHtml */ .ZD)(a) + (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeHtml */ .ZD)(b));
    if (!(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .areSequences */ .zJ)(a, b))
        return NUMBERS.add(a, b);
    const items = (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(a).concat((0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(b));
    return a instanceof _values_js__WEBPACK_IMPORTED_MODULE_9__/* .Tuple */ .rd ? new _values_js__WEBPACK_IMPORTED_MODULE_9__/* .Tuple */ .rd(items) : items;
}
function multiply(a, b) {
    const [repeated, times] = (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isWhole */ .wP)(a) ? [b, a] : [a, b];
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isWhole */ .wP)(times))
        return NUMBERS.multiply(a, b);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isText */ .KH)(repeated))
        return (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .like */ .mj)(repeated, (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .repeatText */ .d)((0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .asText */ .e1)(repeated), Number(times)));
    if (!(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .areSequences */ .zJ)(repeated, repeated))
        return NUMBERS.multiply(a, b);
    const once = (0,_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(repeated);
    const length = once.length * Math.max(0, Number(times)) || 0;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSize */ .C1)(length);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(length / 2);
    const items = Array.from({ length }, (_, i) => once[i % once.length] ?? null);
    return repeated instanceof _values_js__WEBPACK_IMPORTED_MODULE_9__/* .Tuple */ .rd ? new _values_js__WEBPACK_IMPORTED_MODULE_9__/* .Tuple */ .rd(items) : items;
}
function modulo(a, b) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isText */ .KH)(a) ? (0,_format_spec_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(a, b) : NUMBERS.modulo(a, b);
}
function signed(sign, value) {
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isNumber */ .Et)(value))
        return (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${(0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .aType */ .gr)(value)} cannot take the sign ${sign}.`);
    const number = typeof value === "boolean" ? BigInt(value) : value;
    return sign === "-" ? -number : number;
}
const OPERATORS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)({
    "+": add,
    "-": NUMBERS.subtract,
    "*": multiply,
    "/": NUMBERS.divide,
    "//": NUMBERS.floor,
    "%": modulo,
    "**": NUMBERS.power,
    "~": (a, b) => (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .str */ .gx)(a) + (0,_printing_js__WEBPACK_IMPORTED_MODULE_6__/* .str */ .gx)(b),
    "==": _comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .aI,
    "!=": (a, b) => !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .aI)(a, b),
    "<": (a, b) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(a, b) < 0,
    "<=": (a, b) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(a, b) <= 0,
    ">": (a, b) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(a, b) > 0,
    ">=": (a, b) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(a, b) >= 0,
    in: (a, b) => (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(b, a),
    "not in": (a, b) => !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(b, a),
});
function operate(symbol, left, right) {
    return (OPERATORS.get(symbol) ?? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`There is no operator ${symbol}.`))(left, right);
}


/***/ }),

/***/ 57945:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: function() { return /* binding */ floatRepr; },
/* harmony export */   Sj: function() { return /* binding */ repr; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   Vg: function() { return /* binding */ escapeCharacter; },
/* harmony export */   ZD: function() { return /* binding */ escapeHtml; },
/* harmony export */   gx: function() { return /* binding */ str; },
/* harmony export */   mj: function() { return /* binding */ like; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64011);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58490);





const ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", "'": "#39", '"': "#34" };
function escapeCharacter(character) {
    const code = character.codePointAt(0) ?? 0;
    const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}
function quoted(text, unprintable = /(?! )[\\\p{C}\p{Z}]/gu) {
    const escaped = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .rewrite */ .v8)(text, unprintable, escapeCharacter);
    return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}
function floatRepr(value) {
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .floatText */ .qx)(value).replace("Infinity", "inf").replace("NaN", "nan");
}
const listed = (items) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinText */ ._V)(items.map(repr), ", ");
function repr(value) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .spend */ .Rf)(0.25);
    if (typeof value === "string")
        return quoted(value);
    if (value === null)
        return "None";
    if (typeof value === "boolean")
        return value ? "True" : "False";
    if (typeof value === "bigint")
        return String(value);
    if (typeof value === "number")
        return floatRepr(value);
    if (Array.isArray(value))
        return `[${listed(value)}]`;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Tuple */ .rd)
        return `(${listed(value.items)}${value.items.length === 1 ? "," : ""})`;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Markup */ .VK)
        return `Markup(${quoted(value.text)})`;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .View */ .Ss)
        return value.label ?? `${value.type}([${listed(value.items)}])`;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Undefined */ .rK)
        return value.type;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Dict */ .Bi) {
        const members = value.entries().map(([key, item]) => `${repr(key)}: ${repr(item)}`);
        return `{${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinText */ ._V)(members, ", ")}}`;
    }
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Bag */ .T5 && value.type === "Namespace")
        return `<Namespace ${repr(new _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Dict */ .Bi(value.attributes))}>`;
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Bag */ .T5 && value.label !== undefined)
        return value.label;
    const remedy = value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Stream */ .Z6
        ? "Add | list or | join."
        : "Call it. If a variable or key of this name is meant, rename the variable, or write ['key'].";
    return (0,_error_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)(`${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .aType */ .gr)(value)} cannot be printed. ${remedy}`);
}
function str(value) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isText */ .KH)(value) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(value) : value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Undefined */ .rK ? value.or("") : repr(value);
}
function escapeHtml(value) {
    return value instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Markup */ .VK ? value.text : (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .rewrite */ .v8)(str(value), /[&<>'"]/g, (sign) => `&${ENTITIES[sign] ?? ""};`);
}
function like(origin, text) {
    return origin instanceof _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Markup */ .VK ? new _values_js__WEBPACK_IMPORTED_MODULE_4__/* .Markup */ .VK(text) : text;
}


/***/ }),

/***/ 56572:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: function() { return /* binding */ applied; },
/* harmony export */   mw: function() { return /* binding */ REQUIRED; },
/* harmony export */   n8: function() { return /* binding */ positional; },
/* harmony export */   oI: function() { return /* binding */ bind; },
/* harmony export */   sm: function() { return /* binding */ valuesOf; },
/* harmony export */   tp: function() { return /* binding */ table; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);

const REQUIRED = undefined;
function bind(args, parameters) {
    const names = Object.keys(parameters);
    if (args.positional.length > names.length)
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`Too many arguments: at most ${names.length} are taken.`);
    for (const name of args.named.keys()) {
        if (!names.includes(name, args.positional.length))
            (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`The argument ${name} is unknown, or is given twice.`);
    }
    const bound = {};
    for (const [i, name] of names.entries()) {
        const value = [args.positional[i], args.named.get(name), parameters[name]].find((given) => given !== undefined);
        bound[name] = value === undefined ? (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`The argument ${name} is missing.`) : value;
    }
    return bound;
}
function applied(parameters, body) {
    return (subject, args) => body(subject, bind(args, parameters));
}
function positional(...values) {
    return { positional: values, named: new Map() };
}
function valuesOf({ positional, named }) {
    return [...positional, ...named.values()];
}
function table(entries) {
    return new Map(Object.entries(entries));
}


/***/ }),

/***/ 35820:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hg: function() { return /* binding */ isUpper; },
/* harmony export */   SP: function() { return /* binding */ checkEncoding; },
/* harmony export */   cs: function() { return /* binding */ isLower; },
/* harmony export */   nQ: function() { return /* binding */ TEXT_METHODS; }
/* harmony export */ });
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13278);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57945);
/* harmony import */ var _signature_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56572);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4815);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58490);







const plain = (body) => (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({}, body);
const matching = (pattern) => plain((text) => pattern.test(text));
const codeOf = (character) => BigInt(character.codePointAt(0) ?? 0);
const separatorOf = (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(value) || (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The separator is empty.");
const isLower = (text) => /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
const isUpper = (text) => /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
function searching(body) {
    return (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ sub: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw, start: null, end: null }, (text, { sub, start, end }) => {
        if (start === null && end === null)
            return body(text, sub, 0);
        const characters = (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(text).map(_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1);
        const place = (index) => (index < 0 ? Math.max(0, index + characters.length) : index);
        const from = start === null ? 0 : place((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(start));
        const to = Math.min(characters.length, end === null ? Infinity : place((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(end)));
        return body(from > to ? undefined : characters.slice(from, to).join(""), sub, from);
    });
}
function finding(search, missing) {
    return searching((part, sought, offset) => {
        const at = part?.[search]((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(sought)) ?? -1;
        return at === -1 ? missing() : BigInt(offset + (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .countCharacters */ .wZ)(part?.slice(0, at) ?? ""));
    });
}
function bounded(side) {
    return searching((part, sought) => (sought instanceof _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Tuple */ .rd ? (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(sought) : [sought]).some((one) => part?.[side]((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(one))));
}
function split(text, separator, most) {
    if (separator !== null)
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .splitText */ .Ad)(text, separatorOf(separator), most);
    const words = [];
    for (const { 0: word, index } of text.matchAll(/\P{White_Space}+/gu)) {
        if (words.length === most)
            return [...words, text.slice(index)];
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(0.5);
        words.push(word);
    }
    return words;
}
function partition(search) {
    return (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ sep: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, { sep }) => {
        const separator = separatorOf(sep);
        const at = text[search](separator);
        if (at === -1)
            return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Tuple */ .rd(search === "indexOf" ? [text, "", ""] : ["", "", text]);
        return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Tuple */ .rd([text.slice(0, at), separator, text.slice(at + separator.length)]);
    });
}
function padding(body) {
    return (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ width: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw, fillchar: " " }, (text, { width, fillchar }) => (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .countCharacters */ .wZ)((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(fillchar)) === 1
        ? body(text, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(width), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(fillchar))
        : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The fill must be one character."));
}
function expandTabs(text, size) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .rewrite */ .v8)(text, /(?<![^\t\n\r])([^\t\n\r]*)\t/g, (_, before) => size > 0 ? before + (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatText */ .d)(" ", size - ((0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .countCharacters */ .wZ)(before) % size)) : before);
}
function translate(text, mapping) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .rewrite */ .v8)(text, /./gsu, (character) => {
        const to = mapping.get(codeOf(character));
        if (to === undefined || to === null)
            return to === null ? "" : character;
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)(to) ? String.fromCodePoint(Number(to)) : (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(to);
    });
}
function translation(from, to, dropped) {
    if (to === null)
        return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asDict */ .hs)(from)
            .entries()
            .map(([key, item]) => [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)(key) ? key : codeOf((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(key)), item]));
    const codes = (text) => (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(text).map((character) => codeOf((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(character)));
    const [sources, targets] = [codes(from), codes(to)];
    if (sources.length !== targets.length)
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The first two arguments must be equally long.");
    return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Dict */ .Bi([...sources, ...codes(dropped)].map((code, i) => [code, targets[i] ?? null]));
}
function checkEncoding(encoding) {
    if (encoding !== null && !/^(?:utf[-_]?8|ascii)$/i.test((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(encoding)))
        (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The only encoding is UTF-8.");
}
function bytesOf(text) {
    const bytes = Buffer.from(text);
    const methods = { decode: new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Callable */ .bV(() => text), hex: new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Callable */ .bV(() => bytes.toString("hex")) };
    return new _values_js__WEBPACK_IMPORTED_MODULE_6__/* .Bag */ .T5("bytes", new Map(Object.entries(methods)), `b${(0,_printing_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(bytes.toString("latin1"), /[^ -[\]-~]/g)}`);
}
const notFound = () => (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)("The text does not hold what was looked for.");
const TEXT_METHODS = (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)({
    lower: plain((text) => text.toLowerCase()),
    upper: plain((text) => text.toUpperCase()),
    casefold: plain((text) => text.toUpperCase().toLowerCase()),
    capitalize: plain(_text_js__WEBPACK_IMPORTED_MODULE_5__/* .capitalize */ .ZH),
    title: plain(_text_js__WEBPACK_IMPORTED_MODULE_5__/* .titleCase */ .nx),
    swapcase: plain((text) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .rewrite */ .v8)(text, /\p{Cased}/gu, (one) => (isUpper(one) ? one.toLowerCase() : one.toUpperCase()))),
    strip: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ chars: null }, (text, { chars }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .strip */ .bB)(text, chars)),
    lstrip: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ chars: null }, (text, { chars }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .strip */ .bB)(text, chars, "left")),
    rstrip: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ chars: null }, (text, { chars }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .strip */ .bB)(text, chars, "right")),
    removeprefix: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ prefix: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, { prefix }) => text.startsWith((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(prefix)) ? text.slice((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(prefix).length) : text),
    removesuffix: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ suffix: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, { suffix }) => text.endsWith((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(suffix)) ? text.slice(0, text.length - (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(suffix).length) : text),
    startswith: bounded("startsWith"),
    endswith: bounded("endsWith"),
    find: finding("indexOf", () => -1n),
    rfind: finding("lastIndexOf", () => -1n),
    index: finding("indexOf", notFound),
    rindex: finding("lastIndexOf", notFound),
    count: searching((part, sought) => BigInt(part === undefined ? 0 : (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .splitText */ .Ad)(part, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(sought)).length - 1)),
    replace: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ old: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw, new: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw, count: -1n }, (text, args) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceText */ .ee)(text, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(args.old), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(args.new), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(args.count))),
    split: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ sep: null, maxsplit: -1n }, (text, { sep, maxsplit }) => split(text, sep, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(maxsplit))),
    rsplit: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ sep: null, maxsplit: -1n }, (text, { sep, maxsplit }) => split((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .reverseText */ .wE)(text), sep === null ? sep : (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .reverseText */ .wE)((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(sep)), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(maxsplit))
        .map(_text_js__WEBPACK_IMPORTED_MODULE_5__/* .reverseText */ .wE)
        .reverse()),
    splitlines: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ keepends: false }, (text, { keepends }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .splitLines */ .uz)(text, (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(keepends))),
    partition: partition("indexOf"),
    rpartition: partition("lastIndexOf"),
    join: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ items: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, { items }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .joinText */ ._V)((0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(items).map(_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1), text)),
    center: padding(_text_js__WEBPACK_IMPORTED_MODULE_5__/* .center */ .gX),
    ljust: padding((text, width, fill) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .pad */ .eV)(text, width, fill, () => 0)),
    rjust: padding((text, width, fill) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .pad */ .eV)(text, width, fill, (all) => all)),
    zfill: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ width: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, { width }) => text.replace(/^[-+]?/, (sign) => sign + (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatText */ .d)("0", (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(width) - (0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .countCharacters */ .wZ)(text)))),
    expandtabs: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ tabsize: 8n }, (text, { tabsize }) => expandTabs(text, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asInteger */ .JU)(tabsize))),
    maketrans: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ x: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw, y: null, z: "" }, (_, { x, y, z }) => translation(x, y, z)),
    translate: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ table: _signature_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw }, (text, args) => translate(text, (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .asDict */ .hs)(args.table))),
    encode: (0,_signature_js__WEBPACK_IMPORTED_MODULE_4__/* .applied */ .Ic)({ encoding: null, errors: null }, (text, { encoding }) => (checkEncoding(encoding), bytesOf(text))),
    isalnum: matching(/^[\p{L}\p{N}]+$/u),
    isalpha: matching(/^\p{L}+$/u),
    isascii: matching(/^\p{ASCII}*$/u),
    isdecimal: matching(/^\p{Nd}+$/u),
    isdigit: matching(/^[\p{Nd}²³¹⁰⁴-⁹₀-₉]+$/u),
    isnumeric: matching(/^\p{N}+$/u),
    isidentifier: matching(/^[\p{XID_Start}_]\p{XID_Continue}*$/u),
    isprintable: plain((text) => !/(?! )[\p{C}\p{Z}]/u.test(text)),
    isspace: matching(/^\p{White_Space}+$/u),
    islower: plain(isLower),
    isupper: plain(isUpper),
    istitle: plain((text) => /\p{Cased}/u.test(text) && (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .titleCase */ .nx)(text) === text),
});


/***/ }),

/***/ 4815:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: function() { return /* binding */ splitText; },
/* harmony export */   ZH: function() { return /* binding */ capitalize; },
/* harmony export */   _V: function() { return /* binding */ joinText; },
/* harmony export */   bB: function() { return /* binding */ strip; },
/* harmony export */   d: function() { return /* binding */ repeatText; },
/* harmony export */   eV: function() { return /* binding */ pad; },
/* harmony export */   ee: function() { return /* binding */ replaceText; },
/* harmony export */   gX: function() { return /* binding */ center; },
/* harmony export */   nx: function() { return /* binding */ titleCase; },
/* harmony export */   uz: function() { return /* binding */ splitLines; },
/* harmony export */   v8: function() { return /* binding */ rewrite; },
/* harmony export */   wE: function() { return /* binding */ reverseText; }
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64011);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13278);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58490);



const SPACE = /\p{White_Space}/u;
const AFTER_LINE = /(?<=[\n\v\f\x85\u2028\u2029]|\r(?!\n))/;
const LINE_END = /(?:\r\n|[\n\r\v\f\x85\u2028\u2029])$/;
function joinText(parts, separator = "") {
    const size = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSize */ .C1)(size - separator.length);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(size / 64);
    return parts.join(separator);
}
function repeatText(text, count) {
    const times = text === "" ? 0 : Math.max(0, count);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSize */ .C1)(text.length * times);
    return text.repeat(times);
}
function splitText(text, separator, most = -1) {
    const parts = separator === "" ? ["", ...Array.from(text), ""] : text.split(separator);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(parts.length / 4);
    return most < 0 || most >= parts.length - 1 ? parts : [...parts.slice(0, most), parts.slice(most).join(separator)];
}
function replaceText(text, old, replacement, most = -1) {
    return joinText(splitText(text, old, most), replacement);
}
function splitLines(text, keepEnds = false) {
    const lines = text === "" ? [] : text.split(AFTER_LINE);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(lines.length / 2);
    return keepEnds ? lines : lines.map((line) => line.replace(LINE_END, ""));
}
function strip(text, characters, sides = "both") {
    const set = characters === null ? undefined : new Set((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(characters));
    const units = set ? Array.from(text) : text;
    const goes = (unit = "") => (set ? set.has(unit) : SPACE.test(unit));
    let [from, to] = [0, units.length];
    while (sides !== "right" && from < to && goes(units[from]))
        from++;
    while (sides !== "left" && from < to && goes(units[to - 1]))
        to--;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)((set ? text.length : from + text.length - to) / 8);
    return typeof units === "string" ? units.slice(from, to) : units.slice(from, to).join("");
}
function reverseText(text) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(text.length / 8);
    return Array.from(text).reverse().join("");
}
function pad(text, width, fill, leftShare) {
    const padding = Math.max(0, width - (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .countCharacters */ .wZ)(text));
    const left = leftShare(padding);
    return repeatText(fill, left) + text + repeatText(fill, padding - left);
}
function center(text, width, fill = " ") {
    return pad(text, width, fill, (padding) => Math.floor(padding / 2) + (padding & width & 1));
}
function capitalize(text) {
    const [first = ""] = text;
    const [initial = "", ...more] = first.toUpperCase();
    return initial + (more.join("") + text.slice(first.length)).toLowerCase();
}
function rewrite(text, pattern, replace) {
    let size = text.length;
    return text.replace(pattern, (match, ...groups) => {
        const replacement = replace(match, ...groups);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(0.5);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSize */ .C1)((size += replacement.length - match.length));
        return replacement;
    });
}
function titleCase(text) {
    return rewrite(text, /\p{Cased}+/gu, capitalize);
}


/***/ }),

/***/ 58490:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: function() { return /* binding */ Unknown; },
/* harmony export */   Bi: function() { return /* binding */ Dict; },
/* harmony export */   Et: function() { return /* binding */ isNumber; },
/* harmony export */   HV: function() { return /* binding */ UNKNOWN; },
/* harmony export */   JU: function() { return /* binding */ asInteger; },
/* harmony export */   KH: function() { return /* binding */ isText; },
/* harmony export */   NW: function() { return /* binding */ orElse; },
/* harmony export */   Pf: function() { return /* binding */ asFloat; },
/* harmony export */   Ss: function() { return /* binding */ View; },
/* harmony export */   T5: function() { return /* binding */ Bag; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   VK: function() { return /* binding */ Markup; },
/* harmony export */   Z6: function() { return /* binding */ Stream; },
/* harmony export */   bV: function() { return /* binding */ Callable; },
/* harmony export */   e1: function() { return /* binding */ asText; },
/* harmony export */   go: function() { return /* binding */ typeName; },
/* harmony export */   gr: function() { return /* binding */ aType; },
/* harmony export */   hs: function() { return /* binding */ asDict; },
/* harmony export */   rK: function() { return /* binding */ Undefined; },
/* harmony export */   rd: function() { return /* binding */ Tuple; },
/* harmony export */   wP: function() { return /* binding */ isWhole; }
/* harmony export */ });
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37554);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64849);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64011);



class Markup {
    text;
    type = "Markup";
    constructor(text) {
        this.text = text;
    }
}
class Tuple {
    items;
    fields;
    type = "tuple";
    constructor(items, fields = []) {
        this.items = items;
        this.fields = fields;
    }
}
class View {
    type;
    items;
    label;
    constructor(type, items, label) {
        this.type = type;
        this.items = items;
        this.label = label;
    }
}
class Stream {
    iterator;
    type = "generator";
    inputs = [];
    constructor(iterator) {
        this.iterator = iterator;
    }
}
class Bag {
    type;
    attributes;
    label;
    constructor(type, attributes = new Map(), label) {
        this.type = type;
        this.attributes = attributes;
        this.label = label;
    }
    attribute(name) {
        return this.attributes.get(name);
    }
}
class Callable {
    call;
    traits;
    type = "function";
    constructor(call, traits = {}) {
        this.call = call;
        this.traits = traits;
    }
}
class Undefined {
    what;
    isStrict;
    type = "Undefined";
    constructor(what, isStrict = true) {
        this.what = what;
        this.isStrict = isStrict;
    }
    fail() {
        return (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${this.what} is undefined. Define it, or give it a default with | default(…).`);
    }
    or(empty) {
        return this.isStrict ? this.fail() : empty;
    }
}
class Unknown {
    sketch;
    type = "unknown";
    constructor(sketch = _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG) {
        this.sketch = sketch;
    }
}
const UNKNOWN = new Unknown();
function keyOf(key) {
    if (isText(key))
        return `'${asText(key)}`;
    if (key === null)
        return "None";
    if (isNumber(key))
        return String(typeof key === "number" && !Number.isInteger(key) ? key : BigInt(key));
    if (key instanceof Undefined)
        return key.or("Undefined");
    if (!(key instanceof Tuple))
        return (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${aType(key)} cannot be a key.`);
    const parts = key.items.map(keyOf).map((part) => `${part.length}:${part}`);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(parts.reduce((sum, { length }) => sum + 1 + length / 64, 0));
    return `(${parts.join("")}`;
}
class Dict {
    type = "dict";
    known = new Map();
    pending;
    constructor(entries = []) {
        if (Symbol.iterator in entries)
            for (const [key, value] of entries)
                this.set(key, value);
        else
            this.pending = entries;
    }
    get pairs() {
        const { pending } = this;
        this.pending = undefined;
        if (pending)
            for (const [key, value] of pending.all())
                this.set(key, value);
        return this.known;
    }
    get size() {
        return this.pairs.size;
    }
    get(key) {
        return this.pending?.one && typeof key === "string" ? this.pending.one(key) : this.pairs.get(keyOf(key))?.[1];
    }
    set(key, value) {
        const id = keyOf(key);
        this.pairs.set(id, [this.pairs.get(id)?.[0] ?? key, value]);
    }
    delete(key) {
        this.pairs.delete(keyOf(key));
    }
    entries() {
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .spend */ .Rf)(this.size);
        return [...this.pairs.values()];
    }
    values() {
        return this.entries().map(([, value]) => value);
    }
    items() {
        return this.entries().map((pair) => new Tuple(pair));
    }
}
function isNumber(value) {
    return isWhole(value) || typeof value === "number";
}
function isWhole(value) {
    return typeof value === "bigint" || typeof value === "boolean";
}
function isText(value) {
    return typeof value === "string" || value instanceof Markup;
}
const SCALAR_TYPES = { string: "str", bigint: "int", number: "float" };
function typeName(value) {
    if (value instanceof Undefined)
        value.fail();
    if (value === null)
        return "None";
    if (typeof value !== "object")
        return SCALAR_TYPES[typeof value] ?? "bool";
    return Array.isArray(value) ? "list" : value.type;
}
function aType(value) {
    return `A value of type ${typeName(value)}`;
}
function asText(value) {
    if (typeof value === "string")
        return value;
    return value instanceof Markup ? value.text : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${aType(value)} stands where a str is needed.`);
}
function asInteger(value) {
    return isWhole(value) ? Number(value) : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${aType(value)} stands where an int is needed.`);
}
function asFloat(value) {
    return isNumber(value) ? Number(value) : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${aType(value)} stands where a number is needed.`);
}
function asDict(value) {
    return value instanceof Dict ? value : (0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`${aType(value)} stands where a dict is needed.`);
}
function orElse(value, otherwise) {
    return value === undefined ? otherwise() : value;
}


/***/ }),

/***/ 80114:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: function() { return /* binding */ mayUse; },
  X: function() { return /* binding */ renderTemplate; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/renderers/jinja/error.ts
var jinja_error = __webpack_require__(64849);
// EXTERNAL MODULE: ./src/renderers/jinja/python/access.ts
var access = __webpack_require__(21594);
// EXTERNAL MODULE: ./src/renderers/jinja/python/items.ts
var python_items = __webpack_require__(13278);
// EXTERNAL MODULE: ./src/renderers/jinja/python/signature.ts
var signature = __webpack_require__(56572);
// EXTERNAL MODULE: ./src/renderers/jinja/python/values.ts
var python_values = __webpack_require__(58490);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
// EXTERNAL MODULE: ./src/renderers/jinja/jsonpath.ts
var jinja_jsonpath = __webpack_require__(15838);
// EXTERNAL MODULE: ./src/renderers/jinja/limits.ts
var limits = __webpack_require__(64011);
// EXTERNAL MODULE: ./src/renderers/jinja/python/data.ts
var python_data = __webpack_require__(66964);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/renderers/jinja/python/comparison.ts
var comparison = __webpack_require__(26861);
// EXTERNAL MODULE: ./src/renderers/jinja/python/numbers.ts
var numbers = __webpack_require__(80200);
// EXTERNAL MODULE: ./src/renderers/jinja/python/text.ts
var python_text = __webpack_require__(4815);
;// CONCATENATED MODULE: ./src/renderers/jinja/python/json.ts








const TOKEN = /[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*"|[-+.\w]+|[^ \t\n\r]|$)/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const WORDS = (0,signature/* table */.tp)({ true: true, false: false, null: null, NaN, Infinity, "-Infinity": -Infinity });
function toJson(value, indent, margin = "\n") {
    (0,limits/* spend */.Rf)(0.5);
    if ((0,python_values/* isText */.KH)(value))
        return (0,json/* asciiString */.fP)((0,python_values/* asText */.e1)(value));
    if (typeof value === "number")
        return (0,json/* floatText */.qx)(value);
    if (value === null || (0,python_values/* isNumber */.Et)(value))
        return String(value);
    const inner = margin + (indent ?? "");
    const write = (item) => toJson(item, indent, inner);
    const enclosed = (members) => indent === undefined || members.length === 0
        ? (0,python_text/* joinText */._V)(members, ", ")
        : inner + (0,python_text/* joinText */._V)(members, `,${inner}`) + margin;
    if (Array.isArray(value))
        return `[${enclosed(value.map(write))}]`;
    if (value instanceof python_values/* Tuple */.rd)
        return `[${enclosed(value.items.map(write))}]`;
    if (!(value instanceof python_values/* Dict */.Bi))
        return (0,jinja_error/* fail */.fJ)(`${(0,python_values/* aType */.gr)(value)} cannot be written as JSON. Try | list first.`);
    const members = (0,comparison/* sorted */.IP)(value.entries(), ([key]) => key).map(([key, item]) => {
        if (key instanceof python_values/* Tuple */.rd)
            (0,jinja_error/* fail */.fJ)("A tuple cannot be a key in JSON.");
        return `${write((0,python_values/* isText */.KH)(key) ? key : write(key))}: ${write(item)}`;
    });
    return `{${enclosed(members)}}`;
}
function fromJson(text) {
    const invalid = () => (0,jinja_error/* fail */.fJ)("This text is not valid JSON.");
    const pattern = new RegExp(TOKEN);
    let token = "";
    const advance = () => {
        const passed = token;
        (0,limits/* spend */.Rf)(0.5);
        token = pattern.exec(text)?.[1] ?? "";
        return passed;
    };
    const string = (literal) => {
        try {
            return literal.startsWith('"') ? JSON.parse(literal) : invalid();
        }
        catch {
            return invalid();
        }
    };
    const members = (closer, member) => {
        const all = [];
        while (token !== closer)
            all.push(all.length === 0 || advance() === "," ? member() : invalid());
        advance();
        return all;
    };
    const value = (depth) => {
        const first = depth > limits/* DEEPEST */.FI ? (0,jinja_error/* fail */.fJ)(`This JSON nests more than ${limits/* DEEPEST */.FI} deep.`) : advance();
        const inner = () => value(depth + 1);
        if (first === "[")
            return members("]", inner);
        if (first === "{")
            return new python_values/* Dict */.Bi(members("}", () => [string(advance()), advance() === ":" ? inner() : invalid()]));
        if (NUMBER.test(first))
            return (0,numbers/* readInteger */.JI)(first) ?? Number(first);
        return WORDS.has(first) ? (WORDS.get(first) ?? null) : string(first);
    };
    advance();
    const result = value(0);
    return advance() === "" ? result : invalid();
}

// EXTERNAL MODULE: ./src/renderers/jinja/python/operators.ts
var operators = __webpack_require__(3051);
// EXTERNAL MODULE: ./src/renderers/jinja/python/printing.ts
var printing = __webpack_require__(57945);
// EXTERNAL MODULE: ./src/renderers/jinja/python/text-methods.ts
var text_methods = __webpack_require__(35820);
;// CONCATENATED MODULE: ./src/renderers/jinja/filters/web.ts






const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" }));
const HOSTS = [
    String.raw `(?:https?://|www\.)(?:[\w%-]+\.)*(?:[a-z]{2,63}|xn--[\w%]{2,59})`,
    String.raw `(?:[\w%-]{2,63}\.)+(?:com|net|int|edu|gov|org|info|mil)`,
    String.raw `https?://(?:\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]{2,39}\])`,
];
const WEB_ADDRESS = new RegExp(String.raw `^(?:${HOSTS.join("|")})(?::\d{1,5})?(?:[/?#].*)?$`, "i");
const MAIL_ADDRESS = /^(?:mailto:|(?!www\.|@)(?!.*:))(.+@\w[\w.-]*\.\w+)$/;
const LINKABLE = /^((?:\(|&lt;)*)(.*?)((?:[).,]|&gt;)*)$/;
const LONGEST_LINK = 500;
function percentEncode(text, safe) {
    return (0,python_text/* rewrite */.v8)(text, /[^\w.~-]/gu, (character) => safe.includes(character) && character < "\x80"
        ? character
        : Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function percentDecode(text) {
    return (0,python_text/* rewrite */.v8)(text, /(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}
function urlencode(value) {
    if ((0,python_values/* isText */.KH)(value) || ((0,python_items/* sizeOf */.$d)(value) === undefined && !(value instanceof python_values/* Stream */.Z6)))
        return percentEncode((0,printing/* str */.gx)(value), "/");
    const field = (part) => percentEncode((0,printing/* str */.gx)(part), "").replaceAll("%20", "+");
    return (0,python_text/* joinText */._V)((0,python_items/* pairsOf */.fq)(value).map((pair) => pair.map(field).join("=")), "&");
}
function stripTags(html) {
    const unclosed = (whole, closer) => (closer === "" ? whole : "");
    const text = (0,python_text/* rewrite */.v8)((0,python_text/* rewrite */.v8)(html, /<!--.*?(-->|$)/gs, unclosed), /<[^>]*(>|$)/g, unclosed);
    return (0,python_text/* rewrite */.v8)(text.trim().replace(/\s+/g, " "), /&(#\d{1,6}|#x[\da-f]{1,5}|[a-z]+);/gi, (whole, name) => name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES.get(name) ?? whole));
}
const urlize = (0,signature/* applied */.Ic)({ trim_url_limit: null, nofollow: false, target: null, rel: null, extra_schemes: null }, (value, args) => {
    const limit = args.trim_url_limit === null ? Infinity : (0,python_values/* asInteger */.JU)(args.trim_url_limit);
    const relations = `noopener ${(0,python_items/* isTrue */.Hn)(args.nofollow) ? "nofollow" : ""} ${(0,printing/* str */.gx)(args.rel ?? "")}`.match(/\S+/g);
    const target = (0,python_items/* isTrue */.Hn)(args.target) ? ` target="${(0,printing/* escapeHtml */.ZD)(args.target)}"` : "";
    const attributes = ` rel="${(0,printing/* escapeHtml */.ZD)([...new Set(relations)].sort().join(" "))}"${target}`;
    const schemes = (0,python_items/* itemsOf */.S3)(args.extra_schemes ?? []).map(python_values/* asText */.e1);
    const link = (word) => {
        if (WEB_ADDRESS.test(word)) {
            const shown = word.length > limit ? `${word.slice(0, limit)}...` : word;
            return `<a href="${/^https?:\/\//.test(word) ? "" : "https://"}${word}"${attributes}>${shown}</a>`;
        }
        const mail = MAIL_ADDRESS.exec(word)?.[1];
        if (mail !== undefined)
            return `<a href="mailto:${mail}">${mail}</a>`;
        const hasScheme = schemes.some((scheme) => word !== scheme && word.startsWith(scheme));
        return hasScheme ? `<a href="${word}"${attributes}>${word}</a>` : word;
    };
    return (0,python_text/* rewrite */.v8)((0,printing/* escapeHtml */.ZD)(value), /\S+/g, (word) => {
        if (word.length > LONGEST_LINK)
            return word;
        const [, before = "", middle = "", after = ""] = LINKABLE.exec(word) ?? [];
        const closing = middle.split("(").length > middle.split(")").length ? after.indexOf(")") + 1 : 0;
        return before + link(middle + after.slice(0, closing)) + after.slice(closing);
    });
});
const web_escape = (0,signature/* applied */.Ic)({}, (value) => new python_values/* Markup */.VK((0,printing/* escapeHtml */.ZD)(value)));
const WEB_FILTERS = {
    escape: web_escape,
    e: web_escape,
    forceescape: (0,signature/* applied */.Ic)({}, (value) => new python_values/* Markup */.VK((0,printing/* escapeHtml */.ZD)((0,printing/* str */.gx)(value)))),
    safe: (0,signature/* applied */.Ic)({}, (value) => new python_values/* Markup */.VK((0,printing/* str */.gx)(value))),
    striptags: (0,signature/* applied */.Ic)({}, (value) => stripTags((0,printing/* str */.gx)(value))),
    urlencode: (0,signature/* applied */.Ic)({}, urlencode),
    urlize,
    xmlattr: (0,signature/* applied */.Ic)({ autospace: true }, (value, { autospace }) => {
        const attributes = (0,python_values/* asDict */.hs)(value)
            .entries()
            .filter(([, item]) => item !== null && !(item instanceof python_values/* Undefined */.rK))
            .map(([key, item]) => /[\s/>=]/.test((0,python_values/* asText */.e1)(key))
            ? (0,jinja_error/* fail */.fJ)("An attribute's name cannot hold a space, /, > or =.")
            : ` ${(0,printing/* escapeHtml */.ZD)(key)}="${(0,printing/* escapeHtml */.ZD)(item)}"`);
        return (0,python_text/* joinText */._V)(attributes).slice((0,python_items/* isTrue */.Hn)(autospace) ? 0 : 1);
    }),
};

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/app-interface.ts













function fromYaml(text) {
    (0,limits/* spend */.Rf)(text.length / 8);
    const [first, second] = (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(text))?.documents ?? (0,jinja_error/* fail */.fJ)("This text is not valid YAML.");
    return second ? (0,jinja_error/* fail */.fJ)("This text holds more than one YAML document.") : (0,python_data/* fromData */.B)(first?.value ?? null);
}
function pointerTo({ parent, key = null }) {
    return parent ? `${pointerTo(parent)}/${(0,printing/* str */.gx)(key).replaceAll("~", "~0").replaceAll("/", "~1")}` : "";
}
function byPath(result) {
    return (0,signature/* applied */.Ic)({ jsonpath: signature/* REQUIRED */.mw }, (value, { jsonpath }) => result((0,jinja_jsonpath/* findByPath */.s)(value, (0,python_values/* asText */.e1)(jsonpath))));
}
const urlescape = (0,signature/* applied */.Ic)({ safe: "/", encoding: null }, (value, { safe, encoding }) => {
    (0,text_methods/* checkEncoding */.SP)(encoding);
    return percentEncode((0,python_values/* asText */.e1)(value), (0,python_values/* asText */.e1)(safe));
});
const urlunescape = (0,signature/* applied */.Ic)({ encoding: null }, (value, { encoding }) => {
    (0,text_methods/* checkEncoding */.SP)(encoding);
    return percentDecode((0,python_values/* asText */.e1)(value));
});
const APP_INTERFACE_FILTERS = {
    json_to_dict: (0,signature/* applied */.Ic)({}, (value) => fromJson((0,python_values/* asText */.e1)(value))),
    yaml_to_dict: (0,signature/* applied */.Ic)({}, (value) => fromYaml((0,python_values/* asText */.e1)(value))),
    urlescape,
    urlunescape,
    eval: (value, args, library) => {
        (0,signature/* bind */.oI)((0,signature/* positional */.n8)(...args.positional), {});
        return library.renderPlain((0,python_values/* asText */.e1)(value), args.named);
    },
    extract_jsonpath: byPath((matches) => matches.map(({ value }) => value)),
    matches_jsonpath: byPath((matches) => matches.length > 0),
    json_pointers: byPath((matches) => matches.map(pointerTo)),
    str_format: (0,signature/* applied */.Ic)({ format: signature/* REQUIRED */.mw }, (value, { format }) => (0,operators/* modulo */.xP)(format, value)),
};
function dedent(text) {
    const lines = text.split("\n").map((line) => (/^[ \t]*$/.test(line) ? "" : line));
    let margin;
    for (const line of lines.filter(Boolean)) {
        margin ??= /^[ \t]*/.exec(line)?.[0] ?? "";
        let shared = 0;
        while (shared < margin.length && line[shared] === margin[shared])
            shared++;
        margin = margin.slice(0, shared);
    }
    return lines.map((line) => line.slice(margin?.length)).join("\n");
}
const b64encode = (value) => Buffer.from(dedent((0,python_values/* asText */.e1)(value))).toString("base64");

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/numbers.ts






function floatOf(value) {
    if (value instanceof python_values/* Undefined */.rK)
        value.fail();
    return (0,python_values/* isText */.KH)(value) ? (0,numbers/* readFloat */.zH)((0,python_values/* asText */.e1)(value)) : (0,python_values/* isNumber */.Et)(value) ? Number(value) : undefined;
}
function integerOf(value, base) {
    const whole = (0,python_values/* isWhole */.wP)(value) ? BigInt(value) : (0,python_values/* isText */.KH)(value) ? (0,numbers/* readInteger */.JI)((0,python_values/* asText */.e1)(value), base) : undefined;
    const float = floatOf(value) ?? NaN;
    return whole ?? (Number.isFinite(float) ? (0,numbers/* truncate */.xv)(float) : undefined);
}
function rounded(value, precision, method) {
    if (method === "common") {
        if (precision === null)
            return (0,numbers/* truncate */.xv)(Number((0,numbers/* round */.LI)((0,python_values/* asFloat */.Pf)(value), 0)));
        return (0,numbers/* round */.LI)((0,python_values/* isWhole */.wP)(value) ? BigInt(value) : (0,python_values/* asFloat */.Pf)(value), (0,python_values/* asInteger */.JU)(precision));
    }
    if (method !== "ceil" && method !== "floor")
        return (0,jinja_error/* fail */.fJ)("The method is one of common, ceil and floor.");
    const scale = (0,operators/* operate */.NX)("**", 10n, precision);
    return (0,operators/* operate */.NX)("/", (0,numbers/* truncate */.xv)(Math[method]((0,python_values/* asFloat */.Pf)(value) * (0,python_values/* asFloat */.Pf)(scale))), scale);
}
function fileSize(bytes, binary) {
    const base = binary ? 1024 : 1000;
    if (bytes < base)
        return bytes === 1 ? "1 Byte" : `${(0,numbers/* truncate */.xv)(bytes)} Bytes`;
    let power = 1;
    while (power < 8 && bytes >= base ** (power + 1))
        power++;
    const letter = " kMGTPEZY".charAt(power);
    const size = (0,numbers/* floatDigits */.Xs)((base * bytes) / base ** (power + 1), "f", 1);
    return `${size} ${binary ? `${letter.toUpperCase()}i` : letter}B`;
}
const NUMBER_FILTERS = {
    abs: (0,signature/* applied */.Ic)({}, (value) => ((0,python_values/* isWhole */.wP)(value) ? (0,numbers/* magnitude */.VO)(BigInt(value)) : Math.abs((0,python_values/* asFloat */.Pf)(value)))),
    int: (0,signature/* applied */.Ic)({ default: 0n, base: 10n }, (value, args) => integerOf(value, (0,python_values/* asInteger */.JU)(args.base)) ?? args.default),
    float: (0,signature/* applied */.Ic)({ default: 0 }, (value, args) => floatOf(value) ?? args.default),
    round: (0,signature/* applied */.Ic)({ precision: 0n, method: "common" }, (value, { precision, method }) => rounded(value, precision, method)),
    filesizeformat: (0,signature/* applied */.Ic)({ binary: false }, (value, { binary }) => fileSize(floatOf(value) ?? (0,jinja_error/* fail */.fJ)(`${(0,python_values/* aType */.gr)(value)} is no size.`), (0,python_items/* isTrue */.Hn)(binary))),
};

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/filter.ts



function pick(item, attribute, otherwise = null) {
    if (attribute === null)
        return item;
    const steps = (0,python_values/* isText */.KH)(attribute)
        ? (0,python_values/* asText */.e1)(attribute)
            .split(".")
            .map((step) => (/^\d+$/.test(step) ? BigInt(step) : step))
        : [attribute];
    return steps.reduce((owner, step) => {
        const value = (0,access/* getItem */.Gq)(owner, step);
        return value instanceof python_values/* Undefined */.rK && otherwise !== null ? otherwise : value;
    }, item);
}
function folded(value, caseSensitive) {
    return (0,python_values/* isText */.KH)(value) && !(0,python_items/* isTrue */.Hn)(caseSensitive) ? (0,python_values/* asText */.e1)(value).toLowerCase() : value;
}

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/sequences.ts











const nothing = () => new python_values/* Undefined */.rK("An item of an empty sequence");
const streamOf = (items) => new python_values/* Stream */.Z6(items.values());
const sequences_length = (0,signature/* applied */.Ic)({}, (value) => BigInt((0,python_items/* sizeOf */.$d)(value) ?? (0,jinja_error/* fail */.fJ)(`${(0,python_values/* aType */.gr)(value)} has no length. Try | list first.`)));
function named(what, { positional, named }, library) {
    const [name = null, ...rest] = positional;
    const find = () => library[what].get((0,python_values/* asText */.e1)(name)) ?? (0,jinja_error/* fail */.fJ)(`None of the ${what} is named ${(0,printing/* str */.gx)(name)}.`);
    return (item) => find()(item, { positional: rest, named }, library);
}
function* mapped(value, args, library) {
    if (!(0,python_items/* isTrue */.Hn)(value))
        return;
    const given = args.positional.length === 0 && (0,signature/* bind */.oI)(args, { attribute: signature/* REQUIRED */.mw, default: null });
    const change = given ? (item) => pick(item, given.attribute, given.default) : named("filters", args, library);
    for (const item of (0,python_items/* each */.__)(value))
        yield change(item);
}
function selecting(wanted, byAttribute) {
    function* selected(value, args, library) {
        if (!(0,python_items/* isTrue */.Hn)(value))
            return;
        const attribute = byAttribute ? (0,python_values/* orElse */.NW)(args.positional[0], () => (0,jinja_error/* fail */.fJ)("The attribute's name is missing.")) : null;
        const positional = args.positional.slice(byAttribute ? 1 : 0);
        const test = positional.length > 0 ? named("tests", { ...args, positional }, library) : python_items/* isTrue */.Hn;
        for (const item of (0,python_items/* each */.__)(value))
            if ((0,python_items/* isTrue */.Hn)(test(pick(item, attribute))) === wanted)
                yield item;
    }
    return (value, args, library) => new python_values/* Stream */.Z6(selected(value, args, library));
}
function* unique(value, identify) {
    const seen = new Set();
    for (const item of (0,python_items/* each */.__)(value))
        if (seen.size < seen.add((0,python_values/* keyOf */.TN)(identify(item))).size)
            yield item;
}
function extreme(sign) {
    return (0,signature/* applied */.Ic)({ case_sensitive: false, attribute: null }, (value, { case_sensitive, attribute }) => {
        const key = (item) => folded(pick(item, attribute), case_sensitive);
        const items = (0,python_items/* itemsOf */.S3)(value);
        return items.length === 0
            ? nothing()
            : items.reduce((best, item) => ((0,comparison/* compare */.UD)(key(item), key(best)) * sign > 0 ? item : best));
    });
}
function sum(items, start) {
    let lost = 0;
    const total = items.reduce((before, item) => {
        const after = (0,operators/* add */.WQ)(before, item);
        if (typeof before === "number" && typeof item === "number" && typeof after === "number")
            lost += Math.abs(before) >= Math.abs(item) ? before - after + item : item - after + before;
        return after;
    }, start);
    return typeof total === "number" && lost !== 0 && Number.isFinite(lost) ? total + lost : total;
}
function groups(items, valueOf, caseSensitive) {
    const key = (item) => folded(valueOf(item), caseSensitive);
    const runs = [];
    for (const item of (0,comparison/* sorted */.IP)(items, key)) {
        const last = runs.at(-1);
        if (last && (0,comparison/* equals */.aI)(key(last[0]), key(item)))
            last.push(item);
        else
            runs.push([item]);
    }
    return runs.map((run) => new python_values/* Tuple */.rd([valueOf(run[0]), run], ["grouper", "list"]));
}
function countOf(value) {
    const count = (0,python_values/* asInteger */.JU)(value);
    (0,limits/* checkSize */.C1)(count);
    (0,limits/* spend */.Rf)(Math.max(0, count));
    return count > 0 ? count : (0,jinja_error/* fail */.fJ)("The number of items or parts must be above zero.");
}
function batches(items, size, fill) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => {
        const batch = items.slice(i * size, (i + 1) * size);
        return fill === null ? batch : batch.concat(new Array(size - batch.length).fill(fill));
    });
}
function slices(items, count, fill) {
    const [size, longer] = [Math.floor(items.length / count), items.length % count];
    const start = (i) => i * size + Math.min(i, longer);
    return Array.from({ length: count }, (_, i) => [
        ...items.slice(start(i), start(i + 1)),
        ...(fill !== null && i >= longer ? [fill] : []),
    ]);
}
const SEQUENCE_FILTERS = {
    length: sequences_length,
    count: sequences_length,
    list: (0,signature/* applied */.Ic)({}, (value) => [...(0,python_items/* itemsOf */.S3)(value)]),
    first: (0,signature/* applied */.Ic)({}, (value) => {
        for (const item of (0,python_items/* each */.__)(value))
            return item;
        return nothing();
    }),
    last: (0,signature/* applied */.Ic)({}, (value) => {
        if (value instanceof python_values/* Stream */.Z6)
            (0,jinja_error/* fail */.fJ)(`${(0,python_values/* aType */.gr)(value)} has no last item. Try | list first.`);
        return (0,python_values/* orElse */.NW)(((0,python_items/* storedItems */.Cl)(value) ?? (0,python_items/* itemsOf */.S3)(value)).at(-1), nothing);
    }),
    random: (0,signature/* applied */.Ic)({}, (value) => {
        const items = (0,python_items/* itemsOf */.S3)(value);
        return (0,python_values/* orElse */.NW)(items[parseInt((0,json/* sha256 */.sc)((0,printing/* repr */.Sj)([...items])).slice(0, 8), 16) % items.length], nothing);
    }),
    reverse: (0,signature/* applied */.Ic)({}, (value) => {
        if ((0,python_values/* isText */.KH)(value))
            return (0,python_text/* reverseText */.wE)((0,python_values/* asText */.e1)(value));
        const items = (0,python_items/* itemsOf */.S3)(value).toReversed();
        return value instanceof python_values/* Stream */.Z6 ? items : streamOf(items);
    }),
    join: (0,signature/* applied */.Ic)({ d: "", attribute: null }, (value, { d, attribute }) => (0,python_text/* joinText */._V)((0,python_items/* itemsOf */.S3)(value).map((item) => (0,printing/* str */.gx)(pick(item, attribute))), (0,printing/* str */.gx)(d))),
    map: (value, args, library) => new python_values/* Stream */.Z6(mapped(value, args, library)),
    select: selecting(true, false),
    reject: selecting(false, false),
    selectattr: selecting(true, true),
    rejectattr: selecting(false, true),
    unique: (0,signature/* applied */.Ic)({ case_sensitive: false, attribute: null }, (value, { case_sensitive, attribute }) => new python_values/* Stream */.Z6(unique(value, (item) => folded(pick(item, attribute), case_sensitive)))),
    min: extreme(-1),
    max: extreme(1),
    sum: (0,signature/* applied */.Ic)({ attribute: null, start: 0n }, (value, { attribute, start }) => {
        if ((0,python_values/* isText */.KH)(start))
            (0,jinja_error/* fail */.fJ)("Use | join to add up text.");
        const terms = (0,python_items/* itemsOf */.S3)(value).map((item) => pick(item, attribute));
        return sum(terms, start);
    }),
    sort: (0,signature/* applied */.Ic)({ reverse: false, case_sensitive: false, attribute: null }, (value, args) => {
        const attributes = (0,python_values/* isText */.KH)(args.attribute) ? (0,python_values/* asText */.e1)(args.attribute).split(",") : [args.attribute];
        const key = (item) => attributes.map((one) => folded(pick(item, one), args.case_sensitive));
        return (0,comparison/* sorted */.IP)((0,python_items/* itemsOf */.S3)(value), key, (0,python_items/* isTrue */.Hn)(args.reverse));
    }),
    dictsort: (0,signature/* applied */.Ic)({ case_sensitive: false, by: "key", reverse: false }, (value, { case_sensitive, by, reverse }) => {
        if (by !== "key" && by !== "value")
            (0,jinja_error/* fail */.fJ)("A dict is sorted by key or by value.");
        const key = ({ items }) => folded(items[by === "key" ? 0 : 1] ?? null, case_sensitive);
        return (0,comparison/* sorted */.IP)((0,python_values/* asDict */.hs)(value).items(), key, (0,python_items/* isTrue */.Hn)(reverse));
    }),
    items: (0,signature/* applied */.Ic)({}, (value) => streamOf(value instanceof python_values/* Undefined */.rK ? [] : (0,python_values/* asDict */.hs)(value).items())),
    groupby: (0,signature/* applied */.Ic)({ attribute: signature/* REQUIRED */.mw, default: null, case_sensitive: false }, (value, args) => groups((0,python_items/* itemsOf */.S3)(value), (item) => pick(item, args.attribute, args.default), args.case_sensitive)),
    batch: (0,signature/* applied */.Ic)({ linecount: signature/* REQUIRED */.mw, fill_with: null }, (value, args) => streamOf(batches((0,python_items/* itemsOf */.S3)(value), countOf(args.linecount), args.fill_with))),
    slice: (0,signature/* applied */.Ic)({ slices: signature/* REQUIRED */.mw, fill_with: null }, (value, args) => streamOf(slices((0,python_items/* itemsOf */.S3)(value), countOf(args.slices), args.fill_with))),
};

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/pretty.ts





const WIDTH = 80;
function inOrder(value) {
    if (Array.isArray(value))
        return value.map(inOrder);
    if (value instanceof python_values/* Tuple */.rd)
        return new python_values/* Tuple */.rd(value.items.map(inOrder));
    if (!(value instanceof python_values/* Dict */.Bi))
        return value;
    const entries = (0,comparison/* sorted */.IP)(value.entries(), ([key]) => [(0,python_values/* isNumber */.Et)(key) ? "int" : (0,python_values/* typeName */.go)(key), key]);
    return new python_values/* Dict */.Bi(entries.map(([key, item]) => [key, inOrder(item)]));
}
function literals(text, room, reserved) {
    return (0,python_text/* splitLines */.uz)(text, true).flatMap((line, i, lines) => {
        const pieces = [];
        for (const [j, word] of (line.match(/\S+\s*|\s+/g) ?? []).map((one, at, all) => [all.length - at, one])) {
            const joined = (pieces.at(-1) ?? "") + word;
            const fits = (0,python_items/* countCharacters */.wZ)((0,printing/* repr */.Sj)(joined)) <= room - (j === 1 && i === lines.length - 1 ? reserved : 0);
            if (fits && pieces.length > 0)
                pieces[pieces.length - 1] = joined;
            else
                pieces.push(word);
        }
        return pieces.map(printing/* repr */.Sj);
    });
}
function layOut(value, column, reserved) {
    const flat = (0,printing/* repr */.Sj)(value);
    if ((0,python_items/* countCharacters */.wZ)(flat) <= WIDTH - column - reserved)
        return flat;
    const lines = (parts, at, comma = ",") => (0,python_text/* joinText */._V)(parts, `${comma}\n${" ".repeat(at)}`);
    if (typeof value === "string" && value !== "") {
        const parts = column === 0 ? literals(value, WIDTH - 1, 1) : literals(value, WIDTH - column, reserved);
        return parts.length === 1 ? flat : column === 0 ? `(${lines(parts, 1, "")})` : lines(parts, column, "");
    }
    const closer = value instanceof python_values/* Tuple */.rd && value.items.length === 1 ? ",)" : flat.slice(-1);
    const after = (i, all) => (i === all.length - 1 ? reserved + closer.length : 1);
    const items = value instanceof python_values/* Tuple */.rd ? value.items : Array.isArray(value) ? value : undefined;
    const parts = value instanceof python_values/* Dict */.Bi
        ? value.entries().map(([key, item], i, all) => {
            const label = `${(0,printing/* repr */.Sj)(key)}: `;
            return label + layOut(item, column + 1 + (0,python_items/* countCharacters */.wZ)(label), after(i, all));
        })
        : items?.map((item, i, all) => layOut(item, column + 1, after(i, all)));
    return parts ? flat.charAt(0) + lines(parts, column + 1) + closer : flat;
}
function pretty(value) {
    (0,printing/* repr */.Sj)(value);
    return layOut(inOrder(value), 0, 0);
}

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/wrap.ts


const LETTER = String.raw `[\p{L}_]`;
const WORD = String.raw `[\p{L}\p{N}_]`;
const BEFORE_DASH = String.raw `[\p{L}\p{N}_!"'&.,?]`;
const HYPHENS = new RegExp(`(?<=(?:${LETTER}{2}|${LETTER}-${LETTER})-)(?=${LETTER}-?${LETTER})|(?<=${BEFORE_DASH})(?=--+${WORD})|(?=${WORD})(?<=${BEFORE_DASH}--+)`, "u");
const isBlank = (chunk) => chunk?.every((one) => one.trim() === "") === true;
function cutAt(word, room, { breaksAtHyphens }) {
    const hyphen = breaksAtHyphens && room > 0 ? word.lastIndexOf("-", room - 1) : -1;
    return hyphen > 0 && word.slice(0, hyphen).some((character) => character !== "-") ? hyphen + 1 : room;
}
function wrap(text, wrapping) {
    const { width, breaksWords, breaksAtHyphens } = wrapping;
    if (width <= 0)
        (0,jinja_error/* fail */.fJ)("The width must be above zero.");
    const waiting = (text.match(/[ \t]+|[^ \t]+/g) ?? [])
        .flatMap((word) => (breaksAtHyphens ? word.split(HYPHENS) : word))
        .map((chunk) => Array.from(chunk))
        .reverse();
    const lines = [];
    while (waiting.length > 0) {
        if (lines.length > 0 && isBlank(waiting.at(-1)))
            waiting.pop();
        const line = [];
        let room = width;
        let next = waiting.pop();
        for (; next && next.length <= room; next = waiting.pop())
            room -= (line[line.length] = next).length;
        (0,limits/* spend */.Rf)(1 + line.length + (next?.length ?? 0) / 16);
        if (next && next.length > width && breaksWords)
            line.push(next.splice(0, cutAt(next, room, wrapping)));
        if (next)
            (line.length === 0 ? line : waiting).push(next);
        if (isBlank(line.at(-1)))
            line.pop();
        if (line.length > 0)
            lines.push(line.flat().join(""));
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/text.ts











const changing = (change) => (0,signature/* applied */.Ic)({}, (value) => (0,printing/* like */.mj)(value, change((0,printing/* str */.gx)(value))));
const marginOf = (width) => ((0,python_values/* isText */.KH)(width) ? (0,python_values/* asText */.e1)(width) : (0,python_text/* repeatText */.d)(" ", (0,python_values/* asInteger */.JU)(width)));
function indent(text, margin, first, blank) {
    const lines = (0,python_text/* splitLines */.uz)(`${text}\n`).map((line, i) => (i === 0 ? first : blank || line !== "") ? margin + line : line);
    return (0,python_text/* joinText */._V)(lines, "\n");
}
function truncate(value, length, killsWords, end, leeway) {
    const room = length - (0,python_items/* countCharacters */.wZ)(end);
    if (room < 0 || leeway < 0)
        (0,jinja_error/* fail */.fJ)("The length must leave room for the end, and the leeway cannot be negative.");
    if ((0,python_items/* countCharacters */.wZ)((0,python_values/* asText */.e1)(value)) <= length + leeway)
        return value;
    const kept = Array.from((0,python_values/* asText */.e1)(value)).slice(0, room).join("");
    return (0,operators/* add */.WQ)((0,printing/* like */.mj)(value, killsWords || !kept.includes(" ") ? kept : kept.slice(0, kept.lastIndexOf(" "))), end);
}
const TEXT_FILTERS = {
    string: changing((text) => text),
    lower: changing((text) => text.toLowerCase()),
    upper: changing((text) => text.toUpperCase()),
    capitalize: changing(python_text/* capitalize */.ZH),
    title: (0,signature/* applied */.Ic)({}, (value) => (0,python_text/* rewrite */.v8)((0,printing/* str */.gx)(value), /([^-\s({[<])([^-\s({[<]*)/gu, (_, first, rest) => first.toUpperCase() + rest.toLowerCase())),
    trim: (0,signature/* applied */.Ic)({ chars: null }, (value, { chars }) => (0,printing/* like */.mj)(value, (0,python_text/* strip */.bB)((0,printing/* str */.gx)(value), chars))),
    center: (0,signature/* applied */.Ic)({ width: 80n }, (value, { width }) => (0,printing/* like */.mj)(value, (0,python_text/* center */.gX)((0,printing/* str */.gx)(value), (0,python_values/* asInteger */.JU)(width)))),
    replace: (0,signature/* applied */.Ic)({ old: signature/* REQUIRED */.mw, new: signature/* REQUIRED */.mw, count: null }, (value, args) => (0,python_text/* replaceText */.ee)((0,printing/* str */.gx)(value), (0,printing/* str */.gx)(args.old), (0,printing/* str */.gx)(args.new), args.count === null ? -1 : (0,python_values/* asInteger */.JU)(args.count))),
    indent: (0,signature/* applied */.Ic)({ width: 4n, first: false, blank: false }, (value, { width, first, blank }) => (0,printing/* like */.mj)(value, indent((0,python_values/* asText */.e1)(value), marginOf(width), (0,python_items/* isTrue */.Hn)(first), (0,python_items/* isTrue */.Hn)(blank)))),
    truncate: (0,signature/* applied */.Ic)({ length: 255n, killwords: false, end: "...", leeway: null }, (value, args) => truncate(value, (0,python_values/* asInteger */.JU)(args.length), (0,python_items/* isTrue */.Hn)(args.killwords), (0,python_values/* asText */.e1)(args.end), (0,python_values/* asInteger */.JU)(args.leeway ?? 5n))),
    wordcount: (0,signature/* applied */.Ic)({}, (value) => BigInt((0,printing/* str */.gx)(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0)),
    wordwrap: (0,signature/* applied */.Ic)({ width: 79n, break_long_words: true, wrapstring: null, break_on_hyphens: true }, (value, args) => {
        const wrapping = {
            width: (0,python_values/* asInteger */.JU)(args.width),
            breaksWords: (0,python_items/* isTrue */.Hn)(args.break_long_words),
            breaksAtHyphens: (0,python_items/* isTrue */.Hn)(args.break_on_hyphens),
        };
        const newline = (0,python_values/* asText */.e1)(args.wrapstring ?? "\n");
        return (0,python_text/* joinText */._V)((0,python_text/* splitLines */.uz)((0,python_values/* asText */.e1)(value)).map((line) => (0,python_text/* joinText */._V)(wrap(line, wrapping), newline)), newline);
    }),
    format: (value, { positional, named }) => positional.length > 0 && named.size > 0
        ? (0,jinja_error/* fail */.fJ)("Give the values by position or by name, not both.")
        : (0,operators/* modulo */.xP)((0,printing/* like */.mj)(value, (0,printing/* str */.gx)(value)), named.size > 0 ? new python_values/* Dict */.Bi(named) : new python_values/* Tuple */.rd(positional)),
    pprint: (0,signature/* applied */.Ic)({}, pretty),
    tojson: (0,signature/* applied */.Ic)({ indent: null }, (value, args) => new python_values/* Markup */.VK((0,python_text/* rewrite */.v8)(toJson(value, args.indent === null ? undefined : marginOf(args.indent)), /[<>&']/g, json/* unicodeEscape */.RT))),
};

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/index.ts









const orDefault = (0,signature/* applied */.Ic)({ default_value: "", boolean: false }, (value, args) => value instanceof python_values/* Undefined */.rK || ((0,python_items/* isTrue */.Hn)(args.boolean) && !(0,python_items/* isTrue */.Hn)(value)) ? args.default_value : value);
const FILTERS = (0,signature/* table */.tp)({
    default: orDefault,
    d: orDefault,
    attr: (0,signature/* applied */.Ic)({ name: signature/* REQUIRED */.mw }, (value, { name }) => (0,python_values/* orElse */.NW)((0,access/* attributeOf */.w4)(value, (0,python_values/* asText */.e1)(name)), () => (0,access/* missing */.LO)(value, name))),
    ...TEXT_FILTERS,
    ...NUMBER_FILTERS,
    ...SEQUENCE_FILTERS,
    ...WEB_FILTERS,
    ...APP_INTERFACE_FILTERS,
});
const LAYOUT_FILTERS = new Set(["indent", "trim", "string", "safe"].map((name) => FILTERS.get(name)));

// EXTERNAL MODULE: ./src/renderers/jinja/python/collection-methods.ts
var collection_methods = __webpack_require__(73851);
;// CONCATENATED MODULE: ./src/renderers/jinja/evaluate.ts










class Scope {
    outer;
    top;
    names = new Map();
    constructor(outer) {
        this.outer = outer;
        this.top = outer instanceof Scope ? outer.top : this;
    }
    get(name) {
        const own = this.names.get(name);
        if (own !== undefined)
            return own;
        return this.outer instanceof Scope ? this.outer.get(name) : (0,python_values/* orElse */.NW)(this.outer(name), () => new python_values/* Undefined */.rK(name));
    }
    set(name, value) {
        this.names.set(name, value);
    }
    inner() {
        return new Scope(this);
    }
}
const WHEN_CALLED = "()";
function chargeFor(value) {
    const size = (0,python_values/* isText */.KH)(value) ? (0,python_values/* asText */.e1)(value).length : value instanceof python_values/* Unknown */.$r ? value.sketch.length : 0;
    (0,limits/* checkSize */.C1)(Array.isArray(value) ? value.length : size);
    (0,limits/* spend */.Rf)(size / 64);
}
class Evaluator {
    setting;
    bodies;
    uncertainty;
    constructor(setting, bodies) {
        this.setting = setting;
        this.bodies = bodies;
        this.uncertainty = setting.uncertainty;
    }
    value(expression, scope) {
        (0,limits/* spend */.Rf)(1);
        const value = this.compute(expression, scope);
        if (value instanceof python_values/* Undefined */.rK && !this.setting.isStrict && expression.type !== "name")
            return new python_values/* Undefined */.rK(value.what, false);
        return this.uncertainty.current(value);
    }
    truth(expression, scope) {
        const value = this.value(expression, scope);
        return value instanceof python_values/* Unknown */.$r ? undefined : (0,python_items/* isTrue */.Hn)(value);
    }
    sketch(value) {
        return value instanceof python_values/* Unknown */.$r ? value.sketch : this.uncertainty.within([value]) ? python_values/* UNKNOWN */.HV.sketch : (0,printing/* str */.gx)(value);
    }
    charged(inputs, compute) {
        inputs.forEach(chargeFor);
        const result = compute();
        chargeFor(result);
        if (result instanceof python_values/* Stream */.Z6 && !inputs.includes(result))
            result.inputs = inputs;
        return result;
    }
    unlessUnknown(inputs, compute) {
        return this.uncertainty.within(inputs) ? this.uncertainty.absorb(inputs) : this.charged(inputs, compute);
    }
    undecided(branches, scope) {
        for (const branch of branches)
            this.uncertainty.explore(() => this.uncertainty.absorb([this.value(branch, scope)]));
        return python_values/* UNKNOWN */.HV;
    }
    arguments(list, scope) {
        const of = (expression) => this.value(expression, scope);
        const positional = list.positional.map(of);
        const named = list.named.map(([name, item]) => [name, of(item)]);
        const [more, moreNamed] = [list.spread, list.spreadNamed].map((spread) => spread && of(spread));
        if (more instanceof python_values/* Unknown */.$r || moreNamed instanceof python_values/* Unknown */.$r)
            return undefined;
        for (const [name, item] of moreNamed === undefined ? [] : (0,python_values/* asDict */.hs)(moreNamed).entries())
            named.push([(0,python_values/* asText */.e1)(name), item]);
        const byName = new Map(named);
        if (byName.size < named.length)
            (0,jinja_error/* fail */.fJ)("An argument is given twice.");
        return { positional: more === undefined ? positional : [...positional, ...(0,python_items/* itemsOf */.S3)(more)], named: byName };
    }
    call(node, scope) {
        const { uncertainty } = this;
        const found = this.value(node.callee, scope);
        const args = this.arguments(node.args, scope);
        const callee = (found instanceof python_values/* Bag */.T5 ? found.attribute(WHEN_CALLED) : undefined) ?? found;
        const given = args ? (0,signature/* valuesOf */.sm)(args) : [python_values/* UNKNOWN */.HV];
        if (callee instanceof python_values/* Unknown */.$r) {
            if (node.callee.type === "attribute" && collection_methods/* MUTATING */.Cq.has(node.callee.name))
                uncertainty.disturb();
            return uncertainty.absorb(given);
        }
        if (!(callee instanceof python_values/* Callable */.bV))
            return (0,jinja_error/* fail */.fJ)(`${(0,python_values/* aType */.gr)(callee)} cannot be called.`);
        const { self = callee, mutates, takesUnknown } = callee.traits;
        if (args && (takesUnknown ? uncertainty.current(self) === self : !uncertainty.within([self, ...given]))) {
            if (mutates)
                uncertainty.afterBranch(() => void uncertainty.spoil(self));
            return this.charged([self, ...given], () => callee.call(args));
        }
        if (mutates)
            uncertainty.spoil(self);
        return uncertainty.absorb([self, ...given]);
    }
    apply(filter, subject, args) {
        if (args === undefined)
            return this.uncertainty.absorb([subject]);
        const given = (0,signature/* valuesOf */.sm)(args);
        const applyTo = (value) => filter(value, args, this.setting.library);
        if (subject instanceof python_values/* Unknown */.$r && LAYOUT_FILTERS.has(filter) && !this.uncertainty.within(given))
            return this.charged([subject], () => new python_values/* Unknown */.$r((0,printing/* str */.gx)(applyTo(subject.sketch))));
        return this.unlessUnknown([subject, ...given], () => applyTo(subject));
    }
    binary(operator, left, right) {
        const sides = [left, right];
        if (operator === "~" && this.uncertainty.within(sides))
            return this.charged(sides, () => new python_values/* Unknown */.$r(this.sketch(left) + this.sketch(right)));
        return this.unlessUnknown(sides, () => (0,operators/* operate */.NX)(operator, left, right));
    }
    comparison({ first, links }, scope) {
        let left = this.value(first, scope);
        for (const [i, [operator, operand]] of links.entries()) {
            const holds = this.binary(operator, left, (left = this.value(operand, scope)));
            if (holds === false)
                return false;
            if (holds !== true)
                return this.undecided(links.slice(i + 1).map(([, rest]) => rest), scope);
        }
        return true;
    }
    compute(node, scope) {
        const of = (expression) => this.value(expression, scope);
        switch (node.type) {
            case "constant":
                return node.value;
            case "name":
                return scope.get(node.name);
            case "list":
                return node.items.map(of);
            case "tuple":
                return new python_values/* Tuple */.rd(node.items.map(of));
            case "dict": {
                const pairs = node.pairs.map(([key, value]) => [of(key), of(value)]);
                return this.unlessUnknown(pairs.map(([key]) => key), () => new python_values/* Dict */.Bi(pairs));
            }
            case "attribute": {
                const owner = of(node.owner);
                return owner instanceof python_values/* Unknown */.$r ? python_values/* UNKNOWN */.HV : (0,access/* getAttribute */.D$)(owner, node.name);
            }
            case "item": {
                const [owner, key] = [of(node.owner), of(node.key)];
                chargeFor(owner);
                return owner instanceof python_values/* Unknown */.$r || this.uncertainty.within([key])
                    ? this.uncertainty.absorb([owner])
                    : (0,access/* getItem */.Gq)(owner, key);
            }
            case "slice": {
                const [owner, [start = null, stop = null, step = null]] = [of(node.owner), node.bounds.map(of)];
                return this.unlessUnknown([owner, start, stop, step], () => (0,access/* getSlice */.Pc)(owner, start, stop, step));
            }
            case "call":
                return this.call(node, scope);
            case "apply":
                return this.apply(node.filter, of(node.subject), this.arguments(node.args, scope));
            case "not": {
                const truth = this.truth(node.operand, scope);
                return truth === undefined ? python_values/* UNKNOWN */.HV : !truth;
            }
            case "signed": {
                const operand = of(node.operand);
                return this.unlessUnknown([operand], () => (0,operators/* signed */.x8)(node.sign, operand));
            }
            case "binary":
                return this.binary(node.operator, of(node.left), of(node.right));
            case "comparison":
                return this.comparison(node, scope);
            case "and":
            case "or": {
                const left = of(node.left);
                if (left instanceof python_values/* Unknown */.$r)
                    return this.undecided([node.right], scope);
                return (0,python_items/* isTrue */.Hn)(left) === (node.type === "or") ? left : of(node.right);
            }
            case "conditional": {
                const truth = this.truth(node.test, scope);
                if (truth === undefined)
                    return this.undecided([node.then, node.otherwise], scope);
                return of(truth ? node.then : node.otherwise);
            }
            case "capture":
                return this.bodies.capture(node.body, scope.inner());
            case "macro":
                return this.bodies.macro(node, scope);
        }
    }
}

;// CONCATENATED MODULE: ./src/renderers/jinja/loop.ts



class Loop extends python_values/* Bag */.T5 {
    source;
    passes;
    depth;
    doubtful = [];
    index = -1;
    taken = [];
    lastSeen;
    constructor(source, passes, depth) {
        super("loop");
        this.source = source;
        this.passes = passes;
        this.depth = depth;
    }
    advance() {
        const item = this.itemAt(this.index + 1);
        if (item !== undefined)
            this.index++;
        return item;
    }
    attribute(name) {
        const { index } = this;
        switch (name) {
            case "index":
            case "index0":
                return BigInt(index + (name === "index" ? 1 : 0));
            case "depth":
            case "depth0":
                return BigInt(this.depth + (name === "depth" ? 1 : 0));
            case "first":
                return index === 0;
            case "last":
                return this.itemAt(index + 1) === undefined ? this.unlessDoubtful(true) : false;
            case "length":
                return this.countFrom(0);
            case "revindex":
            case "revindex0":
                return this.countFrom(index + (name === "revindex" ? 0 : 1));
            case "previtem":
                return (0,python_values/* orElse */.NW)(this.taken[index - 1], () => new python_values/* Undefined */.rK("loop.previtem"));
            case "nextitem":
                return (0,python_values/* orElse */.NW)(this.itemAt(index + 1), () => this.unlessDoubtful(new python_values/* Undefined */.rK("loop.nextitem")));
            case "cycle":
                return new python_values/* Callable */.bV(({ positional }) => (0,python_values/* orElse */.NW)(positional[index % positional.length], () => (0,jinja_error/* fail */.fJ)("There is nothing to cycle through.")));
            case "changed":
                return new python_values/* Callable */.bV(({ positional }) => this.changed(new python_values/* Tuple */.rd(positional)), { self: this, mutates: true });
            default:
                return super.attribute(name);
        }
    }
    changed(value) {
        const before = this.lastSeen;
        this.lastSeen = value;
        return before === undefined || !(0,comparison/* equals */.aI)(before, value);
    }
    unlessDoubtful(value) {
        return this.doubtful.length > 0 ? python_values/* UNKNOWN */.HV : value;
    }
    countFrom(index) {
        this.itemAt(Infinity);
        return this.unlessDoubtful(BigInt(this.taken.length - index));
    }
    itemAt(index) {
        while (this.taken.length <= index) {
            const next = this.source.next();
            if (next.done === true)
                break;
            const verdict = this.doubtful.length > 0 ? undefined : this.passes(next.value);
            if (verdict !== false)
                (verdict ? this.taken : this.doubtful).push(next.value);
        }
        return this.taken[index];
    }
}

// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
;// CONCATENATED MODULE: ./src/renderers/jinja/output.ts


function placeholderFor(texts) {
    const shared = (edgeOf) => {
        const edges = texts.filter(Boolean).map(edgeOf);
        return edges.every((edge) => edge.includes("\n")) ? (edges[0] ?? "") : "";
    };
    const before = shared((text) => text.slice(0, text.length - text.trimStart().length));
    return before + known_secrets/* HIDDEN */.RG + shared((text) => text.slice(text.trimEnd().length));
}
class Output {
    text = "";
    hasPlaceholders = false;
    pieces = [];
    write(text, line, isLiteral = false) {
        (0,limits/* checkSize */.C1)(this.text.length + text.length);
        (0,limits/* spend */.Rf)(text.length / 64);
        this.text += text;
        if (text !== "")
            this.pieces.push({ end: this.text.length, line, isLiteral });
    }
    sourceOf(textLine) {
        const lines = this.text.split("\n", textLine);
        const margin = /^\s*/.exec(lines.pop() ?? "")?.[0].length ?? 0;
        const offset = Math.min(lines.reduce((sum, { length }) => sum + length + 1, margin), this.text.length - 1);
        const at = this.pieces.findIndex(({ end }) => end > offset);
        const { line = 1, isLiteral = false } = this.pieces[at] ?? {};
        return isLiteral ? line + this.text.slice(this.pieces[at - 1]?.end, offset).split("\n").length - 1 : line;
    }
}

;// CONCATENATED MODULE: ./src/renderers/jinja/execute.ts








function bindMacro({ name, parameters, mentions }, args, scope, evaluate) {
    const named = new Map(args.named);
    const takeNamed = (key) => {
        const value = named.get(key);
        named.delete(key);
        return value;
    };
    const given = parameters.map(([key], i) => (i < args.positional.length ? args.positional[i] : takeNamed(key)));
    const takes = (special) => mentions.has(special) && !parameters.some(([key]) => key === special);
    if (takes("caller"))
        scope.set("caller", takeNamed("caller") ?? new python_values/* Undefined */.rK("caller"));
    const [extra, [stranger]] = [args.positional.slice(parameters.length), named.keys()];
    if (takes("kwargs"))
        scope.set("kwargs", new python_values/* Dict */.Bi(named));
    else if (stranger !== undefined)
        (0,jinja_error/* fail */.fJ)(`The macro ${name} has no argument ${stranger}, or is given it twice.`);
    if (takes("varargs"))
        scope.set("varargs", new python_values/* Tuple */.rd(extra));
    else if (extra.length > 0)
        (0,jinja_error/* fail */.fJ)(`The macro ${name} takes at most ${parameters.length} arguments.`);
    for (const [i, [key]] of parameters.entries())
        scope.set(key, (0,python_values/* orElse */.NW)(given[i], () => evaluate({ type: "constant", value: new python_values/* Undefined */.rK(`The argument ${key}`) })));
    for (const [i, [key, preset]] of parameters.entries())
        if (preset && given[i] === undefined)
            scope.set(key, evaluate(preset));
}
class Executor {
    output = new Output();
    evaluator;
    uncertainty;
    line = 1;
    escapes = false;
    constructor(setting) {
        this.evaluator = new Evaluator(setting, this);
        this.uncertainty = setting.uncertainty;
    }
    run(body, scope) {
        const outerLine = this.line;
        for (const statement of body) {
            try {
                this.line = statement.line;
                this.statement(statement, scope);
            }
            catch (error) {
                if (error instanceof jinja_error/* TemplateError */.$w)
                    error.line ??= statement.line;
                throw error;
            }
            finally {
                this.line = outerLine;
            }
        }
    }
    capture(body, scope) {
        return this.aside(() => void this.run(body, scope));
    }
    macro(macro, scope) {
        let enteredAt = Infinity;
        const call = (args) => {
            if (this.uncertainty.depth > enteredAt)
                return python_values/* UNKNOWN */.HV;
            const [inner, before] = [scope.inner(), enteredAt];
            enteredAt = this.uncertainty.depth;
            try {
                bindMacro(macro, args, inner, (preset) => this.evaluator.value(preset, inner));
                return this.capture(macro.body, inner);
            }
            finally {
                enteredAt = before;
            }
        };
        return new python_values/* Callable */.bV((args) => (0,limits/* deeper */.gH)(() => call(args)), { takesUnknown: true });
    }
    aside(work) {
        const [outer, inner] = [this.output, new Output()];
        this.output = inner;
        try {
            work();
        }
        finally {
            this.output = outer;
        }
        return inner.hasPlaceholders ? new python_values/* Unknown */.$r(inner.text) : this.escapes ? new python_values/* Markup */.VK(inner.text) : inner.text;
    }
    print(value) {
        const isUnknown = this.uncertainty.within([value]);
        if (isUnknown)
            this.output.hasPlaceholders = true;
        this.output.write(isUnknown ? this.evaluator.sketch(value) : this.escapes ? (0,printing/* escapeHtml */.ZD)(value) : (0,printing/* str */.gx)(value), this.line);
    }
    placeholder(branches) {
        const texts = [];
        for (const branch of branches)
            this.uncertainty.explore(() => texts.push(this.evaluator.sketch(this.aside(branch))));
        if (texts.some((text) => text !== ""))
            this.print(new python_values/* Unknown */.$r(placeholderFor(texts)));
    }
    statement(node, scope) {
        const of = (expression) => this.evaluator.value(expression, scope);
        (0,limits/* spend */.Rf)(1);
        switch (node.type) {
            case "text":
                this.output.write(node.text, node.line, true);
                break;
            case "print":
                this.print(of(node.value));
                break;
            case "if": {
                const truth = this.evaluator.truth(node.test, scope);
                if (truth !== undefined)
                    this.run(truth ? node.then : node.otherwise, scope);
                else
                    this.placeholder([node.then, node.otherwise].map((body) => () => void this.run(body, scope)));
                break;
            }
            case "for":
                this.loop(node, of(node.items), scope, 0);
                break;
            case "set":
                this.assign(node.target, of(node.value), scope);
                break;
            case "with": {
                const inner = scope.inner();
                for (const [target, value] of node.assignments)
                    this.assign(target, of(value), inner);
                this.run(node.body, inner);
                break;
            }
            case "block":
                this.run(node.body, (node.isScoped ? scope : scope.top).inner());
                break;
            case "autoescape":
                this.escaping((0,python_items/* isTrue */.Hn)(of(node.isOn)), node.body, scope.inner());
                break;
            case "raise": {
                const message = this.evaluator.sketch(of(node.message));
                throw node.message.type === "constant" ? new jinja_error/* PublicError */.IW(message) : new jinja_error/* TemplateError */.$w(message);
            }
        }
    }
    escaping(isOn, body, scope) {
        const before = this.escapes;
        this.escapes = isOn;
        try {
            this.run(body, scope);
        }
        finally {
            this.escapes = before;
        }
    }
    loop(node, source, scope, depth) {
        const scopeFor = (item) => {
            const inner = scope.inner();
            this.assign(node.target, item, inner);
            return inner;
        };
        const passes = (item) => !node.filter || this.evaluator.truth(node.filter, scopeFor(item));
        const pass = (item, loop) => {
            const inner = scopeFor(item);
            inner.set("loop", loop);
            this.run(node.body, inner);
        };
        const perhaps = (item) => () => {
            if (passes(item) !== false)
                pass(item, python_values/* UNKNOWN */.HV);
        };
        const otherwise = () => void this.run(node.otherwise, scope.inner());
        if (source instanceof python_values/* Unknown */.$r)
            return void this.placeholder([perhaps(python_values/* UNKNOWN */.HV), perhaps(python_values/* UNKNOWN */.HV), otherwise]);
        const loop = new Loop((0,python_items/* each */.__)(source), passes, depth);
        const again = ({ positional: [items = null] }) => (0,limits/* deeper */.gH)(() => this.aside(() => void this.loop(node, items, scope, depth + 1)));
        if (node.isRecursive)
            loop.attributes.set(WHEN_CALLED, new python_values/* Callable */.bV(again));
        for (let item = loop.advance(); item !== undefined; item = loop.advance())
            pass(item, loop);
        const isEmpty = loop.index === -1;
        if (loop.doubtful.length > 0)
            this.placeholder([...loop.doubtful.map(perhaps), ...(isEmpty ? [otherwise] : [])]);
        else if (isEmpty)
            otherwise();
    }
    assign(target, given, scope) {
        const { uncertainty } = this;
        const value = uncertainty.current(given);
        const store = (put, before) => {
            put(value);
            uncertainty.afterBranch(() => put(uncertainty.absorb([before, value])));
        };
        if (target.type === "name")
            store((one) => void scope.set(target.name, one), uncertainty.depth > 0 ? scope.get(target.name) : null);
        else if (target.type === "tuple") {
            const parts = value instanceof python_values/* Unknown */.$r ? target.items.map(() => python_values/* UNKNOWN */.HV) : (0,python_items/* unpack */.l1)(value, target.items.length);
            for (const [i, item] of target.items.entries())
                this.assign(item, parts[i] ?? null, scope);
        }
        else if (target.type === "attribute") {
            const owner = this.evaluator.value(target.owner, scope);
            if (owner instanceof python_values/* Unknown */.$r)
                uncertainty.disturb();
            else if (!(owner instanceof python_values/* Bag */.T5 && owner.type === "Namespace"))
                (0,jinja_error/* fail */.fJ)("Only the attributes of a namespace() can be set.");
            else
                store((one) => owner.attributes.set(target.name, one), owner.attribute(target.name) ?? null);
        }
    }
}

;// CONCATENATED MODULE: ./src/renderers/jinja/filters/tests.ts








const is = (test) => (0,signature/* applied */.Ic)({}, test);
const by = (operator) => (0,signature/* applied */.Ic)({ other: signature/* REQUIRED */.mw }, (value, { other }) => (0,operators/* operate */.NX)(operator, value, other));
const TESTS = (0,signature/* table */.tp)({
    defined: is((value) => !(value instanceof python_values/* Undefined */.rK)),
    undefined: is((value) => value instanceof python_values/* Undefined */.rK),
    none: is((value) => value === null),
    boolean: is((value) => typeof value === "boolean"),
    true: is((value) => value === true),
    false: is((value) => value === false),
    integer: is((value) => typeof value === "bigint"),
    float: is((value) => typeof value === "number"),
    number: is(python_values/* isNumber */.Et),
    string: is(python_values/* isText */.KH),
    escaped: is((value) => value instanceof python_values/* Markup */.VK),
    mapping: is((value) => value instanceof python_values/* Dict */.Bi),
    sequence: is((value) => (0,access/* isSequence */.wZ)(value) || value instanceof python_values/* Dict */.Bi || (value instanceof python_values/* Undefined */.rK && !value.isStrict)),
    iterable: is((value) => value instanceof python_values/* Stream */.Z6 || (0,python_items/* sizeOf */.$d)(value) !== undefined),
    callable: is((value) => value instanceof python_values/* Callable */.bV || value instanceof python_values/* Undefined */.rK),
    lower: is((value) => (0,text_methods/* isLower */.cs)((0,printing/* str */.gx)(value))),
    upper: is((value) => (0,text_methods/* isUpper */.Hg)((0,printing/* str */.gx)(value))),
    odd: is((value) => (0,comparison/* equals */.aI)((0,operators/* modulo */.xP)(value, 2n), 1n)),
    even: is((value) => (0,comparison/* equals */.aI)((0,operators/* modulo */.xP)(value, 2n), 0n)),
    divisibleby: (0,signature/* applied */.Ic)({ num: signature/* REQUIRED */.mw }, (value, { num }) => (0,comparison/* equals */.aI)((0,operators/* modulo */.xP)(value, num), 0n)),
    sameas: (0,signature/* applied */.Ic)({ other: signature/* REQUIRED */.mw }, (value, { other }) => value === other),
    in: (0,signature/* applied */.Ic)({ seq: signature/* REQUIRED */.mw }, (value, { seq }) => (0,operators/* operate */.NX)("in", value, seq)),
    filter: (value, _, { filters }) => filters.has((0,printing/* str */.gx)(value)),
    test: (value, _, { tests }) => tests.has((0,printing/* str */.gx)(value)),
    ...Object.fromEntries(["==", "!=", "<", "<=", ">", ">="].map((operator) => [operator, by(operator)])),
    eq: by("=="),
    equalto: by("=="),
    ne: by("!="),
    lt: by("<"),
    lessthan: by("<"),
    le: by("<="),
    gt: by(">"),
    greaterthan: by(">"),
    ge: by(">="),
});

;// CONCATENATED MODULE: ./src/renderers/jinja/globals.ts










const LONGEST_RANGE = 100_000;
function range(args) {
    const given = args.positional.length === 1 ? (0,signature/* positional */.n8)(0n, ...args.positional) : args;
    const bounds = (0,signature/* bind */.oI)(given, { start: signature/* REQUIRED */.mw, stop: signature/* REQUIRED */.mw, step: 1n });
    const [start, stop, step] = [(0,python_values/* asInteger */.JU)(bounds.start), (0,python_values/* asInteger */.JU)(bounds.stop), (0,python_values/* asInteger */.JU)(bounds.step)];
    if (step === 0)
        (0,jinja_error/* fail */.fJ)("range() cannot step by zero.");
    const length = Math.max(0, Math.ceil((stop - start) / step));
    if (!(length <= LONGEST_RANGE))
        (0,jinja_error/* fail */.fJ)("range() makes at most 100,000 numbers.");
    (0,limits/* spend */.Rf)(length / 2);
    const items = Array.from({ length }, (_, i) => BigInt(start + i * step));
    return new python_values/* View */.Ss("range", items, `range(${start}, ${stop}${step === 1 ? "" : `, ${step}`})`);
}
function cycler({ positional: items }) {
    if (items.length === 0)
        (0,jinja_error/* fail */.fJ)("There is nothing to cycle through.");
    const bag = new python_values/* Bag */.T5("cycler", new Map([["items", new python_values/* Tuple */.rd(items)]]));
    const moveTo = (position) => {
        const passed = bag.attribute("current") ?? null;
        bag.attributes.set("pos", BigInt(position)).set("current", items[position] ?? null);
        return passed;
    };
    const method = (name, body) => bag.attributes.set(name, new python_values/* Callable */.bV(body, { self: bag, mutates: true }));
    method("next", () => moveTo(((0,python_values/* asInteger */.JU)(bag.attribute("pos") ?? 0n) + 1) % items.length));
    method("reset", () => (moveTo(0), null));
    moveTo(0);
    return bag;
}
function joiner(args) {
    const { sep } = (0,signature/* bind */.oI)(args, { sep: ", " });
    let calls = 0;
    return new python_values/* Callable */.bV(() => (calls++ === 0 ? "" : sep), { mutates: true });
}
function container(make) {
    return new python_values/* Callable */.bV((args) => (args.positional[0] instanceof python_values/* Unknown */.$r ? python_values/* UNKNOWN */.HV : make((0,collection_methods/* entriesGiven */.SK)(args))), {
        takesUnknown: true,
    });
}
const BUILT_INS = (0,signature/* table */.tp)({
    range: new python_values/* Callable */.bV(range),
    dict: container((entries) => new python_values/* Dict */.Bi(entries)),
    namespace: container((entries) => new python_values/* Bag */.T5("Namespace", new Map(entries.map(([key, item]) => [(0,printing/* str */.gx)(key), item])))),
    cycler: new python_values/* Callable */.bV(cycler),
    joiner: new python_values/* Callable */.bV(joiner),
    lipsum: new python_values/* Callable */.bV(() => (0,jinja_error/* fail */.fJ)("lipsum() gives other text each time, so no plan could hold. Write the text out.")),
});
function hashList(args) {
    const texts = (0,python_items/* itemsOf */.S3)((0,signature/* bind */.oI)(args, { input: signature/* REQUIRED */.mw }).input).map((item) => Array.isArray(item) || item instanceof python_values/* Dict */.Bi ? (0,jinja_error/* fail */.fJ)("hash_list() takes no nested list or dict.") : (0,printing/* str */.gx)(item));
    return (0,json/* sha256 */.sc)(`a${(0,python_text/* joinText */._V)(texts.sort(json/* byCodePoint */.HH))}`);
}
function flattened(dict, prefix, separator) {
    return dict.entries().flatMap(([key, item]) => {
        const name = prefix === "" ? (0,printing/* str */.gx)(key) : (0,python_text/* joinText */._V)([prefix, (0,printing/* str */.gx)(key)], separator);
        return item instanceof python_values/* Dict */.Bi ? flattened(item, name, separator) : item === null ? [] : [[name, (0,printing/* str */.gx)(item)]];
    });
}
const HELPERS = (0,signature/* table */.tp)({
    urlescape: new python_values/* Callable */.bV((args) => {
        const { u, s, e } = (0,signature/* bind */.oI)(args, { u: signature/* REQUIRED */.mw, s: "/", e: null });
        return urlescape(u, (0,signature/* positional */.n8)(s, e));
    }),
    urlunescape: new python_values/* Callable */.bV((args) => {
        const { u, e } = (0,signature/* bind */.oI)(args, { u: signature/* REQUIRED */.mw, e: null });
        return urlunescape(u, (0,signature/* positional */.n8)(e));
    }),
    hash_list: new python_values/* Callable */.bV(hashList),
    flatten_dict: new python_values/* Callable */.bV((args) => {
        const { d, parent_key, sep } = (0,signature/* bind */.oI)(args, { d: signature/* REQUIRED */.mw, parent_key: "", sep: "." });
        return new python_values/* Dict */.Bi(flattened((0,python_values/* asDict */.hs)(d), (0,printing/* str */.gx)(parent_key), (0,printing/* str */.gx)(sep)));
    }),
});

// EXTERNAL MODULE: ./src/renderers/jinja/lexer.ts
var lexer = __webpack_require__(905);
;// CONCATENATED MODULE: ./src/renderers/jinja/lookup-functions.ts







function versionOf(given) {
    if (given === null || (0,printing/* str */.gx)(given) === "LATEST")
        return null;
    const version = (0,python_values/* isText */.KH)(given) ? (0,numbers/* readInteger */.JI)((0,python_values/* asText */.e1)(given)) : given;
    return (0,python_values/* asInteger */.JU)(version ?? (0,jinja_error/* fail */.fJ)("A Vault version must be a whole number or LATEST."));
}
const vault = (args, host) => {
    const { p, k, v, allow_not_found } = (0,signature/* bind */.oI)(args, { p: signature/* REQUIRED */.mw, k: signature/* REQUIRED */.mw, v: null, allow_not_found: false });
    const [path, field, version] = [host.expand(p), host.expand(k), host.expand(v)];
    return host.look("vault", [path, field, version, allow_not_found], () => ({
        source: "vault",
        path: (0,python_values/* asText */.e1)(path),
        field: (0,python_values/* asText */.e1)(field),
        version: versionOf(version),
        optional: (0,python_items/* isTrue */.Hn)(allow_not_found),
    }));
};
const github = (args, host) => {
    const { u, p, r } = (0,signature/* bind */.oI)(args, { u: signature/* REQUIRED */.mw, p: signature/* REQUIRED */.mw, r: signature/* REQUIRED */.mw, v: null });
    const [repository, path, ref] = [host.expand(u), host.expand(p), host.expand(r)];
    return host.look("github", [repository, path, ref], () => ({
        source: "github",
        repository: (0,python_values/* asText */.e1)(repository),
        path: (0,python_values/* asText */.e1)(path),
        ref: (0,python_values/* asText */.e1)(ref),
    }));
};
const query = (args, host) => {
    const { q } = (0,signature/* bind */.oI)((0,signature/* positional */.n8)(...args.positional), { q: args.named.get("query") });
    const source = host.look("resource", [q], () => ({ source: "resource", path: (0,python_values/* asText */.e1)(q) }));
    const text = (0,python_values/* isText */.KH)(source) ? host.renderPlain((0,python_values/* asText */.e1)(source), args.named) : source;
    return host.look("query", [text], () => ({ source: "query", path: (0,python_values/* asText */.e1)(q), text: (0,python_values/* asText */.e1)(text) }));
};
function inBucket(source) {
    return (args, host) => {
        const { a, b, p, r } = (0,signature/* bind */.oI)(args, { a: signature/* REQUIRED */.mw, b: signature/* REQUIRED */.mw, p: signature/* REQUIRED */.mw, r: null });
        const account = host.look("account", [a], () => ({ source: "account", name: (0,python_values/* asText */.e1)(a) }));
        return host.look(source, [account, b, p, r], () => ({
            source,
            account: (0,python_data/* toData */.O)(account),
            bucket: (0,python_values/* asText */.e1)(b),
            path: (0,python_values/* asText */.e1)(p),
            region: r === null ? null : (0,python_values/* asText */.e1)(r),
        }));
    };
}
const LOOKUP_FUNCTIONS = (0,signature/* table */.tp)({
    vault,
    github,
    query,
    s3: inBucket("s3"),
    s3_ls: inBucket("s3_ls"),
    url: (args, host) => {
        const { url } = (0,signature/* bind */.oI)(args, { url: signature/* REQUIRED */.mw });
        return url !== null && url !== "" && host.look("url", [url], () => ({ source: "url", url: (0,python_values/* asText */.e1)(url) }));
    },
    yesterday: (args, host) => ((0,signature/* bind */.oI)(args, {}), host.look("yesterday", [], () => ({ source: "yesterday" }))),
    sloth_alerts: (args, host) => {
        const { slo_document, version } = (0,signature/* bind */.oI)(args, { slo_document: signature/* REQUIRED */.mw, version: "prometheus/v1" });
        return host.look("sloth", [slo_document, version], () => ({
            source: "sloth",
            document: (0,python_data/* toData */.O)(slo_document),
            version: (0,python_values/* asText */.e1)(version),
        }));
    },
});

// EXTERNAL MODULE: ./src/renderers/jinja/lookup.ts
var lookup = __webpack_require__(40105);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/renderers/jinja/parse-expression.ts






const CONSTANTS = (0,signature/* table */.tp)({ true: true, True: true, false: false, False: false, none: null, None: null });
const ESCAPES = (0,signature/* table */.tp)({
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
    "\\": "\\",
    "'": "'",
    '"': '"',
    "\n": "",
});
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
function unquote({ value, line }, tokens) {
    return value.slice(1, -1).replace(ESCAPE, (whole, octal, hex, letter = "") => {
        if (octal !== undefined)
            return String.fromCodePoint(parseInt(octal, 8));
        if (hex !== undefined)
            return String.fromCodePoint(parseInt(hex.slice(1), 16));
        if ("xuUN".includes(letter))
            tokens.fail(`${whole} starts no escape that is known. Double the backslash.`, line);
        return ESCAPES.get(letter) ?? whole;
    });
}
function parseLiteral(tokens) {
    const { type, value } = tokens.peek();
    if (type === "integer" || type === "float") {
        tokens.next();
        return (type === "float" ? Number : BigInt)(value.replaceAll("_", ""));
    }
    if (type !== "string")
        tokens.unexpected("a value");
    let text = "";
    while (tokens.peek().type === "string")
        text += unquote(tokens.next(), tokens);
    return text;
}
const ARITHMETIC = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]];
const NO_ARGUMENTS = { positional: [], named: [] };
const constant = (value) => ({ type: "constant", value });
class ExpressionParser {
    tokens;
    strangers = [];
    constructor(tokens) {
        this.tokens = tokens;
    }
    tuple(item = () => this.expression()) {
        const first = item();
        if (!this.tokens.sees(","))
            return first;
        const items = [first];
        while (this.tokens.accept(",") && !this.tokens.sees(")") && this.tokens.peek().type !== "close")
            items.push(item());
        return { type: "tuple", items };
    }
    expression() {
        return this.tokens.nested(() => {
            const strangers = this.strangers.length;
            let then = this.logical("or");
            while (this.tokens.accept("if")) {
                const test = this.logical("or");
                const otherwise = this.tokens.accept("else")
                    ? this.expression()
                    : constant(new python_values/* Undefined */.rK("An `if` without `else`", false));
                then = { type: "conditional", test, then, otherwise };
                this.strangers.length = strangers;
            }
            return then;
        });
    }
    logical(type) {
        const operand = () => (type === "or" ? this.logical("and") : this.negation());
        let left = operand();
        while (this.tokens.accept(type))
            left = { type, left, right: operand() };
        return left;
    }
    target() {
        const { tokens } = this;
        return this.tuple(() => {
            if (tokens.accept("("))
                return tokens.closedBy(")", tokens.nested(() => this.target()));
            const owner = { type: "name", name: tokens.take("name") };
            if (CONSTANTS.has(owner.name))
                tokens.fail(`Nothing can be assigned to ${owner.name}.`);
            return tokens.accept(".") ? { type: "attribute", owner, name: tokens.take("name") } : owner;
        });
    }
    filter(subject) {
        return { type: "apply", subject, filter: this.named("filter", FILTERS), args: this.arguments() };
    }
    negation() {
        return this.tokens.accept("not")
            ? { type: "not", operand: this.tokens.nested(() => this.negation()) }
            : this.comparison();
    }
    comparison() {
        const first = this.arithmetic(0);
        const links = [];
        while (this.tokens.sees("==", "!=", "<", "<=", ">", ">=", "in", "not")) {
            const operator = this.tokens.accept("not") ? this.tokens.closedBy("in", "not in") : this.tokens.next().value;
            links.push([operator, this.arithmetic(0)]);
        }
        return links.length === 0 ? first : { type: "comparison", first, links };
    }
    arithmetic(level) {
        const operators = ARITHMETIC[level];
        if (operators === undefined)
            return this.filtered(this.unary());
        let left = this.arithmetic(level + 1);
        while (this.tokens.sees(...operators)) {
            left = { type: "binary", operator: this.tokens.next().value, left, right: this.arithmetic(level + 1) };
        }
        return left;
    }
    unary() {
        if (!this.tokens.sees("-", "+"))
            return this.postfix(this.primary());
        return { type: "signed", sign: this.tokens.next().value, operand: this.tokens.nested(() => this.unary()) };
    }
    primary() {
        const { tokens } = this;
        if (tokens.accept("["))
            return { type: "list", items: tokens.separated("]", () => this.expression()) };
        if (tokens.accept("{")) {
            const pair = () => [tokens.closedBy(":", this.expression()), this.expression()];
            return { type: "dict", pairs: tokens.separated("}", pair) };
        }
        if (tokens.accept("("))
            return tokens.closedBy(")", tokens.sees(")") ? { type: "tuple", items: [] } : this.tuple());
        if (tokens.peek().type !== "name")
            return constant(parseLiteral(tokens));
        const name = tokens.take("name");
        return CONSTANTS.has(name) ? constant(CONSTANTS.get(name) ?? null) : { type: "name", name };
    }
    postfix(start) {
        const { tokens } = this;
        for (let owner = start;;) {
            if (tokens.sees("("))
                owner = { type: "call", callee: owner, args: this.arguments() };
            else if (tokens.accept("["))
                owner = tokens.closedBy("]", this.subscript(owner));
            else if (!tokens.accept("."))
                return owner;
            else if (tokens.peek().type === "integer")
                owner = { type: "item", owner, key: this.primary() };
            else
                owner = { type: "attribute", owner, name: tokens.take("name") };
        }
    }
    subscript(owner) {
        const bound = () => (this.tokens.sees(":", "]") ? constant(null) : this.expression());
        const key = this.tuple(bound);
        const bounds = [key];
        while (bounds.length < 3 && this.tokens.accept(":"))
            bounds.push(bound());
        return bounds.length === 1 ? { type: "item", owner, key } : { type: "slice", owner, bounds };
    }
    arguments() {
        const { tokens } = this;
        if (!tokens.accept("("))
            return NO_ARGUMENTS;
        const positional = [];
        const named = [];
        const spreads = {};
        tokens.separated(")", () => {
            if (tokens.accept("*"))
                spreads.spread = this.expression();
            else if (tokens.accept("**"))
                spreads.spreadNamed = this.expression();
            else if (tokens.peek(1).value === "=")
                named.push([tokens.closedBy("=", tokens.take("name")), this.expression()]);
            else if (named.length === 0)
                positional.push(this.expression());
            else
                tokens.fail("An argument without a name follows one with a name. Move it forward.");
        });
        return { positional, named, ...spreads };
    }
    named(what, known) {
        const { line } = this.tokens.peek();
        const name = this.tokens.take("name");
        const found = known.get(name);
        if (found)
            return found;
        const message = `There is no ${what} named ${name}.${(0,words/* didYouMean */.au)(name, known.keys())}`;
        this.strangers.push({ message, line });
        return () => (0,jinja_error/* fail */.fJ)(message);
    }
    test(subject) {
        const { tokens } = this;
        const filter = this.named("test", TESTS);
        const isBare = /name|string|integer|float/.test(tokens.peek().type)
            ? !tokens.sees("else", "or", "and")
            : tokens.sees("[", "{");
        const args = isBare ? { positional: [this.postfix(this.primary())], named: [] } : this.arguments();
        return { type: "apply", subject, filter, args };
    }
    filtered(start) {
        const { tokens } = this;
        for (let subject = start;;) {
            if (tokens.accept("|"))
                subject = this.filter(subject);
            else if (tokens.sees("("))
                subject = { type: "call", callee: subject, args: this.arguments() };
            else if (!tokens.accept("is"))
                return subject;
            else
                subject = tokens.accept("not") ? { type: "not", operand: this.test(subject) } : this.test(subject);
        }
    }
}

;// CONCATENATED MODULE: ./src/renderers/jinja/parse.ts



const NO_LOADER = "A template cannot read another one. Define a macro in this file instead.";
class Parser {
    tokens;
    expressions;
    constructor(tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
    }
    template() {
        const body = this.body(1);
        const [stranger] = this.expressions.strangers;
        return stranger ? this.tokens.fail(stranger.message, stranger.line) : body;
    }
    body(opened, ...enders) {
        const { tokens } = this;
        const statements = [];
        for (;;) {
            const { type, value, line } = tokens.next();
            if (type === "end") {
                return enders.length === 0
                    ? statements
                    : tokens.fail(`This block is never closed. Add ${enders.at(-1) ?? ""}.`, opened);
            }
            if (type === "text") {
                statements.push({ type, text: value, line });
                continue;
            }
            if (type === "tag" && tokens.sees(...enders))
                return statements;
            statements.push(type === "print" ? { type, value: this.expressions.tuple(), line } : tokens.nested(() => this.tag(line)));
            tokens.take("close");
        }
    }
    block(opened, ...enders) {
        this.tokens.accept(":");
        this.tokens.take("close");
        return this.body(opened, ...enders);
    }
    blockTo(ender, line) {
        return this.tokens.closedBy(ender, this.block(line, ender));
    }
    rest(ender, line) {
        return this.tokens.accept("else") ? this.blockTo(ender, line) : this.tokens.closedBy(ender, []);
    }
    tag(line) {
        const { tokens, expressions } = this;
        const type = tokens.take("name");
        switch (type) {
            case "if":
                return this.condition(line);
            case "for":
                return this.loop(line);
            case "set": {
                const target = expressions.target();
                const value = tokens.accept("=") ? expressions.tuple() : this.filtered("endset", line, tokens.accept("|"));
                return { type, target, value, line };
            }
            case "filter":
                return { type: "print", value: this.filtered("endfilter", line, true), line };
            case "b64encode": {
                const subject = { type: "capture", body: this.blockTo("endb64encode", line) };
                return { type: "print", value: { type: "apply", subject, filter: b64encode, args: NO_ARGUMENTS }, line };
            }
            case "macro": {
                const name = tokens.take("name");
                return {
                    type: "set",
                    target: { type: "name", name },
                    value: this.macro(name, this.parameters(), "endmacro", line),
                    line,
                };
            }
            case "call":
                return { type: "print", value: this.call(line), line };
            case "with":
                return { type, assignments: this.assignments(), body: this.blockTo("endwith", line), line };
            case "block": {
                const [name, isScoped] = [tokens.take("name"), tokens.accept("scoped")];
                const body = this.blockTo("endblock", line);
                tokens.accept(name);
                return { type, isScoped, body, line };
            }
            case "autoescape":
                return { type, isOn: expressions.expression(), body: this.blockTo("endautoescape", line), line };
            case "print":
                return { type, value: expressions.expression(), line };
            case "raise_error":
                return { type: "raise", message: expressions.expression(), line };
            case "include":
            case "import":
            case "from":
            case "extends":
                while (tokens.peek().type !== "close")
                    tokens.next();
                return { type: "raise", message: constant(NO_LOADER), line };
            default: {
                const remedy = type === "do" ? " Write `set _ = …` in place of `do …`." : "";
                return tokens.fail(`The tag ${type} is unknown, or does not belong here.${remedy}`, line);
            }
        }
    }
    condition(line) {
        const { strangers } = this.expressions;
        const before = strangers.length;
        const test = this.expressions.tuple(() => this.expressions.logical("or"));
        const then = this.block(line, "elif", "else", "endif");
        const elifLine = this.tokens.peek().line;
        const otherwise = this.tokens.accept("elif") ? [this.condition(elifLine)] : this.rest("endif", line);
        strangers.length = before;
        return { type: "if", test, then, otherwise, line };
    }
    loop(line) {
        const { tokens, expressions } = this;
        const target = tokens.closedBy("in", expressions.target());
        const items = expressions.tuple(() => expressions.logical("or"));
        const filter = tokens.accept("if") ? expressions.expression() : undefined;
        const isRecursive = tokens.accept("recursive");
        const body = this.block(line, "else", "endfor");
        return { type: "for", target, items, filter, isRecursive, body, otherwise: this.rest("endfor", line), line };
    }
    filtered(ender, line, hasFilter) {
        const capture = { type: "capture", body: [] };
        let value = capture;
        for (let more = hasFilter; more; more = this.tokens.accept("|"))
            value = this.expressions.filter(value);
        capture.body = this.blockTo(ender, line);
        return value;
    }
    assignments() {
        const assignments = [];
        while (this.tokens.peek().type !== "close") {
            if (assignments.length > 0)
                this.tokens.expect(",");
            assignments.push([this.tokens.closedBy("=", this.expressions.target()), this.expressions.expression()]);
        }
        return assignments;
    }
    parameters() {
        const { tokens } = this;
        tokens.expect("(");
        const parameters = tokens.separated(")", () => [tokens.take("name"), tokens.accept("=") ? this.expressions.expression() : undefined]);
        if (parameters.some(([, preset], i) => !preset && parameters[i - 1]?.[1]))
            tokens.fail("A parameter without a default follows one with a default. Move it forward.");
        return parameters;
    }
    macro(name, parameters, ender, line) {
        const [body, mentions] = this.tokens.noting(() => this.blockTo(ender, line));
        return { type: "macro", name, parameters, body, mentions };
    }
    call(line) {
        const parameters = this.tokens.sees("(") ? this.parameters() : [];
        const call = this.expressions.expression();
        if (call.type !== "call")
            return this.tokens.fail("A call tag needs a call, such as `call wrap()`.", line);
        const caller = this.macro("caller", parameters, "endcall", line);
        return { ...call, args: { ...call.args, named: [...call.args.named, ["caller", caller]] } };
    }
}
function parse(source, dialect) {
    return new Parser(new lexer/* Tokens */.DQ((0,lexer/* tokenize */.qw)(source, dialect))).template();
}

;// CONCATENATED MODULE: ./src/renderers/jinja/uncertainty.ts




function partsOf(value) {
    if (value instanceof python_values/* Dict */.Bi)
        return value.values();
    if (value instanceof python_values/* Bag */.T5)
        return [...value.attributes.values()];
    if (value instanceof python_values/* Stream */.Z6)
        return value.inputs;
    return value instanceof python_values/* Callable */.bV ? [value.traits.self ?? null] : ((0,python_items/* storedItems */.Cl)(value) ?? []);
}
function* objectsIn(values) {
    const found = new Set(values);
    for (const value of found) {
        (0,limits/* spend */.Rf)(0.125);
        if (typeof value !== "object" || value === null)
            continue;
        yield value;
        for (const part of partsOf(value))
            if (typeof part === "object")
                found.add(part);
    }
}
class Uncertainty {
    arose = false;
    branches = [];
    spoiled = new WeakSet();
    absorbed = new Set();
    get depth() {
        return this.branches.length;
    }
    explore(branch) {
        this.branches.push([]);
        try {
            branch();
        }
        catch (error) {
            if (!(error instanceof jinja_error/* TemplateError */.$w) || error instanceof jinja_error/* LimitError */.oC)
                throw error;
        }
        finally {
            for (const forget of this.branches.pop() ?? [])
                forget();
        }
    }
    afterBranch(forget) {
        this.branches.at(-1)?.push(forget);
    }
    spoil(value) {
        if (typeof value === "object" && value !== null)
            this.spoiled.add(value);
    }
    absorb(inputs) {
        for (const input of inputs) {
            if (input instanceof python_values/* Stream */.Z6)
                this.spoil(input);
            else if (typeof input === "object")
                this.absorbed.add(input);
        }
        return python_values/* UNKNOWN */.HV;
    }
    disturb() {
        for (const value of objectsIn([...this.absorbed])) {
            if (Array.isArray(value) || value instanceof python_values/* Dict */.Bi || value instanceof python_values/* Bag */.T5)
                this.spoil(value);
        }
        this.absorbed.clear();
    }
    current(value) {
        if (!this.arose || typeof value !== "object" || value === null)
            return value;
        if (value instanceof python_values/* Stream */.Z6)
            this.afterBranch(() => void this.spoil(value));
        return this.spoiled.has(value) ? python_values/* UNKNOWN */.HV : value;
    }
    within(values) {
        if (!this.arose)
            return false;
        for (const value of objectsIn(values))
            if (this.current(value) instanceof python_values/* Unknown */.$r)
                return true;
        return false;
    }
}

;// CONCATENATED MODULE: ./src/renderers/jinja/template.ts

















const MISPLACED = {
    local: "The arguments of query() and sloth_alerts(), and the account of s3(), cannot depend on a secret or on anything else from outside the repository. Write them out.",
    outside: "A secret cannot be an argument of a lookup that leaves the process. Write the argument out.",
};
class Renderer {
    variables;
    answer;
    filters = FILTERS;
    tests = TESTS;
    uncertainty = new Uncertainty();
    hasSeenOutside = false;
    earliestUnanswered = Infinity;
    values = new Map();
    constructor(variables, answer) {
        this.variables = variables;
        this.answer = answer;
    }
    render(body) {
        const executor = this.executor(true);
        executor.run(body, new Scope((name) => this.resolve(name)));
        return executor.output;
    }
    renderPlain(text, variables) {
        return this.inner(text, false, (name) => (0,python_values/* orElse */.NW)(variables.get(name), () => BUILT_INS.get(name) ?? new python_values/* Undefined */.rK(name, false)));
    }
    expand(value) {
        if (!(0,python_values/* isText */.KH)(value))
            return value;
        return this.inner((0,python_values/* asText */.e1)(value), true, (name) => ["query", "s3", "s3_ls"].includes(name) ? undefined : this.resolve(name));
    }
    look(source, inputs, describe) {
        const { uncertainty } = this;
        const stage = lookup/* STAGE_OF */.d[source];
        const rank = lookup/* STAGES */.a.indexOf(stage);
        if (uncertainty.within(inputs)) {
            if (stage !== "secret" && this.earliestUnanswered > rank)
                throw new jinja_error/* LimitError */.oC(MISPLACED[stage]);
            return python_values/* UNKNOWN */.HV;
        }
        (0,limits/* spend */.Rf)(50);
        const reply = this.answer?.(describe(), uncertainty.depth === 0);
        if (reply === undefined) {
            uncertainty.arose = true;
            this.earliestUnanswered = Math.min(this.earliestUnanswered, rank);
            return python_values/* UNKNOWN */.HV;
        }
        if ("failure" in reply)
            throw new jinja_error/* PublicError */.IW(reply.failure);
        this.hasSeenOutside ||= stage !== "local";
        return (0,python_data/* fromData */.B)(reply.value);
    }
    executor(isStrict) {
        return new Executor({ uncertainty: this.uncertainty, library: this, isStrict });
    }
    inner(text, isStrict, names) {
        (0,limits/* spend */.Rf)(text.length / 4);
        try {
            return (0,limits/* deeper */.gH)(() => this.executor(isStrict).capture(parse(text, "jinja2"), new Scope(names)));
        }
        catch (error) {
            if (error instanceof jinja_error/* TemplateError */.$w)
                error.line = undefined;
            throw error;
        }
    }
    global(name) {
        const lookUp = LOOKUP_FUNCTIONS.get(name);
        const own = lookUp ? new python_values/* Callable */.bV((args) => lookUp(args, this), { takesUnknown: true }) : HELPERS.get(name);
        const mock = (0,data/* dig */.rO)(this.variables("_template_mocks"), name);
        return mock === undefined ? own : new python_values/* Callable */.bV(() => (0,python_data/* fromData */.B)(mock, "sorted"), { takesUnknown: true });
    }
    variable(name) {
        const data = this.variables(name);
        return data === undefined ? undefined : (0,python_data/* fromData */.B)(data, "sorted");
    }
    resolve(name) {
        return (0,collections/* remember */.kY)(this.values, name, () => {
            const global = this.global(name);
            const found = this.answer && global ? global : this.variable(name);
            return (0,python_values/* orElse */.NW)(found, () => global ?? BUILT_INS.get(name) ?? new python_values/* Undefined */.rK(name));
        });
    }
}
const WITHHELD = "The template fails here once its lookups are filled in. The reason could quote a secret, so check those values.";
const parsed = { jinja2: new Map(), extracurlyjinja2: new Map() };
function sandboxed(work, mayQuote) {
    (0,limits/* resetMeter */.dy)();
    try {
        return work();
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new problem/* Failure */.HR("The template nests too deeply or makes too much. Simplify it.");
        if (!(error instanceof jinja_error/* TemplateError */.$w))
            throw mayQuote() ? error : new problem/* Failure */.HR(WITHHELD);
        throw new problem/* Failure */.HR({
            message: error instanceof jinja_error/* PublicError */.IW || mayQuote() ? error.message : WITHHELD,
            line: error.line,
        });
    }
}
function renderTemplate({ text, dialect }, variables, answer) {
    const renderer = new Renderer(variables, answer);
    const output = sandboxed(() => renderer.render((0,collections/* remember */.kY)(parsed[dialect], text, () => parse(text, dialect))), () => !renderer.hasSeenOutside);
    return { text: output.text, complete: !renderer.uncertainty.arose, sourceOf: (line) => output.sourceOf(line) };
}
function mayUse(text, name) {
    const isUse = ({ type, value }) => type === "name" && value === name;
    return text.includes(name) && (0,lexer/* tokensOf */.k8)(text).some((tokens) => tokens.some(isUse));
}


/***/ }),

/***/ 67492:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: function() { return /* binding */ formatProblems; },
/* harmony export */   KR: function() { return /* binding */ formatSecret; },
/* harmony export */   Ku: function() { return /* binding */ secretId; },
/* harmony export */   YJ: function() { return /* binding */ publicSecret; },
/* harmony export */   aA: function() { return /* binding */ namespaceNeed; },
/* harmony export */   jO: function() { return /* binding */ outputText; },
/* harmony export */   rl: function() { return /* binding */ secretData; },
/* harmony export */   ru: function() { return /* binding */ secretClaim; },
/* harmony export */   zi: function() { return /* binding */ outputKey; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80114);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37554);





const OUTPUT_FORMAT = "output_format.data";
const SECRET_KEY = /^[-._a-zA-Z0-9]{1,253}$/;
function secretId({ namespace, name }) {
    return { apiVersion: "v1", kind: "Secret", namespace, name };
}
function secretClaim(target) {
    return (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .claimOf */ ._B)(target.connection.server, secretId(target));
}
function namespaceNeed({ connection, namespace }) {
    return (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .claimOf */ ._B)(connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceId */ .j1)(namespace));
}
function outputKey(output) {
    const separator = output.indexOf("__");
    return (separator < 0 ? output : output.slice(separator + 2)).replace(/^db_/, "db.");
}
function outputText(value) {
    if (typeof value === "boolean")
        return value ? "True" : "False";
    return typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
}
function render(text, outputs) {
    const dotted = Object.entries(outputs).filter(([key]) => key.includes("."));
    const variables = {
        ...dotted.reduce((nested, [key, value]) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .withField */ .ZH)(nested, key.split("."), value), {}),
        ...Object.fromEntries(dotted.map(([key, value]) => [key.replace(/^db\./, "db_"), value])),
        ...outputs,
    };
    const rendering = (0,_renderers_jinja_template_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTemplate */ .X)({ text, dialect: "jinja2" }, (name) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(variables, name));
    if (rendering.complete)
        return rendering.text;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("It can use only the resource's outputs. Remove the lookup.");
}
function formatProblems({ format }, keys, field = OUTPUT_FORMAT) {
    const standIns = Object.fromEntries(keys.map((key) => [key, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .HIDDEN */ .RG]));
    return Object.entries(format ?? {}).flatMap(([key, text]) => {
        const problems = [];
        (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(problems, () => render(text, standIns));
        return problems.map(({ message }) => ({ message: `${field}.${key}: ${message}` }));
    });
}
function formatSecret(format, outputs, field = OUTPUT_FORMAT) {
    if (format === null)
        return outputs;
    try {
        return Object.fromEntries(Object.entries(format).map(([key, text]) => [key, render(text, outputs)]));
    }
    catch {
        const problems = formatProblems({ format }, Object.keys(outputs), field);
        const withheld = `${field} fails on the real values. The reason is withheld, since it may quote a secret.`;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(problems.length > 0 ? problems : (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(withheld));
    }
}
function publicSecret({ name, annotations }) {
    const metadata = { name, annotations: { ...annotations, "qontract.recycle": "true" } };
    return { apiVersion: "v1", kind: "Secret", type: "Opaque", metadata, data: `${_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .HIDDEN */ .RG} the resource's outputs` };
}
function secretData(target, outputs) {
    const entries = Object.entries(formatSecret(target.format, outputs));
    const invalid = entries.find(([key]) => !SECRET_KEY.test(key));
    if (invalid)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The output ${JSON.stringify(invalid[0])} cannot be a key of a Secret. Rename it.`);
    return Object.fromEntries(entries.map(([key, value]) => [key, Buffer.from(value).toString("base64")]));
}


/***/ }),

/***/ 95257:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: function() { return /* binding */ emptied; },
/* harmony export */   $x: function() { return /* binding */ STATE_CLAIM; },
/* harmony export */   Fj: function() { return /* binding */ secretsOf; },
/* harmony export */   SH: function() { return /* binding */ blocksOf; },
/* harmony export */   TA: function() { return /* binding */ hasSecret; },
/* harmony export */   aZ: function() { return /* binding */ NO_DELETIONS; },
/* harmony export */   bI: function() { return /* binding */ delivered; },
/* harmony export */   cz: function() { return /* binding */ movesOf; },
/* harmony export */   dy: function() { return /* binding */ accountShape; },
/* harmony export */   k9: function() { return /* binding */ nameOfBlock; },
/* harmony export */   m7: function() { return /* binding */ stateClaim; },
/* harmony export */   o_: function() { return /* binding */ NAME; },
/* harmony export */   qu: function() { return /* binding */ dataOf; },
/* harmony export */   vS: function() { return /* binding */ TAG_NAME; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92705);


const NAME = "terraform-resources";
const TAG_NAME = "terraform_resources";
const accountShape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    access: _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accessShape */ .qQ,
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ bucket: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), region: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable(),
    providerVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    region: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    regions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const NO_DELETIONS = { isEnabled: false, approvals: [], leftToV2: [] };
function emptied(account) {
    return { account, defaultTags: {}, entries: [], deletions: NO_DELETIONS, deleteKeys: [], pausedClusters: [] };
}
function blocksOf(desired) {
    return new Map(desired?.entries.flatMap(({ blocks }) => Object.entries(blocks)));
}
function dataOf({ entries }) {
    return new Map(entries.flatMap(({ data = {} }) => Object.entries(data)));
}
function movesOf({ entries }) {
    return entries.flatMap(({ movedFrom = {} }) => Object.entries(movedFrom).map(([to, from]) => ({ from, to })));
}
function hasSecret({ module, outputs }) {
    return module === undefined || Object.keys(outputs).length > 0;
}
function delivered(desired) {
    const isDelivered = (entry) => hasSecret(entry) && !desired?.pausedClusters.includes(entry.target.connection.cluster);
    return desired?.entries.filter(isDelivered) ?? [];
}
function secretsOf(desired) {
    return delivered(desired).map(({ target }) => target);
}
function nameOfBlock(address) {
    const [kind = "", name = "", label = ""] = address.split(".");
    return kind === "data" ? { kind: `data.${name}`, name: label } : { kind, name };
}
const STATE_CLAIM = "terraform-state|";
function stateClaim({ state, access }) {
    return STATE_CLAIM + (state ? `s3|${state.bucket}|${state.key}` : `vault|${access.token?.path ?? ""}`);
}


/***/ }),

/***/ 59051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);


const script = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
function withinTime(milliseconds, work, giveUp) {
    try {
        return script().runInNewContext({ work }, { timeout: milliseconds });
    }
    catch (error) {
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return giveUp();
        throw error;
    }
}


/***/ }),

/***/ 85066:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ pythonPattern; }
/* harmony export */ });
const SPELLINGS = {
    "\\A": "(?<![^])",
    "\\Z": "(?![^])",
    "(?P<": "(?<",
    $: "(?=\\n?$)",
};
function pythonPattern(pattern) {
    const [inline = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
    const source = pattern
        .slice(inline.length)
        .replace(/\\.|\[(?:\\.|[^\\\]])*\]?|\(\?P<|\$/gs, (piece) => SPELLINGS[piece] ?? piece)
        .replace(/\(\?P=(\w+)\)/g, "\\k<$1>");
    return new RegExp(source, flags);
}


/***/ }),

/***/ 47300:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ contentsOf; },
/* harmony export */   r: function() { return /* binding */ isCodeFile; }
/* harmony export */ });
const CODE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
function isCodeFile(file) {
    return CODE_FILE.test(file);
}
function contentsOf({ files }) {
    return files.map(({ file, base64 }) => [file, Buffer.from(base64, "base64")]);
}


/***/ }),

/***/ 49567:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: function() { return /* binding */ number; }
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
;