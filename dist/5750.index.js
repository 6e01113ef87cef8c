export const id = 5750;
export const ids = [5750];
export const modules = {

/***/ 87417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   qr: () => (/* binding */ staticShare)
/* harmony export */ });
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78740);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73596);
/* harmony import */ var _engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _engine_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9964);
/* harmony import */ var _engine_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7542);
/* harmony import */ var _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22931);
/* harmony import */ var _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81626);
/* harmony import */ var _repo_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56911);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66549);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49359);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27485);











const DIMENSIONS = [
    { name: "cluster", exclusion: "exclude-cluster", schema: _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .B.schema },
    { name: "namespace", exclusion: undefined, schema: _repo_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_6__/* .NAMESPACE */ .C.schema },
    { name: "account", exclusion: "exclude-account", schema: _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__/* .AWS_ACCOUNT */ .su.schema },
];
function partOf({ flags: { part } }) {
    const parsed = part === undefined ? undefined : (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePart */ .x2)(part);
    if (part === undefined || parsed)
        return parsed;
    throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("--part takes one of the parts that `affected --parts` or `ci --parts` gave.");
}
function staticShare({ env }) {
    const [count, index] = [Number(env.SHARDS || 1), Number(env.SHARD_ID || 0)];
    if (!Number.isInteger(count) || !Number.isInteger(index) || index < 0 || index >= count)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("SHARDS must be a whole number above 0, and SHARD_ID one from 0 up to SHARDS minus 1.");
    return count === 1 ? undefined : { count, index };
}
function isInternal(snapshots, cluster) {
    for (const snapshot of snapshots) {
        const [file] = snapshot.named(_repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .B.schema, cluster);
        if (file !== undefined)
            return new _repo_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .Reader */ .mP(snapshot).load(file, _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_5__/* .CLUSTER */ .B).value.internal;
    }
    return undefined;
}
function requireKnown({ flags }, snapshots) {
    for (const { name, exclusion, schema } of DIMENSIONS) {
        const [chosen = [], excluded = []] = [flags[name], exclusion && flags[exclusion]];
        const both = chosen.find((one) => excluded.includes(one));
        if (both !== undefined)
            throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`The ${name} ${both} is both chosen and excluded. Drop one of the two.`);
        const unknown = [...chosen, ...excluded].find((one) => snapshots.every((at) => at.named(schema, one).length === 0));
        if (unknown === undefined)
            continue;
        const known = snapshots.flatMap((snapshot) => snapshot.names(schema));
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`The repository has no ${name} ${unknown}.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_10__/* .didYouMean */ .au)(unknown, known)}`);
    }
    const stray = flags.integration?.find((name) => !_repo_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .INTEGRATIONS */ .o4.some((known) => known === name));
    if (stray !== undefined)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no integration ${stray}.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_10__/* .didYouMean */ .au)(stray, _repo_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .INTEGRATIONS */ .o4)}`);
    if (flags.internal && flags.external)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb("Give --internal or --external, not both.");
}
function warnOfIdleAccounts(session, snapshots) {
    for (const name of session.flags.account ?? []) {
        const isUsed = snapshots.some((at) => at.named(_repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_4__/* .AWS_ACCOUNT */ .su.schema, name).some((file) => (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_0__/* .listedFor */ .JB)(at, file).length > 0));
        if (!isUsed)
            session.log(`warning: No namespace has resources in AWS account ${name}.`);
    }
}
async function scopeOf(session, ...trees) {
    const { flags, repository } = session;
    const [part, share] = [partOf(session), staticShare(session)];
    const chosen = DIMENSIONS.filter(({ name }) => flags[name]);
    const wantsInternal = flags.internal ?? (flags.external && false);
    const isNamed = DIMENSIONS.some(({ name, exclusion }) => flags[name] ?? (exclusion && flags[exclusion]));
    const needsFiles = isNamed || wantsInternal !== undefined;
    const snapshots = await Promise.all(needsFiles ? trees.map((tree) => repository.snapshot(tree)) : []);
    requireKnown(session, snapshots);
    warnOfIdleAccounts(session, snapshots);
    const allows = (id) => {
        const at = (0,_engine_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .coordinatesOf */ .zl)(id);
        const applicable = chosen.filter(({ name }) => at[name] !== undefined);
        return ((flags.integration?.includes(id.integration.name) ?? true) &&
            (flags.shard?.some((pattern) => (0,_engine_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesShard */ .u)(pattern, id)) ?? true) &&
            (chosen.length === 0 || applicable.length > 0) &&
            applicable.every(({ name }) => flags[name]?.includes(at[name] ?? "")) &&
            !DIMENSIONS.some(({ name, exclusion }) => exclusion && flags[exclusion]?.includes(at[name] ?? "")) &&
            (wantsInternal === undefined || at.cluster === undefined || isInternal(snapshots, at.cluster) === wantsInternal));
    };
    const isShare = (id) => (part === undefined || (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .isInPart */ .Ho)(part, id)) &&
        (share === undefined || (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .staticShareOf */ .Ts)(id, share.count) === share.index);
    return { allows, isShare };
}


/***/ }),

/***/ 78740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JB: () => (/* binding */ listedFor),
/* harmony export */   Jf: () => (/* binding */ resolvedValues),
/* harmony export */   N$: () => (/* binding */ readValues),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   VA: () => (/* binding */ openResource),
/* harmony export */   tl: () => (/* binding */ listedIn),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _repo_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20754);
/* harmony import */ var _repo_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56911);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66549);
/* harmony import */ var _repo_shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32245);







const listings = new WeakMap();
function listingOf(file, document) {
    if ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(document, "managedExternalResources") !== true)
        return [];
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(document, "externalResources").flatMap((group, g) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(group, "resources").map((entry, r) => {
        const [provider, identifier] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "provider") ?? "", (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "identifier") ?? ""];
        const outputPrefix = `${identifier}-${provider.replaceAll("_", "-")}`;
        return {
            file,
            path: ["externalResources", g, "resources", r],
            provisionProvider: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(group, "provider") ?? "",
            provisioner: `data${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(group, "provisioner", "$ref") ?? ""}`.normalize(),
            provider,
            identifier,
            isV2: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(entry, "managed_by_erv2") === true,
            outputPrefix,
            outputName: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(entry, "output_resource_name") || outputPrefix,
        };
    }));
}
function listedIn(snapshot, file) {
    if (snapshot.schemaOf(file) !== _repo_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .C.schema || !snapshot.mayHold(file, "externalResources"))
        return [];
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(listings, snapshot, () => new Map());
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(known, file, () => listingOf(file, snapshot.peek(file)));
}
function listedFor(snapshot, accountFile) {
    return snapshot
        .referrers([accountFile])
        .sort()
        .flatMap((file) => listedIn(snapshot, file))
        .filter(({ provisioner }) => provisioner === accountFile);
}
function openResource(reader, listed) {
    const namespace = reader.load(listed.file, _repo_kinds_namespace_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .C);
    const raw = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(namespace.raw, ...listed.path);
    return { ...listed, namespace, raw, entry: (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .checkShape */ .eA)(namespace.source, raw, _repo_kinds_external_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .externalResource */ .gO, listed.path) };
}
function siteOf({ namespace, path }, ...field) {
    return { source: namespace.source, path: [...path, ...field] };
}
function fieldsOf({ namespace, raw, path }, shape) {
    return (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .checkShape */ .eA)(namespace.source, raw, shape, path);
}
async function readValues(reader, address, site) {
    const source = await reader.resource(address, site);
    const document = (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .documentOf */ .lM)(source) ?? {};
    if ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(document))
        return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(document, "$schema");
    throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_repo_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .problemAtSite */ .I2)(site, `${source.file} must be a mapping, with \`key: value\` lines. Correct it.`));
}
function expandDots(defaults) {
    const values = {};
    for (const [key, value] of Object.entries(defaults)) {
        const [outer = key, inner] = key.split(".");
        (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .setKey */ .qL)(values, outer, inner === undefined ? value : { ...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(values, outer), [inner]: value });
    }
    return values;
}
async function configuredValues(reader, resource) {
    const { defaults, overrides } = resource.entry;
    const base = defaults ? expandDots(await readValues(reader, defaults, siteOf(resource, "defaults"))) : {};
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)({ ...base, ...overrides }, "tags");
}
async function resolvedValues(reader, resource, omitted) {
    const own = Object.entries((0,_common_data_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(resource.raw, "defaults", "overrides", "tags", ...omitted));
    return {
        ...(await configuredValues(reader, resource)),
        ...Object.fromEntries(own.filter(([, value]) => value !== null)),
    };
}


/***/ }),

