"use strict";
exports.id = 9212;
exports.ids = [9212];
exports.modules = {

/***/ 89212:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hT: function() { return /* binding */ checkLevel; },
  UJ: function() { return /* binding */ finishParts; },
  Of: function() { return /* binding */ runApply; },
  le: function() { return /* binding */ runDrift; },
  Fo: function() { return /* binding */ runPlan; }
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/engine/integration.ts
var engine_integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/engine/ledger.ts
var engine_ledger = __webpack_require__(55309);
// EXTERNAL MODULE: ./src/engine/outcome.ts
var engine_outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/process/batches.ts
var batches = __webpack_require__(72301);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(62515);
// EXTERNAL MODULE: ./src/engine/select/comparison.ts
var select_comparison = __webpack_require__(60414);
// EXTERNAL MODULE: ./src/engine/shard.ts
var engine_shard = __webpack_require__(20914);
// EXTERNAL MODULE: ./src/engine/plan/claims.ts
var plan_claims = __webpack_require__(1271);
;// CONCATENATED MODULE: ./src/engine/plan/needs.ts







async function resolveBoth(shard, resolving, ledger) {
    const { before, inBase, after } = shard;
    if ([before, inBase?.shard, after].every((state) => state?.resolve === undefined))
        return shard;
    const asApplied = { ...resolving, trusted: undefined, targetState: ledger?.shards.get((0,engine_integration/* labelOf */.Wy)(shard))?.targetState };
    const [was, merged, is] = await Promise.all([
        ...[before, inBase?.shard].map(async (state) => state && (0,engine_shard/* resolved */.L$)(state, asApplied)),
        after && (0,engine_shard/* resolved */.L$)(after, resolving),
    ]);
    return { ...shard, before: was, inBase: inBase && { shard: merged }, after: is };
}
function nestedIn(parent) {
    const { integration, before, after, change, because, declaredBy = parent } = parent;
    if (after && (after.errors.length > 0 || !(0,engine_shard/* isActive */.$m)(after) || after.unrendered !== undefined))
        return [];
    const keys = (0,collections/* distinct */.dM)([before, after].flatMap((shard) => [...(shard?.nested?.keys() ?? [])]));
    return keys.flatMap((key) => {
        const [was, is] = [before?.nested?.get(key), after?.nested?.get(key)];
        const own = (0,engine_shard/* haveEqualHashes */.xA)(was, is) ? "unchanged" : (0,select_comparison/* changeOf */.C2)(was, is);
        return own === "unchanged" && change !== "unchanged"
            ? []
            : { integration, key, before: was, after: is, change: own, because, declaredBy };
    });
}
function lostClaims(earlier, { after }) {
    const kept = new Set(after?.claims?.map(({ id }) => id));
    return (earlier?.claims ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
}
async function withNeeds(run, selection, mayJoin) {
    const { comparison, ledger, lastApplied, isMending = false } = selection;
    const resolving = { reach: "network", level: run.level, trusted: await run.trusted?.() };
    const hasSay = (id) => !(0,engine_run/* isBystander */.X8)(run, id);
    const claims = new plan_claims/* Claims */.U(comparison.head, hasSay, async (id, shard) => (await lastApplied?.isApplied(id)) ? shard : (0,engine_shard/* resolved */.L$)(shard, resolving));
    const base = run.command === "plan" ? run.base : undefined;
    const complete = async (some) => (0,batches/* inBatches */.oq)(lastApplied && base !== undefined ? await lastApplied.withWaitingChanges(some, base) : some, (shard) => resolveBoth(shard, resolving, ledger).then(select_comparison/* targeted */.X$));
    const [shards, revealed] = [new Map(), new Map()];
    const joining = (ids) => (0,batches/* inBatches */.oq)((0,collections/* distinctBy */.ey)(ids, engine_integration/* labelOf */.Wy).filter((id) => !shards.has((0,engine_integration/* labelOf */.Wy)(id)) && mayJoin(id)), (id) => comparison.transition(id));
    for (let fresh = selection.shards; fresh.length > 0;) {
        const whole = await complete(fresh);
        for (const [i, shard] of whole.entries()) {
            shards.set((0,engine_integration/* labelOf */.Wy)(shard), shard);
            if (fresh[i]?.after?.resolve)
                claims.addResolved(shard, shard.after);
            else
                claims.add(shard, shard.after);
        }
        await claims.load(whole.flatMap(({ after }) => [...(after?.claims ?? []).map(({ id }) => id), ...(after?.needs ?? [])]));
        const providers = whole
            .filter(hasSay)
            .flatMap((shard) => (shard.after?.needs ?? []).flatMap((need) => claims.holder(need, (0,engine_integration/* labelOf */.Wy)(shard))?.id ?? []));
        const nested = whole.flatMap(nestedIn).filter((id) => mayJoin(id) && !revealed.has((0,engine_integration/* labelOf */.Wy)(id)));
        for (const shard of nested)
            revealed.set((0,engine_integration/* labelOf */.Wy)(shard), shard);
        fresh = [...nested, ...(await joining(providers))];
    }
    const dropped = new Set([...shards.values()].filter(hasSay).flatMap((shard) => lostClaims(shard.inBase?.shard ?? shard.before, shard)));
    const laggards = lastApplied && base !== undefined && (isMending || dropped.size > 0) ? await lastApplied.laggards(base) : [];
    for (const shard of await complete(await joining(laggards)))
        if (isMending || lostClaims(shard.before, shard).some((claim) => dropped.has(claim)))
            shards.set((0,engine_integration/* labelOf */.Wy)(shard), shard);
    const selected = [...selection.shards, ...revealed.values()];
    return { selection: { ...selection, shards: selected }, shards, selected: new Set(selected.map(engine_integration/* labelOf */.Wy)), claims };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/process/turns.ts
var turns = __webpack_require__(28565);
// EXTERNAL MODULE: ./src/engine/gate/approvals.ts
var gate_approvals = __webpack_require__(79068);
// EXTERNAL MODULE: ./src/engine/gate/policies.ts
var gate_policies = __webpack_require__(95228);
// EXTERNAL MODULE: ./src/engine/select/upgrades.ts
var upgrades = __webpack_require__(86358);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/engine/plan/ignored.ts





const MOST_NAMES = 10;
function ignoredBy({ ignore }, id) {
    const rules = ignore.filter((rule) => (0,gate_approvals/* entriesFor */.aB)([rule], id).length > 0);
    return (subject) => {
        const spellings = id.integration.isPassive ? [subject, subject.replace(/\/.*\//, "/")] : [subject];
        const naming = rules.filter(({ object }) => spellings.some((spelling) => (0,glob/* matchesGlob */.k)(object, spelling)));
        return (0,collections/* distinct */.dM)(naming.flatMap(({ fields }) => fields));
    };
}
function overlap(one, other) {
    const [a, b] = [one.split("/"), other.split("/")];
    const steps = (a.length > b.length ? a : b).map((_, i) => (0,collections/* distinct */.dM)([a[i] ?? "*", b[i] ?? "*"]));
    const named = steps.map((both) => both.filter((step) => step !== "*"));
    return named.every(({ length }) => length <= 1) ? named.map(([step = "*"]) => step).join("/") : undefined;
}
function ignoredIn({ settings, headSettings }, id) {
    const [was, is] = [ignoredBy(settings, id), ignoredBy(headSettings, id)];
    return (subject) => {
        const [before, after] = [was(subject), is(subject)];
        if ((0,json/* sameJson */.Vk)(before, after))
            return before;
        return (0,collections/* distinct */.dM)(before.flatMap((one) => after.flatMap((other) => overlap(one, other) ?? [])));
    };
}
function notesOnRules({ settings, headSettings }, shard) {
    if ((0,json/* sameJson */.Vk)(settings.ignore, headSettings.ignore))
        return [];
    const [was, is] = [ignoredBy(settings, shard), ignoredBy(headSettings, shard)];
    const subjects = (0,collections/* distinct */.dM)(shard.after?.claims?.map(({ subject }) => subject) ?? []);
    const note = (opening, ignored, rest) => {
        const fields = subjects.flatMap((subject) => {
            const others = rest(subject);
            const uncovered = ignored(subject).filter((one) => !others.some((other) => overlap(one, other) === one));
            return uncovered.map((pointer) => `${pointer} of ${subject}`);
        });
        return fields.length > 0 ? [`${opening}: ${(0,words/* few */.H$)(fields, MOST_NAMES)}.`] : [];
    };
    const isPassive = shard.integration.isPassive === true;
    return [
        ...note(`No longer ignored${isPassive ? "" : ", so the merge overwrites what differs from Git"}`, was, is),
        ...note(`Still compared in this plan, but ${isPassive ? "no drift" : "left as they are"} once merged`, is, was),
    ];
}

// EXTERNAL MODULE: ./src/engine/change.ts
var engine_change = __webpack_require__(58228);
;// CONCATENATED MODULE: ./src/engine/gate/spare.ts


function isDirectDeletion({ action, isCollateral }) {
    return action === "delete" && !isCollateral;
}
function spare(changes, heirOf, isForgotten) {
    const [heirs, forgotten, spared] = [new Map(), [], new Set()];
    for (const change of changes.filter(isDirectDeletion)) {
        const [subject, heir] = [(0,engine_change/* subjectOf */.et)(change), change.claims.map(heirOf).find(collections/* isDefined */.O9)];
        if (heir !== undefined)
            (0,collections/* remember */.kY)(heirs, heir, () => []).push(subject);
        else if (isForgotten(subject))
            forgotten.push(subject);
        else
            continue;
        spared.add(subject);
    }
    const isSpared = (change) => isDirectDeletion(change) ? spared.has((0,engine_change/* subjectOf */.et)(change)) : change.isCollateral === true && spared.has(change.cause);
    return { kept: changes.filter((change) => !isSpared(change)), heirs, forgotten };
}
function unspared(changes, heirOf) {
    return { kept: [...changes], heirs: new Map(), rivals: spare(changes, heirOf, () => false).heirs, forgotten: [] };
}
function notesOn({ heirs, rivals = new Map(), forgotten }, known = []) {
    const fresh = forgotten.filter((subject) => !known.includes(subject));
    return [
        ...[...heirs].map(([heir, subjects]) => `Handed over to ${heir}, not deleted: ${subjects.join(", ")}.`),
        ...[...rivals].map(([rival, subjects]) => `${rival} takes over ${subjects.join(", ")}. Unless it is applied first, that is deleted and made anew. To be safe, turn pruning off for it in an earlier merge.`),
        ...(fresh.length > 0 ? [`Forgotten, not deleted: ${fresh.join(", ")}.`] : []),
    ];
}
function remaining(operations, changes) {
    const kept = new Set(changes);
    const whole = operations.filter((operation) => operation.changes.every((change) => kept.has(change)));
    const isTorn = whole.flatMap((operation) => operation.changes).length <
        operations.flatMap((one) => one.changes).filter((change) => kept.has(change)).length;
    const message = "The plan would destroy something that is to be kept. Take that out of the state first.";
    return { operations: whole, errors: isTorn ? [{ message }] : [] };
}

// EXTERNAL MODULE: ./src/engine/select/stages.ts
var select_stages = __webpack_require__(80304);
;// CONCATENATED MODULE: ./src/engine/plan/history.ts



function mergeFootprints(older, newer) {
    return older && newer ? { ...newer, items: (0,collections/* distinct */.dM)([...older.items, ...newer.items]) } : (newer ?? older);
}
function historyOf({ target, before, inBase, after }, record, ignored) {
    const since = (earlier) => earlier === after ? [] : target.compare(earlier?.desired, after?.desired, ignored);
    const inGit = since(inBase ? inBase.shard : before);
    const own = new Set(inGit.map(engine_change/* subjectOf */.et));
    const waiting = new Map((inBase ? since(before) : []).map((change) => [(0,engine_change/* subjectOf */.et)(change), change]));
    for (const subject of own)
        waiting.delete(subject);
    const [applied, merged] = [before, inBase?.shard].map((shard) => ((0,engine_shard/* isActive */.$m)(shard) ? shard.footprint : undefined));
    const known = mergeFootprints(merged, applied);
    const deferred = record?.deferred ?? [];
    const recorded = record?.footprint && {
        ...record.footprint,
        items: [...record.footprint.items, ...deferred.map(({ item }) => item)],
    };
    return {
        record,
        inGit,
        reviewed: new Set([
            ...(record?.dirty?.reviewed ?? []),
            ...deferred.map(({ subject }) => subject),
            ...own,
            ...waiting.keys(),
        ]),
        waiting,
        previous: record?.dirty ? mergeFootprints(known, recorded) : mergeFootprints(recorded, known),
    };
}
function withOrigins({ reviewed, waiting }, changes) {
    return changes.map((change) => {
        const subject = change.cause ?? (0,engine_change/* subjectOf */.et)(change);
        return { ...change, drift: !change.hook && !reviewed.has(subject), waiting: waiting.has(subject) || undefined };
    });
}

;// CONCATENATED MODULE: ./src/engine/plan/judge.ts









function placed({ after, before }, { subject, file, line, message }) {
    const shard = after ?? before;
    const place = shard?.claims?.find((claim) => claim.subject === subject)?.place;
    return file === undefined ? { ...place, message } : { message, file, line };
}
class ShardJudge {
    run;
    batch;
    shard;
    purpose;
    label;
    history;
    forget;
    used = [];
    started = performance.now();
    constructor(run, batch, shard, purpose) {
        this.run = run;
        this.batch = batch;
        this.shard = shard;
        this.purpose = purpose;
        this.label = (0,engine_integration/* labelOf */.Wy)(shard);
        this.history = historyOf(shard, batch.selection.ledger?.shards.get(this.label), ignoredIn(run, shard));
        this.forget = (0,gate_approvals/* entriesFor */.aB)(run.settings.forget, shard);
    }
    async spare(changes) {
        const [{ claims }, givenUp] = [this.batch, new Set(this.history.record?.forgotten)];
        if (this.shard.integration.isPassive)
            return unspared(changes, (claim) => claims.holder(claim, this.label)?.label);
        const deletions = changes.filter(isDirectDeletion);
        const doubt = deletions.length > 0 ? await claims.investigate(deletions.flatMap((one) => one.claims)) : undefined;
        const spared = spare(changes, (claim) => claims.holder(claim, this.label)?.label, (subject) => givenUp.has(subject) || (0,gate_approvals/* names */.Dy)(this.forget, this.shard, subject));
        return spared.kept.some(isDirectDeletion) ? { ...spared, doubt } : spared;
    }
    async summarized(changes) {
        const summarize = await this.run.summarizer();
        return changes.map((change) => (change.summary ? change : { ...change, summary: summarize(change) }));
    }
    policiesOver(changes) {
        const { command, policies } = this.run;
        const isJudged = command === "plan" || (command === "apply" && !this.shard.integration.isPassive);
        return isJudged && changes.length > 0 ? policies : undefined;
    }
    notesOnPolicies(changes, inputs) {
        const name = this.shard.target.policyInputName;
        if (name === undefined || inputs !== undefined || !this.policiesOver(changes))
            return [];
        return [`Policies were not run on its ${name}, since this check has none.`];
    }
    async violations(changes, more = []) {
        const [{ run, shard }, policies] = [this, this.policiesOver(changes)];
        if (policies === undefined)
            return [];
        const isFirstRun = run.command === "apply" && this.history.record?.applied === undefined;
        const inputs = [...(0,gate_policies/* changedDocuments */.Vr)(shard, changes, isFirstRun), ...more];
        const found = await (0,gate_policies/* violationsOf */.Sq)(await policies(), inputs, changes);
        return found.map((one) => ({
            ...one,
            file: shard.after?.source,
            ...placed(shard, { ...one, subject: one.object }),
        }));
    }
    singleUses(entries = []) {
        return (0,gate_approvals/* entriesFor */.aB)(entries, this.shard).flatMap(({ change }) => change ?? []);
    }
    async gate(changes, violations = []) {
        const [{ settings, baseSettings }, { history }] = [this.run, this];
        const { record, inGit, waiting } = history;
        if (this.run.command === "apply" && this.shard.integration.isPassive)
            return { changes: withOrigins(history, changes), wanted: [], used: this.singleUses(settings.approvals) };
        const hasSingleUses = this.singleUses(settings.approvals).length > 0;
        const offline = hasSingleUses ? (await this.spare([...inGit, ...waiting.values()])).kept : [];
        const verdict = (0,gate_approvals/* gate */.Gj)(this.shard, withOrigins(history, (0,gate_policies/* withDenials */.f4)(changes, violations)), {
            approvals: settings.approvals,
            spent: record ? (record.spent ?? []) : this.singleUses(baseSettings?.approvals),
            inGit: withOrigins(history, (0,gate_policies/* withDenials */.f4)(offline, violations)),
            begun: { approvals: record?.dirty?.approvals ?? [], subjects: record?.dirty?.attempted ?? [] },
        });
        this.used.push(...verdict.used);
        return verdict;
    }
    async laterHandOver(changes) {
        const taker = await this.purpose.laterHolder?.(changes.flatMap(({ action, claims }) => (action === "delete" ? [] : claims)));
        if (taker === undefined)
            return [];
        return [
            { message: `A newer commit has handed things of this shard to ${taker}. Apply this stage at the newest commit.` },
        ];
    }
    async verdict({ checked, plannedAt, isSkipped, unchecked, ...draft }) {
        const { run, shard, history } = this;
        const spared = await this.spare(draft.changes);
        const { kept, heirs, forgotten } = spared;
        const { operations, errors: torn } = remaining(draft.operations ?? [], kept);
        const errors = [
            ...(await this.laterHandOver(kept)),
            ...(draft.errors ?? []).map((error) => placed(shard, error)),
            ...torn,
            ...(spared.doubt ? [(0,select_comparison/* suspension */.EH)(spared.doubt)] : []),
        ];
        const violations = await this.violations(kept, draft.policyInputs).catch((error) => {
            errors.push(...(0,problem/* problemsOf */.GW)(error));
            return [];
        });
        const { changes, wanted } = await this.gate(kept, violations);
        const blocked = changes.filter((change) => change.blocked !== undefined);
        const outcome = {
            integration: shard.integration.name,
            shard: shard.key,
            stage: (0,select_stages/* stageOf */.gV)(run.headSettings, shard),
            held: run.modeOf(shard) === "observe" ? "observed" : undefined,
            status: isSkipped ? "skipped" : errors.length > 0 ? "failed" : wanted.length > 0 ? "blocked" : "ok",
            checked,
            unchecked,
            because: shard.because,
            changes: await this.summarized(changes),
            errors,
            notes: [
                ...(draft.notes ?? []),
                ...notesOn(spared, history.record?.forgotten),
                ...this.notesOnPolicies(kept, draft.policyInputs),
            ],
            wanted,
            violations: (0,gate_policies/* withWaivers */.kM)(violations, blocked),
            plannedAt,
            objects: new Set(shard.after?.claims?.map(({ subject }) => subject)).size,
            milliseconds: performance.now() - this.started,
        };
        const approvals = { present: this.singleUses(run.settings.approvals), used: this.used };
        return {
            ...draft,
            shard,
            history,
            outcome,
            operations,
            heirs: [...heirs.keys()],
            forgotten,
            needsApproval: (0,gate_approvals/* needApproval */._j)(shard, changes),
            approvals,
        };
    }
}

;// CONCATENATED MODULE: ./src/engine/plan/shard.ts








class ShardPlanner {
    run;
    batch;
    shard;
    purpose;
    planned;
    judge;
    isCacheable = true;
    constructor(run, batch, shard, purpose, planned) {
        this.run = run;
        this.batch = batch;
        this.shard = shard;
        this.purpose = purpose;
        this.planned = planned;
        this.judge = new ShardJudge(run, batch, shard, purpose);
    }
    async prepare() {
        const { integration, target, before, after } = this.shard;
        const isGivenUp = after === undefined && !integration.isPassive && (0,gate_approvals/* names */.Dy)(this.judge.forget, this.shard);
        const leftAlone = isGivenUp ? "Forgotten: what it made stays, and is no longer managed." : after?.disabled;
        if (leftAlone !== undefined)
            return { checked: "offline", changes: [], notes: [leftAlone], isSkipped: true };
        const objection = after ? undefined : before?.irremovable;
        const errors = [
            ...(objection === undefined ? [] : [{ file: before?.source, message: objection }]),
            ...(after?.errors ?? []),
            ...((await after?.verify?.()) ?? []),
            ...this.batch.claims.conflicts(this.judge.label, after?.claims),
        ];
        if (errors.length > 0)
            return { checked: "offline", changes: [], errors };
        const unrendered = (after ?? before)?.unrendered;
        if (unrendered !== undefined)
            return this.unchecked(unrendered);
        const draft = await this.draft();
        const remarks = (after?.desired === undefined
            ? before?.desired !== undefined && target.remarksOnRemoval?.(before.desired)
            : target.remarks?.(before?.desired, after.desired, ignoredIn(this.run, this.shard))) || [];
        const notes = [...remarks, ...notesOnRules(this.run, this.shard), ...(draft.notes ?? [])];
        return { ...draft, notes };
    }
    unchecked(reason) {
        const { command, settings } = this.run;
        const isAllowed = command !== "plan" ||
            this.shard.change === "unchanged" ||
            settings.controllers.allowUnrendered.some((pattern) => (0,engine_integration/* matchesShard */.ut)(pattern, this.shard));
        const message = `Not checked: ${reason}`;
        const remedy = "Review it by hand, and first merge a shardgate.yml that lists its shard under controllers.allowUnrendered.";
        const finding = isAllowed
            ? { notes: [message] }
            : { errors: [{ file: (this.shard.after ?? this.shard.before)?.source, message: `${message} ${remedy}` }] };
        return { checked: "offline", changes: [], unchecked: reason, ...finding };
    }
    async draft() {
        const [{ integration, after }, { level, settings }] = [this.shard, this.run];
        const offline = {
            checked: "offline",
            changes: [...this.judge.history.inGit, ...this.judge.history.waiting.values()],
        };
        if (level === "offline")
            return offline;
        const trusted = await this.run.trusted?.();
        const doubt = trusted && after?.desired !== undefined ? integration.source.distrust(trusted, after.desired) : undefined;
        if (doubt !== undefined)
            return { ...offline, notes: [`Checked offline: ${doubt}`] };
        try {
            return await this.liveDraft(await this.request(level));
        }
        catch (error) {
            if (error instanceof problem/* Untrusted */.Hp)
                return { ...offline, notes: [`Checked offline: ${error.message}`] };
            if (!(error instanceof problem/* NoCredentials */.eq))
                return { checked: level, changes: [], errors: (0,problem/* problemsOf */.GW)(error) };
            const message = `Not checked live: ${error.message}`;
            return trusted && settings.allowUnchecked
                ? { ...offline, notes: [message] }
                : { ...offline, errors: [{ message }] };
        }
    }
    async liveDraft(request) {
        const { run, shard } = this;
        const { cache } = run;
        const { level: checked, isObserved, installation, seeksOrphans, isOnlyNeeded } = request;
        const inputs = cache && [
            await (0,upgrades/* toolchainOf */.bX)(run, this.batch.selection.comparison.head),
            [this.judge.label, checked, isObserved, installation, seeksOrphans, isOnlyNeeded],
            [
                (0,engine_shard/* hashOfShard */.EP)(shard.before),
                (0,engine_shard/* hashOfShard */.EP)(shard.after),
                this.judge.history.record,
                shard.after?.needs?.map(this.planned),
            ],
            { ...run.settings, approvals: undefined, forget: this.judge.forget },
            run.headSettings.ignore,
        ];
        const cached = await cache?.get(inputs);
        if (cached)
            return { checked, ...cached };
        const plan = await shard.target.plan(request);
        const changes = plan.operations.flatMap((operation) => operation.changes);
        if (cache &&
            plan.errors.length === 0 &&
            !plan.isPartial &&
            this.isCacheable &&
            this.canBeJudgedLater(plan, changes))
            await cache.put(inputs, { changes: await this.judge.summarized(changes), notes: [...plan.notes] });
        return { ...plan, checked, changes };
    }
    canBeJudgedLater({ policyInputs }, changes) {
        if (!this.run.policies)
            return true;
        const documents = JSON.stringify((0,gate_policies/* changedDocuments */.Vr)(this.shard, changes, false));
        return policyInputs === undefined && this.run.secrets.redact(documents) === documents;
    }
    async request(level) {
        const { run, shard, judge, purpose } = this;
        const { history } = judge;
        const { claims, selection, selected } = this.batch;
        const uncached = (answer) => ((this.isCacheable = false), answer);
        return {
            key: shard.key,
            coordinates: (0,engine_integration/* coordinatesOf */.zl)(shard),
            level,
            isObserved: run.modeOf(shard) === "observe",
            isApplying: purpose.guard !== undefined,
            settings: run.settings,
            desired: shard.after?.desired,
            before: shard.before?.desired,
            previous: history.previous,
            isKnown: history.record?.applied !== undefined,
            reviewed: history.reviewed,
            attempted: new Set(history.record?.dirty?.attempted),
            receipts: new Set(history.record?.dirty?.receipts),
            isUnannounced: purpose.isUnannounced === true,
            installation: await run.installation(selection.ledger),
            seeksOrphans: purpose.seeksOrphans === true,
            isOnlyNeeded: !selected.has(judge.label),
            hasHead: async (commit) => {
                const found = await run.repository.history.find(commit);
                return found !== undefined && run.repository.history.isAncestor(run.head, found);
            },
            hasShard: async (label) => {
                const [id] = (0,engine_integration/* idsOf */.UX)(run.integrations, [label]);
                return id !== undefined && (await selection.comparison.head.render(id)).shard !== undefined;
            },
            unapproved: async (late) => (await uncached(judge.gate(late))).changes.filter(({ blocked }) => blocked !== undefined),
            spares: async (change) => (await uncached(judge.spare([change]))).kept.length === 0,
            isForgotten: (subject) => (0,gate_approvals/* names */.Dy)(judge.forget, shard, subject),
            ignored: ignoredIn(run, shard),
            targetStateOf: (key) => selection.ledger?.shards.get((0,engine_integration/* labelOf */.Wy)({ ...shard, key }))?.targetState,
            planned: this.planned,
            claimant: (claim) => uncached(claims.load([claim]).then(() => claims.holder(claim, judge.label)?.label)),
        };
    }
}

;// CONCATENATED MODULE: ./src/engine/plan/shards.ts





function inWaves(items, dependenciesOf) {
    const waves = [];
    for (let left = new Set(items); left.size > 0;) {
        const waiting = new Set([...left].filter((item) => dependenciesOf(item).some((other) => left.has(other))));
        if (waiting.size === left.size)
            return [...waves, [...left]];
        waves.push([...left].filter((item) => !waiting.has(item)));
        left = waiting;
    }
    return waves;
}
function actionOn(plan, claim) {
    return plan?.outcome.changes.find(({ claims }) => claims.includes(claim))?.action;
}
function providerOf({ claims }, shard, need) {
    return claims.holder(need, (0,engine_integration/* labelOf */.Wy)(shard))?.label;
}
function providersOf(batch, shard) {
    const needs = shard.after?.needs ?? [];
    return (0,collections/* distinct */.dM)(needs.flatMap((need) => batch.shards.get(providerOf(batch, shard, need) ?? "") ?? []));
}
function reported({ selected }, plans) {
    const kept = plans.filter(({ shard, outcome }) => selected.has((0,engine_integration/* labelOf */.Wy)(shard)) || outcome.changes.length > 0);
    return (0,collections/* sortedBy */.VW)(kept, ({ shard }) => (0,engine_integration/* labelOf */.Wy)(shard));
}
async function planShards(run, batch, purpose = {}, plans = new Map()) {
    const { shards } = batch;
    const limit = (0,p_limit/* default */.A)(run.settings.concurrency);
    let done = 0;
    const planOne = async (shard, earlier) => {
        const planned = (need) => {
            const provider = shards.get(providerOf(batch, shard, need) ?? "");
            return provider && (earlier.has(provider) ? actionOn(plans.get(provider), need) : "update");
        };
        const { judge, draft } = await limit(async () => {
            await (0,turns/* ownTurn */.A)();
            purpose.guard?.check();
            const planner = new ShardPlanner(run, batch, shard, purpose, planned);
            return { judge: planner.judge, draft: await planner.prepare() };
        });
        run.progress("Planning", ++done, shards.size);
        plans.set(shard, await judge.verdict(draft));
    };
    const [started, lastWaves] = [new Map(), new Map()];
    for (const wave of inWaves([...shards.values()], (shard) => providersOf(batch, shard))) {
        const earlier = new Map(started);
        for (const [cluster, members] of (0,collections/* groupBy */.$z)(wave, (shard) => (0,engine_integration/* coordinatesOf */.zl)(shard).cluster)) {
            const lastWave = cluster === undefined ? undefined : lastWaves.get(cluster);
            for (const shard of members) {
                const turn = Promise.all([lastWave, ...providersOf(batch, shard).flatMap((one) => earlier.get(one) ?? [])]);
                started.set(shard, turn.then(() => planOne(shard, earlier)));
            }
            lastWaves.set(cluster, Promise.allSettled(members.flatMap((shard) => started.get(shard) ?? [])));
        }
    }
    await Promise.allSettled(started.values());
    await Promise.all(started.values());
    return reported(batch, [...plans.values()]);
}

// EXTERNAL MODULE: ./src/engine/select/select.ts
var select_select = __webpack_require__(22071);
;// CONCATENATED MODULE: ./src/engine/apply/ancestry.ts


async function isOnBranch({ repository: { history }, defaultBranch }, commit) {
    const tip = (await history.fetchBranch(defaultBranch)) ??
        (await history.local(`refs/remotes/origin/${defaultBranch}`)) ??
        (await history.local(`refs/heads/${defaultBranch}`));
    return tip !== undefined && history.isAncestor(commit, tip);
}
async function requireDefaultBranch(run) {
    if (await isOnBranch(run, run.head))
        return;
    throw new problem/* Failure */.HR(`Commit ${(0,words/* shortSha */.Fu)(run.head)} is not on the default branch, ${run.defaultBranch}, so it is not applied. Merge and push it first.`);
}
async function baseFor(run, newest) {
    const { history } = run.repository;
    if (newest === undefined)
        return { base: undefined };
    const base = await history.find(newest);
    if (base !== undefined && (await history.isAncestor(base, run.head)))
        return { base };
    if (base !== undefined && (await isOnBranch(run, base)))
        return "older";
    if (run.allowRewrite)
        return { base };
    throw new problem/* Failure */.HR(`The ledger's newest commit, ${(0,words/* shortSha */.Fu)(newest)}, is no longer on ${run.defaultBranch}, so its history was rewritten. Nothing was applied. If that was meant, run \`shardgate apply --allow-rewrite\` once.`);
}

// EXTERNAL MODULE: ./src/engine/proposal.ts
var proposal = __webpack_require__(81014);
// EXTERNAL MODULE: ./src/engine/target.ts
var target = __webpack_require__(36681);
;// CONCATENATED MODULE: ./src/engine/apply/records.ts



function joined(...lists) {
    const all = (0,collections/* distinct */.dM)(lists.flatMap((list) => list ?? []));
    return all.length > 0 ? all : undefined;
}
function unfinishedRecord({ after, before }, { record, previous, reviewed }, move, mark) {
    const { since } = record?.dirty ?? move;
    const receipts = joined(record?.dirty?.receipts, mark.receipts);
    const approvals = joined(record?.dirty?.approvals, mark.approvals);
    return {
        ...record,
        stage: move.stage,
        source: after?.source ?? before?.source ?? record?.source ?? "",
        footprint: mergeFootprints(previous, after?.footprint),
        dirty: { ...mark, commit: move.commit, since, reviewed: [...reviewed], receipts, approvals },
    };
}
function unplannedRecord(shard, history, move, usual) {
    const { status = usual, attempted = [] } = history.record?.dirty ?? {};
    return unfinishedRecord(shard, history, move, { status, attempted });
}
function plannedRecord(plan, move) {
    const { status } = plan.outcome;
    return dirtyRecord(plan, status === "failed" || status === "blocked" ? status : "applying", move);
}
function dirtyRecord(plan, status, move, kept = []) {
    const { shard, history, outcome } = plan;
    const isStarted = outcome.status === "ok";
    const left = outcome.changes.filter(({ action }) => isStarted && (status !== "pending" || action === "delete"));
    const attempted = (0,collections/* distinct */.dM)([
        ...(status === "pending" ? [] : (history.record?.dirty?.attempted ?? [])),
        ...left.map(engine_change/* subjectOf */.et),
    ]);
    const progress = isStarted && { receipts: joined(plan.receipts, kept), approvals: plan.approvals.used };
    return unfinishedRecord(shard, history, move, { status, attempted, ...progress });
}
function cleanRecord(plan, { stage, commit }) {
    const { shard, history, outcome, forgotten, deferred = [], targetState, approvals } = plan;
    const [{ after }, { record }] = [shard, history];
    if (after === undefined || outcome.status === "skipped")
        return undefined;
    const spent = record?.applied ? joined(record.spent, record.dirty?.approvals, approvals.used) : approvals.present;
    return {
        applied: commit,
        stage,
        source: after.source,
        footprint: after.footprint,
        spent: joined(spent?.filter((change) => approvals.present.includes(change))),
        ...(forgotten.length > 0 && { forgotten }),
        ...(deferred.length > 0 && { deferred }),
        ...(targetState !== undefined && { targetState }),
    };
}

;// CONCATENATED MODULE: ./src/engine/apply/execution.ts









const WAITING_PHASES = ["sequence", "settle", "retire", "undefine"];
class Execution {
    run;
    options;
    plans = new Map();
    failures = new Map();
    remainders = new Map();
    finished = new Set();
    logs = new Map();
    limit;
    prepared = Promise.resolve();
    changing = [];
    constructor(run, options) {
        this.run = run;
        this.options = options;
        this.limit = (0,p_limit/* default */.A)(run.settings.concurrency);
    }
    get hasBegun() {
        return this.changing.length > 0;
    }
    begin(group) {
        for (const plan of group)
            this.plans.set((0,engine_integration/* labelOf */.Wy)(plan.shard), plan);
        for (const plan of group)
            if (this.isGoing(plan) && plan.operations.length === 0)
                this.finish(plan);
        this.prepared = this.prepared.then(() => this.runPhase(group, "place")).then(() => this.runPhase(group, "define"));
        this.changing.push(this.prepared.then(() => this.runPhase(group, "change")));
    }
    idle = () => Promise.all(this.changing);
    async complete() {
        await this.idle();
        const plans = this.sortedPlans;
        for (const phase of target/* PHASES */.ZG.filter((one) => !(0,target/* isOpening */.nS)(one))) {
            if ((0,target/* isDeleting */.p8)(phase))
                await this.postpone(this.dueIn(plans, phase), phase);
            await this.runPhase(plans, phase);
        }
        const isInherited = (heir) => {
            const plan = this.plans.get(heir);
            return plan !== undefined && this.finished.has(plan);
        };
        for (const plan of [...this.finished].filter(({ heirs }) => heirs.length > 0)) {
            if (plan.heirs.every(isInherited))
                this.markClean(plan);
            else
                this.markDirty(plan, "pending");
        }
    }
    outcomes(interruption = []) {
        return this.sortedPlans.map((plan) => {
            const { notes, milliseconds } = this.logs.get(plan) ?? plan.outcome;
            const outcome = { ...plan.outcome, notes, milliseconds };
            const remainder = this.remainders.get(plan);
            if (remainder) {
                const changes = outcome.changes.filter((change) => !remainder.subjects.has((0,engine_change/* subjectOf */.et)(change)));
                return { ...outcome, changes, hasWorkLeft: remainder.hasWorkLeft };
            }
            const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
            return errors.length > 0 ? { ...outcome, status: "failed", errors } : outcome;
        });
    }
    get sortedPlans() {
        return (0,collections/* sortedBy */.VW)([...this.plans], ([label]) => label).map(([, plan]) => plan);
    }
    dueIn(plans, phase) {
        return plans.filter((plan) => this.isGoing(plan) && plan.operations.some((one) => one.phase === phase));
    }
    isGoing(plan) {
        const { status } = plan.outcome;
        return (status === "ok" || status === "skipped") && !this.failures.has(plan) && !this.remainders.has(plan);
    }
    logOf(plan) {
        const { notes, milliseconds } = plan.outcome;
        return (0,collections/* remember */.kY)(this.logs, plan, () => ({ notes: [...notes], receipts: [], milliseconds }));
    }
    obstacle({ shard }) {
        for (const need of shard.after?.needs ?? []) {
            const label = providerOf(this.options.batch, shard, need);
            const provider = this.plans.get(label ?? "");
            const hasStopped = provider && !this.isGoing(provider) && !this.remainders.has(provider);
            if (hasStopped && actionOn(provider, need) === "create")
                return label;
        }
        return undefined;
    }
    async postpone(due, phase) {
        const [{ leavesDeletions }, { freedLater }] = [this.run, this.options];
        const unfreed = new Map();
        for (const [label, plan] of due.length > 0 ? this.plans : []) {
            const changes = this.isGoing(plan) ? [] : [...plan.outcome.changes, ...plan.history.inGit];
            for (const { frees } of changes)
                if (frees !== undefined)
                    unfreed.set(frees, label);
        }
        for (const plan of due) {
            const awaited = plan.operations.flatMap((one) => one.phase === phase ? one.changes.flatMap(({ awaits }) => awaits ?? []) : []);
            const holder = awaited.map((one) => unfreed.get(one)).find(Boolean);
            const later = awaited.length > 0 && !leavesDeletions ? await freedLater() : undefined;
            if (leavesDeletions)
                this.leave(plan, phase, { hasWorkLeft: true });
            else if (holder !== undefined)
                this.leave(plan, phase, { after: holder });
            else if (awaited.some((one) => later?.has(one)))
                this.leave(plan, phase, { after: "a later stage", hasWorkLeft: true });
        }
    }
    async runPhase(plans, phase) {
        const run = (plan) => this.runSteps(plan, phase);
        const isWaiting = (plan) => WAITING_PHASES.includes(phase) || plan.shard.target.isMostlyWaiting === true;
        await Promise.all(this.dueIn(plans, phase).map((plan) => (isWaiting(plan) ? run(plan) : this.limit(run, plan))));
    }
    async runSteps(plan, phase) {
        const obstacle = this.obstacle(plan);
        const steps = plan.operations.filter((one) => one.phase === phase).map(({ step }) => step);
        const log = this.logOf(plan);
        const journal = {
            note: (text) => log.notes.push(text),
            keep: (receipt) => {
                log.receipts.push(receipt);
                this.markDirty(plan, "applying");
            },
        };
        const started = performance.now();
        const problems = obstacle === undefined
            ? await plan.shard.target.apply(steps, this.options.guard, journal).catch(problem/* problemsOf */.GW)
            : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
        log.milliseconds += performance.now() - started;
        if (problems.some((problem) => !("isUnfinished" in problem))) {
            this.failures.set(plan, problems.map((problem) => placed(plan.shard, problem)));
            this.markDirty(plan, "failed");
        }
        else if (problems.length > 0) {
            log.notes.push(...problems.map(({ message }) => message));
            this.leave(plan, phase, {});
        }
        else if (plan.operations.every((one) => target/* PHASES */.ZG.indexOf(one.phase) <= target/* PHASES */.ZG.indexOf(phase)))
            this.finish(plan);
    }
    finish(plan) {
        this.finished.add(plan);
        this.run.progress("Applying", this.finished.size, this.plans.size);
        if (plan.isPartial)
            this.markDirty(plan, "pending");
        else if (plan.heirs.length === 0)
            this.markClean(plan);
    }
    leave(plan, phase, { after, hasWorkLeft }) {
        const left = plan.operations.filter((one) => target/* PHASES */.ZG.indexOf(one.phase) >= target/* PHASES */.ZG.indexOf(phase));
        const subjects = new Set(left.flatMap(({ changes }) => changes.map(engine_change/* subjectOf */.et)));
        if (after !== undefined)
            this.logOf(plan).notes.push(`Not deleted before ${after} has made its deletions: ${[...subjects].join(", ")}.`);
        this.remainders.set(plan, { subjects, hasWorkLeft });
        this.markDirty(plan, "pending");
    }
    markDirty(plan, status) {
        const { lease, move } = this.options;
        lease.record((0,engine_integration/* labelOf */.Wy)(plan.shard), dirtyRecord(plan, status, move, this.logs.get(plan)?.receipts));
    }
    markClean(plan) {
        this.options.lease.record((0,engine_integration/* labelOf */.Wy)(plan.shard), cleanRecord(plan, this.options.move));
    }
}

;// CONCATENATED MODULE: ./src/engine/apply/groups.ts



const FIRST_PAUSE_MS = 5000;
function endsWithin(milliseconds, work) {
    let timer;
    const timeout = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds, false)));
    return Promise.race([work.then(() => true), timeout]).finally(() => {
        clearTimeout(timer);
    });
}
function canStart({ outcome, operations }) {
    return outcome.status === "ok" && operations.some(({ phase }) => (0,target/* isOpening */.nS)(phase));
}
function heldBack(batch, plans) {
    const shards = [...batch.shards.values()];
    const held = new Set(shards.filter((shard) => !plans.has(shard)));
    for (let size = 0; held.size > size;) {
        size = held.size;
        const clusters = new Set([...held].flatMap((shard) => (0,engine_integration/* coordinatesOf */.zl)(shard).cluster ?? []));
        const waits = (shard) => clusters.has((0,engine_integration/* coordinatesOf */.zl)(shard).cluster) || providersOf(batch, shard).some((one) => held.has(one));
        for (const shard of shards)
            if (!held.has(shard) && waits(shard))
                held.add(shard);
    }
    return held;
}
async function* planInGroups(run, batch, purpose) {
    const [plans, given] = [new Map(), new Set()];
    const planning = planShards(run, batch, purpose, plans);
    const isLeft = (plan) => !given.has(plan);
    try {
        for (let pause = FIRST_PAUSE_MS; !(await endsWithin(pause, planning));) {
            const held = heldBack(batch, plans);
            const ready = reported(batch, [...plans.values()]).filter((plan) => isLeft(plan) && !held.has(plan.shard));
            if (!ready.some(canStart))
                continue;
            for (const plan of ready)
                given.add(plan);
            const selected = batch.selection.shards.flatMap((id) => batch.shards.get((0,engine_integration/* labelOf */.Wy)(id)) ?? []);
            yield { plans: ready, waiting: selected.filter((shard) => held.has(shard)) };
            pause *= 2;
        }
        yield { plans: (await planning).filter(isLeft), waiting: [] };
    }
    finally {
        await Promise.allSettled([planning]);
    }
}

// EXTERNAL MODULE: ./src/engine/apply/leasing.ts
var leasing = __webpack_require__(53172);
// EXTERNAL MODULE: ./src/settings/settings.ts + 5 modules
var settings = __webpack_require__(56931);
// EXTERNAL MODULE: ./src/engine/select/last-applied.ts
var last_applied = __webpack_require__(54515);
;// CONCATENATED MODULE: ./src/engine/apply/other-runs.ts








class OtherRuns {
    run;
    stage;
    ledger;
    ahead;
    overtaken;
    claims = new Map();
    constructor(run, stage, ledger, ahead, overtaken) {
        this.run = run;
        this.stage = stage;
        this.ledger = ledger;
        this.ahead = ahead;
        this.overtaken = overtaken;
    }
    static async in(run, stage, ledger) {
        const { history } = run.repository;
        const isNewer = async (commit = run.head) => commit !== run.head && (await history.find(commit)) !== undefined && history.isAncestor(run.head, commit);
        const ahead = [];
        for (const [name, { commit }] of ledger.stages)
            if (name !== stage && (await isNewer(commit)))
                ahead.push({ name, commit, settings: await (0,settings/* readSettings */.sb)(run, commit) });
        const overtaken = new Set();
        for (const id of ahead.length > 0 ? (0,last_applied/* writtenElsewhere */.k)(run, stage, ledger) : []) {
            const record = ledger.shards.get((0,engine_integration/* labelOf */.Wy)(id));
            if (await isNewer(record?.dirty?.commit ?? record?.applied))
                overtaken.add((0,engine_integration/* labelOf */.Wy)(id));
        }
        return new OtherRuns(run, stage, ledger, ahead, overtaken);
    }
    leave(id) {
        const isOurs = ({ settings }) => (0,select_stages/* writerOf */.bi)(settings, id) === this.stage;
        return isOurs(this.run) && this.ahead.every(isOurs) && !this.overtaken.has((0,engine_integration/* labelOf */.Wy)(id));
    }
    async holderOf(claims) {
        for (const { name, commit, settings } of claims.length > 0 ? this.ahead : []) {
            const there = await (0,collections/* remember */.kY)(this.claims, commit, async () => new plan_claims/* Claims */.U(await this.run.stateAt(commit), (id) => !(0,engine_run/* isBystander */.X8)(this.run, id)));
            await there.load(claims);
            const holder = claims
                .flatMap((claim) => there.holder(claim, "") ?? [])
                .find(({ id }) => (0,select_stages/* writerOf */.bi)(settings, id) === name);
            if (holder)
                return holder.label;
        }
        return undefined;
    }
    async writingFor({ shards }) {
        const { run, ledger } = this;
        const held = (0,collections/* once */.Oo)(() => new Set([...shards.values()].flatMap(({ after }) => after?.claims?.map(({ id }) => id) ?? [])));
        const labels = [];
        for (const id of (0,engine_ledger/* recorded */.t)(run, ledger, ({ dirty }) => dirty?.status === "applying")) {
            const commit = shards.has((0,engine_integration/* labelOf */.Wy)(id)) ? undefined : ledger.shards.get((0,engine_integration/* labelOf */.Wy)(id))?.dirty?.commit;
            const found = commit && commit !== run.head && (await run.repository.history.find(commit));
            const { shard } = found ? await (await run.stateAt(found)).render(id) : {};
            if (shard?.claims?.some((claim) => held().has(claim.id)))
                labels.push((0,engine_integration/* labelOf */.Wy)(id));
        }
        return labels;
    }
}

;// CONCATENATED MODULE: ./src/engine/apply/stage.ts





















class StageApplier {
    run;
    stage;
    freedLater;
    isOvertaken = false;
    deadline;
    errors = [];
    first;
    constructor(run, stage, freedLater) {
        this.run = run;
        this.stage = stage;
        this.freedLater = freedLater;
        this.deadline = Date.now() + run.settings.ledger.waitSeconds * 1000;
    }
    get wasInterrupted() {
        return this.errors.length > 0;
    }
    async apply(first) {
        for (let state = first;; state = await (0,engine_run/* readLedger */.SC)(this.run)) {
            const outcome = await this.attempt(state);
            if (outcome)
                return outcome;
        }
    }
    async attempt(state) {
        const { run, stage } = this;
        const [empty, seen] = [(0,engine_outcome/* emptyOutcome */.we)("apply", run.head), state.stages.get(stage)];
        const start = await baseFor(run, seen?.commit);
        if (start === "older") {
            this.isOvertaken = true;
            const note = `Nothing was applied: ${(0,words/* shortSha */.Fu)(run.head)} is older than ${(0,words/* shortSha */.Fu)(seen?.commit ?? "")}, which the ledger has already seen.`;
            return { ...empty, notes: [note] };
        }
        const selection = await (0,select_select/* selectBehind */.NQ)(run, stage, state, start.base);
        const move = { stage, since: start.base, commit: run.head };
        const attempt = { move, state, selection, toolchain: await (0,upgrades/* toolchainOf */.bX)(run, selection.comparison.head) };
        const first = (this.first ??= {
            ...attempt,
            seeksOrphans: start.base === undefined,
            isUnannounced: await this.isUnannounced(attempt),
        });
        const applied = await this.enforce(attempt, first);
        if (applied === undefined)
            return undefined;
        const shards = [
            ...applied,
            ...(await this.observe({ ...first.selection, ledger: state, lastApplied: undefined }, first)),
        ];
        const { errors, warnings, unread, unreadFields, unchanged } = first.selection;
        return {
            ...empty,
            base: first.move.since,
            shards,
            errors: (0,engine_outcome/* unreported */.B8)([...errors, ...this.errors], shards),
            warnings,
            unread,
            unreadFields,
            unchanged: unchanged.filter((id) => (0,engine_run/* takes */.ny)(run, id)).length,
        };
    }
    async isUnannounced({ move, selection: { upgrade, affected } }) {
        if (upgrade === undefined || affected.length > 0)
            return false;
        return (move.since === undefined || !(await this.run.repository.history.differAt(move.since, move.commit, proposal/* PIPELINE_FILES */.Vh)));
    }
    async enforce(attempt, purpose) {
        const [{ run, stage }, { state, selection }] = [this, attempt];
        const [seen, others] = [state.stages.get(stage), await OtherRuns.in(run, stage, state)];
        const isOurs = (id) => others.leave(id);
        const behind = selection.shards.filter(isOurs);
        const shards = behind.filter((shard) => (0,engine_run/* takes */.ny)(run, shard));
        const isCurrent = seen?.commit === run.head && (0,upgrades/* isRecorded */.TN)(seen, attempt.toolchain);
        if (isCurrent && shards.length === 0)
            return [];
        if (!isCurrent && shards.length < behind.length)
            return this.markPending(attempt, behind);
        const batch = await withNeeds(run, { ...selection, shards }, (id) => isOurs(id) && run.filter.allows(id));
        const labels = [...batch.shards.keys(), ...(await others.writingFor(batch))];
        return this.leased(labels, state, (lease) => this.carryOut(attempt, batch, { ...purpose, laterHolder: (claims) => others.holderOf(claims) }, lease));
    }
    async observe(selection, purpose) {
        const run = { ...this.run, level: this.run.settings.check };
        const isObserved = (id) => run.modeOf(id) === "observe" && run.filter.allows(id);
        const shards = run.cancelled.aborted ? [] : selection.shards.filter((id) => isObserved(id) && (0,engine_run/* takes */.ny)(run, id));
        const batch = await withNeeds(run, { ...selection, shards }, isObserved);
        return (await (0,leasing/* unlessCancelled */.M)(planShards(run, batch, purpose), run.cancelled)).map(({ outcome }) => outcome);
    }
    async markPending(attempt, shards) {
        const marks = await this.marksFor(attempt, shards, "pending");
        await this.leased(shards.map(engine_integration/* labelOf */.Wy), attempt.state, (lease) => this.advance(attempt, lease, marks));
        return undefined;
    }
    marksFor({ state, move }, shards, status) {
        return (0,batches/* inBatches */.oq)(shards, async (shard) => {
            const history = historyOf(await (0,select_comparison/* targeted */.X$)(shard), state.shards.get((0,engine_integration/* labelOf */.Wy)(shard)), ignoredIn(this.run, shard));
            return [(0,engine_integration/* labelOf */.Wy)(shard), unplannedRecord(shard, history, move, status)];
        });
    }
    async carryOut(attempt, batch, purpose, lease) {
        const [{ run, freedLater }, { move }] = [this, attempt];
        const guard = {
            check: () => {
                run.cancelled.throwIfAborted();
                lease.check();
            },
        };
        const execution = new Execution(run, { batch, lease, guard, move, freedLater });
        const work = async () => {
            for await (const { plans, waiting } of planInGroups(run, batch, { ...purpose, guard })) {
                const marks = plans.map((plan) => [(0,engine_integration/* labelOf */.Wy)(plan.shard), plannedRecord(plan, move)]);
                const due = execution.hasBegun ? [] : await this.marksFor(attempt, waiting, "applying");
                guard.check();
                if (execution.hasBegun)
                    await lease.mark(new Map(marks));
                else if (!(await this.advance(attempt, lease, [...marks, ...due])))
                    return undefined;
                const meanwhile = waiting.length > 0 ? `, with ${(0,words/* figure */.vP)(waiting.length)} to follow` : "";
                if (plans.length > 0)
                    run.log(`Applying ${(0,words/* plural */.LS)(plans.length, "shard")}${meanwhile}`);
                execution.begin(plans);
            }
            await execution.complete();
            return execution.outcomes();
        };
        return (0,leasing/* unlessCancelled */.M)(work().finally(execution.idle), run.cancelled).catch((error) => {
            if (!execution.hasBegun)
                throw error;
            this.errors.push(...(0,problem/* problemsOf */.GW)(error));
            return execution.outcomes((0,problem/* problemsOf */.GW)(error));
        });
    }
    async advance({ state, toolchain }, lease, marks) {
        const [{ run, stage }, seen] = [this, state.stages.get(this.stage)];
        const to = { ...seen, ...toolchain, commit: run.head, installation: (await run.installation(state)).id };
        return lease.advance({ stage, from: seen?.commit, to, dirty: new Map(marks) });
    }
    leased(labels, state, work) {
        const { run, deadline } = this;
        const fingerprint = ({ stages, shards }) => (0,json/* hashOf */.qQ)([Object.fromEntries(stages), labels.map((label) => shards.get(label))]);
        const isStale = async (source = run.ledger) => fingerprint(await source.read()) !== fingerprint(state);
        const hold = async (lease) => {
            try {
                return lease && !(await isStale(lease)) ? await work(lease) : undefined;
            }
            finally {
                await lease?.release().catch((error) => this.errors.push(...(0,problem/* problemsOf */.GW)(error)));
            }
        };
        return run.protect((0,leasing/* waitForLease */.t)(run.ledger, { ...run, labels, deadline, isStale }).then(hold));
    }
}

;// CONCATENATED MODULE: ./src/engine/apply/apply.ts












async function waitingIn(applying, stage, state, isTaken = (id) => (0,engine_run/* takes */.ny)(applying, id)) {
    const run = { ...applying, all: false, level: "offline" };
    const selection = await (0,select_select/* selectWaiting */._Y)(run, stage, state);
    const shards = selection.shards.filter((id) => run.modeOf(id) === "enforce" && isTaken(id));
    const plans = await planShards(run, await withNeeds(run, { ...selection, shards }, () => false));
    return plans.map(({ outcome }) => outcome);
}
class Rollout {
    run;
    outcomes = [];
    empty;
    broken;
    isOvertaken = false;
    constructor(run) {
        this.run = run;
        this.empty = (0,engine_outcome/* emptyOutcome */.we)("apply", run.head);
    }
    async apply(stages) {
        for (const stage of stages) {
            const waits = stage.manual && this.run.stage === undefined;
            if (this.isOvertaken && !waits)
                continue;
            const failed = (error) => {
                if (!waits)
                    this.broken ??= stage.name;
                return { ...this.empty, errors: (0,problem/* problemsOf */.GW)(error) };
            };
            this.outcomes.push(await (waits ? this.awaiting(stage.name) : this.applyStage(stage.name)).catch(failed));
        }
        return (0,engine_outcome/* combined */.yX)(this.empty, this.outcomes);
    }
    async applyStage(stage) {
        const { run } = this;
        const state = await (0,engine_run/* readLedger */.SC)(run);
        const names = (0,select_stages/* stagesOf */.ZL)(run.settings).map(({ name }) => name);
        const [earlier, later] = [names.slice(0, names.indexOf(stage)), names.slice(names.indexOf(stage) + 1)];
        const unfinished = (earlier.length === 0 ? [] : (0,engine_ledger/* recorded */.t)(run, state, ({ dirty }) => dirty !== undefined))
            .filter((id) => earlier.includes((0,select_stages/* writerOf */.bi)(run.settings, id) ?? ""))
            .map((id) => ({ label: (0,engine_integration/* labelOf */.Wy)(id), status: state.shards.get((0,engine_integration/* labelOf */.Wy)(id))?.dirty?.status }));
        const failure = unfinished.find(({ status }) => status === "failed" || status === "blocked");
        if (failure)
            return this.stopped(stage, state, `${failure.label} is ${failure.status ?? ""}`);
        if (this.broken !== undefined)
            return this.stopped(stage, state, `stage ${this.broken} was not applied`);
        if (run.leavesDeletions && unfinished.length > 0) {
            const shards = await waitingIn(run, stage, state);
            return { ...this.empty, shards: shards.map((shard) => ({ ...shard, changes: [], hasWorkLeft: true })) };
        }
        const freedLater = (0,collections/* once */.Oo)(async () => {
            const shards = (await Promise.all(later.map((name) => waitingIn(run, name, state, () => true)))).flat();
            return new Set(shards.flatMap(({ changes }) => changes.flatMap(({ frees }) => frees ?? [])));
        });
        const applier = new StageApplier(run, stage, freedLater);
        const outcome = await applier.apply(state);
        if (applier.wasInterrupted)
            this.broken = stage;
        this.isOvertaken = applier.isOvertaken;
        return outcome;
    }
    async awaiting(stage) {
        const shards = await waitingIn(this.run, stage, await (0,engine_run/* readLedger */.SC)(this.run));
        return {
            ...this.empty,
            shards: shards.map((shard) => ({ ...shard, held: "awaiting approval" })),
            notes: this.run.all ? [`Stage ${stage} is manual, so it is not repaired. \`shardgate drift\` checks it.`] : [],
        };
    }
    async stopped(stage, state, reason) {
        const shards = (await waitingIn(this.run, stage, state)).map((shard) => ({ ...shard, held: "stopped" }));
        const message = `Stage ${stage} did not start, since ${reason}. Mend that, and the next apply goes on.`;
        const outcome = { ...this.empty, shards };
        if (shards.length === 0)
            return outcome;
        return this.outcomes.every(engine_outcome/* hasPassed */.Pc) ? { ...outcome, errors: [{ message }] } : { ...outcome, notes: [message] };
    }
}
async function apply(context, request) {
    const started = await (0,engine_run/* startRun */.AD)(context, { ...request, command: "apply", level: "server" });
    started.stateAt(started.head).catch(() => undefined);
    await started.connect(started.settings);
    const isBlind = (request.level ?? started.settings.check) === "offline";
    const run = { ...request, ...started, isBlind, ledger: await started.openLedger(started.settings) };
    await requireDefaultBranch(run);
    const outcome = await new Rollout(run).apply((0,engine_run/* stagesIn */.Fi)(run));
    const left = (0,engine_outcome/* withWorkLeft */.Lp)(outcome);
    if (left.size === 0 || run.leavesDeletions)
        return outcome;
    const again = (0,engine_run/* stagesIn */.Fi)(run).filter(({ name }) => outcome.shards.some(({ hasWorkLeft, stage }) => hasWorkLeft && stage.name === name));
    return (0,engine_outcome/* completedBy */.xV)(outcome, await new Rollout({ ...run, filter: (0,engine_run/* only */.j6)(left), all: false }).apply(again.toReversed()));
}

;// CONCATENATED MODULE: ./src/engine/gate/owners.ts












function ownersOf(run, { shard, outcome, needsApproval }) {
    const isAffected = shard.change !== "unchanged" ||
        needsApproval ||
        (0,select_stages/* writerOf */.bi)(run.baseSettings, shard) !== (0,select_stages/* writerOf */.bi)(run.headSettings, shard) ||
        outcome.changes.some(({ drift, waiting, hook }) => !drift && !waiting && !hook);
    const fitting = (run.reviews?.rules ?? run.settings.owners).filter(({ integration = shard.integration.name, shard: pattern, when }) => integration === shard.integration.name &&
        (0,engine_integration/* matchesShard */.ut)(pattern, shard) &&
        (when === "always" ? isAffected : needsApproval));
    return [...(0,collections/* groupBy */.$z)(fitting, ({ when }) => when).values()].map((group) => group.flatMap(({ reviewers }) => reviewers));
}
async function fingerprintIn({ comparison, settings, conflicts }, shard) {
    const { before, after, change, because } = await comparison.transition(shard.declaredBy ?? shard);
    if (conflicts?.some((file) => because.includes(file)))
        return undefined;
    const approvals = change === "unchanged" ? (0,gate_approvals/* entriesFor */.aB)(settings.approvals, shard) : [];
    return (0,json/* hashOf */.qQ)([
        (0,engine_shard/* hashOfShard */.EP)(before),
        (0,engine_shard/* hashOfShard */.EP)(after),
        after?.disabled,
        (0,select_stages/* writerOf */.bi)(settings, shard),
        (0,gate_approvals/* entriesFor */.aB)(settings.forget, shard),
        approvals,
    ]);
}
class OwnersGate {
    run;
    current;
    reviews;
    versions = new Map();
    inTurn = (0,p_limit/* default */.A)(1);
    approving = (0,collections/* once */.Oo)(() => this.reviews.approving());
    constructor(run, current, reviews) {
        this.run = run;
        this.current = current;
        this.reviews = reviews;
    }
    async judge({ outcome, shard }, lists) {
        const gaps = (await Promise.all(lists.map((owners) => this.gapIn(owners, shard)))).filter(collections/* isDefined */.O9);
        if (gaps.length === 0)
            return outcome;
        const errors = (0,problem/* distinctProblems */.Jk)([...outcome.errors, ...gaps.flatMap((gap) => gap.errors)]);
        return {
            ...outcome,
            status: errors.length > 0 ? "failed" : "blocked",
            errors,
            reviewsWanted: (0,collections/* distinct */.dM)(gaps.flatMap(({ owners }) => owners)),
            notes: (0,collections/* distinct */.dM)([...outcome.notes, ...gaps.flatMap(({ notes }) => notes)]),
        };
    }
    async gapIn(owners, shard) {
        const [notes, errors] = [[], []];
        const noting = (error) => void errors.push(...(0,problem/* problemsOf */.GW)(error));
        for (const review of (await this.approving().catch(noting)) ?? []) {
            const answers = owners.map((owner) => this.reviews.speaksFor(review.reviewer, owner).catch(noting));
            if (!(await Promise.all(answers)).includes(true))
                continue;
            const doubt = await this.doubtAbout(review, shard);
            if (doubt === undefined)
                return undefined;
            notes.push(`The review by ${review.reviewer} does not count: ${doubt}`);
        }
        return { owners, notes, errors };
    }
    async doubtAbout({ commit, isRetargeted }, shard) {
        if (isRetargeted)
            return "the merge request had another target then. Approve again.";
        if (commit === undefined)
            return "the forge cannot tell which commit it was for. Approve again.";
        if (commit === this.reviews.tip || commit === this.run.blank.head)
            return undefined;
        const read = () => this.inTurn(() => this.versionsAt(commit)).catch(() => []);
        const versions = await (0,collections/* remember */.kY)(this.versions, commit, read);
        if (versions.length === 0)
            return `its commit, ${(0,words/* shortSha */.Fu)(commit)}, cannot be read. Approve again.`;
        const [now, ...then] = await Promise.all([this.current, ...versions].map((one) => fingerprintIn(one, shard)));
        return then.includes(now) ? undefined : `this shard's change is no longer that of ${(0,words/* shortSha */.Fu)(commit)}.`;
    }
    async versionsAt(reviewed) {
        const { run } = this;
        const { history } = run.repository;
        const version = async (base, head, conflicts) => ({
            comparison: await select_comparison/* Comparison */.Uf.of(run.stateAt, base, head),
            settings: await (0,settings/* readSettings */.sb)(run, head),
            conflicts,
        });
        const commit = await history.resolve(reviewed);
        const { tree, conflicts } = await history.merge(run.base, commit);
        if (conflicts.length === 0)
            return [await version(run.base, tree)];
        const merged = await version(run.base, tree, conflicts).catch(() => undefined);
        return [merged, await version(await history.mergeBase(run.base, commit), commit)].filter(collections/* isDefined */.O9);
    }
}
async function withOwners(run, comparison, plans) {
    const gate = run.reviews && new OwnersGate(run, { comparison, settings: run.headSettings }, run.reviews);
    return (0,batches/* inBatches */.oq)(plans, async (plan) => {
        const { outcome } = plan;
        const lists = run.command === "plan" && !outcome.held ? ownersOf(run, plan) : [];
        if (lists.length === 0)
            return outcome;
        return gate ? gate.judge(plan, lists) : { ...outcome, reviewsWanted: (0,collections/* distinct */.dM)(lists.flat()) };
    });
}

// EXTERNAL MODULE: ./src/git/reader.ts
var reader = __webpack_require__(76073);
// EXTERNAL MODULE: ./src/settings/file.ts
var file = __webpack_require__(23063);
// EXTERNAL MODULE: ./src/engine/select/desired-state.ts
var desired_state = __webpack_require__(7349);
;// CONCATENATED MODULE: ./src/engine/select/roots.ts











const roots_MOST_NAMES = 5;
function naming(shards, message) {
    return shards.length > 0 ? [{ file: file/* SETTINGS_FILE */.t, message: message((0,words/* few */.H$)(shards.map(engine_integration/* labelOf */.Wy), roots_MOST_NAMES)) }] : [];
}
async function isPlanned(plan, shard) {
    const [{ after }, planned] = [shard, (await plan.transition(shard)).after];
    if (after?.disabled !== undefined)
        return true;
    if (after === undefined || planned === undefined)
        return after === planned;
    return after.errors.length > 0 ? (0,engine_shard/* isActive */.$m)(planned) : (0,engine_shard/* haveEqualHashes */.xA)(after, planned);
}
async function hiddenByNewRoots(run, plan) {
    const { base, head } = plan;
    if (!base || (0,json/* sameJson */.Vk)((0,settings/* rootSettings */.iG)(await (0,settings/* settingsFor */.zc)(new reader/* Reader */.m(base.snapshot))), (0,settings/* rootSettings */.iG)(run.headSettings)))
        return { errors: [], warnings: [] };
    const asBefore = await desired_state/* DesiredState */.i.of(run, head.snapshot.withFilesOf(base.snapshot, file/* SETTINGS_FILES */.E));
    const { affected } = await new select_comparison/* Comparison */.Uf(base, asBefore).difference((id) => id.integration.isPassive === true && (0,engine_run/* allows */.NB)(run, id));
    const verdicts = await (0,batches/* inBatches */.oq)(affected, (one) => isPlanned(plan, one));
    return {
        errors: naming(affected.filter((_, i) => !verdicts[i]), (names) => `These new settings hide what the other files change in ${names}. Change the roots in a merge request of their own.`),
        warnings: naming(affected.filter(({ after }, i) => verdicts[i] && (0,engine_shard/* isActive */.$m)(after) && after.errors.length > 0), (names) => `The old roots no longer render ${names}, so the plan trusts the new ones. Make sure that the controller starts from them too.`),
    };
}
async function unreadControllers({ base, head }) {
    const problems = [];
    for (const integration of base?.present ?? []) {
        const { name, source, isPassive } = integration;
        if (!isPassive || head.present.has(integration) || (await source.keys(head.snapshot)).length === 0)
            continue;
        const message = `A file under data/ has app-interface's $schema, so ${name} would no longer be planned. Move that file, or set ${name}.roots in an earlier merge request.`;
        problems.push({ file: file/* SETTINGS_FILE */.t, message });
    }
    return problems;
}

;// CONCATENATED MODULE: ./src/engine/plan/plan.ts














function plan_notesOn({ isInstallation, blank }, { upgrade }, shards) {
    if (!isInstallation)
        return [...blank.notes, ...(upgrade ? [`Every shard is planned: ${upgrade}.`] : [])];
    const observed = shards.filter(({ held }) => held === "observed").length;
    return [
        `This installs shardgate, so every shard is planned: ${(0,words/* plural */.LS)(shards.length - observed, "shard")} enforced, and ${(0,words/* plural */.LS)(observed, "shard")} only observed. The first apply adopts what is live, and deletes nothing.`,
    ];
}
function faultsOfNewPolicies(run) {
    const { base, head, baseSettings, headSettings } = run;
    const isEdited = async (paths) => !(0,json/* sameJson */.Vk)(baseSettings.policies, headSettings.policies) ||
        run.repository.someChange(base, head, (changed) => changed.some((file) => paths.some((path) => path === "" || `${file}/`.startsWith(`${path}/`))));
    return (0,gate_policies/* compileErrors */.D5)((0,engine_run/* policiesAt */.gO)(run, head, headSettings), isEdited);
}
async function outcomeOf(run, selection, shards) {
    const [{ blank, baseSettings, headSettings }, { head, changed }] = [run, selection.comparison];
    const idle = (0,select_stages/* haveSameWriters */.x3)(baseSettings, headSettings) ? [] : (0,select_stages/* idlePatterns */.YP)(headSettings, await head.ids());
    const hidden = await hiddenByNewRoots(run, selection.comparison);
    const errors = [
        ...blank.errors,
        ...selection.errors,
        ...(run.all ? await head.loadErrors() : []),
        ...(await faultsOfNewPolicies(run)),
        ...hidden.errors,
        ...(await unreadControllers(selection.comparison)),
    ];
    const misfits = await head.lint([...errors, ...shards.flatMap((shard) => shard.errors)], [...changed]);
    const audit = await selection.comparison.audit();
    return {
        ...blank,
        shards,
        errors: (0,engine_outcome/* unreported */.B8)([...errors, ...misfits, ...audit.errors], shards),
        warnings: (0,problem/* distinctProblems */.Jk)([
            ...blank.warnings,
            ...selection.warnings,
            ...idle,
            ...hidden.warnings,
            ...audit.warnings,
        ]),
        notes: [...plan_notesOn(run, selection, shards), ...(0,select_stages/* notesOnOptIn */.R3)(headSettings, selection.shards)],
        unread: selection.unread,
        unreadFields: selection.unreadFields,
        unchanged: selection.unchanged.length,
    };
}
async function plan(context, request) {
    const run = await (0,proposal/* propose */.BM)(context, request);
    const selection = await (0,select_select/* selectProposed */.tL)(run);
    if (selection === undefined)
        return { ...run.blank, errors: [...run.blank.errors, ...(await faultsOfNewPolicies(run))] };
    if (selection.shards.length > 0)
        run.log(`Planning ${(0,words/* plural */.LS)(selection.shards.length, "shard")} (${run.level})`);
    await run.cache?.sweep();
    await run.connect(run.settings, await run.trusted?.());
    const batch = await withNeeds(run, selection, (id) => (0,engine_run/* allows */.NB)(run, id));
    const plans = await planShards(run, batch, {
        seeksOrphans: run.command === "drift" || selection.ledger?.stages.size === 0,
    });
    return outcomeOf(run, selection, await withOwners(run, selection.comparison, plans));
}
async function drift(context, request) {
    const run = await (0,engine_run/* startRun */.AD)(context, request);
    const [empty, stages] = [(0,engine_outcome/* emptyOutcome */.we)("drift", run.head), (0,engine_run/* stagesIn */.Fi)(run)];
    const check = (head, among) => {
        const isAmong = (id) => among.includes((0,select_stages/* stageOf */.gV)(run.settings, id));
        const filter = { ...run.filter, allows: (id) => run.filter.allows(id) && isAmong(id) };
        return plan(context, {
            command: "drift",
            base: head,
            head,
            filter,
            level: run.level === "offline" ? "server" : run.level,
            all: true,
            trustHead: true,
        });
    };
    const outcomes = [
        await check(run.head, stages.filter(({ manual }) => !manual)),
    ];
    const ledger = (0,collections/* once */.Oo)(() => (0,engine_run/* readLedger */.SC)(run));
    for (const stage of stages.filter(({ manual }) => manual)) {
        const commit = (await ledger()).stages.get(stage.name)?.commit;
        outcomes.push(commit === undefined
            ? { ...empty, notes: [`Stage ${stage.name} is not checked: it has never been applied.`] }
            : await check(await run.repository.history.resolve(commit), [stage]));
    }
    return (0,engine_outcome/* combined */.yX)(empty, outcomes);
}

// EXTERNAL MODULE: ./src/report/part-file.ts
var part_file = __webpack_require__(29052);
// EXTERNAL MODULE: ./src/cli/filters.ts
var filters = __webpack_require__(87417);
// EXTERNAL MODULE: ./src/cli/paths.ts
var paths = __webpack_require__(45450);
// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
// EXTERNAL MODULE: ./src/cli/usage.ts
var usage = __webpack_require__(27485);
;// CONCATENATED MODULE: ./src/cli/runs.ts












function checkLevel({ flags: { check } }) {
    const level = settings/* CHECK_LEVELS */.Vb.find((known) => known === check);
    if (level === check)
        return level;
    throw new usage/* UsageError */.eb(`--check must be one of: ${settings/* CHECK_LEVELS */.Vb.join(", ")}.`);
}
async function runPlan(session, base, head, level, reviews) {
    const { all, stage, "trust-head": trustHead, "cache-dir": cacheFolder } = session.flags;
    const [context, filter] = await Promise.all([session.context(), (0,filters/* filterOf */.KV)(session, head, base)]);
    if (cacheFolder !== undefined) {
        await (0,paths/* makeWritable */.L)(cacheFolder).catch((error) => {
            session.log(`warning: Plans are not kept. ${(0,problem/* messageOf */.bD)(error)}`);
        });
    }
    return plan(context, { command: "plan", base, head, stage, filter, all, level, trustHead, cacheFolder, reviews });
}
async function runDrift(session, head) {
    const level = checkLevel(session);
    if (level === "offline")
        throw new usage/* UsageError */.eb("Drift is a difference from the live state, so it cannot be checked offline.");
    const [context, filter] = await Promise.all([session.context(), (0,filters/* filterOf */.KV)(session, head)]);
    return drift(context, { head, stage: session.flags.stage, filter, level });
}
async function runApply(session, request) {
    const { flags, repository } = session;
    const context = await session.context();
    const run = {
        head: request.head,
        defaultBranch: request.defaultBranch ?? (await repository.history.defaultBranch()),
        holder: request.holder ?? `process ${process.pid} on ${(0,external_node_os_.hostname)()}`,
        stage: flags.stage,
        filter: request.filter ?? (await (0,filters/* filterOf */.KV)(session, request.head)),
        all: request.all ?? flags.all,
        level: checkLevel(session),
        allowRewrite: flags["allow-rewrite"],
        leavesDeletions: flags.part !== undefined,
    };
    return (0,signals/* cancellable */.nZ)(context.log, (cancellation) => apply(context, { ...run, ...cancellation }));
}
async function finishParts(session, folder, request) {
    const parts = await (0,part_file/* gatherParts */.k)(folder, (0,engine_outcome/* emptyOutcome */.we)("apply", request.head));
    const left = (0,engine_outcome/* withWorkLeft */.Lp)(parts);
    if (left.size === 0)
        return parts;
    if (parts.errors.length > 0)
        return { ...parts, notes: [...parts.notes, "Deletions are left for the next run."] };
    const last = await runApply(session, { ...request, all: false, filter: (0,engine_run/* only */.j6)(left) }).catch((error) => ({
        ...(0,engine_outcome/* emptyOutcome */.we)("apply", request.head),
        errors: (0,problem/* problemsOf */.GW)(error),
    }));
    return (0,engine_outcome/* completedBy */.xV)(parts, last);
}


/***/ }),

