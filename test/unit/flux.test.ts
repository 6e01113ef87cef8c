import { describe, expect, test } from "vitest";
import { envsubst, expand } from "../../src/formats/flux/kustomization/envsubst.js";
import { clueOf, Outline } from "../../src/formats/flux/outline.js";
import { assigned, assignmentsOf } from "../../src/formats/flux/release/set.js";
import { fluxSource } from "../../src/formats/flux/source.js";
import { ignoring } from "../../src/formats/flux/sources/sourceignore.js";
import { Blobs } from "../../src/git/blobs.js";
import { Snapshot } from "../../src/git/snapshot.js";
import { matchesPath, matchesWildcard } from "../../src/gitops/globs.js";
import { releaseNameOf } from "../../src/kubernetes/objects/release-name.js";
import { documents, HERE, kustomization, ORIGIN, release, releaseKey, source, sync } from "../support/flux.js";

describe("envsubst", () => {
  const VALUES = { v: "abCD.ef/gh.ab", up: "XY", empty: "", wide: "é" };
  const run = (text) => envsubst(text, (expression) => expand(expression, VALUES[expression.name] ?? ""));

  test.each(
    Object.entries({
      "${v}": "abCD.ef/gh.ab",
      "${#v} ${#wide}": "13 2",
      "${v^} ${v^^}": "AbCD.ef/gh.ab ABCD.EF/GH.AB",
      "${up,} ${up,,}": "xY xy",
      "${v:5} ${v:5:2} ${v:99} ${v:x}": "ef/gh.ab ef  abCD.ef/gh.ab",
      "${v#*.} ${v##*.} ${v#[a-b]?}": "ef/gh.ab ab CD.ef/gh.ab",
      "${v%.*} ${v%%.*}": "abCD.ef/gh abCD",
      "${no:-a} ${no=b} ${no:=c} ${empty=d} ${up:=e} ${no:=}": "a b c d XY ",
      "${no:=<${up,,}-${no:-z}>}": "<xy-z>",
      "${v/ab/_} ${v//ab/_} ${v/./}": "_CD.ef/gh.ab _CD.ef/gh._ abCDef/gh.ab",
      "${v/#ab/_} ${v/%ab/_} ${v/\\//-}": "_CD.ef/gh.ab abCD.ef/gh._ abCD.ef-gh.ab",
      "$up $$ $${up} $$${up} $${a=${up}} \\\\ $": "$up $ ${up} $XY ${a=XY} \\\\ $",
    }),
  )("%s", (text, result) => expect(run(text)).toBe(result));

  test.each(["${v-x}", "${a.b}", "${}", "${v", "${v#}", "${v/a}", "${list[0]}", `${"${a:=".repeat(99)}`])(
    "%s does not parse",
    (text) => expect(() => run(text)).toThrow("cannot parse"),
  );
});

test("patterns match as Go's do, and quickly", () => {
  expect(["a*c", "a?c", "[a-b]b[^x]", "\\abc"].map((pattern) => matchesWildcard(pattern, "abc"))).not.toContain(false);
  expect(matchesWildcard(`${"a*".repeat(200)}b`, "a".repeat(500))).toBe(false);
  expect(["a/**/d", "a/*/d", "**/c/*"].map((pattern) => matchesPath(pattern, "a/b/c/d"))).toEqual([true, false, true]);
});

test(".sourceignore replaces the defaults, and can bring back a file in a hidden folder", () => {
  const files = [
    ".github/ci.yml",
    "a/.sops.yaml",
    "a/logo.png",
    ".gitignore",
    "charts/web/x",
    "charts/db/x",
    "a/b/tmp/x",
    "a/tmp",
  ];
  const kept = (...texts) => files.filter((file) => !ignoring(texts.map(([folder, text]) => ({ folder, text })))(file));
  expect(kept(["", "# Nothing\n"])).toEqual(files.slice(4));
  expect(kept(["", "/*\r\n!/charts/web/\r\n"])).toEqual(["charts/web/x"]);
  expect(kept(["a", "tmp/\n/*.png"], ["", "charts/**/x"])).toEqual([".github/ci.yml", "a/.sops.yaml", "a/tmp"]);
});

