import { z } from "zod";
import type { Kind } from "../kind.js";

const shape = z.object({ name: z.string() });

export type App = z.infer<typeof shape>;
export const APP: Kind<App> = { schema: "/app-sre/app-1.yml", shape };
