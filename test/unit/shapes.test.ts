import { expect, test } from "vitest";
import { Numeral } from "../../src/data/data.js";
import { parseWith } from "../../src/data/parse.js";
import { NAMESPACE } from "../../src/formats/app-interface/kinds/namespace.js";

test("a shape gives the same answers once it is compiled", () => {
  const namespace = (more) => ({ name: "shop", cluster: { $ref: "/east.yml" }, ...more });
  const entry = (one) => namespace({ openshiftResources: [one] });
  const documents = [
    namespace({ description: "not read", delete: null }),
    namespace({ openshiftResource: [] }),
    namespace({ labels: JSON.parse('{ "__proto__": "a", "team": "b" }') }),
    namespace({ labels: new Numeral("1.0") }),
    entry({ provider: "resource-template", path: "/a.yml", variables: { size: new Numeral("1.0") } }),
    entry({ provider: "helm", path: "/chart" }),
    entry({ provider: "helm", path: "/chart", valueFiles: [] }),
    entry({ provider: "route", path: "/a.yml", vault_tls_secret_version: 1 }),
  ];
  const answerOf = ({ data, error }) => data ?? error.issues;
  const expected = documents.map((document) => answerOf(NAMESPACE.shape.safeParse(document)));
  expect(expected.filter(Array.isArray)).toHaveLength(4);
  for (let round = 0; round < 10; round++)
    expect(documents.map((document) => answerOf(parseWith(NAMESPACE.shape, document)))).toStrictEqual(expected);
});
