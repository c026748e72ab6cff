import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { SingleBar } from "cli-progress";
import { decide } from "../../cohort/decide.ts";
import { openDownload } from "../../cohort/download.ts";
import { type HandIn, takeRoll } from "../../cohort/hand-ins.ts";
import { markAll, sampleOf } from "../../cohort/mark-all.ts";
import { FILES, OutFolder } from "../../cohort/out-folder.ts";
import { writeFeedback, writeGradebook, writeReports } from "../../cohort/publish.ts";
import { classSummary, gradebookSummary } from "../../cohort/summary.ts";
import { Failure } from "../../failure.ts";
import { readGradebook } from "../../lms/gradebook.ts";
import { moodle } from "../../lms/moodle.ts";
import { count, excerpt, printable } from "../../text.ts";
import { chooseAssignment } from "../assignment.ts";
import { javaVersion, startMarker } from "../marker.ts";
import { warn, write } from "../output.ts";

interface Options {
  out: string;
  assignment?: string;
  gradebook?: string;
  column?: string;
  overwrite?: boolean;
  review?: "pass";
  fresh?: boolean;
  sandbox: boolean;
}

export async function mark(path: string, options: Options): Promise<void> {
  await refuseMistakes(path, options);
  const { gradebook: file, column, overwrite = false } = options;
  // Read first, so that a wrong file or column shows before the wait.
  const gradebook = file === undefined ? undefined : readGradebook(file, await readFile(file), column);
  const { out, results, reused, strays } = await markDownload(path, options);

  // Read last, since the assistant may have been editing it meanwhile.
  const decided = decide(results, out, options.review === "pass");
  const warnings = [
    ...decided.warnings,
    ...strays.map((name) => `${excerpt(name, 200)} is no student's, and was left out.`),
  ];
  writeReports(out, decided, warnings);

  const lines = classSummary(out, decided, reused);
  if (gradebook) {
    const filled = writeGradebook(out, decided.results, gradebook, overwrite);
    lines.push(...gradebookSummary(out, filled, results[0].max));
    if (gradebook.lms === moodle) {
      const pages = await writeFeedback(out, decided.results, filled);
      lines.push(`Feedback: ${out.path(FILES.feedback)} has ${count(pages, "page")}.`);
    }
  } else if (out.has(FILES.gradebook)) {
    warnings.push(`${out.path(FILES.gradebook)} is from an earlier run. Add --gradebook to bring it up to date.`);
  }
  write(printable(`${lines.join("\n")}\nReport: ${out.path(FILES.index)}\n`));
  for (const warning of warnings) warn(`warning: ${warning}`);
}

async function refuseMistakes(path: string, { out, gradebook, column, overwrite }: Options): Promise<void> {
  const isSame = async (one: string, other: string) =>
    existsSync(other) && (await realpath(one)) === (await realpath(other));
  if (await isSame(path, out)) throw new Failure("--out is the folder of the submissions. Give a folder of its own.");
  if (gradebook === undefined) {
    if (column !== undefined || overwrite) throw new Failure("--column and --overwrite need --gradebook.");
  } else if (await isSame(gradebook, `${out}/${FILES.gradebook}`)) {
    throw new Failure(`${gradebook} is the file that mark writes. Give the LMS's own export, kept outside ${out}.`);
  }
}

async function markDownload(path: string, options: Options) {
  const download = await openDownload(path);
  try {
    const { handIns, strays } = await takeRoll(download.items);
    if (handIns.length === 0) throw new Failure(`${path} holds no submissions.`);
    return { strays, ...(await markWithProgress(handIns, options)) };
  } finally {
    await download.close();
  }
}

async function markWithProgress(handIns: HandIn[], options: Options) {
  const { sandbox, fresh = false } = options;
  const sample = options.assignment === undefined ? await sampleOf(handIns) : [];
  const { assignment, fingerprint } = await chooseAssignment(options.assignment, sample);
  const out = new OutFolder(options.out);
  // It draws on a terminal only. With `linewrap` it changes no setting there that Ctrl-C would leave changed.
  const bar = new SingleBar({
    format: "Marking {bar} {value}/{total}, {eta_formatted} left",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    etaBuffer: 50,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(handIns.length, 0);
  try {
    const hooks = { startMarker: () => startMarker(sandbox), onProgress: () => bar.increment() };
    return { out, ...(await markAll(handIns, { assignment, fingerprint, java: javaVersion(), fresh, out, ...hooks })) };
  } finally {
    bar.stop();
  }
}
