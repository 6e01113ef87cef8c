"use strict";
exports.id = 1746;
exports.ids = [1746,2301];
exports.modules = {

/***/ 19715:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wire: function() { return /* binding */ wire; }
});

// EXTERNAL MODULE: ./src/aws/accounts.ts
var accounts = __webpack_require__(92705);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/forge/logins.ts
var forge_logins = __webpack_require__(78265);
// EXTERNAL MODULE: ./src/git/address.ts
var address = __webpack_require__(66812);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/process/temporary.ts
var temporary = __webpack_require__(95294);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var git_repository = __webpack_require__(91584);
;// CONCATENATED MODULE: ./src/git/remote.ts








const MOST_FETCHES = 8;
const PROTOCOLS = "file:git:http:https:ssh";
const REPOSITORY_VARIABLE = /^GIT_(?:WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR)$/;
function withLogins(env, logins) {
    let result = Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
    for (const [i, { serverUrl, user, token }] of logins.entries()) {
        const origin = (0,address/* originOf */.yv)(serverUrl);
        if (origin === undefined)
            continue;
        result[`SHARDGATE_LOGIN_${i}`] = `username=${user}\npassword=${token.trim()}`;
        for (const helper of ["", `!f() { test "$1" != get || printf '%s\\n' "$SHARDGATE_LOGIN_${i}"; }; f`])
            result = (0,git_git/* withConfig */.NV)(result, `credential.${origin}.helper`, helper);
    }
    return { ...result, GIT_ALLOW_PROTOCOL: PROTOCOLS };
}
class GitRemotes {
    dir;
    env;
    forgeLogins;
    limit = (0,p_limit/* default */.A)(MOST_FETCHES);
    tips = new Map();
    tagLists = new Map();
    snapshots = new Map();
    constructor(dir, env, forgeLogins) {
        this.dir = dir;
        this.env = env;
        this.forgeLogins = forgeLogins;
    }
    async isLocal({ url }) {
        const address = await this.git(await this.empty()).text(["ls-remote", "--get-url", "--", url]);
        return address.startsWith("file://") || !/^[^/]*:/.test(address);
    }
    async commit(source, ref) {
        if ((0,address/* isCommit */.WM)(ref))
            return ref;
        return (0,collections/* remember */.kY)(this.tips, (0,json/* hashOf */.qQ)([source, ref]), async () => {
            const names = [`refs/heads/${ref}`, `refs/tags/${ref}^{}`, `refs/tags/${ref}`, `${ref}^{}`, ref];
            const lines = await this.list(source, "--", source.url, ...names);
            const line = names.flatMap((name) => lines.filter((listed) => listed.endsWith(`\t${name}`)))[0];
            if (line !== undefined)
                return line.slice(0, line.indexOf("\t"));
            throw new problem/* Failure */.HR(`${source.url} has no branch or tag ${ref}. Correct the ref; a commit needs all 40 digits.`);
        });
    }
    tags(source) {
        return (0,collections/* remember */.kY)(this.tagLists, (0,json/* hashOf */.qQ)(source), async () => {
            const lines = await this.list(source, "--tags", "--refs", "--", source.url);
            return lines.flatMap((line) => line.split("\trefs/tags/")[1] ?? []);
        });
    }
    snapshot(source, commit) {
        return (0,collections/* remember */.kY)(this.snapshots, (0,json/* hashOf */.qQ)([source, commit]), () => this.limit(() => this.fetch(source, commit)));
    }
    async list(source, ...args) {
        const git = this.git(await this.empty(), source.login);
        const { status, stdout, stderr } = await this.limit(() => git.remote(["ls-remote", ...args]));
        if (status !== 0)
            throw unreachable(source, stderr);
        return stdout.toString().split("\n");
    }
    async fetch(source, commit) {
        const git = this.git(await this.create(), source.login);
        const repository = new git_repository/* Repository */.L(git);
        let result = await git.remote([...git_git/* FETCH */.tH, "--depth=1", "--", source.url, commit]);
        if (result.status !== 0 && /unadvertised|not our ref|shallow/.test(result.stderr))
            result = await git.remote([...git_git/* FETCH */.tH, "--", source.url, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]);
        if (result.status !== 0)
            throw unreachable(source, result.stderr);
        if ((await repository.history.local(commit)) !== undefined)
            return repository.snapshot(commit);
        throw new problem/* Failure */.HR(`${source.url} has no commit ${commit}. Push it, or correct the ref.`);
    }
    git(store, login) {
        const logins = login ? [...this.forgeLogins, login] : this.forgeLogins;
        return new git_git/* Git */.TU(this.dir, { ...withLogins(this.env, logins), GIT_DIR: store });
    }
    async create() {
        const store = (0,temporary/* temporaryFolder */.yy)();
        await this.git(store).text(["init", "--quiet", "--bare", "--template="]);
        return store;
    }
    empty = (0,collections/* once */.Oo)(() => this.create());
}
function unreachable({ url }, stderr) {
    const [reason = ""] = stderr.split("\n");
    return new problem/* Failure */.HR(`Cannot fetch ${url}. Check the address, and that the job may read it. Git said: ${reason}`);
}

// EXTERNAL MODULE: ./src/network/environment.ts
var environment = __webpack_require__(69899);
// EXTERNAL MODULE: ./src/network/outage.ts
var outage = __webpack_require__(98519);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/api/discovery.ts
var api_discovery = __webpack_require__(55761);
;// CONCATENATED MODULE: ./src/kubernetes/api/census.ts




const METADATA_ALONE = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
const FLEETING = /^(?:Event|Pod|ReplicaSet|ControllerRevision|Endpoints|EndpointSlice|Lease|IPAddress)$/;
class Census {
    client;
    discovery;
    lists = new Map();
    constructor(client, discovery) {
        this.client = client;
        this.discovery = discovery;
    }
    list(resource, namespace) {
        const [{ apiVersion, kind }, path] = [resource, (0,api_discovery/* pathOf */.XM)(resource, namespace)];
        const found = (item) => {
            const [home = "", name = ""] = ["namespace", "name"].map((field) => (0,data/* digText */.Ez)(item, "metadata", field));
            return { id: { apiVersion, kind, namespace: home, name }, live: { ...item, apiVersion, kind } };
        };
        return (0,outage/* share */.uM)(this.lists, path, async () => {
            const items = await this.client.list(path, METADATA_ALONE).catch((0,api_error/* ignoring */.O_)(403, 404, 405));
            return items?.map(found);
        });
    }
    async everything(namespace) {
        const resources = (await this.discovery.all()).filter(({ kind, namespaced }) => !FLEETING.test(kind) && (namespaced || namespace === ""));
        const lists = await Promise.all(resources.map((resource) => this.list(resource, namespace).catch(() => undefined)));
        const isListed = (list, i) => list !== undefined && resources[i]?.namespaced === true;
        return lists.some(isListed) ? lists.flatMap((list) => list ?? []) : undefined;
    }
}

// EXTERNAL MODULE: ./src/kubernetes/api/connection.ts
var api_connection = __webpack_require__(83867);
// EXTERNAL MODULE: ./src/secrets/vault/vault.ts + 3 modules
var vault_vault = __webpack_require__(60968);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/system-error.ts
var system_error = __webpack_require__(98833);
;// CONCATENATED MODULE: ./src/kubernetes/api/context-login.ts




