import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { assetPath } from "../../assets.ts";
import { Failure } from "../../failure.ts";
import { IS } from "../../marking/definition.ts";
import { quote } from "../../text.ts";
import { write } from "../output.ts";

export async function create(folder: string): Promise<void> {
  const id = basename(resolve(folder));
  const [wanted, isName] = IS.name;
  if (!isName(id)) throw new Failure(`${quote(id)} is not ${wanted}.`);
  const existing = await readdir(folder).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error)));
  if (existing.length > 0) throw new Failure(`${folder} is there already, and is not empty. Choose another name.`);

  await cp(assetPath("starter"), folder, { recursive: true });
  const [definition, solution] = [join(folder, "assignment.ts"), join(folder, "solution")];
  await writeFile(definition, (await readFile(definition, "utf8")).replace('id: "starter"', `id: "${id}"`));
  write(`Wrote ${definition} and ${solution}. Try them:\n  answerkey check ${solution} --assignment ${definition}\n`);
}
