/** A file in a folder or in a zip, not yet read. */
export interface Entry {
  /** Relative, with forward slashes. */
  path: string;
  size: number;
  /** Why it must not be read, as with a link or a path that leaves its zip. */
  hazard?: string;
  read(): Promise<Uint8Array>;
}

export const IS_A_LINK = "is a link, which could lead to someone else's files. Hand in the file itself";

const LEFT_BEHIND = /^(__MACOSX|node_modules|Thumbs\.db|desktop\.ini|\._.*)$/;
const HIDDEN = /^\.(?!\.?$)/;
/** Registrars write a full stop for the first name of a student who has only one name. */
const NAMED_BY_MOODLE = /_assignsubmission_/;

/** What archivers, editors and version control leave behind. */
export function isClutter(path: string): boolean {
  return path.split("/").some((name) => LEFT_BEHIND.test(name) || (HIDDEN.test(name) && !NAMED_BY_MOODLE.test(name)));
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
