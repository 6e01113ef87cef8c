import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { serve } from "./http.js";
import { GIT_ENV } from "./repo.js";

export const openshiftTemplate = (objects, parameters = []) => ({
  apiVersion: "template.openshift.io/v1",
  kind: "Template",
  metadata: { name: "app" },
  objects,
  parameters: parameters.map((one) => (typeof one === "string" ? { name: one } : one)),
});

export const saasFile = (name, resourceTemplates, fields = {}) => ({
  $schema: "/app-sre/saas-file-2.yml",
  name,
  managedResourceTypes: ["ConfigMap", "Secret", "Deployment"],
  resourceTemplates,
  ...fields,
});

export const resourceTemplate = (url, targets, fields = {}) => ({
  name: "web",
  url,
  path: "/app.yml",
  targets,
  ...fields,
});
export const target = (file, ref, fields = {}) => ({ namespace: { $ref: `/${file}.yml` }, ref, ...fields });
export const saasShards = (report) =>
  report.shards.filter(({ integration }) => integration === "openshift-saas-deploy");

export const digestOf = (image) => `sha256:${createHash("sha256").update(image).digest("hex")}`;

/** An OCI registry that holds `images`, such as "shop/web:1". It hands out tokens: with `login`, only for that one. */
export async function fakeRegistry(images, login = undefined) {
  const requests = [];
  const { url } = await serve((request) => {
    requests.push(request);
    const { pathname, searchParams } = new URL(request.url, url);
    const { authorization, accept = "" } = request.headers;
    if (pathname === "/token") {
      const isAllowed = login === undefined || authorization === `Basic ${btoa(login)}`;
      return isAllowed ? { status: 200, body: { token: btoa(searchParams.get("scope")) } } : { status: 401, body: {} };
    }
    const [, name, tag] = /^\/v2\/(.+)\/manifests\/(.+)$/.exec(pathname) ?? [];
    if (authorization !== `Bearer ${btoa(`repository:${name}:pull`)}`)
      return { status: 401, headers: { "www-authenticate": `Bearer realm="${url}/token",service="registry"` } };
    const image = images.find((one) => one === `${name}:${tag}` || digestOf(one) === tag);
    if (!image || !accept.includes("application/vnd.oci.image.index.v1+json")) return { status: 404 };
    return { status: 200, headers: { "docker-content-digest": digestOf(image) } };
  });
  return { host: new URL(url).host, requests };
}

/** Serves a repository over Git's smart HTTP protocol, at any path. With `token`, it asks for that password. */
export async function gitServer(repo, token = undefined) {
  const requests = [];
  const server = await serve((request) => {
    const { method, url, headers } = request;
    const body = headers["content-encoding"] === "gzip" ? gunzipSync(request.body) : request.body;
    const password = headers.authorization && atob(headers.authorization.replace("Basic ", "")).split(":")[1];
    requests.push({ url, password, isFetch: body.includes("command=fetch") });
    if (token !== undefined && password !== token)
      return { status: 401, headers: { "www-authenticate": 'Basic realm="git"' } };
    const isListing = method === "GET";
    const output = execFileSync(
      "git",
      ["upload-pack", "--stateless-rpc", ...(isListing ? ["--advertise-refs"] : []), repo.dir],
      {
        env: { ...GIT_ENV, GIT_PROTOCOL: headers["git-protocol"] },
        input: body,
      },
    );
    return {
      status: 200,
      headers: { "content-type": `application/x-git-upload-pack-${isListing ? "advertisement" : "result"}` },
      body: output,
    };
  });
  return { origin: server.url, url: `${server.url}/shop/web`, requests };
}
