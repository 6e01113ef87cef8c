"use strict";
exports.id = 2301;
exports.ids = [2301];
exports.modules = {

/***/ 72301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: function() { return /* binding */ LARGE_BATCH; },
/* harmony export */   oq: function() { return /* binding */ inBatches; },
/* harmony export */   xb: function() { return /* binding */ SMALL_BATCH; }
/* harmony export */ });
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28565);

const LARGE_BATCH = 1000;
const SMALL_BATCH = 64;
async function inBatches(items, work, size = LARGE_BATCH) {
    const results = [];
    for (let at = 0; at < items.length; at += size) {
        results.push(...(await Promise.all(items.slice(at, at + size).map((item) => (0,_turns_js__WEBPACK_IMPORTED_MODULE_0__/* .ownTurn */ .A)().then(() => work(item))))));
    }
    return results;
}


/***/ })

};
;