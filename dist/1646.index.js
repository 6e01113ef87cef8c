"use strict";
exports.id = 1646;
exports.ids = [1646];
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

/***/ 41646:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHubReviews: function() { return /* binding */ GitHubReviews; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63715);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60747);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60506);
/* harmony import */ var _teams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65317);








const READ = "To read the reviews, the job's token needs `pull-requests: read`.";
const WRITE = "The job's token needs `pull-requests: write`. A fork's request never gets it.";
const VERDICTS = new Set(["APPROVED", "CHANGES_REQUESTED", "REQUEST_CHANGES", "DISMISSED"]);
const RETARGETED = ["base_ref_changed", "change_target_branch"];
const REQUESTED = ["review_requested", "review_request"];
const time = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().transform(Date.parse).nullish();
const user = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default("").transform(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V) });
const team = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), slug: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() });
const pull = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ user, requested_reviewers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(user.nullable()).nullish() });
const review = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    user: user.nullish(),
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    dismissed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    commit_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    submitted_at: time,
});
const named = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(), type: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional() });
const event = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    requested_reviewer: user.nullish(),
    requested_team: team.nullish(),
    created_at: time,
    assignee: user.nullish(),
    assignee_team: team.nullish(),
});
class GitHubReviews {
    api;
    number;
    teams = new Map();
    constructor(api, number) {
        this.api = api;
        this.number = number;
    }
    pull = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const { data } = await this.read(() => this.api.octokit.rest.pulls.get(this.subject));
        return pull.parse(data);
    });
    reviews = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const route = "/repos/{owner}/{repo}/pulls/{pull_number}/reviews";
        const all = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(review).parse(await this.read(() => (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .allPages */ .S4)(this.api.octokit, route, this.subject)));
        return all.sort((a, b) => (a.submitted_at ?? 0) - (b.submitted_at ?? 0));
    });
    timeline = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const { octokit, place } = this.api;
        const route = "/repos/{owner}/{repo}/issues/{issue_number}/timeline";
        const all = await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .ifReadable */ .G5)(() => (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .allPages */ .S4)(octokit, route, { ...place, issue_number: this.number }));
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(named).parse(all ?? []);
    });
    async events(kinds) {
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(event).parse((await this.timeline()).filter((one) => kinds.includes(one.event ?? one.type)));
    }
    async approving() {
        const [{ user: author }, reviews] = await Promise.all([this.pull(), this.reviews()]);
        const latest = new Map(reviews.filter(({ state }) => VERDICTS.has(state)).map((one) => [one.user?.login, one]));
        const standing = [...latest].flatMap(([reviewer, one]) => reviewer && reviewer !== author.login && one.state === "APPROVED" && !one.dismissed ? { ...one, reviewer } : []);
        if (standing.length === 0)
            return [];
        const retargetings = await this.events(RETARGETED);
        return standing.map(({ reviewer, commit_id, submitted_at }) => ({
            reviewer,
            commit: commit_id || undefined,
            isRetargeted: retargetings.some(({ created_at }) => (created_at ?? Infinity) >= (submitted_at ?? 0)),
        }));
    }
    async speaksFor(reviewer, owner) {
        const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V)(owner);
        if (!name.includes("/"))
            return name === reviewer;
        return (await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.teams, name, () => (0,_teams_js__WEBPACK_IMPORTED_MODULE_4__/* .membersOf */ .l)(this.api.octokit, name))).includes(reviewer);
    }
    async involved() {
        const [pull, reviews, requests] = await Promise.all([this.pull(), this.reviews(), this.events(REQUESTED)]);
        const users = [
            pull.user,
            ...(pull.requested_reviewers ?? []),
            ...reviews.map((one) => one.user),
            ...requests.map((one) => one.requested_reviewer ?? one.assignee),
        ];
        const teams = requests.flatMap((one) => one.requested_team ?? one.assignee_team ?? []);
        return [
            ...users.flatMap((one) => one?.login ?? []),
            ...teams.map(({ name, slug = name }) => (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V)(`${this.api.place.owner}/${slug}`)),
        ];
    }
    async ask(names) {
        const own = `${(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V)(this.api.place.owner)}/`;
        const reviewers = names.filter((name) => !name.includes("/"));
        const team_reviewers = names.filter((name) => name.startsWith(own)).map((name) => name.slice(own.length));
        if (reviewers.length + team_reviewers.length === 0)
            return new Map();
        try {
            await this.api.octokit.rest.pulls.requestReviewers({ ...this.subject, reviewers, team_reviewers });
            return new Map();
        }
        catch (error) {
            const isAboutOne = [404, 422].includes((0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error));
            const reason = isAboutOne ? (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\S+$/, "") : (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .explained */ .to)(error, WRITE).message;
            if (!isAboutOne || names.length === 1)
                return new Map(names.map((name) => [name, reason]));
            const refusals = [];
            for (const name of names)
                refusals.push(...(await this.ask([name])));
            return new Map(refusals);
        }
    }
    get subject() {
        return { ...this.api.place, pull_number: this.number };
    }
    read(request) {
        return (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(() => request().catch((0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .failing */ .Jr)(READ)));
    }
}


/***/ }),

/***/ 65317:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ membersOf; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63715);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60747);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60506);





const users = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }));
const teams = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }));
async function membersByName(octokit, org, wanted) {
    const all = teams.parse(await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .allPages */ .S4)(octokit, "/orgs/{org}/teams", { org }));
    const team = all.find(({ name, slug }) => slug === undefined && (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .V)(name) === wanted);
    return team && (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .allPages */ .S4)(octokit, "/teams/{team_id}/members", { team_id: team.id });
}
async function membersOf(octokit, team) {
    const [org = "", ...path] = team.split("/");
    const team_slug = path.join("/");
    const members = (await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReadable */ .G5)(() => (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .allPages */ .S4)(octokit, "/orgs/{org}/teams/{team_slug}/members", { org, team_slug }))) ??
        (await (0,_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .ifReadable */ .G5)(() => membersByName(octokit, org, team_slug)));
    if (members)
        return users.parse(members).map(({ login }) => (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .V)(login));
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The team @${team} does not exist, or the token may not read its members, as a job's own never may. Give the action a \`token\` with the organization's permission "Members: read", or name users under \`owners\`.`);
}


/***/ }),

/***/ 63715:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ nameOf; },
/* harmony export */   u: function() { return /* binding */ markerValue; }
/* harmony export */ });
const nameOf = (owner) => owner.replace(/^@/, "").toLowerCase();
const markerValue = (text) => encodeURIComponent(text).replaceAll("-", "%2D");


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