// Judges computed text: by what stands in the hole of the template that it is bound to.
import { review } from "../finding.ts";
import { grouped, slotsOf } from "../reading/number-slots.ts";
import { remembering } from "../reading/remembering.ts";
import type { Line, Reply } from "../reading/reply.ts";
import { fitting, indexesOf, isMidWord, type PlacedText, templateAt } from "../reading/text-slots.ts";
import { linesOf } from "../reading/tokens.ts";
import {
  AMONG_OTHERS,
  Binding,
  IN_ODD_PLACE,
  inListing,
  MISSING,
  MORE_THAN_USUAL,
  WRONG,
  whenConstant,
} from "./binding.ts";
import { type Judge, ofKind, type Sighting, type TextFact } from "./facts.ts";
import { isOnlyInEcho } from "./stray-input.ts";
import { isLabelled, judgeSurroundings } from "./text-surroundings.ts";

/** A program has a few ways to give an answer. More would be lines that hold it by chance. */
const MOST_TEMPLATES = 24;

export function judgeTexts(all: Sighting<TextFact>[]): Judge<TextFact> {
  const templates = learnTemplates(all).map((template) => ({ template, fit: fitting(template) }));
  const slotsIn = remembering((reply: Reply) => fill(reply, templates));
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

  const hasSecondAnswer = ({ reply, siblings }: Sighting<TextFact>, slot = "") => {
    const template = slot.slice(0, slot.lastIndexOf("|"));
    if (slot.endsWith("|all") || !/\p{L}/u.test(template)) return false;
    const ends = [0, -1].flatMap((at) => slotsIn(reply).get(`${template}|${at}`) ?? []);
    const isSpare = ({ text }: PlacedText) => !ofKind("text", siblings).some((each) => isIt(each, text));
    return (
      ends.some(isSpare) && all.filter((each) => slotsIn(each.reply).has(`${template}|0/1`)).length > all.length / 2
    );
  };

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
      const linesLike = (name: string) => Number(/\/(\d+)$/.exec(name)?.[1] ?? 0);
      const places = [...slots].filter(([name, { text }]) => linesLike(name) > 0 && isIt(fact, text));
      const isListed =
        places.length > 0 && places.every(([name]) => linesLike(name) > ofKind("text", sighting.siblings).length + 1);
      const cases = new Set(all.map((each) => each.reply)).size;
      // One reply cannot show that its other lines are of a kind with a line that is the text alone.
      const byChance = isListed && (cases > 1 || bound.text !== bound.line.text) && inListing({ seen, right }, cases);
      if (byChance) return byChance;
      // A word of the input stands in any echo of it, each time with other neighbours.
      const isUnsettled = cases > 1 && binding.slots.every((each) => binding.tallyOf(each).right <= cases / 2);
      if (isUnsettled && isOnlyInEcho(bound.text, reply)) return IN_ODD_PLACE;
      const isOther = ({ line, text }: PlacedText) =>
        line !== bound.line && !isIt(fact, text) && !isLabelled(fact, bound.line, reply);
      // A sentence with the text's own label that gives the answer to other inputs is a rival too.
      const isRival = (other: string, { line }: PlacedText) =>
        binding.isAlternative(other) ||
        (linesLike(other) === 1 && binding.tallyOf(other).right > 0 && isLabelled(fact, line, reply));
      const hasSeveral = [...slots].some(([other, placed]) => isOther(placed) && isRival(other, placed));
      if (hasSeveral) return review("It prints several answers. Which one is meant?");
      if (hasSecondAnswer(sighting, slot)) return MORE_THAN_USUAL;
      return judgeSurroundings(sighting, bound, all);
    }
    const elsewhere = [...slots].filter(([, placed]) => placed !== bound && isIt(fact, placed.text));
    // A text that no other case has, with more in its hole than belongs there: "io came to Toronto".
    const isUnique = all.filter((each) => each.fact.expected === fact.expected).length === 1;
    if (right > 2 && isUnique && elsewhere.some(([, { line }]) => line === bound?.line)) return WRONG;
    if (elsewhere.some(([other]) => binding.isNeverWrong(other) && !other.endsWith("|all"))) return IN_ODD_PLACE;
    const hasEveryWord = () =>
      fact.ways[0]
        .split(" ")
        .every((word) =>
          reply.ownLines.some(({ text }) => wholeIndexesOf(word, text, { ...fact, ways: [word] }).length > 0),
        );
    if (slot?.endsWith("|all") && (bound?.text.length ?? 0) < fact.ways[0].length && hasEveryWord())
      return IN_ODD_PLACE;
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
