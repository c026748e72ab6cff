import { keyText, withoutHidden } from "../../models/share.ts";
import { count } from "../../text.ts";
import { definitionAt } from "../assignment.ts";
import { withMarker } from "../marker.ts";
import { learnFrom } from "../model.ts";
import { writeNewFile } from "../new-file.ts";
import { write } from "../output.ts";

export async function share(path: string, options: { out?: string; force?: boolean; sandbox: boolean }): Promise<void> {
  const { key } = await withMarker(options.sandbox, (marker) => learnFrom(definitionAt(path), marker));
  const { out = `${key.id}.answerkey.json` } = options;
  await writeNewFile(out, Buffer.from(keyText(withoutHidden(key))), options.force);
  const hidden = key.questions.flatMap(({ criteria }) => criteria.flatMap((each) => (each.hidden ? each.expects : [])));
  const without = hidden.length > 0 ? `, without the ${count(hidden.length, "hidden case")}` : "";
  write(`Wrote ${out}${without}. Students run:\n  answerkey check FOLDER --assignment ${out}\n`);
}
