import { alternatives as or } from "./grammar.js";

/** With sorted keys, as qontract-reconcile delivers them. */
export const VARIABLES = {
  conf: { cpu: 2, db: { host: "h", port: 5432 }, memory: "1Gi", skip: null },
  hosts: ["b.example.com", "A.example.com", "c.example.org", "a.example.com"],
  n: 7,
  name: "web-Shop_1",
  namespace_name: "shop",
  ports: [
    { name: "http", port: 8080, public: true, team: "A" },
    { name: "admin", port: 9000, public: false, team: "b" },
    { name: "grpc", port: 50051, public: true, tags: ["x", "y"], team: "a" },
  ],
  prose:
    "The well-known quick-brown fox -- it's said -- jumps over www.example.com (see http://a.org/x_(y)), me@b.net.",
  ratio: 0.5,
  text: "line one\n  line two\n\n\tline four\n",
};

/** Templates that are mostly well typed, over all of the language. */
export const JINJA = {
  small: or`0 ¦ 1 ¦ 2 ¦ 3 ¦ 5 ¦ 12 ¦ -1 ¦ -2`,
  count: or`1 ¦ 2 ¦ 3 ¦ 4 ¦ 10 ¦ 21`,
  flag: or`true ¦ False`,
  piece: or`'-' ¦ 'e' ¦ ' ' ¦ '' ¦ 'ab' ¦ '.' ¦ 'line' ¦ '\n' ¦ '🎉' ¦ '<' ¦ 'web'`,
  word: or`
    name ¦ text ¦ prose ¦ '' ¦ 'a' ¦ "it's" ¦ 'say "x" y\'s' ¦ '  two  Words ' ¦ 'café 🎉 ß' ¦ '<b>a&amp;b</b> <!-- c -->'
    '42' ¦ '-1.5e3' ¦ ' 0x1F ' ¦ '1_000' ¦ '007' ¦ 'a\tb\\c\x01\u00a0\101' ¦ 'a,b,,c' ¦ 'a' "b" ¦ 'ABC def' ¦ 'a%20b+c%C3%A9%zz' ¦ 'aaa'`,
  percent: or`%s ¦ %r ¦ %5s ¦ %-6.2s ¦ %a ¦ %d ¦ %05d ¦ %+d ¦ % 4i ¦ %.3d ¦ %x ¦ %#06X ¦ %#o ¦ %f ¦ %.2f ¦ %08.1f ¦ %.0f ¦ %e ¦ %.1E ¦ %g ¦ %.3g ¦ %#g ¦ %-8g`,
  spec: or`: ¦ !r ¦ !s:>8 ¦ :5 ¦ :<6 ¦ :*^9 ¦ :05 ¦ :+ ¦ :, ¦ :09, ¦ :_x ¦ :#b ¦ :=+7d ¦ :.2f ¦ :,.1f ¦ :010,.2f ¦ :e ¦ :.3 ¦ :.1 ¦ :g ¦ :.0% ¦ :s`,
  str: or`
    «word» ¦ «word» ¦ («str» ~ «any») ¦ («str» + «str») ¦ («str» * «small») ¦ «str»[«small»] ¦ «str»[«small»:] ¦ «str»[:«small»] ¦ «str»[::«small»]
    «str».«case»() ¦ («str» | «textFilter») ¦ («any» | «textFilter») ¦ «str».«strip»(«piece») ¦ «str».«strip»() ¦ «str».replace(«piece», «piece»)
    «str».replace(«piece», «str», «small») ¦ «str».removeprefix(«piece») ¦ «str».removesuffix(«piece») ¦ «str».zfill(«count») ¦ «str».center(«count», '*')
    «str».ljust(«count») ¦ «str».rjust(«count», '0') ¦ «str».expandtabs(«small») ¦ «piece».join(«strs») ¦ («list» | join(«piece»))
    «str».translate(''.maketrans('ab', 'xy', 'e')) ¦ ('«percent»' % «number») ¦ ('%s: «percent»%%' % («any», «number»)) ¦ ('%(cpu)«count»d %(db)s' % conf)
    ('«percent»' | format(«any»)) ¦ («any» | str_format('<%s>')) ¦ '{«spec»}'.format(«number») ¦ '{«spec»}'.format(«str») ¦ '{1}{{{0}}}'.format(«any», «any»)
    '{a[db][host]} {b:{w}}'.format(a=conf, b=«str», w=«count») ¦ '{cpu}'.format(**conf) ¦ («any» | tojson) ¦ («any» | tojson(indent=2)) ¦ («any» | pprint)
    («str» | replace(«piece», «any»)) ¦ («str» | indent(«small», «flag», «flag»)) ¦ («str» | indent('> ')) ¦ («str» | truncate(«count», «flag», '…', «small»))
    («str» | wordwrap(«count»)) ¦ («str» | wordwrap(«count», «flag», '|', «flag»)) ¦ («str» | center(«count»)) ¦ («str» | trim(«piece»)) ¦ («dict» | urlencode)
    («dict» | xmlattr) ¦ («number» | filesizeformat(«flag»)) ¦ (ports | join(',', attribute='name')) ¦ («strs» | «choice») ¦ «str».encode().hex()
    («str» if «bool») ¦ («str» if «any» else «str») ¦ («missing» | default(«str»)) ¦ («any» | d(«str», true)) ¦ ('{{ v }}{{ w }}' | eval(v=«any»))`,
  case: or`lower ¦ upper ¦ title ¦ capitalize ¦ swapcase ¦ casefold`,
  strip: or`strip ¦ lstrip ¦ rstrip`,
  choice: or`first ¦ last ¦ min ¦ max ¦ max(true)`,
  textFilter: or`
    lower ¦ upper ¦ title ¦ capitalize ¦ trim ¦ string ¦ e ¦ safe ¦ forceescape ¦ striptags ¦ urlencode ¦ urlize ¦ urlize(9, true, '_blank')
    indent ¦ string | reverse ¦ string | urlescape ¦ string | urlescape('') ¦ string | urlunescape`,
  missing: or`nope ¦ conf.nope ¦ conf['nope'] ¦ hosts[9] ¦ name.nope ¦ conf.skip.x ¦ nope.x ¦ ([] | first)`,
  int: or`
    «small» ¦ n ¦ 1234567 ¦ 0x1f ¦ 1_0 ¦ 12345678901234567890 ¦ conf.db.port ¦ ports.0.port ¦ («int» «operator» «int») ¦ («int» ** 2) ¦ (-«int»)
    («list» | length) ¦ («str» | count) ¦ («any» | int) ¦ («str» | int(-1, 16)) ¦ («int» | abs) ¦ («int» | round(-1)) ¦ («ints» | sum) ¦ («ints» | «choice»)
    «str».«search»(«piece») ¦ «str».«search»(«piece», «small», «small») ¦ («str» | wordcount) ¦ «ints».count(«small») ¦ «ints».index(«small») ¦ (ports | sum('port', 1))`,
  search: or`find ¦ rfind ¦ count ¦ index`,
  operator: or`+ ¦ - ¦ * ¦ // ¦ %`,
  float: or`
    ratio ¦ 2.5 ¦ 0.125 ¦ -1.5 ¦ 3.0 ¦ 1e-5 ¦ 1.5e16 ¦ 2.675 ¦ 99999.95 ¦ 0.0 ¦ («float» «operator» «number») ¦ («small» / «number») ¦ (2 ** «small») ¦ (-«float»)
    («float» | round) ¦ («float» | round(«small»)) ¦ («float» | round(1, 'ceil')) ¦ («number» | round(0, 'floor')) ¦ («any» | float) ¦ ([«float», 0.1, 0.2] | sum)`,
  number: or`«int» ¦ «float» ¦ «float» ¦ true ¦ 65`,
  bool: or`
    «flag» ¦ («number» «comparison» «number») ¦ («str» «comparison» «str») ¦ («ints» «comparison» «ints») ¦ («any» == «any») ¦ («int» < «int» <= «int»)
    («any» in «list») ¦ («piece» not in «str») ¦ («str» in «dict») ¦ (not «any») ¦ («any» is «test») ¦ («any» is not «test») ¦ («missing» is defined)
    («int» is divisibleby 3) ¦ («number» is odd) ¦ («int» is ge(«int»)) ¦ («any» is in «list») ¦ «str».«predicate»() ¦ «str».startswith(«piece», «small»)
    «str».endswith((«piece», «piece»)) ¦ («any» is sameas none) ¦ ('upper' is filter)`,
  comparison: or`== ¦ != ¦ < ¦ <= ¦ > ¦ >=`,
  test: or`none ¦ string ¦ number ¦ integer ¦ float ¦ boolean ¦ true ¦ mapping ¦ sequence ¦ iterable ¦ callable ¦ lower ¦ upper ¦ escaped ¦ undefined`,
  predicate: or`isalnum ¦ isalpha ¦ isascii ¦ isdigit ¦ isnumeric ¦ isidentifier ¦ islower ¦ isupper ¦ isspace ¦ istitle ¦ isprintable`,
  strs: or`
    hosts ¦ [] ¦ [«str», «str»,] ¦ «str».split() ¦ «str».split(«piece») ¦ «str».split(«piece», «small») ¦ «str».rsplit(none, 1) ¦ «str».rsplit(«piece», 1)
    «str».splitlines(«flag») ¦ «str».partition(«piece») ¦ «str».rpartition(«piece») ¦ («str» | list) ¦ («strs» | «reorder» | list) ¦ («dict» | list)
    («strs» | map('upper') | list) ¦ («list» | map('replace', 'a', 'b') | list) ¦ («records» | map(attribute='name') | list)`,
  ints: or`
    [3, 1, 2, 1] ¦ [«int», «int»] ¦ (range(«small») | list) ¦ (range(«small», «count», «small») | list) ¦ («ints» + «ints») ¦ («ints» * «small»)
    «ints»[«small»:«small»] ¦ («ints» | «reorder» | list) ¦ («ints» | select('odd') | list) ¦ («ints» | reject('>', «int») | list)`,
  reorder: or`sort ¦ sort(true) ¦ sort(case_sensitive=true) ¦ reverse ¦ unique ¦ select ¦ unique | reverse`,
  records: or`
    ports ¦ («records» | selectattr('public') | list) ¦ («records» | rejectattr('tags', 'defined') | list) ¦ («records» | sort(attribute='team,port'))
    («records» | selectattr('name', 'in', ['http', 'grpc']) | list) ¦ («records» | unique(attribute='team') | list) ¦ («records» | selectattr('tags') | list)`,
  path: or`
    [*].name ¦ $[0].port ¦ $..port ¦ [1:].team ¦ db.* ¦ db.host,port ¦ $.['db'].host ¦ [*].tags[-1] ¦ nope ¦ cpu[*] ¦ $.db.´len´
    $[?(@.port > 8080)].name ¦ $[?(@.team == 'a' & @.public == true)] ¦ $[?(name =~ '^[a-g]')].port ¦ $[?(@.tags)].name
    db.host|port ¦ db|cpu.host ¦ $..port|name ¦ [*].name|tags[0] ¦ $.db[*]|cpu ¦ (db.host)|(db.port) ¦ $[?(@.team|name == 'a')].port`,
  list: or`
    «strs» ¦ «ints» ¦ «records» ¦ hosts ¦ [«any», «any»] ¦ («any», «any») ¦ («any»,) ¦ () ¦ range(«small») ¦ «dict».items() ¦ «dict».keys() ¦ «dict».values()
    («dict» | dictsort) ¦ («dict» | items | list) ¦ («list» | batch(«count», 0) | list) ¦ («list» | slice(3, 'x') | list) ¦ («records» | groupby('team'))
    («records» | groupby('tags.0', 'none') | map(attribute='grouper') | list) ¦ («records» | map(attribute='tags', default=[]) | list)
    (ports | extract_jsonpath("«path»")) ¦ (conf | extract_jsonpath("«path»"))`,
  dict: or`
    conf ¦ {} ¦ ports[2] ¦ {'b': «any», 'a': «any»} ¦ {1: «any», 1.0: 2, 0: none} ¦ dict(x=«any») ¦ dict(«dict», y=1) ¦ dict([('k', «any»)]) ¦ «dict».copy()
    («dict» | tojson | json_to_dict) ¦ ('{"10": 1.0, "9": [1e2, "\\u00e9"]}' | json_to_dict) ¦ ('b: 010\n80: [on, 1.0, ~]' | yaml_to_dict)`,
  any: or`
    «str» ¦ «str» ¦ «int» ¦ «float» ¦ «bool» ¦ «list» ¦ «dict» ¦ none ¦ x ¦ name ¦ («any» or «any») ¦ («any» and «any») ¦ «dict».get(«word», «any»)
    «small» + 2 * «small» ** 2 - -n | abs ¦ not n ~ «small» in '71'`,
  change: or`
    list.append(«any») ¦ list.extend(«list») ¦ list.insert(«small», «any») ¦ list.pop() ¦ list.pop(«small») ¦ list.remove(1) ¦ list.reverse() ¦ list.sort(reverse=«flag»)
    map.update(«dict», z=1) ¦ map.pop('a') ¦ map.pop('b', «any») ¦ map.setdefault(«word», «any») ¦ map.popitem() ¦ map.clear()`,
  loop: or`
    index ¦ index0 ¦ revindex ¦ revindex0 ¦ first ¦ last ¦ length ¦ depth ¦ previtem | d('^') ¦ nextitem | d('$') ¦ cycle('a', 'b') ¦ changed(x)`,
  sign: or`· ¦ · ¦ -· ¦ +·`,
  end: or`· ¦ · ¦ ·-`,
  text: or`a ¦ ·b· ¦ ⏎ ¦ ⏎··c⏎·· ¦ { } % #} ¦ {#«sign»note«end»#} ¦ {%«sign»raw«end»%}·{{ x }}·{%«sign»endraw«end»%}`,
  body: or`«text» ¦ {{ x }} ¦ {{«sign»«any»«end»}} ¦ «body»«body» ¦ «text»«statement»«text» ¦ «statement»`,
  statement: or`
    {{ «any» }} ¦ {%«sign»if «any»«end»%}«body»{%«sign»elif «bool» %}«body»{% else«end»%}«body»{%«sign»endif«end»%}
    {% for x in «list»«end»%}«body»{{ loop.«loop» }}{% else %}«body»{%«sign»endfor %} ¦ {% for k, x in «dict».items() if «any» %}{{ k }}{{ loop.«loop» }}«body»{% endfor %}
    {% set x = «any» %}«body» ¦ {% set x, y = «any», «any» %}{{ y, x }} ¦ {% set x«end»%}«body»{% endset %}{{ [x] }} ¦ {% set x | upper | trim %}«body»{% endset %}
    {% with x = «any», y = x %}«body»{{ y }}{% endwith %}{{ x }} ¦ {% filter «textFilter» %}«body»{% endfilter %} ¦ {% b64encode %}«body»«body»{% endb64encode %}
    {% set list = [1, 3, 2] %}{% set map = {'a': 1} %}{{ «change» }}{{ «change» }}{{ list }}{{ map }}
    {% set ns = namespace(a=«any») %}{% for i in «list» %}{% set ns.a = ns.a ~ i %}{% set x = i %}{% endfor %}{{ ns.a }}{{ x }}
    {% set seen = [] %}{% for i in «list» if i not in seen %}{{ seen.append(i) or i }}{{ loop.«loop» }}{% endfor %}
    {% set once = «list» | select %}{{ once | first | d }}{{ once | list }}{{ once | list }}{{ 1 if once }}
    {% macro m(x, y=x) %}«body»{{ y }}{% endmacro %}{{ m(«any») }}{{ m(y=«any», x=1) | length }} ¦ {% macro m(a) %}{{ a | d }}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(*«list», b=«any») }}
    {% macro m(i) %}{{ m(i - 1) ~ i if i > 0 }}{% endmacro %}{{ m(«small») }} ¦ {% macro m() %}[{{ caller(«any») }}]{% endmacro %}{% call(x) m() %}«body»{% endcall %}
    {% for i in [1, [2, [3]], «ints»] recursive %}{{ loop.depth }}{{ loop(i) if i is iterable else i }}{% endfor %}
    {% set comma = joiner(«piece») %}{% set c = cycler(1, «any») %}{% for i in «list» %}{{ comma() }}{{ c.next() }}{{ c.current }}{% endfor %}
    {% if «flag» %}{{ x | nope }}{% endif %} ¦ {% autoescape true %}{{ «word» }}{{ «word» | safe }}{% endautoescape %} ¦ {{ «missing» }}`,
  template: or`{{ «str» }} ¦ {{ «str» }} ¦ {{ «number» }} ¦ {{ «bool» }} ¦ {{ «list» }} ¦ {% set x = 0 %}«statement» ¦ {% set x = 0 %}«body»«statement»{{ x }}`,
};

