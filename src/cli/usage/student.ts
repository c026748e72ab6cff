import type { Command } from "commander";
import { examples } from "../options.ts";
import { ASSIGNMENT_OPTION, SANDBOX_OPTION } from "./shared-options.ts";

/** The commands for checking and handing in one submission. */
export function addStudentTools(program: Command): void {
  program
    .command("check")
    .description("mark one Java submission by its handout's rubric")
    .argument("<paths...>", "a zip, a folder, or .java files")
    .option(...ASSIGNMENT_OPTION)
    .option("--json", "print the report as JSON")
    .option("--show-hidden", "for the author: show the cases of hidden criteria too")
    .option(...SANDBOX_OPTION)
    .addHelpText("after", examples("check a2_123456.zip", "check src --assignment cse110-a7 --json"))
    .action(async (paths, options) => (await import("../tools/check.ts")).check(paths, options));

  program
    .command("pack")
    .description("zip a submission's .java files under the name that its handout asks for")
    .argument("<paths...>", "a folder, or .java files")
    .requiredOption("--student <id>", "your student ID")
    .option(...ASSIGNMENT_OPTION)
    .option("--out <folder>", "where to write the zip", ".")
    .option("--force", "replace a zip that is there already")
    .addHelpText("after", examples("pack src --student 123456"))
    .action(async (paths, options) => (await import("../tools/pack.ts")).pack(paths, options));
}
