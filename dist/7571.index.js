exports.id = 7571;
exports.ids = [7571,9333,7085];
exports.modules = {

/***/ 7278:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ finding; }
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

function finding(name, check) {
    return check.then((message) => ({ name, ok: true, message }), (error) => ({ name, ok: false, message: (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) }));
}


/***/ }),

/***/ 76693:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ gitlabOptions; },
/* harmony export */   o: function() { return /* binding */ GitLabRefusal; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_requester_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33888);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


class GitLabRefusal extends Error {
    status;
    retryAfter;
    constructor(status, retryAfter, body) {
        super(`${status} ${body.slice(0, 200)}`);
        this.status = status;
        this.retryAfter = retryAfter;
    }
}
async function send(endpoint, options = {}) {
    const { prefixUrl = "", searchParams = "", method, headers, body, signal } = options;
    const url = Object.assign(new URL(endpoint, prefixUrl.replace(/\/?$/, "/")), { search: searchParams });
    const response = await fetch(url, { method, headers, body, signal });
    const [{ status }, text] = [response, await response.text()];
    if (!response.ok)
        throw new GitLabRefusal(status, response.headers.get("retry-after"), text);
    return { status, headers: Object.fromEntries(response.headers), body: JSON.parse(text || "null") };
}
function gitlabOptions(host, token) {
    const requesterFn = (0,_gitbeaker_requester_utils__WEBPACK_IMPORTED_MODULE_0__/* .createRequesterFn */ .PD)((_resource, options) => Promise.resolve(options), send);
    return { host, token, requesterFn, queryTimeout: _network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2 };
}


/***/ }),

/***/ 16267:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: function() { return /* binding */ byAuthorship; },
/* harmony export */   cy: function() { return /* binding */ author; },
/* harmony export */   fJ: function() { return /* binding */ fail; },
/* harmony export */   kp: function() { return /* binding */ roleOf; },
/* harmony export */   oC: function() { return /* binding */ PERMISSION; },
/* harmony export */   openRequests: function() { return /* binding */ openRequests; },
/* harmony export */   ou: function() { return /* binding */ ownId; },
/* harmony export */   uU: function() { return /* binding */ REPORTER; },
/* harmony export */   vu: function() { return /* binding */ isRefusal; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);
/* harmony import */ var _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76693);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29634);






const REPORTER = 20;
const PERMISSION = "GITLAB_TOKEN needs the api scope, and at least the Reporter role.";
const BOT_NAME = /^(?:(?:project|group)_\d+_bot|service_account_)/;
const author = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), username: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default("") });
const openRequest = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ iid: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), target_branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), source_project_id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish() });
function isRefusal(error, ...statuses) {
    return error instanceof _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .GitLabRefusal */ .o && statuses.includes(error.status);
}
function adviceFor({ status, message }) {
    if (status !== 401)
        return PERMISSION;
    const state = /expired/i.test(message)
        ? "has expired"
        : /revoked/i.test(message)
            ? "was revoked"
            : "is mistyped, expired or revoked";
    return `GITLAB_TOKEN ${state}. Make a new token, and put it in that variable.`;
}
function fail(error) {
    throw error instanceof _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .GitLabRefusal */ .o
        ? (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .W)(error, error, "GitLab", adviceFor(error))
        : (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .W)(error, {}, "GitLab", PERMISSION);
}
async function ownId({ host, token }) {
    const user = await new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Users */ .zWC((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .gitlabOptions */ .g)(host, token)).showCurrentUser().catch(fail);
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).parse(user).id;
}
async function roleOf({ host, token, project }, user) {
    const member = await new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .ProjectMembers */ .rRD((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .gitlabOptions */ .g)(host, token))
        .show(project, user, { includeInherited: true })
        .catch((error) => (isRefusal(error, 403, 404) ? undefined : fail(error)));
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ access_level: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).safeParse(member).data?.access_level;
}
async function byAuthorship(access, written) {
    if (written.length === 0)
        return { own: [], inherited: [] };
    const self = await ownId(access);
    const ofBots = written.filter((one) => one.author.id !== self && BOT_NAME.test(one.author.username));
    const members = new Set();
    for (const id of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(ofBots.map((one) => one.author.id)))
        if (((await roleOf(access, id)) ?? 0) >= REPORTER)
            members.add(id);
    return {
        own: written.filter((one) => one.author.id === self),
        inherited: ofBots.filter((one) => members.has(one.author.id)),
    };
}
async function openRequests({ host, token, project }, source) {
    const query = { projectId: project, state: "opened", sourceBranch: source.branch, perPage: 100 };
    const all = await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(() => new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .MergeRequests */ .nPt((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .gitlabOptions */ .g)(host, token)).all(query).catch(fail));
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(openRequest)
        .parse(all)
        .filter(({ source_project_id: id }) => (id ?? source.project) === source.project)
        .map(({ iid, target_branch }) => ({ request: iid, target: target_branch }));
}


