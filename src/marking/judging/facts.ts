// What a right reply conveys, as plain data. questions/facts.ts has the functions that authors call.
import type { Finding } from "../finding.ts";
import type { Reply } from "../reading/reply.ts";

interface Named {
  /** What the student is told was expected. */
  expected: string;
  /** Facts of one name are bound together, to one slot of a program's output. */
  called?: string;
  /** In a dialogue: after how many typed lines it is due. It is looked for from there up to the next fact's turn. */
  turn?: number;
}

export interface Tolerance {
  within?: number;
  /** How many decimals the reference printed. A number then agrees as far as both are printed. */
  decimals?: number;
}

export interface NumberFact extends Named, Tolerance {
  kind: "number";
  value: number;
  /** Labels that it may stand under. */
  words?: string[];
  /** Labels that it must not stand under. */
  unlike?: string[];
  alsoRight?: number[];
  /** With `mayGoUnsaid`: set if silence is right even in a program that never gives this number. */
  isOptional?: boolean;
  /** Set if leaving it out is right too, as with 0 points. */
  mayGoUnsaid?: boolean;
  /** Other right values, given what the program itself printed for another number. */
  follows?: { called: string; by(printed: number): number[] };
}

/** Numbers that a right program may print besides the answer, such as a subtotal. Nothing requires them. */
export interface AsideFact extends Named {
  kind: "aside";
  /** Set if a right program may print still other numbers, of which nothing is known. */
  isPartial?: boolean;
  values: number[];
  /** Computed texts that it may print besides. */
  texts?: string[];
  words: string[];
}

export interface ListFact extends Named, Tolerance {
  kind: "list";
  values: number[];
  anyOrder?: boolean;
  /** On an empty list: set if silence is right even in a program that never gives this list. */
  isOptional?: boolean;
}

export interface TextFact extends Named {
  kind: "text";
  /** The text, and then the other ways to say it. */
  ways: string[];
  keepsCase?: boolean;
  words?: string[];
}

export interface ChoiceFact extends Named {
  kind: "choice";
  chosen: string;
  /** Each option, with the words that say it. An option without words is chosen by naming none of the others. */
  options: Record<string, string[]>;
  /** Set if the options would hardly change places, as two error messages, so that telling them apart is enough. */
  anyWords?: boolean;
}

export interface WhetherFact extends Named {
  kind: "whether";
  isSo: boolean;
  /** The words that say yes and those that say no, unless they are denied. */
  words: string[];
  opposites: string[];
  /** The names of what it is said of, where a program says it of several things: "2" and "two". */
  about?: string[];
  /** Words that hint at a yes without saying it, as a colour hints that a card was accepted. */
  hints?: string[];
  /** Words that suggest a no as loosely as a denial does, such as "sorry" and "must". */
  objections?: string[];
  mayGoUnsaid?: boolean;
}

export interface SequenceFact extends Named {
  kind: "sequence";
  items: string[];
}

export interface DrawingFact extends Named {
  kind: "drawing";
  lines: string[];
}

export interface OwnFact extends Named {
  kind?: undefined;
  /** `replyTo` gives the reply to another of the question's inputs. */
  holdsIn(reply: Reply, replyTo: (input: unknown) => Reply): boolean | Finding;
}

export type Fact =
  NumberFact | AsideFact | ListFact | TextFact | ChoiceFact | WhetherFact | SequenceFact | DrawingFact | OwnFact;

/** One fact of one case, beside what the program printed. */
export interface Sighting<Kind extends Fact = Fact> {
  reply: Reply;
  fact: Kind;
  /** All that is expected of this reply, by any check and under any fair reading. */
  siblings: Fact[];
}

/** Judges sightings of one name, once it has learnt from all of them. */
export type Judge<Kind extends Fact> = (sighting: Sighting<Kind>) => Finding;

export function ofKind<Kind extends Fact["kind"]>(kind: Kind, facts: Fact[]) {
  return facts.filter((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}

/** Every number that a reply is known to have a use for. */
export function valuesIn(facts: Fact[]): number[] {
  const values: number[] = [];
  for (const fact of facts) {
    if (fact.kind === "number") values.push(fact.value);
    else if (fact.kind === "list" || fact.kind === "aside") values.push(...fact.values);
  }
  return values;
}
