import { type AwsLogin, sdkCredentials } from "../../aws/accounts.js";
import { type Condition, DynamoTable } from "../../aws/dynamodb.js";
import { once } from "../../data/collections.js";
import { digText } from "../../data/data.js";
import { sameJson } from "../../data/json.js";
import type { WriteGuard } from "../../engine/target.js";
import { attempt, Failure } from "../../errors/problem.js";
import { decodeItem, encodeItem, type Item, PARTITION_KEY } from "./item.js";

/** Every writer, qontract-reconcile included, changes one of these two. */
function unchangedSince(item: Item | undefined): Condition {
  return item ? { time_stamp: [item.timestamp], resource_status: [item.status] } : { [PARTITION_KEY]: [undefined] };
}

/** The resources' items. */
export class StateTable {
  private readonly table: DynamoTable;

  constructor(name: string, region: string, login: AwsLogin) {
    this.table = new DynamoTable({
      name,
      partitionKey: PARTITION_KEY,
      region,
      credentials: sdkCredentials(login),
      whenMissing: `does not exist in ${region}. Create it, with the string ${PARTITION_KEY} as its partition key.`,
      remedy: "Check the credentials and permissions of state_dynamodb_account.",
    });
  }

  async get(key: string): Promise<Item | undefined> {
    const stored = await this.table.get(key);
    return stored && decodeItem(stored);
  }

  /** Every item by its key. One that cannot be read is undefined here, and fails only its own shard. */
  async scan(): Promise<Map<string, Item | undefined>> {
    const all = await this.table.scan();
    return new Map(all.map((stored) => [digText(stored, PARTITION_KEY) ?? "", attempt([], () => decodeItem(stored))]));
  }

  /** The items as they were when a run first asked. */
  readonly survey = once(() => this.scan());

  /** Puts `next` in the place of `previous`. False when somebody else has written the item since. */
  async tryPut(previous: Item | undefined, next: Item, guard: WriteGuard): Promise<boolean> {
    guard.check();
    const isPut = await this.table.put(next.key, encodeItem(next), unchangedSince(previous));
    // A write whose answer was lost is sent again, and then fails its own condition.
    return isPut || sameJson(await this.get(next.key), next);
  }

  async put(previous: Item | undefined, next: Item, guard: WriteGuard): Promise<Item> {
    if (await this.tryPut(previous, next, guard)) return next;
    throw this.overtaken();
  }

  async remove(item: Item, guard: WriteGuard): Promise<void> {
    guard.check();
    const isRemoved = await this.table.delete(item.key, unchangedSince(item));
    if (!isRemoved && (await this.get(item.key))) throw this.overtaken();
  }

  private overtaken(): Failure {
    return new Failure(
      `Something else has just changed the resource's item in ${this.table.name}. Check that qontract-reconcile no longer runs on this table, then run this again.`,
    );
  }
}
