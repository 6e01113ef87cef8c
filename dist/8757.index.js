"use strict";
exports.id = 8757;
exports.ids = [8757];
exports.modules = {

/***/ 88757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   trace: function() { return /* binding */ trace; }
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _process_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81414);




const PLAIN_PARAMETERS = new Set(["dryRun", "fieldManager", "force", "limit", "page", "per_page", "version"]);
function withoutCredentials(address) {
    const hide = (whole, lead, name, value) => PLAIN_PARAMETERS.has(name) ? whole : `${lead}${value ? `${name}=` : ""}(hidden)`;
    const bare = address.replace(/:\/\/[^/]*@/g, "://").replace(/([?&])([^=&]*)(=[^&]*|)/g, hide);
    return (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(bare);
}
function stackOf(error) {
    const { stack = "", message, constructor } = error;
    const frames = stack.replace(message, "").match(/^ {4}at .*:\d+:\d+\)?$/gm) ?? [];
    const detail = error instanceof _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR ? (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPlace */ .dE)(error.problems[0] ?? {}) : "code" in error && String(error.code);
    return [`${constructor.name}${detail ? ` (${detail})` : ""}`, ...frames].join("\n");
}
function commandOf({ spawnfile, spawnargs: [, ...args] }) {
    const shown = spawnfile === "git" ? args : args.slice(0, 1).filter((word) => /^[a-z]+(?:-[a-z]+)?$/.test(word));
    return [spawnfile, ...shown.map((word) => (word.includes("://") ? withoutCredentials(word) : word))].join(" ");
}
function traceErrors(log) {
    Error.stackTraceLimit = 30;
    const seen = new WeakSet();
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)(_errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .ERROR_CHANNEL */ .Pv, (thrown) => {
        for (let error = thrown; error instanceof Error && !seen.has(error); error = error.cause) {
            seen.add(error);
            log(`${error === thrown ? "" : "caused by "}${stackOf(error)}`);
        }
    });
}
function begin(log, what) {
    const started = performance.now();
    log(`> ${what}`);
    return (result) => {
        log(`< ${what}: ${result} in ${Math.round(performance.now() - started)} ms`);
    };
}
function traceRequests(log) {
    const open = new WeakMap();
    const end = (request, status) => {
        open.get(request)?.(status ?? "no answer");
        open.delete(request);
    };
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)("http.client.request.start", (message) => {
        const { request } = message;
        const { method, protocol, host, path } = request;
        const origin = path.startsWith("/") ? `${protocol}//${String(request.getHeader("host") ?? host)}` : "";
        open.set(request, begin(log, `${method} ${withoutCredentials(origin + path)}`));
        request.once("close", () => {
            end(request, undefined);
        });
    });
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)("http.client.response.finish", (message) => {
        const { request, response } = message;
        end(request, response.statusCode);
    });
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)("undici:request:create", (message) => {
        const { request } = message;
        const origin = String(request.origin).replace(/\/$/, "");
        open.set(request, begin(log, `${request.method} ${withoutCredentials(origin + request.path)}`));
    });
    for (const channel of ["undici:request:headers", "undici:request:error"]) {
        (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)(channel, (message) => {
            const { request, response } = message;
            end(request, response?.statusCode);
        });
    }
}
function tracePrograms(log) {
    (0,_process_children_js__WEBPACK_IMPORTED_MODULE_3__/* .onChild */ .Iq)((child) => {
        process.nextTick(() => {
            if (!child.spawnfile)
                return;
            const end = begin(log, commandOf(child));
            if (child.pid === undefined)
                end("not started");
            else
                child.once("exit", (status, signal) => {
                    end(signal ?? `status ${status ?? 0}`);
                });
        });
    });
}
function trace(log) {
    traceErrors(log);
    traceRequests(log);
    tracePrograms(log);
}


/***/ })

};
;