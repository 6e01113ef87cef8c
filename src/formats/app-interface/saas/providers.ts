import { isDefined, once } from "../../../data/collections.js";
import type { Data, DataMap } from "../../../data/data.js";
import { Failure } from "../../../errors/problem.js";
import type { Reader } from "../../../git/reader.js";
import { isDocument } from "../../../git/paths.js";
import type { DesiredObject } from "../../../kubernetes/objects/desired.js";
import { slotOf } from "../../../kubernetes/objects/hooks.js";
import { manifestsIn } from "../../../kubernetes/objects/manifests.js";
import { within } from "../../../renderers/build.js";
import { type Built, Filling, fillingFor, fingerprintsOf, MadeUp } from "../../../renderers/generated/generated.js";
import { isName, masksOf } from "../../../renderers/generated/masks.js";
import { gatherChart } from "../../../renderers/helm/chart.js";
import { helmBuild } from "../../../renderers/helm/helm.js";
import { standIn } from "../../../renderers/helm/steady.js";
import {
  type OpenShiftTemplate,
  processTemplate,
  randomFrom,
  readTemplate,
  textOf,
} from "../../../renderers/openshift-template/template.js";
import { outputOf } from "../../../renderers/output.js";
import type { Gathering } from "../../../renderers/remotes.js";
import type { EncryptedManifest } from "../../../renderers/sops/decryption.js";
import { type Recipient, withheld } from "../../../renderers/sops/encrypted-output.js";
import { HIDDEN } from "../../../secrets/known-secrets.js";
import type { Vault } from "../../../secrets/vault/vault.js";
import type { DesiredTarget } from "../../../targets/kubernetes/saas/desired.js";
import { valuesOf } from "./parameters.js";

/** A target with its repository fetched. */
interface Checkout {
  readonly target: DesiredTarget;
  readonly namespace: string;
  readonly reader: Reader;
  readonly commit: string;
  readonly gathering: Gathering;
  digestOf(image: string): Promise<string>;
}

type Values = ReadonlyMap<string, Data>;
/** Makes the objects: once with placeholders for secrets, and again with the secrets when a live plan asks. */
type Producer = (
  values: Values,
  hasSecrets?: boolean,
) => Promise<{ objects: readonly Recipient[]; remarks: readonly string[] }>;

/** The parameters that are made up from the commit, unless they are given. */
async function generatedFor(
  template: OpenShiftTemplate,
  values: Values,
  checkout: Checkout,
): Promise<[string, string][]> {
  const { target, commit } = checkout;
  const declared = (name: string): OpenShiftTemplate["parameters"][number] | undefined =>
    template.parameters.find((parameter) => parameter.name === name);
  const needed = (name: string, purpose: string): string => {
    const text = textOf(values.get(name) ?? declared(name)?.value ?? "");
    if (text !== "" && !text.includes(HIDDEN)) return text;
    throw new Failure(`${purpose} needs the parameter ${name}. Give it a value that is not a secret.`);
  };
  const channel =
    target.hasChannelInTag && !values.has("IMAGE_TAG") ? `${needed("CHANNEL", "use_channel_in_image_tag")}-` : "";
  const ownTag = channel + commit.slice(0, target.hashLength);
  const generated: [string, string][] = [
    ["COMMIT_SHA", commit],
    ["IMAGE_TAG", ownTag],
  ];
  const wanted = ["REPO_DIGEST", "IMAGE_DIGEST"].find((name) => declared(name) && !values.has(name));
  if (wanted === undefined) return generated;
  const repository = needed("REGISTRY_IMG", wanted);
  const tag = values.has("IMAGE_TAG") ? needed("IMAGE_TAG", wanted) : ownTag;
  const digest = await checkout.digestOf(`${repository}:${tag}`);
  return [...generated, ["REPO_DIGEST", `${repository}@${digest}`], ["IMAGE_DIGEST", digest]];
}

async function openshiftTemplate(checkout: Checkout, path: string, publicValues: Values): Promise<Producer> {
  const source = await checkout.reader.file(path);
  if (source === undefined) throw new Failure(`There is no file ${path}. Correct the path or the ref.`);
  const template = readTemplate(source);
  const generated = await generatedFor(template, publicValues, checkout);
  return (values) => {
    const supplied = new Map([...generated, ...[...values].map(([name, value]) => [name, textOf(value)] as const)]);
    const bodies = (generate: (expression: string, name: string) => string): DataMap[] => {
      const documents = processTemplate(template, supplied, generate).map((value) => ({ value, line: 1 }));
      if (documents.length === 0) return [];
      return manifestsIn({ documents, warnings: [] }, path).map(({ body }) => body);
    };
    const model = bodies((from) => standIn(0, [from]));
    const masks = masksOf(
      model,
      bodies((from, name) => standIn(1, [from, name])),
      bodies(randomFrom),
    );
    const madeUp = new MadeUp(masks, model, () => Promise.resolve(bodies(randomFrom)));
    return Promise.resolve({ objects: masks.map((mask) => madeUp.built(mask)), remarks: [] });
  };
}

