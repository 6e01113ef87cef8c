import http from "node:http";
import https from "node:https";
import { onTestFinished } from "vitest";

export function send(url, { method = "GET", headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const transport = url.startsWith("https") ? https : http;
    const length = body?.length ? { "content-length": Buffer.byteLength(body) } : {};
    const request = transport.request(
      url,
      { method, headers: { ...headers, ...length }, rejectUnauthorized: false },
      async (reply) => {
        resolve({ status: reply.statusCode, headers: reply.headers, body: Buffer.concat(await reply.toArray()) });
      },
    );
    request.on("error", reject).end(body);
  });
}

/**
 * Serves on loopback until the test ends. The handler gets `{ method, url, headers, body }`, and returns
 * `{ status, headers, body }` or "reset".
 */
export async function serve(handler, tls = undefined) {
  const server = (tls ? https : http).createServer(tls ?? {}, async (request, response) => {
    const { method, url, headers } = request;
    const chunks = await request.toArray().catch(() => undefined);
    const reply =
      chunks && (await handler({ method, url, headers, body: Buffer.concat(chunks), port: request.socket.remotePort }));
    if (reply === undefined || reply === "reset")
      return tls ? request.socket.destroy() : request.socket.resetAndDestroy();
    const isRaw = reply.body === undefined || typeof reply.body === "string" || Buffer.isBuffer(reply.body);
    response.writeHead(reply.status, { ...(!isRaw && { "content-type": "application/json" }), ...reply.headers });
    response.end(isRaw ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, close };
}

export const isWrite = ({ method, url }) => method !== "GET" && !url.includes("dryRun=All");

/** Stands before a real service and notes its requests. Set `intercept` to answer or delay some of them. */
export async function proxy(target) {
  const state = { requests: [], intercept: undefined };
  const server = await serve(async (request) => {
    state.requests.push(request);
    const forward = () => send(target + request.url, request);
    return (await state.intercept?.(request, forward)) ?? forward();
  });
  return Object.assign(state, server);
}
