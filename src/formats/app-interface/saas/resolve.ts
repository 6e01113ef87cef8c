import { distinct, isDefined } from "../../../data/collections.js";
import { subjectOf } from "../../../engine/change.js";
import type { Resolving, Shard } from "../../../engine/shard.js";
import { Failure, formatProblem, type Place, type Problem, problemsOf } from "../../../errors/problem.js";
import { placeOfSite } from "../../../git/document.js";
import type { Clusters } from "../../../kubernetes/api/clusters.js";
import type { PlacedObject } from "../../../kubernetes/objects/desired.js";
import { EncryptionNotes } from "../../../kubernetes/objects/encryption.js";
import { slotOf } from "../../../kubernetes/objects/hooks.js";
import { claimOf, idOf, keyOf, nameFor } from "../../../kubernetes/objects/identity.js";
import { imagesOf, requiredData } from "../../../kubernetes/objects/pods.js";
import type { Filling } from "../../../renderers/generated/generated.js";
import { Gathering, type Remotes } from "../../../renderers/remotes.js";
import { Decryption } from "../../../renderers/sops/decryption.js";
import { isManaged } from "../../../targets/kubernetes/saas/changes.js";
import {
  type DesiredSaas,
  type DesiredTarget,
  type Fetched,
  splitKey,
} from "../../../targets/kubernetes/saas/desired.js";
import type { SaasLogins } from "../../../targets/kubernetes/saas/logins.js";
import { deploymentsIn } from "../../../targets/kubernetes/saas/promotions.js";
import { objectShard } from "../../../targets/kubernetes/shard.js";
import { Bundle } from "../bundle/bundle.js";
import { capabilitiesFor } from "../connection.js";
import { Catalogue, publishersIn } from "./catalogue.js";
import type { Declaration } from "./declaration.js";
import { objectsFor } from "./providers.js";
import { distrustLogins } from "./trust.js";

const UNKNOWN_DIGEST = "sha256:(known in a live plan)";

export interface Services {
  readonly remotes: Remotes;
  readonly logins: SaasLogins;
  readonly clusters: Clusters;
}

interface Rendering {
  readonly target: DesiredTarget;
  readonly commit: string;
  readonly objects: readonly PlacedObject<Filling>[];
  readonly remarks: readonly string[];
}

function patternViolation({ imagePatterns }: DesiredSaas, image: string): string | undefined {
  if (imagePatterns.some((pattern) => image.startsWith(pattern))) return undefined;
  return `The image ${image} starts with none of the saas file's imagePatterns. Add its registry there, or use another image.`;
}

/** Fetches a shard's sources, and makes its objects. */
export class Resolver {
  private readonly desired: DesiredSaas;
  /** Whether the saas file's credentials may be used, and registries asked. */
  private readonly isLive: boolean;
  private readonly encryption = new EncryptionNotes();

  constructor(
    private readonly declaration: Declaration,
    private readonly bundle: Bundle,
    private readonly resolving: Resolving,
    private readonly services: Services,
  ) {
    const { level, trusted } = resolving;
    this.desired = declaration.desired;
    this.isLive = level !== "offline" && (trusted && distrustLogins(Bundle.of(trusted), this.desired)) === undefined;
  }

  async resolve(): Promise<Shard<DesiredSaas>> {
    const { desired, declaration } = this;
    const { source } = declaration;
    const errors: Problem[] = [];
    const results = await Promise.all(
      [...declaration.sites].map(([target, site]) => {
        const place = placeOfSite(site);
        return this.render(target, place).catch((error: unknown) => {
          // The source of a deleted target may be gone. The ledger still knows its objects.
          const problems = target.isDeleted ? [] : problemsOf(error).map(formatProblem);
          const about = `Resource template ${target.template}, from ${target.url}`;
          errors.push(...problems.map((message) => ({ ...place, message: `${about}: ${message}` })));
          return undefined;
        });
      }),
    );
    const renderings = results.filter(isDefined);
    const deployed = renderings.filter(({ target }) => !target.isDeleted);
    if (deployed.length < desired.targets.filter(({ isDeleted }) => !isDeleted).length)
      return { source, desired, errors };

    const { objects, skipped } = this.admit(deployed, errors);
    const shard = objectShard(
      { connection: desired.connection, namespace: desired.namespace, rules: desired.rules },
      objects,
    );
    const required = desired.validatePlannedData
      ? objects.flatMap(({ body }) => requiredData(body, desired.namespace))
      : [];
    const remarks = distinct(deployed.flatMap((rendering) => rendering.remarks));
    const mayShare = desired.takeover || declaration.isDeprecated;
    return {
      ...shard,
      source,
      desired: {
        ...desired,
        objects: shard.desired.objects,
        unbuilt: undefined,
        encryption: this.encryption.summary(),
        remarks: remarks.length > 0 ? remarks : undefined,
        fetched: this.fetched(renderings, skipped),
      },
      errors: [...errors, ...shard.errors],
      claims: mayShare ? shard.claims.map((claim) => ({ ...claim, tentative: true })) : shard.claims,
      needs: [...shard.needs, ...required.map(({ id }) => claimOf(desired.connection.server, id))],
    };
  }

