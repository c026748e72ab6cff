import {
  consoleQuestion,
  eachCase,
  type Finding,
  fail,
  PASS,
  type Program,
  type Progress,
  review,
  type Turn,
  troubleIn,
  withEvidence,
} from "../../marking/index.ts";
import { facesOf, listsCards } from "./faces.ts";
import { CARD_LIST, isHistoryMethod } from "./hand.ts";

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
const OPERATION = /^(<init>|flip|shift|shuffle|change)$/;

const callsIn = ({ calls = [] }: Turn) =>
  calls
    .filter(({ method }) => OPERATION.test(method.toLowerCase()))
    .map(({ method, args }) => `${method.toLowerCase()}(${args})`);

function obeys(label: string, commands: Commands, needs?: string[]) {
  const hint = "Each command calls its own method of CardList and then shows the result.";
  return eachCase({ label, hint, needs, inputs: [commands] }, async (program: Program<Commands>, _, progress) => {
    const { exchange, shown } = await program.reply(commands);
    const { turns, stack } = exchange.outcome;
    const evidence = { input: program.inputOf(exchange), printed: shown };
    if (/(press|hit) \W?(enter|return|any key)\W? to continue/i.test(exchange.after)) {
      return review({
        ...evidence,
        problem: "It pauses between commands, which the marker cannot work. Run it by hand.",
      });
    }
    const wanted = [DEAL, ...commands].flatMap((command) => METHODS[command] ?? []);
    const acting = turns.slice(1).filter((turn) => callsIn(turn).length > 0);
    const called = acting.flatMap(callsIn);

    // A faulty method costs the driver nothing: what the driver did up to there is judged.
    const trouble = troubleIn(exchange.outcome);
    const diedInMethod =
      trouble !== undefined &&
      stack.some(({ source }) => source !== program.source) &&
      CRITERIA_OF_METHODS.some(progress.hasFailed);
    if (trouble && !diedInMethod) return withEvidence(trouble, evidence);
    if (String(called) !== String(diedInMethod ? wanted.slice(0, called.length) : wanted)) {
      const listed = (calls: string[]) => calls.join(", ").replaceAll("<init>", "new CardList") || "nothing";
      return fail({ ...evidence, expected: `calls of ${listed(wanted)}`, problem: `It calls ${listed(called)}.` });
    }
    // Whether a deal is shown has a check of its own.
    const judged = acting
      .slice(0, diedInMethod ? -1 : undefined)
      .filter((turn) => commands.length === 0 || !callsIn(turn).includes(METHODS[DEAL]));
    const silent = judged.find((turn) => !showsResult(turn, progress));
    if (silent)
      return fail({
        ...evidence,
        problem: `It does not show the cards after ${callsIn(silent)[0].replace("<init>", "new CardList")}.`,
      });
    return commands.includes("?") && !diedInMethod ? withEvidence(showsMenu(turns.at(-2)), evidence) : PASS;
  });
}

const CRITERIA_OF_METHODS = ["constructor", "flip", "shift", "shuffle", "derangement", "change", "history"].map(
  (name) => `cards.${name}`,
);

function showsResult({ printed, fields = {}, calls = [] }: Turn, progress: Progress): boolean {
  const squeezed = (text: string) => text.replace(/\s/g, "");
  const isShown = Object.entries(fields).some(([name, value]) => {
    if (typeof value === "string" && /his/i.test(name))
      return squeezed(value) !== "" && squeezed(printed).includes(squeezed(value));
    return facesOf(value).length > 1 && listsCards(printed.replaceAll("\n", " "), facesOf(value));
  });
  return isShown || (progress.hasFailed("cards.history") && calls.some(({ method }) => isHistoryMethod(method)));
}

function showsMenu(turn: Turn | undefined): Finding {
  const entries = (turn?.printed ?? "").match(/(?<![\w'])[a-eq](?=\s*[\]):=.-]|\s{2})/gi) ?? [];
  const isMenu = new Set(entries).size >= 4 || /flip[\s\S]*shuffle/i.test(turn?.printed ?? "");
  return isMenu ? PASS : fail("It does not show the menu after ?.");
}

const quits = eachCase({ label: "q ends the program", inputs: [[]] }, async (program: Program<Commands>) => {
  const exchange = await program.type(["q"]);
  const evidence = { input: program.inputOf(exchange), printed: exchange.after.trim().slice(-500) };
  const finding = /sure|confirm|y\W+n/i.test(exchange.after)
    ? review("It asks again before it quits.")
    : fail("It goes on after q.");
  return withEvidence(
    troubleIn(exchange.outcome) ?? (exchange.outcome.ending === "waiting" ? finding : PASS),
    evidence,
  );
});

export const driver = consoleQuestion<Commands>({
  id: "driver",
  title: "The driver",
  clues: [/new\s+CardList/i, /printMenu|Command Options|\bquit/i, /\.\s*flip\s*\(/, /\.\s*shuffle\s*\(\s*\)/],
  watch: CARD_LIST,
  samples: [["b"], ["c"]],
  type: (commands) => [DEAL, ...commands, "q"].flatMap((command) => command.split(" ")),
  otherLayouts: [(commands) => [DEAL, ...commands, "q"]],
  recognise: ({ exchange }) => exchange.outcome.turns.slice(1).some((turn) => callsIn(turn).includes(METHODS[DEAL])),
  criteria: [
    {
      id: "cards.driver",
      title: "The test driver",
      points: 1,
      checks: [
        obeys("a creates cards and shows them", []),
        obeys("b flips", ["b"]),
        obeys("c shifts", ["c"]),
        obeys("d shuffles", ["d"]),
        obeys("e changes", ["e 3"]),
        obeys("? shows the menu", ["?"]),
        quits,
        obeys("The handout's whole session works", ["b", "c", "d", "e 3", "b", DEAL, "c", "?"], []),
      ],
    },
  ],
  async explore(program) {
    const { outcome } = await program.type(["b", "q"]);
    if (outcome.ending === "crashed")
      program.notes.add("The driver crashes if a command comes before a has created cards.");
  },
});
