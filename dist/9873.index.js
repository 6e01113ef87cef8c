"use strict";
exports.id = 9873;
exports.ids = [9873];
exports.modules = {

/***/ 69873:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tunnelAgent: function() { return /* binding */ tunnelAgent; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12652);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98904);
/* harmony import */ var _process_provide_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70596);
/* harmony import */ var _process_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67212);
/* harmony import */ var _process_temporary_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95294);













async function forward(jump, server, { vault, git, env }) {
    const identity = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_12__/* .digText */ .Ez)(await vault.toLogIn(() => vault.field(jump.identity))) ?? "";
    const knownHosts = await git.text(["cat-file", "blob", jump.knownHosts]);
    const name = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)().slice(0, 8);
    const socket = (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_11__/* .temporaryPath */ .l5)(`${name}.sock`);
    const options = {
        BatchMode: "yes",
        ExitOnForwardFailure: "yes",
        IdentitiesOnly: "yes",
        StrictHostKeyChecking: "yes",
        GlobalKnownHostsFile: "/dev/null",
        UserKnownHostsFile: (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_11__/* .temporaryFile */ .Ic)(`${name}.hosts`, `${knownHosts}\n`),
        IdentityFile: (0,_process_temporary_js__WEBPACK_IMPORTED_MODULE_11__/* .temporaryFile */ .Ic)(`${name}.key`, `${identity.trim()}\n`),
        User: jump.user,
        Port: jump.port,
    };
    const { hostname, port, protocol } = new URL(server);
    const target = `${hostname}:${port || (protocol === "http:" ? "80" : "443")}`;
    const settings = Object.entries(options).map(([option, value]) => `-o${option}=${value}`);
    const args = ["-F", "/dev/null", "-N", ...settings, "-L", `${socket}:${target}`, "--", jump.hostname];
    await (0,_process_provide_js__WEBPACK_IMPORTED_MODULE_9__/* .provide */ .G)("ssh");
    const ssh = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("ssh", args, { env: { PATH: env.PATH }, stdio: ["ignore", "ignore", "pipe"] });
    process.on("exit", () => ssh.kill());
    let said = "";
    let failure;
    const refused = () => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`Cannot open a tunnel through ${jump.hostname}. Check its file's identity and knownHosts. ssh said: ${said}`);
    ssh.stderr.on("data", (chunk) => (said = `${said} ${chunk.toString()}`.trim().slice(-300)));
    ssh.on("error", (error) => (failure ??= (0,_process_run_js__WEBPACK_IMPORTED_MODULE_10__/* .cannotRun */ .$)("ssh", error))).on("close", () => (failure ??= refused()));
    const deadline = Date.now() + _network_retry_js__WEBPACK_IMPORTED_MODULE_8__/* .REQUEST_TIMEOUT_MS */ .j2;
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(socket)) {
        if (failure ?? Date.now() > deadline)
            throw failure ?? refused();
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setTimeout)(20);
    }
    return socket;
}
async function tunnelAgent(jump, server, sources) {
    const path = await forward(jump, server, sources);
    const url = new URL(server);
    const agent = new (url.protocol === "http:" ? (node_http__WEBPACK_IMPORTED_MODULE_3___default()) : (node_https__WEBPACK_IMPORTED_MODULE_4___default())).Agent({ keepAlive: true });
    const secure = agent.createConnection.bind(agent);
    agent.createConnection = (options) => url.protocol === "http:" ? (0,node_net__WEBPACK_IMPORTED_MODULE_5__.connect)(path) : secure({ ...options, socket: (0,node_net__WEBPACK_IMPORTED_MODULE_5__.connect)(path) });
    return agent;
}


/***/ })

};
;