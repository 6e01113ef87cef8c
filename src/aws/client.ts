import type { IAMClientConfig } from "@aws-sdk/client-iam";
import { hasProxy } from "../network/environment.js";
import { RoutingAgent } from "../network/proxy.js";
import { REQUEST_TIMEOUT_MS } from "../network/retry.js";

export interface Keys {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

/** The time limits, retries and proxy of every AWS client. */
export function awsTransport(): Pick<IAMClientConfig, "maxAttempts" | "requestHandler"> {
  // The SDK warns that its later versions need a newer Node, but the bundle has this one.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const limits = { connectionTimeout: 10_000, requestTimeout: REQUEST_TIMEOUT_MS, throwOnRequestTimeout: true };
  const agents = hasProxy(process.env) && { httpAgent: new RoutingAgent(), httpsAgent: new RoutingAgent() };
  return { maxAttempts: 6, requestHandler: { ...limits, ...agents } };
}

/** An endpoint of one's own has no host name for each bucket. */
export function s3Transport(): ReturnType<typeof awsTransport> & { forcePathStyle: boolean } {
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3 } = process.env;
  return { ...awsTransport(), forcePathStyle: Boolean(AWS_ENDPOINT_URL ?? AWS_ENDPOINT_URL_S3) };
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}
