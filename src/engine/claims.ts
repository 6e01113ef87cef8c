import { remember } from "../common/collections.js";
import { formatPlace, type Problem } from "../common/problem.js";
import { type DesiredState, inBatches, labelOf, type ShardId } from "./desired-state.js";
import type { Claim, Shard } from "./integration.js";

export interface Holder {
  readonly id: ShardId;
  readonly label: string;
  readonly claim: Claim;
}

/** Who holds which claims at one commit. It renders only the shards that could hold those asked about. */
export class Claims {
  private readonly holders = new Map<string, Holder[]>();
  private readonly added = new Set<string>();
  private readonly resolved = new Map<string, Shard | undefined>();
  private readonly asked = new Set<string>();
  private loading: Promise<unknown> = Promise.resolve();

  constructor(private readonly state: DesiredState) {}

  add(id: ShardId, shard: Shard | undefined): void {
    const label = labelOf(id);
    if (this.added.has(label)) return;
    this.added.add(label);
    for (const claim of shard?.claims ?? [])
      remember(this.holders, claim.id, (): Holder[] => []).push({ id, label, claim });
  }

  /** What a shard holds once its sources are fetched, which is more than hashing could tell. */
  addResolved(id: ShardId, shard: Shard | undefined): void {
    this.resolved.set(labelOf(id), shard);
    this.added.delete(labelOf(id));
    this.add(id, shard);
  }

  /** Call before asking who holds any of `claims`. */
  async load(claims: readonly string[]): Promise<void> {
    const fresh = claims.filter((claim) => !this.asked.has(claim));
    for (const claim of fresh) this.asked.add(claim);
    const rendering = inBatches(this.state.claimants(fresh), async (id) => {
      this.add(id, (await this.state.render(id)).shard);
    });
    await (this.loading = Promise.all([this.loading, rendering]).then(() => undefined));
  }

  /** A shard other than `label` that holds the claim. */
  holder(claim: string, label: string): Holder | undefined {
    return this.holders.get(claim)?.find((holder) => holder.label !== label);
  }

  conflicts(label: string, claims: readonly Claim[] = []): Problem[] {
    return claims.flatMap(({ id, subject, place, tentative }) => {
      const other = tentative
        ? undefined
        : this.holders.get(id)?.find((rival) => rival.label !== label && !rival.claim.tentative);
      if (other === undefined) return [];
      const message = `${subject} is also defined by ${other.label}, at ${formatPlace(other.claim.place)}. Keep it in one of them.`;
      return [{ ...place, message }];
    });
  }

  /** An error that could hide a holder of `claims`. While there is one, their things must not be deleted. */
  async doubt(claims: readonly string[]): Promise<Problem | undefined> {
    const rivals = await inBatches(
      this.state.claimants(claims),
      async (id) => this.resolved.get(labelOf(id)) ?? (await this.state.render(id)).shard,
    );
    return rivals.flatMap((shard) => shard?.errors ?? [])[0] ?? this.state.loadErrors()[0];
  }
}
