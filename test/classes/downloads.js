import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeZip } from "../../src/submissions/zip.ts";

/** `files` maps each path to its content. */
export function zipOf(files) {
  return makeZip(Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })));
}

export function writeFolder(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
