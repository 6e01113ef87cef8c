import { expect, test } from "vitest";
import { errors, messages, world } from "../support/cli.js";
import { terraformState } from "../support/cloud-files.js";
import { aws, awsQuery, cloudChanges, cloudShard, CloudSite, describeCloud } from "../support/cloud-site.js";
import { deployment } from "../support/files.js";
import { isWrite, proxy } from "../support/http.js";
import { awsEnv, create, get, kube, liveCluster, pathOf } from "../support/live.js";

const options = { timeout: 900_000 };

async function keysOf(user) {
  const members = (await awsQuery("iam", { Action: "ListAccessKeys", UserName: user })).split("<member>").slice(1);
  return Object.fromEntries(
    members.map((text) => ["AccessKeyId", "Status"].map((tag) => text.split(new RegExp(`</?${tag}>`))[1])),
  );
}

describeCloud("terraform-resources", () => {
  test(
    "a key in deleteKeys stays active until its Secret has a new one, wherever the run is killed",
    options,
    async () => {
      const cluster = await proxy(world.kubernetes.server);
      const site = await CloudSite.create({ "data/east.yml": await liveCluster({ server: cluster.url }) });
      const { id, entries } = site;
      await site.apply({ ...site.namespace([entries.cloudwatch]), "shardgate.yml": { ledger: { leaseSeconds: 10 } } });
      await create(id, "deployments", deployment("web", { envFrom: [{ secretRef: { name: "cloudwatch" } }] }));
      const old = (await site.outputs("cloudwatch")).aws_access_key_id;
      site.canaries.delete(old); // the repository names it from here on
      site.repo.commit(site.account({ deleteKeys: [old] }));
      for (const victim of ["/secrets/", "/deployments/"]) {
        const run = site.start("apply");
        cluster.intercept = (request) =>
          isWrite(request) && request.url.includes(victim) ? run.child.kill("SIGKILL") && "reset" : undefined;
        expect((await run.done).status).toBe(null);
        expect(Object.values(await keysOf(`${id}-cloudwatch`))).toEqual(["Active", "Active"]);
      }
      cluster.intercept = undefined;
      expect(cloudChanges(await site.apply())).toEqual([`update AccessKey/${id}-cloudwatch`, "update Deployment/web"]);
      const fresh = (await site.outputs("cloudwatch")).aws_access_key_id;
      expect(await keysOf(`${id}-cloudwatch`)).toEqual({ [old]: "Inactive", [fresh]: "Active" });
      expect(cloudChanges(await site.run("plan", "--all"))).toEqual([]);
      site.expectNoLeak();
    },
  );

  test("outputs only restores a Secret, and leaves resources due for the next full run", options, async () => {
    const site = await CloudSite.create();
    const { id, entries } = site;
    await site.apply(site.namespace([entries.kms]));
    const outputs = await site.outputs("kms");
    await kube(pathOf(id, "secrets", "kms"), { method: "DELETE" });
    const light = await site.apply(
      site.namespace([{ ...entries.kms, overrides: { description: "New" } }]),
      "--outputs-only",
    );
    expect(cloudChanges(light)).toEqual(["create Secret/kms"]);
    expect(await site.outputs("kms")).toEqual(outputs);
    expect(cloudChanges(await site.apply())).toEqual([`update aws_kms_key/${id}-kms`]);
  });

  test("a replica's Secret gets the user and password of its source", options, async () => {
    const site = await CloudSite.create();
    const { id, token, entries } = site;
    const values = {
      [`${id}-rds-rds__db_user`]: "postgres",
      [`${id}-rds-rds__db_password`]: token,
      "copy-rds__db_host": "copy.example.com",
    };
    const outputs = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, { value, type: "string" }]),
    );
    const body = JSON.stringify({ version: 4, terraform_version: "1.6.6", serial: 1, lineage: id, outputs });
    await aws("s3", `/${id}-state/resources.tfstate`, { method: "PUT", body });
    const replica = { provider: "rds", identifier: "copy", defaults: "/rds.yml", replica_source: `${id}-rds` };
    await site.apply(site.namespace([entries.rds, replica]), "--outputs-only");
    expect(await site.outputs("copy-rds")).toEqual({
      "db.host": "copy.example.com",
      "db.user": "postgres",
      "db.password": token,
    });
    site.expectNoLeak();
  });

  test("what is renamed, moved or forgotten is not destroyed, even with enableDeletion", options, async () => {
    const site = await CloudSite.create();
    const { id, entries } = site;
    await site.apply({ ...site.namespace([entries.kms, entries.module]), ...site.account({ enableDeletion: true }) });
    const { serial } = await site.state();
    await site.apply(site.account({ enableDeletion: true, name: "renamed" }));
    expect((await site.state()).serial).toBe(serial);
    expect((await get(id, "secrets", "kms")).metadata.annotations["qontract.caller_name"]).toBe("renamed");

    site.repo.branch("move", { "data/state.yml": terraformState(`${id}-state`, "new.tfstate") });
    expect(messages(await site.run("plan", "--head", "move", "--trust-head"))).toContain("Copy the state there first");

    const flagged = await site.plan(site.namespace([{ ...entries.kms, managed_by_erv2: true }, entries.module]));
    const key = cloudShard(flagged).changes.find(({ kind }) => kind === "aws_kms_key");
    expect(key).toMatchObject({ action: "delete", blocked: expect.stringContaining("managed_by_erv2") });

    const forget = ["aws_kms_*", "module/*"].map((object) => ({ shard: "renamed", object }));
    await site.apply({ ...site.namespace([]), "shardgate.yml": { forget } });
    expect((await site.state()).resources).toEqual([]);
    const headers = { "x-amz-target": "TrentService.DescribeKey", "content-type": "application/x-amz-json-1.1" };
    const found = await aws("kms", "/", {
      method: "POST",
      headers,
      body: JSON.stringify({ KeyId: `alias/${id}-kms` }),
    });
    expect(JSON.parse(found).KeyMetadata.KeyState).toBe("Enabled");
  });

  test("a state that Terraform wrote is taken over with no change", options, async () => {
    const site = await CloudSite.create();
    await site.apply(site.namespace([site.entries.kms]));
    const state = JSON.stringify({ ...(await site.state()), terraform_version: "1.6.6" });
    const body = state.replaceAll("registry.opentofu.org", "registry.terraform.io");
    await aws("s3", `/${site.id}-state/resources.tfstate`, { method: "PUT", body });
    expect((await site.state()).terraform_version).toBe("1.6.6");
    const plan = await site.run("plan", "--all");
    expect([...errors(plan), ...cloudChanges(plan)]).toEqual([]);
  });

  test("a locked state stops an apply, and a state that could not be stored is stored again", options, async () => {
    const site = await CloudSite.create();
    const { id, entries } = site;
    const lock = `/${id}-state/resources.tfstate.tflock`;
    await aws("s3", lock, {
      method: "PUT",
      body: JSON.stringify({ ID: "other-run", Created: "2030-01-02T03:04:05Z" }),
    });
    site.repo.commit(site.namespace([entries.kms]));
    expect(messages(await site.run("apply"))).toContain("locked since 2030-01-02 03:04:05 UTC (lock other-run)");
    await aws("s3", lock, { method: "DELETE" });

    const s3 = await proxy(world.aws.endpoint);
    site.env.AWS_ENDPOINT_URL = s3.url;
    let isDown = true;
    s3.intercept = ({ method, url }) => {
      if (method === "DELETE" && url.includes(".tflock")) isDown = false;
      return isDown && method === "PUT" && /\.tfstate(?:\?|$)/.test(url) ? { status: 403 } : undefined;
    };
    expect((await site.run("apply")).status).toBe(1);
    expect(cloudChanges(await site.apply())).toEqual(["create Secret/kms"]);
  });

  test(
    "the job's own credentials serve only their account, and the ledger knows it once its file is gone",
    options,
    async () => {
      const site = await CloudSite.create();
      Object.assign(site.env, awsEnv());
      site.repo.commit({
        ...site.account({ automationToken: null, uid: "999999999999" }),
        ...site.namespace([site.entries.kms]),
      });
      expect(messages(await site.run("apply"))).toContain("account ID not allowed: 123456789012");
      await site.apply(site.account({ automationToken: null }));
      expect(await site.outputs("kms")).toHaveProperty("key_id");

      site.repo.commit({ "data/account.yml": null, ...site.namespace([], { externalResources: [] }) });
      const { approvalsWanted: approvals, status } = cloudShard(await site.run("apply"));
      expect(status).toBe("blocked");
      await site.apply({ "shardgate.yml": { approvals } });
      expect([(await site.state()).resources, await site.outputs("kms")]).toEqual([[], undefined]);
    },
  );

  test(
    "the provider's refusal of an option is reported at the entry, and a secret's new version is not shown",
    options,
    async () => {
      const site = await CloudSite.create();
      const { kms, "secrets-manager": stored } = site.entries;
      const refused = await site.plan(site.namespace([{ ...kms, overrides: { rotate: true } }]));
      expect(errors(refused)).toEqual([
        { file: "data/shop.yml", line: expect.any(Number), message: expect.stringContaining('"rotate"') },
      ]);
      await site.apply(site.namespace([stored]));
      site.canaries.add(site.token.toUpperCase());
      const plan = await site.plan(site.namespace([{ ...stored, secret_format: { key: "{{ token | upper }}" } }]));
      expect(cloudShard(plan).changes[0]).toMatchObject({
        action: "replace",
        drift: false,
        blocked: expect.any(String),
        diff: expect.stringContaining("(hidden, changed)"),
      });
      site.expectNoLeak();
    },
  );
});
