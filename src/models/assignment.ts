import { Failure } from "../failure.ts";
import { parseSource } from "../java/source.ts";
import { defineAssignment } from "../marking/definition.ts";
import type { Assignment } from "../marking/rubric.ts";
import { decodeJava } from "../submissions/decode.ts";
import { fileName } from "../submissions/entry.ts";
import type { Key } from "./key.ts";
import { ModelQuestion } from "./question.ts";
import { stockCriteria } from "./stock.ts";

const MOST_JAR_ENTRIES = 20_000;
const MOST_CLASS_MEGABYTES = 100;

/** The assignment that a key stands for, whether it was just learnt or comes from a shared file. */
export async function assignmentOf(key: Key): Promise<Assignment> {
  const { id, title, zipPrefix, questions } = key;
  // The welcome is judged on a sample, which is a hidden case if a program has no other.
  const isSampleHidden = questions.some(({ cases, criteria }) => {
    const ofMain = criteria.filter(({ expects }) => expects.some((each) => !cases[each.case].run));
    return ofMain.length > 0 && ofMain.every(({ hidden }) => hidden);
  });
  // A shared file may come from anyone, and its names go into the names of files.
  return defineAssignment({
    id,
    title,
    zipPrefix,
    questions: questions.map((question) => new ModelQuestion(question, key.data)),
    criteria: stockCriteria(key).map((each) =>
      isSampleHidden && each.id === "style.banner" ? { ...each, hidden: true } : each,
    ),
    provided: await providedBy(key.provided),
  });
}

export async function providedBy(files: Key["provided"]): Promise<NonNullable<Assignment["provided"]>> {
  const sources = [];
  const classes: Record<string, Uint8Array> = {};
  let size = 0;
  for (const [path, base64] of Object.entries(files)) {
    const bytes = Buffer.from(base64, "base64");
    if (/\.java$/i.test(path)) {
      sources.push(await parseSource(path, decodeJava(bytes)));
      continue;
    }
    const { listZip } = await import("../submissions/zip.ts");
    for (const entry of await listZip(fileName(path), bytes, MOST_JAR_ENTRIES)) {
      if (!entry.path.endsWith(".class") || /^META-INF|module-info/.test(entry.path)) continue;
      size += entry.size;
      if (size > MOST_CLASS_MEGABYTES * 2 ** 20)
        throw new Failure(`The jars hold more than ${MOST_CLASS_MEGABYTES} MB of classes.`);
      classes[entry.path] = await entry.read();
    }
  }
  return { sources, ...(size > 0 && { classes }) };
}
