import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { DIST } from "../assets.ts";
import { Failure } from "../failure.ts";
import { type FileToZip, makeZip } from "../submissions/zip.ts";

const KEY_FILE = "assignment/key.json";

const SETUP = `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

# JDK 17 has the SecurityManager, a sandbox that works inside a container.
apt-get update
apt-get install --yes --no-install-recommends openjdk-17-jdk-headless ca-certificates curl

# Ubuntu 22.04's own Node is too old.
version=v20.20.2
machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
curl --fail --silent --show-error --location "https://nodejs.org/dist/$version/node-$version-linux-$machine.tar.gz" |
  tar --extract --gzip --directory /usr/local --strip-components 1 --no-same-owner
`;

/**
 * The zip carries the whole built product, so that the service has nothing of ours to fetch.
 * `definition` is the paths of an instructor's code and its files, none for the built-in `id`, or one file's text.
 */
export async function autograderZip(
  id: string,
  definition: string[] | { keyFile: string },
  passReviews: boolean,
): Promise<Uint8Array> {
  const [paths, keyFile] = Array.isArray(definition) ? [definition] : [[], definition.keyFile];
  // One file may have been reached through a link, and the next by its real path.
  const files = [...new Set(await Promise.all(paths.map((path) => realpath(path))))];
  const inZip = (file: string) => `assignment/${slashed(relative(folderOfAll(files), file))}`;
  const chosen = keyFile ? KEY_FILE : files.length > 0 ? inZip(files[0]) : id;
  const run = `#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/source"
exec node answerkey/dist/answerkey.cjs autograde .. --assignment ${shellQuote(chosen)}${passReviews ? " --review pass" : ""}
`;
  async function* contents(): AsyncGenerator<FileToZip> {
    yield { path: "setup.sh", bytes: Buffer.from(SETUP), executable: true };
    yield { path: "run_autograder", bytes: Buffer.from(run), executable: true };
    if (keyFile) yield { path: KEY_FILE, bytes: Buffer.from(keyFile) };
    for (const file of files) yield { path: inZip(file), bytes: await readFile(file) };
    yield { path: "answerkey/package.json", bytes: await readFile(join(DIST, "../package.json")) };
    for (const name of await filesBelow(DIST)) {
      if (!name.endsWith(".d.ts")) yield { path: `answerkey/dist/${name}`, bytes: await readFile(join(DIST, name)) };
    }
  }
  return makeZip(contents());
}

/** Asks about each entry, since on Windows a listing calls everything in OneDrive a link. */
async function filesBelow(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) files.push(name);
    else files.push(...(await filesBelow(path)).map((file) => `${name}/${file}`));
  }
  return files;
}

function folderOfAll(files: string[]): string {
  let folder = dirname(files[0]);
  while (files.some((file) => relative(folder, file).startsWith(`..${sep}`))) folder = dirname(folder);
  const apart = files.find((file) => isAbsolute(relative(folder, file)));
  if (apart) throw new Failure(`${apart} is on another drive than the assignment. Move it beside ${files[0]}.`);
  return folder;
}

const slashed = (path: string) => path.replaceAll(sep, "/");
const shellQuote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