/***/ }),

/***/ 80741:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectGitlab: function() { return /* binding */ inspectGitlab; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38157);
/* harmony import */ var _errors_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7278);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98904);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9115);
/* harmony import */ var _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76693);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(63715);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16267);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25171);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76855);












const DEVELOPER = 30;
const ROLES = [
    [40, "a Maintainer. It can comment, push the ledger, and take over the comments of another token"],
    [DEVELOPER, "a Developer. It can comment and push the ledger"],
    [_api_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORTER */ .uU, "a Reporter. It can comment. An apply that keeps its ledger in Git needs a Developer's GITLAB_PUSH_TOKEN"],
];
const SETTINGS = "under Settings > Merge requests";
const ownToken = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ scopes: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()), expires_at: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() });
const mergeChecks = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    only_allow_merge_if_pipeline_succeeds: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().nullish(),
    allow_merge_on_skipped_pipeline: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().nullish(),
});
async function describeToken({ host, token }) {
    const shown = await new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .PersonalAccessTokens */ .lqn((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_4__/* .gitlabOptions */ .g)(host, token)).show().catch(_api_js__WEBPACK_IMPORTED_MODULE_5__/* .fail */ .fJ);
    const { scopes, expires_at } = ownToken.parse(shown);
    if (!scopes.includes("api"))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`Its scopes are ${scopes.join(", ")}. ${_api_js__WEBPACK_IMPORTED_MODULE_5__/* .PERMISSION */ .oC}`);
    return `GITLAB_TOKEN has the api scope${expires_at ? `, and expires on ${expires_at}` : ""}.`;
}
async function describeRole(access) {
    const level = await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .roleOf */ .kp)(access, await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .ownId */ .ou)(access));
    if (level === undefined)
        return "Not checked: GITLAB_TOKEN is not among the members that it may read. It needs at least the Reporter role.";
    const role = ROLES.find(([least]) => level >= least)?.[1];
    if (role === undefined)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR("GITLAB_TOKEN's role is below Reporter. Make a token with that role.");
    return `GITLAB_TOKEN is ${role}.`;
}
async function describeGate({ host, token, project }) {
    const shown = await new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Projects */ .JtL((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_4__/* .gitlabOptions */ .g)(host, token))
        .show(project)
        .catch((error) => ((0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .isRefusal */ .vu)(error, 403, 404) ? {} : (0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .fail */ .fJ)(error)));
    const { only_allow_merge_if_pipeline_succeeds: isOn, allow_merge_on_skipped_pipeline: maySkip } = mergeChecks.parse(shown);
    if (isOn === undefined)
        return `Not checked: GITLAB_TOKEN may not read the project's settings. See that "Pipelines must succeed" is on, ${SETTINGS}.`;
    if (!isOn)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`A request with a red plan can be merged. Turn on "Pipelines must succeed", ${SETTINGS}.`);
    if (maySkip)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`A commit with [skip ci] can be merged with no plan. Turn off "Skipped pipelines are considered successful", ${SETTINGS}.`);
    return '"Pipelines must succeed" is on.';
}
async function describeReviews(access) {
    const mayAsk = ((await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .roleOf */ .kp)(access, await (0,_api_js__WEBPACK_IMPORTED_MODULE_5__/* .ownId */ .ou)(access))) ?? DEVELOPER) >= DEVELOPER;
    const limit = mayAsk ? "" : " GITLAB_TOKEN cannot request reviewers, which takes the Developer role.";
    return `GitLab starts no pipeline for an approval, so run the plan again after one.${limit}`;
}
async function describeOwner(owners, name) {
    const { length } = await owners.usersIn(name);
    if (length === 0)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR("It has no members, so nobody can review for it.");
    return (await owners.idOf(name)) === undefined ? `It has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(length, "member")}.` : "It is a user.";
}
async function describeIssues(access) {
    await (0,_issues_js__WEBPACK_IMPORTED_MODULE_6__.gitlabIssues)(access).list("<!-- shardgate:drift ");
    return "GITLAB_TOKEN can read the project's issues.";
}
async function inspectGitlab(access, manualStages, duties) {
    const [owners, names] = [new _owners_js__WEBPACK_IMPORTED_MODULE_7__/* .GitLabOwners */ .o(access), (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .distinct */ .dM)(duties?.owners.map(_names_js__WEBPACK_IMPORTED_MODULE_11__/* .nameOf */ .V) ?? [])];
    const ask = (check) => (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retrying */ .R$)(() => check(access));
    const asked = await Promise.all([
        (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)("GitLab token", ask(describeToken)),
        (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)("GitLab role", ask(describeRole)),
        (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)("GitLab merge check", ask(describeGate)),
        ...(names.length > 0 ? [(0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)("owners", ask(describeReviews))] : []),
        ...names.map((name) => (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)(`owner @${name}`, describeOwner(owners, name))),
        ...(duties?.keepsIssue ? [(0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .finding */ .g)("drift issue", ask(describeIssues))] : []),
    ]);
    const stages = manualStages.map((stage) => ({
        name: `stage ${stage}`,
        ok: true,
        message: `Not checked: who may start its job. Anybody who may merge can, unless the environment ${stage} is protected.`,
    }));
    return [...asked, ...stages];
}


