import { expect, test } from "vitest";
import { changes, errors, json, messages, run } from "../support/cli.js";
import { BOT, FakeProjects } from "../support/gitlab-projects.js";
import { range } from "../support/random.js";
import { Repo } from "../support/repo.js";

const component = (path, fields = {}) => ({ name: "code", url: `https://gitlab.example.com/${path}`, ...fields });
const app = (...components) => ({
  "data/app.yml": {
    $schema: "/app-sre/app-1.yml",
    name: "shop",
    codeComponents: components.map((one) => (typeof one === "string" ? component(one) : one)),
  },
});
const settings = (fields = {}) => ({ "shardgate.yml": { gitlabPermissions: { group: "sre", ...fields } } });
const statuses = (report) => Object.fromEntries(report.shards.map(({ shard, status }) => [shard, status]));
const writes = (gitlab) => gitlab.requests.filter(({ method }) => method !== "GET");

test("it is off until a group is set, and the settings and managePermissions count in the hash", async () => {
  const gitlab = await FakeProjects.create();
  const elsewhere = ["https://github.com/a/b", "https://gitlab.example.com.example.org/a/c"].map((url) => ({ url }));
  const repo = Repo.create(app("shop/web", "shop/api.git", ...elsewhere));
  const affectedBy = async (branch, files) => {
    repo.branch(branch, files);
    return (await json(repo, ["affected", "--head", branch], gitlab.env)).affected.map(({ shard }) => shard);
  };
  expect(await json(repo, ["apply"], gitlab.env)).toMatchObject({ ok: true, shards: [] });
  expect(await affectedBy("on", settings())).toEqual(["shop/api", "shop/web"]);
  const plan = await json(repo, ["plan", "--head", "on"], gitlab.env);
  expect(plan.shards).toMatchObject(
    range(2).map(() => ({ checked: "offline", changes: [{ diff: "+ access: maintainer" }] })),
  );
  repo.merge("on");
  expect(await affectedBy("level", settings({ accessLevel: "developer" }))).toEqual(["shop/api", "shop/web"]);
  expect(await affectedBy("out", app(component("shop/web", { managePermissions: false }), "shop/api"))).toEqual([
    "shop/web",
  ]);
  expect(messages(await json(repo, ["validate"]))).toContain("Set its url");
  expect(gitlab.requests).toEqual([]);
});

test("group mode shares by real ancestry, and one project's failure is its own", async () => {
  const gitlab = await FakeProjects.create();
  const { id } = gitlab.addGroup("sre");
  gitlab.addGroup("inherits", [[BOT, 40]]);
  const projects = [
    gitlab.addProject("shop/sre/lookalike"),
    gitlab.addProject("sre-friends/web"),
    gitlab.addProject("shop/left", { movedFrom: "sre/left" }),
    gitlab.addProject("shop/low", { shares: [[id, 20]] }),
    gitlab.addProject("inherits/web", { members: [] }),
  ];
  const skipped = [
    gitlab.addProject("sre/deep/owned"),
    gitlab.addProject("sre/joined", { movedFrom: "shop/joined" }),
    gitlab.addProject("shop/closed", { members: [] }),
  ];
  const paths = [...projects, ...skipped].map(({ path, movedFrom }) => movedFrom ?? path);
  const repo = Repo.create({ ...settings(), ...app() });
  repo.branch("list", app(...paths, "shop/later"));
  const plan = await json(repo, ["plan", "--head", "list"], gitlab.env);
  expect(changes(plan)).toEqual([...range(4).map(() => "create GroupShare/sre"), "update GroupShare/sre"]);
  expect(writes(gitlab)).toEqual([]);

  repo.merge("list");
  const applied = await json(repo, ["apply"], gitlab.env);
  expect(statuses(applied)).toMatchObject({ "shop/closed": "failed", "shop/later": "ok", "shop/low": "ok" });
  expect(errors(applied)).toMatchObject([{ message: expect.stringContaining("below maintainer in shop/closed") }]);
  expect(projects.map(({ shares }) => shares.get(id))).toEqual([40, 40, 40, 40, 40]);
  expect(skipped.map(({ shares }) => shares.size)).toEqual([0, 0, 0]);

  const later = gitlab.addProject("shop/later");
  skipped[2].members.set(BOT, 50);
  expect(statuses(await json(repo, ["apply"], gitlab.env))).toEqual({ "shop/closed": "ok", "shop/later": "ok" });
  expect(later.shares.get(id)).toBe(40);
  expect(await json(repo, ["drift"], gitlab.env)).toMatchObject({ status: 0 });
  repo.commit(app());
  expect(changes(await json(repo, ["apply"], gitlab.env))).toEqual([]);
  expect(later.shares.get(id)).toBe(40);
});

