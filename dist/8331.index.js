export const id = 8331;
export const ids = [8331];
export const modules = {

/***/ 27263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ builderVersions),
/* harmony export */   tS: () => (/* binding */ neededPrograms),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_upgrades_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41645);
/* harmony import */ var _sources_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41827);



const SIGNS = [
    ["kustomize", "kustomize", /provider"?: *["']?kustomize/],
    ["helm", "helm", /provider"?: *["']?helm/],
    ["promtool", "prometheus-rule", /provider"?: *["']?prometheus-rule/],
    ["amtool", "validate_alertmanager_config", /validate_alertmanager_config"?: *true/],
    ["tofu", "managedExternalResources", /managedExternalResources"?: *true/],
    ["ssh", "jumpHost", /^\s*"?jumpHost"?:/m],
];
function mentions(snapshot, word, pattern = new RegExp(word)) {
    return snapshot.dataFiles.some((file) => snapshot.mayHold(file, word) && pattern.test(String(snapshot.data(file)?.blob.bytes)));
}
function neededPrograms(snapshot) {
    const named = SIGNS.filter(([, word, pattern]) => mentions(snapshot, word, pattern)).map(([program]) => program);
    const usesSops = [...snapshot.files].some((file) => /(?:^|\/)\.sops\.yaml$|\.(?:sops|enc)\.\w+$/.test(file));
    return usesSops ? [...named, "sops"] : named;
}
async function hasOverlayWithChart(snapshot) {
    const files = [...snapshot.files].filter((file) => _sources_kustomization_js__WEBPACK_IMPORTED_MODULE_1__/* .KUSTOMIZATION_FILES */ .Ct.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
    const sources = await Promise.all(files.map((file) => snapshot.read(file)));
    return sources.some((source) => source?.blob.bytes.includes("helmCharts"));
}
async function builderVersions(snapshot, programs) {
    const isNamed = (name) => SIGNS.some(([program, word, pattern]) => program === name && mentions(snapshot, word, pattern));
    const kustomize = isNamed("kustomize");
    const isUsed = { kustomize, helm: isNamed("helm") || (kustomize && (await hasOverlayWithChart(snapshot))) };
    const asked = _engine_upgrades_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILDERS */ .rV.filter((name) => isUsed[name]).map(async (name) => [name, await programs.version(name)]);
    return Object.fromEntries((await Promise.all(asked)).filter(([, version]) => version !== undefined));
}


/***/ }),

/***/ 20477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XR: () => (/* binding */ distrustAccess),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   bX: () => (/* binding */ Accounts),
/* harmony export */   qQ: () => (/* binding */ accessShape),
/* harmony export */   vo: () => (/* binding */ sdkCredentials)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22931);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66549);
/* harmony import */ var _vault_vault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39767);








const LOGINS = /^AWS_(?:ACCESS_KEY_ID|PROFILE|WEB_IDENTITY_TOKEN_FILE|CONTAINER_CREDENTIALS_(?:RELATIVE|FULL)_URI)$/;
const SECRET_VARIABLES = /^AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)$/;
const HOME_REGIONS = { "aws-us-gov": "us-gov-west-1", "aws-cn": "cn-north-1" };
const accessShape = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    account: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    uid: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    partition: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    token: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable() }).nullable(),
});
function sdkCredentials({ env, isAmbient }) {
    const { AWS_ACCESS_KEY_ID: accessKeyId = "", AWS_SECRET_ACCESS_KEY: secretAccessKey = "" } = env;
    return isAmbient ? undefined : { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
}
function accessOf({ name, uid, partition, automationToken: token }) {
    return {
        account: name,
        uid,
        partition: partition ?? "aws",
        token: token ? { path: token.path, version: token.version ?? null } : null,
    };
}
const knownAccess = new WeakMap();
function distrustAccess(base, access) {
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(knownAccess, base, () => {
        const reader = new _repo_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .Reader */ .mP(base);
        const fingerprint = (file) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(accessOf(reader.load(file, _repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__/* .AWS_ACCOUNT */ .su).value));
        return new Set(base.ofSchema(_repo_kinds_aws_account_js__WEBPACK_IMPORTED_MODULE_2__/* .AWS_ACCOUNT */ .su.schema).flatMap((file) => (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => fingerprint(file)) ?? []));
    });
    if (known.has((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(access)))
        return undefined;
    return `the access to AWS account ${access.account} is new or changed, and gets no credentials before it is merged.`;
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
            const [id, key, session] = ["aws_access_key_id", "aws_secret_access_key", "aws_session_token"].map((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_7__/* .digText */ .Ez)(secret, field)?.trim());
            if (!id || !key) {
                throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The Vault secret ${(0,_vault_vault_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSecret */ .w)(token)} needs the keys aws_access_key_id and aws_secret_access_key. Add them.`);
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
            throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`There are no credentials for AWS account ${account}. ${other}, or give the job a login that the AWS SDK finds: AWS_ACCESS_KEY_ID, a profile or an instance's role. Try \`aws sts get-caller-identity\`.`);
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
        const chain = await (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(this.chains, region, async () => {
            const ask = (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(6764), __webpack_require__.e(940)]).then(__webpack_require__.bind(__webpack_require__, 60940))).defaultChain(region);
            return (await ask()) && ask;
        });
        return chain?.();
    }
}


/***/ }),

