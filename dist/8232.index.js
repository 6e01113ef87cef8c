"use strict";
exports.id = 8232;
exports.ids = [8232];
exports.modules = {

/***/ 18232:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fluxSource: function() { return /* binding */ fluxSource; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/settings/file.ts
var settings_file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/targets/controller/shard.ts
var controller_shard = __webpack_require__(92095);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gitops/discovery.ts
var discovery = __webpack_require__(41342);
// EXTERNAL MODULE: ./src/gitops/folders.ts
var gitops_folders = __webpack_require__(8689);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var helm_chart = __webpack_require__(32793);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/reader.ts
var reader = __webpack_require__(76073);
// EXTERNAL MODULE: ./src/git/snapshot.ts
var git_snapshot = __webpack_require__(69142);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomization.ts
var kustomization = __webpack_require__(38437);
// EXTERNAL MODULE: ./src/renderers/sops/quotes.ts + 1 modules
var quotes = __webpack_require__(50918);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/yaml/events.ts
var events = __webpack_require__(22134);
;// CONCATENATED MODULE: ./src/formats/flux/held.ts






const SOURCES = "source.toolkit.fluxcd.io";
const GROUPS = {
    Kustomization: "kustomize.toolkit.fluxcd.io",
    HelmRelease: "helm.toolkit.fluxcd.io",
    GitRepository: SOURCES,
    OCIRepository: SOURCES,
    HelmRepository: SOURCES,
    HelmChart: SOURCES,
    Bucket: SOURCES,
    ExternalArtifact: SOURCES,
    ArtifactGenerator: "source.extensions.fluxcd.io",
    ConfigMap: "",
    Secret: "",
};
function isKind(text) {
    return Object.hasOwn(GROUPS, text);
}
class Unrenderable extends problem/* Failure */.HR {
}
function keyOf({ cluster, kind, namespace, name }) {
    return `${cluster}/${kind}/${namespace}/${name}`;
}
function refOfKey(key) {
    const [cluster = "", kind = "", namespace = "", ...name] = key.split("/");
    return isKind(kind) ? { cluster, kind, namespace, name: name.join("/") } : undefined;
}
function kindOf(body) {
    const kind = (0,data/* digText */.Ez)(body, "kind") ?? "";
    return isKind(kind) && GROUPS[kind] === (0,identity/* groupOf */.F8)((0,data/* digText */.Ez)(body, "apiVersion") ?? "") ? kind : undefined;
}
function refOf({ cluster, body, owner }) {
    const kind = kindOf(body);
    const namespace = (0,data/* digText */.Ez)(body, "metadata", "namespace") || owner?.namespace || "default";
    return kind && { cluster, kind, namespace, name: (0,data/* digText */.Ez)(body, "metadata", "name") ?? "" };
}
function isDeclaration({ body }) {
    const kind = kindOf(body);
    return kind === "Kustomization" || kind === "HelmRelease";
}
function titleOf({ kind, namespace, name }) {
    return `${kind} ${namespace}/${name}`;
}
function modelOf({ body, marked }) {
    return marked ?? body;
}
function withCommonMetadata(body, common) {
    if (!common)
        return body;
    const metadata = { ...(0,data/* digMap */.z0)(body, "metadata") };
    for (const field of ["labels", "annotations"])
        if (Object.keys(common[field] ?? {}).length > 0)
            metadata[field] = { ...(0,data/* digMap */.z0)(metadata, field), ...common[field] };
    return { ...body, metadata };
}
function placeOfField({ place, source }, path) {
    const document = (0,problem/* attempt */.CD)([], () => source?.yaml.documents.findIndex(({ line }) => line === place.line)) ?? -1;
    if (source === undefined || document === -1)
        return place;
    return { file: place.file, line: (source.blob.lines ??= new events/* Lines */.qo(source.text)).of(path, document) };
}
function failAt(held, path, message) {
    throw new problem/* Failure */.HR({ ...placeOfField(held, ["spec", ...path]), message });
}
function specReader(shape) {
    const specs = new WeakMap();
    return (held, form = modelOf(held)) => (0,collections/* remember */.kY)(specs, form, () => (0,git_document/* checkShapeAt */.b9)(form, shape, (path, message) => ({ ...placeOfField(held, path), message }))).spec;
}

// EXTERNAL MODULE: ./src/gitops/globs.ts
var globs = __webpack_require__(55687);
;// CONCATENATED MODULE: ./src/formats/flux/sources/sourceignore.ts

const IGNORE_FILE = ".sourceignore";
const ALWAYS = [".git/", ".gitignore", ".gitmodules", ".gitattributes"];
const BY_DEFAULT = /(?:^|\/)(?:\.(?:git|github|circleci)\/|(?:\.git(?:ignore|modules|attributes)|(?:\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml|(?:cloudbuild|\.sops|\.flux)\.yaml)(?:\/|$))|\.(?:jpe?g|gif|png|wmv|flv|tar\.gz|zip)(?:\/|$)/;
function patternOf(line, folder) {
    const text = line.replace(/^!/, "");
    const trimmed = text.endsWith("\\ ") ? text : text.trimEnd();
    return {
        prefix: folder && `${folder}/`,
        parts: trimmed.replace(/\/$/, "").split("/"),
        isInclusion: line.startsWith("!"),
        isForFolders: trimmed.endsWith("/"),
    };
}
function namesMatched(parts, names) {
    const next = (part, from) => names.findIndex((name, i) => i >= from && (0,globs/* matchesWildcard */._W)(part, name)) + 1;
    if (parts.length === 1)
        return next(parts[0] ?? "", 0);
    let taken = 0;
    for (const [i, part] of parts.entries()) {
        if (part === "" || part === "**")
            continue;
        const name = names[taken];
        if (part.includes("**") || name === undefined)
            return 0;
        if (parts[i - 1] === "**")
            taken = next(part, taken);
        else
            taken = (0,globs/* matchesWildcard */._W)(part, name) ? taken + 1 : 0;
        if (taken === 0)
            break;
    }
    return taken;
}
function matches({ prefix, parts, isForFolders }, file) {
    if (!file.startsWith(prefix))
        return false;
    const names = file.slice(prefix.length).split("/");
    const taken = namesMatched(parts, names);
    return taken > 0 && !(isForFolders && taken === names.length);
}
function ignoring(texts) {
    const own = texts.flatMap(({ folder, text }) => text
        .split(/\r?\n/)
        .filter((line) => line.trim() !== "" && !line.startsWith("#"))
        .map((line) => patternOf(line, folder)));
    if (own.length === 0)
        return (file) => BY_DEFAULT.test(file);
    const patterns = [...ALWAYS.map((line) => patternOf(line, "")), ...own];
    return (file) => patterns.findLast((pattern) => matches(pattern, file))?.isInclusion === false;
}

;// CONCATENATED MODULE: ./src/formats/flux/sources/tree.ts












function nameOf(file) {
    return file.slice(file.lastIndexOf("/") + 1);
}
function cleanPath(path) {
    return external_node_path_.posix.join("/", path.normalize()).replace(/^\/|\/$/g, "");
}
class Tree {
    snapshot;
    setting;
    constructor(snapshot, setting) {
        this.snapshot = snapshot;
        this.setting = setting;
    }
    static async of(snapshot, setting) {
        const tree = new Tree(snapshot, setting);
        await tree.load([...snapshot.files].filter((file) => kustomization/* KUSTOMIZATION_FILES */.Ct.includes(nameOf(file))));
        return tree;
    }
    get reader() {
        return new reader/* Reader */.m(this.snapshot);
    }
    get folder() {
        return this.setting.folder ?? "";
    }
    locate(written) {
        const path = (0,gitops_folders/* below */.Gz)(this.folder, cleanPath(written));
        if (path !== undefined)
            return path;
        throw new Unrenderable(`${written} lies outside ${this.folder}/, the folder that is read. Name a higher one with --repo.`);
    }
    idOf(file) {
        return this.snapshot.listing.ids.get(file);
    }
    has(path) {
        return path === "" || this.idOf(path) !== undefined || this.snapshot.below(path).length > 0;
    }
    absence(path) {
        const { whole } = this.setting;
        const [refusal] = this.snapshot.refusals(path);
        if (refusal)
            return `${path}: ${refusal.message}`;
        return whole && (whole.listing.ids.has(path) || whole.below(path).length > 0)
            ? `${path} is left out of the source, by ${IGNORE_FILE}, \`ignore\` or Flux's defaults. Include it there.`
            : `${path} does not exist in the source. Add it, or correct the path.`;
    }
    load(files) {
        return this.snapshot.blobs.load(files.map((file) => this.idOf(file)).filter(collections/* isDefined */.O9));
    }
    file(file) {
        return new git_text.TextFile(file, this.snapshot.blobs.get(this.idOf(file) ?? ""));
    }
    originOf(file) {
        return this.setting.originOf(file);
    }
    placeOf({ file = "", line }) {
        const origin = this.idOf(file) === undefined ? undefined : this.originOf(file);
        return origin === undefined ? undefined : { file: origin, line };
    }
    inHome({ message, ...place }) {
        const own = this.placeOf(place);
        if (own || this.idOf(place.file ?? "") === undefined)
            return { ...own, message };
        return { message: `In ${(0,problem/* formatPlace */.dE)(place)} of its source: ${message}` };
    }
    rethrow(error) {
        if (!(error instanceof problem/* Failure */.HR) || error instanceof problem/* NoCredentials */.eq)
            throw error;
        const problems = error.problems.map((problem) => this.inHome(problem));
        throw error instanceof quotes/* Censored */.II ? new quotes/* Censored */.II(problems) : new problem/* Failure */.HR(problems);
    }
}
async function checkOut(whole, { folder, ignore, sparseCheckout = [] }) {
    const fromTop = (file) => (folder ? external_node_path_.posix.join(folder, file) : file);
    const wanted = sparseCheckout.map(cleanPath);
    const isWanted = (file) => wanted.length === 0 || wanted.some((start) => fromTop(file).startsWith(start));
    const names = [...whole.files].filter((file) => nameOf(file) === IGNORE_FILE && isWanted(file));
    const files = await Promise.all((0,collections/* sortedBy */.VW)(names, build/* folderOf */.yS).map((file) => whole.read(file)));
    const isIgnored = ignoring([
        ...files.filter(collections/* isDefined */.O9).map(({ file, text }) => ({ folder: (0,build/* folderOf */.yS)(fromTop(file)), text })),
        { folder: "", text: ignore ?? "" },
    ]);
    const kept = (paths) => {
        const files = [...paths.keys()].filter((file) => isWanted(file) && !isIgnored(fromTop(file)));
        return new Map(files.map((file) => [file, paths.get(file) ?? ""]));
    };
    const { ids, refused, hasLinks } = whole.listing;
    const snapshot = new git_snapshot.Snapshot(whole.blobs, { ids: kept(ids), refused: kept(refused), hasLinks });
    return Tree.of(snapshot, { folder, whole, originOf: (file) => (folder === undefined ? undefined : file) });
}
const checkouts = new WeakMap();
function treeOf(whole, { folder, ignore, sparseCheckout = [] }) {
    const trees = (0,collections/* remember */.kY)(checkouts, whole, () => new Map());
    const key = JSON.stringify([folder, ignore, sparseCheckout]);
    return (0,collections/* remember */.kY)(trees, key, () => checkOut(whole, { folder, ignore, sparseCheckout }));
}

;// CONCATENATED MODULE: ./src/formats/flux/charts.ts






function chartsAround({ listing }, file) {
    return (0,gitops_folders/* foldersAbove */.Zv)(file).filter((folder) => listing.ids.has(external_node_path_.posix.join(folder, helm_chart/* CHART_FILE */.G1)));
}
async function chartWords(snapshot, files) {
    const folders = files.flatMap((file) => chartsAround(snapshot, file));
    if (folders.length === 0)
        return [];
    const lists = [...snapshot.files].filter((file) => helm_chart/* CHART_FILES */.D_.includes(nameOf(file)));
    const dependants = (await (0,discovery.filesMatching)(snapshot, /file:/, lists)).map(({ file }) => (0,build/* folderOf */.yS)(file));
    return [...new Set([...folders, ...dependants].map((folder) => nameOf(folder) || "chart"))];
}

;// CONCATENATED MODULE: ./src/formats/flux/candidates.ts






const REFERRED = Object.keys(GROUPS).filter((kind) => kind !== "Kustomization" && kind !== "HelmRelease");
const INDIRECTIONS = ["HelmChart", "ExternalArtifact"];
async function fingerprintOf(fleet, key) {
    const [unit, declarations] = [await fleet.unit(key), await fleet.declarationsOf(key)];
    const twins = declarations.length > 1 ? declarations.map((held) => [modelOf(held), held.place]) : [];
    return [unit?.fingerprint, twins];
}
async function referredIn(units) {
    const holders = units.filter(({ outline }) => REFERRED.some((kind) => outline.mayHold(kind)));
    const objects = (await Promise.all(holders.map((unit) => unit.output()))).flatMap((output) => output.objects);
    const referred = new Map();
    for (const held of objects) {
        const ref = refOf(held);
        if (ref === undefined || !REFERRED.includes(ref.kind))
            continue;
        const { forms = [] } = referred.get(keyOf(ref)) ?? {};
        const form = [modelOf(held), held.pending, held.owner?.key, held.owner?.ancestors.length];
        referred.set(keyOf(ref), { name: ref.name, forms: [...forms, form] });
    }
    return referred;
}
async function suspicionOf({ base, head, changed }, touched, includers) {
    const names = (0,collections/* distinct */.dM)(changed.map(nameOf));
    const isSweeping = names.includes(IGNORE_FILE) || !base.hasSameRefusals(head);
    if (isSweeping)
        return () => true;
    const [was, is] = await Promise.all(touched.map(referredIn));
    const differing = [...(was ?? []), ...(is ?? [])].filter(([key]) => !(0,json/* sameJson */.Vk)(was?.get(key), is?.get(key)));
    const words = [
        ...INDIRECTIONS,
        ...includers,
        ...(await chartWords(base, changed)),
        ...(await chartWords(head, changed)),
        ...names.filter((name) => name.endsWith(".tgz")),
    ];
    return ({ outline, cluster }) => words.some((word) => outline.mayMention(word)) ||
        differing.some(([key, { name }]) => key.startsWith(`${cluster}/`) && outline.mayMention(name)) ||
        (["valuesFile", "valuesFiles"].some((word) => outline.mayMention(word)) &&
            names.some((name) => outline.mayMention(name)));
}
async function candidatesOf(edit, base, head) {
    const fleets = [base, head];
    const differing = async (keys) => {
        const all = (0,collections/* distinct */.dM)(keys);
        const areSame = await Promise.all(all.map(async (key) => (0,json/* sameJson */.Vk)(await fingerprintOf(base, key), await fingerprintOf(head, key))));
        return all.filter((_, i) => !areSame[i]);
    };
    const keys = new Set(await differing(fleets.flatMap(({ units }) => units.map(({ key }) => key))));
    const isSuspect = await suspicionOf(edit, fleets.map(({ units }) => units.filter(({ key }) => keys.has(key))), await head.includers());
    const isSweeping = !(0,json/* sameJson */.Vk)(base.premises, head.premises);
    const mayMatter = (unit) => unit.outline.mayHold("HelmRelease") && (isSweeping || keys.has(unit.key) || isSuspect(unit));
    const releases = await Promise.all(fleets.map((fleet) => fleet.releasesOf(fleet.units.filter(mayMatter))));
    return (0,collections/* distinct */.dM)([...keys, ...(await differing(releases.flat()))]);
}

;// CONCATENATED MODULE: ./src/formats/flux/checks.ts




const DECLARATION = /(?:kustomize|helm)\.toolkit\.fluxcd\.io\/v\d/;
function deadlocks(units) {
    const needsOf = ({ ref, declaration }) => (0,data/* digList */.hR)(declaration.body, "spec", "dependsOn").map((need) => keyOf({ ...ref, namespace: (0,data/* digText */.Ez)(need, "namespace") ?? ref.namespace, name: (0,data/* digText */.Ez)(need, "name") ?? "" }));
    const waiting = new Map(units.map((unit) => [unit.key, needsOf(unit)]));
    for (let size = Infinity; waiting.size < size;) {
        size = waiting.size;
        const awaited = new Set([...waiting.values()].flat());
        for (const [key, needs] of waiting)
            if (!awaited.has(key) || !needs.some((need) => waiting.has(need)))
                waiting.delete(key);
    }
    return units
        .filter(({ key }) => waiting.has(key))
        .map(({ declaration, ref }) => ({
        ...placeOfField(declaration, ["spec", "dependsOn"]),
        message: `${titleOf(ref)} is in a loop of dependsOn, so Flux never applies it. Remove one of the dependencies.`,
    }));
}
function pinnedRoots(units, edit) {
    const roots = units.filter(({ parent }) => !parent);
    const pinned = roots.filter(({ intake }) => intake.gathering.unfetched.length > 0);
    const file = pinned.length === roots.length ? edit?.changed[0] : undefined;
    return pinned.map(({ intake, declaration, ref }) => ({
        ...(file === undefined ? declaration.place : { file }),
        message: `Cluster ${ref.cluster} follows ${intake.gathering.unfetched.join()}, so it does not see merges here. If merges go to that branch, name it as flux.branch in shardgate.yml.`,
    }));
}
async function brokenDeclarers(fleet, edit) {
    const errorsOf = async (unit) => {
        const { objects, errors } = await unit.output();
        if (objects.length > 0 || errors.length === 0)
            return [];
        if (edit?.changed.some((file) => unit.files.has(file)) ?? true)
            return errors;
        const message = `${titleOf(unit.ref)} does not build, so what it declares is unknown and may be affected. Mend it first.`;
        return [...errors, { ...unit.declaration.place, message }];
    };
    return (await Promise.all(fleet.units.filter((unit) => fleet.mayDeclare(unit)).map(errorsOf))).flat();
}
async function checkFleet(snapshot, fleet, edit) {
    const { units } = fleet;
    const warnings = [...deadlocks(units), ...pinnedRoots(units, edit)];
    if (units.length === 0) {
        const [first] = await (0,discovery.filesMatching)(snapshot, DECLARATION);
        const message = "This is a manifest of Flux, and no cluster's root is found. Name the folder that each cluster starts from under flux.roots in shardgate.yml.";
        return { errors: first ? [{ file: first.file, line: 1, message }] : [], warnings, unread: [] };
    }
    const manifests = await (0,discovery.filesMatching)(snapshot, /\.fluxcd\.io\/v\d/, edit?.changed.filter((file) => /\.ya?ml$/.test(file)) ?? []);
    const read = new Set(manifests.length > 0 ? units.flatMap((unit) => [...unit.files]) : []);
    const isRead = (file) => read.has(file) || chartsAround(snapshot, file).length > 0;
    const unread = manifests.map(({ file }) => file).filter((file) => !isRead(file));
    return { errors: await brokenDeclarers(fleet, edit), warnings, unread };
}
async function programsFor(snapshot) {
    const markers = [
        ["kustomize", /\.fluxcd\.io\/v\d|fluxcd\.controlplane\.io/],
        ["helm", /helm\.toolkit\.fluxcd\.io\/v\d/],
        ["sops", /ENC\[AES256_GCM,/],
    ];
    const found = await Promise.all(markers.map(([, marker]) => (0,discovery.filesMatching)(snapshot, marker)));
    return markers.filter((_, i) => found[i]?.length).map(([program]) => program);
}

// EXTERNAL MODULE: ./src/kubernetes/objects/resource-policy.ts
var resource_policy = __webpack_require__(34162);
// EXTERNAL MODULE: ./src/targets/controller/controllers/switches.ts
var switches = __webpack_require__(81901);
;// CONCATENATED MODULE: ./src/formats/flux/removal.ts





async function errorsBehind(fleet, key, file, clusters) {
    const ref = refOfKey(key);
    if (ref === undefined)
        return [];
    const suspects = clusters
        .flatMap((cluster) => fleet.unitsIn(cluster))
        .filter((unit) => !unit.ready || fleet.mayDeclare(unit) || unit.outline.mayHold(ref.kind, ref.name) || unit.files.has(file));
    const outputs = await Promise.all(suspects.map((unit) => unit.output()));
    return (0,problem/* distinctProblems */.Jk)(outputs.flatMap(({ errors }) => errors));
}
function sparingMark({ declaration: { body, owner } }) {
    if (owner?.ref.kind === "HelmRelease")
        return (0,resource_policy/* hasKeepPolicy */.yw)(body) ? resource_policy/* KEEP_POLICY */.n : undefined;
    return (0,switches/* firstSwitch */.PD)([body], switches/* NOT_PRUNED */.X0);
}
function restraint({ declaration: { body }, ref }, isDeleted) {
    if ((0,data/* dig */.rO)(body, "spec", "suspend") === true)
        return "is suspended";
    if (ref.kind === "HelmRelease")
        return undefined;
    const policy = isDeleted ? ((0,data/* digText */.Ez)(body, "spec", "deletionPolicy") ?? "MirrorPrune") : "MirrorPrune";
    if (policy === "Orphan")
        return "orphans its objects";
    return policy === "MirrorPrune" && (0,data/* dig */.rO)(body, "spec", "prune") !== true ? "does not prune" : undefined;
}
async function whyItStays(unit, head) {
    const stays = (reason) => `It stays in the cluster, with its objects: ${reason}.`;
    for (let child = unit;;) {
        const parent = child.declaration.owner;
        if (parent === undefined)
            return stays(`nothing applies ${titleOf(child.ref)}, so nothing deletes it`);
        const mark = sparingMark(child);
        if (mark !== undefined)
            return stays(`${titleOf(child.ref)} has ${mark}`);
        const now = await head.unit(parent.key);
        const reason = restraint(now ?? parent, now === undefined);
        if (reason !== undefined)
            return stays(`${titleOf(parent.ref)} ${reason}`);
        if (now) {
            const isUnread = now.intake.gathering.unfetched.length > 0 || (await now.output()).unrendered !== undefined;
            return isUnread
                ? `${titleOf(now.ref)} now reads an outside source. Its plan shows what becomes of this.`
                : undefined;
        }
        child = parent;
    }
}

// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings = __webpack_require__(56931);
;// CONCATENATED MODULE: ./src/formats/flux/outline.ts



const KIND_WORD = new RegExp(`\\b(?:${Object.keys(GROUPS).join("|")}|configMapGenerator|secretGenerator)\\b`, "g");
const GENERATED = { configMapGenerator: "ConfigMap", secretGenerator: "Secret" };
const RENAMING = /\b(?:namePrefix|nameSuffix|replacements|transformers|generators|vars)["']?\s*:|allowNameChange|\/metadata(?:\/name)?(?![\w/])|pathPattern/;
const DISGUISING = /["' ]\/(?:kind|apiVersion)\b|allowKindChange|\\(?:x|u00|U000000)(?:2[d-f]|3\d|[46][1-9a-f]|[57][\da])|\w\\\r?\n/i;
function clueOf(text) {
    const kinds = new Set();
    for (const word of new Set(text.match(KIND_WORD))) {
        const kind = GENERATED[word] ?? word;
        if (isKind(kind) && (GROUPS[kind] === "" || text.includes(`${GROUPS[kind]}/v`)))
            kinds.add(kind);
    }
    if (kinds.has("ArtifactGenerator"))
        kinds.add("ExternalArtifact");
    return { text, kinds, renames: RENAMING.test(text), disguises: DISGUISING.test(text) };
}
const clues = new WeakMap();
function clueIn(blob) {
    return (0,collections/* remember */.kY)(clues, blob, () => clueOf(blob.latin1.replaceAll("\0", "")));
}
function hasWord(text, word) {
    if (!/^[\w.-]+$/.test(word))
        return true;
    for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length))
        if (!/[\w.-]/.test(text.charAt(at - 1) + text.charAt(at + word.length)))
            return true;
    return false;
}
class Outline {
    clues;
    static NOTHING = new Outline([]);
    static ANYTHING = new Outline([{ text: "", kinds: new Set(), renames: true, disguises: true }]);
    renames;
    disguises;
    constructor(clues) {
        this.clues = clues;
        this.disguises = clues.some(({ disguises }) => disguises);
        this.renames = this.disguises || clues.some(({ renames }) => renames);
    }
    mayHold(kind, name) {
        const isNamed = ({ text }) => name === undefined || this.renames || hasWord(text, name) || hasWord(text, name.replace(identity/* HASH_SUFFIX */.vC, ""));
        return this.disguises || this.clues.some((clue) => clue.kinds.has(kind) && isNamed(clue));
    }
    mayMention(word) {
        const stem = word.replace(identity/* HASH_SUFFIX */.vC, "");
        return this.renames || this.clues.some(({ text }) => hasWord(text, word) || hasWord(text, stem));
    }
}

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
;// CONCATENATED MODULE: ./src/formats/flux/specs.ts



const specs_text = schemas/* string */.YjP().nullish();
const specOf = (fields) => specReader(schemas/* object */.Ikc({ spec: schemas/* object */.Ikc(fields) }));
const sourceRef = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(["GitRepository", "OCIRepository", "HelmRepository", "HelmChart", "Bucket", "ExternalArtifact"]),
    name: schemas/* string */.YjP(),
    namespace: specs_text,
});
const dataRef = schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(["ConfigMap", "Secret"]), name: schemas/* string */.YjP(), optional: shapes/* flag */.Jt });
const commonMetadata = schemas/* object */.Ikc({ labels: shapes/* labels */.WD.nullish(), annotations: shapes/* labels */.WD.nullish() }).nullish();
const patch = schemas/* object */.Ikc({ patch: schemas/* string */.YjP(), target: shapes/* mapping */.pq.nullish() });
const patching = schemas/* object */.Ikc({
    patches: (0,shapes/* list */.p_)(patch),
    images: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), newName: specs_text, newTag: specs_text, digest: specs_text })),
    patchesStrategicMerge: (0,shapes/* list */.p_)(shapes/* mapping */.pq),
    patchesJson6902: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ patch: (0,shapes/* list */.p_)(shapes/* mapping */.pq), target: shapes/* mapping */.pq })),
});
function patchesOf({ patches, patchesStrategicMerge, patchesJson6902 }) {
    return [
        ...patchesStrategicMerge.map((one) => ({ patch: JSON.stringify(one) })),
        ...patches,
        ...patchesJson6902.map((one) => ({ patch: JSON.stringify(one.patch), target: one.target })),
    ];
}
function imageOf(image) {
    return Object.fromEntries(Object.entries(image).filter((entry) => Boolean(entry[1])));
}
const kustomizationSpec = specOf({
    ...patching.shape,
    sourceRef,
    path: specs_text,
    targetNamespace: specs_text,
    namePrefix: specs_text,
    nameSuffix: specs_text,
    components: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    ignoreMissingComponents: shapes/* flag */.Jt,
    buildMetadata: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    commonMetadata,
    decryption: schemas/* object */.Ikc({}).nullish(),
    postBuild: schemas/* object */.Ikc({
        substitute: shapes/* labels */.WD.nullish(),
        substituteFrom: (0,shapes/* list */.p_)(dataRef),
        substituteStrategy: schemas/* enum */.k5n(["WithVariables", "Always"]).nullish(),
    })
        .nullish(),
});
const chart = schemas/* object */.Ikc({
    chart: schemas/* string */.YjP(),
    version: specs_text,
    sourceRef,
    reconcileStrategy: schemas/* enum */.k5n(["ChartVersion", "Revision"]).nullish(),
    valuesFiles: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    valuesFile: specs_text,
    ignoreMissingValuesFiles: shapes/* flag */.Jt,
});
const helmChartSpec = specOf(chart.shape);
const schemaCheck = schemas/* object */.Ikc({ disableSchemaValidation: shapes/* flag */.Jt });
const releaseSpec = specOf({
    chart: schemas/* object */.Ikc({ spec: chart }).nullish(),
    chartRef: sourceRef.nullish(),
    releaseName: specs_text,
    targetNamespace: specs_text,
    values: shapes/* mapping */.pq.nullish(),
    valuesFrom: (0,shapes/* list */.p_)(dataRef.extend({ valuesKey: specs_text, targetPath: specs_text, literal: shapes/* flag */.Jt })),
    postRenderers: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ kustomize: patching.nullish() })),
    postRenderStrategy: schemas/* enum */.k5n(["nohooks", "combined", "separate"]).nullish(),
    commonMetadata,
    install: schemaCheck.extend({ crds: specs_text, skipCRDs: shapes/* flag */.Jt }).nullish(),
    upgrade: schemaCheck.nullish(),
});
const gitSpec = specOf({
    url: schemas/* string */.YjP(),
    ref: schemas/* object */.Ikc({ commit: specs_text, name: specs_text, semver: specs_text, tag: specs_text, branch: specs_text }).nullish(),
    ignore: specs_text,
    sparseCheckout: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    include: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), fromPath: specs_text, toPath: specs_text })),
});
const ociSpec = specOf({
    url: schemas/* string */.YjP(),
    ref: schemas/* object */.Ikc({ digest: specs_text, semver: specs_text, semverFilter: specs_text, tag: specs_text }).nullish(),
    layerSelector: schemas/* object */.Ikc({ mediaType: specs_text, operation: specs_text }).nullish(),
    ignore: specs_text,
});
const helmRepositorySpec = specOf({ url: schemas/* string */.YjP() });
const copy = schemas/* object */.Ikc({
    from: schemas/* string */.YjP().regex(/^@[^/]+\//, "must start with @ALIAS/."),
    to: schemas/* string */.YjP().startsWith("@artifact/", "must start with @artifact/."),
    exclude: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    strategy: schemas/* enum */.k5n(["Overwrite", "Merge", "Extract"]).nullish(),
});
const generatorSpec = specOf({
    sources: (0,shapes/* list */.p_)(sourceRef.extend({ alias: schemas/* string */.YjP() })),
    pathPattern: specs_text,
    artifacts: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), originRevision: specs_text, copy: (0,shapes/* list */.p_)(copy) })),
});
const sync = schemas/* object */.Ikc({ kind: specs_text, url: specs_text, ref: specs_text, path: specs_text, name: specs_text });
const instanceShape = schemas/* object */.Ikc({ sync, kustomize: schemas/* object */.Ikc({ patches: (0,shapes/* list */.p_)(patch) }).nullish() });

// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/formats/flux/sources/assembly.ts













const MOST_ALTERNATIVES = 100;
function alternativesOf(pattern) {
    return pattern
        .split(/\{([^{}]*)\}/)
        .reduce((starts, part, i) => starts
        .flatMap((start) => (i % 2 ? part.split(",") : [part]).map((end) => start + end))
        .slice(0, MOST_ALTERNATIVES), [""]);
}
function isExcluded(file, base, patterns) {
    for (let path = file; path.length > base.length; path = (0,build/* folderOf */.yS)(path)) {
        const forms = [path, external_node_path_.posix.relative(`/${base}`, `/${path}`), nameOf(path)];
        if (patterns.some((pattern) => forms.some((form) => (0,globs/* matchesPath */.$h)(pattern, form))))
            return true;
    }
    return false;
}
class Assembly {
    blobs;
    ids = new Map();
    origins = new Map();
    constructor(blobs) {
        this.blobs = blobs;
    }
    async include(tree, from, to) {
        const path = cleanPath(from) === "" ? "" : tree.locate(from);
        const start = cleanPath(from) === "" ? external_node_path_.posix.join(to, tree.folder) : to;
        const files = tree.idOf(path) === undefined ? tree.snapshot.below(path) : [path];
        await this.put(tree, files, (file) => external_node_path_.posix.join(start, file.slice(path.length)));
    }
    async copy(tree, from, { to, exclude, strategy }) {
        if (strategy === "Extract")
            throw new Unrenderable("Its ArtifactGenerator extracts archives.");
        const [pattern, home] = [tree.locate(from), cleanPath(to.slice("@artifact/".length))];
        const parts = pattern.split("/");
        const firstWild = parts.findIndex(globs/* hasWildcard */.rl);
        const isFile = tree.idOf(pattern) !== undefined;
        const base = firstWild !== -1 ? parts.slice(0, firstWild).join("/") : isFile ? (0,build/* folderOf */.yS)(pattern) : pattern;
        const matchOf = (file) => file.split("/").slice(0, parts.length).join("/");
        const isMatch = (file) => (0,globs/* matchesPath */.$h)(pattern.replace(/\*+/g, "*"), matchOf(file));
        const matches = tree.snapshot.below(base).filter((file) => pattern === "" || isMatch(file));
        const [refusal] = tree.snapshot.refusals(base);
        if (matches.length === 0 || refusal)
            throw new problem/* Failure */.HR(firstWild === -1 || refusal ? tree.absence(pattern) : `Nothing matches ${from}. Correct it.`);
        const exclusions = exclude.flatMap(alternativesOf);
        const files = matches.filter((file) => !isExcluded(file, base, exclusions));
        const isFolder = to.endsWith("/") || [...this.ids.keys()].some((file) => file.startsWith(`${home}/`));
        const destinationOf = (file) => {
            if (isFile)
                return isFolder ? external_node_path_.posix.join(home, nameOf(file)) : home;
            if (firstWild === -1)
                return external_node_path_.posix.join(home, nameOf(pattern), file.slice(pattern.length));
            const isContents = firstWild === parts.length - 1 && parts.at(-1) === "**";
            return external_node_path_.posix.join(home, isContents ? file.slice(base.length) : external_node_path_.posix.join(tree.folder, file));
        };
        await this.put(tree, files, destinationOf, (file) => strategy === "Merge" && matchOf(file) === file);
    }
    tree({ hasDefaults }) {
        const isIgnored = ignoring([]);
        const ids = new Map([...this.ids].filter(([file]) => !hasDefaults || !isIgnored(file)));
        const snapshot = new git_snapshot.Snapshot(this.blobs, { ids, refused: new Map(), hasLinks: false });
        return Tree.of(snapshot, { originOf: (file) => this.origins.get(file) });
    }
    async put(tree, files, destinationOf, merges = () => false) {
        const isForeign = tree.snapshot.blobs !== this.blobs;
        await tree.load(isForeign ? files : files.filter(merges));
        for (const file of files) {
            const destination = cleanPath(destinationOf(file));
            const earlier = merges(file) ? this.ids.get(destination) : undefined;
            let id = isForeign ? this.blobs.add(tree.file(file).blob.bytes) : (tree.idOf(file) ?? "");
            if (earlier !== undefined) {
                await this.blobs.load([earlier]);
                const under = valuesIn(this.origins.get(destination) ?? destination, this.blobs.get(earlier));
                const over = valuesIn(tree.originOf(file) ?? file, tree.file(file).blob);
                id = this.blobs.add(Buffer.from(`${(0,yaml/* dumpYaml */.M7)((0,data/* merged */.Zu)(under, over))}\n`));
            }
            this.ids.set(destination, id);
            this.origins.set(destination, tree.originOf(file));
        }
    }
}
function valuesIn(file, blob) {
    const source = new git_text.TextFile(file, blob);
    return (0,git_document/* checkShape */.eA)(source, (0,git_document/* documentOf */.lM)(source) ?? {}, shapes/* mapping */.pq);
}

;// CONCATENATED MODULE: ./src/formats/flux/sources/generator.ts








const CAPTURE = /\{(\w+)\}/g;
function mayGenerate(body, name) {
    const names = (0,data/* digList */.hR)(body, "spec", "artifacts").map((artifact) => (0,data/* digText */.Ez)(artifact, "name") ?? "");
    return names.some((template) => (0,glob/* matchesGlob */.k)(template.replace(CAPTURE, "*"), name));
}
function capturesIn(tree, pattern) {
    const parts = tree.locate(pattern).split("/");
    const folders = tree.snapshot.below("").flatMap((file) => {
        const names = file.split("/");
        return names.length > parts.length ? names.slice(0, parts.length).join("/") : [];
    });
    return (0,collections/* distinct */.dM)(folders).flatMap((folder) => {
        const captures = new Map();
        const fits = folder.split("/").every((name, i) => {
            const [start = "", capture, end = ""] = parts[i]?.split(CAPTURE) ?? [];
            if (capture !== undefined)
                captures.set(capture, name.slice(start.length, name.length - end.length));
            return (0,globs/* matchesWildcard */._W)(capture === undefined ? start : `${start}?*${end}`, name);
        });
        return fits ? [captures] : [];
    });
}
const filled = (text, captures) => text.replace(CAPTURE, (whole, name) => captures.get(name) ?? whole);
async function generated(intake, generator, name, open) {
    const { sources, pathPattern, artifacts } = generatorSpec(generator);
    const opened = new Map();
    const follow = async (address) => {
        const [, alias = "", path = ""] = /^@([^/]*)\/(.*)$/s.exec(intake.literal(address, "An artifact's path")) ?? [];
        const source = sources.find((one) => one.alias === alias) ?? failAt(generator, ["sources"], `No source is @${alias}. Add it.`);
        const contents = opened.get(alias) ?? (await open(source));
        opened.set(alias, contents);
        return { tree: contents.tree, path };
    };
    const folders = pathPattern ? await follow(pathPattern) : undefined;
    if (folders && !folders.tree) {
        intake.inputs.push([pathPattern, artifacts]);
        return { followsMerges: false };
    }
    const choices = folders?.tree ? capturesIn(folders.tree, folders.path) : [new Map()];
    const [chosen] = artifacts.flatMap((artifact, i) => choices.flatMap((captures) => filled(artifact.name, captures).toLowerCase() === name ? { artifact, i, captures } : []));
    if (chosen === undefined)
        throw new Unrenderable(`No folder gives the ExternalArtifact ${name}.`);
    const assembly = new Assembly(intake.scope.home.snapshot.blobs);
    for (const [j, copy] of chosen.artifact.copy.entries()) {
        const { tree, path } = await follow(filled(copy.from, chosen.captures));
        if (tree === undefined)
            intake.inputs.push([j, copy]);
        else
            await assembly.copy(tree, path, { ...copy, to: filled(copy.to, chosen.captures) }).catch((error) => {
                if (error instanceof Unrenderable)
                    throw error;
                throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, placeOfField(generator, ["spec", "artifacts", chosen.i, "copy", j])));
            });
    }
    const followsMerges = opened.get(chosen.artifact.originRevision?.slice(1) ?? "")?.followsMerges ?? false;
    const tree = await assembly.tree({ hasDefaults: true });
    return [...opened.values()].every((one) => one.tree) ? { tree, followsMerges } : { part: tree, followsMerges };
}

