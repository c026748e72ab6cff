// Judges what the model printed row by row: a list of computed texts, or a verdict for each row.

import { type Finding, PASS, review } from "../marking/finding.ts";
import { MISSING, WRONG } from "../marking/judging/binding.ts";
import { grouped } from "../marking/reading/number-slots.ts";
import type { Line, Reply } from "../marking/reading/reply.ts";
import { DENIAL, Vocabulary } from "../marking/reading/words.ts";
import { literalPattern } from "../text.ts";
import type { VerdictsFact, WordsFact } from "./key.ts";

interface Item {
  name: string;
  /** Items belong to one list while this stays the same: the words around them, and how many headings came before. */
  block: string;
}

interface Place {
  name: string;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{M}\d]+(?:['’.@_-][\p{L}\p{M}\d]+)*/gu;

/**
 * `given` is the case's input and the text of its files. A word of those in the list is an item too many, unless it
 * is the one mention of another of the `answers`.
 */
export function judgeWords({ items, anyOrder }: WordsFact, reply: Reply, given: string, answers: string[]): Finding {
  const printed = new Set(reply.printout.printed.match(WORD));
  const others = new Set(given.match(WORD)?.filter((word) => printed.has(word) && /\p{L}/u.test(word)));
  const names = [...new Set([...items, ...others])].sort((one, other) => other.length - one.length);
  const escaped = names.map(literalPattern);
  const pattern = new RegExp(`(?<![\\p{L}*#])(?:${escaped.join("|")})(?![\\p{L}*#])`, "gu");
  const placesIn = ({ text }: Line): Place[] =>
    [...text.matchAll(pattern)].map(({ 0: name, index }) => ({ name, start: index, end: index + name.length }));

  // A word of the student's own sentence may be one of the input's by chance, as the "list" of "Your list: tea" is.
  // So each line is also read by its first run of items alone, and by its last.
  const runsIn = (line: Line) => {
    const runs: Place[][] = [];
    for (const place of placesIn(line)) {
      const last = runs.at(-1);
      if (last && /^[^\p{L}:=]*(and )?$/u.test(line.text.slice(last[last.length - 1].end, place.start)))
        last.push(place);
      else runs.push([place]);
    }
    return runs;
  };
  const readings = [placesIn, (line: Line) => runsIn(line)[0] ?? [], (line: Line) => runsIn(line).at(-1) ?? []];
  const [found, ...narrower] = readings.map((find) => itemsIn(reply.lines, find));
  // Several lists may be merged into one, with a word on each line that tells them apart.
  const blocks = [...grouped(found, ({ block }) => block).values()];
  if ([found, ...narrower, ...blocks].some((each) => holdsBlock(each, items, anyOrder))) return PASS;
  const answerLines = answers.flatMap((text) => {
    const lines = reply.lines.filter((line) => line.text.includes(text));
    return lines.length === 1 + Number(items.includes(text)) ? lines : [];
  });
  const holdsWithout = (answer: Line) =>
    holdsBlock(itemsIn(reply.lines.toSpliced(reply.lines.indexOf(answer), 1), placesIn), items, anyOrder);
  const spare = answerLines.filter(holdsWithout);
  if (spare.some(({ text }) => answers.includes(text))) return PASS;
  const isLikely = ({ name }: Item) => items.includes(name) || !/^\p{Ll}{1,2}$|^the$|^and$/u.test(name);
  if (spare.length > 0 || holdsBlock(found.filter(isLikely), items, anyOrder))
    return review("Every item is there, with other words among them. Is the list right?");
  return found.length > 0 ? WRONG : MISSING;
}

export function judgeVerdicts({ items, options }: VerdictsFact, reply: Reply): Finding {
  const vocabulary = new Vocabulary(Object.entries(options), reply.habits.tokensOf);
  const denying = Object.keys(options).find((name) => DENIAL.test(name));
  const found = itemsIn(reply.lines, (line) =>
    vocabulary.mentionsIn(line).flatMap(({ meaning, from, to }, at, all) => {
      const [start, end] = [line.tokens[from].start, line.tokens[to - 1].end];
      const before = line.tokens.slice(Math.max(at > 0 ? all[at - 1].to : 0, from - 3), from);
      const isDenied =
        meaning !== denying &&
        (DENIAL.test(before.map(({ text }) => text).join(" ")) || /^\W+(no|false)\b/i.test(line.text.slice(end)));
      const name = isDenied ? denying : meaning;
      // "Heads (H)" is one verdict, and "H H" is two.
      const last = all[at - 1];
      const isSaidAgain =
        last?.meaning === meaning && (last.from === from || line.tokens[last.from].text !== line.tokens[from].text);
      return name && !isSaidAgain ? { name, start, end } : [];
    }),
  );
  if (holdsBlock(found, items)) return PASS;
  // "Too small to keep" has the words of two verdicts, and gives one.
  const isMixed = (line: Line) =>
    vocabulary.mentionsIn(line).some(({ meaning, from }, at, all) => {
      const between = at > 0 && all[at - 1].meaning !== meaning ? line.tokens.slice(all[at - 1].to, from) : [];
      return between.length > 0 && between.every(({ kind }) => kind === "word");
    });
  if (reply.lines.some(isMixed)) return review("A sentence has the words of two answers. Are the answers right?");
  const known = items.filter((name) => found.some((item) => item.name === name));
  const unknown = new Set(items.filter((name) => !known.includes(name)));
  if (unknown.size === 0 || reply.lines.length === 0) return WRONG;
  if (known.length > 0 && !holdsBlock(found, known)) return WRONG;
  return found.length >= items.length
    ? WRONG
    : review("Some of its words for these answers are not known to the marker. Do they mean what is expected?");
}

function itemsIn(lines: Line[], find: (line: Line) => Place[]): Item[] {
  let headings = 0;
  return lines.flatMap((line) => {
    const found = find(line);
    if (found.length === 0 && /\p{L}/u.test(line.text)) headings++;
    const around = found.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), line.text);
    return found.map(({ name }) => ({
      name,
      block: `${headings} ${around.replace(/\d[^\p{L}]*/gu, "#").replace(/[^\p{L}#]/gu, "")}`,
    }));
  });
}

/** Whether the items stand together, from the start of a block to the end of one. An echo of the input may come first. */
function holdsBlock(found: Item[], items: string[], anyOrder = false): boolean {
  const ordered = (names: string[]) => (anyOrder ? names.toSorted() : names).join("\n");
  const wanted = ordered(items);
  return found.some((_, start) => {
    const run = found.slice(start, start + items.length);
    const goesOn = [found[start - 1], found[start + items.length]].some((next) =>
      run.some(({ block }) => block === next?.block),
    );
    return !goesOn && ordered(run.map(({ name }) => name)) === wanted;
  });
}
