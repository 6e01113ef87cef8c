import { type Data, type DataMap, dig, digList } from "../../../data/data.js";
import type { Bundle } from "../bundle/bundle.js";
import { fileOf } from "../cloud/resources.js";
import { replaceAt } from "./views.js";

// Of all that a role gives, only access to a namespace with managed roles is acted on.

function isBound(bundle: Bundle, access: Data): boolean {
  return dig(bundle.peek(fileOf(dig(access, "namespace"))), "managedRoles") === true;
}

function binds(bundle: Bundle, role: Data | undefined): boolean {
  return digList(role, "access").some((access) => isBound(bundle, access));
}

export function roleView(bundle: Bundle, role: Data): Data {
  if (!binds(bundle, role)) return {};
  return replaceAt(role, ["access"], (access) => (isBound(bundle, access) ? access : {}));
}

/** For a user or a bot. */
export function holderView(bundle: Bundle, holder: Data): Data {
  const isBinding = (link: Data): boolean => binds(bundle, bundle.peek(fileOf(link)));
  if (!digList(holder, "roles").some(isBinding)) return {};
  return replaceAt(holder, ["roles"], (link): DataMap => (isBinding(link) ? link : {}));
}
