import { sameJson } from "../../data/json.js";
import type { Findings, Problem } from "../../errors/problem.js";
import { Reader } from "../../git/reader.js";
import { inBatches } from "../../process/batches.js";
import { SETTINGS_FILE, SETTINGS_FILES } from "../../settings/file.js";
import { rootSettings, settingsFor } from "../../settings/settings.js";
import { few } from "../../text/words.js";
import { labelOf } from "../integration.js";
import type { Proposal } from "../proposal.js";
import { allows } from "../run.js";
import { haveEqualHashes, isActive } from "../shard.js";
import { Comparison, type Transition } from "./comparison.js";
import { DesiredState } from "./desired-state.js";

const MOST_NAMES = 5;

function naming(shards: readonly Transition[], message: (names: string) => string): Problem[] {
  return shards.length > 0 ? [{ file: SETTINGS_FILE, message: message(few(shards.map(labelOf), MOST_NAMES)) }] : [];
}

/** Whether the plan has what becomes of a shard. Where a folder has moved, only the new roots can render it. */
async function isPlanned(plan: Comparison, shard: Transition): Promise<boolean> {
  const [{ after }, planned] = [shard, (await plan.transition(shard)).after];
  if (after?.disabled !== undefined) return true;
  if (after === undefined || planned === undefined) return after === planned;
  return after.errors.length > 0 ? isActive(planned) : haveEqualHashes(after, planned);
}

/**
 * The settings say where a controller starts, but no controller reads them. So other roots could take a change out of
 * the plan's sight and leave it in force. The head is therefore read with the base's roots too.
 */
export async function hiddenByNewRoots(run: Proposal, plan: Comparison): Promise<Findings> {
  const { base, head } = plan;
  // A source still reads the roots of a file that the run refuses, as for an unknown integration.
  if (!base || sameJson(rootSettings(await settingsFor(new Reader(base.snapshot))), rootSettings(run.headSettings)))
    return { errors: [], warnings: [] };
  const asBefore = await DesiredState.of(run, head.snapshot.withFilesOf(base.snapshot, SETTINGS_FILES));
  const { affected } = await new Comparison(base, asBefore).difference(
    (id) => id.integration.isPassive === true && allows(run, id),
  );
  const verdicts = await inBatches(affected, (one) => isPlanned(plan, one));
  return {
    errors: naming(
      affected.filter((_, i) => !verdicts[i]),
      (names) =>
        `These new settings hide what the other files change in ${names}. Change the roots in a merge request of their own.`,
    ),
    warnings: naming(
      affected.filter(({ after }, i) => verdicts[i] && isActive(after) && after.errors.length > 0),
      (names) =>
        `The old roots no longer render ${names}, so the plan trusts the new ones. Make sure that the controller starts from them too.`,
    ),
  };
}

/** One data file makes a repository app-interface's, which must not end the gate on its controller unasked. */
export async function unreadControllers({ base, head }: Comparison): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const integration of base?.present ?? []) {
    const { name, source, isPassive } = integration;
    if (!isPassive || head.present.has(integration) || (await source.keys(head.snapshot)).length === 0) continue;
    const message = `A file under data/ has app-interface's $schema, so ${name} would no longer be planned. Move that file, or set ${name}.roots in an earlier merge request.`;
    problems.push({ file: SETTINGS_FILE, message });
  }
  return problems;
}