/***/ 53172:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ unlessCancelled; },
/* harmony export */   t: function() { return /* binding */ waitForLease; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);


const LONGEST_POLL_MS = 5000;
const GRACE_MS = 2500;
async function waitForLease(ledger, request) {
    const { labels, holder, deadline, cancelled, isStale, log } = request;
    for (let delay = 100, awaited = "";; delay = Math.min(delay * 1.5, LONGEST_POLL_MS)) {
        cancelled.throwIfAborted();
        const result = await ledger.tryLease(labels, holder);
        if ("release" in result)
            return result;
        if (Date.now() > deadline) {
            throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${result.holder} still holds the lease, so nothing was applied. Run this again when it has finished.`);
        }
        if (result.holder !== awaited)
            log(`Waiting for ${(awaited = result.holder)}, which holds the lease`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delay * (0.5 + Math.random()), undefined, { signal: cancelled }).catch(() => undefined);
        if (await isStale())
            return undefined;
    }
}
function unlessCancelled(work, cancelled) {
    return new Promise((resolve, reject) => {
        const giveUp = () => void setTimeout(reject, GRACE_MS, cancelled.reason).unref();
        if (cancelled.aborted)
            giveUp();
        cancelled.addEventListener("abort", giveUp, { once: true });
        work.then(resolve, reject);
    });
}


/***/ }),

/***/ 95228:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: function() { return /* binding */ compileErrors; },
/* harmony export */   Iy: function() { return /* binding */ DENIED; },
/* harmony export */   Sq: function() { return /* binding */ violationsOf; },
/* harmony export */   Vr: function() { return /* binding */ changedDocuments; },
/* harmony export */   f4: function() { return /* binding */ withDenials; },
/* harmony export */   kM: function() { return /* binding */ withWaivers; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58228);



async function compileErrors(open, isDue) {
    try {
        const policies = await open?.();
        if (policies && ((await isDue?.(policies.paths)) ?? true))
            await policies.compile();
        return [];
    }
    catch (error) {
        return (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error);
    }
}
function changedDocuments({ target, before, after }, changes, isFirstRun) {
    if (after?.desired === undefined)
        return [];
    const written = (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(changes.filter(({ action }) => action !== "delete"), _change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et);
    const isAdoption = (change) => change.action === "update" && !(0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .changesValues */ .SM)(change);
    return (target.documents?.(before?.desired, after.desired) ?? []).flatMap((input) => {
        const own = written.get(input.subject ?? "");
        if (own === undefined)
            return [];
        return isFirstRun && own.every(isAdoption) ? { ...input, before: input.after } : input;
    });
}
function namedIn(message, changes) {
    const words = new Set(message.split(/[\s'`,:;()]+|\.(?=\s|$)/).map((word) => word.replace(/^"(.*)"$/, "$1")));
    const [named, ...others] = changes.filter(({ namespace, kind, name }) => words.has([namespace, kind, name].filter(Boolean).join(".")));
    return named && others.length === 0 ? (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(named) : undefined;
}
async function violationsOf(policies, inputs, changes) {
    const judge = async ({ subject, before, after }) => {
        const results = await policies.test(after);
        const earlier = before === undefined || results.length === 0 ? [] : await policies.test(before).catch(() => []);
        return results.map(({ level, message }) => ({
            level,
            object: subject ?? namedIn(message, changes),
            message,
            existing: earlier.some((one) => one.level === level && one.message === message) || undefined,
        }));
    };
    const found = (await Promise.all(inputs.map(judge))).flat();
    return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(found, (violation) => JSON.stringify(violation));
}
function stops({ level, existing, object }, change) {
    return level === "deny" && !existing && (object === undefined || object === (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(change));
}
const DENIED = "a policy denies it";
function withDenials(changes, violations) {
    return changes.map((change) => {
        if (!violations.some((violation) => stops(violation, change)))
            return change;
        return { ...change, approved: undefined, risk: [change.risk, DENIED].filter(Boolean).join(", and ") };
    });
}
function withWaivers(violations, blocked) {
    return violations.map((violation) => {
        const isWaived = violation.level === "deny" && !violation.existing && !blocked.some((one) => stops(violation, one));
        return isWaived ? { ...violation, waived: true } : violation;
    });
}


/***/ }),