function readNamed({ context }, field, file) {
    try {
        return (0,external_node_fs_.readFileSync)(file);
    }
    catch (error) {
        if (!(0,system_error/* isSystemError */.Or)(error))
            throw error;
        throw new problem/* Failure */.HR(`Cannot read ${file}, the ${field} of the kubeconfig context ${context}: ${(0,system_error/* causeOf */.rl)(error)}. Provide the file, or correct the kubeconfig.`);
    }
}
function pem(found, entry, field) {
    const file = entry?.[field];
    return file ? readNamed(found, field, file).toString("base64") : entry?.[`${field}-data`];
}
function tokenOf(found) {
    const { token, tokenFile, "token-file": other } = found.user ?? {};
    const file = tokenFile ?? (token ? undefined : other);
    if (file === undefined)
        return token?.trim();
    const read = () => readNamed(found, "tokenFile", file).toString().trim();
    return token === undefined ? read() : (0,problem/* attempt */.CD)([], read) || token.trim();
}
function plugIn({ server, cluster, user }, caData) {
    if (!user?.exec)
        return undefined;
    const { apiVersion, command, args, env, provideClusterInfo } = user.exec;
    const details = { ...cluster, server, "certificate-authority": undefined, "certificate-authority-data": caData };
    const spec = { interactive: false, cluster: provideClusterInfo ? details : undefined };
    const info = { name: "KUBERNETES_EXEC_INFO", value: JSON.stringify({ apiVersion, kind: "ExecCredential", spec }) };
    return { command, args, env: [...env.map(({ name, value = "" }) => ({ name, value })), info] };
}
function impersonation(user) {
    if (user?.as === undefined)
        return {};
    const escaped = (key) => encodeURIComponent(key).replace(/\(/g, "%28").replace(/\)/g, "%29");
    const fields = [
        ["User", [user.as]],
        ["Uid", user["as-uid"] ? [user["as-uid"]] : []],
        ["Group", user["as-groups"]],
        ...Object.entries(user["as-user-extra"] ?? {}).map(([key, values]) => [
            `Extra-${escaped(key)}`,
            values,
        ]),
    ];
    const bytes = (value) => Buffer.from(value).toString("latin1");
    return Object.fromEntries(fields.filter(([, { length }]) => length > 0).map(([name, values]) => [`Impersonate-${name}`, values.map(bytes)]));
}
function noCredential({ context, user }, error) {
    const command = user?.exec?.command;
    if (command !== undefined && (0,system_error/* isSystemError */.Or)(error)) {
        const cause = error.code === "ENOENT" ? "it is not installed, or not on PATH" : (0,system_error/* causeOf */.rl)(error);
        return new problem/* Failure */.HR(`Cannot run ${command}, the credential plug-in of the kubeconfig context ${context}: ${cause}. Install it in a step before shardgate's, or correct the kubeconfig.`);
    }
    const cause = command === undefined ? "" : `: its plug-in ${command} failed`;
    return (0,outage/* passing */.qO)(new problem/* Failure */.HR(`The kubeconfig context ${context} gave no credential${cause}. Try \`kubectl --context ${context} version\`.`));
}
async function throughLibrary(found, skipTLSVerify, user, options) {
    const { context: name, server, cluster } = found;
    const { KubeConfig } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(827)]).then(__webpack_require__.bind(__webpack_require__, 90827));
    const [config, proxyUrl] = [new KubeConfig(), cluster["proxy-url"]];
    config.loadFromClusterAndUser({ name, server, proxyUrl, skipTLSVerify: skipTLSVerify === true }, { name, ...user });
    await config.applyToHTTPSOptions(options).catch((error) => {
        throw noCredential(found, error);
    });
    if (!proxyUrl)
        options.agent = undefined;
}
async function requestOptions(given, secrets) {
    const { server, cluster } = given;
    const isPlain = server.startsWith("http:");
    const isUnchecked = cluster["insecure-skip-tls-verify"];
    const found = isPlain && !isUnchecked ? { ...given, user: undefined } : given;
    const { user } = found;
    const caData = pem(found, cluster, "certificate-authority");
    const [certData, keyData] = [pem(found, user, "client-certificate"), pem(found, user, "client-key")];
    const [token, username, password = ""] = [tokenOf(found), user?.username, user?.password];
    const exec = token || username || (certData && keyData) ? undefined : plugIn(found, caData);
    const [ca, cert, key] = [caData, certData, keyData].map((data) => (data ? Buffer.from(data, "base64") : undefined));
    const options = {
        ca,
        cert,
        key,
        servername: cluster["tls-server-name"] || undefined,
        ...(isUnchecked && { rejectUnauthorized: false }),
        headers: token ? { Authorization: `Bearer ${token}` } : {},
    };
    const authProvider = user?.["auth-provider"];
    if (exec ?? authProvider ?? cluster["proxy-url"])
        await throughLibrary(found, isPlain || isUnchecked, { token, exec, authProvider }, options);
    const basic = username && `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
    const authorization = options.headers.Authorization?.trim() ?? basic;
    for (const secret of [password, authorization?.replace(/^\w+ /, "") ?? ""])
        secrets.addCredential(secret);
    return { ...options, headers: { ...(authorization && { Authorization: authorization }), ...impersonation(user) } };
}

// EXTERNAL MODULE: ./src/kubernetes/api/kubeconfig.ts
var kubeconfig = __webpack_require__(9728);
;// CONCATENATED MODULE: ./src/kubernetes/api/credentials.ts






const UNCHECKED = { rejectUnauthorized: false, ca: [] };
async function vaultLogin(connection, token, { vault }) {
    const issuedFor = (0,data/* digText */.Ez)(await vault.read(token), "server");
    if (issuedFor !== undefined && (0,api_connection/* serverAddress */.aD)(issuedFor) !== connection.server) {
        throw new problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(token)} is for another server than ${connection.server}. Correct serverUrl, or the secret's server key.`);
    }
    const value = await vault.field(token);
    if (typeof value !== "string")
        throw new problem/* Failure */.HR(`The token at ${(0,vault_vault/* describeSecret */.w)(token)} is not text. Correct the secret.`);
    const options = { headers: { Authorization: `Bearer ${value.trim()}` }, ...(connection.insecure && UNCHECKED) };
    return () => Promise.resolve(options);
}
async function contextLogin(connection, context, sources) {
    const { cluster, server, token, insecure } = connection;
    const target = (0,kubeconfig/* kubeconfigContexts */.k)(sources.env).find((one) => one.context === context);
    if (!target) {
        const other = token ? "Set VAULT_ADDR and VAULT_TOKEN" : "Give it an automationToken";
        const missing = (0,kubeconfig/* missingKubeconfigs */.V)(sources.env).map((file) => `KUBECONFIG names ${file}, which cannot be found. `);
        throw new problem/* NoCredentials */.eq(`There are no credentials for cluster ${cluster}. ${missing.join("")}${other}, or provide a kubeconfig context named ${context}. To use another context, name it under clusters in shardgate.yml.`);
    }
    if ((0,api_connection/* serverAddress */.aD)(target.server) !== server) {
        throw new problem/* Failure */.HR(`The kubeconfig context ${context} leads to ${target.server}, but the cluster's serverUrl is ${server}. Make them agree.`);
    }
    return { ...(await requestOptions(target, sources.secrets)), ...(insecure && UNCHECKED) };
}
async function loginFor(connection, context, sources) {
    const { cluster, token } = connection;
    if (!(0,api_connection/* hasAddress */.hs)(connection))
        throw new problem/* Failure */.HR(`Cluster ${cluster} has no serverUrl yet. Set it.`);
    const { vault } = sources;
    if (token && vault.canRead(token))
        return vault.toLogIn(() => vaultLogin(connection, token, sources));
    const unused = [await contextLogin(connection, context, sources)];
    return async () => unused.pop() ?? contextLogin(connection, context, sources);
}

;// CONCATENATED MODULE: ./src/kubernetes/api/clusters.ts









class Clusters {
    sources;
    apis = new Map();
    contexts = {};
    constructor(sources) {
        this.sources = sources;
    }
    get vault() {
        return this.sources.vault;
    }
    connect(named) {
        return (0,outage/* share */.uM)(this.apis, (0,json/* sortedJson */.Is)(named), async () => {
            const [server = "", agent] = named.server.split("#");
            const connection = { ...named, server };
            const chosen = agent === undefined || named.token ? undefined : decodeURIComponent(agent);
            const context = chosen ?? this.contexts[connection.cluster]?.context ?? connection.cluster;
            const [login, httpAgent, { KubeClient }] = await Promise.all([
                loginFor(connection, context, this.sources),
                this.agentFor(connection),
                __webpack_require__.e(/* import() */ 3708).then(__webpack_require__.bind(__webpack_require__, 43708)),
            ]);
            const client = new KubeClient(connection, login, httpAgent);
            const discovery = new api_discovery/* Discovery */.TB(client);
            return { client, discovery, census: new Census(client, discovery) };
        });
    }
    async connectNamed(cluster) {
        const context = this.contexts[cluster]?.context ?? cluster;
        const server = (0,kubeconfig/* kubeconfigContexts */.k)(this.sources.env).find((one) => one.context === context)?.server;
        if (server === undefined)
            throw new problem/* NoCredentials */.eq(`There are no credentials for cluster ${cluster}. Provide a kubeconfig context named ${context}, or name another under clusters in shardgate.yml. Where CI is to have none, set \`check: offline\` there.`);
        const connection = { cluster, server: (0,api_connection/* serverAddress */.aD)(server), insecure: false, token: null };
        return { ...(await this.connect(connection)), connection };
    }
    async agentFor({ server, jump }) {
        if (jump)
            return (await __webpack_require__.e(/* import() */ 9873).then(__webpack_require__.bind(__webpack_require__, 69873))).tunnelAgent(jump, server, this.sources);
        return (0,environment/* hasProxy */.j)(this.sources.env) ? new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(1290)]).then(__webpack_require__.bind(__webpack_require__, 71290))).RoutingAgent() : undefined;
    }
}

