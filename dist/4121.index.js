"use strict";
exports.id = 4121;
exports.ids = [4121,1290];
exports.modules = {

/***/ 40658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ev: function() { return /* binding */ isNamed; },
/* harmony export */   pF: function() { return /* binding */ awsTransport; },
/* harmony export */   qS: function() { return /* binding */ s3Transport; }
/* harmony export */ });
/* harmony import */ var _network_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69899);
/* harmony import */ var _network_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71290);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98904);



function awsTransport() {
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
    const limits = { connectionTimeout: 10_000, requestTimeout: _network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .REQUEST_TIMEOUT_MS */ .j2, throwOnRequestTimeout: true };
    const agents = (0,_network_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .hasProxy */ .j)(process.env) && { httpAgent: new _network_proxy_js__WEBPACK_IMPORTED_MODULE_1__.RoutingAgent(), httpsAgent: new _network_proxy_js__WEBPACK_IMPORTED_MODULE_1__.RoutingAgent() };
    return { maxAttempts: 6, requestHandler: { ...limits, ...agents } };
}
function s3Transport() {
    const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3 } = process.env;
    return { ...awsTransport(), forcePathStyle: Boolean(AWS_ENDPOINT_URL ?? AWS_ENDPOINT_URL_S3) };
}
function isNamed(error, name) {
    return error instanceof Error && error.name === name;
}


/***/ }),

/***/ 98519:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: function() { return /* binding */ PROBE_TIMEOUT_MS; },
/* harmony export */   WG: function() { return /* binding */ isPassing; },
/* harmony export */   eb: function() { return /* binding */ Reachability; },
/* harmony export */   m: function() { return /* binding */ Shared; },
/* harmony export */   qO: function() { return /* binding */ passing; },
/* harmony export */   uM: function() { return /* binding */ share; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98904);


const PROBE_TIMEOUT_MS = 10_000;
const MOST_FAILURES = 3;
const PAUSE_MS = 30_000;
const passingErrors = new WeakSet();
function passing(error, status) {
    if (status === undefined || status === 429 || status >= 500)
        passingErrors.add(error);
    return error;
}
function isPassing(error) {
    return error instanceof Error && passingErrors.has(error);
}
class Shared {
    current;
    failures = 0;
    async get(make) {
        while (this.current) {
            const joined = this.current;
            try {
                return await joined;
            }
            catch (error) {
                if (this.current === joined)
                    throw error;
            }
        }
        return (this.current = this.ask(make));
    }
    forget() {
        this.current = undefined;
    }
    ask(make) {
        const forget = () => {
            if (this.current === asked)
                this.forget();
        };
        const asked = make().then((value) => {
            this.failures = 0;
            return value;
        }, (error) => {
            if (!isPassing(error))
                throw error;
            if (++this.failures < MOST_FAILURES)
                forget();
            else
                setTimeout(forget, PAUSE_MS).unref();
            throw error;
        });
        return asked;
    }
}
function share(cache, key, make) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(cache, key, () => new Shared()).get(make);
}
class Reachability {
    down;
    probing;
    check() {
        if (this.down)
            throw this.down;
    }
    async judge(cause, failure, probe) {
        if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .isReset */ .qO)(cause))
            return new _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Transient */ .Rc(passing(failure));
        const attempt = () => probe().catch((error) => {
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Transient */ .Rc(error) : error;
        });
        await (this.probing ??= (0,_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(attempt).then(() => void (this.probing = undefined), () => void (this.down = failure)));
        return this.down ?? passing(failure);
    }
}


/***/ }),

/***/ 71290:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RoutingAgent: function() { return /* binding */ RoutingAgent; },
/* harmony export */   proxyFor: function() { return /* binding */ proxyFor; }
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var agent_base__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98894);
/* harmony import */ var agent_base__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(agent_base__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3669);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98182);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);








function isInListedRange(host) {
    const listed = process.env.no_proxy ?? process.env.NO_PROXY ?? "";
    const ranges = new node_net__WEBPACK_IMPORTED_MODULE_2__.BlockList();
    for (const [, address = "", bits] of listed.matchAll(/([\d.]+)\/(3[0-2]|[12]?\d)\b/g))
        if ((0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIPv4)(address))
            ranges.addSubnet(address, Number(bits));
    return (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIPv4)(host) && ranges.check(host);
}
function proxyFor(url) {
    return isInListedRange(new URL(url).hostname) ? undefined : (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_6__/* .getProxyForUrl */ .T)(url) || undefined;
}
class RoutingAgent extends agent_base__WEBPACK_IMPORTED_MODULE_4__.Agent {
    agents = new Map();
    connect(request, target) {
        const { secureEndpoint, port } = target;
        const scheme = secureEndpoint ? "https" : "http";
        const host = request.host.includes(":") ? `[${request.host}]` : request.host;
        const proxy = proxyFor(`${scheme}://${host}:${port}`);
        if (proxy !== undefined && target.secureEndpoint && (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(request.host))
            target.checkServerIdentity = (_name, certificate) => (0,node_tls__WEBPACK_IMPORTED_MODULE_3__.checkServerIdentity)(request.host, certificate);
        const options = { keepAlive: true };
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.agents, `${scheme} ${proxy ?? ""}`, () => proxy === undefined ? new { http: (node_http__WEBPACK_IMPORTED_MODULE_0___default()), https: (node_https__WEBPACK_IMPORTED_MODULE_1___default()) }[scheme].Agent(options) : new https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__.HttpsProxyAgent(proxy, options));
    }
}


/***/ }),

/***/ 14121:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSecret: function() { return /* binding */ readSecret; }
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_secrets_manager__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12994);
/* harmony import */ var _aws_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40658);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _network_outage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98519);





const clients = new Map();
async function readSecret(id) {
    const region = /^arn:[^:]+:secretsmanager:([a-z0-9-]+):/.exec(id)?.[1];
    const client = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(clients, region, () => new _aws_sdk_client_secrets_manager__WEBPACK_IMPORTED_MODULE_4__/* .SecretsManagerClient */ ._H({ region, ...(0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .awsTransport */ .pF)() }));
    try {
        const { SecretString, SecretBinary = [] } = await client.send(new _aws_sdk_client_secrets_manager__WEBPACK_IMPORTED_MODULE_4__/* .GetSecretValueCommand */ .d2({ SecretId: id }));
        return SecretString ?? Buffer.from(SecretBinary).toString();
    }
    catch (error) {
        if ((0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(error, "ResourceNotFoundException"))
            return undefined;
        const message = `Cannot read ${id} from Secrets Manager: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the job's AWS credentials, region and permissions.`;
        if ((0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(error, "CredentialsProviderError"))
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(message);
        const isAnswer = error instanceof _aws_sdk_client_secrets_manager__WEBPACK_IMPORTED_MODULE_4__/* .SecretsManagerServiceException */ .$N && !(0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(error, "ThrottlingException");
        throw (0,_network_outage_js__WEBPACK_IMPORTED_MODULE_2__/* .passing */ .qO)(new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(message), isAnswer ? error.$metadata.httpStatusCode : undefined);
    }
}


/***/ })

};
;