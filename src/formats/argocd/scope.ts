import { posix } from "node:path";
import { plainAddress } from "../../git/address.js";
import { Reader } from "../../git/reader.js";
import type { Snapshot } from "../../git/snapshot.js";
import { below } from "../../gitops/folders.js";
import type { ArgocdSettings } from "../../settings/argocd.js";
import { settingsFor } from "../../settings/settings.js";
import type { FormatClients } from "../clients.js";

type Origin = Awaited<ReturnType<FormatClients["origin"]>>;

/** This repository at one commit, as Applications see it. */
export class Scope {
  static async of(snapshot: Snapshot, clients: FormatClients): Promise<Scope> {
    const [settings, origin] = await Promise.all([settingsFor(new Reader(snapshot)), clients.origin()]);
    return new Scope(snapshot, clients, settings.argocd, origin, Object.keys(settings.clusters));
  }

  readonly addresses: readonly string[];

  private constructor(
    readonly snapshot: Snapshot,
    readonly clients: FormatClients,
    readonly settings: ArgocdSettings,
    readonly origin: Origin,
    /** The clusters for which the settings name a context. */
    readonly contexts: readonly string[],
  ) {
    this.addresses = [origin.address, ...settings.addresses.map(plainAddress)].filter(Boolean);
  }

  /** No valid source has an empty address, so that stands for this repository too. */
  isNamedBy(url: string): boolean {
    return url === "" || this.addresses.includes(plainAddress(url));
  }

  /** A tag, a commit or another branch does not see a merge. */
  seesMerges(revision: string): boolean {
    return ["", "HEAD", this.origin.defaultBranch].includes(revision.replace(/^refs\/heads\//, ""));
  }

  /** The snapshot's name for a path from the repository's top. Undefined outside the folder that is read. */
  inSnapshot(path: string): string | undefined {
    return below(this.origin.folder, path);
  }

  fromTop(file: string): string {
    return posix.join(this.origin.folder, file);
  }
}
