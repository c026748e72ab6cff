import { type Dialogue, holdDialogue, type Io } from "../programs/conversation.ts";
import { lineBatches } from "./lines.ts";
import { warn, write } from "./output.ts";

/** Holds a dialogue on standard input and output. */
export async function talk(dialogue: Dialogue): Promise<void> {
  const input = process.stdin.isTTY ? await keyboard() : pipe();
  const answered = await holdDialogue(dialogue, { readLine: input.readLine, write, hint: warn });
  input.close();
  if (!answered) process.exitCode = 1;
}

interface Input extends Pick<Io, "readLine"> {
  close(): void;
}

function pipe(): Input {
  const lines = (async function* () {
    for await (const batch of lineBatches(process.stdin)) yield* batch;
  })();
  return {
    async readLine(prompt) {
      write(prompt);
      const { value } = await lines.next();
      return typeof value === "string" ? { text: value, shown: false } : (value ?? undefined);
    },
    close: () => process.stdin.destroy(),
  };
}

async function keyboard(): Promise<Input> {
  const { createInterface } = await import("node:readline");
  const editor = createInterface({ input: process.stdin, output: process.stdout, prompt: "" });
  const typedAhead: string[] = [];
  let ended = false;
  let wake = () => {};
  editor.on("line", (line) => {
    typedAhead.push(line);
    wake();
  });
  editor.on("close", () => {
    ended = true;
    wake();
  });
  editor.on("SIGINT", () => {
    write("\n");
    process.exit(130);
  });

  return {
    async readLine(prompt) {
      const mustWait = typedAhead.length === 0 && !ended;
      if (mustWait) {
        editor.setPrompt(prompt);
        editor.prompt(true);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      } else {
        write(prompt);
      }
      const text = typedAhead.shift();
      return text === undefined ? undefined : { text, shown: mustWait && process.stdout.isTTY };
    },
    close: () => editor.close(),
  };
}
