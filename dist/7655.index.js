export const id = 7655;
export const ids = [7655,9159];
export const modules = {

/***/ 25524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hT: () => (/* binding */ checkLevel),
  UJ: () => (/* binding */ finishParts),
  Of: () => (/* binding */ runApply),
  le: () => (/* binding */ runDrift),
  Fo: () => (/* binding */ runPlan)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/common/turns.ts
var turns = __webpack_require__(62225);
// EXTERNAL MODULE: ./src/engine/claims.ts
var engine_claims = __webpack_require__(49349);
// EXTERNAL MODULE: ./src/engine/desired-state.ts + 1 modules
var desired_state = __webpack_require__(317);
// EXTERNAL MODULE: ./src/engine/approvals.ts
var approvals = __webpack_require__(9958);
// EXTERNAL MODULE: ./src/engine/integration.ts
var engine_integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/engine/selection.ts
var selection = __webpack_require__(73372);
;// CONCATENATED MODULE: ./src/engine/shard-history.ts



function mergeFootprints(older, newer) {
    return older && newer ? { ...newer, items: (0,collections/* distinct */.dM)([...older.items, ...newer.items]) } : (newer ?? older);
}
function historyOf({ integration, before, inBase, after }, record) {
    const since = (earlier) => earlier === after ? [] : integration.compare(earlier?.desired, after?.desired);
    const inGit = since(inBase ? inBase.shard : before);
    const own = new Set(inGit.map(engine_integration/* subjectOf */.et));
    const waiting = new Map((inBase ? since(before) : []).map((change) => [(0,engine_integration/* subjectOf */.et)(change), change]));
    for (const subject of own)
        waiting.delete(subject);
    const [applied, merged] = [before, inBase?.shard].map((shard) => ((0,desired_state/* isActive */.$m)(shard) ? shard.footprint : undefined));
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

;// CONCATENATED MODULE: ./src/engine/plan-shard.ts







function placed({ after, before }, { subject, file, line, message }) {
    const shard = after ?? before;
    const place = shard?.claims?.find((claim) => claim.subject === subject)?.place;
    return file === undefined ? { ...place, message } : { message, file, line };
}
class ShardPlanner {
    visit;
    options;
    surroundings;
    label;
    history;
    isObserved;
    used = [];
    started = performance.now();
    constructor(visit, options, surroundings) {
        this.visit = visit;
        this.options = options;
        this.surroundings = surroundings;
        this.label = (0,desired_state/* labelOf */.Wy)(visit);
        this.history = historyOf(visit, options.records.get(this.label));
        this.isObserved = options.policy.modeOf(visit) === "observe";
    }
    async plan() {
        const { visit, options } = this;
        const isGivenUp = visit.after === undefined && (0,approvals/* names */.Dy)(options.settings.forget, visit);
        const leftAlone = isGivenUp ? "Forgotten: what it made stays, and is no longer managed." : visit.after?.disabled;
        if (leftAlone !== undefined) {
            const plan = await this.judge({ checked: "offline", changes: [], notes: [leftAlone] });
            return { ...plan, outcome: { ...plan.outcome, status: "skipped" } };
        }
        const objection = visit.after ? undefined : visit.before?.irremovable;
        const errors = [
            ...(objection === undefined ? [] : [{ file: visit.before?.source, message: objection }]),
            ...(visit.after?.errors ?? []),
            ...((await visit.after?.verify?.()) ?? []),
            ...this.surroundings.claims.conflicts(this.label, visit.after?.claims),
        ];
        if (errors.length > 0)
            return this.judge({ checked: "offline", changes: [], errors });
        const draft = await this.draft();
        const { integration, before, after } = visit;
        const remarks = after?.desired === undefined ? [] : (integration.remarks?.(before?.desired, after.desired) ?? []);
        return this.judge({ ...draft, notes: [...remarks, ...(draft.notes ?? [])] });
    }
    async draft() {
        const { integration, after } = this.visit;
        const { level, trusted, settings } = this.options;
        const offline = { checked: "offline", changes: [...this.history.inGit, ...this.history.waiting.values()] };
        if (level === "offline")
            return offline;
        const doubt = trusted && after?.desired !== undefined ? integration.distrust(trusted, after.desired) : undefined;
        if (doubt !== undefined)
            return { ...offline, notes: [`Checked offline: ${doubt}`] };
        try {
            return await this.liveDraft(level);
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
    async liveDraft(level) {
        const { visit, history, label, isObserved } = this;
        const { head, claims, planned, isApplying } = this.surroundings;
        const { cache, renderer, settings } = this.options;
        const [installation, seeksOrphans] = [await this.options.installation(), this.options.seeksOrphans === true];
        const needs = visit.after?.needs?.map(planned);
        const inputs = cache && [
            renderer,
            label,
            level,
            isObserved,
            (0,desired_state/* hashOfShard */.EP)(visit.before),
            (0,desired_state/* hashOfShard */.EP)(visit.after),
            history.record,
            needs,
            installation,
            seeksOrphans,
            { ...settings, approvals: undefined, forget: (0,approvals/* entriesFor */.aB)(settings.forget, visit) },
        ];
        const asked = { isAboutMore: false };
        const cached = await cache?.get(inputs);
        if (cached)
            return { checked: level, ...cached };
        const plan = await visit.integration.plan({
            key: visit.key,
            level,
            isObserved,
            isApplying,
            settings,
            desired: visit.after?.desired,
            before: visit.before?.desired,
            previous: history.previous,
            isKnown: history.record?.applied !== undefined,
            reviewed: history.reviewed,
            owed: new Set(history.record?.dirty?.owed),
            receipts: new Set(history.record?.dirty?.receipts),
            isUnannounced: this.options.isUnannounced === true,
            installation,
            seeksOrphans,
            hasShard: async (other) => {
                const [id] = (0,desired_state/* idsOf */.UX)(head.integrations, [other]);
                return id !== undefined && (await head.render(id)).shard !== undefined;
            },
            unapproved: async (late) => {
                asked.isAboutMore = true;
                return (await this.gate(late)).changes.filter(({ blocked }) => blocked !== undefined);
            },
            spares: async (change) => {
                asked.isAboutMore = true;
                return (await this.spare([change])).kept.length === 0;
            },
            memoOf: (key) => this.options.records.get((0,desired_state/* labelOf */.Wy)({ ...visit, key }))?.memo,
            planned,
            claimant: async (claim) => {
                asked.isAboutMore = true;
                await claims.load([claim]);
                return claims.holder(claim, label)?.label;
            },
        });
        const changes = plan.changes.map(({ change }) => change);
        if (plan.errors.length === 0 && !plan.isPartial && !asked.isAboutMore)
            await cache?.put(inputs, { changes, notes: [...plan.notes] });
        return {
            checked: level,
            changes,
            steps: plan.changes,
            chores: plan.chores,
            deferred: plan.deferred,
            memo: plan.memo,
            receipts: plan.receipts,
            isPartial: plan.isPartial,
            errors: plan.errors,
            notes: plan.notes,
        };
    }
    async spare(changes) {
        const { claims } = this.surroundings;
        const isDirect = ({ action, isCollateral }) => action === "delete" && !isCollateral;
        const deletions = changes.filter(isDirect);
        const doubt = deletions.length > 0 ? await claims.investigate(deletions.flatMap((one) => one.claims)) : undefined;
        const [heirs, forgotten, spared] = [new Map(), [], new Set()];
        const [entries, givenUp] = [
            (0,approvals/* entriesFor */.aB)(this.options.settings.forget, this.visit),
            new Set(this.history.record?.forgotten),
        ];
        for (const change of deletions) {
            const subject = (0,engine_integration/* subjectOf */.et)(change);
            const heir = change.claims.map((claim) => claims.holder(claim, this.label)?.label).find(collections/* isDefined */.O9);
            if (heir !== undefined)
                (0,collections/* remember */.kY)(heirs, heir, () => []).push(subject);
            else if (givenUp.has(subject) || (0,approvals/* names */.Dy)(entries, this.visit, subject))
                forgotten.push(subject);
            else
                continue;
            spared.add(subject);
        }
        const kept = changes.filter((change) => !(isDirect(change) ? spared.has((0,engine_integration/* subjectOf */.et)(change)) : change.isCollateral && spared.has(change.cause)));
        return { kept, heirs, forgotten, doubt: kept.some(isDirect) ? doubt : undefined };
    }
    withOrigin(change) {
        const [{ reviewed, waiting }, subject] = [this.history, change.cause ?? (0,engine_integration/* subjectOf */.et)(change)];
        return { ...change, drift: !change.hook && !reviewed.has(subject), waiting: waiting.has(subject) || undefined };
    }
    singleUses(entries) {
        return (0,approvals/* entriesFor */.aB)(entries, this.visit).flatMap(({ change }) => change ?? []);
    }
    async gate(changes) {
        const { settings, earlierApprovals = [] } = this.options;
        const { record, inGit, waiting } = this.history;
        const hasSingleUses = this.singleUses(settings.approvals).length > 0;
        const offline = hasSingleUses ? (await this.spare([...inGit, ...waiting.values()])).kept : [];
        const verdict = (0,approvals/* gate */.Gj)(this.visit, changes.map((change) => this.withOrigin(change)), {
            approvals: settings.approvals,
            spent: record ? (record.spent ?? []) : this.singleUses(earlierApprovals),
            inGit: offline.map((change) => this.withOrigin(change)),
            begun: { approvals: record?.dirty?.approvals ?? [], subjects: record?.dirty?.owed ?? [] },
        });
        this.used.push(...verdict.used);
        return verdict;
    }
    async judge({ checked, plannedAt, steps = [], chores = [], ...draft }) {
        const { visit, history } = this;
        const { kept, heirs, forgotten, doubt } = await this.spare(draft.changes);
        const errors = [
            ...(draft.errors ?? []).map((error) => placed(visit, error)),
            ...(doubt ? [(0,selection/* suspension */.E)(doubt)] : []),
        ];
        const { changes, wanted } = await this.gate(kept);
        const newlyForgotten = forgotten.filter((subject) => !history.record?.forgotten?.includes(subject));
        const notes = [
            ...(draft.notes ?? []),
            ...[...heirs].map(([heir, subjects]) => `Handed over to ${heir}, not deleted: ${subjects.join(", ")}.`),
            ...(newlyForgotten.length > 0 ? [`Forgotten, not deleted: ${newlyForgotten.join(", ")}.`] : []),
        ];
        const status = errors.length > 0 ? "failed" : wanted.length > 0 ? "blocked" : "ok";
        const { integration, key, because } = visit;
        const isKept = new Set(kept);
        return {
            visit,
            history,
            outcome: {
                integration: integration.name,
                shard: key,
                stage: this.options.policy.stageOf(visit),
                held: this.isObserved ? "observed" : undefined,
                status,
                checked,
                because,
                changes,
                errors,
                notes,
                wanted,
                plannedAt,
                objects: new Set(visit.after?.claims?.map(({ subject }) => subject)).size,
                milliseconds: performance.now() - this.started,
            },
            steps: [...steps.filter(({ change }) => isKept.has(change)), ...chores],
            heirs: [...heirs.keys()],
            deferred: draft.deferred,
            memo: draft.memo,
            receipts: draft.receipts,
            isPartial: draft.isPartial,
            forgotten,
            approvals: { present: this.singleUses(this.options.settings.approvals), used: this.used },
        };
    }
}

// EXTERNAL MODULE: ./src/engine/resolution.ts
var resolution = __webpack_require__(71974);
;// CONCATENATED MODULE: ./src/engine/waves.ts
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

;// CONCATENATED MODULE: ./src/engine/agenda.ts








function lostClaims(earlier, { after }) {
    const kept = new Set(after?.claims?.map(({ id }) => id));
    return (earlier?.claims ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
}
class Agenda {
    head;
    claims;
    selected;
    visits;
    constructor(head, claims, selected, visits) {
        this.head = head;
        this.claims = claims;
        this.selected = selected;
        this.visits = visits;
    }
    static async draw(comparison, selected, options, mayJoin) {
        const { lag, proposedOn, level, trusted } = options;
        const claims = new engine_claims/* Claims */.U(comparison.head, async (id, shard) => (await lag?.isApplied(id)) ? shard : (0,resolution/* resolved */.L)(shard, { reach: "network", level, trusted }));
        const caughtUp = async (some) => lag && proposedOn !== undefined ? lag.withWaitingChanges(some, proposedOn) : some;
        const visits = new Map();
        for (let fresh = selected; fresh.length > 0;) {
            fresh = await (0,desired_state/* inBatches */.oq)(await caughtUp(fresh), async (visit) => {
                const whole = await (0,resolution/* resolveVisit */._)(visit, options);
                if (visit.after?.resolve)
                    claims.addResolved(visit, whole.after);
                return whole;
            });
            for (const visit of fresh)
                visits.set((0,desired_state/* labelOf */.Wy)(visit), visit);
            await claims.load(fresh.flatMap(({ after }) => [...(after?.claims ?? []).map(({ id }) => id), ...(after?.needs ?? [])]));
            const providers = fresh.flatMap((visit) => (visit.after?.needs ?? []).map((need) => claims.holder(need, (0,desired_state/* labelOf */.Wy)(visit))));
            const missing = new Map(providers
                .filter(collections/* isDefined */.O9)
                .filter(({ label, id }) => !visits.has(label) && mayJoin(id))
                .map(({ label, id }) => [label, id]));
            fresh = await (0,desired_state/* inBatches */.oq)([...missing.values()], (id) => comparison.visit(id));
        }
        const dropped = new Set([...visits.values()].flatMap((visit) => lostClaims(visit.inBase?.shard ?? visit.before, visit)));
        const laggards = lag && proposedOn !== undefined && dropped.size > 0 ? await lag.laggards(proposedOn) : [];
        const others = laggards.filter((id) => !visits.has((0,desired_state/* labelOf */.Wy)(id)) && mayJoin(id));
        const lagging = await caughtUp(await (0,desired_state/* inBatches */.oq)(others, (id) => comparison.visit(id)));
        for (const visit of await (0,desired_state/* inBatches */.oq)(lagging, (one) => (0,resolution/* resolveVisit */._)(one, options)))
            if (lostClaims(visit.before, visit).some((claim) => dropped.has(claim)))
                visits.set((0,desired_state/* labelOf */.Wy)(visit), visit);
        return new Agenda(comparison.head, claims, new Set(selected.map(desired_state/* labelOf */.Wy)), visits);
    }
    get labels() {
        return [...this.visits.keys()];
    }
    providerOf(visit, need) {
        return this.claims.holder(need, (0,desired_state/* labelOf */.Wy)(visit))?.label;
    }
    async plan(options, guard) {
        const plans = new Map();
        const limit = (0,p_limit/* default */.A)(options.settings.concurrency);
        const providers = (visit) => (0,collections/* distinct */.dM)((visit.after?.needs ?? []).map((need) => this.visits.get(this.providerOf(visit, need) ?? ""))).filter(collections/* isDefined */.O9);
        const plannedFor = (visit, earlier, need) => {
            const provider = this.providerOf(visit, need);
            if (provider === undefined || !this.visits.has(provider))
                return undefined;
            return earlier.has(provider) ? actionOn(earlier.get(provider), need) : "update";
        };
        let done = 0;
        for (const wave of inWaves([...this.visits.values()], providers)) {
            const results = await limit.map(wave, async (visit) => {
                await (0,turns/* ownTurn */.A)();
                guard?.check();
                const planned = (need) => plannedFor(visit, plans, need);
                const surroundings = { head: this.head, claims: this.claims, planned, isApplying: guard !== undefined };
                const plan = await new ShardPlanner(visit, options, surroundings).plan();
                options.progress?.("Planning", ++done, this.visits.size);
                return plan;
            });
            for (const plan of results)
                plans.set((0,desired_state/* labelOf */.Wy)(plan.visit), plan);
        }
        const reported = [...plans.values()].filter(({ visit, outcome }) => this.selected.has((0,desired_state/* labelOf */.Wy)(visit)) || outcome.changes.length > 0);
        return (0,collections/* sortedBy */.VW)(reported, ({ visit }) => (0,desired_state/* labelOf */.Wy)(visit));
    }
}
function actionOn(plan, claim) {
    return plan?.outcome.changes.find(({ claims }) => claims.includes(claim))?.action;
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(73596);
// EXTERNAL MODULE: ./src/engine/backlog.ts
var engine_backlog = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/engine/context.ts
var engine_context = __webpack_require__(86173);
;// CONCATENATED MODULE: ./src/engine/records.ts



function joined(...lists) {
    const all = (0,collections/* distinct */.dM)(lists.flatMap((list) => list ?? []));
    return all.length > 0 ? all : undefined;
}
function unfinishedRecord({ after, before }, { record, previous, reviewed }, mark) {
    const { since } = record?.dirty ?? mark;
    const receipts = joined(record?.dirty?.receipts, mark.receipts);
    const approvals = joined(record?.dirty?.approvals, mark.approvals);
    return {
        ...record,
        source: after?.source ?? before?.source ?? record?.source ?? "",
        footprint: mergeFootprints(previous, after?.footprint),
        dirty: { ...mark, since, reviewed: [...reviewed], receipts, approvals },
    };
}
function dirtyRecord(plan, status, since, kept = []) {
    const { visit, history, outcome } = plan;
    const isStarted = outcome.status === "ok";
    const left = outcome.changes.filter(({ action }) => isStarted && (status !== "pending" || action === "delete"));
    const owed = (0,collections/* distinct */.dM)([...(status === "pending" ? [] : (history.record?.dirty?.owed ?? [])), ...left.map(engine_integration/* subjectOf */.et)]);
    const progress = isStarted && { receipts: joined(plan.receipts, kept), approvals: plan.approvals.used };
    return unfinishedRecord(visit, history, { status, since, owed, ...progress });
}
function cleanRecord(plan, commit) {
    const { visit, history, outcome, forgotten, deferred = [], memo, approvals } = plan;
    const [{ after }, { record }] = [visit, history];
    if (after === undefined || outcome.status === "skipped")
        return undefined;
    const spent = record?.applied ? joined(record.spent, record.dirty?.approvals, approvals.used) : approvals.present;
    return {
        applied: commit,
        source: after.source,
        footprint: after.footprint,
        spent: joined(spent?.filter((change) => approvals.present.includes(change))),
        ...(forgotten.length > 0 && { forgotten }),
        ...(deferred.length > 0 && { deferred }),
        ...(memo !== undefined && { memo }),
    };
}

;// CONCATENATED MODULE: ./src/engine/execution.ts








const WAITING_PHASES = ["sequence", "settle", "retire", "undefine"];
class Execution {
    agenda;
    undertaking;
    plans;
    failures = new Map();
    remainders = new Map();
    finished = new Set();
    logs = new Map();
    constructor(plans, agenda, undertaking) {
        this.agenda = agenda;
        this.undertaking = undertaking;
        this.plans = new Map(plans.map((plan) => [(0,desired_state/* labelOf */.Wy)(plan.visit), plan]));
    }
    async run(guard, concurrency) {
        const plans = [...this.plans.values()];
        for (const plan of plans)
            if (this.isGoing(plan) && plan.steps.length === 0)
                this.finish(plan);
        for (const phase of engine_integration/* PHASES */.ZG) {
            const due = () => plans.filter((plan) => this.isGoing(plan) && plan.steps.some((step) => step.phase === phase));
            if ((0,engine_integration/* isDeleting */.p8)(phase))
                await this.postpone(due(), phase);
            const limit = (0,p_limit/* default */.A)(WAITING_PHASES.includes(phase) ? Infinity : concurrency);
            const run = (plan) => this.runPhase(plan, phase, guard);
            await Promise.all(due().map((plan) => (plan.visit.integration.isMostlyWaiting ? run(plan) : limit(run, plan))));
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
        return [...this.plans.values()].map((plan) => {
            const { notes, milliseconds } = this.logs.get(plan) ?? plan.outcome;
            const outcome = { ...plan.outcome, notes, milliseconds };
            const remainder = this.remainders.get(plan);
            if (remainder) {
                const changes = outcome.changes.filter((change) => !remainder.subjects.has((0,engine_integration/* subjectOf */.et)(change)));
                return { ...outcome, changes, hasWorkLeft: remainder.hasWorkLeft };
            }
            const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
            return errors.length > 0 ? { ...outcome, status: "failed", errors } : outcome;
        });
    }
    isGoing(plan) {
        const { status } = plan.outcome;
        return (status === "ok" || status === "skipped") && !this.failures.has(plan) && !this.remainders.has(plan);
    }
    logOf(plan) {
        const { notes, milliseconds } = plan.outcome;
        return (0,collections/* remember */.kY)(this.logs, plan, () => ({ notes: [...notes], receipts: [], milliseconds }));
    }
    obstacle({ visit }) {
        for (const need of visit.after?.needs ?? []) {
            const label = this.agenda.providerOf(visit, need);
            const provider = this.plans.get(label ?? "");
            const hasStopped = provider && !this.isGoing(provider) && !this.remainders.has(provider);
            if (hasStopped && actionOn(provider, need) === "create")
                return label;
        }
        return undefined;
    }
    async postpone(due, phase) {
        const { leavesDeletions, freedLater } = this.undertaking;
        const unfreed = new Map();
        for (const [label, plan] of due.length > 0 ? this.plans : []) {
            const changes = this.isGoing(plan) ? [] : [...plan.outcome.changes, ...plan.history.inGit];
            for (const { frees } of changes)
                if (frees !== undefined)
                    unfreed.set(frees, label);
        }
        for (const plan of due) {
            const awaited = plan.steps.flatMap((step) => (step.phase === phase ? (step.change?.awaits ?? []) : []));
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
    async runPhase(plan, phase, guard) {
        const obstacle = this.obstacle(plan);
        const steps = plan.steps.filter((step) => step.phase === phase).map(({ step }) => step);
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
            ? await plan.visit.integration.apply(steps, guard, journal).catch(problem/* problemsOf */.GW)
            : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
        log.milliseconds += performance.now() - started;
        if (problems.some((problem) => !("isUnfinished" in problem))) {
            this.failures.set(plan, problems.map((problem) => placed(plan.visit, problem)));
            this.markDirty(plan, "failed");
        }
        else if (problems.length > 0) {
            log.notes.push(...problems.map(({ message }) => message));
            this.leave(plan, phase, {});
        }
        else if (plan.steps.every((step) => engine_integration/* PHASES */.ZG.indexOf(step.phase) <= engine_integration/* PHASES */.ZG.indexOf(phase)))
            this.finish(plan);
    }
    finish(plan) {
        this.finished.add(plan);
        this.undertaking.progress("Applying", this.finished.size, this.plans.size);
        if (plan.isPartial)
            this.markDirty(plan, "pending");
        else if (plan.heirs.length === 0)
            this.markClean(plan);
    }
    leave(plan, phase, { after, hasWorkLeft }) {
        const left = plan.steps.filter((step) => engine_integration/* PHASES */.ZG.indexOf(step.phase) >= engine_integration/* PHASES */.ZG.indexOf(phase));
        const subjects = new Set(left.flatMap(({ change }) => (change ? (0,engine_integration/* subjectOf */.et)(change) : [])));
        if (after !== undefined)
            this.logOf(plan).notes.push(`Not deleted before ${after} has made its deletions: ${[...subjects].join(", ")}.`);
        this.remainders.set(plan, { subjects, hasWorkLeft });
        this.markDirty(plan, "pending");
    }
    markDirty(plan, status) {
        const { lease, since } = this.undertaking;
        lease.record((0,desired_state/* labelOf */.Wy)(plan.visit), dirtyRecord(plan, status, since, this.logs.get(plan)?.receipts));
    }
    markClean(plan) {
        const { lease, head } = this.undertaking;
        lease.record((0,desired_state/* labelOf */.Wy)(plan.visit), cleanRecord(plan, head));
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/engine/leasing.ts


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
            throw new problem/* Failure */.HR(`${result.holder} still holds the lease, so nothing was applied. Run this again when it has finished.`);
        }
        if (result.holder !== awaited)
            log(`Waiting for ${(awaited = result.holder)}, which holds the lease`);
        await (0,promises_.setTimeout)(delay * (0.5 + Math.random()), undefined, { signal: cancelled }).catch(() => undefined);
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

// EXTERNAL MODULE: ./src/engine/outcome.ts
var engine_outcome = __webpack_require__(938);
// EXTERNAL MODULE: ./src/repo/credentials.ts
var credentials = __webpack_require__(32410);
// EXTERNAL MODULE: ./src/repo/schemas/index.ts + 1 modules
var schemas = __webpack_require__(50350);
// EXTERNAL MODULE: ./src/engine/installation.ts
var engine_installation = __webpack_require__(10884);
// EXTERNAL MODULE: ./src/engine/lag.ts
var engine_lag = __webpack_require__(89442);
// EXTERNAL MODULE: ./src/engine/plan-cache.ts
var plan_cache = __webpack_require__(9700);
// EXTERNAL MODULE: ./src/engine/policy.ts
var engine_policy = __webpack_require__(7542);
// EXTERNAL MODULE: ./src/engine/proposed-settings.ts
var proposed_settings = __webpack_require__(89286);
// EXTERNAL MODULE: ./src/engine/upgrades.ts
var upgrades = __webpack_require__(41645);
// EXTERNAL MODULE: ./src/engine/visits.ts
var engine_visits = __webpack_require__(19252);
;// CONCATENATED MODULE: ./src/engine/plan.ts


















const PIPELINE_FILES = [
    ".github/workflows",
    ".github/shardgate",
    ".gitlab/shardgate",
    ".gitlab-ci.yml",
    ".gitlab-ci.yaml",
    ".gitlab/*.yml",
    ".gitlab/*.yaml",
];
class StricterPolicy extends engine_policy/* Policy */.P {
    other;
    constructor(head, other) {
        super(head);
        this.other = other;
    }
    modeOf(id) {
        const modes = [super.modeOf(id), this.other.modeOf(id)];
        return repo_settings/* MODES */.FN.find((mode) => modes.includes(mode)) ?? "enforce";
    }
}
function readLedger(context, settings, warnings) {
    const warn = (error) => {
        const message = `The ledger could not be read, so work left by earlier runs is not shown. ${(0,problem/* messageOf */.bD)(error)}`;
        return void warnings.push({ message });
    };
    return context
        .ledger(settings)
        .then((ledger) => ledger.read())
        .catch(warn);
}
function welcome(shards) {
    const observed = shards.filter(({ held }) => held === "observed").length;
    return `This installs shardgate, so every shard is planned: ${(0,words/* plural */.LS)(shards.length - observed, "shard")} enforced, and ${(0,words/* plural */.LS)(observed, "shard")} only observed. The first apply adopts what is live, and deletes nothing.`;
}
async function plan(context, run) {
    const { repository, renderer } = context;
    const merged = await repository.history.mergeResult(run.base, run.head);
    const [mayMatter, { settings, base, head, isNew, ...found }] = await Promise.all([
        run.all === true || repository.mayMatter(run.base, merged),
        (0,proposed_settings/* proposedSettings */.C)(repository, { base: run.base, head: merged }, run.trustHead === true),
    ]);
    const outcome = { ...(0,engine_outcome/* emptyOutcome */.we)(run.command, run.head), base: run.base, ...found };
    const level = run.level ?? settings.check;
    const [was, is] = [new engine_policy/* Policy */.P(base), new engine_policy/* Policy */.P(head)];
    const stage = run.stage === undefined ? undefined : is.stage(run.stage).name;
    const mayUpgrade = level !== "offline" && (await repository.history.differAt(run.base, merged, PIPELINE_FILES));
    if (!mayMatter && !mayUpgrade)
        return outcome;
    const warnings = [...outcome.warnings];
    const isRetuned = !is.equals(was) || !(0,json/* sameJson */.Vk)([base.approvals, base.forget], [head.approvals, head.forget]);
    const mayRead = level !== "offline" || (isRetuned && !isNew && settings.ledger.type === "git");
    const ledgerIf = (isNeeded) => isNeeded && mayRead ? readLedger(context, settings, warnings) : Promise.resolve(undefined);
    const isLedgerEarly = isNew || mayUpgrade || run.all === true || isRetuned;
    const [comparison, early] = await Promise.all([(0,engine_context/* compare */.UD)(context, run.base, merged), ledgerIf(isLedgerEarly)]);
    const isInstallation = isNew && early?.stages.size === 0;
    const policy = isInstallation || run.trustHead ? is : new StricterPolicy(head, was);
    const allows = (id) => policy.modeOf(id) !== "ignore" && run.scope.allows(id) && (stage === undefined || is.stageOf(id).name === stage);
    const isTaken = (id) => allows(id) && run.scope.isShare(id);
    const selection = await comparison.select(isTaken);
    const ledger = isLedgerEarly ? early : await ledgerIf(selection.affected.length > 0);
    const records = ledger?.shards ?? new Map();
    const isCached = run.cacheFolder !== undefined && level !== "offline";
    const toolchain = (ledger ?? isCached) ? await (0,engine_context/* toolchainFor */.r8)(context, merged) : { renderer };
    const outdated = [...(ledger?.stages ?? [])]
        .filter(([name]) => is.stages.some((one) => one.name === name && !one.manual))
        .map(([, seen]) => (0,upgrades/* upgradeBetween */.rF)(seen, toolchain))
        .find(collections/* isDefined */.O9);
    const isAll = run.all === true || isInstallation || outdated !== undefined;
    if (isAll)
        await comparison.head.parseAhead();
    const everything = (0,collections/* once */.Oo)(() => (0,engine_backlog/* everyShard */.o5)(comparison.head, ledger));
    const more = isAll ? everything() : (0,engine_backlog/* dueBySettings */.de)(base, head, everything);
    const visits = await (0,engine_visits/* visitsFor */.S)(comparison, selection, more.filter(isTaken), records);
    if (visits.length > 0)
        context.log(`Planning ${(0,words/* plural */.LS)(visits.length, "shard")} (${level})`);
    const lifetimeMs = settings.cache.lifetimeSeconds * 1000;
    const cache = run.cacheFolder === undefined ? undefined : new plan_cache/* PlanCache */.C(run.cacheFolder, lifetimeMs, context.secrets);
    await cache?.sweep();
    const trusted = run.trustHead ? undefined : comparison.base?.snapshot;
    if (trusted)
        context.confine((0,credentials/* confinementOf */.u)(trusted, settings));
    await context.configure(settings);
    const lag = ledger && new engine_lag/* Lag */.x(context, comparison.head, ledger, { was, is });
    const proposedOn = run.command === "plan" ? run.base : undefined;
    const agenda = await Agenda.draw(comparison, visits, { level, trusted, records, lag, proposedOn }, allows);
    const plans = await agenda.plan({
        settings,
        policy,
        level,
        renderer: JSON.stringify(toolchain),
        records,
        trusted,
        cache,
        progress: context.progress,
        installation: (0,collections/* once */.Oo)(() => (0,engine_installation/* installationOf */.o)(repository, run.head, settings, ledger)),
        seeksOrphans: run.command === "drift" || ledger?.stages.size === 0,
        earlierApprovals: base.approvals,
    });
    const shards = plans.map((planned) => planned.outcome);
    const idle = is.equals(was) ? [] : is.idlePatterns(comparison.head.ids());
    const errors = [...outcome.errors, ...selection.errors, ...(run.all ? await comparison.head.loadErrors() : [])];
    const reported = [...errors, ...shards.flatMap((shard) => shard.errors)];
    const changed = [...comparison.changed];
    const misfits = await (0,schemas/* checkSchemas */.z)(comparison.head.snapshot, { changed, kinds: comparison.head.kinds, reported });
    return {
        ...outcome,
        shards,
        errors: (0,engine_outcome/* unreported */.B8)([...errors, ...misfits], shards),
        warnings: (0,problem/* distinctProblems */.Jk)([...warnings, ...selection.warnings, ...idle]),
        notes: isInstallation
            ? [welcome(shards)]
            : [...outcome.notes, ...(outdated ? [`Every shard is planned: ${outdated}.`] : [])],
        unread: selection.unread,
        unchanged: isAll ? 0 : selection.unchanged.length,
    };
}

// EXTERNAL MODULE: ./src/engine/scope.ts
var engine_scope = __webpack_require__(35762);
;// CONCATENATED MODULE: ./src/engine/apply-stage.ts

















class StageApplier {
    context;
    run;
    setup;
    deadline;
    releaseErrors = [];
    first;
    isUnannounced;
    constructor(context, run, setup) {
        this.context = context;
        this.run = run;
        this.setup = setup;
        this.deadline = Date.now() + setup.settings.ledger.waitSeconds * 1000;
    }
    async apply(first) {
        for (let state = first;; state = await this.setup.ledger.read()) {
            const outcome = await this.attempt(state);
            if (outcome)
                return outcome;
        }
    }
    async attempt(state) {
        const { context, run } = this;
        const { policy, lineage } = this.setup;
        const empty = (0,engine_outcome/* emptyOutcome */.we)("apply", run.head);
        const seen = state.stages.get(run.stage);
        const start = await lineage.baseFor(seen?.commit, run.allowRewrite === true);
        if (start === "older") {
            const note = `Nothing was applied: ${(0,words/* shortSha */.Fu)(run.head)} is older than ${(0,words/* shortSha */.Fu)(seen?.commit ?? "")}, which the ledger has already seen.`;
            return { ...empty, notes: [note] };
        }
        const { base } = start;
        const backlog = await (0,engine_backlog/* backlogOf */.xo)(context, state, { ...run, policy, base });
        const isOurs = await this.stillOurs(state);
        const enforced = backlog.enforced.filter(isOurs);
        const own = enforced.filter((visit) => (0,engine_scope/* takes */.n)(run.scope, visit));
        const toolchain = await (0,engine_context/* toolchainFor */.r8)(context, run.head);
        const isCurrent = seen?.commit === run.head && (0,upgrades/* isRecorded */.TN)(seen, toolchain);
        const first = (this.first ??= { ...backlog, base });
        this.isUnannounced ??=
            seen !== undefined &&
                (0,upgrades/* upgradeBetween */.rF)(seen, toolchain) !== undefined &&
                backlog.selection.affected.length === 0 &&
                (base === undefined || !(await context.repository.history.differAt(base, run.head, PIPELINE_FILES)));
        if (!isCurrent && own.length < enforced.length) {
            await this.markPending(enforced, state, base);
            return undefined;
        }
        const agenda = await Agenda.draw(backlog.comparison, own, { ...this.options(state), lag: backlog.lag }, (id) => isOurs(id) && run.scope.allows(id));
        const applied = isCurrent && own.length === 0
            ? []
            : await this.leased(agenda.labels, state, (lease) => this.carryOut(agenda, state, lease, base));
        if (applied === undefined)
            return undefined;
        const shards = [...applied, ...(await this.observe(first, state))];
        const { errors, warnings, unread } = first.selection;
        const unchanged = first.selection.unchanged.filter((id) => (0,engine_scope/* takes */.n)(run.scope, id)).length;
        const problems = (0,engine_outcome/* unreported */.B8)([...errors, ...this.releaseErrors], shards);
        return { ...empty, base: first.base, shards, errors: problems, warnings, unread, unchanged };
    }
    async stillOurs({ stages }) {
        const { repository } = this.context;
        const policies = [this.setup.policy];
        for (const [name, { commit }] of stages) {
            const other = name === this.run.stage ? undefined : await repository.history.find(commit);
            const policy = other && new engine_policy/* Policy */.P(await (0,repo_settings/* readSettings */.sb)(repository, other));
            if (policy && !policy.equals(this.setup.policy) && (await repository.history.isAncestor(this.run.head, commit)))
                policies.push(policy);
        }
        return (id) => policies.every((policy) => policy.writerOf(id) === this.run.stage);
    }
    options(state) {
        const { settings, policy } = this.setup;
        const { renderer, progress } = this.context;
        const installation = () => this.setup.installation(state);
        const news = { isUnannounced: this.isUnannounced, seeksOrphans: this.first?.base === undefined };
        return { settings, policy, level: "server", renderer, records: state.shards, progress, installation, ...news };
    }
    async observe({ comparison, observed }, state) {
        const { settings, policy } = this.setup;
        const { scope, cancelled } = this.run;
        const visits = cancelled.aborted ? [] : observed.filter((visit) => (0,engine_scope/* takes */.n)(scope, visit));
        const options = { ...this.options(state), level: settings.check };
        const agenda = await Agenda.draw(comparison, visits, options, (id) => policy.modeOf(id) === "observe" && scope.allows(id));
        const plans = await unlessCancelled(agenda.plan(options), cancelled);
        return plans.map(({ outcome }) => outcome);
    }
    markPending(visits, state, since) {
        const marks = visits.map((visit) => {
            const record = state.shards.get((0,desired_state/* labelOf */.Wy)(visit));
            const mark = { status: record?.dirty?.status ?? "pending", since, owed: record?.dirty?.owed ?? [] };
            return [(0,desired_state/* labelOf */.Wy)(visit), unfinishedRecord(visit, historyOf(visit, record), mark)];
        });
        return this.leased(visits.map(desired_state/* labelOf */.Wy), state, (lease) => this.advance(lease, state, new Map(marks)));
    }
    async advance(lease, state, dirty) {
        const { stage, head } = this.run;
        const to = {
            ...state.stages.get(stage),
            ...(await (0,engine_context/* toolchainFor */.r8)(this.context, head)),
            commit: head,
            installation: (await this.setup.installation(state)).id,
        };
        return lease.advance({ stage, from: state.stages.get(stage)?.commit, to, dirty });
    }
    leased = (...args) => this.run.protect(this.underLease(...args));
    async underLease(labels, state, work) {
        const { context, run, deadline } = this;
        const { ledger } = this.setup;
        const fingerprint = ({ stages, shards }) => (0,json/* hashOf */.qQ)([stages.get(run.stage), labels.map((label) => shards.get(label))]);
        const isStale = async (source = ledger) => fingerprint(await source.read()) !== fingerprint(state);
        const lease = await waitForLease(ledger, { ...run, labels, deadline, isStale, log: context.log });
        try {
            return lease && !(await isStale(lease)) ? await work(lease) : undefined;
        }
        finally {
            await lease?.release().catch((error) => this.releaseErrors.push(...(0,problem/* problemsOf */.GW)(error)));
        }
    }
    async carryOut(agenda, state, lease, since) {
        const { head, cancelled, leavesDeletions, freedLater } = this.run;
        const guard = {
            check: () => {
                cancelled.throwIfAborted();
                lease.check();
            },
        };
        const plans = await unlessCancelled(agenda.plan(this.options(state), guard), cancelled);
        const marks = plans.map((plan) => {
            const { status } = plan.outcome;
            const mark = status === "failed" || status === "blocked" ? status : "applying";
            return [(0,desired_state/* labelOf */.Wy)(plan.visit), dirtyRecord(plan, mark, since)];
        });
        guard.check();
        if (!(await this.advance(lease, state, new Map(marks))))
            return undefined;
        if (plans.length > 0)
            this.context.log(`Applying ${(0,words/* plural */.LS)(plans.length, "shard")}`);
        const execution = new Execution(plans, agenda, {
            lease,
            head,
            since,
            leavesDeletions,
            freedLater,
            progress: this.context.progress,
        });
        const running = execution.run(guard, this.setup.settings.concurrency);
        return execution.outcomes(await unlessCancelled(running, cancelled).then(() => [], problem/* problemsOf */.GW));
    }
}

;// CONCATENATED MODULE: ./src/engine/lineage.ts


class Lineage {
    history;
    branch;
    head;
    constructor(history, branch, head) {
        this.history = history;
        this.branch = branch;
        this.head = head;
    }
    async requireDefaultBranch() {
        if (await this.isOnBranch(this.head))
            return;
        throw new problem/* Failure */.HR(`Commit ${(0,words/* shortSha */.Fu)(this.head)} is not on the default branch, ${this.branch}, so it is not applied. Merge and push it first.`);
    }
    async baseFor(newest, allowRewrite) {
        if (newest === undefined)
            return { base: undefined };
        const base = await this.history.find(newest);
        if (base !== undefined && (await this.history.isAncestor(base, this.head)))
            return { base };
        if (base !== undefined && (await this.isOnBranch(base)))
            return "older";
        if (allowRewrite)
            return { base };
        throw new problem/* Failure */.HR(`The ledger's newest commit, ${(0,words/* shortSha */.Fu)(newest)}, is no longer on ${this.branch}, so its history was rewritten. Nothing was applied. If that was meant, run \`shardgate apply --allow-rewrite\` once.`);
    }
    async isOnBranch(commit) {
        const { history, branch } = this;
        const tip = (await history.fetchBranch(branch)) ??
            (await history.local(`refs/remotes/origin/${branch}`)) ??
            (await history.local(`refs/heads/${branch}`));
        return tip !== undefined && history.isAncestor(commit, tip);
    }
}

;// CONCATENATED MODULE: ./src/engine/apply.ts












class Rollout {
    context;
    run;
    setup;
    outcomes = [];
    broken;
    constructor(context, run, setup) {
        this.context = context;
        this.run = run;
        this.setup = setup;
    }
    async apply(stages) {
        const empty = (0,engine_outcome/* emptyOutcome */.we)("apply", this.run.head);
        for (const { name, manual } of stages) {
            const failed = (error) => {
                if (!manual)
                    this.broken ??= name;
                return { ...empty, errors: (0,problem/* problemsOf */.GW)(error) };
            };
            this.outcomes.push(await (manual ? this.awaiting(name) : this.applyStage(name)).catch(failed));
        }
        return (0,engine_outcome/* combined */.yX)(empty, this.outcomes);
    }
    async applyStage(stage) {
        const { context, run, setup } = this;
        const state = await setup.ledger.read();
        const unfinished = this.unfinishedBefore(stage, state);
        const failure = unfinished.find(({ status }) => status === "failed" || status === "blocked");
        if (failure)
            return this.stopped(stage, state, `${failure.label} is ${failure.status}`);
        if (this.broken !== undefined)
            return this.stopped(stage, state, `stage ${this.broken} was not applied`);
        if (run.leavesDeletions && unfinished.length > 0) {
            const shards = (await this.backlog(stage, state)).map((shard) => ({ ...shard, changes: [], hasWorkLeft: true }));
            return { ...(0,engine_outcome/* emptyOutcome */.we)("apply", run.head), shards };
        }
        const freedLater = (0,collections/* once */.Oo)(async () => {
            const { stages } = setup.policy;
            const later = stages.slice(stages.findIndex(({ name }) => name === stage) + 1);
            const shards = (await Promise.all(later.map(({ name }) => this.backlog(name, state, () => true)))).flat();
            return new Set(shards.flatMap(({ changes }) => changes.flatMap(({ frees }) => frees ?? [])));
        });
        return new StageApplier(context, { ...run, stage, freedLater }, setup).apply(state);
    }
    unfinishedBefore(stage, { shards }) {
        const names = this.setup.policy.stages.map(({ name }) => name);
        const earlier = names.slice(0, names.indexOf(stage));
        const dirty = earlier.length === 0 ? [] : [...shards].flatMap(([label, { dirty }]) => (dirty ? label : []));
        return (0,desired_state/* idsOf */.UX)(this.context.integrations, dirty)
            .filter((id) => earlier.includes(this.setup.policy.writerOf(id) ?? ""))
            .map((id) => ({ label: (0,desired_state/* labelOf */.Wy)(id), status: shards.get((0,desired_state/* labelOf */.Wy)(id))?.dirty?.status }));
    }
    async backlog(stage, state, isTaken = (id) => (0,engine_scope/* takes */.n)(this.run.scope, id)) {
        const { context, run } = this;
        const { settings, policy } = this.setup;
        const { comparison, lag, enforced } = await (0,engine_backlog/* currentBacklog */.hu)(context, state, { stage, policy, head: run.head });
        const installation = () => this.setup.installation(state);
        const options = {
            installation,
            settings,
            policy,
            level: "offline",
            renderer: context.renderer,
            records: state.shards,
        };
        const agenda = await Agenda.draw(comparison, enforced.filter(isTaken), { ...options, lag }, () => false);
        return (await agenda.plan(options)).map(({ outcome }) => outcome);
    }
    async awaiting(stage) {
        const { head, all } = this.run;
        const shards = await this.backlog(stage, await this.setup.ledger.read());
        return {
            ...(0,engine_outcome/* emptyOutcome */.we)("apply", head),
            shards: shards.map((shard) => ({ ...shard, held: "awaiting approval" })),
            notes: all ? [`Stage ${stage} is manual, so it is not repaired. \`shardgate drift\` checks it.`] : [],
        };
    }
    async stopped(stage, state, reason) {
        const shards = (await this.backlog(stage, state)).map((shard) => ({ ...shard, held: "stopped" }));
        const message = `Stage ${stage} did not start, since ${reason}. Mend that, and the next apply goes on.`;
        const outcome = { ...(0,engine_outcome/* emptyOutcome */.we)("apply", this.run.head), shards };
        if (shards.length === 0)
            return outcome;
        return this.outcomes.every(engine_outcome/* hasPassed */.Pc) ? { ...outcome, errors: [{ message }] } : { ...outcome, notes: [message] };
    }
}
async function apply(context, run) {
    const settings = await (0,repo_settings/* readSettings */.sb)(context.repository, run.head);
    const policy = new engine_policy/* Policy */.P(settings);
    const stages = run.stage === undefined ? policy.stages : [{ ...policy.stage(run.stage), manual: false }];
    await context.configure(settings);
    const ledger = await context.ledger(settings);
    const lineage = new Lineage(context.repository.history, run.defaultBranch, run.head);
    await lineage.requireDefaultBranch();
    let identity;
    const installation = (state) => (identity ??= (0,engine_installation/* installationOf */.o)(context.repository, run.head, settings, state));
    const setup = { settings, policy, ledger, lineage, installation };
    const outcome = await new Rollout(context, run, setup).apply(stages);
    const left = (0,engine_outcome/* withWorkLeft */.Lp)(outcome);
    if (left.size === 0 || run.leavesDeletions)
        return outcome;
    const scope = { allows: (id) => left.has((0,desired_state/* labelOf */.Wy)(id)), isShare: () => true };
    const again = stages.filter(({ name }) => outcome.shards.some((shard) => shard.hasWorkLeft && shard.stage.name === name));
    return (0,engine_outcome/* completedBy */.xV)(outcome, await new Rollout(context, { ...run, scope, all: false }, setup).apply(again.toReversed()));
}

;// CONCATENATED MODULE: ./src/engine/drift.ts




async function drift(context, run) {
    const settings = await (0,repo_settings/* readSettings */.sb)(context.repository, run.head);
    const policy = new engine_policy/* Policy */.P(settings);
    const stages = run.stage === undefined ? policy.stages : [policy.stage(run.stage)];
    const manual = stages.filter((stage) => stage.manual);
    const check = (head, isAmong) => {
        const allows = (id) => run.scope.allows(id) && isAmong(policy.stageOf(id).name);
        const scope = { ...run.scope, allows };
        return plan(context, { command: "drift", base: head, head, scope, level: run.level, all: true, trustHead: true });
    };
    const outcomes = [await check(run.head, (name) => stages.some((stage) => stage.name === name && !stage.manual))];
    const seen = manual.length > 0 ? (await (await context.ledger(settings)).read()).stages : undefined;
    for (const { name } of manual) {
        const commit = seen?.get(name)?.commit;
        outcomes.push(commit === undefined
            ? { ...(0,engine_outcome/* emptyOutcome */.we)("drift", run.head), notes: [`Stage ${name} is not checked: it has never been applied.`] }
            : await check(await context.repository.history.resolve(commit), (stage) => stage === name));
    }
    return (0,engine_outcome/* combined */.yX)((0,engine_outcome/* emptyOutcome */.we)("drift", run.head), outcomes);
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
    const level = repo_settings/* CHECK_LEVELS */.Vb.find((known) => known === check);
    if (level === check)
        return level;
    throw new usage/* UsageError */.eb(`--check must be one of: ${repo_settings/* CHECK_LEVELS */.Vb.join(", ")}.`);
}
async function runPlan(session, base, head, level) {
    const { all, stage, "trust-head": trustHead, "cache-dir": cacheFolder } = session.flags;
    const [context, scope] = await Promise.all([session.context(), (0,filters/* scopeOf */.Od)(session, head, base)]);
    if (cacheFolder !== undefined) {
        await (0,paths/* makeWritable */.L)(cacheFolder).catch((error) => {
            session.log(`warning: Plans are not kept. ${(0,problem/* messageOf */.bD)(error)}`);
        });
    }
    return plan(context, { command: "plan", base, head, stage, scope, all, level, trustHead, cacheFolder });
}
async function runDrift(session, head) {
    const level = checkLevel(session);
    if (level === "offline")
        throw new usage/* UsageError */.eb("Drift is a difference from the live state, so it cannot be checked offline.");
    const [context, scope] = await Promise.all([session.context(), (0,filters/* scopeOf */.Od)(session, head)]);
    return drift(context, { head, stage: session.flags.stage, scope, level });
}
async function runApply(session, request) {
    const { flags, repository } = session;
    const context = await session.context();
    const run = {
        head: request.head,
        defaultBranch: request.defaultBranch ?? (await repository.history.defaultBranch()),
        holder: request.holder ?? `process ${process.pid} on ${(0,external_node_os_.hostname)()}`,
        stage: flags.stage,
        scope: request.scope ?? (await (0,filters/* scopeOf */.Od)(session, request.head)),
        all: request.all ?? flags.all,
        allowRewrite: flags["allow-rewrite"],
        leavesDeletions: flags.part !== undefined,
    };
    return (0,signals/* cancellable */.n)(context.log, (cancellation) => apply(context, { ...run, ...cancellation }));
}
async function finishParts(session, folder, request) {
    const parts = await (0,part_file/* gatherParts */.k)(folder, (0,engine_outcome/* emptyOutcome */.we)("apply", request.head));
    const left = (0,engine_outcome/* withWorkLeft */.Lp)(parts);
    if (left.size === 0)
        return parts;
    if (parts.errors.length > 0)
        return { ...parts, notes: [...parts.notes, "Deletions are left for the next run."] };
    const scope = { allows: (id) => left.has((0,desired_state/* labelOf */.Wy)(id)), isShare: () => true };
    const last = await runApply(session, { ...request, all: false, scope }).catch((error) => ({
        ...(0,engine_outcome/* emptyOutcome */.we)("apply", request.head),
        errors: (0,problem/* problemsOf */.GW)(error),
    }));
    return (0,engine_outcome/* completedBy */.xV)(parts, last);
}


/***/ }),

/***/ 20673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withinTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);


const script = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("work()"));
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

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ gitlabHost)
/* harmony export */ });
function gitlabHost(env) {
    return env.CI_API_V4_URL?.replace(/\/api\/v4\/?$/, "");
}


/***/ }),

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   LI: () => (/* binding */ isUnexpired),
/* harmony export */   UI: () => (/* binding */ MOST_DELETIONS),
/* harmony export */   aB: () => (/* binding */ entriesFor)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48807);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73596);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35428);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7542);





