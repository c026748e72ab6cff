import { type Call, type Finding, fail, PASS, type Session, type Trace } from "../../marking/index.ts";
import { formatArray } from "../../programs/arrays/notation.ts";
import { isSame, listing, METHOD_CRITERIA, sessions } from "./sessions.ts";

const OPERATIONS: Call[] = [["flip"], ["shift"], ["shuffle"], ["change", 5]];
const READ: Call = ["getHistory"];
/** Seven cards are enough that no line lists another's by chance. */
const playing = (...calls: Call[]): Session => ({ size: 7, calls });
const linesOf = (history: unknown): string[] => `${history ?? ""}`.match(/^.*\w.*$/gm) ?? [];

function startsWithDeal({ lists: [deal], results: [history] }: Trace): Finding {
  const hasDeal = linesOf(history).some((line) => listing(deal).test(line));
  return hasDeal ? PASS : fail({ expected: formatArray(deal), printed: String(history || "(nothing)") });
}

/** Any label will do, but another operation's name. */
function isLabelled(lines: string[], method: string, cards: string[]): boolean {
  const label = lines.join(" ").replace(listing(cards), "").toLowerCase();
  return label.includes(method) || (/\p{L}/u.test(label) && !/flip|shift|shuffle/.test(label));
}

/** The history that is read last must be the one that was read first, and then the operations in between. */
function recordsEach({ lists, results }: Trace, { calls }: Session): Finding {
  const [before, after] = [calls[0] === READ ? linesOf(results[0]) : [], linesOf(results.at(-1))];
  const made = calls.flatMap((call, at) => (call === READ ? [] : { method: call[0], cards: lists[at + 1], at }));
  const expected = [...before, ...made.map(({ method, cards }) => `${formatArray(cards)}: ${method}`)].join("\n");
  const wrong = (problem: string) => fail({ expected, printed: after.join("\n") || "(nothing)", problem });
  if (!before.every((line, at) => after[at] === line)) return wrong("The earlier lines are not kept as they were.");
  let rest = after.slice(before.length || after.findIndex((line) => listing(lists[0]).test(line)) + 1);
  if (made.length > 1 && rest.length === 0) return wrong("No operation is recorded.");
  // An operation that wrongly does nothing may record that or not.
  const working = made.filter(({ cards, at }) => !isSame(cards, lists[at]));
  for (const { method, cards } of working) {
    const at = rest.findIndex((line) => listing(cards).test(line));
    if (at < 0) return wrong(`${method}() does not add a line with the cards as they then are.`);
    if (made.length === 1 && !isLabelled(rest, method, cards)) return wrong(`The line of ${method}() lacks its name.`);
    rest = rest.slice(at + 1);
  }
  const hands = after.slice(before.length).filter((line) => lists.some((cards) => listing(cards).test(line)));
  return before.length > 0 && hands.length > made.length ? wrong("It has more lines than operations.") : PASS;
}

const hint = "The history is the deal, and then a line for each operation with the new cards and its name.";
const SESSIONS = [
  ...OPERATIONS.map((operation) => playing(READ, operation, READ)),
  playing(OPERATIONS[0], OPERATIONS[1], READ),
  playing(READ, ...OPERATIONS, ...OPERATIONS, READ),
];

export const history = [
  sessions("It starts with the deal", [playing(READ)], startsWithDeal, { hint, tries: 4 }),
  sessions("Each operation adds one labelled line", SESSIONS, recordsEach, { hint, tries: 4, blame: METHOD_CRITERIA }),
];
