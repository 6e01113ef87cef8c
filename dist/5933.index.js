"use strict";
exports.id = 5933;
exports.ids = [5933];
exports.modules = {

/***/ 27373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: function() { return /* binding */ remarks; },
/* harmony export */   UD: function() { return /* binding */ compare; },
/* harmony export */   k8: function() { return /* binding */ newlyDoomed; },
/* harmony export */   l5: function() { return /* binding */ sparing; },
/* harmony export */   yF: function() { return /* binding */ isManaged; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66812);
/* harmony import */ var _kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94090);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65464);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9115);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10684);








function isManaged({ managed: { types, names } }, id) {
    const lists = names.filter(({ resource }) => (0,_kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfType */ .g)(id, resource));
    const isNamed = lists.length === 0 || lists.some(({ resourceNames }) => resourceNames.includes(id.name));
    return isNamed && (types ?? []).some((type) => (0,_kubernetes_objects_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfType */ .g)(id, type));
}
function newlyDoomed(before, after) {
    if (after?.fetched === undefined)
        return [];
    const keyFor = ({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, after.namespace));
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
    const origin = before?.fetched?.deployments.find(({ keys }) => keys.includes((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id)))?.target.id;
    const isDoomed = after.fetched?.doomed.some(({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, after.namespace)) === (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(id));
    return isDoomed === true || after.targets.some((target) => target.id === origin)
        ? undefined
        : "they may belong to a disabled target";
}
function compare(before, after, ignored) {
    const shard = before ?? after;
    if (shard === undefined)
        return [];
    const idFor = ({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(body, shard.namespace);
    const desired = new Set(after?.objects.map((object) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(idFor(object))));
    const objects = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)([...(before?.objects ?? []), ...newlyDoomed(before, after)], (object) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, shard.namespace)).filter((object) => desired.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(idFor(object))) || sparing(before, after, idFor(object)) === undefined);
    return (0,_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .compareObjects */ .Gq)({ ...shard, objects }, after, ignored);
}
function commitsBetween(url, from, to, gitlab) {
    const origin = (0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(url);
    if (origin === undefined)
        return `\`git log ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(from)}..${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(to)}\``;
    const isGitLab = origin === (0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(gitlab ?? "") || origin.includes("gitlab");
    return `${origin}${(0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .plainUrl */ .kP)(new URL(url).pathname)}${isGitLab ? "/-" : ""}/compare/${from}...${to}`;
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
            ...((0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .isCommit */ .WM)(ref) ? [] : [`${id} follows ${ref}, which is at ${commit}.`]),
            ...(from === undefined || from === commit
                ? []
                : [`${id} moves from ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(from)} to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shortSha */ .Fu)(commit)}: ${commitsBetween(url, from, commit, gitlab)}`]),
        ];
    });
    return [
        ...commits,
        ...(after.remarks ?? []),
        ...(0,_kubernetes_objects_encryption_js__WEBPACK_IMPORTED_MODULE_0__/* .encryptionRemarks */ .Ji)(before?.encryption, after.encryption),
        ...(skipped.length > 0 ? [`Skipped, as not of a managed type or name: ${skipped.join(", ")}.`] : []),
    ];
}


/***/ }),

/***/ 45933:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   saasTarget: function() { return /* binding */ saasTarget; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(58228);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);
/* harmony import */ var _kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10367);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(37554);
/* harmony import */ var _apply_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27786);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10684);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76689);
/* harmony import */ var _ignored_edits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78213);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20747);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38308);
/* harmony import */ var _plan_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3616);
/* harmony import */ var _plan_live_objects_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67880);
/* harmony import */ var _plan_objects_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(92835);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(27373);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(79086);
/* harmony import */ var _promotions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(42432);


