/***/ 24725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ patientFetch)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69183);


function patientFetch(url, options, failure) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(async () => {
        const signal = AbortSignal.timeout(_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_TIMEOUT_MS */ .j2);
        const response = await fetch(url, { ...options, signal }).catch((error) => {
            const refused = failure((0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error instanceof Error ? (error.cause ?? error) : error));
            throw (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isReset */ .qO)(error) ? new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(refused) : refused;
        });
        if (!(0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTransientStatus */ .Dm)(response.status))
            return response;
        throw new _retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Transient */ .Rc(failure(`it answered ${response.status}`), response.headers.get("retry-after"));
    });
}


/***/ }),

/***/ 56986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ jobToken)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24725);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);



const reply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
async function askGitHub(url, bearer) {
    const failure = (reason) => new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`GitHub gave the job no OIDC token: ${reason}.`);
    const response = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .patientFetch */ .U)(url, { headers: { Authorization: `Bearer ${bearer}` } }, failure);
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
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .NoCredentials */ .eq(`The job has no OIDC token. It needs \`id-token: write\` on GitHub, or ${variable} under \`id_tokens\` on GitLab.`);
    }
    return askGitHub(audience ? `${url}&audience=${encodeURIComponent(audience)}` : url, bearer);
}


/***/ }),

/***/ 84018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: () => (/* binding */ PROBE_TIMEOUT_MS),
/* harmony export */   eb: () => (/* binding */ Reachability),
/* harmony export */   m: () => (/* binding */ Shared),
/* harmony export */   qO: () => (/* binding */ passing),
/* harmony export */   uM: () => (/* binding */ share)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69183);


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
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(cache, key, () => new Shared()).get(make);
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

/***/ 91407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ApiError),
/* harmony export */   u: () => (/* binding */ hasCode)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);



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
    return statusShape.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)).data ?? statusShape.parse({ message: body.trim().slice(0, 200) });
}
class ApiError extends _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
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


/***/ }),

/***/ 38630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ distrustConnection),
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   M8: () => (/* binding */ connectionShape),
/* harmony export */   aD: () => (/* binding */ serverAddress),
/* harmony export */   ao: () => (/* binding */ connectionOf),
/* harmony export */   hs: () => (/* binding */ hasAddress)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41560);
/* harmony import */ var _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81626);
/* harmony import */ var _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59049);
/* harmony import */ var _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79442);
/* harmony import */ var _repo_reader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66549);










