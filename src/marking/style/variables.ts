import { nameOf, type Source } from "../../java/source.ts";
import type { SyntaxNode } from "../../java/syntax.ts";
import { partsOf, type Remark, remarksIn, tellingWords } from "./prose.ts";

export interface Declaration {
  node: SyntaxNode;
  /** It is "doubtful" if its comment only says its name again, or may be about a step. */
  comment: "described" | "doubtful" | "none";
}

/** A remark's telling words, in lower case. */
interface Note {
  words: Set<string>;
  namesAThing: boolean;
}

/** "The letter that was typed" is about a variable, where "read the letter" is about a step. */
export const NAMES_A_THING = /^(the|an?|this)\b/i;
const DECLARATIONS = ["local_variable_declaration", "field_declaration"];
/** An entry in a list of variables, such as "total - the price so far". */
const ENTRY = /(?:^|[,;:] )(?:\w+ )?(\w+(?:, ?\w+){0,9}) ?(?:[-–:=(]| is | holds | stores | {2})/g;

/** A file's declarations, but for a loop's counter and the Scanner, which explain themselves. */
export function declarationsIn(source: Source): Declaration[] {
  const remarks = remarksIn(source).filter(({ isCode }) => !isCode);
  const listed = new Set(remarks.flatMap(({ lines }) => lines.flatMap(namesListedIn)));
  const beside = notesBySubject(remarks.filter(({ isBeside }) => isBeside));
  const above = notesBySubject(remarks.filter(({ isBeside }) => !isBeside));

  const all = source.tree.all(...DECLARATIONS).filter((node) => node.parent?.type !== "for_statement");
  let first = all[0];
  return all.flatMap((node, at) => {
    // One comment may head declarations that follow one another with no empty line.
    if (at === 0 || above.has(node) || !isRightAfter(source, all[at - 1], node)) first = node;
    if (isScanner(node)) return [];
    const names = node.children.filter(({ type }) => type === "variable_declarator").map(nameOf);
    if (names.some((name) => listed.has(name))) return { node, comment: "described" };
    const parts = new Set(names.flatMap(partsOf));
    const own = beside.get(node);
    const comment = own ? weigh(own, parts) : "none";
    const heading = above.get(first);
    return { node, comment: heading && comment !== "described" ? weighHeading(heading, first, parts) : comment };
  });
}

function notesBySubject(remarks: Remark[]): Map<SyntaxNode | undefined, Note> {
  const notes = remarks.map(({ subject, lines }) => {
    const words = new Set(tellingWords(lines.join(" ").toLowerCase()));
    return [subject, { words, namesAThing: NAMES_A_THING.test(lines[0]) }] as const;
  });
  return new Map(notes.filter(([, { words }]) => words.size > 0));
}

function weigh({ words }: Note, nameParts: Set<string>): Declaration["comment"] {
  return words.size > nameParts.size || [...words].some((word) => !nameParts.has(word)) ? "described" : "doubtful";
}

/** A comment above a Scanner or a calculation is most likely about that, unless it speaks of the variable. */
function weighHeading(heading: Note, first: SyntaxNode, nameParts: Set<string>): Declaration["comment"] {
  if ([...nameParts].some((part) => heading.words.has(part))) return weigh(heading, nameParts);
  if (isScanner(first)) return "none";
  return doesWork(first) && !heading.namesAThing ? "doubtful" : "described";
}

function isRightAfter({ code }: Source, before: SyntaxNode, after: SyntaxNode): boolean {
  const between = code.slice(before.end, after.start);
  return between.trim() === "" && between.indexOf("\n") === between.lastIndexOf("\n");
}

function namesListedIn(line: string): string[] {
  const entries = [...line.matchAll(ENTRY)];
  const explained = entries.filter(({ 0: entry, index }) => tellingWords(line.slice(index + entry.length)).length > 0);
  return explained.flatMap(([, names]) => names.split(/, ?/));
}

export function isScanner(declaration: SyntaxNode): boolean {
  const made = declaration.child("declarator")?.child("value");
  return [declaration, made].some((node) => node?.child("type")?.text.endsWith("Scanner"));
}

export function doesWork(declaration: SyntaxNode): boolean {
  return /invocation|binary|ternary|cast|switch|access/.test(
    declaration.child("declarator")?.child("value")?.type ?? "",
  );
}
