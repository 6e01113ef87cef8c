"use strict";
exports.id = 684;
exports.ids = [684];
exports.modules = {

/***/ 12629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ pointerSteps; }
/* harmony export */ });
function pointerSteps(pointer) {
    const keys = pointer.split("/").slice(1);
    return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}


/***/ }),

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

/***/ 55761:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: function() { return /* binding */ PODS; },
/* harmony export */   TB: function() { return /* binding */ Discovery; },
/* harmony export */   XM: function() { return /* binding */ pathOf; },
/* harmony export */   cW: function() { return /* binding */ SECRETS; },
/* harmony export */   eT: function() { return /* binding */ coreResource; },
/* harmony export */   ft: function() { return /* binding */ VOLUME_CLAIMS; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _network_outage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98519);
/* harmony import */ var _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);




function coreResource(kind, namespaced = true) {
    return { apiVersion: "v1", kind, plural: `${kind.toLowerCase()}s`, namespaced };
}
const SECRETS = coreResource("Secret");
const PODS = coreResource("Pod");
const VOLUME_CLAIMS = coreResource("PersistentVolumeClaim");
const resourceList = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), namespaced: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), verbs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish() }))
        .nullish(),
});
const groupList = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), versions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ groupVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) })),
});
function rootOf(apiVersion) {
    return apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
function pathOf({ apiVersion, plural, namespaced }, namespace, name) {
    const place = namespaced && namespace !== "" ? `/namespaces/${encodeURIComponent(namespace)}` : "";
    return `${rootOf(apiVersion)}${place}/${plural}${name === undefined ? "" : `/${encodeURIComponent(name)}`}`;
}
class Discovery {
    client;
    versions = new Map();
    groups = new _network_outage_js__WEBPACK_IMPORTED_MODULE_0__/* .Shared */ .m();
    constructor(client) {
        this.client = client;
    }
    async find(apiVersion, kind) {
        return (await this.resourcesOf(apiVersion)).find((resource) => resource.kind === kind);
    }
    async all() {
        const versions = (await this.listGroups()).flatMap((group) => group.versions.map((one) => one.groupVersion));
        const lists = await Promise.all([
            this.resourcesOf("v1"),
            ...versions.map((version) => this.resourcesOf(version).catch(() => [])),
        ]);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(lists.flat(), _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP).filter(({ verbs }) => verbs?.includes("list") && verbs.includes("delete"));
    }
    async listGroups() {
        return (await this.groups.get(async () => groupList.parse(await this.client.send({ path: "/apis" })))).groups;
    }
    resourcesOf(apiVersion) {
        return (0,_network_outage_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM)(this.versions, apiVersion, async () => {
            const listed = resourceList.parse((await this.client.find(rootOf(apiVersion))) ?? {}).resources ?? [];
            const names = new Set(listed.map(({ name }) => name));
            return listed
                .filter(({ name }) => !name.includes("/"))
                .map(({ name, ...rest }) => ({ ...rest, apiVersion, plural: name, hasStatus: names.has(`${name}/status`) }));
        });
    }
    async findInGroup(apiVersion, kind) {
        const exact = await this.find(apiVersion, kind);
        if (exact)
            return exact;
        const groups = await this.listGroups();
        for (const { groupVersion } of groups.find(({ name }) => name === (0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(apiVersion))?.versions ?? []) {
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


/***/ }),

/***/ 95226:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: function() { return /* binding */ union; },
/* harmony export */   Pf: function() { return /* binding */ fieldsOf; },
/* harmony export */   UK: function() { return /* binding */ fieldAt; },
/* harmony export */   h3: function() { return /* binding */ emptyLists; },
/* harmony export */   iv: function() { return /* binding */ difference; },
/* harmony export */   mZ: function() { return /* binding */ withoutFields; },
/* harmony export */   ux: function() { return /* binding */ within; },
/* harmony export */   xB: function() { return /* binding */ keyIn; },
/* harmony export */   xe: function() { return /* binding */ isLeaf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52731);




function isLeaf(set) {
    return Object.keys(set).length === 0;
}
function union(...sets) {
    const keys = new Set(sets.flatMap(Object.keys));
    const below = (key) => {
        const parts = sets.map((set) => set[key]).filter(_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh);
        const whole = union(...parts);
        return parts.some(isLeaf) && !isLeaf(whole) ? { ...whole, ".": {} } : whole;
    };
    return Object.fromEntries([...keys].map((key) => [key, below(key)]));
}
function difference(set, other) {
    const left = Object.keys(set).flatMap((key) => {
        const [own, theirs] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(set, key), other[key]];
        if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(theirs))
            return [[key, own]];
        const rest = difference(own, theirs);
        return isLeaf(rest) ? [] : [[key, rest]];
    });
    return Object.fromEntries(left);
}
const itemIndexes = new WeakMap();
function keyOfItem(set, item) {
    const { fields, keys } = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(itemIndexes, set, () => {
        const parsed = Object.keys(set).flatMap((key) => /^[kv]:/.test(key) ? { key, value: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(key.slice(2)) } : []);
        const keyed = parsed.filter(({ key }) => key.startsWith("k:"));
        return {
            fields: [...new Set(keyed.flatMap(({ value }) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(value))))],
            keys: new Map(parsed.map(({ key, value }) => [(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value), key])),
        };
    });
    if (fields.length === 0)
        return keys.get((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(item));
    const valueOf = (field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(item, field) ?? (field === "protocol" ? "TCP" : undefined);
    return keys.get((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(Object.fromEntries(fields.map((field) => [field, valueOf(field)]))));
}
function keyIn(set, [step, value]) {
    return typeof step === "string" ? `f:${step}` : keyOfItem(set, value);
}
function fieldsOf(set, ...child) {
    const fields = set?.[keyIn(set, child) ?? ""];
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(fields) ? fields : undefined;
}
function within(set, document) {
    const shared = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(document).flatMap((child) => {
        const key = keyIn(set, child) ?? "";
        const fields = set[key];
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(fields) ? [[key, isLeaf(fields) ? {} : { ...within(fields, child[1]), ".": {} }]] : [];
    });
    return Object.fromEntries(shared);
}
function emptyLists(set, document) {
    const found = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(document).flatMap((child) => {
        const key = keyIn(set, child) ?? "";
        const fields = set[key];
        if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(fields))
            return [];
        const below = isLeaf(fields) ? {} : emptyLists(fields, child[1]);
        return (isLeaf(fields) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .same */ .FB)(child[1], []) : !isLeaf(below)) ? [[key, below]] : [];
    });
    return Object.fromEntries(found);
}
function fieldAt(value, [step, ...rest], known) {
    const child = step === undefined ? undefined : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(value, step);
    const key = step === undefined || child === undefined ? undefined : keyIn(known, [step, child]);
    if (key === undefined)
        return {};
    if (rest.length === 0)
        return { [key]: {} };
    const below = fieldAt(child, rest, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(known, key));
    return isLeaf(below) ? {} : { [key]: below };
}
function withoutFields(value, going, kept) {
    if (isLeaf(going))
        return value;
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .mapChildren */ .iZ)(value, (step, child) => {
        const [lost, owned] = [fieldsOf(going, step, child), fieldsOf(kept, step, child)];
        if (lost === undefined)
            return child;
        const stays = owned && (typeof step === "string" || isLeaf(owned) || "." in owned || !("." in lost));
        return stays ? withoutFields(child, lost, owned) : undefined;
    });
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

/***/ 28893:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: function() { return /* binding */ ONE_OFF_NOTE; },
/* harmony export */   Rw: function() { return /* binding */ aboutFiring; },
/* harmony export */   w0: function() { return /* binding */ releasesOf; }
/* harmony export */ });
/* unused harmony export ReleaseContent */
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);