const jumpHost = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    port: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[0-9a-f]+$/),
    identity: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_5__/* .secretReference */ .QO,
});
const connectionShape = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    cluster: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    server: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    insecure: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    token: _repo_kinds_secret_js__WEBPACK_IMPORTED_MODULE_5__/* .secretReference */ .QO.nullable(),
    jump: jumpHost.optional(),
});
const addresses = new Map();
function serverAddress(url) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(addresses, url, () => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, ""));
}
const NO_ADDRESS = "no-address:";
function hasAddress({ server }) {
    return server !== "" && !server.startsWith(NO_ADDRESS);
}
function serverOf(snapshot, cluster) {
    const address = serverAddress((0,_common_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(cluster, "serverUrl") ?? "");
    if (address === "")
        return NO_ADDRESS + ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(cluster, "name") ?? "");
    if (!(0,_repo_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .isBehindAgent */ .mx)(address))
        return address;
    const agent = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(cluster, "automationToken", "path") ?? (0,_repo_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .contextOf */ .Vm)(snapshot, (0,_common_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(cluster, "name") ?? "");
    return `${address}#${encodeURIComponent(agent)}`;
}
function plain({ path, field, version = null, format = null }) {
    return { path, field, version, format };
}
function jumpHostOf(reader, { source, value }) {
    if (!value.jumpHost)
        return undefined;
    const host = reader.follow(value.jumpHost, { source, path: ["jumpHost", "$ref"] }, _repo_kinds_jump_host_js__WEBPACK_IMPORTED_MODULE_4__/* .JUMP_HOST */ .m);
    const { hostname, user, port, identity } = host.value;
    const knownHosts = reader.resourceId(host.value.knownHosts, { source: host.source, path: ["knownHosts"] });
    return { hostname, user, port: port ?? 22, knownHosts, identity: plain(identity) };
}
function connectionOf(reader, file, admin) {
    const cluster = file.value;
    const token = (admin ? cluster.clusterAdminAutomationToken : undefined) ?? cluster.automationToken;
    const jump = jumpHostOf(reader, file);
    return {
        cluster: cluster.name,
        server: serverOf(reader.snapshot, file.raw),
        insecure: cluster.insecureSkipTLSVerify,
        token: token ? plain(token) : null,
        ...(jump && { jump }),
    };
}
function fingerprint({ cluster, ...connection }) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([connection, connection.token ? null : cluster]);
}
const knownConnections = new WeakMap();
function distrustConnection(base, connection) {
    const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(knownConnections, base, () => {
        const reader = new _repo_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .Reader */ .mP(base);
        const fingerprints = (file) => [false, true].map((admin) => fingerprint(connectionOf(reader, reader.load(file, _repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .CLUSTER */ .B), admin)));
        return new Set(base.ofSchema(_repo_kinds_cluster_js__WEBPACK_IMPORTED_MODULE_3__/* .CLUSTER */ .B.schema).flatMap((file) => (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)([], () => fingerprints(file)) ?? []));
    });
    if (known.has(fingerprint(connection)))
        return undefined;
    return `the connection to cluster ${connection.cluster} is new or changed, and gets no credentials before it is merged.`;
}


/***/ }),

/***/ 58096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Fe: () => (/* binding */ nameFor),
/* harmony export */   HO: () => (/* binding */ hasGeneratedName),
/* harmony export */   L9: () => (/* binding */ CRD_TYPE),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   RV: () => (/* binding */ placeOfClaim),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   U2: () => (/* binding */ fromItem),
/* harmony export */   YA: () => (/* binding */ SECRET_TYPE),
/* harmony export */   Z6: () => (/* binding */ NAMESPACE_TYPE),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   j1: () => (/* binding */ namespaceId),
/* harmony export */   jC: () => (/* binding */ toItem),
/* harmony export */   nF: () => (/* binding */ kindClaim),
/* harmony export */   qi: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);

