import type { Stats } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { withCommas } from "../text.ts";
import { type Entry, IS_A_LINK, isClutter } from "./entry.ts";

/** Every file below a folder, less the clutter. Links are listed but never followed. */
export async function listFolder(root: string, maxEntries: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of (await readdir(join(root, folder))).sort()) {
      if (isClutter(name)) continue;
      if (entries.length + folders.length > maxEntries) {
        throw new Failure(`${root} holds more than ${withCommas(maxEntries)} files and folders.`);
      }
      const path = folder + name;
      const stats = await lstat(join(root, path));
      if (stats.isDirectory()) folders.push(`${path}/`);
      else entries.push(fileEntry(join(root, path), path, stats));
    }
  }
  return entries;
}

export function fileEntry(onDisk: string, path: string, stats: Stats): Entry {
  const hazard = stats.isSymbolicLink() ? IS_A_LINK : "is not an ordinary file";
  return { path, size: stats.size, hazard: stats.isFile() ? undefined : hazard, read: () => readFile(onDisk) };
}
