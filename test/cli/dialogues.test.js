import { describe, expect, test } from "vitest";
import * as key from "../../src/programs/index.ts";
import { converse } from "../programs/support.js";
import { answerkey, onTerminal, shell } from "./process.js";

const [CTRL_C, CTRL_D, LEFT, BACKSPACE] = ["\x03", "\x04", "\x1b[D", "\x7f"];
const COLOUR = /\p{Cc}\[\d+m/u;

describe.each([
  ["uno", key.unoDialogue, "card? ", ["5r"]],
  ["ubbi", key.ubbiDialogue(), "sentence: ", ["Café au lait, and make it quick"]],
  ["arrays", key.arraysDialogue, "drill? ", ["commonEnd", "1,2,3", "7,3"]],
  ["cards --seed 1", key.cardsDialogue({ seed: 1 }), "type ? ", "a 5 b c d e 3 ? q".split(" ")],
  ["letter", key.letterDialogue, "a to z: ", ["7", "x"]],
  ["grocery --receipt", key.groceryDialogue({ receipt: true }), "list? ", ["1 2 0", "1 1", "Y"]],
  ["translate --year 2020", key.translateDialogue({ year: 2020 }), "exit):", ["Al came to Rome, Italy in 2009", "q"]],
])("%s", (call, dialogue, firstPrompt, lines) => {
  const expected = async () => (await converse(dialogue, ...lines)).transcript;

  test("holds its dialogue on a pipe, untidy lines and all, with no colour", async () => {
    const input = `\ufeff${lines.join(" \r\n\r\n")}`;
    expect(answerkey(call, input, { FORCE_COLOR: "1" })).toEqual({ stdout: await expected(), stderr: "", status: 0 });
  });

  test("holds the same on a terminal, with every line pasted at the first prompt", async () => {
    const { screen, status } = await onTerminal(call, [[firstPrompt, `${lines.join("\r")}\r`]]);
    expect({ screen, status }).toEqual({ screen: await expected(), status: 0 });
  });

  test("closes politely and exits 1 on no input", async () => {
    expect(answerkey(call)).toEqual({ stdout: (await converse(dialogue)).transcript, stderr: "", status: 1 });
  });
});

describe("on a pipe", () => {
  test("the end of input after an answer exits 0", () => {
    expect(answerkey("cards", "a 5")).toMatchObject({ stdout: expect.stringMatching(/End of Program/), status: 0 });
  });

  test("Uno's rejection is an answer, with its hint on standard error", () => {
    expect(answerkey("uno", "R5")).toMatchObject({ stderr: "Did you mean 5R?\n", status: 0 });
  });

  test("a finished dialogue does not wait for the end of input", () => {
    expect(shell("yes x | answerkey letter")).toMatchObject({ stderr: "", status: 0 });
  });
});

describe("on a terminal", () => {
  const letter = (keys, env) => onTerminal("letter", [["a to z: ", keys]], env);

  test("Ctrl-C exits 130, with no more than a new line", async () => {
    expect(await letter(CTRL_C)).toMatchObject({ screen: expect.stringMatching(/a to z: \n$/), status: 130 });
  });

  test("Ctrl-C stops a long answer", async () => {
    const session = `a 20000${" b".repeat(900)}\r`;
    const steps = [
      ["type ? ", session],
      ["Flip", CTRL_C],
    ];
    expect((await onTerminal("cards", steps)).status).toBe(130);
  });

  test("keys that arrive together go in where the cursor is", async () => {
    const { screen } = await onTerminal("ubbi", [["sentence: ", `hllo${"\x1b[D".repeat(3)}e\r`]]);
    expect(screen).toContain("hubellubo");
  });

  test("Ctrl-D closes politely", async () => {
    const { transcript } = await converse(key.letterDialogue);
    expect(await letter(CTRL_D)).toMatchObject({ screen: transcript, status: 1 });
  });

  test("lines and a Ctrl-D that came before the program started are not lost", () => {
    const { stdout, status } = shell(
      `printf 'a 5 b\\n' | script -qec "$(declare -f answerkey); answerkey cards" /dev/null`,
    );
    expect({ stdout, status }).toEqual({ stdout: expect.stringMatching(/: Flip.*End of Program/s), status: 0 });
  });

  test("a line can be edited", async () => {
    expect((await letter(`qx${LEFT}${BACKSPACE}\r`)).screen).toContain("The ASCII number of x");
  });

  test("a blank line brings the prompt again", async () => {
    expect((await letter("\rx\r")).screen).toContain("a to z: \nPlease enter a letter from a to z: x\n");
  });

  test("a huge paste is refused, and the next line is answered", async () => {
    const { screen } = await letter(`${"z".repeat(300_000)}\rx\r`);
    expect(screen.slice(-400)).toMatch(/A line has 100,000 characters at most\..*The ASCII number of x/s);
  });

  test("there is colour, unless NO_COLOR is set", async () => {
    expect((await letter("x\r")).raw).toMatch(COLOUR);
    expect((await letter("x\r", { NO_COLOR: "1" })).raw).not.toMatch(COLOUR);
  });

  test("control characters in a result are spelt out", async () => {
    expect((await onTerminal("ubbi '\x1b[2J'")).raw).toBe("\\u001b[2J\r\n");
  });

  test.each(["5", "LETTER"])("a bare call offers a menu, where %s picks a program", async (choice) => {
    const { screen, status } = await onTerminal("", [["quit) ", `8\r${choice}\rx\r`]]);
    expect(screen).toMatch(/1 {2}uno .*7 {2}translate .* {3}check .* {3}review .*"8" is not on the menu\./s);
    expect(screen).toContain((await converse(key.letterDialogue, "x")).transcript);
    expect(status).toBe(0);
  });
});
