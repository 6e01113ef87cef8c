import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pRetry from "p-retry";
import { extract } from "tar";
import { Failure, messageOf } from "../errors/problem.js";
import { installVariable } from "./installation.js";
import { temporaryFolder } from "./temporary.js";

/** No login, since `fetch` would quote it in its refusal. */
const PIN = /^(https?:\/\/[^\s/@]+\/[^\s#]*)#sha256=([\da-f]{64})$/i;
const GZIP = Buffer.from([0x1f, 0x8b]);
const TIMEOUT_MS = 120_000;
const BACK_OFF = { retries: 3, minTimeout: 200 };

async function bytesAt(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return bytes;
}

/** False where the archive has no file of that name, at any depth. */
async function unpack(archive: Buffer, name: string, destination: string): Promise<boolean> {
  const folder = temporaryFolder();
  const file = join(folder, "release.tar.gz");
  writeFileSync(file, archive);
  // As a stream, tar reports its end before the files are written.
  await extract({ file, cwd: folder, strict: true });
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const found = entries.find((entry) => entry.isFile() && entry.name === name);
  if (found) renameSync(join(found.parentPath, name), destination);
  rmSync(folder, { recursive: true });
  return found !== undefined;
}

/** Puts a pinned release, which is the program or a tar.gz that holds it, into `folder`. */
export async function downloadProgram(program: string, pin: string, folder: string): Promise<void> {
  const failure = (fault: string): Failure =>
    new Failure(`This needs ${program}, and the address in ${installVariable(program)} ${fault}`);
  const [, url, expected] = PIN.exec(pin) ?? [];
  if (url === undefined || expected === undefined)
    throw failure("is not of the form https://HOST/PATH#sha256=CHECKSUM. Write it so, with no login.");
  const bytes = await pRetry(() => bytesAt(url), BACK_OFF).catch((error: unknown) => {
    const reason = messageOf(error instanceof Error ? (error.cause ?? error) : error);
    throw failure(`cannot be downloaded: ${reason}. Correct it, or run the job again.`);
  });
  if (createHash("sha256").update(bytes).digest("hex") !== expected.toLowerCase())
    throw failure("gives a file with another checksum. Compare the one there with the one that its makers publish.");
  const destination = join(folder, program);
  const broken = (error: unknown): never => {
    throw failure(`gives an archive that cannot be unpacked: ${messageOf(error)}. Name another release.`);
  };
  mkdirSync(folder, { recursive: true });
  if (!GZIP.equals(bytes.subarray(0, GZIP.length))) writeFileSync(destination, bytes, { mode: 0o700 });
  else if (!(await unpack(bytes, program, destination).catch(broken)))
    throw failure(`gives an archive with no file named ${program}. Name the release for this system.`);
}
