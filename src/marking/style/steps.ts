import { nameOf, type Source } from "../../java/source.ts";
import { headerRemarks } from "./header.ts";
import { type Remark, remarksIn, tellingWords, wordsIn } from "./prose.ts";
import { doesWork, NAMES_A_THING } from "./variables.ts";

const OUTLINE = /\b(algorithm|algorithme|steps|how it works|approach)\b/i;
const NUMBERED = /^(step ?\d|\d[.):])/i;
const OUTSIDE_METHODS = ["program", "class_body", "interface_body", "enum_body", "enum_body_declarations"];

/** How much a file says about its steps: 1 for each comment that explains one, less for a scrap, 2 for an outline. */
export function stepsExplained(source: Source): number {
  const header = headerRemarks(source).filter(({ isSure }) => isSure);
  const inHeader = new Set(header.map(({ first }) => first));
  const others = remarksIn(source).filter(({ first, isCode }) => !isCode && !inHeader.has(first));
  const outline = isOutline(header.flatMap(({ lines }) => lines)) ? 2 : 0;
  return others.reduce((sum, remark) => sum + worthOf(remark), outline);
}

function isOutline(lines: string[]): boolean {
  const start = lines.findIndex((line) => OUTLINE.test(line) || NUMBERED.test(line));
  return start >= 0 && tellingWords(lines.slice(start).join(" ")).length >= 8;
}

function worthOf({ first, lines, subject, isBeside }: Remark): number {
  const text = lines.join(" ");
  const words = wordsIn(text).length;
  if (tellingWords(text).length === 0 || /^(end|clos)/i.test(text)) return 0;
  if (isOutline(lines) && lines.length > 1) return 2;
  if (subject?.type === "method_declaration") return words >= 3 && nameOf(subject) !== "main" ? 1 : 0;
  if (OUTSIDE_METHODS.includes(first.parent?.type ?? "")) return 0;
  const worth = Math.min(1, words / 3);
  if (subject?.type !== "local_variable_declaration" || NUMBERED.test(text)) return worth;
  if (isBeside || NAMES_A_THING.test(text)) return 0;
  return worth * (doesWork(subject) || words >= 8 ? 0.5 : 0);
}
