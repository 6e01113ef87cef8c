import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadAll } from "js-yaml";
import { describe, expect, test } from "vitest";
import { Blob } from "../../src/git/blobs.js";
import { TextFile } from "../../src/git/text.js";
import { concatenated } from "../../src/renderers/kustomize/plain.js";
import { EMPTY_SCHEMA, loadsSchemaInVain } from "../../src/renderers/kustomize/schema.js";
import { changes, json, messages, pathWith, world } from "../support/cli.js";
import { yaml } from "../support/files.js";
import { compareWithBruteForce } from "../support/flux-edits.js";
import {
  addressOf,
  affectedBy,
  annotated,
  chart,
  cluster,
  documents,
  fleet,
  from,
  generator,
  HERE,
  key,
  kustomization,
  map,
  object,
  ORIGIN,
  planned,
  release,
  releaseKey,
  rendered,
  shardOf,
  source,
  sync,
} from "../support/flux.js";
import { helmRepository, ociRegistry, packaged } from "../support/registry.js";
import { Repo, scratch } from "../support/repo.js";
import { realFiles } from "../support/shared.js";

const example = realFiles("flux2-kustomize-helm-example");
const build = (folder) => loadAll(execFileSync(world.builders.kustomize, ["build", folder], { encoding: "utf8" }));
const byName = (objects) => Object.fromEntries(objects.map((one) => [`${one.kind}/${one.metadata.name}`, one]));
const patch = (kind, ...operations) => ({ target: { kind }, patch: yaml(operations) });
const web = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: { template: { spec: { containers: [{ name: "web", image: "web:1" }] } } },
};

