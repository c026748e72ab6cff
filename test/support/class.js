// Runs the class pipeline with a stand-in for the marker, so that no Java is needed.
import { openDownload } from "../../src/cohort/download.ts";
import { sortDownload } from "../../src/cohort/hand-ins.ts";
import { markClass } from "../../src/cohort/mark-class.ts";
import { OutFolder } from "../../src/cohort/out-folder.ts";
import { readGradebook } from "../../src/lms/gradebook.ts";
import { totals } from "../../src/marking/report.ts";

const assignment = { id: "demo", title: "Demo", questions: [], criteria: [{ points: 20 }] };

/** The code of a submission that is worth so many of 20 points. */
export const worth = (points) => `class A { int points = ${points}; }`;

async function mark({ name, files }) {
  const points = Number(/points = ([\d.]+)/.exec(Buffer.from(files[0].bytes).toString())[1]);
  const criteria = [{ id: "all", title: "All", verdict: points === 20 ? "pass" : "fail", points, max: 20, checks: [] }];
  return { assignment: "demo", title: "Demo", student: name, ...totals(criteria), criteria, answeredBy: {}, notes: [] };
}

/** `sheet` is the text or the bytes of a gradebook. */
export async function markFolder(path, root, { sheet, name = "grades.csv", overwrite = false, fingerprint = "" } = {}) {
  const bytes = sheet && Buffer.from(sheet);
  const gradebook = bytes && {
    read: readGradebook(name, bytes),
    copy: { name, base64: bytes.toString("base64"), overwrite },
  };
  const download = await openDownload(path);
  try {
    return await markClass(await sortDownload(download.items, gradebook?.read.roster), {
      assignment,
      fingerprint,
      out: new OutFolder(root),
      gradebook,
      startMarker: async () => ({ mark, close() {} }),
      onProgress() {},
    });
  } finally {
    await download.close();
  }
}
