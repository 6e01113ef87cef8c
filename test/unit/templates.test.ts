import { describe, expect, test } from "vitest";
import { Rounds } from "../../src/formats/app-interface/templates/rounds.js";
import { renderTemplate } from "../../src/renderers/jinja/template.js";
import { expand } from "../support/grammar.js";
import { doubled, JINJA_WITH_SECRET, VARIABLES } from "../support/jinja-grammar.js";
import { range, seeded } from "../support/random.js";

function render(text, secret = undefined, variables = VARIABLES) {
  const answer = ({ source }) => (source === "vault" && secret !== undefined ? { value: secret } : undefined);
  try {
    return renderTemplate({ text, dialect: "jinja2" }, (name) => variables[name], answer).text;
  } catch (error) {
    if (!error.problems) throw error;
    return error.problems[0];
  }
}

/** Whether `text` is `sketch` with something, or nothing, for each placeholder. */
function fits(text, sketch) {
  const escaped = sketch
    .replace(/\s/g, "")
    .split("(hidden)")
    .map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${escaped.join(".*")}$`).test(text.replace(/\s/g, ""));
}

test("a JSONPath's bar binds more tightly than its dot", () => {
  const found = (path) => render(`{{ {'a': {'b': 1, 'c': 2}, 'c': 3} | extract_jsonpath('${path}') }}`);
  expect(["a.b|c", "(a.b)|c", "a[b]|c"].map(found)).toEqual(["[1, 2]", "[1, 3]", "[1, 3]"]);
});

test("a template may chain 20 lookups, and no more", async () => {
  const chainOf = (length) => {
    const text = `{{ ${"vault(".repeat(length)}'a'${", 'f')".repeat(length)} }}`;
    return new Rounds({ text, dialect: "jinja2", context: {}, replies: {} }).settle("secret", ({ path }) => `${path}a`);
  };
  expect((await chainOf(20)).text).toBe("a".repeat(21));
  await expect(chainOf(21)).rejects.toThrow("chains more than 20");
});

test("what a rendering without the secret shows is true whatever the secret is", () => {
  const random = seeded(1);
  let compared = 0;
  for (const i of range(3000)) {
    const template = `{% set s = vault('a', 'b') %}${expand(JINJA_WITH_SECRET, "template", random, 2 + (i % 3))}`;
    const sketch = render(template);
    for (const text of ["quiz-7", "a-b c"].map((secret) => render(template, secret))) {
      if (typeof text !== "string") continue;
      compared++;
      if (typeof sketch !== "string" || !fits(text, sketch)) expect.soft({ template, sketch }).toEqual({ text });
    }
  }
  expect(compared).toBeGreaterThan(4000);
});

test.each([
  ["{{ 'postgres://app:' ~ s ~ '@db' }}", "postgres://app:(hidden)@db"],
  ["{% macro m(p) %}a: 1\nb: {{ p }}{% endmacro %}{{ m(s) | indent(2) }}", "a: 1\n  b: (hidden)"],
  ["{% for k, v in {'a': s, 'b': 1}.items() %}{{ k }}={{ v }} {% endfor %}", "a=(hidden) b=1 "],
  ["{% b64encode %}a{{ s }}{% endb64encode %}", "(hidden)"],
  ["{% if s %}{% raise_error 'no' %}{% endif %}{{ n }}", "7"],
  ["a: 1\n{%- for c in s %}\n  b: 2\n{%- endfor %}", "a: 1\n  (hidden)"],
])("the rest still shows around a secret: %s", (template, sketch) => {
  expect(render(`{% set s = vault('a', 'b') %}${template}`)).toBe(sketch);
});

describe("errors", () => {
  test.each([
    ["a\n{{ conf.nope }}", 2, "'nope' of this dict is undefined"],
    ["a\n\n{{ n | lenght }}", 3, "Did you mean length?"],
    ["{% macro m() %}\n{{ 1 / 0 }}{% endmacro %}\n\n{{ m() }}", 2, "Division by zero"],
    ["\n{{ '\n\n{{ 1 / 0 }}' | eval }}", 2, "Division by zero"],
    ["\n{% for x in hosts %}\n\n", 2, "Add endfor"],
    ["\n{% include 'a' %}", 2, "cannot read another one"],
    ["{% raise_error 'too ' ~ n %}", 1, "too 7"],
    ["{{ hosts | map('upper') }}", 1, "Add | list"],
    ["{{ url }}", 1, "rename the variable"],
    ["\n{{ url('https://example.com/' ~ vault('a', 'b')) }}", 2, "A secret cannot be an argument"],
    [
      "{% if vault('a', 'b') %}{{ github('a/b', vault('a', 'b')[0], 'main') }}{% endif %}",
      1,
      "A secret cannot be an argument",
    ],
    [
      "{% for c in vault('a', 'b') %}{{ url('https://example.com/' ~ c) }}{% endfor %}",
      1,
      "A secret cannot be an argument",
    ],
    ["{{ sloth_alerts({'app': vault('a', 'b')}) }}", 1, "cannot depend on a secret"],
    ["{{ query(yesterday()) }}", 1, "cannot depend on a secret or on anything else from outside"],
  ])("%j", (template, line, message) => {
    expect(render(template)).toEqual({ line, message: expect.stringContaining(message) });
  });

  test("once a secret is read, only the line and the template's own words are passed on", () => {
    expect(render("\n{{ conf[vault('a', 'b')].x }}", "canary")).toEqual({
      line: 2,
      message: expect.not.stringContaining("canary"),
    });
    expect(render("{% raise_error vault('a', 'b') %}", "canary").message).not.toContain("canary");
    expect(render("{% if vault('a', 'b') | length < 9 %}{% raise_error 'short' %}{% endif %}", "canary").message).toBe(
      "short",
    );
  });
});

test("a variable hides Jinja2's functions, but not qontract-reconcile's, and mocks hide those", () => {
  const variables = { namespace: "shop", range: 1, hash_list: 2, _template_mocks: { vault: "mocked", github: [1] } };
  expect(
    render(
      "{{ namespace }} {{ range }} {{ hash_list is callable }} {{ vault('a', 'b') }} {{ github() }}",
      undefined,
      variables,
    ),
  ).toBe("shop 1 True mocked [1]");
});

test.each([
  [
    "{{ conf | json_pointers('db.*') }} {{ {'a/b': [1]} | json_pointers('*[0]') }}",
    "['/db/host', '/db/port'] ['/a~1b/0']",
  ],
  ["{{ flatten_dict(conf, 'x', '_') }}", "{'x_cpu': '2', 'x_db_host': 'h', 'x_db_port': '5432', 'x_memory': '1Gi'}"],
  ["{{ hash_list([2, 'b']) == hash_list(['b', '2']) }} {{ urlunescape('a%2Fb') }} {{ url('') }}", "True a/b False"],
  ["{{ hosts | random == hosts | random }} {{ hosts | random in hosts }}", "True True"],
  [
    "{% for i in [1] %}{% block a %}{{ i | d }}{% endblock %}{% block b scoped %}{{ i }}{% endblock b %}{% endfor %}",
    "1",
  ],
])("%s", (template, text) => {
  expect(render(template)).toBe(text);
});

describe("the sandbox", () => {
  test.each([
    "constructor",
    "__proto__",
    "prototype",
    "__class__",
    "toString",
    "length",
    "call",
    "traits",
    "text",
    "iterator",
  ])("no value has an attribute %s", (name) => {
    const values = [
      "name",
      "hosts",
      "conf",
      "n",
      "range",
      "vault",
      "name.upper",
      "(n | tojson)",
      "(hosts | select)",
      "namespace()",
      "()",
    ];
    const tests = values.map(
      (value) =>
        `{{ ${value}.${name} is defined or ${value}['${name}'] is defined or ${value} | attr('${name}') is defined }}`,
    );
    expect(render(tests.join(""))).toBe("False".repeat(values.length));
  });

  test.each([
    ["a long range", "{{ range(10 ** 9) }}", "100,000"],
    ["a repeated text", "{{ 'a' * 10 ** 9 }}", "8 MiB"],
    ["a repeated list", "{{ [1] * 10 ** 9 }}", "8 MiB"],
    ["a doubled text", doubled("'a'", "ns.a ~ ns.a"), "8 MiB"],
    ["a list that holds itself", "{% set l = [] %}{{ l.append(l) }}{{ l | tojson }}", "nests too deeply"],
    ["a wide field", "{{ '%999999999d' % 1 }}", "8 MiB"],
    ["a fine precision", "{{ '{:.999999999f}'.format(0.1) }}", "8 MiB"],
    ["a power", "{{ 9 ** (9 ** 9) }}", "digits"],
    ["a macro that calls itself", "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "100 deep"],
    ["a text that evaluates itself", "{% set t = '{{ t | eval(t=t) }}' %}{{ t | eval(t=t) }}", "100 deep"],
    ["brackets", `{{ ${"(".repeat(5000)}1${")".repeat(5000)} }}`, "100 deep"],
    [
      "a pattern that runs away",
      "{{ [{'a': 'a' * 50}] | matches_jsonpath('$[?(@.a =~ \"(a+)+b\")]') }}",
      "takes too long",
    ],
  ])("refuses %s", (_, template, message) => {
    expect(render(template).message).toMatch(message);
  });
});
