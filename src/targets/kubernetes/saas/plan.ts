import { distinctBy, isDefined } from "../../../data/collections.js";
import type { DataMap } from "../../../data/data.js";
import { subjectOf } from "../../../engine/change.js";
import type { PlanRequest, SubjectProblem, Target } from "../../../engine/target.js";
import { NoCredentials, problemsOf } from "../../../errors/problem.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import { claimOf, idOf, keyOf, nameFor, toItem } from "../../../kubernetes/objects/identity.js";
import { dataKeysOf, imagesOf, requiredData } from "../../../kubernetes/objects/pods.js";
import { HIDDEN } from "../../../secrets/known-secrets.js";
import { applySteps, type Step } from "../apply/steps.js";
import { byKey } from "../compare.js";
import { objectDocuments } from "../documents.js";
import { editsBetween, remarksOnEdits } from "../ignored-edits.js";
import { showObjects } from "../masking.js";
import { callerOf } from "../ownership.js";
import { type ObjectsPlan, toPlan } from "../plan/context.js";
import { LiveObjects } from "../plan/live-objects.js";
import { planObjects } from "../plan/objects.js";
import { compare, newlyDoomed, remarks, sparing } from "./changes.js";
import { type DesiredSaas, SAAS_DEPLOY, splitKey } from "./desired.js";
import type { SaasLogins } from "./logins.js";
import { commitsOf, type Deployments, deploymentsAfter, deploymentsIn, refusals } from "./promotions.js";

type Request = PlanRequest<DesiredSaas>;

function subjectFor(body: DataMap, { namespace }: DesiredSaas): string {
  return subjectOf(nameFor(idOf(body, namespace), namespace));
}

async function missingImages(desired: DesiredSaas, logins: SaasLogins): Promise<SubjectProblem[]> {
  const uses = desired.objects.flatMap(({ body }) =>
    imagesOf(body).map((image) => ({ image, subject: subjectFor(body, desired) })),
  );
  const checks = distinctBy(uses, ({ image }) => image)
    .filter(({ image }) => !image.includes(HIDDEN))
    .map(async ({ image, subject }) => {
      try {
        await logins.digestOf(desired, image);
        return [];
      } catch (error) {
        if (error instanceof NoCredentials) throw error;
        return problemsOf(error).map((problem) => ({ ...problem, subject }));
      }
    });
  return (await Promise.all(checks)).flat();
}

/** The Secrets, ConfigMaps and keys that Deployments need, and that neither this run brings nor the cluster keeps. */
async function missingData(
  request: Request,
  desired: DesiredSaas,
  plan: ObjectsPlan,
  clusters: Clusters,
): Promise<SubjectProblem[]> {
  const { connection, namespace: home } = desired;
  const live = new LiveObjects(await clusters.connect(connection), { connection, home }, (claim) =>
    request.planned(claim),
  );
  const own = byKey(desired);
  const going = new Set(plan.changes.flatMap(({ step }) => (step.verb === "delete" ? keyOf(step.id) : [])));
  const checks = desired.objects.flatMap(({ body }) =>
    requiredData(body, home).map(async ({ id, keys }) => {
      const claim = claimOf(connection.server, id);
      const isElsewhere = going.has(keyOf(id)) && (await request.claimant(claim)) !== undefined;
      if (request.planned(claim) !== undefined || isElsewhere) return undefined;
      const found = own.get(keyOf(id))?.body ?? (going.has(keyOf(id)) ? undefined : await live.find(id));
      const held = found && dataKeysOf(found);
      const lacking = keys.find((key) => !held?.includes(key) && ![key, ...(held ?? [])].join().includes(HIDDEN));
      if (held && lacking === undefined) return undefined;
      const subject = subjectFor(body, desired);
      const what = `${held ? `the key ${lacking ?? ""} of ` : ""}${id.kind}/${id.name}`;
      return {
        subject,
        message: `${subject} needs ${what}, which is neither planned nor live. Add it, or mark the reference optional.`,
      };
    }),
  );
  return distinctBy((await Promise.all(checks)).filter(isDefined), ({ message }) => message);
}

