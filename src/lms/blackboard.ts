import { digest } from "../digest.ts";
import { type Label, type Lms, labelsOf } from "./lms.ts";
import type { Roster } from "./roster.ts";

/** `Cards_ali_attempt_2024-09-24-21-26-03_Main.java`, or the same with `.txt` after the time for its receipt. */
const LABEL = /^(?<stem>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<fileName>.+))$/s;
/** `Name: Ana Li (ali)` in any language. */
const RECEIPT = /^[^:\n]{1,40}:[ \t]*(?<name>.*) \((?<username>[^()\n]+)\)[ \t\r]*$/m;
/** The end of `Cards [Total Pts: 20 Score] |660463`. */
const TITLE_ENDING = /\s*\[[^[\]:]*:\s*(?<kind>[^[\]]*)\]\s*\|\d+$/;

/** An id goes into file names, where few signs are safe. */
function idOf(username: string): string {
  const plain = username.normalize().toLowerCase();
  return `blackboard-${/^[a-z\d._-]{1,40}$/.test(plain) ? plain : digest([plain]).slice(0, 10)}`;
}

export const blackboard: Lms = {
  name: "Blackboard",
  titleEnding: TITLE_ENDING,
  noGrade: /^(Needs (Grading|Marking)|In Progress)$/i,

  async readLabels(items, roster) {
    const parts = new Map(items.map((item) => [item, LABEL.exec(item.name)?.groups]));
    const receipts = new Map<string, Record<string, string>>();
    for (const [item, { stem, fileName } = {}] of parts) {
      const receipt = stem && !fileName && RECEIPT.exec((await item.text()).split("\n", 1)[0])?.groups;
      if (receipt && stem.endsWith(`_${receipt.username}`)) receipts.set(stem, receipt);
    }
    const stems = [...new Set([...parts.values()].flatMap((groups) => groups?.stem ?? []))];
    const [known] = [...receipts].map(([stem, { username }]) => stem.slice(0, -username.length));
    const titles = known ? [known] : likeliestTitles(stems, roster);

    return labelsOf(items, (item): Label | undefined => {
      const { stem, time, fileName } = parts.get(item) ?? {};
      if (!stem) return undefined;
      const receipt = receipts.get(stem);
      const title = titles.find((title) => stem.startsWith(title)) ?? "";
      const username = receipt?.username ?? stem.slice(title.length);
      const [date, clock] = [time.slice(0, 10), time.slice(11).replaceAll("-", ":")];
      return {
        id: idOf(username),
        name: receipt?.name || username,
        fileName: fileName ?? "",
        isReceipt: fileName === undefined,
        attempt: { time: Date.parse(`${date}T${clock}Z`), shown: `${date} ${clock}` },
        doubt: titles.length > 1 ? "Its username is unclear. Keep the .txt receipts in the download." : undefined,
      };
    });
  },

  findHeader: (rows) => rows.findIndex((row) => row.length > 1 && row.some((title) => TITLE_ENDING.test(title))),

  // A calculated total is "up to" its points.
  gradeColumns: ({ header }) => [...header.keys()].filter((column) => /^\d/.test(kindOf(header[column]) ?? "")),

  maximum({ header }, column) {
    const kind = kindOf(header[column]);
    return /Letter|Percentage|Text|Complete/i.test(kind ?? "") ? kind : kind?.split(" ")[0];
  },

  enrolments(sheet) {
    // In another language, the columns are where Blackboard puts them.
    const isTitled = sheet.column("Username") >= 0;
    const [username, names] = isTitled ? [sheet.column("Username"), sheet.nameColumns()] : [2, [1, 0]];
    const aliases = [username, sheet.column("Student ID")];
    return sheet.body
      .filter((row) => sheet.get(row, username) !== "")
      .map((row) => ({
        row,
        id: idOf(sheet.get(row, username)),
        name: sheet.texts(row, names).join(" "),
        aliases: sheet.texts(row, aliases),
      }));
  },

  findRows: (sender, roster) => roster.findById(sender),
};

/** Such as `20 Score`. */
const kindOf = (title: string) => TITLE_ENDING.exec(title)?.groups?.kind;

/**
 * An assignment's title and a username may both hold underscores. With no receipt, the title is the start that all
 * the stems share and that leaves the most usernames of the gradebook. Several come back if they do equally well.
 */
function likeliestTitles(stems: string[], roster: Roster): string[] {
  const starts = [...(stems[0] ?? "").matchAll(/_(?!$)/g)].map(({ index }) => stems[0].slice(0, index + 1));
  const titles = starts.filter((start) => stems.every((stem) => stem.startsWith(start))).reverse();
  const isKnown = (username: string) => roster.withId(idOf(username)).length > 0;
  const scores = titles.map((title) => stems.filter((stem) => isKnown(stem.slice(title.length))).length);
  const best = Math.max(...scores);
  return best > 0 ? titles.filter((_, at) => scores[at] === best) : titles.slice(0, 1);
}