const MOST_DELETIONS = 25;
const MOST_NAMED = 3;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function entriesFor(entries, id) {
    return entries.filter(({ integration = id.integration.name, shard, expires }) => integration === id.integration.name && (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesShard */ .u)(shard, id) && (expires === undefined || isUnexpired(expires)));
}
function names(entries, id, subject) {
    return entriesFor(entries, id).some(({ object, change }) => change === undefined && (object === undefined || (subject !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(object, subject))));
}
function withReasons(id, changes, approvals) {
    const unapproved = new Set(changes.filter((change) => !change.approved && !names(approvals, id, (0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change))));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && deletions > MOST_DELETIONS)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        const destroys = action === "delete" || action === "replace";
        return destroys && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    return changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
}
const isBlocked = ({ blocked }) => blocked !== undefined;
function fingerprintOf(changes) {
    return `id-${(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(changes.map((change) => `${change.action} ${(0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change)}`).sort()).slice(0, 10)}`;
}
function suggestion(id, blocked, spent) {
    const [fingerprint, subjects] = [fingerprintOf(blocked), blocked.map(_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)];
    let change = fingerprint;
    for (let again = 2; spent.includes(change); again++)
        change = `${fingerprint}.${again}`;
    const shard = { integration: id.integration.name, shard: id.key };
    if (subjects.length === 1)
        return { ...shard, object: subjects[0], change };
    const more = subjects.length > MOST_NAMED ? ` and ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(subjects.length - MOST_NAMED)} more` : "";
    return { ...shard, change, reason: subjects.slice(0, MOST_NAMED).join(", ") + more };
}
function gate(id, changes, standing) {
    const { spent, begun } = standing;
    const approvals = entriesFor(standing.approvals, id);
    const judged = withReasons(id, changes, approvals);
    if (!judged.some(isBlocked))
        return { changes: judged, wanted: [], used: [] };
    const plans = [judged, withReasons(id, standing.inGit, approvals)].map((plan) => plan.filter(isBlocked));
    const covered = approvals.flatMap(({ change }) => {
        if (change === undefined || spent.includes(change))
            return [];
        const plan = plans.find((blocked) => fingerprintOf(blocked) === change.replace(/\.\d+$/, ""));
        const subjects = plan?.map(_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et) ?? (begun.approvals.includes(change) ? begun.subjects : []);
        return subjects.length > 0 ? { change, subjects } : [];
    });
    const subjects = new Set(covered.flatMap((one) => one.subjects));
    const patterns = [...subjects].filter((subject) => subject.includes("*"));
    const isCovered = (subject) => subjects.has(subject) || patterns.some((pattern) => (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, subject));
    const result = judged.map((change) => (isCovered((0,_integration_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change)) ? { ...change, blocked: undefined } : change));
    return {
        changes: result,
        wanted: result.some(isBlocked) ? [suggestion(id, judged.filter(isBlocked), spent)] : [],
        used: covered.map(({ change }) => change),
    };
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   de: () => (/* binding */ dueBySettings),
/* harmony export */   hu: () => (/* binding */ currentBacklog),
/* harmony export */   o5: () => (/* binding */ everyShard),
/* harmony export */   xo: () => (/* binding */ backlogOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49359);
/* harmony import */ var _approvals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9958);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(317);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22652);
/* harmony import */ var _lag_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7542);
/* harmony import */ var _proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89286);
/* harmony import */ var _upgrades_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41645);
/* harmony import */ var _visits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19252);











