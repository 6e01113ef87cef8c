export const id = 4384;
export const ids = [4384];
export const modules = {

/***/ 35377:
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
// EXTERNAL MODULE: ./src/repo/settings.ts
var repo_settings = __webpack_require__(49359);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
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
function historyOf({ integration, before, after }, record) {
    const inGit = before === after ? [] : integration.compare(before?.desired, after?.desired);
    const known = (0,desired_state/* isActive */.$m)(before) ? before.footprint : undefined;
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
            ...inGit.map(engine_integration/* subjectOf */.et),
        ]),
        previous: record?.dirty ? mergeFootprints(known, recorded) : mergeFootprints(recorded, known),
    };
}

;// CONCATENATED MODULE: ./src/engine/plan-shard.ts







function placed({ after, before }, { subject, ...problem }) {
    const shard = after ?? before;
    const place = shard?.claims?.find((claim) => claim.subject === subject)?.place;
    return problem.file === undefined ? { ...place, ...problem } : problem;
}
class ShardPlanner {
    visit;
    options;
    surroundings;
    label;
    history;
    isObserved;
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
        const offline = { checked: "offline", changes: this.history.inGit };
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
        const { claims, planned, isApplying } = this.surroundings;
        const { cache, renderer, settings } = this.options;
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
        ];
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
            memoOf: (key) => this.options.records.get((0,desired_state/* labelOf */.Wy)({ ...visit, key }))?.memo,
            planned,
            claimant: async (claim) => {
                await claims.load([claim]);
                return claims.holder(claim, label)?.label;
            },
        });
        const changes = plan.changes.map(({ change }) => change);
        if (plan.errors.length === 0 && !plan.isPartial)
            await cache?.put(inputs, { changes, notes: [...plan.notes] });
        return {
            checked: level,
            changes,
            steps: plan.changes,
            chores: plan.chores,
            deferred: plan.deferred,
            memo: plan.memo,
            isPartial: plan.isPartial,
            errors: plan.errors,
            notes: plan.notes,
        };
    }
    async spare(changes) {
        const { claims } = this.surroundings;
        const result = { kept: [], heirs: new Map(), forgotten: [] };
        await claims.load(changes.flatMap((change) => (change.action === "delete" ? change.claims : [])));
        for (const change of changes) {
            const subject = (0,engine_integration/* subjectOf */.et)(change);
            const heir = change.claims.map((claim) => claims.holder(claim, this.label)?.label).find(collections/* isDefined */.O9);
            const isForgotten = this.history.record?.forgotten?.includes(subject) === true ||
                (0,approvals/* names */.Dy)(this.options.settings.forget, this.visit, subject);
            if (change.action !== "delete")
                result.kept.push(change);
            else if (heir !== undefined)
                result.heirs.set(heir, [...(result.heirs.get(heir) ?? []), subject]);
            else if (isForgotten)
                result.forgotten.push(subject);
            else
                result.kept.push(change);
        }
        return result;
    }
    async judge({ checked, plannedAt, steps = [], chores = [], ...draft }) {
        const { visit, history } = this;
        const { kept, heirs, forgotten } = await this.spare(draft.changes);
        const doomed = kept.filter(({ action }) => action === "delete");
        const doubt = doomed.length > 0 ? await this.surroundings.claims.doubt(doomed.flatMap(({ claims }) => claims)) : undefined;
        const errors = [
            ...(draft.errors ?? []).map((error) => placed(visit, error)),
            ...(doubt ? [(0,selection/* suspension */.E)(doubt)] : []),
        ];
        const withDrift = kept.map((change) => ({
            ...change,
            drift: !history.reviewed.has(change.cause ?? (0,engine_integration/* subjectOf */.et)(change)),
        }));
        const { changes, wanted } = (0,approvals/* gate */.Gj)(visit, withDrift, this.options.settings.approvals);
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
            isPartial: draft.isPartial,
            forgotten,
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







class Agenda {
    claims;
    selected;
    visits;
    constructor(claims, selected, visits) {
        this.claims = claims;
        this.selected = selected;
        this.visits = visits;
    }
    static async draw(comparison, selected, options, mayJoin) {
        const claims = new engine_claims/* Claims */.U(comparison.head);
        const visits = new Map();
        for (let fresh = selected; fresh.length > 0;) {
            fresh = await (0,desired_state/* inBatches */.oq)(fresh, async (visit) => {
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
        return new Agenda(claims, new Set(selected.map(desired_state/* labelOf */.Wy)), visits);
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
                guard?.check();
                const planned = (need) => plannedFor(visit, plans, need);
                const surroundings = { claims: this.claims, planned, isApplying: guard !== undefined };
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
;// CONCATENATED MODULE: ./src/engine/records.ts



function unfinishedRecord({ after, before }, { record, previous, reviewed }, mark) {
    const { since } = record?.dirty ?? mark;
    return {
        ...record,
        source: after?.source ?? before?.source ?? record?.source ?? "",
        footprint: mergeFootprints(previous, after?.footprint),
        dirty: { ...mark, since, reviewed: [...reviewed] },
    };
}
function dirtyRecord(plan, status, since) {
    const { visit, history, outcome } = plan;
    const started = outcome.status === "ok" ? outcome.changes.map(engine_integration/* subjectOf */.et) : [];
    const owed = status === "pending" ? [] : (0,collections/* distinct */.dM)([...(history.record?.dirty?.owed ?? []), ...started]);
    return unfinishedRecord(visit, history, { status, since, owed });
}
function cleanRecord({ visit: { after }, outcome, forgotten, deferred = [], memo }, commit) {
    if (after === undefined || outcome.status === "skipped")
        return undefined;
    return {
        applied: commit,
        source: after.source,
        footprint: after.footprint,
        ...(forgotten.length > 0 && { forgotten }),
        ...(deferred.length > 0 && { deferred }),
        ...(memo !== undefined && { memo }),
    };
}

;// CONCATENATED MODULE: ./src/engine/execution.ts








class Execution {
    agenda;
    undertaking;
    plans;
    failures = new Map();
    finished = new Set();
    journals = new Map();
    withDeletionsLeft = new Set();
    constructor(plans, agenda, undertaking) {
        this.agenda = agenda;
        this.undertaking = undertaking;
        this.plans = new Map(plans.map((plan) => [(0,desired_state/* labelOf */.Wy)(plan.visit), plan]));
    }
    async run(guard, concurrency) {
        const limit = (0,p_limit/* default */.A)(concurrency);
        const plans = [...this.plans.values()];
        for (const plan of plans)
            if (this.isGoing(plan) && plan.steps.length === 0)
                this.finish(plan);
        for (const phase of engine_integration/* PHASES */.ZG) {
            const due = plans.filter((plan) => this.isGoing(plan) && plan.steps.some((step) => step.phase === phase));
            if (phase === "delete" && this.undertaking.leavesDeletions)
                for (const plan of due)
                    this.leave(plan);
            else if (phase === "settle")
                await Promise.all(due.map((plan) => this.runPhase(plan, phase, guard)));
            else
                await limit.map(due, (plan) => this.runPhase(plan, phase, guard));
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
            const outcome = { ...plan.outcome, ...this.journals.get(plan) };
            if (this.withDeletionsLeft.has(plan)) {
                const left = new Set(plan.steps.flatMap(({ phase, change }) => (phase === "delete" && change ? (0,engine_integration/* subjectOf */.et)(change) : [])));
                const changes = outcome.changes.filter((change) => !left.has((0,engine_integration/* subjectOf */.et)(change)));
                return { ...outcome, changes, hasDeletionsLeft: true };
            }
            const errors = this.failures.get(plan) ?? (this.isGoing(plan) && !this.finished.has(plan) ? interruption : []);
            return errors.length > 0 ? { ...outcome, status: "failed", errors } : outcome;
        });
    }
    isGoing(plan) {
        return (plan.outcome.status === "ok" || plan.outcome.status === "skipped") && !this.failures.has(plan);
    }
    obstacle({ visit }) {
        for (const need of visit.after?.needs ?? []) {
            const label = this.agenda.providerOf(visit, need);
            const provider = this.plans.get(label ?? "");
            if (provider && !this.isGoing(provider) && actionOn(provider, need) === "create")
                return label;
        }
        return undefined;
    }
    async runPhase(plan, phase, guard) {
        const obstacle = this.obstacle(plan);
        const steps = plan.steps.filter((step) => step.phase === phase).map(({ step }) => step);
        const { notes, milliseconds } = plan.outcome;
        const journal = (0,collections/* remember */.kY)(this.journals, plan, () => ({ notes: [...notes], milliseconds }));
        const started = performance.now();
        const errors = obstacle === undefined
            ? await plan.visit.integration.apply(steps, guard, (text) => journal.notes.push(text)).catch(problem/* problemsOf */.GW)
            : [{ message: `This needs ${obstacle}, which was not applied. Mend that shard first.` }];
        journal.milliseconds += performance.now() - started;
        if (errors.length > 0) {
            this.failures.set(plan, errors.map((error) => placed(plan.visit, error)));
            this.markDirty(plan, "failed");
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
    leave(plan) {
        this.withDeletionsLeft.add(plan);
        this.markDirty(plan, "pending");
    }
    markDirty(plan, status) {
        const { lease, since } = this.undertaking;
        lease.record((0,desired_state/* labelOf */.Wy)(plan.visit), dirtyRecord(plan, status, since));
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
// EXTERNAL MODULE: ./src/engine/policy.ts
var engine_policy = __webpack_require__(7542);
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
    constructor(context, run, setup) {
        this.context = context;
        this.run = run;
        this.setup = setup;
        this.deadline = Date.now() + setup.settings.ledger.waitSeconds * 1000;
    }
    async apply() {
        for (;;) {
            const outcome = await this.attempt(await this.setup.ledger.read());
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
        const backlog = await (0,engine_backlog/* backlogOf */.x)(context, state, { ...run, policy, base });
        const isOurs = await this.stillOurs(state);
        const enforced = backlog.enforced.filter(isOurs);
        const own = enforced.filter((visit) => (0,engine_scope/* takes */.n)(run.scope, visit));
        const isCurrent = seen?.commit === run.head && seen.renderer === context.renderer;
        const first = (this.first ??= { ...backlog, base });
        if (!isCurrent && own.length < enforced.length) {
            await this.markPending(enforced, state, base);
            return undefined;
        }
        const agenda = await Agenda.draw(backlog.comparison, own, this.options(state), (id) => isOurs(id) && run.scope.allows(id));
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
    options({ shards: records }) {
        const { settings, policy } = this.setup;
        const { renderer, progress } = this.context;
        return { settings, policy, level: "server", renderer, records, progress };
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
    advance(lease, state, dirty) {
        const { stage, head } = this.run;
        const to = { commit: head, renderer: this.context.renderer };
        return lease.advance({ stage, from: state.stages.get(stage)?.commit, to, dirty });
    }
    async leased(labels, state, work) {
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
        const { head, cancelled, leavesDeletions } = this.run;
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









async function awaiting(context, { head, scope, all }, settings, ledger, stage) {
    const [state, policy] = [await ledger.read(), new engine_policy/* Policy */.P(settings)];
    const { comparison, enforced } = await (0,engine_backlog/* currentBacklog */.h)(context, state, { stage, policy, head });
    const visits = enforced.filter((visit) => (0,engine_scope/* takes */.n)(scope, visit));
    const agenda = await Agenda.draw(comparison, visits, { level: "offline", records: state.shards }, () => false);
    const { renderer } = context;
    const plans = await agenda.plan({ settings, policy, level: "offline", renderer, records: state.shards });
    return {
        ...(0,engine_outcome/* emptyOutcome */.we)("apply", head),
        shards: plans.map(({ outcome }) => ({ ...outcome, held: "awaiting approval" })),
        notes: all ? [`Stage ${stage} is manual, so it is not repaired. \`shardgate drift\` checks it.`] : [],
    };
}
async function apply(context, run) {
    const settings = await (0,repo_settings/* readSettings */.sb)(context.repository, run.head);
    const policy = new engine_policy/* Policy */.P(settings);
    const stages = run.stage === undefined ? policy.stages : [{ ...policy.stage(run.stage), manual: false }];
    await context.configure(settings);
    const ledger = await context.ledger(settings);
    const lineage = new Lineage(context.repository.history, run.defaultBranch, run.head);
    await lineage.requireDefaultBranch();
    const outcomes = [];
    for (const { name: stage, manual } of stages) {
        const work = manual
            ? awaiting(context, run, settings, ledger, stage)
            : new StageApplier(context, { ...run, stage }, { settings, policy, ledger, lineage }).apply();
        const failed = (error) => ({ ...(0,engine_outcome/* emptyOutcome */.we)("apply", run.head), errors: (0,problem/* problemsOf */.GW)(error) });
        outcomes.push(await work.catch(failed));
    }
    return (0,engine_outcome/* combined */.yX)((0,engine_outcome/* emptyOutcome */.we)("apply", run.head), outcomes);
}

// EXTERNAL MODULE: ./src/repo/credentials.ts
var credentials = __webpack_require__(32410);
// EXTERNAL MODULE: ./src/repo/schemas/index.ts + 1 modules
var schemas = __webpack_require__(50350);
// EXTERNAL MODULE: ./src/engine/context.ts
var engine_context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/engine/plan-cache.ts
var plan_cache = __webpack_require__(9700);
;// CONCATENATED MODULE: ./src/engine/proposed-settings.ts



function addedEntries(before, after) {
    const known = new Set(before.map(json/* hashOf */.qQ));
    return after.filter((entry) => !known.has((0,json/* hashOf */.qQ)(entry)));
}
async function proposedSettings(repository, trees, trustHead) {
    const read = (tree, problems) => (0,repo_settings/* findSettings */.n4)(repository, tree).then((found) => found, (error) => void problems.push(...(0,problem/* problemsOf */.GW)(error)));
    const [errors, baseErrors] = [[], []];
    const [was, is] = await Promise.all([read(trees.base, baseErrors), read(trees.head, errors)]);
    const base = was ?? (0,repo_settings/* defaultSettings */.L6)();
    const head = is ?? (errors.length > 0 ? base : (0,repo_settings/* defaultSettings */.L6)());
    const settings = trustHead ? head : { ...base, approvals: head.approvals, forget: head.forget };
    const differing = Object.keys(head).filter((key) => (0,json/* hashOf */.qQ)([settings[key]]) !== (0,json/* hashOf */.qQ)([head[key]]));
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

// EXTERNAL MODULE: ./src/engine/visits.ts
var engine_visits = __webpack_require__(19252);
;// CONCATENATED MODULE: ./src/engine/plan.ts












const PIPELINE_FILES = [".github/workflows", ".gitlab-ci.yml", ".gitlab-ci.yaml", ".gitlab/*.yml", ".gitlab/*.yaml"];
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
    const [changed, { settings, base, head, isNew, ...found }] = await Promise.all([
        repository.history.changedFiles(run.base, merged),
        proposedSettings(repository, { base: run.base, head: merged }, run.trustHead === true),
    ]);
    const outcome = { ...(0,engine_outcome/* emptyOutcome */.we)(run.command, run.head), base: run.base, ...found };
    const level = run.level ?? settings.check;
    const [was, is] = [new engine_policy/* Policy */.P(base), new engine_policy/* Policy */.P(head)];
    const stage = run.stage === undefined ? undefined : is.stage(run.stage).name;
    const mayUpgrade = level !== "offline" && (await repository.history.differAt(run.base, merged, PIPELINE_FILES));
    if (!run.all && !mayUpgrade && !(await repository.mayMatter(changed, merged)))
        return outcome;
    const warnings = [...outcome.warnings];
    const ledgerIf = (isNeeded) => isNeeded && level !== "offline" ? readLedger(context, settings, warnings) : Promise.resolve(undefined);
    const isLedgerEarly = isNew || mayUpgrade || run.all === true || !is.equals(was);
    const [comparison, early] = await Promise.all([(0,engine_context/* compare */.U)(context, run.base, merged), ledgerIf(isLedgerEarly)]);
    const isInstallation = isNew && early?.stages.size === 0;
    const policy = isInstallation || run.trustHead ? is : new StricterPolicy(head, was);
    const allows = (id) => policy.modeOf(id) !== "ignore" && run.scope.allows(id) && (stage === undefined || is.stageOf(id).name === stage);
    const isTaken = (id) => allows(id) && run.scope.isShare(id);
    const selection = await comparison.select(isTaken);
    const ledger = isLedgerEarly ? early : await ledgerIf(selection.affected.length > 0);
    const records = ledger?.shards ?? new Map();
    const outdated = [...(ledger?.stages ?? [])].find(([name, seen]) => {
        const isAutomatic = is.stages.some((one) => one.name === name && !one.manual);
        return isAutomatic && seen.renderer !== renderer;
    })?.[1];
    const isAll = run.all === true || isInstallation || outdated !== undefined;
    const more = isAll ? comparison.head.ids() : is.handedOver(was, () => comparison.head.ids());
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
    const agenda = await Agenda.draw(comparison, visits, { level, trusted, records }, allows);
    const plans = await agenda.plan({
        settings,
        policy,
        level,
        renderer,
        records,
        trusted,
        cache,
        progress: context.progress,
    });
    const shards = plans.map((planned) => planned.outcome);
    const idle = is.equals(was) ? [] : is.idlePatterns(comparison.head.ids());
    const errors = [...outcome.errors, ...selection.errors, ...(run.all ? comparison.head.loadErrors() : [])];
    const reported = [...errors, ...shards.flatMap((shard) => shard.errors)];
    const misfits = await (0,schemas/* checkSchemas */.z)(comparison.head.snapshot, { changed, kinds: comparison.head.kinds, reported });
    const upgrade = `Every shard is planned: shardgate ${outdated?.renderer ?? ""} applied them last, and this is ${renderer}.`;
    return {
        ...outcome,
        shards,
        errors: (0,engine_outcome/* unreported */.B8)([...errors, ...misfits], shards),
        warnings: (0,problem/* distinctProblems */.Jk)([...warnings, ...selection.warnings, ...idle]),
        notes: isInstallation ? [welcome(shards)] : [...outcome.notes, ...(outdated ? [upgrade] : [])],
        unread: selection.unread,
        unchanged: isAll ? 0 : selection.unchanged.length,
    };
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
    const cancellation = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"]) {
        process.on(signal, () => {
            session.log(`${signal}: recording what is finished, and releasing the lease`);
            cancellation.abort(new problem/* Failure */.HR("The run was cancelled. The next run finishes the work."));
        });
    }
    return apply(await session.context(), {
        head: request.head,
        defaultBranch: request.defaultBranch ?? (await repository.history.defaultBranch()),
        holder: request.holder ?? `process ${process.pid} on ${(0,external_node_os_.hostname)()}`,
        stage: flags.stage,
        scope: request.scope ?? (await (0,filters/* scopeOf */.Od)(session, request.head)),
        all: request.all ?? flags.all,
        allowRewrite: flags["allow-rewrite"],
        leavesDeletions: flags.part !== undefined,
        cancelled: cancellation.signal,
    });
}
async function finishParts(session, folder, request) {
    const parts = await (0,part_file/* gatherParts */.k)(folder, (0,engine_outcome/* emptyOutcome */.we)("apply", request.head));
    const left = new Set(parts.shards.filter((shard) => shard.hasDeletionsLeft).map(engine_outcome/* labelOfOutcome */._u));
    if (left.size === 0)
        return parts;
    if (parts.errors.length > 0)
        return { ...parts, notes: [...parts.notes, "Deletions are left for the next run."] };
    const scope = { allows: (id) => left.has((0,desired_state/* labelOf */.Wy)(id)), isShare: () => true };
    const last = await runApply(session, { ...request, all: false, scope }).catch((error) => ({
        ...(0,engine_outcome/* emptyOutcome */.we)("apply", request.head),
        errors: (0,problem/* problemsOf */.GW)(error),
    }));
    const finished = new Map(last.shards.map((shard) => [(0,engine_outcome/* labelOfOutcome */._u)(shard), shard]));
    const shards = parts.shards.map((shard) => {
        const rest = finished.get((0,engine_outcome/* labelOfOutcome */._u)(shard));
        return rest ? { ...rest, changes: [...shard.changes, ...rest.changes] } : shard;
    });
    return { ...parts, shards, errors: last.errors, notes: [...parts.notes, ...last.notes] };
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

/***/ 9958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   LI: () => (/* binding */ isUnexpired)
/* harmony export */ });
/* harmony import */ var _common_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48807);
/* harmony import */ var _integration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35428);


const MOST_DELETIONS = 25;
function isUnexpired(lastDay) {
    return lastDay >= new Date().toISOString().slice(0, 10);
}
function names(entries, id, subject) {
    return entries.some(({ integration, shard, object, expires }) => (integration === undefined || integration === id.integration.name) &&
        (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(shard, id.key) &&
        (object === undefined || (subject !== undefined && (0,_common_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(object, subject))) &&
        (expires === undefined || isUnexpired(expires)));
}
function gate(id, changes, approvals) {
    const unapproved = new Set(changes.filter((change) => !change.approved && !names(approvals, id, (0,_integration_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change))));
    const deletions = [...unapproved].filter(({ action }) => action === "delete").length;
    const isMass = deletions > MOST_DELETIONS;
    const reasonFor = ({ action, risk, drift }) => {
        if (risk !== undefined)
            return risk;
        if (action === "delete" && isMass)
            return `the shard deletes ${deletions} objects, more than ${MOST_DELETIONS}`;
        const destroys = action === "delete" || action === "replace";
        return destroys && drift
            ? "it follows from the live state, not from a commit, so nobody has reviewed it"
            : undefined;
    };
    const judged = changes.map((change) => (unapproved.has(change) ? { ...change, blocked: reasonFor(change) } : change));
    const shard = { integration: id.integration.name, shard: id.key };
    const blocked = judged.filter((change) => change.blocked !== undefined);
    return {
        changes: judged,
        wanted: isMass ? [shard] : blocked.map((change) => ({ ...shard, object: (0,_integration_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change) })),
    };
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ currentBacklog),
/* harmony export */   x: () => (/* binding */ backlogOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49359);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86173);
/* harmony import */ var _desired_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(317);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22652);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7542);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73372);
/* harmony import */ var _visits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19252);








async function sinceLastWhole(context, { head }, { shards }, visits) {
    const recordOf = (id) => shards.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(id));
    const earlier = new Map();
    const dirty = visits.filter((visit) => recordOf(visit)?.dirty);
    for (const [since, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(dirty, (visit) => recordOf(visit)?.dirty?.since)) {
        const commit = since && (await context.repository.history.find(since));
        const comparison = new _selection_js__WEBPACK_IMPORTED_MODULE_5__/* .Comparison */ .U(commit ? await (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .desiredState */ .I)(context, commit) : undefined, head);
        for (const visit of await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .oq)(group, (id) => comparison.visit(id, recordOf(id)?.source)))
            earlier.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(visit), visit);
    }
    return visits.map((visit) => earlier.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(visit)) ?? visit);
}
async function backlogOf(context, ledger, request) {
    const { stage, policy, base } = request;
    const isInStage = (id) => policy.modeOf(id) !== "ignore" && policy.stageOf(id).name === stage;
    const [comparison, earlier] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(context, base, request.head),
        base === undefined ? undefined : (0,_repo_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(context.repository, base).catch(() => undefined),
    ]);
    const selection = await comparison.select(isInStage);
    const { head } = comparison;
    const everything = () => [...head.ids(), ...head.idsOf(ledger.shards.keys())];
    const isAll = request.all === true || !earlier || ledger.stages.get(stage)?.renderer !== context.renderer;
    const dirty = head.idsOf([...ledger.shards].flatMap(([label, record]) => ((record.dirty ?? record.deferred) ? label : [])));
    const questions = isAll ? [] : ["due", "moved"];
    const due = await Promise.all(questions.map((question) => (0,_due_js__WEBPACK_IMPORTED_MODULE_3__/* .shardsThatAre */ .$)(question, { head, ledger, policy }, isInStage)));
    const more = isAll ? everything() : [...policy.handedOver(new _policy_js__WEBPACK_IMPORTED_MODULE_4__/* .Policy */ .P(earlier), everything), ...dirty, ...due.flat()];
    const wanted = more.filter((id) => (request.all ? isInStage(id) : policy.writerOf(id) === stage));
    const visits = await (0,_visits_js__WEBPACK_IMPORTED_MODULE_6__/* .visitsFor */ .S)(comparison, selection, wanted, ledger.shards);
    const inMode = (mode) => visits.filter((visit) => policy.modeOf(visit) === mode);
    const enforced = await sinceLastWhole(context, comparison, ledger, inMode("enforce"));
    return { comparison, selection, enforced, observed: inMode("observe") };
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
    holders = new Map();
    added = new Set();
    resolved = new Map();
    asked = new Set();
    loading = Promise.resolve();
    constructor(state) {
        this.state = state;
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
        this.resolved.set((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id), shard);
        this.added.delete((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id));
        this.add(id, shard);
    }
    async load(claims) {
        const fresh = claims.filter((claim) => !this.asked.has(claim));
        for (const claim of fresh)
            this.asked.add(claim);
        const rendering = (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(this.state.claimants(fresh), async (id) => {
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
    async doubt(claims) {
        const rivals = await (0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .inBatches */ .oq)(this.state.claimants(claims), async (id) => this.resolved.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(id)) ?? (await this.state.render(id)).shard);
        return rivals.flatMap((shard) => shard?.errors ?? [])[0] ?? this.state.loadErrors()[0];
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
    const remembered = head.idsOf(labels).filter(isWanted);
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

/***/ 35428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ UNGUARDED),
/* harmony export */   S0: () => (/* binding */ EMPTY_PLAN),
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
function subjectOf({ kind, namespace, name }) {
    return namespace === undefined ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
}
const PHASES = ["place", "define", "change", "replace", "follow", "settle", "delete"];
const EMPTY_PLAN = { changes: [], errors: [], notes: [] };
const UNGUARDED = { check: () => undefined };


/***/ }),

/***/ 938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ unreported),
/* harmony export */   JQ: () => (/* binding */ gating),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   _u: () => (/* binding */ labelOfOutcome),
/* harmony export */   uL: () => (/* binding */ hasDrift),
/* harmony export */   we: () => (/* binding */ emptyOutcome),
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
function gating({ shards }) {
    return shards.filter(({ held }) => held === undefined);
}
function hasPassed(outcome) {
    const fails = ({ status }) => status === "failed" || (status === "blocked" && outcome.command !== "drift");
    return outcome.errors.length === 0 && !gating(outcome).some(fails);
}
function hasDrift(outcome) {
    return outcome.command === "drift" && gating(outcome).some(({ changes }) => changes.length > 0);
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
        const redact = (key, value) => typeof value === "string" && /^(?:diff|driftDiff|note)$/.test(key) ? this.secrets.redact(value) : value;
        const notes = plan.notes.map((note) => this.secrets.redact(note));
        const json = JSON.stringify({ ...plan, notes, plannedAt: Date.now() }, redact);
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
    const { before, after } = visit;
    if (before?.resolve === undefined && after?.resolve === undefined)
        return visit;
    const [was, is] = await Promise.all([
        before && resolved(before, { reach: "network", level, memo: records.get((0,_desired_state_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(visit))?.memo }),
        after && resolved(after, { reach: "network", level, trusted }),
    ]);
    return { ...visit, before: was, after: is };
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

/***/ 76576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ COMMENT_LIMITS)
/* harmony export */ });
const COMMENT_LIMITS = { github: 65_536, gitlab: 1_000_000 };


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
function inBatches(sources, check) {
    const problems = [];
    let file;
    const checkOne = (source) => {
        file = source.file;
        problems.push(...((0,common_problem/* attempt */.CD)(problems, () => check(source)) ?? []));
    };
    for (let at = 0; at < sources.length; at += BATCH.files) {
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
    problems.push(...inBatches(sources, check));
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73596);
/* harmony import */ var _engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(938);
/* harmony import */ var _engine_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9964);
/* harmony import */ var _engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9700);
/* harmony import */ var _repo_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49359);