/** The same, with the secret `s` wherever a text or a condition can stand. */
export const JINJA_WITH_SECRET = {
  ...JINJA,
  word: or`s ¦ s ¦ s[3:] ¦ s.split('-')[1] ¦ name ¦ 'a,b'`,
  flag: or`true ¦ False ¦ ('q' in s) ¦ (s[0] > 'm')`,
  statement: [
    ...JINJA.statement,
    ...or`
      {% set a, b = [], [] %}{{ (a if «flag» else b).append(1) }}{{ a }}{{ b }} ¦ {% set ns = namespace(a=0, b=0) %}{% for c in s %}{% if ns.a %}{% set ns.b = 1 %}{% endif %}{% set ns.a = 1 %}{% endfor %}{{ ns.b }}
      {% set d = {'a': s, 'b': 1} %}{% for k, v in d.items() %}{{ k }}={{ v }}{% endfor %} ¦ {% set g = hosts | select %}{{ «flag» and g | first }}{{ g | list }}
      {% set l = [] %}{% macro m() %}{{ l.append(1) }}{% endmacro %}{{ m() if «flag» }}{{ l }} ¦ {% macro m(i) %}{{ m(i + 1) if s[i:] else i }}{% endmacro %}{{ m(0) }}
      {% set j = joiner() %}{% if «flag» %}{{ j() }}{% endif %}{{ j() }} ¦ {% for i in hosts if «flag» or i > 'b' %}{{ i }}{{ loop.«loop» }}{% endfor %}`,
  ],
};