// EXTERNAL MODULE: ./src/renderers/notes.ts
var notes = __webpack_require__(26713);
// EXTERNAL MODULE: ./src/renderers/remotes.ts
var remotes = __webpack_require__(90303);
// EXTERNAL MODULE: ./src/renderers/sops/decryption.ts
var sops_decryption = __webpack_require__(58409);
// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
// EXTERNAL MODULE: ./src/renderers/sops/stand-ins.ts
var stand_ins = __webpack_require__(64119);
;// CONCATENATED MODULE: ./src/formats/flux/stand-ins.ts





const MODEL = "by ciphertext";
function standIn(seed, reading) {
    return (0,stand_ins/* textStandIn */.Hj)([seed, reading], reading);
}
function hasStandIn(text) {
    return text.search(stand_ins/* STAND_INS */.sr) !== -1;
}
function disguised(model, shown, reading) {
    if ((0,data/* same */.FB)(model, shown))
        return model;
    if ((0,data/* isMap */.jh)(model) || Array.isArray(model))
        return (0,tree/* mapChildren */.iZ)(model, (step, child) => disguised(child, (0,data/* dig */.rO)(shown, step), reading));
    if (typeof model === "number")
        return (0,stand_ins/* numberStandIn */.HY)(model, reading);
    if (typeof model !== "string")
        return model;
    return hasStandIn(model) ? model.replace(stand_ins/* STAND_INS */.sr, (found) => standIn(found, reading)) : standIn(model, reading);
}
async function formOf(held, reading) {
    if (held.recipe === undefined || reading === MODEL)
        return modelOf(held);
    if (reading === "decrypted")
        return (await held.recipe.mask()).body;
    return disguised(modelOf(held), held.body, reading);
}
function dataIn(body) {
    const entries = (field) => (0,tree/* childrenOf */.LU)((0,data/* digMap */.z0)(body, field)).map(([key, value]) => [String(key), (0,json/* textOrJson */.v9)(value ?? "")]);
    if (body.kind !== "Secret")
        return new Map(entries("data"));
    const decode = (text) => (hasStandIn(text) ? text : Buffer.from(text, "base64").toString());
    return new Map([...entries("data").map(([key, text]) => [key, decode(text)]), ...entries("stringData")]);
}

;// CONCATENATED MODULE: ./src/formats/flux/intake.ts






