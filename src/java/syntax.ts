import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { assetPath } from "../assets.ts";

/** Parsing gives up after this much CPU time, which is several times what the densest Java takes. */
const SPARE_MICROS = 1_000_000;
const MICROS_A_CHARACTER = 8;
/** Reading the CPU time costs more than the parser does between two calls. */
const CALLS_A_LOOK = 4;
/** Nodes below this depth are left out, so that no walk up or down the tree is long. */
const DEEPEST = 500;

/** A named node of a parse tree. Its `type` and `field` are those of the tree-sitter-java grammar. */
export class SyntaxNode {
  readonly children: SyntaxNode[] = [];
  #byType: Map<string, SyntaxNode[]> | undefined;

  constructor(
    readonly type: string,
    /** Its role in its parent, such as "name" or "body". */
    readonly field: string | null,
    readonly start: number,
    readonly end: number,
    /** Counted from 1. */
    readonly line: number,
    readonly parent: SyntaxNode | undefined,
    private readonly source: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.type.endsWith("_comment");
  }

  /** What stands before it on its first line. */
  get lead(): string {
    return this.start === 0 ? "" : this.source.slice(this.source.lastIndexOf("\n", this.start - 1) + 1, this.start);
  }

  child(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  childrenOf(type: string): SyntaxNode[] {
    this.#byType ??= groupedByType(this.children);
    return this.#byType.get(type) ?? [];
  }

  /** The nodes of these types at or below this one, in source order. With no types, all of them. */
  all(...types: string[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    const ahead: SyntaxNode[] = [this];
    for (let node = ahead.pop(); node; node = ahead.pop()) {
      if (types.length === 0 || types.includes(node.type)) found.push(node);
      for (let at = node.children.length - 1; at >= 0; at--) ahead.push(node.children[at]);
    }
    return found;
  }

  /** The nearest node of these types above this one. */
  within(...types: string[]): SyntaxNode | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }
}

function groupedByType(nodes: SyntaxNode[]): Map<string, SyntaxNode[]> {
  const groups = new Map<string, SyntaxNode[]>();
  for (const node of nodes) {
    if (!groups.get(node.type)?.push(node)) groups.set(node.type, [node]);
  }
  return groups;
}

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  await Parser.init({ locateFile: () => assetPath("web-tree-sitter.wasm") });
  return new Parser().setLanguage(await Language.load(assetPath("tree-sitter-java.wasm")));
}

/** Parses Java, recovering from errors. Only javac decides what is valid. */
export async function parseJava(text: string): Promise<{ tree: SyntaxNode; hasErrors: boolean }> {
  loading ??= loadParser();
  const parser = await loading;
  // The grammar is older than `import module`, so it is shown an ordinary import of the same length.
  const shown = text.replace(/\b(import[ \t]+)module(?=[ \t]+\w)/g, "$1      ");
  // Recovering from some nonsense, such as thousands of unclosed comments, takes quadratic time.
  const deadline = process.cpuUsage().user + SPARE_MICROS + MICROS_A_CHARACTER * text.length;
  let calls = 0;
  const progressCallback = () => ++calls % CALLS_A_LOOK === 0 && process.cpuUsage().user > deadline;
  const parsed = parser.parse(shown, null, { progressCallback });
  if (!parsed) {
    parser.reset();
    return { tree: rootOf(text), hasErrors: true };
  }
  const cursor = parsed.walk();
  const result = { tree: copyTree(cursor, text), hasErrors: parsed.rootNode.hasError };
  cursor.delete();
  parsed.delete();
  return result;
}

function rootOf(text: string): SyntaxNode {
  return new SyntaxNode("program", null, 0, text.length, 1, undefined, text);
}

/** A plain copy is quick to search and needs no freeing. */
function copyTree(cursor: TreeCursor, text: string): SyntaxNode {
  const root = rootOf(text);
  let parent = root;
  let depth = 1;
  let line = 1;
  let nextBreak = text.indexOf("\n");
  if (!cursor.gotoFirstChild()) return root;
  while (true) {
    if (cursor.nodeIsNamed) {
      const start = cursor.startIndex;
      for (; nextBreak >= 0 && nextBreak < start; line++) nextBreak = text.indexOf("\n", nextBreak + 1);
      const node = new SyntaxNode(cursor.nodeType, cursor.currentFieldName, start, cursor.endIndex, line, parent, text);
      parent.children.push(node);
      if (depth < DEEPEST && cursor.gotoFirstChild()) {
        parent = node;
        depth++;
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (!parent.parent) return root;
      cursor.gotoParent();
      parent = parent.parent;
      depth--;
    }
  }
}
