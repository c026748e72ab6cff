import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { SingleBar } from "cli-progress";
import { openDownload } from "../../cohort/download.ts";
import { type SortedDownload, sortDownload } from "../../cohort/hand-ins.ts";
import { sampleOf } from "../../cohort/mark-all.ts";
import { type ClassPlan, markClass } from "../../cohort/mark-class.ts";
import { OutFolder } from "../../cohort/out-folder.ts";
import { classSummary } from "../../cohort/summary.ts";
import { gradebookFileFor } from "../../cohort/uploads.ts";
import { Failure } from "../../failure.ts";
import { readGradebook } from "../../lms/gradebook.ts";
import { printable } from "../../text.ts";
import { chooseAssignment } from "../assignment.ts";
import { javaVersion, withMarker } from "../marker.ts";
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
  // Read first, so that a wrong file or column shows before the wait.
  const gradebook = await openGradebook(options);
  const out = new OutFolder(options.out);
  const download = await openDownload(path);
  try {
    const sorted = await sortDownload(download.items, gradebook?.read.roster);
    if (sorted.handIns.length === 0) throw new Failure(`${path} holds no submissions.`);
    const sample = options.assignment === undefined ? await sampleOf(sorted.handIns) : [];
    const published = await withMarker(options.sandbox, async (startMarker) => {
      const { assignment, fingerprint } = await chooseAssignment(options.assignment, sample, startMarker);
      return markWithProgress(sorted, {
        assignment,
        fingerprint,
        out,
        gradebook,
        java: javaVersion(),
        startMarker,
        fresh: options.fresh ?? false,
        passReviews: options.review === "pass",
      });
    });
    write(printable(`${classSummary(out, published, published.reused).join("\n")}\n`));
    for (const warning of published.warnings) warn(`warning: ${warning}`);
  } finally {
    await download.close();
  }
}

async function refuseMistakes(path: string, { out, gradebook, column, overwrite }: Options): Promise<void> {
  const isSame = async (one: string, other: string) =>
    existsSync(other) && (await realpath(one)) === (await realpath(other));
  if (await isSame(path, out)) throw new Failure("--out is the folder of the submissions. Give a folder of its own.");
  if (gradebook === undefined) {
    if (column !== undefined || overwrite) throw new Failure("--column and --overwrite need --gradebook.");
  } else if (await isSame(gradebook, `${out}/${gradebookFileFor(gradebook)}`)) {
    throw new Failure(`${gradebook} is the file that mark writes. Give the LMS's own export, kept outside ${out}.`);
  }
}

async function openGradebook({ gradebook: name, column, overwrite = false }: Options): Promise<ClassPlan["gradebook"]> {
  if (name === undefined) return undefined;
  const bytes = await readFile(name);
  return {
    read: readGradebook(name, bytes, column),
    copy: { name, base64: bytes.toString("base64"), column, overwrite },
  };
}

async function markWithProgress(sorted: SortedDownload, plan: Omit<ClassPlan, "onProgress">) {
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
  bar.start(sorted.handIns.length, 0);
  try {
    return await markClass(sorted, { ...plan, onProgress: () => bar.increment() });
  } finally {
    bar.stop();
  }
}
