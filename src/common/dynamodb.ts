import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { REQUEST_TIMEOUT_MS } from "./retry.js";

/** The SDK is heavy, so whatever imports this file must itself load through `import()`. */
export function dynamoClient(config: Pick<DynamoDBClientConfig, "region" | "credentials">): DynamoDBClient {
  const requestHandler = { connectionTimeout: 10_000, requestTimeout: REQUEST_TIMEOUT_MS, throwOnRequestTimeout: true };
  return new DynamoDBClient({ ...config, maxAttempts: 6, requestHandler });
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

/** False when the write's condition does not hold. */
export async function unlessConditionFails(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (isNamed(error, "ConditionalCheckFailedException")) return false;
    throw error;
  }
}
