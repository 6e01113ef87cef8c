import { folderOf } from "../renderers/build.js";

/** The way from `folder` down to `path`. Undefined where there is none. */
export function below(folder: string, path: string): string | undefined {
  if (folder === "") return path;
  return `${path}/`.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

export function isWithin(path: string, folder: string): boolean {
  return below(folder, path) !== undefined;
}

/** From the file's own up to the top. */
export function foldersAbove(file: string): string[] {
  return file === "" ? [] : [folderOf(file), ...foldersAbove(folderOf(file))];
}
