"use strict";
exports.id = 6249;
exports.ids = [6249];
exports.modules = {

/***/ 53289:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ QueryClient; },
/* harmony export */   a: function() { return /* binding */ ec2Filters; }
/* harmony export */ });
/* harmony import */ var aws4fetch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12580);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88879);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);
/* harmony import */ var _network_fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98034);





const SERVICES = {
    ec2: { version: "2016-11-15", variable: "EC2" },
    elasticloadbalancing: { version: "2012-06-01", variable: "ELASTIC_LOAD_BALANCING" },
    sts: { version: "2011-06-15", variable: "STS" },
};
const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A({
    parseTagValue: false,
    ignoreDeclaration: true,
    isArray: (tag) => tag === "item" || tag === "member",
});
class QueryClient {
    keys;
    region;
    env;
    constructor(keys, region, env) {
        this.keys = keys;
        this.region = region;
        this.env = env;
    }
    async call(service, Action, parameters) {
        const { keys, region, env } = this;
        const { version: Version, variable } = SERVICES[service];
        const usual = `https://${service}.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
        const { url, ...request } = await new aws4fetch__WEBPACK_IMPORTED_MODULE_0__/* .AwsV4Signer */ .s({
            ...{ ...keys, service, region, method: "POST" },
            url: env[`AWS_ENDPOINT_URL_${variable}`] || env.AWS_ENDPOINT_URL || usual,
            headers: { "content-type": "application/x-www-form-urlencoded" },
            body: String(new URLSearchParams({ Action, Version, ...parameters })),
        }).sign();
        const failure = (reason) => new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${service}:${Action} failed in ${region}: ${reason}.`);
        const response = await (0,_network_fetch_js__WEBPACK_IMPORTED_MODULE_2__/* .patientFetch */ .U)(url.href, { ...request, redirect: "error" }, failure);
        const document = parser.parse(await response.text());
        const answer = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(document, `${Action}Response`);
        if (response.ok && answer !== undefined)
            return answer;
        const error = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(document, "ErrorResponse", "Error") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(document, "Response", "Errors", "Error");
        throw failure(`it answered ${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(error, "Code") ?? response.status}. Check that the login may call it`);
    }
}
function ec2Filters(filters) {
    return Object.fromEntries(filters.flatMap(([name, value], i) => [
        [`Filter.${i + 1}.Name`, name],
        [`Filter.${i + 1}.Value.1`, value],
    ]));
}


/***/ }),

/***/ 60210:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ clientFor; }
/* harmony export */ });
/* harmony import */ var _aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92705);
/* harmony import */ var _aws_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53289);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);



async function clientFor(login, region, env) {
    const keys = (0,_aws_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .sdkCredentials */ .vo)(login) ?? (await (await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(6786), __webpack_require__.e(5861), __webpack_require__.e(6764), __webpack_require__.e(7312)]).then(__webpack_require__.bind(__webpack_require__, 67312))).defaultChain(region)());
    if (keys)
        return new _aws_query_js__WEBPACK_IMPORTED_MODULE_1__/* .QueryClient */ .E(keys, region, env);
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .NoCredentials */ .eq("The job's login for AWS gives no keys. Try `aws sts get-caller-identity`.");
}


/***/ }),

/***/ 36249:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findImage: function() { return /* binding */ findImage; }
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98788);
/* harmony import */ var _aws_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53289);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71766);
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15756);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12652);
/* harmony import */ var _network_download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24120);
/* harmony import */ var _secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60968);
/* harmony import */ var _settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26129);
/* harmony import */ var _account_client_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60210);










const jenkinsLogin = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ jenkins: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ url: _settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_6__/* .webAddress */ .Dy, user: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), password: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }) });
function loginIn(text) {
    try {
        return jenkinsLogin.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text)).jenkins;
    }
    catch {
        return undefined;
    }
}
async function isRunning({ job, token }, settings, { vault, secrets }) {
    const login = loginIn((0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOrJson */ .v9)(await vault.field(token)));
    if (login === undefined) {
        const form = "TOML with url, user and password under [jenkins]";
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${token.field} in the Vault secret ${(0,_secrets_vault_vault_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSecret */ .w)(token)} must be ${form}. Correct it.`);
    }
    for (const part of [login.url, login.password])
        secrets.add(part);
    const path = `/job/${job.split("/").map(encodeURIComponent).join("/")}/lastBuild/api/json`;
    const authorization = `Basic ${Buffer.from(`${login.user}:${login.password}`).toString("base64")}`;
    const reply = await (0,_network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .download */ .RG)(new URL((0,_settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_6__/* .mirrored */ .VV)(login.url + path, settings)), { authorization, mostBytes: 8 * _network_download_js__WEBPACK_IMPORTED_MODULE_4__/* .MIB */ .D6 });
    if (reply.ok || reply.status === 404)
        return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .dig */ .rO)((0,_data_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(String(reply.body)), "building") === true;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`Jenkins answered ${reply.status} about the job ${job}. Check the instance's token.`);
}
async function findImage({ region, tags, builds }, { login, previous }, settings, services) {
    const filters = await Promise.all(tags.map(async (tag) => [
        `tag:${tag.name}`,
        "value" in tag ? tag.value : await services.remotes.git.commit({ url: (0,_settings_terraform_resources_js__WEBPACK_IMPORTED_MODULE_6__/* .mirrored */ .VV)(tag.url, settings) }, tag.ref),
    ]));
    const client = await (0,_account_client_js__WEBPACK_IMPORTED_MODULE_7__/* .clientFor */ .$)(login, region, services.env);
    const answer = await client.call("ec2", "DescribeImages", (0,_aws_query_js__WEBPACK_IMPORTED_MODULE_1__/* .ec2Filters */ .a)(filters));
    const [image, other] = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digList */ .hR)(answer, "imagesSet", "item").map((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_9__/* .digText */ .Ez)(one, "imageId"));
    const wanted = filters.map((filter) => filter.join("=")).join(" and ");
    if (other)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`Both ${image ?? ""} and ${other} have ${wanted}. Add a tag that tells them apart.`);
    if (image)
        return image;
    for (const build of builds)
        if (previous && (await isRunning(build, settings, services)))
            return previous;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`No AMI in ${region} has ${wanted}. Build and share one, or correct image.`);
}


/***/ })

};
;