describe.skipIf(!world.builders)("Flux", () => {
  test("an object with no name is blamed on its own file, and Helm applies one that Argo CD would skip", async () => {
    const skipped = annotated(map("skipped"), { "argocd.argoproj.io/hook": "Skip" });
    const shards = await rendered(
      fleet({
        ...cluster("east", kustomization("web", "./web"), release("cache", { chart: "charts/cache" })),
        ...chart("charts/cache", {}, { "skipped.yaml": skipped }),
        "web/nameless.yaml": map(undefined),
      }),
    );
    expect(shards[key("web")].errors).toEqual([
      expect.stringMatching(/^web\/nameless.yaml:1 kustomize build failed: missing metadata.name/),
    ]);
    expect(shards[releaseKey("cache")]).toHaveProperty(["ConfigMap/skipped"]);
  });

  test("a Kustomization is built as the controller builds it", async () => {
    const edits = {
      namePrefix: "new-",
      targetNamespace: "shop",
      images: [{ name: "web", newTag: "2" }],
      components: ["../debug"],
    };
    const overlay = {
      resources: ["../shared/web.yaml"],
      namePrefix: "old-",
      namespace: "old",
      images: [{ name: "web", newName: "mirror/web", digest: "sha256:1" }],
    };
    const byOldName = { patch: yaml({ ...web, spec: { replicas: 3 } }) };
    const variables = { N: "3", Q: '"', LINES: "a\nb", NAME: "made", YES: "yes" };
    const repo = fleet({
      ...cluster(
        "east",
        kustomization("edited", "./overlay", {
          ...edits,
          components: ["../debug", "../absent"],
          ignoreMissingComponents: true,
          patches: [byOldName],
        }),
        kustomization("typed", "/typed", {
          postBuild: { substitute: variables },
          commonMetadata: { annotations: { a: "new" } },
        }),
        kustomization("untouched", "./defaults", { postBuild: {} }),
        kustomization("always", "./defaults", { postBuild: { substituteStrategy: "Always" } }),
        kustomization("open", "./open", from(["Secret", "only-live"])),
        kustomization("sibling", "./open", from(["ConfigMap", "late"])),
        kustomization("empty", "./empty"),
        kustomization("included", "./", { sourceRef: { ...HERE, name: "sparse" } }),
        source("GitRepository", "sparse", {
          url: ORIGIN,
          ref: { name: "refs/heads/main" },
          sparseCheckout: ["shared"],
          include: [{ repository: { name: "flux-system" }, fromPath: "debug/debug.yaml", toPath: "more/map.yaml" }],
        }),
        {
          ...kustomization("old", "./shared", {
            patchesJson6902: [
              { target: { kind: "Deployment", name: "web" }, patch: [{ op: "add", path: "/spec/replicas", value: 2 }] },
            ],
          }),
          apiVersion: "kustomize.toolkit.fluxcd.io/v1beta2",
        },
        kustomization("loop", "./loop", from(["ConfigMap", "late"])),
        kustomization("spoke", "./spoke", { kubeConfig: { secretRef: { name: "edge-kubeconfig" } } }),
        kustomization("assembled", "./", { sourceRef: { kind: "ExternalArtifact", name: "part-debug" } }),
        generator({
          sources: [{ ...HERE, alias: "here" }],
          pathPattern: "@here/{name}",
          artifacts: [
            {
              name: "part-{name}",
              copy: [
                { from: "@here/{name}/**", to: "@artifact/", exclude: ["kustom*.{yaml,yml}"] },
                { from: "@here/more.yaml", to: "@artifact/debug.yaml", strategy: "Merge" },
              ],
            },
          ],
        }),
      ),
      "shardgate.yml": { flux: { variables: { ZONE: "any" }, clusters: { east: { variables: { ZONE: "east" } } } } },
      "overlay/kustomization.yaml": overlay,
      "shared/web.yaml": web,
      "debug/kustomization.yaml": {
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        resources: ["debug.yaml"],
      },
      "debug/debug.yaml": map("debug", { a: "b" }),
      "more.yaml": { data: { c: "d" } },
      "twin/kustomization.yaml": {
        ...edits,
        namespace: "shop",
        targetNamespace: undefined,
        resources: ["web.yaml"],
        images: [{ name: "web", newName: "mirror/web", newTag: "2" }],
        patches: [byOldName],
      },
      "twin/web.yaml": web,
      "typed/all.yaml": documents(
        annotated(
          object("example.com/v1", "Secret", "${NAME}", {
            spec: {
              n: "${N}",
              quoted: "${Q}${N}${Q}",
              yes: "${YES}",
              held: "a: ${N}",
              block: "${N}\n",
              lines: "${LINES}",
              "${NAME}": "${NONE:=}",
            },
          }),
          { a: "old" },
        ),
      ),
      "defaults/map.yaml": Buffer.from(
        `\ufeff${yaml(map("map", { a: "${A:=b}" }))}`.replaceAll("\n", "\r\n"),
        "utf16le",
      ),
      "open/map.yaml": map("map", { zone: "${ZONE}", host: "www.${DOMAIN}", port: "x${PORT:=80}" }),
      "empty/README.md": "",
      "loop/all.yaml": documents(
        kustomization("loop", "./loop", from(["ConfigMap", "late"])),
        map("late", { ZONE: "late", DOMAIN: "example.com" }, "flux-system"),
        release("maker", { chart: "charts/maker" }),
      ),
      ...chart("charts/maker", {}, { "made.yaml": yaml(kustomization("made", "./shared")) }),
      "spoke/all.yaml": kustomization("inner", "./shared"),
    });
    const shards = await rendered(repo);
    expect(Object.values(shards).flatMap(({ errors = [] }) => errors)).toEqual([]);
    expect(shards[key("edited")]).toEqual(byName(build(join(repo.dir, "twin"))));
    expect(shards[key("typed")]["Secret/made"]).toMatchObject({
      metadata: { annotations: { a: "new" } },
      spec: { n: 3, quoted: "3", yes: true, held: "a: 3", block: "3\n", lines: "ab", made: null },
    });
    const data = (name) => shards[key(name)]["ConfigMap/map"].data;
    expect([data("untouched"), data("always")]).toEqual([{ a: "${A:=b}" }, { a: "b" }]);
    expect(data("open")).toEqual({ zone: "east", host: "www.${DOMAIN}", port: "x80" });
    expect(data("sibling")).toEqual({ zone: "late", host: "www.example.com", port: "x80" });
    expect(shards[key("included")]).toEqual(byName([web, map("debug", { a: "b" })]));
    expect(shards[key("empty")]).toEqual({});
    expect(shards[key("old")]["Deployment/web"].spec.replicas).toBe(2);
    expect(shards[key("assembled")]).toEqual(byName([map("debug", { a: "b", c: "d" })]));
    expect([shards[key("made")], shards[key("inner", "edge")]]).toEqual([byName([web]), byName([web])]);
  });

  test("files that are only listed come out as from Kustomize, or are left to it", () => {
    const values = [
      ...[
        "a",
        "10m",
        "1.2.3",
        "-1",
        "0",
        "true",
        "null",
        "~",
        "",
        "25%",
        "'yes'",
        '"1e3"',
        "[]",
        "{}",
        "[a, {b: }]",
        "{a}",
        "[a: ]",
        "a:b",
        "a # b",
        "é",
      ],
      ...[
        "|\n    a\n\n",
        ">-\n    a\n    b",
        "&x [1]\n  again: *x",
        "yes",
        "y",
        "0644",
        "0o7",
        "0x1F",
        "1e3",
        "1.0",
        "1_000",
        "12:30",
      ],
      ...[
        "2030-01-01",
        "2030-01-01T00:00:00Z",
        "12345678901234567890",
        "!!str 1",
        "{1: a}",
        "{<<: {a: b}}",
        ".inf",
        "+1",
        "=",
      ],
    ];
    const texts = [
      ...values.map((value, i) => `apiVersion: a/v1\nkind: A\nmetadata:\n  name: a${i}\nspec:\n  value: ${value}\n`),
      ...[
        "annotations: {}",
        "annotations: {a: 1}",
        "annotations: {a: b}",
        "labels: {}",
        "creationTimestamp: null",
        'annotations: {config.kubernetes.io/local-config: "true"}',
      ].map((field, i) => `---\n# Nothing\n---\napiVersion: a/v1\nkind: A\nmetadata: {name: b${i}, ${field}}\n`),
      yaml({ apiVersion: "v1", kind: "List", metadata: { name: "list" }, items: [map("item")] }),
    ];
    const sourceOf = (text, i) => new TextFile(`${i}.yaml`, new Blob(Buffer.from(text)));
    const sure = texts.map(sourceOf).filter((one) => concatenated([one]));
    const folder = new Repo(scratch());
    folder.write({
      ...Object.fromEntries(sure.map(({ file, text }) => [file, text])),
      "kustomization.yaml": { resources: sure.map(({ file }) => file) },
    });
    expect(sure.length).toBeGreaterThan(15);
    expect(byName(concatenated(sure).map(({ body }) => body))).toEqual(byName(build(folder.dir)));
    expect(concatenated([sure[0], sure[0]])).toBeUndefined();
  });

  test("Kustomize goes without its schema only where the patched objects come out the same", () => {
    const pod = (name) => ({ apiVersion: "v1", kind: "Pod", spec: { containers: [{ name, image: name }] } });
    const helm = (values) => ({ ...release("shop"), metadata: { name: "shop" }, spec: { values } });
    const worker = (name) => ({ ...pod(name), metadata: { name: "shop" } });
    const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "shop" } };
    const target = { kind: "HelmRelease" };
    const cases = {
      values: [helm(pod("a").spec), { path: "patch.yaml", target }, helm(pod("b").spec)],
      inline: [helm(pod("a").spec), { patch: yaml(helm({ containers: null, a: "yes" })) }],
      nested: [helm({ pod: pod("a") }), { path: "patch.yaml", target }, helm({ pod: { spec: pod("b").spec } })],
      pod: [helm({}), { path: "patch.yaml" }, worker("b")],
      aimed: [helm({}), { path: "patch.yaml", target: { kind: "Pod" } }, { ...helm({}), spec: pod("b").spec }],
    };
    const [folder, spared] = [new Repo(scratch()), []];
    for (const [name, [base, entry, body = {}]] of Object.entries(cases)) {
      const overlay = { namespace: "shop", resources: ["all.yaml"], patches: [entry] };
      const texts = { "all.yaml": documents(base, worker("a"), role), "patch.yaml": yaml(body) };
      const files = new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));
      folder.write({ ...texts, "kustomization.yaml": overlay });
      const usual = build(folder.dir);
      folder.write({
        "empty.json": String(EMPTY_SCHEMA),
        "kustomization.yaml": { ...overlay, openapi: { path: "empty.json" } },
      });
      const isSpared = loadsSchemaInVain(new Map([["kustomization.yaml", overlay]]), files);
      expect(isDeepStrictEqual(build(folder.dir), usual), name).toBe(isSpared);
      if (isSpared) spared.push(name);
    }
    expect(spared).toEqual(["values", "inline"]);
  });

  test("a HelmRelease is rendered as the controller renders it", async () => {
    const hook = yaml(annotated(map("hook", { a: "b" }), { "helm.sh/hook": "pre-install" }));
    const postRenderers = [
      { kustomize: { patches: [patch("ConfigMap", { op: "add", path: "/data/patched", value: "yes" })] } },
    ];
    const entry = (valuesKey, more) => ({ kind: "ConfigMap", name: "values", valuesKey, ...more });
    const cache = { chart: "./charts/cache", version: "9.9.9" };
    const repo = fleet({
      ...cluster("east", kustomization("apps", "./apps")),
      ...chart("charts/cache", { a: "chart", b: "chart" }, { "hook.yaml": hook }),
      "charts/cache/crds/thing.yaml": map("from-crds"),
      "values/east.yaml": { data: { a: "file" } },
      "twin.yaml": { data: { a: "inline", list: [1] } },
      "apps/all.yaml": documents(
        map("values", { count: "3", text: "x,y" }),
        release(
          "files",
          {
            ...cache,
            valuesFiles: ["./values/east.yaml", "absent.yaml"],
            ignoreMissingValuesFiles: true,
            reconcileStrategy: "Revision",
          },
          { install: { crds: "Skip" } },
        ),
        release("set", cache, {
          values: { data: { a: "inline", list: [1] } },
          valuesFrom: [
            entry("count", { targetPath: "data.a" }),
            entry("count", { targetPath: "data.list[1]" }),
            entry("text", { targetPath: "data.text", literal: true }),
            entry("absent", { optional: true }),
          ],
        }),
        release("combined", cache, { postRenderers, commonMetadata: { labels: { team: "shop" } } }),
        {
          ...release("nohooks", cache, { postRenderers, postRenderStrategy: "nohooks" }),
          apiVersion: "helm.toolkit.fluxcd.io/v2beta1",
        },
      ),
    });
    const shards = await rendered(repo);
    const sets = ["--set=data.a=3,data.list[1]=3", "--set-literal=data.text=x,y"];
    const twin = execFileSync(
      world.builders.helm,
      ["template", "set", "charts/cache", "-f", "twin.yaml", "--include-crds", ...sets],
      { cwd: repo.dir, encoding: "utf8" },
    );
    expect(shards[releaseKey("set")]).toEqual(byName(loadAll(twin).filter(Boolean)));
    expect(Object.keys(shards[releaseKey("files")])).toEqual(["ConfigMap/hook", "ConfigMap/files"]);
    expect(shards[releaseKey("files")]["ConfigMap/files"].data).toEqual({ chart: "1.0.0+000000000000", a: "file" });
    const patchedIn = (name) =>
      Object.values(shards[releaseKey(name)]).flatMap(({ data, metadata }) => (data.patched ? metadata.name : []));
    expect([patchedIn("combined"), patchedIn("nohooks")]).toEqual([["hook", "combined"], ["nohooks"]]);
    expect(shards[releaseKey("combined")]["ConfigMap/combined"].metadata).toEqual({
      name: "combined",
      labels: { team: "shop" },
    });

    const report = await planned(repo, { "charts/cache/values.yaml": { data: { a: "chart", b: "new" } } });
    expect(report.shards.map(({ shard }) => shard)).toEqual(
      ["combined", "nohooks", "set"].map((name) => releaseKey(name)),
    );
    expect(shardOf(report, releaseKey("set"))).toMatchObject({
      because: ["charts/cache/values.yaml"],
      notes: [expect.stringContaining("version")],
    });
  });

  test("errors name their file and line", async () => {
    const broken = {
      notObject: "not-object",
      syntax: "syntax",
      listed: "listed",
      hidden: "hidden",
      charts: "charts",
      kind: "kind",
      absent: "absent",
    };
    const repo = fleet({
      ...cluster(
        "east",
        kustomization("unset", "./unset", { postBuild: { substitute: { A: "b" } } }),
        kustomization("number", "./unset", { postBuild: { substitute: { A: 1 } } }),
        kustomization("twice", "./twice"),
        kustomization("chicken", "./empty", { dependsOn: [{ name: "egg" }] }),
        kustomization("egg", "./empty", { dependsOn: [{ name: "chicken" }] }),
        ...Object.entries(broken).map(([name, folder]) => kustomization(name.toLowerCase(), folder)),
      ),
      ".sourceignore": "draft.yaml\n",
      "empty/.keep": "",
      "unset/map.yaml": documents(map("first"), map("map", { a: "${A}", b: "${B}", c: "${a.b}" })),
      "twice/all.yaml": documents(kustomization("egg", "./other"), release("web", { chart: "./nowhere" })),
      "not-object/values.yaml": "\nreplicas: 2\n",
      "syntax/map.yaml": "a: b\nc: [\n",
      "listed/kustomization.yaml": "resources:\n  - ../unset/map.yaml\n  - typo.yaml\n",
      "hidden/kustomization.yaml": { resources: ["draft.yaml"] },
      "hidden/draft.yaml": map("draft"),
      "charts/kustomization.yaml": { helmCharts: [{ name: "web" }] },
      "kind/release.yaml": { ...release("web", {}), kind: "HelmRelase" },
    });
    const { errors, warnings } = await json(repo, ["validate"]);
    const expected = [
      /^unset\/map.yaml:15 The variable B is not set/,
      /^clusters\/east\/apps.yaml:\d+ spec.postBuild.substitute.A must be text/,
      /^twice\/all.yaml:1 Kustomization flux-system\/egg is declared twice/,
      /^twice\/all.yaml:27 nowhere does not exist/,
      /^not-object\/values.yaml:2 This is not a Kubernetes object/,
      /^syntax\/map.yaml:\d Not valid YAML/,
      /^listed\/kustomization.yaml:3 listed\/typo.yaml does not exist/,
      /^hidden\/kustomization.yaml:2 hidden\/draft.yaml is left out of the source/,
      /^charts\/kustomization.yaml:1 Flux does not render helmCharts/,
      /^kind\/release.yaml:1 .* Did you mean HelmRelease/,
      /^clusters\/east\/apps.yaml:\d+ absent does not exist/,
    ];
    const said = errors.map(({ file, line, message }) => `${file}:${line} ${message}`);
    expect(said).toEqual(expect.arrayContaining(expected.map((pattern) => expect.stringMatching(pattern))));
    expect(said.length).toBe(expected.length);
    expect(warnings.filter(({ message }) => message.includes("loop of dependsOn")).length).toBe(2);
  });

  test("roots are found wherever people keep them", async () => {
    const apps = { "apps/map.yaml": map("map") };
    const app = (path = "./apps", name = "flux-system") =>
      kustomization("apps", path, { sourceRef: { kind: "GitRepository", name } });
    const instance = {
      sync: {
        kind: "GitRepository",
        url: "ssh://git@127.0.0.1/platform/fleet",
        ref: "refs/heads/main",
        path: "k8s/flux",
        name: "home",
      },
    };
    const keys = async (files, ...flags) => {
      const shards = await rendered(fleet({ ...apps, ...files }), ...flags);
      return Object.keys(shards).filter((one) => shards[one]["ConfigMap/map"]);
    };
    const found = await Promise.all([
      keys({
        "k8s/flux-system/gotk-sync.yaml": sync("./k8s", undefined, "https://127.0.0.1:1/mirror"),
        "k8s/apps.yaml": app(),
      }),
      keys({
        "flux.yaml": object("fluxcd.controlplane.io/v1", "FluxInstance", "flux", { spec: instance }, "flux-system"),
        "k8s/flux/apps.yaml": app("./apps", "home"),
      }),
      keys({
        "k8s/clusters/base/kustomization.yaml": { resources: ["apps.yaml"] },
        "k8s/clusters/base/apps.yaml": app(),
        "k8s/clusters/test/kustomization.yaml": { resources: ["../base"] },
        "k8s/clusters/prod/eu/flux-system/gotk-sync.yaml": sync("./k8s/clusters/prod/eu"),
        "k8s/clusters/prod/eu/apps.yaml": app(),
      }),
      keys({
        "deploy/sync.yaml": documents(
          source("GitRepository", "mine", { url: ORIGIN, ref: { branch: "main" } }),
          app("./apps", "mine"),
        ),
      }),
      keys({
        "clusters/east/flux-system/gotk-sync.yaml": sync("./clusters/east"),
        "clusters/east/flux-system/kustomization.yaml": {
          resources: ["gotk-sync.yaml"],
          patches: [
            patch("Kustomization", { op: "add", path: "/spec/postBuild", value: { substitute: { NAME: "apps" } } }),
          ],
        },
        "clusters/east/apps.yaml": kustomization("${NAME}", "./apps"),
      }),
      keys({ "shardgate.yml": { flux: { roots: { lab: "./start" } } }, "start/apps.yaml": app() }),
      keys(
        { "infra/clusters/east/apps.yaml": app("./infra/apps"), "infra/apps/map.yaml": map("map") },
        "--repo",
        "infra",
      ),
    ]);
    const expected = [["default"], ["default"], ["prod-eu", "test"], ["default"], ["east"], ["lab"], ["east"]];
    expect(found).toEqual(expected.map((clusters) => clusters.map((name) => key("apps", name))));
    expect(messages(await json(fleet({ "web.yaml": release("web", { chart: "web" }) }), ["validate"]))).toContain(
      "flux.roots",
    );
  });

  test("new roots cannot hide a change that the controller would make", async () => {
    const start = (folder) => ({ [`${folder}/apps.yaml`]: kustomization("apps", "./apps") });
    const roots = (named) => ({ "shardgate.yml": { flux: { roots: named } } });
    const files = { ...start("east"), "apps/a.yaml": map("a"), "apps/b.yaml": map("b"), ...roots({ east: "east" }) };
    const decoy = { "decoy/apps.yaml": kustomization("apps", "./old"), "old/a.yaml": map("a"), "old/b.yaml": map("b") };
    const edits = [
      { ...roots({ west: "east" }), "apps/b.yaml": null },
      { ...roots({ east: "decoy" }), ...decoy, "apps/b.yaml": null },
      roots({ west: "east" }),
      { ...roots({ east: "moved" }), "east/apps.yaml": null, ...start("moved"), "apps/b.yaml": null },
      { ...roots({ east: "east", west: "east" }), "apps/b.yaml": null },
    ];
    const reports = await Promise.all(edits.map((edit) => planned(fleet(files), edit)));
    const hiding = [{ file: "shardgate.yml", message: expect.stringContaining(`change in flux ${key("apps")}.`) }];
    expect(reports.map(({ errors }) => errors)).toMatchObject([hiding, hiding, [], [], []]);
    const trusting = [{ message: expect.stringContaining(`no longer render flux ${key("apps")}`) }];
    expect(reports.map(({ warnings }) => warnings)).toMatchObject([[], [], [], trusting, []]);

    const faulty = { flux: { roots: { east: "east" } }, modes: [{ integration: "fluks", mode: "enforce" }] };
    const mending = await planned(fleet({ ...files, ...cluster("west"), "shardgate.yml": faulty }), {
      "shardgate.yml": {},
      "apps/b.yaml": null,
    });
    expect(mending.errors).toMatchObject(hiding);
  });

  test("a data file does not end the gate on Flux unasked", async () => {
    const files = { ...cluster("east", kustomization("apps", "./apps")), "apps/a.yaml": map("a") };
    const data = { "data/note.yml": { $schema: "/note-1.yml" } };
    const settings = { "shardgate.yml": { flux: { roots: { east: "clusters/east" } } } };
    const reports = await Promise.all([planned(fleet(files), data), planned(fleet({ ...files, ...settings }), data)]);
    const ending = [{ message: expect.stringContaining("flux would no longer be planned") }];
    expect(reports.map(({ errors }) => errors)).toMatchObject([ending, []]);
  });

  test("a removal cascades as far as Flux would take it, and a typo is none", async () => {
    const child = (name) => ({
      [`${name}/all.yaml`]: documents(kustomization(`${name}-child`, `./${name}-child`)),
      [`${name}-child/map.yaml`]: map(name),
    });
    const parents = [
      kustomization("pruned", "./pruned"),
      kustomization("orphan", "./orphan", { deletionPolicy: "Orphan" }),
      annotated(kustomization("spared", "./spared"), { "kustomize.toolkit.fluxcd.io/prune": "disabled" }),
    ];
    const lax = kustomization("lax", "./lax", { prune: false });
    const repo = fleet({
      ...cluster("east", ...parents, lax),
      ...cluster("west", kustomization("pruned", "./pruned")),
      ...cluster("gone", kustomization("pruned", "./pruned")),
      ...Object.assign({}, ...["pruned", "orphan", "spared", "lax"].map(child)),
    });
    const report = await planned(repo, {
      ...cluster("east", lax),
      "lax/all.yaml": "",
      ...cluster("west", kustomization("pruned", "./prnued")),
      "clusters/gone": null,
    });
    const fates = report.shards.map(
      ({ shard, status }) => `${shard.replace(/\/.*\//, " ")}: ${status === "ok" ? changes(report, shard) : status}`,
    );
    expect(fates).toEqual([
      "east flux-system: delete Kustomization/orphan,delete Kustomization/pruned",
      "east lax: ",
      "east lax-child: skipped",
      "east orphan: ",
      "east orphan-child: skipped",
      "east pruned: delete Kustomization/pruned-child",
      "east pruned-child: delete ConfigMap/pruned",
      "east spared: skipped",
      "east spared-child: skipped",
      "gone flux-system: skipped",
      "gone pruned: skipped",
      "gone pruned-child: skipped",
      "west flux-system: update Kustomization/pruned",
      "west pruned: failed",
      "west pruned-child: failed",
    ]);
  });

  test.skipIf(!world.registry)("outside sources are addresses until a plan fetches them", async () => {
    const archives = await packaged("web", ["1.0.0", "1.1.0"], {
      "templates/settings.yaml": chart("web")["web/templates/settings.yaml"],
    });
    const [index, registry] = await Promise.all([helmRepository(archives), ociRegistry()]);
    const digests = await registry.push("charts", archives);
    const inside = (version) => ({
      "deploy/all.yaml": documents(
        kustomization("sources", "./sources", { sourceRef: { ...HERE, name: "vendor" } }),
        release("inner", { chart: "web", version, sourceRef: { ...HERE, kind: "HelmRepository", name: "charts" } }),
      ),
      "sources/charts.yaml": source("HelmRepository", "charts", { url: index.url }),
    });
    const vendor = Repo.create(inside("1.0.0"));
    vendor.git("tag", "v1.0.0");
    vendor.commit(inside("1.x"));
    vendor.git("tag", "v1.1.0");
    const east = (ref, tag) =>
      cluster(
        "east",
        source("GitRepository", "vendor", { url: addressOf(vendor), ref }),
        source("GitRepository", "pinned", { url: ORIGIN, ref: { branch: "main", tag: "v1" } }),
        source("GitRepository", "master", { url: ORIGIN }),
        source("OCIRepository", "web", { url: `${registry.address}/charts/web`, ref: { tag } }, "shop"),
        kustomization("vendor", "./deploy", { sourceRef: { ...HERE, name: "vendor" } }),
        ...["pinned", "master"].map((name) => kustomization(name, "./apps", { sourceRef: { ...HERE, name } })),
        kustomization("mixed", "./mixed"),
        ...["one", "two"].map((name) => release(name, undefined, { chartRef: { kind: "OCIRepository", name: "web" } })),
      );
    const repo = fleet({
      ...east({ tag: "v1.0.0" }, "1.0.0"),
      "apps/map.yaml": map("map"),
      "mixed/kustomization.yaml": { resources: [`${addressOf(vendor)}//sources?ref=v1.0.0`, "release.yaml"] },
      "mixed/release.yaml": release("mixed", { chart: "./charts/local" }),
      ...chart("charts/local"),
    });
    expect(await affectedBy(repo, { "apps/map.yaml": map("other"), ...chart("charts/local", { a: "b" }) })).toEqual([
      releaseKey("mixed"),
    ]);
    expect(index.requests).toEqual([]);
    const report = await planned(repo, east({ semver: "1.x", tag: "v1.0.0" }, "1.1.0"));
    expect(messages(report)).toBe("");
    expect(report.shards.map(({ shard }) => shard).sort()).toEqual([
      releaseKey("inner"),
      releaseKey("one"),
      releaseKey("two"),
      key("flux-system"),
      key("sources"),
      key("vendor"),
    ]);
    expect(shardOf(report, key("vendor")).notes.join()).toContain("gives the tag v1.1.0");
    expect(shardOf(report, releaseKey("inner")).notes.join()).toContain("The range 1.x of the chart web gives 1.1.0");
    expect(shardOf(report, releaseKey("two")).changes[0].diff).toContain(`1.1.0+${digests[1].slice(7, 19)}`);
  });

  test("with no Kustomize to build a root, an edit below it fails, and does not read as no change", async () => {
    const repo = fleet({
      ...cluster("east", kustomization("shop", "./shop")),
      "clusters/east/kustomization.yaml": { resources: ["flux-system", "apps.yaml"], commonAnnotations: { a: "b" } },
      "shop/one.yaml": map("one"),
    });
    const plan = await planned(repo, { "shop/one.yaml": map("one", { a: "b" }) }, { PATH: pathWith() });
    expect([plan.status, messages(plan)]).toEqual([1, expect.stringContaining("This needs kustomize")]);
  });

  test("an edit below a root that is broken already fails, and one that mends the root passes", async () => {
    const root = "clusters/east/kustomization.yaml";
    const repo = fleet({
      ...cluster("east", kustomization("shop", "./shop")),
      [root]: { resources: ["flux-system", "apps.yaml"], patches: [{ patch: JSON.stringify(map("absent")) }] },
      "shop/one.yaml": map("one"),
    });
    const plan = await planned(repo, { "shop/one.yaml": map("one", { a: "b" }) });
    expect([plan.status, messages(plan)]).toEqual([1, expect.stringContaining("what it declares is unknown")]);
    expect((await planned(repo, { [root]: { resources: ["flux-system", "apps.yaml"] } })).status).toBe(0);
  });

  test("selection equals brute force", async () => {
    const { affected, candidates, shards } = await compareWithBruteForce(0, 28);
    expect(affected).toBeGreaterThan(28);
    expect(candidates).toBeLessThan(shards / 2);
  });

  test.skipIf(!example)("Flux's own example renders as Kustomize renders its folders", async () => {
    const repo = fleet({});
    cpSync(example, repo.dir, { recursive: true });
    repo.commit();
    const shards = await rendered(repo);
    for (const name of ["staging", "production"])
      expect(shards[key("apps", name)]).toEqual(byName(build(join(repo.dir, "apps", name))));
    expect(shards["staging/HelmRelease/cert-manager/cert-manager"].unfetched.unfetched).toContain(
      "oci://quay.io/jetstack/charts/cert-manager at 1.x",
    );
  });
});
