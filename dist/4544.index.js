"use strict";
exports.id = 4544;
exports.ids = [4544];
exports.modules = {

/***/ 79068:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: function() { return /* binding */ names; },
/* harmony export */   Gj: function() { return /* binding */ gate; },
/* harmony export */   LI: function() { return /* binding */ isUnexpired; },
/* harmony export */   UI: function() { return /* binding */ MOST_DELETIONS; },
/* harmony export */   _j: function() { return /* binding */ needApproval; },
/* harmony export */   aB: function() { return /* binding */ entriesFor; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36449);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58228);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35428);





const MOST_DELETIONS = 25;
const MOST_NAMED = 3;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function entriesFor(entries, id) {
    return entries.filter(({ integration = id.integration.name, shard, expires }) => integration === id.integration.name && (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesShard */ .ut)(shard, id) && (expires === undefined || isUnexpired(expires)));
}
function names(entries, id, subject) {
    return entriesFor(entries, id).some(({ object, change }) => change === undefined && (object === undefined || (subject !== undefined && (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(object, subject))));
}
function withReasons(id, changes, approvals) {
    const isNamed = (change) => names(approvals, id, (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)) ||
        (id.integration.isPassive === true && names(approvals, id, (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)({ ...change, namespace: undefined })));
    const unapproved = new Set(changes.filter((change) => !change.approved && !isNamed(change)));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && deletions > MOST_DELETIONS)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .destroys */ .o8)(action) && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    return changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
}
const isBlocked = ({ blocked }) => blocked !== undefined;
function needApproval(id, changes) {
    const bare = changes.map((change) => (change.risk === undefined ? change : { ...change, approved: undefined }));
    return withReasons(id, bare, []).some(isBlocked);
}
function fingerprintOf(changes) {
    return `id-${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(changes.map((change) => `${change.action} ${(0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)}`).sort()).slice(0, 10)}`;
}
function suggestion(id, blocked, spent) {
    const [fingerprint, subjects] = [fingerprintOf(blocked), blocked.map(_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)];
    let change = fingerprint;
    for (let again = 2; spent.includes(change); again++)
        change = `${fingerprint}.${again}`;
    const shard = { integration: id.integration.name, shard: id.key };
    if (subjects.length === 1)
        return { ...shard, object: subjects[0], change };
    return { ...shard, change, reason: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .few */ .H$)(subjects, MOST_NAMED) };
}
function gate(id, changes, consent) {
    const { spent, begun } = consent;
    const approvals = entriesFor(consent.approvals, id);
    const judged = withReasons(id, changes, approvals);
    if (!judged.some(isBlocked))
        return { changes: judged, wanted: [], used: [] };
    const plans = [judged, withReasons(id, consent.inGit, approvals)].map((plan) => plan.filter(isBlocked));
    const covered = approvals.flatMap(({ change }) => {
        if (change === undefined || spent.includes(change))
            return [];
        const plan = plans.find((blocked) => fingerprintOf(blocked) === change.replace(/\.\d+$/, ""));
        const subjects = plan?.map(_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et) ?? (begun.approvals.includes(change) ? begun.subjects : []);
        return subjects.length > 0 ? { change, subjects } : [];
    });
    const subjects = new Set(covered.flatMap((one) => one.subjects));
    const patterns = [...subjects].filter((subject) => subject.includes("*"));
    const isCovered = (subject) => subjects.has(subject) || patterns.some((pattern) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(pattern, subject));
    const result = judged.map((change) => (isCovered((0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change)) ? { ...change, blocked: undefined } : change));
    return {
        changes: result,
        wanted: result.some(isBlocked) ? [suggestion(id, judged.filter(isBlocked), spent)] : [],
        used: covered.map(({ change }) => change),
    };
}


/***/ }),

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