/** Documents with a scalar of any spelling, in each place where one can stand. */
export const YAML = {
  spec: or`spec:⏎··v: «value»«ending»`,
  ending: or`⏎··z: 1⏎ ¦ ⏎··z: 1⏎ ¦ ⏎ ¦ · ¦ «nothing» ¦ ⏎·· ¦ ⏎···· ¦ ⏎⏎ ¦ ⏎# end ¦ ⏎...⏎`,
  nothing: [""],
  sign: or`«digits» ¦ «digits» ¦ -«digits» ¦ +«digits»`,
  digits: or`0 ¦ 1 ¦ 7 ¦ 8 ¦ 00 ¦ 010 ¦ 089 ¦ 59 ¦ 60 ¦ 1_0 ¦ _1 ¦ 1_ ¦ 123456 ¦ 9007199254740993 ¦ 100000000000000000`,
  plain: or`
    «sign» ¦ «sign».«digits» ¦ «sign». ¦ .«digits» ¦ -.«digits» ¦ «sign»e«sign» ¦ «sign».«digits»e«exponent» ¦ «sign».E«exponent» ¦ «sign»:«digits» ¦ «sign»:«digits»:«digits».«digits»
    0x«digits» ¦ -0x1F ¦ 0X1f ¦ 0b«digits» ¦ 0o«digits» ¦ «word» ¦ «word» ¦ «word» «word» ¦ «sign».«digits».«digits» ¦ «sign»«word»`,
  exponent: or`3 ¦ +3 ¦ -7 ¦ +16 ¦ -04`,
  word: or`yes ¦ No ¦ ON ¦ oFF ¦ y ¦ N ¦ true ¦ False ¦ TRUE ¦ tRue ¦ null ¦ Null ¦ nULL ¦ ~ ¦ None ¦ Gi ¦ m ¦ % ¦ é ¦ 🎉 ¦ a#b ¦ a:b ¦ http://a/b?c=d ¦ -x ¦ it's ¦ a,b ¦ $(x) ¦ \n`,
  escape: or`\n ¦ \t ¦ \\ ¦ \" ¦ \x41 ¦ \u00e9 ¦ \U0001F389 ¦ \0 ¦ \e ¦ \_ ¦ \N ¦ \/ ¦ \· ¦ \⏎···· ¦ ⏎···· ¦ ⏎⏎···· ¦ ·⏎`,
  header: or`| ¦ |- ¦ |+ ¦ > ¦ >- ¦ >+ ¦ |2 ¦ >2- ¦ |·#·note`,
  line: or`····«plain» ¦ ····«plain» ¦ ······«plain» ¦ ····# «word» ¦ ···· ¦ ····a:·b·· ¦ ⏎····«word»`,
  value: or`
    «plain» ¦ «plain» ¦ «plain» ¦ «plain» # note ¦ '«sign»''«word»' ¦ "«word»«escape»«sign»«escape»x" ¦ '«sign»⏎⏎·«sign»' ¦ «word»⏎····«plain» ¦ !!str «plain» ¦ !!int '«sign»'
    !!float «sign» ¦ «header»⏎«line»⏎«line»⏎«line» ¦ «header»⏎«line»⏎ ¦ [«plain», «plain»,] ¦ {a: «plain», b: [«sign»], c} ¦ [⏎«sign»,⏎"x"⏎] ¦ [a: «sign»] ¦ {"a":«sign»}
    ⏎··- «plain»⏎··-⏎··- - «plain» ¦ &x «plain»⏎··w: *x ¦ &x {a: «sign», b: 1}⏎··w:⏎····b: 2⏎····<<: [*x, {a: 0, c: 3}] ¦ «plain»⏎··v: «plain» ¦ ⏎····«sign»: «word» ¦ ⏎····? a⏎····: «plain»`,
};

/** A template that takes `ns.a` through `step` 99 times, and doubles `ns.b` as often. */
export const doubled = (start, step) =>
  `{% set ns = namespace(a=${start}, b=${start}) %}{% for i in range(99) %}{% set ns.a = ${step} %}{% set ns.b = [ns.b, ns.b] %}{% endfor %}`;
