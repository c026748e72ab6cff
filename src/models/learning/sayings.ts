// The sentences that the model says at some moments and not at others, though it was asked the same.
import { grouped } from "../../marking/reading/number-slots.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Piece } from "./literals.ts";
import type { ModelLine, Moment } from "./moments.ts";
import type { Wording } from "./parts.ts";
import type { Slot } from "./slots.ts";

/** Pieces of wording that always come together. */
export interface Saying {
  pieces: Piece[];
  texts: string[];
  /** The moments at which it is said, each with the lines that say it. */
  said: Map<Moment, ModelLine[]>;
}

/** What a saying is weighed against. */
export interface Surroundings {
  moments: Moment[];
  /** The slots that are required. */
  answers: Slot[];
  lexicon: Lexicon;
  commands: Set<string>;
  isDialogue: boolean;
}

/** "28 days" and "30 days" say the same, but "rock" is not the same after "You chose" as after "I chose". */
function keyOf(part: Wording, { parts }: ModelLine): string {
  const lead = part.piece.isTerm
    ? parts.findLast((other) => other.kind === "wording" && !other.piece.isTerm && other.start < part.start)
    : undefined;
  return `${lead?.text ?? ""} ${part.piece.text}`.replace(/\d+(\.\d+)?/g, "#");
}

/** In the order of the source, where rivals stand next to each other. `isFree` leaves out what is judged in other ways. */
export function sayingsIn(
  moments: Moment[],
  pieces: Piece[],
  lexicon: Lexicon,
  isFree: (part: Wording) => boolean,
): Saying[] {
  const uses = moments.flatMap((moment) =>
    moment.lines.flatMap((line) =>
      line.parts.flatMap((part) => {
        if (part.kind !== "wording" || !isFree(part)) return [];
        return { moment, line, key: keyOf(part, line), piece: part.piece, isPrompt: part.start >= line.promptAt };
      }),
    ),
  );
  const alike = {
    question: grouped(moments, ({ question }) => question),
    asked: grouped(moments, ({ asked }) => asked),
  };
  const index = new Map(moments.map((moment, at) => [moment, at]));
  const varying = [...grouped(uses, ({ key }) => key).values()].flatMap((each) => {
    const [{ piece }] = each;
    const said = new Map(
      [...grouped(each, ({ moment }) => moment)].map(([moment, some]) => [moment, some.map(({ line }) => line)]),
    );
    const isMeant =
      lexicon.entriesIn([piece.text]).length > 0 || (lexicon.isRefusal(piece.text) && !/^please/i.test(piece.text));
    if (each.some(({ isPrompt }) => isPrompt) && !isMeant) return [];
    // A program that refuses its input writes no file, so its case asks for none.
    const by = lexicon.isRefusal(piece.text) ? "asked" : "question";
    const varies = [...said.keys()].some((moment) => alike[by].get(moment[by])?.some((other) => !said.has(other)));
    const isLabel = each.every(({ line }) => line.parts.some(({ kind }) => kind !== "wording"));
    return varies && !isBanner(said, moments, isMeant && !isLabel) ? { piece, said } : [];
  });
  const placeOf = ({ piece }: { piece: Piece }) =>
    pieces.findIndex(
      (each) => each === piece || (piece.text.endsWith(each.text) && !pieces.includes(piece) && each.text.length > 3),
    );
  varying.sort((one, other) => placeOf(one) - placeOf(other));
  // In few cases, "Seven" may always come with "Red". Each is still one branch of a decision of its own.
  const momentsOf = ({ said }: { said: Saying["said"] }) => [...said.keys()].map((moment) => index.get(moment)).join();
  const decisions = grouped(varying, ({ piece }) => piece.branch?.of);
  const isDecision = (of?: string) => of !== undefined && new Set(decisions.get(of)?.map(momentsOf)).size > 1;
  const togetherIn = (each: (typeof varying)[number]) =>
    `${momentsOf(each)} ${isDecision(each.piece.branch?.of) ? each.piece.branch?.of : ""}`;
  return [...grouped(varying, togetherIn).values()].map((together) => ({
    pieces: together.map(({ piece }) => piece),
    texts: together.map(({ piece }) => piece.text),
    said: new Map(
      [...together[0].said.keys()].map((moment) => [moment, together.flatMap(({ said }) => said.get(moment) ?? [])]),
    ),
  }));
}

/** What opens every case is a menu when it comes again, and what ends every case is a goodbye. */
function isBanner(said: Saying["said"], moments: Moment[], isMeant: boolean): boolean {
  const runs = [...grouped(moments, ({ run }) => run)].filter(([run]) => !run.isStatements);
  const ended = runs.filter(([run]) => !run.isWaiting);
  const opens = runs.length > 0 && runs.every(([, each]) => said.has(each[0]));
  return opens || (!isMeant && ended.length > 0 && ended.every(([, each]) => said.has(each[each.length - 1])));
}

export function areRivals(one: Saying, other: Saying): boolean {
  return [...one.said.keys()].every((moment) => !other.said.has(moment));
}

/** The moments at which the model was asked what these sayings answer. */
export function occasionsOf(sayings: Saying[], moments: Moment[]): Moment[] {
  const questions = new Set(sayings.flatMap(({ said }) => [...said.keys()].map(({ question }) => question)));
  return moments.filter(({ question }) => questions.has(question));
}

export function merged(sayings: Saying[]): Saying {
  const said: Saying["said"] = new Map();
  for (const [moment, lines] of sayings.flatMap((each) => [...each.said]))
    said.set(moment, [...(said.get(moment) ?? []), ...lines]);
  return { pieces: sayings.flatMap(({ pieces }) => pieces), texts: sayings.flatMap(({ texts }) => texts), said };
}
