"use strict";
exports.id = 9142;
exports.ids = [9142];
exports.modules = {

/***/ 69142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Snapshot: function() { return /* binding */ Snapshot; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28565);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48442);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32320);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9233);






class Snapshot {
    blobs;
    listing;
    origin;
    constructor(blobs, listing, origin) {
        this.blobs = blobs;
        this.listing = listing;
        this.origin = origin;
    }
    edited(edits) {
        if (this.listing.hasLinks)
            return undefined;
        const own = this.listing.ids;
        const ids = {
            get: (file) => edits.get(file) ?? own.get(file),
            has: (file) => own.has(file),
            keys: () => own.keys(),
        };
        return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
    }
    withFilesOf(other, files) {
        const ids = new Map();
        for (const file of [...this.files, ...files]) {
            const id = (files.includes(file) ? other : this).listing.ids.get(file);
            if (id !== undefined)
                ids.set(file, id);
        }
        return new Snapshot(this.blobs, { ...this.listing, ids });
    }
    get files() {
        return this.listing.ids.keys();
    }
    refusals(path) {
        return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
    }
    allRefusals() {
        return [...this.listing.refused].map(([file, message]) => ({ file, message }));
    }
    differences(other) {
        const edits = [this.editsSince(other), other.editsSince(this)].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
        return edits
            ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
            : (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing);
    }
    hasSameRefusals(other) {
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing, ["refused"]).length === 0;
    }
    async read(file) {
        const id = this.idOf(file);
        if (id === undefined)
            return undefined;
        await this.blobs.load([id]);
        await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .ownTurn */ .A)();
        return new _text_js__WEBPACK_IMPORTED_MODULE_3__.TextFile(file, this.blobs.get(id));
    }
    below(folder) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsBelow */ .Yl)(this.sortedFiles(), folder);
    }
    idOf(file) {
        const id = this.listing.ids.get(file);
        const refusals = id === undefined ? this.refusals(file) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return id;
    }
    editsSince({ listing }) {
        return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
    }
    sortedFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => [...this.files].sort());
}


/***/ })

};
;