import fc from "fast-check";
import { expect, test } from "vitest";
import { cachedByWord } from "../../src/cli/word-cache.ts";
import { holds } from "../programs/support.js";

const bracketed = (text) => text.replace(/\S+/g, "<$&>");

function cached(translate) {
  let sent = [];
  const print = cachedByWord(translate, (bytes) => sent.push(Buffer.from(bytes)));
  return (text) => {
    sent = [];
    print(Buffer.from(text));
    return String(Buffer.concat(sent));
  };
}

test("it gives what the translation gives", () => {
  const translate = cached(bracketed);
  // "Aa" and "BB" have the same hash.
  const unit = fc.constantFrom(..."ab \t\n\x01\u00a0é你😀", "Aa", "BB", "abcdefgh");
  holds(fc.string({ unit, maxLength: 30, size: "max" }), (text) => {
    expect(translate(`${text}\n`)).toBe(bracketed(`${text}\n`));
  });
});

test("it translates a word once", () => {
  const asked = [];
  cached((word) => asked.push(word) && word)("to be or not to be\n");
  expect(asked).toEqual(["to", "be", "or", "not"]);
});

test.each([
  ["more words than it can hold", Array.from({ length: 600_000 }, (_, at) => at.toString(36)).join(" ")],
  ["more bytes than it can hold", Array.from({ length: 4500 }, (_, at) => String(at).padEnd(4000, "x")).join(" ")],
  [
    "words about as long as its input",
    [8190, 8191, 8192, 8193, 50_000].map((length) => "x".repeat(length)).join(" a "),
  ],
])("it takes %s", (_, text) => {
  // Comparing here spares a failure the diff of two huge strings.
  expect(cached(bracketed)(`${text}\n`) === bracketed(`${text}\n`)).toBe(true);
});
