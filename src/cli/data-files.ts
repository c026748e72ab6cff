import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

const LITERAL = /(["'`])((?:(?!\1)[^\\\n])+)\1/g;

/**
 * The files that a TypeScript definition may read: those that a text in its code names, from the code's own folder.
 * A text with gaps in it, as in `cases/${name}.txt`, stands for every file that fits, and so does a folder's name.
 */
export function dataFilesOf(code: string[]): string[] {
  const named = code.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    if (!/["'](node:)?fs(\/promises)?["']/.test(text)) return [];
    return [...text.matchAll(LITERAL)].flatMap(([, , literal]) => filesNamed(dirname(file), literal));
  });
  return [...new Set(named.map((path) => realpathSync(path)))];
}

function filesNamed(folder: string, literal: string): string[] {
  const path = resolve(folder, literal.replace(/^\$\{[^}]*\}\//, "").replace(/\$\{[^}]*\}/g, "*"));
  if (/^[*.]*$/.test(basename(path)) && dirname(path) === folder) return [];
  if (basename(path).includes("*")) {
    const [start, end] = [basename(path).split("*")[0], path.slice(path.lastIndexOf("*") + 1)];
    return filesIn(dirname(path)).filter((each) => basename(each).startsWith(start) && each.endsWith(end));
  }
  if (kindOf(path) === "file") return [path];
  return /^[^.]/.test(relative(folder, path)) ? filesIn(path) : [];
}

function filesIn(folder: string): string[] {
  const paths = kindOf(folder) === "folder" ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return paths.filter((path) => kindOf(path) === "file" && !basename(path).startsWith(".")).sort();
}

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : undefined;
  } catch {
    // Most texts are no paths at all.
    return undefined;
  }
}
