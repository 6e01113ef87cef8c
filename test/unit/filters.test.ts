import { expect, test } from "vitest";
import { filterOf } from "../../src/cli/filters.js";
import { Session } from "../../src/cli/session.js";
import { GIT_ENV, Repo } from "../support/repo.js";

test("a controller's cluster is external, and one whose file is gone is neither", async () => {
  const repo = Repo.create({ "README.md": "Nothing declares a cluster." });
  const source = { coordinates: () => ({ cluster: "east", namespace: "shop" }) };
  const taken = async (flag) => {
    const { allows } = await filterOf(
      new Session({ repo: repo.dir, [flag]: true }, GIT_ENV),
      repo.git("rev-parse", "HEAD"),
    );
    const integrations = [
      { name: "flux", source, isPassive: true },
      { name: "openshift-resources", source },
    ];
    return integrations.filter((integration) => allows({ integration, key: "east/shop" })).map(({ name }) => name);
  };
  expect([await taken("internal"), await taken("external")]).toEqual([[], ["flux"]]);
});