const WHEN = {
    pre: "before",
    sync: "among",
    post: "after",
    failure: "only upon a failure of",
};
class ReleaseContent {
    name;
    lasting = [];
    oneOff = [];
    hooks = [];
    revision;
    constructor(name, objects) {
        this.name = name;
        for (const object of objects) {
            const hook = (0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(object.body);
            if (hook)
                this.hooks.push({ object, hook });
            else
                ((0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGeneratedName */ .HO)(object.body) ? this.oneOff : this.lasting).push(object);
        }
        const digestOf = (object) => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([(0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, ""), object.body, object.recipe]);
        this.revision = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(objects.map(digestOf).sort()).slice(0, 12));
    }
    get hasRuns() {
        return this.hooks.length + this.oneOff.length > 0;
    }
    firings(operation) {
        const render = operation === "delete" ? "install" : operation;
        return this.hooks
            .filter(({ object }) => (object.onlyOn ?? render) === render)
            .flatMap(({ object, hook }) => (0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .eventsOn */ .Jg)(operation, hook).map((when) => ({ object, hook, ...when })));
    }
}
function releasesOf(desired) {
    const groups = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(desired?.objects ?? [], ({ release }) => release?.name ?? "");
    return new Map([...groups].map(([name, objects]) => [name, new ReleaseContent(name, objects)]));
}
function aboutFiring({ event, moment }) {
    return { hook: event, note: `A ${event} hook: it runs ${WHEN[moment]} its release's changes.` };
}
const ONE_OFF_NOTE = "Made under a new name, once for each change of its release.";


/***/ }),

/***/ 34162:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KS: function() { return /* binding */ survivesUninstall; },
/* harmony export */   n: function() { return /* binding */ KEEP_POLICY; },
/* harmony export */   yw: function() { return /* binding */ hasKeepPolicy; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const ANNOTATION = "helm.sh/resource-policy";
const KEEP_POLICY = `${ANNOTATION}: keep`;
function hasKeepPolicy(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION) === "keep";
}
function survivesUninstall(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION)?.trim().toLowerCase() === "keep";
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


/***/ }),

/***/ 10684:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: function() { return /* binding */ about; },
/* harmony export */   Ey: function() { return /* binding */ claimsGoingWith; },
/* harmony export */   Gq: function() { return /* binding */ compareObjects; },
/* harmony export */   RO: function() { return /* binding */ reasonToKeep; },
/* harmony export */   Vg: function() { return /* binding */ riskOfLosing; },
/* harmony export */   Yw: function() { return /* binding */ deletionOf; },
/* harmony export */   cG: function() { return /* binding */ lastFormOf; },
/* harmony export */   dX: function() { return /* binding */ byKey; },
/* harmony export */   qq: function() { return /* binding */ isUninstalled; },
/* harmony export */   rL: function() { return /* binding */ creationOf; },
/* harmony export */   xe: function() { return /* binding */ updateOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28893);
/* harmony import */ var _kubernetes_objects_resource_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34162);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20747);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31247);
/* harmony import */ var _plan_superseded_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9995);