/***/ 1271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ Claims; }
/* harmony export */ });
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38157);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);
/* harmony import */ var _process_batches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72301);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35428);




class Claims {
    state;
    mayHold;
    resolve;
    holders = new Map();
    added = new Set();
    whole = new Map();
    asked = new Set();
    loaded = new Set();
    doubts = new Map();
    loading = Promise.resolve();
    constructor(state, mayHold, resolve = (_, shard) => Promise.resolve(shard)) {
        this.state = state;
        this.mayHold = mayHold;
        this.resolve = resolve;
    }
    add(id, shard) {
        const label = (0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id);
        if (this.added.has(label) || !this.mayHold(id))
            return;
        this.added.add(label);
        for (const claim of shard?.claims ?? [])
            (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.holders, claim.id, () => []).push({ id, label, claim });
    }
    addResolved(id, shard) {
        this.whole.set((0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id), Promise.resolve(shard));
        this.added.delete((0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const groups = this.state.outreach(fresh).filter((group) => !this.loaded.has(group));
        for (const group of groups)
            this.loaded.add(group);
        const rendering = this.state.claimants(fresh).then((ids) => (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)([...ids, ...groups.flat()].filter(this.mayHold), async (id) => {
            this.add(id, (await this.state.render(id)).shard);
        }));
        await (this.loading = Promise.all([this.loading, rendering]).then(() => undefined));
    }
    holder(claim, label) {
        return this.holders.get(claim)?.find((holder) => holder.label !== label);
    }
    conflicts(label, claims = []) {
        return claims.flatMap(({ id, subject, place, tentative }) => {
            const other = tentative
                ? undefined
                : this.holders.get(id)?.find((rival) => rival.label !== label && !rival.claim.tentative);
            if (other === undefined)
                return [];
            const message = `${subject} is also defined by ${other.label}, at ${(0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(other.claim.place)}. Keep it in one of them.`;
            return [{ ...place, message }];
        });
    }
    async investigate(claims) {
        await this.load(claims);
        const firstError = async (ids) => (await (0,_process_batches_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(ids.filter(this.mayHold), (id) => this.inFull(id))).find((shard) => shard?.errors.length)
            ?.errors[0];
        const errors = await Promise.all([
            this.state.claimants(claims).then(firstError),
            ...this.state.outreach(claims).map((group) => (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.doubts, group, () => firstError(group))),
        ]);
        return errors.find(Boolean) ?? (await this.state.loadErrors())[0];
    }
    inFull(id) {
        return (0,_data_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.whole, (0,_integration_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id), async () => {
            const { shard } = await this.state.render(id);
            const whole = shard?.resolve ? await this.resolve(id, shard) : shard;
            if (whole !== shard)
                this.addResolved(id, whole);
            return whole;
        });
    }
}


/***/ }),

/***/ 36681:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: function() { return /* binding */ UNGUARDED; },
/* harmony export */   S0: function() { return /* binding */ EMPTY_PLAN; },
/* harmony export */   ZG: function() { return /* binding */ PHASES; },
/* harmony export */   nS: function() { return /* binding */ isOpening; },
/* harmony export */   p8: function() { return /* binding */ isDeleting; }
/* harmony export */ });
const EMPTY_PLAN = { operations: [], errors: [], notes: [] };
const PHASES = [
    "place",
    "define",
    "change",
    "replace",
    "sequence",
    "follow",
    "settle",
    "retire",
    "undefine",
    "delete",
];
function isOpening(phase) {
    return PHASES.indexOf(phase) <= PHASES.indexOf("change");
}
function isDeleting(phase) {
    return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 29052:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ savePart; },
