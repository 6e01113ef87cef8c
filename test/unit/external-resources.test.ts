import { describe, expect, test, vi } from "vitest";
import { hashOf } from "../../src/data/json.js";
import { subjectOf } from "../../src/engine/change.js";
import { UNGUARDED } from "../../src/engine/target.js";
import { KnownSecrets } from "../../src/secrets/known-secrets.js";
import { decide } from "../../src/targets/modules/decide.js";
import { timeOf } from "../../src/targets/modules/item.js";
import { LogFilter, lossesIn, unnamedLossesIn } from "../../src/targets/modules/log.js";
import { jobName, outputSecretName } from "../../src/targets/modules/names.js";
import { plan } from "../../src/targets/modules/plan.js";
import { planShape } from "../../src/tofu/plan.js";

describe("names and hashes are qontract-reconcile's", () => {
  test("the known examples", () => {
    expect(hashOf({ region: "eu-west-1", identifier: "orders" })).toBe(
      "5a8c65682711425ccd5f3b92d9de4ec9e2173ea5037f6eaaab75013f8144dff5",
    );
    expect(jobName("aws/acme/kms/orders")).toBe("er-kms-orders-e22fcdbd9d");
    expect(jobName("aws/acme/kms/orders", "17")).toBe("er-dry-run-mr-17-kms-orders-e22fcdbd9d");
    expect(outputSecretName("aws/acme/kms/orders")).toBe("external-resources-output-8a94921ff126e1c513b5b8141229dc01");
  });

  test.each(["x".repeat(80), "Orders_EU", `${"x".repeat(44)}.com`, "a..b", "shop.example.com"])(
    "%s gives a valid Job name",
    (id) => {
      expect(jobName(`aws/acme/kms/${id}`)).toMatch(
        /^(?=.{1,63}$)[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*$/,
      );
    },
  );

  test.each(["2030-01-02T03:04:05.000000Z", "2030-01-02T03:04:05.000000", "2030-01-02T04:04:05+01:00"])(
    "%s is read",
    (text) => {
      expect(timeOf(text)).toBe(Date.UTC(2030, 0, 2, 3, 4, 5));
    },
  );
});

describe("the state machine", () => {
  const now = Date.UTC(2030, 0, 10);
  const module = { image: "kms", version: "1", drift_detection_minutes: 60 };
  const CIRCUMSTANCES = {
    changed: { wish: { hash: "new" } },
    old: { item: { timestamp: "2030-01-09T22:59:59.000000Z" } },
    bumped: { wish: { module: { ...module, version: "2" } } },
    pinned: { wish: { isOverridden: true } },
    delete: { wish: { action: "Destroy", hash: "empty" } },
    destroying: { item: { action: "Destroy" } },
    spent: { item: { progress: { attempts: 3 } } },
  };

  // Status | circumstances | what comes first, the reason to launch, and whether that gets a dry run
  const TABLE = `
    none                     |                         | new dry
    none                     | delete                  |
    NOT_EXISTS               |                         | new dry
    NOT_EXISTS               | delete                  |
    CREATED                  |                         |
    CREATED                  | changed                 | changed dry
    CREATED                  | old                     | drift
    CREATED                  | old changed             | changed dry
    CREATED                  | bumped                  |
    CREATED                  | pinned                  |
    CREATED                  | bumped pinned           | overridden dry
    CREATED                  | bumped pinned old       | overridden dry
    CREATED                  | bumped old              | drift
    CREATED                  | delete                  | destroy dry
    PENDING_SECRET_SYNC      |                         | synchronise
    PENDING_SECRET_SYNC      | changed                 | synchronise changed dry
    PENDING_SECRET_SYNC      | old                     | synchronise drift
    PENDING_SECRET_SYNC      | bumped pinned           | synchronise overridden dry
    PENDING_SECRET_SYNC      | delete                  | destroy dry
    ERROR                    |                         | error
    ERROR                    | spent                   | given-up
    ERROR                    | spent old               | given-up
    ERROR                    | spent changed           | changed dry
    ERROR                    | spent bumped            | error
    ERROR                    | spent destroying        | error
    ERROR                    | spent delete            | destroy dry
    ERROR                    | destroying delete       | error dry
    ERROR                    | destroying delete spent | given-up
    RECONCILIATION_REQUESTED |                         | requested
    RECONCILIATION_REQUESTED | spent                   | requested
    RECONCILIATION_REQUESTED | changed                 | changed dry
    RECONCILIATION_REQUESTED | delete                  | destroy dry
    IN_PROGRESS              |                         | collect
    IN_PROGRESS              | old                     | collect
    IN_PROGRESS              | changed                 | collect changed dry
    IN_PROGRESS              | delete                  | collect destroy
    DELETE_IN_PROGRESS       | destroying delete       | collect
    DELETE_IN_PROGRESS       | destroying              | collect new`;
  const rows = TABLE.trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));

  test.each(rows)("%s, %s: %s", (status, circumstances, expected) => {
    const applying = circumstances
      .split(" ")
      .filter(Boolean)
      .map((name) => CIRCUMSTANCES[name]);
    const merged = (part, start) => Object.assign(start, ...applying.map((one) => one[part]));
    const item = merged("item", {
      status,
      action: "Apply",
      hash: "old",
      module,
      timestamp: "2030-01-09T23:00:00.000000Z",
    });
    const wish = merged("wish", { action: "Apply", hash: "old", module, isOverridden: false });
    const { first, launch, dryRun, givenUp } = decide(status === "none" ? undefined : item, wish, { now, attempts: 3 });
    expect([first, launch, dryRun && "dry", givenUp && "given-up"].filter(Boolean).join(" ")).toBe(expected);
  });
});

