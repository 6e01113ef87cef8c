import { remember } from "../../../data/collections.js";
import { type Data, type DataMap, dig, digList, isMap } from "../../../data/data.js";
import type { Settings } from "../../../settings/settings.js";
import { type Bundle, perBundle } from "../bundle/bundle.js";
import { BOT, ROLE, USER } from "../kinds/access.js";
import { APP, ENVIRONMENT } from "../kinds/app.js";
import { CLUSTER } from "../kinds/cluster.js";
import { EXTERNAL_RESOURCES_SETTINGS, installationSettings } from "../kinds/external-resource.js";
import { NAMESPACE } from "../kinds/namespace.js";
import { SHARED_RESOURCES } from "../kinds/resource-entry.js";
import { SAAS_FILE, SAAS_TARGET } from "../kinds/saas-file.js";
import { holderView, roleView } from "./access.js";
import { entryView } from "./entries.js";
import { ONLY_LINKED } from "./linked.js";
import { omitting, picking, replaceAt } from "./views.js";

// A kind's shape keeps the fields that are acted on. This file has the exceptions, both ways.

/** Fields that are read for some namespaces only: by schema, with a word that such a namespace's file holds. */
const READ_ON_DEMAND: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  [APP.schema]: { appCode: "provisioner", costCenter: "provisioner" },
  [ENVIRONMENT.schema]: { servicePhase: "provisioner", costCenter: "provisioner" },
  [CLUSTER.schema]: { "auth.service": "managedRoles" },
};

const wordsFound = perBundle(() => new Map<string, boolean>());

function isInSomeNamespace(bundle: Bundle, word: string): boolean {
  const search = (): boolean => bundle.ofSchema(NAMESPACE.schema).some((file) => bundle.mayHold(file, word));
  return remember(wordsFound(bundle), word, search);
}

export function demandedViews(bundle: Bundle, schema: string, raw: DataMap): Data[] {
  return Object.entries(READ_ON_DEMAND[schema] ?? {})
    .filter(([, word]) => isInSomeNamespace(bundle, word))
    .map(([field]) => picking(raw, field.split(".")));
}

/** Any template may run a query, so the flag that allows one is heeded. */
const QUERY_FLAG = ["openshiftResources", "enable_query_support"];

function namespaceViews(value: Data, raw: DataMap): Data[] {
  const querying = picking(raw, QUERY_FLAG);
  if (raw.managedExternalResources !== true) return [omitting(value, ["externalResources"]), querying];
  const path = ["externalResources", "resources"];
  return [omitting(value, [path.join(".")]), querying, replaceAt(picking(raw, path), path, entryView)];
}

const AUTO_OPTIONS = ["promotion.schedule", "promotion.redeployOnPublisherConfigChange"];

function targetView(target: Data, settings: Settings): Data {
  const isSubscriber = digList(target, "promotion", "subscribe").length > 0;
  if (!isSubscriber) return omitting(target, ["promotion.auto", "promotion.soakDays", ...AUTO_OPTIONS]);
  if (!settings.promotion.auto) return omitting(target, ["promotion.auto", ...AUTO_OPTIONS]);
  return dig(target, "promotion", "auto") ? target : omitting(target, AUTO_OPTIONS);
}

/** A target that has a mistake is its shard's to report. */
function inlineTargetView(written: DataMap, settings: Settings): Data {
  const target = "$ref" in written ? undefined : (SAAS_TARGET.shape.safeParse(written).data as Data | undefined);
  return isMap(target) ? targetView(target, settings) : written;
}

/** The views of a file of a kind. `value` is what the kind's shape has made of `raw`. */
export function kindViews(bundle: Bundle, schema: string, value: Data, raw: DataMap, settings: Settings): Data[] {
  switch (schema) {
    case NAMESPACE.schema:
      return namespaceViews(value, raw);
    case SHARED_RESOURCES.schema:
      return [value, picking(raw, QUERY_FLAG)];
    case CLUSTER.schema:
      // Templates get both, and role bindings a part of the second.
      return [omitting(value, ["internal", "auth"])];
    case ROLE.schema:
      return [roleView(bundle, value)];
    case USER.schema:
    case BOT.schema:
      return [holderView(bundle, value)];
    case APP.schema:
      return [settings.gitlabPermissions.group ? value : omitting(value, ["codeComponents.managePermissions"])];
    case SAAS_FILE.schema:
      return [replaceAt(value, ["resourceTemplates", "targets"], (target) => inlineTargetView(target, settings))];
    case SAAS_TARGET.schema:
      return [targetView(value, settings)];
    case EXTERNAL_RESOURCES_SETTINGS.schema:
      return [value, (installationSettings.safeParse(raw).data as Data | undefined) ?? raw];
    default:
      return ONLY_LINKED.includes(schema) ? [] : [value];
  }
}
