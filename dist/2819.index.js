"use strict";
exports.id = 2819;
exports.ids = [2819];
exports.modules = {

/***/ 16227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: function() { return /* binding */ updated; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   zu: function() { return /* binding */ created; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40997);



function isBranch(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) && !(value instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G);
}
function child(map, key) {
    return Object.hasOwn(map, key) ? map[key] : undefined;
}
function byName(items) {
    const named = new Map();
    for (const item of items)
        if (isBranch(item) && typeof item.name === "string")
            named.set(item.name, item);
    return named.size === items.length ? named : undefined;
}
function listChanges(before, after, path) {
    const [was, is] = [byName(before), byName(after)];
    const order = (a, b) => [...a.keys()].filter((name) => b.has(name));
    if (was && is && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(order(was, is), order(is, was))) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...was.keys(), ...is.keys()]).flatMap((name) => differences(was.get(name), is.get(name), [...path, { name }]));
    }
    if (before.length !== after.length || was)
        return [{ path, before, after }];
    return before.flatMap((item, i) => differences(item, after[i], [...path, i]));
}
function differences(before, after, path = []) {
    if (before === after)
        return [];
    if (before === undefined || after === undefined) {
        const whole = before ?? after;
        const isFlat = isBranch(whole) && typeof path.at(-1) === "string" && Object.keys(whole).length > 0;
        return isFlat && Object.values(whole).every((item) => !isBranch(item))
            ? differences(before ?? {}, after ?? {}, path)
            : [{ path, before, after }];
    }
    if (Array.isArray(before) && Array.isArray(after))
        return listChanges(before, after, path);
    if (isBranch(before) && isBranch(after)) {
        const keys = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...Object.keys(before), ...Object.keys(after)]).sort();
        return keys.flatMap((key) => differences(child(before, key), child(after, key), [...path, key]));
    }
    const isSame = before instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G
        ? before.equals(after)
        : after instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G
            ? after.equals(before)
            : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(before, after);
    return isSame ? [] : [{ path, before, after }];
}
function valueAt(root, path) {
    return path.reduce((value, step) => {
        if (typeof step !== "object")
            return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(value, step);
        return Array.isArray(value) ? value.find((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(item, "name") === step.name) : undefined;
    }, root);
}
function labelled(value) {
    if (value instanceof _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .Masked */ .G)
        return value.label;
    if (Array.isArray(value))
        return value.map(labelled);
    return isBranch(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, labelled(item)]))
        : value;
}
function created(value) {
    return { after: labelled(value) };
}
function updated(before, after, path = []) {
    const shown = (value) => (value === undefined ? undefined : labelled(value));
    const fields = differences(before, after, path).map((one) => ({
        path: one.path,
        before: shown(one.before),
        after: shown(one.after),
    }));
    return fields.length > 0 && path.length === 0 ? { before: shown(before), after: shown(after), fields } : { fields };
}


/***/ }),

/***/ 36681:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: function() { return /* binding */ UNGUARDED; },
/* harmony export */   S0: function() { return /* binding */ EMPTY_PLAN; },
/* harmony export */   ZG: function() { return /* binding */ PHASES; },
/* harmony export */   nS: function() { return /* binding */ isOpening; },
/* harmony export */   p8: function() { return /* binding */ isDeleting; }
/* harmony export */ });
const EMPTY_PLAN = { operations: [], errors: [], notes: [] };
const PHASES = [
    "place",
    "define",
    "change",
    "replace",
    "sequence",
    "follow",
    "settle",
    "retire",
    "undefine",
    "delete",
];
function isOpening(phase) {
    return PHASES.indexOf(phase) <= PHASES.indexOf("change");
}
function isDeleting(phase) {
    return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 40997:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ Masked; },
/* harmony export */   d: function() { return /* binding */ mask; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);
/* harmony import */ var _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37554);


const HIDDEN_KEYS = "(hidden keys)";
class Masked {
    secret;
    label;
    constructor(secret, label) {
        this.secret = secret;
        this.label = label;
    }
    equals(other) {
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(this.secret, other instanceof Masked ? other.secret : other);
    }
}
function descend({ values, keys }, step) {
    return { values: values.map(step), keys: keys?.map(step) };
}
function counterpart(form, item) {
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(item, "name");
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(form).find((other) => (name === undefined ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(other, item) : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(other, "name") === name));
}
function maskList(items, forms) {
    const fits = (form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digList */ .hR)(form).length === items.length;
    const isPublicLength = forms.keys?.some(fits) ?? true;
    const hidden = [];
    const shown = items.flatMap((item, i) => {
        const inner = descend(forms, (form) => counterpart(form, item) ?? (isPublicLength ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(form, i) : undefined));
        if (isPublicLength || inner.keys?.some((form) => form !== undefined))
            return [mask(item, inner)];
        hidden.push(item);
        return [];
    });
    return hidden.length === 0 ? shown : [...shown, new Masked(hidden, _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG)];
}
function mask(value, forms) {
    if (Array.isArray(value))
        return maskList(value, forms);
    if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value)) {
        if (forms.values.some((form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .same */ .FB)(form, value)))
            return value;
        const [nearest] = forms.values;
        return new Masked(value, typeof nearest === "string" && nearest.includes(_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG) ? nearest : _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG);
    }
    const shown = [];
    const hidden = {};
    for (const [key, item] of Object.entries(value)) {
        const inner = descend(forms, (form) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .dig */ .rO)(form, key));
        if (inner.keys?.some((form) => form !== undefined) === false)
            (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .setKey */ .qL)(hidden, key, item);
        else
            shown.push([key, mask(item, inner)]);
    }
    if (Object.keys(hidden).length > 0)
        shown.push([HIDDEN_KEYS, new Masked(hidden, _known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG)]);
    return Object.fromEntries(shown);
}


