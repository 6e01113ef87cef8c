import { expect, test } from "vitest";
import { DIALECTS, fixedFolderOf, globMatcher } from "../../src/gitops/globs.js";
import { MARKER } from "../../src/formats/argocd/marker.js";
import { flattened } from "../../src/formats/argocd/sets/rows.js";
import { setFlags } from "../../src/renderers/helm/values.js";

test.each([
  ["directory", "{*.yml,config/{a,b}?.json}", "x.yml deep/x.yml config/a1.json", "x.yaml config/c1.json"],
  ["directory", "[!a-c]*", "d", "b"],
  ["pathspec", "a/**/c.json", "a/b/c.json a/b/b/c.json", "a/c.json"],
  ["pathspec", "a/*.json", "a/b.json a/b/c.json", "b/a/b.json"],
  ["path", "a/*", "a/b a/.b", "a a/b/c"],
  ["path", "a/**/{b}\\*", "a/x/{b}*", "a/{b}* a/x/y/{b}* a/x/b*"],
  ["doublestar", "a/**/*.{json,yaml}", "a/c.json a/b/b/c.yaml", "ab/c.json a/c.yml"],
  ["doublestar", "a/**", "a/b a/b/c", "b/a/b"],
])("the %s pattern %s", (dialect, pattern, matching, others) => {
  const paths = `${matching} ${others}`.split(" ");
  expect(paths.filter(globMatcher(pattern, DIALECTS[dialect]))).toEqual(matching.split(" "));
});

test("a pattern that would make a regular expression run for years is matched", () => {
  expect(globMatcher(`${"{*a,a*}".repeat(40)}b`, DIALECTS.directory)("a".repeat(200))).toBe(false);
  expect(() => globMatcher("{".repeat(200), DIALECTS.directory)).toThrow("simpler");
});

test("a pattern's fixed folder holds all that it matches", () => {
  expect(["a/b", "a/b*/c", "*/a", "a/{b,c}/d"].map(fixedFolderOf)).toEqual(["a/b", "a", "", "a"]);
});

test("flat parameters are printed as Go prints them", () => {
  expect(flattened({ a: { b: [999999, 1e6, 0.5, 0.00001, true, null] } })).toEqual(
    Object.fromEntries(["999999", "1e+06", "0.5", "1e-05", "true", "<nil>"].map((text, i) => [`a.b.${i}`, text])),
  );
});

test("the marker takes Argo CD's Applications alone", () => {
  const texts = [
    "kind: Application\napiVersion: argoproj.io/v1alpha1",
    '{"apiVersion":"argoproj.io\\/v1alpha1","kind":"ApplicationSet"}',
  ];
  const others = [
    "apiVersion: core.oam.dev/v1beta1\nkind: Application",
    "apiVersion: argoproj.io/v1alpha1\nkind: Rollout",
  ];
  expect([...texts, ...others].filter((text) => MARKER.test(text))).toEqual(texts);
});

test("a value by path is one argument, and names no file but its own", () => {
  const value = Buffer.from("text");
  const { flags, files } = setFlags([
    { flag: "set-string", path: "--a", value: "b --c" },
    { flag: "set-file", path: "a\\=b", value },
  ]);
  expect([flags, [...files]]).toEqual([["--set-string=--a=b --c", "--set-file=a\\=b=set-1"], [["set-1", value]]]);
  for (const path of ["a=other,b", "a,b", "a\\"])
    expect(() => setFlags([{ flag: "set-file", path, value }])).toThrow("one value");
});
