import { createReadStream } from "node:fs";
import { isRejected, type Rejected } from "../programs/rejection.ts";
import { type Block, countLines, lineBlocks, linesOf, tidied } from "./lines.ts";
import { warn, write } from "./output.ts";

export interface Answer {
  text: string;
  json: object;
  /** Set where the answer itself says that the input is bad, as Uno's may. */
  fault?: { reason: string; hint?: string };
}

export type Answerer = (input: string) => Answer | Rejected;

export interface AnswerOptions {
  json?: boolean;
  file?: string;
}

/** Makes an answer of a library result, unless it is a rejection. */
export function answerWith<T extends object>(result: T | Rejected, inWords: (result: T) => string): Answer | Rejected {
  return isRejected(result) ? result : { text: inWords(result), json: result };
}

export function printAnswer(answer: Answer | Rejected, options: AnswerOptions): void {
  write(render(answer, options));
  const complaint = isRejected(answer) ? answer.reason : answer.fault?.hint;
  if (complaint) warn(complaint);
  if (isRejected(answer) || answer.fault) process.exitCode = 1;
}

/** Answers each line of a file as it is read. A rejected line is reported, and the rest go on. */
export async function printFileAnswers(path: string, answerer: Answerer, options: AnswerOptions): Promise<void> {
  await streamFile(path, (block, complain) => {
    let output = "";
    linesOf(block).forEach((line, at) => {
      if (line === "") return;
      const answer = isRejected(line) ? line : answerer(line);
      output += render(answer, options);
      if (isRejected(answer)) complain(at, answer.reason);
      else if (answer.fault) complain(at, [answer.fault.reason, answer.fault.hint].filter(Boolean).join(". "));
    });
    return output;
  });
}

/** The same for a translation that rejects nothing and keeps line breaks: it takes many lines at a time. */
export async function printFileTranslation(path: string, translate: (text: string) => string): Promise<void> {
  await streamFile(path, (block, complain) => {
    if (isRejected(block)) complain(0, block.reason);
    const text = isRejected(block) ? "" : tidied(block);
    return text === "" ? "" : `${translate(text)}\n`;
  });
}

type Complain = (indexInBlock: number, reason: string) => void;

async function streamFile(path: string, answerBlock: (block: Block, complain: Complain) => string): Promise<void> {
  let linesBefore = 0;
  for await (const block of lineBlocks(open(path))) {
    const complaints: string[] = [];
    write(answerBlock(block, (at, reason) => complaints.push(`line ${linesBefore + at + 1}: ${reason}`)));
    if (complaints.length > 0) {
      warn(complaints.join("\n"));
      process.exitCode = 1;
    }
    linesBefore += countLines(block);
  }
}

function open(path: string): NodeJS.ReadableStream {
  if (path === "-") return process.stdin;
  // A folder opens like a file and fails at the first read, with an error that names no path.
  return createReadStream(path).on("error", (error) => Object.assign(error, { path }));
}

function render(answer: Answer | Rejected, { json }: AnswerOptions): string {
  if (json) return `${JSON.stringify(isRejected(answer) ? answer : answer.json)}\n`;
  return isRejected(answer) ? "" : `${answer.text}\n`;
}