/***/ }),

/***/ 79962:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: function() { return /* binding */ LEVELS; },
/* harmony export */   C1: function() { return /* binding */ levelName; },
/* harmony export */   MC: function() { return /* binding */ sharedLevel; },
/* harmony export */   NG: function() { return /* binding */ grant; },
/* harmony export */   QK: function() { return /* binding */ kindFor; },
/* harmony export */   UD: function() { return /* binding */ compare; }
/* harmony export */ });
/* harmony import */ var _engine_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16227);

const LEVELS = { guest: 10, reporter: 20, developer: 30, maintainer: 40, owner: 50 };
function levelName(level) {
    return Object.entries(LEVELS).find(([, number]) => number === level)?.[0] ?? `level ${level}`;
}
function grant(kind, name, from, to) {
    const values = (0,_engine_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .updated */ .C2)(from, to, ["access"]);
    return { action: from === undefined ? "create" : "update", kind, name, claims: [], ...values };
}
function kindFor({ mode }) {
    return mode === "group" ? "GroupShare" : "GroupMembers";
}
function compare(before, after) {
    if (after === undefined)
        return [];
    const isSameGrant = before?.instance === after.instance && before.group === after.group && before.mode === after.mode;
    const from = isSameGrant ? before.accessLevel : undefined;
    return from === after.accessLevel ? [] : [grant(kindFor(after), after.group, from, after.accessLevel)];
}
function sharedLevel({ shared_with_groups }, groupId) {
    return shared_with_groups.find(({ group_id }) => group_id === groupId)?.group_access_level;
}


/***/ }),

/***/ 42819:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitlabTarget: function() { return /* binding */ gitlabTarget; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58228);
/* harmony import */ var _engine_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36681);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _forge_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78265);
/* harmony import */ var _git_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66812);
/* harmony import */ var _desired_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79962);







function owns(group, project) {
    return `${project.namespace.full_path}/`.startsWith(`${group.full_path}/`);
}
async function grantsFor(desired, project, group, gitlab) {
    const level = _desired_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_[desired.accessLevel];
    const planned = (verb, id, change) => ({
        changes: [change],
        phase: "change",
        step: { verb, projectId: project.id, id, level },
    });
    const raise = (kind, name, from) => (0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .grant */ .NG)(kind, name, from === undefined ? undefined : (0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .levelName */ .C1)(from), desired.accessLevel);
    if (desired.mode === "group") {
        const shared = (0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedLevel */ .MC)(project, group.id);
        return shared === level ? [] : [planned("share", group.id, raise((0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .kindFor */ .QK)(desired), desired.group, shared))];
    }
    const [wanted, present] = await Promise.all([gitlab.membersOfGroup(group), gitlab.membersOfProject(project)]);
    const levels = new Map(present.map(({ id, access_level }) => [id, access_level]));
    const cause = (0,_engine_change_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)({ kind: (0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .kindFor */ .QK)(desired), name: desired.group });
    return wanted
        .filter(({ id, state }) => state === "active" && (levels.get(id) ?? 0) < level)
        .map(({ id, username }) => planned("admit", id, { ...raise("Member", username, levels.get(id)), cause }));
}
async function planAccess(desired, gitlab) {
    const [group, project] = await Promise.all([gitlab.group(desired.group), gitlab.project(desired.project)]);
    const waiting = (note) => ({
        ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0,
        notes: [`${note} Each apply looks again.`],
        targetState: "waiting",
    });
    if (project === undefined)
        return waiting("The project does not exist yet, or GITLAB_TOKEN may not see it.");
    if (desired.mode === "group" && owns(group, project))
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, notes: [`Skipped: ${desired.group} owns the project.`] };
    const operations = await grantsFor(desired, project, group, gitlab);
    const needed = Math.max(_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_.maintainer, _desired_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_[desired.accessLevel]);
    if (operations.length === 0 || (await gitlab.ownLevel(project)) >= needed)
        return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, operations };
    const message = `The user of GITLAB_TOKEN is below ${(0,_desired_js__WEBPACK_IMPORTED_MODULE_2__/* .levelName */ .C1)(needed)} in ${desired.project}. Give it that role there, or set managePermissions: false.`;
    return desired.mode === "group" ? { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, errors: [{ message }] } : waiting(message);
}
function gitlabTarget(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: server } = env;
    const host = (0,_forge_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .gitlabHost */ ._K)(env);
    const connect = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
        if (!token || !host)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq("There are no credentials for GitLab. Set GITLAB_TOKEN and CI_API_V4_URL.");
        return new (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(2315)]).then(__webpack_require__.bind(__webpack_require__, 57645))).GitLab(host, token);
    });
    return {
        show: (desired) => [{ ...desired }],
        compare: _desired_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD,
        async plan({ desired, settings }) {
            if (desired === undefined)
                return { ..._engine_target_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_PLAN */ .S0, notes: ["The access that was granted stays."] };
            if (desired.group !== settings.gitlabPermissions.group)
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp("gitlabPermissions.group is new, and is not looked up before it is merged.");
            const gitlab = await connect();
            if (desired.instance === (0,_git_address_js__WEBPACK_IMPORTED_MODULE_6__/* .plainUrl */ .kP)(server ?? host ?? ""))
                return planAccess(desired, gitlab);
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`gitlabPermissions.url is ${desired.instance}, but the token is for ${server ?? host ?? ""}. Make them agree.`);
        },
        async apply(steps, guard) {
            const gitlab = await connect();
            const errors = [];
            for (const { verb, projectId, id, level } of steps)
                await gitlab[verb](projectId, id, level, guard).catch((error) => errors.push(...(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error)));
            return errors;
        },
    };
}


/***/ })

};
;