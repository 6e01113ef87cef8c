import { z } from "zod";
import type { Data, DataMap } from "../common/data.js";
import { anything, list, mapping } from "../repo/kind.js";

export interface StateResource {
  /** With no index, as in `module.network.aws_vpc.main`. */
  readonly address: string;
  readonly module: string | undefined;
  readonly type: string;
  readonly name: string;
  /** The attributes of each instance. */
  readonly instances: readonly DataMap[];
}

/** What has been applied. It holds secrets. */
export interface State {
  readonly outputs: ReadonlyMap<string, { readonly value: Data; readonly sensitive?: boolean }>;
  readonly resources: readonly StateResource[];
}

const resource = z.object({
  mode: z.string(),
  module: z.string().optional(),
  type: z.string(),
  name: z.string(),
  instances: list(z.object({ attributes: mapping.default({}) })),
});

export const stateShape: z.ZodType<State> = z
  .object({
    outputs: z.record(z.string(), z.object({ value: anything, sensitive: z.boolean().optional() })).nullish(),
    resources: list(resource),
  })
  .transform(({ outputs, resources }) => ({
    outputs: new Map(Object.entries(outputs ?? {})),
    resources: resources
      .filter(({ mode }) => mode === "managed")
      .map(({ module, type, name, instances }) => ({
        address: `${module === undefined ? "" : `${module}.`}${type}.${name}`,
        module,
        type,
        name,
        instances: instances.map(({ attributes }) => attributes),
      })),
  }));