// EXTERNAL MODULE: ./src/process/programs.ts
var programs = __webpack_require__(59396);
// EXTERNAL MODULE: ./src/renderers/remotes.ts
var renderers_remotes = __webpack_require__(90303);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/process/batches.ts
var batches = __webpack_require__(72301);
// EXTERNAL MODULE: ./src/process/provide.ts
var provide = __webpack_require__(70596);
// EXTERNAL MODULE: ./src/process/run.ts
var run = __webpack_require__(67212);
// EXTERNAL MODULE: ./src/renderers/helm/go-template.ts
var go_template = __webpack_require__(50054);
// EXTERNAL MODULE: ./src/renderers/sops/encrypted.ts
var sops_encrypted = __webpack_require__(77174);
;// CONCATENATED MODULE: ./src/renderers/sops/sops.ts












const TIMEOUT_MS = 120_000;
const LONGEST_REASON = 600;
const NO_KEY = 128;
const BAD_MAC = [24, 25, 51, 52];
const COMMON_VARIABLE = /^(?:PATH|HOME|XDG_(?:CONFIG_HOME|RUNTIME_DIR)|GNUPGHOME|GPG_\w+|SOPS_\w+|SSL_CERT_(?:FILE|DIR)|(?:https?|all|no)_proxy)$/i;
const SERVICE_VARIABLES = new Map([
    ["kms", /^AWS_(?!ID_TOKEN$)/],
    ["gcp_kms", /^(?:GOOGLE|CLOUDSDK|GCE)_/],
    ["azure_kv", /^(?:AZURE|IDENTITY|MSI)_/],
    ["hc_vault", /^VAULT_(?:ADDR|TOKEN|NAMESPACE|CACERT|CAPATH|CLIENT_CERT|CLIENT_KEY|SKIP_VERIFY|TLS_SERVER_NAME)$/],
    ["hckms", /^HUAWEICLOUD_/],
]);
function isKeyword(documents, path) {
    const document = (0,data/* dig */.rO)(documents, path[0] ?? 0);
    if (!(0,data/* isMap */.jh)(document) || !("apiVersion" in document) || /^(?:data|stringData)$/.test(String(path[1])))
        return false;
    return ((0,sops_encrypted/* isIdentity */.Lk)(path) ||
        /\/(?:name|type|image|protocol|\w+Policy|(?:labels|matchLabels|selector)\/.*)$/.test(path.join("/")));
}
async function encryptedAt(snapshot, file) {
    const source = await snapshot.read(file).catch(() => undefined);
    return source && (0,problem/* attempt */.CD)([], () => (0,sops_encrypted/* encryptedIn */.qW)(source));
}
class Sops {
    env;
    secrets;
    limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    decrypted = new Map();
    vouched = new Set();
    base;
    constructor(env, secrets) {
        this.env = env;
        this.secrets = secrets;
    }
    confine({ base }) {
        this.base = base;
    }
    vouchFor(file) {
        for (const { id } of file?.services ?? [])
            this.vouched.add(id);
    }
    async decrypt(file) {
        const stranger = await this.strangerIn(file);
        if (stranger)
            throw new problem/* Untrusted */.Hp(`${file.file} names a key service (${stranger.type}) that no encrypted file of the target branch does, and that is not asked before it is merged.`);
        return (0,collections/* remember */.kY)(this.decrypted, (0,json/* sha256 */.sc)(file.file + file.text), () => this.limit(() => this.run(file)));
    }
    async bringsTemplates(file) {
        const actionsOf = async (one) => one ? (0,go_template/* actionsIn */.jS)(JSON.stringify((await this.decrypt(one)).documents)) : [];
        const actions = this.base ? await actionsOf(file) : [];
        if (this.base === undefined || actions.length === 0)
            return false;
        const known = new Set(await actionsOf(await encryptedAt(this.base, file.file)));
        return actions.some((action) => !known.has(action));
    }
    async strangerIn({ file, services }) {
        const stranger = () => services.find(({ id }) => !this.vouched.has(id));
        if (this.base === undefined)
            return undefined;
        if (stranger())
            this.vouchFor(await encryptedAt(this.base, file));
        if (stranger())
            await this.searchBase();
        return stranger();
    }
    searchBase = (0,collections/* once */.Oo)(async () => {
        const { base } = this;
        const files = [...(base?.files ?? [])].filter((file) => /\.(?:ya?ml|json|env|enc|sops)$/i.test(file));
        if (base)
            await (0,batches/* inBatches */.oq)(files, async (file) => void this.vouchFor(await encryptedAt(base, file)));
    });
    async run(encrypted) {
        const { file, text, format, services } = encrypted;
        const patterns = [COMMON_VARIABLE, ...services.flatMap(({ type }) => SERVICE_VARIABLES.get(type) ?? [])];
        const env = Object.fromEntries(Object.entries(this.env).filter(([name]) => patterns.some((one) => one.test(name))));
        const path = (0,temporary/* temporaryFile */.Ic)(`sops-${(0,json/* sha256 */.sc)(file + text)}`, text);
        const args = ["--config=/dev/null", "--decrypt", `--input-type=${format}`, `--output-type=${format}`, path];
        await (0,provide/* provide */.G)("sops");
        const { status, stdout, stderr } = await (0,run/* run */.e)("sops", args, { env, timeoutMs: TIMEOUT_MS });
        if (status === NO_KEY) {
            const reasons = [...stderr.matchAll(/^ +(?:- )?\| (.*)/gm)].map(([, line]) => line).join(" ");
            throw new problem/* NoCredentials */.eq(`No key decrypts ${file}. Give the job one, such as SOPS_AGE_KEY, or the login of its key service. sops says: ${this.secrets.redact(reasons).slice(0, LONGEST_REASON)}`);
        }
        if (status !== 0) {
            const message = status === null
                ? "sops did not decrypt this file in time. Check that the job can reach its key service."
                : BAD_MAC.includes(status)
                    ? "This file does not match its MAC: it was edited or merged without sops. Restore it, and make the change with `sops edit`."
                    : `sops cannot read this file, and ends with status ${status}. It may have been edited without sops: run \`sops decrypt\` on it to see why.`;
            throw new problem/* Failure */.HR({ file, line: 1, message });
        }
        const documents = (0,sops_encrypted/* documentsIn */.aV)(encrypted, stdout);
        for (const { path } of (0,sops_encrypted/* ciphertextsIn */.FI)(encrypted).filter(({ path }) => !isKeyword(documents, path))) {
            const value = (0,json/* textOrJson */.v9)((0,data/* dig */.rO)(documents, ...path) ?? "");
            this.secrets.add(value);
            if (path[1] === "data" && path.length === 3)
                this.secrets.add(Buffer.from(value, "base64").toString());
        }
        return { bytes: stdout, documents };
    }
}

// EXTERNAL MODULE: ./src/secrets/confinement.ts
var secrets_confinement = __webpack_require__(98413);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/tofu/process.ts
var tofu_process = __webpack_require__(70821);
;// CONCATENATED MODULE: ./src/tofu/tofu.ts







