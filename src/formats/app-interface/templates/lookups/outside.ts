import pLimit from "p-limit";
import { accessShape, type Accounts } from "../../../../aws/accounts.js";
import { remember } from "../../../../data/collections.js";
import { type Data, digText } from "../../../../data/data.js";
import { hashOf } from "../../../../data/json.js";
import { Failure, Untrusted } from "../../../../errors/problem.js";
import type { Environment } from "../../../../process/run.js";
import type { BucketLookup, OutsideLookup } from "../../../../renderers/jinja/lookup.js";
import type { Confinement } from "../../../../secrets/confinement.js";
import { matchesGlob } from "../../../../text/glob.js";
import { Bundle } from "../../bundle/bundle.js";
import { distrustAccess } from "../../cloud/access.js";
import { awsRegion } from "../../kinds/aws-account.js";

const MOST_REDIRECTS = 10;
const REQUESTS_AT_ONCE = 16;
const DAY_MS = 86_400_000;
const REPOSITORY = /^[\w-]+\/(?!\.\.?$)[\w.-]+$/;
const BUCKET = /^[\w.-]{3,255}$/;

/** Called before a request with its place: an origin, `github:owner/repo` or `s3:account/bucket`. It throws to forbid it. */
type Permit = (place: string) => Promise<void>;

/** Answers the lookups that leave the process, each once in a run. */
export class Outside {
  private readonly answers = new Map<string, Promise<unknown>>();
  private readonly limit = pLimit(REQUESTS_AT_ONCE);
  private readonly yesterday = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);

  constructor(
    private readonly env: Environment,
    private readonly accounts: Accounts,
    /** Set where a lookup's place may be a merge request's choice. */
    private readonly confinement: () => Confinement | undefined,
  ) {}

  /** A merge request reaches only the places that the base's settings list, or that its template `vouched` for. */
  async permit(place: string, vouched: () => Promise<ReadonlySet<string>>): Promise<void> {
    if (this.confinement()?.lookups.some((glob) => matchesGlob(glob, place)) ?? true) return;
    if ((await vouched()).has(place)) return;
    throw new Untrusted(
      `a template newly looks at ${place}, which is not reached before the merge unless templates.planLookups lists it.`,
    );
  }

  async look(lookup: OutsideLookup, permit: Permit): Promise<Data> {
    switch (lookup.source) {
      case "yesterday":
        return this.yesterday;
      case "url":
        return this.isUp(lookup.url, permit);
      case "github": {
        const { repository, path, ref } = lookup;
        if (!REPOSITORY.test(repository) || path.split("/").includes(".."))
          throw new Failure(
            `github() needs a repository such as acme/shop and a path with no .. in it, not ${repository} and ${path}.`,
          );
        await permit(`github:${repository}`);
        return this.once(lookup, async () => (await import("./github.js")).githubFile(this.env, repository, path, ref));
      }
      default:
        return this.inBucket(lookup, permit);
    }
  }

  private once<T>(request: unknown, make: () => Promise<T>): Promise<T> {
    return remember(this.answers, hashOf(request), () => this.limit(make)) as Promise<T>;
  }

  private async isUp(address: string, permit: Permit, from?: URL, hops = 0): Promise<boolean> {
    const url = URL.canParse(address, from?.href) ? new URL(address, from) : undefined;
    if (url?.protocol !== "http:" && url?.protocol !== "https:") {
      if (from) return false;
      throw new Failure(`url() needs an address that starts with http:// or https://, not ${address}.`);
    }
    await permit(url.origin);
    const reply = await this.once(url.href, async () => (await import("./url.js")).knock(url));
    if (reply === undefined) return false;
    if (reply.location === undefined || Math.floor(reply.status / 100) !== 3) return reply.status < 404;
    return hops < MOST_REDIRECTS && this.isUp(reply.location, permit, url, hops + 1);
  }

  private async inBucket(lookup: BucketLookup, permit: Permit): Promise<Data> {
    const access = accessShape.parse(lookup.account);
    const region = awsRegion.safeParse(lookup.region ?? digText(lookup.account, "region")).data;
    if (region === undefined || !BUCKET.test(lookup.bucket) || lookup.path.split("/").includes(".."))
      throw new Failure(
        `${lookup.source}() needs a bucket's name, a key with no .. in it, and a region such as us-east-1.`,
      );
    await permit(`s3:${access.account}/${lookup.bucket}`);
    const base = this.confinement()?.base;
    const doubt = base && distrustAccess(Bundle.of(base), access);
    if (doubt !== undefined) throw new Untrusted(doubt);
    const login = await this.accounts.login(access);
    return this.once(lookup, async () => (await import("./s3.js")).askBucket(lookup, login, region));
  }
}
