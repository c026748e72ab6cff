// How a program uses each of its wordings for a yes or a no, over all the cases.
import type { Statement } from "../reading/statements.ts";

interface Case {
  isSo: boolean;
  said: Statement[];
}

export class Wordings {
  readonly hasBothAnswers: boolean;
  /** Whether the wordings split the cases as the reference does: one answer always has a wording kept for it. */
  readonly split: boolean;
  readonly #cases: Case[];
  readonly #counts = new Map<string, number>();
  readonly #sizes = new Map<boolean, number>();

  constructor(cases: Case[]) {
    this.#cases = cases;
    for (const { isSo, said } of cases) {
      this.#sizes.set(isSo, (this.#sizes.get(isSo) ?? 0) + 1);
      for (const key of new Set(said.map(({ wording }) => `${isSo} ${wording}`)))
        this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    }
    this.hasBothAnswers = this.#sizes.size === 2;
    this.split = [true, false].some((isSo) => this.#alwaysHas(isSo, () => true));
  }

  /** The share of the cases with this answer that have a statement's wording. */
  shareOf(isSo: boolean, { wording }: Statement): number {
    return (this.#counts.get(`${isSo} ${wording}`) ?? 0) / (this.#sizes.get(isSo) ?? 1);
  }

  isConstant(statement: Statement): boolean {
    return statement.isConstant || (this.shareOf(true, statement) === 1 && this.shareOf(false, statement) === 1);
  }

  /** Whether a wording is used for this answer alone. */
  isKeptFor(isSo: boolean, statement: Statement): boolean {
    return !statement.isConstant && this.shareOf(!isSo, statement) === 0;
  }

  /** Whether every case with this answer gives it in words that are understood. */
  isUnderstood(isSo: boolean): boolean {
    return this.#alwaysHas(isSo, (each) => each.isSo === isSo && each.strength !== "hint");
  }

  /** Whether every case with this answer plainly gives the other. */
  isReversed(isSo: boolean): boolean {
    return this.#alwaysHas(isSo, (each) => each.isSo !== isSo && each.strength === "plain");
  }

  /** Whether some case gives its answer in words that are understood. */
  get isEverUnderstood(): boolean {
    return this.#cases.some(({ isSo, said }) => said.some((each) => each.isSo === isSo && !this.isConstant(each)));
  }

  #alwaysHas(isSo: boolean, test: (statement: Statement) => boolean): boolean {
    const has = ({ said }: Case) => said.some((each) => this.isKeptFor(isSo, each) && test(each));
    return this.#sizes.has(isSo) && this.#cases.every((each) => each.isSo !== isSo || has(each));
  }
}
