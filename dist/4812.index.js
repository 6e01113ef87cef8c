"use strict";
exports.id = 4812;
exports.ids = [4812];
exports.modules = {

/***/ 14812:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Promoter: function() { return /* binding */ Promoter; }
});

// EXTERNAL MODULE: ./src/data/collections.ts
var collections = __webpack_require__(38157);
// EXTERNAL MODULE: ./src/engine/apply/leasing.ts
var leasing = __webpack_require__(53172);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(62515);
// EXTERNAL MODULE: ./src/engine/integration.ts
var engine_integration = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/engine/select/select.ts
var select_select = __webpack_require__(22071);
;// CONCATENATED MODULE: ./src/engine/suggestions.ts



async function suggestionsAt(run, ledger) {
    const state = await run.stateAt(run.head);
    const answers = (0,select_select/* pollsOf */.qk)(run, state, ledger, () => true)
        .filter(({ integration }) => state.present.has(integration))
        .map(async ({ integration, poll }) => {
        const isClean = (key) => ledger.shards.get((0,engine_integration/* labelOf */.Wy)({ integration, key }))?.dirty === undefined;
        return integration.suggesting?.({ ...poll, settings: run.settings, isClean });
    });
    const all = (await Promise.all(answers)).filter(collections/* isDefined */.O9);
    return {
        suggestions: all.flatMap(({ suggestions }) => suggestions),
        warnings: all.flatMap(({ warnings }) => warnings),
    };
}

// EXTERNAL MODULE: ./src/errors/problem.ts
var problem = __webpack_require__(12652);
// EXTERNAL MODULE: ./src/data/json.ts
var json = __webpack_require__(15756);
// EXTERNAL MODULE: ./src/network/retry.ts
var retry = __webpack_require__(98904);
;// CONCATENATED MODULE: ./src/forge/suggested-requests.ts


