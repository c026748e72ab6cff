import type { Source } from "../../java/source.ts";
import type { Finding } from "../finding.ts";
import { type Answer, type Check, type Criterion, criterion, eachCase } from "../rubric.ts";
import { endsWithClosing, opensWithWelcome } from "../style/banner.ts";
import { describesSteps, describesVariables, namesAuthor, statesPurpose } from "../style/comments.ts";
import { isIndented } from "../style/indentation.ts";
import { hasMeaningfulNames } from "../style/names.ts";
import { visitAll } from "./visits.ts";

const mainFiles = (answers: Answer[]) => [...new Set(answers.map((answer) => answer.source))];
const allFiles = (answers: Answer[]) => [...new Set(answers.flatMap((answer) => answer.sources))];
const ONE_VISIT = { inputs: [undefined], observe: visitAll };

/** `comments.program`, `comments.variables` and `comments.algorithm`, at so many points each. */
export function commentCriteria(points: number): Criterion<Answer[]>[] {
  const headerHint = "Start each program with a comment that gives your name, the date and what the program does.";
  return [
    criterion("comments.program", "Describes each program", points, [
      { label: "The header names the author", hint: headerHint, judge: (answers) => namesAuthor(mainFiles(answers)) },
      {
        label: "The header gives the purpose",
        hint: headerHint,
        judge: (answers) => statesPurpose(mainFiles(answers)),
      },
    ]),
    criterion("comments.variables", "Describes variables and constants", points, [
      onAllFiles(
        "Declarations have comments",
        "Say what each variable holds, beside it or above it.",
        describesVariables,
      ),
    ]),
    criterion("comments.algorithm", "Describes the algorithm", points, [
      {
        label: "The main steps have comments",
        hint: "Put a comment above each main step, saying what it is for.",
        judge: (answers) => describesSteps(answers.map((answer) => [answer.source, ...answer.sources.slice(1)])),
      },
    ]),
  ];
}

/** `style.names`, `style.indentation` and `style.banner`, at so many points each. */
export function styleCriteria(points: number): Criterion<Answer[]>[] {
  return [
    criterion("style.names", "Significant names", points, [
      onAllFiles(
        "Names say what they stand for",
        "Name a variable for what it holds: total, not t.",
        hasMeaningfulNames,
      ),
    ]),
    criterion("style.indentation", "Indentation", points, [
      onAllFiles("Blocks are indented evenly", "Indent everything between braces by one more step.", isIndented),
    ]),
    criterion("style.banner", "Welcome and closing messages", points, [
      eachCase({
        ...ONE_VISIT,
        label: "Each program opens with a welcome",
        hint: "Print a welcome message before the first prompt.",
        judge: opensWithWelcome,
      }),
      eachCase({
        ...ONE_VISIT,
        label: "Each program ends with a closing message",
        hint: "Print a closing message as the last thing.",
        judge: endsWithClosing,
      }),
    ]),
  ];
}

function onAllFiles(label: string, hint: string, judge: (sources: Source[]) => Finding): Check<Answer[]> {
  return { label, hint, judge: (answers) => judge(allFiles(answers)) };
}
