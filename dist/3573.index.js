"use strict";
exports.id = 3573;
exports.ids = [3573];
exports.modules = {

/***/ 3573:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  argocdSource: function() { return /* binding */ argocdSource; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/git/reader.ts
var reader = __webpack_require__(76073);
// EXTERNAL MODULE: ./src/targets/controller/shard.ts
var controller_shard = __webpack_require__(92095);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/kubernetes/objects/identity.ts
var identity = __webpack_require__(51901);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/document.ts + 1 modules
var git_document = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/git/text.ts
var git_text = __webpack_require__(9233);
// EXTERNAL MODULE: ./src/yaml/events.ts
var events = __webpack_require__(22134);
;// CONCATENATED MODULE: ./src/formats/argocd/declaration.ts





const API_VERSION = "argoproj.io/v1alpha1";
const KINDS = ["Application", "ApplicationSet"];
const IN_CLUSTER = { name: "in-cluster", server: "https://kubernetes.default.svc" };
const USUAL_NAMESPACE = "argocd";
function isDeclaration(body) {
    return (0,data/* isMap */.jh)(body) && body.apiVersion === API_VERSION && KINDS.includes((0,data/* digText */.Ez)(body, "kind") ?? "");
}
function lineOf(snapshot, { file = "", line }, path) {
    const id = snapshot.listing.ids.get(file);
    if (id === undefined || path.length === 0)
        return line;
    const source = new git_text.TextFile(file, snapshot.blobs.get(id));
    const documents = (0,problem/* attempt */.CD)([], () => source.yaml.documents) ?? [];
    const index = documents.findIndex((document) => document.line === line && isDeclaration(document.value));
    return index === -1 ? line : (source.blob.lines ??= new events/* Lines */.qo(source.text)).of(path, index);
}
function declarationOf({ body, place }, home, namespace, snapshot) {
    const own = (0,data/* digText */.Ez)(body, "metadata", "namespace") || namespace || USUAL_NAMESPACE;
    return {
        body: (0,data/* withField */.ZH)(body, ["metadata", "namespace"], own),
        isSet: body.kind === "ApplicationSet",
        name: (0,data/* digText */.Ez)(body, "metadata", "name") ?? "",
        home,
        file: place.file ?? "",
        at: (...path) => ({
            file: place.file,
            get line() {
                return lineOf(snapshot, place, path);
            },
        }),
    };
}
function identityOf({ home, body, name }) {
    return [home, (0,data/* digText */.Ez)(body, "kind"), (0,data/* digText */.Ez)(body, "metadata", "namespace"), name].join("/");
}
function titleOf({ isSet, name }) {
    return `${isSet ? "ApplicationSet" : "Application"} ${name}`;
}
function clusterOf({ body, home }) {
    const [name, server = ""] = ["name", "server"].map((field) => (0,data/* digText */.Ez)(body, "spec", "destination", field));
    const host = URL.canParse(server) ? new URL(server).hostname : "";
    if (name)
        return name === IN_CLUSTER.name ? home : name;
    return host === "" || /^kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?$/.test(host) ? home : host;
}
function keyOf(declaration) {
    const { isSet, home, name } = declaration;
    return isSet ? `${home}/ApplicationSet/${name}` : `${clusterOf(declaration)}/${name}`;
}
function checked(declaration, path, value, shape) {
    const result = shape.safeParse(value);
    if (result.success)
        return result.data;
    throw new problem/* Failure */.HR(result.error.issues.map((issue) => {
        const below = issue.path.filter((step) => typeof step !== "symbol");
        const reason = (0,git_document/* explain */.WE)(issue, (0,data/* formatPath */.jV)([...path, ...below]), (0,data/* dig */.rO)(value, ...below));
        return { ...declaration.at(...path, ...below), message: `${titleOf(declaration)}: ${reason}` };
    }));
}

// EXTERNAL MODULE: ./src/gitops/discovery.ts
var discovery = __webpack_require__(41342);
// EXTERNAL MODULE: ./src/gitops/folders.ts
var folders = __webpack_require__(8689);
// EXTERNAL MODULE: ./src/renderers/notes.ts
var notes = __webpack_require__(26713);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
// EXTERNAL MODULE: ./src/data/shapes.ts
var shapes = __webpack_require__(55280);
;// CONCATENATED MODULE: ./src/formats/argocd/application.ts





const application_text = schemas/* string */.YjP()
    .nullish()
    .transform((value) => value ?? "");
const texts = shapes/* labels */.WD.nullish().transform((value) => value ?? {});
const helm = schemas/* object */.Ikc({
    releaseName: application_text,
    namespace: application_text,
    valueFiles: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    ignoreMissingValueFiles: shapes/* flag */.Jt,
    values: application_text,
    valuesObject: shapes/* mapping */.pq.nullish(),
    parameters: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: application_text, forceString: shapes/* flag */.Jt })),
    fileParameters: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), path: schemas/* string */.YjP() })),
    skipCrds: shapes/* flag */.Jt,
    skipSchemaValidation: shapes/* flag */.Jt,
    kubeVersion: application_text,
    apiVersions: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
});
const count = schemas/* union */.KCZ([schemas/* int */.Whr(), schemas/* string */.YjP().regex(/^\d+$/).transform(Number)], "must be a whole number.");
const kustomize = schemas/* object */.Ikc({
    namePrefix: application_text,
    nameSuffix: application_text,
    namespace: application_text,
    images: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    replicas: (0,shapes/* list */.p_)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), count })),
    commonLabels: texts,
    forceCommonLabels: shapes/* flag */.Jt,
    labelWithoutSelector: shapes/* flag */.Jt,
    labelIncludeTemplates: shapes/* flag */.Jt,
    commonAnnotations: texts,
    forceCommonAnnotations: shapes/* flag */.Jt,
    commonAnnotationsEnvsubst: shapes/* flag */.Jt,
    patches: (0,shapes/* list */.p_)(shapes/* mapping */.pq),
    components: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    ignoreMissingComponents: shapes/* flag */.Jt,
    kubeVersion: application_text,
    apiVersions: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
});
const directory = schemas/* object */.Ikc({
    recurse: shapes/* flag */.Jt,
    include: application_text,
    exclude: application_text,
    disableExtensionFilter: shapes/* flag */.Jt,
    jsonnet: schemas/* object */.Ikc({ libs: (0,shapes/* list */.p_)(schemas/* string */.YjP()) }).nullish(),
});
function orEmpty(shape) {
    const empty = shape.parse({});
    return shape.nullish().transform((value) => value ?? empty);
}
const optionsShape = schemas/* object */.Ikc({
    helm: orEmpty(helm),
    kustomize: orEmpty(kustomize),
    directory: orEmpty(directory),
    plugin: shapes/* anything */.D8.optional(),
});
const sourceShape = optionsShape.extend({
    repoURL: schemas/* string */.YjP().min(1, "must be the repository's address."),
    targetRevision: application_text,
    tagPrefix: application_text,
    path: application_text,
    chart: application_text,
    ref: application_text,
});
const specShape = schemas/* object */.Ikc({
    project: application_text,
    destination: schemas/* object */.Ikc({ name: application_text, server: application_text, namespace: application_text })
        .refine(({ name, server }) => !name !== !server, "must have a name or a server, and not both.")
        .refine(({ server }) => !server || URL.canParse(server), "has a server that is no address. Correct it."),
});
function sourcePaths(spec) {
    if ((0,data/* isMap */.jh)(spec.sourceHydrator))
        return [["sourceHydrator", "drySource"]];
    const several = (0,data/* digList */.hR)(spec, "sources").map((_, i) => ["sources", i]);
    return several.length > 0 ? several : [["source"]];
}
function applicationOf(declaration) {
    const { body, name } = declaration;
    const { project, destination } = checked(declaration, ["spec"], body.spec, specShape);
    const sources = sourcePaths((0,data/* digMap */.z0)(body, "spec")).map((below) => {
        const path = ["spec", ...below];
        const source = checked(declaration, path, (0,data/* dig */.rO)(body, ...path), sourceShape);
        return { ...source, written: (0,data/* digMap */.z0)(body, ...path), at: (...field) => declaration.at(...path, ...field) };
    });
    for (const [i, { ref, path, chart, repoURL, at }] of sources.entries()) {
        const refuse = (reason) => {
            throw new problem/* Failure */.HR({ ...at(), message: `${titleOf(declaration)}: ${reason}` });
        };
        if (ref && sources.findIndex((other) => other.ref === ref) < i)
            refuse(`two sources have the ref ${ref}. Rename one.`);
        if (sources.length === 1 && !path && !chart && !repoURL.startsWith("oci://"))
            refuse("its source has neither a path nor a chart. Add one; the repository's top is `.`.");
    }
    return { name, project, namespace: destination.namespace, sources };
}
function sourceAt(path, place) {
    const none = { repoURL: "", targetRevision: "", tagPrefix: "", chart: "", ref: "" };
    return { ...optionsShape.parse({}), ...none, path: path || ".", written: {}, at: () => place };
}
function isOnlyRef({ ref, path, chart, repoURL }) {
    return ref !== "" && path === "" && chart === "" && !repoURL.startsWith("oci://");
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/renderers/build.ts
var build = __webpack_require__(71784);
// EXTERNAL MODULE: ./src/renderers/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(38437);
// EXTERNAL MODULE: ./src/renderers/helm/chart.ts
var helm_chart = __webpack_require__(32793);
;// CONCATENATED MODULE: ./src/formats/argocd/inputs/references.ts






function isKustomization(file) {
    return kustomize_kustomization/* KUSTOMIZATION_FILES */.Ct.includes(external_node_path_.posix.basename(file));
}
function isBuildFile(file) {
    return isKustomization(file) || helm_chart/* CHART_FILES */.D_.includes(external_node_path_.posix.basename(file));
}
function asWritten(source) {
    if (!isKustomization(source.file))
        return { paths: [], folders: (0,helm_chart/* dependenciesIn */.Ti)(source).map(helm_chart/* localPathOf */.Mi).filter(collections/* isDefined */.O9) };
    const { mentions, charts, chartHome, plugins } = (0,kustomize_kustomization/* readKustomization */.kG)(source);
    return {
        paths: mentions.map(({ target }) => target).filter((target) => !(0,kustomize_kustomization/* isAddress */.PW)(target)),
        folders: [
            ...charts.flatMap(({ name, repo }) => (repo ? [] : external_node_path_.posix.join(chartHome, name))),
            ...(plugins.length > 0 ? ["."] : []),
        ],
    };
}
function resolved(source) {
    const { paths, folders } = (0,problem/* attempt */.CD)([], () => asWritten(source)) ?? { paths: [], folders: ["."] };
    const fromTop = (all) => all.flatMap((path) => (0,build/* within */.ux)((0,build/* folderOf */.yS)(source.file), path) ?? []);
    return { paths: fromTop(paths), folders: fromTop(folders) };
}
const known = new WeakMap();
function referencesOf(source) {
    const byPath = (0,collections/* remember */.kY)(known, source.blob, () => new Map());
    return (0,collections/* remember */.kY)(byPath, source.file, () => resolved(source));
}
function importsIn({ blob }) {
    return [...blob.bytes.toString().matchAll(/\bimport(?:str|bin)?\s*@?["']([^"'\n]+)["']/g)].map(([, path = ""]) => path);
}

;// CONCATENATED MODULE: ./src/formats/argocd/inputs/inputs.ts







class Inputs {
    snapshot;
    reader;
    overlays = new Set();
    followed = new Set();
    constructor(snapshot) {
        this.snapshot = snapshot;
        this.reader = new reader/* Reader */.m(snapshot);
    }
    get files() {
        return [...new Set(this.reader.reads.files)].filter((file) => this.snapshot.listing.ids.has(file));
    }
    areAmong(changed) {
        return this.reader.readAmong(changed).length > 0;
    }
    addFile(file) {
        this.reader.reads.files.push(file);
    }
    addBelow(folder, isRead = () => true) {
        this.reader.reads.folders.push(folder);
        const files = this.snapshot.below(folder).filter(isRead);
        for (const file of files)
            this.addFile(file);
        return files;
    }
    async addPath(path) {
        this.addFile(path);
        if (this.snapshot.listing.ids.has(path))
            return;
        for (const file of kustomize_kustomization/* KUSTOMIZATION_FILES */.Ct.map((name) => external_node_path_.posix.join(path, name))) {
            this.addFile(file);
            if (await this.follow(file))
                this.overlays.add(path);
        }
    }
    async addFolder(folder) {
        if (!this.isNew(`${folder}/`))
            return;
        this.addFile(folder);
        await Promise.all(this.addBelow(folder)
            .filter(isBuildFile)
            .map((file) => this.follow(file)));
    }
    async addImports(file, libraries) {
        this.addFile(file);
        const source = await this.readOnce(file);
        for (const path of source ? importsIn(source) : [])
            for (const found of [(0,build/* folderOf */.yS)(file), ...libraries].flatMap((folder) => (0,build/* within */.ux)(folder, path) ?? []))
                await this.addImports(found, libraries);
    }
    async follow(file) {
        const source = await this.readOnce(file);
        if (source === undefined)
            return false;
        const { paths, folders } = referencesOf(source);
        await Promise.all([...paths.map((path) => this.addPath(path)), ...folders.map((folder) => this.addFolder(folder))]);
        return true;
    }
    async readOnce(file) {
        const { blobs, listing } = this.snapshot;
        const id = listing.ids.get(file);
        if (id === undefined || !this.isNew(file))
            return undefined;
        await blobs.load([id]);
        return new git_text.TextFile(file, blobs.get(id));
    }
    isNew(path) {
        return !this.followed.has(path) && Boolean(this.followed.add(path));
    }
}
function digestOf({ listing }, files) {
    return (0,json/* hashOf */.qQ)(files.toSorted().map((file) => [file, listing.ids.get(file)]));
}

// EXTERNAL MODULE: ./src/gitops/globs.ts
var globs = __webpack_require__(55687);
// EXTERNAL MODULE: ./src/git/blobs.ts
var blobs = __webpack_require__(86176);
// EXTERNAL MODULE: ./src/git/paths.ts
var git_paths = __webpack_require__(32320);
;// CONCATENATED MODULE: ./src/formats/argocd/sources/checkout.ts






const UNKNOWN_COMMIT = "0".repeat(40);
function isLocal({ repoURL, targetRevision, path, chart }, scope) {
    const isInSnapshot = path === "" || scope.inSnapshot((0,build/* within */.ux)("", path) ?? scope.origin.folder) !== undefined;
    return chart === "" && scope.isNamedBy(repoURL) && scope.seesMerges(targetRevision) && isInSnapshot;
}
function localCheckout(reader, scope) {
    return { reader, top: scope.origin.folder, revision: UNKNOWN_COMMIT };
}
function isRange(revision) {
    return /[*^~<>=|, ]|^v?\d+(?:\.\d+)?\.[xX]\b/.test(revision);
}
class Fetcher {
    gathering;
    remarks;
    constructor(gathering, remarks) {
        this.gathering = gathering;
        this.remarks = remarks;
    }
    async repository({ repoURL, targetRevision, tagPrefix, }) {
        if (repoURL.startsWith("oci://"))
            return this.artifact(repoURL, targetRevision);
        const ref = isRange(targetRevision)
            ? await this.newestTag(repoURL, targetRevision, tagPrefix)
            : tagPrefix + (targetRevision || "HEAD");
        const fetched = ref === undefined ? undefined : await this.gathering.repository({ url: repoURL }, ref);
        return fetched && { reader: fetched.reader, top: "", revision: fetched.commit, outside: repoURL };
    }
    async chart({ repoURL, chart, targetRevision, }) {
        const repository = repoURL.includes("://") ? repoURL : `oci://${repoURL}`;
        const fetched = await this.gathering.chart({ repository, chart, version: targetRevision || undefined });
        if (fetched === undefined)
            return undefined;
        const { files, version } = fetched;
        this.noteChoice(`The chart ${chart}`, targetRevision || "*", version);
        const file = (path) => {
            const bytes = files.get(path);
            return Promise.resolve(bytes && new git_text.TextFile(path, new blobs/* Blob */.YQ(bytes)));
        };
        const reader = { file, below: (folder) => (0,git_paths/* pathsBelow */.Yl)([...files.keys()].sort(), folder) };
        return { reader, files, top: "", revision: version, outside: `the chart ${chart}` };
    }
    async artifact(url, revision) {
        const field = revision.startsWith("sha256:") ? "digest" : isRange(revision) ? "semver" : "tag";
        const fetched = await this.gathering.artifact({ url, [field]: revision });
        if (fetched && field === "semver")
            this.noteChoice(url, revision, fetched.version);
        return fetched && { reader: fetched.reader, top: "", revision: fetched.digest, outside: url };
    }
    async newestTag(url, range, prefix) {
        const tag = await (prefix === ""
            ? this.gathering.newestTag({ url }, range)
            : this.newestWithPrefix(url, range, prefix));
        if (tag !== undefined)
            this.noteChoice(url, range, tag);
        return tag && `refs/tags/${tag}`;
    }
    async newestWithPrefix(url, range, prefix) {
        if ((await this.gathering.repository({ url }, "HEAD")) === undefined)
            return undefined;
        const { newestOf } = await Promise.all(/* import() */[__webpack_require__.e(6353), __webpack_require__.e(4957)]).then(__webpack_require__.bind(__webpack_require__, 54957));
        const tags = (await this.gathering.sources.git.tags({ url })).filter((tag) => tag.startsWith(prefix));
        const version = newestOf(tags.map((tag) => tag.slice(prefix.length)), range);
        if (version !== undefined)
            return prefix + version;
        throw new problem/* Failure */.HR(`${url} has no tag ${prefix}… in the range ${range}. Push one, or correct the range.`);
    }
    noteChoice(what, range, version) {
        if (range.replace(/^v/, "") !== version.replace(/^v/, ""))
            this.remarks.push(`${what} at ${range} is now ${version}.`);
    }
}
function pathIn({ top }, folder, reference) {
    const path = reference.startsWith("/")
        ? (0,build/* within */.ux)("", reference.slice(1))
        : (0,build/* within */.ux)(`${top || "."}/${folder}`, reference);
    if (path === undefined)
        throw new problem/* Failure */.HR(`${reference} leads out of the repository. Correct the path.`);
    const inside = (0,folders/* below */.Gz)(top, path);
    if (inside !== undefined)
        return inside;
    throw new problem/* Failure */.HR(`${reference} lies outside ${top}/, which is all that is read. Give --repo a folder above both.`);
}
async function reading({ outside }, work) {
    try {
        return await work();
    }
    catch (error) {
        if (outside === undefined || !(error instanceof problem/* Failure */.HR) || error instanceof problem/* NoCredentials */.eq)
            throw error;
        throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error).map(({ file, message }) => ({
            message: `In ${file ? `${file} of ` : ""}${outside}: ${message}`,
        })));
    }
}

