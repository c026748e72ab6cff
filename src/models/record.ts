// For `new --from`: runs a solution as the marker will, a line at a time, and writes those runs as an assignment.
import { Document, isSeq, visit } from "yaml";
import type { Program } from "../marking/running/program.ts";
import type { Transcript } from "../marking/transcript.ts";

export interface Terminal {
  write(text: string): void;
  /** Gives nothing at the end of input. */
  readLine(prompt: string): Promise<string | undefined>;
}

export interface Recorded {
  args?: string[];
  seed?: string;
  input?: string[];
}

/**
 * Runs are seeded, so each line is given by running the program again with one line more.
 * `hasEnded` says that the input ran out, and so there can be no further run from a pipe.
 */
export async function recordRun(
  program: Program<never>,
  setting: { args: string[]; seed: number; files: Record<string, string> },
  terminal: Terminal,
): Promise<{ lines: string[]; transcript: Transcript; hasEnded: boolean }> {
  const lines: string[] = [];
  let endsInput = false;
  while (true) {
    const transcript = await program.type(lines, { ...setting, draws: [], endsInput });
    const printed = transcript.turns[lines.length + Number(endsInput)]?.printed ?? "";
    const promptAt = transcript.isWaiting ? printed.lastIndexOf("\n") + 1 : printed.length;
    terminal.write(printed.slice(0, promptAt));
    if (!transcript.isWaiting) return { lines, transcript, hasEnded: endsInput };
    const line = await terminal.readLine(printed.slice(promptAt));
    if (line === undefined) endsInput = true;
    else lines.push(line);
  }
}

export function assignmentText(title: string, files: string[], cases: Recorded[]): string {
  const criteria = [{ id: "answers", title: "Gives the right answers", points: "10", cases }];
  const document = new Document({ title, ...(files.length > 0 && { files }), criteria }, { schema: "failsafe" });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && !/^(criteria|cases)$/.test(String(key))) value.flow = true;
    },
  });
  const advice = [
    "# Give each rule of your handout a criterion of its own, with the cases that test it.",
    "# Where the model chooses between sentences, list other ways to say each, as in:",
    "# words:",
    "#   higher: [too low, bigger]",
  ];
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `# yaml-language-server: $schema=assignment.schema.json\n${text}${advice.join("\n")}\n`;
}