/***/ }),

/***/ 25171:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitlabIssues: function() { return /* binding */ gitlabIssues; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76693);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16267);




const issue = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ iid: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(), author: _api_js__WEBPACK_IMPORTED_MODULE_2__/* .author */ .cy });
function gitlabIssues(access) {
    const { host, token, project } = access;
    const issues = new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Issues */ .tm1((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_1__/* .gitlabOptions */ .g)(host, token));
    return {
        async list(prefix) {
            const all = await issues.all({ projectId: project, state: "opened", perPage: 100 }).catch(_api_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ);
            const marked = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(issue)
                .parse(all)
                .filter(({ description }) => description?.startsWith(prefix))
                .sort((a, b) => a.iid - b.iid);
            const { own, inherited } = await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .byAuthorship */ .VO)(access, marked);
            return [...own, ...inherited].map(({ iid, description }) => ({ id: iid, body: description ?? "" }));
        },
        async create(title, description) {
            await issues.create(project, title, { description }).catch(_api_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ);
        },
        async update(iid, description) {
            await issues.edit(project, iid, { description }).catch(_api_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ);
        },
        async close(iid) {
            await issues.edit(project, iid, { stateEvent: "close" }).catch(_api_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ);
        },
    };
}


/***/ }),

/***/ 76855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ user; },
/* harmony export */   o: function() { return /* binding */ GitLabOwners; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98904);
/* harmony import */ var _clients_gitlab_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76693);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63715);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16267);








const user = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), username: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().transform(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V) });
const member = user.extend({ state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default("active"), membership_state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default("active") });
class GitLabOwners {
    access;
    ids = new Map();
    groups = new Map();
    constructor(access) {
        this.access = access;
    }
    idOf(username) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.ids, username, async () => {
            if (username.includes("/"))
                return undefined;
            const users = new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Users */ .zWC((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_3__/* .gitlabOptions */ .g)(this.access.host, this.access.token));
            const found = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(user).parse(await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retrying */ .R$)(() => users.all({ username }).catch(_api_js__WEBPACK_IMPORTED_MODULE_4__/* .fail */ .fJ)));
            return found.find((one) => one.username === username)?.id;
        });
    }
    async usersIn(name) {
        return (await this.idOf(name)) === undefined ? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.groups, name, () => this.membersOf(name)) : [name];
    }
    async membersOf(group) {
        const members = new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .GroupMembers */ .ddv((0,_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_3__/* .gitlabOptions */ .g)(this.access.host, this.access.token));
        const refused = (error) => {
            if (!(0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefusal */ .vu)(error, 403, 404))
                (0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .fail */ .fJ)(error);
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitLab has no user or group @${group} that GITLAB_TOKEN may read. Check the name under \`owners\`, and use a token whose user is at least a Guest of that group.`);
        };
        const all = await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retrying */ .R$)(() => members.all(group, { includeInherited: true, perPage: 100 }).catch(refused));
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(member)
            .parse(all)
            .filter(({ state, membership_state }) => state === "active" && membership_state === "active")
            .map(({ username }) => username);
    }
}


/***/ }),

/***/ 63715:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ nameOf; },
/* harmony export */   u: function() { return /* binding */ markerValue; }
/* harmony export */ });
const nameOf = (owner) => owner.replace(/^@/, "").toLowerCase();
const markerValue = (text) => encodeURIComponent(text).replaceAll("-", "%2D");


/***/ }),

/***/ 29634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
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


/***/ }),

/***/ 65407:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

