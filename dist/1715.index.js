"use strict";
exports.id = 1715;
exports.ids = [1715,1290];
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

/***/ 71715:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DynamoLedger: function() { return /* binding */ DynamoLedger; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98788);
/* harmony import */ var _aws_dynamodb_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63693);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71766);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17486);
/* harmony import */ var _heartbeat_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51245);








const [STAGE, SHARD, RUN] = ["stage#", "shard#", "run#"];
const MOST_REQUESTS = 24;
const runItem = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), holder: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), expires: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() });
const shardItem = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), record: _format_js__WEBPACK_IMPORTED_MODULE_2__/* .shardRecord */ .oq.optional() });
const isLive = ({ expires }) => expires > Date.now();
const holderOf = ({ holder, expires }) => ({ holder, expires });
class DynamoLease extends _heartbeat_js__WEBPACK_IMPORTED_MODULE_3__/* .Heartbeat */ .X {
    table;
    run;
    read;
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(MOST_REQUESTS);
    writes = [];
    constructor(table, run, leaseMs, read) {
        super(run.expires, leaseMs);
        this.table = table;
        this.run = run;
        this.read = read;
    }
    async take(formerRuns) {
        const { id } = this.run;
        const taken = await this.limit.map(formerRuns, ([label, former]) => this.table.set(SHARD + label, { format: _format_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB, run: id }, { run: [former, id] }));
        return taken.every(Boolean);
    }
    async advance({ stage, from, to, dirty }) {
        await this.mark(dirty);
        return this.table.set(STAGE + stage, { format: _format_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB, ...to }, { commit: [from, to.commit] });
    }
    async mark(dirty) {
        await this.limit.map(dirty, ([label, record]) => this.store(label, record));
        this.check();
    }
    record(label, record) {
        const write = this.limit(() => this.store(label, record));
        write.catch(() => undefined);
        this.writes.push(write);
    }
    async release() {
        await Promise.allSettled(this.writes);
        await this.stop();
        await this.table.delete(this.run.id, { holder: [this.run.holder] });
        await Promise.all(this.writes);
    }
    renew(expires) {
        return this.table.set(this.run.id, { expires }, { holder: [this.run.holder] });
    }
    async store(label, record) {
        const { table, run } = this;
        const stored = await (record
            ? table.set(SHARD + label, { format: _format_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB, record: JSON.stringify((0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .toStored */ .z4)(record)) }, { run: [run.id] })
            : table.delete(SHARD + label, { run: [run.id, undefined] }));
        if (stored)
            return;
        this.lose();
        this.check();
    }
}
class DynamoLedger {
    leaseMs;
    table;
    seen = new Set();
    constructor({ table, region }, folder, leaseMs) {
        this.leaseMs = leaseMs;
        this.table = new _aws_dynamodb_js__WEBPACK_IMPORTED_MODULE_1__/* .DynamoTable */ .D({
            name: table,
            partitionKey: "id",
            region,
            prefix: folder && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .installationKey */ .Wc)(folder)}/`,
            whenMissing: "does not exist. Run `shardgate init` to create it.",
            remedy: "Check the job's AWS credentials, region and permissions.",
        });
    }
    async read() {
        const { seen } = this;
        const items = await this.table.scan();
        const stages = this.within(items, STAGE, _format_js__WEBPACK_IMPORTED_MODULE_2__/* .stageRecord */ .k7);
        this.seen = new Set(stages.map(([name, { commit }]) => `${name} ${commit}`));
        if ([...this.seen].some((one) => !seen.has(one)))
            return this.read();
        const shards = this.within(items, SHARD, shardItem).flatMap(([label, { record }]) => record ? [[label, record]] : []);
        return {
            stages: new Map(stages),
            shards: new Map(shards),
            leases: this.runs(items).filter(isLive).map(holderOf),
        };
    }
    async tryLease(labels, holder) {
        const { table } = this;
        const items = new Map(this.within(await table.scan(), SHARD, shardItem));
        const formerRuns = new Map(labels.map((label) => [label, items.get(label)?.run]));
        for (const id of (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)(formerRuns.values()).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9)) {
            const [other] = this.runs([await table.get(id)].filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isDefined */ .O9));
            if (other && (isLive(other) || !(await table.delete(id, { expires: [other.expires, undefined] }))))
                return holderOf(other);
        }
        const run = { id: RUN + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), holder, expires: Date.now() + this.leaseMs };
        await table.set(run.id, { format: _format_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT */ .uB, holder, expires: run.expires }, { holder: [undefined, holder] });
        const lease = new DynamoLease(table, run, this.leaseMs, () => this.read());
        let taken = false;
        try {
            taken = await lease.take(formerRuns);
        }
        finally {
            if (!taken)
                await lease.release();
        }
        return taken ? lease : { holder: "another run", expires: Date.now() };
    }
    async unlock() {
        const runs = this.runs(await this.table.scan());
        await Promise.all(runs.map(({ id, holder }) => this.table.delete(id, { holder: [holder] })));
        return runs.filter(isLive).map(holderOf);
    }
    async probe() {
        const lease = await this.tryLease([], "shardgate doctor");
        if ("release" in lease)
            await lease.release();
    }
    async create() {
        return `The DynamoDB table ${this.table.name} ${(await this.table.create()) ? "was created" : "exists already"}.`;
    }
    runs(items) {
        return this.within(items, RUN, runItem).map(([, run]) => run);
    }
    within(items, prefix, shape) {
        return items.flatMap((item) => {
            const id = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(item, "id") ?? "";
            const read = () => ({
                ...item,
                record: typeof item.record === "string" ? JSON.parse(item.record) : undefined,
            });
            return id.startsWith(prefix)
                ? [[id.slice(prefix.length), (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .CL)(shape, read, `DynamoDB table ${this.table.name}`)]]
                : [];
        });
    }
}


/***/ }),

/***/ 17486:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: function() { return /* binding */ readStored; },
/* harmony export */   Wc: function() { return /* binding */ installationKey; },
/* harmony export */   k7: function() { return /* binding */ stageRecord; },
/* harmony export */   oq: function() { return /* binding */ shardRecord; },
/* harmony export */   uB: function() { return /* binding */ FORMAT; },
/* harmony export */   z4: function() { return /* binding */ toStored; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const FORMAT = 1;
const subjects = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const status = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["pending", "applying", "failed", "blocked"]);
const stageRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    commit,
    renderer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    helm: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    kustomize: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const storedShard = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    stage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    footprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ connection: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, items: subjects }).optional(),
    forgotten: subjects.optional(),
    deferred: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), item: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).optional(),
    memo: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    spent: subjects.optional(),
    dirty: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        status,
        commit: commit.optional(),
        since: commit.optional(),
        reviewed: subjects,
        owed: subjects,
        receipts: subjects.optional(),
        approvals: subjects.optional(),
    })
        .transform(({ owed, ...mark }) => ({ ...mark, attempted: owed }))
        .optional(),
});
const shardRecord = storedShard.transform((stored) => {
    if (stored.memo === undefined)
        return stored;
    const { memo, ...rest } = stored;
    return { ...rest, targetState: memo };
});
function toStored(record) {
    const { targetState: memo, dirty } = record;
    if (memo === undefined && dirty === undefined)
        return record;
    return {
        ...record,
        targetState: undefined,
        memo,
        dirty: dirty && { ...dirty, attempted: undefined, owed: dirty.attempted },
    };
}
function installationKey(folder) {
    return encodeURIComponent(folder).replace(/[^\w%-]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
function readStored(shape, read, where) {
    const damaged = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The ledger at ${where} is damaged. Restore it, or delete it: a first run adopts what is live and deletes nothing.`);
    let stored;
    try {
        stored = read();
    }
    catch {
        throw damaged;
    }
    const format = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).safeParse(stored).data?.format ?? FORMAT;
    if (format > FORMAT) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The ledger at ${where} has format ${format}, and this shardgate knows formats up to ${FORMAT}. Upgrade shardgate.`);
    }
    const result = shape.safeParse(stored);
    if (!result.success)
        throw damaged;
    return result.data;
}


/***/ }),

/***/ 51245:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ Heartbeat; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

class Heartbeat {
    expires;
    leaseMs;
    lost = false;
    beating;
    timer;
    constructor(expires, leaseMs) {
        this.expires = expires;
        this.leaseMs = leaseMs;
        this.timer = setInterval(() => void (this.beating ??= this.beat().finally(() => (this.beating = undefined))), leaseMs / 4).unref();
    }
    check() {
        if (!this.lost && Date.now() < this.expires - this.leaseMs / 3)
            return;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("This run has lost its lease, so it stopped writing. The next run finishes the work.");
    }
    lose() {
        this.lost = true;
    }
    async stop() {
        clearInterval(this.timer);
        await this.beating;
    }
    async beat() {
        const expires = Date.now() + this.leaseMs;
        const renewed = await this.renew(expires).catch(() => undefined);
        if (renewed === true)
            this.expires = expires;
        else if (renewed === false)
            this.lose();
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


/***/ })

};
;