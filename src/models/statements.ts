// Runs a case's `run` statements against anyone's classes. Each statement is a turn of the transcript.
import { Builds } from "../java/builds.ts";
import {
  applyEdits,
  binaryName,
  enclosingType,
  nameOf,
  packageOf,
  parseSource,
  type Source,
  withDependencies,
} from "../java/source.ts";
import type { SyntaxNode } from "../java/syntax.ts";
import { type Finding, fail } from "../marking/finding.ts";
import { type Setting, transcriptOf } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import type { Workspace } from "../marking/running/workspace.ts";
import type { Transcript } from "../marking/transcript.ts";

const BREAK = "\u241e";

interface Driver {
  source: Source;
  statements: string[];
}

export class Statements {
  private constructor(
    private readonly workspace: Workspace,
    private readonly drivers: Map<string, Driver>,
    private readonly builds: Builds,
  ) {}

  /** All the texts are compiled at once if they can be. */
  static async of(texts: string[], workspace: Workspace): Promise<Statements> {
    const { sources: provided = [], classes } = workspace.assignment.provided ?? {};
    const sources = [...workspace.sources, ...provided];
    const drivers = new Map<string, Driver>();
    for (const text of new Set(texts)) drivers.set(text, await driverOf(text, `AnswerkeyCase${drivers.size}`, sources));
    const all = [...sources, ...[...drivers.values()].map(({ source }) => source)];
    return new Statements(workspace, drivers, new Builds(workspace.compiler, all, classes));
  }

  /** The student's files that the statements need. */
  get sources(): Source[] {
    const own = this.workspace.sources;
    const needed = new Set([...this.drivers.values()].flatMap(({ source }) => withDependencies(source, own)));
    return own.filter((source) => needed.has(source));
  }

  async run(text: string, lines: string[], setting: Setting): Promise<Transcript> {
    const { source, statements } = this.drivers.get(text) as Driver;
    const build = await this.builds.of(source);
    if (build.kind !== "built") {
      const inCase = fail(
        `The case does not compile with these classes: ${build.message.replace(/;? *location: class (\S+\.)?AnswerkeyCase\d+/, "")}`,
      );
      return notRun(build.source === source && !build.isDoubtful ? inCase : compileFailure(build));
    }
    const className = binaryName(source, source.types[0]);
    const outcome = await this.workspace.runner.run({ build, className, lines, ...setting });
    const whole = transcriptOf(
      { ...outcome, stack: outcome.stack.filter((frame) => frame.source !== source) },
      lines,
      setting,
    );
    const printed = whole.turns
      .map((turn) => turn.printed)
      .join("")
      .split(BREAK)
      .slice(0, statements.length);
    const isCutShort = printed.length < statements.length;
    return {
      ...whole,
      given: [],
      turns: [{ printed: "" }, ...printed.map((each, at) => ({ typed: statements[at], printed: each }))],
      start: 1,
      trouble:
        whole.trouble ?? (isCutShort ? { ...fail("It exits, or waits for input."), trouble: "crash" } : undefined),
    };
  }
}

/** The transcript of a case that could not be started. */
export function notRun(finding: Finding): Transcript {
  const trouble: Finding = { ...finding, trouble: "crash" };
  return { input: "", given: [], turns: [{ printed: "" }], start: 0, hasReadAll: false, isWaiting: false, trouble };
}

async function driverOf(text: string, name: string, sources: Source[]): Promise<Driver> {
  const start = `class ${name} { public static void main(String[] args$) throws Throwable {\n`;
  // A last semicolon is easily left out in YAML.
  const plain = await parseSource(
    `${name}.java`,
    `${start}${text.trimEnd()}${/[;}]\s*$|\/\/.*\s*$/.test(text) ? "" : ";"}\n} }`,
  );
  const statements = plain.tree.all("block")[0]?.children.filter((node) => !node.isComment) ?? [];
  const insert = (at: number, inserted: string) => ({ start: at, end: at, text: inserted });
  const breaks = plain.hasErrors
    ? []
    : statements.slice(1).map((node) => insert(node.start, `System.out.print("${BREAK}"); `));
  // A static method that is called by its bare name may be in any class.
  const owners = plain.tree.all("method_invocation").flatMap((call) => {
    const owner = call.child("object") || ownerOf(nameOf(call), [plain]) ? undefined : ownerOf(nameOf(call), sources);
    return owner ? insert(call.start, `${nameOf(owner)}.`) : [];
  });
  const body = applyEdits(plain.text, [...breaks, ...owners]);
  const source = await parseSource(plain.path, `${headFor(body, sources)} ${body}`);
  return { source, statements: breaks.length > 0 ? statements.map((node) => node.text) : [text.trim()] };
}

function ownerOf(method: string, sources: Source[]): SyntaxNode | undefined {
  const declared = sources
    .flatMap(({ tree }) => tree.all("method_declaration"))
    .find((each) => nameOf(each) === method);
  return declared && enclosingType(declared);
}

/** It joins the package of the first class that it names, and imports the others that it names. */
function headFor(body: string, sources: Source[]): string {
  const classes = sources.flatMap((source) => {
    const home = packageOf(source);
    return source.types.map((type) => ({
      home,
      name: nameOf(type),
      path: binaryName(source, type).replaceAll("$", "."),
    }));
  });
  const named = [...new Set(body.match(/[\w$]+/g))].flatMap((word) => classes.find(({ name }) => name === word) ?? []);
  const home = named[0]?.home;
  const imports = named.flatMap((each) => (each.home ? `import ${each.path};` : []));
  return [home ? `package ${home};` : "", ...imports, "import java.util.*; import java.io.*;"].join(" ");
}