class Intake {
    scope;
    declaration;
    ref;
    found = [];
    inputs = [];
    unknown = [];
    files = [];
    secrets = [];
    notes;
    gathering;
    constructor(scope, declaration, ref, cluster) {
        this.scope = scope;
        this.declaration = declaration;
        this.ref = ref;
        const { remotes } = scope.home.clients;
        this.notes = (0,notes/* notesFor */.v)(scope.resolving, async () => scope.live?.capabilities(cluster));
        const decryption = new sops_decryption/* Decryption */.M(remotes.sops, this.notes);
        this.gathering = this.gatheringWith(decryption);
        this.note(declaration);
    }
    gatheringWith(decryption) {
        const { home, resolving } = this.scope;
        return new remotes/* Gathering */.S(home.clients.remotes, resolving?.reach, this.notes.capabilities, decryption);
    }
    async find(kind, namespace, name) {
        const held = await this.scope.find({ cluster: this.ref.cluster, kind, namespace, name });
        if (held)
            this.found.push(this.note(held));
        return held;
    }
    read(tree, paths, resources) {
        for (const path of paths)
            this.files.push({
                path,
                id: tree.idOf(path),
                origin: tree.originOf(path),
                isResource: resources?.has(path) ?? false,
            });
    }
    literal(text, what) {
        if (hasStandIn(text))
            throw new Unrenderable(`${what} comes from a Secret.`);
        if (this.unknown.length === 0 || !text.includes("${"))
            return text;
        throw new Unrenderable(`${what} has a variable that only the cluster has: ${text}. Give it under flux.variables.`);
    }
    async given(entry, at) {
        const ref = { ...this.ref, kind: entry.kind, name: entry.name };
        if (hasStandIn(entry.name))
            throw new Unrenderable(`The name of a ${entry.kind} that it reads comes from a Secret.`);
        if (ref.kind === "Secret")
            this.secrets.push(ref);
        const inGit = await this.find(ref.kind, ref.namespace, ref.name);
        if (inGit) {
            const { data, stringData } = modelOf(inGit);
            this.inputs.push([data, stringData]);
            return { entry, object: inGit, isUnknown: false };
        }
        const object = await this.scope.live?.read(ref).catch((error) => void this.lock(error));
        if (object)
            return { entry, object, isUnknown: false };
        if (this.scope.live === undefined || this.notes.encryption.locks.length > 0) {
            this.unknown.push(entry);
            return { entry, isUnknown: true };
        }
        if (entry.optional)
            return { entry, isUnknown: false };
        const message = `${titleOf(ref)} is neither in Git nor in cluster ${ref.cluster}. Add it, or mark it optional.`;
        return failAt(this.declaration, at, message);
    }
    lock(error) {
        if (!(error instanceof problem/* NoCredentials */.eq))
            throw error;
        this.notes.encryption.locks.push(error);
    }
    note(held) {
        if (held.pending !== undefined)
            this.unknown.push(held.pending);
        if (held.lock)
            this.lock(held.lock);
        return held;
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/prepared.ts


function leaveUnbuilt({ notes, inputs, unknown, files, gathering }) {
    const ids = files.map(({ path, id }) => [path, id]);
    notes.unbuilt.push({ inputs: (0,json/* hashOf */.qQ)([inputs, unknown, ids]), sources: gathering.unfetched });
}
function unfetched(intake, part) {
    if (part)
        intake.read(part, part.snapshot.below(""));
    return {
        followsMerges: false,
        outline: Outline.NOTHING,
        render: () => (leaveUnbuilt(intake), Promise.resolve({ objects: [] })),
    };
}

// EXTERNAL MODULE: ./src/git/address.ts
var git_address = __webpack_require__(66812);
// EXTERNAL MODULE: ./src/text/deadline.ts
var deadline = __webpack_require__(59051);
;// CONCATENATED MODULE: ./src/formats/flux/sources/sources.ts








const BOOTSTRAP = "flux-system";
const DEEPEST = 5;
const FILTER_MS = 100;
function gitRefOf({ ref }) {
    if (ref?.commit || ref?.name)
        return ref.commit || (ref.name ?? "");
    if (ref?.semver)
        return undefined;
    return ref?.tag ? `refs/tags/${ref.tag}` : `refs/heads/${ref?.branch || "master"}`;
}
function seesMerges({ addresses, defaultBranch }, spec) {
    return addresses.has((0,git_address/* plainAddress */.n7)(spec.url)) && gitRefOf(spec) === `refs/heads/${defaultBranch}`;
}
async function sources_checkOut(intake, spec) {
    const { gathering, scope, notes } = intake;
    const { snapshot, folder } = scope.home;
    if (seesMerges(scope.home, spec))
        return { tree: await treeOf(snapshot, { ...spec, folder }), followsMerges: true };
    const url = intake.literal(spec.url, "A GitRepository's address");
    const [named, range] = [gitRefOf(spec), spec.ref?.semver ?? ""];
    intake.literal(named ?? range, "A GitRepository's ref");
    const tag = named === undefined ? await gathering.newestTag({ url }, range) : undefined;
    if (tag !== undefined)
        notes.remarks.push(`The range ${range} of ${url} gives the tag ${tag}.`);
    const ref = tag === undefined ? named : `refs/tags/${tag}`;
    const fetched = ref === undefined ? undefined : await gathering.repository({ url }, ref);
    const tree = fetched && (await treeOf(fetched.reader.snapshot, spec));
    return { tree, followsMerges: false, revision: fetched?.commit };
}
async function fromGit(intake, held, open) {
    const spec = gitSpec(held);
    const isHere = seesMerges(intake.scope.home, spec);
    intake.inputs.push(isHere ? spec.include : spec);
    const own = await sources_checkOut(intake, spec);
    if (spec.include.length === 0)
        return own;
    const assembly = new Assembly(intake.scope.home.snapshot.blobs);
    let isWhole = own.tree !== undefined;
    if (own.tree)
        await assembly.include(own.tree, "", "");
    for (const { repository, fromPath, toPath } of spec.include) {
        const { tree } = await open({ kind: "GitRepository", name: repository.name });
        if (tree)
            await assembly.include(tree, fromPath ?? "", toPath || repository.name);
        else
            isWhole = false;
    }
    const tree = await assembly.tree({ hasDefaults: false });
    return { ...own, tree: isWhole ? tree : undefined, part: isWhole ? undefined : tree };
}
function tagFilter(held, pattern) {
    const refuse = () => failAt(held, ["ref", "semverFilter"], "This regular expression is not valid, or takes too long. Simplify it.");
    try {
        const filter = new RegExp(pattern);
        return (tag) => (0,deadline/* withinTime */.d)(FILTER_MS, () => filter.test(tag), refuse);
    }
    catch {
        return refuse();
    }
}
async function fromRegistry(intake, held) {
    const spec = ociSpec(held);
    const { url, ref, layerSelector, ignore } = spec;
    intake.inputs.push(spec);
    for (const text of [url, ...Object.values(ref ?? {})])
        intake.literal(text ?? "", "An OCIRepository's address");
    const isEligible = ref?.semverFilter ? tagFilter(held, ref.semverFilter) : undefined;
    const artifact = await intake.gathering.artifact({ url, ...ref, mediaType: layerSelector?.mediaType, isEligible });
    if (artifact === undefined)
        return { followsMerges: false };
    if (ref?.semver && !ref.digest && ref.semver !== artifact.version)
        intake.notes.remarks.push(`The range ${ref.semver} of ${url} gives ${artifact.version}.`);
    const isCopied = layerSelector?.operation === "copy";
    const tree = await treeOf(artifact.reader.snapshot, { ignore: isCopied ? "!*" : ignore });
    return { tree, followsMerges: false, revision: artifact.digest.replace(/^\w+:/, "") };
}
function findSource(intake, ref, namespace) {
    const name = intake.literal(ref.name, "A source's name");
    return intake.find(ref.kind, intake.literal(ref.namespace || namespace, "A source's namespace"), name);
}
function undeclared({ kind, name, namespace }, from) {
    throw new Unrenderable(`Its source, ${kind} ${namespace || from}/${name}, is not declared in this repository.`);
}
async function openSource(intake, ref, from, depth = 0) {
    const namespace = ref.namespace || from;
    const held = await findSource(intake, ref, from);
    const { snapshot, folder } = intake.scope.home;
    if (held === undefined) {
        if (ref.name !== BOOTSTRAP || !/^(?:Git|OCI)Repository$/.test(ref.kind))
            undeclared(ref, from);
        return { tree: await treeOf(snapshot, { folder }), followsMerges: ref.kind === "GitRepository" };
    }
    if (depth === DEEPEST)
        failAt(held, [], "Sources take from each other in a circle, or more than 5 deep. Remove one.");
    const open = (inner) => openSource(intake, inner, namespace, depth + 1);
    switch (refOf(held)?.kind) {
        case "GitRepository":
            return fromGit(intake, held, open);
        case "OCIRepository":
            return fromRegistry(intake, held);
        case "ArtifactGenerator":
            return generated(intake, held, ref.name, open);
        default:
            intake.inputs.push((0,data/* without */.FF)((0,data/* digMap */.z0)(modelOf(held), "spec"), "interval", "timeout"));
            throw new Unrenderable(`Its source is the ${ref.kind} ${namespace}/${ref.name}, which shardgate cannot read.`);
    }
}

// EXTERNAL MODULE: ./src/renderers/kustomize/plain.ts
var plain = __webpack_require__(58632);
;// CONCATENATED MODULE: ./src/formats/flux/kustomization/layout.ts






const layout_DEEPEST = 100;
const kustomizations = new WeakMap();
class Layout {
    tree;
    folder;
    files = new Set();
    resources = new Set();
    problems = [];
    kustomization;
    scanned = [];
    isPlain = true;
    followed = new Set();
    constructor(tree, folder, components = []) {
        this.tree = tree;
        this.folder = folder;
        this.kustomization = this.kustomizationIn(folder);
        if (this.kustomization === undefined)
            this.scan();
        for (const one of [folder, ...components])
            this.follow(this.kustomizationIn(one), 0);
    }
    kustomizationIn(folder) {
        const paths = kustomization/* KUSTOMIZATION_FILES */.Ct.map((name) => (folder ? `${folder}/${name}` : name));
        const found = paths.filter((file) => this.tree.idOf(file) !== undefined);
        for (const rival of found.slice(1))
            this.files.add(rival);
        if (found.length > 1)
            this.isPlain = false;
        return found[0];
    }
    scan() {
        const { folder, tree } = this;
        const taken = new Set();
        const isScanned = (path) => path.length > folder.length;
        for (const file of tree.snapshot.below(folder)) {
            let top;
            for (let path = (0,build/* folderOf */.yS)(file); isScanned(path); path = (0,build/* folderOf */.yS)(path))
                if (taken.has(path) || this.kustomizationIn(path))
                    top = path;
            if (top === undefined && /\.ya?ml$/.test(file)) {
                this.scanned.push(file);
                this.addResource(file);
            }
            else if (top !== undefined && !taken.has(top)) {
                taken.add(top);
                this.scanned.push(top);
                this.follow(this.kustomizationIn(top), 0);
            }
        }
        this.problems.push(...tree.snapshot.refusals(folder).map((refusal) => ({ message: (0,problem/* formatProblem */.Vw)(refusal) })));
    }
    addResource(file) {
        if (this.resources.has(file))
            this.isPlain = false;
        this.files.add(file);
        this.resources.add(file);
    }
    follow(file, depth) {
        if (file === undefined)
            return;
        if (this.followed.has(file))
            return void (this.isPlain = false);
        this.followed.add(file);
        this.files.add(file);
        const [source, folder] = [this.tree.file(file), (0,build/* folderOf */.yS)(file)];
        if (depth === layout_DEEPEST)
            return void this.problems.push({ file, line: 1, message: "Bases nest over 100 deep. Use fewer." });
        const read = (0,problem/* attempt */.CD)(this.problems, () => (0,collections/* remember */.kY)(kustomizations, source.blob, () => (0,kustomization/* readKustomization */.kG)(source)));
        if (read === undefined)
            return;
        const { mentions, charts, plugins } = read;
        this.isPlain &&= (0,plain/* onlyLists */.ET)(read);
        if (charts.length > 0)
            this.problems.push((0,git_document/* problemAt */.l4)(source, ["helmCharts"], "Flux does not render helmCharts. Use a HelmRelease."));
        for (const mention of mentions) {
            const { at, target } = mention;
            const path = (0,build/* within */.ux)(folder, target);
            const refuse = (message) => void this.problems.push((0,git_document/* problemAt */.l4)(source, at, message));
            if ((0,kustomization/* isAddress */.PW)(target))
                this.isPlain = false;
            else if (path === undefined)
                refuse(`${target} leads out of the source. Move what it names into it.`);
            else if (this.tree.idOf(path) !== undefined) {
                if (at[0] === "resources" || at[0] === "bases")
                    this.addResource(path);
                else
                    this.files.add(path);
            }
            else {
                const base = (0,kustomization/* mayBeFolder */.Di)(mention) ? this.kustomizationIn(path) : undefined;
                if (base !== undefined)
                    this.follow(base, depth + 1);
                else
                    refuse(this.tree.has(path) ? `${path}/ has no kustomization. Add one.` : this.tree.absence(path));
            }
        }
        for (const below of plugins.length > 0 ? this.tree.snapshot.below(folder) : [])
            this.files.add(below);
    }
}
const layouts = new WeakMap();
function layoutOf(tree, folder, components = []) {
    const known = (0,collections/* remember */.kY)(layouts, tree, () => new Map());
    return (0,collections/* remember */.kY)(known, [folder, ...components].join("\0"), () => new Layout(tree, folder, components));
}

// EXTERNAL MODULE: ./src/kubernetes/objects/manifests.ts
var manifests = __webpack_require__(27757);
// EXTERNAL MODULE: ./src/renderers/sops/encrypted-output.ts
var encrypted_output = __webpack_require__(78838);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/git/blobs.ts
var blobs = __webpack_require__(86176);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomize.ts + 1 modules
var kustomize = __webpack_require__(32130);
// EXTERNAL MODULE: ./src/yaml/scalars.ts
var scalars = __webpack_require__(33922);
;// CONCATENATED MODULE: ./src/formats/flux/kustomization/build.ts













function withImages(own, images) {
    const all = [...own];
    for (const image of images) {
        const at = all.findIndex((one) => (0,data/* digText */.Ez)(one, "name") === image.name);
        const old = all[at];
        if (!(0,data/* isMap */.jh)(old))
            all.push(imageOf(image));
        else
            all[at] = { ...(image.newTag || image.digest ? (0,data/* without */.FF)(old, "newTag", "digest") : old), ...imageOf(image) };
    }
    return all;
}
function editsOf(spec, document) {
    const { targetNamespace: namespace, namePrefix, nameSuffix, components, images, buildMetadata } = spec;
    const patches = patchesOf(spec).map(({ patch, target }) => (target ? { patch, target } : { patch }));
    return {
        ...(namespace && { namespace }),
        ...(namePrefix && { namePrefix }),
        ...(nameSuffix && { nameSuffix }),
        ...(patches.length > 0 && { patches: [...(0,data/* digList */.hR)(document, "patches"), ...patches] }),
        ...(components.length > 0 && { components: [...(0,data/* digList */.hR)(document, "components"), ...components] }),
        ...(images.length > 0 && { images: withImages((0,data/* digList */.hR)(document, "images"), images) }),
        ...(buildMetadata.length > 0 && { buildMetadata }),
    };
}
function hasEdits(spec) {
    return Object.keys(editsOf(spec, {})).length > 0;
}
function read(output) {
    return (0,yaml/* parseYaml */.hN)(output, scalars/* kubectlScalar */.tK).documents.flatMap(({ value }) => ((0,data/* isMap */.jh)(value) ? { body: value } : []));
}
function problemsIn(tree, { resources }, isWrong, message) {
    return [...resources].flatMap((file) => {
        const problems = [];
        const wrong = (0,problem/* attempt */.CD)(problems, () => (0,plain/* documentsOf */.uo)(tree.file(file)))?.filter(({ value }) => isWrong(value)) ?? [];
        return [...problems, ...wrong.map(({ line }) => ({ line, message }))].map((problem) => ({ ...problem, file }));
    });
}
function isNoObject(value) {
    if (!(0,data/* isMap */.jh)(value))
        return !Array.isArray(value);
    const kind = (0,data/* digText */.Ez)(value, "kind");
    return Object.keys(value).length > 0 && !(kind && (kind.endsWith("List") || (0,data/* isMap */.jh)(value.metadata)));
}
function encryptedAmong(tree, layout) {
    const message = "This is encrypted with SOPS, and its Kustomization does not decrypt. Give that `spec.decryption`.";
    return problemsIn(tree, layout, manifests/* isEncrypted */.ph, message);
}
const runs = new Map();
async function gatherBuild(tree, layout, spec, gathering) {
    const { folder, kustomization, scanned, resources, isPlain } = layout;
    const inOrder = (objects) => (0,collections/* sortedBy */.VW)(objects, (object) => (0,hooks/* slotOf */.SW)(object, ""));
    const written = isPlain && !hasEdits(spec) ? (0,plain/* concatenated */.c)([...resources].map((file) => tree.file(file))) : undefined;
    const objects = written?.map(({ body, source, line }) => ({ body, place: { file: source.file, line } }));
    if (objects)
        return { run: () => Promise.resolve(inOrder(objects)) };
    const message = "This is not a Kubernetes object, so Flux's build fails. Move it, or hide it in .sourceignore.";
    const problems = problemsIn(tree, layout, isNoObject, message);
    if (problems.length > 0)
        throw new problem/* Failure */.HR(problems);
    const listing = { resources: scanned.map((path) => `./${external_node_path_.posix.relative(`/${folder}`, `/${path}`)}`) };
    const source = kustomization
        ? tree.file(kustomization)
        : new git_text.TextFile(external_node_path_.posix.join(folder, "kustomization.yaml"), new blobs/* Blob */.YQ(Buffer.from(JSON.stringify(listing))));
    const edit = (document) => {
        const isBare = kustomization !== undefined && (0,data/* digList */.hR)(document, "resources").length === 0;
        return { ...document, ...(isBare && { buildMetadata: ["originAnnotations"] }), ...editsOf(spec, document) };
    };
    const build = await (0,kustomize/* kustomizeBuild */.W)(tree.reader, source, gathering, { edit, read });
    return {
        inputs: build.inputs,
        run: async () => {
            const rendered = await (0,collections/* remember */.kY)(runs, build.inputs, () => build.run({}));
            return inOrder(rendered.map((object) => ({ body: object.body, place: build.placeOf(object) })));
        },
    };
}

// EXTERNAL MODULE: ./src/renderers/helm/values.ts
var values = __webpack_require__(86959);
;// CONCATENATED MODULE: ./src/formats/flux/kustomization/envsubst.ts


const envsubst_DEEPEST = 50;
const LONGEST_RESULT = 8 * 1024 * 1024;
const NAME = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[-=?+]|[=:]|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
const UNTIL_BRACE = /(?:[^}$]|\$(?!\{))+/y;
const UNTIL_COLON = /(?:[^:}$]|\$(?!\{))+/y;
const ESCAPED_UNTIL_SLASH = /(?:\\[/\\]|\$\$|[^/$]|\$(?!\{))+/y;
const ESCAPED_UNTIL_BRACE = /(?:\\[/\\]|\$\$|[^}$]|\$(?!\{))+/y;
function hasDefault({ operator }) {
    return /^(?::[-=?+]|=)$/.test(operator);
}
function malformed() {
    throw new problem/* Failure */.HR("Flux cannot parse a ${…} here. Write $${…} to keep it as it is, or annotate the object with kustomize.toolkit.fluxcd.io/substitute: disabled.");
}
function tooLong() {
    throw new problem/* Failure */.HR("Substitution makes this text longer than 8 MiB. Use shorter values.");
}
class Parser {
    text;
    evaluate;
    at = 0;
    depth = 0;
    constructor(text, evaluate) {
        this.text = text;
        this.evaluate = evaluate;
    }
    all() {
        let result = "";
        while (this.at < this.text.length) {
            if (this.take(/\$\$/y))
                result += "$";
            else
                result += this.nested() ?? this.take(/[^$]+|\$/y) ?? "";
            if (result.length > LONGEST_RESULT)
                tooLong();
        }
        return result;
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const found = pattern.exec(this.text)?.[0];
        this.at += found?.length ?? 0;
        return found;
    }
    nested() {
        const start = this.at;
        if (!this.take(/\$\{/y))
            return undefined;
        if (++this.depth > envsubst_DEEPEST)
            malformed();
        const isLength = this.take(/#/y) !== undefined;
        const name = this.take(NAME) ?? malformed();
        const operator = isLength ? "length" : (this.take(OPERATOR) ?? "");
        const operands = this.operandsOf(operator);
        if (!this.take(/\}/y))
            malformed();
        this.depth--;
        return this.evaluate({ name, operator, operands, text: this.text.slice(start, this.at) });
    }
    operandsOf(operator) {
        const isClosing = () => this.text[this.at] === "}";
        const operand = (pattern) => this.nested() ?? this.take(pattern) ?? malformed();
        const unescaped = (pattern) => this.nested() ?? this.take(pattern)?.replace(/\\([/\\])|\$(\$)/g, "$1$2") ?? malformed();
        if (hasDefault({ operator })) {
            const parts = [];
            while (!isClosing())
                parts.push(operand(UNTIL_BRACE));
            return parts;
        }
        if (operator === ":")
            return [operand(UNTIL_COLON), ...(this.take(/:+/y) ? [operand(UNTIL_BRACE)] : [])];
        if (!operator.startsWith("/"))
            return /^[#%]/.test(operator) ? [operand(UNTIL_BRACE)] : [];
        const pattern = unescaped(ESCAPED_UNTIL_SLASH);
        if (!this.take(/\/+/y))
            malformed();
        return isClosing() ? [pattern] : [pattern, unescaped(ESCAPED_UNTIL_BRACE)];
    }
}
function envsubst(text, evaluate) {
    return new Parser(text, evaluate).all();
}
function substring(value, operands) {
    if (!operands.every((operand) => /^[-+]?\d+$/.test(operand)))
        return value;
    const [bytes, [offset = 0, length = Infinity]] = [Buffer.from(value), operands.map(Number)];
    const start = offset < 0 ? Math.max(0, bytes.length + offset) : offset;
    return bytes.toString("utf8", start, Math.min(bytes.length, start + length));
}
function withoutPrefix(value, pattern, isLongest) {
    const chars = Array.from(value);
    const matching = (0,globs/* matchingPrefixes */.Au)(pattern, chars);
    return chars.slice((isLongest ? matching.at(-1) : matching.find((count) => count > 0)) ?? 0).join("");
}
const reversed = (text) => Array.from(text).reverse().join("");
function expand({ operator, operands }, value) {
    const [first = "", second] = operands;
    switch (operator) {
        case "length":
            return String(Buffer.byteLength(value));
        case "^":
            return value.replace(/^./u, (char) => char.toUpperCase());
        case "^^":
            return value.toUpperCase();
        case ",":
            return value.replace(/^./u, (char) => char.toLowerCase());
        case ",,":
            return value.toLowerCase();
        case ":":
            return substring(value, operands);
        case "#":
        case "##":
            return withoutPrefix(value, first, operator === "##");
        case "%":
        case "%%":
            return reversed(withoutPrefix(reversed(value), reversed(first), operator === "%%"));
        case "/":
            return value.replace(first, () => second ?? "");
        case "//": {
            const parts = value.split(first);
            return parts.length * (second ?? "").length > LONGEST_RESULT ? tooLong() : parts.join(second ?? "");
        }
        case "/#":
            return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
        case "/%":
            return second !== undefined && value.endsWith(first)
                ? value.slice(0, value.length - first.length) + second
                : value;
        default:
            return value || operands.join("");
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/kustomization/substitute.ts







const IDENTITY = /^(?:apiVersion|kind|metadata\/(?:name|namespace|generateName))$/;
const NEEDS_QUOTES = /^(?:[ #,[\]{}&*!|>'"%@`]|[-?:](?: |$)|---|\.\.\.)|: |:$| #| $/;
const STAYS_TEXT = /[\p{Cc}\u2028\u2029\ufeff]/u;
class FieldError extends Error {
    path;
    cause;
    constructor(path, cause) {
        super("substitution failed");
        this.path = path;
        this.cause = cause;
    }
}
function reread(text, evaluate) {
    if (STAYS_TEXT.test(text))
        return envsubst(text, evaluate);
    const printed = NEEDS_QUOTES.test(text) ? `'${text.replaceAll("'", "''")}'` : text;
    const value = (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(`value: ${envsubst(printed, evaluate)}\n`, values/* helmScalar */.vz));
    if (value)
        return (0,data/* dig */.rO)(value.documents[0]?.value, "value") ?? null;
    envsubst(printed, evaluate);
    throw new problem/* Failure */.HR("With its variables replaced, this is not valid YAML. Put quotes inside the variable's value.");
}
function substitute(body, variables) {
    const expressions = [];
    let isMisnamed = false;
    if (variables === undefined || (0,switches/* firstSwitch */.PD)([body], ["substitute: disabled"]))
        return { body, expressions, isMisnamed };
    const inText = (text, path, isName) => {
        if (!/\$[${]/.test(text))
            return text;
        expressions.push(...(text.match(/\$\$|\$\{[^}]*/g) ?? []));
        try {
            return reread(text, (expression) => {
                if (!isName || !variables.secret.has(expression.name))
                    return variables.evaluate(expression);
                isMisnamed = true;
                return expression.text;
            });
        }
        catch (error) {
            throw new FieldError(path, error);
        }
    };
    const visit = (value, path) => {
        if (typeof value === "string")
            return inText(value, path, path.length < 3 && IDENTITY.test(path.join("/")));
        if (Array.isArray(value))
            return value.map((item, i) => visit(item, [...path, i]));
        if (!(0,data/* isMap */.jh)(value))
            return value;
        const entries = Object.entries(value).map(([key, item]) => {
            const at = [...path, key];
            return [(0,json/* textOrJson */.v9)(inText(key, at, true)), visit(item, at)];
        });
        return Object.fromEntries(entries);
    };
    const result = visit(body, []);
    return { body: expressions.length > 0 ? result : body, expressions, isMisnamed };
}
function roughlySubstituted(text, variables) {
    return text.replace(/^.*$/gm, (line) => {
        if (!line.includes("${"))
            return line;
        try {
            return `${line} ${envsubst(line, (expression) => variables.evaluate(expression))}`;
        }
        catch {
            return line;
        }
    });
}

;// CONCATENATED MODULE: ./src/formats/flux/kustomization/variables.ts



const variables_NAME = /^[_A-Za-z]\w*$/;
class Unset extends Error {
    variable;
    constructor(variable) {
        super(`${variable} is not set`);
        this.variable = variable;
    }
}
async function dataOf(intake, { entry, object }, reading) {
    if (object === undefined)
        return new Map();
    if (entry.kind === "ConfigMap")
        return dataIn(await formOf(object, reading));
    if (reading !== "decrypted")
        return new Map([...dataIn(modelOf(object))].map(([key, value]) => [key, standIn([entry.name, key, value], reading)]));
    const data = dataIn(await formOf(object, reading));
    for (const value of data.values())
        intake.scope.home.clients.secrets.add(value);
    return data;
}
class Variables {
    values;
    reading;
    secret;
    unset;
    constructor(values, reading, secret, unset) {
        this.values = values;
        this.reading = reading;
        this.secret = secret;
        this.unset = unset;
    }
    static async of(intake, postBuild, givens, reading = MODEL, model) {
        const { variables, clusters, strictSubstitution } = intake.scope.home.settings;
        const isOpen = givens.some(({ isUnknown }) => isUnknown);
        const entries = [
            ...Object.entries(isOpen ? { ...variables, ...clusters[intake.ref.cluster]?.variables } : {}),
            ...(await Promise.all(givens.map((given) => dataOf(intake, given, reading)))).flatMap((data) => [...data]),
            ...Object.entries(postBuild.substitute ?? {}),
        ];
        if (entries.length === 0 && !isOpen && postBuild.substituteStrategy !== "Always")
            return undefined;
        const [misnamed] = entries.find(([name]) => !variables_NAME.test(name)) ?? [];
        if (misnamed !== undefined)
            failAt(intake.declaration, ["postBuild"], `${misnamed} is no name for a variable. Use letters, digits and _.`);
        const values = new Map(entries.map(([name, value]) => [name, value.replaceAll("\n", "")]));
        const secret = model?.secret ?? new Set([...values].flatMap(([name, value]) => (hasStandIn(value) ? name : [])));
        return new Variables(values, reading, secret, isOpen ? "placeholder" : strictSubstitution ? "error" : "empty");
    }
    evaluate(expression) {
        const { name, operator, operands, text } = expression;
        const value = this.values.get(name);
        if (value === undefined && !hasDefault(expression)) {
            if (this.unset === "placeholder")
                return text;
            if (this.unset === "error")
                throw new Unset(name);
        }
        const derives = operator !== "" && !hasDefault(expression) && this.reading !== "decrypted";
        if (derives && (this.secret.has(name) || operands.some(hasStandIn)))
            return standIn([value, operator, operands], this.reading);
        return expand(expression, value ?? "");
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/kustomization/rendering.ts


















function mistakesIn(body, hasPlaceholders) {
    const [group, kind] = [(0,identity/* groupOf */.F8)((0,data/* digText */.Ez)(body, "apiVersion") ?? ""), (0,data/* digText */.Ez)(body, "kind") ?? ""];
    const meant = ["Kustomization", "HelmRelease"].find((one) => GROUPS[one] === group);
    if (meant && kindOf(body) === undefined)
        return [`${group} has no kind ${kind}.${(0,words/* didYouMean */.au)(kind, [meant])}`];
    const named = hasPlaceholders
        ? (0,tree/* mapTexts */.zO)(body.metadata ?? null, (text) => text.replace(/\$\{.*/s, "x"))
        : body.metadata;
    const problems = [];
    const documents = [{ value: { ...body, metadata: named ?? null }, line: 1 }];
    (0,problem/* attempt */.CD)(problems, () => (0,manifests/* manifestsIn */.IK)({ documents, warnings: [] }, ""));
    return problems.map(({ message }) => message).filter((message) => !hasPlaceholders || !message.includes("${"));
}
class Rendering {
    intake;
    tree;
    layout;
    components;
    givens;
    variables;
    constructor(intake, tree, layout, components, givens, variables) {
        this.intake = intake;
        this.tree = tree;
        this.layout = layout;
        this.components = components;
        this.givens = givens;
        this.variables = variables;
    }
    async render() {
        const { intake, tree, layout } = this;
        const { scope, notes, declaration } = intake;
        const decryption = new sops_decryption/* Decryption */.M(scope.home.clients.remotes.sops, notes);
        const { run, isPartial } = await this.gather(decryption);
        if (decryption.isPartial) {
            const message = "Flux cannot read an object whose kind or name is encrypted. Encrypt with --encrypted-regex '^(data|stringData)$'.";
            tree.rethrow(new problem/* Failure */.HR([...notes.encryption.unnamed].map((file) => ({ file, line: 1, message }))));
        }
        const { objects, errors } = await run().catch((error) => {
            if (isPartial && error instanceof quotes/* Censored */.II)
                return { objects: [], errors: [] };
            throw error;
        });
        const isEncrypted = decryption.digests.length > 0;
        const sealed = isEncrypted && !kustomizationSpec(declaration).decryption ? encryptedAmong(tree, layout) : [];
        const hasSecrets = isEncrypted || declaration.recipe !== undefined || Boolean(this.variables?.secret.size);
        const masked = hasSecrets && objects.length > 0 ? await this.masked(objects, decryption) : [];
        if (objects.some(({ isMisnamed }) => isMisnamed))
            intake.lock(new problem/* Untrusted */.Hp("a name or a key comes from a Secret, so a live plan would show that."));
        return {
            objects: objects.map((object, i) => this.made(object, masked[i])),
            errors: [...(isPartial ? [] : errors), ...sealed.map((problem) => tree.inHome(problem))],
        };
    }
    masked(model, decryption) {
        const built = (objects) => objects.map(({ body }) => ({ body, fields: [] }));
        return (0,encrypted_output/* withEncrypted */.j)(built(model), decryption, async (reading) => {
            const { run } = await this.gather(decryption.as(reading));
            return async () => {
                const { objects, errors } = await run();
                if (reading === "decrypted" && errors.length > 0)
                    throw new problem/* Failure */.HR(errors);
                return built(objects);
            };
        });
    }
    made({ body, expressions, place, source }, masked) {
        const { declaration, found, unknown } = this.intake;
        const { recipe, marked } = masked ?? {};
        const shapesAll = (held) => held.pending !== undefined && !this.givens.some(({ object }) => object === held);
        const isPending = unknown.length > 0 && (expressions.length > 0 || recipe !== undefined || [declaration, ...found].some(shapesAll));
        const pending = isPending ? (0,json/* hashOf */.qQ)([unknown, expressions]) : undefined;
        return { body: masked?.body ?? body, recipe, marked, place, source, pending };
    }
    async gather(decryption) {
        const { intake, givens, components, tree } = this;
        const { reading } = decryption;
        const spec = { ...kustomizationSpec(intake.declaration, await formOf(intake.declaration, reading)), components };
        const gathering = intake.gatheringWith(decryption);
        const build = await gatherBuild(tree, this.layout, spec, gathering).catch((error) => tree.rethrow(error));
        const { postBuild, commonMetadata } = spec;
        const variables = postBuild ? await Variables.of(intake, postBuild, givens, reading, this.variables) : undefined;
        const isPartial = gathering.unfetched.length > 0;
        const leaveUnbuilt = () => {
            const inputs = (0,json/* hashOf */.qQ)([build.inputs, intake.inputs]);
            if (reading === MODEL)
                intake.notes.unbuilt.push({ inputs, sources: gathering.unfetched });
        };
        if (isPartial)
            leaveUnbuilt();
        const run = async () => {
            const raws = await build.run().catch((error) => {
                if (!isPartial)
                    leaveUnbuilt();
                return tree.rethrow(error);
            });
            const errors = [];
            const objects = raws.map((raw) => (0,problem/* attempt */.CD)(errors, () => this.finish(raw, variables, commonMetadata)));
            return { objects: objects.filter(collections/* isDefined */.O9), errors };
        };
        return { run, isPartial };
    }
    finish(raw, variables, common) {
        const { tree, intake } = this;
        const own = raw.place && tree.placeOf(raw.place);
        const placed = { place: own ?? intake.declaration.place, source: own && tree.file(raw.place.file ?? "") };
        try {
            const done = substitute(raw.body, variables);
            const body = withCommonMetadata(done.body, common);
            const mistakes = mistakesIn(body, intake.unknown.length > 0 || done.isMisnamed);
            if (mistakes.length > 0)
                throw new problem/* Failure */.HR(mistakes.map((message) => ({ ...placed.place, message })));
            return { ...done, ...placed, body };
        }
        catch (error) {
            if (!(error instanceof FieldError))
                throw error;
            const [{ cause }, place] = [error, placeOfField(placed, error.path)];
            if (!(cause instanceof Unset))
                throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(cause, place));
            const name = (0,identity/* isSecret */.$f)(raw.body) ? "A variable in this Secret" : `The variable ${cause.variable}`;
            const message = `${name} is not set. Set it in postBuild, give it a default as in \${NAME:=default}, or write $\${NAME} to keep it.`;
            const isOwn = placed.source?.text.includes(`\${${cause.variable}`);
            throw new problem/* Failure */.HR({ ...(isOwn ? place : (this.placeOfVariable(cause.variable) ?? place)), message });
        }
    }
    placeOfVariable(name) {
        for (const file of this.layout.files) {
            if (this.layout.resources.has(file))
                continue;
            const [before = "", after] = clueIn(this.tree.file(file).blob).text.split(`\${${name}`, 2);
            if (after !== undefined)
                return this.tree.placeOf({ file, line: before.split("\n").length });
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/kustomization/kustomization.ts












function componentsOf({ declaration }, tree, folder, spec) {
    return spec.components.filter((component, i) => {
        const refuse = (message) => failAt(declaration, ["components", i], message);
        const path = ((0,kustomization/* isAddress */.PW)(component) ? undefined : (0,build/* within */.ux)(folder, component)) ??
            refuse("A component must be a relative path within the source. Correct it.");
        return (tree.has(path) || (!spec.ignoreMissingComponents && refuse(`${tree.absence(path)} Components start at \`path\`.`)));
    });
}
function outlineOf(tree, layout, spec, variables) {
    const edits = patchesOf(spec).map(({ patch }) => clueOf(patch));
    if (spec.namePrefix || spec.nameSuffix)
        edits.push(clueOf("namePrefix:"));
    const substituted = (clue) => variables && clue.text.includes("${") ? clueOf(roughlySubstituted(clue.text, variables)) : clue;
    return new Outline([...[...layout.files].map((file) => clueIn(tree.file(file).blob)), ...edits].map(substituted));
}
async function prepareKustomization(intake) {
    const { declaration, ref } = intake;
    const spec = kustomizationSpec(declaration);
    intake.inputs.push(spec);
    const givens = [];
    for (const [i, entry] of (spec.postBuild?.substituteFrom ?? []).entries())
        givens.push(await intake.given(entry, ["postBuild", "substituteFrom", i]));
    for (const { entry } of givens.filter((given) => given.isUnknown && !given.entry.optional))
        intake.notes.remarks.push(`${entry.kind} ${ref.namespace}/${entry.name} is not in Git, so its variables stay as written, or have their defaults or stand-ins.`);
    const { tree, part, followsMerges } = await openSource(intake, spec.sourceRef, ref.namespace);
    if (tree === undefined)
        return unfetched(intake, part);
    const folder = tree.locate(intake.literal(spec.path ?? "", "Its path"));
    if (!tree.has(folder))
        failAt(declaration, ["path"], tree.absence(folder));
    if (tree.idOf(folder) !== undefined)
        failAt(declaration, ["path"], `${folder} is a file. Name its folder.`);
    for (const component of spec.components)
        intake.literal(component, "A component's path");
    const components = componentsOf(intake, tree, folder, spec);
    const layout = layoutOf(tree, folder, components.map((component) => (0,build/* within */.ux)(folder, component) ?? ""));
    const files = [...layout.files];
    intake.read(tree, files, layout.resources);
    if (layout.problems.length > 0)
        tree.rethrow(new problem/* Failure */.HR(layout.problems));
    await tree.load(files);
    const variables = spec.postBuild ? await Variables.of(intake, spec.postBuild, givens) : undefined;
    return {
        followsMerges,
        outline: outlineOf(tree, layout, spec, variables),
        render: () => new Rendering(intake, tree, layout, components, givens, variables).render(),
    };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/release-name.ts
var release_name = __webpack_require__(24212);
// EXTERNAL MODULE: ./src/renderers/helm/go-template.ts
var go_template = __webpack_require__(50054);
// EXTERNAL MODULE: ./src/renderers/helm/helm.ts + 1 modules
var helm = __webpack_require__(84257);
// EXTERNAL MODULE: ./src/process/programs.ts
var process_programs = __webpack_require__(59396);
// EXTERNAL MODULE: ./src/renderers/kustomize/origins.ts
var kustomize_origins = __webpack_require__(3543);
;// CONCATENATED MODULE: ./src/renderers/kustomize/patch.ts







async function patched(objects, { patches, images = [], hasSecrets = false }, programs) {
    if (objects.length === 0 || patches.length + images.length === 0)
        return [...objects];
    const groups = [...(0,collections/* groupBy */.$z)(objects, ({ origin }) => origin)].map(([origin, members], i) => ({
        file: `objects-${i}.yaml`,
        origin,
        text: members.map(({ body }) => JSON.stringify(body)).join("\n---\n"),
    }));
    const kustomization = { resources: groups.map(({ file }) => file), patches, images, buildMetadata: [kustomize_origins/* ORIGINS */.o9] };
    const files = new Map(groups.map(({ file, text }) => [file, Buffer.from(text)]));
    files.set("kustomization.yaml", Buffer.from(JSON.stringify(kustomization)));
    const { output } = await programs
        .run({ program: "kustomize", args: ["build", "."], files })
        .catch((error) => {
        if (!(error instanceof process_programs/* Refusal */.P_))
            throw error;
        const sensitive = objects.filter(({ body }) => hasSecrets || (0,identity/* isSecret */.$f)(body));
        const secrets = [
            ...sensitive.flatMap(({ body }) => (0,quotes/* secretTextsIn */.aW)(JSON.stringify(body), true)),
            ...patches.flatMap(({ patch, target }) => (0,quotes/* secretTextsIn */.aW)(patch, hasSecrets || target?.kind === "Secret")),
        ];
        throw (0,quotes/* censorKustomize */.ks)((0,problem/* messageOf */.bD)(error), files.keys(), secrets);
    });
    const origins = new Map(groups.map(({ file, origin }) => [file, origin]));
    return (0,build/* objectsIn */.Qv)(output).map((object) => {
        const { body, path = "" } = (0,kustomize_origins/* takeOrigin */.AH)(object.body, false);
        return { body, origin: origins.get(path) };
    });
}

// EXTERNAL MODULE: ./src/renderers/objects.ts
var renderers_objects = __webpack_require__(98784);
;// CONCATENATED MODULE: ./src/formats/flux/release/set.ts


const MOST_ITEMS = 65_536;
const set_DEEPEST = 30;
const ASSIGNMENT = /((?:\\.|[^\\=,])+)=(\{(?:\\.|[^\\}])*\}|(?:\\.|[^\\,])*)(?:,|$)/gsy;
const unescaped = (text) => text.replace(/\\(.)/gs, "$1");
function refuse() {
    throw new problem/* Failure */.HR("Helm cannot read this as `--set PATH=VALUE`. Correct targetPath, or set `literal: true` for a value with commas or braces.");
}
function pathOf(text) {
    const steps = [...text.matchAll(/\[(\d+)\]|(?:\\.|[^\\.[])+/gs)];
    const path = steps.map(([step, index]) => (index === undefined ? unescaped(step) : Number(index)));
    const isSound = path.length <= set_DEEPEST && path.every((step) => typeof step === "string" || step <= MOST_ITEMS);
    return isSound && typeof path[0] === "string" ? path : refuse();
}
function typed(text) {
    if (/^(?:true|false|null)$/i.test(text))
        return JSON.parse(text.toLowerCase());
    return /^(?:0|[-+]\d{1,15}|[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}
function assignmentsOf(targetPath, written, isLiteral) {
    if (isLiteral)
        return [{ path: pathOf(targetPath), value: written }];
    const isQuoted = /^(["'])[^]*\1$/.test(written);
    const line = `${targetPath}=${isQuoted ? written.replace(/^["']+|(?<!["'])["']+$/g, "") : written}`;
    const scalar = (text) => (isQuoted ? unescaped(text) : typed(unescaped(text)));
    const matches = [...line.matchAll(ASSIGNMENT)];
    if (matches.reduce((length, [whole]) => length + whole.length, 0) < line.length)
        refuse();
    return matches.map(([, path = "", value = ""]) => {
        const items = value.startsWith("{") ? (`${value.slice(1, -1)},`.match(/(?:\\.|[^\\,])*,/gs) ?? []) : undefined;
        return { path: pathOf(path), value: items ? items.map((item) => scalar(item.slice(0, -1))) : scalar(value) };
    });
}
function withValue(parent, [step, ...rest], value) {
    if (step === undefined)
        return value;
    const child = withValue((0,data/* dig */.rO)(parent, step), rest, value);
    if (typeof step === "string")
        return { ...(0,data/* digMap */.z0)(parent), [step]: child };
    const items = (0,data/* digList */.hR)(parent);
    return Array.from({ length: Math.max(items.length, step + 1) }, (_, i) => (i === step ? child : (items[i] ?? null)));
}
function assigned(values, assignments) {
    return assignments.reduce((all, { path, value }) => withValue(all, path, value), values);
}

;// CONCATENATED MODULE: ./src/formats/flux/release/values.ts











function values_valuesIn(text) {
    const document = (0,problem/* attempt */.CD)([], () => (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)(text, values/* helmScalar */.vz)) ?? {});
    return (0,data/* isMap */.jh)(document) ? document : undefined;
}
function mapLeaves(value, change, path = []) {
    if (value === null || value === "" || typeof value === "boolean")
        return value;
    if (!(0,data/* isMap */.jh)(value) && !Array.isArray(value))
        return change(value, path);
    return (0,tree/* mapChildren */.iZ)(value, (step, child) => mapLeaves(child, change, [...path, step]));
}
class ValuesFrom {
    intake;
    given;
    index;
    isMissing = false;
    shape;
    key;
    constructor(intake, given, index) {
        this.intake = intake;
        this.given = given;
        this.index = index;
        this.key = given.entry.valuesKey || "values.yaml";
    }
    async load() {
        const { intake, given, key } = this;
        const { object, entry, isUnknown } = given;
        const title = `${entry.kind} ${intake.ref.namespace}/${entry.name}`;
        this.shape = object && dataIn(modelOf(object)).get(key);
        if (object && this.shape === undefined && !entry.optional)
            this.fail(`${title} has no key ${key}. Correct valuesKey.`);
        const isSealed = object && this.shape !== undefined && !entry.targetPath && !values_valuesIn(this.shape) && object.recipe;
        if (isSealed) {
            const model = this.shape;
            this.shape = intake.scope.live && (await this.real(object).catch((error) => void intake.lock(error)));
            if (this.shape === undefined)
                intake.unknown.push(model);
        }
        if ((isUnknown || (isSealed && this.shape === undefined)) && !entry.targetPath && !this.standIns) {
            this.isMissing = !entry.optional || !isUnknown;
            const why = isUnknown ? "is not in Git" : "is encrypted";
            if (this.isMissing)
                intake.notes.remarks.push(`${title} ${why}, so its values are left out of an offline plan.`);
        }
        return this;
    }
    async layer(reading) {
        const { given, shape, key } = this;
        const { object, entry, isUnknown } = given;
        if (object === undefined || shape === undefined) {
            if (!isUnknown && !(object && dataIn(modelOf(object)).has(key)))
                return undefined;
            if (!entry.targetPath)
                return this.standIns && { values: this.standIns };
            const value = (0,data/* dig */.rO)(this.standIns, key);
            if (value === undefined && entry.optional)
                return undefined;
            return this.layerOf((0,json/* textOrJson */.v9)(value ?? `\${${entry.name}.${key}}`), value === undefined);
        }
        if (entry.kind === "ConfigMap")
            return this.layerOf(dataIn(await formOf(object, reading)).get(key) ?? "");
        if (reading === "decrypted") {
            const layer = this.layerOf(await this.real(object));
            const add = (leaf) => (this.intake.scope.home.clients.secrets.add((0,json/* textOrJson */.v9)(leaf)), leaf);
            mapLeaves("values" in layer ? layer.values : layer.assignments.map(({ value }) => value), add);
            return layer;
        }
        const model = dataIn(modelOf(object)).get(key);
        if (entry.targetPath)
            return this.layerOf(standIn([entry.name, key, model], reading));
        const hide = (leaf, path) => {
            const seed = [entry.name, path, shape === model ? leaf : model];
            return typeof leaf === "number" || leaf instanceof data/* Numeral */.pm
                ? (0,stand_ins/* numberStandIn */.HY)(seed, reading)
                : standIn(seed, reading);
        };
        return { values: mapLeaves(this.documentOf(shape), hide) };
    }
    get standIns() {
        const { scope, ref } = this.intake;
        const { values, clusters } = scope.home.settings;
        const name = `${ref.namespace}/${this.given.entry.name}`;
        return clusters[ref.cluster]?.values[name] ?? values[name];
    }
    async real(object) {
        return dataIn(await formOf(object, "decrypted")).get(this.key) ?? "";
    }
    documentOf(text) {
        return (values_valuesIn(text) ?? this.fail(`The key ${this.key} of ${this.given.entry.name} is not a YAML mapping. Correct it.`));
    }
    layerOf(text, isLiteral = this.given.entry.literal) {
        const { targetPath } = this.given.entry;
        if (!targetPath)
            return { values: this.documentOf(text) };
        if (hasStandIn(targetPath))
            this.fail("targetPath comes from a Secret. Write it out.");
        try {
            return { assignments: assignmentsOf(targetPath, text, isLiteral) };
        }
        catch (error) {
            throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, placeOfField(this.intake.declaration, ["spec", "valuesFrom", this.index])));
        }
    }
    fail(message) {
        return failAt(this.intake.declaration, ["valuesFrom", this.index], message);
    }
}
async function valuesOf(intake, spec) {
    const entries = [];
    for (const [i, entry] of spec.valuesFrom.entries())
        entries.push(await new ValuesFrom(intake, await intake.given(entry, ["valuesFrom", i]), i).load());
    return {
        isIncomplete: entries.some(({ isMissing }) => isMissing),
        async read(reading) {
            const inline = releaseSpec(intake.declaration, await formOf(intake.declaration, reading)).values ?? {};
            let [values, assignments] = [{}, []];
            for (const layer of await Promise.all(entries.map((entry) => entry.layer(reading)))) {
                if (layer === undefined)
                    continue;
                if ("assignments" in layer)
                    assignments.push(...layer.assignments);
                else {
                    values = (0,data/* merged */.Zu)(values, layer.values);
                    const stands = ({ path }) => (0,data/* dig */.rO)(layer.values, ...path) === undefined || (0,data/* dig */.rO)(inline, ...path) !== undefined;
                    assignments = assignments.filter(stands);
                }
            }
            return assigned((0,data/* merged */.Zu)(values, inline), assignments);
        },
    };
}

;// CONCATENATED MODULE: ./src/formats/flux/release/chart.ts














const DIGITS_OF_REVISION = 12;
const NEXT_COMMIT = "0".repeat(DIGITS_OF_REVISION);
function versionOf({ files }) {
    const { text } = (0,helm_chart/* descriptionIn */.II)(files);
    const description = (0,problem/* attempt */.CD)([], () => (0,yaml/* parseYaml */.hN)(text, String).documents[0]?.value);
    return (0,data/* digText */.Ez)(description, "version") ?? "";
}
function withFile(chart, file, text) {
    return { ...chart, files: new Map([...chart.files, [file, Buffer.from(text)]]) };
}
function withRevision(chart, revision) {
    const version = `${versionOf(chart).replace(/^v|\+.*/g, "")}+${revision.slice(0, DIGITS_OF_REVISION)}`;
    const { text } = (0,helm_chart/* descriptionIn */.II)(chart.files);
    const rewritten = text.replace(/^version *:.*/m, `version: ${JSON.stringify(version)}`);
    return withFile(chart, helm_chart/* CHART_FILE */.G1, rewritten === text ? JSON.stringify({ ...values_valuesIn(text), version }) : rewritten);
}
function valuesFilesOf({ valuesFile, valuesFiles }) {
    return [valuesFile, ...(valuesFiles ?? [])].filter(collections/* isDefined */.O9);
}
function withValuesFiles(chart, spec, read) {
    const documents = valuesFilesOf(spec).flatMap((path) => {
        const bytes = read(path);
        if (bytes === undefined && spec.ignoreMissingValuesFiles)
            return [];
        const values = bytes && values_valuesIn(new git_text.TextFile(path, new blobs/* Blob */.YQ(bytes)).text);
        if (values)
            return [values];
        throw new problem/* Failure */.HR(bytes
            ? `${path} in valuesFiles is not a YAML mapping. Correct it.`
            : `${path} in valuesFiles does not exist. In Git its path starts at the top of the source, and elsewhere at the chart.`);
    });
    const values = documents.reduce(data/* merged */.Zu, {});
    return Object.keys(values).length === 0 ? chart : withFile(chart, "values.yaml", JSON.stringify(values));
}
async function filesOfChart(tree, top) {
    const folders = new Set([top]);
    for (const folder of folders) {
        const lists = helm_chart/* CHART_FILES */.D_.map((file) => external_node_path_.posix.join(folder, file)).filter((file) => tree.idOf(file));
        await tree.load(lists);
        const paths = lists.flatMap((file) => (0,problem/* attempt */.CD)([], () => (0,helm_chart/* dependenciesIn */.Ti)(tree.file(file))) ?? []).map(helm_chart/* localPathOf */.Mi);
        for (const path of paths.filter(collections/* isDefined */.O9))
            folders.add((0,build/* within */.ux)(folder, path) ?? top);
    }
    return [...folders].flatMap((folder) => tree.snapshot.below(folder));
}
function outOfReach(intake, { part }) {
    if (part)
        intake.read(part, part.snapshot.below(""));
    return {
        followsMerges: false,
        isByVersion: false,
        author: undefined,
        gather: (gathering) => Promise.resolve(void gathering.unfetched.push(...intake.gathering.unfetched)),
    };
}
async function inTree(intake, tree, spec, revision) {
    const path = tree.locate(intake.literal(spec.chart ?? "", "Its chart's path"));
    const isArchive = tree.idOf(path) !== undefined;
    const description = external_node_path_.posix.join(path, helm_chart/* CHART_FILE */.G1);
    if (!isArchive && tree.idOf(description) === undefined)
        failAt(intake.declaration, ["chart", "spec", "chart"], tree.absence(tree.has(path) ? description : path));
    const valuesFiles = valuesFilesOf(spec).map((file) => tree.locate(intake.literal(file, "A values file's path")));
    const files = [...(isArchive ? [path] : await filesOfChart(tree, path)), ...valuesFiles];
    intake.read(tree, files);
    const bytesOf = (file) => (tree.idOf(file) ? tree.file(file).blob.bytes : undefined);
    const gather = async (gathering) => {
        await tree.load(files);
        const own = isArchive
            ? { files: await (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 22394))).chartIn(path, bytesOf(path) ?? Buffer.of()) }
            : await (0,helm_chart/* gatherChart */.er)(tree.reader, path, gathering).catch((error) => tree.rethrow(error));
        const sources = [...(own.sources ?? [])].flatMap(([below, { file, bytes }]) => {
            const origin = tree.originOf(file);
            return origin === undefined ? [] : [[below, { file: origin, bytes }]];
        });
        const chart = withValuesFiles({ ...own, sources: new Map(sources) }, spec, (file) => bytesOf(tree.locate(file)));
        return revision === undefined ? chart : withRevision(chart, revision);
    };
    return { gather, author: files.map((file) => [file, tree.idOf(file)]) };
}
async function inRepository(intake, spec, namespace) {
    const held = (await findSource(intake, spec.sourceRef, namespace)) ?? undeclared(spec.sourceRef, namespace);
    const repository = intake.literal(helmRepositorySpec(held).url, "Its HelmRepository's address");
    const name = intake.literal(spec.chart, "Its chart's name");
    const range = intake.literal(spec.version || "*", "Its chart's version");
    intake.inputs.push(repository);
    const gather = async (gathering) => {
        const fetched = await gathering.chart({ repository, chart: name, version: range });
        if (fetched === undefined)
            return undefined;
        if (fetched.version.replace(/^v/, "") !== range.replace(/^v/, ""))
            intake.notes.remarks.push(`The range ${range} of the chart ${name} gives ${fetched.version}.`);
        return withValuesFiles({ files: fetched.files }, spec, (file) => fetched.files.get(cleanPath(file)));
    };
    return { followsMerges: false, isByVersion: false, author: [repository, name], gather };
}
async function bySpec(intake, spec, namespace) {
    const isInRepository = spec.sourceRef.kind === "HelmRepository";
    intake.inputs.push(isInRepository ? spec : { ...spec, version: undefined });
    if (isInRepository)
        return inRepository(intake, spec, namespace);
    const contents = await openSource(intake, spec.sourceRef, namespace);
    const { tree, followsMerges, revision = NEXT_COMMIT } = contents;
    if (tree === undefined)
        return outOfReach(intake, contents);
    const isByVersion = spec.reconcileStrategy !== "Revision";
    if (!isByVersion && revision === NEXT_COMMIT)
        intake.notes.remarks.push(`Flux adds each commit to this chart's version. Here ${NEXT_COMMIT} stands for it.`);
    return { ...(await inTree(intake, tree, spec, isByVersion ? undefined : revision)), followsMerges, isByVersion };
}
async function chartSourceOf(intake, { chart, chartRef }) {
    const { declaration, ref } = intake;
    if (chart && !chartRef)
        return bySpec(intake, chart.spec, ref.namespace);
    if (chart || !chartRef)
        return failAt(declaration, [], "A HelmRelease needs either chart or chartRef. Give it one.");
    if (chartRef.kind === "HelmChart") {
        const held = (await findSource(intake, chartRef, ref.namespace)) ?? undeclared(chartRef, ref.namespace);
        return bySpec(intake, helmChartSpec(held), chartRef.namespace || ref.namespace);
    }
    const contents = await openSource(intake, chartRef, ref.namespace);
    const { tree, followsMerges, revision = NEXT_COMMIT } = contents;
    if (tree === undefined)
        return outOfReach(intake, contents);
    const top = tree.idOf(helm_chart/* CHART_FILE */.G1) ? "" : tree.snapshot.below("")[0]?.split("/")[0];
    const { gather, author } = await inTree(intake, tree, { chart: top }, revision);
    const address = chartRef.kind === "OCIRepository" ? (0,data/* digText */.Ez)(intake.found.at(-1)?.body, "spec", "url") : undefined;
    return { gather, author: address ?? author, followsMerges, isByVersion: false };
}

;// CONCATENATED MODULE: ./src/formats/flux/release/release.ts


















async function postRendered(all, spec, hasSecrets, programs) {
    const strategy = spec.postRenderStrategy ?? "combined";
    const streamOf = ({ body, origin }) => {
        if ((0,helm/* isFromCrds */.jT)(origin))
            return "none";
        return (0,hooks/* hookOf */.pd)(body, "helm") ? { combined: "main", separate: "hooks", nohooks: "none" }[strategy] : "main";
    };
    const result = all.filter((object) => streamOf(object) === "none");
    for (const stream of ["main", "hooks"]) {
        let objects = all.filter((object) => streamOf(object) === stream);
        for (const { kustomize } of spec.postRenderers) {
            const patching = kustomize && {
                patches: patchesOf(kustomize),
                images: kustomize.images.map(imageOf),
                hasSecrets,
            };
            if (patching)
                objects = await patched(objects, patching, programs);
        }
        result.push(...objects.map((one) => ({ ...one, body: withCommonMetadata(one.body, spec.commonMetadata) })));
    }
    return result;
}
const finishingOf = ({ postRenderers, postRenderStrategy, commonMetadata }) => [
    postRenderers,
    postRenderStrategy,
    commonMetadata,
];
function standInsIn(input) {
    const text = (0,json/* sortedJson */.Is)(input);
    return [...(text.match(stand_ins/* STAND_INS */.sr) ?? []), ...(text.match(/\b[34]\d{4}\b/g) ?? [])];
}
class Release {
    intake;
    name;
    source;
    values;
    chart;
    chartName;
    constructor(intake, name, source, values) {
        this.intake = intake;
        this.name = name;
        this.source = source;
        this.values = values;
    }
    async render() {
        const { intake, source, values, name } = this;
        const { notes, scope, declaration, unknown } = intake;
        const isHashing = scope.resolving === undefined;
        const pending = unknown.length > 0 ? (0,json/* hashOf */.qQ)(unknown) : undefined;
        if (pending && isHashing)
            notes.unbuilt.push({ inputs: pending, sources: [] });
        const request = {
            gather: (how) => this.gather(how),
            place: declaration.place,
            releaseName: name,
            mayBeEmpty: true,
        };
        const objects = await (0,renderers_objects/* objectsOfBuild */.a)(request, notes, scope.home.clients.remotes).catch(async (error) => {
            const isGuess = values.isIncomplete || (pending && (0,json/* sortedJson */.Is)(await values.read(MODEL)).includes("${"));
            if (!isGuess || this.chartName === undefined || error instanceof problem/* NoCredentials */.eq)
                throw error;
            throw new Unrenderable(`Its chart does not render without what only the cluster has. Give stand-ins under flux.values or flux.variables. ${(0,problem/* messageOf */.bD)(error)}`);
        });
        const { chart, chartName } = this;
        const packaged = chart && source.isByVersion && !isHashing
            ? { version: versionOf(chart), files: (0,build/* hashOfInput */.G0)(chart.files, null) }
            : undefined;
        return { objects: objects.map((object) => ({ ...object, pending })), packaged, chartName: chartName || undefined };
    }
    async program() {
        if (!(await this.hasSecrets()))
            return undefined;
        const { postRenderers } = releaseSpec(this.intake.declaration);
        const actions = (0,go_template/* actionsIn */.jS)((0,json/* sortedJson */.Is)(await this.values.read("decrypted")));
        return (0,json/* hashOf */.qQ)([this.source.author, postRenderers, (0,collections/* distinct */.dM)(actions).sort()]);
    }
    async hasSecrets() {
        const finishing = (0,json/* sortedJson */.Is)(finishingOf(releaseSpec(this.intake.declaration)));
        return hasStandIn(finishing) || !(0,data/* same */.FB)(await this.values.read(MODEL), await this.values.read("by key"));
    }
    async gather(gathering) {
        const { intake, name } = this;
        const { decryption, sources } = gathering;
        const { reading } = decryption;
        const spec = releaseSpec(intake.declaration, await formOf(intake.declaration, reading));
        const [chart, inline, hasSecrets] = [
            await this.source.gather(gathering),
            await this.values.read(reading),
            await this.hasSecrets(),
        ];
        const bytes = Buffer.from((0,json/* sortedJson */.Is)(inline));
        if (hasSecrets)
            decryption.digests.push((0,json/* hashOf */.qQ)(standInsIn([inline, finishingOf(spec)])));
        const values = hasSecrets
            ? { file: "values", bytes, isDecrypted: reading === "decrypted", vouch: () => Promise.resolve() }
            : { inline: JSON.parse(String(bytes)) };
        const { install, upgrade } = spec;
        const build = await (0,helm/* helmBuild */.FH)(chart ?? { files: new Map() }, {
            name,
            namespace: spec.targetNamespace || intake.ref.namespace,
            values: [values],
            includeCRDs: install?.crds ? install.crds !== "Skip" : !install?.skipCRDs,
            skipSchemaValidation: install?.disableSchemaValidation ||
                upgrade?.disableSchemaValidation ||
                this.values.isIncomplete ||
                (intake.unknown.length > 0 && bytes.includes("${")),
        }, gathering);
        [this.chart, this.chartName] = [chart, build.chartName];
        return {
            ...build,
            inputs: (0,json/* hashOf */.qQ)([
                build.inputs,
                finishingOf(spec),
                chart ? null : intake.inputs,
                chart ? null : intake.files.map(({ path, id }) => [path, id]),
            ]),
            run: async (variant) => postRendered(await build.run(variant), spec, hasSecrets, sources.programs),
        };
    }
}
async function prepareRelease(intake) {
    const spec = releaseSpec(intake.declaration);
    intake.inputs.push({ ...spec, chart: undefined });
    const values = await valuesOf(intake, spec);
    const source = await chartSourceOf(intake, spec);
    intake.literal(spec.targetNamespace ?? "", "Its targetNamespace");
    const release = new Release(intake, intake.literal((0,release_name/* releaseNameOf */.a)(spec, intake.ref.name), "Its release's name"), source, values);
    return {
        followsMerges: source.followsMerges,
        outline: Outline.ANYTHING,
        render: () => release.render(),
        program: () => release.program(),
    };
}

;// CONCATENATED MODULE: ./src/formats/flux/unit.ts










function destinationOf({ body, cluster }) {
    const name = ["secretRef", "configMapRef"]
        .map((ref) => (0,data/* digText */.Ez)(body, "spec", "kubeConfig", ref, "name"))
        .find(Boolean);
    return name?.replace(/[-.]kubeconfig$|^kubeconfig[-.]/, "").replaceAll("/", "-") ?? cluster;
}
class Unit {
    intake;
    cluster;
    prepared;
    key;
    constructor(intake, cluster, prepared) {
        this.intake = intake;
        this.cluster = cluster;
        this.prepared = prepared;
        this.key = keyOf(intake.ref);
    }
    static async open(declaration, ref, scope) {
        const cluster = destinationOf(declaration);
        const intake = new Intake(scope, declaration, ref, cluster);
        const preparing = ref.kind === "Kustomization" ? prepareKustomization(intake) : prepareRelease(intake);
        return new Unit(intake, cluster, await preparing.catch((error) => ({ error })));
    }
    get declaration() {
        return this.intake.declaration;
    }
    get ref() {
        return this.intake.ref;
    }
    get parent() {
        return this.declaration.owner;
    }
    get ancestors() {
        return this.parent ? [this.parent, ...this.parent.ancestors] : [];
    }
    get namespace() {
        const { declaration, ref } = this;
        return ref.kind === "HelmRelease" ? (0,data/* digText */.Ez)(declaration.body, "spec", "targetNamespace") || ref.namespace : "";
    }
    get ready() {
        return "error" in this.prepared ? undefined : this.prepared;
    }
    get outline() {
        return this.ready?.outline ?? Outline.NOTHING;
    }
    get fingerprint() {
        const { declaration, intake, prepared } = this;
        const { inputs, unknown, files, gathering, scope } = intake;
        const state = "error" in prepared ? (0,problem/* problemsOf */.GW)(prepared.error) : prepared.followsMerges;
        const origin = [declaration.place.file, this.ancestors.map(({ key }) => key)];
        return [modelOf(declaration), origin, state, inputs, unknown, files, gathering.unfetched, scope.home.settings];
    }
    shaping = (0,collections/* once */.Oo)(() => {
        const { found, files } = this.intake;
        const behind = [this.declaration, ...found].flatMap(({ place, owner }) => [
            place.file,
            ...(owner?.shaping() ?? []),
        ]);
        return [...new Set([...behind, ...files.map((file) => (file.isResource ? undefined : file.origin))])].filter(collections/* isDefined */.O9);
    });
    get files() {
        return new Set([...this.shaping(), ...this.intake.files.map(({ origin }) => origin).filter(collections/* isDefined */.O9)]);
    }
    output = (0,collections/* once */.Oo)(async () => {
        const { intake, prepared, cluster } = this;
        const { place } = this.declaration;
        try {
            if ("error" in prepared)
                throw prepared.error;
            const { objects, errors = [], ...rest } = await prepared.render();
            const [lock] = intake.notes.encryption.locks;
            const pending = objects.map((object) => object.pending).filter(collections/* isDefined */.O9);
            if (pending.length > 0 && intake.scope.resolving === undefined)
                intake.notes.unbuilt.push({ inputs: (0,json/* hashOf */.qQ)(pending), sources: [] });
            const held = objects.map((object) => ({
                ...object,
                cluster,
                owner: this,
                lock: object.pending ? lock : undefined,
            }));
            return { ...rest, objects: held, errors: errors.map((one) => (one.file ? one : { ...place, ...one })) };
        }
        catch (error) {
            if (!(error instanceof Unrenderable))
                return { objects: [], errors: (0,problem/* problemsOf */.GW)(error, place) };
            leaveUnbuilt(intake);
            return { objects: [], errors: [], unrendered: error.message };
        }
    });
}

;// CONCATENATED MODULE: ./src/formats/flux/fleet.ts










const MOST_PASSES = 10;
const MOST_UNITS = 50_000;
const fleet_DEEPEST = 50;
function declarationsIn(objects) {
    return objects.filter(isDeclaration).flatMap((held) => {
        const ref = refOf(held);
        return ref ? { held, ref } : [];
    });
}
const indexes = new WeakMap();
function matching(objects, ref) {
    const index = (0,collections/* remember */.kY)(indexes, objects, () => (0,collections/* groupBy */.$z)(objects, (held) => {
        const own = refOf(held);
        return own && keyOf(own.kind === "ArtifactGenerator" ? { ...own, name: "" } : own);
    }));
    const generators = ref.kind === "ExternalArtifact" ? index.get(keyOf({ ...ref, kind: "ArtifactGenerator", name: "" })) : [];
    return [...(generators ?? []).filter(({ body }) => mayGenerate(body, ref.name)), ...(index.get(keyOf(ref)) ?? [])];
}
const areAlike = (a, b) => (0,data/* same */.FB)(modelOf(a), b && modelOf(b)) && a.pending === b?.pending;
class Fleet {
    seeds;
    outer;
    fertile;
    units = [];
    byCluster = new Map();
    declarations = new Map();
    opened = new Map();
    constructor(seeds, outer, fertile) {
        this.seeds = seeds;
        this.outer = outer;
        this.fertile = fertile;
    }
    static async discover(seeds, outer) {
        const { snapshot } = outer.home;
        const templates = [...snapshot.files].filter((file) => file.includes("templates/"));
        const declaring = await (0,discovery.filesMatching)(snapshot, /\.fluxcd\.io\/v/, templates);
        const fertile = await chartWords(snapshot, declaring.map(({ file }) => file));
        let answers = new Map();
        for (let pass = 1;; pass++) {
            const [fleet, asked, known] = [new Fleet(seeds, outer, fertile), new Map(), answers];
            const answer = async (ref) => known.get(keyOf(ref)) ?? matching(seeds, ref)[0] ?? outer.find(ref);
            await fleet.grow({ ...outer, find: (ref) => (asked.set(keyOf(ref), ref), answer(ref)) });
            const news = await Promise.all([...asked].map(async ([key, ref]) => {
                const held = await fleet.first(ref);
                return held && !areAlike(held, await answer(ref)) ? [key, held] : undefined;
            }));
            if (!news.some(collections/* isDefined */.O9) || pass === MOST_PASSES)
                return fleet;
            answers = new Map([...known, ...news.filter(collections/* isDefined */.O9)]);
        }
    }
    get premises() {
        const sources = this.seeds.filter((seed) => !isDeclaration(seed)).map(({ cluster, body }) => [cluster, body]);
        return [sources, [...this.outer.home.addresses].sort()];
    }
    hasCluster(cluster) {
        return this.byCluster.has(cluster);
    }
    unitsIn(cluster) {
        return this.byCluster.get(cluster) ?? [];
    }
    async find(ref) {
        return (await this.first(ref)) ?? matching(this.seeds, ref)[0] ?? this.outer.find(ref);
    }
    async keys() {
        return (0,collections/* distinct */.dM)([...this.declarations.keys(), ...(await this.releasesOf(this.units))]);
    }
    async releasesOf(holders) {
        const declared = declarationsIn(await this.objectsOf(holders.filter(({ outline }) => outline.mayHold("HelmRelease"))));
        return declared.filter(({ ref }) => ref.kind === "HelmRelease").map(({ ref }) => keyOf(ref));
    }
    async includers() {
        const holders = this.units.filter(({ outline }) => outline.mayHold("GitRepository") && outline.mayMention("include"));
        return (await this.objectsOf(holders))
            .filter(({ body }) => kindOf(body) === "GitRepository" && (0,data/* digList */.hR)(body, "spec", "include").length > 0)
            .flatMap((held) => refOf(held)?.name ?? []);
    }
    async declarationsOf(key) {
        const ref = refOfKey(key);
        if (ref?.kind !== "HelmRelease")
            return this.declarations.get(key) ?? [];
        const outputs = await Promise.all(this.holdersOf(ref).map((unit) => unit.output()));
        return [...matching(this.seeds, ref), ...outputs.flatMap(({ objects }) => matching(objects, ref))];
    }
    unit(key) {
        return (0,collections/* remember */.kY)(this.opened, key, async () => {
            const [ref, [held]] = [refOfKey(key), await this.declarationsOf(key)];
            return ref && held && Unit.open(held, ref, { home: this.outer.home, find: (one) => this.find(one) });
        });
    }
    mayDeclare({ outline }) {
        const hasFertile = () => this.fertile.some((word) => outline.mayMention(word));
        return outline.mayHold("Kustomization") || (outline.mayHold("HelmRelease") && hasFertile());
    }
    async objectsOf(holders) {
        const outputs = await Promise.all(holders.map((unit) => unit.output()));
        return [...this.seeds, ...outputs.flatMap(({ objects }) => objects)];
    }
    holdersOf({ cluster, kind, name }) {
        return this.unitsIn(cluster).filter(({ outline }) => outline.mayHold(kind, name));
    }
    async first(ref) {
        for (const unit of this.unitsIn(ref.cluster)) {
            const [held] = unit.outline.mayHold(ref.kind, ref.name) ? matching((await unit.output()).objects, ref) : [];
            if (held)
                return held;
        }
        return undefined;
    }
    isUnit({ held, ref }) {
        if (ref.kind === "Kustomization")
            return true;
        const text = (0,json/* sortedJson */.Is)(held.body.spec);
        return text.includes(`${GROUPS.Kustomization}/v`) || this.fertile.some((word) => hasWord(text, word));
    }
    async grow(scope) {
        const asApplied = async ({ held, ref }) => {
            const own = held.owner ? undefined : await scope.find(ref);
            return { ref, held: own ? { ...own, owner: undefined, pending: undefined } : held };
        };
        let level = await Promise.all(declarationsIn(this.seeds)
            .filter((one) => this.isUnit(one))
            .map(asApplied));
        for (let depth = 0; level.length > 0; depth++) {
            if (depth === fleet_DEEPEST || this.units.length + level.length > MOST_UNITS) {
                const message = "Kustomizations declare each other without end, or over 50 deep, or are over 50,000. Break the loop.";
                throw new problem/* Failure */.HR({ ...level[0]?.held.place, message });
            }
            const fresh = (0,collections/* sortedBy */.VW)(level, ({ ref }) => keyOf(ref)).filter(({ held, ref }) => (0,collections/* remember */.kY)(this.declarations, keyOf(ref), () => []).push(held) === 1);
            const units = await Promise.all(fresh.map(({ held, ref }) => Unit.open(held, ref, scope)));
            for (const unit of units) {
                this.units.push(unit);
                if (unit.ref.kind === "Kustomization" || !scope.resolving)
                    this.opened.set(unit.key, Promise.resolve(unit));
                (0,collections/* remember */.kY)(this.byCluster, unit.cluster, () => []).push(unit);
            }
            const outputs = await Promise.all(units.filter((unit) => this.mayDeclare(unit)).map((unit) => unit.output()));
            level = declarationsIn(outputs.flatMap(({ objects }) => objects)).filter((one) => this.isUnit(one));
        }
    }
}

// EXTERNAL MODULE: ./src/kubernetes/api/api-error.ts
var api_error = __webpack_require__(43008);
// EXTERNAL MODULE: ./src/kubernetes/api/capabilities.ts
var capabilities = __webpack_require__(94425);
// EXTERNAL MODULE: ./src/renderers/generated/generated.ts + 1 modules
var generated_generated = __webpack_require__(41015);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
;// CONCATENATED MODULE: ./src/formats/flux/live.ts













const live_NAME = /^[a-z\d][a-z\d.-]*$/;
async function isRead(fleet, secret) {
    const reads = (unit) => unit?.intake.secrets.some((ref) => keyOf(ref) === keyOf(secret)) ?? false;
    if (fleet.units.some(reads))
        return true;
    const holders = fleet.unitsIn(secret.cluster).filter(({ outline }) => outline.mayMention(secret.name));
    return (await Promise.all((await fleet.releasesOf(holders)).map((key) => fleet.unit(key)))).some(reads);
}
function heldOf(ref, live) {
    const body = { apiVersion: "v1", kind: ref.kind, data: (0,data/* digMap */.z0)(live, "data") };
    if (ref.kind !== "Secret")
        return { cluster: ref.cluster, place: {}, body };
    return {
        cluster: ref.cluster,
        place: {},
        body: { ...body, data: (0,tree/* mapChildren */.iZ)(body.data, () => known_secrets/* HIDDEN */.RG) },
        marked: { ...body, data: (0,tree/* mapChildren */.iZ)(body.data, (key) => standIn([keyOf(ref), key], MODEL)) },
        recipe: new generated_generated/* Filling */.CE(keyOf(ref), () => Promise.resolve({ body, fields: [] })),
    };
}
function liveAccess({ clusters, secrets }, base) {
    const objects = new Map();
    const connect = async (cluster) => {
        if (base && !(await base()).hasCluster(cluster))
            throw new problem/* Untrusted */.Hp((0,controller_shard/* newCluster */.pg)(cluster));
        return clusters.connectNamed(cluster);
    };
    const read = async (ref) => {
        const { client } = await connect(ref.cluster);
        if (base && ref.kind === "Secret" && !(await isRead(await base(), ref)))
            throw new problem/* Untrusted */.Hp(`the target branch does not use ${titleOf(ref)}, so it is not read before the merge.`);
        if (!live_NAME.test(ref.name) || !live_NAME.test(ref.namespace))
            return undefined;
        const path = `/api/v1/namespaces/${ref.namespace}/${ref.kind.toLowerCase()}s/${ref.name}`;
        const live = await client.find(path).catch((error) => {
            if (!(0,api_error/* hasCode */.up)(error, 403))
                throw error;
            throw new problem/* NoCredentials */.eq(`The login for cluster ${ref.cluster} may not read ${titleOf(ref)}. Grant it \`get\` on that.`);
        });
        const held = live && heldOf(ref, live);
        if (live && ref.kind === "Secret")
            for (const value of dataIn({ ...live, kind: "Secret" }).values())
                if (!value.trim().includes("\n"))
                    secrets.add(value);
        return held;
    };
    return {
        read: (ref) => (0,collections/* remember */.kY)(objects, keyOf(ref), () => read(ref)),
        capabilities: (cluster) => connect(cluster).then(({ connection }) => (0,capabilities/* capabilitiesOf */.S)(clusters, connection), (error) => {
            if (error instanceof problem/* NoCredentials */.eq)
                return undefined;
            throw error;
        }),
    };
}
class Resolver {
    resolving;
    live;
    units = new WeakMap();
    constructor(clients, resolving, base) {
        this.resolving = resolving;
        this.live = resolving.level === "offline" ? undefined : liveAccess(clients, base);
    }
    scopeOf(scope) {
        const find = async (ref) => {
            const held = await scope.find(ref);
            return held && this.current(held);
        };
        return { home: scope.home, resolving: this.resolving, live: this.live, find };
    }
    resolve(unit) {
        return (0,collections/* remember */.kY)(this.units, unit, async () => {
            const declaration = await this.current(unit.declaration);
            return Unit.open(declaration, refOf(declaration) ?? unit.ref, this.scopeOf(unit.intake.scope));
        });
    }
    async current(held) {
        const { owner } = held;
        if (held.pending === undefined || !(owner instanceof Unit) || this.live === undefined)
            return held;
        const [was, is] = await Promise.all([owner.output(), this.resolve(owner).then((unit) => unit.output())]);
        if (is.errors.length > 0)
            throw new problem/* Failure */.HR(is.errors);
        const twin = is.objects.find((one) => (0,hooks/* slotOf */.SW)(one, "") === (0,hooks/* slotOf */.SW)(held, ""));
        const inPlace = was.objects.length === is.objects.length ? is.objects[was.objects.indexOf(held)] : undefined;
        return twin ?? (inPlace && inPlace.body.kind === held.body.kind ? inPlace : held);
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/roots/sync.ts






function syncOf(path, namespace = BOOTSTRAP, name = namespace, source = { kind: "GitRepository", name }) {
    const spec = { path: `./${path}`, prune: true, sourceRef: source, decryption: { provider: "sops" } };
    return { apiVersion: `${GROUPS.Kustomization}/v1`, kind: "Kustomization", metadata: { name, namespace }, spec };
}
function instanceIn(body) {
    if (body.kind === "FluxInstance")
        return instanceShape.safeParse(body.spec).data;
    return kindOf(body) === "HelmRelease"
        ? instanceShape.safeParse((0,data/* dig */.rO)(body, "spec", "values", "instance")).data
        : undefined;
}
async function syncedBy({ body, place }, { sync, kustomize }, home) {
    const namespace = (0,data/* digText */.Ez)(body, "metadata", "namespace") ?? BOOTSTRAP;
    const [name, path, url] = [sync.name || namespace, cleanPath(sync.path ?? ""), sync.url ?? ""];
    const spec = { url, ref: { name: sync.ref ?? `refs/heads/${home.defaultBranch}` } };
    const source = {
        apiVersion: `${GROUPS.GitRepository}/v1`,
        kind: "GitRepository",
        metadata: { name, namespace },
        spec,
    };
    const isGit = (sync.kind ?? source.kind) === source.kind;
    const bodies = isGit
        ? [syncOf(path, namespace, name), source]
        : [syncOf(path, namespace, name, { kind: "OCIRepository", name: BOOTSTRAP })];
    const patches = (kustomize?.patches ?? []).filter(({ target }) => bodies.some(({ kind }) => kind === target?.kind));
    const made = bodies.map((one) => ({ body: one }));
    const objects = await patched(made, { patches }, home.clients.remotes.programs);
    return { seeds: objects.map((one) => ({ body: one.body, place })), address: isGit ? url : undefined };
}

;// CONCATENATED MODULE: ./src/formats/flux/roots/search.ts














const nameIn = (body) => (0,data/* digText */.Ez)(body, "metadata", "name");
function objectsIn(source, problems = []) {
    const found = [];
    const documents = (0,problem/* attempt */.CD)(found, () => (0,plain/* documentsOf */.uo)(source)) ?? [];
    problems.push(...found.map((problem) => ({ ...problem, file: source.file })));
    return documents.flatMap(({ value, line }) => (0,data/* isMap */.jh)(value) ? { body: value, source, place: { file: source.file, line } } : []);
}
function clusterFolderOf(file) {
    const names = file.split("/");
    const [clusters, system] = [names.indexOf("clusters"), names.indexOf(BOOTSTRAP)];
    const isBootstrapped = system !== -1 && (names.at(-1) === "gotk-sync.yaml" || (clusters !== -1 && system > clusters + 1));
    if (isBootstrapped)
        return names.slice(0, system).join("/");
    return clusters !== -1 && names.length > clusters + 2 ? names.slice(0, clusters + 2).join("/") : undefined;
}
class Search {
    home;
    tree;
    problems = [];
    written;
    kustomizations;
    constructor(home, tree, files) {
        this.home = home;
        this.tree = tree;
        this.written = files.flatMap((file) => objectsIn(file, file.blob.bytes.includes("{{") ? [] : this.problems));
        this.kustomizations = this.written.filter(({ body }) => kindOf(body) === "Kustomization" && (0,data/* dig */.rO)(body, "spec", "sourceRef"));
    }
    async selfApplying() {
        const roots = [];
        const bootstrapped = this.kustomizations
            .filter(({ body }) => nameIn(body) === BOOTSTRAP)
            .flatMap(({ body }) => this.folderIn((0,data/* digText */.Ez)(body, "spec", "path")) ?? []);
        for (const one of this.kustomizations) {
            const [folder, file] = [this.folderIn((0,data/* digText */.Ez)(one.body, "spec", "path")), one.place.file ?? ""];
            const name = (0,data/* digText */.Ez)(one.body, "spec", "sourceRef", "name");
            const isBootstrap = name === BOOTSTRAP && nameIn(one.body) === BOOTSTRAP;
            if (folder === undefined || (isBootstrap ? !(0,gitops_folders/* isWithin */.UO)(file, folder) : !this.appliesItself(file, folder)))
                continue;
            const source = await this.sourceOf(one, folder);
            const url = (0,data/* digText */.Ez)(source?.body, "spec", "url");
            const isOurs = name === BOOTSTRAP || (url !== undefined && this.home.addresses.has((0,git_address/* plainAddress */.n7)(url)));
            const isGit = source?.body.kind === "GitRepository";
            const root = { folder, seeds: source ? [one, source] : [one], address: isGit ? url : undefined };
            const isInner = !isBootstrap && bootstrapped.some((other) => other !== folder && (0,gitops_folders/* isWithin */.UO)(folder, other));
            if (isOurs && !isInner)
                roots.push(root);
        }
        return roots;
    }
    async instances() {
        const roots = [];
        for (const written of this.written) {
            const instance = instanceIn(written.body);
            const [url, folder] = [instance?.sync.url, this.folderIn(instance?.sync.path)];
            if (!instance || !url || folder === undefined)
                continue;
            if (this.tree.has(folder) || this.home.addresses.has((0,git_address/* plainAddress */.n7)(url)))
                roots.push({ folder, ...(await syncedBy(written, instance, this.home)) });
        }
        return roots;
    }
    async clusterFolders(known) {
        const paths = (0,collections/* distinct */.dM)(this.tree.snapshot.below("").map((file) => clusterFolderOf(`${this.home.folder}/${file}`)));
        const all = (0,collections/* distinct */.dM)(paths.filter(collections/* isDefined */.O9).map((path) => this.folderIn(path))).filter(collections/* isDefined */.O9);
        const overlaps = (folder) => known.some((root) => (0,gitops_folders/* isWithin */.UO)(folder, root.folder) || (0,gitops_folders/* isWithin */.UO)(root.folder, folder)) ||
            all.some((other) => other !== folder && (0,gitops_folders/* isWithin */.UO)(other, folder));
        const folders = all.filter((folder) => !overlaps(folder));
        const reached = [...folders, ...known.map(({ folder }) => folder)];
        const roots = [];
        for (const folder of folders) {
            const files = [...layoutOf(this.tree, folder).files];
            const own = files.filter((file) => (0,gitops_folders/* isWithin */.UO)(file, folder));
            const isPart = own.some((file) => this.isApplied(file, folder) ||
                reached.some((other) => other !== folder && layoutOf(this.tree, other).files.has(file)));
            const declares = await (0,discovery.filesMatching)(this.tree.snapshot, /(?:kustomize|helm)\.toolkit\.fluxcd\.io\/v/, files);
            const isFlux = declares.length > 0 || this.tree.has(external_node_path_.posix.join(folder, BOOTSTRAP));
            if (isFlux && !isPart)
                roots.push(this.assumed(folder, declares[0]?.file ?? own[0] ?? folder));
        }
        return roots;
    }
    async appliedByHand() {
        const isFree = (file) => !this.isApplied(file, file) && chartsAround(this.tree.snapshot, file).length === 0;
        const folders = (0,collections/* distinct */.dM)(this.kustomizations
            .map(({ place }) => place.file ?? "")
            .filter(isFree)
            .map(build/* folderOf */.yS));
        const beside = [...this.tree.snapshot.files].filter((file) => folders.includes((0,build/* folderOf */.yS)(file)) && /\.ya?ml$/.test(file));
        const files = await (0,discovery.filesMatching)(this.tree.snapshot, /\bkind\b/, beside.filter(isFree));
        const seeds = files.flatMap((file) => objectsIn(file)).filter(({ body }) => kindOf(body) && nameIn(body));
        const byFolder = [...(0,collections/* groupBy */.$z)(seeds, ({ place }) => (0,build/* folderOf */.yS)(place.file ?? ""))];
        const names = seeds.filter(isDeclaration).map(({ body }) => JSON.stringify([body.kind, body.metadata]));
        if ((0,collections/* distinct */.dM)(names).length < names.length)
            return byFolder.map(([folder, own]) => ({ folder, seeds: own }));
        return seeds.length > 0 ? [{ folder: "", seeds }] : [];
    }
    assumed(folder, file) {
        return { folder, seeds: [{ body: syncOf(external_node_path_.posix.join(this.home.folder, folder)), place: { file } }] };
    }
    folderIn(path) {
        return (0,problem/* attempt */.CD)([], () => this.tree.locate(path ?? ""));
    }
    appliesItself(file, folder) {
        return (0,gitops_folders/* isWithin */.UO)(file, folder) && layoutOf(this.tree, folder).files.has(file) && !this.isApplied(file, folder);
    }
    isApplied(file, place) {
        return this.kustomizations.some(({ body, place: { file: own = "" } }) => {
            const folder = this.folderIn((0,data/* digText */.Ez)(body, "spec", "path"));
            return Boolean(folder) && !(0,gitops_folders/* isWithin */.UO)(own, place) && layoutOf(this.tree, folder ?? "").files.has(file);
        });
    }
    async sourceOf({ body, source }, folder) {
        const [kind, name] = ["kind", "name"].map((field) => (0,data/* digText */.Ez)(body, "spec", "sourceRef", field));
        const among = (files) => files.flatMap((file) => objectsIn(file)).find((one) => kindOf(one.body) === kind && nameIn(one.body) === name);
        const beside = among(source ? [source] : []);
        if (beside)
            return beside;
        const files = await (0,discovery.filesMatching)(this.tree.snapshot, /source\.toolkit\.fluxcd\.io\/v/);
        return among(files.filter(({ file }) => (0,gitops_folders/* isWithin */.UO)(file, folder))) ?? (name === BOOTSTRAP ? undefined : among(files));
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/roots/roots.ts






const MARKER = /(?:kustomize\.toolkit\.fluxcd\.io|fluxcd\.controlplane\.io)\/v\d|\bflux-instance\b/;
const GENERIC = /^(?:flux|flux-system|fluxcd|cluster|config|bootstrap|sync)$/;
function clusterAt(path, isAlone) {
    const names = path.split("/").filter(Boolean);
    const at = names.lastIndexOf("clusters", -2);
    if (at === -1)
        return (isAlone ? undefined : names.findLast((name) => !GENERIC.test(name))) ?? "default";
    return names
        .slice(at + 1)
        .filter((name, i) => i === 0 || !GENERIC.test(name))
        .join("-");
}
function named(roots, above) {
    const groups = (0,collections/* groupBy */.$z)(roots, ({ folder }) => clusterAt(`${above}/${folder}`, roots.length === 1));
    return [...groups].flatMap(([name, group]) => group.map((root) => [group.length === 1 ? name : root.folder.replaceAll("/", "-") || name, root]));
}
function rootsOf(clusters, problems = []) {
    return {
        seeds: clusters.flatMap(([cluster, { seeds }]) => seeds.map((seed) => ({ ...seed, cluster }))),
        addresses: clusters.flatMap(([, { address }]) => (address === undefined ? [] : (0,git_address/* plainAddress */.n7)(address))),
        problems,
    };
}
async function findRoots(home) {
    const { snapshot, folder: above, settings } = home;
    const search = new Search(home, await treeOf(snapshot, { folder: above }), await (0,discovery.filesMatching)(snapshot, MARKER));
    const stated = (0,collections/* distinctBy */.ey)([...(await search.selfApplying()), ...(await search.instances())], ({ folder }) => folder);
    if (settings.roots) {
        const file = settings_file/* SETTINGS_FILES */.E.find((one) => snapshot.listing.ids.has(one)) ?? "";
        const rootAt = (path) => stated.find(({ folder }) => folder === path) ?? search.assumed(path, file);
        return rootsOf(Object.entries(settings.roots).map(([name, path]) => [name, rootAt(cleanPath(path))]));
    }
    const roots = [...stated, ...(await search.clusterFolders(stated))];
    if (roots.length > 0)
        return rootsOf(named(roots, above));
    return rootsOf(named(await search.appliedByHand(), above), search.problems);
}

// EXTERNAL MODULE: ./src/targets/controller/desired.ts
var desired = __webpack_require__(28065);
;// CONCATENATED MODULE: ./src/formats/flux/shard.ts








function conflicts(unit, [first, ...others]) {
    const rivals = others.filter((other) => first?.owner && !(0,data/* same */.FB)(modelOf(first).spec, modelOf(other).spec));
    return rivals.map(({ place, owner }) => {
        const [one, other] = [first?.owner, owner].map((holder) => (holder ? titleOf(holder.ref) : "hand"));
        const message = `${titleOf(unit.ref)} is declared twice in cluster ${unit.ref.cluster}, and they differ: by ${other ?? ""} here, and by ${one ?? ""} at ${(0,problem/* formatPlace */.dE)(first?.place ?? {})}. Keep one, or rename one.`;
        return { ...place, message };
    });
}
async function shardOf(unit, declarations = []) {
    const { objects, errors, unrendered, packaged, chartName } = await unit.output();
    const { declaration, parent, intake } = unit;
    const { unbuilt, remarks, encryption, doubts } = intake.notes;
    const setting = {
        cluster: unit.cluster,
        namespace: unit.namespace,
        declaration: { cluster: unit.ref.cluster, body: (0,desired/* declared */.b)(declaration.body) },
        followsMerges: unit.ready?.followsMerges ?? false,
        parent: parent && (0,identity/* idOf */.TH)(parent.declaration.body, parent.ref.namespace),
        packaged,
        chartName,
        unbuilt: unbuilt.length > 0 ? (0,collections/* sortedBy */.VW)(unbuilt, json/* hashOf */.qQ) : undefined,
        encryption: encryption.summary(),
        remarks: remarks.length > 0 ? (0,collections/* distinct */.dM)(remarks).sort() : undefined,
    };
    const isPartial = unbuilt.some(({ sources }) => sources.length > 0);
    const shard = (0,controller_shard/* reconciledShard */.z2)(declaration.place.file ?? "", setting, isPartial ? [] : objects);
    return {
        ...shard,
        errors: [...errors, ...conflicts(unit, declarations)],
        unrendered,
        verify: doubts.length > 0 ? () => Promise.resolve(doubts) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/formats/flux/repository.ts









const scopeOf = (home) => ({ home, find: () => Promise.resolve(undefined) });
async function isDeclared(fleets, key) {
    return (await Promise.all(fleets.map((fleet) => fleet.declarationsOf(key)))).flat().length > 0;
}
class FluxRepository {
    clients;
    discoveries = new WeakMap();
    resolvers = new Map();
    units = new WeakMap();
    constructor(clients) {
        this.clients = clients;
    }
    discovery(snapshot) {
        return (0,collections/* remember */.kY)(this.discoveries, snapshot, async () => {
            const { clients } = this;
            const [{ address, defaultBranch, folder }, { flux }] = await Promise.all([
                clients.origin(),
                (0,settings/* settingsFor */.zc)(new reader/* Reader */.m(snapshot)),
            ]);
            const home = {
                clients,
                snapshot,
                settings: flux,
                addresses: new Set([address]),
                defaultBranch: flux.branch ?? defaultBranch,
                folder,
            };
            try {
                const { seeds, addresses, problems } = await findRoots(home);
                const fleet = await Fleet.discover(seeds, scopeOf({ ...home, addresses: new Set([address, ...addresses]) }));
                return { fleet, errors: problems };
            }
            catch (error) {
                return { fleet: await Fleet.discover([], scopeOf(home)), errors: (0,problem/* problemsOf */.GW)(error) };
            }
        });
    }
    async fleetAt(snapshot) {
        return (await this.discovery(snapshot)).fleet;
    }
    async shard(unit, fleets) {
        const shard = await shardOf(unit, await fleets[0].declarationsOf(unit.key));
        if (shard.desired)
            this.units.set(shard.desired, unit);
        const isWhole = unit.ref.kind === "Kustomization" && !shard.desired?.unbuilt && unit.intake.unknown.length === 0;
        if (isWhole || unit.intake.scope.resolving)
            return shard;
        return { ...shard, resolve: (resolving) => this.resolve(unit, fleets, resolving) };
    }
    resolverFor({ reach, level, trusted }) {
        const base = trusted && (() => this.fleetAt(trusted));
        const key = [reach, level, trusted !== undefined].join();
        return (0,collections/* remember */.kY)(this.resolvers, key, () => new Resolver(this.clients, { reach, level, trusted }, base));
    }
    async resolve(hashed, fleets, resolving) {
        const resolver = this.resolverFor(resolving);
        const unit = await resolver.resolve(hashed);
        await this.vouchFor(unit, hashed.key, resolving).catch((error) => void unit.intake.lock(error));
        const shard = await shardOf(unit);
        if (shard.desired)
            this.units.set(shard.desired, hashed);
        const [was, { objects }] = [await hashed.output(), await unit.output()];
        const isNew = async (held) => {
            const ref = refOf(held);
            return !(ref && (await isDeclared(fleets, keyOf(ref))));
        };
        const isRevealing = unit.ref.kind === "HelmRelease" || objects.length !== was.objects.length;
        const declarations = isRevealing ? objects.filter(isDeclaration) : [];
        const areNew = await Promise.all(declarations.map(isNew));
        const revealed = declarations.filter((_, i) => areNew[i]);
        if (revealed.length === 0)
            return shard;
        const seeds = [...revealed, ...objects.filter((held) => !isDeclaration(held))];
        const scope = resolver.scopeOf({ home: unit.intake.scope.home, find: (ref) => fleets[0].find(ref) });
        return { ...shard, nested: await this.nested(await Fleet.discover(seeds, scope), fleets) };
    }
    async nested(fleet, outer) {
        const nested = new Map();
        for (const key of await fleet.keys()) {
            const found = (await isDeclared(outer, key)) ? undefined : await fleet.unit(key);
            if (found)
                nested.set(key, await this.shard(found, [fleet, ...outer]));
        }
        return nested;
    }
    async vouchFor(unit, key, resolving) {
        const { trusted, level } = resolving;
        if (trusted === undefined || level === "offline" || (await unit.output()).errors.length > 0)
            return;
        const program = await unit.ready?.program?.();
        if (program === undefined)
            return;
        const before = await (await this.fleetAt(trusted)).unit(key);
        const base = before && (await this.resolverFor({ ...resolving, trusted: undefined }).resolve(before));
        if ((await base?.ready?.program?.().catch(() => undefined)) !== program)
            throw new problem/* Untrusted */.Hp("its chart, post-renderers or templates in values are new, and get no secrets before they are merged.");
    }
}

;// CONCATENATED MODULE: ./src/formats/flux/source.ts








function fluxSource(clients) {
    const repository = new FluxRepository(clients);
    const seen = new WeakMap();
    const homes = new Map();
    const fleetAt = async (snapshot) => {
        const fleet = await repository.fleetAt(snapshot);
        seen.set(snapshot, fleet);
        return fleet;
    };
    return {
        keys: async (snapshot) => (await fleetAt(snapshot)).keys(),
        async shard(reader, key) {
            const fleet = await fleetAt(reader.snapshot);
            const unit = await fleet.unit(key);
            if (unit === undefined)
                return undefined;
            homes.set(key, (0,collections/* distinct */.dM)([unit, ...unit.ancestors].map(({ ref }) => ref.cluster)));
            reader.dependOn(new Set([...unit.files, IGNORE_FILE, ...settings_file/* SETTINGS_FILES */.E]));
            return repository.shard(unit, [fleet]);
        },
        distrust(base, { cluster, declaration }) {
            const fleet = seen.get(base);
            const stranger = [cluster, declaration.cluster].find((one) => !fleet?.hasCluster(one));
            return stranger === undefined ? undefined : (0,controller_shard/* newCluster */.pg)(stranger);
        },
        async candidates(edit) {
            const [base, head] = await Promise.all([fleetAt(edit.base), fleetAt(edit.head)]);
            return candidatesOf(edit, base, head);
        },
        async outlives({ head }, before) {
            const unit = repository.units.get(before);
            return unit && whyItStays(unit, await fleetAt(head));
        },
        coordinates(key) {
            const [cluster = "", , namespace = ""] = key.split("/");
            return { cluster, namespace };
        },
        files: {
            async check(snapshot, edit) {
                const { fleet, errors } = await repository.discovery(snapshot);
                return errors.length > 0 ? { errors: [...errors], warnings: [] } : checkFleet(snapshot, fleet, edit);
            },
            checkAbsence: async (snapshot, file, key) => errorsBehind(await fleetAt(snapshot), key, file, homes.get(key) ?? key.split("/", 1)),
            programs: programsFor,
        },
    };
}


/***/ }),

/***/ 41342:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   filesMatching: function() { return /* binding */ filesMatching; },
/* harmony export */   isControlled: function() { return /* binding */ isControlled; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38157);
/* harmony import */ var _git_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76073);
/* harmony import */ var _git_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32320);
/* harmony import */ var _git_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9233);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);





const SCHEMA_LINE = /\$schema["']?\s*:\s*["']?\//;
async function filesMatching(snapshot, marker, files = snapshot.below("").filter(_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isDocument */ .wz)) {
    const { blobs, listing } = snapshot;
    await blobs.load(files.map((file) => listing.ids.get(file)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isDefined */ .O9));
    return files.flatMap((file) => {
        const id = listing.ids.get(file);
        const isMatch = id !== undefined && marker.test(blobs.get(id).latin1.replaceAll("\0", ""));
        return isMatch ? new _git_text_js__WEBPACK_IMPORTED_MODULE_1__.TextFile(file, blobs.get(id)) : [];
    });
}
async function hasDataFiles(snapshot) {
    for (const file of snapshot.files) {
        if ((0,_git_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isDataFile */ .vM)(file) && (await filesMatching(snapshot, SCHEMA_LINE, [file])).length > 0)
            return true;
    }
    return false;
}
async function isControlled(snapshot, name, marker) {
    const { roots } = (await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsFor */ .zc)(new _git_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .Reader */ .m(snapshot)))[name];
    if (roots !== undefined)
        return Object.keys(roots).length > 0;
    return !(await hasDataFiles(snapshot)) && (await filesMatching(snapshot, marker)).length > 0;
}


/***/ }),

/***/ 8689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: function() { return /* binding */ below; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   Zv: function() { return /* binding */ foldersAbove; }
/* harmony export */ });
/* harmony import */ var _renderers_build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71784);

function below(folder, path) {
    if (folder === "")
        return path;
    return `${path}/`.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}
function isWithin(path, folder) {
    return below(folder, path) !== undefined;
}
function foldersAbove(file) {
    return file === "" ? [] : [(0,_renderers_build_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file), ...foldersAbove((0,_renderers_build_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file))];
}


/***/ }),

/***/ 55687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: function() { return /* binding */ matchesPath; },
/* harmony export */   Au: function() { return /* binding */ matchingPrefixes; },
/* harmony export */   O9: function() { return /* binding */ DIALECTS; },
/* harmony export */   Wg: function() { return /* binding */ fixedFolderOf; },
/* harmony export */   _W: function() { return /* binding */ matchesWildcard; },
/* harmony export */   fU: function() { return /* binding */ globMatcher; },
/* harmony export */   fg: function() { return /* binding */ isGlob; },
/* harmony export */   rl: function() { return /* binding */ hasWildcard; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

const DIALECTS = {
    directory: { starCrossesFolders: true, hasBraces: true, hasGlobstar: false },
    pathspec: { starCrossesFolders: true, hasBraces: false, hasGlobstar: false },
    path: { starCrossesFolders: false, hasBraces: false, hasGlobstar: false, isGos: true },
    text: { starCrossesFolders: true, hasBraces: false, hasGlobstar: false, isGos: true },
    doublestar: { starCrossesFolders: false, hasBraces: true, hasGlobstar: true },
};
const LONGEST_PATTERN = 4096;
function one(accepts) {
    return (text, starts) => starts.filter((at) => at < text.length && accepts(text[at] ?? "")).map((at) => at + 1);
}
function any(accepts) {
    return (text, starts) => {
        const ends = [];
        for (const start of starts) {
            if (start <= (ends.at(-1) ?? -1))
                continue;
            ends.push(start);
            for (let at = start; at < text.length && accepts(text[at] ?? ""); at++)
                ends.push(at + 1);
        }
        return ends;
    };
}
function takesAll(step, items) {
    return step(items, [0]).at(-1) === items.length;
}
function sequence(steps) {
    return (text, starts) => steps.reduce((reached, step) => step(text, reached), [...starts]);
}
function either(steps) {
    const [only, second] = steps;
    if (only && !second)
        return only;
    return (text, starts) => [...new Set(steps.flatMap((step) => step(text, starts)))].sort((a, b) => a - b);
}
const ANYTHING = any(() => true);
const FOLDERS = either([sequence([]), sequence([ANYTHING, one((char) => char === "/")])]);
function inClass(token, isGos) {
    const isNegated = token.startsWith("[^") || (!isGos && token.startsWith("[!"));
    const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/\\?([^])(?:-\\?([^]))?/gu)];
    return (char) => ranges.some(([, low = "", high = low]) => low <= char && char <= high) !== isNegated;
}
function compile(pattern, { starCrossesFolders, hasBraces, hasGlobstar, isGos = false }) {
    const tokens = pattern.match(/\\[^]|\[(?:\\[^]|[^\]\\]){1,200}\]|(?<![^/])\*\*(?:\/|$)|[^]/gu) ?? [];
    const isWild = (char) => starCrossesFolders || char !== "/";
    const stepFor = (token) => {
        if (token === "*")
            return any(isWild);
        if (token === "?")
            return one(isWild);
        if (token === "**")
            return hasGlobstar ? ANYTHING : any(isWild);
        if (token === "**/")
            return hasGlobstar ? FOLDERS : sequence([any(isWild), stepFor("/")]);
        if (token === "[" && isGos)
            return one(() => false);
        if (token.startsWith("[") && token.length > 1)
            return one(inClass(token, isGos));
        const literal = token.replace(/^\\(?=[^])/, "");
        return one((char) => char === literal);
    };
    let at = 0;
    const read = (isInBraces) => {
        const choices = [[]];
        for (let token = tokens[at++]; token !== undefined; token = tokens[at++]) {
            if (isInBraces && token === "}")
                break;
            if (isInBraces && token === ",")
                choices.push([]);
            else
                choices.at(-1)?.push(hasBraces && token === "{" ? read(true) : stepFor(token));
        }
        return either(choices.map(sequence));
    };
    return read(false);
}
function globMatcher(pattern, dialect) {
    if (pattern.length > LONGEST_PATTERN || pattern.split("{").length > 100)
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("A pattern is over 4,096 characters long, or has 100 braces. Use a simpler one.");
    const step = compile(pattern, dialect);
    return (path) => takesAll(step, Array.from(path));
}
function hasWildcard(pattern) {
    return isGlob(pattern) || pattern.includes("\\");
}
function matchesWildcard(pattern, text) {
    return hasWildcard(pattern) ? takesAll(compile(pattern, DIALECTS.text), Array.from(text)) : pattern === text;
}
function matchingPrefixes(pattern, chars) {
    return compile(pattern, DIALECTS.text)(chars, [0]);
}
function matchesPath(pattern, path) {
    const stepFor = (part) => (part === "**" ? ANYTHING : one((name) => matchesWildcard(part, name)));
    return takesAll(sequence(pattern.split("/").map(stepFor)), path.split("/"));
}
function isGlob(path) {
    return /[*?[]/.test(path);
}
function fixedFolderOf(pattern) {
    const at = pattern.search(/[*?[{\\]/);
    return at === -1 ? pattern.replace(/\/$/, "") : pattern.slice(0, Math.max(0, pattern.lastIndexOf("/", at)));
}


/***/ }),

/***/ 24212:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ releaseNameOf; }
/* harmony export */ });
/* harmony import */ var _data_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15756);

const LONGEST_NAME = 53;
function releaseNameOf({ releaseName, targetNamespace }, name) {
    const full = releaseName || (targetNamespace ? `${targetNamespace}-${name}` : name);
    return full.length > LONGEST_NAME ? `${full.slice(0, 40)}-${(0,_data_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(full).slice(0, 12)}` : full;
}


/***/ }),

/***/ 34162:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KS: function() { return /* binding */ survivesUninstall; },
/* harmony export */   n: function() { return /* binding */ KEEP_POLICY; },
/* harmony export */   yw: function() { return /* binding */ hasKeepPolicy; }
/* harmony export */ });
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);

