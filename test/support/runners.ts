import { execFile } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { toolset } from "../../scripts/tools.mjs";
import { world } from "./cli.js";
import { configMap, namespace, resource } from "./files.js";
import { shop } from "./forges.js";
import { proxy } from "./http.js";
import { get, liveCluster, unique } from "./live.js";
import { GIT_ENV, scratch } from "./repo.js";

export const tools = toolset("runners");
/** Jobs run on Node 24 here, as they do on the forges. */
export const PATH = dirname(tools.node) + delimiter + process.env.PATH;
export const edit = (key) => ({ "resources/one.yml": configMap("one", { key }) });

export function execute(program, args, cwd, env = {}) {
  const options = { cwd, env: { ...GIT_ENV, PATH, HOME: scratch(), ...env }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) =>
    execFile(program, args, options, (error, stdout, stderr) => resolve({ ok: !error, output: stdout + stderr })),
  );
}

/** The shop, with a second namespace on a second cluster, so that there are two parts. */
export async function twoClusters(Forge, files) {
  const [west, other] = [await proxy(world.kubernetes.server), unique()];
  const second = namespace(other, [resource("/one.yml")], { cluster: { $ref: "/west.yml" } });
  const made = await shop(Forge, {
    files: {
      "data/west.yml": await liveCluster({ name: "west", server: west.url }),
      "data/west/n.yml": second,
      ...files,
    },
  });
  return {
    ...made,
    values: () => Promise.all([made.ns, other].map(async (ns) => (await get(ns, "configmaps", "one")).data.key)),
  };
}