const CLUSTER_SCOPED = {
    "": "Namespace Node PersistentVolume",
    "admissionregistration.k8s.io": "MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding",
    "apiextensions.k8s.io": "CustomResourceDefinition",
    "apiregistration.k8s.io": "APIService",
    "certificates.k8s.io": "CertificateSigningRequest ClusterTrustBundle",
    "flowcontrol.apiserver.k8s.io": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io": "IngressClass IPAddress ServiceCIDR",
    "node.k8s.io": "RuntimeClass",
    "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding",
    "resource.k8s.io": "DeviceClass ResourceSlice",
    "scheduling.k8s.io": "PriorityClass",
    "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass",
};
const CLUSTER_SCOPED_TYPES = new Set(Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(" ").map((kind) => `${kind}.${group}`)));
const BUILT_IN_GROUPS = new Set([
    ...Object.keys(CLUSTER_SCOPED),
    "apps",
    "autoscaling",
    "batch",
    "policy",
    "coordination.k8s.io",
    "discovery.k8s.io",
]);
function groupOf(apiVersion) {
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function typeOf({ apiVersion, kind }) {
    return `${kind}.${groupOf(apiVersion)}`;
}
const NAMESPACE_TYPE = "Namespace.";
const SECRET_TYPE = "Secret.";
const CRD_TYPE = "CustomResourceDefinition.apiextensions.k8s.io";
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    const name = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}*`;
    return { apiVersion, kind, namespace, name };
}
function hasGeneratedName(body) {
    return !(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name");
}
function isSecret(body) {
    return body?.kind === "Secret" && typeOf(idOf(body, "")) === SECRET_TYPE;
}
function keyOf(id) {
    return `${id.namespace}|${typeOf(id)}|${id.name}`;
}
function claimOf(server, id) {
    return `kubernetes|${server}|${keyOf(id)}`;
}
function namespaceId(name) {
    return { apiVersion: "v1", kind: "Namespace", namespace: "", name };
}
function kindClaim(server, type) {
    return `kubernetes|${server}||kind|${type}`;
}
function definedType(id, body) {
    if (typeOf(id) !== CRD_TYPE)
        return undefined;
    return `${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
}
function claimsOf(server, id, body) {
    const defined = definedType(id, body);
    return defined === undefined ? [claimOf(server, id)] : [claimOf(server, id), kindClaim(server, defined)];
}
function placeOfClaim(claim) {
    const [system, server = "", namespace = "", type, name = ""] = claim.split("|");
    return system === "kubernetes" ? { server, namespace: type === NAMESPACE_TYPE ? name : namespace } : undefined;
}
function nameFor({ kind, namespace, name }, home) {
    return namespace === "" || namespace === home ? { kind, name } : { kind, name, namespace };
}
function toItem({ apiVersion, kind, namespace, name }) {
    return [apiVersion, kind, namespace, name].join("|");
}
function fromItem(item) {
    const [apiVersion = "", kind = "", namespace = "", ...name] = item.split("|");
    return { apiVersion, kind, namespace, name: name.join("|") };
}


/***/ }),

/***/ 59049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ JUMP_HOST)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79442);


const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    hostname: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .transform((address) => address.replace(/^\w+:\/\/|\/$/g, ""))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.:-]*$/, "must be a host's name or address.")),
    user: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.-]*$/, "must be a user's name."),
    port: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    identity: _secret_js__WEBPACK_IMPORTED_MODULE_0__/* .secretReference */ .QO,
});
const JUMP_HOST = { schema: "/openshift/jump-host-1.yml", shape };


/***/ }),

/***/ 41827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ KUSTOMIZATION_FILES),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   SD: () => (/* binding */ remoteBase),
/* harmony export */   kG: () => (/* binding */ readKustomization)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73596);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40808);
/* harmony import */ var _repo_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);