const INHERITED = /^(?:PATH|HOME|TMPDIR|SSL_CERT_(?:FILE|DIR)|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy|TF_CLI_CONFIG_FILE|TF_TOKEN_\w+|AWS_(?:ENDPOINT_URL\w*|CA_BUNDLE|EC2_METADATA_DISABLED))$/;
class Tofu {
    env;
    secrets;
    scratches = new Map();
    cached = new Set();
    filling = (0,p_limit/* default */.A)(1);
    limit;
    constructor(env, secrets) {
        this.env = env;
        this.secrets = secrets;
    }
    get awsEndpoint() {
        return this.env.AWS_ENDPOINT_URL || undefined;
    }
    async open(project, { tofu: settings }) {
        const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "shardgate-tofu-"));
        const tofuProcess = new tofu_process/* TofuProcess */.M(settings.program, settings.timeoutMinutes * 60_000);
        if (this.scratches.size === 0)
            process.once("exit", () => void this.close());
        this.scratches.set(scratch, tofuProcess);
        const top = (0,external_node_path_.join)(scratch, "files");
        await (0,temporary/* writeFiles */.hV)(top, project.files);
        const { Workspace } = await __webpack_require__.e(/* import() */ 8026).then(__webpack_require__.bind(__webpack_require__, 8026));
        const workspace = new Workspace({
            process: tofuProcess,
            scratch,
            folder: (0,external_node_path_.join)(top, project.root ?? ""),
            env: { ...(await this.environment()), ...project.env },
            secrets: this.secrets,
            inTurn: (this.limit ??= (0,p_limit/* default */.A)(settings.concurrency)),
        });
        await this.init(workspace, project.providers);
        return workspace;
    }
    close() {
        for (const [scratch, tofuProcess] of this.scratches) {
            tofuProcess.interrupt();
            (0,external_node_fs_.rmSync)(tofuProcess.isRunning ? (0,external_node_path_.join)(scratch, tofu_process/* PLAN_FILE */.V) : scratch, { recursive: true, force: true });
        }
    }
    async init(workspace, providers) {
        const fillCache = async () => {
            if (this.cached.has(providers))
                return false;
            await workspace.init();
            this.cached.add(providers);
            return true;
        };
        if (this.cached.has(providers) || !(await this.filling(fillCache)))
            await workspace.init();
    }
    async environment() {
        const { TF_PLUGIN_CACHE_DIR, XDG_CACHE_HOME, HOME = (0,external_node_os_.homedir)() } = this.env;
        const cache = (0,external_node_path_.resolve)(TF_PLUGIN_CACHE_DIR || (0,external_node_path_.join)(XDG_CACHE_HOME || (0,external_node_path_.join)(HOME, ".cache"), "shardgate", "providers"));
        await (0,promises_.mkdir)(cache, { recursive: true });
        const inherited = Object.entries(this.env).filter(([name]) => INHERITED.test(name));
        for (const [name, value = ""] of inherited)
            if (name.startsWith("TF_TOKEN_"))
                this.secrets.add(value);
        return {
            ...Object.fromEntries(inherited),
            ...(this.env.TF_CLI_CONFIG_FILE && { TF_CLI_CONFIG_FILE: (0,external_node_path_.resolve)(this.env.TF_CLI_CONFIG_FILE) }),
            CHECKPOINT_DISABLE: "1",
            TF_IN_AUTOMATION: "1",
            TF_PLUGIN_CACHE_DIR: cache,
            TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true",
        };
    }
}

// EXTERNAL MODULE: ./src/cli/version.ts
var version = __webpack_require__(63882);
;// CONCATENATED MODULE: ./src/cli/wiring.ts













function wire(session) {
    const { env, repository, secrets, formats } = session;
    const vault = new vault_vault/* Vault */.n(env, secrets);
    const clusters = new Clusters({ env, git: repository.git, vault, secrets });
    const logins = [(0,forge_logins/* githubLogin */.$y)(env), (0,forge_logins/* gitlabLogin */.ny)(env)].filter(collections/* isDefined */.O9);
    const remotes = new renderers_remotes/* Remotes */.o(new GitRemotes(repository.git.dir, env, logins), new programs/* Programs */.k9(env), new Sops(env, secrets), { env, secrets, cacheFolder: session.flags["cache-dir"] });
    let confinement;
    const clients = {
        env,
        secrets,
        vault,
        clusters,
        remotes,
        accounts: new accounts/* Accounts */.bX(env, vault, secrets),
        tofu: new Tofu(env, secrets),
        origin: (0,collections/* once */.Oo)(async () => ({
            address: (0,address/* plainAddress */.n7)((await repository.git.ask(["config", "remote.origin.url"])) ?? ""),
            defaultBranch: await repository.history.defaultBranch().catch(() => "main"),
            folder: await repository.git.folder(),
        })),
        confinement: () => confinement,
        outputsOnly: session.flags["outputs-only"],
        log: (message) => void session.log(message),
    };
    const [integrations, loading] = [[], new Map()];
    const load = async (wanted) => {
        const loadOne = (format) => (0,collections/* remember */.kY)(loading, format, async () => {
            for (const one of await format.load(clients))
                integrations.push({ ...one, target: (0,collections/* once */.Oo)(one.target) });
        });
        await Promise.all(formats.filter((format) => wanted.includes(format)).map(loadOne));
    };
    return {
        ...clients,
        repository,
        formats,
        integrations,
        load,
        renderer: version/* RENDERER */.G,
        versionOf: (builder) => remotes.programs.version(builder),
        async connect(settings, trusted) {
            if (trusted) {
                const credentials = await Promise.all(formats.map(async (format) => [...((await format.credentials?.(trusted)) ?? [])]));
                confinement = (0,secrets_confinement/* confinementOf */.u)(trusted, settings, new Set(credentials.flat()));
                vault.confine(confinement);
                remotes.sops.confine(confinement);
            }
            remotes.charts = settings.charts;
            clusters.contexts = settings.clusters;
            vault.others.allowedVariables = settings.secrets.variables;
            await session.assumeAwsRole();
        },
        async openLedger({ ledger }) {
            const [folder, leaseMs] = [await repository.git.folder(), ledger.leaseSeconds * 1000];
            if (ledger.type === "git")
                return new (await Promise.all(/* import() */[__webpack_require__.e(7478), __webpack_require__.e(6089)]).then(__webpack_require__.bind(__webpack_require__, 46089))).GitLedger(repository.git, folder, leaseMs);
            await session.assumeAwsRole();
            return new (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(4305), __webpack_require__.e(1715)]).then(__webpack_require__.bind(__webpack_require__, 71715))).DynamoLedger(ledger, folder, leaseMs);
        },
        openPolicies: async (snapshot, folders) => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8983)]).then(__webpack_require__.bind(__webpack_require__, 38983))).openPolicies(snapshot, folders, remotes.programs),
        summarizer: (0,collections/* once */.Oo)(async () => (await __webpack_require__.e(/* import() */ 6543).then(__webpack_require__.bind(__webpack_require__, 76543))).summarize),
        progress: (step, done, total) => void session.showProgress(`${step}: ${done} of ${total}`),
    };
}


/***/ }),

/***/ 55280:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: function() { return /* binding */ closed; },
/* harmony export */   D8: function() { return /* binding */ anything; },
/* harmony export */   Jt: function() { return /* binding */ flag; },
/* harmony export */   WD: function() { return /* binding */ labels; },
/* harmony export */   ho: function() { return /* binding */ open; },
/* harmony export */   p_: function() { return /* binding */ list; },
/* harmony export */   pq: function() { return /* binding */ mapping; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98788);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9115);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);



const mapping = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh, "must be a mapping, with `key: value` lines.");
const anything = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY();
const labels = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    .nullish()
    .transform((value) => value ?? false);
const SHORTEST_GUARDED_KEY = 8;
function reportUnknownKeys(explain, known) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().superRefine((value, context) => {
        for (const key of (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? Object.keys(value) : []) {
            const message = known.includes(key) ? undefined : explain(key);
            if (message !== undefined)
                context.addIssue({ code: "unrecognized_keys", keys: [key], path: [key], message });
        }
    });
}
function open(object, alsoKnown = []) {
    const guarded = Object.keys(object.shape).filter((key) => key.length >= SHORTEST_GUARDED_KEY && !alsoKnown.includes(key));
    const verdicts = new Map();
    const explain = (key) => {
        if (!verdicts.has(key))
            verdicts.set(key, (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(key, guarded));
        const meant = verdicts.get(key);
        return meant && `no such field. Did you mean ${meant}?`;
    };
    return reportUnknownKeys(explain, [...Object.keys(object.shape), ...alsoKnown]).pipe(object);
}
function closed(object) {
    const known = Object.keys(object.shape);
    const explain = (key) => `no such setting.${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known) || ` Use one of: ${known.join(", ")}.`}`;
    return reportUnknownKeys(explain, known).pipe(object);
}


/***/ }),

/***/ 66812:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WM: function() { return /* binding */ isCommit; },
/* harmony export */   kP: function() { return /* binding */ plainUrl; },
/* harmony export */   n7: function() { return /* binding */ plainAddress; },
/* harmony export */   yv: function() { return /* binding */ originOf; }
/* harmony export */ });
function plainAddress(url) {
    return url
        .replace(/^(?:\w+:\/\/)?(?:[^@/]*@)?/, "")
        .replace(/^([^/:]+):(?:\d+\/)?/, "$1/")
        .replace(/(?:\.git)?\/*$/, "")
        .toLowerCase();
}
function plainUrl(url) {
    return url.replace(/(?:\.git)?\/?$/, "");
}
function originOf(url) {
    return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}
function isCommit(ref) {
    return /^[0-9a-f]{40}$/.test(ref);
}


/***/ }),

