import { decodeJava } from "./decode.ts";
import { type Entry, fileName } from "./entry.ts";

/** A file that might hold an answer but could not be read. */
export interface Unread {
  path: string;
  /** A whole sentence, which names the file. */
  why: string;
}

const ARCHIVE = /\.(rar|7z|tar|gz|tgz|bz2|xz|zipx)$/i;
const DOCUMENT = /\.(docx?|pdf|rtf|odt|pages)$/i;
/** Where code lands by mistake: Q2.txt, Q2.jav, Q2.java.bak, a text typed into the LMS, or a name with no ending. */
const PLAIN_TEXT = /\.(txt|text|html?|md|jav[^./]*|java\.[^./]+)$|^[^.]+$/i;
const CODE = /\b(class\s+\w+[^{};]{0,200}|void\s+main\s*\([^()]{0,200}\)[^{};]{0,200})\{/;
const MAX_TEXT_BYTES = 200_000;
const MAX_TEXTS = 50;

export function notAZip(path: string, format: string): string {
  const advice = "Only a .zip can be opened: unpack it, and put its .java files, or a zip of them, in its place.";
  return `${fileName(path)} is a .${format} archive. ${advice}`;
}

export function isOtherArchive(path: string): boolean {
  return ARCHIVE.test(path);
}

/** Those of a submission's other files that might hold an answer. `sources` is the text of its .java files. */
export async function unreadAmong(others: Entry[], sources: string[]): Promise<Unread[]> {
  const declared = new Set(sources.flatMap((text) => text.match(/(?<=\b(?:class|enum|interface|record)\s{1,9})\w+/g)));
  let texts = 0;

  async function whyUnread({ path, size, hazard, read }: Entry): Promise<string | undefined> {
    const name = fileName(path);
    const format = ARCHIVE.exec(name)?.[1];
    if (format) return notAZip(path, format.toLowerCase());
    if (DOCUMENT.test(name)) return `${name} is a document, and code in a document cannot be run.`;
    const compiled = /^(\w+)\.class$/i.exec(name)?.[1];
    if (compiled && !declared.has(compiled)) return `${name} is compiled, and its .java file is missing.`;
    if (!PLAIN_TEXT.test(name) || hazard || size > MAX_TEXT_BYTES || ++texts > MAX_TEXTS) return undefined;
    const text = await read().then(decodeJava, () => "");
    return CODE.test(text) ? `${name} seems to hold Java, but is not a .java file.` : undefined;
  }

  const unread: Unread[] = [];
  for (const entry of others) {
    const why = await whyUnread(entry);
    if (why) unread.push({ path: entry.path, why });
  }
  return unread;
}
