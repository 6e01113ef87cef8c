import { delimiter } from "node:path";
import { INSTALL_PREFIX } from "./installation.js";
import { temporaryPath } from "./temporary.js";

/** Whether a program's variable names a release, and not a command. */
export const isPin = (value = ""): boolean => /^\s*https?:\/\//.test(value);

export const pinnedFolder = (): string => temporaryPath("bin");

/** GitHub's runners bring a Helm and a Kustomize that change with the image. Call it before anything copies PATH. */
export function preferPinned(env: NodeJS.ProcessEnv): void {
  if (Object.entries(env).some(([name, value]) => name.startsWith(INSTALL_PREFIX) && isPin(value)))
    env.PATH = [pinnedFolder(), env.PATH].filter(Boolean).join(delimiter);
}
