export const id = 3106;
export const ids = [3106];
export const modules = {

/***/ 56012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ githubClient)
/* harmony export */ });
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60891);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69183);


const quiet = () => undefined;
const timed = (url, options) => fetch(url, { ...options, signal: AbortSignal.timeout(_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUEST_TIMEOUT_MS */ .j2) });
function githubClient(baseUrl, token) {
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    return new _octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E({ auth: token, baseUrl, userAgent: "shardgate", request: { fetch: timed }, log });
}


/***/ }),

/***/ 33106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   githubFile: () => (/* binding */ githubFile)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_octokit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56012);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69183);




const file = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("file"), encoding: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("base64"), content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const refusal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
async function githubFile(env, repository, path, ref) {
    const octokit = (0,_common_octokit_js__WEBPACK_IMPORTED_MODULE_0__/* .githubClient */ .$)(env.GITHUB_API_URL, env.GITHUB_TOKEN);
    const [owner = "", repo = ""] = repository.split("/");
    const subject = `${path} of ${repository} at ${ref}`;
    const { data } = await (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retrying */ .R$)(() => octokit.repos.getContent({ owner, repo, path: path.replace(/^\/+/, ""), ref }).catch((error) => {
        const status = refusal.safeParse(error).data?.status ?? 0;
        const reason = status === 404 ? "it does not exist, or GITHUB_TOKEN may not read it" : (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        const failure = new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitHub did not give ${subject}: ${reason}.`);
        throw (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isTransientStatus */ .Dm)(status) || (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isReset */ .qO)(error) ? new _common_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .Transient */ .Rc(failure) : failure;
    }));
    const content = file.safeParse(data).data?.content;
    if (content === undefined)
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${subject} is a folder, or is over 1 MB. Name a smaller file.`);
    return Buffer.from(content, "base64").toString();
}


/***/ })

};
