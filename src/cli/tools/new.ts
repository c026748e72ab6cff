import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { assetPath } from "../../assets.ts";
import { Failure } from "../../failure.ts";
import { IS } from "../../marking/definition.ts";
import { count, quote } from "../../text.ts";
import { write } from "../output.ts";

interface Options {
  from?: string;
  typescript?: boolean;
  sandbox: boolean;
}

type Files = Map<string, Uint8Array | string>;

const SCHEMA = "assignment.schema.json";
const SOLUTION = "solution/Rectangle.java";

export async function create(folder: string, { from, typescript, sandbox }: Options): Promise<void> {
  const id = basename(resolve(folder));
  const [wanted, isName] = IS.name;
  if (!isName(id)) throw new Failure(`${quote(id)} is not ${wanted}.`);
  const existing = await readdir(folder).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error)));
  if (existing.length > 0) throw new Failure(`${folder} is there already, and is not empty. Choose another name.`);

  const name = typescript ? "assignment.ts" : "assignment.yaml";
  const [definition, solution] = [join(folder, name), join(folder, "solution")];
  const recorded =
    from === undefined ? undefined : await (await import("../recording.ts")).recordAssignment(from, id, sandbox);
  const files: Files = recorded?.files ?? (await starter(name, id));
  if (!typescript) files.set(SCHEMA, await readFile(assetPath(SCHEMA)));
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { flag: "wx" });
  }

  const written = recorded ? `\nWrote ${definition} with ${count(recorded.cases, "case")},` : `Wrote ${definition}`;
  const audit = typescript ? "" : `  answerkey audit ${folder}\n`;
  write(`${written} and ${solution}. Try them:\n${audit}  answerkey check ${solution} --assignment ${definition}\n`);
}

async function starter(name: string, id: string): Promise<Files> {
  const [definition, solution] = await Promise.all(
    [name, SOLUTION].map((path) => readFile(assetPath(`starter/${path}`), "utf8")),
  );
  return new Map([
    [name, definition.replace('id: "starter"', `id: "${id}"`)],
    [SOLUTION, solution],
  ]);
}
