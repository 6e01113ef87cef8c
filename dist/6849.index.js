"use strict";
exports.id = 6849;
exports.ids = [6849];
exports.modules = {

/***/ 56849:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   downloadProgram: function() { return /* binding */ downloadProgram; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74995);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98697);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12652);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5577);
/* harmony import */ var _temporary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95294);








const PIN = /^(https?:\/\/[^\s/@]+\/[^\s#]*)#sha256=([\da-f]{64})$/i;
const GZIP = Buffer.from([0x1f, 0x8b]);
const TIMEOUT_MS = 120_000;
const BACK_OFF = { retries: 3, minTimeout: 200 };
async function bytesAt(url) {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok)
        throw new Error(`it answered ${response.status}`);
    return bytes;
}
async function unpack(archive, name, destination) {
    const folder = (0,_temporary_js__WEBPACK_IMPORTED_MODULE_6__/* .temporaryFolder */ .yy)();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "release.tar.gz");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, archive);
    await (0,tar__WEBPACK_IMPORTED_MODULE_3__/* .extract */ .o6)({ file, cwd: folder, strict: true });
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, { recursive: true, withFileTypes: true });
    const found = entries.find((entry) => entry.isFile() && entry.name === name);
    if (found)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(found.parentPath, name), destination);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true });
    return found !== undefined;
}
async function downloadProgram(program, pin, folder) {
    const failure = (fault) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`This needs ${program}, and the address in ${(0,_installation_js__WEBPACK_IMPORTED_MODULE_5__/* .installVariable */ .Iv)(program)} ${fault}`);
    const [, url, expected] = PIN.exec(pin) ?? [];
    if (url === undefined || expected === undefined)
        throw failure("is not of the form https://HOST/PATH#sha256=CHECKSUM. Write it so, with no login.");
    const bytes = await (0,p_retry__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(() => bytesAt(url), BACK_OFF).catch((error) => {
        const reason = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error);
        throw failure(`cannot be downloaded: ${reason}. Correct it, or run the job again.`);
    });
    if ((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex") !== expected.toLowerCase())
        throw failure("gives a file with another checksum. Compare the one there with the one that its makers publish.");
    const destination = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program);
    const broken = (error) => {
        throw failure(`gives an archive that cannot be unpacked: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Name another release.`);
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { recursive: true });
    if (!GZIP.equals(bytes.subarray(0, GZIP.length)))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(destination, bytes, { mode: 0o700 });
    else if (!(await unpack(bytes, program, destination).catch(broken)))
        throw failure(`gives an archive with no file named ${program}. Name the release for this system.`);
}


/***/ })

};
;