function dueBySettings(was, is, everything) {
    const entries = [...(0,_proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .addedEntries */ .j)(was.approvals, is.approvals), ...(0,_proposed_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .addedEntries */ .j)(is.forget, was.forget)];
    const named = entries.length === 0 ? [] : everything().filter((id) => (0,_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesFor */ .aB)(entries, id).length > 0);
    return [...new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(is).handedOver(new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(was), everything), ...named];
}
function everyShard(head, ledger) {
    return [...head.ids(), ...(0,_desired_state_js__WEBPACK_IMPORTED_MODULE_3__/* .idsOf */ .UX)(head.integrations, ledger?.shards.keys() ?? [])];
}
async function backlogOf(context, ledger, request) {
    const { stage, policy, base } = request;
    const isInStage = (id) => policy.modeOf(id) !== "ignore" && policy.stageOf(id).name === stage;
    const [comparison, settings, earlier] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(context, base, request.head),
        (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, request.head),
        base === undefined ? undefined : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, base).catch(() => undefined),
    ]);
    const selection = await comparison.select(isInStage);
    const { head } = comparison;
    const everything = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => everyShard(head, ledger));
    const seen = ledger.stages.get(stage);
    const isUpgraded = !seen || (0,_upgrades_js__WEBPACK_IMPORTED_MODULE_10__/* .upgradeBetween */ .rF)(seen, await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .toolchainFor */ .r8)(context, request.head)) !== undefined;
    const isAll = request.all === true || !earlier || isUpgraded;
    if (isAll)
        await head.parseAhead();
    const dirty = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_3__/* .idsOf */ .UX)(head.integrations, [...ledger.shards].flatMap(([label, record]) => ((record.dirty ?? record.deferred) ? label : [])));
    const questions = isAll ? [] : ["due", "moved"];
    const due = await Promise.all(questions.map((question) => (0,_due_js__WEBPACK_IMPORTED_MODULE_4__/* .shardsThatAre */ .$)(question, { head, ledger, policy }, isInStage)));
    const more = isAll ? everything() : [...dueBySettings(earlier, settings, everything), ...dirty, ...due.flat()];
    const wanted = more.filter((id) => (request.all ? isInStage(id) : policy.writerOf(id) === stage));
    const visits = await (0,_visits_js__WEBPACK_IMPORTED_MODULE_8__/* .visitsFor */ .S)(comparison, selection, wanted, ledger.shards);
    const inMode = (mode) => visits.filter((visit) => policy.modeOf(visit) === mode);
    const lag = new _lag_js__WEBPACK_IMPORTED_MODULE_5__/* .Lag */ .x(context, head, ledger, { was: earlier ? new _policy_js__WEBPACK_IMPORTED_MODULE_6__/* .Policy */ .P(earlier) : policy, is: policy });
    const enforced = await lag.fromLastWhole(inMode("enforce"), (commit) => commit !== ledger.stages.get(stage)?.commit);
    return { comparison, selection, lag, enforced, observed: inMode("observe") };
}
async function currentBacklog(context, ledger, request) {
    const { history } = context.repository;
    const newest = ledger.stages.get(request.stage)?.commit;
    const base = newest === undefined ? undefined : await history.find(newest);
    const head = base !== undefined && (await history.isAncestor(request.head, base)) ? base : request.head;
    return { ...(await backlogOf(context, ledger, { ...request, base, head })), base };
}


