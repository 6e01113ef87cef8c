"use strict";
exports.id = 8073;
exports.ids = [8073];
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

/***/ 60747:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: function() { return /* binding */ allPages; },
/* harmony export */   nd: function() { return /* binding */ ownAmong; },
/* harmony export */   w2: function() { return /* binding */ isBot; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60506);



const items = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).nullable();
const isBot = (login = "") => login.endsWith("[bot]");
async function allPages(octokit, route, parameters) {
    const pages = [];
    for (;;) {
        const reply = await octokit.request(`GET ${route}`, { ...parameters, per_page: 100, page: pages.length + 1 });
        const [page, isCounted] = [items.parse(reply.data) ?? [], reply.headers["x-total-count"] !== undefined];
        if (isCounted && (page.length === 0 || (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(page, pages.at(-1))))
            return pages.flat();
        pages.push(page);
        if (!isCounted && !reply.headers.link?.includes('rel="next"'))
            return pages.flat();
    }
}
async function ownAmong(octokit, written) {
    if (written.length === 0)
        return [];
    const login = await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)(async () => (await octokit.rest.users.getAuthenticated()).data.login);
    return written.filter(({ user }) => (login === undefined ? isBot(user?.login) : user?.login === login));
}


/***/ }),

/***/ 60506:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: function() { return /* binding */ ifReadable; },
/* harmony export */   Jr: function() { return /* binding */ failing; },
/* harmony export */   c2: function() { return /* binding */ statusOf; },
/* harmony export */   to: function() { return /* binding */ explained; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29634);




const refusal = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), response: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()) }) });
const statusOf = (error) => refusal.safeParse(error).data?.status ?? 0;
function explained(error, permission) {
    const { status, response } = refusal.safeParse(error).data ?? {};
    const { "retry-after": asked, "x-ratelimit-remaining": remaining, "x-ratelimit-reset": reset, } = response?.headers ?? {};
    const retryAfter = () => {
        if (typeof asked === "string")
            return asked;
        if (remaining === "0")
            return new Date(Number(reset) * 1000).toUTCString();
        return /rate limit/i.test((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? "60" : undefined;
    };
    return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .W)(error, { status, retryAfter: retryAfter() }, "GitHub", permission);
}
function failing(permission) {
    return (error) => {
        throw explained(error, permission);
    };
}
function ifReadable(request) {
    return (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(() => request().catch((error) => {
        const failure = explained(error, "The token is wrong, or has expired.");
        if (failure instanceof _network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc || ![403, 404].includes(statusOf(error)))
            throw failure;
        return undefined;
    }));
}


/***/ }),

/***/ 48073:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   githubRequests: function() { return /* binding */ githubRequests; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _clients_github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94717);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60747);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60506);




const fail = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .failing */ .Jr)("SHARDGATE_PROMOTION_TOKEN needs write access to pull requests. The job's own token needs `pull-requests: write`, and the repository's leave for Actions to create pull requests.");
const side = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullish() });
const pull = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(), head: side, base: side });
function githubRequests({ octokit: own, place }, env) {
    const token = env.SHARDGATE_PROMOTION_TOKEN;
    const octokit = token ? (0,_clients_github_js__WEBPACK_IMPORTED_MODULE_0__/* .githubClient */ .$)(env.GITHUB_API_URL, token) : own;
    const list = async (filter) => zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(pull)
        .parse(await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .allPages */ .S4)(octokit, "/repos/{owner}/{repo}/pulls", { ...place, ...filter }).catch(fail))
        .filter(({ head, base }) => head.repo?.id === base.repo?.id)
        .map(({ number, state, body, head }) => ({
        number,
        branch: head.label.replace(/^.*:/, ""),
        body: body ?? "",
        isOpen: state === "open",
    }));
    return {
        listOpen: () => list({ state: "open" }),
        async listFrom(branch) {
            const all = await list({ state: "all", head: `${place.owner}:${branch}` });
            return all.filter((request) => request.branch === branch);
        },
        async create({ branch, target, title, body }) {
            const { data } = await octokit.rest.pulls
                .create({ ...place, head: branch, base: target, title, body })
                .catch(fail);
            return pull.pick({ number: true }).parse(data).number;
        },
        async close(pull_number, body) {
            await octokit.rest.pulls.update({ ...place, pull_number, body, state: "closed" }).catch(fail);
        },
    };
}


/***/ }),

/***/ 29634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: function() { return /* binding */ explain; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


function explain(error, { status, retryAfter }, forge, permission) {
    const isThrottled = status === 403 && Boolean(retryAfter);
    const lacksPermission = !isThrottled && (status === 401 || status === 403 || status === 404);
    const failure = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(lacksPermission
        ? `${forge} answered ${status}. ${permission}`
        : `${forge} did not take the request: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    return isThrottled || (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(status ?? 0) || (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure, retryAfter) : failure;
}


/***/ })

};
;