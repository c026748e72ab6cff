import { digest } from "../digest.ts";
import { canvas } from "../lms/canvas.ts";
import type { Label } from "../lms/lms.ts";
import { NO_LMS } from "../lms/match.ts";
import { moodle } from "../lms/moodle.ts";
import { readSubmission, type Submission } from "../submissions/submission.ts";
import type { Item } from "./download.ts";

const WORK = /\.(zip|java|rar|7z|tar|gz|tgz)$/i;

/** All that one student handed in, not yet read. */
export interface HandIn {
  id: string;
  name: string;
  late: boolean;
  open(): Promise<Submission>;
}

export interface Roll {
  /** Sorted by name. */
  handIns: HandIn[];
  /** The files that are nobody's work. */
  strays: string[];
}

/** Sorts the files and folders of a download by student. */
export async function takeRoll(download: Item[]): Promise<Roll> {
  const items = await unwrap(download);
  const labels = lmsLabels(items);
  const students = new Map<string, { label: Label; item: Item }[]>();
  const strays: string[] = [];
  for (const item of items) {
    const label = labels.get(item) ?? ownLabel(item, labels.size > 0);
    if (label) students.set(label.id, [...(students.get(label.id) ?? []), { label, item }]);
    else strays.push(item.name);
  }
  const handIns = [...students.values()].map((parts): HandIn => {
    const { id, name } = parts[0].label;
    const open = async () => {
      const entries = await Promise.all(parts.map(({ label, item }) => entriesOf(item, label)));
      return readSubmission(name, entries.flat());
    };
    return { id, name, late: parts.some(({ label }) => label.late), open };
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  handIns.sort((one, other) => compare(one.name, other.name) || compare(one.id, other.id));
  return { handIns, strays };
}

/** Looks into the single folder that unpacking a download, or zipping a class, puts around the students. */
async function unwrap(items: Item[]): Promise<Item[]> {
  const work = items.filter((item) => item.isFolder || WORK.test(item.name));
  if (work.length !== 1 || lmsLabels(items).size > 0) return items;
  const inside = await work[0].children();
  const isOneStudent = inside.length < 2 || inside.some(({ name }) => /\.java$|^src$/i.test(name));
  return lmsLabels(inside).size > 0 || !isOneStudent ? inside : items;
}

function lmsLabels(items: Item[]): Map<Item, Label> {
  const labelled = (read: (item: Item) => Label | undefined) =>
    new Map(items.flatMap((item) => [read(item) ?? []].flat().map((label) => [item, label] as const)));
  const byMoodle = labelled((item) => moodle.readLabel(item.name));
  if (byMoodle.size > 0) return byMoodle;
  const byCanvas = labelled((item) => (item.isFolder ? undefined : canvas.readLabel(item.name)));
  // Names such as li_2019_10_a2.zip only look like Canvas's, and would make one student of the whole class.
  const names = new Map([...byCanvas.values()].map(({ id, name }) => [id, name]));
  return [...byCanvas.values()].every(({ id, name }) => names.get(id) === name) ? byCanvas : new Map();
}

/** For an item that no LMS named, such as work that came by email. */
function ownLabel({ name, isFolder }: Item, isInLmsDownload: boolean): Label | undefined {
  const isStray = isInLmsDownload ? !WORK.test(name) : /\.(csv|xlsx?|ods)$/i.test(name);
  if (!isFolder && isStray) return undefined;
  const id = NO_LMS + digest([name.normalize()]).slice(0, 10);
  return { id, name: isFolder ? name : name.replace(WORK, ""), fileName: name, late: false };
}

async function entriesOf(item: Item, label: Label) {
  const entries = await item.entries();
  return item.isFolder ? entries : entries.map((entry) => ({ ...entry, path: label.fileName || entry.path }));
}
