"use strict";
exports.id = 1891;
exports.ids = [1891];
exports.modules = {

/***/ 92705:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bX: function() { return /* binding */ Accounts; },
/* harmony export */   qQ: function() { return /* binding */ accessShape; },
/* harmony export */   vo: function() { return /* binding */ sdkCredentials; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60968);





const LOGINS = /^AWS_(?:ACCESS_KEY_ID|PROFILE|WEB_IDENTITY_TOKEN_FILE|CONTAINER_CREDENTIALS_(?:RELATIVE|FULL)_URI)$/;
const SECRET_VARIABLES = /^AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)$/;
const HOME_REGIONS = { "aws-us-gov": "us-gov-west-1", "aws-cn": "cn-north-1" };
const accessShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    account: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    uid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partition: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    token: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable() }).nullable(),
});
function sdkCredentials({ env, isAmbient }) {
    const { AWS_ACCESS_KEY_ID: accessKeyId = "", AWS_SECRET_ACCESS_KEY: secretAccessKey = "" } = env;
    return isAmbient ? undefined : { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
}
class Accounts {
    env;
    vault;
    secrets;
    chains = new Map();
    constructor(env, vault, secrets) {
        this.env = env;
        this.vault = vault;
        this.secrets = secrets;
    }
    async login({ account, token, partition }) {
        if (token && this.vault.canRead(token)) {
            const secret = await this.vault.toLogIn(() => this.vault.read(token));
            const [id, key, session] = ["aws_access_key_id", "aws_secret_access_key", "aws_session_token"].map((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_3__/* .digText */ .Ez)(secret, field)?.trim());
            if (!id || !key) {
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The Vault secret ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSecret */ .w)(token)} needs the keys aws_access_key_id and aws_secret_access_key. Add them.`);
            }
            return {
                env: { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: key, AWS_SESSION_TOKEN: session },
                isAmbient: false,
            };
        }
        const variables = Object.entries(this.env).filter(([name, value]) => name.startsWith("AWS_") && value);
        for (const [name, value = ""] of variables)
            if (SECRET_VARIABLES.test(name))
                this.secrets.add(value);
        const env = Object.fromEntries(variables);
        if (variables.some(([name]) => LOGINS.test(name)))
            return { env, isAmbient: true };
        const keys = await this.unnamedKeys(partition);
        if (keys === undefined) {
            const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken in Vault";
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq(`There are no credentials for AWS account ${account}. ${other}, or give the job a login that the AWS SDK finds: AWS_ACCESS_KEY_ID, a profile or an instance's role. Try \`aws sts get-caller-identity\`.`);
        }
        const found = {
            AWS_ACCESS_KEY_ID: keys.accessKeyId,
            AWS_SECRET_ACCESS_KEY: keys.secretAccessKey,
            AWS_SESSION_TOKEN: keys.sessionToken,
        };
        for (const value of Object.values(found))
            if (value)
                this.secrets.add(value);
        return { env: this.env.AWS_ENDPOINT_URL ? { ...env, ...found } : env, isAmbient: true };
    }
    async unnamedKeys(partition) {
        const region = this.env.AWS_REGION || (HOME_REGIONS[partition] ?? "us-east-1");
        const chain = await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.chains, region, async () => {
            const ask = (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(6764), __webpack_require__.e(7312)]).then(__webpack_require__.bind(__webpack_require__, 67312))).defaultChain(region);
            return (await ask()) && ask;
        });
        return chain?.();
    }
}


/***/ }),

/***/ 78265:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: function() { return /* binding */ githubLogin; },
/* harmony export */   Xd: function() { return /* binding */ gitlabOriginLogin; },
/* harmony export */   _K: function() { return /* binding */ gitlabHost; },
/* harmony export */   ny: function() { return /* binding */ gitlabLogin; }
/* harmony export */ });
function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = gitlabHost(env), CI_PROJECT_PATH: project } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token, project } : undefined;
}
function gitlabOriginLogin(env) {
    return gitlabLogin({ ...env, GITLAB_TOKEN: env.GITLAB_PUSH_TOKEN || env.GITLAB_TOKEN });
}


/***/ }),

/***/ 83867:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: function() { return /* binding */ connectionShape; },
/* harmony export */   aD: function() { return /* binding */ serverAddress; },
/* harmony export */   d_: function() { return /* binding */ NO_ADDRESS; },
/* harmony export */   hs: function() { return /* binding */ hasAddress; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);



