import type { Conveyed } from "../key.ts";
import type { ModelLine, Moment } from "./moments.ts";

/** One thing that a right answer conveys at one moment. */
export interface Lesson {
  moment: Moment;
  fact: Conveyed;
  /** The model's lines that it was learnt from. It is left out where `ignore` covers them all. */
  lines: ModelLine[];
}
