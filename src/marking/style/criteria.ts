import type { Source } from "../../java/source.ts";
import type { Finding } from "../finding.ts";
import type { Answer, Check, Criterion } from "../rubric.ts";
import { BANNER_CHECKS } from "./banner.ts";
import { describesSteps, describesVariables, namesAuthor, statesPurpose } from "./comments.ts";
import { isIndented } from "./indentation.ts";
import { hasMeaningfulNames } from "./names.ts";

const mainFiles = (answers: Answer[]) => [...new Set(answers.map((answer) => answer.source))];
const allFiles = (answers: Answer[]) => [...new Set(answers.flatMap((answer) => answer.sources))];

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
    criterion("style.banner", "Welcome and closing messages", points, BANNER_CHECKS),
  ];
}

function criterion(id: string, title: string, points: number, checks: Check<Answer[]>[]): Criterion<Answer[]> {
  return { id, title, points, checks };
}

function onAllFiles(label: string, hint: string, judge: (sources: Source[]) => Finding): Check<Answer[]> {
  return { label, hint, judge: (answers) => judge(allFiles(answers)) };
}