/***/ 86173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ desiredState),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   r8: () => (/* binding */ toolchainFor)
/* harmony export */ });
/* harmony import */ var _repo_agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41560);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73372);



async function desiredState({ repository, integrations }, tree) {
    const snapshot = await repository.snapshot(tree);
    await (0,_repo_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAgentContexts */ .Ui)(repository, tree, snapshot);
    return new _desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .DesiredState */ .ix(snapshot, integrations);
}
async function toolchainFor(context, tree) {
    return { renderer: context.renderer, ...(await context.builderVersions(await context.repository.snapshot(tree))) };
}
async function compare(context, base, head) {
    const [after, before] = await Promise.all([
        desiredState(context, head),
        base === undefined || base === head ? undefined : desiredState(context, base),
    ]);
    return new _selection_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .U(base === head ? after : before, after);
}


/***/ }),

/***/ 9964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ isInPart),
/* harmony export */   Ts: () => (/* binding */ staticShareOf),
/* harmony export */   l1: () => (/* binding */ formatPart),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   wP: () => (/* binding */ isWhole),
/* harmony export */   x2: () => (/* binding */ parsePart)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);



const MOST_PARTS = 256;
const [FIRST, LAST] = ["0", "g"];
const SPELLING = /^(\d+)\/(\d+):([0-9a-f]+)-([0-9a-g]+)$/;
const md5 = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("md5").update(text).digest("hex");
const positions = new Map();
function positionOf(id) {
    const { cluster, account } = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .coordinatesOf */ .zl)(id);
    const group = cluster ?? account ?? id.integration.name;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(positions, group, () => md5(group).slice(0, 8));
}
function isInPart({ from, below }, id) {
    const position = positionOf(id);
    return from <= position && position < below;
}
function formatPart({ number, count, from, below }) {
    return `${number}/${count}:${from}-${below}`;
}
function parsePart(text) {
    const [, number, count, from, below] = SPELLING.exec(text) ?? [];
    return from && below ? { number: Number(number), count: Number(count), from, below } : undefined;
}
function isWhole(parts) {
    return parts.at(-1)?.below === LAST && parts.every(({ from }, i) => from === (parts[i - 1]?.below ?? FIRST));
}
function split(ids, most) {
    const groups = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(ids, positionOf), ([position]) => position);
    const startsWith = (capacity) => {
        let room = 0;
        return groups.flatMap(([position, { length }]) => {
            const isFirst = length > room;
            room = (isFirst ? capacity : room) - length;
            return isFirst ? [position] : [];
        });
    };
    let [low, high] = [Math.max(0, ...groups.map(([, { length }]) => length)), ids.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (startsWith(middle).length <= Math.min(most, MOST_PARTS))
            high = middle;
        else
            low = middle + 1;
    }
    const starts = [FIRST, ...startsWith(low).slice(1)];
    return starts.map((from, i) => ({ number: i + 1, count: starts.length, from, below: starts[i + 1] ?? LAST }));
}
function staticShareOf(id, count) {
    const { cluster, namespace } = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .coordinatesOf */ .zl)(id);
    return Number(BigInt(`0x${md5(cluster === undefined ? id.key : `${cluster}/${namespace}`)}`) % BigInt(count));
}


