import { expect, test } from "vitest";
import { errors, json, messages } from "../support/cli.js";
import { aws, cloudShard, CloudSite, describeCloud } from "../support/cloud-site.js";
import { serve } from "../support/http.js";
import { unique } from "../support/live.js";
import { Repo, scratch } from "../support/repo.js";

const policy = (Principal, Action, bucket) => ({
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Principal, Action, Resource: `arn:aws:s3:::${bucket}/*` }],
});

describeCloud("AWS's defaults", () => {
  test("the job's role comes from the instance or the default profile, for the base's accounts alone", async () => {
    const [site, key, asked] = [await CloudSite.create(), unique("canary-role"), []];
    site.canaries.add(key);
    const role = { Code: "Success", AccessKeyId: "ASIAROLE", SecretAccessKey: key, Token: key };
    const { url } = await serve(({ url }) => {
      asked.push(url);
      return {
        status: 200,
        body: url.endsWith("/runner") ? { ...role, Expiration: "2999-01-01T00:00:00Z" } : "runner",
      };
    });
    site.automationToken = undefined;
    site.repo.commit({ ...site.account(), ...site.namespace([]) });
    const { env } = site;
    site.env = { ...env, AWS_EC2_METADATA_DISABLED: "false", AWS_EC2_METADATA_SERVICE_ENDPOINT: url };
    const files = site.namespace([{ provider: "kms", identifier: "key" }]);

    const foreign = await site.plan({ ...files, ...site.account({ uid: "999999999999" }) }, "foreign");
    expect([cloudShard(foreign).checked, asked]).toEqual(["offline", []]);
    const plan = await site.plan(files, "key");
    expect([errors(plan), cloudShard(plan).checked]).toEqual([[], "server"]);
    site.expectNoLeak();

    const home = new Repo(scratch());
    const doctor = async () => (await json(site.repo, ["doctor"], { ...env, HOME: home.dir })).checks.at(-1);
    expect(await doctor()).toMatchObject({ ok: false, message: expect.stringContaining("no credentials for AWS") });
    home.write({ ".aws/credentials": `[default]\naws_access_key_id = AKIAHOME\naws_secret_access_key = ${key}\n` });
    expect(await doctor()).toMatchObject({ name: `AWS account ${site.id}`, ok: true });
  });

  test("what a bucket would refuse fails the plan, and an older bucket keeps its ACL", async () => {
    const site = await CloudSite.create();
    const name = (suffix) => `${site.id}-${suffix}`;
    const bucket = (suffix, overrides = {}) => ({ provider: "s3", identifier: name(suffix), overrides });
    const logsTo = (suffix) => ({ s3_bucket_logging: { target_bucket_name: name(suffix) } });
    // moto makes buckets as AWS did before 2023.
    await site.apply(site.namespace([bucket("old"), bucket("locked")]));
    const body =
      "<OwnershipControls><Rule><ObjectOwnership>BucketOwnerEnforced</ObjectOwnership></Rule></OwnershipControls>";
    await aws("s3", `/${name("locked")}?ownershipControls`, { method: "PUT", body });
    const plan = await site.plan(
      site.namespace([
        bucket("old", { acl: "public-read" }),
        bucket("locked", { acl: "log-delivery-write" }),
        bucket("new", { acl: "public-read" }),
        bucket("open", { bucket_policy: policy("*", "s3:GetObject", name("open")), ...logsTo("old") }),
        bucket("logs", {
          bucket_policy: policy({ Service: "logging.s3.amazonaws.com" }, "s3:PutObject", name("logs")),
        }),
        bucket("heard", { acl: "private", ...logsTo("logs") }),
        bucket("unheard", logsTo("heard")),
      ]),
    );
    expect(messages(plan).split("\n").sort()).toEqual([
      expect.stringContaining(`${name("locked")} cannot get acl: log-delivery-write`),
      expect.stringContaining(`${name("new")} cannot get acl: public-read`),
      expect.stringContaining(`${name("unheard")}-logging would deliver no logs`),
      expect.stringContaining(`${name("open")} is public`),
    ]);
    expect(errors(plan).map(({ file }) => file)).toEqual(Array(4).fill("data/shop.yml"));
  });
});
