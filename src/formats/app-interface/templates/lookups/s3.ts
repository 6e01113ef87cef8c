import { GetObjectCommand, paginateListObjectsV2, S3Client } from "@aws-sdk/client-s3";
import { type AwsLogin, sdkCredentials } from "../../../../aws/accounts.js";
import { s3Transport } from "../../../../aws/client.js";
import { sortedBy } from "../../../../data/collections.js";
import { Failure, messageOf } from "../../../../errors/problem.js";
import { LARGEST_FILE } from "../../../../git/blobs.js";
import type { BucketLookup } from "../../../../renderers/jinja/lookup.js";

const MOST_KEYS = 100_000;

async function read(client: S3Client, Bucket: string, Key: string): Promise<string> {
  const { Body, ContentLength = 0 } = await client.send(new GetObjectCommand({ Bucket, Key }));
  if (ContentLength > LARGEST_FILE) throw new Error("it is over 8 MiB");
  return (await Body?.transformToString()) ?? "";
}

async function listNewestFirst(client: S3Client, Bucket: string, Prefix: string): Promise<string[]> {
  const objects: { Key?: string; LastModified?: Date }[] = [];
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix, Delimiter: "/" })) {
    if (objects.push(...Contents) > MOST_KEYS) throw new Error("there are more than 100,000 keys");
  }
  if (objects.length === 0) throw new Error("no key lies directly under that prefix");
  return sortedBy(objects.reverse(), ({ LastModified }) => LastModified?.toISOString() ?? "")
    .reverse()
    .map(({ Key = "" }) => Key);
}

export async function askBucket(
  { source, bucket, path }: BucketLookup,
  login: AwsLogin,
  region: string,
): Promise<string | string[]> {
  const credentials = sdkCredentials(login);
  const client = new S3Client({ ...s3Transport(), region, credentials, followRegionRedirects: true });
  try {
    return await (source === "s3" ? read : listNewestFirst)(client, bucket, path);
  } catch (error) {
    throw new Failure(
      `S3 did not give ${bucket}/${path}: ${messageOf(error).replace(/\.$/, "")}. Check the name and the account's rights.`,
    );
  } finally {
    client.destroy();
  }
}