/***/ 14544:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planLive: function() { return /* binding */ planLive; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/engine/target.ts
var target = __webpack_require__(36681);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/api/discovery.ts
var api_discovery = __webpack_require__(55761);
// EXTERNAL MODULE: ./src/kubernetes/objects/encryption.ts
var encryption = __webpack_require__(94090);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/targets/kubernetes/order.ts
var order = __webpack_require__(31247);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/live-objects.ts
var live_objects = __webpack_require__(67880);
// EXTERNAL MODULE: ./src/targets/controller/controllers/index.ts + 6 modules
var controllers = __webpack_require__(6743);
// EXTERNAL MODULE: ./src/targets/controller/remarks.ts
var remarks = __webpack_require__(58530);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/steps.ts + 1 modules
var steps = __webpack_require__(27786);
// EXTERNAL MODULE: ./src/targets/kubernetes/apply/writes.ts
var writes = __webpack_require__(32398);
// EXTERNAL MODULE: ./src/targets/kubernetes/compare.ts
var compare = __webpack_require__(10684);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/ignored.ts
var ignored = __webpack_require__(18823);
// EXTERNAL MODULE: ./src/targets/kubernetes/masking.ts
var masking = __webpack_require__(20747);
// EXTERNAL MODULE: ./src/targets/kubernetes/ownership.ts + 1 modules
var ownership = __webpack_require__(38308);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/context.ts
var plan_context = __webpack_require__(3616);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/refusals.ts
var refusals = __webpack_require__(71682);
// EXTERNAL MODULE: ./src/targets/controller/compare.ts
var controller_compare = __webpack_require__(29648);
// EXTERNAL MODULE: ./src/targets/controller/ignore.ts
var ignore = __webpack_require__(8821);
// EXTERNAL MODULE: ./src/targets/controller/immutable.ts
var immutable = __webpack_require__(21159);
// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/simulate.ts
var simulate = __webpack_require__(13143);
;// CONCATENATED MODULE: ./src/targets/controller/live/blanks.ts




function restored(estimate, before, desired) {
    if (!(0,tree/* isContainer */.u_)(desired) || (0,data/* same */.FB)(before, desired))
        return estimate;
    const inner = (0,tree/* mapChildren */.iZ)(estimate, (step, child) => restored(child, (0,simulate/* counterpart */.UA)(before, child, step), (0,simulate/* counterpart */.UA)(desired, child, step)));
    if (!(0,data/* isMap */.jh)(inner))
        return inner;
    const lost = Object.entries((0,data/* digMap */.z0)(desired)).filter(([key, value]) => !Object.hasOwn(inner, key) && value !== null && !(0,data/* same */.FB)((0,simulate/* counterpart */.UA)(before, value, key), value));
    return { ...inner, ...Object.fromEntries(lost) };
}
function withNewBlanks(estimate, before, desired) {
    return before ? (0,data/* digMap */.z0)(restored(estimate, (0,ownership/* comparable */.Zm)(before), (0,ownership/* comparable */.Zm)(desired))) : estimate;
}

// EXTERNAL MODULE: ./src/targets/kubernetes/fields/field-managers.ts
var field_managers = __webpack_require__(97550);
// EXTERNAL MODULE: ./src/targets/controller/revision.ts
var revision = __webpack_require__(55090);
;// CONCATENATED MODULE: ./src/targets/controller/live/changes.ts







function ownerOf(live) {
    const owners = Object.entries({
        "the Kustomization": (0,data/* digText */.Ez)(live, "metadata", "labels", "kustomize.toolkit.fluxcd.io/name"),
        "the Helm release": (0,identity/* annotationOf */.lW)(live, "meta.helm.sh/release-name"),
        "the Application": (0,identity/* annotationOf */.lW)(live, "argocd.argoproj.io/tracking-id")?.split(":")[0],
        "the shard": (0,ownership/* describeOwner */.$S)(live),
    });
    return owners.find(([, name]) => name)?.join(" ");
}
function adoptionOf(revision, live, isChanged) {
    const isShared = [identity/* NAMESPACE_TYPE */.Z6, identity/* CRD_TYPE */.L9].includes((0,identity/* typeOf */.QP)((0,identity/* idOf */.TH)(live, "")));
    if (isShared || revision.current.controller.owns(live))
        return undefined;
    const owner = ownerOf(live);
    if (owner !== undefined)
        return { note: `Taken over from ${owner}.` };
    const risk = isChanged ? "it changes a live object that no controller owns" : undefined;
    return { note: "Adopted: no controller owned it.", risk };
}
function valuesOf({ revision }, { id, filled, old }, { live, result, masking }) {
    const marks = { ...revision.current.controller.applying.marksFor(id, live), managedFields: (0,field_managers/* managersOf */.iC)(live) };
    const unmarked = (object) => (0,field_managers/* withoutToolsMarks */.mM)((0,data/* merged */.Zu)(object, { metadata: marks }), [filled, old?.body]);
    return masking.update(unmarked(live), unmarked(result));
}
function creation({ revision, inGit }, { id, object, filled }, unverified) {
    const values = (0,compare/* creationOf */.rL)(object, filled, inGit.predecessorOf(object));
    return { action: "create", ...(0,compare/* about */.Cv)(revision, id, object.body), ...values, unverified };
}
function update(context, wanted, effect) {
    const { revision, isDeploying } = context;
    const { name, pause, applying } = revision.current.controller;
    const values = valuesOf(context, wanted, effect);
    const adoption = wanted.old ? undefined : adoptionOf(revision, effect.live, (0,engine_change/* changesValues */.SM)(values));
    if (!(0,engine_change/* changesValues */.SM)(values) && adoption === undefined)
        return undefined;
    const reason = isDeploying ? undefined : (pause ?? applying.leavesDrift);
    const note = reason && `${name} will not correct this for now, since ${reason}.`;
    const details = { ...values, note, ...adoption, unverified: effect.unverified };
    return { action: "update", ...(0,compare/* about */.Cv)(revision, wanted.id, wanted.object.body), ...details };
}
function replacement(context, wanted, effect, note) {
    const details = { ...valuesOf(context, wanted, effect), note, risk: (0,revision/* riskOfDeleting */.J5)(wanted.id) };
    return { action: "replace", ...(0,compare/* about */.Cv)(context.revision, wanted.id, wanted.object.body), ...details };
}

// EXTERNAL MODULE: ./src/targets/kubernetes/fields/defaults.ts
var defaults = __webpack_require__(65823);
// EXTERNAL MODULE: ./src/targets/kubernetes/fields/forecast.ts
var fields_forecast = __webpack_require__(27128);
;// CONCATENATED MODULE: ./src/targets/controller/live/three-way.ts

const BY_NAME = "containers initContainers ephemeralContainers env volumes imagePullSecrets secrets resourceClaims claims schedulingGates webhooks matchConditions variables";
const MERGE_KEYS = new Map([
    ...BY_NAME.split(" ").map((field) => [field, "name"]),
    ...Object.entries({
        volumeMounts: "mountPath",
        volumeDevices: "devicePath",
        hostAliases: "ip",
        topologySpreadConstraints: "topologyKey",
        ownerReferences: "uid",
        ports: "containerPort",
    }),
]);
const UNIONS = /^(?:volumes|strategy)$/;
class ThreeWayMerge {
    kind;
    isStrategic;
    constructor(kind, isStrategic) {
        this.kind = kind;
        this.isStrategic = isStrategic;
    }
    merge(desired, { live, applied }, field = "") {
        const result = {};
        const keepsOthers = !(this.isStrategic && UNIONS.test(field));
        for (const [key, value] of Object.entries(keepsOthers ? (0,data/* digMap */.z0)(live) : {})) {
            const was = (0,data/* dig */.rO)(applied, key);
            if ((0,data/* dig */.rO)(desired, key) === undefined && was === undefined)
                (0,data/* setKey */.qL)(result, key, value);
        }
        for (const [key, value] of Object.entries(desired)) {
            const forms = { live: (0,data/* dig */.rO)(live, key), applied: (0,data/* dig */.rO)(applied, key) };
            if ((0,data/* isMap */.jh)(value))
                (0,data/* setKey */.qL)(result, key, this.merge(value, forms, key));
            else if (Array.isArray(value))
                (0,data/* setKey */.qL)(result, key, this.mergeList(value, forms, key));
            else if (value !== null)
                (0,data/* setKey */.qL)(result, key, value);
        }
        return result;
    }
    mergeList(desired, { live, applied }, field) {
        const key = field === "ports" && this.kind === "Service" ? "port" : MERGE_KEYS.get(field);
        const idOf = (item) => (key === undefined ? item : (0,data/* dig */.rO)(item, key));
        const isKeyed = (key !== undefined || field === "finalizers") && [...desired, ...(0,data/* digList */.hR)(live)].every(idOf);
        if (!this.isStrategic || !isKeyed)
            return [...desired];
        const isTwin = (a, b) => (0,data/* same */.FB)(idOf(a), idOf(b)) && ((0,data/* dig */.rO)(a, "protocol") ?? "TCP") === ((0,data/* dig */.rO)(b, "protocol") ?? "TCP");
        const twinIn = (list, item) => (0,data/* digList */.hR)(list).find((other) => isTwin(other, item));
        const queue = desired.map((item) => (0,data/* isMap */.jh)(item) ? this.merge(item, { live: twinIn(live, item), applied: twinIn(applied, item) }, field) : item);
        const placed = (0,data/* digList */.hR)(live).flatMap((item) => {
            if (desired.some((other) => isTwin(other, item)))
                return queue.splice(0, 1);
            return twinIn(applied, item) === undefined ? [item] : [];
        });
        return [...placed, ...queue];
    }
}

;// CONCATENATED MODULE: ./src/targets/controller/live/write.ts










const folded = (body) => ((0,identity/* isSecret */.$f)(body) ? (0,qontract_hash/* foldStringData */.DM)(body) : body);
function withLastApplied(object, body) {
    return (0,data/* withField */.ZH)(object, ["metadata", "annotations", qontract_hash/* LAST_APPLIED */.jS], JSON.stringify(body));
}
function serverSide({ endpoint, live, body, before }) {
    const forecast = new fields_forecast/* Forecast */.A(endpoint, live, body, before);
    return { ask: async (dryRun) => (await forecast.ask(dryRun)).result, estimate: () => forecast.estimate().result };
}
function whole({ endpoint, live }, content) {
    return {
        ask: (dryRun) => (0,writes/* tryWhole */.H5)(endpoint, live, content, dryRun),
        estimate() {
            const present = (0,ownership/* comparable */.Zm)(live);
            const result = (0,simulate/* simulateApply */.bd)(present, (0,ownership/* comparable */.Zm)(content), present, {});
            return (0,identity/* isBuiltIn */.qi)(endpoint.id) ? (0,defaults/* withDefaults */.rO)(result, present) : result;
        },
    };
}
function clientSide(attempt) {
    const { endpoint, live, body } = attempt;
    const recorded = (0,data/* digMap */.z0)((0,json/* parseJson */.qF)((0,identity/* annotationOf */.lW)(live, qontract_hash/* LAST_APPLIED */.jS) ?? ""));
    const applied = (0,data/* without */.FF)(recorded, "stringData", "status");
    const merge = new ThreeWayMerge((0,data/* digText */.Ez)(body, "kind") ?? "", (0,identity/* isBuiltIn */.qi)(endpoint.id));
    const merged = merge.merge(withLastApplied((0,data/* copy */.C)(folded(body)), body), { live, applied });
    return whole(attempt, merged);
}
function writeOf(method, attempt) {
    if (method === "apply")
        return serverSide(attempt);
    return method === "three-way" ? clientSide(attempt) : whole(attempt, folded(attempt.body));
}

;// CONCATENATED MODULE: ./src/targets/controller/live/object.ts





















class ObjectPlanner {
    context;
    wanted;
    id;
    live;
    shrunk = [];
    masking;
    applying;
    subject;
    warnings = new Set();
    dryRun = { onWarning: (text) => this.warnings.add(text) };
    constructor(context, wanted) {
        this.context = context;
        this.wanted = wanted;
        const { revision } = context;
        this.id = (0,identity/* idOf */.TH)(wanted.filled, revision.current.state.namespace);
        this.applying = revision.current.controller.applying;
        this.subject = revision.subjectOf(wanted.id);
        this.masking = new masking/* Masking */.L(wanted.old, wanted.object);
    }
    plan() {
        return this.asking(async (endpoint) => {
            const reason = this.applying.skips(this.wanted.object, this.live, this.context.operation);
            if (reason === undefined)
                return this.live ? this.planUpdate(endpoint, this.live) : this.planCreation(endpoint);
            if (this.context.request.reviewed.has(this.subject))
                this.context.skipped.push({ subject: this.subject, reason });
            return undefined;
        });
    }
    planAfresh() {
        return this.asking((endpoint) => this.planCreation(endpoint));
    }
    get manner() {
        return this.applying.mannerOf(this.wanted.filled, this.live);
    }
    get isServerAsked() {
        return this.context.request.level === "server";
    }
    get body() {
        const body = this.wanted.filled;
        const metadata = (0,data/* without */.FF)((0,data/* digMap */.z0)(body, "metadata"), ...qontract_hash/* SERVER_METADATA */.Ic);
        const marks = this.applying.marksFor(this.id, this.live);
        return { ...(0,data/* without */.FF)(body, "status"), metadata: (0,data/* merged */.Zu)(metadata, marks) };
    }
    get ignoredDrift() {
        const { isDeploying, revision, request } = this.context;
        const pointers = request.ignored((0,engine_change/* subjectOf */.et)((0,identity/* nameFor */.Fe)(this.id, "")));
        if (pointers.length === 0 || isDeploying)
            return [];
        const [was, is] = [revision.before, revision.after].map((side) => side?.state.declaration.body);
        return (0,json/* sameJson */.Vk)(was, is) ? [{ matches: () => true, paths: (0,ignored/* pathsFor */.s)(this.body, pointers), isWritten: true }] : [];
    }
    async asking(plan) {
        const { api, live, notes } = this.context;
        const { apiVersion, kind } = this.id;
        const served = await api.discovery.find(apiVersion, kind);
        const absence = served ? undefined : this.excuseForKind();
        const resource = served ?? (await api.discovery.findInGroup(apiVersion, kind));
        if (resource === undefined)
            return creation(this.context, this.wanted, absence);
        if (!resource.namespaced)
            this.id = { ...this.id, namespace: "" };
        else if (this.id.namespace === "")
            throw new problem/* Failure */.HR(`${this.subject} has no namespace. Give it one, or set the one that its controller fills in.`);
        this.live = (0,identity/* hasGeneratedName */.HO)(this.wanted.filled) ? undefined : await live.get(resource, this.id);
        this.masking = new masking/* Masking */.L(this.wanted.old, this.wanted.object, this.live);
        const { takesOver = () => false, isLenient } = this.manner;
        const endpoint = { api, resource, id: this.id, writer: { manager: this.applying.manager, takesOver, isLenient } };
        if (served === undefined) {
            if (this.live === undefined)
                return creation(this.context, this.wanted, absence);
            const result = writeOf(this.manner.method, this.attempt(endpoint, this.live, [])).estimate();
            return update(this.context, this.wanted, { live: this.live, result, masking: this.masking, unverified: absence });
        }
        try {
            const change = await plan(endpoint);
            for (const text of change ? this.warnings : [])
                notes.push(`The API server warns about ${this.subject}: ${this.masking.warning(text)}`);
            return change;
        }
        catch (error) {
            throw new problem/* Failure */.HR((0,steps/* refusalOf */.O)(error, this.subject, this.masking));
        }
    }
    excuseForKind() {
        if ((0,plan_context/* definitionChanges */.x6)(this.context, this.id))
            return "its CustomResourceDefinition arrives with it";
        if (this.manner.awaitsKind)
            return "the cluster does not serve its kind yet, and it has SkipDryRunOnMissingResource";
        throw new problem/* Failure */.HR(`The cluster does not serve ${this.id.kind} in ${this.id.apiVersion}. Correct the kind and apiVersion, or add its CustomResourceDefinition.`);
    }
    async planCreation(endpoint) {
        const { planned, connection } = this.context;
        const [{ body }, { method }] = [this, this.manner];
        const home = planned((0,identity/* claimOf */._B)(connection.server, (0,identity/* namespaceId */.j1)(this.id.namespace)));
        const arrival = "its namespace arrives with it";
        if (!this.isServerAsked)
            return creation(this.context, this.wanted, home === "create" ? arrival : undefined);
        const sent = method === "three-way" ? withLastApplied(body, body) : body;
        try {
            if (home === "create") {
                const isChecked = await (0,refusals/* tryElsewhere */.el)(endpoint, sent, this.dryRun);
                return creation(this.context, this.wanted, isChecked ? `${arrival}, so only its schema was checked` : arrival);
            }
            if (this.live)
                await (0,refusals/* requireCreatable */.jj)(endpoint, sent, this.live);
            else if (method === "apply" && !(0,identity/* hasGeneratedName */.HO)(body))
                await (0,writes/* serverApply */.w8)(endpoint, sent, this.dryRun);
            else
                await (0,writes/* tryCreation */.ZF)(endpoint, sent, this.dryRun);
            return creation(this.context, this.wanted);
        }
        catch (error) {
            const excuse = home && (0,api_error/* hasCode */.up)(error, 404) ? arrival : (0,refusals/* excuseFor */.Rp)(error, this.context, this.id, this.wanted.filled);
            if (excuse === undefined)
                throw error;
            return creation(this.context, this.wanted, excuse);
        }
    }
    async planUpdate(endpoint, live) {
        const { context, wanted, subject } = this;
        const { revision } = context;
        const { recreates, isSelective, refusesOthers, remedy } = this.manner;
        const isOwn = revision.owns(live);
        if (refusesOthers && !isOwn)
            throw new problem/* Failure */.HR(`${subject} exists, and is not this release's. Delete it, or unset disableTakeOwnership.`);
        if ((0,writes/* isTerminating */.fy)(live))
            context.notes.push(`${subject} is being deleted. It is made anew once it has gone.`);
        const reinstalled = isOwn ? revision.noteOnReinstalling(live, wanted.old) : undefined;
        const isWritten = context.isDeploying && (!isSelective || context.request.reviewed.has(subject));
        const recreation = reinstalled ?? (isWritten && recreates === "always" ? controller_compare/* RECREATED */.m : undefined);
        if (recreation !== undefined) {
            if (this.isServerAsked)
                await (0,refusals/* requireCreatable */.jj)(endpoint, this.body, live);
            const result = writeOf("apply", this.attempt(endpoint, live, [])).estimate();
            return replacement(context, wanted, { live, result, masking: this.masking }, recreation);
        }
        const ignored = this.applying.ignored.filter((rule) => !(isWritten && rule.isWritten));
        const outcome = await this.outcomeOf(endpoint, live, [...ignored, ...this.ignoredDrift]);
        if (outcome.immutable === undefined) {
            this.shrunk = (0,compare/* claimsGoingWith */.Ey)(revision, outcome.live, outcome.result);
            return update(context, wanted, outcome);
        }
        const fields = outcome.immutable.map((field) => this.masking.publicPart(field) || "A field").join(", ");
        if (recreates)
            return replacement(context, wanted, outcome, `${fields || "A field"} cannot be changed in place.`);
        throw new problem/* Failure */.HR(`The controller will fail on ${subject}, whose change is to something immutable${fields && ` (${fields})`}. ${remedy}`);
    }
    attempt(endpoint, live, ignored) {
        const body = (0,ignore/* withIgnored */.L)(ignored, this.id, this.body, live);
        return { endpoint, live, body, before: this.wanted.old?.body };
    }
    async outcomeOf(endpoint, live, ignored, attempts = 3) {
        const [{ filled, old }, { masking, id }] = [this.wanted, this];
        const write = writeOf(this.manner.method, this.attempt(endpoint, live, ignored));
        const effect = (result) => ({ live, masking, result: (0,ignore/* withIgnored */.L)(ignored, id, result, live) });
        const estimate = () => effect(withNewBlanks(write.estimate(), old?.body, filled));
        if (!this.isServerAsked) {
            const [guess, edited] = [estimate(), (0,immutable/* immutableFields */.K)(old?.body ?? live, filled)];
            const fields = (0,immutable/* immutableFields */.K)((0,ownership/* comparable */.Zm)(live), guess.result).filter((field) => edited.includes(field));
            return { ...guess, immutable: fields.length > 0 && (old ?? this.manner.recreates) ? fields : undefined };
        }
        try {
            const result = await write.ask(this.dryRun);
            const [seen, asked] = [live, result].map((object) => (0,data/* dig */.rO)(object, "metadata", "resourceVersion"));
            const latest = asked !== seen && attempts > 1 ? await endpoint.api.client.find((0,writes/* pathTo */.vs)(endpoint)) : undefined;
            return latest ? await this.outcomeOf(endpoint, latest, ignored, attempts - 1) : effect(result);
        }
        catch (error) {
            const unverified = (0,refusals/* excuseFor */.Rp)(error, this.context, id, filled);
            const refusal = unverified ? undefined : await (0,refusals/* immutability */.bA)(endpoint, error, this.body, live);
            if (unverified === undefined && refusal === undefined)
                throw error;
            return { ...estimate(), unverified, immutable: refusal?.fields };
        }
    }
}

// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/targets/kubernetes/namespace.ts
var kubernetes_namespace = __webpack_require__(43316);
// EXTERNAL MODULE: ./src/targets/kubernetes/plan/dependants.ts
var plan_dependants = __webpack_require__(53783);
;// CONCATENATED MODULE: ./src/targets/controller/live/prune.ts












async function markedObjects({ api, revision }) {
    const { before, after, current, isResumed, leaving } = revision;
    const { namespace } = (before ?? current).state;
    const ids = [before, after].flatMap((side) => [...(side?.lasting.values() ?? [])].map(({ id }) => id));
    const ofKind = async ({ apiVersion, kind }) => {
        const resource = await api.discovery.findInGroup(apiVersion, kind);
        return (resource && (await api.census.list(resource, namespace))) ?? [];
    };
    const isRepackaged = before?.state.packaged?.version !== after?.state.packaged?.version;
    const isUnsure = isResumed || isRepackaged || leaving === "uninstall" || before?.state.unbuilt !== undefined;
    const kinds = await Promise.all((0,collections/* distinctBy */.ey)(ids, identity/* typeOf */.QP).map(ofKind));
    const all = [...kinds.flat(), ...((isUnsure ? await api.census.everything(namespace) : undefined) ?? [])];
    const isWritten = ({ live }) => revision.owns(live) && (0,data/* dig */.rO)(live, "metadata", "annotations") !== undefined;
    return all.filter((found) => (0,kubernetes_namespace.isPutThere)(found) && isWritten(found)).map(({ id }) => id);
}
async function candidatesIn(context) {
    const { revision, declaration } = context;
    const { pruning } = revision.current.controller;
    const inventory = declaration && pruning.inventoryIn(declaration);
    const listed = inventory ?? (pruning.goesByMarks ? await markedObjects(context) : []);
    const inGit = [...(revision.before?.lasting.values() ?? [])].map(({ id, object }) => ({ id, manifest: object }));
    return [...inGit, ...listed.map((id) => ({ id }))].filter(({ id }) => !revision.after?.lasting.has((0,identity/* keyOf */.TN)(id)));
}
function reasonToKeepAll({ revision, declaration }) {
    const { after, current, leaving } = revision;
    const reason = current.controller.pruning.keepsAll(leaving);
    if (after !== undefined || declaration === undefined || reason === undefined)
        return reason;
    return (0,controllers/* controllerOf */.O)(current.state, declaration).pruning.keepsAll(leaving);
}
function noteOnDeleting({ revision }, manifest) {
    if (manifest === undefined)
        return "It left Git earlier, and is still the controller's.";
    const isKeptInGit = revision.current.controller.pruning.keeps(revision.leaving, manifest.body, manifest) !== undefined;
    return isKeptInGit ? "Its manifest would keep it, but the controller goes by the live object." : undefined;
}
async function planPrune(context, wanted) {
    const { api, revision, request, kept, notes } = context;
    const { current, leaving } = revision;
    const locate = async (candidate) => {
        const resource = await api.discovery.findInGroup(candidate.id.apiVersion, candidate.id.kind);
        const id = resource?.namespaced === false ? { ...candidate.id, namespace: "" } : candidate.id;
        if (wanted.has((0,identity/* keyOf */.TN)(id)))
            return undefined;
        const isReachable = resource !== undefined && (!resource.namespaced || id.namespace !== "");
        return { ...candidate, key: (0,identity/* keyOf */.TN)(id), live: isReachable ? await context.live.get(resource, id) : undefined };
    };
    const candidates = (0,collections/* distinctBy */.ey)(await candidatesIn(context), ({ id }) => (0,identity/* keyOf */.TN)(id));
    const located = (0,collections/* distinctBy */.ey)((await Promise.all(candidates.map(locate))).filter(collections/* isDefined */.O9), ({ key }) => key);
    const [doomed, absent] = [[], []];
    const keepsAll = reasonToKeepAll(context);
    for (const { id, manifest, live } of located) {
        const subject = revision.subjectOf(id);
        if (live === undefined) {
            if (request.reviewed.has(subject))
                absent.push(subject);
            continue;
        }
        const held = keepsAll ?? current.controller.pruning.keeps(leaving, live, manifest);
        const reason = held ?? (revision.owns(live) ? undefined : "the live object lacks this owner's marks");
        if (reason !== undefined) {
            if (manifest)
                kept.push({ subject, reason });
            continue;
        }
        const note = noteOnDeleting(context, manifest);
        const change = { ...revision.deletionOf(id, live), note, ...((0,writes/* isTerminating */.fy)(live) && plan_context/* GOING_ALREADY */.cU) };
        doomed.push({ id: { ...id, namespace: (0,data/* dig */.rO)(live, "metadata", "namespace") ? id.namespace : "" }, live, change });
    }
    if (absent.length > 0)
        notes.push(`Not live now, and deleted should they be by the merge: ${(0,words/* few */.H$)(absent, 20)}.`);
    return doomed;
}
async function contentsOf({ api, notes }, { id }) {
    if ((0,identity/* typeOf */.QP)(id) !== identity/* NAMESPACE_TYPE */.Z6)
        return [];
    const [claims, all = []] = await Promise.all([
        api.census.list(api_discovery/* VOLUME_CLAIMS */.ft, id.name),
        api.census.everything(id.name),
    ]);
    if (claims === undefined)
        notes.push(`The credential may not list the claims in Namespace/${id.name}, which go with it.`);
    return [...(claims ?? []), ...all.filter(kubernetes_namespace.isPutThere)];
}
async function planCollateral(context, doomed) {
    const { api, revision } = context;
    const dependants = new plan_dependants/* Dependants */.x(api, doomed);
    const isOrphaning = revision.current.controller.pruning.orphans?.(revision.leaving) === true;
    const changes = [];
    const add = ({ id, live }, root) => void changes.push(revision.collateralOf(id, live, root.change));
    for (const root of doomed) {
        for (const found of [...(await dependants.instancesOf(root)), ...(await contentsOf(context, root))])
            add(found, root);
        if (!isOrphaning && (await dependants.hidesClaims(root)))
            changes.push(...(0,compare/* claimsGoingWith */.Ey)(revision, root.live, undefined));
    }
    for (const { found, root } of isOrphaning ? [] : await dependants.owned())
        add(found, root);
    const direct = new Set(doomed.map(({ change }) => (0,engine_change/* subjectOf */.et)(change)));
    return (0,collections/* distinctBy */.ey)(changes, engine_change/* subjectOf */.et).filter((change) => !direct.has((0,engine_change/* subjectOf */.et)(change)));
}

;// CONCATENATED MODULE: ./src/targets/controller/live/plan.ts














function turnOf({ id }) {
    return target/* PHASES */.ZG.indexOf((0,order/* phaseOfWrite */.ID)(id)) + (/Binding$|^Pod$/.test(id.kind) ? 1 : 0);
}
class LivePlanner {
    context;
    actions;
    errors = [];
    constructor(context, actions) {
        this.context = context;
        this.actions = actions;
    }
    async plan() {
        const { revision, inGit, isDeploying } = this.context;
        await this.expectNamespace();
        const members = await this.planEach([...(revision.after?.lasting.values() ?? [])], (planner) => planner.plan());
        const writes = members.flatMap(({ planner, change }) => (change ? [change, ...planner.shrunk] : []));
        if (this.errors.length > 0)
            return writes;
        const pruned = await planPrune(this.context, new Set(members.map(({ planner }) => (0,identity/* keyOf */.TN)(planner.id))));
        const replaced = members.flatMap(({ planner: { id, live }, change }) => live && change?.action === "replace" ? [{ id, live, change }] : []);
        const collateral = await planCollateral(this.context, [...pruned, ...replaced]);
        const changes = [...writes, ...pruned.map(({ change }) => change), ...collateral];
        const runsHooks = revision.after === undefined || inGit.isDeploying || (isDeploying && changes.length > 0);
        return [...changes, ...(runsHooks ? await this.planHooks() : [])];
    }
    async expectNamespace() {
        const { revision, connection, live, notes } = this.context;
        const { state, controller } = revision.current;
        const id = (0,identity/* namespaceId */.j1)(state.namespace);
        if (!revision.after || !controller.applying.createsNamespace || state.namespace === "")
            return;
        const isMissing = await live.find(id).then((found) => found === undefined, (0,api_error/* ignoring */.O_)(403));
        if (!isMissing)
            return;
        this.actions.set((0,identity/* claimOf */._B)(connection.server, id), "create");
        notes.push(`${controller.name} creates the Namespace ${id.name}.`);
    }
    async planHooks() {
        const { inGit, revision } = this.context;
        const own = new Set(revision.after?.hooks.map(({ object }) => object));
        const planning = inGit.firings().map(async (firing) => {
            const [tried] = own.has(firing.object) ? await this.planEach([firing], (planner) => planner.planAfresh()) : [];
            return { ...inGit.hookChange(firing), unverified: tried?.change?.unverified };
        });
        return Promise.all(planning);
    }
    async want({ id, object }) {
        const { live, revision } = this.context;
        const old = revision.before?.lasting.get((0,identity/* keyOf */.TN)(id))?.object;
        const filled = await object.recipe?.fill({
            findLive: () => live.find(id),
            findOther: (other) => live.find((0,identity/* idOf */.TH)(other, revision.current.state.namespace)),
            reviewed: old?.recipe,
            before: revision.before?.state.objects,
        });
        return { id, object, old, filled: filled ?? object.body };
    }
    async planEach(members, plan) {
        const planOne = async (member) => {
            try {
                const planner = new ObjectPlanner(this.context, await this.want(member));
                return { planner, change: await plan(planner) };
            }
            catch (error) {
                if (error instanceof problem/* NoCredentials */.eq)
                    throw error;
                const subject = (0,engine_change/* subjectOf */.et)((0,identity/* nameFor */.Fe)(member.id, this.context.revision.current.state.namespace));
                this.errors.push(...(0,problem/* problemsOf */.GW)(error).map((problem) => ({ ...problem, subject })));
                return undefined;
            }
        };
        const planned = [];
        for (const [, together] of [...(0,collections/* groupBy */.$z)(members, turnOf)].sort(([a], [b]) => a - b)) {
            for (const one of (await Promise.all(together.map(planOne))).filter(collections/* isDefined */.O9)) {
                planned.push(one);
                for (const claim of one.change?.claims ?? [])
                    if (one.change)
                        this.actions.set(claim, one.change.action);
            }
        }
        return planned;
    }
}
async function liveDeclaration(clusters, state, notes) {
    const id = (0,identity/* idOf */.TH)(state.declaration.body, "");
    try {
        const { client, discovery } = await clusters.connectNamed(state.declaration.cluster);
        const resource = await discovery.findInGroup(id.apiVersion, id.kind);
        return resource && id.namespace !== "" ? await client.find((0,api_discovery/* pathOf */.XM)(resource, id.namespace, id.name)) : undefined;
    }
    catch (error) {
        if (!(error instanceof problem/* NoCredentials */.eq) && !(0,api_error/* hasCode */.up)(error, 403))
            throw error;
        notes.push(`The ${id.kind} cannot be read on cluster ${state.declaration.cluster}, so the plan lacks the deletions of what left Git before this change. Provide a credential that may get it.`);
        return undefined;
    }
}
async function planLive(request, inGit, clusters) {
    const { revision } = inGit;
    const { connection, home, before, after, current } = revision;
    if (after?.state.unbuilt)
        throw new Error("a shard was planned before its sources were fetched");
    (0,encryption/* demandUnlocked */.fA)(after?.state.encryption);
    const api = await clusters.connectNamed(current.state.cluster);
    const [notes, actions] = [[], new Map()];
    const declaration = await liveDeclaration(clusters, current.state, notes);
    const livePause = declaration && (0,controllers/* controllerOf */.O)(current.state, declaration).pause;
    if (livePause && !current.controller.pause && !before?.controller.pause)
        notes.push(`In the cluster, unlike in Git, ${livePause}. Nothing may be deployed while that lasts.`);
    const planned = (claim) => actions.get(claim) ?? request.planned(claim);
    const context = {
        ...{ api, connection, planned, request, revision, inGit, declaration, notes, skipped: [], kept: [] },
        live: new live_objects/* LiveObjects */.J(api, { connection, home }, planned),
        operation: before === undefined && declaration !== undefined ? "upgrade" : revision.operation,
        isDeploying: inGit.isDeploying || revision.isResumed,
    };
    const planner = new LivePlanner(context, actions);
    const changes = await planner.plan();
    const named = new Set([...inGit.kept.map(({ subject }) => subject), ...changes.map(engine_change/* subjectOf */.et)]);
    const stays = (0,remarks/* listed */.KE)(remarks/* STAYS */.hU, context.kept.filter(({ subject }) => !named.has(subject)));
    return {
        operations: changes.length > 0 ? [{ phase: "settle", step: undefined, changes }] : [],
        errors: planner.errors,
        notes: [...(0,collections/* distinct */.dM)(notes).sort(), ...stays, ...(0,remarks/* listed */.KE)(remarks/* SKIPPED */.$O, context.skipped)],
    };
}


/***/ }),

