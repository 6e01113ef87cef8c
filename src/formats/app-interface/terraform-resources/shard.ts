import { distinct, distinctBy } from "../../../data/collections.js";
import { subjectOf } from "../../../engine/change.js";
import type { Claim, Shard } from "../../../engine/shard.js";
import { Failure, type Problem } from "../../../errors/problem.js";
import { placeOfSite, problemAt, problemAtSite } from "../../../git/document.js";
import { secretItems, secretSubject } from "../../../targets/kubernetes/outputs/delivery.js";
import { namespaceNeed, secretClaim } from "../../../targets/kubernetes/outputs/secret.js";
import { type Desired, hasSecret, NAME, nameOfBlock, secretsOf, stateClaim } from "../../../targets/tofu/desired.js";
import type { DataReader } from "../bundle/reader.js";
import { siteOf } from "../cloud/resources.js";
import { AWS_ACCOUNT } from "../kinds/aws-account.js";
import { clusterOf, disables } from "../placement.js";
import { accountOf, isThisIntegration, providerTags } from "./account.js";
import { bodiesOf, buildEntries, type Built, resourcesOf, v2Prefixes } from "./entries.js";

/** Those on resources only give OpenTofu's errors a file and a line: the claim on the state covers them all. */
function claimsOf({ resource, entry }: Built, state: string): Claim[] {
  const place = placeOfSite(siteOf(resource));
  const blocks = Object.keys(bodiesOf(entry)).map((address) => ({
    id: `${state}|${address}`,
    subject: subjectOf(nameOfBlock(address)),
    place,
    tentative: true,
  }));
  if (!hasSecret(entry)) return blocks;
  return [...blocks, { id: secretClaim(entry.target), subject: secretSubject(entry.target), place }];
}

/** qontract-reconcile lets Terraform evaluate text, so its users write `$${` to get `${`. */
function needlessEscapes({ resource, entry }: Built): Problem[] {
  // Escaping turns a literal `$${` into this, in a text or in an expression.
  if (!/\\\\u0024\\\\u0024(?:\\"\})?\{/.test(JSON.stringify(entry.blocks))) return [];
  return [
    problemAtSite(siteOf(resource), "Text reaches AWS as it is written, $${ included. Write ${ if that is meant."),
  ];
}

export async function shardOf(reader: DataReader, key: string): Promise<Shard<Desired> | undefined> {
  const [source, twin] = reader.bundle.named(AWS_ACCOUNT.schema, key);
  if (source === undefined) return undefined;
  const file = reader.load(source, AWS_ACCOUNT);
  if (twin !== undefined) {
    const message = `AWS account ${key} is also defined in ${source}. Keep one of the two files.`;
    throw new Failure(problemAt(reader.load(twin, AWS_ACCOUNT).source, ["name"], message));
  }
  const { disable, enableDeletion, deletionApprovals, deleteKeys } = file.value;
  if (disable?.integrations.some(isThisIntegration)) {
    return { source, errors: [], disabled: `Left alone: AWS account ${key} disables ${NAME}.` };
  }
  const errors: Problem[] = [];
  const [account, resources] = [accountOf(reader, file), resourcesOf(reader, source, errors)];
  // Nothing says that such an account has a state. It stays a shard only so that its rules cover its last deletion.
  const isIdle = account.state === null && resources.length === 0 && errors.length === 0;
  const allowsDeletions = enableDeletion || deletionApprovals.length > 0;
  if (isIdle && (account.access.token === null || !allowsDeletions)) return undefined;
  if (account.state === null && account.access.token === null) {
    const message = `AWS account ${key} has no place for its state. Give it a terraformState with a key for ${NAME}.`;
    errors.push(problemAt(file.source, ["terraformState"], message));
  }
  const built = await buildEntries(reader, source, account, resources, errors);
  const clusters = distinctBy(built, ({ entry }) => entry.target.connection.cluster).map(({ resource }) =>
    clusterOf(reader, resource.namespace),
  );
  const desired: Desired = {
    account,
    defaultTags: providerTags(reader, file),
    entries: built.map(({ entry }) => entry),
    deletions: {
      isEnabled: enableDeletion,
      approvals: deletionApprovals,
      leftToV2: enableDeletion ? v2Prefixes(reader, source) : [],
    },
    deleteKeys,
    pausedClusters: clusters.filter((cluster) => disables(reader, cluster, NAME)).map(({ value }) => value.name),
  };
  if (isIdle) return { source, desired, errors, footprint: { connection: account, items: [] } };
  const state = stateClaim(account);
  const place = placeOfSite({ source: file.source, path: ["terraformState"] });
  const targets = secretsOf(desired);
  return {
    source,
    desired,
    errors,
    warnings: built.flatMap((one) => [...one.warnings, ...needlessEscapes(one)]),
    claims: [{ id: state, subject: "The Terraform state", place }, ...built.flatMap((one) => claimsOf(one, state))],
    needs: distinct(targets.map(namespaceNeed)),
    footprint: { connection: account, items: [state, ...secretItems(targets)] },
  };
}
