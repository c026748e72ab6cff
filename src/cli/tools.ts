import { type Command, Option } from "commander";
import { examples } from "./options.ts";

const ASSIGNMENT_OPTION = [
  "--assignment <id>",
  "comp248-2019-a2, comp248-2020-a2, cse110-a7, or the path of an assignment.ts",
] as const;
const SANDBOX_OPTION = ["--no-sandbox", "run the Java code with your own rights, where no sandbox works"] as const;
const reviewOption = () =>
  new Option("--review <verdict>", "give every doubtful verdict the benefit of the doubt").choices(["pass"]);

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
    .command("new")
    .description("start an assignment of your own, from a small working example")
    .argument("<name>", "the folder to write")
    .addHelpText("after", examples("new demo", "check demo/solution --assignment demo/assignment.ts"))
    .action(async (name) => (await import("./tools/new.ts")).create(name));

  program
    .command("web")
    .description("open the seven programs as a web page")
    .option("--out <file>", "write the page there instead, to post on a course site")
    .option("--force", "let --out replace a file that is not an answerkey page")
    .addHelpText("after", examples("web", "web --out answerkey.html"))
    .action(async (options) => (await import("./tools/web.ts")).web(options));

  program
    .command("mark")
    .description("mark a whole class, from the LMS download to the gradebook upload")
    .argument("<path>", "a Moodle or Canvas download, zipped or not, or a folder with an entry for each student")
    .requiredOption("--out <folder>", "where to write the reports and keep your decisions")
    .option(...ASSIGNMENT_OPTION)
    .option("--gradebook <file>", "your Moodle grading worksheet or Canvas gradebook export, to fill a copy of")
    .option("--column <title>", "the gradebook's column for the grades")
    .option("--overwrite", "replace grades that the gradebook has already")
    .addOption(reviewOption())
    .option("--fresh", "mark unchanged submissions again too")
    .option(...SANDBOX_OPTION)
    .addHelpText(
      "after",
      examples("mark download.zip --out marks", "mark download.zip --out marks --gradebook grades.csv"),
    )
    .action(async (path, options) => (await import("./tools/mark.ts")).mark(path, options));

  program
    .command("gradescope")
    .description("write a Gradescope autograder for an assignment")
    .requiredOption(...ASSIGNMENT_OPTION)
    .option("--out <file>", "the zip to write", "autograder.zip")
    .option("--force", "replace that file if it is there already")
    .addOption(reviewOption())
    .addHelpText("after", examples("gradescope --assignment cse110-a7"))
    .action(async (options) => (await import("./tools/gradescope.ts")).gradescope(options));

  program
    .command("autograde", { hidden: true })
    .description("mark FOLDER/submission into FOLDER/results, as the Gradescope autograder does")
    .argument("<folder>")
    .requiredOption(...ASSIGNMENT_OPTION)
    .addOption(reviewOption())
    .action(async (folder, options) => (await import("./tools/gradescope.ts")).autograde(folder, options));
}