const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const REFERENCES = [
    ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((key) => `${key}.*`),
    ...["generators", "transformers", "validators"].map((key) => `${key}.*`),
    ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}.*.path`),
    ...["configMapGenerator", "secretGenerator"].flatMap((key) => [
        `${key}.*.files.*`,
        `${key}.*.envs.*`,
        `${key}.*.env`,
    ]),
    ...["helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*", "openapi.path"],
].map((pattern) => pattern.split("."));
const FIELDS = new Set([
    ...REFERENCES.map(([field = ""]) => field),
    ..."apiVersion kind metadata namePrefix nameSuffix namespace commonLabels labels commonAnnotations".split(" "),
    ..."images imageTags replicas vars sortOptions generatorOptions buildMetadata helmGlobals".split(" "),
]);
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish();
const charts = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    helmGlobals: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ chartHome: text }).nullish(),
    helmCharts: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        repo: text,
        version: text,
        releaseName: text,
        namespace: text,
        valuesInline: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq.nullish(),
        valuesMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("override").nullish(),
        includeCRDs: _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt,
        kubeVersion: text,
        apiVersions: (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    })),
});
function mentionsAt(parent, [step, ...rest], above) {
    const keys = step === "*" ? [...(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(parent).keys()] : [step ?? ""];
    return keys.flatMap((key) => {
        const [value, at] = [(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(parent, key), [...above, key]];
        if (rest.length > 0)
            return mentionsAt(value, rest, at);
        if (typeof value !== "string" || value === "" || /\n|^\s*\{/.test(value))
            return [];
        const name = above.at(-1) === "files" ? value.slice(0, value.indexOf("=") + 1) : "";
        const replace = (target) => {
            if (Array.isArray(parent))
                parent[Number(key)] = name + target;
            else if ((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(parent))
                (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .setKey */ .qL)(parent, String(key), target);
        };
        return [{ at, target: value.slice(name.length), replace }];
    });
}
function readKustomization(source) {
    const document = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .copy */ .C)((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source) ?? {}, _repo_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq));
    const unknown = Object.keys(document).find((field) => !FIELDS.has(field));
    if (unknown !== undefined) {
        const message = `${unknown} is not a field of a kustomization.${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .au)(unknown, FIELDS) || " Remove it."}`;
        throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR((0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .problemAt */ .l4)(source, [unknown], message));
    }
    const { helmCharts, helmGlobals } = (0,_repo_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .checkShape */ .eA)(source, document, charts);
    return {
        document,
        mentions: REFERENCES.flatMap((pattern) => mentionsAt(document, pattern, [])),
        charts: helmCharts,
        chartHome: helmGlobals?.chartHome ?? "charts",
        plugins: ["generators", "transformers", "validators"]
            .flatMap((field) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(document, field))
            .flatMap((entry) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(entry) ?? []),
    };
}
function isAddress(target) {
    return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(target);
}
function remoteBase(target) {
    const [address = "", query] = target
        .replace(/^git::/i, "")
        .replace(/^github\.com[/:]/i, "https://github.com/")
        .split("?");
    const parameters = new URLSearchParams(query);
    const ref = parameters.get("ref") ?? parameters.get("version");
    const [, host = "", path = ""] = /^(\w+:\/\/[^/]*\/|[^:]*:)(.*)$/.exec(address) ?? [];
    const marked = /^(.*?_git\/[^/]+)\/*(.*)$/.exec(path) ?? /^(.*?)\/\/(.*)$/.exec(path) ?? /^(.*?\.git)(?:\/(.*))?$/.exec(path);
    if (!marked && ref === null && /^http/i.test(host) && /\.(?:ya?ml|json)$/i.test(path))
        return undefined;
    const [, repository = path, folder = ""] = marked ?? (/^file/i.test(host) ? [] : (/^([^/]+\/[^/]+)\/(.*)$/.exec(path) ?? []));
    return { url: host + repository, folder, ref: ref ?? "HEAD" };
}


/***/ }),

/***/ 39767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ Vault),
  w: () => (/* binding */ describeSecret)
});

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
// EXTERNAL MODULE: ./src/common/data.ts
var common_data = __webpack_require__(31589);
// EXTERNAL MODULE: ./src/common/glob.ts
var common_glob = __webpack_require__(48807);
// EXTERNAL MODULE: ./src/common/outage.ts
var outage = __webpack_require__(84018);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/repo/credentials.ts
var credentials = __webpack_require__(32410);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/repo/kind.ts
var kind = __webpack_require__(40808);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/common/retry.ts
var retry = __webpack_require__(69183);
;// CONCATENATED MODULE: ./src/vault/transport.ts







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
        const [{ default: connect }, { Agent }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(470), __webpack_require__.e(8096)]).then(__webpack_require__.t.bind(__webpack_require__, 35715, 23)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23))]);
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

;// CONCATENATED MODULE: ./src/vault/key-value.ts





const mountReply = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        type: schemas/* string */.YjP(),
        options: schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional() }).nullish(),
    }),
});
const v1Reply = schemas/* object */.Ikc({ data: kind/* mapping */.pq });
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

// EXTERNAL MODULE: ./src/common/job-token.ts
var job_token = __webpack_require__(56986);
;// CONCATENATED MODULE: ./src/vault/login.ts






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

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/vault/other-stores.ts




const REFERENCE = /^(env|aws-sm):(.+)$/s;
function isOutsideVault(path) {
    return REFERENCE.test(path);
}
function fieldsOf(text, key) {
    const parsed = (0,json/* parseJson */.qF)(text);
    return (0,common_data/* isMap */.jh)(parsed) ? parsed : { [key]: text };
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
        const text = await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(2994), __webpack_require__.e(231)]).then(__webpack_require__.bind(__webpack_require__, 40231))).readSecret(name);
        return text === undefined ? undefined : fieldsOf(text, "value");
    }
    variable(name, isProposed) {
        if (!this.allowedVariables.some((glob) => (0,common_glob/* matchesGlob */.k)(glob, name))) {
            throw isProposed
                ? new problem/* Untrusted */.Hp(`the target's shardgate.yml does not list ${name} under secrets.variables. List it there.`)
                : new problem/* Failure */.HR(`The variable ${name} may not be read. List it under secrets.variables in shardgate.yml.`);
        }
        const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
        if (!value)
            throw new problem/* NoCredentials */.eq(`The variable ${name} is not set. Pass it to the job.`);
        return value;
    }
}