/***/ 76073:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ Reader; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32320);



const inOrder = new WeakMap();
class Reader {
    snapshot;
    reads;
    constructor(snapshot, reads = { files: [], folders: [], shared: [] }) {
        this.snapshot = snapshot;
        this.reads = reads;
    }
    readAmong(files) {
        const listed = this.reads.folders.flatMap((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsBelow */ .Yl)((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(inOrder, files, () => [...files].sort()), folder));
        const shared = this.reads.shared.flatMap((read) => {
            const [few, many] = read.size < files.size ? [read, files] : [files, read];
            return [...few].filter((file) => many.has(file));
        });
        return [...this.reads.files.filter((file) => files.has(file)), ...listed, ...shared];
    }
    dependOn(files) {
        this.reads.shared.push(files);
    }
    file(file) {
        this.reads.files.push(file);
        return this.snapshot.read(file);
    }
    below(folder) {
        this.reads.folders.push(folder);
        this.reads.files.push(folder);
        const refusals = this.snapshot.refusals(folder);
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return this.snapshot.below(folder);
    }
}


/***/ }),

/***/ 43008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: function() { return /* binding */ ignoring; },
/* harmony export */   hD: function() { return /* binding */ ApiError; },
/* harmony export */   up: function() { return /* binding */ hasCode; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default("");
const statusShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: text,
    reason: text,
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: text,
        name: text,
        causes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: text, field: text, message: text })).default([]),
    })
        .prefault({}),
});
function parseStatus(body) {
    return statusShape.safeParse((0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    code;
    status;
    constructor(code, body, cluster, request) {
        const remedy = code === 401
            ? "Renew its credential."
            : code === 403
                ? "Grant that to its credential."
                : "Check its health, then run this again.";
        super(`Cluster ${cluster} answered ${code} ${code === 401 ? "Unauthorized" : `to ${request}`}. ${remedy}`);
        this.code = code;
        this.status = parseStatus(body);
    }
}
function hasCode(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.code);
}
function ignoring(...codes) {
    return (error) => {
        if (!hasCode(error, ...codes))
            throw error;
    };
}


/***/ }),

/***/ 55761:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: function() { return /* binding */ PODS; },
/* harmony export */   TB: function() { return /* binding */ Discovery; },
/* harmony export */   XM: function() { return /* binding */ pathOf; },
/* harmony export */   cW: function() { return /* binding */ SECRETS; },
/* harmony export */   eT: function() { return /* binding */ coreResource; },
/* harmony export */   ft: function() { return /* binding */ VOLUME_CLAIMS; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _network_outage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98519);
/* harmony import */ var _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51901);




function coreResource(kind, namespaced = true) {
    return { apiVersion: "v1", kind, plural: `${kind.toLowerCase()}s`, namespaced };
}
const SECRETS = coreResource("Secret");
const PODS = coreResource("Pod");
const VOLUME_CLAIMS = coreResource("PersistentVolumeClaim");
const resourceList = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), namespaced: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), verbs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish() }))
        .nullish(),
});
const groupList = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), versions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ groupVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) })),
});
function rootOf(apiVersion) {
    return apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
function pathOf({ apiVersion, plural, namespaced }, namespace, name) {
    const place = namespaced && namespace !== "" ? `/namespaces/${encodeURIComponent(namespace)}` : "";
    return `${rootOf(apiVersion)}${place}/${plural}${name === undefined ? "" : `/${encodeURIComponent(name)}`}`;
}
class Discovery {
    client;
    versions = new Map();
    groups = new _network_outage_js__WEBPACK_IMPORTED_MODULE_0__/* .Shared */ .m();
    constructor(client) {
        this.client = client;
    }
    async find(apiVersion, kind) {
        return (await this.resourcesOf(apiVersion)).find((resource) => resource.kind === kind);
    }
    async all() {
        const versions = (await this.listGroups()).flatMap((group) => group.versions.map((one) => one.groupVersion));
        const lists = await Promise.all([
            this.resourcesOf("v1"),
            ...versions.map((version) => this.resourcesOf(version).catch(() => [])),
        ]);
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(lists.flat(), _objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP).filter(({ verbs }) => verbs?.includes("list") && verbs.includes("delete"));
    }
    async listGroups() {
        return (await this.groups.get(async () => groupList.parse(await this.client.send({ path: "/apis" })))).groups;
    }
    resourcesOf(apiVersion) {
        return (0,_network_outage_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM)(this.versions, apiVersion, async () => {
            const listed = resourceList.parse((await this.client.find(rootOf(apiVersion))) ?? {}).resources ?? [];
            const names = new Set(listed.map(({ name }) => name));
            return listed
                .filter(({ name }) => !name.includes("/"))
                .map(({ name, ...rest }) => ({ ...rest, apiVersion, plural: name, hasStatus: names.has(`${name}/status`) }));
        });
    }
    async findInGroup(apiVersion, kind) {
        const exact = await this.find(apiVersion, kind);
        if (exact)
            return exact;
        const groups = await this.listGroups();
        for (const { groupVersion } of groups.find(({ name }) => name === (0,_objects_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(apiVersion))?.versions ?? []) {
            const resource = await this.find(groupVersion, kind);
            if (resource)
                return resource;
        }
        return undefined;
    }
    forget(apiVersion) {
        this.versions.delete(apiVersion);
    }
}


/***/ }),

/***/ 9728:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ missingKubeconfigs; },
/* harmony export */   k: function() { return /* binding */ kubeconfigContexts; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98833);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79811);








const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => value || undefined);
const flag = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => /^(?:true|yes|on|y)$/i.test(value ?? ""));
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item.nullable())
    .nullish()
    .transform((items) => (items ?? []).filter((one) => one !== null));
const clusterShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    server: text,
    "certificate-authority": text,
    "certificate-authority-data": text,
    "insecure-skip-tls-verify": flag,
    "tls-server-name": text,
    "proxy-url": text,
}));
const execShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    apiVersion: text,
    command: text,
    args: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    env: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), value: text })),
    provideClusterInfo: flag,
}));
const userShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: text,
    tokenFile: text,
    "token-file": text,
    "client-certificate": text,
    "client-certificate-data": text,
    "client-key": text,
    "client-key-data": text,
    username: text,
    password: text,
    as: text,
    "as-uid": text,
    "as-groups": list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    "as-user-extra": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())).nullish(),
    "auth-provider": zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).nullish(),
    exec: execShape.nullish(),
}));
const fileShape = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    "current-context": text,
    clusters: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, cluster: clusterShape.nullish() })),
    users: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, user: userShape.nullish() })),
    contexts: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, context: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ cluster: text, user: text }).nullish() })),
}));
function namedFiles({ KUBECONFIG = "" }) {
    return KUBECONFIG.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter((path) => path !== "");
}
function missingKubeconfigs(env) {
    return namedFiles(env).filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
}
const asWritten = (scalar) => (/^(?:~|null|Null|NULL|)$/.test(scalar) ? null : scalar);
function parse(file) {
    try {
        return fileShape.parse((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .firstDocument */ .cX)((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), asWritten)) ?? {});
    }
    catch (error) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR((0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error)
            ? `Cannot read the kubeconfig ${file}: ${(0,_errors_system_error_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}. Mend that, or set KUBECONFIG to another file.`
            : `${file} is not a valid kubeconfig. Check it with \`kubectl config view\`.`);
    }
}
function read(file) {
    const config = parse(file);
    const locate = (path) => path && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), path);
    for (const { cluster } of config.clusters)
        if (cluster)
            cluster["certificate-authority"] = locate(cluster["certificate-authority"]);
    for (const user of config.users.flatMap((one) => one.user ?? [])) {
        for (const field of ["tokenFile", "client-certificate", "client-key"])
            user[field] = locate(user[field]);
        if (user.exec?.command?.includes("/"))
            user.exec.command = locate(user.exec.command);
    }
    return config;
}
function kubeconfigContexts(env) {
    const paths = env.KUBECONFIG ? namedFiles(env) : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".kube", "config")];
    const files = paths.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)).map(read);
    const byName = (entries) => new Map((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(entries, ({ name = "" }) => name).map((entry) => [entry.name, entry]));
    const clusters = byName(files.flatMap((file) => file.clusters));
    const users = byName(files.flatMap((file) => file.users));
    const current = files.find((file) => file["current-context"])?.["current-context"];
    return [...byName(files.flatMap((file) => file.contexts)).values()].flatMap(({ name, context }) => {
        const cluster = context && clusters.get(context.cluster)?.cluster;
        if (name === undefined || !cluster?.server)
            return [];
        const server = (cluster.server.includes("://") ? cluster.server : `http://${cluster.server}`).replace(/\/$/, "");
        const user = users.get(context?.user)?.user ?? undefined;
        return { context: name, server, isCurrent: name === current, cluster, user };
    });
}