/***/ 43316:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isPutThere: function() { return /* binding */ isPutThere; },
/* harmony export */   namespaceTarget: function() { return /* binding */ namespaceTarget; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(58228);
/* harmony import */ var _engine_diff_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(16227);
/* harmony import */ var _engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79068);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36681);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51901);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(9115);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27786);
/* harmony import */ var _apply_writes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32398);
/* harmony import */ var _fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97550);
/* harmony import */ var _fields_ignored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18823);
/* harmony import */ var _fields_simulate_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13143);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20747);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31247);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38308);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3616);
/* harmony import */ var _plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(83880);




















function bodyOf({ name, labels }) {
    return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(Object.keys(labels).length > 0 && { labels }) } };
}
function changeOf(action, desired, values = action === "create" ? (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_16__/* .created */ .zu)(bodyOf(desired)) : {}) {
    const claims = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .claimOf */ ._B)(desired.connection.server, (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .namespaceId */ .j1)(desired.name))];
    return { action, kind: "Namespace", name: desired.name, claims, ...values };
}
function labelDiff(before, after) {
    return (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_16__/* .updated */ .C2)(before, after, ["metadata", "labels"]);
}
function labelsOf(body) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .digMap */ .z0)(body, "metadata", "labels");
}
function editOf(before, after, ignored) {
    if (before?.connection.server !== after.connection.server || before.state === "deleted")
        return undefined;
    const subject = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)({ kind: "Namespace", name: after.name });
    return { subject, pointers: ignored(subject), old: { body: bodyOf(before) }, object: { body: bodyOf(after) } };
}
function compare(before, after, ignored) {
    if (after === undefined)
        return [];
    const was = before?.connection.server === after.connection.server ? before : undefined;
    if (after.state !== "external" && after.state !== was?.state)
        return [changeOf(after.state === "deleted" ? "delete" : "create", after)];
    const edit = editOf(before, after, ignored);
    const labels = edit ? labelsOf((0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .undone */ .SF)(edit).body) : after.labels;
    if (after.state === "deleted" || (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(was?.labels ?? {}) === (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(labels))
        return [];
    return [changeOf("update", after, labelDiff(was?.labels ?? {}, labels))];
}
function remarks(before, after, ignored) {
    const edit = editOf(before, after, ignored);
    return edit ? (0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .remarksOnEdits */ .aO)([edit]) : [];
}
const NAMESPACES = (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .coreResource */ .eT)("Namespace", false);
const MOST_NAMES = 50;
const BUILT_IN = /^(?:ServiceAccount\/(?:default|builder|deployer)|ConfigMap\/(?:kube-root-ca|openshift-service-ca)\.crt)$/;
function isPutThere({ id, live }) {
    return !BUILT_IN.test(`${id.kind}/${id.name}`) && !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .dig */ .rO)(live, "metadata", "ownerReferences");
}
async function contentsOf(api, name, installation) {
    const [volumes, all = []] = await Promise.all([
        api.client.list((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_3__/* .VOLUME_CLAIMS */ .ft, name)),
        api.census.everything(name),
    ]);
    const subjectIn = ({ id }) => (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .nameFor */ .Fe)(id, name));
    const own = all.filter(isPutThere);
    const foreign = own.filter(({ live }) => (0,_ownership_js__WEBPACK_IMPORTED_MODULE_13__/* .isForeign */ .jq)(live, installation)).map(subjectIn);
    const names = volumes.map((volume) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .digText */ .Ez)(volume, "metadata", "name") ?? "");
    const risks = [
        volumes.length > 0 &&
            `it holds ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .plural */ .LS)(volumes.length, "PersistentVolumeClaim")} (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(names, 5)}), whose data may be lost`,
        foreign.length > 0 && `it holds objects of another installation of shardgate (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(foreign, 5)})`,
        own.length > _engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_DELETIONS */ .UI && `it holds ${own.length} objects, more than ${_engine_gate_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_DELETIONS */ .UI}`,
    ];
    const note = `Everything in it goes with it${own.length > 0 ? `: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_19__/* .few */ .H$)(own.map(subjectIn).sort(), MOST_NAMES)}` : ""}.`;
    return { note, risk: risks.find((risk) => risk !== false) };
}
function planOf(phase, step, ...changes) {
    return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, operations: [{ phase, step, changes }] };
}
async function planWrite({ before, level, isApplying, settings, installation, ...request }, desired, endpoint, live) {
    const [{ connection, name }, { api, id }] = [desired, endpoint];
    const base = (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .stepFor */ .y5)({ connection, home: "" }, id);
    if (desired.state === "deleted") {
        if (live === undefined)
            return _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
        const details = (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .isTerminating */ .fy)(live) ? _plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .GOING_ALREADY */ .cU : await contentsOf(api, name, installation);
        const change = { ...changeOf("delete", desired), ...(0,_order_js__WEBPACK_IMPORTED_MODULE_12__/* .deletionOrderOf */ .kd)(connection.server, id), ...details };
        const step = { ...base, verb: "delete", uid: (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .uidOf */ .kz)(live), seconds: (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_14__/* .secondsToGo */ .Dt)(settings) };
        return planOf((0,_order_js__WEBPACK_IMPORTED_MODULE_12__/* .phaseOfDeletion */ .df)(id), step, change);
    }
    if (live === undefined && desired.state === "external")
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, notes: ["The Namespace does not exist yet, and is managedByExternal."] };
    if (live && (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .isTerminating */ .fy)(live)) {
        const message = `${base.subject} is being deleted. Run this again once it has gone.`;
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, errors: [{ subject: base.subject, message }] };
    }
    const ignored = _fields_ignored_js__WEBPACK_IMPORTED_MODULE_8__/* .IgnoredFields */ .u.of(bodyOf(desired), request.ignored(base.subject));
    const body = (live && ignored?.keptFrom(live)) ?? bodyOf(desired);
    const [labels, wanted] = [labelsOf(live), labelsOf(body)];
    const listed = Object.keys(before?.labels ?? {}).filter((key) => Object.hasOwn(labels, key));
    const dropped = [...(0,_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__/* .ownedLabels */ .X9)(live), ...listed].filter((key) => !Object.hasOwn(wanted, key));
    if (live && dropped.length === 0 && (0,_fields_simulate_js__WEBPACK_IMPORTED_MODULE_9__/* .holds */ .v9)(labels, wanted))
        return ignored && (0,_fields_field_managers_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutOurHold */ .o0)(live, ignored)
            ? planOf("place", { ...base, verb: "disown", ignored })
            : _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
    const masking = new _masking_js__WEBPACK_IMPORTED_MODULE_11__/* .Masking */ .L({ body: bodyOf(desired) }, { body: bodyOf(desired) });
    let result = { ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .without */ .FF)(labels, ...dropped), ...wanted };
    const isTried = level === "server" && !(isApplying && live === undefined);
    try {
        if (isTried)
            result = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_17__/* .without */ .FF)(labelsOf(await (0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .serverApply */ .w8)(endpoint, body, _apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .DRY_RUN */ .yE)), ...dropped);
    }
    catch (error) {
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, errors: (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .refusalOf */ .O)(error, base.subject, masking) };
    }
    const change = live ? changeOf("update", desired, labelDiff(labels, result)) : changeOf("create", desired);
    const takeOver = before && dropped.length > 0 ? { before: bodyOf(before), desired: body, ignored, released: {} } : undefined;
    const step = { ...base, verb: "apply", body, masking, ignored, takeOver };
    return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .changesValues */ .SM)(change) ? planOf("place", step, change) : _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
}
async function planNamespace(request, clusters) {
    const { desired } = request;
    if (desired === undefined)
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0, notes: ["The Namespace stays: only `delete: true` in its file deletes it."] };
    if (desired.state === "external" && Object.keys(desired.labels).length === 0)
        return _engine_target_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_PLAN */ .S0;
    const { connection, name } = desired;
    const api = await clusters.connect(connection);
    const endpoint = { api, resource: NAMESPACES, id: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .namespaceId */ .j1)(name) };
    const live = await api.client.find((0,_apply_writes_js__WEBPACK_IMPORTED_MODULE_6__/* .pathTo */ .vs)(endpoint));
    const plan = await planWrite(request, desired, endpoint, live);
    if (live === undefined || desired.state === "deleted" || request.isOnlyNeeded)
        return plan;
    const search = { api, connection, home: name, request };
    return { ...plan, notes: [...plan.notes, ...(await (0,_plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__/* .orphanNotes */ .U)(search, await (0,_plan_orphans_js__WEBPACK_IMPORTED_MODULE_15__/* .markedObjects */ .d)(search)))] };
}
function namespaceTarget(clusters) {
    return {
        show: (desired) => (desired.state === "present" ? [bodyOf(desired)] : []),
        compare,
        documents: (before, after) => [
            {
                subject: (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_18__/* .subjectOf */ .et)({ kind: "Namespace", name: after.name }),
                before: before && before.state !== "deleted" ? bodyOf(before) : undefined,
                after: bodyOf(after),
            },
        ],
        remarks,
        plan: (request) => planNamespace(request, clusters),
        apply: (steps, guard) => (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .applySteps */ .G)(steps, clusters, guard),
    };
}


/***/ })

};
;