import { z } from "zod";
import { list } from "../../../../data/shapes.js";
import type { SecretAddress } from "../../../../secrets/vault/vault.js";
import { type Block, call, type Expression } from "../../../../tofu/literal.js";
import type { Builder } from "../builder.js";
import { defineType, region, secretAddress } from "./type.js";

const domain = z.object({ domain_name: z.string(), alternate_names: list(z.string()) });

/** A certificate that AWS issues, once its DNS records exist. */
function requested({ domain_name, alternate_names }: z.infer<typeof domain>): Block {
  const subject_alternative_names = alternate_names.length > 0 ? alternate_names : undefined;
  return { domain_name, subject_alternative_names, validation_method: "DNS" };
}

/** A certificate from Vault, which goes into the Secret too. */
function imported(builder: Builder, secret: SecretAddress): Block {
  const field = (name: string): Expression =>
    builder.input(name, { from: "vault-field", secret: { ...secret, field: name } });
  const [key, certificate] = [field("key"), field("certificate")];
  // Only Vault knows whether there is a chain. An output that is null is left out of the state and the Secret.
  const whole = call("jsondecode", builder.input("secret", { from: "vault", secret, format: null }));
  const chain = call("lookup", whole, "caCertificate", null);
  builder.output("key", key, true);
  builder.output("certificate", certificate, true);
  builder.output("caCertificate", chain, true);
  // A new mark on these two would plan as an update of an existing state. A plan hides them by their origin.
  const [certificate_body, certificate_chain] = [certificate, chain].map((value) => call("nonsensitive", value));
  return { private_key: key, certificate_body, certificate_chain };
}

export const acm = defineType({
  options: { region, secret: secretAddress.nullish(), domain: domain.nullish() },
  build(builder, { secret, domain, ...options }) {
    if (secret && domain) builder.fail("it has both secret and domain. Keep one of them.", "domain");
    const origin = secret ? imported(builder, secret) : domain && requested(domain);
    const certificate = builder.add("aws_acm_certificate", builder.id, {
      ...(origin ?? builder.fail("it has neither secret nor domain. Add one of them.")),
      provider: builder.locate(options.region).provider,
    });
    for (const key of ["arn", "status", "domain_validation_options"]) builder.output(key, certificate.get(key));
  },
});
