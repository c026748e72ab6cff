import type { FileHandle } from "node:fs/promises";
import { crc32, deflateRawSync } from "node:zlib";
import {
  configure,
  type FileEntry,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { explain, Failure } from "../failure.ts";
import { withCommas } from "../text.ts";
import { type Entry, IS_A_LINK, isClutter } from "./entry.ts";

const DEFLATE = 8;

configure({ useWebWorkers: false });

/** Every file in a zip, less the clutter. An open file is read piece by piece, and must stay open meanwhile. */
export async function listZip(name: string, zip: Uint8Array | FileHandle, maxEntries: number): Promise<Entry[]> {
  const source = zip instanceof Uint8Array ? new Uint8ArrayReader(zip) : new OpenFileReader(zip);
  // Tolerant of names, so that one bad entry in a class's download costs only its own student.
  const reader = new ZipReader<unknown>(source, { checkCrc32: true, filenameValidation: "tolerant" });
  const entries: Entry[] = [];
  let seen = 0;
  try {
    for await (const item of reader.getEntriesGenerator()) {
      if (++seen > maxEntries) throw new Failure(`${name} holds more than ${withCommas(maxEntries)} files.`);
      const path = item.filename.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
      if (item.directory || path.endsWith("/") || isClutter(path)) continue;
      entries.push({ path, size: item.uncompressedSize, hazard: hazardOf(path, item), read: () => unzip(name, item) });
    }
  } catch (error) {
    throw damaged(name, error);
  }
  return entries;
}

export interface FileToZip {
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

export async function makeZip(files: Iterable<FileToZip> | AsyncIterable<FileToZip>): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for await (const { path, bytes, executable } of files) {
    // Node's own deflate takes less than half the time of zip.js's streams, which counts for thousands of pages.
    const deflated = {
      passThrough: true,
      compressionMethod: DEFLATE,
      uncompressedSize: bytes.length,
      crc32: crc32(bytes),
    };
    await writer.add(path, new Uint8ArrayReader(deflateRawSync(bytes)), { ...deflated, executable });
  }
  return writer.close();
}

function hazardOf(path: string, item: FileEntry): string | undefined {
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) return "is a path that leads out of its zip. Make the zip again";
  if (item.symlink) return IS_A_LINK;
  return item.encrypted ? "is locked with a password. Make the zip again without one" : undefined;
}

async function unzip(name: string, item: FileEntry): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const write = (chunk: Uint8Array) => {
    size += chunk.length;
    // The limits were checked against the declared size, so a file must keep to it.
    if (size > item.uncompressedSize) throw new Error(`${item.filename} is larger than it claims`);
    chunks.push(chunk);
  };
  try {
    await item.getData(new WritableStream({ write }));
  } catch (error) {
    throw damaged(name, error);
  }
  return Buffer.concat(chunks);
}

function damaged(name: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(`${name} is corrupt, or is not a zip (${explain(error)}). Make the zip again.`);
}

class OpenFileReader extends Reader<FileHandle> {
  readonly #file: FileHandle;

  constructor(file: FileHandle) {
    super(file);
    this.#file = file;
  }

  override async init(): Promise<void> {
    this.size = (await this.#file.stat()).size;
  }

  override async readUint8Array(index: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - index)));
    await this.#file.read(bytes, 0, bytes.length, index);
    return bytes;
  }
}
