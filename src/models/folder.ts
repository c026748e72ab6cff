import { realpathSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { explain } from "../failure.ts";
import { listFolder } from "../submissions/folder.ts";
import { quote } from "../text.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

const MOST_FILES = 1000;
const MOST_MEGABYTES = 50;

export interface NamedFile {
  /** From the folder of assignment.yaml, with forward slashes. */
  path: string;
  /** From the folder that was named, or the bare name of a file that was. */
  shortPath: string;
  bytes: Uint8Array;
}

/** The files that an assignment.yaml names. */
export class AssignmentFolder {
  /** Each file that has been read, by its absolute path. */
  readonly read = new Map<string, Uint8Array>();
  readonly root: string;
  #size = 0;

  constructor(private readonly yaml: YamlFile) {
    this.root = realpathSync(dirname(resolve(yaml.path)));
  }

  /** The file that the key at `at` names, or the wanted files below that folder. */
  async filesAt(at: KeyPath, written: string, wanted = /./): Promise<NamedFile[]> {
    const place = resolve(this.root, written.replaceAll("\\", "/"));
    try {
      const isFolder = (await stat(place)).isDirectory();
      const paths = isFolder ? (await listFolder(place, MOST_FILES)).map(({ path }) => path) : [basename(place)];
      const files = [];
      for (const shortPath of paths.filter((path) => wanted.test(path))) {
        const onDisk = isFolder ? join(place, shortPath) : place;
        files.push({
          path: relative(this.root, onDisk).replaceAll(sep, "/"),
          shortPath,
          bytes: await this.#bytes(onDisk),
        });
      }
      return files;
    } catch (error) {
      throw this.yaml.mistake(
        at,
        `names ${quote(written)}, which cannot be read. ${explain(error).replace(/\.?$/, ".")}`,
      );
    }
  }

  async #bytes(path: string): Promise<Uint8Array> {
    const known = this.read.get(path);
    if (known) return known;
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error(`${path} is not an ordinary file`);
    this.#size += stats.size;
    if (this.#size > MOST_MEGABYTES * 2 ** 20) throw new Error(`An assignment's files may hold ${MOST_MEGABYTES} MB`);
    const bytes = await readFile(path);
    this.read.set(path, bytes);
    return bytes;
  }
}
