// Judges computed text: by what stands in the hole of the template that it is bound to.
import { distance } from "fastest-levenshtein";
import { type Finding, PASS, review } from "../finding.ts";
import { grouped, slotsOf } from "../reading/number-slots.ts";
import type { Line, Reply } from "../reading/reply.ts";
import { fitting, indexesOf, isMidWord, type PlacedText, templateAt } from "../reading/text-slots.ts";
import { linesOf } from "../reading/tokens.ts";
import { DENIAL, isFormOf, wordsOf } from "../reading/words.ts";
import { AMONG_OTHERS, Binding, IN_ODD_PLACE, MISSING, WRONG, whenConstant } from "./binding.ts";
import { type Judge, ofKind, type Sighting, type TextFact } from "./facts.ts";
import { strayInput } from "./stray-input.ts";

/** A program has a few ways to give an answer. More would be lines that hold it by chance. */
const MOST_TEMPLATES = 24;

export function judgeTexts(all: Sighting<TextFact>[]): Judge<TextFact> {
  const templates = learnTemplates(all).map((template) => ({ template, fit: fitting(template) }));
  const known = new Map<Reply, Map<string, PlacedText>>();
  const slotsIn = (reply: Reply) => {
    const slots = known.get(reply) ?? fill(reply, templates);
    known.set(reply, slots);
    return slots;
  };
  const binding = new Binding(
    [...grouped(all, ({ reply }) => reply)].map(([reply, readings]) => {
      const at = (slot: string) => slotsIn(reply).get(slot) as PlacedText;
      return {
        slots: slotsIn(reply).keys(),
        isRight: (slot: string) => readings.some(({ fact }) => isIt(fact, at(slot).text)),
        liking: (slot: string) =>
          Number(isLabelled(readings[0].fact, at(slot).line, reply)) + reply.lines.indexOf(at(slot).line) / 1e3,
      };
    }),
  );

  return (sighting) => {
    const { reply, fact } = sighting;
    const slots = slotsIn(reply);
    const slot = binding.slotIn(slots);
    const bound = slots.get(slot ?? "");
    const { seen, right } = binding.tallyOf(slot ?? "");
    // A program that only repeats its input is right wherever the answer is the input.
    const isChance =
      right < seen && (right === 1 || bound?.line.echo.length === bound?.line.tokens.length) && right < seen / 3;
    if (bound && isIt(fact, bound.text) && !isChance) {
      const isOther = ({ line, text }: PlacedText) =>
        line !== bound.line && !isIt(fact, text) && !isLabelled(fact, bound.line, reply);
      const hasSeveral = [...slots].some(([other, placed]) => isOther(placed) && binding.isAlternative(other));
      return hasSeveral ? review("It prints several answers. Which one is meant?") : byWords(sighting, bound, all);
    }
    const elsewhere = [...slots].filter(([, placed]) => placed !== bound && isIt(fact, placed.text));
    const hasJunk =
      bound &&
      right > 2 &&
      elsewhere.some(([, { line }]) => line === bound.line) &&
      all.filter((each) => each.fact.expected === fact.expected).length === 1;
    if (hasJunk) return WRONG;
    if (elsewhere.some(([other]) => binding.isNeverWrong(other) && !other.endsWith("|all"))) return IN_ODD_PLACE;
    if (bound) return elsewhere.length > 0 || isIt(fact, bound.text) ? AMONG_OTHERS : WRONG;

    const holds = (lines: Line[]) =>
      fact.ways.some((way) => wholeIndexesOf(way, lines.map(({ text }) => text).join(" "), fact).length > 0);
    if (holds(reply.ownLines))
      return review("The expected text is there, but not as for other inputs. Is it the answer?");
    const isEcho = fact.ways.some((way) => reply.printout.given.some((typed) => indexesOf(way, typed).length > 0));
    return !isEcho && holds(reply.lines) ? whenConstant(all) : MISSING;
  };
}

const squeezed = (text: string) => linesOf(text).join(" ");
const keepsCase = (fact: TextFact, way: string) => fact.keepsCase || /^[A-Z]\W?$/.test(way);

function isIt(fact: TextFact, text: string): boolean {
  return fact.ways.some(
    (way) => squeezed(way) === text || (!keepsCase(fact, way) && squeezed(way).toLowerCase() === text.toLowerCase()),
  );
}

function wholeIndexesOf(way: string, line: string, fact: TextFact): number[] {
  const { length } = squeezed(way);
  return indexesOf(squeezed(way), line).filter(
    (at) => !isMidWord(line, at) && !isMidWord(line, at + length) && isIt(fact, line.slice(at, at + length)),
  );
}