const ANNOTATION = "helm.sh/resource-policy";
const KEEP_POLICY = `${ANNOTATION}: keep`;
function hasKeepPolicy(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION) === "keep";
}
function survivesUninstall(body) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(body, ANNOTATION)?.trim().toLowerCase() === "keep";
}


/***/ }),

/***/ 58632:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: function() { return /* binding */ onlyLists; },
/* harmony export */   c: function() { return /* binding */ concatenated; },
/* harmony export */   uo: function() { return /* binding */ documentsOf; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38157);
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71766);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71383);
/* harmony import */ var _yaml_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33922);
/* harmony import */ var _yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79811);






const VERSION = "kustomize.config.k8s.io/v1beta1";
const SURE_SCALAR = /^(?:true|false|null|~|0|-?[1-9]\d{0,14})$/;
const UNSURE_SCALAR = /^(?:[-+]?[\d_:]*\.?[\d_]*(?:e[-+]?\d+)?|[-+]?0[xob]\w+|\d{4}-\d\d?-\d.*|[yn=])$/i;
const UNSURE_TEXT = /(?:^|[\s[{,])(?:![!<\s]|<< *:|(?:-?\d+|true|false|null|~) *:\s)|^%|^---[ \t]*[^\s#]|ENC\[|config\.k(?:ubernete|8)s\.io\/|kustomize\.config\.k8s\.io\//m;
const readings = new WeakMap();
function isUntouched(body) {
    const [kind, annotations] = [(0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "kind"), (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(body, "metadata", "annotations")];
    const values = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(annotations) ? Object.values(annotations) : [];
    const areText = values.length > 0 && values.every((value) => typeof value === "string");
    const isNamed = Boolean(kind && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "apiVersion") && (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(body, "metadata", "name"));
    return isNamed && !kind?.endsWith("List") && (annotations === undefined || areText);
}
function read({ text }) {
    const unsure = [];
    const { documents, warnings } = (0,_yaml_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, (scalar) => {
        const value = (0,_yaml_scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .kubectlScalar */ .tK)(scalar);
        if (!SURE_SCALAR.test(scalar) && (typeof value !== "string" || UNSURE_SCALAR.test(scalar)))
            unsure.push(scalar);
        return value;
    });
    const filled = documents.filter(({ value }) => value !== null);
    const isSure = unsure.every((scalar) => scalar === "" && !/[{[]/.test(text)) &&
        warnings.length === 0 &&
        !UNSURE_TEXT.test(text) &&
        filled.every(({ value }) => isUntouched(value));
    return { documents: filled, isSure };
}
function documentsOf(source) {
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(readings, source.blob, () => read(source)).documents;
}
function onlyLists({ document, mentions }) {
    const { apiVersion, kind, ...fields } = document;
    const isUsual = (kind ?? "Kustomization") === "Kustomization" && (apiVersion ?? VERSION) === VERSION;
    const listed = (0,_data_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digList */ .hR)(fields, "resources").length;
    return isUsual && Object.keys(fields).length === 1 && listed > 0 && mentions.length === listed;
}
function concatenated(sources) {
    const objects = [];
    for (const source of sources) {
        const reading = (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)([], () => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(readings, source.blob, () => read(source)));
        if (!reading?.isSure)
            return undefined;
        for (const { value, line } of reading.documents)
            objects.push({ body: value, source, line });
    }
    const slots = new Set(objects.map((object) => (0,_kubernetes_objects_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .slotOf */ .SW)(object, "default")));
    return slots.size === objects.length ? objects : undefined;
}


/***/ }),

/***/ 81901:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PD: function() { return /* binding */ firstSwitch; },
/* harmony export */   UP: function() { return /* binding */ GROUP; },
/* harmony export */   X0: function() { return /* binding */ NOT_PRUNED; },
/* harmony export */   oH: function() { return /* binding */ LEFT_ALONE; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const GROUP = "kustomize.toolkit.fluxcd.io";
const LEFT_ALONE = ["reconcile: disabled", "ssa: Ignore"];
const NOT_PRUNED = ["prune: disabled", ...LEFT_ALONE];
function firstSwitch(objects, switches) {
    const isSet = (text) => {
        const [key = "", value] = text.toLowerCase().split(": ");
        return objects.some((object) => ["labels", "annotations"].some((field) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(object, "metadata", field, `${GROUP}/${key}`)?.toLowerCase() === value));
    };
    const found = switches.find(isSet);
    return found && `${GROUP}/${found}`;
}


/***/ }),

/***/ 28065:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ declared; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71766);

const APPLYING = [
    ...["suspend", "prune", "force", "deletionPolicy", "dependsOn", "ignore", "kubeConfig", "serviceAccountName"],
    ...["releaseName", "targetNamespace", "storageNamespace", "install", "upgrade", "uninstall", "driftDetection"],
    ...["destination", "syncPolicy", "ignoreDifferences"],
];
function declared(body) {
    const pick = (map, keys) => Object.fromEntries(Object.entries(map).filter(([key]) => keys.includes(key)));
    const metadata = pick((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(body, "metadata"), ["name", "namespace", "finalizers"]);
    return { ...pick(body, ["apiVersion", "kind"]), metadata, spec: pick((0,_data_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digMap */ .z0)(body, "spec"), APPLYING) };
}


/***/ }),

/***/ 92095:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pg: function() { return /* binding */ newCluster; },
/* harmony export */   s2: function() { return /* binding */ connectionNamed; },
/* harmony export */   z2: function() { return /* binding */ reconciledShard; }
/* harmony export */ });
/* harmony import */ var _kubernetes_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77211);

function connectionNamed(cluster) {
    return { cluster, server: `named:${cluster}`, insecure: false, token: null };
}
function newCluster(cluster) {
    return `the cluster ${cluster} is new, and gets no credentials before it is merged.`;
}
function reconciledShard(source, setting, objects) {
    const { cluster, namespace } = setting;
    const connection = connectionNamed(cluster);
    const { desired, claims, needs } = (0,_kubernetes_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .objectShard */ .m)({ connection, namespace, rules: { clusterAdmin: true, types: null, names: [] } }, objects);
    const shared = claims.map((claim) => ({ ...claim, tentative: true }));
    return { source, desired: { ...setting, objects: desired.objects }, errors: [], claims: shared, needs };
}


/***/ }),

/***/ 59051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);


const script = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
function withinTime(milliseconds, work, giveUp) {
    try {
        return script().runInNewContext({ work }, { timeout: milliseconds });
    }
    catch (error) {
        if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return giveUp();
        throw error;
    }
}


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


/***/ })

};
;