;// CONCATENATED MODULE: ./src/vault/vault.ts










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
        this.others = new OtherStores(env);
    }
    get isConfigured() {
        return methodOf(this.env) !== undefined;
    }
    async probe() {
        await this.login.verify();
        return `It takes the job's login, by ${methodOf(this.env) ?? ""}.`;
    }
    canRead({ path }) {
        return isOutsideVault(path) || this.isConfigured;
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
            const secret = await (isOutsideVault(address.path)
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
        throw new problem/* Failure */.HR(`${isOutsideVault(address.path) ? "There is" : "Vault has"} no secret at ${describeSecret(address)}. Write it there, or correct the path and version.`);
    }
    async field(reference) {
        const value = (0,common_data/* dig */.rO)(await this.read(reference), reference.field);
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
        return stored === undefined ? "create" : (0,common_data/* same */.FB)(stored, data) ? undefined : "update";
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
        if (allowed && !allowed.some((glob) => (0,common_glob/* matchesGlob */.k)(glob, path)))
            throw new problem/* Untrusted */.Hp(`${path} is outside vault.planPaths, so it is not read before the merge.`);
        if (purpose !== "reviewed" && isCredential(path))
            throw new problem/* Untrusted */.Hp(`it newly reads ${path}, which is the credential of a cluster or an account.`);
    }
}
function checked(path) {
    if (/(?:^|\/)\.\.?(?:\/|$)/.test(path))
        throw new problem/* Failure */.HR(`${path} is not a Vault path. Remove the dots.`);
    return (0,credentials/* plainPath */.s)(path);
}


/***/ })

};
