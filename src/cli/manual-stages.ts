import { distinct } from "../data/collections.js";
import type { RunOutcome } from "../engine/outcome.js";
import { stagesOf } from "../engine/select/stages.js";
import { distinctProblems, messageOf, type Problem } from "../errors/problem.js";
import type { Forge } from "../forge/forge.js";
import { readSettings, type Settings } from "../settings/settings.js";
import type { Session } from "./session.js";

/** By stage. */
export type Obstacles = ReadonlyMap<string, Problem>;

const namesOf = (settings: Settings): string[] => stagesOf(settings).map(({ name }) => name);

/** The stages that a person must let through. */
export function reviewedStages({ stages }: Settings): string[] {
  return stages.filter(({ manual, unreviewed }) => manual && !unreviewed).map(({ name }) => name);
}

export function awaitingStages({ shards }: RunOutcome): string[] {
  return distinct(shards.filter(({ held }) => held === "awaiting approval").map(({ stage }) => stage.name));
}

/** Runs an apply, unless `--stage` names a manual stage that no person has let through. */
export async function withConsent(
  session: Session,
  forge: Forge | undefined,
  head: string,
  apply: () => Promise<RunOutcome>,
): Promise<RunOutcome> {
  const { stage } = session.flags;
  if (stage === undefined || forge?.consent === undefined) return apply();
  const settings = await readSettings(session, head);
  const doubt = reviewedStages(settings).includes(stage)
    ? await (await forge.consent(namesOf(settings))).require(stage)
    : undefined;
  if (doubt === undefined) return apply();
  // Said first as well, since the job may not live to report.
  session.log(`warning: ${doubt}`);
  const outcome = await apply();
  return { ...outcome, warnings: distinctProblems([{ message: doubt }, ...outcome.warnings]) };
}

/** The waiting stages whose jobs may start in this run, and why the others' would only be refused. */
export async function startableStages(
  session: Session,
  forge: Forge,
  outcome: RunOutcome,
): Promise<{ startable: string[]; obstacles: Obstacles }> {
  const waiting = forge.event.type === "merge" && session.flags.part === undefined ? awaitingStages(outcome) : [];
  if (waiting.length === 0 || forge.consent === undefined) return { startable: waiting, obstacles: new Map() };
  const settings = await readSettings(session, outcome.head);
  const consent = await forge.consent(namesOf(settings));
  const obstacles = new Map<string, Problem>();
  for (const stage of waiting.filter((name) => reviewedStages(settings).includes(name))) {
    const message = await consent
      .obstacle(stage)
      .catch((error: unknown) => `Cannot tell whether stage ${stage} has a reviewer. ${messageOf(error)}`);
    if (message !== undefined) obstacles.set(stage, { message: session.secrets.redact(message) });
  }
  return { startable: waiting.filter((stage) => !obstacles.has(stage)), obstacles };
}