const jumpHost = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    port: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
    identity: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO,
});
const connectionShape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    cluster: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    server: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    insecure: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    token: _secrets_reference_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO.nullable(),
    jump: jumpHost.optional(),
});
const addresses = new Map();
function serverAddress(url) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(addresses, url, () => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, ""));
}
const NO_ADDRESS = "no-address:";
function hasAddress({ server }) {
    return server !== "" && !server.startsWith(NO_ADDRESS);
}


/***/ }),

/***/ 69817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ jobToken; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98034);



const reply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
async function askGitHub(url, bearer) {
    const failure = (reason) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`GitHub gave the job no OIDC token: ${reason}.`);
    const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .patientFetch */ .U)(url, { headers: { Authorization: `Bearer ${bearer}` } }, failure);
    const token = reply.safeParse(await response.json().catch(() => undefined)).data?.value;
    if (response.ok && token !== undefined)
        return token;
    throw failure(`it answered ${response.status}`);
}
async function jobToken(env, variable, audience) {
    const { [variable]: given, ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = env;
    if (given)
        return given;
    if (!url || !bearer) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .NoCredentials */ .eq(`The job has no OIDC token. It needs \`id-token: write\` on GitHub, or ${variable} under \`id_tokens\` on GitLab.`);
    }
    return askGitHub(audience ? `${url}&audience=${encodeURIComponent(audience)}` : url, bearer);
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

/***/ 98413:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ plainPath; },
/* harmony export */   u: function() { return /* binding */ confinementOf; }
/* harmony export */ });
function plainPath(path) {
    return path.split("/").filter(Boolean).join("/");
}
function namesOf(path) {
    const name = path.replace(/^aws-sm:arn:(?:[^:]*:){4}secret:/, "aws-sm:");
    return name === path ? [path] : [name, name.replace(/-[A-Za-z\d]{6}$/, "")];
}
function confinementOf(base, { vault, templates }, credentials) {
    const names = new Set([...credentials].flatMap(namesOf));
    return {
        base,
        lookups: templates.planLookups,
        allowed: vault.planPaths,
        isCredential: (path) => namesOf(path).some((name) => names.has(name)),
    };
}


/***/ }),

/***/ 31999:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ isOutsideVault; },
/* harmony export */   r: function() { return /* binding */ OtherStores; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36449);




