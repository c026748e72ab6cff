// The conversation of `new --from`.
import { existsSync, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { Failure } from "../failure.ts";
import { mainMethodOf, nameOf, type Source, withDependencies } from "../java/source.ts";
import { NO_EXTRAS, Program } from "../marking/running/program.ts";
import { compileFailure } from "../marking/running/trouble.ts";
import { parseSubmission, type Workspace } from "../marking/running/workspace.ts";
import { assignmentText, type Recorded, recordRun } from "../models/record.ts";
import { openSubmission } from "../submissions/submission.ts";
import { withMarker } from "./marker.ts";
import { warn, write } from "./output.ts";
import { openTerminal } from "./terminal.ts";

const LARGEST_DATA_FILE = 2 ** 20;

/** Gives the files of a new assignment, by their paths in its folder. */
export async function recordAssignment(from: string, title: string, sandbox: boolean) {
  const isFolder = statSync(from).isDirectory();
  if (!isFolder && !/\.java$/i.test(from)) throw new Failure(`${from} is neither a .java file nor a folder.`);
  const folder = isFolder ? from : dirname(from);
  const names = (await readdir(folder)).filter(
    (name) => existsSync(join(folder, name)) && statSync(join(folder, name)).isFile(),
  );
  const submission = isFolder
    ? await openSubmission([from])
    : {
        name: from,
        extras: [],
        files: await Promise.all(
          names
            .filter((name) => /\.java$/i.test(name))
            .map(async (path) => ({ path, bytes: await readFile(join(folder, path)) })),
        ),
      };
  const all = await parseSubmission(submission);
  const [main, other] = all.filter((source) => mainMethodOf(source) && (isFolder || source.path === basename(from)));
  if (!main)
    throw new Failure(`${from} has no main method. For classes, start from plain "answerkey new", and use "run".`);
  if (other) throw new Failure(`${from} has a main method in both ${main.path} and ${other.path}. Name one of them.`);
  const sources = withDependencies(main, all);

  // The solution may open any small file that lies beside it. Those that it names, or is told of, are kept.
  const beside = names.filter(
    (name) => !/^\.|\.(java|class|jar|zip)$/i.test(name) && statSync(join(folder, name)).size <= LARGEST_DATA_FILE,
  );

  const bare = { id: "new", title, questions: [] };
  const cases = await withMarker(sandbox, async (marker) =>
    (await marker()).withWorkspace(sources, bare, (workspace) => recordCases(main, workspace, folder, beside)),
  );

  const said = [...sources.map(({ code }) => code), JSON.stringify(cases)].join("\n");
  const data = beside.filter((name) => said.includes(name));
  const files = new Map<string, Uint8Array | string>([
    [
      "assignment.yaml",
      assignmentText(
        title,
        data.map((name) => `data/${name}`),
        cases,
      ),
    ],
  ]);
  for (const { path, bytes } of submission.files)
    if (sources.some((source) => source.path === path)) files.set(`solution/${path}`, bytes);
  for (const name of data) files.set(`data/${name}`, await readFile(join(folder, name)));
  return { files, cases: cases.length };
}

async function recordCases(main: Source, workspace: Workspace, folder: string, beside: string[]): Promise<Recorded[]> {
  const answer = await workspace.answerIn(main);
  if (answer.build.kind !== "built") {
    throw new Failure(
      `${answer.build.source.path}, line ${answer.build.line}: ${compileFailure(answer.build).evidence?.problem}`,
    );
  }
  const program = new Program<never>(answer, workspace.runner, [], {
    ...NO_EXTRAS,
    linesFor: () => [],
    settingFor: () => ({}),
  });
  const code = answer.sources.map((source) => source.code).join("\n");
  const opensFiles = /\b(File\w*|Paths?)\b/.test(code);
  const files = Object.fromEntries(
    await Promise.all(
      (opensFiles ? beside : []).map(async (name) => [name, await readFile(join(folder, name), "base64")]),
    ),
  );
  const draws = /random|shuffle/i.test(code);
  const takesArgs = usesArguments(main);

  const terminal = openTerminal();
  const cases: Recorded[] = [];
  write(
    "Run it a few times, with inputs that reach each of its answers. End the input (Ctrl-D) at the start of a run to stop.\n",
  );
  try {
    for (let run = 1; ; run++) {
      write(`\n--- Run ${run} ---\n`);
      const typed = takesArgs ? await terminal.readLine("Arguments: ") : "";
      if (typed === undefined) break;
      const args = [...typed.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
      const { lines, transcript, hasEnded } = await recordRun(program, { args, seed: run, files }, terminal);
      if (hasEnded && lines.length === 0 && !takesArgs) break;
      if (transcript.trouble) warn(`\nThis run is left out. ${transcript.trouble.evidence?.problem}`);
      else
        cases.push({
          ...(args.length > 0 && { args }),
          ...(draws && { seed: String(run) }),
          ...(lines.length > 0 && { input: lines }),
        });
      // With nothing to type, one run is as good as any number, or a few are if it draws.
      if (lines.length === 0 && !takesArgs && (!draws || run >= 5)) break;
    }
  } finally {
    terminal.close();
  }
  if (cases.length === 0) throw new Failure("No run was completed, so nothing was written.");
  return cases;
}

function usesArguments(source: Source): boolean {
  const main = mainMethodOf(source);
  const [parameter] = main?.child("parameters")?.all("formal_parameter", "variable_declarator") ?? [];
  return (
    !!parameter &&
    !!main
      ?.child("body")
      ?.all("identifier")
      .some(({ text }) => text === nameOf(parameter))
  );
}