const MOST_ORDINALS = 1000;
const DATA_HOLDERS = new Map([
    ["PersistentVolumeClaim.", "its volume's data may be lost"],
    ["PersistentVolume.", "its data may be lost"],
    [_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CRD_TYPE */ .L9, "every object of that kind goes with it"],
]);
function riskOfLosing(id) {
    return DATA_HOLDERS.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id));
}
function reasonToKeep({ id, live }) {
    if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE_TYPE */ .Z6)
        return "a Namespace goes only with `delete: true` in a namespace file";
    return (0,_kubernetes_objects_resource_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .survivesUninstall */ .KS)(live) ? "its helm.sh/resource-policy is keep" : undefined;
}
function about({ connection, home }, id, body) {
    return { ...(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(id, home), claims: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .claimsOf */ .ds)(connection.server, id, body) };
}
function deletionOf(site, id, body) {
    const risk = riskOfLosing(id);
    return { action: "delete", ...about(site, id, body), risk, ...(0,_order_js__WEBPACK_IMPORTED_MODULE_7__/* .deletionOrderOf */ .kd)(site.connection.server, id) };
}
function claimsGoingWith(site, before, after) {
    const set = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(before, site.home);
    const [was = 1, is = 1] = [before, after]
        .map((body) => Number((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(body, "spec", "replicas") ?? NaN))
        .map((count) => (Number.isNaN(count) ? undefined : count));
    const policy = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(after ?? before, "spec", "persistentVolumeClaimRetentionPolicy", after ? "whenScaled" : "whenDeleted");
    if ((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(set) !== "StatefulSet.apps" || policy !== "Delete")
        return [];
    const first = Number((0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)(before, "spec", "ordinals", "start") ?? 0);
    const ordinals = after
        ? Array.from({ length: Math.min(Math.max(0, was - is), MOST_ORDINALS) }, (_, i) => first + is + i)
        : ["*"];
    const cause = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(set, site.home));
    const note = after ? `It goes as ${cause} shrinks.` : `It goes with ${cause}.`;
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digList */ .hR)(before, "spec", "volumeClaimTemplates").flatMap((template) => ordinals.map((ordinal) => {
        const name = `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(template, "metadata", "name") ?? ""}-${set.name}-${ordinal}`;
        const id = { apiVersion: "v1", kind: "PersistentVolumeClaim", namespace: set.namespace, name };
        return { ...deletionOf(site, id, {}), cause, note, isCollateral: true };
    }));
}
function creationOf(object, body, predecessor) {
    if (predecessor === undefined)
        return new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(undefined, object).creation(body);
    const values = new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(predecessor, object).update(predecessor.marked ?? predecessor.body, object.marked ?? object.body);
    return { ...values, drifted: undefined, note: `It succeeds ${(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(predecessor.body, "").name}.` };
}
function lastFormOf(old) {
    return { before: old && creationOf(old, old.body).after };
}
function updateOf(old, object) {
    if ((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)([old.body, old.recipe]) === (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)([object.body, object.recipe]))
        return undefined;
    const values = new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(old, object).update(old.marked ?? old.body, object.marked ?? object.body);
    const note = !(0,_engine_change_js__WEBPACK_IMPORTED_MODULE_10__/* .changesValues */ .SM)(values) && object.recipe !== undefined
        ? "What it looks up or makes up, or how, has changed; only a live plan shows the effect."
        : undefined;
    return { ...values, drifted: undefined, note };
}
function byKey(desired) {
    const objects = desired?.objects ?? [];
    const hooksFirst = [...objects.filter(({ body }) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(body)), ...objects.filter(({ body }) => !(0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(body))];
    return new Map(hooksFirst.map((object) => [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, desired?.namespace ?? "")), object]));
}
function isUninstalled(release, home, desired) {
    return release.lasting.length > 0 && release.lasting.every(({ body }) => !desired.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))));
}
function compareObjects(before, desired, ignored) {
    const after = desired && ignored ? (0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutIgnoredEdits */ .GK)(before, desired, ignored) : desired;
    const shard = after ?? before;
    if (shard === undefined || after?.unbuilt)
        return [];
    const home = shard.namespace;
    const site = { connection: shard.connection, home };
    const isSameServer = before?.connection.server === shard.connection.server;
    const [was, is] = [byKey(before), byKey(after)];
    const predecessorOf = (0,_plan_superseded_js__WEBPACK_IMPORTED_MODULE_8__/* .predecessorsIn */ .Q)(was, is, home);
    const creation = (object, more) => ({
        action: "create",
        ...about(site, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home), object.body),
        ...creationOf(object, object.body, predecessorOf(object)),
        ...more,
    });
    const write = (object) => {
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home);
        const old = isSameServer ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)) : undefined;
        if (old === undefined)
            return creation(object);
        const values = updateOf(old, object);
        return values && { action: "update", ...about(site, id, object.body), ...values };
    };
    const hooks = (release, operation) => release.firings(operation).map((firing) => {
        const old = operation === "upgrade" ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(firing.object.body, home))) : undefined;
        return creation(firing.object, { ...(0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .aboutFiring */ .Rw)(firing), ...lastFormOf(old) });
    });
    const [earlier, later] = [(0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .releasesOf */ .w0)(before), (0,_kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .releasesOf */ .w0)(after)];
    const written = [...later.values()].flatMap((release) => {
        const old = isSameServer ? earlier.get(release.name) : undefined;
        const runs = release.hasRuns && old?.revision() !== release.revision()
            ? [
                ...release.oneOff.map((object) => creation(object, { note: _kubernetes_objects_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .ONE_OFF_NOTE */ .Kx })),
                ...hooks(release, old ? "upgrade" : "install"),
            ]
            : [];
        const shrunk = release.lasting.flatMap(({ body }) => {
            const old = body.kind === "StatefulSet" ? was.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))) : undefined;
            return old ? claimsGoingWith(site, old.body, body) : [];
        });
        return [...release.lasting.map(write).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .isDefined */ .O9), ...runs, ...shrunk];
    });
    const deleted = [...earlier.values()].flatMap((release) => {
        const isGone = !later.has(release.name) && isUninstalled(release, home, is);
        const lingering = [...release.firings("install"), ...release.firings("upgrade")]
            .filter(({ hook }) => !hook.policies.includes("succeeded"))
            .map(({ object }) => object);
        const bodies = [...release.lasting, ...release.oneOff, ...lingering].map(({ body }) => body);
        const deletions = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(bodies, (body) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))).flatMap((body) => {
            const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home);
            if (is.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)) || reasonToKeep({ id, live: body }) !== undefined)
                return [];
            return [deletionOf(site, id, body), ...claimsGoingWith(site, body, undefined)];
        });
        return [...deletions, ...(isGone ? hooks(release, "delete") : [])];
    });
    return [...written, ...deleted];
}


/***/ }),