/***/ }),

/***/ 52731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: function() { return /* binding */ childrenOf; },
/* harmony export */   iZ: function() { return /* binding */ mapChildren; },
/* harmony export */   u_: function() { return /* binding */ isContainer; },
/* harmony export */   zO: function() { return /* binding */ mapTexts; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

function isContainer(value) {
    return Array.isArray(value) || (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value);
}
function childrenOf(value) {
    return Array.isArray(value) ? [...value.entries()] : Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(value));
}
function mapChildren(value, change) {
    if (!isContainer(value))
        return value;
    const children = childrenOf(value).flatMap(([step, child]) => {
        const changed = change(step, child);
        return changed === undefined ? [] : [[step, changed]];
    });
    return (Array.isArray(value) ? children.map(([, child]) => child) : Object.fromEntries(children));
}
function mapTexts(value, change, path = []) {
    if (typeof value === "string")
        return change(value, path);
    return mapChildren(value, (step, child) => mapTexts(child, change, [...path, step]));
}


/***/ }),

/***/ 24120:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: function() { return /* binding */ MIB; },
/* harmony export */   RG: function() { return /* binding */ download; },
/* harmony export */   SP: function() { return /* binding */ shown; },
/* harmony export */   U9: function() { return /* binding */ isLoopback; }
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69899);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98034);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98904);






const MIB = 1024 * 1024;
const TIMEOUT_MS = 120_000;
const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(8);
function isLoopback(host) {
    return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/.test(host);
}
function shown({ protocol, host, pathname }) {
    return `${protocol}//${host}${pathname}`;
}
const direct = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(6752), __webpack_require__.e(7350)]).then(__webpack_require__.bind(__webpack_require__, 77350))).direct());
const trusting = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
    const { SSL_CERT_FILE, SSL_CERT_DIR } = process.env;
    return (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(6752), __webpack_require__.e(7350)]).then(__webpack_require__.bind(__webpack_require__, 77350))).trusting(SSL_CERT_FILE, SSL_CERT_DIR);
});
async function routeTo({ protocol, host }) {
    if (protocol === "http:" && isLoopback(host) && (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProxy */ .j)(process.env))
        return { dispatcher: await direct() };
    return process.env.SSL_CERT_FILE || process.env.SSL_CERT_DIR ? { dispatcher: await trusting() } : {};
}
async function bodyOf(response, mostBytes) {
    const chunks = [];
    let size = 0;
    if (!response.ok)
        await response.body?.cancel();
    else {
        for await (const chunk of (response.body ?? [])) {
            if ((size += chunk.length) > mostBytes)
                throw new Error(`it is over ${mostBytes / MIB} MiB`);
            chunks.push(chunk);
        }
    }
    return Buffer.concat(chunks);
}
function download(url, { method, accept, authorization, mostBytes }) {
    const failure = (reason) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Cannot download ${shown(url)}: ${reason}. Check the address.`);
    const headers = { ...(accept && { accept }), ...(authorization && { authorization }) };
    const attempt = async () => {
        const options = { method, headers, ...(await routeTo(url)) };
        const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_2__/* .patientFetch */ .U)(shown(url) + url.search, options, failure, TIMEOUT_MS);
        const body = await bodyOf(response, mostBytes).catch((error) => {
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Transient */ .Rc(failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))) : failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        });
        return { ok: response.ok, status: response.status, headers: response.headers, url: new URL(response.url), body };
    };
    return limit(() => (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retrying */ .R$)(attempt));
}


/***/ }),

/***/ 98034:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ patientFetch; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98904);


function patientFetch(url, options, failure, timeoutMs = _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 72301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: function() { return /* binding */ LARGE_BATCH; },
/* harmony export */   oq: function() { return /* binding */ inBatches; },
/* harmony export */   xb: function() { return /* binding */ SMALL_BATCH; }
/* harmony export */ });
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28565);

const LARGE_BATCH = 1000;
const SMALL_BATCH = 64;
async function inBatches(items, work, size = LARGE_BATCH) {
    const results = [];
    for (let at = 0; at < items.length; at += size) {
        results.push(...(await Promise.all(items.slice(at, at + size).map((item) => (0,_turns_js__WEBPACK_IMPORTED_MODULE_0__/* .ownTurn */ .A)().then(() => work(item))))));
    }
    return results;
}


/***/ }),

/***/ 59396:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: function() { return /* binding */ TimedOut; },
/* harmony export */   P_: function() { return /* binding */ Refusal; },
/* harmony export */   k9: function() { return /* binding */ Programs; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12652);
/* harmony import */ var _provide_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70596);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67212);
/* harmony import */ var _temporary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95294);










const TIMEOUT_MS = 120_000;
const LONGEST_MESSAGE = 1500;
const LAZY_COLLECTION = { GOGC: "400", GOMEMLIMIT: "1GiB" };
class Refusal extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR {
}
class TimedOut extends Refusal {
}
class Programs {
    env;
    limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)());
    checks = new Map();
    versions = new Map();
    constructor(env) {
        this.env = env;
    }
    version(program) {
        const numberIn = (text) => /\d+\.\d+\.\d+(?:-[\w.]+)?/.exec(text)?.[0] ?? /\S.{0,99}/.exec(text)?.[0];
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.versions, program, async () => (0,_provide_js__WEBPACK_IMPORTED_MODULE_5__/* .pinnedVersion */ .V)(program) ??
            this.run({ program, args: ["version"] }).then(({ output }) => numberIn(output), () => undefined));
    }
    async check(invocation) {
        const files = [...(invocation.files ?? [])].map(([name, bytes]) => [name, bytes.toString("base64")]);
        await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .kY)(this.checks, (0,_data_json_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)({ ...invocation, files }), () => this.run(invocation));
    }
    run(invocation) {
        return this.limit(async () => {
            const home = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,_temporary_js__WEBPACK_IMPORTED_MODULE_7__/* .temporaryFolder */ .yy)());
            try {
                return await this.runIn(home, invocation);
            }
            finally {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(home, { recursive: true, force: true });
            }
        });
    }
    async runIn(home, invocation) {
        const { program, version, args, files = new Map(), input } = invocation;
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "work");
        await (0,_provide_js__WEBPACK_IMPORTED_MODULE_5__/* .provide */ .G)(program);
        await (0,_temporary_js__WEBPACK_IMPORTED_MODULE_7__/* .writeFiles */ .hV)(cwd, files);
        const env = { PATH: this.env.PATH, HOME: home, GIT_ALLOW_PROTOCOL: "none", ...LAZY_COLLECTION };
        const options = { cwd, env, input, timeoutMs: TIMEOUT_MS };
        const plain = () => (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .run */ .e)(program, args, options);
        const { status, stdout, stderr } = await (version
            ? (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .run */ .e)(`${program}-${version}`, args, options).catch(plain)
            : plain());
        if (status === 0)
            return { output: stdout.toString() };
        const failed = `${program} ${args[0] ?? ""} failed`;
        if (invocation.mayQuoteSecrets)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${failed}. Its words are withheld, since they may quote a secret: run it yourself to see them.`);
        const reason = (program === "amtool" ? stdout.toString() : stderr)
            .replaceAll(cwd + node_path__WEBPACK_IMPORTED_MODULE_2__.sep, "")
            .replaceAll(home, "")
            .replace(/^# Warning: .*\n?|^Use --debug flag .*|^Error: /gm, "");
        throw new (status === null ? TimedOut : Refusal)(`${failed}: ${reason.trim().slice(0, LONGEST_MESSAGE)}`);
    }
}


/***/ }),

/***/ 70596:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ provide; },
/* harmony export */   V: function() { return /* binding */ pinnedVersion; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70370);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5577);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52117);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67212);








