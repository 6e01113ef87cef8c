"use strict";
exports.id = 3708;
exports.ids = [3708];
exports.modules = {

/***/ 43708:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KubeClient: function() { return /* binding */ KubeClient; }
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12652);
/* harmony import */ var _network_outage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98519);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98904);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43008);











const MOST_REQUESTS = 16;
const CONNECT_TIMEOUT_MS = 10_000;
const PAGE_SIZE = "500";
const BODY = {
    comma: ",",
    colon: ": ",
    string: (text) => JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, _data_json_js__WEBPACK_IMPORTED_MODULE_3__/* .unicodeEscape */ .RT),
    numeral: ({ text }) => text,
};
function warningText(header) {
    const text = Buffer.from(header, "latin1").toString();
    return text.replace(/^\d+ \S+ "(.*)"$/, "$1").replace(/\\(.)/g, "$1");
}
const agents = new Map();
const secureContexts = new WeakMap();
class KubeClient {
    connection;
    login;
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(MOST_REQUESTS);
    transport;
    agent;
    options = new _network_outage_js__WEBPACK_IMPORTED_MODULE_5__/* .Shared */ .m();
    refused = new WeakSet();
    reachability = new _network_outage_js__WEBPACK_IMPORTED_MODULE_5__/* .Reachability */ .eb();
    constructor(connection, login, agent) {
        this.connection = connection;
        this.login = login;
        this.transport = connection.server.startsWith("http:") ? (node_http__WEBPACK_IMPORTED_MODULE_0___default()) : (node_https__WEBPACK_IMPORTED_MODULE_1___default());
        this.agent = agent ?? (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(agents, this.transport, () => new this.transport.Agent({ keepAlive: true }));
    }
    text(request) {
        return this.limit(() => (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .retrying */ .R$)(() => this.attempt(request)));
    }
    async send(request) {
        const reply = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(await this.text(request));
        if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .isMap */ .jh)(reply))
            return reply;
        const { cluster, server } = this.connection;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${server} does not answer like a Kubernetes API server. Correct the serverUrl of cluster ${cluster}.`);
    }
    find(path) {
        return this.send({ path }).catch((0,_api_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ignoring */ .O_)(404));
    }
    async list(path, accept, restarts = 2) {
        const items = [];
        let next = "";
        try {
            do {
                const page = await this.send({ path, accept, query: { limit: PAGE_SIZE, ...(next && { continue: next }) } });
                items.push(...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digList */ .hR)(page, "items").filter(_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .isMap */ .jh));
                next = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_10__/* .digText */ .Ez)(page, "metadata", "continue") ?? "";
            } while (next !== "");
        }
        catch (error) {
            if ((0,_api_error_js__WEBPACK_IMPORTED_MODULE_7__/* .hasCode */ .up)(error, 410) && restarts > 0)
                return this.list(path, accept, restarts - 1);
            throw error;
        }
        return items;
    }
    async attempt(request, mayRenew = true) {
        this.reachability.check();
        const { cluster, server } = this.connection;
        const options = await this.options.get(async () => ({ ...(await this.login()) }));
        request.guard?.check();
        const reply = await this.exchange(request, options).catch(async (error) => {
            const failure = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`Cannot reach cluster ${cluster} at ${server}: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Check its serverUrl, certificate and network.`);
            const probe = () => this.exchange({ path: "/version" }, options, _network_outage_js__WEBPACK_IMPORTED_MODULE_5__/* .PROBE_TIMEOUT_MS */ .W7);
            throw await this.reachability.judge(error, failure, probe);
        });
        if (reply.code === 401 && mayRenew) {
            if (!this.refused.has(options))
                this.options.forget();
            this.refused.add(options);
            return this.attempt(request, false);
        }
        if (reply.code >= 300) {
            const error = new _api_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ApiError */ .hD(reply.code, reply.body, cluster, `${request.method ?? "GET"} ${request.path}`);
            (0,_network_outage_js__WEBPACK_IMPORTED_MODULE_5__/* .passing */ .qO)(error, reply.code);
            throw (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .isTransientStatus */ .Dm)(reply.code) ? new _network_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .Transient */ .Rc(error, reply.retryAfter) : error;
        }
        for (const warning of reply.warnings)
            request.onWarning?.(warningText(warning));
        return reply.body;
    }
    exchange({ method = "GET", path, query, body, contentType, accept }, options, timeout = _network_retry_js__WEBPACK_IMPORTED_MODULE_6__/* .REQUEST_TIMEOUT_MS */ .j2) {
        const url = this.connection.server + path + (query ? `?${new URLSearchParams(query).toString()}` : "");
        const payload = body === undefined ? undefined : Buffer.from((0,_data_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedJson */ .Is)(body, BODY));
        const headers = {
            ...options.headers,
            Accept: accept ?? "application/json",
            "User-Agent": "shardgate",
            ...(payload && { "Content-Type": contentType ?? "application/json", "Content-Length": payload.length }),
        };
        return new Promise((resolve, reject) => {
            const tls = { secureContext: (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(secureContexts, options, () => (0,node_tls__WEBPACK_IMPORTED_MODULE_2__.createSecureContext)(options)) };
            const outgoing = this.transport.request(url, { ...options, ...tls, agent: options.agent ?? this.agent, method, headers }, (response) => {
                const chunks = [];
                response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
                response.on("end", () => {
                    resolve({
                        code: response.statusCode ?? 0,
                        body: Buffer.concat(chunks).toString(),
                        retryAfter: response.headers["retry-after"],
                        warnings: response.headersDistinct.warning ?? [],
                    });
                });
            });
            const giveUp = () => void outgoing.destroy(new Error("no answer in time"));
            const timers = [
                setTimeout(giveUp, timeout),
                setTimeout(() => {
                    if (outgoing.socket?.connecting !== false)
                        giveUp();
                }, CONNECT_TIMEOUT_MS),
            ];
            outgoing.on("close", () => {
                timers.forEach(clearTimeout);
            });
            outgoing.on("error", reject).end(payload);
        });
    }
}


/***/ })

};
;