const REFERENCE = /^(env|aws-sm):(.+)$/s;
function isOutsideVault(path) {
    return REFERENCE.test(path);
}
function fieldsOf(text, key) {
    const parsed = (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(parsed) ? parsed : { [key]: text };
}
class OtherStores {
    env;
    allowedVariables = [];
    constructor(env) {
        this.env = env;
    }
    async read(path, isProposed) {
        const [, store, name = ""] = REFERENCE.exec(path) ?? [];
        if (store === "env")
            return fieldsOf(this.variable(name, isProposed), name);
        const text = await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(2994), __webpack_require__.e(4121)]).then(__webpack_require__.bind(__webpack_require__, 14121))).readSecret(name);
        return text === undefined ? undefined : fieldsOf(text, "value");
    }
    variable(name, isProposed) {
        if (!this.allowedVariables.some((glob) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(glob, name))) {
            throw isProposed
                ? new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Untrusted */ .Hp(`the target's shardgate.yml does not list ${name} under secrets.variables. List it there.`)
                : new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The variable ${name} may not be read. List it under secrets.variables in shardgate.yml.`);
        }
        const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
        if (!value)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`The variable ${name} is not set. Pass it to the job.`);
        return value;
    }
}


/***/ }),

/***/ 60968:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: function() { return /* binding */ Vault; },
  w: function() { return /* binding */ describeSecret; }
});

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
// EXTERNAL MODULE: ./src/data/data.ts
var data_data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/network/outage.ts
var outage = __webpack_require__(98519);
// EXTERNAL MODULE: ./src/text/glob.ts
var text_glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./src/secrets/confinement.ts
var confinement = __webpack_require__(98413);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/network/retry.ts
var retry = __webpack_require__(98904);
;// CONCATENATED MODULE: ./src/secrets/vault/transport.ts







const MOST_REQUESTS = 16;
const REPLICATION_LAG = 412;
const refusal = schemas/* object */.Ikc({ response: schemas/* object */.Ikc({ statusCode: schemas/* number */.aig() }) });
class VaultRefusal extends problem/* Failure */.HR {
    status;
    constructor(status) {
        super(`Vault answered ${status}. Check its health, then run this again.`);
        this.status = status;
    }
}
function isRefusal(error, ...statuses) {
    return error instanceof VaultRefusal && statuses.includes(error.status);
}
class Transport {
    env;
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS);
    reachability = new outage/* Reachability */.eb();
    constructor(env) {
        this.env = env;
    }
    send(request) {
        return this.limit(() => (0,retry/* retrying */.R$)(() => this.attempt(request)));
    }
    async attempt({ endpoint, query = "", body, token, guard }) {
        this.reachability.check();
        const client = await this.client();
        const path = endpoint.split("/").map(encodeURIComponent).join("/") + query;
        const options = { headers: token === undefined ? {} : { "X-Vault-Token": token } };
        guard?.check();
        try {
            return (await (body ? client.write(path, body, options) : client.read(path, options)));
        }
        catch (error) {
            const status = refusal.safeParse(error).data?.response.statusCode;
            if (status !== undefined) {
                const refused = new VaultRefusal(status);
                const isBrief = (0,retry/* isTransientStatus */.Dm)(status) || status === REPLICATION_LAG;
                throw isBrief ? new retry/* Transient */.Rc((0,outage/* passing */.qO)(refused)) : (0,outage/* passing */.qO)(refused, status);
            }
            const failure = new problem/* Failure */.HR(`Cannot reach Vault: ${(0,problem/* messageOf */.bD)(error)}. Check VAULT_ADDR and VAULT_CACERT.`);
            throw await this.reachability.judge(error, failure, () => this.probe());
        }
    }
    async probe() {
        const client = await this.client();
        await client.read("sys/health", { timeout: outage/* PROBE_TIMEOUT_MS */.W7 }).catch((error) => {
            if (!refusal.safeParse(error).success)
                throw error;
        });
    }
    client = (0,collections/* once */.Oo)(async () => {
        const [{ default: connect }, { Agent }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(470), __webpack_require__.e(8096)]).then(__webpack_require__.t.bind(__webpack_require__, 58096, 23)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23))]);
        const { VAULT_ADDR, VAULT_NAMESPACE, VAULT_CACERT, VAULT_SKIP_VERIFY = "" } = this.env;
        const unreadable = () => {
            throw new problem/* Failure */.HR(`Cannot read ${VAULT_CACERT ?? ""}. Set VAULT_CACERT to the path of a PEM file.`);
        };
        const httpsAgent = new Agent({
            keepAlive: true,
            ca: VAULT_CACERT ? await (0,promises_.readFile)(VAULT_CACERT).catch(unreadable) : undefined,
            rejectUnauthorized: !/^(?:1|t|true)$/i.test(VAULT_SKIP_VERIFY),
        });
        const requestOptions = { timeout: retry/* REQUEST_TIMEOUT_MS */.j2, httpsAgent };
        return connect({ endpoint: VAULT_ADDR, namespace: VAULT_NAMESPACE, requestOptions });
    });
}

;// CONCATENATED MODULE: ./src/secrets/vault/key-value.ts





const mountReply = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        type: schemas/* string */.YjP(),
        options: schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional() }).nullish(),
    }),
});
const v1Reply = schemas/* object */.Ikc({ data: shapes/* mapping */.pq });
const v2Reply = schemas/* object */.Ikc({ data: v1Reply });
class KeyValue {
    transport;
    login;
    mounts = [];
    probes = new Map();
    constructor(transport, login) {
        this.transport = transport;
        this.login = login;
    }
    async read(path, version) {
        const { endpoint, isV2 } = await this.locate(path);
        const reply = await this.send({ endpoint, query: isV2 && version ? `?version=${version}` : "" }, path);
        return (isV2 ? v2Reply.safeParse(reply).data?.data : v1Reply.safeParse(reply).data)?.data;
    }
    async write(path, data, guard) {
        const { endpoint, isV2 } = await this.locate(path);
        await this.send({ endpoint, body: isV2 ? { data } : data, guard }, path);
    }
    async locate(path) {
        const known = () => this.mounts.find((mount) => `${path}/`.startsWith(mount.path));
        if (!known())
            await (0,collections/* remember */.kY)(this.probes, path.split("/")[0] ?? "", () => this.probe(path).catch(() => undefined));
        const mount = known() ?? (await this.probe(path));
        const isV2 = mount.options?.version === "2";
        return { endpoint: isV2 ? `${mount.path}data/${path.slice(mount.path.length)}` : path, isV2 };
    }
    async probe(path) {
        const mount = mountReply.safeParse(await this.send({ endpoint: `sys/internal/ui/mounts/${path}` }, path)).data
            ?.data;
        if (mount === undefined)
            throw new problem/* Failure */.HR(`Vault has no mount for ${path}. Correct the path.`);
        if (!["kv", "generic"].includes(mount.type))
            throw new problem/* Failure */.HR(`${path} is not in a KV mount. Only KV secrets can be read.`);
        this.mounts.push(mount);
        return mount;
    }
    async send(request, path) {
        try {
            return await this.transport.send({ ...request, token: await this.login.token() });
        }
        catch (error) {
            if (isRefusal(error, 404) && !request.body)
                return undefined;
            if (!isRefusal(error, 403))
                throw error;
            const verb = request.body ? "write" : "read";
            throw new problem/* Failure */.HR(`Vault refuses to ${verb} ${path}. Check the path, and that the token is valid and may ${verb} it.`);
        }
    }
}

// EXTERNAL MODULE: ./src/network/job-token.ts
var job_token = __webpack_require__(69817);
;// CONCATENATED MODULE: ./src/secrets/vault/login.ts






const SERVICE_ACCOUNT_TOKEN = "/var/run/secrets/kubernetes.io/serviceaccount/token";
const LONGEST_RUN_SECONDS = 24 * 3600;
const granted = schemas/* object */.Ikc({ auth: schemas/* object */.Ikc({ client_token: schemas/* string */.YjP(), lease_duration: schemas/* number */.aig() }) });
const described = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ ttl: schemas/* number */.aig() }) });
function methodOf(env) {
    if (!env.VAULT_ADDR)
        return undefined;
    if (env.VAULT_TOKEN)
        return "token";
    if (env.VAULT_ROLE_ID)
        return "approle";
    if (!env.VAULT_AUTH_ROLE)
        return undefined;
    return env.VAULT_AUTH_METHOD === "kubernetes" ? "kubernetes" : "jwt";
}
async function proofFor(method, env) {
    if (method === "approle")
        return { role_id: env.VAULT_ROLE_ID, secret_id: env.VAULT_SECRET_ID };
    if (method === "jwt")
        return { role: env.VAULT_AUTH_ROLE, jwt: await (0,job_token/* jobToken */.P)(env, "VAULT_ID_TOKEN", env.VAULT_AUDIENCE) };
    const file = env.VAULT_JWT_FILE ?? SERVICE_ACCOUNT_TOKEN;
    const jwt = await (0,promises_.readFile)(file, "utf8").catch(() => {
        throw new problem/* NoCredentials */.eq(`Cannot read the service account's token at ${file}. Mount it, or set VAULT_JWT_FILE.`);
    });
    return { role: env.VAULT_AUTH_ROLE, jwt: jwt.trim() };
}
class Login {
    env;
    transport;
    known;
    current = new outage/* Shared */.m();
    constructor(env, transport, known) {
        this.env = env;
        this.transport = transport;
        this.known = known;
    }
    token() {
        return this.current.get(() => this.logIn());
    }
    async verify() {
        const token = await this.token();
        await this.transport.send({ endpoint: "auth/token/lookup-self", token }).catch((error) => {
            throw isRefusal(error, 403)
                ? new problem/* Failure */.HR("Vault refuses the token. Renew it, and keep its default policy.")
                : error;
        });
    }
    async logIn() {
        const { env, transport, known } = this;
        const method = methodOf(env);
        if (method === undefined) {
            throw new problem/* NoCredentials */.eq("Vault is needed. Set VAULT_ADDR, and one of VAULT_TOKEN, VAULT_ROLE_ID and VAULT_AUTH_ROLE.");
        }
        if (method === "token")
            return this.adopt(env.VAULT_TOKEN?.trim() ?? "");
        const body = await proofFor(method, env);
        for (const proof of [body.jwt, body.secret_id])
            if (typeof proof === "string")
                known.add(proof);
        const endpoint = `auth/${env.VAULT_AUTH_PATH || method}/login`;
        const reply = await transport.send({ endpoint, body }).catch((error) => {
            if (!isRefusal(error, 400, 401, 403, 404, 500))
                throw error;
            const refused = new problem/* Failure */.HR(`Vault refuses the login at ${endpoint}. Check the role, what it is bound to, and the mount.`);
            throw isRefusal(error, 500) ? (0,outage/* passing */.qO)(refused) : refused;
        });
        const { client_token: token, lease_duration: seconds } = granted.parse(reply).auth;
        known.add(token);
        this.keepAlive(token, seconds);
        return token;
    }
    adopt(token) {
        this.known.add(token);
        this.transport
            .send({ endpoint: "auth/token/lookup-self", token })
            .then((reply) => void this.keepAlive(token, described.parse(reply).data.ttl))
            .catch(() => undefined);
        return token;
    }
    keepAlive(token, seconds) {
        if (seconds === 0 || seconds > LONGEST_RUN_SECONDS)
            return;
        const renew = async () => {
            const reply = await this.transport.send({ endpoint: "auth/token/renew-self", token, body: {} }).catch(() => ({}));
            const renewed = granted.safeParse(reply).data?.auth.lease_duration ?? 0;
            if (renewed >= seconds)
                this.keepAlive(token, renewed);
            else
                this.current.forget();
        };
        setTimeout(() => void renew(), (seconds * 1000) / 3).unref();
    }
}