/***/ }),

/***/ 49349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ Claims)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);



class Claims {
    state;
    resolve;
    holders = new Map();
    added = new Set();
    whole = new Map();
    asked = new Set();
    loaded = new Set();
    doubts = new Map();
    loading = Promise.resolve();
    constructor(state, resolve = (_, shard) => Promise.resolve(shard)) {
        this.state = state;
        this.resolve = resolve;
    }
    add(id, shard) {
        const label = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id);
        if (this.added.has(label))
            return;
        this.added.add(label);
        for (const claim of shard?.claims ?? [])
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.holders, claim.id, () => []).push({ id, label, claim });
    }
    addResolved(id, shard) {
        this.whole.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), Promise.resolve(shard));
        this.added.delete((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const groups = this.state.outreach(fresh).filter((group) => !this.loaded.has(group));
        for (const group of groups)
            this.loaded.add(group);
        const rendering = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)([...this.state.claimants(fresh), ...groups.flat()], async (id) => {
            this.add(id, (await this.state.render(id)).shard);
        });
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
            const message = `${subject} is also defined by ${other.label}, at ${(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(other.claim.place)}. Keep it in one of them.`;
            return [{ ...place, message }];
        });
    }
    async investigate(claims) {
        await this.load(claims);
        const firstError = async (ids) => (await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(ids, (id) => this.inFull(id))).find((shard) => shard?.errors.length)?.errors[0];
        const errors = await Promise.all([
            firstError(this.state.claimants(claims)),
            ...this.state.outreach(claims).map((group) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.doubts, group, () => firstError(group))),
        ]);
        return errors.find(Boolean) ?? (await this.state.loadErrors())[0];
    }
    inFull(id) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.whole, (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), async () => {
            const { shard } = await this.state.render(id);
            const whole = shard?.resolve ? await this.resolve(id, shard) : shard;
            if (whole !== shard)
                this.addResolved(id, whole);
            return whole;
        });
    }
}


