// The build puts package.json's version, and a digest of the bundle, in place of these words.
export const VERSION = "BUNDLE_VERSION";
/** Another build may render the same files otherwise, so its first apply visits every shard. */
export const RENDERER = "BUNDLE_VERSION+BUNDLE_DIGEST";
