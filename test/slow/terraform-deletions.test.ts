import { expect, test } from "vitest";
import { world } from "../support/cli.js";
import { aws, cloudShard, CloudSite, describeCloud } from "../support/cloud-site.js";
import { proxy } from "../support/http.js";

const LOGS = `variable "names" {}
resource "aws_cloudwatch_log_group" "this" {
  for_each = var.names
  name     = each.value
}
output "arns" { value = join(",", [for one in aws_cloudwatch_log_group.this : one.arn]) }
output "constant" { value = "same" }
`;

describeCloud("terraform-resources", () => {
  test("deletions come last unless a name is needed, spare what is forgotten, and take one approval", async () => {
    const site = await CloudSite.create({ "modules/logs/main.tf": LOGS });
    const { id } = site;
    const logs = (identifier, names) => ({
      ...{ provider: "module", source: "/modules/logs", identifier, output_resource_name: identifier },
      inputs: { names: Object.fromEntries(Object.entries(names).map(([key, name]) => [key, `${id}-${name}`])) },
    });
    await site.apply(site.namespace([logs("a", { x: "gone", y: "kept", z: "renamed" }), logs("b", { x: 1, y: 2 })]));

    const relay = await proxy(world.aws.endpoint);
    const events = [];
    site.env.AWS_ENDPOINT_URL = relay.url;
    relay.intercept = async ({ headers }) => {
      const [, verb] = /(Create|Delete)LogGroup/.exec(headers["x-amz-target"]) ?? [];
      if (verb) events.push(`${verb}${(await site.outputs("c"))?.constant ? " after the Secret" : ""}`);
    };
    const forget = [{ shard: id, object: 'aws_*/module.a/this["y"]' }];
    const remaining = [logs("a", { moved: "renamed" }), logs("c", { x: "new" })];
    await site.apply({
      ...site.namespace([...remaining, logs("b", { x: 1, y: 2 })]),
      "shardgate.yml": { forget, approvals: [{ shard: id, object: "aws_*/module.a/*" }] },
    });
    expect(events).toEqual(["Delete", "Create", "Create", "Delete after the Secret"]);
    expect((await site.outputs("a")).arns).toMatch(/^[^,]+-renamed$/);

    site.repo.branch("drop", site.namespace(remaining));
    const { approvalsWanted: approvals } = cloudShard(await site.run("plan", "--head", "drop", "--check", "offline"));
    expect(approvals).toMatchObject([{ object: "module/b", change: expect.any(String) }]);
    await site.apply({ ...site.namespace(remaining), "shardgate.yml": { approvals } });
    const headers = { "x-amz-target": "Logs_20140328.DescribeLogGroups", "content-type": "application/x-amz-json-1.1" };
    const body = JSON.stringify({ logGroupNamePrefix: id });
    const { logGroups } = JSON.parse(await aws("logs", "/", { method: "POST", headers, body }));
    expect(logGroups.map(({ logGroupName }) => logGroupName.slice(id.length + 1)).sort()).toEqual([
      "kept",
      "new",
      "renamed",
    ]);
    const later = await site.plan(site.namespace(remaining.slice(1)));
    expect(cloudShard(later).status).toBe("blocked");
  }, 900_000);
});
