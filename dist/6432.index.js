"use strict";
exports.id = 6432;
exports.ids = [6432];
exports.modules = {

/***/ 46432:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assumeJobRole: function() { return /* binding */ assumeJobRole; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _network_job_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69817);
/* harmony import */ var _process_temporary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95294);



const RENEWAL_MS = 120_000;
async function assumeJobRole(env, secrets) {
    if (!env.AWS_ROLE_ARN || env.AWS_WEB_IDENTITY_TOKEN_FILE || env.AWS_ACCESS_KEY_ID || env.AWS_PROFILE)
        return;
    const renew = async () => {
        const token = await (0,_network_job_token_js__WEBPACK_IMPORTED_MODULE_1__/* .jobToken */ .P)(env, "AWS_ID_TOKEN", "sts.amazonaws.com");
        secrets.add(token);
        env.AWS_WEB_IDENTITY_TOKEN_FILE = (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_2__/* .temporaryFile */ .Ic)("aws-token", token);
    };
    try {
        await renew();
        setInterval(() => void renew().catch(() => undefined), RENEWAL_MS).unref();
    }
    catch (error) {
        if (!(error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq))
            throw error;
    }
}


/***/ }),

/***/ 98034:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ patientFetch; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


function patientFetch(url, options, failure, timeoutMs = _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 69817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ jobToken; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98034);



const reply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
async function askGitHub(url, bearer) {
    const failure = (reason) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`GitHub gave the job no OIDC token: ${reason}.`);
    const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .patientFetch */ .U)(url, { headers: { Authorization: `Bearer ${bearer}` } }, failure);
    const token = reply.safeParse(await response.json().catch(() => undefined)).data?.value;
    if (response.ok && token !== undefined)
        return token;
    throw failure(`it answered ${response.status}`);
}
async function jobToken(env, variable, audience) {
    const { [variable]: given, ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = env;
    if (given)
        return given;
    if (!url || !bearer) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq(`The job has no OIDC token. It needs \`id-token: write\` on GitHub, or ${variable} under \`id_tokens\` on GitLab.`);
    }
    return askGitHub(audience ? `${url}&audience=${encodeURIComponent(audience)}` : url, bearer);
}


/***/ })

};
;