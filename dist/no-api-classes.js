export const createConfiguration = undefined, ServerConfiguration = undefined;
