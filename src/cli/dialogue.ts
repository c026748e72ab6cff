import { type Dialogue, holdDialogue, type Io } from "../programs/conversation.ts";
import { keyboard } from "./keyboard.ts";
import { type InputLine, lineBlocks, linesOf } from "./lines.ts";
import { warn, write } from "./output.ts";

export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Holds a dialogue on standard input and output. */
export async function talk(dialogue: Dialogue): Promise<void> {
  const readLine = isInteractive() ? await keyboard() : pipe();
  const answered = await holdDialogue(dialogue, { readLine, write, hint: warn });
  // The other end may stay open, and would keep the process alive.
  process.stdin.destroy();
  if (!answered) process.exitCode = 1;
}

function pipe(): Io["readLine"] {
  const lines = (async function* (): AsyncGenerator<InputLine, undefined> {
    // The dialogue would skip blank lines too, but far more slowly.
    for await (const block of lineBlocks(process.stdin)) yield* linesOf(block).filter((line) => line !== "");
  })();
  return async (prompt) => {
    write(prompt);
    const { value } = await lines.next();
    return typeof value === "string" ? { text: value, shown: false } : value;
  };
}