const TIMEOUT_MS = 300_000;
const LONGEST_MESSAGE = 500;
const installs = new Map();
const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
const wayOf = (program) => process.env[(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)]?.trim() ?? "";
async function install(program, command) {
    if ((process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program))))
        return;
    const { status, stderr } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .e)("/bin/sh", ["-ec", command], { timeoutMs: TIMEOUT_MS });
    if (status === 0)
        return;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`This needs ${program}, and the command in ${(0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .installVariable */ .Iv)(program)} failed. Correct it, or run the job again. It said: ${stderr.slice(-LONGEST_MESSAGE)}`);
}
async function provide(program) {
    const way = wayOf(program);
    if (way === "")
        return;
    await (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(installs, program, async () => (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way)
        ? (await Promise.all(/* import() */[__webpack_require__.e(8697), __webpack_require__.e(6849)]).then(__webpack_require__.bind(__webpack_require__, 56849))).downloadProgram(program, way, (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .pinnedFolder */ .tT)())
        : inTurn(install, program, way));
}
function pinnedVersion(program) {
    const way = wayOf(program);
    return (0,_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .isPin */ .um)(way) ? /[-_]v(\d+\.\d+\.\d+)[-_](?:linux|darwin)[^/]*$/.exec(way)?.[1] : undefined;
}


/***/ }),

/***/ 50054:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: function() { return /* binding */ wordsIn; },
/* harmony export */   jS: function() { return /* binding */ actionsIn; },
/* harmony export */   oc: function() { return /* binding */ insertion; },
/* harmony export */   oh: function() { return /* binding */ edited; }
/* harmony export */ });
const TOKEN = new RegExp([
    /\s+-\}\}|\}\}|\s+|:=|[()|,=]/,
    /\/\*[^]*?(?:\*\/|$)/,
    /"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)'/,
    /\\".*?(?:\\"|\n|$)/,
    /[\w$.+-]+|[^]/,
]
    .map(({ source }) => source)
    .join("|"), "y");
const ENDS_COMMAND = /^(?:[|,=]|:=|if|else|range|with)$/;
function wordsIn(template) {
    const words = [];
    const begin = () => ({ words: [], start: -1, end: -1 });
    for (let at = template.indexOf("{{"); at !== -1; at = template.indexOf("{{", at)) {
        at += /^-\s/.test(template.slice(at + 2, at + 4)) ? 3 : 2;
        const outer = [];
        let command = begin();
        while (at < template.length) {
            TOKEN.lastIndex = at;
            const [start, text = " "] = [at, TOKEN.exec(template)?.[0]];
            at += text.length;
            if (/^(?:\s+-)?\}\}$/.test(text))
                break;
            if (/^(?:\s|\/\*)/.test(text))
                continue;
            if (ENDS_COMMAND.test(text)) {
                command = begin();
                continue;
            }
            if (text === ")")
                command = outer.pop() ?? begin();
            if (command.start === -1)
                command.start = start;
            command.end = at;
            if (text === "(") {
                outer.push(command);
                command = begin();
            }
            else if (text !== ")") {
                const word = { text, start, end: at, command };
                words.push(word);
                command.words.push(word);
            }
        }
    }
    return words;
}
function actionsIn(line) {
    return line.match(/\{\{.*?(?:\}\}|$)/g) ?? [];
}
function insertion(at, text) {
    return { start: at, end: at, text };
}
function edited(template, edits) {
    let [result, copied] = ["", 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        result += template.slice(copied, start) + text;
        copied = end;
    }
    return result + template.slice(copied);
}


/***/ }),

/***/ 90303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ Gathering; },
/* harmony export */   o: function() { return /* binding */ Remotes; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86176);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76073);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69142);
/* harmony import */ var _network_download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24120);






