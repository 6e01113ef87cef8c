"use strict";
exports.id = 3009;
exports.ids = [3009,9142];
exports.modules = {

/***/ 69142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Snapshot: function() { return /* binding */ Snapshot; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28565);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48442);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32320);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9233);






class Snapshot {
    blobs;
    listing;
    origin;
    constructor(blobs, listing, origin) {
        this.blobs = blobs;
        this.listing = listing;
        this.origin = origin;
    }
    edited(edits) {
        if (this.listing.hasLinks)
            return undefined;
        const own = this.listing.ids;
        const ids = {
            get: (file) => edits.get(file) ?? own.get(file),
            has: (file) => own.has(file),
            keys: () => own.keys(),
        };
        return new Snapshot(this.blobs, { ...this.listing, ids }, { snapshot: this, edits });
    }
    withFilesOf(other, files) {
        const ids = new Map();
        for (const file of [...this.files, ...files]) {
            const id = (files.includes(file) ? other : this).listing.ids.get(file);
            if (id !== undefined)
                ids.set(file, id);
        }
        return new Snapshot(this.blobs, { ...this.listing, ids });
    }
    get files() {
        return this.listing.ids.keys();
    }
    refusals(path) {
        return this.allRefusals().filter(({ file }) => `${file}/`.startsWith(`${path}/`) || path.startsWith(`${file}/`));
    }
    allRefusals() {
        return [...this.listing.refused].map(([file, message]) => ({ file, message }));
    }
    differences(other) {
        const edits = [this.editsSince(other), other.editsSince(this)].find(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9);
        return edits
            ? [...edits.keys()].filter((file) => this.idOf(file) !== other.idOf(file)).sort()
            : (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing);
    }
    hasSameRefusals(other) {
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(this.listing, other.listing, ["refused"]).length === 0;
    }
    async read(file) {
        const id = this.idOf(file);
        if (id === undefined)
            return undefined;
        await this.blobs.load([id]);
        await (0,_process_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .ownTurn */ .A)();
        return new _text_js__WEBPACK_IMPORTED_MODULE_3__.TextFile(file, this.blobs.get(id));
    }
    below(folder) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsBelow */ .Yl)(this.sortedFiles(), folder);
    }
    idOf(file) {
        const id = this.listing.ids.get(file);
        const refusals = id === undefined ? this.refusals(file) : [];
        if (refusals.length > 0)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(refusals);
        return id;
    }
    editsSince({ listing }) {
        return this.origin?.snapshot.listing === listing ? this.origin.edits : undefined;
    }
    sortedFiles = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => [...this.files].sort());
}


/***/ }),

