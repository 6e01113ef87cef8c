"use strict";
exports.id = 3547;
exports.ids = [3547];
exports.modules = {

/***/ 3547:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cloudInitFiller: function() { return /* binding */ cloudInitFiller; },
/* harmony export */   cloudInitText: function() { return /* binding */ cloudInitText; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _cloud_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78993);
/* harmony import */ var _templates_lookups_outside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49617);
/* harmony import */ var _templates_rounds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8605);
/* harmony import */ var _templates_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94277);





function refuseLocalLookup() {
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("A cloud-init file cannot use query, s3, s3_ls or sloth_alerts. Pass the value in variables.");
}
async function cloudInitText(builder, address, context, field) {
    const { file, text } = await builder.reader.resource(address, (0,_cloud_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .siteOf */ .zU)(builder.resource, ...field));
    const recipe = { text, dialect: "extracurlyjinja2", context, replies: {} };
    const rendering = await new _templates_rounds_js__WEBPACK_IMPORTED_MODULE_3__/* .Rounds */ .I(recipe).settle("local", refuseLocalLookup).catch((error) => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error, { file }));
    });
    if (rendering.complete)
        return rendering.text;
    return builder.input(field.join("_"), { from: "template", recipe, draft: rendering.text });
}
function cloudInitFiller({ vault, env, accounts, confinement, remotes }) {
    const templates = new _templates_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .Templates */ .I5(vault, new _templates_lookups_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .Outside */ .u(env, accounts, confinement), remotes.programs);
    return async (recipe, reviewed) => (await templates.fill(recipe, reviewed)).text;
}


/***/ })

};
;