test("targetPath is read as --set", () => {
  const set = (path, value, isLiteral = false) =>
    assigned({ a: { list: [1] } }, assignmentsOf(path, value, isLiteral)).a;
  expect(set("a.list[2].b\\.c", "3")).toEqual({ list: [1, null, { "b.c": 3 }] });
  expect(["true", "'true'", "007", "{x,2}", "x\\,y", ""].map((value) => set("a", value))).toEqual([
    true,
    "true",
    "007",
    ["x", 2],
    "x,y",
    "",
  ]);
  expect(set("a", "{x,y}", true)).toBe("{x,y}");
  expect(() => set("a", "x,y")).toThrow("literal: true");
});

test("a long release name ends in a hash", () => {
  // The example in the helm-controller's manual.
  expect(releaseNameOf({ targetNamespace: "a-very-lengthy-target-namespace" }, "with-a-nice-object-name")).toBe(
    "a-very-lengthy-target-namespace-with-a-n-97af5d7f41f3",
  );
});

test("an outline errs only by saying yes", () => {
  const web = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nname: web-1\nsourceRef: {kind: GitRepository}";
  const holds = (kind, name, ...more) => new Outline([web, ...more].map(clueOf)).mayHold(kind, name);
  expect([holds("HelmRelease", "web-1"), holds("HelmRelease", "web"), holds("GitRepository")]).toEqual([
    true,
    false,
    false,
  ]);
  for (const more of ["namePrefix: x", "path: /metadata/name", "replacements:", 'name: "\\x77eb"'])
    expect(holds("HelmRelease", "other", more), more).toBe(true);
  expect(holds("ConfigMap", "values-2456789bcd", "configMapGenerator: [{name: values}]")).toBe(true);
});

describe("a release whose source includes another", () => {
  const git = (name, spec) => source("GitRepository", name, { url: ORIGIN, ref: { branch: "main" }, ...spec });
  const sources = (tag) =>
    documents(
      git("upstream", { url: "https://127.0.0.1:1/upstream.git", ref: { tag } }),
      git("vendored", { include: [{ repository: { name: "upstream" }, toPath: "vendor" }] }),
      git("moved", { include: [{ repository: { name: "flux-system" }, fromPath: "charts/web", toPath: "site" }] }),
    );
  const FILES = {
    "clusters/east/flux-system/gotk-sync.yaml": sync("./clusters/east"),
    "clusters/east/sources.yaml": sources("v1"),
    "clusters/east/apps.yaml": documents(kustomization("apps", "./apps")),
    "apps/releases.yaml": documents(
      release("db", { chart: "./vendor/db", sourceRef: { ...HERE, name: "vendored" } }),
      release("site", { chart: "./site", sourceRef: { ...HERE, name: "moved" } }),
    ),
    "charts/web/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}",
  };

  async function releasesAfter(edits) {
    const blobs = new Blobs();
    const [base, head] = [FILES, { ...FILES, ...edits }].map((files) => {
      const ids = new Map(Object.entries(files).map(([file, text]) => [file, blobs.add(Buffer.from(text))]));
      return new Snapshot(blobs, { ids, refused: new Map(), hasLinks: false });
    });
    const origin = async () => ({ address: "127.0.0.1/platform/fleet", defaultBranch: "main", folder: "" });
    const keys = await fluxSource({ origin, remotes: {} }).candidates({ base, head, changed: Object.keys(edits) });
    return keys.filter((key) => key.includes("/HelmRelease/"));
  }

  test("is a candidate when that one moves to another tag", async () => {
    expect(await releasesAfter({ "clusters/east/sources.yaml": sources("v2") })).toEqual([releaseKey("db")]);
  });

  test("is a candidate when a file changes that it gets under another path", async () => {
    expect(await releasesAfter({ "charts/web/values.yaml": "replicas: 2" })).toContain(releaseKey("site"));
  });
});