/***/ }),

/***/ 35762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ takes)
/* harmony export */ });
function takes({ allows, isShare }, id) {
    return allows(id) && isShare(id);
}


/***/ }),

/***/ 73372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ suspension),
/* harmony export */   U: () => (/* binding */ Comparison)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50786);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);




function suspension(cause) {
    return {
        message: `Nothing is deleted while ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(cause) || "a file"} has an error: it may be where these things belong. Mend it first.`,
    };
}
class Comparison {
    base;
    head;
    changed;
    constructor(base, head) {
        this.base = base;
        this.head = head;
        this.changed = new Set(base?.snapshot.differences(head.snapshot));
    }
    async select(isWanted) {
        const { base, head } = this;
        const changed = [...this.changed];
        const reached = base ? await this.reach(base) : undefined;
        const files = reached ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(head.integrations.flatMap(reached)) : head.snapshot.dataFiles;
        await Promise.all([head.parseAhead(files), base?.parseAhead(files)]);
        await head.snapshot.readAhead(files);
        const candidates = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctIds */ .XZ)([...head.ids(reached), ...(base?.ids(reached) ?? [])]).filter(isWanted);
        const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(candidates, (id) => this.visit(id), _desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALL_BATCH */ .xb);
        const affected = visits.filter(({ change }) => change !== "unchanged");
        const referrers = head.snapshot.referrers(changed);
        const { errors, warnings } = await head.check(base ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...changed, ...referrers]) : head.snapshot.dataFiles);
        return {
            affected,
            unchanged: visits.filter(({ change, after }) => change === "unchanged" && (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(after)),
            unread: changed.filter((file) => (0,_repo_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isDataFile */ .vM)(file) && !head.isRead(file) && !base?.isRead(file)),
            errors,
            warnings: [...warnings, ...affected.flatMap(({ after }) => after?.warnings ?? [])].filter(({ file = "" }) => !base || this.changed.has(file)),
        };
    }
    async visit(id, lastSource) {
        const [was, is] = await Promise.all([this.base?.render(id), this.head.render(id)]);
        const because = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([was, is].filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefined */ .O9).flatMap(({ reader }) => reader.readAmong(this.changed))).sort();
        const before = was?.shard;
        const source = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) ? before.source : lastSource;
        const after = is.shard ?? (source === undefined ? undefined : await this.unlessRemoved(source));
        const differs = ((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(before) || (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(is.shard)) && (!was || !(0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .haveEqualHashes */ .xA)(before, is.shard));
        const change = !differs
            ? "unchanged"
            : after === undefined
                ? "removed"
                : before === undefined
                    ? "added"
                    : "changed";
        return { ...id, before, after, change, because };
    }
    async reach(base) {
        const { snapshot, integrations } = this.head;
        const changed = [...this.changed];
        if (!snapshot.hasSameRefusals(base.snapshot)) {
            const all = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([...snapshot.dataFiles, ...base.snapshot.dataFiles]);
            return () => all;
        }
        const dependants = await Promise.all(integrations.map(async (one) => one.dependants?.(snapshot, changed, base.snapshot) ?? []));
        const [referrers, byIntegration] = [new Map(), new Map()];
        const referrersOf = (files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(referrers, files.join("\0"), () => snapshot.referrers(files));
        const reachFor = ({ reads }) => {
            const schemas = new Set(reads.map(({ schema }) => schema));
            const reached = new Set([...changed, ...dependants.flat()]);
            for (let fresh = [...reached]; fresh.length > 0;) {
                fresh = referrersOf(fresh).filter((file) => !reached.has(file) && schemas.has(snapshot.schemaOf(file)));
                for (const file of fresh)
                    reached.add(file);
            }
            return [...reached];
        };
        return (integration) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(byIntegration, integration, () => reachFor(integration));
    }
    async unlessRemoved(source) {
        const { head } = this;
        const own = (await head.check([source])).errors;
        if (own.length > 0)
            return { source, errors: own };
        if (head.snapshot.data(source) !== undefined && !head.isRead(source)) {
            const message = "This file is empty now, or has another $schema. Restore it, or delete the file to remove what it declared.";
            return { source, errors: [{ file: source, line: 1, message }] };
        }
        const [other] = await head.loadErrors();
        return other && { source, errors: [suspension(other)] };
    }
}


/***/ }),