const MARKER = /<!-- shardgate:promotion edits=([\w,]*) -->/;
const OUTDATED = "Closed by shardgate: this promotion is out of date.";
const markerFor = (ids) => `<!-- shardgate:promotion edits=${ids.join()} -->`;
function editsIn({ body }) {
    const ids = MARKER.exec(body)?.[1];
    return ids === undefined ? undefined : new Set(ids.match(/\w+/g));
}
function covers(request) {
    const ids = editsIn(request);
    return ({ id }) => ids?.has(id) ?? true;
}
class SuggestedRequests {
    requests;
    prefix;
    constructor(requests, folder) {
        this.requests = requests;
        this.prefix = `shardgate/promote-${(0,json/* hashOf */.qQ)(folder).slice(0, 6)}-`;
    }
    branchOf({ key }) {
        return this.prefix + key.slice(0, 12);
    }
    async changesFor(suggestions) {
        const open = (await (0,retry/* retrying */.R$)(() => this.requests.listOpen())).filter(({ branch }) => branch.startsWith(this.prefix));
        const byBranch = new Map(suggestions.map((suggestion) => [this.branchOf(suggestion), suggestion]));
        const holds = (request) => {
            const wanted = new Set(byBranch.get(request.branch)?.edits.map(({ id }) => id));
            return wanted.size > 0 && [...(editsIn(request) ?? [])].every((id) => wanted.has(id));
        };
        const outdated = open.filter((request) => !holds(request));
        const missing = [];
        for (const [branch, suggestion] of byBranch) {
            const current = open.find((request) => request.branch === branch && holds(request));
            if (!suggestion.isDue || (current && suggestion.edits.every(covers(current))))
                continue;
            const all = await (0,retry/* retrying */.R$)(() => this.requests.listFrom(branch));
            const settled = all.filter(({ isOpen }) => !isOpen).map(covers);
            const edits = suggestion.edits.filter((edit) => !settled.some((has) => has(edit)));
            if (edits.length === 0 || (current && edits.every(covers(current))))
                continue;
            if (current)
                outdated.push(current);
            missing.push({ ...suggestion, edits });
        }
        return { outdated, missing };
    }
    close({ number, body }) {
        const closed = `${markerFor([])}\n${OUTDATED}\n\n${body.replace(MARKER, "").trim()}`;
        return (0,retry/* retrying */.R$)(() => this.requests.close(number, closed));
    }
    open(suggestion, target, description) {
        const branch = this.branchOf(suggestion);
        const body = `${markerFor(suggestion.edits.map(({ id }) => id))}\n${description}`;
        return (0,retry/* retrying */.R$)(async () => {
            const made = (await this.requests.listOpen()).find((request) => request.branch === branch);
            return made?.number ?? this.requests.create({ branch, target, title: suggestion.title, body });
        });
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
var encoding_api = __webpack_require__(27775);
// EXTERNAL MODULE: ./src/process/temporary.ts
var temporary = __webpack_require__(95294);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/data/data.ts
var data = __webpack_require__(71766);
// EXTERNAL MODULE: ./src/yaml/events.ts
var events = __webpack_require__(22134);
// EXTERNAL MODULE: ./src/yaml/scalars.ts
var scalars = __webpack_require__(33922);
// EXTERNAL MODULE: ./src/yaml/yaml.ts + 1 modules
var yaml = __webpack_require__(79811);
;// CONCATENATED MODULE: ./src/yaml/splices.ts




const FLOW_TOKEN = /"(?:[^"\\]|\\.)*"|'[^']*'|(?<=\s)#.*|\S/g;
function quotedIfNeeded(text) {
    return /^\w+$/.test(text) && (0,scalars/* plainScalar */.dn)(text) === text ? text : JSON.stringify(text);
}
function replacement(source, event, word) {
    if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
        return { start: event.anchorStart - 1, end: event.anchorEnd, text: quotedIfNeeded(word) };
    const old = (0,events/* scalarText */.ws)(source, event).trim();
    const start = source.indexOf(old, event.valueStart);
    return { start, end: start + old.length, text: event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN ? quotedIfNeeded(word) : word };
}
function endOfLine(source, offset) {
    const end = source.indexOf("\n", offset);
    return end === -1 ? source.length : end;
}
function endOfBlock(source, { type, start }, column) {
    let end = endOfLine(source, start);
    for (let at = end + 1; at < source.length; at = endOfLine(source, at) + 1) {
        const line = source.slice(at, endOfLine(source, at));
        if (/^\s*(?:#|$)/.test(line))
            continue;
        const indent = line.search(/[^ ]/);
        if (indent < column || (indent === column && type === js_yaml/* EVENT_ID */.hy.SEQUENCE && line[indent] !== "-"))
            break;
        end = at + line.length;
    }
    return end;
}
function endOfFlow(source, { start }) {
    let [depth, end] = [0, start];
    for (const { 0: token, index } of source.slice(start).matchAll(FLOW_TOKEN)) {
        if (token === "[" || token === "{")
            depth++;
        if ((token === "]" || token === "}") && --depth === 0)
            break;
        if (!token.startsWith("#"))
            end = start + index + token.length;
    }
    return end;
}
function addition(source, parent, entries) {
    const added = parent.type === js_yaml/* EVENT_ID */.hy.MAPPING ? Object.fromEntries(entries) : entries.map(([, value]) => value);
    if (parent.style === js_yaml/* COLLECTION_STYLE */.Rl.FLOW) {
        const end = endOfFlow(source, parent);
        const separator = "[{,".includes(source.charAt(end - 1)) ? "" : ", ";
        const inner = JSON.stringify(added, null, 1).replace(/\n */g, " ").slice(1, -1).trim();
        return { start: end, end, text: separator + inner };
    }
    const column = parent.start - source.lastIndexOf("\n", parent.start) - 1;
    const end = endOfBlock(source, parent, column);
    return { start: end, end, text: `\n${(0,yaml/* dumpYaml */.M7)(added)}`.replaceAll("\n", `\n${" ".repeat(column)}`) };
}

;// CONCATENATED MODULE: ./src/yaml/assign.ts







const LINE_END = /\r\n?|\n/g;
const forParsing = (saved) => saved.replace(/^\ufeff/, "").replace(LINE_END, "\n");
const assign_valueOf = (saved) => (0,yaml/* firstDocument */.cX)((0,yaml/* parseYaml */.hN)(forParsing(saved)));
function endsOfLines(text) {
    return [...Array.from(text.matchAll(LINE_END), ({ index }) => index), text.length];
}
function spliced(saved, source, splices) {
    const [lineAt, sourceEnds, savedEnds] = [(0,events/* lineFinder */.ze)(source), endsOfLines(source), endsOfLines(saved)];
    const inSaved = (offset) => {
        const line = lineAt(offset) - 1;
        return offset + (savedEnds[line] ?? 0) - (sourceEnds[line] ?? 0);
    };
    const lineEnd = saved.match(LINE_END)?.[0] ?? "\n";
    let [result, copied] = ["", 0];
    const indentOf = ({ text }) => text.search(/\S/);
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || indentOf(b) - indentOf(a))) {
        result += saved.slice(copied, inSaved(start)) + text.replaceAll("\n", lineEnd);
        copied = inSaved(end);
    }
    return result + saved.slice(copied);
}
function edited(saved, assignments, isScalarsOnly) {
    const text = forParsing(saved);
    const [lines, parsed] = [new events/* Lines */.qo(text), (0,yaml/* parseYaml */.hN)(text)];
    const { source } = lines.stream;
    const document = parsed.documents.findIndex(({ value }) => value !== null);
    const wanted = assignments.filter(({ path, value }) => !(0,data/* same */.FB)((0,data/* dig */.rO)((0,yaml/* firstDocument */.cX)(parsed), ...path), value));
    const replacements = wanted.flatMap(({ path, value }) => {
        const event = lines.eventAt(path, document);
        const isReplaced = event?.type === js_yaml/* EVENT_ID */.hy.SCALAR || (event?.type === js_yaml/* EVENT_ID */.hy.ALIAS && !isScalarsOnly);
        return isReplaced && typeof value === "string" ? replacement(source, event, value) : [];
    });
    const missing = isScalarsOnly ? [] : wanted.filter(({ path }) => lines.eventAt(path, document) === undefined);
    const byParent = (0,collections/* groupBy */.$z)(missing, ({ path }) => lines.eventAt(path.slice(0, -1), document));
    const additions = [...byParent].flatMap(([parent, group]) => {
        if (parent?.type !== js_yaml/* EVENT_ID */.hy.MAPPING && parent?.type !== js_yaml/* EVENT_ID */.hy.SEQUENCE)
            return [];
        return addition(source, parent, group.map(({ path, value }) => [String(path.at(-1)), value]));
    });
    return spliced(saved, source, [...replacements, ...additions]);
}
function expectedOf(saved, assignments) {
    const expected = (0,data/* copy */.C)(assign_valueOf(saved), true);
    for (const { path, value } of assignments) {
        const [parent, last] = [(0,data/* dig */.rO)(expected, ...path.slice(0, -1)), path.at(-1)];
        if (Array.isArray(parent))
            parent[Number(last)] = value;
        else if ((0,data/* isMap */.jh)(parent))
            (0,data/* setKey */.qL)(parent, String(last), value);
    }
    return expected;
}
function assign_assign(saved, assignments) {
    return (0,problem/* attempt */.CD)([], () => {
        const result = edited(edited(saved, assignments, true), assignments, false);
        return (0,data/* same */.FB)(assign_valueOf(result), expectedOf(saved, assignments)) ? result : undefined;
    });
}

