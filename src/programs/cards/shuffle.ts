import type { Random } from "../random.ts";

/**
 * For each position, where its new card comes from. Every card moves, and no position keeps its face
 * unless one face holds more than half of the cards. There must be two cards or more.
 *
 * The handout swaps at random until that holds, which may take for ever. This takes linear time.
 */
export function shuffleIndex(cards: readonly string[], random: Random): number[] {
  // Stand the cards in a ring with equal faces together, and turn it by the size of the largest group.
  // Every card then leaves its group: K K 5 7, turned by two, is 5 7 K K.
  const groups = random.shuffled(positionsByFace(cards)).map((group) => random.shuffled(group));
  const ring = groups.flat();
  const turn = Math.min(Math.max(...groups.map((group) => group.length)), cards.length - 1);
  const from = Array<number>(cards.length);
  ring.forEach((position, at) => {
    from[position] = ring[(at + turn) % ring.length];
  });

  // That order has a pattern. Mix it, with swaps that bring no face back.
  for (let swap = 0; swap < 3 * cards.length; swap++) {
    const one = swap % cards.length;
    const other = random.between(0, cards.length - 1);
    if (cards[from[one]] !== cards[other] && cards[from[other]] !== cards[one]) {
      [from[one], from[other]] = [from[other], from[one]];
    }
  }
  return from;
}

function positionsByFace(cards: readonly string[]): Iterable<number[]> {
  const positions = new Map<string, number[]>();
  cards.forEach((face, position) => {
    const group = positions.get(face);
    if (group) group.push(position);
    else positions.set(face, [position]);
  });
  return positions.values();
}
