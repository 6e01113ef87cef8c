import { type Data, type DataMap, dig } from "../../common/data.js";
import { sortedJson } from "../../common/json.js";
import { attempt, Failure, problemsOf } from "../../common/problem.js";
import { HIDDEN } from "../../common/secrets.js";
import { parseYaml, type YamlFile } from "../../common/yaml.js";
import { idOf, toItem } from "../../kubernetes/identity.js";
import { soleManifestIn } from "../../kubernetes/manifests.js";
import type { PlacedObject } from "../../kubernetes/object-shard.js";
import type { Answer, VaultLookup as Lookup } from "../../template/lookup.js";
import { type Rendering, renderTemplate, type Template } from "../../template/template.js";
import type { Vault } from "../../vault/vault.js";

/** A lookup's arguments may come from another lookup, this many times over. */
const MOST_ROUNDS = 20;
const LEADING_PLACEHOLDERS = /^([ \t]*)(?:\(hidden\))+(?=[ \t]*$|[ \t]+[^\s:])/gm;

/** A template that looks something up. All of it is hashed, because a real value may take another branch. */
export interface TemplateRecipe extends Template {
  readonly context: DataMap;
}

function render(recipe: TemplateRecipe, answer?: Answer): Rendering {
  return renderTemplate(recipe, (name) => dig(recipe.context, name), answer);
}

/** A placeholder may stand for whole lines, which can break the YAML around it. Then as much as parses is kept. */
function parseAroundPlaceholders(text: string): YamlFile {
  const mended = text.replace(LEADING_PLACEHOLDERS, "$1");
  const whole = attempt([], () => parseYaml(text)) ?? attempt([], () => parseYaml(mended));
  if (whole) return whole;
  const blocks = mended.split(/^(?=[\w$])/m).filter((block) => attempt([], () => parseYaml(block)));
  return parseYaml(blocks.join(""));
}

/** Renders with every lookup unknown. The result holds no secret, so it also says what a plan may show. */
export function renderOffline(recipe: TemplateRecipe, file: string): PlacedObject<TemplateRecipe> {
  let rendering: Rendering;
  try {
    rendering = render(recipe, () => undefined);
  } catch (error) {
    throw new Failure(problemsOf(error, { file }));
  }
  const { text, complete } = rendering;
  try {
    const { body } = soleManifestIn(text.includes(HIDDEN) ? parseAroundPlaceholders(text) : parseYaml(text), file);
    return { body, place: { file, line: 1 }, recipe: complete ? undefined : recipe };
  } catch (error) {
    throw new Failure(
      problemsOf(error, { file }).map((problem) => ({
        ...problem,
        message: `In the rendered text: ${problem.message}`,
      })),
    );
  }
}

async function look({ path, field, version, optional }: Lookup, vault: Vault): Promise<Data> {
  return optional ? (dig(await vault.find({ path, version }), field) ?? null) : vault.field({ path, field, version });
}

/** From here on any message could quote a secret, so only its line is passed on. */
function withheld<T>(work: () => T, stage: string): T {
  try {
    return work();
  } catch (error) {
    const line = problemsOf(error)[0]?.line;
    throw new Failure(
      `With its secrets filled in, the template ${stage}${line ? ` at line ${line}` : ""}. The reason could quote a secret, so check those values and their quoting.`,
    );
  }
}

/** Renders, fetches what the template asked for, and renders again until nothing is unknown. */
export async function fillTemplate(recipe: TemplateRecipe, body: DataMap, vault: Vault): Promise<DataMap> {
  const answers = new Map<string, Data>();
  const open = new Set<string>();
  render(recipe, (lookup) => void open.add(sortedJson(lookup)));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const asked = new Map<string, Lookup>();
    const answer: Answer = (lookup, certain) => {
      const key = sortedJson(lookup);
      const value = answers.get(key);
      if (lookup.source !== "vault") return { failure: `${lookup.source}() is not supported.` };
      if (certain && value === undefined) asked.set(key, lookup);
      return value === undefined ? undefined : { value };
    };
    const { text } = withheld(() => render(recipe, answer), "fails");
    if (asked.size === 0) {
      const filled = withheld(() => soleManifestIn(parseYaml(text), "").body, "gives an invalid manifest");
      if (toItem(idOf(filled, "")) === toItem(idOf(body, ""))) return filled;
      throw new Failure(
        "With its secrets filled in, the template gives another object. Its kind, name and namespace must not depend on them.",
      );
    }
    const fetchOne = async ([key, lookup]: [string, Lookup]): Promise<void> => {
      const refuse = (): never => {
        throw new Failure("A Vault lookup whose address comes from another secret failed. Check that secret.");
      };
      answers.set(key, await (open.has(key) ? look(lookup, vault) : look(lookup, vault).catch(refuse)));
    };
    await Promise.all([...asked].map(fetchOne));
  }
  throw new Failure(`The template chains more than ${MOST_ROUNDS} lookups. Shorten the chain.`);
}
