exports.id = 2315;
exports.ids = [2315];
exports.modules = {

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

/***/ 57645:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitLab: function() { return /* binding */ GitLab; }
/* harmony export */ });
/* harmony import */ var _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37582);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _forge_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76693);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98904);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79962);







const PAGE = { perPage: 100 };
const ROLES = {
    10: _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .AccessLevel */ .hxQ.GUEST,
    20: _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .AccessLevel */ .hxQ.REPORTER,
    30: _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .AccessLevel */ .hxQ.DEVELOPER,
    40: _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .AccessLevel */ .hxQ.MAINTAINER,
    50: _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .AccessLevel */ .hxQ.OWNER,
};
const user = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), is_admin: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional() });
const group = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), full_path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() });
const member = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    username: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    access_level: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default("active"),
});
const project = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    namespace: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ full_path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    shared_with_groups: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ group_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), group_access_level: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() })).default([]),
});
function ask(what, request, expected, guard) {
    return (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retrying */ .R$)(async () => {
        guard?.check();
        try {
            return (await request()) ?? null;
        }
        catch (error) {
            const { status = 0, retryAfter } = error instanceof _forge_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .GitLabRefusal */ .o ? error : {};
            if (status === expected)
                return undefined;
            const remedy = status === 401 || status === 403 ? " GITLAB_TOKEN needs the api scope, and a role that allows this." : "";
            const failure = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitLab did not let shardgate ${what}: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.${remedy}`);
            throw (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransientStatus */ .Dm)(status) || (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isReset */ .qO)(error) ? new _network_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Transient */ .Rc(failure, retryAfter) : failure;
        }
    });
}
class GitLab {
    options;
    projects;
    members;
    groups = new Map();
    groupMembers = new Map();
    constructor(host, token) {
        this.options = (0,_forge_clients_gitlab_js__WEBPACK_IMPORTED_MODULE_2__/* .gitlabOptions */ .g)(host, token);
        this.projects = new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Projects */ .JtL(this.options);
        this.members = new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .ProjectMembers */ .rRD(this.options);
    }
    group(path) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.groups, path, async () => {
            const found = await ask(`read the group ${path}`, () => new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Groups */ .ZEm(this.options).show(path, { withProjects: false }), 404);
            if (found !== undefined)
                return group.parse(found);
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitLab has no group ${path}, or GITLAB_TOKEN may not see it. Correct gitlabPermissions.group.`);
        });
    }
    membersOfGroup({ id, full_path }) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.groupMembers, id, async () => zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(member)
            .parse(await ask(`list the members of ${full_path}`, () => new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .GroupMembers */ .ddv(this.options).all(id, PAGE))));
    }
    async project(path) {
        return project.optional().parse(await ask("read the project", () => this.projects.show(path), 404));
    }
    async membersOfProject({ id }) {
        return zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(member)
            .parse(await ask("list the project's members", () => this.members.all(id, { ...PAGE, includeInherited: true })));
    }
    async ownLevel({ id }) {
        const self = await this.self();
        return self.is_admin ? _desired_js__WEBPACK_IMPORTED_MODULE_4__/* .LEVELS */ .A_.owner : this.levelOf(id, self.id);
    }
    async share(projectId, groupId, level, guard) {
        const add = (access) => ask("share the project", () => this.projects.share(projectId, groupId, access), 409, guard);
        const current = await this.project(projectId);
        const old = current && (0,_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedLevel */ .MC)(current, groupId);
        if (old === level)
            return;
        if (old !== undefined)
            await ask("unshare the project", () => this.projects.unshare(projectId, groupId), 404, guard);
        const added = await add(level).catch(async (error) => {
            if (old !== undefined)
                await add(old).catch(() => undefined);
            throw error;
        });
        const after = added === undefined ? await this.project(projectId) : undefined;
        if (after && (0,_desired_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedLevel */ .MC)(after, groupId) !== level)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("GitLab answered 409 Conflict, and the project is not shared at that level. Run this again.");
    }
    async admit(projectId, userId, level, guard) {
        const added = await ask("add a member", () => this.members.add(projectId, ROLES[level], { userId }), 409, guard);
        if (added === undefined && (await this.levelOf(projectId, userId)) < level)
            await ask("promote a member", () => this.members.edit(projectId, userId, ROLES[level]), undefined, guard);
    }
    async levelOf(projectId, userId) {
        const found = await ask("read a member", () => this.members.show(projectId, userId, { includeInherited: true }), 404);
        return member.optional().parse(found)?.access_level ?? 0;
    }
    self = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(async () => user.parse(await ask("read its own user", () => new _gitbeaker_rest__WEBPACK_IMPORTED_MODULE_0__/* .Users */ .zWC(this.options).showCurrentUser())));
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