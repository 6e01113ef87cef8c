"use strict";
exports.id = 2815;
exports.ids = [2815,4957];
exports.modules = {

/***/ 22394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadArchive: function() { return /* binding */ BadArchive; },
/* harmony export */   LARGEST_ARCHIVE: function() { return /* binding */ LARGEST_ARCHIVE; },
/* harmony export */   chartIn: function() { return /* binding */ chartIn; },
/* harmony export */   filesIn: function() { return /* binding */ filesIn; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);



const LARGEST_ARCHIVE = 100 * 1024 * 1024;
const MOST_FILES = 50_000;
const LONGEST_PATH = 1024;
const BOM = Buffer.from("\ufeff");
class BadArchive extends _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR {
}
function gunzip(name, archive, budget) {
    try {
        const plain = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(archive, { maxOutputLength: Math.max(1, budget.bytes) });
        budget.bytes -= plain.length;
        return plain;
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} unpacks to more than 100 MiB. Use a smaller one.`);
        return undefined;
    }
}
async function entriesOf(name, archive, budget) {
    const { Parser } = await __webpack_require__.e(/* import() */ 8697).then(__webpack_require__.bind(__webpack_require__, 98697));
    const invalid = new BadArchive(`${name} is not a tar.gz archive. Check the address, or publish it again.`);
    const plain = gunzip(name, archive, budget);
    if (plain?.toString("latin1", 257, 262) !== "ustar" || plain[0] === 0x1f)
        throw invalid;
    const entries = [];
    await new Promise((resolve, reject) => {
        const parser = new Parser({ strict: true, brotli: false, zstd: false });
        parser.on("entry", (entry) => {
            const chunks = [];
            entry.on("end", () => void (entry.type === "File" && entries.push([entry.path, Buffer.concat(chunks)])));
            entry.on("data", (chunk) => chunks.push(chunk));
        });
        parser.on("error", () => void reject(invalid));
        parser.on("end", resolve);
        parser.end(plain);
    });
    if (entries.length > MOST_FILES)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} holds more than 50,000 files. Use a smaller one.`);
    return entries;
}
function inside(name, written) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(written);
    if (path.length <= LONGEST_PATH && !/^(?:\/|\.\.?(?:\/|$))|\0/.test(path))
        return path;
    throw new BadArchive(`${name} holds a path that leads out of it, or has over 1,024 characters. Publish it again.`);
}
async function filesIn(name, archive) {
    const entries = await entriesOf(name, archive, { bytes: LARGEST_ARCHIVE });
    return new Map(entries.map(([path, bytes]) => [inside(name, path).normalize(), bytes]));
}
async function chartIn(name, archive, budget = { bytes: LARGEST_ARCHIVE }) {
    const files = new Map();
    for (const [path, bytes] of await entriesOf(name, archive, budget)) {
        const below = path.replaceAll("\\", "/").replace(/^[^/]*\//, "");
        files.set(inside(name, below), bytes.subarray(BOM.equals(bytes.subarray(0, BOM.length)) ? BOM.length : 0));
    }
    if (files.has("Chart.yaml"))
        return files;
    throw new BadArchive(`${name} holds no Chart.yaml. Check that it is a packaged chart.`);
}


/***/ }),

/***/ 60052:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: function() { return /* binding */ DIGEST; },
/* harmony export */   ol: function() { return /* binding */ digestOf; },
/* harmony export */   tH: function() { return /* binding */ hasDigest; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const DIGEST = /^(?:sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128})$/;
function digestOf(bytes, algorithm = "sha256") {
    return `${algorithm}:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(bytes).digest("hex")}`;
}
function hasDigest(bytes, digest) {
    return DIGEST.test(digest) && digestOf(bytes, digest.slice(0, digest.indexOf(":"))) === digest;
}


/***/ }),

/***/ 82951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ loginIn; },
/* harmony export */   Y: function() { return /* binding */ basicLogin; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98788);

const login = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    auth: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    username: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    password: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const dockerConfig = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ auths: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), login).default({}) });
function basicLogin(user = "", password = "") {
    return Buffer.from(`${user}:${password}`).toString("base64");
}
function loginIn(config, isWanted) {
    const { auths } = dockerConfig.parse(JSON.parse(config));
    const entry = Object.entries(auths).find(([address]) => isWanted(address))?.[1];
    if (entry?.auth !== undefined)
        return entry.auth.trim();
    return entry?.password === undefined ? undefined : basicLogin(entry.username, entry.password);
}


