// Ten times the items should take about ten times as long; quadratic code would take a hundred.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as key from "../../dist/index.js";
import { answerkey, medians, ms, printTable, ratio, runQuietly } from "../measure.js";
import { drawFrom, prose, vocabulary } from "../prose.js";

const SIZES = [100_000, 1_000_000];
const SENTENCE = "Robin came to Montreal, Canada in 2009.";

const numbers = (size) => Array.from({ length: size }, (_, at) => [3, 1, 13, 4][at % 4]);
const text = (name) => (size) => prose(drawFrom(vocabulary(name)), 2 * size).slice(0, size);
const copies = (item) => (size) => Array(size).fill(item);
const dealt = (size) => new key.CardList(size, { seed: 1 });

/** Each is a label, what makes an input of some size, and the work to time. */
const FUNCTIONS = [
  ["`swapEnds`, elements", numbers, key.swapEnds],
  ["`countEvens`, elements", numbers, key.countEvens],
  ["`sum13`, elements", numbers, key.sum13],
  ["`fix34`, elements", numbers, key.fix34],
  ["`parseArray`, elements", (size) => numbers(size).join(), key.parseArray],
  ["`formatArray`, elements", numbers, key.formatArray],
  ["`new CardList`, cards", (size) => size, dealt],
  ["`flip`, cards", dealt, (list) => list.flip()],
  ["`shift`, cards", dealt, (list) => list.shift()],
  ["`shuffle`, cards", dealt, (list) => list.shuffle()],
  ["`change`, cards", dealt, (list) => list.change(list.size - 1)],
  [
    "`playCards` and `getHistory`, flips",
    (size) => `a 5${" b".repeat(size)}`,
    (all) => key.playCards(all).getHistory(),
  ],
  ["`encodeUbbi`, characters", text("French"), key.encodeUbbi],
  ["`decodeUbbi`, characters", (size) => key.encodeUbbi(text("French")(size)), key.decodeUbbi],
  ["`explainUbbi`, characters", text("French"), key.explainUbbi],
  ["`explainUbbi`, emoji in one word", (size) => "👍🏽".repeat(size), key.explainUbbi],
  ["`priceBasket`, baskets", copies([1, 2, 0, 1, 1]), (all) => all.every((basket) => key.priceBasket(basket, true))],
];

const FILES = { uno: "5r", letter: "x", translate: SENTENCE, ubbi: "Hello, it is a beautiful day" };

export default function linear(scratch) {
  const row = (label, tasks) => {
    const [small, large] = medians(tasks, 3);
    return [label, ms(small), ms(large), ratio(large, small)];
  };
  const functions = FUNCTIONS.map(([label, make, work]) => {
    const tasks = SIZES.map(make).map((input) => () => work(input));
    return row(label, tasks);
  });
  const files = Object.entries(FILES).flatMap(([command, line]) => {
    const paths = SIZES.map((size) => join(scratch, `${size}.txt`));
    for (const [at, path] of paths.entries()) writeFileSync(path, `${line}\n`.repeat(SIZES[at]));
    return [["--file"], ["--json", "--file"]].map((flags) => {
      const tasks = paths.map((path) => () => runQuietly(answerkey(command, ...flags, path)));
      return row(`\`${command} ${flags.join(" ")}\`, lines`, tasks);
    });
  });
  printTable(["Work, items", "100,000", "1,000,000", "Growth"], [...functions, ...files]);
}
