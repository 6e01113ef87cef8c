"use strict";
exports.id = 2143;
exports.ids = [2143];
exports.modules = {

/***/ 32130:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: function() { return /* binding */ kustomizationIn; },
  W: function() { return /* binding */ kustomizeBuild; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/blobs.ts
var blobs = __webpack_require__(86176);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/process/programs.ts
var programs = __webpack_require__(59396);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var helm_chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/renderers/helm/helm.ts + 1 modules
var helm = __webpack_require__(84257);
// EXTERNAL MODULE: ./src/renderers/sops/quotes.ts + 1 modules
var quotes = __webpack_require__(50918);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomization.ts
var kustomization = __webpack_require__(38437);
// EXTERNAL MODULE: ./src/renderers/kustomize/origins.ts
var origins = __webpack_require__(3543);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/renderers/kustomize/schema.ts





const KIND = "HelmRelease";
const OTHER_WAYS = ["openapi", "transformers", "replacements", "patchesStrategicMerge", "patchesJson6902"];
const EMPTY_SCHEMA = Buffer.from('{"definitions": {}}');
function eachDocument(text, test) {
    return (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(text).documents)?.every(({ value }) => value === null || test(value)) ?? false;
}
function namesNoOtherType(text) {
    const isFlat = (value) => (0,data/* isMap */.jh)(value) && !JSON.stringify((0,data/* without */.FF)(value, "apiVersion")).includes('"apiVersion":');
    return !text.includes("$ref") && eachDocument(text, isFlat);
}
function isForRelease(patch, text) {
    const isAimed = (0,data/* dig */.rO)(patch, "target") === undefined || (0,data/* digText */.Ez)(patch, "target", "kind") === KIND;
    return isAimed && eachDocument(text, (value) => (0,data/* dig */.rO)(value, "kind") === KIND) && namesNoOtherType(text);
}
function loadsSchemaInVain(kustomizations, files) {
    const patches = [...kustomizations].flatMap(([file, document]) => (0,data/* digList */.hR)(document, "patches").map((patch) => {
        const path = external_node_path_.posix.join((0,build/* folderOf */.yS)(file), (0,data/* digText */.Ez)(patch, "path") ?? "");
        return { patch, text: (0,data/* digText */.Ez)(patch, "patch") || String(files.get(path) ?? "") };
    }));
    return (patches.length > 0 &&
        [...kustomizations.values()].every((document) => !OTHER_WAYS.some((field) => field in document)) &&
        patches.every(({ patch, text }) => isForRelease(patch, text)) &&
        [...files.values()].every((bytes) => !bytes.includes(KIND) || namesNoOtherType(String(bytes))));
}

;// CONCATENATED MODULE: ./src/renderers/kustomize/kustomize.ts
















const MOST_FOLDERS = 1000;
const COPIES = ".shardgate";
const SCHEMA_FILE = `${COPIES}/schema.json`;
const BAD_RESOURCE = /^.*accumulating resources from '[^'\n]*': (.{1,2000}?)': must build at directory: '([^'\n]*)': file is not directory/s;
async function kustomizationIn(reader, folder) {
    const found = await Promise.all(kustomization/* KUSTOMIZATION_FILES */.Ct.map((name) => reader.file(external_node_path_.posix.join(folder, name))));
    const [first, second] = found.filter(collections/* isDefined */.O9);
    if (second)
        throw new problem/* Failure */.HR({ file: second.file, line: 1, message: `${folder}/ has two kustomizations. Keep one.` });
    return first;
}
class Overlay {
    gathering;
    read;
    files = new Map();
    kustomizations = new Map();
    charts = new Map();
    sources = new Map();
    plugins = [];
    opened = new Map();
    secrets = [];
    constructor(gathering, read) {
        this.gathering = gathering;
        this.read = read;
    }
    async add(tree, source, edit) {
        const folder = (0,build/* folderOf */.yS)(source.file);
        const [place, file] = [external_node_path_.posix.join(tree.top, folder), external_node_path_.posix.join(tree.top, source.file)];
        if (this.kustomizations.has(file))
            return place;
        if (this.kustomizations.size === MOST_FOLDERS)
            throw new problem/* Failure */.HR("The overlay has over 1,000 bases. Use fewer.");
        const { document, mentions, charts, chartHome, plugins } = (0,kustomization/* readKustomization */.kG)(source, edit);
        this.kustomizations.set(file, document);
        if (tree.url === undefined)
            this.sources.set(file, source);
        this.plugins.push(...plugins);
        for (const literal of (0,data/* digList */.hR)(document, "secretGenerator").flatMap((entry) => (0,data/* digList */.hR)(entry, "literals")))
            this.secrets.push((0,data/* digText */.Ez)(literal)?.replace(/^[^=]*=/, "") ?? "");
        const patches = [...(0,data/* digList */.hR)(document, "patches"), ...(0,data/* digList */.hR)(document, "patchesStrategicMerge")];
        for (const patch of patches)
            this.secrets.push(...(0,quotes/* secretTextsIn */.aW)((0,data/* digText */.Ez)(patch, "patch") ?? (0,data/* digText */.Ez)(patch) ?? "", (0,data/* digText */.Ez)(patch, "target", "kind") === "Secret"));
        for (const [below, bytes] of plugins.length > 0 ? await (0,build/* filesBelow */.DR)(tree.reader, folder) : [])
            this.files.set(external_node_path_.posix.join(place, below), bytes);
        const placing = (at) => (error) => {
            if (error instanceof problem/* NoCredentials */.eq)
                throw error;
            if (tree.url === undefined)
                throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, (0,git_document/* placeOfSite */.Uw)({ source, path: at })));
            throw new problem/* Failure */.HR(`In ${source.file} of ${tree.url}: ${(0,problem/* messageOf */.bD)(error)}`);
        };
        await Promise.allSettled(mentions.map(({ target }) => tree.reader.snapshot.read((0,build/* within */.ux)(folder, target) ?? "")));
        for (const mention of mentions)
            mention.replace(await this.follow(tree, folder, mention).catch(placing(mention.at)));
        for (const [i, entry] of charts.entries()) {
            const written = [...(0,data/* digList */.hR)(document, "helmCharts", i, "additionalValuesFiles")];
            const values = [(0,data/* digText */.Ez)(document, "helmCharts", i, "valuesFile"), ...written.map((path) => (0,data/* digText */.Ez)(path))];
            const [first, ...more] = values.map((path) => (path ? this.valuesAt(external_node_path_.posix.join(place, path)) : undefined));
            const chart = await this.chartFor(tree, folder, chartHome, entry).catch(placing(["helmCharts", i]));
            const release = {
                ...entry,
                name: entry.releaseName ?? "release-name",
                namespace: entry.namespace ?? (0,data/* digText */.Ez)(document, "namespace"),
                values: [first, entry.valuesInline ? { inline: entry.valuesInline } : undefined, ...more].filter(collections/* isDefined */.O9),
            };
            const output = `${COPIES}/chart-${i}.yaml`;
            this.charts.set(external_node_path_.posix.join(place, output), await (0,helm/* helmBuild */.FH)(chart ?? { files: new Map() }, release, this.gathering));
            document.resources = [...(0,data/* digList */.hR)(document, "resources"), output];
        }
        return place;
    }
    build(place, title) {
        const texts = this.plugins.length > 0 ? [...this.plugins, ...[...this.files.values()].map(String)] : [];
        const [address] = texts.flatMap(kustomization/* downloadsIn */.zV);
        if (address !== undefined)
            throw new problem/* Failure */.HR(`A built-in generator or transformer reads ${address}. Put that file in the repository.`);
        const charts = [...this.charts.values()];
        const some = (trait) => charts.some(({ traits }) => traits[trait]);
        const input = new Map([...this.files, ...this.kustomizationFiles((document) => document)]);
        return {
            inputs: (0,build/* hashOfInput */.G0)(input, [place, charts.map(({ inputs }) => inputs)]),
            title,
            traits: {
                mayVary: some("mayVary"),
                mayVaryByValues: some("mayVaryByValues"),
                asksCluster: some("asksCluster"),
                asksOperation: some("asksOperation"),
                lookups: charts.flatMap(({ chartName, traits }) => traits.lookups.map((call) => `${chartName}/${call}`)),
            },
            apis: charts.map(({ apis }) => apis).find(collections/* isDefined */.O9),
            run: (variant) => this.run(place, variant),
            placeOf: (object) => this.placeOf(object),
        };
    }
    valuesAt(path) {
        const bytes = this.files.get(path);
        return this.opened.get(path) ?? (bytes && { bytes });
    }
    kustomizationFiles(change) {
        return [...this.kustomizations].map(([file, document]) => [
            file,
            Buffer.from(JSON.stringify(change((0,data/* without */.FF)(document, "helmCharts", "helmGlobals"), (0,build/* folderOf */.yS)(file)))),
        ]);
    }
    async run(place, variant) {
        const files = new Map(this.files);
        const [parts, templates] = [new Map(), new Map()];
        for (const [output, chart] of this.charts) {
            const names = (await chart.texts(variant)).map(({ text, origin = "" }, i) => {
                files.set(`${output}-${i}`, Buffer.from(text));
                templates.set(`${output}-${i}`, `${output}\n${origin}`);
                return `${COPIES}/${external_node_path_.posix.basename(output)}-${i}`;
            });
            parts.set(output, names);
        }
        const hasEmptySchema = loadsSchemaInVain(this.kustomizations, files);
        if (hasEmptySchema)
            files.set(external_node_path_.posix.join(place, SCHEMA_FILE), EMPTY_SCHEMA);
        let isAsked = false;
        const kustomizations = this.kustomizationFiles((document, folder) => {
            const resources = (0,data/* digList */.hR)(document, "resources").flatMap((entry) => parts.get(external_node_path_.posix.join(folder, (0,data/* digText */.Ez)(entry) ?? "")) ?? [entry]);
            const own = withoutAddresses({ ...document, ...(resources.length > 0 && { resources }) });
            if (folder !== place)
                return own;
            if (hasEmptySchema)
                own.openapi = { path: SCHEMA_FILE };
            const asked = (0,data/* digList */.hR)(document, "buildMetadata");
            isAsked = asked.includes(origins/* ORIGINS */.o9);
            return isAsked ? own : { ...own, buildMetadata: [...asked, origins/* ORIGINS */.o9] };
        });
        const { output } = await this.gathering.sources.programs
            .run({ program: "kustomize", args: ["build", `./${place}`], files: new Map([...files, ...kustomizations]) })
            .catch((error) => {
            if (!(error instanceof programs/* Refusal */.P_))
                throw error;
            const isFed = this.gathering.decryption.feedsChart;
            const secrets = [...files].flatMap(([file, bytes]) => (0,quotes/* secretTextsIn */.aW)(String(bytes), isFed && templates.has(file)));
            const [, cause, file = ""] = BAD_RESOURCE.exec((0,problem/* messageOf */.bD)(error)) ?? [];
            const source = this.sources.get(file);
            const text = source ? `kustomize build failed: ${cause ?? ""}` : (0,problem/* messageOf */.bD)(error);
            const message = text.replace(/(?<![\w/.-])repository\//g, "");
            const censored = (0,quotes/* censorKustomize */.ks)(message, files.keys(), [...this.secrets, ...secrets]);
            throw source ? new quotes/* Censored */.II({ file: source.file, line: 1, message: censored.message }) : censored;
        });
        return this.read(output).map((manifest) => {
            const { body, path } = (0,origins/* takeOrigin */.AH)(manifest.body, isAsked);
            const file = external_node_path_.posix.join(place, path ?? "");
            return { body, origin: templates.get(file) ?? file };
        });
    }
    placeOf({ body, origin = "" }) {
        const [file = "", template] = origin.split("\n");
        const source = this.sources.get(file);
        return source
            ? { file: source.file, line: (0,origins/* lineOf */.cA)(body, source) }
            : this.charts.get(file)?.placeOf({ body, origin: template });
    }
    async chartFor(tree, folder, home, entry) {
        const { name, repo, version } = entry;
        if (repo)
            return this.gathering.chart({ repository: repo, chart: name, version });
        const chart = await (0,helm_chart/* gatherChart */.er)(tree.reader, inside(folder, external_node_path_.posix.join(home, name)), this.gathering);
        return tree.url === undefined ? chart : { files: chart.files };
    }
    async follow(tree, folder, { at, target }) {
        const place = external_node_path_.posix.join(tree.top, folder);
        const allowsFolder = (0,kustomization/* mayBeFolder */.Di)({ at });
        const copyOf = (path, bytes = Buffer.of()) => {
            const copy = `${COPIES}/${(0,json/* hashOf */.qQ)(path).slice(0, 12)}/${external_node_path_.posix.basename(path)}`;
            this.files.set(external_node_path_.posix.join(place, copy), bytes);
            return copy;
        };
        const decrypted = async (source) => {
            const role = roleAt(at);
            const opened = role && (await this.gathering.decryption.open(source, role));
            if (at[0] === "secretGenerator" || (opened && role !== "values"))
                this.secrets.push(...textsOf(String(opened?.bytes ?? source.blob.bytes), role));
            if (!opened)
                return undefined;
            const copy = copyOf(external_node_path_.posix.join(role, source.file), role === "values" ? undefined : opened.bytes);
            this.opened.set(external_node_path_.posix.join(place, copy), opened);
            return copy;
        };
        let from = tree;
        let path;
        if ((0,kustomization/* isAddress */.PW)(target)) {
            const base = allowsFolder ? (0,kustomization/* remoteBase */.SD)(target) : undefined;
            if (base === undefined) {
                const [name, bytes = Buffer.of()] = [target.replace(/\?.*/, ""), await this.gathering.download(target)];
                return (await decrypted(new git_text.TextFile(name, new blobs/* Blob */.YQ(bytes)))) ?? copyOf(name, bytes);
            }
            const fetched = await this.gathering.repository(base, base.ref);
            if (fetched === undefined)
                return target;
            from = { reader: fetched.reader, top: `remote-${fetched.commit}`, url: base.url };
            path = inside("", base.folder);
        }
        else
            path = inside(folder, target);
        const file = await from.reader.file(path);
        if (file) {
            const relative = external_node_path_.posix.relative(`/${place}`, `/${external_node_path_.posix.join(from.top, path)}`);
            const copy = await decrypted(file);
            const reached = copy ?? (relative.startsWith("../") ? copyOf(path) : `./${relative}`);
            if (copy === undefined)
                this.files.set(external_node_path_.posix.join(place, reached), file.blob.bytes);
            if (from.url === undefined)
                this.sources.set(external_node_path_.posix.join(place, reached), file);
            return reached;
        }
        const base = allowsFolder ? await kustomizationIn(from.reader, path) : undefined;
        if (base)
            return `./${external_node_path_.posix.relative(`/${place}`, `/${await this.add(from, base)}`)}`;
        const what = allowsFolder ? "is neither a file nor a folder with a kustomization" : "does not exist";
        throw new problem/* Failure */.HR(`${path} ${what}. Add it, or correct the path.`);
    }
}
function roleAt([field, , list]) {
    if (field === "helmCharts")
        return "values";
    if (field === "secretGenerator" && list === "files")
        return "file";
    if (field === "secretGenerator" || field === "configMapGenerator")
        return list === "files" ? undefined : "variables";
    return /^(?:resources|bases|patches|patchesStrategicMerge)$/.test(String(field)) ? "manifests" : undefined;
}
function withoutAddresses(document) {
    const local = Object.entries(document).map(([field, value]) => [
        field,
        Array.isArray(value) && (0,kustomization/* mayBeFolder */.Di)({ at: [field] })
            ? value.filter((entry) => !(0,kustomization/* isAddress */.PW)((0,data/* digText */.Ez)(entry) ?? ""))
            : value,
    ]);
    return Object.fromEntries(local);
}
function textsOf(text, role) {
    if (role === "variables")
        return text.split("\n").map((line) => line.replace(/^[\w.-]+=/, ""));
    return role === "file" ? [text] : (0,quotes/* secretTextsIn */.aW)(text, true);
}
function inside(folder, target) {
    const path = (0,build/* within */.ux)(folder, target);
    if (path === undefined)
        throw new problem/* Failure */.HR(`${target} leads out of the repository. Move what it names into it.`);
    return path;
}
async function kustomizeBuild(reader, source, gathering, { edit, read = build/* objectsIn */.Qv } = {}) {
    const overlay = new Overlay(gathering, read);
    return overlay.build(await overlay.add({ reader, top: "repository" }, source, edit), `The overlay /${(0,build/* folderOf */.yS)(source.file)}`);
}