/***/ }),

/***/ 22652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ shardsThatAre)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function shardsThatAre(question, { head, ledger, policy }, isAmong) {
    const isWanted = (id) => policy.modeOf(id) === "enforce" && isAmong(id);
    const labels = [];
    ledger.shards.forEach(({ memo }, label) => memo === undefined || labels.push(label));
    const remembered = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .idsOf */ .UX)(head.integrations, labels).filter(isWanted);
    const answers = head.integrations
        .filter((one) => policy.mayEnforce(one))
        .map(async (integration) => {
        const own = remembered.filter((id) => id.integration === integration);
        const memos = new Map(own.map((id) => [id.key, ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.memo ?? null]));
        const keys = await integration[question]?.({
            snapshot: head.snapshot,
            memos,
            isWanted: (key) => isWanted({ integration, key }),
        });
        return (keys ?? []).map((key) => ({ integration, key }));
    });
    return (await Promise.all(answers)).flat();
}


/***/ }),

/***/ 10884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ storedInstallation),
/* harmony export */   o: () => (/* binding */ installationOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);


function plainAddress(url) {
    return url
        .replace(/^(?:\w+:\/\/)?(?:[^@/]*@)?/, "")
        .replace(/^([^/:]+):(?:\d+\/)?/, "$1/")
        .replace(/(?:\.git)?\/*$/, "")
        .toLowerCase();
}
function storedInstallation(ledger) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([...(ledger?.stages.values() ?? [])].map(({ installation }) => installation).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9));
}
async function installationOf({ git, history }, head, settings, ledger) {
    const stored = storedInstallation(ledger);
    const [known, ...aliases] = [settings.installation, ...stored].filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefined */ .O9);
    if (known !== undefined)
        return { id: known, aliases };
    const [root, folder, origin] = await Promise.all([
        history.firstCommit(head),
        git.folder(),
        git.ask(["ls-remote", "--get-url", "origin"]),
    ]);
    const family = `${(0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([root, folder]).slice(0, 8)}-`;
    return { id: family + (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(plainAddress(origin ?? "")).slice(0, 8), aliases: [], family };
}


/***/ }),

/***/ 35428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ UNGUARDED),
/* harmony export */   S0: () => (/* binding */ EMPTY_PLAN),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   p8: () => (/* binding */ isDeleting)
/* harmony export */ });
function subjectOf({ kind, namespace, name }) {
    return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}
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
function isDeleting(phase) {
    return PHASES.indexOf(phase) >= PHASES.indexOf("retire");
}
const EMPTY_PLAN = { changes: [], errors: [], notes: [] };
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 89442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ Lag)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73372);




const NEVER = "";
class Lag {
    context;
    head;
    ledger;
    policies;
    comparisons = new Map();
    constructor(context, head, ledger, policies) {
        this.context = context;
        this.head = head;
        this.ledger = ledger;
        this.policies = policies;
    }
    async isApplied(id) {
        const [record, commit] = [this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id)), this.commitOf(id)];
        if (record === undefined || record.dirty || !commit || record.memo !== undefined)
            return false;
        return (await (await this.since(commit)).visit(id)).change === "unchanged";
    }
    async fromLastWhole(visits, isWanted) {
        const earlier = new Map();
        for (const [commit, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(visits, (id) => this.commitOf(id))) {
            if (commit === undefined || !isWanted(commit))
                continue;
            const comparison = await this.since(commit);
            const sourceOf = (id) => this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id))?.source;
            for (const visit of await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(group, (id) => comparison.visit(id, sourceOf(id))))
                earlier.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit), visit);
        }
        return visits.map((visit) => earlier.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit)) ?? visit);
    }
    async withWaitingChanges(visits, base) {
        const behind = await this.behind(visits.flatMap((id) => this.commitOf(id) ?? []), base);
        const applied = await this.fromLastWhole(visits, (commit) => behind.includes(commit));
        return visits.map((visit, i) => {
            const { before, after = visit.after } = applied[i] ?? visit;
            return applied[i] === visit ? visit : { ...visit, before, after, inBase: { shard: visit.before } };
        });
    }
    async laggards(base) {
        const { ledger, head, policies } = this;
        const ids = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(head.integrations, [...ledger.shards].flatMap(([label, { dirty }]) => (dirty ? label : [])));
        for (const commit of await this.behind([...ledger.stages.values()].map((stage) => stage.commit), base))
            ids.push(...(await (await this.since(commit)).select((id) => this.commitOf(id) === commit)).affected);
        return (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctIds */ .XZ)(ids).filter((id) => policies.is.modeOf(id) === "enforce");
    }
    commitOf(id) {
        const [{ was, is }, record] = [this.policies, this.ledger.shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id))];
        if (is.modeOf(id) !== "enforce")
            return undefined;
        if (record?.dirty)
            return record.dirty.since ?? NEVER;
        if (was.writerOf(id) !== is.writerOf(id))
            return record?.applied;
        const { name, manual } = is.stageOf(id);
        return this.ledger.stages.get(name)?.commit ?? (manual ? NEVER : undefined);
    }
    async behind(commits, base) {
        const { history } = this.context.repository;
        const behind = [];
        for (const commit of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(commits).filter((one) => one !== base)) {
            const found = commit !== NEVER && (await history.find(commit));
            if (commit === NEVER || (found && (await history.isAncestor(found, base))))
                behind.push(commit);
        }
        return behind;
    }
    since(commit) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.comparisons, commit, async () => {
            const found = commit !== NEVER && (await this.context.repository.history.find(commit));
            return new _selection_js__WEBPACK_IMPORTED_MODULE_2__/* .Comparison */ .U(found ? await (0,_context_js__WEBPACK_IMPORTED_MODULE_0__/* .desiredState */ .Iq)(this.context, found) : undefined, this.head);
        });
    }
}