/***/ }),

/***/ 50890:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ Logins; },
/* harmony export */   x: function() { return /* binding */ refusal; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _network_download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24120);
/* harmony import */ var _docker_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82951);






const DOCKER_HUB = /^(?:index|registry-1)\.docker\.io(?=\/|$)/;
function refusal(url, { status }, { remedy }) {
    const advice = status === 401 || status === 403 ? remedy : "Check the address.";
    return new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`Cannot download ${(0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .shown */ .SP)(url)}: it answered ${status}. ${advice}`);
}
function placeOf(address) {
    const { host, pathname } = new URL(address.includes("://") ? address : `https://${address}`);
    return `${host.replace(DOCKER_HUB, "docker.io")}${pathname.replace(/\/?$/, "/")}`;
}
const hostOf = (address) => placeOf(address).split("/")[0];
class Logins {
    env;
    secrets;
    entries;
    constructor(env, secrets, entries) {
        this.env = env;
        this.secrets = secrets;
        this.entries = entries;
    }
    async for(url) {
        if (url.protocol === "http:" && !(0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(url.host))
            return { remedy: "No login is sent without TLS. Use an https:// address, or name one under charts.mirrors." };
        const login = await this.find(url);
        if (login.basic !== undefined) {
            const pair = Buffer.from(login.basic, "base64").toString();
            for (const secret of [login.basic, pair.slice(pair.indexOf(":") + 1)])
                this.secrets.addCredential(secret);
        }
        return login;
    }
    async find(url) {
        if (url.username !== "")
            return { basic: (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .basicLogin */ .Y)((0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.username), (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.password)), remedy: "Check its login." };
        const entry = this.entryFor(url);
        if (entry === undefined) {
            return {
                remedy: `If it is private, add ${url.host} to charts.logins in shardgate.yml. A new entry holds from its merge on, or with --trust-head.`,
            };
        }
        const { host, username, usernameVariable, passwordVariable } = entry;
        const setting = `charts.logins names for ${host}`;
        if (passwordVariable === undefined) {
            const basic = await this.stored(host);
            if (basic)
                return { basic, remedy: `Check that the stored login, which ${setting}, may read it.` };
            return { remedy: `Run \`helm registry login\` in the job, or give ${host} a passwordVariable in charts.logins.` };
        }
        const unset = [usernameVariable, passwordVariable].find((name) => name !== undefined && !this.variable(name));
        if (unset !== undefined)
            return { remedy: `Pass the job the variable ${unset}, which ${setting}.` };
        return {
            basic: (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .basicLogin */ .Y)(usernameVariable ? this.variable(usernameVariable) : username, this.variable(passwordVariable)),
            remedy: `Check that the user and ${passwordVariable}, which ${setting}, may read it.`,
        };
    }
    entryFor(url) {
        if (/[/\\]\.\.(?:[/\\;]|$)/.test((0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.pathname)))
            return undefined;
        const fitting = this.entries().filter(({ host }) => placeOf(url.href).startsWith(placeOf(host)));
        return fitting.sort((a, b) => b.host.length - a.host.length)[0];
    }
    variable(name) {
        return Object.hasOwn(this.env, name) ? this.env[name]?.trim() : undefined;
    }
    async stored(host) {
        const { HOME = "/", XDG_CONFIG_HOME, HELM_CONFIG_HOME, HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = this.env;
        const helmHome = HELM_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HOME, ".config"), "helm");
        const files = [
            HELM_REGISTRY_CONFIG ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(helmHome, "registry", "config.json"),
            (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(DOCKER_CONFIG ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(HOME, ".docker"), "config.json"),
        ];
        const configs = new Map();
        for (const file of files)
            configs.set(file, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, "utf8").catch(() => undefined));
        configs.set("DOCKER_AUTH_CONFIG", this.env.DOCKER_AUTH_CONFIG);
        for (const [name, config] of configs) {
            try {
                const basic = config?.trim() && (0,_docker_config_js__WEBPACK_IMPORTED_MODULE_5__/* .loginIn */ .X)(config.trim(), (address) => hostOf(address) === hostOf(host));
                if (basic)
                    return Buffer.from(basic, "base64").toString("base64");
            }
            catch {
                throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${name} is not a valid Docker configuration. Log in to the registry again.`);
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 48311:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: function() { return /* binding */ OciRepository; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/network/download.ts
var download = __webpack_require__(24120);
// EXTERNAL MODULE: ./src/renderers/registries/logins.ts
var logins = __webpack_require__(50890);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/renderers/registries/token.ts





const tokenReply = schemas/* object */.Ikc({ token: schemas/* string */.YjP().optional(), access_token: schemas/* string */.YjP().optional() });
function isNearby(hostname) {
    const nearby = new external_node_net_.BlockList();
    for (const network of ["0.0.0.0", "127.0.0.0"])
        nearby.addSubnet(network, 8);
    nearby.addSubnet("169.254.0.0", 16);
    nearby.addSubnet("::", 127, "ipv6");
    nearby.addSubnet("fe80::", 10, "ipv6");
    const address = hostname.replace(/^\[|\]$/g, "");
    return (0,download/* isLoopback */.U9)(hostname) || nearby.check(address, (0,external_node_net_.isIP)(address) === 6 ? "ipv6" : "ipv4");
}
function mayIssueTokens(realm, registry) {
    if ((0,download/* isLoopback */.U9)(registry.host) && (0,download/* isLoopback */.U9)(realm.host))
        return ["https:", registry.protocol].includes(realm.protocol);
    return realm.protocol === "https:" && (realm.hostname === registry.hostname || !isNearby(realm.hostname));
}
async function fetchToken(registry, challenge, name, authorization) {
    const field = (key) => new RegExp(`[ ,]${key}="?([^",]*)`, "i").exec(challenge)?.[1] ?? "";
    const realm = URL.canParse(field("realm")) ? new URL(field("realm")) : undefined;
    if (realm === undefined || !mayIssueTokens(realm, registry)) {
        throw new problem/* Failure */.HR(`The registry ${registry.host} names a token service that has no TLS or lies on this machine. Correct its realm.`);
    }
    realm.searchParams.set("service", field("service"));
    realm.searchParams.set("scope", `repository:${name}:pull`);
    const { body } = await (0,download/* download */.RG)(realm, { authorization, mostBytes: download/* MIB */.D6 });
    const reply = tokenReply.safeParse((0,json/* parseJson */.qF)(body.toString())).data;
    return [reply?.token, reply?.access_token].find((token) => /^[\x21-\x7e]+$/.test(token ?? ""));
}

;// CONCATENATED MODULE: ./src/renderers/registries/oci.ts








const MANIFEST_TYPES = [
    "application/vnd.oci.image.index.v1+json",
    "application/vnd.oci.image.manifest.v1+json",
    "application/vnd.docker.distribution.manifest.list.v2+json",
    "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");
const DOCKER_HUB = /^(?:index\.)?docker\.io$/;
const MOST_PAGES = 1000;
const NEXT_PAGE = /<([^<>]*)>[^,<]*rel="?next/;
const tagList = schemas/* object */.Ikc({ tags: (0,shapes/* list */.p_)(schemas/* string */.YjP()) });
class OciRepository {
    host;
    login;
    secrets;
    name;
    authorization;
    constructor(host, name, login, secrets) {
        this.host = host;
        this.login = login;
        this.secrets = secrets;
        this.name = DOCKER_HUB.test(host) && !name.includes("/") ? `library/${name}` : name;
    }
    manifest(reference, method) {
        return this.ask(`/v2/${this.name}/manifests/${reference}`, { method, accept: MANIFEST_TYPES, mostBytes: 4 * download/* MIB */.D6 });
    }
    blob(digest, mostBytes) {
        return this.read(`/v2/${this.name}/blobs/${digest}`, mostBytes).then(({ body }) => body);
    }
    tags = (0,collections/* once */.Oo)(async () => {
        const [path, pages] = [`/v2/${this.name}/tags/list`, []];
        for (let query = ""; pages.length < MOST_PAGES;) {
            const { body, headers, url } = await this.read(path + query, 8 * download/* MIB */.D6);
            const page = tagList.safeParse((0,json/* parseJson */.qF)(body.toString())).data;
            if (page === undefined)
                throw new problem/* Failure */.HR(`${this.host} gave no list of tags. Check that it is an OCI registry.`);
            pages.push(page.tags);
            const [, next] = NEXT_PAGE.exec(headers.get("link") ?? "") ?? [];
            if (next === undefined || !URL.canParse(next, url.href))
                return pages.flat();
            query = new URL(next, url).search;
        }
        throw new problem/* Failure */.HR(`${this.host}/${this.name} lists more than 1,000 pages of tags. Name an exact version.`);
    });
    async read(path, mostBytes) {
        const reply = await this.ask(path, { mostBytes });
        if (reply.ok)
            return reply;
        throw (0,logins/* refusal */.x)(new URL(path, await this.origin()), reply, this.login);
    }
    origin = (0,collections/* once */.Oo)(async () => {
        const secure = new URL(`https://${DOCKER_HUB.test(this.host) ? "registry-1.docker.io" : this.host}/v2/`);
        if (!(0,download/* isLoopback */.U9)(this.host))
            return secure;
        return (0,download/* download */.RG)(secure, { method: "HEAD", mostBytes: 0 }).then(() => secure, (error) => ((0,problem/* messageOf */.bD)(error).includes("certificate") ? secure : new URL(`http://${this.host}`)));
    });
    async ask(path, options) {
        const url = new URL(path, await this.origin());
        const send = () => (0,download/* download */.RG)(url, { ...options, authorization: this.authorization });
        const reply = await send();
        if (reply.status !== 401 || reply.url.origin !== url.origin)
            return reply;
        const authorization = await this.answer(url, reply.headers.get("www-authenticate") ?? "");
        if (authorization === undefined)
            return reply;
        this.authorization = authorization;
        return send();
    }
    async answer(url, challenge) {
        const basic = this.login.basic ? `Basic ${this.login.basic}` : undefined;
        if (!/^Bearer /i.test(challenge))
            return basic;
        const token = await fetchToken(url, challenge, this.name, basic);
        if (token !== undefined && basic !== undefined)
            this.secrets.addCredential(token);
        return token && `Bearer ${token}`;
    }
}