/***/ }),

/***/ 3543:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: function() { return /* binding */ takeOrigin; },
/* harmony export */   cA: function() { return /* binding */ lineOf; },
/* harmony export */   o9: function() { return /* binding */ ORIGINS; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79811);




const ORIGINS = "originAnnotations";
const ANNOTATION = "config.kubernetes.io/origin";
function takeOrigin(body, isAsked) {
    const text = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "metadata", "annotations", ANNOTATION);
    if (text === undefined)
        return { body };
    const origin = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .firstDocument */ .cX)((0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .hN)(text)));
    const path = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(origin, "path") ?? (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(origin, "configuredIn");
    if (isAsked)
        return { body, path };
    const annotations = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digMap */ .z0)(body, "metadata", "annotations"), ANNOTATION);
    const metadata = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digMap */ .z0)(body, "metadata"), "annotations");
    return {
        body: { ...body, metadata: Object.keys(annotations).length > 0 ? { ...metadata, annotations } : metadata },
        path,
    };
}
const documentsByKind = new WeakMap();
function lineOf(body, source) {
    const documents = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(documentsByKind, source, () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => source.yaml.documents) ?? [], ({ value }) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(value, "kind"))).get((0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(body, "kind"));
    const nameOf = ({ value }) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_2__/* .digText */ .Ez)(value, "metadata", "name") ?? "";
    const name = nameOf({ value: body });
    const fitting = documents?.filter((one) => name.includes(nameOf(one)));
    return (fitting?.sort((a, b) => nameOf(b).length - nameOf(a).length)[0] ?? documents?.[0])?.line ?? 1;
}


