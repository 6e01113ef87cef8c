import { Accounts } from "../cloud/accounts.js";
import { isDefined, remember } from "../common/collections.js";
import type { Context } from "../engine/context.js";
import type { BuilderVersions } from "../engine/upgrades.js";
import { githubLogin, gitlabLogin } from "../forge/logins.js";
import { externalResourcesSecretsSync } from "../integrations/external-resources-secrets-sync/index.js";
import { externalResources } from "../integrations/external-resources/index.js";
import { gitlabPermissions } from "../integrations/gitlab-permissions/index.js";
import { openshiftNamespaces } from "../integrations/openshift-namespaces/index.js";
import { openshiftPrometheusRules } from "../integrations/openshift-prometheus-rules/index.js";
import { openshiftResources } from "../integrations/openshift-resources/index.js";
import { openshiftRoutes } from "../integrations/openshift-routes/index.js";
import { openshiftSaasDeploy } from "../integrations/openshift-saas-deploy/index.js";
import { openshiftVaultSecrets } from "../integrations/openshift-vault-secrets/index.js";
import { terraformResources } from "../integrations/terraform-resources/index.js";
import { Clusters } from "../kubernetes/clusters.js";
import type { Snapshot } from "../repo/snapshot.js";
import { Outside } from "../resources/lookups/outside.js";
import { Templates } from "../resources/templates.js";
import { GitSources } from "../sources/git-sources.js";
import { Programs } from "../sources/programs.js";
import { Sops } from "../sources/sops.js";
import { Sources } from "../sources/sources.js";
import { Tofu } from "../tofu/tofu.js";
import { Vault } from "../vault/vault.js";
import { builderVersions } from "./needed-programs.js";
import type { Session } from "./session.js";
import { RENDERER } from "./version.js";

export interface Wiring extends Context {
  readonly vault: Vault;
  readonly clusters: Clusters;
  readonly accounts: Accounts;
}

/** Puts the parts together. None of them opens a connection before a shard needs it. */
export function wire(session: Session): Wiring {
  const { env, repository, secrets } = session;
  const vault = new Vault(env, secrets);
  const clusters = new Clusters({ env, git: repository.git, vault, secrets });
  const logins = [githubLogin(env), gitlabLogin(env)].filter(isDefined);
  const programs = new Programs(env);
  const sops = new Sops(env, secrets);
  const sources = new Sources(new GitSources(repository.git.dir, env, logins), programs, sops);
  const accounts = new Accounts(env, vault, secrets);
  const cloud = { accounts, tofu: new Tofu(env, secrets), clusters, vault, secrets };
  const outside = new Outside(env, accounts);
  const templates = new Templates(vault, outside, programs);
  const versions = new WeakMap<Snapshot, Promise<BuilderVersions>>();
  const log = (message: string): void => void session.log(message);
  return {
    repository,
    secrets,
    renderer: RENDERER,
    builderVersions: (snapshot) => remember(versions, snapshot, () => builderVersions(snapshot, programs)),
    integrations: [
      openshiftNamespaces(clusters),
      openshiftResources(clusters, templates, sources),
      openshiftVaultSecrets(clusters, vault, programs),
      openshiftRoutes(clusters, vault, sops),
      openshiftPrometheusRules(clusters, templates, sources),
      openshiftSaasDeploy({ clusters, sources, secrets, gitlabUrl: env.CI_SERVER_URL }),
      gitlabPermissions(env),
      terraformResources(cloud, { outputsOnly: session.flags["outputs-only"] }),
      externalResources({ ...cloud, env, log }),
      externalResourcesSecretsSync(clusters),
    ],
    confine(confinement) {
      vault.confine(confinement);
      outside.confine(confinement);
      sops.confine(confinement);
    },
    async ledger({ ledger }) {
      const [folder, leaseMs] = [await repository.git.folder(), ledger.leaseSeconds * 1000];
      if (ledger.type === "git")
        return new (await import("../ledger/git-ledger.js")).GitLedger(repository.git, folder, leaseMs);
      await session.assumeAwsRole();
      return new (await import("../ledger/dynamodb-ledger.js")).DynamoLedger(ledger, folder, leaseMs);
    },
    async configure(settings) {
      clusters.contexts = settings.clusters;
      vault.others.allowedVariables = settings.secrets.variables;
      await session.assumeAwsRole();
    },
    vault,
    clusters,
    accounts,
    log,
    progress: (step, done, total) => void session.showProgress(`${step}: ${done} of ${total}`),
  };
}