/* harmony export */   k: function() { return /* binding */ gatherParts; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98788);
/* harmony import */ var _data_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38157);
/* harmony import */ var _engine_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58228);
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(938);
/* harmony import */ var _engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69538);
/* harmony import */ var _engine_select_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88181);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12652);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56931);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9115);











const FILE = /^part-\d+\.json$/;
const [text, texts] = [zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(), zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())];
const flag = zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional();
const problem = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), file: text, line: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional() });
const problems = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(problem);
const approvals = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ integration: text, shard: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), object: text, change: text, expires: text, reason: text }));
const shard = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    integration: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    shard: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    stage: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), manual: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() }),
    held: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["observed", "awaiting approval", "stopped"]).optional(),
    hasWorkLeft: flag,
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["ok", "failed", "blocked", "skipped"]),
    checked: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_settings_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_LEVELS */ .Vb),
    unchecked: text,
    because: texts,
    changes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .changeShape */ .W.extend({ drift: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(), waiting: flag, blocked: text })),
    errors: problems,
    notes: texts,
    wanted: approvals,
    violations: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(problem.extend({ level: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["deny", "warn"]), object: text, existing: flag, waived: flag }))
        .optional(),
    reviewsWanted: texts.optional(),
    plannedAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(),
    objects: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    milliseconds: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
});
const outcome = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["plan", "apply", "drift"]),
    base: text,
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    shards: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(shard),
    errors: problems,
    warnings: problems,
    notes: texts,
    unread: texts,
    unreadFields: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), fields: texts })).default([]),
    unchanged: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    added: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ approvals, forget: approvals }),
});
const stored = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ part: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().transform(_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePart */ .x2), outcome });
async function savePart(folder, part, result) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    const shards = result.shards.map((one) => ({ ...one, changes: one.changes.map(_engine_change_js__WEBPACK_IMPORTED_MODULE_8__/* .asShown */ ._r) }));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `part-${part.number}.json`), JSON.stringify({ part: (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPart */ .l1)(part), outcome: { ...result, shards } }));
}
async function readParts(folder) {
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { recursive: true });
    const read = async (file) => {
        const { part, outcome } = stored.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), "utf8")));
        return part && { part, outcome };
    };
    const found = files.filter((file) => FILE.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))).map((file) => read(file).catch(() => undefined));
    return (await Promise.all(found)).filter(_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .isDefined */ .O9).sort((a, b) => a.part.number - b.part.number);
}
function gaps(parts, folder, head) {
    const count = Math.max(0, ...parts.map((part) => part.count));
    const missing = Array.from({ length: count }, (_, i) => i + 1).filter((n) => !parts.some((one) => one.number === n));
    const remedy = "Run the jobs that failed or were cancelled again.";
    if (count === 0)
        return [{ message: `No part left a result for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .shortSha */ .Fu)(head)} in ${folder}. ${remedy}` }];
    if (missing.length > 0)
        return [{ message: `Of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(count, "part")}, these left no result: ${missing.join(", ")}. ${remedy}` }];
    return (0,_engine_select_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)(parts) ? [] : [{ message: "The parts come from different splits. Run the whole pipeline again." }];
}
async function gatherParts(folder, expected) {
    const isOurs = ({ command, head }) => command === expected.command && head === expected.head;
    const unreadable = [];
    const found = (await (0,_errors_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .attemptAll */ .Ll)(unreadable, [readParts(folder)])).flat().filter((one) => isOurs(one.outcome));
    const parts = found.map(({ part }) => part);
    const all = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .combined */ .yX)({ ...expected, errors: [...gaps(parts, folder, expected.head), ...unreadable] }, found.map((one) => one.outcome));
    const byWeight = all.shards.toSorted((a, b) => b.errors.length - a.errors.length || b.changes.length - a.changes.length);
    const kept = new Set((0,_data_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .ey)(byWeight, _engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOfOutcome */ ._u));
    return { ...all, shards: all.shards.filter((one) => kept.has(one)) };
}


/***/ })

};
;