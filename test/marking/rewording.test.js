// Seeded properties: no rewording makes right work fail, and none makes a misleading fault pass.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJava } from "../../src/java/syntax.ts";
import { createRandom } from "../../src/programs/random.ts";
import { decodeJava } from "../../src/submissions/decode.ts";
import { openSubmission } from "../../src/submissions/submission.ts";
import { edited, lost, mark, RIGHT_2019, RIGHT_2020, SUBMISSIONS } from "../support/marking.js";

const RUNS = Number(process.env.REWORDINGS ?? 40);
const isBehaviour = (id) => !/^(comments|style)\./.test(id);
const RIGHT = readdirSync(SUBMISSIONS).flatMap((set) =>
  ["comp248-2019-a2", "comp248-2020-a2"].flatMap((assignment) => {
    const folder = `${SUBMISSIONS}/${set}/${assignment}`;
    const labelled = Object.entries(JSON.parse(readFileSync(`${folder}/labels.json`, "utf8")));
    const right = labelled.filter(([, { fail, free }]) => ![...fail, ...free].some(isBehaviour));
    return right.map(([name]) => ({ assignment, name: `${set}/${assignment}/${name}`, folder: `${folder}/${name}` }));
  }),
);

/** A word, but not the letter of an escape or of a format such as %d. */
const WORD = /\\u\w{4}|\\.|%[-,\d.]*[a-z]|[A-Za-z']{2,}/g;
const OTHER_WORDS = "here well your just now comes makes gives shows about result value simply quite then".split(" ");
/** The words that make the answer, those that say how to type, and those that deny. */
const MEANINGFUL = /^(yes|no|not|none|n?or|true|false|two|three|five|seven|ub|memb\w*)$/i;
const everyWord = (replace) => (literal) =>
  literal.replace(WORD, (word) => (/^[\\%]/.test(word) || MEANINGFUL.test(word) ? word : replace(word)));

/** Each takes the dice, and gives a function of a printed string, or of the statement that prints it. */
const REWORDINGS = {
  nonsense(random) {
    const known = new Map();
    const syllable = () => random.pick("bdgkmrvz") + random.pick("aiu");
    const invent = (word) => known.get(word) ?? known.set(word, Array.from({ length: 3 }, syllable).join("")).get(word);
    return { literal: everyWord((word) => invent(word.toLowerCase())) };
  },
  "other words": (random) => {
    const others = random.shuffled(OTHER_WORDS);
    return {
      literal: everyWord((word) =>
        /^(the|is|it|you|your|of|will|please|which|entered)$/i.test(word) ? others[word.length] : word,
      ),
    };
  },
  capitals: () => ({ literal: everyWord((word) => word.toUpperCase()) }),
  "labels above values": () => ({ literal: (literal) => literal.replace(/(?<=[a-z]{2}):? \$?"$|(?<=: )"$/, ':\\n"') }),
  "another number format": (random) => {
    const locale = `java.util.Locale.${random.pick(["CANADA_FRENCH", "GERMANY", "US"])}`;
    const statement = (code) =>
      code.replace(/(printf|String\.format)\((?=")/g, `$1(${locale}, `).replace(/%(\d*\.2f)/g, "%,$1");
    return {
      statement: (code) => statement(code.replace(/\+ totalPrice \+/g, '+ String.format("%.2f", totalPrice) +')),
    };
  },
  banners: (random) => {
    const banner = random.pick([
      "*** v2.5 (c) 2020, lab 3 ***",
      "Fruit 26.99, meat 56.99: 10% off!",
      "Red Blue Green Yellow, hubellubo",
    ]);
    return {
      statement: (code) =>
        /println\(.*\);$/.test(code) && !/[:?] ?"\);$/.test(code)
          ? `{ ${code} System.out.println("${banner}"); }`
          : code,
    };
  },
  "missing spaces": () => ({ literal: (literal) => literal.replace(/^" (?=[a-z]{2})|(?<=[a-z]{2}) "$/g, '"') }),
  "print for println": () => ({ statement: (code) => code.replace(/println\((.*[.!])"\);$/, 'print($1 ");') }),
  typos: (random) => ({
    literal: everyWord((word) =>
      word.length > 5 && random.between(0, 3) === 0 ? word.slice(0, -3) + word.slice(-2) : word,
    ),
  }),
  "an echo": () => ({ echo: true }),
};

const ECHO = `class Echo { static String of(String typed) { System.out.println("\\nGot " + typed + ", thanks."); return typed; }
  static int of(int typed) { System.out.println("Got " + typed); return typed; } }`;

async function reworded({ assignment, files }, names, seed) {
  const random = createRandom(seed);
  let result = files;
  for (const { literal, statement, echo } of names.map((name) => REWORDINGS[name](random))) {
    const rewrite = async ([path, code]) => {
      const calls = (await parseJava(code)).tree.all("method_invocation");
      const prints = calls.filter((call) => /^System\.out\.print/.test(call.text));
      const isArgument = (node) =>
        node.within("method_invocation") && prints.includes(node.within("method_invocation"));
      const nodes = literal
        ? prints.flatMap((call) => call.all("string_literal")).filter(isArgument)
        : statement
          ? prints
              .map(({ parent }) => parent)
              .filter(({ type, parent }) => type === "expression_statement" && parent.type !== "switch_rule")
          : [];
      const reads = echo ? calls.filter((call) => /^\w+\.next(Line|Int)?\(\)$/.test(call.text)) : [];
      const replace = literal ?? statement ?? ((read) => `Echo${path.replace(/\W/g, "")}.of(${read})`);
      const changed = [...nodes, ...reads].reduceRight(
        (rest, node) => rest.slice(0, node.start) + replace(node.text) + rest.slice(node.end),
        code,
      );
      return [
        path,
        reads.length > 0 ? `${changed}\n${ECHO.replace("Echo", `Echo${path.replace(/\W/g, "")}`)}` : changed,
      ];
    };
    result = Object.fromEntries(await Promise.all(Object.entries(result).map(rewrite)));
  }
  return { assignment, files: result };
}

const rewordings = (names) => fc.subarray(names, { minLength: 1, maxLength: 3 });
const options = { seed: Number(process.env.SEED ?? 248), numRuns: RUNS, endOnFailure: true };

test("no rewording of right work fails a behaviour criterion", async () => {
  const submissions = fc.constantFrom(...RIGHT.map(({ name }) => name));
  const property = fc.asyncProperty(
    submissions,
    rewordings(Object.keys(REWORDINGS)),
    fc.nat(),
    async (name, names, seed) => {
      const { assignment, folder } = RIGHT.find((each) => each.name === name);
      const files = Object.fromEntries(
        (await openSubmission([folder])).files.map(({ path, bytes }) => [path, decodeJava(bytes)]),
      );
      const { criteria } = await mark(await reworded({ assignment, files }, names, seed));
      expect(criteria.filter(({ id, verdict }) => isBehaviour(id) && verdict === "fail")).toEqual([]);
    },
  );
  await fc.assert(property, options);
});

const debugging = (value, before) => [before, `System.out.println("debug " + ${value});\n$&`];
const FAULTS = {
  "total and points swapped": [
    "grocery.total",
    RIGHT_2020,
    ['totalPrice + ". You will receive " + points', 'points + ". You will receive " + totalPrice'],
  ],
  "city and country swapped": [
    "translate.result",
    RIGHT_2020,
    ['city + " is in " + country', 'country + " is in " + city'],
  ],
  "two colours swapped": [
    "uno.description",
    RIGHT_2019,
    [/= "(Blue|Green)"/g, (_, name) => `= "${name === "Blue" ? "Green" : "Blue"}"`],
  ],
  "odd and even inverted": ["letter.result", RIGHT_2020, ["case 0:", "case 1:"]],
  "multiples inverted": ["letter.result", RIGHT_2020, [/== 0\) \{/g, "!= 0) {"]],
  "a heap of divisors": ["letter.result", RIGHT_2020, [/% \d == 0\) \{/g, "> 0) {"]],
  "a heap of totals": [
    "grocery.total",
    RIGHT_2020,
    [
      /double totalPrice = .*/,
      'for (double rate : new double[] {0.9, 0.85, 0.8}) System.out.println("Price " + (otherCost * rate + seafoodCost));\ndouble totalPrice = basketCost;',
    ],
  ],
  "a heap of years": [
    "translate.result",
    RIGHT_2020,
    [
      "(CURRENT_YEAR - arrivalYear)",
      '(arrivalYear < 2005 ? 1 : 2020 - arrivalYear) + " or " + (arrivalYear < 2005 ? 2020 - arrivalYear : 2)',
    ],
  ],
  "a heap of colours": ["uno.description", RIGHT_2019, ['" " + colourName', '" Red Blue Green Yellow"']],
  "a debug total": [
    "grocery.total",
    RIGHT_2020,
    [/\$" \+ totalPrice/g, '$" + totalPrice * 1.1'],
    debugging("totalPrice", "if (membership.equals"),
  ],
  "a debug code": [
    "letter.result",
    RIGHT_2020,
    ['" number " + asciiNumber', '" number " + (asciiNumber - 32)'],
    debugging("asciiNumber", "switch (asciiNumber"),
  ],
  "debug years": [
    "translate.result",
    RIGHT_2020,
    ["(CURRENT_YEAR - arrivalYear)", "arrivalYear"],
    [/arrivalYear = .*/, '$& System.out.println("years: " + (2020 - arrivalYear));'],
  ],
  "a debug translation": [
    "ubbi.vowel",
    RIGHT_2019,
    ["println(translation)", 'println(translation.replace("ub", "u"))'],
    debugging("translation", 'System.out.println("Translated'),
  ],
};

test("no swap, inversion, heap or debug line passes, however the rest is worded", async () => {
  // In nonsense words, nothing can tell which of two numbers is meant.
  const names = Object.keys(REWORDINGS).filter((name) => name !== "nonsense");
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(FAULTS)),
    rewordings(names),
    fc.nat(),
    async (fault, names, seed) => {
      const [id, right, ...edits] = FAULTS[fault];
      expect(Object.keys(lost(await mark(await reworded(edited(right, ...edits), names, seed))))).toContain(id);
    },
  );
  const examples = Object.keys(FAULTS).map((fault) => [fault, [], 0]);
  await fc.assert(property, { ...options, examples });
});