  /** Undefined when the source is out of reach. */
  private async render(target: DesiredTarget, place: Place): Promise<Rendering | undefined> {
    const { desired, isLive } = this;
    const { remotes, logins, clusters } = this.services;
    const { id, url } = target;
    const applied = deploymentsIn(this.resolving.targetState).find(
      (one) => one.id === id && one.url === url && one.ref === target.ref,
    );
    const gathering = new Gathering(
      remotes,
      this.resolving.reach,
      () => capabilitiesFor(clusters, desired.connection, this.resolving),
      new Decryption(remotes.sops, { encryption: this.encryption, resolving: this.resolving }),
    );
    const fetched = await gathering
      .repository(isLive ? await logins.source(desired, url) : { url }, applied?.applied[0]?.commit ?? target.ref)
      .catch((error: unknown) => {
        if (isLive || !desired.authentication.code) throw error;
      });
    if (!fetched) return undefined;
    const digestOf = async (image: string): Promise<string> => {
      const violation = patternViolation(desired, image);
      if (violation !== undefined) throw new Failure(violation);
      return isLive ? logins.digestOf(desired, image) : UNKNOWN_DIGEST;
    };
    const { objects, remarks } = await objectsFor(
      { ...fetched, target, namespace: desired.namespace, gathering, digestOf },
      clusters.vault,
    );
    if (gathering.unfetched.length > 0) return undefined;
    return { target, commit: fetched.commit, objects: objects.map((object) => ({ ...object, place })), remarks };
  }

  /** Sorts out what the saas file does not manage, and checks the rest. */
  private admit(
    renderings: readonly Rendering[],
    errors: Problem[],
  ): { objects: PlacedObject<Filling>[]; skipped: string[] } {
    const { desired } = this;
    const { namespace: home, clusterAdmin } = desired;
    const result = { objects: [] as PlacedObject<Filling>[], skipped: [] as string[] };
    const templates = new Map<string, string>();
    for (const { target, objects } of renderings) {
      for (const object of objects) {
        const id = idOf(object.body, home);
        const subject = subjectOf(nameFor(id, home));
        const first = templates.get(slotOf(object, home));
        const fail = (message: string): void => void errors.push({ ...object.place, message });
        if (!isManaged(desired, id)) result.skipped.push(subject);
        else if (first !== undefined) {
          const where =
            first === target.template
              ? `resource template ${first}`
              : `resource templates ${first} and ${target.template}`;
          fail(
            `${subject} is defined twice in saas file ${splitKey(desired.key).saasFile}, by ${where}. Keep one of the two.`,
          );
        } else {
          templates.set(slotOf(object, home), target.template);
          result.objects.push(object);
          if (id.namespace !== home && id.namespace !== "" && !clusterAdmin)
            fail(
              `${subject} lies outside the target's namespace. Remove its namespace, or set clusterAdmin: true in the saas file.`,
            );
          imagesOf(object.body)
            .flatMap((image) => patternViolation(desired, image) ?? [])
            .forEach(fail);
        }
      }
    }
    return result;
  }

  private fetched(renderings: readonly Rendering[], skipped: readonly string[]): Fetched {
    const { desired, bundle } = this;
    const channels = desired.targets.flatMap(({ promotion }) => promotion?.subscribe ?? []);
    const { saasFile } = splitKey(desired.key);
    return {
      deployments: renderings
        .filter(({ target }) => !target.isDeleted)
        .map(({ target, commit, objects }) => ({
          target,
          commit,
          keys: objects.map(({ body }) => keyOf(idOf(body, desired.namespace))),
        })),
      doomed: renderings.flatMap(({ target, objects }) =>
        target.isDeleted ? objects.map(({ body }) => ({ body })) : [],
      ),
      skipped,
      publishers: channels.length === 0 ? [] : publishersIn(bundle).filter(({ channel }) => channels.includes(channel)),
      rivals: Catalogue.of(bundle)
        .callers()
        .filter((name) => name !== saasFile),
    };
  }
}
