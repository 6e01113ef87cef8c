"use strict";
exports.id = 3802;
exports.ids = [3802];
exports.modules = {

/***/ 56932:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ scheduleAt; }
/* harmony export */ });
/* harmony import */ var croner__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55814);
/* harmony import */ var _bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28020);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89326);



const MINUTE_MS = 60_000;
const LONGEST_SCHEDULE = 1000;
function parse(text) {
    if (text.includes(":") || text.length > LONGEST_SCHEDULE)
        return undefined;
    try {
        return new croner__WEBPACK_IMPORTED_MODULE_0__/* .Cron */ .l4(text, { utcOffset: 0, mode: "5-part", domAndDow: true, sloppyRanges: true });
    }
    catch {
        return undefined;
    }
}
function scheduleAt(site, text) {
    if (!text)
        return () => true;
    const cron = parse(text);
    if (!cron?.nextRun()) {
        const message = `schedule is no cron expression that ever matches, so the target is not promoted automatically. Give it five fields, such as "* 9-16 * * 1-5".`;
        return (0,_bundle_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .failAt */ .Y1)((0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .below */ .Gz)(site, "promotion", "schedule"), message);
    }
    return (from, to) => {
        const justBefore = from - (from % MINUTE_MS) - 1000;
        return (cron.nextRun(new Date(justBefore))?.getTime() ?? Infinity) <= to;
    };
}


/***/ }),

