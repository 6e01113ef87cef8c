import { type DataMap, dig, digText } from "../../data/data.js";
import type { Shard } from "../../engine/shard.js";
import { hasKeepPolicy, KEEP_POLICY } from "../../kubernetes/objects/resource-policy.js";
import { hasFinalizer, syncOption } from "../../targets/controller/controllers/sync-options.js";
import type { Reconciled } from "../../targets/controller/desired.js";
import { clusterOf, type Declaration, identityOf, titleOf } from "./declaration.js";
import type { Fleet } from "./fleet.js";
import { lineageOf, type Node } from "./tree.js";

/** The commit that no longer declares something. */
export interface Later {
  /** What it has in a node's place. */
  find(node: Node): Node | undefined;
  render(node: Node): Promise<Shard<Reconciled> | undefined>;
}

function heldBack(name: "Prune" | "Delete", object: DataMap, application: DataMap): string | undefined {
  const option = syncOption(application, object, name);
  return option === "false" || option === "confirm" ? `is held back by ${name}=${option}` : undefined;
}

function neverDeletes({ body }: Declaration): string | undefined {
  const policy = digText(body, "spec", "syncPolicy", "applicationsSync") ?? "";
  return ["create-only", "create-update"].includes(policy) ? `has applicationsSync: ${policy}` : undefined;
}

/** Each reason continues the parent's title. */
async function whyNotPruned({ body }: Declaration, parent: Node, later: Later): Promise<string | undefined> {
  const shard = await later.render(parent);
  if (shard && (shard.errors.length > 0 || shard.unrendered !== undefined))
    return "cannot be rendered, so what it removes is not known";
  if (parent.declaration.isSet) return neverDeletes(parent.declaration);
  const automated = dig(parent.declaration.body, "spec", "syncPolicy", "automated");
  if (dig(automated, "prune") !== true || dig(automated, "enabled") === false) return "does not prune by itself";
  const held = heldBack("Prune", body, parent.declaration.body);
  if (held) return held;
  const isEmpty = shard?.desired?.objects.length === 0 && shard.desired.unbuilt === undefined;
  return isEmpty && dig(automated, "allowEmpty") !== true
    ? "does not prune down to nothing without allowEmpty"
    : undefined;
}

function whyNotCascaded({ body }: Declaration, parent: Declaration): string | undefined {
  // Kubernetes itself deletes what an ApplicationSet owns, unless a finalizer lets the controller step in.
  if (parent.isSet) return hasFinalizer(parent.body) ? neverDeletes(parent) : undefined;
  if (!hasFinalizer(parent.body)) return "has no finalizer, so deleting it deletes nothing else";
  return heldBack("Delete", body, parent.body) ?? (hasKeepPolicy(body) ? `is held back by ${KEEP_POLICY}` : undefined);
}

async function whyUndeleted({ declaration, parent }: Node, later: Later): Promise<string | undefined> {
  // A pipeline may apply and prune the roots. Where that would destroy something, the plan must show it.
  if (parent === undefined)
    return declaration.isSet || hasFinalizer(declaration.body)
      ? undefined
      : `nothing in this repository applies ${titleOf(declaration)}, and it has no finalizer`;
  const now = later.find(parent);
  const above = now ? undefined : await whyUndeleted(parent, later);
  const reason = now ? await whyNotPruned(declaration, now, later) : whyNotCascaded(declaration, parent.declaration);
  return above ?? (reason && `${titleOf(parent.declaration)} ${reason}`);
}

/** Why the objects of an Application that a later commit lacks stay in their cluster all the same. */
export async function whyKept(node: Node, later: Later): Promise<string | undefined> {
  const moved = later.find(node);
  if (moved && node.declaration.isSet) return "Its Applications are now shards of their own.";
  if (moved)
    return `Its destination is now ${clusterOf(moved.declaration)}. Argo CD leaves its objects in ${clusterOf(node.declaration)}: delete them by hand.`;
  const reason = await whyUndeleted(node, later);
  return reason && `It stays in the cluster, with its objects: ${reason}.`;
}

/**
 * The keys of the Applications whose files an edit leaves behind when it takes them from their parent. The head alone
 * would read those as roots, but Argo CD deletes them.
 */
export async function abandonedBy(base: Fleet, head: Fleet, render: Later["render"]): Promise<Set<string>> {
  if (head.errors.length > 0) return new Set();
  const wasRendered = new Set(base.roots.nodes.flatMap(({ children }) => children.map(({ file }) => file)));
  const isRendered = new Set(head.roots.nodes.flatMap(({ children }) => children.map(identityOf)));
  const isNamed = JSON.stringify(base.scope.settings.roots) !== JSON.stringify(head.scope.settings.roots);
  const hasLostParent = ({ identity, declaration }: Node): boolean => {
    // Of Applications that render each other, either may be taken for the root.
    if (isRendered.has(identity)) return false;
    const before = base.byIdentity.get(identity);
    // A chart that nothing renders any more gives other Applications with its own values.
    return before
      ? before.parent !== undefined
      : wasRendered.has(declaration.file) && declaration.file.includes("templates/");
  };
  const strays = new Set(
    isNamed ? [] : head.roots.nodes.filter((node) => lineageOf(node).slice(-1).some(hasLostParent)),
  );
  const find = ({ identity }: Node): Node | undefined => {
    const node = head.byIdentity.get(identity);
    return node && !strays.has(node) ? node : undefined;
  };
  const keys = new Set<string>();
  for (const { identity, key } of strays) {
    const before = base.byIdentity.get(identity);
    if (before === undefined || (await whyKept(before, { find, render })) === undefined) keys.add(key);
  }
  return keys;
}
