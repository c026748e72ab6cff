// Says which of an assignment's labels stand on which printed number.
import type { PlacedNumber } from "./number-slots.ts";
import type { Line, Reply } from "./reply.ts";
import { endsClause } from "./tokens.ts";
import type { Vocabulary } from "./words.ts";

/**
 * A label belongs to the next number of its clause, as in "Total: 233.67 points: 0". But a number with no label
 * before it takes the one after it: "312 points on a total of 155.95". One with neither takes the line above.
 */
export function labelsIn<Label>(reply: Reply, vocabulary: Vocabulary<Label>): Map<PlacedNumber, Label[]> {
  const labels = new Map<PlacedNumber, Label[]>();
  let above: Label[] = [];
  let next = 0;
  for (const line of reply.lines) {
    const numbers: PlacedNumber[] = [];
    while (reply.numbers[next]?.line === line) numbers.push(reply.numbers[next++]);
    const mentions = vocabulary.mentionsIn(line);
    const rows = numbers.filter(({ column }) => column === 0).map((first) => rowFrom(first, numbers));
    let taken = 0;
    for (const [index, row] of rows.entries()) {
      const [from, to] = clauseAround(row, line);
      const following = rows[index + 1]?.[0].at ?? Number.POSITIVE_INFINITY;
      const isBare = line.tokens.slice(0, row[0].at).every(({ kind }) => kind !== "word");
      const before = mentions.filter((each) => each.from >= Math.max(from, taken) && each.to <= row[0].at);
      const after = mentions.filter((each) => each.from > row[0].at && each.from < Math.min(to, following));
      const own = [
        ...before,
        ...(following >= to
          ? after
          : before.length === 0
            ? after.slice(0, 1).filter(({ to }) => !":=".includes(line.tokens[to].text))
            : []),
      ];
      const meanings = own.length === 0 && isBare ? above : own.map(({ meaning }) => meaning);
      taken = Math.max(row[0].at, own.at(-1)?.to ?? 0);
      // As many labels as numbers are the heads of columns: "(sum, product) = (18, 77)".
      const heads = [...new Set(meanings)];
      // Where only some of the heads are known, none can be placed.
      if (heads.length < row.length && line.tokens[row[0].at + 1]?.text === ",") heads.length = 0;
      for (const number of row) labels.set(number, heads.length === row.length ? [heads[number.column]] : heads);
    }
    if (line.tokens.some(({ kind }) => kind === "word"))
      above = numbers.length > 0 ? [] : mentions.map(({ meaning }) => meaning);
  }
  return labels;
}

function rowFrom(first: PlacedNumber, numbers: PlacedNumber[]): PlacedNumber[] {
  const rest = numbers.slice(numbers.indexOf(first) + 1);
  const end = rest.findIndex(({ column }) => column === 0);
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

/** A clause reaches back over a bar or a question mark if nothing but marks lie between: "Total | 233.67". */
function clauseAround(row: PlacedNumber[], { tokens }: Line): [from: number, to: number] {
  const isBreak = (at: number) => endsClause(tokens, at) || (tokens[at].text === "," && row.length === 1);
  let from = row[0].at;
  while (from > 0 && tokens[from - 1].kind === "mark") from--;
  while (from > 0 && !isBreak(from - 1)) from--;
  let to = row[row.length - 1].at + 1;
  while (to < tokens.length && !isBreak(to)) to++;
  return [from, to];
}
