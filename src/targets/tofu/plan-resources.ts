import { distinct, isDefined } from "../../data/collections.js";
import { dig, digText } from "../../data/data.js";
import { type Change, destroys, subjectOf } from "../../engine/change.js";
import type { PlanRequest, SubjectProblem } from "../../engine/target.js";
import { problemsOf } from "../../errors/problem.js";
import { type Described, FORGOTTEN, nameOf } from "../../tofu/changes.js";
import type { ResourceChange } from "../../tofu/plan.js";
import type { State } from "../../tofu/state.js";
import { TofuFailure } from "../../tofu/workspace.js";
import { compare, PROVIDER } from "./compare.js";
import { judgeLoss, protectionOf } from "./deletions.js";
import { blocksOf, type DeletionRules, type Desired, movesOf, nameOfBlock, stateClaim } from "./desired.js";
import { CONFIGURATION_FILE } from "./open.js";
import { groupsOf } from "./outside/attachments.js";

/** The subject of the configuration's block that holds the resource: its own, or its module's. */
export function blockSubject(address: string): string {
  return subjectOf(nameOfBlock(address));
}

/** Puts OpenTofu's errors at the module's file, or else at the entry that they are about. */
export function placeDiagnostics(error: unknown): SubjectProblem[] {
  if (!(error instanceof TofuFailure)) return problemsOf(error);
  return error.diagnostics.map(({ message, address, source }) =>
    source && source.file !== CONFIGURATION_FILE && !source.file.startsWith(".")
      ? { message, ...source }
      : // No entry lists the attachments of a Service, so their group stands for them.
        { message, subject: address && blockSubject(groupsOf(address)[0] ?? address) },
  );
}

/** The `removed` blocks for what has left the configuration and is to be kept. */
export function removals(desired: Desired, state: State, isForgotten: (subject: string) => boolean): string {
  const blocks = new Set([...blocksOf(desired).keys(), ...movesOf(desired).map(({ from }) => from)]);
  const addresses = state.resources.flatMap(({ address, module, type }) => {
    const block = address.split(".", 2).join(".");
    if (blocks.has(block)) return [];
    if (isForgotten(blockSubject(block))) return block;
    const isNamed = isForgotten(subjectOf(nameOf({ address, type, module_address: module })));
    return isNamed && !address.includes("[") ? address : [];
  });
  return distinct(addresses)
    .map((address) => `removed {\n  from = ${address}\n  lifecycle {\n    destroy = false\n  }\n}\n`)
    .join("");
}

/** The deletions that `forget` names and no `removed` block has caught, such as one instance in a module. */
async function keptAmong(described: readonly Described[], request: PlanRequest<Desired>): Promise<Set<ResourceChange>> {
  const kept = new Set<ResourceChange>();
  for (const { change, resource } of described)
    if (change.action === "delete" && (await request.spares({ ...change, claims: [] }))) kept.add(resource);
  return kept;
}

/** An offline plan shows a module's removal as one change. Its approval covers all that is in the module. */
async function approvedModules(request: PlanRequest<Desired>): Promise<Set<string>> {
  const removals = compare(request.before, request.desired)
    .filter(({ action, kind }) => action === "delete" && kind === "module")
    .map((change) => ({ risk: "it destroys a module", ...change }));
  const waiting = new Set(removals.length > 0 ? (await request.unapproved(removals)).map(subjectOf) : []);
  return new Set(
    removals
      .filter(({ approved }) => !approved)
      .map(subjectOf)
      .filter((subject) => !waiting.has(subject)),
  );
}

/** PostgreSQL from version 10 has one number in its major version; older ones and MySQL have two. */
function majorOf(engine: string | undefined, version: string): string {
  const parts = version.split(".");
  return parts.slice(0, engine === "postgres" && Number(parts[0]) >= 10 ? 1 : 2).join(".");
}

function refusalOf({ change, resource }: Described): string | undefined {
  const { before, after } = resource.change;
  const protection = destroys(change.action) ? protectionOf(before) : undefined;
  if (protection) return `has ${protection}, so it is not destroyed. Turn that off in a change of its own first.`;
  const [from, to] = [before, after].map((attributes) => digText(attributes, "engine_version"));
  if (resource.type !== "aws_db_instance" || change.action !== "update" || !from || !to) return undefined;
  const engine = digText(before, "engine");
  if (majorOf(engine, from) === majorOf(engine, to) || dig(after, "allow_major_version_upgrade") === true)
    return undefined;
  return `would go from version ${from} to ${to}. Set allow_major_version_upgrade: true in its overrides.`;
}

/** Finds the change in Git that a resource's change follows from: through its module, or the resources that it uses. */
function causeFinder(
  desired: Desired,
  described: readonly Described[],
  reviewed: ReadonlySet<string>,
): (one: Described) => string | undefined {
  const blocks = blocksOf(desired);
  const changing = new Set(described.map(({ resource }) => resource.address));
  return ({ change, resource }) => {
    const reached = new Set([resource.address, ...groupsOf(resource.address)]);
    for (const address of reached) {
      if (reviewed.has(blockSubject(address))) return blockSubject(address);
      for (const [used] of JSON.stringify(blocks.get(address) ?? {}).matchAll(/\baws_\w+\.[\w-]+/g)) {
        if (changing.has(used)) reached.add(used);
      }
    }
    return change.action === "update" && reviewed.has(subjectOf(PROVIDER)) ? subjectOf(PROVIDER) : undefined;
  };
}

/** The plan's changes to resources, judged by the account's rules. `kept` are the deletions that only leave the state. */
export async function judgeResources(
  request: PlanRequest<Desired>,
  desired: Desired,
  planned: readonly Described[],
  rules: DeletionRules,
): Promise<{ changes: Map<ResourceChange, Change>; kept: Set<ResourceChange>; errors: SubjectProblem[] }> {
  const kept = await keptAmong(planned, request);
  const modules = await approvedModules(request);
  const described = planned.map(({ change, resource }): Described =>
    kept.has(resource) ? { resource, change: { ...change, action: "update", note: FORGOTTEN } } : { resource, change },
  );
  const causeOf = causeFinder(desired, described, request.reviewed);
  const claims = [stateClaim(desired.account)];
  const changes = new Map(
    described.map((one): [ResourceChange, Change] => {
      const { change, resource } = one;
      const verdict = modules.has(blockSubject(resource.address)) ? { approved: true } : judgeLoss(rules, change);
      return [resource, { ...change, claims, cause: causeOf(one), ...(destroys(change.action) && verdict) }];
    }),
  );
  const errors = described.map((one) => {
    const [refusal, { address }] = [refusalOf(one), one.resource];
    return refusal === undefined ? undefined : { subject: blockSubject(address), message: `${address} ${refusal}` };
  });
  return { changes, kept, errors: errors.filter(isDefined) };
}
