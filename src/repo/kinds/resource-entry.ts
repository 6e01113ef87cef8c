import { z } from "zod";
import { type Kind, labels, mapping, open } from "../kind.js";
import { vaultPath } from "./secret.js";

const path = z.string();

/** One item of `openshiftResources`. */
export const resourceEntry = z.discriminatedUnion("provider", [
  z.object({ provider: z.literal("resource"), path }),
  z.object({ provider: z.literal("directory"), path }),
  z.object({
    provider: z.literal("resource-template"),
    path,
    type: z.enum(["jinja2", "extracurlyjinja2"]).nullish(),
    variables: mapping.nullish(),
  }),
  z.object({
    provider: z.literal("vault-secret"),
    path: vaultPath,
    version: z.int().nullish(),
    name: z
      .string()
      .regex(/^[a-z0-9][-.a-z0-9]*$/, "must be lower-case letters, digits, hyphens and dots.")
      .nullish(),
    type: z.string().nullish(),
    labels: labels.nullish(),
    annotations: labels.nullish(),
  }),
  z.object({ provider: z.literal("route"), path }),
  z.object({ provider: z.literal("prometheus-rule"), path }),
]);
export type ResourceEntry = z.infer<typeof resourceEntry>;

const shape = open(z.object({ openshiftResources: z.array(resourceEntry) }));
export const SHARED_RESOURCES: Kind<z.infer<typeof shape>> = { schema: "/openshift/shared-resources-1.yml", shape };
