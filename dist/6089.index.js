"use strict";
exports.id = 6089;
exports.ids = [6089];
exports.modules = {

/***/ 17486:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: function() { return /* binding */ readStored; },
/* harmony export */   Wc: function() { return /* binding */ installationKey; },
/* harmony export */   k7: function() { return /* binding */ stageRecord; },
/* harmony export */   oq: function() { return /* binding */ shardRecord; },
/* harmony export */   uB: function() { return /* binding */ FORMAT; },
/* harmony export */   z4: function() { return /* binding */ toStored; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98788);
/* harmony import */ var _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55280);
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12652);



const FORMAT = 1;
const subjects = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const status = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["pending", "applying", "failed", "blocked"]);
const stageRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    commit,
    renderer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    helm: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    kustomize: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const storedShard = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    stage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    footprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ connection: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, items: subjects }).optional(),
    forgotten: subjects.optional(),
    deferred: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), item: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).optional(),
    memo: _data_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8.optional(),
    spent: subjects.optional(),
    dirty: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        status,
        commit: commit.optional(),
        since: commit.optional(),
        reviewed: subjects,
        owed: subjects,
        receipts: subjects.optional(),
        approvals: subjects.optional(),
    })
        .transform(({ owed, ...mark }) => ({ ...mark, attempted: owed }))
        .optional(),
});
const shardRecord = storedShard.transform((stored) => {
    if (stored.memo === undefined)
        return stored;
    const { memo, ...rest } = stored;
    return { ...rest, targetState: memo };
});
function toStored(record) {
    const { targetState: memo, dirty } = record;
    if (memo === undefined && dirty === undefined)
        return record;
    return {
        ...record,
        targetState: undefined,
        memo,
        dirty: dirty && { ...dirty, attempted: undefined, owed: dirty.attempted },
    };
}
function installationKey(folder) {
    return encodeURIComponent(folder).replace(/[^\w%-]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
function readStored(shape, read, where) {
    const damaged = new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The ledger at ${where} is damaged. Restore it, or delete it: a first run adopts what is live and deletes nothing.`);
    let stored;
    try {
        stored = read();
    }
    catch {
        throw damaged;
    }
    const format = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).safeParse(stored).data?.format ?? FORMAT;
    if (format > FORMAT) {
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The ledger at ${where} has format ${format}, and this shardgate knows formats up to ${FORMAT}. Upgrade shardgate.`);
    }
    const result = shape.safeParse(stored);
    if (!result.success)
        throw damaged;
    return result.data;
}


/***/ }),

