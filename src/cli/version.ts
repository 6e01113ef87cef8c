/** Also the renderer's version: an apply by another version visits every shard. A test holds it to package.json. */
export const VERSION = "0.1.0";