/***/ }),

/***/ 938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ unreported),
/* harmony export */   JQ: () => (/* binding */ gating),
/* harmony export */   Lp: () => (/* binding */ withWorkLeft),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   _u: () => (/* binding */ labelOfOutcome),
/* harmony export */   uL: () => (/* binding */ hasDrift),
/* harmony export */   we: () => (/* binding */ emptyOutcome),
/* harmony export */   xV: () => (/* binding */ completedBy),
/* harmony export */   yX: () => (/* binding */ combined)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);



function labelOfOutcome({ integration, shard }) {
    return `${integration} ${shard}`;
}
function emptyOutcome(command, head) {
    const added = { approvals: [], forget: [] };
    return { command, head, shards: [], errors: [], warnings: [], notes: [], unread: [], unchanged: 0, added };
}
function unreported(problems, shards) {
    const reported = new Set(shards.flatMap(({ errors }) => errors.map(_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)));
    return (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)(problems).filter((problem) => !reported.has((0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)(problem)));
}
function combined(empty, outcomes) {
    const all = (pick) => outcomes.flatMap(pick);
    const entries = (list) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(all(({ added }) => added[list]), _common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ);
    const shards = all((outcome) => outcome.shards);
    const bases = outcomes.map(({ base }) => base).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isDefined */ .O9);
    return {
        ...empty,
        base: bases.find((base) => base !== empty.head) ?? bases[0],
        shards,
        errors: unreported([...empty.errors, ...all(({ errors }) => errors)], shards),
        warnings: (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)(all(({ warnings }) => warnings)),
        notes: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(all(({ notes }) => notes)),
        unread: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(all(({ unread }) => unread)),
        unchanged: outcomes.reduce((sum, { unchanged }) => sum + unchanged, 0),
        added: { approvals: entries("approvals"), forget: entries("forget") },
    };
}
function withWorkLeft({ shards }) {
    return new Set(shards.filter(({ hasWorkLeft }) => hasWorkLeft).map(labelOfOutcome));
}
function completedBy(first, last) {
    const finished = new Map(last.shards.map((shard) => [labelOfOutcome(shard), shard]));
    const shards = first.shards.map((shard) => {
        const rest = shard.hasWorkLeft ? finished.get(labelOfOutcome(shard)) : undefined;
        return rest ? { ...rest, changes: [...shard.changes, ...rest.changes] } : shard;
    });
    const errors = (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctProblems */ .Jk)([...first.errors, ...last.errors]);
    return { ...first, shards, errors, notes: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...first.notes, ...last.notes]) };
}
function gating({ shards }) {
    return shards.filter(({ held }) => held === undefined);
}
function hasPassed(outcome) {
    const fails = ({ status }) => status === "failed" || (status === "blocked" && outcome.command !== "drift");
    return outcome.errors.length === 0 && !gating(outcome).some(fails);
}
function hasDrift(outcome) {
    return outcome.command === "drift" && gating(outcome).some(({ changes }) => changes.some(({ hook }) => !hook));
}


/***/ }),

/***/ 9700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ PlanCache),
/* harmony export */   W: () => (/* binding */ changeShape)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29927);




const ENTRY = /^[0-9a-f]{64}\.json$/;
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional();
const changeShape = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["create", "update", "replace", "delete"]),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    namespace: text,
    claims: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    diff: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    driftDiff: text,
    note: text,
    unverified: text,
    risk: text,
    approved: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    cause: text,
    isCollateral: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    hook: text,
    frees: text,
    awaits: text,
});
const change = changeShape;
const entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ plannedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(change), notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) });
class PlanCache {
    folder;
    lifetimeMs;
    secrets;
    constructor(folder, lifetimeMs, secrets) {
        this.folder = folder;
        this.lifetimeMs = lifetimeMs;
        this.secrets = secrets;
    }
    async get(inputs) {
        try {
            const plan = entry.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(this.fileFor(inputs), "utf8")));
            return this.isFresh(plan.plannedAt) ? plan : undefined;
        }
        catch {
            return undefined;
        }
    }
    async put(inputs, plan) {
        const json = JSON.stringify(this.secrets.redactAll({ ...plan, plannedAt: Date.now() }));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(this.folder, { recursive: true })
            .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(this.fileFor(inputs), json))
            .catch(() => undefined);
    }
    async sweep() {
        const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(this.folder).catch(() => []);
        const sweepOne = async (file) => {
            if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > this.lifetimeMs)
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file);
        };
        await Promise.allSettled(names.filter((name) => ENTRY.test(name)).map((name) => sweepOne((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, name))));
    }
    isFresh(plannedAt) {
        const age = Date.now() - plannedAt;
        return age >= 0 && age < this.lifetimeMs;
    }
    fileFor(inputs) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, `${(0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(inputs)}.json`);
    }
}


/***/ }),

/***/ 89286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ proposedSettings),
/* harmony export */   j: () => (/* binding */ addedEntries)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);



function addedEntries(before, after) {
    const known = new Set(before.map(_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ));
    return after.filter((entry) => !known.has((0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(entry)));
}
async function proposedSettings(repository, trees, trustHead) {
    const read = (tree, problems) => (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .findSettings */ .n4)(repository, tree).then((found) => found, (error) => void problems.push(...(0,_common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error)));
    const [errors, baseErrors] = [[], []];
    const [was, is] = await Promise.all([read(trees.base, baseErrors), read(trees.head, errors)]);
    const base = was ?? (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)();
    const head = is ?? (errors.length > 0 ? base : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultSettings */ .L6)());
    const settings = trustHead ? head : { ...base, approvals: head.approvals, forget: head.forget };
    const differing = Object.keys(head).filter((key) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([settings[key]]) !== (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([head[key]]));
    const message = "The target's shardgate.yml has errors, so this plan uses the default settings.";
    return {
        settings,
        base,
        head,
        isNew: was === undefined && baseErrors.length === 0 && is !== undefined,
        errors,
        warnings: baseErrors.length > errors.length ? [{ message }] : [],
        notes: differing.length > 0 ? [`These settings change, and hold from the merge on: ${differing.join(", ")}.`] : [],
        added: { approvals: addedEntries(base.approvals, head.approvals), forget: addedEntries(base.forget, head.forget) },
    };
}


/***/ }),

/***/ 71974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ resolved),
/* harmony export */   _: () => (/* binding */ resolveVisit)
/* harmony export */ });
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18482);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(317);


async function resolved(shard, resolving) {
    if (shard.resolve === undefined || shard.errors.length > 0)
        return shard;
    const result = await shard.resolve(resolving).catch((error) => ({ errors: (0,_common_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error) }));
    return "source" in result && result.errors.length === 0 ? result : { ...shard, errors: result.errors };
}
async function resolveVisit(visit, { level, trusted, records }) {
    const { before, inBase, after } = visit;
    if ([before, inBase?.shard, after].every((shard) => shard?.resolve === undefined))
        return visit;
    const [was, merged, is] = await Promise.all([
        ...[before, inBase?.shard].map(async (shard) => shard && resolved(shard, { reach: "network", level, memo: records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit))?.memo })),
        after && resolved(after, { reach: "network", level, trusted }),
    ]);
    return { ...visit, before: was, inBase: inBase && { shard: merged }, after: is };
}


/***/ }),

/***/ 41645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ isRecorded),
/* harmony export */   rF: () => (/* binding */ upgradeBetween),
/* harmony export */   rV: () => (/* binding */ BUILDERS)
/* harmony export */ });
const BUILDERS = ["helm", "kustomize"];
function upgradeBetween(was, is) {
    const name = ["renderer", ...BUILDERS].find((one) => was[one] && is[one] && was[one] !== is[one]);
    const program = name === "renderer" ? "shardgate" : name;
    return name && `${program ?? ""} ${was[name] ?? ""} applied them last, and this is ${is[name] ?? ""}`;
}
function isRecorded(seen, is) {
    return seen.renderer === is.renderer && BUILDERS.every((name) => is[name] === undefined || is[name] === seen[name]);
}


/***/ }),

/***/ 19252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ visitsFor)
/* harmony export */ });
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(317);

async function visitsFor(comparison, { affected }, more, records) {
    const taken = new Set(affected.map(_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy));
    const rest = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctIds */ .XZ)(more).filter((id) => !taken.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id)));
    const visits = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(rest, (id) => comparison.visit(id, records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(id))?.source));
    return [...affected, ...visits.filter((visit) => (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isActive */ .$m)(visit.after) || records.has((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(visit)))];
}


/***/ }),

/***/ 63866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ detectForge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/problem.ts
var problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/forge/logins.ts
var logins = __webpack_require__(78265);
;// CONCATENATED MODULE: ./src/forge/github.ts










