// Says which of an assignment's labels stand on which printed number.
import type { Reply } from "./reply.ts";
import type { Cell } from "./tables.ts";
import { endsClause, type Token } from "./tokens.ts";
import type { Vocabulary } from "./words.ts";

/** A token, with the labels that start at it. */
interface Piece<Label> {
  token: Token;
  labels: Label[];
  endsClause: boolean;
}

/** For each of a reply's numbers, in their order, its labels. One with no word before it may take the line above. */
export function labelsIn<Label>(reply: Reply, vocabulary: Vocabulary<Label>): Label[][] {
  const inHeadingOf = ({ start }: Token, cells: Cell[]) => {
    const text = cells.find(({ end }) => start < end)?.heading ?? "";
    const mentions = vocabulary.mentionsIn({ text, tokens: reply.habits.tokensOf(text) });
    return [...new Set(mentions.map(({ meaning }) => meaning))];
  };
  let above: Label[] = [];
  return reply.lines.flatMap((line) => {
    const mentions = vocabulary.mentionsIn(line);
    const numbers = line.tokens.filter(({ value }) => value !== undefined);
    const cells = reply.headedCells.get(line);
    if (cells && mentions.length === 0) return numbers.map((token) => inHeadingOf(token, cells));
    const heading = above;
    if (line.tokens.some(({ kind }) => kind === "word"))
      above = numbers.length > 0 || line.isPrompt ? [] : mentions.map(({ meaning }) => meaning);
    if (numbers.length === 0 || mentions.length + heading.length === 0) return numbers.map(() => []);
    const pieces = line.tokens.map((token, at) => ({
      token,
      labels: mentions.filter(({ from }) => from === at).map(({ meaning }) => meaning),
      endsClause: endsClause(line.tokens, at),
    }));
    const labels = new Map(withRemarksApart(pieces).flatMap((part, at) => labelsInPart(part, at === 0 ? heading : [])));
    return numbers.map((token) => labels.get(token) ?? []);
  });
}

/** In "Total (10% off): 233.67" the brackets hold a remark with a number and a label of its own. */
function withRemarksApart<Label>(pieces: Piece<Label>[]): Piece<Label>[][] {
  const parts: Piece<Label>[][] = [[]];
  let opened = -1;
  for (const piece of pieces) {
    parts[0].push(piece);
    if (piece.token.text === "(") opened = parts[0].length - 1;
    if (piece.token.text !== ")" || opened < 0) continue;
    const inside = parts[0].slice(opened).map(({ token }) => token.kind);
    if (inside.includes("number") && (inside.includes("word") || parts[0].at(-2)?.token.text === "%"))
      parts.push(parts[0].splice(opened));
    opened = -1;
  }
  return parts;
}

/**
 * A label belongs to the next number of its clause, as in "Total: 233.67 points: 0". But a number with no label
 * before it takes the one after it: "312 points on a total of 155.95".
 */
function labelsInPart<Label>(pieces: Piece<Label>[], heading: Label[]): [Token, Label[]][] {
  const rows = rowsIn(pieces);
  // In "32 psi = 2.21 bar", each number has its unit after it.
  const hasUnits = rows[0]?.[0] === 0 && rows.every((row) => pieces[row[row.length - 1] + 1]?.token.kind === "word");
  let taken = 0;
  return rows.flatMap((row, index) => {
    const [from, to] = clauseAround(row, pieces);
    const following = rows[index + 1]?.[0] ?? Number.POSITIVE_INFINITY;
    const last = row[row.length - 1];
    const before = pieces.slice(Math.max(from, taken), row[0]).flatMap(({ labels }) => labels);
    const next = pieces.findIndex(({ labels }, at) => at > last && labels.length > 0);
    // In "Of 3 rounds you lost 2" the label is nearer to the next number.
    const leadsOn = ":=".includes(pieces[next + 1]?.token.text ?? "-") || (next + 1 === following && next > last + 1);
    const isForThis =
      before.length === 0 && next > 0 && next < following && (!leadsOn || (hasUnits && next === last + 1));
    taken = following >= to ? to : isForThis ? next + 1 : last;
    const after = pieces.slice(last, taken).flatMap(({ labels }) => labels);
    const own = [...before, ...after];
    const isBare = pieces.slice(0, row[0]).every(({ token }) => token.kind !== "word");
    const heads = [...new Set(own.length === 0 && isBare ? heading : own)];
    // As many labels as numbers are the heads of columns: "(sum, product) = (18, 77)". Fewer cannot be placed.
    const isList =
      row.length > 1 && (pieces[row[0] + 1].token.text === "," || (own.length === 0 && isBare && row.length > 2));
    return row.map((at, column): [Token, Label[]] => [
      pieces[at].token,
      // A unit after a row, as in "24.29 / 49 points", is its last number's alone.
      heads.length === row.length ? [heads[column]] : isList ? [] : at !== last && after.length > 0 ? before : heads,
    ]);
  });
}

/** The indexes of the numbers, with those that have no word between them together. */
function rowsIn<Label>(pieces: Piece<Label>[]): number[][] {
  const rows: number[][] = [[]];
  for (const [at, { token }] of pieces.entries()) {
    if (token.value !== undefined) rows[rows.length - 1].push(at);
    else if (token.kind === "word" && token.text.length > 1) rows.push([]);
  }
  return rows.filter(({ length }) => length > 0);
}

/** A clause reaches back over a bar or a question mark if nothing but marks lie between: "Total | 233.67". */
function clauseAround<Label>(row: number[], pieces: Piece<Label>[]): [from: number, to: number] {
  const isBreak = (at: number) => pieces[at].endsClause || (pieces[at].token.text === "," && row.length === 1);
  let from = row[0];
  while (from > 0 && pieces[from - 1].token.kind === "mark") from--;
  while (from > 0 && !isBreak(from - 1)) from--;
  let to = row[row.length - 1] + 1;
  while (to < pieces.length && !isBreak(to)) to++;
  return [from, to];
}
