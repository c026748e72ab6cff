import { existsSync, lstatSync } from "node:fs";
import { lstat, open, readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { decodeText } from "../encoding.ts";
import type { Listed } from "../lms/lms.ts";
import { type Entry, isClutter } from "../submissions/entry.ts";
import { fileEntry, listFolder } from "../submissions/folder.ts";
import { SUBMISSION_LIMITS } from "../submissions/submission.ts";
import { listZip } from "../submissions/zip.ts";
import { STATE_FOLDER } from "./out-folder.ts";

const MAX_ZIP_ENTRIES = 200_000;
const MAX_TEXT_BYTES = 1_000_000;

/** A file or folder at the top of a download. Nothing in it is read until it is asked for. */
export interface DownloadItem extends Listed {
  /** The file itself, or every file below the folder. */
  entries(): Promise<Entry[]>;
  /** What lies directly in a folder. */
  children(): Promise<DownloadItem[]>;
}

export interface Download {
  items: DownloadItem[];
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

async function folderItems(folder: string): Promise<DownloadItem[]> {
  const items: DownloadItem[] = [];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (isClutter(name)) continue;
    if (!isFolder(path)) items.push(fileItem(name, async () => fileEntry(path, name, await lstat(path))));
    else if (!(await holdsOnlyMarks(path))) {
      items.push({
        name,
        isFolder: true,
        text: async () => "",
        entries: () => listFolder(path, SUBMISSION_LIMITS.entries),
        children: () => folderItems(path),
      });
    }
  }
  return items;
}

/** A listing's own types will not do: on Windows it calls everything in OneDrive a link. */
const isFolder = (path: string) => lstatSync(path).isDirectory();

/** Whether a folder is the output of this run or an earlier one, or only leads to such output. */
async function holdsOnlyMarks(folder: string): Promise<boolean> {
  if (existsSync(join(folder, STATE_FOLDER))) return true;
  // A folder that cannot be read is reported in its student's row.
  const names = await readdir(folder).catch(() => []);
  const visible = names.filter((name) => !isClutter(name)).map((name) => join(folder, name));
  for (const path of visible) if (!isFolder(path) || !(await holdsOnlyMarks(path))) return false;
  return visible.length > 0;
}

function zipItems(entries: Entry[]): DownloadItem[] {
  const files: DownloadItem[] = [];
  const folders = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [name, ...rest] = entry.path.split("/");
    if (rest.length === 0) files.push(fileItem(name, async () => entry));
    else {
      if (!folders.has(name)) folders.set(name, []);
      folders.get(name)?.push({ ...entry, path: rest.join("/") });
    }
  }
  const folderItem = ([name, inside]: [string, Entry[]]): DownloadItem => ({
    name,
    isFolder: true,
    text: async () => "",
    entries: async () => inside,
    children: async () => zipItems(inside),
  });
  return [...files, ...[...folders].map(folderItem)];
}

function fileItem(name: string, entry: () => Promise<Entry>): DownloadItem {
  async function text(): Promise<string> {
    const { hazard, size, read } = await entry();
    // A file that cannot be read is reported in its student's row.
    return hazard || size > MAX_TEXT_BYTES ? "" : read().then(decodeText, () => "");
  }
  return { name, isFolder: false, text, entries: async () => [await entry()], children: async () => [] };
}
