"use strict";
exports.id = 1520;
exports.ids = [1520,1290];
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

/***/ 63693:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ DynamoTable; }
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64305);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40658);






function typed(value) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(value) ? { M: marshalled(value) } : typeof value === "string" ? { S: value } : { N: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value) };
}
function marshalled(map) {
    const entries = Object.entries(map);
    return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, typed(value)]])));
}
function unmarshalled(attributes) {
    const plain = ({ S, N, M }) => M ? unmarshalled(M) : N === undefined ? (S ?? null) : Number(N);
    return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, plain(value)]));
}
class Expressions {
    names = {};
    values;
    equality(attribute, value) {
        this.names[`#${attribute}`] = attribute;
        if (value === undefined)
            return `attribute_not_exists(#${attribute})`;
        const alias = `:v${Object.keys((this.values ??= {})).length}`;
        this.values[alias] = typed(value);
        return `#${attribute} = ${alias}`;
    }
    given(condition) {
        const ConditionExpression = Object.entries(condition)
            .map(([attribute, among]) => `(${among.map((value) => this.equality(attribute, value)).join(" OR ")})`)
            .join(" AND ");
        return { ConditionExpression, ExpressionAttributeNames: this.names, ExpressionAttributeValues: this.values };
    }
}
async function succeedsUnless(name, request) {
    try {
        await request;
        return true;
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .isNamed */ .ev)(error, name))
            return false;
        throw error;
    }
}
class DynamoTable {
    options;
    name;
    client;
    constructor(options) {
        this.options = options;
        this.name = options.name;
        this.client = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .DynamoDBClient */ .MGV({ region: options.region, credentials: options.credentials, ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .awsTransport */ .pF)() });
    }
    scan() {
        return this.explained(async () => {
            const items = [];
            for await (const page of (0,_aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .paginateScan */ .TBN)({ client: this.client }, { TableName: this.name, ConsistentRead: true }))
                items.push(...(page.Items ?? []).map((item) => this.own(item)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefined */ .O9));
            return items;
        });
    }
    async get(key) {
        const command = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .GetItemCommand */ .ZKh({ ...this.address(key), ConsistentRead: true });
        const { Item } = await this.explained(() => this.client.send(command));
        return Item && this.own(Item);
    }
    put(key, item, condition) {
        const { TableName, Key } = this.address(key);
        const input = { TableName, Item: { ...marshalled(item), ...Key }, ...new Expressions().given(condition) };
        return this.conditional(this.client.send(new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .PutItemCommand */ .qnp(input)));
    }
    set(key, attributes, condition) {
        const expressions = new Expressions();
        const changes = Object.entries(attributes).map(([name, value]) => expressions.equality(name, value));
        const input = { ...this.address(key), UpdateExpression: `SET ${changes.join(", ")}` };
        return this.conditional(this.client.send(new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .UpdateItemCommand */ .Cs({ ...input, ...expressions.given(condition) })));
    }
    delete(key, condition) {
        const input = { ...this.address(key), ...new Expressions().given(condition) };
        return this.conditional(this.client.send(new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .DeleteItemCommand */ .gEv(input)));
    }
    create() {
        const { name: TableName, partitionKey: AttributeName } = this.options;
        const command = new _aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .CreateTableCommand */ .IxS({
            TableName,
            BillingMode: "PAY_PER_REQUEST",
            KeySchema: [{ AttributeName, KeyType: "HASH" }],
            AttributeDefinitions: [{ AttributeName, AttributeType: "S" }],
        });
        return this.explained(async () => {
            const isMade = await succeedsUnless("ResourceInUseException", this.client.send(command));
            await (0,_aws_sdk_client_dynamodb__WEBPACK_IMPORTED_MODULE_4__/* .waitUntilTableExists */ .gvA)({ client: this.client, maxWaitTime: 120, minDelay: 1 }, { TableName });
            return isMade;
        });
    }
    own(stored) {
        const { partitionKey, prefix = "" } = this.options;
        const key = stored[partitionKey]?.S ?? "";
        return key.startsWith(prefix) ? { ...unmarshalled(stored), [partitionKey]: key.slice(prefix.length) } : undefined;
    }
    address(key) {
        const { partitionKey, prefix = "" } = this.options;
        return { TableName: this.name, Key: { [partitionKey]: { S: prefix + key } } };
    }
    conditional(write) {
        return this.explained(() => succeedsUnless("ConditionalCheckFailedException", write));
    }
    async explained(work) {
        try {
            return await work();
        }
        catch (error) {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .isNamed */ .ev)(error, "ResourceNotFoundException")
                ? `The DynamoDB table ${this.name} ${this.options.whenMissing}`
                : `Cannot use the DynamoDB table ${this.name}: ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. ${this.options.remedy}`);
        }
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