/***/ 51901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: function() { return /* binding */ isSecret; },
/* harmony export */   F8: function() { return /* binding */ groupOf; },
/* harmony export */   Fe: function() { return /* binding */ nameFor; },
/* harmony export */   Gz: function() { return /* binding */ definedType; },
/* harmony export */   HO: function() { return /* binding */ hasGeneratedName; },
/* harmony export */   L9: function() { return /* binding */ CRD_TYPE; },
/* harmony export */   QP: function() { return /* binding */ typeOf; },
/* harmony export */   RV: function() { return /* binding */ placeOfClaim; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   TN: function() { return /* binding */ keyOf; },
/* harmony export */   U2: function() { return /* binding */ fromItem; },
/* harmony export */   YA: function() { return /* binding */ SECRET_TYPE; },
/* harmony export */   Z6: function() { return /* binding */ NAMESPACE_TYPE; },
/* harmony export */   _B: function() { return /* binding */ claimOf; },
/* harmony export */   ds: function() { return /* binding */ claimsOf; },
/* harmony export */   j1: function() { return /* binding */ namespaceId; },
/* harmony export */   jC: function() { return /* binding */ toItem; },
/* harmony export */   lW: function() { return /* binding */ annotationOf; },
/* harmony export */   nF: function() { return /* binding */ kindClaim; },
/* harmony export */   qi: function() { return /* binding */ isBuiltIn; },
/* harmony export */   vC: function() { return /* binding */ HASH_SUFFIX; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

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
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
function isBuiltIn({ apiVersion }) {
    return BUILT_IN_GROUPS.has(groupOf(apiVersion));
}
function idOf(body, home) {
    const [apiVersion, kind] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "apiVersion") ?? "", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "kind") ?? ""];
    const namespace = CLUSTER_SCOPED_TYPES.has(typeOf({ apiVersion, kind }))
        ? ""
        : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "namespace") || home;
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}*`;
    return { apiVersion, kind, namespace, name };
}
function hasGeneratedName(body) {
    return !(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "metadata", "name");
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
    return `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "names", "kind") ?? ""}.${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(body, "spec", "group") ?? ""}`;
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
function annotationOf(object, name) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(object, "metadata", "annotations", name);
}


/***/ }),

/***/ 27757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: function() { return /* binding */ soleManifestIn; },
/* harmony export */   IK: function() { return /* binding */ manifestsIn; },
/* harmony export */   ph: function() { return /* binding */ isEncrypted; },
/* harmony export */   pu: function() { return /* binding */ soleOf; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10367);




const DNS_NAMED = /^(?:(?:apps|batch|autoscaling|networking\.k8s\.io|argoproj\.io|\w+\.toolkit\.fluxcd\.io)\/)?v\w+$/;
const FREELY_NAMED = new Set(["Event", "IPAddress"]);
const LABEL = /^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/;
const LONGEST_LABEL = 63;
function misnamedIn(body) {
    if (!DNS_NAMED.test((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "apiVersion") ?? "") || FREELY_NAMED.has((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "kind") ?? ""))
        return [];
    const refusal = (what, name, rule) => name.includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG)
        ? []
        : [
            `${what} is not valid: ${JSON.stringify(name.slice(0, 80))}. Use ${rule}, with a letter or digit at each end.`,
        ];
    const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "metadata", "name") || `${(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "metadata", "generateName") ?? ""}x`;
    const containers = (0,_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .containersOf */ .Mz)((0,_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podOf */ .FS)(body)).flatMap((container) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(container, "name") ?? []);
    return [
        ...(name.split(".").every((label) => LABEL.test(label)) ? [] : refusal("metadata.name", name, "a-z, 0-9, - and .")),
        ...containers
            .filter((container) => container.length > LONGEST_LABEL || !LABEL.test(container))
            .flatMap((container) => refusal("A container's name", container, `at most ${LONGEST_LABEL} of a-z, 0-9 and -`)),
    ];
}
const API_VERSION = /^(?:[a-z0-9][a-z0-9.-]*\/)?[a-z0-9]+$/;
const KIND = /^[A-Za-z][A-Za-z0-9-]*$/;
const NAME = /^(?!\.\.?$)[^/%\p{C}]{1,253}$/u;
const NAMESPACE = /^(?:[a-z0-9][a-z0-9-]{0,62})?$/;
function isEncrypted(document) {
    return (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(document, "sops", "mac") !== undefined && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(document, "kind") !== "SopsSecret";
}
function mistakesIn(body) {
    if (isEncrypted(body))
        return ["A template cannot be encrypted with SOPS. Use `provider: resource` for it, or an encrypted values file."];
    const prefix = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, "metadata", "name") ? undefined : (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, "metadata", "generateName");
    const identity = [
        ["apiVersion", body.apiVersion, API_VERSION],
        ["kind", body.kind, KIND],
        prefix ? ["metadata.generateName", prefix, NAME] : ["metadata.name", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, "metadata", "name"), NAME],
        ["metadata.namespace", (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, "metadata", "namespace") ?? "", NAMESPACE],
    ];
    const mistakes = identity.flatMap(([field, value, pattern]) => {
        if (value === undefined || value === null)
            return `${field} is missing. Add it.`;
        if (typeof value !== "string")
            return `${field} must be text. Put the value in quotes.`;
        if (value.includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG))
            return `${field} depends on a secret, so the plan could not name the object. Write it out.`;
        return pattern.test(value) ? [] : `${field} is not valid: ${JSON.stringify(value.slice(0, 80))}. Correct it.`;
    });
    if (mistakes.length === 0)
        mistakes.push(...misnamedIn(body));
    const maps = ["labels", "annotations"].map((field) => [
        `metadata.${field}`,
        (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .dig */ .rO)(body, "metadata", field),
    ]);
    if (body.apiVersion === "v1" && body.kind === "Secret")
        maps.push(["data", body.data], ["stringData", body.stringData]);
    for (const [field, map = null] of maps) {
        if (map === null || map === _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG)
            continue;
        if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(map))
            mistakes.push(`${field} must be a mapping. Correct it.`);
        for (const [key, value] of (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(map) ? Object.entries(map) : []) {
            if (typeof value !== "string" && value !== null)
                mistakes.push(`${field}.${key} must be text. Put the value in quotes.`);
        }
    }
    return mistakes;
}
function manifestsIn({ documents }, file) {
    const manifests = [];
    const problems = [];
    const add = (value, place) => {
        if (!(0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value)) {
            problems.push({
                ...place,
                message: "This is not a Kubernetes object. It needs apiVersion, kind and metadata.name.",
            });
        }
        else if ((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(value, "kind")?.endsWith("List") && Array.isArray(value.items)) {
            for (const item of value.items)
                add(item, place);
        }
        else {
            problems.push(...mistakesIn(value).map((message) => ({ ...place, message })));
            manifests.push({ body: "$schema" in value ? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(value, "$schema") : value, place });
        }
    };
    const filled = documents.filter(({ value }) => value !== null);
    for (const { value, line } of filled)
        add(value, { file, line });
    if (filled.length === 0) {
        problems.push({
            file,
            line: 1,
            message: "This file holds no object. Restore it, or delete it together with any entry that names it.",
        });
    }
    if (problems.length > 0)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(problems);
    return manifests;
}
function soleManifestIn(yaml, file) {
    return soleOf(manifestsIn(yaml, file), file);
}
function soleOf([first, second], file) {
    if (first && !second)
        return first;
    const message = "This file must hold exactly one object. For several, put it in a folder and use `provider: directory`.";
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR({ file, line: 1, ...second?.place, message });
}


/***/ }),

/***/ 10367:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: function() { return /* binding */ podOf; },
/* harmony export */   IC: function() { return /* binding */ imagesOf; },
/* harmony export */   Mz: function() { return /* binding */ containersOf; },
/* harmony export */   ag: function() { return /* binding */ podUses; },
/* harmony export */   iW: function() { return /* binding */ requiredData; },
/* harmony export */   im: function() { return /* binding */ dataKeysOf; },
/* harmony export */   su: function() { return /* binding */ podPathOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37554);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);




const POD_PATHS = [
    ["spec", "template", "spec"],
    ["spec", "jobTemplate", "spec", "template", "spec"],
];
function podPathOf(body) {
    return body.kind === "Pod" ? ["spec"] : POD_PATHS.find((path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(body, ...path) !== undefined);
}
function podOf(body) {
    const path = podPathOf(body);
    return path && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(body, ...path);
}
function containersOf(pod) {
    return ["containers", "initContainers", "ephemeralContainers"].flatMap((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(pod, field));
}
function usesOf(pod) {
    const volumes = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(pod, "volumes").flatMap((volume) => [volume, ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(volume, "projected", "sources")]);
    const inContainers = (field) => containersOf(pod).flatMap((container) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(container, field));
    return ["Secret", "ConfigMap"].flatMap((kind) => {
        const prefix = kind === "Secret" ? "secret" : "configMap";
        const references = [
            ...volumes.map((volume) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(volume, prefix)),
            ...inContainers("envFrom").map((source) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(source, `${prefix}Ref`)),
            ...inContainers("env").map((variable) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(variable, "valueFrom", `${prefix}KeyRef`)),
        ];
        return references.flatMap((reference) => {
            const name = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(reference, "name") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(reference, "secretName");
            const keys = [reference, ...(0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(reference, "items")].flatMap((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(item, "key") ?? []);
            return name === undefined ? [] : { kind, name, keys, isOptional: (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(reference, "optional") === true };
        });
    });
}
function podUses(pod, { kind, name }) {
    return usesOf(pod).some((use) => use.kind === kind && use.name === name);
}
function imagesOf(body) {
    const images = containersOf(podOf(body)).map((container) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(container, "image")?.trim());
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(images.filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9).filter(Boolean));
}
function requiredData(body, home) {
    if (body.kind !== "Deployment" && body.kind !== "DeploymentConfig")
        return [];
    const { namespace } = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(body, home);
    return usesOf(podOf(body))
        .filter(({ isOptional, name }) => !isOptional && !name.includes(_secrets_known_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG))
        .map((use) => ({ ...use, id: { apiVersion: "v1", kind: use.kind, namespace, name: use.name } }));
}
function dataKeysOf(body) {
    return ["data", "stringData", "binaryData"].flatMap((field) => Object.keys((0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digMap */ .z0)(body, field)));
}


/***/ }),

/***/ 70370:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ pLimit; }
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
;