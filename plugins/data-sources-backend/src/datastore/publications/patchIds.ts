// A workflow's objects are its entities, by ref, and its patches. No ref starts
// with `+`, and all that do sort before `,`.

export const FIRST_AFTER_PATCHES = ',';

export function patchIdOf(entityRef: string, node: string): string {
  return `+${entityRef} ${node}`;
}

export function isPatchId(id: string): boolean {
  return id.startsWith('+');
}

/** The entity that an object of a workflow is, or patches. */
export function entityRefOf(id: string): string {
  return isPatchId(id) ? id.slice(1, id.indexOf(' ')) : id;
}
