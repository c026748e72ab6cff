import type { Command } from "commander";
import { examples } from "./options.ts";

const ASSIGNMENT_OPTION = [
  "--assignment <id>",
  "comp248-2019-a2, comp248-2020-a2, cse110-a7, or the path of an assignment.ts",
] as const;
const SANDBOX_OPTION = ["--no-sandbox", "run the Java code with your own rights, where no sandbox works"] as const;

/** Declares the commands beyond the seven programs. Each loads its code from `tools/` only when it runs. */
export function addTools(program: Command): void {
  program
    .command("check")
    .description("mark one Java submission by its handout's rubric")
    .argument("<paths...>", "a zip, a folder, or .java files")
    .option(...ASSIGNMENT_OPTION)
    .option("--json", "print the report as JSON")
    .option(...SANDBOX_OPTION)
    .addHelpText("after", examples("check a2_123456.zip", "check src --assignment cse110-a7 --json"))
    .action(async (paths, options) => (await import("./tools/check.ts")).check(paths, options));

  program
    .command("pack")
    .description("zip a submission's .java files under the name that its handout asks for")
    .argument("<paths...>", "a folder, or .java files")
    .requiredOption("--student <id>", "your student ID")
    .option(...ASSIGNMENT_OPTION)
    .option("--out <folder>", "where to write the zip", ".")
    .option("--force", "replace a zip that is there already")
    .addHelpText("after", examples("pack src --student 123456"))
    .action(async (paths, options) => (await import("./tools/pack.ts")).pack(paths, options));

  program
    .command("web")
    .description("open the seven programs as a web page")
    .option("--out <file>", "write the page there instead, to post on a course site")
    .option("--force", "let --out replace a file that is not an answerkey page")
    .addHelpText("after", examples("web", "web --out answerkey.html"))
    .action(async (options) => (await import("./tools/web.ts")).web(options));
}
