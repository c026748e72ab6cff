import { quote } from "../../text.ts";
import { parseWholeNumber } from "../numbers.ts";
import { nextSeed } from "../random.ts";
import { isRejected, type Rejected, reject, rejectingRangeErrors } from "../rejection.ts";
import { CARD_LIST_SIZE, CardList, canChange } from "./rules.ts";

const COMMANDS = ["a", "b", "c", "d", "e", "?", "q"] as const;
export type CardCommand = (typeof COMMANDS)[number];

export function parseCardCommand(word: string): CardCommand | Rejected {
  const command = COMMANDS.find((each) => each === word.toLowerCase());
  return command ?? reject(`${quote(word)} is not a command. Type one of ${COMMANDS.join(" ")}.`);
}

/** A command that the handout allows but that has no effect, such as changing 9 cards of 5. */
export interface Unchanged {
  kind: "unchanged";
  reason: string;
}

/** The list after a command, or why nothing happened. */
export type AfterCommand = CardList | Unchanged | Rejected;

function unchanged(command: string, why: string): Unchanged {
  return { kind: "unchanged", reason: `Nothing changed at "${command}": ${why}` };
}

/** Carries out the menu's commands on the list that was dealt last. */
export class CardTable {
  #list: CardList | undefined;
  #seed: number | undefined;

  constructor(seed?: number) {
    this.#seed = seed;
  }

  get list(): CardList | Rejected {
    return this.#list ?? reject("Create cards first, with command a.");
  }

  create(sizeText: string): CardList | Rejected {
    const size = parseWholeNumber(sizeText, CARD_LIST_SIZE);
    if (typeof size !== "number") return size;
    this.#list = new CardList(size, { seed: this.#seed });
    // The next deal gets the next seed, so that it has other cards and can still be repeated.
    if (this.#seed !== undefined) this.#seed = nextSeed(this.#seed);
    return this.#list;
  }

  flip(): CardList | Rejected {
    return this.#apply((list) => list.flip());
  }

  shift(): CardList | Rejected {
    return this.#apply((list) => list.shift());
  }

  shuffle(): AfterCommand {
    if (this.#list?.size === 1) return unchanged("d", "one card has nowhere to move.");
    return this.#apply((list) => list.shuffle());
  }

  change(count: number): AfterCommand {
    if (this.#list && !canChange(count, this.#list.size)) {
      return unchanged(`e ${count}`, `the number must be more than 0 and less than the size, ${this.#list.size}.`);
    }
    return this.#apply((list) => list.change(count));
  }

  #apply(operation: (list: CardList) => void): CardList | Rejected {
    const list = this.list;
    if (!(list instanceof CardList)) return list;
    return rejectingRangeErrors(() => {
      operation(list);
      return list;
    });
  }
}

/** Any whole number will do here: `change` itself says when it is out of range. */
export function parseChangeCount(word: string): number | Rejected {
  return /^[+-]?\d+$/.test(word)
    ? Number(word)
    : reject(`The number of cards must be a whole number, not ${quote(word)}.`);
}

/**
 * Plays a whole session, such as `a 5 b c d e 3`. A command that cannot be understood or done rejects it.
 * One that changes nothing is reported to `onUnchanged`, and the session goes on.
 */
export function playCards(
  session: string,
  options: { seed?: number; onUnchanged?: (reason: string) => void } = {},
): CardList | Rejected {
  const table = new CardTable(options.seed);
  const words = (session.match(/\S+/g) ?? []).reverse();
  for (let word = words.pop(); word !== undefined; word = words.pop()) {
    const command = parseCardCommand(word);
    if (command === "q") break;
    const outcome = typeof command === "string" ? play(table, command, words) : command;
    if (isRejected(outcome)) return outcome;
    if (outcome && !(outcome instanceof CardList)) options.onUnchanged?.(outcome.reason);
  }
  return table.list;
}

function play(table: CardTable, command: CardCommand, words: string[]): AfterCommand | undefined {
  if (command === "b") return table.flip();
  if (command === "c") return table.shift();
  if (command === "d") return table.shuffle();
  if (command === "?") return undefined;
  const number = words.pop();
  if (number === undefined) return reject(`Command ${command} needs a number after it.`);
  if (command === "a") return table.create(number);
  const count = parseChangeCount(number);
  return typeof count === "number" ? table.change(count) : count;
}
