import { hasDrift, hasPassed, type RunOutcome } from "../engine/outcome.js";
import { COMMENT_LIMITS } from "../forge/forge.js";
import { reportJson } from "../report/json.js";
import { reportMarkdown } from "../report/markdown.js";
import { savePart } from "../report/part-file.js";
import type { Report } from "../report/report.js";
import { styleFor } from "../report/style.js";
import { reportText } from "../report/terminal.js";
import { partOf } from "./filters.js";
import { writeMetrics } from "./metrics-file.js";
import type { Session } from "./session.js";

export interface Audience {
  readonly jobUrl?: string;
  /** Where a part's result goes, unless --output-dir says otherwise. */
  readonly outputFolder?: string;
}

/** The one way from an outcome to any output. */
export async function present(
  session: Session,
  outcome: RunOutcome,
  { jobUrl, outputFolder }: Audience = {},
): Promise<{ report: Report; status: number }> {
  const report = session.secrets.redactAll({ ...outcome, milliseconds: performance.now(), jobUrl });
  const { json, markdown, "output-dir": folder = outputFolder } = session.flags;
  if (json) session.print(report, reportJson);
  else if (markdown) session.print(report, (clean) => `${reportMarkdown(clean, COMMENT_LIMITS.github - 1)}\n`);
  else session.print(report, (clean) => reportText(clean, styleFor(session.env, process.stdout.isTTY)));
  const metricsFile = session.flags["metrics-file"];
  if (metricsFile) await writeMetrics(session, report, metricsFile);
  const part = partOf(session);
  if (part && folder !== undefined) await savePart(folder, part, report);
  return { report, status: !hasPassed(report) ? 1 : hasDrift(report) ? 3 : 0 };
}
