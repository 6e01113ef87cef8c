export const id = 251;
export const ids = [251,1709];
export const modules = {

/***/ 80562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isNamed),
/* harmony export */   p: () => (/* binding */ awsTransport)
/* harmony export */ });
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31451);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51709);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69183);



function awsTransport() {
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
    const limits = { connectionTimeout: 10_000, requestTimeout: _retry_js__WEBPACK_IMPORTED_MODULE_2__/* .REQUEST_TIMEOUT_MS */ .j2, throwOnRequestTimeout: true };
    const agents = (0,_network_js__WEBPACK_IMPORTED_MODULE_0__/* .hasProxy */ .j)(process.env) && { httpAgent: new _proxy_js__WEBPACK_IMPORTED_MODULE_1__.RoutingAgent(), httpsAgent: new _proxy_js__WEBPACK_IMPORTED_MODULE_1__.RoutingAgent() };
    return { maxAttempts: 6, requestHandler: { ...limits, ...agents } };
}
function isNamed(error, name) {
    return error instanceof Error && error.name === name;
}


/***/ }),

/***/ 60045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unlessConditionFails),
/* harmony export */   u: () => (/* binding */ dynamoClient)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64305);
/* harmony import */ var _aws_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80562);


function dynamoClient(config) {
    return new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_1__/* .DynamoDBClient */ .MGV({ ...config, ...(0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .awsTransport */ .p)() });
}
async function unlessConditionFails(write) {
    try {
        await write;
        return true;
    }
    catch (error) {
        if ((0,_aws_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .e)(error, "ConditionalCheckFailedException"))
            return false;
        throw error;
    }
}


/***/ }),

/***/ 51709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RoutingAgent: () => (/* binding */ RoutingAgent),
/* harmony export */   proxyFor: () => (/* binding */ proxyFor)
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
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);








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
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(this.agents, `${scheme} ${proxy ?? ""}`, () => proxy === undefined ? new { http: (node_http__WEBPACK_IMPORTED_MODULE_0___default()), https: (node_https__WEBPACK_IMPORTED_MODULE_1___default()) }[scheme].Agent(options) : new https_proxy_agent__WEBPACK_IMPORTED_MODULE_5__.HttpsProxyAgent(proxy, options));
    }
}


/***/ }),

/***/ 60251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StateTable: () => (/* binding */ StateTable)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64305);
/* harmony import */ var _cloud_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20477);
/* harmony import */ var _common_aws_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80562);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31589);
/* harmony import */ var _common_dynamodb_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60045);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18482);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99780);









function marshalled(map) {
    const typed = (value) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value) ? { M: marshalled(value) } : typeof value === "string" ? { S: value } : { N: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedJson */ .Is)(value) };
    const entries = Object.entries(map);
    return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, typed(value)]])));
}
function unmarshalled(attributes) {
    const plain = ({ S, N, M }) => M ? unmarshalled(M) : N === undefined ? (S ?? null) : Number(N);
    return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, plain(value)]));
}
function unchangedSince(item) {
    if (item === undefined)
        return { ConditionExpression: `attribute_not_exists(${_item_js__WEBPACK_IMPORTED_MODULE_5__/* .PARTITION_KEY */ .NE})` };
    return {
        ConditionExpression: "time_stamp = :time AND resource_status = :status",
        ExpressionAttributeValues: marshalled({ ":time": item.timestamp, ":status": item.status }),
    };
}
class StateTable {
    name;
    region;
    client;
    constructor(name, region, login) {
        this.name = name;
        this.region = region;
        this.client = (0,_common_dynamodb_js__WEBPACK_IMPORTED_MODULE_2__/* .dynamoClient */ .u)({ region, credentials: (0,_cloud_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .sdkCredentials */ .vo)(login) });
    }
    async get(key) {
        const command = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_7__/* .GetItemCommand */ .ZKh({ ...this.address(key), ConsistentRead: true });
        const { Item } = await this.explained(() => this.client.send(command));
        return Item && (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeItem */ .iW)(unmarshalled(Item));
    }
    scan() {
        return this.explained(async () => {
            const items = new Map();
            for await (const page of (0,_aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_7__/* .paginateScan */ .TBN)({ client: this.client }, { TableName: this.name, ConsistentRead: true })) {
                for (const map of (page.Items ?? []).map(unmarshalled)) {
                    items.set((0,_common_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digText */ .Ez)(map, _item_js__WEBPACK_IMPORTED_MODULE_5__/* .PARTITION_KEY */ .NE) ?? "", (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)([], () => (0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeItem */ .iW)(map)));
                }
            }
            return items;
        });
    }
    survey = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => this.scan());
    async tryPut(previous, next, guard) {
        const command = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_7__/* .PutItemCommand */ .qnp({
            TableName: this.name,
            Item: marshalled((0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeItem */ .AH)(next)),
            ...unchangedSince(previous),
        });
        guard.check();
        return ((await this.explained(() => (0,_common_dynamodb_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessConditionFails */ .l)(this.client.send(command)))) ||
            (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedJson */ .Is)(await this.get(next.key)) === (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedJson */ .Is)(next));
    }
    async put(previous, next, guard) {
        if (await this.tryPut(previous, next, guard))
            return next;
        throw this.overtaken();
    }
    async remove(item, guard) {
        const command = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_7__/* .DeleteItemCommand */ .gEv({ ...this.address(item.key), ...unchangedSince(item) });
        guard.check();
        const isRemoved = await this.explained(() => (0,_common_dynamodb_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessConditionFails */ .l)(this.client.send(command)));
        if (!isRemoved && (await this.get(item.key)))
            throw this.overtaken();
    }
    overtaken() {
        return new _common_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`Something else has just changed the resource's item in ${this.name}. Check that qontract-reconcile no longer runs on this table, then run this again.`);
    }
    address(key) {
        return { TableName: this.name, Key: { [_item_js__WEBPACK_IMPORTED_MODULE_5__/* .PARTITION_KEY */ .NE]: { S: key } } };
    }
    async explained(work) {
        try {
            return await work();
        }
        catch (error) {
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR((0,_common_aws_client_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .e)(error, "ResourceNotFoundException")
                ? `The DynamoDB table ${this.name} does not exist in ${this.region}. Create it, with the string ${_item_js__WEBPACK_IMPORTED_MODULE_5__/* .PARTITION_KEY */ .NE} as its partition key.`
                : `Cannot use the DynamoDB table ${this.name}: ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Check the credentials and permissions of state_dynamodb_account.`);
        }
    }
}


/***/ })

};
