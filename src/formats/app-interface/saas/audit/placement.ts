import { distinct, isDefined } from "../../../../data/collections.js";
import { type Data, digText } from "../../../../data/data.js";
import { attempt, type Problem } from "../../../../errors/problem.js";
import { problemAt, problemAtSite } from "../../../../git/document.js";
import type { Bundle } from "../../bundle/bundle.js";
import { dataFileAt } from "../../bundle/layout.js";
import type { DataFile, DataReader } from "../../bundle/reader.js";
import type { Environment } from "../../kinds/app.js";
import { NAMESPACE, type Namespace } from "../../kinds/namespace.js";
import type { SaasFile } from "../../kinds/saas-file.js";
import { environmentOf, Placement } from "../../placement.js";
import { below, type Listing } from "../catalogue.js";
import { isAllowed } from "../parameters.js";

function appOf(bundle: Bundle, owner: Data | undefined, field = "app"): Data | undefined {
  const $ref = digText(owner, field, "$ref");
  return $ref === undefined ? undefined : bundle.peek(dataFileAt($ref));
}

function strayNamespace(
  bundle: Bundle,
  saas: DataFile<SaasFile>,
  namespace: DataFile<Namespace>,
  { place, target, site }: Listing,
): Problem[] {
  if (!saas.value.validateTargetsInApp) return [];
  const app = appOf(bundle, saas.raw);
  const own = distinct([app, appOf(bundle, app, "parentApp")].map((one) => digText(one, "name")).filter(isDefined));
  const found = digText(appOf(bundle, namespace.raw), "name");
  if (own.length === 0 || own.includes(found ?? "")) return [];
  const message = `${place} belongs to ${found === undefined ? "no app" : `the app ${found}`}, and validateTargetsInApp allows only ${own.join(" and ")}. Deploy to another namespace, or correct its app.`;
  return [problemAtSite(below(site, target.namespace ? "namespace" : "namespaceSelector"), message)];
}

/** A value with a dot, such as a host's name, is taken to be the environment's own. */
function repeatedValues({ value: environment }: DataFile<Environment>, { target, site }: Listing): Problem[] {
  const textsOf = (parameters: Environment["parameters"]): [string, string][] =>
    Object.entries(parameters ?? {}).filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const shared = textsOf(environment.parameters).filter(([, value]) => value.includes("."));
  return textsOf(target.parameters).flatMap(([name, text]) =>
    shared
      .filter(([, value]) => text.includes(value))
      .map(([other, value]) => {
        const remedy = name === other && text === value ? "Remove it here" : `Write \${${other}} in its place`;
        const message = `The parameter ${name} repeats the value of ${other} in the environment ${environment.name}. ${remedy}.`;
        return problemAtSite(below(site, "parameters", name), message);
      }),
  );
}

function unlistedSecrets(
  { value: environment }: DataFile<Environment>,
  { source, value }: DataFile<SaasFile>,
): Problem[] {
  return environment.secretParameters
    .filter(({ secret }) => !isAllowed(secret.path, value.allowedSecretParameterPaths))
    .map(({ name, secret }) => {
      const message = `The environment ${environment.name} gives this file the secret parameter ${name}, from outside its allowedSecretParameterPaths. Add ${secret.path} there.`;
      return problemAt(source, ["allowedSecretParameterPaths"], message);
    });
}

/** What is wrong with a target in one of its namespaces. */
export function placementWarnings(reader: DataReader, saas: DataFile<SaasFile>, listing: Listing): Problem[] {
  const [file] = Placement.of(reader.bundle).filesOf(listing.place);
  const namespace = file === undefined ? undefined : reader.loadIfValid(file, NAMESPACE);
  if (namespace === undefined) return [];
  const environment = attempt([], () => environmentOf(reader, namespace));
  return [
    ...strayNamespace(reader.bundle, saas, namespace, listing),
    ...(environment ? [...repeatedValues(environment, listing), ...unlistedSecrets(environment, saas)] : []),
  ];
}
