import { readFileSync, statSync, writeFileSync } from "node:fs";
import { assetPath } from "../../assets.ts";
import { Failure } from "../../failure.ts";
import { openInBrowser } from "../browser.ts";
import { warn, write } from "../output.ts";

const PAGE = assetPath("answerkey.html");
const SIGNATURE = '<meta name="generator" content="answerkey web">';
const LARGEST_PAGE_BYTES = 1_000_000;

export async function web({ out, force }: { out?: string; force?: boolean }): Promise<void> {
  if (out === undefined) {
    if (force) throw new Failure("--force needs --out");
    write(`${PAGE}\n`);
    if (!(await openInBrowser(PAGE))) warn("No browser could be started. Open that file in one yourself.");
    return;
  }
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`${out} is a folder. Name the file to write, such as answerkey.html.`);
  }
  if (!force && holdsSomethingElse(out)) {
    throw new Failure(`${out} is there already, and is not an answerkey page. Add --force to replace it.`);
  }
  writeFileSync(out, readFileSync(PAGE));
  warn(`Wrote ${out}`);
}

function holdsSomethingElse(path: string): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return false;
  if (size > LARGEST_PAGE_BYTES) return true;
  const [head] = readFileSync(path, "utf8").split("<title>", 1);
  return !(head.startsWith("<!doctype html>") && head.includes(SIGNATURE));
}