/***/ }),

/***/ 62815:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Registries: function() { return /* binding */ Registries; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/network/download.ts
var download = __webpack_require__(24120);
// EXTERNAL MODULE: ./src/renderers/archive.ts
var renderers_archive = __webpack_require__(22394);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
// EXTERNAL MODULE: ./src/renderers/registries/digest.ts
var registries_digest = __webpack_require__(60052);
// EXTERNAL MODULE: ./src/renderers/registries/versions.ts
var registries_versions = __webpack_require__(54957);
;// CONCATENATED MODULE: ./src/renderers/registries/artifacts.ts








const CHART_CONFIG = "application/vnd.cncf.helm.config.v1+json";
const TAG = /^\w[\w.-]{0,127}$/;
const descriptor = schemas/* object */.Ikc({
    mediaType: schemas/* string */.YjP().default(""),
    digest: schemas/* string */.YjP().regex(registries_digest/* DIGEST */.Dh),
    platform: schemas/* object */.Ikc({ os: schemas/* string */.YjP(), architecture: schemas/* string */.YjP() }).partial().optional(),
});
const manifestShape = schemas/* object */.Ikc({
    config: descriptor.optional(),
    layers: (0,shapes/* list */.p_)(descriptor),
    manifests: (0,shapes/* list */.p_)(descriptor),
});
class Artifacts {
    address;
    repository;
    cache;
    manifests = new Map();
    layers = new Map();
    constructor(address, repository, cache) {
        this.address = address;
        this.repository = repository;
        this.cache = cache;
    }
    async newest(range, isEligible = () => true) {
        const versions = (await this.repository.tags()).filter(isEligible).map(versionIn).filter(registries_versions.isFullVersion);
        return (0,registries_versions.newestOf)(versions, range) ?? this.refuse(`has no version ${range}. Correct the range.`);
    }
    async chartVersion(wanted) {
        if ((0,registries_versions.isFullVersion)(wanted) || registries_digest/* DIGEST */.Dh.test(wanted))
            return wanted;
        const versions = (await this.repository.tags()).map(versionIn);
        if (versions.includes(wanted))
            return wanted;
        const strict = versions.filter((version) => (0,registries_versions.isFullVersion)(version) && !version.startsWith("v"));
        return (0,registries_versions.newestOf)(strict, wanted) ?? this.newest(wanted);
    }
    async pull(reference, mediaType) {
        const top = await this.manifest(reference.replaceAll("+", "_"));
        const isUsual = ({ platform }) => platform?.os === "linux" && platform.architecture === "amd64";
        const child = top.manifests.find(isUsual) ?? top.manifests[0];
        const { config, layers } = child ? await this.manifest(child.digest) : top;
        const layer = mediaType
            ? layers.find((one) => one.mediaType === mediaType)
            : (layers.find((one) => one.mediaType.endsWith("gzip")) ?? layers[0]);
        if (!layer)
            this.refuse(`has no ${mediaType ?? "tar.gz"} layer at ${reference}. Correct the reference or the type.`);
        const unpack = config?.mediaType === CHART_CONFIG || layer.mediaType.includes("helm.chart") ? renderers_archive.chartIn : renderers_archive.filesIn;
        const files = await (0,collections/* remember */.kY)(this.layers, layer.digest, async () => {
            const archive = await this.verified(layer.digest, () => this.repository.blob(layer.digest, renderers_archive.LARGEST_ARCHIVE));
            return unpack(`${this.address} at ${reference}`, archive);
        });
        return { files, digest: top.digest };
    }
    manifest(reference) {
        return (0,collections/* remember */.kY)(this.manifests, reference, async () => {
            const isDigest = registries_digest/* DIGEST */.Dh.test(reference);
            if (!isDigest && !TAG.test(reference))
                this.refuse(`cannot have "${reference}". Give a tag or a whole digest.`);
            const fetch = () => this.fetchManifest(reference);
            const bytes = await (isDigest ? this.verified(reference, fetch) : fetch());
            const manifest = manifestShape.safeParse((0,json/* parseJson */.qF)(bytes.toString())).data;
            if (!manifest)
                this.refuse(`has no valid manifest at ${reference}. Check that it is an OCI registry.`);
            return { ...manifest, digest: isDigest ? reference : (0,registries_digest/* digestOf */.ol)(bytes) };
        });
    }
    async fetchManifest(reference) {
        const { ok, status, body } = await this.repository.manifest(reference);
        if (ok)
            return body;
        if (status === 404)
            this.refuse(`has no ${reference}. Push it, or correct the version.`);
        const remedy = status === 401 || status === 403 ? this.repository.login.remedy : "Check the registry's health.";
        return this.refuse(`answered ${status}. ${remedy}`);
    }
    async verified(digest, fetch) {
        const bytes = await this.cache.get(digest, fetch);
        return (0,registries_digest/* hasDigest */.tH)(bytes, digest) ? bytes : this.refuse(`sent other content for ${digest}. Push it again.`);
    }
    refuse(message) {
        throw new problem/* Failure */.HR(`${this.address} ${message}`);
    }
}
function versionIn(tag) {
    return tag.replaceAll("_", "+");
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/renderers/registries/cache.ts






const ENTRY = /^sha\d+-[0-9a-f]+\.blob(?:\.[0-9a-f-]{36})?$/;
const UNUSED_MS = 14 * 24 * 3600 * 1000;
class BlobCache {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    async get(digest, fetch) {
        if (this.folder === undefined || !registries_digest/* DIGEST */.Dh.test(digest))
            return fetch();
        const file = (0,external_node_path_.join)(this.folder, `${digest.replace(":", "-")}.blob`);
        await this.prepare().catch(() => undefined);
        const kept = await read(file).catch(() => undefined);
        if (kept && (0,registries_digest/* hasDigest */.tH)(kept, digest))
            return kept;
        const bytes = await fetch();
        if ((0,registries_digest/* hasDigest */.tH)(bytes, digest))
            await write(file, bytes).catch(() => undefined);
        return bytes;
    }
    prepare = (0,collections/* once */.Oo)(async () => {
        const { folder = "" } = this;
        await (0,promises_.mkdir)(folder, { recursive: true });
        const sweep = async (file) => {
            if (Date.now() - (await (0,promises_.lstat)(file)).mtimeMs > UNUSED_MS)
                await (0,promises_.rm)(file);
        };
        const names = (await (0,promises_.readdir)(folder)).filter((name) => ENTRY.test(name));
        await Promise.allSettled(names.map((name) => sweep((0,external_node_path_.join)(folder, name))));
    });
}
async function read(file) {
    const stats = await (0,promises_.lstat)(file);
    if (!stats.isFile() || stats.size > renderers_archive.LARGEST_ARCHIVE)
        return undefined;
    await (0,promises_.lutimes)(file, new Date(), new Date()).catch(() => undefined);
    return (0,promises_.readFile)(file);
}
async function write(file, bytes) {
    const draft = `${file}.${(0,external_node_crypto_.randomUUID)()}`;
    try {
        await (0,promises_.writeFile)(draft, bytes, { flag: "wx" });
        await (0,promises_.rename)(draft, file);
    }
    finally {
        await (0,promises_.rm)(draft, { force: true });
    }
}

// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/renderers/registries/chart-index.ts







const release = schemas/* object */.Ikc({
    version: schemas/* string */.YjP(),
    urls: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    digest: schemas/* string */.YjP().catch(""),
    created: schemas/* string */.YjP().catch(""),
});
function parse(text) {
    return (0,json/* parseJson */.qF)(text) ?? (0,problem/* attempt */.CD)([], () => (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)(text, (plain) => plain)));
}
function sectionsOf(text) {
    const start = text.search(/^entries:$/m);
    const [entries = ""] = start < 0 ? [] : text.slice(start).split(/\n(?=[^\s#])/, 1);
    const sections = entries.split(/\n(?= {2}[^\s#-])/).slice(1);
    return new Map(sections.map((section) => [section.slice(2, section.indexOf(":")), section]));
}
class ChartIndex {
    address;
    text;
    sections;
    charts = new Map();
    constructor(address, text) {
        this.address = address;
        this.text = text;
        this.sections = sectionsOf(text);
    }
    find(chart, wanted) {
        const releases = (0,collections/* remember */.kY)(this.charts, chart, () => this.releasesOf(chart));
        const versions = releases.map(({ version }) => version);
        const version = versions.includes(wanted) ? wanted : (0,registries_versions.newestOf)(versions, wanted);
        const found = releases.find((one) => one.version === version);
        if (found)
            return found;
        if (releases.length === 0)
            throw new problem/* Failure */.HR(`${this.address} has no chart ${chart}. Correct the name.`);
        const newest = (0,registries_versions.newestOf)(versions, "*") ?? versions[0] ?? "";
        throw new problem/* Failure */.HR(`${this.address} has no version ${wanted} of ${chart}. Name one that it has, such as ${newest}.`);
    }
    releasesOf(chart) {
        const section = parse(this.sections.get(chart) ?? "");
        const listed = (0,data/* isMap */.jh)(section) ? section[chart] : this.entries()[chart];
        const releases = (Array.isArray(listed) ? listed : []).flatMap((one) => release.safeParse(one).data ?? []);
        return (0,collections/* sortedBy */.VW)(releases.toReversed(), ({ created }) => created).reverse();
    }
    entries = (0,collections/* once */.Oo)(() => {
        const index = parse(this.text);
        if ((0,data/* isMap */.jh)(index) && "apiVersion" in index)
            return (0,data/* isMap */.jh)(index.entries) ? index.entries : {};
        throw new problem/* Failure */.HR(`${this.address} has no valid index.yaml. Check that it is a Helm repository.`);
    });
}

// EXTERNAL MODULE: ./src/renderers/registries/logins.ts
var logins = __webpack_require__(50890);
// EXTERNAL MODULE: ./src/renderers/registries/oci.ts + 1 modules
var oci = __webpack_require__(48311);
;// CONCATENATED MODULE: ./src/renderers/registries/registries.ts









const LARGEST_INDEX = 100 * download/* MIB */.D6;
const NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
const trimmed = (address) => address.replace(/(?<!\/)\/+$/, "");
class Registries {
    job;
    settings;
    logins;
    cache;
    indexes = new Map();
    archives = new Map();
    repositories = new Map();
    constructor(job, settings) {
        this.job = job;
        this.settings = settings;
        this.logins = new logins/* Logins */.n(job.env, job.secrets, () => settings().logins);
        this.cache = new BlobCache(job.cacheFolder);
    }
    async chart({ repository, chart, version }) {
        if (!/^(?:https?|oci):\/\/[^/]/.test(repository) || !URL.canParse(repository) || !NAME.test(chart)) {
            throw new problem/* Failure */.HR(`Cannot fetch the chart ${chart} from "${repository}". Give its name, and an https:// or oci:// address.`);
        }
        const [wanted, home] = [version?.trim() || "*", this.mirrored(repository)];
        if (!home.startsWith("oci:"))
            return this.chartInIndex(new URL(home), chart, wanted);
        return this.chartInRegistry(this.mirrored(`${trimmed(repository)}/${chart}`), wanted);
    }
    async artifact(address) {
        const { url, tag, semver, digest, mediaType, isEligible } = address;
        const artifacts = await this.artifacts(this.mirrored(url));
        const version = digest || (semver ? await artifacts.newest(semver, isEligible) : tag || "latest");
        return { ...(await artifacts.pull(version, mediaType ?? undefined)), version };
    }
    async chartInRegistry(address, wanted) {
        const artifacts = await this.artifacts(address);
        const [named = "", digest] = wanted.split("@");
        const version = digest === undefined ? await artifacts.chartVersion(wanted) : named || digest;
        const pulled = await artifacts.pull(digest ?? version);
        if (pulled.files.has("Chart.yaml"))
            return { ...pulled, version };
        throw new problem/* Failure */.HR(`${address} at ${version} is not a Helm chart. Correct the address.`);
    }
    async chartInIndex(home, chart, wanted) {
        home.pathname = `${trimmed(home.pathname.replace(/^\/$/, ""))}/`;
        const index = await (0,collections/* remember */.kY)(this.indexes, home.href, async () => {
            const bytes = await this.read(new URL(`index.yaml${home.search}`, home), LARGEST_INDEX);
            return new ChartIndex(trimmed((0,download/* shown */.SP)(home)), new TextDecoder().decode(bytes));
        });
        const { version, digest, urls } = index.find(chart, wanted);
        const url = this.archiveAt(urls[0] ?? "", home);
        if (url === undefined)
            throw new problem/* Failure */.HR(`${(0,download/* shown */.SP)(home)} has no usable address for ${chart} ${version}. Correct its index.`);
        if (url.protocol === "oci:") {
            const [name = "", tag = version] = url.pathname.split(/:(.*)/);
            return { files: (await this.chartInRegistry(`oci://${url.host}${name}`, tag)).files, version };
        }
        const files = await (0,collections/* remember */.kY)(this.archives, url.href, async () => {
            const key = digest.includes(":") ? digest : `sha256:${digest}`;
            return (0,renderers_archive.chartIn)((0,download/* shown */.SP)(url), await this.cache.get(key, () => this.read(url, renderers_archive.LARGEST_ARCHIVE)));
        });
        return { files, version };
    }
    archiveAt(listed, home) {
        if (listed === "" || !URL.canParse(listed, home.href))
            return undefined;
        const isAbsolute = URL.canParse(listed);
        const url = new URL(isAbsolute ? this.mirrored(listed) : listed, home);
        if (!isAbsolute && url.origin === home.origin)
            url.search = home.search;
        return /^(?:https?|oci):$/.test(url.protocol) ? url : undefined;
    }
    async read(url, mostBytes) {
        const login = await this.logins.for(url);
        const reply = await (0,download/* download */.RG)(url, { authorization: login.basic && `Basic ${login.basic}`, mostBytes });
        if (reply.ok)
            return reply.body;
        if (reply.url.origin === url.origin)
            throw (0,logins/* refusal */.x)(url, reply, login);
        throw (0,logins/* refusal */.x)(url, reply, {
            remedy: `It leads to ${reply.url.host}, and no login follows a redirect. Name that address under charts.mirrors.`,
        });
    }
    artifacts(address) {
        return (0,collections/* remember */.kY)(this.repositories, trimmed(address), async () => {
            const [, host = "", name = ""] = /^oci:\/\/([^/@?#\\]+)\/(.*)$/.exec(trimmed(address)) ?? [];
            if (!NAME.test(name) || !URL.canParse(`https://${host}`))
                throw new problem/* Failure */.HR(`"${address}" is not an OCI repository. Write oci://HOST/NAME, and give the version apart.`);
            const login = await this.logins.for(new URL(`https://${host}/${name}`));
            return new Artifacts(trimmed(address), new oci/* OciRepository */.k(host, name, login, this.job.secrets), this.cache);
        });
    }
    mirrored(address) {
        const [mirror] = Object.entries(this.settings().mirrors)
            .map(([from, to]) => ({ from: trimmed(from), to: trimmed(to) }))
            .filter(({ from }) => address.startsWith(from) && /^(?:$|[/?]|:[^/]*$)/.test(address.slice(from.length)))
            .sort((a, b) => b.from.length - a.from.length);
        return mirror ? mirror.to + address.slice(mirror.from.length) : address;
    }
}


/***/ }),

/***/ 54957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isFullVersion: function() { return /* binding */ isFullVersion; },
/* harmony export */   newestOf: function() { return /* binding */ newestOf; }
/* harmony export */ });
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16353);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);


const LONGEST_RANGE = 512;
const SUFFIX = String.raw `(-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?`;
const VERSION = new RegExp(String.raw `^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?${SUFFIX}$`);
const FULL_VERSION = new RegExp(String.raw `^v?(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)${SUFFIX}$`);
const BOUND = new RegExp(String.raw `^(!=|[<>]=?|=[<>]?|~>?|\^|)v?([\dxX*]+(?:\.[\dxX*]+){0,2})${SUFFIX}$`);
function versionOf(numbers, prerelease = "") {
    return semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_0___default()([0, 1, 2].map((i) => Number(numbers[i] ?? 0)).join(".") + prerelease);
}
function boundOf(text) {
    const [, operator = "", dotted, prerelease] = BOUND.exec(text) ?? [];
    const numbers = dotted?.split(".") ?? [];
    const given = [...numbers, "x"].findIndex((number) => /^[xX*]$/.test(number));
    const version = dotted === undefined ? null : versionOf(numbers.slice(0, given), prerelease);
    return version ? { operator, version, given } : undefined;
}
function holds({ operator, version: bound, given }, version) {
    const order = version.compare(bound);
    const steps = [version.major - bound.major, version.minor - bound.minor, version.patch - bound.patch];
    const orderOfFirst = (count) => steps.slice(0, count).find((step) => step !== 0) ?? 0;
    const isNear = (count) => order >= 0 && orderOfFirst(count) === 0;
    switch (operator) {
        case ">=":
        case "=>":
            return order >= 0;
        case "<":
            return order < 0;
        case ">":
            return (given === 1 || given === 2 ? orderOfFirst(given) : order) > 0;
        case "<=":
        case "=<":
            return (given === 3 ? order : orderOfFirst(given || 2)) <= 0;
        case "!=":
            if (given === 1)
                return orderOfFirst(1) !== 0;
            return given === 2 ? orderOfFirst(2) !== 0 || version.comparePre(bound) !== 0 : order !== 0;
        case "^":
            return isNear(bound.major > 0 || given === 1 ? 1 : bound.minor > 0 || given === 2 ? 2 : 3);
        case "~":
        case "~>":
            if (given === 3 && bound.major + bound.minor + bound.patch === 0)
                return order >= 0;
            return isNear(Math.min(given, 2));
        default:
            return given === 3 ? order === 0 : isNear(given);
    }
}
function alternativesOf(range) {
    const refuse = () => {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`"${range.slice(0, 60)}" is not a version or a range. Write one such as 1.2.3, 1.x or >=1.2 <2.`);
    };
    if (range.length > LONGEST_RANGE)
        refuse();
    return range.split("||").map((alternative) => alternative
        .trim()
        .replace(/\s+/g, " ")
        .replace(/([^ ,]+) - /g, ">=$1 <=")
        .replace(/([=<>~^]) /g, "$1")
        .split(/ ?, ?| /)
        .map((text) => boundOf(text) ?? refuse()));
}
function isFullVersion(text) {
    return FULL_VERSION.test(text);
}
function newestOf(versions, range) {
    const alternatives = alternativesOf(range);
    const admits = (bounds, version) => (version.prerelease.length === 0 || bounds.some((bound) => bound.version.prerelease.length > 0)) &&
        bounds.every((bound) => holds(bound, version));
    let newest;
    for (const text of versions) {
        const match = VERSION.exec(text);
        const version = match && versionOf(match.slice(1, 4), match[4]);
        if (!version || (newest && version.compare(newest.version) <= 0))
            continue;
        if (alternatives.some((bounds) => admits(bounds, version)))
            newest = { text, version };
    }
    return newest?.text;
}


/***/ })

};
;