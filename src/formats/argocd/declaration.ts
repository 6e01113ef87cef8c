import type { z } from "zod";
import { type Data, type DataMap, type DataPath, dig, digText, formatPath, isMap, withField } from "../../data/data.js";
import { attempt, Failure, type Place } from "../../errors/problem.js";
import { explain } from "../../git/document.js";
import type { Snapshot } from "../../git/snapshot.js";
import { TextFile } from "../../git/text.js";
import type { Manifest } from "../../kubernetes/objects/manifests.js";
import { Lines } from "../../yaml/events.js";

export const API_VERSION = "argoproj.io/v1alpha1";
export const KINDS = ["Application", "ApplicationSet"];
export const IN_CLUSTER = { name: "in-cluster", server: "https://kubernetes.default.svc" };
const USUAL_NAMESPACE = "argocd";

/** An Application or an ApplicationSet, as it reaches Argo CD. */
export interface Declaration {
  readonly body: DataMap;
  readonly isSet: boolean;
  readonly name: string;
  /** The cluster that holds it. */
  readonly home: string;
  readonly file: string;
  /** Where one of its fields is written, or else the nearest that can be told. */
  readonly at: (...path: DataPath) => Place;
}

export function isDeclaration(body: Data): body is DataMap {
  return isMap(body) && body.apiVersion === API_VERSION && KINDS.includes(digText(body, "kind") ?? "");
}

function lineOf(snapshot: Snapshot, { file = "", line }: Place, path: DataPath): number | undefined {
  const id = snapshot.listing.ids.get(file);
  if (id === undefined || path.length === 0) return line;
  const source = new TextFile(file, snapshot.blobs.get(id));
  const documents = attempt([], () => source.yaml.documents) ?? [];
  const index = documents.findIndex((document) => document.line === line && isDeclaration(document.value));
  return index === -1 ? line : (source.blob.lines ??= new Lines(source.text)).of(path, index);
}

/** `namespace` is for one that names none. */
export function declarationOf(
  { body, place }: Manifest,
  home: string,
  namespace: string,
  snapshot: Snapshot,
): Declaration {
  const own = digText(body, "metadata", "namespace") || namespace || USUAL_NAMESPACE;
  return {
    body: withField(body, ["metadata", "namespace"], own),
    isSet: body.kind === "ApplicationSet",
    name: digText(body, "metadata", "name") ?? "",
    home,
    file: place.file ?? "",
    at: (...path) => ({
      file: place.file,
      // Finding a line means parsing the file again.
      get line() {
        return lineOf(snapshot, place, path);
      },
    }),
  };
}

/** Argo CD holds one object for each identity. */
export function identityOf({ home, body, name }: Declaration): string {
  return [home, digText(body, "kind"), digText(body, "metadata", "namespace"), name].join("/");
}

export function titleOf({ isSet, name }: Declaration): string {
  return `${isSet ? "ApplicationSet" : "Application"} ${name}`;
}

/** Where an Application's objects go. Argo CD's own cluster is the one that holds the Application. */
export function clusterOf({ body, home }: Declaration): string {
  const [name, server = ""] = ["name", "server"].map((field) => digText(body, "spec", "destination", field));
  const host = URL.canParse(server) ? new URL(server).hostname : "";
  if (name) return name === IN_CLUSTER.name ? home : name;
  return host === "" || /^kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?$/.test(host) ? home : host;
}

export function keyOf(declaration: Declaration): string {
  const { isSet, home, name } = declaration;
  return isSet ? `${home}/ApplicationSet/${name}` : `${clusterOf(declaration)}/${name}`;
}

/** Checks `value`, which stands at `path` in the declaration. The Failure has every mismatch, each with its line. */
export function checked<T>(declaration: Declaration, path: DataPath, value: Data | undefined, shape: z.ZodType<T>): T {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  throw new Failure(
    result.error.issues.map((issue) => {
      const below = issue.path.filter((step) => typeof step !== "symbol");
      const reason = explain(issue, formatPath([...path, ...below]), dig(value, ...below));
      return { ...declaration.at(...path, ...below), message: `${titleOf(declaration)}: ${reason}` };
    }),
  );
}
