import { type Data, digList, digText } from "../../../../data/data.js";
import type { Problem } from "../../../../errors/problem.js";
import { plainUrl } from "../../../../git/address.js";
import { problemAt } from "../../../../git/document.js";
import { type Bundle, perBundle } from "../../bundle/bundle.js";
import type { Reference } from "../../bundle/kind.js";
import { dataFileAt } from "../../bundle/layout.js";
import type { DataFile } from "../../bundle/reader.js";
import { ROLE } from "../../kinds/access.js";
import { APP } from "../../kinds/app.js";
import type { SaasFile } from "../../kinds/saas-file.js";

const QUAY_INSTANCE = "/dependencies/quay-instance-1.yml";
const QUAY_ORGANIZATION = "/dependencies/quay-org-1.yml";

function documentsOf(bundle: Bundle, schema: string, word: string): (Data | undefined)[] {
  return bundle.holding(schema, word).map((file) => bundle.peek(file));
}

function repositoriesOf(app: Data | undefined): string[] {
  return digList(app, "codeComponents").map((component) => plainUrl(digText(component, "url") ?? ""));
}

const repositoriesIn = perBundle(
  (bundle) => new Set(documentsOf(bundle, APP.schema, "codeComponents").flatMap(repositoriesOf)),
);

function hasSelfServiceRole(bundle: Bundle, { $ref }: Reference): boolean {
  return bundle
    .referrers([dataFileAt($ref)])
    .filter((file) => bundle.schemaOf(file) === ROLE.schema)
    .flatMap((file) => digList(bundle.peek(file), "self_service"))
    .some((grant) => digList(grant, "datafiles").some((file) => digText(file, "$ref") === $ref));
}

const quayIn = perBundle((bundle) => {
  const pathOf = (organization: Data | undefined): string => {
    const instance = bundle.peek(dataFileAt(digText(organization, "instance", "$ref")));
    return [digText(instance, "url"), digText(organization, "name")].join("/");
  };
  return {
    hosts: new Set(documentsOf(bundle, QUAY_INSTANCE, "url").map((instance) => digText(instance, "url"))),
    organizations: new Set(documentsOf(bundle, QUAY_ORGANIZATION, "instance").map(pathOf)),
  };
});

function isUnknownOrganization(bundle: Bundle, pattern: string): boolean {
  const [host = "", name] = pattern.split("/");
  const { hosts, organizations } = quayIn(bundle);
  return name !== undefined && hosts.has(host) && !organizations.has(`${host}/${name}`);
}

/** What a saas file uses, and the rest of the repository does not list. shardgate deploys it all the same. */
export function inventoryWarnings(bundle: Bundle, { source, value }: DataFile<SaasFile>): Problem[] {
  const { app, resourceTemplates, imagePatterns } = value;
  const warnings: Problem[] = [];
  if (app && !hasSelfServiceRole(bundle, app)) {
    const message = `No role has the app ${app.$ref} under self_service. Add it to the datafiles of its owners' role.`;
    warnings.push(problemAt(source, ["app"], message));
  }
  // Its own app comes first, which mostly spares parsing all others.
  const own = repositoriesOf(app ? bundle.peek(dataFileAt(app.$ref)) : undefined);
  const isListed = (url: string): boolean => own.includes(url) || repositoriesIn(bundle).has(url);
  for (const [i, { url }] of resourceTemplates.entries()) {
    const message = `${url} is in no app's codeComponents. Add it to the app that owns it.`;
    if (!isListed(plainUrl(url))) warnings.push(problemAt(source, ["resourceTemplates", i, "url"], message));
  }
  for (const [i, pattern] of imagePatterns.entries()) {
    const message = `${pattern} names a Quay organization that has no file here. Add one, or correct the pattern.`;
    if (isUnknownOrganization(bundle, pattern)) warnings.push(problemAt(source, ["imagePatterns", i], message));
  }
  return warnings;
}
