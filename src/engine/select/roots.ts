import { sameJson } from "../../data/json.js";
import type { Problem } from "../../errors/problem.js";
import { inBatches } from "../../process/batches.js";
import { SETTINGS_FILE, SETTINGS_FILES } from "../../settings/file.js";
import { rootSettings } from "../../settings/settings.js";
import { few } from "../../text/words.js";
import { labelOf } from "../integration.js";
import type { Proposal } from "../proposal.js";
import { allows } from "../run.js";
import { haveEqualHashes, isActive } from "../shard.js";
import { Comparison, type Transition } from "./comparison.js";
import { DesiredState } from "./desired-state.js";

const MOST_NAMES = 5;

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
export async function hiddenByNewRoots(run: Proposal, plan: Comparison): Promise<Problem[]> {
  const { base, head } = plan;
  if (base === undefined || sameJson(rootSettings(run.baseSettings), rootSettings(run.headSettings))) return [];
  const asBefore = await DesiredState.of(run, head.snapshot.withFilesOf(base.snapshot, SETTINGS_FILES));
  const { affected } = await new Comparison(base, asBefore).difference(
    (id) => id.integration.isPassive === true && allows(run, id),
  );
  const hidden = (await inBatches(affected, async (one) => ((await isPlanned(plan, one)) ? [] : labelOf(one)))).flat();
  if (hidden.length === 0) return [];
  const message = `These new settings hide what the other files change in ${few(hidden, MOST_NAMES)}. Change the roots in a merge request of their own.`;
  return [{ file: SETTINGS_FILE, message }];
}