;// CONCATENATED MODULE: ./src/git/edits.ts





function withValues(bytes, assignments) {
    const found = (0,encoding_api/* getBOMEncoding */.s)(bytes) ?? "utf-8";
    const text = assign_assign(new TextDecoder(found, { ignoreBOM: true }).decode(bytes), assignments);
    if (text === undefined)
        return undefined;
    const result = Buffer.from(text, found === "utf-8" ? "utf8" : "utf16le");
    return found === "utf-16be" ? result.swap16() : result;
}
async function indexEntry(git, parent, file, assignments) {
    const listed = await git.text(["--literal-pathspecs", "ls-tree", "-z", "--full-name", parent, "--", file]);
    const [, mode, id, path] = /^(100\d+) blob (\w+)\t([^\0]+)/.exec(listed) ?? [];
    if (mode === undefined || id === undefined || path === undefined)
        throw new problem/* Failure */.HR({
            file,
            message: "This file is a link or lies behind one, so it is not edited. Put the file itself here.",
        });
    const input = withValues(await git.bytes(["cat-file", "blob", id]), assignments);
    if (input === undefined) {
        const message = "This file cannot be edited without changing other values in it. Write the target out, with no anchor or alias.";
        throw new problem/* Failure */.HR({ file, message });
    }
    return `${mode} ${await git.text(["hash-object", "-w", "--stdin"], { input })}\t${path}\0`;
}
async function commitValues(git, parent, files, message) {
    const entries = [];
    for (const [file, assignments] of files)
        entries.push(await indexEntry(git, parent, file, assignments));
    const env = { GIT_INDEX_FILE: (0,external_node_path_.join)((0,temporary/* temporaryFolder */.yy)(), "index") };
    await git.text(["read-tree", parent], { env });
    await git.text(["update-index", "-z", "--index-info"], { env, input: entries.join("") });
    const tree = await git.text(["write-tree", "--missing-ok"], { env });
    return git.text(["commit-tree", "--no-gpg-sign", "-p", parent, tree], { input: message });
}

// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/text/words.ts + 1 modules
var words = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/cli/selecting.ts
var selecting = __webpack_require__(99654);
// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
;// CONCATENATED MODULE: ./src/cli/promoter.ts











