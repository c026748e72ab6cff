// A whole `check` of a right submission, beside javac and a fresh JVM for each of 120 cases.
import { answerkey, medians, printTable, ratio, run, seconds } from "../measure.js";
import { javacAndFreshJvms, RIGHT, rightFolder } from "../submissions.js";

export default function check(scratch) {
  const rows = Object.keys(RIGHT).map((assignment) => {
    const checkIt = () => run(answerkey("check", rightFolder(assignment)));
    // The very first run on a machine compiles the harness.
    checkIt();
    const [ours, theirs] = medians([checkIt, () => javacAndFreshJvms(assignment, scratch)], 5);
    return [assignment, seconds(ours), seconds(theirs), ratio(theirs, ours)];
  });
  printTable(["Assignment", "`check`", "`javac` and 120 JVMs", "Faster by"], rows);
}
