import { fileURLToPath } from "node:url";

/** The built package's folder. This module sits one level below its root, in `src/` and in `dist/` alike. */
export const DIST = fileURLToPath(new URL("../dist/", import.meta.url));

/** The path of a file that the build puts in `dist/assets/`. */
export function assetPath(name: string): string {
  return `${DIST}assets/${name}`;
}
