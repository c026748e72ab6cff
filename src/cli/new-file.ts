import { writeFile } from "node:fs/promises";
import { Failure } from "../failure.ts";

/** Writes a file, and replaces one only with `--force`. */
export async function writeNewFile(path: string, bytes: Uint8Array, force = false): Promise<void> {
  await writeFile(path, bytes, { flag: force ? "w" : "wx" }).catch((error) => {
    throw error.code === "EEXIST" ? new Failure(`${path} is there already. Add --force to replace it.`) : error;
  });
}
