import { banner, type Dialogue } from "../conversation.ts";
import { isRejected } from "../rejection.ts";
import { DRILLS, formatDrillResult, parseDrill, runDrill } from "./drills.ts";
import { parseArray } from "./notation.ts";

export const arraysDialogue: Dialogue = {
  welcome: banner("Welcome to the Array Drills"),
  async talk(user) {
    for (const { name, rule } of DRILLS) user.say(`${name.padEnd(12)}${rule}`);
    user.say("");
    const drill = await user.ask("Which drill? ", parseDrill);

    const solveAfter = (earlier: number[][]) => (text: string) => {
      const nums = parseArray(text);
      return isRejected(nums) ? nums : runDrill(drill, [...earlier, nums]);
    };
    const earlier: number[][] = [];
    if (drill.arrays === 2) {
      // Trying the first array against a harmless second one finds its faults at its own prompt.
      const trial = await user.ask("Please enter the first array: ", solveAfter([[0]]));
      earlier.push(trial.arrays[1]);
    }
    const prompt = drill.arrays === 2 ? "Please enter the second array: " : "Please enter the array: ";
    const { result } = await user.ask(prompt, solveAfter(earlier));
    user.answer(formatDrillResult(result));
  },
  closing: "\nThanks for using the array drills.",
};
