// A choice that the model makes again and again in one reply: odd or even for each number, a grade for each student.
import { grouped } from "../../marking/reading/number-slots.ts";
import type { Lesson } from "./lesson.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Piece } from "./literals.ts";
import type { Moment } from "./moments.ts";
import type { Part } from "./parts.ts";

/** Gives the lessons, and the pieces that they account for. `isFree` leaves out the parts that are values. */
export function verdictLessons(
  moments: Moment[],
  lexicon: Lexicon,
  isFree: (part: Part) => boolean,
): { lessons: Lesson[]; pieces: Set<Piece> } {
  const uses = moments.flatMap((moment) =>
    moment.lines.flatMap((line) =>
      line.parts.flatMap((part) => {
        const branch =
          part.kind === "wording" && part.start < line.promptAt && isFree(part) ? part.piece.branch : undefined;
        return branch && part.kind === "wording" ? { moment, line, piece: part.piece, branch } : [];
      }),
    ),
  );
  const lessons: Lesson[] = [];
  const pieces = new Set<Piece>();
  for (const all of grouped(uses, ({ branch }) => branch.of).values()) {
    const branches = [...grouped(all, ({ branch }) => branch.id).values()].map((each) => [
      ...new Set(each.map(({ piece }) => piece)),
    ]);
    // A branch may print several pieces, and is counted by its first.
    const chosen = grouped(
      all.filter(({ piece }) => branches.some(([first]) => first === piece)),
      ({ moment }) => moment,
    );
    const kinds = (each: typeof all) => new Set(each.map(({ piece }) => piece)).size;
    const repeats = [...chosen.values()].some((each) => each.length > kinds(each));
    const differs =
      [...chosen.values()].some((each) => kinds(each) > 1) &&
      new Set([...chosen.values()].map((each) => each.map(({ piece }) => piece.text).join())).size >=
        Math.min(2, chosen.size);
    if (!repeats || !differs) continue;

    const textsOf = (branch: Piece[]) => branch.map(({ text }) => text);
    const options = Object.fromEntries(
      branches.map((branch) => {
        const words = lexicon.wordsFor(textsOf(branch), branches.filter((other) => other !== branch).flatMap(textsOf));
        return [branch[0].text, [...new Set([...words, branch[0].text.replace(/^[^\p{L}]+|[^\p{L}+-]+$/gu, "")])]];
      }),
    );
    for (const piece of branches.flat()) pieces.add(piece);
    for (const [moment, each] of chosen) {
      const items = each.map(({ piece }) => piece.text);
      const fact = {
        kind: "verdicts",
        called: branches[0][0].text,
        items,
        options,
        expected: items.join(", "),
      } as const;
      lessons.push({ moment, fact, lines: each.map(({ line }) => line) });
    }
  }
  return { lessons, pieces };
}