describe("a module's log", () => {
  const known = new KnownSecrets();
  known.add("from-vault");
  const filter = new LogFilter(
    known,
    { "db.password": "live-password", "db.user": "postgres", pin: "qz7", "db.port": "5432" },
    '{"engine": "postgres"}',
  );

  test.each([
    ["read from-vault and live-password as postgres", "read (hidden) and (hidden) as postgres"],
    ["QZ7 is not qz70, on 5432", "(hidden) is not qz70, on 5432"],
    [
      '# a.b will be updated\n~ input = (sensitive value)\n~ size = 1 -> 2\n~ sum = "made" -> (known after apply)',
      "# a.b will be updated\n~ input = (sensitive value)\n~ size = 1 -> 2\n~ sum = (hidden) -> (known after apply)",
    ],
    ["from-\u001b[1mvault", "(hidden)"],
    ['  + password = "brand new"', "  + password = (hidden)"],
    ['{"auth_token": "brand new"}', '{"auth_token": (hidden)'],
    ["  + password = (sensitive value)", "  + password = (sensitive value)"],
    ["postgres://owner:brand-new@host/db", "postgres://owner:(hidden)@host/db"],
    ["a\n-----BEGIN RSA PRIVATE KEY-----\nkey\n-----END RSA PRIVATE KEY-----\nb", "a\n(hidden)\nb"],
    [`${"x".repeat(295)}from-vault`, `${"x".repeat(295)}(hidd…`],
  ])("is redacted: %#", (log, shown) => expect(filter.excerpt(log)).toBe(shown));

  test("starts at the plan, and keeps both ends of a long one", () => {
    const lines = Array.from({ length: 1000 }, (_, i) => `line ${i}`);
    const shown = filter
      .excerpt(["Initializing", "OpenTofu will perform the following actions:", ...lines].join("\n"))
      .split("\n");
    expect([shown.length, shown[0], shown[100], shown.at(-1)]).toEqual([
      201,
      "OpenTofu will perform the following actions:",
      "… 801 lines left out …",
      "line 999",
    ]);
  });

  test("counts what a plan destroys in a part that was lost", () => {
    const end = "# a.b will be destroyed\n# a.c must be replaced\n\u001b[1mPlan:\u001b[0m 1 to add, 0 to change,";
    expect([`${end} 12 to destroy.`, `${end} 2 to destroy.`, end].map(unnamedLossesIn)).toEqual([10, 0, 0]);
  });

  test("hides a secret in an address's keys, and leaves its names", () => {
    expect(filter.address({ kind: "a", name: 'qz7["qz7"]', namespace: 'module.m["from-vault"]' })).toEqual({
      kind: "a",
      name: 'qz7["(hidden)"]',
      namespace: 'module.m["(hidden)"]',
    });
  });

  test("tells what a plan destroys", () => {
    const log = `
      \u001b[1m  # aws_db_instance.this\u001b[0m must be \u001b[31mreplaced\u001b[0m
      # aws_kms_alias.this["a b"] will be destroyed
      # module.keys.aws_kms_key.one[0] is tainted, so it must be replaced
      # module.keys["a.b"].aws_kms_key.two is tainted, so must be replaced
      # aws_iam_role.old (deposed object 1a2b) will be destroyed
      # random_password.this will be replaced due to changes in replace_triggered_by
      # aws_db_parameter_group.this will be updated in-place`;
    expect(lossesIn(log).map((loss) => Object.values(loss).join(" "))).toEqual([
      "replace aws_db_instance this",
      'delete aws_kms_alias this["a b"]',
      "replace aws_kms_key one[0] module.keys",
      'replace aws_kms_key two module.keys["a.b"]',
      "delete aws_iam_role old",
      "replace random_password this",
    ]);
  });
});

test("a part that an Apply would lose is named without the secret in its key, in the plan and in the run", async () => {
  const change = { actions: ["delete"], before: {} };
  const lost = { address: 'aws_iam_user.this["from-vault"]', mode: "managed", type: "aws_iam_user", change };
  const saved = { plan: planShape.parse({ resource_changes: [lost] }) };
  const workspace = { setVariables: vi.fn(), conceal: vi.fn(), plan: async () => saved, apply: vi.fn() };
  const clients = {
    secrets: new KnownSecrets(),
    clusters: { vault: { read: async () => ({ username: "from-vault", password: "a-password" }) } },
    accounts: { login: async () => ({ env: {} }) },
    tofu: { open: async () => workspace },
    log: vi.fn(),
  };
  const access = { account: "acme", token: null };
  const configuration = { image: "/modules/msk", version: "1", timeout_minutes: 5 };
  const desired = {
    ...{ key: "aws/acme/msk/events", action: "Apply", access, table: { access }, states: {}, target: {} },
    input: { data: { scram_users: { app: { path: "secret/app", field: "all" } } }, provision: {} },
    module: { configuration, code: { folders: ["modules/msk"], files: [] } },
  };
  const settings = { policies: [], externalResources: { attempts: 3 } };
  const request = { key: desired.key, desired, settings, unapproved: async (changes) => changes };
  const { operations } = await plan(request, { clients, table: async () => ({ get: async () => undefined }) });
  const [{ changes, step }] = operations;
  expect(changes.map(subjectOf)).toEqual(["msk/events", 'aws_iam_user/this["(hidden)"]']);
  expect(JSON.stringify(changes)).not.toContain("from-vault");

  await (await step.task.runner()).start(step.task.nextOrder(undefined), UNGUARDED);
  expect(workspace.apply).toHaveBeenCalledOnce();
});