test("a 409 or 404 from someone else's write is no failure, and a refused level keeps the old share", async () => {
  const gitlab = await FakeProjects.create();
  const { id } = gitlab.addGroup("sre");
  const raced = gitlab.addProject("shop/raced");
  const [gone, refused] = ["shop/gone", "shop/refused"].map((path) => gitlab.addProject(path, { shares: [[id, 20]] }));
  gitlab.intercept = ({ method, url, body }) => {
    if (method === "POST" && url.includes(`/${raced.id}/`)) raced.shares.set(id, 40);
    if (method === "DELETE" && url.includes(`/${gone.id}/`)) gone.shares.clear();
    const isRefused = method === "POST" && url.includes(`/${refused.id}/`) && JSON.parse(body).group_access === 40;
    return isRefused ? { status: 400, body: { message: "Not allowed" } } : undefined;
  };
  const repo = Repo.create({ ...settings(), ...app("shop/raced", "shop/gone", "shop/refused") });
  expect(statuses(await json(repo, ["apply"], gitlab.env))).toEqual({
    "shop/gone": "ok",
    "shop/raced": "ok",
    "shop/refused": "failed",
  });
  expect([raced, gone, refused].map(({ shares }) => shares.get(id))).toEqual([40, 40, 20]);
});

test("member mode pages through both lists, adds and promotes, and demotes nobody", async () => {
  const gitlab = await FakeProjects.create();
  const users = range(230).map((i) => 1000 + i);
  gitlab.addGroup(
    "sre",
    users.map((user) => [user, 10]),
  );
  const web = gitlab.addProject("sre/web", {
    members: [[BOT, 40], ...users.slice(0, 226).map((user) => [user, 30]), [1226, 50], [1227, 20]],
  });
  const closed = gitlab.addProject("shop/closed", { members: [[BOT, 30]] });
  const repo = Repo.create({
    ...settings({ mode: "members", accessLevel: "developer" }),
    ...app("sre/web", "shop/closed"),
  });
  const applied = await json(repo, ["apply"], gitlab.env);
  expect(applied.ok).toBe(true);
  expect(changes(applied)).toEqual([1227, 1228, 1229].map((user) => `update Member/user-${user}`));
  expect(users.slice(-4).map((user) => web.members.get(user))).toEqual([50, 30, 30, 30]);
  expect(applied.shards[0].notes.join()).toContain("below maintainer in shop/closed");
  expect(closed.members.size).toBe(1);
  expect(gitlab.requests.filter(({ url }) => url.includes("page=3"))).toHaveLength(2);
});

test("a wrong group, address or token says what to do", async () => {
  const gitlab = await FakeProjects.create();
  const repo = Repo.create({ ...settings({ url: "https://gitlab.example.com/" }), ...app("shop/web") });
  const failure = async (env) => messages(await json(repo, ["plan", "--all"], { ...gitlab.env, ...env }));
  expect(await failure({})).toContain("GitLab has no group sre");
  expect(await failure({ GITLAB_TOKEN: "wrong" })).toContain("needs the api scope");
  expect(await failure({ GITLAB_TOKEN: "" })).toContain("Set GITLAB_TOKEN");
  expect(await failure({ CI_SERVER_URL: "https://other.example.com" })).toContain("Make them agree");
});

test("the token shows in no output, even where GitLab echoes it", async () => {
  const gitlab = await FakeProjects.create();
  gitlab.addGroup("sre");
  gitlab.addProject("shop/web");
  gitlab.intercept = ({ url, headers }) =>
    url.includes("/projects/") ? { status: 400, body: { message: `refused ${headers["private-token"]}` } } : undefined;
  const repo = Repo.create({ ...settings(), ...app("shop/web") });
  for (const command of [["drift"], ["drift", "--markdown"], ["apply", "--json"], ["apply", "--debug"]]) {
    const { stdout, stderr } = await run(repo, command, gitlab.env);
    expect(stdout).toContain("refused");
    expect(stdout + stderr).not.toContain(gitlab.env.GITLAB_TOKEN);
  }
  expect(repo.git("log", "--patch", "refs/shardgate/ledger")).not.toContain(gitlab.env.GITLAB_TOKEN);
});
