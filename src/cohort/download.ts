import { existsSync } from "node:fs";
import { lstat, open, readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Entry, isClutter } from "../submissions/entry.ts";
import { fileEntry, listFolder } from "../submissions/folder.ts";
import { LIMITS } from "../submissions/submission.ts";
import { listZip } from "../submissions/zip.ts";
import { STATE_FOLDER } from "./out-folder.ts";

const MAX_ZIP_ENTRIES = 200_000;

/** A file or folder at the top of a download. Nothing in it is read until it is asked for. */
export interface Item {
  name: string;
  isFolder: boolean;
  /** The file itself, or every file below the folder. */
  entries(): Promise<Entry[]>;
  /** What lies directly in a folder. */
  children(): Promise<Item[]>;
}

export interface Download {
  items: Item[];
  close(): Promise<void>;
}

export async function openDownload(path: string): Promise<Download> {
  if ((await stat(path)).isDirectory()) return { items: await folderItems(path), close: async () => {} };
  const file = await open(path);
  try {
    return { items: zipItems(await listZip(basename(path), file, MAX_ZIP_ENTRIES)), close: () => file.close() };
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function folderItems(folder: string): Promise<Item[]> {
  const items: Item[] = [];
  for (const child of await readdir(folder, { withFileTypes: true })) {
    const { name } = child;
    const path = join(folder, name);
    if (isClutter(name)) continue;
    if (!child.isDirectory()) items.push(fileItem(name, async () => fileEntry(path, name, await lstat(path))));
    else if (!(await holdsOnlyMarks(path))) {
      items.push({
        name,
        isFolder: true,
        entries: () => listFolder(path, LIMITS.entries),
        children: () => folderItems(path),
      });
    }
  }
  return items;
}

/** Whether a folder is the output of this run or an earlier one, or only leads to such output. */
async function holdsOnlyMarks(folder: string): Promise<boolean> {
  if (existsSync(join(folder, STATE_FOLDER))) return true;
  // A folder that cannot be read is reported in its student's row.
  const children = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const visible = children.filter((child) => !isClutter(child.name));
  for (const child of visible) {
    if (!child.isDirectory() || !(await holdsOnlyMarks(join(folder, child.name)))) return false;
  }
  return visible.length > 0;
}

function zipItems(entries: Entry[]): Item[] {
  const files: Item[] = [];
  const folders = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [name, ...rest] = entry.path.split("/");
    if (rest.length === 0) files.push(fileItem(name, async () => entry));
    else {
      if (!folders.has(name)) folders.set(name, []);
      folders.get(name)?.push({ ...entry, path: rest.join("/") });
    }
  }
  const folderItem = ([name, inside]: [string, Entry[]]): Item => ({
    name,
    isFolder: true,
    entries: async () => inside,
    children: async () => zipItems(inside),
  });
  return [...files, ...[...folders].map(folderItem)];
}

function fileItem(name: string, entry: () => Promise<Entry>): Item {
  return { name, isFolder: false, entries: async () => [await entry()], children: async () => [] };
}
