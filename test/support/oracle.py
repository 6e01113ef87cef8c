"""Reads jobs as JSON, and answers each with what Jinja2 and PyYAML make of it under qontract-reconcile's settings."""

import base64
import copy
import json
import sys
import textwrap
import urllib.parse
import warnings

import jinja2
import jinja2.ext
import jinja2.sandbox
import jsonpath_ng.ext.parser
import yaml

warnings.simplefilter("ignore")


class Base64Tag(jinja2.ext.Extension):
    tags = {"b64encode"}

    def parse(self, parser):
        next(parser.stream)
        body = parser.parse_statements(["name:endb64encode"], drop_needle=True)
        return jinja2.nodes.CallBlock(self.call_method("encode"), [], [], body)

    def encode(self, caller):
        return base64.b64encode(textwrap.dedent(caller()).encode()).decode()


def matches(value, path):
    parser = jsonpath_ng.ext.parser if "?" in path or "`len`" in path else jsonpath_ng
    return [match.value for match in parser.parse(path).find(copy.deepcopy(value))]


def environment(open_, close):
    env = jinja2.sandbox.SandboxedEnvironment(
        f"{open_}%", f"%{close}", f"{open_}{{", f"}}{close}", f"{open_}#", f"#{close}",
        undefined=jinja2.StrictUndefined,
        extensions=[Base64Tag],
        # Folding constants changes what some expressions mean, such as -2 ** n.
        optimized=False,
    )
    env.filters.update(
        json_to_dict=json.loads,
        yaml_to_dict=yaml.safe_load,
        urlescape=urllib.parse.quote,
        urlunescape=urllib.parse.unquote,
        eval=lambda text, **variables: jinja2.Template(text).render(variables),
        extract_jsonpath=matches,
        str_format=lambda value, text: text % value,
    )
    return env


ENVIRONMENTS = {"jinja2": environment("{", "}"), "extracurlyjinja2": environment("{{", "}}")}


def answer(job):
    try:
        if "yaml" in job:
            return {"json": json.dumps(yaml.safe_load(job["yaml"]), sort_keys=True)}
        return {"text": ENVIRONMENTS[job["type"]].from_string(job["template"]).render(copy.deepcopy(job["variables"]))}
    except Exception as error:
        return {"error": repr(error)}


json.dump([answer(job) for job in json.load(sys.stdin)], sys.stdout)
