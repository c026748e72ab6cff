// What was learnt from the model: all that marking needs, as plain data without the model's code.
import type { Fact, OwnFact, Tolerance } from "../marking/judging/facts.ts";
import type { Construct } from "../marking/syntax-checks.ts";
import type { Case } from "./cases.ts";

interface Series {
  called: string;
  expected: string;
  turn?: number;
  items: string[];
  anyOrder?: boolean;
}

/** Computed texts in a row, such as names in order. */
export interface WordsFact extends Series {
  kind: "words";
}

/** A choice for each row, such as "pass" or "fail". Each item is one of the options. */
export interface VerdictsFact extends Series {
  kind: "verdicts";
  options: Record<string, string[]>;
}

/** A text, or a number with how near another must come to it. */
export type Item = string | ({ value: number } & Tolerance);

/** Values that stand in this order, with anything between them, or else anywhere in a written `file`. */
export interface OrderFact extends Omit<Series, "items"> {
  kind: "order";
  items: Item[];
  file?: string;
  /** Set if they must stand on the last line. */
  isLast?: boolean;
  /** Set if the spaces within them count. */
  keepsSpaces?: boolean;
}

/** Texts that must not stand under each other's labels. */
export interface LabelsFact extends Omit<Series, "items"> {
  kind: "labels";
  texts: { text: string; words: string[] }[];
}

export type Conveyed = (Exclude<Fact, OwnFact> | LabelsFact | WordsFact | VerdictsFact | OrderFact) & {
  /** Set on a choice that is ignored here. The case still shows how a program words the other answer. */
  isUnjudged?: boolean;
};

export interface KeyCase extends Case {
  /** Whether the model read to the end of the input. */
  endsInput: boolean;
}

export interface Expected {
  /** An index into the question's cases. */
  case: number;
  facts: Conveyed[];
  /** With `exact`, the lines to print, with null for one that is ignored. The facts then only find the program. */
  lines?: (string | null)[];
}

export interface KeyCriterion {
  id: string;
  title: string;
  points: number;
  hint?: string;
  needs?: string[];
  hidden?: boolean;
  manual?: boolean;
  uses: Construct[];
  expects: Expected[];
  /** Set in a shared file, in place of hidden cases. */
  isWithheld?: boolean;
}

export interface KeyQuestion {
  id: string;
  title: string;
  /** The provided file whose `main` the cases run, where students write only the classes behind it. */
  driver?: string;
  cases: KeyCase[];
  criteria: KeyCriterion[];
}

export interface Key {
  id: string;
  title: string;
  zipPrefix?: string;
  comments?: number;
  style?: number;
  /** The provided .java files and jars, and the data files: each path with its bytes in base64. */
  provided: Record<string, string>;
  data: Record<string, string>;
  questions: KeyQuestion[];
}

/** Whether a right answer has to say something for this fact. */
export function isRequired(fact: Conveyed): boolean {
  return fact.expected !== "";
}
