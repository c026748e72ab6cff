import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { explain } from "../failure.ts";
import { isInteractive, talk } from "./dialogue.ts";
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
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText(
    "after",
    examples("uno 5r", "cards", "check a2_123456.zip", "mark download.zip --out marks", "review marks", "help grocery"),
  );

const PROGRAMS = new Map(
  Object.entries({
    uno: addUno,
    ubbi: addUbbi,
    arrays: addArrays,
    cards: addCards,
    letter: addLetter,
    grocery: addGrocery,
    translate: addTranslate,
  }),
);

// A call that starts with a program's name needs no other command, and starts sooner without them.
const addCalled = PROGRAMS.get(process.argv[2]);
if (addCalled) {
  addCalled(program);
} else {
  program.commandsGroup("Programs (with no operands, each holds its handout's dialogue):");
  for (const add of PROGRAMS.values()) add(program);
  program.commandsGroup("Tools:").helpCommand(true);
  addTools(program);
}

async function main(): Promise<void> {
  if (process.argv.length > 2) await program.parseAsync();
  else if (!isInteractive()) program.outputHelp();
  else await talk(menu(program.createHelp().visibleCommands(program)));
}

function fail(error: unknown): void {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  // Whatever reads our output has stopped, as `| head` does. That is no error.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  try {
    warn(`error: ${explain(error)}`);
  } finally {
    // Standard error itself may be what failed.
    process.exit(2);
  }
}

process.on("uncaughtException", fail);
main().catch(fail);
