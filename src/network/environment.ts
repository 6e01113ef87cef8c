import { readFileSync } from "node:fs";
import { Failure } from "../errors/problem.js";
import { INSTALL_PREFIX } from "../process/installation.js";
import { temporaryFile } from "../process/temporary.js";

type Variables = Record<string, string | undefined>;

/** Where Git, and programs written in Go such as OpenTofu and Helm, look for certificates. */
const CA_VARIABLES = ["GIT_SSL_CAINFO", "SSL_CERT_FILE"];

export function hasProxy(env: Readonly<Variables>): boolean {
  return ["https_proxy", "http_proxy", "all_proxy"].some((name) => env[name] || env[name.toUpperCase()]);
}

/** Node adds its bundle to the public roots. Other programs replace theirs, so they get a file with both. */
async function shareCertificates(env: Variables, bundle: string): Promise<void> {
  const { rootCertificates } = await import("node:tls");
  const read = (file: string | undefined): string => {
    try {
      return file ? readFileSync(file, "utf8") : "";
    } catch {
      if (file !== bundle) return "";
      throw new Failure(`Cannot read ${bundle}. Set NODE_EXTRA_CA_CERTS to the path of a PEM file.`);
    }
  };
  const files = [bundle, env.CI_SERVER_TLS_CA_FILE, ...CA_VARIABLES.map((name) => env[name])];
  const all = temporaryFile("certificates.pem", [...rootCertificates, ...files.map(read)].join("\n"));
  for (const name of CA_VARIABLES) env[name] = all;
}

/** Makes NODE_EXTRA_CA_CERTS and the proxy variables hold for every client, and for the programs that are run. */
export async function prepareNetwork(env: Variables, { forGitAlone = false }): Promise<void> {
  if (env.NODE_EXTRA_CA_CERTS) await shareCertificates(env, env.NODE_EXTRA_CA_CERTS);
  if (!hasProxy(env)) return;
  // Git reads this one in lower case alone.
  if (env.HTTP_PROXY) env.http_proxy ??= env.HTTP_PROXY;
  const mayDownload = Object.keys(env).some((name) => name.startsWith(INSTALL_PREFIX));
  if (!forGitAlone || mayDownload) (await import("./route-fetch.js")).routeFetch();
}
