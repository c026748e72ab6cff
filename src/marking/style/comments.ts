import { lineOf, mainMethodOf, type Source } from "../../java/source.ts";
import { type Finding, fail, PASS, review } from "../finding.ts";
import type { Verdict } from "../report.ts";
import { authorVerdict, headerRemarks, purposeVerdict } from "./header.ts";
import { pathsOf } from "./prose.ts";
import { stepsExplained } from "./steps.ts";
import { declarationsIn } from "./variables.ts";

/** The lines of the comments that open a file. */
export function headerOf(source: Source): string[] {
  return headerRemarks(source).flatMap(({ lines }) => lines);
}

export function namesAuthor(programs: Source[]): Finding {
  return inEachHeader(programs, "name its author", authorVerdict);
}

export function statesPurpose(programs: Source[]): Finding {
  return inEachHeader(programs, "say what the program does", purposeVerdict);
}

function inEachHeader(programs: Source[], must: string, verdictOn: (source: Source) => Verdict): Finding {
  const verdicts = programs.map(verdictOn);
  const worst = verdicts.includes("fail") ? "fail" : "review";
  const atFault = programs.filter((_, at) => verdicts[at] === worst);
  if (atFault.length === 0) return PASS;
  const headers = atFault.map((source) => {
    const header = headerOf(source).join("\n").slice(0, 500) || "(no comment)";
    return atFault.length > 1 ? `${source.path}:\n${header}` : header;
  });
  const subject = `comment at the top of ${pathsOf(atFault)}`;
  const printed = headers.join("\n\n");
  if (worst === "fail" && atFault.every((source) => headerOf(source).length === 0)) {
    return fail(`There is no comment at the top of ${pathsOf(atFault)}.`);
  }
  if (worst === "fail") return fail({ problem: `The ${subject} does not ${must}.`, printed });
  return review({ problem: `Does the ${subject} ${must}?`, printed, source: lineOf(atFault[0], 1) });
}

export function describesVariables(sources: Source[]): Finding {
  const all = sources.flatMap((source) => declarationsIn(source).map((declaration) => ({ ...declaration, source })));
  const bare = all.filter(({ comment }) => comment !== "described");
  const described = all.length - bare.length;
  if (described >= all.length * 0.3) return PASS;
  const commented = all.filter(({ comment }) => comment !== "none").length;
  const files = pathsOf(bare.map(({ source }) => source));
  const doubts = commented > described ? `. The comments on ${commented - described} more say little` : "";
  return (commented <= all.length * 0.15 ? fail : review)({
    problem: `${described} of ${all.length} declarations have a comment that says what they hold${doubts}. See ${files}.`,
    source: lineOf(bare[0].source, bare[0].node.line),
  });
}

/** Each program is its main file, then the others that it needs. */
export function describesSteps(programs: Source[][]): Finding {
  const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
  const amounts = programs.map((sources) => sum(sources.map(stepsExplained)));
  const isEnough = sum(amounts) >= 1.5 * programs.length;
  const thin = programs.filter((_, at) => amounts[at] < (isEnough ? 1 : 1.5)).map(([main]) => main);
  if (thin.length === 0) return PASS;
  const explained = sum(amounts) === 0 ? "No comment explains" : "Few comments, if any, explain";
  return (sum(amounts) < programs.length ? fail : review)({
    problem: `${explained} the steps of ${pathsOf(thin)}.`,
    source: lineOf(thin[0], mainMethodOf(thin[0])?.line ?? 1),
  });
}
