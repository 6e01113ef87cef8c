import { z } from "zod";
import type { Block, Expression } from "../../../../../tofu/literal.js";
import { type Builder, Handle } from "../../builder.js";
import { allow, policyOf } from "../iam.js";
import { secretAddress, text } from "../type.js";

const READ_SECRET = ["GetResourcePolicy", "GetSecretValue", "DescribeSecret", "ListSecretVersionIds"];

export const loginSettings = z.object({
  auth: z.object({ admin_user_arn: text, admin_user_credentials: secretAddress.nullish() }).nullish(),
  /** The older way, which `auth` wins over. */
  advanced_security_options: z
    .object({
      enabled: z.boolean(),
      internal_user_database_enabled: z.boolean().optional(),
      master_user_options: z.object({ master_user_secret: secretAddress }).optional(),
    })
    .nullish(),
});
type LoginSettings = z.infer<typeof loginSettings>;

function securityOf({ auth, advanced_security_options }: LoginSettings): LoginSettings["advanced_security_options"] {
  if (auth?.admin_user_arn) return { enabled: true, internal_user_database_enabled: false };
  const master_user_secret = auth?.admin_user_credentials;
  if (!master_user_secret) return advanced_security_options;
  return { enabled: true, internal_user_database_enabled: true, master_user_options: { master_user_secret } };
}

interface StoredLogin {
  /** In Secrets Manager. */
  readonly name: string;
  readonly label: string;
  /** Lets its holder read the secret. */
  readonly policyArn: Expression;
}

/** Undefined for a domain that has no users of its own. */
export function storedLoginOf(domain: string, settings: LoginSettings): StoredLogin | undefined {
  const security = securityOf(settings);
  if (!security?.internal_user_database_enabled || !security.master_user_options) return undefined;
  const label = `qrtf-es-${domain}`;
  return { name: `qrtf/es/${domain}`, label, policyArn: new Handle(`aws_iam_policy.${label}`).get("arn") };
}

/** Gives the domain's `advanced_security_options`. Its master user's whole Vault secret goes to Secrets Manager. */
export function addLogin(builder: Builder, settings: LoginSettings, provider: string | undefined): Block | undefined {
  const { id, tags } = builder;
  const security = securityOf(settings);
  if (!security) return undefined;
  if (settings.auth?.admin_user_arn) {
    const remedy = "Use admin_user_credentials, or set the master user in AWS.";
    builder.warn(`admin_user_arn does not reach the domain, as in qontract-reconcile. ${remedy}`, "defaults");
  }
  const secret = security.master_user_options?.master_user_secret;
  if (secret === undefined) return { ...security, master_user_options: {} };
  const input = (field: string, from: "vault-field" | "vault-password"): Expression =>
    builder.input(field, { from, secret: { ...secret, field } });
  const user = {
    master_user_name: input("master_user_name", "vault-field"),
    master_user_password: input("master_user_password", settings.auth ? "vault-password" : "vault-field"),
  };
  const stored = storedLoginOf(id, settings);
  if (stored) {
    const { name, label, policyArn } = stored;
    const secret_id = builder.add("aws_secretsmanager_secret", label, { name, tags, provider }).get("id");
    const secret_string = builder.input("secret", { from: "vault", secret, format: null });
    builder.add("aws_secretsmanager_secret_version", label, { secret_id, secret_string, provider });
    const actions = READ_SECRET.map((action) => `secretsmanager:${action}`);
    const policy = policyOf([allow(actions, secret_id)]);
    builder.add("aws_iam_policy", label, { name: `${id}-secretsmanager-policy`, policy, tags });
    builder.output("secret_name", name);
    builder.output("secret_policy_arn", policyArn);
    for (const [key, value] of Object.entries(user)) builder.output(key, value, true);
  }
  return { ...security, master_user_options: user };
}
