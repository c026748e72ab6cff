import {
  type ConsoleAnswer,
  consoleQuestion,
  criterion,
  eachCase,
  evidenceOf,
  type Finding,
  fail,
  isNameFor,
  itemsOf,
  PASS,
  review,
  type WatchedTranscript,
  withEvidence,
} from "../../marking/index.ts";
import { flipped, shifted } from "../../programs/cards/rules.ts";
import { CARD_LIST, isSame, listing, METHOD_CRITERIA } from "./sessions.ts";

/** What is typed between `a 7` and `q`. */
type Commands = string[];

const DEAL = "a 7";
const METHODS: Record<string, string> = {
  [DEAL]: "<init>(7)",
  b: "flip()",
  c: "shift()",
  d: "shuffle()",
  "e 3": "change(3)",
};
const OPERATIONS = ["<init>", "flip", "shift", "shuffle", "change"];

/** What the driver did in each turn: by the methods that it called or, behind a wrapper, by what became of the cards. */
function actionsIn({ turns, start }: WatchedTranscript) {
  let before: string[] = [];
  return turns.slice(start).flatMap(({ calls = [], fields = {}, printed }, at, all) => {
    const cards =
      Object.values(fields)
        .map(itemsOf)
        .find(({ length }) => length === 7) ?? [];
    const called = calls.flatMap(({ method, args }) =>
      OPERATIONS.filter((each) => isNameFor(each, method))
        .slice(0, 1)
        .map((each) => `${each}(${args})`),
    );
    const isRearranged = isSame(cards.toSorted(), before.toSorted());
    const effects = {
      [DEAL]: !isRearranged && !isSame(cards.slice(3), before.slice(3)),
      b: isSame(cards, flipped(before)),
      c: isSame(cards, shifted(before)),
      d: isRearranged,
      "e 3": true,
    };
    const effect = isSame(cards, before)
      ? []
      : Object.entries(effects)
          .flatMap(([command, holds]) => (holds ? METHODS[command] : []))
          .slice(0, 1);
    before = cards;
    const isShown = cards.length > 0 && listing(cards).test(printed.replaceAll("\n", " "));
    const asksForHistory = calls.some(({ method }) => isNameFor("getHistory", method));
    return (called.length > 0 ? called : effect).map((call) => ({
      call,
      isShown,
      mayBeMethodsFault: asksForHistory || cards.length === 0 || at === all.length - 1,
    }));
  });
}

function judgeSession(transcript: WatchedTranscript, commands: Commands): Finding {
  const wanted = [DEAL, ...commands].flatMap((command) => METHODS[command] ?? []);
  const actions = actionsIn(transcript);
  const named = (calls: string[]) => calls.join(", ").replaceAll("<init>", "new CardList") || "nothing";
  // A faulty method costs the driver nothing, and `cause` lets a failed method criterion excuse the case.
  const stoppedInMethod =
    !transcript.hasReadAll && actions.at(-1)?.mayBeMethodsFault && actions.every(({ call }, at) => call === wanted[at]);
  if (stoppedInMethod) return { ...(transcript.trouble ?? fail("It ends before q.")), cause: "a method" };
  if (transcript.trouble) return { ...transcript.trouble, cause: undefined };
  const called = actions.map(({ call }) => call);
  if (!isSame(called, wanted))
    return fail({ expected: `calls of ${named(wanted)}`, problem: `It calls ${named(called)}.` });
  const silent = actions
    .slice(commands.length > 0 ? 1 : 0)
    .find(({ call, isShown }) => !isShown && (commands.length === 0 || call !== METHODS[DEAL]));
  if (silent)
    return {
      ...fail(`It does not show the cards after ${named([silent.call])}.`),
      cause: silent.mayBeMethodsFault ? "a method" : undefined,
    };
  const menu = transcript.turns.findLast(({ typed }) => typed === "?")?.printed ?? "a b c d";
  return new Set(menu.toLowerCase().match(/\b[a-eq]\b|flip|shift|shuffle|change/g)).size >= 4
    ? PASS
    : fail("It does not show the menu after ?.");
}

const observe = (driver: ConsoleAnswer<Commands>, commands: Commands) => driver.run(commands);

function obeys(label: string, commands: Commands, needs?: string[]) {
  const hint = "Each command calls its own method of CardList and then shows the result.";
  return eachCase({
    label,
    hint,
    needs,
    blame: [...METHOD_CRITERIA, "cards.history"],
    inputs: [commands],
    observe,
    judge: (seen) => withEvidence(judgeSession(seen, commands), evidenceOf(seen)),
  });
}

const quits = eachCase({
  label: "q ends the program",
  inputs: [["q"]],
  observe: (driver: ConsoleAnswer<Commands>, lines) => Promise.all([driver.type(lines), driver.type([...lines, "y"])]),
  judge([seen, confirmed]) {
    const goesOn = confirmed.isWaiting ? fail("It goes on after q.") : review("It asks again before it quits.");
    return withEvidence(
      seen.trouble ?? (seen.isWaiting ? goesOn : seen.hasReadAll ? PASS : fail("It reads no command.")),
      evidenceOf(seen),
    );
  },
});

const inTokens = (commands: Commands) => commands.flatMap((command) => command.split(" "));

export const driver = consoleQuestion<Commands>({
  id: "driver",
  title: "The driver",
  clues: [/new\s+CardList/i, /printMenu|Command Options|\bquit/i, /\.\s*flip\w*\s*\(/, /\.\s*shuffle\w*\s*\(\s*\)/],
  watch: CARD_LIST,
  samples: [["b"], ["c"]],
  type: (commands) => inTokens([DEAL, ...commands, "q"]),
  // A command to a line; the size asked for first; and Enter to go on after each command.
  otherLayouts: [
    (commands) => [DEAL, ...commands, "q"],
    (commands) => ["7", ...inTokens([DEAL, ...commands, "q"].map((command) => command.replace(DEAL, "a")))],
    (commands) => [...[DEAL, ...commands].flatMap((command) => [...command.split(" "), ""]), "q"],
  ],
  recognise(_, [command], transcript) {
    const called = actionsIn(transcript).map(({ call }) => call);
    return called.includes(METHODS[DEAL])
      ? 0.5 + Number(isSame(called, [METHODS[DEAL], METHODS[command]]) && !transcript.trouble) / 2
      : 0;
  },
  criteria: [
    criterion("cards.driver", "The test driver", 1, [
      obeys("a creates cards and shows them", []),
      ...Object.entries({ b: "flips", c: "shifts", d: "shuffles", "e 3": "changes", "?": "shows the menu" }).map(
        ([command, what]) => obeys(`${command[0]} ${what}`, [command]),
      ),
      quits,
      obeys("The handout's whole session works", ["b", "c", "d", "e 3", "b", DEAL, "c", "?"], []),
    ]),
  ],
  async explore(program) {
    const { trouble } = await program.type(["b", "q"]);
    if (trouble?.trouble === "crash")
      program.notes.add("The driver crashes if a command comes before a has created cards.");
  },
});