const snapshots = new WeakMap();
function snapshotOf(files) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(snapshots, files, () => {
        const blobs = new _git_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .Blobs */ .Bb();
        const ids = new Map([...files].map(([file, bytes]) => [file, blobs.add(bytes)]));
        return new _git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__.Snapshot(blobs, { ids, refused: new Map(), hasLinks: false });
    });
}
class Remotes {
    git;
    programs;
    sops;
    job;
    charts = { mirrors: {}, logins: [] };
    downloads = new Map();
    constructor(git, programs, sops, job) {
        this.git = git;
        this.programs = programs;
        this.sops = sops;
        this.job = job;
    }
    download(url) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.downloads, url, async () => {
            const reply = URL.canParse(url) ? await (0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .download */ .RG)(new URL(url), { mostBytes: 32 * _network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .MIB */ .D6 }) : undefined;
            if (reply?.ok)
                return reply.body;
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`Cannot download ${url}${reply ? `: it answered ${reply.status}` : ""}. Check the address.`);
        });
    }
    registries = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
        const { Registries } = await Promise.all(/* import() */[__webpack_require__.e(6353), __webpack_require__.e(2815)]).then(__webpack_require__.bind(__webpack_require__, 62815));
        return new Registries(this.job, () => this.charts);
    });
}
class Gathering {
    sources;
    reach;
    capabilities;
    decryption;
    unfetched = [];
    constructor(sources, reach, capabilities, decryption) {
        this.sources = sources;
        this.reach = reach;
        this.capabilities = capabilities;
        this.decryption = decryption;
    }
    async repository(source, ref) {
        const { git } = this.sources;
        if (!(await this.reaches(source)))
            return void this.unfetched.push(`${source.url} at ${ref}`);
        const commit = await git.commit(source, ref);
        return { reader: new _git_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .Reader */ .m(await git.snapshot(source, commit)), commit };
    }
    async newestTag(source, range) {
        if (!(await this.reaches(source)))
            return void this.unfetched.push(`${source.url} at ${range}`);
        const { isFullVersion, newestOf } = await Promise.all(/* import() */[__webpack_require__.e(6353), __webpack_require__.e(4957)]).then(__webpack_require__.bind(__webpack_require__, 54957));
        const tag = newestOf((await this.sources.git.tags(source)).filter(isFullVersion), range);
        if (tag !== undefined)
            return tag;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${source.url} has no tag in the range ${range}. Push one, or correct the range.`);
    }
    async download(url) {
        return this.reach === "network" ? this.sources.download(url) : void this.unfetched.push(url);
    }
    async chart(address) {
        if (this.reach === "network")
            return (await this.sources.registries()).chart(address);
        return void this.unfetched.push(`${address.repository} ${address.chart} ${address.version ?? "(newest)"}`);
    }
    async artifact(address) {
        const { url, digest, semver, tag, mediaType } = address;
        if (this.reach !== "network")
            return void this.unfetched.push(`${url} at ${digest || semver || tag || "latest"} ${mediaType ?? ""}`.trimEnd());
        const artifact = await (await this.sources.registries()).artifact(address);
        return { ...artifact, reader: new _git_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .Reader */ .m(snapshotOf(artifact.files)) };
    }
    async reaches(source) {
        return this.reach === "network" || (this.reach === "disk" && (await this.sources.git.isLocal(source)));
    }
}


/***/ }),

/***/ 77174:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: function() { return /* binding */ shapeOf; },
/* harmony export */   FI: function() { return /* binding */ ciphertextsIn; },
/* harmony export */   Lk: function() { return /* binding */ isIdentity; },
/* harmony export */   aV: function() { return /* binding */ documentsIn; },
/* harmony export */   mi: function() { return /* binding */ replacing; },
/* harmony export */   nw: function() { return /* binding */ digestsOf; },
/* harmony export */   qW: function() { return /* binding */ encryptedIn; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27757);
/* harmony import */ var _kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52731);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79811);








const MARK = "ENC[AES256_GCM,";
const CIPHERTEXT = /^ENC\[AES256_GCM,data:([^,]*),iv:[^,]+,tag:[^,]+,type:(\w+)\]$/;
const LOCAL = /^(?:age|pgp|mac|lastmodified|version|shamir_threshold|mac_only_encrypted|\w+_(?:regex|suffix))$/;
function isCiphertext(value) {
    return typeof value === "string" && CIPHERTEXT.test(value);
}
function shapeOf(ciphertext) {
    const [, data = "", type = ""] = CIPHERTEXT.exec(ciphertext) ?? [];
    return { type, length: Buffer.byteLength(data, "base64") };
}
function replacing({ documents }, replace) {
    const change = (text, path) => (isCiphertext(text) ? replace(text, path) : text);
    return documents.map(({ value, line }, i) => ({ line, value: (0,_kubernetes_objects_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .mapTexts */ .zO)(value, change, [i]) }));
}
function ciphertextsIn(file) {
    const found = [];
    replacing(file, (ciphertext, path) => found.push({ ciphertext, path }));
    return found;
}
function digestsOf(file) {
    const keyOf = (path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV)(file.documents.length > 1 ? path : path.slice(1));
    return Object.fromEntries(ciphertextsIn(file).map(({ ciphertext, path }) => [keyOf(path), (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(ciphertext)]));
}
function isIdentity(path) {
    return /^\d+(?:\/items\/\d+)*\/(?:apiVersion|kind|metadata\/(?:name|namespace|generateName))$|\/\$patch$/.test(path.join("/"));
}
function withoutComments(value) {
    if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value))
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutComments(item)]));
    if (!Array.isArray(value))
        return value;
    return value.filter((item) => !isCiphertext(item) || shapeOf(item).type !== "comment").map(withoutComments);
}
function servicesIn(metadata) {
    return Object.entries((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(metadata) ? metadata : {}).flatMap(([type, entries]) => {
        if (LOCAL.test(type) || entries === null)
            return [];
        if (type === "key_groups" && Array.isArray(entries))
            return entries.flatMap(servicesIn);
        return [entries].flat().map((entry) => ({
            type,
            id: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([type, (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(entry) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .without */ .FF)(entry, "enc", "created_at") : entry]),
        }));
    });
}
function variablesIn(text) {
    const lines = text.split("\n").filter((line) => !line.startsWith("#") && line.includes("="));
    return lines.map((line) => [line.slice(0, line.indexOf("=")), line.slice(line.indexOf("=") + 1)]);
}
function dotenv(text) {
    const variables = variablesIn(text);
    const entries = new Map();
    for (const [name, value] of variables.filter(([name]) => name.startsWith("sops_"))) {
        const [, entry = name, type = name.slice("sops_".length), field = ""] = /^(sops_(?:key_groups__list_\d+__map_)?(\w+?)__list_\d+)__map_(.*)$/.exec(name) ?? [];
        if (LOCAL.test(type) || field === "enc" || field === "created_at")
            continue;
        (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .remember */ .kY)(entries, entry, () => ({ type, fields: [] })).fields.push([field, value]);
    }
    return {
        documents: [{ line: 1, value: Object.fromEntries(variables.filter(([name]) => !name.startsWith("sops_"))) }],
        services: [...entries.values()].map(({ type, fields }) => {
            const entry = Object.fromEntries(fields);
            return { type, id: (0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([type, Object.keys(entry).length === fields.length ? entry : fields]) };
        }),
    };
}
function encryptedIn(source) {
    if (!source.blob.bytes.includes(MARK))
        return undefined;
    const { file, text } = source;
    const refuse = (message) => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file, line: 1, message });
    };
    if (/^sops_mac=ENC\[/m.test(text))
        return { file, text, format: "dotenv", ...dotenv(text) };
    if (/^\[sops\]$/m.test(text))
        refuse("SOPS's INI format is not read. Encrypt the file with --input-type binary.");
    const problems = [];
    const yaml = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(problems, () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(text, _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .kubectlScalar */ .tK));
    if (yaml === undefined && /^\s*"?sops"?:/m.test(text))
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(problems.map((one) => ({ ...one, file })));
    const all = yaml?.documents.filter(({ value }) => value !== null) ?? [];
    if (!all.some(({ value }) => (0,_kubernetes_objects_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .isEncrypted */ .ph)(value))) {
        if (!text.includes("sops") && ciphertextsIn({ documents: all }).length > 0)
            refuse("This file has encrypted values, and lacks the `sops` field that decrypts them. Restore it.");
        return undefined;
    }
    const keys = all.flatMap(({ value }) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value) ? value : {}));
    if (yaml?.warnings.length || keys.some((key) => key !== "sops" && /^sops(?:$|_.*__)/iu.test(key)))
        refuse("This encrypted file has a key twice, or a second `sops` field. Restore it, and edit it with sops.");
    const documents = all.map(({ value, line }) => ({
        line,
        value: withoutComments((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .isMap */ .jh)(value) ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .without */ .FF)(value, "sops") : value),
    }));
    const isJson = text.trimStart().startsWith("{");
    const isBinary = isJson && !/\.json$/i.test(file) && keys.length === 2 && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .digText */ .Ez)(all[0]?.value, "data") !== undefined;
    const services = all.flatMap(({ value }) => servicesIn((0,_data_data_js__WEBPACK_IMPORTED_MODULE_6__/* .dig */ .rO)(value, "sops")));
    return { file, text, format: isBinary ? "binary" : isJson ? "json" : "yaml", documents, services };
}
function documentsIn({ file, format }, plain) {
    if (format === "binary")
        return [{ data: plain.toString() }];
    if (format === "dotenv")
        return [Object.fromEntries(variablesIn(plain.toString()))];
    const yaml = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(plain.toString(), _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .kubectlScalar */ .tK));
    if (yaml)
        return yaml.documents.map(({ value }) => value).filter((value) => value !== null);
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR({ file, line: 1, message: "Once decrypted, this file is not valid YAML. Mend it with sops." });
}


/***/ }),

/***/ 6848:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: function() { return /* binding */ secretParameters; },
/* harmony export */   O: function() { return /* binding */ vaultPath; },
/* harmony export */   QO: function() { return /* binding */ secretReference; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);


const vaultPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.split("/").includes(".."), "must be a Vault path such as secret/shop/db, with no .. in it.");
const secretReference = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: vaultPath,
    field: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plain", "base64"]).nullish(),
});
const secretParameters = (0,_data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), secret: secretReference }));


/***/ }),

/***/ 36449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ matchesGlob; }
/* harmony export */ });
function matchesGlob(pattern, text) {
    const [first = "", ...parts] = pattern.split("*");
    const last = parts.pop();
    if (last === undefined)
        return first === text;
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const part of parts) {
        const found = text.indexOf(part, at);
        if (found === -1)
            return false;
        at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ }),

/***/ 70821:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ TofuProcess; },
/* harmony export */   V: function() { return /* binding */ PLAN_FILE; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _process_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81414);
/* harmony import */ var _process_provide_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70596);
/* harmony import */ var _process_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67212);
/* harmony import */ var _process_spool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62150);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9115);








const PLAN_FILE = "saved.tfplan";
const POLL_MS = 200;
const STOP_MS = 120_000;
class TofuProcess {
    program;
    timeoutMs;
    child;
    constructor(program, timeoutMs) {
        this.program = program;
        this.timeoutMs = timeoutMs;
    }
    get isRunning() {
        return this.child !== undefined;
    }
    interrupt() {
        if (this.child?.killed === false)
            this.child.kill("SIGINT");
    }
    async run(args, cwd, env, guard, input = "") {
        await (0,_process_provide_js__WEBPACK_IMPORTED_MODULE_4__/* .provide */ .G)(this.program);
        guard?.check();
        const [stdin, stdout, stderr] = [new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q(input), new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q(), new _process_spool_js__WEBPACK_IMPORTED_MODULE_6__/* .Spool */ .Q()];
        try {
            this.child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(this.program, args, { cwd, env, detached: true, stdio: [stdin.fd, stdout.fd, stderr.fd] });
            (0,_process_children_js__WEBPACK_IMPORTED_MODULE_3__/* .letFinish */ .Fi)(this.child);
            const ok = await this.supervise(this.child, `${this.program} ${args[0] ?? ""}`, guard);
            return { ok, stdout: stdout.read().toString(), stderr: stderr.read().toString() };
        }
        finally {
            this.child = undefined;
            for (const spool of [stdin, stdout, stderr])
                spool.close();
        }
    }
    async supervise(child, command, guard) {
        const deadline = Date.now() + this.timeoutMs;
        let stop;
        const poll = setInterval(() => {
            try {
                guard?.check();
                if (Date.now() > deadline) {
                    const limit = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(this.timeoutMs);
                    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${command} was stopped after ${limit}. Raise tofu.timeoutMinutes in shardgate.yml.`);
                }
            }
            catch (cause) {
                stop ??= { cause, at: Date.now() };
                if (Date.now() - stop.at > STOP_MS)
                    child.kill("SIGKILL");
                else
                    this.interrupt();
            }
        }, POLL_MS);
        try {
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, "exit");
        }
        catch (error) {
            throw (0,_process_run_js__WEBPACK_IMPORTED_MODULE_5__/* .cannotRun */ .$)(this.program, error);
        }
        finally {
            clearInterval(poll);
        }
        if (stop && child.exitCode !== 0)
            throw stop.cause;
        return child.exitCode === 0;
    }
}


/***/ })

};
;