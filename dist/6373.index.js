"use strict";
exports.id = 6373;
exports.ids = [6373];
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

/***/ 56373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serviceAddresses: function() { return /* binding */ serviceAddresses; }
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _aws_query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53289);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _account_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60210);






const SERVICE_TAG = "kubernetes.io/service-name";
const LEVEL = "network-mgmt";
const PAGE_SIZE = "20";
async function enter(lookup, login, ocm, services) {
    const { cluster, region, userArn } = lookup;
    const grants = await ocm.grants(lookup.ocm, cluster);
    const RoleArn = grants.find((one) => one.userArn === userArn && one.level === LEVEL)?.roleArn;
    if (RoleArn === undefined) {
        const remedy = "Add it to the cluster's awsInfrastructureManagementAccounts.";
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`OCM grants ${userArn} no ${LEVEL} role in ${cluster}, which openshift_service needs. ${remedy}`);
    }
    const own = await (0,_account_client_js__WEBPACK_IMPORTED_MODULE_3__/* .clientFor */ .$)(login, region, services.env);
    const answer = await own.call("sts", "AssumeRole", { RoleArn, RoleSessionName: "shardgate" });
    const field = (name) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(answer, "AssumeRoleResult", "Credentials", name) ?? "";
    const keys = {
        accessKeyId: field("AccessKeyId"),
        secretAccessKey: field("SecretAccessKey"),
        sessionToken: field("SessionToken"),
    };
    for (const value of Object.values(keys))
        services.secrets.addCredential(value);
    return new _aws_query_js__WEBPACK_IMPORTED_MODULE_1__/* .QueryClient */ .E(keys, region, services.env);
}
async function balancersOf(client, service) {
    const nameOf = (balancer) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(balancer, "LoadBalancerName") ?? "";
    const serves = (balancer) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(balancer, "Tags", "member").some((tag) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(tag, "Key") === SERVICE_TAG && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(tag, "Value") === service);
    const found = [];
    let Marker;
    do {
        const parameters = { PageSize: PAGE_SIZE, ...(Marker && { Marker }) };
        const answer = await client.call("elasticloadbalancing", "DescribeLoadBalancers", parameters);
        const page = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(answer, "DescribeLoadBalancersResult");
        const names = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(page, "LoadBalancerDescriptions", "member").map(nameOf);
        if (names.length > 0) {
            const asked = Object.fromEntries(names.map((name, i) => [`LoadBalancerNames.member.${i + 1}`, name]));
            const tags = await client.call("elasticloadbalancing", "DescribeTags", asked);
            found.push(...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(tags, "DescribeTagsResult", "TagDescriptions", "member").filter(serves).map(nameOf));
        }
        Marker = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(page, "NextMarker");
    } while (Marker);
    return found;
}
async function addressesOf(client, balancer) {
    const answer = await client.call("ec2", "DescribeNetworkInterfaces", (0,_aws_query_js__WEBPACK_IMPORTED_MODULE_1__/* .ec2Filters */ .a)([["description", `ELB ${balancer}`]]));
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(answer, "networkInterfaceSet", "item")
        .filter((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(one, "status") === "in-use")
        .map((one) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(one, "privateIpAddress") ?? "")
        .filter((ip) => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(ip));
}
async function serviceAddresses(lookup, login, ocm, services) {
    const { service, cluster } = lookup;
    const client = await enter(lookup, login, ocm, services);
    const balancers = await balancersOf(client, service);
    const ips = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)((await Promise.all(balancers.map((name) => addressesOf(client, name)))).flat());
    if (ips.length > 0)
        return ips.sort();
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`The Service ${service} in ${cluster} has no classic load balancer with an address. Correct openshift_service.`);
}


/***/ })

};
;