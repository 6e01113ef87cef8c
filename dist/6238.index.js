"use strict";
exports.id = 6238;
exports.ids = [6238];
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

/***/ 86238:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHubProject: function() { return /* binding */ GitHubProject; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _clients_github_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94717);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60747);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60506);
/* harmony import */ var _workflows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87869);






const name = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform((text) => text.toLowerCase());
const environment = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name,
    protection_rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).optional() })).default([]),
    deployment_branch_policy: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
});
const review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullish(),
    environments: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name })),
});
const contexts = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]);
const branch = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    protection: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        required_status_checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ enforcement_level: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), contexts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]) })
            .optional(),
    })
        .optional(),
});
const rule = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ parameters: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ required_status_checks: contexts }).optional() });
const repository = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    default_branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    has_issues: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), push: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() }).optional(),
});
class GitHubProject {
    env;
    octokit;
    place;
    constructor(env) {
        this.env = env;
        const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
        this.place = { owner, repo };
        this.octokit = (0,_clients_github_js__WEBPACK_IMPORTED_MODULE_0__/* .githubClient */ .$)(env.GITHUB_API_URL, env.GITHUB_TOKEN);
    }
    workflows = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => _workflows_js__WEBPACK_IMPORTED_MODULE_3__/* .Workflows */ .D.read(this.env.GITHUB_WORKSPACE ?? "."));
    repository = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => this.read(async () => repository.parse((await this.octokit.rest.repos.get(this.place)).data)));
    environments = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => this.read(async () => {
        const all = await this.octokit.paginate("GET /repos/{owner}/{repo}/environments", this.page);
        return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(environment)
            .parse(all)
            .map((one) => ({
            name: one.name,
            hasReviewer: one.protection_rules.some(({ type, reviewers }) => type === "required_reviewers" && reviewers?.length !== 0),
            hasBranchRule: Boolean(one.deployment_branch_policy),
        }));
    }));
    approved() {
        return this.read(async () => {
            const run_id = Number(this.env.GITHUB_RUN_ID);
            const { data } = await this.octokit.rest.actions.getReviewsForRun({ ...this.place, run_id });
            return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(review)
                .parse(data)
                .filter(({ state, user }) => state === "approved" && !(0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(user?.login))
                .flatMap(({ environments }) => environments.map((one) => one.name));
        });
    }
    targetOf(pull_number) {
        return this.read(async () => (await this.octokit.rest.pulls.get({ ...this.place, pull_number })).data.base.ref);
    }
    checksByProtection(ref) {
        return this.read(async () => {
            const { data } = await this.octokit.rest.repos.getBranch({ ...this.place, branch: ref });
            const required = branch.parse(data).protection?.required_status_checks;
            return required === undefined || required.enforcement_level === "off" ? [] : required.contexts;
        });
    }
    checksByRulesets(ref) {
        return this.read(async () => {
            const all = await this.octokit.paginate(this.octokit.rest.repos.getBranchRules, { ...this.page, branch: ref });
            return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rule)
                .parse(all)
                .flatMap(({ parameters }) => parameters?.required_status_checks.map(({ context }) => context) ?? []);
        });
    }
    get page() {
        return { ...this.place, per_page: 100 };
    }
    async read(request) {
        return this.env.GITHUB_TOKEN ? (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReadable */ .G5)(request) : undefined;
    }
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

/***/ 87869:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ Workflows; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);





const word = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]).transform(String);
const inputs = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    stage: word.optional(),
    token: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    part: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    parts: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const step = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), with: inputs.optional() });
const permissions = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())])
    .optional()
    .catch(undefined);
const job = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    permissions,
    name: word.optional(),
    needs: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((one) => [one])]).default([]),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([word, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: word }).transform(({ name }) => name)]).optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(step.catch({})).default([]),
});
const dispatch = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow_dispatch: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ stage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({}) }) }) });
const events = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((one) => [one]),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({}).transform(Object.keys),
]);
const workflow = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ on: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(), permissions, jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), job) });
const stagesOf = ({ steps }) => steps.flatMap((one) => one.with?.stage ?? []);
function gatesOf({ jobs }, first, stage) {
    const reached = new Set([first]);
    for (const { environment, needs } of reached) {
        for (const earlier of environment === undefined ? needs.flatMap((id) => jobs[id] ?? []) : [])
            if (stagesOf(earlier).every((name) => name === stage))
                reached.add(earlier);
    }
    return [...reached].flatMap(({ environment }) => environment ?? []);
}
const isVerdict = ({ uses = "", with: given = {} }) => /shardgate/i.test(uses) && (given.stage ?? given.part ?? given.parts) === undefined;
class Workflows {
    all;
    constructor(all) {
        this.all = all;
    }
    static async read(workspace) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, ".github", "workflows");
        const files = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => [])).filter((file) => /\.ya?ml$/.test(file));
        const parse = async (file) => [
            workflow.parse((0,js_yaml__WEBPACK_IMPORTED_MODULE_2__/* .load */ .Hh)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), "utf8"))),
        ];
        return new Workflows((await Promise.all(files.map((file) => parse(file).catch(() => [])))).flat());
    }
    environmentsOf(stage) {
        const names = this.all.flatMap((one) => Object.values(one.jobs).flatMap((own) => (stagesOf(own).includes(stage) ? gatesOf(one, own, stage) : [])));
        return names.some((name) => name.includes("${{")) ? [] : (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(names.map((name) => name.toLowerCase()));
    }
    offers(stage) {
        return this.all.some(({ on, jobs }) => dispatch.safeParse(on).success && Object.values(jobs).some((one) => stagesOf(one).includes(stage)));
    }
    get checks() {
        return this.all.flatMap(({ jobs }) => Object.entries(jobs).flatMap(([id, { name = id, steps }]) => (steps.some(isVerdict) ? name : [])));
    }
    get hearsReviews() {
        return this.verdictsOn("pull_request_review").length > 0;
    }
    denies(event, scope) {
        return this.verdictsOn(event).some(({ permissions: granted, steps }) => {
            if (granted === undefined || steps.some((one) => isVerdict(one) && one.with?.token !== undefined))
                return false;
            return typeof granted === "string" ? granted !== "write-all" : granted[scope] !== "write";
        });
    }
    verdictsOn(event) {
        return this.all
            .filter(({ on }) => events.safeParse(on).data?.some((name) => name === event || name === "workflow_call"))
            .flatMap(({ permissions, jobs }) => Object.values(jobs).map((one) => ({ permissions, ...one })))
            .filter(({ steps }) => steps.some(isVerdict));
    }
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