const LEASE_WAIT_MS = 60_000;
const MOST_LINES = 100;
function descriptionOf({ edits }) {
    const rest = edits.length - MOST_LINES;
    return [
        ...edits.slice(0, MOST_LINES).map(({ summary }) => `- ${(0,markup/* prose */.CS)(summary)}`),
        ...(rest > 0 ? [`- And ${(0,words/* plural */.LS)(rest, "more target")}.`] : []),
        "",
        "Every publisher has had this commit applied and healthy. Close this request to turn the promotion down: shardgate does not open it again.",
    ].join("\n");
}
class Promoter {
    session;
    forge;
    notes = [];
    problems = [];
    constructor(session, forge) {
        this.session = session;
        this.forge = forge;
    }
    async run() {
        const first = await (0,selecting.connectedRun)(this.session, { head: await this.tip() });
        const { outdated, missing } = await this.changesAt(first);
        if (outdated.length + missing.length === 0)
            return;
        const [ledger, giveUp] = [await first.openLedger(first.settings), Date.now() + LEASE_WAIT_MS];
        await (0,signals/* cancellable */.nZ)(first.log, async ({ cancelled, protect }) => {
            const lease = await (0,leasing/* waitForLease */.t)(ledger, {
                labels: ["promotion"],
                holder: this.forge.jobUrl ?? "a promotion",
                deadline: Infinity,
                isStale: () => Promise.resolve(Date.now() > giveUp),
                cancelled,
                log: first.log,
            });
            if (lease === undefined)
                return void this.notes.push("Promotions are left to the run that holds the lease.");
            const check = () => {
                cancelled.throwIfAborted();
                lease.check();
            };
            await protect(this.write(check).finally(() => lease.release()));
        });
    }
    target = (0,collections/* once */.Oo)(async () => this.forge.defaultBranch ?? this.session.repository.history.defaultBranch());
    requests = (0,collections/* once */.Oo)(async () => new SuggestedRequests(await this.forge.requests(), await this.session.repository.git.folder()));
    async tip() {
        const branch = await this.target();
        const tip = await this.session.repository.history.fetchBranch(branch);
        if (tip === undefined)
            throw new problem/* Failure */.HR(`Cannot fetch ${branch}. Check that the job may fetch from origin.`);
        return tip;
    }
    async changesAt(run) {
        if (!run.settings.promotion.auto)
            return { outdated: [], missing: [] };
        const { suggestions, warnings } = await suggestionsAt(run, await (0,engine_run/* readLedger */.SC)(run));
        this.problems = (0,problem/* distinctProblems */.Jk)([...this.problems, ...warnings]);
        return (await this.requests()).changesFor(suggestions);
    }
    async write(check) {
        const run = await (0,engine_run/* startRun */.AD)(await this.session.context(), { head: await this.tip() });
        const { outdated, missing } = await this.changesAt(run);
        const report = (error) => void this.problems.push(...(0,problem/* problemsOf */.GW)(error));
        const [requests, stillOpen] = [await this.requests(), new Set()];
        for (const request of outdated) {
            check();
            await this.close(request).catch((error) => {
                stillOpen.add(request.branch);
                report(error);
            });
        }
        for (const suggestion of missing.filter((one) => !stillOpen.has(requests.branchOf(one)))) {
            check();
            await this.open(suggestion, run.head).catch(report);
        }
    }
    async close(request) {
        await (await this.requests()).close(request);
        this.notes.push(`Closed merge request ${request.number}, whose promotion is out of date.`);
        await this.push(`:refs/heads/${request.branch}`);
    }
    async open(suggestion, head) {
        const [{ repository, secrets }, requests] = [this.session, await this.requests()];
        const byFile = [...(0,collections/* groupBy */.$z)(suggestion.edits, ({ file }) => file)];
        const files = new Map(byFile.map(([file, edits]) => [file, edits.flatMap(({ assignments }) => assignments)]));
        const title = secrets.redact(suggestion.title);
        const commit = await commitValues(repository.git, head, files, title);
        await this.push(`+${commit}:refs/heads/${requests.branchOf(suggestion)}`);
        const description = secrets.redact(descriptionOf(suggestion));
        const number = await requests.open({ ...suggestion, title }, await this.target(), description);
        this.notes.push(`Opened merge request ${number}: ${title}.`);
    }
    async push(refspec) {
        const { status, stderr } = await this.session.repository.git.remote([
            "push",
            "--quiet",
            "--no-verify",
            "origin",
            refspec,
        ]);
        if (status !== 0)
            throw new problem/* Failure */.HR(`Cannot push. Let the job's token make and delete branches below shardgate/. Git said: ${stderr}`);
    }
}


/***/ })

};
;