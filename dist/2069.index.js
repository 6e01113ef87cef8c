"use strict";
exports.id = 2069;
exports.ids = [2069,9577];
exports.modules = {

/***/ 7278:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ finding; }
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

function finding(name, check) {
    return check.then((message) => ({ name, ok: true, message }), (error) => ({ name, ok: false, message: (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) }));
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

/***/ 72069:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectGitHub: function() { return /* binding */ inspectGitHub; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7278);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9115);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63715);
/* harmony import */ var _consent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89577);
/* harmony import */ var _teams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65317);







const unchecked = (why) => `Not checked: ${why}`;
async function token(project) {
    const found = await project.repository();
    if (found === undefined)
        return unchecked("the token may not read the repository. Give it `contents: read`.");
    if (found.permissions?.pull !== true)
        return unchecked("GitHub does not tell a job's rights. It needs `contents: write` and `pull-requests: write`.");
    if (found.permissions.push)
        return "The token's owner may push, as the Git ledger needs.";
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("The token's owner may not push, which the Git ledger needs. Give that account the Write role.");
}
async function requiredCheck(project, defaultBranch) {
    const branch = defaultBranch ?? (await project.repository())?.default_branch;
    if (branch === undefined)
        return unchecked("the token may not read which branch is the default.");
    const [protection, rulesets, { checks }] = await Promise.all([
        project.checksByProtection(branch),
        project.checksByRulesets(branch),
        project.workflows(),
    ]);
    const isOurs = (check) => checks.length > 0 ? checks.includes(check.split(" / ").at(-1) ?? "") : /shardgate/i.test(check);
    const found = [...(protection ?? []), ...(rulesets ?? [])].find(isOurs);
    if (found !== undefined)
        return `A merge into ${branch} requires ${found}.`;
    if (protection === undefined)
        return unchecked(`the token may not read the protection of ${branch}. Give it \`contents: read\`.`);
    const doubt = rulesets === undefined ? " Its rulesets could not be read." : "";
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`A failed plan does not stop a merge into ${branch}.${doubt} Require the check ${checks[0] ?? "shardgate"} in a ruleset or in the branch's protection.`);
}
async function reviewers(project, stage) {
    const found = await (0,_consent_js__WEBPACK_IMPORTED_MODULE_2__.deploymentOf)(project, stage);
    if (found === undefined)
        return unchecked(`the token may not read the environments. ${_consent_js__WEBPACK_IMPORTED_MODULE_2__.UNREADABLE}`);
    const { name, hasReviewer, hasBranchRule } = found;
    const advice = " Any branch may use it, and so any role that is bound to it: limit it to the default branch.";
    if (hasReviewer)
        return `The environment ${name} has a required reviewer.${hasBranchRule ? "" : advice}`;
    const lack = `The environment ${name} has no required reviewer`;
    if ((await project.workflows()).offers(stage))
        return `${lack}, so the stage is applied only when a person runs the workflow for it.`;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${lack}, so the stage is refused after a merge. ${(0,_consent_js__WEBPACK_IMPORTED_MODULE_2__.remedyFor)(stage, name)}`);
}
async function reviewRuns(project) {
    const workflows = await project.workflows();
    if (workflows.checks.length === 0)
        return unchecked("no workflow in the checkout uses shardgate's action.");
    if (!workflows.hearsReviews) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("A review does not turn the check green, nor a dismissal red. Add `pull_request_review` under `on` in the workflow, and `actions: write` under `permissions`.");
    }
    if (workflows.denies("pull_request_review", "actions"))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("After a review, the push's red check stays. Add `actions: write` under `permissions`.");
    return "A review runs the check again.";
}
async function members({ octokit }, team) {
    const { length } = await (0,_teams_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .l)(octokit, team);
    if (length === 0)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("It has no members, so nobody can review for it.");
    return `It has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(length, "member")}.`;
}
async function driftIssue(project) {
    const [workflows, found] = await Promise.all([project.workflows(), project.repository()]);
    if (found?.has_issues === false)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("The repository has no issues. Turn them on in its settings.");
    if (workflows.denies("schedule", "issues"))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR("A scheduled run may not write it. Add `issues: write` under `permissions` in the workflow.");
    return "Nothing in the workflows keeps a scheduled run from writing it.";
}
function inspectGitHub(project, defaultBranch, manualStages, duties) {
    const owners = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(duties?.owners.map(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .V) ?? []);
    return Promise.all([
        (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)("token", token(project)),
        (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)("required check", requiredCheck(project, defaultBranch)),
        ...manualStages.map((stage) => (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)(`stage ${stage}`, reviewers(project, stage))),
        ...(owners.length > 0 ? [(0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)("owners", reviewRuns(project))] : []),
        ...owners.filter((name) => name.includes("/")).map((team) => (0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)(`owner @${team}`, members(project, team))),
        ...(duties?.keepsIssue ? [(0,_errors_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)("drift issue", driftIssue(project))] : []),
    ]);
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