/** A commit that the target runs already is not judged again, nor is what a first run finds in place. */
function refusedPromotions(request: Request, desired: DesiredSaas, plan: ObjectsPlan): SubjectProblem[] {
  const { deployments = [], publishers = [] } = desired.fetched ?? {};
  if (!request.isKnown && plan.changes.length === 0 && plan.errors.length === 0) return [];
  const targetStateOf = (key: string): Deployments => deploymentsIn(request.targetStateOf(key));
  const objects = byKey(desired);
  return deployments.flatMap(({ target: { id, promotion }, commit, keys }) => {
    if (promotion === undefined || commitsOf(targetStateOf(request.key), id)[0]?.commit === commit) return [];
    const first = keys.map((key) => objects.get(key)).find(isDefined);
    const subject = first && subjectFor(first.body, desired);
    return refusals(promotion, commit, publishers, targetStateOf).map((message) => ({ subject, message }));
  });
}

/** A commit is recorded for promotion only once all that it deploys is healthy. */
function vitalKeys({ desired, key, ...request }: Request): Set<string> {
  const deployed = deploymentsIn(request.targetStateOf(key));
  const arriving = desired?.fetched?.deployments.filter(
    ({ target, commit }) => target.publishes && commitsOf(deployed, target.id)[0]?.commit !== commit,
  );
  return new Set(arriving?.flatMap(({ keys }) => keys));
}

async function planSaas(request: Request, clusters: Clusters, logins: SaasLogins): Promise<ObjectsPlan> {
  const { key, desired, before, previous } = request;
  const { saasFile, namespace: home } = splitKey(key);
  const doomed = newlyDoomed(before, desired).map(({ body }) => toItem(idOf(body, home)));
  const footprint = desired
    ? { connection: desired.connection, items: [...(previous?.items ?? []), ...doomed] }
    : previous;
  const objection = (live: DataMap): string | undefined => {
    const caller = callerOf(live) ?? "";
    if (desired?.takeover === true || !desired?.fetched?.rivals.includes(caller)) return undefined;
    return `belongs to the saas file ${caller}. Set takeover: true in ${saasFile}, or deprecated: true in ${caller}.`;
  };
  const plan = await planObjects({ ...request, previous: footprint }, clusters, {
    owner: { integration: SAAS_DEPLOY, version: "0.1.0", shard: key, caller: saasFile },
    home,
    fill: (recipe, _, known) => recipe.fill(known),
    objection,
    sparing: (id) => sparing(before, desired, id),
    vital: vitalKeys(request),
  });
  if (desired?.fetched === undefined) return plan;
  const problems = await Promise.all([
    missingImages(desired, logins),
    desired.validatePlannedData ? missingData(request, desired, plan, clusters) : [],
  ]);
  const deployed = deploymentsIn(request.targetStateOf(key));
  return {
    ...plan,
    errors: [...refusedPromotions(request, desired, plan), ...problems.flat(), ...plan.errors],
    targetState: deploymentsAfter(deployed, desired.fetched, desired.hasDisabledTargets),
  };
}

/** A saas file's objects in one namespace. `gitlabUrl` is the job's GitLab, whose links have a form of their own. */
export function saasTarget(
  clusters: Clusters,
  logins: SaasLogins,
  gitlabUrl: string | undefined,
): Target<DesiredSaas, Step> {
  return {
    show: showObjects,
    documents: objectDocuments,
    compare,
    remarks: (before, after, ignored) => [
      ...remarks(before, after, gitlabUrl),
      ...remarksOnEdits(editsBetween(before, after, ignored)),
    ],
    plan: (request) => planSaas(request, clusters, logins).then(toPlan),
    apply: (steps, guard, journal) => applySteps(steps, clusters, guard, journal),
  };
}
