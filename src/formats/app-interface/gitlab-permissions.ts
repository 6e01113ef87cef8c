import { distinct, isDefined } from "../../data/collections.js";
import type { Shard } from "../../engine/shard.js";
import { Failure } from "../../errors/problem.js";
import { gitlabHost } from "../../forge/logins.js";
import { plainUrl } from "../../git/address.js";
import type { Environment } from "../../process/run.js";
import { SETTINGS_FILES } from "../../settings/file.js";
import { settingsOrDefaults } from "../../settings/settings.js";
import type { DesiredAccess } from "../../targets/gitlab/desired.js";
import type { Bundle } from "./bundle/bundle.js";
import { DataReader } from "./bundle/reader.js";
import type { DataIntegration } from "./bundle/source.js";
import { APP } from "./kinds/app.js";

/** A shard's key: the address without its scheme and host. */
function pathOf(url: string): string | undefined {
  return /^https?:\/\/[^/]+\/([\w.+-]+(?:\/[\w.+-]+)+)$/.exec(plainUrl(url))?.[1];
}

function keysOf(bundle: Bundle, files: readonly string[]): string[] {
  const candidates = files.some((file) => SETTINGS_FILES.includes(file)) ? bundle.ofSchema(APP.schema) : files;
  const components = candidates
    .filter((file) => bundle.schemaOf(file) === APP.schema && bundle.mayHold(file, "codeComponents"))
    .flatMap((file) => new DataReader(bundle).loadIfValid(file, APP)?.value.codeComponents ?? []);
  return distinct(components.map(({ url }) => pathOf(url)).filter(isDefined));
}

async function shardOf(
  reader: DataReader,
  key: string,
  jobInstance: string | undefined,
): Promise<Shard<DesiredAccess> | undefined> {
  const source = (await Promise.all(SETTINGS_FILES.map((file) => reader.file(file)))).find(isDefined);
  const { group, accessLevel, mode, url = jobInstance } = settingsOrDefaults(source).gitlabPermissions;
  if (group === undefined) return undefined;
  if (url === undefined) {
    const message = "Outside GitLab CI, gitlabPermissions needs the address of your GitLab. Set its url.";
    throw new Failure({ file: source?.file, message });
  }
  const instance = plainUrl(url);
  const { bundle } = reader;
  const listings = bundle
    .holding(APP.schema, key)
    .flatMap((file) =>
      (reader.loadIfValid(file, APP)?.value.codeComponents ?? [])
        .filter((component) => pathOf(component.url) === key && component.url.startsWith(`${instance}/`))
        .map((component) => ({ file, ...component })),
    );
  const managed = listings.find(({ managePermissions }) => managePermissions !== false);
  if (managed === undefined)
    return listings[0] && { source: listings[0].file, errors: [], disabled: "Left alone: managePermissions is false." };
  const project = plainUrl(managed.url).slice(instance.length + 1);
  return { source: managed.file, errors: [], desired: { instance, project, group, accessLevel, mode } };
}

/** Gives one GitLab group access to every project that an app lists among its `codeComponents`. */
export function gitlabPermissions(env: Environment): DataIntegration<DesiredAccess> {
  return {
    name: "gitlab-permissions",
    source: {
      reads: [APP],
      keys: keysOf,
      shard: (reader, key) => shardOf(reader, key, env.CI_SERVER_URL ?? gitlabHost(env)),
      distrust: () => undefined,
    },
    target: async () => (await import("../../targets/gitlab/target.js")).gitlabTarget(env),
    polling: { due: ({ targetStates }) => Promise.resolve([...targetStates.keys()]) },
  };
}
