#!/usr/bin/env node
import { parseArgs } from "node:util";
import { messageOf, problemsOf } from "../errors/problem.js";
import { prepareNetwork } from "../network/environment.js";
import { preferPinned } from "../process/pins.js";
import { jsonText, logText, problemLines } from "../report/log.js";
import { KnownSecrets } from "../secrets/known-secrets.js";
import { didYouMean } from "../text/words.js";
import { type Command, COMMANDS } from "./commands.js";
import { preparePaths } from "./paths.js";
import { Session } from "./session.js";
import { obeySignals } from "./signals.js";
import { commandHelp, type Flags, OPTIONS, optionsOf, overview, UsageError } from "./usage.js";
import { VERSION } from "./version.js";

function parse(args: string[]): { name: string | undefined; flags: Flags & { version?: boolean } } {
  try {
    const { values, positionals } = parseArgs({
      args,
      options: { ...OPTIONS, version: { type: "boolean" } },
      allowPositionals: true,
    });
    if (positionals.length > 1) throw new Error(`Unexpected argument ${positionals[1] ?? ""}`);
    return { name: positionals[0], flags: values };
  } catch (error) {
    const unknown = args
      .map((arg) => /^--([^=]+)/.exec(arg)?.[1])
      .find((name) => name !== undefined && !(name in OPTIONS));
    const known = Object.keys(OPTIONS).map((name) => `--${name}`);
    throw new UsageError(
      unknown === undefined ? messageOf(error) : `There is no option --${unknown}.${didYouMean(`--${unknown}`, known)}`,
    );
  }
}

async function execute(command: Command, flags: Flags): Promise<number> {
  const session = new Session(flags, process.env);
  try {
    if (session.isDebugging) (await import("./debug.js")).trace((line) => void session.log(`debug: ${line}`));
    await preparePaths(session);
    preferPinned(process.env);
    await prepareNetwork(process.env, { forGitAlone: command.isOffline });
    const run = await command.load();
    return await run(session);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const errors = session.secrets.redactAll(problemsOf(error));
    if (flags.json) process.stdout.write(jsonText({ ok: false, ...command.emptyJson, errors }));
    process.stderr.write(logText(problemLines("error", errors)));
    return 1;
  }
}

async function main(args: string[]): Promise<number> {
  const { name, flags } = parse(args.map((arg) => (arg === "-h" ? "--help" : arg)));
  const command = COMMANDS.get(name ?? "");
  if (flags.version === true || name === "help" || (flags.help === true && (command || name === undefined))) {
    process.stdout.write(
      flags.version ? `${VERSION}\n` : command ? commandHelp(name ?? "", command) : overview(COMMANDS),
    );
    return 0;
  }
  if (name === undefined) throw new UsageError(`Name a command.\n\n${overview(COMMANDS)}`);
  if (command === undefined) throw new UsageError(`There is no command ${name}.${didYouMean(name, COMMANDS.keys())}`);
  const foreign = Object.keys(flags).find((flag) => !optionsOf(command).some((option) => option === flag));
  if (foreign !== undefined)
    throw new UsageError(`${name} has no option --${foreign}. See \`shardgate ${name} --help\`.`);
  for (const rivals of [["json", "markdown"] as const, ["parts", "part", "gather"] as const]) {
    const [one, other] = rivals.filter((flag) => flags[flag] !== undefined);
    if (one && other) throw new UsageError(`Give --${one} or --${other}, not both.`);
  }
  return execute(command, flags);
}

function exit(status: number): void {
  // Requests that a cancelled run gave up on must not keep it alive, but its output must get out first.
  process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
}

// A reader such as `head` may close the pipe early, which must not end an apply halfway.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

obeySignals();

main(process.argv.slice(2)).then(exit, (error: unknown) => {
  process.stderr.write(logText([`error: ${KnownSecrets.ofJob(process.env).redact(messageOf(error))}`]));
  exit(2);
});