/***/ 18823:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ pathsFor; },
/* harmony export */   u: function() { return /* binding */ IgnoredFields; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_pointer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12629);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78812);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38308);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47593);






const EVERY = () => true;
const EVERY_BUT_MARKS = (_, key) => key !== _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .UPDATED_AT */ .im && !_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .BOOKKEEPING */ .jI.includes(String(key));
function pathsFor(body, pointers) {
    return pointers.flatMap((pointer) => {
        if (/^\/metadata\/annotations(?:\/\*)?$/.test(pointer))
            return [["metadata", "annotations", EVERY_BUT_MARKS]];
        const path = (0,_data_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .pointerSteps */ .$)(pointer).map((step) => (step === "*" ? EVERY : step));
        const [field, ...rest] = path;
        const isSecretData = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(body) && (field === "data" || field === "stringData");
        return isSecretData ? ["data", "stringData"].map((spelling) => [spelling, ...rest]) : [path];
    });
}
class IgnoredFields {
    desired;
    paths;
    constructor(desired, pointers) {
        this.desired = desired;
        this.paths = pathsFor(desired, pointers);
    }
    static of(desired, pointers) {
        if (pointers.length === 0)
            return undefined;
        return new IgnoredFields((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(desired) ? (0,_kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .foldStringData */ .DM)(desired) : desired, pointers);
    }
    keptFrom(live) {
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withValuesOf */ .i)((0,_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(live), this.desired, this.paths));
    }
    leftOutOf(fields, live) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutPaths */ .f)(fields, live, this.desired, this.paths);
    }
}


/***/ }),

/***/ 47593:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: function() { return /* binding */ withoutPaths; },
/* harmony export */   i: function() { return /* binding */ withValuesOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95226);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52731);
/* harmony import */ var _simulate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13143);





function below(paths, ...[at, child]) {
    return paths.flatMap((path) => {
        const [step, ...rest] = path;
        if (step === undefined)
            return [path];
        return (typeof step === "string" ? String(at) === step : step(child, at)) ? [rest] : [];
    });
}
function isCovered(paths) {
    return paths.some(({ length }) => length === 0);
}
function desiredPositions(live, desired) {
    const positions = new Map();
    for (const [i, item] of desired.entries()) {
        const twin = (0,_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .counterpart */ .UA)(live, item, i);
        if (twin !== undefined)
            positions.set((0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(twin) ? live.indexOf(twin) : i, i);
    }
    return positions;
}
function withItemsOf(source, items, paths) {
    const positions = desiredPositions(source, items);
    const isTaken = (item, i) => isCovered(below(paths, i, item));
    const lastOwn = items.findLastIndex((item, i) => !isTaken(item, i));
    const own = items.flatMap((item, i) => {
        const [twin, rest] = [(0,_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .counterpart */ .UA)(source, item, i), below(paths, i, item)];
        if (!isCovered(rest))
            return [twin === undefined ? item : (withValuesOf(twin, item, rest) ?? item)];
        const isGap = twin === undefined && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(item, "name") === undefined && i < lastOwn;
        return isGap && paths.some(([step]) => step === String(i)) ? [item] : [];
    });
    const merged = source.flatMap((item, i) => (isTaken(item, positions.get(i) ?? i) ? [item] : own.splice(0, 1)));
    return [...merged, ...own];
}
function withEntriesOf(source, value, paths) {
    const entries = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([value, source].flatMap((map) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(map)))).flatMap((key) => {
        const [theirs, own] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(source, key), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, key)];
        const child = withValuesOf(theirs, own, below(paths, key, own ?? theirs ?? null));
        return child === undefined ? [] : [[key, child]];
    });
    return Object.fromEntries(entries);
}
function withValuesOf(source, value, paths) {
    if (isCovered(paths))
        return source;
    if (paths.length === 0 || !(0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value ?? source))
        return value;
    const result = Array.isArray(value ?? source)
        ? withItemsOf((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(source), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(value), paths)
        : withEntriesOf(source, value, paths);
    if ((0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(result).length > 0)
        return result;
    if ((0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(value).length === 0)
        return value;
    return source === undefined ? undefined : result;
}
function withoutPaths(set, live, desired, paths) {
    const positions = desiredPositions((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(live), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digList */ .hR)(desired));
    const left = new Map(Object.entries(set));
    for (const [step, child] of (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(live)) {
        const key = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .keyIn */ .xB)(set, [step, child]) ?? "";
        const at = typeof step === "string" ? step : positions.get(step);
        const [fields, rest] = [set[key], below(paths, at ?? step, child)];
        if (isCovered(rest))
            left.delete(key);
        else if (rest.length > 0 && at !== undefined && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(fields) && !(0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(fields)) {
            const inner = withoutPaths(fields, child, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(desired, at), rest);
            if ((0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(inner))
                left.delete(key);
            else
                left.set(key, inner);
        }
    }
    return Object.fromEntries(left);
}


/***/ }),

/***/ 13143:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UA: function() { return /* binding */ counterpart; },
/* harmony export */   bd: function() { return /* binding */ simulateApply; },
/* harmony export */   v9: function() { return /* binding */ holds; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95226);
/* harmony import */ var _kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1358);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52731);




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
function isEmpty(value) {
    return (!value || (Array.isArray(value) && value.length === 0) || ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) && Object.values(value).every(isEmpty)));
}
function counterpart(parent, item, step) {
    if (typeof step === "string")
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(parent, step);
    if (!Array.isArray(parent))
        return undefined;
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(item, "name");
    const namesakes = name === undefined ? parent : parent.filter((other) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(other, "name") === name);
    return name !== undefined && namesakes.length <= 1 ? namesakes[0] : parent[step];
}
function mergeList(live, desired, others) {
    const isScalar = desired.every((item) => typeof item !== "object");
    const twins = desired.map((item, i) => (isScalar ? live.find((one) => one === item) : counterpart(live, item, i)));
    const merged = desired.map((item, i) => merge(twins[i], item, false, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(others, i, twins[i] ?? item)));
    const isOthers = (item, i) => !twins.includes(item) && ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(item, "name") !== undefined || (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(others, i, item) !== undefined);
    const queue = [...merged];
    const placed = live.flatMap((item, i) => isOthers(item, i) ? [item] : queue.splice(0, twins.includes(item) ? 1 : 0));
    return [...placed, ...queue];
}
function merge(live, desired, isQuantity, others) {
    if (Array.isArray(desired))
        return mergeList((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digList */ .hR)(live), desired, others);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(desired)) {
        const isEquivalent = isQuantity && (0,_kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .quantityOf */ .R)(desired) !== undefined && (0,_kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .quantityOf */ .R)(live) === (0,_kubernetes_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .quantityOf */ .R)(desired);
        return isEquivalent ? (live ?? desired) : desired;
    }
    const result = { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digMap */ .z0)(live) };
    for (const [key, value] of Object.entries(desired)) {
        const current = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(live, key);
        if (value === null || (current === undefined && isEmpty(value)))
            continue;
        const holdsQuantities = QUANTITY_FIELDS.has(key) || (isQuantity && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value));
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .setKey */ .qL)(result, key, merge(current, value, holdsQuantities, (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(others, key, value)));
    }
    return result;
}
function simulateApply(live, desired, applied, others) {
    return merge(prune(live, desired, applied, others), desired, false, others);
}
function prune(value, desired, applied, others) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(applied))
        return value;
    return (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .mapChildren */ .iZ)(value, (step, item) => {
        const [wanted, was] = [counterpart(desired, item, step), counterpart(applied, item, step)];
        const held = (0,_kubernetes_objects_field_set_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(others, step, item);
        const isKey = typeof step === "string";
        const wasApplied = was !== undefined && !(isKey && (was === null || was === ""));
        if (wanted !== undefined || !wasApplied || held)
            return prune(item, wanted, was, held);
        const rest = isKey && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(item) ? prune(item, undefined, was, held) : {};
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .same */ .FB)(rest, {}) ? undefined : rest;
    });
}
function holds(live, desired) {
    if (Array.isArray(desired))
        return Array.isArray(live) && live.length === desired.length && desired.every((item, i) => holds(live[i], item));
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(desired))
        return live === desired;
    return ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(live) &&
        Object.keys(desired).every((key) => Object.hasOwn(live, key) && holds(live[key], desired[key] ?? null)));
}