/***/ }),

/***/ 98784:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ objectsOfBuild; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _generated_generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41015);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84257);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53967);
/* harmony import */ var _remotes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90303);
/* harmony import */ var _sops_decryption_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58409);
/* harmony import */ var _sops_encrypted_output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78838);









async function objectsOfBuild({ gather, place, releaseName, mayBeEmpty }, notes, remotes) {
    const decryption = new _sops_decryption_js__WEBPACK_IMPORTED_MODULE_6__/* .Decryption */ .M(remotes.sops, notes);
    const gatheringWith = (one) => new _remotes_js__WEBPACK_IMPORTED_MODULE_5__/* .Gathering */ .S(remotes, notes.resolving?.reach, notes.capabilities, one);
    const [gathering, isHashing] = [gatheringWith(decryption), notes.resolving === undefined];
    let build;
    try {
        const made = (build = await gather(gathering));
        if (gathering.unfetched.length > 0) {
            notes.unbuilt.push({ inputs: build.inputs, sources: gathering.unfetched });
            return [];
        }
        const isEncrypted = decryption.digests.length > 0;
        if (isHashing && isEncrypted)
            notes.unbuilt.push({ inputs: build.inputs, sources: [] });
        if (decryption.isPartial)
            return [];
        const { objects: model, remarks, isRough } = await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .outputOf */ .j)(build, remotes.programs);
        const objects = isEncrypted
            ? await (0,_sops_encrypted_output_js__WEBPACK_IMPORTED_MODULE_7__/* .withEncrypted */ .j)(model, decryption, async (reading) => {
                const other = await gather(gatheringWith(decryption.as(reading)));
                return async () => (await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .outputOf */ .j)(other, remotes.programs)).objects;
            })
            : model;
        if (objects.length === 0 && !mayBeEmpty)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("This yields no object, which would read as a deletion. Restore them, or remove this entry.");
        if (isHashing && (build.traits.asksCluster || isRough))
            notes.unbuilt.push({ inputs: build.inputs, sources: [] });
        notes.remarks.push(...remarks);
        const release = "chartName" in made && releaseName !== undefined
            ? { name: `${releaseName}/${made.chartName}`, isChart: true }
            : undefined;
        const placed = objects.map((one) => ({
            body: one.body,
            recipe: one.recipe ?? (0,_generated_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .fillingFor */ .ve)(one),
            marked: one.marked,
            release: (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_3__/* .isFromCrds */ .jT)(one.origin) ? undefined : release,
            onlyOn: one.onlyOn,
            place: made.placeOf(one) ?? place,
        }));
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sortedBy */ .VW)(placed, (object) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, ""));
    }
    catch (error) {
        if (build)
            notes.unbuilt.push({ inputs: build.inputs, sources: [] });
        const hint = build && decryption.digests.length > 0 ? " (This render has stand-ins for the encrypted values.)" : "";
        const problems = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error, place).map((problem) => ({ ...problem, message: problem.message + hint }));
        if (!isHashing || !build?.traits.asksCluster)
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(problems);
        notes.doubts.push(...problems);
        return [];
    }
}


/***/ })

};
;