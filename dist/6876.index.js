"use strict";
exports.id = 6876;
exports.ids = [6876];
exports.modules = {

/***/ 16876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsIn: function() { return /* binding */ credentialsIn; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);
/* harmony import */ var _secrets_confinement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98413);


const LOGIN_FIELD = /[aA]utomationTokens?$|^identity$|^apiCredentials$/;
function pathsIn(value) {
    if (Array.isArray(value))
        return value.flatMap(pathsIn);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value))
        return [];
    const path = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(value, "path");
    return path === undefined ? Object.values(value).flatMap(pathsIn) : [(0,_secrets_confinement_js__WEBPACK_IMPORTED_MODULE_1__/* .plainPath */ .s)(path)];
}
function credentialsIn(bundle) {
    const paths = bundle.search("utomationToken", "identity", "apiCredentials").flatMap((file) => {
        const document = bundle.peek(file);
        const fields = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(document) ? Object.entries(document) : [];
        return fields.flatMap(([field, value]) => (LOGIN_FIELD.test(field) ? pathsIn(value) : []));
    });
    return new Set(paths);
}


/***/ }),

/***/ 98413:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ plainPath; },
/* harmony export */   u: function() { return /* binding */ confinementOf; }
/* harmony export */ });
function plainPath(path) {
    return path.split("/").filter(Boolean).join("/");
}
function namesOf(path) {
    const name = path.replace(/^aws-sm:arn:(?:[^:]*:){4}secret:/, "aws-sm:");
    return name === path ? [path] : [name, name.replace(/-[A-Za-z\d]{6}$/, "")];
}
function confinementOf(base, { vault, templates }, credentials) {
    const names = new Set([...credentials].flatMap(namesOf));
    return {
        base,
        lookups: templates.planLookups,
        allowed: vault.planPaths,
        isCredential: (path) => namesOf(path).some((name) => names.has(name)),
    };
}


/***/ })

};
;