export const id = 7574;
export const ids = [7574,1709];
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

/***/ 97574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DynamoLedger: () => (/* binding */ DynamoLedger)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-dynamodb/dist-cjs/index.js
var dist_cjs = __webpack_require__(64305);
// EXTERNAL MODULE: ./src/common/aws-client.ts
var aws_client = __webpack_require__(80562);
// EXTERNAL MODULE: ./src/common/dynamodb.ts
var dynamodb = __webpack_require__(60045);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
;// CONCATENATED MODULE: ./src/ledger/dynamodb-table.ts





function encode(value) {
    return typeof value === "string" ? { S: value } : { N: String(value) };
}
function decode(item) {
    return Object.fromEntries(Object.entries(item).map(([name, { S, N }]) => [name, N === undefined ? S : Number(N)]));
}
class Expressions {
    names = {};
    values = {};
    equality(attribute, value) {
        this.names[`#${attribute}`] = attribute;
        if (value === undefined)
            return `attribute_not_exists(#${attribute})`;
        const alias = `:v${Object.keys(this.values).length}`;
        this.values[alias] = encode(value);
        return `#${attribute} = ${alias}`;
    }
    given({ attribute, among }) {
        const ConditionExpression = among.map((value) => this.equality(attribute, value)).join(" OR ");
        return { ConditionExpression, ExpressionAttributeNames: this.names, ExpressionAttributeValues: this.values };
    }
}
class Table {
    name;
    prefix;
    client;
    constructor(name, region, prefix) {
        this.name = name;
        this.prefix = prefix;
        this.client = (0,dynamodb/* dynamoClient */.u)({ region });
    }
    scan() {
        return this.explained(async () => {
            const items = [];
            for await (const page of (0,dist_cjs/* paginateScan */.TBN)({ client: this.client }, { TableName: this.name, ConsistentRead: true })) {
                items.push(...(page.Items ?? []).map((item) => this.own(item)).filter(collections/* isDefined */.O9));
            }
            return items;
        });
    }
    async get(id) {
        const { Item } = await this.explained(() => this.client.send(new dist_cjs/* GetItemCommand */.ZKh({ ...this.address(id), ConsistentRead: true })));
        return Item && this.own(Item);
    }
    set(id, attributes, condition) {
        const expressions = new Expressions();
        const UpdateExpression = `SET ${Object.entries(attributes)
            .map(([name, value]) => expressions.equality(name, value))
            .join(", ")}`;
        return this.conditional(() => this.client.send(new dist_cjs/* UpdateItemCommand */.Cs({ ...this.address(id), UpdateExpression, ...expressions.given(condition) })));
    }
    delete(id, condition) {
        return this.conditional(() => this.client.send(new dist_cjs/* DeleteItemCommand */.gEv({ ...this.address(id), ...new Expressions().given(condition) })));
    }
    create() {
        return this.explained(async () => {
            const command = new dist_cjs/* CreateTableCommand */.IxS({
                TableName: this.name,
                BillingMode: "PAY_PER_REQUEST",
                KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
                AttributeDefinitions: [{ AttributeName: "id", AttributeType: "S" }],
            });
            const made = await this.client.send(command).then(() => true, (error) => {
                if ((0,aws_client/* isNamed */.e)(error, "ResourceInUseException"))
                    return false;
                throw error;
            });
            await (0,dist_cjs/* waitUntilTableExists */.gvA)({ client: this.client, maxWaitTime: 120, minDelay: 1 }, { TableName: this.name });
            return made;
        });
    }
    own(stored) {
        const id = stored.id?.S ?? "";
        return id.startsWith(this.prefix) ? { ...decode(stored), id: id.slice(this.prefix.length) } : undefined;
    }
    address(id) {
        return { TableName: this.name, Key: { id: encode(this.prefix + id) } };
    }
    conditional(write) {
        return this.explained(() => (0,dynamodb/* unlessConditionFails */.l)(write()));
    }
    async explained(work) {
        try {
            return await work();
        }
        catch (error) {
            if ((0,aws_client/* isNamed */.e)(error, "ResourceNotFoundException"))
                throw new problem/* Failure */.HR(`The DynamoDB table ${this.name} does not exist. Run \`shardgate init\` to create it.`);
            throw new problem/* Failure */.HR(`Cannot use the DynamoDB table ${this.name}: ${(0,problem/* messageOf */.bD)(error)}. Check the job's AWS credentials, region and permissions.`);
        }
    }
}

// EXTERNAL MODULE: ./src/ledger/format.ts
var format = __webpack_require__(17486);
// EXTERNAL MODULE: ./src/ledger/heartbeat.ts
var heartbeat = __webpack_require__(51245);
;// CONCATENATED MODULE: ./src/ledger/dynamodb-ledger.ts







