import { withCommas } from "../../text.ts";
import { formatArray } from "../arrays/notation.ts";
import { requireWholeNumber } from "../numbers.ts";
import { createRandom, type Random } from "../random.ts";
import { shuffleIndex } from "./shuffle.ts";

export const FACES = "A234567890JQK";
export const CARD_LIST_SIZE = { name: "The size", min: 1, max: 1_000_000 };

const MAX_OPERATIONS = 1_000_000;
/** Cards in all the lines of one history together. */
const MAX_CARDS_IN_HISTORY = 50_000_000;

type CardOperation = "Flip" | "Shift" | "Shuffle" | "Change";

export function flipped<Card>(cards: readonly Card[]): Card[] {
  return [...cards].reverse();
}

/** Every card moves one place left, and the first goes to the end. */
export function shifted<Card>(cards: readonly Card[]): Card[] {
  return cards.slice(1).concat(cards.slice(0, 1));
}

export function canChange(count: number, size: number): boolean {
  return Number.isInteger(count) && 0 < count && count < size;
}

export class CardList {
  readonly #random: Random;
  readonly #history: string[];
  #cards: string[];

  /** Deals `size` random cards. The same seed deals, shuffles and changes the same way. */
  constructor(size: number, options: { seed?: number } = {}) {
    requireWholeNumber(size, CARD_LIST_SIZE);
    this.#random = createRandom(options.seed);
    this.#cards = this.#draw(size);
    this.#history = [formatArray(this.#cards)];
  }

  get size(): number {
    return this.#cards.length;
  }

  /** A copy of the faces, in order. */
  get cards(): string[] {
    return [...this.#cards];
  }

  flip(): void {
    this.#update("Flip", flipped(this.#cards));
  }

  shift(): void {
    this.#update("Shift", shifted(this.#cards));
  }

  /** Moves every card. One card alone cannot move, so nothing happens. */
  shuffle(): void {
    if (this.size === 1) return;
    const cards = shuffleIndex(this.#cards, this.#random).map((from) => this.#cards[from]);
    this.#update("Shuffle", cards);
  }

  /** Redraws the first `count` cards. Nothing happens unless 0 < count < size. */
  change(count: number): void {
    if (!canChange(count, this.size)) return;
    this.#update("Change", this.#draw(count).concat(this.#cards.slice(count)));
  }

  /** The deal, and then a line for each operation. */
  getHistory(): string {
    return this.#history.join("\n");
  }

  #draw(count: number): string[] {
    return Array.from({ length: count }, () => this.#random.pick(FACES));
  }

  #update(operation: CardOperation, cards: string[]): void {
    if (this.#history.length > MAX_OPERATIONS) {
      throw new RangeError(`The history is full: it holds ${withCommas(MAX_OPERATIONS)} operations at most.`);
    }
    if ((this.#history.length + 1) * this.size > MAX_CARDS_IN_HISTORY) {
      throw new RangeError(`The history is full: it holds ${withCommas(MAX_CARDS_IN_HISTORY)} cards at most.`);
    }
    this.#cards = cards;
    this.#history.push(`${formatArray(cards)}: ${operation}`);
  }
}
