import { z } from "zod";
import { labels } from "../../../../data/shapes.js";
import { addPolicy, addUser, allow, policyOf } from "./iam.js";
import { defineType, region, secretAddress } from "./type.js";

export const secretsManager = defineType({
  options: { region, secret: secretAddress, secret_format: labels.nullish() },
  ignores: ["tags"],
  build(builder, { secret, secret_format, ...options }) {
    const { id } = builder;
    const { provider } = builder.locate(options.region);
    const stored = builder.add("aws_secretsmanager_secret_version", id, {
      secret_id: builder.add("aws_secretsmanager_secret", id, { name: id, provider }).get("id"),
      secret_string: builder.input("secret", { from: "vault", secret, format: secret_format ?? null }),
      provider,
    });
    builder.output("arn", stored.get("arn"));
    builder.output("version_id", stored.get("version_id"));
  },
});

export const secretsManagerUser = defineType({
  options: { secrets_prefix: z.string() },
  build(builder, { secrets_prefix }) {
    const policy = policyOf([
      allow(["secretsmanager:ListSecrets"], "*"),
      allow("secretsmanager:*", [builder.arn("secretsmanager", "*", `secret:${secrets_prefix}/*`, "*")]),
    ]);
    addPolicy(builder, addUser(builder), policy);
    builder.output("secrets_prefix", secrets_prefix);
  },
});