/***/ 96668:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: function() { return /* binding */ parseInput; },
/* harmony export */   G7: function() { return /* binding */ shownData; },
/* harmony export */   VY: function() { return /* binding */ secretsIn; },
/* harmony export */   X: function() { return /* binding */ storedWithSecrets; },
/* harmony export */   a9: function() { return /* binding */ withSecrets; },
/* harmony export */   cT: function() { return /* binding */ withoutSecrets; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37554);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6848);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60968);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13592);








function parseInput(json) {
    const input = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(json);
    return { data: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "data"), provision: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(input, "provision") };
}
function usersIn({ data }) {
    return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digMap */ .z0)(data, "scram_users"));
}
function withUsers(input, users) {
    return users.length === 0 ? input : { ...input, data: { ...input.data, scram_users: Object.fromEntries(users) } };
}
function secretsIn(input) {
    const logins = usersIn(input).flatMap(([, user]) => ["username", "password"].map((key) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(user, key)));
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const found = lookup && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(input.data, lookup.field);
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...logins, found, ...(found?.split(",") ?? [])].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9));
}
async function withLookup(input, vault) {
    const lookup = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(input.provision);
    const reference = lookup && _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(input.data[lookup.field]).data;
    if (lookup === undefined || reference === undefined)
        return input;
    return { ...input, data: { ...input.data, [lookup.field]: await (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookUp */ .TE)(lookup, reference, vault) } };
}
async function withSecrets(input, vault) {
    const fill = async ([name, value]) => {
        const reference = _secrets_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .secretReference */ .QO.safeParse(value).data;
        if (reference === undefined)
            return [name, value];
        const secret = await vault.read(reference);
        if (Object.keys(secret).sort().join() === "password,username")
            return [name, secret];
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSecret */ .w)(reference)} must have the keys username and password, and no others. Correct it.`);
    };
    return withLookup(withUsers(input, await Promise.all(usersIn(input).map(fill))), vault);
}
function withoutSecrets(json) {
    const input = parseInput(json);
    const isSecret = (value) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(value) && "password" in value;
    if (!usersIn(input).some(([, value]) => isSecret(value)))
        return json;
    const hidden = { username: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG, password: _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
    const users = usersIn(input).map(([name, value]) => [name, isSecret(value) ? hidden : value]);
    return (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(withUsers(input, users));
}
async function storedWithSecrets(json, vault) {
    const input = parseInput(json);
    const filled = await withSecrets(input, vault);
    return filled === input ? json : (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(filled);
}
function shownData(stored, wanted, filled) {
    const field = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .lookupFor */ .Mo)(wanted.provision)?.field;
    if (field === undefined || stored[field] === undefined || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(stored[field]))
        return stored;
    const shown = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .same */ .FB)(stored[field], filled.data[field]) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .dig */ .rO)(wanted.data, field) : undefined;
    return { ...stored, [field]: shown ?? _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .HIDDEN */ .RG };
}


/***/ }),

/***/ 40097:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: function() { return /* binding */ encodeItem; },
/* harmony export */   LT: function() { return /* binding */ isInProgress; },
/* harmony export */   NE: function() { return /* binding */ PARTITION_KEY; },
/* harmony export */   cf: function() { return /* binding */ NO_PROGRESS; },
/* harmony export */   iW: function() { return /* binding */ decodeItem; },
/* harmony export */   nR: function() { return /* binding */ timeOf; },
/* harmony export */   z1: function() { return /* binding */ timestampNow; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96668);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76108);




const PARTITION_KEY = "external_resource_key_hash";
const NONE = "None";
const nullable = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((text) => (text === NONE ? null : text));
const quantities = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cpu: nullable, memory: nullable }).default({ cpu: null, memory: null });
const configuration = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    image: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    drift_detection_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ requests: quantities, limits: quantities }).prefault({}),
});
const progress = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    attempts: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    outputs_before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    delivery: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["open", "restarts-owed", "done"]).default("open"),
    runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const NO_PROGRESS = progress.parse({});
const stored = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    [PARTITION_KEY]: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    time_stamp: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => !Number.isNaN(timeOf(text))),
    resource_status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        "NOT_EXISTS",
        "IN_PROGRESS",
        "DELETE_IN_PROGRESS",
        "PENDING_SECRET_SYNC",
        "CREATED",
        "ERROR",
        "RECONCILIATION_REQUESTED",
    ]),
    reconciliation: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource_hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["Apply", "Destroy"]),
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        module_configuration: configuration,
    }),
    shardgate: progress.optional(),
});
const itemShape = stored.transform(({ reconciliation: run, ...rest }) => ({
    key: rest[PARTITION_KEY],
    status: rest.resource_status,
    timestamp: rest.time_stamp,
    action: run.action,
    hash: run.resource_hash,
    input: (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSecrets */ .cT)(run.input),
    module: run.module_configuration,
    progress: rest.shardgate,
}));
function isInProgress(item) {
    return item?.status === "IN_PROGRESS" || item?.status === "DELETE_IN_PROGRESS";
}
function timeOf(timestamp) {
    return Date.parse(/(?:Z|[-+]\d\d:\d\d)$/.test(timestamp) ? timestamp : `${timestamp}Z`);
}
function timestampNow() {
    return new Date().toISOString().replace("Z", "000Z");
}
function decodeItem(attributes) {
    const result = itemShape.safeParse(attributes);
    if (result.success)
        return result.data;
    const fields = result.error.issues.map(({ path }) => path.join(".")).join(", ");
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The resource's item in DynamoDB has no valid ${fields}. Correct the item.`);
}
function encodeItem({ key, status, timestamp, action, hash, input, module, progress }) {
    const spelt = ({ cpu, memory }) => ({
        cpu: cpu ?? NONE,
        memory: memory ?? NONE,
    });
    const resources = { requests: spelt(module.resources.requests), limits: spelt(module.resources.limits) };
    return {
        time_stamp: timestamp,
        resource_status: status,
        external_resource_key: { ...(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseKey */ .Do)(key) },
        reconciliation: { resource_hash: hash, action, input, module_configuration: { ...module, resources } },
        ...(progress && { shardgate: { ...progress } }),
    };
}


