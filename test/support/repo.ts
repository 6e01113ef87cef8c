import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { yaml } from "./files.js";

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_PARAMETERS: "'gc.auto=0' 'maintenance.auto=false'",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "shardgate-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export class Repo {
  origin;

  constructor(readonly dir) {}

  static create(files = {}) {
    const repo = new Repo(scratch());
    repo.git("init", "--quiet", "--initial-branch", "main");
    repo.commit(files);
    return repo;
  }

  git(...args) {
    return execFileSync("git", args, {
      cwd: this.dir,
      env: GIT_ENV,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    }).trim();
  }

  /** Text and buffers are written as they are, null deletes, and anything else becomes YAML. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      const path = join(this.dir, file);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path, { recursive: true, force: true });
      else writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : yaml(content));
    }
  }

  /** Commits on the current branch, and pushes it where there is an origin. */
  commit(files = {}) {
    this.write(files);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", "Change");
    this.push();
    return this.git("rev-parse", "HEAD");
  }

  push() {
    if (this.origin) this.git("push", "--quiet", "--force", "origin", "HEAD");
  }

  /** Commits on a branch, made from main if it is new, and returns to main. */
  branch(name, files) {
    this.git("checkout", "--quiet", ...(this.git("branch", "--list", name) ? [name] : ["-b", name, "main"]));
    const commit = this.commit(files);
    this.git("checkout", "--quiet", "main");
    return commit;
  }

  merge(name) {
    this.git("merge", "--quiet", "--no-ff", "--no-edit", name);
    this.push();
    return this.git("rev-parse", "HEAD");
  }

  withOrigin() {
    this.origin = scratch();
    this.git("init", "--quiet", "--bare", "--initial-branch", "main", this.origin);
    // As on the forges, any commit can be fetched by its id.
    appendFileSync(join(this.origin, "config"), "[uploadpack]\nallowAnySHA1InWant = true\n[receive]\nautogc = false\n");
    this.git("remote", "add", "origin", `file://${this.origin}`);
    this.git("push", "--quiet", "--all", "origin");
    return this;
  }

  /** A clone with an origin of its own. */
  fork() {
    const fork = new Repo(scratch());
    fork.git("clone", "--quiet", "--origin", "parent", this.dir, ".");
    return fork.withOrigin();
  }

  /** All of origin's history, which is quicker to make than a shallow checkout. */
  wholeClone() {
    const clone = new Repo(scratch());
    clone.git("clone", "--quiet", "--shared", "--no-checkout", "--template=", this.origin, ".");
    return clone;
  }

  /** What a CI job gets: one commit, with no history and no branches. */
  checkout(commit, depth = 1) {
    const clone = new Repo(scratch());
    clone.git("init", "--quiet", "--initial-branch", "job");
    clone.git("remote", "add", "origin", `file://${this.origin}`);
    clone.git("fetch", "--quiet", `--depth=${depth}`, "origin", commit);
    clone.git("checkout", "--quiet", "--detach", commit);
    return clone;
  }
}
