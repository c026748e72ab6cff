import { count } from "../text.ts";

const MOST_LINES = 16;
const LONGEST_LINE = 400;

/** Keeps the start and the end of a long text, and says how much it leaves out. */
export function shorten(text: string): string {
  const lines = text.split("\n");
  const kept = MOST_LINES / 2 - 1;
  if (lines.length > MOST_LINES) lines.splice(kept, lines.length - 2 * kept, gap(lines.length - 2 * kept, "line"));
  return lines.map(shortenLine).join("\n");
}

/** Keeps only the end of a long run, since it starts with a banner or a menu and ends with what went wrong. */
export function endOf(run: string): string {
  const lines = run.trimEnd().split("\n");
  const cut = lines.length - (MOST_LINES - 1);
  if (cut > 1) lines.splice(0, cut, gap(cut, "line"));
  return lines.join("\n");
}

function shortenLine(line: string): string {
  const characters = [...line];
  if (characters.length <= LONGEST_LINE) return line;
  const kept = LONGEST_LINE / 4;
  const [start, end] = [characters.slice(0, kept).join(""), characters.slice(-kept).join("")];
  return `${start} ${gap(characters.length - 2 * kept, "character")} ${end}`;
}

function gap(amount: number, unit: string): string {
  return `[… ${count(amount, `more ${unit}`)} …]`;
}
