import { z } from "zod";
import {
  type Data,
  type DataMap,
  type DataPath,
  dig,
  digList,
  digMap,
  digText,
  isMap,
  merged,
  withField,
} from "../../../data/data.js";
import { flag, list, mapping } from "../../../data/shapes.js";
import { attempt, Failure } from "../../../errors/problem.js";
import { childrenOf } from "../../../kubernetes/objects/tree.js";
import type { Programs } from "../../../process/programs.js";
import { FINALIZER } from "../../../targets/controller/controllers/sync-options.js";
import { kubectlScalar } from "../../../yaml/scalars.js";
import { firstDocument, parseYaml } from "../../../yaml/yaml.js";
import { text } from "../application.js";
import { API_VERSION, checked, type Declaration, titleOf } from "../declaration.js";
import { isZero, mergePatched } from "../merge-patch.js";
import { Unrenderable } from "../sources/unrenderable.js";
import { GENERATORS, Generators, OutOfReach, type Surroundings } from "./generators.js";
import { TemplateError } from "./go-templates.js";
import { type Row, Templates } from "./templates.js";

const NAME = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$/;

const specShape = z.object({
  generators: z.array(mapping),
  template: mapping,
  templatePatch: text,
  goTemplate: flag,
  goTemplateOptions: list(z.enum(["missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error"])),
});

export interface Generated {
  readonly applications: readonly Declaration[];
  /** Set where a generator reads a repository that is out of reach. */
  readonly isPartial: boolean;
  /** Why a generator's rows cannot be had at all. */
  readonly unrendered: string | undefined;
}

function withoutZeros(map: DataMap): DataMap {
  const set = Object.entries(map).filter(([, value]) => !isZero(value));
  return Object.fromEntries(
    set.map(([key, value]) => [key, isMap(value) && key !== "valuesObject" ? withoutZeros(value) : value]),
  );
}

/** A generator's own template wins, in the fields that it sets. */
export function templateFor(set: Declaration, entry: Data): DataMap {
  const own = GENERATORS.map((type) => dig(entry, type, "template")).find(isMap) ?? {};
  return merged(digMap(set.body, "spec", "template"), withoutZeros(own));
}

/** Finalizers are the one list that a patch adds to, and the project is the one field that it cannot change. */
function patched(application: DataMap, patch: DataMap): DataMap {
  const result = withField(
    mergePatched(application, patch),
    ["spec", "project"],
    dig(application, "spec", "project") ?? "",
  );
  const [added, own] = [digList(patch, "metadata", "finalizers"), digList(application, "metadata", "finalizers")];
  return added.length === 0 ? result : withField(result, ["metadata", "finalizers"], [...new Set([...added, ...own])]);
}

function applicationFrom(set: Declaration, filled: DataMap): Declaration {
  const refuse = (path: DataPath, reason: string): never => {
    throw new Failure({ ...set.at("spec", ...path), message: `${titleOf(set)}: ${reason}` });
  };
  let body: DataMap = { ...digMap(filled, "template"), apiVersion: API_VERSION, kind: "Application" };
  const preserves = dig(set.body, "spec", "syncPolicy", "preserveResourcesOnDeletion") === true;
  if (!preserves && digList(body, "metadata", "finalizers").length === 0)
    body = withField(body, ["metadata", "finalizers"], [FINALIZER]);
  const patch = attempt([], () => firstDocument(parseYaml(digText(filled, "patch") ?? "", kubectlScalar)) ?? {});
  if (!isMap(patch))
    return refuse(["templatePatch"], "its templatePatch does not give a mapping in YAML. Check the indentation.");
  if (Object.keys(patch).length > 0) body = patched(body, patch);
  const name = digText(body, "metadata", "name") ?? "";
  if (!NAME.test(name)) {
    const remedy = "Check the parameters in it, and use only a-z, 0-9, - and dots.";
    refuse(
      ["template", "metadata", "name"],
      `it gives an Application the name ${JSON.stringify(name.slice(0, 80))}. ${remedy}`,
    );
  }
  return {
    ...set,
    body: withField(body, ["metadata", "namespace"], dig(set.body, "metadata", "namespace") ?? ""),
    isSet: false,
    name,
    at: (...path) => set.at("spec", "template", ...path),
  };
}

function pathTo(wanted: string | undefined, value: Data): DataPath | undefined {
  if (value === wanted) return [];
  for (const [key, child] of childrenOf(value)) {
    const below = key === wanted ? [] : pathTo(wanted, child);
    if (below) return [key, ...below];
  }
  return undefined;
}

async function generate(set: Declaration, surroundings: Surroundings, programs: Programs): Promise<Generated> {
  const spec = checked(set, ["spec"], set.body.spec, specShape);
  const templates = new Templates(spec.goTemplate, spec.goTemplateOptions, programs);
  const generators = new Generators(set, templates, surroundings);
  const requests: { value: DataMap; row: Row }[] = [];
  let [isPartial, unrendered]: [boolean, string?] = [false];
  for (const [i, entry] of spec.generators.entries()) {
    try {
      const [rows = []] = await generators.rowsOf([entry], ["spec", "generators", i]);
      const value = { template: templateFor(set, entry), patch: spec.templatePatch };
      requests.push(...rows.map((row) => ({ value, row })));
    } catch (error) {
      if (error instanceof Unrenderable) unrendered ??= error.message;
      else if (error instanceof OutOfReach) isPartial = true;
      else throw error;
    }
  }
  const applications = (await templates.fill(requests)).map((filled) => applicationFrom(set, filled));
  return { applications, isPartial, unrendered };
}

/** The Applications of an ApplicationSet. As in Argo CD, one bad row fails them all. */
export function applicationsOf(set: Declaration, surroundings: Surroundings, programs: Programs): Promise<Generated> {
  return generate(set, surroundings, programs).catch((error: unknown) => {
    if (!(error instanceof TemplateError)) throw error;
    const path = pathTo(error.template, set.body) ?? ["spec", "template"];
    throw new Failure({ ...set.at(...path), message: `${titleOf(set)}: a template fails: ${error.message}` });
  });
}
