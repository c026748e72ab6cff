import { DENIAL, type Fact, fail, lineOf, type Program, type Reply, review, troubleIn } from "../../marking/index.ts";
import { describeUnoCard, parseUnoCard, UNO_CARDS, type UnoCard } from "../../programs/uno/rules.ts";
import { names, otherWords, termsIn, termsOf, wordsAboutCard } from "./uno-terms.ts";

const REJECTION =
  /invalid|\bnot (an? )?(valid|correct|real|legal|uno|card)|error|incorrect|wrong|unknown|illegal|unrecogni|no such|not exist|n.t exist|too (long|many|short)|try again/i;

function cardFor(code: string): UnoCard | undefined {
  const answer = parseUnoCard(code);
  return answer.kind === "card" ? answer.card : undefined;
}

export function namesACard(reply: Reply, code: string): boolean {
  const named = termsIn(reply.text);
  const wanted = termsOf(cardFor(code) as UnoCard);
  return (
    wanted.some((term) => named.includes(term)) && named.some((term) => /Red|Blue|Green|Yellow|Skip|Draw/.test(term))
  );
}

export async function describes(code: string, program: Program<string>): Promise<Fact> {
  const card = cardFor(code) as UnoCard;
  const samples = await Promise.all(program.samples.map((sample) => program.reply(sample)));
  return {
    expected: describeUnoCard(card),
    holdsIn(reply) {
      if (!names(card, reply)) return hasWordOfItsOwn(card, reply, samples) && review("Does this name the card?");
      const complaint = reply.lines.find(({ text }) => REJECTION.test(text) && !/\b(if|no errors?)\b/i.test(text));
      return complaint ? fail("It names the card, but rejects it too.") : true;
    },
  };
}

/** Nothing in the reply is wrong, and where a term is missing it has a word that the marker does not know. */
function hasWordOfItsOwn(card: UnoCard, reply: Reply, samples: Reply[]): boolean {
  const usualWords = samples.filter((sample) => termsIn(sample.text).length > 1).flatMap(otherWords);
  const named = termsIn(wordsAboutCard(reply));
  const own = otherWords(reply).filter((word) => !usualWords.includes(word));
  const isSound = named.every((term) => termsOf(card).includes(term)) && !troubleIn(reply.exchange.outcome);
  const isRefusal = REJECTION.test(reply.text) || DENIAL.test(reply.text) || /valid/i.test(own.join(" "));
  return isSound && !isRefusal && own.length > 0 && own.length <= 2;
}

/** The reply says the same as the reply to the same card in capitals, whether that is right or not. */
export async function answersAsInCapitals(code: string, program: Program<string>): Promise<Fact> {
  const capitals = await program.reply(code.toUpperCase());
  // In a program that names no card at all, sameness would show nothing.
  const samples = await Promise.all(program.samples.map((sample) => program.reply(sample)));
  const namesAnyCard = samples.some((reply) => termsIn(reply.text).length > 0);
  const gist = (reply: Reply) =>
    String([REJECTION.test(reply.text), termsIn(wordsAboutCard(reply)), reply.exchange.outcome.ending === "crashed"]);
  return {
    expected: `the same as for ${code.toUpperCase()}: ${capitals.shown}`,
    holdsIn: (reply) => namesAnyCard && gist(reply) === gist(capitals),
  };
}

/** A rejection needs no set words: it is whatever the program says that it never says of a card. */
export async function rejects(code: string, program: Program<string>): Promise<Fact> {
  const saidOfCards = await vocabularyOf(program);
  // With the colour first it may be rejected, or read the other way round.
  const reversed = cardFor([...code].reverse().join(""));
  const start = cardFor(code.slice(0, 2));
  return {
    expected: `a message that ${code} is ${code.length > 2 ? "not in the required format" : "not a valid card"}`,
    holdsIn(reply) {
      if (reversed && names(reversed, reply)) return true;
      const { outcome, after } = reply.exchange;
      const newWords = otherWords(reply).filter((word) => !saidOfCards.has(word));
      const saysNo = reply.lines.some(({ text }) => REJECTION.test(text)) || DENIAL.test(newWords.join(" "));
      if (start && names(start, reply) && !/e\.g|example|like|such as|mean/i.test(reply.text)) {
        return (saysNo || newWords.length > 1) && review("It complains, and then describes a card all the same.");
      }
      if (saysNo || throwsOnPurpose(reply)) return true;
      if (troubleIn(outcome)) return false;
      if (newWords.length > 0)
        return newWords.length > 1 || termsIn(wordsAboutCard(reply)).length === 0 || review("Is this a rejection?");
      const asksAgain =
        outcome.ending === "waiting" && termsIn(reply.text).length === 0 && !/again|another|y\W+n/i.test(after);
      return (asksAgain || /\?\?/.test(reply.text)) && review("Is this meant as a rejection?");
    },
  };
}

const vocabularies = new WeakMap<Program<string>, Set<string>>();

async function vocabularyOf(program: Program<string>): Promise<Set<string>> {
  const known = vocabularies.get(program);
  if (known) return known;
  const words = new Set<string>();
  for (const card of UNO_CARDS) {
    const reply = await program.reply(card.code);
    if (troubleIn(reply.exchange.outcome)?.trouble === "hang") break;
    const isDescription =
      termsIn(wordsAboutCard(reply)).some((term) => termsOf(card).includes(term)) && !REJECTION.test(reply.text);
    if (isDescription) for (const word of otherWords(reply)) words.add(word);
  }
  vocabularies.set(program, words);
  return words;
}

function throwsOnPurpose({ exchange }: Reply): boolean {
  const [place] = exchange.outcome.stack;
  return (
    exchange.outcome.ending === "crashed" &&
    place !== undefined &&
    /\bthrow\b/.test(lineOf(place.source, place.line).text)
  );
}
