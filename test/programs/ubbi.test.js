import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeUbbi, encodeUbbi, explainUbbi, ubbiDialogue } from "../../src/programs/index.ts";
import { charactersOf } from "../../src/programs/ubbi/characters.ts";
import { converse, holds, RULE } from "./support.js";

describe.each([
  ["ub goes before a vowel", { hello: "hubellubo", "r2d2 hi!": "r2d2 hubi!", rhythm: "rhythm" }],
  ["a run of vowels gets one ub", { speak: "spubeak", "zoom steak": "zuboom stubeak" }],
  ["a run may be of any length", { "beautiful queue": "bubeautubifubul qubueue" }],
  ["each character of a short word gets ub", { "i am": "ubi ubaubm", me: "ubmube", 42: "ub4ub2", "-": "ub-" }],
  ["a final e gets none", { one: "ubone", the: "the", "see blue": "subee blubue" }],
  ["punctuation is a character", { "one.": "ubonube.", "me!": "mube!" }],
  ["a word's own ub survives", { tuba: "tubububa", rouble: "rubouble", ub: "ubuubb" }],
  ["white space is kept", { " a\t\tone\r\n": " uba\t\tubone\r\n", "\ufeffone\u00a0a": "\ufeffubone\u00a0uba", "": "" }],
  [
    "capitals keep the word's shape",
    {
      "Hello Apple I NASA": "Hubellubo Ubapple Ubi NUBASUBA",
      "My OK": "Ubmuby UBOUBK",
      "NASA's U.S.A. O'Brien": "NUBASUBA's UBU.S.UBA. Ubo'Brubien",
      "À Я ÉTAT İ ǅ": "Ubà Ubя ÉTUBAT Ubİ ubǅ",
    },
  ],
  [
    "an accented letter is one non-vowel, however it is encoded",
    { "café où": "cubafé uboubù", "cafe\u0301 ou\u0300": "cubafe\u0301 uboubu\u0300", naïve: "nubaïve" },
  ],
  ["other scripts are non-vowels", { "мир и 你好": "мир ubи ub你ub好", "exé #X\vx": "ubexé ub#Ubx\vubx" }],
  ["an emoji is one character", { "👨‍👩‍👧 🇨🇦🇫🇷 👍🏽a 1️⃣ 😀😀😀": "ub👨‍👩‍👧 ub🇨🇦ub🇫🇷 ub👍🏽uba ub1️⃣ 😀😀😀" }],
])("%s", (_, cases) => {
  test.each(Object.entries(cases))("%j is %j, and back", (plain, encoded) => {
    expect(encodeUbbi(plain)).toBe(encoded);
    expect(decodeUbbi(encoded)).toBe(plain);
  });
});

test("where two words encode alike, the shorter wins", () => {
  expect([encodeUbbi("as"), encodeUbbi("aubs")]).toEqual(["ubaubs", "ubaubs"]);
  expect(decodeUbbi("ubaubs")).toBe("as");
});

test("the other reading lets a final e outrank a short word", () => {
  expect(encodeUbbi("me am", { finalEOutranksShortWord: true })).toBe("ubme ubaubm");
});

test("each piece of an explanation names its rule", () => {
  expect(explainUbbi("I ease").map(({ ub, character, rule }) => `${ub}|${character}|${rule}`)).toEqual([
    "Ub|i|short-word",
    "| |non-vowel",
    "ub|e|vowel",
    "|a|vowel-run",
    "|s|non-vowel",
    "|e|final-e",
  ]);
});

const segments = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

test.each([
  "नमस्तेक्षत्रिय",
  "น้ำที่นี่",
  "한국어".normalize("NFD"),
  "مَرْحَبًا",
  "தமிழ்",
  "ｶﾞｷ",
  "🏴󠁧󠁢󠁳󠁣󠁴󠁿🇨🇦🇫❤️‍🔥",
  "Tiệng".normalize("NFD"),
])("characters are cut as Unicode cuts them: %s", (text) => {
  expect(charactersOf(text)).toEqual(segments(text));
});

test("a long word is cut as a short one is", () => {
  const word = "a👨‍👩‍👧🇨🇦🇫🇷e\u0301\u0302".repeat(100);
  expect(charactersOf(word)).toEqual(segments(word));
});

test("what is cut without the segmenter is cut as the segmenter would", () => {
  const codePoints = Array.from({ length: 0x3400 }, (_, at) => String.fromCodePoint(at)).filter((each) =>
    /\S/.test(each),
  );
  const words = codePoints.map((each) => `a${each}${each}a`);
  expect(words.filter((word) => charactersOf(word).length !== segments(word).length)).toEqual([]);
});

describe("for any text", () => {
  const SMALL = [..."aeioubbxyz4#.' \t\n\u00a0\véßя你😀", "ub", "e\u0301", "👩‍💻", "🇨🇦", "👍🏽"];
  const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 16, size: "max" });
  const smallText = textOf(SMALL);
  const mixedText = textOf([...SMALL, ..."AEUBXÉЯ", "UB", "Ub", "E\u0301"]);
  const anyText = fc.oneof(mixedText, fc.string({ unit: "grapheme" }), fc.string({ unit: "binary" }));

  function plainly(word) {
    const characters = segments(word);
    const isVowel = (at) => /^[aeiou]$/.test(characters[at] ?? "");
    const isFinalE = (at) => characters[at] === "e" && at === characters.length - 1;
    const getsUb = (at) => characters.length <= 2 || (isVowel(at) && !isVowel(at - 1) && !isFinalE(at));
    return characters.map((character, at) => (getsUb(at) ? `ub${character}` : character)).join("");
  }

  test("the encoder agrees with a plain restatement of the rules", () => {
    holds(smallText, (text) => {
      expect(encodeUbbi(text)).toBe(text.replace(/\S+/g, plainly));
    });
  });

  test("capitals change nothing but case", () => {
    holds(mixedText, (text) => {
      expect(encodeUbbi(text).toLowerCase()).toBe(encodeUbbi(text.toLowerCase()));
    });
  });

  test("decoding gives each word back, or a shorter one that encodes alike", () => {
    holds(anyText, (text) => {
      const decoded = decodeUbbi(encodeUbbi(text));
      expect(encodeUbbi(decoded)).toBe(encodeUbbi(text));
      expect(decoded === text || (decoded.length < text.length && /ub/i.test(text))).toBe(true);
    });
  });

  test("the pieces of the explanation join into the translation", () => {
    holds(anyText, (text) => {
      const pieces = explainUbbi(text).map(({ ub, character }) => ub + character);
      expect(pieces.join("")).toBe(encodeUbbi(text));
      expect(explainUbbi(text).filter(({ ub }) => !/^(ub)?$/i.test(ub))).toEqual([]);
    });
  });
});

test.each([
  [{}, "Please enter a sentence: i speak\nIn Ubbi dubbi:\nubi spubeak", "i speak"],
  [{ decode: true }, "Please enter a sentence in Ubbi dubbi: ubi spubeak\nDecoded:\ni speak", "ubi spubeak"],
])("the dialogue, with %j", async (options, exchange, typed) => {
  expect((await converse(ubbiDialogue(options), typed)).transcript).toBe(`${RULE}
Welcome to the Ubbi Dubbi Translator
${RULE}
${exchange}

Thanks for using the Ubbi dubbi translator.
`);
});
