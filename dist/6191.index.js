"use strict";
exports.id = 6191;
exports.ids = [6191];
exports.modules = {

/***/ 94717:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ githubClient; }
/* harmony export */ });
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60891);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98904);


const quiet = () => undefined;
const timed = (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(_network_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUEST_TIMEOUT_MS */ .j2) });
function githubClient(baseUrl, token) {
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    return new _octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E({ auth: token, baseUrl, userAgent: "shardgate", request: { fetch: timed }, log });
}


/***/ }),

/***/ 56191:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   githubFile: function() { return /* binding */ githubFile; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _forge_clients_github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94717);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98904);




const file = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("file"), encoding: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("base64"), content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const refusal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
async function githubFile(env, repository, path, ref) {
    const octokit = (0,_forge_clients_github_js__WEBPACK_IMPORTED_MODULE_1__/* .githubClient */ .$)(env.GITHUB_API_URL, env.GITHUB_TOKEN);
    const [owner = "", repo = ""] = repository.split("/");
    const subject = `${path} of ${repository} at ${ref}`;
    const { data } = await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retrying */ .R$)(() => octokit.repos.getContent({ owner, repo, path: path.replace(/^\/+/, ""), ref }).catch((error) => {
        const status = refusal.safeParse(error).data?.status ?? 0;
        const reason = status === 404 ? "it does not exist, or GITHUB_TOKEN may not read it" : (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
        const failure = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`GitHub did not give ${subject}: ${reason}.`);
        throw (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isTransientStatus */ .Dm)(status) || (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isReset */ .qO)(error) ? new _network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .Transient */ .Rc(failure) : failure;
    }));
    const content = file.safeParse(data).data?.content;
    if (content === undefined)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${subject} is a folder, or is over 1 MB. Name a smaller file.`);
    return Buffer.from(content, "base64").toString();
}


/***/ })

};
;