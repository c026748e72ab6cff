// One-shot commands, beside an empty Node process and a student's Java program that prints the same.
import { strictEqual } from "node:assert";
import { answerkey, compileBaselines, medians, ms, printTable, ratio, run } from "../measure.js";

const SENTENCE = "Robin came to Montreal, Canada in 2009.";
const CALLS = [
  { call: "uno 5r", baseline: "Uno", input: "5r" },
  { call: "ubbi hello world", baseline: "Ubbi", input: "hello world" },
  { call: "grocery 1 2 0 1 1 --member", baseline: "Grocery", input: "1 2 0 1 1 Y" },
  { call: `translate ${SENTENCE} --year 2020`, baseline: "Translate", input: SENTENCE },
  { call: "letter x" },
  { call: "arrays sum13 1,2,13,2" },
  { call: "cards a 5 b c d e 3" },
];

export default function startup(scratch) {
  const java = compileBaselines(scratch);
  const rows = CALLS.map(({ call, baseline, input }) => {
    const tasks = [() => run(answerkey(...call.split(" "))), () => run([process.execPath, "-e", "0"])];
    if (baseline) {
      tasks.push(() => run(java(baseline), { input: `${input}\n` }));
      strictEqual(tasks[0]().stdout, tasks[2]().stdout);
    }
    const [ours, node, theirs] = medians(tasks, 41);
    const againstJava = baseline ? [ms(theirs), ratio(ours, theirs)] : ["", ""];
    return [`\`${call.replace(SENTENCE, "…")}\``, ms(ours), ms(node), ratio(ours, node), ...againstJava];
  });
  printTable(["Command", "Time", "`node -e 0`", "Against Node", "Java", "Against Java"], rows);
}
