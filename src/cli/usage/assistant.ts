import type { Command } from "commander";
import { examples } from "../options.ts";
import { ASSIGNMENT_OPTION, reviewOption, SANDBOX_OPTION } from "./shared-options.ts";

/** The commands for marking a class. */
export function addAssistantTools(program: Command): void {
  program
    .command("mark")
    .description("mark a whole class, from the LMS download to the gradebook upload")
    .argument("<path>", "an LMS download, zipped or not, or a folder with an entry for each student")
    .requiredOption("--out <folder>", "where to write the reports and keep your decisions")
    .option(...ASSIGNMENT_OPTION)
    .option("--gradebook <file>", "your export from Moodle, Canvas, Brightspace or Blackboard, to fill a copy of")
    .option("--column <title>", "the gradebook's column for the grades")
    .option("--overwrite", "replace grades that the gradebook has already")
    .addOption(reviewOption())
    .option("--fresh", "mark unchanged submissions again too")
    .option(...SANDBOX_OPTION)
    .addHelpText(
      "after",
      examples("mark download.zip --out marks", "mark download.zip --out marks --gradebook grades.csv"),
    )
    .action(async (path, options) => (await import("../tools/mark.ts")).mark(path, options));

  program
    .command("gradescope")
    .description("write a Gradescope autograder for an assignment")
    .requiredOption(...ASSIGNMENT_OPTION)
    .option("--out <file>", "the zip to write", "autograder.zip")
    .option("--force", "replace that file if it is there already")
    .addOption(reviewOption())
    .addHelpText("after", examples("gradescope --assignment cse110-a7"))
    .action(async (options) => (await import("../tools/gradescope.ts")).gradescope(options));

  program
    .command("autograde", { hidden: true })
    .description("mark FOLDER/submission into FOLDER/results, as the Gradescope autograder does")
    .argument("<folder>")
    .requiredOption(...ASSIGNMENT_OPTION)
    .addOption(reviewOption())
    .action(async (folder, options) => (await import("../tools/gradescope.ts")).autograde(folder, options));
}
