// The sayings that a student need not word, because something else shows that they were chosen.
import type { Moment } from "./moments.ts";
import { areRivals, merged, occasionsOf, type Saying, type Surroundings } from "./sayings.ts";

/** The "is" of "7 is odd" and "8 is even" is said whenever one of those is, and so adds nothing. */
export function isSharedWording(saying: Saying, all: Saying[], moments: Moment[]): boolean {
  if (occasionsOf([saying], moments).every((moment) => saying.said.has(moment))) return true;
  const isWithin = (other: Saying) =>
    other !== saying && [...other.said.keys()].every((moment) => saying.said.has(moment));
  const within = all.filter(isWithin);
  const sharesLine = ([moment, lines]: [Moment, unknown[]]) =>
    within.some(({ said }) => said.get(moment)?.some((line) => lines.includes(line)));
  return saying.pieces.every(({ isTerm }) => !isTerm) && within.length > 1 && [...saying.said].every(sharesLine);
}

/**
 * Whether the values that come with a saying show that it was chosen, as two roots and one root do. They do not if a
 * rival has as many values, as with "You owe 5" and "You get back 5", unless the user chose between them from a menu.
 */
export function isShown(
  saying: Saying,
  all: Saying[],
  { moments, answers, commands, lexicon, isDialogue }: Surroundings,
): boolean {
  const valuesAt = (moment: Moment) => answers.filter(({ values }) => values.has(moment)).length;
  const hasOwnValues = ({ said }: Saying) =>
    answers.some(({ values }) => values.size === said.size && [...values.keys()].every((moment) => said.has(moment)));
  const [first] = saying.said.keys();
  const rivals = all.filter(
    (other) => other !== saying && areRivals(saying, other) && occasionsOf([other], [first]).length > 0,
  );
  const isMeant =
    lexicon.authorsWords(
      saying.texts,
      rivals.flatMap(({ texts }) => texts),
    ).length > 0;
  const hasValues = [...saying.said.keys()].every((moment) => valuesAt(moment) > 0);
  // A switch's default is chosen by the user too.
  const peers = rivals.filter(({ said }) => [...said.keys()].every((moment) => valuesAt(moment) > 0));
  const isDefault = hasValues && peers.length > 1 && peers.every((peer) => isCommanded(peer, [saying], commands));
  if ((isDefault || isCommanded(saying, rivals, commands)) && !saying.pieces.some(({ isTerm }) => isTerm)) {
    if (hasOwnValues(saying) || (hasValues && (isDialogue || isUnit(saying)))) return true;
    if (isDialogue && answers.length > 0 && !isMeant) return true;
  }
  // "No discount" stands where the discount would, and a discount of 0 says the same.
  const elsewhere = occasionsOf([saying], moments).filter((moment) => !saying.said.has(moment) && valuesAt(moment) > 0);
  const standsForValue = answers.some(
    ({ kind, values }) =>
      kind === "number" &&
      [...saying.said.keys()].every((moment) => !values.has(moment)) &&
      elsewhere.every((moment) => values.has(moment)),
  );
  if (hasValues && standsForValue && elsewhere.every((moment) => valuesAt(moment) > valuesAt(first)) && !isMeant)
    return true;
  const isAlike = (other: Saying) =>
    hasOwnValues(other) &&
    [other, saying].some(({ pieces }) => pieces.some(({ branch }) => branch)) &&
    valuesAt([...other.said.keys()][0]) === valuesAt(first) &&
    !isCommanded(other, [saying], commands);
  return hasOwnValues(saying) && !rivals.some(isAlike);
}

/** Whether it always follows a computed number, as the "miles" of "That is 4.66 miles" does. */
function isUnit({ pieces, said }: Saying): boolean {
  return [...said.values()].flat().every(({ parts }) => {
    const before = parts[parts.findIndex((part) => part.kind === "wording" && pieces.includes(part.piece)) - 1];
    return before?.kind === "number" && !before.isReady;
  });
}

const typedAt = ({ latest }: Moment) => latest.flatMap((line) => line.toLowerCase().split(/\s+/));

/** The moments at which a choice comes up. In a dialogue it does not after another command, such as "quit". */
export function comingUp(group: Saying[], { moments, commands, isDialogue }: Surroundings): Moment[] {
  const { said } = merged(group);
  const typed = new Set([...said.keys()].flatMap(typedAt));
  const isElsewhere = (moment: Moment) =>
    isDialogue && !said.has(moment) && typedAt(moment).some((word) => commands.has(word) && !typed.has(word));
  return occasionsOf(group, moments).filter((moment) => !isElsewhere(moment));
}

/** Whether one command was typed for it every time, and never for a rival. */
function isCommanded(saying: Saying, rivals: Saying[], commands: Set<string>): boolean {
  const isTyped = (command: string) => (moment: Moment) => typedAt(moment).includes(command);
  const others = rivals.flatMap(({ said }) => [...said.keys()]);
  return [...commands].some(
    (command) => command !== "0" && [...saying.said.keys()].every(isTyped(command)) && !others.some(isTyped(command)),
  );
}
