import { parseJava, type SyntaxNode } from "./syntax.ts";

/** A student's .java file, parsed. */
export interface Source {
  path: string;
  /** With LF line ends. */
  text: string;
  tree: SyntaxNode;
  hasErrors: boolean;
  /** The text with its comments blanked out. */
  code: string;
  comments: SyntaxNode[];
  /** Its classes, interfaces, enums and records, nested ones included. */
  types: SyntaxNode[];
  /** The names in it that may be those of types. */
  mentions: Set<string>;
}

const TYPES = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

export async function parseSource(path: string, text: string): Promise<Source> {
  const { tree, hasErrors } = await parseJava(text);
  const comments = tree.all("line_comment", "block_comment");
  const code = applyEdits(
    text,
    comments.map((comment) => ({ start: comment.start, end: comment.end, text: blanked(comment.text) })),
  );
  return { path, text, tree, hasErrors, code, comments, types: tree.all(...TYPES), mentions: mentionsIn(tree) };
}

/** Spaces of the same shape, so that what follows keeps its line and column. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let copiedTo = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    result += text.slice(copiedTo, edit.start) + edit.text;
    copiedTo = edit.end;
  }
  return result + text.slice(copiedTo);
}

export function nameOf(declaration: SyntaxNode): string {
  return declaration.child("name")?.text ?? "";
}

export function packageOf(source: Source): string {
  const declaration = source.tree.childrenOf("package_declaration").at(0);
  return declaration?.children.findLast((node) => node.type.endsWith("identifier"))?.text ?? "";
}

/** The name under which the JVM knows a type: `pack.Outer$Inner`. */
export function binaryName(source: Source, type: SyntaxNode): string {
  if (type === source.tree) return compactName(source);
  const outer = enclosingType(type);
  if (outer) return `${binaryName(source, outer)}$${nameOf(type)}`;
  return [packageOf(source), nameOf(type)].filter(Boolean).join(".");
}

/** A file may be called anything, and this name can be no other class's. */
function compactName({ path }: Source): string {
  return `${path.replace(/^.*\/|\.java$/gi, "").replace(/^(?=\d)|\W/g, "_")}_java`;
}

/** In a compact source file, which declares no class around its methods, that is the file's root. */
export function enclosingType(node: SyntaxNode): SyntaxNode | undefined {
  const type = node.within(...TYPES, "program");
  return type?.type !== "program" || hasOwnMain(type) ? type : undefined;
}

export function isCompact({ tree }: Source): boolean {
  return hasOwnMain(tree);
}

function hasOwnMain(root: SyntaxNode): boolean {
  return root.childrenOf("method_declaration").some((method) => nameOf(method) === "main");
}

export function mainMethodOf(source: Source): SyntaxNode | undefined {
  return source.tree.all("method_declaration").find((method) => nameOf(method) === "main");
}

export function lineOf(source: Source, line: number): { file: string; line: number; text: string } {
  return { file: source.path, line, text: (source.text.split("\n")[line - 1] ?? "").trim().slice(0, 200) };
}

/** A file, and the others that it needs. Of two that declare a name, the nearer one serves. */
export function withDependencies(source: Source, all: Source[]): Source[] {
  const folderOf = ({ path }: Source) => path.slice(0, path.lastIndexOf("/") + 1);
  const nearness = (other: Source) =>
    2 * Number(packageOf(other) === packageOf(source)) + Number(folderOf(other) === folderOf(source));
  const homes = new Map<string, Source>();
  for (const file of all.toSorted((one, other) => nearness(other) - nearness(one)).reverse()) {
    for (const type of file.types) homes.set(nameOf(type), file);
  }
  const needed = [source];
  const declared = new Set(source.types.map(nameOf));
  for (const file of needed) {
    for (const name of file.mentions) {
      const home = declared.has(name) ? undefined : homes.get(name);
      if (!home) continue;
      needed.push(home);
      for (const type of home.types) declared.add(nameOf(type));
    }
  }
  return needed;
}

function mentionsIn(tree: SyntaxNode): Set<string> {
  const variables = new Set(tree.all("variable_declarator", "formal_parameter").map(nameOf));
  const mentions = tree.all("type_identifier", "identifier").filter((node) => {
    return node.type === "type_identifier" || (node.field !== "name" && !variables.has(node.text));
  });
  return new Set(mentions.map((node) => node.text));
}
