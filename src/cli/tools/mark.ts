import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { SingleBar } from "cli-progress";
import { openDownload } from "../../cohort/download.ts";
import { Edition } from "../../cohort/edition.ts";
import { type HandIn, takeRoll } from "../../cohort/hand-ins.ts";
import { markAll, sampleOf } from "../../cohort/mark-all.ts";
import { storeClass } from "../../cohort/marked-class.ts";
import { FILES, OutFolder } from "../../cohort/out-folder.ts";
import { publish } from "../../cohort/publish.ts";
import { classSummary, gradebookSummary } from "../../cohort/summary.ts";
import { Failure } from "../../failure.ts";
import { readGradebook } from "../../lms/gradebook.ts";
import { count, excerpt, printable } from "../../text.ts";
import { type ChosenAssignment, chooseAssignment } from "../assignment.ts";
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
  const gradebook = await copyGradebook(options);
  const out = new OutFolder(options.out);
  const download = await openDownload(path);
  try {
    const { handIns, strays } = await takeRoll(download.items);
    if (handIns.length === 0) throw new Failure(`${path} holds no submissions.`);
    const sample = options.assignment === undefined ? await sampleOf(handIns) : [];
    const chosen = await chooseAssignment(options.assignment, sample);
    const edition = new Edition(out);
    for (const name of [FILES.index, FILES.results, FILES.marks]) edition.refuseIfTaken(name);

    await out.locked(async () => {
      const { results, reused } = await markWithProgress(handIns, chosen, out, options);
      const warnings = strays.map((name) => `${excerpt(name, 200)} is no student's, and was left out.`);
      const marked = { results, warnings, passReviews: options.review === "pass", gradebook };
      storeClass(out, marked);
      const published = await publish(out, marked, { everyPage: true });

      const { decided, filled, feedbackPages } = published;
      const lines = classSummary(out, decided, reused);
      if (filled) lines.push(...gradebookSummary(out, filled, results[0].max));
      if (feedbackPages !== undefined) {
        lines.push(`Feedback: ${out.path(FILES.feedback)} has ${count(feedbackPages, "page")}.`);
      }
      write(printable(`${lines.join("\n")}\nReport: ${out.path(FILES.index)}\n`));
      for (const warning of published.warnings) warn(`warning: ${warning}`);
    });
  } finally {
    await download.close();
  }
}

async function copyGradebook({ gradebook: name, column, overwrite = false }: Options) {
  if (name === undefined) return undefined;
  const bytes = await readFile(name);
  // Read now, so that a wrong file or column shows before the wait.
  readGradebook(name, bytes, column);
  return { name, base64: bytes.toString("base64"), column, overwrite };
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

async function markWithProgress(handIns: HandIn[], chosen: ChosenAssignment, out: OutFolder, options: Options) {
  const { sandbox, fresh = false } = options;
  const { assignment, fingerprint } = chosen;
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
    return await markAll(handIns, { assignment, fingerprint, java: javaVersion(), fresh, out, ...hooks });
  } finally {
    bar.stop();
  }
}
