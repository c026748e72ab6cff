import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, describe, expect, test } from "vitest";
import { lineBlocks, linesOf, tidy } from "../../src/cli/lines.ts";
import { answerkey, shell } from "./process.js";

const folder = mkdtempSync(join(tmpdir(), "answerkey-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(text) {
  const path = join(folder, "input.txt");
  writeFileSync(path, text);
  return path;
}

test.each([
  ["uno", "w", "You entered w which is Wild"],
  ["ubbi", "I  speak", "Ubi  spubeak"],
  ["ubbi --decode", "Ubi  spubeak", "I  speak"],
  ["ubbi --json", "me", '{"kind":"translation","input":"me","text":"ubmube"}'],
  ["letter", "a", "The ASCII number of a is odd number 97.\nIt is none of 2, 3, 5, and 7."],
  ["translate --year 2020", "Zoë came to Rome, Italy in 2019", "Zoë stays in Rome for 1 year. Rome is in Italy."],
])("a byte-order mark, spaces, blank lines and line ends change no result: %s", (call, line, result) => {
  const path = fileWith(`\ufeff${line}\r\n\r\n \t${line} \n  \n${line}\r${line}`);
  expect(answerkey([...call.split(" "), "--file", path])).toEqual({
    stdout: `${result}\n`.repeat(4),
    stderr: "",
    status: 0,
  });
});

describe("text that is not UTF-8", () => {
  const sentence = "Zoë O’Neil came to Montréal, Canada in 2019\r\n";
  const result = "Zoë O’Neil stays in Montréal for 1 year. Montréal is in Canada.\n";
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const windows1252 = (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1");

  test.each([
    ["UTF-16LE", utf16],
    ["UTF-16BE", (text) => utf16(text).swap16()],
    ["Windows-1252", windows1252],
  ])("%s reads rightly, from a file and from a pipe", (_, encode) => {
    const bytes = encode(sentence.repeat(4000));
    const expected = { stdout: result.repeat(4000), stderr: "", status: 0 };
    expect(answerkey(["translate", "--year", "2020", "--file", fileWith(bytes)])).toEqual(expected);
    expect(answerkey("ubbi --file -", encode("où l’été")).stdout).toBe("uboubù l’été\n");
  });

  test("a first accent may come late, and a line in one encoding spoils none in another", () => {
    const bytes = Buffer.concat([Buffer.from("\n".repeat(300_000) + sentence), windows1252(sentence)]);
    expect(answerkey("translate --year 2020 --file -", bytes).stdout).toBe(result.repeat(2));
  });

  test("a line that cannot be read is reported, and the rest go on", () => {
    expect(answerkey("ubbi --file -", "one\nh\0i\0\nme\n")).toEqual({
      stdout: "ubone\nubmube\n",
      stderr: "line 2: This is not plain text: it holds a zero byte. Save it as UTF-8.\n",
      status: 1,
    });
  });
});

test("a rejected line is reported with its number, and the rest go on", () => {
  expect(answerkey("uno --file -", "\nR5\nw\n")).toEqual({
    stdout: "You entered R5 which is not a valid Uno card\nYou entered w which is Wild\n",
    stderr: "line 2: You entered R5 which is not a valid Uno card. Did you mean 5R?\n",
    status: 1,
  });
});

test("line numbers run on through a long file", () => {
  const { stderr } = answerkey("letter --file -", `${"\r\n".repeat(100_000)}7`);
  expect(stderr).toBe('line 100001: "7" is not one letter from a to z.\n');
});

test("a chunk may end anywhere, inside a character or a CRLF too", async () => {
  const bytes = Buffer.from("é😀\r\n\nb\rc\r\nd");
  for (let cut = 1; cut < bytes.length; cut++) {
    const lines = [];
    const stream = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]);
    for await (const block of lineBlocks(stream)) lines.push(...linesOf(block));
    expect(lines).toEqual(["é😀", "", "b", "c", "d"]);
  }
});

test.each(["a\nb", "\ufeffa\u2003\n\u3000\nb\u00a0", " a\nb", "a\nb\t", "a \nb", "a\n\u00a0b", "a\n\nb", "\na\nb\n"])(
  "tidying %j",
  (block) => {
    const { text, lines } = tidy(Buffer.from(`${block}\n`));
    expect([String(text), lines]).toEqual(["a\nb\n", block.split("\n").length]);
  },
);

test.each([
  [join(folder, "missing.txt"), "there is no such file or folder"],
  [folder, "that is a folder, not a file"],
])("a file that cannot be read is named: %#", (path, problem) => {
  expect(answerkey(["uno", "--file", path])).toEqual({ stdout: "", stderr: `error: ${path}: ${problem}\n`, status: 2 });
});

test.each([
  ["yes hello | answerkey ubbi --file - | head -1", "hubellubo\n"],
  ["yes 7 | answerkey letter --file - 2>&1 | head -1", 'line 1: "7" is not one letter from a to z.\n'],
  ["yes ? | answerkey cards | head -1", "*** Start of Program ***\n"],
])("a reader that has had enough ends the program quietly: %s", (line, stdout) => {
  expect(shell(`set -f; ${line}`)).toEqual({ stdout, stderr: "", status: 0 });
});

test("a slow reader gets everything, on a pipe that does not block too", () => {
  // Node makes a pipe non-blocking when it opens it as a stream.
  const preload = "NODE_OPTIONS='--import=data:text/javascript,process.stdout'";
  const path = fileWith("héllo\n".repeat(200_000));
  expect(shell(`${preload} answerkey ubbi --file '${path}' | (sleep 0.5; uniq -c)`).stdout.trim()).toBe(
    "200000 héllubo",
  );
});

describe("a 10 MB line", () => {
  const line = (unit) => `1${unit.repeat(1e7 / Buffer.byteLength(unit))}1\n`;

  test.each([
    ["uno", " ", 0, "not entered in the required format"],
    ["letter", "\u0301", 1, "is not one letter"],
    ["arrays", " ", 1, "is not a drill"],
    ["cards", " b", 1, "A line has 1,000 words at most."],
    ["grocery", " ", 1, "Dairy?"],
    ["grocery", ",", 1, "A number is missing"],
    ["translate", " came to ", 1, "A sentence has 1,000 characters at most."],
  ])("does not hang %s: %j", (call, unit, status, message) => {
    expect(answerkey(call, line(unit))).toEqual({ stdout: expect.stringContaining(message), stderr: "", status });
  });

  test.each(["Abcdf", "\u0301", "👩‍💻🇨"])("of %j goes into Ubbi dubbi and back", (unit) => {
    const { stdout } = answerkey("ubbi --decode --file -", answerkey("ubbi --file -", line(unit)).stdout);
    expect(stdout === line(unit)).toBe(true);
  });
});

test("a line past the limit is refused, and the next is answered", () => {
  expect(answerkey("ubbi --file -", `${"x".repeat(32_000_001)}\nme\n`)).toEqual({
    stdout: "ubmube\n",
    stderr: "line 1: A line has 32,000,000 bytes at most.\n",
    status: 1,
  });
});
