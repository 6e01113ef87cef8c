import { spawn } from "node:child_process";

/** Has Node report its own peak memory as it exits. */
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>process.stderr.write("\\nmaxRSS "+process.resourceUsage().maxRSS))`;

/** The wall time of one whole process, and with `weigh` its peak memory. */
export function timed([program, ...args], { statuses = [0], weigh = false, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(program, weigh ? ["--import", REPORT_MEMORY, ...args] : args, {
      ...options,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => (output = (output + chunk).slice(-2000)));
    child.on("error", reject).on("close", (status) => {
      if (!statuses.includes(status)) reject(new Error(`${args.join(" ")} exited with ${status}:\n${output}`));
      resolve({ ms: performance.now() - started, mb: Number(/maxRSS (\d+)/.exec(output)?.[1]) / 1024 });
    });
  });
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the two in turn, so that a busy moment slows both, and gives their median times. */
export async function sideBySide(rounds, work, baseline) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < rounds; round++) {
    theirs.push((await baseline(round)).ms);
    ours.push((await work(round)).ms);
  }
  return { ms: median(ours), baselineMs: median(theirs) };
}
