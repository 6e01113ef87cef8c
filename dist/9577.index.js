"use strict";
exports.id = 9577;
exports.ids = [9577];
exports.modules = {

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

/***/ 89577:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UNREADABLE: function() { return /* binding */ UNREADABLE; },
/* harmony export */   deploymentOf: function() { return /* binding */ deploymentOf; },
/* harmony export */   githubConsent: function() { return /* binding */ githubConsent; },
/* harmony export */   remedyFor: function() { return /* binding */ remedyFor; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60747);


const UNREADABLE = "The job needs its GITHUB_TOKEN, with the permission `actions: read`.";
const remedyFor = (stage, environment) => `Give the environment ${environment} a required reviewer, or run the workflow by hand for stage ${stage}. To apply it with nobody asked, set \`unreviewed: true\` on the stage in shardgate.yml.`;
async function namesFor(project, stage) {
    const [first = stage.toLowerCase(), ...rest] = (await project.workflows()).environmentsOf(stage);
    return [first, ...rest];
}
async function deploymentOf(project, stage) {
    const [names, all] = await Promise.all([namesFor(project, stage), project.environments()]);
    if (all === undefined)
        return undefined;
    const own = all.filter(({ name }) => names.includes(name));
    return own.find(({ hasReviewer }) => hasReviewer) ?? { name: names[0], hasReviewer: false, hasBranchRule: false };
}
function githubConsent(project, stages, dispatch) {
    const others = (stage) => stages.filter((name) => name !== stage);
    const isByHand = (stage) => dispatch !== undefined && !(0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(dispatch.actor) && !others(stage).some((name) => name === dispatch.stage);
    return {
        async require(stage) {
            if (isByHand(stage))
                return undefined;
            const approved = await project.approved();
            if (approved === undefined)
                return `Stage ${stage} is applied although NOBODY MAY HAVE APPROVED IT: this job may not read the run's approvals. ${UNREADABLE}`;
            const [own, workflows] = await Promise.all([namesFor(project, stage), project.workflows()]);
            const foreign = (await Promise.all(others(stage).map((name) => namesFor(project, name)))).flat();
            const isKnown = workflows.environmentsOf(stage).length > 0;
            if (approved.some((name) => own.includes(name) || (!isKnown && !foreign.includes(name))))
                return undefined;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Stage ${stage} is manual, and no person approved this run for it or started it by hand. ${remedyFor(stage, own[0])}`);
        },
        async obstacle(stage) {
            if (dispatch?.stage === stage)
                return undefined;
            const found = await deploymentOf(project, stage);
            if (found === undefined)
                return `Cannot tell whether stage ${stage} has a reviewer. ${UNREADABLE} Where the GitHub plan has no environments, run the workflow by hand for that stage.`;
            return found.hasReviewer
                ? undefined
                : `Nobody is asked to approve stage ${stage}. ${remedyFor(stage, found.name)}`;
        },
    };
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