import {
  GetBucketOwnershipControlsCommand,
  GetObjectCommand,
  GetPublicAccessBlockCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { type AwsLogin, sdkCredentials } from "../../aws/accounts.js";
import { s3Transport } from "../../aws/client.js";
import { Failure, messageOf } from "../../errors/problem.js";
import { MIB } from "../../network/download.js";
import type { ObjectLookup } from "./outside/lookup.js";

function clientFor(login: AwsLogin, region: string): S3Client {
  return new S3Client({ region, credentials: sdkCredentials(login), ...s3Transport() });
}

/** As base64. The provider's data source gives the body of text alone. */
export async function objectOf(login: AwsLogin, { bucket, key, region }: ObjectLookup): Promise<string> {
  try {
    const command = new GetObjectCommand({ Bucket: bucket, Key: key, Range: `bytes=0-${MIB}` });
    const bytes = (await (await clientFor(login, region).send(command)).Body?.transformToByteArray()) ?? [];
    if (bytes.length > MIB) throw new Error("It is over 1 MiB.");
    return Buffer.from(bytes).toString("base64");
  } catch (error) {
    throw new Failure(`Cannot download ${key} from the bucket ${bucket}: ${messageOf(error)}`);
  }
}

/** An older bucket has neither setting, which is an error. A plan that may not read them refuses nothing. */
export async function guardsOf(login: AwsLogin, Bucket: string, region: string): Promise<Guards> {
  const client = clientFor(login, region);
  const [ownership, access] = await Promise.all([
    client.send(new GetBucketOwnershipControlsCommand({ Bucket })).catch(() => undefined),
    client.send(new GetPublicAccessBlockCommand({ Bucket })).catch(() => undefined),
  ]);
  const block = access?.PublicAccessBlockConfiguration;
  return {
    acls: ownership?.OwnershipControls?.Rules?.[0]?.ObjectOwnership === "BucketOwnerEnforced",
    publicAcls: block?.BlockPublicAcls === true,
    publicPolicy: block?.BlockPublicPolicy === true,
  };
}

/** What a bucket refuses. */
export interface Guards {
  readonly acls: boolean;
  readonly publicAcls: boolean;
  readonly publicPolicy: boolean;
}
