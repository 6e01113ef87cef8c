import { expect, onTestFinished, test } from "vitest";
import { Services } from "../../scripts/services.mjs";
import { toolset } from "../../scripts/tools.mjs";
import { errors, messages, world } from "../support/cli.js";
import {
  awsQuery,
  changeAndDelete,
  changeAndRemove,
  cloudChanges,
  cloudShard,
  CloudSite,
  deleteApproved,
  describeCloud,
} from "../support/cloud-site.js";
import { deployment } from "../support/files.js";
import { proxy, send } from "../support/http.js";
import { create, get, putSecret } from "../support/live.js";

const LONG = 3_000_000;
const PASSWORD = expect.stringMatching(/^[a-zA-Z0-9]{20}$/);

async function expectAtRest(site) {
  const plan = await site.run("plan", "--all");
  expect([...errors(plan), ...cloudShard(plan).changes]).toEqual([]);
}

function deletedGroup({ body }) {
  const query = new URLSearchParams(String(body));
  return query.get("Action") === "DeleteReplicationGroup" && query.get("ReplicationGroupId");
}

/** moto leaves a cache "deleting" for ever. So caches get a moto of their own, which is emptied after a deletion. */
async function withCachesApart() {
  const services = new Services();
  onTestFinished(services.stop);
  const { endpoint } = await services.aws(toolset("aws"));
  const front = await proxy(world.aws.endpoint);
  front.intercept = async (request) => {
    if (!request.headers.authorization?.includes("/elasticache/")) return undefined;
    const reply = await send(endpoint + request.url, request);
    if (deletedGroup(request) && reply.status === 200) await send(`${endpoint}/moto-api/reset`, { method: "POST" });
    return reply;
  };
  return front;
}

// The provider waits for these, on moto as on AWS.
describeCloud("the slow types are applied, plan as empty, change, and are deleted only once approved", () => {
  test("sqs", { timeout: LONG }, async () => {
    const site = await CloudSite.create();
    const entries = [site.entries.sqs];
    await site.apply(site.namespace(entries));
    expect((await site.outputs("sqs")).queue).toBe(`https://sqs.us-east-1.amazonaws.com/123456789012/${site.id}-queue`);
    await expectAtRest(site);
    await changeAndDelete(site, entries, ["aws_sqs_queue"]);
    site.expectNoLeak();
  });

  test("elasticache", { timeout: LONG }, async () => {
    const site = await CloudSite.create();
    const entries = [site.entries.elasticache];
    const front = await withCachesApart();
    site.env.AWS_ENDPOINT_URL = front.url;
    // The provider reads the group's first member, which moto names but does not make.
    const member = {
      ...{ Action: "CreateCacheCluster", CacheClusterId: `${site.id}-elasticache-001`, NumCacheNodes: "1" },
      ...{ Engine: "redis", EngineVersion: "7.1.0", CacheNodeType: "cache.t3.micro" },
      ...{ TransitEncryptionEnabled: "true", AuthToken: "any" },
    };
    await awsQuery("elasticache", member, front.url);
    await site.apply(site.namespace(entries));
    expect(await site.outputs("elasticache")).toEqual({
      "db.endpoint": expect.any(String),
      "db.port": "6379",
      "db.auth_token": PASSWORD,
    });
    await expectAtRest(site);
    const approvals = await changeAndRemove(site, entries, ["aws_elasticache_replication_group"]);
    const approved = await site.plan(approvals);
    expect(approved.status).toBe(0);
    expect(cloudChanges(approved)).toContain(`delete aws_elasticache_replication_group/${site.id}-elasticache`);
    expect(front.requests.map(deletedGroup).filter(Boolean)).toEqual([]);
    await deleteApproved(site, entries, approvals);
    expect(front.requests.map(deletedGroup).filter(Boolean)).toEqual([`${site.id}-elasticache`]);
    site.expectNoLeak();
  });

  test("rds, with a reset of its password and its protections", { timeout: LONG }, async () => {
    // moto keeps neither a group's parameters nor a database's monitoring.
    const site = await CloudSite.create({
      "resources/postgres.yml": { family: "postgres15", description: "Settings" },
    });
    const { id } = site;
    const bundle = "certificate ${1} \n".repeat(10_000);
    // moto gives every database the same resource id, so this one needs a region to itself, and can have no replica.
    const source = {
      ...site.entries.rds,
      region: "eu-west-1",
      enhanced_monitoring: false,
      ca_cert: { path: await putSecret({ bundle }), field: "bundle" },
    };
    const guarded = { ...source, overrides: { deletion_protection: true, apply_immediately: true } };
    await site.apply(site.namespace([guarded]));
    const first = await site.outputs("rds");
    expect(first).toEqual({
      ...{ "db.host": expect.stringContaining(id), "db.port": "5432", "db.name": "orders" },
      ...{ "db.user": "postgres", "db.password": PASSWORD, "db.ca_cert": bundle },
    });
    await expectAtRest(site);

    const removal = await site.plan({ ...site.namespace([]), ...site.account({ enableDeletion: true }) });
    expect(messages(removal)).toContain(`aws_db_instance.${id}-rds has deletion_protection`);
    const upgrade = await site.plan(site.namespace([{ ...guarded, overrides: { engine_version: "16.1" } }]));
    expect(errors(upgrade)).toEqual([
      {
        file: "data/shop.yml",
        line: expect.any(Number),
        message: expect.stringContaining("allow_major_version_upgrade"),
      },
    ]);

    await create(id, "deployments", deployment("web", { envFrom: [{ secretRef: { name: "rds" } }] }));
    const entries = [{ ...source, reset_password: "june", overrides: { apply_immediately: true } }];
    const reset = await site.apply(site.namespace(entries));
    expect(cloudChanges(reset)).toEqual([
      "update Deployment/web",
      "update Secret/rds",
      `update aws_db_instance/${id}-rds`,
    ]);
    expect(cloudShard(reset).changes.filter(({ drift }) => drift)).toEqual([]);
    const { "db.password": password } = await site.outputs("rds");
    expect(password).not.toBe(first["db.password"]);
    expect((await site.attributes("aws_db_instance", source.identifier)).password).toBe(password);
    expect((await get(id, "deployments", "web")).spec.template.metadata.annotations).toHaveProperty([
      "kubectl.kubernetes.io/restartedAt",
    ]);
    await changeAndDelete(site, entries, ["aws_db_instance"]);
    site.expectNoLeak();
  });
});
