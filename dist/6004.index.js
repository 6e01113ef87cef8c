export const id = 6004;
export const ids = [6004];
export const modules = {

/***/ 16004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wire: () => (/* binding */ wire)
});

// EXTERNAL MODULE: ./src/cloud/accounts.ts
var cloud_accounts = __webpack_require__(20477);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/forge/logins.ts
var forge_logins = __webpack_require__(78265);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/problem.ts
var common_problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/engine/integration.ts
var integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/common/data.ts
var common_data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/secrets.ts
var common_secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(76563);
// EXTERNAL MODULE: ./src/common/yaml.ts + 1 modules
var common_yaml = __webpack_require__(55832);
;// CONCATENATED MODULE: ./src/engine/veil.ts


const HIDDEN_KEYS = "(hidden keys)";
class Veiled {
    secret;
    label;
    constructor(secret, label) {
        this.secret = secret;
        this.label = label;
    }
    equals(other) {
        return (0,common_data/* same */.FB)(this.secret, other instanceof Veiled ? other.secret : other);
    }
}
function descend({ values, keys }, step) {
    return { values: values.map(step), keys: keys?.map(step) };
}
function counterpart(form, item) {
    const name = (0,common_data/* digText */.Ez)(item, "name");
    return (0,common_data/* digList */.hR)(form).find((other) => (name === undefined ? (0,common_data/* same */.FB)(other, item) : (0,common_data/* digText */.Ez)(other, "name") === name));
}
function veilList(items, forms) {
    const fits = (form) => (0,common_data/* digList */.hR)(form).length === items.length;
    const isPublicLength = forms.keys?.some(fits) ?? true;
    const hidden = [];
    const shown = items.flatMap((item, i) => {
        const inner = descend(forms, (form) => counterpart(form, item) ?? (isPublicLength ? (0,common_data/* dig */.rO)(form, i) : undefined));
        if (isPublicLength || inner.keys?.some((form) => form !== undefined))
            return [veil(item, inner)];
        hidden.push(item);
        return [];
    });
    return hidden.length === 0 ? shown : [...shown, new Veiled(hidden, common_secrets/* HIDDEN */.R)];
}
function veil(value, forms) {
    if (Array.isArray(value))
        return veilList(value, forms);
    if (!(0,common_data/* isMap */.jh)(value)) {
        if (forms.values.some((form) => (0,common_data/* same */.FB)(form, value)))
            return value;
        const [nearest] = forms.values;
        return new Veiled(value, typeof nearest === "string" && nearest.includes(common_secrets/* HIDDEN */.R) ? nearest : common_secrets/* HIDDEN */.R);
    }
    const shown = [];
    const hidden = {};
    for (const [key, item] of Object.entries(value)) {
        const inner = descend(forms, (form) => (0,common_data/* dig */.rO)(form, key));
        if (inner.keys?.some((form) => form !== undefined) === false)
            (0,common_data/* setKey */.qL)(hidden, key, item);
        else
            shown.push([key, veil(item, inner)]);
    }
    if (Object.keys(hidden).length > 0)
        shown.push([HIDDEN_KEYS, new Veiled(hidden, common_secrets/* HIDDEN */.R)]);
    return Object.fromEntries(shown);
}

;// CONCATENATED MODULE: ./src/engine/diff.ts






const MOST_EDITS = 2000;
const CHANGED = "(hidden, changed)";
function isBranch(value) {
    return (0,common_data/* isMap */.jh)(value) && !(value instanceof Veiled);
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
    if (was && is && (0,common_data/* same */.FB)(order(was, is), order(is, was))) {
        return (0,collections/* distinct */.dM)([...was.keys(), ...is.keys()]).flatMap((name) => fieldChanges(was.get(name), is.get(name), [...path, { name }]));
    }
    if (before.length !== after.length || was)
        return [{ path, before, after }];
    return before.flatMap((item, i) => fieldChanges(item, after[i], [...path, i]));
}
function fieldChanges(before, after, path = []) {
    if (before === after)
        return [];
    if (before === undefined || after === undefined) {
        const whole = before ?? after;
        const isFlat = isBranch(whole) && typeof path.at(-1) === "string" && Object.keys(whole).length > 0;
        return isFlat && Object.values(whole).every((item) => !isBranch(item))
            ? fieldChanges(before ?? {}, after ?? {}, path)
            : [{ path, before, after }];
    }
    if (Array.isArray(before) && Array.isArray(after))
        return listChanges(before, after, path);
    if (isBranch(before) && isBranch(after)) {
        const keys = (0,collections/* distinct */.dM)([...Object.keys(before), ...Object.keys(after)]).sort();
        return keys.flatMap((key) => fieldChanges(child(before, key), child(after, key), [...path, key]));
    }
    const isSame = before instanceof Veiled
        ? before.equals(after)
        : after instanceof Veiled
            ? after.equals(before)
            : (0,common_data/* same */.FB)(before, after);
    return isSame ? [] : [{ path, before, after }];
}
function valueAt(root, path) {
    return path.reduce((value, step) => {
        if (typeof step !== "object")
            return (0,common_data/* dig */.rO)(value, step);
        return Array.isArray(value) ? value.find((item) => (0,common_data/* digText */.Ez)(item, "name") === step.name) : undefined;
    }, root);
}
function labelled(value) {
    if (value instanceof Veiled)
        return value.label;
    if (Array.isArray(value))
        return value.map(labelled);
    return isBranch(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, labelled(item)]))
        : value;
}
function formatSteps(path) {
    const spell = (step, i) => {
        if (typeof step !== "string")
            return `[${typeof step === "number" ? step : step.name}]`;
        return /^[\w-]+$|^\(hidden keys\)$/.test(step) ? (i === 0 ? step : `.${step}`) : `[${JSON.stringify(step)}]`;
    };
    return path.map(spell).join("");
}
function signed(sign, text) {
    return text.split("\n").map((line) => `${sign} ${line}`.trimEnd());
}
function linesOf(value) {
    return typeof value === "string" ? value : (0,common_yaml/* dumpYaml */.M7)(value);
}
function changedLines(before, after) {
    const patch = (0,create/* structuredPatch */.YB)("", "", `${before}\n`, `${after}\n`, "", "", { context: 2, maxEditLength: MOST_EDITS });
    if (patch === undefined)
        return [...signed("-  ", before), ...signed("+  ", after)];
    return patch.hunks.flatMap(({ lines }, i) => [
        ...(i > 0 ? ["    …"] : []),
        ...lines.map((line) => `${line.charAt(0)}   ${line.slice(1)}`.trimEnd()),
    ]);
}
function formatChange({ path, before, after }) {
    const name = formatSteps(path);
    const [was, is] = [before, after].map((value) => (value === undefined ? undefined : labelled(value)));
    const field = (sign, value) => {
        if (value === undefined)
            return [];
        const text = (0,common_yaml/* dumpYaml */.M7)(value);
        const isBlock = typeof value !== "string" && /^(?:- |[^\n]*:(?: |\n))/.test(text);
        return signed(sign, isBlock ? `${name}:\n${text.replace(/^/gm, "  ")}` : `${name}: ${text}`);
    };
    if (was === undefined || is === undefined)
        return [...field("-", was), ...field("+", is)];
    if ((0,common_data/* same */.FB)(was, is))
        return [...field("-", common_secrets/* HIDDEN */.R), ...field("+", CHANGED)];
    const isLong = (value) => (typeof value === "string" ? value.includes("\n") : Array.isArray(value));
    if (typeof was === typeof is && isLong(was) && isLong(is))
        return [`  ${name}:`, ...changedLines(linesOf(was), linesOf(is))];
    return [...field("-", was), ...field("+", is)];
}
function formatChanges(changes) {
    return changes.flatMap(formatChange).join("\n");
}
function formatCreation(value) {
    return signed("+", (0,common_yaml/* dumpYaml */.M7)(labelled(value))).join("\n");
}

// EXTERNAL MODULE: ./src/kubernetes/identity.ts
var identity = __webpack_require__(58096);
;// CONCATENATED MODULE: ./src/kubernetes/qontract-hash.ts


const QONTRACT_ANNOTATIONS = [
    "qontract.integration",
    "qontract.integration_version",
    "qontract.sha256sum",
    "qontract.update",
    "qontract.caller_name",
];
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
const UPDATED_AT = "external-resources/updated_at";
const SERVER_METADATA = [
    "creationTimestamp",
    "resourceVersion",
    "generation",
    "selfLink",
    "uid",
    "namespace",
    "managedFields",
];
function drop(map, ...keys) {
    for (const key of keys)
        Reflect.deleteProperty(map, key);
}
function dropIf(map, key, value) {
    if (map[key] === value)
        drop(map, key);
}
function foldStringData(secret) {
    if (!("stringData" in secret))
        return secret;
    const encoded = Object.entries((0,common_data/* digMap */.z0)(secret, "stringData")).map(([key, value]) => [key, Buffer.from(typeof value === "string" ? value : "").toString("base64")]);
    const rest = (0,common_data/* without */.FF)(secret, "stringData");
    return encoded.length === 0 ? rest : { ...rest, data: { ...(0,common_data/* digMap */.z0)(secret, "data"), ...Object.fromEntries(encoded) } };
}
function binding(body) {
    const isImplied = (group) => typeof group === "string" && ((0,common_data/* digText */.Ez)(body, "apiVersion") ?? "").includes(group);
    const roleRef = (0,common_data/* digMap */.z0)(body, "roleRef");
    drop(body, "userNames", "groupNames");
    drop(roleRef, "kind", ...(isImplied(roleRef.apiGroup) ? ["apiGroup"] : []));
    if (body.kind !== "RoleBinding")
        return;
    drop(roleRef, "namespace");
    for (const subject of (0,common_data/* digList */.hR)(body, "subjects").filter(common_data/* isMap */.jh))
        drop(subject, "namespace", ...(isImplied(subject.apiGroup) ? ["apiGroup"] : []));
}
const opaque = (body) => {
    dropIf(body, "type", "Opaque");
};
const RULES = new Map(Object.entries({
    ConfigMap: opaque,
    Secret: opaque,
    RoleBinding: binding,
    ClusterRoleBinding: binding,
    Deployment: (_, annotations) => {
        drop(annotations, "deployment.kubernetes.io/revision");
    },
    OperatorGroup: (_, annotations) => {
        drop(annotations, "olm.providedAPIs");
    },
    Route: (body, annotations) => {
        const spec = (0,common_data/* digMap */.z0)(body, "spec");
        dropIf(spec, "wildcardPolicy", "None");
        dropIf(spec, "subdomain", "");
        if (!("kubernetes.io/tls-acme" in annotations))
            return;
        drop((0,common_data/* digMap */.z0)(spec, "tls"), "key", "certificate");
        drop(annotations, ...["owner", "at-url"].map((end) => `kubernetes.io/tls-acme-awaiting-authorization-${end}`));
    },
    ServiceAccount: (body) => {
        const pullSecrets = (0,common_data/* digList */.hR)(body, "imagePullSecrets").filter((secret) => !(0,common_data/* digText */.Ez)(secret, "name")?.includes("-dockercfg-"));
        drop(body, "secrets", "imagePullSecrets");
        if (pullSecrets.length > 0)
            body.imagePullSecrets = pullSecrets;
    },
    Role: (body) => {
        for (const rule of (0,common_data/* digList */.hR)(body, "rules").filter(common_data/* isMap */.jh)) {
            for (const field of ["resources", "verbs"])
                (0,common_data/* digList */.hR)(rule, field).sort((a, b) => (0,json/* byCodePoint */.HH)((0,common_data/* digText */.Ez)(a) ?? "", (0,common_data/* digText */.Ez)(b) ?? ""));
            if (Object.keys((0,common_data/* digMap */.z0)(rule, "attributeRestrictions")).length === 0)
                drop(rule, "attributeRestrictions");
        }
    },
    Service: (body) => {
        const spec = (0,common_data/* digMap */.z0)(body, "spec");
        dropIf(spec, "sessionAffinity", "None");
        if (spec.type === "ClusterIP")
            drop(spec, "clusterIP");
    },
    ManagedCluster: (body) => {
        const labels = (0,common_data/* digMap */.z0)(body, "metadata", "labels");
        const features = Object.keys(labels).filter((key) => key.includes("feature.open-cluster-management.io/"));
        drop(labels, "clusterID", "managed-by", "openshiftVersion", ...features);
    },
}));
function qontractHash(desired) {
    const body = (0,common_data/* copy */.C)((0,common_data/* without */.FF)(desired.kind === "Secret" ? foldStringData(desired) : desired, "status"), true);
    const annotations = (0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(body, "metadata", "annotations"), ...QONTRACT_ANNOTATIONS, LAST_APPLIED, UPDATED_AT);
    body.metadata = { ...(0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(body, "metadata"), ...SERVER_METADATA), annotations };
    RULES.get(body.kind)?.(body, annotations);
    return (0,json/* hashOf */.qQ)(body);
}

;// CONCATENATED MODULE: ./src/kubernetes/ownership.ts



const FIELD_MANAGER = "shardgate";
const SHARD = "shardgate.io/shard";
const HAS_SECRETS = "shardgate.io/has-secrets";
const BOOKKEEPING = [...QONTRACT_ANNOTATIONS, LAST_APPLIED, SHARD, HAS_SECRETS];
function annotationOf(object, name) {
    return (0,common_data/* digText */.Ez)(object, "metadata", "annotations", name);
}
function callerOf(live) {
    return annotationOf(live, "qontract.caller_name");
}
function ownershipOf(live, owner) {
    const integration = annotationOf(live, "qontract.integration");
    if (integration === undefined || storedHash(live) === undefined)
        return "nobody's";
    const major = (version = "") => version.split(".")[0];
    if (integration !== owner.integration ||
        (owner.caller !== undefined && callerOf(live) !== owner.caller) ||
        major(annotationOf(live, "qontract.integration_version")) !== major(owner.version))
        return "another's";
    const shard = annotationOf(live, SHARD);
    return shard === undefined ? "inherited" : shard === owner.shard ? "ours" : "another's";
}
function describeOwner(live) {
    return [annotationOf(live, "qontract.integration")?.replaceAll("_", "-"), annotationOf(live, SHARD)].join(" ").trim();
}
function managerFor(body) {
    return body.kind === "Namespace" && annotationOf(body, SHARD) !== undefined
        ? `${FIELD_MANAGER}-manifest`
        : FIELD_MANAGER;
}
function storedHash(live) {
    return annotationOf(live, "qontract.sha256sum");
}
function wasWrittenWithSecrets(live) {
    return annotationOf(live, SHARD) === undefined ? undefined : annotationOf(live, HAS_SECRETS) !== undefined;
}
function content(object) {
    const metadata = (0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(object, "metadata"), ...SERVER_METADATA, "annotations");
    const annotations = (0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(object, "metadata", "annotations"), ...BOOKKEEPING);
    if (Object.keys(annotations).length > 0)
        metadata.annotations = annotations;
    const rest = { ...(0,common_data/* without */.FF)(object, "status"), metadata };
    return (0,identity/* isSecret */.$f)(object) ? foldStringData(rest) : rest;
}
function comparable(object) {
    return (0,common_data/* copy */.C)(content(object));
}
function stamped(desired, owner, hash, hasSecrets) {
    const body = content(desired);
    const annotations = {
        ...(0,common_data/* digMap */.z0)(body, "metadata", "annotations"),
        "qontract.integration": owner.integration,
        "qontract.integration_version": owner.version,
        "qontract.sha256sum": hash,
        "qontract.update": new Date().toISOString().replace(/\.\d+/, ""),
        ...(owner.caller !== undefined && { "qontract.caller_name": owner.caller }),
        [SHARD]: owner.shard,
        ...(hasSecrets && { [HAS_SECRETS]: "true" }),
    };
    return { ...body, metadata: { ...(0,common_data/* digMap */.z0)(body, "metadata"), annotations } };
}

;// CONCATENATED MODULE: ./src/kubernetes/exposure.ts






const LONGEST_MESSAGE = 1500;
function publicBody(body) {
    if (!(0,identity/* isSecret */.$f)(body))
        return body;
    const hide = (values) => (0,common_data/* isMap */.jh)(values) ? Object.fromEntries(Object.keys(values).map((key) => [key, common_secrets/* HIDDEN */.R])) : values;
    const annotations = (0,common_data/* digMap */.z0)(body, "metadata", "annotations");
    const quoted = Object.keys(annotations).filter((key) => key.endsWith("/last-applied-configuration"));
    const metadata = {
        ...(0,common_data/* digMap */.z0)(body, "metadata"),
        annotations: { ...annotations, ...Object.fromEntries(quoted.map((key) => [key, common_secrets/* HIDDEN */.R])) },
    };
    return {
        ...body,
        ...(quoted.length > 0 && { metadata }),
        ...Object.fromEntries(["data", "stringData"].flatMap((field) => (body[field] ? [[field, hide(body[field])]] : []))),
    };
}
function showObjects({ objects, unbuilt = [] }) {
    const unfetched = unbuilt.flatMap(({ sources }) => sources.map((source) => ({ unfetched: source })));
    return [...objects.map(({ body }) => publicBody(body)), ...unfetched];
}
function publicForm(object) {
    return object && publicBody(comparable(object.body));
}
class Exposure {
    before;
    after;
    isMixed;
    isSensitive;
    constructor(before, after, live) {
        this.before = before;
        this.after = after;
        const marked = live && wasWrittenWithSecrets(live);
        const isStrange = live !== undefined && marked === undefined && before === undefined;
        const isSecretKind = (0,identity/* isSecret */.$f)(after?.body ?? before?.body);
        this.isMixed = isMixed(before) || isMixed(after) || marked === true;
        this.isSensitive = this.isMixed || isSecretKind || isStrange;
    }
    creation(body) {
        return formatCreation(this.show(body, [this.after]));
    }
    update(from, to) {
        const changes = fieldChanges(this.show(from, [this.before, this.after]), this.show(to, [this.after]));
        const [was, is] = changes.length > 0 ? [this.before, this.after].map((object) => object && comparable(object.body)) : [];
        const drifted = changes.filter(({ path }) => valueAt(is, path) !== undefined && (0,common_data/* same */.FB)(valueAt(was, path), valueAt(is, path)));
        if (drifted.length === 0 || drifted.length === changes.length || (0,common_data/* same */.FB)(was, is))
            return { diff: formatChanges(changes) };
        return {
            diff: formatChanges(changes.filter((change) => !drifted.includes(change))),
            driftDiff: formatChanges(drifted),
        };
    }
    refusal({ code, status }) {
        if (!this.isSensitive ||
            (code === 403 && /^\S+ "[^"]*" is forbidden: User "[^"]*" cannot [\w "./-]*$/.test(status.message))) {
            return status.message.slice(0, LONGEST_MESSAGE) || `status ${code}`;
        }
        const undeclared = [...status.message.matchAll(/ \.(\S+): field not declared in schema/g)].map(([, field = ""]) => ({ field, reason: "NotDeclared" }));
        const causes = [...status.details.causes, ...undeclared].map(({ field, reason }) => `${this.publicPart(field) || "a hidden field"} (${/^\w*/.exec(reason)?.[0] ?? ""})`);
        return `status ${code}${causes.length > 0 ? `, about ${causes.join(", ")}` : ""}. Its words are withheld, since they may quote a secret`;
    }
    publicPart(field) {
        let [value, known] = [publicForm(this.after), ""];
        for (const [whole, key, index] of field.matchAll(/\.?([^.[\]]+)|\[([^\]]*)\]/g)) {
            const step = key ?? index ?? "";
            value = Array.isArray(value) ? (0,common_data/* dig */.rO)(value, Number(step)) : (0,common_data/* dig */.rO)(value, step);
            if (value === undefined)
                break;
            known += whole;
        }
        return known;
    }
    show(body, sources) {
        if (!this.isSensitive)
            return comparable(body);
        const keys = this.isMixed ? [publicForm(this.before), publicForm(this.after)] : undefined;
        return veil(comparable(body), { values: sources.map(publicForm), keys });
    }
}
function isMixed(object) {
    if (object?.recipe === undefined)
        return false;
    return !((0,identity/* isSecret */.$f)(object.body) && typeof object.body.data === "string" && object.body.data !== common_secrets/* HIDDEN */.R);
}

;// CONCATENATED MODULE: ./src/kubernetes/compare.ts




const DATA_HOLDERS = new Map([
    ["PersistentVolumeClaim.", "its volume's data may be lost"],
    ["PersistentVolume.", "its data may be lost"],
    [identity/* CRD_TYPE */.L9, "every object of that kind goes with it"],
]);
function riskOfLosing(id) {
    return DATA_HOLDERS.get((0,identity/* typeOf */.QP)(id));
}
function about(server, home, id, body) {
    return { ...(0,identity/* nameFor */.Fe)(id, home), claims: (0,identity/* claimsOf */.ds)(server, id, body) };
}
function byKey(desired) {
    return new Map(desired?.objects.map((object) => [(0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(object.body, desired.namespace)), object]));
}
function compareObjects(before, after) {
    const shard = after ?? before;
    if (shard === undefined || after?.unbuilt)
        return [];
    const { server } = shard.connection;
    const [was, is] = [byKey(before), byKey(after)];
    const subject = ({ body }) => about(server, shard.namespace, (0,identity/* idOf */.TH)(body, shard.namespace), body);
    const written = [...is].map(([key, object]) => {
        const old = before?.connection.server === server ? was.get(key) : undefined;
        const exposure = new Exposure(old, object);
        if (old === undefined) {
            return {
                action: "create",
                ...subject(object),
                get diff() {
                    return exposure.creation(object.body);
                },
            };
        }
        if ((0,json/* sortedJson */.Is)(old) === (0,json/* sortedJson */.Is)(object))
            return undefined;
        const { diff } = exposure.update(old.body, object.body);
        const note = diff === "" && object.recipe !== undefined
            ? "What it looks up, or how, has changed; only a live plan shows the effect."
            : undefined;
        return { action: "update", ...subject(object), diff, note };
    });
    const deleted = [...was].flatMap(([key, object]) => {
        const id = (0,identity/* idOf */.TH)(object.body, shard.namespace);
        return is.has(key) || (0,identity/* typeOf */.QP)(id) === identity/* NAMESPACE_TYPE */.Z6
            ? []
            : [{ action: "delete", ...subject(object), diff: "", risk: riskOfLosing(id) }];
    });
    return [...written.filter(collections/* isDefined */.O9), ...deleted];
}

// EXTERNAL MODULE: ./src/kubernetes/connection.ts
var kubernetes_connection = __webpack_require__(38630);
// EXTERNAL MODULE: ./src/kubernetes/api-error.ts
var api_error = __webpack_require__(91407);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./src/kubernetes/discovery.ts



const SECRETS = { apiVersion: "v1", kind: "Secret", plural: "secrets", namespaced: true };
const PODS = { apiVersion: "v1", kind: "Pod", plural: "pods", namespaced: true };
const resourceList = schemas/* object */.Ikc({
    resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), kind: schemas/* string */.YjP(), namespaced: schemas/* boolean */.zMY() })).nullish(),
});
const groupList = schemas/* object */.Ikc({
    groups: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), versions: schemas/* array */.YOg(schemas/* object */.Ikc({ groupVersion: schemas/* string */.YjP() })) })),
});
function rootOf(apiVersion) {
    return apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
function pathOf({ apiVersion, plural, namespaced }, namespace, name) {
    const place = namespaced ? `/namespaces/${encodeURIComponent(namespace)}` : "";
    return `${rootOf(apiVersion)}${place}/${plural}${name === undefined ? "" : `/${encodeURIComponent(name)}`}`;
}
class Discovery {
    client;
    versions = new Map();
    groups;
    constructor(client) {
        this.client = client;
    }
    async find(apiVersion, kind) {
        const resources = await (0,collections/* remember */.kY)(this.versions, apiVersion, async () => {
            const listed = resourceList.parse((await this.client.find(rootOf(apiVersion))) ?? {}).resources ?? [];
            return listed
                .filter(({ name }) => !name.includes("/"))
                .map(({ name, ...rest }) => ({ ...rest, apiVersion, plural: name }));
        });
        return resources.find((resource) => resource.kind === kind);
    }
    async findInGroup(apiVersion, kind) {
        const exact = await this.find(apiVersion, kind);
        if (exact)
            return exact;
        const { groups } = await (this.groups ??= this.client
            .send({ path: "/apis" })
            .then((reply) => groupList.parse(reply)));
        for (const { groupVersion } of groups.find(({ name }) => name === (0,identity/* groupOf */.F8)(apiVersion))?.versions ?? []) {
            const resource = await this.find(groupVersion, kind);
            if (resource)
                return resource;
        }
        return undefined;
    }
    forget(apiVersion) {
        this.versions.delete(apiVersion);
    }
}

;// CONCATENATED MODULE: ./src/kubernetes/live-objects.ts




class LiveObjects {
    api;
    home;
    isComing;
    lists = new Map();
    constructor(api, home, isComing) {
        this.api = api;
        this.home = home;
        this.isComing = isComing;
    }
    async get(resource, { namespace, name }) {
        if (resource.namespaced && this.isComing(namespace))
            return undefined;
        const listed = namespace === this.home ? await this.list(resource, namespace) : undefined;
        return listed ? listed.get(name) : this.api.client.find(pathOf(resource, namespace, name));
    }
    async find(id) {
        const resource = await this.api.discovery.find(id.apiVersion, id.kind);
        return resource && this.get(resource, resource.namespaced ? id : { ...id, namespace: "" });
    }
    async inNamespace(resource, namespace) {
        return [...((await this.list(resource, namespace))?.values() ?? [])];
    }
    list(resource, namespace) {
        const { apiVersion, kind, namespaced } = resource;
        return (0,collections/* remember */.kY)(this.lists, `${apiVersion} ${kind} ${namespace}`, async () => {
            if (!namespaced || this.isComing(namespace))
                return undefined;
            try {
                const items = await this.api.client.list(pathOf(resource, namespace));
                return new Map(items.map((item) => [(0,common_data/* digText */.Ez)(item, "metadata", "name"), { apiVersion, kind, ...item }]));
            }
            catch (error) {
                if ((0,api_error/* hasCode */.u)(error, 403))
                    return undefined;
                throw error;
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/kubernetes/scene.ts


function stepFor({ connection, home }, id) {
    return { connection, id, subject: (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home)) };
}

;// CONCATENATED MODULE: ./src/kubernetes/simulate.ts

const SUFFIXES = new Map([
    ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((suffix, i) => [suffix, 1000 ** (i - 3)]),
    ...["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].map((suffix, i) => [suffix, 1024 ** (i + 1)]),
]);
const QUANTITY_FIELDS = new Set([
    "requests",
    "limits",
    "hard",
    "capacity",
    "overhead",
    "default",
    "defaultRequest",
    "min",
    "max",
    "sizeLimit",
    "divisor",
    "averageValue",
]);
function quantityOf(value) {
    const [, digits, suffix = ""] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)([a-zA-Z]*)$/.exec(typeof value === "number" ? String(value) : ((0,common_data/* digText */.Ez)(value) ?? "")) ?? [];
    const factor = SUFFIXES.get(suffix);
    return digits === undefined || factor === undefined ? undefined : (Number(digits) * factor).toPrecision(15);
}
function isEmpty(value) {
    return (!value || (Array.isArray(value) && value.length === 0) || ((0,common_data/* isMap */.jh)(value) && Object.values(value).every(isEmpty)));
}
function simulate_counterpart(list, item, index) {
    if (!Array.isArray(list))
        return undefined;
    const name = (0,common_data/* digText */.Ez)(item, "name");
    const namesakes = name === undefined ? list : list.filter((other) => (0,common_data/* digText */.Ez)(other, "name") === name);
    return name !== undefined && namesakes.length <= 1 ? namesakes[0] : list[index];
}
function merge(live, desired, isQuantity) {
    if (Array.isArray(desired)) {
        const merged = desired.map((item, i) => merge(simulate_counterpart(live, item, i), item, false));
        const isOthers = (item, i) => (0,common_data/* digText */.Ez)(item, "name") !== undefined && simulate_counterpart(desired, item, i) === undefined;
        return [...merged, ...(0,common_data/* digList */.hR)(live).filter(isOthers)];
    }
    if (!(0,common_data/* isMap */.jh)(desired)) {
        const isEquivalent = isQuantity && quantityOf(desired) !== undefined && quantityOf(live) === quantityOf(desired);
        return isEquivalent ? (live ?? desired) : desired;
    }
    const result = { ...(0,common_data/* digMap */.z0)(live) };
    for (const [key, value] of Object.entries(desired)) {
        const current = (0,common_data/* dig */.rO)(live, key);
        if (value === null || (current === undefined && isEmpty(value)))
            continue;
        (0,common_data/* setKey */.qL)(result, key, merge(current, value, QUANTITY_FIELDS.has(key) || (isQuantity && !(0,common_data/* isMap */.jh)(value))));
    }
    return result;
}
function simulateApply(live, desired, applied) {
    return merge(withoutDropped(live, desired, applied), desired, false);
}
function prune(value, desired, applied) {
    if (Array.isArray(value)) {
        return value.flatMap((item, i) => {
            const [wanted, was] = [simulate_counterpart(desired, item, i), simulate_counterpart(applied, item, i)];
            return wanted === undefined && was !== undefined ? [] : [prune(item, wanted, was)];
        });
    }
    if (!(0,common_data/* isMap */.jh)(value) || !(0,common_data/* isMap */.jh)(applied))
        return value;
    const kept = Object.entries(value).flatMap(([key, item]) => {
        const [wanted, was = null] = [(0,common_data/* dig */.rO)(desired, key), (0,common_data/* dig */.rO)(applied, key)];
        if (wanted !== undefined || was === null)
            return [[key, prune(item, wanted, was)]];
        const rest = (0,common_data/* isMap */.jh)(item) ? prune(item, undefined, was) : {};
        return (0,common_data/* same */.FB)(rest, {}) ? [] : [[key, rest]];
    });
    return Object.fromEntries(kept);
}
function withoutDropped(object, desired, applied) {
    return prune(object, desired, applied);
}
function holds(live, desired) {
    if (Array.isArray(desired))
        return Array.isArray(live) && live.length === desired.length && desired.every((item, i) => holds(live[i], item));
    return (0,common_data/* isMap */.jh)(desired)
        ? (0,common_data/* isMap */.jh)(live) && Object.entries(desired).every(([key, value]) => holds((0,common_data/* dig */.rO)(live, key), value))
        : live === desired;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
;// CONCATENATED MODULE: ./src/kubernetes/field-managers.ts




const CLIENT_SIDE = new Set(["kubectl-client-side-apply", "before-first-apply", "kubectl", "oc"]);
function managersOf(live) {
    return (0,common_data/* digList */.hR)(live, "metadata", "managedFields").filter(common_data/* isMap */.jh);
}
function isClientSide(entry) {
    return (entry.operation === "Update" && entry.subresource === undefined && CLIENT_SIDE.has((0,common_data/* digText */.Ez)(entry, "manager") ?? ""));
}
function isOurs(entry) {
    return entry.manager === FIELD_MANAGER && entry.operation === "Apply";
}
function isOursAlone(live) {
    const managers = managersOf(live);
    return (managers.some(isOurs) &&
        managers.every((entry) => isOurs(entry) || entry.subresource === "status" || entry.manager === "kube-controller-manager"));
}
function union(a, b) {
    const [left, right] = [(0,common_data/* digMap */.z0)(a), (0,common_data/* digMap */.z0)(b)];
    return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, union((0,common_data/* dig */.rO)(left, key), (0,common_data/* dig */.rO)(right, key))]));
}
function takenOver(live) {
    const managers = managersOf(live);
    const first = managers.find(isClientSide);
    if (first === undefined || live.kind === "Namespace")
        return undefined;
    const merged = managers.filter((entry) => isClientSide(entry) || isOurs(entry));
    const fieldsV1 = merged.reduce((fields, entry) => union(fields, entry.fieldsV1), {});
    return [
        ...managers.filter((entry) => !merged.includes(entry)),
        { ...first, manager: FIELD_MANAGER, operation: "Apply", fieldsV1 },
    ];
}
function lastApplied(live) {
    if (takenOver(live) === undefined)
        return undefined;
    const applied = (0,json/* parseJson */.qF)(annotationOf(live, LAST_APPLIED) ?? "{}");
    return (0,common_data/* isMap */.jh)(applied) ? applied : undefined;
}
function ownedLabels(live) {
    const fields = (0,common_data/* digMap */.z0)(live && managersOf(live).find(isOurs), "fieldsV1", "f:metadata", "f:labels");
    return Object.keys(fields).flatMap((field) => (field.startsWith("f:") ? field.slice(2) : []));
}

;// CONCATENATED MODULE: ./src/kubernetes/writes.ts









const LONGEST_WAIT_MS = 60_000;
const CONFLICT_ATTEMPTS = 5;
function pathTo({ resource, id }) {
    return pathOf(resource, id.namespace, id.name);
}
async function waitFor(what, probe, guard, longestMs = LONGEST_WAIT_MS) {
    const deadline = Date.now() + longestMs;
    for (let delay = 25; Date.now() < deadline; delay = Math.min(delay * 2, 1000)) {
        guard.check();
        const found = await probe();
        if (found !== undefined)
            return found;
        await (0,promises_.setTimeout)(delay);
    }
    throw new common_problem/* Failure */.HR(`Waited ${(0,words/* duration */.p0)(longestMs)} for ${what}. The next run tries again.`);
}
function patch(target, intent, { query, ...request }) {
    const manner = intent === "dry run" ? { query: { ...query, dryRun: "All" } } : { query, guard: intent };
    return target.api.client.send({ ...request, ...manner, method: "PATCH", path: pathTo(target) });
}
function serverApply(target, body, intent) {
    const fieldValidation = (0,identity/* isBuiltIn */.qi)(target.id) ? "Ignore" : "Strict";
    const query = { fieldManager: managerFor(body), force: "true", fieldValidation };
    return patch(target, intent, { query, contentType: "application/apply-patch+yaml", body });
}
function mergePatch(target, body, intent) {
    const query = { fieldManager: "shardgate-patch" };
    return patch(target, intent, { query, contentType: "application/merge-patch+json", body });
}
async function onLatest(target, write) {
    for (let attempt = 1;; attempt++) {
        const live = await target.api.client.find(pathTo(target));
        try {
            if (live)
                await write(live);
            return;
        }
        catch (error) {
            if ((0,api_error/* hasCode */.u)(error, 404))
                return;
            if (!(0,api_error/* hasCode */.u)(error, 409) || attempt === CONFLICT_ATTEMPTS)
                throw error;
        }
    }
}
function takeOverFields(target, guard) {
    return onLatest(target, async (live) => {
        const managedFields = takenOver(live);
        if (managedFields === undefined)
            return;
        const body = { metadata: { resourceVersion: (0,common_data/* dig */.rO)(live, "metadata", "resourceVersion"), managedFields } };
        await mergePatch(target, body, guard);
    });
}
function deleteObject(target, isStillOurs, propagationPolicy, guard) {
    return onLatest(target, async (live) => {
        if (!isStillOurs(live) || isTerminating(live))
            return;
        const { uid, resourceVersion } = (0,common_data/* digMap */.z0)(live, "metadata");
        const body = {
            apiVersion: "v1",
            kind: "DeleteOptions",
            propagationPolicy,
            preconditions: { uid, resourceVersion },
        };
        await target.api.client.send({ method: "DELETE", path: pathTo(target), body, guard });
    });
}
function uidOf(live) {
    return (0,common_data/* digText */.Ez)(live, "metadata", "uid");
}
function isTerminating(live) {
    return (0,common_data/* digText */.Ez)(live, "metadata", "deletionTimestamp") !== undefined;
}

;// CONCATENATED MODULE: ./src/kubernetes/plan-claims.ts







const VOLUME_CLAIMS = {
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    plural: "persistentvolumeclaims",
    namespaced: true,
};
const SIZE = ["spec", "resources", "requests", "storage"];
const nameOf = (object) => (0,common_data/* digText */.Ez)(object, "metadata", "name") ?? "";
async function planClaimGrowth(scene, statefulSet) {
    const { api, home, live, request } = scene;
    const owner = (0,identity/* idOf */.TH)(statefulSet, home);
    const [changes, notes] = [[], []];
    for (const claim of await live.inNamespace(VOLUME_CLAIMS, owner.namespace)) {
        const template = (0,common_data/* digList */.hR)(statefulSet, "spec", "volumeClaimTemplates").find((one) => nameOf(claim).replace(/-\d+$/, "-") === `${nameOf(one)}-${owner.name}-`);
        const [size, storage = null] = [(0,common_data/* dig */.rO)(claim, ...SIZE), (0,common_data/* dig */.rO)(template, ...SIZE)];
        if (!(Number(quantityOf(storage)) > Number(quantityOf(size))))
            continue;
        const [id, body] = [(0,identity/* idOf */.TH)(claim, home), { spec: { resources: { requests: { storage } } } }];
        const step = { ...stepFor(scene, id), verb: "patch", body };
        try {
            if (request.level === "server")
                await mergePatch({ api, resource: VOLUME_CLAIMS, id }, body, "dry run");
        }
        catch (error) {
            if (!(0,api_error/* hasCode */.u)(error, 403, 422))
                throw error;
            notes.push(`${step.subject} keeps its size: the cluster does not let it grow.`);
            continue;
        }
        const diff = formatChanges(fieldChanges(size, storage, SIZE));
        const cause = stepFor(scene, owner).subject;
        changes.push({
            change: { action: "update", ...(0,identity/* nameFor */.Fe)(id, home), claims: [], diff, cause },
            phase: "change",
            step,
        });
    }
    return { changes, notes };
}

;// CONCATENATED MODULE: ./src/kubernetes/immutable.ts


const IMMUTABLE = /field is immutable|is immutable after creation|may not change once set|cannot change roleRef|updates to statefulset spec for fields other than|updates to \w+ are forbidden/;
function immutableFields(error) {
    if (!(0,api_error/* hasCode */.u)(error, 422))
        return undefined;
    const { causes } = error.status.details;
    return causes.length > 0 && causes.every(({ message }) => IMMUTABLE.test(message))
        ? causes.map(({ field }) => field)
        : undefined;
}
async function requireCreatable({ api, resource, id }, body) {
    try {
        await api.client.send({
            method: "POST",
            path: pathOf(resource, id.namespace),
            query: { dryRun: "All", fieldValidation: "Strict" },
            body,
        });
    }
    catch (error) {
        const isHeldByOld = (0,api_error/* hasCode */.u)(error, 422) &&
            id.kind === "Service" &&
            error.status.details.causes.every(({ message }) => message.includes("already allocated"));
        if (!(0,api_error/* hasCode */.u)(error, 409) && !isHeldByOld)
            throw error;
    }
}

;// CONCATENATED MODULE: ./src/kubernetes/live-fields.ts

const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";
const RESTART_MARKS = [RESTARTED_AT, "openshift.openshift.io/restartedAt"];
const AUTOSCALERS = {
    apiVersion: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    namespaced: true,
};
function withField(map, [key = "", ...rest], value) {
    return { ...map, [key]: rest.length === 0 ? value : withField((0,common_data/* digMap */.z0)(map, key), rest, value) };
}
function withRestartMarks(desired, live) {
    return RESTART_MARKS.reduce((body, mark) => {
        const path = ["spec", "template", "metadata", "annotations", mark];
        const value = (0,common_data/* dig */.rO)(live, ...path);
        return value === undefined || (0,common_data/* dig */.rO)(body, ...path) !== undefined ? body : withField(body, path, value);
    }, desired);
}
function isScaledByController(live) {
    return (0,common_data/* digList */.hR)(live, "metadata", "managedFields").some((entry) => (0,common_data/* dig */.rO)(entry, "subresource") === "scale" &&
        (0,common_data/* dig */.rO)(entry, "fieldsV1", "f:spec", "f:replicas") !== undefined &&
        !/^(?:kubectl|oc$)/.test((0,common_data/* digText */.Ez)(entry, "manager") ?? ""));
}
async function hasAutoscaler(live, objects) {
    const isTarget = (target) => (0,common_data/* dig */.rO)(target, "kind") === live.kind && (0,common_data/* dig */.rO)(target, "name") === (0,common_data/* dig */.rO)(live, "metadata", "name");
    const autoscalers = await objects.inNamespace(AUTOSCALERS, (0,common_data/* digText */.Ez)(live, "metadata", "namespace") ?? "");
    return autoscalers.some((autoscaler) => isTarget((0,common_data/* dig */.rO)(autoscaler, "spec", "scaleTargetRef")));
}
async function withLiveReplicas({ desired, before, live }, objects) {
    const [is, was, replicas] = [desired, before, live].map((body) => (0,common_data/* dig */.rO)(body, "spec", "replicas") ?? undefined);
    const isNewlySet = is !== undefined && before !== undefined && is !== was;
    if (replicas === undefined || is === replicas || isNewlySet)
        return undefined;
    const isAutoscaled = isScaledByController(live) || (await hasAutoscaler(live, objects));
    return isAutoscaled ? withField(desired, ["spec", "replicas"], replicas) : undefined;
}

;// CONCATENATED MODULE: ./src/kubernetes/rules.ts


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
function isOfType({ apiVersion, kind }, type) {
    return type === kind || type === `${kind}.${(0,identity/* groupOf */.F8)(apiVersion)}` || type === `${kind}.${apiVersion}`;
}
function violation({ clusterAdmin, types, names }, id, home) {
    const subject = `${id.kind}/${id.name}`;
    if (types && !types.some((type) => isOfType(id, type))) {
        return `${subject} is not of a kind that the namespace manages. Add ${id.kind} to its managedResourceTypes.`;
    }
    const lists = names.filter(({ resource }) => isOfType(id, resource));
    if (lists.some(({ resourceNames }) => resourceNames.includes(id.name)))
        return undefined;
    if (lists.length > 0)
        return `${subject} is not among the namespace's managedResourceNames for ${id.kind}. Add its name there.`;
    const isHome = (0,identity/* typeOf */.QP)(id) === identity/* NAMESPACE_TYPE */.Z6 ? id.name === home : id.namespace === home;
    if (isHome || clusterAdmin)
        return undefined;
    const reach = id.namespace === "" ? "is cluster-scoped" : `names another namespace, ${id.namespace}`;
    return `${subject} ${reach}. Set clusterAdmin: true in the namespace's file, or list it under managedResourceNames.`;
}

;// CONCATENATED MODULE: ./src/kubernetes/rollout.ts



function hasCondition(live, wanted) {
    return (0,common_data/* digList */.hR)(live, "status", "conditions").some((condition) => Object.entries(wanted).every(([field, value]) => (0,common_data/* dig */.rO)(condition, field) === value));
}
function isReplicated(count) {
    const wanted = count("spec", "replicas");
    const updated = count("status", "updatedReplicas");
    return updated >= wanted && count("status", "replicas") === updated && count("status", "availableReplicas") >= wanted;
}
const IS_DONE = new Map([
    ["Deployment.apps", isReplicated],
    ["DeploymentConfig.apps.openshift.io", isReplicated],
    [
        "StatefulSet.apps",
        (count) => count("status", "readyReplicas") >= count("spec", "replicas") &&
            count("status", "updatedReplicas") >=
                count("spec", "replicas") - count("spec", "updateStrategy", "rollingUpdate", "partition"),
    ],
    [
        "DaemonSet.apps",
        (count) => Math.min(count("status", "updatedNumberScheduled"), count("status", "numberAvailable")) >=
            count("status", "desiredNumberScheduled"),
    ],
    ["Job.batch", (_, live) => hasCondition(live, { type: "Complete", status: "True" })],
]);
function rollsOut(id) {
    return IS_DONE.has((0,identity/* typeOf */.QP)(id));
}
function isRolledOut(id, live) {
    const isHeld = (0,common_data/* dig */.rO)(live, "spec", "paused") === true || (0,common_data/* dig */.rO)(live, "spec", "suspend") === true;
    if (live === undefined || isHeld || (0,common_data/* digText */.Ez)(live, "spec", "updateStrategy", "type") === "OnDelete")
        return true;
    const count = (...path) => {
        const value = (0,common_data/* dig */.rO)(live, ...path);
        return typeof value === "number" ? value : 0;
    };
    if (id.kind !== "Job" && count("status", "observedGeneration") < count("metadata", "generation"))
        return false;
    if (hasCondition(live, { type: "Failed", status: "True" }) ||
        hasCondition(live, { reason: "ProgressDeadlineExceeded" }))
        throw new common_problem/* Failure */.HR(`${id.kind}/${id.name} was applied, but its rollout failed. Look at its pods.`);
    return IS_DONE.get((0,identity/* typeOf */.QP)(id))?.(count, live) ?? true;
}

;// CONCATENATED MODULE: ./src/kubernetes/steps.ts






const RANKS = new Map([
    ...[
        "ServiceAccount",
        "Role",
        "ClusterRole",
        "ConfigMap",
        "Secret",
        "PriorityClass",
        "StorageClass",
        "RuntimeClass",
        "LimitRange",
    ].map((kind) => [kind, -1]),
    ...["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "APIService"].map((kind) => [kind, 1]),
]);
function refusalOf(error, subject, exposure) {
    if (!(error instanceof api_error/* ApiError */.h) || exposure === undefined || error.code === 401)
        return (0,common_problem/* problemsOf */.GW)(error);
    const isUnauthorised = error.code === 403 && / cannot (?:patch|create) /.test(error.status.message);
    const remedy = isUnauthorised ? " Even a dry run needs that right. Grant it, or plan with --check read-only." : "";
    const reason = exposure.refusal(error).replace(/\.$/, "");
    return [{ subject, message: `The API server refuses ${subject}: ${reason}.${remedy}` }];
}
async function carryOut(step, clusters, guard) {
    const api = await clusters.connect(step.connection);
    const { id } = step;
    const served = async () => {
        const resource = await api.discovery.find(id.apiVersion, id.kind);
        if (resource === undefined)
            api.discovery.forget(id.apiVersion);
        return resource;
    };
    const target = { api, id, resource: await waitFor(`the cluster to serve ${id.kind}`, served, guard) };
    switch (step.verb) {
        case "apply":
            if (step.takesOver)
                await takeOverFields(target, guard);
            return serverApply(target, step.body, guard);
        case "replace": {
            const keepsDependants = id.kind === "StatefulSet";
            await deleteObject(target, (live) => uidOf(live) === step.uid, keepsDependants ? "Orphan" : "Background", guard);
            await waitFor(`the old ${step.subject} to go`, async () => uidOf(await api.client.find(pathTo(target))) !== step.uid || undefined, guard);
            return serverApply(target, step.body, guard);
        }
        case "delete": {
            const isOwned = (live) => step.owner === undefined || ["ours", "inherited"].includes(ownershipOf(live, step.owner));
            return deleteObject(target, (live) => uidOf(live) === step.uid && isOwned(live), "Background", guard);
        }
        case "patch":
            return mergePatch(target, step.body, guard);
        case "wait": {
            const probe = async () => isRolledOut(id, await api.client.find(pathTo(target))) || undefined;
            return waitFor(`${step.subject} to roll out`, probe, guard, step.seconds * 1000);
        }
    }
}
async function applySteps(steps, clusters, guard) {
    const ranks = [...(0,collections/* groupBy */.$z)(steps, ({ id }) => RANKS.get(id.kind) ?? 0)].sort(([a], [b]) => a - b);
    for (const [, together] of ranks) {
        const results = await Promise.all(together.map((step) => carryOut(step, clusters, guard).then(() => [], (error) => refusalOf(error, step.subject, "exposure" in step ? step.exposure : undefined))));
        if (results.some(({ length }) => length > 0))
            return results.flat();
    }
    return [];
}

;// CONCATENATED MODULE: ./src/kubernetes/plan-object.ts
















const PHASE_BY_TYPE = new Map([
    [identity/* NAMESPACE_TYPE */.Z6, "place"],
    [identity/* CRD_TYPE */.L9, "define"],
]);
function phaseOf(id) {
    return PHASE_BY_TYPE.get((0,identity/* typeOf */.QP)(id)) ?? "change";
}
class ObjectPlanner {
    scene;
    wanted;
    planned;
    id;
    exposure;
    filled;
    hash;
    isAutoscaled = false;
    constructor(scene, wanted, planned) {
        this.scene = scene;
        this.wanted = wanted;
        this.planned = planned;
        this.id = (0,identity/* idOf */.TH)(wanted.object.body, scene.home);
        this.exposure = new Exposure(wanted.before, wanted.object);
        this.filled = wanted.filled;
        this.hash = qontractHash(wanted.filled);
    }
    async plan() {
        const { api, live } = this.scene;
        const resource = await api.discovery.find(this.id.apiVersion, this.id.kind);
        if (resource === undefined) {
            if (this.definitionChanges())
                return this.creation("its CustomResourceDefinition arrives with it");
            this.fail(`The cluster does not serve ${this.id.kind} in ${this.id.apiVersion}. Correct the kind and apiVersion, or add its CustomResourceDefinition.`);
        }
        if (!resource.namespaced && this.id.namespace !== "")
            await this.widen();
        const target = { api, resource, id: this.id };
        const current = await live.get(resource, this.id);
        this.exposure = new Exposure(this.wanted.before, this.wanted.object, current);
        if (current)
            await this.keepLiveFields(current);
        try {
            return await (current ? this.planUpdate(target, current) : this.planCreation(target));
        }
        catch (error) {
            throw new common_problem/* Failure */.HR(refusalOf(error, this.subject, this.exposure));
        }
    }
    get subject() {
        return stepFor(this.scene, this.id).subject;
    }
    get body() {
        return stamped(this.filled, this.scene.owner, this.hash, isMixed(this.wanted.object));
    }
    async keepLiveFields(live) {
        const desired = withRestartMarks(this.filled, live);
        if (desired !== this.filled)
            this.hash = qontractHash(desired);
        const scaled = await withLiveReplicas({ desired, before: this.wanted.before?.body, live }, this.scene.live);
        this.isAutoscaled = scaled !== undefined;
        this.filled = scaled ?? desired;
    }
    fail(message) {
        const problem = { subject: this.subject, message };
        throw new common_problem/* Failure */.HR(problem);
    }
    async widen() {
        const { connection, home, request } = this.scene;
        this.id = { ...this.id, namespace: "" };
        const message = request.desired && violation(request.desired.rules, this.id, home);
        if (message !== undefined)
            this.fail(message);
        const rival = await request.claimant((0,identity/* claimOf */._B)(connection.server, this.id));
        if (rival !== undefined)
            this.fail(`${this.subject} is also defined by ${rival}. Keep it in one of them.`);
    }
    isArriving(id) {
        return this.planned((0,identity/* claimOf */._B)(this.scene.connection.server, id)) === "create";
    }
    definitionChanges() {
        const action = this.planned((0,identity/* kindClaim */.nF)(this.scene.connection.server, (0,identity/* typeOf */.QP)(this.id)));
        return action === "create" || action === "update";
    }
    excuse(error) {
        if ((0,api_error/* hasCode */.u)(error, 400, 422, 500) && this.definitionChanges())
            return "its CustomResourceDefinition changes with it";
        if (!(0,api_error/* hasCode */.u)(error, 403, 404))
            return undefined;
        const { filled } = this.wanted;
        const { namespace } = this.id;
        const role = {
            apiVersion: "rbac.authorization.k8s.io/v1",
            kind: (0,common_data/* digText */.Ez)(filled, "roleRef", "kind") ?? "",
            metadata: (0,common_data/* digMap */.z0)(filled, "roleRef"),
        };
        const account = {
            apiVersion: "v1",
            kind: "ServiceAccount",
            namespace,
            name: (0,common_data/* digText */.Ez)(filled, "spec", "serviceAccountName") ?? "",
        };
        const awaited = [(0,identity/* idOf */.TH)(role, namespace), account].find((id) => this.isArriving(id));
        return awaited && `its ${awaited.kind} arrives with it`;
    }
    async planCreation(target) {
        if (this.isArriving((0,identity/* namespaceId */.j1)(this.id.namespace)))
            return this.creation("its namespace arrives with it");
        if (this.scene.request.level === "read-only")
            return this.creation();
        try {
            await serverApply(target, this.body, "dry run");
            return this.creation();
        }
        catch (error) {
            const excuse = this.excuse(error);
            if (excuse === undefined)
                throw error;
            return this.creation(excuse);
        }
    }
    async planUpdate(target, live, attempts = 3) {
        const { request, owner, api } = this.scene;
        if (isTerminating(live))
            this.fail(`${this.subject} is being deleted. Run this again once it has gone.`);
        const objection = this.scene.objection?.(live);
        if (objection !== undefined)
            this.fail(`${this.subject} ${objection}`);
        const desired = comparable(this.filled);
        const isAtRest = ownershipOf(live, owner) === "ours" && storedHash(live) === this.hash && !request.reviewed.has(this.subject);
        if (isAtRest && isOursAlone(live) && holds(live, desired))
            return undefined;
        const clientSide = lastApplied(live);
        const estimate = () => {
            const applied = clientSide ?? this.wanted.before?.body;
            return simulateApply(comparable(live), desired, applied && comparable(applied));
        };
        if (request.level === "read-only")
            return this.update(live, estimate());
        let result;
        try {
            result = await serverApply(target, this.body, "dry run");
        }
        catch (error) {
            const [fields, excuse] = [immutableFields(error), this.excuse(error)];
            if (excuse !== undefined)
                return this.update(live, estimate(), excuse);
            if (fields === undefined)
                throw error;
            await requireCreatable(target, this.body);
            return this.replacement(live, estimate(), fields);
        }
        if ((0,common_data/* dig */.rO)(result, "metadata", "resourceVersion") !== (0,common_data/* dig */.rO)(live, "metadata", "resourceVersion") && attempts > 1) {
            const fresh = await api.client.find(pathTo(target));
            return fresh ? this.planUpdate(target, fresh, attempts - 1) : this.planCreation(target);
        }
        return this.update(live, clientSide ? withoutDropped(comparable(result), desired, comparable(clientSide)) : result);
    }
    change(action, details) {
        const { connection, home } = this.scene;
        return { action, ...about(connection.server, home, this.id, this.wanted.filled), ...details };
    }
    write(change, takesOver = false) {
        const { body, exposure } = this;
        return {
            change,
            phase: phaseOf(this.id),
            step: { ...stepFor(this.scene, this.id), verb: "apply", body, exposure, takesOver },
        };
    }
    creation(unverified) {
        return this.write(this.change("create", { diff: this.exposure.creation(this.wanted.filled), unverified }));
    }
    riskOfTouching(live) {
        const isGuarded = ownershipOf(live, this.scene.owner) === "nobody's" && (0,identity/* typeOf */.QP)(this.id) !== identity/* NAMESPACE_TYPE */.Z6;
        return isGuarded ? "it changes a live object that no integration owns" : undefined;
    }
    update(live, result, unverified) {
        const { owner, request } = this.scene;
        const diffs = this.exposure.update(live, result);
        const ownership = ownershipOf(live, owner);
        const isRestamped = storedHash(live) !== this.hash && request.reviewed.has(this.subject);
        let note;
        if (ownership === "nobody's")
            note = "Adopted: no integration owned it.";
        else if (ownership === "another's")
            note = `Taken over from ${describeOwner(live)}.`;
        else if (diffs.diff === "" && isRestamped)
            note = "No value changes; the manifest's hash is recorded.";
        else if (diffs.diff === "")
            return undefined;
        else if (this.isAutoscaled)
            note = "Its replicas are left to the autoscaler.";
        const risk = diffs.diff === "" ? undefined : this.riskOfTouching(live);
        return this.write(this.change("update", { ...diffs, note, risk, unverified }), takenOver(live) !== undefined);
    }
    replacement(live, result, fields) {
        const { body, exposure, id } = this;
        const note = `${fields.map((field) => exposure.publicPart(field) || "A field").join(", ")} cannot be changed in place.`;
        const change = this.change("replace", {
            ...exposure.update(live, result),
            note,
            risk: riskOfLosing(id) ?? this.riskOfTouching(live),
        });
        return {
            change,
            phase: "replace",
            step: { ...stepFor(this.scene, id), verb: "replace", body, exposure, uid: uidOf(live) },
        };
    }
}

;// CONCATENATED MODULE: ./src/kubernetes/pod-references.ts

function podOf(body) {
    if (body.kind === "Pod")
        return body.spec;
    return (0,common_data/* dig */.rO)(body, "spec", "template", "spec") ?? (0,common_data/* dig */.rO)(body, "spec", "jobTemplate", "spec", "template", "spec");
}
function containersOf(pod) {
    return ["containers", "initContainers", "ephemeralContainers"].flatMap((field) => (0,common_data/* digList */.hR)(pod, field));
}
function usesOf(pod) {
    const volumes = (0,common_data/* digList */.hR)(pod, "volumes").flatMap((volume) => [volume, ...(0,common_data/* digList */.hR)(volume, "projected", "sources")]);
    const inContainers = (field) => containersOf(pod).flatMap((container) => (0,common_data/* digList */.hR)(container, field));
    return ["Secret", "ConfigMap"].flatMap((kind) => {
        const prefix = kind === "Secret" ? "secret" : "configMap";
        const references = [
            ...volumes.map((volume) => (0,common_data/* dig */.rO)(volume, prefix)),
            ...inContainers("envFrom").map((source) => (0,common_data/* dig */.rO)(source, `${prefix}Ref`)),
            ...inContainers("env").map((variable) => (0,common_data/* dig */.rO)(variable, "valueFrom", `${prefix}KeyRef`)),
        ];
        return references.flatMap((reference) => {
            const name = (0,common_data/* digText */.Ez)(reference, "name") ?? (0,common_data/* digText */.Ez)(reference, "secretName");
            const keys = [reference, ...(0,common_data/* digList */.hR)(reference, "items")].flatMap((item) => (0,common_data/* digText */.Ez)(item, "key") ?? []);
            return name === undefined ? [] : { kind, name, keys, isOptional: (0,common_data/* dig */.rO)(reference, "optional") === true };
        });
    });
}

;// CONCATENATED MODULE: ./src/kubernetes/superseded.ts





const GENERATED_NAME = /-[245-9bcdfghkmt]{10}$/;
function isUsing(pod, { kind, name }) {
    if (["Succeeded", "Failed"].includes((0,common_data/* digText */.Ez)(pod, "status", "phase") ?? ""))
        return false;
    const pullSecrets = kind === "Secret" ? (0,common_data/* digList */.hR)(pod, "spec", "imagePullSecrets") : [];
    return (usesOf((0,common_data/* dig */.rO)(pod, "spec")).some((use) => use.kind === kind && use.name === name) ||
        pullSecrets.some((secret) => (0,common_data/* digText */.Ez)(secret, "name") === name));
}
class Superseded {
    api;
    pods = new Map();
    constructor(api) {
        this.api = api;
    }
    async hindrance(id) {
        if (id.apiVersion !== "v1" || !["ConfigMap", "Secret"].includes(id.kind) || !GENERATED_NAME.test(id.name))
            return undefined;
        const pods = await (0,collections/* remember */.kY)(this.pods, id.namespace, () => this.api.client.list(pathOf(PODS, id.namespace)).catch((error) => {
            if ((0,api_error/* hasCode */.u)(error, 403))
                return undefined;
            throw error;
        }));
        if (pods === undefined)
            return "until the credential may list pods, to see that none uses it";
        return pods.some((pod) => isUsing(pod, id)) ? "until no pod uses it" : undefined;
    }
}

;// CONCATENATED MODULE: ./src/kubernetes/plan-prune.ts








function belongsElsewhere(live) {
    return ((0,common_data/* digList */.hR)(live, "metadata", "ownerReferences").length > 0 ||
        (0,common_data/* digText */.Ez)(live, "metadata", "labels", "app.kubernetes.io/part-of") === "argocd");
}
async function planPrune(scene, desired, previous) {
    const { api, live, home, owner, connection, request } = scene;
    const types = (0,collections/* distinctBy */.ey)([...desired, ...previous], identity/* typeOf */.QP);
    const found = await Promise.all(types.map(({ apiVersion, kind }) => api.discovery.findInGroup(apiVersion, kind)));
    const resources = new Map(found.filter(collections/* isDefined */.O9).map((resource) => [(0,identity/* typeOf */.QP)(resource), resource]));
    const served = (id) => {
        const resource = resources.get((0,identity/* typeOf */.QP)(id));
        return resource
            ? { ...id, apiVersion: resource.apiVersion, namespace: resource.namespaced ? id.namespace : "" }
            : id;
    };
    const wanted = new Set(desired.map(served).map(identity/* keyOf */.TN));
    const dropped = new Map(previous
        .map(served)
        .map((id) => [(0,identity/* keyOf */.TN)(id), id])
        .filter(([key]) => !wanted.has(key)));
    const fetchDropped = async (id) => {
        const resource = resources.get((0,identity/* typeOf */.QP)(id));
        const object = resource && (await live.get(resource, id));
        return object ? [{ id, live: object }] : [];
    };
    const findStrays = async (resource) => (await live.inNamespace(resource, home))
        .map((object) => ({
        id: {
            apiVersion: resource.apiVersion,
            kind: resource.kind,
            namespace: home,
            name: (0,common_data/* digText */.Ez)(object, "metadata", "name") ?? "",
        },
        live: object,
    }))
        .filter(({ id, live: object }) => !wanted.has((0,identity/* keyOf */.TN)(id)) && !dropped.has((0,identity/* keyOf */.TN)(id)) && !belongsElsewhere(object));
    const candidates = (await Promise.all([...[...dropped.values()].map(fetchDropped), ...[...resources.values()].map(findStrays)])).flat();
    const changes = [];
    const left = [];
    const notes = [];
    const deferred = [];
    const superseded = new Superseded(api);
    for (const { id, live: object } of candidates) {
        const ownership = ownershipOf(object, owner);
        const step = stepFor(scene, id);
        if (isTerminating(object) || (ownership !== "ours" && ownership !== "inherited"))
            continue;
        if ((0,identity/* typeOf */.QP)(id) === identity/* NAMESPACE_TYPE */.Z6)
            notes.push(`${step.subject} stays: a Namespace goes only with \`delete: true\` in a namespace file.`);
        else if (annotationOf(object, "helm.sh/resource-policy") === "keep")
            notes.push(`${step.subject} stays: its helm.sh/resource-policy is keep.`);
        else if (dropped.has((0,identity/* keyOf */.TN)(id)) || (ownership === "ours" && request.isKnown)) {
            const hindrance = request.desired && (await superseded.hindrance(id));
            if (hindrance !== undefined) {
                notes.push(`${step.subject} stays ${hindrance}. A later apply deletes it.`);
                if (request.reviewed.has(step.subject))
                    deferred.push({ subject: step.subject, item: (0,identity/* toItem */.jC)(id) });
                continue;
            }
            const change = {
                action: "delete",
                ...about(connection.server, home, id, object),
                diff: "",
                risk: riskOfLosing(id),
            };
            changes.push({ change, phase: "delete", step: { ...step, verb: "delete", uid: uidOf(object), owner } });
        }
        else if ((await request.claimant((0,identity/* claimOf */._B)(connection.server, id))) === undefined)
            left.push(step.subject);
    }
    if (left.length > 0)
        notes.push(`Orphans, marked as this integration's but not in Git, and left in place: ${left.join(", ")}.`);
    return { changes, notes, deferred };
}

;// CONCATENATED MODULE: ./src/kubernetes/plan-restarts.ts










const WORKLOADS = [
    ["apps/v1", "Deployment"],
    ["apps/v1", "StatefulSet"],
    ["apps/v1", "DaemonSet"],
    ["apps.openshift.io/v1", "DeploymentConfig"],
];
function asksForRestarts(body) {
    return (body.apiVersion === "v1" &&
        (body.kind === "Secret" || body.kind === "ConfigMap") &&
        annotationOf(body, "qontract.recycle") === "true");
}
function uses(workload, { kind, name }) {
    return usesOf((0,common_data/* dig */.rO)(workload, "spec", "template", "spec")).some((use) => use.kind === kind && use.name === name);
}
function planRolloutWaits(scene, desired, written) {
    const { settings, owed } = scene.request;
    const seconds = settings.rollout.waitSeconds;
    const unsettled = desired.filter((id) => owed.has(stepFor(scene, id).subject));
    const ids = seconds === 0 ? [] : (0,collections/* distinctBy */.ey)([...written.map(({ step }) => step.id), ...unsettled], identity/* keyOf */.TN);
    return ids
        .filter(rollsOut)
        .map((id) => ({ phase: "settle", step: { ...stepFor(scene, id), verb: "wait", seconds } }));
}
async function planRestarts(scene, changed) {
    const { api, home } = scene;
    const resources = changed.length === 0
        ? []
        : await Promise.all(WORKLOADS.map(([apiVersion, kind]) => api.discovery.find(apiVersion, kind)));
    const namespaces = new Set(changed.map(({ namespace }) => namespace));
    const lists = resources.filter(collections/* isDefined */.O9).flatMap((resource) => [...namespaces].map(async (namespace) => {
        const { apiVersion, kind } = resource;
        return (await api.client.list(pathOf(resource, namespace))).map((item) => ({ apiVersion, kind, ...item }));
    }));
    const body = { spec: { template: { metadata: { annotations: { [RESTARTED_AT]: new Date().toISOString() } } } } };
    return (await Promise.all(lists)).flat().flatMap((workload) => {
        const id = (0,identity/* idOf */.TH)(workload, home);
        const used = changed.find((source) => source.namespace === id.namespace && uses(workload, source));
        if (used === undefined)
            return [];
        const cause = (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(used, home));
        const change = {
            action: "update",
            ...(0,identity/* nameFor */.Fe)(id, home),
            claims: [],
            diff: "",
            note: `Its pods restart, because ${cause} changes.`,
            cause,
        };
        return [{ change, phase: "follow", step: { ...stepFor(scene, id), verb: "patch", body } }];
    });
}

;// CONCATENATED MODULE: ./src/kubernetes/plan-objects.ts












async function planObjects(request, clusters, source) {
    const { desired, previous } = request;
    const { home, owner, objection } = source;
    if (desired?.unbuilt)
        throw new Error("a shard was planned before its sources were fetched");
    if (desired === undefined && previous === undefined)
        return integration/* EMPTY_PLAN */.S0;
    const connection = desired?.connection ?? kubernetes_connection/* connectionShape */.M8.parse(previous?.connection);
    const api = await clusters.connect(connection);
    const changes = [];
    const errors = [];
    const ownActions = new Map();
    const planned = (claim) => ownActions.get(claim) ?? request.planned(claim);
    const live = new LiveObjects(api, home, (namespace) => planned((0,identity/* claimOf */._B)(connection.server, (0,identity/* namespaceId */.j1)(namespace))) === "create");
    const scene = { api, connection, home, owner, live, request, objection };
    const before = byKey(request.before);
    const want = async (object) => {
        const id = (0,identity/* idOf */.TH)(object.body, home);
        const [{ body, recipe }, was] = [object, before.get((0,identity/* keyOf */.TN)(id))];
        if (recipe === undefined)
            return { object, filled: body, before: was };
        const fill = () => source.fill(recipe, body, { findLive: () => live.find(id), reviewed: was?.recipe });
        const isAsReviewed = (0,json/* sortedJson */.Is)([was, request.before?.connection]) === (0,json/* sortedJson */.Is)([object, connection]);
        try {
            return { object, filled: await (isAsReviewed ? clusters.vault.asReviewed(fill) : fill()), before: was };
        }
        catch (error) {
            if (error instanceof common_problem/* NoCredentials */.eq)
                throw error;
            errors.push(...(0,common_problem/* problemsOf */.GW)(error).map((problem) => ({ ...problem, subject: (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home)) })));
            return undefined;
        }
    };
    const wanted = (await Promise.all(desired?.objects.map(want) ?? [])).filter(collections/* isDefined */.O9);
    const turnOf = ({ object }) => {
        const id = (0,identity/* idOf */.TH)(object.body, home);
        return integration/* PHASES */.ZG.indexOf(phaseOf(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
    };
    for (const [, together] of [...(0,collections/* groupBy */.$z)(wanted, turnOf)].sort(([a], [b]) => a - b)) {
        const results = await (0,common_problem/* attemptAll */.Ll)(errors, together.map((one) => new ObjectPlanner(scene, one, planned).plan()));
        for (const result of results.filter(collections/* isDefined */.O9)) {
            changes.push(result);
            for (const claim of result.change.claims)
                ownActions.set(claim, result.change.action);
        }
    }
    if (errors.length > 0)
        return { changes, errors, notes: [] };
    const rewritten = new Set(changes.filter(({ change }) => change.action !== "create" && change.diff !== "").map(({ step }) => step.subject));
    const recycled = wanted
        .filter(({ filled }) => asksForRestarts(filled))
        .map(({ filled }) => (0,identity/* idOf */.TH)(filled, home))
        .filter((id) => [rewritten, request.owed].some((subjects) => subjects.has((0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home)))));
    const ids = wanted.map(({ object }) => (0,identity/* idOf */.TH)(object.body, home));
    const [pruned, restarts] = await Promise.all([
        planPrune(scene, ids, previous?.items.map(identity/* fromItem */.U2) ?? []),
        planRestarts(scene, recycled),
    ]);
    const isDeleted = new Set(pruned.changes.map(({ step }) => step.subject));
    const written = [...changes, ...restarts.filter(({ step }) => !isDeleted.has(step.subject))];
    const growths = await Promise.all(changes.flatMap(({ step }) => step.verb === "replace" && step.id.kind === "StatefulSet" ? planClaimGrowth(scene, step.body) : []));
    return {
        changes: [...written, ...growths.flatMap((growth) => growth.changes), ...pruned.changes],
        chores: planRolloutWaits(scene, ids, written),
        errors,
        notes: [...pruned.notes, ...growths.flatMap(({ notes }) => notes)],
        deferred: pruned.deferred,
    };
}

// EXTERNAL MODULE: ./src/repo/reader.ts
var repo_reader = __webpack_require__(66549);
;// CONCATENATED MODULE: ./src/template/error.ts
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

;// CONCATENATED MODULE: ./src/template/lexer.ts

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
        throw new TemplateError(message, line);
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

;// CONCATENATED MODULE: ./src/template/limits.ts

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
        throw new LimitError("The template takes more than 5 million steps. Shorten its loops.");
}
function checkSize(length) {
    if (length > LARGEST)
        throw new LimitError("The template makes more than 8 MiB. Make it smaller, or split it.");
}
function deeper(work) {
    if (depth === DEEPEST)
        throw new LimitError(`Calls nest more than ${DEEPEST} deep. Give the recursion an end.`);
    depth++;
    try {
        return work();
    }
    finally {
        depth--;
    }
}

// EXTERNAL MODULE: ./src/common/deadline.ts
var deadline = __webpack_require__(20673);
// EXTERNAL MODULE: ./src/common/python-pattern.ts
var python_pattern = __webpack_require__(39452);
;// CONCATENATED MODULE: ./src/template/python/values.ts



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
        return fail(`${this.what} is undefined. Define it, or give it a default with | default(…).`);
    }
    or(empty) {
        return this.isStrict ? this.fail() : empty;
    }
}
class Unknown {
    sketch;
    type = "unknown";
    constructor(sketch = common_secrets/* HIDDEN */.R) {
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
        return fail(`${aType(key)} cannot be a key.`);
    const parts = key.items.map(keyOf).map((part) => `${part.length}:${part}`);
    spend(parts.reduce((sum, { length }) => sum + 1 + length / 64, 0));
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
        spend(this.size);
        return [...this.pairs.values()];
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
    return value instanceof Markup ? value.text : fail(`${aType(value)} stands where a str is needed.`);
}
function asInteger(value) {
    return isWhole(value) ? Number(value) : fail(`${aType(value)} stands where an int is needed.`);
}
function asFloat(value) {
    return isNumber(value) ? Number(value) : fail(`${aType(value)} stands where a number is needed.`);
}
function asDict(value) {
    return value instanceof Dict ? value : fail(`${aType(value)} stands where a dict is needed.`);
}
function orElse(value, otherwise) {
    return value === undefined ? otherwise() : value;
}

;// CONCATENATED MODULE: ./src/template/python/items.ts



function countCharacters(text) {
    return /[\ud800-\udfff]/.test(text) ? Array.from(text).length : text.length;
}
function storedItems(value) {
    return Array.isArray(value) ? value : value instanceof Tuple || value instanceof View ? value.items : undefined;
}
function sizeOf(value) {
    if (isText(value))
        return countCharacters(asText(value));
    if (value instanceof Undefined)
        return value.or(0);
    return value instanceof Dict ? value.size : storedItems(value)?.length;
}
function isTrue(value) {
    if (typeof value !== "object" || value === null)
        return Boolean(value) || Number.isNaN(value);
    return sizeOf(value) !== 0;
}
function itemsOf(value) {
    if (value instanceof Stream)
        return [...each(value)];
    spend((sizeOf(value) ?? fail(`${aType(value)} has no items to go through.`)) / 4);
    if (value instanceof Dict)
        return value.entries().map(([key]) => key);
    return isText(value) ? Array.from(asText(value)) : (storedItems(value) ?? []);
}
function* each(value) {
    const iterator = value instanceof Stream ? value.iterator : (storedItems(value) ?? itemsOf(value)).values();
    for (let next = iterator.next(); next.done !== true; next = iterator.next()) {
        spend(0.5);
        yield next.value;
    }
}
function unpack(value, count) {
    const items = itemsOf(value);
    return items.length === count ? items : fail(`${items.length} values cannot be unpacked into ${count} names.`);
}
function pairOf(value) {
    const [first = null, second = null] = unpack(value, 2);
    return [first, second];
}
function pairsOf(value) {
    return value instanceof Dict ? value.entries() : itemsOf(value).map(pairOf);
}

;// CONCATENATED MODULE: ./src/template/python/comparison.ts





function unsupported(operation, left, right) {
    return fail(`${operation} does not work on the types ${typeName(left)} and ${typeName(right)}.`);
}
function areSequences(a, b) {
    return (Array.isArray(a) && Array.isArray(b)) || (a instanceof Tuple && b instanceof Tuple);
}
function equals(a, b) {
    spend(typeof a === "string" ? 0.25 + a.length / 256 : 0.25);
    for (const side of [a, b])
        if (side instanceof Undefined)
            return side.or(a instanceof Undefined && b instanceof Undefined);
    if (isNumber(a) && isNumber(b))
        return a <= b && a >= b;
    if (isText(a) && isText(b))
        return asText(a) === asText(b);
    const areViews = a instanceof View && b instanceof View && a.type === b.type && a.type !== "dict_values";
    if (areViews && a.type !== "range")
        return a.items.length === b.items.length && a.items.every((one) => contains(b, one));
    if (areViews || areSequences(a, b)) {
        const [left, right] = [itemsOf(a), itemsOf(b)];
        return left.length === right.length && left.every((item, i) => equals(item, right[i] ?? null));
    }
    if (!(a instanceof Dict && b instanceof Dict))
        return a === b;
    const isInB = ([key, item]) => {
        const other = b.get(key);
        return other !== undefined && equals(item, other);
    };
    return a.size === b.size && a.entries().every(isInB);
}
function compare(a, b) {
    spend(typeof a === "string" ? 0.25 + a.length / 64 : 0.25);
    if (isNumber(a) && isNumber(b))
        return a < b ? -1 : a > b ? 1 : a >= b ? 0 : NaN;
    if (isText(a) && isText(b))
        return (0,json/* byCodePoint */.HH)(asText(a), asText(b));
    if (!areSequences(a, b))
        return unsupported("Ordering", a, b);
    const [left, right] = [itemsOf(a), itemsOf(b)];
    const at = left.findIndex((item, i) => i < right.length && !equals(item, right[i] ?? null));
    return at === -1 ? left.length - right.length : compare(left[at] ?? null, right[at] ?? null);
}
function contains(container, item) {
    if (isText(container))
        return asText(container).includes(asText(item));
    if (container instanceof Dict)
        return container.get(item) !== undefined;
    if (container instanceof View && container.type === "dict_keys")
        return itemsOf(container).map(keyOf).includes(keyOf(item));
    for (const candidate of each(container))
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

;// CONCATENATED MODULE: ./src/template/python/text.ts



const SPACE = /\p{White_Space}/u;
const AFTER_LINE = /(?<=[\n\v\f\x85\u2028\u2029]|\r(?!\n))/;
const LINE_END = /(?:\r\n|[\n\r\v\f\x85\u2028\u2029])$/;
function joinText(parts, separator = "") {
    const size = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
    checkSize(size - separator.length);
    spend(size / 64);
    return parts.join(separator);
}
function repeatText(text, count) {
    const times = text === "" ? 0 : Math.max(0, count);
    checkSize(text.length * times);
    return text.repeat(times);
}
function splitText(text, separator, most = -1) {
    const parts = separator === "" ? ["", ...Array.from(text), ""] : text.split(separator);
    spend(parts.length / 4);
    return most < 0 || most >= parts.length - 1 ? parts : [...parts.slice(0, most), parts.slice(most).join(separator)];
}
function replaceText(text, old, replacement, most = -1) {
    return joinText(splitText(text, old, most), replacement);
}
function splitLines(text, keepEnds = false) {
    const lines = text === "" ? [] : text.split(AFTER_LINE);
    spend(lines.length / 2);
    return keepEnds ? lines : lines.map((line) => line.replace(LINE_END, ""));
}
function strip(text, characters, sides = "both") {
    const set = characters === null ? undefined : new Set(asText(characters));
    const units = set ? Array.from(text) : text;
    const goes = (unit = "") => (set ? set.has(unit) : SPACE.test(unit));
    let [from, to] = [0, units.length];
    while (sides !== "right" && from < to && goes(units[from]))
        from++;
    while (sides !== "left" && from < to && goes(units[to - 1]))
        to--;
    spend((set ? text.length : from + text.length - to) / 8);
    return typeof units === "string" ? units.slice(from, to) : units.slice(from, to).join("");
}
function reverseText(text) {
    spend(text.length / 8);
    return Array.from(text).reverse().join("");
}
function pad(text, width, fill, leftShare) {
    const padding = Math.max(0, width - countCharacters(text));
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
        spend(0.5);
        checkSize((size += replacement.length - match.length));
        return replacement;
    });
}
function titleCase(text) {
    return rewrite(text, /\p{Cased}+/gu, capitalize);
}

;// CONCATENATED MODULE: ./src/template/python/printing.ts





const ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", "'": "#39", '"': "#34" };
function escapeCharacter(character) {
    const code = character.codePointAt(0) ?? 0;
    const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}
function quoted(text, unprintable = /(?! )[\\\p{C}\p{Z}]/gu) {
    const escaped = rewrite(text, unprintable, escapeCharacter);
    return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}
function floatRepr(value) {
    return (0,json/* floatText */.qx)(value).replace("Infinity", "inf").replace("NaN", "nan");
}
const listed = (items) => joinText(items.map(repr), ", ");
function repr(value) {
    spend(0.25);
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
    if (value instanceof Tuple)
        return `(${listed(value.items)}${value.items.length === 1 ? "," : ""})`;
    if (value instanceof Markup)
        return `Markup(${quoted(value.text)})`;
    if (value instanceof View)
        return value.label ?? `${value.type}([${listed(value.items)}])`;
    if (value instanceof Undefined)
        return value.type;
    if (value instanceof Dict) {
        const members = value.entries().map(([key, item]) => `${repr(key)}: ${repr(item)}`);
        return `{${joinText(members, ", ")}}`;
    }
    if (value instanceof Bag && value.type === "Namespace")
        return `<Namespace ${repr(new Dict(value.attributes))}>`;
    if (value instanceof Bag && value.label !== undefined)
        return value.label;
    const remedy = value instanceof Stream
        ? "Add | list or | join."
        : "Call it. If a variable or key of this name is meant, rename the variable, or write ['key'].";
    return fail(`${aType(value)} cannot be printed. ${remedy}`);
}
function str(value) {
    return isText(value) ? asText(value) : value instanceof Undefined ? value.or("") : repr(value);
}
function escapeHtml(value) {
    return value instanceof Markup ? value.text : rewrite(str(value), /[&<>'"]/g, (sign) => `&${ENTITIES[sign] ?? ""};`);
}
function like(origin, text) {
    return origin instanceof Markup ? new Markup(text) : text;
}

;// CONCATENATED MODULE: ./src/template/python/signature.ts

const REQUIRED = undefined;
function bind(args, parameters) {
    const names = Object.keys(parameters);
    if (args.positional.length > names.length)
        fail(`Too many arguments: at most ${names.length} are taken.`);
    for (const name of args.named.keys()) {
        if (!names.includes(name, args.positional.length))
            fail(`The argument ${name} is unknown, or is given twice.`);
    }
    const bound = {};
    for (const [i, name] of names.entries()) {
        const value = [args.positional[i], args.named.get(name), parameters[name]].find((given) => given !== undefined);
        bound[name] = value === undefined ? fail(`The argument ${name} is missing.`) : value;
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

;// CONCATENATED MODULE: ./src/template/python/collection-methods.ts







const MUTATING = new Set("append clear extend insert pop popitem remove reverse setdefault sort update".split(" "));
const INCURIOUS = new Set(["append", "copy", "items", "keys", "values"]);
function indexIn(items, sought, from = 0, to = Infinity) {
    const skipped = items.slice(0, from).length;
    const at = items.slice(from, to).findIndex((item) => equals(item, sought));
    return at === -1 ? fail(`${repr(sought)} is not in the list.`) : skipped + at;
}
function refill(list, items) {
    checkSize(items.length);
    spend(items.length / 4);
    list.length = 0;
    for (const item of items)
        list.push(item);
    return null;
}
function removeAt(list, index) {
    if (list.at(index) === undefined)
        fail("The list has no item at this index.");
    spend(list.length / 256);
    return list.splice(index, 1)[0] ?? null;
}
const SEQUENCE_METHODS = table({
    count: applied({ item: REQUIRED }, (self, { item }) => BigInt(itemsOf(self).filter((one) => equals(one, item)).length)),
    index: applied({ item: REQUIRED, start: 0n, stop: null }, (self, { item, start, stop }) => BigInt(indexIn(itemsOf(self), item, asInteger(start), stop === null ? Infinity : asInteger(stop)))),
});
const LIST_METHODS = table({
    ...Object.fromEntries(SEQUENCE_METHODS),
    append: applied({ item: REQUIRED }, (list, { item }) => (list.push(item), null)),
    extend: applied({ items: REQUIRED }, (list, { items }) => {
        for (const item of [...itemsOf(items)])
            list.push(item);
        checkSize(list.length);
        return null;
    }),
    insert: applied({ index: REQUIRED, item: REQUIRED }, (list, { index, item }) => {
        spend(list.length / 256);
        list.splice(asInteger(index), 0, item);
        return null;
    }),
    pop: applied({ index: -1n }, (list, { index }) => removeAt(list, asInteger(index))),
    remove: applied({ item: REQUIRED }, (list, { item }) => (removeAt(list, indexIn(itemsOf(list), item)), null)),
    clear: applied({}, (list) => refill(list, [])),
    copy: applied({}, (list) => [...itemsOf(list)]),
    reverse: applied({}, (list) => refill(list, list.toReversed())),
    sort: applied({ key: null, reverse: false }, (list, { key, reverse }) => {
        const keyOf = (item) => (key instanceof Callable ? key.call(positional(item)) : item);
        return refill(list, sorted(list, keyOf, isTrue(reverse)));
    }),
});
function entriesGiven(args) {
    return [...pairsOf(bind(positional(...args.positional), { other: [] }).other), ...args.named];
}
const DICT_METHODS = table({
    get: applied({ key: REQUIRED, default: null }, (dict, args) => orElse(dict.get(args.key), () => args.default)),
    items: applied({}, (dict) => new View("dict_items", dict.entries().map((pair) => new Tuple(pair)))),
    keys: applied({}, (dict) => new View("dict_keys", itemsOf(dict))),
    values: applied({}, (dict) => new View("dict_values", dict.entries().map(([, value]) => value))),
    copy: applied({}, (dict) => new Dict(dict.entries())),
    fromkeys: applied({ keys: REQUIRED, value: null }, (_, { keys, value }) => new Dict(itemsOf(keys).map((key) => [key, value]))),
    update: (dict, args) => {
        for (const [key, value] of entriesGiven(args))
            dict.set(key, value);
        return null;
    },
    setdefault: applied({ key: REQUIRED, default: null }, (dict, args) => orElse(dict.get(args.key), () => (dict.set(args.key, args.default), args.default))),
    pop: (dict, args) => {
        const { key } = bind(args, { key: REQUIRED, default: null });
        const value = orElse(dict.get(key), () => orElse(args.positional[1], () => fail(`There is no key ${repr(key)}.`)));
        dict.delete(key);
        return value;
    },
    popitem: applied({}, (dict) => {
        const last = dict.entries().at(-1) ?? fail("The dict is empty.");
        dict.delete(last[0]);
        return new Tuple(last);
    }),
    clear: applied({}, (dict) => {
        for (const key of itemsOf(dict))
            dict.delete(key);
        return null;
    }),
});

;// CONCATENATED MODULE: ./src/template/python/numbers.ts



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
    checkSize(Math.abs(places) * 1000);
    spend(Math.abs(places) / 8);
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
    return Number.isFinite(value) ? BigInt(Math.trunc(value)) : fail("An infinite number or NaN cannot become an int.");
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
        return floatRepr(size);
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
    spend(digits.length / 4);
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

;// CONCATENATED MODULE: ./src/template/python/format-spec.ts






const SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?([a-zA-Z%]?)$/su;
const RADIXES = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 };
function aligned(text, { width, fill, align }, usual) {
    const share = { "<": 0, "^": 0.5 }[align ?? usual] ?? 1;
    return pad(text, width, fill, (padding) => Math.floor(padding * share));
}
function layOutText(text, spec) {
    return aligned(spec.precision === undefined ? text : Array.from(text).slice(0, spec.precision).join(""), spec, "<");
}
function grouped(digits, separator, size, width) {
    checkSize(width);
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
            fail("This number is no character.");
        return aligned(String.fromCodePoint(Number(value)), spec, ">");
    }
    const radix = RADIXES[type] ?? 10;
    checkSize(precision);
    const digits = magnitude(value).toString(radix).padStart(precision, "0");
    return layOutNumber(value < 0n, alternate && radix !== 10 ? `0${type}` : "", digits, spec);
}
function layOutFloat(value, spec) {
    const { type, alternate, precision } = spec;
    const digits = type === "%"
        ? `${floatDigits(value * 100, "f", precision ?? 6, alternate)}%`
        : type === "" && precision === undefined
            ? floatRepr(Math.abs(value))
            : floatDigits(value, type.toLowerCase().replace("n", "g"), precision ?? 6, alternate);
    return layOutNumber(isNegative(value), "", digits, spec);
}
function formatValue(value, text) {
    if (text === "")
        return str(value);
    const refuse = () => fail(`${aType(value)} cannot be formatted as ${text}.`);
    const [, fill, align, sign, alternate, zero, width, grouping, precision, type = ""] = SPEC.exec(text) ?? refuse();
    const spec = {
        fill: fill ?? zero ?? " ",
        align: align ?? (zero && isNumber(value) ? "=" : undefined),
        sign,
        alternate: alternate !== undefined,
        width: Number(width),
        grouping,
        precision: precision === undefined ? undefined : Number(precision),
        type,
    };
    if (isText(value))
        return /^s?$/.test(type) && !(sign ?? alternate ?? grouping) && align !== "="
            ? layOutText(str(value), spec)
            : refuse();
    if (!isNumber(value) || (grouping === "," && /[bcnoxX]/.test(type)))
        return refuse();
    if (typeof value !== "number" && (type in RADIXES || type === "c"))
        return precision === undefined ? layOutInteger(BigInt(value), spec) : refuse();
    return /^[eEfFgGn%]?$/.test(type) ? layOutFloat(Number(value), spec) : refuse();
}

;// CONCATENATED MODULE: ./src/template/python/percent.ts






const FIELD = /%(?:\(([^()]*)\))?([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?[hlL]?(.?)/gs;
function converted(value, conversion) {
    if (conversion === "s")
        return str(value);
    if (conversion === "r")
        return repr(value);
    return conversion === "a"
        ? rewrite(repr(value), /\P{ASCII}/gu, escapeCharacter)
        : fail(`There is no conversion ${conversion}. Write %% for a percent sign.`);
}
function layOut(value, spec, escapes) {
    const { type } = spec;
    if (/[eEfFgG]/.test(type))
        return layOutFloat(asFloat(value), spec);
    if (/[diu]/.test(type))
        return layOutInteger(isWhole(value) ? BigInt(value) : truncate(asFloat(value)), spec);
    if (/[oxX]/.test(type))
        return layOutInteger(BigInt(isWhole(value) ? value : asInteger(value)), spec);
    const textSpec = { ...spec, fill: " ", align: spec.align === "<" ? "<" : ">" };
    if (type === "c" && !isText(value))
        return layOutInteger(BigInt(asInteger(value)), textSpec);
    const text = converted(value, type === "c" ? "s" : type);
    return layOutText(escapes && !(value instanceof Markup) ? escapeHtml(text) : text, textSpec);
}
function percent(format, values) {
    const waiting = values instanceof Tuple ? values.items.toReversed() : [values];
    const next = () => orElse(waiting.pop(), () => fail("The format needs more values."));
    const fill = (field, key, flags = "", widthText = "", precisionText, type = "") => {
        if (field === "%%")
            return "%";
        if (key !== undefined)
            waiting[0] = orElse(asDict(values).get(key), () => fail(`There is no key ${key}.`));
        const width = widthText === "*" ? asInteger(next()) : Number(widthText);
        const precision = precisionText === ".*" ? asInteger(next()) : precisionText && Number(precisionText.slice(1));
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
        return layOut(next(), spec, format instanceof Markup);
    };
    const text = rewrite(asText(format), FIELD, fill);
    if (waiting.length > 0 && !(values instanceof Dict || Array.isArray(values)))
        fail("The format has fewer fields than there are values.");
    return like(format, text);
}

;// CONCATENATED MODULE: ./src/template/python/format.ts





const format_FIELD = /\{\{|\}\}|\{([^{}!:]*)(?:!([^{}]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/g;
const STEP = /\.([^.[]+)|\[([^[\]]+)\]|./gs;
function formatText(text, { positional, named }, access) {
    let next = 0;
    const styles = new Set();
    const find = (path) => {
        const first = /^[^.[]*/.exec(path)?.[0] ?? "";
        const isNumbered = /^\d*$/.test(first);
        if (isNumbered && styles.add(first === "").size > 1)
            fail("A format numbers all of its fields, or none.");
        const found = isNumbered ? positional[first === "" ? next++ : Number(first)] : named.get(first);
        let value = orElse(found, () => fail(`The format's field {${first}} has no value.`));
        for (const [, name, key] of path.slice(first.length).matchAll(STEP)) {
            if (key !== undefined)
                value = access.item(value, /^\d+$/.test(key) ? BigInt(key) : key);
            else
                value = access.attribute(value, name ?? fail(`The format's field {${path}} is malformed.`));
        }
        return value;
    };
    const fill = (field, path, conversion, spec = "") => {
        if (path === undefined)
            return field[1] ?? fail(`The format has a single ${field}. Double it.`);
        const value = find(path);
        return formatValue(conversion === undefined ? value : converted(value, conversion), rewrite(spec, format_FIELD, fill));
    };
    return rewrite(text, format_FIELD, fill);
}

;// CONCATENATED MODULE: ./src/template/python/text-methods.ts







const plain = (body) => applied({}, body);
const matching = (pattern) => plain((text) => pattern.test(text));
const codeOf = (character) => BigInt(character.codePointAt(0) ?? 0);
const separatorOf = (value) => asText(value) || fail("The separator is empty.");
const isLower = (text) => /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
const isUpper = (text) => /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
function searching(body) {
    return applied({ sub: REQUIRED, start: null, end: null }, (text, { sub, start, end }) => {
        if (start === null && end === null)
            return body(text, sub, 0);
        const characters = itemsOf(text).map(asText);
        const place = (index) => (index < 0 ? Math.max(0, index + characters.length) : index);
        const from = start === null ? 0 : place(asInteger(start));
        const to = Math.min(characters.length, end === null ? Infinity : place(asInteger(end)));
        return body(from > to ? undefined : characters.slice(from, to).join(""), sub, from);
    });
}
function finding(search, missing) {
    return searching((part, sought, offset) => {
        const at = part?.[search](asText(sought)) ?? -1;
        return at === -1 ? missing() : BigInt(offset + countCharacters(part?.slice(0, at) ?? ""));
    });
}
function bounded(side) {
    return searching((part, sought) => (sought instanceof Tuple ? itemsOf(sought) : [sought]).some((one) => part?.[side](asText(one))));
}
function split(text, separator, most) {
    if (separator !== null)
        return splitText(text, separatorOf(separator), most);
    const words = [];
    for (const { 0: word, index } of text.matchAll(/\P{White_Space}+/gu)) {
        if (words.length === most)
            return [...words, text.slice(index)];
        spend(0.5);
        words.push(word);
    }
    return words;
}
function partition(search) {
    return applied({ sep: REQUIRED }, (text, { sep }) => {
        const separator = separatorOf(sep);
        const at = text[search](separator);
        if (at === -1)
            return new Tuple(search === "indexOf" ? [text, "", ""] : ["", "", text]);
        return new Tuple([text.slice(0, at), separator, text.slice(at + separator.length)]);
    });
}
function padding(body) {
    return applied({ width: REQUIRED, fillchar: " " }, (text, { width, fillchar }) => countCharacters(asText(fillchar)) === 1
        ? body(text, asInteger(width), asText(fillchar))
        : fail("The fill must be one character."));
}
function expandTabs(text, size) {
    return rewrite(text, /(?<![^\t\n\r])([^\t\n\r]*)\t/g, (_, before) => size > 0 ? before + repeatText(" ", size - (countCharacters(before) % size)) : before);
}
function translate(text, mapping) {
    return rewrite(text, /./gsu, (character) => {
        const to = mapping.get(codeOf(character));
        if (to === undefined || to === null)
            return to === null ? "" : character;
        return isWhole(to) ? String.fromCodePoint(Number(to)) : asText(to);
    });
}
function translation(from, to, dropped) {
    if (to === null)
        return new Dict(asDict(from)
            .entries()
            .map(([key, item]) => [isWhole(key) ? key : codeOf(asText(key)), item]));
    const codes = (text) => itemsOf(text).map((character) => codeOf(asText(character)));
    const [sources, targets] = [codes(from), codes(to)];
    if (sources.length !== targets.length)
        fail("The first two arguments must be equally long.");
    return new Dict([...sources, ...codes(dropped)].map((code, i) => [code, targets[i] ?? null]));
}
function checkEncoding(encoding) {
    if (encoding !== null && !/^(?:utf[-_]?8|ascii)$/i.test(asText(encoding)))
        fail("The only encoding is UTF-8.");
}
function bytesOf(text) {
    const bytes = Buffer.from(text);
    const methods = { decode: new Callable(() => text), hex: new Callable(() => bytes.toString("hex")) };
    return new Bag("bytes", new Map(Object.entries(methods)), `b${quoted(bytes.toString("latin1"), /[^ -[\]-~]/g)}`);
}
const notFound = () => fail("The text does not hold what was looked for.");
const TEXT_METHODS = table({
    lower: plain((text) => text.toLowerCase()),
    upper: plain((text) => text.toUpperCase()),
    casefold: plain((text) => text.toUpperCase().toLowerCase()),
    capitalize: plain(capitalize),
    title: plain(titleCase),
    swapcase: plain((text) => rewrite(text, /\p{Cased}/gu, (one) => (isUpper(one) ? one.toLowerCase() : one.toUpperCase()))),
    strip: applied({ chars: null }, (text, { chars }) => strip(text, chars)),
    lstrip: applied({ chars: null }, (text, { chars }) => strip(text, chars, "left")),
    rstrip: applied({ chars: null }, (text, { chars }) => strip(text, chars, "right")),
    removeprefix: applied({ prefix: REQUIRED }, (text, { prefix }) => text.startsWith(asText(prefix)) ? text.slice(asText(prefix).length) : text),
    removesuffix: applied({ suffix: REQUIRED }, (text, { suffix }) => text.endsWith(asText(suffix)) ? text.slice(0, text.length - asText(suffix).length) : text),
    startswith: bounded("startsWith"),
    endswith: bounded("endsWith"),
    find: finding("indexOf", () => -1n),
    rfind: finding("lastIndexOf", () => -1n),
    index: finding("indexOf", notFound),
    rindex: finding("lastIndexOf", notFound),
    count: searching((part, sought) => BigInt(part === undefined ? 0 : splitText(part, asText(sought)).length - 1)),
    replace: applied({ old: REQUIRED, new: REQUIRED, count: -1n }, (text, args) => replaceText(text, asText(args.old), asText(args.new), asInteger(args.count))),
    split: applied({ sep: null, maxsplit: -1n }, (text, { sep, maxsplit }) => split(text, sep, asInteger(maxsplit))),
    rsplit: applied({ sep: null, maxsplit: -1n }, (text, { sep, maxsplit }) => split(reverseText(text), sep === null ? sep : reverseText(asText(sep)), asInteger(maxsplit))
        .map(reverseText)
        .reverse()),
    splitlines: applied({ keepends: false }, (text, { keepends }) => splitLines(text, isTrue(keepends))),
    partition: partition("indexOf"),
    rpartition: partition("lastIndexOf"),
    join: applied({ items: REQUIRED }, (text, { items }) => joinText(itemsOf(items).map(asText), text)),
    center: padding(center),
    ljust: padding((text, width, fill) => pad(text, width, fill, () => 0)),
    rjust: padding((text, width, fill) => pad(text, width, fill, (all) => all)),
    zfill: applied({ width: REQUIRED }, (text, { width }) => text.replace(/^[-+]?/, (sign) => sign + repeatText("0", asInteger(width) - countCharacters(text)))),
    expandtabs: applied({ tabsize: 8n }, (text, { tabsize }) => expandTabs(text, asInteger(tabsize))),
    maketrans: applied({ x: REQUIRED, y: null, z: "" }, (_, { x, y, z }) => translation(x, y, z)),
    translate: applied({ table: REQUIRED }, (text, args) => translate(text, asDict(args.table))),
    encode: applied({ encoding: null, errors: null }, (text, { encoding }) => (checkEncoding(encoding), bytesOf(text))),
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
    istitle: plain((text) => /\p{Cased}/u.test(text) && titleCase(text) === text),
});

;// CONCATENATED MODULE: ./src/template/python/access.ts










const format = (text, args) => formatText(text, args, { attribute: getAttribute, item: getItem });
const STRING_METHODS = table({
    ...Object.fromEntries(TEXT_METHODS),
    format,
    format_map: applied({ mapping: REQUIRED }, (text, { mapping }) => {
        const entries = asDict(mapping).entries();
        return format(text, { positional: [], named: new Map(entries.map(([key, item]) => [str(key), item])) });
    }),
});
const NUMBER_METHODS = table({
    is_integer: applied({}, (number) => isWhole(number) || Number.isInteger(number)),
    bit_length: applied({}, (number) => {
        const size = magnitude(BigInt(isWhole(number) ? number : asInteger(number)));
        return size === 0n ? 0n : BigInt(size.toString(2).length);
    }),
});
function markupMethod(name, method) {
    const escaped = ({ positional, named }) => ({
        named,
        positional: positional.map((value, i) => {
            if (name === "join")
                return itemsOf(value).map(escapeHtml);
            return (name === "format" && isText(value)) || (name === "replace" && i === 1) ? escapeHtml(value) : value;
        }),
    });
    const marked = (value) => {
        if (value instanceof Tuple)
            return new Tuple(value.items.map(marked));
        return Array.isArray(value) ? value.map(marked) : typeof value === "string" ? new Markup(value) : value;
    };
    return ({ text }, args) => marked(method(text, escaped(args)));
}
function attributeOf(owner, name) {
    const bound = (self, method) => method &&
        new Callable((args) => method(self, args), {
            self,
            mutates: MUTATING.has(name),
            takesUnknown: INCURIOUS.has(name),
        });
    if (owner instanceof Dict)
        return bound(owner, DICT_METHODS.get(name));
    if (owner instanceof Bag)
        return owner.attribute(name);
    if (typeof owner === "string")
        return bound(owner, STRING_METHODS.get(name));
    if (Array.isArray(owner))
        return bound(owner, LIST_METHODS.get(name));
    if (isNumber(owner))
        return bound(owner, NUMBER_METHODS.get(name));
    if (owner instanceof Undefined)
        owner.fail();
    if (owner instanceof Markup) {
        const method = STRING_METHODS.get(name);
        return bound(owner, method && markupMethod(name, method));
    }
    if (owner instanceof Tuple && owner.fields.includes(name))
        return owner.items[owner.fields.indexOf(name)];
    return isSequence(owner) ? bound(owner, SEQUENCE_METHODS.get(name)) : undefined;
}
function isSequence(value) {
    return isText(value) || (value instanceof View ? value.type === "range" : storedItems(value) !== undefined);
}
function itemOf(owner, key) {
    if (owner instanceof Dict)
        return Array.isArray(key) || key instanceof Dict ? undefined : owner.get(key);
    if (!isSequence(owner) || !isWhole(key))
        return undefined;
    if (!isText(owner))
        return storedItems(owner)?.at(Number(key));
    const text = asText(owner);
    const character = (countCharacters(text) === text.length ? text : Array.from(text)).at(Number(key));
    return character && like(owner, character);
}
function missing(owner, key) {
    return new Undefined(`${repr(key)} of this ${typeName(owner)}`);
}
function getAttribute(owner, name) {
    return orElse(attributeOf(owner, name), () => orElse(itemOf(owner, name), () => missing(owner, name)));
}
function getItem(owner, key) {
    return orElse(itemOf(owner, key), () => orElse(isText(key) ? attributeOf(owner, asText(key)) : undefined, () => missing(owner, key)));
}
function getSlice(owner, start, stop, stride) {
    if (!isSequence(owner))
        fail(`${aType(owner)} cannot be sliced.`);
    const items = storedItems(owner) ?? itemsOf(owner);
    const step = stride === null ? 1 : asInteger(stride);
    if (step === 0)
        fail("A slice's step cannot be zero.");
    const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
    const clamp = (bound, otherwise) => {
        if (bound === null)
            return otherwise;
        const index = asInteger(bound);
        return Math.min(highest, Math.max(lowest, index < 0 ? index + items.length : index));
    };
    const [from, to] = step > 0 ? [clamp(start, lowest), clamp(stop, highest)] : [clamp(start, highest), clamp(stop, lowest)];
    const picked = [];
    for (let at = from; step > 0 ? at < to : at > to; at += step)
        picked.push(items[at] ?? null);
    spend(picked.length / 4);
    if (isText(owner))
        return like(owner, picked.map(asText).join(""));
    return owner instanceof Tuple ? new Tuple(picked) : owner instanceof View ? new View("range", picked) : picked;
}

;// CONCATENATED MODULE: ./src/template/python/operators.ts










function digitsOf(value) {
    const estimate = Math.log10(Number(magnitude(value)));
    return estimate === Infinity ? value.toString(16).length * 1.2 : Math.max(0, estimate);
}
function checkDigits(digits) {
    if (digits > MOST_DIGITS)
        throw new LimitError(`A number has more than ${MOST_DIGITS} digits. Use a smaller one.`);
    spend(digits / 64);
}
function arithmetic(symbol, whole, float) {
    const divides = ["/", "//", "%"].includes(symbol);
    return (a, b) => {
        if (!isNumber(a) || !isNumber(b))
            return unsupported(symbol, a, b);
        if (divides && Number(b) === 0)
            fail("Division by zero.");
        if (!isWhole(a) || !isWhole(b))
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
    return quotient === 0 ? (isNegative(a / b) ? -0 : 0) : quotient;
}
function floatPower(a, b) {
    const result = Number.isInteger(b) && Number.isSafeInteger(a ** -b) && b < 0 ? 1 / a ** -b : a ** b;
    return Number.isFinite(result) || !Number.isFinite(a + b) ? result : fail("This power is not a finite, real number.");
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
    if (isText(a) && isText(b))
        return new Markup(escapeHtml(a) + escapeHtml(b));
    if (!areSequences(a, b))
        return NUMBERS.add(a, b);
    const items = itemsOf(a).concat(itemsOf(b));
    return a instanceof Tuple ? new Tuple(items) : items;
}
function multiply(a, b) {
    const [repeated, times] = isWhole(a) ? [b, a] : [a, b];
    if (!isWhole(times))
        return NUMBERS.multiply(a, b);
    if (isText(repeated))
        return like(repeated, repeatText(asText(repeated), Number(times)));
    if (!areSequences(repeated, repeated))
        return NUMBERS.multiply(a, b);
    const once = itemsOf(repeated);
    const length = once.length * Math.max(0, Number(times)) || 0;
    checkSize(length);
    spend(length / 2);
    const items = Array.from({ length }, (_, i) => once[i % once.length] ?? null);
    return repeated instanceof Tuple ? new Tuple(items) : items;
}
function modulo(a, b) {
    return isText(a) ? percent(a, b) : NUMBERS.modulo(a, b);
}
function operators_signed(sign, value) {
    if (!isNumber(value))
        return fail(`${aType(value)} cannot take the sign ${sign}.`);
    const number = typeof value === "boolean" ? BigInt(value) : value;
    return sign === "-" ? -number : number;
}
const OPERATORS = table({
    "+": add,
    "-": NUMBERS.subtract,
    "*": multiply,
    "/": NUMBERS.divide,
    "//": NUMBERS.floor,
    "%": modulo,
    "**": NUMBERS.power,
    "~": (a, b) => str(a) + str(b),
    "==": equals,
    "!=": (a, b) => !equals(a, b),
    "<": (a, b) => compare(a, b) < 0,
    "<=": (a, b) => compare(a, b) <= 0,
    ">": (a, b) => compare(a, b) > 0,
    ">=": (a, b) => compare(a, b) >= 0,
    in: (a, b) => contains(b, a),
    "not in": (a, b) => !contains(b, a),
});
function operate(symbol, left, right) {
    return (OPERATORS.get(symbol) ?? fail(`There is no operator ${symbol}.`))(left, right);
}

;// CONCATENATED MODULE: ./src/template/jsonpath.ts









const TOKEN = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"|`\w+`|-?\d+(?:\.\d+(?![a-z]))?|\w[\w@-]*|\.\.|=~|[=!<>]=|\S/gis;
const NAME = /^(?:\w|'.*'$|".*"$)/s;
const PATTERN_TIME_MS = 2000;
const unquote = (token) => (/^['"]/.test(token) ? token.slice(1, -1).replace(/\\(.)/gs, "$1") : token);
const jsonpath_rootOf = (match) => (match.parent ? jsonpath_rootOf(match.parent) : match);
const then = (first, second) => (from) => first(from).flatMap(second);
function jsonpath_child(parent, key, value) {
    spend(0.5);
    return value === undefined ? [] : [{ value, parent, key }];
}
function children(parent) {
    const { value } = parent;
    if (value instanceof Dict)
        return value.entries().flatMap(([key, item]) => jsonpath_child(parent, key, item));
    return (storedItems(value) ?? []).flatMap((item, i) => jsonpath_child(parent, BigInt(i), item));
}
function itemAt(value, index) {
    if (value instanceof Dict && value.size > index)
        fail("A JSONPath takes an index of a dict. Name a key instead.");
    return storedItems(value)?.at(Number(index));
}
const everyLevel = (from) => [from, ...deeper(() => children(from).flatMap(everyLevel))];
function jsonpath_holds(value, operator, literal) {
    if (operator === "=~")
        return isText(value) && (0,python_pattern/* pythonPattern */.n)(asText(literal)).test(asText(value));
    const asWhole = isText(value) ? readInteger(asText(value)) : isNumber(value) ? truncate(Number(value)) : undefined;
    const left = typeof literal === "bigint" ? asWhole : value;
    return left !== undefined && isTrue(operate(operator === "=" ? "==" : operator, left, literal));
}
class PathParser {
    text;
    tokens;
    constructor(text) {
        this.text = text;
        this.tokens = (text.match(TOKEN) ?? []).reverse();
    }
    whole() {
        const path = this.union();
        return this.tokens.length === 0 ? path : this.refuse();
    }
    refuse() {
        return fail(`The JSONPath ${this.text} is not valid at ${this.tokens.at(-1) ?? "its end"}.`);
    }
    accept(wanted) {
        const next = this.tokens.at(-1) ?? "";
        return (typeof wanted === "string" ? next === wanted : wanted.test(next)) ? this.tokens.pop() : undefined;
    }
    take(wanted) {
        return this.accept(wanted) ?? this.refuse();
    }
    closing(inner, closer) {
        this.take(closer);
        return inner;
    }
    union() {
        const paths = [this.chain()];
        while (this.accept("|"))
            paths.push(this.chain());
        return (from) => paths.flatMap((path) => path(from));
    }
    chain() {
        for (let path = this.step();;) {
            if (this.accept(".."))
                path = then(then(path, everyLevel), this.step());
            else if (this.accept(".") ?? this.tokens.at(-1) === "[")
                path = then(path, this.step());
            else
                return path;
        }
    }
    step() {
        if (this.accept("$"))
            return (from) => [jsonpath_rootOf(from)];
        if (this.accept(/^(?:@|`this`)$/))
            return (from) => [from];
        if (this.accept("`parent`"))
            return ({ parent }) => (parent ? [parent] : []);
        if (this.accept("`len`"))
            return ({ value }) => [sizeOf(value) ?? []].flat().map((size) => ({ value: BigInt(size) }));
        if (this.accept("*"))
            return (from) => (from.value instanceof Dict ? children(from) : []);
        if (this.accept("("))
            return this.closing(deeper(() => this.union()), ")");
        return this.accept("[")
            ? this.closing(deeper(() => this.subscript()), "]")
            : this.fields();
    }
    fields() {
        const names = [this.take(NAME)];
        while (this.accept(","))
            names.push(this.take(NAME));
        return (from) => names
            .map(unquote)
            .flatMap((name) => jsonpath_child(from, name, from.value instanceof Dict ? from.value.get(name) : undefined));
    }
    subscript() {
        if (this.accept("?")) {
            const test = this.conditions();
            return (from) => children(from).filter(({ value }) => test({ value }));
        }
        const number = () => readInteger(this.accept(/^-?\d+$/) ?? "") ?? null;
        const bounds = [number()];
        while (this.accept(":"))
            bounds.push(number());
        const [start = null, stop = null, step = null] = bounds;
        if (bounds.length === 1 && start !== null) {
            const indexes = [start];
            while (this.accept(","))
                indexes.push(number() ?? this.refuse());
            return (from) => indexes.flatMap((index) => jsonpath_child(from, index, itemAt(from.value, index)));
        }
        if (bounds.length === 1 && !this.accept("*"))
            return this.fields();
        return (from) => {
            const all = storedItems(from.value) ? children(from) : from.value === null ? [] : jsonpath_child(from, 0n, from.value);
            return itemsOf(getSlice(all.map((_, i) => BigInt(i)), start, stop, step)).flatMap((i) => all[Number(i)] ?? []);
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
            return this.closing(deeper(() => this.conditions()), ")");
        const target = this.chain();
        const operator = this.accept(/^(?:=~|[=<>]=?|!=)$/);
        if (operator === undefined)
            return (item) => target(item).length > 0;
        const token = this.accept(/^-\d/) ?? this.take(NAME);
        const number = /^-?\d/.test(token) ? (readInteger(token) ?? Number(token)) : undefined;
        const literal = /^(?:true|false)$/i.test(token) ? token.toLowerCase() === "true" : (number ?? unquote(token));
        return (item) => target(item).some(({ value }) => jsonpath_holds(value, operator, literal));
    }
}
function findByPath(value, path) {
    const find = () => new PathParser(path).whole()({ value });
    if (!path.includes("=~"))
        return find();
    try {
        return (0,deadline/* withinTime */.d)(PATTERN_TIME_MS, find, () => {
            throw new LimitError("A regular expression in a JSONPath takes too long. Simplify it.");
        });
    }
    catch (error) {
        if (error instanceof SyntaxError)
            fail(`The JSONPath ${path} holds a regular expression that is not valid.`);
        throw error;
    }
}

// EXTERNAL MODULE: ./src/common/yaml-scalars.ts
var yaml_scalars = __webpack_require__(7082);
;// CONCATENATED MODULE: ./src/template/python/data.ts









function fromData(data, keys = "as written") {
    spend(0.25);
    if (typeof data === "number")
        return Number.isInteger(data) ? BigInt(data) : data;
    if (data instanceof common_data/* Numeral */.pm)
        return data.isFloat ? Number(data.text) : BigInt(data.text);
    if (Array.isArray(data))
        return data.map((item) => fromData(item, keys));
    if (!(0,common_data/* isMap */.jh)(data))
        return data;
    if (keys === "sorted")
        return new Dict(sortedEntries(data));
    return new Dict({ all: () => (0,common_yaml/* entriesAsWritten */.yH)(data).map(([key, item]) => [fromData(key), fromData(item)]) });
}
function sortedEntries(map) {
    const made = new Map();
    const valueOf = (key) => (0,collections/* remember */.kY)(made, key, () => fromData(map[key] ?? null, "sorted"));
    return {
        all: () => (0,json/* sortedKeys */.Mf)(map).map((key) => [key, valueOf(key)]),
        one: (key) => (Object.hasOwn(map, key) ? valueOf(key) : undefined),
    };
}
function toData(value) {
    spend(0.25);
    if (value === null || typeof value === "boolean")
        return value;
    if (typeof value === "bigint")
        return (0,yaml_scalars/* integerData */.ZA)(value);
    if (typeof value === "number")
        return (0,yaml_scalars/* floatData */.TZ)(value);
    if (isText(value))
        return asText(value);
    if (value instanceof Dict)
        return Object.fromEntries(value.entries().map(([key, item]) => [str(key), toData(item)]));
    return itemsOf(value).map(toData);
}

;// CONCATENATED MODULE: ./src/template/python/json.ts







const json_TOKEN = /[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*"|[-+.\w]+|[^ \t\n\r]|$)/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const json_WORDS = new Map(Object.entries({ true: true, false: false, null: null, NaN, Infinity, "-Infinity": -Infinity }));
function toJson(value, indent, margin = "\n") {
    spend(0.5);
    if (isText(value))
        return (0,json/* asciiString */.fP)(asText(value));
    if (typeof value === "number")
        return (0,json/* floatText */.qx)(value);
    if (value === null || isNumber(value))
        return String(value);
    const inner = margin + (indent ?? "");
    const write = (item) => toJson(item, indent, inner);
    const enclosed = (members) => indent === undefined || members.length === 0
        ? joinText(members, ", ")
        : inner + joinText(members, `,${inner}`) + margin;
    if (Array.isArray(value))
        return `[${enclosed(value.map(write))}]`;
    if (value instanceof Tuple)
        return `[${enclosed(value.items.map(write))}]`;
    if (!(value instanceof Dict))
        return fail(`${aType(value)} cannot be written as JSON. Try | list first.`);
    const members = sorted(value.entries(), ([key]) => key).map(([key, item]) => {
        if (key instanceof Tuple)
            fail("A tuple cannot be a key in JSON.");
        return `${write(isText(key) ? key : write(key))}: ${write(item)}`;
    });
    return `{${enclosed(members)}}`;
}
function fromJson(text) {
    const invalid = () => fail("This text is not valid JSON.");
    const pattern = new RegExp(json_TOKEN);
    let token = "";
    const advance = () => {
        const passed = token;
        spend(0.5);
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
        const first = depth > DEEPEST ? fail(`This JSON nests more than ${DEEPEST} deep.`) : advance();
        const inner = () => value(depth + 1);
        if (first === "[")
            return members("]", inner);
        if (first === "{")
            return new Dict(members("}", () => [string(advance()), advance() === ":" ? inner() : invalid()]));
        if (NUMBER.test(first))
            return readInteger(first) ?? Number(first);
        return json_WORDS.has(first) ? (json_WORDS.get(first) ?? null) : string(first);
    };
    advance();
    const result = value(0);
    return advance() === "" ? result : invalid();
}

;// CONCATENATED MODULE: ./src/template/filters/web.ts






const web_ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" }));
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
    return rewrite(text, /[^\w.~-]/gu, (character) => safe.includes(character) && character < "\x80"
        ? character
        : Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function percentDecode(text) {
    return rewrite(text, /(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}
function urlencode(value) {
    if (isText(value) || (sizeOf(value) === undefined && !(value instanceof Stream)))
        return percentEncode(str(value), "/");
    const field = (part) => percentEncode(str(part), "").replaceAll("%20", "+");
    return joinText(pairsOf(value).map((pair) => pair.map(field).join("=")), "&");
}
function stripTags(html) {
    const unclosed = (whole, closer) => (closer === "" ? whole : "");
    const text = rewrite(rewrite(html, /<!--.*?(-->|$)/gs, unclosed), /<[^>]*(>|$)/g, unclosed);
    return rewrite(text.trim().replace(/\s+/g, " "), /&(#\d{1,6}|#x[\da-f]{1,5}|[a-z]+);/gi, (whole, name) => name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (web_ENTITIES.get(name) ?? whole));
}
const urlize = applied({ trim_url_limit: null, nofollow: false, target: null, rel: null, extra_schemes: null }, (value, args) => {
    const limit = args.trim_url_limit === null ? Infinity : asInteger(args.trim_url_limit);
    const relations = `noopener ${isTrue(args.nofollow) ? "nofollow" : ""} ${str(args.rel ?? "")}`.match(/\S+/g);
    const target = isTrue(args.target) ? ` target="${escapeHtml(args.target)}"` : "";
    const attributes = ` rel="${escapeHtml([...new Set(relations)].sort().join(" "))}"${target}`;
    const schemes = itemsOf(args.extra_schemes ?? []).map(asText);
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
    return rewrite(escapeHtml(value), /\S+/g, (word) => {
        if (word.length > LONGEST_LINK)
            return word;
        const [, before = "", middle = "", after = ""] = LINKABLE.exec(word) ?? [];
        const closing = middle.split("(").length > middle.split(")").length ? after.indexOf(")") + 1 : 0;
        return before + link(middle + after.slice(0, closing)) + after.slice(closing);
    });
});
const web_escape = applied({}, (value) => new Markup(escapeHtml(value)));
const WEB_FILTERS = {
    escape: web_escape,
    e: web_escape,
    forceescape: applied({}, (value) => new Markup(escapeHtml(str(value)))),
    safe: applied({}, (value) => new Markup(str(value))),
    striptags: applied({}, (value) => stripTags(str(value))),
    urlencode: applied({}, urlencode),
    urlize,
    xmlattr: applied({ autospace: true }, (value, { autospace }) => {
        const attributes = asDict(value)
            .entries()
            .filter(([, item]) => item !== null && !(item instanceof Undefined))
            .map(([key, item]) => /[\s/>=]/.test(asText(key))
            ? fail("An attribute's name cannot hold a space, /, > or =.")
            : ` ${escapeHtml(key)}="${escapeHtml(item)}"`);
        return joinText(attributes).slice(isTrue(autospace) ? 0 : 1);
    }),
};

;// CONCATENATED MODULE: ./src/template/filters/app-interface.ts













function fromYaml(text) {
    spend(text.length / 8);
    const [first, second] = (0,common_problem/* attempt */.CD)([], () => (0,common_yaml/* parseYaml */.hN)(text))?.documents ?? fail("This text is not valid YAML.");
    return second ? fail("This text holds more than one YAML document.") : fromData(first?.value ?? null);
}
function pointerTo({ parent, key = null }) {
    return parent ? `${pointerTo(parent)}/${str(key).replaceAll("~", "~0").replaceAll("/", "~1")}` : "";
}
function byPath(result) {
    return applied({ jsonpath: REQUIRED }, (value, { jsonpath }) => result(findByPath(value, asText(jsonpath))));
}
const urlescape = applied({ safe: "/", encoding: null }, (value, { safe, encoding }) => {
    checkEncoding(encoding);
    return percentEncode(asText(value), asText(safe));
});
const urlunescape = applied({ encoding: null }, (value, { encoding }) => {
    checkEncoding(encoding);
    return percentDecode(asText(value));
});
const APP_INTERFACE_FILTERS = {
    json_to_dict: applied({}, (value) => fromJson(asText(value))),
    yaml_to_dict: applied({}, (value) => fromYaml(asText(value))),
    urlescape,
    urlunescape,
    eval: (value, args, library) => {
        bind(positional(...args.positional), {});
        return library.renderPlain(asText(value), args.named);
    },
    extract_jsonpath: byPath((matches) => matches.map(({ value }) => value)),
    matches_jsonpath: byPath((matches) => matches.length > 0),
    json_pointers: byPath((matches) => matches.map(pointerTo)),
    str_format: applied({ format: REQUIRED }, (value, { format }) => modulo(format, value)),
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
const b64encode = (value) => Buffer.from(dedent(asText(value))).toString("base64");

;// CONCATENATED MODULE: ./src/template/filters/numbers.ts






function floatOf(value) {
    if (value instanceof Undefined)
        value.fail();
    return isText(value) ? readFloat(asText(value)) : isNumber(value) ? Number(value) : undefined;
}
function integerOf(value, base) {
    const whole = isWhole(value) ? BigInt(value) : isText(value) ? readInteger(asText(value), base) : undefined;
    const float = floatOf(value) ?? NaN;
    return whole ?? (Number.isFinite(float) ? truncate(float) : undefined);
}
function rounded(value, precision, method) {
    if (method === "common") {
        if (precision === null)
            return truncate(Number(round(asFloat(value), 0)));
        return round(isWhole(value) ? BigInt(value) : asFloat(value), asInteger(precision));
    }
    if (method !== "ceil" && method !== "floor")
        return fail("The method is one of common, ceil and floor.");
    const scale = operate("**", 10n, precision);
    return operate("/", truncate(Math[method](asFloat(value) * asFloat(scale))), scale);
}
function fileSize(bytes, binary) {
    const base = binary ? 1024 : 1000;
    if (bytes < base)
        return bytes === 1 ? "1 Byte" : `${truncate(bytes)} Bytes`;
    let power = 1;
    while (power < 8 && bytes >= base ** (power + 1))
        power++;
    const letter = " kMGTPEZY".charAt(power);
    const size = floatDigits((base * bytes) / base ** (power + 1), "f", 1);
    return `${size} ${binary ? `${letter.toUpperCase()}i` : letter}B`;
}
const NUMBER_FILTERS = {
    abs: applied({}, (value) => (isWhole(value) ? magnitude(BigInt(value)) : Math.abs(asFloat(value)))),
    int: applied({ default: 0n, base: 10n }, (value, args) => integerOf(value, asInteger(args.base)) ?? args.default),
    float: applied({ default: 0 }, (value, args) => floatOf(value) ?? args.default),
    round: applied({ precision: 0n, method: "common" }, (value, { precision, method }) => rounded(value, precision, method)),
    filesizeformat: applied({ binary: false }, (value, { binary }) => fileSize(floatOf(value) ?? fail(`${aType(value)} is no size.`), isTrue(binary))),
};

;// CONCATENATED MODULE: ./src/template/filters/filter.ts



function pick(item, attribute, otherwise = null) {
    if (attribute === null)
        return item;
    const steps = isText(attribute)
        ? asText(attribute)
            .split(".")
            .map((step) => (/^\d+$/.test(step) ? BigInt(step) : step))
        : [attribute];
    return steps.reduce((owner, step) => {
        const value = getItem(owner, step);
        return value instanceof Undefined && otherwise !== null ? otherwise : value;
    }, item);
}
function folded(value, caseSensitive) {
    return isText(value) && !isTrue(caseSensitive) ? asText(value).toLowerCase() : value;
}

;// CONCATENATED MODULE: ./src/template/filters/sequences.ts











const nothing = () => new Undefined("An item of an empty sequence");
const streamOf = (items) => new Stream(items.values());
const sequences_length = applied({}, (value) => BigInt(sizeOf(value) ?? fail(`${aType(value)} has no length. Try | list first.`)));
function named(what, { positional, named }, library) {
    const [name = null, ...rest] = positional;
    const find = () => library[what].get(asText(name)) ?? fail(`None of the ${what} is named ${str(name)}.`);
    return (item) => find()(item, { positional: rest, named }, library);
}
function* mapped(value, args, library) {
    if (!isTrue(value))
        return;
    const given = args.positional.length === 0 && bind(args, { attribute: REQUIRED, default: null });
    const change = given ? (item) => pick(item, given.attribute, given.default) : named("filters", args, library);
    for (const item of each(value))
        yield change(item);
}
function selecting(wanted, byAttribute) {
    function* selected(value, args, library) {
        if (!isTrue(value))
            return;
        const attribute = byAttribute ? orElse(args.positional[0], () => fail("The attribute's name is missing.")) : null;
        const positional = args.positional.slice(byAttribute ? 1 : 0);
        const test = positional.length > 0 ? named("tests", { ...args, positional }, library) : isTrue;
        for (const item of each(value))
            if (isTrue(test(pick(item, attribute))) === wanted)
                yield item;
    }
    return (value, args, library) => new Stream(selected(value, args, library));
}
function* unique(value, identify) {
    const seen = new Set();
    for (const item of each(value))
        if (seen.size < seen.add(keyOf(identify(item))).size)
            yield item;
}
function extreme(sign) {
    return applied({ case_sensitive: false, attribute: null }, (value, { case_sensitive, attribute }) => {
        const key = (item) => folded(pick(item, attribute), case_sensitive);
        const items = itemsOf(value);
        return items.length === 0
            ? nothing()
            : items.reduce((best, item) => (compare(key(item), key(best)) * sign > 0 ? item : best));
    });
}
function sum(items, start) {
    let lost = 0;
    const total = items.reduce((before, item) => {
        const after = add(before, item);
        if (typeof before === "number" && typeof item === "number" && typeof after === "number")
            lost += Math.abs(before) >= Math.abs(item) ? before - after + item : item - after + before;
        return after;
    }, start);
    return typeof total === "number" && lost !== 0 && Number.isFinite(lost) ? total + lost : total;
}
function groups(items, valueOf, caseSensitive) {
    const key = (item) => folded(valueOf(item), caseSensitive);
    const runs = [];
    for (const item of sorted(items, key)) {
        const last = runs.at(-1);
        if (last && equals(key(last[0]), key(item)))
            last.push(item);
        else
            runs.push([item]);
    }
    return runs.map((run) => new Tuple([valueOf(run[0]), run], ["grouper", "list"]));
}
function countOf(value) {
    const count = asInteger(value);
    checkSize(count);
    spend(Math.max(0, count));
    return count > 0 ? count : fail("The number of items or parts must be above zero.");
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
    list: applied({}, (value) => [...itemsOf(value)]),
    first: applied({}, (value) => {
        for (const item of each(value))
            return item;
        return nothing();
    }),
    last: applied({}, (value) => {
        if (value instanceof Stream)
            fail(`${aType(value)} has no last item. Try | list first.`);
        return orElse((storedItems(value) ?? itemsOf(value)).at(-1), nothing);
    }),
    random: applied({}, (value) => {
        const items = itemsOf(value);
        return orElse(items[parseInt((0,json/* sha256 */.sc)(repr([...items])).slice(0, 8), 16) % items.length], nothing);
    }),
    reverse: applied({}, (value) => {
        if (isText(value))
            return reverseText(asText(value));
        const items = itemsOf(value).toReversed();
        return value instanceof Stream ? items : streamOf(items);
    }),
    join: applied({ d: "", attribute: null }, (value, { d, attribute }) => joinText(itemsOf(value).map((item) => str(pick(item, attribute))), str(d))),
    map: (value, args, library) => new Stream(mapped(value, args, library)),
    select: selecting(true, false),
    reject: selecting(false, false),
    selectattr: selecting(true, true),
    rejectattr: selecting(false, true),
    unique: applied({ case_sensitive: false, attribute: null }, (value, { case_sensitive, attribute }) => new Stream(unique(value, (item) => folded(pick(item, attribute), case_sensitive)))),
    min: extreme(-1),
    max: extreme(1),
    sum: applied({ attribute: null, start: 0n }, (value, { attribute, start }) => isText(start)
        ? fail("Use | join to add up text.")
        : sum(itemsOf(value).map((item) => pick(item, attribute)), start)),
    sort: applied({ reverse: false, case_sensitive: false, attribute: null }, (value, args) => {
        const attributes = isText(args.attribute) ? asText(args.attribute).split(",") : [args.attribute];
        const key = (item) => attributes.map((one) => folded(pick(item, one), args.case_sensitive));
        return sorted(itemsOf(value), key, isTrue(args.reverse));
    }),
    dictsort: applied({ case_sensitive: false, by: "key", reverse: false }, (value, { case_sensitive, by, reverse }) => {
        if (by !== "key" && by !== "value")
            fail("A dict is sorted by key or by value.");
        const pairs = sorted(asDict(value).entries(), (pair) => folded(pair[by === "key" ? 0 : 1], case_sensitive), isTrue(reverse));
        return pairs.map((pair) => new Tuple(pair));
    }),
    items: applied({}, (value) => streamOf(value instanceof Undefined
        ? []
        : asDict(value)
            .entries()
            .map((pair) => new Tuple(pair)))),
    groupby: applied({ attribute: REQUIRED, default: null, case_sensitive: false }, (value, args) => groups(itemsOf(value), (item) => pick(item, args.attribute, args.default), args.case_sensitive)),
    batch: applied({ linecount: REQUIRED, fill_with: null }, (value, args) => streamOf(batches(itemsOf(value), countOf(args.linecount), args.fill_with))),
    slice: applied({ slices: REQUIRED, fill_with: null }, (value, args) => streamOf(slices(itemsOf(value), countOf(args.slices), args.fill_with))),
};

;// CONCATENATED MODULE: ./src/template/filters/pretty.ts





const WIDTH = 80;
function inOrder(value) {
    if (Array.isArray(value))
        return value.map(inOrder);
    if (value instanceof Tuple)
        return new Tuple(value.items.map(inOrder));
    if (!(value instanceof Dict))
        return value;
    const entries = sorted(value.entries(), ([key]) => [isNumber(key) ? "int" : typeName(key), key]);
    return new Dict(entries.map(([key, item]) => [key, inOrder(item)]));
}
function literals(text, room, reserved) {
    return splitLines(text, true).flatMap((line, i, lines) => {
        const pieces = [];
        for (const [j, word] of (line.match(/\S+\s*|\s+/g) ?? []).map((one, at, all) => [all.length - at, one])) {
            const joined = (pieces.at(-1) ?? "") + word;
            const fits = countCharacters(repr(joined)) <= room - (j === 1 && i === lines.length - 1 ? reserved : 0);
            if (fits && pieces.length > 0)
                pieces[pieces.length - 1] = joined;
            else
                pieces.push(word);
        }
        return pieces.map(repr);
    });
}
function pretty_layOut(value, column, reserved) {
    const flat = repr(value);
    if (countCharacters(flat) <= WIDTH - column - reserved)
        return flat;
    const lines = (parts, at, comma = ",") => joinText(parts, `${comma}\n${" ".repeat(at)}`);
    if (typeof value === "string" && value !== "") {
        const parts = column === 0 ? literals(value, WIDTH - 1, 1) : literals(value, WIDTH - column, reserved);
        return parts.length === 1 ? flat : column === 0 ? `(${lines(parts, 1, "")})` : lines(parts, column, "");
    }
    const closer = value instanceof Tuple && value.items.length === 1 ? ",)" : flat.slice(-1);
    const after = (i, all) => (i === all.length - 1 ? reserved + closer.length : 1);
    const items = value instanceof Tuple ? value.items : Array.isArray(value) ? value : undefined;
    const parts = value instanceof Dict
        ? value.entries().map(([key, item], i, all) => {
            const label = `${repr(key)}: `;
            return label + pretty_layOut(item, column + 1 + countCharacters(label), after(i, all));
        })
        : items?.map((item, i, all) => pretty_layOut(item, column + 1, after(i, all)));
    return parts ? flat.charAt(0) + lines(parts, column + 1) + closer : flat;
}
function pretty(value) {
    repr(value);
    return pretty_layOut(inOrder(value), 0, 0);
}

;// CONCATENATED MODULE: ./src/template/filters/wrap.ts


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
        fail("The width must be above zero.");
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
        spend(1 + line.length + (next?.length ?? 0) / 16);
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

;// CONCATENATED MODULE: ./src/template/filters/text.ts











const changing = (change) => applied({}, (value) => like(value, change(str(value))));
const marginOf = (width) => (isText(width) ? asText(width) : repeatText(" ", asInteger(width)));
function indent(text, margin, first, blank) {
    const lines = splitLines(`${text}\n`).map((line, i) => (i === 0 ? first : blank || line !== "") ? margin + line : line);
    return joinText(lines, "\n");
}
function text_truncate(value, length, killsWords, end, leeway) {
    const room = length - countCharacters(end);
    if (room < 0 || leeway < 0)
        fail("The length must leave room for the end, and the leeway cannot be negative.");
    if (countCharacters(asText(value)) <= length + leeway)
        return value;
    const kept = Array.from(asText(value)).slice(0, room).join("");
    return add(like(value, killsWords || !kept.includes(" ") ? kept : kept.slice(0, kept.lastIndexOf(" "))), end);
}
const TEXT_FILTERS = {
    string: changing((text) => text),
    lower: changing((text) => text.toLowerCase()),
    upper: changing((text) => text.toUpperCase()),
    capitalize: changing(capitalize),
    title: applied({}, (value) => rewrite(str(value), /([^-\s({[<])([^-\s({[<]*)/gu, (_, first, rest) => first.toUpperCase() + rest.toLowerCase())),
    trim: applied({ chars: null }, (value, { chars }) => like(value, strip(str(value), chars))),
    center: applied({ width: 80n }, (value, { width }) => like(value, center(str(value), asInteger(width)))),
    replace: applied({ old: REQUIRED, new: REQUIRED, count: null }, (value, args) => replaceText(str(value), str(args.old), str(args.new), args.count === null ? -1 : asInteger(args.count))),
    indent: applied({ width: 4n, first: false, blank: false }, (value, { width, first, blank }) => like(value, indent(asText(value), marginOf(width), isTrue(first), isTrue(blank)))),
    truncate: applied({ length: 255n, killwords: false, end: "...", leeway: null }, (value, args) => text_truncate(value, asInteger(args.length), isTrue(args.killwords), asText(args.end), asInteger(args.leeway ?? 5n))),
    wordcount: applied({}, (value) => BigInt(str(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0)),
    wordwrap: applied({ width: 79n, break_long_words: true, wrapstring: null, break_on_hyphens: true }, (value, args) => {
        const wrapping = {
            width: asInteger(args.width),
            breaksWords: isTrue(args.break_long_words),
            breaksAtHyphens: isTrue(args.break_on_hyphens),
        };
        const newline = asText(args.wrapstring ?? "\n");
        return joinText(splitLines(asText(value)).map((line) => joinText(wrap(line, wrapping), newline)), newline);
    }),
    format: (value, { positional, named }) => positional.length > 0 && named.size > 0
        ? fail("Give the values by position or by name, not both.")
        : modulo(like(value, str(value)), named.size > 0 ? new Dict(named) : new Tuple(positional)),
    pprint: applied({}, pretty),
    tojson: applied({ indent: null }, (value, args) => new Markup(rewrite(toJson(value, args.indent === null ? undefined : marginOf(args.indent)), /[<>&']/g, json/* unicodeEscape */.RT))),
};

;// CONCATENATED MODULE: ./src/template/filters/index.ts









const orDefault = applied({ default_value: "", boolean: false }, (value, args) => value instanceof Undefined || (isTrue(args.boolean) && !isTrue(value)) ? args.default_value : value);
const FILTERS = table({
    default: orDefault,
    d: orDefault,
    attr: applied({ name: REQUIRED }, (value, { name }) => orElse(attributeOf(value, asText(name)), () => missing(value, name))),
    ...TEXT_FILTERS,
    ...NUMBER_FILTERS,
    ...SEQUENCE_FILTERS,
    ...WEB_FILTERS,
    ...APP_INTERFACE_FILTERS,
});
const LAYOUT_FILTERS = new Set(["indent", "trim", "string", "safe"].map((name) => FILTERS.get(name)));

;// CONCATENATED MODULE: ./src/template/filters/tests.ts








const is = (test) => applied({}, test);
const by = (operator) => applied({ other: REQUIRED }, (value, { other }) => operate(operator, value, other));
const TESTS = table({
    defined: is((value) => !(value instanceof Undefined)),
    undefined: is((value) => value instanceof Undefined),
    none: is((value) => value === null),
    boolean: is((value) => typeof value === "boolean"),
    true: is((value) => value === true),
    false: is((value) => value === false),
    integer: is((value) => typeof value === "bigint"),
    float: is((value) => typeof value === "number"),
    number: is(isNumber),
    string: is(isText),
    escaped: is((value) => value instanceof Markup),
    mapping: is((value) => value instanceof Dict),
    sequence: is((value) => isSequence(value) || value instanceof Dict || (value instanceof Undefined && !value.isStrict)),
    iterable: is((value) => value instanceof Stream || sizeOf(value) !== undefined),
    callable: is((value) => value instanceof Callable || value instanceof Undefined),
    lower: is((value) => isLower(str(value))),
    upper: is((value) => isUpper(str(value))),
    odd: is((value) => equals(modulo(value, 2n), 1n)),
    even: is((value) => equals(modulo(value, 2n), 0n)),
    divisibleby: applied({ num: REQUIRED }, (value, { num }) => equals(modulo(value, num), 0n)),
    sameas: applied({ other: REQUIRED }, (value, { other }) => value === other),
    in: applied({ seq: REQUIRED }, (value, { seq }) => operate("in", value, seq)),
    filter: (value, _, { filters }) => filters.has(str(value)),
    test: (value, _, { tests }) => tests.has(str(value)),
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

;// CONCATENATED MODULE: ./src/template/literals.ts
const CONSTANTS = new Map(Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }));
const literals_ESCAPES = new Map(Object.entries({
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
}));
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
function literals_unquote({ value, line }, tokens) {
    return value.slice(1, -1).replace(ESCAPE, (whole, octal, hex, letter = "") => {
        if (octal !== undefined)
            return String.fromCodePoint(parseInt(octal, 8));
        if (hex !== undefined)
            return String.fromCodePoint(parseInt(hex.slice(1), 16));
        if ("xuUN".includes(letter))
            tokens.fail(`${whole} starts no escape that is known. Double the backslash.`, line);
        return literals_ESCAPES.get(letter) ?? whole;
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
        text += literals_unquote(tokens.next(), tokens);
    return text;
}

;// CONCATENATED MODULE: ./src/template/parse-expression.ts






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
                    : constant(new Undefined("An `if` without `else`", false));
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
        return () => fail(message);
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

;// CONCATENATED MODULE: ./src/template/tokens.ts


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
        throw new TemplateError(message, line);
    }
    nested(parse) {
        if (++this.depth > DEEPEST)
            throw new LimitError(`This nests more than ${DEEPEST} deep. Flatten it.`, this.peek().line);
        const result = parse();
        this.depth--;
        return result;
    }
}

;// CONCATENATED MODULE: ./src/template/parse.ts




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
    return new Parser(new Tokens(tokenize(source, dialect))).template();
}

;// CONCATENATED MODULE: ./src/template/evaluate.ts










const WHEN_CALLED = "()";
function chargeFor(value) {
    const size = isText(value) ? asText(value).length : value instanceof Unknown ? value.sketch.length : 0;
    checkSize(Array.isArray(value) ? value.length : size);
    spend(size / 64);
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
        spend(1);
        const value = this.compute(expression, scope);
        if (value instanceof Undefined && !this.setting.isStrict && expression.type !== "name")
            return new Undefined(value.what, false);
        return this.uncertainty.current(value);
    }
    truth(expression, scope) {
        const value = this.value(expression, scope);
        return value instanceof Unknown ? undefined : isTrue(value);
    }
    sketch(value) {
        return value instanceof Unknown ? value.sketch : this.uncertainty.within([value]) ? UNKNOWN.sketch : str(value);
    }
    charged(inputs, compute) {
        inputs.forEach(chargeFor);
        const result = compute();
        chargeFor(result);
        if (result instanceof Stream && !inputs.includes(result))
            result.inputs = inputs;
        return result;
    }
    unlessUnknown(inputs, compute) {
        return this.uncertainty.within(inputs) ? this.uncertainty.absorb(inputs) : this.charged(inputs, compute);
    }
    undecided(branches, scope) {
        for (const branch of branches)
            this.uncertainty.explore(() => this.uncertainty.absorb([this.value(branch, scope)]));
        return UNKNOWN;
    }
    arguments(list, scope) {
        const of = (expression) => this.value(expression, scope);
        const positional = list.positional.map(of);
        const named = list.named.map(([name, item]) => [name, of(item)]);
        const [more, moreNamed] = [list.spread, list.spreadNamed].map((spread) => spread && of(spread));
        if (more instanceof Unknown || moreNamed instanceof Unknown)
            return undefined;
        for (const [name, item] of moreNamed === undefined ? [] : asDict(moreNamed).entries())
            named.push([asText(name), item]);
        const byName = new Map(named);
        if (byName.size < named.length)
            fail("An argument is given twice.");
        return { positional: more === undefined ? positional : [...positional, ...itemsOf(more)], named: byName };
    }
    call(node, scope) {
        const { uncertainty } = this;
        const found = this.value(node.callee, scope);
        const args = this.arguments(node.args, scope);
        const callee = (found instanceof Bag ? found.attribute(WHEN_CALLED) : undefined) ?? found;
        const given = args ? valuesOf(args) : [UNKNOWN];
        if (callee instanceof Unknown) {
            if (node.callee.type === "attribute" && MUTATING.has(node.callee.name))
                uncertainty.disturb();
            return uncertainty.absorb(given);
        }
        if (!(callee instanceof Callable))
            return fail(`${aType(callee)} cannot be called.`);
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
        const given = valuesOf(args);
        const applyTo = (value) => filter(value, args, this.setting.library);
        if (subject instanceof Unknown && LAYOUT_FILTERS.has(filter) && !this.uncertainty.within(given))
            return this.charged([subject], () => new Unknown(str(applyTo(subject.sketch))));
        return this.unlessUnknown([subject, ...given], () => applyTo(subject));
    }
    binary(operator, left, right) {
        const sides = [left, right];
        if (operator === "~" && this.uncertainty.within(sides))
            return this.charged(sides, () => new Unknown(this.sketch(left) + this.sketch(right)));
        return this.unlessUnknown(sides, () => operate(operator, left, right));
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
                return new Tuple(node.items.map(of));
            case "dict": {
                const pairs = node.pairs.map(([key, value]) => [of(key), of(value)]);
                return this.unlessUnknown(pairs.map(([key]) => key), () => new Dict(pairs));
            }
            case "attribute": {
                const owner = of(node.owner);
                return owner instanceof Unknown ? UNKNOWN : getAttribute(owner, node.name);
            }
            case "item": {
                const [owner, key] = [of(node.owner), of(node.key)];
                chargeFor(owner);
                return owner instanceof Unknown || this.uncertainty.within([key])
                    ? this.uncertainty.absorb([owner])
                    : getItem(owner, key);
            }
            case "slice": {
                const [owner, [start = null, stop = null, step = null]] = [of(node.owner), node.bounds.map(of)];
                return this.unlessUnknown([owner, start, stop, step], () => getSlice(owner, start, stop, step));
            }
            case "call":
                return this.call(node, scope);
            case "apply":
                return this.apply(node.filter, of(node.subject), this.arguments(node.args, scope));
            case "not": {
                const truth = this.truth(node.operand, scope);
                return truth === undefined ? UNKNOWN : !truth;
            }
            case "signed": {
                const operand = of(node.operand);
                return this.unlessUnknown([operand], () => operators_signed(node.sign, operand));
            }
            case "binary":
                return this.binary(node.operator, of(node.left), of(node.right));
            case "comparison":
                return this.comparison(node, scope);
            case "and":
            case "or": {
                const left = of(node.left);
                if (left instanceof Unknown)
                    return this.undecided([node.right], scope);
                return isTrue(left) === (node.type === "or") ? left : of(node.right);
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

;// CONCATENATED MODULE: ./src/template/loop.ts



class Loop extends Bag {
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
                return orElse(this.taken[index - 1], () => new Undefined("loop.previtem"));
            case "nextitem":
                return orElse(this.itemAt(index + 1), () => this.unlessDoubtful(new Undefined("loop.nextitem")));
            case "cycle":
                return new Callable(({ positional }) => orElse(positional[index % positional.length], () => fail("There is nothing to cycle through.")));
            case "changed":
                return new Callable(({ positional }) => this.changed(new Tuple(positional)), { self: this, mutates: true });
            default:
                return super.attribute(name);
        }
    }
    changed(value) {
        const before = this.lastSeen;
        this.lastSeen = value;
        return before === undefined || !equals(before, value);
    }
    unlessDoubtful(value) {
        return this.doubtful.length > 0 ? UNKNOWN : value;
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

;// CONCATENATED MODULE: ./src/template/macro.ts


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
        scope.set("caller", takeNamed("caller") ?? new Undefined("caller"));
    const [extra, [stranger]] = [args.positional.slice(parameters.length), named.keys()];
    if (takes("kwargs"))
        scope.set("kwargs", new Dict(named));
    else if (stranger !== undefined)
        fail(`The macro ${name} has no argument ${stranger}, or is given it twice.`);
    if (takes("varargs"))
        scope.set("varargs", new Tuple(extra));
    else if (extra.length > 0)
        fail(`The macro ${name} takes at most ${parameters.length} arguments.`);
    for (const [i, [key]] of parameters.entries())
        scope.set(key, orElse(given[i], () => evaluate({ type: "constant", value: new Undefined(`The argument ${key}`) })));
    for (const [i, [key, preset]] of parameters.entries())
        if (preset && given[i] === undefined)
            scope.set(key, evaluate(preset));
}

;// CONCATENATED MODULE: ./src/template/output.ts


function placeholderFor(texts) {
    const shared = (edgeOf) => {
        const edges = texts.filter(Boolean).map(edgeOf);
        return edges.every((edge) => edge.includes("\n")) ? (edges[0] ?? "") : "";
    };
    const before = shared((text) => text.slice(0, text.length - text.trimStart().length));
    return before + common_secrets/* HIDDEN */.R + shared((text) => text.slice(text.trimEnd().length));
}
class Output {
    text = "";
    hasPlaceholders = false;
    pieces = [];
    write(text, line, isLiteral = false) {
        checkSize(this.text.length + text.length);
        spend(text.length / 64);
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

;// CONCATENATED MODULE: ./src/template/execute.ts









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
                if (error instanceof TemplateError)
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
                return UNKNOWN;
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
        return new Callable((args) => deeper(() => call(args)), { takesUnknown: true });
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
        return inner.hasPlaceholders ? new Unknown(inner.text) : this.escapes ? new Markup(inner.text) : inner.text;
    }
    print(value) {
        const isUnknown = this.uncertainty.within([value]);
        if (isUnknown)
            this.output.hasPlaceholders = true;
        this.output.write(isUnknown ? this.evaluator.sketch(value) : this.escapes ? escapeHtml(value) : str(value), this.line);
    }
    placeholder(branches) {
        const texts = [];
        for (const branch of branches)
            this.uncertainty.explore(() => texts.push(this.evaluator.sketch(this.aside(branch))));
        if (texts.some((text) => text !== ""))
            this.print(new Unknown(placeholderFor(texts)));
    }
    statement(node, scope) {
        const of = (expression) => this.evaluator.value(expression, scope);
        spend(1);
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
                this.escaping(isTrue(of(node.isOn)), node.body, scope.inner());
                break;
            case "raise": {
                const message = this.evaluator.sketch(of(node.message));
                throw node.message.type === "constant" ? new PublicError(message) : new TemplateError(message);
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
                pass(item, UNKNOWN);
        };
        const otherwise = () => void this.run(node.otherwise, scope.inner());
        if (source instanceof Unknown)
            return void this.placeholder([perhaps(UNKNOWN), perhaps(UNKNOWN), otherwise]);
        const loop = new Loop(each(source), passes, depth);
        const again = ({ positional: [items = null] }) => deeper(() => this.aside(() => void this.loop(node, items, scope, depth + 1)));
        if (node.isRecursive)
            loop.attributes.set(WHEN_CALLED, new Callable(again));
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
            const parts = value instanceof Unknown ? target.items.map(() => UNKNOWN) : unpack(value, target.items.length);
            for (const [i, item] of target.items.entries())
                this.assign(item, parts[i] ?? null, scope);
        }
        else if (target.type === "attribute") {
            const owner = this.evaluator.value(target.owner, scope);
            if (owner instanceof Unknown)
                uncertainty.disturb();
            else if (!(owner instanceof Bag && owner.type === "Namespace"))
                fail("Only the attributes of a namespace() can be set.");
            else
                store((one) => owner.attributes.set(target.name, one), owner.attribute(target.name) ?? null);
        }
    }
}

;// CONCATENATED MODULE: ./src/template/globals.ts










const LONGEST_RANGE = 100_000;
function range(args) {
    const given = args.positional.length === 1 ? positional(0n, ...args.positional) : args;
    const bounds = bind(given, { start: REQUIRED, stop: REQUIRED, step: 1n });
    const [start, stop, step] = [asInteger(bounds.start), asInteger(bounds.stop), asInteger(bounds.step)];
    if (step === 0)
        fail("range() cannot step by zero.");
    const length = Math.max(0, Math.ceil((stop - start) / step));
    if (!(length <= LONGEST_RANGE))
        fail("range() makes at most 100,000 numbers.");
    spend(length / 2);
    const items = Array.from({ length }, (_, i) => BigInt(start + i * step));
    return new View("range", items, `range(${start}, ${stop}${step === 1 ? "" : `, ${step}`})`);
}
function cycler({ positional: items }) {
    if (items.length === 0)
        fail("There is nothing to cycle through.");
    const bag = new Bag("cycler", new Map([["items", new Tuple(items)]]));
    const moveTo = (position) => {
        const passed = bag.attribute("current") ?? null;
        bag.attributes.set("pos", BigInt(position)).set("current", items[position] ?? null);
        return passed;
    };
    const method = (body) => new Callable(body, { self: bag, mutates: true });
    bag.attributes.set("next", method(() => moveTo((asInteger(bag.attribute("pos") ?? 0n) + 1) % items.length)));
    bag.attributes.set("reset", method(() => (moveTo(0), null)));
    moveTo(0);
    return bag;
}
function joiner(args) {
    const { sep } = bind(args, { sep: ", " });
    let calls = 0;
    return new Callable(() => (calls++ === 0 ? "" : sep), { mutates: true });
}
function container(make) {
    return new Callable((args) => (args.positional[0] instanceof Unknown ? UNKNOWN : make(entriesGiven(args))), {
        takesUnknown: true,
    });
}
const BUILT_INS = table({
    range: new Callable(range),
    dict: container((entries) => new Dict(entries)),
    namespace: container((entries) => new Bag("Namespace", new Map(entries.map(([key, item]) => [str(key), item])))),
    cycler: new Callable(cycler),
    joiner: new Callable(joiner),
    lipsum: new Callable(() => fail("lipsum() gives other text each time, so no plan could hold. Write the text out.")),
});
function hashList(args) {
    const texts = itemsOf(bind(args, { input: REQUIRED }).input).map((item) => Array.isArray(item) || item instanceof Dict ? fail("hash_list() takes no nested list or dict.") : str(item));
    return (0,json/* sha256 */.sc)(`a${joinText(texts.sort(json/* byCodePoint */.HH))}`);
}
function flattened(dict, prefix, separator) {
    return dict.entries().flatMap(([key, item]) => {
        const name = prefix === "" ? str(key) : joinText([prefix, str(key)], separator);
        return item instanceof Dict ? flattened(item, name, separator) : item === null ? [] : [[name, str(item)]];
    });
}
const HELPERS = table({
    urlescape: new Callable((args) => {
        const { u, s, e } = bind(args, { u: REQUIRED, s: "/", e: null });
        return urlescape(u, positional(s, e));
    }),
    urlunescape: new Callable((args) => {
        const { u, e } = bind(args, { u: REQUIRED, e: null });
        return urlunescape(u, positional(e));
    }),
    hash_list: new Callable(hashList),
    flatten_dict: new Callable((args) => {
        const { d, parent_key, sep } = bind(args, { d: REQUIRED, parent_key: "", sep: "." });
        return new Dict(flattened(asDict(d), str(parent_key), str(sep)));
    }),
});

;// CONCATENATED MODULE: ./src/template/lookup.ts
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
function stageOf(source) {
    return STAGE_OF[source];
}

;// CONCATENATED MODULE: ./src/template/lookup-functions.ts







function versionOf(given) {
    if (given === null || str(given) === "LATEST")
        return null;
    const version = isText(given) ? readInteger(asText(given)) : given;
    return asInteger(version ?? fail("A Vault version must be a whole number or LATEST."));
}
const vault = (args, host) => {
    const { p, k, v, allow_not_found } = bind(args, { p: REQUIRED, k: REQUIRED, v: null, allow_not_found: false });
    const [path, field, version] = [host.expand(p), host.expand(k), host.expand(v)];
    return host.look("vault", [path, field, version, allow_not_found], () => ({
        source: "vault",
        path: asText(path),
        field: asText(field),
        version: versionOf(version),
        optional: isTrue(allow_not_found),
    }));
};
const github = (args, host) => {
    const { u, p, r } = bind(args, { u: REQUIRED, p: REQUIRED, r: REQUIRED, v: null });
    const [repository, path, ref] = [host.expand(u), host.expand(p), host.expand(r)];
    return host.look("github", [repository, path, ref], () => ({
        source: "github",
        repository: asText(repository),
        path: asText(path),
        ref: asText(ref),
    }));
};
const query = (args, host) => {
    const { q } = bind(positional(...args.positional), { q: args.named.get("query") });
    const source = host.look("resource", [q], () => ({ source: "resource", path: asText(q) }));
    const text = isText(source) ? host.renderPlain(asText(source), args.named) : source;
    return host.look("query", [text], () => ({ source: "query", path: asText(q), text: asText(text) }));
};
function inBucket(source) {
    return (args, host) => {
        const { a, b, p, r } = bind(args, { a: REQUIRED, b: REQUIRED, p: REQUIRED, r: null });
        const account = host.look("account", [a], () => ({ source: "account", name: asText(a) }));
        return host.look(source, [account, b, p, r], () => ({
            source,
            account: toData(account),
            bucket: asText(b),
            path: asText(p),
            region: r === null ? null : asText(r),
        }));
    };
}
const LOOKUP_FUNCTIONS = table({
    vault,
    github,
    query,
    s3: inBucket("s3"),
    s3_ls: inBucket("s3_ls"),
    url: (args, host) => {
        const { url } = bind(args, { url: REQUIRED });
        return url !== null && url !== "" && host.look("url", [url], () => ({ source: "url", url: asText(url) }));
    },
    yesterday: (args, host) => (bind(args, {}), host.look("yesterday", [], () => ({ source: "yesterday" }))),
    sloth_alerts: (args, host) => {
        const { slo_document, version } = bind(args, { slo_document: REQUIRED, version: "prometheus/v1" });
        return host.look("sloth", [slo_document, version], () => ({
            source: "sloth",
            document: toData(slo_document),
            version: asText(version),
        }));
    },
});

;// CONCATENATED MODULE: ./src/template/scope.ts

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
        return this.outer instanceof Scope ? this.outer.get(name) : orElse(this.outer(name), () => new Undefined(name));
    }
    set(name, value) {
        this.names.set(name, value);
    }
    inner() {
        return new Scope(this);
    }
}

;// CONCATENATED MODULE: ./src/template/uncertainty.ts




function partsOf(value) {
    if (value instanceof Dict)
        return value.entries().map(([, item]) => item);
    if (value instanceof Bag)
        return [...value.attributes.values()];
    if (value instanceof Stream)
        return value.inputs;
    return value instanceof Callable ? [value.traits.self ?? null] : (storedItems(value) ?? []);
}
function* objectsIn(values) {
    const found = new Set(values);
    for (const value of found) {
        spend(0.125);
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
            if (!(error instanceof TemplateError) || error instanceof LimitError)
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
            if (input instanceof Stream)
                this.spoil(input);
            else if (typeof input === "object")
                this.absorbed.add(input);
        }
        return UNKNOWN;
    }
    disturb() {
        for (const value of objectsIn([...this.absorbed])) {
            if (Array.isArray(value) || value instanceof Dict || value instanceof Bag)
                this.spoil(value);
        }
        this.absorbed.clear();
    }
    current(value) {
        if (!this.arose || typeof value !== "object" || value === null)
            return value;
        if (value instanceof Stream)
            this.afterBranch(() => void this.spoil(value));
        return this.spoiled.has(value) ? UNKNOWN : value;
    }
    within(values) {
        if (!this.arose)
            return false;
        for (const value of objectsIn(values))
            if (this.current(value) instanceof Unknown)
                return true;
        return false;
    }
}

;// CONCATENATED MODULE: ./src/template/renderer.ts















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
        return this.inner(text, false, (name) => orElse(variables.get(name), () => BUILT_INS.get(name) ?? new Undefined(name, false)));
    }
    expand(value) {
        if (!isText(value))
            return value;
        return this.inner(asText(value), true, (name) => ["query", "s3", "s3_ls"].includes(name) ? undefined : this.resolve(name));
    }
    look(source, inputs, describe) {
        const { uncertainty } = this;
        const stage = stageOf(source);
        const rank = STAGES.indexOf(stage);
        if (uncertainty.within(inputs)) {
            if (stage !== "secret" && this.earliestUnanswered > rank)
                throw new LimitError(MISPLACED[stage]);
            return UNKNOWN;
        }
        spend(50);
        const reply = this.answer?.(describe(), uncertainty.depth === 0);
        if (reply === undefined) {
            uncertainty.arose = true;
            this.earliestUnanswered = Math.min(this.earliestUnanswered, rank);
            return UNKNOWN;
        }
        if ("failure" in reply)
            throw new PublicError(reply.failure);
        this.hasSeenOutside ||= stage !== "local";
        return fromData(reply.value);
    }
    executor(isStrict) {
        return new Executor({ uncertainty: this.uncertainty, library: this, isStrict });
    }
    inner(text, isStrict, names) {
        spend(text.length / 4);
        try {
            return deeper(() => this.executor(isStrict).capture(parse(text, "jinja2"), new Scope(names)));
        }
        catch (error) {
            if (error instanceof TemplateError)
                error.line = undefined;
            throw error;
        }
    }
    global(name) {
        const lookUp = LOOKUP_FUNCTIONS.get(name);
        const own = lookUp ? new Callable((args) => lookUp(args, this), { takesUnknown: true }) : HELPERS.get(name);
        const mock = (0,common_data/* dig */.rO)(this.variables("_template_mocks"), name);
        return mock === undefined ? own : new Callable(() => fromData(mock, "sorted"), { takesUnknown: true });
    }
    variable(name) {
        const data = this.variables(name);
        return data === undefined ? undefined : fromData(data, "sorted");
    }
    resolve(name) {
        return (0,collections/* remember */.kY)(this.values, name, () => {
            const global = this.global(name);
            const found = this.answer && global ? global : this.variable(name);
            return orElse(found, () => global ?? BUILT_INS.get(name) ?? new Undefined(name));
        });
    }
}

;// CONCATENATED MODULE: ./src/template/template.ts







const WITHHELD = "The template fails here once its lookups are filled in. The reason could quote a secret, so check those values.";
const parsed = { jinja2: new Map(), extracurlyjinja2: new Map() };
function sandboxed(work, mayQuote) {
    resetMeter();
    try {
        return work();
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new common_problem/* Failure */.HR("The template nests too deeply or makes too much. Simplify it.");
        if (!(error instanceof TemplateError))
            throw mayQuote() ? error : new common_problem/* Failure */.HR(WITHHELD);
        throw new common_problem/* Failure */.HR({
            message: error instanceof PublicError || mayQuote() ? error.message : WITHHELD,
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
    const uses = (dialect) => {
        try {
            return tokenize(text, dialect).some(({ type, value }) => type === "name" && value === name);
        }
        catch {
            return false;
        }
    };
    return text.includes(name) && (uses("jinja2") || uses("extracurlyjinja2"));
}

// EXTERNAL MODULE: ./src/cloud/resources.ts
var resources = __webpack_require__(78740);
// EXTERNAL MODULE: ./src/repo/kinds/app.ts
var kinds_app = __webpack_require__(30695);
// EXTERNAL MODULE: ./src/repo/kinds/cluster.ts
var kinds_cluster = __webpack_require__(81626);
// EXTERNAL MODULE: ./src/repo/kinds/environment.ts
var kinds_environment = __webpack_require__(55749);
// EXTERNAL MODULE: ./src/repo/kinds/external-resource.ts
var external_resource = __webpack_require__(20754);
;// CONCATENATED MODULE: ./src/cloud/tags.ts






const RESPELT = new Map([
    ["appCode", "app-code"],
    ["costCenter", "cost-center"],
    ["servicePhase", "service-phase"],
]);
function siteIn({ namespace }, field) {
    return { source: namespace.source, path: [field, "$ref"] };
}
function clusterOf(reader, resource) {
    return reader.follow(resource.namespace.value.cluster, siteIn(resource, "cluster"), kinds_cluster/* CLUSTER */.B);
}
function tagsOf(reader, resource, integration) {
    const namespace = resource.namespace.value;
    const app = namespace.app ? reader.follow(namespace.app, siteIn(resource, "app"), kinds_app/* APP */.u).raw : undefined;
    const environment = namespace.environment
        ? reader.follow(namespace.environment, siteIn(resource, "environment"), kinds_environment/* ENVIRONMENT */.M).raw
        : undefined;
    const computed = {
        managed_by_integration: integration,
        cluster: clusterOf(reader, resource).value.name,
        namespace: namespace.name,
        environment: (0,common_data/* digText */.Ez)(environment, "name"),
        app: (0,common_data/* digText */.Ez)(app, "name"),
        "app-code": (0,common_data/* digText */.Ez)(app, "appCode"),
        "cost-center": (0,common_data/* digText */.Ez)(environment, "costCenter") ?? (0,common_data/* digText */.Ez)(app, "costCenter"),
        "service-phase": (0,common_data/* digText */.Ez)(environment, "servicePhase"),
    };
    const own = Object.entries(resource.entry.tags ?? {}).map(([key, value]) => [RESPELT.get(key) ?? key, value]);
    const isSet = (tag) => (0,collections/* isDefined */.O9)(tag[1]);
    return Object.fromEntries([...Object.entries(computed), ...own].filter(isSet));
}
function defaultTags(reader) {
    const [file] = reader.snapshot.ofSchema(external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF.schema);
    return file === undefined
        ? undefined
        : (reader.load(file, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF).value.default_tags ?? undefined);
}

;// CONCATENATED MODULE: ./src/cloud/outputs.ts









const SECRET_NAME = /^[a-z0-9](?:[-.a-z0-9]{0,251}[a-z0-9])?$/;
const OUTPUT_FORMAT = "output_format.data";
const SECRET_KEY = /^[-._a-zA-Z0-9]{1,253}$/;
function targetOf(reader, resource) {
    const { entry, outputName: name } = resource;
    if (!SECRET_NAME.test(name)) {
        const message = `${name} cannot name a Secret. Set output_resource_name to lower-case letters, digits, hyphens and dots.`;
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource, entry.output_resource_name ? "output_resource_name" : "identifier"), message));
    }
    const { name: namespace, clusterAdmin } = resource.namespace.value;
    const format = entry.output_format?.data ?? {};
    return {
        connection: (0,kubernetes_connection/* connectionOf */.ao)(reader, clusterOf(reader, resource), clusterAdmin),
        namespace,
        name,
        annotations: entry.annotations ?? {},
        format: Object.keys(format).length > 0 ? format : null,
    };
}
function secretId({ namespace, name }) {
    return { apiVersion: "v1", kind: "Secret", namespace, name };
}
function secretClaim(target) {
    return (0,identity/* claimOf */._B)(target.connection.server, secretId(target));
}
function namespaceNeed({ connection, namespace }) {
    return (0,identity/* claimOf */._B)(connection.server, (0,identity/* namespaceId */.j1)(namespace));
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
    const db = Object.entries(outputs).flatMap(([key, value]) => key.startsWith("db.") ? [[key.slice(3), value]] : []);
    const variables = {
        ...(db.length > 0 && { db: Object.fromEntries(db) }),
        ...Object.fromEntries(db.map(([field, value]) => [`db_${field}`, value])),
        ...outputs,
    };
    const rendering = renderTemplate({ text, dialect: "jinja2" }, (name) => (0,common_data/* dig */.rO)(variables, name));
    if (rendering.complete)
        return rendering.text;
    throw new common_problem/* Failure */.HR("It can use only the resource's outputs. Remove the lookup.");
}
function formatProblems({ format }, keys, field = OUTPUT_FORMAT) {
    const standIns = Object.fromEntries(keys.map((key) => [key, common_secrets/* HIDDEN */.R]));
    return Object.entries(format ?? {}).flatMap(([key, text]) => {
        const problems = [];
        (0,common_problem/* attempt */.CD)(problems, () => render(text, standIns));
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
        throw new common_problem/* Failure */.HR(problems.length > 0 ? problems : (0,common_problem/* problemsOf */.GW)(withheld));
    }
}
function publicSecret({ name, annotations }) {
    const metadata = { name, annotations: { ...annotations, "qontract.recycle": "true" } };
    return { apiVersion: "v1", kind: "Secret", type: "Opaque", metadata, data: `${common_secrets/* HIDDEN */.R} the resource's outputs` };
}
function secretData(target, outputs) {
    const entries = Object.entries(formatSecret(target.format, outputs));
    const invalid = entries.find(([key]) => !SECRET_KEY.test(key));
    if (invalid)
        throw new common_problem/* Failure */.HR(`The output ${JSON.stringify(invalid[0])} cannot be a key of a Secret. Rename it.`);
    return Object.fromEntries(entries.map(([key, value]) => [key, Buffer.from(value).toString("base64")]));
}

;// CONCATENATED MODULE: ./src/cloud/delivery.ts










function homeOf({ connection, namespace }) {
    return `${connection.cluster}/${namespace}`;
}
function secretSubject(target) {
    return (0,integration/* subjectOf */.et)({ kind: "Secret", namespace: homeOf(target), name: target.name });
}
function placeKey({ connection, namespace }) {
    return `${connection.server}|${namespace}`;
}
function secretItems(targets) {
    const tag = (connection) => (0,json/* hashOf */.qQ)(connection).slice(0, 8);
    return (0,collections/* distinct */.dM)(targets.flatMap(({ connection, namespace, name }) => [
        `connection|${tag(connection)}|${(0,json/* sortedJson */.Is)(connection)}`,
        `secret|${tag(connection)}|${namespace}|${name}`,
    ]));
}
function addressesIn(items) {
    const fields = items.map((item) => item.split("|"));
    const connections = new Map(fields
        .filter(([type]) => type === "connection")
        .map(([, tag, ...json]) => [tag, kubernetes_connection/* connectionShape */.M8.parse(JSON.parse(json.join("|")))]));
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
        objects: targets.map((target) => ({ body: publicSecret(target), recipe: target })),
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
    const [was, is] = [(0,collections/* groupBy */.$z)(before, placeKey), (0,collections/* groupBy */.$z)(after, placeKey)];
    return (0,collections/* distinctBy */.ey)([...after, ...before], placeKey).flatMap((place) => {
        const objects = (groups) => objectsOf(place, groups.get(placeKey(place)) ?? []);
        return compareObjects(objects(was), objects(is)).map((change) => relocated(change, place));
    });
}
async function planPlace(request, place, previous, clusters) {
    const outputs = new Map(request.deliveries.map(({ target, outputs }) => [target, outputs]));
    const plan = await planObjects({
        ...request,
        desired: objectsOf(place, [...outputs.keys()]),
        before: objectsOf(place, request.before),
        previous: { connection: place.connection, items: previous.map(secretId).map(identity/* toItem */.jC) },
        reviewed: narrowed(request.reviewed, place),
        owed: narrowed(request.owed, place),
    }, clusters, {
        owner: request.owner,
        home: place.namespace,
        fill: (target, body) => Promise.resolve({ ...body, data: secretData(target, outputs.get(target) ?? {}) }),
    }).catch((error) => {
        if (error instanceof common_problem/* NoCredentials */.eq)
            throw error;
        return { changes: [], errors: (0,common_problem/* problemsOf */.GW)(error), notes: [] };
    });
    return {
        changes: plan.changes.map((planned) => ({ ...planned, change: relocated(planned.change, place) })),
        errors: plan.errors.map((error) => located(error, place)),
        notes: plan.notes.map((note) => `${homeOf(place)}: ${note}`),
    };
}
async function planSecrets(request, clusters) {
    const previous = addressesIn(request.previous?.items ?? []);
    const [wanted, before, recorded] = [
        (0,collections/* groupBy */.$z)(request.deliveries, ({ target }) => placeKey(target)),
        (0,collections/* groupBy */.$z)(request.before, placeKey),
        (0,collections/* groupBy */.$z)(previous, placeKey),
    ];
    const places = (0,collections/* distinctBy */.ey)([...request.deliveries.map(({ target }) => target), ...previous.toReversed()], placeKey);
    const plans = await Promise.all(places.map((place) => {
        const key = placeKey(place);
        const own = { ...request, deliveries: wanted.get(key) ?? [], before: before.get(key) ?? [] };
        return planPlace(own, place, recorded.get(key) ?? [], clusters);
    }));
    return {
        changes: plans.flatMap(({ changes }) => changes),
        errors: plans.flatMap(({ errors }) => errors),
        notes: plans.flatMap(({ notes }) => notes),
    };
}
async function deliver(request, clusters, guard, approved) {
    const deliverTo = async (deliveries) => {
        const [{ target: place }] = deliveries;
        const before = request.before.filter((target) => placeKey(target) === placeKey(place));
        const plan = await planPlace({ ...request, deliveries, before, planned: () => undefined }, place, [], clusters);
        if (plan.errors.length > 0)
            return plan.errors;
        const held = plan.changes.find(({ change }) => change.risk !== undefined && !approved.has((0,integration/* subjectOf */.et)(change)));
        if (held) {
            const subject = (0,integration/* subjectOf */.et)(held.change);
            return [
                { subject, message: `${subject} was not written: ${held.change.risk ?? ""}. Plan again, and approve it.` },
            ];
        }
        for (const phase of integration/* PHASES */.ZG.filter((one) => one !== "delete")) {
            const steps = plan.changes.filter((planned) => planned.phase === phase).map(({ step }) => step);
            const errors = await applySteps(steps, clusters, guard);
            if (errors.length > 0)
                return errors.map((error) => located(error, place));
        }
        return [];
    };
    const groups = (0,collections/* groupBy */.$z)(request.deliveries, ({ target }) => placeKey(target));
    return (await Promise.all([...groups.values()].map(deliverTo))).flat();
}

// EXTERNAL MODULE: ./src/repo/kinds/jump-host.ts
var jump_host = __webpack_require__(59049);
// EXTERNAL MODULE: ./src/repo/kinds/namespace.ts
var kinds_namespace = __webpack_require__(56911);
// EXTERNAL MODULE: ./src/repo/shape.ts
var repo_shape = __webpack_require__(32245);
;// CONCATENATED MODULE: ./src/kubernetes/placement.ts










const PLACEMENT_KINDS = [kinds_namespace/* NAMESPACE */.C, kinds_cluster/* CLUSTER */.B, kinds_cluster/* DISABLE */.x, jump_host/* JUMP_HOST */.m];
function coordinatesOfKey(key) {
    const [cluster = "", namespace = ""] = key.split("/").slice(-2);
    return { cluster, namespace };
}
class Placement {
    snapshot;
    static all = new WeakMap();
    addresses = new Map();
    byName = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    static of(snapshot) {
        return (0,collections/* remember */.kY)(Placement.all, snapshot, () => new Placement(snapshot));
    }
    keys(files) {
        return files
            .filter((file) => this.snapshot.schemaOf(file) === kinds_namespace/* NAMESPACE */.C.schema)
            .flatMap((file) => this.addressOf(file)?.key ?? []);
    }
    claimants(claims) {
        const places = claims.map(identity/* placeOfClaim */.RV).filter(collections/* isDefined */.O9);
        return [...(0,collections/* groupBy */.$z)(places, ({ server }) => server)].flatMap(([server, onServer]) => {
            const named = (0,collections/* distinct */.dM)(onServer.map(({ namespace }) => namespace)).flatMap((name) => this.snapshot.named(kinds_namespace/* NAMESPACE */.C.schema, name));
            return [...named, ...this.farReaching()]
                .map((file) => this.addressOf(file))
                .flatMap((address) => (address?.server === server ? address.key : []));
        });
    }
    open(reader, key, integration) {
        const { cluster: clusterName, namespace: name } = coordinatesOfKey(key);
        const files = (0,collections/* remember */.kY)(this.byName, name, () => (0,collections/* groupBy */.$z)(this.snapshot.named(kinds_namespace/* NAMESPACE */.C.schema, name), (file) => this.addressOf(file)?.key));
        const [file, twin] = files.get(key) ?? [];
        const disabled = { disabled: `Left alone: cluster ${clusterName} disables ${integration}.` };
        if (file === undefined) {
            const source = this.snapshot.named(kinds_cluster/* CLUSTER */.B.schema, clusterName)[0];
            return source !== undefined && (0,common_problem/* attempt */.CD)([], () => disables(reader, reader.load(source, kinds_cluster/* CLUSTER */.B), integration))
                ? { source, ...disabled }
                : undefined;
        }
        const namespace = reader.load(file, kinds_namespace/* NAMESPACE */.C);
        const cluster = reader.follow(namespace.value.cluster, { source: namespace.source, path: ["cluster", "$ref"] }, kinds_cluster/* CLUSTER */.B);
        if (disables(reader, cluster, integration))
            return { source: file, ...disabled };
        if (twin === undefined)
            return { namespace, cluster };
        throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(reader.load(twin, kinds_namespace/* NAMESPACE */.C).source, ["name"], `Namespace ${key} is also defined in ${file}. Keep one of the two files.`));
    }
    addressOf(file) {
        const read = () => {
            const source = this.snapshot.data(file);
            const document = source && (0,repo_shape/* documentOf */.lM)(source);
            const [name, $ref] = [(0,common_data/* digText */.Ez)(document, "name"), (0,common_data/* digText */.Ez)(document, "cluster", "$ref")];
            if (source === undefined || name === undefined || $ref === undefined)
                return undefined;
            const cluster = (0,repo_shape/* documentOf */.lM)(new repo_reader/* Reader */.mP(this.snapshot).target({ $ref }, { source, path: [] }, kinds_cluster/* CLUSTER */.B.schema));
            const key = `${(0,common_data/* digText */.Ez)(cluster, "name") ?? "/"}/${name}`;
            return key.split("/").length === 2
                ? { key, server: (0,kubernetes_connection/* serverAddress */.aD)((0,common_data/* digText */.Ez)(cluster, "serverUrl") ?? "") }
                : undefined;
        };
        return (0,collections/* remember */.kY)(this.addresses, file, () => (0,common_problem/* attempt */.CD)([], read) ?? null);
    }
    farReaching = (0,collections/* once */.Oo)(() => this.snapshot
        .ofSchema(kinds_namespace/* NAMESPACE */.C.schema)
        .filter((file) => this.snapshot.mayHold(file, "clusterAdmin", "managedResourceNames")));
}
function disables(reader, { source, value: { disable } }, integration) {
    const $ref = disable?.$ref;
    const list = $ref === undefined ? disable : reader.follow({ $ref }, { source, path: ["disable", "$ref"] }, kinds_cluster/* DISABLE */.x).value;
    return list?.integrations.includes(integration) ?? false;
}

// EXTERNAL MODULE: ./src/repo/kinds/aws-account.ts
var aws_account = __webpack_require__(22931);
// EXTERNAL MODULE: ./src/repo/kind.ts
var kind = __webpack_require__(40808);
// EXTERNAL MODULE: ./src/repo/kinds/secret.ts
var secret = __webpack_require__(79442);
;// CONCATENATED MODULE: ./src/repo/kinds/external-resource-module.ts




const minutes = schemas/* int */.Whr().positive("must be above 0.");
const external_resource_module_image = schemas/* string */.YjP()
    .regex(/^[^\s@]*$/, "must be an image's repository with no tag, or a folder such as /modules/kms.");
const version = schemas/* string */.YjP().regex(/^(?:\w[\w.-]{0,127}(?:@sha256:[0-9a-f]{64})?)?$/, "must be a tag such as 1.2.0.");
const quantity = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig().transform(String)]).nullish();
const quantities = schemas/* object */.Ikc({ cpu: quantity, memory: quantity }).nullish();
const external_resource_module_resources = schemas/* object */.Ikc({ requests: quantities, limits: quantities });
const tunable = {
    image: external_resource_module_image.nullish(),
    outputs_secret_image: external_resource_module_image.nullish(),
    outputs_secret_version: version.nullish(),
    resources: external_resource_module_resources.nullish(),
};
const moduleOverrides = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    ...tunable,
    version: version.nullish(),
    channel: schemas/* string */.YjP().nullish(),
    reconcile_timeout_minutes: minutes.nullish(),
}));
const moduleShape = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    ...tunable,
    provision_provider: schemas/* string */.YjP(),
    provider: schemas/* string */.YjP(),
    module_type: schemas/* enum */.k5n(["terraform", "cdktf"]).nullish(),
    channels: (0,kind/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), image: external_resource_module_image, version: version.nullish() })),
    default_channel: schemas/* string */.YjP().nullish(),
    default_version: version.nullish(),
    reconcile_drift_interval_minutes: minutes,
    reconcile_timeout_minutes: minutes,
    outputs_secret_sync: kind/* flag */.Jt,
}));
const MODULE = { schema: "/external-resources/module-1.yml", shape: moduleShape };
const installationSettings = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    state_dynamodb_account: kind/* reference */.ir,
    state_dynamodb_region: aws_account/* awsRegion */.Ue,
    state_dynamodb_table: schemas/* string */.YjP().regex(/^[\w.-]{3,255}$/, "must be a table's name."),
    tf_state_bucket: schemas/* string */.YjP(),
    tf_state_region: aws_account/* awsRegion */.Ue,
    tf_state_dynamodb_table: schemas/* string */.YjP().nullish(),
    workers_cluster: kind/* reference */.ir.nullish(),
    workers_namespace: kind/* reference */.ir.nullish(),
    vault_secrets_path: secret/* vaultPath */.O.nullish(),
    outputs_secret_image: tunable.outputs_secret_image,
    outputs_secret_version: tunable.outputs_secret_version,
    module_default_resources: tunable.resources,
}));
const CLOUDFLARE_ACCOUNT = {
    schema: "/cloudflare/account-1.yml",
    shape: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }),
};

;// CONCATENATED MODULE: ./src/cloud/v2-inventory.ts













const V2_KINDS = [
    ...PLACEMENT_KINDS,
    ...[kinds_app/* APP */.u, kinds_environment/* ENVIRONMENT */.M, aws_account/* AWS_ACCOUNT */.su, CLOUDFLARE_ACCOUNT, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF, MODULE],
];
function coordinatesOf(key) {
    return { account: key.split("/")[1] };
}
function typeOf({ provisionProvider, provider }) {
    return `${provisionProvider}/${provider}`;
}
class Inventory {
    snapshot;
    static known = new WeakMap();
    byFile = new Map();
    byAccount = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    static of(snapshot) {
        return (0,collections/* remember */.kY)(Inventory.known, snapshot, () => new Inventory(snapshot));
    }
    all = (0,collections/* once */.Oo)(() => this.snapshot.ofSchema(kinds_namespace/* NAMESPACE */.C.schema).flatMap((file) => this.in(file)));
    in(file) {
        if (!this.snapshot.mayHold(file, "managed_by_erv2"))
            return [];
        return (0,collections/* remember */.kY)(this.byFile, file, () => (0,resources/* listedIn */.tl)(this.snapshot, file).flatMap((listed) => {
            const name = this.snapshot.nameOf(listed.provisioner);
            if (!listed.isV2 || name === undefined)
                return [];
            const document = this.snapshot.peek(file);
            const written = (0,common_data/* dig */.rO)(document, ...listed.path);
            const key = [listed.provisionProvider, name, listed.provider, listed.identifier].join("/");
            return { ...listed, key, written, isDeleted: [document, written].some((one) => (0,common_data/* dig */.rO)(one, "delete") === true) };
        }));
    }
    beside(key) {
        const [provisionProvider = "", account = ""] = key.split("/");
        return (0,collections/* remember */.kY)(this.byAccount, `${provisionProvider}/${account}`, () => {
            const files = [aws_account/* AWS_ACCOUNT */.su, CLOUDFLARE_ACCOUNT].flatMap(({ schema }) => this.snapshot.named(schema, account));
            const listed = this.snapshot
                .referrers(files)
                .sort()
                .flatMap((file) => this.in(file));
            return (0,collections/* groupBy */.$z)(listed.filter((one) => one.key.startsWith(`${provisionProvider}/${account}/`)), (one) => one.key);
        });
    }
    reachedBy(files) {
        const schemas = new Set(files.map((file) => this.snapshot.schemaOf(file)));
        const isShared = schemas.has(external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF.schema) || schemas.has(MODULE.schema);
        return isShared ? this.all() : files.flatMap((file) => this.in(file));
    }
    moduleFiles(type) {
        return this.modules().get(type) ?? [];
    }
    modules = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.snapshot.ofSchema(MODULE.schema), (file) => {
        const document = this.snapshot.peek(file);
        return `${(0,common_data/* digText */.Ez)(document, "provision_provider") ?? ""}/${(0,common_data/* digText */.Ez)(document, "provider") ?? ""}`;
    }));
}
function findResource(reader, key) {
    const [first, twin] = (Inventory.of(reader.snapshot).beside(key).get(key) ?? []).map((listed) => ({
        ...listed,
        ...(0,resources/* openResource */.VA)(reader, listed),
    }));
    if (first === undefined || twin === undefined)
        return first;
    const message = `${key} is also defined in ${first.file}. Keep one of the two entries.`;
    throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(twin, "identifier"), message));
}
function moduleOf(reader, resource) {
    const type = typeOf(resource);
    const [module, twin] = Inventory.of(reader.snapshot)
        .moduleFiles(type)
        .map((file) => reader.load(file, MODULE));
    if (module === undefined) {
        for (const file of reader.snapshot.ofSchema(MODULE.schema))
            reader.load(file, MODULE);
        const message = `There is no module for ${type}. Add a file with $schema ${MODULE.schema}, or remove managed_by_erv2.`;
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource, "provider"), message));
    }
    if (twin === undefined)
        return module;
    const message = `${module.source.file} is the module for ${type} already. Keep one of the two files.`;
    throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(twin.source, ["provider"], message));
}
const checkedSettings = new WeakMap();
function settingsOf(reader) {
    const { schema } = external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF;
    const [file] = reader.snapshot.ofSchema(schema);
    if (file === undefined) {
        throw new common_problem/* Failure */.HR(`Resources with managed_by_erv2 need settings. Add a file with $schema ${schema}.`);
    }
    const { source, raw } = reader.load(file, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF);
    const value = (0,collections/* remember */.kY)(checkedSettings, reader.snapshot, () => (0,repo_shape/* checkShape */.eA)(source, raw, installationSettings));
    return { source, raw, value };
}

;// CONCATENATED MODULE: ./src/cloud/v2-secrets.ts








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
    const root = settingsOf(reader).value.vault_secrets_path?.replace(/\/+$/, "");
    if (!root)
        return { target, vaultPaths: [] };
    const isAmbiguous = Inventory.of(reader.snapshot)
        .in(resource.file)
        .some((other) => other.outputName === identifier || (other.key !== key && other.identifier === identifier));
    const names = isAmbiguous ? [target.name] : [target.name, identifier];
    return {
        target,
        vaultPaths: names.map((name) => [root, target.connection.cluster, target.namespace, name].join("/")),
    };
}
function ownerOf(key) {
    return { integration: "external_resources", version: "0.1.0", shard: key, caller: key.split("/")[1] };
}
async function liveSecret(clusters, target) {
    const { client } = await clusters.connect(target.connection);
    return client.find(pathOf(SECRETS, target.namespace, target.name));
}
async function readCopies(vault, paths) {
    const found = await Promise.all(paths.toReversed().map(async (path) => {
        const copy = await vault.find({ path });
        if (copy === undefined)
            return [];
        const entries = Object.entries((0,common_data/* without */.FF)(copy, UPDATED_AT)).map(([key, value]) => [key, outputText(value)]);
        return { path, outputs: Object.fromEntries(entries), updatedAt: (0,common_data/* digText */.Ez)(copy, UPDATED_AT) ?? "" };
    }));
    return (0,collections/* sortedBy */.VW)(found.flat(), ({ updatedAt }) => updatedAt);
}
async function planLocked(request, clusters, target, { outputs, updatedAt }) {
    const liveAt = annotationOf(await liveSecret(clusters, target), UPDATED_AT);
    if (liveAt !== undefined && liveAt > updatedAt) {
        return {
            changes: [],
            errors: [],
            notes: [`${secretSubject(target)} is newer than these outputs, and is left alone.`],
        };
    }
    const planAt = async (time) => {
        const stamped = { ...target, annotations: { ...target.annotations, [UPDATED_AT]: time } };
        const own = { owner: ownerOf(request.key), deliveries: [{ target: stamped, outputs }], before: [stamped] };
        return { ...(await planSecrets({ ...request, ...own, previous: undefined, isKnown: false }, clusters)), notes: [] };
    };
    const plan = await planAt(liveAt ?? updatedAt);
    const writesSecret = plan.changes.some(({ change }) => change.kind === "Secret");
    return writesSecret && liveAt !== undefined && liveAt !== updatedAt ? planAt(updatedAt) : plan;
}

;// CONCATENATED MODULE: ./src/integrations/external-resources-secrets-sync/index.ts







function shardOf(reader, key) {
    const resource = findResource(reader, key);
    if (resource === undefined || resource.isDeleted || !moduleOf(reader, resource).value.outputs_secret_sync)
        return undefined;
    const desired = destinationOf(reader, resource);
    if (desired.vaultPaths.length === 0)
        return undefined;
    return { source: resource.file, desired, errors: [], needs: [namespaceNeed(desired.target)] };
}
async function plan(request, clusters) {
    const { desired } = request;
    if (desired === undefined)
        return integration/* EMPTY_PLAN */.S0;
    const newest = (await readCopies(clusters.vault, desired.vaultPaths)).at(-1);
    if (newest === undefined)
        return { ...integration/* EMPTY_PLAN */.S0, notes: ["Vault has no copy of its outputs yet, so there is nothing to restore."] };
    return planLocked(request, clusters, desired.target, newest);
}
function externalResourcesSecretsSync(clusters) {
    return {
        name: "external-resources-secrets-sync",
        reads: V2_KINDS,
        keys: (snapshot, files) => Inventory.of(snapshot)
            .reachedBy(files)
            .map(({ key }) => key),
        coordinates: coordinatesOf,
        claimants: () => [],
        shard: (reader, key) => Promise.resolve().then(() => shardOf(reader, key)),
        show: ({ target }) => [publicSecret(target)],
        compare: (before, after) => compareSecrets(before ? [before.target] : [], after ? [after.target] : []).filter(({ action }) => action !== "delete"),
        distrust: (base, { target }) => (0,kubernetes_connection/* distrustConnection */.$Q)(base, target.connection),
        plan: (request) => plan(request, clusters),
        apply: (steps, guard) => applySteps(steps, clusters, guard),
    };
}

;// CONCATENATED MODULE: ./src/cloud/measurements.ts



function inventoryMeasurements(snapshot, integration, isV2) {
    const listed = snapshot
        .ofSchema(kinds_namespace/* NAMESPACE */.C.schema)
        .flatMap((file) => (0,resources/* listedIn */.tl)(snapshot, file))
        .filter((one) => one.isV2 === isV2);
    const groups = (0,collections/* groupBy */.$z)(listed, ({ provisioner, provider }) => `${provider} ${provisioner}`);
    return [...groups.values()].map((group) => {
        const [{ provisionProvider, provisioner, provider }] = group;
        return {
            name: "qontract_reconcile_external_resource_inventory",
            type: "gauge",
            help: "Cloud resources in the repository.",
            labels: {
                integration,
                provision_provider: provisionProvider,
                provisioner_name: snapshot.nameOf(provisioner) ?? "",
                provider,
            },
            value: group.length,
        };
    });
}

// EXTERNAL MODULE: ./src/integrations/external-resources/item.ts
var external_resources_item = __webpack_require__(99780);
;// CONCATENATED MODULE: ./src/integrations/external-resources/decide.ts

function imageOf({ image, version }) {
    return `${image}:${version}`;
}
function isDriftDue({ timestamp }, intervalMinutes, now) {
    return now - (0,external_resources_item/* timeOf */.nR)(timestamp) > intervalMinutes * 60_000;
}
function attemptsAt(item, wish) {
    const isSame = item.action === wish.action && (wish.action === "Destroy" || imageOf(item.module) === imageOf(wish.module));
    return isSame ? (item.progress?.attempts ?? 0) : 0;
}
function retry(item, wish, limits) {
    return attemptsAt(item, wish) < limits.attempts ? { launch: "error" } : { givenUp: true };
}
function toDestroy(item, wish, limits) {
    if (item.status === "DELETE_IN_PROGRESS")
        return { first: "collect" };
    if (item.status === "IN_PROGRESS")
        return { first: "collect", launch: "destroy" };
    if (item.status !== "ERROR" || item.action !== "Destroy")
        return { launch: "destroy", dryRun: true };
    const verdict = retry(item, wish, limits);
    return verdict.givenUp ? verdict : { ...verdict, dryRun: true };
}
function toApply(item, wish, limits) {
    const first = (0,external_resources_item/* isInProgress */.LT)(item) ? "collect" : item.status === "PENDING_SECRET_SYNC" ? "synchronise" : undefined;
    const owed = first && { first };
    if (item.hash !== wish.hash)
        return { ...owed, launch: "changed", dryRun: true };
    if (wish.isOverridden && imageOf(item.module) !== imageOf(wish.module))
        return { ...owed, launch: "overridden", dryRun: true };
    if (item.status === "DELETE_IN_PROGRESS")
        return { ...owed, launch: "new" };
    if (item.status === "ERROR")
        return retry(item, wish, limits);
    if (item.status === "RECONCILIATION_REQUESTED")
        return { launch: "requested" };
    const isDue = !(0,external_resources_item/* isInProgress */.LT)(item) && isDriftDue(item, wish.module.drift_detection_minutes, limits.now);
    return { ...owed, ...(isDue && { launch: "drift" }) };
}
function decide(item, wish, limits) {
    if (item === undefined || item.status === "NOT_EXISTS")
        return wish.action === "Apply" ? { launch: "new", dryRun: true } : {};
    return (wish.action === "Apply" ? toApply : toDestroy)(item, wish, limits);
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/factories/factory.ts




const NOT_FOR_MODULES = [
    "provider",
    "managed_by_erv2",
    "delete",
    "module_overrides",
    "database_access",
    "grafana_datasource",
];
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
    if ((0,common_data/* isMap */.jh)(value) && JSON_FIELDS.has(path))
        return JSON.stringify(value);
    const fields = NESTED_FIELDS.get(path);
    if (fields === undefined)
        return value;
    if (Array.isArray(value))
        return value.map((item) => asServed(item, path));
    if (!(0,common_data/* isMap */.jh)(value))
        return value;
    const known = fields.map((field) => [field, asServed((0,common_data/* dig */.rO)(value, field) ?? null, `${path}.${field}`)]);
    return { ...(0,common_data/* without */.FF)(value, "$schema"), ...Object.fromEntries(known) };
}
function siteFor(resource, field) {
    const path = [[field], ["overrides", field], ["defaults"]].find((one) => (0,common_data/* dig */.rO)(resource.raw, ...one) !== undefined);
    return (0,resources/* siteOf */.zU)(resource, ...(path ?? []));
}
function reject(resource, field, message) {
    throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(siteFor(resource, field), message));
}
function textOf(resource, values, field) {
    const value = (0,common_data/* dig */.rO)(values, field) ?? undefined;
    return value === undefined || typeof value === "string"
        ? value
        : reject(resource, field, `${field} must be text. Correct the value.`);
}
function inlined({ reader, resource }, address, field) {
    return (0,resources/* readValues */.N$)(reader, address, siteFor(resource, field));
}
function factory_valuesOf(reader, resource) {
    const fields = Object.entries(resource.raw).map(([field, value]) => [field, asServed(value, field)]);
    for (const [field, value] of fields) {
        if (!NOT_FOR_MODULES.includes(field) && [value].flat().some((item) => (0,common_data/* dig */.rO)(item, "$ref") !== undefined)) {
            reject(resource, field, `${field} refers to another file, which a module cannot follow. Write the values out.`);
        }
    }
    return (0,resources/* resolvedValues */.Jf)(reader, { ...resource, raw: Object.fromEntries(fields) }, NOT_FOR_MODULES);
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/factories/elasticache.ts



function environmentType({ reader, resource: { namespace } }) {
    const { environment } = namespace.value;
    const site = { source: namespace.source, path: ["environment", "$ref"] };
    return (environment && reader.follow(environment, site, kinds_environment/* ENVIRONMENT */.M).value.labels?.type) ?? "production";
}
async function parameterGroup(values, groupId, workbench) {
    const { resource } = workbench;
    const address = textOf(resource, values, "parameter_group");
    if (address === undefined)
        return {};
    const group = await inlined(workbench, address, "parameter_group");
    const name = `${groupId}-${(0,common_data/* digText */.Ez)(group, "name") || "pg"}`;
    if ((textOf(resource, values, "parameter_group_name") || name) !== name) {
        reject(resource, "parameter_group_name", `With a parameter_group, parameter_group_name is ${name}. Remove the field.`);
    }
    return { parameter_group: { ...group, name }, parameter_group_name: name };
}
const elasticache = async (values, workbench) => {
    const { resource } = workbench;
    const groupId = textOf(resource, values, "replication_group_id") ?? resource.identifier;
    return {
        ...(0,common_data/* without */.FF)(values, "cluster_mode"),
        output_prefix: resource.outputPrefix,
        replication_group_id: groupId,
        environment: environmentType(workbench),
        ...(0,common_data/* digMap */.z0)(values, "cluster_mode"),
        ...(await parameterGroup(values, groupId, workbench)),
    };
};

;// CONCATENATED MODULE: ./src/integrations/external-resources/factories/msk.ts




const users = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), secret: secret/* secretReference */.QO })).min(1);
function checkBrokers(resource, values) {
    const brokers = values.number_of_broker_nodes;
    const subnets = (0,common_data/* digList */.hR)(values, "broker_node_group_info", "client_subnets").length;
    if (typeof brokers === "number" && brokers % subnets === 0)
        return;
    const message = `number_of_broker_nodes must be a multiple of the ${subnets} in broker_node_group_info.client_subnets. Correct one of them.`;
    reject(resource, "number_of_broker_nodes", message);
}
function scramUsers(resource, values) {
    const listed = users.safeParse(values.users).data ??
        reject(resource, "users", "SCRAM authentication needs users, each with a name and a secret with path and field. Add them.");
    return Object.fromEntries(listed.map(({ name }, i) => [name, (0,common_data/* digMap */.z0)(values, "users", i, "secret")]));
}
const msk = (values, { resource }) => {
    checkBrokers(resource, values);
    const data = (0,common_data/* dig */.rO)(values, "client_authentication", "sasl", "scram")
        ? { ...(0,common_data/* without */.FF)(values, "users"), scram_users: scramUsers(resource, values) }
        : { ...values, scram_users: {} };
    return Promise.resolve({ ...data, output_prefix: resource.outputPrefix });
};

// EXTERNAL MODULE: ./src/integrations/external-resources/names.ts
var names = __webpack_require__(74819);
;// CONCATENATED MODULE: ./src/integrations/external-resources/factories/rds.ts




const MARGIN_MINUTES = 5;
const OPERATIONS = ["create", "update", "delete"];
function replicaSourceOf({ key, provider, written }) {
    const source = (0,common_data/* digText */.Ez)(written, "replica_source") ?? (0,common_data/* digText */.Ez)(written, "overrides", "replica_source");
    return provider === "rds" && source !== undefined ? (0,names/* siblingOf */.SS)(key, "rds", source) : undefined;
}
async function blueGreenOf(values, workbench) {
    const deployment = values.blue_green_deployment;
    const group = (0,common_data/* digText */.Ez)(deployment, "target", "parameter_group");
    if (!group)
        return deployment;
    const target = {
        ...(0,common_data/* digMap */.z0)(deployment, "target"),
        parameter_group: await inlined(workbench, group, "blue_green_deployment"),
    };
    return { ...(0,common_data/* digMap */.z0)(deployment), target };
}
function regionOf(resource, values) {
    const [region, zone] = [textOf(resource, values, "region"), textOf(resource, values, "availability_zone")];
    if (region !== undefined || zone === undefined)
        return region;
    if (/^.+[a-z]$/i.test(zone))
        return zone.slice(0, -1);
    return reject(resource, "availability_zone", `${zone} is not an availability zone. Write one such as us-east-1a.`);
}
async function describeSource(workbench) {
    const { reader, resource, account } = workbench;
    const refuse = (message) => reject(resource, "replica_source", message);
    const key = replicaSourceOf(resource) ??
        refuse("replica_source belongs to one database. Move it from the defaults to the entry.");
    const source = findResource(reader, key) ??
        refuse(`The replica's source, ${key}, is not a resource with managed_by_erv2. Add it, or correct the name.`);
    const chain = new Set([source.key]);
    for (const link of chain) {
        const next = findResource(reader, link);
        const further = next && replicaSourceOf(next);
        if (further !== undefined)
            chain.add(further);
    }
    if (chain.has(resource.key))
        refuse("This database would be a replica of itself. Correct replica_source.");
    const values = await factory_valuesOf(reader, source);
    return {
        identifier: source.identifier,
        region: regionOf(source, values) ?? account.resourcesDefaultRegion,
        blue_green_deployment: (await blueGreenOf(values, { ...workbench, resource: source })) ?? null,
    };
}
function checkKey({ reader, resource }, values) {
    const name = textOf(resource, values, "kms_key_id");
    if (!name || name.startsWith("arn:"))
        return;
    if (Inventory.of(reader.snapshot)
        .beside(resource.key)
        .has((0,names/* siblingOf */.SS)(resource.key, "kms", name)))
        return;
    reject(resource, "kms_key_id", `kms_key_id ${name} is not a kms resource with managed_by_erv2 in this account. Add it, or give the key's ARN.`);
}
function timeoutsOf({ resource, timeoutMinutes }, { timeouts }) {
    const refuse = (message) => reject(resource, "timeouts", message);
    if (timeouts === undefined) {
        if (timeoutMinutes <= MARGIN_MINUTES)
            refuse(`A database needs more than ${MARGIN_MINUTES} minutes. Raise reconcile_timeout_minutes.`);
        return Object.fromEntries(OPERATIONS.map((operation) => [operation, `${timeoutMinutes - MARGIN_MINUTES}m`]));
    }
    if (timeouts !== null && !(0,common_data/* isMap */.jh)(timeouts))
        refuse(`timeouts must be a mapping of ${OPERATIONS.join(", ")}. Correct it.`);
    for (const operation of Object.keys((0,common_data/* digMap */.z0)(timeouts))) {
        if (!OPERATIONS.includes(operation))
            refuse(`timeouts.${operation} is not known. Use one of: ${OPERATIONS.join(", ")}.`);
        const [, hours = "0", minutes = "0"] = /^(?=\d)(?:(\d+)h)?(?:(\d+)m)?$/.exec((0,common_data/* digText */.Ez)(timeouts, operation) ?? "") ??
            refuse(`timeouts.${operation} must be a duration such as 2h, 30m or 2h30m.`);
        if (Number(hours) * 60 + Number(minutes) >= timeoutMinutes) {
            refuse(`timeouts.${operation} must be below the module's ${timeoutMinutes} minutes. Lower it, or raise reconcile_timeout_minutes.`);
        }
    }
    return timeouts;
}
const rds = async (values, workbench) => {
    const { resource } = workbench;
    checkKey(workbench, values);
    const [group, region] = [textOf(resource, values, "parameter_group"), regionOf(resource, values)];
    const blueGreen = await blueGreenOf(values, workbench);
    return {
        ...values,
        output_prefix: resource.outputPrefix,
        timeouts: timeoutsOf(workbench, values),
        ...(region !== undefined && { region }),
        ...(group !== undefined && { parameter_group: await inlined(workbench, group, "parameter_group") }),
        ...(blueGreen !== undefined && { blue_green_deployment: blueGreen }),
        ...(textOf(resource, values, "replica_source") !== undefined && {
            replica_source: await describeSource(workbench),
        }),
    };
};

;// CONCATENATED MODULE: ./src/integrations/external-resources/factories/aws.ts





const FACTORIES = new Map(Object.entries({ elasticache: elasticache, msk: msk, rds: rds }));
async function awsData(workbench) {
    const { reader, resource, account } = workbench;
    const values = await factory_valuesOf(reader, resource);
    const data = (await FACTORIES.get(resource.provider)?.(values, workbench)) ?? values;
    const region = textOf(resource, data, "region");
    const supported = account.supportedDeploymentRegions;
    if (region && supported && !supported.includes(region)) {
        reject(resource, "region", `Account ${account.name} does not support ${region}. Add it to supportedDeploymentRegions, or use one of those.`);
    }
    const tags = { ...defaultTags(reader), ...tagsOf(reader, resource, "external_resources") };
    return { ...data, tags, region: region || account.resourcesDefaultRegion };
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/installation.ts







const tableAddress = schemas/* object */.Ikc({ access: cloud_accounts/* accessShape */.qQ, region: schemas/* string */.YjP(), name: schemas/* string */.YjP() });
function installationOf(reader) {
    const { source, value: settings } = settingsOf(reader);
    const site = (field) => ({ source, path: [field, "$ref"] });
    const account = reader.follow(settings.state_dynamodb_account, site("state_dynamodb_account"), aws_account/* AWS_ACCOUNT */.su);
    const access = (0,cloud_accounts/* accessOf */.YK)(account.value);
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
                connection: (0,kubernetes_connection/* connectionOf */.ao)(reader, reader.follow(cluster, site("workers_cluster"), kinds_cluster/* CLUSTER */.B), false),
                namespace: reader.follow(namespace, site("workers_namespace"), kinds_namespace/* NAMESPACE */.C).value.name,
            }
            : null,
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/tofu/module-files.ts






const LARGEST_MODULE = 32 * 1024 * 1024;
const CODE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?\/[^"\n]*)"/g;
function isCodeFile(file) {
    return CODE_FILE.test(file);
}
async function codeIn(snapshot, folder) {
    const files = snapshot.below(folder).filter((file) => isCodeFile(file) && external_node_path_.posix.dirname(file) === folder);
    return (await Promise.all(files.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
}
async function foldersOf(snapshot, root) {
    const folders = new Set([root]);
    for (const folder of folders) {
        for (const { blob } of await codeIn(snapshot, folder)) {
            for (const [, source = ""] of blob.bytes.toString().matchAll(LOCAL_SOURCE)) {
                folders.add(external_node_path_.posix.join(folder, source).replace(/\/$/, ""));
            }
        }
    }
    return [root, ...[...folders].slice(1)];
}
function folderAt(address) {
    return address.normalize().replace(/^\/|\/$/g, "");
}
async function touchedModules(snapshot, addresses, changed) {
    const isChanged = (folder) => changed.some((file) => `${file}/`.startsWith(`${folder}/`));
    const ifTouched = async (address) => (await foldersOf(snapshot, folderAt(address))).some(isChanged) ? [address] : [];
    return (await Promise.all((0,collections/* distinct */.dM)(addresses).map(ifTouched))).flat();
}
async function readModule(reader, address, site) {
    const { snapshot } = reader;
    const folders = await foldersOf(snapshot, (0,repo_reader/* locate */.x5)("the repository", address, site).replace(/\/$/, ""));
    const paths = (0,collections/* distinct */.dM)(folders.flatMap((folder) => reader.below(folder))).sort();
    if (!paths.some((file) => isCodeFile(file) && external_node_path_.posix.dirname(file) === folders[0])) {
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(site, `${address} is not a folder with .tf files in it. Correct the path.`));
    }
    const sources = (await Promise.all(paths.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
    if (sources.reduce((size, { blob }) => size + blob.size, 0) > LARGEST_MODULE) {
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(site, `The module ${address} is over 32 MiB. Move what it does not need.`));
    }
    const files = sources.map(({ file, blob }) => ({
        file,
        id: snapshot.idOf(file) ?? "",
        base64: blob.bytes.toString("base64"),
    }));
    return { folders, files };
}
async function declaredIn(snapshot, folder, block) {
    const header = new RegExp(`^[ \\t]*${block}[ \\t]+"?([\\w-]+)"?[ \\t]*\\{`, "gm");
    return (await codeIn(snapshot, folder)).flatMap(({ file, text }) => file.endsWith(".json")
        ? Object.keys((0,common_data/* digMap */.z0)((0,json/* parseJson */.qF)(text), block))
        : [...text.replace(/^[ \t]*\/\*[^]*?(?:\*\/|$(?![^]))/gm, "").matchAll(header)].map(([, name = ""]) => name));
}
function contentsOf({ files }) {
    return files.map(({ file, base64 }) => [file, Buffer.from(base64, "base64")]);
}
function distrustModule(base, { folders, files }) {
    const merged = new Set(folders.flatMap((folder) => base.below(folder)));
    if (merged.size === files.length && files.every(({ file, id }) => merged.has(file) && base.idOf(file) === id)) {
        return undefined;
    }
    return `the module /${folders[0]} is new or changed, and its code is not run before it is merged.`;
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/module.ts









const overridable = schemas/* object */.Ikc({ module_overrides: moduleOverrides.nullish() });
function isFolder(image) {
    return image.startsWith("/");
}
function overridesOf(resource) {
    return (0,resources/* fieldsOf */.Pf)(resource, overridable).module_overrides ?? undefined;
}
function module_fail(site, message) {
    throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(site, message));
}
function releaseOf({ source, value: module }, channel, askedAt) {
    if (module.channels.length === 0)
        return { image: module.image, version: module.default_version, site: { source, path: ["image"] } };
    const name = channel || module.default_channel;
    const index = module.channels.findIndex((one) => one.name === name);
    if (index >= 0)
        return { ...module.channels[index], site: { source, path: ["channels", index, "image"] } };
    const names = module.channels.map((one) => one.name);
    const remedy = (0,words/* didYouMean */.au)(name ?? "", names) || ` Use one of: ${names.join(", ")}.`;
    const site = channel ? askedAt : { source, path: ["default_channel"] };
    return module_fail(site, name ? `${source.file} has no channel ${name}.${remedy}` : `default_channel is missing.${remedy}`);
}
function quantitiesOf(choices) {
    const { requests, limits } = choices.find((one) => one?.requests ?? one?.limits) ?? {};
    return {
        requests: { cpu: requests?.cpu ?? null, memory: requests?.memory ?? null },
        limits: { cpu: limits?.cpu ?? null, memory: limits?.memory ?? null },
    };
}
async function chooseModule(reader, resource, accountChannel) {
    const file = moduleOf(reader, resource);
    const [module, settings, overrides] = [file.value, settingsOf(reader), overridesOf(resource)];
    const release = overrides?.channel
        ? releaseOf(file, overrides.channel, (0,resources/* siteOf */.zU)(resource, "module_overrides", "channel"))
        : releaseOf(file, accountChannel.name, accountChannel.site);
    const site = overrides?.image ? (0,resources/* siteOf */.zU)(resource, "module_overrides", "image") : release.site;
    const image = overrides?.image ||
        release.image ||
        module_fail(site, "The module has no image. Add channels, or image and default_version.");
    const code = isFolder(image) ? await readModule(reader, image, site) : null;
    const version = overrides?.version ||
        release.version ||
        (code
            ? (0,json/* hashOf */.qQ)(code.files.map(({ file, id }) => [file, id])).slice(0, 12)
            : module_fail(site, `${image} has no version. Add one.`));
    const outputsField = (field) => overrides?.[field] ||
        module[field] ||
        settings.value[field] ||
        module_fail({ source: settings.source, path: [field] }, `${field} is missing, and ${image} needs it. Add it.`);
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

;// CONCATENATED MODULE: ./src/integrations/external-resources/desired.ts



















const IDENTIFIER = /^\w[\w.@+=-]*$/;
function claimFor(key) {
    return `${names/* NAME */.o_}|${key}`;
}
function keyOfClaim(claim) {
    return claim.startsWith(claimFor("")) ? claim.slice(claimFor("").length) : undefined;
}
function foundationsOf(key, data) {
    const { provider } = (0,names/* parseKey */.Do)(key);
    const named = Object.entries({
        rds: provider === "rds" ? (0,common_data/* digText */.Ez)(data, "replica_source", "identifier") : undefined,
        kms: provider === "rds" ? (0,common_data/* digText */.Ez)(data, "kms_key_id") : undefined,
        msk: provider === "msk-connect" ? (0,common_data/* digText */.Ez)(data, "msk_cluster") : undefined,
    });
    return named.flatMap(([type, name]) => (name && !name.startsWith("arn:") ? (0,names/* siblingOf */.SS)(key, type, name) : []));
}
function accountOf(reader, resource) {
    const site = { source: resource.namespace.source, path: [...resource.path.slice(0, 2), "provisioner", "$ref"] };
    const reference = { $ref: resource.provisioner.slice("data".length) };
    if (resource.provisionProvider === "aws")
        return reader.follow(reference, site, aws_account/* AWS_ACCOUNT */.su);
    reader.follow(reference, site, CLOUDFLARE_ACCOUNT);
    return undefined;
}
function provisionOf(key, { target }, { states }) {
    const { provisioner_name: provisioner, ...rest } = (0,names/* parseKey */.Do)(key);
    return {
        ...rest,
        provisioner,
        target_cluster: target.connection.cluster,
        target_namespace: target.namespace,
        target_secret_name: target.name,
        module_provision_data: {
            tf_state_bucket: states.bucket,
            tf_state_region: states.region,
            tf_state_key: `${key}/terraform.tfstate`,
            ...(states.lockTable !== null && { tf_state_dynamodb_table: states.lockTable }),
        },
    };
}
async function desiredOf(reader, resource) {
    const { key, identifier, isDeleted } = resource;
    if (!IDENTIFIER.test(identifier)) {
        const message = "identifier must be one word of letters, digits, -, _ and dots. Correct it.";
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource, "identifier"), message));
    }
    const account = accountOf(reader, resource);
    const site = account ? { source: account.source, path: ["externalResources", "channel"] } : (0,resources/* siteOf */.zU)(resource);
    const module = await chooseModule(reader, resource, { name: account?.value.externalResources?.channel, site });
    const [installation, destination] = [installationOf(reader), destinationOf(reader, resource)];
    const { image, timeout_minutes: timeoutMinutes } = module.configuration;
    if (module.code === null && installation.workers === null) {
        const message = `The image ${image} needs a place to run. Set workers_cluster and workers_namespace, or make the module a folder.`;
        throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(settingsOf(reader).source, ["workers_cluster"], message));
    }
    if (module.code !== null && account === undefined) {
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(site, `The folder ${image} can run only for AWS accounts. Use an image.`));
    }
    const resolve = () => account ? awsData({ reader, resource, account: account.value, timeoutMinutes }) : factory_valuesOf(reader, resource);
    return {
        ...installation,
        ...destination,
        key,
        action: isDeleted ? "Destroy" : "Apply",
        input: { data: isDeleted ? {} : await resolve(), provision: provisionOf(key, destination, installation) },
        module,
        access: account ? (0,cloud_accounts/* accessOf */.YK)(account.value) : null,
    };
}
function prerequisitesOf({ key, input, workers, module }) {
    const home = module.code === null && workers ? (0,identity/* claimOf */._B)(workers.connection.server, (0,identity/* namespaceId */.j1)(workers.namespace)) : undefined;
    return [home, ...foundationsOf(key, input.data).map(claimFor)].filter(collections/* isDefined */.O9);
}
async function desired_shardOf(reader, key) {
    const resource = findResource(reader, key);
    if (resource === undefined)
        return undefined;
    const desired = await desiredOf(reader, resource);
    const { target, action, module, table } = desired;
    const place = (0,repo_reader/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(resource, "identifier"));
    const own = { id: claimFor(key), subject: `${resource.provider}/${resource.identifier}`, place };
    const delivers = action === "Apply" && module.syncsOutputs;
    return {
        source: resource.file,
        desired,
        errors: [],
        claims: delivers ? [own, { id: secretClaim(target), subject: secretSubject(target), place }] : [own],
        needs: [...prerequisitesOf(desired), ...(delivers ? [namespaceNeed(target)] : [])],
        footprint: { connection: table, items: [] },
        irremovable: action === "Apply" ? droppedMessage(key) : undefined,
    };
}
function droppedMessage(key) {
    return `${key} is gone from the repository, but has not been destroyed. Restore its entry with \`delete: true\`, and remove it once that is applied. To keep the resource and stop managing it, name its shard under forget in shardgate.yml.`;
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/describe.ts







const DESTROY_RISK = "it destroys a cloud resource, whose data may be lost";
const ACTIONS = { new: "create", destroy: "delete" };
const REASONS = {
    new: "it is new",
    changed: "its spec has changed",
    error: "its last run ended in an error",
    drift: "its drift interval has passed",
    requested: "a run was requested",
    overridden: "its module configuration is overridden",
    destroy: "it is marked for deletion",
    "no-outputs": "its last run left no outputs",
};
function specOf({ input, module }) {
    return { data: input.data, module: module.configuration };
}
function shown({ data, module }) {
    return { module: imageOf(module), data: (0,common_data/* copy */.C)(data) };
}
function describe_about(key) {
    const { provider, identifier } = (0,names/* parseKey */.Do)(key);
    return { kind: provider, name: identifier, claims: [claimFor(key)] };
}
function runChange(desired, reason, before) {
    const action = desired.action === "Destroy" ? "delete" : (ACTIONS[reason] ?? "update");
    const base = { ...describe_about(desired.key), action, note: `The module runs because ${REASONS[reason]}.` };
    if (action === "delete")
        return { ...base, diff: "", risk: DESTROY_RISK };
    const after = shown(specOf(desired));
    const diff = before && action === "update" ? formatChanges(fieldChanges(shown(before), after)) : formatCreation(after);
    return { ...base, diff };
}
function laterVersionNote(from, to) {
    if (imageOf(from) === imageOf(to))
        return undefined;
    return `${imageOf(to)} takes the place of ${imageOf(from)} at the resource's next run, such as its drift run.`;
}
function givenUpMessage({ key, progress }) {
    return `The module has failed ${(0,words/* plural */.LS)(progress?.attempts ?? 0, "time")} in a row, and is not tried again. Change the resource or its module's version, or run \`shardgate request --shard ${key}\`.`;
}
function describe_compare(before, after) {
    if (after === undefined)
        return [];
    if (after.action !== before?.action)
        return [runChange(after, after.action === "Apply" ? "new" : "destroy", undefined)];
    if (after.action === "Destroy")
        return [];
    const [was, is] = [specOf(before), specOf(after)];
    if ((0,json/* sortedJson */.Is)(was.data) !== (0,json/* sortedJson */.Is)(is.data))
        return [runChange(after, "changed", was)];
    const note = laterVersionNote(was.module, is.module);
    if (note === undefined)
        return [];
    const change = runChange(after, "overridden", was);
    return [after.module.isOverridden ? change : { ...change, note }];
}

// EXTERNAL MODULE: ./src/integrations/external-resources/input.ts
var external_resources_input = __webpack_require__(3883);
// EXTERNAL MODULE: ./src/engine/approvals.ts
var engine_approvals = __webpack_require__(9958);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/integrations/external-resources/log.ts




const MOST_LINES = 200;
const LONGEST_LINE = 300;
const LONGEST_CAUSE = 600;
const PLAN_START = /will perform the following actions|^No changes\.|Changes to Outputs:/;
const DOOMED = /# ((?:module\.[\w-]+(?:\[[^\]\n]*\])?\.)*)(\w+)\.(\S.{0,300}?)(?: \(deposed object \w+\))? (will be destroyed|(?:is tainted, so (?:it )?)?must be replaced|will be replaced)/g;
const NAMED_SECRET = /((?:password|passwd|secret|secret_string|token|private_key|access_key|access_key_id)\\?["']?\s{0,80}[=:]\s{0,80})(?!\s|\((?:sensitive|known|hidden)|null\b).*/gi;
const URL_LOGIN = /(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,200}@/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g;
function decodedData(secret) {
    const decoded = (key) => Buffer.from((0,common_data/* digText */.Ez)(secret, "data", key) ?? "", "base64").toString();
    return Object.fromEntries(Object.keys((0,common_data/* digMap */.z0)(secret, "data")).map((key) => [key, decoded(key)]));
}
function lossesIn(log) {
    const found = [...(0,external_node_util_.stripVTControlCharacters)(log).matchAll(DOOMED)].map(([, module = "", kind = "", name = "", fate]) => [
        `${module}${kind}.${name}`,
        {
            action: fate === "will be destroyed" ? "delete" : "replace",
            kind,
            name,
            ...(module && { namespace: module.slice(0, -1) }),
        },
    ]);
    return [...new Map(found).values()];
}
class LogFilter {
    secrets;
    outputs = new common_secrets/* KnownSecrets */.i();
    constructor(secrets, outputs, publicText) {
        this.secrets = secrets;
        for (const value of Object.values(outputs))
            if (!publicText.includes(value))
                this.outputs.add(value);
    }
    excerpt(log) {
        const all = this.lines(log);
        const start = all.some((line) => /\bError\b/.test(line))
            ? 0
            : Math.max(0, all.findIndex((line) => PLAN_START.test(line)));
        const lines = all.slice(start);
        if (lines.length <= MOST_LINES)
            return lines.join("\n");
        const gap = `… ${(0,words/* plural */.LS)(lines.length - MOST_LINES, "line")} left out …`;
        return [...lines.slice(0, MOST_LINES / 2), gap, ...lines.slice(-MOST_LINES / 2)].join("\n");
    }
    cause(log) {
        const lines = this.lines(log).map((line) => line.replace(/^[│╷╵\s]+/, ""));
        const start = lines.findIndex((line) => /\bError\b/.test(line));
        return (lines
            .slice(start < 0 ? -3 : start)
            .join(" ")
            .trim()
            .slice(0, LONGEST_CAUSE) || "It left no log.");
    }
    lines(log) {
        return this.outputs
            .redact(this.secrets.redact((0,external_node_util_.stripVTControlCharacters)(log)))
            .replace(PRIVATE_KEY, common_secrets/* HIDDEN */.R)
            .replace(NAMED_SECRET, `$1${common_secrets/* HIDDEN */.R}`)
            .replace(URL_LOGIN, `$1${common_secrets/* HIDDEN */.R}@`)
            .split(/[\r\n]+/)
            .filter((line) => line.trim() !== "")
            .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line.trimEnd()));
    }
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/task.ts












const PROGRESS_MS = 30_000;
class Task {
    request;
    desired;
    toolbox;
    table;
    filled;
    wish;
    constructor(request, desired, toolbox, table, filled) {
        this.request = request;
        this.desired = desired;
        this.toolbox = toolbox;
        this.table = table;
        this.filled = filled;
        const { configuration: module, isOverridden } = desired.module;
        this.wish = { action: desired.action, hash: (0,json/* hashOf */.qQ)(filled.data), module, isOverridden };
    }
    static async open(request, desired, toolbox) {
        const table = await toolbox.table(desired.table);
        return new Task(request, desired, toolbox, table, await (0,external_resources_input/* withSecrets */.a9)(desired.input, toolbox.clients.clusters.vault));
    }
    verdictOn(item) {
        return decide(item, this.wish, { now: Date.now(), attempts: this.request.settings.externalResources.attempts });
    }
    runner = (0,collections/* once */.Oo)(() => this.toolbox.runner(this.desired, this.request.settings, (losses) => void this.requireApproved(losses)));
    runnerOf(item) {
        const isLeftOver = !isFolder(item.module.image) && this.desired.module.code !== null;
        return isLeftOver ? this.toolbox.jobRunner(this.desired, this.request.settings) : this.runner();
    }
    orderIn({ action, module, hash, input }) {
        const { vault } = this.toolbox.clients.clusters;
        return { action, module, hash, storedInput: input, input: () => (0,external_resources_input/* storedWithSecrets */.X)(input, vault) };
    }
    nextOrder(item) {
        const { action, hash, module } = this.wish;
        if (action === "Destroy" && item) {
            const isStored = !isFolder(item.module.image) && !isFolder(module.image);
            return this.orderIn({ ...item, action, module: isStored ? item.module : module });
        }
        const input = () => Promise.resolve((0,json/* sortedJson */.Is)(this.filled));
        return { action, module, hash, storedInput: (0,json/* sortedJson */.Is)(this.desired.input), input };
    }
    isApproved(subject) {
        return (0,engine_approvals/* names */.Dy)(this.request.settings.approvals, { integration: { name: names/* NAME */.o_ }, key: this.desired.key }, subject);
    }
    requireApproved(losses) {
        const subjects = losses.map(integration/* subjectOf */.et).filter((subject) => !this.isApproved(subject));
        if (subjects.length === 0)
            return;
        throw new common_problem/* Failure */.HR(`The module would delete or replace ${subjects.join(", ")}. If that is meant, add an approval for each to shardgate.yml, with the shard ${this.desired.key}.`);
    }
    secretBefore = (0,collections/* once */.Oo)(() => liveSecret(this.toolbox.clients.clusters, this.desired.target).catch(() => undefined));
    async logFilter() {
        const outputs = decodedData((await this.secretBefore()) ?? {});
        return new LogFilter(this.toolbox.clients.secrets, outputs, (0,json/* sortedJson */.Is)(this.desired.input));
    }
    say(message) {
        this.toolbox.clients.log(`${this.desired.key}: ${message}`);
    }
    async showingProgress(what, work) {
        const started = Date.now();
        const timer = setInterval(() => void this.say(`${what} for ${(0,words/* duration */.p0)(Date.now() - started)}`), PROGRESS_MS);
        try {
            return await work;
        }
        finally {
            clearInterval(timer);
        }
    }
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/plan.ts











function obstacleToDryRun({ request, desired }) {
    if (request.isObserved)
        return "the shard is only observed, so its module is not run";
    if (request.level === "read-only" && desired.module.code === null)
        return "a read-only check starts no Job";
    const isAwaited = prerequisitesOf(desired).some((need) => request.planned(need) === "create");
    return isAwaited ? "what its module needs arrives with it" : undefined;
}
async function tryOut(task, item, verdict) {
    const isApply = task.desired.action === "Apply";
    if (!verdict.dryRun || (task.request.isApplying && (!isApply || verdict.launch === "new")))
        return { losses: [] };
    const unverified = obstacleToDryRun(task);
    if (unverified !== undefined)
        return { unverified, losses: [] };
    task.say("starting a dry run");
    const runner = await task.runner();
    const { ok, log, losses } = await task.showingProgress("the dry run has gone on", runner.dryRun(task.nextOrder(item)));
    const filter = await task.logFilter();
    const error = ok ? undefined : `The module's dry run failed. ${filter.cause(log)}`;
    return { log: filter.excerpt(log), error, losses: isApply ? losses : [] };
}
function riskOfMoving({ states }, item) {
    const bucket = item && (0,common_data/* digText */.Ez)((0,external_resources_input/* parseInput */.CU)(item.input).provision, "module_provision_data", "tf_state_bucket");
    if (bucket === undefined || bucket === states.bucket)
        return undefined;
    return `its state is in the bucket ${bucket}, and the resource is made a second time unless that was copied to ${states.bucket}`;
}
function launchChange({ desired }, item, reason, { log, unverified }) {
    const change = runChange(desired, reason, item && { data: (0,external_resources_input/* parseInput */.CU)(item.input).data, module: item.module });
    const shownLog = log?.replace(/^/gm, "  ");
    const diff = [change.diff, shownLog && `# The module's dry run:\n${shownLog}`].filter(Boolean).join("\n");
    return { ...change, diff, unverified, risk: change.risk ?? riskOfMoving(desired, item) };
}
function leftOverNote({ action, timestamp }, first) {
    if (first === "collect")
        return `The ${action} that started at ${timestamp.slice(0, 19)}Z is collected.`;
    return first && "The outputs of its last run are delivered.";
}
async function takeOver(task) {
    const { key, action, module, target } = task.desired;
    const live = action === "Apply" && module.syncsOutputs ? await task.secretBefore() : undefined;
    if (live === undefined || ownershipOf(live, ownerOf(key)) !== "nobody's")
        return [];
    const risk = "the outputs overwrite a live Secret that no integration owns";
    return compareSecrets([], [target]).map((change) => ({ ...change, action: "update", diff: "", risk }));
}
async function planDesired(task) {
    const { key, module, action } = task.desired;
    const item = await task.table.get(key);
    const verdict = task.verdictOn(item);
    if (item && verdict.givenUp)
        return { ...integration/* EMPTY_PLAN */.S0, errors: [{ subject: (0,integration/* subjectOf */.et)(describe_about(key)), message: givenUpMessage(item) }] };
    const isWaiting = item && action === "Apply" && verdict.launch === undefined;
    const notes = [isWaiting ? laterVersionNote(item.module, module.configuration) : undefined].filter(collections/* isDefined */.O9);
    if (verdict.first === undefined && verdict.launch === undefined)
        return { ...integration/* EMPTY_PLAN */.S0, notes };
    const trial = await tryOut(task, item, verdict);
    const run = verdict.launch
        ? launchChange(task, item, verdict.launch, trial)
        : { ...describe_about(key), action: "update", diff: "" };
    const own = { ...run, note: [item && leftOverNote(item, verdict.first), run.note].filter(collections/* isDefined */.O9).join(" ") };
    const cause = (0,integration/* subjectOf */.et)(own);
    const risk = "it is part of a cloud resource, and its data may be lost";
    const others = [
        ...trial.losses.map((loss) => ({ ...loss, claims: [], diff: "", risk })),
        ...(await takeOver(task)),
    ];
    const planned = (change, step) => ({ change, phase: "settle", step });
    return {
        changes: [
            planned(own, { task, item, losses: trial.losses }),
            ...others.map((change) => planned({ ...change, cause }, undefined)),
        ],
        errors: trial.error === undefined ? [] : [{ subject: cause, message: trial.error }],
        notes,
    };
}
async function planRemoved({ key, previous }, toolbox) {
    const item = previous && (await (await toolbox.table(tableAddress.parse(previous.connection))).get(key));
    return item === undefined || item.status === "NOT_EXISTS"
        ? integration/* EMPTY_PLAN */.S0
        : { ...integration/* EMPTY_PLAN */.S0, errors: [{ message: droppedMessage(key) }] };
}
async function plan_plan(request, toolbox) {
    const { desired } = request;
    return desired ? planDesired(await Task.open(request, desired, toolbox)) : planRemoved(request, toolbox);
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/requests.ts






const TYPES_WITH_DEPENDANTS = ["rds", "msk"];
function requested(item) {
    return { ...item, status: "RECONCILIATION_REQUESTED" };
}
async function requestDependants(table, key, guard) {
    if (!TYPES_WITH_DEPENDANTS.includes((0,names/* parseKey */.Do)(key).provider))
        return;
    const { identifier } = (0,names/* parseKey */.Do)(key);
    for (const known of (await table.survey()).values()) {
        if (!known?.input.includes(identifier) || !foundationsOf(known.key, (0,external_resources_input/* parseInput */.CU)(known.input).data).includes(key))
            continue;
        const item = await table.get(known.key);
        const isAtRest = item?.action === "Apply" && !(0,external_resources_item/* isInProgress */.LT)(item) && item.status !== "RECONCILIATION_REQUESTED";
        if (isAtRest)
            await table.tryPut(item, requested(item), guard);
    }
}
async function requestRun(table, key) {
    const item = await table.get(key);
    if (item === undefined || item.status === "NOT_EXISTS")
        return "It has not been made, so there is nothing to run again.";
    if ((0,external_resources_item/* isInProgress */.LT)(item))
        throw new common_problem/* Failure */.HR(`Its ${item.action} is in progress. Ask again once an apply has collected it.`);
    await table.put(item, requested(item), integration/* UNGUARDED */.Iw);
    return "The next apply runs its module.";
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/integrations/external-resources/synchronise.ts











const VAULT_MARK = "__vault__:";
const outputReference = secret/* secretReference */.QO
    .extend({ q_format: secret/* secretReference */.QO.shape.format, version: coerce/* number */.ai().nullish() })
    .transform(({ q_format, ...reference }) => ({ ...reference, format: q_format ?? reference.format }));
async function resolved(outputs, vault) {
    const resolve = async ([name, value]) => {
        if (!value.startsWith(VAULT_MARK))
            return [outputKey(name), value];
        const reference = outputReference.safeParse((0,json/* parseJson */.qF)(value.slice(VAULT_MARK.length))).data;
        if (reference)
            return [outputKey(name), outputText(await vault.field(reference))];
        throw new common_problem/* Failure */.HR(`The output ${name} starts with ${VAULT_MARK}, but no path and field follow. Correct the module.`);
    };
    return Object.fromEntries(await Promise.all(Object.entries(outputs).map(resolve)));
}
class Synchronisation {
    task;
    item;
    guard;
    note;
    constructor(task, item, guard, note) {
        this.task = task;
        this.item = item;
        this.guard = guard;
        this.note = note;
    }
    async run() {
        const { task, guard } = this;
        const runner = await task.runnerOf(this.item);
        if (this.item.progress?.delivery !== "done") {
            const outputs = await runner.outputs();
            if (outputs)
                await this.deliver(outputs);
            else if (this.item.progress?.reason === "no-outputs" && (await task.secretBefore())) {
                this.note("The module gave no outputs in two runs, so the Secret stays as it is.");
            }
            else
                return false;
            await this.record({ delivery: "done" });
        }
        await runner.release(guard);
        await this.record({ attempts: 0 }, "CREATED");
        return true;
    }
    async deliver(outputs) {
        const { vault } = this.task.toolbox.clients.clusters;
        const stamped = {
            outputs: await resolved(outputs, vault),
            updatedAt: new Date().toISOString().replace(/\.\d+/, ""),
        };
        const hasWritten = await this.toCluster(stamped);
        const paths = this.task.desired.vaultPaths;
        const copies = await readCopies(vault, paths);
        for (const [i, path] of paths.entries()) {
            const copy = copies.find((one) => one.path === path);
            if (copy ? (0,common_data/* same */.FB)(copy.outputs, stamped.outputs) && !hasWritten : i > 0)
                continue;
            await vault.write(path, { ...stamped.outputs, [UPDATED_AT]: stamped.updatedAt }, this.guard);
        }
    }
    async toCluster(stamped) {
        const { task, guard } = this;
        const { clusters } = task.toolbox.clients;
        const { target } = task.desired;
        const subject = secretSubject(target);
        const owed = new Set(this.item.progress?.delivery === "restarts-owed" ? [subject] : []);
        const plan = await planLocked({ ...task.request, owed, planned: () => undefined }, clusters, target, stamped);
        if (plan.errors.length > 0)
            throw new common_problem/* Failure */.HR(plan.errors);
        const risk = plan.changes.find(({ change }) => change.risk !== undefined)?.change.risk;
        if (risk !== undefined && !task.isApproved(subject)) {
            throw new common_problem/* Failure */.HR(`${subject} was not written: ${risk}. Plan again, and approve it.`);
        }
        plan.notes.forEach(this.note);
        const [writes = [], restarts = []] = [false, true].map((isRestart) => plan.changes.map(({ step }) => step).filter(({ verb }) => (verb === "patch") === isRestart));
        if (restarts.length > 0)
            await this.record({ delivery: "restarts-owed" });
        for (const steps of [writes, restarts]) {
            const errors = await applySteps(steps, clusters, guard);
            if (errors.length > 0)
                throw new common_problem/* Failure */.HR(errors);
        }
        await this.record({ delivery: "open" });
        return writes.length > 0;
    }
    async record(change, status = this.item.status) {
        const { item } = this;
        const before = item.progress ?? external_resources_item/* NO_PROGRESS */.cf;
        const progress = { ...before, ...change };
        if (status === item.status && progress.delivery === before.delivery)
            return;
        this.item = await this.task.table.put(item, { ...item, status, progress }, this.guard);
    }
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/reconcile.ts







const LAUNCHES_IN_A_RUN = 2;
class Reconciliation {
    task;
    until;
    guard;
    note;
    launches = 0;
    lastFailure = "";
    constructor(task, until, guard, note) {
        this.task = task;
        this.until = until;
        this.guard = guard;
        this.note = note;
    }
    async run() {
        const { task } = this;
        for (;;) {
            const item = await task.table.get(task.desired.key);
            const { first, launch, givenUp } = task.verdictOn(item);
            const reason = launch === "drift" && this.launches > 0 ? undefined : launch;
            if (item && givenUp)
                throw new common_problem/* Failure */.HR(`${this.lastFailure}${givenUpMessage(item)}`);
            if (item && first === "collect") {
                if (!(await this.collect(item)))
                    return false;
            }
            else if (item && first === "synchronise")
                await this.synchronise(item, reason);
            else if (reason !== undefined)
                await this.launch(item, reason);
            else
                return true;
        }
    }
    launchIn(item) {
        const { progress, timestamp } = item;
        return { ...this.task.orderIn(item), id: progress && timestamp, outputsBefore: progress?.outputs_before ?? "" };
    }
    async launch(previous, reason) {
        const { task, guard } = this;
        if (this.launches++ === LAUNCHES_IN_A_RUN)
            throw new common_problem/* Failure */.HR(`${this.lastFailure}The next run tries again.`);
        const [runner, order] = [await task.runner(), task.nextOrder(previous)];
        const { action, hash, module, storedInput: input } = order;
        const before = previous?.progress ?? external_resources_item/* NO_PROGRESS */.cf;
        const isRetry = reason === "error" || reason === "no-outputs";
        const progress = {
            ...before,
            reason,
            attempts: (previous && isRetry ? attemptsAt(previous, task.wish) : 0) + 1,
            outputs_before: await runner.prepare(),
            delivery: before.delivery === "done" ? "open" : before.delivery,
            runs: before.runs + 1,
        };
        const status = action === "Apply" ? "IN_PROGRESS" : "DELETE_IN_PROGRESS";
        const intent = {
            key: task.desired.key,
            status,
            timestamp: (0,external_resources_item/* timestampNow */.z1)(),
            action,
            hash,
            input,
            module,
            progress,
        };
        await task.table.put(previous, intent, guard);
        task.say(`starting ${action}, because ${REASONS[reason]}`);
        await task.showingProgress(`${action} has gone on`, runner.start({ ...this.launchIn(intent), ...order }, guard));
    }
    async collect(item) {
        const { task, guard } = this;
        const runner = await task.runnerOf(item);
        const result = await task.showingProgress(`waiting for ${item.action}`, runner.wait(this.launchIn(item), this.until, guard));
        if (result.state === "running") {
            this.note(`Its ${item.action} is still running. A later run collects it.`);
            return false;
        }
        await this.tell(item, result);
        if (item.action === "Destroy" && result.state === "succeeded") {
            await runner.release(guard);
            await task.table.remove(item, guard);
            return true;
        }
        if (item.action === "Apply")
            await requestDependants(task.table, item.key, guard);
        await task.table.put(item, this.after(item, result), guard);
        return true;
    }
    after(item, result) {
        const before = item.progress ?? external_resources_item/* NO_PROGRESS */.cf;
        const ended = (status, change) => ({
            ...item,
            status,
            timestamp: (0,external_resources_item/* timestampNow */.z1)(),
            progress: { ...before, ...change },
        });
        if (result.state !== "succeeded")
            return ended("ERROR", { errors: before.errors + 1 });
        const seconds = result.seconds ?? before.seconds;
        return this.task.desired.module.syncsOutputs
            ? ended("PENDING_SECRET_SYNC", { seconds })
            : ended("CREATED", { seconds, attempts: 0 });
    }
    async tell({ action }, result) {
        const { task } = this;
        if (result.state === "succeeded") {
            task.say(`${action} succeeded${result.seconds === undefined ? "" : ` in ${(0,words/* duration */.p0)(result.seconds * 1000)}`}`);
        }
        else if (result.state === "failed") {
            const filter = await task.logFilter();
            this.lastFailure = `The module's ${action} failed. ${filter.cause(result.log).replace(/\.?$/, ".")} `;
            task.say(`${action} failed:\n${filter.excerpt(result.log)}`);
        }
        else {
            this.lastFailure = `The module's ${action} left no result. `;
            task.say(`${action} left no result`);
        }
    }
    async synchronise(item, next) {
        const { task } = this;
        let isDelivered = false;
        try {
            isDelivered = await new Synchronisation(task, item, this.guard, this.note).run();
        }
        catch (error) {
            if (next === undefined)
                throw error;
        }
        if (isDelivered)
            return;
        this.lastFailure = "The module left no outputs for the Secret. If it has none, turn outputs_secret_sync off. ";
        const isExhausted = attemptsAt(item, task.wish) >= task.request.settings.externalResources.attempts;
        if (next === undefined && isExhausted)
            throw new common_problem/* Failure */.HR(`${this.lastFailure}${givenUpMessage(item)}`);
        await this.launch(await task.table.get(item.key), next ?? "no-outputs");
    }
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/schedule.ts







class Schedule {
    entries = new Map();
    async carryOut(assignment, guard, note) {
        const { key, action, input } = assignment.task.desired;
        const stored = (0,external_resources_input/* parseInput */.CU)(assignment.item?.input ?? "{}");
        const foundations = [input, stored].flatMap(({ data }) => foundationsOf(key, data));
        const work = (0,promises_.setImmediate)().then(() => this.reconcile(assignment, guard, note));
        this.entries.set(key, { isDestroyed: action === "Destroy", foundations, done: work.catch(() => false) });
        return work.then(() => [], (error) => (0,common_problem/* problemsOf */.GW)(error).map((problem) => ({ subject: (0,integration/* subjectOf */.et)(describe_about(key)), ...problem })));
    }
    awaitedBy(key) {
        const own = this.entries.get(key);
        return [...this.entries].filter(([other, { isDestroyed, foundations }]) => own?.isDestroyed ? foundations.includes(key) : !isDestroyed && own?.foundations.includes(other));
    }
    async reconcile({ task, item, losses }, guard, note) {
        task.requireApproved(losses);
        const waitMs = task.request.settings.externalResources.waitMinutes * 60_000;
        const until = Date.now() + waitMs;
        for (const [other, { done }] of this.awaitedBy(task.desired.key)) {
            const isDone = await Promise.race([done, (0,promises_.setTimeout)(Math.max(0, until - Date.now()), false, { ref: false })]);
            if (!isDone && (item === undefined || task.desired.action === "Destroy")) {
                note(`Not started: it waits for ${other}. A later run starts it.`);
                return false;
            }
        }
        return new Reconciliation(task, until, guard, note).run();
    }
}

// EXTERNAL MODULE: ./src/repo/snapshot.ts + 1 modules
var repo_snapshot = __webpack_require__(50786);
;// CONCATENATED MODULE: ./src/integrations/external-resources/selection.ts












function keysFor(snapshot, files) {
    const inventory = Inventory.of(snapshot);
    const readable = inventory.reachedBy(files).filter(({ provider }) => provider === "rds" || provider === "kms");
    const keys = new Set(inventory.reachedBy(files).map(({ key }) => key));
    for (const [account, reached] of (0,collections/* groupBy */.$z)(readable, ({ key }) => (0,names/* siblingOf */.SS)(key, "", ""))) {
        const databases = [...inventory.beside(account).values()].flat().filter(({ provider }) => provider === "rds");
        const replicas = (0,collections/* groupBy */.$z)(databases, replicaSourceOf);
        const affected = new Set(reached.some(({ provider }) => provider === "kms") ? databases : reached);
        for (const { key } of affected) {
            keys.add(key);
            for (const replica of replicas.get(key) ?? [])
                affected.add(replica);
        }
    }
    return [...keys];
}
function foldersNamed(snapshot) {
    const modules = snapshot.ofSchema(MODULE.schema).flatMap((file) => {
        const document = snapshot.peek(file);
        return [document, ...(0,common_data/* digList */.hR)(document, "channels")];
    });
    const overriding = snapshot.holding(kinds_namespace/* NAMESPACE */.C.schema, "module_overrides");
    const entries = overriding.flatMap((file) => Inventory.of(snapshot).in(file));
    const images = [
        ...modules.map((module) => (0,common_data/* digText */.Ez)(module, "image")),
        ...entries.map(({ written }) => (0,common_data/* digText */.Ez)(written, "module_overrides", "image")),
    ];
    return images.filter(collections/* isDefined */.O9).filter(isFolder);
}
async function callersOf(snapshot, changed) {
    const outside = changed.filter((file) => !(0,repo_snapshot/* isDataFile */.vM)(file));
    return outside.length === 0 ? [] : (await touchedModules(snapshot, foldersNamed(snapshot), outside)).map(folderAt);
}
function claimantsOf(snapshot, claims) {
    const inventory = Inventory.of(snapshot);
    return claims.flatMap((claim) => {
        const namespace = claim.includes(`|${identity/* SECRET_TYPE */.YA}|`) ? (0,identity/* placeOfClaim */.RV)(claim)?.namespace : undefined;
        if (namespace === undefined)
            return keyOfClaim(claim) ?? [];
        const neighbours = snapshot.named(kinds_namespace/* NAMESPACE */.C.schema, namespace).flatMap((file) => inventory.in(file));
        return neighbours.filter(({ outputName }) => claim.endsWith(`|${outputName}`)).map(({ key }) => key);
    });
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/survey.ts










async function tableAt(snapshot, toolbox) {
    return toolbox.table(installationOf(new repo_reader/* Reader */.mP(snapshot)).table);
}
function isDue(reader, listed, item) {
    if (item === undefined || item.status === "NOT_EXISTS")
        return !listed.isDeleted;
    if (listed.isDeleted || item.status !== "CREATED")
        return true;
    const [file] = Inventory.of(reader.snapshot).moduleFiles(typeOf(listed));
    const module = file === undefined ? undefined : (0,common_problem/* attempt */.CD)([], () => reader.load(file, MODULE).value);
    return isDriftDue(item, module?.reconcile_drift_interval_minutes ?? 0, Date.now());
}
async function dueKeys({ snapshot, isWanted }, toolbox) {
    const listed = Inventory.of(snapshot)
        .all()
        .filter(({ key }) => isWanted(key));
    if (listed.length === 0)
        return [];
    const items = await tableAt(snapshot, toolbox)
        .then((table) => table.survey())
        .catch(() => undefined);
    const reader = new repo_reader/* Reader */.mP(snapshot);
    return listed.filter((one) => items === undefined || isDue(reader, one, items.get(one.key))).map(({ key }) => key);
}
function measurementsOf({ key, status, input, progress = external_resources_item/* NO_PROGRESS */.cf }) {
    const { data } = (0,external_resources_input/* parseInput */.CU)(input);
    const [app = "", environment = ""] = ["app", "environment"].map((tag) => (0,common_data/* digText */.Ez)(data, "tags", tag));
    const labels = { integration: names/* NAME */.o_, app, environment, ...(0,names/* parseKey */.Do)(key), job_name: (0,names/* jobName */.dZ)(key) };
    const of = (name, type, help, value, more = {}) => ({
        name: `external_resources_${name}`,
        type,
        help,
        value,
        labels: { ...labels, ...more },
    });
    return [
        of("resource_status", "gauge", "The status of the resource.", 1, { status }),
        of("reconciliations_total", "counter", "Runs of the resource's module that were started.", progress.runs),
        of("reconcile_errors_total", "counter", "Runs of the resource's module that failed.", progress.errors),
        ...(progress.seconds === undefined
            ? []
            : [of("reconcile_time", "gauge", "Seconds that the last successful run took.", progress.seconds)]),
    ];
}
async function measureItems(snapshot, toolbox) {
    if (Inventory.of(snapshot).all().length === 0)
        return [];
    const items = await (await tableAt(snapshot, toolbox)).scan();
    return [...items.values()].flatMap((item) => (item ? measurementsOf(item) : []));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/integrations/external-resources/runners/job.ts



const LAUNCH_ANNOTATION = "shardgate.io/launch";
const KEPT_SECONDS = 3600;
const CREDENTIALS_KEY = "credentials";
function accountSecrets(key) {
    const { provision_provider: type, provisioner_name: account } = (0,names/* parseKey */.Do)(key);
    return [`credentials-${type}-${account}`, `dotenv-${type}-${account}`];
}
function resourcesOf({ resources }) {
    const set = (quantities) => Object.fromEntries(Object.entries(quantities).filter(([, value]) => value !== null));
    return { requests: set(resources.requests), limits: set(resources.limits) };
}
function job_containersOf({ key, action, module, isDryRun, outputsImage }) {
    const env = [
        { name: "DRY_RUN", value: isDryRun ? "True" : "False" },
        { name: "ACTION", value: action },
    ];
    const mounts = (credentialsAt) => [
        { name: "credentials", mountPath: credentialsAt, subPath: CREDENTIALS_KEY },
        { name: "workdir", mountPath: "/work" },
        { name: "inputs", mountPath: "/inputs" },
    ];
    const job = {
        name: "job",
        image: imageOf(module),
        imagePullPolicy: "Always",
        resources: resourcesOf(module),
        env,
        envFrom: [{ secretRef: { name: accountSecrets(key)[1], optional: true } }],
        volumeMounts: mounts("/credentials"),
    };
    const outputs = {
        name: "outputs",
        image: outputsImage,
        imagePullPolicy: "Always",
        resources: { requests: { memory: "128Mi" }, limits: { memory: "128Mi" } },
        env: [{ name: "NAMESPACE", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } }, ...env],
        volumeMounts: mounts("/.aws/credentials"),
    };
    return action === "Apply" ? { initContainers: [job], containers: [outputs] } : { containers: [job] };
}
function jobOf(order) {
    const { key, name, id, module } = order;
    const { provisioner_name: provisioner, ...rest } = (0,names/* parseKey */.Do)(key);
    const annotations = { ...rest, provisioner };
    const pod = {
        ...job_containersOf(order),
        restartPolicy: "Never",
        serviceAccountName: "external-resources-sa",
        imagePullSecrets: [{ name: "quay.io" }],
        volumes: [
            { name: "credentials", secret: { secretName: accountSecrets(key)[0] } },
            { name: "workdir", emptyDir: { sizeLimit: "10Mi" } },
            { name: "inputs", secret: { secretName: name } },
        ],
    };
    return {
        apiVersion: "batch/v1",
        kind: "Job",
        metadata: { name, annotations: { ...annotations, [LAUNCH_ANNOTATION]: id } },
        spec: {
            backoffLimit: 0,
            activeDeadlineSeconds: module.timeout_minutes * 60,
            ttlSecondsAfterFinished: KEPT_SECONDS,
            template: { metadata: { annotations }, spec: pod },
        },
    };
}
function inputSecretOf(job, input) {
    const [name = "", uid = ""] = ["name", "uid"].map((field) => (0,common_data/* digText */.Ez)(job, "metadata", field));
    return {
        apiVersion: "v1",
        kind: "Secret",
        metadata: { name, ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name, uid }] },
        data: { "input.json": Buffer.from(input).toString("base64") },
    };
}
function failureOf(job) {
    return (0,common_data/* digList */.hR)(job, "status", "conditions").find((one) => (0,common_data/* dig */.rO)(one, "type") === "Failed" && (0,common_data/* dig */.rO)(one, "status") === "True");
}
function timeoutLine(job) {
    const isLate = (0,common_data/* dig */.rO)(failureOf(job), "reason") === "DeadlineExceeded";
    return isLate ? "\nError: The Job was stopped at its deadline. Raise reconcile_timeout_minutes." : "";
}
function stateOf(job) {
    const count = (...path) => Number((0,common_data/* dig */.rO)(job, ...path) ?? 0);
    if (count("status", "succeeded") > 0)
        return "succeeded";
    return count("status", "failed") > count("spec", "backoffLimit") || failureOf(job) !== undefined
        ? "failed"
        : "running";
}
function secondsOf(job) {
    const at = (field) => Date.parse((0,common_data/* digText */.Ez)(job, "status", field) ?? "");
    const seconds = (at("completionTime") - at("startTime")) / 1000;
    return Number.isNaN(seconds) ? undefined : seconds;
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/runners/pods.ts




const LARGEST_LOG = String(10 * 1024 * 1024);
function namespaceOf(object) {
    return (0,common_data/* digText */.Ez)(object, "metadata", "namespace") ?? "";
}
async function podsOf(client, job) {
    const query = { labelSelector: `controller-uid=${uidOf(job) ?? ""}` };
    return (0,common_data/* digList */.hR)(await client.send({ path: pathOf(PODS, namespaceOf(job)), query }), "items").filter(common_data/* isMap */.jh);
}
async function logOf(client, job) {
    const logs = (await podsOf(client, job)).flatMap((pod) => [...(0,common_data/* digList */.hR)(pod, "spec", "initContainers"), ...(0,common_data/* digList */.hR)(pod, "spec", "containers")].map((container) => {
        const path = `${pathOf(PODS, namespaceOf(pod), (0,common_data/* digText */.Ez)(pod, "metadata", "name"))}/log`;
        const query = { container: (0,common_data/* digText */.Ez)(container, "name") ?? "", limitBytes: LARGEST_LOG };
        return client.text({ path, query, accept: "*/*" }).catch((error) => {
            if ((0,api_error/* hasCode */.u)(error, 400))
                return "";
            throw error;
        });
    }));
    return (await Promise.all(logs)).join("\n");
}
async function missingImageOf(client, job) {
    const statuses = (await podsOf(client, job)).flatMap((pod) => ["initContainerStatuses", "containerStatuses"].flatMap((field) => (0,common_data/* digList */.hR)(pod, "status", field)));
    const stuck = statuses.find((status) => /^(?:ImagePullBackOff|InvalidImageName)$/.test((0,common_data/* digText */.Ez)(status, "state", "waiting", "reason") ?? ""));
    return (0,common_data/* digText */.Ez)(stuck, "image");
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/runners/kubernetes.ts













const JOBS = { apiVersion: "batch/v1", kind: "Job", plural: "jobs", namespaced: true };
const [FIRST_POLL_MS, LONGEST_POLL_MS] = [200, 10_000];
class KubernetesRunner {
    site;
    constructor(site) {
        this.site = site;
    }
    async dryRun(work) {
        const { key, api, dryRunSuffix, dryRunMinutes } = this.site;
        const [name, id] = [(0,names/* jobName */.dZ)(key, dryRunSuffix), (0,external_node_crypto_.randomUUID)()];
        await this.learnCredentials();
        await this.replaceJob(name, id, work, true, integration/* UNGUARDED */.Iw);
        const job = await this.follow(name, Date.now() + dryRunMinutes * 60_000, async (running) => {
            const image = await missingImageOf(api.client, running);
            if (image !== undefined)
                throw new common_problem/* Failure */.HR(`The dry run cannot pull ${image}. Correct the module's image and version.`);
        });
        if (job === undefined || annotationOf(job, LAUNCH_ANNOTATION) !== id) {
            throw new common_problem/* Failure */.HR(`The dry run's Job ${name} was removed, perhaps by a newer plan. Run this again.`);
        }
        if (stateOf(job) === "running") {
            throw new common_problem/* Failure */.HR(`The dry run's Job ${name} did not finish in time. Look at its pod, or raise externalResources.dryRunMinutes.`);
        }
        const log = (await logOf(api.client, job)) + timeoutLine(job);
        return { ok: stateOf(job) === "succeeded", log, losses: lossesIn(log) };
    }
    async prepare() {
        const name = (0,names/* jobName */.dZ)(this.site.key);
        const [job] = await Promise.all([this.find(JOBS, name), this.learnCredentials()]);
        if (job && stateOf(job) === "running") {
            throw new common_problem/* Failure */.HR(`The Job ${name} is running, though the table does not say so. Run this again when it has finished.`);
        }
        return this.outputsVersion();
    }
    start(launch, guard) {
        return this.replaceJob((0,names/* jobName */.dZ)(this.site.key), launch.id ?? "", launch, false, guard);
    }
    async wait(launch, until, guard) {
        const name = (0,names/* jobName */.dZ)(this.site.key);
        const isLaunched = (job) => launch.id === undefined || annotationOf(job, LAUNCH_ANNOTATION) === launch.id;
        const found = await this.find(JOBS, name);
        if (found && launch.id !== undefined && isLaunched(found) && !(await this.find(SECRETS, name))) {
            await this.create(SECRETS, inputSecretOf(found, await launch.input()), guard);
        }
        const job = await this.follow(name, until, () => Promise.resolve(void guard.check()));
        if (job === undefined)
            return { state: (await this.hasLeftOutputs(launch)) ? "succeeded" : "unknown" };
        const state = stateOf(job);
        if (state === "running")
            return { state };
        if (!isLaunched(job))
            return { state: "unknown" };
        if (state === "succeeded")
            return { state, seconds: secondsOf(job) };
        const log = await this.learnCredentials()
            .then(() => logOf(this.site.api.client, job))
            .catch(common_problem/* messageOf */.bD);
        return { state, log: log + timeoutLine(job) };
    }
    async outputs() {
        const secret = await this.find(SECRETS, (0,names/* outputSecretName */.H)(this.site.key));
        return secret && decodedData(secret);
    }
    release(guard) {
        return this.remove(SECRETS, (0,names/* outputSecretName */.H)(this.site.key), guard);
    }
    async hasLeftOutputs({ action, id, outputsBefore }) {
        return action === "Apply" && id !== undefined && !["", outputsBefore].includes(await this.outputsVersion());
    }
    async outputsVersion() {
        return (0,common_data/* digText */.Ez)(await this.find(SECRETS, (0,names/* outputSecretName */.H)(this.site.key)), "metadata", "resourceVersion") ?? "";
    }
    async learnCredentials() {
        const { key, namespace, secrets } = this.site;
        const names = accountSecrets(key);
        const found = await Promise.all(names.map((name) => this.find(SECRETS, name).catch((error) => ((0,api_error/* hasCode */.u)(error, 403) ? {} : Promise.reject(error)))));
        if (found[0] === undefined) {
            throw new common_problem/* Failure */.HR(`The workers' namespace ${namespace} has no Secret ${names[0]}. Create it, with the account's credentials.`);
        }
        const [file = {}, variables = {}] = found.map((secret) => decodedData(secret ?? {}));
        const keys = Object.values(file).flatMap((text) => [...text.matchAll(/(?:key|key_id|token) *= *(\S+)/gi)].map(([, value = ""]) => value));
        for (const value of [...keys, ...Object.values(variables)])
            secrets.add(value);
    }
    async replaceJob(name, id, work, isDryRun, guard) {
        const { key, outputsImage } = this.site;
        const input = await work.input();
        await this.remove(JOBS, name, guard);
        await this.remove(SECRETS, name, guard);
        await this.create(JOBS, jobOf({ key, name, id, action: work.action, module: work.module, isDryRun, outputsImage }), guard);
        const job = await this.find(JOBS, name);
        if (job && annotationOf(job, LAUNCH_ANNOTATION) === id)
            await this.create(SECRETS, inputSecretOf(job, input), guard);
    }
    async follow(name, until, whileRunning) {
        for (let delay = FIRST_POLL_MS;; delay = Math.min(delay * 1.2, LONGEST_POLL_MS)) {
            const job = await this.find(JOBS, name);
            if (job === undefined || stateOf(job) !== "running" || Date.now() >= until)
                return job;
            await whileRunning(job);
            await (0,promises_.setTimeout)(Math.min(delay, until - Date.now()));
        }
    }
    find(resource, name) {
        return this.site.api.client.find(pathOf(resource, this.site.namespace, name));
    }
    async create(resource, body, guard) {
        try {
            await this.site.api.client.send({ method: "POST", path: pathOf(resource, this.site.namespace), body, guard });
        }
        catch (error) {
            if ((0,api_error/* hasCode */.u)(error, 403, 422) && resource === JOBS)
                throw new common_problem/* Failure */.HR(`The workers' cluster refuses the Job: ${error.status.message}`);
            if (!(0,api_error/* hasCode */.u)(error, 409))
                throw error;
        }
    }
    remove(resource, name, guard) {
        const { api, namespace } = this.site;
        return deleteObject({ api, resource, id: { ...resource, namespace, name } }, () => true, "Background", guard);
    }
}

;// CONCATENATED MODULE: ./src/tofu/aws.ts
const SERVICES = "cloudwatchlogs dynamodb ec2 ecr ecrpublic elasticache iam kms rds s3 secretsmanager sns sqs sts";
function s3Backend(state, endpoint) {
    const standIn = endpoint !== undefined && {
        endpoints: { s3: endpoint, sts: endpoint, iam: endpoint },
        use_path_style: true,
        skip_metadata_api_check: true,
    };
    return { s3: { ...state, use_lockfile: true, ...standIn } };
}
function standInSettings(endpoint) {
    if (endpoint === undefined)
        return {};
    const endpoints = Object.fromEntries(SERVICES.split(" ").map((service) => [service, endpoint]));
    return { endpoints, s3_use_path_style: true, skip_metadata_api_check: true };
}

;// CONCATENATED MODULE: ./src/tofu/plan.ts



const change = schemas/* object */.Ikc({
    actions: schemas/* array */.YOg(schemas/* string */.YjP()),
    before: kind/* anything */.D8.optional(),
    after: kind/* anything */.D8.optional(),
    after_unknown: kind/* anything */.D8.optional(),
    before_sensitive: kind/* anything */.D8.optional(),
    after_sensitive: kind/* anything */.D8.optional(),
    replace_paths: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]))).default([]),
    importing: schemas/* object */.Ikc({}).nullish(),
});
const resourceChange = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    previous_address: schemas/* string */.YjP().optional(),
    module_address: schemas/* string */.YjP().optional(),
    mode: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    action_reason: schemas/* string */.YjP().optional(),
    change,
});
const planShape = schemas/* object */.Ikc({
    resource_changes: schemas/* array */.YOg(resourceChange).default([]),
    output_changes: schemas/* record */.g1P(schemas/* string */.YjP(), change).default({}),
});
function sensitiveTexts(value, marks) {
    if (typeof value === "string")
        return marks === true ? [value] : [];
    if (!marks)
        return [];
    const parts = Array.isArray(value) ? [...value.entries()] : (0,common_data/* isMap */.jh)(value) ? Object.entries(value) : [];
    return parts.flatMap(([step, part]) => sensitiveTexts(part, marks === true || (0,common_data/* dig */.rO)(marks, step)));
}
function isMarked(marks) {
    return marks === true || (Array.isArray(marks) ? marks : (0,common_data/* isMap */.jh)(marks) ? Object.values(marks) : []).some(isMarked);
}
function plannedOutputs({ output_changes }) {
    return new Map(Object.entries(output_changes)
        .filter(([, { after, after_unknown }]) => (after ?? null) !== null || isMarked(after_unknown))
        .map(([name, { after, after_unknown }]) => [name, isMarked(after_unknown) ? undefined : after]));
}
function changedOutputs({ output_changes }) {
    return Object.entries(output_changes).flatMap(([name, { actions }]) => (actions.includes("no-op") ? [] : name));
}

;// CONCATENATED MODULE: ./src/tofu/changes.ts







const changes_UNKNOWN = "(known after apply)";
function changes_isBlank(value) {
    if (value instanceof Veiled)
        return false;
    return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
function unfolded(text) {
    return (text.startsWith("{") ? (0,json/* parseJson */.qF)(text) : undefined) ?? text;
}
function masked({ value, unknown, sensitive }, showsUnknown) {
    if (unknown === true)
        return showsUnknown ? changes_UNKNOWN : undefined;
    if (sensitive.includes(true))
        return value === undefined || changes_isBlank(value) ? undefined : new Veiled(value, common_secrets/* HIDDEN */.R);
    const part = (step, shows) => {
        const marks = sensitive.map((one) => (0,common_data/* dig */.rO)(one, step));
        return masked({ value: (0,common_data/* dig */.rO)(value, step), unknown: (0,common_data/* dig */.rO)(unknown, step), sensitive: marks }, shows);
    };
    if (Array.isArray(value)) {
        const marks = sensitive.flatMap((one) => (Array.isArray(one) ? one.filter(isMarked) : []));
        return value.map((item, i) => masked({ value: item, unknown: (0,common_data/* dig */.rO)(unknown, i), sensitive: marks }, showsUnknown) ?? changes_UNKNOWN);
    }
    if (!(0,common_data/* isMap */.jh)(value))
        return typeof value === "string" ? unfolded(value) : value;
    const keys = (0,collections/* distinct */.dM)([...Object.keys(value), ...Object.keys((0,common_data/* isMap */.jh)(unknown) ? unknown : {})]).sort();
    return Object.fromEntries(keys.flatMap((key) => {
        const shown = part(key, showsUnknown);
        return shown === undefined || changes_isBlank(shown) ? [] : [[key, shown]];
    }));
}
function actionOf({ change: { actions, importing }, previous_address }) {
    if (actions.includes("delete"))
        return actions.includes("create") ? "replace" : "delete";
    if (actions.includes("create"))
        return "create";
    return !actions.includes("no-op") || previous_address !== undefined || importing ? "update" : undefined;
}
function diffOf(action, { change }) {
    if (action === "delete" || change.actions.includes("forget"))
        return "";
    const sensitive = [change.before_sensitive, change.after_sensitive];
    const after = masked({ value: change.after, unknown: change.after_unknown, sensitive }, action !== "create");
    if (action === "create")
        return formatCreation((0,common_data/* isMap */.jh)(after) ? { ...withoutAllTags(after) } : {});
    const changes = fieldChanges(masked({ value: change.before, sensitive }, true), after);
    const forcing = change.replace_paths.map(([attribute]) => attribute);
    const changesTags = changes.some(({ path }) => path[0] === "tags");
    return formatChanges(changes.filter(({ path: [attribute], after: value }) => {
        if (action === "replace" && value === changes_UNKNOWN)
            return forcing.some((forced) => forced === attribute);
        return attribute !== "tags_all" || !changesTags;
    }));
}
function withoutAllTags(attributes) {
    return Object.fromEntries(Object.entries(attributes).filter(([key]) => key !== "tags_all"));
}
function noteOf({ change, previous_address, action_reason }) {
    if (change.actions.includes("forget"))
        return "It leaves the state, and is not destroyed.";
    if (action_reason === "replace_because_tainted")
        return "An earlier run did not finish creating it.";
    const forcing = (0,collections/* distinct */.dM)(change.replace_paths.map((path) => (0,common_data/* formatPath */.jV)(path.slice(0, 1))));
    if (forcing.length > 0)
        return `${forcing.join(", ")} cannot be changed in place.`;
    if (change.importing)
        return "Imported into the state.";
    return previous_address === undefined ? undefined : `Moved from ${previous_address}.`;
}
function changes_nameOf(resource) {
    const { address, module_address: namespace, type: kind } = resource;
    const name = address.slice((namespace === undefined ? 0 : namespace.length + 1) + kind.length + 1);
    return { kind, name, ...(namespace !== undefined && { namespace }) };
}
function describePlan(plan) {
    return plan.resource_changes.flatMap((resource) => {
        const action = resource.mode === "managed" ? actionOf(resource) : undefined;
        if (action === undefined)
            return [];
        const change = { action, ...changes_nameOf(resource), diff: diffOf(action, resource), note: noteOf(resource) };
        return [{ change, resource }];
    });
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/runners/local.ts







const STATE_PROFILE = "external-resources-state";
const STATE_KEYS = "SHARDGATE_STATE_KEYS";
const PROFILE_FILE = "shardgate-state.config";
function lossesOf(described) {
    return described.flatMap(({ change: { action, kind, name, namespace } }) => action === "delete" || action === "replace" ? [{ action, kind, name, namespace }] : []);
}
function failureLog(error) {
    if (!(error instanceof common_problem/* Failure */.HR) || error instanceof common_problem/* NoCredentials */.eq)
        throw error;
    return error.problems.map(({ message }) => `Error: ${message}`).join("\n");
}
class LocalRunner {
    site;
    result = { state: "unknown" };
    constructor(site) {
        this.site = site;
    }
    async dryRun(work) {
        try {
            const described = describePlan((await this.plan(work)).plan);
            const lines = described.flatMap(({ change }) => [
                `${change.action} ${(0,integration/* subjectOf */.et)(change)}`,
                change.note,
                change.diff,
            ]);
            return { ok: true, log: lines.filter(Boolean).join("\n") || "No changes.", losses: lossesOf(described) };
        }
        catch (error) {
            return { ok: false, log: failureLog(error), losses: [] };
        }
    }
    async prepare() {
        await this.workspace();
        return "";
    }
    async start(launch, guard) {
        const started = Date.now();
        const minutes = launch.module.timeout_minutes;
        const timed = {
            check: () => {
                guard.check();
                if (Date.now() - started < minutes * 60_000)
                    return;
                throw new common_problem/* Failure */.HR(`It was stopped after ${minutes} minutes. Raise reconcile_timeout_minutes.`);
            },
        };
        try {
            const saved = await this.plan(launch, timed);
            if (launch.action === "Apply")
                this.site.requireApproved(lossesOf(describePlan(saved.plan)));
            await (await this.workspace()).apply(saved, timed);
            this.result = { state: "succeeded", seconds: Math.round((Date.now() - started) / 1000) };
        }
        catch (error) {
            this.result = { state: "failed", log: failureLog(error) };
        }
    }
    wait() {
        return Promise.resolve(this.result);
    }
    async outputs() {
        const { outputs } = await (await this.workspace()).state();
        return outputs.size === 0
            ? undefined
            : Object.fromEntries([...outputs].map(([name, { value }]) => [name, outputText(value)]));
    }
    release() {
        return Promise.resolve();
    }
    async plan(work, guard) {
        const workspace = await this.workspace();
        workspace.setVariables({ input: await work.input() });
        return workspace.plan({ destroy: work.action === "Destroy", guard });
    }
    async stateLogin() {
        const { table, access, accounts } = this.site;
        if (table.access.account === access.account || table.access.token === null)
            return undefined;
        const { env, isAmbient } = await accounts.login(table.access);
        const keys = {
            Version: 1,
            AccessKeyId: env.AWS_ACCESS_KEY_ID,
            SecretAccessKey: env.AWS_SECRET_ACCESS_KEY,
            SessionToken: env.AWS_SESSION_TOKEN,
        };
        return isAmbient ? undefined : { [STATE_KEYS]: JSON.stringify(keys) };
    }
    workspace = (0,collections/* once */.Oo)(async () => {
        const { key, code, access, states, settings, tofu, accounts } = this.site;
        const [login, stateEnv] = await Promise.all([accounts.login(access), this.stateLogin()]);
        const [root] = code.folders;
        const files = contentsOf(code);
        const state = { bucket: states.bucket, region: states.region, key: `${key}/terraform.tfstate` };
        const profile = stateEnv && { profile: STATE_PROFILE, shared_config_files: [PROFILE_FILE] };
        const usesAws = files.some(([file, content]) => isCodeFile(file) && /"aws(?:_\w+)?"/.test(content.toString()));
        const aws = { ...standInSettings(tofu.awsEndpoint), ...(login.isAmbient && { allowed_account_ids: [access.uid] }) };
        const override = {
            terraform: { backend: s3Backend({ ...state, ...profile }, tofu.awsEndpoint) },
            ...(usesAws && { provider: { aws } }),
        };
        const project = {
            files: [
                ...files,
                [`${root}/shardgate_override.tf.json`, JSON.stringify(override)],
                [
                    `${root}/${PROFILE_FILE}`,
                    `[profile ${STATE_PROFILE}]\ncredential_process = printenv ${STATE_KEYS}\n`,
                ],
            ],
            root,
            env: { ...login.env, ...stateEnv },
            providers: root,
        };
        return tofu.open(project, settings);
    });
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/toolbox.ts






function dryRunSuffix({ CI_MERGE_REQUEST_IID: number, GITHUB_REF: ref = "" }) {
    return number || (/^refs\/pull\/(\d+)\//.exec(ref)?.[1] ?? (0,external_node_crypto_.randomBytes)(3).toString("hex"));
}
class Toolbox {
    clients;
    tables = new Map();
    constructor(clients) {
        this.clients = clients;
    }
    table(address) {
        return (0,collections/* remember */.kY)(this.tables, (0,json/* sortedJson */.Is)(address), async () => {
            const login = await this.clients.accounts.login(address.access);
            return new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(4305), __webpack_require__.e(251)]).then(__webpack_require__.bind(__webpack_require__, 60251))).StateTable(address.name, address.region, login);
        });
    }
    async runner(desired, settings, requireApproved) {
        const { key, access, table, states, module } = desired;
        const { tofu, accounts } = this.clients;
        if (module.code === null || access === null)
            return this.jobRunner(desired, settings);
        return new LocalRunner({
            key,
            code: module.code,
            access,
            table,
            states,
            settings,
            tofu,
            accounts,
            requireApproved,
        });
    }
    async jobRunner({ key, workers, module: { outputs } }, settings) {
        const { clusters, secrets, env } = this.clients;
        if (workers === null) {
            throw new common_problem/* Failure */.HR("A Job of this resource has not been collected. Restore workers_cluster and workers_namespace until it is.");
        }
        return new KubernetesRunner({
            key,
            api: await clusters.connect(workers.connection),
            namespace: workers.namespace,
            outputsImage: outputs ? `${outputs.image}:${outputs.version}` : "",
            secrets,
            dryRunSuffix: dryRunSuffix(env),
            dryRunMinutes: settings.externalResources.dryRunMinutes,
        });
    }
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/trust.ts












function imagesNamed(reader, key) {
    const { provision_provider: provisionProvider, provider } = (0,names/* parseKey */.Do)(key);
    const modules = Inventory.of(reader.snapshot)
        .moduleFiles(`${provisionProvider}/${provider}`)
        .flatMap((file) => (0,common_problem/* attempt */.CD)([], () => reader.load(file, MODULE).value) ?? []);
    const overrides = (0,common_problem/* attempt */.CD)([], () => {
        const resource = findResource(reader, key);
        return resource && overridesOf(resource);
    });
    return [
        ...[...modules, overrides].flatMap((one) => [one?.image, one?.outputs_secret_image]),
        ...modules.flatMap(({ channels }) => channels.map(({ image }) => image)),
        settingsOf(reader).value.outputs_secret_image,
    ].filter(collections/* isDefined */.O9);
}
function distrustAccount(base, { key, access }) {
    if (access)
        return (0,cloud_accounts/* distrustAccess */.XR)(base, access);
    const { provisioner_name: name } = (0,names/* parseKey */.Do)(key);
    const isKnown = base.named(CLOUDFLARE_ACCOUNT.schema, name).length > 0;
    return isKnown ? undefined : `the account ${name} is new, and gets no credentials before it is merged.`;
}
function distrust(base, desired) {
    const { key, table, states, workers, module, target } = desired;
    const reader = new repo_reader/* Reader */.mP(base);
    if ((0,json/* sortedJson */.Is)((0,common_problem/* attempt */.CD)([], () => installationOf(reader))) !== (0,json/* sortedJson */.Is)({ table, states, workers })) {
        return "the table, bucket or workers of external resources are new or changed, and get no credentials before they are merged.";
    }
    const named = imagesNamed(reader, key);
    const stranger = [module.configuration.image, module.outputs?.image].find((image) => image !== undefined && !named.includes(image));
    if (stranger !== undefined)
        return `the module ${stranger} is new, and is not run before it is merged.`;
    return ((module.code ? distrustModule(base, module.code) : undefined) ??
        distrustAccount(base, desired) ??
        (0,kubernetes_connection/* distrustConnection */.$Q)(base, target.connection));
}

;// CONCATENATED MODULE: ./src/integrations/external-resources/index.ts














function externalResources(clients) {
    const toolbox = new Toolbox(clients);
    const schedule = new Schedule();
    return {
        name: names/* NAME */.o_,
        reads: V2_KINDS,
        keys: keysFor,
        dependants: callersOf,
        coordinates: coordinatesOf,
        claimants: claimantsOf,
        shard: desired_shardOf,
        show: ({ action, module, input }) => [{ action, module: imageOf(module.configuration), ...input }],
        compare: describe_compare,
        distrust: distrust,
        plan: (request) => plan_plan(request, toolbox),
        apply(steps, guard, note) {
            const assignment = steps.find(collections/* isDefined */.O9);
            return assignment ? schedule.carryOut(assignment, guard, note) : Promise.resolve([]);
        },
        due: (inquiry) => dueKeys(inquiry, toolbox),
        request: async (snapshot, key) => requestRun(await tableAt(snapshot, toolbox), key),
        measure: async (snapshot, isOffline) => [
            ...inventoryMeasurements(snapshot, names/* NAME */.o_, true),
            ...(isOffline ? [] : await measureItems(snapshot, toolbox)),
        ],
    };
}

// EXTERNAL MODULE: ./src/common/gitlab-address.ts
var gitlab_address = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./src/integrations/gitlab-permissions/desired.ts
var gitlab_permissions_desired = __webpack_require__(58344);
;// CONCATENATED MODULE: ./src/integrations/gitlab-permissions/plan.ts


function owns(group, project) {
    return `${project.namespace.full_path}/`.startsWith(`${group.full_path}/`);
}
async function grantsFor(desired, project, group, gitlab) {
    const level = gitlab_permissions_desired/* LEVELS */.A_[desired.accessLevel];
    const planned = (verb, id, change) => ({
        change,
        phase: "change",
        step: { verb, projectId: project.id, id, level },
    });
    const raise = (kind, name, from) => (0,gitlab_permissions_desired/* grant */.NG)(kind, name, from === undefined ? undefined : (0,gitlab_permissions_desired/* levelName */.C1)(from), desired.accessLevel);
    if (desired.mode === "group") {
        const shared = (0,gitlab_permissions_desired/* sharedLevel */.MC)(project, group.id);
        return shared === level ? [] : [planned("share", group.id, raise((0,gitlab_permissions_desired/* kindFor */.QK)(desired), desired.group, shared))];
    }
    const [wanted, present] = await Promise.all([gitlab.membersOfGroup(group), gitlab.membersOfProject(project)]);
    const levels = new Map(present.map(({ id, access_level }) => [id, access_level]));
    const cause = (0,integration/* subjectOf */.et)({ kind: (0,gitlab_permissions_desired/* kindFor */.QK)(desired), name: desired.group });
    return wanted
        .filter(({ id, state }) => state === "active" && (levels.get(id) ?? 0) < level)
        .map(({ id, username }) => planned("admit", id, { ...raise("Member", username, levels.get(id)), cause }));
}
async function planAccess(desired, gitlab) {
    const [group, project] = await Promise.all([gitlab.group(desired.group), gitlab.project(desired.project)]);
    const waiting = (note) => ({
        ...integration/* EMPTY_PLAN */.S0,
        notes: [`${note} Each apply looks again.`],
        memo: "waiting",
    });
    if (project === undefined)
        return waiting("The project does not exist yet, or GITLAB_TOKEN may not see it.");
    if (desired.mode === "group" && owns(group, project))
        return { ...integration/* EMPTY_PLAN */.S0, notes: [`Skipped: ${desired.group} owns the project.`] };
    const changes = await grantsFor(desired, project, group, gitlab);
    const needed = Math.max(gitlab_permissions_desired/* LEVELS */.A_.maintainer, gitlab_permissions_desired/* LEVELS */.A_[desired.accessLevel]);
    if (changes.length === 0 || (await gitlab.ownLevel(project)) >= needed)
        return { ...integration/* EMPTY_PLAN */.S0, changes };
    const message = `The user of GITLAB_TOKEN is below ${(0,gitlab_permissions_desired/* levelName */.C1)(needed)} in ${desired.project}. Give it that role there, or set managePermissions: false.`;
    return desired.mode === "group" ? { ...integration/* EMPTY_PLAN */.S0, errors: [{ message }] } : waiting(message);
}

;// CONCATENATED MODULE: ./src/integrations/gitlab-permissions/index.ts









function gitlab_permissions_pathOf(url) {
    return /^https?:\/\/[^/]+\/([\w.+-]+(?:\/[\w.+-]+)+)$/.exec((0,kinds_app/* plainUrl */.k)(url))?.[1];
}
function appsHolding(snapshot, files, word) {
    return files.filter((file) => snapshot.schemaOf(file) === kinds_app/* APP */.u.schema && snapshot.mayHold(file, word));
}
function keysOf(snapshot, files) {
    const candidates = files.some((file) => repo_settings/* SETTINGS_FILES */.ER.includes(file)) ? snapshot.ofSchema(kinds_app/* APP */.u.schema) : files;
    const components = appsHolding(snapshot, candidates, "codeComponents").flatMap((file) => (0,common_problem/* attempt */.CD)([], () => new repo_reader/* Reader */.mP(snapshot).load(file, kinds_app/* APP */.u).value.codeComponents) ?? []);
    return (0,collections/* distinct */.dM)(components.map(({ url }) => gitlab_permissions_pathOf(url)).filter(collections/* isDefined */.O9));
}
async function gitlab_permissions_shardOf(reader, key, jobInstance) {
    const source = (await Promise.all(repo_settings/* SETTINGS_FILES */.ER.map((file) => reader.file(file)))).find(collections/* isDefined */.O9);
    const settings = source && (0,common_problem/* attempt */.CD)([], () => (0,repo_settings/* settingsIn */.RV)(source).gitlabPermissions);
    if (settings?.group === undefined)
        return undefined;
    const { group, accessLevel, mode, url = jobInstance } = settings;
    if (url === undefined) {
        const message = "Outside GitLab CI, gitlabPermissions needs the address of your GitLab. Set its url.";
        throw new common_problem/* Failure */.HR({ file: source?.file, message });
    }
    const instance = (0,kinds_app/* plainUrl */.k)(url);
    const { snapshot } = reader;
    const listings = snapshot
        .holding(kinds_app/* APP */.u.schema, key)
        .flatMap((file) => ((0,common_problem/* attempt */.CD)([], () => reader.load(file, kinds_app/* APP */.u).value.codeComponents) ?? [])
        .filter((component) => gitlab_permissions_pathOf(component.url) === key && component.url.startsWith(`${instance}/`))
        .map((component) => ({ file, ...component })));
    const managed = listings.find(({ managePermissions }) => managePermissions !== false);
    if (managed === undefined)
        return listings[0] && { source: listings[0].file, errors: [], disabled: "Left alone: managePermissions is false." };
    const project = (0,kinds_app/* plainUrl */.k)(managed.url).slice(instance.length + 1);
    return { source: managed.file, errors: [], desired: { instance, project, group, accessLevel, mode } };
}
function gitlabPermissions(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: server } = env;
    const host = (0,gitlab_address/* gitlabHost */._)(env);
    const connect = (0,collections/* once */.Oo)(async () => {
        if (!token || !host)
            throw new common_problem/* NoCredentials */.eq("There are no credentials for GitLab. Set GITLAB_TOKEN and CI_API_V4_URL.");
        return new (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(2393)]).then(__webpack_require__.bind(__webpack_require__, 16143))).GitLab(host, token);
    });
    return {
        name: "gitlab-permissions",
        reads: [kinds_app/* APP */.u],
        keys: keysOf,
        claimants: () => [],
        shard: (reader, key) => gitlab_permissions_shardOf(reader, key, server ?? host),
        show: (desired) => [{ ...desired }],
        compare: gitlab_permissions_desired/* compare */.UD,
        distrust: () => undefined,
        async plan({ desired, settings }) {
            if (desired === undefined)
                return { ...integration/* EMPTY_PLAN */.S0, notes: ["The access that was granted stays."] };
            if (desired.group !== settings.gitlabPermissions.group)
                throw new common_problem/* Untrusted */.Hp("gitlabPermissions.group is new, and is not looked up before it is merged.");
            const gitlab = await connect();
            if (desired.instance === (0,kinds_app/* plainUrl */.k)(server ?? host ?? ""))
                return planAccess(desired, gitlab);
            throw new common_problem/* Failure */.HR(`gitlabPermissions.url is ${desired.instance}, but the token is for ${server ?? host ?? ""}. Make them agree.`);
        },
        async apply(steps, guard) {
            const gitlab = await connect();
            const errors = [];
            for (const { verb, projectId, id, level } of steps)
                await gitlab[verb](projectId, id, level, guard).catch((error) => errors.push(...(0,common_problem/* problemsOf */.GW)(error)));
            return errors;
        },
        due: ({ memos }) => Promise.resolve([...memos.keys()]),
    };
}

;// CONCATENATED MODULE: ./src/integrations/openshift-namespaces/desired.ts



function bodyOf({ name, labels }) {
    return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(Object.keys(labels).length > 0 && { labels }) } };
}
function changeOf(action, desired, diff = action === "create" ? formatCreation(bodyOf(desired)) : "") {
    return {
        action,
        kind: "Namespace",
        name: desired.name,
        claims: [(0,identity/* claimOf */._B)(desired.connection.server, (0,identity/* namespaceId */.j1)(desired.name))],
        diff,
    };
}
function labelDiff(before, after) {
    return formatChanges(fieldChanges(before, after, ["metadata", "labels"]));
}
function desired_compare(before, after) {
    if (after === undefined)
        return [];
    const was = before?.connection.server === after.connection.server ? before : undefined;
    if (after.state !== "external" && after.state !== was?.state)
        return [changeOf(after.state === "deleted" ? "delete" : "create", after)];
    if (after.state === "deleted" || (0,json/* sortedJson */.Is)(was?.labels ?? {}) === (0,json/* sortedJson */.Is)(after.labels))
        return [];
    return [changeOf("update", after, labelDiff(was?.labels ?? {}, after.labels))];
}

;// CONCATENATED MODULE: ./src/integrations/openshift-namespaces/plan.ts













const NAMESPACES = { apiVersion: "v1", kind: "Namespace", plural: "namespaces", namespaced: false };
async function planDeletion(target, desired, live) {
    const volumes = await target.api.client.list(pathOf(VOLUME_CLAIMS, desired.name));
    const names = volumes.slice(0, 5).map((volume) => (0,common_data/* digText */.Ez)(volume, "metadata", "name"));
    const risk = volumes.length > 0
        ? `it holds ${(0,words/* plural */.LS)(volumes.length, "PersistentVolumeClaim")} (${names.join(", ")}), whose data may be lost`
        : undefined;
    const change = { ...changeOf("delete", desired), note: "Everything in it goes with it.", risk };
    const step = { ...stepFor({ ...desired, home: "" }, target.id), verb: "delete", uid: uidOf(live) };
    return { ...integration/* EMPTY_PLAN */.S0, changes: [{ change, phase: "delete", step }] };
}
async function planNamespace({ desired, level, isApplying }, clusters) {
    if (desired === undefined)
        return { ...integration/* EMPTY_PLAN */.S0, notes: ["The Namespace stays: only `delete: true` in its file deletes it."] };
    if (desired.state === "external" && Object.keys(desired.labels).length === 0)
        return integration/* EMPTY_PLAN */.S0;
    const target = {
        api: await clusters.connect(desired.connection),
        resource: NAMESPACES,
        id: (0,identity/* namespaceId */.j1)(desired.name),
    };
    const base = stepFor({ ...desired, home: "" }, target.id);
    const live = await target.api.client.find(pathTo(target));
    if (desired.state === "deleted")
        return live && !isTerminating(live) ? planDeletion(target, desired, live) : integration/* EMPTY_PLAN */.S0;
    if (live === undefined && desired.state === "external")
        return { ...integration/* EMPTY_PLAN */.S0, notes: ["The Namespace does not exist yet, and is managedByExternal."] };
    if (live && isTerminating(live)) {
        return {
            ...integration/* EMPTY_PLAN */.S0,
            errors: [
                { subject: base.subject, message: `${base.subject} is being deleted. Run this again once it has gone.` },
            ],
        };
    }
    const labels = (0,common_data/* digMap */.z0)(live, "metadata", "labels");
    const dropped = ownedLabels(live).filter((key) => !Object.hasOwn(desired.labels, key));
    if (live && dropped.length === 0 && holds(labels, desired.labels))
        return integration/* EMPTY_PLAN */.S0;
    const body = bodyOf(desired);
    const exposure = new Exposure({ body }, { body });
    let result = { ...(0,common_data/* without */.FF)(labels, ...dropped), ...desired.labels };
    const isTried = level === "server" && !(isApplying && live === undefined);
    try {
        if (isTried)
            result = (0,common_data/* digMap */.z0)(await serverApply(target, body, "dry run"), "metadata", "labels");
    }
    catch (error) {
        return { ...integration/* EMPTY_PLAN */.S0, errors: refusalOf(error, base.subject, exposure) };
    }
    const change = live ? changeOf("update", desired, labelDiff(labels, result)) : changeOf("create", desired);
    return change.diff === ""
        ? integration/* EMPTY_PLAN */.S0
        : { ...integration/* EMPTY_PLAN */.S0, changes: [{ change, phase: "place", step: { ...base, verb: "apply", body, exposure } }] };
}

;// CONCATENATED MODULE: ./src/integrations/openshift-namespaces/index.ts







const openshift_namespaces_NAME = "openshift-namespaces";
function openshift_namespaces_shardOf(reader, key) {
    const placed = Placement.of(reader.snapshot).open(reader, key, openshift_namespaces_NAME);
    if (placed === undefined || "disabled" in placed)
        return placed && { ...placed, errors: [] };
    const { source, value } = placed.namespace;
    const { name } = value;
    const connection = (0,kubernetes_connection/* connectionOf */.ao)(reader, placed.cluster, value.clusterAdmin);
    const state = value.managedByExternal ? "external" : value.delete ? "deleted" : "present";
    const claim = {
        id: (0,identity/* claimOf */._B)(connection.server, (0,identity/* namespaceId */.j1)(name)),
        subject: `Namespace/${name}`,
        place: (0,repo_reader/* placeOfSite */.Uw)({ source, path: ["name"] }),
    };
    return {
        source: source.file,
        desired: { connection, name, state, labels: value.delete ? {} : (value.labels ?? {}) },
        errors: [],
        claims: state === "external" ? [] : [claim],
    };
}
function openshiftNamespaces(clusters) {
    return {
        name: openshift_namespaces_NAME,
        reads: PLACEMENT_KINDS,
        keys: (snapshot, files) => Placement.of(snapshot).keys(files),
        coordinates: coordinatesOfKey,
        claimants: (snapshot, claims) => Placement.of(snapshot).claimants(claims),
        shard: (reader, key) => Promise.resolve().then(() => openshift_namespaces_shardOf(reader, key)),
        show: (desired) => (desired.state === "present" ? [bodyOf(desired)] : []),
        compare: desired_compare,
        distrust: (base, { connection }) => (0,kubernetes_connection/* distrustConnection */.$Q)(base, connection),
        plan: (request) => planNamespace(request, clusters),
        apply: (steps, guard) => applySteps(steps, clusters, guard),
    };
}

// EXTERNAL MODULE: ./src/repo/kinds/resource-entry.ts
var resource_entry = __webpack_require__(81423);
;// CONCATENATED MODULE: ./src/kubernetes/entries.ts



function entriesIn({ source, value, raw }) {
    return value.openshiftResources.map((entry, i) => ({
        value: entry,
        raw: (0,common_data/* digMap */.z0)(raw, "openshiftResources", i),
        site: { source, path: ["openshiftResources", i, "path"] },
    }));
}
function entriesOf(reader, { namespace }, errors) {
    const shared = namespace.value.sharedResources.flatMap((reference, i) => {
        const site = { source: namespace.source, path: ["sharedResources", i, "$ref"] };
        return (0,common_problem/* attempt */.CD)(errors, () => entriesIn(reader.follow(reference, site, resource_entry/* SHARED_RESOURCES */.Q))) ?? [];
    });
    return [...entriesIn(namespace), ...shared];
}

;// CONCATENATED MODULE: ./src/kubernetes/object-shard.ts





function objectShard(setting, objects) {
    const { connection, namespace: home, rules } = setting;
    const { server } = connection;
    const mayReachOut = rules.clusterAdmin || rules.names.length > 0;
    const errors = [];
    const claims = [];
    const needs = [];
    const items = [];
    const places = new Map();
    for (const { body, place } of objects) {
        const id = (0,identity/* idOf */.TH)(body, home);
        const subject = (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home));
        const twin = places.get((0,identity/* keyOf */.TN)(id));
        const message = twin
            ? `${subject} is already defined, at ${(0,common_problem/* formatPlace */.dE)(twin)}. Keep one of the two.`
            : violation(rules, id, home);
        if (message !== undefined)
            errors.push({ ...place, message });
        places.set((0,identity/* keyOf */.TN)(id), place);
        items.push((0,identity/* toItem */.jC)(id));
        const isShared = (0,identity/* typeOf */.QP)(id) === identity/* NAMESPACE_TYPE */.Z6;
        for (const claim of (0,identity/* claimsOf */.ds)(server, id, body))
            claims.push({ id: claim, subject, place, tentative: isShared });
        if (isShared)
            claims.push({ id: `${(0,identity/* claimOf */._B)(server, id)}|manifest`, subject, place });
        if (id.namespace !== "")
            needs.push((0,identity/* claimOf */._B)(server, (0,identity/* namespaceId */.j1)(id.namespace)));
        if ((0,identity/* isBuiltIn */.qi)(id))
            continue;
        needs.push((0,identity/* kindClaim */.nF)(server, (0,identity/* typeOf */.QP)(id)));
        if (mayReachOut)
            claims.push({ id: (0,identity/* claimOf */._B)(server, { ...id, namespace: "" }), subject, place, tentative: true });
    }
    const desired = { objects: objects.map(({ body, recipe }) => ({ body, recipe })), ...setting };
    return { desired, errors, claims, needs: (0,collections/* distinct */.dM)(needs), footprint: { connection, items } };
}

;// CONCATENATED MODULE: ./src/kubernetes/object-integration.ts













async function runAll(checks) {
    const problemsIn = (check) => check.run().then(() => [], (error) => (0,common_problem/* problemsOf */.GW)(error, check.place));
    return (await Promise.all(checks.map(problemsIn))).flat();
}
function objectIntegration(provider, clusters) {
    const { name } = provider;
    const isOurs = (entry) => provider.providers.includes(entry.value.provider);
    async function shardOf(reader, key, reach) {
        const placed = Placement.of(reader.snapshot).open(reader, key, name);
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
        const workbench = {
            namespace: placed.namespace,
            cluster: placed.cluster,
            reader,
            entries: all,
            warnings: [],
            reach,
            unbuilt: [],
            checks: [],
            namespaceFields: undefined,
        };
        const objects = await (0,common_problem/* attemptAll */.Ll)(errors, entries.map((entry) => provider.render(entry, workbench)));
        const setting = {
            connection: (0,kubernetes_connection/* connectionOf */.ao)(reader, placed.cluster, namespace.clusterAdmin),
            namespace: namespace.name,
            rules: rulesOf(namespace, provider.types),
            unbuilt: workbench.unbuilt.length > 0 ? (0,collections/* sortedBy */.VW)(workbench.unbuilt, json/* hashOf */.qQ) : undefined,
            checks: workbench.checks.length > 0 ? workbench.checks.map(({ inputs }) => (0,json/* hashOf */.qQ)(inputs)).sort() : undefined,
        };
        const shard = objectShard(setting, objects.flat());
        const resolve = async (resolving) => (await shardOf(reader, key, resolving.reach)) ?? { source: source.file, errors };
        return {
            source: source.file,
            ...shard,
            errors: [...errors, ...shard.errors],
            warnings: workbench.warnings,
            resolve: setting.unbuilt && resolve,
            verify: setting.checks && (() => runAll(workbench.checks)),
        };
    }
    return {
        name,
        reads: [...PLACEMENT_KINDS, resource_entry/* SHARED_RESOURCES */.Q, ...(provider.reads ?? [])],
        keys: (snapshot, files) => Placement.of(snapshot).keys(files),
        coordinates: coordinatesOfKey,
        claimants: (snapshot, claims) => Placement.of(snapshot).claimants(claims),
        shard: shardOf,
        show: showObjects,
        compare: compareObjects,
        distrust: (base, { connection }) => (0,kubernetes_connection/* distrustConnection */.$Q)(base, connection),
        plan: (request) => planObjects(request, clusters, {
            owner: { ...provider.owner, shard: request.key },
            home: coordinatesOfKey(request.key).namespace,
            fill: (recipe, body, known) => provider.fill(recipe, body, known),
        }),
        apply: (steps, guard) => applySteps(steps, clusters, guard),
    };
}

// EXTERNAL MODULE: ./src/repo/graph/nodes.ts
var nodes = __webpack_require__(24398);
;// CONCATENATED MODULE: ./src/resources/context.ts






const context_JSON_FIELDS = new Set(["labels", "annotations", "variables", "parameters"]);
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
const derived = new Map();
function fields(source, ...names) {
    const picked = {};
    for (const name of names) {
        const value = (0,common_data/* dig */.rO)(source, name) ?? null;
        (0,common_data/* setKey */.qL)(picked, name, value !== null && context_JSON_FIELDS.has(name) ? (0,nodes/* jsonField */.Ni)(value) : value);
    }
    return picked;
}
function optional(source, ...names) {
    return (0,common_data/* isMap */.jh)(source) ? fields(source, ...names) : null;
}
function entryFields({ raw, value }) {
    return (0,collections/* remember */.kY)(derived, raw, () => {
        const own = fields(raw, ...Object.keys(raw), ...(ENTRY_FIELDS[value.provider] ?? []));
        if (value.provider !== "vault-secret")
            own.resource = fields(raw, "path");
        return own;
    });
}
function ownClusterFields(raw) {
    return {
        ...fields(raw, "name", "labels", "serverUrl", "internal", "insecureSkipTLSVerify"),
        automationToken: optional(raw.automationToken, ...SECRET_REFERENCE),
        clusterAdminAutomationToken: optional(raw.clusterAdminAutomationToken, ...SECRET_REFERENCE),
        auth: (0,common_data/* digList */.hR)(raw, "auth").map((auth) => fields(auth, "service", ...["org", "team"].filter((name) => (0,common_data/* dig */.rO)(auth, name)))),
        network: optional(raw.network, "pod"),
    };
}
function clusterFields({ cluster: { raw, source }, reader }) {
    const linked = (...path) => {
        const $ref = (0,nodes/* referenceIn */.h8)((0,common_data/* dig */.rO)(raw, ...path));
        return $ref === undefined
            ? (0,common_data/* dig */.rO)(raw, ...path)
            : (0,repo_shape/* documentOf */.lM)(reader.target({ $ref }, { source, path: [...path, "$ref"] }));
    };
    const spec = optional(raw.spec, "version", "region", "hypershift");
    const account = optional(linked("spec", "account"), "uid");
    return {
        ...(0,collections/* remember */.kY)(derived, raw, () => ownClusterFields(raw)),
        disable: optional(linked("disable"), "integrations"),
        spec: spec && { ...spec, ...(account && { account }) },
    };
}
function namespaceFields(workbench) {
    const { namespace, reader, entries } = workbench;
    const { source, value, raw } = namespace;
    const environment = value.environment && reader.follow(value.environment, { source, path: ["environment", "$ref"] }, kinds_environment/* ENVIRONMENT */.M);
    const shared = value.sharedResources.map(({ $ref }) => ({
        openshiftResources: entries.filter(({ site }) => (0,repo_snapshot/* addressOf */.ci)(site.source.file) === $ref.normalize()).map(entryFields),
    }));
    return Object.assign(fields(raw, ...NAMESPACE_FIELDS), {
        path: (0,repo_snapshot/* addressOf */.ci)(source.file),
        openshiftResources: entries.map(entryFields),
        sharedResources: raw.sharedResources ? shared : null,
        environment: optional(environment?.raw, "name", "labels", "parameters"),
        cluster: clusterFields(workbench),
    });
}
function reduced(value) {
    if (value instanceof common_data/* Numeral */.pm)
        return value.isFloat && Number.isSafeInteger(value.toJSON()) ? value.toJSON() : value;
    if (Array.isArray(value))
        return value.map(reduced);
    return (0,common_data/* isMap */.jh)(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reduced(item)])) : value;
}
function contextOf(entry, template, workbench) {
    const variables = reduced(entry.raw.variables ?? null);
    const namespace = (workbench.namespaceFields ??= namespaceFields(workbench));
    return {
        ...((0,common_data/* isMap */.jh)(variables) && variables),
        resource: { ...entryFields(entry), resource: (0,nodes/* resourceNode */.d_)(template), namespace },
    };
}

// EXTERNAL MODULE: ./src/repo/graph/model.ts
var graph_model = __webpack_require__(22694);
;// CONCATENATED MODULE: ./src/repo/kinds/app-interface-settings.ts


const shape = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    repoUrl: schemas/* string */.YjP().nullish(),
    alertingServices: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    terraformResourcesProviderExclusions: (0,kind/* list */.p_)(schemas/* object */.Ikc({ provider: schemas/* string */.YjP(), excludeAllProvisioners: kind/* flag */.Jt, excludeProvisioners: (0,kind/* list */.p_)(kind/* reference */.ir) })),
}));
const APP_INTERFACE_SETTINGS = {
    schema: "/app-interface/app-interface-settings-1.yml",
    shape,
};

// EXTERNAL MODULE: ./src/repo/outline.ts
var outline = __webpack_require__(66870);
;// CONCATENATED MODULE: ./src/resources/rule-links.ts


function ruleSettings(reader) {
    const [file] = reader.snapshot.ofSchema(APP_INTERFACE_SETTINGS.schema);
    const settings = file === undefined ? undefined : reader.load(file, APP_INTERFACE_SETTINGS).value;
    return { repoUrl: settings?.repoUrl ?? undefined, alertingServices: settings?.alertingServices ?? undefined };
}
function rulesIn(body) {
    return (0,common_data/* digList */.hR)(body, "spec", "groups").flatMap((group) => (0,common_data/* digList */.hR)(group, "rules").filter(common_data/* isMap */.jh));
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
    const result = (0,common_data/* copy */.C)(body, true);
    for (const annotations of rulesIn(result).map((rule) => (0,common_data/* digMap */.z0)(rule, "annotations"))) {
        if (Object.keys(annotations).length > 0)
            annotations.html_url = link;
    }
    return result;
}

;// CONCATENATED MODULE: ./src/resources/dependants.ts













const PLAIN_ENTRY = /^( *)- provider: resource\n\1 {2}path: \S+\n(?=\1- |\w|(?![^]))/gm;
function possibleTemplates(source) {
    const { text } = (0,outline/* outlineOf */.W4)(source);
    return text === undefined || text.includes("<<") ? (0,outline/* mentionsOf */.jO)(source) : (0,outline/* mentionsIn */.TV)(text.replace(PLAIN_ENTRY, ""));
}
const TEMPLATE_KINDS = [kinds_environment/* ENVIRONMENT */.M, APP_INTERFACE_SETTINGS, aws_account/* AWS_ACCOUNT */.su];
const found = new WeakMap();
function templatesIn(snapshot) {
    return (0,collections/* remember */.kY)(found, snapshot, async () => {
        const owners = snapshot.dataFiles
            .filter((file) => snapshot.mayHold(file, "resource-template"))
            .flatMap((file) => snapshot.data(file) ?? []);
        const mentions = new Set(owners.flatMap(possibleTemplates));
        const files = snapshot.below("resources").filter((file) => mentions.has((0,outline/* mentionKey */.oX)((0,repo_snapshot/* addressOf */.ci)(file))));
        return (await Promise.all(files.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9);
    });
}
async function dependantTemplates(head, changed, base) {
    const isAmongChanged = ({ schema }) => changed.some((file) => base.schemaOf(file) === schema || head.schemaOf(file) === schema);
    const settingsIn = (snapshot) => (0,json/* hashOf */.qQ)((0,common_problem/* attempt */.CD)([], () => ruleSettings(new repo_reader/* Reader */.mP(snapshot))));
    if (isAmongChanged(APP_INTERFACE_SETTINGS) && settingsIn(base) !== settingsIn(head))
        return [...head.ofSchema(kinds_namespace/* NAMESPACE */.C.schema)];
    const model = await head.read(graph_model/* MODEL_FILE */.r).catch(() => undefined);
    const mayQueryDiffer = changed.some((file) => file === graph_model/* MODEL_FILE */.r || (model && (0,repo_snapshot/* isUnderRoot */.np)(file)));
    const names = [...(mayQueryDiffer ? ["query"] : []), ...(isAmongChanged(aws_account/* AWS_ACCOUNT */.su) ? ["s3", "s3_ls"] : [])];
    if (names.length === 0)
        return [];
    const usesOne = (source) => (0,common_problem/* attempt */.CD)([], () => names.some((name) => mayUse(source.text, name))) === true;
    return (await templatesIn(head)).filter(usesOne).map(({ file }) => file);
}

;// CONCATENATED MODULE: ./src/kubernetes/names.ts



const DNS_NAMED = /^(?:(?:apps|batch|autoscaling|networking\.k8s\.io)\/)?v\w+$/;
const FREELY_NAMED = new Set(["Event", "IPAddress"]);
const LABEL = /^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/;
const LONGEST_LABEL = 63;
function misnamedIn(body) {
    if (!DNS_NAMED.test((0,common_data/* digText */.Ez)(body, "apiVersion") ?? "") || FREELY_NAMED.has((0,common_data/* digText */.Ez)(body, "kind") ?? ""))
        return [];
    const refusal = (what, name, rule) => name.includes(common_secrets/* HIDDEN */.R)
        ? []
        : [
            `${what} is not valid: ${JSON.stringify(name.slice(0, 80))}. Use ${rule}, with a letter or digit at each end.`,
        ];
    const name = (0,common_data/* digText */.Ez)(body, "metadata", "name") ?? "";
    const containers = containersOf(podOf(body)).flatMap((container) => (0,common_data/* digText */.Ez)(container, "name") ?? []);
    return [
        ...(name.split(".").every((label) => LABEL.test(label)) ? [] : refusal("metadata.name", name, "a-z, 0-9, - and .")),
        ...containers
            .filter((container) => container.length > LONGEST_LABEL || !LABEL.test(container))
            .flatMap((container) => refusal("A container's name", container, `at most ${LONGEST_LABEL} of a-z, 0-9 and -`)),
    ];
}

;// CONCATENATED MODULE: ./src/kubernetes/manifests.ts




const API_VERSION = /^(?:[a-z0-9][a-z0-9.-]*\/)?[a-z0-9]+$/;
const KIND = /^[A-Za-z][A-Za-z0-9-]*$/;
const manifests_NAME = /^(?!\.\.?$)[^/%\p{C}]{1,253}$/u;
const NAMESPACE = /^(?:[a-z0-9][a-z0-9-]{0,62})?$/;
function mistakesIn(body) {
    const identity = [
        ["apiVersion", body.apiVersion, API_VERSION],
        ["kind", body.kind, KIND],
        ["metadata.name", (0,common_data/* dig */.rO)(body, "metadata", "name"), manifests_NAME],
        ["metadata.namespace", (0,common_data/* dig */.rO)(body, "metadata", "namespace") ?? "", NAMESPACE],
    ];
    const mistakes = identity.flatMap(([field, value, pattern]) => {
        if (value === undefined || value === null)
            return `${field} is missing. Add it.`;
        if (typeof value !== "string")
            return `${field} must be text. Put the value in quotes.`;
        if (value.includes(common_secrets/* HIDDEN */.R))
            return `${field} depends on a secret, so the plan could not name the object. Write it out.`;
        return pattern.test(value) ? [] : `${field} is not valid: ${JSON.stringify(value.slice(0, 80))}. Correct it.`;
    });
    if (mistakes.length === 0)
        mistakes.push(...misnamedIn(body));
    const maps = ["labels", "annotations"].map((field) => [
        `metadata.${field}`,
        (0,common_data/* dig */.rO)(body, "metadata", field),
    ]);
    if (body.apiVersion === "v1" && body.kind === "Secret")
        maps.push(["data", body.data], ["stringData", body.stringData]);
    for (const [field, map = null] of maps) {
        if (map === null || map === common_secrets/* HIDDEN */.R)
            continue;
        if (!(0,common_data/* isMap */.jh)(map))
            mistakes.push(`${field} must be a mapping. Correct it.`);
        for (const [key, value] of (0,common_data/* isMap */.jh)(map) ? Object.entries(map) : []) {
            if (typeof value !== "string" && value !== null)
                mistakes.push(`${field}.${key} must be text. Put the value in quotes.`);
        }
    }
    return mistakes;
}
function manifestsIn({ documents }, file) {
    const manifests = [];
    const problems = [];
    const add = (value, place) => {
        if (!(0,common_data/* isMap */.jh)(value)) {
            problems.push({
                ...place,
                message: "This is not a Kubernetes object. It needs apiVersion, kind and metadata.name.",
            });
        }
        else if ((0,common_data/* digText */.Ez)(value, "kind")?.endsWith("List") && Array.isArray(value.items)) {
            for (const item of value.items)
                add(item, place);
        }
        else {
            problems.push(...mistakesIn(value).map((message) => ({ ...place, message })));
            manifests.push({ body: "$schema" in value ? (0,common_data/* without */.FF)(value, "$schema") : value, place });
        }
    };
    const filled = documents.filter(({ value }) => value !== null);
    for (const { value, line } of filled)
        add(value, { file, line });
    if (filled.length === 0) {
        problems.push({
            file,
            line: 1,
            message: "This file holds no object. Restore it, or delete it together with any entry that names it.",
        });
    }
    if (problems.length > 0)
        throw new common_problem/* Failure */.HR(problems);
    return manifests;
}
function soleManifestIn(yaml, file) {
    const [first, second] = manifestsIn(yaml, file);
    if (first && !second)
        return first;
    const message = "This file must hold exactly one object. For several, put it in a folder and use `provider: directory`.";
    throw new common_problem/* Failure */.HR({ file, line: 1, ...second?.place, message });
}

;// CONCATENATED MODULE: ./src/resources/manifests.ts

function yamlOf({ yaml, file }, { warnings }) {
    warnings.push(...yaml.warnings.map((warning) => ({ ...warning, file })));
    return yaml;
}
function manifestIn(source, workbench) {
    return soleManifestIn(yamlOf(source, workbench), source.file);
}

;// CONCATENATED MODULE: ./src/resources/rendered.ts




const LEADING_PLACEHOLDERS = /^([ \t]*)(?:\(hidden\))+(?=[ \t]*$|[ \t]+[^\s:])/gm;
const MOST_DROPPED_LINES = 50;
const MOST_RECENT = 500;
const recent = new Map();
function parseRecent(text) {
    if (recent.size === MOST_RECENT)
        recent.clear();
    return (0,collections/* remember */.kY)(recent, text, () => (0,common_yaml/* parseYaml */.hN)(text));
}
function faultyLine(text) {
    try {
        (0,common_yaml/* parseYaml */.hN)(text);
        return undefined;
    }
    catch (error) {
        return (0,common_problem/* problemsOf */.GW)(error)[0]?.line ?? 1;
    }
}
function parseAroundPlaceholders(text) {
    const first = faultyLine(text);
    if (first === undefined ||
        !text
            .split("\n", first + 1)
            .join()
            .includes(common_secrets/* HIDDEN */.R))
        return (0,common_yaml/* parseYaml */.hN)(text);
    const mended = text.replace(LEADING_PLACEHOLDERS, "$1");
    const lines = mended.split("\n");
    for (let dropped = 0; dropped < MOST_DROPPED_LINES; dropped++) {
        const line = faultyLine(lines.join("\n"));
        if (line === undefined)
            return (0,common_yaml/* parseYaml */.hN)(lines.join("\n"));
        const culprit = lines.findLastIndex((one, i) => i < line && one.includes(common_secrets/* HIDDEN */.R));
        if (culprit === -1)
            break;
        lines[culprit] = "";
    }
    return (0,common_yaml/* parseYaml */.hN)(mended
        .split(/^(?=[\w$])/m)
        .filter((block) => (0,common_problem/* attempt */.CD)([], () => (0,common_yaml/* parseYaml */.hN)(block)))
        .join(""));
}
function readRendering(rendering, file, read) {
    const { text, complete } = rendering;
    try {
        return read(complete ? parseRecent(text) : parseAroundPlaceholders(text));
    }
    catch (error) {
        throw new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error).map(({ message, line = 1 }) => ({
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
        throw new common_problem/* Failure */.HR({
            line: (0,common_problem/* problemsOf */.GW)(error)[0]?.line,
            message: "With its lookups filled in, the template gives an invalid document. The reason could quote a secret, so check those values and their quoting.",
        });
    }
}

;// CONCATENATED MODULE: ./src/resources/lookups/sloth.ts





const objective = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    SLOTarget: coerce/* number */.ai(),
    SLOTargetUnit: schemas/* string */.YjP().nullish(),
    SLIErrorQuery: schemas/* string */.YjP().nullish(),
    SLITotalQuery: schemas/* string */.YjP().nullish(),
    SLODetails: schemas/* string */.YjP(),
    dashboard: schemas/* string */.YjP(),
});
const documentShape = schemas/* object */.Ikc({ app: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), slos: (0,kind/* list */.p_)(objective) });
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
    const { data, error } = documentShape.safeParse((0,common_data/* copy */.C)(document));
    if (!data) {
        const field = (0,common_data/* formatPath */.jV)(error.issues[0]?.path.filter((step) => typeof step !== "symbol") ?? []);
        throw new common_problem/* Failure */.HR(`sloth_alerts() needs an SLO document with ${field || "app and slos"}. Add it to the query.`);
    }
    const slos = data.slos.flatMap((slo) => objectiveFor(data.app.name, slo));
    if (slos.length > 0)
        return { version, service: data.app.name, slos };
    throw new common_problem/* Failure */.HR("The SLO document has no objective with both SLIErrorQuery and SLITotalQuery. Add them.");
}
function tidyRules(rules) {
    const tidy = (rule) => {
        if (!(0,common_data/* isMap */.jh)(rule))
            return rule;
        const labels = (0,common_data/* digMap */.z0)(rule, "labels");
        const parts = {
            labels: rule.alert ? (0,common_data/* without */.FF)(labels, ...Object.keys(labels).filter((key) => key.startsWith("sloth"))) : labels,
            annotations: rule.alert ? (0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(rule, "annotations"), "title") : {},
        };
        const filled = Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0);
        return { ...(0,common_data/* without */.FF)(rule, "labels", "annotations"), ...Object.fromEntries(filled) };
    };
    return {
        ...rules,
        groups: (0,common_data/* digList */.hR)(rules, "groups").map((group) => ({ ...(0,common_data/* digMap */.z0)(group), rules: (0,common_data/* digList */.hR)(group, "rules").map(tidy) })),
    };
}
async function slothAlerts(document, version, programs) {
    const files = new Map([["slos.yml", Buffer.from((0,common_yaml/* dumpYaml */.M7)(slothSpec(document, version)))]]);
    const { output } = await programs.run({ program: "sloth", args: ["generate", "--input", "slos.yml"], files });
    const rules = (0,common_yaml/* firstDocument */.cX)((0,common_yaml/* parseYaml */.hN)(output));
    return `${(0,common_yaml/* dumpYaml */.M7)(tidyRules((0,common_data/* digMap */.z0)(rules)))}\n`;
}

;// CONCATENATED MODULE: ./src/resources/lookups/local.ts





async function resourceText(reader, path) {
    const source = await reader.file(`resources${path.normalize()}`);
    if (source)
        return source.text;
    throw new common_problem/* Failure */.HR(`resources/ has no file ${path}. Write its path from the top of that folder, as /queries/apps.graphql.`);
}
async function local_query(reader, path, text) {
    const { runQuery } = await Promise.all(/* import() */[__webpack_require__.e(7645), __webpack_require__.e(29)]).then(__webpack_require__.bind(__webpack_require__, 90029));
    const { reply, files } = await runQuery(reader.snapshot, text);
    reader.dependOn(files);
    if ("value" in reply)
        return reply.value;
    throw new common_problem/* Failure */.HR(`The query ${path} fails. ${reply.failure}`);
}
function account(reader, name) {
    const [file] = reader.snapshot.named(aws_account/* AWS_ACCOUNT */.su.schema, name);
    if (file === undefined)
        throw new common_problem/* Failure */.HR(`No AWS account is named ${name}. Correct the name, or add its file.`);
    const { value } = reader.load(file, aws_account/* AWS_ACCOUNT */.su);
    return { ...(0,cloud_accounts/* accessOf */.YK)(value), region: value.resourcesDefaultRegion };
}
async function lookUpLocally(lookup, { reader, unbuilt }, programs) {
    switch (lookup.source) {
        case "resource":
            return resourceText(reader, lookup.path);
        case "query":
            return local_query(reader, lookup.path, lookup.text);
        case "account":
            return account(reader, lookup.name);
        case "sloth":
            return slothAlerts(lookup.document, lookup.version, programs).catch((error) => {
                unbuilt.push({ inputs: (0,json/* hashOf */.qQ)(lookup), sources: [] });
                throw error;
            });
    }
}

;// CONCATENATED MODULE: ./src/resources/rounds.ts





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
        for (let round = 0; round < MOST_ROUNDS; round++) {
            const [certain, doubtful] = [new Map(), new Map()];
            const rendering = this.render((key, lookup, isCertain) => {
                if (stageOf(lookup.source) === stage)
                    (isCertain ? certain : doubtful).set(key, lookup);
            });
            const asked = certain.size > 0 || stage === "secret" ? certain : doubtful;
            if (asked.size === 0)
                return rendering;
            if (this.replies.size + asked.size > MOST_LOOKUPS)
                throw new common_problem/* Failure */.HR("The template makes more than 1,000 lookups. Split it.");
            await Promise.all([...asked].map(async ([key, lookup]) => this.replies.set(key, await this.reply(key, () => fetch(lookup)))));
            this.hasHidden ||= stage !== "local";
        }
        throw new common_problem/* Failure */.HR(`The template chains more than ${MOST_ROUNDS} lookups. Shorten the chain.`);
    }
    render(ask) {
        const { recipe } = this;
        return renderTemplate(recipe, (name) => (0,common_data/* dig */.rO)(recipe.context, name), (lookup, isCertain) => {
            const key = (0,json/* hashOf */.qQ)(lookup);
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
            if (error instanceof common_problem/* Untrusted */.Hp && !isOpen)
                throw new common_problem/* Untrusted */.Hp("a lookup whose address comes from another one may not be made before the merge.");
            if (isOpen && (error instanceof common_problem/* NoCredentials */.eq || !(error instanceof common_problem/* Failure */.HR)))
                throw error;
            return {
                failure: isOpen && error instanceof common_problem/* Failure */.HR
                    ? error.message
                    : "A lookup whose address comes from another one failed. Check what that one gives.",
            };
        }
    }
}

;// CONCATENATED MODULE: ./src/resources/templates.ts








function manifestOf({ rendering, file }) {
    return { body: readRendering(rendering, file, (yaml) => soleManifestIn(yaml, file).body), place: { file, line: 1 } };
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
    async draft({ file, text }, dialect, context, workbench) {
        const rounds = new Rounds({ text, dialect, context, replies: {} });
        try {
            const rendering = await rounds.settle("local", (lookup) => lookUpLocally(lookup, workbench, this.programs));
            return { file, rendering, recipe: { text, dialect, context, replies: Object.fromEntries(rounds.replies) } };
        }
        catch (error) {
            throw new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error, { file }));
        }
    }
    async fill(recipe, reviewed) {
        const vouched = (0,collections/* once */.Oo)(async () => (reviewed ? this.placesOf(reviewed) : new Set()));
        const rounds = new Rounds(recipe);
        await rounds.settle("outside", (lookup) => this.outside.look(lookup, (place) => this.outside.permit(place, vouched)));
        const rendering = await rounds.settle("secret", (lookup) => this.secret(lookup));
        if (rendering.complete)
            return rendering;
        throw new common_problem/* Failure */.HR("A secret decides which other lookups the template makes. Make those whatever the secret holds.");
    }
    async fillManifest(recipe, draft, reviewed) {
        const filled = readFilled(await this.fill(recipe, reviewed), (yaml) => soleManifestIn(yaml, "").body);
        if ((0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(filled, "")) === (0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(draft, "")))
            return filled;
        throw new common_problem/* Failure */.HR("With its lookups filled in, the template gives another object. Its kind, name and namespace must not depend on them.");
    }
    async secret({ path, field, version, optional }) {
        const { vault } = this;
        return optional ? ((0,common_data/* dig */.rO)(await vault.find({ path, version }), field) ?? null) : vault.field({ path, field, version });
    }
    async placesOf(recipe) {
        const places = new Set();
        const note = (place) => Promise.resolve(void places.add(place));
        await new Rounds(recipe).settle("outside", (lookup) => this.outside.look(lookup, note)).catch(() => undefined);
        return places;
    }
}

;// CONCATENATED MODULE: ./src/integrations/openshift-prometheus-rules/checks.ts





const LARGEST_RULE = 524_288;
const RULE_FILE = "rules.yml";
function checkServices(rule, services, mayQuote) {
    const named = rulesIn(rule).map((one) => (0,common_data/* digText */.Ez)(one, "labels", "service") ?? "");
    const strangers = (0,collections/* distinct */.dM)(named.filter((service) => service !== "" && !services.includes(service)));
    if (strangers.length === 0)
        return;
    throw new common_problem/* Failure */.HR(`A service label${mayQuote ? ` (${strangers.join(", ")})` : ""} is not among the alertingServices of the app-interface settings. Add it there, or correct it.`);
}
function testFor({ document }, path) {
    const named = (0,common_data/* digList */.hR)(document, "rule_files");
    if (!(0,common_data/* isMap */.jh)(document) || named.length === 0 || named.some((one) => one !== path))
        throw new common_problem/* Failure */.HR(`A test's rule_files must name its own rule and no other. Write: rule_files: [${path}]`);
    return Buffer.from((0,common_yaml/* dumpYaml */.M7)({ ...(0,common_data/* without */.FF)(document, "$schema", "target_clusters"), rule_files: [RULE_FILE] }));
}
async function checkRule(rule, tests, demands, programs, mayQuoteSecrets) {
    if (Buffer.byteLength((0,common_yaml/* dumpYaml */.M7)(rule)) > LARGEST_RULE)
        throw new common_problem/* Failure */.HR("This rule is over 512 KiB, which the Prometheus operator refuses. Split it.");
    if (demands.services)
        checkServices(rule, demands.services, !mayQuoteSecrets);
    const rules = [RULE_FILE, Buffer.from((0,common_yaml/* dumpYaml */.M7)((0,common_data/* digMap */.z0)(rule, "spec")))];
    const promtool = { program: "promtool", version: demands.promtoolVersion, mayQuoteSecrets };
    await programs.check({ ...promtool, args: ["check", "rules", RULE_FILE], files: new Map([rules]) });
    const runTest = async (test) => programs.check({
        ...promtool,
        args: ["test", "rules", "test.yml"],
        files: new Map([rules, ["test.yml", testFor(test, demands.path)]]),
    });
    const failures = await Promise.all(tests.map((test) => runTest(test).then(() => [], (error) => (0,common_problem/* problemsOf */.GW)(error, { file: test.file, line: 1 }))));
    if (failures.flat().length > 0)
        throw new common_problem/* Failure */.HR(failures.flat());
}

;// CONCATENATED MODULE: ./src/integrations/openshift-prometheus-rules/index.ts











const CHECKED_NAMESPACES = ["openshift-customer-monitoring", "app-sre-observability-per-cluster"];
function demandsOf({ path, tests, promtool_version }, { namespace, reader }) {
    const isCentral = CHECKED_NAMESPACES.includes(namespace.value.name);
    if (!isCentral && tests.length === 0)
        return undefined;
    return {
        path,
        promtoolVersion: promtool_version ?? "3.9.1",
        services: isCentral ? ruleSettings(reader).alertingServices : undefined,
    };
}
class Rules {
    templates;
    programs;
    constructor(templates, programs) {
        this.templates = templates;
        this.programs = programs;
    }
    async render(entry, workbench) {
        const { value, site } = entry;
        const { reader } = workbench;
        const [source, ...testSources] = await Promise.all([
            reader.resource(value.path, site),
            ...value.tests.map((path, i) => reader.resource(path, { ...site, path: [...site.path.slice(0, -1), "tests", i] })),
        ]);
        const demands = demandsOf(value, workbench);
        const finished = ({ body, place }, tests) => {
            if (demands)
                workbench.checks.push({
                    inputs: [body, tests.map(({ document }) => document), demands],
                    place,
                    run: () => checkRule(body, tests, demands, this.programs, false),
                });
            return [{ body: linked(body, linkFor(body, value, reader)), place }];
        };
        if (value.type !== "resource-template-extracurlyjinja2")
            return finished(manifestIn(source, workbench), testSources.map((test) => ({ file: test.file, document: (0,repo_shape/* documentOf */.lM)(test) ?? null })));
        const context = contextOf(entry, source, workbench);
        const draft = (one) => this.templates.draft(one, "extracurlyjinja2", context, workbench);
        const [rule, ...tests] = await Promise.all([draft(source), ...testSources.map(draft)]);
        const { body, place } = manifestOf(rule);
        if ([rule, ...tests].every(({ rendering }) => rendering.complete))
            return finished({ body, place }, tests.map(({ file, rendering }) => ({ file, document: readRendering(rendering, file, common_yaml/* firstDocument */.cX) })));
        const link = linkFor(body, value, reader);
        return [
            {
                body: linked(body, link),
                place,
                recipe: { rule: rule.recipe, tests: tests.map(({ file, recipe }) => ({ file, recipe })), link, demands },
            },
        ];
    }
    async fill({ rule, tests, link, demands }, draft, reviewed) {
        const fillTest = async ({ file, recipe }) => {
            try {
                const before = reviewed?.tests.find((test) => test.file === file)?.recipe ?? reviewed?.rule;
                return { file, document: readFilled(await this.templates.fill(recipe, before), common_yaml/* firstDocument */.cX) };
            }
            catch (error) {
                throw error instanceof common_problem/* NoCredentials */.eq ? error : new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error, { file }));
            }
        };
        const body = await this.templates.fillManifest(rule, draft, reviewed?.rule);
        if (demands)
            await checkRule(body, await Promise.all(tests.map(fillTest)), demands, this.programs, true);
        return linked(body, link);
    }
}
function openshiftPrometheusRules(clusters, templates, programs) {
    const rules = new Rules(templates, programs);
    const integration = objectIntegration({
        name: "openshift-prometheus-rules",
        owner: { integration: "openshift-prometheus-rules", version: "1.0.0" },
        providers: ["prometheus-rule"],
        types: ["PrometheusRule.monitoring.coreos.com", "PrometheusRule.monitoring.rhobs"],
        reads: TEMPLATE_KINDS,
        render: (entry, workbench) => rules.render(entry, workbench),
        fill: (recipe, body, { reviewed }) => rules.fill(recipe, body, reviewed),
    }, clusters);
    return { ...integration, dependants: dependantTemplates };
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/common/glob.ts
var common_glob = __webpack_require__(48807);
;// CONCATENATED MODULE: ./src/sources/generated.ts







const LINE = /-----BEGIN [^]*?-----END .*\n?|.+\n?|\n/g;
function sharedLength(isShared, most) {
    let count = 0;
    while (count < most && isShared(count))
        count++;
    return count;
}
function maskLine(a, b) {
    if (a === b)
        return a;
    if (a.startsWith("-----BEGIN "))
        return common_secrets/* HIDDEN */.R;
    const most = Math.min(a.length, b.length);
    const head = sharedLength((i) => a[i] === b[i], most);
    const tail = sharedLength((i) => a.at(-1 - i) === b.at(-1 - i), most - head);
    const before = /^.*[\s:="']/s.exec(a.slice(0, head))?.[0] ?? "";
    const after = /[\s"'@,;&].*/s.exec(a.slice(a.length - tail))?.[0] ?? "";
    return before + common_secrets/* HIDDEN */.R + after;
}
function mask(a, b) {
    if ((0,common_data/* same */.FB)(a, b))
        return a;
    if (Array.isArray(a))
        return a.map((item, i) => mask(item, (0,common_data/* dig */.rO)(b, i)));
    if ((0,common_data/* isMap */.jh)(a))
        return Object.fromEntries(Object.entries(a).map(([key, item]) => [key, mask(item, (0,common_data/* dig */.rO)(b, key))]));
    if (typeof a !== "string" || typeof b !== "string")
        return common_secrets/* HIDDEN */.R;
    const [left, right] = [a.match(LINE) ?? [], b.match(LINE) ?? []];
    return left && left.length === right?.length
        ? left.map((line, i) => maskLine(line, right[i] ?? "")).join("")
        : common_secrets/* HIDDEN */.R;
}
function decoded(secret) {
    const entries = Object.entries((0,common_data/* digMap */.z0)(secret, "data")).flatMap(([key, value]) => {
        const bytes = Buffer.from((0,common_data/* digText */.Ez)(value) ?? "", "base64");
        return (0,external_node_buffer_.isUtf8)(bytes) ? [[key, bytes.toString()]] : [];
    });
    return Object.fromEntries(entries);
}
function readable(body) {
    if (!(0,identity/* isSecret */.$f)(body))
        return body;
    const folded = foldStringData(body);
    const stringData = decoded(folded);
    const data = (0,common_data/* without */.FF)((0,common_data/* digMap */.z0)(folded, "data"), ...Object.keys(stringData));
    return { ...(0,common_data/* without */.FF)(folded, "data"), ...(Object.keys(data).length > 0 && { data }), stringData };
}
function markGenerated(first, second) {
    const twins = new Map(second.map((body) => [(0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, "")), body]));
    return first.map((body) => {
        const id = (0,identity/* idOf */.TH)(body, "");
        const twin = twins.get((0,identity/* keyOf */.TN)(id));
        if (twin === undefined)
            throw new common_problem/* Failure */.HR(`The chart gives a ${id.kind} another name each time it is rendered. Give it a fixed name.`);
        if ((0,common_data/* same */.FB)(body, twin))
            return { body };
        const fresh = readable(body);
        return { body: mask(fresh, readable(twin)), fresh };
    });
}
function keep(masked, fresh, live) {
    if ((0,common_data/* same */.FB)(masked, fresh) || live === undefined)
        return fresh;
    if (Array.isArray(fresh)) {
        return fresh.map((item, i) => {
            const name = (0,common_data/* digText */.Ez)(item, "name");
            const named = Array.isArray(live) ? live.find((other) => (0,common_data/* digText */.Ez)(other, "name") === name) : undefined;
            return keep((0,common_data/* dig */.rO)(masked, i), item, name === undefined ? (0,common_data/* dig */.rO)(live, i) : named);
        });
    }
    if ((0,common_data/* isMap */.jh)(fresh)) {
        return Object.fromEntries(Object.entries(fresh).map(([key, item]) => [key, keep((0,common_data/* dig */.rO)(masked, key), item, (0,common_data/* dig */.rO)(live, key))]));
    }
    const fits = typeof masked === "string" && typeof live === "string" && (0,common_glob/* matchesParts */.m)(masked.split(common_secrets/* HIDDEN */.R), live);
    return masked === common_secrets/* HIDDEN */.R || fits ? live : fresh;
}
async function withGenerated({ body, fresh }, find) {
    if (fresh === undefined)
        return body;
    const live = await find();
    return keep(body, fresh, live && (0,identity/* isSecret */.$f)(live) ? { ...live, stringData: decoded(live) } : live);
}
class Filling {
    lookups;
    #fill;
    constructor(lookups, fill) {
        this.lookups = lookups;
        this.#fill = fill;
    }
    fill(find) {
        return this.#fill(find);
    }
}
function fillingFor(built) {
    return built.fresh && new Filling([], (find) => withGenerated(built, find));
}

;// CONCATENATED MODULE: ./src/sources/build.ts










const MOST_FILES = 10_000;
const LASTING_HOOK = /\b(?:pre|post)-(?:install|upgrade)\b/;
function hashOfInput(files, settings) {
    const digests = [...files].map(([file, bytes]) => [file, (0,external_node_crypto_.createHash)("sha256").update(bytes).digest("hex")]);
    return (0,json/* hashOf */.qQ)([(0,collections/* sortedBy */.VW)(digests, ([file]) => file), settings]);
}
function within(folder, reference) {
    const path = external_node_path_.posix.join(folder, reference.normalize()).replace(/\/$/, "");
    if (external_node_path_.posix.isAbsolute(reference) || path === ".." || path.startsWith("../"))
        return undefined;
    return path === "." ? "" : path;
}
function folderOf(file) {
    return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}
async function filesBelow(reader, folder) {
    const paths = reader.below(folder);
    if (paths.length > MOST_FILES)
        throw new common_problem/* Failure */.HR(`${folder}/ holds more than 10,000 files. Give the manifests a folder of their own.`);
    const files = await Promise.all(paths.map((path) => reader.snapshot.read(path)));
    return new Map(files.flatMap((file) => (file ? [[external_node_path_.posix.relative(`/${folder}`, `/${file.file}`), file.blob.bytes]] : [])));
}
function kubectlScalar(text) {
    if (text.includes(":"))
        return text;
    return /^-?\d+(?:\.\d*)?[eE][-+]?\d+$/.test(text) ? (0,yaml_scalars/* floatData */.TZ)(Number(text)) : (0,yaml_scalars/* plainScalar */.dn)(text);
}
function isInstalled(body) {
    const hook = (0,common_data/* digText */.Ez)(body, "metadata", "annotations", "helm.sh/hook");
    return hook === undefined || LASTING_HOOK.test(hook);
}
function build_objectsIn(output) {
    try {
        const yaml = (0,common_yaml/* parseYaml */.hN)(output, kubectlScalar);
        const documents = yaml.documents.filter(({ value }) => value !== null && isInstalled(value));
        return documents.length === 0 ? [] : manifestsIn({ ...yaml, documents }, "").map(({ body }) => body);
    }
    catch (error) {
        throw new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error).map(({ line = 1, message }) => ({ message: `At line ${line} of the output: ${message}` })));
    }
}
const outputs = new Map();
async function build_objectsOf(build) {
    const run = async () => build_objectsIn(await build.run());
    if (build.mayVary)
        return markGenerated(...(await Promise.all([run(), run()])));
    return (0,collections/* remember */.kY)(outputs, build.inputs, async () => (await run()).map((body) => ({ body })));
}

// EXTERNAL MODULE: ./src/repo/blobs.ts
var blobs = __webpack_require__(86812);
// EXTERNAL MODULE: ./src/repo/text.ts
var repo_text = __webpack_require__(68141);
;// CONCATENATED MODULE: ./src/sources/helm.ts










const CHART_FILE = "Chart.yaml";
const helm_DEEPEST = 10;
const VARYING = /\b(?:rand[A-Z]\w+|uuidv4|gen[A-Z]\w+|now|shuffle|bcrypt|htpasswd|encryptAES)\b/;
const helm_version = kind/* anything */.D8
    .nullish()
    .transform((value) => (typeof value === "string" ? value : value ? (0,json/* sortedJson */.Is)(value) : undefined));
const dependencies = schemas/* object */.Ikc({
    dependencies: (0,kind/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: helm_version, repository: schemas/* string */.YjP().nullish() })),
});
function dependenciesIn(source) {
    return source ? (0,repo_shape/* checkShape */.eA)(source, (0,repo_shape/* documentOf */.lM)(source) ?? {}, dependencies).dependencies : [];
}
function localPathOf({ repository }) {
    return repository?.startsWith("file://") ? repository.slice("file://".length) : undefined;
}
async function gatherChart(reader, folder, gathering, depth = 0) {
    const source = await reader.file(external_node_path_.posix.join(folder, CHART_FILE));
    if (source === undefined)
        throw new common_problem/* Failure */.HR(`${folder}/ holds no ${CHART_FILE}. Correct the path.`);
    const files = await filesBelow(reader, folder);
    const locked = dependenciesIn(await reader.file(external_node_path_.posix.join(folder, "Chart.lock")));
    for (const [i, dependency] of dependenciesIn(source).entries()) {
        const { name, repository } = dependency;
        const refuse = (message) => {
            throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(source, ["dependencies", i], message));
        };
        const isCopy = (file) => file.startsWith(`charts/${name}/`) ||
            (file.startsWith(`charts/${name}-`) && /^v?\d[^/]*\.tgz$/.test(file.slice(`charts/${name}-`.length)));
        const copies = [...files.keys()].filter(isCopy);
        const local = localPathOf(dependency);
        let subchart;
        if (local !== undefined) {
            const path = within(folder, local) ?? refuse(`${local} leads out of the repository. Move the chart into it.`);
            if (depth === helm_DEEPEST)
                refuse("Charts depend on each other in a circle, or more than 10 deep. Remove a dependency.");
            if (`${path}/`.startsWith(external_node_path_.posix.join(folder, "charts/")))
                continue;
            subchart = await gatherChart(reader, path, gathering, depth + 1);
            for (const file of copies)
                files.delete(file);
        }
        else if (repository && copies.length === 0) {
            const pins = locked.filter((pin) => pin.name === name && pin.repository === repository);
            const isExact = /^v?\d+\.\d+\.\d+\S*$/.test(dependency.version ?? "");
            const wanted = isExact ? dependency.version : (pins[0] ?? dependency).version;
            subchart = await gathering.chart({ repository, chart: name, version: wanted });
        }
        for (const [file, bytes] of subchart ?? [])
            files.set(`charts/dependency-${i}/${file}`, bytes);
    }
    return files;
}
function refersOutside(schema) {
    if (Array.isArray(schema))
        return schema.some(refersOutside);
    if (!(0,common_data/* isMap */.jh)(schema))
        return false;
    return Object.entries(schema).some(([key, value]) => {
        if (typeof value !== "string")
            return refersOutside(value);
        if (key === "$schema")
            return !/^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?$/.test(value);
        return /^\$(?:ref|dynamicRef|recursiveRef)$/.test(key) && !value.startsWith("#");
    });
}
function hasUnsafeSchema(chart) {
    return [...chart].some(([file, bytes]) => {
        if (!file.endsWith("values.schema.json"))
            return file.endsWith(".tgz");
        const schema = (0,common_problem/* attempt */.CD)([], () => (0,repo_shape/* documentOf */.lM)(new repo_text/* TextFile */.u(file, new blobs/* Blob */.YQ(bytes))));
        return schema === undefined || refersOutside(schema);
    });
}
function helmBuild(chart, release, programs) {
    const { name, namespace, includeCRDs, kubeVersion, apiVersions = [] } = release;
    const files = new Map([...chart].map(([file, bytes]) => [`chart/${file}`, bytes]));
    const args = [
        ...["template", "--skip-tests"],
        ...(namespace ? [`--namespace=${namespace}`] : []),
        ...(includeCRDs ? ["--include-crds"] : []),
        ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
        ...apiVersions.map((apiVersion) => `--api-versions=${apiVersion}`),
        ...(hasUnsafeSchema(chart) ? ["--skip-schema-validation"] : []),
    ];
    let input;
    for (const [i, values] of release.values.entries()) {
        if (i === release.values.length - 1 && !Buffer.isBuffer(values))
            input = JSON.stringify(values);
        else
            files.set(`values-${i}.yaml`, Buffer.isBuffer(values) ? values : Buffer.from(JSON.stringify(values)));
        args.push(`--values=${input === undefined ? `values-${i}.yaml` : "-"}`);
    }
    args.push("--", name, "./chart");
    const varies = ([file, bytes]) => file.endsWith(".tgz") || VARYING.test(bytes.toString());
    return {
        inputs: hashOfInput(files, [args, input]),
        mayVary: [...files].some(varies) || VARYING.test(input ?? ""),
        run: async () => (await programs.run({ program: "helm", args, files, input })).output,
    };
}

// EXTERNAL MODULE: ./src/sources/kustomization.ts
var kustomization = __webpack_require__(41827);
;// CONCATENATED MODULE: ./src/sources/dependants.ts






const BUILD_FILES = new Set([CHART_FILE, ...kustomization/* KUSTOMIZATION_FILES */.Ct]);
function pathsReadBy(source) {
    if (external_node_path_.posix.basename(source.file) === CHART_FILE)
        return dependenciesIn(source).map(localPathOf).filter(collections/* isDefined */.O9);
    const { mentions, charts, chartHome } = (0,kustomization/* readKustomization */.kG)(source);
    return [...mentions.map(({ target }) => target), ...charts.map(({ name }) => external_node_path_.posix.join(chartHome, name))];
}
async function dependantBuilds(snapshot, changed) {
    const files = [...snapshot.files].filter((file) => BUILD_FILES.has(file.slice(file.lastIndexOf("/") + 1)));
    if (files.length === 0)
        return [];
    const readers = new Map();
    for (const source of (await Promise.all(files.map((file) => snapshot.read(file)))).filter(collections/* isDefined */.O9)) {
        const paths = [".", ...((0,common_problem/* attempt */.CD)([], () => pathsReadBy(source)) ?? [])];
        for (const path of paths.map((one) => within(folderOf(source.file), one)).filter(collections/* isDefined */.O9))
            (0,collections/* remember */.kY)(readers, path, () => []).push(source.file);
    }
    const reached = new Set(changed);
    for (const file of reached) {
        for (let path = file, isLast = false; !isLast; isLast = path === "", path = folderOf(path))
            for (const reader of readers.get(path) ?? [])
                reached.add(reader);
    }
    return [...reached];
}

;// CONCATENATED MODULE: ./src/sources/built-in-plugins.ts



const FILE_FIELD = /^(?:paths?|files|envs?|targetFilePath)$/i;
function built_in_plugins_addressesIn(value, field) {
    if (Array.isArray(value))
        return value.flatMap((item) => built_in_plugins_addressesIn(item, field));
    if ((0,common_data/* isMap */.jh)(value))
        return Object.entries(value).flatMap(([key, item]) => built_in_plugins_addressesIn(item, key));
    return typeof value === "string" && FILE_FIELD.test(field) && /^(?:[^=]*=)?https?:/i.test(value) ? [value] : [];
}
function downloadsIn(text) {
    const documents = (0,common_problem/* attempt */.CD)([], () => (0,common_yaml/* parseYaml */.hN)(text).documents) ?? [];
    return documents.flatMap(({ value }) => ((0,common_data/* dig */.rO)(value, "apiVersion") === "builtin" ? built_in_plugins_addressesIn(value, "") : []));
}

;// CONCATENATED MODULE: ./src/sources/kustomize.ts











const MOST_FOLDERS = 1000;
const MAY_BE_FOLDER = /^(?:resources|bases|components|generators|transformers|validators)$/;
const COPIES = ".shardgate";
async function kustomizationIn(reader, folder) {
    const found = await Promise.all(kustomization/* KUSTOMIZATION_FILES */.Ct.map((name) => reader.file(external_node_path_.posix.join(folder, name))));
    const [first, second] = found.filter(collections/* isDefined */.O9);
    if (second)
        throw new common_problem/* Failure */.HR({ file: second.file, line: 1, message: `${folder}/ has two kustomizations. Keep one.` });
    return first;
}
class Overlay {
    gathering;
    files = new Map();
    kustomizations = new Map();
    charts = new Map();
    plugins = [];
    literals = new common_secrets/* KnownSecrets */.i();
    constructor(gathering) {
        this.gathering = gathering;
    }
    async add(tree, source) {
        const folder = folderOf(source.file);
        const [place, file] = [external_node_path_.posix.join(tree.top, folder), external_node_path_.posix.join(tree.top, source.file)];
        if (this.kustomizations.has(file))
            return place;
        if (this.kustomizations.size === MOST_FOLDERS)
            throw new common_problem/* Failure */.HR("The overlay has over 1,000 bases. Use fewer.");
        const { document, mentions, charts, chartHome, plugins } = (0,kustomization/* readKustomization */.kG)(source);
        this.kustomizations.set(file, document);
        this.plugins.push(...plugins);
        for (const literal of (0,common_data/* digList */.hR)(document, "secretGenerator").flatMap((entry) => (0,common_data/* digList */.hR)(entry, "literals")))
            this.literals.add((0,common_data/* digText */.Ez)(literal)?.replace(/^[^=]*=/, "") ?? "");
        for (const [below, bytes] of plugins.length > 0 ? await filesBelow(tree.reader, folder) : [])
            this.files.set(external_node_path_.posix.join(place, below), bytes);
        const placing = (at) => (error) => {
            if (tree.url === undefined)
                throw new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error, (0,repo_reader/* placeOfSite */.Uw)({ source, path: at })));
            throw new common_problem/* Failure */.HR(`In ${source.file} of ${tree.url}: ${(0,common_problem/* messageOf */.bD)(error)}`);
        };
        await Promise.allSettled(mentions.map(({ target }) => tree.reader.snapshot.read(within(folder, target) ?? "")));
        for (const mention of mentions)
            mention.replace(await this.follow(tree, folder, mention).catch(placing(mention.at)));
        for (const [i, entry] of charts.entries()) {
            const written = [...(0,common_data/* digList */.hR)(document, "helmCharts", i, "additionalValuesFiles")];
            const values = [(0,common_data/* digText */.Ez)(document, "helmCharts", i, "valuesFile"), ...written.map((path) => (0,common_data/* digText */.Ez)(path))];
            const [first, ...more] = values.map((path) => (path ? this.files.get(external_node_path_.posix.join(place, path)) : undefined));
            const chart = await this.chartFor(tree, folder, chartHome, entry).catch(placing(["helmCharts", i]));
            const release = {
                ...entry,
                name: entry.releaseName ?? "release-name",
                namespace: entry.namespace ?? (0,common_data/* digText */.Ez)(document, "namespace"),
                values: [first, entry.valuesInline, ...more].filter(collections/* isDefined */.O9),
            };
            const output = `${COPIES}/chart-${i}.yaml`;
            this.charts.set(external_node_path_.posix.join(place, output), helmBuild(chart ?? new Map(), release, this.gathering.sources.programs));
            document.resources = [...(0,common_data/* digList */.hR)(document, "resources"), output];
        }
        return place;
    }
    build(place) {
        const texts = this.plugins.length > 0 ? [...this.plugins, ...[...this.files.values()].map(String)] : [];
        const [address] = texts.flatMap(downloadsIn);
        if (address !== undefined)
            throw new common_problem/* Failure */.HR(`A built-in generator or transformer reads ${address}. Put that file in the repository.`);
        const files = new Map(this.files);
        for (const [file, document] of this.kustomizations)
            files.set(file, Buffer.from(JSON.stringify((0,common_data/* without */.FF)(document, "helmCharts", "helmGlobals"))));
        const charts = [...this.charts];
        return {
            inputs: hashOfInput(files, [place, charts.map(([, { inputs }]) => inputs)]),
            mayVary: charts.some(([, { mayVary }]) => mayVary),
            run: async () => {
                const rendered = await Promise.all(charts.map(async ([file, chart]) => [file, Buffer.from(await chart.run())]));
                const all = new Map([...files, ...rendered]);
                try {
                    return (await this.gathering.sources.programs.run({
                        program: "kustomize",
                        args: ["build", `./${place}`],
                        files: all,
                    })).output;
                }
                catch (error) {
                    throw new common_problem/* Failure */.HR(this.literals.redact((0,common_problem/* messageOf */.bD)(error).replace(/(?<![\w/.-])repository\//g, "")));
                }
            },
        };
    }
    async chartFor(tree, folder, home, entry) {
        const { name, repo, version } = entry;
        if (repo)
            return this.gathering.chart({ repository: repo, chart: name, version });
        return gatherChart(tree.reader, inside(folder, external_node_path_.posix.join(home, name)), this.gathering);
    }
    async follow(tree, folder, { at, target }) {
        const place = external_node_path_.posix.join(tree.top, folder);
        const mayBeFolder = MAY_BE_FOLDER.test(String(at[0]));
        const copyOf = (path, bytes = Buffer.of()) => {
            const copy = `${COPIES}/${(0,json/* hashOf */.qQ)(path).slice(0, 12)}/${external_node_path_.posix.basename(path)}`;
            this.files.set(external_node_path_.posix.join(place, copy), bytes);
            return copy;
        };
        let from = tree;
        let path;
        if ((0,kustomization/* isAddress */.PW)(target)) {
            const base = mayBeFolder ? (0,kustomization/* remoteBase */.SD)(target) : undefined;
            if (base === undefined)
                return copyOf(target.replace(/\?.*/, ""), await this.gathering.download(target));
            const fetched = await this.gathering.repository(base, base.ref);
            if (fetched === undefined)
                return target;
            from = { reader: fetched.reader, top: `remote-${fetched.commit}`, url: base.url };
            path = inside("", base.folder);
        }
        else
            path = inside(folder, target);
        const file = await from.reader.file(path);
        if (file) {
            const relative = external_node_path_.posix.relative(`/${place}`, `/${external_node_path_.posix.join(from.top, path)}`);
            if (relative.startsWith("../"))
                return copyOf(path, file.blob.bytes);
            this.files.set(external_node_path_.posix.join(place, relative), file.blob.bytes);
            return `./${relative}`;
        }
        const base = mayBeFolder ? await kustomizationIn(from.reader, path) : undefined;
        if (base)
            return `./${external_node_path_.posix.relative(`/${place}`, `/${await this.add(from, base)}`)}`;
        const what = mayBeFolder ? "is neither a file nor a folder with a kustomization" : "does not exist";
        throw new common_problem/* Failure */.HR(`${path} ${what}. Add it, or correct the path.`);
    }
}
function inside(folder, target) {
    const path = within(folder, target);
    if (path === undefined)
        throw new common_problem/* Failure */.HR(`${target} leads out of the repository. Move what it names into it.`);
    return path;
}
async function kustomizeBuild(reader, source, gathering) {
    const overlay = new Overlay(gathering);
    return overlay.build(await overlay.add({ reader, top: "repository" }, source));
}

// EXTERNAL MODULE: ./src/common/fetch.ts
var fetch = __webpack_require__(24725);
;// CONCATENATED MODULE: ./src/sources/sources.ts





const LARGEST_DOWNLOAD = 32 * 1024 * 1024;
function isLoopback(host) {
    return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/.test(host);
}
async function download(url) {
    const failure = (reason) => new common_problem/* Failure */.HR(`Cannot download ${url}: ${reason}. Check the address.`);
    const response = await (0,fetch/* patientFetch */.U)(url, {}, failure);
    if (!response.ok)
        throw failure(`it answered ${response.status}`);
    const chunks = [];
    let size = 0;
    for await (const chunk of (response.body ?? [])) {
        if ((size += chunk.length) > LARGEST_DOWNLOAD)
            throw failure("it is over 32 MiB");
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
class Sources {
    git;
    programs;
    downloads = new Map();
    charts = new Map();
    constructor(git, programs) {
        this.git = git;
        this.programs = programs;
    }
    download(url) {
        return (0,collections/* remember */.kY)(this.downloads, url, () => download(url));
    }
    chart({ repository, chart, version }) {
        return (0,collections/* remember */.kY)(this.charts, (0,json/* hashOf */.qQ)([repository, chart, version]), async () => {
            const [, scheme, host = ""] = /^(https?|oci):\/\/([^/]+)/.exec(repository) ?? [];
            if (scheme === undefined || !/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(chart)) {
                throw new common_problem/* Failure */.HR(`Cannot fetch the chart ${chart} from "${repository}". Give its name, and an https:// or oci:// address.`);
            }
            const origin = scheme === "oci"
                ? [`${repository.replace(/\/$/, "")}/${chart}`, ...(isLoopback(host) ? ["--plain-http"] : [])]
                : [chart, `--repo=${repository}`];
            const args = ["pull", ...origin, "--untar", ...(version ? [`--version=${version}`] : [])];
            const { written } = await this.programs.run({ program: "helm", args, downloads: true });
            return new Map([...written].map(([file, bytes]) => [file.slice(file.indexOf("/") + 1), bytes]));
        });
    }
}
class Gathering {
    sources;
    reach;
    unfetched = [];
    constructor(sources, reach) {
        this.sources = sources;
        this.reach = reach;
    }
    async repository(source, ref) {
        const { git } = this.sources;
        const isInReach = this.reach === "network" || (this.reach === "disk" && (await git.isLocal(source)));
        if (!isInReach)
            return void this.unfetched.push(`${source.url} at ${ref}`);
        const commit = await git.commit(source, ref);
        return { reader: new repo_reader/* Reader */.mP(await git.snapshot(source, commit)), commit };
    }
    async download(url) {
        return this.reach === "network" ? this.sources.download(url) : void this.unfetched.push(url);
    }
    async chart(address) {
        if (this.reach === "network")
            return this.sources.chart(address);
        return void this.unfetched.push(`${address.repository} ${address.chart} ${address.version ?? "(newest)"}`);
    }
}

;// CONCATENATED MODULE: ./src/integrations/openshift-resources/builds.ts












async function find(address, site, missing, read) {
    const path = (0,repo_reader/* locate */.x5)("the repository", address, site).replace(/\/$/, "");
    const found = (await read(path)) ?? (await read(external_node_path_.posix.join("resources", path)));
    if (found)
        return found;
    throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(site, `${address} ${missing}. Write the path from the top of the repository.`));
}
async function valuesFile(reader, path, chartFolder, site) {
    const inChart = chartFolder === undefined || path.split("/").includes("..") ? undefined : within(chartFolder, path);
    const address = inChart === undefined ? path : `/${inChart}`;
    const source = await find(address, site, "does not exist", (file) => reader.file(file));
    for (const { value } of source.yaml.documents)
        (0,repo_shape/* checkShape */.eA)(source, value ?? {}, kind/* mapping */.pq);
    return Buffer.from(source.text);
}
async function helm({ value, site }, workbench, gathering) {
    const { reader, namespace } = workbench;
    const { path, repository, chart, version } = value;
    const local = path
        ? await find(path, site, `holds no ${CHART_FILE}`, (folder) => reader.file(external_node_path_.posix.join(folder, CHART_FILE)))
        : undefined;
    const folder = local && folderOf(local.file);
    const files = folder === undefined
        ? await gathering.chart({ repository: repository ?? "", chart: chart ?? "", version })
        : await gatherChart(reader, folder, gathering);
    const fromFiles = await Promise.all(value.valuesFiles.map((file, i) => valuesFile(reader, file, folder, { ...site, path: [...site.path.slice(0, -1), "valuesFiles", i] })));
    const release = {
        ...value,
        name: value.releaseName,
        namespace: namespace.value.name,
        values: [...fromFiles, value.values].filter(collections/* isDefined */.O9),
        includeCRDs: value.includeCRDs ?? true,
    };
    return helmBuild(files ?? new Map(), release, gathering.sources.programs);
}
async function kustomize(path, site, reader, gathering) {
    const source = await find(path, site, "holds no kustomization.yaml", (folder) => kustomizationIn(reader, folder));
    return kustomizeBuild(reader, source, gathering);
}
async function renderBuild(entry, workbench, sources) {
    const { value, site } = entry;
    const place = (0,repo_reader/* placeOfSite */.Uw)(site);
    const gathering = new Gathering(sources, workbench.reach);
    let build;
    try {
        build = await (value.provider === "helm"
            ? helm({ ...entry, value }, workbench, gathering)
            : kustomize(value.path, site, workbench.reader, gathering));
        if (gathering.unfetched.length > 0) {
            workbench.unbuilt.push({ inputs: build.inputs, sources: gathering.unfetched });
            return [];
        }
        const built = await build_objectsOf(build);
        if (built.length === 0)
            throw new common_problem/* Failure */.HR("This yields no object, which would read as a deletion. Restore them, or remove this entry.");
        const objects = built.map((one) => ({ body: one.body, recipe: fillingFor(one), place }));
        return (0,collections/* sortedBy */.VW)(objects, ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, "")));
    }
    catch (error) {
        if (build)
            workbench.unbuilt.push({ inputs: build.inputs, sources: [] });
        throw new common_problem/* Failure */.HR((0,common_problem/* problemsOf */.GW)(error, place));
    }
}

;// CONCATENATED MODULE: ./src/resources/alertmanager.ts




function alertmanagerKey(options) {
    return options.validate_alertmanager_config ? options.alertmanager_config_key || "alertmanager.yaml" : undefined;
}
function configIn(body, key) {
    const text = (0,common_data/* digText */.Ez)(body, "data", key);
    return (0,identity/* isSecret */.$f)(body) ? ((0,common_data/* digText */.Ez)(body, "stringData", key) ?? (text && Buffer.from(text, "base64").toString())) : text;
}
function withoutTemplates(config) {
    const [document] = (0,common_yaml/* parseYaml */.hN)(config).documents;
    return (0,common_data/* isMap */.jh)(document?.value) && "templates" in document.value
        ? (0,common_yaml/* dumpYaml */.M7)((0,common_data/* without */.FF)(document.value, "templates"))
        : config;
}
async function checkAlertmanager(body, key, programs, mayHoldSecrets) {
    const written = configIn(body, key);
    if (written === undefined)
        throw new common_problem/* Failure */.HR(`There is no key ${key} to check as Alertmanager's configuration. Add it, or set alertmanager_config_key.`);
    const config = (0,common_problem/* attempt */.CD)([], () => withoutTemplates(written));
    if (config === undefined)
        throw new common_problem/* Failure */.HR(`The key ${key} is not valid YAML, so Alertmanager could not read it. Mend it.`);
    const files = new Map([["config.yml", Buffer.from(config)]]);
    await programs.check({
        program: "amtool",
        args: ["check-config", "config.yml"],
        files,
        mayQuoteSecrets: mayHoldSecrets || (0,identity/* isSecret */.$f)(body),
    });
}

;// CONCATENATED MODULE: ./src/integrations/openshift-resources/files.ts












const FILE_PROVIDERS = ["resource", "resource-template", "directory"];
async function directory({ value, site }, workbench) {
    const errors = [];
    const sources = await workbench.reader.documentsBelow(value.path, site);
    const objects = sources.flatMap((source) => (0,common_problem/* attempt */.CD)(errors, () => manifestsIn(yamlOf(source, workbench), source.file)) ?? []);
    if (errors.length > 0)
        throw new common_problem/* Failure */.HR(errors);
    return (0,collections/* sortedBy */.VW)(objects, ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, "")));
}
function checkJson(source, body) {
    const wrong = Object.entries((0,common_data/* digMap */.z0)(body, "data")).filter(([, text]) => typeof text !== "string" || (0,json/* parseJson */.qF)(text) === undefined);
    if (wrong.length === 0)
        return;
    throw new common_problem/* Failure */.HR(wrong.map(([key]) => (0,repo_shape/* problemAt */.l4)(source, ["data", key], `data.${key} is not valid JSON, which validate_json asks for. Mend it.`)));
}
class Files {
    templates;
    programs;
    constructor(templates, programs) {
        this.templates = templates;
        this.programs = programs;
    }
    async render(entry, workbench) {
        const { value, site } = entry;
        if (value.provider === "directory")
            return directory(entry, workbench);
        const source = await workbench.reader.resource(value.path, site);
        const draft = value.provider === "resource-template"
            ? await this.templates.draft(source, value.type ?? "jinja2", contextOf(entry, source, workbench), workbench)
            : undefined;
        const { body, place } = draft ? manifestOf(draft) : manifestIn(source, workbench);
        if (value.provider === "resource" && value.validate_json)
            checkJson(source, body);
        const [link, key] = [linkFor(body, value, workbench.reader), alertmanagerKey(value)];
        const recipe = draft?.rendering.complete === false ? { template: draft.recipe, link, alertmanagerKey: key } : undefined;
        if (key !== undefined && recipe === undefined)
            workbench.checks.push({
                inputs: [body, key],
                place,
                run: () => checkAlertmanager(body, key, this.programs, false),
            });
        return [{ body: linked(body, link), place, recipe }];
    }
    async fill({ template, link, alertmanagerKey }, draft, reviewed) {
        const body = await this.templates.fillManifest(template, draft, reviewed?.template);
        if (alertmanagerKey !== undefined)
            await checkAlertmanager(body, alertmanagerKey, this.programs, true);
        return linked(body, link);
    }
}

;// CONCATENATED MODULE: ./src/integrations/openshift-resources/index.ts






function openshiftResources(clusters, templates, sources) {
    const files = new Files(templates, sources.programs);
    const integration = objectIntegration({
        name: "openshift-resources",
        owner: { integration: "openshift_resources", version: "1.9.3" },
        providers: [...FILE_PROVIDERS, "kustomize", "helm"],
        reads: TEMPLATE_KINDS,
        render: ({ value, raw, site }, workbench) => value.provider === "kustomize" || value.provider === "helm"
            ? renderBuild({ value, raw, site }, workbench, sources)
            : files.render({ value, raw, site }, workbench),
        fill: (recipe, body, { findLive, reviewed }) => recipe instanceof Filling
            ? recipe.fill(findLive)
            : files.fill(recipe, body, reviewed instanceof Filling ? undefined : reviewed),
    }, clusters);
    return {
        ...integration,
        dependants: async (head, changed, base) => (await Promise.all([dependantBuilds(head, changed), dependantTemplates(head, changed, base)])).flat(),
    };
}

// EXTERNAL MODULE: ./src/vault/vault.ts + 4 modules
var vault_vault = __webpack_require__(39767);
;// CONCATENATED MODULE: ./src/integrations/openshift-routes/index.ts







const TLS_KEYS = [
    "termination",
    "insecureEdgeTerminationPolicy",
    "certificate",
    "key",
    "caCertificate",
    "destinationCACertificate",
];
const withTls = (route, tls) => ({ ...route, spec: { ...(0,common_data/* digMap */.z0)(route, "spec"), tls } });
function commonNameOf(certificate) {
    try {
        return /^CN=(.*)/m.exec(new external_node_crypto_.X509Certificate(certificate).subject)?.[1];
    }
    catch {
        return undefined;
    }
}
function checkHost(host, certificate, secret) {
    const name = commonNameOf(certificate);
    const subject = `The route's certificate, with the Vault secret ${(0,vault_vault/* describeSecret */.w)(secret)},`;
    if (name === undefined)
        throw new common_problem/* Failure */.HR(`${subject} is not in PEM form or has no common name. Store another one.`);
    if (name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name)
        return;
    throw new common_problem/* Failure */.HR(`${subject} has a common name that does not match ${host}. Correct spec.host, or use another certificate.`);
}
function openshiftRoutes(clusters, vault) {
    return objectIntegration({
        name: "openshift-routes",
        owner: { integration: "openshift-routes", version: "1.9.3" },
        providers: ["route"],
        types: ["Route"],
        async render({ value, site }, workbench) {
            const { body, place } = manifestIn(await workbench.reader.resource(value.path, site), workbench);
            const { vault_tls_secret_path: path, vault_tls_secret_version: version } = value;
            if (!path)
                return [{ body, place }];
            const recipe = { secret: { path, version }, written: (0,common_data/* digMap */.z0)(body, "spec", "tls") };
            return [{ body: withTls(body, { ...recipe.written, certificate: common_secrets/* HIDDEN */.R, key: common_secrets/* HIDDEN */.R }), recipe, place }];
        },
        async fill({ secret, written }, body) {
            const given = Object.entries(await vault.read(secret)).filter(([key]) => TLS_KEYS.includes(key));
            const tls = { ...written, ...Object.fromEntries(given) };
            const [host, certificate] = [(0,common_data/* digText */.Ez)(body, "spec", "host"), (0,common_data/* digText */.Ez)(tls, "certificate")];
            if (host && certificate)
                checkHost(host, certificate, secret);
            return withTls(body, tls);
        },
    }, clusters);
}

;// CONCATENATED MODULE: ./src/repo/kinds/saas-file.ts





const parameters = { parameters: kind/* mapping */.pq.nullish(), secretParameters: secret/* secretParameters */.BE };
const channels = (0,kind/* list */.p_)(schemas/* string */.YjP());
const target = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP().nullish(),
    provider: schemas/* enum */.k5n(["static", "dynamic"]).nullish(),
    namespace: kind/* reference */.ir.nullish(),
    namespaceSelector: schemas/* object */.Ikc({ jsonPathSelectors: schemas/* object */.Ikc({ include: schemas/* array */.YOg(schemas/* string */.YjP()), exclude: (0,kind/* list */.p_)(schemas/* string */.YjP()) }) })
        .nullish(),
    ref: schemas/* string */.YjP().regex(/^\w[\w./+-]*$/, "must be a commit, a branch or a tag."),
    promotion: (0,kind/* open */.ho)(schemas/* object */.Ikc({
        publish: channels,
        subscribe: channels,
        soakDays: schemas/* number */.aig().nonnegative("must not be below 0.").nullish(),
    })).nullish(),
    disable: kind/* flag */.Jt,
    delete: kind/* flag */.Jt,
    ...parameters,
}))
    .refine((value) => Boolean(value.namespace) !== Boolean(value.namespaceSelector), "needs either namespace or namespaceSelector.")
    .refine((value) => !(value.disable && value.delete), "may have disable or delete, but not both.");
const SAAS_TARGET = {
    schema: "/app-sre/saas-file-target-1.yml",
    shape: target,
    targets: { namespace: kinds_namespace/* NAMESPACE */.C.schema },
};
const authentication = schemas/* object */.Ikc({ code: secret/* secretReference */.QO.nullish(), image: secret/* secretReference */.QO.nullish() });
const SAAS_AUTHENTICATION = {
    schema: "/app-sre/saas-file-authentication-1.yml",
    shape: authentication,
};
const resourceTemplate = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    url: schemas/* string */.YjP().regex(/^(?!-)\P{C}+$/u, "must be a Git repository's address or path."),
    path: schemas/* string */.YjP(),
    provider: schemas/* enum */.k5n(["openshift-template", "directory", "helm"]).nullish(),
    hash_length: schemas/* int */.Whr().positive("must be above 0.").nullish(),
    targets: schemas/* array */.YOg(kind/* mapping */.pq),
    ...parameters,
}));
const saas_file_shape = (0,kind/* open */.ho)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP().regex(/^[^/\s]+$/, "must be one word with no / in it."),
    app: kind/* reference */.ir.nullish(),
    managedResourceTypes: schemas/* array */.YOg(schemas/* string */.YjP()),
    managedResourceNames: (0,kind/* list */.p_)(schemas/* object */.Ikc({ resource: schemas/* string */.YjP(), resourceNames: (0,kind/* list */.p_)(schemas/* string */.YjP()) })),
    imagePatterns: (0,kind/* list */.p_)(schemas/* string */.YjP()),
    allowedSecretParameterPaths: (0,kind/* list */.p_)(schemas/* string */.YjP()),
    authentication: authentication.extend({ $ref: schemas/* string */.YjP().optional() }).nullish(),
    clusterAdmin: kind/* flag */.Jt,
    takeover: kind/* flag */.Jt,
    deprecated: kind/* flag */.Jt,
    use_channel_in_image_tag: kind/* flag */.Jt,
    validatePlannedData: schemas/* boolean */.zMY().nullish(),
    resourceTemplates: schemas/* array */.YOg(resourceTemplate),
    ...parameters,
}));
const SAAS_FILE = {
    schema: "/app-sre/saas-file-2.yml",
    shape: saas_file_shape,
    targets: { app: kinds_app/* APP */.u.schema, authentication: SAAS_AUTHENTICATION.schema },
};

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/common/temporary.ts
var temporary = __webpack_require__(39970);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(38800);
// EXTERNAL MODULE: ./src/repo/repository.ts + 2 modules
var repo_repository = __webpack_require__(44498);
;// CONCATENATED MODULE: ./src/sources/git-sources.ts







const MOST_FETCHES = 8;
const PROTOCOLS = "file:git:http:https:ssh";
const REPOSITORY_VARIABLE = /^GIT_(?:WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR)$/;
function isCommit(ref) {
    return /^[0-9a-f]{40}$/.test(ref);
}
function originOf(url) {
    return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}
function withLogins(env, logins) {
    const result = Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [i, { serverUrl, user, token }] of logins.entries()) {
        const origin = originOf(serverUrl);
        if (origin === undefined)
            continue;
        result[`SHARDGATE_LOGIN_${i}`] = `username=${user}\npassword=${token.trim()}`;
        for (const helper of ["", `!f() { test "$1" != get || printf '%s\\n' "$SHARDGATE_LOGIN_${i}"; }; f`]) {
            result[`GIT_CONFIG_KEY_${count}`] = `credential.${origin}.helper`;
            result[`GIT_CONFIG_VALUE_${count++}`] = helper;
        }
    }
    return { ...result, GIT_CONFIG_COUNT: String(count), GIT_ALLOW_PROTOCOL: PROTOCOLS };
}
class GitSources {
    dir;
    env;
    forgeLogins;
    limit = (0,p_limit/* default */.A)(MOST_FETCHES);
    tips = new Map();
    snapshots = new Map();
    constructor(dir, env, forgeLogins) {
        this.dir = dir;
        this.env = env;
        this.forgeLogins = forgeLogins;
    }
    async isLocal({ url }) {
        const address = await this.git(await this.empty()).text(["ls-remote", "--get-url", "--", url]);
        return address.startsWith("file://") || !/^[^/]*:/.test(address);
    }
    async commit(source, ref) {
        if (isCommit(ref))
            return ref;
        return (0,collections/* remember */.kY)(this.tips, (0,json/* hashOf */.qQ)([source, ref]), async () => {
            const names = [`refs/heads/${ref}`, `refs/tags/${ref}^{}`, `refs/tags/${ref}`, ref];
            const git = this.git(await this.empty(), source.login);
            const { status, stdout, stderr } = await this.limit(() => git.remote(["ls-remote", "--", source.url, ...names]));
            if (status !== 0)
                throw unreachable(source, stderr);
            const lines = stdout.toString().split("\n");
            const line = names.flatMap((name) => lines.filter((listed) => listed.endsWith(`\t${name}`)))[0];
            if (line !== undefined)
                return line.slice(0, line.indexOf("\t"));
            throw new common_problem/* Failure */.HR(`${source.url} has no branch or tag ${ref}. Correct the ref; a commit needs all 40 digits.`);
        });
    }
    snapshot(source, commit) {
        return (0,collections/* remember */.kY)(this.snapshots, (0,json/* hashOf */.qQ)([source, commit]), () => this.limit(() => this.fetch(source, commit)));
    }
    async fetch(source, commit) {
        const git = this.git(await this.create(), source.login);
        const repository = new repo_repository/* Repository */.L(git);
        let result = await git.remote([...repo_git/* FETCH */.t, "--depth=1", "--", source.url, commit]);
        if (result.status !== 0 && /unadvertised|not our ref|shallow/.test(result.stderr))
            result = await git.remote([...repo_git/* FETCH */.t, "--", source.url, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]);
        if (result.status !== 0)
            throw unreachable(source, result.stderr);
        if ((await repository.history.local(commit)) !== undefined)
            return repository.snapshot(commit);
        throw new common_problem/* Failure */.HR(`${source.url} has no commit ${commit}. Push it, or correct the ref.`);
    }
    git(store, login) {
        const logins = login ? [...this.forgeLogins, login] : this.forgeLogins;
        return new repo_git/* Git */.T(this.dir, { ...withLogins(this.env, logins), GIT_DIR: store });
    }
    async create() {
        const store = (0,temporary/* temporaryFolder */.yy)();
        await this.git(store).text(["init", "--quiet", "--bare", "--template="]);
        return store;
    }
    empty = (0,collections/* once */.Oo)(() => this.create());
}
function unreachable({ url }, stderr) {
    const [reason = ""] = stderr.split("\n");
    return new common_problem/* Failure */.HR(`Cannot fetch ${url}. Check the address, and that the job may read it. Git said: ${reason}`);
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/selectors.ts





function selectorOver(namespaces) {
    const root = (0,collections/* once */.Oo)(() => fromData({ namespace: namespaces() }));
    return (path) => {
        resetMeter();
        return findByPath(root(), path).map(({ value }) => {
            const address = (0,common_data/* digText */.Ez)(toData(value), "path");
            if (address === undefined)
                throw new Error(`${path} picks something other than namespaces. Write it as namespace[?(...)].`);
            return `data${address}`;
        });
    };
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/catalogue.ts











const catalogue_NAME = "openshift-saas-deploy";
const NOWHERE = "?/?";
function below({ source, path }, ...steps) {
    return { source, path: [...path, ...steps] };
}
function splitKey(key) {
    const [saasFile = "", cluster = "", namespace = ""] = key.split("/");
    return { saasFile, cluster, namespace };
}
function namespaceData(reader, source) {
    const dataOf = (file) => {
        const document = (0,repo_shape/* documentOf */.lM)(file);
        return { ...((0,common_data/* isMap */.jh)(document) && document), path: (0,repo_snapshot/* addressOf */.ci)(file.file) };
    };
    const namespace = dataOf(source);
    const followed = ["cluster", "environment", "app"].flatMap((field) => {
        const $ref = (0,common_data/* digText */.Ez)(namespace, field, "$ref");
        return $ref === undefined ? [] : [[field, dataOf(reader.target({ $ref }, { source, path: [field, "$ref"] }))]];
    });
    return { ...namespace, ...Object.fromEntries(followed) };
}
class Catalogue {
    snapshot;
    static all = new WeakMap();
    expansions = new Map();
    reader;
    constructor(snapshot) {
        this.snapshot = snapshot;
        this.reader = new repo_reader/* Reader */.mP(snapshot);
    }
    static of(snapshot) {
        return (0,collections/* remember */.kY)(Catalogue.all, snapshot, () => new Catalogue(snapshot));
    }
    keys(files) {
        const ofSchema = (schema) => files.filter((file) => this.snapshot.schemaOf(file) === schema);
        const dynamic = ofSchema(kinds_namespace/* NAMESPACE */.C.schema).length > 0 ? this.dynamicFiles() : [];
        return (0,collections/* distinct */.dM)([...ofSchema(SAAS_FILE.schema), ...dynamic]).flatMap((file) => this.keysOf(file));
    }
    claimants(claims) {
        if (this.snapshot.ofSchema(SAAS_FILE.schema).length === 0)
            return [];
        const names = (0,collections/* distinct */.dM)(claims.map((claim) => (0,identity/* placeOfClaim */.RV)(claim)?.namespace).filter(collections/* isDefined */.O9));
        const files = names.flatMap((name) => this.snapshot.named(kinds_namespace/* NAMESPACE */.C.schema, name));
        const places = new Set(Placement.of(this.snapshot).keys(files));
        const saasFiles = this.saasFilesAmong(this.snapshot.referrers(files));
        return this.keys([...files, ...saasFiles]).filter((key) => places.has(key.slice(key.indexOf("/") + 1)));
    }
    saasFiles(word) {
        return this.filesHolding(word)
            .map((file) => this.load(file))
            .filter(collections/* isDefined */.O9);
    }
    callers = (0,collections/* once */.Oo)(() => {
        const deprecated = new Set(this.saasFiles("deprecated").flatMap(({ source, value }) => (value.deprecated ? source.file : [])));
        const files = this.snapshot.ofSchema(SAAS_FILE.schema).filter((file) => !deprecated.has(file));
        return files.map((file) => this.snapshot.nameOf(file)).filter(collections/* isDefined */.O9);
    });
    expand({ source, value }) {
        return (0,collections/* remember */.kY)(this.expansions, source.file, () => {
            const errors = [];
            const listings = value.resourceTemplates.flatMap((template, i) => {
                const templateSite = { source, path: ["resourceTemplates", i] };
                return template.targets.flatMap((written, j) => (0,common_problem/* attempt */.CD)(errors, () => this.list(template, templateSite, written, j)) ?? []);
            });
            return { listings, errors };
        });
    }
    load(file) {
        return (0,common_problem/* attempt */.CD)([], () => this.reader.load(file, SAAS_FILE));
    }
    keysOf(file) {
        const saas = this.load(file);
        if (saas === undefined)
            return [];
        const { listings, errors } = this.expand(saas);
        const places = listings.length === 0 && errors.length > 0 ? [NOWHERE] : listings.map(({ place }) => place);
        return (0,collections/* distinct */.dM)(places).map((place) => `${saas.value.name}/${place}`);
    }
    list(template, templateSite, written, index) {
        const inline = below(templateSite, "targets", index);
        const $ref = (0,common_data/* digText */.Ez)(written, "$ref");
        const file = $ref === undefined ? undefined : this.reader.follow({ $ref }, below(inline, "$ref"), SAAS_TARGET);
        const site = file ? { source: file.source, path: [] } : inline;
        const target = file?.value ?? (0,repo_shape/* checkShape */.eA)(site.source, written, SAAS_TARGET.shape, site.path);
        const id = target.name ? `${template.name}/${target.name}` : template.name;
        return this.placesOf(target, site).map((place) => ({ place, id, template, templateSite, target, site }));
    }
    placesOf({ namespace, namespaceSelector }, site) {
        const placement = Placement.of(this.snapshot);
        if (namespace) {
            const at = below(site, "namespace", "$ref");
            const places = placement.keys([this.reader.target(namespace, at, kinds_namespace/* NAMESPACE */.C.schema).file]);
            if (places.length > 0)
                return places;
            throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(at, `The name or cluster of ${namespace.$ref} cannot be read. Mend that file.`));
        }
        const matches = (field) => (namespaceSelector?.jsonPathSelectors[field] ?? []).flatMap((selector, i) => {
            try {
                return this.select(selector);
            }
            catch (error) {
                throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(below(site, "namespaceSelector", "jsonPathSelectors", field, i), (0,common_problem/* messageOf */.bD)(error)));
            }
        });
        const excluded = new Set(matches("exclude"));
        return placement.keys((0,collections/* distinct */.dM)(matches("include")).filter((file) => !excluded.has(file)));
    }
    saasFilesAmong(files) {
        const { snapshot } = this;
        const users = files.flatMap((file) => snapshot.schemaOf(file) === SAAS_TARGET.schema ? snapshot.referrers([file]) : file);
        return (0,collections/* distinct */.dM)(users).filter((file) => snapshot.schemaOf(file) === SAAS_FILE.schema);
    }
    filesHolding(word) {
        return this.saasFilesAmong([SAAS_FILE, SAAS_TARGET].flatMap(({ schema }) => this.snapshot.holding(schema, word)));
    }
    dynamicFiles = (0,collections/* once */.Oo)(() => this.filesHolding("namespaceSelector"));
    select = selectorOver(() => this.snapshot
        .ofSchema(kinds_namespace/* NAMESPACE */.C.schema)
        .map((file) => this.snapshot.data(file))
        .map((source) => source && (0,common_problem/* attempt */.CD)([], () => namespaceData(this.reader, source)))
        .filter(collections/* isDefined */.O9));
}

// EXTERNAL MODULE: ./src/repo/credentials.ts
var credentials = __webpack_require__(32410);
;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/parameters.ts






const LONGEST_VALUE = 1024 * 1024;
function parametersAt({ fields, site, allowed, namespace }) {
    const expand = (text, at) => {
        if (namespace === undefined || !/\{\{[{%#]/.test(text))
            return text;
        try {
            const resource = { namespace: namespace() };
            const result = renderTemplate({ text, dialect: "extracurlyjinja2" }, (name) => name === "resource" ? resource : undefined);
            if (result.complete)
                return result.text;
            throw new common_problem/* Failure */.HR("A parameter cannot look anything up. Use secretParameters.");
        }
        catch (error) {
            throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(at, (0,common_problem/* messageOf */.bD)(error)));
        }
    };
    const plain = (0,collections/* sortedBy */.VW)(Object.entries(fields.parameters ?? {}), ([name]) => name).map(([name, value]) => ({
        name,
        value: typeof value === "string" ? expand(value, below(site, "parameters", name)) : value,
    }));
    const secrets = fields.secretParameters.map(({ name, secret }, i) => {
        const at = below(site, "secretParameters", i, "secret");
        const path = (0,credentials/* plainPath */.s)(expand(secret.path, at));
        if (allowed &&
            (path.split("/").includes("..") || !allowed.some((one) => `${path}/`.startsWith(`${(0,credentials/* plainPath */.s)(one)}/`)))) {
            const message = `${path} is outside the saas file's allowedSecretParameterPaths. Add it there, or move the secret.`;
            throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)(at, message));
        }
        return { name, secret: { ...secret, path, field: expand(secret.field, at) } };
    });
    return [...plain, ...secrets];
}
function mergeParameters(levels) {
    return [...new Map(levels.flatMap(parametersAt).map((parameter) => [parameter.name, parameter])).values()];
}
function parameters_valuesOf(parameters, secretFor) {
    const values = new Map(parameters.map((one) => [one.name, "secret" in one ? secretFor(one.name) : one.value]));
    for (const [name, value] of values) {
        if (typeof value !== "string")
            continue;
        for (const [other, text] of values) {
            const parts = typeof text === "string" ? text.split(`\${${name}}`) : [];
            if (parts.length < 2)
                continue;
            if (parts.length * value.length > LONGEST_VALUE)
                throw new common_problem/* Failure */.HR(`The parameter ${other} grows past 1 MiB. Shorten it.`);
            values.set(other, parts.join(value));
        }
    }
    return values;
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/declaration.ts











const HASH_LENGTH = 7;
function authenticationOf(reader, { source, value }) {
    const { $ref, ...inline } = value.authentication ?? {};
    if ($ref === undefined)
        return inline;
    return reader.follow({ $ref }, { source, path: ["authentication", "$ref"] }, SAAS_AUTHENTICATION).value;
}
function promotionOf(reader, { source, value }, { template, target }) {
    const { subscribe = [], soakDays } = target.promotion ?? {};
    if (subscribe.length === 0)
        return undefined;
    const app = value.app && reader.follow(value.app, { source, path: ["app", "$ref"] }, kinds_app/* APP */.u);
    const components = app?.value.codeComponents.filter(({ url }) => (0,kinds_app/* plainUrl */.k)(url) === (0,kinds_app/* plainUrl */.k)(template.url)) ?? [];
    const versions = (field) => components
        .flatMap((component) => component[field])
        .filter((commit) => commit === target.ref || !isCommit(target.ref));
    return {
        subscribe,
        soakDays: soakDays ?? 0,
        blocked: versions("blockedVersions"),
        hotfixes: versions("hotfixVersions"),
    };
}
function declaration_targetOf(reader, saas, { namespace }, listing) {
    const { id, template, templateSite, target, site } = listing;
    const provider = template.provider ?? "openshift-template";
    const reference = namespace.value.environment;
    const environment = reference && reader.follow(reference, { source: namespace.source, path: ["environment", "$ref"] }, kinds_environment/* ENVIRONMENT */.M);
    const allowed = saas.value.allowedSecretParameterPaths;
    const levels = [
        ...(environment ? [{ fields: environment.value, site: { source: environment.source, path: [] } }] : []),
        { fields: saas.value, site: { source: saas.source, path: [] }, allowed },
        { fields: template, site: templateSite, allowed },
        { fields: target, site, allowed, namespace: (0,collections/* once */.Oo)(() => namespaceData(reader, namespace.source)) },
    ];
    return {
        id,
        template: template.name,
        isDeleted: target.delete,
        provider,
        url: template.url,
        path: template.path,
        ref: target.ref,
        hashLength: template.hash_length ?? HASH_LENGTH,
        hasChannelInTag: saas.value.use_channel_in_image_tag,
        parameters: provider === "directory" ? [] : mergeParameters(levels),
        promotion: promotionOf(reader, saas, listing),
    };
}
function saasFileNamed(reader, name) {
    const [first, twin] = reader.snapshot.named(SAAS_FILE.schema, name).map((file) => reader.load(file, SAAS_FILE));
    if (first === undefined || twin === undefined)
        return first;
    throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(twin.source, ["name"], `${first.source.file} has the name ${name} too. Rename one of them.`));
}
function declarationOf(reader, key) {
    const { saasFile, cluster, namespace } = splitKey(key);
    const place = `${cluster}/${namespace}`;
    const placed = Placement.of(reader.snapshot).open(reader, place, catalogue_NAME);
    const saas = saasFileNamed(reader, saasFile);
    if (placed && "disabled" in placed)
        return placed;
    if (saas === undefined)
        return undefined;
    const { listings, errors } = Catalogue.of(reader.snapshot).expand(saas);
    if (errors.length > 0)
        throw new common_problem/* Failure */.HR(errors);
    const here = listings.filter((listing) => listing.place === place);
    if (placed === undefined || here.length === 0)
        return undefined;
    for (const { site } of here)
        if (site.path.length === 0)
            reader.load(site.source.file, SAAS_TARGET);
    const source = saas.source.file;
    const enabled = here.filter(({ target }) => !target.disable);
    if (placed.namespace.value.delete)
        return { source, disabled: "Left alone: its objects go with the namespace." };
    if (enabled.length === 0)
        return { source, disabled: "Left alone: the target is disabled." };
    const sites = new Map(enabled.map((listing) => [declaration_targetOf(reader, saas, placed, listing), listing.site]));
    const targets = [...sites.keys()];
    const { value } = saas;
    const desired = {
        key,
        connection: (0,kubernetes_connection/* connectionOf */.ao)(reader, placed.cluster, value.clusterAdmin),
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

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/registry.ts








const MOST_REQUESTS = 8;
const MANIFEST_TYPES = [
    "application/vnd.oci.image.index.v1+json",
    "application/vnd.oci.image.manifest.v1+json",
    "application/vnd.docker.distribution.manifest.list.v2+json",
    "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");
const IMAGE = /^([a-z0-9][\w.-]*(?:\/[a-z0-9][\w.-]*)*)(?::(\w[\w.-]*))?(?:@(\w+:[0-9a-f]+))?$/;
const DIGEST = /^sha(?:256|512):[0-9a-f]+$/;
const tokenReply = schemas/* object */.Ikc({ token: schemas/* string */.YjP().optional(), access_token: schemas/* string */.YjP().optional() });
function registryOf(image) {
    const [first = ""] = image.split("/");
    return /^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?$|^[\w-]+:\d+$/.test(first) ? first : "docker.io";
}
function locate(image) {
    const registry = image.includes("/") ? registryOf(image) : "docker.io";
    const [, name, tag = "latest", digest] = IMAGE.exec(image.startsWith(`${registry}/`) ? image.slice(registry.length + 1) : image) ?? [];
    if (name === undefined)
        throw new common_problem/* Failure */.HR(`${image} is not the name of an image. Correct it.`);
    if (registry !== "docker.io")
        return { host: registry, name, version: digest ?? tag };
    return { host: "registry-1.docker.io", name: name.includes("/") ? name : `library/${name}`, version: digest ?? tag };
}
function request(url, method, authorization) {
    const { host } = new URL(url);
    const headers = { Accept: MANIFEST_TYPES, ...(authorization && { Authorization: authorization }) };
    const failure = (reason) => new common_problem/* Failure */.HR(`Cannot ask the registry ${host}: ${reason}. Check its address and health.`);
    return (0,fetch/* patientFetch */.U)(url, { method, headers }, failure);
}
async function answer(challenge, name, basic) {
    if (!/^Bearer /i.test(challenge))
        return basic;
    const fields = new Map([...challenge.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value = ""]) => [key, value]));
    const realm = fields.get("realm") ?? "";
    const url = URL.canParse(realm) ? new URL(realm) : undefined;
    if (url === undefined || !(url.protocol === "https:" || isLoopback(url.host)))
        return undefined;
    url.searchParams.set("service", fields.get("service") ?? "");
    url.searchParams.set("scope", `repository:${name}:pull`);
    const reply = tokenReply.safeParse(await (await request(url.href, "GET", basic)).json().catch(() => undefined)).data;
    const token = reply?.token ?? reply?.access_token;
    return token && /^[\x21-\x7e]+$/.test(token) ? `Bearer ${token}` : undefined;
}
async function lookUp(image, login) {
    const { host, name, version } = locate(image);
    let url = `https://${host}/v2/${name}/manifests/${version}`;
    let response = await request(url, "HEAD").catch((error) => {
        if (!isLoopback(host))
            throw error;
        return request((url = url.replace("https", "http")), "HEAD");
    });
    const challenge = response.status === 401 ? response.headers.get("www-authenticate") : null;
    const authorization = challenge === null ? undefined : await answer(challenge, name, login && `Basic ${login}`);
    if (authorization !== undefined)
        response = await request(url, "HEAD", authorization);
    const digest = response.headers.get("docker-content-digest") ?? "";
    if (response.ok && DIGEST.test(digest))
        return digest;
    if (response.ok)
        response = await request(url, "GET", authorization);
    if (response.ok)
        return `sha256:${(0,external_node_crypto_.createHash)("sha256")
            .update(await response.text())
            .digest("hex")}`;
    if (response.status === 404)
        throw new common_problem/* Failure */.HR(`The image ${image} does not exist. Wait for its build, or correct the ref.`);
    throw new common_problem/* Failure */.HR(`The registry answered ${response.status} for ${image}. Check that the image exists, and that the saas file's authentication.image may pull it.`);
}
class Registries {
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS);
    digests = new Map();
    digestOf(image, login) {
        return (0,collections/* remember */.kY)(this.digests, (0,json/* hashOf */.qQ)([image, login]), () => this.limit(() => lookUp(image, login)));
    }
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/access.ts












const login = schemas/* object */.Ikc({
    auth: schemas/* string */.YjP().optional(),
    username: schemas/* string */.YjP().optional(),
    password: schemas/* string */.YjP().optional(),
});
const dockerConfig = schemas/* object */.Ikc({ auths: schemas/* record */.g1P(schemas/* string */.YjP(), login) });
function hostOf(address) {
    return registryOf(address.replace(/^https?:\/\//, "")).replace(/^index\.docker\.io$/, "docker.io");
}
function registryLogin(secret, registry) {
    const encode = (user = "", password = "") => Buffer.from(`${user}:${password}`).toString("base64");
    const config = (0,common_data/* digText */.Ez)(secret, ".dockerconfigjson");
    if (config === undefined) {
        const isFor = hostOf((0,common_data/* digText */.Ez)(secret, "url") ?? registry) === registry;
        return isFor ? encode((0,common_data/* digText */.Ez)(secret, "user"), (0,common_data/* digText */.Ez)(secret, "token")) : undefined;
    }
    const { auths } = dockerConfig.parse(JSON.parse(config.trimStart().startsWith("{") ? config : Buffer.from(config, "base64").toString()));
    const entry = Object.entries(auths).find(([address]) => hostOf(address) === registry)?.[1];
    return entry && (entry.auth?.trim() ?? encode(entry.username, entry.password));
}
class Access {
    vault;
    secrets;
    registries = new Registries();
    constructor(vault, secrets) {
        this.vault = vault;
        this.secrets = secrets;
    }
    async source({ authentication: { code } }, url) {
        if (!code || !this.vault.isConfigured || originOf(url) === undefined)
            return { url };
        const token = await this.vault.toLogIn(() => this.vault.field(code));
        if (typeof token === "string")
            return { url, login: { serverUrl: url, user: "oauth2", token } };
        throw new common_problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(code)} is not text. Correct the secret.`);
    }
    async digestOf({ authentication, imagePatterns }, image) {
        const [address, registry] = [authentication.image, registryOf(image)];
        if (!address || !this.vault.isConfigured || !imagePatterns.map(registryOf).includes(registry))
            return this.registries.digestOf(image, undefined);
        const secret = await this.vault.toLogIn(() => this.vault.read(address));
        let found;
        try {
            found = registryLogin(secret, registry);
        }
        catch {
            throw new common_problem/* Failure */.HR(`The .dockerconfigjson at ${(0,vault_vault/* describeSecret */.w)(address)} is not valid. Correct the secret.`);
        }
        this.secrets.add(found ?? "");
        return this.registries.digestOf(image, found);
    }
}
function loginsOf({ code, image }, urls, patterns) {
    const pairs = (secret, hosts) => secret ? hosts.map((host) => ({ id: (0,json/* hashOf */.qQ)([secret.path, secret.field, host]), host })) : [];
    return [
        ...pairs(code, urls.flatMap((url) => originOf(url) ?? [])),
        ...pairs(image, patterns.map(registryOf)),
    ];
}
const knownLogins = new WeakMap();
function loginsIn(base) {
    return (0,collections/* remember */.kY)(knownLogins, base, () => {
        const logins = Catalogue.of(base)
            .saasFiles("authentication")
            .flatMap((saas) => {
            const { resourceTemplates, imagePatterns } = saas.value;
            const authentication = (0,common_problem/* attempt */.CD)([], () => authenticationOf(new repo_reader/* Reader */.mP(base), saas)) ?? {};
            return loginsOf(authentication, resourceTemplates.map(({ url }) => url), imagePatterns);
        });
        return new Set(logins.map(({ id }) => id));
    });
}
function unvouchedChart(base, { key, targets }) {
    const charts = targets.filter(({ provider, parameters }) => provider === "helm" && parameters.some((one) => "secret" in one));
    const before = charts.length > 0 ? (0,common_problem/* attempt */.CD)([], () => declarationOf(new repo_reader/* Reader */.mP(base), key)) : undefined;
    const inputsOf = ({ provider, url, path, ref, parameters }) => (0,json/* hashOf */.qQ)([provider, url, path, ref, parameters]);
    const known = before && "desired" in before ? before.desired.targets.map(inputsOf) : [];
    return charts.find((target) => !known.includes(inputsOf(target)));
}
function distrustLogins(base, { authentication, targets, imagePatterns }) {
    const logins = loginsOf(authentication, targets.map(({ url }) => url), imagePatterns);
    const stranger = logins.find(({ id }) => !loginsIn(base).has(id));
    return (stranger && `the saas file's authentication is new for ${stranger.host}, and is not sent there before it is merged.`);
}
function access_distrust(base, desired) {
    const chart = unvouchedChart(base, desired);
    return ((0,kubernetes_connection/* distrustConnection */.$Q)(base, desired.connection) ??
        distrustLogins(base, desired) ??
        (chart && `the chart or the values of ${chart.id} changed, and it gets no secret parameters before it is merged.`));
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/changes.ts







function isManaged({ managed: { types, names } }, id) {
    const lists = names.filter(({ resource }) => isOfType(id, resource));
    const isNamed = lists.length === 0 || lists.some(({ resourceNames }) => resourceNames.includes(id.name));
    return isNamed && (types ?? []).some((type) => isOfType(id, type));
}
function newlyDoomed(before, after) {
    if (after?.fetched === undefined)
        return [];
    const keyFor = ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, after.namespace));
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
    const origin = before?.fetched?.deployments.find(({ keys }) => keys.includes((0,identity/* keyOf */.TN)(id)))?.target.id;
    const isDoomed = after.fetched?.doomed.some(({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, after.namespace)) === (0,identity/* keyOf */.TN)(id));
    return isDoomed === true || after.targets.some((target) => target.id === origin)
        ? undefined
        : "they may belong to a disabled target";
}
function changes_compare(before, after) {
    const shard = before ?? after;
    if (shard === undefined)
        return [];
    const idFor = ({ body }) => (0,identity/* idOf */.TH)(body, shard.namespace);
    const desired = new Set(after?.objects.map((object) => (0,identity/* keyOf */.TN)(idFor(object))));
    const objects = (0,collections/* distinctBy */.ey)([...(before?.objects ?? []), ...newlyDoomed(before, after)], (object) => (0,identity/* keyOf */.TN)(idFor(object))).filter((object) => desired.has((0,identity/* keyOf */.TN)(idFor(object))) || sparing(before, after, idFor(object)) === undefined);
    return compareObjects({ ...shard, objects }, after);
}
function commitsBetween(url, from, to, gitlab) {
    const origin = originOf(url);
    if (origin === undefined)
        return `\`git log ${(0,words/* shortSha */.Fu)(from)}..${(0,words/* shortSha */.Fu)(to)}\``;
    const isGitLab = origin === originOf(gitlab ?? "") || origin.includes("gitlab");
    return `${origin}${(0,kinds_app/* plainUrl */.k)(new URL(url).pathname)}${isGitLab ? "/-" : ""}/compare/${from}...${to}`;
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
            ...(isCommit(ref) ? [] : [`${id} follows ${ref}, which is at ${commit}.`]),
            ...(from === undefined || from === commit
                ? []
                : [`${id} moves from ${(0,words/* shortSha */.Fu)(from)} to ${(0,words/* shortSha */.Fu)(commit)}: ${commitsBetween(url, from, commit, gitlab)}`]),
        ];
    });
    return [
        ...commits,
        ...(skipped.length > 0 ? [`Skipped, as not of a managed type or name: ${skipped.join(", ")}.`] : []),
    ];
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/memo.ts

const MOST_COMMITS = 50;
const memo_applied = schemas/* object */.Ikc({ commit: schemas/* string */.YjP(), since: schemas/* number */.aig() });
const memo_shape = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), url: schemas/* string */.YjP(), ref: schemas/* string */.YjP(), applied: schemas/* array */.YOg(memo_applied) }));
function readMemo(stored) {
    return memo_shape.safeParse(stored).data ?? [];
}
function commitsOf(memo, id) {
    return memo.find((target) => target.id === id)?.applied ?? [];
}
function memoAfter(memo, { deployments }, hasDisabledTargets) {
    const current = deployments.map(({ target: { id, url, ref }, commit }) => {
        const earlier = commitsOf(memo, id);
        const newest = earlier.find((one) => one.commit === commit) ?? { commit, since: Date.now() };
        return { id, url, ref, applied: [newest, ...earlier.filter((one) => one !== newest)].slice(0, MOST_COMMITS) };
    });
    const resting = hasDisabledTargets ? memo.filter(({ id }) => !current.some((target) => target.id === id)) : [];
    return [...current, ...resting];
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/promotions.ts







const DAY_MS = 24 * 60 * 60 * 1000;
const known = new WeakMap();
function publishersIn(snapshot) {
    return (0,collections/* remember */.kY)(known, snapshot, () => {
        const catalogue = Catalogue.of(snapshot);
        return catalogue.saasFiles("publish").flatMap((saas) => catalogue.expand(saas).listings.flatMap(({ place, id, target }) => {
            const channels = target.delete ? [] : (target.promotion?.publish ?? []);
            if (channels.length === 0)
                return [];
            const placed = (0,common_problem/* attempt */.CD)([], () => Placement.of(snapshot).open(new repo_reader/* Reader */.mP(snapshot), place, catalogue_NAME));
            const isDisabled = target.disable || placed === undefined || "disabled" in placed;
            return channels.map((channel) => ({ channel, key: `${saas.value.name}/${place}`, id, isDisabled }));
        }));
    });
}
function objectionOf(publisher, commit, soakDays, memo) {
    const who = `${publisher.id} of ${publisher.key}, which publishes to ${publisher.channel},`;
    const history = commitsOf(memo, publisher.id);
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
    return `it must soak for ${(0,words/* plural */.LS)(soakDays, "day")} after ${who} applied it. Run this again after ${until} UTC`;
}
function refusals({ subscribe, soakDays, blocked, hotfixes }, commit, publishers, memoOf) {
    const inChannel = (channel) => {
        const all = publishers.filter((publisher) => publisher.channel === channel);
        if (all.length === 0)
            return [`the state of channel ${channel} is unknown: no target publishes to it. Correct the name`];
        return all.flatMap((publisher) => objectionOf(publisher, commit, soakDays, memoOf(publisher.key)) ?? []);
    };
    const reasons = blocked.includes(commit)
        ? ["it is among the app's blockedVersions. Choose another commit"]
        : hotfixes.includes(commit)
            ? []
            : subscribe.flatMap(inChannel);
    return reasons.map((reason) => `Commit ${(0,words/* shortSha */.Fu)(commit)} cannot be promoted: ${reason}.`);
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/workloads.ts





function imagesOf(body) {
    const images = containersOf(podOf(body)).map((container) => (0,common_data/* digText */.Ez)(container, "image")?.trim());
    return (0,collections/* distinct */.dM)(images.filter(collections/* isDefined */.O9).filter(Boolean));
}
function requiredData(body, home) {
    if (body.kind !== "Deployment" && body.kind !== "DeploymentConfig")
        return [];
    const { namespace } = (0,identity/* idOf */.TH)(body, home);
    return usesOf(podOf(body))
        .filter(({ isOptional, name }) => !isOptional && !name.includes(common_secrets/* HIDDEN */.R))
        .map((use) => ({ ...use, id: { apiVersion: "v1", kind: use.kind, namespace, name: use.name } }));
}
function dataKeysOf(body) {
    return ["data", "stringData", "binaryData"].flatMap((field) => Object.keys((0,common_data/* digMap */.z0)(body, field)));
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/plan.ts














function subjectFor(body, { namespace }) {
    return (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)((0,identity/* idOf */.TH)(body, namespace), namespace));
}
async function missingImages(desired, access) {
    const uses = desired.objects.flatMap(({ body }) => imagesOf(body).map((image) => ({ image, subject: subjectFor(body, desired) })));
    const checks = (0,collections/* distinctBy */.ey)(uses, ({ image }) => image)
        .filter(({ image }) => !image.includes(common_secrets/* HIDDEN */.R))
        .map(async ({ image, subject }) => {
        try {
            await access.digestOf(desired, image);
            return [];
        }
        catch (error) {
            if (error instanceof common_problem/* NoCredentials */.eq)
                throw error;
            return (0,common_problem/* problemsOf */.GW)(error).map((problem) => ({ ...problem, subject }));
        }
    });
    return (await Promise.all(checks)).flat();
}
async function missingData(request, desired, plan, clusters) {
    const { connection, namespace: home } = desired;
    const planned = (id) => request.planned((0,identity/* claimOf */._B)(connection.server, id));
    const live = new LiveObjects(await clusters.connect(connection), home, (name) => planned((0,identity/* namespaceId */.j1)(name)) === "create");
    const own = byKey(desired);
    const going = new Set(plan.changes.flatMap(({ step }) => (step.verb === "delete" ? (0,identity/* keyOf */.TN)(step.id) : [])));
    const checks = desired.objects.flatMap(({ body }) => requiredData(body, home).map(async ({ id, keys }) => {
        const isElsewhere = going.has((0,identity/* keyOf */.TN)(id)) && (await request.claimant((0,identity/* claimOf */._B)(connection.server, id))) !== undefined;
        if (planned(id) !== undefined || isElsewhere)
            return undefined;
        const found = own.get((0,identity/* keyOf */.TN)(id))?.body ?? (going.has((0,identity/* keyOf */.TN)(id)) ? undefined : await live.find(id));
        const held = found && dataKeysOf(found);
        const lacking = keys.find((key) => !held?.includes(key) && ![key, ...(held ?? [])].join().includes(common_secrets/* HIDDEN */.R));
        if (held && lacking === undefined)
            return undefined;
        const subject = subjectFor(body, desired);
        const what = `${held ? `the key ${lacking ?? ""} of ` : ""}${id.kind}/${id.name}`;
        return {
            subject,
            message: `${subject} needs ${what}, which is neither planned nor live. Add it, or mark the reference optional.`,
        };
    }));
    return (0,collections/* distinctBy */.ey)((await Promise.all(checks)).filter(collections/* isDefined */.O9), ({ message }) => message);
}
function refusedPromotions(request, desired, fetched, plan) {
    if (!request.isKnown && plan.changes.length === 0 && plan.errors.length === 0)
        return [];
    const memoOf = (key) => readMemo(request.memoOf(key));
    const objects = byKey(desired);
    return fetched.deployments.flatMap(({ target: { id, promotion }, commit, keys }) => {
        if (promotion === undefined || commitsOf(memoOf(request.key), id)[0]?.commit === commit)
            return [];
        const first = keys.map((key) => objects.get(key)).find(collections/* isDefined */.O9);
        const subject = first && subjectFor(first.body, desired);
        return refusals(promotion, commit, fetched.publishers, memoOf).map((message) => ({ subject, message }));
    });
}
function withoutSpared(plan, { before, desired }) {
    const byReason = (0,collections/* groupBy */.$z)(plan.changes, ({ step }) => step.verb === "delete" ? sparing(before, desired, step.id) : undefined);
    const notes = [...byReason].flatMap(([reason, spared]) => reason === undefined ? [] : `Left in place, since ${reason}: ${spared.map(({ step }) => step.subject).join(", ")}.`);
    return { ...plan, changes: byReason.get(undefined) ?? [], notes: [...plan.notes, ...notes] };
}
async function planSaas(request, clusters, access) {
    const { key, desired, before, previous } = request;
    const { saasFile, namespace: home } = splitKey(key);
    const doomed = newlyDoomed(before, desired).map(({ body }) => (0,identity/* toItem */.jC)((0,identity/* idOf */.TH)(body, home)));
    const footprint = desired
        ? { connection: desired.connection, items: [...(previous?.items ?? []), ...doomed] }
        : previous;
    const objection = (live) => {
        const caller = callerOf(live) ?? "";
        if (desired?.takeover === true || !desired?.fetched?.rivals.includes(caller))
            return undefined;
        return `belongs to the saas file ${caller}. Set takeover: true in ${saasFile}, or deprecated: true in ${caller}.`;
    };
    const whole = await planObjects({ ...request, previous: footprint }, clusters, {
        owner: { integration: catalogue_NAME, version: "0.1.0", shard: key, caller: saasFile },
        home,
        fill: (recipe, _, { findLive }) => recipe.fill(findLive),
        objection,
    });
    const plan = withoutSpared(whole, request);
    if (desired?.fetched === undefined)
        return plan;
    const problems = await Promise.all([
        missingImages(desired, access),
        desired.validatePlannedData ? missingData(request, desired, plan, clusters) : [],
    ]);
    return {
        ...plan,
        errors: [...refusedPromotions(request, desired, desired.fetched, plan), ...problems.flat(), ...plan.errors],
        memo: memoAfter(readMemo(request.memoOf(key)), desired.fetched, desired.hasDisabledTargets),
    };
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/openshift-template.ts







const openshift_template_shape = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz("Template"),
    objects: (0,kind/* list */.p_)(kind/* mapping */.pq),
    labels: kind/* labels */.WD.nullish(),
    parameters: (0,kind/* list */.p_)(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        value: kind/* anything */.D8.optional(),
        generate: schemas/* enum */.k5n(["expression", ""]).nullish(),
        from: schemas/* string */.YjP().nullish(),
        required: kind/* flag */.Jt,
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
    return (0,repo_shape/* checkShape */.eA)(source, (0,repo_shape/* documentOf */.lM)(source) ?? {}, openshift_template_shape);
}
function openshift_template_textOf(value) {
    return value === null ? "None" : (0,json/* textOrJson */.v9)(value);
}
function randomFrom(expression) {
    return expression.replace(/\[([a-zA-Z0-9\\-]+)\]\{(\d+)\}/g, (whole, ranges, count) => {
        const parts = ranges.match(/\\[wdaA]|\w-\w|./g) ?? [];
        const letters = PRINTABLE.filter((char) => parts.some((part) => CLASSES[part]?.test(char) ?? (char >= part.charAt(0) && char <= part.slice(-1))));
        if (letters.length === 0 || Number(count) > LONGEST_RANDOM)
            throw new common_problem/* Failure */.HR(`${whole} cannot be generated. Give it ascending ranges, and a length up to 255.`);
        return Array.from({ length: Number(count) }, () => letters[(0,external_node_crypto_.randomInt)(letters.length)]).join("");
    });
}
function substitute(value, values) {
    const inText = (text) => text.replace(/\$\{(\w+)\}/g, (whole, name) => values.get(name) ?? whole);
    if (Array.isArray(value))
        return value.map((item) => substitute(item, values));
    if ((0,common_data/* isMap */.jh)(value))
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [inText(key), substitute(item, values)]));
    if (typeof value !== "string")
        return value;
    const whole = values.get(/^\$\{\{(\w+)\}\}$/.exec(value)?.[1] ?? "");
    if (whole === undefined)
        return inText(value);
    const parsed = (0,json/* parseJson */.qF)(whole);
    return parsed === undefined ? whole : parsed;
}
function processTemplate(template, supplied, generate) {
    const values = new Map();
    for (const { name, value, from, required, ...parameter } of template.parameters) {
        const text = (supplied.get(name) ?? openshift_template_textOf(value ?? "")) || (parameter.generate ? generate(from ?? "") : "");
        if (text === "" && required)
            throw new common_problem/* Failure */.HR(`The template requires the parameter ${name}. Give it a value.`);
        values.set(name, text);
    }
    return template.objects.map((object) => {
        const written = (0,common_data/* digMap */.z0)(object, "metadata");
        const metadata = (0,common_data/* digText */.Ez)(written, "namespace")?.includes("${") ? { ...written } : (0,common_data/* without */.FF)(written, "namespace");
        if (Object.keys(template.labels ?? {}).length > 0)
            metadata.labels = { ...(0,common_data/* digMap */.z0)(written, "labels"), ...template.labels };
        const body = (0,common_data/* digMap */.z0)(substitute({ ...object, metadata }, values));
        const apiVersion = body.apiVersion === "v1" ? LEGACY_VERSIONS.get(body.kind) : undefined;
        return apiVersion === undefined ? body : { ...body, apiVersion };
    });
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/providers.ts












async function generatedFor(template, values, checkout) {
    const { target, commit } = checkout;
    const declared = (name) => template.parameters.find((parameter) => parameter.name === name);
    const needed = (name, purpose) => {
        const text = openshift_template_textOf(values.get(name) ?? declared(name)?.value ?? "");
        if (text !== "" && !text.includes(common_secrets/* HIDDEN */.R))
            return text;
        throw new common_problem/* Failure */.HR(`${purpose} needs the parameter ${name}. Give it a value that is not a secret.`);
    };
    const channel = target.hasChannelInTag && !values.has("IMAGE_TAG") ? `${needed("CHANNEL", "use_channel_in_image_tag")}-` : "";
    const generated = [
        ["COMMIT_SHA", commit],
        ["IMAGE_TAG", channel + commit.slice(0, target.hashLength)],
    ];
    const wanted = ["REPO_DIGEST", "IMAGE_DIGEST"].find((name) => declared(name) && !values.has(name));
    if (wanted === undefined)
        return generated;
    const repository = needed("REGISTRY_IMG", wanted);
    const tag = values.has("IMAGE_TAG") ? needed("IMAGE_TAG", wanted) : channel + commit.slice(0, target.hashLength);
    const digest = await checkout.digestOf(`${repository}:${tag}`);
    return [...generated, ["REPO_DIGEST", `${repository}@${digest}`], ["IMAGE_DIGEST", digest]];
}
async function openshiftTemplate(checkout, path, publicValues) {
    const source = await checkout.reader.file(path);
    if (source === undefined)
        throw new common_problem/* Failure */.HR(`There is no file ${path}. Correct the path or the ref.`);
    const template = readTemplate(source);
    const generated = await generatedFor(template, publicValues, checkout);
    return (values) => {
        const supplied = new Map([...generated, ...[...values].map(([name, value]) => [name, openshift_template_textOf(value)])]);
        const bodies = (generate) => {
            const documents = processTemplate(template, supplied, generate).map((value) => ({ value, line: 1 }));
            if (documents.length === 0)
                return [];
            return manifestsIn({ documents, warnings: [] }, path).map(({ body }) => body);
        };
        const [masked, fresh] = [bodies(() => common_secrets/* HIDDEN */.R), bodies(randomFrom)];
        return Promise.resolve(masked.map((body, i) => ((0,common_data/* same */.FB)(body, fresh[i]) ? { body } : { body, fresh: fresh[i] })));
    };
}
async function providers_directory({ reader }, path) {
    const files = await Promise.all([path, ...reader.below(path)].filter(repo_snapshot/* isDocument */.wz).map((file) => reader.file(file)));
    const built = files
        .filter(collections/* isDefined */.O9)
        .filter(({ yaml }) => yaml.documents.some(({ value }) => value !== null))
        .flatMap(({ yaml, file }) => manifestsIn(yaml, file).map(({ body }) => ({ body })));
    return () => Promise.resolve(built);
}
async function providers_helm({ reader, gathering, namespace }, path) {
    const chart = await gatherChart(reader, path, gathering);
    return (values) => {
        const release = { name: "release-name", namespace, includeCRDs: false, values: [Object.fromEntries(values)] };
        return build_objectsOf(helmBuild(chart, release, gathering.sources.programs));
    };
}
const PROVIDERS = { "openshift-template": openshiftTemplate, directory: providers_directory, helm: providers_helm };
async function objectsFor(checkout, vault) {
    const { provider, parameters, ...target } = checkout.target;
    const path = within("", target.path.replace(/^\/+/, ""));
    if (path === undefined)
        throw new common_problem/* Failure */.HR(`${target.path} leads out of the repository. Correct it.`);
    const publicValues = parameters_valuesOf(parameters, () => common_secrets/* HIDDEN */.R);
    const produce = await PROVIDERS[provider](checkout, path, publicValues);
    if (checkout.gathering.unfetched.length > 0)
        return [];
    const built = await produce(publicValues);
    if (built.length === 0)
        throw new common_problem/* Failure */.HR(`${target.path} yields no object, which would read as a deletion. Correct it, or set delete: true.`);
    const secrets = parameters.filter((parameter) => "secret" in parameter);
    const found = new Map();
    const withSecrets = (0,collections/* once */.Oo)(async () => {
        try {
            return await produce(parameters_valuesOf(parameters, (name) => found.get(name) ?? null));
        }
        catch {
            throw new common_problem/* Failure */.HR(`With its secret parameters filled in, resource template ${target.template} fails. The reason could quote a secret, so check those values.`);
        }
    });
    const keyFor = ({ body }) => (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, checkout.namespace));
    const fill = async (one, findLive) => {
        await Promise.all(secrets.map(async ({ name, secret }) => found.set(name, await vault.field(secret))));
        const filled = await withSecrets();
        const twin = filled.length === built.length ? filled.find((other) => keyFor(other) === keyFor(one)) : undefined;
        if (twin)
            return withGenerated(twin, findLive);
        throw new common_problem/* Failure */.HR(`With its secret parameters filled in, resource template ${target.template} gives other objects. Their kinds and names must not depend on secrets.`);
    };
    const mayHoldSecret = ({ body }) => secrets.length > 0 && (provider === "helm" || JSON.stringify(body).includes(common_secrets/* HIDDEN */.R));
    return built.map((one) => ({
        body: one.body,
        recipe: mayHoldSecret(one) ? new Filling(secrets, (findLive) => fill(one, findLive)) : fillingFor(one),
    }));
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/resolve.ts














const UNKNOWN_DIGEST = "sha256:(known in a live plan)";
function patternViolation({ imagePatterns }, image) {
    if (imagePatterns.some((pattern) => image.startsWith(pattern)))
        return undefined;
    return `The image ${image} starts with none of the saas file's imagePatterns. Add its registry there, or use another image.`;
}
class Resolver {
    declaration;
    snapshot;
    resolving;
    services;
    desired;
    isLive;
    constructor(declaration, snapshot, resolving, services) {
        this.declaration = declaration;
        this.snapshot = snapshot;
        this.resolving = resolving;
        this.services = services;
        const { level, trusted } = resolving;
        this.desired = declaration.desired;
        this.isLive = level !== "offline" && (trusted && distrustLogins(trusted, this.desired)) === undefined;
    }
    async resolve() {
        const { desired, declaration } = this;
        const { source } = declaration;
        const errors = [];
        const results = await Promise.all([...declaration.sites].map(([target, site]) => {
            const place = (0,repo_reader/* placeOfSite */.Uw)(site);
            return this.render(target, place).catch((error) => {
                const problems = target.isDeleted ? [] : (0,common_problem/* problemsOf */.GW)(error).map(common_problem/* formatProblem */.Vw);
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
        const shard = objectShard({ connection: desired.connection, namespace: desired.namespace, rules: desired.rules }, objects);
        const required = desired.validatePlannedData
            ? objects.flatMap(({ body }) => requiredData(body, desired.namespace))
            : [];
        const mayShare = desired.takeover || declaration.isDeprecated;
        return {
            ...shard,
            source,
            desired: {
                ...desired,
                objects: shard.desired.objects,
                unbuilt: undefined,
                fetched: this.fetched(renderings, skipped),
            },
            errors: [...errors, ...shard.errors],
            claims: mayShare ? shard.claims.map((claim) => ({ ...claim, tentative: true })) : shard.claims,
            needs: [...shard.needs, ...required.map(({ id }) => (0,identity/* claimOf */._B)(desired.connection.server, id))],
        };
    }
    async render(target, place) {
        const { desired, isLive } = this;
        const { sources, access, vault } = this.services;
        const { id, url } = target;
        const applied = readMemo(this.resolving.memo).find((one) => one.id === id && one.url === url && one.ref === target.ref);
        const gathering = new Gathering(sources, this.resolving.reach);
        const fetched = await gathering
            .repository(isLive ? await access.source(desired, url) : { url }, applied?.applied[0]?.commit ?? target.ref)
            .catch((error) => {
            if (isLive || !desired.authentication.code)
                throw error;
        });
        if (!fetched)
            return undefined;
        const digestOf = async (image) => {
            const violation = patternViolation(desired, image);
            if (violation !== undefined)
                throw new common_problem/* Failure */.HR(violation);
            return isLive ? access.digestOf(desired, image) : UNKNOWN_DIGEST;
        };
        const objects = await objectsFor({ ...fetched, target, namespace: desired.namespace, gathering, digestOf }, vault);
        if (gathering.unfetched.length > 0)
            return undefined;
        return { target, commit: fetched.commit, objects: objects.map((object) => ({ ...object, place })) };
    }
    admit(renderings, errors) {
        const { desired } = this;
        const { namespace: home, clusterAdmin } = desired;
        const result = { objects: [], skipped: [] };
        const templates = new Map();
        for (const { target, objects } of renderings) {
            for (const object of objects) {
                const id = (0,identity/* idOf */.TH)(object.body, home);
                const subject = (0,integration/* subjectOf */.et)((0,identity/* nameFor */.Fe)(id, home));
                const first = templates.get((0,identity/* keyOf */.TN)(id));
                const fail = (message) => void errors.push({ ...object.place, message });
                if (!isManaged(desired, id))
                    result.skipped.push(subject);
                else if (first !== undefined) {
                    const where = first === target.template
                        ? `resource template ${first}`
                        : `resource templates ${first} and ${target.template}`;
                    fail(`${subject} is defined twice in saas file ${splitKey(desired.key).saasFile}, by ${where}. Keep one of the two.`);
                }
                else {
                    templates.set((0,identity/* keyOf */.TN)(id), target.template);
                    result.objects.push(object);
                    if (id.namespace !== home && id.namespace !== "" && !clusterAdmin)
                        fail(`${subject} lies outside the target's namespace. Remove its namespace, or set clusterAdmin: true in the saas file.`);
                    imagesOf(object.body)
                        .flatMap((image) => patternViolation(desired, image) ?? [])
                        .forEach(fail);
                }
            }
        }
        return result;
    }
    fetched(renderings, skipped) {
        const { desired, snapshot } = this;
        const channels = desired.targets.flatMap(({ promotion }) => promotion?.subscribe ?? []);
        const { saasFile } = splitKey(desired.key);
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
            publishers: channels.length === 0 ? [] : publishersIn(snapshot).filter(({ channel }) => channels.includes(channel)),
            rivals: Catalogue.of(snapshot)
                .callers()
                .filter((name) => name !== saasFile),
        };
    }
}

;// CONCATENATED MODULE: ./src/integrations/openshift-saas-deploy/index.ts















function openshift_saas_deploy_shardOf(reader, key, services) {
    const declaration = declarationOf(reader, key);
    if (declaration === undefined || "disabled" in declaration)
        return declaration && { ...declaration, errors: [] };
    const { source, desired } = declaration;
    return {
        source,
        desired,
        errors: [],
        resolve: (resolving) => new Resolver(declaration, reader.snapshot, resolving, services).resolve(),
    };
}
async function movedBranches({ snapshot, memos }, { sources, access }) {
    const hasMoved = async (key, { url, ref, applied }) => {
        const declaration = isCommit(ref) ? undefined : declarationOf(new repo_reader/* Reader */.mP(snapshot), key);
        if (!declaration || !("desired" in declaration))
            return false;
        const { desired } = declaration;
        if (!desired.targets.some((target) => target.url === url && target.ref === ref))
            return false;
        return (await sources.git.commit(await access.source(desired, url), ref)) !== applied[0]?.commit;
    };
    const checks = [...memos].flatMap(([key, memo]) => readMemo(memo).map(async (target) => ((await hasMoved(key, target).catch(() => true)) ? [key] : [])));
    return (await Promise.all(checks)).flat();
}
function openshiftSaasDeploy({ clusters, sources, secrets, gitlabUrl, }) {
    const { vault } = clusters;
    const access = new Access(vault, secrets);
    const services = { sources, access, vault };
    return {
        name: catalogue_NAME,
        reads: [...PLACEMENT_KINDS, kinds_environment/* ENVIRONMENT */.M, kinds_app/* APP */.u, SAAS_FILE, SAAS_TARGET, SAAS_AUTHENTICATION],
        keys: (snapshot, files) => Catalogue.of(snapshot).keys(files),
        coordinates: coordinatesOfKey,
        claimants: (snapshot, claims) => Catalogue.of(snapshot).claimants(claims),
        shard: (reader, key) => Promise.resolve().then(() => openshift_saas_deploy_shardOf(reader, key, services)),
        show: showObjects,
        compare: changes_compare,
        remarks: (before, after) => remarks(before, after, gitlabUrl),
        distrust: access_distrust,
        plan: (request) => planSaas(request, clusters, access),
        apply: (steps, guard) => applySteps(steps, clusters, guard),
        moved: (inquiry) => movedBranches(inquiry, services),
    };
}

;// CONCATENATED MODULE: ./src/integrations/openshift-vault-secrets/index.ts








const KEY = /^[-._a-zA-Z0-9]+$/;
const ALREADY_ENCODED = /_qb64$/i;
function encode(key, value) {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return ALREADY_ENCODED.test(key)
        ? [key.replace(ALREADY_ENCODED, ""), text.replace(/[\r\n]/g, "")]
        : [key, Buffer.from(text).toString("base64")];
}
function secretFor({ path, name, type, labels, annotations }) {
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
        render({ value, site }) {
            const recipe = { path: value.path, version: value.version ?? null, alertmanagerKey: alertmanagerKey(value) };
            const place = (0,repo_reader/* placeOfSite */.Uw)(site);
            const body = { ...secretFor(value), data: `${common_secrets/* HIDDEN */.R} the keys of ${(0,vault_vault/* describeSecret */.w)(recipe)}` };
            return Promise.resolve([{ body, recipe, place }]);
        },
        async fill(address, body) {
            const entries = Object.entries(await vault.read(address)).filter(([key]) => key !== UPDATED_AT);
            const data = entries.map(([key, value]) => encode(key, value));
            const invalid = data.find(([key]) => !KEY.test(key));
            if (invalid) {
                throw new common_problem/* Failure */.HR(`The Vault secret ${(0,vault_vault/* describeSecret */.w)(address)} has the key ${JSON.stringify(invalid[0])}. A Secret's keys may hold only letters, digits, -, _ and .: rename it.`);
            }
            const secret = data.length === 0 ? (0,common_data/* without */.FF)(body, "data") : { ...body, data: Object.fromEntries(data) };
            if (address.alertmanagerKey !== undefined)
                await checkAlertmanager(secret, address.alertmanagerKey, programs, true);
            return secret;
        },
    }, clusters);
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/desired.ts


const desired_NAME = "terraform-resources";
const TAG_NAME = "terraform_resources";
const accountShape = schemas/* object */.Ikc({
    access: cloud_accounts/* accessShape */.qQ,
    state: schemas/* object */.Ikc({ bucket: schemas/* string */.YjP(), key: schemas/* string */.YjP(), region: schemas/* string */.YjP() }).nullable(),
    providerVersion: schemas/* string */.YjP(),
    region: schemas/* string */.YjP(),
    regions: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const NO_DELETIONS = { isEnabled: false, approvals: [], leftToV2: [] };
function emptied(account) {
    return { account, defaultTags: {}, entries: [], deletions: NO_DELETIONS, deleteKeys: [], pausedClusters: [] };
}
function blocksOf(desired) {
    return new Map(desired?.entries.flatMap(({ blocks }) => Object.entries(blocks)));
}
function delivered(desired) {
    const isDelivered = ({ outputs, target }) => Object.keys(outputs).length > 0 && !desired?.pausedClusters.includes(target.connection.cluster);
    return desired?.entries.filter(isDelivered) ?? [];
}
function nameOfBlock(address) {
    const [kind = "", name = ""] = address.split(".");
    return { kind, name };
}
const STATE_CLAIM = "terraform-state|";
function stateClaim({ state, access }) {
    return STATE_CLAIM + (state ? `s3|${state.bucket}|${state.key}` : `vault|${access.token?.path ?? ""}`);
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/account.ts










const PROVIDER_VERSION = "5.100.0";
const FALLBACK_TAGS = { app: "app-sre-infra" };
function isThisIntegration(name) {
    return name.replaceAll("_", "-") === desired_NAME;
}
function account_stateOf(reader, { source, value }) {
    if (!value.terraformState)
        return null;
    const site = { source, path: ["terraformState", "$ref"] };
    const { bucket, region, integrations } = reader.follow(value.terraformState, site, aws_account/* TERRAFORM_STATE */.Dh).value;
    const key = integrations.find(({ integration }) => isThisIntegration(integration))?.key;
    return key === undefined ? null : { bucket, key, region };
}
function account_accountOf(reader, file) {
    const { value } = file;
    return {
        access: (0,cloud_accounts/* accessOf */.YK)(value),
        state: account_stateOf(reader, file),
        providerVersion: value.providerVersion ?? PROVIDER_VERSION,
        region: value.resourcesDefaultRegion,
        regions: [...new Set(value.supportedDeploymentRegions)].sort(),
    };
}
function accountsIn(snapshot) {
    const reader = new repo_reader/* Reader */.mP(snapshot);
    return snapshot
        .ofSchema(aws_account/* AWS_ACCOUNT */.su.schema)
        .flatMap((file) => (0,common_problem/* attempt */.CD)([], () => account_accountOf(reader, reader.load(file, aws_account/* AWS_ACCOUNT */.su))) ?? []);
}
function providerTags(reader, { source, value: { organization } }) {
    const site = { source, path: ["organization", "payerAccount", "$ref"] };
    const payer = organization?.payerAccount && reader.follow(organization.payerAccount, site, aws_account/* AWS_ACCOUNT */.su).value;
    return { ...(defaultTags(reader) ?? FALLBACK_TAGS), ...payer?.organizationAccountTags, ...organization?.tags };
}
function account_distrustAccount(base, { access, state, providerVersion }) {
    const known = accountsIn(base);
    if (!known.some((account) => (0,common_data/* same */.FB)(account.access, access) && (0,common_data/* same */.FB)(account.state, state))) {
        return `the state of AWS account ${access.account} is new or has moved, and is not read before that is merged.`;
    }
    if (known.some((account) => account.providerVersion === providerVersion))
        return undefined;
    return `version ${providerVersion} of the AWS provider is new here, and is not run before it is merged.`;
}
function account_distrust(base, desired) {
    return [
        (0,cloud_accounts/* distrustAccess */.XR)(base, desired.account.access) ?? account_distrustAccount(base, desired.account),
        ...delivered(desired).map(({ target }) => (0,kubernetes_connection/* distrustConnection */.$Q)(base, target.connection)),
        ...desired.entries.map(({ module }) => module && distrustModule(base, module)),
    ].find(collections/* isDefined */.O9);
}

;// CONCATENATED MODULE: ./src/tofu/literal.ts


class Expression {
    code;
    constructor(code) {
        this.code = code;
    }
}
function literalText(text) {
    return text.replace(/(?<![$%])[$%]+\{/g, (run) => run.length === 2 ? run.charAt(0) + run : `\${${literal_quoted(run.slice(0, -1))}}{`);
}
function literal_encode(term) {
    if (typeof term === "string")
        return literalText(term);
    if (term instanceof Expression)
        return `\${${term.code}}`;
    if (typeof term !== "object" || term === null || term instanceof common_data/* Numeral */.pm)
        return term;
    if (isList(term))
        return term.map((item) => literal_encode(item));
    return Object.fromEntries(Object.entries(term).flatMap(([key, item]) => (item === undefined ? [] : [[literalText(key), literal_encode(item)]])));
}
function isList(term) {
    return Array.isArray(term);
}
function hasExpression(term) {
    return (term instanceof Expression || (typeof term === "object" && term !== null && Object.values(term).some(hasExpression)));
}
function literal_quoted(text) {
    return `"${text.replace(/["\\\p{Cc}$%]/gu, json/* unicodeEscape */.RT)}"`;
}
function literal_codeOf(term) {
    if (typeof term === "string")
        return literal_quoted(term);
    if (term instanceof Expression)
        return term.code;
    if (term instanceof common_data/* Numeral */.pm)
        return term.text;
    if (typeof term !== "object" || term === null)
        return String(term);
    if (isList(term))
        return `[${term.map(literal_codeOf).join(", ")}]`;
    const members = Object.entries(term).flatMap(([key, item]) => item === undefined ? [] : `${literal_quoted(key)} = ${literal_codeOf(item)}`);
    return `{${members.join(", ")}}`;
}
function call(name, ...args) {
    return new Expression(`${name}(${args.map(literal_codeOf).join(", ")})`);
}
function literal_isTrue(value) {
    return value === true || value === "true";
}
function isLabel(text) {
    return /^[A-Za-z_][\w-]*$/.test(text);
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/deletions.ts



const EXPENDABLE = [
    "random_id",
    "time_sleep",
    "aws_lb_target_group_attachment",
    "aws_iam_user_policy",
    "cloudflare_record",
];
const PROTECTIONS = ["deletion_protection", "deletion_protection_enabled"];
function protectionOf(attributes) {
    return PROTECTIONS.find((name) => literal_isTrue((0,common_data/* dig */.rO)(attributes, name)));
}
function rulesFor(rules, heldPrefixes) {
    const held = new Set(heldPrefixes);
    return { ...rules, leftToV2: rules.leftToV2.filter((prefix) => held.has(prefix)) };
}
function judgeLoss({ isEnabled, approvals, leftToV2: [moved] }, { kind, name, namespace }) {
    const [type, label] = namespace === undefined ? [kind, name] : namespace.split(".");
    const named = approvals.filter((approval) => approval.type === type && approval.name === label);
    if (named.some(({ expiration }) => (0,engine_approvals/* isUnexpired */.LI)(expiration)))
        return { approved: true };
    if (moved !== undefined)
        return { risk: `${moved} is now managed_by_erv2. To keep its resources, list them under forget` };
    if (isEnabled || EXPENDABLE.includes(kind))
        return {};
    const lapsed = named[0] && `, and its deletionApprovals entry expired on ${named[0].expiration}`;
    return { risk: `it destroys a cloud resource${lapsed ?? ""}` };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/compare.ts








const PROVIDER = { kind: "provider", name: "aws" };
const DELETE_KEYS = { kind: "account", name: "deleteKeys" };
const OUTPUTS = "outputs";
function describeInput(input) {
    if (input.from === "generator")
        return `${common_secrets/* HIDDEN */.R} generated${input.reset === null ? "" : `, for reset ${input.reset}`}`;
    const secret = (0,vault_vault/* describeSecret */.w)(input.secret);
    if (input.from === "vault-field")
        return `${common_secrets/* HIDDEN */.R} ${input.secret.field} of ${secret}, ${input.secret.format ?? "plain"}`;
    return `${common_secrets/* HIDDEN */.R} ${secret}${input.format ? ` as ${JSON.stringify(input.format)}` : ""}`;
}
function compare_readable(body, { inputs }) {
    const spell = (value) => {
        const input = typeof value === "string" ? inputs[/^\$\{var\.(.+)\}$/.exec(value)?.[1] ?? ""] : undefined;
        if (input)
            return describeInput(input);
        return (0,common_data/* isMap */.jh)(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, spell(item)])) : value;
    };
    return spell(body);
}
function readableBlocks(desired) {
    const blocks = (entry) => {
        const files = entry.module?.files.map(({ file, id }) => [file, id.slice(0, 12)]);
        return Object.entries(entry.blocks).map(([address, body]) => [
            address,
            { ...compare_readable(body, entry), ...(files && { "(files)": Object.fromEntries(files) }) },
        ]);
    };
    return new Map(desired?.entries.flatMap(blocks));
}
function update(name, before, after) {
    const diff = formatChanges(fieldChanges(before, after));
    return diff === "" ? [] : [{ action: "update", ...name, claims: [], diff }];
}
function compareBlocks(before, after) {
    const [was, is] = [readableBlocks(before), readableBlocks(after)];
    const rules = rulesFor(after?.deletions ?? NO_DELETIONS, before?.entries.map(({ prefix }) => prefix) ?? []);
    return (0,collections/* distinct */.dM)([...is.keys(), ...was.keys()]).flatMap((address) => {
        const [name, old, body] = [nameOfBlock(address), was.get(address), is.get(address)];
        if (body)
            return old ? update(name, old, body) : [{ action: "create", ...name, claims: [], diff: formatCreation(body) }];
        const protection = protectionOf(old);
        const verdict = protection ? { risk: `it has ${protection}` } : judgeLoss(rules, name);
        return [{ action: "delete", ...name, claims: before ? [stateClaim(before.account)] : [], diff: "", ...verdict }];
    });
}
function compareRest(before, after) {
    const provider = ({ account, defaultTags }) => ({ ...account, defaultTags });
    const outputs = (entry) => compare_readable(Object.fromEntries(Object.entries(entry.outputs).map(([key, { value }]) => [key, value])), entry);
    const earlier = new Map(before.entries.map((entry) => [entry.prefix, entry]));
    return [
        ...update(PROVIDER, provider(before), provider(after)),
        ...update(DELETE_KEYS, { deleteKeys: [...before.deleteKeys] }, { deleteKeys: [...after.deleteKeys] }),
        ...after.entries.flatMap((entry) => {
            const old = earlier.get(entry.prefix);
            return old === undefined ? [] : update({ kind: OUTPUTS, name: entry.prefix }, outputs(old), outputs(entry));
        }),
    ];
}
function compare_compare(before, after) {
    const targets = (desired) => delivered(desired)
        .map(({ target }) => target)
        .filter(({ connection }) => !after?.pausedClusters.includes(connection.cluster));
    return [
        ...compareBlocks(before, after),
        ...(before && after ? compareRest(before, after) : []),
        ...compareSecrets(targets(before), targets(after)),
    ];
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/configuration.ts



const configuration_BOOKKEEPING = "qrtf_";
function outputsOf({ prefix, outputs, target }) {
    if (Object.keys(outputs).length === 0)
        return [];
    const { connection, namespace, name, annotations } = target;
    const isAnnotated = Object.keys(annotations).length > 0;
    const whereabouts = {
        cluster: connection.cluster,
        namespace,
        resource: "Secret",
        output_resource_name: name,
        ...(isAnnotated && { annotations: Buffer.from(JSON.stringify(annotations)).toString("base64") }),
    };
    const output = (key, value, sensitive) => [
        `${prefix}__${key}`,
        { value, ...(sensitive && { sensitive }) },
    ];
    return [
        ...Object.entries(outputs).map(([key, { value, sensitive }]) => output(key, value, sensitive)),
        ...Object.entries(whereabouts).map(([key, value]) => output(configuration_BOOKKEEPING + key, literalText(value))),
    ];
}
function providersOf({ account, defaultTags }, { endpoint, isAmbient }) {
    const common = {
        default_tags: { tags: defaultTags },
        allowed_account_ids: isAmbient ? [account.access.uid] : undefined,
        ...standInSettings(endpoint),
    };
    const aliased = account.regions.map((region) => ({ alias: region, region, ...common }));
    return literal_encode([{ region: account.region, ...common }, ...aliased]);
}
function configurationOf(desired, surroundings) {
    const { account, entries } = desired;
    const { state, endpoint } = surroundings;
    const byType = {};
    for (const [address, body] of blocksOf(desired)) {
        const { kind, name } = nameOfBlock(address);
        (byType[kind] ??= {})[name] = body;
    }
    const { module = {}, ...resource } = byType;
    const variables = entries.flatMap(({ inputs }) => Object.keys(inputs));
    const sections = {
        terraform: {
            required_providers: { aws: { source: "hashicorp/aws", version: account.providerVersion } },
            ...(state && { backend: s3Backend(state, endpoint) }),
        },
        provider: { aws: providersOf(desired, surroundings) },
        variable: Object.fromEntries(variables.map((name) => [name, { type: "string", sensitive: true }])),
        resource,
        module,
        output: Object.fromEntries(entries.flatMap(outputsOf)),
    };
    return Object.fromEntries(Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0));
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/inputs.ts




const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const PASSWORD_LENGTH = 20;
function inputs_password(input, prefix, state) {
    const output = (key) => (0,common_data/* digText */.Ez)(state.outputs.get(`${prefix}__${key}`)?.value);
    const attributes = state.resources.find(({ address }) => address === input.address)?.instances[0];
    const current = output(input.output) || (0,common_data/* digText */.Ez)(attributes, input.attribute);
    if (current && (output("reset_password") ?? null) === input.reset)
        return current;
    return Array.from({ length: PASSWORD_LENGTH }, () => ALPHABET.charAt((0,external_node_crypto_.randomInt)(ALPHABET.length))).join("");
}
async function fromVault(input, vault) {
    if (input.from === "vault-field")
        return (0,json/* textOrJson */.v9)(await vault.field(input.secret));
    const secret = await vault.read(input.secret);
    if (input.format === null)
        return (0,json/* sortedJson */.Is)(secret);
    const texts = Object.fromEntries(Object.entries(secret).map(([key, value]) => [key, (0,json/* textOrJson */.v9)(value)]));
    return (0,json/* sortedJson */.Is)(formatSecret(input.format, texts, "secret_format"));
}
async function resolveInputs({ desired, before }, state, { vault, secrets }) {
    const reviewed = new Set(before?.entries.map((entry) => (0,json/* sortedJson */.Is)(entry)));
    const values = desired.entries.flatMap((entry) => Object.entries(entry.inputs).map(async ([name, input]) => {
        const resolve = async () => input.from === "generator" ? inputs_password(input, entry.prefix, state) : fromVault(input, vault);
        const value = await (reviewed.has((0,json/* sortedJson */.Is)(entry)) ? vault.asReviewed(resolve) : resolve());
        secrets.add(value);
        return [name, value];
    }));
    return Object.fromEntries(await Promise.all(values));
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/open.ts







const CONFIGURATION_FILE = "config.tf.json";
async function stateInToken({ access: { account, token } }, vault) {
    const remedy = `Give AWS account ${account} a terraformState with a key for ${desired_NAME}`;
    if (token === null || !vault.canRead(token))
        throw new common_problem/* NoCredentials */.eq(`${remedy}, or set VAULT_ADDR and VAULT_TOKEN.`);
    const secret = await vault.toLogIn(() => vault.read(token));
    const [bucket, region, key] = ["bucket", "region", `${TAG_NAME}_key`].map((field) => (0,common_data/* digText */.Ez)(secret, field));
    if (bucket && region && key)
        return { bucket, region, key };
    throw new common_problem/* Failure */.HR(`${remedy}, or add bucket, region and ${TAG_NAME}_key to ${(0,vault_vault/* describeSecret */.w)(token)} in Vault.`);
}
function isOrdinary(output) {
    return output.endsWith("-rds__db_user") || output.includes("-module__");
}
async function open_open(desired, settings, { accounts, tofu, vault }) {
    const { account, entries } = desired;
    const login = await accounts.login(account.access);
    const state = account.state ?? (await stateInToken(account, vault));
    const configuration = configurationOf(desired, { state, endpoint: tofu.awsEndpoint, isAmbient: login.isAmbient });
    const modules = entries.flatMap(({ module }) => module ?? []);
    const families = [...blocksOf(desired).keys()].map((address) => address.split(/[_.]/, 1).join());
    const workspace = await tofu.open({
        files: new Map([
            ...modules.flatMap(contentsOf),
            [CONFIGURATION_FILE, JSON.stringify(configuration, null, 2)],
        ]),
        env: login.env,
        providers: (0,collections/* distinct */.dM)([account.providerVersion, ...families, ...modules.map(({ folders }) => folders[0])])
            .sort()
            .join(),
    }, settings);
    return { login, workspace, readState: () => workspace.state(isOrdinary) };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/task.ts

function together(changes, phase, run) {
    const step = { size: changes.length, run };
    return changes.map((change) => ({ change, phase, step }));
}
async function runTasks(steps, guard) {
    for (const [task, { length }] of (0,collections/* groupBy */.$z)(steps, (step) => step)) {
        if (length < task.size) {
            const message = "The plan would destroy something that is to be kept. Take that out of the state first.";
            return [{ message }];
        }
        const errors = await task.run(guard);
        if (errors.length > 0)
            return [...errors];
    }
    return [];
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/plan-keys.ts







const KEY_TYPE = "aws_iam_access_key";
const CALLS_AT_ONCE = 4;
const MOST_KEYS = 2;
async function renew(workspace, addresses, guard) {
    await workspace.forget(addresses, guard);
    const saved = await workspace.plan({ targets: addresses, guard });
    const other = describePlan(saved.plan).find(({ resource }) => !addresses.includes(resource.address));
    if (other)
        return [{ message: `${other.resource.address} changed meanwhile, so no key was made. Run this again.` }];
    await workspace.apply(saved, guard);
    return [];
}
async function planKeys(desired, state, { login, workspace }, planned) {
    const { deleteKeys, account } = desired;
    if (deleteKeys.length === 0)
        return { renewed: [], changes: [], errors: [] };
    const iam = new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(6764), __webpack_require__.e(5025)]).then(__webpack_require__.bind(__webpack_require__, 85025))).Iam(login, account.region);
    const remade = new Set(planned.filter(({ action }) => action !== "update").map(integration/* subjectOf */.et));
    const holders = delivered(desired).flatMap((entry) => Object.keys(entry.blocks)
        .filter((address) => address.startsWith(`${KEY_TYPE}.`))
        .map((address) => ({ entry, address, ...nameOfBlock(address) })));
    const users = await (0,p_limit/* default */.A)(CALLS_AT_ONCE).map(holders, async (holder) => {
        const current = (0,common_data/* digText */.Ez)(state.resources.find(({ address }) => address === holder.address)?.instances[0], "id");
        const isStale = current !== undefined && deleteKeys.includes(current) && !remade.has((0,integration/* subjectOf */.et)(holder));
        const keys = await iam.keysOf(holder.name);
        const listed = keys.filter(({ id, isActive }) => isActive && deleteKeys.includes(id) && (isStale || id !== current));
        return { ...holder, isStale, isFull: keys.length >= MOST_KEYS, listed };
    });
    const change = (kind, name, note) => ({
        action: "update",
        ...{ kind, name, note, claims: [], diff: "", cause: (0,integration/* subjectOf */.et)(DELETE_KEYS) },
    });
    const stale = users.filter(({ isStale }) => isStale);
    const renewals = together(stale.map(({ kind, name }) => change(kind, name, "It is in deleteKeys, so a new key is made beside it.")), "change", (guard) => renew(workspace, stale.map(({ address }) => address), guard));
    const retirements = users.flatMap(({ name, listed }) => listed.flatMap(({ id }) => together([change("AccessKey", name, "It is in deleteKeys, and is disabled once the Secret has another.")], "delete", async (guard) => {
        guard.check();
        await iam.disable(name, id);
        return [];
    })));
    const errors = stale
        .filter(({ isFull }) => isFull)
        .map((user) => ({
        subject: (0,integration/* subjectOf */.et)(user),
        message: `The key of ${user.name} is in deleteKeys, but the user has no room for a new one. Delete its other key in IAM.`,
    }));
    return { renewed: stale.map(({ entry }) => entry), changes: [...renewals, ...retirements], errors };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/plan-outputs.ts









const VERSION = "0.5.5";
function prefixOf(output) {
    return output.split("__", 1).join();
}
function deliveriesOf(entries, values) {
    const wanted = [...values].filter(([name]) => !name.includes(`__${configuration_BOOKKEEPING}`));
    const byPrefix = (0,collections/* groupBy */.$z)(wanted, ([name]) => prefixOf(name));
    const outputsOf = (prefix, keys = /^/) => Object.fromEntries((byPrefix.get(prefix ?? "") ?? [])
        .map(([name, value]) => [outputKey(name), value === undefined ? changes_UNKNOWN : outputText(value)])
        .filter(([key]) => keys.test(key)));
    return entries
        .filter(({ prefix }) => byPrefix.has(prefix))
        .map((entry) => ({
        entry,
        target: entry.target,
        outputs: { ...outputsOf(entry.loginFrom, /^db\.(?:user|password)$/), ...outputsOf(entry.prefix) },
    }));
}
class OutputPlanner {
    request;
    desired;
    source;
    services;
    constructor(request, desired, source, services) {
        this.request = request;
        this.desired = desired;
        this.source = source;
        this.services = services;
    }
    async plan() {
        const [copies, secrets] = await Promise.all([this.planCopies(), this.planSecrets()]);
        return { ...secrets, changes: [...copies, ...secrets.changes] };
    }
    causeOf(entry) {
        const subject = secretSubject(entry.target);
        return this.request.reviewed.has(subject) ? subject : this.source.causeOf(entry);
    }
    async planCopies() {
        const { vaultOutputPath: root } = this.request.settings.terraformResources;
        if (root === undefined)
            return [];
        const { vault } = this.services;
        const nameOf = ({ target }) => `${target.connection.cluster}/${target.namespace}/${target.name}`;
        const pathOf = (delivery) => `${root}/${desired_NAME}/${nameOf(delivery)}`;
        const planCopy = async (delivery) => {
            const action = await vault.actionFor(pathOf(delivery), delivery.outputs);
            const { entry } = delivery;
            const about = { kind: "VaultSecret", name: nameOf(delivery), claims: [], diff: "", cause: this.causeOf(entry) };
            return action && { entry, change: { action, ...about } };
        };
        const due = (await Promise.all(deliveriesOf(this.desired.entries, this.source.planned).map(planCopy))).filter(collections/* isDefined */.O9);
        const entries = due.map(({ entry }) => entry);
        return together(due.map(({ change }) => change), "change", async (guard) => {
            for (const delivery of deliveriesOf(entries, await this.source.applied())) {
                await vault.write(pathOf(delivery), delivery.outputs, guard);
            }
            return [];
        });
    }
    deliveryRequest(deliveries) {
        const { request, desired } = this;
        const { key, previous } = request;
        const served = addressesIn(previous?.items ?? []).filter(({ connection }) => !desired.pausedClusters.includes(connection.cluster));
        return {
            ...request,
            owner: { integration: TAG_NAME, version: VERSION, shard: key, caller: key },
            deliveries,
            before: delivered(request.before).map(({ target }) => target),
            previous: previous && { ...previous, items: secretItems(served) },
        };
    }
    async planSecrets() {
        const { clusters } = this.services;
        const entries = delivered(this.desired);
        const plan = await planSecrets(this.deliveryRequest(deliveriesOf(entries, this.source.planned)), clusters);
        const bySubject = new Map(entries.map((entry) => [secretSubject(entry.target), entry]));
        const writes = plan.changes
            .filter(({ phase }) => phase !== "delete")
            .map(({ change }) => {
            const entry = bySubject.get(change.cause ?? (0,integration/* subjectOf */.et)(change));
            return { ...change, cause: (entry && this.causeOf(entry)) ?? change.cause };
        });
        const homes = new Set(writes.map(({ namespace }) => namespace));
        const due = entries.filter(({ target }) => homes.has(`${target.connection.cluster}/${target.namespace}`));
        const write = async (guard) => {
            const request = this.deliveryRequest(deliveriesOf(due, await this.source.applied()));
            return deliver(request, clusters, guard, new Set(writes.map(integration/* subjectOf */.et)));
        };
        const deletions = plan.changes
            .filter(({ phase }) => phase === "delete")
            .flatMap(({ change, step }) => together([change], "delete", (guard) => applySteps([step], clusters, guard)));
        return { errors: plan.errors, notes: plan.notes, changes: [...together(writes, "change", write), ...deletions] };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/tofu/diagnostics.ts


const diagnostics_LONGEST_MESSAGE = 1500;
const MOST_PROBLEMS = 20;
const diagnostic = schemas/* object */.Ikc({
    severity: schemas/* literal */.euz("error"),
    summary: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP().default(""),
    address: schemas/* string */.YjP().optional(),
    range: schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), start: schemas/* object */.Ikc({ line: schemas/* number */.aig() }) }).optional(),
    snippet: schemas/* object */.Ikc({ context: schemas/* string */.YjP().nullish() }).optional(),
});
const diagnostics_event = schemas/* object */.Ikc({ diagnostic });
function withRemedy(message) {
    if (!message.includes("Error acquiring the state lock"))
        return message;
    const id = /\bID: +(\S+)/.exec(message)?.[1] ?? "unknown";
    const since = /\bCreated: +(\S+ [\d:]+)/.exec(message)?.[1];
    if (since === undefined)
        return message;
    return `The state has been locked since ${since} UTC (lock ${id}). If no run is at work on it, delete the .tflock object beside the state, then run this again.`;
}
function diagnose({ stdout, stderr }, command, redact) {
    const tidy = (text) => withRemedy(redact(text).replace(/\s+/g, " ").trim()).slice(0, diagnostics_LONGEST_MESSAGE);
    const found = stdout.split("\n").flatMap((line) => diagnostics_event.safeParse((0,json/* parseJson */.qF)(line)).data?.diagnostic ?? []);
    if (found.length === 0)
        return [{ message: `${command} failed: ${tidy(stderr) || "it gave no reason."}` }];
    return found.slice(0, MOST_PROBLEMS).map(({ summary, detail, range, snippet, ...about }) => {
        const address = about.address ?? /^resource\.([\w-]+\.[\w-]+)/.exec(snippet?.context ?? "")?.[1];
        const text = tidy(detail === "" ? summary : `${summary}: ${detail}`);
        return {
            message: `${command} failed${address === undefined ? "" : ` on ${address}`}: ${text}`,
            address,
            source: range && { file: range.filename, line: range.start.line },
        };
    });
}

;// CONCATENATED MODULE: ./src/tofu/state.ts


const resource = schemas/* object */.Ikc({
    mode: schemas/* string */.YjP(),
    module: schemas/* string */.YjP().optional(),
    type: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    instances: (0,kind/* list */.p_)(schemas/* object */.Ikc({ attributes: kind/* mapping */.pq.default({}) })),
});
const stateShape = schemas/* object */.Ikc({
    outputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: kind/* anything */.D8, sensitive: schemas/* boolean */.zMY().optional() })).nullish(),
    resources: (0,kind/* list */.p_)(resource),
})
    .transform(({ outputs, resources }) => ({
    outputs: new Map(Object.entries(outputs ?? {})),
    resources: resources
        .filter(({ mode }) => mode === "managed")
        .map(({ module, type, name, instances }) => ({
        address: `${module === undefined ? "" : `${module}.`}${type}.${name}`,
        module,
        type,
        name,
        instances: instances.map(({ attributes }) => attributes),
    })),
}));

;// CONCATENATED MODULE: ./src/tofu/workspace.ts










const PLAN_FILE = "saved.tfplan";
const UNSAVED_STATE = "errored.tfstate";
const LOCK_WAIT = "-lock-timeout=20s";
const LONGEST_VARIABLE = 100_000;
class TofuFailure extends common_problem/* Failure */.HR {
    diagnostics;
    constructor(diagnostics) {
        super(diagnostics.map(({ message }) => ({ message })));
        this.diagnostics = diagnostics;
    }
}
class Workspace {
    bench;
    variables = {};
    longVariables = "";
    constructor(bench) {
        this.bench = bench;
    }
    setVariables(values) {
        const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
        const groups = (0,collections/* groupBy */.$z)(Object.entries(values), ([, value]) => Buffer.byteLength(text(value)) > LONGEST_VARIABLE);
        const [short = [], long = []] = [groups.get(false), groups.get(true)];
        this.variables = Object.fromEntries(short.map(([name, value]) => [`TF_VAR_${name}`, text(value)]));
        this.longVariables = long.map(([name, value]) => `${name} = ${literal_codeOf(value)}\n`).join("");
    }
    async write(name, content) {
        await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(this.bench.folder, name), content);
    }
    async init(guard) {
        await this.run(["init", "-input=false", "-no-color"], guard);
    }
    async state(isPublic = () => false) {
        const text = await this.run(["state", "pull", "-no-color"]);
        const state = this.parse(text.trim() === "" ? "{}" : text, stateShape, "state");
        for (const [name, { value, sensitive }] of state.outputs)
            if (!isPublic(name))
                this.hide(value, sensitive);
        return state;
    }
    async plan({ destroy, targets = [], guard } = {}) {
        const options = [
            ...(destroy ? ["-destroy"] : []),
            ...targets.map((address) => `-target=${address}`),
            ...(this.longVariables === "" ? [] : ["-var-file=/dev/stdin"]),
        ];
        return this.withPlanFile(async (path) => {
            await this.run(["plan", "-input=false", "-json", "-lock=false", `-out=${path}`, ...options], guard, this.longVariables);
            const plan = this.parse(await this.run(["show", "-json", path], guard), planShape, "plan");
            for (const { change } of plan.resource_changes) {
                this.hide(change.before, change.before_sensitive);
                this.hide(change.after, change.after_sensitive);
            }
            return { plan, file: await (0,external_node_fs_promises_.readFile)(path) };
        });
    }
    async apply({ file }, guard) {
        await this.withPlanFile(async (path) => {
            await (0,external_node_fs_promises_.writeFile)(path, file, { mode: 0o600 });
            try {
                await this.run(["apply", "-input=false", "-json", LOCK_WAIT, path], guard);
            }
            finally {
                await this.rescueState();
            }
        });
    }
    async forget(addresses, guard) {
        await this.run(["state", "rm", "-no-color", LOCK_WAIT, ...addresses], guard);
    }
    async rescueState() {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.bench.folder, UNSAVED_STATE)))
            return;
        await this.run(["state", "push", "-no-color", LOCK_WAIT, UNSAVED_STATE]).catch((error) => {
            throw new common_problem/* Failure */.HR(`The state could not be stored, so it lacks what this run made. Import that, or delete it. ${(0,common_problem/* messageOf */.bD)(error)}`);
        });
    }
    async withPlanFile(work) {
        const path = (0,external_node_path_.join)(this.bench.scratch, PLAN_FILE);
        try {
            return await work(path);
        }
        finally {
            await (0,external_node_fs_promises_.rm)(path, { force: true });
        }
    }
    hide(value, marks) {
        for (const text of sensitiveTexts(value, marks))
            this.bench.secrets.add(text);
    }
    parse(text, shape, what) {
        const result = shape.safeParse((0,json/* parseJson */.qF)(text));
        if (result.success)
            return result.data;
        throw new common_problem/* Failure */.HR(`${this.bench.process.program} gave a ${what} that cannot be read. Use version 1.10 or later.`);
    }
    async run(args, guard, input) {
        const { process, folder, env, secrets, inTurn } = this.bench;
        const outcome = await inTurn(() => process.run(args, folder, { ...env, ...this.variables }, guard, input));
        if (outcome.ok)
            return outcome.stdout;
        throw new TofuFailure(diagnose(outcome, `${process.program} ${args[0] ?? ""}`, (text) => secrets.redact(text)));
    }
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/plan-resources.ts










function blockSubject(address) {
    return (0,integration/* subjectOf */.et)(nameOfBlock(address));
}
function placeDiagnostics(error) {
    if (!(error instanceof TofuFailure))
        return (0,common_problem/* problemsOf */.GW)(error);
    return error.diagnostics.map(({ message, address, source }) => source && source.file !== CONFIGURATION_FILE && !source.file.startsWith(".")
        ? { message, ...source }
        : { message, subject: address && blockSubject(address) });
}
function rethrowPlaced(error) {
    throw error instanceof TofuFailure ? new common_problem/* Failure */.HR(placeDiagnostics(error)) : error;
}
function removals(desired, state, isForgotten) {
    const blocks = blocksOf(desired);
    const addresses = state.resources.flatMap(({ address, module, type }) => {
        const block = address.split(".", 2).join(".");
        if (blocks.has(block))
            return [];
        if (isForgotten(blockSubject(block)))
            return block;
        return isForgotten((0,integration/* subjectOf */.et)(changes_nameOf({ address, type, module_address: module }))) ? address : [];
    });
    return (0,collections/* distinct */.dM)(addresses)
        .map((address) => `removed {\n  from = ${address}\n  lifecycle {\n    destroy = false\n  }\n}\n`)
        .join("");
}
function majorOf(engine, version) {
    const parts = version.split(".");
    return parts.slice(0, engine === "postgres" && Number(parts[0]) >= 10 ? 1 : 2).join(".");
}
function plan_resources_refusalOf({ change, resource }) {
    const { before, after } = resource.change;
    const protection = change.action === "delete" || change.action === "replace" ? protectionOf(before) : undefined;
    if (protection)
        return `has ${protection}, so it is not destroyed. Turn that off in a change of its own first.`;
    const [from, to] = [before, after].map((attributes) => (0,common_data/* digText */.Ez)(attributes, "engine_version"));
    if (resource.type !== "aws_db_instance" || change.action !== "update" || !from || !to)
        return undefined;
    const engine = (0,common_data/* digText */.Ez)(before, "engine");
    if (majorOf(engine, from) === majorOf(engine, to) || (0,common_data/* dig */.rO)(after, "allow_major_version_upgrade") === true)
        return undefined;
    return `would go from version ${from} to ${to}. Set allow_major_version_upgrade: true in its overrides.`;
}
function causeFinder(desired, described, reviewed) {
    const blocks = blocksOf(desired);
    const changing = new Set(described.map(({ resource }) => resource.address));
    return ({ change, resource }) => {
        const reached = new Set([resource.address]);
        for (const address of reached) {
            if (reviewed.has(blockSubject(address)))
                return blockSubject(address);
            for (const [used] of JSON.stringify(blocks.get(address) ?? {}).matchAll(/\baws_\w+\.[\w-]+/g)) {
                if (changing.has(used))
                    reached.add(used);
            }
        }
        return change.action === "update" && reviewed.has((0,integration/* subjectOf */.et)(PROVIDER)) ? (0,integration/* subjectOf */.et)(PROVIDER) : undefined;
    };
}
function judgeResources(desired, plan, rules, reviewed) {
    const described = describePlan(plan);
    const causeOf = causeFinder(desired, described, reviewed);
    const claims = [stateClaim(desired.account)];
    const changes = described.map((one) => {
        const { change } = one;
        const destroys = change.action === "delete" || change.action === "replace";
        return { ...change, claims, cause: causeOf(one), ...(destroys && judgeLoss(rules, change)) };
    });
    const errors = described.map((one) => {
        const [refusal, { address }] = [plan_resources_refusalOf(one), one.resource];
        return refusal === undefined ? undefined : { subject: blockSubject(address), message: `${address} ${refusal}` };
    });
    return { changes, errors: errors.filter(collections/* isDefined */.O9) };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/plan.ts













function plan_valuesOf({ outputs }) {
    return new Map([...outputs].map(([name, { value }]) => [name, value]));
}
class AccountPlanner {
    request;
    services;
    isForgotten;
    desired;
    constructor(request, services, isForgotten) {
        this.request = request;
        this.services = services;
        this.isForgotten = isForgotten;
        this.desired = request.desired ?? emptied(accountShape.parse(request.previous?.connection));
    }
    async plan() {
        const { request, desired, services } = this;
        const heir = request.desired ? undefined : await request.claimant(stateClaim(desired.account));
        if (heir !== undefined) {
            const plan = await this.planOutputs(new Map());
            return { ...plan, notes: [`Its state, and all that is in it, now belongs to ${heir}.`, ...plan.notes] };
        }
        const opened = await open_open(desired, request.settings, services);
        const state = await opened.readState();
        this.refuseLostState(state);
        const isEmpty = desired.entries.length === 0 && state.resources.length === 0 && state.outputs.size === 0;
        return isEmpty ? this.planOutputs(new Map()) : this.planResources(opened, state);
    }
    async planOutputsOnly() {
        const { readState } = await open_open(this.desired, this.request.settings, this.services);
        const { changes, errors } = await this.planOutputs(plan_valuesOf(await readState()));
        const notes = ["Outputs only: no cloud resource was looked at."];
        return { changes: changes.filter(({ phase }) => phase !== "delete"), errors, notes, isPartial: true };
    }
    planOutputs(planned, source = {}) {
        const unchanged = { planned, applied: () => Promise.resolve(planned), causeOf: () => undefined };
        return new OutputPlanner(this.request, this.desired, { ...unchanged, ...source }, this.services).plan();
    }
    refuseLostState(state) {
        const { previous, isKnown, before } = this.request;
        const current = stateClaim(this.desired.account);
        const hasMoved = previous?.items.some((item) => item.startsWith(STATE_CLAIM) && item !== current);
        if (!hasMoved || !isKnown || !before?.entries.length || state.resources.length > 0)
            return;
        throw new common_problem/* Failure */.HR("The account's state has a new place, and nothing is there. Copy the state there first.");
    }
    outputChanges(plan) {
        const [cause] = this.request.reviewed;
        return [...(0,collections/* groupBy */.$z)(changedOutputs(plan), prefixOf)].map(([name, outputs]) => {
            const note = `Only the state changes: ${outputs.map((output) => output.slice(name.length + 2)).join(", ")}.`;
            return { action: "update", kind: OUTPUTS, name, claims: [], diff: "", note, cause };
        });
    }
    async planResources(opened, state) {
        const { request, desired, services } = this;
        const { workspace } = opened;
        workspace.setVariables(await resolveInputs({ desired, before: request.before }, state, services));
        await workspace.write("removed.tf", removals(desired, state, this.isForgotten));
        const saved = await workspace.plan();
        const rules = rulesFor(desired.deletions, [...state.outputs.keys()].map(prefixOf));
        const resources = judgeResources(desired, saved.plan, rules, request.reviewed);
        const keys = await planKeys(desired, state, opened, resources.changes);
        const planned = plannedOutputs(saved.plan);
        for (const { prefix } of keys.renewed) {
            for (const key of ["aws_access_key_id", "aws_secret_access_key"])
                planned.set(`${prefix}__${key}`, undefined);
        }
        const outputs = await this.planOutputs(planned, {
            applied: (0,collections/* once */.Oo)(async () => plan_valuesOf(await opened.readState())),
            causeOf: (entry) => (keys.renewed.includes(entry) ? (0,integration/* subjectOf */.et)(DELETE_KEYS) : this.reviewedPartOf(entry)),
        });
        const changes = resources.changes.length > 0 ? resources.changes : this.outputChanges(saved.plan);
        const apply = together(changes, "change", (guard) => workspace.apply(saved, guard).then(() => [], placeDiagnostics));
        return {
            changes: [...apply, ...keys.changes, ...outputs.changes],
            errors: [...resources.errors, ...keys.errors, ...outputs.errors],
            notes: outputs.notes,
        };
    }
    reviewedPartOf({ prefix, loginFrom = prefix, blocks }) {
        const outputs = [prefix, loginFrom].map((name) => (0,integration/* subjectOf */.et)({ kind: OUTPUTS, name }));
        return [...outputs, ...Object.keys(blocks).map(blockSubject)].find((subject) => this.request.reviewed.has(subject));
    }
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/selection.ts












const SETTINGS = [APP_INTERFACE_SETTINGS.schema, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF.schema];
function namesOf(snapshot, files) {
    return (0,collections/* distinct */.dM)(files)
        .filter((file) => snapshot.schemaOf(file) === aws_account/* AWS_ACCOUNT */.su.schema)
        .map((file) => snapshot.nameOf(file))
        .filter(collections/* isDefined */.O9);
}
function oursIn(snapshot, file) {
    return (0,resources/* listedIn */.tl)(snapshot, file).filter(({ isV2 }) => !isV2);
}
function keys(snapshot, files) {
    const isGlobal = files.some((file) => SETTINGS.includes(snapshot.schemaOf(file) ?? ""));
    if (isGlobal)
        return namesOf(snapshot, snapshot.ofSchema(aws_account/* AWS_ACCOUNT */.su.schema));
    const counts = ({ isV2, provisioner }) => !isV2 || snapshot.mayHold(provisioner, "enableDeletion");
    const provisioners = files
        .flatMap((file) => (0,resources/* listedIn */.tl)(snapshot, file).filter(counts))
        .map(({ provisioner }) => provisioner);
    return namesOf(snapshot, [...files, ...provisioners]);
}
function claimants(snapshot, claims) {
    const states = new Set(claims.filter((claim) => claim.startsWith(STATE_CLAIM)));
    const holders = states.size === 0 ? [] : accountsIn(snapshot).filter((account) => states.has(stateClaim(account)));
    const writers = claims
        .filter((claim) => claim.includes(`|${identity/* SECRET_TYPE */.YA}|`))
        .flatMap((claim) => snapshot
        .named(kinds_namespace/* NAMESPACE */.C.schema, (0,identity/* placeOfClaim */.RV)(claim)?.namespace ?? "")
        .flatMap((file) => oursIn(snapshot, file))
        .filter(({ outputName }) => claim.endsWith(`|${outputName}`))
        .map(({ provisioner }) => provisioner));
    return [...holders.map(({ access }) => access.account), ...namesOf(snapshot, writers)];
}
async function dependants(snapshot, changed) {
    const outside = changed.filter((file) => !(0,repo_snapshot/* isDataFile */.vM)(file));
    if (outside.length === 0)
        return [];
    const calls = snapshot.holding(kinds_namespace/* NAMESPACE */.C.schema, "module").flatMap((file) => oursIn(snapshot, file)
        .filter(({ provider }) => provider === "module")
        .map(({ path }) => ({
        file,
        address: (0,common_data/* digText */.Ez)(snapshot.peek(file), ...path, "source") ?? "",
    })));
    const touched = await touchedModules(snapshot, calls.map(({ address }) => address), outside);
    return calls.filter(({ address }) => touched.includes(address)).map(({ file }) => file);
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/builder.ts







const RESERVED = ["provider", "provisioner", "connection", "lifecycle", "depends_on", "count", "for_each", "dynamic"];
class Handle {
    address;
    constructor(address) {
        this.address = address;
    }
    get(attribute) {
        return new Expression(`${this.address}.${attribute}`);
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
    blocks = {};
    outputs = new Map();
    inputs = {};
    constructor(reader, account, resource, siblings) {
        this.reader = reader;
        this.account = account;
        this.resource = resource;
        this.siblings = siblings;
        this.id = this.label(resource.identifier, "identifier");
        this.tags = tagsOf(reader, resource, TAG_NAME);
    }
    get hasOldNames() {
        return this.account.providerVersion.startsWith("3");
    }
    get entry() {
        const { blocks, inputs, resource } = this;
        const [outputs, target] = [Object.fromEntries(this.outputs), targetOf(this.reader, resource)];
        return { prefix: resource.outputPrefix, blocks, outputs, inputs, target, ...this.extras };
    }
    fail(message, ...field) {
        const { provider, identifier } = this.resource;
        throw new common_problem/* Failure */.HR((0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(this.resource, ...field), `${provider} ${identifier}: ${message}`));
    }
    label(text, ...field) {
        if (isLabel(text) && !text.includes("__"))
            return text;
        const rule = "Start with a letter, and go on with letters, digits, hyphens and single underscores.";
        return this.fail(`${JSON.stringify(text)} cannot be a name in Terraform. ${rule}`, ...field);
    }
    add(type, label, body) {
        const address = `${type}.${this.label(label)}`;
        if (address in this.blocks)
            this.fail(`it defines ${address} twice. Rename one of the two.`);
        this.blocks[address] = literal_encode(body);
        return new Handle(address);
    }
    output(key, value, sensitive) {
        if (!/^[\w-]+$/.test(key) || key.includes("qrtf") || this.outputs.has(key)) {
            this.fail(`${JSON.stringify(key)} is taken, or cannot be an output's key. Use letters, digits, - and _.`);
        }
        this.outputs.set(key, { value: literal_encode(value), sensitive });
    }
    input(key, input) {
        const name = `${this.resource.outputPrefix}__${this.label(key)}`;
        this.inputs[name] = input;
        return new Expression(`var.${name}`);
    }
    passOn(values, ...refused) {
        const key = Object.keys(values).find((one) => !isLabel(one) || RESERVED.includes(one) || refused.includes(one));
        return key === undefined ? values : this.fail(`the option ${key} is not supported. Remove it.`, "overrides", key);
    }
    read(address, ...field) {
        return (0,resources/* readValues */.N$)(this.reader, address, (0,resources/* siteOf */.zU)(this.resource, ...field));
    }
    locate(wanted) {
        const { region: fallback, regions, access } = this.account;
        const region = wanted ?? fallback;
        if (regions.includes(region))
            return { region, provider: `aws.${region}` };
        if (region === fallback)
            return { region, provider: undefined };
        return this.fail(`${region} is not among the supportedDeploymentRegions of ${access.account}. Add it.`, "region");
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

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/iam.ts




const policyText = schemas/* custom */.IeY((value) => typeof value === "string" || (0,common_data/* isMap */.jh)(value), "must be a mapping or JSON text.")
    .transform(json/* textOrJson */.v9);
function jsonOf(value) {
    return hasExpression(value) ? call("jsonencode", value) : (0,json/* sortedJson */.Is)(value);
}
function allow(Action, Resource, Sid) {
    return { Sid, Effect: "Allow", Action, Resource };
}
function policyOf(statements) {
    return jsonOf({ Version: "2012-10-17", Statement: statements });
}
function trustIn(service) {
    return policyOf([{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: service } }]);
}
function managedPolicy(builder, name) {
    return builder.arn("iam", "", `policy/${name}`, "aws");
}
function addUser(builder) {
    const { id, tags } = builder;
    const user = builder.add("aws_iam_user", id, { name: id, tags });
    const key = builder.add("aws_iam_access_key", id, { user: user.get("name") });
    builder.output("aws_access_key_id", key.get("id"), true);
    builder.output("aws_secret_access_key", key.get("secret"), true);
    return user;
}
function addPolicy(builder, user, policy, name = builder.id) {
    const arn = builder.add("aws_iam_policy", name, { name, policy }).get("arn");
    builder.add("aws_iam_user_policy_attachment", name, { user: user.get("name"), policy_arn: arn });
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/type.ts






const COMMON = [
    ...["$schema", "provider", "identifier", "defaults", "overrides", "tags", "annotations"],
    ...["output_resource_name", "output_format", "managed_by_erv2"],
];
const region = aws_account/* awsRegion */.Ue.nullish();
const type_text = schemas/* string */.YjP().nullish();
function type_valuesOf(reader, resource) {
    return (0,resources/* resolvedValues */.Jf)(reader, resource, [...COMMON, "delete"]);
}
function defineType(type) {
    const [shape, known] = [schemas/* object */.Ikc(type.options), Object.keys(type.options)];
    return async (builder) => {
        const { reader, resource } = builder;
        if (resource.entry.delete)
            builder.fail("delete needs managed_by_erv2. Here, remove the entry instead.", "delete");
        const values = await type_valuesOf(reader, resource);
        const rest = (0,common_data/* without */.FF)(values, ...known);
        const unsupported = Object.keys(rest).find((key) => !type.takesArguments || (resource.raw[key] ?? null) !== null);
        if (unsupported !== undefined) {
            const remedy = (0,words/* didYouMean */.au)(unsupported, [...known, ...COMMON]) || " Remove it.";
            builder.fail(`the option ${unsupported} is not supported.${remedy}`, unsupported);
        }
        await type.build(builder, (0,repo_shape/* checkShape */.eA)(resource.namespace.source, values, shape, resource.path), rest);
    };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/cloudwatch.ts



const RETENTION_DAYS = 14;
const WRITE = ["logs:CreateLogGroup", "logs:DescribeLogStreams", "logs:CreateLogStream", "logs:PutLogEvents"];
const cloudwatch = defineType({
    options: { region: region, retention_in_days: schemas/* int */.Whr().nullish() },
    build(builder, options) {
        const { id, tags } = builder;
        const { region, provider } = builder.locate(options.region);
        const retention_in_days = options.retention_in_days || RETENTION_DAYS;
        builder.add("aws_cloudwatch_log_group", id, { name: id, retention_in_days, tags, provider });
        builder.output("log_group_name", id);
        builder.output("aws_region", region);
        const streams = builder.arn("logs", region, `log-group:${id}:*`);
        addPolicy(builder, addUser(builder), policyOf([allow(WRITE, streams), allow(["logs:DescribeLogGroups"], "*")]));
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/dynamodb.ts




const dynamodb_table = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
const spec = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ defaults: schemas/* string */.YjP(), tables: schemas/* array */.YOg(dynamodb_table).min(1, "must name a table.") }));
const dynamodb = defineType({
    options: { region: region, specs: schemas/* array */.YOg(spec).min(1, "must not be empty.") },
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

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/ecr.ts



const CONTENT_ACTIONS = [
    ...["GetAuthorizationToken", "BatchCheckLayerAvailability", "GetDownloadUrlForLayer", "GetRepositoryPolicy"],
    ...["DescribeRepositories", "ListImages", "DescribeImages", "BatchGetImage"],
    ...["InitiateLayerUpload", "UploadLayerPart", "CompleteLayerUpload", "PutImage"],
].map((action) => `ecr:${action}`);
const ecr = defineType({
    options: { region: region, public: kind/* flag */.Jt },
    build(builder, options) {
        const { id, tags, hasOldNames } = builder;
        const { region, provider } = builder.locate(options.region);
        const url = options.public
            ? builder
                .add("aws_ecrpublic_repository", id, { repository_name: id, tags: hasOldNames ? undefined : tags, provider })
                .get("repository_uri")
            : builder.add("aws_ecr_repository", id, { name: id, tags, provider }).get("repository_url");
        builder.output("url", url);
        builder.output("aws_region", region);
        const path = `repository/${id}`;
        const arn = options.public ? builder.arn("ecr-public", "", path) : builder.arn("ecr", region, path);
        const policy = policyOf([
            allow(["ecr:ListImages"], arn, "ListImagesInRepository"),
            allow(["ecr:GetAuthorizationToken"], "*", "GetAuthorizationToken"),
            allow(CONTENT_ACTIONS, arn, "ManageRepositoryContents"),
        ]);
        addPolicy(builder, addUser(builder), policy);
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/parameter-group.ts




const parameter = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: kind/* anything */.D8, apply_method: schemas/* string */.YjP().optional() }));
const parameter_group_shape = (0,kind/* closed */.$h)(schemas/* object */.Ikc({
    $schema: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().optional(),
    identifier: schemas/* string */.YjP().optional(),
    family: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().optional(),
    parameters: (0,kind/* list */.p_)(parameter),
}));
async function readParameterGroup(builder, address, field) {
    const source = await builder.reader.resource(address, (0,resources/* siteOf */.zU)(builder.resource, field));
    return (0,repo_shape/* checkShape */.eA)(source, (0,repo_shape/* documentOf */.lM)(source) ?? {}, parameter_group_shape);
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/elasticache.ts




const TYPE = "aws_elasticache_replication_group";
const RENAMED = new Map([
    ["replication_group_description", "description"],
    ["number_cache_clusters", "num_cache_clusters"],
]);
function withNewNames(values) {
    const shards = (0,common_data/* digMap */.z0)(values, "cluster_mode");
    const rest = (0,common_data/* without */.FF)(values, "availability_zones", ...(Object.keys(shards).length > 0 ? ["cluster_mode"] : []));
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
const elasticache_elasticache = defineType({
    options: { region: region, parameter_group: type_text },
    takesArguments: true,
    async build(builder, options, rest) {
        const { id, tags } = builder;
        const location = builder.locate(options.region);
        const values = builder.passOn(builder.hasOldNames ? rest : withNewNames(rest), "auth_token");
        const group = options.parameter_group
            ? await addParameterGroup(builder, options.parameter_group, location)
            : undefined;
        const origin = { output: "db_auth_token", address: `${TYPE}.${id}`, attribute: "auth_token", reset: null };
        const token = literal_isTrue(values.transit_encryption_enabled)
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

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/kms.ts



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

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/module.ts







const moduleCall = defineType({
    options: {
        region: region,
        source: schemas/* string */.YjP().regex(/^\/(?!data\/)[^$%]+$/, "must be a folder outside data/, such as /modules/queue."),
        inputs: kind/* mapping */.pq.nullish(),
        secret_inputs: schemas/* record */.g1P(schemas/* string */.YjP(), secret/* secretReference */.QO).nullish(),
        outputs: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    },
    async build(builder, options) {
        const { reader, resource, id } = builder;
        const { provider } = builder.locate(options.region);
        const files = await readModule(reader, options.source, (0,resources/* siteOf */.zU)(resource, "source"));
        const [folder] = files.folders;
        const variables = await declaredIn(reader.snapshot, folder, "variable");
        const outputs = await declaredIn(reader.snapshot, folder, "output");
        const check = (names, known, what, field) => {
            const name = names.find((one) => !known.includes(one));
            if (name === undefined)
                return;
            builder.fail(`${options.source} has no ${what} ${name}.${(0,words/* didYouMean */.au)(name, known) || " Add it there."}`, field, name);
        };
        const inputs = builder.passOn(options.inputs ?? {}, "source", "version", "providers");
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

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/rds-data.ts






const classification = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ loss_impact: schemas/* enum */.k5n(["none", "low", "medium", "high"]).nullish() })).nullish();
function rds_data_regionOf({ region, availability_zone: zone }) {
    return zone?.slice(0, -1) ?? region ?? undefined;
}
function retentionOf(values) {
    return Number(values.backup_retention_period) || 0;
}
function checkBackups(builder, given, values) {
    const impact = given?.loss_impact ?? "none";
    const days = { none: 0, low: 3, medium: 7, high: 7 }[impact];
    const needs = [
        retentionOf(values) < days && `a backup_retention_period of ${days} or more`,
        days === 7 && literal_isTrue(values.skip_final_snapshot) && "skip_final_snapshot: false",
        impact === "high" && literal_isTrue(values.delete_automated_backups ?? true) && "delete_automated_backups: false",
    ].filter((need) => need !== false);
    if (needs.length > 0)
        builder.fail(`a ${impact} loss_impact needs ${needs.join(", and ")}.`, "data_classification");
}
async function replicate(builder, options, values, region) {
    const fail = (message) => builder.fail(message, "replica_source");
    const direct = (0,common_data/* digText */.Ez)(values, "replicate_source_db");
    if (!options.replica_source) {
        if (direct === undefined)
            return undefined;
        builder.extras = { loginFrom: builder.findSibling("rds", direct)?.outputPrefix };
        return { values: {}, after: [] };
    }
    if (direct !== undefined)
        fail("it has both replica_source and replicate_source_db. Keep one of them.");
    const source = builder.sibling("rds", options.replica_source, "replica_source");
    const theirs = await type_valuesOf(builder.reader, source);
    if (retentionOf(theirs) === 0 || theirs.replica_source) {
        fail(`${source.identifier} keeps no backups, so it can have no replica. Give it a backup_retention_period.`);
    }
    builder.extras = { loginFrom: source.outputPrefix };
    const handle = new Handle(`aws_db_instance.${source.identifier}`);
    const home = rds_data_regionOf({ region: (0,common_data/* digText */.Ez)(theirs, "region"), availability_zone: (0,common_data/* digText */.Ez)(theirs, "availability_zone") });
    const isNear = (home ?? builder.account.region) === region;
    if (!isNear && !values.db_subnet_group_name)
        fail("a replica in another region needs a db_subnet_group_name.");
    if (!isNear && literal_isTrue(values.storage_encrypted) && !options.kms_key_id) {
        fail("an encrypted replica in another region needs a kms_key_id.");
    }
    const link = isNear
        ? { replicate_source_db: source.identifier, db_subnet_group_name: undefined }
        : { replicate_source_db: handle.get("arn") };
    return { values: { ...link, backup_retention_period: 0 }, after: [handle.address] };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/rds.ts










const rds_TYPE = "aws_db_instance";
const MONITORING_SECONDS = 60;
const rds_event = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ destination: schemas/* string */.YjP(), source_type: type_text, event_categories: (0,kind/* list */.p_)(schemas/* string */.YjP()) }));
const databaseName = schemas/* string */.YjP()
    .regex(/^(?:[a-zA-Z]\w{0,62})?$/, "must be a letter, and then up to 62 letters, digits and underscores.")
    .nullish();
const rds_shape = schemas/* object */.Ikc({
    region: region,
    availability_zone: schemas/* string */.YjP()
        .regex(/\d[a-z]$/, "must be a zone such as us-east-1a.")
        .nullish(),
    name: databaseName,
    db_name: databaseName,
    parameter_group: type_text,
    old_parameter_group: type_text,
    enhanced_monitoring: kind/* flag */.Jt,
    monitoring_interval: schemas/* int */.Whr().nullish(),
    replica_source: type_text,
    kms_key_id: type_text,
    output_resource_db_name: type_text,
    reset_password: type_text,
    ca_cert: secret/* secretReference */.QO.nullish(),
    event_notifications: (0,kind/* list */.p_)(rds_event),
    data_classification: classification,
});
function rds_locate(builder, options) {
    const wanted = rds_data_regionOf(options);
    if (options.region && options.region !== wanted) {
        builder.fail("availability_zone does not lie in region. Correct one of them.", "availability_zone");
    }
    return wanted === undefined ? { region: builder.account.region, provider: undefined } : builder.locate(wanted);
}
async function parameterGroups(builder, options, { provider }) {
    const add = async (file, field, taken) => {
        const { identifier, family, description, parameters, ...group } = await readParameterGroup(builder, file, field);
        const { name = `${builder.id}-pg` } = group;
        if (name === taken)
            builder.fail(`both parameter groups are named ${name}. Give the new one a name.`, field);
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
function rds_login(builder, { reset_password }, values) {
    const user = (0,common_data/* digText */.Ez)(values, "username") ?? builder.fail("it has no username. Add one to its defaults.", "defaults");
    const origin = { output: "db_password", address: `${rds_TYPE}.${builder.id}`, attribute: "password" };
    const password = builder.input("password", { from: "generator", ...origin, reset: reset_password || null });
    builder.output("db_user", user, true);
    builder.output(origin.output, password, true);
    if (reset_password)
        builder.output("reset_password", reset_password);
    return { values: { password } };
}
function addEvents(builder, options, database, { region, provider }) {
    for (const { destination, source_type, event_categories } of options.event_notifications) {
        const label = `${destination.split(":").at(-1) ?? ""}_${source_type ?? "all"}_aws_db_event_subscription`;
        builder.add("aws_db_event_subscription", label, {
            sns_topic: destination.startsWith("arn:") ? destination : builder.arn("sns", region, destination),
            source_type: source_type ?? "db-instance",
            source_ids: [database.get("identifier")],
            event_categories: event_categories.length > 0 ? event_categories : undefined,
            provider,
        });
    }
}
const rds_rds = defineType({
    options: rds_shape.shape,
    takesArguments: true,
    async build(builder, options, rest) {
        const { id, tags, hasOldNames } = builder;
        const location = rds_locate(builder, options);
        const values = builder.passOn(rest, "password", "manage_master_user_password", "identifier");
        const replica = await replicate(builder, options, values, location.region);
        if (!replica)
            checkBackups(builder, options.data_classification, values);
        const parts = [
            replica ?? rds_login(builder, options, values),
            await parameterGroups(builder, options, location),
            monitoring(builder, options),
        ];
        const after = parts.flatMap((part) => part.after ?? []);
        const name = options.name || options.db_name || undefined;
        const database = builder.add(rds_TYPE, id, {
            identifier: id,
            apply_immediately: false,
            ...(replica ? (0,common_data/* without */.FF)(values, "engine", "username") : values),
            ...(hasOldNames ? { name } : { db_name: replica ? undefined : name }),
            availability_zone: literal_isTrue(values.multi_az) ? undefined : (options.availability_zone ?? undefined),
            kms_key_id: options.kms_key_id ? keyArn(builder, options.kms_key_id, "kms_key_id") : undefined,
            ...Object.fromEntries(parts.flatMap((part) => Object.entries(part.values ?? {}))),
            tags,
            provider: location.provider,
            depends_on: after.length > 0 ? after : undefined,
        });
        addEvents(builder, options, database, location);
        builder.output("db_host", database.get("address"));
        builder.output("db_port", database.get("port"));
        builder.output("db_name", options.output_resource_db_name ?? name ?? "");
        if (options.ca_cert) {
            builder.output("db_ca_cert", builder.input("ca_cert", { from: "vault-field", secret: options.ca_cert }), true);
        }
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/sqs.ts











const queue = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
const sqs_spec = (0,kind/* closed */.$h)(schemas/* object */.Ikc({ defaults: schemas/* string */.YjP(), queues: schemas/* array */.YOg(queue).min(1, "must name a queue.") }));
const settings = schemas/* object */.Ikc({
    fifo_queue: kind/* flag */.Jt,
    sqs_policy: policyText.nullish(),
    dl_queue: type_text,
    max_receive_count: coerce/* number */.ai().default(10),
    kms_master_key_id: type_text,
});
function queueArn(builder, region, name) {
    const label = name.replace(/\.fifo$/, "");
    const isOurs = builder.siblings
        .filter(({ provider }) => provider === "sqs")
        .flatMap(({ raw }) => (0,common_data/* digList */.hR)(raw, "specs").flatMap((one) => (0,common_data/* digList */.hR)(one, "queues")))
        .some((one) => (0,common_data/* digText */.Ez)(one, "value") === label);
    return isOurs ? new Handle(`aws_sqs_queue.${builder.label(label)}`).get("arn") : builder.arn("sqs", region, name);
}
async function addQueues(builder, { defaults, queues }, index, { region, provider }) {
    const { source, path } = (0,resources/* siteOf */.zU)(builder.resource, "specs", index, "defaults");
    const values = builder.passOn(await builder.read(defaults, "specs", index, "defaults"), "name");
    const { fifo_queue, sqs_policy, dl_queue, ...options } = (0,repo_shape/* checkShape */.eA)(source, values, settings, path);
    const nameOf = (label) => (fifo_queue ? `${label}.fifo` : label);
    const key = options.kms_master_key_id ? keyArn(builder, options.kms_master_key_id, "kms_master_key_id") : undefined;
    const deadLetters = dl_queue && {
        deadLetterTargetArn: queueArn(builder, region, nameOf(dl_queue)),
        maxReceiveCount: options.max_receive_count,
    };
    for (const { key: output, value: label } of queues) {
        builder.add("aws_sqs_queue", label, {
            name: nameOf(label),
            tags: builder.tags,
            ...(0,common_data/* without */.FF)(values, "sqs_policy", "dl_queue", "max_receive_count"),
            ...(sqs_policy && { policy: sqs_policy }),
            ...(deadLetters && { redrive_policy: jsonOf(deadLetters) }),
            kms_master_key_id: key,
            provider,
        });
        builder.output(output, `https://sqs.${region}.amazonaws.com/${builder.account.access.uid}/${nameOf(label)}`);
    }
    return { names: queues.map(({ value }) => nameOf(value)), key };
}
const sqs = defineType({
    options: { region: region, specs: schemas/* array */.YOg(sqs_spec).min(1, "must not be empty.") },
    async build(builder, options) {
        const location = builder.locate(options.region);
        const groups = [];
        for (const [i, one] of options.specs.entries())
            groups.push(await addQueues(builder, one, i, location));
        builder.output("aws_region", location.region);
        const user = addUser(builder);
        const keys = (0,collections/* distinctBy */.ey)(groups.flatMap(({ key }) => (key === undefined ? [] : [key])), literal_codeOf);
        for (const [i, { names }] of groups.entries()) {
            const arns = names.map((name) => builder.arn("sqs", "*", name));
            const policy = policyOf([
                allow(["sqs:*"], arns),
                allow(["sqs:ListQueues"], "*"),
                ...(keys.length > 0 ? [allow(["kms:Decrypt"], keys)] : []),
            ]);
            addPolicy(builder, user, policy, groups.length === 1 ? builder.id : `${builder.id}-${i}`);
        }
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/s3-links.ts






const rule = schemas/* object */.Ikc({
    rule_name: schemas/* string */.YjP(),
    destination_bucket_identifier: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(["enabled", "disabled"]).nullish(),
    storage_class: type_text,
});
const replicationRules = schemas/* array */.YOg((0,kind/* closed */.$h)(rule))
    .max(1, "a bucket can have only one. Remove the others.")
    .nullish();
const filters = { filter_prefix: type_text, filter_suffix: type_text };
const notification = schemas/* object */.Ikc({
    destination_type: schemas/* enum */.k5n(["sns", "sqs"]),
    destination: schemas/* string */.YjP(),
    event_type: schemas/* array */.YOg(schemas/* string */.YjP()),
    ...filters,
});
const notificationOptions = {
    event_notifications: (0,kind/* list */.p_)((0,kind/* closed */.$h)(notification)),
    sqs_identifier: type_text,
    s3_events: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    ...filters,
};
function bucketArn(builder, path) {
    return builder.arn("s3", "", path, "");
}
function addReplication(builder, rules) {
    if (!rules?.[0])
        return undefined;
    const { rule_name: name, destination_bucket_identifier: copy, status, storage_class } = rules[0];
    const { identifier } = builder.sibling("s3", copy, "replication_configurations");
    const [label, source, target] = [`${builder.id}_${name}`, bucketArn(builder, builder.id), bucketArn(builder, copy)];
    const policy = policyOf([
        allow(["s3:GetReplicationConfiguration", "s3:ListBucket"], [source, target]),
        allow(["s3:GetObjectVersion", "s3:GetObjectVersionAcl"], [`${source}/*`]),
        allow(["s3:ReplicateObject", "s3:ReplicateDelete"], `${target}/*`),
    ]);
    const role = builder.add("aws_iam_role", label, {
        name: `${name}_iam_role`,
        assume_role_policy: trustIn("s3.amazonaws.com"),
    });
    const policy_arn = builder.add("aws_iam_policy", label, { name: `${name}_iam_policy`, policy }).get("arn");
    builder.add("aws_iam_role_policy_attachment", label, { role: role.get("name"), policy_arn });
    const destination = {
        bucket: new Handle(`aws_s3_bucket.${identifier}`).get("arn"),
        storage_class: (storage_class ?? "standard").toUpperCase(),
    };
    return {
        role: role.get("arn"),
        rules: { id: name, status: status === "disabled" ? "Disabled" : "Enabled", destination },
    };
}
function addNotifications(builder, options, bucket, { region, provider }) {
    const { sqs_identifier: queue, event_notifications: listed, s3_events } = options;
    if (queue && listed.length > 0) {
        builder.fail("sqs_identifier and event_notifications would overwrite each other. Keep one.", "sqs_identifier");
    }
    const wanted = queue
        ? [{ ...options, destination_type: "sqs", destination: queue, event_type: s3_events ?? ["s3:ObjectCreated:*"] }]
        : listed;
    if (wanted.length === 0)
        return;
    const blocks = (type, field, arnOf) => wanted
        .filter(({ destination_type }) => destination_type === type)
        .map(({ destination, event_type, filter_prefix, filter_suffix }) => ({
        id: destination.split(":").at(-1),
        [field]: destination.startsWith("arn:") ? destination : arnOf(destination),
        events: event_type,
        filter_prefix: filter_prefix ?? undefined,
        filter_suffix: filter_suffix ?? undefined,
    }));
    builder.add("aws_s3_bucket_notification", queue ?? `${builder.id}-event-notifications`, {
        bucket,
        queue: blocks("sqs", "queue_arn", (name) => queueArn(builder, region, name)),
        topic: blocks("sns", "topic_arn", (name) => builder.arn("sns", region, name)),
        provider,
    });
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/s3.ts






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
const s3 = defineType({
    options: {
        region: region,
        acl: type_text,
        versioning: schemas/* boolean */.zMY().nullish(),
        server_side_encryption_configuration: kind/* mapping */.pq.nullish(),
        website: kind/* mapping */.pq.nullish(),
        request_payer: type_text,
        lifecycle_rules: (0,kind/* list */.p_)(kind/* mapping */.pq),
        cors_rules: (0,kind/* list */.p_)(kind/* mapping */.pq),
        storage_class: type_text,
        s3_bucket_logging: (0,kind/* closed */.$h)(schemas/* object */.Ikc({ target_bucket_name: schemas/* string */.YjP(), target_prefix: type_text })).nullish(),
        replication_configurations: replicationRules,
        bucket_policy: policyText.nullish(),
        allow_object_tagging: kind/* flag */.Jt,
        ...notificationOptions,
    },
    build(builder, options) {
        const { id, tags } = builder;
        const { acl, cors_rules, bucket_policy, s3_bucket_logging: logging } = options;
        const location = builder.locate(options.region);
        const { region, provider } = location;
        const isVersioned = options.versioning ?? true;
        const rules = lifecycleRules(options.lifecycle_rules, isVersioned, options.storage_class?.toUpperCase());
        const setElsewhere = [...(acl ? [] : ["grant"]), ...(logging ? ["logging"] : [])];
        const bucket = builder
            .add("aws_s3_bucket", id, {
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
        })
            .get("id");
        if (bucket_policy)
            builder.add("aws_s3_bucket_policy", id, { bucket, policy: bucket_policy, provider });
        if (logging) {
            const { identifier } = builder.sibling("s3", logging.target_bucket_name, "s3_bucket_logging");
            const target_bucket = new Handle(`aws_s3_bucket.${identifier}`).get("id");
            const target_prefix = logging.target_prefix ?? "";
            builder.add("aws_s3_bucket_logging", `${id}-logging`, { bucket, target_bucket, target_prefix, provider });
        }
        addNotifications(builder, options, bucket, location);
        builder.output("bucket", id);
        builder.output("aws_region", region);
        builder.output("endpoint", `s3.${region}.amazonaws.com`);
        const objectActions = [
            "s3:*Object",
            ...(acl === "public-read" ? ["s3:PutObjectAcl"] : []),
            ...(options.allow_object_tagging ? ["s3:*ObjectTagging"] : []),
        ];
        const policy = policyOf([
            allow(["s3:ListBucket", "s3:PutBucketCORS"], [bucketArn(builder, id)], "ListObjectsInBucket"),
            allow(objectActions, [bucketArn(builder, `${id}/*`)], "AllObjectActions"),
        ]);
        addPolicy(builder, addUser(builder), policy);
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/secrets-manager.ts



const secretsManager = defineType({
    options: { region: region, secret: secret/* secretReference */.QO.pick({ path: true, version: true }), secret_format: kind/* labels */.WD.nullish() },
    build(builder, { secret: { path, version }, secret_format, ...options }) {
        const { id, tags } = builder;
        const { provider } = builder.locate(options.region);
        const secret = { path, version: version ?? null };
        const stored = builder.add("aws_secretsmanager_secret_version", id, {
            secret_id: builder.add("aws_secretsmanager_secret", id, { name: id, tags, provider }).get("id"),
            secret_string: builder.input("secret", { from: "vault", secret, format: secret_format ?? null }),
            provider,
        });
        builder.output("arn", stored.get("arn"));
        builder.output("version_id", stored.get("version_id"));
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/service-account.ts




const serviceAccount = defineType({
    options: {
        policies: (0,kind/* list */.p_)(schemas/* string */.YjP()),
        user_policy: policyText.nullish(),
        variables: kind/* labels */.WD.nullish(),
        aws_infrastructure_access: (0,kind/* closed */.$h)(schemas/* object */.Ikc({ assume_role: schemas/* string */.YjP() })).nullish(),
    },
    build(builder, { policies, user_policy, aws_infrastructure_access: access, ...options }) {
        const user = addUser(builder);
        for (const policy of policies) {
            const attachment = { user: user.get("name"), policy_arn: managedPolicy(builder, policy) };
            builder.add("aws_iam_user_policy_attachment", `${builder.id}-${policy.replace(/[^\w-]/g, "-")}`, attachment);
        }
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
            builder.output("role_arn", access.assume_role);
    },
});

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/types/index.ts











const TYPES = new Map([
    ["aws-iam-service-account", serviceAccount],
    ["cloudwatch", cloudwatch],
    ["dynamodb", dynamodb],
    ["ecr", ecr],
    ["elasticache", elasticache_elasticache],
    ["kms", kms],
    ["module", moduleCall],
    ["rds", rds_rds],
    ["s3", s3],
    ["secrets-manager", secretsManager],
    ["sqs", sqs],
]);

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/entries.ts













function entries_resourcesOf(reader, accountFile, errors) {
    const listed = (0,resources/* listedFor */.JB)(reader.snapshot, accountFile).filter(({ isV2 }) => !isV2);
    return (0,collections/* sortedBy */.VW)(listed, ({ outputPrefix }) => outputPrefix)
        .flatMap((one) => (0,common_problem/* attempt */.CD)(errors, () => (0,resources/* openResource */.VA)(reader, one)) ?? [])
        .filter(({ namespace }) => !namespace.value.delete);
}
function v2Prefixes(reader, accountFile) {
    const listed = (0,resources/* listedFor */.JB)(reader.snapshot, accountFile).filter(({ isV2 }) => isV2);
    for (const { file } of listed)
        (0,common_problem/* attempt */.CD)([], () => reader.load(file, kinds_namespace/* NAMESPACE */.C));
    return listed.map(({ outputPrefix }) => outputPrefix).sort();
}
function exclusionsFor(reader, accountFile) {
    const [file] = reader.snapshot.ofSchema(APP_INTERFACE_SETTINGS.schema);
    if (file === undefined)
        return [];
    return reader
        .load(file, APP_INTERFACE_SETTINGS)
        .value.terraformResourcesProviderExclusions.filter((rule) => rule.excludeAllProvisioners || rule.excludeProvisioners.some(({ $ref }) => $ref === (0,repo_snapshot/* addressOf */.ci)(accountFile)))
        .map(({ provider }) => provider);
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
        const remedy = (0,words/* didYouMean */.au)(provider, TYPES.keys()) || ` Use one of: ${[...TYPES.keys()].join(", ")}.`;
        return builder.fail(`${desired_NAME} does not support the type ${provider}.${remedy}`, "provider");
    }
    await type(builder);
    const { entry } = builder;
    const keys = [...Object.keys(entry.outputs), ...(entry.loginFrom ? ["db_user", "db_password"] : [])];
    const problems = formatProblems(entry.target, keys.map((key) => outputKey(`${entry.prefix}__${key}`)));
    if (problems.length === 0)
        return { resource, entry };
    throw new common_problem/* Failure */.HR(problems.map(({ message }) => (0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource, "output_format"), message)));
}
function clashes(built) {
    const holders = new Map();
    return built.flatMap((one) => {
        const { resource, entry } = one;
        const things = [
            [entry.prefix, `${resource.provider} ${resource.identifier}`],
            [secretClaim(entry.target), `The Secret ${entry.target.name}`],
            ...Object.keys(entry.blocks).map((address) => [address, address]),
        ];
        for (const [id, name] of things) {
            const other = holders.get(id);
            if (other === undefined)
                holders.set(id, one);
            else if (!/^aws_\w+_parameter_group\./.test(id) || !(0,common_data/* same */.FB)(other.entry.blocks[id], entry.blocks[id])) {
                const place = (0,common_problem/* formatPlace */.dE)((0,repo_reader/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(other.resource)));
                return (0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource), `${name} is already defined, at ${place}. Rename one of the two.`);
            }
        }
        return [];
    });
}
async function buildEntries(reader, accountFile, account, resources) {
    const excluded = exclusionsFor(reader, accountFile);
    const errors = [];
    const built = await (0,common_problem/* attemptAll */.Ll)(errors, resources.map(async (resource) => build(new Builder(reader, account, resource, resources), excluded)));
    return { built, errors: [...errors, ...clashes(built)] };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/shard.ts














function claimsOf({ resource, entry }, state) {
    const place = (0,repo_reader/* placeOfSite */.Uw)((0,resources/* siteOf */.zU)(resource));
    const blocks = Object.keys(entry.blocks).map((address) => ({
        id: `${state}|${address}`,
        subject: (0,integration/* subjectOf */.et)(nameOfBlock(address)),
        place,
        tentative: true,
    }));
    if (Object.keys(entry.outputs).length === 0)
        return blocks;
    return [...blocks, { id: secretClaim(entry.target), subject: secretSubject(entry.target), place }];
}
function needlessEscapes({ resource, entry }) {
    if (!JSON.stringify(entry.blocks).includes(String.raw `\\u0024\\u0024\"}{`))
        return [];
    return [
        (0,repo_reader/* problemAtSite */.I2)((0,resources/* siteOf */.zU)(resource), "Text reaches AWS as it is written, $${ included. Write ${ if that is meant."),
    ];
}
async function shard_shardOf(reader, key) {
    const [source, twin] = reader.snapshot.named(aws_account/* AWS_ACCOUNT */.su.schema, key);
    if (source === undefined)
        return undefined;
    const file = reader.load(source, aws_account/* AWS_ACCOUNT */.su);
    if (twin !== undefined) {
        const message = `AWS account ${key} is also defined in ${source}. Keep one of the two files.`;
        throw new common_problem/* Failure */.HR((0,repo_shape/* problemAt */.l4)(reader.load(twin, aws_account/* AWS_ACCOUNT */.su).source, ["name"], message));
    }
    const { disable, enableDeletion, deletionApprovals, deleteKeys } = file.value;
    if (disable?.integrations.some(isThisIntegration)) {
        return { source, errors: [], disabled: `Left alone: AWS account ${key} disables ${desired_NAME}.` };
    }
    const errors = [];
    const [account, resources] = [account_accountOf(reader, file), entries_resourcesOf(reader, source, errors)];
    if (account.state === null && resources.length === 0 && errors.length === 0)
        return undefined;
    if (account.state === null && account.access.token === null) {
        const message = `AWS account ${key} has no place for its state. Give it a terraformState with a key for ${desired_NAME}.`;
        errors.push((0,repo_shape/* problemAt */.l4)(file.source, ["terraformState"], message));
    }
    const { built, errors: mistakes } = await buildEntries(reader, source, account, resources);
    const clusters = (0,collections/* distinctBy */.ey)(built, ({ entry }) => entry.target.connection.cluster).map(({ resource }) => clusterOf(reader, resource));
    const desired = {
        account,
        defaultTags: providerTags(reader, file),
        entries: built.map(({ entry }) => entry),
        deletions: {
            isEnabled: enableDeletion,
            approvals: deletionApprovals,
            leftToV2: enableDeletion ? v2Prefixes(reader, source) : [],
        },
        deleteKeys,
        pausedClusters: clusters.filter((cluster) => disables(reader, cluster, desired_NAME)).map(({ value }) => value.name),
    };
    const state = stateClaim(account);
    const place = (0,repo_reader/* placeOfSite */.Uw)({ source: file.source, path: ["terraformState"] });
    const targets = delivered(desired).map(({ target }) => target);
    return {
        source,
        desired,
        errors: [...errors, ...mistakes],
        warnings: built.flatMap(needlessEscapes),
        claims: [{ id: state, subject: "The Terraform state", place }, ...built.flatMap((one) => claimsOf(one, state))],
        needs: (0,collections/* distinct */.dM)(targets.map(namespaceNeed)),
        footprint: { connection: account, items: [state, ...secretItems(targets)] },
    };
}

;// CONCATENATED MODULE: ./src/integrations/terraform-resources/index.ts


















const terraform_resources_SETTINGS = [APP_INTERFACE_SETTINGS, external_resource/* EXTERNAL_RESOURCES_SETTINGS */.oF];
function terraformResources(services, { outputsOnly = false }) {
    const integration = {
        name: desired_NAME,
        reads: [...PLACEMENT_KINDS, ...terraform_resources_SETTINGS, aws_account/* AWS_ACCOUNT */.su, aws_account/* TERRAFORM_STATE */.Dh, kinds_app/* APP */.u, kinds_environment/* ENVIRONMENT */.M],
        keys: keys,
        dependants: dependants,
        coordinates: (account) => ({ account }),
        claimants: claimants,
        shard: shard_shardOf,
        show: (desired) => [
            configurationOf(desired, desired.account),
            ...delivered(desired).map(({ target }) => publicSecret(target)),
        ],
        compare: compare_compare,
        distrust: account_distrust,
        plan(request) {
            const { key, settings } = request;
            const isForgotten = (subject) => (0,engine_approvals/* names */.Dy)(settings.forget, { integration, key }, subject);
            const planner = new AccountPlanner(request, services, isForgotten);
            return (outputsOnly ? planner.planOutputsOnly() : planner.plan()).catch(rethrowPlaced);
        },
        apply: runTasks,
        measure: (snapshot) => Promise.resolve(inventoryMeasurements(snapshot, desired_NAME, false)),
    };
    return integration;
}

// EXTERNAL MODULE: ./src/common/network.ts
var network = __webpack_require__(31451);
// EXTERNAL MODULE: ./src/kubernetes/kubeconfig.ts
var kubeconfig = __webpack_require__(19741);
;// CONCATENATED MODULE: ./src/kubernetes/credentials.ts





const UNCHECKED = { rejectUnauthorized: false, ca: [] };
async function vaultLogin(connection, token, { vault }) {
    const issuedFor = (0,common_data/* digText */.Ez)(await vault.read(token), "server");
    if (issuedFor !== undefined && (0,kubernetes_connection/* serverAddress */.aD)(issuedFor) !== connection.server) {
        throw new common_problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(token)} is for another server than ${connection.server}. Correct serverUrl, or the secret's server key.`);
    }
    const value = await vault.field(token);
    if (typeof value !== "string")
        throw new common_problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(token)} is not text. Correct the secret.`);
    const options = { headers: { Authorization: `Bearer ${value.trim()}` }, ...(connection.insecure && UNCHECKED) };
    return () => Promise.resolve(options);
}
async function contextLogin(connection, context, sources) {
    const { cluster, server, token, insecure } = connection;
    const config = await (0,kubeconfig/* loadKubeconfig */.i)(sources.env);
    config?.setCurrentContext(context);
    const target = config?.getCurrentCluster();
    if (!config || !target) {
        const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken";
        throw new common_problem/* NoCredentials */.eq(`There are no credentials for cluster ${cluster}. ${other}, or provide a kubeconfig context named ${context}. To use another context, name it under clusters in shardgate.yml.`);
    }
    if ((0,kubernetes_connection/* serverAddress */.aD)(target.server) !== server) {
        throw new common_problem/* Failure */.HR(`The kubeconfig context ${context} leads to ${target.server}, but the cluster's serverUrl is ${server}. Make them agree.`);
    }
    const options = { headers: {} };
    await config.applyToHTTPSOptions(options).catch(() => {
        throw new common_problem/* Failure */.HR(`The kubeconfig context ${context} gave no credential. Try \`kubectl --context ${context} version\`.`);
    });
    sources.secrets.add(options.headers.Authorization?.replace(/^Bearer /, "") ?? "");
    return {
        ...options,
        agent: target.proxyUrl ? options.agent : undefined,
        ...(insecure && UNCHECKED),
    };
}
async function loginFor(connection, context, sources) {
    const { cluster, server, token } = connection;
    if (server === "")
        throw new common_problem/* Failure */.HR(`Cluster ${cluster} has no serverUrl yet. Set it.`);
    const { vault } = sources;
    if (token && vault.canRead(token))
        return vault.toLogIn(() => vaultLogin(connection, token, sources));
    const unused = [await contextLogin(connection, context, sources)];
    return async () => unused.pop() ?? contextLogin(connection, context, sources);
}

;// CONCATENATED MODULE: ./src/kubernetes/clusters.ts





class Clusters {
    sources;
    apis = new Map();
    contexts = {};
    constructor(sources) {
        this.sources = sources;
    }
    get vault() {
        return this.sources.vault;
    }
    connect(connection) {
        return (0,collections/* remember */.kY)(this.apis, (0,json/* sortedJson */.Is)(connection), async () => {
            const context = this.contexts[connection.cluster]?.context ?? connection.cluster;
            const [login, agent, { KubeClient }] = await Promise.all([
                loginFor(connection, context, this.sources),
                this.agentFor(connection),
                __webpack_require__.e(/* import() */ 7369).then(__webpack_require__.bind(__webpack_require__, 57369)),
            ]);
            const client = new KubeClient(connection, login, agent);
            return { client, discovery: new Discovery(client) };
        });
    }
    async agentFor({ server, jump }) {
        if (jump)
            return (await __webpack_require__.e(/* import() */ 3664).then(__webpack_require__.bind(__webpack_require__, 73664))).tunnelAgent(jump, server, this.sources);
        return (0,network/* hasProxy */.j)(this.sources.env) ? new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(1709)]).then(__webpack_require__.bind(__webpack_require__, 51709))).RoutingAgent() : undefined;
    }
}

;// CONCATENATED MODULE: ./src/resources/lookups/outside.ts








const MOST_REDIRECTS = 10;
const REQUESTS_AT_ONCE = 16;
const outside_DAY_MS = 86_400_000;
const REPOSITORY = /^[\w-]+\/(?!\.\.?$)[\w.-]+$/;
const BUCKET = /^[\w.-]{3,255}$/;
class Outside {
    env;
    accounts;
    answers = new Map();
    limit = (0,p_limit/* default */.A)(REQUESTS_AT_ONCE);
    yesterday = new Date(Date.now() - outside_DAY_MS).toISOString().slice(0, 10);
    confinement;
    constructor(env, accounts) {
        this.env = env;
        this.accounts = accounts;
    }
    confine(confinement) {
        this.confinement = confinement;
    }
    async permit(place, vouched) {
        if (this.confinement?.lookups.some((glob) => (0,common_glob/* matchesGlob */.k)(glob, place)) ?? true)
            return;
        if ((await vouched()).has(place))
            return;
        throw new common_problem/* Untrusted */.Hp(`a template newly looks at ${place}, which is not reached before the merge unless templates.planLookups lists it.`);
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
                    throw new common_problem/* Failure */.HR(`github() needs a repository such as acme/shop and a path with no .. in it, not ${repository} and ${path}.`);
                await permit(`github:${repository}`);
                return this.once(lookup, async () => (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(3106)]).then(__webpack_require__.bind(__webpack_require__, 33106))).githubFile(this.env, repository, path, ref));
            }
            default:
                return this.inBucket(lookup, permit);
        }
    }
    once(request, make) {
        return (0,collections/* remember */.kY)(this.answers, (0,json/* hashOf */.qQ)(request), () => this.limit(make));
    }
    async isUp(address, permit, from, hops = 0) {
        const url = URL.canParse(address, from?.href) ? new URL(address, from) : undefined;
        if (url?.protocol !== "http:" && url?.protocol !== "https:") {
            if (from)
                return false;
            throw new common_problem/* Failure */.HR(`url() needs an address that starts with http:// or https://, not ${address}.`);
        }
        await permit(url.origin);
        const reply = await this.once(url.href, async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(3620)]).then(__webpack_require__.bind(__webpack_require__, 83620))).knock(url));
        if (reply === undefined)
            return false;
        if (reply.location === undefined || Math.floor(reply.status / 100) !== 3)
            return reply.status < 404;
        return hops < MOST_REDIRECTS && this.isUp(reply.location, permit, url, hops + 1);
    }
    async inBucket(lookup, permit) {
        const access = cloud_accounts/* accessShape */.qQ.parse(lookup.account);
        const region = aws_account/* awsRegion */.Ue.safeParse(lookup.region ?? (0,common_data/* digText */.Ez)(lookup.account, "region")).data;
        if (region === undefined || !BUCKET.test(lookup.bucket) || lookup.path.split("/").includes(".."))
            throw new common_problem/* Failure */.HR(`${lookup.source}() needs a bucket's name, a key with no .. in it, and a region such as us-east-1.`);
        await permit(`s3:${access.account}/${lookup.bucket}`);
        const doubt = this.confinement && (0,cloud_accounts/* distrustAccess */.XR)(this.confinement.base, access);
        if (doubt !== undefined)
            throw new common_problem/* Untrusted */.Hp(doubt);
        const login = await this.accounts.login(access);
        return this.once(lookup, async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(3711), __webpack_require__.e(6523)]).then(__webpack_require__.bind(__webpack_require__, 46523))).askBucket(lookup, login, region, this.env));
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/common/run.ts
var run = __webpack_require__(61136);
;// CONCATENATED MODULE: ./src/sources/programs.ts









const TIMEOUT_MS = 120_000;
const programs_LONGEST_MESSAGE = 1500;
const NETWORK_VARIABLE = /^(?:(?:https?|all|no)_proxy|SSL_CERT_(?:FILE|DIR))$/i;
async function readAll(folder) {
    const files = new Map();
    for (const entry of await (0,external_node_fs_promises_.readdir)(folder, { recursive: true, withFileTypes: true })) {
        const path = (0,external_node_path_.join)(entry.parentPath, entry.name);
        if (entry.isFile())
            files.set(path.slice(folder.length + 1), await (0,external_node_fs_promises_.readFile)(path));
    }
    return files;
}
class Programs {
    env;
    limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    checks = new Map();
    constructor(env) {
        this.env = env;
    }
    async check(invocation) {
        const files = [...(invocation.files ?? [])].map(([name, bytes]) => [name, bytes.toString("base64")]);
        await (0,collections/* remember */.kY)(this.checks, (0,json/* hashOf */.qQ)({ ...invocation, files }), () => this.run(invocation));
    }
    run(invocation) {
        return this.limit(async () => {
            const home = await (0,external_node_fs_promises_.realpath)((0,temporary/* temporaryFolder */.yy)());
            try {
                return await this.runIn(home, invocation);
            }
            finally {
                await (0,external_node_fs_promises_.rm)(home, { recursive: true, force: true });
            }
        });
    }
    async runIn(home, invocation) {
        const { program, version, args, files = new Map(), input, downloads } = invocation;
        const cwd = (0,external_node_path_.join)(home, "work");
        await (0,temporary/* writeFiles */.hV)(cwd, files);
        const network = Object.entries(this.env).filter(([name]) => downloads === true && NETWORK_VARIABLE.test(name));
        const env = { ...Object.fromEntries(network), PATH: this.env.PATH, HOME: home, GIT_ALLOW_PROTOCOL: "none" };
        const options = { cwd, env, input, timeoutMs: TIMEOUT_MS };
        const plain = () => (0,run/* run */.e)(program, args, options);
        const { status, stdout, stderr } = await (version
            ? (0,run/* run */.e)(`${program}-${version}`, args, options).catch(plain)
            : plain());
        if (status === 0)
            return { output: stdout.toString(), written: downloads ? await readAll(cwd) : new Map() };
        const failed = `${program} ${args[0] ?? ""} failed`;
        if (invocation.mayQuoteSecrets)
            throw new common_problem/* Failure */.HR(`${failed}. Its words are withheld, since they may quote a secret: run it yourself to see them.`);
        const reason = (program === "amtool" ? stdout.toString() : stderr)
            .replaceAll(cwd + external_node_path_.sep, "")
            .replaceAll(home, "")
            .replace(/^# Warning: .*\n?|^Use --debug flag .*|^Error: /gm, "");
        throw new common_problem/* Failure */.HR(`${failed}: ${reason.trim().slice(0, programs_LONGEST_MESSAGE)}`);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/common/spool.ts
var spool = __webpack_require__(5154);
;// CONCATENATED MODULE: ./src/tofu/process.ts






const POLL_MS = 200;
const STOP_MS = 120_000;
class TofuProcess {
    program;
    timeoutMs;
    child;
    constructor(program, timeoutMs) {
        this.program = program;
        this.timeoutMs = timeoutMs;
    }
    get isRunning() {
        return this.child !== undefined;
    }
    interrupt() {
        if (this.child?.killed === false)
            this.child.kill("SIGINT");
    }
    async run(args, cwd, env, guard, input = "") {
        guard?.check();
        const [stdin, stdout, stderr] = [new spool/* Spool */.Q(input), new spool/* Spool */.Q(), new spool/* Spool */.Q()];
        try {
            this.child = (0,external_node_child_process_.spawn)(this.program, args, { cwd, env, detached: true, stdio: [stdin.fd, stdout.fd, stderr.fd] });
            const ok = await this.supervise(this.child, `${this.program} ${args[0] ?? ""}`, guard);
            return { ok, stdout: stdout.read().toString(), stderr: stderr.read().toString() };
        }
        finally {
            this.child = undefined;
            for (const spool of [stdin, stdout, stderr])
                spool.close();
        }
    }
    async supervise(child, command, guard) {
        const deadline = Date.now() + this.timeoutMs;
        let stop;
        const poll = setInterval(() => {
            try {
                guard?.check();
                if (Date.now() > deadline) {
                    const limit = (0,words/* duration */.p0)(this.timeoutMs);
                    throw new common_problem/* Failure */.HR(`${command} was stopped after ${limit}. Raise tofu.timeoutMinutes in shardgate.yml.`);
                }
            }
            catch (cause) {
                stop ??= { cause, at: Date.now() };
                if (Date.now() - stop.at > STOP_MS)
                    child.kill("SIGKILL");
                else
                    this.interrupt();
            }
        }, POLL_MS);
        try {
            await (0,external_node_events_.once)(child, "exit");
        }
        catch (error) {
            throw (0,run/* cannotRun */.$)(this.program, error);
        }
        finally {
            clearInterval(poll);
        }
        if (stop && child.exitCode !== 0)
            throw stop.cause;
        return child.exitCode === 0;
    }
}

;// CONCATENATED MODULE: ./src/tofu/tofu.ts








const INHERITED = /^(?:PATH|HOME|TMPDIR|SSL_CERT_(?:FILE|DIR)|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy|TF_CLI_CONFIG_FILE|TF_TOKEN_\w+|AWS_(?:ENDPOINT_URL\w*|CA_BUNDLE|EC2_METADATA_DISABLED))$/;
class Tofu {
    env;
    secrets;
    scratches = new Map();
    cached = new Set();
    filling = (0,p_limit/* default */.A)(1);
    limit;
    constructor(env, secrets) {
        this.env = env;
        this.secrets = secrets;
    }
    get awsEndpoint() {
        return this.env.AWS_ENDPOINT_URL || undefined;
    }
    async open(project, { tofu: settings }) {
        const scratch = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "shardgate-tofu-"));
        const tofuProcess = new TofuProcess(settings.program, settings.timeoutMinutes * 60_000);
        if (this.scratches.size === 0)
            process.once("exit", this.close);
        this.scratches.set(scratch, tofuProcess);
        const top = (0,external_node_path_.join)(scratch, "files");
        await (0,temporary/* writeFiles */.hV)(top, project.files);
        const workspace = new Workspace({
            process: tofuProcess,
            scratch,
            folder: (0,external_node_path_.join)(top, project.root ?? ""),
            env: { ...(await this.environment()), ...project.env },
            secrets: this.secrets,
            inTurn: (this.limit ??= (0,p_limit/* default */.A)(settings.concurrency)),
        });
        await this.init(workspace, project);
        return workspace;
    }
    close = () => {
        process.off("exit", this.close);
        for (const [scratch, tofuProcess] of this.scratches) {
            tofuProcess.interrupt();
            (0,external_node_fs_.rmSync)(tofuProcess.isRunning ? (0,external_node_path_.join)(scratch, PLAN_FILE) : scratch, { recursive: true, force: true });
        }
        this.scratches.clear();
    };
    async init(workspace, { providers, guard }) {
        const fillCache = async () => {
            if (this.cached.has(providers))
                return false;
            await workspace.init(guard);
            this.cached.add(providers);
            return true;
        };
        if (this.cached.has(providers) || !(await this.filling(fillCache)))
            await workspace.init(guard);
    }
    async environment() {
        const { TF_PLUGIN_CACHE_DIR, XDG_CACHE_HOME, HOME = (0,external_node_os_.homedir)() } = this.env;
        const cache = (0,external_node_path_.resolve)(TF_PLUGIN_CACHE_DIR || (0,external_node_path_.join)(XDG_CACHE_HOME || (0,external_node_path_.join)(HOME, ".cache"), "shardgate", "providers"));
        await (0,external_node_fs_promises_.mkdir)(cache, { recursive: true });
        const inherited = Object.entries(this.env).filter(([name]) => INHERITED.test(name));
        for (const [name, value = ""] of inherited)
            if (name.startsWith("TF_TOKEN_"))
                this.secrets.add(value);
        return {
            ...Object.fromEntries(inherited),
            ...(this.env.TF_CLI_CONFIG_FILE && { TF_CLI_CONFIG_FILE: (0,external_node_path_.resolve)(this.env.TF_CLI_CONFIG_FILE) }),
            CHECKPOINT_DISABLE: "1",
            TF_IN_AUTOMATION: "1",
            TF_PLUGIN_CACHE_DIR: cache,
            TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true",
        };
    }
}

// EXTERNAL MODULE: ./src/cli/version.ts
var cli_version = __webpack_require__(63882);
;// CONCATENATED MODULE: ./src/cli/wiring.ts






















function wire(session) {
    const { env, repository, secrets } = session;
    const vault = new vault_vault/* Vault */.n(env, secrets);
    const clusters = new Clusters({ env, git: repository.git, vault, secrets });
    const logins = [(0,forge_logins/* githubLogin */.$)(env), (0,forge_logins/* gitlabLogin */.n)(env)].filter(collections/* isDefined */.O9);
    const programs = new Programs(env);
    const sources = new Sources(new GitSources(repository.git.dir, env, logins), programs);
    const accounts = new cloud_accounts/* Accounts */.bX(env, vault, secrets);
    const cloud = { accounts, tofu: new Tofu(env, secrets), clusters, vault, secrets };
    const outside = new Outside(env, accounts);
    const templates = new Templates(vault, outside, programs);
    const log = (message) => void session.log(message);
    return {
        repository,
        secrets,
        renderer: cli_version/* VERSION */.x,
        integrations: [
            openshiftNamespaces(clusters),
            openshiftResources(clusters, templates, sources),
            openshiftVaultSecrets(clusters, vault, programs),
            openshiftRoutes(clusters, vault),
            openshiftPrometheusRules(clusters, templates, programs),
            openshiftSaasDeploy({ clusters, sources, secrets, gitlabUrl: env.CI_SERVER_URL }),
            gitlabPermissions(env),
            terraformResources(cloud, { outputsOnly: session.flags["outputs-only"] }),
            externalResources({ ...cloud, env, log }),
            externalResourcesSecretsSync(clusters),
        ],
        confine(confinement) {
            vault.confine(confinement);
            outside.confine(confinement);
        },
        async ledger({ ledger }) {
            const [folder, leaseMs] = [await repository.git.folder(), ledger.leaseSeconds * 1000];
            if (ledger.type === "git")
                return new (await __webpack_require__.e(/* import() */ 6049).then(__webpack_require__.bind(__webpack_require__, 6049))).GitLedger(repository.git, folder, leaseMs);
            await session.assumeAwsRole();
            return new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(4305), __webpack_require__.e(7574)]).then(__webpack_require__.bind(__webpack_require__, 97574))).DynamoLedger(ledger, folder, leaseMs);
        },
        async configure(settings) {
            clusters.contexts = settings.clusters;
            vault.others.allowedVariables = settings.secrets.variables;
            await session.assumeAwsRole();
        },
        vault,
        clusters,
        log,
        progress: (step, done, total) => void session.showProgress(`${step}: ${done} of ${total}`),
    };
}


/***/ }),

/***/ 20477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XR: () => (/* binding */ distrustAccess),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   bX: () => (/* binding */ Accounts),
/* harmony export */   qQ: () => (/* binding */ accessShape),
/* harmony export */   vo: () => (/* binding */ sdkCredentials)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22931);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66549);
/* harmony import */ var _vault_vault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39767);








const LOGINS = /^AWS_(?:ACCESS_KEY_ID|PROFILE|WEB_IDENTITY_TOKEN_FILE|CONTAINER_CREDENTIALS_(?:RELATIVE|FULL)_URI)$/;
const SECRET_VARIABLES = /^AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)$/;
const accessShape = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    account: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    uid: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    partition: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    token: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable() }).nullable(),
});
function sdkCredentials({ env, isAmbient, }) {
    const { AWS_ACCESS_KEY_ID: accessKeyId = "", AWS_SECRET_ACCESS_KEY: secretAccessKey = "" } = env;
    return isAmbient ? undefined : { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
}
function accessOf({ name, uid, partition, automationToken: token }) {
    return {
        account: name,
        uid,
        partition: partition ?? "aws",
        token: token ? { path: token.path, version: token.version ?? null } : null,
    };
}
const knownAccess = new WeakMap();
function distrustAccess(base, access) {
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(knownAccess, base, () => {
        const reader = new _repo_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .Reader */ .mP(base);
        const fingerprint = (file) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(accessOf(reader.load(file, _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__/* .AWS_ACCOUNT */ .su).value));
        return new Set(base.ofSchema(_repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__/* .AWS_ACCOUNT */ .su.schema).flatMap((file) => (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => fingerprint(file)) ?? []));
    });
    if (known.has((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(access)))
        return undefined;
    return `the access to AWS account ${access.account} is new or changed, and gets no credentials before it is merged.`;
}
class Accounts {
    env;
    vault;
    secrets;
    constructor(env, vault, secrets) {
        this.env = env;
        this.vault = vault;
        this.secrets = secrets;
    }
    async login({ account, token }) {
        if (token && this.vault.canRead(token)) {
            const secret = await this.vault.toLogIn(() => this.vault.read(token));
            const [id, key, session] = ["aws_access_key_id", "aws_secret_access_key", "aws_session_token"].map((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(secret, field)?.trim());
            if (!id || !key) {
                throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_vault_vault_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSecret */ .w)(token)} needs the keys aws_access_key_id and aws_secret_access_key. Add them.`);
            }
            return {
                env: { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: key, AWS_SESSION_TOKEN: session },
                isAmbient: false,
            };
        }
        const variables = Object.entries(this.env).filter(([name, value]) => name.startsWith("AWS_") && value);
        if (!variables.some(([name]) => LOGINS.test(name))) {
            const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken in Vault";
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`There are no credentials for AWS account ${account}. ${other}, or set AWS_ACCESS_KEY_ID or AWS_PROFILE.`);
        }
        for (const [name, value = ""] of variables)
            if (SECRET_VARIABLES.test(name))
                this.secrets.add(value);
        return { env: Object.fromEntries(variables), isAmbient: true };
    }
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

/***/ 20673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withinTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);


const script = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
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

/***/ 24725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ patientFetch)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69183);


function patientFetch(url, options, failure) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ gitlabHost)
/* harmony export */ });
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}


/***/ }),

/***/ 48807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob),
/* harmony export */   m: () => (/* binding */ matchesParts)
/* harmony export */ });
function matchesGlob(pattern, text) {
    return matchesParts(pattern.split("*"), text);
}
function matchesParts([first = "", ...parts], text) {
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


/***/ }),

/***/ 56986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ jobToken)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24725);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);



const reply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
async function askGitHub(url, bearer) {
    const failure = (reason) => new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitHub gave the job no OIDC token: ${reason}.`);
    const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .patientFetch */ .U)(url, { headers: { Authorization: `Bearer ${bearer}` } }, failure);
    const token = reply.safeParse(await response.json().catch(() => undefined)).data?.value;
    if (response.ok && token !== undefined)
        return token;
    throw failure(`it answered ${response.status}`);
}
async function jobToken(env, variable, audience) {
    const { [variable]: given, ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = env;
    if (given)
        return given;
    if (!url || !bearer) {
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`The job has no OIDC token. It needs \`id-token: write\` on GitHub, or ${variable} under \`id_tokens\` on GitLab.`);
    }
    return askGitHub(audience ? `${url}&audience=${encodeURIComponent(audience)}` : url, bearer);
}


/***/ }),

/***/ 39452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern)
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

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   LI: () => (/* binding */ isUnexpired)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48807);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35428);


const MOST_DELETIONS = 25;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function names(entries, id, subject) {
    return entries.some(({ integration, shard, object, expires }) => (integration === undefined || integration === id.integration.name) &&
        (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(shard, id.key) &&
        (object === undefined || (subject !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(object, subject))) &&
        (expires === undefined || isUnexpired(expires)));
}
function gate(id, changes, approvals) {
    const unapproved = new Set(changes.filter((change) => !change.approved && !names(approvals, id, (0,_integration_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change))));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const isMass = deletions > MOST_DELETIONS;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && isMass)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        const destroys = action === "delete" || action === "replace";
        return destroys && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    const judged = changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
    const shard = { integration: id.integration.name, shard: id.key };
    const blocked = judged.filter((change) => change.blocked !== undefined);
    return {
        changes: judged,
        wanted: isMass ? [shard] : blocked.map((change) => ({ ...shard, object: (0,_integration_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change) })),
    };
}


/***/ }),

/***/ 35428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ UNGUARDED),
/* harmony export */   S0: () => (/* binding */ EMPTY_PLAN),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
function subjectOf({ kind, namespace, name }) {
    return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}
const PHASES = ["place", "define", "change", "replace", "follow", "settle", "delete"];
const EMPTY_PLAN = { changes: [], errors: [], notes: [] };
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 78265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ githubLogin),
/* harmony export */   n: () => (/* binding */ gitlabLogin)
/* harmony export */ });
/* harmony import */ var _common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);

function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = (0,_common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__/* .gitlabHost */ ._)(env) } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token } : undefined;
}


/***/ }),

/***/ 3883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ parseInput),
/* harmony export */   X: () => (/* binding */ storedWithSecrets),
/* harmony export */   a9: () => (/* binding */ withSecrets),
/* harmony export */   cT: () => (/* binding */ withoutSecrets)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7168);
/* harmony import */ var _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79442);
/* harmony import */ var _vault_vault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39767);






function parseInput(json) {
    const input = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(json);
    return { data: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digMap */ .z0)(input, "data"), provision: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digMap */ .z0)(input, "provision") };
}
function usersIn({ data }) {
    return Object.entries((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digMap */ .z0)(data, "scram_users"));
}
function withUsers(input, users) {
    return users.length === 0 ? input : { ...input, data: { ...input.data, scram_users: Object.fromEntries(users) } };
}
async function withSecrets(input, vault) {
    const fill = async ([name, value]) => {
        const reference = _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(value).data;
        if (reference === undefined)
            return [name, value];
        const secret = await vault.read(reference);
        if (Object.keys(secret).sort().join() === "password,username")
            return [name, secret];
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSecret */ .w)(reference)} must have the keys username and password, and no others. Correct it.`);
    };
    return withUsers(input, await Promise.all(usersIn(input).map(fill)));
}
function withoutSecrets(json) {
    const input = parseInput(json);
    const isSecret = (value) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && "password" in value;
    if (!usersIn(input).some(([, value]) => isSecret(value)))
        return json;
    const hidden = { username: _common_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .R, password: _common_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .R };
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(withUsers(input, usersIn(input).map(([name, value]) => [name, isSecret(value) ? hidden : value])));
}
async function storedWithSecrets(json, vault) {
    const input = parseInput(json);
    return usersIn(input).length === 0 ? json : (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(await withSecrets(input, vault));
}


/***/ }),

/***/ 99780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ encodeItem),
/* harmony export */   LT: () => (/* binding */ isInProgress),
/* harmony export */   NE: () => (/* binding */ PARTITION_KEY),
/* harmony export */   cf: () => (/* binding */ NO_PROGRESS),
/* harmony export */   iW: () => (/* binding */ decodeItem),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   z1: () => (/* binding */ timestampNow)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3883);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74819);




const PARTITION_KEY = "external_resource_key_hash";
const NONE = "None";
const nullable = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((text) => (text === NONE ? null : text));
const quantities = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cpu: nullable, memory: nullable }).default({ cpu: null, memory: null });
const configuration = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    drift_detection_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ requests: quantities, limits: quantities }).prefault({}),
});
const progress = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    attempts: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    outputs_before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    delivery: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["open", "restarts-owed", "done"]).default("open"),
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const NO_PROGRESS = progress.parse({});
const stored = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    [PARTITION_KEY]: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    time_stamp: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => !Number.isNaN(timeOf(text))),
    resource_status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        "NOT_EXISTS",
        "IN_PROGRESS",
        "DELETE_IN_PROGRESS",
        "PENDING_SECRET_SYNC",
        "CREATED",
        "ERROR",
        "RECONCILIATION_REQUESTED",
    ]),
    reconciliation: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource_hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["Apply", "Destroy"]),
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        module_configuration: configuration,
    }),
    shardgate: progress.optional(),
});
function isInProgress(item) {
    return item?.status === "IN_PROGRESS" || item?.status === "DELETE_IN_PROGRESS";
}
function timeOf(timestamp) {
    return Date.parse(/(?:Z|[-+]\d\d:\d\d)$/.test(timestamp) ? timestamp : `${timestamp}Z`);
}
function timestampNow() {
    return new Date().toISOString().replace("Z", "000Z");
}
function decodeItem(attributes) {
    const result = stored.safeParse(attributes);
    if (!result.success) {
        const fields = result.error.issues.map(({ path }) => path.join(".")).join(", ");
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The resource's item in DynamoDB has no valid ${fields}. Correct the item.`);
    }
    const { time_stamp: timestamp, resource_status: status, reconciliation, shardgate } = result.data;
    const { action, resource_hash: hash, input, module_configuration: module } = reconciliation;
    const key = result.data[PARTITION_KEY];
    return { key, status, timestamp, action, hash, input: (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(input), module, progress: shardgate };
}
function encodeItem({ key, status, timestamp, action, hash, input, module, progress }) {
    const spelt = ({ cpu, memory }) => ({
        cpu: cpu ?? NONE,
        memory: memory ?? NONE,
    });
    const resources = { requests: spelt(module.resources.requests), limits: spelt(module.resources.limits) };
    return {
        [PARTITION_KEY]: key,
        time_stamp: timestamp,
        resource_status: status,
        external_resource_key: { ...(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseKey */ .Do)(key) },
        reconciliation: { resource_hash: hash, action, input, module_configuration: { ...module, resources } },
        ...(progress && { shardgate: { ...progress } }),
    };
}


/***/ }),

/***/ 74819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ parseKey),
/* harmony export */   H: () => (/* binding */ outputSecretName),
/* harmony export */   SS: () => (/* binding */ siblingOf),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   o_: () => (/* binding */ NAME)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29927);


const NAME = "external-resources";
const LONGEST_PREFIX = 52;
function parseKey(path) {
    const [provision_provider = "", provisioner_name = "", provider = "", ...rest] = path.split("/");
    return { provision_provider, provisioner_name, provider, identifier: rest.join("/") };
}
function siblingOf(path, provider, identifier) {
    return [...path.split("/", 2), provider, identifier].join("/");
}
function digestOf(key) {
    const hash = (text) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(`str:${text}`);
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

/***/ 58344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   C1: () => (/* binding */ levelName),
/* harmony export */   MC: () => (/* binding */ sharedLevel),
/* harmony export */   NG: () => (/* binding */ grant),
/* harmony export */   QK: () => (/* binding */ kindFor),
/* harmony export */   UD: () => (/* binding */ compare)
/* harmony export */ });
const LEVELS = { guest: 10, reporter: 20, developer: 30, maintainer: 40, owner: 50 };
function levelName(level) {
    return Object.entries(LEVELS).find(([, number]) => number === level)?.[0] ?? `level ${level}`;
}
function sharedLevel({ shared_with_groups }, groupId) {
    return shared_with_groups.find(({ group_id }) => group_id === groupId)?.group_access_level;
}
function grant(kind, name, from, to) {
    const diff = `${from === undefined ? "" : `- access: ${from}\n`}+ access: ${to}`;
    return { action: from === undefined ? "create" : "update", kind, name, claims: [], diff };
}
function kindFor({ mode }) {
    return mode === "group" ? "GroupShare" : "GroupMembers";
}
function compare(before, after) {
    if (after === undefined)
        return [];
    const isSameGrant = before?.instance === after.instance && before.group === after.group && before.mode === after.mode;
    const from = isSameGrant ? before.accessLevel : undefined;
    return from === after.accessLevel ? [] : [grant(kindFor(after), after.group, from, after.accessLevel)];
}


/***/ }),

/***/ 91407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ApiError),
/* harmony export */   u: () => (/* binding */ hasCode)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);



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
    return statusShape.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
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


/***/ }),

/***/ 38630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ distrustConnection),
/* harmony export */   M8: () => (/* binding */ connectionShape),
/* harmony export */   aD: () => (/* binding */ serverAddress),
/* harmony export */   ao: () => (/* binding */ connectionOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81626);
/* harmony import */ var _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59049);
/* harmony import */ var _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79442);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66549);








const jumpHost = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    port: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
    identity: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__/* .secretReference */ .QO,
});
const connectionShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    cluster: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    server: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    insecure: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    token: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_4__/* .secretReference */ .QO.nullable(),
    jump: jumpHost.optional(),
});
const addresses = new Map();
function serverAddress(url) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(addresses, url, () => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, ""));
}
function plain({ path, field, version = null, format = null }) {
    return { path, field, version, format };
}
function jumpHostOf(reader, { source, value }) {
    if (!value.jumpHost)
        return undefined;
    const host = reader.follow(value.jumpHost, { source, path: ["jumpHost", "$ref"] }, _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_3__/* .JUMP_HOST */ .m);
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
        server: serverAddress(cluster.serverUrl),
        insecure: cluster.insecureSkipTLSVerify,
        token: token ? plain(token) : null,
        ...(jump && { jump }),
    };
}
function fingerprint({ cluster, ...connection }) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([connection, connection.token ? null : cluster]);
}
const knownConnections = new WeakMap();
function distrustConnection(base, connection) {
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(knownConnections, base, () => {
        const reader = new _repo_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .Reader */ .mP(base);
        const fingerprints = (file) => [false, true].map((admin) => fingerprint(connectionOf(reader, reader.load(file, _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B), admin)));
        return new Set(base.ofSchema(_repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .CLUSTER */ .B.schema).flatMap((file) => (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => fingerprints(file)) ?? []));
    });
    if (known.has(fingerprint(connection)))
        return undefined;
    return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}


/***/ }),

/***/ 58096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Fe: () => (/* binding */ nameFor),
/* harmony export */   L9: () => (/* binding */ CRD_TYPE),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   RV: () => (/* binding */ placeOfClaim),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   U2: () => (/* binding */ fromItem),
/* harmony export */   YA: () => (/* binding */ SECRET_TYPE),
/* harmony export */   Z6: () => (/* binding */ NAMESPACE_TYPE),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   j1: () => (/* binding */ namespaceId),
/* harmony export */   jC: () => (/* binding */ toItem),
/* harmony export */   nF: () => (/* binding */ kindClaim),
/* harmony export */   qi: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);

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
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    return { apiVersion, kind, namespace, name: (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") ?? "" };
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
    return `${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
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


/***/ }),

/***/ 32410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ plainPath),
/* harmony export */   u: () => (/* binding */ confinementOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);


const LOGIN_FIELD = /[aA]utomationTokens?$|^identity$/;
function plainPath(path) {
    return path.split("/").filter(Boolean).join("/");
}
function pathsIn(value) {
    if (Array.isArray(value))
        return value.flatMap(pathsIn);
    if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value))
        return [];
    const path = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(value, "path");
    return path === undefined ? Object.values(value).flatMap(pathsIn) : [plainPath(path)];
}
function credentialsIn(snapshot) {
    const paths = snapshot.dataFiles.flatMap((file) => {
        const document = snapshot.mayHold(file, "utomationToken", "identity") ? snapshot.peek(file) : undefined;
        const fields = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(document) ? Object.entries(document) : [];
        return fields.flatMap(([field, value]) => (LOGIN_FIELD.test(field) ? pathsIn(value) : []));
    });
    return new Set(paths);
}
function confinementOf(base, { vault, templates }) {
    const credentials = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => credentialsIn(base));
    return {
        base,
        lookups: templates.planLookups,
        allowed: vault.planPaths,
        isCredential: (path) => credentials().has(path),
    };
}


/***/ }),

/***/ 22694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Model),
/* harmony export */   r: () => (/* binding */ MODEL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const MODEL_FILE = "graphql-schemas/schema.yml";
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[_a-zA-Z]\w*$/, "must be a GraphQL name.");
const field = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isList: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isRequired: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isContextUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isSearchable: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    resolveResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    datafileSchema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    synthetic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), subAttr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    fields: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(field),
    datafile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    interface: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isInterface: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    interfaceResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ field: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), fieldMap: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional(),
});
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
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(Model.all, source.blob, () => {
            const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? null;
            return new Model(Array.isArray(document)
                ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape.shape.confs)
                : (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape).confs);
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
            return this.ofSchema((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$schema"));
        return this.types.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(fieldMap, (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, key) ?? "") ?? "");
    }
}


/***/ }),

/***/ 24398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ Nodes),
/* harmony export */   Ni: () => (/* binding */ jsonField),
/* harmony export */   d_: () => (/* binding */ resourceNode),
/* harmony export */   h8: () => (/* binding */ referenceIn),
/* harmony export */   x: () => (/* binding */ schemaLineOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50786);






const COMPACT = {
    comma: ",",
    colon: ":",
    string: JSON.stringify,
    numeral: (numeral) => JSON.stringify(numeral),
};
function jsonField(value) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value, COMPACT);
}
function resourceNode({ file, text }) {
    return { path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file), content: text, schema: schemaLineOf(text) ?? null };
}
function schemaLineOf(text) {
    return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}
function referenceIn(value) {
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && Object.keys(value).length === 1 ? (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$ref") : undefined;
}
class Nodes {
    snapshot;
    files = new Set();
    documents = new Map();
    referrers = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    ofSchema(schema) {
        return this.snapshot.ofSchema(schema).map((file) => this.load(file));
    }
    valueOf(node, field) {
        if (field.synthetic)
            return this.referrersOf(node, field, field.synthetic);
        const value = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, field.name === "schema" && (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, "$schema") ? "$schema" : field.name) ?? null;
        if (!Array.isArray(value))
            return this.follow(value);
        return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
    }
    async resource(address) {
        const file = `resources${address.normalize()}`;
        this.files.add(file);
        const source = await this.snapshot.read(file);
        return source && { ...resourceNode(source), sha256sum: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(source.text) };
    }
    follow(value) {
        const address = referenceIn(value);
        return address === undefined ? value : this.load(`data${address.normalize()}`);
    }
    load(file) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.documents, file, () => {
            this.files.add(file);
            const source = this.snapshot.data(file);
            const document = source && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
            if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(document))
                throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is referred to, but is missing or empty. Restore it.`);
            return { ...document, path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file) };
        });
    }
    referrersOf(node, field, { schema, subAttr }) {
        const targetsOf = (from) => {
            let values = [from];
            for (const step of subAttr.split("."))
                values = values.flatMap((value) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(this.follow(value), step) ?? []);
            return new Set(values.map(referenceIn));
        };
        const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.referrers, field, () => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))), ({ to = "" }) => to.normalize()));
        return index.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
    }
}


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

/***/ 59049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ JUMP_HOST)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79442);


const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .transform((address) => address.replace(/^\w+:\/\/|\/$/g, ""))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.:-]*$/, "must be a host's name or address.")),
    user: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.-]*$/, "must be a user's name."),
    port: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    identity: _secret_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO,
});
const JUMP_HOST = { schema: "/openshift/jump-host-1.yml", shape };


/***/ }),

/***/ 66549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ problemAtSite),
/* harmony export */   Uw: () => (/* binding */ placeOfSite),
/* harmony export */   mP: () => (/* binding */ Reader),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50786);






function problemAtSite({ source, path }, message) {
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, path, message);
}
function placeOfSite(site) {
    return {
        file: site.source.file,
        get line() {
            return problemAtSite(site, "").line;
        },
    };
}
const PLAIN_PATH = /^(?:\/\w[\w.-]*)+$/;
const checked = new Map();
function check(source, kind) {
    const raw = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
    if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(raw))
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file: source.file, line: 1, message: "This file has no fields. Restore them." });
    const values = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(checked, kind, () => new Map());
    return { source, raw, value: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(values, source.blob, () => (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, raw, kind.shape)) };
}
function locate(root, address, site) {
    const under = (path) => (root === "the repository" ? path.slice(1) : root + path);
    if (PLAIN_PATH.test(address))
        return under(address);
    const plain = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`/${address}`);
    if (plain === address)
        return under(address.normalize());
    const message = `${address} is not a plain path. Write it from the top of ${root}, with no . or .. in it: ${plain}`;
    throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
}
class Reader {
    snapshot;
    kinds;
    files = [];
    folders = [];
    shared = [];
    constructor(snapshot, kinds) {
        this.snapshot = snapshot;
        this.kinds = kinds;
    }
    readAmong(files) {
        const listed = this.folders.flatMap((folder) => [...files].filter((file) => !folder || file.startsWith(`${folder}/`)));
        const shared = this.shared.flatMap((read) => [...files].filter((file) => read.has(file)));
        return [...this.files.filter((file) => files.has(file)), ...listed, ...shared];
    }
    dependOn(files) {
        this.shared.push(files);
    }
    load(file, kind) {
        this.files.push(file);
        const source = this.snapshot.data(file);
        if (source === undefined)
            throw new Error(`${file} is not a data file`);
        return check(source, this.declared(kind));
    }
    target({ $ref }, site, schema) {
        const file = locate("data", $ref, site);
        this.files.push(file);
        const source = this.snapshot.data(file) ?? this.missing(file, site);
        const found = this.snapshot.schemaOf(file);
        if (schema === undefined || found === schema)
            return source;
        (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
        const message = `${$ref} must have $schema ${schema}, but has ${found ?? "none"}. Refer to another file, or correct that one.`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
    }
    follow(reference, site, kind) {
        return check(this.target(reference, site, kind.schema), this.declared(kind));
    }
    async resource(address, site) {
        const file = locate("resources", address, site);
        return (await this.file(file)) ?? this.missing(file, site);
    }
    resourceId(address, site) {
        const file = locate("resources", address, site);
        this.files.push(file);
        return this.snapshot.idOf(file) ?? this.missing(file, site);
    }
    file(file) {
        this.files.push(file);
        return this.snapshot.read(file);
    }
    below(folder) {
        this.folders.push(folder);
        this.files.push(folder);
        const refusals = this.snapshot.refusals(folder);
        if (refusals.length > 0)
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(refusals);
        return this.snapshot.below(folder);
    }
    async documentsBelow(address, site) {
        const folder = locate("resources", address, site).replace(/\/$/, "");
        const files = this.below(folder).filter((file) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .isDocument */ .wz)(file) && !file.includes("/.", folder.length));
        if (files.length === 0) {
            const message = `${folder}/ holds no .yml, .yaml or .json file. Correct the path, or remove this entry.`;
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, message));
        }
        return (await Promise.all(files.map((file) => this.snapshot.read(file)))).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9);
    }
    declared(kind) {
        if (this.kinds?.includes(kind) === false)
            throw new Error(`${kind.schema} is missing from the integration's reads`);
        return kind;
    }
    missing(file, site) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problemAtSite(site, `${file} does not exist. Add the file, or correct the path.`));
    }
}


/***/ }),

/***/ 39767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ Vault),
  w: () => (/* binding */ describeSecret)
});

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/data.ts
var common_data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/glob.ts
var common_glob = __webpack_require__(48807);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/repo/credentials.ts
var credentials = __webpack_require__(32410);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/repo/kind.ts
var kind = __webpack_require__(40808);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/common/retry.ts
var retry = __webpack_require__(69183);
;// CONCATENATED MODULE: ./src/vault/transport.ts






const MOST_REQUESTS = 16;
const REPLICATION_LAG = 412;
const refusal = schemas/* object */.Ikc({ response: schemas/* object */.Ikc({ statusCode: schemas/* number */.aig() }) });
class VaultRefusal extends problem/* Failure */.HR {
    status;
    constructor(status) {
        super(`Vault answered ${status}. Check its health, then run this again.`);
        this.status = status;
    }
}
function isRefusal(error, ...statuses) {
    return error instanceof VaultRefusal && statuses.includes(error.status);
}
class Transport {
    env;
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS);
    unreachable;
    constructor(env) {
        this.env = env;
    }
    send(request) {
        return this.limit(() => (0,retry/* retrying */.R$)(() => this.attempt(request)));
    }
    async attempt({ endpoint, query = "", body, token, guard }) {
        if (this.unreachable)
            throw this.unreachable;
        const client = await this.client();
        const path = endpoint.split("/").map(encodeURIComponent).join("/") + query;
        const options = { headers: token === undefined ? {} : { "X-Vault-Token": token } };
        guard?.check();
        try {
            return (await (body ? client.write(path, body, options) : client.read(path, options)));
        }
        catch (error) {
            const status = refusal.safeParse(error).data?.response.statusCode;
            if (status !== undefined) {
                const refused = new VaultRefusal(status);
                throw (0,retry/* isTransientStatus */.Dm)(status) || status === REPLICATION_LAG ? new retry/* Transient */.Rc(refused) : refused;
            }
            const failure = new problem/* Failure */.HR(`Cannot reach Vault: ${(0,problem/* messageOf */.bD)(error)}. Check VAULT_ADDR and VAULT_CACERT.`);
            throw (0,retry/* isReset */.qO)(error) ? new retry/* Transient */.Rc(failure) : (this.unreachable = failure);
        }
    }
    client = (0,collections/* once */.Oo)(async () => {
        const [{ default: connect }, { Agent }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(470), __webpack_require__.e(8096)]).then(__webpack_require__.t.bind(__webpack_require__, 35715, 23)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23))]);
        const { VAULT_ADDR, VAULT_NAMESPACE, VAULT_CACERT, VAULT_SKIP_VERIFY = "" } = this.env;
        const unreadable = () => {
            throw new problem/* Failure */.HR(`Cannot read ${VAULT_CACERT ?? ""}. Set VAULT_CACERT to the path of a PEM file.`);
        };
        const httpsAgent = new Agent({
            keepAlive: true,
            ca: VAULT_CACERT ? await (0,promises_.readFile)(VAULT_CACERT).catch(unreadable) : undefined,
            rejectUnauthorized: !/^(?:1|t|true)$/i.test(VAULT_SKIP_VERIFY),
        });
        const requestOptions = { timeout: retry/* REQUEST_TIMEOUT_MS */.j2, httpsAgent };
        return connect({ endpoint: VAULT_ADDR, namespace: VAULT_NAMESPACE, requestOptions });
    });
}

;// CONCATENATED MODULE: ./src/vault/key-value.ts





const mountReply = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        type: schemas/* string */.YjP(),
        options: schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional() }).nullish(),
    }),
});
const v1Reply = schemas/* object */.Ikc({ data: kind/* mapping */.pq });
const v2Reply = schemas/* object */.Ikc({ data: v1Reply });
class KeyValue {
    transport;
    login;
    mounts = [];
    probes = new Map();
    constructor(transport, login) {
        this.transport = transport;
        this.login = login;
    }
    async read(path, version) {
        const { endpoint, isV2 } = await this.locate(path);
        const reply = await this.send({ endpoint, query: isV2 && version ? `?version=${version}` : "" }, path);
        return (isV2 ? v2Reply.safeParse(reply).data?.data : v1Reply.safeParse(reply).data)?.data;
    }
    async write(path, data, guard) {
        const { endpoint, isV2 } = await this.locate(path);
        await this.send({ endpoint, body: isV2 ? { data } : data, guard }, path);
    }
    async locate(path) {
        const known = () => this.mounts.find((mount) => `${path}/`.startsWith(mount.path));
        if (!known())
            await (0,collections/* remember */.kY)(this.probes, path.split("/")[0] ?? "", () => this.probe(path).catch(() => undefined));
        const mount = known() ?? (await this.probe(path));
        const isV2 = mount.options?.version === "2";
        return { endpoint: isV2 ? `${mount.path}data/${path.slice(mount.path.length)}` : path, isV2 };
    }
    async probe(path) {
        const mount = mountReply.safeParse(await this.send({ endpoint: `sys/internal/ui/mounts/${path}` }, path)).data
            ?.data;
        if (mount === undefined)
            throw new problem/* Failure */.HR(`Vault has no mount for ${path}. Correct the path.`);
        if (!["kv", "generic"].includes(mount.type))
            throw new problem/* Failure */.HR(`${path} is not in a KV mount. Only KV secrets can be read.`);
        this.mounts.push(mount);
        return mount;
    }
    async send(request, path) {
        try {
            return await this.transport.send({ ...request, token: await this.login.token() });
        }
        catch (error) {
            if (isRefusal(error, 404) && !request.body)
                return undefined;
            if (!isRefusal(error, 403))
                throw error;
            const verb = request.body ? "write" : "read";
            throw new problem/* Failure */.HR(`Vault refuses to ${verb} ${path}. Check the path, and that the token is valid and may ${verb} it.`);
        }
    }
}

// EXTERNAL MODULE: ./src/common/job-token.ts
var job_token = __webpack_require__(56986);
;// CONCATENATED MODULE: ./src/vault/login.ts





const SERVICE_ACCOUNT_TOKEN = "/var/run/secrets/kubernetes.io/serviceaccount/token";
const LONGEST_RUN_SECONDS = 24 * 3600;
const granted = schemas/* object */.Ikc({ auth: schemas/* object */.Ikc({ client_token: schemas/* string */.YjP(), lease_duration: schemas/* number */.aig() }) });
const described = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ ttl: schemas/* number */.aig() }) });
function methodOf(env) {
    if (!env.VAULT_ADDR)
        return undefined;
    if (env.VAULT_TOKEN)
        return "token";
    if (env.VAULT_ROLE_ID)
        return "approle";
    if (!env.VAULT_AUTH_ROLE)
        return undefined;
    return env.VAULT_AUTH_METHOD === "kubernetes" ? "kubernetes" : "jwt";
}
async function proofFor(method, env) {
    if (method === "approle")
        return { role_id: env.VAULT_ROLE_ID, secret_id: env.VAULT_SECRET_ID };
    if (method === "jwt")
        return { role: env.VAULT_AUTH_ROLE, jwt: await (0,job_token/* jobToken */.P)(env, "VAULT_ID_TOKEN", env.VAULT_AUDIENCE) };
    const file = env.VAULT_JWT_FILE ?? SERVICE_ACCOUNT_TOKEN;
    const jwt = await (0,promises_.readFile)(file, "utf8").catch(() => {
        throw new problem/* NoCredentials */.eq(`Cannot read the service account's token at ${file}. Mount it, or set VAULT_JWT_FILE.`);
    });
    return { role: env.VAULT_AUTH_ROLE, jwt: jwt.trim() };
}
class Login {
    env;
    transport;
    known;
    current;
    constructor(env, transport, known) {
        this.env = env;
        this.transport = transport;
        this.known = known;
    }
    token() {
        return (this.current ??= this.logIn());
    }
    async verify() {
        const token = await this.token();
        await this.transport.send({ endpoint: "auth/token/lookup-self", token }).catch((error) => {
            throw isRefusal(error, 403)
                ? new problem/* Failure */.HR("Vault refuses the token. Renew it, and keep its default policy.")
                : error;
        });
    }
    async logIn() {
        const { env, transport, known } = this;
        const method = methodOf(env);
        if (method === undefined) {
            throw new problem/* NoCredentials */.eq("Vault is needed. Set VAULT_ADDR, and one of VAULT_TOKEN, VAULT_ROLE_ID and VAULT_AUTH_ROLE.");
        }
        if (method === "token")
            return this.adopt(env.VAULT_TOKEN?.trim() ?? "");
        const body = await proofFor(method, env);
        for (const proof of [body.jwt, body.secret_id])
            if (typeof proof === "string")
                known.add(proof);
        const endpoint = `auth/${env.VAULT_AUTH_PATH || method}/login`;
        const reply = await transport.send({ endpoint, body }).catch((error) => {
            if (!isRefusal(error, 400, 401, 403, 404, 500))
                throw error;
            throw new problem/* Failure */.HR(`Vault refuses the login at ${endpoint}. Check the role, what it is bound to, and the mount.`);
        });
        const { client_token: token, lease_duration: seconds } = granted.parse(reply).auth;
        known.add(token);
        this.keepAlive(token, seconds);
        return token;
    }
    adopt(token) {
        this.known.add(token);
        this.transport
            .send({ endpoint: "auth/token/lookup-self", token })
            .then((reply) => void this.keepAlive(token, described.parse(reply).data.ttl))
            .catch(() => undefined);
        return token;
    }
    keepAlive(token, seconds) {
        if (seconds === 0 || seconds > LONGEST_RUN_SECONDS)
            return;
        const renew = async () => {
            const reply = await this.transport.send({ endpoint: "auth/token/renew-self", token, body: {} }).catch(() => ({}));
            const renewed = granted.safeParse(reply).data?.auth.lease_duration ?? 0;
            if (renewed >= seconds)
                this.keepAlive(token, renewed);
            else
                this.current = undefined;
        };
        setTimeout(() => void renew(), (seconds * 1000) / 3).unref();
    }
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/vault/other-stores.ts




const REFERENCE = /^(env|aws-sm):(.+)$/s;
function isOutsideVault(path) {
    return REFERENCE.test(path);
}
function fieldsOf(text, key) {
    const parsed = (0,json/* parseJson */.qF)(text);
    return (0,common_data/* isMap */.jh)(parsed) ? parsed : { [key]: text };
}
class OtherStores {
    env;
    allowedVariables = [];
    constructor(env) {
        this.env = env;
    }
    async read(path, isProposed) {
        const [, store, name = ""] = REFERENCE.exec(path) ?? [];
        if (store === "env")
            return fieldsOf(this.variable(name, isProposed), name);
        const text = await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(2994), __webpack_require__.e(231)]).then(__webpack_require__.bind(__webpack_require__, 40231))).readSecret(name);
        return text === undefined ? undefined : fieldsOf(text, "value");
    }
    variable(name, isProposed) {
        if (!this.allowedVariables.some((glob) => (0,common_glob/* matchesGlob */.k)(glob, name))) {
            throw isProposed
                ? new problem/* Untrusted */.Hp(`the target's shardgate.yml does not list ${name} under secrets.variables. List it there.`)
                : new problem/* Failure */.HR(`The variable ${name} may not be read. List it under secrets.variables in shardgate.yml.`);
        }
        const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
        if (!value)
            throw new problem/* NoCredentials */.eq(`The variable ${name} is not set. Pass it to the job.`);
        return value;
    }
}

;// CONCATENATED MODULE: ./src/vault/vault.ts










function describeSecret({ path, version }) {
    return version ? `${path}, version ${version}` : path;
}
class Vault {
    env;
    known;
    login;
    store;
    secrets = new Map();
    purpose = new external_node_async_hooks_.AsyncLocalStorage();
    confinement;
    others;
    constructor(env, known) {
        this.env = env;
        this.known = known;
        const transport = new Transport(env);
        this.login = new Login(env, transport, known);
        this.store = new KeyValue(transport, this.login);
        this.others = new OtherStores(env);
    }
    get isConfigured() {
        return methodOf(this.env) !== undefined;
    }
    async probe() {
        await this.login.verify();
        return `It takes the job's login, by ${methodOf(this.env) ?? ""}.`;
    }
    canRead({ path }) {
        return isOutsideVault(path) || this.isConfigured;
    }
    confine(confinement) {
        this.confinement = confinement;
    }
    toLogIn(read) {
        return this.for("login", read);
    }
    asReviewed(read) {
        return this.for("reviewed", read);
    }
    async find({ path, version }) {
        const address = { path: checked(path), version };
        this.authorise(address.path);
        return (0,collections/* remember */.kY)(this.secrets, describeSecret(address), async () => {
            const secret = await (isOutsideVault(address.path)
                ? this.others.read(address.path, this.confinement !== undefined)
                : this.store.read(address.path, version));
            this.learn(secret ?? {});
            return secret;
        });
    }
    async read(address) {
        const secret = await this.find(address);
        if (secret)
            return secret;
        throw new problem/* Failure */.HR(`${isOutsideVault(address.path) ? "There is" : "Vault has"} no secret at ${describeSecret(address)}. Write it there, or correct the path and version.`);
    }
    async field(reference) {
        const value = (0,common_data/* dig */.rO)(await this.read(reference), reference.field);
        if (value === undefined)
            throw new problem/* Failure */.HR(`The Vault secret ${describeSecret(reference)} has no field ${reference.field}. Add it, or correct the name.`);
        if (reference.format !== "base64" || typeof value !== "string")
            return value;
        const decoded = Buffer.from(value, "base64").toString();
        this.known.add(decoded);
        return decoded;
    }
    async actionFor(path, data) {
        const stored = await this.store.read(checked(path));
        return stored === undefined ? "create" : (0,common_data/* same */.FB)(stored, data) ? undefined : "update";
    }
    async write(path, data, guard) {
        const plain = checked(path);
        if (await this.actionFor(plain, data))
            await this.store.write(plain, data, guard);
        this.secrets.delete(plain);
    }
    for(purpose, read) {
        return this.confinement ? this.purpose.run(purpose, read) : read();
    }
    learn(secret) {
        for (const [key, value] of Object.entries(secret)) {
            const isPlace = key === "server" || (key === "region" && "aws_access_key_id" in secret);
            if (typeof value === "string" && !isPlace)
                this.known.add(value);
        }
    }
    authorise(path) {
        const purpose = this.purpose.getStore();
        if (this.confinement === undefined || purpose === "login")
            return;
        const { allowed, isCredential } = this.confinement;
        if (allowed && !allowed.some((glob) => (0,common_glob/* matchesGlob */.k)(glob, path)))
            throw new problem/* Untrusted */.Hp(`${path} is outside vault.planPaths, so it is not read before the merge.`);
        if (purpose !== "reviewed" && isCredential(path))
            throw new problem/* Untrusted */.Hp(`it newly reads ${path}, which is the credential of a cluster or an account.`);
    }
}
function checked(path) {
    if (/(?:^|\/)\.\.?(?:\/|$)/.test(path))
        throw new problem/* Failure */.HR(`${path} is not a Vault path. Remove the dots.`);
    return (0,credentials/* plainPath */.s)(path);
}


/***/ })

};
