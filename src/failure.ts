/** Something that the user can put right. Its message names the cause, and is all that they see. */
export class Failure extends Error {}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "that is a folder, not a file",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "it is there already",
  ENOSPC: "the disk is full",
};

/** Any error as words for a user: no stack, no error code. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = "", path } = error as NodeJS.ErrnoException;
  const problem = FILE_PROBLEMS[code];
  if (!problem) return error.message;
  return path ? `${path}: ${problem}` : problem;
}