/***/ }),

/***/ 81520:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StateTable: function() { return /* binding */ StateTable; }
/* harmony export */ });
/* harmony import */ var _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92705);
/* harmony import */ var _aws_dynamodb_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63693);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40097);







function unchangedSince(item) {
    return item ? { time_stamp: [item.timestamp], resource_status: [item.status] } : { [_item_js__WEBPACK_IMPORTED_MODULE_4__/* .PARTITION_KEY */ .NE]: [undefined] };
}
class StateTable {
    table;
    constructor(name, region, login) {
        this.table = new _aws_dynamodb_js__WEBPACK_IMPORTED_MODULE_1__/* .DynamoTable */ .D({
            name,
            partitionKey: _item_js__WEBPACK_IMPORTED_MODULE_4__/* .PARTITION_KEY */ .NE,
            region,
            credentials: (0,_aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .sdkCredentials */ .vo)(login),
            whenMissing: `does not exist in ${region}. Create it, with the string ${_item_js__WEBPACK_IMPORTED_MODULE_4__/* .PARTITION_KEY */ .NE} as its partition key.`,
            remedy: "Check the credentials and permissions of state_dynamodb_account.",
        });
    }
    async get(key) {
        const stored = await this.table.get(key);
        return stored && (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeItem */ .iW)(stored);
    }
    async scan() {
        const all = await this.table.scan();
        return new Map(all.map((stored) => [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_5__/* .digText */ .Ez)(stored, _item_js__WEBPACK_IMPORTED_MODULE_4__/* .PARTITION_KEY */ .NE) ?? "", (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)([], () => (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeItem */ .iW)(stored))]));
    }
    survey = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(() => this.scan());
    async tryPut(previous, next, guard) {
        guard.check();
        const isPut = await this.table.put(next.key, (0,_item_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeItem */ .AH)(next), unchangedSince(previous));
        return isPut || (0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(await this.get(next.key), next);
    }
    async put(previous, next, guard) {
        if (await this.tryPut(previous, next, guard))
            return next;
        throw this.overtaken();
    }
    async remove(item, guard) {
        guard.check();
        const isRemoved = await this.table.delete(item.key, unchangedSince(item));
        if (!isRemoved && (await this.get(item.key)))
            throw this.overtaken();
    }
    overtaken() {
        return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`Something else has just changed the resource's item in ${this.table.name}. Check that qontract-reconcile no longer runs on this table, then run this again.`);
    }
}


/***/ })

};
;