/***/ 30695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ plainUrl),
/* harmony export */   u: () => (/* binding */ APP)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const codeComponent = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    managePermissions: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().nullish(),
    blockedVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    hotfixVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
}));
const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), codeComponents: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(codeComponent) });
function plainUrl(url) {
    return url.replace(/(?:\.git)?\/?$/, "");
}
const APP = { schema: "/app-sre/app-1.yml", shape };


/***/ }),

/***/ 22931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ TERRAFORM_STATE),
/* harmony export */   Ue: () => (/* binding */ awsRegion),
/* harmony export */   su: () => (/* binding */ AWS_ACCOUNT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const awsRegion = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[a-z]{2,4}(?:-[a-z]+)+-\d+$/, "must be a region such as us-east-1.");
const stateShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("s3"),
    bucket: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    region: awsRegion,
    integrations: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integration: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
const TERRAFORM_STATE = {
    schema: "/dependencies/terraform-state-1.yml",
    shape: stateShape,
};
const deletionApproval = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    expiration: zod__WEBPACK_IMPORTED_MODULE_3__/* .date */ .p6("must be a date such as 2030-01-31."),
});
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    uid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/, "must be the account's number."),
    partition: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^aws(?:-[a-z]+)*$/, "must be a partition such as aws or aws-us-gov.")
        .nullish(),
    automationToken: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretReference */ .QO.nullish(),
    resourcesDefaultRegion: awsRegion,
    supportedDeploymentRegions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(awsRegion).nullish(),
    providerVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    terraformState: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    enableDeletion: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    deletionApprovals: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(deletionApproval),
    deleteKeys: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    disable: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ integrations: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).nullish(),
    externalResources: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ channel: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }).nullish(),
    organization: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ payerAccount: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(), tags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish() }).nullish(),
    organizationAccountTags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
}));
const AWS_ACCOUNT = {
    schema: "/aws/account-1.yml",
    shape,
    targets: { terraformState: TERRAFORM_STATE.schema },
};


/***/ }),

