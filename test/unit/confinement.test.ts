import { expect, test } from "vitest";
import { confinementOf } from "../../src/secrets/confinement.js";
import { defaultSettings } from "../../src/settings/settings.js";

const arn = (name) => `aws-sm:arn:aws:secretsmanager:eu-west-1:123456789012:secret:${name}`;
const SPELLINGS = ["aws-sm:east/token", arn("east/token"), arn("east/token-Ab12Cd")];

test.each(SPELLINGS)("the credential %s is one by its name and by its ARN", (credential) => {
  const { isCredential } = confinementOf(undefined, defaultSettings(), new Set([credential]));
  expect(SPELLINGS.filter(isCredential)).toEqual(SPELLINGS);
  expect(["east/token", "aws-sm:east/token-backup", arn("east/db-Ab12Cd")].filter(isCredential)).toEqual([]);
});
