// What a driver did in each turn: by the methods that it called or, behind a wrapper, by what became of the cards.
import { isNameFor, itemsOf, type WatchedTranscript } from "../../marking/index.ts";
import { flipped, shifted } from "../../programs/cards/rules.ts";
import { CARD_LIST, isRearranged, isSame, listing } from "./sessions.ts";

export const DEAL = "a 7";
export const CALLS: Record<string, string> = {
  [DEAL]: "new CardList(7)",
  b: "flip()",
  c: "shift()",
  d: "shuffle()",
  "e 3": "change(3)",
};

function effectOf(before: string[], after: string[]): string[] {
  if (isSame(after, before)) return [];
  if (isSame(after, flipped(before))) return [CALLS.b];
  if (isSame(after, shifted(before))) return [CALLS.c];
  if (isSame(after.slice(3), before.slice(3))) return [CALLS["e 3"]];
  return [isRearranged(after, before) ? CALLS.d : CALLS[DEAL]];
}

function handIn(turn?: WatchedTranscript["turns"][number]): string[] {
  const lists = Object.values(turn?.fields ?? {}).map(itemsOf);
  return lists.find(({ length }) => length === 7) ?? [];
}

export function actionsIn({ turns }: WatchedTranscript) {
  const firstDeal = turns.findIndex(({ typed }) => typed?.startsWith("a"));
  return turns.slice(firstDeal < 0 ? turns.length : firstDeal).flatMap((turn, at, all) => {
    const names = (turn.calls ?? []).map(({ method, args }) => {
      const name =
        method === "<init>"
          ? "new CardList"
          : CARD_LIST.methods.find((each) => isNameFor(each, method) && !/index/i.test(method));
      return name && `${name}(${args})`;
    });
    const called = names.filter((name): name is string => name !== undefined && name !== "getHistory()");
    const cards = handIn(turn);
    const isShown = cards.length > 0 && listing(cards).test(turn.printed.replaceAll("\n", " "));
    const seen = {
      isShown,
      reliesOnClass: names.includes("getHistory()") || cards.length === 0,
      isLast: at === all.length - 1,
    };
    return (called.length > 0 ? called : effectOf(handIn(turns[firstDeal + at - 1]), cards)).map((call) => ({
      call,
      ...seen,
    }));
  });
}
