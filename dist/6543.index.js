"use strict";
exports.id = 6543;
exports.ids = [6543];
exports.modules = {

/***/ 16227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: function() { return /* binding */ updated; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   zu: function() { return /* binding */ created; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40997);



function isBranch(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) && !(value instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G);
}
function child(map, key) {
    return Object.hasOwn(map, key) ? map[key] : undefined;
}
function byName(items) {
    const named = new Map();
    for (const item of items)
        if (isBranch(item) && typeof item.name === "string")
            named.set(item.name, item);
    return named.size === items.length ? named : undefined;
}
function listChanges(before, after, path) {
    const [was, is] = [byName(before), byName(after)];
    const order = (a, b) => [...a.keys()].filter((name) => b.has(name));
    if (was && is && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(order(was, is), order(is, was))) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...was.keys(), ...is.keys()]).flatMap((name) => differences(was.get(name), is.get(name), [...path, { name }]));
    }
    if (before.length !== after.length || was)
        return [{ path, before, after }];
    return before.flatMap((item, i) => differences(item, after[i], [...path, i]));
}
function differences(before, after, path = []) {
    if (before === after)
        return [];
    if (before === undefined || after === undefined) {
        const whole = before ?? after;
        const isFlat = isBranch(whole) && typeof path.at(-1) === "string" && Object.keys(whole).length > 0;
        return isFlat && Object.values(whole).every((item) => !isBranch(item))
            ? differences(before ?? {}, after ?? {}, path)
            : [{ path, before, after }];
    }
    if (Array.isArray(before) && Array.isArray(after))
        return listChanges(before, after, path);
    if (isBranch(before) && isBranch(after)) {
        const keys = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...Object.keys(before), ...Object.keys(after)]).sort();
        return keys.flatMap((key) => differences(child(before, key), child(after, key), [...path, key]));
    }
    const isSame = before instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G
        ? before.equals(after)
        : after instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G
            ? after.equals(before)
            : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(before, after);
    return isSame ? [] : [{ path, before, after }];
}
function valueAt(root, path) {
    return path.reduce((value, step) => {
        if (typeof step !== "object")
            return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(value, step);
        return Array.isArray(value) ? value.find((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(item, "name") === step.name) : undefined;
    }, root);
}
function labelled(value) {
    if (value instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G)
        return value.label;
    if (Array.isArray(value))
        return value.map(labelled);
    return isBranch(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, labelled(item)]))
        : value;
}
function created(value) {
    return { after: labelled(value) };
}
function updated(before, after, path = []) {
    const shown = (value) => (value === undefined ? undefined : labelled(value));
    const fields = differences(before, after, path).map((one) => ({
        path: one.path,
        before: shown(one.before),
        after: shown(one.after),
    }));
    return fields.length > 0 && path.length === 0 ? { before: shown(before), after: shown(after), fields } : { fields };
}


/***/ }),