/***/ }),

/***/ 78213:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GK: function() { return /* binding */ withoutIgnoredEdits; },
/* harmony export */   SF: function() { return /* binding */ undone; },
/* harmony export */   aO: function() { return /* binding */ remarksOnEdits; },
/* harmony export */   yx: function() { return /* binding */ editsBetween; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9115);
/* harmony import */ var _fields_ignored_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18823);
/* harmony import */ var _fields_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47593);








const MOST_NAMES = 10;
function isLasting({ body }) {
    return (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOf */ .pd)(body) === undefined && !(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGeneratedName */ .HO)(body);
}
function editsBetween(before, after, ignored) {
    if (before?.connection.server !== after.connection.server)
        return [];
    const home = after.namespace;
    const named = after.objects
        .map((object) => {
        const id = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home);
        const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFor */ .Fe)(id, home));
        return { key: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id), subject, pointers: ignored(subject), object };
    })
        .filter(({ pointers, object }) => pointers.length > 0 && isLasting(object));
    if (named.length === 0)
        return [];
    const olds = new Map(before.objects.filter(isLasting).map((old) => [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(old.body, home)), old]));
    const edits = named.map(({ key, ...edit }) => {
        const old = olds.get(key);
        return old && { ...edit, old };
    });
    return edits.filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9);
}
function undone({ old, object, pointers }) {
    const paths = (0,_fields_ignored_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsFor */ .s)(object.body, pointers);
    const undo = (was, is) => (0,_fields_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withValuesOf */ .i)(was, is, paths);
    const marked = object.marked && undo(old.marked ?? old.body, object.marked);
    return { ...object, body: undo(old.body, object.body), marked };
}
function withoutIgnoredEdits(before, after, ignored) {
    const effective = new Map(editsBetween(before, after, ignored).map((edit) => [edit.object, undone(edit)]));
    return { ...after, objects: after.objects.map((object) => effective.get(object) ?? object) };
}
function remarksOnEdits(edits) {
    const formOf = ({ marked, body }) => marked ?? body;
    const fields = edits.flatMap((edit) => edit.pointers
        .filter((pointer) => !(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(formOf(undone({ ...edit, pointers: [pointer] })), formOf(edit.object)))
        .map((pointer) => `${pointer} of ${edit.subject}`));
    if (fields.length === 0)
        return [];
    return [`Ignored by the settings, so the edit has no effect on the live object: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .few */ .H$)(fields, MOST_NAMES)}.`];
}


/***/ }),

/***/ 20747:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ Masking; },
/* harmony export */   Oq: function() { return /* binding */ isMixed; },
/* harmony export */   SC: function() { return /* binding */ publicBody; },
/* harmony export */   uU: function() { return /* binding */ showObjects; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _engine_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16227);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52731);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37554);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40997);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38308);