var map = {
	"./BurstyRateLimiter": [
		85860
	],
	"./BurstyRateLimiter.js": [
		85860
	],
	"./ExpressBruteFlexible": [
		83966,
		3966
	],
	"./ExpressBruteFlexible.js": [
		83966,
		3966
	],
	"./RLWrapperBlackAndWhite": [
		87383
	],
	"./RLWrapperBlackAndWhite.js": [
		87383
	],
	"./RLWrapperTimeouts": [
		24016
	],
	"./RLWrapperTimeouts.js": [
		24016
	],
	"./RateLimiterAbstract": [
		88569
	],
	"./RateLimiterAbstract.js": [
		88569
	],
	"./RateLimiterCluster": [
		10565
	],
	"./RateLimiterCluster.js": [
		10565
	],
	"./RateLimiterDrizzle": [
		50673
	],
	"./RateLimiterDrizzle.js": [
		50673
	],
	"./RateLimiterDrizzleNonAtomic": [
		75347
	],
	"./RateLimiterDrizzleNonAtomic.js": [
		75347
	],
	"./RateLimiterDynamo": [
		82309
	],
	"./RateLimiterDynamo.js": [
		82309
	],
	"./RateLimiterEtcd": [
		36481
	],
	"./RateLimiterEtcd.js": [
		36481
	],
	"./RateLimiterEtcdNonAtomic": [
		15299
	],
	"./RateLimiterEtcdNonAtomic.js": [
		15299
	],
	"./RateLimiterInsuredAbstract": [
		33847
	],
	"./RateLimiterInsuredAbstract.js": [
		33847
	],
	"./RateLimiterMemcache": [
		73250
	],
	"./RateLimiterMemcache.js": [
		73250
	],
	"./RateLimiterMemory": [
		24544
	],
	"./RateLimiterMemory.js": [
		24544
	],
	"./RateLimiterMongo": [
		28439
	],
	"./RateLimiterMongo.js": [
		28439
	],
	"./RateLimiterMySQL": [
		67793
	],
	"./RateLimiterMySQL.js": [
		67793
	],
	"./RateLimiterPostgres": [
		3740
	],
	"./RateLimiterPostgres.js": [
		3740
	],
	"./RateLimiterPrisma": [
		16323
	],
	"./RateLimiterPrisma.js": [
		16323
	],
	"./RateLimiterQueue": [
		52860
	],
	"./RateLimiterQueue.js": [
		52860
	],
	"./RateLimiterRedis": [
		54336
	],
	"./RateLimiterRedis.js": [
		54336
	],
	"./RateLimiterRes": [
		80449
	],
	"./RateLimiterRes.js": [
		80449
	],
	"./RateLimiterSQLite": [
		73283
	],
	"./RateLimiterSQLite.js": [
		73283
	],
	"./RateLimiterStoreAbstract": [
		65140
	],
	"./RateLimiterStoreAbstract.js": [
		65140
	],
	"./RateLimiterUnion": [
		10244
	],
	"./RateLimiterUnion.js": [
		10244
	],
	"./RateLimiterValkey": [
		32193
	],
	"./RateLimiterValkey.js": [
		32193
	],
	"./RateLimiterValkeyGlide": [
		53756
	],
	"./RateLimiterValkeyGlide.js": [
		53756
	],
	"./component/BlockedKeys": [
		38830
	],
	"./component/BlockedKeys/": [
		38830
	],
	"./component/BlockedKeys/BlockedKeys": [
		85202
	],
	"./component/BlockedKeys/BlockedKeys.js": [
		85202
	],
	"./component/BlockedKeys/index": [
		38830
	],
	"./component/BlockedKeys/index.js": [
		38830
	],
	"./component/MemoryStorage": [
		28178,
		8178
	],
	"./component/MemoryStorage/": [
		28178,
		8178
	],
	"./component/MemoryStorage/MemoryStorage": [
		81534
	],
	"./component/MemoryStorage/MemoryStorage.js": [
		81534
	],
	"./component/MemoryStorage/Record": [
		60749
	],
	"./component/MemoryStorage/Record.js": [
		60749
	],
	"./component/MemoryStorage/index": [
		28178,
		8178
	],
	"./component/MemoryStorage/index.js": [
		28178,
		8178
	],
	"./component/RateLimiterEtcdTransactionFailedError": [
		43184
	],
	"./component/RateLimiterEtcdTransactionFailedError.js": [
		43184
	],
	"./component/RateLimiterQueueError": [
		27948
	],
	"./component/RateLimiterQueueError.js": [
		27948
	],
	"./component/RateLimiterSetupError": [
		72922
	],
	"./component/RateLimiterSetupError.js": [
		72922
	],
	"./constants": [
		13880,
		3880
	],
	"./constants.js": [
		13880,
		3880
	]
};
function webpackAsyncContext(req) {
	if(!__webpack_require__.o(map, req)) {
		return Promise.resolve().then(function() {
			var e = new Error("Cannot find module '" + req + "'");
			e.code = 'MODULE_NOT_FOUND';
			throw e;
		});
	}

	var ids = map[req], id = ids[0];
	return Promise.all(ids.slice(1).map(__webpack_require__.e)).then(function() {
		return __webpack_require__.t(id, 7 | 16);
	});
}
webpackAsyncContext.keys = function() { return Object.keys(map); };
webpackAsyncContext.id = 65407;
module.exports = webpackAsyncContext;

/***/ })

};
;