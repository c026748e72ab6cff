import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findOnPath, type Jdk } from "./jdk.ts";

const SYSTEM_LIBRARIES = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/nix/store"];

/** The start of a command that sees only the JDK and the system's libraries, all read-only, and no network. */
export function bubblewrap(jdk: Jdk, harness: string): string[] {
  const visible = [...SYSTEM_LIBRARIES, jdk.home];
  // Distributions keep the JDK's settings in /etc, and conda keeps libraries that it needs beside it.
  visible.push(...readdirSync("/etc").flatMap((name) => (name.startsWith("java") ? `/etc/${name}` : [])));
  if (jdk.home.endsWith("/lib/jvm")) visible.push(dirname(jdk.home));
  const outside = ["lib", "conf"].flatMap((folder) => linkedFrom(join(jdk.home, folder)));
  const [prlimit] = findOnPath("prlimit");
  return [
    // Caps what the heap limit does not: thread stacks and native memory.
    ...(prlimit ? [prlimit, `--data=${2 ** 30}`, "--core=0"] : []),
    findOnPath("bwrap")[0],
    ...["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...visible.flatMap((path) => ["--ro-bind-try", path, path]),
    ...[...new Set(outside)]
      .filter((path) => !visible.some((folder) => `${path}/`.startsWith(`${folder}/`)))
      .flatMap((path) => ["--ro-bind", path, path]),
    ...["--ro-bind", harness, "/harness", "--proc", "/proc", "--dev", "/dev", "--chdir", "/harness"],
    ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ];
}

/** Where the links under a folder lead. Fedora's JDK, for one, has its time zones in /usr/share. */
function linkedFrom(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const inside = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const entry = lstatSync(path);
    if (entry.isDirectory()) return linkedFrom(path);
    return entry.isSymbolicLink() && existsSync(path) ? [resolve(realpathSync(folder), readlinkSync(path))] : [];
  });
  return [realpathSync(folder), ...inside];
}
