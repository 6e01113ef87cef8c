import { type Data, type DataMap, dig, digList, digMap, digText, isMap } from "../data/data.js";
import { parseJson } from "../data/json.js";
import { HIDDEN } from "../secrets/known-secrets.js";
import type { Origins, Side } from "./origins.js";
import { isMarked, itemMarks, sensitiveTexts } from "./plan.js";
import { publicConfiguration } from "./public-configuration.js";
import { mapValues, only } from "./sections.js";

type Marks = readonly (Data | undefined)[];

/** A module may be given a secret that it does not mark, and that only the state still has. */
const SECRET_NAME = /(?:password|passwd|secret|secret_string|token|private_key|access_key|access_key_id)$/i;
/** The fields of a resource that say which it is. */
const IDENTITY = [
  ...["address", "previous_address", "module_address", "mode", "type", "name", "index", "deposed", "deposed_key"],
  ...["provider_name", "schema_version", "action_reason", "depends_on", "tainted"],
];

/** The plan's own marks have the keys of what is hidden. */
function fitted(marks: Data | undefined, shown: Data | undefined): Data {
  if (shown === HIDDEN) return isMarked(marks);
  if (Array.isArray(marks)) return marks.map((one, i) => fitted(one, dig(shown, i)));
  return isMap(marks) ? mapValues(marks, (one, key) => fitted(one, dig(shown, key))) : (marks ?? false);
}

/** Outputs are bound for Secrets, so only their names show. */
function hiddenOutput(output: Data, ...fields: string[]): DataMap {
  const values = mapValues(only(output, ...fields), (value) => (value === null ? null : HIDDEN));
  const marks = mapValues(only(output, "after_unknown", "before_sensitive", "after_sensitive", "sensitive"), isMarked);
  return { ...only(output, "actions"), ...marks, ...values };
}

/** Builds the document anew from the fields that it knows, so that one which OpenTofu adds later cannot show a secret. */
class PlanMasking {
  constructor(
    private readonly origins: Origins,
    private readonly holdsSecret: (text: string) => boolean,
  ) {}

  document(plan: DataMap): DataMap {
    const configuration = digMap(plan, "configuration");
    const sections: Record<string, (section: Data) => Data> = {
      variables: (all) =>
        mapValues(all, (variable, name) => ({
          value: this.masked(dig(variable, "value"), [
            dig(configuration, "root_module", "variables", name, "sensitive"),
          ]),
        })),
      planned_values: (values) => this.values(values),
      resource_changes: (all) => digList(all).map((one) => this.change(one)),
      resource_drift: (all) => digList(all).map((one) => this.change(one)),
      output_changes: (all) => mapValues(all, (one) => hiddenOutput(one, "before", "after")),
      prior_state: (state) => ({
        ...only(state, "format_version", "terraform_version"),
        values: this.values(dig(state, "values")),
      }),
      configuration: () =>
        publicConfiguration(configuration, this.origins, (value, isSecret) => this.masked(value, [isSecret])),
      checks: (all) => digList(all).map((one) => only(one, "address", "status")),
    };
    return {
      ...only(plan, "format_version", "terraform_version", "timestamp", "errored"),
      ...mapValues(only(plan, ...Object.keys(sections)), (section, key) => sections[key]?.(section) ?? null),
    };
  }

  /** What is unset stays so, since rules ask whether it is. */
  private masked(value: Data | undefined, marks: Marks, key = ""): Data {
    if (value === undefined || value === null || value === "") return value ?? null;
    if (marks.includes(true)) return HIDDEN;
    if (Array.isArray(value)) {
      const inner = itemMarks(marks);
      return value.map((item) => this.masked(item, inner));
    }
    if (!isMap(value)) {
      const isNamed = typeof value === "string" && SECRET_NAME.test(key);
      return isNamed || sensitiveTexts(value, true).some((text) => this.holdsSecret(text)) ? HIDDEN : value;
    }
    if (key !== "" && Object.keys(value).some((name) => name.length > 3 && this.holdsSecret(name))) return HIDDEN;
    const marksOf = (name: string): Marks => marks.map((one) => dig(one, name));
    return mapValues(value, (item, name) => this.masked(item, marksOf(name), name));
  }

  private marksOf(resource: Data, sides: readonly Side[]): Marks {
    return this.origins.secretsOf(digText(resource, "address") ?? "", sides, { isIn: this.holdsSecret });
  }

  private change(resource: Data): DataMap {
    const change = digMap(resource, "change");
    const sides = [
      { value: change.before, marks: change.before_sensitive },
      { value: change.after, marks: change.after_sensitive },
    ];
    const marks = this.marksOf(resource, sides);
    const [before = null, after = null] = sides.map(({ value }) => this.masked(value, marks));
    // The steps into a hidden attribute may be its keys.
    const paths = digList(change, "replace_paths").map((path) => {
      const [attribute = ""] = digList(path);
      return JSON.stringify([before, after].map((side) => dig(side, digText(attribute) ?? ""))).includes(HIDDEN)
        ? [attribute]
        : path;
    });
    return {
      ...only(resource, ...IDENTITY),
      change: {
        ...only(change, "actions"),
        before,
        after,
        after_unknown: fitted(change.after_unknown, after),
        before_sensitive: fitted(change.before_sensitive, before),
        after_sensitive: fitted(change.after_sensitive, after),
        ...(paths.length > 0 && { replace_paths: paths }),
        ...(isMap(change.importing) && { importing: { id: HIDDEN } }),
      },
    };
  }

  private values(section: Data | undefined): DataMap {
    const outputs = mapValues(dig(section, "outputs"), (one) => hiddenOutput(one, "value"));
    return { outputs, root_module: this.module(dig(section, "root_module")) };
  }

  private module(module: Data | undefined): DataMap {
    const resources = digList(module, "resources").map((resource) => {
      const [value, marks] = [dig(resource, "values"), dig(resource, "sensitive_values")];
      const values = this.masked(value, this.marksOf(resource, [{ value, marks }]));
      return { ...only(resource, ...IDENTITY), values, sensitive_values: fitted(marks, values) };
    });
    const children = digList(module, "child_modules").map((child) => this.module(child));
    return {
      ...only(module, "address"),
      ...(resources.length > 0 && { resources }),
      ...(children.length > 0 && { child_modules: children }),
    };
  }
}

/** What `tofu show -json` has printed, with every secret masked. `holdsSecret` finds those that nothing marks. */
export function publicPlan(json: string, origins: Origins, holdsSecret: (text: string) => boolean): DataMap {
  return new PlanMasking(origins, holdsSecret).document(digMap(parseJson(json)));
}
