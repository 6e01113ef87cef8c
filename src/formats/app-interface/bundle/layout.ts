const ROOTS = ["data", "resources"];

/** Whether the file lies under `data/` or `resources/`. */
export function isUnderRoot(file: string): boolean {
  return ROOTS.some((root) => file === root || file.startsWith(`${root}/`));
}

/** The file that a `$ref` names, with no checks. */
export function dataFileAt(address = ""): string {
  return `data${address.normalize()}`;
}
