"use strict";
exports.id = 9193;
exports.ids = [9193,8870];
exports.modules = {

/***/ 18870:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   objectsTarget: function() { return /* binding */ objectsTarget; }
/* harmony export */ });
/* harmony import */ var _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94090);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27786);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76689);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20747);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3616);
/* harmony import */ var _plan_objects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92835);








function objectsTarget(clusters, owner, fill = (_, body) => Promise.resolve(body)) {
    return {
        show: _masking_js__WEBPACK_IMPORTED_MODULE_5__/* .showObjects */ .uU,
        compare: _compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compareObjects */ .Gq,
        documents: _documents_js__WEBPACK_IMPORTED_MODULE_3__/* .objectDocuments */ .W,
        remarks: (before, after, ignored) => [
            ...(after.remarks ?? []),
            ...(0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .remarksOnEdits */ .aO)((0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .editsBetween */ .yx)(before, after, ignored)),
            ...(0,_kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__/* .encryptionRemarks */ .Ji)(before?.encryption, after.encryption),
        ],
        async plan(request) {
            const options = { owner: { ...owner, shard: request.key }, home: request.coordinates.namespace ?? "", fill };
            return (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_6__/* .toPlan */ .DC)(await (0,_plan_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .planObjects */ .c)(request, clusters, options));
        },
        apply: (steps, guard, journal) => (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .applySteps */ .G)(steps, clusters, guard, journal),
    };
}


/***/ }),

/***/ 59193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tokensTarget: function() { return /* binding */ tokensTarget; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58228);
/* harmony import */ var _kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55761);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78812);
/* harmony import */ var _kubernetes_objects_service_accounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74061);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10684);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20747);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38308);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3616);
/* harmony import */ var _plan_objects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92835);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18870);














const TOKEN_TYPE = "kubernetes.io/service-account-token";
const ACCOUNT_NAME = "kubernetes.io/service-account.name";
function requestFor({ name }) {
    const digits = String(parseInt((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(name).slice(0, 8), 16) % 100_000).padStart(5, "0");
    const metadata = { name: `${name}-token-${digits}`, annotations: { [ACCOUNT_NAME]: name } };
    return { apiVersion: "v1", kind: "Secret", type: TOKEN_TYPE, metadata };
}
class TokenPlanner {
    request;
    clusters;
    secrets;
    owner;
    home;
    constructor(request, clusters, secrets, owner) {
        this.request = request;
        this.clusters = clusters;
        this.secrets = secrets;
        this.owner = owner;
        this.home = request.coordinates.namespace ?? "";
    }
    async plan() {
        const { request, home, owner } = this;
        const { desired, previous } = request;
        const copies = await Promise.all((desired?.objects ?? []).flatMap((object) => (object.recipe ? this.find(object, object.recipe) : [])));
        const tokens = new Map(copies.map(({ account, token }) => [account, token]));
        const waiting = copies.filter(({ lacks }) => lacks !== undefined);
        const ids = waiting.map(({ object }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(object.body, home));
        const isWaiting = (id) => ids.some((one) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(one) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id));
        const ready = {
            ...request,
            desired: desired && { ...desired, objects: desired.objects.filter(({ body }) => !isWaiting((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, home))) },
            previous: previous && { ...previous, items: previous.items.filter((item) => !ids.map(_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .toItem */ .jC).includes(item)) },
        };
        const plan = await (0,_plan_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .planObjects */ .c)(ready, this.clusters, {
            owner,
            home,
            fill: (account, body) => Promise.resolve({ ...body, data: { token: tokens.get(account) ?? "" } }),
            sparing: (id) => (isWaiting(id) ? "its account has no token now" : undefined),
        });
        const asking = waiting.filter(({ lacks }) => lacks === "secret");
        const requests = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .distinctBy */ .ey)(asking, ({ account }) => (0,_kubernetes_objects_service_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .claimOfAccount */ .B)(account)).map((copy) => this.ask(copy));
        return (0,_plan_context_js__WEBPACK_IMPORTED_MODULE_8__/* .toPlan */ .DC)({
            ...plan,
            changes: [...plan.changes, ...requests],
            notes: [...plan.notes, ...waiting.map((copy) => this.noteOn(copy))],
            isPartial: waiting.length > 0,
        });
    }
    async find(object, account) {
        const { connection, namespace, name } = account;
        const { client } = await this.clusters.connect(connection);
        const list = await client.send({
            path: (0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .SECRETS */ .cW, namespace),
            query: { fieldSelector: `type=${TOKEN_TYPE}` },
        });
        const own = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digList */ .hR)(list, "items")
            .filter(_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .isMap */ .jh)
            .filter((secret) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(secret, ACCOUNT_NAME) === name);
        const [first] = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .sortedBy */ .VW)(own, (secret) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)(secret, "metadata", "name") ?? "");
        const token = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)(first, "data", "token");
        if (token) {
            this.secrets.addCredential(Buffer.from(token, "base64").toString());
            return { object, account, token };
        }
        if (first)
            return { object, account, lacks: "token" };
        const exists = this.request.planned((0,_kubernetes_objects_service_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .claimOfAccount */ .B)(account)) === "create" ||
            (await client.find((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)((0,_kubernetes_api_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .coreResource */ .eT)("ServiceAccount"), namespace, name))) !== undefined;
        return { object, account, lacks: exists ? "secret" : "account" };
    }
    ask({ object, account }) {
        const [body, site] = [requestFor(account), { connection: account.connection, home: this.home }];
        const [id, masking] = [(0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, account.namespace), new _masking_js__WEBPACK_IMPORTED_MODULE_6__/* .Masking */ .L(undefined, { body })];
        const owner = { ...this.owner, integration: `${this.owner.integration}-unmanaged` };
        return {
            phase: "follow",
            step: { ...(0,_plan_context_js__WEBPACK_IMPORTED_MODULE_8__/* .stepFor */ .y5)(site, id), verb: "apply", body: (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .stamped */ .py)(body, owner, (0,_kubernetes_objects_qontract_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .qontractHash */ .Z2)(body), false), masking },
            change: {
                action: "create",
                ...(0,_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .about */ .Cv)(site, id, body),
                ...masking.creation(body),
                cause: this.subjectOf(object),
                note: `It asks for a token of ${(0,_kubernetes_objects_service_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .describeAccount */ .v)(account)}, and is never deleted.`,
                unverified: "it is made beside its account",
            },
        };
    }
    noteOn({ object, account, lacks }) {
        const lack = lacks === "account" ? "does not exist" : "has no token yet";
        return `${this.subjectOf(object)} waits: ${(0,_kubernetes_objects_service_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .describeAccount */ .v)(account)} ${lack}. The first apply that finds a token writes it.`;
    }
    subjectOf({ body }) {
        return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_13__/* .subjectOf */ .et)({ kind: "Secret", name: (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, this.home).name });
    }
}
function tokensTarget(clusters, secrets, owner) {
    return {
        ...(0,_target_js__WEBPACK_IMPORTED_MODULE_10__.objectsTarget)(clusters, owner),
        plan: (request) => new TokenPlanner(request, clusters, secrets, { ...owner, shard: request.key }).plan(),
    };
}


/***/ })

};
;