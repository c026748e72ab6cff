import { createInterface } from "node:readline";
import type { Terminal } from "../models/record.ts";
import { write } from "./output.ts";

/** Lines as they are typed, blank ones too. At a terminal, Ctrl-D ends one run's input, and the next can read again. */
export function openTerminal(): Terminal & { close(): void } {
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY;
  const open = () => {
    const editor = createInterface({ input: process.stdin, output: isTerminal ? process.stdout : undefined });
    editor.on("SIGINT", () => process.exit(130));
    return { editor, lines: editor[Symbol.asyncIterator]() };
  };
  let reader: ReturnType<typeof open> | undefined;
  return {
    write,
    close: () => reader?.editor.close(),
    async readLine(prompt) {
      reader ??= open();
      if (isTerminal) {
        reader.editor.setPrompt(prompt);
        reader.editor.prompt();
      }
      const { value, done } = await reader.lines.next();
      if (!isTerminal) write(`${prompt}${value ?? ""}\n`);
      else if (done) {
        write("\n");
        reader = undefined;
      }
      return value;
    },
  };
}
