import type { Io } from "../programs/conversation.ts";
import { reject } from "../programs/rejection.ts";
import { withCommas } from "../text.ts";
import { write } from "./output.ts";

/** Node's line editor measures the whole line again after every key, so it cannot take a pipe's limit. */
const MAX_TYPED_LENGTH = 100_000;
/** Finds pasted text, or else one key. Sixteen plain characters in a row are a paste: no key sends so many. */
const PASTE_OR_KEY = /([\t -~\xa0-\uffff]{16,})|[\ud800-\udbff]?[\s\S]/g;
const CTRL_C = "\x03";
const CTRL_D = "\x04";

/**
 * Reads lines from a terminal, with editing. The editor gets keys only while a prompt waits,
 * so each line of a paste appears once, after its own prompt.
 */
export async function keyboard(): Promise<Io["readLine"]> {
  const [{ createInterface }, { PassThrough }] = await Promise.all([import("node:readline"), import("node:stream")]);
  const keys = new PassThrough();
  const editor = createInterface({ input: keys, output: process.stdout });
  const chunks: AsyncIterator<string> = process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
  const entered: (string | undefined)[] = [];
  /** What was typed before its prompt, a line at a time. The next line is at the end, where `pop` takes it. */
  let typedAhead: string[] = [];

  editor.on("line", (line) => entered.push(line));
  editor.on("close", () => entered.push(undefined));
  editor.on("SIGTSTP", () => {
    process.stdin.setRawMode(false);
    // Ctrl-Z stops the whole job, as the terminal would. This call returns after `fg`.
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    editor.prompt(true);
  });

  async function nextKeys(): Promise<string | undefined> {
    if (typedAhead.length === 0) {
      const { value, done } = await chunks.next();
      if (done) return undefined;
      if (value.includes(CTRL_C)) interrupt();
      // Linux turns a Ctrl-D that was typed before raw mode began into a zero byte.
      typedAhead = (value.replaceAll("\0", CTRL_D).match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? []).reverse();
    }
    return typedAhead.pop();
  }

  function press(piece: string): void {
    // Given several keys at once, the editor puts them at the end of the line, wherever the cursor is.
    for (const [key, pasted] of piece.matchAll(PASTE_OR_KEY)) {
      if (pasted) editor.write(pasted);
      // Unlike a write, an event is sure to be handled before this returns.
      else keys.emit("data", key);
    }
  }

  return async (prompt) => {
    process.stdin.setRawMode(true);
    editor.setPrompt(prompt);
    editor.prompt();
    while (entered.length === 0) {
      const piece = await nextKeys();
      if (piece === undefined) editor.close();
      else if (editor.line.length <= MAX_TYPED_LENGTH) press(piece);
      else if (/[\r\n]$/.test(piece)) press("\r");
    }
    const text = entered.shift();
    // Leaving raw mode lets Ctrl-C stop a long answer. We stay in it during a paste, or the rest would be echoed.
    if (text === undefined || typedAhead.length === 0) process.stdin.setRawMode(false);
    if (text === undefined) return undefined;
    if (text.length > MAX_TYPED_LENGTH) return reject(`A line has ${withCommas(MAX_TYPED_LENGTH)} characters at most.`);
    return { text, shown: true };
  };
}

function interrupt(): never {
  write("\n");
  process.exit(130);
}
