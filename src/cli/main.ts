import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { explain } from "../failure.ts";
import { talk } from "./dialogue.ts";
import { menu } from "./menu.ts";
import { examples } from "./options.ts";
import { warn } from "./output.ts";
import { addArrays } from "./programs/arrays.ts";
import { addCards } from "./programs/cards.ts";
import { addGrocery } from "./programs/grocery.ts";
import { addLetter } from "./programs/letter.ts";
import { addTranslate } from "./programs/translate.ts";
import { addUbbi } from "./programs/ubbi.ts";
import { addUno } from "./programs/uno.ts";
import { addTools } from "./tools.ts";

const program = new Command("answerkey")
  .description("The answer key to three first-year Java assignments, and their marker.")
  .version(manifest.version)
  .exitOverride()
  .addHelpText("after", examples("uno 5r", "cards", "check a2_123456.zip", "help grocery"));

program.commandsGroup("Programs (with no operands, each holds its handout's dialogue):");
for (const add of [addUno, addUbbi, addArrays, addCards, addLetter, addGrocery, addTranslate]) add(program);
program.commandsGroup("Tools:").helpCommand(true);
addTools(program);

async function main(): Promise<void> {
  if (process.argv.length > 2) await program.parseAsync();
  else if (!process.stdin.isTTY || !process.stdout.isTTY) program.outputHelp();
  else await talk(menu((name) => program.commands.find((command) => command.name() === name)?.description() ?? ""));
}

function fail(error: unknown): void {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  // The reader has all it wants, as with `| head`.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  warn(`error: ${explain(error)}`);
  process.exit(2);
}

process.on("uncaughtException", fail);
main().catch(fail);