/***/ 55749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ ENVIRONMENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(), parameters: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(), secretParameters: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .secretParameters */ .BE });
const ENVIRONMENT = { schema: "/app-sre/environment-1.yml", shape };


/***/ }),

/***/ 20754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gO: () => (/* binding */ externalResource),
/* harmony export */   oF: () => (/* binding */ EXTERNAL_RESOURCES_SETTINGS),
/* harmony export */   zz: () => (/* binding */ externalResourceGroup)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);


const externalResourceGroup = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    provisioner: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir,
    resources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), identifier: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), managed_by_erv2: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt })),
});
const secretKey = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[-._a-zA-Z0-9]{1,253}$/, "must be up to 253 letters, digits, -, _ and dots.");
const externalResource = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    identifier: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    defaults: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    overrides: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    output_resource_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    output_format: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("generic-secret"), data: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(secretKey, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish() })
        .nullish(),
    annotations: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    tags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    managed_by_erv2: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    delete: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
});
const settings = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ default_tags: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish() });
const EXTERNAL_RESOURCES_SETTINGS = {
    schema: "/external-resources/settings-1.yml",
    shape: settings,
};


/***/ }),

/***/ 56911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ NAMESPACE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30695);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81626);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55749);
/* harmony import */ var _external_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20754);
/* harmony import */ var _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81423);







const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?$/, "must be up to 63 lower-case letters, digits and hyphens."),
    labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
    cluster: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir,
    app: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    environment: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir.nullish(),
    delete: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedByExternal: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    clusterAdmin: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    managedResourceTypes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).nullish(),
    managedResourceNames: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), resourceNames: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()) })),
    managedResourceTypeOverrides: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), override: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    openshiftResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .resourceEntry */ .V),
    sharedResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .reference */ .ir),
    managedExternalResources: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    externalResources: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_external_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .externalResourceGroup */ .zz),
}));
const NAMESPACE = {
    schema: "/openshift/namespace-1.yml",
    shape,
    targets: {
        cluster: _cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B.schema,
        app: _app_js__WEBPACK_IMPORTED_MODULE_1__/* .APP */ .u.schema,
        environment: _environment_js__WEBPACK_IMPORTED_MODULE_3__/* .ENVIRONMENT */ .M.schema,
        sharedResources: _resource_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .SHARED_RESOURCES */ .Q.schema,
    },
};


/***/ }),

/***/ 81423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ SHARED_RESOURCES),
/* harmony export */   V: () => (/* binding */ resourceEntry)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79442);



const path = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const alertmanager = { validate_alertmanager_config: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, alertmanager_config_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() };
const manifest = { path, add_path_to_prom_rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish() };
const helm = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("helm"),
    path: path.nullish(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    chart: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    releaseName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("release-name"),
    valuesFiles: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
    values: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    includeCRDs: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(),
    kubeVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    apiVersions: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
})
    .refine((entry) => (entry.path ? !entry.repository && !entry.chart && !entry.version : entry.repository && entry.chart), "needs either path, or repository and chart with an optional version.");
const resourceEntry = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("provider", [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("resource"), ...manifest, ...alertmanager, validate_json: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("directory"), path }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("kustomize"), path }),
    helm,
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("resource-template"),
        ...manifest,
        ...alertmanager,
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["jinja2", "extracurlyjinja2"]).nullish(),
        variables: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("vault-secret"),
        path: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O,
        version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullish(),
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .regex(/^[a-z0-9][-.a-z0-9]*$/, "must be lower-case letters, digits, hyphens and dots.")
            .nullish(),
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
        labels: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        annotations: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .labels */ .WD.nullish(),
        ...alertmanager,
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("route"),
        path,
        vault_tls_secret_path: _secret_js__WEBPACK_IMPORTED_MODULE_1__/* .vaultPath */ .O.nullish(),
        vault_tls_secret_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullish(),
    })
        .refine(({ vault_tls_secret_path: secret = null, vault_tls_secret_version: version = null }) => (secret === null) === (version === null), "needs vault_tls_secret_path and vault_tls_secret_version together."),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        provider: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("prometheus-rule"),
        ...manifest,
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["resource", "resource-template-extracurlyjinja2"]).nullish(),
        variables: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq.nullish(),
        tests: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(path),
        promtool_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
            .regex(/^\d+\.\d+\.\d+$/, "must be a version such as 3.9.1.")
            .nullish(),
    }),
]);
const shape = (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .open */ .ho)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ openshiftResources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceEntry) }));
const SHARED_RESOURCES = { schema: "/openshift/shared-resources-1.yml", shape };


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
