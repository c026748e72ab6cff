import { banner, type Dialogue } from "../conversation.ts";
import { DRILLS, formatDrillResult, parseArrayFor, parseDrill } from "./drills.ts";

export const arraysDialogue: Dialogue = {
  welcome: banner("Welcome to the Array Drills"),
  async talk(user) {
    for (const { name, rule } of DRILLS) user.say(`${name.padEnd(12)}${rule}`);
    user.say("");
    const drill = await user.ask("Which drill? ", parseDrill);

    const arrays: number[][] = [];
    for (const which of drill.arrays === 2 ? ["the first", "the second"] : ["the"]) {
      arrays.push(await user.ask(`Please enter ${which} array: `, (text) => parseArrayFor(drill, text)));
    }
    user.answer(formatDrillResult(drill.solve(...arrays)));
  },
  closing: "\nThanks for using the array drills.",
};