// EXTERNAL MODULE: ./src/secrets/vault/other-stores.ts
var other_stores = __webpack_require__(31999);
;// CONCATENATED MODULE: ./src/secrets/vault/vault.ts










function describeSecret({ path, version }) {
    return version ? `${path}, version ${version}` : path;
}
class Vault {
    env;
    known;
    login;
    store;
    secrets = new Map();
    purpose = new external_node_async_hooks_.AsyncLocalStorage();
    confinement;
    others;
    constructor(env, known) {
        this.env = env;
        this.known = known;
        const transport = new Transport(env);
        this.login = new Login(env, transport, known);
        this.store = new KeyValue(transport, this.login);
        this.others = new other_stores/* OtherStores */.r(env);
    }
    async probe() {
        await this.login.verify();
        return `It takes the job's login, by ${methodOf(this.env) ?? ""}.`;
    }
    canRead({ path }) {
        return (0,other_stores/* isOutsideVault */.A)(path) || methodOf(this.env) !== undefined;
    }
    confine(confinement) {
        this.confinement = confinement;
    }
    toLogIn(read) {
        return this.for("login", read);
    }
    asReviewed(read) {
        return this.for("reviewed", read);
    }
    async find({ path, version }) {
        const address = { path: checked(path), version };
        this.authorise(address.path);
        return (0,outage/* share */.uM)(this.secrets, describeSecret(address), async () => {
            const secret = await ((0,other_stores/* isOutsideVault */.A)(address.path)
                ? this.others.read(address.path, this.confinement !== undefined)
                : this.store.read(address.path, version));
            this.learn(secret ?? {});
            return secret;
        });
    }
    async read(address) {
        const secret = await this.find(address);
        if (secret)
            return secret;
        throw new problem/* Failure */.HR(`${(0,other_stores/* isOutsideVault */.A)(address.path) ? "There is" : "Vault has"} no secret at ${describeSecret(address)}. Write it there, or correct the path and version.`);
    }
    async field(reference) {
        const value = (0,data_data/* dig */.rO)(await this.read(reference), reference.field);
        if (value === undefined)
            throw new problem/* Failure */.HR(`The Vault secret ${describeSecret(reference)} has no field ${reference.field}. Add it, or correct the name.`);
        if (reference.format !== "base64" || typeof value !== "string")
            return value;
        const decoded = Buffer.from(value, "base64").toString();
        this.known.add(decoded);
        return decoded;
    }
    async actionFor(path, data) {
        const stored = await this.store.read(checked(path));
        return stored === undefined ? "create" : (0,data_data/* same */.FB)(stored, data) ? undefined : "update";
    }
    async write(path, data, guard) {
        const plain = checked(path);
        if (await this.actionFor(plain, data))
            await this.store.write(plain, data, guard);
        this.secrets.delete(plain);
    }
    for(purpose, read) {
        return this.confinement ? this.purpose.run(purpose, read) : read();
    }
    learn(secret) {
        for (const [key, value] of Object.entries(secret)) {
            const isPlace = key === "server" || (key === "region" && "aws_access_key_id" in secret);
            if (typeof value === "string" && !isPlace)
                this.known.add(value);
        }
    }
    authorise(path) {
        const purpose = this.purpose.getStore();
        if (this.confinement === undefined || purpose === "login")
            return;
        const { allowed, isCredential } = this.confinement;
        if (allowed && !allowed.some((glob) => (0,text_glob/* matchesGlob */.k)(glob, path)))
            throw new problem/* Untrusted */.Hp(`${path} is outside vault.planPaths, so it is not read before the merge.`);
        if (purpose !== "reviewed" && isCredential(path))
            throw new problem/* Untrusted */.Hp(`it newly reads ${path}, which is the credential of a cluster or an account.`);
    }
}
function checked(path) {
    if (/(?:^|\/)\.\.?(?:\/|$)/.test(path))
        throw new problem/* Failure */.HR(`${path} is not a Vault path. Remove the dots.`);
    return (0,confinement/* plainPath */.s)(path);
}


/***/ })

};
;