import { digest } from "../digest.ts";
import { Failure } from "../failure.ts";
import { blackboard } from "../lms/blackboard.ts";
import { brightspace } from "../lms/brightspace.ts";
import { canvas } from "../lms/canvas.ts";
import type { Label, Sender } from "../lms/lms.ts";
import { NO_LMS } from "../lms/match.ts";
import { moodle } from "../lms/moodle.ts";
import { Roster } from "../lms/roster.ts";
import { readSubmission, type Submission } from "../submissions/submission.ts";
import type { DownloadItem } from "./download.ts";

const WORK = /\.(zip|jar|java|java\.txt|rar|7z|tar|tar\.gz|gz|tgz)$/i;
/** Among entries that no LMS named, any other file is taken for a student's, such as `Ana Li.pdf`. */
const ABOUT_THE_CLASS =
  /\.(csv|tsv|xlsx?|ods|json|xml|ya?ml|log|ini|md)$|^(\w+[-_ ])?(index|readme|manifest|metadata|receipts?|comments|grades)([-_ ][^.]*)?(\.(html?|txt|pdf))?$/i;
const MOST_SOURCES_OF_ONE = 12;
/** Canvas is last, since its names are the easiest to mistake. */
const DOWNLOADS = [moodle, blackboard, brightspace, canvas];

/** All that one student or team handed in, not yet read. */
export interface HandIn extends Sender {
  late: boolean;
  /** Set where the download holds several attempts. */
  attempts?: { count: number; last: string };
  formerId?: string;
  open(): Promise<Submission>;
}

export interface SortedDownload {
  handIns: HandIn[];
  /** The files that are nobody's work. */
  strays: string[];
}

interface Part {
  label: Label;
  item: DownloadItem;
}

/** Sorts the files and folders of a download by student. A gradebook's roster helps where a name can be read two ways. */
export async function sortDownload(download: DownloadItem[], roster = new Roster()): Promise<SortedDownload> {
  const items = await unwrap(download, roster);
  const labels = await lmsLabels(items, roster);
  const students = new Map<string, Part[]>();
  const strays: string[] = [];
  for (const item of items) {
    const label = labels.get(item.name) ?? ownLabel(item, labels.size > 0);
    if (label) students.get(label.id)?.push({ label, item }) ?? students.set(label.id, [{ label, item }]);
    else if (labels.size === 0 || item.name !== "index.html") strays.push(item.name);
  }
  return { handIns: sortByName([...students.values()].map(handInOf), ({ name }) => name), strays };
}

export function sortByName<T extends { id: string }>(items: T[], nameOf: (item: T) => string): T[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return items.sort((one, other) => compare(nameOf(one), nameOf(other)) || compare(one.id, other.id));
}

/** The last attempt counts. */
function handInOf(parts: Part[]): HandIn {
  const times = new Map(parts.map(({ label: { attempt } }) => [attempt?.shown ?? "", attempt?.time ?? 0]));
  const attempts = [...times].sort(([, one], [, other]) => one - other).map(([shown]) => shown);
  const [last, earlier] = [attempts[attempts.length - 1], attempts.slice(0, -1)];
  const counted = parts.filter(({ label }) => (label.attempt?.shown ?? "") === last);
  const { id, name, isAnonymous } = counted[0].label;

  async function open(): Promise<Submission> {
    if (earlier.length > 0 && [...times.values()].some(Number.isNaN)) {
      throw new Failure(`It is not clear which attempt is the last. Take all but that one out of the download.`);
    }
    const entries = await Promise.all(counted.filter(({ label }) => !label.isReceipt).map(entriesOf));
    const submission = await readSubmission(name, entries.flat());
    const unread = earlier.map((shown) => ({ path: shown, why: `The earlier attempt of ${shown} was not marked.` }));
    return { ...submission, unread: [...(submission.unread ?? []), ...unread] };
  }

  const wasOwnEntry = counted.length === 1 && (counted[0].label.attempt || id === "moodle-default");
  return {
    id,
    name,
    isAnonymous,
    doubt: parts.find(({ label }) => label.doubt)?.label.doubt,
    late: parts.some(({ label }) => label.late),
    attempts: earlier.length > 0 ? { count: attempts.length, last } : undefined,
    formerId: wasOwnEntry ? ownId(counted[0].item) : undefined,
    open,
  };
}

async function entriesOf({ item, label }: Part) {
  const entries = await item.entries();
  return item.isFolder ? entries : entries.map((entry) => ({ ...entry, path: label.fileName || entry.path }));
}

/** Looks into the folders that unpacking a download, or zipping a class, puts around the students. */
async function unwrap(items: DownloadItem[], roster: Roster): Promise<DownloadItem[]> {
  const work = items.filter(isWork);
  if (work.length !== 1 || (await lmsLabels(items, roster)).size > 0) return items;
  const children = await work[0].children();
  const inside = await unwrap(children, roster);
  const isClass = inside !== children || (await lmsLabels(inside, roster)).size > 0 || (await holdsStudents(inside));
  return isClass ? inside : items;
}

/** Whether these are students, rather than the files of one. */
async function holdsStudents(items: DownloadItem[]): Promise<boolean> {
  if (items.filter(isWork).length < 2 || items.some(({ name }) => /^src$/i.test(name))) return false;
  const sources = items.filter(({ name }) => /\.java$/i.test(name));
  if (sources.length === 0 || sources.length > MOST_SOURCES_OF_ONE) return true;
  const namedByStudent = await Promise.all(sources.map(isNamedByStudent));
  return namedByStudent.filter(Boolean).length * 2 < sources.length;
}

/** A student names a file after its class or its question. Whoever collects a file from each names it after them. */
async function isNamedByStudent(item: DownloadItem): Promise<boolean> {
  const name = /^([\w$]+)(-\d+| \(\d+\))?\.java$/i.exec(item.name)?.[1].toLowerCase();
  const types = (await item.text()).toLowerCase().match(/(?<=\b(class|enum|interface|record)\s{1,9})[\w$]+/g);
  return (
    name !== undefined && (/(^|[\d_])(q|question|part|partie)_?\d$/.test(name) || (types?.includes(name) ?? false))
  );
}

const isWork = (item: DownloadItem) => item.isFolder || WORK.test(item.name);

async function lmsLabels(items: DownloadItem[], roster: Roster): Promise<Map<string, Label>> {
  for (const lms of DOWNLOADS) {
    const labels = await lms.readLabels(items, roster);
    if (labels.size > 0) return labels;
  }
  return new Map();
}

const ownId = ({ name }: DownloadItem) => NO_LMS + digest([name.normalize()]).slice(0, 10);

/** For an item that no LMS named, such as work that came by email. */
function ownLabel(item: DownloadItem, isInLmsDownload: boolean): Label | undefined {
  const { name, isFolder } = item;
  if (!isWork(item) && (isInLmsDownload || ABOUT_THE_CLASS.test(name))) return undefined;
  return { id: ownId(item), name: isFolder ? name : name.replace(WORK, ""), fileName: name };
}