const FILE = /^part-\d+\.json$/;
const [text, texts] = [zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(), zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())];
const problems = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), file: text, line: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional() }));
const approvals = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ integration: text, shard: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), object: text, expires: text, reason: text }));
const shard = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    integration: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    shard: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    stage: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), manual: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() }),
    held: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["observed", "awaiting approval"]).optional(),
    hasDeletionsLeft: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["ok", "failed", "blocked", "skipped"]),
    checked: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_repo_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECK_LEVELS */ .Vb),
    because: texts,
    changes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_engine_plan_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .changeShape */ .W.extend({ drift: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), blocked: text })),
    errors: problems,
    notes: texts,
    wanted: approvals,
    plannedAt: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
    objects: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    milliseconds: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
});
const outcome = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["plan", "apply", "drift"]),
    base: text,
    head: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    shards: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(shard),
    errors: problems,
    warnings: problems,
    notes: texts,
    unread: texts,
    unchanged: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    added: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ approvals, forget: approvals }),
});
const stored = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ part: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform(_engine_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePart */ .x2), outcome });
async function savePart(folder, part, result) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `part-${part.number}.json`), JSON.stringify({ part: (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPart */ .l1)(part), outcome: result }));
}
async function readParts(folder) {
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { recursive: true }).catch(() => []);
    const read = async (file) => {
        const { part, outcome } = stored.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), "utf8")));
        return part && { part, outcome };
    };
    const found = files.filter((file) => FILE.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))).map((file) => read(file).catch(() => undefined));
    return (await Promise.all(found)).filter(_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .isDefined */ .O9).sort((a, b) => a.part.number - b.part.number);
}
function gaps(parts, folder, head) {
    const count = Math.max(0, ...parts.map((part) => part.count));
    const missing = Array.from({ length: count }, (_, i) => i + 1).filter((n) => !parts.some((one) => one.number === n));
    const remedy = "Run the jobs that failed or were cancelled again.";
    if (count === 0)
        return [{ message: `No part left a result for ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shortSha */ .Fu)(head)} in ${folder}. ${remedy}` }];
    if (missing.length > 0)
        return [{ message: `Of ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(count, "part")}, these left no result: ${missing.join(", ")}. ${remedy}` }];
    return (0,_engine_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .isWhole */ .wP)(parts) ? [] : [{ message: "The parts come from different splits. Run the whole pipeline again." }];
}
async function gatherParts(folder, expected) {
    const isOurs = ({ command, head }) => command === expected.command && head === expected.head;
    const found = (await readParts(folder)).filter((one) => isOurs(one.outcome));
    const parts = found.map(({ part }) => part);
    const all = (0,_engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .combined */ .yX)({ ...expected, errors: gaps(parts, folder, expected.head) }, found.map((one) => one.outcome));
    const byWeight = all.shards.toSorted((a, b) => b.errors.length - a.errors.length || b.changes.length - a.changes.length);
    const kept = new Set((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(byWeight, _engine_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOfOutcome */ ._u));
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