// EXTERNAL MODULE: ./src/kubernetes/objects/manifests.ts
var manifests = __webpack_require__(27757);
// EXTERNAL MODULE: ./src/renderers/sops/decryption.ts
var sops_decryption = __webpack_require__(58409);
// EXTERNAL MODULE: ./src/yaml/scalars.ts
var scalars = __webpack_require__(33922);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/formats/argocd/yaml.ts




const parsed = new WeakMap();
function yamlOf(source) {
    try {
        return (0,collections/* remember */.kY)(parsed, source.blob, () => (0,yaml/* parseYaml */.hN)(source.text, scalars/* kubectlScalar */.tK));
    }
    catch (error) {
        throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, { file: source.file }));
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/unrenderable.ts
class Unrenderable extends Error {
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/directory.ts










const MANIFEST = /\.(?:ya?ml|json|jsonnet)$/;
const SKIP_MARKER = "+argocd:skip-file-rendering";
const PLUGIN_FILE = /^(?:helmfile\.yaml(?:\.gotmpl)?|jsonnetfile\.json|cdk8s\.yaml|kcl\.mod|Kptfile|.*\.cue)$/;
function isInReach(file, folder, { recurse, disableExtensionFilter }) {
    return (recurse || !(0,folders/* below */.Gz)(folder, file)?.includes("/")) && (disableExtensionFilter || MANIFEST.test(file));
}
function pluginFileIn(files, folder) {
    return files.find((file) => external_node_path_.posix.dirname(file) === (folder || ".") && PLUGIN_FILE.test(external_node_path_.posix.basename(file)));
}
function holdsObjects(source) {
    const looksLikeOne = ["apiVersion:", "kind:", "metadata:"].every((word) => source.text.includes(word));
    let values;
    try {
        values = yamlOf(source).documents.flatMap(({ value }) => (value === null ? [] : [value]));
    }
    catch (error) {
        if (looksLikeOne || source.file.endsWith(".json"))
            throw error;
        return false;
    }
    return values.length > 0 && (looksLikeOne || ((0,data/* isMap */.jh)(values[0]) && (0,data/* digText */.Ez)(values[0], "kind") !== undefined));
}
async function objectsOf(source, notes, sops) {
    if (!holdsObjects(source))
        return [];
    const decryption = new sops_decryption/* Decryption */.M(sops, notes);
    const encrypted = await decryption.manifests(source);
    if (decryption.isPartial && !notes.resolving)
        notes.unbuilt.push({ sources: [] });
    return encrypted ?? (0,manifests/* manifestsIn */.IK)(yamlOf(source), source.file);
}
async function directoryObjects({ checkout: { reader }, folder, directory }, notes, sops) {
    const [include, exclude] = [directory.include, directory.exclude].map((pattern) => pattern === "" ? undefined : (0,globs/* globMatcher */.fU)(pattern, globs/* DIALECTS */.O9.directory));
    const isChosen = (path) => !exclude?.(path) && (include?.(path) ?? true);
    const all = reader.below(folder);
    const chosen = all.filter((file) => isInReach(file, folder, directory) && isChosen((0,folders/* below */.Gz)(folder, file) ?? ""));
    const read = await Promise.all(chosen.map((file) => reader.snapshot.read(file)));
    const sources = read.filter(collections/* isDefined */.O9).filter(({ text }) => !text.includes(SKIP_MARKER));
    const jsonnet = sources.find(({ file }) => file.endsWith(".jsonnet"));
    if (jsonnet)
        throw new Unrenderable(`${jsonnet.file} is Jsonnet, which shardgate does not evaluate.`);
    const errors = [];
    const objects = (await (0,problem/* attemptAll */.Ll)(errors, sources.map((source) => objectsOf(source, notes, sops)))).flat();
    if (errors.length > 0)
        throw new problem/* Failure */.HR(errors);
    const claimed = objects.length === 0 ? pluginFileIn(all, folder) : undefined;
    if (claimed !== undefined)
        throw new Unrenderable(`${claimed} is for a plug-in, which only Argo CD can run.`);
    return objects;
}

// EXTERNAL MODULE: ./src/renderers/helm/helm.ts + 1 modules
var helm_helm = __webpack_require__(84257);
;// CONCATENATED MODULE: ./src/formats/argocd/sources/helm.ts











const SCHEME = /^([a-z][\w+.-]*):\/\//i;
async function find(reference, { application, own, expand, open }) {
    const [first = "", ...rest] = reference.split("/");
    const lender = application.sources.find(({ ref }) => ref !== "" && first === `$${ref}`);
    if (lender === undefined)
        return own && { ...own, path: pathIn(own.checkout, own.folder, expand(reference)) };
    if (lender.chart !== "")
        throw new problem/* Failure */.HR(`${first} names a chart, which cannot lend its files. Use a Git source.`);
    const checkout = await open(lender);
    return checkout && { checkout, path: pathIn(checkout, "", `/${expand(rest.join("/"))}`) };
}
function matching({ checkout, path }) {
    if (!(0,globs/* isGlob */.fg)(path))
        return [path];
    const matches = checkout.reader.below((0,globs/* fixedFolderOf */.Wg)(path)).filter((0,globs/* globMatcher */.fU)(path, globs/* DIALECTS */.O9.doublestar));
    return (0,collections/* sortedBy */.VW)(matches, (file) => file.replaceAll("/", "\0"));
}
async function filesFor(reference, lookup, gathering) {
    const [url, scheme] = [lookup.expand(reference), SCHEME.exec(lookup.expand(reference))?.[1]];
    if (scheme === "http" || scheme === "https") {
        const bytes = await gathering.download(url);
        return bytes && [{ source: new git_text.TextFile(url, new blobs/* Blob */.YQ(bytes)) }];
    }
    if (scheme !== undefined)
        throw new Unrenderable(`Its values come through the Helm plug-in for ${scheme}://.`);
    const found = await find(reference, lookup);
    if (found === undefined)
        return undefined;
    const { checkout, path } = found;
    const sources = await Promise.all(matching(found).map((file) => checkout.reader.file(file)));
    return sources.flatMap((source) => (source ? { source, checkout, isMatched: (0,globs/* isGlob */.fg)(path) } : []));
}
async function valuesIn({ source, checkout }, { decryption }) {
    const read = async () => {
        const opened = await decryption.open(source, "values");
        if (opened)
            return opened;
        for (const { value } of source.yaml.documents)
            (0,git_document/* checkShape */.eA)(source, value ?? {}, shapes/* mapping */.pq);
        return { bytes: Buffer.from(source.text) };
    };
    return checkout ? reading(checkout, read) : read();
}
async function valueFiles(helm, source, lookup, gathering) {
    const files = [];
    for (const [i, reference] of helm.valueFiles.entries()) {
        const found = await filesFor(reference, lookup, gathering);
        if (found?.length === 0 && !helm.ignoreMissingValueFiles) {
            const message = `The values file ${reference} does not exist. Add it, or set ignoreMissingValueFiles.`;
            throw new problem/* Failure */.HR({ ...source.at("helm", "valueFiles", i), message });
        }
        files.push(...(found ?? []));
    }
    const idOf = ({ checkout, source: { file } }) => `${checkout?.outside ?? ""} ${file}`;
    const named = new Set(files.filter(({ isMatched }) => !isMatched).map(idOf));
    const kept = (0,collections/* distinctBy */.ey)(files.filter((file) => !file.isMatched || !named.has(idOf(file))), idOf);
    return Promise.all(kept.map((file) => valuesIn(file, gathering)));
}
function inlineValues({ values, valuesObject }, source) {
    if (valuesObject)
        return [{ inline: valuesObject }];
    try {
        (0,yaml/* parseYaml */.hN)(values);
    }
    catch (error) {
        const where = `line ${(0,problem/* problemsOf */.GW)(error)[0]?.line ?? 1} of helm.values`;
        throw new problem/* Failure */.HR({ ...source.at("helm", "values"), message: `At ${where}: ${(0,problem/* messageOf */.bD)(error)}` });
    }
    return values === "" ? [] : [{ bytes: Buffer.from(values) }];
}
function withEscapedCommas(value) {
    return value.startsWith("{") && value.endsWith("}") ? value : value.replace(/(?<!\\),/g, "\\,");
}
async function assignments(helm, source, lookup, gathering) {
    const sets = helm.parameters.map(({ name, value, forceString }) => {
        return { flag: forceString ? "set-string" : "set", path: name, value: withEscapedCommas(lookup.expand(value)) };
    });
    for (const [i, { name, path }] of helm.fileParameters.entries()) {
        const found = await filesFor(path, lookup, gathering);
        if (found === undefined)
            continue;
        const [file] = found;
        if (file === undefined)
            throw new problem/* Failure */.HR({
                ...source.at("helm", "fileParameters", i),
                message: `${path} does not exist. Add it, or correct the path.`,
            });
        sets.push({ flag: "set-file", path: name, value: file.source.blob.bytes });
    }
    return sets;
}
async function chartBuild(chart, helm, source, lookup, gathering) {
    const release = {
        ...helm,
        name: helm.releaseName || lookup.application.name,
        namespace: helm.namespace || lookup.application.namespace,
        values: [...(await valueFiles(helm, source, lookup, gathering)), ...inlineValues(helm, source)],
        sets: await assignments(helm, source, lookup, gathering),
        includeCRDs: !helm.skipCrds,
    };
    return (0,helm_helm/* helmBuild */.FH)(chart, release, gathering);
}

// EXTERNAL MODULE: ./src/renderers/kustomize/kustomize.ts + 1 modules
var kustomize_kustomize = __webpack_require__(32130);
;// CONCATENATED MODULE: ./src/formats/argocd/merge-patch.ts

function mergePatched(target, patch) {
    const result = new Map((0,data/* isMap */.jh)(target) ? Object.entries(target) : []);
    for (const [key, value] of Object.entries(patch)) {
        if (value === null)
            result.delete(key);
        else
            result.set(key, (0,data/* isMap */.jh)(value) ? mergePatched((0,data/* dig */.rO)(target, key), value) : value);
    }
    return Object.fromEntries(result);
}
function isZero(value) {
    if (Array.isArray(value))
        return value.length === 0;
    return (0,data/* isMap */.jh)(value) ? Object.values(value).every(isZero) : !value;
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/variables.ts
const VARIABLE = /\$(?:\{([^{}]*)\}|([*#$@!?\d-])|(\w+))/g;
function expanderFor({ name, namespace, project }, source, revision) {
    const values = new Map([
        ["$", "$"],
        ["ARGOCD_APP_NAME", name],
        ["ARGOCD_APP_NAMESPACE", namespace],
        ["ARGOCD_APP_PROJECT_NAME", project],
        ["ARGOCD_APP_REVISION", revision],
        ["ARGOCD_APP_REVISION_SHORT", revision.slice(0, 7)],
        ["ARGOCD_APP_REVISION_SHORT_8", revision.slice(0, 8)],
        ["ARGOCD_APP_SOURCE_REPO_URL", source.repoURL],
        ["ARGOCD_APP_SOURCE_PATH", source.path],
        ["ARGOCD_APP_SOURCE_TARGET_REVISION", source.targetRevision],
    ]);
    return (text) => text.replace(VARIABLE, (_, braced, sign, word) => values.get(braced ?? sign ?? word ?? "") ?? "");
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/locate.ts











const TOOLS = ["helm", "kustomize", "directory", "plugin"];
class MissingFolder extends problem/* Failure */.HR {
}
function namedTools(written) {
    return TOOLS.filter((tool) => (tool === "plugin" ? (0,data/* isMap */.jh)(written.plugin) : !isZero((0,data/* dig */.rO)(written, tool))));
}
async function locate(application, source, checkout) {
    const { reader } = checkout;
    if (source.path.startsWith("/"))
        throw new problem/* Failure */.HR(`The path ${source.path} is absolute. Drop its first slash.`);
    const folder = pathIn(checkout, "", `/${source.path}`);
    if (reader.snapshot.below(folder).length === 0 && reader.below(folder).length === 0)
        throw new MissingFolder(`The folder ${source.path} does not exist. Add it, or correct the path.`);
    let [written, options] = [source.written, source];
    for (const name of [".argocd-source.yaml", `.argocd-source-${application.name}.yaml`]) {
        const file = await reader.file(external_node_path_.posix.join(folder, name));
        if (file === undefined)
            continue;
        written = mergePatched(written, (0,git_document/* checkShape */.eA)(file, (0,git_document/* documentOf */.lM)(file) ?? {}, shapes/* mapping */.pq));
        options = (0,git_document/* checkShape */.eA)(file, written, optionsShape);
    }
    const [named, second] = namedTools(written);
    if (second)
        throw new problem/* Failure */.HR(`A source has options for both ${named ?? ""} and ${second}. Keep those of one.`);
    const found = async () => {
        if (await (0,kustomize_kustomize/* kustomizationIn */.d)(reader, folder))
            return "kustomize";
        return (await reader.file(external_node_path_.posix.join(folder, helm_chart/* CHART_FILE */.G1))) ? "helm" : "directory";
    };
    const expand = expanderFor(application, source, checkout.revision);
    return { ...options, checkout, folder, expand, tool: named ?? (await found()) };
}

;// CONCATENATED MODULE: ./src/formats/argocd/inputs/of-application.ts












function ignoreMistake(error) {
    if (!(error instanceof problem/* Failure */.HR))
        throw error;
}
async function addValues({ valueFiles, fileParameters }, lookup, inputs) {
    const add = async (reference) => {
        const found = await find(reference.replace(/^(?!https?:)[\w+.-]+:\/\/(?:[^?]*\?)?/, ""), lookup);
        for (const file of found ? matching(found) : [])
            inputs.addFile(file);
    };
    for (const reference of [...valueFiles, ...fileParameters.map(({ path }) => path)])
        await add(reference).catch(ignoreMistake);
}
async function addDirectory({ folder, directory }, inputs, scope) {
    const files = inputs.addBelow(folder, (file) => isInReach(file, folder, directory));
    const libraries = (directory.jsonnet?.libs ?? []).flatMap((path) => scope.inSnapshot((0,build/* within */.ux)("", path) ?? "") ?? []);
    for (const file of files)
        if (file.endsWith(".jsonnet"))
            await inputs.addImports(file, [folder, ...libraries]);
    if (pluginFileIn(inputs.snapshot.below(folder), folder) !== undefined)
        await inputs.addFolder(folder);
}
async function addOverlay({ folder, kustomize: { components, patches } }, inputs) {
    const inFolder = (paths) => paths.flatMap((path) => (0,build/* within */.ux)(folder, path) ?? []);
    for (const path of inFolder([".", ...components, ...patches.flatMap((patch) => (0,data/* digText */.Ez)(patch, "path") ?? [])]))
        await inputs.addPath(path);
    for (const path of inFolder(components))
        inputs.addBelow(path, () => false);
}
async function addSource(application, source, scope, found) {
    const { inputs, programs, missing } = found;
    const checkout = localCheckout(inputs.reader, scope);
    const open = (lender) => Promise.resolve(isLocal(lender, scope) ? checkout : undefined);
    if (!isLocal(source, scope)) {
        for (const program of source.chart === "" ? ["helm", "kustomize"] : ["helm"])
            programs.add(program);
        return addValues(source.helm, { application, own: undefined, expand: expanderFor(application, source, ""), open }, inputs);
    }
    const folder = scope.inSnapshot((0,build/* within */.ux)("", source.path) ?? "");
    const located = await locate(application, source, checkout).catch((error) => {
        if (error instanceof MissingFolder)
            missing.set(folder ?? "", (0,problem/* problemsOf */.GW)(error, source.at("path")));
        ignoreMistake(error);
    });
    if (located === undefined)
        return folder === undefined ? undefined : inputs.addFolder(folder);
    const { tool, expand } = located;
    if (tool === "directory")
        return addDirectory(located, inputs, scope);
    if (tool !== "plugin")
        programs.add(tool);
    if (tool === "kustomize")
        return addOverlay(located, inputs);
    await inputs.addFolder(located.folder);
    await addValues(located.helm, { application, own: located, expand, open }, inputs);
}
async function inputsOf(application, scope, morePaths = "") {
    const found = { inputs: new Inputs(scope.snapshot), programs: new Set(), missing: new Map() };
    for (const source of application.sources.filter((one) => !isOnlyRef(one))) {
        await addSource(application, source, scope, found);
        for (const path of source.plugin && isLocal(source, scope) ? morePaths.split(";").filter(Boolean) : []) {
            const named = (0,build/* within */.ux)("", path.startsWith("/") ? path.slice(1) : external_node_path_.posix.join(source.path, path));
            const folder = named === undefined ? undefined : scope.inSnapshot((0,globs/* fixedFolderOf */.Wg)(named));
            if (folder !== undefined)
                await found.inputs.addFolder(folder);
        }
    }
    return found;
}

// EXTERNAL MODULE: ./src/kubernetes/objects/tree.ts
var tree = __webpack_require__(52731);
// EXTERNAL MODULE: ./src/targets/controller/controllers/sync-options.ts
var sync_options = __webpack_require__(12953);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/kubernetes/objects/qontract-hash.ts
var qontract_hash = __webpack_require__(78812);
// EXTERNAL MODULE: ./src/secrets/known-secrets.ts
var known_secrets = __webpack_require__(37554);
;// CONCATENATED MODULE: ./src/formats/argocd/sets/rows.ts




function goText(value) {
    if (value === null)
        return "<nil>";
    if (typeof value !== "number" && !(value instanceof data/* Numeral */.pm))
        return typeof value === "object" ? "" : String(value);
    const number = typeof value === "number" ? value : value.toJSON();
    const isPlain = number === 0 || (Math.abs(number) >= 1e-4 && Math.abs(number) < 1e6);
    return isPlain ? String(number) : number.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
}
function flattened(row) {
    const entriesOf = (value, key) => {
        if (!(0,data/* isMap */.jh)(value) && !Array.isArray(value))
            return [[key, goText(value)]];
        return Object.entries(value).flatMap(([step, item]) => entriesOf(item, `${key}.${step}`));
    };
    return Object.fromEntries(Object.entries(row).flatMap(([key, value]) => entriesOf(value, key)));
}
function normalized(name) {
    return name
        .toLowerCase()
        .replace(/[^-a-z0-9.]/gu, "-")
        .slice(0, 253)
        .replace(/^[-.]+|[-.]+$/g, "");
}
const selectorShape = schemas/* object */.Ikc({
    matchLabels: texts,
    matchExpressions: (0,shapes/* list */.p_)(schemas/* object */.Ikc({
        key: schemas/* string */.YjP(),
        operator: schemas/* enum */.k5n(["In", "NotIn", "Exists", "DoesNotExist"]),
        values: (0,shapes/* list */.p_)(schemas/* string */.YjP()),
    })),
})
    .nullish()
    .transform((selector) => [
    ...Object.entries(selector?.matchLabels ?? {}).map(([key, value]) => ({ key, operator: "In", values: [value] })),
    ...(selector?.matchExpressions ?? []),
]);
function isSelected(selector, labels) {
    return selector.every(({ key, operator, values }) => {
        const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
        if (operator === "Exists" || operator === "DoesNotExist")
            return (value !== undefined) === (operator === "Exists");
        return (value !== undefined && values.includes(value)) === (operator === "In");
    });
}

;// CONCATENATED MODULE: ./src/formats/argocd/sets/clusters.ts









const CLUSTER_LABEL = "argocd.argoproj.io/secret-type";
function isLabelled(body, ...path) {
    return (0,data/* digText */.Ez)(body, ...path, "metadata", "labels", CLUSTER_LABEL) === "cluster";
}
function standsForCluster(body) {
    if ((0,identity/* isSecret */.$f)(body))
        return isLabelled(body);
    const isMadeIntoOne = isLabelled(body) || isLabelled(body, "spec", "template") || isLabelled(body, "spec", "target", "template");
    return isMadeIntoOne && (0,data/* digText */.Ez)(body, "kind")?.endsWith("Secret") === true;
}
function clusterIn(secret) {
    const field = (key) => {
        const encoded = (0,data/* digText */.Ez)(secret, "data", key) ?? "";
        const isLocked = encoded.startsWith("ENC[") || encoded.includes(known_secrets/* HIDDEN */.RG);
        return (0,data/* digText */.Ez)(secret, "stringData", key) ?? (isLocked ? known_secrets/* HIDDEN */.RG : Buffer.from(encoded, "base64").toString());
    };
    const cluster = {
        name: field("name"),
        server: field("server"),
        project: field("project"),
        labels: (0,data/* digMap */.z0)(secret, "metadata", "labels"),
        annotations: (0,data/* without */.FF)((0,data/* digMap */.z0)(secret, "metadata", "annotations"), qontract_hash/* LAST_APPLIED */.jS),
    };
    const text = JSON.stringify(cluster);
    return (0,identity/* isSecret */.$f)(secret) && cluster.server !== "" && !text.includes("ENC[") && !text.includes(known_secrets/* HIDDEN */.RG)
        ? cluster
        : undefined;
}
function listOf(clusters, isComplete) {
    const byName = new Map(clusters.map((cluster) => [cluster.name, cluster]));
    return { clusters: (0,collections/* sortedBy */.VW)(byName.values(), ({ name }) => name), isComplete };
}
function clustersInGit(secrets, standIns) {
    const readable = secrets.flatMap((secret) => clusterIn(secret) ?? []);
    const named = (standIns ?? []).map(({ server, labels, ...cluster }) => ({
        ...cluster,
        server: server ?? (cluster.name === IN_CLUSTER.name ? IN_CLUSTER.server : `https://${cluster.name}`),
        labels: { ...labels, [CLUSTER_LABEL]: "cluster" },
    }));
    const isComplete = standIns !== undefined || (secrets.length > 0 && readable.length === secrets.length);
    return listOf([...named, ...readable], isComplete);
}
async function liveClusters(clusters, home, namespace) {
    const { client } = await clusters.connectNamed(home);
    const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/secrets`;
    const list = await client.send({ path, query: { labelSelector: `${CLUSTER_LABEL}=cluster` } });
    const secrets = (0,data/* digList */.hR)(list, "items").filter(data/* isMap */.jh);
    return listOf(secrets.flatMap((secret) => clusterIn({ ...secret, apiVersion: "v1", kind: "Secret" }) ?? []), true);
}
const clustersShape = schemas/* object */.Ikc({ selector: selectorShape, flatList: shapes/* flag */.Jt });
function clusterRows({ selector }, { clusters }, isGo) {
    const rows = clusters
        .filter(({ labels }) => isSelected(selector, flattened(labels)))
        .map(({ labels, annotations, ...cluster }) => {
        const metadata = { labels, ...(Object.keys(annotations).length > 0 && { annotations }) };
        const row = { ...cluster, nameNormalized: normalized(cluster.name), metadata };
        return isGo ? row : flattened(row);
    });
    const hasOwn = selector.length > 0 || clusters.some(({ server }) => server === IN_CLUSTER.server);
    return hasOwn ? rows : [...rows, { ...IN_CLUSTER, nameNormalized: IN_CLUSTER.name, project: "" }];
}

;// CONCATENATED MODULE: ./src/formats/argocd/sets/git.ts












const patterns = (0,shapes/* list */.p_)(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), exclude: shapes/* flag */.Jt }));
const gitShape = schemas/* object */.Ikc({ repoURL: schemas/* string */.YjP().min(1), revision: application_text, directories: patterns, files: patterns, pathParamPrefix: application_text })
    .refine(({ directories, files }) => directories.length + files.length > 0, "must have directories or files.");
function foldersOf({ directories, files }) {
    const included = (directories.length > 0 ? directories : files).filter(({ exclude }) => !exclude);
    return (0,collections/* distinct */.dM)(included.map(({ path }) => (0,globs/* fixedFolderOf */.Wg)((0,build/* within */.ux)("", path) ?? "")));
}
function filesOf(generator, { reader, top }) {
    const listed = foldersOf(generator).flatMap((fixed) => {
        const path = (0,folders/* below */.Gz)(top, fixed) ?? "";
        reader.reads.folders.push(path);
        reader.reads.files.push(path);
        return reader.snapshot.listing.ids.has(path) ? path : reader.snapshot.below(path);
    });
    return (0,collections/* distinct */.dM)(listed).map((file) => external_node_path_.posix.join(top, file));
}
function chosen(paths, all, matcherFor) {
    const matchers = (isExcluding) => all.filter(({ exclude }) => exclude === isExcluding).map(({ path }) => matcherFor(path));
    const [included, excluded] = [matchers(false), matchers(true)];
    return paths
        .filter((path) => included.some((matches) => matches(path)) && !excluded.some((matches) => matches(path)))
        .sort();
}
function pathParameters(folder, filename, prefix, isGo) {
    const [basename, segments] = [external_node_path_.posix.basename(folder), folder.split("/")];
    const names = {
        basename,
        basenameNormalized: normalized(basename),
        ...(filename !== undefined && { filename, filenameNormalized: normalized(filename) }),
    };
    if (isGo) {
        const own = { path: { path: folder, ...names, segments } };
        return prefix === "" ? own : { [prefix]: own };
    }
    const key = prefix === "" ? "path" : `${prefix}.path`;
    const numbered = segments.map((segment, i) => [`${key}[${i}]`, segment]);
    return { [key]: folder, ...flattened({ [key]: names }), ...Object.fromEntries(numbered) };
}
function directoryRows(generator, checkout, { isGo }) {
    const folders = new Set();
    for (const file of filesOf(generator, checkout))
        for (let folder = (0,build/* folderOf */.yS)(file); folder !== "" && !folders.has(folder); folder = (0,build/* folderOf */.yS)(folder))
            folders.add(folder);
    const visible = [...folders].filter((folder) => !`/${folder}`.includes("/."));
    return chosen(visible, generator.directories, (pattern) => (0,globs/* globMatcher */.fU)(pattern, globs/* DIALECTS */.O9.path)).map((folder) => pathParameters(folder, undefined, generator.pathParamPrefix, isGo));
}
function objectsIn(source) {
    const { value = null, line = 1 } = yamlOf(source).documents.find((document) => document.value !== null) ?? {};
    const objects = (Array.isArray(value) ? value : [value]).map((item) => item ?? {});
    if (objects.every(data/* isMap */.jh))
        return objects;
    throw new problem/* Failure */.HR({
        file: source.file,
        line,
        message: "A generator reads this file, so it must hold a mapping or a list of them.",
    });
}
async function fileRows(generator, checkout, { isGo, newGitFileGlobbing }) {
    const matcherFor = (written) => {
        const pattern = (0,build/* within */.ux)("", written) ?? written;
        if (newGitFileGlobbing)
            return (0,globs/* globMatcher */.fU)(pattern, globs/* DIALECTS */.O9.doublestar);
        return (0,globs/* isGlob */.fg)(pattern) ? (0,globs/* globMatcher */.fU)(pattern, globs/* DIALECTS */.O9.pathspec) : (path) => (0,folders/* isWithin */.UO)(path, pattern);
    };
    const files = chosen(filesOf(generator, checkout), generator.files, matcherFor);
    const sources = await Promise.all(files.map((file) => checkout.reader.file((0,folders/* below */.Gz)(checkout.top, file) ?? file)));
    return sources.filter(collections/* isDefined */.O9).flatMap((source) => {
        const file = external_node_path_.posix.join(checkout.top, source.file);
        const parameters = pathParameters(external_node_path_.posix.dirname(file), external_node_path_.posix.basename(file), generator.pathParamPrefix, isGo);
        return objectsIn(source).map((object) => ({ ...(isGo ? object : flattened(object)), ...parameters }));
    });
}
async function gitRows(generator, checkout, syntax) {
    return generator.directories.length > 0
        ? directoryRows(generator, checkout, syntax)
        : fileRows(generator, checkout, syntax);
}

;// CONCATENATED MODULE: ./src/formats/argocd/sets/generators.ts















const MOST_ROWS = 10_000;
const DEEPEST = 2;
const SERVICES = ["pullRequest", "scmProvider", "clusterDecisionResource", "plugin"];
const GENERATORS = ["list", "git", "clusters", "matrix", "merge", ...SERVICES];
const listShape = schemas/* object */.Ikc({ elements: (0,shapes/* list */.p_)(shapes/* mapping */.pq), elementsYaml: application_text });
const flatElements = schemas/* array */.YOg(schemas/* object */.Ikc({ values: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional() }).catchall(schemas/* string */.YjP()));
const matrixShape = schemas/* object */.Ikc({ generators: schemas/* tuple */.PVZ([shapes/* mapping */.pq, shapes/* mapping */.pq], "must be exactly two generators.") });
const mergeShape = schemas/* object */.Ikc({
    generators: schemas/* array */.YOg(shapes/* mapping */.pq).min(2, "must be two or more generators."),
    mergeKeys: schemas/* array */.YOg(schemas/* string */.YjP()).min(1, "must name a parameter."),
});
class OutOfReach extends Error {
}
class Generators {
    set;
    templates;
    surroundings;
    constructor(set, templates, surroundings) {
        this.set = set;
        this.templates = templates;
        this.surroundings = surroundings;
    }
    typeOf(entry, at) {
        const [type, second] = GENERATORS.filter((name) => (0,data/* isMap */.jh)(entry[name]));
        if (second !== undefined)
            this.refuse(at, `has both ${type ?? ""} and ${second}. Give each an entry of its own.`);
        const hint = (0,words/* didYouMean */.au)(Object.keys(entry)[0] ?? "", GENERATORS) || ` Use one of: ${GENERATORS.join(", ")}.`;
        return type ?? this.refuse(at, `is no generator.${hint}`);
    }
    async rowsOf(entries, at, depth = 0) {
        if (entries[0] === undefined)
            return [];
        const type = this.typeOf(entries[0], at);
        const generated = [];
        let count = 0;
        for (const entry of entries) {
            generated.push(await this.generate(type, (0,data/* digMap */.z0)(entry, type), [...at, type], depth));
            count += generated.at(-1)?.length ?? 0;
            if (count > MOST_ROWS)
                this.refuse(at, "gives more than 10,000 rows. Split the ApplicationSet.");
        }
        const hasValues = type === "git" || type === "clusters";
        const valued = hasValues
            ? await this.withValues(entries.map((entry) => (0,data/* digMap */.z0)(entry, type)), generated, [...at, type])
            : generated;
        return entries.map((entry, i) => {
            const selector = checked(this.set, [...at, "selector"], entry.selector, selectorShape);
            const rows = (0,data/* dig */.rO)(entry, "clusters", "flatList") === true ? [{ clusters: valued[i] ?? [] }] : (valued[i] ?? []);
            return selector.length === 0 ? rows : rows.filter((row) => isSelected(selector, flattened(row)));
        });
    }
    async generate(type, spec, at, depth) {
        const { set, templates, surroundings } = this;
        if (SERVICES.includes(type))
            throw new Unrenderable(`Its ${type} generator calls a service, which only Argo CD asks.`);
        if (type === "list")
            return this.listRows(spec, at);
        if (type === "clusters")
            return clusterRows(checked(set, at, spec, clustersShape), await surroundings.clusters(), templates.isGo);
        if (type === "git")
            return this.gitRows(checked(set, at, spec, gitShape), at);
        if (depth === DEEPEST)
            this.refuse(at, "is nested too deep: Argo CD allows a matrix or a merge only once inside another.");
        return type === "matrix" ? this.matrixRows(spec, at, depth + 1) : this.mergeRows(spec, at, depth + 1);
    }
    async withValues(specs, generated, at) {
        const values = specs.map((spec) => checked(this.set, [...at, "values"], spec.values, texts));
        const filled = await this.templates.fill(generated.flatMap((rows, i) => rows.map((row) => ({ value: values[i] ?? {}, row }))));
        let next = 0;
        const withOwn = (row) => {
            const own = { values: filled[next++] ?? {} };
            return Object.keys(own.values).length === 0 ? row : { ...row, ...(this.templates.isGo ? own : flattened(own)) };
        };
        return generated.map((rows) => rows.map(withOwn));
    }
    listRows(spec, at) {
        const { elements, elementsYaml } = checked(this.set, at, spec, listShape);
        if (!this.templates.isGo)
            checked(this.set, [...at, "elements"], elements, flatElements);
        const more = (0,problem/* attempt */.CD)([], () => (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)(elementsYaml, scalars/* kubectlScalar */.tK)) ?? []);
        if (!Array.isArray(more) || !more.every(data/* isMap */.jh))
            this.refuse([...at, "elementsYaml"], "must be YAML for a list of mappings.");
        return [...(this.templates.isGo ? elements : elements.map(flattened)), ...more];
    }
    async gitRows(generator, at) {
        const { open, newGitFileGlobbing } = this.surroundings;
        try {
            const checkout = await open(generator);
            if (checkout)
                return await reading(checkout, () => gitRows(generator, checkout, { isGo: this.templates.isGo, newGitFileGlobbing }));
        }
        catch (error) {
            throw new problem/* Failure */.HR((0,problem/* problemsOf */.GW)(error, this.set.at(...at)));
        }
        throw new OutOfReach();
    }
    async interpolated(entry, rows, at) {
        const type = this.typeOf(entry, at);
        const values = Object.entries((0,data/* digMap */.z0)(entry, type, "values"));
        const those = (row, areReady) => Object.fromEntries(values.filter(([, value]) => (typeof value !== "string" || this.templates.canFill(value, row)) === areReady));
        const filled = await this.templates.fill(rows.map((row) => ({ value: (0,data/* withField */.ZH)(entry, [type, "values"], those(row, true)), row })));
        return filled.map((one, i) => (0,data/* merged */.Zu)(one, { [type]: { values: those(rows[i] ?? {}, false) } }));
    }
    async matrixRows(spec, at, depth) {
        const [first, second] = checked(this.set, at, spec, matrixShape).generators;
        const [outer = []] = await this.rowsOf([first], [...at, "generators", 0], depth);
        const secondAt = [...at, "generators", 1];
        const inner = await this.rowsOf(await this.interpolated(second, outer, secondAt), secondAt, depth);
        return outer.flatMap((a, i) => (inner[i] ?? []).map((b) => {
            if (this.templates.isGo)
                return (0,data/* merged */.Zu)(b, a);
            const [one, other] = [flattened(a), flattened(b)];
            const clash = Object.keys(one).find((key) => Object.hasOwn(other, key) && one[key] !== other[key]);
            if (clash !== undefined)
                this.refuse(at, `gets two values for ${clash}. Rename one; for two Git generators, set pathParamPrefix.`);
            return { ...one, ...other };
        }));
    }
    async mergeRows(spec, at, depth) {
        const { generators, mergeKeys } = checked(this.set, at, spec, mergeShape);
        const result = new Map();
        for (const [i, entry] of generators.entries()) {
            const [rows = []] = await this.rowsOf([entry], [...at, "generators", i], depth);
            const seen = new Set();
            for (const row of rows) {
                const key = (0,json/* sortedJson */.Is)(Object.fromEntries(mergeKeys.map((name) => [name, (0,data/* dig */.rO)(row, name) ?? null])));
                if (seen.has(key))
                    this.refuse([...at, "generators", i], `gives two rows with the merge keys ${key}. Choose keys that tell them apart.`);
                seen.add(key);
                const base = i === 0 ? {} : result.get(key);
                if (base)
                    result.set(key, (0,data/* merged */.Zu)(base, row));
            }
        }
        return [...result.values()];
    }
    refuse(at, reason) {
        throw new problem/* Failure */.HR({ ...this.set.at(...at), message: `${titleOf(this.set)}: ${(0,data/* formatPath */.jV)(at)} ${reason}` });
    }
}

// EXTERNAL MODULE: ./src/process/programs.ts
var process_programs = __webpack_require__(59396);
// EXTERNAL MODULE: ./src/renderers/helm/go-template.ts
var go_template = __webpack_require__(50054);
;// CONCATENATED MODULE: ./src/formats/argocd/sets/go-templates.ts






class TemplateError extends Error {
    template;
    constructor(template, reason) {
        super(reason);
        this.template = template;
    }
}
const ABSENT = new Set("env expandenv getHostByName include tpl required lookup toToml fromToml toYamlPretty mustToYaml fromJsonArray".split(" "));
const RENAMED = new Map([
    ["normalize", "include `argocd.normalize`"],
    ["fromJson", "mustFromJson"],
]);
const FIELDS = /^(\$\w*)?((?:\.[A-Za-z_]\w*)+)$/;
const SIMPLE_ACTION = /\{\{ *((?:\.[A-Za-z_]\w*)+) *\}\}/g;
const HELPERS = `
{{- define "argocd.normalize" }}{{ trimAll "-." (trunc 253 (regexReplaceAll "[^-a-z0-9.]" (lower .) "-")) }}{{ end }}
{{- define "argocd.slugify" }}
  {{- $most := 50 }}{{ if gt (len .) 1 }}{{ $most = index . 0 }}{{ end }}
  {{- $atWord := true }}{{ if gt (len .) 2 }}{{ $atWord = index . 1 }}{{ end }}
  {{- $slug := include "argocd.normalize" (last .) }}
  {{- if not $atWord }}{{ $slug = trunc $most $slug }}{{ end }}
  {{- $slug = trimAll "-" (regexReplaceAll "[-.]+" $slug "-") }}
  {{- if and (gt $most 0) (gt (len $slug) $most) }}
    {{- $slug = regexFind "^.*-" (trunc (int (add1 $most)) $slug) | trimSuffix "-" | default (trunc $most $slug) }}
  {{- end }}
  {{- $slug }}
{{- end }}
{{- define "argocd.demand" }}
  {{- $at := index . 1 }}{{ $template := first . }}
  {{- range slice . 2 }}
    {{- if kindIs "map" $at }}
      {{- if not (hasKey $at .) }}{{ fail (printf "_%d.tpl: map has no entry for key %q" $template .) }}{{ end }}
      {{- $at = index $at . }}
    {{- end }}
  {{- end }}
{{- end }}`;
const MAIN = `{{ $input := b64dec .Values.input | mustFromJson }}results:
{{- range $input.jobs }}
- "{{ include (printf "set/templates/_%d.tpl" (int .template)) (index $input.rows (int .row)) | b64enc }}"
{{- end }}`;
function chainFor(variable, keys, missingKey, index) {
    const plain = `${variable}.${keys.join(".")}`;
    if (missingKey === "zero")
        return plain;
    if (missingKey === "default")
        return keys.reduce((chain, key, i) => (i === 0 ? `${chain}.${key}` : `(${chain}).${key}`), variable);
    return `(or (include \`argocd.demand\` (list ${index} ${variable || "."} "${keys.join('" "')}")) ${plain})`;
}
function forHelm(template, missingKey, index) {
    const edits = (0,go_template/* wordsIn */.Hn)(template).flatMap(({ text, start, end, command }) => {
        if (ABSENT.has(text))
            throw new TemplateError(template, `function "${text}" not defined`);
        if (text === "slugify")
            return [{ start, end, text: "list" }, (0,go_template/* insertion */.oc)(command.end, " | include `argocd.slugify`")];
        if (text === "index" && /\.metadata\.(?:labels|annotations)$/.test(command.words[1]?.text ?? ""))
            return [(0,go_template/* insertion */.oc)(command.end, " | default ``")];
        const renamed = RENAMED.get(text);
        if (renamed !== undefined)
            return [{ start, end, text: renamed }];
        const [, variable = "", fields] = FIELDS.exec(text) ?? [];
        const isMethod = template[start - 1] === ")" || (command.start === start && command.end > end);
        if (fields === undefined || isMethod)
            return [];
        return [{ start, end, text: chainFor(variable, fields.slice(1).split("."), missingKey, index) }];
    });
    return (0,go_template/* edited */.oh)(template, edits);
}
function simply({ template, row }) {
    const valueOf = (fields) => (0,data/* dig */.rO)(row, ...fields.slice(1).split("."));
    const parts = template.split(SIMPLE_ACTION).map((part, i) => {
        if (i % 2 === 1)
            return valueOf(part);
        return part.includes("{{") || (part.endsWith("{") && template.includes("{{{")) ? undefined : part;
    });
    return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}
function isSatisfied({ template, row }) {
    return (0,go_template/* wordsIn */.Hn)(template).every(({ text }) => {
        const [, variable = "$", fields] = FIELDS.exec(text) ?? [];
        return fields === undefined || variable !== "$" || (0,data/* dig */.rO)(row, ...fields.slice(1).split(".")) !== undefined;
    });
}
function explained(message, templates) {
    const last = [...message.matchAll(/_(\d+)\.tpl/g)].at(-1);
    const reason = last ? message.slice(last.index + last[0].length) : message.replace(/^[^]*?\): /, "");
    const plain = reason.replace(/^[\d:)\s]*(?:" at <[^]*?>:\s)?/, "").replace(/\s+/g, " ");
    return new TemplateError(last && templates[Number(last[1])], plain.trim());
}
const runs = new Map();
async function withHelm(jobs, missingKey, programs) {
    const [templates, rows] = [new Map(), new Map()];
    const numbered = jobs.map(({ template, row }) => ({
        template: (0,collections/* remember */.kY)(templates, template, () => templates.size),
        row: (0,collections/* remember */.kY)(rows, row, () => rows.size),
    }));
    const input = JSON.stringify({
        input: Buffer.from(JSON.stringify({ jobs: numbered, rows: [...rows.keys()] })).toString("base64"),
    });
    const texts = [
        ["Chart.yaml", "{apiVersion: v2, name: set, version: 1.0.0}"],
        ["templates/_helpers.tpl", HELPERS],
        ["templates/results.yaml", MAIN],
        ...[...templates].map(([template, i]) => [`templates/_${i}.tpl`, forHelm(template, missingKey, i)]),
    ];
    return (0,collections/* remember */.kY)(runs, (0,json/* sha256 */.sc)((0,json/* sortedJson */.Is)(texts) + input), async () => {
        const files = new Map(texts.map(([file = "", text = ""]) => [`set/${file}`, Buffer.from(text)]));
        try {
            const { output } = await programs.run({
                program: "helm",
                args: ["template", "--values=-", "./set"],
                files,
                input,
            });
            return [...output.matchAll(/^- "(.*)"$/gm)].map(([, text = ""]) => Buffer.from(text, "base64").toString());
        }
        catch (error) {
            throw error instanceof process_programs/* Refusal */.P_ ? explained((0,problem/* messageOf */.bD)(error), [...templates.keys()]) : error;
        }
    });
}
async function renderGoTemplates(jobs, missingKey, programs) {
    const simple = jobs.map(simply);
    const others = jobs.filter((_, i) => simple[i] === undefined);
    const results = others.length > 0 ? await withHelm(others, missingKey, programs) : [];
    let next = 0;
    return simple.map((result) => result ?? results[next++] ?? "");
}

;// CONCATENATED MODULE: ./src/formats/argocd/sets/templates.ts


function mapTexts(value, change) {
    if (typeof value === "string")
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapTexts(item, change));
    if (!(0,data/* isMap */.jh)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}
function renderOld({ template, row }) {
    let [result, copied] = ["", 0];
    for (let start = template.indexOf("{{"); start !== -1; start = template.indexOf("{{", copied)) {
        const end = template.indexOf("}}", start + 2);
        if (end === -1)
            break;
        const value = (0,data/* digText */.Ez)(row, template.slice(start + 2, end).trim());
        result += template.slice(copied, start) + (value ?? template.slice(start, end + 2));
        copied = end + 2;
    }
    return result + template.slice(copied);
}
class Templates {
    isGo;
    programs;
    missingKey;
    constructor(isGo, options, programs) {
        this.isGo = isGo;
        this.programs = programs;
        const last = options.findLast((option) => option.startsWith("missingkey="))?.slice("missingkey=".length);
        this.missingKey = last === "error" || last === "zero" ? last : "default";
    }
    async fill(requests) {
        const jobs = [];
        for (const { value, row } of requests)
            mapTexts(value, (template) => (template.includes("{{") && jobs.push({ template, row }), template));
        const results = this.isGo ? await renderGoTemplates(jobs, this.missingKey, this.programs) : jobs.map(renderOld);
        let next = 0;
        const filled = (text) => (text.includes("{{") ? (results[next++] ?? "") : text);
        return requests.map(({ value }) => mapTexts(value, filled));
    }
    canFill(template, row) {
        return !this.isGo || isSatisfied({ template, row });
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/sets/application-set.ts















const NAME = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$/;
const application_set_specShape = schemas/* object */.Ikc({
    generators: schemas/* array */.YOg(shapes/* mapping */.pq),
    template: shapes/* mapping */.pq,
    templatePatch: application_text,
    goTemplate: shapes/* flag */.Jt,
    goTemplateOptions: (0,shapes/* list */.p_)(schemas/* enum */.k5n(["missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error"])),
});
function withoutZeros(map) {
    const set = Object.entries(map).filter(([, value]) => !isZero(value));
    return Object.fromEntries(set.map(([key, value]) => [key, (0,data/* isMap */.jh)(value) && key !== "valuesObject" ? withoutZeros(value) : value]));
}
function templateFor(set, entry) {
    const own = GENERATORS.map((type) => (0,data/* dig */.rO)(entry, type, "template")).find(data/* isMap */.jh) ?? {};
    return (0,data/* merged */.Zu)((0,data/* digMap */.z0)(set.body, "spec", "template"), withoutZeros(own));
}
function patched(application, patch) {
    const result = (0,data/* withField */.ZH)(mergePatched(application, patch), ["spec", "project"], (0,data/* dig */.rO)(application, "spec", "project") ?? "");
    const [added, own] = [(0,data/* digList */.hR)(patch, "metadata", "finalizers"), (0,data/* digList */.hR)(application, "metadata", "finalizers")];
    return added.length === 0 ? result : (0,data/* withField */.ZH)(result, ["metadata", "finalizers"], [...new Set([...added, ...own])]);
}
function applicationFrom(set, filled) {
    const refuse = (path, reason) => {
        throw new problem/* Failure */.HR({ ...set.at("spec", ...path), message: `${titleOf(set)}: ${reason}` });
    };
    let body = { ...(0,data/* digMap */.z0)(filled, "template"), apiVersion: API_VERSION, kind: "Application" };
    const preserves = (0,data/* dig */.rO)(set.body, "spec", "syncPolicy", "preserveResourcesOnDeletion") === true;
    if (!preserves && (0,data/* digList */.hR)(body, "metadata", "finalizers").length === 0)
        body = (0,data/* withField */.ZH)(body, ["metadata", "finalizers"], [sync_options/* FINALIZER */.b2]);
    const patch = (0,problem/* attempt */.CD)([], () => (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)((0,data/* digText */.Ez)(filled, "patch") ?? "", scalars/* kubectlScalar */.tK)) ?? {});
    if (!(0,data/* isMap */.jh)(patch))
        return refuse(["templatePatch"], "its templatePatch does not give a mapping in YAML. Check the indentation.");
    if (Object.keys(patch).length > 0)
        body = patched(body, patch);
    const name = (0,data/* digText */.Ez)(body, "metadata", "name") ?? "";
    if (!NAME.test(name)) {
        const remedy = "Check the parameters in it, and use only a-z, 0-9, - and dots.";
        refuse(["template", "metadata", "name"], `it gives an Application the name ${JSON.stringify(name.slice(0, 80))}. ${remedy}`);
    }
    return {
        ...set,
        body: (0,data/* withField */.ZH)(body, ["metadata", "namespace"], (0,data/* dig */.rO)(set.body, "metadata", "namespace") ?? ""),
        isSet: false,
        name,
        at: (...path) => set.at("spec", "template", ...path),
    };
}
function pathTo(wanted, value) {
    if (value === wanted)
        return [];
    for (const [key, child] of (0,tree/* childrenOf */.LU)(value)) {
        const below = key === wanted ? [] : pathTo(wanted, child);
        if (below)
            return [key, ...below];
    }
    return undefined;
}
async function generate(set, surroundings, programs) {
    const spec = checked(set, ["spec"], set.body.spec, application_set_specShape);
    const templates = new Templates(spec.goTemplate, spec.goTemplateOptions, programs);
    const generators = new Generators(set, templates, surroundings);
    const requests = [];
    let [isPartial, unrendered] = [false];
    for (const [i, entry] of spec.generators.entries()) {
        try {
            const [rows = []] = await generators.rowsOf([entry], ["spec", "generators", i]);
            const value = { template: templateFor(set, entry), patch: spec.templatePatch };
            requests.push(...rows.map((row) => ({ value, row })));
        }
        catch (error) {
            if (error instanceof Unrenderable)
                unrendered ??= error.message;
            else if (error instanceof OutOfReach)
                isPartial = true;
            else
                throw error;
        }
    }
    const applications = (await templates.fill(requests)).map((filled) => applicationFrom(set, filled));
    return { applications, isPartial, unrendered };
}
function applicationsOf(set, surroundings, programs) {
    return generate(set, surroundings, programs).catch((error) => {
        if (!(error instanceof TemplateError))
            throw error;
        const path = pathTo(error.template, set.body) ?? ["spec", "template"];
        throw new problem/* Failure */.HR({ ...set.at(...path), message: `${titleOf(set)}: a template fails: ${error.message}` });
    });
}

;// CONCATENATED MODULE: ./src/formats/argocd/inputs/of-set.ts








const MATCHED_FOLDER = /^(?:\.\/)?\{\{ *(?:path|\.path\.path) *\}\}/;
function isTemplated(text) {
    return /\{\{|\$\{?ARGOCD_/.test(text);
}
function mayBeLocal(url = "", revision = "", scope) {
    return ((isTemplated(url) || (url !== "" && scope.isNamedBy(url))) && (isTemplated(revision) || scope.seesMerges(revision)));
}
function gitGeneratorsIn(entry) {
    const inner = ["matrix", "merge"].flatMap((type) => (0,data/* digList */.hR)(entry, type, "generators"));
    return [...((0,data/* dig */.rO)(entry, "git") ? [(0,data/* digMap */.z0)(entry, "git")] : []), ...inner.flatMap(gitGeneratorsIn)];
}
function bound(path) {
    const at = path.search(/\{\{|\$\{?ARGOCD_/);
    if (at === -1)
        return (0,globs/* fixedFolderOf */.Wg)((0,build/* within */.ux)("", path) ?? "");
    return path.includes("..", at) ? "" : (0,globs/* fixedFolderOf */.Wg)((0,build/* within */.ux)("", `${path.slice(0, at)}*`) ?? "");
}
function pathsNamedBy(spec, scope) {
    const sources = sourcePaths(spec).map((at) => (0,data/* digMap */.z0)(spec, ...at));
    const isOurs = (source) => !(0,data/* digText */.Ez)(source, "chart") && mayBeLocal((0,data/* digText */.Ez)(source, "repoURL"), (0,data/* digText */.Ez)(source, "targetRevision"), scope);
    const lenders = sources.filter(isOurs).map((source) => `$${(0,data/* digText */.Ez)(source, "ref") ?? ""}`);
    return sources.flatMap((source) => {
        const folder = isOurs(source) ? (0,data/* digText */.Ez)(source, "path") : undefined;
        const files = [
            ...[...(0,data/* digList */.hR)(source, "helm", "valueFiles"), ...(0,data/* digList */.hR)(source, "kustomize", "components")],
            ...[...(0,data/* digList */.hR)(source, "helm", "fileParameters"), ...(0,data/* digList */.hR)(source, "kustomize", "patches")].map((one) => (0,data/* dig */.rO)(one, "path")),
            ...(0,data/* digList */.hR)(source, "directory", "jsonnet", "libs").map((path) => `/${(0,data/* digText */.Ez)(path) ?? ""}`),
        ].flatMap((file) => (0,data/* digText */.Ez)(file) ?? []);
        const fromTop = (file) => {
            const [first = "", ...rest] = file.split("/");
            if (/^\$(?!\{?ARGOCD_)/.test(first))
                return lenders.includes(first) || lenders.some(isTemplated) ? [rest.join("/")] : [];
            if (folder === undefined)
                return file.startsWith("{{") && lenders.length > 0 ? [""] : [];
            return [first === "" ? rest.join("/") : `${folder}/${file}`];
        };
        return [...(folder ? [folder] : []), ...files.flatMap(fromTop)];
    });
}
function pathsOfSet(set, scope) {
    const paths = /\b(?:sources?|path|valueFiles)\b/.test((0,data/* digText */.Ez)(set.body, "spec", "templatePatch") ?? "") ? [""] : [];
    const entries = (0,data/* digList */.hR)(set.body, "spec", "generators");
    for (const entry of entries.length > 0 ? entries : [{}]) {
        const generators = gitGeneratorsIn(entry).flatMap((one) => gitShape.safeParse(one).data ?? []);
        paths.push(...generators.filter(({ repoURL, revision }) => mayBeLocal(repoURL, revision, scope)).flatMap(foldersOf));
        const matched = generators.flatMap((one) => foldersOf(one).map((path) => (one.files.some((file) => file.path === path) ? external_node_path_.posix.dirname(path) : path)));
        for (const path of pathsNamedBy((0,data/* digMap */.z0)(templateFor(set, entry), "spec"), scope)) {
            const isMatched = matched.length > 0 && MATCHED_FOLDER.test(path) && !path.includes("..");
            paths.push(...(isMatched ? matched : [path]).map(bound));
        }
    }
    return paths;
}
async function addPossibleInputs(declaration, scope, inputs) {
    const { isSet, body } = declaration;
    for (const path of isSet ? pathsOfSet(declaration, scope) : pathsNamedBy((0,data/* digMap */.z0)(body, "spec"), scope).map(bound)) {
        const folder = scope.inSnapshot(path) ?? ((0,folders/* isWithin */.UO)(scope.origin.folder, path) ? "" : undefined);
        if (folder === undefined)
            continue;
        await inputs.addFolder(folder);
        for (const file of scope.snapshot.below(folder))
            if (file.endsWith(".jsonnet"))
                await inputs.addImports(file, [folder]);
    }
}

// EXTERNAL MODULE: ./src/renderers/helm/chart-archives.ts
var chart_archives = __webpack_require__(1973);
;// CONCATENATED MODULE: ./src/formats/argocd/inputs/signs.ts


const SIGNS = {
    api: /argoproj\.io\\?\/v1alpha1/,
    kind: /\bApplication(?:Set)?\b/,
    clusterSecret: /argocd\.argoproj\.io\\?\/secret-type/,
    encryption: /ENC\[AES256_GCM/,
    chart: /^helmCharts:/m,
};
function signsIn(text) {
    const plain = text.replaceAll("\0", "");
    return Object.keys(SIGNS).filter((sign) => SIGNS[sign].test(plain));
}
async function signsInArchive({ bytes }) {
    const files = await (0,chart_archives/* unpacked */.K)(new Map([["charts/any.tgz", bytes]])).catch(() => new Map());
    return [...files.values()].flatMap((content) => signsIn(content.toString("latin1")));
}
const signs_known = new WeakMap();
async function signsOf({ blobs, listing }, files, options = "") {
    const ids = files.map((file) => listing.ids.get(file) ?? "");
    await blobs.load(ids);
    const signs = new Set(signsIn(options));
    for (const [i, id] of ids.entries()) {
        const blob = blobs.get(id);
        const own = (0,collections/* remember */.kY)(signs_known, blob, () => (files[i]?.endsWith(".tgz") ? signsInArchive(blob) : signsIn(blob.latin1)));
        for (const sign of await own)
            signs.add(sign);
    }
    return signs;
}
function mayDeclare(signs) {
    return signs.has("api") && signs.has("kind");
}

// EXTERNAL MODULE: ./src/formats/argocd/marker.ts
var marker = __webpack_require__(89477);
// EXTERNAL MODULE: ./src/engine/change.ts
var change = __webpack_require__(58228);
// EXTERNAL MODULE: ./src/kubernetes/objects/hooks.ts
var hooks = __webpack_require__(71383);
// EXTERNAL MODULE: ./src/renderers/objects.ts
var objects = __webpack_require__(98784);
// EXTERNAL MODULE: ./src/renderers/remotes.ts
var renderers_remotes = __webpack_require__(90303);
// EXTERNAL MODULE: ./src/renderers/kustomize/plain.ts
var plain = __webpack_require__(58632);
;// CONCATENATED MODULE: ./src/formats/argocd/sources/listing.ts






async function listingBuild(reader, source, edit) {
    const [kustomization, folder] = [(0,kustomize_kustomization/* readKustomization */.kG)(source, edit), (0,build/* folderOf */.yS)(source.file)];
    const paths = kustomization.mentions.map(({ target }) => (0,build/* within */.ux)(folder, target) ?? "");
    if (!(0,plain/* onlyLists */.ET)(kustomization) || !paths.every((path) => reader.snapshot.listing.ids.has(path)))
        return undefined;
    const files = (await Promise.all(paths.map((path) => reader.file(path)))).filter(collections/* isDefined */.O9);
    const written = (0,plain/* concatenated */.c)(files) ?? [];
    const documents = written.map(({ body, line }) => ({ value: body, line }));
    const objects = (0,problem/* attempt */.CD)([], () => (0,build/* objectsAmong */.Lb)(documents));
    const origins = new Map(written.map(({ body, source: { file }, line }) => [body, `${file}\n${line}`]));
    if (!objects?.length || !objects.every(({ body }) => origins.has(body)))
        return undefined;
    return {
        inputs: digestOf(reader.snapshot, paths),
        title: `The overlay /${folder}`,
        traits: build/* NO_TRAITS */.O1,
        run: () => Promise.resolve(objects.map(({ body }) => ({ body, origin: origins.get(body) }))),
        placeOf({ origin = "" }) {
            const [file, line] = origin.split("\n");
            return { file, line: Number(line) };
        },
    };
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/kustomize.ts






const KEEP = "*";
function imageOf(argument) {
    const [first = "", replacement] = argument.split("=");
    const [reference = "", digest = ""] = (replacement ?? first).split("@");
    const colon = reference.indexOf(":", reference.indexOf("/") + 1);
    const [name, newTag] = colon === -1 ? [reference, ""] : [reference.slice(0, colon), reference.slice(colon + 1)];
    if (replacement !== undefined)
        return { name: first, newName: name, newTag, digest };
    if (newTag !== "" || digest !== "")
        return { name, newTag, digest };
    throw new problem/* Failure */.HR(`The image ${argument} changes nothing. Write NAME:TAG, NAME@DIGEST or NAME=NEW_NAME:TAG.`);
}
function byName(old, entries) {
    const nameOf = (entry) => (0,data/* digText */.Ez)(entry, "name") ?? "";
    return (0,collections/* sortedBy */.VW)(new Map([...old, ...entries].map((entry) => [nameOf(entry), entry])).values(), nameOf);
}
function withImages(old, given) {
    const entries = given.map(imageOf).map((image) => {
        const earlier = old.find((entry) => (0,data/* digText */.Ez)(entry, "name") === image.name);
        const parts = Object.entries(image).map(([part, value]) => [part, value === KEEP ? (0,data/* dig */.rO)(earlier, part) : value]);
        return Object.fromEntries(parts.filter(([, value]) => value));
    });
    return byName(old, entries);
}
function added(old, pairs, isForced, option) {
    const taken = isForced ? undefined : Object.keys(pairs).find((key) => Object.hasOwn(old, key));
    if (taken === undefined)
        return { ...old, ...pairs };
    throw new problem/* Failure */.HR(`The kustomization already sets ${taken}. Remove it there, or set ${option}.`);
}
function expanded(pairs, expand) {
    return Object.fromEntries(Object.entries(pairs).map(([key, value]) => [key, expand(value)]));
}
function labelFields(document, options, expand) {
    const { labelWithoutSelector, labelIncludeTemplates: includeTemplates, forceCommonLabels } = options;
    const add = (old) => added(old, expanded(options.commonLabels, expand), forceCommonLabels, "forceCommonLabels");
    if (includeTemplates && !labelWithoutSelector)
        throw new problem/* Failure */.HR("labelIncludeTemplates works only with labelWithoutSelector. Set that too.");
    if (!labelWithoutSelector)
        return { commonLabels: add((0,data/* digMap */.z0)(document, "commonLabels")) };
    const labels = (0,data/* digList */.hR)(document, "labels");
    const at = labels.findIndex((entry) => (0,data/* dig */.rO)(entry, "includeSelectors") !== true && ((0,data/* dig */.rO)(entry, "includeTemplates") === true) === includeTemplates);
    if (at === -1)
        return { labels: [...labels, { pairs: add({}), includeTemplates }] };
    return { labels: labels.with(at, { ...(0,data/* digMap */.z0)(labels, at), pairs: add((0,data/* digMap */.z0)(labels, at, "pairs")) }) };
}
function edited(document, options, expand) {
    const { images, replicas, commonAnnotations, patches, components, kubeVersion, apiVersions } = options;
    const old = (field) => (0,data/* digList */.hR)(document, field);
    const result = images.length > 0 ? (0,data/* without */.FF)(document, "imageTags") : { ...document };
    for (const field of ["namePrefix", "nameSuffix", "namespace"])
        if (options[field])
            result[field] = options[field];
    if (images.length > 0)
        result.images = withImages([...old("images"), ...old("imageTags")], images.map(expand));
    if (replicas.length > 0)
        result.replicas = byName(old("replicas"), replicas);
    if (Object.keys(options.commonLabels).length > 0)
        Object.assign(result, labelFields(document, options, expand));
    if (Object.keys(commonAnnotations).length > 0) {
        const pairs = options.commonAnnotationsEnvsubst ? expanded(commonAnnotations, expand) : commonAnnotations;
        const [own, isForced] = [(0,data/* digMap */.z0)(document, "commonAnnotations"), options.forceCommonAnnotations];
        result.commonAnnotations = added(own, pairs, isForced, "forceCommonAnnotations");
    }
    if (patches.length > 0)
        result.patches = [...old("patches"), ...patches];
    if (components.length > 0)
        result.components = [...new Set([...old("components"), ...components])];
    const cluster = { ...(kubeVersion && { kubeVersion }), ...(apiVersions.length > 0 && { apiVersions }) };
    if (old("helmCharts").length > 0)
        result.helmCharts = old("helmCharts").map((chart) => ((0,data/* isMap */.jh)(chart) ? { ...chart, ...cluster } : chart));
    return result;
}
async function overlayBuild({ checkout: { reader }, folder, kustomize, expand }, gathering) {
    const source = await (0,kustomize_kustomize/* kustomizationIn */.d)(reader, folder);
    if (source === undefined)
        throw new problem/* Failure */.HR(`${folder || "."}/ holds no kustomization.yaml. Add one, or drop the kustomize options.`);
    const exists = (path) => path !== undefined && reader.below(path).length > 0;
    const components = kustomize.components.filter((one) => !kustomize.ignoreMissingComponents || exists((0,build/* within */.ux)(folder, one)));
    const edit = (document) => edited(document, { ...kustomize, components }, expand);
    return (await listingBuild(reader, source, edit)) ?? (0,kustomize_kustomize/* kustomizeBuild */.W)(reader, source, gathering, { edit });
}

;// CONCATENATED MODULE: ./src/formats/argocd/sources/render.ts


















const NEEDS_PLUGIN = /external plugins disabled/;
async function fetching({ scope, notes }, work) {
    const { remotes } = scope.clients;
    const gathering = new renderers_remotes/* Gathering */.S(remotes, notes.resolving?.reach, notes.capabilities, new sops_decryption/* Decryption */.M(remotes.sops, notes));
    const result = await work(new Fetcher(gathering, notes.remarks));
    if (gathering.unfetched.length > 0)
        notes.unbuilt.push({ sources: gathering.unfetched });
    return result;
}
class SourceRenderer {
    application;
    source;
    context;
    constructor(application, source, context) {
        this.application = application;
        this.source = source;
        this.context = context;
    }
    render() {
        if (isOnlyRef(this.source))
            return Promise.resolve([]);
        return this.source.chart === "" ? this.folder() : this.packagedChart();
    }
    async open(source, fetcher) {
        const { scope, reader } = this.context;
        return isLocal(source, scope) ? localCheckout(reader, scope) : fetcher.repository(source);
    }
    lookupFor(own, gathering) {
        const { application, source, context } = this;
        const fetcher = new Fetcher(gathering, context.notes.remarks);
        const expand = expanderFor(application, source, own?.checkout.revision ?? "");
        return { application, own, expand, open: (lender) => this.open(lender, fetcher) };
    }
    packagedChart() {
        const { source, context } = this;
        return this.built(async (gathering) => {
            const chart = await new Fetcher(gathering, context.notes.remarks).chart(source);
            const lookup = this.lookupFor(chart && { checkout: chart, folder: "" }, gathering);
            return chartBuild({ files: chart?.files ?? new Map() }, source.helm, source, lookup, gathering);
        }, false);
    }
    async folder() {
        const { application, source, context } = this;
        const checkout = await fetching(context, (fetcher) => this.open(source, fetcher));
        if (checkout === undefined)
            return [];
        const located = await reading(checkout, () => locate(application, source, checkout));
        const { tool, folder, plugin } = located;
        const isHere = checkout.outside === undefined;
        if (tool === "plugin") {
            const name = (0,data/* digText */.Ez)(plugin, "name");
            throw new Unrenderable(`It is rendered by ${name ? `the plug-in ${name}` : "a plug-in"}, which only Argo CD can run.`);
        }
        if (tool === "directory") {
            const objects = await reading(checkout, () => directoryObjects(located, context.notes, context.scope.clients.remotes.sops));
            return isHere ? objects : objects.map((object) => ({ ...object, place: source.at() }));
        }
        if (tool === "kustomize")
            return this.built((gathering) => reading(checkout, () => overlayBuild(located, gathering)), isHere);
        return this.built(async (gathering) => {
            const chart = await reading(checkout, () => (0,helm_chart/* gatherChart */.er)(checkout.reader, folder, gathering));
            return chartBuild(chart, located.helm, source, this.lookupFor(located, gathering), gathering);
        }, isHere);
    }
    async built(gather, isHere) {
        const { notes, scope } = this.context;
        let refusal;
        const asArgoCd = async (gathering) => {
            const build = await gather(gathering).catch((error) => {
                if (error instanceof Unrenderable)
                    refusal = error;
                throw error;
            });
            const traits = { ...build.traits, asksOperation: false };
            return { ...build, traits, placeOf: (object) => (isHere ? build.placeOf(object) : undefined) };
        };
        const request = { gather: asArgoCd, place: this.source.at(), mayBeEmpty: true };
        return (0,objects/* objectsOfBuild */.a)(request, notes, scope.clients.remotes).catch((error) => {
            if ((0,problem/* problemsOf */.GW)(error).some(({ message }) => NEEDS_PLUGIN.test(message)))
                throw new Unrenderable("Its kustomization calls a plug-in, which only Argo CD can run.");
            throw refusal ?? error;
        });
    }
}
function slotIn(namespace, { body }) {
    return (0,identity/* hasGeneratedName */.HO)(body) ? undefined : (0,identity/* keyOf */.TN)((0,identity/* idOf */.TH)(body, namespace));
}
function placedIn(home, object) {
    const id = (0,identity/* idOf */.TH)(object.body, home);
    if (!(0,identity/* isBuiltIn */.qi)(id))
        return object;
    const placed = (body) => ({
        ...body,
        metadata: { ...(0,data/* without */.FF)((0,data/* digMap */.z0)(body, "metadata"), "namespace"), ...(id.namespace && { namespace: id.namespace }) },
    });
    return { ...object, body: placed(object.body), marked: object.marked && placed(object.marked) };
}
function isHelmTest({ body }) {
    const isOwnHook = (0,identity/* annotationOf */.lW)(body, "argocd.argoproj.io/hook") !== undefined;
    return !isOwnHook && /^\s*test(?:-success|-failure)?\s*$/.test((0,identity/* annotationOf */.lW)(body, "helm.sh/hook") ?? "");
}
async function renderApplication(application, context) {
    const [errors, reasons] = [[], []];
    let objects = [];
    for (const source of application.sources) {
        try {
            const rendered = await new SourceRenderer(application, source, context).render();
            const own = rendered
                .filter((object) => !isHelmTest(object))
                .map((object) => placedIn(application.namespace, object));
            const slots = new Set(own.flatMap((object) => slotIn(application.namespace, object) ?? []));
            objects = [...objects.filter((object) => !slots.has(slotIn(application.namespace, object) ?? "")), ...own];
        }
        catch (error) {
            if (error instanceof Unrenderable)
                reasons.push(error.message);
            else
                errors.push(...(0,problem/* problemsOf */.GW)(error, source.at()));
        }
    }
    return { objects, errors, unrendered: (0,collections/* distinct */.dM)(reasons).join(" ") || undefined };
}
function distinctObjects(objects, namespace) {
    const kept = new Map();
    const warnings = [];
    for (const [i, object] of objects.entries()) {
        const slot = slotIn(namespace, object) ?? i;
        const earlier = kept.get(slot);
        if (earlier) {
            const subject = (0,change/* subjectOf */.et)((0,identity/* nameFor */.Fe)((0,identity/* idOf */.TH)(object.body, namespace), namespace));
            const message = `${subject} is also at ${(0,problem/* formatPlace */.dE)(earlier.place)}, and Argo CD takes this one. Keep one of the two.`;
            warnings.push({ ...object.place, message });
        }
        kept.set(slot, object);
    }
    return { objects: (0,collections/* sortedBy */.VW)(kept.values(), (object) => (0,hooks/* slotOf */.SW)(object, namespace)), warnings };
}

;// CONCATENATED MODULE: ./src/formats/argocd/expansion.ts





















function hashingNotes() {
    return (0,notes/* notesFor */.v)(undefined, () => Promise.resolve(undefined));
}
function declarationsIn(objects, cluster, namespace, scope) {
    return objects
        .filter(({ body }) => isDeclaration(body))
        .map((one) => declarationOf(one, cluster, namespace, scope.snapshot));
}
async function expansion_asWritten(inputs) {
    const sources = await (0,discovery.filesMatching)(inputs.snapshot, /\bkind["']?\s*:\s*["']?Application/, inputs.files);
    const found = sources.map((source) => {
        const documents = (0,problem/* attempt */.CD)([], () => yamlOf(source).documents) ?? [];
        const own = documents.flatMap(({ value, line }) => isDeclaration(value) ? { body: value, place: { file: source.file, line } } : []);
        const isWhole = ({ body }) => (0,collections/* isDefined */.O9)((0,data/* dig */.rO)(body, "spec", "destination") ?? (0,data/* dig */.rO)(body, "spec", "generators"));
        return own.length > 0 && own.every(isWhole) && !source.file.includes("templates/") ? own : undefined;
    });
    return found.length > 0 && found.every(collections/* isDefined */.O9) ? found.flat() : undefined;
}
async function namesThisRepository(inputs, options, scope) {
    const texts = [
        options,
        ...(await (0,discovery.filesMatching)(scope.snapshot, /repoURL/i, inputs.files)).map(({ blob }) => blob.latin1),
    ];
    const urls = texts.flatMap((text) => [...text.matchAll(/repoURL["'\\]*(?:,"value")?\s*:\s*["'\\]*([^\s"'\\,}]+)/gi)]);
    return urls.some(([, url = ""]) => scope.isNamedBy(url));
}
async function expandSources(application, cluster, scope, morePaths) {
    const { inputs, programs: builders, missing } = await inputsOf(application, scope, morePaths);
    const options = JSON.stringify(application.sources.map(({ written: { helm, kustomize } }) => [helm, kustomize]));
    const signs = await signsOf(scope.snapshot, inputs.files, options);
    const programs = [
        ...builders,
        ...(signs.has("chart") ? ["helm"] : []),
        ...(signs.has("encryption") ? ["sops"] : []),
    ];
    const leaf = { application, inputs, programs, missing, children: [], secrets: [], errors: [] };
    const isGivenAddress = builders.has("helm") && (await namesThisRepository(inputs, options, scope));
    if (!mayDeclare(signs) && !signs.has("clusterSecret") && !isGivenAddress)
        return leaf;
    const notes = hashingNotes();
    const { objects, errors, unrendered } = await renderApplication(application, {
        scope,
        reader: new reader/* Reader */.m(scope.snapshot),
        notes,
    });
    const isPartial = notes.unbuilt.some(({ sources }) => sources.length > 0) || notes.doubts.length > 0;
    const guessed = isPartial && objects.length === 0 && inputs.overlays.size > 0 ? await expansion_asWritten(inputs) : undefined;
    const children = declarationsIn(guessed ?? objects, cluster, application.namespace, scope);
    const isHidden = isPartial ? children.length === 0 : unrendered !== undefined && !(await expansion_asWritten(inputs));
    return {
        ...leaf,
        children,
        secrets: objects.map(({ body }) => body).filter(standsForCluster),
        errors: [...errors, ...notes.doubts],
        isPartial,
        isOpenEnded: errors.length > 0 || (isHidden && (isGivenAddress || mayDeclare(signs))),
        unrendered,
    };
}
async function expandApplication(declaration, scope) {
    const errors = [];
    const application = (0,problem/* attempt */.CD)(errors, () => applicationOf(declaration));
    if (application === undefined) {
        const inputs = new Inputs(scope.snapshot);
        await addPossibleInputs(declaration, scope, inputs);
        return { inputs, children: [], secrets: [], programs: [], errors };
    }
    const morePaths = (0,identity/* annotationOf */.lW)(declaration.body, "argocd.argoproj.io/manifest-generate-paths");
    return expandSources(application, clusterOf(declaration), scope, morePaths);
}
function expansion_generate(set, context, clusters) {
    const { scope, reader } = context;
    const open = async (generator) => {
        const { repoURL, revision } = generator;
        const isNear = (path) => scope.inSnapshot(path) !== undefined || (0,folders/* isWithin */.UO)(scope.origin.folder, path);
        if (scope.isNamedBy(repoURL) && scope.seesMerges(revision) && foldersOf(generator).every(isNear))
            return localCheckout(reader, scope);
        return fetching(context, (fetcher) => fetcher.repository({ repoURL, targetRevision: revision, tagPrefix: "" }));
    };
    return applicationsOf(set, { open, clusters, newGitFileGlobbing: scope.settings.newGitFileGlobbing }, scope.clients.remotes.programs);
}
async function expandSet(set, scope, known) {
    const inputs = new Inputs(scope.snapshot);
    const programs = (0,data/* dig */.rO)(set.body, "spec", "goTemplate") === true ? ["helm"] : [];
    const seen = { lacksClusters: false };
    const clusters = () => ((seen.lacksClusters = !known.isComplete), Promise.resolve(known));
    const errors = [];
    const generated = await expansion_generate(set, { scope, reader: inputs.reader, notes: hashingNotes() }, clusters).catch((error) => {
        if (!seen.lacksClusters)
            errors.push(...(0,problem/* problemsOf */.GW)(error, set.at()));
    });
    const [children, unrendered] = [generated?.applications ?? [], generated?.unrendered];
    const isPartial = seen.lacksClusters || generated?.isPartial === true;
    if (!isPartial && unrendered === undefined && errors.length === 0)
        return { inputs, children, secrets: [], programs, errors };
    await addPossibleInputs(set, scope, inputs);
    const charts = inputs.files.filter((file) => file.includes("templates/"));
    const isOpenEnded = (await (0,discovery.filesMatching)(scope.snapshot, marker/* MARKER */.t, charts)).length > 0;
    return { inputs, children, secrets: [], programs: ["helm", "kustomize"], errors, isPartial, isOpenEnded, unrendered };
}

;// CONCATENATED MODULE: ./src/formats/argocd/tree.ts




const tree_DEEPEST = 32;
const MOST_NODES = 50_000;
function lineageOf(node) {
    return node ? [node, ...lineageOf(node.parent)] : [];
}
class Walker {
    scope;
    clusters;
    applications;
    constructor(scope, clusters, applications = new Map()) {
        this.scope = scope;
        this.clusters = clusters;
        this.applications = applications;
    }
    sets = new Map();
    withClusters(clusters) {
        return new Walker(this.scope, clusters, this.applications);
    }
    async tree(root) {
        const nodes = await this.walk([root], undefined);
        const own = nodes.flatMap(({ children }) => children).find((child) => identityOf(child) === identityOf(root));
        return own === undefined || (0,data/* same */.FB)(own.body, root.body) ? nodes : this.walk([own], undefined);
    }
    async walk(declarations, above) {
        const [nodes, followed] = [[], new Set()];
        let level = declarations
            .filter((one) => !isEcho(one, above))
            .map((declaration) => ({ declaration, parent: above }));
        while (level.length > 0) {
            const isTooMany = nodes.length + level.length > MOST_NODES;
            const next = await Promise.all(level.map(({ declaration, parent }) => this.node(declaration, parent, isTooMany)));
            for (const node of next)
                nodes.push(node);
            level = next
                .filter(({ identity }) => !followed.has(identity) && followed.add(identity))
                .flatMap((parent) => parent.children.filter((one) => !isEcho(one, parent)).map((declaration) => ({ declaration, parent })));
        }
        return nodes;
    }
    async node(declaration, parent, isTooMany) {
        const { body, home, file, isSet } = declaration;
        const expansion = await (0,collections/* remember */.kY)(isSet ? this.sets : this.applications, JSON.stringify([body, home, file]), () => isSet ? expandSet(declaration, this.scope, this.clusters) : expandApplication(declaration, this.scope));
        const node = { ...expansion, declaration, key: keyOf(declaration), identity: identityOf(declaration), parent };
        const refusal = expansion.children.length > 0 ? refusalOf(node, isTooMany) : undefined;
        return refusal ? { ...node, children: [], errors: [...node.errors, refusal] } : node;
    }
}
function isEcho(child, parent) {
    const ancestor = lineageOf(parent).find(({ identity }) => identity === identityOf(child));
    if (ancestor === undefined)
        return false;
    return !ancestor.parent || (ancestor.declaration.file === child.file && (0,data/* same */.FB)(ancestor.declaration.body, child.body));
}
function refusalOf(node, isTooMany) {
    const { declaration, identity, parent } = node;
    const ancestors = lineageOf(parent);
    const start = ancestors.findIndex((ancestor) => ancestor.identity === identity);
    const loop = [node, ...ancestors.slice(0, start + 1)].reverse().map((one) => one.declaration.name);
    const refusal = (reason) => ({ ...declaration.at(), message: `${titleOf(declaration)} ${reason}` });
    if (start !== -1)
        return refusal(`is part of a loop: ${loop.join(" renders ")}. Declare it once.`);
    if (ancestors.length >= tree_DEEPEST)
        return refusal("lies over 32 apps of apps deep. Look for a chart that renders itself.");
    return isTooMany ? refusal("makes more than 50,000 Applications. Look for a chart that renders itself.") : undefined;
}

;// CONCATENATED MODULE: ./src/formats/argocd/heritage.ts





const behind = new WeakMap();
function filesBehind(parent) {
    return (0,collections/* remember */.kY)(behind, parent, () => {
        const declaring = new Set(parent.children.map(({ file }) => file));
        const isShaping = parent.declaration.isSet || parent.programs.length > 0;
        return new Set(isShaping ? parent.inputs.files.filter((file) => !declaring.has(file)) : []);
    });
}
function heritageOf({ parent }) {
    const applier = lineageOf(parent).find(({ declaration }) => !declaration.isSet);
    const isFrozen = parent && (0,data/* dig */.rO)(parent.declaration.body, "spec", "syncPolicy", "applicationsSync") === "create-only";
    return {
        parent: applier && (0,identity/* idOf */.TH)(applier.declaration.body, ""),
        remarks: isFrozen
            ? [`${titleOf(parent.declaration)} only creates, so an Application that exists keeps its old spec.`]
            : [],
    };
}

// EXTERNAL MODULE: ./src/targets/controller/desired.ts
var desired = __webpack_require__(28065);
// EXTERNAL MODULE: ./src/kubernetes/api/capabilities.ts
var capabilities = __webpack_require__(94425);
;// CONCATENATED MODULE: ./src/formats/argocd/access.ts




class ClusterAccess {
    clusters;
    fleetAt;
    resolving;
    constructor(clusters, fleetAt, resolving) {
        this.clusters = clusters;
        this.fleetAt = fleetAt;
        this.resolving = resolving;
    }
    capabilities(cluster) {
        return this.ask(cluster, async () => (0,capabilities/* capabilitiesOf */.S)(this.clusters, (await this.clusters.connectNamed(cluster)).connection));
    }
    registered({ home, body }) {
        return this.ask(home, () => liveClusters(this.clusters, home, (0,data/* digText */.Ez)(body, "metadata", "namespace") ?? ""));
    }
    async ask(cluster, question) {
        const { level = "offline", trusted } = this.resolving ?? {};
        if (level === "offline" || (trusted && !(await this.fleetAt(trusted)).knows(cluster)))
            return undefined;
        return question().catch((error) => {
            if (error instanceof problem/* NoCredentials */.eq)
                return undefined;
            throw error;
        });
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/origins.ts








function buildFileIn({ listing }, folder) {
    return [...kustomize_kustomization/* KUSTOMIZATION_FILES */.Ct, helm_chart/* CHART_FILE */.G1]
        .map((name) => external_node_path_.posix.join(folder, name))
        .find((file) => listing.ids.has(file));
}
function chartOf({ listing }, file) {
    return (0,folders/* foldersAbove */.Zv)(file).findLast((folder) => listing.ids.has(external_node_path_.posix.join(folder, helm_chart/* CHART_FILE */.G1)) &&
        /^(?:templates\/|charts\/|values[^/]*$)/.test((0,folders/* below */.Gz)(folder, file) ?? ""));
}
class Builds {
    snapshot;
    users;
    static async in(snapshot, folders) {
        const users = new Map();
        const files = (0,collections/* distinct */.dM)(folders.flatMap((folder) => snapshot.below(folder).filter(isBuildFile)));
        for (const source of await (0,discovery.filesMatching)(snapshot, /^/, files)) {
            const [own, { paths, folders: whole }] = [(0,build/* folderOf */.yS)(source.file), referencesOf(source)];
            for (const path of [...paths, ...whole])
                if (path !== own)
                    (0,collections/* remember */.kY)(users, path, () => []).push(own);
        }
        return new Builds(snapshot, users);
    }
    constructor(snapshot, users) {
        this.snapshot = snapshot;
        this.users = users;
    }
    outermost(file) {
        const chart = chartOf(this.snapshot, file);
        const reached = new Set(chart === undefined ? this.users.get(file) : [chart]);
        for (const folder of reached)
            for (const user of this.users.get(folder) ?? [])
                reached.add(user);
        const tops = [...reached].filter((folder) => !this.users.has(folder));
        return tops.length > 0 ? tops : [...reached].slice(0, 1);
    }
}

// EXTERNAL MODULE: ./src/settings/file.ts
var settings_file = __webpack_require__(23063);
;// CONCATENATED MODULE: ./src/formats/argocd/roots.ts
















const REMEDY = "If Argo CD gets nothing from this, name what it does start from under argocd.roots in shardgate.yml.";
function declarationsOf(source, home, { scope }) {
    const yaml = yamlOf(source);
    const documents = yaml.documents.filter(({ value }) => [value, ...(0,data/* digList */.hR)(value, "items")].some(isDeclaration));
    return documents.length === 0
        ? []
        : declarationsIn((0,manifests/* manifestsIn */.IK)({ ...yaml, documents }, source.file), home, "", scope);
}
async function fileOrigin(source, home, walker) {
    const errors = [];
    const roots = (0,problem/* attempt */.CD)(errors, () => declarationsOf(source, home, walker)) ?? [];
    const trees = await Promise.all(roots.map((root) => walker.tree(root)));
    return { file: source.file, isBuilt: false, programs: [], errors, trees };
}
async function builtOrigin(folder, home, walker) {
    const { scope } = walker;
    const file = buildFileIn(scope.snapshot, folder) ?? folder;
    const sources = [sourceAt(scope.fromTop(folder), { file, line: 1 })];
    const built = await expandSources({ name: "root", project: "default", namespace: "argocd", sources }, home, scope);
    const errors = [...built.errors];
    if (errors.length === 0 && built.isOpenEnded === true) {
        const message = "The Applications here cannot be built from this repository alone. Add the Application that deploys them.";
        errors.push({ file, line: 1, message });
    }
    const trees = await Promise.all(built.children.map((root) => walker.tree(root)));
    return { file, isBuilt: !built.isPartial, programs: built.programs, errors, trees };
}
function filesClaimedBy(node) {
    const { inputs, declaration, unrendered, children } = node;
    if (declaration.isSet || unrendered !== undefined)
        return inputs.files.filter((file) => external_node_path_.posix.basename(file) === helm_chart/* CHART_FILE */.G1 || file.includes("templates/"));
    const beside = children.length > 0 ? [...inputs.overlays].filter(Boolean).flatMap((one) => inputs.snapshot.below(one)) : [];
    return [...inputs.files, ...beside];
}
function claimsOf(origins) {
    const claims = new Map();
    for (const origin of origins)
        for (const file of origin.trees.flat().flatMap(filesClaimedBy))
            (0,collections/* remember */.kY)(claims, file, () => new Set()).add(origin);
    return claims;
}
function treesOf({ file, isBuilt, trees }) {
    const managing = isBuilt
        ? trees.filter((tree) => tree.some(({ inputs, application }) => application && inputs.files.includes(file)))
        : [];
    return managing.length > 0 ? managing : trees;
}
function withoutCopies(trees, warnings) {
    const kept = new Set(trees);
    const holders = new Map();
    for (const tree of trees)
        for (const node of tree)
            for (const name of [node.identity, node.key])
                (0,collections/* remember */.kY)(holders, name, () => []).push({ tree, node });
    for (const tree of trees.toReversed()) {
        const [root] = tree;
        if (root === undefined)
            continue;
        const isSame = ({ declaration }) => (0,data/* same */.FB)(declaration.body, root.declaration.body);
        const others = [root.identity, root.key].flatMap((name) => holders.get(name) ?? []);
        const other = others.find((one) => one.tree !== tree && kept.has(one.tree) && (one.node.parent !== undefined || isSame(one.node)));
        if (other === undefined)
            continue;
        kept.delete(tree);
        const message = `${titleOf(root.declaration)} is planned as ${(0,problem/* formatPlace */.dE)(other.node.declaration.at())} has it. If this one is for another Argo CD, give argocd.roots by cluster in shardgate.yml.`;
        if (!isSame(other.node))
            warnings.push({ ...root.declaration.at(), message });
    }
    return [...kept].flat();
}
async function findRoots(paths, home, walker) {
    const { snapshot, settings } = walker.scope;
    const named = paths.map((path) => (0,build/* within */.ux)("", path.replace(/^\//, "")) ?? path);
    const isFile = (path) => snapshot.listing.ids.has(path);
    const isBuild = (path) => settings.roots !== undefined && buildFileIn(snapshot, path) !== undefined;
    const folders = named.filter((path) => !isFile(path) && !isBuild(path));
    const files = [...named.filter(isFile), ...folders.flatMap((folder) => snapshot.below(folder).filter(git_paths/* isDocument */.wz))];
    const [sources, builds] = await Promise.all([
        (0,discovery.filesMatching)(snapshot, marker/* MARKER */.t, (0,collections/* distinct */.dM)(files)),
        Builds.in(snapshot, folders),
    ]);
    const standsAlone = ({ file }) => named.includes(file) || builds.outermost(file).length === 0;
    const plain = await Promise.all(sources.filter(standsAlone).map((source) => fileOrigin(source, home, walker)));
    const taken = claimsOf(plain);
    const left = sources.filter((source) => !standsAlone(source) && !taken.has(source.file));
    const toBuild = (0,collections/* distinct */.dM)([...named.filter(isBuild), ...left.flatMap(({ file }) => builds.outermost(file))]);
    const all = [...plain, ...(await Promise.all(toBuild.map((folder) => builtOrigin(folder, home, walker))))];
    const claims = claimsOf(all);
    const isRendered = (origin) => [...(claims.get(origin.file) ?? [])].some((other) => other !== origin && !claims.get(other.file)?.has(origin));
    const origins = all.filter((origin) => !isRendered(origin));
    const warnings = [];
    const nodes = withoutCopies(origins.flatMap(treesOf), warnings);
    const absent = named
        .filter((path) => path !== "" && !isFile(path) && snapshot.below(path).length === 0)
        .map((path) => {
        const file = settings_file/* SETTINGS_FILES */.E.find(isFile) ?? "";
        return {
            programs: [],
            errors: [{ file, message: `argocd.roots names ${path}, which does not exist. Correct it.` }],
        };
    });
    const advised = origins.map((origin) => ({
        ...origin,
        errors: origin.errors.map((error) => settings.roots ? error : { ...error, message: `${error.message} ${REMEDY}` }),
    }));
    return { nodes, origins: [...advised, ...absent], warnings };
}

;// CONCATENATED MODULE: ./src/formats/argocd/fleet.ts











const MOST_ROUNDS = 3;
async function writtenSecrets({ snapshot }) {
    const sources = await (0,discovery.filesMatching)(snapshot, new RegExp(CLUSTER_LABEL));
    return new Map(sources
        .filter(({ file }) => chartOf(snapshot, file) === undefined)
        .map((source) => {
        const values = ((0,problem/* attempt */.CD)([], () => yamlOf(source).documents) ?? []).map(({ value }) => value);
        return [source.file, values.filter(data/* isMap */.jh).filter(standsForCluster)];
    }));
}
async function allRoots(walker) {
    const { roots = [""] } = walker.scope.settings;
    const homes = Object.entries(Array.isArray(roots) ? { [IN_CLUSTER.name]: roots } : roots);
    const found = await Promise.all(homes.map(([home, paths]) => findRoots(paths, home, walker)));
    return {
        nodes: found.flatMap(({ nodes }) => nodes),
        origins: found.flatMap(({ origins }) => origins),
        warnings: found.flatMap(({ warnings }) => warnings),
    };
}
function isShard({ declaration, errors, isPartial, unrendered }) {
    return !declaration.isSet || errors.length > 0 || isPartial === true || unrendered !== undefined;
}
function entriesOf(nodes) {
    const [byKey, byIdentity] = [(0,collections/* groupBy */.$z)(nodes, ({ key }) => key), (0,collections/* groupBy */.$z)(nodes, ({ identity }) => identity)];
    const entries = new Map();
    for (const [key, [node, twin]] of byKey) {
        const other = twin ?? byIdentity.get(node.identity)?.find((one) => one !== node);
        const remedy = (node.parent ?? other?.parent) ? "Rename one." : "Rename one, or give argocd.roots by cluster in shardgate.yml.";
        const clashes = other
            ? [
                {
                    ...other.declaration.at(),
                    message: `${titleOf(node.declaration)} is also declared at ${(0,problem/* formatPlace */.dE)(node.declaration.at())}. ${remedy}`,
                },
                ...other.errors,
            ]
            : [];
        if (isShard(node) || other)
            entries.set(key, { node, clashes });
    }
    return entries;
}
class Fleet {
    walker;
    roots;
    static async of(scope) {
        const written = await writtenSecrets(scope);
        let walker = new Walker(scope, clustersInGit([...written.values()].flat(), scope.settings.clusters));
        for (let round = 1;; round++) {
            const roots = await allRoots(walker);
            const built = roots.nodes.filter(({ application, unrendered, isPartial }) => application && !unrendered && !isPartial);
            const rendered = new Set(written.size > 0 ? built.flatMap(({ inputs }) => inputs.files) : []);
            const alone = [...written].flatMap(([file, secrets]) => (rendered.has(file) ? [] : secrets));
            const clusters = clustersInGit([...alone, ...roots.nodes.flatMap(({ secrets }) => secrets)], scope.settings.clusters);
            if (round === MOST_ROUNDS || (0,json/* sameJson */.Vk)(clusters, walker.clusters))
                return new Fleet(walker, roots);
            walker = walker.withClusters(clusters);
        }
    }
    scope;
    entries;
    byIdentity;
    revealed = [];
    constructor(walker, roots) {
        this.walker = walker;
        this.roots = roots;
        this.scope = walker.scope;
        this.entries = entriesOf(roots.nodes);
        this.byIdentity = new Map(roots.nodes.map((node) => [node.identity, node]));
    }
    get errors() {
        return [...this.roots.origins, ...this.roots.nodes].flatMap(({ errors }) => errors);
    }
    named = (0,collections/* once */.Oo)(() => {
        const used = this.roots.nodes.flatMap(({ declaration }) => [declaration.home, clusterOf(declaration)]);
        return new Set([...this.scope.contexts, ...used]);
    });
    knows(cluster) {
        const isAt = ({ declaration }) => declaration.home === cluster || clusterOf(declaration) === cluster;
        return this.named().has(cluster) || this.revealed.some(isAt);
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/shards.ts
















const NO_CLUSTERS = "Its cluster generator reads Secrets that only Argo CD's own cluster has. Plan with credentials for that, or list stand-ins under argocd.clusters in shardgate.yml.";
const NOT_FETCHED = "Its Git generator reads another repository, which was not fetched.";
const NEVER_RENDERED = /\.(?:md|rst|adoc|png|jpe?g|gif|svg)$|^(?:\.github\/|\.gitlab-ci\.yml$|shardgate\.ya?ml$)/i;
function mayBeRendered(file) {
    return !NEVER_RENDERED.test(file);
}
const nodes = new WeakMap();
function nodeOf({ declaration }) {
    return nodes.get(declaration);
}
class ShardMaker {
    entry;
    fleet;
    reader;
    fleetAt;
    resolving;
    node;
    cluster;
    notes;
    access;
    constructor(entry, fleet, reader, fleetAt, resolving) {
        this.entry = entry;
        this.fleet = fleet;
        this.reader = reader;
        this.fleetAt = fleetAt;
        this.resolving = resolving;
        this.node = entry.node;
        this.cluster = clusterOf(this.node.declaration);
        this.access = new ClusterAccess(fleet.scope.clients.clusters, fleetAt, resolving);
        this.notes = (0,notes/* notesFor */.v)(resolving, () => this.access.capabilities(this.cluster));
    }
    async make() {
        const { node, entry, notes, resolving } = this;
        const { declaration, application, parent } = node;
        this.reader.dependOn(new Set([declaration.file]));
        if (parent)
            this.reader.dependOn(filesBehind(parent));
        const rendering = application ? await this.application(application) : await this.set();
        const { objects, warnings } = distinctObjects(rendering.objects, application?.namespace ?? "");
        const { unrendered, children } = rendering;
        const isIncomplete = notes.unbuilt.some(({ sources }) => sources.length > 0);
        if (isIncomplete || unrendered !== undefined || !application || node.isOpenEnded)
            this.standInForInputs();
        const setting = this.setting();
        nodes.set(setting.declaration, node);
        const shard = (0,controller_shard/* reconciledShard */.z2)(declaration.file, setting, objects);
        const errors = [...entry.clashes, ...rendering.errors];
        const resolve = (how) => {
            notes.doubts.length = 0;
            return new ShardMaker(entry, this.fleet, this.reader, this.fleetAt, how).make();
        };
        if (errors.length === 0 && notes.doubts.length === 0 && !resolving)
            errors.push(...node.errors);
        return {
            ...shard,
            errors,
            warnings,
            unrendered,
            resolve: !resolving && unrendered === undefined && setting.unbuilt ? resolve : undefined,
            verify: notes.doubts.length > 0 ? () => Promise.resolve(notes.doubts) : undefined,
            nested: resolving && errors.length === 0 ? await this.nested(children) : undefined,
        };
    }
    async application(application) {
        const [{ scope }, { reader, notes, cluster }] = [this.fleet, this];
        const rendering = await renderApplication(application, { scope, reader, notes });
        if (!(await this.areChartsVouchedFor()))
            notes.encryption.locks.push(new problem/* Untrusted */.Hp("a chart or its plain values changed, and it gets no decrypted values before it is merged."));
        const written = JSON.stringify(application.sources.flatMap((source) => (isLocal(source, scope) ? source.written : [])));
        if (written.includes("ARGOCD_APP_REVISION"))
            notes.remarks.push("ARGOCD_APP_REVISION changes with every merge. Zeros stand for it here.");
        return { ...rendering, children: declarationsIn(rendering.objects, cluster, application.namespace, scope) };
    }
    async set() {
        const { node, notes, fleet, reader } = this;
        if (!this.resolving)
            return { objects: [], errors: [...node.errors], unrendered: node.unrendered, children: [] };
        let reason;
        const clusters = async () => {
            const known = fleet.walker.clusters.isComplete
                ? fleet.walker.clusters
                : await this.access.registered(node.declaration);
            if (known)
                return known;
            reason = NO_CLUSTERS;
            throw new problem/* NoCredentials */.eq(reason);
        };
        const generated = await expansion_generate(node.declaration, { scope: fleet.scope, reader, notes }, clusters).catch((error) => {
            if (reason === undefined)
                throw error;
        });
        const unrendered = reason ?? generated?.unrendered ?? (generated?.isPartial ? NOT_FETCHED : undefined);
        return {
            objects: [],
            errors: [],
            unrendered,
            children: unrendered === undefined ? (generated?.applications ?? []) : [],
        };
    }
    standInForInputs() {
        const { declaration, application, inputs, isOpenEnded } = this.node;
        const { snapshot } = this.fleet.scope;
        const files = isOpenEnded
            ? snapshot.below("").filter(mayBeRendered)
            : inputs.files.filter((file) => application ?? mayBeRendered(file));
        const spec = application
            ? [application.project, application.sources.map(({ written }) => written)]
            : declaration.body.spec;
        this.reader.dependOn(new Set(files));
        this.notes.unbuilt.push({ inputs: (0,json/* hashOf */.qQ)([spec, digestOf(snapshot, files)]), sources: [] });
    }
    setting() {
        const [{ declaration, application }, { notes, cluster }] = [this.node, this];
        const { parent, remarks: inherited = [] } = heritageOf(this.node);
        const remarks = (0,collections/* distinct */.dM)([...notes.remarks, ...inherited]).sort();
        const isHydrated = (0,data/* dig */.rO)(declaration.body, "spec", "sourceHydrator") !== undefined;
        const isWhole = this.resolving !== undefined && notes.unbuilt.every(({ sources }) => sources.length === 0);
        return {
            cluster,
            namespace: application?.namespace ?? "",
            declaration: { cluster: declaration.home, body: (0,desired/* declared */.b)(declaration.body) },
            followsMerges: !isHydrated && application?.sources.some((source) => isLocal(source, this.fleet.scope)) === true,
            parent,
            encryption: notes.encryption.summary(),
            unbuilt: notes.unbuilt.length > 0 && !isWhole ? (0,collections/* sortedBy */.VW)(notes.unbuilt, json/* hashOf */.qQ) : undefined,
            remarks: remarks.length > 0 ? remarks : undefined,
        };
    }
    async nested(children) {
        const { node, fleet, reader, fleetAt } = this;
        const unknown = children.filter(({ body }) => !node.children.some((known) => (0,data/* same */.FB)(known.body, body)));
        if (unknown.length === 0)
            return undefined;
        const found = await fleet.walker.walk(unknown, node);
        const errors = found.flatMap((one) => one.errors);
        if (errors.length > 0)
            throw new problem/* Failure */.HR(errors);
        fleet.revealed.push(...found);
        const made = [...entriesOf(found)].map(async ([key, entry]) => [key, await new ShardMaker(entry, fleet, reader, fleetAt).make()]);
        return new Map(await Promise.all(made));
    }
    async areChartsVouchedFor() {
        const [{ resolving, fleetAt }, { charts }] = [this, this.notes.encryption];
        if (charts.size === 0 || resolving?.trusted === undefined || resolving.level === "offline")
            return true;
        const base = await fleetAt(resolving.trusted);
        const entry = base.entries.get(this.node.key);
        const maker = entry &&
            new ShardMaker(entry, base, new reader/* Reader */.m(resolving.trusted), fleetAt, { ...resolving, trusted: undefined });
        const before = await maker?.make().catch(() => undefined);
        return [...charts].every((chart) => before?.desired?.encryption?.charts.includes(chart));
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/candidates.ts




function specOf({ node, clashes }) {
    const { declaration, errors, isPartial, isOpenEnded } = node;
    const messages = [...clashes, ...errors].map(({ message }) => message);
    return [declaration.body, declaration.home, heritageOf(node), messages, isPartial, isOpenEnded];
}
function candidatesOf(base, head, changed) {
    const keys = (0,collections/* distinct */.dM)([...base.entries.keys(), ...head.entries.keys()]);
    const isAlike = (0,json/* sameJson */.Vk)(base.scope.settings, head.scope.settings) && base.scope.snapshot.hasSameRefusals(head.scope.snapshot);
    if (!isAlike)
        return keys;
    const [files, isRendered] = [new Set(changed), changed.some(mayBeRendered)];
    const isTouched = ({ node }) => (node.isOpenEnded === true && isRendered) || node.inputs.areAmong(files);
    return keys.filter((key) => {
        const [was, is] = [base.entries.get(key), head.entries.get(key)];
        return !was || !is || isTouched(was) || isTouched(is) || !(0,json/* sameJson */.Vk)(specOf(was), specOf(is));
    });
}

;// CONCATENATED MODULE: ./src/formats/argocd/checks.ts











const OF_ARGO = /apiVersion["']?\s*:\s*["']?argoproj\./;
async function slipsIn(snapshot, file, unread) {
    const source = (0,git_paths/* isDocument */.wz)(file) && chartOf(snapshot, file) === undefined ? await snapshot.read(file) : undefined;
    const errors = [];
    for (const { value, line } of (source && (0,problem/* attempt */.CD)(unread, () => yamlOf(source).documents)) ?? []) {
        const [kind, apiVersion] = [
            (0,words/* nearest */.pA)((0,data/* digText */.Ez)(value, "kind")?.normalize("NFKC") ?? "", KINDS),
            (0,data/* digText */.Ez)(value, "apiVersion"),
        ];
        if (kind && !isDeclaration(value) && (0,words/* nearest */.pA)(apiVersion ?? API_VERSION, [API_VERSION]))
            errors.push({
                file,
                line,
                message: `Argo CD does not know this object. Write apiVersion: ${API_VERSION} and kind: ${kind}.`,
            });
    }
    return errors;
}
async function strays(snapshot, changed) {
    const sources = await (0,discovery.filesMatching)(snapshot, OF_ARGO, changed?.filter(git_paths/* isDocument */.wz));
    return (await Promise.all(sources.map(({ file }) => slipsIn(snapshot, file, [])))).flat();
}
function strangeness({ roots, scope }) {
    const sources = roots.nodes
        .flatMap(({ application }) => application?.sources ?? [])
        .filter(({ path }) => path !== "");
    const near = sources.find(({ path }) => path !== "." && scope.snapshot.below(scope.inSnapshot(path) ?? path).length > 0);
    if (near === undefined || sources.some(({ repoURL }) => scope.isNamedBy(repoURL)))
        return [];
    const origin = scope.origin.address ? `origin is ${scope.origin.address}` : "it has no remote named origin";
    const message = `No Application reads this repository: ${origin}. If ${near.repoURL} is this one, list it under argocd.addresses in shardgate.yml.`;
    return [{ ...near.at("repoURL"), message }];
}
async function lackOfRoots({ roots, scope }) {
    if (roots.nodes.length > 0 || roots.origins.some(({ errors }) => errors.length > 0))
        return [];
    const [source] = await (0,discovery.filesMatching)(scope.snapshot, marker/* MARKER */.t);
    const message = "No Application was found to start from. Name the files or folders that hold the first ones under argocd.roots in shardgate.yml.";
    return (source ?? scope.settings.roots) ? [{ file: source?.file, message }] : [];
}
function fileChecks(fleetAt) {
    return {
        async check(snapshot, edit) {
            const fleet = await fleetAt(snapshot);
            const errors = [...fleet.roots.origins.flatMap((origin) => origin.errors), ...(await lackOfRoots(fleet))];
            return {
                errors,
                warnings: [...fleet.roots.warnings, ...strangeness(fleet), ...(await strays(snapshot, edit?.changed))],
            };
        },
        async checkAbsence(snapshot, file) {
            const { errors, roots } = await fleetAt(snapshot);
            const missing = roots.nodes.flatMap((node) => [...(node.missing ?? [])]);
            const lost = missing.flatMap(([folder, problems]) => ((0,folders/* isWithin */.UO)(file, folder) ? problems : []));
            const unread = [];
            const slips = await slipsIn(snapshot, file, unread);
            return (0,problem/* distinctProblems */.Jk)([...unread, ...slips, ...errors, ...lost]);
        },
        async programs(snapshot) {
            const { nodes, origins } = (await fleetAt(snapshot)).roots;
            return (0,collections/* distinct */.dM)([...nodes, ...origins].flatMap(({ programs }) => programs));
        },
    };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/resource-policy.ts
var resource_policy = __webpack_require__(34162);
;// CONCATENATED MODULE: ./src/formats/argocd/removal.ts





function heldBack(name, object, application) {
    const option = (0,sync_options/* syncOption */.fm)(application, object, name);
    return option === "false" || option === "confirm" ? `is held back by ${name}=${option}` : undefined;
}
function neverDeletes({ body }) {
    const policy = (0,data/* digText */.Ez)(body, "spec", "syncPolicy", "applicationsSync") ?? "";
    return ["create-only", "create-update"].includes(policy) ? `has applicationsSync: ${policy}` : undefined;
}
async function whyNotPruned({ body }, parent, later) {
    const shard = await later.render(parent);
    if (shard && (shard.errors.length > 0 || shard.unrendered !== undefined))
        return "cannot be rendered, so what it removes is not known";
    if (parent.declaration.isSet)
        return neverDeletes(parent.declaration);
    const automated = (0,data/* dig */.rO)(parent.declaration.body, "spec", "syncPolicy", "automated");
    if ((0,data/* dig */.rO)(automated, "prune") !== true || (0,data/* dig */.rO)(automated, "enabled") === false)
        return "does not prune by itself";
    const held = heldBack("Prune", body, parent.declaration.body);
    if (held)
        return held;
    const isEmpty = shard?.desired?.objects.length === 0 && shard.desired.unbuilt === undefined;
    return isEmpty && (0,data/* dig */.rO)(automated, "allowEmpty") !== true
        ? "does not prune down to nothing without allowEmpty"
        : undefined;
}
function whyNotCascaded({ body }, parent) {
    if (parent.isSet)
        return (0,sync_options/* hasFinalizer */.BO)(parent.body) ? neverDeletes(parent) : undefined;
    if (!(0,sync_options/* hasFinalizer */.BO)(parent.body))
        return "has no finalizer, so deleting it deletes nothing else";
    return heldBack("Delete", body, parent.body) ?? ((0,resource_policy/* hasKeepPolicy */.yw)(body) ? `is held back by ${resource_policy/* KEEP_POLICY */.n}` : undefined);
}
async function whyUndeleted({ declaration, parent }, later) {
    if (parent === undefined)
        return declaration.isSet || (0,sync_options/* hasFinalizer */.BO)(declaration.body)
            ? undefined
            : `nothing in this repository applies ${titleOf(declaration)}, and it has no finalizer`;
    const now = later.find(parent);
    const above = now ? undefined : await whyUndeleted(parent, later);
    const reason = now ? await whyNotPruned(declaration, now, later) : whyNotCascaded(declaration, parent.declaration);
    return above ?? (reason && `${titleOf(parent.declaration)} ${reason}`);
}
async function whyKept(node, later) {
    const moved = later.find(node);
    if (moved && node.declaration.isSet)
        return "Its Applications are now shards of their own.";
    if (moved)
        return `Its destination is now ${clusterOf(moved.declaration)}. Argo CD leaves its objects in ${clusterOf(node.declaration)}: delete them by hand.`;
    const reason = await whyUndeleted(node, later);
    return reason && `It stays in the cluster, with its objects: ${reason}.`;
}
async function abandonedBy(base, head, render) {
    if (head.errors.length > 0)
        return new Set();
    const wasRendered = new Set(base.roots.nodes.flatMap(({ children }) => children.map(({ file }) => file)));
    const isRendered = new Set(head.roots.nodes.flatMap(({ children }) => children.map(identityOf)));
    const isNamed = JSON.stringify(base.scope.settings.roots) !== JSON.stringify(head.scope.settings.roots);
    const hasLostParent = ({ identity, declaration }) => {
        if (isRendered.has(identity))
            return false;
        const before = base.byIdentity.get(identity);
        return before
            ? before.parent !== undefined
            : wasRendered.has(declaration.file) && declaration.file.includes("templates/");
    };
    const strays = new Set(isNamed ? [] : head.roots.nodes.filter((node) => lineageOf(node).slice(-1).some(hasLostParent)));
    const find = ({ identity }) => {
        const node = head.byIdentity.get(identity);
        return node && !strays.has(node) ? node : undefined;
    };
    const keys = new Set();
    for (const { identity, key } of strays) {
        const before = base.byIdentity.get(identity);
        if (before === undefined || (await whyKept(before, { find, render })) === undefined)
            keys.add(key);
    }
    return keys;
}

// EXTERNAL MODULE: ./src/git/address.ts
var address = __webpack_require__(66812);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings_settings = __webpack_require__(56931);
;// CONCATENATED MODULE: ./src/formats/argocd/scope.ts





class Scope {
    snapshot;
    clients;
    settings;
    origin;
    contexts;
    static async of(snapshot, clients) {
        const [settings, origin] = await Promise.all([(0,settings_settings/* settingsFor */.zc)(new reader/* Reader */.m(snapshot)), clients.origin()]);
        return new Scope(snapshot, clients, settings.argocd, origin, Object.keys(settings.clusters));
    }
    addresses;
    constructor(snapshot, clients, settings, origin, contexts) {
        this.snapshot = snapshot;
        this.clients = clients;
        this.settings = settings;
        this.origin = origin;
        this.contexts = contexts;
        this.addresses = [origin.address, ...settings.addresses.map(address/* plainAddress */.n7)].filter(Boolean);
    }
    isNamedBy(url) {
        return url === "" || this.addresses.includes((0,address/* plainAddress */.n7)(url));
    }
    seesMerges(revision) {
        return ["", "HEAD", this.origin.defaultBranch].includes(revision.replace(/^refs\/heads\//, ""));
    }
    inSnapshot(path) {
        return (0,folders/* below */.Gz)(this.origin.folder, path);
    }
    fromTop(file) {
        return external_node_path_.posix.join(this.origin.folder, file);
    }
}

;// CONCATENATED MODULE: ./src/formats/argocd/source.ts










function argocdSource(clients) {
    const opening = new WeakMap();
    const opened = new WeakMap();
    const abandoned = new WeakMap();
    const places = new Map();
    const parents = new WeakMap();
    function notePlaces({ entries }, isHead) {
        for (const [key, { node }] of entries)
            if (isHead || !places.has(key))
                places.set(key, { cluster: clusterOf(node.declaration), namespace: node.application?.namespace ?? "" });
    }
    const fleetAt = (snapshot) => (0,collections/* remember */.kY)(opening, snapshot, async () => {
        const fleet = await Fleet.of(await Scope.of(snapshot, clients));
        opened.set(snapshot, fleet);
        notePlaces(fleet, false);
        return fleet;
    });
    async function shard(reader, key) {
        const fleet = await fleetAt(reader.snapshot);
        const entry = fleet.entries.get(key);
        return entry && new ShardMaker(entry, fleet, reader, fleetAt).make();
    }
    const renderAt = (snapshot) => {
        const shards = (0,collections/* remember */.kY)(parents, snapshot, () => new Map());
        return ({ key }) => (0,collections/* remember */.kY)(shards, key, () => shard(new reader/* Reader */.m(snapshot), key));
    };
    const abandonedIn = (edit) => (0,collections/* remember */.kY)(abandoned, edit, async () => abandonedBy(await fleetAt(edit.base), await fleetAt(edit.head), renderAt(edit.head)));
    return {
        keys: async (snapshot) => [...(await fleetAt(snapshot)).entries.keys()].sort(),
        shard,
        files: fileChecks(fleetAt),
        coordinates: (key) => places.get(key) ?? { cluster: key.slice(0, key.indexOf("/")), namespace: "" },
        async candidates(edit) {
            const [before, after] = await Promise.all([fleetAt(edit.base), fleetAt(edit.head)]);
            notePlaces(after, true);
            return [...candidatesOf(before, after, edit.changed), ...(await abandonedIn(edit))];
        },
        removes: async (edit, key) => (await abandonedIn(edit)).has(key),
        async outlives(edit, before) {
            const [{ byIdentity }, left, node] = [await fleetAt(edit.head), await abandonedIn(edit), nodeOf(before)];
            const find = ({ identity }) => {
                const now = byIdentity.get(identity);
                return now && left.has(now.key) ? undefined : now;
            };
            return node && whyKept(node, { find, render: renderAt(edit.head) });
        },
        distrust(base, { cluster, declaration }) {
            const stranger = [cluster, declaration.cluster].find((name) => !opened.get(base)?.knows(name));
            return stranger && (0,controller_shard/* newCluster */.pg)(stranger);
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

/***/ 12953:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: function() { return /* binding */ hasFinalizer; },
/* harmony export */   C7: function() { return /* binding */ ownOption; },
/* harmony export */   Ej: function() { return /* binding */ textsIn; },
/* harmony export */   b2: function() { return /* binding */ FINALIZER; },
/* harmony export */   fm: function() { return /* binding */ syncOption; },
/* harmony export */   jL: function() { return /* binding */ sharedOption; }
/* harmony export */ });
/* harmony import */ var _data_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71766);
/* harmony import */ var _kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51901);


const FINALIZER = "resources-finalizer.argocd.argoproj.io";
const textsIn = (root, ...path) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digList */ .hR)(root, ...path).flatMap((item) => (0,_data_data_js__WEBPACK_IMPORTED_MODULE_1__/* .digText */ .Ez)(item) ?? []);
function optionIn(options, name) {
    return options.map((option) => option.trim().split("=")).find(([key]) => key === name)?.[1];
}
function ownOption(object, name) {
    return optionIn((0,_kubernetes_objects_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, "argocd.argoproj.io/sync-options")?.split(",") ?? [], name);
}
function sharedOption(declaration, name) {
    return optionIn(textsIn(declaration, "spec", "syncPolicy", "syncOptions"), name);
}
function syncOption(declaration, object, name) {
    return ownOption(object, name) ?? sharedOption(declaration, name);
}
function hasFinalizer(declaration) {
    return textsIn(declaration, "metadata", "finalizers").some((name) => name.split("/")[0] === FINALIZER);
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


/***/ })

};
;