/***/ 76543:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  summarize: function() { return /* binding */ summarize; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/kubernetes/objects/pods.ts
var pods = __webpack_require__(10367);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/kubernetes/objects/quantity.ts
var quantity = __webpack_require__(1358);
;// CONCATENATED MODULE: ./src/highlights/facts.ts




function spell(value) {
    if (value === undefined || value === null)
        return "";
    if (value instanceof data/* Numeral */.pm)
        return value.text;
    if (Array.isArray(value))
        return value.map(spell).join(", ");
    if (!(0,data/* isMap */.jh)(value))
        return String(value);
    const inner = (item) => ((0,data/* isMap */.jh)(item) ? `(${spell(item)})` : spell(item));
    return (0,json/* sortedKeys */.Mf)(value)
        .map((key) => `${key}=${inner(value[key])}`)
        .join(" ");
}
const isTrue = (value) => spell(value) === "true";
function itemsAt(root, ...path) {
    const value = (0,data/* dig */.rO)(root, ...path) ?? [];
    return Array.isArray(value) ? value : [value];
}
function textsAt(root, ...path) {
    return itemsAt(root, ...path).map(spell);
}
function beyond(facts, others) {
    const known = new Set(others);
    return (0,collections/* distinct */.dM)(facts).filter((fact) => !known.has(fact));
}
function gainedFacts({ before, after }, factsOf) {
    return beyond(factsOf(after), before ? factsOf(before) : []);
}
function listing(topic, facts, severe) {
    const alarming = facts.filter((fact) => severe?.test(fact));
    const after = (0,collections/* distinct */.dM)([...alarming, ...facts]).join("; ");
    return facts.length === 0 ? [] : [{ topic, before: "", after, isSevere: alarming.length > 0 || undefined }];
}
function exchange(topic, sides, factsOf) {
    const [was, is] = [sides.before ? factsOf(sides.before) : [], factsOf(sides.after)];
    const [before, after] = [beyond(was, is).join("; "), beyond(is, was).join("; ")];
    return before === after ? [] : [{ topic, before, after }];
}
function isSameAmount(a, b) {
    const [first, second] = [spell(a), spell(b)];
    return ((0,quantity/* quantityOf */.R)(first) ?? first) === ((0,quantity/* quantityOf */.R)(second) ?? second);
}
function changedSettings(topic, { before, after }, settingsOf) {
    const valuesOf = (body) => new Map(settingsOf(body).filter(([, value]) => spell(value) !== ""));
    const [was, is] = [before && valuesOf(before), valuesOf(after)];
    const say = (label, value) => `${label}: ${spell(value) || "unset"}`;
    if (was === undefined)
        return listing(topic, [...is].map(([label, value]) => say(label, value)));
    return (0,collections/* distinct */.dM)([...is.keys(), ...was.keys()])
        .filter((label) => !isSameAmount(was.get(label), is.get(label)))
        .map((label) => ({ topic, before: say(label, was.get(label)), after: say(label, is.get(label)) }));
}
function severe(highlight) {
    return { ...highlight, isSevere: true };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
;// CONCATENATED MODULE: ./src/highlights/pods.ts


function partsOf(body) {
    const parts = [];
    const visit = (value, place) => {
        if ((0,data/* isMap */.jh)(value))
            parts.push({ place, map: value });
        for (const [step, child] of (0,tree/* childrenOf */.LU)(value)) {
            if (step === "metadata" || typeof child !== "object")
                continue;
            visit(child, `${place}.${typeof step === "number" ? ((0,data/* digText */.Ez)(child, "name") ?? step) : step}`);
        }
    };
    visit(body.spec ?? body.template, "");
    return parts;
}
function podsOf(body) {
    const isPod = (map) => Array.isArray(map.containers) || Array.isArray(map.initContainers);
    return partsOf(body)
        .map(({ map }) => map)
        .filter(isPod);
}

;// CONCATENATED MODULE: ./src/highlights/capacity.ts




const COUNTS = [
    ...["replicas", "instances", "parallelism", "minAvailable", "maxUnavailable"],
    ...["minReplicas", "maxReplicas", "minReplicaCount", "maxReplicaCount", "targetCPUUtilizationPercentage"],
];
const CLOUD_SIZES = [
    ...["instance_class", "instance_type", "instance_types", "node_type", "machine_type", "vm_size", "sku_name"],
    ...["allocated_storage", "max_allocated_storage", "storage_type", "iops", "volume_size", "size", "memory_size"],
    ...["num_cache_clusters", "num_cache_nodes", "num_node_groups", "replicas_per_node_group", "multi_az"],
    ...["node_count", "instance_count", "number_of_broker_nodes", "desired_count", "shard_count"],
    ...["min_size", "max_size", "desired_size", "desired_capacity", "min_capacity", "max_capacity"],
    ...["read_capacity", "write_capacity"],
];
const CLOUD_BLOCKS = [
    ...["scaling_config", "cluster_config", "node_config", "broker_node_group_info"],
    ...["serverlessv2_scaling_configuration", "root_block_device", "ebs_options"],
];
function labelled(values, label) {
    return Object.entries(values).map(([key, value]) => [label(key), value]);
}
function resourcesOf(holder, suffix = "") {
    return [
        ...labelled((0,data/* digMap */.z0)(holder, "resources", "requests"), (name) => `${name} request${suffix}`),
        ...labelled((0,data/* digMap */.z0)(holder, "resources", "limits"), (name) => `${name} limit${suffix}`),
    ];
}
function metricTargets(spec) {
    return (0,data/* digList */.hR)(spec, "metrics").flatMap((metric) => Object.values((0,data/* digMap */.z0)(metric)).flatMap((source) => {
        const name = spell((0,data/* dig */.rO)(source, "name") ?? (0,data/* dig */.rO)(source, "metric", "name"));
        const { averageUtilization, averageValue, value } = (0,data/* digMap */.z0)(source, "target");
        return [[`${name} target`, averageUtilization ? `${spell(averageUtilization)}%` : (averageValue ?? value)]];
    }));
}
function sizesOf(body) {
    const spec = (0,data/* digMap */.z0)(body, "spec");
    const limitRanges = (0,data/* digList */.hR)(spec, "limits").flatMap((range) => ["min", "max", "default", "defaultRequest"].flatMap((bound) => labelled((0,data/* digMap */.z0)(range, bound), (name) => `${spell((0,data/* dig */.rO)(range, "type"))} ${bound} ${name}`)));
    return [
        ...COUNTS.map((field) => [field, spec[field]]),
        ...metricTargets(spec),
        ...resourcesOf(spec),
        ...(0,data/* digList */.hR)(spec, "volumeClaimTemplates").flatMap((claim) => resourcesOf((0,data/* dig */.rO)(claim, "spec"), ` of ${spell((0,data/* dig */.rO)(claim, "metadata", "name"))}`)),
        ["storage", (0,data/* dig */.rO)(spec, "capacity", "storage") ?? (0,data/* dig */.rO)(spec, "storage", "size")],
        ...labelled((0,data/* digMap */.z0)(spec, "hard"), (name) => `quota of ${name}`),
        ...limitRanges,
    ];
}
function containersIn(body) {
    return podsOf(body).flatMap(pods/* containersOf */.Mz);
}
function capacity(sides) {
    const { before, after } = sides;
    if (before === undefined)
        return changedSettings("capacity", sides, (body) => sizesOf(body).filter(([, value]) => value !== 1));
    const hasSeveral = containersIn(before).length > 1 || containersIn(after).length > 1;
    const ofContainer = (one) => resourcesOf(one, hasSeveral ? ` of ${spell((0,data/* dig */.rO)(one, "name"))}` : "");
    return changedSettings("capacity", sides, (body) => [...sizesOf(body), ...containersIn(body).flatMap(ofContainer)]);
}
function cloudCapacity(sides) {
    return changedSettings("capacity", sides, (body) => [body, ...CLOUD_BLOCKS.flatMap((block) => itemsAt(body, block))].flatMap((holder) => CLOUD_SIZES.map((field) => [field, (0,data/* dig */.rO)(holder, field)]).filter(([, value]) => value !== undefined))).filter(({ after }) => !after.endsWith(": (known after apply)"));
}

;// CONCATENATED MODULE: ./src/highlights/cloud-exposure.ts


const ACCESS_BLOCK = /^aws_s3_(?:bucket|account)_public_access_block$/;
const BLOCKS = ["block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"];
const PUBLIC_FLAGS = ["publicly_accessible", "associate_public_ip_address", "public_network_access_enabled"];
const PUBLIC_ACL = /^(?:public-read(?:-write)?|authenticated-read)$/;
const EVERYBODY = /\/global\/(?:AllUsers|AuthenticatedUsers)$|^all(?:Authenticated)?Users$/;
const PRIVATE_RANGE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|f[cd]\w\w:)/i;
const RANGE_FIELDS = ["cidr_blocks", "ipv6_cidr_blocks", "cidr_ipv4", "cidr_ipv6"];
function ingressRulesOf(kind, body) {
    if (kind === "aws_vpc_security_group_ingress_rule")
        return [body];
    if (kind === "aws_security_group_rule")
        return body.type === "egress" ? [] : [body];
    return kind.endsWith("_security_group") ? itemsAt(body, "ingress") : [];
}
function openPorts(rule) {
    const [from, to] = [spell((0,data/* dig */.rO)(rule, "from_port")), spell((0,data/* dig */.rO)(rule, "to_port"))];
    const protocol = spell((0,data/* dig */.rO)(rule, "protocol") ?? (0,data/* dig */.rO)(rule, "ip_protocol"));
    const ports = ["-1", "all"].includes(protocol)
        ? "every port"
        : `${protocol} port ${from === to ? to : `${from}-${to}`}`;
    return RANGE_FIELDS.flatMap((field) => textsAt(rule, field))
        .filter((range) => !PRIVATE_RANGE.test(range))
        .map((range) => `${ports} open to ${range}`);
}
function granteesOf(body) {
    const grants = itemsAt(body, "access_control_policy").flatMap((policy) => itemsAt(policy, "grant"));
    const grantees = [...itemsAt(body, "grant"), ...grants.flatMap((grant) => itemsAt(grant, "grantee"))];
    return [...grantees.flatMap((one) => textsAt(one, "uri")), ...textsAt(body, "member"), ...textsAt(body, "members")];
}
function openingsOf(kind, body) {
    return [
        ...PUBLIC_FLAGS.filter((flag) => isTrue(body[flag])).map((flag) => `${flag}: true`),
        ...textsAt(body, "acl").flatMap((acl) => (PUBLIC_ACL.test(acl) ? `acl: ${acl}` : [])),
        ...granteesOf(body).flatMap((grantee) => (EVERYBODY.test(grantee) ? `granted to ${grantee}` : [])),
        ...(ACCESS_BLOCK.test(kind)
            ? BLOCKS.filter((block) => !isTrue(body[block])).map((block) => `${block}: false`)
            : []),
        ...(/^aws_(?:a?lb|elb)$/.test(kind) && !isTrue(body.internal) ? ["faces the Internet"] : []),
        ...ingressRulesOf(kind, body).flatMap(openPorts),
    ];
}
function cloudExposure(sides) {
    const openings = gainedFacts(sides, (body) => openingsOf(sides.kind, body));
    return listing("exposure", openings, /^(?!.* open to )|\/0$/);
}

// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var text_words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/highlights/routine.ts
const VERSION = /^(?:helm\.sh\/chart|chart|(?:app\.kubernetes\.io|controller-gen\.kubebuilder\.io)\/version)$/;
const CHECKSUM = /checksum|(?:^|[/._-])(?:hash|sha256(?:sum)?)(?:$|[/._-])/i;
const METADATA = /^(?:spec\.jobTemplate\.)?(?:spec\.template\.)?metadata\.(?:labels|annotations)$/;
function isRoutineField({ path }) {
    const [steps, key] = [path.slice(0, -1), path.at(-1)];
    if (typeof key !== "string" || !steps.every((step) => typeof step === "string"))
        return false;
    const place = steps.join(".");
    if (key === "version")
        return place === "metadata.labels";
    return METADATA.test(place) && (VERSION.test(key) || CHECKSUM.test(key));
}
function isRoutine({ action, fields = [], note, risk }) {
    const hasMoreToSay = note !== undefined || risk !== undefined;
    return action === "update" && !hasMoreToSay && fields.length > 0 && fields.every(isRoutineField);
}

;// CONCATENATED MODULE: ./src/highlights/definitions.ts





const MOST_NAMED = 20;
class SchemaChange {
    lost = [];
    added = [];
    required = [];
    retyped = [];
    altered = [];
    constructor(before, after) {
        this.compare((0,data/* digMap */.z0)(before, "schema", "openAPIV3Schema"), (0,data/* digMap */.z0)(after, "schema", "openAPIV3Schema"), "");
    }
    compare(before, after, path) {
        const inside = (name) => (path === "" ? name : `${path}.${name}`);
        const [was, is] = [(0,data/* digMap */.z0)(before, "properties"), (0,data/* digMap */.z0)(after, "properties")];
        for (const name of beyond(Object.keys(is), Object.keys(was)))
            this.added.push(inside(name));
        for (const name of beyond(textsAt(after, "required"), textsAt(before, "required")))
            this.required.push(inside(name));
        if (!(0,data/* same */.FB)(before.type, after.type))
            this.retyped.push(path || "the root");
        else if (!(0,data/* same */.FB)(rulesOf(before), rulesOf(after)))
            this.altered.push(path);
        for (const name of Object.keys(was)) {
            if (Object.hasOwn(is, name))
                this.compare((0,data/* digMap */.z0)(was, name), (0,data/* digMap */.z0)(is, name), inside(name));
            else
                this.lost.push(inside(name));
        }
        for (const key of ["items", "additionalProperties"])
            if ((0,data/* isMap */.jh)(before[key]))
                this.compare(before[key], (0,data/* digMap */.z0)(after, key), `${path}[]`);
    }
}
function rulesOf(schema) {
    const nested = ["items", "additionalProperties"].filter((key) => (0,data/* isMap */.jh)(schema[key]));
    return (0,data/* without */.FF)(schema, "description", "properties", "required", ...nested);
}
function versionsOf(definition) {
    return new Map((0,data/* digList */.hR)(definition, "spec", "versions").map((version) => [spell((0,data/* dig */.rO)(version, "name")), version]));
}
function namesWith(versions, flag) {
    return [...versions].flatMap(([name, version]) => ((0,data/* dig */.rO)(version, flag) === true ? name : []));
}
function clause(words, names, most = MOST_NAMED) {
    return names.length === 0 ? [] : [`${words} ${(0,text_words/* few */.H$)(names, most)}`];
}
function otherSchemaChanges(version, { required, retyped, added, altered }) {
    const counted = (words, { length }) => length === 0 ? [] : [`${version} ${words} ${(0,text_words/* plural */.LS)(length, "field")}`];
    return [
        ...clause(`${version} now requires`, required, 3),
        ...clause(`${version} changes the type of`, retyped, 3),
        ...counted("gains", added),
        ...counted("changes the default or validation of", altered),
    ];
}
function otherVersionFields(before, after) {
    const keys = (0,collections/* distinct */.dM)([before, after].flatMap((version) => Object.keys((0,data/* digMap */.z0)(version))));
    return beyond(keys, ["schema", "served", "storage", "deprecated"]).filter((key) => !(0,data/* same */.FB)((0,data/* dig */.rO)(before, key), (0,data/* dig */.rO)(after, key)));
}
function otherFields({ fields = [] }) {
    const others = fields.filter((field) => !isRoutineField(field) && field.path[1] !== "versions");
    const nameOf = ({ path }) => path
        .slice(0, 3)
        .filter((step) => typeof step === "string")
        .join(".");
    return (0,collections/* distinct */.dM)(others.map(nameOf));
}
function definitionSummary(change, { before, after }) {
    const [was, is] = [versionsOf(before), versionsOf(after)];
    const [served, stored] = [namesWith(is, "served"), namesWith(is, "storage")];
    if (before === undefined)
        return { highlights: [], gist: [...clause("serves", served), ...clause("stores", stored)].join("; ") };
    const kept = [...is.keys()].filter((name) => was.has(name));
    const [added, dropped] = [beyond([...is.keys()], kept), beyond([...was.keys()], kept)];
    const schemas = kept.map((name) => ({ name, schema: new SchemaChange(was.get(name), is.get(name)) }));
    const breaking = [
        ...clause("drops version", dropped),
        ...clause("stops serving", beyond(namesWith(was, "served"), [...served, ...dropped])),
        ...schemas.flatMap(({ name, schema }) => clause(`${name} loses`, schema.lost)),
    ];
    const rest = [
        ...clause("adds version", added),
        ...clause("starts serving", beyond(served, [...namesWith(was, "served"), ...added])),
        ...clause("now stores", beyond(stored, namesWith(was, "storage"))),
        ...clause("deprecates", beyond(namesWith(is, "deprecated"), namesWith(was, "deprecated"))),
        ...schemas.flatMap(({ name, schema }) => otherSchemaChanges(name, schema)),
        ...kept.flatMap((name) => clause(`${name} changes`, otherVersionFields(was.get(name), is.get(name)))),
        ...clause("changes", otherFields(change)),
    ];
    const gist = [...breaking, ...rest].join("; ") || "keeps its versions and fields";
    return { highlights: listing("data", breaking).map(severe), gist };
}

;// CONCATENATED MODULE: ./src/highlights/network-policy.ts


const NETWORK_POLICY = /NetworkPolicy$/;
function selected(noun, selector) {
    const labels = (0,data/* digMap */.z0)(selector, "matchLabels");
    const name = spell(labels["kubernetes.io/metadata.name"]);
    const expressions = (0,data/* digList */.hR)(selector, "matchExpressions");
    if (name && Object.keys(labels).length + expressions.length === 1)
        return `${noun} ${name}`;
    const terms = [labels, ...expressions].map(spell).filter(Boolean);
    return terms.length === 0 ? `all ${noun}s` : `${noun}s with ${terms.join(" and ")}`;
}
function describePeer(peer) {
    const { ipBlock, podSelector, namespaceSelector } = (0,data/* digMap */.z0)(peer);
    if (ipBlock)
        return [spell((0,data/* dig */.rO)(ipBlock, "cidr")), ...textsAt(ipBlock, "except")].join(" except ");
    const parts = [
        podSelector && selected("pod", podSelector),
        namespaceSelector && selected("namespace", namespaceSelector),
    ];
    return parts.filter((part) => typeof part === "string").join(" in ") || spell(peer);
}
function describePort(port) {
    const range = [...textsAt(port, "port"), ...textsAt(port, "endPort")].join("-") || "any";
    return [range, ...beyond(textsAt(port, "protocol"), ["TCP"])].join("/");
}
function admitted(spec, direction) {
    const side = direction === "ingress" ? "from" : "to";
    const facts = (0,data/* digList */.hR)(spec, direction).flatMap((rule) => {
        const peers = (0,data/* digList */.hR)(rule, side).map(describePeer);
        const ports = (0,data/* digList */.hR)(rule, "ports").map(describePort).sort().join(", ") || "any";
        return [`${direction} ${side} ${peers.sort().join(", ") || "anywhere"} on port: ${ports}`];
    });
    return facts.length > 0 ? facts : [`no ${direction}`];
}
function factsOf(policy) {
    const spec = (0,data/* digMap */.z0)(policy, "spec");
    const declared = textsAt(spec, "policyTypes");
    const types = declared.length > 0 ? declared : ["Ingress", ...((0,data/* digList */.hR)(spec, "egress").length > 0 ? ["Egress"] : [])];
    return [
        ...(types.includes("Ingress") ? admitted(spec, "ingress") : []),
        ...(types.includes("Egress") ? admitted(spec, "egress") : []),
        `applies to ${selected("pod", spec.podSelector)}`,
    ];
}
function foreignFactsOf(policy) {
    return Object.entries((0,data/* digMap */.z0)(policy, "spec")).flatMap(([field, value]) => [value].flat().map((item) => `${field} ${spell(item)}`));
}
function networkPolicy(sides) {
    const isNative = sides.after.apiVersion === "networking.k8s.io/v1" && (0,data/* isMap */.jh)(sides.after.spec);
    return exchange("exposure", sides, isNative ? factsOf : foreignFactsOf).map((row) => ({
        ...row,
        isSevere: /from (?:anywhere|0\.0\.0\.0\/0|::\/0)/.test(row.after) || undefined,
    }));
}

;// CONCATENATED MODULE: ./src/highlights/exposure.ts



const FENCE = /(?:internal|scheme|load-balancer-type|source-ranges?|inbound-cidrs|ip_(?:white|allow)list|auth-url)$/;
function hosts(names) {
    return names.map((name) => (name === "" || name === "*" ? "any host" : `host ${name}`));
}
function ingressHosts(spec) {
    const rules = (0,data/* digList */.hR)(spec, "rules").map((rule) => spell((0,data/* dig */.rO)(rule, "host")));
    return hosts([...rules, ...(spec.defaultBackend ? [""] : [])]);
}
function routeHosts(spec) {
    const parents = (0,data/* digList */.hR)(spec, "parentRefs").map((parent) => ["namespace", "name", "sectionName"].flatMap((field) => textsAt(parent, field)).join("/"));
    return [...hosts(textsAt(spec, "hostnames")), ...parents.map((parent) => `through ${parent}`)];
}
function gatewayHosts(spec) {
    const on = (names, port) => hosts(names).map((host) => `${host} on port ${spell(port)}`);
    return [
        ...(0,data/* digList */.hR)(spec, "listeners").flatMap((one) => on([spell((0,data/* dig */.rO)(one, "hostname"))], (0,data/* dig */.rO)(one, "port"))),
        ...(0,data/* digList */.hR)(spec, "servers").flatMap((one) => on(textsAt(one, "hosts"), (0,data/* dig */.rO)(one, "port", "number"))),
    ];
}
const HOSTS = new Map([
    ["Ingress", ingressHosts],
    ["Route", ({ host }) => (host ? hosts([spell(host)]) : ["a generated host"])],
    ["Gateway", gatewayHosts],
    ["VirtualService", (spec) => (spec.gateways ? hosts(textsAt(spec, "hosts")) : [])],
    ...["HTTP", "GRPC", "TLS", "TCP", "UDP"].map((protocol) => [`${protocol}Route`, routeHosts]),
]);
function fencesOf(body) {
    const spec = (0,data/* digMap */.z0)(body, "spec");
    return [
        ...Object.entries((0,data/* digMap */.z0)(body, "metadata", "annotations")).filter(([key]) => FENCE.test(key)),
        ["ingress class", spec.ingressClassName],
        ["source ranges", textsAt(spec, "loadBalancerSourceRanges").sort()],
        ["TLS", spell(spec.tls) && "on"],
    ];
}
function fences(sides) {
    return sides.before ? changedSettings("exposure", sides, fencesOf) : [];
}
const typeOf = (service) => spell((0,data/* dig */.rO)(service, "spec", "type")) || "ClusterIP";
function openingOf(service) {
    const type = typeOf(service);
    const addresses = textsAt(service, "spec", "externalIPs").sort();
    if (["ClusterIP", "ExternalName"].includes(type) && addresses.length === 0)
        return undefined;
    const ports = (0,data/* digList */.hR)(service, "spec", "ports").map((port) => spell((0,data/* dig */.rO)(port, "port")));
    return `${[type, ...addresses].join(" at ")} on port ${ports.sort().join(", ")}`;
}
function service(sides) {
    const [was, is] = [openingOf(sides.before), openingOf(sides.after)];
    if (was === is)
        return is === undefined ? [] : fences(sides);
    const before = was ?? (sides.before ? typeOf(sides.before) : "");
    const row = { topic: "exposure", before, after: is ?? typeOf(sides.after) };
    return was === undefined ? [severe(row)] : [row, ...(is === undefined ? [] : fences(sides))];
}
function exposure(sides) {
    if (NETWORK_POLICY.test(sides.kind))
        return networkPolicy(sides);
    if (sides.kind === "Service")
        return service(sides);
    const hostsOf = HOSTS.get(sides.kind);
    return hostsOf ? [...exchange("exposure", sides, (body) => hostsOf((0,data/* digMap */.z0)(body, "spec"))), ...fences(sides)] : [];
}

// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
;// CONCATENATED MODULE: ./src/highlights/rules.ts

const MOST_STEPS = 5_000_000;
function combinationsOf({ verbs, resources, realms, limits }) {
    return verbs.length * resources.length * realms.length * limits.length;
}
function stepsFor(rules, others) {
    const combinations = rules.reduce((sum, rule) => sum + combinationsOf(rule), 0);
    const entries = others.reduce((sum, rule) => sum + Object.values(rule).flat().length, 100);
    return combinations * entries;
}
function remainderOf(rule, others, covers) {
    const having = (rules, list, value) => rules.filter((other) => other[list].some((entry) => covers(entry, value, list)));
    return rule.realms.flatMap((realm) => rule.resources.flatMap((resource) => {
        const near = having(having(others, "realms", realm), "resources", resource);
        return rule.limits.flatMap((limit) => {
            const fitting = near.filter(({ limits }) => limits.includes("") || limits.includes(limit));
            const verbs = (0,collections/* distinct */.dM)(rule.verbs).filter((verb) => having(fitting, "verbs", verb).length === 0);
            return verbs.length === 0 ? [] : { verbs, resources: [resource], realms: [realm], limits: [limit] };
        });
    }));
}
function joined(rules, list) {
    const groups = (0,collections/* groupBy */.$z)(rules, (rule) => JSON.stringify({ ...rule, [list]: undefined }));
    return [...groups.values()].map((group) => ({ ...group[0], [list]: (0,collections/* distinct */.dM)(group.flatMap((rule) => rule[list])) }));
}
function uncovered(rules, others, covers) {
    const known = new Set(others.map((rule) => JSON.stringify(rule)));
    const fresh = rules.filter((rule) => combinationsOf(rule) > 0 && !known.has(JSON.stringify(rule)));
    if (stepsFor(fresh, others) > MOST_STEPS)
        return fresh;
    const remainders = fresh.flatMap((rule) => remainderOf(rule, others, covers));
    return ["verbs", "limits", "resources", "realms"].reduce(joined, remainders);
}

;// CONCATENATED MODULE: ./src/highlights/iam.ts






const POLICY_FIELDS = ["policy", "assume_role_policy", "access_policies", "bucket_policy"];
const NEEDS_A_POLICY = /^aws_(?:iam_(?:role_|user_|group_)?|s3_bucket_)policy$/;
const GRANTING = /_attachments?(?:_exclusive)?$|_membership$|_iam_(?:member|binding)$|_role_assignment$|^aws_iam_role$/;
const GRANTS = ["policy_arn", "policy_arns", "managed_policy_arns", "role_definition_name"];
const GRANTEES = ["role", "roles", "user", "users", "group", "groups", "member", "members", "principal_id"];
const SWEEPING = /(?:^|, )(?:\*|[\w-]+:\*|iam:\w+)[, ]|all but |for anyone|Admin|FullAccess|roles\/(?:owner|editor)/;
const ALL_BUT = "all but ";
const covers = (entry, value, list) => {
    if (entry === "*" || entry === value)
        return true;
    if (entry.startsWith(ALL_BUT) || value.startsWith(ALL_BUT) || list === "realms")
        return false;
    return list === "verbs" ? (0,glob/* matchesGlob */.k)(entry.toLowerCase(), value.toLowerCase()) : (0,glob/* matchesGlob */.k)(entry, value);
};
function entriesOf(statement, field) {
    const texts = (name) => itemsAt(statement, name).flatMap((item) => ((0,data/* isMap */.jh)(item) ? Object.values(item).flat().map(spell) : spell(item)));
    const [named, excepted] = [texts(field), texts(`Not${field}`)];
    if (excepted.length > 0)
        return [ALL_BUT + excepted.sort().join(", ")];
    return named.length > 0 ? named : [""];
}
function policiesOf(body) {
    const inline = itemsAt(body, "inline_policy").flatMap((one) => itemsAt(one, "policy"));
    const policies = [...POLICY_FIELDS.flatMap((field) => itemsAt(body, field)), ...inline];
    return policies.map((policy) => (typeof policy === "string" ? ((0,json/* parseJson */.qF)(policy) ?? policy) : policy));
}
function iam_rulesOf(policies, effect) {
    return policies
        .flatMap((policy) => itemsAt(policy, "Statement"))
        .filter((statement) => ((0,data/* dig */.rO)(statement, "Effect") === "Deny") === (effect === "Deny"))
        .map((statement) => ({
        verbs: entriesOf(statement, "Action"),
        resources: entriesOf(statement, "Resource"),
        realms: entriesOf(statement, "Principal"),
        limits: [spell((0,data/* digMap */.z0)(statement, "Condition"))],
    }));
}
function describe({ verbs, resources, realms, limits }) {
    const clause = (word, entries) => entries.includes("") ? "" : ` ${word} ${entries.join(", ")}`;
    const principals = realms.map((principal) => (principal === "*" ? "anyone" : principal));
    return verbs.join(", ") + clause("on", resources) + clause("for", principals) + clause("if", limits);
}
function unreadable({ kind, before }, was, is) {
    const texts = is.filter((policy) => typeof policy === "string" && !was.some((old) => (0,data/* same */.FB)(old, policy)));
    const isMissing = NEEDS_A_POLICY.test(kind) && before === undefined && is.length === 0;
    const isHidden = (text) => spell(text).startsWith(known_secrets/* HIDDEN */.RG.slice(0, -1));
    return [...texts, ...(isMissing ? [""] : [])].map((text) => isHidden(text) ? "a policy that is hidden" : "a policy that is known only after the apply");
}
function attachments(kind, body) {
    const isMembership = kind.endsWith("_membership");
    const own = isMembership ? ["group", "groups"] : kind.startsWith("google_") ? ["role"] : GRANTS;
    const granted = own.flatMap((field) => textsAt(body, field));
    const grantees = beyond(GRANTEES, own).flatMap((field) => textsAt(body, field));
    if (granted.length === 0 && kind.includes("_policy_attachment"))
        granted.push("a new policy");
    const whom = grantees.length > 0 ? ` for ${grantees.sort().join(", ")}` : "";
    return granted.map((grant) => (isMembership ? `the rights of ${grant}` : grant) + whom);
}
function iam(sides) {
    const { kind, before, after } = sides;
    const [was, is] = [policiesOf(before), policiesOf(after)];
    const allowed = uncovered(iam_rulesOf(is, "Allow"), iam_rulesOf(was, "Allow"), covers);
    const isPublic = ({ realms, limits }) => !kind.startsWith("aws_iam_") && realms.includes("*") && limits.includes("");
    const undenied = is.every(data/* isMap */.jh) ? uncovered(iam_rulesOf(was, "Deny"), iam_rulesOf(is, "Deny"), covers) : [];
    const facts = [
        ...allowed.filter((rule) => !isPublic(rule)).map(describe),
        ...undenied.map((rule) => `no longer denies ${describe(rule)}`),
        ...unreadable(sides, was, is),
        ...(GRANTING.test(kind) ? gainedFacts(sides, (body) => attachments(kind, body)) : []),
        ...(before?.permissions_boundary && !after.permissions_boundary ? ["no permissions boundary"] : []),
    ];
    return [
        ...listing("permissions", facts, SWEEPING),
        ...listing("exposure", allowed.filter(isPublic).map(describe)).map(severe),
    ];
}

;// CONCATENATED MODULE: ./src/highlights/images.ts



const IMAGE_FIELD = /^(?:image|imageName|\w+Image)$/;
function referenceOf(value) {
    if (!(0,data/* isMap */.jh)(value))
        return typeof value === "string" ? value.trim() : "";
    const part = (key) => spell((0,data/* dig */.rO)(value, key));
    const name = [part("registry"), part("repository") || part("reference") || part("name")].filter(Boolean).join("/");
    return [[name, part("tag")].filter(Boolean).join(":"), part("digest")].filter(Boolean).join("@");
}
function imagesByPlace(body) {
    const found = partsOf(body ?? {}).flatMap(({ place, map }) => Object.entries(map)
        .filter(([field]) => IMAGE_FIELD.test(field))
        .map(([field, value]) => [`${place}.${field}`, referenceOf(value)]));
    return new Map(found.filter(([, image]) => image !== ""));
}
function images_images(sides) {
    const [was, is] = [imagesByPlace(sides.before), imagesByPlace(sides.after)];
    const changed = [...is].flatMap(([place, after]) => {
        const before = was.get(place) ?? after;
        return before === after ? [] : { before, after };
    });
    const onlyIn = (one, other) => beyond([...one].flatMap(([place, image]) => (other.has(place) ? [] : image)), [...other.values()]);
    const [added, removed] = [onlyIn(is, was), onlyIn(was, is)];
    const others = added.length === 1 && removed.length === 1
        ? [{ before: removed.join(), after: added.join() }]
        : [...added.map((after) => ({ before: "", after })), ...removed.map((before) => ({ before, after: "" }))];
    return [...changed, ...others].map((pair) => ({ topic: "image", ...pair }));
}

;// CONCATENATED MODULE: ./src/highlights/losses.ts




const DATA_HOLDERS = new Set([
    ...["PersistentVolumeClaim", "PersistentVolume", "VolumeSnapshot", "VolumeSnapshotContent"],
    ...["Database", "DBInstance", "DBCluster", "RDSInstance", "SQLInstance", "StorageBucket", "KafkaTopic"],
    ...["rds", "s3", "elasticache", "dynamodb", "msk", "kms", "cloudwatch"],
    ...["aws_db_instance", "aws_rds_cluster", "aws_docdb_cluster", "aws_redshift_cluster", "aws_dynamodb_table"],
    ...["aws_elasticache_cluster", "aws_elasticache_replication_group", "aws_msk_cluster", "aws_kinesis_stream"],
    ...["aws_cognito_user_pool", "aws_route53_zone"],
    ...["aws_opensearch_domain", "aws_elasticsearch_domain", "aws_sqs_queue", "aws_cloudwatch_log_group"],
    ...["aws_s3_bucket", "aws_ebs_volume", "aws_efs_file_system", "aws_ecr_repository", "aws_backup_vault"],
    ...["aws_kms_key", "aws_secretsmanager_secret"],
    ...["google_sql_database_instance", "google_storage_bucket", "google_compute_disk", "azurerm_storage_account"],
]);
const CONTAINERS = new Map([
    ["Namespace", "all that is in it"],
    ["CustomResourceDefinition", "every object of its kind"],
]);
function losses({ action, kind }) {
    if (action !== "delete" && action !== "replace")
        return [];
    const lost = DATA_HOLDERS.has(kind) ? "its data" : CONTAINERS.get(kind);
    if (lost)
        return listing("data", [`${action}d, with ${lost}`]).map(severe);
    if (action === "replace")
        return [];
    if (NETWORK_POLICY.test(kind))
        return listing("exposure", ["deleted, so its rules no longer hold"]).map(severe);
    return ACCESS_BLOCK.test(kind) ? listing("exposure", ["deleted, so public access is not blocked"]).map(severe) : [];
}
const isDelete = (value) => value === "Delete";
const SAFEGUARDS = [
    ["spec.persistentVolumeReclaimPolicy", (value) => !isDelete(value)],
    ["spec.persistentVolumeClaimRetentionPolicy.whenDeleted", (value) => !isDelete(value)],
    ["spec.persistentVolumeClaimRetentionPolicy.whenScaled", (value) => !isDelete(value)],
    ["deletion_protection", isTrue],
    ["deletion_protection_enabled", isTrue],
    ["skip_final_snapshot", (value) => !isTrue(value)],
    ["force_destroy", (value) => !isTrue(value)],
    ["backup_retention_period", (value) => Number(spell(value))],
];
function weakenedSafeguards(sides) {
    if (sides.before === undefined)
        return [];
    const weakened = SAFEGUARDS.flatMap(([path, strength]) => {
        const steps = path.split(".");
        return Number(strength((0,data/* dig */.rO)(sides.after, ...steps))) < Number(strength((0,data/* dig */.rO)(sides.before, ...steps))) ? [steps] : [];
    });
    return changedSettings("data", sides, (body) => weakened.map((steps) => [steps.at(-1) ?? "", (0,data/* dig */.rO)(body, ...steps)]));
}

;// CONCATENATED MODULE: ./src/highlights/privileges.ts




const REACHES_THE_NODE = /^(?:privileged|host|root|capability (?:CAP_)?(?:ALL|SYS_|NET_ADMIN))/;
const POD_SECURITY = "pod-security.kubernetes.io/enforce";
const POD_SECURITY_LEVELS = ["privileged", "baseline", "restricted"];
function securityOf(pod, container, ...path) {
    return (0,data/* dig */.rO)(container, "securityContext", ...path) ?? (0,data/* dig */.rO)(pod, "securityContext", ...path);
}
function isOn(value) {
    return !["", "false"].includes(spell(value));
}
function privilegesOf(pod) {
    const ofContainer = (container) => {
        const setting = (...path) => securityOf(pod, container, ...path);
        const facts = [
            isOn(setting("privileged")) && "privileged",
            isOn(setting("windowsOptions", "hostProcess")) && "hostProcess",
            setting("runAsUser") === 0 && "root",
            isOn(setting("allowPrivilegeEscalation")) && "allowPrivilegeEscalation",
            setting("seccompProfile", "type") === "Unconfined" && "no seccomp profile",
            ...textsAt(container, "securityContext", "capabilities", "add").map((name) => `capability ${name}`),
        ];
        return facts.flatMap((fact) => (fact ? `${fact} in container ${spell((0,data/* dig */.rO)(container, "name"))}` : []));
    };
    return [
        ...["hostNetwork", "hostPID", "hostIPC"].filter((field) => isOn(pod[field])),
        ...(0,data/* digList */.hR)(pod, "volumes").flatMap((volume) => textsAt(volume, "hostPath", "path").map((at) => `hostPath ${at}`)),
        ...(0,pods/* containersOf */.Mz)(pod).flatMap(ofContainer),
    ];
}
function restraintsOf(pod) {
    const hostVolumes = new Set((0,data/* digList */.hR)(pod, "volumes").flatMap((one) => ((0,data/* dig */.rO)(one, "hostPath") ? (0,data/* dig */.rO)(one, "name") : [])));
    return (0,pods/* containersOf */.Mz)(pod).flatMap((container) => {
        const where = `in container ${spell((0,data/* dig */.rO)(container, "name"))}`;
        const setting = (field) => securityOf(pod, container, field);
        const hostMounts = (0,data/* digList */.hR)(container, "volumeMounts").filter((mount) => hostVolumes.has((0,data/* dig */.rO)(mount, "name")));
        return [
            [`may run as root ${where}`, setting("runAsNonRoot") === true || Number(setting("runAsUser")) > 0],
            [`allowPrivilegeEscalation ${where}`, setting("allowPrivilegeEscalation") === false],
            [`default capabilities ${where}`, textsAt(container, "securityContext", "capabilities", "drop").includes("ALL")],
            ...hostMounts.map((mount) => [
                `hostPath volume ${spell((0,data/* dig */.rO)(mount, "name"))} is writable ${where}`,
                (0,data/* dig */.rO)(mount, "readOnly") === true,
            ]),
        ];
    });
}
function liftedRestraints({ before = {}, after }) {
    const held = new Map(podsOf(before).flatMap(restraintsOf));
    return podsOf(after)
        .flatMap(restraintsOf)
        .flatMap(([fact, holds]) => (!holds && held.get(fact) ? fact : []));
}
function identity(sides) {
    if (sides.before === undefined)
        return [];
    return changedSettings("permissions", sides, (body) => podsOf(body).map((pod) => ["service account", pod.serviceAccountName ?? pod.serviceAccount ?? "default"]));
}
function podSecurity({ before, after }) {
    const [was, is] = [before, after].map((body) => (0,data/* digText */.Ez)(body, "metadata", "labels", POD_SECURITY));
    const strictness = (level = "privileged") => POD_SECURITY_LEVELS.indexOf(level);
    const isLooser = was === undefined ? is === "privileged" : strictness(is) < strictness(was);
    return listing("permissions", isLooser ? [`admits ${is ?? "privileged"} pods`] : [], /privileged/);
}
function privileges(sides) {
    if (sides.kind === "Namespace")
        return podSecurity(sides);
    const gained = gainedFacts(sides, (body) => podsOf(body).flatMap(privilegesOf));
    return [...listing("permissions", [...gained, ...liftedRestraints(sides)], REACHES_THE_NODE), ...identity(sides)];
}

;// CONCATENATED MODULE: ./src/highlights/rbac.ts



const ESCALATING = /(?:^| )(?:\*|secrets|escalate|bind|impersonate|pods\/(?:exec|attach)|nodes\/proxy|serviceaccounts\/token)(?:[, ]|$)/;
const POWERFUL = /^ClusterRole\/(?:cluster-admin|admin|edit) |system:(?:anonymous|(?:un)?authenticated)/;
const CLOUD_IDENTITIES = [
    "eks.amazonaws.com/role-arn",
    "iam.gke.io/gcp-service-account",
    "azure.workload.identity/client-id",
];
const URLS = "/";
const rbac_covers = (entry, value, list) => {
    if (list === "realms" && value === URLS)
        return entry === URLS;
    if (entry === "*" || entry === value)
        return true;
    if (list !== "resources")
        return false;
    if (entry.startsWith("*/"))
        return value.endsWith(entry.slice(1));
    return entry.startsWith("/") && entry.endsWith("*") && value.startsWith(entry.slice(0, -1));
};
function rbac_rulesOf(rule, verbsField) {
    const [verbs, names] = [textsAt(rule, verbsField), textsAt(rule, "resourceNames")];
    const limits = names.length > 0 ? names : [""];
    return [
        { verbs, resources: textsAt(rule, "resources"), realms: textsAt(rule, "apiGroups"), limits },
        { verbs, resources: textsAt(rule, "nonResourceURLs"), realms: [URLS], limits: [""] },
    ];
}
function rbac_describe({ verbs, resources, realms, limits }) {
    const isCore = realms.every((group) => group === "" || group === URLS);
    const groups = isCore ? "" : ` (${realms.map((group) => group || "core").join(", ")})`;
    const names = limits.includes("") ? "" : ` named ${limits.join(", ")}`;
    return `${verbs.join(", ")} on ${resources.join(", ")}${groups}${names}`;
}
function gainedRules({ before, after }, rulesIn) {
    return uncovered(rulesIn(after), rulesIn(before), rbac_covers).map(rbac_describe);
}
function aggregation(role) {
    const selectors = (0,data/* digList */.hR)(role, "aggregationRule", "clusterRoleSelectors");
    const labels = Object.entries((0,data/* digMap */.z0)(role, "metadata", "labels"));
    return [
        ...selectors.map((one) => `takes the rules of roles with ${spell((0,data/* dig */.rO)(one, "matchLabels") ?? one) || "any label"}`),
        ...labels.flatMap(([key, value]) => key.includes("aggregate-to-") && value !== "false" ? `lends its rules through ${key}` : []),
    ];
}
function role(sides) {
    const rules = gainedRules(sides, (body) => (0,data/* digList */.hR)(body, "rules").flatMap((rule) => rbac_rulesOf(rule, "verbs")));
    return listing("permissions", [...rules, ...gainedFacts(sides, aggregation)], ESCALATING);
}
function binding(sides) {
    const named = (reference) => ["kind", "namespace", "name"].flatMap((field) => spell((0,data/* dig */.rO)(reference, field)) || []).join("/");
    const grants = (body) => (0,data/* digList */.hR)(body, "subjects").map((subject) => `${named(body.roleRef)} for ${named(subject)}`);
    return listing("permissions", gainedFacts(sides, grants), POWERFUL);
}
function webhooks(sides) {
    const rulesIn = (body) => (0,data/* digList */.hR)(body, "webhooks")
        .flatMap((webhook) => (0,data/* digList */.hR)(webhook, "rules"))
        .flatMap((rule) => rbac_rulesOf(rule, "operations"));
    const facts = gainedRules(sides, rulesIn).map((rule) => `intercepts ${rule}`);
    return listing("permissions", facts, ESCALATING);
}
function serviceAccount(sides) {
    const identities = (body) => CLOUD_IDENTITIES.flatMap((key) => textsAt(body, "metadata", "annotations", key)).map((name) => `acts as ${name}`);
    return listing("permissions", gainedFacts(sides, identities));
}
function projectAccess(sides) {
    return changedSettings("permissions", sides, ({ access }) => [["access", access]]);
}
const BY_KIND = new Map([
    ["Role", role],
    ["ClusterRole", role],
    ["RoleBinding", binding],
    ["ClusterRoleBinding", binding],
    ["MutatingWebhookConfiguration", webhooks],
    ["ValidatingWebhookConfiguration", webhooks],
    ["ServiceAccount", serviceAccount],
    ["GroupShare", projectAccess],
    ["GroupMembers", projectAccess],
]);
function access(sides) {
    return BY_KIND.get(sides.kind)?.(sides) ?? [];
}

// EXTERNAL MODULE: ./src/engine/diff.ts
var diff = __webpack_require__(16227);
;// CONCATENATED MODULE: ./src/highlights/sides.ts




function allFields({ fields = [], drifted = [] }) {
    return [...fields, ...drifted];
}
function withHiddenChanges(after, fields) {
    const hidden = fields.filter((field) => (0,data/* same */.FB)(field.before, field.after));
    if (hidden.length === 0)
        return after;
    const marked = (0,data/* copy */.C)(after, true);
    for (const { path, after: masked = null } of hidden) {
        const [parent, step] = [(0,diff/* valueAt */.fK)(marked, path.slice(0, -1)), path.at(-1)];
        const value = (0,tree/* mapTexts */.zO)(masked, (text) => text.replaceAll(known_secrets/* HIDDEN */.RG, known_secrets/* HIDDEN_CHANGED */.YO));
        if (Array.isArray(parent) && typeof step === "number")
            parent[step] = value;
        else if ((0,data/* isMap */.jh)(parent) && typeof step === "string")
            (0,data/* setKey */.qL)(parent, step, value);
    }
    return marked;
}
function fromFields(fields, side) {
    const add = (body, { path, [side]: value }) => value !== undefined && path.every((step) => typeof step === "string") ? (0,data/* withField */.ZH)(body, path, value) : body;
    return fields.reduce(add, {});
}
function sidesOf(change) {
    const { kind, before, after } = change;
    const fields = allFields(change);
    if ((0,data/* isMap */.jh)(after))
        return { kind, before: (0,data/* isMap */.jh)(before) ? before : undefined, after: withHiddenChanges(after, fields) };
    if (fields.length === 0)
        return undefined;
    return { kind, before: fromFields(fields, "before"), after: fromFields(fields, "after") };
}
function cloudSides({ kind, before, after }) {
    const argumentsOf = (body) => ("module" in (0,data/* digMap */.z0)(body) ? (0,data/* digMap */.z0)(body, "data") : (0,data/* digMap */.z0)(body));
    return { kind, before: before && argumentsOf(before), after: argumentsOf(after) };
}

;// CONCATENATED MODULE: ./src/highlights/restarts.ts



const ROLLING = new Set(["Deployment", "StatefulSet", "DaemonSet", "DeploymentConfig", "Rollout"]);
function changesTemplate({ path, before, after }) {
    const isRespelt = path.at(-3) === "resources" && !(0,data/* same */.FB)(before, after) && isSameAmount(before, after);
    return path[0] === "spec" && path[1] === "template" && !isRespelt;
}
function reasonFor(change) {
    const { action, kind, cause, before, after, fields } = change;
    if (action === "replace" && (ROLLING.has(kind) || kind === "Pod"))
        return "it is replaced";
    if (action !== "update" || !ROLLING.has(kind))
        return undefined;
    if (fields === undefined)
        return cause && `${cause} changes`;
    const isIdle = [before, after].some((body) => (0,data/* dig */.rO)(body, "spec", "replicas") === 0);
    const isHeld = (0,data/* dig */.rO)(after, "spec", "paused") === true || (0,data/* dig */.rO)(after, "spec", "updateStrategy", "type") === "OnDelete";
    return !isIdle && !isHeld && allFields(change).some(changesTemplate) ? "its pod template changes" : undefined;
}
function restarts(change) {
    const reason = reasonFor(change);
    return listing("restart", reason === undefined ? [] : [reason]);
}

;// CONCATENATED MODULE: ./src/highlights/summary.ts













const OF_OBJECTS = [images_images, access, privileges, exposure, capacity, weakenedSafeguards];
const OF_CLOUD_RESOURCES = [iam, cloudExposure, cloudCapacity, weakenedSafeguards];
const DECLARATIONS = new Set(["HelmRelease", "Kustomization", "Application", "ApplicationSet"]);
function read(sides) {
    if (DECLARATIONS.has(sides.kind))
        return [];
    if (/^[A-Z]/.test(sides.kind))
        return OF_OBJECTS.flatMap((reader) => reader(sides));
    return OF_CLOUD_RESOURCES.flatMap((reader) => reader(cloudSides(sides)));
}
function summarize(change) {
    const ofAction = [...losses(change), ...restarts(change)];
    const sides = sidesOf(change);
    if (sides === undefined)
        return { highlights: ofAction };
    const { highlights, gist } = change.kind === "CustomResourceDefinition" ? definitionSummary(change, sides) : { highlights: read(sides) };
    return {
        highlights: (0,collections/* distinctBy */.ey)([...highlights, ...ofAction], (one) => JSON.stringify(one)),
        isRoutine: isRoutine(change) || undefined,
        gist,
    };
}


/***/ }),