const TELLING = /^(?:apiVersion|apiGroups?|kind|name|namespace|type|image|protocol|scheme|operator|effect|verbs|resources|cpu|memory|storage|ephemeral-storage|maxSurge|maxUnavailable|mountPath|schedule|clusterIPs?|ipFamilies|sessionAffinity|serviceAccount|\w+(?:Policy|Name|Mode|Modes|Port|Type))$/;
const FREE_FORM = /^(?:data|binaryData|annotations|parameters|values|config|options|volumeAttributes)$/;
const LABELS = /^(?:labels|matchLabels|selector|nodeSelector)$/;
function textsIn(value, texts) {
    if (typeof value === "string")
        for (const text of [value, ...value.split("\n")])
            texts.add(text);
    else if (typeof value === "number")
        texts.add(value);
    for (const [, child] of (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(value))
        textsIn(child, texts);
    return texts;
}
class LiveValues {
    showsNumbers;
    known;
    hidden = [];
    constructor(bodies, showsNumbers) {
        this.showsNumbers = showsNumbers;
        this.known = bodies.reduce((texts, body) => textsIn(body, texts), new Set([""]));
    }
    show(value, field = "", isFreeForm = false) {
        if (Array.isArray(value))
            return value.map((item) => this.show(item, field, isFreeForm));
        if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value)) {
            if (LABELS.test(field) && !isFreeForm)
                return value;
            const isFree = isFreeForm || FREE_FORM.test(field);
            return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.show(item, key, isFree)]));
        }
        if (typeof value === "number")
            return this.showsNumbers || field === "replicas" || this.known.has(value) ? value : new _secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .Masked */ .G(value, _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG);
        if (typeof value !== "string" || this.known.has(value) || (!isFreeForm && TELLING.test(field)))
            return value;
        const lines = value.split("\n");
        this.hidden.push(...lines.filter((line) => !this.known.has(line)));
        const shown = lines.map((line) => (this.known.has(line) ? line : _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG));
        return new _secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .Masked */ .G(value, shown.filter((line, i) => line !== _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG || shown[i - 1] !== _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG).join("\n"));
    }
}
const LONGEST_MESSAGE = 1500;
function publicBody(body) {
    if (!(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(body))
        return body;
    const quoted = Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digMap */ .z0)(body, "metadata", "annotations")).filter((key) => key.endsWith("/last-applied-configuration"));
    const shown = quoted.reduce((all, key) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .withField */ .ZH)(all, ["metadata", "annotations", key], _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG), { ...body });
    for (const field of ["data", "stringData"]) {
        const values = body[field];
        if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(values))
            shown[field] = (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .mapChildren */ .iZ)(values, () => _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG);
    }
    return shown;
}
function showObjects({ objects, unbuilt = [] }) {
    const unfetched = unbuilt.flatMap(({ sources }) => sources.map((source) => ({ unfetched: source })));
    return [...objects.map(({ body }) => publicBody(body)), ...unfetched];
}
function publicForm(object) {
    return object && publicBody((0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(object.body));
}
class Masking {
    before;
    after;
    live;
    isMixed;
    isSensitive;
    constructor(before, after, live) {
        this.before = before;
        this.after = after;
        this.live = live;
        const marked = live && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .wasWrittenWithSecrets */ .Ot)(live);
        const isStrange = live !== undefined && marked === undefined && before === undefined;
        this.isMixed = isMixed(before) || isMixed(after) || marked === true;
        this.isSensitive = this.isMixed || (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(after?.body ?? before?.body) || isStrange;
    }
    creation(body) {
        return (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .created */ .zu)(this.show(body, [this.after]));
    }
    update(from, to) {
        const values = (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .updated */ .C2)(this.show(from, [this.before, this.after]), this.show(to, [this.after]));
        const changes = values.fields;
        if (changes.length === 0)
            return values;
        const [was, is] = [this.before, this.after].map((object) => object && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(object.marked ?? object.body));
        const drifted = changes.filter(({ path }) => (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(is, path) !== undefined && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .same */ .FB)((0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(was, path), (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(is, path)));
        if (drifted.length === 0 || drifted.length === changes.length || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .same */ .FB)(was, is))
            return values;
        return { ...values, fields: changes.filter((change) => !drifted.includes(change)), drifted };
    }
    refusal({ code, status }) {
        if (!this.isSensitive ||
            (code === 403 && /^\S+ "[^"]*" is forbidden: User "[^"]*" cannot [\w "./-]*$/.test(status.message))) {
            return this.withoutLiveValues(status.message) || `status ${code}`;
        }
        const undeclared = [...status.message.matchAll(/ \.(\S+): field not declared in schema/g)].map(([, field = ""]) => ({ field, reason: "NotDeclared" }));
        const causes = [...status.details.causes, ...undeclared].map(({ field, reason }) => `${this.publicPart(field) || "a hidden field"} (${/^\w*/.exec(reason)?.[0] ?? ""})`);
        return `status ${code}${causes.length > 0 ? `, about ${causes.join(", ")}` : ""}. Its words are withheld, since they may quote a secret`;
    }
    warning(text) {
        return this.isMixed || (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(this.after?.body)
            ? "Its words are withheld, since they may quote a secret."
            : this.withoutLiveValues(text);
    }
    publicPart(field) {
        let [value, known] = [publicForm(this.after), ""];
        for (const [whole, key, index] of field.matchAll(/\.?([^.[\]]+)|\[([^\]]*)\]/g)) {
            const step = key ?? index ?? "";
            value = Array.isArray(value) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, Number(step)) : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, step);
            if (value === undefined)
                break;
            known += whole;
        }
        return known;
    }
    liveValues = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(() => {
        const bodies = [this.before, this.after].map((object) => object && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(object.body));
        return new LiveValues(bodies, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(this.live ?? {}, "")));
    });
    withoutLiveValues(text) {
        const [values, secrets] = [this.liveValues(), new _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .KnownSecrets */ .R()];
        if (this.live)
            values.show((0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(this.live));
        for (const value of values.hidden)
            secrets.add(value);
        return secrets.redact(text).slice(0, LONGEST_MESSAGE);
    }
    show(body, sources) {
        if (!this.isMixed && !(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(body))
            return this.live ? this.liveValues().show((0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(body)) : (0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(body);
        const keys = this.isMixed ? [publicForm(this.before), publicForm(this.after)] : undefined;
        return (0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .mask */ .d)((0,_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(body), { values: sources.map(publicForm), keys });
    }
}
function isMixed(object) {
    if (object?.recipe === undefined)
        return false;
    return !((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$f)(object.body) && typeof object.body.data === "string" && object.body.data !== _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .HIDDEN */ .RG);
}


/***/ }),

/***/ 31247:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ID: function() { return /* binding */ phaseOfWrite; },
/* harmony export */   IQ: function() { return /* binding */ rankOf; },
/* harmony export */   df: function() { return /* binding */ phaseOfDeletion; },
/* harmony export */   kd: function() { return /* binding */ deletionOrderOf; },
/* harmony export */   u8: function() { return /* binding */ LAST_RANK; }
/* harmony export */ });
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const HELMS = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition
  ClusterRole ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress`.split(/\s+/);
const REFERRED_TO = new Set("ServiceAccount Role ClusterRole ConfigMap Secret PriorityClass StorageClass RuntimeClass LimitRange".split(" "));
const GATEKEEPERS = ["APIService", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];
const LAST_RANK = HELMS.length + 1 + GATEKEEPERS.length;
function rankOf({ kind }, isHelmsOrder = false) {
    if (GATEKEEPERS.includes(kind))
        return HELMS.length + 1 + GATEKEEPERS.indexOf(kind);
    if (isHelmsOrder && HELMS.includes(kind))
        return HELMS.indexOf(kind);
    return REFERRED_TO.has(kind) ? 0 : HELMS.length;
}
function phaseOfWrite(id) {
    return (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE_TYPE */ .Z6 ? "place" : (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id) === _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD_TYPE */ .L9 ? "define" : "change";
}
function phaseOfDeletion(id) {
    if (!(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)(id))
        return "retire";
    return [_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD_TYPE */ .L9, _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE_TYPE */ .Z6].includes((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(id)) ? "undefine" : "delete";
}
function deletionOrderOf(server, id) {
    const operators = `operators of ${server}`;
    if (!(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)(id))
        return { frees: operators };
    const mayHoldOperator = /^(?:Deployment|StatefulSet|DaemonSet|Namespace|CustomResourceDefinition)$/.test(id.kind);
    return mayHoldOperator ? { awaits: operators } : {};
}


/***/ }),

/***/ 38308:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jI: function() { return /* binding */ BOOKKEEPING; },
  vy: function() { return /* binding */ FIELD_MANAGER; },
  YE: function() { return /* binding */ INSTANCE; },
  nn: function() { return /* binding */ PATCH_MANAGER; },
  $U: function() { return /* binding */ callerOf; },
  Zm: function() { return /* binding */ comparable; },
  $S: function() { return /* binding */ describeOwner; },
  yw: function() { return /* binding */ hashMark; },
  k9: function() { return /* binding */ installationMark; },
  LP: function() { return /* binding */ installationMarkOf; },
  jq: function() { return /* binding */ isForeign; },
  C7: function() { return /* binding */ isSurelyOf; },
  Vh: function() { return /* binding */ managerFor; },
  VL: function() { return /* binding */ ownershipOf; },
  py: function() { return /* binding */ stamped; },
  iv: function() { return /* binding */ storedHash; },
  Ot: function() { return /* binding */ wasWrittenWithSecrets; }
});

// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/kubernetes/objects/pods.ts
var pods = __webpack_require__(10367);
;// CONCATENATED MODULE: ./src/targets/kubernetes/duplicates.ts




const REFERENCE = /\$\$|\$\(([^)]*)\)/g;
function lastOfEachName(variables) {
    const byName = (0,collections/* groupBy */.$z)(variables.keys(), (i) => (0,data/* digText */.Ez)(variables[i], "name"));
    const overridden = new Map();
    const needed = new Set();
    const expanded = variables.map((variable, i) => {
        const [name, text] = [(0,data/* digText */.Ez)(variable, "name"), (0,data/* digText */.Ez)(variable, "value")];
        const value = text?.replace(REFERENCE, (whole, other) => {
            const earlier = other === undefined ? undefined : overridden.get(other);
            if (earlier && (0,data/* dig */.rO)(earlier, "valueFrom"))
                needed.add(earlier);
            return earlier ? ((0,data/* digText */.Ez)(earlier, "value") ?? "") : whole;
        });
        const result = value === undefined ? variable : { ...(0,data/* digMap */.z0)(variable), value };
        const isLast = byName.get(name)?.at(-1) === i;
        if (isLast)
            overridden.delete(name);
        else
            overridden.set(name, result);
        return isLast ? [result] : [];
    });
    return needed.size > 0 ? [...variables] : expanded.flat();
}
function withoutRepeats(map, field) {
    const items = map[field];
    return Array.isArray(items) ? { ...map, [field]: (0,collections/* distinctBy */.ey)(items, (item) => (0,json/* sortedJson */.Is)(item)) } : map;
}
function tidied(container) {
    if (!(0,data/* isMap */.jh)(container))
        return container;
    const rest = withoutRepeats(container, "ports");
    return Array.isArray(container.env) ? { ...rest, env: lastOfEachName(container.env) } : rest;
}
function withoutDuplicates(body) {
    const path = (0,pods/* podPathOf */.su)(body);
    const pod = path && (0,data/* dig */.rO)(body, ...path);
    if (path === undefined || !(0,data/* isMap */.jh)(pod))
        return body;
    const containers = ["containers", "initContainers"]
        .filter((field) => Array.isArray(pod[field]))
        .map((field) => [field, (0,data/* digList */.hR)(pod, field).map(tidied)]);
    return (0,data/* withField */.ZH)(body, path, { ...withoutRepeats(pod, "imagePullSecrets"), ...Object.fromEntries(containers) });
}

;// CONCATENATED MODULE: ./src/targets/kubernetes/ownership.ts




const FIELD_MANAGER = "shardgate";
const PATCH_MANAGER = "shardgate-patch";
const SHARD = "shardgate.io/shard";
const INSTALLATION = "shardgate.io/installation";
const HAS_SECRETS = "shardgate.io/has-secrets";
const INSTANCE = "shardgate.io/instance";
const BOOKKEEPING = [...qontract_hash/* QONTRACT_ANNOTATIONS */.uk, qontract_hash/* LAST_APPLIED */.jS, SHARD, INSTALLATION, HAS_SECRETS, INSTANCE];
function callerOf(live) {
    return (0,identity/* annotationOf */.lW)(live, "qontract.caller_name");
}
function installationMarkOf(live) {
    return (0,identity/* annotationOf */.lW)(live, INSTALLATION);
}
function isSurelyOf({ id, aliases }, live) {
    return [id, ...aliases].some((one) => one === installationMarkOf(live));
}
function isForeign(live, installation) {
    const mark = installationMarkOf(live);
    if (mark === undefined || installation === undefined || isSurelyOf(installation, live))
        return false;
    return installation.family === undefined || !mark.startsWith(installation.family);
}
function installationMark({ id }) {
    return { metadata: { annotations: { [INSTALLATION]: id } } };
}
function ownershipOf(live, owner) {
    if (isForeign(live, owner.installation))
        return "foreign";
    const integration = (0,identity/* annotationOf */.lW)(live, "qontract.integration");
    if (integration === undefined || storedHash(live) === undefined)
        return "nobody's";
    const major = (version = "") => version.split(".")[0];
    if (integration !== owner.integration ||
        (owner.caller !== undefined && callerOf(live) !== owner.caller) ||
        major((0,identity/* annotationOf */.lW)(live, "qontract.integration_version")) !== major(owner.version))
        return "another's";
    const shard = (0,identity/* annotationOf */.lW)(live, SHARD);
    return shard === undefined ? "inherited" : shard === owner.shard ? "ours" : "another's";
}
function describeOwner(live) {
    return [(0,identity/* annotationOf */.lW)(live, "qontract.integration")?.replaceAll("_", "-"), (0,identity/* annotationOf */.lW)(live, SHARD)].join(" ").trim();
}
function managerFor(body) {
    return body.kind === "Namespace" && (0,identity/* annotationOf */.lW)(body, SHARD) !== undefined
        ? `${FIELD_MANAGER}-manifest`
        : FIELD_MANAGER;
}
function storedHash(live) {
    return (0,identity/* annotationOf */.lW)(live, "qontract.sha256sum");
}
function hashMark(hash) {
    return { metadata: { annotations: { "qontract.sha256sum": hash } } };
}
function wasWrittenWithSecrets(live) {
    return (0,identity/* annotationOf */.lW)(live, SHARD) === undefined ? undefined : (0,identity/* annotationOf */.lW)(live, HAS_SECRETS) !== undefined;
}
function content(object) {
    const metadata = (0,data/* without */.FF)((0,data/* digMap */.z0)(object, "metadata"), ...qontract_hash/* SERVER_METADATA */.Ic, "annotations");
    const annotations = (0,data/* without */.FF)((0,data/* digMap */.z0)(object, "metadata", "annotations"), ...BOOKKEEPING);
    if (Object.keys(annotations).length > 0)
        metadata.annotations = annotations;
    const isAggregated = object.kind === "ClusterRole" && (0,data/* isMap */.jh)(object.aggregationRule);
    const rest = { ...(0,data/* without */.FF)(object, "status", ...(isAggregated ? ["rules"] : [])), metadata };
    return (0,identity/* isSecret */.$f)(object) ? (0,qontract_hash/* foldStringData */.DM)(rest) : withoutDuplicates(rest);
}
function comparable(object) {
    return (0,data/* copy */.C)(content(object));
}
function stamped(desired, owner, hash, hasSecrets) {
    const body = content(desired);
    const annotations = {
        ...(0,data/* digMap */.z0)(body, "metadata", "annotations"),
        "qontract.integration": owner.integration,
        "qontract.integration_version": owner.version,
        "qontract.sha256sum": hash,
        "qontract.update": new Date().toISOString().replace(/\.\d+/, ""),
        ...(owner.caller !== undefined && { "qontract.caller_name": owner.caller }),
        [SHARD]: owner.shard,
        ...(owner.installation && { [INSTALLATION]: owner.installation.id }),
        ...(hasSecrets && { [HAS_SECRETS]: "true" }),
    };
    return { ...body, metadata: { ...(0,data/* digMap */.z0)(body, "metadata"), annotations } };
}


/***/ }),

/***/ 9995:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ hindrancesOn; },
/* harmony export */   Q: function() { return /* binding */ predecessorsIn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43008);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10367);






function isGenerated({ apiVersion, kind, name }) {
    return apiVersion === "v1" && (kind === "ConfigMap" || kind === "Secret") && _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_SUFFIX */ .vC.test(name);
}
function predecessorsIn(before, after, home) {
    const stemOf = ({ body }) => isGenerated((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home)) ? (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home)).replace(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_SUFFIX */ .vC, "") : undefined;
    const leaving = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Map([...before].flatMap(([key, old]) => (after.has(key) ? [] : [[stemOf(old), old]]))));
    return (object) => (stemOf(object) === undefined ? undefined : leaving().get(stemOf(object)));
}
function isUsing(pod, id) {
    if (["Succeeded", "Failed"].includes((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(pod, "status", "phase") ?? ""))
        return false;
    const pullSecrets = id.kind === "Secret" ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digList */ .hR)(pod, "spec", "imagePullSecrets") : [];
    return (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .podUses */ .ag)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(pod, "spec"), id) || pullSecrets.some((secret) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(secret, "name") === id.name);
}
function hindrancesOn({ client }) {
    const lists = new Map();
    return async (id) => {
        if (!isGenerated(id))
            return undefined;
        const pods = await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(lists, id.namespace, () => client.list((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .PODS */ .Dp, id.namespace)).catch((0,_kubernetes_api_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoring */ .O_)(403)));
        if (pods === undefined)
            return "until the credential may list pods, to see that none uses it";
        return pods.some((pod) => isUsing(pod, id)) ? "until no pod uses it" : undefined;
    };
}


/***/ })

};
;