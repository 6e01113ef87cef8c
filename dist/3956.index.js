"use strict";
exports.id = 3956;
exports.ids = [3956];
exports.modules = {

/***/ 41342:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   filesMatching: function() { return /* binding */ filesMatching; },
/* harmony export */   isControlled: function() { return /* binding */ isControlled; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76073);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32320);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9233);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);





const SCHEMA_LINE = /\$schema["']?\s*:\s*["']?\//;
async function filesMatching(snapshot, marker, files = snapshot.below("").filter(_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isDocument */ .wz)) {
    const { blobs, listing } = snapshot;
    await blobs.load(files.map((file) => listing.ids.get(file)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9));
    return files.flatMap((file) => {
        const id = listing.ids.get(file);
        const isMatch = id !== undefined && marker.test(blobs.get(id).latin1.replaceAll("\0", ""));
        return isMatch ? new _git_text_js__WEBPACK_IMPORTED_MODULE_1__.TextFile(file, blobs.get(id)) : [];
    });
}
async function hasDataFiles(snapshot) {
    for (const file of snapshot.files) {
        if ((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isDataFile */ .vM)(file) && (await filesMatching(snapshot, SCHEMA_LINE, [file])).length > 0)
            return true;
    }
    return false;
}
async function isControlled(snapshot, name, marker) {
    const { roots } = (await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsFor */ .zc)(new _git_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .Reader */ .m(snapshot)))[name];
    if (roots !== undefined)
        return Object.keys(roots).length > 0;
    return !(await hasDataFiles(snapshot)) && (await filesMatching(snapshot, marker)).length > 0;
}


/***/ }),

/***/ 23063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ SETTINGS_FILES; },
/* harmony export */   t: function() { return /* binding */ SETTINGS_FILE; }
/* harmony export */ });
const SETTINGS_FILE = "shardgate.yml";
const SETTINGS_FILES = [SETTINGS_FILE, "shardgate.yaml"];


/***/ })

};
;