async function directory({ reader, gathering }: Checkout, path: string): Promise<Producer> {
  const files = await Promise.all([path, ...reader.below(path)].filter(isDocument).map((file) => reader.file(file)));
  const manifests = await Promise.all(
    files
      .filter(isDefined)
      .filter(
        ({ file, yaml }) => !/(?:^|\/)\.sops\.yaml$/.test(file) && yaml.documents.some(({ value }) => value !== null),
      )
      .map(
        async (source): Promise<EncryptedManifest[]> =>
          (await gathering.decryption.manifests(source)) ?? manifestsIn(source.yaml, source.file),
      ),
  );
  const built = manifests.flat().map(({ body, recipe, marked }) => ({ body, recipe, marked, fields: [] }));
  return () => Promise.resolve({ objects: built, remarks: [] });
}

async function helm({ reader, gathering, namespace }: Checkout, path: string): Promise<Producer> {
  const chart = await gatherChart(reader, path, gathering);
  return async (values, hasSecrets) => {
    // These are Helm's defaults, with which qontract-reconcile names objects.
    const release = {
      name: "release-name",
      namespace,
      includeCRDs: false,
      values: [{ inline: Object.fromEntries(values) }],
      hasSecrets,
    };
    return outputOf(await helmBuild(chart, release, gathering), gathering.sources.programs);
  };
}

const PROVIDERS = { "openshift-template": openshiftTemplate, directory, helm };

/** The target's objects, with placeholders for its secrets. */
export async function objectsFor(
  checkout: Checkout,
  vault: Vault,
): Promise<{ objects: DesiredObject<Filling>[]; remarks: readonly string[] }> {
  const { provider, parameters, ...target } = checkout.target;
  const path = within("", target.path.replace(/^\/+/, ""));
  if (path === undefined) throw new Failure(`${target.path} leads out of the repository. Correct it.`);
  const publicValues = valuesOf(parameters, () => HIDDEN);
  const produce = await PROVIDERS[provider](checkout, path, publicValues);
  if (checkout.gathering.unfetched.length > 0) return { objects: [], remarks: [] };
  const { objects: built, remarks } = await produce(publicValues);
  if (built.length === 0 && !checkout.gathering.decryption.isPartial)
    throw new Failure(
      `${target.path} yields no object, which would read as a deletion. Correct it, or set delete: true.`,
    );

  const secrets = parameters.filter((parameter) => "secret" in parameter);
  const found = new Map<string, Data>();
  const withSecrets = once(async (): Promise<Map<string, Built>> => {
    try {
      const { objects } = await produce(
        valuesOf(parameters, (name) => found.get(name) ?? null),
        true,
      );
      return new Map(objects.map((one) => [slotOf(one, checkout.namespace), one]));
    } catch (error) {
      throw withheld(error, `With its secret parameters filled in, resource template ${target.template}`);
    }
  });
  const slots = new Set(built.map((one) => slotOf(one, checkout.namespace)));
  const twinOf = async (one: Built): Promise<Built> => {
    await Promise.all(secrets.map(async ({ name, secret }) => found.set(name, await vault.field(secret))));
    const filled = await withSecrets();
    const twin = filled.size === slots.size ? filled.get(slotOf(one, checkout.namespace)) : undefined;
    if (twin) return twin;
    throw new Failure(
      `With its secret parameters filled in, resource template ${target.template} gives other objects. Their kinds and names must not depend on secrets.`,
    );
  };
  // A chart can do anything to a value, so any of its objects may hold a trace of one.
  const mayHoldSecret = ({ body }: Built): boolean =>
    secrets.length > 0 && provider !== "directory" && (provider === "helm" || JSON.stringify(body).includes(HIDDEN));
  const recipeOf = (one: Recipient): Filling | undefined => {
    // A Template's Job with a generated name runs for each deployment, even one that changes no other object.
    const isRunAnew = provider === "openshift-template" && one.fields.some(isName);
    const lookups = [...fingerprintsOf(one), ...(isRunAnew ? [checkout.commit, target.promotionData ?? null] : [])];
    if (mayHoldSecret(one)) return new Filling([...secrets, ...lookups], () => twinOf(one));
    return isRunAnew ? new Filling(lookups, () => Promise.resolve(one)) : (one.recipe ?? fillingFor(one));
  };
  const objects = built.map((one) => ({
    body: one.body,
    recipe: recipeOf(one),
    marked: one.marked,
    release: { name: target.id, isChart: provider === "helm" },
    onlyOn: one.onlyOn,
  }));
  return { objects, remarks };
}
