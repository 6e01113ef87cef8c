"use strict";
exports.id = 4957;
exports.ids = [4957];
exports.modules = {

/***/ 54957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isFullVersion: function() { return /* binding */ isFullVersion; },
/* harmony export */   newestOf: function() { return /* binding */ newestOf; }
/* harmony export */ });
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16353);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);


const LONGEST_RANGE = 512;
const SUFFIX = String.raw `(-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?`;
const VERSION = new RegExp(String.raw `^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?${SUFFIX}$`);
const FULL_VERSION = new RegExp(String.raw `^v?(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)${SUFFIX}$`);
const BOUND = new RegExp(String.raw `^(!=|[<>]=?|=[<>]?|~>?|\^|)v?([\dxX*]+(?:\.[\dxX*]+){0,2})${SUFFIX}$`);
function versionOf(numbers, prerelease = "") {
    return semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0___default()([0, 1, 2].map((i) => Number(numbers[i] ?? 0)).join(".") + prerelease);
}
function boundOf(text) {
    const [, operator = "", dotted, prerelease] = BOUND.exec(text) ?? [];
    const numbers = dotted?.split(".") ?? [];
    const given = [...numbers, "x"].findIndex((number) => /^[xX*]$/.test(number));
    const version = dotted === undefined ? null : versionOf(numbers.slice(0, given), prerelease);
    return version ? { operator, version, given } : undefined;
}
function holds({ operator, version: bound, given }, version) {
    const order = version.compare(bound);
    const steps = [version.major - bound.major, version.minor - bound.minor, version.patch - bound.patch];
    const orderOfFirst = (count) => steps.slice(0, count).find((step) => step !== 0) ?? 0;
    const isNear = (count) => order >= 0 && orderOfFirst(count) === 0;
    switch (operator) {
        case ">=":
        case "=>":
            return order >= 0;
        case "<":
            return order < 0;
        case ">":
            return (given === 1 || given === 2 ? orderOfFirst(given) : order) > 0;
        case "<=":
        case "=<":
            return (given === 3 ? order : orderOfFirst(given || 2)) <= 0;
        case "!=":
            if (given === 1)
                return orderOfFirst(1) !== 0;
            return given === 2 ? orderOfFirst(2) !== 0 || version.comparePre(bound) !== 0 : order !== 0;
        case "^":
            return isNear(bound.major > 0 || given === 1 ? 1 : bound.minor > 0 || given === 2 ? 2 : 3);
        case "~":
        case "~>":
            if (given === 3 && bound.major + bound.minor + bound.patch === 0)
                return order >= 0;
            return isNear(Math.min(given, 2));
        default:
            return given === 3 ? order === 0 : isNear(given);
    }
}
function alternativesOf(range) {
    const refuse = () => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`"${range.slice(0, 60)}" is not a version or a range. Write one such as 1.2.3, 1.x or >=1.2 <2.`);
    };
    if (range.length > LONGEST_RANGE)
        refuse();
    return range.split("||").map((alternative) => alternative
        .trim()
        .replace(/\s+/g, " ")
        .replace(/([^ ,]+) - /g, ">=$1 <=")
        .replace(/([=<>~^]) /g, "$1")
        .split(/ ?, ?| /)
        .map((text) => boundOf(text) ?? refuse()));
}
function isFullVersion(text) {
    return FULL_VERSION.test(text);
}
function newestOf(versions, range) {
    const alternatives = alternativesOf(range);
    const admits = (bounds, version) => (version.prerelease.length === 0 || bounds.some((bound) => bound.version.prerelease.length > 0)) &&
        bounds.every((bound) => holds(bound, version));
    let newest;
    for (const text of versions) {
        const match = VERSION.exec(text);
        const version = match && versionOf(match.slice(1, 4), match[4]);
        if (!version || (newest && version.compare(newest.version) <= 0))
            continue;
        if (alternatives.some((bounds) => admits(bounds, version)))
            newest = { text, version };
    }
    return newest?.text;
}


/***/ })

};
;