/** The templates of the lines that hold the expected text, the commonest first. */
function learnTemplates(all: Sighting<TextFact>[]): string[] {
  const found = all.flatMap(({ reply, fact, siblings }) => {
    const others = ofKind("text", siblings).flatMap(({ ways }) => ways.map(squeezed));
    return reply.ownLines.flatMap(({ text: line }) =>
      fact.ways.map(squeezed).flatMap((way) =>
        indexesOf(way, line).map((start) => ({
          way,
          isGlued: isMidWord(line, start) || isMidWord(line, start + way.length),
          template: templateAt(line, start, start + way.length, reply.printout.given.map(squeezed), others),
        })),
      ),
    );
  });
  // Text inside a longer word is there by chance, unless other texts stand in the same place: "Robinstays", "Lucystays".
  const sound = [...grouped(found, ({ template }) => template)].filter(
    ([, each]) => !each[0].isGlued || new Set(each.map(({ way }) => way)).size > 1,
  );
  return sound
    .sort((one, other) => other[1].length - one[1].length)
    .slice(0, MOST_TEMPLATES)
    .map(([template]) => template);
}

function fill(
  reply: Reply,
  templates: { template: string; fit: ReturnType<typeof fitting> }[],
): Map<string, PlacedText> {
  const given = reply.printout.given.map(squeezed);
  const slots = new Map<string, PlacedText>();
  for (const { template, fit } of templates) {
    const placed = reply.ownLines.flatMap((line) => fit(line, given) ?? []);
    if (placed.length === 0) continue;
    // A text may come a word at a time, as in a table.
    const words = placed.map(({ text }) => text).filter((text) => !text.includes(" "));
    slots.set(`${template}|all`, { ...placed[placed.length - 1], text: words.join(" ") });
    for (const [slot, each] of slotsOf(placed, () => template)) slots.set(slot, each);
  }
  return slots;
}

function isLabelled({ words = [] }: TextFact, line: Line, { lines }: Reply): boolean {
  if (words.length === 0) return false;
  const above = lines[lines.indexOf(line) - 1];
  const tokens = [...(above?.isConstant ? above.tokens : []), ...line.tokens];
  return tokens.some(({ text }) => words.some((word) => isFormOf(word, text)));
}

/** Behaviour cannot see what always stands beside a text, nor a right debug line beside a wrong answer. */
function byWords(sighting: Sighting<TextFact>, bound: PlacedText, all: Sighting<TextFact>[]): Finding {
  const { reply, fact } = sighting;
  const { line, start, end } = bound;
  const stray = strayInput(sighting, bound);
  if (stray) return stray;
  const isFromInput = reply.printout.given.some(
    (typed) => indexesOf(bound.text, typed).length > 0 && typed.length > bound.text.length,
  );
  // A word of the sentence may be run into the text. What looks like a piece of such texts may be a fault.
  const stuck = [
    isMidWord(line.text, start) && /\p{L}+$/u.exec(line.text.slice(0, start)),
    isMidWord(line.text, end) && /^\p{L}+/u.exec(line.text.slice(end)),
  ];
  const isJunk = (letters: string) =>
    letters.length < 2 ||
    letters === "null" ||
    all.filter((each) => each.fact.ways[0].includes(letters)).length > all.length / 3 ||
    new Set(all.map((each) => each.fact.expected)).size < 3;
  if (!isFromInput && stuck.some((letters) => letters && isJunk(letters[0])))
    return review("The text is right, but has letters stuck to it.");
  const before = line.tokens.findLast((token) => token.end <= start && token.text.length > 1);
  if (
    before?.kind === "word" &&
    !line.echo.includes(before) &&
    end - start === bound.text.length &&
    before.end >= start - 3 &&
    DENIAL.test(before.text)
  )
    return review(`It denies "${bound.text}".`);

  const isAnswerLine = isLabelled(fact, line, reply);
  const rivals = reply.ownLines.filter((other) =>
    reply.lines.indexOf(other) > reply.lines.indexOf(line)
      ? !isAnswerLine || isLabelled(fact, other, reply)
      : other !== line && !isAnswerLine && isLabelled(fact, other, reply),
  );
  const garbled = rivals.length > 0 ? nearMissIn(rivals, sighting) : undefined;
  return garbled ? review(`It prints the right text, but also "${garbled}". Is that its answer?`) : PASS;
}

/** A word that is nearly one of the expected text's, and is neither typed nor expected nor usual. */
function nearMissIn(lines: Line[], { reply, fact, siblings }: Sighting<TextFact>): string | undefined {
  const wanted = wordsOf(fact.ways[0]);
  const known = wordsOf([...reply.printout.given, ...ofKind("text", siblings).flatMap(({ ways }) => ways)].join(" "));
  const isUsual = (word: string) =>
    reply.habits.usualReplies.filter((other) => other.lines.some(({ text }) => indexesOf(word, text).length > 0))
      .length >
    reply.habits.size / 3;
  return lines
    .flatMap(({ text }) => wordsOf(text))
    .find(
      (word) =>
        !known.includes(word) &&
        wanted.some((each) => distance(each, word) < Math.max(each.length, word.length) / 2) &&
        !isUsual(word),
    );
}
