import { remember } from "../../data/collections.js";
import { type DataMap, digMap } from "../../data/data.js";
import type { Resolving } from "../../engine/shard.js";
import { Failure, NoCredentials, Untrusted } from "../../errors/problem.js";
import { hasCode } from "../../kubernetes/api/api-error.js";
import { capabilitiesOf } from "../../kubernetes/api/capabilities.js";
import { slotOf } from "../../kubernetes/objects/hooks.js";
import { mapChildren } from "../../kubernetes/objects/tree.js";
import { Filling } from "../../renderers/generated/generated.js";
import { HIDDEN } from "../../secrets/known-secrets.js";
import { newCluster } from "../../targets/controller/shard.js";
import type { FormatClients } from "../clients.js";
import type { Fleet } from "./fleet.js";
import { type Held, keyOf, type Ref, refOf, titleOf } from "./held.js";
import type { Live, Scope } from "./intake.js";
import { dataIn, MODEL, standIn } from "./stand-ins.js";
import { Unit } from "./unit.js";

const NAME = /^[a-z\d][a-z\d.-]*$/;

/** Whether a declaration of the fleet takes data from the Secret. */
async function isRead(fleet: Fleet, secret: Ref): Promise<boolean> {
  const reads = (unit: Unit | undefined): boolean =>
    unit?.intake.secrets.some((ref) => keyOf(ref) === keyOf(secret)) ?? false;
  if (fleet.units.some(reads)) return true;
  const holders = fleet.unitsIn(secret.cluster).filter(({ outline }) => outline.mayMention(secret.name));
  return (await Promise.all((await fleet.releasesOf(holders)).map((key) => fleet.unit(key)))).some(reads);
}

/** Only the keys of a Secret are in what is hashed. */
function heldOf(ref: Ref, live: DataMap): Held {
  const body = { apiVersion: "v1", kind: ref.kind, data: digMap(live, "data") };
  if (ref.kind !== "Secret") return { cluster: ref.cluster, place: {}, body };
  return {
    cluster: ref.cluster,
    place: {},
    body: { ...body, data: mapChildren(body.data, () => HIDDEN) },
    marked: { ...body, data: mapChildren(body.data, (key) => standIn([keyOf(ref), key], MODEL)) },
    recipe: new Filling(keyOf(ref), () => Promise.resolve({ body, fields: [] })),
  };
}

/** What a live plan reads from the clusters. While the head is only proposed, `base` says what that may be. */
function liveAccess({ clusters, secrets }: FormatClients, base: (() => Promise<Fleet>) | undefined): Live {
  const objects = new Map<string, Promise<Held | undefined>>();
  const connect = async (cluster: string): ReturnType<typeof clusters.connectNamed> => {
    if (base && !(await base()).hasCluster(cluster)) throw new Untrusted(newCluster(cluster));
    return clusters.connectNamed(cluster);
  };
  const read = async (ref: Ref): Promise<Held | undefined> => {
    const { client } = await connect(ref.cluster);
    if (base && ref.kind === "Secret" && !(await isRead(await base(), ref)))
      throw new Untrusted(`the target branch does not use ${titleOf(ref)}, so it is not read before the merge.`);
    if (!NAME.test(ref.name) || !NAME.test(ref.namespace)) return undefined;
    const path = `/api/v1/namespaces/${ref.namespace}/${ref.kind.toLowerCase()}s/${ref.name}`;
    const live = await client.find(path).catch((error: unknown) => {
      if (!hasCode(error, 403)) throw error;
      throw new NoCredentials(
        `The login for cluster ${ref.cluster} may not read ${titleOf(ref)}. Grant it \`get\` on that.`,
      );
    });
    const held = live && heldOf(ref, live);
    if (live && ref.kind === "Secret")
      for (const value of dataIn({ ...live, kind: "Secret" }).values())
        if (!value.trim().includes("\n")) secrets.add(value);
    return held;
  };
  return {
    read: (ref) => remember(objects, keyOf(ref), () => read(ref)),
    capabilities: (cluster) =>
      connect(cluster).then(
        ({ connection }) => capabilitiesOf(clusters, connection),
        (error: unknown) => {
          if (error instanceof NoCredentials) return undefined;
          throw error;
        },
      ),
  };
}

/** Opens units again, now with what lies outside the repository. */
export class Resolver {
  private readonly live: Live | undefined;
  private readonly units = new WeakMap<Unit, Promise<Unit>>();

  constructor(
    clients: FormatClients,
    private readonly resolving: Resolving,
    base: (() => Promise<Fleet>) | undefined,
  ) {
    this.live = resolving.level === "offline" ? undefined : liveAccess(clients, base);
  }

  scopeOf(scope: Scope): Scope {
    const find = async (ref: Ref): Promise<Held | undefined> => {
      const held = await scope.find(ref);
      return held && this.current(held);
    };
    return { home: scope.home, resolving: this.resolving, live: this.live, find };
  }

  resolve(unit: Unit): Promise<Unit> {
    return remember(this.units, unit, async () => {
      const declaration = await this.current(unit.declaration);
      return Unit.open(declaration, refOf(declaration) ?? unit.ref, this.scopeOf(unit.intake.scope));
    });
  }

  /** The object as its owner renders it with the cluster's variables. */
  private async current(held: Held): Promise<Held> {
    const { owner } = held;
    if (held.pending === undefined || !(owner instanceof Unit) || this.live === undefined) return held;
    const [was, is] = await Promise.all([owner.output(), this.resolve(owner).then((unit) => unit.output())]);
    if (is.errors.length > 0) throw new Failure(is.errors);
    const twin = is.objects.find((one) => slotOf(one, "") === slotOf(held, ""));
    // Its name may have a variable.
    const inPlace = was.objects.length === is.objects.length ? is.objects[was.objects.indexOf(held)] : undefined;
    return twin ?? (inPlace && inPlace.body.kind === held.body.kind ? inPlace : held);
  }
}