function subjectFor(body, { namespace }) {
    return (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_14__/* .subjectOf */ .et)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFor */ .Fe)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, namespace), namespace));
}
async function missingImages(desired, logins) {
    const uses = desired.objects.flatMap(({ body }) => (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .imagesOf */ .IC)(body).map((image) => ({ image, subject: subjectFor(body, desired) })));
    const checks = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .distinctBy */ .ey)(uses, ({ image }) => image)
        .filter(({ image }) => !image.includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_16__/* .HIDDEN */ .RG))
        .map(async ({ image, subject }) => {
        try {
            await logins.digestOf(desired, image);
            return [];
        }
        catch (error) {
            if (error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq)
                throw error;
            return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error).map((problem) => ({ ...problem, subject }));
        }
    });
    return (await Promise.all(checks)).flat();
}
async function missingData(request, desired, plan, clusters) {
    const { connection, namespace: home } = desired;
    const live = new _plan_live_objects_js__WEBPACK_IMPORTED_MODULE_10__/* .LiveObjects */ .J(await clusters.connect(connection), { connection, home }, (claim) => request.planned(claim));
    const own = (0,_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .byKey */ .dX)(desired);
    const going = new Set(plan.changes.flatMap(({ step }) => (step.verb === "delete" ? (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(step.id) : [])));
    const checks = desired.objects.flatMap(({ body }) => (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .requiredData */ .iW)(body, home).map(async ({ id, keys }) => {
        const claim = (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .claimOf */ ._B)(connection.server, id);
        const isElsewhere = going.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id)) && (await request.claimant(claim)) !== undefined;
        if (request.planned(claim) !== undefined || isElsewhere)
            return undefined;
        const found = own.get((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id))?.body ?? (going.has((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(id)) ? undefined : await live.find(id));
        const held = found && (0,_kubernetes_objects_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .dataKeysOf */ .im)(found);
        const lacking = keys.find((key) => !held?.includes(key) && ![key, ...(held ?? [])].join().includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_16__/* .HIDDEN */ .RG));
        if (held && lacking === undefined)
            return undefined;
        const subject = subjectFor(body, desired);
        const what = `${held ? `the key ${lacking ?? ""} of ` : ""}${id.kind}/${id.name}`;
        return {
            subject,
            message: `${subject} needs ${what}, which is neither planned nor live. Add it, or mark the reference optional.`,
        };
    }));
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .distinctBy */ .ey)((await Promise.all(checks)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .isDefined */ .O9), ({ message }) => message);
}
function refusedPromotions(request, desired, plan) {
    const { deployments = [], publishers = [] } = desired.fetched ?? {};
    if (!request.isKnown && plan.changes.length === 0 && plan.errors.length === 0)
        return [];
    const targetStateOf = (key) => (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentsIn */ .qU)(request.targetStateOf(key));
    const objects = (0,_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .byKey */ .dX)(desired);
    return deployments.flatMap(({ target: { id, promotion }, commit, keys }) => {
        if (promotion === undefined || (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .commitsOf */ .g3)(targetStateOf(request.key), id)[0]?.commit === commit)
            return [];
        const first = keys.map((key) => objects.get(key)).find(_data_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .isDefined */ .O9);
        const subject = first && subjectFor(first.body, desired);
        return (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .refusals */ .Ke)(promotion, commit, publishers, targetStateOf).map((message) => ({ subject, message }));
    });
}
function vitalKeys({ desired, key, ...request }) {
    const deployed = (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentsIn */ .qU)(request.targetStateOf(key));
    const arriving = desired?.fetched?.deployments.filter(({ target, commit }) => target.publishes && (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .commitsOf */ .g3)(deployed, target.id)[0]?.commit !== commit);
    return new Set(arriving?.flatMap(({ keys }) => keys));
}
async function planSaas(request, clusters, logins) {
    const { key, desired, before, previous } = request;
    const { saasFile, namespace: home } = (0,_desired_js__WEBPACK_IMPORTED_MODULE_17__/* .splitKey */ ._)(key);
    const doomed = (0,_changes_js__WEBPACK_IMPORTED_MODULE_12__/* .newlyDoomed */ .k8)(before, desired).map(({ body }) => (0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .toItem */ .jC)((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(body, home)));
    const footprint = desired
        ? { connection: desired.connection, items: [...(previous?.items ?? []), ...doomed] }
        : previous;
    const objection = (live) => {
        const caller = (0,_ownership_js__WEBPACK_IMPORTED_MODULE_8__/* .callerOf */ .$U)(live) ?? "";
        if (desired?.takeover === true || !desired?.fetched?.rivals.includes(caller))
            return undefined;
        return `belongs to the saas file ${caller}. Set takeover: true in ${saasFile}, or deprecated: true in ${caller}.`;
    };
    const plan = await (0,_plan_objects_js__WEBPACK_IMPORTED_MODULE_11__/* .planObjects */ .c)({ ...request, previous: footprint }, clusters, {
        owner: { integration: _desired_js__WEBPACK_IMPORTED_MODULE_17__/* .SAAS_DEPLOY */ .l, version: "0.1.0", shard: key, caller: saasFile },
        home,
        fill: (recipe, _, known) => recipe.fill(known),
        objection,
        sparing: (id) => (0,_changes_js__WEBPACK_IMPORTED_MODULE_12__/* .sparing */ .l5)(before, desired, id),
        vital: vitalKeys(request),
    });
    if (desired?.fetched === undefined)
        return plan;
    const problems = await Promise.all([
        missingImages(desired, logins),
        desired.validatePlannedData ? missingData(request, desired, plan, clusters) : [],
    ]);
    const deployed = (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentsIn */ .qU)(request.targetStateOf(key));
    return {
        ...plan,
        errors: [...refusedPromotions(request, desired, plan), ...problems.flat(), ...plan.errors],
        targetState: (0,_promotions_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentsAfter */ .L0)(deployed, desired.fetched, desired.hasDisabledTargets),
    };
}
function saasTarget(clusters, logins, gitlabUrl) {
    return {
        show: _masking_js__WEBPACK_IMPORTED_MODULE_7__/* .showObjects */ .uU,
        documents: _documents_js__WEBPACK_IMPORTED_MODULE_5__/* .objectDocuments */ .W,
        compare: _changes_js__WEBPACK_IMPORTED_MODULE_12__/* .compare */ .UD,
        remarks: (before, after, ignored) => [
            ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_12__/* .remarks */ .IW)(before, after, gitlabUrl),
            ...(0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_6__/* .remarksOnEdits */ .aO)((0,_ignored_edits_js__WEBPACK_IMPORTED_MODULE_6__/* .editsBetween */ .yx)(before, after, ignored)),
        ],
        plan: (request) => planSaas(request, clusters, logins).then(_plan_context_js__WEBPACK_IMPORTED_MODULE_9__/* .toPlan */ .DC),
        apply: (steps, guard, journal) => (0,_apply_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .applySteps */ .G)(steps, clusters, guard, journal),
    };
}


/***/ })

};
;