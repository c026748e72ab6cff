import type { ConsoleAnswer, Finding, WatchedTranscript } from "../../marking/index.ts";
import {
  consoleQuestion,
  criterion,
  eachCase,
  evidenceOf,
  fail,
  PASS,
  review,
  withEvidence,
} from "../../marking/index.ts";
import { actionsIn, CALLS, DEAL } from "./driver-actions.ts";
import { CARD_LIST, isSame, METHOD_CRITERIA } from "./sessions.ts";

/** What is typed between `a 7` and `q`. */
type Commands = string[];
type Driver = ConsoleAnswer<Commands>;

/** A faulty method costs the driver nothing: a finding with a cause is set aside once a method has failed. */
const blame = [...METHOD_CRITERIA, "cards.history"];
const causedBy = (isMethod: boolean | undefined, finding: Finding) => ({
  ...finding,
  cause: isMethod ? "a method" : undefined,
});

function judgeSession(transcript: WatchedTranscript, commands: Commands): Finding {
  const wanted = [DEAL, ...commands].flatMap((command) => CALLS[command] ?? []);
  const actions = actionsIn(transcript);
  const called = actions.map(({ call }) => call);
  const { trouble, hasReadAll, turns } = transcript;
  const stoppedInMethod = !hasReadAll && actions.at(-1)?.isLast && isSame(called, wanted.slice(0, called.length));
  if (trouble || stoppedInMethod) return causedBy(stoppedInMethod, trouble ?? fail("It ends before q."));
  if (!isSame(called, wanted))
    return fail({ expected: `calls of ${wanted.join("; ")}`, problem: `It calls ${called.join("; ") || "nothing"}.` });
  // Whether a deal is shown has a check of its own.
  const silent = actions.find(({ call, isShown }) => !isShown && (commands.length === 0 || call !== CALLS[DEAL]));
  if (silent) return causedBy(silent.reliesOnClass, fail(`It does not show the cards after ${silent.call}.`));
  const menu = turns.findLast(({ typed }) => typed === "?")?.printed.toLowerCase();
  const hasMenu = menu === undefined || new Set(menu.match(/\b[a-eq]\b|flip|shift|shuffle|change/g)).size >= 4;
  return hasMenu ? PASS : fail("It does not show the menu after ?.");
}

function obeys(label: string, commands: Commands, needs?: string[]) {
  const hint = "Each command calls its own method of CardList and then shows the result.";
  const judge = (seen: WatchedTranscript) => withEvidence(judgeSession(seen, commands), evidenceOf(seen));
  const observe = (driver: Driver) => driver.run(commands);
  return eachCase({ label, hint, needs, blame, inputs: [commands], observe, judge });
}

/** Types these lines before any deal, but after the size that some drivers ask for first. */
const typing = (driver: Driver, ...lines: string[]) =>
  driver.type(driver.layout.linesFor([])[0] === "7" ? ["7", ...lines] : lines);

const quits = eachCase({
  label: "q ends the program",
  inputs: ["q"],
  observe: (driver: Driver, q) => Promise.all([typing(driver, q), typing(driver, q, "y")]),
  judge([seen, confirmed]) {
    const goesOn = confirmed.isWaiting ? fail("It goes on after q.") : review("It asks again before it quits.");
    const ends = seen.hasReadAll ? PASS : fail("It reads no command.");
    return withEvidence(seen.trouble ?? (seen.isWaiting ? goesOn : ends), evidenceOf(seen));
  },
});

const tokensOf = (commands: Commands) => commands.flatMap((command) => command.split(" "));

export const driver = consoleQuestion<Commands>({
  id: "driver",
  title: "The driver",
  clues: [/new\s+CardList/i, /printMenu|Command Options|\bquit/i, /\.\s*flip\w*\s*\(/, /\.\s*shuffle\w*\s*\(\s*\)/],
  watch: CARD_LIST,
  samples: [["b"], ["c"]],
  type: (commands) => tokensOf([DEAL, ...commands, "q"]),
  // A command to a line; a size asked for first, with or without another after a; and Enter to go on after each command.
  otherLayouts: [
    (commands) => [DEAL, ...commands, "q"],
    (commands) => ["7", ...tokensOf([DEAL, ...commands, "q"].map((command) => command.replace(DEAL, "a")))],
    (commands) => ["7", ...tokensOf([DEAL, ...commands, "q"])],
    (commands) => [...[DEAL, ...commands].flatMap((command) => [...command.split(" "), ""]), "q"],
  ],
  recognise(_, [command], transcript) {
    const called = actionsIn(transcript).map(({ call }) => call);
    if (isSame(called, [CALLS[DEAL], CALLS[command]]) && !transcript.trouble) return 1;
    return called.includes(CALLS[DEAL]) ? 0.5 : 0;
  },
  criteria: [
    criterion("cards.driver", "The test driver", 1, [
      obeys("a creates cards and shows them", []),
      ...["b", "c", "d", "e 3"].map((command) => obeys(`${command} calls ${CALLS[command]}`, [command])),
      obeys("? shows the menu", ["?"]),
      quits,
      obeys("The handout's whole session works", ["b", "c", "d", "e 3", "b", DEAL, "c", "?"], []),
    ]),
  ],
  async explore(program) {
    const { trouble } = await typing(program, "b", "q");
    if (trouble?.trouble === "crash") program.notes.add("The driver crashes if a command comes before a.");
  },
});