/***/ 1358:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ quantityOf; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const SUFFIXES = new Map([
    ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((suffix, i) => [suffix, 1000 ** (i - 3)]),
    ...["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].map((suffix, i) => [suffix, 1024 ** (i + 1)]),
]);
function quantityOf(value) {
    const [, digits, suffix = ""] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)([a-zA-Z]*)$/.exec(typeof value === "number" ? String(value) : ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(value) ?? "")) ?? [];
    const factor = SUFFIXES.get(suffix);
    return digits === undefined || factor === undefined ? undefined : (Number(digits) * factor).toPrecision(15);
}


/***/ }),

/***/ 40997:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ Masked; },
/* harmony export */   d: function() { return /* binding */ mask; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);
/* harmony import */ var _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37554);


const HIDDEN_KEYS = "(hidden keys)";
class Masked {
    secret;
    label;
    constructor(secret, label) {
        this.secret = secret;
        this.label = label;
    }
    equals(other) {
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(this.secret, other instanceof Masked ? other.secret : other);
    }
}
function descend({ values, keys }, step) {
    return { values: values.map(step), keys: keys?.map(step) };
}
function counterpart(form, item) {
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(item, "name");
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(form).find((other) => (name === undefined ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(other, item) : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(other, "name") === name));
}
function maskList(items, forms) {
    const fits = (form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(form).length === items.length;
    const isPublicLength = forms.keys?.some(fits) ?? true;
    const hidden = [];
    const shown = items.flatMap((item, i) => {
        const inner = descend(forms, (form) => counterpart(form, item) ?? (isPublicLength ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(form, i) : undefined));
        if (isPublicLength || inner.keys?.some((form) => form !== undefined))
            return [mask(item, inner)];
        hidden.push(item);
        return [];
    });
    return hidden.length === 0 ? shown : [...shown, new Masked(hidden, _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG)];
}
function mask(value, forms) {
    if (Array.isArray(value))
        return maskList(value, forms);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value)) {
        if (forms.values.some((form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(form, value)))
            return value;
        const [nearest] = forms.values;
        return new Masked(value, typeof nearest === "string" && nearest.includes(_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG) ? nearest : _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG);
    }
    const shown = [];
    const hidden = {};
    for (const [key, item] of Object.entries(value)) {
        const inner = descend(forms, (form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(form, key));
        if (inner.keys?.some((form) => form !== undefined) === false)
            (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .setKey */ .qL)(hidden, key, item);
        else
            shown.push([key, mask(item, inner)]);
    }
    if (Object.keys(hidden).length > 0)
        shown.push([HIDDEN_KEYS, new Masked(hidden, _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG)]);
    return Object.fromEntries(shown);
}


/***/ })

};
;