const SUMMARY_LIMIT = 1024 * 1024 - 1024;
const MOST_ANNOTATIONS = 10;
const DEPENDABOT = "Dependabot's runs get no Actions secrets, even when a person runs them again. Store the plan's credentials as Dependabot secrets of the same names.";
const payloadShape = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    ref: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
    number: schemas/* number */.aig().optional(),
    sender: schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional() }).nullish(),
    inputs: schemas/* object */.Ikc({ stage: schemas/* unknown */.L5J().optional() }).nullish(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig().optional(),
        state: schemas/* string */.YjP().optional(),
        head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
        base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), base_sha: schemas/* string */.YjP(), base_ref: schemas/* string */.YjP() }).optional(),
});
const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
function readPayload(path) {
    try {
        return payloadShape.parse(path ? JSON.parse((0,external_node_fs_.readFileSync)(path, "utf8")) : {});
    }
    catch (error) {
        throw new problem/* Failure */.HR(`Cannot read the event in GITHUB_EVENT_PATH: ${(0,problem/* messageOf */.bD)(error)}`);
    }
}
function eventOf(env, payload, defaultBranch) {
    const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: commit = payload.after ?? "HEAD", GITHUB_REF: ref = payload.ref ?? "", } = env;
    const { pull_request: pull, merge_group: group } = payload;
    if (pull && (name === "pull_request" || name === "pull_request_target")) {
        if (pull.state === "closed")
            return { type: "other", why: "the pull request is closed" };
        return {
            type: "proposal",
            request: pull.number ?? payload.number,
            tip: pull.head.sha,
            target: pull.base.ref,
            merge: name === "pull_request" ? commit : undefined,
        };
    }
    if (group)
        return {
            type: "proposal",
            tip: group.head_sha,
            merge: group.head_sha,
            base: group.base_sha,
            target: branchOf(group.base_ref),
        };
    if (name === "schedule")
        return { type: "schedule", commit };
    if (name !== "push" && name !== "workflow_dispatch")
        return { type: "other", why: `the event is ${name}` };
    const isDefault = defaultBranch === undefined ? ref.startsWith("refs/heads/") : ref === `refs/heads/${defaultBranch}`;
    return isDefault && !payload.deleted
        ? { type: "merge", commit }
        : { type: "other", why: `${ref} is not the default branch` };
}
function annotation(level, { file, line, message }) {
    const escape = (text) => text.replace(/[%\r\n]|##\[/g, encodeURIComponent);
    const place = file === undefined
        ? ""
        : ` file=${escape(file).replace(/[:,]/g, encodeURIComponent)}${line === undefined ? "" : `,line=${line}`}`;
    return `::${level}${place}::${escape(message.slice(0, 4000))}\n`;
}
async function setOutputs(env, outputs) {
    const assign = ([name, value]) => {
        const [text, delimiter] = [String(value), (0,external_node_crypto_.randomUUID)()];
        return text.includes("\n") ? `${name}<<${delimiter}\n${text}\n${delimiter}\n` : `${name}=${text}\n`;
    };
    if (env.GITHUB_OUTPUT)
        await (0,promises_.appendFile)(env.GITHUB_OUTPUT, Object.entries(outputs).map(assign).join(""));
}
async function publish(env, { summary, errors, warnings, outputs }) {
    for (const [level, problems] of [
        ["error", errors],
        ["warning", warnings],
    ]) {
        for (const problem of problems.slice(0, MOST_ANNOTATIONS))
            process.stderr.write(annotation(level, problem));
    }
    if (env.GITHUB_STEP_SUMMARY)
        await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${summary(SUMMARY_LIMIT)}\n`);
    await setOutputs(env, outputs);
}
function github(env) {
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const defaultBranch = payload.repository?.default_branch;
    const { GITHUB_SERVER_URL: serverUrl = "https://github.com", GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: run, GITHUB_TOKEN: token, } = env;
    const actor = payload.sender?.login ?? env.GITHUB_ACTOR;
    const dispatch = env.GITHUB_EVENT_NAME === "workflow_dispatch" ? { actor, stage: payload.inputs?.stage } : undefined;
    const project = (0,collections/* once */.Oo)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(3829)]).then(__webpack_require__.bind(__webpack_require__, 83829))).GitHubProject(env));
    return {
        event: eventOf(env, payload, defaultBranch),
        defaultBranch,
        jobUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
        runNumber: Number(run) || 0,
        gitLogin: (0,logins/* githubLogin */.$y)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.github,
        outputFolder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), "shardgate"),
        credentialsHint: [actor, env.GITHUB_ACTOR].includes("dependabot[bot]") ? DEPENDABOT : undefined,
        reviews: async (stages) => (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(5180)]).then(__webpack_require__.bind(__webpack_require__, 55180))).githubReviews(await project(), stages, dispatch),
        targetOf: async (request) => (await project()).targetOf(request),
        async inspect(manualStages) {
            if (!token)
                return [{ name: "token", ok: false, message: "There is no GITHUB_TOKEN. Pass the job's in `env`." }];
            return (await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(3595)]).then(__webpack_require__.bind(__webpack_require__, 33595))).inspectGitHub(await project(), defaultBranch, manualStages);
        },
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR("There is no GITHUB_TOKEN.");
            const { githubComments } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(715)]).then(__webpack_require__.bind(__webpack_require__, 70715));
            return githubComments(env.GITHUB_API_URL, token, repository);
        },
        publish: (report) => publish(env, report),
        offerParts: (parts) => setOutputs(env, { parts: JSON.stringify(parts) }),
    };
}

// EXTERNAL MODULE: ./src/common/gitlab-address.ts
var gitlab_address = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/forge/gitlab-pipeline.ts
var gitlab_pipeline = __webpack_require__(99159);
;// CONCATENATED MODULE: ./src/forge/gitlab.ts








const NO_TOKEN = "There is no GITLAB_TOKEN in this job. Set it to an access token with the api scope: the job's own token cannot write notes. " +
    'If it is set, clear its "Protect variable" box, which keeps it from the pipelines of merge requests.';
function listedRequest(env) {
    const listed = [...(env.CI_OPEN_MERGE_REQUESTS ?? "").matchAll(/([^,!\s]+)!(\d+)/g)];
    const [, path, iid] = listed.find(([, project]) => project === env.CI_PROJECT_PATH) ?? listed[0] ?? [];
    return path === undefined ? undefined : { path, iid: Number(iid) };
}
function parentOf(env) {
    const path = listedRequest(env)?.path;
    return env.CI_PROJECT_PATH && path !== env.CI_PROJECT_PATH ? path : undefined;
}
function branchProposal(env, tip, target) {
    const path = parentOf(env);
    const upstream = path && { url: `${env.CI_SERVER_URL ?? ""}/${path}`, path, forkPath: env.CI_PROJECT_PATH };
    return { type: "proposal", request: listedRequest(env)?.iid, tip, target, ...(upstream && { upstream }) };
}
function gitlab_eventOf(env) {
    const { CI_COMMIT_SHA: commit = "HEAD", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: defaultBranch } = env;
    if (env.CI_MERGE_REQUEST_IID) {
        const { CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: tip, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: base } = env;
        const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? defaultBranch ?? "";
        const { CI_MERGE_REQUEST_PROJECT_URL: url, CI_MERGE_REQUEST_PROJECT_PATH: path, CI_PROJECT_PATH: forkPath } = env;
        return {
            type: "proposal",
            request: Number(env.CI_MERGE_REQUEST_IID),
            tip: tip || commit,
            target,
            ...(env.CI_MERGE_REQUEST_PROJECT_ID !== env.CI_PROJECT_ID && url && { upstream: { url, path, forkPath } }),
            ...(base && { merge: commit, base }),
        };
    }
    const source = env.SHARDGATE_PARENT_SOURCE ?? env.CI_PIPELINE_SOURCE;
    if (branch && defaultBranch && branch !== defaultBranch && source !== "schedule")
        return branchProposal(env, commit, defaultBranch);
    if (branch === undefined || (defaultBranch !== undefined && branch !== defaultBranch)) {
        return { type: "other", why: `${env.CI_COMMIT_REF_NAME ?? branch ?? "this ref"} is not the default branch` };
    }
    return { type: source === "schedule" ? "schedule" : "merge", commit };
}
function codeQuality(problems, severity) {
    return problems.flatMap(({ file, line = 1, message }) => file === undefined
        ? []
        : {
            description: message,
            check_name: "shardgate",
            fingerprint: (0,json/* hashOf */.qQ)([file, line, message]),
            severity,
            location: { path: file, lines: { begin: line } },
        });
}
function gitlab(env) {
    const { GITLAB_TOKEN: token } = env;
    const event = gitlab_eventOf(env);
    const parent = event.type === "proposal" ? parentOf(env) : undefined;
    const [host, project] = [(0,gitlab_address/* gitlabHost */._)(env) ?? "", env.CI_MERGE_REQUEST_PROJECT_ID ?? parent ?? env.CI_PROJECT_ID ?? ""];
    return {
        event,
        async completeEvent() {
            if (event.type !== "proposal" || env.CI_MERGE_REQUEST_IID || !token)
                return event;
            const { openRequests } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(79)]).then(__webpack_require__.bind(__webpack_require__, 13185));
            const source = { project: Number(env.CI_PROJECT_ID), branch: env.CI_COMMIT_BRANCH ?? "" };
            const open = await openRequests({ host, token, project }, source).catch(() => []);
            const found = open.find(({ target }) => target === event.target) ?? open[0];
            return { ...event, request: found?.request ?? event.request };
        },
        async inspect(manualStages) {
            if (!token)
                return [{ name: "GitLab token", ok: false, message: NO_TOKEN }];
            return (await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(1811)]).then(__webpack_require__.bind(__webpack_require__, 28997))).inspectGitlab({ host, token, project }, manualStages);
        },
        defaultBranch: env.CI_DEFAULT_BRANCH,
        jobUrl: env.CI_JOB_URL,
        runNumber: Number(env.CI_PIPELINE_ID) || 0,
        gitLogin: (0,logins/* gitlabOriginLogin */.Xd)(env),
        commentLimit: forge/* COMMENT_LIMITS */.R.gitlab,
        outputFolder: (0,external_node_path_.join)(env.CI_PROJECT_DIR ?? ".", ".shardgate", "report"),
        async comments() {
            if (!token)
                throw new problem/* Failure */.HR(NO_TOKEN);
            const { gitlabComments } = await Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(7582), __webpack_require__.e(5493)]).then(__webpack_require__.bind(__webpack_require__, 9115));
            return gitlabComments({ host, token, project });
        },
        async offerParts(parts, folder) {
            await (0,promises_.mkdir)(folder, { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, "parts.yml"), (0,gitlab_pipeline.childPipeline)(parts, env.CI_PIPELINE_SOURCE ?? ""));
        },
        publish: ({ errors, warnings, folder }) => (0,promises_.writeFile)((0,external_node_path_.join)(folder, "code-quality.json"), JSON.stringify([...codeQuality(errors, "blocker"), ...codeQuality(warnings, "minor")])),
    };
}

;// CONCATENATED MODULE: ./src/forge/detect.ts


function detectForge(env) {
    if (env.GITLAB_CI)
        return gitlab(env);
    return env.GITHUB_EVENT_NAME ? github(env) : undefined;
}


/***/ }),

/***/ 76576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ COMMENT_LIMITS)
/* harmony export */ });
const COMMENT_LIMITS = { github: 65_536, gitlab: 1_000_000 };


/***/ }),

/***/ 99159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   childPipeline: () => (/* binding */ childPipeline)
/* harmony export */ });
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55832);

function childPipeline(parts, source) {
    const jobs = parts.map((part, i) => [
        `shardgate-part-${i + 1}`,
        { extends: ".shardgate-part", variables: { SHARDGATE_PART: part } },
    ]);
    const pipeline = {
        variables: { SHARDGATE_PARENT_SOURCE: source },
        ".shardgate-early": { stage: "test" },
        ".shardgate-late": { stage: "deploy" },
        ...Object.fromEntries(jobs),
        "shardgate-gather": { extends: ".shardgate-gather" },
    };
    return `${(0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .dumpYaml */ .M7)(pipeline)}\n`;
}


/***/ }),

/***/ 78265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ githubLogin),
/* harmony export */   Xd: () => (/* binding */ gitlabOriginLogin),
/* harmony export */   ny: () => (/* binding */ gitlabLogin)
/* harmony export */ });
/* harmony import */ var _common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);

function githubLogin(env) {
    const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GITHUB_API_URL: api = "https://api.github.com" } = env;
    const serverUrl = server ?? api.replace("://api.", "://").replace(/\/api\/v3\/?$/, "");
    return token ? { serverUrl, user: "x-access-token", token } : undefined;
}
function gitlabLogin(env) {
    const { GITLAB_TOKEN: token, CI_SERVER_URL: serverUrl = (0,_common_gitlab_address_js__WEBPACK_IMPORTED_MODULE_0__/* .gitlabHost */ ._)(env), CI_PROJECT_PATH: project } = env;
    return token && serverUrl ? { serverUrl, user: "oauth2", token, project } : undefined;
}
function gitlabOriginLogin(env) {
    return gitlabLogin({ ...env, GITLAB_TOKEN: env.GITLAB_PUSH_TOKEN || env.GITLAB_TOKEN });
}


/***/ }),

/***/ 32410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ plainPath),
/* harmony export */   u: () => (/* binding */ confinementOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31589);


const LOGIN_FIELD = /[aA]utomationTokens?$|^identity$/;
function plainPath(path) {
    return path.split("/").filter(Boolean).join("/");
}
function pathsIn(value) {
    if (Array.isArray(value))
        return value.flatMap(pathsIn);
    if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value))
        return [];
    const path = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .digText */ .Ez)(value, "path");
    return path === undefined ? Object.values(value).flatMap(pathsIn) : [plainPath(path)];
}
function credentialsIn(snapshot) {
    const paths = snapshot.dataFiles.flatMap((file) => {
        const document = snapshot.mayHold(file, "utomationToken", "identity") ? snapshot.peek(file) : undefined;
        const fields = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(document) ? Object.entries(document) : [];
        return fields.flatMap(([field, value]) => (LOGIN_FIELD.test(field) ? pathsIn(value) : []));
    });
    return new Set(paths);
}
function confinementOf(base, { vault, templates }) {
    const credentials = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => credentialsIn(base));
    return {
        base,
        lookups: templates.planLookups,
        allowed: vault.planPaths,
        isCredential: (path) => credentials().has(path),
    };
}


/***/ }),

/***/ 22694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Model),
/* harmony export */   r: () => (/* binding */ MODEL_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40808);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32245);





const MODEL_FILE = "graphql-schemas/schema.yml";
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[_a-zA-Z]\w*$/, "must be a GraphQL name.");
const field = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isList: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isRequired: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isContextUnique: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isSearchable: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    isResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    resolveResource: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    datafileSchema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    synthetic: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), subAttr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name,
    fields: (0,_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(field),
    datafile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    interface: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isInterface: _kind_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    interfaceResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ field: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), fieldMap: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional(),
});
const shape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ confs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(type) });
class Model {
    static all = new WeakMap();
    types;
    bySchema = new Map();
    constructor(types) {
        this.types = new Map(types.map((one) => [one.name, one]));
        for (const root of this.types.get("Query")?.fields ?? [])
            this.bySchema.set(root.datafileSchema, this.types.get(root.type));
        for (const one of types)
            if (!one.isInterface)
                this.bySchema.set(one.datafile, one);
        this.bySchema.delete(undefined);
    }
    static in(source) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(Model.all, source.blob, () => {
            const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .documentOf */ .lM)(source) ?? null;
            return new Model(Array.isArray(document)
                ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape.shape.confs)
                : (0,_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .checkShape */ .eA)(source, document, shape).confs);
        });
    }
    ofSchema(schema) {
        return this.bySchema.get(schema);
    }
    concrete(declared, value) {
        if (!declared?.isInterface)
            return declared;
        const { field: key, fieldMap = {} } = declared.interfaceResolve ?? {};
        if (key === undefined)
            return this.ofSchema((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$schema"));
        return this.types.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(fieldMap, (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, key) ?? "") ?? "");
    }
}


/***/ }),

/***/ 24398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ Nodes),
/* harmony export */   Ni: () => (/* binding */ jsonField),
/* harmony export */   d_: () => (/* binding */ resourceNode),
/* harmony export */   h8: () => (/* binding */ referenceIn),
/* harmony export */   x: () => (/* binding */ schemaLineOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31589);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29927);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18482);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32245);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50786);






const COMPACT = {
    comma: ",",
    colon: ":",
    string: JSON.stringify,
    numeral: (numeral) => JSON.stringify(numeral),
};
function jsonField(value) {
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedJson */ .Is)(value, COMPACT);
}
function resourceNode({ file, text }) {
    return { path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file), content: text, schema: schemaLineOf(text) ?? null };
}
function schemaLineOf(text) {
    return /^\$schema: *["']?(\/[^\s"']+)/m.exec(text)?.[1];
}
function referenceIn(value) {
    return (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) && Object.keys(value).length === 1 ? (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(value, "$ref") : undefined;
}
class Nodes {
    snapshot;
    files = new Set();
    documents = new Map();
    referrers = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    ofSchema(schema) {
        return this.snapshot.ofSchema(schema).map((file) => this.load(file));
    }
    valueOf(node, field) {
        if (field.synthetic)
            return this.referrersOf(node, field, field.synthetic);
        const value = (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, field.name === "schema" && (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(node, "$schema") ? "$schema" : field.name) ?? null;
        if (!Array.isArray(value))
            return this.follow(value);
        return value.every((item) => referenceIn(item) !== undefined) ? value.map((item) => this.follow(item)) : value;
    }
    async resource(address) {
        const file = `resources${address.normalize()}`;
        this.files.add(file);
        const source = await this.snapshot.read(file);
        return source && { ...resourceNode(source), sha256sum: (0,_common_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(source.text) };
    }
    follow(value) {
        const address = referenceIn(value);
        return address === undefined ? value : this.load(`data${address.normalize()}`);
    }
    load(file) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.documents, file, () => {
            this.files.add(file);
            const source = this.snapshot.data(file);
            const document = source && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .documentOf */ .lM)(source);
            if (!(0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(document))
                throw new _common_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${file} is referred to, but is missing or empty. Restore it.`);
            return { ...document, path: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(file) };
        });
    }
    referrersOf(node, field, { schema, subAttr }) {
        const targetsOf = (from) => {
            let values = [from];
            for (const step of subAttr.split("."))
                values = values.flatMap((value) => (0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(this.follow(value), step) ?? []);
            return new Set(values.map(referenceIn));
        };
        const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remember */ .kY)(this.referrers, field, () => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(this.ofSchema(schema).flatMap((from) => [...targetsOf(from)].map((to) => ({ from, to }))), ({ to = "" }) => to.normalize()));
        return index.get((0,_common_data_js__WEBPACK_IMPORTED_MODULE_4__/* .digText */ .Ez)(node, "path") ?? "/")?.map(({ from }) => from) ?? [];
    }
}


