import { readSettings } from "../../repo/settings.js";
import { jsonText, logText } from "../../report/log.js";
import type { Session } from "../session.js";

export async function init(session: Session): Promise<number> {
  const settings = await readSettings(session.repository, await session.head());
  const message = await (await (await session.context()).ledger(settings)).create();
  session.print(session.flags.json ? jsonText({ ok: true, notes: [message] }) : logText([message]));
  return 0;
}
