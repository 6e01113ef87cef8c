"use strict";
exports.id = 8870;
exports.ids = [8870];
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


/***/ })

};
;