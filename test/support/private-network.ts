import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import http from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { world } from "./cli.js";
import { send, serve } from "./http.js";
import { GIT_ENV } from "./repo.js";

/** The API server made itself an authority and a certificate for 127.0.0.1, which other servers can use too. */
export function privateTls() {
  const { ca } = world.kubernetes;
  return { cert: readFileSync(ca), key: readFileSync(ca.replace(/crt$/, "key")) };
}

/** Answers Git's smart HTTP for the bare repository at `folder`. */
export async function gitBackend(folder, { method, url, headers, body }) {
  const [, path, query = ""] = /\.git(\/[^?]*)\??(.*)/.exec(url);
  const env = {
    ...GIT_ENV,
    GIT_PROJECT_ROOT: folder,
    GIT_HTTP_EXPORT_ALL: "1",
    REMOTE_USER: "job",
    REQUEST_METHOD: method,
    PATH_INFO: path,
    QUERY_STRING: query,
    CONTENT_TYPE: headers["content-type"] ?? "",
    HTTP_CONTENT_ENCODING: headers["content-encoding"] ?? "",
    GIT_PROTOCOL: headers["git-protocol"] ?? "",
  };
  const backend = spawn("git", ["http-backend"], { env });
  backend.stdin.on("error", () => undefined).end(body);
  const output = Buffer.concat(await backend.stdout.toArray());
  const end = output.indexOf("\r\n\r\n");
  const fields = Object.fromEntries(
    output
      .toString("latin1", 0, end)
      .split("\r\n")
      .map((line) => line.split(": ")),
  );
  return { status: parseInt(fields.Status ?? "200"), headers: fields, body: output.subarray(end + 4) };
}

/** A proxy, and servers with a private authority's certificate that answer only what comes through it. */
export async function privateNetwork() {
  const [sockets, tunnels] = [new Set(), []];
  const proxy = http.createServer().on("connect", (request, client) => {
    const upstream = connect(Number(request.url.split(":")[1]), "127.0.0.1", () => {
      tunnels.push(`https://${request.url}`);
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client.pipe(upstream).pipe(client);
    });
    for (const socket of [client, upstream]) sockets.add(socket.on("error", () => undefined));
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => [proxy.close(), ...[...sockets].map((socket) => socket.destroy())]);
  const host = async (handler) => {
    const isProxied = ({ port }) => [...sockets].some(({ localPort }) => localPort === port);
    return (await serve((request) => (isProxied(request) ? handler(request) : "reset"), privateTls())).url;
  };
  return {
    tunnels,
    host,
    front: (target) => host((request) => send(target + request.url, request)),
    env: { HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`, NODE_EXTRA_CA_CERTS: world.kubernetes.ca },
  };
}