/***/ 46089:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitLedger: function() { return /* binding */ GitLedger; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/ledger/format.ts
var format = __webpack_require__(17486);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/compile.js
var compile = __webpack_require__(27478);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(98788);
;// CONCATENATED MODULE: ./src/ledger/git-contents.ts


const stored = compile/* compile */.wE(schemas/* object */.Ikc({
    lease: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), holder: schemas/* string */.YjP(), expires: schemas/* number */.aig() }).nullable(),
    stages: schemas/* record */.g1P(schemas/* string */.YjP(), format/* stageRecord */.k7),
    shards: schemas/* record */.g1P(schemas/* string */.YjP(), format/* shardRecord */.oq),
}));
function readContents(text, where) {
    const { lease, stages, shards } = (0,format/* readStored */.CL)(stored, () => JSON.parse(text), where);
    return { lease, stages: new Map(Object.entries(stages)), shards: new Map(Object.entries(shards)) };
}
function membersOf(shards) {
    return Array.from(shards, ([label, record]) => `${JSON.stringify(label)}:${JSON.stringify((0,format/* toStored */.z4)(record))}`).join();
}
class Writer {
    ref;
    contents;
    own;
    others;
    constructor(ref, contents, labels = []) {
        this.ref = ref;
        this.contents = contents;
        this.own = new Set(labels);
    }
    set(label, record) {
        if (!this.own.has(label))
            this.others = undefined;
        this.own.add(label);
        if (record)
            this.contents.shards.set(label, record);
        else
            this.contents.shards.delete(label);
    }
    async store() {
        const { contents, own } = this;
        const { lease, stages, shards } = contents;
        const others = (this.others ??= Buffer.from(membersOf([...shards].filter(([label]) => !own.has(label)))));
        const ours = membersOf([...shards].filter(([label]) => own.has(label)));
        const head = JSON.stringify({ format: format/* FORMAT */.uB, lease, stages: Object.fromEntries(stages) }).slice(0, -1);
        const parts = [
            Buffer.from(`${head},"shards":{`),
            others,
            Buffer.from(`${others.length > 0 && ours ? "," : ""}${ours}}}\n`),
        ];
        const commit = await this.ref.write(Buffer.concat(parts), contents.commit);
        contents.commit = commit ?? contents.commit;
        return commit !== undefined;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/network/retry.ts
var retry = __webpack_require__(98904);
;// CONCATENATED MODULE: ./src/ledger/git-ref.ts




const FILE = "ledger.json";
const ATTEMPTS = 4;
class GitRef {
    git;
    name;
    parse;
    last;
    constructor(git, name, parse) {
        this.git = git;
        this.name = name;
        this.parse = parse;
    }
    async read() {
        for (let attempt = 1;; attempt++) {
            const commit = await this.tip();
            if (commit === undefined || commit === this.last?.commit)
                return commit === undefined ? undefined : this.last;
            const show = () => this.git.ask(["cat-file", "blob", `${commit}:${FILE}`]);
            const text = (await show()) ?? (await this.git.remote([...git/* FETCH */.tH, "origin", this.name], retry/* REQUEST_TIMEOUT_MS */.j2).then(show));
            if (text !== undefined)
                return (this.last = { ...this.parse(text), commit });
            if (attempt === ATTEMPTS)
                throw new problem/* Failure */.HR(`Cannot read ${FILE} from ${this.name}. Check that the job may fetch from origin.`);
        }
    }
    async write(input, expected) {
        const { git } = this;
        const blob = await git.text(["-c", "core.compression=1", "hash-object", "-w", "--stdin"], { input });
        const tree = await git.text(["mktree"], { input: `100644 blob ${blob}\t${FILE}\n` });
        const commit = await git.text(["commit-tree", "--no-gpg-sign", "-m", "shardgate ledger", tree]);
        for (let attempt = 1;; attempt++) {
            const swap = `--force-with-lease=${this.name}:${expected ?? ""}`;
            const { status, stderr } = await ((await git.hasOrigin())
                ? git.remote(["push", "--quiet", "--no-verify", swap, "origin", `${commit}:${this.name}`], retry/* REQUEST_TIMEOUT_MS */.j2)
                : git.run(["update-ref", this.name, commit, expected ?? ""]));
            if (status === 0)
                return commit;
            const tip = await this.tip();
            if (tip !== expected)
                return tip === commit ? commit : undefined;
            if (attempt === ATTEMPTS)
                throw this.unwritable(stderr);
            await (0,promises_.setTimeout)(50 * attempt);
        }
    }
    async probe() {
        if (!(await this.git.hasOrigin()))
            return;
        const push = ["push", "--dry-run", "--force", "--no-verify", "origin", `HEAD:${this.name}`];
        const { status, stderr } = await this.git.remote(push, retry/* REQUEST_TIMEOUT_MS */.j2);
        if (status !== 0)
            throw this.unwritable(stderr);
    }
    unwritable(stderr) {
        return new problem/* Failure */.HR(`Cannot write ${this.name}. The job needs \`contents: write\` on GitHub, or on GitLab a Developer's token with write_repository in GITLAB_PUSH_TOKEN or GITLAB_TOKEN. Git said: ${stderr}`);
    }
    async tip() {
        if (!(await this.git.hasOrigin()))
            return this.git.ask(["rev-parse", "--quiet", "--verify", this.name]);
        const { status, stdout, stderr } = await this.git.remote(["ls-remote", "origin", this.name], retry/* REQUEST_TIMEOUT_MS */.j2);
        if (status !== 0)
            throw new problem/* Failure */.HR(`Cannot read ${this.name} from origin. Git said: ${stderr}`);
        return new RegExp(`^(\\w+)\\t${this.name}$`, "m").exec(stdout.toString())?.[1];
    }
}

// EXTERNAL MODULE: ./src/ledger/heartbeat.ts
var heartbeat = __webpack_require__(51245);
;// CONCATENATED MODULE: ./src/ledger/git-ledger.ts






function heldBy({ lease }) {
    return lease && lease.expires > Date.now() ? [{ holder: lease.holder, expires: lease.expires }] : [];
}
function stateOf(contents) {
    return { stages: contents.stages, shards: contents.shards, leases: heldBy(contents) };
}
class GitLease extends heartbeat/* Heartbeat */.X {
    writer;
    lease;
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(writer, lease, leaseMs) {
        super(lease.expires, leaseMs);
        this.writer = writer;
        this.lease = lease;
    }
    read() {
        return Promise.resolve(stateOf(this.writer.contents));
    }
    async advance({ stage, from, to, dirty }) {
        const { stages } = this.writer.contents;
        if (stages.get(stage)?.commit !== from)
            return false;
        stages.set(stage, to);
        await this.mark(dirty);
        return true;
    }
    async mark(dirty) {
        for (const [label, record] of dirty)
            this.record(label, record);
        await this.save();
        this.check();
    }
    record(label, record) {
        this.writer.set(label, record);
    }
    async release() {
        await this.stop();
        if (!(await this.save(() => (this.writer.contents.lease = null))))
            this.check();
    }
    renew(expires) {
        return this.save(() => (this.writer.contents.lease = { ...this.lease, expires }));
    }
    save(change) {
        return this.inTurn(async () => {
            change?.();
            const saved = await this.writer.store();
            if (!saved)
                this.lose();
            return saved;
        });
    }
}
class GitLedger {
    leaseMs;
    ref;
    constructor(git, folder, leaseMs) {
        this.leaseMs = leaseMs;
        const name = folder === "" ? "refs/shardgate/ledger" : `refs/shardgate/ledgers/${(0,format/* installationKey */.Wc)(folder)}`;
        this.ref = new GitRef(git, name, (text) => readContents(text, name));
    }
    async read() {
        return stateOf(await this.contents());
    }
    async tryLease(labels, holder) {
        for (;;) {
            const contents = await this.contents();
            const [other] = heldBy(contents);
            if (other)
                return other;
            const lease = (contents.lease = { id: (0,external_node_crypto_.randomUUID)(), holder, expires: Date.now() + this.leaseMs });
            const writer = new Writer(this.ref, contents, labels);
            if (await writer.store())
                return new GitLease(writer, lease, this.leaseMs);
        }
    }
    async unlock() {
        for (;;) {
            const contents = await this.contents();
            const held = heldBy(contents);
            if (held.length === 0 || (await new Writer(this.ref, { ...contents, lease: null }).store()))
                return held;
        }
    }
    probe() {
        return this.ref.probe();
    }
    create() {
        return Promise.resolve(`The ledger is the ref ${this.ref.name}, which the first apply makes.`);
    }
    async contents() {
        const { commit, lease = null, stages, shards } = (await this.ref.read()) ?? {};
        return { commit, lease, stages: new Map(stages), shards: new Map(shards) };
    }
}


/***/ }),

/***/ 51245:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ Heartbeat; }
/* harmony export */ });
/* harmony import */ var _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12652);

class Heartbeat {
    expires;
    leaseMs;
    lost = false;
    beating;
    timer;
    constructor(expires, leaseMs) {
        this.expires = expires;
        this.leaseMs = leaseMs;
        this.timer = setInterval(() => void (this.beating ??= this.beat().finally(() => (this.beating = undefined))), leaseMs / 4).unref();
    }
    check() {
        if (!this.lost && Date.now() < this.expires - this.leaseMs / 3)
            return;
        throw new _errors_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR("This run has lost its lease, so it stopped writing. The next run finishes the work.");
    }
    lose() {
        this.lost = true;
    }
    async stop() {
        clearInterval(this.timer);
        await this.beating;
    }
    async beat() {
        const expires = Date.now() + this.leaseMs;
        const renewed = await this.renew(expires).catch(() => undefined);
        if (renewed === true)
            this.expires = expires;
        else if (renewed === false)
            this.lose();
    }
}


/***/ })

};
;