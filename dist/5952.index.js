"use strict";
exports.id = 5952;
exports.ids = [5952];
exports.modules = {

/***/ 5952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBuild: function() { return /* binding */ renderBuild; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12652);
/* harmony import */ var _git_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78388);
/* harmony import */ var _renderers_build_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71784);
/* harmony import */ var _renderers_helm_chart_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32793);
/* harmony import */ var _renderers_helm_helm_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84257);
/* harmony import */ var _renderers_kustomize_kustomize_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32130);
/* harmony import */ var _renderers_objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98784);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28020);










async function find(address, site, missing, read) {
    const path = (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x5)("the repository", address, site).replace(/\/$/, "");
    const found = (await read(path)) ?? (await read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("resources", path)));
    if (found)
        return found;
    throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR((0,_git_document_js__WEBPACK_IMPORTED_MODULE_3__/* .problemAtSite */ .I2)(site, `${address} ${missing}. Write the path from the top of the repository.`));
}
async function valuesFile(reader, { decryption }, path, chartFolder, site) {
    const inChart = chartFolder === undefined || path.split("/").includes("..") ? undefined : (0,_renderers_build_js__WEBPACK_IMPORTED_MODULE_4__/* .within */ .ux)(chartFolder, path);
    const address = inChart === undefined ? path : `/${inChart}`;
    const source = await find(address, site, "does not exist", (file) => reader.file(file));
    const opened = await decryption.open(source, "values");
    if (opened)
        return opened;
    for (const { value } of source.yaml.documents)
        (0,_git_document_js__WEBPACK_IMPORTED_MODULE_3__/* .checkShape */ .eA)(source, value ?? {}, _data_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq);
    return { bytes: Buffer.from(source.text) };
}
async function helm({ value, site }, renderContext, gathering) {
    const { reader, namespace } = renderContext;
    const { path, repository, chart, version } = value;
    const local = path
        ? await find(path, site, `holds no ${_renderers_helm_chart_js__WEBPACK_IMPORTED_MODULE_5__/* .CHART_FILE */ .G1}`, (folder) => reader.file(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _renderers_helm_chart_js__WEBPACK_IMPORTED_MODULE_5__/* .CHART_FILE */ .G1)))
        : undefined;
    const folder = local && (0,_renderers_build_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(local.file);
    const gathered = folder === undefined
        ? await gathering.chart({ repository: repository ?? "", chart: chart ?? "", version })
        : await (0,_renderers_helm_chart_js__WEBPACK_IMPORTED_MODULE_5__/* .gatherChart */ .er)(reader, folder, gathering);
    const fromFiles = await Promise.all(value.valuesFiles.map((file, i) => valuesFile(reader, gathering, file, folder, { ...site, path: [...site.path.slice(0, -1), "valuesFiles", i] })));
    const release = {
        ...value,
        name: value.releaseName,
        namespace: namespace.value.name,
        values: [...fromFiles, ...(value.values ? [{ inline: value.values }] : [])],
        includeCRDs: value.includeCRDs ?? true,
    };
    return (0,_renderers_helm_helm_js__WEBPACK_IMPORTED_MODULE_6__/* .helmBuild */ .FH)(gathered ?? { files: new Map() }, release, gathering);
}
async function kustomize(path, site, reader, gathering) {
    const source = await find(path, site, "holds no kustomization.yaml", (folder) => (0,_renderers_kustomize_kustomize_js__WEBPACK_IMPORTED_MODULE_7__/* .kustomizationIn */ .d)(reader, folder));
    return (0,_renderers_kustomize_kustomize_js__WEBPACK_IMPORTED_MODULE_7__/* .kustomizeBuild */ .W)(reader, source, gathering);
}
function renderBuild(entry, renderContext, remotes) {
    const { value, site } = entry;
    const gather = (how) => value.provider === "helm"
        ? helm({ ...entry, value }, renderContext, how)
        : kustomize(value.path, site, renderContext.reader, how);
    const releaseName = value.provider === "helm" ? value.releaseName : undefined;
    return (0,_renderers_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOfBuild */ .a)({ gather, place: (0,_git_document_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOfSite */ .Uw)(site), releaseName }, renderContext, remotes);
}


/***/ })

};
;