/***/ }),

/***/ 50350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ checkSchemas)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/deadline.ts
var deadline = __webpack_require__(20673);
// EXTERNAL MODULE: ./src/common/problem.ts
var common_problem = __webpack_require__(18482);
// EXTERNAL MODULE: ./src/common/turns.ts
var turns = __webpack_require__(62225);
// EXTERNAL MODULE: ./src/repo/graph/model.ts
var model = __webpack_require__(22694);
// EXTERNAL MODULE: ./src/repo/graph/nodes.ts
var nodes = __webpack_require__(24398);
// EXTERNAL MODULE: ./src/repo/shape.ts
var shape = __webpack_require__(32245);
// EXTERNAL MODULE: ./src/repo/snapshot.ts + 1 modules
var snapshot = __webpack_require__(50786);
// EXTERNAL MODULE: ./src/common/data.ts
var data = __webpack_require__(31589);
;// CONCATENATED MODULE: ./src/repo/schemas/uniqueness.ts





class Uniqueness {
    snapshot;
    model;
    holders = new Map();
    constructor(snapshot, model) {
        this.snapshot = snapshot;
        this.model = model;
    }
    check(source, document) {
        const schema = this.snapshot.schemaOf(source.file) ?? "";
        const type = this.model.concrete(this.model.ofSchema(schema), document);
        const problems = [];
        const report = (path, message) => void problems.push((0,shape/* problemAt */.l4)(source, path, message));
        for (const { name, isUnique } of type?.fields ?? []) {
            const value = isUnique ? ((0,data/* dig */.rO)(document, name) ?? null) : null;
            const twin = value === null ? undefined : this.holdersOf(schema, name, value).find((file) => file !== source.file);
            if (twin !== undefined)
                report([name], `${twin} has the same ${name}, which must be unique. Change one of the two.`);
        }
        this.checkLists(document, type, [], report);
        return problems;
    }
    holdersOf(schema, field, value) {
        const { snapshot } = this;
        if (field === "name" && typeof value === "string")
            return snapshot.named(schema, value);
        const valueIn = (file) => (0,nodes/* jsonField */.Ni)((0,data/* dig */.rO)(snapshot.peek(file), field) ?? null);
        return ((0,collections/* remember */.kY)(this.holders, `${schema} ${field}`, () => (0,collections/* groupBy */.$z)(snapshot.ofSchema(schema), valueIn)).get((0,nodes/* jsonField */.Ni)(value)) ?? []);
    }
    checkLists(node, type, path, report) {
        for (const [name, value] of (0,data/* isMap */.jh)(node) ? Object.entries(node) : []) {
            if (typeof value !== "object" || (0,nodes/* referenceIn */.h8)(value) !== undefined)
                continue;
            const declared = this.model.types.get(type?.fields.find((field) => field.name === name)?.type ?? "");
            if (declared === undefined)
                continue;
            const firstWith = new Map();
            for (const [i, item] of (Array.isArray(value) ? value : [value]).entries()) {
                const [itemType, itemPath] = [
                    this.model.concrete(declared, item),
                    Array.isArray(value) ? [...path, name, i] : [...path, name],
                ];
                this.checkLists(item, itemType, itemPath, report);
                const given = (itemType?.fields ?? []).filter((field) => (field.isUnique || field.isContextUnique) && (0,data/* dig */.rO)(item, field.name) !== undefined);
                if (given.length === 0)
                    continue;
                const first = (0,collections/* remember */.kY)(firstWith, (0,nodes/* jsonField */.Ni)(given.map((field) => [field.name, (0,data/* dig */.rO)(item, field.name) ?? null])), () => i);
                if (first === i)
                    continue;
                const fields = given.map((field) => field.name).join(" and ");
                report(itemPath, `${(0,data/* formatPath */.jV)(itemPath)} has the same ${fields} as ${name}[${first}]. Remove one of the two.`);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/repo/schemas/index.ts









const BATCH = { files: 500, milliseconds: 20_000 };
const isSchema = (file) => file.startsWith("schemas/") && (0,snapshot/* isDocument */.wz)(file);
const isChecked = (file) => (0,snapshot/* isDataFile */.vM)(file) || isSchema(file) || file.startsWith("resources/") || file === model/* MODEL_FILE */.r;
function filesToCheck(snapshot, changed) {
    if (changed === undefined || changed.some((file) => isSchema(file) || file === model/* MODEL_FILE */.r))
        return [...snapshot.files];
    return (0,collections/* distinct */.dM)([...changed, ...snapshot.referrers(changed)]);
}
async function readAll(snapshot, files) {
    return (await Promise.all(files.map((file) => snapshot.read(file).catch(() => undefined)))).filter(collections/* isDefined */.O9);
}
async function inBatches(sources, check) {
    const problems = [];
    let file;
    const checkOne = (source) => {
        file = source.file;
        problems.push(...((0,common_problem/* attempt */.CD)(problems, () => check(source)) ?? []));
    };
    for (let at = 0; at < sources.length; at += BATCH.files) {
        await (0,turns/* ownTurn */.A)();
        const work = () => (sources.slice(at, at + BATCH.files).forEach(checkOne), true);
        if (!(0,deadline/* withinTime */.d)(BATCH.milliseconds, work, () => false))
            return [
                ...problems,
                { file, message: "Checking this file takes too long. Simplify the patterns of its schema." },
            ];
    }
    return problems;
}
async function checkSchemas(snapshot, { changed, kinds, reported }) {
    const schemaFiles = snapshot.below("schemas").filter(isSchema);
    if (!schemaFiles.some((file) => snapshot.ofSchema(file.slice("schemas".length)).length > 0))
        return [];
    const files = filesToCheck(snapshot, changed).filter(isChecked);
    if (files.length === 0)
        return [];
    const [{ Catalogue }, schemas, [modelSource], sources] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(806), __webpack_require__.e(5276)]).then(__webpack_require__.bind(__webpack_require__, 85276)),
        readAll(snapshot, schemaFiles),
        readAll(snapshot, [model/* MODEL_FILE */.r]),
        readAll(snapshot, files),
    ]);
    const problems = [];
    const catalogue = new Catalogue(snapshot, schemas, new Set(kinds.map(({ schema }) => schema)));
    const uniqueness = modelSource && (0,common_problem/* attempt */.CD)(problems, () => new Uniqueness(snapshot, model/* Model */.K.in(modelSource)));
    const check = (source) => {
        if (isSchema(source.file))
            return catalogue.checkSchema(source);
        const isResource = source.file.startsWith("resources/");
        const document = (0,common_problem/* attempt */.CD)([], () => isResource && (0,nodes/* schemaLineOf */.x)(source.text) === undefined ? undefined : (0,shape/* documentOf */.lM)(source));
        if (document === undefined)
            return [];
        return [...catalogue.check(source, document), ...(uniqueness?.check(source, document) ?? [])];
    };
    problems.push(...(await inBatches(sources, check)));
    const taken = new Set(reported.map(common_problem/* formatPlace */.dE));
    return (0,common_problem/* distinctProblems */.Jk)(problems).filter((problem) => !taken.has((0,common_problem/* formatPlace */.dE)(problem)));
}


/***/ }),

/***/ 29052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ savePart),
/* harmony export */   k: () => (/* binding */ gatherParts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18482);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73596);
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(938);
/* harmony import */ var _engine_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9964);
/* harmony import */ var _engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9700);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49359);










const FILE = /^part-\d+\.json$/;
const [text, texts] = [zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(), zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())];
const problems = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), file: text, line: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional() }));
const approvals = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ integration: text, shard: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), object: text, change: text, expires: text, reason: text }));
const shard = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    integration: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    shard: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    stage: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), manual: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() }),
    held: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["observed", "awaiting approval", "stopped"]).optional(),
    hasWorkLeft: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["ok", "failed", "blocked", "skipped"]),
    checked: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_repo_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .CHECK_LEVELS */ .Vb),
    because: texts,
    changes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .changeShape */ .W.extend({ drift: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(), waiting: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(), blocked: text })),
    errors: problems,
    notes: texts,
    wanted: approvals,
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
    unchanged: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    added: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ approvals, forget: approvals }),
});
const stored = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ part: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().transform(_engine_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePart */ .x2), outcome });
async function savePart(folder, part, result) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `part-${part.number}.json`), JSON.stringify({ part: (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPart */ .l1)(part), outcome: result }));
}
async function readParts(folder) {
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { recursive: true }).catch(() => []);
    const read = async (file) => {
        const { part, outcome } = stored.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), "utf8")));
        return part && { part, outcome };
    };
    const found = files.filter((file) => FILE.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))).map((file) => read(file).catch(() => undefined));
    return (await Promise.all(found)).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .isDefined */ .O9).sort((a, b) => a.part.number - b.part.number);
}
function gaps(parts, folder, head) {
    const count = Math.max(0, ...parts.map((part) => part.count));
    const missing = Array.from({ length: count }, (_, i) => i + 1).filter((n) => !parts.some((one) => one.number === n));
    const remedy = "Run the jobs that failed or were cancelled again.";
    if (count === 0)
        return [{ message: `No part left a result for ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_9__/* .shortSha */ .Fu)(head)} in ${folder}. ${remedy}` }];
    if (missing.length > 0)
        return [{ message: `Of ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(count, "part")}, these left no result: ${missing.join(", ")}. ${remedy}` }];
    return (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)(parts) ? [] : [{ message: "The parts come from different splits. Run the whole pipeline again." }];
}
async function gatherParts(folder, expected) {
    const isOurs = ({ command, head }) => command === expected.command && head === expected.head;
    const found = (await readParts(folder)).filter((one) => isOurs(one.outcome));
    const parts = found.map(({ part }) => part);
    const unreadable = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).then(() => [], _common_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsOf */ .GW);
    const all = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .combined */ .yX)({ ...expected, errors: [...gaps(parts, folder, expected.head), ...unreadable] }, found.map((one) => one.outcome));
    const byWeight = all.shards.toSorted((a, b) => b.errors.length - a.errors.length || b.changes.length - a.changes.length);
    const kept = new Set((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .distinctBy */ .ey)(byWeight, _engine_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOfOutcome */ ._u));
    return { ...all, shards: all.shards.filter((one) => kept.has(one)) };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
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
