import { type Call, type Finding, fail, PASS, type Session, type Trace } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { isSame, listing, METHOD_CRITERIA, sessions } from "./sessions.ts";

const OPERATIONS: Call[] = [["flip"], ["shift"], ["shuffle"], ["change", 5]];
const READ: Call = ["getHistory"];
const hint = "The history is the deal, and then a line for each operation with the new cards and its name.";
/** Seven cards are enough that no line lists another's by chance. */
const playing = (...calls: Call[]): Session => ({ size: 7, calls });
const linesOf = (history: unknown) =>
  String(history ?? "")
    .split(/\r?\n/)
    .filter((line) => /\w/.test(line));

/** The history that is read last must be the one that was read first, and then the operations in between. */
function recordsEach({ lists, results }: Trace, { calls }: Session): Finding {
  const [before, after] = [calls[0] === READ ? linesOf(results[0]) : [], linesOf(results.at(-1))];
  // An operation that wrongly does nothing may record that or not.
  const made = calls.flatMap(([method], at) =>
    method === READ[0] ? [] : { method, cards: lists[at + 1], isIdle: isSame(lists[at], lists[at + 1]) },
  );
  const expected = [...before, ...made.map(({ method, cards }) => `${formatArray(cards)}: ${method}`)].join("\n");
  const wrong = (problem: string) => fail({ expected, printed: after.join("\n") || "(nothing)", problem });
  if (!before.every((line, at) => after[at] === line)) return wrong("The earlier lines are not kept as they were.");
  const isDeal = (line: string) => before.length === 0 && listing(lists[0]).test(line);
  let rest = after.slice(before.length || after.findIndex(isDeal) + 1);
  if (made.length > 1 && rest.length === 0) return wrong("No operation is recorded.");
  for (const [index, { method, cards, isIdle }] of made.entries()) {
    const at = rest.findIndex((line) => listing(cards).test(line));
    if (at < 0 && isIdle) continue;
    if (at < 0 || at > 1 + index) return wrong(`${method}() does not add one line with the cards as they then are.`);
    const label = (made.length === 1 ? rest : rest.slice(0, at + 1))
      .join(" ")
      .replace(listing(cards), "")
      .toLowerCase();
    const namesAnother = !label.includes(method) && OPERATIONS.slice(0, 3).some(([other]) => label.includes(other));
    if (made.length === 1 && !isIdle && (!/\p{L}/u.test(label) || namesAnother))
      return wrong(`The line of ${method}() is not labelled as such.`);
    rest = rest.slice(at + 1);
  }
  const isDoubled = rest.some((line) => lists.some((cards) => listing(cards).test(line)));
  return isDoubled && !made.some(({ isIdle }) => isIdle)
    ? wrong("It has more lines than there were operations.")
    : PASS;
}

export const history = [
  sessions(
    { label: "It starts with the deal", hint, inputs: [playing(READ)], tries: 4 },
    ({ lists: [deal], results: [read] }) =>
      linesOf(read).some((line) => listing(deal).test(line))
        ? PASS
        : fail({ expected: formatArray(deal), printed: String(read || "(nothing)") }),
  ),
  sessions(
    {
      label: "Each operation adds one labelled line",
      hint,
      blame: METHOD_CRITERIA,
      tries: 4,
      inputs: [
        ...OPERATIONS.map((operation) => playing(READ, operation, READ)),
        playing(OPERATIONS[0], OPERATIONS[1], READ),
        playing(READ, ...OPERATIONS, ...OPERATIONS, READ),
      ],
    },
    recordsEach,
  ),
];
