import { type Command, Option } from "commander";
import { examples } from "../options.ts";
import { SANDBOX_OPTION } from "./shared-options.ts";

const ASSIGNMENT = ["<assignment>", "an assignment.yaml, or its folder"] as const;

/** The commands for writing an assignment. */
export function addInstructorTools(program: Command): void {
  program
    .command("new")
    .description("start an assignment of your own, from your Java solution or a small example")
    .argument("<name>", "the folder to write")
    .option("--from <solution>", "run this .java file or folder, and write the runs as cases")
    .addOption(new Option("--typescript", "write the example in TypeScript, not YAML").conflicts("from"))
    .option(...SANDBOX_OPTION)
    .addHelpText("after", examples("new guess --from Guess.java", "new demo", "check demo/solution --assignment demo"))
    .action(async (name, options) => (await import("../tools/new.ts")).create(name, options));

  program
    .command("audit")
    .description("show what an assignment looks for, and which faults its cases miss")
    .argument(...ASSIGNMENT)
    .option("--no-faults", "only show what it looks for")
    .option(...SANDBOX_OPTION)
    .addHelpText("after", examples("audit guess"))
    .action(async (path, options) => (await import("../tools/audit.ts")).audit(path, options));

  program
    .command("share")
    .description("write one file for students' own check, without the solution or hidden cases")
    .argument(...ASSIGNMENT)
    .option("--out <file>", "the file to write (default: ID.answerkey.json)")
    .option("--force", "replace a file that is there already")
    .option(...SANDBOX_OPTION)
    .addHelpText("after", examples("share guess", "check my-work --assignment guess.answerkey.json"))
    .action(async (path, options) => (await import("../tools/share.ts")).share(path, options));
}