/***/ 83802:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  suggestPromotions: function() { return /* binding */ suggestPromotions; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/address.ts
var address = __webpack_require__(66812);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/promotions.ts
var promotions = __webpack_require__(42432);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/bundle.ts + 2 modules
var bundle_bundle = __webpack_require__(60597);
// EXTERNAL MODULE: ./src/formats/app-interface/bundle/reader.ts
var reader = __webpack_require__(28020);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/catalogue.ts
var saas_catalogue = __webpack_require__(89326);
// EXTERNAL MODULE: ./src/formats/app-interface/saas/declaration.ts
var declaration = __webpack_require__(33383);
// EXTERNAL MODULE: ./src/targets/kubernetes/saas/desired.ts
var desired = __webpack_require__(79086);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/promotion/offer.ts






function offerIn(poll, channels, url) {
    const byChannel = (0,saas_catalogue/* channelsIn */.eH)(bundle_bundle.Bundle.of(poll.snapshot));
    if (!channels.every((channel) => byChannel.has(channel)))
        return undefined;
    const publishers = channels
        .flatMap((channel) => byChannel.get(channel) ?? [])
        .map((publisher) => {
        const deployed = (0,promotions/* deploymentsIn */.qU)(poll.targetStates.get(publisher.key)).find((target) => target.id === publisher.id && (0,address/* plainUrl */.kP)(target.url) === (0,address/* plainUrl */.kP)(url));
        return { ...publisher, deployed, newest: deployed?.applied[0] };
    });
    const [commit, ...others] = (0,collections/* distinct */.dM)(publishers.map(({ newest }) => newest?.commit));
    if (commit === undefined || others.length > 0)
        return undefined;
    return {
        commit,
        since: publishers.reduce((latest, { newest }) => Math.max(latest, newest?.since ?? 0), 0),
        isSettled: publishers.every(({ key, ref, deployed }) => poll.isClean(key) && deployed?.ref === ref),
        hashes: (0,collections/* distinctBy */.ey)(publishers, ({ channel }) => channel).flatMap(({ channel, key, deployed }) => deployed?.config === undefined ? [] : { channel, saasFile: (0,desired/* splitKey */._)(key).saasFile, hash: deployed.config }),
    };
}

;// CONCATENATED MODULE: ./src/formats/app-interface/saas/promotion/promotion-data.ts

function entryOf({ channel, saasFile, hash }) {
    return { channel, data: [{ parent_saas: saasFile, target_config_hash: hash, type: "parent_saas_config" }] };
}
function promotionDataEdits(site, { promotion }, hashes) {
    const { path } = (0,saas_catalogue/* below */.Gz)(site, "promotion", "promotion_data");
    if (hashes.length === 0)
        return [];
    if ((0,saas_catalogue/* writtenAt */.nt)((0,saas_catalogue/* below */.Gz)(site, "promotion"), "promotion_data") === undefined)
        return [{ path, value: hashes.map(entryOf) }];
    const entries = promotion?.promotion_data ?? [];
    let next = entries.length;
    return hashes.flatMap((wanted) => {
        const { channel, saasFile, hash } = wanted;
        const written = entries
            .flatMap((entry, i) => entry.channel === channel ? entry.data.map((item, j) => ({ item, at: [i, "data", j] })) : [])
            .filter(({ item }) => item.parent_saas === saasFile);
        if (written.length === 0)
            return [{ path: [...path, next++], value: entryOf(wanted) }];
        return written
            .filter(({ item }) => item.target_config_hash !== hash)
            .map(({ at }) => ({ path: [...path, ...at, "target_config_hash"], value: hash }));
    });
}

// EXTERNAL MODULE: ./src/formats/app-interface/saas/promotion/schedule.ts
var promotion_schedule = __webpack_require__(56932);
;// CONCATENATED MODULE: ./src/formats/app-interface/saas/promotion/suggestions.ts














const MOST_NAMES = 5;
function subscribersIn(bundle, { isWanted }) {
    const catalogue = saas_catalogue/* Catalogue */.Q8.of(bundle);
    const all = catalogue.saasFiles("subscribe").flatMap((saas) => catalogue
        .expand(saas)
        .listings.filter(({ target }) => target.promotion?.auto && !target.delete && (0,address/* isCommit */.WM)(target.ref))
        .filter((listing) => !(0,saas_catalogue/* isLeftAlone */.$W)(bundle, listing))
        .map((listing) => ({ ...listing, saas, key: `${saas.value.name}/${listing.place}` })));
    const byTarget = (0,collections/* groupBy */.$z)(all, ({ site }) => [site.source.file, ...site.path].join(" "));
    return [...byTarget.values()].filter((subscribers) => subscribers.some(({ key }) => isWanted(key)));
}
function isBlocked(bundle, subscriber, commit) {
    const moved = { ...subscriber, target: { ...subscriber.target, ref: commit } };
    return (0,declaration/* promotionOf */.bi)(new reader/* DataReader */.sW(bundle), subscriber.saas, moved)?.blocked.includes(commit) === true;
}
function summaryOf(subscribers, commit) {
    const [{ id, target, site }] = subscribers;
    const who = `${id} of ${(0,words/* few */.H$)(subscribers.map(({ key }) => key), MOST_NAMES)}`;
    const move = target.ref === commit
        ? `${who} is deployed again, since a publisher's configuration changed.`
        : `${who} moves from ${(0,words/* shortSha */.Fu)(target.ref)} to ${(0,words/* shortSha */.Fu)(commit)}.`;
    return (0,data/* digList */.hR)((0,saas_catalogue/* writtenAt */.nt)(site, "slos")).length > 0 ? `${move} Its slos were not checked.` : move;
}
function editOf(subscribers, { commit, hashes }) {
    const [{ id, target, site }] = subscribers;
    const { file } = site.source;
    const assignments = [
        ...(target.ref === commit ? [] : [{ path: [...site.path, "ref"], value: commit }]),
        ...promotionDataEdits(site, target, hashes),
    ];
    if (assignments.length === 0)
        return undefined;
    const identity = [subscribers[0].saas.value.name, id, target.namespace ?? target.namespaceSelector];
    const from = [target.ref, target.promotion?.promotion_data];
    return {
        id: (0,json/* hashOf */.qQ)([file, identity, from]).slice(0, 12),
        summary: summaryOf(subscribers, commit),
        file,
        assignments,
    };
}
function suggestionFor(bundle, poll, subscribers) {
    const [{ template, target, site }] = subscribers;
    const { subscribe = [], soakDays, schedule, redeployOnPublisherConfigChange } = target.promotion ?? {};
    const channels = (0,collections/* distinct */.dM)(subscribe).sort();
    const found = offerIn(poll, channels, template.url);
    if (found === undefined || subscribers.some((one) => isBlocked(bundle, one, found.commit)))
        return undefined;
    const offer = redeployOnPublisherConfigChange ? found : { ...found, hashes: [] };
    const edit = editOf(subscribers, offer);
    if (edit === undefined)
        return undefined;
    const [now, soaked] = [Date.now(), offer.since + (soakDays ?? 0) * promotions/* DAY_MS */.sO];
    const earliest = Math.min(now, Math.max(soaked, now - poll.settings.promotion.catchUpMinutes * 60_000));
    const isOnSchedule = (0,promotion_schedule/* scheduleAt */.H)(site, schedule)(earliest, now);
    const names = channels.map((channel) => channel.replace(/[^\w.-]/g, "-").slice(0, 30));
    return {
        key: (0,json/* hashOf */.qQ)([channels, soakDays ?? 0, schedule ?? "", offer.commit, offer.hashes]),
        title: `Promote ${(0,words/* shortSha */.Fu)(offer.commit)} from ${(0,words/* few */.H$)(names, MOST_NAMES)}`,
        isDue: offer.isSettled && (!soakDays || soaked <= now) && isOnSchedule,
        edits: [edit],
    };
}
function suggestPromotions(poll) {
    const bundle = bundle_bundle.Bundle.of(poll.snapshot);
    const warnings = [];
    const singles = subscribersIn(bundle, poll)
        .map((subscribers) => (0,problem/* attempt */.CD)(warnings, () => suggestionFor(bundle, poll, subscribers)))
        .filter(collections/* isDefined */.O9);
    const groups = [...(0,collections/* groupBy */.$z)(singles, ({ key }) => key).values()];
    return {
        suggestions: groups.map((group) => ({ ...group[0], edits: group.flatMap(({ edits }) => edits) })),
        warnings,
    };
}


/***/ })

};
;