import { z } from "zod";

/** Generating code for a shape pays only over many documents. */
const USES_BEFORE_COMPILING = 30;

const uses = new WeakMap<z.ZodType, number>();
const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** `safeParse`, for a shape that one run needs once and another many thousand times. */
export function parseWith<T>(shape: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> {
  const quick = compiled.get(shape) as z.ZodType<T> | undefined;
  if (quick) return quick.safeParse(value);
  const count = (uses.get(shape) ?? 0) + 1;
  uses.set(shape, count);
  if (count === USES_BEFORE_COMPILING) compiled.set(shape, z.compile(shape));
  return shape.safeParse(value, { jitless: true });
}
