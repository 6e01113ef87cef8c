import { json } from "./cli.js";
import { cluster, namespace } from "./files.js";
import { Repo } from "./repo.js";

const PER_NAMESPACE = 25;

/** Text with Jinja2's usual delimiters, for the dialect `type`. */
export const inDialect = (text, type) =>
  type === "jinja2" ? text : text.replace(/\{[{%#]/g, "{$&").replace(/[}%#]\}/g, "$&}");

/** A ConfigMap whose key `out` holds what `text` renders to. */
export function around(text, name, type = "jinja2") {
  const [open, close] = ["{% filter tojson %}", "{% endfilter %}"].map((tag) => inDialect(tag, type));
  return `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {out: ${open}${text}${close} } }`;
}

/** Renders many resources in one run. Each has `text(name)` and the fields of its entry, and gets an object or errors. */
export async function renderAll(resources, files = {}) {
  const all = { "data/east.yml": cluster("east"), ...files };
  for (const [i, { text, ...entry }] of resources.entries()) {
    const name = `n${Math.floor(i / PER_NAMESPACE)}`;
    (all[`data/${name}.yml`] ??= namespace(name)).openshiftResources.push({ ...entry, path: `/r${i}.yml` });
    all[`resources/r${i}.yml`] = text(`r${i}`);
  }
  const { shards } = await json(Repo.create(all), ["render"]);
  const objects = new Map(shards.flatMap((shard) => shard.objects.map((object) => [object.metadata.name, object])));
  const errors = shards.flatMap((shard) => shard.errors);
  return resources.map((_, i) => ({
    object: objects.get(`r${i}`),
    errors: errors.filter(({ file }) => file === `resources/r${i}.yml`),
  }));
}

/** What each template gives: its `text`, or its first `error` and that error's `line`. */
export async function renderTexts(templates, files = {}) {
  const resources = templates.map(({ template, type = "jinja2", variables = {} }) => ({
    provider: "resource-template",
    type,
    variables,
    text: (name) => around(template, name, type),
  }));
  return (await renderAll(resources, files)).map(({ object, errors: [error] }) =>
    object ? { text: object.data.out } : { error: error.message, line: error.line },
  );
}