const [STAGE, SHARD, RUN] = ["stage#", "shard#", "run#"];
const MOST_REQUESTS = 24;
const runItem = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), holder: schemas/* string */.YjP(), expires: schemas/* number */.aig() });
const shardItem = schemas/* object */.Ikc({ run: schemas/* string */.YjP().optional(), record: format/* shardRecord */.oq.optional() });
const isLive = ({ expires }) => expires > Date.now();
const holderOf = ({ holder, expires }) => ({ holder, expires });
class DynamoLease {
    table;
    run;
    read;
    heartbeat;
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS);
    writes = [];
    constructor(table, run, leaseMs, read) {
        this.table = table;
        this.run = run;
        this.read = read;
        this.heartbeat = new heartbeat/* Heartbeat */.X(run.expires, leaseMs, (expires) => table.set(run.id, { expires }, { attribute: "holder", among: [run.holder] }));
    }
    async take(formerRuns) {
        const { id } = this.run;
        const taken = await this.limit.map(formerRuns, ([label, former]) => this.table.set(SHARD + label, { format: format/* FORMAT */.uB, run: id }, { attribute: "run", among: [former, id] }));
        return taken.every(Boolean);
    }
    check() {
        this.heartbeat.check();
    }
    async advance({ stage, from, to, dirty }) {
        await this.limit.map(dirty, ([label, record]) => this.store(label, record));
        this.check();
        return this.table.set(STAGE + stage, { format: format/* FORMAT */.uB, ...to }, { attribute: "commit", among: [from, to.commit] });
    }
    record(label, record) {
        const write = this.limit(() => this.store(label, record));
        write.catch(() => undefined);
        this.writes.push(write);
    }
    async release() {
        await Promise.allSettled(this.writes);
        await this.heartbeat.stop();
        await this.table.delete(this.run.id, { attribute: "holder", among: [this.run.holder] });
        await Promise.all(this.writes);
    }
    async store(label, record) {
        const { table, run } = this;
        const stored = await (record
            ? table.set(SHARD + label, { format: format/* FORMAT */.uB, record: JSON.stringify(record) }, { attribute: "run", among: [run.id] })
            : table.delete(SHARD + label, { attribute: "run", among: [run.id, undefined] }));
        if (stored)
            return;
        this.heartbeat.lose();
        this.check();
    }
}
class DynamoLedger {
    leaseMs;
    table;
    constructor({ table, region }, folder, leaseMs) {
        this.leaseMs = leaseMs;
        this.table = new Table(table, region, folder && `${(0,format/* installationKey */.Wc)(folder)}/`);
    }
    async read() {
        const items = await this.table.scan();
        const shards = this.within(items, SHARD, shardItem).flatMap(([label, { record }]) => record ? [[label, record]] : []);
        return {
            stages: new Map(this.within(items, STAGE, format/* stageRecord */.k7)),
            shards: new Map(shards),
            leases: this.runs(items).filter(isLive).map(holderOf),
        };
    }
    async tryLease(labels, holder) {
        const { table } = this;
        const items = new Map(this.within(await table.scan(), SHARD, shardItem));
        const formerRuns = new Map(labels.map((label) => [label, items.get(label)?.run]));
        for (const id of (0,collections/* distinct */.dM)(formerRuns.values()).filter(collections/* isDefined */.O9)) {
            const [other] = this.runs([await table.get(id)].filter(collections/* isDefined */.O9));
            if (other &&
                (isLive(other) || !(await table.delete(id, { attribute: "expires", among: [other.expires, undefined] }))))
                return holderOf(other);
        }
        const run = { id: RUN + (0,external_node_crypto_.randomUUID)(), holder, expires: Date.now() + this.leaseMs };
        await table.set(run.id, { format: format/* FORMAT */.uB, holder, expires: run.expires }, { attribute: "holder", among: [undefined, holder] });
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
        await Promise.all(runs.map(({ id, holder }) => this.table.delete(id, { attribute: "holder", among: [holder] })));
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
            const id = String(item.id);
            const read = () => ({
                ...item,
                record: typeof item.record === "string" ? JSON.parse(item.record) : undefined,
            });
            return id.startsWith(prefix)
                ? [[id.slice(prefix.length), (0,format/* readStored */.CL)(shape, read, `DynamoDB table ${this.table.name}`)]]
                : [];
        });
    }
}


/***/ }),

/***/ 17486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ readStored),
/* harmony export */   Wc: () => (/* binding */ installationKey),
/* harmony export */   k7: () => (/* binding */ stageRecord),
/* harmony export */   oq: () => (/* binding */ shardRecord),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40808);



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
const shardRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    footprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ connection: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8, items: subjects }).optional(),
    forgotten: subjects.optional(),
    deferred: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), item: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).optional(),
    memo: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .anything */ .D8.optional(),
    spent: subjects.optional(),
    dirty: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        status,
        since: commit.optional(),
        reviewed: subjects,
        owed: subjects,
        receipts: subjects.optional(),
        approvals: subjects.optional(),
    })
        .optional(),
});
function installationKey(folder) {
    return encodeURIComponent(folder).replace(/[^\w%-]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
function readStored(shape, read, where) {
    const damaged = new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The ledger at ${where} is damaged. Restore it, or delete it: a first run adopts what is live and deletes nothing.`);
    let stored;
    try {
        stored = read();
    }
    catch {
        throw damaged;
    }
    const format = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).safeParse(stored).data?.format ?? FORMAT;
    if (format > FORMAT) {
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The ledger at ${where} has format ${format}, and this shardgate knows formats up to ${FORMAT}. Upgrade shardgate.`);
    }
    const result = shape.safeParse(stored);
    if (!result.success)
        throw damaged;
    return result.data;
}


/***/ }),

/***/ 51245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Heartbeat)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);

class Heartbeat {
    expires;
    leaseMs;
    renew;
    lost = false;
    beating;
    timer;
    constructor(expires, leaseMs, renew) {
        this.expires = expires;
        this.leaseMs = leaseMs;
        this.renew = renew;
        this.timer = setInterval(() => void (this.beating ??= this.beat().finally(() => (this.beating = undefined))), leaseMs / 4).unref();
    }
    check() {
        if (!this.lost && Date.now() < this.expires - this.leaseMs / 3)
            return;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("This run has lost its lease, so it stopped writing. The next run finishes the work.");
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


/***/ })

};
